"""Reads a schedule's own words: "every Monday at 8", 每天早上."""

import re
from datetime import time

from stockwise.agent.parser.numbers import Numbers
from stockwise.agent.standing.patterns import Patterns, said_in
from stockwise_shared._internal.contracts.standing import LAST_DAY, QuietHours, Schedule

_FIRST_WORKING_HOUR, _USUAL_HOUR = 6, 8


class Schedules:
    """Each method raises ValueError for what no clock or calendar has."""

    def __init__(self, patterns: Patterns, numbers: Numbers) -> None:
        self._patterns, self._numbers = patterns, numbers
        self._words = patterns.file["in_a_schedule"]

    def schedule(self, said: str) -> Schedule:
        if hours := self._find("hours", said):
            every = self._number(hours["hours"] or "1")
            if not every or 24 % every or self._find("clock", said):
                raise ValueError
            return Schedule(hours=every, weekdays=self._weekdays(said))
        at = self._time(said)
        if self._find("monthly", said):
            day = self._find("day", said)
            return Schedule(
                at=at, day=self._number(day["day"]) if day else LAST_DAY if self._find("last_day", said) else 1
            )
        return Schedule(at=at, weekdays=self._weekdays(said) or [0] * bool(self._find("weekly", said)))

    def has_clock(self, said: str) -> bool:
        return bool(self._find("clock", said))

    def quiet_hours(self, start: str, end: str) -> QuietHours:
        """ "From 10 to 7" is a night."""
        first, last = self._time(start, is_bare_early=True), self._time(end, is_bare_early=True)
        is_bare = not (self._find("am", start) or start.startswith("0") or ":" in start)
        return QuietHours(
            start=first.replace(first.hour + 12) if is_bare and last < first < time(12) else first, end=last
        )

    def _time(self, said: str, *, is_bare_early: bool = False) -> time:
        clock = self._find("clock", said)
        if not clock:
            hours = (hour for words, hour in self._words["parts"].items() if re.search(words, said))
            return time(next(hours, _USUAL_HOUR))
        if not (written := said_in(clock, "hour")):
            return time(12 if said_in(clock, "noon") else 0)
        hour = self._number(written)
        minute = 30 if said_in(clock, "half") else self._number(said_in(clock, "minute") or "0")
        if self._find("am", said):
            hour = 0 if hour == 12 else hour
        elif self._find("pm", said):
            is_night = self._find("night", said) and (hour == 12 or hour < _FIRST_WORKING_HOUR - 1)
            is_noon = hour == 11 and self._find("noon", said)
            hour = hour % 12 if is_night else hour + 12 * (hour < 12 and not is_noon)
        elif 0 < hour < _FIRST_WORKING_HOUR and not (is_bare_early or written.startswith("0")):
            # Without "am" or "pm", a time is one of the working day.
            hour += 12
        return time(0 if hour == 24 else hour, minute)

    def _weekdays(self, said: str) -> list[int]:
        for words, days in self._words["weeks"].items():
            if re.search(words, said):
                return list(days)
        found = sorted(
            (m.start(), day) for day, words in enumerate(self._words["weekdays"]) if (m := re.search(words, said))
        )
        days = [day for _, day in found]
        if len(days) == 2 and self._find("through", said):
            return sorted((days[0] + step) % 7 for step in range((days[1] - days[0]) % 7 + 1))
        return sorted(days)

    def _find(self, name: str, said: str) -> re.Match[str] | None:
        return self._patterns.compiled(self._words[name]).search(said)

    def _number(self, said: str) -> int:
        return int(self._numbers.value(said))
