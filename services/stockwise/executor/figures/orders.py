"""Inbound and outbound orders under one set of names, and what it is for one to be open, overdue or on time."""

from dataclasses import dataclass
from datetime import UTC
from typing import Any

from sqlalchemy import ColumnElement, Subquery, false, select, union

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise_shared.messages import Code

OF_THE_ORDER = ("warehouse_code", "partner_code", "owner_code", "order_no")
OF_ITS_GOODS = ("sku_code", "category")


@dataclass(frozen=True)
class Direction:
    """What one side's tables, columns and statuses are called."""

    table: str
    lines: str
    due_at: str
    finished_at: str
    asked_qty: str
    moved_qty: str
    open: tuple[str, ...]
    finished: str

    @property
    def statuses(self) -> tuple[str, ...]:
        return (*self.open, self.finished, "cancelled")


OUTBOUND = Direction(
    table="outbound_orders",
    lines="outbound_order_lines",
    due_at="due_at",
    finished_at="shipped_at",
    asked_qty="ordered_qty",
    moved_qty="shipped_qty",
    open=("pending", "picking", "picked"),
    finished="shipped",
)
INBOUND = Direction(
    table="inbound_orders",
    lines="inbound_order_lines",
    due_at="expected_at",
    finished_at="completed_at",
    asked_qty="planned_qty",
    moved_qty="received_qty",
    open=("pending", "receiving"),
    finished="completed",
)


class Orders:
    """The orders of one direction that the asker may see."""

    def __init__(self, ctx: Context, direction: Direction) -> None:
        self._ctx = ctx
        self.direction = direction
        self.rows = ctx.scope[direction.table]
        row = self.c = self.rows.c
        self.due_at, self.finished_at = row[direction.due_at], row[direction.finished_at]
        self.open = row.status.in_(direction.open)
        self.stands = row.status != "cancelled"
        self.overdue: ColumnElement[bool] = false()
        if ctx.scope.records(direction.table, "status"):
            self.overdue = self.open & (self.due_at < ctx.clock.now.astimezone(UTC))
        self.on_time = self.stands & (self.finished_at <= self.due_at)
        self.late = self.stands & (self.finished_at > self.due_at)

    def require(self, *columns: str) -> None:
        self._ctx.scope.require(self.direction.table, *columns)

    def lines(self) -> Subquery:
        return self._ctx.scope[self.direction.lines]

    def as_asked(self) -> list[ColumnElement[bool]]:
        """Keeps to the orders that the call names, or that hold the goods it names."""
        resolved = self._ctx.resolved
        conditions = resolved.where(self.rows, only=OF_THE_ORDER)
        if any(one.naming.column in OF_ITS_GOODS for one in resolved.filters):
            lines = self.lines()
            holding = select(lines.c.order_no).where(*resolved.where(lines, only=OF_ITS_GOODS))
            conditions.append(self.c.order_no.in_(holding))
        if resolved["batch"]:
            conditions.append(self.c.order_no.in_(select(self._with_batch().c.order_no)))
        return conditions

    async def named(self, *columns: str) -> dict[str, Any]:
        """The one order that the call names. Whatever is not recorded of it is None."""
        ctx, direction = self._ctx, self.direction
        entries = ctx.resolved["order_no"]
        if len(entries) > 1:
            # Orders that left in one parcel share a tracking number.
            raise Refuse(Code.AMBIGUOUS, "orders.which_order", matches=entries[:12], total=len(entries))
        shown = ("partner_code", "status", "created_at", direction.due_at, direction.finished_at, *columns)
        found = await ctx.all(
            select(
                self.c.order_no,
                self.c.warehouse_code,
                *(ctx.scope.known(self.rows, name) for name in shown),
                self.overdue.label("overdue"),
                self.late.label("late"),
            ).where(*ctx.resolved.where(self.rows, only=OF_THE_ORDER))
        )
        if not found:
            raise Refuse(Code.NOT_FOUND, "orders.not_there", order_no=entries[0].code)
        return found[0] | {flag: bool(found[0][flag]) for flag in ("overdue", "late")}

    def _with_batch(self) -> Subquery:
        # A line that several batches filled names none of them, but the ledger does.
        scope, batches = self._ctx.scope, self._ctx.resolved.codes("batch")
        sources = [
            (scope[table], column)
            for table, column in ((self.direction.lines, "order_no"), ("inventory_movements", "reference_no"))
            if scope.records(table, column, "batch_no")
        ]
        if not sources:
            scope.require(self.direction.lines, "batch_no")
        return union(
            *(select(rows.c[column].label("order_no")).where(rows.c.batch_no.in_(batches)) for rows, column in sources)
        ).subquery()
