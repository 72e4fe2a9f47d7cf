"""A game played with real cards: a score sheet that is stored, corrected and shared as it is written."""
