"""Letters to orders."""
