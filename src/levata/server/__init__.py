"""The web server: routes, then tables (who may do what), then the store (a log of events)."""
