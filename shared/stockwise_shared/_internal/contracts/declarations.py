"""The measures and dimensions, as the catalog carries them to the agent in the spec of `queryMeasures`."""

from typing import Literal

from stockwise_shared.messages import Model, Role

QUERY_MEASURES = "queryMeasures"


class Declared(Model):
    roles: tuple[Role, ...]
    words: dict[str, str]
    """What it is called, by language."""
    meanings: dict[str, str] = {}
    """How it is defined, by language."""


class DeclaredRows(Declared):
    dates: list[str]
    """What `dated_by` may be."""
    splits: list[str]
    filters: dict[str, list[str]]
    """The dimensions that pick such rows, each with the values that it can have there, if those are fixed."""


class DeclaredMeasure(Declared):
    rows: list[str]
    unit: str
    is_amount: bool
    """It is 0 over no rows, and has shares."""
    timing: Literal["period", "past", "now"]
    """It is of a period; or of now or the end of a past day; or only of now."""


class DeclaredDimension(Declared):
    values: dict[str, dict[str, str]] = {}
    """By language, the words for its fixed values."""
    periodic: bool = False
    """It goes by the question's period, even on rows that are of now."""


class Declarations(Model):
    rows: dict[str, DeclaredRows]
    measures: dict[str, DeclaredMeasure]
    dimensions: dict[str, DeclaredDimension]
