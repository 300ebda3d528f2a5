"""Chooses the intent of a question that stands by itself: the likeliest one that honours all of it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from stockwise.agent.parser import clauses, unknown_words
from stockwise.agent.parser.binding import Binder, Request, Unhonoured
from stockwise.agent.parser.classifier import OUTSIDE, Classifier
from stockwise.agent.parser.intents import Intent
from stockwise.agent.parser.roles import QUESTION_WORDS
from stockwise.agent.parser.skipped_words import CLEAR, PARTLY_KNOWN, UNNAMED_TOPIC, WHOLLY_KNOWN, Passing
from stockwise.agent.parser.tokens import CODE, GOODS, ORDERS, PLAIN, UNKNOWN, UNREAD, Token
from stockwise.agent.parser.vocabulary import Vocabulary

_WRITE = 0.8
_BEYOND_DOUBT = 0.9
"""An intent this likely is tried though the question says none of what it needs."""

_OF_A_PRODUCT = frozenset({"stock", "have", "available", "where", "batch", "barcode", "safety", "whether"})
"""With none of these, an unknown word is likelier to be anything else than a product."""
_ASKS = QUESTION_WORDS | {"show", "status"}


@dataclass(frozen=True)
class Declined:
    token: Token | None = None
    """What stood in the way, if one thing did."""
    tool: str | None = None
    """The tool that it was clearly meant for."""
    likeliest: str | None = None
    """The tool that it was probably meant for."""


@dataclass(frozen=True)
class Chooser:
    intents: Mapping[str, Intent]
    classifier: Classifier
    vocabulary: Vocabulary
    today: date
    lenient: bool = False
    """Whether a known word that a tool has no use for may be passed over, if it is seldom a condition."""

    def binder(self, intent: Intent, tokens: Sequence[Token]) -> Binder:
        return Binder(intent, tokens, self.vocabulary, self.today)

    def choose(self, tokens: Sequence[Token], remarks: Sequence[Token] = ()) -> Request | Declined:
        ranking = self.classifier.rank(tokens)
        by_tool: dict[str, float] = defaultdict(float)
        for label, probability in ranking:
            by_tool[label.partition(".")[0]] += probability
        is_order = self._is_order(tokens, self.intents.get(ranking[0][0]))
        obstacle = meant = None
        for label, probability in ranking:
            if label == OUTSIDE and by_tool[OUTSIDE] > 0.5:
                break
            intent = self.intents.get(label)
            if intent is None or (is_order and not intent.writes):
                continue
            likelihood, is_sure = by_tool[intent.spec.name], probability >= _BEYOND_DOUBT and not intent.writes
            if likelihood < (_WRITE if intent.writes else WHOLLY_KNOWN):
                continue
            if not (is_sure or self.binder(intent, tokens).is_called_for()):
                continue
            meant = meant or (intent.spec.name if likelihood >= CLEAR else None)
            try:
                return replace(self._honour(intent, likelihood, tokens, remarks), likelihood=likelihood)
            except Unhonoured as unhonoured:
                obstacle = obstacle or unhonoured.token
        refused = next((token for token in tokens if token.symbol in self.vocabulary.refused), None)
        unknown = next((token for token in tokens if token.symbol in (UNKNOWN, UNREAD)), None)
        # What one tool could not honour is to blame only if the question was for that tool.
        blamed = refused or ((obstacle or unknown) if meant else (unknown or obstacle))
        likeliest = ranking[0][0].partition(".")[0]
        return Declined(blamed, meant, likeliest if by_tool[likeliest] >= UNNAMED_TOPIC else None)

    def bind(
        self, passing: Passing, more: Sequence[Token] = (), earlier: Mapping[str, list[Any]] | None = None
    ) -> Request:
        binder = self.binder(passing.intent, [*passing.tokens, *more])
        return binder.bind(earlier, may_pass=lambda token: self.lenient and passing.allows(token))

    def _is_order(self, tokens: Sequence[Token], likeliest: Intent | None) -> bool:
        """What reads as an order to change something is not answered as a question instead."""
        symbols = {token.symbol for token in tokens}
        if likeliest and likeliest.writes and symbols.isdisjoint(_ASKS) and all(t.text != "?" for t in tokens):
            return True
        return "commands" in symbols and symbols.isdisjoint(self.vocabulary.asking)

    def _honour(self, intent: Intent, likelihood: float, tokens: Sequence[Token], remarks: Sequence[Token]) -> Request:
        # A word that the tool's own examples use is no stranger to it.
        met = [t for t in tokens if t.name == UNKNOWN and self.classifier.has_met(intent.name, t)]
        tokens = [replace(t, symbol=PLAIN) if t in met else t for t in tokens]
        passing = Passing(intent, tokens, self.vocabulary, likelihood).without_manner()
        bearing = [] if intent.writes else clauses.bearing(remarks, tokens, intent, self.vocabulary.light)
        request = self.bind(passing, bearing)
        passing.check(request)
        if met and passing.selects_by_nothing(request) and not intent.scans:
            raise Unhonoured(met[0])
        return request

    def with_unknown_name(self, tokens: Sequence[Token]) -> Request | None:
        """Unknown words where the examples have a product go to the tool, which knows the close matches."""
        if not (found := unknown_words.as_name(tokens, self.vocabulary)):
            return None
        named, at = found
        symbols = [token.symbol for token in named]
        if sum(symbol in GOODS | ORDERS | {CODE, "product"} for symbol in symbols) > 1:
            return None
        ranking = self.classifier.rank(named)
        label = ranking[0][0]
        probability = sum(share for other, share in ranking if other.partition(".")[0] == label.partition(".")[0])
        intent = self.intents.get(label)
        if not (intent and intent.leans and probability >= PARTLY_KNOWN and self.classifier.expects_name(named, at)):
            return None
        if self.classifier.has_met(label, tokens[at]):
            return None
        binder = self.binder(intent, named)
        if (intent.subject or intent.scans) and not _OF_A_PRODUCT.isdisjoint(symbols) and binder.is_called_for():
            with suppress(Unhonoured):
                return binder.bind()
        return None
