"""Every measure, as plain Python over one group's rows. `g(kind, date)` gives those rows."""

from collections import Counter
from fractions import Fraction

from tests.executor.query.plain_rows import OPEN

RECENT = {"return_rate", "opening_stock", "turnover"}
"""With no first day, these are of 30 days."""
_VALUED = "shipped received adjusted_down ordered to_ship on_order lost gained"
COSTS = {"stock_value", *(f"value_{name}" for name in _VALUED.split())}
_TWO_PLACES = {"return_rate", "turnover", *COSTS}
_RATES = (
    "mean_age days_of_cover return_rate turnover units_per_order lines_per_order cancellation_rate on_time_rate "
    "order_cycle_time fill_rate supplier_on_time_rate supplier_fill_rate lead_time task_time picks_per_active_hour "
    "dock_to_stock_time count_accuracy utilisation location_fill"
)
NO_AMOUNTS = {*_RATES.split(), "age", "days_idle", "earliest_expiry"}


def places(name):
    """The decimals that it is rounded to, if any."""
    return 2 if name in _TWO_PLACES else 1 if name in _RATES.split() or "weight" in name or "volume" in name else None


def over(part, whole, times=1):
    return None if part is None or whole is None or whole <= 0 else Fraction(times * part) / whole


def _sum(rows, column):
    return sum(getattr(row, column) for row in rows)


def _having(rows, **wanted):
    return [row for row in rows if all(row[name] in values.split() for name, values in wanted.items())]


def _open(rows):
    return [row for row in rows if row["status"] in OPEN]


def _times(rows, quantity, per_unit):
    return sum(getattr(row, quantity) * (row.of[per_unit] or 0) for row in rows)


def _mean_time(rows, began, ended, seconds):
    spans = [getattr(row, ended) - getattr(row, began) for row in rows if getattr(row, began) and getattr(row, ended)]
    return over(sum(int(span.total_seconds()) for span in spans), len(spans) * seconds)


def _in_stock(g, thing, *within):
    held = Counter()
    for row in g("stock"):
        held[tuple(row[name] for name in (thing, *within))] += row.quantity
    return sum(key[0] is not None and quantity > 0 for key, quantity in held.items())


def _present(g):
    return [row for row in g("stock") if row.quantity > 0]


def _known(values):
    return [value for value in values if value is not None]


def _mean_age(g):
    rows = [row for row in _present(g) if row["age"] is not None]
    return over(sum(row["age"] * row.quantity for row in rows), _sum(rows, "quantity"))


def _closing(g):
    return _sum(g("held", when="by its end"), "change_qty")


def _opening(g):
    return _sum(g("held", when="before"), "change_qty")


def _sold(g, when="during"):
    """Beside stock, shipments are split as stock is."""
    return -sum(row.change_qty for row in g("held", when=when) if row.type == "shipment")


def _moved(g, types="receipt shipment transfer adjustment", sign=None):
    rows = _having(g("movements"), movement_type=types)
    return [row for row in rows if sign is None or sign * row.change_qty > 0]


def _shipped(g):
    return -_sum(_moved(g, "shipment"), "change_qty")


def _returned(g):
    return sum(row.change_qty for row in _moved(g, "receipt") if row["order_type"] == "return")


def _shortfall(g):
    return sum(max(0, row.safety_stock - g.available(row)) for row in g("products") if row.safety_stock is not None)


def _due(g):
    return [row for row in g("outbound_orders", "due") if row.due_at and row.status != "cancelled"]


def _timing(rows, lateness):
    return sum(row["lateness"] == lateness for row in rows)


def _sent(g):
    return _having(g("outbound_lines", "done"), status="shipped")


def _delivered(g, kind="inbound_orders"):
    return _having(g(kind, "done"), status="completed", order_type="purchase")


def _punctual(g):
    """Whether each delivery was, where that can be told."""
    return [row.at["done"].date() <= row.at["due"].date() for row in _delivered(g) if row.at["done"] and row.at["due"]]


def _missing(lines):
    return sum(max(0, line.planned_qty - line.received_qty) for line in lines)


def _done(g, kinds="putaway picking"):
    return _having(g("tasks", "done"), status="done", task_kind=kinds)


def _picks_per_hour(g):
    hours = [
        (row.operator, f"{row.at['done']:%F %H}") for row in _done(g, "picking") if row.operator and row.at["done"]
    ]
    return over(len(hours), len(set(hours)))


def _counted(g, differences="short over exact"):
    rows = [row for row in g("count_lines", "latest") if row["difference"] in differences.split()]
    return rows if "status" in g.filtered else _having(rows, status="completed resolved")


def _found_more(rows):
    return _sum(rows, "counted_qty") - _sum(rows, "book_qty")


def _storage(g, occupancy="empty occupied"):
    rows = _having(g("locations"), occupancy=occupancy)
    rows = rows if "location_status" in g.filtered else _having(rows, location_status="active")
    return rows if "location_type" in g.filtered else _having(rows, location_type="rack floor aisle")


