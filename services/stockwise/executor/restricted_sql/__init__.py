"""Turns a SELECT that a person wrote into a query of our own. Their text never reaches the database."""
