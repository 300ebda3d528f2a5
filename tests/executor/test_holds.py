"""A recall and its hold, through the tools and through imports."""

import pytest

from stockwise.loader.importing import Answers, OpenQuestions, import_path, load_tables, undo_import
from stockwise_shared.messages import Code
from tests.executor.small_warehouse import NOW, STOCK, TABLES, query
from tests.fixtures.executor import Executor, person

ANN, BOB = person(user="ann"), person(user="bob")
HEADER = "warehouse_code,zone_code,location_code,sku_code,batch_no,stock_type,quantity,locked_qty,expires_on\n"


class Site:
    def __init__(self, executor, folder):
        self.executor, self.folder, self.url = executor, folder, executor.database.url("loader")

    async def ask(self, who=ANN, **arguments):
        return await self.executor.call("lockInventory", who, **arguments)

    async def do(self, who=ANN, **arguments):
        card = await self.ask(who, **arguments)
        assert card.code is Code.NEEDS_APPROVAL, card.message
        done = await self.executor.decide(card.approval_id, person(user="boss"))
        assert done.code is Code.OK, done.message
        return done

    async def sql(self, text, role="loader"):
        return await query(self.executor.database, text, role)

    async def locked(self):
        """Checks on the way that no row's holds are more than its lock, nor its lock more than its stock."""
        key = "warehouse_code, location_code, sku_code, batch_no, stock_type"
        both = f"SELECT {key}, quantity FROM app_held_stock UNION ALL SELECT {key}, -locked_qty FROM inventory"
        assert not await self.sql(f"SELECT 1 FROM ({both}) s GROUP BY {key} HAVING sum(quantity) > 0")
        assert not await self.sql("SELECT 1 FROM inventory WHERE locked_qty NOT BETWEEN 0 AND quantity")
        rows = "SELECT warehouse_code || ' ' || location_code, sum(locked_qty) FROM inventory WHERE locked_qty > 0"
        return dict(await self.sql(f"{rows} GROUP BY 1"))

    async def holds(self, who=ANN, **arguments):
        return (await self.executor.call("listHolds", who, **arguments)).data["rows"]

    async def imports(self, changes, *, header=HEADER, replace=True):
        """The stock again. `changes` has, by a row's place in STOCK or any other key, its new values."""
        rows = dict(enumerate(STOCK))
        rows |= {place: {**rows.get(place, STOCK[0]), **values} for place, values in changes.items()}
        names = header.strip().split(",")
        path = self.folder / "stock.csv"
        path.write_text(
            header
            + "".join(",".join("" if row[n] is None else str(row[n]) for n in names) + "\n" for row in rows.values())
        )
        return await import_path(self.url, path, Answers(replace=replace), now=NOW)


@pytest.fixture(scope="module")
async def executor(make_database, keys):
    async with Executor(make_database(), keys, now=NOW) as executor:
        yield executor


@pytest.fixture
async def site(executor, tmp_path):
    products = [{**row, "unit": {"TEA": "box", "S1": "kg"}.get(row["sku_code"])} for row in TABLES["products"]]
    await load_tables(executor.database.url("loader"), TABLES | {"products": products})
    return Site(executor, tmp_path)


RESERVED = {"N A-2": 10}
LATE = {"N A-1": 40, "N B-2": 9, "S A-1": 100}


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_a_batch_is_locked_in_every_warehouse_listed_and_released(site, language):
    done = await site.do(batch="late", reason="glass", language=language)
    assert await site.locked() == RESERVED | LATE

    listed = await site.executor.call("listHolds", person("operator"), language=language)
    [hold] = listed.data["rows"]
    assert (hold["hold_no"], hold["quantity"], hold["batch_no"]) == (done.data["hold_no"], 149, "LATE")
    assert (hold["placed_by"], hold["approved_by"], hold["placed_at"]) == ("ann", "boss", NOW.isoformat())
    assert "glass" in listed.message
    assert [row["quantity"] for row in await site.holds(person(warehouses=["S"]))] == [100]
    assert await site.holds(person(owner="O2")) == []
    again = await site.ask(BOB, batch="LATE", language=language)
    assert (again.code, hold["hold_no"] in again.message) == (Code.CONFLICT, True)

    release = {"action": "release", "hold": hold["hold_no"].lower(), "language": language}
    assert (await site.ask(person(warehouses=["S"]), **release)).code is Code.FORBIDDEN
    assert (await site.ask(**release, quantity=5, warehouse="S")).code is Code.CONFLICT
    await site.do(BOB, **release)
    assert (await site.locked(), await site.holds()) == (RESERVED, [])
    assert [(row["status"], row["released_by"]) for row in await site.holds(status="ended")] == [("released", "bob")]
    assert (await site.ask(**release)).code is Code.CONFLICT


