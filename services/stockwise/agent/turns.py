"""Gathers what a planner needs to know of a question: the things it names, its language and what came before."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from stockwise.agent.calls import Calls
from stockwise.agent.planning import TOOLS, Exchange, Planner, Reply, Run, Turn, Unsure
from stockwise_shared._internal.contracts.mentions import Mentions
from stockwise_shared._internal.contracts.routing import RoutedQuestion
from stockwise_shared._internal.text.phrases import language_of, supported
from stockwise_shared.messages import Status, ToolSpec

_CODE = re.compile(r"(?<![A-Za-z\d_-])[A-Za-z_-]*\d[A-Za-z\d_-]*")
"""A code that the warehouse does not know, such as a source's, is in no language either."""
_SOURCE_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_MOST_ASKED_BACK = 3

FetchSources = Callable[[Sequence[str]], Awaitable[Sequence[ToolSpec]]]
"""The specs of those sources that the catalog has, out of the names given."""


@dataclass(frozen=True)
class Turns:
    question: RoutedQuestion
    calls: Calls
    warehouse_tools: Mapping[str, ToolSpec]
    fetch_sources: FetchSources

    async def current(self, history: Sequence[Exchange]) -> Turn:
        # "Leeds" says little without the request that it completes.
        asked_back = takewhile(lambda earlier: earlier.status is Status.CLARIFY, reversed(history[-_MOST_ASKED_BACK:]))
        self.calls.asked = [*reversed([earlier.text for earlier in asked_back]), self.question.text]
        mentions = await self.calls.mentions(self.question.text, earlier=history[-1].calls if history else ())
        turn = self._turn(self.question.text, mentions, history)
        return replace(turn, form=self.question.form)

    async def replayed(self, planner: Planner) -> list[Exchange]:
        """History for a frontend that keeps no session: each earlier question is planned, and its calls not made."""
        texts = self.question.earlier
        found = await asyncio.gather(*(self.calls.mentions(text, f"resolve-{n}") for n, text in enumerate(texts, 1)))
        history: list[Exchange] = []
        for text, mentions in zip(texts, found, strict=True):
            turn = replace(self._turn(text, mentions, tuple(history)), is_once=False)
            async with aclosing(planner.plan(turn)) as moves:
                move = await anext(moves)
            ending = move.otherwise if isinstance(move, Unsure) else move
            history.append(
                Exchange(
                    question_id=f"earlier-{len(history) + 1}",
                    text=text,
                    language=turn.language,
                    status=ending.status if isinstance(ending, Reply) else Status.ANSWERED,
                    answer=ending.text if isinstance(ending, Reply) else "",
                    calls=list(ending.calls) if isinstance(ending, Run) else [],
                    notes=turn.notes,
                )
            )
        return history

    def _turn(self, text: str, mentions: Mentions, history: Sequence[Exchange]) -> Turn:
        language = language_of(_without_names(mentions)) or (history[-1].language if history else None)
        return Turn(
            text=text,
            language=supported(language or self.question.language),
            principal=self.question.principal,
            mentions=mentions,
            history=history,
            warehouse_tools=self.warehouse_tools,
            shortlist=partial(self._shortlist, history),
            deadline=self.question.deadline,
            describe=self.calls.described,
        )

    async def _shortlist(self, history: Sequence[Exchange]) -> list[ToolSpec]:
        """A follow-up says too little to be routed by, so the tools of the turn before come along."""
        before = [call.tool for earlier in history[-1:] for call in earlier.calls]
        before += [name for earlier in history[-1:] for name in earlier.notes.get(TOOLS, ())]
        if isinstance(source := (self.question.form or {}).get("source"), str) and _SOURCE_ID.fullmatch(source):
            before.append(source)
        specs, candidates = self.calls.specs, dict.fromkeys([*self.question.candidates, *before])
        if missing := [name for name in candidates if name not in specs]:
            specs.update({spec.name: spec for spec in await self.fetch_sources(missing)})
        return [specs[name] for name in candidates if name in specs and specs[name].allows(self.question.principal)]


def _without_names(mentions: Mentions) -> str:
    """A Chinese product name in an English question does not make the question Chinese."""
    named = {position for mention in mentions.mentions for position in range(mention.start, mention.end)}
    words = "".join(" " if position in named else letter for position, letter in enumerate(mentions.text))
    return _CODE.sub(" ", words)
