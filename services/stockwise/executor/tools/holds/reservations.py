"""The orders that have reserved some stock. A lock cannot stop them, so it must name them."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import func, null, select

from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Listing, Rows
from stockwise.executor.tools.holds.stock_rows import Stock, sum_of

Reservation = dict[str, Any]


async def reservations_near(ctx: Context, rows: Sequence[Stock]) -> list[Reservation]:
    """Of the rows' products in their warehouses. Only a picking task says which location an order holds."""
    if not (rows and ctx.scope.records("outbound_orders", "status")):
        return []
    skus, warehouses = (sorted({row[name] for row in rows}) for name in ("sku_code", "warehouse_code"))
    orders, lines, tasks = map(ctx.scope.optional, ("outbound_orders", "outbound_order_lines", "picking_tasks"))
    reserving = (orders.c.warehouse_code.in_(warehouses), orders.c.status.in_(["picking", "picked"]))
    found: list[Reservation] = []
    for source, quantity, live in (
        (tasks, tasks.c.planned_qty, [tasks.c.status != "cancelled"]),
        (lines, lines.c.ordered_qty, []),
    ):
        place = [source.c.location_code] if source is tasks else []
        keys = [*orders.c["order_no", "partner_code", "warehouse_code"], *place]
        keys += source.c["sku_code", "owner_code", "batch_no"]
        unplaced = [] if place else [null().label("location_code")]
        statement = select(*keys, *unplaced, func.sum(quantity).label("quantity"))
        statement = statement.join_from(orders, source, orders.c.order_no == source.c.order_no)
        statement = statement.where(*reserving, *live, source.c.sku_code.in_(skus)).group_by(*keys).order_by(*keys)
        picked = {(one["order_no"], one["sku_code"]) for one in found}
        found += [one for one in await ctx.all(statement) if (one["order_no"], one["sku_code"]) not in picked]
    return found


def is_of_product(ctx: Context, one: Reservation, row: Mapping[str, Any]) -> bool:
    """Unless it is plainly for another owner's product of that code."""
    is_anothers = ctx.scope.shared_codes and one["owner_code"] not in (None, row["owner_code"])
    return all(one[name] == row[name] for name in ("warehouse_code", "sku_code")) and not is_anothers


async def reservations_of(ctx: Context, rows: Sequence[Stock], *, whole_batches: bool) -> list[Reservation]:
    """Those that are of these rows, or may be. With `whole_batches`, also where a batch has since left its bin."""

    def fits(one: Reservation, row: Stock) -> bool:
        is_moved = whole_batches and one["batch_no"] == row["batch_no"]
        is_here = all(one[name] in (None, row[name]) or not row[name] for name in ("location_code", "batch_no"))
        return is_of_product(ctx, one, row) and (is_here or is_moved)

    by_product: dict[str, list[Stock]] = {}
    for row in rows:
        by_product.setdefault(row["sku_code"], []).append(row)
    near = await reservations_near(ctx, rows)
    return [one for one in near if any(fits(one, row) for row in by_product[one["sku_code"]])]


def told(reserved: Sequence[Reservation]) -> dict[str, Any]:
    """For a sentence."""
    orders: dict[str, Any] = {}
    for one in reserved:
        orders[one["order_no"]] = orders.get(one["order_no"], 0) + one["quantity"]
    return {
        "reserved": {
            "units": sum_of(reserved, "quantity"),
            "orders": len(orders),
            "first": [{"order_no": number, "quantity": quantity} for number, quantity in list(orders.items())[:5]],
            "unplaced": any(not (one["location_code"] or one["batch_no"]) for one in reserved),
        }
    }


def listing(ctx: Context, reserved: Sequence[Reservation]) -> Listing:
    fields = ["order_no", "partner_code", "warehouse_code", "location_code"]
    fields += [name for name in ("sku_code", "batch_no") if len({one[name] for one in reserved}) > 1]
    rows = [{name: one[name] for name in (*fields, "quantity")} for one in reserved[: ctx.row_cap]]
    return Listing(Rows(rows, len(reserved)), "reservations", "reservations")
