"""queryLocationOccupancy: how full the locations are, and where there is room."""

from typing import Annotated, Any, Literal

from pydantic import Field

from stockwise.executor.measures import (
    occupancy,
    places,
)
from stockwise.executor.measures.row_kinds import LOCATIONS
from stockwise.executor.query.compiler import figures, subtotals, totals
from stockwise.executor.query.conditions import Compares, Is
from stockwise.executor.query.coverage import require_all_locations
from stockwise.executor.query.listing import listed
from stockwise.executor.query.presets import (
    EVERY_ROW,
    RANKED,
    first_of,
    in_columns,
    named,
    picked,
    rows_of,
)
from stockwise.executor.query.query import Query, Sort
from stockwise.executor.toolkit.arguments import InPlace, Limit, Number, Text, names
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import STAFF, Brief, Tool
from stockwise.executor.tools.details.best_location import best_locations
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind

_Facts = dict[str, Any]
_PLACE = ("warehouse_code", "zone_code", "location_code", "type", "capacity")
_SUGGESTIONS = 5
_ON_HAND = occupancy.units_held.called("on_hand")
_UTILISATION = (
    occupancy.storage_locations.called("locations"),
    occupancy.occupied_locations.called("occupied"),
    occupancy.empty_locations.called("empty"),
    occupancy.utilisation,
)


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

    @property
    def keeps_warehouses_apart(self) -> bool:
        """All but a count of locations is given for each."""
        return self.view != "empty" and (bool(self.location) or not (self.quantity or self.location_status))


async def run(ctx: Context, args: Occupancy) -> Finding:
    where = named(ctx, only=[places.warehouse, places.zone, places.location])
    for dimension, value in (
        (places.location_type, args.location_type),
        (places.location_status, args.location_status),
    ):
        where += [Is(dimension, [value])] if value else []
    query = Query(where=where, limit=args.limit)
    asked = {"type": args.location_type, "status": args.location_status, "quantity": args.quantity}
    if args.view in ("fullest", "emptiest"):
        return await _ranked(ctx, args, _usable(ctx, args, query), asked)
    if args.location:
        return await _each(ctx, query, "fill", asked)
    await require_all_locations(ctx)
    if args.view in ("best", "empty") or args.sku or args.quantity:
        fits = [Compares(occupancy.capacity, "at_least", args.quantity)] if args.quantity else []
        empty = _usable(ctx, args, query.but(where=[*where, Is(occupancy.occupancy, ["empty"]), *fits]))
        return await (_best if args.view == "best" or args.sku else _empty)(ctx, empty, asked)
    if args.location_status:
        return await _each(ctx, query, "status", asked)
    return await _utilisation(ctx, query, asked)


def _usable(ctx: Context, args: Occupancy, query: Query) -> Query:
    """Keeps to active locations, unless the call asks for others."""
    if args.location_status or not ctx.scope.records("locations", "status"):
        return query
    return query.but(where=[*query.where, Is(places.location_status, ["active"])])


def _columns(ctx: Context, *more: str) -> list[str]:
    """Without a type or status that is only a default."""
    return [name for name in (*_PLACE, *more) if name not in ("type", "status") or ctx.scope.records("locations", name)]


async def _each(ctx: Context, query: Query, phrase: str, asked: _Facts) -> Finding:
    found = await totals(ctx, query.but(measures=[occupancy.locations, _ON_HAND]))
    each = query.but(rows=LOCATIONS, measures=[_ON_HAND, occupancy.fill, occupancy.room_in_one])
    rows = await listed(ctx, each, _columns(ctx, "status"), found.pop("locations"))
    return Finding(phrase, asked | found, [Listing(rows, "locations")])


async def _ranked(ctx: Context, args: Occupancy, query: Query, asked: _Facts) -> Finding:
    ranking = query.but(
        rows=LOCATIONS,
        measures=[_ON_HAND, occupancy.fill],
        where=[*query.where, Compares(occupancy.capacity, "above", 0)],
        order=[Sort(occupancy.fill, falling=args.view == "fullest")],
        limit=args.limit or RANKED,
    )
    listing = Listing(await listed(ctx, ranking, _columns(ctx)), args.view, chart="ranking", measures=["fill"])
    return Finding("ranked", asked | {"view": args.view}, [listing])


async def _empty(ctx: Context, query: Query, asked: _Facts) -> Finding:
    counted = [occupancy.locations, occupancy.for_storage.called("storage"), occupancy.below_zero.called("negative")]
    found = await totals(ctx, query.but(measures=counted))
    rows = await listed(ctx, query.but(rows=LOCATIONS), _columns(ctx), found.pop("locations"))
    return Finding("empty", asked | found, [Listing(rows, "empty")])


async def _best(ctx: Context, query: Query, asked: _Facts) -> Finding:
    empty = query.but(limit=query.limit or _SUGGESTIONS)
    rows, near = await best_locations(ctx, empty, _columns(ctx), snug=bool(asked["quantity"]))
    return Finding("best", asked | {"near": near}, [Listing(rows, "best")])


async def _utilisation(ctx: Context, query: Query, asked: _Facts) -> Finding:
    by = places.zone if ctx.scope.records("locations", "zone_code") else places.warehouse
    fullest = [Sort(occupancy.utilisation, falling=True)]
    every = query.but(measures=_UTILISATION, by=[by], order=fullest, limit=EVERY_ROW)
    found = await figures(ctx, every)
    zones = picked(rows_of(found), "warehouse_code", "zone_code", *found.totals).rows
    facts = {
        **asked,
        **found.totals,
        "warehouses": list(map(in_columns, subtotals(every, found, places.warehouse))),
        "highest": zones[0] if len(zones) > 1 else None,
        "lowest": zones[-1] if len(zones) > 1 else None,
    }
    listing = Listing(first_of(ctx, zones, query.limit), "utilisation", chart="ranking", measures=["utilisation"])
    return Finding("utilisation", facts, [listing])


TOOL = Tool(
    name="queryLocationOccupancy",
    kind=ToolKind.QUERY,
    roles=STAFF,
    description="""
        How full a location is (on hand over capacity); a zone's or warehouse's utilisation (occupied over active rack,
        floor and aisle locations); empty, held or disabled locations; and the best place for a product and quantity.
        For which products a location holds use queryInventory.
    """,
    brief=Brief(
        "With view best, where to put goods away. Or how full one location is.",
        "view sku quantity warehouse zone location",
    ),
    examples=("How full is A-03-02?", "Where can I put 300 of SKU-1042?", "A区还有多少空库位"),
    fields=("locations.type", "locations.status", "locations.capacity"),
    needs=("locations", "inventory.location_code"),
    arguments=Occupancy,
    run=run,
)
