"""Merges what has one row for each code: master data and orders, from their own files or as other files imply them."""

from collections.abc import Mapping

from stockwise.loader.importing.apply import owned_products, user_values
from stockwise.loader.importing.apply.time_zones import UNSET, value_of
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import some
from stockwise.loader.importing.report import Report
from stockwise.loader.importing.transaction import TABLES, default_sql, record, recorded, same_values
from stockwise_shared._internal.database.tables import key_of

TABLES_OF_RECORDS = ("warehouses", "zones", "locations", "partners", "products", "inbound_orders", "outbound_orders")
_DESCRIBED_BY = {"zones": ("zone_code",), "locations": ("location_code", "zone_code")}


async def merge_own(staged: Staged, report: Report) -> None:
    """A table's own file sets the columns that it has, to blank too, and leaves the others."""
    table = staged.kind.table
    fields = {name: name for name in staged.given if name in TABLES[table].c}
    await _merge(staged, table, fields, "new.{0}", report)


async def merge_implied(staged: Staged, table: str, report: Report, *, has_own_file: bool) -> bool:
    """Makes the rows of `table` that the staged rows name, with what they say of them. False if they name none."""
    key = TABLES[table].primary_key.columns.keys()
    extras = {each.column.name: name for name, each in staged.kind.fields.items() if each.column.table.name == table}
    if table == staged.kind.table or (table.endswith("_orders") and not extras):
        return False
    fields = {name: name for name in (*key, *_DESCRIBED_BY.get(table, ()))} | extras
    if table == "partners" and "supplier_code" in staged.kind.fields:
        fields["partner_code"] = "supplier_code"
    if table.endswith("_orders"):
        fields["owner_code"] = "order_owner"
    fields = {column: name for column, name in fields.items() if name in staged.given}
    if not fields.keys() >= set(key):
        return False
    listed = has_own_file or ("name" in (await recorded(staged.connection)).get(table, ()) and "name" not in fields)
    keep = "coalesce(old.{0}, new.{0})" if has_own_file else "coalesce(new.{0}, old.{0})"
    made = await _merge(staged, table, fields, keep, report)
    if table == "products":
        made = ", ".join(filter(None, (staged.new_products, made)))
    if made and listed:
        names = some([layout.sheet.name for layout in staged.layouts])
        report.warnings.append(f"{names} names {table} that were not listed, and are now added: {made}.")
    return True


async def _merge(staged: Staged, table: str, fields: Mapping[str, str], keep: str, report: Report) -> str:
    """`fields` has the field for each column, and `keep` the SQL that chooses between a new and an old value."""
    await record(staged.connection, table, fields)
    if table != "products":
        return await _merge_from(staged, staged.name, table, fields, keep, report)
    async with owned_products.described(staged, report) as rows:
        return await _merge_from(staged, rows, table, {**fields, "owner_code": "product_owner"}, keep, report)


