"""Another system's MySQL or MariaDB."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from asyncmy.constants import FIELD_TYPE
from sqlalchemy import URL, ColumnElement, Date, case, cast, event, func, sql, text
from sqlalchemy.dialects.mysql import CHAR
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse import external_databases
from stockwise.executor.warehouse.mapping.server import POOL, Found, Sort, Texts, column_of, columns_of, verbatim

_SORTS = {
    getattr(FIELD_TYPE, name): sort
    for sort, names in {
        Sort.TEXT: "VARCHAR VAR_STRING STRING TINY_BLOB BLOB MEDIUM_BLOB LONG_BLOB",
        Sort.INTEGER: "TINY SHORT INT24 LONG LONGLONG BIT",
        Sort.DECIMAL: "DECIMAL NEWDECIMAL",
        Sort.FLOAT: "FLOAT DOUBLE",
        Sort.DATE: "DATE NEWDATE",
        Sort.TIMESTAMP: "DATETIME TIMESTAMP",
        Sort.NULL: "NULL",
    }.items()
    for name in names.split()
}
_READING = {"SELECT", "USAGE", "SHOW VIEW", "SHOW DATABASES", "PROCESS", "REFERENCES"}
_UNKNOWN_ZONE = 1298


class MySQL:
    def __init__(self, url: URL, zone: ZoneInfo) -> None:
        self._zone = zone
        self._knows_zone = True
        self.engine = external_databases.engine(url, **POOL)
        event.listen(self.engine.sync_engine, "connect", self._set_up)
        event.listen(self.engine.sync_engine, "before_cursor_execute", self._on_the_wall_clock, retval=True)

    def _set_up(self, connection: Any, _: Any) -> None:
        cursor = connection.cursor()
        # A quotient would otherwise be cut to four more places before it is rounded.
        cursor.execute("SET div_precision_increment = 12")
        try:
            cursor.execute("SET time_zone = %s", (self._zone.key,))
        except Exception as error:
            if error.args[:1] != (_UNKNOWN_ZONE,):
                raise
            # Many servers have no time zone tables. Only TIMESTAMP columns and NOW() depend on this.
            offset = datetime.now(self._zone).strftime("%z")
            cursor.execute("SET time_zone = %s", (f"{offset[:3]}:{offset[3:]}",))
            self._knows_zone = False
        cursor.close()

    def _on_the_wall_clock(self, _: Any, __: Any, statement: str, values: Any, *___: Any) -> tuple[str, Any]:
        """The driver would drop an instant's zone without converting it."""
        return statement, tuple(
            value.astimezone(self._zone).replace(tzinfo=None) if isinstance(value, datetime) and value.tzinfo else value
            for value in values
        )

    async def begin(self, connection: AsyncConnection, timeout_s: float) -> None:
        await external_databases.begin(connection, timeout_s)

    async def describe(self, connection: AsyncConnection, select: str) -> list[Found]:
        found = await columns_of(connection, select, _SORTS)
        no_rows = verbatim(select, "SELECT * FROM ({}) AS mapped LIMIT 0").columns(*map(column_of, found)).subquery()
        asked = sql.select(*(func.collation(func.max(column)) for column in no_rows.c))
        collations = (await connection.execute(asked)).one()
        return [
            replace(one, collation=collation) if one.sort is Sort.TEXT else one
            for one, collation in zip(found, collations, strict=True)
        ]

    def comparable(self, found: Sequence[Found]) -> Texts:
        """Two collations of one character set cannot be compared, so each UTF-8 set's commonest is kept."""
        by_use = [name for name, _ in Counter(one.collation for one in found).most_common() if name]
        standard = next((name for name in by_use if name.startswith("utf8mb4_")), "utf8mb4_general_ci")
        kept = {standard, *[name for name in by_use if name.startswith(("utf8mb3_", "utf8_"))][:1]}
        return lambda value, found: (
            value if found and found.collation in kept else cast(value, CHAR(charset="utf8mb4")).collate(standard)
        )

    def as_date(self, column: ColumnElement[Any]) -> ColumnElement[Any]:
        """0000-00-00 stands for no date, and must not count as long expired."""
        return case((func.year(column) > 0, cast(column, Date)))

    async def cautions(self, connection: AsyncConnection) -> list[str]:
        year = datetime.now(self._zone).year
        offsets = {datetime(year, month, 1, tzinfo=self._zone).utcoffset() for month in (1, 7)}
        if self._knows_zone or len(offsets) == 1:
            return []
        return [
            f"The server does not know the time zone {self._zone.key}, so TIMESTAMP columns (not DATETIME ones) read "
            "an hour off across a change of the clocks. Load its time zone tables."
        ]

    async def write_rights(self, connection: AsyncConnection) -> list[str]:
        rights = []
        for grant in await connection.scalars(text("SHOW GRANTS")):
            if match := re.match(r"GRANT (.+?) ON (.+?) TO ", grant):
                granted = re.sub(r" \(.*?\)", "", match[1]).split(", ")
                if beyond := [right for right in granted if right not in _READING]:
                    rights.append(f"it has {', '.join(beyond)} on {match[2]}")
        return rights
