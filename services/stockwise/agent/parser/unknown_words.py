"""What to make of a word that a tool has no use for: filler, a condition, or the name of a product."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from stockwise.agent.parser import dictionary
from stockwise.agent.parser.tokens import NOUN, NUMBER, PLAIN, PRODUCT, STOP, STRANGE, UNKNOWN, Thing, Token
from stockwise.agent.parser.vocabulary import Vocabulary

_GOVERNS = frozenset({"of", "to", "how_many", "only", "except", "per", "than", "be", "because"})
_MAY_GOVERN = frozenset({"which", "did", "and", "show", "have", "all", "still"})
_SORTS = frozenset({"product", "order", "stock", "task", "@product", "@category", "@code"})
_DEEDS = frozenset({"ship", "receive", "return"})
_RELATIVES = frozenset({"that", "which", "where", "who", "that are", "that is", "that has", "that have", "if", "when"})
_GOES = frozenset({"go", "goes", "going", "gone", "went"})
_DENIES = re.compile("[不没未无非别]")
_LONGEST_NAME = 40
_EDGE = Token(STOP, "", 0, 0)


@dataclass(frozen=True)
class Place:
    """Where a word stands in its clause. That, and not the word, tells whether it narrows the question."""

    token: Token
    earlier: Sequence[Token]
    """Nearest first."""
    later: Sequence[Token]
    vocabulary: Vocabulary

    @classmethod
    def of(cls, token: Token, tokens: Sequence[Token], vocabulary: Vocabulary) -> "Place":
        said = [t for t in tokens if not (t.optional and t.is_thing)]
        at = said.index(token)
        earlier, later = (list(takewhile(lambda t: t.symbol != STOP, run)) for run in (said[:at][::-1], said[at + 1 :]))
        return cls(token, earlier, later, vocabulary)

    @property
    def before(self) -> Token:
        return next((t for t in self.earlier if t.symbol not in ("the", "vague")), _EDGE)

    @property
    def after(self) -> Token:
        return next((t for t in self.later if t.symbol != "the"), _EDGE)

    def is_noun(self, token: Token) -> bool:
        # Nothing narrows a warehouse, an order or a barcode that has been named.
        return token.symbol in _SORTS | self.vocabulary.heads and not (token.is_thing and token.value.scanned)

    @property
    def qualifies(self) -> bool:
        """As in "fragile stock", and not in "shift the stock"."""
        return self.is_noun(self.after) and (self.later[0] is self.after or not self.token.text.isascii())

    @property
    def is_governed(self) -> bool:
        """As in "to schools" and "are easy", and not in "to walk"."""
        is_infinitive = self.before.symbol == "to" and self.before is self.earlier[0] and self._is_bare_verb
        is_infinitive &= not any(t.symbol in _DEEDS or t.text in _GOES for t in self.earlier[:4])
        is_done = self.before.symbol in ("have", "did") and dictionary.is_participle(self.token.text.split()[0])
        return (self.before.symbol in _GOVERNS and not is_infinitive) or is_done

    @property
    def _is_bare_verb(self) -> bool:
        word = self.token.text.split()[0]
        return word in dictionary.lemmas(word).get("VERB", ())

    @property
    def is_relative(self) -> bool:
        """In a clause that tells which are meant: "orders that Dave packed", and in Chinese all before 的."""
        if self.token.text.isascii():
            idle = list(takewhile(lambda t: not (self.vocabulary.weighs(t) or self.is_noun(t)), self.earlier))
            told = any(self.vocabulary.weighs(t) for t in self.later) and not self.is_noun(self.after)
            has_noun = any(self.is_noun(t) or t.is_thing for t in self.earlier)
            opens = any(t.text in _RELATIVES for t in idle) or (bool(idle) and idle[-1].symbol == "we")
            return has_noun and opens and not (told and self.token.shade != NOUN)
        clause = list(takewhile(lambda token: token.symbol not in ("show", "which", "how_many"), self.later))
        link = next((i for i, token in enumerate(clause) if token.text == "的"), None)
        if link is None or any(token.is_thing or token.is_value for token in clause[:link]):
            return False
        rest = [token for token in clause[link + 1 :] if token.symbol != PLAIN]
        return not rest or any(self.is_noun(token) or token.is_thing or token.is_value for token in rest[:2])

    @property
    def is_asked(self) -> bool:
        """It is the very thing that is asked for: "the value of", "who is the driver", "how many trucks"."""
        opening = [t.symbol for t in self.earlier if t.symbol not in ("the", "be", "did", PLAIN, "total")]
        is_predicate = self.before.symbol == "be" and opening[:1] in (["who"], ["operator"], ["which"])
        is_head = self.after.text == "of" and opening[:1] in ([], ["which"], ["show"])
        return is_predicate or is_head or self.before.symbol in ("how_many", "which") or self._is_another_thing

    @property
    def _is_another_thing(self) -> bool:
        return self._names_a_document or self._belongs_to_a_product

    @property
    def _belongs_to_a_product(self) -> bool:
        """As in "the headlamp charger" and 头灯的说明书, which are not the product."""
        token = self.token
        if self.before.symbol != PRODUCT or token.symbol != UNKNOWN or token.shade != NOUN:
            return False
        return dictionary.is_noun(token.text) and (self.earlier[0] is self.before or not token.text.isascii())

    @property
    def _names_a_document(self) -> bool:
        """As in "nutrition information", "send the waybill for SO-1" and SO-1的装箱单."""
        if self.token.text in self.vocabulary.papers and self.token.text.isascii():
            # Not in "stock report" or "manual adjustments".
            return not any(self.vocabulary.weighs(t) and not t.is_thing for t in (self.before, self.after))
        if not (self.token.shade == NOUN or self.token.symbol == "story"):
            return False
        nearest, after = [*self.earlier, _EDGE, _EDGE], self.after
        if self.later[:1] == [after] and (after.symbol in ("record", "detail") or after.text in self.vocabulary.papers):
            return True
        if self.token.text.isascii():
            return after.text == "for" and nearest[0].symbol == "the" and self.before.symbol != "which"
        return nearest[0].text == "的" and nearest[1].is_thing and after.symbol in (STOP, "show")

    @property
    def narrows(self) -> bool:
        return self.qualifies or self.is_governed or self.is_relative


def doubts(tokens: Sequence[Token], vocabulary: Vocabulary, *, selecting: bool) -> list[Token]:
    """The words without a meaning that stand where a condition would.

    When a question is `selecting` among many things, nearly any noun may be what it selects them by.
    """
    strange = (token for token in tokens if not token.optional and token.symbol in STRANGE)
    return [token for token in strange if _is_doubtful(Place.of(token, tokens, vocabulary), selecting)]


def is_manner(token: Token, tokens: Sequence[Token], vocabulary: Vocabulary) -> bool:
    """Whether it has no meaning, and is not what the question asks for."""
    is_strange = token.name in STRANGE and not token.optional
    return is_strange and not Place.of(token, tokens, vocabulary).is_asked


def _is_doubtful(place: Place, selecting: bool) -> bool:
    token, before, after = place.token, place.before, place.after
    is_chinese = not token.text.isascii()
    if token.symbol == "vague":
        return place.narrows or place.is_asked or (is_chinese and after.symbol == "how_many")
    if token.symbol == "story":
        # "Trucks" and "促销" are harmless in a remark, and not in "how many trucks" or "促销商品".
        touches = after.symbol in _SORTS and after.start - token.end < 2 and not dictionary.is_participle(token.text)
        # An occasion and a doer tell which are meant: "大促期间", "门店退了".
        sets_scene = after.text == "期 间" or (after.symbol in _DEEDS and after.start == token.end)
        is_asked = before.symbol in ("because", "per") or before.text in ("被", "got", "were") or place.is_asked
        governor = next((t for t in place.earlier if t.symbol not in ("the", "top", "created", "largest")), _EDGE)
        follows_noun = any(map(place.is_noun, place.earlier)) and governor.symbol == "of" and governor.text != "for"
        return touches or sets_scene or is_asked or follows_noun or place.is_relative
    if token.negated or _DENIES.search(token.text) or any(t.symbol == "only" for t in place.earlier):
        return True
    linked = is_chinese and bool(place.later) and place.later[0].text == "的"
    if token.shade != NOUN:
        return (place.qualifies and not is_chinese) or (linked and selecting) or (is_chinese and place.is_relative)
    alone = before.symbol == after.symbol == STOP
    trails = before.symbol in place.vocabulary.heads and not is_chinese
    ends = after.symbol == STOP and before.symbol == PLAIN and not dictionary.is_verb(before.text)
    anywhere = before.symbol in _MAY_GOVERN or before.is_value or ends or is_chinese
    anywhere |= bool(place.earlier and place.later) and dictionary.is_proper(token.text)
    selecting |= dictionary.is_proper(token.text)
    return place.narrows or trails or linked or alone or place.is_asked or (selecting and anywhere)


def as_name(tokens: Sequence[Token], vocabulary: Vocabulary) -> tuple[list[Token], int] | None:
    """The question with its one unknown noun read as a product, and where that stands."""
    unknown = [at for at, token in enumerate(tokens) if token.name == UNKNOWN]
    if len(unknown) != 1:
        return None
    first = last = unknown[0]
    # "Almond milk" and "iPhone 15" are one name each, though a part of them is known or is a number.
    while last + 1 < len(tokens) and _joins(tokens[last + 1], tokens[last], follows=True):
        last += 1
    while first and _joins(tokens[first - 1], tokens[first], follows=False):
        first -= 1
    words, word = tokens[first : last + 1], tokens[unknown[0]]
    text = "".join(" " * (a.end < b.start) + b.text for a, b in pairwise([words[0], *words]))
    if (
        (len(words) == 1 and (word.shade != NOUN or not dictionary.could_be_name(word.text)))
        or vocabulary.knows(word.text)
        or len(text) > _LONGEST_NAME
    ):
        return None
    if first and tokens[first - 1].symbol == "did" and word.text.isascii():
        # After "were" comes what was done, as in "how many were resold".
        return None
    name = Token(PRODUCT, text, words[0].start, words[-1].end, Thing(((PRODUCT, text),), certain=False))
    return [*tokens[:first], name, *tokens[last + 1 :]], first


def _joins(token: Token, neighbour: Token, *, follows: bool) -> bool:
    if token.symbol == NUMBER:
        return follows and neighbour.symbol == UNKNOWN
    touches = token.start == neighbour.end or token.end == neighbour.start
    if token.symbol == "units":
        # Many things end in their own measure word: 壶, 杯, 袋.
        return follows and touches and neighbour.symbol == UNKNOWN and not token.text.isascii()
    return token.name == PRODUCT and not token.value.certain and not token.optional and (follows or touches)
