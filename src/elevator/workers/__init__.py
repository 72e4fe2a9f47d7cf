"""Slow thinking for the server and the terminal, done in other processes: moves, hints and reviews."""
