"""Chooses the intent of a question that stands by itself: the likeliest one that honours all of it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from stockwise.agent.builtin import clauses, strangers
from stockwise.agent.builtin.binding import Binder, Request, Unhonoured
from stockwise.agent.builtin.classifier import OUTSIDE, Classifier
from stockwise.agent.builtin.intents import Intent
from stockwise.agent.builtin.tokens import CODE, GOODS, NOUN, ORDERS, PLAIN, PRODUCT, UNKNOWN, Token
from stockwise.agent.builtin.vocabulary import Vocabulary

# The least probability at which a tool is believed. The more of a question is passed over, the higher it is.
_WHOLLY_KNOWN = 0.04
PARTLY_KNOWN = 0.6
_WRITE = 0.8
_CLEAR = 0.85
_MOST_PASSED_OVER = 2

_OF_A_PRODUCT = frozenset({"stock", "have", "available", "where", "batch", "barcode", "safety"})
"""With none of these, an unknown word is likelier to be anything else than a product."""
_PARTICULAR = ORDERS | {PRODUCT, "@location", "@batch", "@operator"}


@dataclass(frozen=True)
class Declined:
    token: Token | None = None
    """What stood in the way, if one thing did."""
    tool: str | None = None
    """The tool that it was clearly meant for."""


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
        obstacle = meant = None
        for label, _ in ranking:
            if label == OUTSIDE and by_tool[OUTSIDE] > 0.5:
                break
            intent = self.intents.get(label)
            if intent is None or (likelihood := by_tool[intent.spec.name]) < (
                _WRITE if intent.writes else _WHOLLY_KNOWN
            ):
                continue
            if not self.binder(intent, tokens).is_called_for() or (self._commands(tokens) and not intent.writes):
                continue
            meant = meant or (intent.spec.name if likelihood >= _CLEAR else None)
            try:
                return replace(self._honour(intent, likelihood, tokens, remarks), likelihood=likelihood)
            except Unhonoured as unhonoured:
                obstacle = obstacle or unhonoured.token
        refused = next((token for token in tokens if token.symbol in self.vocabulary.refused), None)
        return Declined(refused or obstacle or next((t for t in tokens if t.symbol == UNKNOWN), None), meant)

    def _commands(self, tokens: Sequence[Token]) -> bool:
        symbols = {token.symbol for token in tokens}
        return "commands" in symbols and symbols.isdisjoint(self.vocabulary.asking)

    def _honour(self, intent: Intent, likelihood: float, tokens: Sequence[Token], remarks: Sequence[Token]) -> Request:
        # A word that the tool's own examples use is no stranger to it.
        tokens = [
            replace(t, symbol=PLAIN) if t.name == UNKNOWN and self.classifier.has_met(intent.name, t) else t
            for t in tokens
        ]
        selecting = intent.selects and not any(t.name in _PARTICULAR and t.value.certain for t in tokens)
        if doubts := strangers.doubts(tokens, self.vocabulary, selecting=selecting):
            raise Unhonoured(doubts[0])
        bearing = [] if intent.writes else clauses.bearing(remarks, tokens, intent, self.vocabulary.light)
        request = self.binder(intent, [*tokens, *bearing]).bind(may_pass=lambda token: self._may_pass(token, tokens))
        passed = [*request.passed, *(token for token in tokens if token.symbol == UNKNOWN)]
        # Where nothing else says what is asked of these things, the word that was passed over must.
        may_be_asked = selecting or (intent.selects and any(t.shade == NOUN or t.symbol != UNKNOWN for t in passed))
        is_all_it_says = may_be_asked and not request.cued and all(token.symbol != "how_many" for token in tokens)
        # So must an unknown word in a question that has none of the tool's own: "are the headlamps waterproof?"
        on_topic = request.cued or any(t.symbol == "have" or t.name in intent.about for t in tokens)
        is_all_it_says |= bool(intent.selects and intent.scans and not on_topic)
        if passed and (intent.writes or likelihood < PARTLY_KNOWN or len(passed) > _MOST_PASSED_OVER or is_all_it_says):
            raise Unhonoured(passed[0])
        return request

    def _may_pass(self, token: Token, tokens: Sequence[Token]) -> bool:
        if not self.lenient or token.negated or token.is_thing or token.symbol in ("why", "where", "who"):
            return False
        before = [t.symbol for t in tokens[: tokens.index(token)] if t.symbol not in (PLAIN, "the", "single")]
        if before[-1:] in (["per"], ["which"], ["only"]):
            # It is what the question asks for.
            return False
        if token.is_value:
            # "Give me the two figures", "一件都没有"
            return token.text.isalpha() and token.value in (1, 2)
        return self.vocabulary.is_loose(token)

    def with_unknown_name(self, tokens: Sequence[Token]) -> Request | None:
        """Unknown words where the examples have a product go to the tool, which knows the close matches."""
        if not (found := strangers.as_name(tokens, self.vocabulary)):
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
