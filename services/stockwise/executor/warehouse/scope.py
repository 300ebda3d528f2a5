"""The rows and columns that one asker may see. Tools get every relation from here, and name no table themselves."""

import hashlib
import math
from collections.abc import Hashable, Iterator, Sequence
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
    and_,
    case,
    false,
    func,
    insert,
    literal_column,
    or_,
    select,
    update,
)

from stockwise.executor.refusal import Refuse
from stockwise.executor.warehouse.base import Contents, Warehouse
from stockwise_shared._internal.database import tables
from stockwise_shared._internal.database.rollups import Rollup
from stockwise_shared._internal.database.user_columns import UserColumn
from stockwise_shared.messages import Code, Principal, Role

_ORDERS_OF = {"inbound_order_lines": "inbound_orders", "outbound_order_lines": "outbound_orders"}
_LEAST_ROLE = {"operator": Role.OPERATOR, "created_by": Role.OPERATOR, "unit_cost": Role.SUPERVISOR}
"""The columns, in whichever table, that lower roles may not see."""


class Scope:
    def __init__(self, warehouse: Warehouse, contents: Contents, principal: Principal) -> None:
        self.warehouses, self.owner, self.role = reach(principal)
        self.shared_codes = contents.shared_codes and not self.owner
        """Whether, within what this asker may see, one product code stands for several products."""
        self.user_columns: Sequence[UserColumn] = [
            column
            for column in contents.user_columns
            if self.role.at_least(Role.SUPERVISOR) or self.role in column.roles
        ]
        self.rollups, self.ages = contents.rollups, contents.ages
        self.keeps_holds = warehouse.writable
        self._warehouse = warehouse
        self._recorded = contents.recorded
        self._keyed_by_code = contents.keyed_by_code or bool(self.owner)
        self._hidden = frozenset(name for name, least in _LEAST_ROLE.items() if not self.role.at_least(least))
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

    def rollup(self, rollup: Rollup) -> Subquery:
        """One of `rollups`, within the same limits as its table."""
        table = rollup.table
        if table.name not in self._selects:
            columns = (self._shown(column, column.name) for column in table.c)
            self._selects[table.name] = select(*columns).where(*self._conditions(rollup.source, table)).correlate(None)
        return self._selects[table.name].subquery()

    def records(self, table: str, *columns: str) -> bool:
        """Whether they hold data that this asker may see."""
        return table in self._recorded and self._recorded[table].issuperset(columns) and not self.hides(*columns)

    def hides(self, *columns: str) -> bool:
        """Whether any of them is kept from this asker's role, recorded or not."""
        return not self._hidden.isdisjoint(columns)

    def require(self, table: str, *columns: str) -> None:
        for column in filter(self.hides, columns):
            raise Refuse(Code.FORBIDDEN, "refusals.hidden_column", role=self.role, column=column)
        if table not in self._recorded:
            raise Refuse(Code.NOT_RECORDED, "refusals.no_table", table=table)
        for column in columns:
            if column not in self._recorded[table]:
                raise Refuse(Code.NOT_RECORDED, "refusals.no_column", table=table, column=column)

    def known(self, relation: FromClause, column: str) -> Label[Any]:
        """That column of one of these tables; null if it is not recorded, where it would show its default."""
        value = relation.c[column]
        recorded = self.records(self.table_of(relation) or "", column)
        return (value if recorded else _null_like(value)).label(column)

    def user_value(self, relation: FromClause, column: UserColumn) -> ColumnElement[Any]:
        """One of `user_columns`, from its table's relation or from one that selects that relation's columns."""
        return relation.c[_name_of(column)]

    def same_product(self, left: FromClause, right: FromClause) -> ColumnElement[bool]:
        """Joins two relations of this scope that have `sku_code` and `owner_code`. No owner is an owner like any."""
        same_code = left.c.sku_code == right.c.sku_code
        if self._keyed_by_code:
            return same_code
        # IS NOT DISTINCT FROM cannot be hashed or merged.
        ours, theirs = (func.coalesce(side.c.owner_code, literal_column("''")) for side in (left, right))
        return and_(same_code, ours == theirs)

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
        names = tables.metadata.tables[table].c.keys()
        columns = [self._shown(source.c[name], name) for name in names if name != "is_deleted"]
        columns += [
            self._warehouse.user_value(source, column).label(_name_of(column))
            for column in self.user_columns
            if column.table == table
        ]
        # Never correlated: the same source may stand in an enclosing query.
        return select(*columns).where(*self._conditions(table, source)).correlate(None)

    def _shown(self, value: ColumnElement[Any], name: str) -> ColumnElement[Any]:
        if self.hides(name):
            return _null_like(value).label(name)
        if name == "phone" and not self.role.at_least(Role.SUPERVISOR):
            return _masked(value).label(name)
        return value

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
            if not self.records(table, "owner_code"):
                raise Refuse(Code.FORBIDDEN, "refusals.no_owners", table=table)
            yield row.owner_code == self.owner
        elif table == "partners":
            dealt_with = (
                row.partner_code.in_(select(self.optional(orders).c.partner_code))
                for orders in _ORDERS_OF.values()
                if self.records(orders, "owner_code")
            )
            yield or_(row.partner_code == self.owner, *dealt_with)


def reach(principal: Principal) -> tuple[tuple[str, ...] | None, str | None, Role]:
    """The warehouses, the owner and the role: all of a principal that bears on what is seen."""
    if principal.role is Role.ADMIN:
        return None, None, Role.ADMIN
    return principal.warehouses, principal.owner, principal.role


def _name_of(column: UserColumn) -> str:
    """A header is a user's text, and never becomes an identifier."""
    return "user_" + hashlib.sha256(f"{column.table}.{column.header}".encode()).hexdigest()[:16]


def _null_like(value: ColumnElement[Any]) -> ColumnElement[Any]:
    """Unlike a bare NULL, it keeps the type and the collation."""
    return case((false(), value))


def _masked(phone: ColumnElement[Any]) -> ColumnElement[Any]:
    return case(
        (func.char_length(phone) >= 11, func.concat(func.left(phone, 3), "****", func.right(phone, 4))),
        (phone.is_not(None), func.concat("****", func.right(phone, 2))),
    )
