"""The web port: the browser client's files, and its WebSocket."""
