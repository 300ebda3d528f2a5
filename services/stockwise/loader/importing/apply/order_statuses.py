"""Gives each staged order one status, and leaves out the drafts."""

from stockwise.loader.importing.apply.losses import Losses
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.report import Report

_PROGRESS = {
    "inbound_orders": ("planned_qty", "received_qty", "completed", "receiving"),
    "outbound_orders": ("ordered_qty", "shipped_qty", "shipped", "pending"),
}


async def settle(staged: Staged, report: Report) -> None:
    connection, name = staged.connection, staged.name
    has_lines = staged.kind.table.endswith("_lines")
    if has_lines and await staged.rows_where("order_no IS NULL"):
        await _continue_orders(staged)
    if staged.has_marks:
        drafts = f"order_no IN (SELECT order_no FROM {name} WHERE mark = 'draft') OR mark = 'draft'"
        await _leave_out(staged, drafts, "drafts", report)
        if await connection.execute(f"UPDATE {name} SET status = mark WHERE mark = 'cancelled'") != "UPDATE 0":
            staged.given.add("status")
    if has_lines:
        await _join_statuses(staged, report)
        await _follow_quantities(staged)


async def _leave_out(staged: Staged, condition: str, what: str, report: Report) -> None:
    if rows := await staged.rows_where(condition):
        await staged.connection.execute(f"DELETE FROM {staged.name} WHERE {condition}")
        report.notes.append(f"{rows}: {what} were left out.")


def _orders_of(staged: Staged) -> str:
    return staged.kind.table.replace("_lines", "s")


async def _continue_orders(staged: Staged) -> None:
    """Exports write an order's own columns on its first line only."""
    name = staged.name
    # A row with a date or a partner of its own is another order, whose number is missing.
    await staged.connection.execute(
        f"UPDATE {name} s SET order_no = above.order_no FROM (SELECT sheet, order_no, row_no, "
        f"lead(row_no, 1, 2147483647) OVER (PARTITION BY sheet ORDER BY row_no) AS next FROM {name} "
        "WHERE order_no IS NOT NULL) above, generate_series(above.row_no + 1, "
        f"least(above.next - 1, (SELECT max(row_no) FROM {name}))) n WHERE s.sheet = above.sheet AND s.row_no = n "
        "AND s.order_no IS NULL AND coalesce(s.created_at, s.partner_code, s.partner_name) IS NULL"
    )


async def _join_statuses(staged: Staged, report: Report) -> None:
    """Where each line has its own, the order is open as long as one line is."""
    mixed = f"order_no IN (SELECT order_no FROM {staged.name} GROUP BY 1 HAVING min(status) <> max(status))"
    if "status" in staged.given and await staged.rows_where(mixed):
        await _leave_out(staged, f"status = 'cancelled' AND {mixed}", "cancelled lines of other orders", report)
        *_, begun = _PROGRESS[_orders_of(staged)]
        await staged.connection.execute(f"UPDATE {staged.name} SET status = '{begun}' WHERE {mixed}")


async def _follow_quantities(staged: Staged) -> None:
    """For the orders whose status does not say how far they are."""
    orders, name = _orders_of(staged), staged.name
    wanted, done, complete, begun = _PROGRESS[orders]
    if done in staged.given:
        await staged.connection.execute(
            f"UPDATE {name} s SET status = o.status FROM (SELECT order_no, CASE "
            f"WHEN bool_and(coalesce({done}, 0) >= {wanted}) THEN '{complete}' "
            f"WHEN order_no IN (SELECT order_no FROM {orders}) THEN NULL "
            f"WHEN sum({done}) > 0 THEN '{begun}' ELSE 'pending' END AS status "
            f"FROM {name} GROUP BY 1 HAVING count(status) = 0) o WHERE s.order_no = o.order_no AND o.status IS NOT NULL"
        )
        if await staged.rows_where("status IS NOT NULL"):
            staged.given.add("status")


async def note_reopened(staged: Staged, lost: Losses) -> None:
    """An export in which finished orders are open again is an older one. A single order may have been corrected."""
    orders = _orders_of(staged)
    if orders not in _PROGRESS or "status" not in staged.given:
        return
    finished = f"('{_PROGRESS[orders][2]}', 'cancelled')"
    of_finished = f"order_no IN (SELECT order_no FROM {orders} WHERE status IN {finished})"
    ((listed, reopened),) = await staged.connection.fetch(
        f"SELECT count(DISTINCT order_no), count(DISTINCT order_no) FILTER (WHERE status NOT IN {finished}) "
        f"FROM {staged.name} WHERE {of_finished}"
    )
    is_much = reopened > 1 and 5 * reopened > listed
    if is_much and (rows := await staged.rows_where(f"{of_finished} AND status NOT IN {finished}")):
        lost.add(
            rows, f"It seems to be older than the stored orders: {reopened:,} that are finished would be open again."
        )
