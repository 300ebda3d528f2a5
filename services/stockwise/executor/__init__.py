"""Holds the credentials, and runs each tool within its scope and its timeout."""
