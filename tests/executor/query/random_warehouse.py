"""A small, seeded company with all that makes figures hard: time zones, shared codes, gaps and users' own columns."""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from decimal import Decimal

# The same date in both zones, ten days after New York's clocks changed.
NOW = datetime(2026, 3, 18, 13, 20, tzinfo=UTC)
ZONES = {"HZ": "Asia/Shanghai", "NY": "America/New_York", "SZ": "Asia/Shanghai"}
OPENED = {("products", "brand"): ["customer", "operator"], ("outbound_orders", "carrier"): ["operator"]}
OPENED[("inbound_orders", "carrier")] = ["operator"]
PARTNERS = {"owner": ["ANN", "BOB"], "supplier": ["S1", "S2", "S3"], "customer": ["C1", "C2", "C3", "C4"]}
_CODES = {"ANN": "P01 P02 P03 P04 P05 P06", "BOB": "P01 P02 P07 P08 P09", None: "P10 P11"}
_SHARED = ("P01", "P02")
_UNUSED = ("P06", "C4", "S3", "L6")
"""They are on record, and no row refers to them."""
_TABLES = (
    "warehouses zones locations partners products inbound_orders inbound_order_lines putaway_tasks outbound_orders "
    "outbound_order_lines picking_tasks inventory_movements inventory stocktake_tasks"
)


def stored(world):
    """The rows as a system would give them: with no owner where that follows from the order or the product."""

    def implied(table, row):
        of_goods = "sku_code" in row and table != "products"
        return of_goods and (table.endswith("_lines") or row["sku_code"] not in _SHARED)

    return {
        table: [{**row, "owner_code": None} if implied(table, row) else row for row in rows]
        for table, rows in world.items()
    }


def generate(seed):
    company = _Company(random.Random(seed))
    company.open()
    for number in range(36):
        company.buy(f"PO-{number:03}")
    for number in range(70):
        company.sell(f"SO-{number:03}")
    for _ in range(24):
        company.move()
    for number in range(7):
        company.count(f"ST-{number:03}")
    company.take_stock()
    return company.rows


