"""The planner that needs no model: a parser, and a small classifier trained from example sentences."""
