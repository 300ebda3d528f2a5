"""Finds the names and codes in a sentence."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from stockwise.executor.warehouse.names import siblings, spelling, surrounding_words, variants
from stockwise.executor.warehouse.names.index import Names
from stockwise.executor.warehouse.names.labelled_numbers import CODES, labelled_in
from stockwise.executor.warehouse.names.lexicon import SOUNDED, Entry, Lexicon, as_written
from stockwise.executor.warehouse.names.spelling import PIECES, fold
from stockwise.executor.warehouse.names.words import LONGEST_WORD
from stockwise_shared._internal.contracts.mentions import Kind, Match, Mention

_JOINED_BEFORE = re.compile(r"(?<!(?i:sku))[-_](?<=[A-Za-z0-9].)$")
_JOINED_AFTER = re.compile(r"[-_][A-Za-z0-9]|\.\d")
_SIGNS = frozenset(")]】%+°")
_APOSTROPHES = ("'", "’")
_BREAKS = re.compile(r"[,;?!。、]")
_STOPS = re.compile(r"[;?!。]")
_LOOSE_NUMBER = re.compile(r"^\d+(?: [A-Za-z]{3}|[^\W\dA-Za-z公千毫升克盎])|(?<![\d.A-Za-z])\d{1,2}$")

_LONGEST_NAME = LONGEST_WORD
_LONGEST_GUESS = 10
_LONGEST_VARIANT = 20
_GUESSED_PIECES = 200
_MOST_MATCHES = 12
_BY_PART = (Kind.WAREHOUSE, Kind.CATEGORY, Kind.PRODUCT, Kind.PARTNER, Kind.ZONE, Kind.OPERATOR)
"""The kinds that a part of a name may mean, likeliest first."""
_BY_SHAPE = (Kind.PRODUCT, Kind.OUTBOUND_ORDER, Kind.INBOUND_ORDER, Kind.LOCATION, Kind.BATCH, Kind.STOCKTAKE)
_BY_PREFIX = (*_BY_SHAPE, Kind.TASK, Kind.WAREHOUSE, Kind.PARTNER, Kind.OPERATOR)


@dataclass(frozen=True)
class _Span:
    start: int
    end: int
    entries: Sequence[Entry]
    sure: bool = False
    meant: str | None = None

    def holds(self, other: "_Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def meets(self, other: "_Span") -> bool:
        return self.start < other.end and other.start < self.end

    @property
    def are_values(self) -> bool:
        return all(entry.kind is Kind.VALUE for entry in self.entries)


class Finder:
    def __init__(
        self,
        text: str,
        names: Names,
        looked_up: Mapping[str, list[Entry]],
        dimensions: Mapping[str, str] | None = None,
        earlier: Sequence[Entry] = (),
    ) -> None:
        """`dimensions` has what a query calls each column of values. A value of any other column is not named.

        `earlier` has the products that the conversation was last about.
        """
        self._earlier = earlier
        self._text = text
        self._names = names
        self._looked_up = looked_up
        self._dimensions = dimensions or {}
        self._pieces = list(PIECES.finditer(text))
        optional = surrounding_words.optional_characters()
        self._in_no_name = {
            one for one in set(text) if spelling.is_han(one) and not (one in optional or names.has_character(one))
        }
        self._labelled = {one.end: one for one in labelled_in(text)}
        self._words_of = cache(lambda said: spelling.words(fold(said)))

    def find(self) -> tuple[list[Mention], list[Mention]]:
        """What the text names for certain, and what it may name."""
        whole = list(self._whole())
        sure, slight = [span for span in whole if span.sure], [span for span in whole if not span.sure]
        for variant in list(self._variants(sure)):
            slight += [span for span in sure if variant.holds(span) and self._text[variant.end - 1].isdigit()]
            sure = [*(span for span in sure if not variant.holds(span)), variant]
        for start, end, entries, meant in siblings.named_in(self._text, self._names[Kind.PRODUCT], self._earlier):
            sibling = _Span(start, end, entries, sure=True, meant=meant)
            sure += [] if any(map(sibling.meets, sure)) else [sibling]
        slight = [span for span in slight if span.sure or not any(one.holds(span) for one in sure)]
        for value in self._values():
            met = [span for span in sure if span.meets(value)]
            if met and (met[0].start, met[0].end) == (value.start, value.end):
                sure[sure.index(met[0])] = replace(met[0], entries=[*met[0].entries, *value.entries])
            elif value.sure and all(map(value.holds, met)):
                # "DHL Express" is a carrier, though DHL is a partner.
                sure, slight = [*(span for span in sure if span not in met), value], [*slight, *met]
            elif not any(span.holds(value) for span in met):
                slight.append(value)
        named = [span for span in sure if not span.are_values]
        for guess in (*self._partial(), *self._unknown_codes()):
            inside = any(span.holds(guess) for span in (sure if guess.are_values else named))
            # "A-1/A-2" is two codes, and not an unknown one.
            lists = "/" in self._text[guess.start : guess.end] and any(span.start == guess.start for span in sure)
            alike = [span for span in (*sure, *slight) if (span.start, span.end) == (guess.start, guess.end)]
            is_unknown = not any(entry.name for entry in guess.entries)
            if not (inside or lists) and (not alike or (not is_unknown and (guess.are_values or alike[-1].are_values))):
                slight.append(guess)
        merged: dict[tuple[int, int], _Span] = {}
        for span in sorted(slight, key=lambda span: span.are_values):
            if (first := merged.setdefault((span.start, span.end), span)) is not span:
                merged[span.start, span.end] = replace(first, entries=[*first.entries, *span.entries])
        sure.sort(key=lambda span: span.start)
        return list(map(self._mention, sure)), list(map(self._mention, merged.values()))

    def _whole(self) -> Iterator[_Span]:
        """The longest names, from the left."""
        at = 0
        while at < len(self._pieces):
            reach = range(self._reach(at), at, -1)
            found = ((after, span) for after in reach if (span := self._exactly(at, after)))
            at, span = next(found, (at + 1, None))
            if span:
                yield span

    def _reach(self, first: int) -> int:
        """How far a name from this piece could go. Most characters of a Chinese question are in no name."""
        last = min(first + _LONGEST_NAME, len(self._pieces))
        return next((at for at in range(first, last) if self._pieces[at][0] in self._in_no_name), last)

    def _exactly(self, first: int, after: int) -> _Span | None:
        start, end = self._pieces[first].start(), self._pieces[after - 1].end()
        names, said = self._names, self._text[start:end]
        for opening, closing in self._with_signs(start, end):
            code = self._text[opening:closing].casefold()
            coded = [e for lexicon in names.lexicons.values() for e in lexicon.coded(code)]
            coded += [e for e in self._looked_up.get(code, ()) if e.kind is not Kind.VALUE]
            if coded:
                return None if self._is_joined(start, end) else self._coded(opening, closing, coded)
        words = self._words_of(said)
        key = "".join(words)
        found = [e for lexicon in names.lexicons.values() for e in as_written(lexicon.named(key), said)]
        sure = not _is_slight(said)
        if not found and (found := names.taught(key)):
            sure = sure and len(said) > 1
        if not found and (names.all_warehouses.coded(said.casefold()) or names.all_warehouses.named(key)):
            # It is passed on as typed, for the tool to refuse. Its code and name are not the asker's to see.
            found = [Entry(Kind.WAREHOUSE, said)]
        if not found and after - first <= _LONGEST_GUESS and not _BREAKS.search(said.replace(",", "")):
            found = [e for kind in (Kind.WAREHOUSE, Kind.PARTNER) for e in names[kind].shortly_named(said.casefold())]
            if found and (len(said) < 2 or spelling.is_ordinary(key)):
                # As a part of a name it is a guess, with all else that it may be a part of.
                return None
        if not found and len(words) == 2 and (len(words[0]) > 1 or " " not in said) and not self._is_joined(start, end):
            found = names[Kind.OPERATOR].unpadded(said.casefold())
        return _Span(start, self._end_of(found[0], end), found, sure) if found else None

    def _with_signs(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """A code may open with a sign, or end in one: "#2002", "Leeds (LS1)"."""
        if self._text[start - 1 : start] == "#":
            yield start - 1, end
        if self._text[end : end + 1] in _SIGNS:
            yield start, end + 1
        yield start, end

    def _is_joined(self, start: int, end: int) -> bool:
        return bool(_JOINED_AFTER.match(self._text, end) or _JOINED_BEFORE.search(self._text[:start][-4:]))

    def _end_of(self, entry: Entry, end: int) -> int:
        """A name may end in a sign, as in "alcohol 75%" and "tape (wide)"."""
        sign = self._text[end : end + 1]
        return end + (sign in _SIGNS and any(fold(name).endswith(sign) for name in (entry.name, *entry.aliases)))

    def _coded(self, start: int, end: int, entries: list[Entry]) -> _Span:
        label = self._labelled.get(end)
        if label and label.start == start:
            fitting = [entry for entry in entries if entry.kind in label.kinds]
            if fitting or not label.kinds:
                return _Span(start, end, fitting or entries, sure=True)
        return _Span(start, end, entries, sure=not _is_slight(self._text[start:end]))

    def _variants(self, sure: Sequence[_Span]) -> Iterator[_Span]:
        """The longest, from the left. One takes in a product's name, but no part of another thing's."""
        products, pieces, fillers = self._names[Kind.PRODUCT], self._pieces[:_GUESSED_PIECES], _fillers()
        reached = 0
        for first, opening in enumerate(pieces):
            start, best = opening.start(), None
            if start < reached or opening[0].lower() in fillers or self._text[:start].endswith(_APOSTROPHES):
                continue
            marked = first > 0 and pieces[first - 1][0].lower() in surrounding_words.listed("size_marks")
            for closing in pieces[first : first + _LONGEST_VARIANT]:
                said, end = self._text[start : closing.end()], closing.end()
                if _STOPS.search(said) or not products.could_begin(self._words_of(said)):
                    break
                met = [span for span in sure if span.start < end and start < span.end]
                is_free = closing[0].lower() not in fillers and not self._is_joined(start, end)
                if not is_free or surrounding_words.opens_with_place_label(fold(self._text[end : end + 12])):
                    continue
                is_wider = all(start <= s.start and s.end <= end and s.end - s.start < len(said) for s in met)
                if is_wider and (found := variants.are_certain(products, said, marked)):
                    closes = said.count("(") > said.count(")") and self._text[end : end + 1] == ")"
                    best = _Span(start, end + closes, found, sure=True)
            if best:
                reached = best.end
                yield best

    def _values(self) -> Iterator[_Span]:
        """Whole values, the longest from the left."""
        lexicon, at = self._names.values.lexicon, 0
        while at < len(self._pieces):
            start, after = self._pieces[at].start(), at + 1
            for last in reversed(range(at, self._reach(at))):
                end = self._pieces[last].end()
                said = self._text[start:end]
                words = self._words_of(said)
                found = self._of_columns([*lexicon.named("".join(words)), *self._looked_up.get(said.casefold(), ())])
                # Words run together fit a name, but "in a" is not the brand INA.
                found = [entry for entry in found if len(self._words_of(entry.code)) >= len(words)]
                if found and not self._is_joined(start, end) and not self._text[:start].endswith(_APOSTROPHES):
                    sure = not (_is_slight(said) or len(said) < 2 or _is_a_word(words, found))
                    yield _Span(start, self._end_of(found[0], end), found, sure)
                    after = last + 1
                    break
            at = after

    def _of_columns(self, entries: Sequence[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.kind is Kind.VALUE and entry.type in self._dimensions]

    def _partial(self) -> Iterator[_Span]:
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
                yield _Span(start, end, entries, meant=meant)
        for start, end, entries, meant in self._parts_of(self._names.values.lexicon):
            # A column of notes has every word of the language in it.
            if (entries := self._of_columns(entries)) and not all(map(spelling.is_ordinary, self._words_of(meant))):
                yield _Span(start, end, entries, meant=meant)

    def _parts_of(self, lexicon: Lexicon) -> Iterator[tuple[int, int, list[Entry], str]]:
        pieces, fillers = self._pieces[:_GUESSED_PIECES], _fillers()
        mend = cache(lexicon.mended)
        for first, opening in enumerate(pieces if lexicon.has_names else ()):
            for closing in () if opening[0].lower() in fillers else pieces[first : first + _LONGEST_GUESS]:
                said = self._text[opening.start() : closing.end()]
                if _BREAKS.search(said):
                    break
                if len(said) < 2 or closing[0].lower() in fillers:
                    continue
                words = self._words_of(said)
                meant = [mend(word) for word in words]
                entries = list(islice(lexicon.having(spelling.parts(meant)), _MOST_MATCHES))
                if not entries and words and spelling.is_han(words[-1]) and lexicon is self._names[Kind.PRODUCT]:
                    # A Chinese name is often said without its middle: 布洛芬胶囊 for 布洛芬缓释胶囊.
                    entries = list(islice(lexicon.fitting(meant)[0], _MOST_MATCHES))
                if entries and _tells(said, words):
                    yield opening.start(), closing.end(), entries, said if meant == words else " ".join(meant)
                # Chinese that fits nothing yet may be the start of a word, or of a name with a slip in it.
                if not entries and not (words and spelling.is_han(words[-1]) and len(words[-1]) < SOUNDED[-1]):
                    break

    def _unknown_codes(self) -> Iterator[_Span]:
        for match in islice(CODES.finditer(self._text), _GUESSED_PIECES):
            said, code = match[0], match[0].casefold()
            if said.isalpha() or (said.isdigit() and len(said) < 7):
                continue
            lexicons = {**self._names.samples, **self._names.lexicons}
            entries = [entry for lexicon in self._names.lexicons.values() for entry in lexicon.loosely_coded(code)]
            both, prefix, shape = spelling.shapes(code)
            # It may be in a row older than those that were searched.
            older = [Entry(Kind.VALUE, said, type=column.key) for column in self._names.values.shaped_like(code)]
            for mark, kinds in ((both, _BY_PREFIX), (prefix, _BY_PREFIX), (shape, _BY_SHAPE)):
                if any(map(str.isdigit, code)) or (mark is not shape and "-" in code and said.isupper()):
                    alike = [Entry(kind, said) for kind in kinds if mark in lexicons[kind].shapes]
                    entries = entries or [*alike, *self._of_columns(older)]
            if entries:
                yield _Span(match.start(), match.end(), entries)

    def _mention(self, span: _Span) -> Mention:
        said = self._text[span.start : span.end]
        spelt = span.meant if span.meant != said else None
        return Mention(start=span.start, end=span.end, matches=list(self._matches(span.entries, said)), spelling=spelt)

    def _matches(self, entries: Sequence[Entry], said: str) -> Iterator[Match]:
        by_kind: dict[Kind, dict[tuple[str, str | None], Entry]] = {}
        sharers = Counter((entry.kind, entry.code) for entry in set(entries))
        for entry in entries:
            # The bare code would stand for the other owners' products too, or the other warehouses' places.
            code = entry.code if sharers[entry.kind, entry.code] >= entry.sharing else entry.reference
            dimension = self._dimensions[entry.type or ""] if entry.kind is Kind.VALUE else None
            by_kind.setdefault(entry.kind, {}).setdefault((code, dimension), entry)
        for kind, by_code in by_kind.items():
            for (code, dimension), entry in islice(by_code.items(), _MOST_MATCHES):
                sort = "barcode" if said in entry.barcodes and said != entry.code else dimension or entry.type
                yield Match(kind=kind, code=code, name=entry.name, type=sort)


def _fillers() -> frozenset[str]:
    return surrounding_words.listed("fillers")


def _is_slight(said: str) -> bool:
    """Whether it may as well be a short word, or a figure."""
    is_figure = said.replace(".", "").isdigit() and len(said) < 7 and said[0] != "0"
    return is_figure or (said.isascii() and len(said) < 3 and said.isalpha())


def _is_a_word(words: Sequence[str], values: Sequence[Entry]) -> bool:
    """A value that is stored in small letters, such as "fragile", is no proper name."""
    is_common = all(value.code.islower() and not any(map(str.isdigit, value.code)) for value in values)
    return is_common or all(map(spelling.is_ordinary, words))


def _tells(said: str, words: Sequence[str]) -> bool:
    """Whether it says enough to be a name. A bare number at either end is a quantity, as in "lock 10 cat food"."""
    if _LOOSE_NUMBER.search(said) or surrounding_words.is_legal_form(said.casefold()):
        return False
    lettered = [word for word in words if not word[0].isdigit()]
    return any(len(word) > 2 or spelling.is_han(word) for word in lettered) or 0 < len(lettered) < len(words)
