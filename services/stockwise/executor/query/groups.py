"""Sets the passes that a query needs side by side, as one relation with a row for each group."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import FromClause, Subquery, func, literal, literal_column, select, union_all

from stockwise.executor.measures.declarations import Dimension
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.row import Asked, Statement
from stockwise.executor.measures.times import STEPS
from stockwise.executor.query.query import Query
from stockwise.executor.query.scans import Scan
from stockwise.executor.warehouse.dialects import Sql, null_like

_ZERO: Sql = literal_column("0")


@dataclass(frozen=True)
class Groups:
    relation: FromClause
    keys: Mapping[Dimension, Sql]
    values: Mapping[Aggregate, Sql]
    addable: frozenset[Aggregate]
    """The aggregates whose total follows from the groups'. A count of orders by product has none that does."""

    def select(self, *columns: Any) -> Statement:
        return select(*columns).select_from(self.relation)


def pass_of(one: Aggregate) -> Hashable:
    """Aggregates that have the same can be worked out together."""
    alone = one if one.each else None
    return one.rows, one.dated or next(iter(one.rows.dates), None), one.types, one.when, one.side, alone


def own_pass(asked: Asked, one: Aggregate) -> Hashable:
    """The same, but for those of a few rows, which would keep the others from a rollup or an index."""
    return pass_of(one), one.among if asked.is_broad else None


def grouped(
    asked: Asked,
    query: Query,
    keys: Sequence[Dimension],
    aggregates: Sequence[Aggregate],
    members: Subquery | None = None,
    overall: Mapping[Aggregate, Any] | None = None,
) -> Groups:
    """`members` get a row even if they have none. `overall` has the totals that shares are taken of."""
    passes: dict[Hashable, list[Aggregate]] = defaultdict(list)
    fixed: dict[Aggregate, Sql] = {}
    for one in aggregates:
        if one.side == "overall":
            fixed[one] = literal((overall or {}).get(one) or 0)
        elif _has_no_rows(asked, query, one):
            fixed[one] = _ZERO
        else:
            passes[own_pass(asked, one)].append(one)
    if not passes and not keys:
        return Groups(select(_ZERO.label("nothing")).subquery(), {}, fixed, frozenset())
    parts, addable = [], {one for one in fixed if one.side != "overall"}
    for together in passes.values():
        scan = Scan.of(asked, query, together[0])
        parts.append((scan.grouped(keys, together).subquery(), together))
        if not (scan.fans_out(keys) or together[0].each or (scan.closing and STEPS.keys() & keys)):
            addable.update(together)
    scanned = [one for _, together in parts for one in together]
    relation = _side_by_side([*parts, *([(members, [])] if members is not None else [])], len(keys), scanned)
    if STEPS.keys() & keys and any(one.when == "closing" for one in scanned):
        relation = _carried_back(relation, keys, scanned)
    columns = list(relation.c)
    values = {
        one: func.coalesce(value, _ZERO) if one.how == "sum" else value
        for one, value in zip(scanned, columns[len(keys) :], strict=True)
    }
    return Groups(relation, dict(zip(keys, columns, strict=False)), values | fixed, frozenset(addable))


def _has_no_rows(asked: Asked, query: Query, one: Aggregate) -> bool:
    """Nothing has moved since a period that has not ended."""
    if one.when != "closing" or not one.rows.dates or STEPS.keys() & query.by:
        return False
    period = (query.previous if one.side == "previous" else None) or query.period
    return period.last is None or (period.last >= asked.clock.today and not period.end)


def _side_by_side(
    parts: Sequence[tuple[Subquery, Sequence[Aggregate]]], keys: int, aggregates: Sequence[Aggregate]
) -> Subquery:
    """Joins them on their keys, of which each part has a row at most. MySQL has no FULL JOIN to do it."""
    if len(parts) == 1:
        return parts[0][0]
    own = [dict(zip(together, list(part.c)[keys:], strict=True)) for part, together in parts]
    types = {one: value.type for values in own for one, value in values.items()}
    stacked = union_all(
        *(
            select(
                *list(part.c)[:keys],
                *(values.get(one, null_like(types[one])).label(f"value_{n}") for n, one in enumerate(aggregates)),
            )
            for (part, _), values in zip(parts, own, strict=True)
        )
    ).subquery()
    by, values = list(stacked.c)[:keys], list(stacked.c)[keys:]
    # There is only one value to pick, and a sum of decimals would keep hundreds of bytes for each group.
    return select(*by, *(func.max(value).label(value.name) for value in values)).group_by(*by).subquery()


def _carried_back(relation: Subquery, keys: Sequence[Dimension], aggregates: Sequence[Aggregate]) -> Subquery:
    """Gives each step of the calendar what came after it. The row that has no step holds now, and is then dropped."""
    by = dict(zip(keys, relation.c, strict=False))
    [step] = (value for key, value in by.items() if key in STEPS)
    later: dict[str, Any] = {
        "partition_by": [value for value in by.values() if value is not step],
        "order_by": [step.is_(None).desc(), step.desc()],
        "rows": (None, -1),
    }
    values = (
        func.sum(value).over(**later).label(value.name) if one.when == "closing" else value
        for one, value in zip(aggregates, list(relation.c)[len(keys) :], strict=True)
    )
    carried = select(*by.values(), *values).subquery()
    return select(carried).where(carried.c[step.name].is_not(None)).subquery()
