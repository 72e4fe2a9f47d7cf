"""Tells somebody who is away from the table that it is their move."""
