"""Notices a provider that read less than it was sent, as Ollama does without a word when its context is too small."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from stockwise.agent.model.faults import advice
from stockwise.agent.planning import PlannerDown

_log = logging.getLogger(__name__)
_PIECE = re.compile(r"[A-Za-z]+|[0-9]{1,3}|[\u3400-\u9fff]{1,4}")
"""Each takes at least one token, whatever the tokenizer."""
_SMALLEST_CONTEXT = 1024


class PromptCut(PlannerDown):
    pass


class PromptWatch:
    """For the requests of one conversation, each of which adds to the one before."""

    def __init__(self) -> None:
        self._sent = self._counted = 0

    def check(self, messages: Sequence[Mapping[str, Any]], tools: Sequence[Mapping[str, Any]], counted: int) -> None:
        """`counted` is the provider's own count, or 0. Raises `PromptCut`."""
        sent = sum(len(_PIECE.findall(text)) for text in _texts(messages, tools))
        # The last count is exact, where that of the pieces is only a floor.
        least = max(sent, self._counted + sent - self._sent)
        self._sent, self._counted = sent, counted
        if not 0 < counted < least:
            return
        if counted >= _SMALLEST_CONTEXT:
            raise PromptCut(advice("cut", counted=counted, least=least))
        # No context is that small, so it is more likely the count that is wrong.
        _log.warning("%s", advice("miscounted", counted=counted, least=least))


def _texts(messages: Sequence[Mapping[str, Any]], tools: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    """Only what every provider passes on, however it lays a prompt out."""
    yield from (message["content"] or "" for message in messages)
    for tool in tools:
        function = tool["function"]
        yield from (function["name"], function["description"])
        for name, argument in function["parameters"]["properties"].items():
            yield from (name, argument.get("description", ""))
