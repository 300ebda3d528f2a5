"""A simulated company with two months of history: the data of `stockwise demo`, the tests and the evaluation."""

from datetime import datetime, timedelta, timezone

from stockwise.loader.demo import cases, routine
from stockwise.loader.demo.company import OWNERS, Row
from stockwise.loader.demo.simulation import Simulation
from stockwise.loader.importing import load_tables

PINNED_NOW = datetime(2026, 5, 20, 14, 30, tzinfo=timezone(timedelta(hours=8)))
"""The `now` that tests and question sets are written for: a Wednesday afternoon."""

OWNER = OWNERS["CF"]
"""A goods owner to try the customer role as."""

QUESTIONS = {
    "en": (
        "How much jasmine tea do we have?",
        "Which products are below safety stock?",
        "Which batches expire in the next 30 days?",
        "Why hasn't SO-77989 shipped?",
        "What were the top 5 products shipped last week?",
        "Lock 10 of OD-3203 in Hangzhou",
    ),
    "zh": (
        "茉莉花茶还有多少库存？",
        "哪些商品低于安全库存？",
        "30天内有哪些批次到期？",
        "SO-77989为什么还没发货？",
        "上周出库最多的5个商品是什么？",
        "杭州仓冷藏区还有哪些空库位？",
    ),
}


def generate(now: datetime) -> dict[str, list[Row]]:
    """Every table's rows. The same `now` always gives the same rows."""
    world = Simulation(now)
    routine.schedule(world)
    cases.schedule(world)
    world.run()
    # As in a real system an emptied row goes, unless it is the last sign of a product in its warehouse.
    world.tables["inventory"] = [
        row for rows in world.stock.values() for row in [row for row in rows if row["quantity"]] or rows[-1:]
    ]
    cases.add_deleted_stock(world)
    return world.tables


async def load(loader_url: str, now: datetime, *, ages: bool = False) -> None:
    """With `ages`, answers are as of `now` however much later they are asked for."""
    await load_tables(loader_url, generate(now), now if ages else None)
