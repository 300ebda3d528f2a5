"""How the notifier has the executor run a kept call, and learns whether the data has changed."""

from typing import Any

from pydantic import AwareDatetime, Field

from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared.messages import Code, Message, Model, Table

MOST_ROWS = 5000
"""Of a list whose new and cleared rows are to be told."""


class StampQuery(Message):
    """Asks for the data's stamp, which says nothing of what the data holds."""


class Stamp(Message):
    stamp: str = Field(description="Differs after every import and every approved write.")


class Check(Message):
    call: ToolCall = Field(description="With a standing grant, and with its arguments as they were kept.")
    warehouses: list[str] = Field(default=[], description="Those that it names, whose time zone it goes by.")
    known: list[str] | None = Field(
        default=None, description="The keys of the rows that were there before. With them, every row is looked at."
    )


class RowName(Model):
    code: str
    rest: str = ""


class Rows(Model):
    """A list, set against the keys that were known."""

    total: int
    gone: list[str] = []
    new: dict[str, RowName] = Field(default={}, description="By key.")
    table: Table | None = Field(default=None, description="The first of the new rows.")
    heading: str = Field(default="", description="Of the codes that name the rows.")


class Checked(Message):
    code: Code
    message: str
    arguments: dict[str, Any] = Field(description="With its dates filled in.")
    zone: str
    as_of: AwareDatetime | None = None
    tables: list[Table] = []
    totals: dict[str, Any] = {}
    rows: Rows | None = None
    digest: str = Field(default="", description="Of its data, less what only the passing of time changes.")
    stale: str | None = Field(default=None, description="A sentence, if the data is older than it should be.")
    has_too_many: bool = False
    is_workbook: bool = False
    is_source: bool = False
    is_personal: bool = Field(default=True, description="Whether it may differ between people with the same rights.")
    is_live: bool = Field(
        default=False, description="Whether it reads another system, whose changes nothing announces."
    )
    by_the_minute: bool = Field(
        default=False, description="Whether the time of day bears on it, as on what is overdue."
    )
    day_ends_in_s: float = Field(default=3600, description="In the warehouse where it ends first.")
