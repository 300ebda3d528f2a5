"""An ordinary day: buyers top up what runs low, and customers order."""

from collections import defaultdict
from decimal import Decimal
from random import Random

from stockwise.loader.demo.company import CHENGDU, HANGZHOU, OWNERS, Product
from stockwise.loader.demo.inbound import purchase
from stockwise.loader.demo.outbound import sale
from stockwise.loader.demo.simulation import DAYS, Process, Simulation


def schedule(world: Simulation) -> None:
    # Demand has its own dice, so that earlier days' orders and their numbers are the same at any hour of today.
    dice = Random(7)
    for warehouse, orders_a_day in ((HANGZHOU, 11), (CHENGDU, 6)):
        # Chengdu has no chilled goods but milk.
        goods = [
            product
            for product in world.products.values()
            if product.usual_qty and (warehouse == HANGZHOU or product.zone != "L1" or product.sku == "CF-1301")
        ]
        world.start(world.at(-DAYS, 7), _buy(world, warehouse, goods))
        for day in range(1 - DAYS, 1):
            for _ in range(orders_a_day + dice.randint(-3, 3)):
                _order(world, dice, warehouse, goods, day)


def _buy(world: Simulation, warehouse: str, goods: list[Product]) -> Process:
    for day in range(-DAYS, 1, 2):
        yield world.at(day, 7.5)
        wanted: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for product in goods:
            if world.free(warehouse, product.sku) + world.on_order[warehouse, product.sku] < product.safety_stock * 1.3:
                wanted[product.supplier][product.sku] = round(product.usual_qty * world.random.uniform(1.0, 1.4)) * 10
        for quantities in wanted.values():
            lead_days = 0 if day == -DAYS else world.random.randint(2, 4)
            expected_at = world.at(day + lead_days, world.random.randint(9, 15))
            missing = world.random.choice((0,) * 9 + (4,))
            world.start(world.after(1, 60), purchase(world, warehouse, quantities, expected_at, missing=missing))


def _order(world: Simulation, dice: Random, warehouse: str, goods: list[Product], day: int) -> None:
    owner = dice.choice(list(OWNERS.values()))
    chosen = dice.sample([product for product in goods if product.owner == owner], dice.choice((1, 1, 2, 2, 3, 4)))
    quantities = {product.sku: _quantity(dice, product) for product in chosen}
    hour, urgent = dice.uniform(8, 18), dice.random() < 0.1
    if urgent:
        release_at, due_at = world.at(day, hour + 0.3), world.at(day, int(hour) + 5)
    else:
        days = dice.choice((1, 1, 2, 3))
        release_at, due_at = world.at(day + days, dice.uniform(7.5, 14.5)), world.at(day + days, dice.choice((16, 20)))
    priority, stops_at = "urgent" if urgent else "normal", "cancelled" if dice.random() < 0.025 else None
    process = sale(world, warehouse, quantities, release_at, due_at, priority=priority, stops_at=stops_at)
    world.start(world.at(day, hour), process)


def _quantity(dice: Random, product: Product) -> Decimal:
    amount = product.usual_qty * dice.uniform(0.4, 1.6)
    return Decimal(round(amount * 10)) / 10 if product.sold_loose else Decimal(max(1, round(amount)))
