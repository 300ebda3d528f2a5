"""Runs NATS, PostgreSQL and the services on this machine, and lets the other commands find them."""
