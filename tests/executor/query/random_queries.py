"""Seeded queries that an asker may put, and that can be computed."""

import itertools
from copy import deepcopy
from datetime import timedelta

from tests.executor.query.plain_measures import COSTS, KINDS, MEASURES, NO_AMOUNTS, RECENT
from tests.executor.query.plain_query import (
    COMPARISONS,
    DAY,
    STANDINGS,
    STEPS,
    UNDATED,
    PlainQuery,
    Undecided,
    follows_period,
)
from tests.executor.query.plain_rows import CAN_LACK, LINES, TIMES, TODAY, UNITS_OF, closed_to

ONLY_FILTERS = {"quantity", "capacity", "hours_open", "hours_taken", "days_overdue", "unit_cost", "pack size"}
_NUMBERS = {*ONLY_FILTERS, "age", "days_idle", "days_to_expiry", "hour"}
_DATES = {*STEPS, "expiry_date", "expiry_month"}
_PARTNERS = {"customer", "supplier", "partner", "owner", "product_supplier"}
_COMMON = ("product", "warehouse", "category", "customer", "owner", "supplier", "day", "month")
_LISTED_BY = {"movements": "done", "tasks": "latest", "count_lines": "latest"}


def listed_by(kind):
    return _LISTED_BY.get(kind, "placed")


def dimensions_of(seen, kind):
    if not seen.rows[kind]:
        return set()
    row = seen.rows[kind][0]
    # Stock has no date of its own, though what there was can be split by steps of the calendar.
    found = {*row, *(TIMES if row.at and kind != "held" else ()), *(STANDINGS if "product" in row else ())}
    return found | (dimensions_of(seen, LINES[kind]) if kind in LINES else set())


