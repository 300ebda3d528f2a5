"""Reads a question against a registered source, with words and rules that are made from its fields."""
