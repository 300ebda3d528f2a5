"""lockInventory: sets stock aside, or frees what was set aside."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, FromClause, func, select

from stockwise.executor.measures.row import Asked, Row
from stockwise.executor.measures.row_kinds import STOCK
from stockwise.executor.measures.stock import free
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Arguments, Batch, Location, Number, Owner, Sku, Warehouse, Zone
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.sums import total
from stockwise.executor.toolkit.tool import SUPERVISORS, Approved, Brief, Tool
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.database.state import movement_ids
from stockwise_shared.messages import Code, ToolKind

_Row = dict[str, Any]
_KEY = ("warehouse_code", "zone_code", "location_code", "sku_code", "owner_code", "batch_no", "stock_type")
_IN_LEDGER = ("warehouse_code", "location_code", "sku_code", "owner_code", "batch_no")


class Lock(Arguments):
    action: Literal["lock", "release"] = "lock"
    sku: Sku
    quantity: Annotated[Number, Field(gt=0, description="Units to lock or release.")]
    warehouse: Warehouse = None
    zone: Zone = None
    location: Location = None
    batch: Batch = None
    owner: Owner = None

    @property
    def keeps_warehouses_apart(self) -> bool:
        """A write asks for its warehouse itself."""
        return True


@dataclass(frozen=True)
class _Goods:
    """One owner's product in one warehouse."""

    warehouse: str
    sku: str
    owner: str | None
    others: frozenset[str | None]
    """The other owners who have stock under that code there."""

    def may_serve(self, rows: FromClause) -> ColumnElement[bool]:
        """An order's line or task may hold this stock, unless it is plainly for another owner's."""
        another = func.coalesce(rows.c.owner_code, "").in_(sorted(owner or "" for owner in self.others))
        return (rows.c.sku_code == self.sku) & ~another


async def run(ctx: Context, args: Lock) -> Finding:
    goods = await _goods(ctx, args)
    shares = await _shares(ctx, args, goods)
    named = {one.argument: ctx.only(one.argument).code for one in ctx.resolved.filters}
    exact = {**named, "warehouse": goods.warehouse, "action": args.action, "quantity": str(args.quantity)}
    # What is approved is this owner's stock, whoever else has some by then.
    if ctx.scope.shared_codes and goods.owner in ctx.names[Kind.PARTNER].by_code:
        exact["owner"] = goods.owner or ""
    elif product := ctx.names[Kind.PRODUCT].of(goods.sku, goods.owner):
        exact["sku"] = product.reference
    return _finding(ctx, f"will_{args.action}", args, shares, exact)


async def apply(ctx: Context, args: Lock, approved: Approved) -> Finding:
    shares = await _shares(ctx, args, await _goods(ctx, args))
    for row in shares:
        locked = row["locked_qty"] + (row["share"] if args.action == "lock" else -row["share"])
        key = {column: row[column] for column in _KEY}
        await ctx.execute(ctx.scope.update("inventory", **key).values(locked_qty=locked, updated_at=ctx.clock.now))
        await ctx.execute(
            ctx.scope.insert("inventory_movements").values(
                **{column: row[column] for column in _IN_LEDGER},
                movement_id=movement_ids.next_value(),
                type="lock" if args.action == "lock" else "unlock",
                change_qty=0,
                before_qty=row["quantity"],
                after_qty=row["quantity"],
                reference_no=approved.approval_id,
                operator=approved.requester,
                occurred_at=ctx.clock.now,
            )
        )
    return _finding(ctx, f"did_{args.action}", args, shares)


async def _goods(ctx: Context, args: Lock) -> _Goods:
    """Asks back rather than guess whose stock is meant."""
    warehouse, product, stock = ctx.only_warehouse(), ctx.only("sku"), ctx.scope["inventory"].c
    here = select(stock.owner_code).where(stock.warehouse_code == warehouse, stock.sku_code == product.code)
    held = await ctx.all(here.where((stock.quantity != 0) | (stock.locked_qty != 0)).distinct())
    holders = {row["owner_code"] for row in held}
    meant, named = holders, {entry.owner for entry in ctx.resolved["sku"]}
    if len(named) < product.sharing:
        meant = holders & named or named
    if args.owner:
        ctx.scope.require("inventory", "owner_code")
        meant = {owner := ctx.only("owner").code}
        if len(named) < product.sharing and owner not in named:
            raise Refuse(Code.CONFLICT, "lock_inventory.not_theirs", typed=args.sku, owner_code=owner)
    if len(meant) > 1:
        owners = sorted(meant, key=lambda owner: (owner is None, owner))
        products = filter(None, (ctx.names[Kind.PRODUCT].of(product.code, owner) for owner in owners))
        facts: _Row = {"typed": args.sku, "sku_code": product.code, "warehouse_code": warehouse, "owners": owners}
        matches = [entry.as_choice() for entry in products if entry.sharing > 1]
        raise Refuse(Code.AMBIGUOUS, "lock_inventory.whose", matches=matches, **facts)
    whose = next(iter(meant), product.owner)
    return _Goods(warehouse, product.code, whose, frozenset(holders - {whose}))


