"""The role of each clause: it asks, it narrows what is asked, or it is only said in passing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from stockwise.agent.parser.classifier import CONDITION, EXCLUSION, QUESTION, REMARK, Classifier
from stockwise.agent.parser.tokens import JOINED, LEAVES_OUT, PLAIN, STOP, STRANGE, UNKNOWN, UNREAD, Token
from stockwise.agent.parser.vocabulary import Vocabulary

QUESTION_WORDS = frozenset({"how_many", "which", "where", "when", "who", "why", "whether"})
_OF_A_PLACE = frozenset({"@zone", "putaway", "receive", "ship", "waiting", "put"})
_ECHOES = frozenset({PLAIN, STOP, "can", "we", "be", "will", "whether"})

# Probabilities of a role.
POSSIBLE, LIKELY, _CLEAR, _SURE = 0.25, 0.5, 0.7, 0.9


def split(tokens: Sequence[Token]) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        clauses[-1].append(token)
        if token.symbol == STOP:
            clauses.append([])
    return [clause for clause in clauses if clause]


@dataclass(frozen=True)
class Clause:
    said: list[Token]
    symbols: frozenset[str]
    odds: Mapping[str, float]
    vocabulary: Vocabulary

    @classmethod
    def of(cls, said: list[Token], vocabulary: Vocabulary, classifier: Classifier) -> "Clause":
        return cls(said, frozenset(token.symbol for token in said), classifier.roles(said), vocabulary)

    @property
    def question_odds(self) -> float:
        return self.odds[QUESTION]

    @property
    def remark_odds(self) -> float:
        """The classifier's, but for the few words that settle it."""
        odds, symbols, opening = self.odds[REMARK], self.symbols, self.said[0]
        has_question_word = not QUESTION_WORDS.isdisjoint(symbols) and opening.text != "if"
        if (opening.symbol == "purpose" and not has_question_word) or self._is_interjection:
            return 1
        if opening.symbol == "because" and symbols.isdisjoint({"we", "story", UNKNOWN, "please", "will"}):
            # A reason in the warehouse's own words is a condition: "stuck because there is no stock".
            return 0
        may_narrow = self._is_terse or self._narrows or self._is_attribute
        if self._asks_for_a_sort or self._is_bare_figure or (may_narrow and odds < _SURE):
            return 0
        if has_question_word:
            return odds if not symbols.isdisjoint(STRANGE) or odds > _SURE else min(odds, LIKELY)
        # One that neither asks nor narrows, and has words from outside the warehouse, can be little else.
        is_foreign = not symbols.isdisjoint({*STRANGE, "foreign"}) and self._narrowing_odds < POSSIBLE
        return max(odds, LIKELY) if is_foreign and not self.asks else odds

    @property
    def tokens(self) -> list[Token]:
        """One that narrows the question must be understood, though each of its words is harmless elsewhere."""
        weighty = [token for token in self.said if self.vocabulary.weighs(token)]
        leaves_out = self.odds[EXCLUSION] > _CLEAR and weighty and all(token.is_thing for token in weighty)
        if leaves_out or self._leaves_out_a_place:
            # Whatever its words, it leaves out what it names.
            return [replace(t, negated=t.is_thing) for t in self.said if t.is_thing or t.symbol == STOP]
        if self._asks_for_a_sort:
            words = [token for token in self.said if token.symbol != STOP]
            return [Token(UNREAD, "", words[0].start, words[-1].end), *self.said[len(words) :]]
        restricts = self.odds[EXCLUSION] > POSSIBLE or "only" in self.symbols
        if self._narrowing_odds > LIKELY and (restricts or not weighty):
            return [replace(t, symbol=UNREAD) if t.symbol in STRANGE else t for t in self.said]
        return self.said

    @property
    def asks(self) -> bool:
        return "start" in self.symbols or not self.vocabulary.asking.isdisjoint(self.symbols)

    @property
    def stands_alone(self) -> bool:
        """Unlike "how many were late?", it needs no more than a name from the clauses before it."""
        nouns = (self.vocabulary.heads - {"units"}) | {"refer"}
        has_subject = any(token.is_thing or token.symbol in nouns for token in self.said)
        is_about_a_name = not self.vocabulary.of_a_name.isdisjoint(self.symbols)
        return is_about_a_name or (has_subject and any(map(self.vocabulary.weighs, self.said)))

    @property
    def may_tell(self) -> bool:
        """Whether it could be a statement. One word alone would be a condition."""
        words = sum(token.symbol not in (STOP, "the", "of", "be") for token in self.said)
        narrows = self._narrows or self._narrowing_odds > LIKELY
        return words > 1 and not narrows and self.said[0].symbol != "edit" and QUESTION_WORDS.isdisjoint(self.symbols)

    @property
    def tells_a_story(self) -> bool:
        is_strange = not self.symbols.isdisjoint({UNKNOWN, "foreign"})
        return is_strange and len(self.said) > 4 and not (self.asks or self._narrows or self._is_attribute)

    @property
    def _narrowing_odds(self) -> float:
        return self.odds[CONDITION] + self.odds[EXCLUSION]

    @property
    def _narrows(self) -> bool:
        # In a longer clause "by" is as likely to be "coming by" or "by noon".
        narrowing = self.vocabulary.narrowing - ({"per", "top"} if len(self.said) > 4 else set())
        return any(t.symbol in narrowing or t.shade == LEAVES_OUT or (t.negated and t.is_thing) for t in self.said)

    @property
    def _leaves_out_a_place(self) -> bool:
        """As in "don't count what has not left zone R", where the verbs only describe what is there."""
        weighty = {token.symbol for token in self.said if self.vocabulary.weighs(token)}
        has_marker = any(token.shade == LEAVES_OUT for token in self.said)
        is_one = sum(token.is_thing for token in self.said) == 1 and "how_many" not in self.symbols
        return has_marker and is_one and "@zone" in weighty and weighty <= _OF_A_PLACE

    @property
    def _is_attribute(self) -> bool:
        """A Chinese clause that ends in 的 tells which ones: 寄到国外的."""
        words = [token for token in self.said if token.symbol != STOP]
        return len(words) > 2 and words[-1].text == "的" and "we" not in self.symbols

    @property
    def _asks_for_a_sort(self) -> bool:
        """要带提手的 names a sort that was not made out, though none of its characters is unknown."""
        is_sort = self._is_attribute and (self.said[0].text == "要" or self.said[0].symbol == "only")
        is_read = any(self.vocabulary.weighs(token) or token.shade == JOINED for token in self.said[1:])
        return is_sort and not is_read and self.symbols.isdisjoint({"now", "total", "all"})

    @property
    def _is_interjection(self) -> bool:
        """As "Urgent!", "No," and "can we?" are."""
        if self.said[-1].text == "?":
            return self.symbols <= _ECHOES
        return self.symbols - {PLAIN, STOP} in ({"urgent"}, {"not"}, {"instead"})

    @property
    def _tells_nothing(self) -> bool:
        return self.symbols.isdisjoint({*STRANGE, "we", "foreign", "did", "be"})

    @property
    def _is_bare_figure(self) -> bool:
        """As in "give me two"."""
        return self._tells_nothing and any(token.is_value and not token.optional for token in self.said)

    @property
    def _is_terse(self) -> bool:
        """As in "just picks"."""
        has_concept = any(self.vocabulary.weighs(token) and not token.is_thing for token in self.said)
        return self._tells_nothing and has_concept and len(self.said) <= 4
