"""The order in which staged rows are completed and merged."""

from datetime import datetime

from stockwise.loader.importing.answers import Answers
from stockwise.loader.importing.apply import (
    ages,
    documents,
    identities,
    ledger,
    losses,
    movements,
    order_statuses,
    owned_products,
    owner_changes,
    owners,
    records,
    stock,
    stock_types,
    suppliers_and_costs,
    time_zones,
    uncounted,
    units,
    user_values,
    variants,
    warehouses,
)
from stockwise.loader.importing.apply.losses import Losses
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.report import Report
from stockwise.loader.importing.steps import Progress, Step
from stockwise.loader.importing.transaction import TABLES, clear, record, recorded


async def merge(staged: list[Staged], now: datetime, answers: Answers, report: Report, tell: Progress) -> set[str]:
    """Returns the tables that changed. All records go in before any other rows, whose owners follow from them."""
    connection, tables = staged[0].connection, {each.kind.table for each in staged}
    # Tables that include the warehouses' own are the whole picture, and replace everything.
    whole = "warehouses" in tables and len(tables) > 1 and not answers.warehouse
    lost = Losses()
    sizes = await losses.sizes(connection, tables) if whole else {}
    await owned_products.remove_stand_ins(connection)
    await owner_changes.note_owners(connection, staged)
    await user_values.begin(connection)
    if whole:
        # Stock goes later, once its locks have been carried over.
        await clear(connection, [name for name in TABLES if name != "inventory" or name not in tables])
        await user_values.forget_unused(connection, set(TABLES))
        report.plan.replaces.append("These tables include the warehouses, so they replace all earlier data.")
    changed = set(TABLES if whole else tables)
    for each in staged:
        tell(Step("merging", each.kind.table))
        await _complete(each, tables, answers, report)
        await user_values.place(each, staged, report)
        await order_statuses.note_reopened(each, lost)
        changed |= await _merge_records(each, staged, answers, report)
    changed |= await owner_changes.apply(connection, staged, report)
    for each in staged:
        tell(Step("merging", each.kind.table))
        await _merge_rows(each, tables, whole, now, lost, report)
    await owners.record_inferred(connection)
    await owned_products.add_stand_ins(connection, report)
    await user_values.finish(connection, changed, report)
    await ages.record(staged, changed, whole, now, lost, report)
    await losses.note_shrunken(staged[0], sizes, lost)
    lost.confirm(answers, report)
    return changed


async def _complete(staged: Staged, tables: set[str], answers: Answers, report: Report) -> None:
    """Works out what the rows leave unsaid, and refuses those that still lack something."""
    table = staged.kind.table
    if table.endswith(("_lines", "_orders")):
        await order_statuses.settle(staged, report)
    if table == "inventory_movements":
        await movements.drop_balances(staged)
        await movements.split_moves(staged)
    if table == "inventory":
        await stock_types.unpack(staged)
    await variants.complete(staged)
    await warehouses.identify(staged, answers, report)
    await identities.identify_partners(staged)
    if table.endswith("_lines"):
        await owners.share_within_orders(staged, report)
    await identities.identify_products(staged, report)
    if table == "inventory_movements":
        await movements.settle(staged, report)
    await identities.require_needed(staged)
    if table == "inventory":
        await identities.settle_case(staged, report)
    staged.new_products = await owned_products.admit_owners(staged, products_have_own_file="products" in tables)
    await owners.infer_staged(staged)
    await units.settle(staged)
    if table == "inventory":
        await stock_types.split_quantities(staged, report)
        await suppliers_and_costs.settle(staged, report)


async def _merge_records(staged: Staged, everything: list[Staged], answers: Answers, report: Report) -> set[str]:
    """Returns the tables that it wrote to. Warehouses come first, since their zones give the other rows' times."""
    own_files = {each.kind.table for each in everything}
    written = set()
    for table in records.TABLES_OF_RECORDS:
        if table == staged.kind.table:
            await records.merge_own(staged, report)
        elif await records.merge_implied(staged, table, report, has_own_file=table in own_files):
            written.add(table)
        if table == "warehouses":
            if answers.timezone and "warehouse_code" in staged.given and "warehouses" not in own_files:
                await staged.connection.execute(
                    f"UPDATE warehouses SET timezone = $1 "
                    f"WHERE warehouse_code IN (SELECT warehouse_code FROM {staged.name})",
                    answers.timezone,
                )
                await record(staged.connection, table, ["timezone"])
            offsets = set().union(*(each.offsets for each in everything))
            await time_zones.settle(staged.connection, offsets, answers, report)
    return written


async def _merge_rows(
    staged: Staged, tables: set[str], whole: bool, now: datetime, lost: Losses, report: Report
) -> None:
    table = staged.kind.table
    if table == "inventory":
        adjust = "inventory_movements" in (await recorded(staged.connection)).keys() - tables
        await uncounted.mark(staged, report)
        await stock.replace_stock(staged, lost, report, now, everywhere=whole, adjust=adjust)
    elif table == "inventory_movements":
        await ledger.merge(staged, lost, report)
    elif table not in records.TABLES_OF_RECORDS:
        if table.endswith("_lines"):
            await owners.follow_orders(staged)
        await documents.merge_documents(staged)
