"""Totals are looked for by their figures, and small figures agree by chance. No row of a clean file may go for that."""

import random

import pytest

NAMES = ["Tea", "Tea bags", "Tea cups", "Colgate", "Colgate Total", "Total Care", "Cells (2)", "Dim Sum", "茶", "茶杯"]
CODES = ["A1", "A10", "A11", "A12", "A2", "1", "10", "11", "TEE", "TEE-M", "TEE-S", "SUM-1"]
HEADERS = ["SKU", "Name", "SKU,Name", "SKU,Name,Category", "Name,Bin", "SKU,Lot"]
FILES = 30


def clean_file(rng):
    """Its text and its quantities. Some row is made the sum of those above or below it."""
    headers, size = rng.choice(HEADERS).split(","), rng.randint(4, 9)
    choices = {"SKU": CODES, "Name": NAMES}
    columns = {header: sorted(rng.sample(choices[header], size)) for header in headers if header in choices}
    if len(columns) == 2:
        columns["SKU"][rng.randrange(size)] = ""
    if "Lot" in headers:
        columns["SKU"] = sorted(rng.choices(CODES[:3], k=size))
    others = {"Category": ["Food", "All Products"], "Bin": ["X", "Y"], "Lot": ["", "L1", "L2"]}
    columns |= {header: rng.choices(others[header], k=size) for header in headers if header in others}
    amounts = rng.choices([1, 1, 2, 3], k=size)
    summed = rng.randint(2, min(3, size - 2))
    place, parts = rng.choice(
        [(0, amounts[1 : summed + 1]), (summed, amounts[:summed]), (-1, amounts[-summed - 1 : -1])]
    )
    amounts[place] = sum(parts)
    rows = [[*columns, "Qty"], *zip(*columns.values(), map(str, amounts), strict=True)]
    return "\n".join(map(",".join, rows)), amounts


async def test_a_clean_file_loads_whole(importer):
    cut = []
    for seed in range(FILES):
        text, amounts = clean_file(random.Random(seed))
        (sheet,) = (await importer(text, dry_run=True)).sheets
        if (sheet.rows, sheet.totals["quantity"]) != (len(amounts), sum(amounts)):
            cut.append(text)
    assert not cut, f"{len(cut)} files lost rows, such as:\n{cut[0]}"


@pytest.mark.parametrize(
    "content",
    [
        "SKU,Qty\nA1,6\nA10,4\nA11,2\n",
        "Name,Qty\nTea,6\nTea bags,4\nTea cups,2\n",
        "SKU,Name,Qty\nA1,Tea,4\nB2,Pot,2\n,Cup,6\n",
        "SKU,Lot,Qty\nA1,,6\nA1,L1,4\nA1,L2,2\n",
    ],
    ids=range(4),
)
async def test_a_sum_that_may_be_chance_is_asked_about(importer, content):
    assert "the sum of the rows next to it" in await importer.following("--answer 'sums=count'", content)
    assert await importer.rows("SELECT sum(quantity) FROM inventory") == ["12"]
    await importer(content, choices={"sums": "skip"})
    assert await importer.rows("SELECT sum(quantity) FROM inventory") == ["6"]
