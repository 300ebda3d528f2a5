"""Joins what an entry says of its fields to what its rows showed, and adds those that the warehouse supplies."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from stockwise.executor.sources.entry import CONTROLS, DescribedField, Entry, Seen
from stockwise.executor.sources.masks import is_masked
from stockwise.executor.toolkit.display_names import phrases
from stockwise_shared._internal.contracts.source_fields import QUERY, STEPS, FieldType, SourceField, SourceFields
from stockwise_shared._internal.text.phrases import LANGUAGES
from stockwise_shared._internal.text.terms import spelled_out
from stockwise_shared.messages import Role, ToolKind, ToolSpec

CROSSINGS: dict[str, tuple[str, dict[str, str]]] = {
    "order": (
        "outbound_orders.order_no",
        {"customer": "partner_code", "warehouse": "warehouse_code", "owner": "owner_code"},
    ),
    "tracking_number": (
        "outbound_orders.tracking_no",
        {"order": "order_no", "customer": "partner_code", "warehouse": "warehouse_code", "owner": "owner_code"},
    ),
    "inbound_order": (
        "inbound_orders.order_no",
        {"supplier": "partner_code", "warehouse": "warehouse_code", "owner": "owner_code"},
    ),
    "product": ("products.sku_code", {"category": "category", "supplier": "supplier_code", "owner": "owner_code"}),
}
"""For a link: the column that it matches, and the dimensions that it leads to. The first link to offer one has it."""
_PARAMETER_TYPES: dict[str, FieldType] = {"integer": "number", "number": "number", "boolean": "boolean", "date": "date"}
_VALUES_IN_A_SPEC = 40


def spec_of(entry: Entry) -> ToolSpec:
    """Holds nothing of the connection, and no value that a mask or a scope keeps from anyone."""
    # Someone with several warehouses has to be able to name one.
    offered = {*entry.parameters.get("properties", ()), entry.scope.get("warehouse")}
    properties = {name: one for name, one in entry.properties.items() if name in offered} | CONTROLS
    if entry.aggregates:
        names = [declared.name for declared in entry.aggregates]
        properties["_aggregate"] = {"type": "string", "enum": names, "description": "A ready-made aggregate."}
    fields = declared(entry, entry.seen, entry.mask)
    if any(one.is_column for one in fields.fields):
        properties[QUERY] = {"type": "object", "description": _for_a_model(entry, fields)}
    required = [name for name in entry.required if name not in entry.scope.values()]
    return ToolSpec(
        name=entry.source_id,
        kind=ToolKind.SOURCE,
        verbatim=True,
        description=entry.description,
        parameters={**entry.parameters, "type": "object", "properties": properties, "required": required},
        roles=tuple(role for role in entry.roles if role is not Role.CUSTOMER or "owner" in entry.scope),
        users=entry.users,
        timeout_ms=entry.timeout_ms,
        category=entry.category,
        metrics=entry.metrics,
        examples=entry.examples,
        declarations=fields.model_dump(mode="json", exclude_defaults=True),
    )


def to_keep(entry: Entry, seen: Mapping[str, Seen]) -> dict[str, Seen]:
    """What the registry stores of a test's rows. A few values help to route; the rest are read when asked."""

    def is_open(name: str, one: Seen) -> bool:
        is_everyones = not (entry.scope or entry.required or is_masked(name, entry.mask))
        return is_everyones and len(one.values) <= _VALUES_IN_A_SPEC

    return {
        name: one.model_copy(
            update={
                "values": one.values if is_open(name, one) else (),
                "shapes": () if is_masked(name, entry.mask) else one.shapes,
            }
        )
        for name, one in seen.items()
    }


def declared(entry: Entry, seen: Mapping[str, Seen], masks: Collection[str] = ()) -> SourceFields:
    """A field under `masks` keeps its name, so that a question about it is refused and not misread."""
    offered = [name for name in entry.parameters.get("properties", ()) if name in entry.properties]
    own = [_field(entry, name, seen, masks) for name in dict.fromkeys([*seen, *entry.fields, *offered])]
    dates = [one.name for one in own if one.is_dated and one.is_column]
    # Nothing says which field an API's date parameters go by, so a period is left to them.
    takes_dates = any(one.is_dated and not one.is_column and (one.is_required or entry.type == "rest") for one in own)
    dated_by = entry.dated_by or (None if takes_dates else next(iter(dates), None))
    return SourceFields(row=entry.row, fields=(*own, *_supplied(own)), dated_by=dated_by)


def _field(entry: Entry, name: str, seen: Mapping[str, Seen], masks: Collection[str]) -> SourceField:
    said, found, schema = entry.fields.get(name, DescribedField()), seen.get(name), entry.properties.get(name)
    written = schema or {}
    of_parameter = _PARAMETER_TYPES.get(str(written.get("format"))) or _PARAMETER_TYPES.get(str(written.get("type")))
    kind = "text" if said.link else said.type or (found.type if found else of_parameter or "text")
    values: dict[str, tuple[str, ...]] = dict.fromkeys(map(str, written.get("enum", ())), ())
    values |= dict.fromkeys(found.values if found and not is_masked(name, masks) else (), ()) | said.values
    plain, unit = _without_unit(spelled_out(name))
    words = (*said.label, *(_link_words(said.link) if said.link else ()), plain or name)
    is_rate = any(re.search(_words(language)["rates"], " ".join(words[:1]).lower()) for language in LANGUAGES)
    return SourceField(
        name=name,
        words=tuple(dict.fromkeys(words)),
        type=kind,
        unit=said.unit or (unit if kind == "number" else None),
        adds_up=not is_rate if said.adds_up is None else said.adds_up,
        values=values,
        shapes=found.shapes if found and not is_masked(name, masks) else (),
        is_key=bool(found and found.is_key),
        link=said.link,
        is_column=bool(found) or schema is None,
        is_parameter=schema is not None,
        is_required=name in entry.required and name not in entry.scope.values() and written.get("default") is None,
    )


def _supplied(own: list[SourceField]) -> Iterator[SourceField]:
    taken = {*(one.name for one in own), *(one.link for one in own), *STEPS}
    taken |= {"customer", "supplier"} if "partner" in taken else set()
    for link, (_, dimensions) in CROSSINGS.items():
        for key in [one for one in own if one.link == link][:1]:
            for name in [name for name in dimensions if name not in taken]:
                taken.add(name)
                given = {"name": name, "words": _link_words(name), "link": name, "through": key.name}
                yield SourceField.model_validate(given)


def _without_unit(words: str) -> tuple[str, str | None]:
    """`freight gbp` is freight, in GBP."""
    rest, _, last = words.rpartition(" ")
    unit = _words("en")["units"].get(last) if rest else None
    return (rest, unit) if unit else (words, None)


def _link_words(link: str) -> tuple[str, ...]:
    return tuple(_words(language)["links"][link] for language in LANGUAGES)


def _words(language: str) -> dict[str, Any]:
    return phrases.file(language, "source_queries")


def _for_a_model(entry: Entry, fields: SourceFields) -> str:
    columns = [one for one in fields.fields if one.is_column]
    notes = {name: one.description for name, one in entry.fields.items()}
    return phrases.say("en", "source_queries.for_a_model", fields=columns, notes=notes)
