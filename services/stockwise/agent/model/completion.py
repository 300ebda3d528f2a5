"""Reads a model's reply as providers really send it."""

import json
import re
import uuid
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field

_THINKING = re.compile(r"<think(?:ing)?>.*?(?:</think(?:ing)?>|\Z)", re.DOTALL)
_BEFORE_LONE_END = re.compile(r"\A.*</think(?:ing)?>", re.DOTALL)
_CALL_MARKUP = re.compile(
    r"""</?[|｜]?\s*(?:tool|function|invoke|DSML|im_|python_tag|channel)|\[/?TOOL_|```|\{\s*["'][^"']+["']\s*:"""
    r"|\b[a-z]+[A-Z]\w+\s*\(|^(?:Action|Observation):",
    re.MULTILINE,
)
_REASONING_KEYS = ("reasoning_content", "reasoning", "reasoning_details")


class _Function(BaseModel):
    name: str | None = None
    arguments: Any = None


class _ToolCall(BaseModel, extra="allow", coerce_numbers_to_str=True):
    id: str | None = None
    function: _Function


class _Message(BaseModel, extra="allow"):
    content: str | list[dict[str, Any]] | None = None
    tool_calls: list[_ToolCall] | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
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
    text: str
    """Empty if the model wrote nothing fit to show."""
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
    text = _text(message.content)
    extra = message.model_extra or {}
    replay: dict[str, Any] = {"role": "assistant", "content": text or (None if requests else "…")}
    replay |= {key: extra[key] for key in _REASONING_KEYS if extra.get(key) is not None}
    if requests:
        replay["tool_calls"] = [_replayed(call, request) for call, request in zip(calls, requests, strict=True)]
    cut_short = choice.finish_reason in ("length", "content_filter")
    return Completion(
        "" if cut_short else text, requests, replay, usage.prompt_tokens or 0, usage.completion_tokens or 0
    )


def _text(content: str | list[dict[str, Any]] | None) -> str:
    if isinstance(content, list):
        content = "".join(str(part.get("text", "")) for part in content if part.get("type") == "text")
    text = _BEFORE_LONE_END.sub("", _THINKING.sub("", content or "")).strip()
    return "" if _CALL_MARKUP.search(text) else _encodable(text)


def _encodable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no message could carry."""
    return text.encode(errors="replace").decode()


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
