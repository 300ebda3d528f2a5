"""Answers a source's `_query` and `_describe` for one asker."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any
from zoneinfo import ZoneInfo

from stockwise.executor.providers import Request
from stockwise.executor.refusal import Refuse
from stockwise.executor.sources.asking.binding import Binder, SourceQuery
from stockwise.executor.sources.asking.crossing import Crossing
from stockwise.executor.sources.asking.figures import Reader
from stockwise.executor.sources.asking.report import Report
from stockwise.executor.sources.asking.totals import totals_of
from stockwise.executor.sources.call import Selection, SourceCall, bad_argument
from stockwise.executor.sources.declarations import declared
from stockwise.executor.sources.digest import Digest
from stockwise.executor.sources.entry import Seen
from stockwise.executor.sources.masks import is_masked, masks_for
from stockwise.executor.sources.source import Source
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.validation import validated
from stockwise_shared._internal.contracts.source_fields import QUERY, SourceFields
from stockwise_shared.messages import Code, ToolResult


@dataclass(frozen=True)
class Queries:
    source: Source
    request: Request
    fetch: Callable[[SourceCall], Awaitable[Digest]]
    infer: Callable[[SourceCall], Awaitable[Mapping[str, Seen]]]

    async def describe(self) -> ToolResult:
        fields = await self._fields({})
        return ToolResult(code=Code.OK, message="", data=fields.model_dump(mode="json", exclude_defaults=True))

    async def answer(self, crossing: Crossing) -> ToolResult:
        entry, request = self.source.entry, self.request
        given = {name: value for name, value in request.arguments.items() if name != QUERY and value is not None}
        if not isinstance(request.arguments[QUERY], dict) or any(name.startswith("_") for name in given):
            raise bad_argument(QUERY, "alone")
        asked, masks = validated(SourceQuery, request.arguments[QUERY]), masks_for(entry, request.principal)
        bound = await Binder(await self._fields(given), masks, crossing).bind(asked)

        async def fetch(params: Mapping[str, Any], selection: Selection) -> Digest:
            typed = {name: _as_parameter(value, entry.properties[name]) for name, value in params.items()}
            if clash := [name for name in typed if given.get(name, typed[name]) != typed[name]]:
                raise bad_argument(clash[0], "twice")
            return await self.fetch(self._call({**given, **typed}).model_copy(update={"selection": selection}))

        kept_in = ZoneInfo(entry.zone) if entry.zone else crossing.clock.zone
        reader = Reader(bound, crossing, fetch, list(entry.properties), kept_in)
        report = Report(entry.source_id, reader, Labels(request.language, crossing.names))
        if bound.measures:
            return report.of_totals(await totals_of(reader, request.row_cap))
        dated = bound.dated_by.name if bound.dated_by else bound.fields.dated_by
        order = asked.order.by if asked.order and asked.order.by in bound.fields.by_name else dated
        if not asked.order and (bound.fields.is_lookup or is_masked(order or "", masks)):
            order = None
        falling = not asked.order or asked.order.direction != "asc"
        return report.of_rows(await reader.rows(order, falling, asked.limit or request.row_cap), masks)

    async def _fields(self, given: Mapping[str, Any]) -> SourceFields:
        """With the values that lie within the asker's scope, where the source can be read without more ado."""
        entry = self.source.entry
        seen = dict(entry.seen)
        try:
            call = self._call(given)
        except Refuse as refusal:
            if refusal.code is not Code.BAD_ARGUMENTS:
                raise
        else:
            # A field that these rows leave empty still has the type that the test saw.
            found = await self.infer(call)
            seen |= {name: one for name, one in found.items() if name not in seen or one.type == seen[name].type}
        return declared(entry, seen, masks_for(entry, self.request.principal))

    def _call(self, arguments: Mapping[str, Any]) -> SourceCall:
        several = self.source.adapter.takes_lists
        return self.source.arguments.call(arguments, self.request.principal, self.request.timeout_s, several=several)


def _as_parameter(value: Any, schema: Mapping[str, Any]) -> Any:
    if schema.get("type") == "array":
        return [value]
    if schema.get("type") == "integer" and str(value).isdigit():
        return int(value)
    return next((option for option in schema.get("enum", ()) if str(option) == str(value)), value)
