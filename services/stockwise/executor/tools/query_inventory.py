"""queryInventory: how much there is, where, and how much of it can be used."""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Label, Select, Subquery, func, literal, literal_column, select, true, union_all

from stockwise.executor.figures.overall import count_of, rows_and_sums
from stockwise.executor.figures.stock import Stock
from stockwise.executor.providers import ROW_CAP
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Batch, InPlace, Limit, Number, OfGoods
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Code, ToolKind

StockType = Literal["good", "damaged", "frozen"]
By = Literal["product", "location", "batch", "zone", "warehouse", "category"]

_KEYS: dict[By, tuple[str, ...]] = {
    "product": ("sku_code",),
    "location": ("warehouse_code", "location_code"),
    "batch": ("sku_code", "batch_no"),
    "zone": ("warehouse_code", "zone_code"),
    "warehouse": ("warehouse_code",),
    "category": ("category",),
}
_MANY = ("product", "location", "batch")
_FIGURES = ("on_hand", "locked", "available", "negative")


class Inventory(InPlace, OfGoods):
    batch: Batch = None
    stock_type: StockType | None = Field(default=None, description="Only stock of this type.")
    exclude_stock_type: StockType | None = Field(default=None, description="A type of stock to leave out.")
    state: Literal["locked", "unavailable", "negative", "on_hold"] | None = Field(
        default=None, description="List only stock that is locked, not available, below zero, or in a held location."
    )
    by: By | None = Field(
        default=None, description="What to list by: location for where a product is, batch for its batches."
    )
    include_zero: bool = Field(default=True, description="Whether products with none on hand are listed.")
    sort: Literal["most", "least"] | None = Field(default=None, description="Ranks the list.")
    min_quantity: Number | None = Field(default=None, description="List only rows with at least this on hand.")
    max_quantity: Number | None = Field(default=None, description="List only rows with at most this on hand.")
    above_quantity: Number | None = Field(default=None, description="List only rows with more than this on hand.")
    below_quantity: Number | None = Field(default=None, description="List only rows with less than this on hand.")
    limit: Limit = None

    @property
    def whole(self) -> bool:
        """Whether all of a product's stock in the warehouses counts, as it must to judge its safety stock."""
        parts = (self.zone, self.location, self.exclude_zone, self.batch, self.stock_type, self.exclude_stock_type)
        return not any(parts) and self.state not in ("negative", "on_hold")


async def run(ctx: Context, args: Inventory) -> Finding:
    named = ctx.resolved.codes("sku")
    by = args.by or ("warehouse" if len(named) == 1 else "product")
    if by == "location" and not ctx.scope.records("inventory", "location_code"):
        raise Refuse(
            Code.NOT_RECORDED, "query_inventory.no_locations", zones=ctx.scope.records("inventory", "zone_code")
        )
    keys = _KEYS[by]
    if len(named) > 1 and "sku_code" not in keys:
        keys = ("sku_code", *keys)
    stock = Stock.of(ctx)
    breakdown = _Breakdown(ctx, args, stock, by, keys)
    bounds = {name: value for name, value in args if name.endswith("_quantity") and value is not None}
    # Bounds and states need every figure of every group, and an export lists too many to name.
    needs_all = bounds or args.state or (args.limit or ctx.row_cap) > ROW_CAP
    if by in _MANY and not (named or args.location or args.batch or needs_all):
        rows, totals, reasons = await breakdown.by_shortlist()
    else:
        rows, totals = await breakdown.first(_FIGURES)
        explain = totals["on_hand"] != totals["available"] and not bounds
        reasons = await _of_troubled(ctx, args, stock, *stock.reasons) if explain else {}
    locks = ctx.scope.records("inventory", "locked_qty")
    unknown = {} if locks else {"locked": None}
    rows = Rows([{**one, **unknown} for one in rows.rows], rows.total)
    products = await _each_product(ctx, args, stock, totals) if named and not bounds else []
    facts = {
        **totals,
        **unknown,
        "unavailable": totals["on_hand"] - totals["available"],
        "reasons": reasons,
        "by": by,
        "one_warehouse": len(ctx.resolved.among(ctx.names[Kind.WAREHOUSE].by_code)) == 1,
        "only": args.model_dump(include={"stock_type", "exclude_stock_type", "state", "sort"}),
        "bounds": bounds,
        "products": [{**one, **unknown} for one in products],
    }
    ranked = args.sort is not None
    shown = [*keys, *(["expires_on"] if by == "batch" else []), "on_hand", "locked", "available"]
    listing = Listing(rows, by, columns=shown, chart="ranking" if ranked else None, measures=["on_hand"] * ranked)
    return Finding("stock", facts, [listing])


