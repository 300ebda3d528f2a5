"""Our tables, as relations over the mapping's SELECTs."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Select, Subquery, and_, false, func, literal_column, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse.mapping.columns import Converter, is_number, is_required, mismatch
from stockwise.executor.warehouse.mapping.file import MappingFile, suggestion
from stockwise.executor.warehouse.mapping.owners import Owners
from stockwise.executor.warehouse.mapping.server import Found, Server, Sort, column_of, verbatim
from stockwise_shared._internal.database import tables
from stockwise_shared._internal.database.user_columns import UserColumn

TABLES = tables.metadata.tables
MASTERS = ("warehouses", "zones", "locations", "products", "partners")
_IMPLIED = {
    "locations": (("inventory",), "warehouse_code location_code"),
    "zones": (("locations", "inventory"), "warehouse_code zone_code"),
    "warehouses": (("inventory", "locations", "outbound_orders", "inbound_orders"), "warehouse_code"),
}
"""For a table that is not mapped: the first of these tables that has its key gives its rows."""


def faults(table: str, found: Sequence[Found], declared: Collection[str]) -> Iterator[str]:
    """Why a SELECT cannot stand for the table."""
    ours = TABLES[table].c
    names = Counter(one.name.lower() for one in found if one.sort is not Sort.NULL)
    for wanted in ours:
        if is_required(wanted) and wanted.name not in names:
            yield f"{wanted.name} is missing, and is required."
        elif names[wanted.name] > 1:
            yield f"{wanted.name} is selected twice."
    for one in found:
        if one.name.lower() in ours and (why := mismatch(ours[one.name.lower()], one)):
            yield why
    for header in declared:
        times = sum(one.name.lower() == header.lower() for one in found)
        if not times:
            close = suggestion(header, (one.name for one in found if one.name.lower() not in ours))
            yield f"{header} is declared in user_columns, and the SELECT has no such column.{close}"
        elif times > 1:
            yield f"{header} is selected twice."


class Relations:
    def __init__(self, mapping: MappingFile, server: Server, shapes: Mapping[str, Sequence[Found]]) -> None:
        """`shapes` has the columns of each SELECT, none of which has `faults`."""
        self.shapes = shapes
        self.recorded: dict[str, frozenset[str]] = {}
        self.implied: dict[str, str] = {}
        """The tables that are not mapped, and the table that gives each its rows."""
        self.user_columns: list[UserColumn] = []
        self._user_names: dict[tuple[str, str], str] = {}
        codes = [one for shape in shapes.values() for one in shape if one.name.lower().endswith(("_code", "_no"))]
        self._convert = Converter(server, server.comparable(codes), mapping.timezone)
        self._relations: dict[str, Subquery] = {}
        for table, shape in shapes.items():
            self._map(table, mapping, shape)
        self._take_zones_from_locations()
        for table, (origins, key) in _IMPLIED.items():
            holders = (name for name in origins if name in shapes and self.recorded[name].issuperset(key.split()))
            if table not in shapes and (origin := next(holders, None)):
                self._imply(table, origin, key.split())
        nothing = select(literal_column("1").label("one")).subquery()
        for table in TABLES.keys() - self._relations.keys():
            self._relations[table] = self._whole(table, {}).select_from(nothing).where(false()).subquery()

    def __getitem__(self, table: str) -> FromClause:
        return self._relations[table]

    def user_value(self, relation: FromClause, column: UserColumn) -> ColumnElement[Any]:
        return relation.c[self._user_names[column.table, column.header]]

    def states_owners(self, table: str) -> bool:
        """Whether its own SELECT does."""
        return any(one.name.lower() == "owner_code" for one in self.shapes.get(table, ()))

    async def complete(self, connection: AsyncConnection) -> None:
        """Adds what depends on the owners. It reads rows only where some SELECT states them."""
        owners = Owners(connection, self._relations, self.recorded)
        await owners.give_to_rows()
        if "products" in self.shapes:
            await owners.give_to_products()
        elif "inventory" in self.shapes:
            self._imply("products", "inventory", ["sku_code"])

    def _whole(self, table: str, given: Mapping[str, ColumnElement[Any]]) -> Select[*tuple[Any, ...]]:
        """All of our columns in their order, and then the users' own."""
        values = {ours.name: self._convert.absent(ours) for ours in TABLES[table].c} | dict(given)
        return select(*(value.label(name) for name, value in values.items()))

    def _map(self, table: str, mapping: MappingFile, shape: Sequence[Found]) -> None:
        ours = TABLES[table].c
        used = {one.name.lower(): one for one in shape if one.name.lower() in ours and one.sort is not Sort.NULL}
        theirs = verbatim(mapping.tables[table]).columns(*map(column_of, shape)).subquery()
        given = {name: self._convert.given(ours[name], theirs.c[one.name], one) for name, one in used.items()}
        for header, roles in mapping.user_columns.get(table, {}).items():
            found = next(one for one in shape if one.name.lower() == header.lower())
            name = self._user_names[table, header] = f"user_{len(self._user_names)}"
            given[name] = self._convert.users(theirs.c[found.name], found)
            self.user_columns.append(UserColumn(table, header, is_number(found), roles))
        statement = self._whole(table, given)
        if table in MASTERS:
            # What has no code cannot be asked about.
            statement = statement.where(
                *(theirs.c[used[key.name].name].is_not(None) for key in ours if key.primary_key)
            )
        self._relations[table] = statement.subquery()
        self.recorded[table] = frozenset(used)

    def _take_zones_from_locations(self) -> None:
        if "zone_code" not in self.recorded.get("locations", ()):
            return
        for table in ("inventory", "stocktake_tasks"):
            has = self.recorded.get(table, frozenset())
            if "location_code" in has and "zone_code" not in has:
                rows, places = self._relations[table], self._relations["locations"]
                same = and_(*(rows.c[key] == places.c[key] for key in ("warehouse_code", "location_code")))
                given = {**dict(rows.c.items()), "zone_code": places.c.zone_code}
                self._relations[table] = self._whole(table, given).outerjoin_from(rows, places, same).subquery()
                self.recorded[table] = has | {"zone_code"}

    def _imply(self, table: str, origin: str, key: Sequence[str]) -> None:
        row = self._relations[origin].c
        given: dict[str, ColumnElement[Any]] = {name: row[name] for name in key}
        if table == "products" and "owner_code" in self.recorded[origin]:
            given["owner_code"] = row.owner_code
        grouped = list(given.values())
        if table == "locations" and "zone_code" in self.recorded[origin]:
            given["zone_code"] = func.min(row.zone_code)
        live = [~row.is_deleted] if "is_deleted" in row else []
        distinct = (
            select(*(value.label(name) for name, value in given.items()))
            .where(*live, *(row[name] != "" for name in key))
            .group_by(*grouped)
            .subquery()
        )
        self._relations[table] = self._whole(table, dict(distinct.c.items())).subquery()
        self.recorded[table] = frozenset(given)
        self.implied[table] = origin
