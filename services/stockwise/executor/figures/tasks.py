"""Putaway and picking tasks: which are open, and which are stuck."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from sqlalchemy import ColumnElement, FromClause, func, select

from stockwise.executor.figures.ratios import how_many
from stockwise.executor.figures.stock import total
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Rows
from stockwise_shared.messages import Role

STUCK_HOURS = 4
TABLES = {"putaway": "putaway_tasks", "picking": "picking_tasks"}
DETAILS = ("location_code", "sku_code", "planned_qty", "done_qty", "status", "operator", "created_at")


def is_open(tasks: FromClause) -> ColumnElement[bool]:
    return tasks.c.status.in_(["pending", "in_progress"])


def older_than(ctx: Context, tasks: FromClause, hours: float = STUCK_HOURS) -> ColumnElement[bool]:
    return tasks.c.created_at < ctx.clock.now.astimezone(UTC) - timedelta(hours=hours)


def with_ages(ctx: Context, rows: Rows) -> Rows:
    def hours(since: datetime | None) -> Decimal | None:
        return round(Decimal((ctx.clock.now - since) // timedelta(seconds=1)) / 3600, 1) if since else None

    return Rows([row | {"age_hours": hours(row["created_at"])} for row in rows.rows], rows.total)


async def of_order(ctx: Context, kind: str, order_no: str, *, only_open: bool) -> tuple[dict[str, Any] | None, Rows]:
    """How far an order's tasks have got, or None if that is not recorded; and the tasks, which no customer sees."""
    if not ctx.scope.records(TABLES[kind], "order_no", "status"):
        return None, Rows([], 0)
    tasks = ctx.scope[TABLES[kind]]
    its_own = (tasks.c.order_no == order_no, tasks.c.status != "cancelled")
    progress = await ctx.one(
        select(
            func.count().label("tasks"),
            how_many(is_open(tasks), "open"),
            how_many(is_open(tasks) & older_than(ctx, tasks), "stuck"),
            total(tasks.c.planned_qty, "planned"),
            func.sum(ctx.scope.known(tasks, "done_qty")).label("done"),
        ).where(*its_own)
    )
    count = progress["open" if only_open else "tasks"]
    if ctx.principal.role is Role.CUSTOMER or not count:
        return progress, Rows([], 0)
    listed = select(tasks.c.task_no, tasks.c.warehouse_code, *(ctx.scope.known(tasks, name) for name in DETAILS))
    listed = listed.where(*its_own, *([is_open(tasks)] if only_open else []))
    return progress, await ctx.rows(listed.order_by(tasks.c.created_at, tasks.c.task_no), total=count)
