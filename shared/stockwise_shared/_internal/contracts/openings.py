"""How a result says what each of its choices does, where that is a whole call and not a name to fill in."""

OPENS = "opens"
"""In a result's `data`: by a choice's `reply`, the `tool` and the `arguments` to call."""
