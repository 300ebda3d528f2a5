"""The things of one kind, found by code, name or a part of one."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA, Hamming

from stockwise.executor.warehouse.names import spelling
from stockwise.executor.warehouse.names.spelling import fold
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.text.phrases import language_of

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
    """How many products that the asker may see have this code."""

    @property
    def reference(self) -> str:
        """What an argument can say to name this one alone: its code, or CODE@OWNER if that is shared."""
        return self.code if self.sharing == 1 else f"{self.code}@{self.owner or 'none'}"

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
        owners = Counter(entry.code for entry in self.entries if entry.kind is Kind.PRODUCT)
        self._shared: dict[tuple[str, str | None], Entry] = {}
        self._references = _Index()
        for number, entry in enumerate(self.entries):
            if owners[entry.code] > 1:
                shared = replace(entry, sharing=owners[entry.code])
                self.entries[number] = self._shared[entry.code, entry.owner] = shared
                self._references.add(fold(shared.reference), shared)
        self.by_code = {entry.code: entry for entry in self.entries}
        """For a shared code, only what its products have in common."""
        for entry in self._shared.values():
            self.by_code[entry.code] = _in_common(self.by_code[entry.code], entry)
        self._codes, self._squeezed, self._names = _Index(), _Index(), _Index()
        self._by_sound: dict[str, str] = {}
        self._by_part: dict[str, list[int]] = {}
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for number, entry in enumerate(self.entries):
            self._add_codes(entry)
            if entry.name or entry.aliases or entry.spec:
                self._add_names(number, entry)
        self.shapes = spelling.all_shapes(self._codes.first)
        for part in self._by_part:
            if part.isascii() and part.isalpha():
                self._spellings[part[0]].append(part)

    def _add_codes(self, entry: Entry) -> None:
        for code in {fold(code) for code in (entry.code, *entry.barcodes)}:
            self._codes.add(code, entry)
            if (squeezed := spelling.squeezed(code)) != code and not squeezed.isdigit():
                self._squeezed.add(squeezed, entry)

    def _add_names(self, number: int, entry: Entry) -> None:
        names = [spelling.words(fold(name)) for name in (entry.name, *entry.aliases) if name]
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
        return self._codes[folded] or self._references[folded]

    def named(self, key: str) -> list[Entry]:
        """`key` is a name's `spelling.words`, joined."""
        return self._names[key]

    def exact(self, text: str) -> list[Entry]:
        """A code or barcode wins over a name, and either as it is written over one that differs in case or number."""
        key = fold(text)
        found = self.coded(key) or self.named("".join(spelling.words(key)))
        return as_written(found, text)

    def loosely_coded(self, folded: str) -> list[Entry]:
        """A code typed without its hyphens, or with one that it does not have."""
        squeezed = spelling.squeezed(folded)
        found = self._squeezed[folded] or ([] if squeezed.isdigit() else self._codes[squeezed])
        return found if len({entry.code for entry in found}) == 1 else []

    def containing(self, text: str) -> list[Entry]:
        return list(self.having(spelling.parts(spelling.words(fold(text)))))

    def having(self, parts: Sequence[str]) -> Iterator[Entry]:
        """Those with all of these parts in their names or their spec, in any order."""
        lists = sorted((self._by_part.get(part, []) for part in parts), key=len)
        if lists:
            yield from (self.entries[number] for number in reduce(_in_both, lists))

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


def _in_common(one: Entry, other: Entry) -> Entry:
    if (one.name, one.spec, one.unit) == (other.name, other.spec, other.unit):
        return replace(one, owner=None)
    return Entry(one.kind, one.code, sharing=one.sharing)


def _in_both(few: list[int], many: list[int]) -> list[int]:
    """Both are sorted, so a word that half the catalogue has is searched rather than read through."""
    if len(few) * 16 > len(many):
        return sorted(set(few).intersection(many))
    return [number for number in few if (at := bisect_left(many, number)) < len(many) and many[at] == number]


def as_written(entries: list[Entry], text: str) -> list[Entry]:
    if len(entries) < 2:
        return entries
    key = fold(text)
    by_name = [entry for entry in entries if key in map(fold, (entry.name, *entry.aliases))]
    return [entry for entry in entries if text in (entry.code, entry.reference)] or by_name or entries
