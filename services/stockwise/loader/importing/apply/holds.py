"""Puts the holds back on the stock that a file has replaced.

A hold on a quantity keeps what still fits in each row, and follows the rest to where more of its batch has turned up in
that warehouse. A hold on a whole batch then takes all of it that is not locked.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from stockwise.loader.importing.apply.losses import Losses
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import at
from stockwise.loader.importing.report import Report, figure
from stockwise.loader.importing.transaction import STOCK_KEY, Connection, same_values

_KEY = ", ".join(STOCK_KEY)
_NONE = Decimal(0)
_ADDED_DATE = re.compile(r"/\d{4}-\d\d-\d\d$")
"""What an import adds to a batch number whose rows differ only in expiry."""


class _Key(NamedTuple):
    """In the order of STOCK_KEY."""

    warehouse: str
    zone: str | None
    location: str | None
    sku: str
    batch: str | None
    stock_type: str
    owner: str | None


@dataclass(frozen=True)
class Held:
    """How things stood, in the warehouses that the file covers."""

    warehouses: list[str]
    amounts: list[tuple[str, _Key, Decimal]]
    followed: list[Any]
    on_hand: dict[_Key, Decimal]

    @property
    def skus(self) -> list[str]:
        return sorted({*(key.sku for _, key, _ in self.amounts), *(one["sku_code"] for one in self.followed)})


async def before_stock(staged: Staged, covered: list[str], lost: Losses) -> Held:
    connection, oldest_first = staged.connection, "ORDER BY placed_at, hold_no"
    stock = f"SELECT hold_no, quantity, {_KEY} FROM app_held_stock JOIN app_holds USING (hold_no)"
    amounts = await connection.fetch(f"{stock} WHERE warehouse_code = ANY($1) {oldest_first}, {_KEY}", covered)
    followed = await connection.fetch(
        "SELECT hold_no, sku_code, owner_code, batch_no, warehouses FROM app_held_goods JOIN app_holds USING (hold_no) "
        f"WHERE is_followed AND coalesce(warehouses && $1, true) {oldest_first}",
        covered,
    )
    held = Held(covered, [(row[0], _Key(*row[2:]), row[1]) for row in amounts], followed, {})
    held.on_hand.update({key: quantity for key, (quantity, _) in (await _stock(connection, held)).items()})
    if "batch_no" not in staged.given and (numbers := sorted({number for number, key, _ in held.amounts if key.batch})):
        reason = f"It has no batch numbers, so the stock under {', '.join(numbers[:5])} would no longer be locked."
        lost.add(at(staged.layouts[0].sheet.name), reason)
    return held


async def put_back(connection: Connection, held: Held, report: Report) -> None:
    if not held.skus:
        return
    stock = await _stock(connection, held)
    products = await connection.fetch("SELECT sku_code, owner_code FROM products WHERE sku_code = ANY($1)", held.skus)
    placing = _Placing(held, stock, {(sku, owner) for sku, owner in products})
    amounts = [one for one in held.amounts if not placing.is_followed(*one[:2])]
    # Every hold keeps its own rows before any looks for others.
    missing = [quantity - placing.take(number, placing.same_row(key), quantity) for number, key, quantity in amounts]
    for (number, key, quantity), left in zip(amounts, missing, strict=True):
        if left := left - placing.take(number, placing.grown(key), left, only_new=True):
            place = " ".join(filter(None, (key.warehouse, key.location, key.batch)))
            report.warnings.append(
                f"{number} had {figure(quantity)} of {key.sku} at {place}, which no longer fits: "
                f"{figure(quantity - left)} stay locked."
            )
    for one in held.followed:
        rows = placing.of_batch(one["sku_code"], one["owner_code"], one["batch_no"])
        placing.take(one["hold_no"], [key for key in rows if key.warehouse in (one["warehouses"] or held.warehouses)])
    await _write(connection, held, placing.taken)
    for number in dict.fromkeys(one["hold_no"] for one in held.followed):
        before = {key: quantity for hold, key, quantity in held.amounts if hold == number}
        after = {key: quantity for (hold, key), quantity in placing.taken.items() if hold == number}
        if before != after:
            report.notes.append(
                f"{number} follows its batches, and now locks {figure(sum(after.values(), _NONE))} of this stock, "
                f"where it had {figure(sum(before.values(), _NONE))}."
            )


class _Placing:
    def __init__(
        self, held: Held, stock: dict[_Key, tuple[Decimal, Decimal]], products: set[tuple[str, str | None]]
    ) -> None:
        self.taken: dict[tuple[str, _Key], Decimal] = defaultdict(Decimal)
        self._room = {key: max(quantity - max(locked, _NONE), _NONE) for key, (quantity, locked) in stock.items()}
        self._new = {key: max(quantity - held.on_hand.get(key, _NONE), _NONE) for key, (quantity, _) in stock.items()}
        self._products, self._holders = products, {(key.sku, key.owner) for key in stock}
        self._followed = {(one["hold_no"], one["sku_code"], _plain(one["batch_no"])) for one in held.followed}
        self._batches: dict[tuple[str, str], list[_Key]] = defaultdict(list)
        self._newly_numbered: dict[str, list[_Key]] = defaultdict(list)
        """Of a product that had stock with no batch number, the rows of batches that it did not have."""
        had = {(key.sku, _plain(key.batch)) for key in held.on_hand}
        for key in stock:
            self._batches[key.sku, _plain(key.batch)].append(key)
            if (key.sku, "") in had and (key.sku, _plain(key.batch)) not in had:
                self._newly_numbered[key.sku].append(key)

    def is_followed(self, number: str, key: _Key) -> bool:
        return (number, key.sku, _plain(key.batch)) in self._followed

    def of_batch(self, sku: str, owner: str | None, batch: str | None) -> list[_Key]:
        """Another owner's is another product, unless only one of the two files says whose the stock is."""
        is_renamed = (sku, owner) not in self._products and (sku, owner) not in self._holders
        is_unsaid = (sku, None) not in self._products
        rows = self._batches[sku, _plain(batch)] or ([] if batch else self._newly_numbered[sku])
        return [key for key in rows if key.owner == owner or is_renamed or (key.owner is None and is_unsaid)]

    def grown(self, old: _Key) -> list[_Key]:
        return [key for key in self.of_batch(old.sku, old.owner, old.batch) if key.warehouse == old.warehouse]

    def same_row(self, old: _Key) -> list[_Key]:
        here = (key for key in self.grown(old) if (key.location, key.stock_type) == (old.location, old.stock_type))
        return sorted(here, key=lambda key: (key != old, -self._room[key]))

    def take(self, number: str, rows: list[_Key], most: Decimal | None = None, *, only_new: bool = False) -> Decimal:
        total = _NONE
        for key in rows:
            limits = [self._room[key], *[self._new[key]] * only_new, *([] if most is None else [most - total])]
            if (share := min(limits)) > 0:
                self.taken[number, key] += share
                self._room[key] -= share
                self._new[key] -= share * only_new
                total += share
        return total


