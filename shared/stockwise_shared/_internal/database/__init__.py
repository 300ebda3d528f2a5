"""Stockwise's own PostgreSQL: its tables and the connections to it."""
