"""A table and its cells as a person reads them."""

import json
from typing import Any

from stockwise_shared._internal.text.phrases import number
from stockwise_shared.messages import Table


def is_cut(table: Table) -> bool:
    """A ranking is meant to stop short of everything that was ranked."""
    return table.total_rows > len(table.rows) and table.chart != "ranking"


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def cell_text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "✓" if value else "✗"
    if is_number(value):
        return number(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
