"""The loop around the planners. It runs their moves, within budgets that no planner can change."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing
from typing import Any, Literal

from stockwise.agent.calls import Calls, fingerprint
from stockwise.agent.outcome import Outcome, plain, reported, standing, unfinished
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
from stockwise_shared.messages import Status

_log = logging.getLogger(__name__)
MAX_CALLS = 5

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
                if self._rounds:
                    return unfinished(standing(self._rounds), turn.language, Status.UNAVAILABLE)
                continue
            if isinstance(ending, Outcome):
                return ending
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
                    case Draft() | Report():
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
                return reported(standing(self._rounds), language)
            self._stalled = True
        if allowed := self._within_budget(new):
            await self._announce("calling", [call.tool for call in allowed])
            running = (self._calls.run(n, call, language) for n, call in enumerate(allowed, start=len(done) + 1))
            self._rounds.append(await asyncio.gather(*running))
            done |= {fingerprint(item.call): item for item in self._rounds[-1]}
        if len(allowed) < len(new):
            return unfinished(standing(self._rounds), language, Status.UNSUPPORTED)
        return [done[fingerprint(call)] for call in calls]

    def _within_budget(self, calls: list[Call]) -> list[Call]:
        """An answer carries one approval, so a question gets one write."""
        second_writes = [call for call in calls if self._calls.writes(call)]
        if not any(item.result.approval_id for item in self.evidence):
            second_writes = second_writes[1:]
        return [call for call in calls if call not in second_writes][: MAX_CALLS - len(self.evidence)]
