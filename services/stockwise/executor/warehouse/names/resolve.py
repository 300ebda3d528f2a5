"""Turns one argument, as a person would say it, into what it names, or says why it cannot."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.refusal import Refuse
from stockwise.executor.warehouse.names import documents, spelling, surrounding_words, variants
from stockwise.executor.warehouse.names.index import ORIGINS, Names
from stockwise.executor.warehouse.names.labelled_numbers import SHORTEST_TAIL, labelled_in
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.spelling import fold
from stockwise.executor.warehouse.names.words import key_of
from stockwise.executor.warehouse.scope import Scope
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Code

_MOST_CHOICES = 12


class Resolver:
    def __init__(self, connection: AsyncConnection, scope: Scope, names: Names) -> None:
        self._connection = connection
        self._scope = scope
        self._names = names

    async def resolve(self, kinds: Sequence[Kind], text: str, warehouses: Sequence[str] = ()) -> list[Entry]:
        """Several entries share one name, as the sizes of an item do. Places are sought in `warehouses`, if any."""
        if kinds[0] in documents.PLACES:
            return await self._document(kinds, text)
        return self._master(kinds[0], text, warehouses)

    def outright(self, kind: Kind, text: str, warehouses: Sequence[str] = ()) -> list[Entry]:
        """What it is the code or a whole name of, or a taught word for."""
        lexicon, bare = self._names[kind], surrounding_words.unlabelled(kind, fold(text))
        ways: tuple[Callable[[], list[Entry]], ...] = (
            lambda: lexicon.exact(text),
            lambda: [entry for entry in self._names.taught(key_of(text)) if entry.kind is kind],
            lambda: lexicon.exact(bare) or lexicon.loosely_coded(bare) or lexicon.unpadded(bare),
            lambda: [entry for entry in self._names.taught(key_of(bare)) if entry.kind is kind],
        )
        return next((found for way in ways if (found := _within(warehouses, way()))), [])

    def _master(self, kind: Kind, text: str, warehouses: Sequence[str]) -> list[Entry]:
        here = partial(_within, warehouses)
        lexicon = self._names[kind]
        bare = surrounding_words.unlabelled(kind, fold(text))
        if found := self.outright(kind, text, warehouses):
            # Supervisors who cannot see each other's things may have taught one word for two of them.
            is_taught_twice = len(found) > 1 and set(found) <= set(self._names.taught(key_of(text)))
            return refuse_as_ambiguous(text, found) if is_taught_twice else found
        of_type = surrounding_words.zone_type(bare) if kind is Kind.ZONE else None
        if of_type and (found := here([entry for entry in lexicon.entries if entry.type == of_type])):
            return found
        found = variants.best_fitting(lexicon, spelling.words(fold(text))) if kind is Kind.PRODUCT else []
        found = found or here(lexicon.containing(text)) or here(lexicon.containing(bare) if len(bare) > 1 else [])
        found = found or lexicon.shortly_named(bare)
        everywhere = self._names.all_warehouses
        if kind is Kind.WAREHOUSE and (
            everywhere.exact(text) or everywhere.exact(bare) or (not found and len(everywhere.containing(bare)) == 1)
        ):
            raise Refuse(Code.FORBIDDEN, "refusals.other_warehouse", typed=text)
        if len({fold(entry.name or entry.code) for entry in found}) > 1:
            refuse_as_ambiguous(text, found)
        if found:
            return found
        # Owners are known by their goods even where partners are not recorded.
        if not lexicon.entries or kind is Kind.PARTNER:
            self._scope.require(ORIGINS[kind].table, ORIGINS[kind].column)
        close = [entry.as_choice() for entry in here(lexicon.close(text))]
        raise Refuse(Code.NOT_FOUND, "refusals.not_found", kind=kind, typed=text, matches=close)

    async def _document(self, kinds: Sequence[Kind], text: str) -> list[Entry]:
        connection, scope = self._connection, self._scope
        if not any(documents.places_of(scope, kind) for kind in kinds):
            scope.require(*documents.PLACES[kinds[0]][0][:2])
        labelled = next((one for one in labelled_in(text) if one.kinds and set(one.kinds) & set(kinds)), None)
        number = text[labelled.start : labelled.end] if labelled else text
        found = await documents.find(connection, scope, kinds, {text, number})
        is_tail = bool(labelled and labelled.is_tail)
        if entries := found.get(fold(text)) or ([] if is_tail else found.get(fold(number))):
            return entries
        if (tail := fold(number).removeprefix("#")).isdigit() and len(tail) >= SHORTEST_TAIL - is_tail:
            ending = await documents.ending_in(connection, scope, kinds, tail)
            if entries := list(dict.fromkeys([*found.get(fold(number), ()), *ending])):
                return entries if len(entries) == 1 else refuse_as_ambiguous(text, entries)
        close = [entry for kind in kinds for entry in await documents.close(connection, scope, kind, text)]
        raise Refuse(Code.NOT_FOUND, "refusals.not_found", kind=kinds[0], typed=text, matches=close)


def refuse_as_ambiguous(text: str, entries: Sequence[Entry]) -> NoReturn:
    matches = [entry.as_choice() for entry in entries[:_MOST_CHOICES]]
    facts: dict[str, Any] = {"kind": entries[0].kind, "typed": text, "matches": matches, "total": len(entries)}
    is_one_code = all(entry.warehouse and entry.code == entries[0].code for entry in entries)
    raise Refuse(Code.AMBIGUOUS, "refusals.shared_place" if is_one_code else "refusals.ambiguous", **facts)


def is_shared_code(text: str, entries: Sequence[Entry]) -> bool:
    """Whether it gave the places of several warehouses only because they use one code. "Receiving" means them all."""
    if len({entry.warehouse for entry in entries}) < 2:
        return False
    kind, whole = entries[0].kind, [fold(entry.code) for entry in entries]
    codes = {*map(spelling.squeezed, whole), *(re.split(r"[-_./]", code)[-1] for code in whole)}
    forms = (fold(text), surrounding_words.unlabelled(kind, fold(text)))
    return kind is Kind.LOCATION or not codes.isdisjoint(map(spelling.squeezed, forms))


def leaves_out_sharers(entries: Sequence[Entry]) -> bool:
    """Whether a place with the code of one of these, in another warehouse, was not meant."""
    named = Counter(entry.code for entry in set(entries))
    return any(entry.warehouse and named[entry.code] < entry.sharing for entry in entries)


def _within(warehouses: Sequence[str], entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not warehouses or entry.warehouse is None or entry.warehouse in warehouses]
