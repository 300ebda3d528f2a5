"""Gives staged rows the codes that their file left out or spelt as names: of warehouses, products and partners."""

from pathlib import Path

from stockwise.loader.importing.apply import owners
from stockwise.loader.importing.detect import sites
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.report import Report, some
from stockwise.loader.importing.transaction import Connection
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.options import Options
from stockwise_shared._internal.spreadsheets.vocabulary import plain

_FIRST_WAREHOUSE = "MAIN"
_FOR_ALL_OWNERS = (
    "(SELECT * FROM products WHERE owner_code IS NULL UNION ALL SELECT p.* FROM app_spare_products spare, "
    "jsonb_populate_record(NULL::products, description) p WHERE spare.owner_code IS NULL) unowned"
)
_OWNERS_PRODUCTS = (
    ("products", "owner_code", "s.owner_code = p.whose"),
    (_FOR_ALL_OWNERS, "''", "s.owner_code IS NOT NULL"),
    ("products", "''", "(s.owner_code IS NULL OR s.owner_inferred)"),
)
"""Where a row's name is looked for, in turn. A row that states its owner never gets a code from another's product."""
FILL_IT_IN = "Fill it in, or remove the row. If a blank means the same as above, pass --fill-down."


async def known_warehouses(connection: Connection) -> dict[str, str]:
    """Each code, name and alias that means one warehouse, in lower case, with its code."""
    rows = await connection.fetch("SELECT warehouse_code, concat_ws('|', name, aliases) FROM warehouses")
    pairs = {(name.strip().casefold(), code) for code, names in rows for name in names.split("|") if name.strip()}
    names = [name for name, _ in pairs]
    return {name: code for name, code in pairs if names.count(name) == 1} | {code.casefold(): code for code, _ in rows}


async def identify_warehouses(staged: Staged, options: Options, report: Report) -> None:
    connection, table = staged.connection, staged.kind.table
    if "warehouse_code" not in staged.kind.fields:
        return
    if "warehouse_name" in staged.given:
        await connection.execute(
            f"UPDATE {staged.name} SET warehouse_code = warehouse_name WHERE warehouse_code IS NULL"
        )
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
    flagged = options.warehouse and known.get(options.warehouse.casefold(), options.warehouse)
    found = await connection.fetch(f"SELECT DISTINCT sheet, warehouse_code FROM {staged.name} ORDER BY 1, 2")
    naming = {sheet for sheet, code in found if code}
    unnamed = [layout.sheet.path for n, layout in enumerate(staged.layouts) if n not in naming]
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
                raise StockwiseError(f"{rows}: the warehouse is blank, though other rows name theirs. {FILL_IT_IN}")
            code = last
        else:
            several = table == "inventory" and len(unnamed) > 1
            titled = table == "inventory" and sites.in_name(layout.sheet.title)
            if titled and layout.sheet.title != layout.sheet.path.stem and (titled.casefold() in known or not known):
                code = known.get(titled.casefold(), titled)
            else:
                code = _unnamed_warehouse(layout.sheet.path, known, several=several)
            if table == "inventory" and taken.setdefault(code, layout.sheet.name) != layout.sheet.name:
                raise StockwiseError(
                    f"{taken[code]} and {layout.sheet.name} name no warehouse. Import each with its --warehouse."
                )
            staged.guessed[code] = layout.sheet
            report.notes.append(
                f"{layout.sheet.name} names no warehouse, so it goes to {code}. Pass --warehouse for another."
            )
        last = code
        if code != written:
            await connection.execute(
                f"UPDATE {staged.name} SET warehouse_code = $1 "
                "WHERE sheet = $2 AND warehouse_code IS NOT DISTINCT FROM $3",
                code,
                sheet,
                written,
            )
    staged.given.add("warehouse_code")


def _unnamed_warehouse(path: Path, known: dict[str, str], *, several: bool) -> str:
    """Not any name makes a warehouse, or Tuesday's export would join Monday's."""
    name = sites.in_file_name(path)
    codes = sorted(set(known.values()))
    if code := next((code for word, code in known.items() if name and plain(word) == plain(name)), None):
        return code
    if several or (not codes and sites.is_named_after_one(path)):
        return name.upper() or _FIRST_WAREHOUSE
    if len(codes) > 1:
        raise StockwiseError(f"{path.name} names no warehouse. Pass --warehouse with {some(codes)}, or a new code.")
    return codes[0] if codes else _FIRST_WAREHOUSE


