"""Everything that can be found wrong with an entry before it is added."""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any

from pydantic import ValidationError

from stockwise.executor.refusal import Refuse
from stockwise.executor.sources import adapters
from stockwise.executor.sources.adapters.base import Resources, explained
from stockwise.executor.sources.call import BadEntry, SourceCall, SourceFault
from stockwise.executor.sources.declarations import declared
from stockwise.executor.sources.entry import CONTROLS, Entry, Seen
from stockwise.executor.sources.inference import inferred
from stockwise.executor.sources.masks import is_masked
from stockwise.executor.sources.source import Source
from stockwise.executor.toolkit import results
from stockwise.executor.toolkit.display_names import Labels
from stockwise_shared._internal.contracts.source_fields import DESCRIBE, QUERY
from stockwise_shared._internal.database.postgres import within
from stockwise_shared.messages import Role

MAX_ENTRY_BYTES = 64_000
_PROBE_AT_LEAST_S = 10
_REFERENCE = re.compile(r'"\$(?:ref|dynamicRef)": "(.*?)"')


def checked(raw: Any, reserved: Collection[str], resources: Resources) -> Source:
    """Touches no network."""
    text = json.dumps(raw, ensure_ascii=False)
    if len(text.encode()) > MAX_ENTRY_BYTES or "\\u0000" in text:
        raise BadEntry(f"An entry may have {MAX_ENTRY_BYTES:,} bytes, and no NUL character.")
    try:
        entry = Entry.model_validate(raw)
    except ValidationError as error:
        raise BadEntry(explained(error)) from None
    if entry.source_id in reserved:
        raise BadEntry("That is the name of a warehouse tool.")
    if entry.seen:
        raise BadEntry("seen: Stockwise fills this in. Describe the fields under `fields`.")
    _check_schema(entry)
    adapters.of(entry, resources)
    source, named = Source(entry, resources), (*entry.prefetch, *entry.aggregates)
    if len({one.name for one in named}) < len(named):
        raise BadEntry("Two prefetched calls or aggregates have the same name.")
    try:
        for one in named:
            source.arguments.call(one.params, None, 1)
        if entry.probe is not None:
            source.arguments.call(entry.probe, None, 1)
    except Refuse as refusal:
        raise BadEntry(f"In probe, prefetch or aggregates: {_said(refusal, entry)}") from None
    return source


def _check_schema(entry: Entry) -> None:
    from jsonschema import Draft202012Validator, SchemaError

    try:
        Draft202012Validator.check_schema(entry.parameters)
    except SchemaError as error:
        raise BadEntry(f"{'.'.join(['parameters', *map(str, error.path)])}: {error.message[:200]}") from None
    if entry.parameters.get("type", "object") != "object":
        raise BadEntry("parameters must be of type object.")
    for reference in _REFERENCE.findall(json.dumps(entry.parameters)):
        if not reference.startswith("#/$defs/") or reference[8:] not in entry.parameters.get("$defs", ()):
            raise BadEntry(f"parameters: {reference} is not one of the schema's own $defs.")
    if undeclared := [name for name in entry.required if name not in entry.properties]:
        raise BadEntry(f"parameters: {undeclared[0]} is required, but is not among the properties.")
    if taken := sorted(entry.properties.keys() & {*CONTROLS, "_aggregate", QUERY, DESCRIBE}):
        raise BadEntry(f"parameters: the name {taken[0]} is Stockwise's own.")
    if len(set(entry.scope.values())) < len(entry.scope):
        raise BadEntry("scope: one parameter cannot hold two things.")


async def probed(source: Source) -> dict[str, Seen] | None:
    """Tests the connection. Returns the source's fields, unless it could only be seen to be there."""
    entry = source.entry
    # A first connection, or reading a file, may take far longer than the calls after it.
    seconds = max(source.timeout_s, _PROBE_AT_LEAST_S)
    sample = None if entry.probe is None else source.arguments.call(entry.probe, None, seconds)
    try:
        if (fields := await within(seconds, source.adapter.probe(sample, seconds))) is None:
            return None
        call = sample or SourceCall(source_id=entry.source_id, timeout=seconds)
        seen = await within(seconds, inferred(source.adapter, call))
    except TimeoutError:
        raise BadEntry(f"No answer in {seconds:g} s.") from None
    except Refuse as refusal:
        raise BadEntry(cause_of(refusal, entry)) from None
    if fields and source.adapter.fixed_fields:
        missing = [
            mask for mask in entry.mask if not any(is_masked(field, [mask.partition(".")[0]]) for field in fields)
        ]
        missing += [field for one in entry.aggregates for field in one.fields if field not in fields]
        if missing:
            raise BadEntry(f"It has no field {missing[0]} to mask or aggregate. It has {', '.join(fields)}.")
        named = [*entry.fields, *filter(None, [entry.dated_by])]
        if unknown := [name for name in named if name not in fields and name not in entry.properties]:
            raise BadEntry(f"It has no field {unknown[0]}, which the entry describes. It has {', '.join(fields)}.")
    known = declared(entry, seen).by_name
    if entry.dated_by in seen and not known[entry.dated_by].is_dated:
        raise BadEntry(f"dated_by: {entry.dated_by} holds no dates.")
    return seen


def warnings(entry: Entry) -> Iterator[str]:
    if Role.CUSTOMER in entry.roles and "owner" not in entry.scope:
        yield "Customers will be refused, since `scope` has no `owner`."


def cause_of(refusal: Refuse, entry: Entry) -> str:
    return refusal.cause if isinstance(refusal, SourceFault) else _said(refusal, entry)


def _said(refusal: Refuse, entry: Entry) -> str:
    refusal.facts["source"] = entry.source_id
    return results.refused(refusal, Labels("en")).message
