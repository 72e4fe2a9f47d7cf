"""A table as one seat, or a spectator, is shown it."""
