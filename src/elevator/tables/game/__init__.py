"""The game that is being played at a table."""
