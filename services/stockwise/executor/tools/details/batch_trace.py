"""Where a batch came from and where it went, by the ledger: an order line names no batch when several filled it."""

from typing import Any

from stockwise.executor.measures import goods, ledger, parties, places, stock
from stockwise.executor.measures.orders import IN, OUT
from stockwise.executor.measures.row_kinds import STOCK
from stockwise.executor.query.compiler import figures, totals
from stockwise.executor.query.conditions import Is
from stockwise.executor.query.presets import (
    picked,
    rows_of,
)
from stockwise.executor.query.query import Query, Sort
from stockwise.executor.query.scans import clock_for
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing

_WAYS = (
    ("receipt", ledger.units_received, IN, "received", "inbound"),
    ("shipment", ledger.units_shipped, OUT, "shipped", "outbound"),
)


async def trace(ctx: Context, movements: Query, only_type: str | None) -> Finding:
    """The orders behind the receipts and the shipments among `movements`, oldest first, and what is left."""
    facts: dict[str, Any] = {"received": None, "shipped": None, "on_hand": None}
    listings = []
    clock, period = clock_for(ctx, movements.where), movements.period
    # One way is worth telling alone. This says that the other is not known, and refuses if neither is.
    ctx.reading.require("inventory_movements", period, clock, [only_type] if only_type else [])
    for of_type, units, side, name, key in _WAYS:
        if only_type not in (None, of_type) or not ctx.reading.knows(of_type, period, clock):
            continue
        partner = [parties.partner] * ctx.scope.records(side.table, "partner_code")
        query = movements.but(
            measures=[units.called("quantity")],
            in_rows=[ledger.first_moved],
            in_totals=[ledger.documents],
            by=[parties.order, goods.product, places.warehouse, *partner],
            where=[*movements.where, Is(ledger.movement_type, [of_type])],
            order=[Sort(ledger.first_moved)],
        )
        found = await figures(ctx, query)
        facts[name] = {"orders": found.totals["documents"], "units": found.totals["quantity"]}
        fields = ("order_no", "partner_code", "warehouse_code", "sku_code", "quantity", "occurred_at")
        listings.append(Listing(picked(rows_of(found), *fields), key, key))
    if ctx.scope.records("inventory", "batch_no"):
        where = [one for one in movements.where if one.applies_to(STOCK)]
        facts |= await totals(ctx, Query(measures=[stock.on_hand], where=where))
    return Finding("trace", facts, listings, movements.period)
