"""Reads CSV and Excel files as people save them, for imports and for file sources alike."""
