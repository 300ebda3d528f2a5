"""How far imported ledgers bear out the figures that set them against stock: past stock, and days of cover.

Days that are missing make these wrong, and not just incomplete, so a sentence about the gap is not enough.
"""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.data_age import BOTH_WAYS, LEDGER, Days, covered, without
from stockwise.executor.warehouse.base import Ages
from stockwise.executor.warehouse.clock import Clock
from stockwise_shared.messages import Code

_DAY = timedelta(days=1)
_SAME_EXPORT = timedelta(hours=1)


class Reach(NamedTuple):
    """The days whose movements are all known, and lead up to the stock that is stored."""

    first: date
    last: date
    overrun: dict[str, datetime]
    """When the stock was true, of the warehouses whose ledger may go on after that."""


def reach(ages: Ages, clock: Clock) -> Reach | None:
    """None for data that has no age. Refuses if a warehouse's ledger does not lead up to its stock."""
    if not (ledger := ages.get(LEDGER)):
        return None
    stretches, overrun = [], {}
    for code in _stocked(ages, clock):
        (stock,), spans = ages["inventory"][code], ledger.get(code, ())
        ends = covered(ages["inventory"], code, clock)[-1][1]
        if stock.came_with_ledger and spans:
            ends = min(ends, covered(ledger, code, clock)[-1][1])
        gaps = [gap for way in BOTH_WAYS for gap in without((date.min, ends), covered(ledger, code, clock, way))]
        first = max((last + _DAY for _, last in gaps), default=date.min)
        if first > ends:
            raise Refuse(Code.NOT_RECORDED, "common.ledger_falls_short", warehouse=code, day=ends)
        stretches.append((first, ends))
        if any(span.as_of > stock.as_of + _SAME_EXPORT for span in spans):
            overrun[code] = stock.as_of
    if not stretches:
        return None
    return Reach(max(first for first, _ in stretches), min(last for _, last in stretches), overrun)


def require_since(ages: Ages, clock: Clock, day: date | None) -> dict[str, datetime]:
    """For stock at the start of that day. Returns the instants after which movements are not in the stock yet."""
    if (known := reach(ages, clock)) is None:
        return {}
    if (day or date.min) < known.first:
        raise Refuse(Code.NOT_RECORDED, "common.before_ledger", begins=known.first)
    if day and day > known.last + _DAY:
        raise Refuse(Code.NOT_RECORDED, "common.after_stock", day=known.last)
    return known.overrun


def shipping_days(ages: Ages, clock: Clock, days: Days) -> dict[str, int]:
    """By warehouse, on how many of those days its shipments are known. Refuses if one with stock has none."""
    if not (ledger := ages.get(LEDGER)):
        return {}
    known = {}
    for code in clock.warehouses:
        known[code] = _length(days) - sum(map(_length, without(days, covered(ledger, code, clock, "shipment"))))
        if not known[code] and code in _stocked(ages, clock):
            raise Refuse(Code.NOT_RECORDED, "common.no_pace", warehouse=code, days=_length(days))
    return {code: count for code, count in known.items() if count}


def _stocked(ages: Ages, clock: Clock) -> list[str]:
    return [code for code in clock.warehouses if code in ages.get("inventory", ())]


def _length(days: Days) -> int:
    return (days[1] - days[0]).days + 1
