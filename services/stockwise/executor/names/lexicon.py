"""The things of one kind, found by code, name or a part of one."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from stockwise_shared._mentions import Kind
from stockwise_shared._phrases import language_of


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

    def name_in(self, language: str) -> str:
        names = (self.name, *self.aliases)
        return next((name for name in names if language_of(name) == language), self.name)


def fold(text: str) -> str:
    """The form in which texts are compared: neither width, case nor spacing counts."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


class Lexicon:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self.by_code = {entry.code: entry for entry in self.entries}
        self._codes: dict[str, list[Entry]] = defaultdict(list)
        self._names: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            for code in {fold(code) for code in (entry.code, *entry.barcodes)}:
                self._codes[code].append(entry)
            for name in {fold(name) for name in (entry.name, *entry.aliases) if name}:
                self._names[name].append(entry)

    def exact(self, text: str) -> list[Entry]:
        """A code or barcode wins over a name."""
        key = fold(text)
        found = self._codes.get(key) or self._names.get(key) or []
        return [entry for entry in found if entry.code == text] or found

    def containing(self, text: str) -> list[Entry]:
        key = fold(text)
        if len(key) < 2:
            return []
        return list(dict.fromkeys(entry for name, named in self._names.items() if key in name for entry in named))

    def close(self, text: str, most: int = 3) -> list[Entry]:
        keyed = {**self._names, **self._codes}
        near = process.extract(fold(text), list(keyed), scorer=fuzz.ratio, score_cutoff=60, limit=most)
        return list(dict.fromkeys(entry for key, _, _ in near for entry in keyed[key]))[:most]
