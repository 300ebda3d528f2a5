"""Accounts for the words that no claim takes up, since they too can say something: "more is coming"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from stockwise.agent.answers.grounding.clauses import Clause, clauses_in
from stockwise.agent.answers.grounding.reading import Reading
from stockwise.agent.answers.grounding.records import WHEN
from stockwise.agent.answers.grounding.terms import CAUSES, COMPANIONS
from stockwise.agent.answers.grounding.tokens import Token, kinds_of
from stockwise.agent.answers.grounding.vocabulary import vocabulary

_CHECKED = ("term", "number", "day", "time", "said")
_OTHER_RECORDS = frozenset({"order", "partner", "task", "stocktake", "batch", "category"})
"""Nouns that a result must have spoken of: stock is not "locked for an order" because it is locked."""


class Wording:
    """A word is the results' own, or claims nothing, or stands beside what makes it checkable. Any other fails."""

    def __init__(self, readings: Sequence[Reading], sentences: Sequence[Sequence[Token]]) -> None:
        """`sentences` are the tools' own."""
        words = vocabulary()
        self._today = readings[0].top.today
        self._literal = {token.text for tokens in sentences for token in tokens if token.kind != "word"}
        labels = " ".join(label for reading in readings for label in reading.labels).lower()
        said = "".join(
            " " if token.kind == "name" else f" {token.text} " if token.text.isascii() else token.text
            for tokens in sentences
            for token in tokens
        )
        self._own_text = f"{labels} {said}"
        self._own_stems = set(words.stems(self._own_text))
        self._labels = set(re.findall("[a-z]+", labels))
        self._own_forms = self._labels | {one.text for tokens in sentences for one in tokens if one.kind == "word"}
        self._nouns = {noun for reading in readings for noun in reading.nouns}
        records = [record for reading in readings for record in reading.records]
        self._roles = {thing.key for record in records for thing in record.own} & {*words.roles.values()}
        if {"owner", "partner"} & {kind for reading in readings for kind in reading.kinds} == {"owner"}:
            self._roles |= {"owner"}
        if {reading.direction for reading in readings} == {"outbound"}:
            self._roles |= {"customer", "owner"}
        elif all(reading.direction == "inbound" for reading in readings) and not any(
            one.states.get("returned") for one in records
        ):
            self._roles |= {"supplier", "owner"}
        self._topics = {term for reading in readings for term in reading.top.conditions}
        moments = [one for record in records for one in record.moments if "created" not in one.terms]
        self._times = [moment.time for moment in moments if moment.time]

    def faults(self, text: str, tokens: Sequence[Token]) -> Iterator[str]:
        yield from (f'"{word}" is not in the results' for word in self.unknown(text, tokens))
        yield from self._reasons(text, tokens)
        clauses = clauses_in(tokens)
        asides = [inner for clause in clauses for _, aside in clause.asides for inner in clauses_in(aside)]
        for clause in [*clauses, *asides]:
            if self._is_idle(text, clause):
                yield f'no result says "{" ".join(token.text for token in clause.tokens)}"'

    def unknown(self, text: str, tokens: Sequence[Token]) -> Iterator[str]:
        for before, token in zip([None, *tokens], tokens, strict=False):
            role = vocabulary().roles.get(token.text)
            if self._roles and role and role not in self._roles:
                yield token.text
            elif token.text not in self._literal:
                packed = token.value == "pack" and before is not None and before.kind == "number"
                packed = packed and token.text not in self._labels
                stray = token.kind == "unit" and (packed or token.value in _OTHER_RECORDS - self._nouns)
                if stray or token.kind in ("code", "span"):
                    yield token.text
        clauses = clauses_in(tokens)
        for clause, following in pairwise([*clauses, Clause()]):
            inside = [*clause.tokens, *(token for _, aside in clause.asides for token in aside)]
            beside = self._meanings([*inside, *(following.tokens if clause.closed_by == "colon" else ())])
            yield from (one.text for one in inside if one.kind == "word" and not self._allows(text, one, beside))

    def _allows(self, text: str, word: Token, beside: set[str]) -> bool:
        words = vocabulary()
        listed = words.longest_at(text, word.start, word.end)
        if listed in words.bound and word.text.isascii():
            return listed in self._own_forms or bool(COMPANIONS[words.bound[listed]] & beside)
        if listed in words.bound:
            return self._is_own(text, word) or bool(COMPANIONS[words.bound[listed]] & beside)
        return listed is not None or self._is_own(text, word) or words.is_plain(word.text)

    def _is_own(self, text: str, word: Token) -> bool:
        if word.text.isascii():
            stems = vocabulary().stems(word.text)
            return bool(stems) and self._own_stems.issuperset(stems)
        if len(word.text) > 1:
            return word.text in self._own_text
        # One Chinese character is no word: it is the results' own only with its neighbour.
        pairs = (text[max(word.start - 1, 0) : word.end], text[word.start : word.end + 1])
        return word.text in self._own_text.split() or any(
            len(pair) == 2 and pair.isalpha() and pair in self._own_text for pair in pairs
        )

    def _meanings(self, tokens: Sequence[Token]) -> set[str]:
        meanings = self._topics | {token.kind for token in tokens}
        meanings |= {
            token.value if token.kind == "term" else f"{token.value}s"
            for token in tokens
            if token.kind in ("term", "unit")
        }
        meanings |= {kind for token in tokens if token.kind == "name" for kind in kinds_of(token.value)}
        days = [thing.key for token in tokens if token.kind == "name" for thing in token.value if thing.kind == WHEN]
        if days and max(day[-10:] for day in days) < str(self._today):
            meanings -= {"expiring"}
        times = [token.value for token in tokens if token.kind == "time"] or self._times
        parts = {"morning" if hour < 12 else "afternoon" if hour < 18 else "evening" for hour, _ in times}
        return meanings | parts if len(parts) == 1 else meanings

    def _reasons(self, text: str, tokens: Sequence[Token]) -> Iterator[str]:
        """That an order is urgent may be true, and is still not why it has not shipped."""
        for found in vocabulary().reason.finditer(text):
            if any(token.kind == "name" and token.start <= found.start() < token.end for token in tokens):
                continue
            following = (token for token in tokens if token.start >= found.end())
            reason = list(takewhile(lambda token: token.text not in ",.;。\n", following))
            if not self._meanings(reason) - self._topics & (CAUSES | {"number", "day", "time", WHEN}):
                yield f'no result gives the reason after "{found[0]}"'

    def _is_idle(self, text: str, clause: Clause) -> bool:
        """Nothing can be checked of "the customer has it", though each of its words is harmless."""
        if clause.closed_by in ("colon", "including") or clause.of("name", "excluded", *_CHECKED):
            return False
        if len(clause.tokens) > 1 and any(unit.value in ("partner", "operator") for unit in clause.of("unit")):
            return True
        words = vocabulary()
        return not all(
            self._is_own(text, word)
            or words.framing & {words.longest_at(text, word.start, word.end), *words.stems(word.text)}
            for word in clause.of("word")
        )
