"""A query, and what it gives."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.row_kinds import CALENDAR, RowKind
from stockwise.executor.query.conditions import Comparison, Condition
from stockwise.executor.warehouse.clock import Period


@dataclass(frozen=True)
class Threshold:
    measure: Measure
    comparison: Comparison | Literal["is", "is_not"]
    value: Any


@dataclass(frozen=True)
class Sort:
    by: Measure | Dimension | str
    """In a list of rows it may also be a column, or "date" for the one that the period goes by."""
    falling: bool = False


@dataclass(frozen=True, kw_only=True)
class Query:
    measures: Sequence[Measure] = ()
    by: Sequence[Dimension] = ()
    where: Sequence[Condition] = ()
    having: Sequence[Threshold] = ()
    """On each group. The totals are then of the groups that pass."""
    period: Period = field(default_factory=Period)
    dated: str | None = None
    """Which of the rows' dates the period goes by, if not each measure's own."""
    previous: Period | None = None
    """The period of the measures from `compared`."""
    part: Sequence[Condition] = ()
    """Filters that the wholes from `part_of_whole` are without."""
    order: Sequence[Sort] = ()
    limit: int | None = None
    zeros: bool | None = None
    """Whether groups that come to 0 are listed, members with no rows among them. None: those that have rows."""
    in_totals: Sequence[Measure] = ()
    """Measures that are wanted over all rows, and not for each group."""
    in_rows: Sequence[Measure] = ()
    """And those that are wanted only for each group that is listed."""
    sums_negative: bool = False
    rows: RowKind | None = None
    """What is listed. `measures` are then of each row."""

    def but(self, **changes: Any) -> "Query":
        return replace(self, **changes)

    @property
    def is_series(self) -> bool:
        """It is split by a step of the calendar, and not ranked by a figure."""
        is_ranked = any(isinstance(sort.by, Measure) for sort in self.order[:1])
        return any(one.members is CALENDAR for one in self.by) and not is_ranked

    def deciding(self) -> list[Measure]:
        """The measures that decide which groups are listed, and in what order."""
        sorted_by = (sort.by for sort in self.order if isinstance(sort.by, Measure))
        return [*sorted_by, *(threshold.measure for threshold in self.having)]

    def aggregates(self) -> Iterator[Aggregate]:
        return aggregates_of([*self.measures, *self.deciding(), *self.in_totals, *self.in_rows])


@dataclass(frozen=True)
class Figures:
    totals: dict[str, Any]
    """Each measure over all rows, before the limit."""
    rows: list[dict[str, Any]] = field(default_factory=list)
    """The groups, each with its dimensions' codes and its measures, under their names."""
    total_rows: int = 0
    nonzero: int = 0
    """In how many groups the first measure is not 0."""
    tied: bool = False
    """The limit cut the ranking between equals."""
    needed: Collection[tuple[str, str]] = ()
    """The tables' columns that the figures rest on."""
    negative: Any = 0
    """With `sums_negative`, what the first measure comes to in the groups where it is below 0."""
    keys: Sequence[tuple[Any, ...]] = ()
    """Of each of `rows`, as the database has them."""
    passing: Sequence[Condition] = ()
    """What keeps to the rows of the groups that pass the thresholds."""
    sums: Sequence[Mapping[Aggregate, Any]] = ()
    """What each of `rows` was worked out from."""


def aggregates_of(measures: Sequence[Measure]) -> Iterator[Aggregate]:
    return iter(dict.fromkeys(one for measure in measures for one in measure.formula.aggregates()))


def compared(measure: Measure) -> list[Measure]:
    """Its value in the other period, and the change from that."""
    previous = measure.formula.changed(side="previous")
    change = measure.formula - previous
    return [
        replace(measure, name=f"{measure.name}_previous", formula=previous, lacks=None),
        replace(measure, name=f"{measure.name}_change", formula=change, lacks=None),
        Measure(f"{measure.name}_change_percent", 100 * change / previous, "percent"),
    ]


def share_of_total(measure: Measure) -> Measure:
    return Measure(f"{measure.name}_share", 100 * measure.formula / measure.formula.changed(side="overall"), "percent")


def part_of_whole(measure: Measure) -> list[Measure]:
    whole = measure.formula.changed(side="whole")
    return [
        replace(measure, name=f"{measure.name}_whole", formula=whole, lacks=None),
        Measure(f"{measure.name}_share", 100 * measure.formula / whole, "percent"),
    ]
