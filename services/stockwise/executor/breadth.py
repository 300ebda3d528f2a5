"""Tells a lookup from a report, before either has read anything."""

from collections.abc import Mapping
from typing import Any

from stockwise_shared._internal.contracts.mentions import RESOLVE_ENTITIES

_ARGUMENTS = ("sku", "location", "batch", "order_no", "stocktake_no")
_DIMENSIONS = ("product", "location", "batch", "order", "stocktake", "task")
_LONG_QUESTION_CHARS = 300


def is_broad(tool: str, arguments: Mapping[str, Any]) -> bool:
    """Whether a warehouse tool's call names nothing that few rows belong to. The arguments are not yet validated."""
    if tool == RESOLVE_ENTITIES:
        return len(str(arguments.get("text"))) > _LONG_QUESTION_CHARS
    if any(arguments.get(name) for name in _ARGUMENTS):
        return False
    where = arguments.get("where")
    return not any(map(_picks_few, where if isinstance(where, list) else [where]))


def _picks_few(given: Any) -> bool:
    if not isinstance(given, dict) or given.get("field") not in _DIMENSIONS:
        return False
    return given.get("op", "is") == "is" and isinstance(given.get("value"), str | list)
