"""What goes wrong, staged so that each case is there whenever `now` is."""

from datetime import timedelta
from decimal import Decimal

from stockwise.loader.demo.company import CHENGDU, DELETED_PRODUCT, HANGZHOU, HELD, QUARANTINE
from stockwise.loader.demo.housekeeping import lock, set_aside, stocktake
from stockwise.loader.demo.inbound import purchase
from stockwise.loader.demo.outbound import sale
from stockwise.loader.demo.simulation import Simulation


def schedule(world: Simulation) -> None:
    for stage in (_ageing_stock, _scarce_stock, _unusable_stock, _late_deliveries, _open_work, _counts):
        stage(world)


def _deliver(
    world: Simulation, day: int, warehouse: str, sku: str, quantity: int, expires_in: int | None = None
) -> None:
    expires_on = None if expires_in is None else world.day(expires_in)
    delivery = purchase(world, warehouse, {sku: quantity}, world.at(day, 10), expires_on=expires_on)
    world.start(world.at(day - 2, 9), delivery)


def _sell(world: Simulation, day: int, warehouse: str, quantities: dict[str, int], priority: str = "normal") -> None:
    order = sale(world, warehouse, quantities, world.at(day + 1, 9), world.at(day + 1, 18), priority=priority)
    world.start(world.at(day, 11), order)


def _ageing_stock(world: Simulation) -> None:
    # Passion fruit pulp: one batch has expired, one has its last day today, and one is sound.
    _deliver(world, -52, HANGZHOU, "CF-1304", 60, expires_in=-6)
    _sell(world, -40, HANGZHOU, {"CF-1304": 24})
    _deliver(world, -33, HANGZHOU, "CF-1304", 18, expires_in=0)
    _deliver(world, -12, HANGZHOU, "CF-1304", 40, expires_in=70)
    # Goat milk pudding: all of it has expired, so it is on hand and out of stock, and an order waits for it.
    _deliver(world, -50, CHENGDU, "PT-2104", 120, expires_in=-3)
    _sell(world, -30, CHENGDU, {"PT-2104": 45})
    _sell(world, -2, CHENGDU, {"PT-2104": 20})
    # Osmanthus oolong: batches on either side of the usual 30 days.
    for warehouse, quantity, days in ((HANGZHOU, 48, 5), (CHENGDU, 36, 12), (HANGZHOU, 72, 30), (CHENGDU, 60, 31)):
        _deliver(world, -45, warehouse, "CF-1106", quantity, expires_in=days)


def _scarce_stock(world: Simulation) -> None:
    # Decaf is below its safety stock, with more on order.
    _deliver(world, -55, HANGZHOU, "CF-1006", 150)
    for day, quantity in ((-41, 40), (-24, 52), (-8, 36)):
        _sell(world, day, HANGZHOU, {"CF-1006": quantity})
    world.start(world.at(-2, 14), purchase(world, HANGZHOU, {"CF-1006": 120}, world.at(3, 10)))
    # Tarps are below it with nothing on order, and too few for an urgent order that is now overdue.
    _deliver(world, -48, HANGZHOU, "OD-3107", 70)
    _sell(world, -19, HANGZHOU, {"OD-3107": 58})
    _sell(world, -4, HANGZHOU, {"OD-3107": 30, "OD-3104": 6}, "urgent")
    # Headlamps have sold out, and more are wanted tomorrow.
    _deliver(world, -54, HANGZHOU, "OD-3204", 140)
    for day, quantity in ((-36, 50), (-22, 55), (-7, 35)):
        _sell(world, day, HANGZHOU, {"OD-3204": quantity})
    world.start(world.at(-1, 10), sale(world, HANGZHOU, {"OD-3204": 25}, world.at(1, 9), world.at(1, 18)))
    world.start(world.at(-3, 15), purchase(world, HANGZHOU, {"OD-3204": 100}, world.at(5, 10)))
    # Gloves never sell and compasses hardly do. Gift boxes (CF-1007) have never been stocked.
    _deliver(world, -57, CHENGDU, "OD-3008", 260)
    _deliver(world, -57, HANGZHOU, "OD-3207", 180)
    _sell(world, -15, HANGZHOU, {"OD-3207": 3})


