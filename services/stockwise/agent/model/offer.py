"""The tools as a model is offered them, in the plain form that every provider takes, and the way back to a call."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from stockwise.agent.model.briefing import instruction
from stockwise.agent.planning import Calculation
from stockwise_shared.messages import ToolKind, ToolSpec

ANSWER = "answer"
MAX_TOOLS = 128
_FIT_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
_KEYWORDS = ("type", "description", "enum", "minimum", "maximum", "required")
_DEEPEST = 6


class Offer:
    def __init__(self, specs: Iterable[ToolSpec]) -> None:
        """Of the warehouse's tools, only those with a brief are offered."""
        wanted = (spec for spec in specs if spec.brief or spec.kind is ToolKind.SOURCE)
        self.specs = dict(list({offered_name(spec.name): spec for spec in wanted}.items())[: MAX_TOOLS - 1])
        self.tools = [
            *(function(name, **(spec.brief or _in_full(spec))) for name, spec in self.specs.items()),
            function(ANSWER, instruction("answer.description"), answer_schema()),
        ]


def function(name: str, description: str, parameters: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": "function", "function": {"name": name, "description": description, "parameters": _root(parameters)}}


def answer_schema() -> dict[str, Any]:
    properties: dict[str, dict[str, Any]] = {
        "show": {"type": "array", "items": {"type": "string"}},
        "calculate": {"type": "array", "items": _root(Calculation.model_json_schema())},
        "cannot": {"type": "string", "enum": ["unsupported", "unclear"]},
    }
    return {
        "properties": {name: one | {"description": instruction(f"answer.{name}")} for name, one in properties.items()}
    }


def _in_full(spec: ToolSpec) -> dict[str, Any]:
    return {"description": spec.description, "parameters": spec.parameters}


def offered_name(name: str) -> str:
    if _FIT_NAME.fullmatch(name) and name != ANSWER:
        return name
    return f"t_{re.sub(r'[^A-Za-z0-9_]', '_', name)[:52]}_{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def converted(arguments: Mapping[str, Any], parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Gives each value the type that the schema names, where that loses nothing. The executor validates the rest."""
    properties = _root(parameters)["properties"]
    given = {name: value for name, value in arguments.items() if value not in (None, "", [])}
    return {name: _convert(value, properties.get(name, {})) for name, value in given.items()}


def _root(schema: Mapping[str, Any]) -> dict[str, Any]:
    return {"properties": {}, **_flat(schema, schema, 0), "type": "object"}


def _flat(schema: Any, root: Mapping[str, Any], depth: int) -> dict[str, Any]:
    if not isinstance(schema, dict) or depth > _DEEPEST:
        return {"type": "string"}
    if "$ref" in schema:
        target = {**root.get("definitions", {}), **root.get("$defs", {})}.get(schema["$ref"].rpartition("/")[2], {})
        return _flat({**target, **{key: value for key, value in schema.items() if key != "$ref"}}, root, depth + 1)
    for keyword in ("anyOf", "oneOf", "allOf"):
        if keyword in schema:
            options = [_flat(option, root, depth + 1) for option in schema[keyword]]
            # Of "one or a list", the list says both.
            widest = min(options, key=lambda option: {"array": 0, "null": 2}.get(option["type"], 1), default={})
            rest = {key: value for key, value in schema.items() if key != keyword}
            return _flat({**widest, **rest}, root, depth + 1)

    flat = {key: schema[key] for key in _KEYWORDS if key in schema}
    if "const" in schema:
        flat["enum"] = [schema["const"]]
    if "enum" in flat:
        flat["enum"] = [value for value in flat["enum"] if value is not None]
    kind = flat.get("type") or ("object" if "properties" in schema else "string")
    flat["type"] = next((one for one in kind if one != "null"), "string") if isinstance(kind, list) else kind
    if flat["type"] == "array":
        flat["items"] = _flat(schema.get("items"), root, depth + 1)
    if "properties" in schema:
        flat["properties"] = {name: _flat(part, root, depth + 1) for name, part in schema["properties"].items()}
    # What the dropped keywords said moves into the description.
    hints = ["YYYY-MM-DD"] if schema.get("format") == "date" else []
    if schema.get("default") not in (None, "", []):
        hints.append(f"default: {json.dumps(schema['default'], ensure_ascii=False)}")
    if hints:
        flat["description"] = f"{flat.get('description', '')} ({'; '.join(hints)})".strip()
    return flat


def _convert(value: Any, schema: Mapping[str, Any]) -> Any:
    kind = schema.get("type")
    if isinstance(value, str) and kind in ("integer", "number", "boolean", "array", "object"):
        with suppress(ValueError, RecursionError):
            decoded = json.loads(value.lower() if kind == "boolean" else value, parse_constant=str)
            if isinstance(decoded, {"boolean": bool, "array": list, "object": dict}.get(kind, int | float)):
                value = decoded
    if kind == "array":
        return [_convert(item, schema["items"]) for item in (value if isinstance(value, list) else [value])]
    if kind == "string" and isinstance(value, list) and len(value) == 1:
        value = value[0]
    if kind == "string" and type(value) is int:
        return str(value)
    if kind == "integer" and isinstance(value, float) and value.is_integer():
        return int(value)
    return value
