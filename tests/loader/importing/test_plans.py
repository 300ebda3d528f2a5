"""A plan is a value that can travel, a file that can be changed, and what is kept for a layout's next export."""

import shlex

import pytest

from stockwise.loader.importing import Report
from stockwise.loader.importing.plan import sheet_plans_in
from stockwise_shared._internal.errors import StockwiseError

FOREIGN = "Bericht\nNr,Menge,Status,No\n0017,{},frei,x\nB2,7,weg,y\n"
SAID = {"columns": {"Nr": "sku_code", "Menge": "quantity"}, "values": {"Status": {"frei": "good", "weg": "skip"}}}


async def test_what_was_answered_once_holds_for_the_next_file_until_it_is_dropped(importer):
    await importer(FOREIGN.format(5), dry_run=True, **SAID)
    assert "Nr=sku_code" in await importer.refusal(FOREIGN.format(5))
    await importer(FOREIGN.format(5), warehouse="W", **SAID)
    report = await importer("\n" + FOREIGN.format(6), "next.csv")
    assert await importer.stock() == ["0017 6"]
    assert any("Nr=sku_code" in shlex.split(note) for note in report.notes)
    assert "'neu'" in await importer.refusal(FOREIGN.format(6) + "C3,1,neu,z\n")
    assert "Nr=sku_code" in await importer.refusal(FOREIGN.format(6), afresh=True)


async def test_a_flag_wins_over_what_was_kept(importer):
    content = "SKU,Book QOH,Counted QOH\nA1,10,8\n"
    for header, stock in (("Book QOH", "A1 10"), ("Counted QOH", "A1 8")):
        await importer(content, columns={header: "quantity"})
        await importer(content)
        assert await importer.stock() == [stock]


async def test_an_earlier_files_dates_settle_only_those_that_are_open(importer):
    content = "SKU,Expiry,Qty\nA1,03/04/2027,1\nB2,{},1\n"
    for other, day in (("25/12/2027", "04-03"), ("", "04-03"), ("12/25/2027", "03-04"), ("", "03-04")):
        await importer(content.format(other))
        assert f"A1 2027-{day}" in await importer.stock("sku_code, expires_on")


async def test_a_kept_table_gives_way_to_a_title(importer):
    await importer("Order No,Status\nN1,Open\n", table="inbound_orders")
    await importer("Order No,Status\nN2,Open\n")
    await importer("Order No,Status\nN3,Open\n", "sales orders.csv")
    assert await importer.rows("SELECT order_no FROM inbound_orders") == ["N1", "N2"]


async def test_a_saved_plan_can_be_changed_and_reads_another_file(importer):
    report = await importer(FOREIGN.format(5), dry_run=True, replace=True, warehouse="W", **SAID)
    saved = importer.write(report.plan.as_yaml().replace("weg: skip", "weg: damaged"), "plan.yaml")
    (sheet,) = sheet_plans_in(saved)
    assert (sheet.table, sheet.header_row, sheet.columns["No"]) == ("inventory", 2, "own")
    await importer(FOREIGN.format(6), "next.csv", sheet_plans=[sheet])
    assert await importer.stock("warehouse_code, stock_type, quantity") == ["MAIN damaged 7", "MAIN good 6"]
    assert "other headers" in await importer.refusal("SKU,Qty\nA1,1\n", sheet_plans=[sheet])


async def test_saving_a_plan_answers_none_of_its_questions(importer):
    content = "SKU,Book QOH,Counted QOH\nA1,10,8\n"
    plan = (await importer(content, dry_run=True)).plan
    plans = sheet_plans_in(importer.write(plan.as_yaml(), "plan.yaml"))
    assert (await importer(content, dry_run=True, sheet_plans=plans)).plan.questions == plan.questions != []


@pytest.mark.parametrize("text", ["replace: true", "sheets: [{sheet: a, headers: [], replace: true}]", "[", "a"])
def test_a_plan_never_confirms_a_loss_and_a_broken_one_is_named(tmp_path, text):
    (tmp_path / "plan.yaml").write_text(text)
    with pytest.raises(StockwiseError, match=r"plan\.yaml is no"):
        sheet_plans_in(tmp_path / "plan.yaml")


async def test_each_sheet_of_a_folder_has_its_own_question_and_all_travel_as_json(importer):
    importer.write("Order No,Status\nN1,Open\n", "a.csv")
    importer.write("SKU,Book QOH,Counted QOH\nA1,10,8\n", "b.csv")
    report = await importer(importer.folder, dry_run=True)
    first, second = Report.model_validate_json(report.model_dump_json()).plan.questions
    assert (str(first.place), str(second.place)) == ("a.csv, row 1", "b.csv, row 1")
    answers = first.choices[0].answers.over(second.choices[1].answers)
    report = await importer(importer.folder, **dict(answers))
    assert [sheet.table for sheet in report.sheets] == [answers.tables["a.csv"], "inventory"]
    assert await importer.stock() == ["A1 8"]
