"""The whole vocabulary of a query, in as few words as a model can use it by."""

from collections import defaultdict
from typing import Any, get_args

from stockwise.executor.measures import all_dimensions, all_measures
from stockwise.executor.measures.declarations import Dimension
from stockwise.executor.measures.row_kinds import ROW_KINDS
from stockwise.executor.providers import ROW_CAP
from stockwise.executor.query.asking.arguments import Filter, QueryArguments
from stockwise.executor.toolkit.tool import Brief

_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT}


def brief() -> Brief:
    by_rows = defaultdict(list)
    for name, measure in all_measures().items():
        rows = measure.rows[0]
        by_rows[(rows.order or rows).name].append(name)
    measures = " ".join(f"Of {rows}: {' '.join(names)}." for rows, names in by_rows.items())
    dimensions = " ".join(map(_dimension, all_dimensions().values()))
    description = "Any figure; or with rows, a list and its totals. No dates means all history, and stock now."
    one_filter = {"field": _TEXT, "op": {**_TEXT, "enum": list(get_args(Filter.model_fields["op"].annotation))}}
    filters = {"type": "array", "items": {"type": "object", "properties": {**one_filter, "value": _TEXTS}}}
    part = {"type": "object", "properties": {"field": _TEXT, "value": _TEXTS}}
    order = {
        "by": _said("A measure, MEASURE_change, MEASURE_per_day, a split, or a list's date or column"),
        "direction": {**_TEXT, "enum": ["asc", "desc"]},
    }
    arguments = {
        "measures": {**_TEXTS, "description": measures},
        "rows": {**_TEXT, "enum": list(ROW_KINDS)},
        "by": {**_TEXTS, "description": f"Up to 2 dimensions, whose groups are counted: {dimensions}"},
        "where": {**filters, "description": "On dimensions; or on a measure, for each group or order"},
        "date_from": _said("YYYY-MM-DD"),
        "date_to": _said("Included"),
        "time_from": _said("HH:MM"),
        "time_to": _TEXT,
        "dated_by": _choice("dated_by"),
        "compare": _choice("compare"),
        "compare_from": _TEXT,
        "compare_to": _TEXT,
        "per": _choice("per") | {"description": "Adds the mean"},
        "share": {"type": "boolean", "description": "Each group's % of the total"},
        "part": {
            "type": "array",
            "items": part,
            "description": "As where: a part, to give as % of all",
        },
        "order": {"type": "object", "properties": order},
        "limit": {"type": "integer", "maximum": ROW_CAP},
    }
    return Brief(description, arguments)


def _dimension(dimension: Dimension) -> str:
    choices = list(dict.fromkeys(value for values in dimension.choices.values() for value in values))
    return f"{dimension.name}({'/'.join(choices)})" if choices else dimension.name


def _said(description: str) -> dict[str, Any]:
    return {**_TEXT, "description": description}


def _choice(argument: str) -> dict[str, Any]:
    return {**_TEXT, "enum": list(get_args(get_args(QueryArguments.model_fields[argument].annotation)[0]))}
