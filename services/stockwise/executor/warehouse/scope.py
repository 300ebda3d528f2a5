"""The rows and columns that one asker may see. Tools get every relation from here, and name no table themselves."""

import math
from collections.abc import Hashable, Iterator
from typing import Any

from cachetools import LRUCache, TTLCache
from sqlalchemy import (
    ColumnElement,
    FromClause,
    Insert,
    Label,
    Select,
    Subquery,
    Update,
    case,
    false,
    func,
    insert,
    or_,
    select,
    update,
)

from stockwise.executor.refusal import Refuse
from stockwise.executor.warehouse.base import Recorded, Warehouse
from stockwise_shared._internal.database import tables
from stockwise_shared.messages import Code, Principal, Role

_ORDERS_OF = {"inbound_order_lines": "inbound_orders", "outbound_order_lines": "outbound_orders"}


class Scope:
    def __init__(self, warehouse: Warehouse, recorded: Recorded, principal: Principal) -> None:
        self.warehouses, self.owner, self._masked = reach(principal)
        self._warehouse = warehouse
        self._recorded = recorded
        self._selects: dict[str, Select[*tuple[Any, ...]]] = {}
        self.remembered: TTLCache[Hashable, Any] = TTLCache(32, warehouse.names_age_s or math.inf)
        """Figures that are costly and that no operation changes. An import ends them, as does the names' age."""
        self.built: LRUCache[Hashable, Any] = LRUCache(8)
        """SQL that is slow to build, and never its results."""

    def __getitem__(self, table: str) -> Subquery:
        """The table as this asker sees it, under a new alias each time. Refuses with 501 if it is not recorded."""
        self.require(table)
        return self.optional(table)

    def optional(self, table: str) -> Subquery:
        """The same, but empty if it is not recorded: for a join that only adds to an answer."""
        if table not in self._selects:
            self._selects[table] = self._select(table)
        return self._selects[table].subquery()

    def records(self, table: str, *columns: str) -> bool:
        return table in self._recorded and self._recorded[table].issuperset(columns)

    def require(self, table: str, *columns: str) -> None:
        if table not in self._recorded:
            raise Refuse(Code.NOT_RECORDED, "refusals.no_table", table=table)
        for column in columns:
            if column not in self._recorded[table]:
                raise Refuse(Code.NOT_RECORDED, "refusals.no_column", table=table, column=column)

    def known(self, relation: FromClause, column: str) -> Label[Any]:
        """That column of one of these tables; null if it is not recorded, where it would show its default."""
        value = relation.c[column]
        recorded = self.records(self.table_of(relation) or "", column)
        return (value if recorded else case((false(), value))).label(column)

    def table_of(self, relation: FromClause) -> str | None:
        """None for a relation that a tool has derived."""
        inner = getattr(relation, "element", None)
        return next((table for table, statement in self._selects.items() if statement is inner), None)

    def insert(self, table: str) -> Insert:
        return insert(tables.metadata.tables[table])

    def update(self, table: str, **key: Any) -> Update:
        """Changes the visible rows that have these values, a null included."""
        target = tables.metadata.tables[table]
        keyed = (target.c[column] == value for column, value in key.items())
        return update(target).where(*keyed, *self._conditions(table, target))

    def _select(self, table: str) -> Select[*tuple[Any, ...]]:
        source = self._warehouse.relation(table)
        columns = [
            _masked(column).label("phone") if self._masked and column.name == "phone" else column
            for column in source.c
            if column.name != "is_deleted"
        ]
        # Never correlated: the same source may stand in an enclosing query.
        return select(*columns).where(*self._conditions(table, source)).correlate(None)

    def _conditions(self, table: str, source: FromClause) -> Iterator[ColumnElement[bool]]:
        row = source.c
        if "is_deleted" in row:
            yield ~row.is_deleted
        if self.warehouses is not None and "warehouse_code" in row:
            yield row.warehouse_code.in_(self.warehouses)
        if table in _ORDERS_OF and (self.warehouses is not None or self.owner):
            yield row.order_no.in_(select(self.optional(_ORDERS_OF[table]).c.order_no))
        if self.owner and self.records(table):
            yield from self._owned(table, source)

    def _owned(self, table: str, source: FromClause) -> Iterator[ColumnElement[bool]]:
        row = source.c
        if "owner_code" in row:
            self._require_owners(table)
            yield row.owner_code == self.owner
        elif "sku_code" in row:
            self._require_owners("products")
            yield row.sku_code.in_(select(self.optional("products").c.sku_code))
        elif table == "partners":
            dealt_with = (
                row.partner_code.in_(select(self.optional(orders).c.partner_code))
                for orders in _ORDERS_OF.values()
                if self.records(orders, "owner_code")
            )
            yield or_(row.partner_code == self.owner, *dealt_with)

    def _require_owners(self, table: str) -> None:
        if not self.records(table, "owner_code"):
            raise Refuse(Code.FORBIDDEN, "refusals.no_owners", table=table)


def reach(principal: Principal) -> tuple[tuple[str, ...] | None, str | None, bool]:
    """The warehouses, the owner and whether phones are masked: all of a principal that bears on what is seen."""
    if principal.role is Role.ADMIN:
        return None, None, False
    return principal.warehouses, principal.owner, not principal.role.at_least(Role.SUPERVISOR)


def _masked(phone: ColumnElement[Any]) -> ColumnElement[Any]:
    return case(
        (func.char_length(phone) >= 11, func.concat(func.left(phone, 3), "****", func.right(phone, 4))),
        (phone.is_not(None), func.concat("****", func.right(phone, 2))),
    )
