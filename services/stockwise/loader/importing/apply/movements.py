"""Makes a ledger's rows into signed changes of one place each, and sets aside those that never happened."""

from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import choice
from stockwise.loader.importing.report import Report, figure
from stockwise_shared._internal.spreadsheets.vocabulary import pattern

_MOSTLY_UNSIGNED = "(sum(sign({0})), sum({0})) > (0, 0)"
_MOST_TYPES = 20
_BASE_TYPE = "split_part({}.type, ' ', 1)"


async def drop_balances(staged: Staged) -> None:
    """A ledger's row with only a balance, such as the opening one, is no movement."""
    if "after_qty" in staged.given:
        await staged.connection.execute(
            f"DELETE FROM {staged.name} WHERE after_qty IS NOT NULL AND (coalesce(change_qty, in_qty, out_qty) IS NULL "
            "OR (occurred_at IS NULL AND coalesce(change_qty, 0) = 0 AND coalesce(in_qty, 0) = 0 "
            "AND coalesce(out_qty, 0) = 0))"
        )


async def split_moves(staged: Staged) -> None:
    """A row that says from where and to where becomes one for each end that is inside a warehouse."""
    name, given = staged.name, staged.given
    ends = [end for end in ("warehouse", "location") if given & {f"from_{end}", f"to_{end}"}]
    if not ends or "change_qty" not in given:
        return
    source, target = (f"coalesce({side}_location, {side}_warehouse)" for side in ("from", "to"))
    outside = "({0} IS NULL OR {0} ~* $1 OR {1} = '{2}')"
    comes = outside.format(source, "type", "receipt") + " IS TRUE"
    goes = outside.format(target, "type", "shipment") + " IS TRUE"
    other_end = f"coalesce(CASE WHEN {comes} THEN {source} ELSE {target} END, '')"
    # Stock that comes back from a customer is a receipt, and stock that goes back to a supplier undoes one.
    kind = (
        f"CASE WHEN NOT ({comes} OR {goes}) THEN 'transfer' WHEN {other_end} ~* $2 THEN 'receipt' "
        f"WHEN {other_end} = '' OR {other_end} ~* $3 THEN CASE WHEN {comes} THEN 'receipt' ELSE 'shipment' END "
        "ELSE 'adjustment' END"
    )
    changed = {
        "change_qty": "change_qty * way",
        "type": f"coalesce({_BASE_TYPE.format('s')}, {kind})",
        "direction": "'signed'",
        **{f"{end}_code": f"CASE way WHEN 1 THEN to_{end} ELSE from_{end} END" for end in ends},
    }
    columns = ["sheet", "row_no", "mark", "counted_in", *staged.kind.fields]
    columns += [each for column in staged.user_columns for each in column.staged_names]
    await staged.connection.execute(
        f"WITH s AS (DELETE FROM {name} WHERE coalesce({source}, {target}) IS NOT NULL RETURNING *) "
        f"INSERT INTO {name} ({', '.join(columns)}) SELECT {', '.join(changed.get(each, each) for each in columns)} "
        f"FROM s, LATERAL (VALUES (-1, {comes}), (1, {goes})) side (way, is_outside) WHERE NOT is_outside",
        *(pattern(each).pattern for each in ("outside", "supplier_place", "customer_place")),
    )
    given |= {"type", *(f"{end}_code" for end in ends)}


async def settle(staged: Staged, report: Report) -> None:
    connection, name = staged.connection, staged.name
    if "time_of_day" in staged.given:
        await connection.execute(
            f"UPDATE {name} SET occurred_at = left(occurred_at, 11) || time_of_day::time "
            r"WHERE occurred_at LIKE '%T00:00:00' AND time_of_day ~* '^(([01]?\d|2[0-3])(:[0-5]\d){1,2}|"
            r"(0?[1-9]|1[0-2])(:[0-5]\d){1,2} ?[ap]m)$'"
        )
    await _sign(staged)
    if staged.has_marks:
        await _void_undone(staged)
        await _set_aside_void(staged, report)
    for sheet in staged.reports:
        sheet.totals.pop("change_qty", None)
    sums = f"SELECT sum(greatest(change_qty, 0)), -sum(least(change_qty, 0)) FROM {name} HAVING count(*) > 0"
    for units_in, units_out in await connection.fetch(sums):
        report.notes.append(f"The movements bring {figure(units_in)} in and take {figure(units_out)} out.")
    await _ask_about_directions(staged, report)