async def test_the_ledger_has_each_locks_amount_and_its_approval(site):
    card = await site.ask(warehouse="N", sku="TEA", quantity=25)
    await site.executor.decide(card.approval_id)
    await site.do(action="release", sku="TEA", quantity=3)

    ledger = (await site.executor.call("queryStockMovements", sku="TEA", limit=3)).data["rows"]

    assert [(row["type"], row["locked_change"]) for row in ledger] == [("unlock", -3), ("lock", 5), ("lock", 20)]
    assert ledger[1]["reference_no"] == card.approval_id


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_what_orders_have_reserved_is_named_with_them(site, language):
    ledger = [{**row, "reference_no": "PO-1"} for row in TABLES["inventory_movements"]]
    await load_tables(site.url, TABLES | {"inventory_movements": ledger})
    card = await site.ask(batch="SOON", language=language)
    too_much = await site.ask(batch="SOON", warehouse="N", quantity=21, language=language)
    traced = await site.executor.call("queryStockMovements", view="trace", batch="SOON", language=language)

    assert (card.data["quantity"], card.data["on_hand"]) == (25, 35)
    assert [(row["order_no"], row["quantity"]) for row in card.data["reservations"]] == [("SO-1", 10)]
    assert all("SO-1" in result.message for result in (card, too_much, traced))
    assert "SO-1" not in (await site.ask(batch="LATE")).message


async def test_all_of_a_product_a_location_or_a_list_is_locked(site):
    assert (await site.ask(sku="TEA")).code is Code.BAD_ARGUMENTS
    assert (await site.ask(all=True, warehouse="N")).code is Code.BAD_ARGUMENTS
    assert (await site.ask(location="A-1")).code is Code.BAD_ARGUMENTS
    assert (await site.ask(sku="TEA", all=True)).data["quantity"] == 181

    await site.do(location="B-1")
    await site.do(all=True, where=[{"field": "stock_type", "value": ["damaged"]}])
    assert {place: float(units) for place, units in (await site.locked()).items()} == {"N A-2": 15, "N B-1": 7.3}
    assert [row["follows"] for row in await site.holds()] == [False, False]


async def test_a_product_and_dates_are_the_batches_received_then_with_all_that_became_of_them(site):
    def move(number, kind, batch, units, day, order):
        fields = {"movement_id": number, "type": kind, "batch_no": batch, "change_qty": units, "reference_no": order}
        return {**fields, "warehouse_code": "N", "sku_code": "TEA", "occurred_at": f"2026-04-{day}T09:00:00+08:00"}

    ledger = [move(1, "receipt", "SOON", 42, 10, "PO-1"), move(2, "receipt", "LATE", 150, 20, "PO-2")]
    ledger += [move(3, "shipment", "SOON", -7, 25, "SO-8"), move(4, "shipment", "LATE", -1, 25, "SO-9")]
    await load_tables(site.url, TABLES | {"inventory_movements": ledger})
    days = {"date_from": "2026-04-09", "date_to": "2026-04-11"}

    traced = (await site.executor.call("queryStockMovements", view="trace", sku="TEA", **days)).data
    card = await site.ask(sku="TEA", received_from=days["date_from"], received_to=days["date_to"])

    assert (traced["batches"], traced["received"]["units"], traced["on_hand"]) == (["SOON"], 42, 35)
    assert [(row["order_no"], row["quantity"]) for row in traced["outbound"]] == [("SO-8", 7)]
    assert [(row["batch_no"], row["quantity"]) for row in card.data["rows"]] == [("SOON", 5), ("SOON", 20)]
    assert (await site.ask(sku="TEA", received_from="2026-04-21")).code is Code.NOT_FOUND


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_a_quantity_is_in_the_products_own_unit_and_whole_unless_it_is_measured(site, language):
    await site.sql("UPDATE inventory SET sku_code = 'S1' WHERE location_code = 'A-1' AND warehouse_code = 'S'")
    for sku, warehouse, quantity, unit, code in (
        ("TEA", "N", 2, "cases", Code.AMBIGUOUS),
        ("TEA", "N", 2, "托", Code.AMBIGUOUS),
        ("TEA", "N", 2, "盒", Code.NEEDS_APPROVAL),
        ("TEA", "N", 2, "pieces", Code.NEEDS_APPROVAL),
        ("TEA", "N", 0.5, None, Code.CONFLICT),
        ("S1", "S", 0.5, "公斤", Code.NEEDS_APPROVAL),
        ("S1", "S", 500, "g", Code.AMBIGUOUS),
    ):
        result = await site.ask(sku=sku, warehouse=warehouse, quantity=quantity, unit=unit, language=language)
        assert result.code is code, result.message


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_a_release_frees_the_askers_own_hold_and_only_offers_anothers(site, language):
    await site.do(ANN, sku="TEA", warehouse="N", quantity=20)
    await site.do(BOB, sku="TEA", warehouse="N", quantity=6)
    release = {"action": "release", "sku": "TEA", "warehouse": "N", "language": language}

    await site.do(BOB, **release, quantity=6)

    assert await site.locked() == {"N A-2": 30}
    [left] = await site.holds()
    for more in ({"quantity": 6}, {}):
        offered = await site.ask(BOB, **release, **more)
        assert (offered.code, left["placed_by"]) == (Code.AMBIGUOUS, "ann")
        assert [left["hold_no"] in choice.reply and "ann" in choice.label for choice in offered.choices] == [True]


