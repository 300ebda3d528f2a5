"""Picks the suggestions that this asker's role and this warehouse's data can answer."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from sqlalchemy import select

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.display_names import phrases
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.tools import all_tools
from stockwise.executor.warehouse.base import Snapshot
from stockwise.executor.warehouse.perspective import Perspective
from stockwise_shared._internal.contracts.suggestions import Suggestion, SuggestionQuery, Suggestions
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared._internal.text.phrases import read_yaml
from stockwise_shared.messages import ToolKind, ToolSpec

_TIMEOUT_S = 5


class _Question(BaseModel):
    key: str
    topic: str
    tool: str
    needs: tuple[str, ...] = ()
    example: str | None = None


class Suggester:
    def __init__(self, tokens: Tokens, runner: Runner, specs: Mapping[str, ToolSpec]) -> None:
        self._tokens = tokens
        self._runner = runner
        self._specs = specs
        self._tools = all_tools()
        questions = map(_Question.model_validate, read_yaml(Path(__file__).with_name("questions.yaml")))
        self._questions = [
            question
            for question in questions
            if (spec := specs.get(question.tool)) and (spec.kind is not ToolKind.OPERATION or runner.warehouse.writable)
        ]

    async def suggest(self, query: SuggestionQuery) -> Suggestions:
        principal = await self._tokens.verify(query.token)

        async def pick(snapshot: Snapshot, seen: Perspective) -> list[Suggestion]:
            found = []
            for question in self._questions:
                needs = (*self._tools[question.tool].needs, *question.needs)
                if not self._specs[question.tool].allows(principal):
                    continue
                if not all(seen.scope.records(*need.split(".")) for need in needs):
                    continue
                values = await _example(snapshot, seen, *question.example.split(".")) if question.example else {}
                if values is not None:
                    text = phrases.say(query.language, f"suggestions.{question.key}", **values)
                    found.append(Suggestion(topic=question.topic, tool=question.tool, text=text))
            return found

        try:
            picked = await self._runner.transaction(principal, _TIMEOUT_S, self._runner.warehouse.snapshot, pick)
        except Refuse:
            # With the database down, or a scope that it cannot apply, no question would be answered.
            picked = []
        return Suggestions(suggestions=picked)


async def _example(snapshot: Snapshot, seen: Perspective, table: str, column: str) -> dict[str, Any] | None:
    if not seen.scope.records(table, column):
        return None
    rows = seen.scope[table].c
    first = select(rows[column].label("example"), rows.warehouse_code.label("warehouse"))
    found = await snapshot.connection.execute(first.where(rows[column].is_not(None)).limit(1))
    return next(map(dict, found.mappings()), None)
