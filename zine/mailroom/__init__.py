"""From the files that players send to located lines of text."""
