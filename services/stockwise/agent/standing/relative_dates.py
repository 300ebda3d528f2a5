"""Makes the dates of a call relative, so that "last week" is still last week a month from now.

The parser only gives dates. So the period's words are read again as if on other days, and a rule is kept only if it
gives the same date as they do on every one of them. "March 10" fits no rule, and stays as it is.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from itertools import product
from typing import Any

from stockwise.agent.parser.periods import Period
from stockwise.agent.parser.reader import Reader
from stockwise.agent.parser.tokens import PERIOD
from stockwise_shared._internal.contracts.mentions import Mentions
from stockwise_shared._internal.moving_dates import UNITS, Moving, whole

_OTHER_DAYS = (0, 1, 2, 3, 4, 5, 6, 17, 45, 101, 200, 400)
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_PAIRS = {"date_from": "date_to", "compare_from": "compare_to"}
_IN_DAYS_AHEAD = "days_to_expiry"
"""The parser turns "by Friday" into a number of days for this filter alone."""
_FIRST, _LAST = 0, 1


@dataclass(frozen=True)
class _Stretch:
    """A period's words, with what they mean at each of the moments."""

    words: str
    periods: Sequence[Period]


class RelativeDates:
    """`texts` are the question and those before it, the latest first."""

    def __init__(self, reader: Reader, texts: Sequence[Mentions], now: datetime) -> None:
        self._reader, self._texts, self._now = reader, texts, now
        # At other times of day too, for "the last two hours".
        self._moments = [now + timedelta(days=days, hours=5 * place) for place, days in enumerate(_OTHER_DAYS)]
        # At the turn of the year, "January" stops being this year's.
        self._moments += [now.replace(month=12, day=30), now.replace(month=1, day=2)]
        self.words: list[str] = []
        """The asker's words for the periods that were made relative."""
        self.unworded: list[tuple[Moving | None, Moving | None]] = []
        """The ends of those that no words gave, as when they were picked on the page."""

    def of(self, arguments: Any) -> Any:
        if isinstance(arguments, list):
            return [self.of(one) for one in arguments]
        if not isinstance(arguments, Mapping):
            return arguments
        kept = {name: self.of(one) for name, one in arguments.items()}
        for names in _PAIRS.items():
            ends = [_date_in(arguments.get(name)) for name in names]
            rules = self._period(ends[_FIRST], ends[_LAST])
            kept |= {name: rule.written() for name, rule in zip(names, rules, strict=True) if rule}
            if (start := rules[_FIRST]) and start.minutes_back and arguments.get("time_from"):
                kept["time_from"] = start.model_copy(update={"gives": "time"}).written()
        if "field" in arguments and (
            rule := self.of_filter(arguments["field"], arguments.get("op"), kept.get("value"))
        ):
            kept["value"] = rule.written()
        return kept

    def of_filter(self, field: str, op: str | None, value: Any) -> Moving | None:
        value = value[0] if isinstance(value, list | tuple) and len(value) == 1 else value
        side = _FIRST if op in ("above", "at_least") else _LAST
        if field == _IN_DAYS_AHEAD and op == "at_most" and isinstance(value, int):
            day = self._now.date() + timedelta(days=value)
            said, rule = self._said(day, side)
            return (rule or Moving(fixed=day)).model_copy(update={"gives": "days_ahead"}) if said else None
        found = _date_in(value)
        return self._said(found, side)[1] if found else None

    def _period(self, first: date | None, last: date | None) -> tuple[Moving | None, Moving | None]:
        start, end = (self._said(day, side) if day else (False, None) for side, day in enumerate((first, last)))
        today = self._now.date()
        if start[0] or end[0]:
            # The parser ends an open period today, where it has to end.
            return start[1], end[1] if end[0] or last != today else Moving()
        guessed = _usual(first, last, today)
        if any(guessed):
            self.unworded.append(guessed)
        return guessed

    def _said(self, day: date, side: int) -> tuple[bool, Moving | None]:
        """Whether some period's words end on that day, and the rule that they follow."""
        for stretch, way in product(self._stretches, ("behind", "ahead")):
            days = [getattr(period, way)[side] for period in stretch.periods]
            if days[0] != day:
                continue
            fits = (
                rule
                for rule in self._rules(day, stretch.periods[0].times[side] if side == _FIRST else None)
                if all(rule.day(moment) == other for moment, other in zip(self._moments, days, strict=False))
            )
            rule = next(fits, None) if len(days) == len(self._moments) else None
            if rule and stretch.words not in self.words:
                self.words.append(stretch.words)
            return True, rule
        return False, None

    def _rules(self, day: date, at: str | None) -> Iterator[Moving]:
        """Each gives that day now."""
        now = self._now
        if at:
            since = now.replace(tzinfo=None) - datetime.combine(day, time.fromisoformat(at))
            yield Moving(minutes_back=int(since.total_seconds() // 60))
        for unit in UNITS:
            edges = ("first", "last", "same_day") if unit == "month" else ("first", "last")
            for edge, lead in product(edges, range(0, -8, -1) if unit == "week" else [0]):
                start = now.date() + timedelta(days=lead)
                own = _units_between(start, day, unit)
                for shift in (own, own - 1, own + 1):
                    rule = Moving.model_validate({"unit": unit, "edge": edge, "lead": lead, "shift": shift})
                    days = (day - rule.day(now)).days
                    # So far into a year is a date of the calendar.
                    if abs(days) <= 1 or unit not in ("quarter", "year"):
                        yield rule.model_copy(update={"days": days})

    @cached_property
    def _stretches(self) -> list[_Stretch]:
        found = []
        for text in self._texts:
            if today := self._periods(text, self._now):
                read = [today, *(self._periods(text, moment) for moment in self._moments[1:])]
                found += [_Stretch(text.text[slice(*at)], [one[at] for one in read if at in one]) for at in today]
        return found

    def _periods(self, text: Mentions, moment: datetime) -> dict[tuple[int, int], Period]:
        return {
            (token.start, token.end): meaning.value
            for token in self._reader.read(text.model_copy(update={"now": moment}))
            for sense in token.senses
            for meaning in sense
            if meaning.concept == PERIOD
        }


def _date_in(value: Any) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(value) if isinstance(value, str) and _ISO_DATE.fullmatch(value) else None
    return None


def _units_between(start: date, day: date, unit: str) -> int:
    days = (whole(day, unit, 0)[0] - whole(start, unit, 0)[0]).days
    return round(days / {"day": 1, "week": 7, "month": 30.44, "quarter": 91.31, "year": 365.25}[unit])


def _usual(first: date | None, last: date | None, today: date) -> tuple[Moving | None, Moving | None]:
    """This or the last whole unit, a unit so far, or so many days up to today. Any other period stays."""
    for shift, unit in product((0, -1), UNITS):
        start, end = (Moving.model_validate({"unit": unit, "shift": shift, "edge": edge}) for edge in ("first", "last"))
        if (first, last) == whole(today, unit, shift):
            return start, end
    if last != today:
        return None, None
    for unit in ("month", "quarter", "year"):
        if first == whole(today, unit, 0)[0]:
            return Moving.model_validate({"unit": unit}), Moving()
    return Moving(shift=(first - today).days) if first else None, Moving()
