"""What the host has chosen for the whole table."""
