"""lookupMasterData: the records of products, partners and places."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, FromClause, Subquery, false, func, literal_column, or_, select, tuple_

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import (
    Arguments,
    Category,
    Limit,
    Location,
    Owner,
    Partners,
    Skus,
    Warehouse,
    Zone,
)
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import EVERYONE, Brief, Tool
from stockwise.executor.tools.details.data_age import data_age
from stockwise.executor.tools.details.suppliers import bought_from
from stockwise_shared._internal.database.user_columns import UserColumn
from stockwise_shared.messages import Code, ToolKind

Subject = Literal["product", "partner", "warehouse", "zone", "location", "category", "data_age"]


@dataclass(frozen=True)
class _Record:
    table: str
    keys: str
    details: str
    takes: str
    """The arguments that can narrow it. Products and partners belong to every warehouse alike."""


_OF_GOODS = "sku category owner expiry_managed warehouse"
_RECORDS: dict[Subject, _Record] = {
    "product": _Record(
        "products",
        "sku_code",
        "category spec unit barcode storage weight_kg volume_m3 safety_stock expiry_managed owner_code"
        " supplier_code unit_cost",
        f"{_OF_GOODS} partner",
    ),
    "category": _Record("products", "category", "", _OF_GOODS),
    "partner": _Record("partners", "partner_code", "type contact phone status", f"{_OF_GOODS} partner partner_type"),
    "warehouse": _Record("warehouses", "warehouse_code", "type status address timezone", "warehouse"),
    "zone": _Record("zones", "warehouse_code zone_code", "name type", "warehouse zone location"),
    "location": _Record(
        "locations", "warehouse_code location_code", "zone_code type capacity status", "warehouse zone location"
    ),
}
_IMPLIED: dict[str, Subject] = {
    "partner_type": "partner",
    "sku": "product",
    "category": "product",
    "expiry_managed": "product",
    "partner": "partner",
    "owner": "product",
    "location": "location",
    "zone": "zone",
    "warehouse": "warehouse",
}
"""Without a subject, the first of these arguments that is given decides it."""
_LINES = {"inbound_orders": "inbound_order_lines", "outbound_orders": "outbound_order_lines"}
_NAMES = ("product", "warehouse", "partner", "owner")
"""The fields that a result's rows gain beside their codes."""
_SHOWN_BY = {
    "supplier": ("inbound_orders", "partner_code"),
    "customer": ("outbound_orders", "partner_code"),
    "owner": ("products", "owner_code"),
}


class MasterData(Arguments):
    subject: Subject | None = Field(
        default=None,
        description="What kind of record, or data_age for how old the data is. None: what the others imply.",
    )
    sku: Skus = []
    partner: Partners = []
    partner_type: Literal["supplier", "customer", "owner"] | None = Field(
        default=None, description="Only partners of this type."
    )
    warehouse: Warehouse = None
    zone: Zone = None
    location: Location = None
    category: Category = None
    owner: Owner = None
    expiry_managed: bool | None = Field(default=None, description="Only products with, or without, expiry dates.")
    limit: Limit = None

    @property
    def keeps_warehouses_apart(self) -> bool:
        """Each record is of one."""
        return True


async def run(ctx: Context, args: MasterData) -> Finding:
    given = [name for name in _IMPLIED if getattr(args, name) not in (None, [])]
    subject = args.subject or (_IMPLIED[given[0]] if given else "product")
    if subject == "data_age":
        return data_age(ctx, given)
    record = _RECORDS[subject]
    if unfit := [name for name in given if name not in record.takes.split()]:
        raise Refuse(Code.BAD_ARGUMENTS, "lookup_master_data.unfit", subject=subject, arguments=unfit)

    table, keys = ctx.scope[record.table], record.keys.split()
    details = [name for name in record.details.split() if ctx.scope.records(record.table, name)]
    statement = select(*table.c[(*keys, *details)]).order_by(*table.c[tuple(keys)])
    users = {} if subject == "category" else _user_columns(ctx, table, record.table)
    values = {field: ctx.scope.user_value(table, column) for field, column in users.items()}
    statement = statement.add_columns(*values.values())
    if subject == "product":
        statement = statement.order_by(table.c.owner_code.is_(None), table.c.owner_code)
    if subject == "category":
        ctx.scope.require("products", "category")
        statement = statement.add_columns(func.count().label("products")).group_by(table.c.category)
        statement = statement.where(table.c.category.is_not(None))
    linked = bool(args.partner) if subject == "product" else subject == "partner" and _names_goods(args)
    if linked:
        await _require_dealings(ctx, args)
    narrow = {"products": _products, "partners": _partners}.get(record.table, _places)
    rows = await ctx.rows(statement.where(*narrow(ctx, args, table)), args.limit)
    fields = {value.name: field for field, value in values.items()}
    rows = Rows([{fields.get(name, name): cell for name, cell in row.items()} for row in rows.rows], rows.total)
    facts: dict[str, Any] = {
        "subject": subject,
        "partner_type": args.partner_type,
        "expiry_managed": args.expiry_managed,
        "linked": linked,
        "in_full": not linked and subject != "category" and ("sku" if subject == "product" else subject) in given,
        "details": [name for name in record.details.split() if not ctx.scope.hides(name)],
        "user_columns": list(users),
    }
    if subject == "product" and facts["in_full"]:
        facts["bought_from"] = await bought_from(ctx)
    if subject == "location" and facts["in_full"] and ctx.scope.records("inventory", "location_code"):
        rows = await _with_stock(ctx, rows)
    return Finding("records", facts, [Listing(rows, subject)], placed=subject in ("zone", "location"))