class Queries:
    """Measures and dimensions take turns, so that a short run has them all."""

    def __init__(self, dice):
        self._dice = dice
        self._turns = {}

    def next(self, seen):
        self._seen, self._closed = seen, closed_to(seen.who)
        while True:
            turns = deepcopy(self._turns)
            try:
                return PlainQuery(seen, self._list() if self._chance(0.1) else self._figures())
            except Undecided:
                self._turns = turns

    def _chance(self, likelihood):
        return self._dice.random() < likelihood

    def _in_turn(self, purpose, names):
        turns = self._turns.setdefault(purpose, {})
        fewest = min(turns.get(name, 0) for name in names)
        name = self._dice.choice(sorted(name for name in names if turns.get(name, 0) == fewest))
        turns[name] = fewest + 1
        return name

    def _dimension(self, purpose, names):
        if unused := names.difference(*(self._turns.get(one, ()) for one in ("split", "filter"))):
            return self._in_turn(purpose, unused)
        common = sorted(names.intersection(_COMMON))
        return self._dice.choice(common) if common and self._chance(0.4) else self._in_turn(purpose, names)

    def _measures(self):
        hidden = COSTS if self._closed else ()
        there = {kind for kind, rows in self._seen.rows.items() if rows} - self._closed
        return [name for name in MEASURES if name not in hidden and there.issuperset(KINDS[name])]

    def _fitting(self, kinds):
        fitting = set.intersection(*(dimensions_of(self._seen, kind) for kind in kinds)) - self._closed
        families = {kind.removesuffix("_lines").removesuffix("_orders") for kind in kinds}
        if {"held", "movements"} <= set(kinds):
            # Beside the stock that there was, movements go by the supplier of their goods.
            fitting -= {"supplier", "region"}
        return fitting - ({"status", "carrier"} if len(families) > 1 else set())

    def _figures(self):
        dice, offered = self._dice, self._measures()
        measures = [self._in_turn("measure", offered)]
        alike = [name for name in offered if KINDS[name][0][:5] == KINDS[measures[0]][0][:5]]
        measures += [dice.choice(alike if self._chance(0.8) else offered) for _ in range(dice.choice((0, 0, 1, 2)))]
        measures = list(dict.fromkeys(measures))
        kinds = [kind for name in measures for kind in KINDS[name]]
        of_now = {name for name in measures if not follows_period(name)}
        past = of_now == {"on_hand"} and self._chance(0.6)
        kinds = [*(kind for kind in kinds if kind != "stock"), "held"] if past else kinds
        fitting = self._fitting(kinds)
        query = {"measures": measures}
        dated = past or len(of_now) < len(measures)
        if dated:
            query |= self._period(both_ends=past or "held" in kinds)
        by = [
            self._dimension("split", names)
            for _ in range(dice.choice((0, 1, 1, 1, 2)))
            if (names := fitting - ONLY_FILTERS - {"lacks"})
        ]
        stepped = "held" in kinds and "date_from" in query and (past or not of_now) and self._chance(0.4)
        by = [dice.choice(STEPS), *by[:1]] if stepped else by
        query["by"] = by = list(dict.fromkeys(by))
        query["where"] = self._filters(kinds[0], fitting | ({"warehouse"} if set(kinds) == {"products"} else set()))
        steps = {*by, *(one["field"] for one in query["where"])} & set(STEPS)
        if {"date_from", "date_to"} <= query.keys() and (past or not of_now) and not steps and self._chance(0.35):
            query |= self._comparison()
        if all(kind.endswith(("_orders", "bound_lines")) for kind in kinds) and self._chance(0.15):
            query["dated_by"] = dice.choice(("placed", "due", "done"))
        if NO_AMOUNTS.isdisjoint(measures) and not stepped and self._chance(0.3):
            query |= {"share": True} if by and self._chance(0.6) else {"part": self._filters(kinds[0], fitting, 1)}
        flows = not of_now and "held" not in kinds and (NO_AMOUNTS | {"counts"}).isdisjoint(measures)
        if flows and "date_from" in query and set(STEPS).isdisjoint(parts_of(query)) and self._chance(0.25):
            query["per"] = "week" if "weekday" in parts_of(query) else dice.choice(("day", "week"))
        query = {name: value for name, value in query.items() if value}
        return query | (self._ranking(query) if by and not stepped else {})

    def _ranking(self, query):
        dice, plain, more = self._dice, PlainQuery(self._seen, query), {}
        # As a filter or beside a split of their name, these two are dimensions.
        figures = [name for name in plain.names if not name.startswith(("earliest_expiry", "age", "days_idle"))]
        if figures and self._chance(0.25):
            name = dice.choice(figures)
            values = sorted(value for key in plain.with_rows if (value := plain.figure(name, [key])) is not None)
            bound = {"field": name, "op": dice.choice(list(COMPARISONS)), "value": int(dice.choice(values or [1]))}
            more["where"] = [*query.get("where", []), bound]
        if figures and self._chance(0.5):
            more["order"] = {"by": dice.choice(figures), "direction": dice.choice(("asc", "desc"))}
            more |= {"limit": dice.choice((1, 2, 3, 5))} if self._chance(0.7) else {}
        return more

    def _list(self):
        kind = self._in_turn("rows", {kind for kind, rows in self._seen.rows.items() if rows} - self._closed - {"held"})
        query = {"rows": kind, "where": self._filters(kind, self._fitting([kind])), "limit": self._dice.choice((3, 50))}
        orders = ["quantity"] * ("quantity" in self._seen.rows[kind][0]) + ["date"] * (kind not in UNDATED)
        orders += [UNITS_OF[kind]] * 2 if kind in LINES else []
        if orders:
            query["order"] = {"by": self._dice.choice(orders), "direction": self._dice.choice(("asc", "desc"))}
        if kind in LINES and self._chance(0.5):
            query["where"] += [{"field": UNITS_OF[kind], "op": self._dice.choice(list(COMPARISONS)), "value": 15}]
        return query | ({} if kind in UNDATED else self._period())

    def _period(self, both_ends=False):
        dice = self._dice
        first = TODAY - dice.choice((0, 1, 6, 10, 17, 29, 45, 80, 120)) * DAY
        last = first + dice.choice((0, 1, 6, 13, 30, 60, 100)) * DAY
        if self._chance(0.2):
            first = first.replace(day=1)
            last = (first + timedelta(days=32)).replace(day=1) - DAY
        period = {"date_from": str(first), "date_to": str(last)}
        if self._chance(0.2):
            period |= dice.choice(
                ({"time_from": "09:00"}, {"time_to": "18:00"}, {"time_from": "06:33", "time_to": "12:00"})
            )
        elif not both_ends and self._chance(0.5):
            return dice.choice(({}, {}, {"date_from": str(first)}, {"date_to": str(last)}))
        return period

    def _comparison(self):
        if self._chance(0.2):
            return {"compare_from": str(TODAY - 70 * DAY), "compare_to": str(TODAY - 20 * DAY)}
        return {"compare": self._dice.choice(("previous", "previous", "week_before", "month_before", "year_before"))}

    def _filters(self, kind, fitting, count=None, depth=0):
        count = self._dice.choice((0, 0, 1, 1, 2)) if count is None else count
        names = dict.fromkeys(self._dimension("filter", fitting) for _ in range(count) if fitting)
        return [one for name in names if (one := self._filter(kind, name, depth))]

    def _filter(self, kind, name, depth):
        dice, op = self._dice, self._dice.choice(("is", "is", "is_not"))
        if name in ("product", "customer", "category", "operator", "location") and depth < 2 and self._chance(0.35):
            return {"field": name, "op": op, "query": self._inner(name, depth + 1)}
        if name == "lacks":
            # Who may not see costs may not learn which are blank, nor that none is.
            known = [one for one in (*CAN_LACK, None) if not (self._closed and one in ("cost", None))]
            return {"field": name, "op": op, "value": dice.sample(known, dice.choice((1, 2)))}
        if not (values := self._values(kind, name)):
            return None
        if name in ONLY_FILTERS or (name in _NUMBERS | _DATES and self._chance(0.6)):
            bound = dice.choice(values)
            return {
                "field": name,
                "op": dice.choice(list(COMPARISONS)),
                "value": bound if name in _DATES else int(bound),
            }
        chosen = dice.sample(values, min(len(values), dice.choice((1, 1, 2, 3))))
        return {"field": name, "op": op, "value": chosen + [None] * (name != "warehouse" and self._chance(0.15))}

    def _values(self, kind, name):
        """Those that the rows have, and that a filter can name."""
        seen = self._seen
        if name == "warehouse":
            return [row["warehouse_code"] for row in seen.tables["warehouses"]]
        rows = seen.rows[kind if name in seen.rows[kind][0] or name in TIMES else LINES.get(kind, kind)]
        plain = PlainQuery(seen, {})
        values = {plain.value(row, name, listed_by(kind)) for row in rows} - {None}
        if name in ("zone", "location"):
            # A bare code that two warehouses use is asked about.
            values = {f"{row[name]}@{row['warehouse']}" for row in rows if row[name] is not None}
        if name == "product" and not seen.who.owner:
            values |= {"P01@ANN", "P02@BOB"}
        return sorted(values & seen.partners.keys() if name in _PARTNERS else values)

    def _inner(self, name, depth):
        dice = self._dice
        simple = set(self._measures()) - NO_AMOUNTS - RECENT - {"closing_stock"}
        measure = dice.choice(sorted(one for one in simple if name in self._fitting(KINDS[one])))
        kinds = KINDS[measure]
        query = {"measures": [measure], **(self._period() if follows_period(measure) else {})}
        if name == "product" and self._chance(0.3):
            here = {"field": "warehouse", "op": "is", "value": [dice.choice(self._values(kinds[0], "warehouse"))]}
            return query | {"where": [here, {"field": measure, "op": "below", "value": dice.choice((1, 10))}]}
        query["where"] = self._filters(kinds[0], self._fitting(kinds), dice.choice((0, 1)), depth)
        if self._chance(0.5):
            return query | {"order": {"by": measure, "direction": "desc"}, "limit": dice.choice((1, 2))}
        return query | {"where": [*query["where"], {"field": measure, "op": "above", "value": dice.choice((0, 2, 10))}]}


def parts_of(arguments):
    """The measures, dimensions and arguments that a query uses."""
    filters = [*arguments.get("where", []), *arguments.get("part", [])]
    yield from itertools.chain(arguments, arguments.get("measures", []), arguments.get("by", []))
    yield from (one["field"] for one in filters)
    yield from ("query" for one in filters if "query" in one)
