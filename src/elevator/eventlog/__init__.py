"""A stored log of changes, of any kind. Tables, scorepads and groups are built on it."""
