"""The master data of an invented logistics company, which stores coffee, pet and outdoor goods for three owners."""

import csv
from dataclasses import dataclass
from decimal import Decimal
from importlib.resources import files
from typing import Any
from zlib import crc32

Row = dict[str, Any]

TIMEZONE = "Asia/Shanghai"
HANGZHOU, CHENGDU = "HZ1", "CD2"
DOCK, QUARANTINE = "RCV-01", "QC-01"
HELD, DISABLED = "H1-08-6", "H1-08-5"
"""Locations in Hangzhou. Chengdu has neither, and shares its other codes with Hangzhou."""
OPERATORS = {HANGZHOU: ("u11", "u12", "u13", "u14"), CHENGDU: ("u21", "u22", "u23")}
OWNERS = {"CF": "SHANQUE", "PT": "MAOQIU", "OD": "YUANXIU"}
CUSTOMERS = {
    "SHANQUE": ("K-501", "K-502", "K-507"),
    "MAOQIU": ("K-503", "K-504", "K-507"),
    "YUANXIU": ("K-505", "K-506"),
}
DELETED_PRODUCT = "CF-1406"

_PARTNERS = {
    "owner": {"SHANQUE": "山雀咖啡", "MAOQIU": "毛球宠物", "YUANXIU": "远岫户外"},
    "supplier": {
        "V-110": "澜谷庄园",
        "V-120": "云岭茶业",
        "V-130": "禾露原料",
        "V-140": "器川工坊",
        "V-210": "丰爪宠食",
        "V-220": "净窝制品",
        "V-310": "岚织服装",
        "V-320": "砾石装备",
    },
    "customer": {
        "K-501": "拾光连锁",
        "K-502": "半岛书吧",
        "K-503": "尾巴之家",
        "K-504": "安安动物医院",
        "K-505": "野径商行",
        "K-506": "星野营地",
        "K-507": "橙集电商",
    },
}
_REGIONS = ("华东", "西南", "华南", "华北")
_CARRIERS = ("迅达快运", "迅达快运", "长河物流", "青鸟速递")
# By the start of the product's code.
_BRANDS = {
    "CF-10": "山雀",
    "CF-11": "云岭",
    "CF-12": "禾露",
    "CF-13": "禾露",
    "CF-14": "器川",
    "PT-20": "丰爪",
    "PT-21": "丰爪",
    "PT-22": "净窝",
    "OD-30": "岚织",
    "OD-31": "砾石",
    "OD-32": "远岫",
}
_DEPARTMENTS = {"owner": "供应链部", "supplier": "销售部", "customer": "采购部"}
_CATEGORIES = {
    "咖啡": "coffee",
    "茶叶": "tea",
    "饮品原料": "drink ingredients",
    "冷藏原料": "chilled ingredients",
    "咖啡器具": "brewing equipment",
    "宠物主粮": "pet food",
    "宠物零食": "pet treats",
    "宠物用品": "pet supplies",
    "户外服饰": "outdoor clothing",
    "露营装备": "camping gear",
    "徒步装备": "hiking gear",
}
# Code, type, name, the type and capacity of its locations, and its rows in Hangzhou and in Chengdu.
_RACKED_ZONES = (
    ("H1", "storage", "高架区", "rack", 600, 8, 7),
    ("P1", "picking", "拣选区", "rack", 800, 5, 4),
    ("L1", "storage", "冷藏区", "rack", 400, 2, 1),
    ("F1", "storage", "地堆区", "floor", 1200, 2, 2),
)
_SMALL_ZONES = (
    ("QC", "storage", "质检区", "aisle", 300),
    ("RCV", "receiving", "收货区", "receiving", None),
    ("SHP", "shipping", "发货区", "shipping", None),
)


@dataclass(frozen=True)
class Product:
    sku: str
    owner: str
    supplier: str
    zone: str
    shelf_days: int | None
    safety_stock: int
    usual_qty: int
    """The size of a typical order line. At 0, the product moves only as `cases` says."""
    sold_loose: bool
    row: Row


def products() -> dict[str, Product]:
    lines = files(__package__).joinpath("products.csv").read_text(encoding="utf-8").splitlines()
    return {line["sku_code"]: _product(line) for line in csv.DictReader(lines)}


