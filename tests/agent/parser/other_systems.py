"""A table, an API and a spreadsheet beside the demo warehouse, with their rows as plain Python."""

import csv
import random
from datetime import UTC, timedelta
from decimal import Decimal

import asyncpg

from stockwise.loader import demo
from tests.executor.sources.conftest import entry, parameters

TABLE = """CREATE TABLE freight (
    waybill text, depot text, carrier text, town text, weight_kg numeric, cost numeric, sent_at timestamptz,
    delivered_at timestamptz, state text, insured boolean, driver text
)"""


async def freight_rows(warehouse_url):
    """One for each of the latest shipped orders, and two that the warehouse never had."""
    connection, choose = await asyncpg.connect(warehouse_url), random.Random(1)
    orders = await connection.fetch(
        "SELECT * FROM outbound_orders WHERE tracking_no IS NOT NULL ORDER BY shipped_at DESC, order_no LIMIT 600"
    )
    await connection.close()
    strays = [{**orders[n], "tracking_no": f"ZZ{n}0001", "order_no": None, "partner_code": None} for n in (3, 500)]
    rows = []
    for order in (*orders, *strays):
        state = choose.choice(["delivered"] * 5 + ["in_transit", "lost"])
        rows.append(
            {
                "waybill": order["tracking_no"],
                "depot": order["warehouse_code"],
                "carrier": choose.choice(["Swiftline", "Northway Haulage", "Redstar"]),
                "town": choose.choice(["Leeds", "York", "Bath"]),
                "weight_kg": Decimal(choose.randrange(10, 9000)) / 10,
                "cost": Decimal(choose.randrange(500, 30000)) / 100,
                "sent_at": order["shipped_at"],
                "delivered_at": order["shipped_at"] + timedelta(days=2) if state == "delivered" else None,
                "state": state,
                "insured": choose.random() < 0.3,
                "driver": choose.choice(["Ines Duarte", "Omar Haddad"]),
                "order": order["order_no"],
                "customer": order["partner_code"],
            }
        )
    return rows


async def fill(url, rows):
    connection = await asyncpg.connect(url)
    await connection.execute(TABLE)
    await connection.copy_records_to_table("freight", records=[list(row.values())[:-2] for row in rows])
    await connection.close()


def claim_rows(products):
    choose, now = random.Random(2), demo.PINNED_NOW.astimezone(UTC)
    return [
        {
            "ticket": f"CL-{1000 + n}",
            "opened_at": (now - timedelta(hours=13 * n)).isoformat(),
            "item": choose.choice(products),
            "reason": choose.choice(["crushed", "wrong item", "leaking"]),
            "status": choose.choice(["open", "closed", "closed"]),
            "refund": choose.choice(["0", "12.50", "40", "7.25"]),
            "rating": choose.choice([1, 3, 4, 5, None]),
        }
        for n in range(110)
    ]


def paged(rows):
    return lambda request: {"data": rows[50 * (int(request.query["page"][0]) - 1) :][:50]}


def write_repairs(path):
    choose, today = random.Random(3), demo.PINNED_NOW.date()
    rows = [
        {
            "repair_no": f"R-{n + 1:03}",
            "repair_date": today - timedelta(days=n),
            "machine": choose.choice(["conveyor", "wrapper", "printer"]),
            "fitter": choose.choice(["Hollis", "Tanaka"]),
            "downtime_hours": choose.randrange(1, 30) / 2,
            "cost_eur": choose.randrange(20, 900),
        }
        for n in range(90)
    ]
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return rows


def entries(api, repairs):
    paging = {"style": "page", "size": 50}
    return [
        entry(
            "freight",
            "sql",
            {"table": "freight"},
            auth={"credential_key": "tms"},
            row=["waybill", "parcel", "运单", "包裹"],
            roles=["operator", "supervisor"],
            scope={"warehouse": "depot"},
            mask=["driver"],
            fields={
                "waybill": {"link": "tracking_number"},
                "depot": {"link": "warehouse"},
                "carrier": {"label": ["carrier", "承运商"]},
                "weight_kg": {"label": ["weight", "重量"]},
                "cost": {"label": ["freight", "运费"], "unit": "CNY"},
                "sent_at": {"label": ["sent", "寄出时间"]},
                "delivered_at": {"label": ["delivered at", "签收时间"]},
                "state": {"label": ["status", "状态"], "values": {"lost": "丢失", "delivered": "已签收"}},
            },
        ),
        entry(
            "claims",
            "rest",
            {"url": f"{api}/claims", "rows": "data", "paging": paging},
            row=["claim", "索赔"],
            fields={"item": {"link": "product"}, "refund": {"label": ["refund", "退款"], "unit": "CNY"}},
        ),
        entry(
            "notices",
            "rest",
            {"url": f"{api}/claims", "rows": "data[].{hour: opened_at}", "paging": paging | {"max_pages": 1}},
        ),
        entry("machine_repairs", "file", {"path": str(repairs)}, description="Repairs of the packing machines."),
        entry(
            "yard_trailers",
            "rest",
            {"url": f"{api}/trailers/{{plate}}"},
            description="Where a trailer is parked, by its plate. Not for orders that have not shipped.",
            parameters=parameters("plate"),
            examples=["Where is trailer KD123?", "挂车KD123到哪了"],
        ),
        entry(
            "tolls",
            "rest",
            {"url": f"{api}/tolls"},
            description="Road tolls by city. 各城市的过路费",
            parameters=parameters(
                city="string", since={"type": "string", "format": "date"}, state={"enum": ["paid", "unpaid"]}
            ),
            examples=["What are the tolls to Leeds?", "到上海的过路费是多少"],
        ),
        entry(
            "lanes",
            "rest",
            {"url": f"{api}/lanes"},
            parameters={
                **parameters("from_city", "to_city", pallets="number"),
                "required": ["from_city", "to_city", "pallets"],
            },
            metrics=["lane quote"],
        ),
    ]
