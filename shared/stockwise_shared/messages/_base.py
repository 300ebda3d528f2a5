"""What all messages have in common."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

ID_PATTERN = r"^[A-Za-z0-9_-]{1,64}$"
"""Safe as one token of a NATS subject."""

Id = Annotated[str, Field(pattern=ID_PATTERN)]
Credential = Annotated[str, Field(max_length=16_384, repr=False)]
Language = Annotated[str, Field(pattern=r"^[a-z]{2,3}$")]


class Model(BaseModel):
    """Unknown fields are ignored, so that a later release may add some."""

    # A validation error would otherwise carry the whole input, token included, into a log.
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class Message(Model):
    version: Literal[1] = Field(default=1, description="Changes only when a reader of the old form would misread it.")


class Role(StrEnum):
    CUSTOMER = "customer"
    OPERATOR = "operator"
    SUPERVISOR = "supervisor"
    ADMIN = "admin"

    def at_least(self, other: "Role") -> bool:
        order = list(Role)
        return order.index(self) >= order.index(other)


class Principal(Model):
    """Who is asking, as a verified signature states it."""

    user: str = Field(min_length=1, max_length=256, pattern=r"^[^\x00-\x1f]+$")
    role: Role
    warehouses: tuple[str, ...] | None = Field(default=None, description="Warehouse codes; null means all of them.")
    owner: str | None = Field(default=None, description="The goods owner whose rows alone may be seen.")


class Refusal(Message):
    """The reply to any request that was not taken on."""

    refused: int = Field(description="The HTTP status with the same meaning.")
    message: str
    retry_after_s: int | None = None
