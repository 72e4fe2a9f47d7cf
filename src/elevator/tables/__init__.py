"""People around a game: seats, commands that become events, and whose move is due."""
