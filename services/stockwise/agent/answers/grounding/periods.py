"""Reads days and periods as names, since they tell figures apart as names do."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from stockwise.agent.answers.grounding.literals import Day
from stockwise.agent.answers.grounding.reading import Reading, period_thing
from stockwise.agent.answers.grounding.records import WHEN
from stockwise.agent.answers.grounding.tokens import Thing, Token


class Periods:
    def __init__(self, readings: Sequence[Reading], sentences: Sequence[Sequence[Token]], today: date) -> None:
        """`sentences` are the tools' own."""
        self._readings = readings
        self._today = today
        self._spans = {token.value for tokens in sentences for token in tokens if token.kind == "span"}

    def dated(self, tokens: Sequence[Token]) -> list[Token]:
        dated: list[Token] = []
        for token in tokens:
            if token.kind == "span" or (token.kind == "day" and token.value.month and not token.value.day):
                dated.append(self._period(token))
            elif token.kind == "day" and not (dated and dated[-1].means("by")) and (days := self._days(token.value)):
                dated += [replace(token, kind="name", value=days), token]
            elif token.kind == "unit" and token.value == "day" and (period := self._lasting(dated[-2:])):
                dated[-1] = replace(dated[-1], kind="name", value=period, end=token.end)
            else:
                dated.append(token)
        return dated

    def _lasting(self, before: Sequence[Token]) -> frozenset[Thing]:
        """The period that "in 30 days" is, where one of that length ends today."""
        if len(before) < 2 or before[0].text not in ("in", "over") or before[1].kind != "number":
            return frozenset()
        periods = [reading.period for reading in self._readings if reading.period]
        return frozenset(
            period_thing(first, last)
            for first, last in periods
            if first and last == self._today and (last - first).days + 1 == before[1].value.value
        )

    def _days(self, day: Day) -> frozenset[Thing]:
        records = [record for reading in self._readings for record in reading.records]
        days = {moment.day for record in records for moment in record.moments}
        days |= {
            one.period[0] for one in self._readings if one.period and one.period[0] and one.period[0] == one.period[1]
        }
        things = {thing for record in records for thing in record.things}
        return frozenset({Thing(WHEN, str(one)) for one in days if day.states(one)} & things)

    def _period(self, token: Token) -> Token:
        start, end = token.value if token.kind == "span" else (token.value, token.value)

        def spans(first: date | None, last: date | None) -> bool:
            if not (first and last and start.states(first)) or (not start.day and not start.weekday and first.day != 1):
                return False
            # "This week" may have been looked up only as far as today.
            to_come = (
                end.year
                and end.month
                and end.day
                and last == self._today
                and (end.year, end.month, end.day) > last.timetuple()[:3]
            )
            return end.states(last) or bool(to_come and not any(letter.isdigit() for letter in token.text))

        for reading in self._readings:
            if reading.period and spans(*reading.period):
                return replace(token, kind="name", value=frozenset({period_thing(*reading.period)}))
        if any(reading.earlier_period and spans(*reading.earlier_period) for reading in self._readings):
            return replace(token, kind="term", value="previous")
        return replace(token, kind="said") if token.value in self._spans else token
