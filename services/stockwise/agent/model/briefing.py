"""What a model is told: the rules, the conversation, and results cut down to what it can use."""

import json
from collections.abc import Iterator
from typing import Any

from stockwise.agent.phrases import phrases
from stockwise.agent.planning import Exchange, Turn
from stockwise.agent.suspect_text import marked, reads_as_instruction
from stockwise_shared.messages import ToolResult

MAX_ROWS = 20
SUMMARY_ROWS = 10
MAX_RESULT_CHARS = 6000
_MAX_TEXT_CHARS = 1500
_MAX_CELL_CHARS = 300
_MAX_NAMED = 12


def instruction(key: str, **values: Any) -> str:
    """Models follow English best, whatever language they are to answer in."""
    return phrases.say("en", f"model.{key}", **values)


class Briefing:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self.tainted = False
        """Whether the model has been shown data that reads like an instruction."""

    def opening(self) -> list[dict[str, Any]]:
        turn = self._turn
        matches = [match for mention in turn.mentions.mentions for match in mention.matches][:_MAX_NAMED]
        # These stand in the system message, where no suspect text belongs, marked or not.
        named = [
            [match.kind, *(text for text in (match.code, match.name[:80]) if not reads_as_instruction(text))]
            for match in matches
        ]
        context = instruction(
            "context",
            now=turn.mentions.now,
            principal=turn.principal,
            named=_compact(named) if named else "",
            answer_in=phrases.file(turn.language, "common")["name"],
        )
        # The rules come first and never vary, so that a provider can cache them.
        messages = [{"role": "system", "content": f"{instruction('rules')}\n{context}"}]
        for earlier in turn.history:
            messages += [
                {"role": "user", "content": earlier.text},
                {"role": "assistant", "content": self._said(earlier)},
            ]
        return [*messages, {"role": "user", "content": turn.text}]

    def result(self, result: ToolResult) -> str:
        """Fewer and fewer rows, until it fits: a provider may cut a long context without saying so."""
        head = {"code": result.code.value, "message": self._message(result)}
        totals = {view.key: view.total_rows for view in result.views}
        for most in (MAX_ROWS, SUMMARY_ROWS, 3, 0):
            data = {key: self._value(value, most, totals.get(key)) for key, value in result.data.items()}
            if len(told := _compact({**head, "data": data} if data else head)) <= MAX_RESULT_CHARS:
                return told
        return _compact(head)

    def _said(self, earlier: Exchange) -> str:
        calls = "; ".join(f"{call.tool} {_compact(call.arguments)}" for call in earlier.calls)
        return instruction("earlier", answer=self._text(earlier.answer, _MAX_TEXT_CHARS), calls=calls)

    def _message(self, result: ToolResult) -> str:
        """Marks the names within the sentence where it can, so that the tool's own figures stay trusted."""
        message = rest = result.message[:_MAX_TEXT_CHARS]
        if not reads_as_instruction(message):
            return message
        for suspect in set(filter(reads_as_instruction, _strings(result.data))):
            message, rest = message.replace(suspect, self._text(suspect)), rest.replace(suspect, "")
        return self._text(result.message, _MAX_TEXT_CHARS) if reads_as_instruction(rest) else message

    def _value(self, value: Any, most: int, total: int | None = None) -> Any:
        if isinstance(value, str):
            return self._text(value)
        if isinstance(value, dict):
            return {self._text(key): self._value(part, most) for key, part in value.items() if part is not None}
        if not isinstance(value, list):
            return value
        total = total or len(value)
        shown = value if len(value) <= most else value[: min(most, SUMMARY_ROWS)]
        listed: dict[str, Any]
        if shown and all(isinstance(row, dict) for row in shown):
            columns = list(dict.fromkeys(key for row in shown for key, cell in row.items() if cell is not None))
            rows = [[self._value(row.get(column), most) for column in columns] for row in shown]
            listed = {"columns": [self._text(column) for column in columns], "rows": rows}
        else:
            listed = {"rows": [self._value(item, most) for item in shown]}
        if len(shown) < total:
            listed["summary"] = instruction("summary", shown=len(shown), total=total)
        return listed if len(listed) > 1 else listed["rows"]

    def _text(self, text: str, longest: int = _MAX_CELL_CHARS) -> str:
        text = text if len(text) <= longest else f"{text[:longest]}…"
        if not reads_as_instruction(text):
            return text
        self.tainted = True
        return marked(text)


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
