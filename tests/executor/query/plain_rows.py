"""The rows that one asker may see, each with the value of every dimension that it has. No code of the executor's."""

from collections import defaultdict
from datetime import timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

from tests.executor.query.random_warehouse import NOW, OPENED, ZONES

TODAY = NOW.date()
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
TIMES = {
    "hour": lambda at: at.hour,
    "weekday": lambda at: WEEKDAYS[at.weekday()],
    "day": lambda at: str(at.date()),
    "week": lambda at: str(at.date() - timedelta(days=at.weekday())),
    "month": lambda at: f"{at:%Y-%m}",
    "quarter": lambda at: f"{at.year}-Q{(at.month - 1) // 3 + 1}",
    "year": lambda at: str(at.year),
}
USERS = {"brand", "pack size", "carrier", "region", "side", "device", "grade"}
LINES = {"outbound_orders": "outbound_lines", "inbound_orders": "inbound_lines"}
UNITS_OF = {"outbound_orders": "units_ordered", "inbound_orders": "units_planned"}
OPEN = ("pending", "picking", "picked", "receiving", "in_progress")
CAN_LACK = {"barcode": "barcode", "weight": "weight_kg", "volume": "volume_m3", "cost": "unit_cost"}
CAN_LACK |= {"safety_stock": "safety_stock", "supplier": "supplier_code"}


class Row(dict):
    """Its keys are its dimensions, and its attributes the columns of its table."""

    def __init__(self, columns, dimensions, **more):
        super().__init__(dimensions)
        vars(self).update(columns, **more)


def local(instant, warehouse):
    """As the clocks there showed it."""
    return instant and instant.astimezone(ZoneInfo(ZONES[warehouse])).replace(tzinfo=None)


def own(row, header):
    return (row.get("user_values") or {}).get(header)


def closed_to(who):
    """The dimensions and kinds of row that this asker's role does not have."""
    if who.role in ("supervisor", "admin"):
        return set()
    closed = {*USERS, "unit_cost"} - {header for (_, header), roles in OPENED.items() if who.role in roles}
    return closed | ({"operator", "tasks", "count_lines", "locations"} if who.role == "customer" else set())


def _visible(world, who):
    def shows(row):
        here = not who.warehouses or row.get("warehouse_code", who.warehouses[0]) in who.warehouses
        return here and not row.get("is_deleted") and who.owner in (None, row.get("owner_code", who.owner))

    seen = {table: [_exact(row) for row in rows if shows(row)] for table, rows in world.items()}
    orders = [*seen["inbound_orders"], *seen["outbound_orders"]]
    for table in ("inbound_order_lines", "outbound_order_lines"):
        seen[table] = [row for row in seen[table] if any(row["order_no"] == one["order_no"] for one in orders)]
    if who.owner:
        dealt_with = {who.owner, *(one["partner_code"] for one in orders)}
        seen["partners"] = [row for row in seen["partners"] if row["partner_code"] in dealt_with]
    return seen


def _exact(row):
    return {name: Fraction(value) if hasattr(value, "as_tuple") else value for name, value in row.items()}


def _against(found, wanted):
    return "short" if found < wanted else "over" if found > wanted else "exact"


def _hours(since, until):
    return since and until and Fraction(int((until - since).total_seconds()), 3600)


def _progress(lines, done, asked):
    done, asked = (sum(line[name] for line in lines) for name in (done, asked))
    return None if not lines else "none" if not done else "partly" if done < asked else "fully"


