"""Puts a warehouse's data into the tables: from people's files, or from rows that a program made."""

from stockwise.loader.importing.rows import load_tables

__all__ = ["load_tables"]
