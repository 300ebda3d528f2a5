"""The only service with the loader role. Commands use its migrations, imports and demo data too.

The service itself stays small: `importing/` and its libraries are loaded only by the process of `uploads/worker.py`.
"""
