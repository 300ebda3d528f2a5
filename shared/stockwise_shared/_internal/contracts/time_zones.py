"""How the gateway learns which time zone a person's screens are in. Only the executor knows the warehouses'."""

from pydantic import Field

from stockwise_shared.messages._base import Credential, Message


class TimeZoneQuery(Message):
    token: Credential


class TimeZone(Message):
    time_zone: str | None = Field(description="The IANA zone of most of the caller's warehouses. Null without any.")
