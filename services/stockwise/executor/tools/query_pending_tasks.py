"""queryPendingTasks: the putaway and picking that is still to do."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Literal

from pydantic import Field

from stockwise.executor.measures import (
    durations,
    orders,
    parties,
    tasks,
)
from stockwise.executor.measures.row_kinds import TASKS
from stockwise.executor.query.compiler import figures
from stockwise.executor.query.conditions import Compares, Condition, Is
from stockwise.executor.query.coverage import require_values
from stockwise.executor.query.presets import (
    named,
    picked,
    rows_of,
)
from stockwise.executor.query.query import Query, Sort
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import AnyOrder, InWarehouses, Limit, Location, Operator, Skus, Zone
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import STAFF, Tool
from stockwise.executor.tools.details.task_lists import DETAILS, oldest_tasks
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Code, ToolKind

_TABLES = dict(zip(TASKS.types, TASKS.tables, strict=True))
_TASKS = tasks.open_tasks.called("tasks")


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
    stuck: bool = Field(default=False, description=f"Only tasks open for more than {tasks.STUCK_HOURS} hours.")
    min_age_hours: float | None = Field(default=None, ge=0, le=100_000, description="Only tasks open for longer.")
    view: Literal["list", "by_operator"] = Field(default="list", description="Oldest first; or a count for each.")
    limit: Limit = None


async def run(ctx: Context, args: PendingTasks) -> Finding:
    asked = [args.kind] if args.kind else list(_TABLES)
    kinds = [kind for kind in asked if ctx.scope.records(_TABLES[kind])] or asked
    hours = tasks.STUCK_HOURS if args.stuck and args.min_age_hours is None else args.min_age_hours
    asker = _as_operator(ctx, kinds) if args.mine else None

    def recorded(column: str) -> bool:
        return all(ctx.scope.records(_TABLES[kind], column) for kind in kinds)

    counted = [
        _TASKS,
        *(one for one in tasks.OPEN_BY_KIND if one.name in kinds),
        tasks.in_progress,
        *[tasks.stuck_tasks.called("stuck")] * recorded("created_at"),
    ]
    query = Query(
        measures=counted,
        in_totals=[*[tasks.unassigned] * recorded("operator"), *[tasks.units_left] * recorded("done_qty")],
        where=[*named(ctx, zone=tasks.waiting_zone), Is(tasks.task_kind, kinds), *_conditions(args, hours, asker)],
        limit=args.limit,
    )
    if args.view == "by_operator":
        # The tasks that are nobody's come last.
        query = query.but(by=[parties.operator], order=[Sort(tasks.unassigned), Sort(_TASKS, falling=True)])
    found = await figures(ctx, query)
    if hours is not None and not found.totals["tasks"]:
        for kind in kinds:
            await require_values(ctx, _TABLES[kind], "created_at")
    facts = {
        **dict.fromkeys((*_TABLES, "stuck", "unassigned", "units_left")),
        **found.totals,
        "kinds": kinds,
        "not_recorded": [_TABLES[kind] for kind in asked if kind not in kinds],
        "filters": {"status": args.status, "unassigned": args.unassigned, "hours": hours, "operator": asker},
        "stuck_hours": tasks.STUCK_HOURS,
        "view": args.view,
    }
    if query.by:
        return Finding("tasks", facts, [Listing(rows_of(found), "by_operator", chart="ranking", measures=["tasks"])])
    columns = ("task_no", "kind", "warehouse_code", "order_no")
    rows = await oldest_tasks(ctx, query, columns, found.totals["tasks"], aged=recorded("created_at"))
    return Finding("tasks", facts, [Listing(picked(rows, *columns, *DETAILS, "age_hours"), "list")])


def _as_operator(ctx: Context, kinds: Sequence[str]) -> str:
    """A user who goes by another name in the tasks must not be told that they have none."""
    for kind in kinds:
        ctx.scope.require(_TABLES[kind], "operator")
    if not (found := ctx.names[Kind.OPERATOR].exact(ctx.principal.user)):
        raise Refuse(Code.NOT_FOUND, "query_pending_tasks.not_an_operator", user=ctx.principal.user)
    return found[0].code


def _conditions(args: PendingTasks, hours: float | None, asker: str | None) -> Iterator[Condition]:
    yield Is(orders.status, [args.status] if args.status else tasks.OPEN)
    if asker:
        yield Is(parties.operator, [asker])
    if args.unassigned:
        yield Is(parties.operator, [None])
    if hours is not None:
        yield Compares(durations.hours_open, "above", Decimal(str(hours)))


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
