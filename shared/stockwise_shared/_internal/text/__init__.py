"""Sentences, table cells and search terms, in each language."""
