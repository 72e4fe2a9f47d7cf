"""Elevator, the trick-taking card game also known as Oh Hell or Rikiki."""
