"""A home as one file, and back. Nothing here lists tables, files or settings, so a new one is taken in by itself."""
