DEFAULT_PACE = 0.9
"""In seconds. Every pause at a table is a multiple of the pace."""
