"""Cuts a text into tokens: every finder offers spans, and the cheapest that cover the text win."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from stockwise.agent.parser import dictionary, joining, names
from stockwise.agent.parser.numbers import Numbers
from stockwise.agent.parser.periods import Periods
from stockwise.agent.parser.times_of_day import TimesOfDay
from stockwise.agent.parser.tokens import COLUMN, STOP, UNKNOWN, Meaning, Span, Token
from stockwise.agent.parser.vocabulary import Piece, Vocabulary, pieces_of
from stockwise_shared._internal.contracts.mentions import Mentions

_YES_OR_NO = re.compile(r"([\u3400-\u9fff]{1,2})[不没](?=\1)(?<!没有没)")
"""Chinese asks by saying a word, denying it and saying it again: 缺不缺货."""
_QUOTES = str.maketrans("’‘`", "'''")


class Reader:
    def __init__(self, vocabulary: Vocabulary, labels: Mapping[str, Sequence[str]]) -> None:
        self._vocabulary = vocabulary
        self._labels = labels
        self._numbers = Numbers()
        self._periods = Periods(self._numbers)
        self._times = TimesOfDay(self._numbers)

    def read(self, mentions: Mentions) -> list[Token]:
        return next(self.cuts(mentions))

    def cuts(self, mentions: Mentions, more: Sequence[Span] = ()) -> Iterator[list[Token]]:
        """With the longest phrases; and then, if it differs, with their words, which may not be meant as a phrase."""
        text = mentions.text
        lowered = "".join(letter.lower()[0] for letter in text).translate(_QUOTES)
        pieces = pieces_of(lowered)
        # No date or word is read in a code.
        unnamed = lowered
        for mention in mentions.mentions:
            if not lowered[mention.start : mention.end].isalpha():
                unnamed = unnamed[: mention.start] + "_" * (mention.end - mention.start) + unnamed[mention.end :]
        spans = [
            *names.spans(mentions, lowered),
            *names.column_spans(mentions, lowered),
            *self._periods.spans(unnamed, mentions.now),
            *self._times.spans(unnamed),
            *self._phrases(pieces, lowered, mentions),
            *self._numbers.spans(lowered),
            *(Span.of(0.3, found.start(), found.end(), Meaning("whether")) for found in _YES_OR_NO.finditer(lowered)),
            *_the_rest(pieces, lowered),
            *more,
        ]
        cuts: list[list[Token]] = []
        for costs in (spans, map(_dearer_if_long, spans)):
            if (tokens := _cheapest(pieces, list(costs), lowered)) not in cuts:
                cuts.append(tokens)
                yield joining.joined(list(_with_pauses(names.labelled(tokens, text, self._labels), text)), text)

    def _phrases(self, pieces: Sequence[Piece], lowered: str, mentions: Mentions) -> Iterator[Span]:
        pieces = [
            p for p in pieces if not (p.key == "-" and lowered[p.start - 1 : p.end + 1].replace("-", "a").isalpha())
        ]
        # A word of a name is no slip: "dairy" is not "diary".
        named = {at for mention in mentions.mentions for at in range(mention.start, mention.end)}
        keys = [piece.key if piece.start in named else self._vocabulary.mend(piece.key) for piece in pieces]
        typed = [piece.key for piece in pieces]
        inside = {at for start, word in dictionary.chinese_words(lowered) for at in range(start + 1, start + len(word))}
        columns = names.columns_by_concept(mentions, self._vocabulary)
        for first, piece in enumerate(pieces):
            as_typed = dict(self._vocabulary.matches(typed, first))
            for last, senses in (dict(self._vocabulary.matches(keys, first)) | as_typed).items():
                start, end, mended = piece.start, pieces[last].end, last not in as_typed
                # Of two cuts into as many pieces, the better one splits no word, says more, and says it sooner.
                cost = 1 + 0.6 * mended + (0.15 if not senses[0] and first == last else 0.04) * (end in inside)
                cost -= (0.01 - start * 1e-6) * (last - first) ** 1.1 if senses[0] else 0
                theirs = tuple(
                    tuple(Meaning(COLUMN, columns[one.concept]) if one.concept in columns else one for one in sense)
                    for sense in senses
                    if any(one.concept in columns for one in sense)
                )
                doubt = "slip" if mended else "inside" if first == last and {start, end} & inside else ""
                key = (" " if piece.key.isascii() else "").join((keys if mended else typed)[first : last + 1])
                if mended and all(dictionary.lemmas(word) or word.endswith("s") for word in typed[first : last + 1]):
                    # It is another form of the word, and no slip.
                    key, doubt = " ".join(one.key for one in pieces[first : last + 1]), ""
                yield Span(cost, Token(key, start, end, theirs + senses, doubt))


def _dearer_if_long(span: Span) -> Span:
    key = span.token.key
    words = key.count(" ") + 1 if key.isascii() else (len(key) + 1) // 2
    is_phrase = words > 1 and span.token.doubt != UNKNOWN
    return Span(span.cost + 1.1 * (words - 1), span.token) if is_phrase else span


def _with_pauses(tokens: Sequence[Token], text: str) -> Iterator[Token]:
    """A line break is a stop, and so is a space between Chinese words."""
    for before, token in zip([None, *tokens], tokens, strict=False):
        gap = text[before.end : token.start] if before and STOP not in (before.concept, token.concept) else ""
        if before and ("\n" in gap or (" " in gap and not (before.key.isascii() or text[token.start].isascii()))):
            yield Token(",", before.end, token.start, ((Meaning(STOP),),))
        yield token


def _the_rest(pieces: Sequence[Piece], text: str) -> Iterator[Span]:
    """What is left when nothing else fits: punctuation, and words that the vocabulary lacks."""
    for piece in pieces:
        if piece.key.isalnum() or piece.key in "≠≮≯":
            yield Span(2.5, Token(piece.key, piece.start, piece.end, (), UNKNOWN))
        elif piece.key in ",.;:?!。…—–" or text[piece.start - 1 : piece.end + 1] == " - ":
            yield Span(1, Token(piece.key, piece.start, piece.end, ((Meaning(STOP),),)))
        else:
            yield Span(1.1, Token("", piece.start, piece.end, ()))
    for start, word in dictionary.chinese_words(text):
        if len(word) > 1:
            yield Span(len(word) + 0.3, Token(word, start, start + len(word), (), UNKNOWN))


def _cheapest(pieces: Sequence[Piece], spans: Sequence[Span], text: str) -> list[Token]:
    firsts = {piece.start: index for index, piece in enumerate(pieces)}
    # A name may end before or after the clitic of "Fleet's", which is no piece.
    afters = {p.end + 2: index + 1 for index, p in enumerate(pieces) if text[p.end : p.end + 2] == "'s"}
    afters |= {piece.end: index + 1 for index, piece in enumerate(pieces)}
    ending: dict[int, list[Span]] = defaultdict(list)
    for span in sorted(spans, key=lambda span: span.cost):
        if span.token.start in firsts and span.token.end in afters:
            ending[afters[span.token.end]].append(span)
    costs, best = [0.0], []
    for after in range(1, len(pieces) + 1):
        span = min(ending[after], key=lambda span: costs[firsts[span.token.start]] + span.cost)
        costs.append(costs[firsts[span.token.start]] + span.cost)
        best.append(span.token)
    tokens: list[Token] = []
    after = len(pieces)
    while after:
        token = best[after - 1]
        # What else the same stretch may be is left to the ranking.
        same = (sense for other in ending[after] if other.token.start == token.start for sense in other.token.senses)
        if token.key:
            tokens.append(replace(token, senses=tuple(dict.fromkeys(same))))
        after = firsts[token.start]
    return tokens[::-1]
