"""Tools: what they are and what they return."""

from collections.abc import Mapping
from datetime import datetime
from enum import IntEnum, StrEnum
from typing import Any, Literal

from pydantic import AwareDatetime, Field

from stockwise_shared.messages._base import Credential, Id, Language, Message, Model, Principal, Role


class Code(IntEnum):
    OK = 0
    NEEDS_APPROVAL = 202
    AMBIGUOUS = 300
    BAD_ARGUMENTS = 400
    FORBIDDEN = 403
    NOT_FOUND = 404
    CONFLICT = 409
    NOT_RECORDED = 501
    UNAVAILABLE = 503
    TIMED_OUT = 504


class ToolKind(StrEnum):
    QUERY = "query"
    ANALYSIS = "analysis"
    OPERATION = "operation"
    SYSTEM = "system"
    SOURCE = "source"


class ToolSpec(Model):
    """All that the other services know of a tool. It says nothing of how the tool runs."""

    name: str
    kind: ToolKind
    description: str
    parameters: dict[str, Any] = Field(description="A flat JSON Schema of the arguments.")
    roles: tuple[Role, ...]
    users: tuple[str, ...] = Field(default=(), description="Single users allowed besides the roles.")
    timeout_ms: int
    category: str | None = None
    metrics: tuple[str, ...] = ()
    examples: tuple[str, ...] = Field(default=(), description="Questions that this tool answers.")
    declarations: dict[str, Any] = Field(default={}, description="For the agent, in a form that may change.")
    brief: dict[str, Any] | None = Field(
        default=None, description="The shorter `description` and `parameters` that Stockwise's own model is offered."
    )
    verbatim: bool = Field(default=False, description="Whether its result repeats its arguments as they were given.")

    def allows(self, principal: Principal) -> bool:
        return principal.role is Role.ADMIN or principal.role in self.roles or principal.user in self.users


class ApprovalDecision(Message):
    token: Credential
    approval_id: Id
    decision: Literal["approve", "reject"]
    language: Language = "en"


class Choice(Model):
    """One way to continue after a question back."""

    label: str
    reply: str = Field(description="The text to send as the next question of the session.")


class Table(Model):
    title: str
    columns: list[str]
    rows: list[list[Any]]
    total_rows: int
    fields: list[str] = Field(default=[], description="A name for each column that is the same in every language.")
    codes: dict[str, list[Any]] = Field(default={}, description="By field, each row's value where `rows` has words.")
    chart: Literal["series", "ranking"] | None = None
    measures: list[str] = Field(default=[], description="The fields that a chart plots.")
    splits: list[list[str]] = Field(default=[], description="The fields of each split, a series' calendar first.")
    adds_up: bool = Field(default=False, description="The rows sum to the total, so a chart may stack them.")
    call_id: str | None = Field(default=None, description="The call that returned this list.")
    key: str = Field(default="rows", description="Where the list stands in that call's `data`.")


def with_zone(instant: datetime) -> str:
    """As `2026-05-20 14:30 UTC+8`. An abbreviation such as CST would name several zones."""
    offset = f"{instant:%z}"
    hours, minutes = int(offset[1:3]), offset[3:5]
    zone = f"{offset[0]}{hours}:{minutes}".removesuffix(":00") if instant.utcoffset() else ""
    return f"{instant:%Y-%m-%d %H:%M} UTC{zone}"


class View(Model):
    """How to show one list of a result's `data` to a person."""

    key: str
    title: str
    columns: dict[str, str] = Field(description="The heading of each field shown, in order.")
    total_rows: int
    words: dict[str, dict[str, str]] = Field(default={}, description="By field, what to show in place of a value.")
    dates: list[str] = Field(default=[], description="The fields that hold a date.")
    instants: list[str] = Field(default=[], description="The fields that hold an instant, shown as local time.")
    chart: Literal["series", "ranking"] | None = None
    measures: list[str] = []
    splits: list[list[str]] = []
    adds_up: bool = False

    def _cell(self, row: Mapping[str, Any], field: str, as_of: datetime | None) -> Any:
        value = row.get(field)
        if not isinstance(value, str):
            return value
        if field in self.instants:
            instant = datetime.fromisoformat(value)
            # A row of a warehouse in another zone would otherwise pass for a time in the answer's.
            is_elsewhere = as_of and instant.utcoffset() != as_of.utcoffset()
            return with_zone(instant) if is_elsewhere else f"{instant:%Y-%m-%d %H:%M}"
        return self.words.get(field, {}).get(value, value)


class Figure(Model):
    """How to say a field of a result that holds a measure."""

    name: str
    unit: str
    places: int | None = None
    form: str = Field(description="With `{}` where a value goes, as in `{} units shipped`.")
    form_of_one: str
    total: str | None = Field(default=None, description="The clause that gives its value in `data.totals`.")


class Parts(Model):
    """What a result's figures need to be said apart from its message, and still mean the same."""

    about: list[str] = Field(description="The place, every filter and the period.")
    notes: list[str] = Field(default=[], description="Sentences that must go with any of its figures.")
    figures: dict[str, Figure] = {}
    subjects: list[str] = Field(default=[], description="What each of the first of `data.rows` is of.")


class ToolResult(Message):
    code: Code
    message: str
    data: dict[str, Any] = {}
    as_of: AwareDatetime | None = None
    retryable: bool = False
    approval_id: str | None = None
    views: list[View] = []
    choices: list[Choice] = []
    parts: Parts | None = None
    cautions: list[str] = Field(default=[], description="The message's sentences on data that is old or partial.")
    lineage: list[dict[str, Any]] = Field(
        default=[], description="Each system that was read, and how they were joined."
    )

    def tables(self, call_id: str | None = None) -> list[Table]:
        """The result's lists that have rows, ready to show."""
        return [
            Table(
                title=view.title,
                columns=list(view.columns.values()),
                rows=[[view._cell(row, field, self.as_of) for field in view.columns] for row in self.data[view.key]],
                total_rows=view.total_rows,
                fields=list(view.columns),
                codes={
                    field: [row.get(field) for row in self.data[view.key]]
                    for field in view.columns
                    if view.words.get(field)
                },
                chart=view.chart,
                measures=view.measures,
                splits=view.splits,
                adds_up=view.adds_up,
                call_id=call_id,
                key=view.key,
            )
            for view in self.views
            if self.data.get(view.key)
        ]
