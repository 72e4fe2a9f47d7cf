"""Whose moves and points were whose, and whether a game counts."""
