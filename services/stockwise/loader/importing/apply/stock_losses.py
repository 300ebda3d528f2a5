"""Holds a stock file against the stock that it would replace. The thresholds are in docs/your-data.md."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal

from stockwise.loader.importing.apply.losses import Losses
from stockwise.loader.importing.apply.warehouses import known_warehouses
from stockwise.loader.importing.detect import sites
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import at, choice, new_warehouse, some
from stockwise.loader.importing.report import Report, figure
from stockwise.loader.importing.transaction import Connection
from stockwise_shared._internal.spreadsheets.vocabulary import plain

_TELLING_LOCATIONS = 3
_HOLDINGS = (
    "SELECT warehouse_code, sku_code, sum(quantity) AS units, count(*) AS parts, max(updated_at) AS updated_at "
    "FROM {} WHERE NOT is_deleted AND (warehouse_code = ANY($1) OR $2) GROUP BY 1, 2"
)
_ROLLED_UP = (
    "SELECT warehouse_code, sku_code, sum(quantity) AS units, sum(row_count) AS parts, NULL::timestamptz AS updated_at "
    "FROM app_stock_by_product WHERE warehouse_code = ANY($1) OR $2 GROUP BY 1, 2"
)
_COMPARED = f"""
    SELECT warehouse_code, coalesce(sum(old.units), 0), coalesce(sum(new.units), 0),
        coalesce(sum(old.parts), 0)::int, coalesce(sum(new.parts), 0)::int, count(*) FILTER (WHERE old.units > 0),
        count(*) FILTER (WHERE old.units > 0 AND new.units IS NULL),
        (array_agg(sku_code) FILTER (WHERE old.units > 0 AND new.units IS NULL))[:5],
        count(*) FILTER (WHERE old.units > 0 AND 10 * abs(coalesce(new.units, 0) - old.units) > old.units),
        count(*) FILTER (WHERE old.units > 0 AND 2 * abs(coalesce(new.units, 0) - old.units) > old.units),
        max(old.updated_at) FILTER (WHERE new.parts >= old.parts), max(new.updated_at)
    FROM ({{}}) old FULL JOIN ({_HOLDINGS.format("incoming")}) new
    USING (warehouse_code, sku_code) GROUP BY 1 ORDER BY 1
"""


@dataclass(frozen=True)
class Change:
    """Of one warehouse."""

    code: str
    units: Decimal
    units_after: Decimal
    rows: int
    rows_after: int
    stocked: int
    """The products that have stock now. The next four are among them."""
    unlisted: int
    some_unlisted: list[str] | None
    changed_by_a_tenth: int
    changed_by_half: int
    updated_at: datetime | None
    updated_at_after: datetime | None


async def compare(
    staged: Staged, lost: Losses, report: Report, *, everywhere: bool
) -> tuple[dict[str, Decimal], dict[str, Decimal]]:
    """Returns the units by warehouse, before and after. The file's rows are in `incoming`."""
    connection, covered = staged.connection, (list(staged.warehouses), everywhere)
    if not await connection.fetchval(
        "SELECT EXISTS (SELECT FROM inventory WHERE warehouse_code = ANY($1) OR $2)", *covered
    ):
        sums = await connection.fetch(
            "SELECT warehouse_code, sum(quantity) FROM incoming WHERE NOT is_deleted GROUP BY 1"
        )
        return {}, {row[0]: row[1] for row in sums}
    stored = _HOLDINGS.format("inventory") if "updated_at" in staged.given else _ROLLED_UP
    changes = [Change(*row) for row in await connection.fetch(_COMPARED.format(stored), *covered)]
    for change in (each for each in changes if each.rows):
        layout = staged.layouts[staged.warehouses.get(change.code, [0])[0]]
        place = at(layout.sheet.name)
        is_cut = layout.kept.ends_lines and layout.sheet.ends_in_mid_line
        reason = _removal(change, is_cut=is_cut) or await _missing_part(staged, change) or _older(change)
        doubt = await _other_site(staged, change) if change.code in staged.unnamed else None
        elsewhere = new_warehouse("It is another warehouse's")
        if reason or (doubt and layout.answers.replace):
            lost.add(place, reason or f"It names no warehouse, and {doubt}.")
            if change.code in staged.unnamed and elsewhere not in lost.other_ways:
                lost.other_ways.append(elsewhere)
        elif doubt:
            here = choice(f"It is newer stock of {change.code}", warehouse=change.code)
            report.ask(place, f"It names no warehouse, and {doubt}. Which is it of?", elsewhere, here)
        elif change.some_unlisted:
            unlisted = some(sorted(change.some_unlisted), change.unlisted)
            report.notes.append(f"Products that the file no longer lists have no stock in {change.code}: {unlisted}.")
    before = {each.code: each.units for each in changes if each.rows}
    return before, {each.code: each.units_after for each in changes}


