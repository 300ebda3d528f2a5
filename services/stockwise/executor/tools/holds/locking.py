"""Works out a lock: a quantity, from what expires first; or all that is left, which then follows its batches."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from stockwise.executor.measures import goods, places
from stockwise.executor.query.conditions import Condition, Is
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import Approved
from stockwise.executor.tools.details.batches import batches_in_ledger
from stockwise.executor.tools.holds import reservations, writing
from stockwise.executor.tools.holds.arguments import Lock
from stockwise.executor.tools.holds.quantities import check_quantity
from stockwise.executor.tools.holds.records import holds_on
from stockwise.executor.tools.holds.reservations import Reservation
from stockwise.executor.tools.holds.stock_rows import (
    Goods,
    Stock,
    conditions_of,
    goods_of,
    key_of,
    product_of,
    require_one_owner,
    require_one_product,
    shown,
    stock_rows,
    sum_of,
    warehouse_of,
    within,
)
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Choice, Code

_OF_WHOLE_BATCHES = frozenset(
    ("warehouse", "product", "batch", "owner", "category", "supplier", "expiry_date", "expiry_month", "days_to_expiry")
)
"""Filters that take all of a batch in a warehouse, or none of it."""


@dataclass(frozen=True)
class Locking:
    shares: Sequence[Stock]
    """Each row has the `share` of it that is locked."""
    warehouses: Sequence[str] | None
    facts: dict[str, Any]
    followed: frozenset[Goods] = frozenset()
    reserved: Sequence[Reservation] = ()

    @property
    def plan(self) -> Any:
        shares = [(key_of(row), row["share"]) for row in self.shares]
        return sorted(shares, key=str), sorted(self.followed, key=str), self.warehouses

    async def write(self, ctx: Context, args: Lock, approved: Approved) -> dict[str, Any]:
        await writing.change_locks(ctx, [{**row, "change": row["share"]} for row in self.shares], approved)
        number = await writing.place_hold(ctx, self.shares, self.followed, self.warehouses, args.reason, approved)
        return {"hold_no": number}

    def finding(self, ctx: Context, args: Lock) -> Finding:
        facts = {
            "action": "lock",
            "quantity": sum_of(self.shares, "share"),
            "whole": args.quantity is None,
            "locations": len({(row["warehouse_code"], row["location_code"]) for row in self.shares}),
            "warehouses": len({row["warehouse_code"] for row in self.shares}),
            "followed": len(self.followed),
            "unbatched": any(batch is None for _, _, batch in self.followed),
            "reason": args.reason,
            **reservations.told(self.reserved),
            **self.facts,
        }
        listings = [Listing(shown(ctx, self.shares), "lock"), reservations.listing(ctx, self.reserved)]
        return Finding("lock", facts, listings)


async def locking(ctx: Context, args: Lock) -> Locking:
    if args.hold:
        raise Refuse(Code.BAD_ARGUMENTS, "lock_inventory.hold_is_released")
    if not args.names_stock:
        raise Refuse(Code.BAD_ARGUMENTS, "lock_inventory.which_stock", missing="product")
    if args.quantity is not None:
        return await _some(ctx, args)
    if not (args.all or args.batch or args.location or args.zone or args.received_from or args.received_to):
        everything = Labels(ctx.language).say("lock_inventory.all_of_it")
        choices = [Choice(label=everything, reply=everything)]
        raise Refuse(Code.BAD_ARGUMENTS, "lock_inventory.how_many", choices, missing="quantity")
    return await _all(ctx, args)


async def _some(ctx: Context, args: Lock) -> Locking:
    assert args.quantity
    warehouse = warehouse_of(ctx)
    if args.sku:
        ctx.only("sku")
    rows = await stock_rows(ctx, [*await conditions_of(ctx, args), within(warehouse)])
    require_one_product(ctx, rows)
    require_one_owner(ctx, args, rows)
    if rows:
        check_quantity(ctx, args.quantity, args.unit, rows)
    # Rows below zero count against what is available, though nothing can be taken from them.
    if args.quantity > (most := sum_of(rows, "available")):
        facts = {"warehouse_code": warehouse, "quantity": args.quantity, "most": max(most, 0), **product_of(ctx, rows)}
        facts |= reservations.told(await reservations.reservations_of(ctx, rows, whole_batches=False))
        raise Refuse(Code.CONFLICT, "lock_inventory.cannot_lock", **facts)
    left, shares = args.quantity, []
    for row in rows:
        if (share := min(left, row["available"])) > 0:
            shares.append({**row, "share": share})
            left -= share
    return Locking(shares, [warehouse], product_of(ctx, rows))


async def _all(ctx: Context, args: Lock) -> Locking:
    """Damaged and expired stock too: an import may find it good again."""
    conditions = await conditions_of(ctx, args)
    if args.location or args.zone:
        conditions.append(within(warehouse_of(ctx)))
    rows = sorted(
        await stock_rows(ctx, conditions), key=lambda row: (row["warehouse_code"], row["location_code"] or "")
    )
    if args.sku:
        require_one_owner(ctx, args, rows)
    rows = [row for row in rows if row["quantity"] > 0]
    shares = [{**row, "share": room} for row in rows if (room := row["quantity"] - max(row["locked_qty"], 0)) > 0]
    followed, warehouses = await _followed(ctx, conditions, rows), _reach(ctx, conditions)
    reserved = await reservations.reservations_of(ctx, rows, whole_batches=bool(followed))

    others, keys = await holds_on(ctx, {sku for sku, _, _ in (*followed, *map(goods_of, rows))}), set(map(key_of, rows))
    held = {hold.hold_no: sum_of((row for row in hold.stock if key_of(row) in keys), "quantity") for hold in others}
    following = [hold for hold in others if hold.reaches(warehouses) and hold.followed & followed]
    locked = sum_of(rows, "quantity") - sum_of(shares, "share")
    facts = {
        **product_of(ctx, rows or [{"sku_code": sku, "owner_code": owner} for sku, owner, _ in followed]),
        "on_hand": sum_of(rows, "quantity"),
        "held": sum(held.values()),
        "held_by": [hold.hold_no for hold in others if held[hold.hold_no] or hold in following],
        "locked_otherwise": max(locked - sum(held.values()) - sum_of(reserved, "quantity"), 0),
    }
    if not shares and followed <= {one for hold in following for one in hold.followed}:
        raise Refuse(Code.CONFLICT, "lock_inventory.nothing_left", **facts, **reservations.told(reserved))
    places_of_rows = sorted({row["warehouse_code"] for row in shares})
    return Locking(shares, warehouses if followed else places_of_rows, facts, followed, reserved)


async def _followed(ctx: Context, conditions: Sequence[Condition], rows: Sequence[Stock]) -> frozenset[Goods]:
    """A batch that is named is followed even if none of it is left, since customers may send some back."""
    if not all(one.dimension.name in _OF_WHOLE_BATCHES for one in conditions):
        return frozenset()
    names_batches = any(isinstance(one, Is) and one.dimension is goods.batch and not one.negated for one in conditions)
    gone = await batches_in_ledger(ctx, conditions) if names_batches else []
    in_stock = {(row["sku_code"], row["batch_no"]) for row in rows}
    return frozenset(
        map(goods_of, [*rows, *(one for one in gone if (one["sku_code"], one["batch_no"]) not in in_stock)])
    )


def _reach(ctx: Context, conditions: Sequence[Condition]) -> list[str] | None:
    """The warehouses in which a hold follows its batches. None is all, also those that come later."""
    named = [one for one in conditions if isinstance(one, Is) and one.dimension is places.warehouse]
    if not named and ctx.scope.warehouses is None:
        return None
    codes = sorted(ctx.names[Kind.WAREHOUSE].by_code)
    return [code for code in codes if all((code in one.values) != one.negated for one in named)]
