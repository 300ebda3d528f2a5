"""listHolds: which stock people have locked, when and why."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, case, distinct, exists, func, select

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Arguments, Batch, Limit, Location, Owner, Skus, Warehouse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import STAFF, Brief, Tool
from stockwise.executor.tools.holds import records
from stockwise.executor.tools.holds.arguments import HoldNumber
from stockwise_shared._internal.database.state import held_goods, held_stock, holds
from stockwise_shared.messages import Code, ToolKind

_SHOWN = ("hold_no", "sku_code", "batch_no", "quantity", "reason", "placed_by", "approved_by", "placed_at")


class Holds(Arguments):
    hold: HoldNumber = None
    status: Literal["open", "ended", "all"] = Field(
        default="open", description="Ended: released, or its stock is gone."
    )
    mine: bool = Field(default=False, description="Only those that the asker placed.")
    warehouse: Warehouse = None
    location: Location = None
    sku: Skus = []
    batch: Batch = None
    owner: Owner = None
    limit: Limit = None


async def run(ctx: Context, args: Holds) -> Finding:
    if not ctx.scope.keeps_holds:
        raise Refuse(Code.NOT_RECORDED, "refusals.read_only")
    where, stock = list(_conditions(ctx, args)), [*records.visible_stock(ctx.scope), *_of_stock(ctx)]
    its_stock = (held_stock.c.hold_no == holds.c.hold_no, *stock)
    quantity = select(func.coalesce(func.sum(held_stock.c.quantity), 0)).where(*its_stock).scalar_subquery()
    status = case((holds.c.released_at.is_not(None), "released"), (records.IS_OPEN, "open"), else_="gone")
    listed = select(
        holds.c.hold_no,
        *_goods(ctx),
        quantity.label("quantity"),
        *holds.c["reason", "placed_by", "approved_by", "placed_at", "released_by", "released_at", "approval_id"],
        records.IS_FOLLOWING.label("follows"),
        status.label("status"),
    ).where(*where)
    rows = await ctx.rows(listed.order_by(holds.c.placed_at.desc(), holds.c.hold_no), args.limit)
    if args.hold and not rows.rows:
        raise Refuse(Code.NOT_FOUND, "list_holds.not_found", typed=args.hold)
    held = select(held_stock).where(held_stock.c.hold_no.in_(select(holds.c.hold_no).where(*where)), *stock).subquery()
    facts = await ctx.one(select(func.coalesce(func.sum(held.c.quantity), 0).label("quantity")))
    ended = ["status", "released_by", "released_at"] * any(row["status"] != "open" for row in rows.rows)
    listings = [Listing(rows, "holds", columns=[*_SHOWN, *ended])]
    if args.hold:
        place = held.c["warehouse_code", "location_code", "sku_code", "batch_no"]
        bins = select(*place, func.sum(held.c.quantity).label("quantity")).group_by(*place).order_by(*place)
        listings.append(Listing(await ctx.rows(bins), "stock", "stock"))
    return Finding("holds", {**facts, "status": "all" if args.hold else args.status}, listings)


def _conditions(ctx: Context, args: Holds) -> Iterator[ColumnElement[bool]]:
    yield from records.visible(ctx.scope)
    if args.hold:
        yield holds.c.hold_no == records.number_of(args.hold)
    elif args.status != "all":
        yield records.IS_OPEN if args.status == "open" else ~records.IS_OPEN
    if args.mine:
        yield holds.c.placed_by == ctx.principal.user
    if warehouses := ctx.resolved.codes("warehouse"):
        yield records.is_in(warehouses)
    if of_goods := ctx.resolved.where(held_goods, only=("sku_code", "batch_no", "owner_code")):
        yield records.is_on(*of_goods)
    if args.location:
        yield exists().where(
            held_stock.c.hold_no == holds.c.hold_no, *records.visible_stock(ctx.scope), *_of_stock(ctx)
        )


def _of_stock(ctx: Context) -> list[ColumnElement[bool]]:
    return ctx.resolved.where(held_stock)


def _goods(ctx: Context) -> Iterator[ColumnElement[Any]]:
    """The product and the batch, where a hold has but one, and how many it has."""
    its = [held_goods.c.hold_no == holds.c.hold_no]
    its += [held_goods.c.owner_code == ctx.scope.owner] if ctx.scope.owner else []
    for name, many in (("sku_code", "products"), ("batch_no", "batches")):
        count = func.count(distinct(held_goods.c[name]))
        yield select(case((count == 1, func.min(held_goods.c[name])))).where(*its).scalar_subquery().label(name)
        yield select(count).where(*its).scalar_subquery().label(many)
    if ctx.scope.shared_codes:
        owner = held_goods.c.owner_code
        only = case((func.count(distinct(owner)) == 1, func.min(owner)))
        yield select(only).where(*its).scalar_subquery().label("owner_code")


TOOL = Tool(
    name="listHolds",
    kind=ToolKind.QUERY,
    roles=STAFF,
    description="""
        The holds that approved locks have left, newest first: what each has locked, who placed and approved it, when
        and why. With a hold's number, also its stock in each location. For all locked stock, including what orders
        have reserved, use queryInventory.
    """,
    brief=Brief("Who locked what, and why.", "sku batch"),
    examples=("List the holds", "Who locked batch L2605-017?", "有哪些锁定单"),
    arguments=Holds,
    run=run,
)
