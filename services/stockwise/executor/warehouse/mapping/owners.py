"""Gives a mapped row that states no owner its order's, or else its product's if that code has only one.

The owner is computed by each statement, from live rows. Only which joins are needed is learnt beforehand, and where
that is out of date a row has no owner for a while: never the wrong one.
"""

from collections.abc import Mapping, MutableMapping
from typing import Any

from sqlalchemy import (
    ColumnElement,
    FromClause,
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
from sqlalchemy.ext.asyncio import AsyncConnection

_OWNER = "owner_code"
_LINES = ("inbound_order_lines", "outbound_order_lines")
ORDERS_OF: Mapping[str, Mapping[str, str | None]] = {
    "inventory": {},
    "stocktake_tasks": {},
    "inbound_order_lines": {"inbound_orders": None},
    "putaway_tasks": {"inbound_orders": None},
    "outbound_order_lines": {"outbound_orders": None},
    "picking_tasks": {"outbound_orders": None},
    "inventory_movements": {"inbound_orders": "receipt", "outbound_orders": "shipment"},
}
"""The tables of goods, and the orders that their rows belong to. In the ledger, the type tells which kind."""
_NO: ColumnElement[int] = literal_column("0")
_YES: ColumnElement[int] = literal_column("1")
_NOBODY: ColumnElement[str] = literal_column("''")


def same_owner(left: FromClause, right: FromClause) -> ColumnElement[bool]:
    return func.coalesce(left.c.owner_code, _NOBODY) == func.coalesce(right.c.owner_code, _NOBODY)


class Owners:
    """Replaces relations with ones whose `owner_code` is complete, and records that column."""

    def __init__(
        self,
        connection: AsyncConnection,
        relations: MutableMapping[str, Subquery],
        recorded: MutableMapping[str, frozenset[str]],
    ) -> None:
        self._connection = connection
        self._relations = relations
        self._recorded = recorded
        self._stating = {table: relations[table] for table, columns in recorded.items() if _OWNER in columns}
        self._gaps: dict[str, bool] = {}

    async def give_to_rows(self) -> None:
        for table in ORDERS_OF:
            if table in self._recorded and (self._stating.keys() & {"products", "inventory", *ORDERS_OF[table]}):
                await self._give(table)

    async def give_to_products(self) -> None:
        """A product with no owner stands once for each owner who has goods under its code, and no product for it."""
        if not self._stating.keys() & {"products", "inventory"}:
            return
        self._recorded["products"] |= {_OWNER}
        if not await self._has_gaps("products") or not (holders := await self._holders()):
            return
        parts = [self._of_ownerless(table).add_columns(_NO.label("listed")).distinct() for table in holders]
        if "products" in self._stating:
            own = self._fresh("products").c
            parts.append(select(own.sku_code, own.owner_code, _YES).where(own.owner_code.is_not(None), ~own.is_deleted))
        pair = union_all(*parts).subquery().c
        key = pair["sku_code", _OWNER]
        unlisted = select(*key).group_by(*key).having(func.max(pair.listed) == _NO).subquery()
        products = self._relations["products"]
        same = and_(unlisted.c.sku_code == products.c.sku_code, products.c.owner_code.is_(None))
        owner = func.coalesce(products.c.owner_code, unlisted.c.owner_code)
        self._replace("products", products.outerjoin(unlisted, same), owner)

    async def _give(self, table: str) -> None:
        if not await self._has_gaps(table):
            return
        rows = self._relations[table]
        joined: FromClause = rows
        owners: list[ColumnElement[Any]] = [rows.c.owner_code] if table in self._stating else []
        complete = False
        for name, movement in ORDERS_OF[table].items():
            needed = {"type", "reference_no"} if movement else {"order_no"}
            if name in self._stating and needed <= self._recorded[table]:
                orders = self._fresh(name)
                same = orders.c.order_no == rows.c["reference_no" if movement else "order_no"]
                joined = joined.outerjoin(orders, and_(same, rows.c.type == movement) if movement else same)
                owners.append(orders.c.owner_code)
                complete = table in _LINES and not await self._has_gaps(name)
        # The stock has nothing to learn from itself alone.
        if not complete and ("products" in self._stating or ("inventory" in self._stating and table != "inventory")):
            sole = self._sole_owners()
            joined = joined.outerjoin(sole, sole.c.sku_code == rows.c.sku_code)
            owners.append(sole.c.owner_code)
        if joined is not rows:
            self._replace(table, joined, func.coalesce(*owners) if owners[1:] else owners[0])

    def _sole_owners(self) -> Subquery:
        """Grouped, so that it cannot multiply rows, and a server leaves it out of a statement that needs no owner."""
        parts = []
        for table, listed in (("products", _YES), ("inventory", _NO)):
            if table in self._stating:
                row = self._stating[table].c
                parts.append(select(row.sku_code, row.owner_code, listed.label("listed")))
        claim = (union_all(*(part.distinct() for part in parts)) if parts[1:] else parts[0]).subquery().c

        def has(listed: ColumnElement[int], owned: bool) -> ColumnElement[bool]:
            owner = claim.owner_code.is_not(None) if owned else claim.owner_code.is_(None)
            return func.count(case((and_(claim.listed == listed, owner), _YES))) > _NO

        # Goods that have no owner may be the warehouse's own, unless every product with their code has one.
        certain = or_(has(_YES, True) & ~has(_YES, False), ~has(_YES, True) & ~has(_NO, False))
        return (
            select(claim.sku_code, func.min(claim.owner_code).label(_OWNER))
            .group_by(claim.sku_code)
            .having(func.min(claim.owner_code) == func.max(claim.owner_code), certain)
            .subquery()
        )

    async def _holders(self) -> list[str]:
        """The tables that tell whose the ownerless products are. Most are large, and add nothing to the stock."""
        tables = [table for table in ORDERS_OF if _OWNER in self._recorded.get(table, ())]
        for table in tables:
            rows = self._of_ownerless(table)
            if await self._any(rows.where(rows.selected_columns.owner_code.is_not(None))):
                break
        else:
            return []
        if "inventory" not in tables:
            return tables
        holders = ["inventory"]
        for table in tables[1:]:
            its, stock = (self._of_ownerless(name).distinct().subquery() for name in (table, "inventory"))
            paired = its.outerjoin(stock, and_(its.c.sku_code == stock.c.sku_code, same_owner(its, stock)))
            if await self._any(select(its).select_from(paired).where(stock.c.sku_code.is_(None))):
                holders.append(table)
        return holders

    def _of_ownerless(self, table: str) -> Select[*tuple[Any, ...]]:
        """The code and the owner of each row of a product that states no owner."""
        row = self._fresh(table).c
        pairs = select(row.sku_code, row.owner_code).where(*([~row.is_deleted] if "is_deleted" in row else []))
        if "products" not in self._stating:
            return pairs
        product = self._fresh("products").c
        return pairs.where(row.sku_code.in_(select(product.sku_code).where(product.owner_code.is_(None))))

    async def _has_gaps(self, table: str) -> bool:
        """Without any, the table's own column serves as it stands, and so does its index."""
        if table not in self._gaps:
            rows = self._stating.get(table)
            self._gaps[table] = rows is None or await self._any(
                select(rows.c.owner_code).where(rows.c.owner_code.is_(None))
            )
        return self._gaps[table]

    async def _any(self, statement: Select[*tuple[Any, ...]]) -> bool:
        return (await self._connection.execute(statement.limit(1))).first() is not None

    def _fresh(self, table: str) -> Subquery:
        return select(self._relations[table]).correlate(None).subquery()

    def _replace(self, table: str, joined: FromClause, owner: ColumnElement[Any]) -> None:
        columns = (owner.label(_OWNER) if name == _OWNER else value for name, value in self._relations[table].c.items())
        self._relations[table] = select(*columns).select_from(joined).subquery()
        self._recorded[table] |= {_OWNER}
