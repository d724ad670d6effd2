"""HTTP and WebSocket routes: they read a request, ask the layers below, and answer."""
