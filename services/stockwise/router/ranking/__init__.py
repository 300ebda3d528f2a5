"""Ranks tools for a text, by their words and by their meaning."""
