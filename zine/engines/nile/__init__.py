"""Source of the Nile by post."""
