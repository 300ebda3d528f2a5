"""NATS: connections, subjects, streams, and the delivery of messages."""