def _plain(batch: str | None) -> str:
    return _ADDED_DATE.sub("", batch or "").casefold()


async def _stock(connection: Connection, held: Held) -> dict[_Key, tuple[Decimal, Decimal]]:
    query = f"SELECT quantity, locked_qty, {_KEY} FROM inventory WHERE warehouse_code = ANY($1) AND sku_code = ANY($2)"
    rows = await connection.fetch(f"{query} AND NOT is_deleted ORDER BY {_KEY}", held.warehouses, held.skus)
    return {_Key(*row[2:]): (row[0], row[1]) for row in rows}


async def _write(connection: Connection, held: Held, taken: dict[tuple[str, _Key], Decimal]) -> None:
    await connection.execute("DELETE FROM app_held_stock WHERE warehouse_code = ANY($1)", held.warehouses)
    rows = [(number, *key, quantity) for (number, key), quantity in taken.items()]
    await connection.copy_records_to_table("app_held_stock", columns=["hold_no", *STOCK_KEY, "quantity"], records=rows)
    await connection.execute(
        f"UPDATE inventory i SET locked_qty = i.locked_qty + h.quantity FROM (SELECT {_KEY}, sum(quantity) AS quantity "
        f"FROM app_held_stock WHERE warehouse_code = ANY($1) GROUP BY {_KEY}) h "
        f"WHERE i.sku_code = h.sku_code AND {same_values('i', 'h', STOCK_KEY)} AND NOT i.is_deleted",
        held.warehouses,
    )
    # A batch may now be written otherwise, or have an owner.
    goods = same_values("g", "h", ("hold_no", "sku_code", "owner_code", "batch_no"))
    await connection.execute(
        "INSERT INTO app_held_goods SELECT DISTINCT hold_no, sku_code, owner_code, batch_no, "
        "EXISTS (SELECT FROM app_held_goods g WHERE g.hold_no = h.hold_no AND is_followed) "
        f"FROM app_held_stock h WHERE NOT EXISTS (SELECT FROM app_held_goods g WHERE {goods})"
    )