async def _with_stock(ctx: Context, locations: Rows) -> Rows:
    stock = ctx.scope["inventory"]
    place = stock.c["warehouse_code", "location_code"]
    held = select(*place, func.sum(stock.c.quantity)).where(*ctx.resolved.where(stock, only=["location_code"]))
    units = {(warehouse, code): units for warehouse, code, units in await ctx.execute(held.group_by(*place))}
    rows = [row | {"on_hand": units.get((row["warehouse_code"], row["location_code"]), 0)} for row in locations.rows]
    return Rows(rows, locations.total)


def _user_columns(ctx: Context, rows: FromClause, table: str) -> dict[str, UserColumn]:
    """By the field that shows each: its header, unless a field of ours is called that."""
    return {
        f"{column.header} (2)" if column.header in _NAMES or column.header in rows.c else column.header: column
        for column in ctx.scope.user_columns
        if column.table == table
    }


def _key(ctx: Context, rows: FromClause) -> list[ColumnElement[Any]]:
    """What tells one product from another."""
    owner = func.coalesce(rows.c.owner_code, literal_column("''"))
    return [rows.c.sku_code, owner] if ctx.scope.shared_codes else [rows.c.sku_code]


def _names_goods(args: MasterData) -> bool:
    return bool(args.sku or args.category) or args.expiry_managed is not None


def _goods(ctx: Context, args: MasterData, products: FromClause) -> Iterator[ColumnElement[bool]]:
    yield from ctx.resolved.where(products, only=["sku_code", "category", "owner_code"])
    if args.expiry_managed is not None:
        ctx.scope.require("products", "expiry_managed")
        yield products.c.expiry_managed if args.expiry_managed else ~products.c.expiry_managed


def _dealings(ctx: Context) -> list[Subquery]:
    """Pairs of `partner_code` and product: whose it is, who supplies it, and on whose orders it stands."""
    found = []
    for column in ("owner_code", "supplier_code"):
        if ctx.scope.records("products", column):
            row = ctx.scope["products"].c
            found.append(select(row[column].label("partner_code"), row.sku_code, row.owner_code).subquery())
    for head, body in _LINES.items():
        if ctx.scope.records(head, "partner_code") and ctx.scope.records(body):
            orders, lines = ctx.scope[head], ctx.scope[body]
            pairs = select(orders.c.partner_code, *lines.c["sku_code", "owner_code"]).where(
                orders.c.status != "cancelled"
            )
            pairs = pairs.where(*ctx.resolved.where(orders, only=["warehouse_code"]))
            found.append(pairs.join_from(orders, lines, orders.c.order_no == lines.c.order_no).subquery())
    return found


def _products(ctx: Context, args: MasterData, products: FromClause) -> Iterator[ColumnElement[bool]]:
    yield from _goods(ctx, args, products)
    if args.partner:
        theirs = (
            select(*_key(ctx, pair)).where(pair.c.partner_code.in_(ctx.resolved.codes("partner")))
            for pair in _dealings(ctx)
        )
        yield or_(false(), *map(tuple_(*_key(ctx, products)).in_, theirs))


def _partners(ctx: Context, args: MasterData, partners: FromClause) -> Iterator[ColumnElement[bool]]:
    yield from ctx.resolved.where(partners, only=["partner_code"])
    if args.partner_type:
        ctx.scope.require("partners", "type")
        yield partners.c.type == args.partner_type
    if _names_goods(args):
        products = ctx.scope["products"]
        goods = select(*_key(ctx, products)).where(*_goods(ctx, args, products))
        dealers = (select(pair.c.partner_code).where(tuple_(*_key(ctx, pair)).in_(goods)) for pair in _dealings(ctx))
        yield or_(false(), *map(partners.c.partner_code.in_, dealers))
    elif args.owner:
        yield partners.c.partner_code.in_(ctx.resolved.codes("owner"))


async def _require_dealings(ctx: Context, args: MasterData) -> None:
    """Without the orders that would show it, "nobody supplies this" would be a guess."""
    types = [args.partner_type]
    if args.partner:
        partners = ctx.scope["partners"]
        named = select(partners.c.type).where(*ctx.resolved.where(partners, only=["partner_code"]))
        types = [one["type"] for one in await ctx.all(named)]
    for type_ in types:
        if type_ not in (None, "supplier") or not ctx.scope.records("products", "supplier_code"):
            ctx.scope.require(*_SHOWN_BY[type_ or "supplier"])


def _places(ctx: Context, args: MasterData, places: FromClause) -> Iterator[ColumnElement[bool]]:
    if args.location and "location_code" not in places.c:
        locations = ctx.scope["locations"]
        holding = select(locations.c.warehouse_code, locations.c.zone_code).where(*ctx.resolved.where(locations))
        yield tuple_(places.c.warehouse_code, places.c.zone_code).in_(holding)
    else:
        yield from ctx.resolved.where(places)


TOOL = Tool(
    name="lookupMasterData",
    kind=ToolKind.QUERY,
    roles=EVERYONE,
    description="""
        The record of a product (barcode, safety stock, storage, weight, owner, supplier, cost), partner (contact,
        phone), warehouse, zone or location; or a list of them, as the products of a category or the suppliers of a
        product; or how old the data is. For a product's stock use queryInventory.
    """,
    brief=Brief(
        "Records or lists: barcode, weight, cost, supplier, phone, address, data's age.",
        "subject sku partner partner_type warehouse category expiry_managed",
    ),
    examples=("What is the barcode of jasmine tea?", "Which products are expiry-managed?", "云岭茶业的电话是多少"),
    fields=("products.safety_stock", "products.expiry_managed"),
    arguments=MasterData,
    run=run,
)
