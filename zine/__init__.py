"""The publishing pipeline for play-by-mail game zines."""
