"""Which words of a question an intent may pass over, and when it has passed over too much to be believed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from stockwise.agent.parser import clauses, unknown_words
from stockwise.agent.parser.binding import Request, Unhonoured
from stockwise.agent.parser.intents import Intent
from stockwise.agent.parser.tokens import NOUN, ORDERS, PERIOD, PLAIN, PRODUCT, STOP, UNKNOWN, Token
from stockwise.agent.parser.vocabulary import Vocabulary

# The least probability at which a tool is believed. The more of a question is passed over, the higher it is.
WHOLLY_KNOWN = 0.15
UNNAMED_TOPIC = 0.4
PARTLY_KNOWN = 0.6
CLEAR = 0.85

_MOST_PASSED_OVER = 2
_PARTICULAR = ORDERS | {PRODUCT, "@location", "@batch", "@operator"}
_LIGHT_TOPICS = frozenset({"have", "detail", "status", "numbered"})


@dataclass(frozen=True)
class Passing:
    intent: Intent
    tokens: Sequence[Token]
    vocabulary: Vocabulary
    likelihood: float

    @property
    def _is_general(self) -> bool:
        return not any(token.name in _PARTICULAR and token.value.certain for token in self.tokens)

    def without_manner(self) -> "Passing":
        """Once a question has said plainly what it wants, its strange words are only its way of saying so.

        Otherwise each must stand where no condition would.
        """
        tokens, vocabulary = self.tokens, self.vocabulary
        wants = (t for t in tokens if t.symbol not in vocabulary.asking - {"why", "trace"} and not t.is_thing)
        is_settled = self.intent.whole and any(
            t.symbol in _LIGHT_TOPICS - {"have"} or vocabulary.weighs(t) for t in wants
        )
        if is_settled or clauses.is_glossed(tokens, vocabulary):
            tokens = [replace(t, symbol=PLAIN) if unknown_words.is_manner(t, tokens, vocabulary) else t for t in tokens]
        if doubts := unknown_words.doubts(tokens, vocabulary, selecting=self._is_general):
            raise Unhonoured(doubts[0])
        return replace(self, tokens=tokens)

    def allows(self, token: Token) -> bool:
        """Whether a known word that the intent has no use for may mean nothing here."""
        before = [t.symbol for t in self.tokens[: self.tokens.index(token)] if t.symbol not in (PLAIN, "the", "single")]
        if token.negated or token.is_thing or before[-1:] in (["per"], ["which"], ["only"]):
            return False
        if token.is_value:
            # "Give me the two figures", "一件都没有"
            return token.text.isalpha() and token.value in (1, 2)
        place = unknown_words.Place.of(token, self.tokens, self.vocabulary)
        if self.vocabulary.is_loose(token):
            # Not in "for free".
            return not (place.before.symbol == "of" and place.after.symbol == STOP and token.symbol != "stock")
        # The tool is beyond doubt, and the word stands where no condition would: "how many did we rack up?"
        is_placed = place.qualifies or place.is_asked or place.is_governed
        is_placed &= not clauses.is_glossed(self.tokens, self.vocabulary)
        return self.likelihood >= CLEAR and token.symbol not in self.vocabulary.firm and not is_placed

    def check(self, request: Request) -> None:
        """Raises if the point of the question may lie in what was passed over."""
        passed = [*request.passed, *(token for token in self.tokens if token.symbol == UNKNOWN)]
        is_too_much = self.intent.writes or self.likelihood < PARTLY_KNOWN or len(passed) > _MOST_PASSED_OVER
        if passed and (is_too_much or self._is_all_it_says(request, passed)):
            raise Unhonoured(passed[0])
        if self.intent.whole or self._names_topic(request):
            return
        # Only names, periods and small words called for the tool: "how many did they take last week?"
        is_dated = any(token.symbol == PERIOD for token in self.tokens)
        for token in self.tokens:
            if token.symbol in (UNKNOWN, "vague") or (is_dated and token.text in self.vocabulary.light_verbs):
                raise Unhonoured(token)
        if self.likelihood < UNNAMED_TOPIC:
            raise Unhonoured(self.tokens[-1])

    def selects_by_nothing(self, request: Request) -> bool:
        """It picks among many things, and no word has said which."""
        return self.intent.selects and self._is_general and not request.cued

    def _names_topic(self, request: Request) -> bool:
        words = (t for t in self.tokens if not (t.is_thing or t.is_value) and t not in request.passed)
        return any(self.vocabulary.weighs(token) or token.symbol in _LIGHT_TOPICS for token in words)

    def _is_all_it_says(self, request: Request, passed: Sequence[Token]) -> bool:
        """Where nothing else says what is asked of these things, the word that was passed over must."""
        if request.cued or not self.intent.selects:
            return False
        symbols = {token.symbol for token in self.tokens}
        # "How many mops?" is a whole question, and "how many orders got the chop?" is not without its last word.
        counts_stock = "how_many" in symbols and "order" not in symbols
        may_be_asked = self._is_general or any(t.shade == NOUN or t.symbol != UNKNOWN for t in passed)
        # "Are the headlamps waterproof?" has none of the tool's own words.
        on_topic = "have" in symbols or any(token.name in self.intent.about for token in self.tokens)
        return (may_be_asked and not counts_stock) or bool(self.intent.scans and not on_topic)
