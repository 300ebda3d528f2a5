"""Figures that several tools give, each defined once."""