async def _sign(staged: Staged) -> None:
    """Puts units out below zero. Most rows show how a file writes them, and those with the other sign are reversals."""
    connection, name = staged.connection, staged.name
    if staged.given & {"in_qty", "out_qty"}:
        await connection.execute(
            f"UPDATE {name} s SET change_qty = coalesce(in_qty, 0) + coalesce(out_qty, 0) * way, direction = 'signed' "
            f"FROM (SELECT sheet, CASE WHEN {_MOSTLY_UNSIGNED.format('out_qty')} THEN -1 ELSE 1 END AS way "
            f"FROM {name} GROUP BY 1) file WHERE s.sheet = file.sheet AND coalesce(in_qty, out_qty) IS NOT NULL"
        )
        staged.given.add("change_qty")
    if staged.given >= {"before_qty", "after_qty"}:
        await connection.execute(
            f"UPDATE {name} SET change_qty = -change_qty, direction = 'signed' "
            "WHERE change_qty > 0 AND after_qty - before_qty = -change_qty"
        )
    way = "coalesce(direction, type)"
    outward = f"({way} IN ('out', 'shipment') OR {way} LIKE '% out')"
    unproven = "after_qty - before_qty IS DISTINCT FROM change_qty"
    await connection.execute(
        f"UPDATE {name} SET change_qty = -change_qty WHERE {outward} AND {unproven} AND (sheet, {way}) IN ("
        f"SELECT sheet, {way} FROM {name} WHERE {outward} GROUP BY 1, 2 HAVING {_MOSTLY_UNSIGNED.format('change_qty')})"
    )


async def _void_undone(staged: Staged) -> None:
    """A posting that a reversal takes back in full never happened, and neither counts.

    Only on one day. Otherwise a later file might begin between the two, and bring the reversal alone.
    """
    name = staged.name
    goods = (
        "ROW(warehouse_code, location_code, sku_code, owner_code, batch_no, left(occurred_at, 10), "
        f"{_BASE_TYPE.format('s')})::text"
    )
    numbered = (
        f"SELECT ctid AS address, {goods} AS goods, change_qty, row_number() OVER ("
        f"PARTITION BY {goods}, change_qty ORDER BY row_no) AS n FROM {name} s WHERE mark = '{{}}' "
        f"AND sku_code IN (SELECT sku_code FROM {name} WHERE mark = 'undoing')"
    )
    await staged.connection.execute(
        f"UPDATE {name} SET mark = 'void' WHERE ctid IN (SELECT unnest(ARRAY[posted.address, undoing.address]) "
        f"FROM ({numbered.format('')}) posted JOIN ({numbered.format('undoing')}) undoing USING (goods, n) "
        f"WHERE undoing.change_qty = -posted.change_qty); UPDATE {name} SET mark = '' WHERE mark = 'undoing'"
    )


async def _set_aside_void(staged: Staged, report: Report) -> None:
    """Into `void_movements`. A row that only undoes a reversed one goes with it, or the reversal would count alone."""
    connection, name = staged.connection, staged.name
    numbered = (
        "SELECT ctid AS address, warehouse_code, sku_code, type, change_qty, row_number() OVER ("
        f"PARTITION BY warehouse_code, sku_code, change_qty ORDER BY row_no) AS n FROM {name} WHERE mark = '{{}}'"
    )
    await connection.execute(
        f"UPDATE {name} SET mark = 'void' WHERE ctid IN (SELECT undoing.address FROM ({numbered.format('reversed')}) r "
        f"JOIN ({numbered.format('')} AND (type IS NULL OR type LIKE '% %' "
        "OR type NOT IN ('receipt', 'shipment') OR (type = 'receipt') = (change_qty < 0))) undoing "
        "USING (warehouse_code, sku_code, n) WHERE undoing.change_qty = -r.change_qty "
        f"AND ({_BASE_TYPE.format('undoing')} <> {_BASE_TYPE.format('r')}) IS NOT TRUE)"
    )
    if rows := await staged.rows_where("mark <> ''"):
        report.notes.append(f"{rows}: draft, cancelled and reversed documents were left out.")
    await connection.execute(
        f"CREATE TEMPORARY TABLE void_movements AS SELECT * FROM {name} WHERE mark <> ''; "
        f"DELETE FROM {name} WHERE mark <> ''"
    )


async def _ask_about_directions(staged: Staged, report: Report) -> None:
    for number, layout in enumerate(staged.layouts):
        unsigned = "change_qty >= 0 AND coalesce(direction, type) IS NULL"
        query = f"SELECT bool_and({unsigned}) FROM {staged.name} WHERE sheet = $1"
        if "change_qty" in layout.columns and await staged.connection.fetchval(query, number):
            header = layout.headers[layout.columns["change_qty"]]
            report.ask(
                layout.at_header,
                "No movement has a type or a minus sign. Which way did they go?",
                choice("All came in", columns={header: "in_qty"}),
                choice("All went out", columns={header: "out_qty"}),
                *(
                    choice(f"{other} has their type", columns={other: "type"})
                    for place, other in layout.free.items()
                    if 1 < len(set(layout.sample[place])) <= _MOST_TYPES
                ),
            )
