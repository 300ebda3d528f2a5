"""Adds up the staged stock rows that have one place, product, owner, batch and type."""

from stockwise.loader.importing.apply import user_values
from stockwise.loader.importing.apply.time_zones import value_of
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import at, choice
from stockwise.loader.importing.report import Report, examples
from stockwise.loader.importing.transaction import same_values

_KEY = {
    **{name: f"s.{name}" for name in ("sku_code", "warehouse_code", "location_code", "batch_no", "owner_code")},
    "zone_code": "coalesce(s.zone_code, l.zone_code)",
    "stock_type": "coalesce(s.stock_type, 'good')",
    "is_deleted": "s.is_deleted IS TRUE",
}


async def add_up_rows(staged: Staged, report: Report) -> None:
    """Makes `incoming`, with one row for each key."""
    connection = staged.connection
    own = user_values.of_table(staged, "inventory")
    if staged.said("repeats") == "once":
        await connection.execute(f"DELETE FROM {staged.name} WHERE ctid IN ({_copies(staged)})")
    rows = (
        f"FROM {staged.name} s LEFT JOIN locations l USING (warehouse_code, location_code) WHERE quantity IS NOT NULL"
    )
    selected = ", ".join(f"{value} AS {name}" for name, value in _KEY.items())
    # Most files have each key once. A hash shows that at a fraction of what grouping by every column costs.
    hashed = f"SELECT hash_record_extended(ROW({', '.join(_KEY.values())}), 0) AS key {rows}"
    if await connection.fetchval(f"SELECT count(*) = count(DISTINCT key) FROM ({hashed}) keys"):
        # With no stock to compare the rows with, or to carry locks over from, they need no copy.
        relation = "TABLE" if await connection.fetchval("SELECT EXISTS (TABLE inventory)") else "VIEW"
        await connection.execute(
            f"CREATE TEMPORARY {relation} incoming AS SELECT {selected}, s.owner_inferred, "
            f"{user_values.as_json(own)} AS user_values, s.quantity, coalesce(s.locked_qty, 0) AS locked_qty, "
            f"s.expires_on, {value_of(staged, 'updated_at')} AS updated_at {rows}"
        )
        return
    add_up = f"""
        CREATE TEMPORARY TABLE incoming AS
        SELECT {selected}, bool_or(s.owner_inferred) AS owner_inferred,
            {user_values.as_json(own, [user_values.added_up(each) for each in own])} AS user_values,
            {"".join(f"{user_values.mixed(each)} AS mixed_{each.name}, " for each in own)}
            sum(s.quantity) AS quantity, coalesce(sum(s.locked_qty), 0) AS locked_qty,
            min(s.expires_on) AS expires_on,
            max({value_of(staged, "updated_at")}) AS updated_at, count(*) AS parts,
            min(coalesce(s.expires_on, 'infinity')) <> max(coalesce(s.expires_on, 'infinity')) AS mixed
        {rows} GROUP BY {", ".join(_KEY.values())}
    """
    await connection.execute(add_up)
    if mixed := await examples(connection, "SELECT DISTINCT sku_code FROM incoming WHERE mixed"):
        # Added up under one date, sound stock would pass for expired or the other way round.
        await connection.execute(
            f"UPDATE {staged.name} s SET batch_no = concat_ws('/', s.batch_no, to_char(s.expires_on, 'YYYY-MM-DD')) "
            "FROM incoming i WHERE i.mixed AND s.expires_on IS NOT NULL AND "
            + same_values("s", "i", ("warehouse_code", "location_code", "sku_code", "batch_no", "owner_code"))
        )
        await connection.execute(f"DROP TABLE incoming; {add_up}")
        staged.given.add("batch_no")
        report.notes.append(f"Rows of {mixed} differ only in expiry, so the date is added to their batch number.")
    if added := await examples(connection, "SELECT DISTINCT sku_code FROM incoming WHERE parts > 1"):
        report.notes.append(f"Rows with the same place, product, batch and stock type were added up, for {added}.")
        await _ask_about_repeats(staged, report)
        for column in own:
            if codes := await examples(connection, f"SELECT DISTINCT sku_code FROM incoming WHERE mixed_{column.name}"):
                outcome = "none" if column.numeric else "all their values as one, split by a vertical bar"
                report.warnings.append(
                    f"Rows of {codes} that were added up differ in {column.header}, so their sum has {outcome}. "
                    f"To keep such rows apart, pass --column '{column.header}=batch_no', or give each its location."
                )


async def _ask_about_repeats(staged: Staged, report: Report) -> None:
    """Rows of one place and product are added up, unless the sheet seems to list its stock more than once."""
    for layout, days in zip(staged.layouts, staged.days, strict=True):
        if days and days.are_several and not staged.said("days"):
            report.ask(
                at(layout.sheet.name, [layout.header_row]),
                f"It has the same stock more than once, and several days under {layout.headers[days.place]}.",
                choice("Each day's stock is listed, so take the latest", choices={"days": "latest"}),
                choice("All rows are in stock now, so add them up", choices={"days": "sum"}),
                layout.as_table("inventory_movements", "The rows are movements"),
            )
            return
    query = "SELECT count(*), count(*) FILTER (WHERE parts > 1) FROM incoming"
    ((places, repeated),) = await staged.connection.fetch(query)
    if staged.said("repeats") or repeated < 2 or 2 * repeated < places:
        return
    choices = [choice("Add them up", choices={"repeats": "count"})]
    if 2 * await staged.connection.fetchval(f"SELECT count(*) FROM ({_copies(staged)}) c") >= places:
        text = "Many rows stand twice, alike in every column. Is the stock listed twice?"
        choices.insert(0, choice("Count such rows once", choices={"repeats": "once"}))
    elif staged.has_second_header:
        text = "A second header is followed by the same places and products. If that is other stock, remove it."
    else:
        return
    key = "sku_code, warehouse_code, location_code, batch_no"
    later = f"SELECT row_no, row_number() OVER (PARTITION BY {key} ORDER BY row_no) AS n FROM {staged.name}"
    if rows := await staged.rows_where(f"row_no IN (SELECT row_no FROM ({later}) r WHERE n > 1)"):
        report.ask(rows, text, *choices)


def _copies(staged: Staged) -> str:
    """SQL for the rows that say just what an earlier one does. A list of single pieces has such rows by right."""
    cells = ", ".join((*staged.kind.fields, *(column.name for column in staged.user_columns)))
    numbered = (
        f"SELECT ctid AS address, row_number() OVER (PARTITION BY {cells} ORDER BY row_no) AS n FROM {staged.name}"
    )
    return f"SELECT address FROM ({numbered} WHERE quantity <> 1) r WHERE n > 1"
