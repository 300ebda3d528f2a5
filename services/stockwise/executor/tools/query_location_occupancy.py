"""queryLocationOccupancy: how full the locations are, and where there is room."""

from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Subquery, and_, case, false, func, literal, select, tuple_

from stockwise.executor.figures.gaps import require_all_locations
from stockwise.executor.figures.overall import count_of, percent, rows_and_sums
from stockwise.executor.figures.stock import total
from stockwise.executor.figures.utilisation import utilisation
from stockwise.executor.toolkit.arguments import InPlace, Limit, Number, Text, names
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import STAFF, Tool
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind

_STORAGE = ("rack", "floor", "aisle")
_PLACE = ("warehouse_code", "zone_code", "location_code", "type", "capacity")
_SUGGESTIONS = 5


class Occupancy(InPlace):
    view: Literal["occupancy", "empty", "best", "fullest", "emptiest"] = Field(
        default="occupancy",
        description="A location's fill, or a zone's or warehouse's utilisation; the empty locations; "
        "the best of them for sku and quantity; or locations ranked by fill.",
    )
    location_type: Literal["rack", "floor", "aisle", "receiving", "shipping"] | None = Field(
        default=None, description="Only locations of this type."
    )
    location_status: Literal["active", "on_hold", "disabled"] | None = Field(
        default=None, description="Lists the locations that have this status."
    )
    sku: Annotated[Text | None, names("sku_code", Kind.PRODUCT), Field(description="The product to put away.")] = None
    quantity: Number | None = Field(default=None, gt=0, description="Units that must fit.")
    limit: Limit = None


async def run(ctx: Context, args: Occupancy) -> Finding:
    places = _places(ctx, args)
    if args.view in ("fullest", "emptiest"):
        return await _ranked(ctx, args, places)
    if args.location:
        return await _each(ctx, args, places, "fill")
    await require_all_locations(ctx)
    if args.view == "best" or args.sku:
        return await _best(ctx, args, places)
    if args.view == "empty" or args.quantity:
        return await _empty(ctx, args, places)
    if args.location_status:
        return await _each(ctx, args, places, "status")
    return await _utilisation(ctx, args, places)


def _places(ctx: Context, args: Occupancy) -> Subquery:
    """The locations asked about, each with what it holds of every product."""
    places, stock = ctx.scope["locations"], ctx.scope["inventory"]
    conditions = ctx.resolved.where(places, without=["sku_code"])
    for column, value in (("type", args.location_type), ("status", args.location_status)):
        if value:
            ctx.scope.require("locations", column)
            conditions.append(places.c[column] == value)
    held = (
        select(stock.c.warehouse_code, stock.c.location_code, total(stock.c.quantity, "on_hand"))
        .where(*ctx.resolved.where(stock, only=["warehouse_code", "location_code"]))
        .group_by(stock.c.warehouse_code, stock.c.location_code)
        .subquery()
    )
    on_hand = func.coalesce(held.c.on_hand, 0)
    same = and_(held.c.warehouse_code == places.c.warehouse_code, held.c.location_code == places.c.location_code)
    return (
        select(places, on_hand.label("on_hand"), percent(on_hand, places.c.capacity).label("fill"))
        .outerjoin_from(places, held, same)
        .where(*conditions)
        .subquery()
    )


def _columns(ctx: Context, places: Subquery, *more: str) -> list[ColumnElement[Any]]:
    """Without a type or status that is only a default."""
    names = (
        name for name in (*_PLACE, *more) if name not in ("type", "status") or ctx.scope.records("locations", name)
    )
    return [places.c[name] for name in names]


def _in_order(places: Subquery) -> list[ColumnElement[Any]]:
    return [places.c.warehouse_code, places.c.location_code]


def _is_empty(args: Occupancy, places: Subquery) -> ColumnElement[bool]:
    return (places.c.status == (args.location_status or "active")) & (places.c.on_hand <= 0)


def _fits(ctx: Context, args: Occupancy, places: Subquery) -> list[ColumnElement[bool]]:
    if args.quantity is None:
        return []
    ctx.scope.require("locations", "capacity")
    return [places.c.capacity >= literal(args.quantity)]


def _asked(args: Occupancy) -> dict[str, Any]:
    return {"type": args.location_type, "status": args.location_status, "quantity": args.quantity}


