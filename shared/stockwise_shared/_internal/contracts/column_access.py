"""Who may see the columns of a company's own."""

from typing import Literal

from pydantic import Field

from stockwise_shared._internal.bus import subjects
from stockwise_shared.messages._base import Credential, Message, Model, Role

COLUMNS = f"{subjects.LOADER}.columns"
ACCESS = f"{subjects.LOADER}.access"


class ColumnQuery(Message):
    token: Credential


class Opening(Model):
    table: str = Field(max_length=100)
    header: str = Field(max_length=200)
    role: Literal[Role.CUSTOMER, Role.OPERATOR]
    opened: bool


class ChangeAccess(ColumnQuery, Opening):
    pass


class OwnColumn(Model):
    table: str
    header: str
    numeric: bool
    roles: list[Role] = Field(description="Those that see it besides supervisors and admins.")


class OwnColumns(Message):
    columns: list[OwnColumn]
    is_mapped: bool = Field(description="Whether a mapping declares the columns instead.")
