import pytest

from tests.executor.tools.stock_figures import grouped, having, says, site
from tests.fixtures.executor import person

TOOL = "lookupMasterData"


async def test_a_products_record_by_its_barcode(executor, demo):
    (product,) = having(demo["products"], sku_code="CF-1304")
    result = await executor.ask(TOOL, sku=product["barcode"])
    assert says(result, product["safety_stock"], product["weight_kg"])
    assert all(words in result.message for words in (product["barcode"], "CF-1304", "chilled", "expiry is managed"))
    assert "expiry is not managed" in (await executor.ask(TOOL, sku="OD-3204")).message
    sizes = await executor.ask(TOOL, sku="云南小粒咖啡豆")
    assert says(sizes, *(row["safety_stock"] for row in having(demo["products"], name="云南小粒咖啡豆")))


@pytest.mark.parametrize(
    ("arguments", "table", "code", "where"),
    [
        ({}, "products", "sku_code", {}),
        ({"category": "tea"}, "products", "sku_code", {"category": "茶叶"}),
        ({"expiry_managed": True}, "products", "sku_code", {"expiry_managed": True}),
        (
            {"expiry_managed": False, "owner": "MAOQIU"},
            "products",
            "sku_code",
            {"expiry_managed": False, "owner_code": "MAOQIU"},
        ),
        ({"partner_type": "supplier"}, "partners", "partner_code", {"type": "supplier"}),
        ({"subject": "partner", "owner": "MAOQIU"}, "partners", "partner_code", {"partner_code": "MAOQIU"}),
        ({"subject": "warehouse"}, "warehouses", "warehouse_code", {}),
        ({"warehouse": "CD2"}, "warehouses", "warehouse_code", {"warehouse_code": "CD2"}),
        ({"subject": "zone", "warehouse": "CD2"}, "zones", "zone_code", {"warehouse_code": "CD2"}),
        ({"zone": "L1"}, "zones", "zone_code", {"zone_code": "L1"}),
        ({"subject": "zone", "location": "QC-01"}, "zones", "zone_code", {"zone_code": "QC"}),
        ({"subject": "location", "zone": "QC"}, "locations", "location_code", {"zone_code": "QC"}),
        ({"location": "H1-08-6"}, "locations", "location_code", {"status": "on_hold"}),
    ],
)
async def test_lists(executor, demo, arguments, table, code, where):
    expected = sorted(row[code] for row in having(demo[table], **where))
    result = await executor.ask(TOOL, **arguments)
    assert expected and sorted(row[code] for row in result.data["rows"]) == expected[:50]
    assert result.data["total_rows"] == len(expected)


async def test_categories_count_their_products(executor, demo):
    listed = {row["category"]: row["products"] for row in (await executor.ask(TOOL, subject="category")).data["rows"]}
    assert listed == {name: len(rows) for name, rows in grouped(demo["products"], "category").items()}


async def test_who_supplies_what_follows_from_the_orders(executor, demo):
    orders = {
        row["order_no"] for row in having(demo["inbound_orders"], partner_code="V-120") if row["status"] != "cancelled"
    }
    theirs = {row["sku_code"] for row in demo["inbound_order_lines"] if row["order_no"] in orders}
    result = await executor.ask(TOOL, subject="product", partner="V-120")
    assert {row["sku_code"] for row in result.data["rows"]} == theirs
    result = await executor.ask(TOOL, sku=min(theirs), partner_type="supplier")
    assert [row["partner_code"] for row in result.data["rows"]] == ["V-120"]


async def test_a_phone_is_masked_below_supervisor(executor, demo):
    phone = having(demo["partners"], partner_code="V-120")[0]["phone"]
    assert phone in (await executor.ask(TOOL, partner="云岭茶业")).message
    masked = await executor.ask(TOOL, person("operator"), partner="云岭茶业")
    assert phone not in masked.model_dump_json()
    assert f"{phone[:3]}****{phone[-4:]}" in masked.message


async def test_a_filter_that_does_not_apply_is_refused_rather_than_dropped(executor):
    await executor.ask(TOOL, subject="product", zone="H1", location="QC-01", code=400)


async def test_what_is_not_recorded_is_said_so(executor_on):
    executor = await executor_on(site([], partners=[{"partner_code": "S", "type": "supplier"}]))
    result = await executor.ask(TOOL, sku="A")
    assert "Not recorded" in result.message and "safety stock" in result.message
    assert "Code W" in (await executor.ask(TOOL, warehouse="W")).message
    assert "safety_stock" not in result.data["rows"][0]
    for arguments in ({"expiry_managed": True}, {"subject": "category"}, {"sku": "A", "partner_type": "supplier"}):
        await executor.ask(TOOL, code=501, **arguments)


async def test_the_phone_numbers_of_several_partners(executor, demo):
    customers = having(demo["partners"], type="customer")[:3]
    result = await executor.ask(TOOL, partner=[one["partner_code"] for one in customers])
    phones = {one["partner_code"]: one["phone"] for one in customers}
    assert {row["partner_code"]: row["phone"] for row in result.data["rows"]} == phones
    assert all(phone in result.message for phone in phones.values())


async def test_a_products_record_says_whom_it_is_bought_from(executor, demo):
    bought = {row["order_no"]: row for row in having(demo["inbound_orders"], type="purchase")}
    orders = [bought.get(line["order_no"]) for line in having(demo["inbound_order_lines"], sku_code="CF-1304")]
    suppliers = {order["partner_code"] for order in orders if order and order["status"] != "cancelled"}
    result = await executor.ask(TOOL, sku="CF-1304")
    assert suppliers and {one["partner_code"] for one in result.data["bought_from"]} == suppliers
    assert "Bought from" in result.message and all(code in result.message for code in suppliers)


async def test_a_locations_record_says_how_much_it_holds(executor, demo):
    row = next(row for row in demo["inventory"] if row["quantity"] > 1)
    place = {name: row[name] for name in ("warehouse_code", "location_code")}
    units = sum(one["quantity"] for one in having(demo["inventory"], **place))
    result = await executor.ask(TOOL, warehouse=row["warehouse_code"], location=row["location_code"])
    assert f"It holds {units:,} units." in result.message
