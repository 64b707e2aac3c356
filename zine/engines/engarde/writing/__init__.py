"""A played turn to its report, gossip and private sheets; and the players' guide."""
