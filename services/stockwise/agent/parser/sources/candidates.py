"""The sources that a turn may be about, each with the fields and values that its asker may see."""

import asyncio
import json
from typing import Any

from cachetools import LRUCache

from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.sources.knowledge import Source
from stockwise.agent.planning import Turn
from stockwise_shared._internal.contracts.source_fields import SourceFields
from stockwise_shared.messages import ToolKind, ToolSpec


class Candidates:
    def __init__(self, base: Knowledge) -> None:
        self._base = base
        self._made: LRUCache[tuple[str, str], Source] = LRUCache(256)

    async def shortlisted(self, turn: Turn) -> list[Source]:
        """As the catalog has them."""
        specs = await turn.shortlist()
        return [self._source(spec, spec.declarations) for spec in specs if spec.kind is ToolKind.SOURCE]

    async def refreshed(self, turn: Turn, sources: list[Source]) -> list[Source]:
        """As they are now. One that cannot say stays as it was, and its answer will tell why."""

        async def fresh(source: Source) -> Source:
            found = None if source.declared.is_lookup or not turn.describe else await turn.describe(source.name)
            return source if found is None else self._source(source.spec, found)

        return await asyncio.gather(*map(fresh, sources))

    def _source(self, spec: ToolSpec, declarations: dict[str, Any]) -> Source:
        key = spec.model_dump_json(exclude={"declarations"}), json.dumps(declarations)
        if key not in self._made:
            self._made[key] = Source(spec, SourceFields.model_validate(declarations), self._base)
        return self._made[key]