def _fill(g):
    rows = [row for row in g("locations") if row.capacity is not None]
    return over(_sum(rows, "held"), _sum(rows, "capacity"), 100)


def _placed(g, kind="outbound_orders"):
    return g(kind, "placed")


def _to_ship(g, per_unit):
    lines = _open(_placed(g, "outbound_lines"))
    return _times(lines, "ordered_qty", per_unit) - _times(lines, "shipped_qty", per_unit)


def _on_order(g, per_unit):
    lines = _having(_open(g("inbound_lines", "due")), order_type="purchase")
    return sum(_missing([line]) * (line.of[per_unit] or 0) for line in lines)


def _worth_more(lines):
    return _times(lines, "counted_qty", "unit_cost") - _times(lines, "book_qty", "unit_cost")


MEASURES = {
    "on_hand": lambda g: _closing(g) if g.is_past else _sum(g("stock"), "quantity"),
    "locked": lambda g: _sum(g("stock"), "locked_qty"),
    "available": lambda g: _sum(g("stock"), "available"),
    "unavailable": lambda g: _sum(g("stock"), "quantity") - _sum(g("stock"), "available"),
    "expired_stock": lambda g: sum(row.quantity for row in g("stock") if row.expired),
    "negative_stock": lambda g: sum(min(0, row.quantity) for row in g("stock")),
    "products_in_stock": lambda g: _in_stock(g, "product", "owner"),
    "batches_in_stock": lambda g: _in_stock(g, "batch", "product", "owner"),
    "locations_in_stock": lambda g: _in_stock(g, "location", "warehouse"),
    "stock_weight": lambda g: _times(g("stock"), "quantity", "weight_kg"),
    "stock_volume": lambda g: _times(g("stock"), "quantity", "volume_m3"),
    "stock_value": lambda g: _times(g("stock"), "quantity", "unit_cost"),
    "earliest_expiry": lambda g: min(_known(row["expiry_date"] for row in _present(g)), default=None),
    "age": lambda g: max(_known(row["age"] for row in _present(g)), default=None),
    "mean_age": _mean_age,
    "days_idle": lambda g: max(_known(g.value(row, "days_idle") for row in _present(g)), default=None),
    "closing_stock": _closing,
    "opening_stock": _opening,
    "turnover": lambda g: over(_sold(g), _opening(g) + _closing(g), 2),
    "days_of_cover": lambda g: over(_sum(g("stock"), "available"), _sold(g, "recently"), 30),
    "products": lambda g: len(g("products")),
    "safety_stock": lambda g: sum(row.safety_stock or 0 for row in g("products")),
    "shortfall": _shortfall,
    "units_shipped": _shipped,
    "units_received": lambda g: _sum(_moved(g, "receipt"), "change_qty"),
    "units_returned": _returned,
    "units_adjusted_up": lambda g: _sum(_moved(g, "adjustment", 1), "change_qty"),
    "units_adjusted_down": lambda g: -_sum(_moved(g, "adjustment", -1), "change_qty"),
    "movements": lambda g: len(g("movements")),
    "units_in": lambda g: _sum(_moved(g, sign=1), "change_qty"),
    "units_out": lambda g: -_sum(_moved(g, sign=-1), "change_qty"),
    "net_change": lambda g: _sum(_moved(g), "change_qty"),
    "weight_shipped": lambda g: -_times(_moved(g, "shipment"), "change_qty", "weight_kg"),
    "volume_shipped": lambda g: -_times(_moved(g, "shipment"), "change_qty", "volume_m3"),
    "value_shipped": lambda g: -_times(_moved(g, "shipment"), "change_qty", "unit_cost"),
    "weight_received": lambda g: _times(_moved(g, "receipt"), "change_qty", "weight_kg"),
    "volume_received": lambda g: _times(_moved(g, "receipt"), "change_qty", "volume_m3"),
    "value_received": lambda g: _times(_moved(g, "receipt"), "change_qty", "unit_cost"),
    "value_adjusted_down": lambda g: -_times(_moved(g, "adjustment", -1), "change_qty", "unit_cost"),
    "return_rate": lambda g: over(_returned(g), _shipped(g), 100),
    "orders": lambda g: len(_placed(g)),
    "order_lines": lambda g: len(_placed(g, "outbound_lines")),
    "units_ordered": lambda g: _sum(_placed(g, "outbound_lines"), "ordered_qty"),
    "weight_ordered": lambda g: _times(_placed(g, "outbound_lines"), "ordered_qty", "weight_kg"),
    "volume_ordered": lambda g: _times(_placed(g, "outbound_lines"), "ordered_qty", "volume_m3"),
    "value_ordered": lambda g: _times(_placed(g, "outbound_lines"), "ordered_qty", "unit_cost"),
    "value_to_ship": lambda g: _to_ship(g, "unit_cost"),
    "units_per_order": lambda g: over(_sum(_placed(g, "outbound_lines"), "ordered_qty"), len(_placed(g))),
    "lines_per_order": lambda g: over(len(_placed(g, "outbound_lines")), len(_placed(g))),
    "orders_cancelled": lambda g: len(_having(_placed(g), status="cancelled")),
    "cancellation_rate": lambda g: over(len(_having(_placed(g), status="cancelled")), len(_placed(g)), 100),
    "open_orders": lambda g: len(_open(_placed(g))),
    "units_to_ship": lambda g: sum(row.ordered_qty - row.shipped_qty for row in _open(_placed(g, "outbound_lines"))),
    "demand": lambda g: _sum(_having(g("outbound_lines", "due"), status="pending"), "ordered_qty"),
    "orders_due": lambda g: len(_due(g)),
    "orders_on_time": lambda g: _timing(_due(g), "on_time"),
    "orders_shipped_late": lambda g: _timing(_due(g), "late"),
    "overdue_orders": lambda g: _timing(_due(g), "overdue"),
    "on_time_rate": lambda g: over(_timing(_due(g), "on_time"), len(_due(g)), 100),
    "orders_shipped": lambda g: len(_having(g("outbound_orders", "done"), status="shipped")),
    "order_cycle_time": lambda g: _mean_time(g("outbound_orders", "done"), "created_at", "shipped_at", 3600),
    "fill_rate": lambda g: over(_sum(_sent(g), "shipped_qty"), _sum(_sent(g), "ordered_qty"), 100),
    "inbound_orders": lambda g: len(_placed(g, "inbound_orders")),
    "inbound_lines": lambda g: len(_placed(g, "inbound_lines")),
    "units_planned": lambda g: _sum(_placed(g, "inbound_lines"), "planned_qty"),
    "units_on_order": lambda g: _missing(_having(_open(g("inbound_lines", "due")), order_type="purchase")),
    "weight_on_order": lambda g: _on_order(g, "weight_kg"),
    "volume_on_order": lambda g: _on_order(g, "volume_m3"),
    "value_on_order": lambda g: _on_order(g, "unit_cost"),
    "overdue_deliveries": lambda g: _timing(g("inbound_orders", "due"), "overdue"),
    "orders_received": lambda g: len(_having(g("inbound_orders", "done"), status="completed")),
    "purchases_completed": lambda g: len(_delivered(g)),
    "late_deliveries": lambda g: _punctual(g).count(False),
    "supplier_on_time_rate": lambda g: over(sum(_punctual(g)), len(_punctual(g)), 100),
    "units_short": lambda g: _missing(_delivered(g, "inbound_lines")),
    "supplier_fill_rate": lambda g: over(
        *(_sum(_delivered(g, "inbound_lines"), column) for column in ("received_qty", "planned_qty")), 100
    ),
    "lead_time": lambda g: _mean_time(_delivered(g), "created_at", "completed_at", 86400),
    "tasks": lambda g: len(g("tasks", "latest")),
    "tasks_done": lambda g: len(_done(g)),
    "units_picked": lambda g: _sum(_done(g, "picking"), "done_qty"),
    "units_put_away": lambda g: _sum(_done(g, "putaway"), "done_qty"),
    "open_tasks": lambda g: len(_open(_placed(g, "tasks"))),
    "stuck_tasks": lambda g: sum(row["hours_open"] > 4 for row in _open(_placed(g, "tasks"))),
    "units_left": lambda g: sum(row.planned_qty - row.done_qty for row in _open(_placed(g, "tasks"))),
    "task_time": lambda g: _mean_time(_done(g), "created_at", "completed_at", 60),
    "picks_per_active_hour": _picks_per_hour,
    "dock_to_stock_time": lambda g: _mean_time(_done(g, "putaway"), "created_at", "completed_at", 3600),
    "counts": lambda g: len({row.stocktake_no for row in _counted(g)}),
    "lines_counted": lambda g: len(_counted(g)),
    "lines_over": lambda g: len(_counted(g, "over")),
    "lines_short": lambda g: len(_counted(g, "short")),
    "gains": lambda g: _found_more(_counted(g, "over")),
    "losses": lambda g: -_found_more(_counted(g, "short")),
    "value_gained": lambda g: _worth_more(_counted(g, "over")),
    "value_lost": lambda g: -_worth_more(_counted(g, "short")),
    "count_accuracy": lambda g: over(len(_counted(g, "exact")), len(_counted(g)), 100),
    "storage_locations": lambda g: len(_storage(g)),
    "occupied_locations": lambda g: len(_storage(g, "occupied")),
    "empty_locations": lambda g: len(_storage(g, "empty")),
    "utilisation": lambda g: over(len(_storage(g, "occupied")), len(_storage(g)), 100),
    "location_fill": _fill,
    "room": lambda g: sum(max(0, row.capacity - row.held) for row in g("locations") if row.capacity is not None),
}


class _Probe(list):
    is_past, filtered = False, ()

    def __call__(self, kind, date="done", when="during"):
        self.append(kind)
        return []


def _kinds_read(measure):
    measure(probe := _Probe())
    return list(dict.fromkeys(probe))


KINDS = {name: _kinds_read(measure) for name, measure in MEASURES.items()}
"""The kinds of row that each measure is of."""
