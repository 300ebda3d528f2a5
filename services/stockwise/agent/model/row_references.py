"""Puts an earlier result's rows in the place of `@1.product`, so that a model need neither read nor retype them."""

from collections.abc import Mapping
from typing import Any

from stockwise.agent.answers.facts import BadReference, Reference, is_reference, table_of, totals_of
from stockwise.agent.answers.screening import strings_in
from stockwise.agent.planning import Evidence

QUERY = "queryMeasures"
_COLUMNS = {"product": "sku_code", "sku": "sku_code", "customer": "partner_code", "supplier": "partner_code"}
"""A list's column for a dimension, where it is not the dimension's name with `_code` or `_no`."""
_KEPT_OF_A_LIST = ("rows", "where", "date_from", "date_to", "time_from", "time_to", "dated_by")


def refers(arguments: Any) -> bool:
    return any(map(is_reference, strings_in(arguments)))


def filled(value: Any, results: Mapping[int, Evidence], name: str = "") -> Any:
    """`name` is that of the argument or the filter's field, which a bare `@1` stands for. Raises `BadReference`."""
    if isinstance(value, str):
        return _values(Reference.read(value, results), name) if is_reference(value) else value
    if isinstance(value, list):
        parts = [filled(part, results, name) for part in value]
        return [one for part in parts for one in (part if isinstance(part, list) else [part])]
    if not isinstance(value, dict):
        return value
    field = str(value.get("field", ""))
    if field and (query := _as_query(value.get("value"), field, results)):
        return {key: part for key, part in value.items() if key != "value"} | {"query": query}
    return {key: filled(part, results, field if key == "value" else key) for key, part in value.items()}


def _as_query(value: Any, field: str, results: Mapping[int, Evidence]) -> dict[str, Any] | None:
    """A query within the filter reaches all its rows, listed or not, and the answer can say how they were picked."""
    [text] = value if isinstance(value, list) and len(value) == 1 else [value]
    if not (isinstance(text, str) and is_reference(text)):
        return None
    reference = Reference.read(text, results)
    call, parts = reference.evidence.call, reference.evidence.result.parts
    if call.tool != QUERY or not parts or reference.row is not None:
        return None
    if call.arguments.get("by") == [field] and reference.field in (None, field):
        return call.arguments
    # With a split, a filter on a measure would hold for each group, and no longer for each row.
    on_measures = any(one.get("field") in parts.figures for one in call.arguments.get("where", ()))
    if (
        _is_cut(reference)
        and not (call.arguments.get("by") or on_measures)
        and reference.field in (None, *_names(field))
    ):
        return {name: call.arguments[name] for name in _KEPT_OF_A_LIST if name in call.arguments} | {"by": [field]}
    return None


def _values(reference: Reference, name: str) -> Any:
    result, field = reference.evidence.result, reference.field or name
    table = table_of(result)
    rows: list[dict[str, Any]] = result.data[table.key] if table else []
    if reference.row is None and reference.field in (totals := totals_of(result)):
        return totals[field]
    column = next((one for one in _names(field) if rows and one in rows[0]), None)
    if rows and column is None:
        raise BadReference("no_column", reference=reference.text, known=list(rows[0]))
    if reference.row is None and _is_cut(reference):
        raise BadReference("cut", reference=reference.text)
    chosen = rows if reference.row is None else [rows[reference.row]]
    cells = (row.get(column or "") for row in chosen)
    values = list(dict.fromkeys(cell for cell in cells if isinstance(cell, str | int | float)))
    if not values:
        raise BadReference("no_values", reference=reference.text)
    return values if values[1:] else values[0]


def _names(field: str) -> list[str]:
    """Codes come before names, which several things may share."""
    return [_COLUMNS.get(field, f"{field}_code"), f"{field}_no", field]


def _is_cut(reference: Reference) -> bool:
    """A ranking that was asked to stop somewhere is whole."""
    table = table_of(reference.evidence.result)
    return bool(table and table.total_rows > len(table.rows) and "limit" not in reference.evidence.call.arguments)
