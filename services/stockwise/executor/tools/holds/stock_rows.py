"""The stock rows that a lock or a release is about."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from stockwise.executor.measures import places
from stockwise.executor.measures.row import Asked, Row
from stockwise.executor.measures.row_kinds import STOCK
from stockwise.executor.measures.stock import free
from stockwise.executor.query.asking.arguments import QueryArguments
from stockwise.executor.query.asking.binding import Binder
from stockwise.executor.query.conditions import Condition, Is
from stockwise.executor.query.presets import named
from stockwise.executor.query.rules import check
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Rows
from stockwise.executor.tools.details.batches import batches_moved
from stockwise.executor.tools.holds.arguments import Lock
from stockwise.executor.warehouse.clock import Period
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Code

Stock = dict[str, Any]
Goods = tuple[str, str | None, str | None]
"""A product's code, its owner and a batch."""

KEY = ("warehouse_code", "zone_code", "location_code", "sku_code", "batch_no", "stock_type", "owner_code")
_MOST_ROWS = 5000


def key_of(row: Mapping[str, Any]) -> tuple[Any, ...]:
    return tuple(row[column] for column in KEY)


def goods_of(row: Mapping[str, Any]) -> Goods:
    return row["sku_code"], row["owner_code"], row["batch_no"]


def sum_of(rows: Iterable[Mapping[str, Any]], field: str) -> Decimal:
    return sum((row[field] for row in rows), Decimal(0))


async def conditions_of(ctx: Context, args: Lock) -> list[Condition]:
    conditions = named(ctx)
    if args.where:
        query = (await Binder(ctx).bind(QueryArguments(rows=STOCK.name, where=args.where))).query
        check(ctx, query)
        conditions += query.where
    if args.received_from or args.received_to:
        days = sorted(filter(None, (args.received_from, args.received_to)))
        period = Period(args.received_from and days[0], args.received_to and days[-1])
        conditions.append(await batches_moved(ctx, conditions, period, "receipt"))
    return conditions


def warehouse_of(ctx: Context) -> str:
    """The one that is named, or that the named place is in, or the asker's only one. It is never guessed."""
    has_place = {entry.warehouse for argument in ("zone", "location") for entry in ctx.resolved[argument]}
    return str(has_place.pop()) if len(has_place) == 1 else ctx.only_warehouse()


def within(warehouse: str) -> Condition:
    return Is(places.warehouse, [warehouse])


async def stock_rows(ctx: Context, conditions: Sequence[Condition], *, only_locked: bool = False) -> list[Stock]:
    """The earliest to expire first, each with what is `available` of it."""
    row = Row(Asked(ctx.scope, ctx.clock), STOCK)
    stock = row.relation.c
    where = [one.sql(row) for one in conditions]
    where.append(stock.locked_qty > 0 if only_locked else (stock.quantity != 0) | (stock.locked_qty != 0))
    columns = (*stock[(*KEY, "quantity", "locked_qty", "expires_on")], free(row).label("available"))
    order = (stock.expires_on, *stock[("warehouse_code", "location_code", *KEY[3:], "zone_code")])
    rows = await ctx.all(row.select(*columns, where=where).order_by(*order).limit(_MOST_ROWS + 1))
    if len(rows) > _MOST_ROWS:
        raise Refuse(Code.BAD_ARGUMENTS, "lock_inventory.too_many", most=_MOST_ROWS)
    return rows


def require_one_product(ctx: Context, rows: Sequence[Stock]) -> None:
    """A quantity is of one product."""
    if len(codes := sorted({row["sku_code"] for row in rows})) > 1:
        known = ctx.names[Kind.PRODUCT].by_code
        matches = [known[code] for code in codes[:12] if code in known]
        raise Refuse(Code.AMBIGUOUS, "lock_inventory.which_product", matches=matches, missing="product")


def require_one_owner(ctx: Context, args: Lock, rows: Sequence[Stock]) -> None:
    """Asks back rather than guess whose stock a product's code means."""
    for sku in sorted({row["sku_code"] for row in rows}):
        if len(holders := {row["owner_code"] for row in rows if row["sku_code"] == sku}) > 1:
            owners = sorted(holders, key=lambda owner: (owner is None, owner))
            products = filter(None, (ctx.names[Kind.PRODUCT].of(sku, owner) for owner in owners))
            matches = [entry.as_choice() for entry in products if entry.sharing > 1]
            raise Refuse(
                Code.AMBIGUOUS, "lock_inventory.whose", matches=matches, typed=args.sku, sku_code=sku, owners=owners
            )


def product_of(ctx: Context, rows: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """For a sentence: the rows' one product, if they have but one, and how many they have."""
    products = {(row["sku_code"], row["owner_code"]) for row in rows}
    products = products or {(entry.code, entry.owner) for entry in ctx.resolved["sku"]}
    sku, owner = next(iter(products)) if len(products) == 1 else (None, None)
    return {"sku_code": sku, "products": len(products), **({"owner_code": owner} if ctx.scope.shared_codes else {})}


def shown(ctx: Context, shares: Sequence[Stock], *more: str) -> Rows:
    """What would be the same in every row, the sentence says."""
    fields = ["warehouse_code", "location_code", "sku_code", "owner_code", "batch_no", "stock_type"]
    telling = {name for name in fields if len({row[name] for row in shares}) > 1} | {"location_code", "batch_no"}
    telling |= set() if ctx.resolved["warehouse"] else {"warehouse_code"}
    telling |= {"stock_type"} if any(row["stock_type"] != "good" for row in shares) else set()
    telling -= set() if ctx.scope.shared_codes else {"owner_code"}
    rows = [
        {name: row[name] for name in fields if name in telling}
        | {"quantity": row["share"]}
        | {name: row[name] for name in more}
        for row in shares[: ctx.row_cap]
    ]
    return Rows(rows, len(shares))
