"""What a model is told: the rules, the conversation, and results cut down to what it can use."""

import json
from typing import Any

from stockwise.agent.answers.facts import table_of, totals_of
from stockwise.agent.answers.outcome import unknown_word
from stockwise.agent.answers.screening import strings_in
from stockwise.agent.phrases import phrases
from stockwise.agent.planning import Exchange, Turn
from stockwise.agent.suspect_text import marked, reads_as_instruction
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Code, ToolResult

MAX_ROWS = 10
MAX_RESULT_CHARS = 1700
_MAX_TEXT_CHARS = 700
_MAX_CELL_CHARS = 80
_MAX_NAMED, _MAX_COLUMNS, _MAX_EARLIER = 12, 40, 3


def instruction(key: str, **values: Any) -> str:
    """Models follow English best, whatever language the question is in."""
    return phrases.say("en", f"model.{key}", **values)


class Briefing:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self.tainted = False
        """Whether the model has been shown data that reads like an instruction."""

    def opening(self) -> list[dict[str, Any]]:
        turn = self._turn
        matches = [match for mention in turn.mentions.mentions for match in mention.matches][:_MAX_NAMED]
        named = [
            _trusted([match.type if match.kind is Kind.VALUE else match.kind, match.code, match.name[:80]])
            for match in matches
        ]
        columns = _trusted([column.header for column in turn.mentions.columns[:_MAX_COLUMNS]])
        context = instruction(
            "context",
            now=turn.mentions.now,
            principal=turn.principal,
            named=_compact(named) if named else "",
            columns=_compact(columns) if columns else "",
        )
        # The rules come first and never vary, so that a provider can cache them.
        messages = [{"role": "system", "content": f"{instruction('rules')}\n{context}"}]
        for earlier in turn.history[-_MAX_EARLIER:]:
            messages += [
                {"role": "user", "content": earlier.text},
                {"role": "assistant", "content": self._said(earlier)},
            ]
        return [*messages, {"role": "user", "content": turn.text}]

    def result(self, number: int | None, result: ToolResult) -> str:
        """Enough to choose by. The rows that it leaves out can still be shown, and used as a filter."""
        head: dict[str, Any] = {"id": f"@{number}"} if number else {}
        head |= {"code": result.code.value, "message": self._message(result)}
        if result.code is not Code.OK:
            return _compact(head | ({"hint": instruction("unknown_word")} if unknown_word(result) else {}))
        head["totals"] = {self._text(field): value for field, value in totals_of(result).items()}
        if table := table_of(result):
            for most in (MAX_ROWS, 6, 3, 1):
                rows = [[self._cell(cell) for cell in row] for row in table.rows[:most]]
                listed = {"total_rows": table.total_rows, "columns": list(map(self._text, table.fields)), "rows": rows}
                if len(told := _compact(head | listed)) <= MAX_RESULT_CHARS:
                    return told
        return _compact(head)

    def _said(self, earlier: Exchange) -> str:
        calls = "; ".join(f"{call.tool} {_compact(call.arguments)}" for call in earlier.calls)
        answer, calls = (self._text(text, _MAX_TEXT_CHARS) for text in (earlier.answer, calls))
        return instruction("earlier", answer=answer, calls=calls)

    def _message(self, result: ToolResult) -> str:
        """Marks the names within the sentence where it can, so that the tool's own figures stay trusted."""
        message = rest = result.message[:_MAX_TEXT_CHARS]
        if not reads_as_instruction(message):
            return message
        for suspect in set(filter(reads_as_instruction, strings_in(result.data))):
            message, rest = message.replace(suspect, self._text(suspect)), rest.replace(suspect, "")
        return self._text(result.message, _MAX_TEXT_CHARS) if reads_as_instruction(rest) else message

    def _cell(self, cell: Any) -> Any:
        return self._text(cell) if isinstance(cell, str) else cell

    def _text(self, text: str, longest: int = _MAX_CELL_CHARS) -> str:
        text = text if len(text) <= longest else f"{text[:longest]}…"
        if not reads_as_instruction(text):
            return text
        self.tainted = True
        return marked(text)


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _trusted(texts: list[Any]) -> list[str]:
    """For the system message, where no suspect text belongs, marked or not."""
    return [text for text in dict.fromkeys(texts) if text and not reads_as_instruction(text)]
