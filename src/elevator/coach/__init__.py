"""Hints and reviews. Every judgement is made from a seat's view, with `expert`'s imagined deals."""
