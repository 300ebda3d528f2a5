"""One question's messages to and from a model: what it asks for is vetted, and every request gets its reply."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from stockwise.agent.answers.facts import BadReference
from stockwise.agent.answers.screening import Screen
from stockwise.agent.model.briefing import Briefing, instruction
from stockwise.agent.model.completion import Completion, Request
from stockwise.agent.model.context import PromptWatch
from stockwise.agent.model.offer import ANSWER, Offer, answer_schema, converted
from stockwise.agent.model.row_references import QUERY, filled, refers
from stockwise.agent.planning import Calculation, Call, Evidence, Turn
from stockwise_shared.messages import Code, ToolKind, ToolResult, ToolSpec

_MAX_ARGUMENT_CHARS = 8000
Wave = list[tuple[int, Call]]
"""Calls that can run together, each with its place among the requests."""


class Chosen(BaseModel, extra="forbid"):
    """The arguments of the tool `answer`."""

    show: list[str] = Field(default=[], max_length=12)
    calculate: list[Calculation] = Field(default=[], max_length=6)
    cannot: Literal["unsupported", "unclear"] | None = None


class _Refused(Exception):
    def __init__(self, reason: str, detail: str = "") -> None:
        self.reason, self.message = reason, instruction(f"refused.{reason}", detail=detail)


class Dialogue:
    def __init__(self, turn: Turn, shortlist: Sequence[ToolSpec]) -> None:
        self._turn = turn
        self._briefing, self._watch = Briefing(turn), PromptWatch()
        # Among many sources the router may rank it low, and yet it answers most questions.
        query = [spec for spec in turn.warehouse_tools.values() if spec.name == QUERY]
        self.screen, self.offer = Screen(turn), Offer([*query, *shortlist])
        self.messages = self._briefing.opening()
        self.results: dict[int, Evidence] = {}
        """By the number of its lookup. One that was refused has a number too, since the model counted it."""
        self._lookups = 0
        self._requests: list[Request] = []
        self._numbers: dict[int, int] = {}
        self._replies: dict[int, ToolResult] = {}
        """These two go by a request's place, since a provider's ids may repeat."""

    def hear(self, completion: Completion) -> None:
        """Raises `PromptCut`, since a model that missed the rules or the question would answer something else."""
        self._watch.check(self.messages, self.offer.tools, completion.prompt_tokens)
        self.messages.append(completion.replay)
        self._requests, self._replies = completion.requests, {}
        places = [place for place, request in enumerate(self._requests) if request.name != ANSWER]
        self._numbers = {place: number for number, place in enumerate(places, start=self._lookups + 1)}
        self._lookups += len(places)

    def waves(self) -> Iterator[Wave]:
        """A lookup that refers to a result waits for those before it, which must be taken before this goes on."""
        wave: Wave = []
        for place in self._numbers:
            request = self._requests[place]
            if wave and refers(request.arguments):
                yield wave
                wave = []
            try:
                wave.append((place, self._vetted(request)))
            except _Refused as refusal:
                arguments = {} if refusal.reason == "oversized" else request.arguments or {}
                self._turn.tally.refused.append(
                    {"tool": request.name[:128], "arguments": arguments, "refused": refusal.reason}
                )
                self.refuse(place, refusal.message)
        if wave:
            yield wave

    def take(self, wave: Wave, evidence: Sequence[Evidence]) -> None:
        for (place, _), item in zip(wave, evidence, strict=True):
            self.results[self._numbers[place]], self._replies[place] = item, item.result

    def chosen(self, place: int) -> Chosen | None:
        """None if it cannot be read, or was sent along with a lookup that the model may yet mend."""
        arguments = self._requests[place].arguments
        try:
            if any(result.code in (Code.BAD_ARGUMENTS, Code.NOT_FOUND) for result in self._replies.values()):
                raise _Refused("too_early")
            if arguments is None or _is_oversized(arguments):
                raise _Refused("unreadable")
            return Chosen.model_validate(converted(arguments, answer_schema()))
        except ValidationError as error:
            fault = error.errors()[0]
            self.refuse(place, _Refused("bad_answer", f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}").message)
        except _Refused as refusal:
            self.refuse(place, refusal.message)
        return None

    def refuse(self, place: int, why: str) -> None:
        self._replies[place] = ToolResult(code=Code.BAD_ARGUMENTS, message=why)

    def reply(self) -> None:
        """To every request, or a provider refuses the next."""
        if not self._requests:
            self.messages.append({"role": "user", "content": instruction("use_tools")})
        repeated = ToolResult(code=Code.BAD_ARGUMENTS, message=instruction("refused.repeated"))
        for place, request in enumerate(self._requests):
            content = self._briefing.result(self._numbers.get(place), self._replies.get(place, repeated))
            self.messages.append({"role": "tool", "tool_call_id": request.id, "content": content})

    def _vetted(self, request: Request) -> Call:
        """A warehouse tool that was not offered may still be called, as an earlier turn's may be again."""
        turn = self._turn
        spec = self.offer.specs.get(request.name) or turn.warehouse_tools.get(request.name)
        if spec is None or spec.kind is ToolKind.SYSTEM:
            raise _Refused("unknown")
        if not spec.allows(turn.principal):
            raise _Refused("forbidden")
        if spec.kind is ToolKind.OPERATION and self._briefing.tainted:
            raise _Refused("tainted")
        if request.arguments is None or _is_oversized(request.arguments):
            raise _Refused("unreadable" if request.arguments is None else "oversized")
        try:
            arguments = filled(converted(request.arguments, spec.parameters), self.results)
        except BadReference as error:
            raise _Refused("reference", str(error)) from None
        call = Call(tool=spec.name, arguments=converted(arguments, spec.parameters))
        if spec.verbatim and (own := self.screen.own_words(_repeated(call, spec), spec)):
            raise _Refused("own_words", json.dumps(own[0][:80], ensure_ascii=False))
        return call


def _repeated(call: Call, spec: ToolSpec) -> Call:
    """Without the names that a tool of the warehouse resolves, which its result gives as the records have them."""
    if spec.kind is ToolKind.SOURCE:
        return call
    resolved = {name for name, schema in spec.parameters["properties"].items() if "x-kind" in schema}
    return Call(tool=call.tool, arguments={name: one for name, one in call.arguments.items() if name not in resolved})


def _is_oversized(arguments: Any) -> bool:
    return len(json.dumps(arguments)) > _MAX_ARGUMENT_CHARS
