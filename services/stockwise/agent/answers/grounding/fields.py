"""What a field's name and value say of it, whichever result it is in."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from stockwise.agent.answers.grounding.records import Figure
from stockwise.agent.answers.grounding.terms import STOCK
from stockwise.agent.answers.grounding.vocabulary import vocabulary

_SAME_KIND = {"sku": "product", "order": "document", "reference": "document", "stocktake": "document"}
_SUFFIX = re.compile(r"_(?:codes?|nos?|names?|name_en|id|number)$")
CODE_FIELD = re.compile(r"(?:^|_)(?:code|no|id|sku|barcode|phone|number|batch)s?$")
STATE_FIELD = re.compile(r"(?:^|_)(?:status|state|type|kind|priority|verdict|reason|lateness|direction|level|cause)$")
ROW_COUNT = re.compile(r"(?i)n|cnt|count\([*1]\)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d.*)?")
NUMERIC = re.compile(r"-?(?:0|[1-9]\d{0,11})(?:\.\d+)?")
_NOT_CONDITIONS = ("limit", "by", "date_field", "sql")


def kind_of(field: str) -> str:
    stem = _SUFFIX.sub("", field.lower())
    stem = "order" if stem.endswith("_order") else stem
    return _SAME_KIND.get(stem, stem)


def terms_of(field: str, heading: str, row: Mapping[str, Any], under: frozenset[str]) -> frozenset[str]:
    words = vocabulary()
    terms = (words.meant_by(field, "term") or words.meant_by(heading, "term")) | under
    # A row may say in a cell what its figures measure.
    terms |= words.meant_by(str(row.get("measure", "")), "term")
    return terms - {term.removeprefix("not ") for term in terms if term.startswith("not ")}


def units_of(field: str, heading: str, row: Mapping[str, Any]) -> frozenset[str]:
    words = vocabulary()
    units = frozenset({"percent"}) if "%" in heading else words.meant_by(field, "unit")
    return units or words.meant_by(str(row.get("measure", "")), "unit")


def figure_of(field: str, number: Decimal, terms: frozenset[str], units: frozenset[str]) -> Figure:
    """With the unit that its terms imply, and the direction that its sign does."""
    if not units and terms & {"fill", "accuracy"}:
        units = frozenset({"percent"})
    if terms & {"change", "net"} and number:
        terms |= {"rising", "gain"} if number > 0 else {"falling", "loss"}
    elif "difference" in terms and number and not units:
        terms |= {"gain" if number > 0 else "loss"}
    units = units or frozenset({"goods"} if terms & STOCK else ())
    return Figure(field, number, terms, units, worked_out=field == "line_no")


def moment_of(value: Any) -> tuple[date, tuple[int, int] | None] | None:
    if isinstance(value, str) and _DATE.fullmatch(value):
        with suppress(ValueError):
            instant = datetime.fromisoformat(value)
            return instant.date(), (instant.hour, instant.minute) if len(value) > len("0000-00-00") else None
    return None


def conditions_of(arguments: Mapping[str, Any]) -> frozenset[str]:
    return frozenset(_conditions_in(arguments))


def _conditions_in(arguments: Mapping[str, Any]) -> Iterator[str]:
    words = vocabulary()
    for name, given in arguments.items():
        values = given if isinstance(given, list) else [given]
        if name.startswith("exclude_") or name in _NOT_CONDITIONS or len(values) != 1:
            continue
        if values[0] is True:
            yield from words.meant_by(name, "term")
        elif isinstance(values[0], str) and (STATE_FIELD.search(name) or name in ("view", "sort")):
            yield from words.meant_by(values[0], "term")
