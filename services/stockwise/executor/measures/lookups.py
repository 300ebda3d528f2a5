"""Values that a row gets from many rows of another table, as a product's stock or a batch's first receipt."""

from collections.abc import Callable, Mapping, Sequence

from sqlalchemy import and_

from stockwise.executor.measures.formulas import Value
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import RowKind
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
) -> Mapping[str, Sql]:
    """Aggregates over the rows of `kind` that have this row's `key`. Each is null where there are none."""

    def conditions(other: Row) -> list[Sql]:
        return [*where(other), *row.asked.about(other, about)]

    def probed(value: Value) -> Sql:
        other = Row(row.asked, kind)
        same = [theirs == ours for theirs, ours in zip(key(other), key(row), strict=True)]
        return other.select(value(other), where=[*same, *conditions(other)]).correlate(row.relation).scalar_subquery()

    def joined() -> Mapping[str, Sql]:
        other = Row(row.asked, kind)
        keys = [part.label(f"key_{place}") for place, part in enumerate(key(other))]
        sums = [value(other).label(name) for name, value in values.items()]
        groups = other.select(*keys, *sums, where=conditions(other), by=len(keys)).subquery()
        row.join(groups, and_(*(groups.c[theirs.name] == ours for theirs, ours in zip(keys, key(row), strict=True))))
        return {name: groups.c[name] for name in values}

    # A few rows are best looked up one by one, and many in one pass.
    if singly or row.asked.narrow:
        return {name: probed(value) for name, value in values.items()}
    return row.once((kind, *values), joined)
