"""The messages that pass between two services."""
