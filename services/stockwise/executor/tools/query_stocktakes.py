"""queryStocktakes: counts, their progress, and what they found."""

from typing import Annotated, Any, Literal

from pydantic import Field

from stockwise.executor.measures import (
    counts,
    orders,
    places,
)
from stockwise.executor.measures.row_kinds import COUNTS
from stockwise.executor.query.compiler import figures, totals
from stockwise.executor.query.conditions import Is
from stockwise.executor.query.listing import listed
from stockwise.executor.query.presets import (
    each_named,
    named,
    picked,
    rows_of,
)
from stockwise.executor.query.query import Query, Sort
from stockwise.executor.toolkit.arguments import InPeriod, InPlace, Limit, Operator, Skus, Text, names
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import STAFF, Tool
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind

_TABLE = "stocktake_tasks"
_STATUSES = {"open": counts.OPEN, "finished": counts.FINISHED}
_LINE = ("warehouse_code", "location_code", "sku_code", "batch_no", "book_qty", "counted_qty")
_ITS_COUNT = ("stocktake_no", "completed_at")
_FIGURES = (
    counts.lines_counted.called("lines"),
    counts.lines_exact.called("exact_lines"),
    counts.lines_over.called("over_lines"),
    counts.lines_short.called("short_lines"),
    counts.gains.called("gain"),
    counts.losses.called("loss"),
    counts.net_difference.called("net"),
    counts.count_accuracy.called("accuracy"),
)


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
    if args.view == "counts" or (args.view == "summary" and args.status == "open"):
        return await _counts(ctx, args)
    status = args.status or "finished"
    query, latest = await _asked_about(ctx, args, status)
    facts = await totals(ctx, query.but(measures=[counts.counts, *_FIGURES]))
    if args.stocktake_no and not args.status and not facts["lines"]:
        # A count that is still under way has progress to tell, and no result yet.
        return await _counts(ctx, args)
    products = await each_named(ctx, query.but(measures=_FIGURES))
    facts |= {"status": status, "view": args.view, "latest": latest, "products": products}
    if args.view == "summary":
        return Finding("summary", facts, period=query.period)

    ways = ["short", "over"] if args.view == "differences" else [args.view]
    query = query.but(where=[*query.where, Is(orders.difference, ways)])
    facts |= await totals(ctx, query.but(measures=[counts.locations_counted.called("locations")]))
    largest = query.but(
        rows=COUNTS,
        measures=[counts.net_difference.called("difference")],
        order=[Sort(counts.gross_difference, falling=True)],
        limit=args.limit,
    )
    columns = [*_LINE, *_ITS_COUNT, *["owner_code"] * ctx.scope.shared_codes]
    rows = await listed(ctx, largest, columns, sum(facts[f"{way}_lines"] for way in ways))
    return Finding("lines", facts, [Listing(picked(rows, *_LINE, "difference", *_ITS_COUNT), args.view)], query.period)


async def _asked_about(ctx: Context, args: Stocktakes, status: str | None) -> tuple[Query, dict[str, Any] | None]:
    """The lines, and the latest count if only that is asked about."""
    where = [*named(ctx), *([Is(orders.status, _STATUSES[status])] if status else [])]
    # A finished count belongs to the day it finished, and an open one to the day it began.
    query = Query(where=where, period=ctx.period(args), dated="done" if status == "finished" else "latest")
    if query.period or args.latest:
        ctx.scope.require(_TABLE, "started_at" if status == "open" else "completed_at")
    columns = ("stocktake_no", "warehouse_code", "completed_at")
    if args.latest and (newest := (await listed(ctx, query.but(rows=COUNTS, limit=1), columns, total=1)).rows):
        return query.but(where=[*where, Is(counts.stocktake, [newest[0]["stocktake_no"]])]), newest[0]
    return query, None


async def _counts(ctx: Context, args: Stocktakes) -> Finding:
    query, latest = await _asked_about(ctx, args, args.status)
    each = query.but(
        measures=[counts.open_lines],
        in_rows=[counts.count_lines.called("lines"), *counts.PROGRESS, *counts.BY_STATUS, *counts.ZONES],
        by=[counts.stocktake, places.warehouse],
        order=[Sort(counts.is_open, falling=True), Sort(counts.began, falling=True)],
        limit=args.limit,
    )
    found = await figures(ctx, each)
    rows = rows_of(found)
    for row in rows.rows:
        row["zone_code"] = row["min_zone"] if row["min_zone"] == row["max_zone"] else None
        if not any(row[name] for name in ("counting", *counts.FINISHED)):
            row["status"] = "pending"
        else:
            row["status"] = "counting" if row["open_lines"] else "completed" if row["completed"] else "resolved"
    shown = ("stocktake_no", "warehouse_code", "zone_code", "status", "lines", *(one.name for one in counts.PROGRESS))
    facts = {"counts": found.total_rows, "open": found.nonzero, "status": args.status, "latest": latest}
    return Finding("counts", facts, [Listing(picked(rows, *shown), "counts")], query.period)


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
