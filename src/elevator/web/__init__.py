"""The HTTP and WebSocket interface, the pages, and the browser client."""
