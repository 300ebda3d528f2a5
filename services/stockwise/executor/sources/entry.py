"""A source as the registry describes it."""

import hashlib
from functools import cached_property
from typing import Annotated, Any, Literal, Self
from zoneinfo import available_timezones

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, field_validator, model_validator

from stockwise_shared._internal.contracts.source_fields import FieldType, Link
from stockwise_shared.messages import Role

Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Words = Annotated[tuple[Word, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]
Action = Literal["query", "aggregate", "list_fields"]
Function = Literal["count", "sum", "avg", "min", "max"]

CONTROLS: dict[str, dict[str, Any]] = {
    "_action": {"type": "string", "enum": ["query", "aggregate", "list_fields"], "default": "query"},
    "_function": {"type": "string", "enum": ["count", "sum", "avg", "min", "max"], "description": "To aggregate by."},
    "_field": {"type": "string", "description": "The field to aggregate."},
    "_group_by": {"type": "array", "items": {"type": "string"}, "maxItems": 4},
}
"""The arguments that every source takes besides its own."""


class Strict(BaseModel):
    """A misspelt key is an error: a `masks` that went unnoticed would hide nothing."""

    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True, coerce_numbers_to_str=True)


class Auth(Strict):
    credential_key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_]{1,64}$")]
    header: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")] | None = None
    scheme: Literal["bearer", "basic"] | None = None


class Aggregation(Strict):
    function: Function = "count"
    field: str | None = None
    group_by: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _has_a_field(self) -> Self:
        if self.function != "count" and not self.field:
            raise ValueError(f"{self.function} needs a field")
        return self

    @property
    def fields(self) -> list[str]:
        return [*self.group_by, *filter(None, [self.field])]

    @property
    def label(self) -> str:
        return f"{self.function}_{self.field or 'rows'}"


class Prefetch(Strict):
    name: Name
    params: dict[str, Any] = {}
    every_s: int = Field(default=300, ge=1, le=43_200)


class PreAggregate(Prefetch, Aggregation):
    @property
    def aggregation(self) -> Aggregation:
        return Aggregation(function=self.function, field=self.field, group_by=self.group_by)


class DescribedField(Strict):
    label: Words = ()
    description: Text | None = None
    type: FieldType | None = None
    unit: Word | None = None
    adds_up: bool | None = None
    values: dict[str, Words] = {}
    link: Link | None = None


class Seen(Strict):
    """What a source's rows showed of a field."""

    type: FieldType
    values: tuple[str, ...] = ()
    shapes: tuple[str, ...] = ()
    is_key: bool = False


class FromWizard(Strict):
    sealed: str = Field(default="", repr=False)
    """Its credential."""
    tried_by: str | None = None
    """The admin who is trying it out, until it is saved."""


class Entry(Strict):
    source_id: Name
    type: str
    description: Text
    category: Text | None = None
    parameters: dict[str, Any] = {"type": "object", "properties": {}}
    connection: dict[str, Any]
    auth: Auth | None = None
    examples: tuple[Text, ...] = Field(default=(), max_length=20)
    roles: tuple[Role, ...] = (Role.SUPERVISOR,)
    users: tuple[Text, ...] = ()
    scope: dict[Literal["owner", "warehouse", "user"], Text] = {}
    metrics: tuple[Text, ...] = ()
    mask: tuple[Text, ...] = ()
    timeout_ms: int = Field(default=1500, ge=1, le=120_000)
    concurrency: int = Field(default=8, ge=1, le=256)
    cache_s: int = Field(default=60, ge=0, le=86_400)
    probe: dict[str, Any] | None = None
    prefetch: tuple[Prefetch, ...] = ()
    aggregates: tuple[PreAggregate, ...] = ()
    row: Words = ()
    fields: dict[str, DescribedField] = {}
    dated_by: str | None = None
    zone: str | None = None
    wizard: FromWizard | None = None
    """Marks one that was added on the page, all of whose connections pass the guard."""
    seen: dict[str, Seen] = {}
    """Written by the test, and never by a person."""

    @field_validator("zone")
    @classmethod
    def _is_a_zone(cls, zone: str | None) -> str | None:
        if zone and zone not in available_timezones():
            raise ValueError("give a time zone, such as UTC or Europe/London")
        return zone

    @cached_property
    def properties(self) -> dict[str, Any]:
        """Every parameter that a call may carry. One that the scope fills need not be declared."""
        declared = {name: one if isinstance(one, dict) else {} for name, one in self._declared.items()}
        return {name: {"type": "string"} for name in self.scope.values()} | declared

    @property
    def _declared(self) -> dict[str, Any]:
        return dict(self.parameters.get("properties", {}))

    @property
    def required(self) -> list[str]:
        return list(self.parameters.get("required", ()))

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()
