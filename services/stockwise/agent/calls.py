"""One question's way to the executor."""

import asyncio
import json
import logging
import time
from collections.abc import Mapping, Sequence
from typing import Any

from stockwise.agent.phrases import phrases
from stockwise.agent.planning import Call, Evidence
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.requests import Refused, seconds_until
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts import standing
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.mentions import MOST_EARLIER, RESOLVE_ENTITIES, Mentions
from stockwise_shared._internal.contracts.routing import RoutedQuestion
from stockwise_shared._internal.contracts.source_fields import DESCRIBE
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.text.phrases import language_of, supported
from stockwise_shared.messages import MAX_QUESTION_CHARS, Code, ToolKind, ToolResult, ToolSpec

_log = logging.getLogger(__name__)
_RETRY_PAUSES_S = (0.1, 0.4)
_REPLY_MARGIN_S = 2.0
"""A reply this much later than the tool's own timeout counts as lost."""
_NOTIFIER_S = 12.0
"""It runs a question before it keeps it."""


class Unresolved(StockwiseError):
    """The names in a question could not be looked up, so it cannot be understood."""


class Denied(StockwiseError):
    """The asker's token reaches nothing. The message is for them."""


def first_language(question: RoutedQuestion) -> str:
    """The best guess until the names in the question are known."""
    return supported(language_of(question.text) or question.language)


def fingerprint(call: Call) -> str:
    return json.dumps([call.tool, call.arguments], sort_keys=True)


def _products_of(call: Call) -> list[str]:
    where = call.arguments.get("where")
    filters = [one for one in where if isinstance(one, dict)] if isinstance(where, list) else []
    given = [call.arguments.get("sku"), *(one.get("value") for one in filters if one.get("field") == "product")]
    names = (name for value in given for name in (value if isinstance(value, list) else [value]))
    return [name[:MAX_QUESTION_CHARS] for name in names if isinstance(name, str)]


class Calls:
    def __init__(self, bus: Bus, question: RoutedQuestion, specs: Mapping[str, ToolSpec]) -> None:
        self._bus = bus
        self._question = question
        self._described: dict[str, dict[str, Any] | None] = {}
        self.specs = dict(specs)
        """The warehouse tools, joined by the shortlist's sources once a planner has asked for those."""
        self.asked = [question.text]
        """The words that a write's card shows."""

    async def mentions(self, text: str, call_id: str = "resolve", earlier: Sequence[Call] = ()) -> Mentions:
        """`earlier` are the calls of the turn before, whose products the text may name a variant of."""
        products = list(dict.fromkeys(name for one in earlier for name in _products_of(one)))[:MOST_EARLIER]
        call = Call(tool=RESOLVE_ENTITIES, arguments={"text": text} | ({"earlier": products} if products else {}))
        evidence = await self._with_retries(call_id, call, first_language(self._question))
        if evidence.result.code is Code.FORBIDDEN:
            raise Denied(evidence.result.message)
        if evidence.result.code is not Code.OK:
            raise Unresolved(f"{RESOLVE_ENTITIES} gave {evidence.result.code}: {evidence.result.message}")
        return Mentions.model_validate(evidence.result.data)

    async def described(self, source: str) -> dict[str, Any] | None:
        if source not in self._described:
            call = Call(tool=source, arguments={DESCRIBE: True})
            result = (await self._once("describe", call, first_language(self._question))).result
            self._described[source] = result.data if result.code is Code.OK else None
        return self._described[source]

    async def run(self, position: int, call: Call, language: str) -> Evidence:
        return await self._with_retries(str(position), call, language)

    def writes(self, call: Call) -> bool:
        return call.tool in self.specs and self.specs[call.tool].kind is ToolKind.OPERATION

    async def _with_retries(self, call_id: str, call: Call, language: str) -> Evidence:
        evidence = await self._once(call_id, call, language)
        for attempt, pause in enumerate(_RETRY_PAUSES_S, start=2):
            # A query that ran out of time would only load a struggling database again.
            passing = evidence.result.retryable and evidence.result.code is not Code.TIMED_OUT
            if not passing or self.writes(call) or seconds_until(self._question.deadline) <= pause:
                break
            await asyncio.sleep(pause)
            evidence = await self._once(f"{call_id}-try{attempt}", call, language)
        return evidence

    async def _once(self, call_id: str, call: Call, language: str) -> Evidence:
        question, spec = self._question, self.specs.get(call.tool)
        message = ToolCall(
            credential=question.grant,
            question_id=question.id,
            id=call_id,
            tool=call.tool,
            arguments=call.arguments,
            language=language,
            deadline=question.deadline,
            asked=self.asked if self.writes(call) else [],
        )
        patience = _REPLY_MARGIN_S + (spec.timeout_ms / 1000 if spec else _REPLY_MARGIN_S)
        subject = subjects.TOOL_CALL
        if call.tool in standing.TOOLS:
            subject, patience = subjects.STANDING_IN_WORDS, _NOTIFIER_S
        started = time.perf_counter()
        try:
            result = await self._in_its_turn(subject, message, patience)
        except Refused as error:
            _log.warning("%s was not run: %s", call.tool, error)
            result = ToolResult(code=Code.UNAVAILABLE, message=phrases.say(language, "turn.unavailable"))
        return Evidence(call_id, call, result, round((time.perf_counter() - started) * 1000, 2))

    async def _in_its_turn(self, subject: str, call: ToolCall, patience: float) -> ToolResult:
        """The executor hands back a call that has waited a while behind its user's others. A question can wait on."""
        while True:
            try:
                return await self._bus.request(subject, call, ToolResult, call.deadline, patience)
            except Refused as error:
                if error.status != 429 or subject != subjects.TOOL_CALL:
                    raise