class _Company:
    def __init__(self, dice):
        self.dice, self.rows = dice, {table: [] for table in _TABLES.split()}
        self.batches = []

    def add(self, table, user_values=None, **row):
        own = {header: value for header, value in (user_values or {}).items() if value is not None}
        self.rows[table].append(row | ({"user_values": own} if user_values else {}))

    def one(self, *values):
        return self.dice.choice(values)

    def used(self, codes):
        return self.one(*(code for code in codes if code not in _UNUSED))

    def mostly(self, value):
        return value if self.dice.random() < 0.88 else None

    def units(self):
        """Few different ones, so that rankings have ties."""
        return Decimal(self.one(1, 2, 2, 5, 5, 10, 20, 40, "2.5"))

    def instant(self):
        """Mostly recent, and often on the hour, where periods begin and end."""
        back = timedelta(hours=self.dice.randrange(24 * self.one(2, 12, 40, 130)), minutes=self.one(20, 20, 21, 47))
        return NOW - back

    def after(self, instant):
        return min(NOW, instant + timedelta(minutes=self.one(7, 60, 200, 900, 2000, 5000)))

    def location(self):
        return self.mostly(self.used(f"L{number}" for number in range(1, 7)))

    def operator(self):
        return self.mostly(self.one("u1", "u2", "u3"))

    def open(self):
        for warehouse, zone in ZONES.items():
            self.add("warehouses", warehouse_code=warehouse, timezone=zone)
            for code, kind in (("ZA", "storage"), ("ZB", "receiving" if warehouse == "NY" else "shipping")):
                self.add("zones", warehouse_code=warehouse, zone_code=code, type=kind)
            for number in range(1, 7):
                self.add(
                    "locations",
                    {"side": self.one("left", "right", None)},
                    warehouse_code=warehouse,
                    location_code=f"L{number}",
                    zone_code=self.mostly(self.one("ZA", "ZB")),
                    type=self.one("rack", "rack", "floor", "receiving"),
                    capacity=self.mostly(self.one(50, 200)),
                    status=self.one("active", "active", "active", "on_hold", "disabled"),
                )
        for kind, codes in PARTNERS.items():
            for code in codes:
                self.add("partners", {"region": self.one("north", "south", None)}, partner_code=code, type=kind)
        for owner, codes in _CODES.items():
            for code in codes.split():
                self.add(
                    "products",
                    {"brand": self.one("麦香", "O'Neil", "Thor", None), "pack size": self.one(1, 6, 12, None)},
                    sku_code=code,
                    owner_code=owner,
                    barcode=f"69{len(self.rows['products']):011}" if len(self.rows["products"]) % 3 else None,
                    category=self.mostly(self.one("drinks", "snacks", "tools")),
                    storage=self.mostly(self.one("ambient", "chilled")),
                    weight_kg=self.mostly(Decimal(self.one("0.25", "1.5", "12"))),
                    volume_m3=self.mostly(Decimal(self.one("0.02", "0.125"))),
                    unit_cost=self.mostly(Decimal(self.one("0.99", "17.35"))),
                    safety_stock=self.mostly(self.one(0, 10, 60)),
                    supplier_code=self.mostly(self.used(PARTNERS["supplier"])),
                    is_deleted=False,
                )
        self.add("products", sku_code="P99", owner_code="ANN", category="gone", safety_stock=5, is_deleted=True)

    def order(self, number):
        owner = self.one("ANN", "ANN", "ANN", "BOB", "BOB", None)
        return {"order_no": number, "warehouse_code": self.one("HZ", "HZ", "NY", "NY", "SZ"), "owner_code": owner}

    def goods(self, order):
        sku, owner = self.used(_CODES[order["owner_code"]].split()), order["owner_code"]
        known = [batch for *product, batch in self.batches if product == [sku, owner]]
        return {"sku_code": sku, "owner_code": owner, "batch_no": self.one(None, *known)}

    def book(self, kind, order, goods, location, change, at, reference=None):
        self.add(
            "inventory_movements",
            **goods,
            movement_id=len(self.rows["inventory_movements"]) + 1,
            type=kind,
            warehouse_code=order["warehouse_code"],
            location_code=location,
            change_qty=change,
            reference_no=reference,
            operator=self.operator(),
            occurred_at=at,
        )

    def work(self, table, order, goods, planned, done, opened, **more):
        """A task, and the movement of what it moved."""
        status = "done" if done else self.one("pending", "in_progress", "cancelled")
        location, ended = self.location(), self.after(opened) if done else None
        self.add(
            table,
            **order | goods | more,
            task_no=f"{table[:2].upper()}-{len(self.rows[table]):03}",
            location_code=location,
            planned_qty=planned,
            done_qty=done or (planned / 2 if status == "in_progress" else 0),
            status=status,
            operator=self.operator(),
            created_at=opened,
            completed_at=self.mostly(ended),
        )
        if done:
            kind, sign = ("receipt", 1) if table == "putaway_tasks" else ("shipment", -1)
            self.book(kind, order, goods, location, sign * done, ended, self.mostly(order["order_no"]))

    def buy(self, number):
        order, placed, kind = self.order(number), self.instant(), self.one("purchase", "purchase", "return")
        status = self.one("completed", "completed", "completed", "pending", "receiving", "cancelled")
        self.add(
            "inbound_orders",
            {"carrier": self.one("SF", "UPS", None)},
            **order,
            type=kind,
            status=status,
            partner_code=self.mostly(self.used(PARTNERS["supplier" if kind == "purchase" else "customer"])),
            created_at=self.mostly(placed),
            expected_at=self.mostly(placed + timedelta(hours=self.one(1, 15, 70))),
            completed_at=self.mostly(self.after(placed)) if status == "completed" else None,
        )
        for line in range(self.one(1, 2, 3)):
            goods, planned = self.goods(order), 3 * self.units()
            if kind == "purchase":
                # Products have batch numbers in common, and each of a product's came on one order.
                product = [goods["sku_code"], goods["owner_code"]]
                goods["batch_no"] = f"B{sum(list(one[:2]) == product for one in self.batches) + 101}"
                self.batches.append((*product, goods["batch_no"]))
            came = self.one(planned, planned, planned - 1, planned + 2)
            came = {"completed": came, "receiving": self.one(0, 1, planned)}.get(status, 0)
            self.add(
                "inbound_order_lines", **goods, order_no=number, line_no=line, planned_qty=planned, received_qty=came
            )
            self.work("putaway_tasks", order, goods, planned, came, placed)

    def sell(self, number):
        order, placed = self.order(number), self.instant()
        status = self.one("shipped", "shipped", "shipped", "shipped", "pending", "picking", "picked", "cancelled")
        self.add(
            "outbound_orders",
            {"carrier": self.one("SF", "UPS", "DHL", None)},
            **order,
            status=status,
            priority=self.one("normal", "normal", "urgent"),
            partner_code=self.mostly(self.used(PARTNERS["customer"])),
            created_at=self.mostly(placed),
            due_at=self.mostly(placed + timedelta(hours=self.one(1, 15, 70))),
            shipped_at=self.mostly(self.after(placed)) if status == "shipped" else None,
        )
        for line in range(self.one(0, 1, 1, 1, 2, 2, 3, 4)):
            goods, ordered = self.goods(order), self.units()
            picked = {"picking": self.one(0, 1), "picked": ordered, "shipped": self.one(ordered, ordered, 1)}.get(
                status, 0
            )
            shipped = {"shipped": picked, "picked": self.one(0, 1)}.get(status, 0)
            quantities = {"ordered_qty": ordered, "picked_qty": picked, "shipped_qty": shipped}
            self.add("outbound_order_lines", **goods, **quantities, order_no=number, line_no=line)
            more = {"wave_no": self.one("W1", "W2", None), "user_values": {"device": self.one("voice", "scan", None)}}
            self.work("picking_tasks", order, goods, ordered, shipped, placed, **more)

    def move(self):
        order, units, at = self.order(None), self.units(), self.instant()
        goods, kind = self.goods(order), self.one("transfer", "adjustment", "adjustment", "lock", "unlock")
        for change in {"transfer": (units, -units), "adjustment": (self.one(units, -units),)}.get(kind, (0,)):
            self.book(kind, order, goods, self.location(), change, at)

    def zone(self, warehouse, location):
        places = (one for one in self.rows["locations"] if one["warehouse_code"] == warehouse)
        return next((one["zone_code"] for one in places if one["location_code"] == location), None)

    def count(self, number):
        warehouse, began = self.one(*ZONES), self.instant()
        status = self.one("completed", "completed", "resolved", "counting", "pending")
        for line in range(6):
            location, book = self.location(), self.units()
            counted = book + self.one(0, 0, -1, 3)
            self.add(
                "stocktake_tasks",
                **self.goods(self.order(None)),
                stocktake_no=number,
                line_no=line,
                warehouse_code=warehouse,
                zone_code=self.zone(warehouse, location),
                location_code=location,
                book_qty=book,
                counted_qty={"pending": None, "counting": self.one(None, counted)}.get(status, counted),
                status=status,
                operator=self.operator(),
                started_at=began,
                completed_at=self.after(began) if status in ("completed", "resolved") else None,
            )

    def take_stock(self):
        """It is what the ledger adds up to, and so is often below zero."""
        key, held = ("warehouse_code", "location_code", "sku_code", "owner_code", "batch_no"), Counter()
        for row in self.rows["inventory_movements"]:
            held[tuple(row[column] for column in key)] += row["change_qty"]
        for values, quantity in held.items():
            row = dict(zip(key, values, strict=True)) | {"zone_code": self.zone(*values[:2]), "is_deleted": False}
            row["expires_on"] = self.mostly(NOW.date() + timedelta(days=self.one(-40, -1, 0, 1, 20, 300)))
            apart = self.one(0, 0, 1) if quantity > 1 else 0
            if apart:
                self.add("inventory", **row, stock_type=self.one("damaged", "frozen"), quantity=apart, locked_qty=0)
            locked = self.one(0, 0, 1) if quantity > 2 else 0
            grade = {"grade": self.one("first", "second", None)}
            self.add("inventory", grade, **row, stock_type="good", quantity=quantity - apart, locked_qty=locked)
        self.add(
            "inventory", **row | {"batch_no": "B999", "is_deleted": True}, stock_type="good", quantity=77, locked_qty=0
        )
