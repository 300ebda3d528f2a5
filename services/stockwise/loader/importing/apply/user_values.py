"""Keeps a file's columns beyond the known fields, each in the table whose rows it describes.

A header is a user's text. SQL gets it as a bound value, or looks it up in the temporary table `kept_headers`.
"""

from collections.abc import Sequence

from stockwise.loader.importing.planning.staging import MAX_USER_COLUMNS, Staged, StagedColumn
from stockwise.loader.importing.report import Report, examples
from stockwise.loader.importing.transaction import Connection, same_values
from stockwise_shared._internal.database.tables import key_of
from stockwise_shared._internal.spreadsheets.cells import MAX_TEXT

_PRODUCT = ("sku_code", "owner_code")


async def begin(connection: Connection) -> None:
    await connection.execute(
        "CREATE TEMPORARY TABLE kept_headers (id serial, table_name text, header text, changes_type boolean)"
    )


async def place(staged: Staged, everything: Sequence[Staged], report: Report) -> None:
    """Gives each column its table, and lists it there."""
    connection, own = staged.connection, staged.kind.table
    for column in staged.user_columns:
        rows = await connection.fetch("SELECT table_name, header, given_by FROM app_user_columns")
        # `brand` in one export is `Brand` in the next.
        known = {row[0]: row for row in rows if row["header"].casefold() == column.header.casefold()}
        if not column.filled and own not in known:
            continue
        table = own if own in known else await _table_of(staged, column, everything, set(known))
        for parent, row in known.items() if table == own else ():
            if parent != own and row["given_by"] == own:
                await _move_down(staged, parent, row["header"], report)
                known = {own: row}
        if table in known:
            column.header = known[table]["header"]
        elif sum(row[0] == table for row in rows) >= MAX_USER_COLUMNS:
            report.warnings.append(
                f"The column {column.header} is skipped: {table} has {MAX_USER_COLUMNS} columns of your own, which is "
                "the most. Skip others with --column 'HEADER=' to make room."
            )
            continue
        column.table = table
        column.header_id = await connection.fetchval(
            "INSERT INTO kept_headers (table_name, header, changes_type) VALUES ($1, $2, EXISTS (SELECT FROM "
            "app_user_columns WHERE table_name = $1 AND header = $2 AND is_numeric <> $3)) RETURNING id",
            *(table, column.header, column.numeric),
        )
        await connection.execute(
            "INSERT INTO app_user_columns (table_name, header, is_numeric, given_by) VALUES ($1, $2, $3, $4) "
            "ON CONFLICT (table_name, header) DO UPDATE SET given_by = $1 WHERE $1 = $4",
            *(table, column.header, column.numeric, own),
        )
    for column in staged.user_columns:
        for sheet, header in column.sources if column.table else ():
            sheet.kept.append((column.header, column.table or own, column.numeric))
            sheet.skipped = [each for each in sheet.skipped if each != header]


def _parents(staged: Staged) -> dict[str, tuple[str, ...]]:
    """The other tables that a sheet fills, each with the columns that name its row."""
    table = staged.kind.table
    orders = {table.replace("_lines", "s"): ("order_no",)} if table.endswith("_lines") else {}
    return orders | ({"products": _PRODUCT} if "sku_code" in staged.kind.fields and table != "products" else {})


async def _table_of(staged: Staged, column: StagedColumn, everything: Sequence[Staged], known: set[str]) -> str:
    """An order's or a product's if each of those has one value, and else the sheet's own."""
    own, value = staged.kind.table, f"s.{column.name}"
    constant: dict[str, bool] = {}
    """By table, whether any value stands on several rows of one order or product, and so is no accident."""
    for table, key in _parents(staged).items():
        if table != "products":
            # Exports write an order's own columns on its first line only.
            blanks_fit = f"min(row_no) = min(row_no) FILTER (WHERE {value} IS NOT NULL)"
        else:
            blanks_fit = "true" if table in known else f"count({value}) = count(*)"
        is_constant, repeats, varies = await staged.connection.fetchrow(
            "SELECT bool_and(least = most AND blanks_fit), bool_or(size > 1), min(least) <> max(most) FROM ("
            f"SELECT min({value}) AS least, max({value}) AS most, count(*) AS size, {blanks_fit} AS blanks_fit "
            f"FROM {staged.name} s GROUP BY {', '.join(key)} HAVING count({value}) > 0) groups"
        ) or (False, False, False)
        if not is_constant or await _contradicts_own_file(staged, column, table, everything):
            continue
        # A figure is mostly of its own row, and what a ledger or a task says is mostly of that event.
        is_event = table == "products" and own != "inventory"
        likely = (repeats and varies) if is_event else (repeats or not column.numeric)
        if likely or table in known:
            constant[table] = repeats
    return max(constant, key=lambda table: (table in known, constant[table]), default=own)


