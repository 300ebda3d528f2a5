"""Stock counts and what they found."""

from dataclasses import replace

from sqlalchemy import case, func

from stockwise.executor.measures.declarations import Dimension, Measure, column
from stockwise.executor.measures.formulas import Aggregate, Value
from stockwise.executor.measures.goods import times_product
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import COUNTS
from stockwise.executor.warehouse.dialects import Sql
from stockwise_shared._internal.contracts.mentions import Kind

OPEN, FINISHED = ("pending", "counting"), ("completed", "resolved")


def _found_more(line: Row) -> Sql:
    return line["counted_qty"] - line["book_qty"]


def _is_counted(line: Row) -> Sql:
    """An open count's differences may yet change, so they count only for whoever asks by status."""
    counted = line["counted_qty"].is_not(None)
    return counted if "status" in line.asked.filtered else counted & line["status"].in_(FINISHED)


def _lines(only: Value, of: Value | None = None) -> Aggregate:
    return Aggregate(COUNTS, of, lambda line: _is_counted(line) & only(line))


def _extreme(name: str, how: str, of: Value) -> Measure:
    return Measure(name, Aggregate(COUNTS, of).changed(how=how), "count")


_COUNTED = Aggregate(COUNTS, only=_is_counted)
_EXACT = _lines(lambda line: _found_more(line) == 0)
_OVER, _SHORT = _lines(lambda line: _found_more(line) > 0), _lines(lambda line: _found_more(line) < 0)
_GAINED, _LOST = replace(_OVER, of=_found_more), replace(_SHORT, of=lambda line: -_found_more(line))

counts = Measure("counts", _COUNTED.changed(each=lambda line: [line["stocktake_no"]]), "count", "Finished counts")
lines_counted = Measure(
    "lines_counted", _COUNTED, "count", "Counted lines of finished counts. A filter on `status` can bring in open ones"
)
lines_over = Measure("lines_over", _OVER, "count", "Those counted above the books")
lines_short = Measure("lines_short", _SHORT, "count", "Those counted below the books")
gains = Measure("gains", _GAINED, "units", "Units counted above the books")
losses = Measure("losses", _LOST, "units", "Units counted below the books")
value_gained = times_product("value_gained", _GAINED, "money", "Gains times `unit_cost`")
value_lost = times_product("value_lost", _LOST, "money", "Losses times `unit_cost`")
count_accuracy = Measure(
    "count_accuracy", 100 * _EXACT / _COUNTED, "percent", "Lines that matched the books, over lines counted"
)

count_lines = Measure("count_lines", Aggregate(COUNTS), "count")
lines_exact = Measure("lines_exact", _EXACT, "count")
net_difference = Measure("net_difference", gains.formula - losses.formula, "units")
gross_difference = Measure("gross_difference", gains.formula + losses.formula, "units")
locations_counted = Measure(
    "locations_counted",
    _lines(lambda line: line.get("location_code").is_not(None)).changed(
        each=lambda line: [line.warehouse, line.get("location_code")]
    ),
    "count",
)
_SO_FAR = Aggregate(COUNTS, only=lambda line: line["counted_qty"].is_not(None))
PROGRESS = [
    Measure("counted_lines", _SO_FAR, "count"),
    Measure("progress", 100 * _SO_FAR / count_lines.formula, "percent"),
    Measure("differing_lines", Aggregate(COUNTS, only=lambda line: _found_more(line) != 0), "count"),
    _extreme("started_at", "min", lambda line: line.get("started_at")),
    _extreme("completed_at", "max", lambda line: line.get("completed_at")),
]
BY_STATUS = [
    Measure(name, Aggregate(COUNTS, only=lambda line, name=name: line["status"] == name), "count")  # type: ignore[misc]
    for name in (*OPEN, *FINISHED)
]
ZONES = [_extreme(f"{how}_zone", how, lambda line: line.get("zone_code")) for how in ("min", "max")]
is_open = Measure(
    "is_open", Aggregate(COUNTS, lambda line: case((line["status"].in_(OPEN), 1), else_=0), how="max"), "count"
)
open_lines = Measure("open_lines", Aggregate(COUNTS, only=lambda line: line["status"].in_(OPEN)), "count")
began = _extreme("began", "min", lambda line: func.coalesce(line.get("started_at"), line.get("completed_at")))

stocktake = Dimension("stocktake", {COUNTS: column("stocktake_no")}, "The count", names=(Kind.STOCKTAKE,), many=True)
line_difference = Dimension("difference", {COUNTS: _found_more}, holds="number", splits=False)
