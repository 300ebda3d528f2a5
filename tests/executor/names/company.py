"""A small company whose names are as untidy as real ones."""

from stockwise.executor.warehouse.names.values import MOST_VALUES
from stockwise_shared._internal.contracts.mentions import RESOLVE_ENTITIES, Mentions

LEEDS, YORK, SHANGHAI = "Leeds (LS1)", "YK", "SH"


def product(code, name, spec=None, brand=None, owner="Acme Ltd", **more):
    row = {"sku_code": code, "name": name, "spec": spec, "owner_code": owner, **more}
    return {**row, "user_values": {"Brand": brand} if brand else {}}


def order(number, carrier="DHL", warehouse=LEEDS, owner="Acme Ltd", reference=None, **more):
    values = {"Carrier": carrier, **({"Their ref": reference} if reference else {})}
    return {"order_no": number, "warehouse_code": warehouse, "owner_code": owner, "user_values": values, **more}


def stock(warehouse, location, sku, quantity):
    place = {"warehouse_code": warehouse, "zone_code": location[0], "location_code": location}
    return {**place, "sku_code": sku, "quantity": quantity}


def pick(number, operator, warehouse=LEEDS):
    row = {"task_no": number, "wave_no": "WV-0504", "warehouse_code": warehouse, "operator": operator}
    return {**row, "sku_code": "TJ-1", "planned_qty": 1, "order_no": "2003", "created_at": "2026-05-04T09:00Z"}


ROWS = {
    "warehouses": [
        {"warehouse_code": LEEDS, "user_values": {"Country": "UK", "Docks": 4}},
        {"warehouse_code": YORK, "name": "York DC", "user_values": {"Country": "England"}},
        {"warehouse_code": SHANGHAI, "name": "上海仓"},
        {"warehouse_code": "RT", "name": "退货仓"},
    ],
    "zones": [
        {"warehouse_code": LEEDS, "zone_code": "C", "name": "Vault"},
        {"warehouse_code": YORK, "zone_code": "C", "name": "Mezzanine"},
        {"warehouse_code": YORK, "zone_code": "M"},
    ],
    "locations": [
        {"warehouse_code": LEEDS, "zone_code": "C", "location_code": "C-01", "capacity": 500},
        {"warehouse_code": YORK, "zone_code": "C", "location_code": "C-01", "capacity": 500},
        {"warehouse_code": YORK, "zone_code": "C", "location_code": "C-02", "capacity": 500},
    ],
    "partners": [
        {"partner_code": "Acme Ltd", "type": "owner"},
        {"partner_code": "O2", "type": "owner", "name": "Birch Foods, Inc."},
        {"partner_code": "S1", "type": "supplier", "name": "云岭茶业有限公司"},
        {"partner_code": "S2", "type": "supplier", "name": "Harbour Ltd"},
        {"partner_code": "C1", "type": "customer", "name": "Harbour Cafe Ltd"},
        {"partner_code": "C2", "type": "customer", "name": "Next Ltd"},
    ],
    "products": [
        product("TJ-1", "Trail Jacket", "Red / M", "Northpeak", category="Outerwear"),
        product("TJ-2", "Trail Jacket", "Red / L", "Northpeak"),
        product("TJ-3", "Trail Jacket", "Blue / S", "INA"),
        product("TJ-9", "Trail Jacket Pro", "Red / M"),
        product("FL-1", "Summit Fleece - Green / XL"),
        product("FL-2", "Summit Fleece - Green / S"),
        product("WH-1", "Whey Protein 900g", storage="chilled"),
        product("WH-2", "Whey Protein 2kg"),
        product("CF-1", "冲锋衣", "红色 M"),
        product("CF-2", "冲锋衣", "黑色 L"),
        product("ML-1", "猫粮", "鸡肉味"),
        product("ML-2", "猫粮", "三文鱼味"),
        product("BF-1", "布洛芬缓释胶囊"),
        product("BF-2", "布洛芬混悬液"),
        product("NF-2", "贝芽较大婴儿配方奶粉2段"),
        product("NF-3", "贝芽幼儿配方奶粉3段"),
        product("SN-1", "Road Shoe", "42"),
        product("SN-2", "Road Shoe", "43"),
        product("OP-1", "Order Pad", "large"),
        product("RC-1", "Red Cap"),
        product("ZZ-1", "Secret Sauce", brand="Hushco", owner="O2"),
    ],
    "inventory": [stock(LEEDS, "C-01", "TJ-1", 100), stock(YORK, "C-01", "TJ-1", 40), stock(YORK, "C-02", "TJ-2", 7)],
    "outbound_orders": [
        order("#2002", tracking_no="794612345678"),
        order("2003", "Royal Mail"),
        order("SO-904417", "Standard"),
        order("SO-905520"),
        order("SO-915520", "Yodel", YORK),
        *(order(f"B-{n}A", warehouse=SHANGHAI, reference=f"REF{n:05}") for n in range(MOST_VALUES + 1)),
    ],
    "picking_tasks": [pick("PK-501", "op03"), pick("77001", "Maria Lopez"), pick("PK-502", "Maria Chen", YORK)],
}


async def mentions(executor, text, who=None, earlier=()):
    result = await executor.call(RESOLVE_ENTITIES, who, text=text, earlier=list(earlier))
    assert result.code == 0, result.message
    return Mentions.model_validate(result.data)


async def found(executor, text, who=None, earlier=()):
    """The mentions and the guesses, each as {said: ["kind code"]}. A value has its dimension for a kind."""
    result = await mentions(executor, text, who, earlier)
    return [
        {
            result.text[m.start : m.end]: [f"{x.type if x.kind == 'value' else x.kind} {x.code}" for x in m.matches]
            for m in listed
        }
        for listed in (result.mentions, result.guesses)
    ]
