"""Clock times and parts of the day, from each language's table of period words."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from stockwise.agent.parser.numbers import Numbers
from stockwise.agent.parser.tokens import CLOCK, Meaning, Span
from stockwise.agent.parser.vocabulary import language_files

Times = tuple[str | None, str | None]
"""As HH:MM, and up to the second without including it."""
_FIRST_WORKING_HOUR = 7


class TimesOfDay:
    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers
        self._patterns: list[tuple[re.Pattern[str], Any, Mapping[str, Any]]] = []
        for file in language_files("periods").values():
            clock = file["clock"]
            for pattern, way in clock["stretches"].items():
                for name in "ab":
                    pattern = pattern.replace(
                        f"{{{name}}}", f"(?P<{name}>{re.sub(r'[(][?]P<[a-z]+>', '(?:', clock['time'])})"
                    )
                self._patterns.append((re.compile(f"{file['opens']}(?:{pattern}){file['closes']}"), way, clock))

    def spans(self, lowered: str) -> Iterator[Span]:
        for pattern, way, clock in self._patterns:
            for match in pattern.finditer(lowered):
                if times := self._times(match, way, clock):
                    yield Span.of(0.7, match.start(), match.end(), Meaning(CLOCK, times))

    def _times(self, match: re.Match[str], way: Any, clock: Mapping[str, Any]) -> Times | None:
        if isinstance(way, list):
            return way[0], way[1]
        minutes = [self._minutes(said, clock) for name in "ab" if (said := match.groupdict().get(name))]
        if max(minutes) > 24 * 60:
            return None
        if way == "range" and minutes[1] <= minutes[0] < minutes[1] + 12 * 60:
            minutes[1] += 12 * 60
        elif way == "range" and minutes[1] - minutes[0] > 12 * 60 and match["a"].isdigit():
            # The "pm" of "8-10pm" is of both.
            minutes[0] += 12 * 60
        ends = {"before": (0, minutes[0]), "after": (minutes[0], 0), "at": (minutes[0], minutes[0] + 60)}
        start, end = (f"{n // 60:02}:{n % 60:02}" if 0 < n < 24 * 60 else None for n in ends.get(way, minutes))
        return (start, end) if start or end else None

    def _minutes(self, said: str, clock: Mapping[str, Any]) -> int:
        found = re.fullmatch(clock["time"], said)
        assert found
        parts = found.groupdict()
        if parts.get("noon"):
            return 12 * 60
        hour = int(self._numbers.value(parts["hour"]))
        # Without "am" or "pm", a time is one of the working day.
        later = parts["pm"] or (not parts["am"] and hour < _FIRST_WORKING_HOUR and not said.startswith("0"))
        hour = hour % 12 if parts["am"] and said.isascii() else hour + 12 * bool(later and hour < 12)
        return hour * 60 + (30 if parts.get("half") else int(parts["minute"] or 0))
