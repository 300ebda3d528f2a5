"""The kinds of source. A new kind is one Adapter class and its line here."""

from dataclasses import replace
from pkgutil import resolve_name

from stockwise.executor.sources.adapters.base import Adapter, Resources
from stockwise.executor.sources.call import BadEntry
from stockwise.executor.sources.entry import Entry
from stockwise.executor.sources.vault import Sealed
from stockwise_shared._internal import extras

_KINDS = {"rest": "rest:Rest", "sql": "sql:Sql", "file": "file:File"}
"""By name, so that an executor imports only the drivers that its sources need."""


def of(entry: Entry, resources: Resources) -> Adapter:
    if entry.type not in _KINDS:
        raise BadEntry(f"type must be one of {', '.join(_KINDS)}.")
    if entry.type == "file":
        extras.require("duckdb", BadEntry)
    if entry.wizard:
        resources = replace(resources, credentials=Sealed(resources.vault, entry.wizard.sealed))
    adapter: Adapter = resolve_name(f"{__name__}.{_KINDS[entry.type]}")(entry, resources)
    return adapter
