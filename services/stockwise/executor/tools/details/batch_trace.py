"""Where batches came from, where they went and what is left. The ledger says: an order line may name no batch."""

from typing import Any

from sqlalchemy import select

from stockwise.executor.measures import goods, ledger, parties, places
from stockwise.executor.measures.orders import IN, OUT
from stockwise.executor.measures.row_kinds import STOCK
from stockwise.executor.providers import ROW_CAP
from stockwise.executor.query.compiler import figures
from stockwise.executor.query.conditions import Is
from stockwise.executor.query.presets import picked, rows_of
from stockwise.executor.query.query import Query, Sort
from stockwise.executor.query.scans import clock_for
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.tools.details.batches import batches_moved
from stockwise.executor.tools.holds import records, reservations
from stockwise.executor.tools.holds.stock_rows import key_of, stock_rows, sum_of
from stockwise.executor.warehouse.clock import Period
from stockwise_shared.messages import Role

_MOST_NAMED = 5
_WAYS = (
    ("shipment", ledger.units_shipped, OUT, "shipped", "outbound"),
    ("receipt", ledger.units_received, IN, "received", "inbound"),
)


async def trace(ctx: Context, movements: Query, only_type: str | None, dated_by: str) -> Finding:
    """With no batch named, it is of the batches that were received in the period, or shipped in it."""
    period, facts = movements.period, dict[str, Any](received=None, shipped=None, on_hand=None, batches=None)
    periods = {"receipt": period, "shipment": period}
    if not ctx.resolved["batch"] and (period.first or period.last):
        batches = await batches_moved(ctx, movements.where, period, dated_by)
        has_batches = batches.dimension is goods.batch
        movements = movements.but(where=[*movements.where, batches])
        facts |= {"batches": list(batches.values) if has_batches else [], "dated_by": dated_by}
        # Whatever left after such goods came in may be of them.
        later = Period(None if has_batches else period.first, None)
        periods["shipment"] = later if dated_by == "receipt" else period
        periods["receipt"] = Period(None, None) if has_batches else period

    listings = []
    clock, period = clock_for(ctx, movements.where), movements.period
    # One way is worth telling alone. This says that the other is not known, and refuses if neither is.
    ctx.reading.require("inventory_movements", period, clock, [only_type] if only_type else [])
    for of_type, units, side, name, key in _WAYS:
        if only_type not in (None, of_type) or not ctx.reading.knows(of_type, period, clock):
            continue
        partner = [parties.partner] * ctx.scope.records(side.table, "partner_code")
        is_batched = ctx.scope.records("inventory_movements", "batch_no")
        query = movements.but(
            measures=[units.called("quantity")],
            in_rows=[ledger.first_moved],
            in_totals=[ledger.documents],
            by=[parties.order, goods.batch if is_batched else goods.product, places.warehouse, *partner],
            where=[*movements.where, Is(ledger.movement_type, [of_type])],
            order=[Sort(ledger.first_moved)],
            period=periods[of_type],
        )
        found = await figures(ctx, query)
        facts[name] = {"orders": found.totals["documents"], "units": found.totals["quantity"]}
        fields = ("partner_code", "order_no", "warehouse_code", "sku_code", "batch_no", "quantity", "occurred_at")
        rows = picked(rows_of(found), *fields)
        if partner and key == "outbound":
            each = query.but(by=partner, in_rows=(), in_totals=(), order=[Sort(query.measures[0], falling=True)])
            customers = rows_of(await figures(ctx, each.but(limit=None, zeros=False)))
            facts["customers"], facts["total_customers"] = customers.rows[:_MOST_NAMED], customers.total
            rows = await _with_contacts(ctx, rows)
        # What every row has in common is in the sentence, and only in an export does each row repeat it.
        alike = [one for one in ("sku_code", "batch_no") if len({row[one] for row in rows.rows}) == 1]
        is_brief = rows.total == len(rows.rows) and ctx.row_cap <= ROW_CAP
        shown = [one for one in next(iter(rows.rows), {}) if not (is_brief and one in alike)]
        listings.append(Listing(rows, key, key, shown))
    # With no batch numbers in the stock, all of a product's would pass for one batch's.
    if ctx.scope.records("inventory", *["batch_no"] * any(one.dimension is goods.batch for one in movements.where)):
        left, more = await _left(ctx, movements)
        facts |= left
        listings[1:1] = more
    products = {row["sku_code"] for listing in listings for row in listing.rows.rows if "sku_code" in row}
    facts["sku"] = products.pop() if len(products) == 1 else None
    return Finding("trace", facts, listings, period, said={"named": bool(ctx.resolved["sku"])})


async def _left(ctx: Context, movements: Query) -> tuple[dict[str, Any], list[Listing]]:
    rows = await stock_rows(ctx, [one for one in movements.where if one.applies_to(STOCK)])
    rows.sort(key=lambda row: (row["warehouse_code"], row["location_code"] or ""))
    fields = ["warehouse_code", "location_code", "sku_code", *["owner_code"] * ctx.scope.shared_codes, "batch_no"]
    fields += ["stock_type"] * any(row["stock_type"] != "good" for row in rows)
    fields += ["quantity", *["locked_qty"] * any(row["locked_qty"] for row in rows)]
    bins = Rows([{name: row[name] for name in fields} for row in rows[: ctx.row_cap]], len(rows))
    is_one = {name: len({row[name] for row in rows}) == 1 for name in ("sku_code", "batch_no")}
    reserved = await reservations.reservations_of(ctx, rows, whole_batches=True)
    keys, is_staff = set(map(key_of, rows)), ctx.principal.role.at_least(Role.OPERATOR)
    holds = await records.holds_on(ctx, {row["sku_code"] for row in rows}) if is_staff else []
    held = {hold.hold_no: sum_of((row for row in hold.stock if key_of(row) in keys), "quantity") for hold in holds}
    facts = {
        "on_hand": sum_of(rows, "quantity"),
        "unlocked": sum(max(row["quantity"] - row["locked_qty"], 0) for row in rows),
        "locations": len({(row["warehouse_code"], row["location_code"]) for row in rows}),
        "warehouses": len({row["warehouse_code"] for row in rows}),
        "held": sum(held.values()),
        "held_by": [number for number, quantity in held.items() if quantity],
        **reservations.told(reserved),
    }
    shown = [name for name in fields if not is_one.get(name)]
    return facts, [Listing(bins, "stock", "stock", shown), reservations.listing(ctx, reserved)]


async def _with_contacts(ctx: Context, rows: Rows) -> Rows:
    """A recall's list is for ringing round."""
    known = [name for name in ("contact", "phone") if ctx.scope.records("partners", name)]
    if not (known and rows.rows):
        return rows
    partners, codes = ctx.scope["partners"].c, {row["partner_code"] for row in rows.rows} - {None}
    wanted = select(*partners[("partner_code", *known)])
    # An export may have more customers than a statement can have parameters.
    found = await ctx.all(wanted.where(partners.partner_code.in_(sorted(codes))) if len(codes) < 10_000 else wanted)
    by_code = {row.pop("partner_code"): row for row in found}
    return Rows([row | by_code.get(row["partner_code"], dict.fromkeys(known)) for row in rows.rows], rows.total)
