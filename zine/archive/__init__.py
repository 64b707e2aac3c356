"""Published issues."""
