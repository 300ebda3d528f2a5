"""Finds the names and codes in a sentence."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from stockwise.executor.warehouse.names import spelling, surrounding_words
from stockwise.executor.warehouse.names.index import Names
from stockwise.executor.warehouse.names.lexicon import SOUNDED, Entry, Lexicon, as_written
from stockwise.executor.warehouse.names.spelling import HAN, fold
from stockwise_shared._internal.contracts.mentions import Kind, Match, Mention

_PIECES = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:(?<=\d)\.\d[^\W_{HAN}]*)?")
_CODES = re.compile(r"[A-Za-z0-9]+(?:[-_./#][A-Za-z0-9]+)*")
_JOINED_BEFORE = re.compile(r"(?<!(?i:sku))[-_](?<=[A-Za-z0-9].)$")
_JOINED_AFTER = re.compile(r"[-_][A-Za-z0-9]|\.\d")
_SIGNS = frozenset(")%+°")
_BREAKS = re.compile(r"[,;?!。、]")
_LOOSE_NUMBER = re.compile(r"^\d+(?: [A-Za-z]{3}|[^\W\dA-Za-z公千毫升克盎])|(?<![\d.A-Za-z])\d{1,2}$")

_LONGEST_NAME = 24
_LONGEST_GUESS = 10
_GUESSED_PIECES = 200
_MOST_CODES = 20
_MOST_MATCHES = 12
_BY_PART = (Kind.WAREHOUSE, Kind.CATEGORY, Kind.PRODUCT, Kind.PARTNER, Kind.ZONE)
"""The kinds that a part of a name may mean, likeliest first."""
_BY_SHAPE = (Kind.PRODUCT, Kind.OUTBOUND_ORDER, Kind.INBOUND_ORDER, Kind.LOCATION, Kind.BATCH, Kind.STOCKTAKE)
_BY_PREFIX = (*_BY_SHAPE, Kind.WAREHOUSE, Kind.PARTNER, Kind.OPERATOR)


def codes_in(text: str) -> list[str]:
    """What could be the number of an order, a batch or a count. A slash may be part of one, or stand between two."""
    found = (code for match in _CODES.findall(text) for code in (match, *match.split("/"), *match.split("#")))
    return list(dict.fromkeys(code for code in found if len(code) > 2 and not code.isalpha()))[:_MOST_CODES]


class Finder:
    def __init__(self, text: str, names: Names, documents: Mapping[str, list[Entry]]) -> None:
        self._text = text
        self._names = names
        self._documents = documents
        self._pieces = list(_PIECES.finditer(text))
        self._words_of = cache(lambda said: spelling.words(fold(said)))

    def find(self) -> tuple[list[Mention], list[Mention]]:
        """What the text names for certain, and what it may name."""
        sure: list[Mention] = []
        guesses: list[Mention] = []
        for mention in self._whole():
            said = self._text[mention.start : mention.end]
            is_slight = said.isascii() and (len(said) < 3 and said.isalpha())
            is_figure = said.replace(".", "").isdigit() and len(said) < 7 and said[0] != "0"
            (guesses if is_slight or is_figure else sure).append(mention)
        taken = {(m.start, m.end) for m in (*sure, *guesses)}
        for guess in (*self._partial(), *self._unknown_codes()):
            inside = any(m.start <= guess.start and guess.end <= m.end for m in sure)
            # "A-1/A-2" is two codes, and not an unknown one.
            lists = "/" in self._text[guess.start : guess.end] and any(m.start == guess.start for m in sure)
            if not (inside or lists) and (guess.start, guess.end) not in taken:
                taken.add((guess.start, guess.end))
                guesses.append(guess)
        return sure, guesses

    def _whole(self) -> Iterator[Mention]:
        """The longest names, from the left."""
        at = 0
        while at < len(self._pieces):
            reach = range(min(at + _LONGEST_NAME, len(self._pieces)), at, -1)
            found = ((after, mention) for after in reach if (mention := self._exactly(at, after)))
            at, mention = next(found, (at + 1, None))
            if mention:
                yield mention

    def _exactly(self, first: int, after: int) -> Mention | None:
        start, end = self._pieces[first].start(), self._pieces[after - 1].end()
        said = self._text[start:end]
        code, key = said.casefold(), "".join(self._words_of(said))
        lexicons = self._names.lexicons.values()
        found = [*(e for lexicon in lexicons for e in lexicon.coded(code)), *self._documents.get(code, ())]
        if found and (_JOINED_AFTER.match(self._text, end) or _JOINED_BEFORE.search(self._text[:start][-4:])):
            return None
        found = found or [e for lexicon in lexicons for e in as_written(lexicon.named(key), said)]
        everywhere = self._names.all_warehouses
        if not found and (everywhere.coded(code) or everywhere.named(key)):
            # It is passed on as typed, for the tool to refuse. Its code and name are not the asker's to see.
            found = [Entry(Kind.WAREHOUSE, said)]
        if (
            found
            and (sign := self._text[end : end + 1]) in _SIGNS
            and any(fold(name).endswith(sign) for name in (found[0].name, *found[0].aliases))
        ):
            # A name may end in a sign, as in "alcohol 75%" and "tape (wide)".
            end += 1
        return _mention(start, end, found, said) if found else None

    def _partial(self) -> Iterator[Mention]:
        found: dict[tuple[int, int], tuple[list[Entry], str]] = {}
        for kind in _BY_PART:
            for start, end, entries, meant in self._parts_of(self._names[kind]):
                found.setdefault((start, end), ([], meant))[0].extend(entries)
        for start, end, entries, meant in self._parts_of(self._names.all_warehouses):
            if len(entries) == 1 and entries[0].code not in self._names[Kind.WAREHOUSE].by_code:
                said = self._text[start:end]
                found[start, end] = ([Entry(Kind.WAREHOUSE, said)], said) if meant == said else ([], said)
        for (start, end), (entries, meant) in found.items():
            if entries:
                yield _mention(start, end, entries, self._text[start:end], meant)

    def _parts_of(self, lexicon: Lexicon) -> Iterator[tuple[int, int, list[Entry], str]]:
        pieces, fillers = self._pieces[:_GUESSED_PIECES], surrounding_words.fillers()
        mend = cache(lexicon.mended)
        for first, opening in enumerate(pieces if lexicon.entries else ()):
            for closing in () if opening[0].lower() in fillers else pieces[first : first + _LONGEST_GUESS]:
                said = self._text[opening.start() : closing.end()]
                if _BREAKS.search(said):
                    break
                if len(said) < 2 or closing[0].lower() in fillers:
                    continue
                words = self._words_of(said)
                meant = [mend(word) for word in words]
                entries = list(islice(lexicon.having(spelling.parts(meant)), _MOST_MATCHES))
                if entries and _tells(said, words):
                    yield opening.start(), closing.end(), entries, said if meant == words else " ".join(meant)
                # Chinese that fits nothing yet may be the start of a word, or of a name with a slip in it.
                if not entries and not (words and spelling.is_han(words[-1]) and len(words[-1]) < SOUNDED[-1]):
                    break

    def _unknown_codes(self) -> Iterator[Mention]:
        for match in islice(_CODES.finditer(self._text), _GUESSED_PIECES):
            said, code = match[0], match[0].casefold()
            if said.isalpha() or (said.isdigit() and len(said) < 7):
                continue
            lexicons = {**self._names.samples, **self._names.lexicons}
            entries = [entry for lexicon in self._names.lexicons.values() for entry in lexicon.loosely_coded(code)]
            both, prefix, shape = spelling.shapes(code)
            for mark, kinds in ((both, _BY_PREFIX), (prefix, _BY_PREFIX), (shape, _BY_SHAPE)):
                if any(map(str.isdigit, code)) or (mark is not shape and "-" in code and said.isupper()):
                    entries = entries or [Entry(kind, said) for kind in kinds if mark in lexicons[kind].shapes]
            if entries:
                yield _mention(match.start(), match.end(), entries, said)


def _tells(said: str, words: Sequence[str]) -> bool:
    """Whether it says enough to be a name. A bare number at either end is a quantity, as in "lock 10 cat food"."""
    if _LOOSE_NUMBER.search(said):
        return False
    lettered = [word for word in words if not word[0].isdigit()]
    return any(len(word) > 2 or spelling.is_han(word) for word in lettered) or 0 < len(lettered) < len(words)


def _mention(start: int, end: int, entries: Sequence[Entry], said: str, meant: str | None = None) -> Mention:
    spelt = meant if meant != said else None
    return Mention(start=start, end=end, matches=list(_matches(entries, said)), spelling=spelt)


def _matches(entries: Sequence[Entry], said: str) -> Iterator[Match]:
    by_kind: dict[Kind, dict[str, Entry]] = {}
    owners = Counter((entry.kind, entry.code) for entry in set(entries))
    for entry in entries:
        # The bare code would stand for the other owners' products too.
        code = entry.code if owners[entry.kind, entry.code] >= entry.sharing else entry.reference
        by_kind.setdefault(entry.kind, {}).setdefault(code, entry)
    for kind, by_code in by_kind.items():
        for code, entry in islice(by_code.items(), _MOST_MATCHES):
            sort = "barcode" if said in entry.barcodes and said != entry.code else entry.type
            yield Match(kind=kind, code=code, name=entry.name, type=sort)
