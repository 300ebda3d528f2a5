"""Changes locks, holds and the ledger, with one statement for each however many rows there are."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import (
    ColumnElement,
    FromClause,
    Numeric,
    Text,
    case,
    column,
    delete,
    func,
    insert,
    literal,
    select,
    update,
)
from sqlalchemy.dialects.postgresql import JSONB

from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.tool import Approved
from stockwise.executor.tools.holds.records import IS_OPEN, Hold
from stockwise.executor.tools.holds.stock_rows import KEY, Goods, Stock, goods_of
from stockwise_shared._internal.database.state import held_goods, held_stock, holds, movement_ids

_GOODS = ("sku_code", "owner_code", "batch_no")


async def change_locks(ctx: Context, rows: Sequence[Stock], approved: Approved) -> None:
    """Adds each row's `change` to what is locked of it."""
    if not rows:
        return
    given, stock = _relation(rows, KEY, "quantity", "change"), ctx.scope.update("inventory")
    locked = stock.table.c.locked_qty + given.c.change
    await ctx.execute(stock.where(*_same(stock.table, given, KEY)).values(locked_qty=locked, updated_at=ctx.clock.now))
    ledger: dict[str, ColumnElement[Any]] = {
        **{name: given.c[name] for name in ("warehouse_code", "location_code", *_GOODS)},
        "movement_id": movement_ids.next_value(),
        "type": case((given.c.change > 0, "lock"), else_="unlock"),
        "change_qty": literal(0),
        "locked_change": given.c.change,
        "before_qty": given.c.quantity,
        "after_qty": given.c.quantity,
        "reference_no": literal(approved.approval_id),
        "operator": literal(approved.requester),
        "occurred_at": literal(ctx.clock.now),
    }
    await ctx.execute(ctx.scope.insert("inventory_movements").from_select(list(ledger), select(*ledger.values())))


async def place_hold(
    ctx: Context,
    shares: Sequence[Stock],
    followed: Collection[Goods],
    warehouses: Sequence[str] | None,
    reason: str | None,
    approved: Approved,
) -> str:
    # A running number would tell of holds in warehouses that this person may not see.
    number = f"HOLD-{approved.approval_id[:8].upper()}"
    people = {"placed_by": approved.requester, "approved_by": approved.approver, "placed_at": ctx.clock.now}
    await ctx.execute(
        insert(holds).values(
            hold_no=number, approval_id=approved.approval_id, reason=reason, warehouses=warehouses, **people
        )
    )
    goods = [
        {"hold_no": number, **dict(zip(_GOODS, one, strict=True)), "is_followed": one in followed}
        for one in {*followed, *map(goods_of, shares)}
    ]
    await ctx.execute(insert(held_goods), goods)
    await _add_stock(ctx, [{**row, "hold_no": number, "quantity": row["share"]} for row in shares])
    return number


async def rewrite_holds(ctx: Context, before: Sequence[Hold], after: Sequence[Hold], approved: Approved) -> None:
    """A hold that is left with nothing is released."""
    changed = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    numbers = [new.hold_no for _, new in changed]
    await ctx.execute(delete(held_stock).where(held_stock.c.hold_no.in_(numbers)))
    await _add_stock(ctx, [row for _, new in changed for row in new.stock])
    dropped = [
        {"hold_no": old.hold_no, **dict(zip(_GOODS, one, strict=True))}
        for old, new in changed
        for one in old.followed - new.followed
    ]
    given = _relation(dropped, ("hold_no", *_GOODS))
    await ctx.execute(
        update(held_goods).where(*_same(held_goods, given, ("hold_no", *_GOODS))).values(is_followed=False)
    )
    emptied = update(holds).where(holds.c.hold_no.in_(numbers), ~IS_OPEN)
    await ctx.execute(emptied.values(released_by=approved.requester, released_at=ctx.clock.now))


async def _add_stock(ctx: Context, rows: Sequence[Stock]) -> None:
    given = _relation(rows, ("hold_no", *KEY), "quantity")
    await ctx.execute(insert(held_stock).from_select(given.c.keys(), select(given)))


def _relation(rows: Sequence[Stock], texts: Sequence[str], *numbers: str) -> FromClause:
    written = [{name: row[name] for name in texts} | {name: str(row[name]) for name in numbers} for row in rows]
    columns = [*(column(name, Text) for name in texts), *(column(name, Numeric) for name in numbers)]
    return func.jsonb_to_recordset(literal(written, JSONB)).table_valued(*columns).render_derived(with_types=True)


def _same(table: Any, given: FromClause, names: Sequence[str]) -> list[ColumnElement[bool]]:
    return [
        table.c[name].is_not_distinct_from(given.c[name]) if table.c[name].nullable else table.c[name] == given.c[name]
        for name in names
    ]
