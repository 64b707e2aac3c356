"""A game's tables, house rules and starting position."""
