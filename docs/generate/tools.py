"""Writes docs/tools.md from the tools' specs, the measures' declarations and the field dictionary."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from stockwise.executor.measures import all_dimensions, all_measures
from stockwise.executor.measures.declarations import RECENT_DAYS, Dimension, Measure
from stockwise.executor.measures.row_kinds import ROW_KINDS, RowKind
from stockwise.executor.providers import ROW_CAP
from stockwise.executor.query.asking import arguments as query_arguments
from stockwise.executor.query.members import MOST_STEPS
from stockwise.executor.query.scans import splits
from stockwise.executor.toolkit.arguments import InPeriod, InPlace, Limit, OfGoods
from stockwise.executor.tools import all_tools
from stockwise.executor.warehouse.names.latest import LATEST_ROWS
from stockwise.executor.warehouse.names.values import MOST_VALUES
from stockwise.executor.warehouse.names.words import MOST_WORDS
from stockwise_shared._internal.database import tables
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared._internal.database.query_log import ai_query_log
from stockwise_shared.messages import Role, ToolKind

PAGE = Path(__file__).parent.parent / "tools.md"
_KINDS = {"Text": "text", "Numeric": "decimal", "DateTime": "instant", "Double": "number", "BigInteger": "integer"}

_OF_A_QUERY = {
    "measures": "[measures](#measures)",
    "by": "[dimensions](#dimensions)",
    "where": "[filters](#queries)",
    "part": "[filters](#queries)",
    "order": "`{by, direction}`",
}


class _Shared(InPeriod, OfGoods, InPlace):
    limit: Limit = None


def page() -> str:
    shared = _Shared.flat_schema()["properties"]
    tools = sorted(all_tools().values(), key=lambda tool: (list(ToolKind).index(tool.kind), tool.name))
    jinja = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    return jinja.from_string(Path(__file__).with_name("tools.md.jinja").read_text("utf-8")).render(
        roles=list(Role),
        shared=[_argument(name, schema) for name, schema in shared.items()],
        tools=[_tool(tool, shared) for tool in tools],
        tables=[_table(table) for table in (*tables.metadata.tables.values(), ai_query_log)],
        kinds=[_kind(kind) for kind in ROW_KINDS.values()],
        dimensions=[_dimension(one) for _, one in sorted(all_dimensions().items())],
        bounds=query_arguments,
        most_steps=f"{MOST_STEPS:,}",
        row_cap=ROW_CAP,
        latest_rows=f"{LATEST_ROWS:,}",
        most_values=f"{MOST_VALUES:,}",
        most_words=f"{MOST_WORDS:,}",
        recent_days=RECENT_DAYS,
    )


def _kind(kind: RowKind) -> dict[str, Any]:
    def measure(one: Measure) -> dict[str, str]:
        dates = {each.dated for each in one.formula.aggregates() if each.dated}
        notes = [f"Dated by `{dates.pop()}`"] if len(dates) == 1 and dates != set(list(kind.dates)[:1]) else []
        notes += [f"With no period, the last {RECENT_DAYS} days"] * one.recent + _only_for(one.roles)
        return {"name": one.name, "unit": one.unit, "definition": ". ".join([one.definition, *notes])}

    return {
        "name": kind.name,
        "tables": kind.tables,
        "limit": _only_for(kind.roles),
        "dates": {name: " or else ".join(f"`{column}`" for column in columns) for name, columns in kind.dates.items()},
        "measures": [measure(one) for one in all_measures().values() if one.rows[0] is kind],
    }


def _dimension(one: Dimension) -> dict[str, str]:
    choices = dict.fromkeys(choice for some in one.choices.values() for choice in some)
    takes = one.spelling.example if one.spelling else "a code or name" if one.names else one.holds
    on = [kind.name for kind in ROW_KINDS.values() if splits(one, kind) or kind in one.finds]
    lacking = [name for name in ROW_KINDS if name not in on]
    notes = ["Only for filters"] * (not one.splits) + _only_for(one.roles)
    return {
        "name": one.name,
        "takes": ", ".join(f"`{choice}`" for choice in choices) or takes,
        "rows": "all" if not lacking else f"all but {', '.join(lacking)}" if len(lacking) < len(on) else ", ".join(on),
        "definition": ". ".join([one.definition, *notes]),
    }


def _only_for(roles: Sequence[Role]) -> list[str]:
    barred = [f"{role}s" for role in Role if role not in roles]
    return [f"Not for {' or '.join(barred)}"] if barred else []


def _tool(tool: Any, shared: dict[str, Any]) -> dict[str, Any]:
    schema = tool.arguments.flat_schema()
    arguments, required = schema["properties"], schema.get("required", ())
    return {
        "name": tool.name,
        "kind": tool.kind,
        "roles": () if tool.kind is ToolKind.SYSTEM else tool.roles,
        # A model is told the tables with the tool. A reader has the dictionary.
        "description": " ".join(re.sub(r"Tables: .*", "", tool.description).split()).replace("*", r"\*"),
        "examples": tool.examples,
        "shared": [name for name in shared if arguments.get(name) == shared[name]],
        "own": [_argument(name, one, name in required) for name, one in arguments.items() if one != shared.get(name)],
    }


def _argument(name: str, schema: dict[str, Any], required: bool = False) -> dict[str, str]:
    item = schema.get("items", schema)
    kind = item.get("format") or {"string": "text"}.get(item["type"], item["type"])
    takes = ", ".join(f"`{value}`" for value in item.get("enum", ())) or kind
    meaning = schema.get("description", "")
    if name in _OF_A_QUERY and (name != "by" or "items" in schema):
        takes, meaning = _OF_A_QUERY[name], re.sub(r": [a-z_, ]{200,};", ";", meaning)
    if "items" in schema:
        takes = f"one or more: {takes}"
    if "default" in schema:
        takes += f"; by default `{str(schema['default']).lower()}`"
    return {
        "name": name,
        "takes": f"{takes}; required" if required else takes,
        "meaning": meaning,
    }


def _table(table: Any) -> dict[str, Any]:
    def described(column: Any) -> dict[str, Any]:
        meaning, kind = meaning_of(column), type(column.type).__name__
        notes = [", ".join(f"`{value}`" for value in meaning.values) or _KINDS.get(kind, kind.lower())]
        if meaning.default is not None:
            notes.append(f"by default `{str(meaning.default).lower()}`")
        elif not column.nullable:
            notes.append("key" if column.primary_key else "required")
        return {"name": column.name, "holds": "; ".join(notes), "meaning": meaning}

    return {"name": table.name, "description": table.info["description"], "columns": list(map(described, table.c))}


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
