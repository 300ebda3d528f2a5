"""Turns HTTP into messages and serves the web page. It knows nothing of warehouses."""
