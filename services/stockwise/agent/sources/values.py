"""Gives the values in a question to a source's parameters, wherever only one reading is possible."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import Any

from stockwise.agent.sources.words import Piece, listed
from stockwise_shared._internal.text.terms import units

_CODE_NAMES = {"code", "id", "no", "sku"}
_PLAIN_NUMBER = re.compile(r"-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?")
_DAY = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")


def stated(parameters: Mapping[str, Any], text: str, pieces: Sequence[Piece]) -> tuple[dict[str, Any], set[int]]:
    """Arguments that need no guess: `name=value`, a date after its name, and a value that only one enumeration has."""
    arguments, used = {}, set()
    for n, (label, value) in enumerate(pairwise(pieces)):
        joints = ("=", ":", "") if parameters.get(label.text, {}).get("format") == "date" else ("=", ":")
        is_label = label.text in parameters and text[label.end : value.start].strip() in joints
        if is_label and (converted := as_argument(value, label.text, parameters[label.text])) is not None:
            arguments[label.text] = converted
            used |= {n, n + 1}
    options = [(name, option) for name, one in parameters.items() for option in one.get("enum", ())]
    for name, option in options:
        wanted = units(str(option))
        if (
            name in arguments
            or sum(other == option for _, other in options) > 1
            or not set(wanted) - set(listed("filler"))
        ):
            continue
        for start in set(range(len(pieces))) - used:
            for end in range(start + 1, min(start + len(wanted), len(pieces)) + 1):
                if (
                    name not in arguments
                    and tuple(unit for piece in pieces[start:end] for unit in piece.units) == wanted
                ):
                    arguments[name] = option
                    used |= set(range(start, end))
    return arguments, used


def place(
    values: list[tuple[int, Piece]],
    pieces: Sequence[Piece],
    parameters: Mapping[str, Any],
    required: Sequence[str],
    arguments: dict[str, Any],
    earlier: Mapping[str, Any] | None,
) -> bool:
    """Gives each value to the one parameter that it can be. Returns whether any is left."""

    def by_label(n: int, name: str) -> bool:
        return bool(n) and bool(set(pieces[n - 1].units) & set(units(name)))

    def by_form(_: int, name: str) -> bool:
        return bool(parameters[name].get("pattern") or parameters[name].get("format"))

    def as_number(_: int, name: str) -> bool:
        return name in required and parameters[name].get("type") in ("integer", "number")

    def by_kind(n: int, name: str) -> bool:
        kinds = {unit for match in pieces[n].matches for unit in units(match.kind)}
        return bool((kinds | ({"sku", "item"} if "product" in kinds else set())) & set(units(name)))

    def by_need(_: int, name: str) -> bool:
        return name in required

    def as_before(_: int, name: str) -> bool:
        return name in (earlier or ()) or len(parameters) == 1

    def by_elimination(_: int, name: str) -> bool:
        return [other for other, one in parameters.items() if not one.keys() & {"enum", "format"}] == [name]

    for rule in (by_label, by_kind, by_form, as_number, by_need, as_before, by_elimination):
        options = [
            (n, name, converted)
            for n, value in values
            for name, schema in parameters.items()
            if name not in arguments and rule(n, name) and (converted := as_argument(value, name, schema)) is not None
        ]
        for n, name, converted in options:
            if sum(n == other or name == other_name for other, other_name, _ in options) == 1:
                arguments[name] = converted
                values = [one for one in values if one[0] != n]
    return bool(values)


def as_argument(value: Piece, name: str, schema: Mapping[str, Any]) -> Any:
    """The value as the parameter takes it, or None if it cannot be that parameter."""
    text, kind = value.text, schema.get("type", "string")
    if "enum" in schema:
        return next((option for option in schema["enum"] if str(option).casefold() == text.casefold()), None)
    if kind == "array" and isinstance(schema.get("items", {}), dict):
        item = as_argument(value, name, schema.get("items", {}))
        return None if item is None else [item]
    if kind in ("integer", "number") and _PLAIN_NUMBER.fullmatch(text) and len(text) < 20:
        exact = Decimal(text.replace(",", ""))
        return int(exact) if exact == int(exact) else float(exact) if kind == "number" else None
    if kind == "boolean":
        return {"true": True, "false": False}.get(text.lower())
    if schema.get("format") in ("date", "date-time"):
        with suppress(ValueError):
            if schema["format"] == "date" and (day := _DAY.fullmatch(text)):
                return date(*map(int, day.groups())).isoformat()
        return None
    if kind != "string":
        return None
    if len(value.matches) == 1 and _CODE_NAMES & set(units(name)):
        text = value.matches[0].code
    return text if re.search(schema.get("pattern", ""), text) else None
