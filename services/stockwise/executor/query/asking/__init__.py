"""A query as a program or a model writes it, by names, and as it is said back to a person."""
