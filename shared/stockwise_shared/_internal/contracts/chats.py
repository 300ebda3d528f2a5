"""Linking a chat identity to an account, and having a bot write to one.

A bot asks as any frontend does. In place of a token, its Question holds the sender's chat identity, which the router
takes from that bot's login alone. So a bot has nothing that could approve, or reach any other route.
"""

from typing import Annotated

from pydantic import AwareDatetime, Field

from stockwise_shared._internal.bus import subjects
from stockwise_shared.messages import Message, Model
from stockwise_shared.messages._base import Credential, Language

LIST, CODE, CHANGE = (f"{subjects.PEOPLE}.{name}" for name in ("chats", "chat_code", "change_chat"))
CODE_GROUPS, CODE_GROUP_LENGTH = 3, 4

Identity = Annotated[str, Field(max_length=256, pattern=r"^[^\x00-\x1f]+$")]


class Own(Message):
    token: Credential
    language: Language = "en"


class ChangeChat(Own):
    app: str
    notifies: bool | None = Field(description="Null ends the link.")


class LinkedChat(Model):
    linked_at: AwareDatetime
    notifies: bool


class LinkedChats(Message):
    linked: dict[str, LinkedChat] = Field(description="By app.")
    may_link: bool = Field(description="Whether this is the session of an account.")


class ChatCode(Message):
    code: str = Field(repr=False, description="Works once, in a private message to any of the bots: `link CODE`.")
    expires_at: AwareDatetime


class LinkChat(Message):
    identity: Identity
    code: str = Field(max_length=64, repr=False)
    is_seen_by_others: bool = Field(default=False, description="The code is then used up, and links nobody.")


class UnlinkChat(Message):
    identity: Identity


class ChatLinked(Message):
    user: str


class Tell(Message):
    identity: Identity
    text: str = Field(description="Inert already, and within the app's limit.")


class Told(Message):
    pass
