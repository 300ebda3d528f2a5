"""Our tables, as relations over the mapping's SELECTs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Select, Subquery, and_, column, false, func, literal_column, select

from stockwise.executor.warehouse.mapping.columns import Converter, is_required, mismatch
from stockwise.executor.warehouse.mapping.file import MappingFile
from stockwise.executor.warehouse.mapping.server import Found, Server, Sort, verbatim
from stockwise_shared._internal.database import tables

TABLES = tables.metadata.tables
MASTERS = ("warehouses", "zones", "locations", "products", "partners")
_IMPLIED = {
    "locations": (("inventory",), "warehouse_code location_code"),
    "zones": (("locations", "inventory"), "warehouse_code zone_code"),
    "warehouses": (("inventory", "locations", "outbound_orders", "inbound_orders"), "warehouse_code"),
    "products": (("inventory",), "sku_code"),
}
"""For a table that is not mapped: the first of these tables that has its key gives its rows."""


def faults(table: str, found: Sequence[Found]) -> Iterator[str]:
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


class Relations:
    def __init__(self, mapping: MappingFile, server: Server, shapes: Mapping[str, Sequence[Found]]) -> None:
        """`shapes` has the columns of each SELECT, none of which has `faults`."""
        self.shapes = shapes
        self.recorded: dict[str, frozenset[str]] = {}
        self.implied: dict[str, str] = {}
        """The tables that are not mapped, and the table that gives each its rows."""
        codes = [one for shape in shapes.values() for one in shape if one.name.lower().endswith(("_code", "_no"))]
        self._convert = Converter(server, server.comparable(codes), mapping.timezone)
        self._relations: dict[str, Subquery] = {}
        for table, shape in shapes.items():
            self._map(table, mapping.tables[table], shape)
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

    def _whole(self, table: str, given: Mapping[str, ColumnElement[Any]]) -> Select[*tuple[Any, ...]]:
        values = (given[ours.name] if ours.name in given else self._convert.absent(ours) for ours in TABLES[table].c)
        return select(*(value.label(name) for name, value in zip(TABLES[table].c.keys(), values, strict=True)))

    def _map(self, table: str, sql: str, shape: Sequence[Found]) -> None:
        ours = TABLES[table].c
        used = {one.name.lower(): one for one in shape if one.name.lower() in ours and one.sort is not Sort.NULL}
        theirs = verbatim(sql).columns(*(column(one.name) for one in used.values())).subquery()
        given = {name: self._convert.given(ours[name], theirs.c[one.name], one) for name, one in used.items()}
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
        if table == "locations" and "zone_code" in self.recorded[origin]:
            given["zone_code"] = func.min(row.zone_code)
        live = [~row.is_deleted] if "is_deleted" in row else []
        distinct = (
            select(*(value.label(name) for name, value in given.items()))
            .where(*live, *(row[name] != "" for name in key))
            .group_by(*row[tuple(key)])
            .subquery()
        )
        self._relations[table] = self._whole(table, dict(distinct.c.items())).subquery()
        self.recorded[table] = frozenset(given)
        self.implied[table] = origin
