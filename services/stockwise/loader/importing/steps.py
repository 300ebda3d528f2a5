"""How far an import has come."""

from collections.abc import Callable
from typing import Literal, NamedTuple


class Step(NamedTuple):
    stage: Literal["reading", "merging", "finishing"]
    subject: str = ""
    """The sheet that is read, or the table that is merged."""
    rows: int = 0
    of: int | None = None

    def __str__(self) -> str:
        rows = f": {self.rows:,}{f' of {self.of:,}' if self.of else ''} rows" if self.stage == "reading" else ""
        return f"{self.stage.capitalize()} {self.subject}{rows}".strip()


Progress = Callable[[Step], None]
