"""What a result says: each figure, state and date, with the things that it was returned for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from stockwise.agent.answers.grounding.tokens import Name, Thing

WHEN = "when"
"""The kind of thing that a day or a period is."""


@dataclass(frozen=True)
class Figure:
    field: str
    value: Decimal
    terms: frozenset[str]
    units: frozenset[str]
    worked_out: bool = False
    """A count of a list, or a place in it. Only a number with that very unit can be it."""


@dataclass(frozen=True)
class Moment:
    field: str
    terms: frozenset[str]
    day: date
    time: tuple[int, int] | None

    @property
    def minutes(self) -> int:
        hour, minute = self.time or (0, 0)
        return (self.day.toordinal() * 24 + hour) * 60 + minute


@dataclass(eq=False)
class Record:
    today: date
    things: set[Thing] = field(default_factory=set)
    own: set[Thing] = field(default_factory=set)
    """Those of its things that it does not have from the record above it."""
    jointly: dict[str, set[Thing]] = field(default_factory=dict)
    """By kind, the things that its figures are added up over. They hold of all together, and not of one."""
    figures: list[Figure] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    states: dict[str, bool] = field(default_factory=dict)
    counts: str | None = None
    """The unit of a row that names its own measure. Its "up 9%" is of that unit and no other."""
    under: frozenset[str] = frozenset()
    """What a side record such as `putaway` is about. Its "done" does not say that the order is."""
    topics: frozenset[str] = frozenset()
    """The terms that the tool's sentence uses."""
    described: frozenset[str] = frozenset()
    """Those that it uses of the whole result, and not of one row."""
    has_status: bool = False
    conditions: frozenset[str] = frozenset()
    """What holds of it because the call asked for nothing else."""
    parent: "Record | None" = None
    peers: list["Record"] = field(default_factory=list)
    """The rows of its list, itself among them."""
    rows: list["Record"] = field(default_factory=list)
    """The rows of the lists under it that a person is shown."""
    sides: list["Record"] = field(default_factory=list)
    """The side records under it."""
    whole_list: bool = True
    asked_for: bool = False
    """Whether it is the very thing that was looked up, and so leads no list by being alone in it."""

    def sole_things(self) -> set[Thing]:
        return {thing for thing in self.things if len(self.jointly.get(thing.kind, ())) <= 1}

    def is_about(self, names: Sequence[Name]) -> bool:
        named = {thing for name in names for thing in name}
        whole = all(together <= named for together in self.jointly.values() if together & named)
        return whole and all(name & self.things for name in names)

    def connects(self, names: Sequence[Name]) -> bool:
        """A total over two warehouses and three locations does not say which location is in which."""
        named = {thing for name in names for thing in name}
        lists = [together for together in self.jointly.values() if len(together) > 1 and together & named]
        certain = len(lists) <= 1 or all(together <= named for together in lists)
        return certain and all(name & self.things for name in names)

    def is_singled_out_by(self, names: Sequence[Name]) -> bool:
        distinctive = self.own - (self.parent.sole_things() if self.parent else set())
        # Other locations of its zone may be among the rows that were cut off.
        for coarse in (("warehouse",), ("warehouse", "zone")):
            if not self.whole_list and any(thing.kind not in coarse for thing in self.own):
                distinctive = {thing for thing in distinctive if thing.kind not in coarse}
        return any(name & distinctive for name in names)
