"""Locks and releases: which stock they take, the holds that they leave, and the orders that have reserved some."""
