"""The only holder of the loader role: migrations, imports and the demo's data."""