class Seen:
    """`rows` has them by kind. `held` is the ledger with the dimensions of stock, to add up what there was."""

    def __init__(self, world, who):
        self.who, self.tables = who, _visible(world, who)
        tables = self.tables
        self.products = {(row["sku_code"], row["owner_code"]): row for row in tables["products"]}
        self.places = {(row["warehouse_code"], row["location_code"]): row for row in tables["locations"]}
        self.zones = {(row["warehouse_code"], row["zone_code"]): row["type"] for row in tables["zones"]}
        self.partners = {row["partner_code"]: row for row in tables["partners"]}
        self.orders = {row["order_no"]: row for table in LINES for row in tables[table]}
        self.delivered = {
            (line["sku_code"], line["owner_code"], line["batch_no"]): self.orders[line["order_no"]]["partner_code"]
            for line in tables["inbound_order_lines"]
            if self.orders[line["order_no"]]["type"] == "purchase"
        }
        self.rows = defaultdict(list)
        self._add_orders(
            "outbound_orders", "outbound_order_lines", "due_at", "shipped_at", "ordered_qty", "shipped_qty"
        )
        self._add_orders(
            "inbound_orders", "inbound_order_lines", "expected_at", "completed_at", "planned_qty", "received_qty"
        )
        self._add_ledger()
        self._add_stock()
        self._add_cover()
        self._add_work()
        self._add_masters()

    def _add(self, kind, row, dimensions, dates=None, **more):
        product = self.products.get((row.get("sku_code"), row.get("owner_code")))
        at = {name: local(instant, dimensions["warehouse"]) for name, instant in (dates or {}).items()}
        self.rows[kind].append(Row(row, dimensions, kind=kind, at=at, instants=dates, of=product, **more))
        return self.rows[kind][-1]

    def _goods(self, row):
        product = self.products[row["sku_code"], row["owner_code"]]
        return {
            "product": row["sku_code"],
            "owner": row["owner_code"],
            "product_supplier": product["supplier_code"],
            **{name: product[name] for name in ("category", "storage", "unit_cost")},
            "lacks": tuple(name for name, column in CAN_LACK.items() if product[column] is None),
            **{header: own(product, header) for header in ("brand", "pack size")},
        }

    def _place(self, row):
        place = self.places.get((row["warehouse_code"], row["location_code"]), {})
        return {
            "warehouse": row["warehouse_code"],
            "location": row["location_code"],
            "zone": place.get("zone_code"),
            "zone_type": self.zones.get((row["warehouse_code"], place.get("zone_code"))),
            "location_type": place.get("type"),
            "location_status": place.get("status"),
            "side": own(place, "side"),
        }

    def _region(self, partner):
        return own(self.partners.get(partner, {}), "region")

    def _stored(self, row):
        """Of goods in a place."""
        supplier = self.delivered.get((row["sku_code"], row["owner_code"], row["batch_no"]))
        supplier = supplier or self._goods(row)["product_supplier"]
        party = {"supplier": supplier, "region": self._region(supplier)}
        return self._goods(row) | self._place(row) | party | {"batch": row["batch_no"]}

    def _parties(self, number):
        order = self.orders.get(number, {})
        partner, buys = order.get("partner_code"), order.get("type") == "purchase"
        return {
            "order": number,
            "partner": partner,
            "customer": None if buys else partner,
            "supplier": partner if buys else None,
            "order_type": order.get("type"),
            "priority": order.get("priority"),
            "region": self._region(partner),
            "carrier": own(order, "carrier"),
        }

    def _moving(self, row, number, comes_in):
        """Goods that do not come in on an order have the supplier that they had in stock."""
        stored = self._stored(row)
        return stored | self._parties(number) | ({} if comes_in else {"supplier": stored["supplier"]})

    def _add_orders(self, kind, of_lines, due, ended, asked, moved):
        for row in self.tables[kind]:
            lines = [line for line in self.tables[of_lines] if line["order_no"] == row["order_no"]]
            dimensions = self._parties(row["order_no"]) | {"status": row["status"], "lateness": None}
            dimensions |= {"warehouse": row["warehouse_code"], "owner": row["owner_code"]}
            if row[due] and row[ended]:
                dimensions["lateness"] = "late" if row[ended] > row[due] else "on_time"
            elif row[due] and row["status"] in OPEN and row[due] < NOW:
                dimensions["lateness"] = "overdue"
            dimensions |= {
                "hours_open": _hours(row["created_at"], NOW) if row["status"] in OPEN else None,
                "hours_taken": _hours(row["created_at"], row[ended]),
                "days_overdue": _hours(row[due], NOW) / 24 if dimensions["lateness"] == "overdue" else None,
            }
            if kind == "outbound_orders":
                del dimensions["supplier"], dimensions["order_type"]
                dimensions |= {name: _progress(lines, f"{name}_qty", asked) for name in ("picked", "shipped")}
            else:
                del dimensions["priority"]
                dimensions["received"] = _progress(lines, moved, asked)
            dates = {"placed": row["created_at"], "due": row[due], "done": row[ended]}
            order = self._add(kind, row, dimensions, dates, lines=[])
            for line in lines:
                difference = _against(line[moved], line[asked]) if row["status"] in ("shipped", "completed") else None
                its_own = self._goods(line) | {"quantity": line[asked], "difference": difference}
                order.lines.append(self._add(LINES[kind], line, dimensions | its_own, dates))

    def _add_ledger(self):
        for row in self.tables["inventory_movements"]:
            its_own = {"movement_type": row["type"], "operator": row["operator"], "quantity": abs(row["change_qty"])}
            dimensions = self._moving(row, row["reference_no"], row["type"] == "receipt") | its_own
            self._add("movements", row, dimensions, {"done": row["occurred_at"]})
            self._add("held", row, self._stored(row), {"done": row["occurred_at"]})

    def _add_stock(self):
        for row in self.tables["inventory"]:
            dimensions, expiry = self._stored(row), row["expires_on"]
            batch = [dimensions[name] for name in ("warehouse", "product", "owner", "batch")]
            receipts = [
                one.at["done"]
                for one in self.rows["movements"]
                if one.type == "receipt" and [one.warehouse_code, one.sku_code, one.owner_code, one.batch_no] == batch
            ]
            age = (TODAY - min(receipts).date()).days if receipts and row["batch_no"] else None
            bands = ((30, "0-30"), (60, "31-60"), (90, "61-90"), (10**6, "over 90"))
            dimensions |= {
                "stock_type": row["stock_type"],
                "expiry_date": expiry and str(expiry),
                "expiry_month": expiry and f"{expiry:%Y-%m}",
                "days_to_expiry": expiry and (expiry - TODAY).days,
                "age": age,
                "age_band": None if age is None else next(band for most, band in bands if age <= most),
                "quantity": row["quantity"],
                "grade": own(row, "grade"),
            }
            expired = bool(expiry and expiry < TODAY)
            usable = row["stock_type"] == "good" and not expired and dimensions["location_status"] != "on_hold"
            available = row["quantity"] - row["locked_qty"] if usable else 0
            self._add("stock", row, dimensions, expired=expired, available=available)

    def _add_cover(self):
        for order in self.rows["outbound_orders"]:
            left = {(line["product"], line["owner"]): 0 for line in order.lines}
            for line in order.lines:
                left[line["product"], line["owner"]] -= line.ordered_qty
            for row in self.rows["stock"]:
                if row["warehouse"] == order["warehouse"] and (row["product"], row["owner"]) in left:
                    left[row["product"], row["owner"]] += row.available
            enough = "yes" if min(left.values(), default=0) >= 0 else "no"
            for row in (order, *order.lines):
                row["stock_covers"] = {"pending": enough, "picking": "yes", "picked": "yes"}.get(order.status)

    def _add_work(self):
        for kind in ("putaway", "picking"):
            for row in self.tables[f"{kind}_tasks"]:
                dimensions = self._moving(row, row["order_no"], kind == "putaway") | {
                    "task_kind": kind,
                    "task": row["task_no"],
                    "wave": row.get("wave_no"),
                    "status": row["status"],
                    "operator": row["operator"],
                    "quantity": row["planned_qty"],
                    "hours_open": _hours(row["created_at"], NOW) if row["status"] in OPEN else None,
                    "hours_taken": _hours(row["created_at"], row["completed_at"]),
                    "difference": _against(row["done_qty"], row["planned_qty"]) if row["status"] == "done" else None,
                    "device": own(row, "device"),
                }
                self._add("tasks", row, dimensions, _work_dates(row["created_at"], row["completed_at"]))
        for row in self.tables["stocktake_tasks"]:
            counted = row["counted_qty"]
            dimensions = (self._goods(row) | self._place(row)) | {
                "batch": row["batch_no"],
                "stocktake": row["stocktake_no"],
                "status": row["status"],
                "operator": row["operator"],
                "quantity": row["book_qty"],
                "difference": None if counted is None else _against(counted, row["book_qty"]),
            }
            self._add("count_lines", row, dimensions, _work_dates(row["started_at"], row["completed_at"]))

    def _add_masters(self):
        for row in self.tables["products"]:
            party = {"supplier": row["supplier_code"], "region": self._region(row["supplier_code"])}
            self._add("products", row, self._goods(row) | party)
        for place, row in self.places.items():
            held = sum(one.quantity for one in self.rows["stock"] if (one["warehouse"], one["location"]) == place)
            its_own = {"capacity": row["capacity"], "occupancy": "occupied" if held > 0 else "empty"}
            self._add("locations", row, self._place(row) | its_own, held=held)


def _work_dates(began, ended):
    return {"latest": ended or began, "placed": began, "done": ended}
