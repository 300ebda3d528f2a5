"""A query put to a source: bound to its fields, run there, joined to the warehouse, and worded."""
