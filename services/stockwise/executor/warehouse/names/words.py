"""The words that a company has taught for its own things."""

from collections.abc import Iterable
from dataclasses import dataclass

from stockwise.executor.warehouse.names import spelling, surrounding_words
from stockwise.executor.warehouse.names.lexicon import Entry, Lexicon
from stockwise.executor.warehouse.names.spelling import fold
from stockwise_shared._internal.contracts.mentions import Kind

LONGEST_WORD = 32
MOST_WORDS = 10_000


@dataclass(frozen=True)
class Word:
    """One word may mean a thing in each warehouse, or for each owner: nobody is told of the meanings of others."""

    id: str
    word: str
    kind: Kind
    code: str
    warehouse_code: str | None
    owner_code: str | None

    def meant_in(self, lexicon: Lexicon, sees_all_owners: bool) -> Entry | None:
        """None if this asker may not see it, or the data no longer has it."""
        alike = [e for e in lexicon.coded(fold(self.code)) if (e.code, e.warehouse) == (self.code, self.warehouse_code)]
        if sees_all_owners and self.owner_code is None and len(alike) == 1:
            # A later import may have said whose the product is.
            return alike[0]
        return next((entry for entry in alike if entry.owner == self.owner_code), None)


class Words:
    def __init__(self, words: Iterable[Word] = ()) -> None:
        self.all = sorted(words, key=lambda word: (fold(word.word), word.id))
        self._by_key: dict[str, list[Word]] = {}
        for word in self.all:
            self._by_key.setdefault(key_of(word.word), []).append(word)
        self.characters = frozenset("".join(self._by_key))

    def __getitem__(self, key: str) -> list[Word]:
        return self._by_key.get(key, [])


def key_of(text: str) -> str:
    """As a name's, but "the cage" is also "our cage"."""
    return "".join(spelling.words(surrounding_words.without_article(fold(text))))