async def _contradicts_own_file(staged: Staged, column: StagedColumn, table: str, everything: Sequence[Staged]) -> bool:
    """Notes in a list of products, and other Notes in the stock, are two columns."""
    columns = [each for other in everything if other.kind.table == table for each in other.user_columns]
    theirs = next((each for each in columns if each.header.casefold() == column.header.casefold()), None)
    key = _parents(staged)[table]
    return theirs is not None and bool(
        await staged.connection.fetchval(
            f"SELECT EXISTS (SELECT FROM {staged.name} s JOIN staged_{table} t USING ({key[0]}) "
            f"WHERE s.{column.name} IS NOT NULL AND s.{column.name} IS DISTINCT FROM t.{theirs.name}"
            + " AND (t.owner_code IS NULL OR t.owner_code = s.owner_code)" * (table == "products")
            + ")"
        )
    )


async def _move_down(staged: Staged, parent: str, header: str, report: Report) -> None:
    """Earlier files had one value for each product or order, and this one shows that it is the rows' own."""
    connection, table = staged.connection, staged.kind.table
    await connection.execute(
        f"UPDATE {table} r SET user_values = coalesce(r.user_values, '{{}}') "
        f"|| jsonb_build_object($1::text, p.user_values -> $1::text) FROM {parent} p "
        f"WHERE {same_values('r', 'p', _parents(staged)[parent])} AND p.user_values ? $1",
        header,
    )
    await connection.execute(
        f"UPDATE {parent} SET user_values = nullif(user_values - $1::text, '{{}}') WHERE user_values ? $1", header
    )
    await connection.execute(
        "UPDATE app_user_columns SET table_name = $1 WHERE table_name = $2 AND header = $3", table, parent, header
    )
    report.warnings.append(f"The column {header} no longer has one value for each of {parent}, so it moves to {table}.")


def of_table(staged: Staged, table: str) -> list[StagedColumn]:
    return [column for column in staged.user_columns if column.table == table]


def as_json(columns: Sequence[StagedColumn], values: Sequence[str] | None = None) -> str:
    """SQL for the `user_values` of the staged row `s`, or of these values in the columns' place."""
    if not columns:
        return "NULL::jsonb"
    pairs = [
        f"(SELECT header FROM kept_headers WHERE id = {column.header_id}), {value}"
        for column, value in zip(columns, values or [each.value for each in columns], strict=True)
    ]
    # A function takes at most 100 arguments.
    objects = (f"jsonb_build_object({', '.join(pairs[n : n + 50])})" for n in range(0, len(pairs), 50))
    return f"nullif(jsonb_strip_nulls({' || '.join(objects)}), '{{}}')"


async def merge(staged: Staged, table: str, rows: str, key: Sequence[str], report: Report) -> None:
    """Into a table of records. `rows` is SQL for the staged rows, and `key` has their columns for the table's key.

    A blank removes a value, except that of a product which the file only mentions.
    """
    connection, columns = staged.connection, of_table(staged, table)
    if not columns:
        return
    grouped = f"FROM {rows} s GROUP BY {', '.join(f's.{name}' for name in key)}"
    for column in columns if table == staged.kind.table else ():
        code = key[0] if table == "products" else key[-1]
        if codes := await examples(connection, f"SELECT s.{code} {grouped} HAVING {column.differs}"):
            report.warnings.append(f"One code has more than one {column.header} in {table}: {codes}. The first counts.")
    firsts = [
        f"(array_agg({each.value} ORDER BY s.sheet, s.row_no) FILTER (WHERE {each.value} IS NOT NULL))[1]"
        for each in columns
    ]
    keys = ", ".join(f"s.{name} AS {column}" for name, column in zip(key, key_of(table), strict=True))
    await connection.execute(
        f"CREATE TEMPORARY TABLE said AS SELECT {keys}, array_agg(DISTINCT s.sheet) AS sheets, "
        f"{as_json(columns, firsts)} AS user_values {grouped}; ANALYZE said"
    )
    same = same_values("old", "new", key_of(table))
    only_mentioned = table == "products" != staged.kind.table
    if only_mentioned:
        await _warn_of_replaced(connection, same, report)
    for sheet in range(1 if only_mentioned else len(staged.layouts)):
        cleared = [] if only_mentioned else [each.header for each in columns if sheet in each.sheets]
        merged = "nullif(coalesce(old.user_values, '{}') - $1::text[] || coalesce(new.user_values, '{}'), '{}')"
        await connection.execute(
            f"UPDATE {table} old SET user_values = {merged} FROM said new WHERE {same} "
            f"AND ({only_mentioned} OR {sheet} = ANY(new.sheets)) AND old.user_values IS DISTINCT FROM {merged}",
            cleared,
        )
    await connection.execute("DROP TABLE said")


