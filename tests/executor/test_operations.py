from decimal import Decimal

import pytest

from stockwise.loader.importing import load_tables
from stockwise_shared.messages import Code
from tests.executor.small_warehouse import NOW, STOCK, TABLES, locks, query
from tests.fixtures.executor import person

RESERVED = [("N", "A-2", 10)]


@pytest.fixture
async def executor(database, make_executor):
    await load_tables(database.url("loader"), TABLES)
    return make_executor(now=NOW)


async def carry_out(executor, tool, language="en", **arguments):
    preview = await executor.call(tool, language=language, **{"warehouse": "N", **arguments})
    assert preview.code is Code.NEEDS_APPROVAL, preview.message
    return await executor.decide(preview.approval_id, language=language)


async def test_a_lock_takes_the_earliest_usable_batch_first_and_leaves_ledger_rows(executor, database):
    done = await carry_out(executor, "lockInventory", sku="green tea", quantity=25)

    assert "25 units locked" in done.message
    assert await locks(database) == [("N", "A-1", 5), ("N", "A-2", 30)]
    ledger = "SELECT location_code, change_qty, before_qty, after_qty, operator FROM inventory_movements"
    assert await query(database, f"{ledger} WHERE type = 'lock' ORDER BY movement_id") == [
        ("A-2", 0, 30, 30, "supervisor"),
        ("A-1", 0, 40, 40, "supervisor"),
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("place", "most"), [({}, 60), ({"location": "A-2"}, 20), ({"batch": "gone"}, 0), ({"location": "B-2"}, 0)]
)
async def test_a_lock_never_exceeds_what_is_available(executor, place, most, language):
    refused = await executor.call(
        "lockInventory", language=language, warehouse="N", sku="TEA", quantity=most + 1, **place
    )

    assert (refused.code, refused.data["most"], refused.approval_id) == (Code.CONFLICT, most, None)


async def test_negative_stock_counts_against_a_lock(executor, database):
    owing = {**STOCK[0], "batch_no": "OWED", "quantity": -15}
    await load_tables(database.url("loader"), {**TABLES, "inventory": [*STOCK, owing]})

    assert (await executor.call("lockInventory", warehouse="N", sku="TEA", quantity=46)).data["most"] == 45


async def test_fractions_leave_no_residue(executor, database):
    await carry_out(executor, "lockInventory", sku="RICE", quantity=0.1)
    await carry_out(executor, "lockInventory", "zh", sku="RICE", quantity=0.2)

    assert ("N", "B-1", Decimal("0.3")) in await locks(database)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("missing", [None, "picking_tasks"])
async def test_a_release_leaves_what_an_order_reserved(executor, database, missing, language):
    await load_tables(database.url("loader"), {name: rows for name, rows in TABLES.items() if name != missing})
    await carry_out(executor, "lockInventory", sku="TEA", quantity=4)
    release = {"action": "release", "sku": "TEA", "warehouse": "N", "language": language}

    refused = await executor.call("lockInventory", **release, quantity=5)
    assert (refused.code, refused.data["most"]) == (Code.CONFLICT, 4)
    assert (await carry_out(executor, "lockInventory", **release, quantity=4)).code is Code.OK
    assert await locks(database) == RESERVED


async def test_a_release_cannot_free_one_rows_reservation_against_another_rows_lock(executor):
    await carry_out(executor, "lockInventory", sku="TEA", quantity=8, location="A-1")

    refused = await executor.call(
        "lockInventory", warehouse="N", action="release", sku="TEA", quantity=1, location="A-2"
    )

    assert refused.code is Code.CONFLICT


async def test_a_write_never_guesses_its_warehouse_or_its_product(executor):
    unplaced = await executor.call("lockInventory", sku="TEA", quantity=1)
    sizes = await executor.call("lockInventory", warehouse="N", sku="sock", quantity=1)
    own = await executor.call("lockInventory", person(warehouses=["S"]), sku="TEA", quantity=1)

    assert (unplaced.code, [choice.reply for choice in unplaced.choices]) == (Code.BAD_ARGUMENTS, ["N", "S"])
    assert (sizes.code, [choice.reply for choice in sizes.choices]) == (Code.AMBIGUOUS, ["S1", "S2"])
    assert own.code is Code.NEEDS_APPROVAL
    assert "South" in own.message


@pytest.mark.parametrize("quantity", [0, -3, "many", True, 1e30])
async def test_a_quantity_must_be_a_positive_number(executor, quantity):
    result = await executor.call("lockInventory", warehouse="N", sku="TEA", quantity=quantity)

    assert result.code is Code.BAD_ARGUMENTS
    assert "quantity" in result.message


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_a_count_has_a_line_for_each_batch_in_each_location_and_blocks_another(executor, database, language):
    opened = await carry_out(executor, "createStocktakeTask", language, zone="a")
    again = await executor.call("createStocktakeTask", language=language, warehouse="N", zone="A")
    elsewhere = await executor.call("createStocktakeTask", language=language, warehouse="S", zone="A")

    lines = (
        "SELECT line_no, warehouse_code, location_code, book_qty, counted_qty, status FROM stocktake_tasks ORDER BY 1"
    )
    assert await query(database, lines) == [(1, "N", "A-1", 40, None, "pending"), (2, "N", "A-2", 35, None, "pending")]
    assert again.code is Code.CONFLICT
    assert opened.data["stocktake_no"] in opened.message
    assert opened.data["stocktake_no"] in again.message
    assert elsewhere.code is Code.NEEDS_APPROVAL


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_no_count_opens_of_an_empty_zone_or_for_one_owner(executor, language):
    empty = await executor.call("createStocktakeTask", language=language, warehouse="N", zone="C")
    owned = await executor.call("createStocktakeTask", person(owner="O1"), language=language, warehouse="N", zone="A")

    assert (empty.code, owned.code) == (Code.CONFLICT, Code.FORBIDDEN)
