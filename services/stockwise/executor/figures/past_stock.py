"""Stock at the end of a past day: what there is now, less all that has moved since.

Going back from now is right even where the ledger does not reach to the warehouse's first day.
"""

from datetime import date, timedelta

from sqlalchemy import Subquery, select, union_all

from stockwise.executor.figures.stock import total
from stockwise.executor.toolkit.context import Context
from stockwise.executor.warehouse.clock import Period


def closing_stock(ctx: Context, day: date) -> Subquery:
    """`sku_code` and `on_hand`, for what the call is about."""
    stock, ledger = ctx.scope["inventory"], ctx.scope["inventory_movements"]
    since = ctx.clock.during(Period(day + timedelta(days=1)), ledger.c.occurred_at, ledger.c.warehouse_code)
    parts = union_all(
        select(stock.c.sku_code, stock.c.quantity).where(*ctx.focus.where(stock)),
        select(ledger.c.sku_code, -ledger.c.change_qty).where(since, *ctx.focus.where(ledger)),
    ).subquery()
    return select(parts.c.sku_code, total(parts.c.quantity, "on_hand")).group_by(parts.c.sku_code).subquery()
