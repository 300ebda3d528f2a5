"""Aggregates rows here, for a source that cannot do it itself. It goes by the same rules as SQL."""

import json
import statistics
from collections import defaultdict
from collections.abc import Callable
from decimal import Decimal, InvalidOperation
from typing import Any

from stockwise.executor.sources.call import MAX_ROWS, Rows, bad_argument, require_fields
from stockwise.executor.sources.entry import Aggregation

_FUNCTIONS: dict[str, Callable[[list[Any]], Any]] = {"sum": sum, "avg": statistics.mean, "min": min, "max": max}


def aggregated(rows: list[dict[str, Any]], fields: list[str], asked: Aggregation) -> Rows:
    if rows:
        require_fields(asked.fields, fields)
    groups: dict[str, list[Any]] = defaultdict(list, {} if asked.group_by else {"[]": []})
    for row in rows:
        values = groups[json.dumps([row.get(field) for field in asked.group_by])]
        if (value := row.get(asked.field) if asked.field else 1) is not None:
            values.append(value)
    found = [
        {**dict(zip(asked.group_by, json.loads(key), strict=True)), asked.label: _figure(values, asked)}
        for key, values in sorted(groups.items())
    ]
    found.sort(key=lambda row: _rank(row[asked.label]), reverse=True)
    return Rows([*asked.group_by, asked.label], found[:MAX_ROWS], len(found))


def _figure(values: list[Any], asked: Aggregation) -> Any:
    if asked.function == "count":
        return len(values)
    if not values:
        return None
    try:
        # Many APIs send amounts as text.
        numbers = [Decimal(str(value)) for value in values]
        if all(number.is_finite() and abs(number.adjusted()) < 100 for number in numbers):
            return _FUNCTIONS[asked.function](numbers)
    except InvalidOperation:
        if asked.function in ("min", "max") and all(isinstance(value, str) for value in values):
            return _FUNCTIONS[asked.function](values)
    raise bad_argument(asked.field or "", "not_numeric")


def _rank(figure: Any) -> tuple[bool, bool, Any]:
    return figure is not None, isinstance(figure, str), 0 if figure is None else figure