def _removal(change: Change, *, is_cut: bool) -> str | None:
    totals = f"Stock in {change.code} would go from {figure(change.units)} units to {figure(change.units_after)}"
    if change.unlisted > 1 and 5 * change.unlisted > change.stocked:
        unlisted = some(sorted(change.some_unlisted or []), change.unlisted)
        return f"{totals}: {change.unlisted:,} of its {change.stocked:,} products are not in the file ({unlisted})."
    if change.units > 0 and 2 * change.units_after < change.units:
        return f"{totals}."
    has_fewer = change.rows_after < change.rows - 1 and 4 * change.rows_after < 3 * change.rows
    if has_fewer and 4 * change.units_after < 3 * change.units:
        return f"{totals}, and from {change.rows:,} rows to {change.rows_after:,}."
    if is_cut and change.rows_after < change.rows:
        return f"{totals}, and the file ends in the middle of a line, which the last one of its layout did not."
    return None


async def _missing_part(staged: Staged, change: Change) -> str | None:
    """A zone's or an owner's export. Stock that has only moved, or whose owner was corrected, keeps its total."""
    if 10 * change.units_after >= 9 * change.units:
        return None
    for column, called in (("zone_code", "the zone"), ("owner_code", "the owner")):
        listed = f"SELECT {column} FROM incoming WHERE warehouse_code = $1 AND {column} IS NOT NULL"
        missing = await staged.connection.fetchrow(
            f"SELECT {column}, sum(quantity) FROM inventory WHERE warehouse_code = $1 AND NOT is_deleted GROUP BY 1 "
            f"HAVING {column} NOT IN (SELECT DISTINCT * FROM ({listed}) l) AND EXISTS ({listed}) "
            "ORDER BY 2 DESC LIMIT 1",
            change.code,
        )
        if missing and 10 * missing[1] > change.units:
            return f"It has nothing of {called} {missing[0]}, which has {figure(missing[1])} units in {change.code}."
    return None


def _older(change: Change) -> str | None:
    stored, new = change.updated_at, change.updated_at_after
    if stored and new and new < stored - timedelta(days=1):
        return f"Its rows were last updated on {new.date()}, and those stored for {change.code} on {stored.date()}."
    return None


async def _other_site(staged: Staged, change: Change) -> str | None:
    """Why a file that names no warehouse may not be of the one that it was taken for."""
    connection, code, sheet = staged.connection, change.code, staged.unnamed[change.code]
    ours = {plain(word) for word, its_code in (await known_warehouses(connection)).items() if its_code == code}
    in_title, in_file = sites.in_name(sheet.title), sites.in_file_name(sheet.path)
    if ours & {plain(name) for name in (in_title, in_file) if name}:
        return None
    if in_title or sites.is_named_after_one(sheet.path):
        return f"is named after another than {code}"
    if "location_code" in staged.given and await _shares_no_location(connection, code):
        return f"has none of the locations that hold the stock in {code}"
    last = await connection.fetchval(
        "SELECT file_name FROM app_data_ages WHERE table_name = 'inventory' AND warehouse_code = $1", code
    )
    names = {sites.lasting_name(name) for name in (last or "", sheet.path.name)}
    changed = change.changed_by_a_tenth if len(names - {""}) > 1 else change.changed_by_half
    if changed > 1 and 2 * changed > change.stocked:
        return f"{changed:,} of the {change.stocked:,} products in {code} have quite other quantities in it"
    return None


async def _shares_no_location(connection: Connection, code: str) -> bool:
    held = "SELECT location_code FROM inventory WHERE warehouse_code = $1 AND location_code IS NOT NULL"
    query = (
        f"SELECT CASE WHEN EXISTS ({held} AND location_code IN (SELECT location_code FROM incoming)) THEN false "
        f"ELSE (SELECT count(DISTINCT location_code) FROM ({held}) held) >= {_TELLING_LOCATIONS} END"
    )
    return bool(await connection.fetchval(query, code))
