"""What a result says: each figure, state and date, with the things that it was returned for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from stockwise.agent.grounding.tokens import Name, Thing

WHEN = "when"
"""The kind of thing that a day or a period is."""


@dataclass(frozen=True)
class Figure:
    field: str
    value: Decimal
    terms: frozenset[str]
    units: frozenset[str]


@dataclass(frozen=True)
class Moment:
    field: str
    terms: frozenset[str]
    day: date
    time: tuple[int, int] | None


@dataclass(eq=False)
class Record:
    things: set[Thing] = field(default_factory=set)
    own: set[Thing] = field(default_factory=set)
    """Those of its things that it does not have from the record above it."""
    jointly: dict[str, set[Thing]] = field(default_factory=dict)
    """By kind, the things that its figures are added up over. They hold of all together, and not of one."""
    figures: list[Figure] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    states: dict[str, bool] = field(default_factory=dict)
    has_status: bool = False
    conditions: frozenset[str] = frozenset()
    """What holds of it because the call asked for nothing else."""
    parent: "Record | None" = None
    peers: list["Record"] = field(default_factory=list)
    """The rows of its list, itself among them."""
    whole_list: bool = True

    def is_about(self, names: Sequence[Name], in_part: bool = False) -> bool:
        if not all(name & self.things for name in names):
            return False
        named = {thing for name in names for thing in name}
        return in_part or all(together <= named for together in self.jointly.values() if together & named)
