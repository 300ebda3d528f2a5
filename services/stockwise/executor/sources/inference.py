"""What a source's rows show of its fields: their types, the values of the small ones, and the shapes of codes."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from stockwise.executor.sources.adapters.base import Adapter
from stockwise.executor.sources.call import Rows, Selection, SourceCall
from stockwise.executor.sources.digest import is_label
from stockwise.executor.sources.entry import Seen
from stockwise_shared._internal.contracts.source_fields import FieldType

MOST_VALUES = 200
_MOST_FIELDS = 100
_LONGEST_VALUE = 60
_MOST_SHAPES = 4
_ENOUGH_FOR_A_KEY = 8
_TYPES: dict[FieldType, tuple[tuple[type, ...], re.Pattern[str]]] = {
    "boolean": ((bool,), re.compile(r"true|false", re.IGNORECASE)),
    "number": ((int, float, Decimal), re.compile(r"-?(0|[1-9]\d{0,8})(\.\d+)?")),
    "date": ((date,), re.compile(r"\d{4}-\d\d-\d\d")),
    "time": ((datetime,), re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)?)?")),
}
_CODE = re.compile(r"([A-Za-z]*)([A-Za-z\d_./-]*\d[A-Za-z\d_./-]*)")


async def inferred(adapter: Adapter, call: SourceCall) -> dict[str, Seen]:
    """From the first rows. Where there are more, the values are asked of them all."""
    found = await adapter.query(call)
    seen = seen_in(found, text_may_be_typed=not adapter.fixed_fields)
    if adapter.fixed_fields and found.total > len(found.rows):
        for name in [name for name, one in seen.items() if one.values]:
            selection = Selection(groups=(name,), limit=MOST_VALUES + 1)
            groups = await adapter.select(call.model_copy(update={"selection": selection}))
            seen[name] = seen[name].model_copy(update={"values": _values([row[name] for row in groups.rows])})
    return seen


def seen_in(found: Rows, *, text_may_be_typed: bool) -> dict[str, Seen]:
    """An API sends dates, and often amounts, as text."""
    columns = {name: [row.get(name) for row in found.rows] for name in found.fields[:_MOST_FIELDS]}
    return {
        name: _seen(name, [cell for cell in cells if cell not in (None, "")], found.types.get(name), text_may_be_typed)
        for name, cells in columns.items()
    }


def _seen(name: str, cells: Sequence[Any], known: FieldType | None, text_may_be_typed: bool) -> Seen:
    def fits(cell: Any, classes: tuple[type, ...], written: re.Pattern[str]) -> bool:
        return type(cell) in classes or (text_may_be_typed and isinstance(cell, str) and bool(written.fullmatch(cell)))

    fitting = (kind for kind, form in _TYPES.items() if cells and all(fits(cell, *form) for cell in cells))
    kind = known or next(fitting, "text")
    if kind != "text" and not (kind == "number" and is_label(name)):
        return Seen(type=kind)
    texts = [str(cell) for cell in cells if not isinstance(cell, list | dict)]
    shapes = _shapes(texts)
    is_key = bool(shapes) and len(set(texts)) == len(texts) >= _ENOUGH_FOR_A_KEY
    return Seen(type="text", values=() if is_key else _values(texts), shapes=shapes, is_key=is_key)


def _values(cells: Sequence[Any]) -> tuple[str, ...]:
    values = {str(cell) for cell in cells if cell not in (None, "")}
    is_small = len(values) <= MOST_VALUES and all(len(value) <= _LONGEST_VALUE for value in values)
    return tuple(sorted(values)) if is_small else ()


def _shapes(texts: Sequence[str]) -> tuple[str, ...]:
    """`WO-801` gives `wo\\-\\d+`. None unless nearly all are codes."""
    counts = Counter(_shape(*code.groups()) for text in texts if (code := _CODE.fullmatch(text)))
    usual = dict(counts.most_common(_MOST_SHAPES))
    return tuple(usual) if sum(usual.values()) > 0.9 * len(texts) else ()


def _shape(opening: str, rest: str) -> str:
    if not opening and rest.isdigit():
        return rf"\d{{{len(rest)}}}"
    parts = re.findall(r"\d+|[A-Za-z]+|.", rest)
    return opening.lower() + "".join(
        r"\d+" if part.isdigit() else "[a-z]+" if part.isalpha() else re.escape(part) for part in parts
    )
