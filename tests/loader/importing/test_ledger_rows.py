"""A ledger's reversals and days."""

from datetime import UTC, datetime

import pytest

MOVES = "SELECT type, change_qty FROM inventory_movements"
DAYS = "SELECT (occurred_at AT TIME ZONE 'UTC')::date FROM inventory_movements"
HEAD = "Posting Date,Material,Movement type,Qty\n"
NOW = datetime(2027, 1, 10, tzinfo=UTC)


async def test_a_reversal_takes_one_posting_of_its_day_with_it_also_from_an_earlier_import(importer):
    posted = HEAD + "2026-05-01,A1,101,9\n" * 2 + "2026-05-01,A1,601,4\n"
    await importer(posted)
    report = await importer(posted + "2026-05-01,A1,102,9\n2026-05-01,A1,602,4\n")
    assert await importer.rows(MOVES) == ["receipt 9"]
    assert any("rows 2, 4, 5, 6: draft, cancelled and reversed" in note for note in report.notes)


@pytest.mark.parametrize(
    ("row", "change"), [("2026-05-02,A1,102,9", -9), ("2026-05-01,A1,102,2", -2), ("2026-05-01,A1,122,9", -9)]
)
async def test_a_later_or_partial_reversal_and_a_return_stay(importer, row, change):
    await importer(f"{HEAD}2026-05-01,A1,101,9\n{row}\n")
    assert await importer.rows(MOVES) == [f"receipt {change}", "receipt 9"]


def ledger(title, *days):
    return f"{title}\nDate,SKU,Type,Qty\n" + "".join(f"{day},A1,in,1\n" for day in days)


@pytest.mark.parametrize("title", ["2025年5月 登记本", "Goods book May 2025"])
async def test_a_day_with_no_year_takes_that_of_the_title(importer, title):
    await importer(ledger(title, "5月4日", "5 May", "May 6th", "2025-05-07"), now=NOW, timezone="UTC")
    assert await importer.rows(DAYS) == [f"2025-05-0{day}" for day in (4, 5, 6, 7)]


@pytest.mark.parametrize("title", ["Goods book", "Goods book 2026"])
async def test_days_over_a_new_year_are_asked_about(importer, title):
    await importer.following("--answer 'year=latest'", ledger(title, "30 Dec", "2 Jan"), now=NOW, timezone="UTC")
    assert await importer.rows(DAYS) == ["2026-12-30", "2027-01-02"]


@pytest.mark.parametrize("title", ["Printed 2026-01-05", "Printed 5 Jan 2026", "Book 2027", "Book 2025-26"])
async def test_a_year_that_need_not_be_that_of_the_rows_is_not_taken(importer, title):
    assert "has no year" in await importer.refusal(ledger(title, "30 Dec"), now=NOW)


async def test_a_time_to_the_hundredth_of_a_second_in_the_files_name_still_gives_its_day(importer):
    report = await importer(ledger("", "2026-05-01"), "book_2026050409152233.csv", now=NOW)
    assert any("covers 2026-05-01 to 2026-05-04" in note for note in report.notes)


async def test_a_traders_ledger_begins_with_a_balance_that_is_no_movement(importer):
    await importer(
        "事务时间,货号,业务类型,入库,出库,结存\n2026-05-01,A1,,,,10\n2026-05-02,A1,购货,5,,15\n2026-05-03,A1,销货,,3,12\n"
    )
    assert await importer.rows("SELECT type, change_qty FROM inventory_movements") == ["receipt 5", "shipment -3"]


@pytest.mark.parametrize(
    ("meaning", "moved"), [("skip", []), ("transfer", ["transfer 4"]), ("transfer out", ["transfer -4"])]
)
async def test_a_move_with_no_sign_and_no_ends_is_not_taken_to_have_come_in(importer, meaning, moved):
    content = "Date,SKU,Type,Qty\n2026-05-01,A1,Receipt,9\n2026-05-02,A1,Putaway,4\n2026-05-03,A1,Transfer in,7\n"
    await importer.following(f"--value 'Type:Putaway={meaning}'", content)
    found = await importer.rows("SELECT type, change_qty FROM inventory_movements")
    assert found == ["receipt 9", *moved, "transfer 7"]
