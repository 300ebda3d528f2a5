"""What the person importing says about their files, where the files cannot say it themselves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

DateOrder = Literal["dmy", "mdy", "ymd"]
DecimalMark = Literal["point", "comma"]


@dataclass(frozen=True)
class Options:
    warehouse: str | None = None
    sheet: str | None = None
    table: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """The field for a header; an empty one skips the column."""
    encoding: str | None = None
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    timezone: str | None = None
    fill_down: bool = False
    dry_run: bool = False
