"""checkOrderFulfillment: whether stock covers the orders, and what keeps one from shipping."""

from collections.abc import Sequence
from datetime import UTC
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import (
    ColumnElement,
    Select,
    Subquery,
    and_,
    case,
    func,
    literal_column,
    or_,
    select,
    union_all,
)

from stockwise.executor.measures import outbound, tasks
from stockwise.executor.measures.order_cover import by_owner, whose_stock
from stockwise.executor.measures.orders import OUT
from stockwise.executor.measures.row import Asked, Row
from stockwise.executor.measures.row_kinds import STOCK
from stockwise.executor.measures.stock import REASONS, available, locked, on_hand
from stockwise.executor.query.coverage import require_values
from stockwise.executor.query.scans import added_up
from stockwise.executor.toolkit.arguments import Day, InWarehouses, Limit, OfGoods, Text, names
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.sums import how_many, total
from stockwise.executor.toolkit.tool import EVERYONE, Brief, Tool
from stockwise.executor.tools.details.order import OF_THE_ORDER, named_order
from stockwise.executor.tools.details.task_lists import DETAILS, tasks_of
from stockwise.executor.warehouse.clock import Period
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind

_Row = dict[str, Any]


class Fulfillment(InWarehouses, OfGoods):
    order_no: Annotated[
        Text | None,
        names("order_no", Kind.OUTBOUND_ORDER),
        Field(description="One order: why it has not shipped, or whether it can."),
    ] = None
    date_to: Day | None = Field(default=None, description="Orders due by the end of this day. None: today.")
    all_pending: bool = Field(default=False, description="All pending orders, whenever they are due.")
    view: Literal["products", "orders"] = Field(
        default="products", description="Which products are short; or which orders that blocks."
    )
    limit: Limit = None


async def run(ctx: Context, args: Fulfillment) -> Finding:
    if args.order_no:
        return await _one_order(ctx, args)
    dated = args.date_to or (ctx.scope.records(OUT.table, "due_at") and not args.all_pending)
    due_by = (args.date_to or ctx.clock.today) if dated else None
    needs = _needs(ctx, Period(last=due_by))
    facts = {"due_by": due_by} | await ctx.one(select(func.count(needs.c.order_no.distinct()).label("orders")))
    if due_by and not facts["orders"]:
        await require_values(ctx, OUT.table, "due_at")
    return await (_products if args.view == "products" else _orders)(ctx, args, needs, facts)


def _needs(ctx: Context, due: Period) -> Subquery:
    """What each pending order needs of each product, which may stand on several of its lines."""
    row = Row(Asked(ctx.scope, ctx.clock), OUT.lines, dated="due")
    lines, orders = row.relation, row.head.relation
    owner = [whose_stock(ctx.scope, lines).label("owner_code")] if by_owner(ctx.scope) else []
    where = [outbound.is_pending(row), row.during(due), *ctx.resolved.where(orders, only=OF_THE_ORDER)]
    where += ctx.resolved.where(lines, only=("sku_code", "category"))
    of_order = orders.c["order_no", "warehouse_code", "partner_code", "due_at"]
    line = row.select(*of_order, lines.c.sku_code, *owner, lines.c.ordered_qty, where=where).subquery()
    *keys, ordered = line.c
    return select(*keys, total(ordered, "demand")).group_by(*keys).subquery()


def _product(ctx: Context) -> tuple[str, ...]:
    return ("sku_code", "owner_code") if by_owner(ctx.scope) else ("sku_code",)


def _at_site(ctx: Context) -> tuple[str, ...]:
    return (*_product(ctx), "warehouse_code")


def _supply(ctx: Context, needs: Subquery, *, reasons: bool = False) -> Select[*tuple[Any, ...]]:
    """The stock of the products that are named or needed, in each warehouse."""
    row = Row(Asked(ctx.scope, ctx.clock), STOCK)
    stock = row.relation
    keys = stock.c[_at_site(ctx)]
    wanted = ctx.resolved.where(stock, only=["warehouse_code", "sku_code"])
    if not ctx.resolved["sku"]:
        wanted.append(stock.c.sku_code.in_(select(needs.c.sku_code)))
    if ctx.scope.shared_codes and by_owner(ctx.scope) and ctx.resolved["owner"]:
        ownerless = stock.c.sku_code.in_(select(needs.c.sku_code).where(needs.c.owner_code.is_(None)))
        theirs = stock.c.owner_code.in_(ctx.resolved.codes("owner"))
        wanted.append(or_(theirs, stock.c.owner_code.is_(None) & ownerless))
    measures = [on_hand, *[locked] * row.records("locked_qty"), available, *REASONS] if reasons else [available]
    return row.select(*keys, *added_up(row, measures), where=wanted, by=len(keys))


