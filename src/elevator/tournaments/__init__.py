"""A night of several tables: who sits where in each stage, and who wins."""
