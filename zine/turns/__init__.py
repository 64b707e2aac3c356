"""From orders to results, for any engine."""
