"""The base of every error whose message is written for the person who will read it."""


class StockwiseError(Exception):
    """Names its cause in a sentence, so a command prints it without a traceback."""
