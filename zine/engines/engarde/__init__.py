"""En Garde! by post, in Paris or London."""
