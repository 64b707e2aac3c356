"""From articles and reports to pages."""
