"""The choices that a file makes once, and that a single cell may not show."""

from typing import Literal

DateOrder = Literal["dmy", "mdy", "ymd"]
DecimalMark = Literal["point", "comma"]
