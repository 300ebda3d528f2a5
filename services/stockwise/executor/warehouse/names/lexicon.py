"""The things of one kind, found by code, name or a part of one."""

import re
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice, pairwise
from operator import and_

from cachetools import LRUCache
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA, Hamming

from stockwise.executor.warehouse.names import spelling, surrounding_words
from stockwise.executor.warehouse.names.spelling import fold
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.text.phrases import language_of

_CODE = re.compile(r"[A-Za-z_./-]*\d[\w./-]*|[A-Z]+(?:[_./-][A-Z]+)+", re.ASCII)
_SET_BYTES = re.compile(rb"[^\0]")
_RECENT_BITS = threading.Lock()
"""A long question is searched on another thread."""
_SHORTEST_MISSPELT = 5
_TWO_SLIPS_FROM = 9
SOUNDED = range(3, 9)
"""The lengths of Chinese names that are found by sound. Too many words sound like a shorter one."""


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Kind
    code: str
    name: str = ""
    aliases: tuple[str, ...] = ()
    barcodes: tuple[str, ...] = ()
    warehouse: str | None = None
    """For a zone or location, whose code is unique only within it."""
    spec: str | None = None
    unit: str | None = None
    type: str | None = None
    """Of a partner or a zone."""
    owner: str | None = None
    """Of a product, whose code is unique only among its owner's."""
    sharing: int = 1
    """How many products, zones or locations that the asker may see have this code."""

    @property
    def reference(self) -> str:
        """What an argument can say to name this one alone: its code, or if shared, CODE@OWNER or CODE@WAREHOUSE."""
        return self.code if self.sharing == 1 else f"{self.code}@{self.warehouse or self.owner or 'none'}"

    def as_choice(self) -> "Entry":
        """To ask back with. A reply repeats the code that was offered."""
        return replace(self, code=self.reference, sharing=1)

    def name_in(self, language: str) -> str:
        names = (self.name, *self.aliases)
        return next((name for name in names if language_of(name) == language), self.name)


class _Index:
    """Entries by key. Nearly every key has one, and a list for each would double the memory of a large catalogue."""

    def __init__(self) -> None:
        self.first: dict[str, Entry] = {}
        self._others: dict[str, list[Entry]] = defaultdict(list)

    def add(self, key: str, entry: Entry) -> None:
        if key and self.first.setdefault(key, entry) is not entry:
            self._others[key].append(entry)

    def __getitem__(self, key: str) -> list[Entry]:
        return [self.first[key], *self._others.get(key, ())] if key in self.first else []


