"""Reads a model's reply as providers really send it."""

import json
import uuid
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field

_REASONING_KEYS = ("reasoning_content", "reasoning", "reasoning_details")


class _Function(BaseModel):
    name: str | None = None
    arguments: Any = None


class _ToolCall(BaseModel, extra="allow", coerce_numbers_to_str=True):
    id: str | None = None
    function: _Function


class _Message(BaseModel, extra="allow"):
    tool_calls: list[_ToolCall] | None = None


class _Choice(BaseModel):
    message: _Message


class _Cached(BaseModel):
    cached_tokens: int | None = None


class _Usage(BaseModel):
    prompt_tokens_details: _Cached | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Body(BaseModel, hide_input_in_errors=True):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


@dataclass(frozen=True)
class Request:
    """A call as the model asked for it."""

    id: str
    name: str
    arguments: dict[str, Any] | None
    """None if they were not a whole JSON object. They are never repaired: a cut-off filter would widen the query."""


@dataclass(frozen=True)
class Completion:
    """The model's prose is never read, so nothing in it can be shown or run."""

    requests: list[Request]
    replay: dict[str, Any]
    """The assistant's message, as it must be sent back."""
    prompt_tokens: int
    completion_tokens: int


def read_completion(body: object) -> Completion:
    """Raises ValueError if the body is no chat completion."""
    parsed = _Body.model_validate_json(body) if isinstance(body, str) else _Body.model_validate(body)
    choice, usage = parsed.choices[0], parsed.usage or _Usage()
    message, calls = choice.message, choice.message.tool_calls or []
    # Nine letters or digits is the one form of id that every provider takes.
    requests = [
        Request(call.id or uuid.uuid4().hex[:9], call.function.name or "unnamed", _arguments(call.function.arguments))
        for call in calls
    ]
    extra = message.model_extra or {}
    replay: dict[str, Any] = {"role": "assistant", "content": None if requests else "…"}
    replay |= {key: extra[key] for key in _REASONING_KEYS if extra.get(key) is not None}
    if requests:
        replay["tool_calls"] = [_replayed(call, request) for call, request in zip(calls, requests, strict=True)]
    prompt, cached = usage.prompt_tokens or 0, (usage.prompt_tokens_details or _Cached()).cached_tokens or 0
    # Some providers leave what they had cached out of the count.
    return Completion(requests, replay, prompt + cached * (cached > prompt), usage.completion_tokens or 0)


def _arguments(given: Any) -> dict[str, Any] | None:
    try:
        for _ in range(2):
            if isinstance(given, str):
                given = json.loads(given) if given.strip() else None
        json.dumps(given, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    return given if isinstance(given, dict) else {} if given is None else None


def _replayed(call: _ToolCall, request: Request) -> dict[str, Any]:
    # Other keys go back as they came, since some providers sign their calls.
    extra = {key: value for key, value in (call.model_extra or {}).items() if key != "index"}
    function = {"name": request.name, "arguments": json.dumps(request.arguments or {}, ensure_ascii=False)}
    return {**extra, "id": request.id, "type": "function", "function": function}
