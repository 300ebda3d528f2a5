"""Reads a text into tokens: every finder offers spans, and the cheapest that cover the text win."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations, islice, takewhile

from stockwise.agent.parser import dictionary, grammar, things, variants
from stockwise.agent.parser.numbers import Numbers
from stockwise.agent.parser.periods import Periods
from stockwise.agent.parser.tokens import NOUN, NUMBER, ORDERS, PLAIN, STOP, UNKNOWN, Span, Token, worded
from stockwise.agent.parser.vocabulary import Atom, Vocabulary, atoms_of
from stockwise_shared._internal.contracts.mentions import Mentions

_MOST_READINGS = 16
_YES_OR_NO = re.compile(r"([\u3400-\u9fff]{1,2})[不没](?=\1)(?<!没有没)")
"""Chinese asks by saying a word, denying it and saying it again: 缺不缺货."""
_DEEDS = frozenset({"ship", "receive", "pick", "putaway"})
_IN_OBJECT = frozenset({"the", "of", "units", "refer", "all", "zone", "product", "warehouse", "locked"})
_QUOTES = str.maketrans("’‘`", "'''")


class Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._numbers = Numbers()
        self._periods = Periods(self._numbers)
        self._mend = lru_cache(4096)(vocabulary.mend)

    def read(self, mentions: Mentions) -> list[Token]:
        return next(self.readings(mentions))

    def readings(self, mentions: Mentions) -> Iterator[list[Token]]:
        """With every word in its usual sense, and then with one or two of them in another."""
        tokens = self._tokens(mentions)
        tokens = [replace(t, symbol="edit", senses=()) if _commands(tokens, at) else t for at, t in enumerate(tokens)]
        changes = [
            (at, sense)
            for at, token in enumerate(tokens)
            for sense in token.senses
            # A word that may mean nothing is left to the binder, and so still counts when the tool is chosen.
            if not _compares(tokens, at)
            and sense != ("edit",)
            and (sense != (PLAIN,) or token.symbol in self.vocabulary.refused)
        ]
        pairs = (pair for pair in combinations(changes, 2) if pair[0][0] != pair[1][0])
        for changed in islice(chain([()], zip(changes), pairs), _MOST_READINGS):
            reading = list(tokens)
            for at, sense in reversed(changed):
                word = tokens[at]
                after = at + sum(token.start == word.start for token in tokens[at:])
                if sense == (PLAIN,):
                    # "Value" is harmless in "the safety stock value", and not in "the value of our stock".
                    sense = ("vague",)
                reading[at:after] = worded(sense, word.text, word.start, word.end)
            reading = things.labelled(reading, mentions, self.vocabulary)
            yield variants.joined(grammar.arrange(reading, mentions.text, self.vocabulary))

    def _tokens(self, mentions: Mentions) -> list[Token]:
        text = mentions.text
        lowered = "".join(c.lower()[0] for c in text).translate(_QUOTES)
        atoms = atoms_of(lowered)
        words = list(self._phrases(atoms, lowered, mentions))
        named = list(things.spans(mentions, lowered, words))
        unnamed = lowered
        for mention in mentions.mentions:
            if not lowered[mention.start : mention.end].isalpha():
                unnamed = unnamed[: mention.start] + "_" * (mention.end - mention.start) + unnamed[mention.end :]
        spans = [
            *named,
            *self._periods.spans(unnamed, mentions.now.date()),
            *words,
            *self._numbers.spans(lowered),
            *variants.spans(lowered),
            *(Span.of(Token("whether", m[0], m.start(), m.end()), -0.1) for m in _YES_OR_NO.finditer(lowered)),
            *_unknown_words(atoms, text, self.vocabulary),
        ]
        return self._split_phrases(things.settled(_cheapest(atoms, spans, lowered), mentions, self._numbers), lowered)

    def _split_phrases(self, tokens: list[Token], lowered: str) -> list[Token]:
        """Phrases that stand on both sides of their object: "put 5 mops aside", 放两箱出来."""
        for at, token in enumerate(tokens):
            endings = self.vocabulary.split_endings(_key(lowered[token.start : token.end]))
            objects = list(takewhile(lambda t: t.is_thing or t.is_value or t.symbol in _IN_OBJECT, tokens[at + 1 :]))
            after = at + 1 + len(objects)
            for last in range(min(after + 3, len(tokens)) - 1, after - 1, -1) if endings and objects else ():
                if meaning := endings.get(_key(lowered[tokens[after].start : tokens[last].end])):
                    verb = worded(meaning, token.text, token.start, token.end)
                    return [*tokens[:at], *verb, *objects, *tokens[last + 1 :]]
        return tokens

    def _phrases(self, atoms: Sequence[Atom], lowered: str, mentions: Mentions) -> Iterator[Span]:
        # "Out-of-stock" reads as "out of stock".
        atoms = [
            a for a in atoms if not (a.key == "-" and lowered[a.start - 1 : a.end + 1].replace("-", "a").isalpha())
        ]
        # A word of a name is no slip: "dairy" is not "diary".
        named = {at for mention in mentions.mentions for at in range(mention.start, mention.end)}
        keys = [atom.key if atom.start in named else self._mend(atom.key) for atom in atoms]
        inside = {at for start, word in dictionary.chinese_words(lowered) for at in range(start + 1, start + len(word))}
        for first, atom in enumerate(atoms):
            for last, (meaning, *others) in self.vocabulary.matches(keys, first):
                start, end = atom.start, atoms[last].end
                mended = any(keys[i] != atoms[i].key for i in range(first, last + 1))
                said = " ".join(keys[first : last + 1])
                # Of two readings with as many pieces, the better one splits no word, says more, and says it sooner.
                cost = 1 + 0.6 * mended + (0.15 if meaning == (PLAIN,) and first == last else 0.04) * (end in inside)
                cost -= (0.01 - start * 1e-6) * (last - first) ** 1.1 if meaning != (PLAIN,) else 0
                if mended and first == last and not (meaning[0] == "foreign" and dictionary.lemmas(atom.key)):
                    # It may be no slip or form, but a word of its own.
                    others = [*others, (UNKNOWN,)]
                opening, *rest = worded(meaning, said, start, end)
                yield Span(start, end, cost, (replace(opening, senses=tuple(others)), *rest))


def _key(said: str) -> tuple[str, ...]:
    return tuple(atom.key for atom in atoms_of(said))


def _commands(tokens: Sequence[Token], at: int) -> bool:
    """A word for a change that opens its clause is an order, whatever else it can mean."""
    before = next((token.symbol for token in reversed(tokens[:at]) if token.symbol != PLAIN), STOP)
    after = next((token for token in tokens[at + 1 :] if token.symbol not in (PLAIN, "the")), None)
    takes_object = after is not None and (after.is_thing or after.symbol in (NUMBER, "all") or after.text == "order")
    if before not in (STOP, "please", "opener", "and", "greeting"):
        return False
    if tokens[at].symbol == "edit":
        changes_stock = after is not None and after.symbol in ("stock", "safety")
        takes_object = takes_object or any(token.symbol == "the" for token in tokens[at + 1 : at + 2])
        return (takes_object and ("lock",) not in tokens[at].senses) or not tokens[at].senses or changes_stock
    sends_to = tokens[at].symbol == UNKNOWN and takes_object and any(t.symbol == "to" for t in tokens[at:])
    if sends_to or (tokens[at].symbol in _DEEDS and after is not None and after.symbol in ORDERS):
        # "Book in PO-1", "push all orders to Friday"
        verb = tokens[at].text.split()[0]
        return verb in dictionary.lemmas(verb).get("VERB", ())
    # "Hold 5 mops" locks them, where "hold the order" changes it.
    locks = ("lock",) in tokens[at].senses and after is not None and after.symbol == NUMBER
    return ("edit",) in tokens[at].senses and not locks and takes_object and tokens[at].text.isascii()


def _compares(tokens: Sequence[Token], at: int) -> bool:
    """Before a number or a length of time, "over" and "under" have no other sense."""
    is_measure = any(t.symbol == NUMBER or t.is_any({"#period.length"}) for t in tokens[at + 1 : at + 2])
    return tokens[at].symbol in ("over", "under") and is_measure


def _unknown_words(atoms: Sequence[Atom], text: str, vocabulary: Vocabulary) -> Iterator[Span]:
    """What is left when nothing else fits: punctuation, and words that the vocabulary lacks."""
    for atom in atoms:
        if atom.key.isalnum():
            yield Span.of(_unknown(atom.key, atom.start, atom.end), 2.5)
        elif atom.key in ",.;:?!。…—–\n" or text[atom.start - 1 : atom.end + 1] == " - ":
            yield Span.of(Token(STOP, atom.key, atom.start, atom.end, shade="asks" if atom.key == "?" else None), 1)
        else:
            yield Span(atom.start, atom.end, 1.1, ())
    for start, word in dictionary.chinese_words(text):
        if len(word) > 1:
            token = _unknown(word, start, start + len(word))
            if token.shade != NOUN and (sense := vocabulary.ending(word)):
                token = replace(token, senses=(sense,))
            yield Span.of(token, len(word) + 0.3)


def _unknown(word: str, start: int, end: int) -> Token:
    return Token(UNKNOWN, word, start, end, shade=NOUN if dictionary.may_narrow(word) else None)


def _cheapest(atoms: Sequence[Atom], spans: Sequence[Span], text: str) -> list[Token]:
    firsts = {atom.start: index for index, atom in enumerate(atoms)}
    afters = {atom.end: index + 1 for index, atom in enumerate(atoms)}
    # A name may end before or after the clitic of "Fleet's", which is no atom.
    afters = {
        atom.end + 2: index + 1 for index, atom in enumerate(atoms) if text[atom.end : atom.end + 2] == "'s"
    } | afters
    ending: dict[int, list[Span]] = defaultdict(list)
    for span in spans:
        if span.start in firsts and span.end in afters:
            ending[afters[span.end]].append(span)
    costs, best = [0.0], []
    for after in range(1, len(atoms) + 1):
        span = min(ending[after], key=lambda s: costs[firsts[s.start]] + s.cost)
        costs.append(costs[firsts[span.start]] + span.cost)
        best.append(span)
    tokens: list[Token] = []
    after = len(atoms)
    while after:
        tokens[:0] = best[after - 1].tokens
        after = firsts[best[after - 1].start]
    return tokens
