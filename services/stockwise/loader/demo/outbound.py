"""Goods going out: ordered, reserved, picked and shipped. Stock stays on its location's books until it ships."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from decimal import Decimal

from stockwise.loader.demo.company import CUSTOMERS, Row, carrier
from stockwise.loader.demo.inbound import customer_return
from stockwise.loader.demo.simulation import Process, Simulation, place_of, spare

_RETURN_CHANCE = {"PT-2206": 0.5, "OD-3002": 0.3, "OD-3003": 0.25}
_USUAL_RETURN_CHANCE = 0.015


def sale(
    world: Simulation,
    warehouse: str,
    quantities: Mapping[str, int | Decimal],
    release_at: datetime,
    due_at: datetime,
    *,
    priority: str = "normal",
    stops_at: str | None = None,
) -> Process:
    """`stops_at` is the status that the order never leaves."""
    owner = world.products[next(iter(quantities))].owner
    order = world.add(
        "outbound_orders",
        order_no=world.number("SO-", 77001),
        partner_code=world.random.choice(CUSTOMERS[owner]),
        warehouse_code=warehouse,
        owner_code=owner,
        priority=priority,
        status="pending",
        due_at=due_at,
        created_at=world.clock,
    )
    order["user_values"] = {"carrier": carrier(order["order_no"])}
    lines = [
        world.add(
            "outbound_order_lines",
            order_no=order["order_no"],
            line_no=line_no,
            sku_code=sku,
            ordered_qty=Decimal(quantity),
            picked_qty=Decimal(0),
            shipped_qty=Decimal(0),
        )
        for line_no, (sku, quantity) in enumerate(quantities.items(), 1)
    ]
    yield release_at
    if stops_at in ("pending", "cancelled"):
        order["status"] = stops_at
        return
    while any(world.free(warehouse, line["sku_code"]) < line["ordered_qty"] for line in lines):
        yield world.clock + timedelta(days=1)

    order["status"] = "picking"
    picks = [(line, row, task) for line in lines for row, task in _reserve(world, order, line)]
    for line, _, task in picks:
        yield world.after(5, 20)
        task["status"] = "in_progress"
        if stops_at == "picking" and task is picks[-1][2]:
            return
        yield world.after(4, 12)
        task.update(status="done", done_qty=task["planned_qty"], completed_at=world.clock)
        line["picked_qty"] += task["planned_qty"]
    order["status"] = "picked"
    if stops_at == "picked":
        return

    yield world.after(40, 200)
    order.update(status="shipped", shipped_at=world.clock, tracking_no=f"TRK{world.random.randrange(10**8, 10**9)}")
    for line, row, task in picks:
        quantity = task["planned_qty"]
        row["locked_qty"] -= quantity
        world.move("shipment", row, -quantity, order["order_no"])
        line.update(shipped_qty=line["shipped_qty"] + quantity, completed_at=world.clock)
        if quantity >= 2 and world.random.random() < _RETURN_CHANCE.get(row["sku_code"], _USUAL_RETURN_CHANCE):
            later = world.clock + timedelta(days=world.random.randint(2, 6))
            world.start(later, customer_return(world, order, row, quantity // 2))


def _reserve(world: Simulation, order: Row, line: Row) -> list[tuple[Row, Row]]:
    """Locks stock for a line. Returns each stock row with its picking task."""
    picks, needed = [], line["ordered_qty"]
    for row in world.pickable(order["warehouse_code"], line["sku_code"]):
        if not (quantity := min(needed, spare(row))):
            break
        needed -= quantity
        row.update(locked_qty=row["locked_qty"] + quantity, updated_at=world.clock)
        task = world.add(
            "picking_tasks",
            **place_of(row),
            task_no=world.number("PICK-", 90001),
            wave_no=f"WAVE-{world.clock:%m%d}-{world.clock.hour // 4}",
            order_no=order["order_no"],
            planned_qty=quantity,
            done_qty=Decimal(0),
            status="pending",
            operator=world.operator(order["warehouse_code"]),
            created_at=world.clock,
        )
        picks.append((row, task))
    batches = {row["batch_no"] for row, _ in picks}
    line["batch_no"] = batches.pop() if len(batches) == 1 else None
    return picks
