"""Where to put goods away."""

from collections.abc import Sequence

from sqlalchemy import case, false, tuple_

from stockwise.executor.measures import goods, occupancy, places, stock
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import LOCATIONS, STOCK
from stockwise.executor.query.presets import (
    named,
    picked,
)
from stockwise.executor.query.query import Query
from stockwise.executor.query.scans import Scan, asked_by, plan_for
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Rows
from stockwise.executor.warehouse.dialects import Sql, falling, rising


async def best_locations(ctx: Context, empty: Query, columns: Sequence[str], *, snug: bool) -> tuple[Rows, bool]:
    """Of the `empty` locations, and whether any listed is in a zone that already keeps the product.

    Such a zone comes first, and an aisle last. Then the one that wastes least room if `snug`, and else the largest.
    """
    scan = Scan(asked_by(ctx, empty), LOCATIONS, empty.where)
    place = scan.row()
    near, capacity = case((_keeps_product(ctx, place), 1), else_=0).label("near"), place.get("capacity")
    where = [*scan.conditions(place), occupancy.held(place) == 0]
    if not any(one.dimension is places.location_type for one in empty.where):
        where.append(occupancy.is_for_storage(place))
    candidates = place.select(*map(place.get, columns), near, where=where).order_by(
        near.desc(),
        place.get("type") == "aisle",
        rising(capacity) if snug else falling(capacity),
        *map(place.get, LOCATIONS.key.split()),
    )
    await plan_for(ctx, place.asked)
    rows = await ctx.rows(candidates, empty.limit)
    return picked(rows, *columns), any(row["near"] for row in rows.rows)


def _keeps_product(ctx: Context, place: Row) -> Sql:
    if not (ctx.resolved["sku"] and ctx.scope.records("inventory", "zone_code")):
        return false()
    held = Row(place.asked, STOCK)
    where = [held["quantity"] > 0, stock.is_good(held), *(one.sql(held) for one in named(ctx, only=[goods.product]))]
    kept = held.select(held.warehouse, held["zone_code"], where=where)
    return tuple_(place.warehouse, place.get("zone_code")).in_(kept)
