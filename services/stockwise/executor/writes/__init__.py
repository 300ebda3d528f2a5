"""Writes that wait for a person's approval."""