async def _merge_from(
    staged: Staged, rows: str, table: str, fields: Mapping[str, str], keep: str, report: Report
) -> str:
    """`rows` is SQL for the staged rows. Returns the first of the codes that were new."""
    connection, key, codes = staged.connection, key_of(table), TABLES[table].primary_key.columns.keys()
    others = [column for column in fields if column not in key]
    keys, same = ", ".join(key), same_values("old", "new", key)
    deleted = "bool_and(s.is_deleted IS TRUE)" if "is_deleted" in staged.given else "false"
    selected = ", ".join(f"{value_of(staged, name)} AS {column}" for column, name in fields.items())
    await connection.execute(
        f"CREATE TEMPORARY TABLE mentions AS SELECT {selected}, {deleted} AS gone, "
        f"min(s.sheet * 10000000000 + s.row_no) AS place FROM {rows} s "
        f"WHERE {' AND '.join(f's.{fields[column]} IS NOT NULL' for column in codes)} "
        f"GROUP BY {', '.join(str(n + 1) for n in range(len(fields)))}"
    )
    merged = {column: _first(column) for column in others}
    if "is_deleted" in merged:
        merged["is_deleted"] = "bool_and(gone)"
    if table == "products":
        merged |= _all_names_and_barcodes(merged)
    await _warn_of_differences(staged, table, [column for column in others if column != "is_deleted"], report)
    aggregates = "".join(f", {value} AS {column}" for column, value in merged.items())
    await connection.execute(
        f"CREATE TEMPORARY TABLE merged AS SELECT {keys}{aggregates} FROM mentions GROUP BY {keys}"
    )

    if merged:
        # Aliases that come only from a second name add to those there are.
        rules = dict.fromkeys(merged, "coalesce(old.{0}, new.{0})") | dict.fromkeys(others, keep)
        chosen = ", ".join(
            rule.format(column)
            if TABLES[table].c[column].nullable
            else f"coalesce({rule.format(column)}, old.{column})"
            for column, rule in rules.items()
        )
        await connection.execute(
            f"UPDATE {table} old SET ({', '.join(rules)}) = ROW({chosen}) FROM merged new WHERE {same} "
            f"AND ROW({', '.join(f'old.{column}' for column in rules)}) IS DISTINCT FROM ROW({chosen})"
        )
    inserted = {column: default_sql(table, column, f"new.{column}") for column in (*key, *merged)}
    if table == "warehouses":
        inserted["timezone"] = f"coalesce({'new.timezone' if 'timezone' in merged else 'NULL'}, '{UNSET}')"
    # As an array, they are all found before any is added. A join to a table that was empty would read it anew for each.
    unknown = f"ARRAY(SELECT new.ctid FROM merged new WHERE NOT EXISTS (SELECT FROM {table} old WHERE {same}))"
    made = await connection.fetchrow(
        f"WITH made AS (INSERT INTO {table} ({', '.join(inserted)}) "
        f"SELECT {', '.join(inserted.values())} FROM merged new "
        f"WHERE new.ctid = ANY ({unknown}) RETURNING {codes[-1]} AS code) "
        "SELECT ARRAY(SELECT code FROM made ORDER BY 1 LIMIT 5), count(*) FROM made"
    )
    await connection.execute("DROP TABLE mentions, merged")
    await user_values.merge(staged, table, rows, [fields[column] for column in key], report)
    return some(*made) if made else ""


def _first(column: str) -> str:
    return f"(array_agg({column} ORDER BY gone, place) FILTER (WHERE {column} IS NOT NULL))[1]"


def _all_names_and_barcodes(merged: Mapping[str, str]) -> dict[str, str]:
    """One owner's code is one product: it keeps every barcode, and its other names become aliases."""
    kept = {}
    if "barcode" in merged:
        kept["barcode"] = "string_agg(DISTINCT barcode, '|')"
    if "name" in merged:
        other_names = f"array_to_string(array_remove(array_agg(DISTINCT name), {merged['name']}), '|')"
        kept["aliases"] = f"nullif(concat_ws('|', {merged.get('aliases', 'NULL')}, nullif({other_names}, '')), '')"
    return kept


async def _warn_of_differences(staged: Staged, table: str, columns: list[str], report: Report) -> None:
    key, code = key_of(table), TABLES[table].primary_key.columns.keys()[-1]
    for column in columns:
        differing = await staged.connection.fetch(
            f"SELECT {code}, count(*) OVER () FROM mentions WHERE NOT gone GROUP BY {', '.join(key)} "
            f"HAVING min({column}::text) <> max({column}::text) ORDER BY 1 LIMIT 5"
        )
        if differing:
            outcome = {
                "products.name": "The first is its name and the rest are aliases",
                "products.barcode": "All count",
            }
            report.warnings.append(
                f"One code has more than one {column} in {table}: "
                f"{some([row[0] for row in differing], differing[0][1])}. "
                f"{outcome.get(f'{table}.{column}', 'The first counts')}."
            )
