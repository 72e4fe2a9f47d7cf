"""The HTTP routes, which are thin wrappers around the services."""
