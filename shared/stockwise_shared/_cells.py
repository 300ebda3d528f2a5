"""A table's cell as a person reads it."""

import json
import re
from typing import Any

from stockwise_shared._phrases import number

_INSTANT = re.compile(r"(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(:[\d.]+)?(Z|[+-]\d\d:\d\d)?")


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def cell_text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "✓" if value else "✗"
    if is_number(value):
        return number(value)
    if not isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    # Tools give instants in the warehouse's zone, which is the one its people think in.
    instant = _INSTANT.fullmatch(value)
    return f"{instant[1]} {instant[2]}" if instant else value
