"""On hand, locked and available, and the reasons that stock is not available."""

from typing import Any

from sqlalchemy import ColumnElement, FromClause, Label, Select, and_, case, false, func, select

from stockwise.executor.toolkit.context import Context
from stockwise.executor.warehouse.dialects import sum_where


def total(value: ColumnElement[Any], name: str, only: ColumnElement[bool] | None = None) -> Label[Any]:
    """A sum that is 0 over no rows."""
    return func.coalesce(func.sum(value) if only is None else sum_where(value, only), 0).label(name)


class Stock:
    """The stock rows that the asker may see. `Stock(ctx).select(...)` starts any query on them."""

    def __init__(self, ctx: Context) -> None:
        self.rows = ctx.scope["inventory"]
        row = self.c = self.rows.c
        self._from: FromClause = self.rows
        self.held: ColumnElement[bool] = false()
        if ctx.scope.records("locations", "status"):
            places = ctx.scope["locations"]
            same = and_(places.c.warehouse_code == row.warehouse_code, places.c.location_code == row.location_code)
            self._from = self.rows.outerjoin(places, same & (places.c.status == "on_hold"))
            self.held = places.c.location_code.is_not(None)
        self.good = row.stock_type == "good"
        # A batch is usable through its expiry date.
        self.expired = row.expires_on.is_not(None) & (row.expires_on < ctx.clock.today_at(row.warehouse_code))
        self.usable = self.good & ~self.expired & ~self.held
        self.free = case((self.usable, row.quantity - row.locked_qty), else_=0)
        """What is available of one row."""

    def select(self, *columns: Any) -> Select[*tuple[Any, ...]]:
        return select(*columns).select_from(self._from)

    def on_hand(self) -> Label[Any]:
        return total(self.c.quantity, "on_hand")

    def locked(self) -> Label[Any]:
        # Most groups have nothing locked, and so need no sum.
        return total(self.c.locked_qty, "locked", self.c.locked_qty != 0)

    def totals(self) -> list[Label[Any]]:
        return [self.on_hand(), self.locked(), total(self.free, "available")]

    def reasons(self) -> list[Label[Any]]:
        """Each unit is counted under its first reason, so these add up to on hand less available."""
        row = self.c
        return [
            total(row.quantity, "damaged", row.stock_type == "damaged"),
            total(row.quantity, "frozen", row.stock_type == "frozen"),
            total(row.quantity, "expired", self.good & self.expired),
            total(row.quantity, "on_hold", self.good & ~self.expired & self.held),
            total(row.locked_qty, "locked_usable", self.usable),
        ]
