"""The brief: what it checks, and how the calls' results become its lines."""
