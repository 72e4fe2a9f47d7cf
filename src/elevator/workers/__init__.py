"""Slow work that is done in other processes: bots' moves, hints, reviews and files."""
