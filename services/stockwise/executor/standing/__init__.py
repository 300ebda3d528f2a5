"""Runs what the notifier keeps, in the gaps between people's questions."""
