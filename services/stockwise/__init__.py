"""The Stockwise application: its services and a command line.

Every module in this package is private. Programs use the command line, the HTTP routes, or `stockwise_shared`.
"""

__all__: list[str] = []
