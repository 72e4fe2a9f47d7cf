"""What the people at a table say to each other."""
