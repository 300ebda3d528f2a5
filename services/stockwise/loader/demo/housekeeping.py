"""Work inside the warehouse: counts, locks and setting stock aside."""

from collections.abc import Sequence
from decimal import Decimal

from stockwise.loader.demo.simulation import Process, Simulation, place_of, spare


def stocktake(world: Simulation, warehouse: str, zone: str, differences: Sequence[int], ends_as: str) -> Process:
    """Every third line is out by one of `differences`. Only a resolved count corrects the books."""
    number = world.number("CNT-", 601)
    rows = [
        row
        for row in world.tables["inventory"]
        if (row["warehouse_code"], row["zone_code"]) == (warehouse, zone) and row["quantity"]
    ]
    rows.sort(key=lambda row: row["location_code"])
    operator = world.operator(warehouse)
    lines = [
        world.add(
            "stocktake_tasks",
            **place_of(row),
            stocktake_no=number,
            line_no=line_no,
            zone_code=zone,
            book_qty=row["quantity"],
            status="counting",
            operator=operator,
            started_at=world.clock,
        )
        for line_no, row in enumerate(rows, 1)
    ]
    yield world.after(40, 80)
    if ends_as == "counting":
        for line in lines[: len(lines) // 2]:
            line["counted_qty"] = line["book_qty"]
        return
    errors = (error for difference in differences for error in (0, 0, difference))
    for row, line in zip(rows, lines, strict=True):
        found = max(Decimal(next(errors, 0)), -spare(row))
        line.update(counted_qty=line["book_qty"] + found, status=ends_as, completed_at=world.clock)
        if found and ends_as == "resolved":
            world.move("adjustment", row, found, number)


def lock(world: Simulation, warehouse: str, sku: str, quantity: int, *, for_minutes: int | None = None) -> Process:
    row, number = max(world.pickable(warehouse, sku), key=spare), world.number("HOLD-", 41)
    locked = min(quantity, spare(row))
    row["locked_qty"] += locked
    world.move("lock", row, Decimal(0), number)
    if for_minutes:
        yield world.after(for_minutes, for_minutes)
        row["locked_qty"] -= locked
        world.move("unlock", row, Decimal(0), number)


def set_aside(world: Simulation, warehouse: str, sku: str, quantity: int, location: str, stock_type: str) -> Process:
    yield world.after(5, 30)
    row = max(world.pickable(warehouse, sku), key=spare)
    world.transfer(row, location, min(Decimal(quantity), spare(row)), world.number("MOVE-", 701), stock_type)
