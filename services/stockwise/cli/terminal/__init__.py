"""Talking to the running stack from a terminal."""
