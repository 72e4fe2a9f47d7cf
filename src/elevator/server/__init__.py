"""The web server around the routes: start-up, WebSockets, guards and pages."""