async def _products(ctx: Context, args: Fulfillment, needs: Subquery, facts: dict[str, Any]) -> Finding:
    keys, supply = _at_site(ctx), _supply(ctx, needs).subquery().c
    nothing: ColumnElement[int] = literal_column("0")
    both = (
        union_all(
            select(*needs.c[keys], needs.c.demand, nothing.label("available")),
            select(*supply[keys], nothing, supply.available),
        )
        .subquery()
        .c
    )
    site = (
        select(*both[keys], total(both.demand, "demand"), total(both.available, "available"))
        .group_by(*both[keys])
        .subquery()
        .c
    )
    short_here = (site.demand > 0) & (site.demand > site.available)
    product = (
        select(
            *site[_product(ctx)],
            total(site.demand, "demand"),
            total(site.available, "available"),
            total(site.demand - site.available, "to_transfer", short_here),
        )
        .group_by(*site[_product(ctx)])
        # Other owners' stock of a code that is needed is beside the point.
        .having(*([] if ctx.resolved["sku"] else [func.sum(site.demand) > 0]))
        .subquery()
        .c
    )
    short = (product.demand > 0) & (product.demand > product.available)
    shortfall = case((short, product.demand - product.available), else_=0).label("shortfall")
    # Enough in all, but not in the warehouse that has to ship it.
    to_transfer = case((short, 0), else_=product.to_transfer).label("to_transfer")
    facts |= await ctx.one(
        select(
            how_many(product.demand > 0, "products"),
            how_many(short, "short"),
            how_many(to_transfer > 0, "misplaced"),
            total(product.demand, "demand"),
            total(product.available, "available"),
            total(shortfall, "shortfall"),
        )
    )
    listed = select(*product[_product(ctx)], product.demand, product.available, shortfall, to_transfer)
    listed = listed.order_by(shortfall.desc(), *product[_product(ctx)])
    shown = ("demand", "available", "shortfall")
    if ctx.resolved["sku"]:
        named = _each_named(ctx, await ctx.all(listed))
        rows = Rows(named[: ctx.row_cap], len(named))
        return Finding("named", facts, [_listing(ctx, rows, "cover", shown)])
    rows = await ctx.rows(listed.where(short), args.limit, facts["short"]) if facts["short"] else Rows([], 0)
    return Finding("products", facts, [_listing(ctx, rows, "short", shown)])


def _each_named(ctx: Context, rows: list[_Row]) -> list[_Row]:
    """The rows, then one of zeros for each product that the call names and that has none."""
    key = _product(ctx) if ctx.scope.shared_codes else ("sku_code",)
    left_out, owners = ctx.resolved["exclude_sku"], ctx.resolved.codes("owner")
    named = (
        e for e in ctx.resolved["sku"] if e not in left_out and (e.sharing == 1 or not owners or e.owner in owners)
    )
    products = ({"sku_code": e.code, "owner_code": e.owner} for e in sorted(named, key=lambda entry: entry.reference))
    found = {tuple(row[name] for name in key) for row in rows}
    zeros = dict.fromkeys(("demand", "available", "shortfall", "to_transfer"), 0)
    return rows + [one | zeros for one in products if tuple(one[name] for name in key) not in found]


def _listing(ctx: Context, rows: Rows, title: str, figures: Sequence[str]) -> Listing:
    """With the owner only where the code does not tell the rows apart."""
    if by_owner(ctx.scope) and (ctx.scope.shared_codes or len({row["sku_code"] for row in rows.rows}) < len(rows.rows)):
        return Listing(rows, title, columns=("sku_code", "owner_code", *figures))
    plain = [{name: cell for name, cell in row.items() if name != "owner_code"} for row in rows.rows]
    return Listing(Rows(plain, rows.total), title, columns=("sku_code", *figures))


