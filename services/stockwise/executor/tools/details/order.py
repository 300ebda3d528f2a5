"""The one order that a call names."""

from typing import Any

from sqlalchemy import false

from stockwise.executor.measures.orders import Direction
from stockwise.executor.measures.row import Asked, Row
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise_shared.messages import Code

OF_THE_ORDER = ("warehouse_code", "partner_code", "owner_code", "order_no")


async def named_order(ctx: Context, side: Direction, *columns: str) -> dict[str, Any]:
    """Whatever is not recorded of it is None."""
    entries = ctx.resolved["order_no"]
    if len(entries) > 1:
        # Orders that left in one parcel share a tracking number.
        raise Refuse(Code.AMBIGUOUS, "orders.which_order", matches=entries[:12], total=len(entries))
    order = Row(Asked(ctx.scope, ctx.clock), side.orders)
    shown = ("order_no", "warehouse_code", "partner_code", "status", "created_at", side.due_at, side.finished_at)
    flags = {
        "overdue": side.is_overdue(order) if order.records("status", side.due_at) else false(),
        "late": side.is_late(order) if order.records(side.due_at, side.finished_at) else false(),
    }
    own = [one for one in ctx.scope.user_columns if one.table == side.table]
    values = {name: order.known(name) for name in (*shown, *columns)} | flags
    values |= {f"user_{place}": order.user_value(one) for place, one in enumerate(own)}
    where = ctx.resolved.where(order.relation, only=OF_THE_ORDER)
    found = await ctx.all(order.select(*(value.label(name) for name, value in values.items()), where=where))
    if not found:
        raise Refuse(Code.NOT_FOUND, "orders.not_there", order_no=entries[0].code)
    cells = [{"header": one.header, "value": found[0].pop(f"user_{place}")} for place, one in enumerate(own)]
    filled = [cell for cell in cells if cell["value"] is not None]
    return found[0] | {flag: bool(found[0][flag]) for flag in flags} | {"user_columns": filled}
