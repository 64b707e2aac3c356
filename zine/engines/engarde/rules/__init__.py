"""Playing a turn. Each module has one part of the rules."""
