"""findExpiringBatches: what must be used soon, and what is past use."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Subquery, func, select

from stockwise.executor.figures.gaps import require_values
from stockwise.executor.figures.overall import count_of, rows_and_sums
from stockwise.executor.figures.stock import Stock, total
from stockwise.executor.toolkit.arguments import Batch, InPeriod, InPlace, Limit, OfGoods
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared.messages import ToolKind


class Expiring(InPlace, OfGoods, InPeriod):
    batch: Batch = None
    state: Literal["expiring", "expired", "any"] = Field(
        default="expiring", description="Still usable but expiring soon; already expired; or every expiry date."
    )
    days: int = Field(default=30, ge=0, le=3650, description="Expiring: from today through this many days ahead.")
    by_location: bool = Field(default=False, description="Also say in which locations, where those are recorded.")
    limit: Limit = None


async def run(ctx: Context, args: Expiring) -> Finding:
    stock = Stock.of(ctx)
    located = args.by_location and ctx.scope.records("inventory", "location_code")
    place = ("warehouse_code", "location_code") if located else ("warehouse_code",)
    row = _batches(ctx, stock, *_expiry(ctx, args, stock), place=place).c
    rows, totals = await rows_and_sums(
        ctx,
        select(*row["batch_no", "sku_code", *place, "expires_on", "on_hand", "available"]).order_by(
            *row["expires_on", "batch_no", "sku_code", *place]
        ),
        {"batches": count_of(row.nth == 1), "on_hand": row.on_hand, "expired": row.expired},
        args.limit,
    )
    if not rows.total:
        await require_values(ctx, "inventory", "expires_on")
    for one in rows.rows:
        one["days_left"] = (one["expires_on"] - ctx.clock.local(ctx.clock.now, one["warehouse_code"]).date()).days

    period = ctx.period(args)
    dated = bool(period.first or period.last)
    soon = args.state == "expiring" and not dated
    facts = {**totals, "state": args.state, "dated": dated, "days": args.days if soon else None}
    if soon:
        # Whoever asks what is about to expire would want to hear of what already has.
        past = _batches(ctx, stock, stock.expired).c
        facts |= await ctx.one(select(total(past.on_hand, "already_expired")))
        facts["through"] = ctx.clock.today + timedelta(days=args.days)
    return Finding("batches", facts, [Listing(rows, args.state)], period)


def _expiry(ctx: Context, args: Expiring, stock: Stock) -> Iterator[ColumnElement[bool]]:
    expires_on = stock.c.expires_on
    yield expires_on.is_not(None)
    if args.date_from:
        yield expires_on >= args.date_from
    if args.date_to:
        yield expires_on <= args.date_to
    if args.state == "expired":
        yield stock.expired
    elif args.state == "expiring" and not args.date_from:
        yield expires_on >= ctx.clock.today_at(stock.c.warehouse_code)
        if not args.date_to:
            yield expires_on <= ctx.clock.today_at(stock.c.warehouse_code, args.days)


def _batches(
    ctx: Context, stock: Stock, *conditions: ColumnElement[bool], place: tuple[str, ...] = ("warehouse_code",)
) -> Subquery:
    """A row for each batch in each place that has some of it. `nth` is 1 once for each batch."""
    batch, where = stock.c["sku_code", "batch_no", "expires_on"], stock.c[place]
    return (
        stock.select(
            *batch,
            *where,
            total(stock.c.quantity, "on_hand"),
            total(stock.free, "available"),
            total(stock.c.quantity, "expired", stock.expired),
            func.row_number().over(partition_by=list(batch), order_by=stock.c.warehouse_code).label("nth"),
        )
        .where(*conditions, *ctx.resolved.where(stock.rows))
        .group_by(*batch, *where)
        .having(func.sum(stock.c.quantity) > 0)
        .subquery()
    )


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
