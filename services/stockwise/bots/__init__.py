"""Chat frontends. Each knows its app, and nothing of the warehouse."""