async def identify_products(staged: Staged, report: Report) -> None:
    """A row without a code is the one product with that barcode or name; failing that, these become its code."""
    if "sku_code" not in staged.kind.fields or not staged.given & {"name", "barcode", "sku_code"}:
        return
    connection, name = staged.connection, staged.name
    if "name" in staged.given:
        # Some systems write a product as "[code] name".
        await connection.execute(
            rf"UPDATE {name} SET sku_code = coalesce(sku_code, substring(name FROM '^\[(.+?)\] ')), "
            rf"name = substr(name, strpos(name, '] ') + 2) WHERE name LIKE '[_%] _%' "
            "AND (sku_code IS NULL OR starts_with(name, '[' || sku_code || ']'))"
        )
    if not staged.given & {"name", "barcode"} or not await staged.rows_where("sku_code IS NULL"):
        staged.given.add("sku_code")
        return
    # Its order may say whose product a name means.
    await owners.infer_staged(staged)
    for theirs, ours in (
        ("s.barcode", "unnest(string_to_array(barcode, '|'))"),
        ("nullif(concat_ws(' ', s.name, s.spec), '')", "concat_ws(' ', name, spec)"),
        ("CASE WHEN s.spec IS NULL THEN s.name END", "name"),
    ):
        for among, whose, fits in _OWNERS_PRODUCTS:
            await connection.execute(
                f"UPDATE {name} s SET sku_code = p.sku_code FROM (SELECT word, whose, min(sku_code) AS sku_code FROM "
                f"(SELECT sku_code, {whose} AS whose, {ours} AS word FROM {among} WHERE NOT is_deleted) words "
                "GROUP BY 1, 2 HAVING min(sku_code) = max(sku_code)) p "
                f"WHERE s.sku_code IS NULL AND p.word = {theirs} AND {fits}"
            )
    uncoded = "sku_code IS NULL AND coalesce(name, barcode) IS NOT NULL"
    if rows := await staged.rows_where(uncoded):
        report.notes.append(f"{rows}: with no product code, the name or barcode serves as one.")
        goods = "concat_ws(' ', name, spec), coalesce(owner_code, '')"
        # Two barcodes under one name are variants, such as colours, that no known column tells apart.
        await connection.execute(
            f"UPDATE {name} SET sku_code = barcode WHERE {uncoded} AND ({goods}) IN ("
            f"SELECT {goods} FROM {name} WHERE {uncoded} GROUP BY 1, 2 "
            "HAVING min(barcode) <> max(barcode))"
        )
        await connection.execute(
            f"UPDATE {name} SET sku_code = CASE WHEN name IS NULL THEN barcode "
            f"ELSE left(concat_ws(' ', name, spec), 200) END WHERE {uncoded}"
        )
    staged.given.add("sku_code")


async def identify_partners(staged: Staged) -> None:
    for code, name in (("partner_code", "partner_name"), ("supplier_code", "supplier_name")):
        if name in staged.given:
            # A column such as Supplier may hold known codes, which must not take the place of the names.
            await staged.connection.execute(
                f"UPDATE {staged.name} s SET {code} = coalesce(p.code, s.{name}), {name} = coalesce(p.name, s.{name}) "
                f"FROM (SELECT word, coalesce(named.code, coded.partner_code) AS code, "
                "CASE WHEN named.code IS NULL THEN coded.name END AS name "
                f"FROM (SELECT DISTINCT {name} AS word FROM {staged.name}) words LEFT JOIN (SELECT name, "
                "min(partner_code) AS code FROM partners GROUP BY 1 HAVING count(*) = 1) named ON named.name = word "
                f"LEFT JOIN partners coded ON coded.partner_code = word) p WHERE p.word = s.{name} AND s.{code} IS NULL"
            )
            staged.given.add(code)
    if "owner_code" in staged.given:
        await staged.connection.execute(
            f"UPDATE {staged.name} s SET owner_code = p.partner_code FROM partners p "
            "WHERE p.name = s.owner_code AND p.type = 'owner' "
            "AND s.owner_code NOT IN (SELECT partner_code FROM partners)"
        )
