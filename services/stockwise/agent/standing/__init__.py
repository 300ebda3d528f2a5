"""Keeping a question: the words that ask for it, and the calls that are kept."""
