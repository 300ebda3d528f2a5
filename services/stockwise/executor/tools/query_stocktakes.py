"""queryStocktakes: counts, their progress, and what they found."""

from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Subquery, case, func, select

from stockwise.executor.figures.flow import each_named
from stockwise.executor.figures.ratios import how_many, percent
from stockwise.executor.figures.stock import total
from stockwise.executor.toolkit.arguments import InPeriod, InPlace, Limit, Operator, Skus, Text, names
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import STAFF, Tool
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind

_TABLE = "stocktake_tasks"
_STATUSES = {"open": ("pending", "counting"), "finished": ("completed", "resolved")}


class Stocktakes(InPlace, InPeriod):
    sku: Skus = []
    stocktake_no: Annotated[Text | None, names("stocktake_no", Kind.STOCKTAKE), Field(description="One count.")] = None
    operator: Operator = None
    status: Literal["open", "finished"] | None = Field(default=None, description="Only such counts.")
    latest: bool = Field(default=False, description="Only the most recent count that fits.")
    view: Literal["summary", "counts", "short", "over", "differences"] = Field(
        default="summary",
        description="summary: gains, losses and accuracy. counts: each count's progress. The rest list counted lines.",
    )
    limit: Limit = None


async def run(ctx: Context, args: Stocktakes) -> Finding:
    lines = ctx.scope[_TABLE]
    if args.view == "counts" or (args.view == "summary" and args.status == "open"):
        return await _counts(ctx, args, lines)
    ctx.scope.require(_TABLE, "counted_qty")
    row, status = lines.c, args.status or "finished"
    where, latest = await _asked_about(ctx, args, lines, status)
    where.append(row.counted_qty.is_not(None))
    difference = row.counted_qty - row.book_qty
    figures = (
        func.count().label("lines"),
        how_many(difference == 0, "exact_lines"),
        how_many(difference > 0, "over_lines"),
        how_many(difference < 0, "short_lines"),
        total(difference, "gain", difference > 0),
        total(-difference, "loss", difference < 0),
        total(difference, "net"),
        percent(how_many(difference == 0, "exact"), func.count(), "accuracy"),
    )
    facts = await ctx.one(select(func.count(row.stocktake_no.distinct()).label("counts"), *figures).where(*where))
    if args.stocktake_no and not args.status and not facts["lines"]:
        # A count that is still under way has progress to tell, and no result yet.
        return await _counts(ctx, args, lines)
    facts |= {"status": status, "view": args.view, "latest": latest, "products": []}
    if len(ctx.resolved["sku"]) > 1:
        each = select(row.sku_code, *figures).where(*where).group_by(row.sku_code).order_by(row.sku_code)
        facts["products"] = each_named(ctx, await ctx.all(each), lines=0)
    if args.view == "summary":
        return Finding("summary", facts, period=ctx.period(args))

    where.append({"short": difference < 0, "over": difference > 0, "differences": difference != 0}[args.view])
    places = select(row.warehouse_code, row.location_code).where(*where).distinct().subquery()
    facts |= await ctx.one(select(func.count(places.c.location_code).label("locations")))
    listed = select(
        *row["warehouse_code", "location_code", "sku_code", "batch_no", "book_qty", "counted_qty"],
        difference.label("difference"),
        *row["stocktake_no", "completed_at"],
    ).where(*where)
    rows = await ctx.rows(listed.order_by(func.abs(difference).desc(), row.stocktake_no, row.line_no), args.limit)
    return Finding("lines", facts, [Listing(rows, args.view)], ctx.period(args))


async def _asked_about(
    ctx: Context, args: Stocktakes, lines: Subquery, status: str | None
) -> tuple[list[ColumnElement[bool]], dict[str, Any] | None]:
    """The conditions on the lines, and the latest count if only that is asked about."""
    row, period = lines.c, ctx.period(args)
    where = ctx.resolved.where(lines)
    if status:
        ctx.scope.require(_TABLE, "status")
        where.append(row.status.in_(_STATUSES[status]))
    if not (period.first or period.last or args.latest):
        return where, None
    ctx.scope.require(_TABLE, "started_at" if status == "open" else "completed_at")
    # A finished count belongs to the day it finished, and an open one to the day it began.
    instant = row.completed_at if status == "finished" else func.coalesce(row.completed_at, row.started_at)
    if period.first or period.last:
        where.append(ctx.clock.during(period, instant, row.warehouse_code))
    if not args.latest:
        return where, None
    newest = select(*row["stocktake_no", "warehouse_code", "completed_at"]).where(*where)
    found = await ctx.all(newest.order_by(instant.is_(None), instant.desc(), row.stocktake_no.desc()).limit(1))
    return ([*where, row.stocktake_no == found[0]["stocktake_no"]], found[0]) if found else (where, None)


async def _counts(ctx: Context, args: Stocktakes, lines: Subquery) -> Finding:
    ctx.scope.require(_TABLE, "status", "counted_qty")
    row = lines.c
    where, latest = await _asked_about(ctx, args, lines, args.status)

    def some(*statuses: str) -> ColumnElement[bool]:
        return how_many(row.status.in_(statuses), "some") > 0

    status = case(
        (~some("counting", *_STATUSES["finished"]), "pending"),
        (some(*_STATUSES["open"]), "counting"),
        (some("completed"), "completed"),
        else_="resolved",
    )
    difference = row.counted_qty - row.book_qty
    counts = (
        select(
            row.stocktake_no,
            row.warehouse_code,
            case((func.min(row.zone_code) == func.max(row.zone_code), func.min(row.zone_code))).label("zone_code"),
            status.label("status"),
            func.count().label("lines"),
            func.count(row.counted_qty).label("counted_lines"),
            percent(func.count(row.counted_qty), func.count(), "progress"),
            how_many(difference != 0, "differing_lines"),
            func.min(row.started_at).label("started_at"),
            func.max(row.completed_at).label("completed_at"),
        )
        .where(*where)
        .group_by(row.stocktake_no, row.warehouse_code)
        .subquery()
    )
    is_open = counts.c.status.in_(_STATUSES["open"])
    facts: dict[str, Any] = await ctx.one(select(func.count().label("counts"), how_many(is_open, "open")))
    began = func.coalesce(counts.c.started_at, counts.c.completed_at)
    listed = select(counts).order_by(case((is_open, 0), else_=1), began.is_(None), began.desc(), counts.c.stocktake_no)
    rows = await ctx.rows(listed, args.limit, facts["counts"])
    facts |= {"status": args.status, "latest": latest}
    return Finding("counts", facts, [Listing(rows, "counts")], ctx.period(args))


TOOL = Tool(
    name="queryStocktakes",
    kind=ToolKind.QUERY,
    roles=STAFF,
    description="""
        Stock counts: their gains, losses and accuracy; each count and its progress; or the locations and products
        counted short or over. Differences are of finished counts, by the day they finished. To open a count use
        createStocktakeTask.
    """,
    examples=("How accurate were last month's counts?", "上周盘点哪些库位有差异"),
    fields=("stocktake_tasks.status", "stocktake_tasks.book_qty"),
    needs=(_TABLE,),
    arguments=Stocktakes,
    run=run,
)
