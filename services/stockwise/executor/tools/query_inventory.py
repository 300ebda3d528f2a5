"""queryInventory: how much there is, where, and how much of it can be used."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from stockwise.executor.measures import goods, places, quantities, stock, stock_levels
from stockwise.executor.measures.declarations import Dimension
from stockwise.executor.query.compiler import figures, totals
from stockwise.executor.query.conditions import Compares, Comparison, Condition, Is
from stockwise.executor.query.presets import (
    each_named,
    named,
    named_products,
    picked,
    rows_of,
)
from stockwise.executor.query.query import Query, Sort, Threshold
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Batch, InPlace, Limit, Number, OfGoods
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Code, ToolKind

StockType = Literal["good", "damaged", "frozen"]
By = Literal["product", "location", "batch", "zone", "warehouse", "category"]

_SPLITS: dict[By, Dimension] = {
    "product": goods.product,
    "location": places.location,
    "batch": goods.batch,
    "zone": places.zone,
    "warehouse": places.warehouse,
    "category": goods.category,
}
_BOUNDS: dict[str, Comparison] = {
    "min_quantity": "at_least",
    "max_quantity": "at_most",
    "above_quantity": "above",
    "below_quantity": "below",
}
_FIGURES = ("on_hand", "locked", "available")
_OF_A_BATCH = (stock.first_expiry.called("expires_on"), stock.expired_rows.called("expired"))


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

    @property
    def keeps_warehouses_apart(self) -> bool:
        """A list by place has a row for each."""
        return self.by in ("warehouse", "zone", "location")


async def run(ctx: Context, args: Inventory) -> Finding:
    sought = len(ctx.resolved["sku"])
    by = args.by or ("warehouse" if sought == 1 else "product")
    if by == "location" and not ctx.scope.records("inventory", "location_code"):
        raise Refuse(
            Code.NOT_RECORDED, "query_inventory.no_locations", zones=ctx.scope.records("inventory", "zone_code")
        )
    locks = ctx.scope.records("inventory", "locked_qty") or args.state == "locked"
    bounds = {name: value for name, value in args if name in _BOUNDS and value is not None}
    whole = Query(
        measures=[stock.on_hand, *[stock.locked] * locks, stock.available, stock.negative_stock.called("negative")],
        where=[*named(ctx), *_conditions(ctx, args)],
    )
    query = whole.but(
        by=[*[goods.product] * (sought > 1), _SPLITS[by]],
        in_rows=_OF_A_BATCH if by == "batch" else (),
        # Few rows are quickly read again, if it turns out that there is something to explain.
        in_totals=() if sought or args.location or args.batch or bounds else stock.REASONS,
        having=[Threshold(stock.on_hand, _BOUNDS[name], value) for name, value in bounds.items()],
        order=_order(args, by),
        zeros=_zeros(args, by),
        limit=args.limit,
    )
    found = await figures(ctx, query)
    sums = {name: found.totals.get(name) for name in (*_FIGURES, "negative")}
    reasons = {}
    if sums["on_hand"] != sums["available"] and not bounds:
        why = found.totals if query.in_totals else await totals(ctx, whole.but(measures=stock.REASONS))
        reasons = {one.name: why[one.name] for one in stock.REASONS}
    facts = {
        **sums,
        "stocked": found.nonzero,
        "unavailable": found.totals["on_hand"] - found.totals["available"],
        "reasons": reasons,
        "by": by,
        "one_warehouse": len(ctx.resolved.among(ctx.names[Kind.WAREHOUSE].by_code)) == 1,
        "only": args.model_dump(include={"stock_type", "exclude_stock_type", "state", "sort"}),
        "bounds": bounds,
        "products": await _each_product(ctx, args, whole, sums) if sought and not bounds else [],
    }
    rows = rows_of(found)
    keys = [name for row in rows.rows[:1] for name in row if name.endswith(("_code", "_no")) or name == "category"]
    if by == "batch":
        rows = Rows([row | {"expired": bool(row["expired"])} for row in rows.rows], rows.total)
    rows = picked(rows, *keys, *(one.name for one in query.in_rows), *_FIGURES)
    ranked, shown = args.sort is not None, [*keys, *["expires_on"] * (by == "batch"), *_FIGURES]
    listing = Listing(rows, by, columns=shown, chart="ranking" if ranked else None, measures=["on_hand"] * ranked)
    return Finding("stock", facts, [listing])


def _conditions(ctx: Context, args: Inventory) -> Iterator[Condition]:
    if args.stock_type:
        yield Is(stock.stock_type, [args.stock_type])
    if args.exclude_stock_type:
        ctx.scope.require("inventory", "stock_type")
        yield Is(stock.stock_type, [args.exclude_stock_type], negated=True)
    if args.state == "negative":
        yield Compares(quantities.quantity, "below", 0)
    elif args.state == "on_hold":
        yield Is(places.location_status, ["on_hold"])


def _order(args: Inventory, by: By) -> list[Sort]:
    measure = {"locked": stock.locked, "unavailable": stock.unavailable}.get(args.state or "", stock.on_hand)
    # The most negative stock is the lowest.
    most = Sort(measure, falling=(args.sort == "least") == (args.state == "negative"))
    return [Sort(stock.first_expiry), most] if by == "batch" and not args.sort else [most]


def _zeros(args: Inventory, by: By) -> bool | None:
    if args.state or not (args.include_zero and args.whole):
        return False
    return {"product": True, "warehouse": None, "category": None}.get(by, False)


async def _each_product(ctx: Context, args: Inventory, whole: Query, sums: dict[str, Any]) -> list[dict[str, Any]]:
    """The named products' own figures, in the order in which they were named."""
    level = [stock_levels.level] * (args.whole and ctx.scope.records("products", "safety_stock"))
    rows = await each_named(ctx, whole.but(in_rows=level), as_named=True)
    if not rows:
        safety = await totals(ctx, Query(measures=level, where=named(ctx, only=[goods.product]))) if level else {}
        rows = [one | sums | safety for one in named_products(ctx)]
    return picked(Rows(rows, len(rows)), "sku_code", *_FIGURES, "safety_stock").rows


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
