"""Utilisation: occupied locations over active ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Subquery, func, select

from stockwise.executor.figures.overall import count_of, percent
from stockwise.executor.toolkit.context import Context

_COUNTS = ("locations", "occupied")
_FIGURES = (*_COUNTS, "empty", "utilisation")


@dataclass(frozen=True)
class Utilisation:
    overall: dict[str, Any]
    warehouses: list[dict[str, Any]]
    zones: list[dict[str, Any]]
    """The fullest first."""


async def utilisation(ctx: Context, places: Subquery, types: Sequence[str]) -> Utilisation:
    """`places` are locations, each with its `on_hand`."""
    zone = (
        select(
            places.c.warehouse_code,
            places.c.zone_code,
            func.count().label("locations"),
            func.sum(count_of(places.c.on_hand > 0)).label("occupied"),
        )
        .where(places.c.type.in_(types), places.c.status == "active")
        .group_by(places.c.warehouse_code, places.c.zone_code)
        .subquery()
    )
    row = (
        select(
            zone,
            *(func.sum(zone.c[n]).over(partition_by=zone.c.warehouse_code).label(f"warehouse_{n}") for n in _COUNTS),
            *(func.sum(zone.c[n]).over().label(f"all_{n}") for n in _COUNTS),
        )
        .subquery()
        .c
    )

    def figures(level: str) -> list[ColumnElement[Any]]:
        locations, occupied = (row[level + name] for name in _COUNTS)
        values = (locations, occupied, locations - occupied, percent(occupied, locations))
        return [value.label(level + name) for name, value in zip(_FIGURES, values, strict=True)]

    statement = select(row.warehouse_code, row.zone_code, *figures(""), *figures("warehouse_"), *figures("all_"))
    zones = await ctx.all(
        statement.order_by(percent(row.occupied, row.locations).desc(), row.warehouse_code, row.zone_code)
    )
    overall: dict[str, Any] = {"locations": 0, "occupied": 0, "empty": 0, "utilisation": None}
    warehouses = {}
    for one in zones:
        overall = {name: one.pop(f"all_{name}") for name in _FIGURES}
        warehouses[one["warehouse_code"]] = {name: one.pop(f"warehouse_{name}") for name in _FIGURES}
    return Utilisation(overall, [{"warehouse_code": code, **warehouses[code]} for code in sorted(warehouses)], zones)
