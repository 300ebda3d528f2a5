"""Gives staged rows the codes that their file left out or spelt as names: of products and partners."""

from stockwise.loader.importing.apply import owners
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import Place, Unsettled, ask, choice
from stockwise.loader.importing.report import Report
from stockwise_shared._internal.errors import StockwiseError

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


def blank(rows: Place, text: str) -> Unsettled:
    same = choice("Blanks at the start of a row mean the same as above", fill_down=True)
    return ask(rows, f"{text} Fill it in, or remove the row.", same)


async def require_needed(staged: Staged) -> None:
    for name in (group[0] for group in staged.kind.needs):
        if name != "quantity" and (rows := await staged.rows_where(f"{name} IS NULL")):
            if name.endswith("qty") or staged.layouts[0].answers.fill_down:
                raise StockwiseError(f"{rows}: the {name} is blank. Fill it in, or remove the row.")
            raise blank(rows, f"the {name} is blank.")
        staged.given |= {name} - {"quantity"}


async def settle_case(staged: Staged, report: Report) -> None:
    """Codes that differ only in case are two products if their names differ."""
    connection, name, said = staged.connection, staged.name, staged.said("case")
    twins = await connection.fetchval(
        "SELECT array_agg(code) FROM (SELECT lower(sku_code) AS code "
        f"FROM (SELECT DISTINCT sku_code, name FROM {name}) codes "
        "GROUP BY 1 HAVING min(sku_code) <> max(sku_code) AND count(DISTINCT lower(name)) < 2) twins"
    )
    if not twins or said == "different":
        return
    if said == "same":
        await connection.execute(
            f"UPDATE {name} s SET sku_code = one.code FROM (SELECT min(sku_code) AS code FROM {name} "
            "WHERE lower(sku_code) = ANY($1) GROUP BY lower(sku_code)) one WHERE lower(s.sku_code) = lower(one.code)",
            twins,
        )
    elif rows := await staged.rows_where("lower(sku_code) = $1", min(twins)):
        report.ask(
            rows,
            "The codes differ only in case. Are they one product?",
            choice("Such codes are one product", choices={"case": "same"}),
            choice("They are different ones", choices={"case": "different"}),
        )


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
        # A retail barcode outlasts a name, unless several goods share it or it stands on only some of their rows.
        await connection.execute(
            f"UPDATE {name} SET sku_code = barcode WHERE {uncoded} AND barcode ~ '^[0-9]{{8,14}}$' AND ({goods}) IN ("
            f"SELECT {goods} FROM {name} WHERE {uncoded} GROUP BY 1, 2 HAVING count(barcode) = count(*)) "
            f"AND barcode IN (SELECT barcode FROM {name} GROUP BY 1 HAVING count(DISTINCT ({goods})) = 1)"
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
