"""How old each table's data is, and when its next file is due."""

from typing import Literal

from pydantic import AwareDatetime, Field

from stockwise_shared._internal.bus import subjects
from stockwise_shared.messages._base import Credential, Language, Message, Model

FEEDS = f"{subjects.LOADER}.feeds"
EXPECT = f"{subjects.LOADER}.expect"

Rhythm = Literal["none", "hourly", "daily", "weekdays", "weekly", "monthly"]


class FeedQuery(Message):
    token: Credential
    language: Language = "en"


class Expectation(Model):
    table: str = Field(max_length=100, pattern=r"^\w+$")
    warehouse_code: str | None = Field(default=None, max_length=200, pattern=r"^[^\x00]+$")
    rhythm: Rhythm


class Expect(FeedQuery, Expectation):
    pass


class Feed(Expectation):
    """One table's rows of one warehouse."""

    warehouse: str | None
    as_of: AwareDatetime
    imported_at: AwareDatetime
    file_name: str | None
    due_at: AwareDatetime | None
    is_late: bool


class WatchedFolder(Model):
    path: str
    problem: str | None = Field(description="Why it cannot be read or changed.")


class Feeds(Message):
    feeds: list[Feed]
    now: AwareDatetime
    folder: WatchedFolder | None


class LateFeed(Model):
    table: str
    warehouse: str | None
    due_at: AwareDatetime


class LateFeeds(Message):
    feeds: list[LateFeed] = Field(description="Of what the caller may see, longest due first.")