async def _warn_of_replaced(connection: Connection, same: str, report: Report) -> None:
    """Another site's file may have another value, and a product has room for one."""
    for header, count in await connection.fetch(
        f"SELECT key, count(*) FROM products old JOIN said new ON {same}, jsonb_each_text(new.user_values) "
        "WHERE old.user_values ->> key <> value GROUP BY 1 ORDER BY 1"
    ):
        report.warnings.append(f"Products whose earlier {header} is replaced, in every warehouse: {count:,}.")


def added_up(column: StagedColumn) -> str:
    """SQL for the value of rows `s` that become one. If they differ it names all, so that none gets all units."""
    name = f"s.{column.name}"
    every = f"left(string_agg(DISTINCT coalesce({name}, '-'), ' | ' ORDER BY coalesce({name}, '-')), {MAX_TEXT})"
    return f"CASE WHEN NOT ({mixed(column)}) THEN min({column.value}) {'' if column.numeric else f'ELSE {every} '}END"


def mixed(column: StagedColumn) -> str:
    return f"coalesce({column.differs} OR count({column.value}) < count(*) AND count({column.value}) > 0, false)"


async def forget_unused(connection: Connection, tables: set[str]) -> None:
    """A column that was opened stays listed without values, so that it is still open when they come back."""
    for table, header in await connection.fetch(
        "SELECT table_name, header FROM app_user_columns WHERE table_name = ANY($1) AND roles = '{}'", sorted(tables)
    ):
        await connection.execute(
            "DELETE FROM app_user_columns WHERE table_name = $1 AND header = $2 "
            f"AND NOT EXISTS (SELECT FROM {table} WHERE user_values ? $2)",
            *(table, header),
        )


async def finish(connection: Connection, changed: set[str], report: Report) -> None:
    """Gives each column one type again: text, if any value is."""
    await forget_unused(connection, changed)
    for table, header, was_numeric, changes_type in await connection.fetch(
        "SELECT table_name, header, is_numeric, EXISTS (SELECT FROM kept_headers k WHERE changes_type "
        "AND (k.table_name, k.header) = (c.table_name, c.header)) FROM app_user_columns c WHERE table_name = ANY($1)",
        sorted(changed),
    ):
        listed = "WHERE table_name = $1 AND header = $2"
        has_values = f"SELECT EXISTS (SELECT FROM {table} WHERE user_values ? $1)"
        # A product that was set aside may come back with a value of the column's earlier type.
        if (changes_type or table == "products") and await connection.fetchval(has_values, header):
            of_type = "jsonb_typeof(user_values -> $1::text) ="
            query = f"SELECT NOT EXISTS (SELECT FROM {table} WHERE {of_type} 'string')"
            if not (numeric := await connection.fetchval(query, header)):
                await connection.execute(
                    f"UPDATE {table} SET user_values = user_values "
                    f"|| jsonb_build_object($1::text, user_values ->> $1::text) WHERE {of_type} 'number'",
                    header,
                )
            await connection.execute(f"UPDATE app_user_columns SET is_numeric = $3 {listed}", table, header, numeric)
            for sheet in report.sheets:
                sheet.kept = [(*each[:2], numeric) if each[:2] == (header, table) else each for each in sheet.kept]
            if numeric != was_numeric:
                report.warnings.append(f"The column {header} of {table} is now {'numbers' if numeric else 'text'}.")
