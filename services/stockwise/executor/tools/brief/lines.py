"""Makes the brief's calls side by side, each with a timeout of its own, and words what they found."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from stockwise.executor.measures.tasks import STUCK_HOURS
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.display_names import Labels, phrases
from stockwise.executor.toolkit.errands import Errands
from stockwise.executor.toolkit.pins import Pin
from stockwise.executor.tools.brief.checks import EXPIRES_DAYS, RUNS_OUT_DAYS, Call, Check, Level, checks
from stockwise_shared._internal.contracts.openings import OPENS
from stockwise_shared._internal.moving_dates import filled
from stockwise_shared.messages import Choice, Code, Role, ToolResult

_AT_ONCE = 3
_LEFT_OUT = (Code.NOT_RECORDED, Code.FORBIDDEN)
_LIMITS = {"runs_out_days": RUNS_OUT_DAYS, "expires_days": EXPIRES_DAYS, "stuck_hours": STUCK_HOURS}


@dataclass(frozen=True)
class Line:
    topic: str
    level: Level
    title: str
    """What it opens, in a word or two."""
    headline: str
    detail: str = ""
    count: int | None = None
    call: Call | None = None
    pin: str | None = None


@dataclass
class Briefing:
    errands: Errands
    labels: Labels
    now: datetime
    named: Mapping[str, str]
    about: Sequence[str]
    _turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_AT_ONCE))
    _results: dict[str, ToolResult] = field(default_factory=dict)
    """By topic, of the checks that this data and this role have."""

    async def result(self) -> ToolResult:
        all_checks = checks(self.now.date())
        found = await asyncio.gather(self._approvals(), *map(self._check, all_checks), self._pinned())
        made = [one for one in all_checks if one.topic in self._results]
        results = [self._results[one.topic] for one in made]
        if not results:
            raise Refuse(Code.NOT_RECORDED, "get_brief.nothing_recorded")
        if all(result.code is not Code.OK for result in results):
            return results[0]
        lines = [line for some in found for line in some] + self._doubts(made)
        lines.sort(key=lambda line: list(Level).index(line.level))
        checked = [one.topic for one in made if one.level is not Level.NOTE]
        as_of = min(result.as_of for result in results if result.as_of)
        facts = {
            "found": sum(line.level in (Level.URGENT, Level.SOON) for line in lines),
            "all_clear": all(line.level in (Level.NOTE, Level.PINNED) for line in lines) and bool(checked),
        }
        headline = self._say("headline", **facts)
        scope = self._say("scope", **facts, about=self.about, checked=[*map(self._title, checked)], now=as_of)
        written = [self._written(line) for line in lines]
        opens = {line.title: vars(line.call) for line in lines if line.call}
        return ToolResult(
            code=Code.OK,
            message="\n".join([headline, *(self._say("item", text=line["text"]) for line in written), scope]),
            data={**facts, "headline": headline, "scope": scope, "checked": checked, "lines": written, OPENS: opens},
            as_of=as_of,
            choices=[Choice(label=title, reply=title) for title in opens],
        )

    async def _run(self, call: Call, **more: Any) -> ToolResult:
        async with self._turns:
            return await self.errands.call(call.tool, {**call.arguments, **more})

    async def _check(self, check: Check) -> list[Line]:
        call, topic = (check.opens or check.call).within(self.named), check.topic
        result = await self._run(check.call.within(self.named), limit=check.limit)
        if result.code in _LEFT_OUT:
            return []
        self._results[topic] = result
        if result.code is not Code.OK:
            return [self._failed(topic, self._title(topic), result, call)]
        facts = {**result.data, **check.facts(result.data), **_LIMITS}
        if not facts["count"]:
            return []
        reasons = await asyncio.gather(*(self._run(one.within(self.named)) for one in check.reasons.values()))
        facts |= {name: None if one.code else one.data for name, one in zip(check.reasons, reasons, strict=True)}
        headline, detail = (self._say(f"{topic}.{part}", **facts) for part in ("headline", "detail"))
        count = None if check.level is Level.NOTE else facts["count"]
        return [Line(topic, check.level, self._title(topic), headline, detail, count, call)]

    async def _approvals(self) -> list[Line]:
        if not self.errands.principal.role.at_least(Role.SUPERVISOR):
            return []
        title = self._title("approvals")
        try:
            count = await self.errands.waiting_writes()
        except Refuse:
            return [Line("approvals", Level.UNKNOWN, title, self._say("failed", title=title))]
        headline, detail = (self._say(f"approvals.{part}", count=count) for part in ("headline", "detail"))
        # They expire within minutes, which makes them the first of their level.
        return [Line("approvals", Level.SOON, title, headline, detail, count)] if count else []

    async def _pinned(self) -> list[Line]:
        try:
            pins = await self.errands.pins.of(self.errands.principal)
        except Refuse:
            title = self._title("pinned")
            return [Line("pinned", Level.UNKNOWN, title, self._say("failed", title=title))]
        return await asyncio.gather(*map(self._pin, pins))

    async def _pin(self, pin: Pin) -> Line:
        call = Call(pin.tool, filled(pin.arguments, self.now))
        result = await self._run(call)
        if result.code is not Code.OK:
            return self._failed("pinned", pin.title, result, call, pin.id)
        as_of = self.labels.say("common.as_of", now=result.as_of) if result.as_of else ""
        detail = result.message.removesuffix(as_of).strip()
        return Line("pinned", Level.PINNED, pin.title, pin.title, detail, call=call, pin=pin.id)

    def _failed(self, topic: str, title: str, result: ToolResult, call: Call, pin: str | None = None) -> Line:
        return Line(topic, Level.UNKNOWN, title, self._say("failed", title=title), result.message, call=call, pin=pin)

    def _doubts(self, made: Sequence[Check]) -> list[Line]:
        """Old or partial data, said once for all the checks that read it."""
        titles = defaultdict(list)
        for check in made:
            # Its own days say which of them the data lacks.
            if check.level is not Level.NOTE:
                for caution in self._results[check.topic].cautions:
                    titles[caution].append(self._title(check.topic))
        title = self._title("data")
        return [
            Line("data", Level.UNKNOWN, title, caution, self._say("doubt", titles=some))
            for caution, some in titles.items()
        ]

    def _written(self, line: Line) -> dict[str, Any]:
        headline = self._say("pinned_title", title=line.title) if line.level is Level.PINNED else line.headline
        text = phrases.join(self.labels.language, [headline, line.detail])
        call = vars(line.call) if line.call else {"tool": None, "arguments": None}
        return {name: value for name, value in vars(line).items() if name != "call"} | {"text": text, **call}

    def _title(self, topic: str) -> str:
        return self._say(f"topics.{topic}")

    def _say(self, phrase: str, /, **values: Any) -> str:
        return self.labels.say(f"get_brief.{phrase}", **values)
