"""Chooses the intent of a question that stands by itself: the likeliest one that honours all of it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from stockwise.agent.builtin import clauses, strangers
from stockwise.agent.builtin.binding import Binder, Request, Unhonoured
from stockwise.agent.builtin.classifier import OUTSIDE, Classifier
from stockwise.agent.builtin.intents import Intent
from stockwise.agent.builtin.tokens import CODE, GOODS, NOUN, ORDERS, PLAIN, PRODUCT, STOP, UNKNOWN, UNREAD, Token
from stockwise.agent.builtin.vocabulary import Vocabulary

# The least probability at which a tool is believed. The more of a question is passed over, the higher it is.
_WHOLLY_KNOWN = 0.04
PARTLY_KNOWN = 0.6
_WRITE = 0.8
_CLEAR = 0.85
_MOST_PASSED_OVER = 2

_OF_A_PRODUCT = frozenset({"stock", "have", "available", "where", "batch", "barcode", "safety", "whether"})
"""With none of these, an unknown word is likelier to be anything else than a product."""
_QUESTIONS = frozenset({"how_many", "which", "whether", "show", "where", "when", "who", "why", "status"})
_PARTICULAR = ORDERS | {PRODUCT, "@location", "@batch", "@operator"}


def _counts_stock(tokens: Sequence[Token]) -> bool:
    """Unlike "how many orders got the chop", it needs no other word to be a whole question."""
    symbols = {token.symbol for token in tokens}
    return "how_many" in symbols and "order" not in symbols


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
        # What reads as an order for a write is not answered as a question instead.
        first = self.intents.get(ranking[0][0])
        is_order = first and first.writes and all(t.symbol not in _QUESTIONS and t.text != "?" for t in tokens)
        for label, _ in ranking:
            if label == OUTSIDE and by_tool[OUTSIDE] > 0.5:
                break
            intent = self.intents.get(label)
            if intent is None or (likelihood := by_tool[intent.spec.name]) < (
                _WRITE if intent.writes else _WHOLLY_KNOWN
            ):
                continue
            if not self.binder(intent, tokens).is_called_for() or ((is_order or self._commands(tokens)) and not intent.writes):
                continue
            meant = meant or (intent.spec.name if likelihood >= _CLEAR else None)
            try:
                return replace(self._honour(intent, likelihood, tokens, remarks), likelihood=likelihood)
            except Unhonoured as unhonoured:
                obstacle = obstacle or unhonoured.token
        refused = next((token for token in tokens if token.symbol in self.vocabulary.refused), None)
        unknown = next((token for token in tokens if token.symbol in (UNKNOWN, UNREAD)), None)
        # What one tool could not honour is to blame only if the question was for that tool.
        return Declined(refused or ((obstacle or unknown) if meant else (unknown or obstacle)), meant)

    def _commands(self, tokens: Sequence[Token]) -> bool:
        symbols = {token.symbol for token in tokens}
        return "commands" in symbols and symbols.isdisjoint(self.vocabulary.asking)

    def _honour(self, intent: Intent, likelihood: float, tokens: Sequence[Token], remarks: Sequence[Token]) -> Request:
        # A word that the tool's own examples use is no stranger to it.
        tokens = [
            replace(t, symbol=PLAIN) if t.name == UNKNOWN and self.classifier.has_met(intent.name, t) else t
            for t in tokens
        ]
        is_general = not any(t.name in _PARTICULAR and t.value.certain for t in tokens)
        selecting = intent.selects and is_general
        # Nothing narrows one record, so once the question has said what it wants of it, the rest is manner.
        wants = (t for t in tokens if t.symbol not in self.vocabulary.asking - {"why"} and not t.is_thing)
        is_settled = intent.whole and any(t.symbol in ("status", "detail") or self.vocabulary.weighs(t) for t in wants)
        if is_settled or clauses.is_glossed(tokens, self.vocabulary):
            tokens = [replace(t, symbol=PLAIN) if strangers.is_manner(t, tokens, self.vocabulary) else t for t in tokens]
        if doubts := strangers.doubts(tokens, self.vocabulary, selecting=is_general):
            raise Unhonoured(doubts[0])
        bearing = [] if intent.writes else clauses.bearing(remarks, tokens, intent, self.vocabulary.light)
        may_pass = partial(self.may_pass, tokens=tokens, is_clear=likelihood >= _CLEAR)
        request = self.binder(intent, [*tokens, *bearing]).bind(may_pass=may_pass)
        passed = [*request.passed, *(token for token in tokens if token.symbol == UNKNOWN)]
        # Where nothing else says what is asked of these things, the word that was passed over must.
        may_be_asked = selecting or (intent.selects and any(t.shade == NOUN or t.symbol != UNKNOWN for t in passed))
        is_all_it_says = may_be_asked and not request.cued and not _counts_stock(tokens)
        # So must an unknown word in a question that has none of the tool's own: "are the headlamps waterproof?"
        on_topic = request.cued or any(t.symbol == "have" or t.name in intent.about for t in tokens)
        is_all_it_says |= bool(intent.selects and intent.scans and not on_topic)
        if passed and (intent.writes or likelihood < PARTLY_KNOWN or len(passed) > _MOST_PASSED_OVER or is_all_it_says):
            raise Unhonoured(passed[0])
        return request

    def may_pass(self, token: Token, *, tokens: Sequence[Token], is_clear: bool) -> bool:
        if not self.lenient or token.negated or token.is_thing:
            return False
        before = [t.symbol for t in tokens[: tokens.index(token)] if t.symbol not in (PLAIN, "the", "single")]
        if before[-1:] in (["per"], ["which"], ["only"]):
            # It is what the question asks for.
            return False
        if token.is_value:
            # "Give me the two figures", "一件都没有"
            return token.text.isalpha() and token.value in (1, 2)
        place = strangers.Place.of(token, tokens, self.vocabulary)
        if self.vocabulary.is_loose(token):
            return not (place.before.symbol == "of" and place.after.symbol == STOP and token.symbol != "stock")
        # The tool is beyond doubt, and the word stands where no condition would: "how many did we rack up?"
        is_placed = place.qualifies or place.is_asked or place.is_governed
        return is_clear and token.symbol not in self.vocabulary.firm and not is_placed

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
