"""Data that seems to be there and is not. An empty answer drawn from it would be a false comfort."""

from sqlalchemy import select

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise_shared.messages import Code


async def require_values(ctx: Context, table: str, column: str) -> None:
    """Refuses if the column is blank in every row. One owner's goods may well all be without it."""
    if ctx.scope.owner:
        return
    value = ctx.scope[table].c[column]
    filled, any_row = select(value).where(value.is_not(None)).exists(), select(value).exists()
    if (await ctx.one(select((any_row & ~filled).label("blank"))))["blank"]:
        raise Refuse(Code.NOT_RECORDED, "refusals.no_column", table=table, column=column)


async def require_all_locations(ctx: Context) -> None:
    """Refuses if locations are known only from the stock in them, which would make any warehouse look full."""
    if any(ctx.scope.records("locations", column) for column in ("type", "status", "capacity")):
        return
    places, stock = ctx.scope["locations"], ctx.scope["inventory"]
    its_stock = select(stock.c.sku_code).where(
        stock.c.warehouse_code == places.c.warehouse_code, stock.c.location_code == places.c.location_code
    )
    if not await ctx.all(select(places.c.location_code).where(~its_stock.exists()).limit(1)):
        raise Refuse(Code.NOT_RECORDED, "query_location_occupancy.only_stocked")
