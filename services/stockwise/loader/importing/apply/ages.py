"""Records when each table's rows of each warehouse were true, and which days and types the ledger's files have."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from stockwise.loader.importing.apply.losses import Losses
from stockwise.loader.importing.apply.time_zones import value_of
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import at
from stockwise.loader.importing.report import Report
from stockwise.loader.importing.transaction import TABLES, Connection

_LEDGER = "inventory_movements"
_BOTH_WAYS = frozenset(("receipt", "shipment"))
_DAY_ENDS = time(23, 59, 59)
_OF = "table_name = $1 AND warehouse_code IS NOT DISTINCT FROM $2"


class Age(NamedTuple):
    first_day: date | None
    as_of: datetime
    is_exact: bool
    file_name: str | None
    movement_type: str | None = None
    came_with_ledger: bool | None = None


async def record(
    everything: Sequence[Staged], changed: set[str], whole: bool, now: datetime, lost: Losses, report: Report
) -> None:
    connection = everything[0].connection
    zones = {
        code: ZoneInfo(zone) for code, zone in await connection.fetch("SELECT warehouse_code, timezone FROM warehouses")
    }
    new: dict[tuple[str, str | None], list[Age]] = {}
    for staged in everything:
        table = staged.kind.table.replace("_lines", "s")
        spans = await _spans(staged) if table == _LEDGER else {}
        types = await _types(staged, report) if spans and not whole else {}
        # In a set of all tables, a warehouse that has no rows has had none.
        by_warehouse: dict[str | None, list[int]] = {code: [0] for code in zones if whole} | {**staged.warehouses}
        for code, sheets in by_warehouse.items() if _has_warehouses(table) else [(None, [0])]:
            zone = zones.get(code or "") or next(iter(zones.values()), ZoneInfo("UTC"))
            ages = [_age(staged, sheet, spans.get(sheet), zone, now) for sheet in sheets]
            if table == _LEDGER:
                new[table, code] = [
                    age._replace(movement_type=name)
                    for sheet, age in zip(sheets, ages, strict=True)
                    for name in types.get(sheet, [None])
                    if age.first_day
                ]
                continue
            age = min(ages, key=lambda each: each.as_of)
            if table == "inventory" and (_LEDGER, code) in new and not any(staged.dated[n].as_of for n in sheets):
                age = age._replace(came_with_ledger=True)
            new[table, code] = [age]
            await _note_if_older(staged, table, code, age, zone, lost)
        _tell(staged, [age for (name, _), ages in new.items() if name == table for age in ages], now, report)
    if whole:
        await connection.execute("DELETE FROM app_data_ages")
    for (table, code), ages in new.items():
        if table == _LEDGER:
            ages = _joined([*await _stored(connection, table, code), *ages], zones[code or ""])
        await _store(connection, table, code, ages)
    if any(table in (_LEDGER, "inventory") for table, _ in new):
        await _drop_explained_adjustments(connection)
    # What other files only mention is as new as they are, until it has a file of its own.
    for table in ("products", "partners", "warehouses") if new else ():
        if table in changed and (table, None) not in new:
            latest = max((age.as_of for ages in new.values() for age in ages), default=now)
            stored = [age.as_of for age in await _stored(connection, table, None)]
            await _store(connection, table, None, [Age(None, max([latest, *stored]), False, None)])


async def record_everywhere(connection: Connection, tables: Iterable[str], as_of: datetime) -> None:
    """For rows that are all of history until then."""
    for table in (table for table in tables if not table.endswith("_lines")):
        codes = "SELECT warehouse_code FROM warehouses" if _has_warehouses(table) else "VALUES (NULL)"
        await connection.execute(
            f"INSERT INTO app_data_ages SELECT $1, code, NULL, $2, false FROM ({codes}) codes (code)", table, as_of
        )


def _has_warehouses(table: str) -> bool:
    return table != "warehouses" and "warehouse_code" in TABLES[table].c


async def _spans(staged: Staged) -> dict[int, tuple[datetime, datetime]]:
    """Each sheet's, over all its warehouses: one that had a quiet day was exported all the same."""
    instant = value_of(staged, "occurred_at")
    rows = f"(TABLE {staged.name} UNION ALL TABLE void_movements)" if staged.has_marks else staged.name
    # Only a warehouse's first and last rows need a zone. Rows with different offsets may be out by some hours.
    ends = (
        "SELECT sheet, warehouse_code, unnest(ARRAY[min(occurred_at), max(occurred_at)]) AS occurred_at "
        f"FROM {rows} s WHERE occurred_at IS NOT NULL GROUP BY 1, 2"
    )
    found = await staged.connection.fetch(f"SELECT sheet, min({instant}), max({instant}) FROM ({ends}) s GROUP BY 1")
    return {sheet: (first, last) for sheet, first, last in found if first}


