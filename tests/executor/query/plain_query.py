"""A written query, worked out with loops over the rows."""

import operator
from calendar import monthrange
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from fractions import Fraction
from functools import cached_property

from tests.executor.query.plain_measures import KINDS, MEASURES, NO_AMOUNTS, RECENT, over
from tests.executor.query.plain_rows import LINES, TIMES, TODAY

DAY = timedelta(days=1)
STEPS = ("day", "week", "month", "quarter", "year")
STANDINGS = ("abc_class", "slow_mover", "days_idle", "below_safety_stock", "out_of_stock")
"""A product's, within the warehouses and the owner asked about."""
UNDATED = {"stock", "products", "locations"}
COMPARISONS = {"above": operator.gt, "at_least": operator.ge, "below": operator.lt, "at_most": operator.le}
_ENDINGS = ("_change_percent", "_change", "_previous", "_whole", "_share", "_per_day", "_per_week")


class Undecided(Exception):
    """The definitions allow several answers, as when a ranking that feeds a filter is cut inside a tie."""


@dataclass(frozen=True)
class Span:
    first: date | None = None
    last: date | None = None
    start: time = time.min
    end: time | None = None

    @property
    def since(self):
        return datetime.combine(self.first or date.min, self.start)

    @property
    def until(self):
        return datetime.combine(self.last or date.max, self.end or time.max)

    def has(self, at):
        return not (self.first or self.last) or (at is not None and self.since <= at < self.until)


RECENTLY = Span(TODAY - 29 * DAY, TODAY)


def base_of(name):
    ending = next((one for one in _ENDINGS if name.endswith(one) and name not in MEASURES), "")
    return name.removesuffix(ending), ending


def follows_period(measure):
    return measure != "days_of_cover" and not UNDATED.issuperset(KINDS[measure])


