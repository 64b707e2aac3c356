"""The editor's jobs, each a walk through the stages below it."""