async def _each(ctx: Context, args: Occupancy, places: Subquery, phrase: str) -> Finding:
    room = case((places.c.capacity < places.c.on_hand, 0), else_=places.c.capacity - places.c.on_hand)
    statement = select(*_columns(ctx, places, "status", "on_hand", "fill"), room.label("room"))
    rows, totals = await rows_and_sums(
        ctx, statement.order_by(*_in_order(places)), {"on_hand": places.c.on_hand}, args.limit
    )
    return Finding(phrase, {**_asked(args), **totals}, [Listing(rows, "locations")])


async def _ranked(ctx: Context, args: Occupancy, places: Subquery) -> Finding:
    ctx.scope.require("locations", "capacity")
    share = percent(places.c.on_hand, places.c.capacity, places=6)
    rows = await ctx.rows(
        select(*_columns(ctx, places, "on_hand", "fill"))
        .where(places.c.status == (args.location_status or "active"), places.c.capacity > 0)
        .order_by(share.desc() if args.view == "fullest" else share, *_in_order(places)),
        args.limit or 10,
    )
    listing = Listing(rows, args.view, chart="ranking", measures=["fill"])
    return Finding("ranked", {**_asked(args), "view": args.view}, [listing])


async def _empty(ctx: Context, args: Occupancy, places: Subquery) -> Finding:
    empty = select(*_columns(ctx, places)).where(_is_empty(args, places), *_fits(ctx, args, places))
    rows, totals = await rows_and_sums(
        ctx,
        empty.order_by(*_in_order(places)),
        {"storage": count_of(places.c.type.in_(_STORAGE)), "negative": count_of(places.c.on_hand < 0)},
        args.limit,
    )
    return Finding("empty", {**_asked(args), **totals}, [Listing(rows, "empty")])


async def _best(ctx: Context, args: Occupancy, places: Subquery) -> Finding:
    """Empty storage that fits: in a zone that already keeps the product, not in an aisle, and wasting least room."""
    near: ColumnElement[bool] = false()
    if args.sku and ctx.scope.records("inventory", "zone_code"):
        stock = ctx.scope["inventory"]
        kept = select(stock.c.warehouse_code, stock.c.zone_code).where(
            stock.c.quantity > 0, stock.c.stock_type == "good", *ctx.resolved.where(stock, only=["sku_code"])
        )
        near = tuple_(places.c.warehouse_code, places.c.zone_code).in_(kept)
    capacity = places.c.capacity
    candidates = (
        select(*_columns(ctx, places), count_of(near).label("near"))
        .where(_is_empty(args, places), places.c.on_hand == 0, *_fits(ctx, args, places))
        .where(places.c.type.in_([args.location_type] if args.location_type else _STORAGE))
    )
    by_size = [capacity.is_(None), capacity if args.quantity else capacity.desc()]
    rows = await ctx.rows(
        candidates.order_by(
            candidates.selected_columns.near.desc(), places.c.type == "aisle", *by_size, *_in_order(places)
        ),
        args.limit or _SUGGESTIONS,
    )
    nearby = [bool(one.pop("near")) for one in rows.rows]
    return Finding("best", {**_asked(args), "near": any(nearby)}, [Listing(rows, "best")])


async def _utilisation(ctx: Context, args: Occupancy, places: Subquery) -> Finding:
    found = await utilisation(ctx, places, [args.location_type] if args.location_type else _STORAGE)
    zones = found.zones
    facts = {
        **_asked(args),
        **found.overall,
        "warehouses": found.warehouses,
        "highest": zones[0] if len(zones) > 1 else None,
        "lowest": zones[-1] if len(zones) > 1 else None,
    }
    rows = Rows(zones[: args.limit or ctx.row_cap], len(zones))
    return Finding("utilisation", facts, [Listing(rows, "utilisation", chart="ranking", measures=["utilisation"])])


TOOL = Tool(
    name="queryLocationOccupancy",
    kind=ToolKind.QUERY,
    roles=STAFF,
    description="""
        How full a location is (on hand over capacity); a zone's or warehouse's utilisation (occupied over active rack,
        floor and aisle locations); empty, held or disabled locations; and the best place for a product and quantity.
        For which products a location holds use queryInventory.
    """,
    examples=("How full is A-03-02?", "Where can I put 300 of SKU-1042?", "A区还有多少空库位"),
    fields=("locations.type", "locations.status", "locations.capacity"),
    needs=("locations", "inventory.location_code"),
    arguments=Occupancy,
    run=run,
)
