"""Turns one argument, as a person would say it, into what it names, or says why it cannot."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.refusal import Refuse
from stockwise.executor.warehouse.names import documents, surrounding_words
from stockwise.executor.warehouse.names.index import ORIGINS, Names
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.spelling import fold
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

    def _master(self, kind: Kind, text: str, warehouses: Sequence[str]) -> list[Entry]:
        def here(entries: list[Entry]) -> list[Entry]:
            return [e for e in entries if not warehouses or e.warehouse is None or e.warehouse in warehouses]

        lexicon = self._names[kind]
        bare = surrounding_words.unlabelled(kind, fold(text))
        if found := here(lexicon.exact(text)) or here(lexicon.exact(bare) or lexicon.loosely_coded(bare)):
            return found
        of_type = surrounding_words.zone_type(bare) if kind is Kind.ZONE else None
        if of_type and (found := here([entry for entry in lexicon.entries if entry.type == of_type])):
            return found
        found = here(lexicon.containing(text)) or here(lexicon.containing(bare) if len(bare) > 1 else [])
        everywhere = self._names.all_warehouses
        if kind is Kind.WAREHOUSE and (
            everywhere.exact(text) or everywhere.exact(bare) or (not found and len(everywhere.containing(bare)) == 1)
        ):
            raise Refuse(Code.FORBIDDEN, "refusals.other_warehouse", typed=text)
        if len({fold(entry.name) for entry in found}) > 1:
            raise Refuse(
                Code.AMBIGUOUS,
                "refusals.ambiguous",
                kind=kind,
                typed=text,
                matches=[entry.as_choice() for entry in found[:_MOST_CHOICES]],
                total=len(found),
            )
        if found:
            return found
        # Owners are known by their goods even where partners are not recorded.
        if not lexicon.entries or kind is Kind.PARTNER:
            self._scope.require(ORIGINS[kind].table, ORIGINS[kind].column)
        close = [entry.as_choice() for entry in here(lexicon.close(text))]
        raise Refuse(Code.NOT_FOUND, "refusals.not_found", kind=kind, typed=text, matches=close)

    async def _document(self, kinds: Sequence[Kind], text: str) -> list[Entry]:
        if not any(documents.is_recorded(self._scope, kind) for kind in kinds):
            self._scope.require(*documents.PLACES[kinds[0]][0][:2])
        found = await documents.find(self._connection, self._scope, kinds, [text])
        if entries := found.get(fold(text)):
            return entries
        close = [entry for kind in kinds for entry in await documents.close(self._connection, self._scope, kind, text)]
        raise Refuse(Code.NOT_FOUND, "refusals.not_found", kind=kinds[0], typed=text, matches=close)
