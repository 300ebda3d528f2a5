"""The loop around the planners. It runs their moves, within budgets that no planner can change."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import Any, Literal

from stockwise.agent.answers.composing import composed
from stockwise.agent.answers.facts import BadReference
from stockwise.agent.answers.outcome import Outcome, plain, reported, standing, unfinished, with_withheld_write
from stockwise.agent.calls import Calls, fingerprint
from stockwise.agent.planning import (
    Call,
    Compose,
    Evidence,
    GiveUp,
    Planner,
    PlannerDown,
    Reply,
    Report,
    Run,
    Try,
    Turn,
    Unsure,
)
from stockwise_shared.messages import Code, Status

_log = logging.getLogger(__name__)
MAX_CALLS = 5

Stage = Literal["planning", "calling"]
Announce = Callable[[Stage, list[str]], Awaitable[None]]


class Loop:
    """One question's run. What it has done so far stays readable if the deadline cuts it short."""

    def __init__(self, calls: Calls, announce: Announce) -> None:
        self._calls = calls
        self._announce = announce
        self._rounds: list[list[Evidence]] = []
        self._tried: dict[str, Evidence] = {}
        self._stalled = False
        self.planner = "none"
        self.requested: list[Call] = []
        self.composed: list[dict[str, Any]] = []
        """What a model chose to show, each time that it did, and why that was refused if it was."""

    @property
    def evidence(self) -> list[Evidence]:
        return [item for results in self._rounds for item in results]

    async def run(self, planners: Sequence[Planner], turn: Turn) -> Outcome:
        await self._announce("planning", [])
        fallback: tuple[str, Reply] | None = None
        for at, planner in enumerate(planners):
            self.planner = planner.name
            try:
                ending = await self._follow(planner, replace(turn, is_backed=bool(planners[at + 1 :])))
            except PlannerDown as error:
                _log.warning("The %s planner is down: %s", planner.name, error)
                if self.composed:
                    return reported(standing(self._rounds), turn.language)
                if self._rounds:
                    return unfinished(standing(self._rounds), turn.language, Status.UNAVAILABLE)
                if at:
                    # Those before it held back, counting on it.
                    return await self.run(planners[:at], turn)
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
                    case Run():
                        feedback = await self._run(move, turn.language)
                    case Try():
                        feedback = await self._try(move, turn.language)
                    case Compose():
                        feedback = self._compose(move, turn)
                    case Report(only, opening):
                        return reported(only or standing(self._rounds), turn.language, opening)
                    case GiveUp():
                        return unfinished(standing(self._rounds), turn.language, Status.UNSUPPORTED)
                    case Reply(status, text, choices):
                        return Outcome(status, text, choices=choices)
                    case Unsure():
                        return move
                if isinstance(feedback, Outcome):
                    return feedback

    async def _run(self, move: Run, language: str) -> list[Evidence] | Outcome:
        """A call that was made already is not made again: it gets the result that it had."""
        calls = move.calls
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
            running = (self._once(n, call, language) for n, call in enumerate(allowed, start=len(done) + 1))
            results = await asyncio.gather(*running)
            self._rounds.append(list(map(move.screen, results)) if move.screen else results)
            done |= {fingerprint(item.call): item for item in results}
        if len(allowed) < len(new):
            return unfinished(standing(self._rounds), language, Status.UNSUPPORTED)
        return [done[fingerprint(call)] for call in calls]

    async def _try(self, move: Try, language: str) -> list[Evidence]:
        calls = {fingerprint(call): call for call in move.calls}
        assert len(self._tried) + len(calls) <= MAX_CALLS and not any(map(self._calls.writes, calls.values()))
        first = MAX_CALLS + len(self._tried) + 1
        running = (self._calls.run(n, call, language) for n, call in enumerate(calls.values(), start=first))
        self._tried |= zip(calls, await asyncio.gather(*running), strict=True)
        return [self._tried[fingerprint(call)] for call in move.calls]

    async def _once(self, position: int, call: Call, language: str) -> Evidence:
        return self._tried.get(fingerprint(call)) or await self._calls.run(position, call, language)

    def _compose(self, move: Compose, turn: Turn) -> Outcome | str:
        calculate = [one.model_dump() for one in move.calculate]
        results = {f"@{number}": item.id for number, item in move.results.items()}
        self.composed.append({"show": list(move.show), "calculate": calculate, "partly": move.partly, "calls": results})
        try:
            return composed(move, standing(self._rounds), turn)
        except BadReference as error:
            self.composed[-1]["refused"] = str(error)
            return str(error)

    def _within_budget(self, calls: list[Call]) -> list[Call]:
        """An answer carries one approval, so a question gets one write."""
        second_writes = [call for call in calls if self._calls.writes(call)]
        if not any(item.result.approval_id for item in self.evidence):
            second_writes = second_writes[1:]
        return [call for call in calls if call not in second_writes][: MAX_CALLS - len(self.evidence)]