class Lexicon:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        sharers = Counter(entry.code for entry in self.entries if entry.kind is Kind.PRODUCT or entry.warehouse)
        self._shared: dict[tuple[str, str | None], Entry] = {}
        for number, entry in enumerate(self.entries):
            if sharers[entry.code] > 1:
                shared = self.entries[number] = replace(entry, sharing=sharers[entry.code])
                if entry.kind is Kind.PRODUCT:
                    self._shared[entry.code, entry.owner] = shared
        self.by_code = {entry.code: entry for entry in self.entries}
        """For a shared code, only what its products have in common."""
        for entry in self._shared.values():
            self.by_code[entry.code] = _in_common(self.by_code[entry.code], entry)
        self._codes, self._squeezed, self._names = _Index(), _Index(), _Index()
        self._short_names, self._unpadded = _Index(), _Index()
        self._by_sound: dict[str, str] = {}
        self._by_part: dict[str, list[int]] = {}
        self._recent_bits: LRUCache[str, int] = LRUCache(512)
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for number, entry in enumerate(self.entries):
            self._add_codes(entry)
            if (called := _called(entry)) or entry.spec:
                self._add_names(number, entry, called)
        self.has_names = bool(self._by_part)
        self.characters = frozenset("".join((*self._codes.first, *self._names.first)))
        self.shapes = spelling.all_shapes(self._codes.first)
        for part in self._by_part:
            if part.isascii() and part.isalpha():
                self._spellings[part[0]].append(part)

    def _add_codes(self, entry: Entry) -> None:
        for code in {fold(code) for code in (entry.code, *entry.barcodes)}:
            self._codes.add(code, entry)
            if (squeezed := spelling.squeezed(code)) != code and not squeezed.isdigit():
                self._squeezed.add(squeezed, entry)
            if entry.kind is Kind.ZONE and (own := re.split(r"[-_./]", code)[-1]) != code:
                # Zone GZ-A is "zone A" to those who work there.
                self._squeezed.add(own, entry)
            if entry.kind is Kind.OPERATOR:
                self._unpadded.add(spelling.unpadded(code), entry)

    def _add_names(self, number: int, entry: Entry, called: Sequence[str]) -> None:
        names = [spelling.words(fold(name)) for name in called]
        if entry.kind in (Kind.WAREHOUSE, Kind.PARTNER):
            for key in {"".join(spelling.words(_shortened(entry.kind, fold(name)))) for name in called}:
                self._short_names.add(key, entry)
        for key in set(map("".join, names)):
            self._names.add(key, entry)
        found = [word for name in names for word in name]
        chinese = [word for word in found if not word.isascii() and spelling.is_han(word)]
        for word in chinese:
            if len(word) in SOUNDED:
                self._by_sound.setdefault(spelling.sound(word), word)
        # The last character of a Chinese name says what it is: 茶, 奶.
        heads = [word[-1] for word in chinese]
        spec = spelling.words(fold(entry.spec)) if entry.spec else []
        for part in {*spelling.parts([*found, *spec]), *heads}:
            self._by_part.setdefault(part, []).append(number)

    def of(self, code: str, owner: str | None) -> Entry | None:
        """That owner's product."""
        entry = self.by_code.get(code)
        return entry if entry and entry.sharing == 1 and entry.owner == owner else self._shared.get((code, owner))

    def coded(self, folded: str) -> list[Entry]:
        if (found := self._codes[folded]) or "@" not in folded:
            return found
        # The warehouse's or owner's code may have the sign in it too.
        alike = (entry for at, sign in enumerate(folded) if sign == "@" for entry in self._codes[folded[:at]])
        return [entry for entry in alike if folded == fold(replace(entry, sharing=2).reference)]

    def named(self, key: str) -> list[Entry]:
        """`key` is a name's `spelling.words`, joined."""
        return self._names[key]

    def exact(self, text: str) -> list[Entry]:
        """A code or barcode wins over a name, and either as it is written over one that differs in case or number."""
        key = fold(text)
        found = self.coded(key) or self.named("".join(spelling.words(key)))
        return as_written(found, text)

    def shortly_named(self, folded: str) -> list[Entry]:
        """By a name without its brackets, its legal form or its word for a warehouse, if no other name has it too."""
        if not self._short_names.first:
            return []
        words = spelling.words(surrounding_words.without_legal_form(folded))
        found = self._short_names["".join(words)]
        return found if found and set(found).issuperset(self.having(spelling.parts(words))) else []

    def unpadded(self, folded: str) -> list[Entry]:
        """An operator by a code without its noughts, or with more of them."""
        found = self._unpadded[spelling.unpadded(folded)]
        return found if len(found) == 1 else []

    def loosely_coded(self, folded: str) -> list[Entry]:
        """A code typed without its hyphens, or with one that it does not have."""
        squeezed = spelling.squeezed(folded)
        found = self._squeezed[folded] or ([] if squeezed.isdigit() else self._codes[squeezed])
        return found if len({entry.code for entry in found}) in (1, len({e.warehouse for e in found})) else []

    def containing(self, text: str) -> list[Entry]:
        return list(self.having(spelling.parts(spelling.words(fold(text)))))

    def having(self, parts: Sequence[str]) -> Iterator[Entry]:
        """Those with all of these parts in their names or their spec, in any order."""
        return self._entries_in(reduce(and_, map(self._bits, parts)) if parts else 0)

    def fitting(self, words: Sequence[str]) -> tuple[Iterator[Entry], set[str]]:
        """As `having`, with the parts that fit. Chinese runs a name and a variant together, so a pair may span them."""
        parts = [spelling.parts([word]) for word in words]
        fitted = {part for of_word in parts for part in (*of_word[:1], *of_word[-1:])}
        bits = reduce(and_, map(self._bits, fitted)) if fitted else 0
        for of_word in parts:
            for before, part in pairwise(of_word[:-1]):
                if fewer := bits & self._bits(part):
                    bits = fewer
                    fitted.add(part)
                elif before not in fitted:
                    bits = 0
        return self._entries_in(bits), fitted

    def _bits(self, part: str) -> int:
        """Which entries have it, one bit for each. Words that half a catalogue has are thus combined at once."""
        if (numbers := self._by_part.get(part)) is None:
            return 0
        with _RECENT_BITS:
            if (bits := self._recent_bits.get(part)) is None:
                flags = bytearray(numbers[-1] // 8 + 1)
                for number in numbers:
                    flags[number >> 3] |= 1 << (number & 7)
                bits = self._recent_bits[part] = int.from_bytes(flags, "little")
        return bits

    def _entries_in(self, bits: int) -> Iterator[Entry]:
        flags = bits.to_bytes(bits.bit_length() // 8 + 1, "little")
        for byte in _SET_BYTES.finditer(flags):
            yield from (self.entries[byte.start() * 8 + bit] for bit in range(8) if byte[0][0] >> bit & 1)

    def could_begin(self, words: Sequence[str]) -> bool:
        """Whether more words could make these `fitting`. The last characters of Chinese may be half a word."""
        parts = spelling.parts(list(words))
        missing = [part not in self._by_part for part in parts]
        if parts and spelling.is_han(parts[-1]):
            is_whole = len(parts) == 1 and len(parts[0]) > 1
            missing[-1] = missing[-1] and (is_whole or any(missing[-2:-1]))
        spanning = [spelling.is_han(part) and number > 0 for number, part in enumerate(parts)]
        return not any(
            gap and (not spans or missing[number - 1])
            for number, (gap, spans) in enumerate(zip(missing, spanning, strict=True))
        )

    def mended(self, word: str) -> str:
        """The word of a name that this is a slip of, or else the word itself."""
        if spelling.is_han(word):
            meant = self._by_sound.get(spelling.sound(word), word)
            return meant if len(meant) == len(word) and Hamming.distance(meant, word) <= len(word) // 2 else word
        if word in self._by_part or len(word) < _SHORTEST_MISSPELT or not word.isalpha():
            return word
        slips = 2 if len(word) >= _TWO_SLIPS_FROM else 1
        near = process.extract(word, self._spellings.get(word[0], ()), scorer=OSA.distance, score_cutoff=slips, limit=2)
        return near[0][0] if near and (len(near) == 1 or near[0][1] < near[1][1]) else word

    def close(self, text: str, most: int = 3) -> list[Entry]:
        key = fold(text)
        found = spelling.words(key)
        near = [
            (score, index[match])
            for index, typed in ((self._codes, key), (self._names, "".join(found)))
            for match, score, _ in process.extract(
                typed, index.first.keys(), scorer=fuzz.ratio, score_cutoff=60, limit=most
            )
        ]
        alike = [entry for _, entries in sorted(near, key=lambda pair: -pair[0]) for entry in entries]
        # "Almond milk" is spelt like no product, and is still a kind of milk.
        last = [part for part in spelling.parts(found)[-1:] if len(part) > 1 and not part.isdigit()]
        return list(dict.fromkeys([*alike, *islice(self.having(last), most)]))[:most]


def _called(entry: Entry) -> list[str]:
    """Its names. A file that has no codes for warehouses, partners or people gives their names as their codes."""
    is_named_by_code = (
        not entry.name
        and entry.kind in (Kind.WAREHOUSE, Kind.PARTNER, Kind.OPERATOR)
        and not _CODE.fullmatch(entry.code)
    )
    return [name for name in (entry.code if is_named_by_code else entry.name, *entry.aliases) if name]


def _shortened(kind: Kind, folded: str) -> str:
    bare = spelling.without_brackets(folded) or folded
    return (
        surrounding_words.unlabelled(kind, bare)
        if kind is Kind.WAREHOUSE
        else surrounding_words.without_legal_form(bare)
    )


def _in_common(one: Entry, other: Entry) -> Entry:
    if (one.name, one.spec, one.unit) == (other.name, other.spec, other.unit):
        return replace(one, owner=None)
    return Entry(one.kind, one.code, sharing=one.sharing)


def as_written(entries: list[Entry], text: str) -> list[Entry]:
    if len(entries) < 2:
        return entries
    key = fold(text)
    by_name = [entry for entry in entries if key in map(fold, (entry.name, *entry.aliases))]
    return [entry for entry in entries if text in (entry.code, entry.reference)] or by_name or entries
