"""Reads the holds that an asker may see."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, exists, func, select

from stockwise.executor.toolkit.context import Context
from stockwise.executor.tools.holds.stock_rows import Goods, Stock, goods_of
from stockwise.executor.warehouse.scope import Scope
from stockwise_shared._internal.database.state import held_goods, held_stock, holds

_OF_THE_HOLD = held_goods.c.hold_no == holds.c.hold_no
IS_FOLLOWING = exists().where(_OF_THE_HOLD, held_goods.c.is_followed)
IS_OPEN = IS_FOLLOWING | exists().where(held_stock.c.hold_no == holds.c.hold_no)


@dataclass(frozen=True)
class Hold:
    hold_no: str
    reason: str | None
    warehouses: list[str] | None
    placed_by: str
    placed_at: datetime
    stock: list[Stock] = field(default_factory=list)
    followed: set[Goods] = field(default_factory=set)
    """These two are whole, whatever the asker may see, and are never shown."""

    def follows(self, row: Mapping[str, Any]) -> bool:
        return goods_of(row) in self.followed and self.reaches([row["warehouse_code"]])

    def reaches(self, warehouses: Collection[str] | None) -> bool:
        return self.warehouses is None or (warehouses is not None and set(warehouses) <= set(self.warehouses))


def number_of(typed: str) -> str:
    return f"HOLD-{typed.upper().removeprefix('HOLD').strip('- ')}"


def is_on(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """Whether the hold is, or was, on goods that meet these conditions on `held_goods`."""
    return exists().where(_OF_THE_HOLD, *conditions)


def is_in(warehouses: Collection[str]) -> ColumnElement[bool]:
    return func.coalesce(holds.c.warehouses.op("&&")(list(warehouses)), True)


def visible(scope: Scope) -> Iterator[ColumnElement[bool]]:
    if scope.warehouses is not None:
        yield is_in(scope.warehouses)
    if scope.owner:
        yield is_on(held_goods.c.owner_code == scope.owner)


def visible_stock(scope: Scope) -> Iterator[ColumnElement[bool]]:
    if scope.warehouses is not None:
        yield held_stock.c.warehouse_code.in_(scope.warehouses)
    if scope.owner:
        yield held_stock.c.owner_code == scope.owner


async def open_holds(ctx: Context, *conditions: ColumnElement[bool]) -> list[Hold]:
    """The oldest first."""
    if not ctx.scope.keeps_holds:
        return []
    chosen = select(*holds.c["hold_no", "reason", "warehouses", "placed_by", "placed_at"])
    chosen = chosen.where(holds.c.released_at.is_(None), IS_OPEN, *visible(ctx.scope), *conditions)
    found = {row["hold_no"]: Hold(**row) for row in await ctx.all(chosen.order_by(holds.c.placed_at, holds.c.hold_no))}
    if found:
        numbers = select(chosen.subquery().c.hold_no)
        for row in await ctx.all(select(held_stock).where(held_stock.c.hold_no.in_(numbers))):
            found[row["hold_no"]].stock.append(row)
        for row in await ctx.all(select(held_goods).where(held_goods.c.hold_no.in_(numbers), held_goods.c.is_followed)):
            found[row["hold_no"]].followed.add(goods_of(row))
    return list(found.values())


async def holds_on(ctx: Context, skus: Collection[str]) -> list[Hold]:
    return await open_holds(ctx, is_on(held_goods.c.sku_code.in_(sorted(skus)))) if skus else []
