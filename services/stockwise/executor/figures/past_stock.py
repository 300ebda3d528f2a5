"""Stock at the end of a past day: what there is now, less all that has moved since.

Going back from now is right even where the ledger does not reach to the warehouse's first day.
"""

from datetime import date, timedelta

from sqlalchemy import Subquery, select

from stockwise.executor.figures.flow import side_by_side
from stockwise.executor.figures.stock import total
from stockwise.executor.toolkit.context import Context
from stockwise.executor.warehouse.clock import Period


def closing_stock(ctx: Context, day: date) -> Subquery:
    """`sku_code` and `on_hand`, for what the call is about."""
    stock, ledger = ctx.scope["inventory"], ctx.scope["inventory_movements"]
    since = ctx.clock.during(Period(day + timedelta(days=1)), ledger.c.occurred_at, ledger.c.warehouse_code)
    now = select(stock.c.sku_code, total(stock.c.quantity, "held")).where(*ctx.resolved.where(stock))
    moved = select(ledger.c.sku_code, total(ledger.c.change_qty, "moved")).where(since, *ctx.resolved.where(ledger))
    row = side_by_side([now.group_by(stock.c.sku_code), moved.group_by(ledger.c.sku_code)], ["sku_code"]).c
    return select(row.sku_code, (row.held - row.moved).label("on_hand")).subquery()
