"""Tasks one by one, and how far those of one order have got."""

from collections.abc import Sequence
from typing import Any

from stockwise.executor.measures import orders, parties, tasks
from stockwise.executor.measures.row_kinds import TASKS
from stockwise.executor.query.conditions import Is
from stockwise.executor.query.listing import listed
from stockwise.executor.query.presets import (
    picked,
)
from stockwise.executor.query.query import Query, Sort
from stockwise.executor.query.scans import Scan, added_up, asked_by
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Rows

DETAILS = ("location_code", "sku_code", "batch_no", "planned_qty", "done_qty", "status", "operator", "created_at")


async def oldest_tasks(ctx: Context, query: Query, columns: Sequence[str], total: int, *, aged: bool) -> Rows:
    """With `columns`, then `DETAILS`, and if `aged` how long each has been open."""
    oldest = query.but(rows=TASKS, measures=[tasks.age_hours] * aged, in_totals=(), order=[Sort("created_at")])
    return await listed(ctx, oldest, [*columns, *DETAILS, *["owner_code"] * ctx.scope.shared_codes], total)


async def tasks_of(ctx: Context, kind: str, order_no: str, *, only_open: bool) -> tuple[dict[str, Any] | None, Rows]:
    """How far an order's tasks have got, or None if that is not recorded; and the tasks, which no customer sees."""
    table = TASKS.tables[TASKS.types.index(kind)]
    if not ctx.scope.records(table, "order_no", "status"):
        return None, Rows([], 0)
    timed = ctx.scope.records(table, "created_at")
    measures = [
        tasks.tasks,
        tasks.open_tasks.called("open"),
        *[tasks.stuck_tasks.called("stuck")] * timed,
        tasks.planned,
        *[tasks.done] * ctx.scope.records(table, "done_qty"),
    ]
    where = [Is(parties.order, [order_no]), Is(tasks.task_kind, [kind]), Is(orders.status, ["cancelled"], negated=True)]
    # Not a query of tasks, which the role decides: how far an order has got is its owner's to know.
    scan = Scan(asked_by(ctx, Query(where=where)), TASKS, where)
    task = scan.row()
    found = await ctx.one(task.select(*added_up(task, measures), where=scan.conditions(task)))
    progress: dict[str, Any] = {"stuck": 0, "done": None} | found
    if ctx.principal.role not in TASKS.roles:
        return progress, Rows([], 0)
    query = Query(where=[*where, *[Is(orders.status, tasks.OPEN)] * only_open])
    columns, count = ("task_no", "warehouse_code"), progress["open" if only_open else "tasks"]
    rows = await oldest_tasks(ctx, query, columns, count, aged=only_open and timed)
    return progress, picked(rows, *columns, *DETAILS, *["age_hours"] * only_open)
