"""Gives each staged row its warehouse."""

from stockwise.loader.importing.answers import Answers
from stockwise.loader.importing.apply.identities import blank
from stockwise.loader.importing.detect import sites
from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import ask, at, choice, new_warehouse
from stockwise.loader.importing.report import Report
from stockwise.loader.importing.transaction import Connection
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.vocabulary import plain

_FIRST_WAREHOUSE = "MAIN"
_MOST_CHOICES = 20


async def known_warehouses(connection: Connection) -> dict[str, str]:
    """Each code, name and alias that means one warehouse, in lower case, with its code."""
    rows = await connection.fetch("SELECT warehouse_code, concat_ws('|', name, aliases) FROM warehouses")
    pairs = {(name.strip().casefold(), code) for code, names in rows for name in names.split("|") if name.strip()}
    names = [name for name, _ in pairs]
    return {name: code for name, code in pairs if names.count(name) == 1} | {code.casefold(): code for code, _ in rows}


async def identify(staged: Staged, answers: Answers, report: Report) -> None:
    connection, table = staged.connection, staged.kind.table
    if "warehouse_code" not in staged.kind.fields:
        return
    if "warehouse_name" in staged.given:
        await connection.execute(
            f"UPDATE {staged.name} SET warehouse_code = warehouse_name WHERE warehouse_code IS NULL"
        )
    # Before known orders lend theirs, which says nothing of the warehouse of a new one.
    naming = [n for n in range(len(staged.layouts)) if await _names_any(staged, n)]
    if table.endswith("_lines"):
        await connection.execute(
            f"UPDATE {staged.name} s SET warehouse_code = o.warehouse_code FROM {table.removesuffix('_lines')}s o "
            "WHERE o.order_no = s.order_no AND s.warehouse_code IS NULL"
        )
        await connection.execute(
            f"UPDATE {staged.name} s SET warehouse_code = o.code FROM (SELECT order_no, min(warehouse_code) AS code "
            f"FROM {staged.name} GROUP BY 1) o WHERE o.order_no = s.order_no AND s.warehouse_code IS NULL"
        )
    known = await known_warehouses(connection)
    flagged = answers.warehouse and known.get(answers.warehouse.casefold(), answers.warehouse)
    found = await connection.fetch(f"SELECT DISTINCT sheet, warehouse_code FROM {staged.name} ORDER BY 1, 2")
    unnamed = {layout.sheet.name for n, layout in enumerate(staged.layouts) if n not in naming}
    codes = set(known.values())
    taken: dict[str, str] = {}
    last = ""
    for sheet, written in found:
        layout = staged.layouts[sheet]
        if written:
            exact = table == "warehouses" or written in codes
            word = written.casefold()
            code = written if exact else known.setdefault(word, known.get(word.rstrip(".。"), written))
            if flagged and code.casefold() != flagged.casefold():
                raise StockwiseError(
                    f"{layout.sheet.name} has rows of the warehouse {written}, and --warehouse says {flagged}. Leave "
                    "the flag out, or skip the file's warehouse column with --column 'HEADER=' to put them all there."
                )
        elif flagged:
            code = flagged
        elif sheet in naming:
            # A service, or a product that is stocked nowhere, adds nothing to whichever warehouse it is given.
            stocked = " AND coalesce(quantity, good_qty, available_qty, 0) <> 0" * (table == "inventory")
            if rows := await staged.rows_where(f"sheet = {sheet} AND warehouse_code IS NULL{stocked}"):
                raise blank(rows, "the warehouse is blank, though other rows name theirs.")
            code = last
        else:
            several = table == "inventory" and len(unnamed) > 1
            titled = table == "inventory" and sites.in_name(layout.sheet.title)
            if titled and layout.sheet.title != layout.sheet.path.stem and (titled.casefold() in known or not known):
                code = known.get(titled.casefold(), titled)
            else:
                code = _unnamed_warehouse(layout, known, several=several)
            if table == "inventory" and taken.setdefault(code, layout.sheet.name) != layout.sheet.name:
                raise StockwiseError(
                    f"{taken[code]} and {layout.sheet.name} name no warehouse. Import each with its --warehouse."
                )
            staged.unnamed[code] = layout.sheet
            note = f"{layout.sheet.name} names no warehouse, so it goes to {code}. Pass --warehouse for another."
            report.notes += [note] * (note not in report.notes)
        last = code
        if code != written:
            await connection.execute(
                f"UPDATE {staged.name} SET warehouse_code = $1 "
                "WHERE sheet = $2 AND warehouse_code IS NOT DISTINCT FROM $3",
                code,
                sheet,
                written,
            )
        staged.warehouses.setdefault(code, []).append(sheet)
    staged.given.add("warehouse_code")


async def _names_any(staged: Staged, sheet: int) -> bool:
    query = f"SELECT EXISTS (SELECT FROM {staged.name} WHERE sheet = $1 AND warehouse_code IS NOT NULL)"
    return bool(await staged.connection.fetchval(query, sheet))


def _unnamed_warehouse(layout: Layout, known: dict[str, str], *, several: bool) -> str:
    """Not any name makes a warehouse, or Tuesday's export would join Monday's."""
    path = layout.sheet.path
    name = sites.in_file_name(path)
    codes = sorted(set(known.values()))
    if code := next((code for word, code in known.items() if name and plain(word) == plain(name)), None):
        return code
    if several or (not codes and sites.is_named_after_one(path)):
        return name.upper() or _FIRST_WAREHOUSE
    if len(codes) > 1:
        choices = (choice(f"It is {code}", warehouse=code) for code in codes[:_MOST_CHOICES])
        text = "It names no warehouse. Which is it of?"
        raise ask(at(layout.sheet.name), text, *choices, new_warehouse("It is a new one"))
    return codes[0] if codes else _FIRST_WAREHOUSE