async def _shares(ctx: Context, args: Lock, goods: _Goods) -> list[_Row]:
    """The stock rows that the quantity is spread over, the earliest to expire first, each with its `share`."""
    warehouse, sku, held = goods.warehouse, goods.sku, Row(Asked(ctx.scope, ctx.clock), STOCK)
    stock = held.relation
    rows = await ctx.all(
        held.select(*stock.c[(*_KEY, "quantity", "locked_qty")], free(held).label("room"))
        .where(stock.c.warehouse_code == warehouse, stock.c.sku_code == sku, stock.c.owner_code == goods.owner)
        .where(*ctx.resolved.where(stock, without=["sku_code", "owner_code"]))
        .order_by(stock.c.expires_on, stock.c.location_code, stock.c.batch_no, stock.c.stock_type)
    )
    # Rows below zero count against what is available, though nothing can be taken from them.
    most = sum(row["room"] for row in rows)
    if args.action == "release":
        most = await _leave_reservations(ctx, goods, rows)
    if args.quantity > most:
        facts: _Row = {"sku_code": sku, "warehouse_code": warehouse, "quantity": args.quantity, "most": max(most, 0)}
        facts |= {"owner_code": goods.owner} if ctx.scope.shared_codes else {}
        raise Refuse(Code.CONFLICT, f"lock_inventory.cannot_{args.action}", **facts)
    left, shares = args.quantity, []
    for row in rows:
        if (share := min(left, row["room"])) > 0:
            shares.append({**row, "share": share})
            left -= share
    return shares


async def _leave_reservations(ctx: Context, goods: _Goods, rows: list[_Row]) -> Decimal:
    """Sets each row's `room` to its locks that no order reserved, and returns the most that may be released."""
    orders, lines, tasks = map(ctx.scope.optional, ("outbound_orders", "outbound_order_lines", "picking_tasks"))
    reserving = select(orders.c.order_no).where(
        orders.c.warehouse_code == goods.warehouse, orders.c.status.in_(["picking", "picked"])
    )
    picking = (goods.may_serve(tasks), tasks.c.status != "cancelled", tasks.c.order_no.in_(reserving))
    picks = await ctx.all(
        select(tasks.c.location_code, tasks.c.batch_no, func.sum(tasks.c.planned_qty).label("planned"))
        .where(*picking)
        .group_by(tasks.c.location_code, tasks.c.batch_no)
    )
    reserved = Counter({(pick["location_code"], pick["batch_no"]): pick["planned"] for pick in picks})
    for row in rows:
        row["room"] = max(row["locked_qty"] - reserved[row["location_code"], row["batch_no"]], 0)

    # Where no task says which rows an order holds, the warehouse as a whole must keep enough locked for it.
    stock = ctx.scope["inventory"]
    locked = select(total(stock.c.locked_qty, "locked")).where(
        stock.c.warehouse_code == goods.warehouse, stock.c.sku_code == goods.sku, stock.c.owner_code == goods.owner
    )
    unplaced = select(total(lines.c.ordered_qty, "unplaced")).where(
        goods.may_serve(lines),
        lines.c.order_no.in_(reserving),
        lines.c.order_no.not_in(select(tasks.c.order_no).where(*picking)),
    )
    spare: Decimal = (await ctx.one(locked))["locked"] - (await ctx.one(unplaced))["unplaced"] - reserved.total()
    return min(spare, sum((row["room"] for row in rows), Decimal(0)))


def _finding(ctx: Context, phrase: str, args: Lock, shares: list[_Row], proposal: _Row | None = None) -> Finding:
    rows = [{"location_code": r["location_code"], "batch_no": r["batch_no"], "quantity": r["share"]} for r in shares]
    facts = {"action": args.action, "sku_code": shares[0]["sku_code"], "quantity": args.quantity}
    facts |= {"owner_code": shares[0]["owner_code"]} if ctx.scope.shared_codes else {}
    return Finding(phrase, facts, [Listing(Rows(rows[: ctx.row_cap], len(rows)), args.action)], proposal=proposal)


TOOL = Tool(
    name="lockInventory",
    kind=ToolKind.OPERATION,
    roles=SUPERVISORS,
    description="""
        Asks to lock a quantity of one product so that it cannot be allocated, or to release such a lock. It returns a
        preview, and nothing changes until a supervisor approves. It never locks more than is available, nor releases
        what an order reserved. Where owners share the product's code it needs the owner. Use it only when the user asks
        for the change; to see what is locked, use queryInventory.
    """,
    brief=Brief(
        "Requests that stock be locked or released.", "action sku quantity warehouse zone location batch owner"
    ),
    examples=("Lock 12 units of SKU-1042 in A-03-02", "把SKU-1042解锁5件"),
    fields=("inventory.locked_qty",),
    needs=("inventory",),
    arguments=Lock,
    run=run,
    apply=apply,
)
