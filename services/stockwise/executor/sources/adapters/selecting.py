"""Carries out a selection here, on all the rows of a source that cannot do it itself. It goes by the rules of SQL."""

import operator
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from stockwise.executor.sources.call import Condition, Rows, Selection, SourceFault
from stockwise_shared._internal.contracts.source_fields import FieldType

COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "above": operator.gt, "at_least": operator.ge, "below": operator.lt, "at_most": operator.le,
}  # fmt: skip


def selected(found: Rows, asked: Selection) -> Rows:
    zone = ZoneInfo(asked.kept_in)
    types = {name: asked.types[name] for name in asked.fields}
    try:
        pairs = [
            (row, {name: as_type(row.get(name), kind, zone) for name, kind in types.items()}) for row in found.rows
        ]
    except (ValueError, ArithmeticError) as error:
        raise SourceFault("unreadable", f"A value is not of its field's type: {str(error)[:80]}") from None
    for one in asked.where:
        values = [as_type(value, types[one.field], zone) for value in one.values]
        pairs = [pair for pair in pairs if _holds(one, pair[1][one.field], values)]
    partial = found.partial or found.total > len(found.rows)
    if asked.groups is not None:
        groups = _grouped([typed for _, typed in pairs], asked)
        return Rows(asked.columns, groups, len(groups), partial, found.as_of)
    if name := asked.order:
        known = [pair for pair in pairs if pair[1][name] is not None]
        known.sort(key=lambda pair: pair[1][name], reverse=asked.falling)
        pairs = known + [pair for pair in pairs if pair[1][name] is None]
    return Rows(found.fields, [row for row, _ in pairs[: asked.limit]], len(pairs), partial, found.as_of)


def as_type(value: Any, kind: FieldType, zone: ZoneInfo) -> Any:
    """A time that names no zone is one of `zone`."""
    if value is None or value == "":
        return None
    match kind:
        case "number":
            if not (number := Decimal(str(value))).is_finite():
                raise ValueError(f"{value} is no number")
            return number
        case "boolean":
            return str(value).lower() in ("true", "1", "yes", "y", "t")
        case "date":
            return date.fromisoformat(str(value)[:10])
        case "time":
            moment = datetime.fromisoformat(str(value))
            return moment if moment.tzinfo else moment.replace(tzinfo=zone)
    return str(value)


def _holds(one: Condition, cell: Any, values: Sequence[Any]) -> bool:
    if one.op in COMPARISONS:
        return cell is not None and COMPARISONS[one.op](cell, values[0])
    return (cell in values) == (one.op == "is")


def _grouped(rows: Sequence[Mapping[str, Any]], asked: Selection) -> list[dict[str, Any]]:
    names = asked.groups or ()
    groups: dict[tuple[Any, ...], list[Mapping[str, Any]]] = defaultdict(list)
    for row in rows:
        groups[tuple(row[name] for name in names)].append(row)
    found = []
    for key, members in groups.items():
        cells = [*key, len(members)]
        for name in asked.figures:
            numbers = [row[name] for row in members if row[name] is not None]
            cells += [len(numbers), sum(numbers), min(numbers, default=None), max(numbers, default=None)]
        found.append(dict(zip(asked.columns, cells, strict=True)))
    return found
