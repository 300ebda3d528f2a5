"""What makes a row the same row at the next check, and what makes a result the same result."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from stockwise.executor.measures.row_kinds import ROW_KINDS
from stockwise.executor.providers import ROW_CAP
from stockwise_shared._internal.contracts.checks import RowName, Rows
from stockwise_shared._internal.contracts.declarations import QUERY_MEASURES
from stockwise_shared._internal.contracts.source_fields import QUERY
from stockwise_shared._internal.text.cells import cell_text
from stockwise_shared.messages import ToolResult, View

_CODE = re.compile(r".+_(code|no)")
_BESIDE_A_SPLIT = re.compile(r".+_name|first_day|last_day")
_LENGTH_OF_TIME = re.compile(r"(^|_)(hours|days|age)(_|$)")
_NAMING = ("product", "partner", "location_code", "batch_no")
"""Beside a row's own code, so that a person knows it."""
_NAME_CHARS = 60


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:14]


def digest_of(result: ToolResult) -> str:
    """A total was asked for, and counts even if it is a length of time."""

    def timeless(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {name: timeless(one) for name, one in value.items() if not _LENGTH_OF_TIME.search(name)}
        return list(map(timeless, value)) if isinstance(value, list) else value

    data = {name: one for name, one in result.data.items() if name != "asked"}
    return _digest([timeless(data), data.get("totals")])


def compared(tool: str, arguments: Mapping[str, Any], result: ToolResult, view: View, known: Sequence[str]) -> Rows:
    rows: list[dict[str, Any]] = result.data[view.key]
    fields = _identifying(tool, arguments, result, rows[0]) if rows else []
    by_key, before = dict(zip(_keys(rows, fields), rows, strict=True)), set(known)
    new = {key: row for key, row in by_key.items() if key not in before}
    shown = [field for field in fields if field in view.columns][:1] or list(view.columns)[:1]
    besides = fields if arguments.get("by") else _NAMING
    naming = [*shown, *(one for one in view.columns if one not in shown and one.removesuffix("_name") in besides)]

    def table_of(rows: Sequence[Mapping[str, Any]], view: View) -> Any:
        return ToolResult(code=result.code, message="", data={view.key: rows}, views=[view]).tables()

    first = table_of(list(new.values())[:ROW_CAP], view.model_copy(update={"total_rows": len(new), "chart": None}))
    names = table_of(list(new.values()), view.model_copy(update={"columns": dict.fromkeys(naming, "")}))
    cells = ([cell_text(cell) for cell in row] for table in names for row in table.rows)
    return Rows(
        total=len(rows),
        gone=[key for key in known if key not in by_key],
        new={
            key: RowName(code=code[:_NAME_CHARS], rest=" ".join(filter(None, rest))[:_NAME_CHARS])
            for key, (code, *rest) in zip(new, cells, strict=True)
        },
        table=first[0] if first else None,
        heading=view.columns[naming[0]] if naming else "",
    )


def _identifying(tool: str, arguments: Mapping[str, Any], result: ToolResult, row: Mapping[str, Any]) -> list[str]:
    if QUERY in arguments:
        return list(arguments[QUERY].get("by") or result.data.get("key") or row)
    if tool != QUERY_MEASURES:
        return [field for field in row if _CODE.fullmatch(field)] or list(row)
    figures = result.parts.figures if result.parts else {}
    if arguments.get("by"):
        return [field for field in row if field not in figures and not _BESIDE_A_SPLIT.fullmatch(field)]
    key = ROW_KINDS[arguments["rows"]].key.split() if arguments.get("rows") in ROW_KINDS else [""]
    # A ledger row shows no number of its own, and never changes.
    return [field for field in key if field in row] if key[0] in row else list(row)


def _keys(rows: Sequence[Mapping[str, Any]], fields: Sequence[str]) -> Iterator[str]:
    """Rows that are alike are told apart by their count."""
    counts: Counter[str] = Counter()
    for row in rows:
        # A column that a later import adds, and leaves empty, makes no row new.
        key = _digest({field: row[field] for field in fields if row[field] is not None})
        counts[key] += 1
        yield key if counts[key] == 1 else f"{key}.{counts[key]}"