def _product(line: dict[str, str]) -> Product:
    sku = line["sku_code"]
    row: Row = {name: line[name] or None for name in ("sku_code", "name", "aliases", "category", "spec", "unit")}
    row |= {name: Decimal(line[name]) if line[name] else None for name in ("weight_kg", "volume_m3", "safety_stock")}
    row |= {
        "barcode": _barcode(sku),
        "category_aliases": _CATEGORIES[line["category"]],
        "storage": "chilled" if line["zone"] == "L1" else "ambient",
        "expiry_managed": bool(line["shelf_days"]),
        "owner_code": OWNERS[sku[:2]],
        "is_deleted": sku == DELETED_PRODUCT,
        "supplier_code": line["supplier"],
        "unit_cost": _cost(sku, row["weight_kg"]),
        "is_uncounted": False,
        "user_values": {"brand": _BRANDS[sku[:5]]},
    }
    return Product(
        sku=sku,
        owner=row["owner_code"],
        supplier=line["supplier"],
        zone=line["zone"],
        shelf_days=int(line["shelf_days"]) if line["shelf_days"] else None,
        safety_stock=int(line["safety_stock"] or 0),
        usual_qty=int(line["usual_qty"]),
        sold_loose=line["unit"] in ("千克", "米"),
        row=row,
    )


def _cost(sku: str, weight_kg: Decimal | None) -> Decimal | None:
    """Heavier goods cost more. As in a real list, some have no cost."""
    if sku.endswith("7") or weight_kg is None:
        return None
    return round(5 + crc32(sku.encode()) % 40 + 12 * weight_kg, 1)


def carrier(order_no: str) -> str:
    """Not drawn from the simulation's dice, on which every figure of the question sets depends."""
    return _CARRIERS[crc32(order_no.encode()) % len(_CARRIERS)]


def _barcode(sku: str) -> str:
    """An EAN-13 from the range that is kept for use inside a company."""
    digits = f"04073100{sku[3:]}"
    return f"{digits}{-sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits)) % 10}"


def warehouses() -> list[Row]:
    sites = (
        (HANGZHOU, "杭州仓", "杭州|Hangzhou|Hangzhou warehouse", "杭州市萧山区"),
        (CHENGDU, "成都仓", "成都|Chengdu|Chengdu warehouse", "成都市双流区"),
    )
    shared = {"type": "distribution", "status": "active", "timezone": TIMEZONE}
    return [dict(zip(("warehouse_code", "name", "aliases", "address"), site, strict=True)) | shared for site in sites]


def zones() -> list[Row]:
    return [
        {"warehouse_code": warehouse, "zone_code": zone[0], "type": zone[1], "name": zone[2]}
        for warehouse in (HANGZHOU, CHENGDU)
        for zone in (*_RACKED_ZONES, *_SMALL_ZONES)
    ]


def locations() -> list[Row]:
    places: list[tuple[str, str, str, str, int | None]] = []
    for zone, _, _, kind, capacity, *depths in _RACKED_ZONES:
        for warehouse, depth in zip((HANGZHOU, CHENGDU), depths, strict=True):
            codes = (f"{zone}-{row:02}-{level}" for row in range(1, depth + 1) for level in range(1, 7))
            places += [(warehouse, zone, code, kind, capacity) for code in codes]
    for zone, _, _, kind, room in _SMALL_ZONES:
        places += [(warehouse, zone, f"{zone}-0{n}", kind, room) for warehouse in (HANGZHOU, CHENGDU) for n in (1, 2)]
    return [
        dict(zip(("warehouse_code", "zone_code", "location_code", "type", "capacity"), place, strict=True))
        | {"status": {HELD: "on_hold", DISABLED: "disabled"}.get(place[2], "active")}
        for place in places
    ]


def partners() -> list[Row]:
    named = [(code, kind, name) for kind, names in _PARTNERS.items() for code, name in names.items()]
    return [
        {
            "partner_code": code,
            "type": kind,
            "name": name,
            "contact": _DEPARTMENTS[kind],
            # No telephone number begins with 100.
            "phone": f"100{(place + 3) * 73_914_607 % 10**8:08}",
            "status": "active",
            "user_values": {"region": _REGIONS[place % len(_REGIONS)]},
        }
        for place, (code, kind, name) in enumerate(named)
    ]
