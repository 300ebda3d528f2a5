"""findExpiringBatches: what must be used soon, and what is past use."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Literal

from pydantic import Field

from stockwise.executor.measures import (
    goods,
    places,
    stock,
)
from stockwise.executor.query.compiler import count_among, figures, totals
from stockwise.executor.query.conditions import Compares, Condition
from stockwise.executor.query.coverage import require_values
from stockwise.executor.query.presets import (
    named,
    picked,
    rows_of,
)
from stockwise.executor.query.query import Query, Sort, Threshold
from stockwise.executor.toolkit.arguments import Batch, InPeriod, InPlace, Limit, OfGoods
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared.messages import ToolKind

_EXPIRED = Compares(stock.days_to_expiry, "below", 0)


class Expiring(InPlace, OfGoods, InPeriod):
    batch: Batch = None
    state: Literal["expiring", "expired", "any"] = Field(
        default="expiring", description="Still usable but expiring soon; already expired; or every expiry date."
    )
    days: int = Field(default=30, ge=0, le=3650, description="Expiring: from today through this many days ahead.")
    by_location: bool = Field(default=False, description="Also say in which locations, where those are recorded.")
    limit: Limit = None


async def run(ctx: Context, args: Expiring) -> Finding:
    located = args.by_location and ctx.scope.records("inventory", "location_code")
    batch = goods.batch if ctx.scope.records("inventory", "batch_no") else goods.product
    query = Query(
        measures=[stock.on_hand, stock.expired_stock.called("expired")],
        in_rows=[stock.available],
        by=[stock.expiry_date, batch, places.location if located else places.warehouse],
        where=[*named(ctx), *_expiry(args)],
        having=[Threshold(stock.on_hand, "above", 0)],
        order=[Sort(stock.expiry_date), Sort(batch)],
        limit=args.limit,
    )
    found = await figures(ctx, query)
    if not found.total_rows:
        await require_values(ctx, "inventory", "expires_on")
    rows = rows_of(found)
    for row in rows.rows:
        row["expires_on"] = row["expiry_date"]
        row["days_left"] = (row["expires_on"] - ctx.clock.local(ctx.clock.now, row["warehouse_code"]).date()).days
    place = ("warehouse_code", *["location_code"] * located)
    rows = picked(rows, "batch_no", "sku_code", *place, "expires_on", "on_hand", "available", "days_left")

    period = ctx.period(args)
    soon = args.state == "expiring" and not period
    batches = await count_among(ctx, query, [stock.expiry_date, batch])
    facts = {
        "batches": batches,
        **found.totals,
        "state": args.state,
        "dated": bool(period),
        "days": args.days if soon else None,
    }
    if soon:
        # Whoever asks what is about to expire would want to hear of what already has.
        by = [stock.expiry_date, batch, places.warehouse]
        past = Query(measures=[stock.on_hand], by=by, where=[*named(ctx), _EXPIRED], having=query.having, limit=1)
        facts["already_expired"] = (await totals(ctx, past))["on_hand"]
        facts["through"] = ctx.clock.today + timedelta(days=args.days)
    return Finding("batches", facts, [Listing(rows, args.state)], period)


def _expiry(args: Expiring) -> Iterator[Condition]:
    yield Compares(stock.expiry_date, "at_least", args.date_from or date.min)
    if args.date_to:
        yield Compares(stock.expiry_date, "at_most", args.date_to)
    if args.state == "expired":
        yield _EXPIRED
    elif args.state == "expiring" and not args.date_from:
        yield Compares(stock.days_to_expiry, "at_least", 0)
        if not args.date_to:
            yield Compares(stock.days_to_expiry, "at_most", args.days)


TOOL = Tool(
    name="findExpiringBatches",
    kind=ToolKind.QUERY,
    roles=EVERYONE,
    description="""
        Lists the batches with stock on hand that expire within some days or between two dates, or that have already
        expired, earliest first. With state any, when a product or batch expires. For a batch's history use
        queryStockMovements.
    """,
    examples=("What expires in the next two weeks?", "有没有已经过期的货"),
    fields=("inventory.expires_on",),
    needs=("inventory.expires_on",),
    arguments=Expiring,
    run=run,
)