@dataclass(frozen=True)
class _Breakdown:
    """The stock asked about, in groups by `keys`."""

    ctx: Context
    args: Inventory
    stock: Stock
    by: By
    keys: tuple[str, ...]

    async def first(self, figures: Sequence[str], among: Sequence[dict[str, Any]] = ()) -> tuple[Rows, dict[str, Any]]:
        """The groups that are listed, and the totals of all. `among` narrows them to a few that include these."""
        args, groups = self.args, self._groups(figures, among)
        row, listed = groups.c, _listed(args, self.by, groups)
        shown = (*self.keys, "expires_on", "expired", "on_hand", "locked", "available")
        # Rows that are not listed still count in the totals, so they are sorted last rather than filtered out.
        rows, totals = await rows_and_sums(
            self.ctx,
            select(*(row[name] for name in shown if name in row))
            .where(*_bounds(args, groups))
            .order_by(count_of(listed).desc(), *_order(args, groups), *row[self.keys]),
            {
                **{name: row[name] for name in figures},
                "listed": count_of(listed),
                "stocked": count_of(row.on_hand != 0),
            },
            args.limit,
        )
        count = int(totals.pop("listed"))
        flagged = [one | {"expired": bool(one["expired"])} if "expired" in one else one for one in rows.rows[:count]]
        return Rows(flagged, count), totals

    async def by_shortlist(self) -> tuple[Rows, dict[str, Any], dict[str, Any]]:
        """The same and the reasons, where groups are many: on hand alone ranks them, and comes from an index."""
        stock = self.stock
        rows, totals = await self.first(["on_hand"])
        if rows.rows:
            rows = Rows((await self.first(_FIGURES, among=rows.rows))[0].rows, rows.total)
        sums = (*stock.reasons, stock.locked, stock.negative, stock.unavailable)
        reasons = await _of_troubled(self.ctx, self.args, stock, *sums)
        unavailable = reasons.pop("unavailable")
        totals |= {name: reasons.pop(name) for name in ("locked", "negative")}
        return rows, totals | {"available": totals["on_hand"] - unavailable}, reasons if unavailable else {}

    def _groups(self, figures: Sequence[str], among: Sequence[dict[str, Any]]) -> Subquery:
        ctx, args = self.ctx, self.args

        def shortlisted(relation: Subquery) -> list[ColumnElement[bool]]:
            return [_one_of(relation.c[key], {one[key] for one in among}) for key in self.keys if among]

        grouped = _grouped(ctx, args, self.stock, self.keys, figures).where(*shortlisted(self.stock.rows))
        zeros = self.by == "product" and args.whole and args.include_zero and not args.state
        if not (zeros and ctx.scope.records("products")):
            return grouped.subquery()
        # Adds the products that have no stock row, and keeps stock whose product has no record.
        products, groups = ctx.scope["products"], grouped.cte()
        stocked = select(groups.c.sku_code).where(groups.c.sku_code == products.c.sku_code)
        without = select(products.c.sku_code, *(literal_column("0").label(name) for name in figures)).where(
            ~stocked.exists(), *ctx.resolved.where(products, without=["warehouse_code"]), *shortlisted(products)
        )
        return union_all(select(*groups.c[("sku_code", *figures)]), without).subquery()


def _one_of(column: ColumnElement[Any], values: set[str | None]) -> ColumnElement[bool]:
    known = column.in_(values - {None})
    return known | column.is_(None) if None in values else known


def _conditions(ctx: Context, args: Inventory, stock: Stock) -> Iterator[ColumnElement[bool]]:
    yield from ctx.resolved.where(stock.rows)
    if args.stock_type not in (None, "good") or args.exclude_stock_type:
        ctx.scope.require("inventory", "stock_type")
    if args.stock_type:
        yield stock.c.stock_type == args.stock_type
    if args.exclude_stock_type:
        yield stock.c.stock_type != args.exclude_stock_type
    match args.state:
        case "locked":
            ctx.scope.require("inventory", "locked_qty")
        case "negative":
            yield stock.c.quantity < 0
        case "on_hold":
            ctx.scope.require("locations", "status")
            yield stock.held


