"""The time zone of a warehouse that no file gives one, and of the times that are written without one."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import DateTime
from tzlocal import get_localzone_name

from stockwise.loader.importing.answers import Answers
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import some
from stockwise.loader.importing.report import Report
from stockwise.loader.importing.transaction import Connection, record
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.cells import time_zone_names

UNSET = ""
"""A new warehouse's zone, between its creation and `settle`."""


async def settle(connection: Connection, offsets: set[timedelta], answers: Answers, report: Report) -> None:
    """`offsets` are those from UTC that the files' instants were written with."""
    rows = await connection.fetch("SELECT warehouse_code, timezone FROM warehouses ORDER BY 1")
    if not (new := [code for code, zone in rows if zone == UNSET]):
        return
    zone = answers.timezone or _likeliest({zone for _, zone in rows} - {UNSET}, offsets)
    await connection.execute("UPDATE warehouses SET timezone = $1 WHERE timezone = $2", zone, UNSET)
    await record(connection, "warehouses", ["timezone"])
    if not answers.timezone:
        report.notes.append(f"Days in {some(new)} are counted in the time zone {zone}. --timezone names another.")


def _likeliest(others: set[str], offsets: set[timedelta]) -> str:
    fixed = [f"Etc/GMT{-offset / timedelta(hours=1):+g}" for offset in offsets]
    try:
        local = get_localzone_name()
    except (LookupError, ValueError):
        local = "UTC"
    for name in (*(others if len(others) == 1 else ()), local, *fixed, "UTC"):
        if name in time_zone_names():
            year = datetime.now(ZoneInfo(name))
            if offsets <= {year.replace(month=month, day=1).utcoffset() for month in (1, 7)}:
                return name
    raise StockwiseError("The files do not show the warehouse's time zone. Name it, as in --timezone Asia/Kolkata.")


def value_of(staged: Staged, name: str) -> str:
    """SQL for a field of the staged row `s`, in its column's type."""
    if name not in staged.kind.fields or not isinstance(staged.kind.fields[name].column.type, DateTime):
        return f"s.{name}"
    zone = "(SELECT timezone FROM warehouses w WHERE w.warehouse_code = s.warehouse_code)"
    return (
        rf"CASE WHEN s.{name} ~ 'T.*[+-]' THEN s.{name}::timestamptz ELSE s.{name}::timestamp AT TIME ZONE {zone} END"
    )
