"""What the `sources` commands and the executor say to each other. Each request carries an admin's token."""

from typing import Any

from pydantic import Field

from stockwise_shared._internal.bus import subjects
from stockwise_shared.messages import Message, Model
from stockwise_shared.messages._base import Credential, Id

STAGE, COMMIT, LIST, TEST, REMOVE = (
    f"{subjects.REGISTRY}.{verb}" for verb in ("stage", "commit", "list", "test", "remove")
)


class Stage(Message):
    """One part of an upload, to be checked and put aside. A large registry does not fit in one message."""

    token: Credential
    upload: Id
    part: int = Field(ge=0)
    entries: list[Any]
    probe: bool = True


class Remark(Model):
    position: int
    text: str


class Checked(Message):
    problems: list[Remark] = []
    warnings: list[Remark] = []


class Commit(Message):
    token: Credential
    upload: Id
    parts: int = Field(ge=1)


class Changed(Message):
    revision: int


class Page(Message):
    token: Credential
    after: str = ""


class Listed(Model):
    source_id: str
    type: str
    category: str | None
    description: str
    roles: list[str]
    healthy: bool
    state: str
    """up, failing, down or untested"""


class Listing(Message):
    sources: list[Listed]
    """Empty after the last page."""


class One(Message):
    token: Credential
    source_id: Id


class Tested(Message):
    problem: str | None = None
    fields: list[str] | None = None
    elapsed_ms: float
