"""The stock tools' figures, worked out in plain Python from their definitions."""

import re
from collections import defaultdict
from decimal import ROUND_HALF_UP, Decimal
from zoneinfo import ZoneInfo

from stockwise.loader.demo import PINNED_NOW

TODAY = PINNED_NOW.date()
SHANGHAI = ZoneInfo("Asia/Shanghai")


def having(rows, **values):
    return [row for row in rows if all(row[field] == value for field, value in values.items())]


def grouped(rows, *fields):
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(row[field] for field in fields) if len(fields) > 1 else row[fields[0]]].append(row)
    return groups


def summed(rows, field):
    return sum((row[field] for row in rows), Decimal(0))


def stock_of(demo):
    """Each stock row with its product's category and owner, and what is available of it."""
    held = {(row["warehouse_code"], row["location_code"]) for row in having(demo["locations"], status="on_hold")}
    products = {row["sku_code"]: row for row in demo["products"]}

    def described(row):
        is_held = (row["warehouse_code"], row["location_code"]) in held
        usable = row["stock_type"] == "good" and not is_held and (row["expires_on"] or TODAY) >= TODAY
        product = {field: products[row["sku_code"]][field] for field in ("category", "owner_code")}
        return {**row, **product, "held": is_held, "available": row["quantity"] - row["locked_qty"] if usable else 0}

    return [described(row) for row in demo["inventory"]]


def percent(part, whole):
    return (Decimal(part) * 100 / whole).quantize(Decimal("0.1"), ROUND_HALF_UP)


def exact(value):
    """A number from a result's JSON, as the decimal that it spells."""
    return Decimal(str(value))


def figures(row, *fields):
    return tuple(exact(row[field]) for field in fields)


def says(result, *numbers):
    said = {Decimal(found.replace(",", "")) for found in re.findall(r"-?\d+(?:,\d{3})*(?:\.\d+)?", result.message)}
    return all(exact(number) in said for number in numbers)


def site(inventory, timezone="Asia/Shanghai", **more):
    """One warehouse `W` with this stock. Rows are of the product `A` unless they say otherwise."""
    rows = {"inventory": inventory, **more}
    for table in rows.keys() & {"inventory", "inventory_movements"}:
        rows[table] = [{"warehouse_code": "W", "sku_code": "A", **row} for row in rows[table]]
    if "locations" in rows:
        rows["locations"] = [{"warehouse_code": "W", **row} for row in rows["locations"]]
    if "inventory_movements" in rows:
        rows["inventory_movements"] = [{"movement_id": n, **row} for n, row in enumerate(rows["inventory_movements"])]
    products = [{"sku_code": code} for code in "ABC"]
    return {"warehouses": [{"warehouse_code": "W", "timezone": timezone}], "products": products, **rows}
