"""Writes docs/tools.md from the tools' specs and the field dictionary."""

import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from stockwise.executor.measures.declarations import RECENT_DAYS
from stockwise.executor.measures.ledger import LEAST_SHIPPED
from stockwise.executor.measures.tasks import STUCK_HOURS
from stockwise.executor.providers import ROW_CAP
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
        row_cap=ROW_CAP,
        latest_rows=f"{LATEST_ROWS:,}",
        most_values=f"{MOST_VALUES:,}",
        most_words=f"{MOST_WORDS:,}",
        stuck_hours=STUCK_HOURS,
        turnover_days=RECENT_DAYS,
        least_shipped=LEAST_SHIPPED,
    )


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
    if "items" in schema:
        takes = f"one or more: {takes}"
    if "default" in schema:
        takes += f"; by default `{str(schema['default']).lower()}`"
    return {
        "name": name,
        "takes": f"{takes}; required" if required else takes,
        "meaning": schema.get("description", ""),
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
