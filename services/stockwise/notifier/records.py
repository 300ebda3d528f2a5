"""A standing question and a notification, as they are stored."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Self
from zoneinfo import ZoneInfo

from stockwise_shared._internal.contracts.checks import RowName
from stockwise_shared._internal.contracts.standing import MadeCall, Watch
from stockwise_shared._internal.identity.rights import Rights, within
from stockwise_shared._internal.identity.signing import BadCredential
from stockwise_shared.messages import Message, Model, Principal, Role, Table


class Kept(Message):
    """What does not change once it has been asked for."""

    owner: Principal
    follows_account: bool
    language: str
    text: str
    title: str
    watch: Watch
    zone: str
    is_of_source: bool = False
    is_personal: bool = True

    @property
    def time_zone(self) -> ZoneInfo:
        return ZoneInfo(self.zone)

    @property
    def digest(self) -> str:
        return hashlib.sha256(f"{self.language} {self.watch.model_dump_json()}".encode()).hexdigest()[:32]


class SeenCall(Model):
    first_day: str | None = None
    last_day: str | None = None
    rows: dict[str, RowName] = {}
    heading: str = ""
    digest: str = ""


class Seen(Message):
    rights: Rights
    calls: list[SeenCall]
    is_crossed: bool = False


class Health(Message):
    failures: int = 0
    """In a row."""
    problem: str | None = None
    is_outage: bool = False
    """The problem is not this question's own, and will pass."""
    is_told: bool = False
    stale: str | None = None


@dataclass(frozen=True)
class Standing:
    id: str
    number: int
    kept: Kept
    groups: list[str]
    seen: Seen
    health: Health
    stamp: str
    due_at: datetime

    @classmethod
    def of(cls, row: Any) -> Self:
        stored = Kept.model_validate(row.kept), row.groups, Seen.model_validate(row.seen)
        return cls(row.id, row.number, *stored, Health.model_validate(row.health), row.stamp, row.due_at)


class Letter(Message):
    """What a notification says, wherever it goes."""

    kind: Literal["changed", "report", "problem", "recovered", "digest"]
    title: str
    text: str
    language: str
    tables: list[Table] = []
    calls: list[MadeCall] = []
    found_at: datetime | None = None
    """In its warehouse's zone."""

    @property
    def lines(self) -> list[str]:
        return [self.title, *self.text.split("\n")]


def covers(reader: Principal, found_under: Principal) -> bool:
    """Whether someone may see all that was found under those rights."""
    try:
        return reader.role is Role.ADMIN or within(found_under, Rights.of(reader)) == found_under
    except BadCredential:
        return False
