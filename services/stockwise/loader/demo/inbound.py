"""Goods coming in: ordered or sent back, received at the dock, then put away."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from decimal import Decimal

from stockwise.loader.demo.company import DOCK, QUARANTINE, Row
from stockwise.loader.demo.simulation import Process, Simulation, place_of


def purchase(
    world: Simulation,
    warehouse: str,
    quantities: Mapping[str, int | Decimal],
    expected_at: datetime,
    *,
    expires_on: date | None = None,
    location: str | None = None,
    missing: int = 0,
    stops_at: str | None = None,
) -> Process:
    """`missing` units of the first line never come. `stops_at` is pending, cancelled, receiving or putaway."""
    first = world.products[next(iter(quantities))]
    order = _order(world, world.number("PO-", 50001), "purchase", warehouse, first.supplier, first.owner, expected_at)
    lines = [_line(world, order, n, sku, Decimal(qty)) for n, (sku, qty) in enumerate(quantities.items(), 1)]
    if stops_at in ("pending", "cancelled"):
        order["status"] = stops_at
        return
    for line in lines:
        world.on_order[warehouse, line["sku_code"]] += line["planned_qty"]
    yield expected_at
    for line in lines:
        order["status"] = "receiving"
        yield world.after(4, 15)
        line["batch_no"] = f"L{world.clock:%y%m}-{world.number('', 101)}"
        if shelf_days := world.products[line["sku_code"]].shelf_days:
            fresh = world.clock.date() + timedelta(days=shelf_days - world.random.randint(2, shelf_days // 6))
            line["expires_on"] = expires_on or fresh
            line["produced_on"] = line["expires_on"] - timedelta(days=shelf_days)
        world.on_order[warehouse, line["sku_code"]] -= line["planned_qty"]
        dock = _receive(world, order, line, line["planned_qty"] - (missing if line is lines[0] else 0))
        world.start(world.clock, _putaway(world, order, line, dock, location, stuck=stops_at == "putaway"))
        if stops_at == "receiving":
            return
    order.update(status="completed", completed_at=world.clock)


def customer_return(world: Simulation, sale: Row, shipped: Row, quantity: Decimal) -> Process:
    """`shipped` is the stock row that the goods left from."""
    number, expected_at = world.number("RMA-", 3001), world.clock + timedelta(days=1)
    warehouse = sale["warehouse_code"]
    order = _order(world, number, "return", warehouse, sale["partner_code"], sale["owner_code"], expected_at)
    line = _line(world, order, 1, shipped["sku_code"], quantity)
    line.update(batch_no=shipped["batch_no"], expires_on=shipped["expires_on"])
    yield expected_at
    dock = _receive(world, order, line, quantity)
    order.update(status="completed", completed_at=world.clock)
    broken = world.random.random() < 0.2
    yield from _putaway(world, order, line, dock, QUARANTINE if broken else None)


def _order(world: Simulation, number: str, kind: str, warehouse: str, partner: str, owner: str, due: datetime) -> Row:
    return world.add(
        "inbound_orders",
        order_no=number,
        type=kind,
        partner_code=partner,
        warehouse_code=warehouse,
        owner_code=owner,
        status="pending",
        expected_at=due,
        created_by=world.operator(warehouse),
        created_at=world.clock,
    )


def _line(world: Simulation, order: Row, line_no: int, sku: str, quantity: Decimal) -> Row:
    return world.add(
        "inbound_order_lines",
        order_no=order["order_no"],
        line_no=line_no,
        sku_code=sku,
        planned_qty=quantity,
        received_qty=Decimal(0),
    )


def _receive(world: Simulation, order: Row, line: Row, quantity: Decimal) -> Row:
    line.update(received_qty=quantity, completed_at=world.clock)
    dock = world.stock_row(order["warehouse_code"], DOCK, line)
    world.move("receipt", dock, quantity, order["order_no"])
    return dock


def _putaway(world: Simulation, order: Row, line: Row, dock: Row, to: str | None, *, stuck: bool = False) -> Process:
    warehouse, quantity = order["warehouse_code"], line["received_qty"]
    location = to or _room_for(world, warehouse, line["sku_code"], quantity)
    world.fill[warehouse, location] += quantity
    task = world.add(
        "putaway_tasks",
        **place_of(dock) | {"location_code": location},
        task_no=world.number("PUT-", 8001),
        order_no=order["order_no"],
        planned_qty=quantity,
        done_qty=Decimal(0),
        status="pending",
        operator=world.operator(warehouse),
        created_at=world.clock,
    )
    if stuck:
        return
    yield world.after(25, 70)
    task["status"] = "in_progress"
    yield world.after(10, 40)
    world.fill[warehouse, location] -= quantity
    world.transfer(dock, location, quantity, task["task_no"], "damaged" if location == QUARANTINE else "good")
    task.update(status="done", done_qty=quantity, completed_at=world.clock)


def _room_for(world: Simulation, warehouse: str, sku: str, quantity: Decimal) -> str:
    """Beside the same product if it fits there, and otherwise the emptiest location of the product's zone."""
    beside = {row["location_code"] for row in world.stock[warehouse, sku] if row["quantity"]}
    fitting: list[str] = [
        code
        for (site, code), location in world.locations.items()
        if (site, location["zone_code"], location["status"]) == (warehouse, world.products[sku].zone, "active")
        and world.fill[site, code] + quantity <= location["capacity"]
    ]
    return min(fitting, key=lambda code: (code not in beside, world.fill[warehouse, code]))
