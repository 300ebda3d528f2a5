"""Accounts, signing in, and programs' tokens."""
