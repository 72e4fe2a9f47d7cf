"""Score sheets: what one holds, and the files that it is read from and written to."""
