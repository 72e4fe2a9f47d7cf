"""`elevator play`: one Textual screen, for a table in this process or on any server."""