def _unusable_stock(world: Simulation) -> None:
    # Every pet carrier is in the held location, which blocks an order.
    world.start(world.at(-12, 9), purchase(world, HANGZHOU, {"PT-2208": 64}, world.at(-10, 10), location=HELD))
    _sell(world, -3, HANGZHOU, {"PT-2208": 16})
    world.start(world.at(-16, 15), set_aside(world, HANGZHOU, "CF-1203", 7, QUARANTINE, "damaged"))
    world.start(world.at(-6, 15), set_aside(world, CHENGDU, "PT-2001", 11, QUARANTINE, "damaged"))
    world.start(world.at(-5, 16), set_aside(world, HANGZHOU, "PT-2006", 96, "QC-02", "frozen"))
    world.start(world.at(-20, 17), lock(world, HANGZHOU, "OD-3006", 20, for_minutes=2 * 24 * 60))
    world.start(world.at(-4, 17), lock(world, HANGZHOU, "CF-1101", 15))
    _deliver(world, -44, CHENGDU, "OD-3108", 50)
    world.start(world.at(-9, 11), lock(world, CHENGDU, "OD-3108", 40))


def _late_deliveries(world: Simulation) -> None:
    for day, warehouse, quantities, stops_at in (
        (-25, HANGZHOU, {"CF-1403": 30}, "cancelled"),
        (-2, CHENGDU, {"PT-2209": 200}, "pending"),
        (-1, HANGZHOU, {"CF-1401": 24, "CF-1402": 200, "CF-1403": 18}, "receiving"),
        (-1, CHENGDU, {"OD-3103": 60, "OD-3201": 40}, "putaway"),
    ):
        world.start(world.at(day - 3, 10), purchase(world, warehouse, quantities, world.at(day, 11), stops_at=stops_at))


def _open_work(world: Simulation) -> None:
    for warehouse, quantities, stops_at in (
        (HANGZHOU, {"CF-1001": 12, "CF-1101": 10}, "picking"),
        (CHENGDU, {"PT-2201": 30}, "picking"),
        (HANGZHOU, {"OD-3203": 8, "OD-3106": 5}, "picked"),
    ):
        order = sale(world, warehouse, quantities, world.at(-1, 9), world.at(-1, 18), stops_at=stops_at)
        world.start(world.at(-2, 13), order)
    # Work that began minutes ago is open without being stuck.
    just_now = world.now.replace(second=0) - timedelta(minutes=8)
    due_at = just_now + timedelta(hours=5)
    rush = sale(world, HANGZHOU, {"PT-2103": 24, "PT-2101": 12}, just_now, due_at, priority="urgent")
    world.start(just_now - timedelta(minutes=15), rush)
    world.start(world.at(-3, 16), purchase(world, HANGZHOU, {"CF-1404": 120}, just_now - timedelta(minutes=12)))


def _counts(world: Simulation) -> None:
    for day, warehouse, zone, differences, ends_as in (
        (-42, HANGZHOU, "P1", (-3, 2, -1), "resolved"),
        (-27, CHENGDU, "H1", (4, -2), "resolved"),
        (-18, HANGZHOU, "L1", (), "resolved"),
        (-9, HANGZHOU, "H1", (-5, 1, -2, 3), "resolved"),
        (-2, CHENGDU, "P1", (-4, 6, -1), "completed"),
        (-1, HANGZHOU, "F1", (), "counting"),
    ):
        world.start(world.at(day, 6), stocktake(world, warehouse, zone, differences, ends_as))


def add_deleted_stock(world: Simulation) -> None:
    """Rows entered by mistake. They have quantities and no ledger, so a sum that counts them is visibly wrong."""
    for sku, location, quantity in ((DELETED_PRODUCT, "H1-08-4", 14), ("CF-1101", "P1-05-6", 500)):
        row = world.stock_row(HANGZHOU, location, {"sku_code": sku, "batch_no": "L0000-000", "expires_on": None})
        row.update(quantity=Decimal(quantity), updated_at=world.at(-35, 14), is_deleted=True)
