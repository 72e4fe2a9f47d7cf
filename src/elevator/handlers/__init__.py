"""What each request does, for the routes that a server and the offline app both have."""