def _against_stock(ctx: Context, needs: Subquery, supply: Subquery) -> Select[*tuple[Any, ...]]:
    """An order is filled from its own warehouse."""
    keys = _at_site(ctx)
    same = and_(supply.c.sku_code == needs.c.sku_code, supply.c.warehouse_code == needs.c.warehouse_code)
    if by_owner(ctx.scope):
        ours, theirs = (func.coalesce(side.c.owner_code, literal_column("''")) for side in (needs, supply))
        same &= ours == theirs
    figures = (func.coalesce(column, 0).label(column.name) for column in supply.c if column.name not in keys)
    shortfall = needs.c.demand - func.coalesce(supply.c.available, 0)
    return select(needs, *figures, shortfall.label("shortfall")).outerjoin_from(needs, supply, same)


async def _orders(ctx: Context, args: Fulfillment, needs: Subquery, facts: dict[str, Any]) -> Finding:
    in_turn = func.sum(needs.c.demand).over(
        partition_by=list(needs.c[_at_site(ctx)]),
        order_by=[needs.c.due_at.is_(None), needs.c.due_at, needs.c.order_no],
    )
    line = _against_stock(ctx, needs, _supply(ctx, needs).subquery()).add_columns(in_turn.label("in_turn")).subquery().c
    keys = (line.order_no, line.warehouse_code, line.partner_code, line.due_at)
    order = (
        select(
            *keys,
            how_many(line.shortfall > 0, "short_products"),
            total(line.shortfall, "shortfall", line.shortfall > 0),
            how_many(line.in_turn > line.available, "outrun"),
        )
        .group_by(*keys)
        .subquery()
        .c
    )
    blocked = order.short_products > 0
    overdue = how_many(blocked & (order.due_at < ctx.clock.now.astimezone(UTC)), "blocked_overdue")
    contested = how_many(~blocked & (order.outrun > 0), "contested")
    facts |= await ctx.one(select(how_many(blocked, "blocked"), overdue, contested))
    rows = Rows([], 0)
    if facts["blocked"]:
        listed = select(*(column for column in order if column.name != "outrun")).where(blocked)
        soonest = listed.order_by(order.due_at.is_(None), order.due_at, order.order_no)
        rows = await ctx.rows(soonest, args.limit, facts["blocked"])
    return Finding("orders", facts, [Listing(rows, "blocked")])


async def _one_order(ctx: Context, args: Fulfillment) -> Finding:
    order = await named_order(ctx, OUT, "tracking_no")
    facts: dict[str, Any] = {"order": order, "stuck_hours": tasks.STUCK_HOURS}
    if order["status"] == "picking":
        facts["picking"], waiting = await tasks_of(ctx, "picking", order["order_no"], only_open=True)
        listing = Listing(waiting, "tasks", columns=("task_no", *DETAILS, "age_hours"))
        return Finding("order", facts, [listing], placed=False)
    if order["status"] != "pending":
        return Finding("order", facts, placed=False)

    needs = _needs(ctx, Period())
    line = _against_stock(ctx, needs, _supply(ctx, needs, reasons=True).subquery()).subquery().c
    short = line.shortfall > 0
    facts |= await ctx.one(
        select(
            func.count().label("products"),
            how_many(short, "short"),
            total(line.demand, "demand"),
            total(line.shortfall, "shortfall", short),
        )
    )
    figures = (column for column in line if column.name not in ("order_no", "warehouse_code", "partner_code", "due_at"))
    listed = select(*figures).where(*([short] if facts["short"] else []))
    rows = await ctx.rows(listed.order_by(line.shortfall.desc(), *line[_product(ctx)]), args.limit)
    for row in rows.rows:
        row["shortfall"] = max(row["shortfall"], 0)
        row.setdefault("locked", None)
    listing = _listing(
        ctx, rows, "short" if facts["short"] else "cover", ("demand", "available", "shortfall", "on_hand")
    )
    return Finding("order", facts, [listing], placed=False)


TOOL = Tool(
    name="checkOrderFulfillment",
    kind=ToolKind.ANALYSIS,
    roles=EVERYONE,
    description="""
        Whether available stock covers the pending orders due by a date, overdue ones included, with demand, available
        and shortfall by product, or the orders that are blocked. With order_no, why that order has not shipped: which
        product is short or held, or which picking task waits. For stock against safety levels use findLowStock.
    """,
    brief=Brief(
        "Whether stock covers pending orders due by date_to (default today), or why order_no has not shipped.",
        "order_no sku category owner warehouse date_to all_pending view",
    ),
    examples=("Can we fill tomorrow's orders?", "SO-77120 为什么还没发"),
    needs=("outbound_orders.status",),
    arguments=Fulfillment,
    run=run,
)
