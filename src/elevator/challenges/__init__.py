"""A fixed set of deals, which each person plays at a table of their own against the same bots."""
