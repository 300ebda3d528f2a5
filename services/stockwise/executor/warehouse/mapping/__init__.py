"""Reads the warehouse live from another system's database, through one SELECT for each of our tables."""
