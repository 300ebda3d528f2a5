"""Stockwise's own PostgreSQL database: its tables, roles and migrations."""
