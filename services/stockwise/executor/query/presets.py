"""What the tools that report figures share: their common arguments as a query's filters, and its rows as theirs."""

from collections.abc import Collection, Mapping
from typing import Any

from stockwise.executor.measures import counts, goods, parties, places
from stockwise.executor.measures.declarations import Dimension
from stockwise.executor.query.compiler import figures, shown
from stockwise.executor.query.conditions import Condition, naming
from stockwise.executor.query.query import Figures, Query, Sort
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
RANKED = 10
"""How long a ranking is, unless the call says."""
EVERY_ROW = 100_000
"""A limit for groups whose number the call itself bounds, as by the products that it names."""


def named(ctx: Context, *, only: Collection[Dimension] | None = None, **instead: Dimension) -> list[Condition]:
    """A filter for each argument that names something. `instead` gives an argument another dimension."""
    found = ((instead.get(one.argument, _DIMENSIONS[one.naming.column]), one) for one in ctx.resolved.filters)
    return [
        naming(ctx.names, dimension, one.entries, one.naming.exclude)
        for dimension, one in found
        if only is None or dimension in only
    ]


def in_columns(values: Mapping[str, Any]) -> dict[str, Any]:
    """Dimensions take the names of their columns."""
    return {_FIELDS.get(name, name): value for name, value in values.items()}


def rows_of(found: Figures) -> Rows:
    return Rows([in_columns(row) for row in found.rows], found.total_rows)


def picked(rows: Rows, *fields: str) -> Rows:
    """Only those fields, in that order, and null where a row has none. A product keeps its owner, if it has one."""
    owned = any("owner_code" in row for row in rows.rows)
    wanted = [name for field in fields for name in (field, *["owner_code"] * (owned and field == "sku_code"))]
    return Rows([{name: row.get(name) for name in wanted} for row in rows.rows], rows.total)


def named_products(ctx: Context) -> list[dict[str, Any]]:
    """The products that the call is about by name, each as a row of `rows_of` would begin."""
    owners, left_out = ctx.resolved.codes("owner"), ctx.resolved["exclude_sku"]
    if not ctx.scope.shared_codes:
        return [{"sku_code": one.code} for one in ctx.resolved["sku"] if one not in left_out]
    meant = (one for one in ctx.resolved["sku"] if one.sharing == 1 or not owners or one.owner in owners)
    return [{"sku_code": one.code, "owner_code": one.owner} for one in meant if one not in left_out]


async def each_named(ctx: Context, query: Query, *, as_named: bool = False) -> list[dict[str, Any]]:
    """The query's figures for each product, if the call names several. By code, and those with no rows last."""
    if len(ctx.resolved["sku"]) < 2:
        return []
    each = query.but(by=[goods.product], order=[Sort(goods.product)], in_totals=(), zeros=None, limit=EVERY_ROW)
    rows, products = rows_of(await figures(ctx, each)).rows, named_products(ctx)
    nothing = {one.name: shown(one, {}) for one in (*query.measures, *query.in_rows)}
    found = [_product_of(row) for row in rows]
    rows += [one | nothing for one in sorted(products, key=lambda one: one["sku_code"]) if one not in found]
    if as_named:
        rows.sort(key=lambda row: [*products, _product_of(row)].index(_product_of(row)))
    return rows


def _product_of(row: Mapping[str, Any]) -> dict[str, Any]:
    return {name: row[name] for name in ("sku_code", "owner_code") if name in row}


def first_of(ctx: Context, rows: list[dict[str, Any]], limit: int | None = None) -> Rows:
    return Rows(rows[: limit or ctx.row_cap], len(rows))
