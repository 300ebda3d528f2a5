"""What a list shows beyond its rows' usual columns: whose they are, what is on them, and what they were picked by."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import func

from stockwise.executor.measures import goods, orders, parties, places, times
from stockwise.executor.measures.declarations import Dimension
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import LEDGER, TASKS
from stockwise.executor.query.asking.wording import Wording
from stockwise.executor.query.conditions import Compares
from stockwise.executor.query.query import Query
from stockwise.executor.query.scans import Scan, asked_by
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Rows
from stockwise.executor.warehouse.dialects import Sql

_PARTNER = replace(parties.partner, name="partner_code")
_OF_LINES = (replace(places.warehouse, name="warehouse_code"), _PARTNER, orders.status)
_OF_TASKS = (replace(goods.batch, name="batch_no"),)
_LEAD_TO_A_PARTNER = {"movement_type", "batch", "partner", "customer", "supplier"}
_MOST_ORDERS, _MOST_PRODUCTS = 20, 5


def of_its_order(ctx: Context, query: Query) -> list[Dimension]:
    """Those that are recorded, each under its column's name."""
    assert query.rows
    filtered = {one.dimension.name for one in query.where}
    wanted = [*_OF_LINES] if query.rows.order else [*_OF_TASKS] if query.rows is TASKS else []
    if query.rows in (LEDGER, TASKS) and filtered & _LEAD_TO_A_PARTNER:
        wanted.append(_PARTNER)
    return [one for one in wanted if _is_recorded(ctx, query, one)]


def day_of_order(ctx: Context, query: Query) -> list[Dimension]:
    return [times.day] if query.rows and query.rows.order and _is_recorded(ctx, query, times.day) else []


def bounded(query: Query) -> list[Dimension]:
    """The numbers that a filter sets a bound to, which differ from row to row."""
    assert query.rows
    compared = (one.dimension for one in query.where if isinstance(one, Compares))
    return [one for one in compared if one.holds == "number" and one.is_on(query.rows) and one.name != "quantity"]


def _is_recorded(ctx: Context, query: Query, dimension: Dimension) -> bool:
    assert query.rows
    with suppress(Refuse):
        dimension.value(Scan(asked_by(ctx, query), query.rows, query.where, dated=query.dated).row())
        return True
    return False


async def with_goods(ctx: Context, query: Query, rows: Rows, wording: Wording) -> Rows:
    """In a short list of orders, each gains `goods`: what its lines that pass the filters ask for, the most first."""
    assert query.rows
    side = next((side for side in (orders.OUT, orders.IN) if side.orders is query.rows), None)
    if not (side and 0 < len(rows.rows) <= _MOST_ORDERS and ctx.scope.records(side.lines_table)):
        return rows
    asked = asked_by(ctx, query)
    line = Row(asked, side.lines)
    where: list[Sql] = [line["order_no"].in_([row["order_no"] for row in rows.rows])]
    where += [one.sql(line) for one in Scan(asked, side.orders, query.where).on_lines()]
    keys = [line["order_no"], line["sku_code"], line.get("owner_code")]
    units = func.sum(line[side.asked_qty])
    by_order: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for number, sku, owner, quantity in await ctx.execute(
        line.select(*keys, units, where=where, by=len(keys)).order_by(units.desc(), keys[1])
    ):
        by_order[number].append({"sku": sku, "owner": ctx.scope.shared_codes and owner, "units": quantity})

    def said(lines: list[dict[str, Any]]) -> str | None:
        return wording.say("goods", lines=lines[:_MOST_PRODUCTS], more=len(lines[_MOST_PRODUCTS:])) or None

    return Rows([row | {"goods": said(by_order[row["order_no"]])} for row in rows.rows], rows.total)
