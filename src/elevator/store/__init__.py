"""Where tables are kept: an append-only log of changes, in SQLite or PostgreSQL."""
