"""The batches that the ledger has, for a recall that knows a product and dates and no batch number."""

from collections.abc import Sequence
from typing import Any

from stockwise.executor.measures import goods, ledger
from stockwise.executor.measures.row import Asked, Row
from stockwise.executor.measures.row_kinds import LEDGER
from stockwise.executor.query.conditions import Condition, Is
from stockwise.executor.query.coverage import covered
from stockwise.executor.query.presets import EVERY_ROW
from stockwise.executor.query.query import Query
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.warehouse.clock import Period
from stockwise_shared.messages import Code

_MOST_BATCHES = 500


async def batches_moved(ctx: Context, conditions: Sequence[Condition], period: Period, movement_type: str) -> Is:
    """Picks the batches that were received, or shipped, in the period. Goods with no batch count as one."""
    if not ctx.resolved["sku"]:
        raise Refuse(Code.BAD_ARGUMENTS, "query_stock_movements.which_batch")
    units = ledger.units_received if movement_type == "receipt" else ledger.units_shipped
    has_batches = ctx.scope.records("inventory_movements", "batch_no")
    where = [one for one in conditions if one.applies_to(LEDGER)]
    query = Query(measures=[units], by=[goods.batch] * has_batches, where=where, period=period, limit=EVERY_ROW)
    found = await covered(ctx, query.but(zeros=False))
    facts: dict[str, Any] = {"type": movement_type, "first": period.first, "last": period.last}
    if not found.totals[units.name]:
        raise Refuse(Code.NOT_FOUND, "query_stock_movements.no_batches", **facts)
    batches = list(dict.fromkeys(row["batch"] for row in found.rows)) if has_batches else [None]
    if len(batches) > _MOST_BATCHES:
        raise Refuse(Code.BAD_ARGUMENTS, "query_stock_movements.too_many_batches", most=_MOST_BATCHES)
    # What came with no batch number may be any of the product's stock.
    return Is(goods.batch, batches) if None not in batches else Is(goods.product, ctx.resolved.codes("sku"))


async def batches_in_ledger(ctx: Context, conditions: Sequence[Condition]) -> list[dict[str, Any]]:
    if not (ctx.scope.records("inventory_movements", "batch_no") and all(one.applies_to(LEDGER) for one in conditions)):
        return []
    row = Row(Asked(ctx.scope, ctx.clock), LEDGER)
    where = [one.sql(row) for one in conditions]
    return await ctx.all(row.select(*row.relation.c["sku_code", "owner_code", "batch_no"], where=where).distinct())
