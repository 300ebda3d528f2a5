"""The function-calling conversation with a model, as moves for the loop."""

import json
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Any

from stockwise.agent.model.briefing import Briefing, instruction
from stockwise.agent.model.completion import Completion, Request
from stockwise.agent.model.offer import Offer, converted
from stockwise.agent.model.provider import Provider
from stockwise.agent.phrases import phrases
from stockwise.agent.planning import Call, Draft, Evidence, GiveUp, Move, PlannerDown, Reply, Report, Run, Turn, Unsure
from stockwise_shared._internal.bus.requests import seconds_until
from stockwise_shared.messages import Code, Status, ToolKind, ToolResult

_MAX_MODEL_CALLS = 8
"""Five calls one after another, an answer, its correction, and one false start."""
_MAX_REQUESTS = 16
_MAX_ARGUMENT_CHARS = 8000
_WRAP_UP_S = 0.5
"""Kept back from the model, so that another answer can still be given in time."""
_DECLINES = {"NO_TOOL": (Status.UNSUPPORTED, "no_tool"), "NEED_DETAIL": (Status.CLARIFY, "need_detail")}
_FOR_THE_ASKER = (Code.NEEDS_APPROVAL, Code.AMBIGUOUS, Code.FORBIDDEN, Code.CONFLICT)
"""A model is not to choose for the asker, nor to look for a way around a refusal."""


@dataclass(frozen=True)
class _Refused:
    reason: str


class ModelPlanner:
    name = "llm"

    def __init__(self, provider: Provider, timeout_s: float, at_once: int, *, words: bool) -> None:
        self._provider = provider
        self._timeout_s = timeout_s
        self._places = at_once
        self._words = words

    async def plan(self, turn: Turn) -> AsyncGenerator[Move, Any]:
        offer = Offer(spec for spec in await turn.shortlist() if spec.kind is not ToolKind.SYSTEM)
        briefing = Briefing(turn)
        messages = briefing.opening()
        looked_up = False
        false_starts: list[str] = []
        for _ in range(_MAX_MODEL_CALLS):
            completion = await self._complete(turn, messages, offer)
            messages.append(completion.replay)
            if len(completion.requests) > _MAX_REQUESTS:
                break
            if completion.requests:
                vetted = [_vet(request, offer, turn, briefing) for request in completion.requests]
                calls = [call for call in vetted if isinstance(call, Call)]
                evidence: list[Evidence] = (yield Run(calls)) if calls else []
                looked_up = looked_up or bool(calls)
                if any(item.result.code in _FOR_THE_ASKER or item.result.choices for item in evidence):
                    yield Report()
                messages += _results(completion.requests, vetted, evidence, briefing)
                if not calls:
                    false_starts += {call.reason for call in vetted if isinstance(call, _Refused)}
            elif decline := next((how for word, how in _DECLINES.items() if word in completion.text), None):
                if looked_up or false_starts:
                    break
                yield Unsure(_reply(turn, *decline))
            elif looked_up:
                faults = yield Draft(completion.text) if self._words else Report()
                messages.append({"role": "user", "content": instruction("correct", faults=faults)})
            else:
                false_starts.append("no_call")
                messages.append({"role": "user", "content": instruction("look_up_first")})
            if len(false_starts) > 1:
                break

        reasons = {refusal["refused"] for refusal in turn.tally.refused}
        if not looked_up and "forbidden" in reasons:
            yield _reply(turn, Status.DENIED, "forbidden")
        if not looked_up and "tainted" in reasons:
            yield _reply(turn, Status.DENIED, "write_withheld")
        yield GiveUp() if looked_up else Unsure(_reply(turn, Status.UNSUPPORTED, "gave_up"))

    async def _complete(self, turn: Turn, messages: list[dict[str, Any]], offer: Offer) -> Completion:
        if not self._places:
            raise PlannerDown("Too many questions wait for the model already.")
        self._places -= 1
        turn.tally.model_calls += 1
        try:
            timeout_s = min(self._timeout_s, seconds_until(turn.deadline) - _WRAP_UP_S)
            completion = await self._provider.complete(messages, offer.tools, timeout_s)
        finally:
            self._places += 1
        turn.tally.prompt_tokens += completion.prompt_tokens
        turn.tally.completion_tokens += completion.completion_tokens
        return completion


def _vet(request: Request, offer: Offer, turn: Turn, briefing: Briefing) -> Call | _Refused:
    spec = offer.specs.get(request.name) or turn.warehouse_tools.get(request.name)
    oversized = len(json.dumps(request.arguments)) > _MAX_ARGUMENT_CHARS
    if spec is None or spec.kind is ToolKind.SYSTEM:
        reason = "unknown"
    elif not spec.allows(turn.principal):
        reason = "forbidden"
    elif spec.kind is ToolKind.OPERATION and briefing.tainted:
        reason = "tainted"
    elif request.arguments is None or oversized:
        reason = "oversized" if oversized else "unreadable"
    else:
        return Call(tool=spec.name, arguments=converted(request.arguments, spec))
    arguments = {} if oversized else request.arguments or {}
    turn.tally.refused.append({"tool": request.name[:128], "arguments": arguments, "refused": reason})
    return _Refused(reason)


def _results(
    requests: list[Request], vetted: list[Call | _Refused], evidence: list[Evidence], briefing: Briefing
) -> list[dict[str, Any]]:
    """One for every request, refused ones too, matched by position since a provider's ids may repeat."""
    ran = iter(evidence)
    results = [
        next(ran).result
        if isinstance(call, Call)
        else ToolResult(code=Code.BAD_ARGUMENTS, message=instruction(f"refused.{call.reason}"))
        for call in vetted
    ]
    return [
        {"role": "tool", "tool_call_id": request.id, "content": briefing.result(result)}
        for request, result in zip(requests, results, strict=True)
    ]


def _reply(turn: Turn, status: Status, sentence: str) -> Reply:
    return Reply(status, phrases.say(turn.language, f"turn.{sentence}"))
