"""Keeps a model's words from coming back to the user through the arguments that a result repeats."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from stockwise.agent.phrases import phrases
from stockwise.agent.planning import Call, Evidence, Turn
from stockwise_shared.messages import Code, ToolSpec

_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+")
_MOMENT = re.compile(r"[0-9]{4}-[0-9]{2}(-[0-9]{2}([t ][0-9]{2}:[0-9]{2}(:[0-9]{2})?(z|[+-][0-9]{2}:[0-9]{2})?)?)?")


class Screen:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        earlier = (text for one in turn.history for text in (one.text, one.answer))
        self._conversation = [_folded(text) for text in (turn.text, turn.mentions.text, *earlier)]
        mentioned = (*turn.mentions.mentions, *turn.mentions.guesses)
        names = (text for mention in mentioned for match in mention.matches for text in (match.code, match.name))
        self._data = set(map(_folded, (*names, *(column.header for column in turn.mentions.columns))))

    def own_words(self, call: Call, spec: ToolSpec | None) -> list[str]:
        """The texts among a call's arguments that the user did not type, and that no result or tool has."""
        told = list(strings_in([spec.description, spec.parameters, spec.brief])) if spec else []
        terms = {*map(_folded, told), *(word for text in told for word in _WORD.findall(_folded(text)))}
        return [
            text
            for text in strings_in(call.arguments)
            if not (self._is_known(text) or _folded(text) in terms or _MOMENT.fullmatch(_folded(text)))
        ]

    def shown(self, evidence: Evidence) -> Evidence:
        """A tool that succeeds names things as it resolved them. One that refuses may quote what it was sent."""
        result = evidence.result
        if result.code in (Code.OK, Code.NEEDS_APPROVAL):
            self._data.update(map(_folded, strings_in(result.data)))
            return evidence
        self._data.update(_folded(choice.reply) for choice in result.choices)
        own = self.own_words(evidence.call, self._turn.warehouse_tools.get(evidence.call.tool))
        typed, message = result.data.get("typed"), _folded(result.message)
        # A quotation may be cut short, so the start of one is enough.
        quotes = any(_folded(text)[:20] in message for text in own) or (typed and not self._is_known(str(typed)))
        # A fault in the arguments is the model's to mend, and would mean nothing to the user.
        if not quotes and (result.code is not Code.BAD_ARGUMENTS or result.choices):
            return evidence
        labels = [choice.label for choice in result.choices]
        sentence = phrases.say(self._turn.language, "turn.unquoted", code=result.code.value, choices=labels)
        return replace(evidence, result=result.model_copy(update={"message": sentence}))

    def _is_known(self, text: str) -> bool:
        folded = _folded(text)
        return folded in self._data or any(folded in said for said in self._conversation)


def strings_in(value: Any) -> Iterator[str]:
    """Keys too."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from strings_in(part)


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
