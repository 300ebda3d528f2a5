"""The answers that people pin to their brief. The agent pins one, since only it knows what its period's words meant."""

from pydantic import Field

from stockwise_shared.messages import Message
from stockwise_shared.messages._base import Credential, Id

PIN_ANSWER = "pinAnswer"


class Unpin(Message):
    token: Credential
    pin: Id = Field(description="From a line of the brief.")


class Unpinned(Message):
    pass
