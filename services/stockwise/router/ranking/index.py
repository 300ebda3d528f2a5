"""One state of the catalog, ready to be searched."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

import bm25s
import numpy as np
from numpy.typing import NDArray

from stockwise.router.ranking.embedder import Vectors
from stockwise.router.ranking.meanings import Meanings, level
from stockwise.router.ranking.tools import Tool
from stockwise_shared._internal.text.terms import has_chinese, terms, units
from stockwise_shared.messages import Principal, Role

_KEYWORD_WEIGHT = 0.2
_TELLING_MATCH = 10.0
"""The BM25 score of a few rare words. A best match below it does not get the keywords' full weight."""
_CLAUSE_HANDICAP = 0.03
_OTHER_LANGUAGE_HANDICAP = 0.05
_RECENT_BONUS = 0.03
_METRIC_BONUS = 10.0
_CLAUSE_ENDS = re.compile(r"(?<=[.?!;])\s+|[。？！；\n]")
_MAX_CLAUSES = 8


class Index:
    def __init__(self, tools: Sequence[Tool]) -> None:
        self.tools = tools
        self.meanings: Meanings | None = None
        self._numbers = {tool.name: number for number, tool in enumerate(tools)}
        self._by_role = {role: np.array([role is Role.ADMIN or role in t.roles for t in tools], bool) for role in Role}
        self._in_chinese = np.array([has_chinese(tool.texts[0]) for tool in tools], bool)
        self._by_user: dict[str, list[int]] = defaultdict(list)
        self._by_metric: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for number, tool in enumerate(tools):
            for user in tool.users:
                self._by_user[user].append(number)
            for metric in tool.metrics:
                self._by_metric[metric].append(number)
        self._metric_lengths = set(map(len, self._by_metric))
        self._keywords = bm25s.BM25()
        if tools:
            self._keywords.index([tool.terms or [tool.name] for tool in tools], show_progress=False)

    def usable(self, principal: Principal, down: Iterable[str]) -> NDArray[np.intp]:
        allowed = self._by_role[principal.role].copy()
        allowed[self._by_user.get(principal.user, [])] = True
        allowed[self._named(down)] = False
        return np.flatnonzero(allowed)

    def ranked(self, text: str, among: NDArray[np.intp], recent: Collection[str], count: int) -> NDArray[np.intp]:
        """The best `count` of `among`. A question may ask several things, so each clause is ranked too."""
        if not len(among):
            return among
        texts = [text, *_clauses(text)]
        keywords = np.stack([self._matches(part) for part in texts])[:, among]
        scores = _KEYWORD_WEIGHT * keywords / np.maximum(keywords.max(axis=1, keepdims=True), _TELLING_MATCH)
        if self.meanings:
            scores += (1 - _KEYWORD_WEIGHT) * self.meanings.scores(texts)[:, among]
        # Measured against its own rivals, a clause with low scores all round still gets its best tool in.
        scores -= level(scores)
        scores[1:] -= _CLAUSE_HANDICAP
        best = scores.max(axis=0)
        if self.meanings and has_chinese(text) and (english := ~self._in_chinese[among]).any():
            # Tools described in English share no keyword with it, so they too are measured among themselves.
            theirs = scores[:1, english]
            best[english] = np.maximum(best[english], (theirs - level(theirs))[0] - _OTHER_LANGUAGE_HANDICAP)
        bonus = np.zeros(len(self.tools), np.float32)
        bonus[self._named(recent)] = _RECENT_BONUS
        bonus[self._with_metric_in(text)] += _METRIC_BONUS
        return among[np.argsort(-(best + bonus[among]), kind="stable")[:count]]

    def _matches(self, text: str) -> Vectors:
        words = sorted(set(terms(text)))
        return np.asarray(self._keywords.get_scores(words) if words else np.zeros(len(self.tools)), np.float32)

    def _with_metric_in(self, text: str) -> list[int]:
        said = units(text)
        phrases = (said[start : start + length] for length in self._metric_lengths for start in range(len(said)))
        return [number for phrase in phrases for number in self._by_metric.get(phrase, ())]

    def _named(self, names: Iterable[str]) -> list[int]:
        return [self._numbers[name] for name in names if name in self._numbers]


def _clauses(text: str) -> list[str]:
    clauses = [clause for part in _CLAUSE_ENDS.split(text) if len(clause := part.strip()) >= 6]
    return clauses[:_MAX_CLAUSES] if len(clauses) > 1 else []
