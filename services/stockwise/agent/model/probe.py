"""Tries the model's endpoint with requests that hold nothing of the warehouse, so its errors can be shown in full."""

import logging
from collections.abc import AsyncIterator
from typing import Any

from stockwise.agent.model.completion import Completion
from stockwise.agent.model.context import PromptWatch
from stockwise.agent.model.faults import ProviderFault, advice
from stockwise.agent.model.offer import function
from stockwise.agent.model.provider import Provider
from stockwise.agent.planning import PlannerDown
from stockwise.agent.settings import MODEL_NOT_USABLE

_log = logging.getLogger(__name__)
_MOST_QUOTED = 600
_PADDING = " box" * 3600
"""A token each. With the rest of the request, it is as long as a usual question grows."""


async def at_start(provider: Provider, timeout_s: float) -> None:
    """One small request. Whatever comes of it, questions are still sent, since the fault may pass."""
    try:
        await _first_call(provider, timeout_s)
    except PlannerDown as fault:
        _log.warning("%s %s", MODEL_NOT_USABLE, fault)


async def checks(provider: Provider, timeout_s: float) -> AsyncIterator[str]:
    """A sentence for each that passes. Raises `PlannerDown` at the first that does not."""
    first = await _first_call(provider, timeout_s)
    yield advice("passed.call")
    results = [{"role": "tool", "tool_call_id": one.id, "content": advice("probe.result")} for one in first.requests]
    await _ask(provider, [*_opening(), first.replay, *results], timeout_s)
    yield advice("passed.result")
    counted = (await _ask(provider, _opening(_PADDING), timeout_s)).prompt_tokens
    yield advice("passed.context" if counted >= len(_PADDING.split()) else "passed.uncounted", counted=counted)


async def _first_call(provider: Provider, timeout_s: float) -> Completion:
    completion = await _ask(provider, _opening(), timeout_s)
    if not completion.requests:
        raise PlannerDown(advice("no_call"))
    return completion


def _opening(padding: str = "") -> list[dict[str, Any]]:
    rules, question = advice("probe.rules") + padding, advice("probe.question")
    return [{"role": "system", "content": rules}, {"role": "user", "content": question}]


async def _ask(provider: Provider, messages: list[dict[str, Any]], timeout_s: float) -> Completion:
    tools = [function("ready", advice("probe.description"), {"properties": {"note": {"type": "string"}}})]
    try:
        completion = await provider.complete(messages, tools, timeout_s)
    except ProviderFault as fault:
        if not fault.provider_text:
            raise
        text = provider.without_key(fault.provider_text)[:_MOST_QUOTED]
        raise PlannerDown(advice("said", fault=fault, text=text)) from None
    PromptWatch().check(messages, tools, completion.prompt_tokens)
    return completion
