"""PostgreSQL's advisory locks, by their numbers."""

STOCK_LOCK = 0x5702D
"""Imports and approved writes each hold it alone, so that none undoes another."""
IMPORT_JOBS_LOCK = 0x57A01
"""Its holder is the one loader that works on uploaded files."""
WATCHED_FOLDER_LOCK = 0x57A02
