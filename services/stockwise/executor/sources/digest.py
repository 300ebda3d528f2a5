"""Cuts what an adapter read down to what is cached and shown: the first rows, and figures over them all."""

import json
import math
from collections.abc import Mapping
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from pydantic import AwareDatetime

from stockwise.executor.providers import ROW_CAP
from stockwise.executor.sources.call import Rows, SourceFault
from stockwise_shared._internal.text.terms import spelled_out
from stockwise_shared.messages import Model

_MAX_FIELDS = 100
_MAX_TEXT = 1000
_MAX_ITEMS = 20
_MAX_BYTES_A_ROW = 3000
_LABELS = (
    "id",
    "no",
    "nr",
    "number",
    "code",
    "sku",
    "barcode",
    "year",
    "phone",
    "zip",
    "postcode",
    "ref",
    "号",
    "码",
    "年份",
)


class Digest(Model):
    """Not yet masked, so that everyone with the same scope can share it."""

    fields: list[str]
    rows: list[dict[str, Any]]
    total: int
    partial: bool
    clipped: bool
    figures: dict[str, dict[str, int | float]]
    """By numeric field, over every row. Empty unless every row was read."""
    as_of: AwareDatetime


def is_label(field: str) -> bool:
    """Whether a field's numbers name things, and so are neither added up nor grouped in thousands."""
    last = spelled_out(field).rpartition(" ")[2]
    return last in _LABELS or (not last.isascii() and last.endswith(_LABELS))


def digest(found: Rows, row_cap: int = ROW_CAP) -> Digest:
    fields, clipper = found.fields[:_MAX_FIELDS], _Clipper()
    rows, room = [], _MAX_BYTES_A_ROW * row_cap
    for row in found.rows[:row_cap]:
        plain = {field: clipper.plain(row.get(field)) for field in fields}
        if (room := room - len(json.dumps(plain, ensure_ascii=False).encode())) < 0:
            break
        rows.append(plain)
    if found.rows and not rows:
        raise SourceFault("too_large", "A single row is too large to show.")
    whole = len(found.rows) == found.total and not found.partial
    return Digest(
        fields=fields,
        rows=rows,
        total=found.total,
        partial=found.partial,
        clipped=clipper.clipped or fields != found.fields,
        figures={field: figures for field in fields if whole and (figures := _figures(field, found.rows))},
        as_of=found.as_of,
    )


def _figures(field: str, rows: list[dict[str, Any]]) -> dict[str, int | float] | None:
    values = [row[field] for row in rows if row.get(field) is not None]
    if not values or is_label(field) or any(type(value) not in (int, float, Decimal) for value in values):
        return None
    exact = [Decimal(str(value)) for value in values]
    if not all(map(math.isfinite, exact)):
        return None
    return {"sum": _number(sum(exact, Decimal())), "min": _number(min(exact)), "max": _number(max(exact))}


def _number(value: Decimal | float) -> int | float:
    return int(value) if value == int(value) else float(f"{value:.15g}")


class _Clipper:
    clipped = False

    def plain(self, value: Any) -> Any:
        match value:
            case None | int():
                return value
            case float() | Decimal():
                return _number(value) if math.isfinite(value) else str(value)
            case datetime():
                return value.isoformat(" ", "seconds")
            case date() | time():
                return value.isoformat()
            case Mapping():
                return {str(name): self.plain(inner) for name, inner in value.items()}
            case list() | tuple():
                self.clipped |= len(value) > _MAX_ITEMS
                return [*map(self.plain, value[:_MAX_ITEMS]), *(["…"] if len(value) > _MAX_ITEMS else [])]
        # JSON can spell half of a surrogate pair, which nothing after this could encode.
        text = value.hex() if isinstance(value, bytes) else str(value).encode(errors="replace").decode()
        self.clipped |= len(text) > _MAX_TEXT
        return text.replace("\0", "") if len(text) <= _MAX_TEXT else f"{text[:_MAX_TEXT].replace(chr(0), '')}…"
