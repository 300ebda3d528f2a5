"""createStocktakeTask: opens a count of a zone."""

from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import Subquery, distinct, func, literal, or_, select

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Arguments, Text, Warehouse, names
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.tool import SUPERVISORS, Approved, Brief, Tool
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Code, ToolKind


class NewCount(Arguments):
    warehouse: Warehouse = None
    zone: Annotated[Text, names("zone_code", Kind.ZONE), Field(description="The zone to count, by code or name.")]

    @property
    def keeps_warehouses_apart(self) -> bool:
        """A write asks for its warehouse itself."""
        return True


async def run(ctx: Context, _: NewCount) -> Finding:
    facts = await _check(ctx)
    return Finding("will_open", facts, proposal={"warehouse": facts["warehouse_code"], "zone": facts["zone_code"]})


async def apply(ctx: Context, _: NewCount, approved: Approved) -> Finding:
    facts, lines = await _check(ctx), _lines(ctx)
    # A running number would have to be read from counts in warehouses that this person may not see.
    number = f"ST{ctx.clock.today:%y%m%d}-{approved.approval_id[:8].upper()}"
    columns = {
        **dict(lines.c.items()),
        "stocktake_no": literal(number),
        "line_no": func.row_number().over(
            order_by=list(lines.c["location_code", "sku_code", "owner_code", "batch_no"])
        ),
        "status": literal("pending"),
        "started_at": literal(ctx.clock.now),
    }
    await ctx.execute(ctx.scope.insert("stocktake_tasks").from_select(list(columns), select(*columns.values())))
    return Finding("opened", {**facts, "stocktake_no": number})


async def _check(ctx: Context) -> dict[str, Any]:
    if ctx.scope.owner:
        # A zone holds every owner's goods, and so may its open count.
        raise Refuse(Code.FORBIDDEN, "create_stocktake_task.one_owner")
    warehouse, zone = ctx.only_warehouse(), ctx.only("zone")
    place: dict[str, Any] = {"warehouse_code": warehouse, "zone_code": zone.code}
    counts, locations = ctx.scope["stocktake_tasks"], ctx.scope.optional("locations")
    inside = select(locations.c.location_code).filter_by(**place)
    already = await ctx.all(
        select(counts.c.stocktake_no)
        .where(counts.c.warehouse_code == warehouse, counts.c.status.in_(["pending", "counting"]))
        .where(or_(counts.c.zone_code == zone.code, counts.c.location_code.in_(inside)))
        .order_by(counts.c.stocktake_no)
        .limit(1)
    )
    if already:
        raise Refuse(Code.CONFLICT, "create_stocktake_task.already_open", **already[0], zone=zone, **place)
    lines = _lines(ctx)
    size = await ctx.one(
        select(func.count().label("lines"), func.count(distinct(lines.c.location_code)).label("locations"))
    )
    if not size["lines"]:
        raise Refuse(Code.CONFLICT, "create_stocktake_task.empty", zone=zone, **place)
    return {**place, **size}


def _lines(ctx: Context) -> Subquery:
    """A counter sees an owner's batch in a location, and cannot tell its stock types apart."""
    stock = ctx.scope["inventory"]
    line = stock.c["warehouse_code", "zone_code", "location_code", "sku_code", "owner_code", "batch_no"]
    return (
        select(*line, func.sum(stock.c.quantity).label("book_qty"))
        .where(stock.c.quantity != 0, *ctx.resolved.where(stock))
        .group_by(*line)
        .subquery()
    )


TOOL = Tool(
    name="createStocktakeTask",
    kind=ToolKind.OPERATION,
    roles=SUPERVISORS,
    description="""
        Asks to open a stock count of one zone, with a line for each batch in each location. It returns a preview, and
        nothing changes until a supervisor approves. It is refused if the zone has an open count. Use it only when the
        user asks for a new count; to see counts and their results, use queryStocktakes.
    """,
    brief=Brief("Requests a stock count.", "warehouse zone"),
    examples=("Start a count of zone B", "给A区建一张盘点单"),
    needs=("inventory", "stocktake_tasks"),
    arguments=NewCount,
    run=run,
    apply=apply,
)
