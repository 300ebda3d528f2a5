"""On hand, locked and available, and the reasons that stock is not available."""

from typing import Any

from sqlalchemy import ColumnElement, FromClause, Label, Select, and_, case, false, func, select

from stockwise.executor.toolkit.context import Context
from stockwise.executor.warehouse.dialects import sum_where


def total(value: ColumnElement[Any], name: str, only: ColumnElement[bool] | None = None) -> Label[Any]:
    """A sum that is 0 over no rows."""
    return func.coalesce(func.sum(value) if only is None else sum_where(value, only), 0).label(name)


class Stock:
    """The stock rows that the asker may see. `Stock.of(ctx).select(...)` starts any query on them."""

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
        self.on_hand = total(row.quantity, "on_hand")
        # Most groups have nothing locked or unusable, and so need no sum but the first.
        self.locked = total(row.locked_qty, "locked", row.locked_qty != 0)
        withheld = ~self.usable | (row.locked_qty != 0)
        self.unavailable = total(case((self.usable, row.locked_qty), else_=row.quantity), "unavailable", withheld)
        self.available = (self.on_hand - self.unavailable).label("available")
        self.totals = (self.on_hand, self.locked, self.available)
        self.negative = total(row.quantity, "negative", row.quantity < 0)
        self.reasons = (
            total(row.quantity, "damaged", row.stock_type == "damaged"),
            total(row.quantity, "frozen", row.stock_type == "frozen"),
            total(row.quantity, "expired", self.good & self.expired),
            total(row.quantity, "on_hold", self.good & ~self.expired & self.held),
            total(row.locked_qty, "locked_usable", self.usable),
        )
        """Each unit is counted under its first reason, so these add up to on hand less available."""
        self.troubled = withheld | (row.quantity < 0)
        """The only rows that add to `locked`, `negative` or a reason."""

    @classmethod
    def of(cls, ctx: Context) -> "Stock":
        """Building this SQL takes longer than running it for a product, so a day's calls share it, alias and all."""
        key = ("stock", ctx.clock.todays())
        stock: Stock | None = ctx.scope.built.get(key)
        if stock is None:
            stock = ctx.scope.built[key] = cls(ctx)
        return stock

    def select(self, *columns: Any) -> Select[*tuple[Any, ...]]:
        return select(*columns).select_from(self._from)
