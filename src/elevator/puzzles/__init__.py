"""One position and one choice: the themes, the pack that ships, and how a position is shown."""
