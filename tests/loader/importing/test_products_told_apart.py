"""Which column is the product's, and which rows are one product."""

from importlib.resources import files

import pytest
import yaml

from stockwise_shared._internal.spreadsheets import vocabulary

SIZES = "Stock\nStyle,Name,Colour,{},Total\nK1,Tee,Red,1,2,,3\nK1,Tee,Blue,4,0,5,9\nTotal,,,5,2,5,12\n"
VARIANTS = ["K1-Blue-{0} 4", "K1-Blue-{1} 0", "K1-Blue-{2} 5", "K1-Red-{0} 1", "K1-Red-{1} 2"]


async def products(importer):
    return await importer.rows("SELECT sku_code, name FROM products")


@pytest.mark.parametrize("sizes", ["L,M,S", "110,120,130"])
async def test_a_column_for_each_size_gives_a_product_for_each_colour_and_size(importer, sizes):
    await importer(SIZES.format(sizes))
    assert await importer.stock() == [each.format(*sizes.split(",")) for each in VARIANTS]
    assert await importer.rows("SELECT DISTINCT warehouse_code FROM inventory") == ["MAIN"]


@pytest.mark.parametrize(
    ("kind", "stock"), [("site", ["101 A1 1", "102 A1 2"]), ("size", ["MAIN A1-101 1", "MAIN A1-102 2"])]
)
async def test_numbered_columns_may_be_shops_or_sizes_and_their_total_is_neither(importer, kind, stock):
    flags = f"--column '101={kind}' --column '102={kind}' --table inventory"
    await importer.following(flags, "SKU,101,102,Total\nA1,1,2,3\n")
    assert await importer.stock("warehouse_code, sku_code, quantity") == stock


@pytest.mark.parametrize(
    ("flags", "stock"),
    [
        ("--column 'Colour=spec' --answer 'variants=apart'", ["K1-Blue 4", "K1-Red 3"]),
        ("--answer 'variants=together'", ["K1 7"]),
    ],
)
async def test_colours_of_one_code_are_not_added_up_unasked(importer, flags, stock):
    await importer.following(flags, "SKU,Colour,Qty\nK1,Red,3\nK1,Blue,4\n")
    assert await importer.stock() == stock


async def test_a_code_that_stands_beside_several_names_is_asked_about(importer):
    rows = "S1,P8,Lamp,L1,3\nS1,P8,Desk,D1,1\nS2,P9,Lamp,L1,2\n"
    await importer("SO,Reference#,Item name,SKU,Ordered\n" + rows, dry_run=True)
    await importer.following("--column 'Our no=sku_code'", "SO,Reference#,Item name,Our no,Ordered\n" + rows)
    assert await products(importer) == ["D1 Desk", "L1 Lamp"]


@pytest.mark.parametrize(
    "content",
    [
        "产品,中文描述,库存数量\nJJ1001,Cup,5\nJJ1002,Box,7\n",
        "No.,Description,Inventory\nJJ1001,Cup,5\nJJ1002,Box,7\n",
        ",SKU,Qty\nCup,JJ1001,5\nBox,JJ1002,7\n",
    ],
    ids=range(3),
)
async def test_cells_show_the_code_or_the_name_that_a_header_hides(importer, content):
    await importer(content)
    assert await products(importer) == ["JJ1001 Cup", "JJ1002 Box"]


async def test_a_running_number_is_no_code(importer):
    await importer("No.,Description,Inventory\n1,Cup,5\n2,Box,7\n")
    assert await importer.stock() == ["Box 7", "Cup 5"]


async def test_a_table_with_no_known_header_is_offered_its_columns(importer):
    content = "Thing,Got\nJar,5\nLid,7\n"
    assert "--column 'Thing=name'" in await importer.refusal(content)
    await importer.following("--column 'Got=quantity' --table inventory", content, columns={"Thing": "name"})
    assert await importer.stock() == ["Jar 5", "Lid 7"]


@pytest.mark.parametrize("name", ["headers", "words", "values", "tables", "patterns"])
def test_no_line_of_the_vocabulary_is_cut_short_by_a_hash(name):
    text = files(vocabulary).joinpath(f"{name}.yaml").read_text("utf-8")
    unquoted = (each for each in yaml.scan(text) if isinstance(each, yaml.ScalarToken) and each.plain)
    assert [each.value for each in unquoted if text.startswith(" #", each.end_mark.index)] == []
