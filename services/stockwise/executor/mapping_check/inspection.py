"""Looks through one mapped table's rows for what would make answers wrong."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from zoneinfo import available_timezones

from sqlalchemy import Column, ColumnElement, FromClause, Numeric, Select, column, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.mapping_check.warnings import Kind
from stockwise.executor.warehouse.mapping.columns import is_required
from stockwise.executor.warehouse.mapping.owners import ORDERS_OF, same_owner
from stockwise.executor.warehouse.mapping.relations import TABLES, Relations
from stockwise.executor.warehouse.mapping.server import verbatim
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared._internal.database.tables import key_of

_EXAMPLES = 3
_REFERS_TO = {
    "warehouse_code": ("warehouses", "warehouse_code"),
    "zone_code": ("zones", "warehouse_code zone_code"),
    "location_code": ("locations", "warehouse_code location_code"),
    "sku_code": ("products", "sku_code"),
    "partner_code": ("partners", "partner_code"),
    "owner_code": ("partners", "partner_code"),
    "supplier_code": ("partners", "partner_code"),
}
_ORDERS_OF = {
    "inbound_order_lines": "inbound_orders",
    "putaway_tasks": "inbound_orders",
    "outbound_order_lines": "outbound_orders",
    "picking_tasks": "outbound_orders",
}
_IF_UNLISTED = {
    "warehouses": "Nobody can ask about them by name, and their days may be counted in another time zone.",
    "products": "Their rows count in totals, but nobody can ask about them by name or by category.",
    **dict.fromkeys(("inbound_orders", "outbound_orders"), "Figures by an order's date, status or partner lack them."),
}
_UNTOLD = Kind(
    "Codes that have several owners, and rows that do not say whose they are",
    "No customer sees those rows. Select owner_code for them.",
)
_OTHERS = Kind("Codes that products has only for other owners than the rows'", "Those rows have no product's name.")


@dataclass(frozen=True)
class Inspection:
    connection: AsyncConnection
    relations: Relations
    table: str

    async def size(self) -> tuple[int, dict[str, Decimal]]:
        """The rows, and the sum of each quantity."""
        rows = self._live(self.table)
        summed = [
            c.name for c in self._columns() if isinstance(c.type, Numeric) and c.name.endswith(("qty", "quantity"))
        ]
        summed = [name for name in summed if name not in ("before_qty", "after_qty")]
        statement = select(func.count(), *(func.sum(rows.c[name]) for name in summed)).select_from(rows)
        count, *sums = (await self.connection.execute(statement)).one()
        return count, {name: value or Decimal(0) for name, value in zip(summed, sums, strict=True)}

    async def errors(self, sql: str) -> AsyncIterator[str]:
        rows = self._live(self.table)
        async for error in self._missing_values(sql):
            yield error
        for ours in self._columns():
            values = meaning_of(ours).values
            allowed = available_timezones() if ours.name == "timezone" else values
            if allowed:
                value = rows.c[ours.name]
                seen = await self.connection.scalars(select(value).where(value.is_not(None)).distinct().limit(1000))
                if odd := sorted(set(seen) - set(allowed)):
                    wanted = f"one of {', '.join(values)}" if values else "an IANA time zone"
                    yield f"{ours.name} must be {wanted}, and has {', '.join(odd[:5])}."
        if key := [rows.c[name] for name in key_of(self.table) if name in self.relations.recorded[self.table]]:
            count, examples = await self._some(select(*key).group_by(*key).having(func.count() > 1))
            if count:
                names = " and ".join(part.name for part in key)
                yield f"{names} must be unique, or figures are counted twice. Repeated: {count:,}, such as {examples}."

    async def orphans(self) -> AsyncIterator[tuple[Kind, str]]:
        references = dict(_REFERS_TO)
        if self.table in _ORDERS_OF:
            references["order_no"] = (_ORDERS_OF[self.table], "order_no")
        rows = self._live(self.table)
        for name, (target, key) in references.items():
            if name not in self.relations.recorded[self.table] or target == self.table:
                continue
            if name == "owner_code" and not self.relations.states_owners(self.table):
                continue
            if target not in self.relations.recorded or self.relations.implied.get(target) == self.table:
                continue
            known = self._live(target)
            own = [*(rows.c[part] for part in key.split()[:-1]), rows.c[name]]
            same = [mine == known.c[part] for mine, part in zip(own, key.split(), strict=True)]
            lost = select(*own).where(rows.c[name] != "", ~select(known).where(*same).exists()).distinct()
            count, examples = await self._some(lost)
            if count:
                effect = _IF_UNLISTED.get(target, "Their rows count, and lack only the name or the details.")
                kind = Kind(f"Values of {name} that are not in {target}", effect, matters=target in _IF_UNLISTED)
                yield kind, f"{count:,}, such as {examples}"

    async def owners(self) -> AsyncIterator[tuple[Kind, str]]:
        recorded = self.relations.recorded
        if self.table not in ORDERS_OF or not all(
            "owner_code" in recorded.get(t, ()) for t in (self.table, "products")
        ):
            return
        rows, products = self._live(self.table), self._live("products")
        pairs = select(rows.c.sku_code, rows.c.owner_code).distinct().subquery()
        owned = pairs.c.sku_code.in_(select(products.c.sku_code).where(products.c.owner_code.is_not(None)))
        count, examples = await self._some(select(pairs.c.sku_code).where(owned, pairs.c.owner_code.is_(None)))
        if count:
            yield _UNTOLD, f"{count:,}, such as {examples}"
        products = self._live("products")
        theirs = select(products).where(products.c.sku_code == pairs.c.sku_code, same_owner(products, pairs))
        count, examples = await self._some(
            select(pairs).where(owned, pairs.c.owner_code.is_not(None), ~theirs.exists())
        )
        if count:
            yield _OTHERS, f"{count:,}, such as {examples}"

    async def _missing_values(self, sql: str) -> AsyncIterator[str]:
        """In the SELECT as it was written, since the relation hides them."""
        named = {one.name.lower(): one.name for one in self.relations.shapes[self.table]}
        required = [ours.name for ours in self._columns() if is_required(ours)]
        theirs = verbatim(sql).columns(*(column(named[name]) for name in required)).subquery()
        blanks = await self.connection.execute(select(*(func.count() - func.count(value) for value in theirs.c)))
        for name, count in zip(required, blanks.one(), strict=True):
            if count:
                yield f"{name} is required. Rows where it is NULL: {count:,}."

    async def _some(self, statement: Select[*tuple[Any, ...]]) -> tuple[int, str]:
        found = statement.subquery()
        first = select(found, func.count().over()).order_by(*found.c).limit(_EXAMPLES)
        rows = (await self.connection.execute(first)).all()
        return rows[0][-1] if rows else 0, ", ".join(
            "/".join(str(v) for v in row[:-1] if v is not None) for row in rows
        )

    def _columns(self) -> list[Column[Any]]:
        return [ours for ours in TABLES[self.table].c if ours.name in self.relations.recorded[self.table]]

    def _live(self, table: str) -> FromClause:
        rows = self.relations[table]
        conditions: list[ColumnElement[bool]] = [~rows.c.is_deleted] if "is_deleted" in rows.c else []
        return select(rows).where(*conditions).correlate(None).subquery()
