"""getMonthlyPack: a goods owner's month, as one workbook."""

from datetime import date

from sqlalchemy import select

from stockwise.executor.measures import goods, stock
from stockwise.executor.query.compiler import figures
from stockwise.executor.query.presets import EVERY_ROW, named
from stockwise.executor.query.query import Query, Sort
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import InPeriod, Owner, Warehouse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise.executor.tools.details.monthly_pack import Pack
from stockwise.executor.warehouse.clock import Period
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.contracts.openings import OPENS
from stockwise_shared._internal.moving_dates import whole
from stockwise_shared.messages import Choice, Code, ToolKind

_LONGEST_DAYS = 366
_MOST_CHOICES = 12


class Month(InPeriod):
    owner: Owner = None
    warehouse: Warehouse = None


async def run(ctx: Context, args: Month) -> Finding:
    period = _period(args, ctx.clock.today)
    owner = ctx.scope.owner or await _owner(ctx, args)
    if args.owner and ctx.only("owner").code != owner:
        raise Refuse(Code.NOT_FOUND, "get_monthly_pack.no_owner", partner=ctx.only("owner"))
    pack = Pack(ctx, named(ctx), period)
    facts, listings = await pack.made()
    month = f"{period.first:%Y-%m}" if (period.first, period.last) == whole(pack.first, "month", 0) else None
    name = "-".join(filter(None, ["pack", owner, month or f"{period.first}-to-{period.last}"]))
    return Finding(
        "pack",
        {**facts, "owner_code": owner, "workbook": name},
        listings,
        period,
        said={"unnamed": owner and not args.owner},
    )


def _period(args: Month, today: date) -> Period:
    """One date stands for the rest of its month, or for its month so far."""
    first, last = whole(day, "month", 0) if (day := args.date_from or args.date_to) else whole(today, "month", -1)
    # In "April's month-end pack", the period that was read is that month's last day.
    if args.date_from != last or args.date_to != last:
        first = args.date_from or first
    last = min(args.date_to or last, today)
    if first > today:
        raise Refuse(Code.BAD_ARGUMENTS, "get_monthly_pack.future")
    if (last - first).days >= _LONGEST_DAYS:
        raise Refuse(Code.BAD_ARGUMENTS, "get_monthly_pack.too_long", most=_LONGEST_DAYS)
    return Period(first, last)


async def _owner(ctx: Context, args: Month) -> str | None:
    """None where the data knows of no owner. A pack is sent to its owner, so it is never of several."""
    if not (args.owner or ctx.scope.records("inventory", "owner_code")):
        return None
    held = await figures(
        ctx, Query(measures=[stock.on_hand], by=[goods.owner], order=[Sort(goods.owner)], limit=EVERY_ROW)
    )
    owners = [row["owner"] for row in held.rows]
    if args.owner:
        return code if (code := ctx.only("owner").code) in owners or await _has_goods(ctx) else None
    if len(owners) < 2:
        return next(iter(owners), None)
    labels, given = Labels(ctx.language, ctx.names), args.model_dump(mode="json", exclude_none=True)
    codes = [code for code in owners if code][:_MOST_CHOICES]
    opens = {code: {"tool": TOOL.name, "arguments": {**given, "owner": code}} for code in codes}
    choices = [Choice(label=labels.label(labels.entry(Kind.PARTNER, code)), reply=code) for code in codes]
    raise Refuse(Code.BAD_ARGUMENTS, "get_monthly_pack.which_owner", choices, **{OPENS: opens})


async def _has_goods(ctx: Context) -> bool:
    """An owner whose last goods have left has no stock, and is still owed a pack."""
    moved = ctx.scope["inventory_movements"]
    return bool(await ctx.all(select(moved.c.sku_code).where(*ctx.resolved.where(moved, only=["owner_code"])).limit(1)))


TOOL = Tool(
    name="getMonthlyPack",
    kind=ToolKind.ANALYSIS,
    roles=EVERYONE,
    description="""
        A goods owner's month, by default the last: opening and closing stock, units in and out, on-time and fill
        rates, and the age and expiry of today's stock. Its export is one workbook, with those figures by product and
        by day. Staff name the owner. For one figure, use queryMeasures.
    """,
    examples=("Last month's pack", "上个月的货主月报"),
    needs=("inventory", "inventory_movements"),
    arguments=Month,
    run=run,
)