async def _types(staged: Staged, report: Report) -> dict[int, list[str]]:
    """Of each sheet that lacks receipts or shipments, the types that it has. It was exported apart from the others."""
    rows = f"(TABLE {staged.name} UNION ALL TABLE void_movements)" if staged.has_marks else staged.name
    kind = "coalesce(split_part(type, ' ', 1), CASE WHEN change_qty < 0 THEN 'shipment' ELSE 'receipt' END)"
    query = f"SELECT sheet, array_agg(kind ORDER BY kind) FROM (SELECT DISTINCT sheet, {kind} AS kind FROM {rows} s) s"
    found = {
        sheet: types
        for sheet, types in await staged.connection.fetch(f"{query} GROUP BY 1")
        if not _BOTH_WAYS.issubset(types) and "ledger" not in staged.layouts[sheet].answers.choices
    }
    report.notes += [
        f"{staged.layouts[sheet].sheet.name} has only movements of type {', '.join(types)}, so it says nothing of "
        "others. If there were none, pass --answer 'ledger=whole'."
        for sheet, types in found.items()
    ]
    return found


async def _drop_explained_adjustments(connection: Connection) -> None:
    """A stock file's differences stand in for unknown movements. Beside the real ones they would count twice.

    They are dated at their import, which may be after the last day of the ledger that leads up to that stock.
    """
    days = (
        "range_agg(daterange(first_day, (as_of AT TIME ZONE zone)::date, '[]')) "
        "FILTER (WHERE coalesce(movement_type, '{0}') = '{0}' AND first_day <= (as_of AT TIME ZONE zone)::date)"
    )
    await connection.execute(
        f"""
        DELETE FROM {_LEDGER} m USING (
            SELECT warehouse_code, zone, {" * ".join(map(days.format, sorted(_BOTH_WAYS)))} AS days
            FROM app_data_ages, concat(':', app_rollup_zone_of(warehouse_code)) zone
            WHERE table_name = '{_LEDGER}' GROUP BY 1, 2
        ) files JOIN app_data_ages stock USING (warehouse_code)
        WHERE stock.table_name = 'inventory' AND m.warehouse_code = files.warehouse_code
            AND m.type = 'adjustment' AND m.reference_no = 'import'
            AND files.days @> (least(m.occurred_at, stock.as_of) AT TIME ZONE zone)::date
        """
    )


def _age(staged: Staged, sheet: int, span: tuple[datetime, datetime] | None, zone: ZoneInfo, now: datetime) -> Age:
    dated, name = staged.dated[sheet], staged.layouts[sheet].sheet.path.name.encode(errors="replace").decode()
    as_of, is_exact = None, False
    if own := dated.as_of:
        is_exact = own.time() != time()
        as_of = min((own if is_exact else datetime.combine(own, _DAY_ENDS)).replace(tzinfo=own.tzinfo or zone), now)
    if span is None:
        return Age(None, as_of or now, is_exact, name)
    first, last = (each.astimezone(zone) for each in span)
    if last.time() == time():
        last = max(last, min(datetime.combine(last, _DAY_ENDS, zone), now))
    return Age(min(first.date(), dated.first_day or date.max), max(last, as_of or last), is_exact, name)


async def _note_if_older(staged: Staged, table: str, code: str | None, age: Age, zone: ZoneInfo, lost: Losses) -> None:
    for stored in await _stored(staged.connection, table, code):
        then, since = age.as_of.astimezone(zone), stored.as_of.astimezone(zone)
        if then.date() < since.date() or (age.is_exact and stored.is_exact and then < since):
            whose = f"what is stored for {code}" if code else "what is stored"
            place = at(age.file_name or staged.layouts[0].sheet.name)
            lost.add(place, f"It is as of {_shown(then)}, and {whose} is newer: as of {_shown(since)}.")


def _tell(staged: Staged, ages: list[Age], now: datetime, report: Report) -> None:
    if staged.kind.table == _LEDGER and ages:
        first, last = min(age.first_day or date.max for age in ages), max(age.as_of for age in ages)
        report.notes.append(f"The ledger covers {first} to {_shown(last)}. --as-of names a later time of export.")
    else:
        report.notes += [f"{age.file_name} is as of {_shown(age.as_of)}." for age in ages if age.as_of != now]


def _shown(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d}" if moment.time() == _DAY_ENDS else f"{moment:%Y-%m-%d %H:%M}"


def _joined(spans: list[Age], zone: ZoneInfo) -> list[Age]:
    """Spans of one type with no day between them are one."""
    joined: list[Age] = []
    for span in sorted(spans, key=lambda each: (each.movement_type or "", each.first_day or date.min)):
        is_alike = bool(joined) and joined[-1].movement_type == span.movement_type
        if is_alike and (span.first_day or date.min) <= joined[-1].as_of.astimezone(zone).date() + timedelta(days=1):
            joined[-1] = max(joined[-1], span, key=lambda each: each.as_of)._replace(first_day=joined[-1].first_day)
        else:
            joined.append(span)
    return joined


async def _stored(connection: Connection, table: str, code: str | None) -> list[Age]:
    query = f"SELECT {', '.join(Age._fields)} FROM app_data_ages WHERE {_OF}"
    return [Age(*row) for row in await connection.fetch(query, table, code)]


async def _store(connection: Connection, table: str, code: str | None, ages: list[Age]) -> None:
    await connection.execute(f"DELETE FROM app_data_ages WHERE {_OF}", table, code)
    rows = [(table, code, *age) for age in ages]
    await connection.executemany("INSERT INTO app_data_ages VALUES ($1, $2, $3, $4, $5, $6, $7, $8)", rows)
