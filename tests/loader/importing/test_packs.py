"""Stock that is counted in whole packs and loose units."""

import pytest


@pytest.mark.parametrize("header", ["SKU,Pcs per carton,Cartons,Singles", "货号,箱规,件数,散数"])
async def test_packs_times_their_size_and_loose_units_are_the_stock(importer, header):
    await importer(f"{header}\nA1,12,3,4\nB2,6,2,\nC3,,,5\nD4,6,0,0\nTotal,,5,9\n")
    assert await importer.stock() == ["A1 40", "B2 12", "C3 5", "D4 0"]


async def test_packs_of_no_known_size_are_refused(importer):
    assert "row 3: the size of its packs" in await importer.refusal("货号,箱规,件数,散数\nA1,12,3,4\nB2,,2,1\n")
    assert "pack_size" in await importer.refusal("SKU,Crates\nA1,3\n", columns={"Crates": "packs"})


async def test_unknown_columns_beside_a_packs_size_are_offered_as_packs(importer):
    flags = "--column 'Crates=packs' --column 'Case size=pack_size' --column 'Odd=loose_units' --table inventory"
    await importer.following(flags, "SKU,Case size,Odd,Crates\nA1,12,4,3\n")
    assert await importer.stock() == ["A1 40"]


async def test_units_that_are_fewer_than_the_packs_hold_may_be_the_loose_ones(importer):
    flags = "--column 'Cases=packs' --column 'Case size=pack_size' --column 'Units=loose_units'"
    await importer("SKU,Case size,Cases,Units\nA1,12,4,41\n")
    assert await importer.stock() == ["A1 41"]
    await importer.following(flags, "SKU,Case size,Cases,Units\nA1,12,3,4\n")
    assert await importer.stock() == ["A1 40"]
