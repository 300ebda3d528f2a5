"""A clock and the stock that it acts on. Every change goes through the ledger, so the two cannot disagree."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import count
from random import Random
from zoneinfo import ZoneInfo

from stockwise.loader.demo import company
from stockwise.loader.demo.company import Row
from stockwise_shared._internal.database.tables import metadata

Process = Iterator[datetime]
"""Work that takes time: it yields each instant at which it goes on. What would come after `now` never happens."""

DAYS = 60


class Simulation:
    def __init__(self, now: datetime) -> None:
        self.now = now.astimezone(ZoneInfo(company.TIMEZONE)).replace(microsecond=0)
        self.clock = self.at(-DAYS, 0)
        self.random = Random(20)
        self.products = company.products()
        self.tables: dict[str, list[Row]] = {name: [] for name in metadata.tables}
        self.tables |= {
            "warehouses": company.warehouses(),
            "zones": company.zones(),
            "locations": company.locations(),
            "partners": company.partners(),
            "products": [product.row for product in self.products.values()],
        }
        self.locations = {(row["warehouse_code"], row["location_code"]): row for row in self.tables["locations"]}
        self.stock: defaultdict[tuple[str, str], list[Row]] = defaultdict(list)
        """By warehouse and product."""
        self.fill: defaultdict[tuple[str, str], Decimal] = defaultdict(Decimal)
        """By warehouse and location, with what is on its way there."""
        self.on_order: defaultdict[tuple[str, str], Decimal] = defaultdict(Decimal)
        self._issued: Counter[str] = Counter()
        self._waiting: list[tuple[datetime, int, Process]] = []
        self._turns = count()

    def day(self, offset: int) -> date:
        return self.now.date() + timedelta(days=offset)

    def at(self, offset: int, hour: float) -> datetime:
        """A local time, `offset` days from today."""
        return datetime.combine(self.day(offset), time(), self.now.tzinfo) + timedelta(minutes=round(hour * 60))

    def after(self, least: int, most: int) -> datetime:
        """Some minutes from the clock."""
        return self.clock + timedelta(minutes=self.random.randint(least, most))

    def start(self, when: datetime, process: Process) -> None:
        heapq.heappush(self._waiting, (max(when, self.clock), next(self._turns), process))

    def run(self) -> None:
        while self._waiting and self._waiting[0][0] <= self.now:
            self.clock, _, process = heapq.heappop(self._waiting)
            if when := next(process, None):
                self.start(when, process)

    def number(self, prefix: str, first: int) -> str:
        self._issued[prefix] += 1
        return f"{prefix}{first + self._issued[prefix] - 1}"

    def operator(self, warehouse: str) -> str:
        return self.random.choice(company.OPERATORS[warehouse])

    def add(self, table: str, **values: object) -> Row:
        row = dict.fromkeys(metadata.tables[table].c.keys()) | values
        self.tables[table].append(row)
        return row

    def stock_row(self, warehouse: str, location: str, line: Row, stock_type: str = "good") -> Row:
        """The row that holds a line's product and batch at a location, made if there is none."""
        key = {"location_code": location, "batch_no": line["batch_no"], "stock_type": stock_type}
        rows = self.stock[warehouse, line["sku_code"]]
        if found := next((row for row in rows if key.items() <= row.items()), None):
            return found
        rows.append(
            self.add(
                "inventory",
                **key,
                warehouse_code=warehouse,
                zone_code=self.locations[warehouse, location]["zone_code"],
                sku_code=line["sku_code"],
                quantity=Decimal(0),
                locked_qty=Decimal(0),
                expires_on=line["expires_on"],
                is_deleted=False,
            )
        )
        return rows[-1]

    def move(self, kind: str, row: Row, change: Decimal, reference: str) -> None:
        self.add(
            "inventory_movements",
            **place_of(row),
            movement_id=len(self.tables["inventory_movements"]) + 1,
            type=kind,
            change_qty=change,
            before_qty=row["quantity"],
            after_qty=row["quantity"] + change,
            reference_no=reference,
            operator=self.operator(row["warehouse_code"]),
            occurred_at=self.clock,
        )
        row.update(quantity=row["quantity"] + change, updated_at=self.clock)
        self.fill[row["warehouse_code"], row["location_code"]] += change

    def transfer(self, row: Row, location: str, quantity: Decimal, reference: str, stock_type: str = "good") -> None:
        self.move("transfer", row, -quantity, reference)
        self.move("transfer", self.stock_row(row["warehouse_code"], location, row, stock_type), quantity, reference)

    def pickable(self, warehouse: str, sku: str) -> list[Row]:
        """Rows with stock to spare, the first to expire first. What is about to expire is not sent out."""
        soon = self.clock.date() + timedelta(days=7)
        rows = [
            row
            for row in self.stock[warehouse, sku]
            if spare(row) > 0
            and row["stock_type"] == "good"
            and row["location_code"] not in (company.DOCK, company.HELD)
            and (row["expires_on"] or date.max) > soon
        ]
        return sorted(rows, key=lambda row: row["expires_on"] or date.max)

    def free(self, warehouse: str, sku: str) -> Decimal:
        return sum(map(spare, self.pickable(warehouse, sku)), Decimal(0))


def spare(row: Row) -> Decimal:
    return Decimal(row["quantity"] - row["locked_qty"])


def place_of(row: Row) -> Row:
    return {name: row[name] for name in ("warehouse_code", "location_code", "sku_code", "batch_no")}
