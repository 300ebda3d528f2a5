"""The loop around the planners. It runs their moves, within budgets that no planner can change."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import Any, Literal

from stockwise.agent.answers.outcome import Outcome, plain, reported, standing, unfinished, with_withheld_write
from stockwise.agent.calls import Calls, fingerprint
from stockwise.agent.planning import (
    Call,
    Draft,
    Evidence,
    GiveUp,
    Planner,
    PlannerDown,
    Reply,
    Report,
    Run,
    Turn,
    Unsure,
)
from stockwise_shared.messages import Code, Status, ToolResult

_log = logging.getLogger(__name__)
MAX_CALLS = 5
_AUDITED_CHARS = 2000
_MAX_FAULTS = 5

Stage = Literal["planning", "calling", "checking"]
Announce = Callable[[Stage, list[str]], Awaitable[None]]


class Loop:
    """One question's run. What it has done so far stays readable if the deadline cuts it short."""

    def __init__(self, calls: Calls, announce: Announce) -> None:
        self._calls = calls
        self._announce = announce
        self._rounds: list[list[Evidence]] = []
        self._stalled = False
        self.planner = "none"
        self.requested: list[Call] = []
        self.drafts: list[dict[str, Any]] = []
        self.uncut: str | None = None
        self.verdict = "not_needed"

    @property
    def evidence(self) -> list[Evidence]:
        return [item for results in self._rounds for item in results]

    async def run(self, planners: Sequence[Planner], turn: Turn) -> Outcome:
        await self._announce("planning", [])
        fallback: tuple[str, Reply] | None = None
        for planner in planners:
            self.planner = planner.name
            try:
                ending = await self._follow(planner, turn)
            except PlannerDown as error:
                _log.warning("The %s planner is down: %s", planner.name, error)
                if self.drafts:
                    return reported(standing(self._rounds), turn.language)
                if self._rounds:
                    return unfinished(standing(self._rounds), turn.language, Status.UNAVAILABLE)
                continue
            if isinstance(ending, Outcome):
                return with_withheld_write(ending, turn)
            fallback = fallback or (planner.name, ending.otherwise)
        if fallback is None:
            return plain(Status.UNAVAILABLE, turn.language, "model_down")
        self.planner, reply = fallback
        return Outcome(reply.status, reply.text, choices=reply.choices)

    async def _follow(self, planner: Planner, turn: Turn) -> Outcome | Unsure:
        async with aclosing(planner.plan(turn)) as moves:
            feedback: Any = None
            while True:
                try:
                    move = await moves.asend(feedback)
                except StopAsyncIteration:
                    move = Report()
                match move:
                    case Run(calls):
                        feedback = await self._run(calls, turn.language)
                    case Draft(text):
                        feedback = await self._judge(text, turn)
                    case Report():
                        return reported(standing(self._rounds), turn.language)
                    case GiveUp():
                        return unfinished(standing(self._rounds), turn.language, Status.UNSUPPORTED)
                    case Reply(status, text, choices):
                        return Outcome(status, text, choices=choices)
                    case Unsure():
                        return move
                if isinstance(feedback, Outcome):
                    return feedback

    async def _run(self, calls: Sequence[Call], language: str) -> list[Evidence] | Outcome:
        """A call that was made already is not made again: it gets the result that it had."""
        self.requested += calls
        done = {fingerprint(item.call): item for item in self.evidence}
        new = [call for key, call in {fingerprint(call): call for call in calls}.items() if key not in done]
        if not new:
            if self._stalled:
                useful = (item for item in standing(self._rounds) if item.result.code is not Code.BAD_ARGUMENTS)
                return reported(list(useful), language)
            self._stalled = True
        if allowed := self._within_budget(new):
            await self._announce("calling", [call.tool for call in allowed])
            running = (self._calls.run(n, call, language) for n, call in enumerate(allowed, start=len(done) + 1))
            self._rounds.append(await asyncio.gather(*running))
            done |= {fingerprint(item.call): item for item in self._rounds[-1]}
        if len(allowed) < len(new):
            return unfinished(standing(self._rounds), language, Status.UNSUPPORTED)
        return [done[fingerprint(call)] for call in calls]

    async def _judge(self, text: str, turn: Turn) -> Outcome | list[str]:
        """The draft if it is grounded, else its faults the first time and the tools' own sentences the second."""
        evidence = standing(self._rounds)
        by_tools = reported(evidence, turn.language)
        if by_tools.status is not Status.ANSWERED or any(_is_empty(item.result) for item in evidence):
            self.verdict = "replaced"
            self.drafts.append({"text": text[:_AUDITED_CHARS], "faults": ["only code words this kind of result"]})
            return by_tools
        await self._announce("checking", [])
        shown, faults = await asyncio.to_thread(_checked, text, turn, evidence)
        if not faults:
            self.verdict = "corrected" if self.drafts else "passed"
            self.uncut = text[:_AUDITED_CHARS] if shown != text.strip() else None
            return replace(by_tools, text=shown)
        self.verdict = "replaced"
        self.drafts.append({"text": text[:_AUDITED_CHARS], "faults": faults})
        return faults if len(self.drafts) == 1 else by_tools

    def _within_budget(self, calls: list[Call]) -> list[Call]:
        """An answer carries one approval, so a question gets one write."""
        second_writes = [call for call in calls if self._calls.writes(call)]
        if not any(item.result.approval_id for item in self.evidence):
            second_writes = second_writes[1:]
        return [call for call in calls if call not in second_writes][: MAX_CALLS - len(self.evidence)]


def _checked(text: str, turn: Turn, evidence: Sequence[Evidence]) -> tuple[str, list[str]]:
    """What would be shown of a draft, and why it may not be."""
    # Imported late, so that an agent without a model does not pay for it.
    from stockwise.agent.answers.grounding.check import Grounding
    from stockwise.agent.answers.grounding.cutting import checked

    try:
        shown, faults = checked(text, Grounding(turn, evidence))
        return shown, faults[:_MAX_FAULTS]
    except Exception:
        # A source may return anything. What cannot be checked is not shown, and the asker still gets the results.
        _log.exception("The grounding check failed")
        return "", ["it could not be checked"]


def _is_empty(result: ToolResult) -> bool:
    """No rows, and no headline figure either: a count or a total may come with an empty list."""
    headline = next((value for value in result.data.values() if type(value) in (int, float)), 0)
    return bool(result.views) and not headline and not any(view.total_rows for view in result.views)
