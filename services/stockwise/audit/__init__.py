"""Stores what every service did, and reads it back."""
