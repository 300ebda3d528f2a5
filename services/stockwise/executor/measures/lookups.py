"""Values that a row gets from many rows of another table, as a product's stock or a batch's first receipt."""

from collections.abc import Callable, Mapping, Sequence

from sqlalchemy import FromClause, and_

from stockwise.executor.measures.formulas import Value
from stockwise.executor.measures.row import Asked, Row, Statement
from stockwise.executor.measures.row_kinds import RowKind
from stockwise.executor.warehouse.clock import Period
from stockwise.executor.warehouse.dialects import Sql

Values = Callable[[Row], Sequence[Sql]]

PLACE_AND_OWNER = ("warehouse", "owner")
"""A product's standing is judged within the warehouses and the owner asked about, before any other filter."""
AND_GOODS = (*PLACE_AND_OWNER, "product", "category")
"""Leaving out other products changes nothing for those that stay, and saves reading their rows."""


def same_product(row: Row) -> list[Sql]:
    return row.product_key


def looked_up(
    row: Row,
    kind: RowKind,
    key: Values,
    values: Mapping[str, Value],
    where: Values = lambda _: (),
    about: Sequence[str] = AND_GOODS,
    *,
    singly: bool = False,
    period: Period | None = None,
    types: Sequence[str] | None = None,
    among: Callable[[Asked], FromClause] | None = None,
) -> Mapping[str, Sql]:
    """Aggregates over the rows of `kind` that have this row's `key`. Each is null where there are none.

    `types` are those that `where` keeps to, if a ledger that lacks them gives no answer.
    """

    def conditions(other: Row) -> list[Sql]:
        return [*where(other), other.during(period or Period()), *row.asked.about(other, about)]

    def probed(value: Value) -> Sql:
        other = Row(row.asked, kind, types=types)
        same = [theirs == ours for theirs, ours in zip(key(other), key(row), strict=True)]
        return other.select(value(other), where=[*same, *conditions(other)]).correlate(row.relation).scalar_subquery()

    def grouped(other: Row) -> Statement:
        keys = [part.label(f"key_{place}") for place, part in enumerate(key(other))]
        sums = [value(other).label(name) for name, value in values.items()]
        return other.select(*keys, *sums, where=conditions(other), by=len(keys))

    def joined() -> Mapping[str, Sql]:
        def other(relation: FromClause | None) -> Row:
            return Row(row.asked, kind, types=types, period=period, relation=relation)

        row.asked.looked_up.add(kind)
        few = among(row.asked) if among and row.asked.is_broad else None
        groups = (row.asked.on_smallest(other, grouped) if few is None else grouped(other(few))).subquery()
        row.join(groups, and_(*(theirs == ours for theirs, ours in zip(groups.c, key(row), strict=False))))
        return {name: groups.c[name] for name in values}

    # A few rows are best looked up one by one, and many in one pass.
    if singly or row.asked.narrow:
        return row.once((kind, *values), lambda: {name: probed(value) for name, value in values.items()})
    return row.once((kind, *values), joined)
