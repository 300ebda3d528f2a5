"""What the tools that report figures share: their common arguments as a query's filters, and its rows as theirs."""

from collections.abc import Collection, Mapping
from typing import Any

from stockwise.executor.measures import counts, goods, parties, places
from stockwise.executor.measures.declarations import Dimension
from stockwise.executor.query.conditions import Condition, naming
from stockwise.executor.query.query import Figures
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Rows

_DIMENSIONS = {
    "warehouse_code": places.warehouse,
    "zone_code": places.zone,
    "location_code": places.location,
    "sku_code": goods.product,
    "category": goods.category,
    "batch_no": goods.batch,
    "owner_code": goods.owner,
    "partner_code": parties.partner,
    "order_no": parties.order,
    "operator": parties.operator,
    "stocktake_no": counts.stocktake,
}
_FIELDS = {dimension.name: column for column, dimension in _DIMENSIONS.items()}


def named(ctx: Context, *, only: Collection[Dimension] | None = None, **instead: Dimension) -> list[Condition]:
    """A filter for each argument that names something. `instead` gives an argument another dimension."""
    found = ((instead.get(one.argument, _DIMENSIONS[one.naming.column]), one) for one in ctx.resolved.filters)
    return [
        naming(ctx.names, dimension, one.entries, one.naming.exclude)
        for dimension, one in found
        if only is None or dimension in only
    ]


def renamed(values: Mapping[str, Any], **names: str) -> dict[str, Any]:
    """Dimensions take the names of their columns. Each of `names` says what a measure is called instead."""
    return {names.get(name) or _FIELDS.get(name, name): value for name, value in values.items()}


def rows_of(found: Figures, **names: str) -> Rows:
    return Rows([renamed(row, **names) for row in found.rows], found.total_rows)


def picked(rows: Rows, *fields: str) -> Rows:
    """Only those fields, in that order. A product keeps its owner, where it needs one."""
    wanted = [name for field in fields for name in (field, *(["owner_code"] if field == "sku_code" else []))]
    return Rows([{name: row[name] for name in wanted if name in row} for row in rows.rows], rows.total)


def names_several(ctx: Context) -> bool:
    return len(ctx.resolved["sku"]) > 1
