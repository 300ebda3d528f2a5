"""queryPendingTasks: the putaway and picking that is still to do."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import Select, func, literal, or_, select, union_all

from stockwise.executor.figures.gaps import require_values
from stockwise.executor.figures.ratios import how_many
from stockwise.executor.figures.stock import total
from stockwise.executor.figures.tasks import DETAILS, STUCK_HOURS, TABLES, is_open, older_than, with_ages
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import AnyOrder, InWarehouses, Limit, Location, Operator, Skus, Zone
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import STAFF, Tool
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Code, ToolKind


class PendingTasks(InWarehouses):
    zone: Zone = None
    location: Location = None
    kind: Literal["putaway", "picking"] | None = Field(default=None, description="None: both.")
    status: Literal["pending", "in_progress"] | None = Field(default=None, description="None: both.")
    operator: Operator = None
    mine: bool = Field(default=False, description="Only the tasks of the person asking.")
    unassigned: bool = Field(default=False, description="Only tasks that have no operator.")
    order_no: AnyOrder = None
    sku: Skus = []
    stuck: bool = Field(default=False, description=f"Only tasks open for more than {STUCK_HOURS} hours.")
    min_age_hours: float | None = Field(default=None, ge=0, le=100_000, description="Only tasks open for longer.")
    view: Literal["list", "by_operator"] = Field(default="list", description="Oldest first; or a count for each.")
    limit: Limit = None


async def run(ctx: Context, args: PendingTasks) -> Finding:
    asked = [args.kind] if args.kind else list(TABLES)
    kinds = [kind for kind in asked if ctx.scope.records(TABLES[kind])] or asked
    hours = STUCK_HOURS if args.stuck and args.min_age_hours is None else args.min_age_hours
    asker = _as_operator(ctx, kinds) if args.mine else None
    tasks = union_all(*(_open_tasks(ctx, args, kind, hours, asker) for kind in kinds)).subquery()
    row = tasks.c

    def recorded(column: str) -> bool:
        return all(ctx.scope.records(TABLES[kind], column) for kind in kinds)

    counts = [
        func.count().label("tasks"),
        *(how_many(row.kind == kind, kind) for kind in kinds),
        how_many(row.status == "in_progress", "in_progress"),
        *([how_many(older_than(ctx, tasks), "stuck")] if recorded("created_at") else []),
    ]
    sums = [
        *([how_many(row.operator.is_(None), "unassigned")] if recorded("operator") else []),
        *([total(row.planned_qty - row.done_qty, "units_left")] if recorded("done_qty") else []),
    ]
    facts = {
        **dict.fromkeys((*TABLES, "stuck", "unassigned", "units_left")),
        **await ctx.one(select(*counts, *sums).select_from(tasks)),
        "kinds": kinds,
        "not_recorded": [TABLES[kind] for kind in asked if kind not in kinds],
        "filters": {"status": args.status, "unassigned": args.unassigned, "hours": hours, "operator": asker},
        "stuck_hours": STUCK_HOURS,
        "view": args.view,
    }
    if hours is not None and not facts["tasks"]:
        for kind in kinds:
            await require_values(ctx, TABLES[kind], "created_at")
    if args.view == "by_operator":
        busiest = select(row.operator, *counts).group_by(row.operator)
        rows = await ctx.rows(busiest.order_by(row.operator.is_(None), func.count().desc(), row.operator), args.limit)
        return Finding("tasks", facts, [Listing(rows, "by_operator", chart="ranking", measures=["tasks"])])
    oldest = select(tasks).order_by(row.created_at.is_(None), row.created_at, row.task_no)
    rows = with_ages(ctx, await ctx.rows(oldest, args.limit, facts["tasks"]))
    return Finding("tasks", facts, [Listing(rows, "list")])


def _as_operator(ctx: Context, kinds: Sequence[str]) -> str:
    """A user who goes by another name in the tasks must not be told that they have none."""
    for kind in kinds:
        ctx.scope.require(TABLES[kind], "operator")
    if not (found := ctx.names[Kind.OPERATOR].exact(ctx.principal.user)):
        raise Refuse(Code.NOT_FOUND, "query_pending_tasks.not_an_operator", user=ctx.principal.user)
    return found[0].code


def _open_tasks(
    ctx: Context, args: PendingTasks, kind: str, hours: float | None, asker: str | None
) -> Select[*tuple[Any, ...]]:
    table = TABLES[kind]
    ctx.scope.require(table, "status")
    tasks = ctx.scope[table]
    where = [is_open(tasks), *ctx.resolved.where(tasks, without=["zone_code"])]
    if zones := ctx.resolved["zone"]:
        # A putaway records only where it goes, and waits in receiving until then.
        receiving = [zone.warehouse for zone in zones if zone.type == "receiving" and kind == "putaway"]
        where.append(or_(*ctx.resolved.where(tasks, only=["zone_code"]), tasks.c.warehouse_code.in_(receiving)))
    if asker:
        where.append(tasks.c.operator == asker)
    if args.status:
        where.append(tasks.c.status == args.status)
    if args.unassigned or args.view == "by_operator":
        ctx.scope.require(table, "operator")
    if args.unassigned:
        where.append(tasks.c.operator.is_(None))
    if hours is not None:
        ctx.scope.require(table, "created_at")
        where.append(older_than(ctx, tasks, hours))
    details = (ctx.scope.known(tasks, name) for name in ("order_no", *DETAILS))
    return select(tasks.c.task_no, literal(kind).label("kind"), tasks.c.warehouse_code, *details).where(*where)


TOOL = Tool(
    name="queryPendingTasks",
    kind=ToolKind.QUERY,
    roles=STAFF,
    description="""
        Counts and lists the open putaway and picking tasks, oldest first or by operator, by kind, place, operator,
        order, product and age, or only the stuck ones. For why one order has not shipped use checkOrderFulfillment;
        for stock counts, queryStocktakes.
    """,
    examples=("Is any picking stuck?", "还有多少上架任务没做完"),
    fields=("picking_tasks.status",),
    arguments=PendingTasks,
    run=run,
)
