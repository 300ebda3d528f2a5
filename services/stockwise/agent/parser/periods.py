"""Periods, from each language's table of period words."""

import calendar
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any

from stockwise.agent.parser.numbers import Numbers
from stockwise.agent.parser.tokens import LENGTH, PERIOD, Bound, Meaning, Span, Token
from stockwise.agent.parser.vocabulary import language_files
from stockwise_shared._internal.moving_dates import whole

Dates = tuple[date | None, date | None]

_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "quarter": 90, "year": 365}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_DAY = timedelta(days=1)
_MASK = "\ue000"
IMPOSSIBLE = "impossible_date"


@dataclass(frozen=True, slots=True)
class Period:
    """ "In 7 days" and "Friday" lie behind for a question about the ledger, and ahead for one about expiry."""

    behind: Dates
    ahead: Dates
    unit: str | None = None
    """Of one that is a whole day, week, month, quarter or year."""
    times: tuple[str | None, str | None] = (None, None)
    is_holiday: bool = False

    def tense(self, today: date) -> str:
        first, last = self.behind
        if self.behind != self.ahead:
            return "either"
        if {first, last} <= {today, None}:
            return "today"
        if (first and first >= today) or (first is None and last and last > today):
            return "future"
        return "past" if last and last < today else "current"


@dataclass(frozen=True)
class _Said:
    """The parts of one period, as numbers, and the way that the question looks."""

    today: date
    ahead: bool
    parts: Mapping[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.parts.get(name)

    @property
    def days(self) -> int:
        return int(self.parts.get("n", 1) * _DAYS[self["unit"]])

    def nearest(self, candidates: list[date]) -> date:
        """The wrong side of today counts as several times as far."""
        return min(candidates, key=lambda d: abs((d - self.today).days) * (1 if (d > self.today) == self.ahead else 5))


def _shifted(said: _Said) -> Dates:
    return whole(said.today, said["unit"], said["shift"] or 0)


def _away(said: _Said, way: int) -> date:
    """Several months are those of the calendar. One is 30 days, as the figures of "a month" are."""
    months = said.parts.get("n", 1) * _MONTHS.get(said["unit"], 0)
    if months <= 1 or months % 1:
        return said.today + timedelta(days=way * said.days)
    first, last = whole(said.today, "month", way * int(months))
    return first.replace(day=min(said.today.day, last.day))


def _last(said: _Said) -> Dates:
    return _away(said, -1) + _DAY, said.today


def _next(said: _Said) -> Dates:
    return said.today, _away(said, 1)


def _ago(said: _Said) -> Dates:
    return whole(said.today, said["unit"], -int(said["n"] or 1))


def _in_year(said: _Said, month: int, day: int) -> date:
    if said["year"] or said["years"] is not None:
        return date(said["year"] or said.today.year + said["years"], month, day)
    years = range(said.today.year - 1, said.today.year + 2)
    return said.nearest([date(y, month, day) for y in years if day <= calendar.monthrange(y, month)[1]])


def _date(said: _Said) -> Dates:
    if said["month"]:
        first = _in_year(said, said["month"], said["day"])
    elif said["shift"] is not None:
        first = whole(said.today, "month", said["shift"])[0].replace(day=said["day"])
    else:
        months = [whole(said.today, "month", shift) for shift in (-1, 0, 1)]
        first = said.nearest([start.replace(day=said["day"]) for start, end in months if said["day"] <= end.day])
    return first, first.replace(day=said["last_day"] or first.day)


def _either_order(said: _Said) -> Dates:
    """3/10 is the reading that is nearer to today. The answer states the date that it used."""
    orders = [(said["day"], said["last_day"]), (said["last_day"], said["day"])]
    day = said.nearest([_in_year(said, month, day) for month, day in orders if month <= 12])
    return day, day


def _month(said: _Said) -> Dates:
    first, last = whole(_in_year(said, said["month"], 1), "month", 0)
    return first, whole(first, "month", (said["last_month"] - said["month"]) % 12)[1] if said["last_month"] else last


def _final_days(said: _Said) -> Dates:
    last = whole(_in_year(said, said["month"], 1) if said["month"] else said.today, "month", said["shift"] or 0)[1]
    return last - timedelta(days=int(said["n"]) - 1), last


def _quarter(said: _Said) -> Dates:
    return whole(_in_year(said, int(said["n"]) * 3 - 2, 1), "quarter", 0)


def _weekday(said: _Said) -> Dates:
    def of_week(shift: int, weekday: int) -> date:
        return whole(said.today, "week", shift)[0] + timedelta(days=weekday)

    if said["shift"] is not None:
        first = of_week(said["shift"], said["weekday"])
    else:
        days = [of_week(shift, said["weekday"]) for shift in (-1, 0, 1)]
        first = min(d for d in days if d >= said.today) if said.ahead else max(d for d in days if d <= said.today)
    return first, first + timedelta(days=((said["last_weekday"] or said["weekday"]) - said["weekday"]) % 7)


def _rest(said: _Said) -> Dates:
    return said.today, whole(said.today, said["unit"], 0)[1]


def _coming_days(said: _Said) -> Dates:
    return said.today + _DAY, said.today + timedelta(days=said.days)


def _night(said: _Said) -> Dates:
    return said.today - _DAY, said.today


def _latest_weekday(said: _Said) -> Dates:
    day = said.today - timedelta(days=(said.today.weekday() - said["weekday"] - 1) % 7 + 1)
    return day, day


_SIMPLE: dict[str, Callable[[_Said], Dates]] = {
    "whole": _shifted,
    "last": _last,
    "next": _next,
    "length": lambda said: _next(said) if said.ahead else _last(said),
    "ago": _ago,
    "date": _date,
    "either_order": _either_order,
    "month": _month,
    "final_days": _final_days,
    "quarter": _quarter,
    "year": lambda said: whole(date(said["year"], 1, 1), "year", 0),
    "weekday": _weekday,
    "latest_weekday": _latest_weekday,
    "night": _night,
    "rest": _rest,
    "coming_days": _coming_days,
}
_WHOLE = {"month": "month", "quarter": "quarter", "year": "year"}


def _up_to(a: Any, _: Any) -> Dates:
    """A day or a week is included, as in 周五前; a month is not, as in 四月前."""
    return None, a[0] - _DAY if a[0] and (a[1] - a[0]).days > 7 and a[0].day == 1 else a[1]


_COMPOUND: dict[str, Callable[[Any, Any], Dates]] = {
    "same": lambda a, _: a,
    "end": lambda a, _: (a[1], a[1]),
    "start": lambda a, _: (a[0], a[0]),
    "range": lambda a, b: (a[0], b[1]),
    "since": lambda a, _: (a[0], None),
    "after": lambda a, _: (a[1] + _DAY, None),
    "through": lambda a, _: (None, a[1]),
    "before": lambda a, _: (None, a[0] - _DAY),
    "up_to": _up_to,
}


class Periods:
    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers
        self._words: dict[str, dict[str, Any]] = {}
        self._simple: list[tuple[re.Pattern[str], dict[str, Any]]] = []
        self._compound: list[tuple[re.Pattern[str], str]] = []
        for file in language_files("periods").values():
            parts = {name: f"(?P<{name}>{pattern})" for name, pattern in file["parts"].items()}
            for name, words in file["words"].items():
                self._words.setdefault(name, {}).update(words)
                for group in (name, f"last_{name}"):
                    parts[group] = f"(?P<{group}>{'|'.join(sorted(words, key=len, reverse=True))})"
            parts |= {"a": f"(?P<a>{_MASK}+)", "b": f"(?P<b>{_MASK}+)"}
            self._simple += [(self._compile(p, parts, file), rule) for p, rule in file["simple"].items()]
            self._compound += [(self._compile(p, parts, file), way) for p, way in file["compound"].items()]

    @staticmethod
    def _compile(pattern: str, parts: Mapping[str, str], file: Mapping[str, Any]) -> re.Pattern[str]:
        filled = re.sub(r"\{([a-z_]+)\}", lambda m: parts[m[1]], pattern).replace("NUMERAL", file["numeral"])
        return re.compile(f"{file['opens']}(?:{filled}){file['closes']}")

    def spans(self, lowered: str, now: datetime) -> Iterator[Span]:
        """`lowered` has the names of things blanked out, so that no date is read in a code."""
        found: dict[int, Token] = {}
        matches = [(match, rule) for pattern, rule in self._simple for match in pattern.finditer(lowered)]
        for match, rule in sorted(matches, key=lambda pair: -len(pair[0][0])):
            span = Span.of(0.7, match.start(), match.end(), *self._read(match, rule, now))
            yield span
            if span.token.concept == PERIOD and _MASK not in lowered[match.start() : match.end()]:
                found[match.start()] = span.token
                lowered = _masked(lowered, span.token)
        for pattern, way in self._compound if found else ():
            for match in pattern.finditer(lowered):
                a, b = (found.get(match.start(g)) if g in pattern.groupindex else None for g in "ab")
                if a and a.end == match.end("a") and (combined := _combine(match, way, a, b or a)):
                    found[combined.start] = combined
                    lowered = _masked(lowered, combined)
                    yield Span(0.6, combined)

    def _read(self, match: re.Match[str], rule: Mapping[str, Any], now: datetime) -> list[Meaning]:
        parts = dict(rule)
        for name, said in match.groupdict().items():
            if said is not None:
                words = self._words.get(name.removeprefix("last_"), {})
                parts[name] = words[said] if said in words else self._numbers.value(said)
                if said not in words and name != "n":
                    parts[name] = int(parts[name])
        way, today = rule["is"], now.date()
        if way in ("hours", "last_hours"):
            hours = float(parts["n"]) / parts.get("per", 1)
            start = now - timedelta(hours=hours)
            dates = (start.date(), today)
            behind = Meaning(PERIOD, Period(dates, dates, times=(f"{start:%H:%M}", None)))
            return [behind] if way == "last_hours" else [Meaning(LENGTH, Bound(None, hours)), behind]
        try:
            back, on = (_SIMPLE[way](_Said(today, ahead, parts)) for ahead in (False, True))
        except (ValueError, OverflowError):
            return [Meaning(IMPOSSIBLE)]
        unit = parts["unit"] if way in ("whole", "ago") else _WHOLE.get(way, "day" if back[0] == back[1] else None)
        period = Meaning(PERIOD, Period(back, on, unit, tuple(rule.get("times", (None, None))), "holiday" in rule))
        if way in ("length", "ago"):
            return [period, Meaning(LENGTH, Bound(None, 24 * _Said(today, True, parts).days))]
        return [period]


def _combine(match: re.Match[str], way: str, first: Token, second: Token) -> Token | None:
    a, b = first.senses[0][-1].value, second.senses[0][-1].value
    if None in (*a.behind, *b.behind):
        return None
    # 周五前 includes Friday, and 元旦前 leaves the holiday out.
    join = _COMPOUND["before" if way == "up_to" and a.is_holiday else way]
    try:
        period = Period(join(a.behind, b.behind), join(a.ahead, b.ahead))
    except OverflowError:
        return None
    if way == "range" and a.behind[0] > b.behind[1]:
        # "Monday to Friday", said on a Wednesday
        period = Period((a.behind[0], b.ahead[1]), (a.behind[0], b.ahead[1]))
    period = replace(period, unit={"same": a.unit, "end": "day", "start": "day"}.get(way))
    sense = (Meaning("opening"), Meaning(PERIOD, period)) if way == "start" else (Meaning(PERIOD, period),)
    return Token(PERIOD, match.start(), match.end(), (sense,))


def _masked(text: str, token: Token) -> str:
    return text[: token.start] + _MASK * (token.end - token.start) + text[token.end :]