async def test_what_one_hold_frees_of_a_recalled_batch_stays_locked(site):
    await site.do(ANN, batch="LATE", warehouse="S", quantity=30)
    recall = (await site.do(BOB, batch="LATE")).data

    freed = await site.do(ANN, action="release", batch="LATE")

    assert (recall["quantity"], recall["held"], freed.data["stays_under"]) == (119, 30, [recall["hold_no"]])
    assert await site.locked() == RESERVED | LATE
    assert [(row["placed_by"], row["quantity"]) for row in await site.holds()] == [("bob", 149)]


async def test_a_lock_over_many_rows_is_all_or_nothing(site):
    many = [
        {**STOCK[0], "location_code": f"R-{n}", "batch_no": "BIG", "warehouse_code": "NS"[n % 2]} for n in range(300)
    ]
    await load_tables(site.url, TABLES | {"inventory": many})
    card = await site.ask(batch="BIG")
    # The last of the write's statements fails, on one of its rows.
    await site.sql("ALTER TABLE app_held_stock ADD CONSTRAINT broken CHECK (location_code <> 'R-299')")
    with pytest.raises(Exception, match="broken"):
        await site.executor.decide(card.approval_id)
    await site.sql("ALTER TABLE app_held_stock DROP CONSTRAINT broken")
    assert (await site.locked(), await site.holds(status="all")) == ({}, [])
    assert await site.sql("SELECT 1 FROM inventory_movements WHERE type = 'lock'") == []

    assert (await site.executor.decide(card.approval_id)).data["total_rows"] == 300
    assert list((await site.locked()).values()) == [40] * 300


async def test_a_hold_on_a_batch_follows_it_through_imports_and_their_undoing(site):
    hold = (await site.do(batch="LATE")).data["hold_no"]
    await site.do(batch="SOON")
    before = await site.locked()

    moved = {0: {"location_code": "A-9", "quantity": 55}, 1: {"locked_qty": 0}, 6: {"batch_no": "late"}}
    report = await site.imports(moved | {"returned": {"warehouse_code": "S", "location_code": "R-1", "quantity": 2}})

    assert await site.locked() == {"N A-2": 35, "N A-9": 55, "N B-2": 9, "S A-1": 100, "S R-1": 2}
    assert any(hold in note and "166" in note for note in report.notes)
    await undo_import(site.url)
    assert (await site.locked(), [row["quantity"] for row in await site.holds(hold=hold)]) == (before, [149])

    await site.imports({place: {"quantity": 0} for place in (0, 4, 6)})
    await site.imports({0: {"quantity": 3}, 4: {"quantity": 0}, 6: {"quantity": 0}})
    assert await site.locked() == {"N A-1": 3, "N A-2": 35}
    await site.do(action="release", hold=hold)
    await site.imports({})
    assert await site.locked() == {"N A-2": 35}


async def test_a_hold_on_a_quantity_follows_what_moved_and_takes_no_more(site):
    await site.do(location="A-1", warehouse="N", quantity=30)

    await site.imports({0: {"quantity": 10}, "moved": {"location_code": "A-9", "quantity": 70}})
    assert await site.locked() == RESERVED | {"N A-1": 10, "N A-9": 20}

    report = await site.imports({0: {"quantity": 10}})
    assert await site.locked() == RESERVED | {"N A-1": 10}
    assert any("had 20 of TEA at N A-9 LATE" in warning for warning in report.warnings)


async def test_a_file_without_batch_numbers_does_not_free_a_held_batch_unasked(site):
    await site.do(batch="LATE")

    with pytest.raises(OpenQuestions, match="would no longer be locked"):
        await site.imports({}, header=HEADER.replace("batch_no,", "").replace(",expires_on", ""), replace=False)