def _months_back(day, months):
    year, month = divmod(day.year * 12 + day.month - 1 - months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _spans(arguments):
    """The period, and the one that it is set against."""
    first, last, other_first, other_last = (
        (text := arguments.get(name)) and date.fromisoformat(text)
        for name in ("date_from", "date_to", "compare_from", "compare_to")
    )
    start, end = (
        time.fromisoformat(text) if (text := arguments.get(name)) else None for name in ("time_from", "time_to")
    )
    start, how = start or time.min, arguments.get("compare")
    if not first and RECENT.intersection(arguments.get("measures", ())):
        first, last = (last or TODAY) - 29 * DAY, last or TODAY
    if not how:
        return Span(first, last, start, end), other_first and Span(other_first, other_last)
    is_month = first.day == 1 and (last + DAY).day == 1
    whole_months = round((last - first).days / 30.4) if is_month else 0
    months = {"month_before": 1, "year_before": 12, "previous": whole_months}.get(how)
    if months:
        other_first = _months_back(first, months)
        other_last = _months_back(last + DAY, months) - DAY if is_month else _months_back(last, months)
    else:
        back = 7 * DAY if how == "week_before" else last - first + DAY
        other_first, other_last = first - back, last - back
    if first <= TODAY < last:
        last, other_last, end = TODAY, min(other_last, other_first + (TODAY - first)), None
    return Span(first, last, start, end), Span(other_first, other_last, start, end)


class Group:
    """The rows under some keys, or under all."""

    def __init__(self, query, keys, span, filters):
        self._query, self._keys, self._span, self._filters = query, keys, span, filters
        self.is_past, self.filtered, self.available = query.is_past, query.filtered, query.available
        self.value = query.value

    def __call__(self, kind, date="done", when="during"):
        index = self._query.index(kind, date, when, self._span, self._filters)
        keys = index if self._keys is None else self._keys
        if when in ("before", "by its end") and self._keys is not None and (step := self._query.step):
            # What there was at a step is all that came before it, whichever step that came in.
            place, reaches = self._query.keys.index(step), operator.lt if when == "before" else operator.le
            [key] = keys
            index = self._query.index(kind, date, "by its end", self._span, self._filters)
            same = (
                one for one in index if all(a == b for n, (a, b) in enumerate(zip(one, key, strict=True)) if n != place)
            )
            rows = (row for one in same for row in index[one])
            return [r for r in rows if r.at[date] < self._span.since or reaches(TIMES[step](r.at[date]), key[place])]
        return list({id(row): row for key in keys for row in index.get(key, ())}.values())


class PlainQuery:
    def __init__(self, seen, arguments):
        self.seen, self.arguments = seen, arguments
        self.measures, self.by = arguments.get("measures", []), arguments.get("by", [])
        self.keys = list(dict.fromkeys(key for name in self.by for key in self.identity(name)))
        self.span, self.other = _spans(arguments)
        if "per" in arguments and self.span.last != TODAY and (self.span.last or TODAY) >= TODAY:
            self.span = Span(self.span.first, TODAY, self.span.start)
        where = arguments.get("where", [])
        if _names_a_place_elsewhere([*where, *arguments.get("part", [])]):
            raise Undecided
        figures = MEASURES.keys() - {"age", "days_idle"}
        self.thresholds = [one for one in where if base_of(one["field"])[0] in figures]
        if "return_rate" in arguments.get("order", {}).values() and "product" in self.by:
            self.thresholds.append({"field": "units_shipped", "op": "at_least", "value": 50})
        self._where = [self._test(one) for one in where if one not in self.thresholds]
        self._filters = {"whole": self._where, "part": self._where + list(map(self._test, arguments.get("part", [])))}
        self.filtered = {field for field, _ in self._filters["part"]}
        self.step = next((name for name in self.by if name in STEPS), None)
        has_period = self.span.last and not {"abc_class", "slow_mover"} & {*self.by, *self.filtered}
        self.is_past = bool(self.other or self.step or (has_period and not any(map(follows_period, self.measures))))
        self._indexes = {}

    def identity(self, name):
        """The dimensions that tell one member from another."""
        product = ["product"] if self.seen.who.owner else ["product", "owner"]
        within = {"zone": ["warehouse"], "location": ["warehouse"], "batch": product}
        return product if name == "product" else [*within.get(name, []), name]

    def value(self, row, name, date=None):
        if name in TIMES:
            return row.at[date] and TIMES[name](row.at[date])
        return self._standings[row["product"], row["owner"]][name] if name in STANDINGS else row[name]

    def available(self, row):
        return self._standings[row["product"], row["owner"]]["available"]

    def units(self, order):
        """On those of its lines that pass the filters."""
        return sum(line["quantity"] for line in order.lines if all(test(line, "placed") for _, test in self._where))

    def index(self, kind, date, when, span, filters):
        """The rows that pass, by key. An order stands once under each key that a passing line of its gives it."""
        date = self.arguments.get("dated_by", date)
        if (asked := (kind, date, when, span, filters)) in self._indexes:
            return self._indexes[asked]
        index = self._indexes[asked] = defaultdict(list)
        # A product is in every warehouse.
        tests = [one for one in self._filters[filters] if (kind, one[0]) != ("products", "warehouse")]
        for row in self.seen.rows[kind]:
            if row.at and not _counts(row.at[date], when, span):
                continue
            for_lines = [name for name in (*self.keys, *dict(tests)) if name not in row and name not in TIMES]
            for_lines += ["owner"] * ("product" in self.keys and "product" in for_lines)
            parts = row.lines if kind in LINES and for_lines else [row]
            if parts:
                keys = {self._key(one, date) for one in parts if all(test(one, date) for _, test in tests)}
            elif all((name in row or name in TIMES) and test(row, date) for name, test in tests):
                keys = {tuple(None if name in for_lines else self.value(row, name, date) for name in self.keys)}
            else:
                keys = ()
            for key in keys:
                index[key].append(row)
        return index

    def figure(self, name, keys=None):
        """Exactly, of the groups with those keys together."""
        base, ending = base_of(name)

        def of(keys=keys, span=self.span, filters="part"):
            return MEASURES[base](Group(self, keys, span, filters))

        value = of()
        if ending in ("_whole", "_share"):
            whole = of(filters="whole") if "part" in self.arguments else of(None)
            return whole if ending == "_whole" else over(value, whole, 100)
        if ending.startswith("_per_"):
            days = (min(self.span.last or TODAY, TODAY) - self.span.first).days + 1
            return over(value, days, 7 if ending == "_per_week" else 1)
        if not ending:
            return value
        before = of(span=self.other)
        change = None if None in (value, before) else value - before
        return {"_previous": before, "_change": change, "_change_percent": over(change, before, 100)}[ending]

    @cached_property
    def names(self):
        """Of every figure that the result has."""
        endings = ["", *["_share"] * bool(self.arguments.get("share"))]
        endings += ["_whole", "_share"] * ("part" in self.arguments)
        endings += ["_previous", "_change", "_change_percent"] * bool(self.other)
        endings += [f"_per_{self.arguments['per']}"] if "per" in self.arguments else []
        return [name + ending for name in self.measures for ending in endings]

    def passes(self, key):
        figures = ((self.figure(one["field"], [key]), one) for one in self.thresholds)
        return all(value is not None and COMPARISONS[one["op"]](value, one["value"]) for value, one in figures)

    @cached_property
    def with_rows(self):
        """The keys that pass the thresholds, of those that any row has."""
        for name in self.names:
            self.figure(name)
        indexes = [index for (_, _, when, *_), index in self._indexes.items() if when == "during" or not self.step]
        return {key for key in {key for index in indexes for key in index} if self.passes(key)}

    @cached_property
    def certain(self):
        """The keys that must be there: those with a figure, and members with no rows where the least are asked for."""
        found = {key for key in self.with_rows if any(self.figure(name, [key]) for name in self.measures)}
        order = self.arguments.get("order", {})
        if self.thresholds:
            least = all(one["op"] in ("below", "at_most") and one["value"] > 0 for one in self.thresholds)
        else:
            least = order.get("direction") == "asc" and order["by"] in set(self.measures) - NO_AMOUNTS
        return found | {key for key in (self._members() if least else ()) if self.passes(key)}

    def _members(self):
        seen = self.seen
        if self.by[1:] or self.filtered - ({"warehouse"} if self.by == ["product"] else set()):
            return []
        [name] = self.by
        if name in ("customer", "supplier"):
            return [(code,) for code, row in seen.partners.items() if row["type"] == name]
        kind = {"product": "products", "category": "products", "location": "locations", "warehouse": "locations"}
        return [self._key(row, None) for row in seen.rows.get(kind.get(name), ()) if row[name] is not None]

    def _key(self, row, date):
        return tuple(self.value(row, name, date) for name in self.keys)

    def _test(self, written):
        """A filter's field, and whether a row passes it. An unknown value is not among those left out."""
        name, op, wanted = written["field"], written["op"], written.get("value")
        if op in COMPARISONS:
            bound = wanted if isinstance(wanted, str) else Fraction(str(wanted))
            return name, lambda row, date: (v := self.value(row, name, date)) is not None and COMPARISONS[op](v, bound)
        if "query" in written:
            inner = PlainQuery(self.seen, {"by": [name], **written["query"]})
            members = inner._picked()
            return name, lambda row, date: (row[name] is not None and inner._key(row, date) in members) == (op == "is")

        def is_named(row, date):
            if name == "lacks":
                return not set(row[name] or [None]).isdisjoint(wanted)
            whose = name == "product" and f"{row['product']}@{row['owner']}" in wanted
            where = name in ("zone", "location") and f"{row[name]}@{row['warehouse']}" in wanted
            return whose or where or self.value(row, name, date) in wanted

        return name, lambda row, date: is_named(row, date) == (op == "is")

    def _picked(self):
        """The members that it gives to a filter."""
        if not (limit := self.arguments.get("limit")):
            return self.certain | self.with_rows
        ranked = sorted(((self.figure(self.measures[0], [key]), key) for key in self.certain), key=lambda one: -one[0])
        if len(ranked) <= limit or ranked[limit - 1][0] <= max(0, ranked[limit][0]):
            raise Undecided
        return {key for _, key in ranked[:limit]}

    @cached_property
    def _standings(self):
        def about(kind):
            tests = [test for name, test in self._where if name in ("warehouse", "owner")]
            by_product = defaultdict(list)
            for row in self.seen.rows[kind]:
                if all(test(row, None) for test in tests):
                    by_product[row["product"], row["owner"]].append(row)
            return by_product

        stock, moved = about("stock"), about("movements")
        span = self.span if self.span.first or self.span.last else RECENTLY
        sold = Counter()
        for product, rows in moved.items():
            sold[product] = -sum(row.change_qty for row in rows if row.type == "shipment" and span.has(row.at["done"]))
        standings, ahead = {}, 0
        for product in sorted(self.seen.products, key=lambda one: (-sold[one], one[0], one[1] or "")):
            shipped, came = ([r.at["done"] for r in moved[product] if r.type == t] for t in ("shipment", "receipt"))
            since = max(shipped) if shipped else min(came, default=None)
            available, safety = sum(r.available for r in stock[product]), self.seen.products[product]["safety_stock"]
            share = over(ahead, sold.total(), 100) if sold[product] else 100
            holds = {
                "slow_mover": sum(row.quantity for row in stock[product]) > 0 and not sold[product],
                "below_safety_stock": safety is not None and available < safety,
                "out_of_stock": available <= 0,
            }
            standings[product] = {name: "yes" if is_so else "no" for name, is_so in holds.items()} | {
                "abc_class": "A" if share < 80 else "B" if share < 95 else "C",
                "days_idle": since and (TODAY - since.date()).days,
                "available": available,
            }
            ahead += sold[product]
        return standings


def _names_a_place_elsewhere(filters):
    """Than in the warehouses named, where it is not found."""
    named = [one["value"] for one in filters if (one["field"], one["op"]) == ("warehouse", "is")]
    places = [text for one in filters if one["field"] in ("zone", "location") for text in one.get("value", ()) if text]
    return any(text.partition("@")[2] not in warehouses for text in places for warehouses in named)


def _counts(at, when, span):
    if when in ("during", "recently"):
        return (RECENTLY if when == "recently" else span).has(at)
    return at < (span.since if when == "before" else span.until)