def _grouped(
    ctx: Context, args: Inventory, stock: Stock, keys: tuple[str, ...], figures: Sequence[str] = _FIGURES
) -> Select[*tuple[Any, ...]]:
    in_full = "available" in figures
    statement = stock.select(*stock.totals, stock.negative) if in_full else select(stock.on_hand)
    # Backwards, as a location's and a batch's indexes have them.
    for key in reversed(keys):
        if key == "category":
            ctx.scope.require("products", key)
            products = ctx.scope["products"]
            statement = statement.outerjoin(products, products.c.sku_code == stock.c.sku_code)
            column = products.c.category
        else:
            ctx.scope.require("inventory", *({key} - {"warehouse_code"}))
            column = stock.c[key]
        statement = statement.add_columns(column).group_by(column)
    if "batch_no" in keys:
        statement = statement.add_columns(func.min(stock.c.expires_on).label("expires_on"))
        if in_full:
            statement = statement.add_columns(func.max(count_of(stock.expired)).label("expired"))
    return statement.where(*_conditions(ctx, args, stock))


async def _of_troubled(ctx: Context, args: Inventory, stock: Stock, *sums: Label[Any]) -> dict[str, Any]:
    """A query of its own: these sums for every group would cost more than reading the few such rows again."""
    return await ctx.one(stock.select(*sums).where(stock.troubled, *_conditions(ctx, args, stock)))


def _bounds(args: Inventory, groups: Subquery) -> Iterator[ColumnElement[bool]]:
    for bound, holds in (
        (args.min_quantity, operator.ge),
        (args.max_quantity, operator.le),
        (args.above_quantity, operator.gt),
        (args.below_quantity, operator.lt),
    ):
        if bound is not None:
            yield holds(groups.c.on_hand, literal(bound))


def _listed(args: Inventory, by: By, groups: Subquery) -> ColumnElement[bool]:
    if args.state in ("locked", "unavailable"):
        return _measure(args, groups) != 0
    if args.include_zero and args.whole and by in ("product", "warehouse", "category"):
        return true()
    return groups.c.on_hand != 0


def _measure(args: Inventory, groups: Subquery) -> ColumnElement[Any]:
    row = groups.c
    match args.state:
        case "locked":
            return row.locked
        case "unavailable":
            return row.on_hand - row.available
        case "negative":
            return -row.on_hand
    return row.on_hand


def _order(args: Inventory, groups: Subquery) -> list[ColumnElement[Any]]:
    measure = _measure(args, groups)
    if args.sort is None and "expires_on" in groups.c:
        return [groups.c.expires_on.is_(None), groups.c.expires_on, measure.desc()]
    return [measure if args.sort == "least" else measure.desc()]


async def _each_product(ctx: Context, args: Inventory, stock: Stock, totals: dict[str, Any]) -> list[dict[str, Any]]:
    """The named products' own figures, in the order in which they were named."""
    named, products = ctx.resolved.codes("sku"), ctx.scope["products"]
    held, safety = {named[0]: totals}, {}
    if len(named) > 1:
        held = {one["sku_code"]: one for one in await ctx.all(_grouped(ctx, args, stock, ("sku_code",)))}
    if args.whole and ctx.scope.records("products", "safety_stock"):
        levels = select(products.c.sku_code, products.c.safety_stock).where(products.c.sku_code.in_(named))
        safety = {one["sku_code"]: one["safety_stock"] for one in await ctx.all(levels)}
    return [
        {
            "sku_code": code,
            **{name: held[code][name] if code in held else 0 for name in ("on_hand", "locked", "available")},
            "safety_stock": safety.get(code),
        }
        for code in named
    ]


TOOL = Tool(
    name="queryInventory",
    kind=ToolKind.QUERY,
    roles=EVERYONE,
    description="""
        Stock now: on hand, locked and available, why available is less, and whether a named product is below its
        safety stock. Also where a product is, what a location, zone or batch holds, and rankings by stock. For all
        the products that are low use findLowStock; for stock on a past day, queryStockMovements.
    """,
    examples=("How much jasmine tea is available?", "Where is SKU-1042?", "A-03-02 库位里有什么"),
    fields=("inventory.stock_type", "inventory.locked_qty"),
    needs=("inventory",),
    arguments=Inventory,
    run=run,
)
