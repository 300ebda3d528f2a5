"""The one query that every figure comes from, and its compiler."""
