"""People around a game. A table is made of parts, each in a folder with its state, events and commands."""
