"""Sets a result against the same query in plain Python."""

import math
from datetime import datetime
from fractions import Fraction

from tests.executor.query.plain_measures import places
from tests.executor.query.plain_query import COMPARISONS, Group, base_of
from tests.executor.query.random_queries import listed_by

_TELLS_APART = {
    "stock": "warehouse_code location_code sku_code batch_no stock_type quantity",
    "movements": "occurred_at location_code sku_code change_qty reference_no",
    "outbound_orders": "order_no status",
    "inbound_orders": "order_no status",
    "outbound_lines": "order_no line_no ordered_qty",
    "inbound_lines": "order_no line_no planned_qty",
    "tasks": "task_no operator",
    "count_lines": "stocktake_no location_code sku_code book_qty counted_qty completed_at",
    "products": "sku_code category",
    "locations": "warehouse_code location_code capacity",
}


def check(plain, data):
    (_check_list if "rows" in plain.arguments else _check_figures)(plain, data)


def check_beside(plain, beside, without, data):
    """Nothing else has changed, and what is shown is right. Returns the names of that."""
    assert data["totals"].items() >= without["totals"].items(), beside
    assert data["total_rows"] == without["total_rows"], beside
    assert all(row.items() >= old.items() for row, old in zip(data["rows"], without["rows"], strict=True)), beside
    shown = [name for name in beside if name in data["totals"].keys() - without["totals"].keys()]
    passing = plain.with_rows if plain.thresholds else None
    # Which groups with no rows count as passing a threshold is open, and they may well have rows of another kind.
    is_open = plain.thresholds and plain.passes(("no such member",) * len(plain.keys))
    for name in shown:
        assert is_open or data["totals"][name] == _shown(name, plain.figure(name, passing)), name
        for row in data["rows"]:
            assert row[name] == _shown(name, plain.figure(name, [tuple(row[key] for key in plain.keys)])), (name, row)
    return shown


def _shown(name, value):
    if value is None or isinstance(value, str):
        return value
    digits = 1 if name.endswith(("_share", "_percent")) else places(base_of(name)[0])
    if digits is None and name.endswith(("_per_day", "_per_week")):
        digits = 1
    if digits is not None:
        value = math.copysign(1, value) * math.floor(abs(value) * 10**digits + Fraction(1, 2)) / 10**digits
    return float(value)


def _check_figures(plain, data):
    def figures(keys):
        return {name: _shown(name, plain.figure(name, keys)) for name in plain.names}

    passing = plain.with_rows if plain.thresholds else None
    assert data["totals"] == figures(passing), "totals"
    if not plain.by:
        return
    listed = [tuple(row[name] for name in plain.keys) for row in data["rows"]]
    assert len(set(listed)) == len(listed), "a group is listed twice"
    for key, row in zip(listed, data["rows"], strict=True):
        assert {name: row[name] for name in plain.names} == figures([key]), key
        assert plain.passes(key), key
    left_out = plain.certain - set(listed)
    is_ranked = plain.arguments.get("order", {}).get("by") not in (None, *plain.by)
    is_long = (
        (plain.step or {"hour", "weekday"} & set(plain.by))
        and not is_ranked
        and not {"product", "batch", "location", "order"} & set(plain.by)
    )
    assert len(listed) == min(data["total_rows"], plain.arguments.get("limit", 1000 if is_long else 50))
    assert data["total_rows"] >= len(listed) + len(left_out), f"missing: {left_out}"
    if order := plain.arguments.get("order"):
        ranks = [_rank(order, plain.figure(order["by"], [key])) for key in listed]
        rest = sorted(_rank(order, plain.figure(order["by"], [key])) for key in left_out)
        assert ranks + rest == sorted(ranks + rest), "ranking"
        # Which of the groups that come to nothing are listed is open.
        if "limit" in plain.arguments and ranks and ranks[-1][1] and base_of(order["by"])[1] == "":
            assert data["tied"] == (rest[:1] == ranks[-1:]), "tie"


def _rank(order, value):
    """Unknown values come last, whichever the direction."""
    return value is None, 0 if value is None else -value if order["direction"] == "desc" else value


def _check_list(plain, data):
    kind, order = plain.arguments["rows"], plain.arguments.get("order")
    rows, columns = Group(plain, None, plain.span, "part")(kind, listed_by(kind)), _TELLS_APART[kind].split()
    for bound in plain.thresholds:
        rows = [row for row in rows if COMPARISONS[bound["op"]](plain.units(row), bound["value"])]
    assert data["total_rows"] == len(rows)
    assert len(data["rows"]) == min(len(rows), plain.arguments["limit"])

    def rank(row):
        if not order or order["by"] != "date":
            return order and _rank(order, row["quantity"] if order["by"] == "quantity" else plain.units(row))
        return _rank(order, row.instants[listed_by(kind)] and row.instants[listed_by(kind)].timestamp())

    left = sorted(rows, key=rank) if order else rows
    for row in data["rows"]:
        cells = [
            row[name] and datetime.fromisoformat(row[name]) if name.endswith("_at") else row[name] for name in columns
        ]
        first = (n for n, one in enumerate(left) if rank(one) == rank(left[0]))
        found = next((n for n in first if [getattr(left[n], name) for name in columns] == cells), None)
        assert found is not None, row
        del left[found]


def lacks_every_value(plain):
    """Whether a weight, volume or value has nothing to go by, which is refused and never shown as 0."""
    by_unit = [name for name in plain.measures if {"weight", "volume", "value"} & set(name.split("_"))]
    return any(not plain.figure(name, plain.with_rows if plain.thresholds else None) for name in by_unit)
