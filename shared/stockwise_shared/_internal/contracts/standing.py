"""Standing questions, the inbox and destinations: what the agent and the gateway ask of the notifier."""

from datetime import time
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field, StringConstraints

from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.contracts.standing_grants import StandingCall
from stockwise_shared.messages import Message, Model, Table
from stockwise_shared.messages._base import Credential, Id, Language

LIST, CHANGE, QUIET, INBOX, READ, DESTINATIONS, NAME, REMOVE, TRY = (
    f"{subjects.STANDING}.{name}"
    for name in ("list", "change", "quiet", "inbox", "read", "destinations", "name", "remove", "try")
)

KEEP_QUESTION, LIST_QUESTIONS = "keepQuestion", "listStandingQuestions"
CHANGE_QUESTIONS, SET_QUIET_HOURS = "changeStandingQuestions", "setQuietHours"
TOOLS = (KEEP_QUESTION, LIST_QUESTIONS, CHANGE_QUESTIONS, SET_QUIET_HOURS)
"""The agent sends these to the notifier, as ToolCalls. They are in no catalog, so no model or program calls them."""
TOO_MANY_ROWS = "too_many_rows"
MOST_CALLS = 3
MOST_DESTINATIONS = 5

DestinationName = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60, pattern=r"^[^\x00-\x1f/]+$")
]
_Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000, pattern=r"^[^\x00-\x1f]+$")]
DestinationKind = Literal["mail", "dingtalk", "feishu", "wecom", "slack"]
LAST_DAY = -1


class Schedule(Model):
    """Every day at that time, unless one of the other fields is given."""

    at: time = time(8)
    weekdays: list[Annotated[int, Field(ge=0, le=6)]] = Field(default=[], description="Monday is 0.")
    day: int | None = Field(default=None, ge=LAST_DAY, le=28, description="Of the month; -1 is its last.")
    hours: int | None = Field(default=None, ge=1, le=12, description="Every so many hours, counted from midnight.")


class Line(Model):
    """A bound on one of a query's totals."""

    measure: str
    op: Literal["above", "at_least", "below", "at_most"]
    value: float


class Watch(Model):
    """What is run, and what of its result is told."""

    calls: list[StandingCall] = Field(min_length=1, max_length=MOST_CALLS)
    tells: Literal["rows", "line", "changes", "report"]
    line: Line | None = None
    schedule: Schedule | None = Field(default=None, description="For a report.")
    warehouses: list[str] = []


class Keep(Model):
    """The arguments of keepQuestion."""

    text: str
    title: str
    watch: Watch
    group: str | None = Field(default=None, description="A destination's name, as it was typed.")
    by_mail: bool = False


class Pick(Model):
    """The arguments of changeStandingQuestions."""

    action: Literal["pause", "resume", "end"]
    numbers: list[int] = []
    every: bool = False
    codes: list[str] = Field(default=[], description="Things that it must be about.")
    words: str = Field(default="", description="Words that it must have been asked in.")


class QuietHours(Model):
    """In the zone of each standing question's warehouse."""

    start: time
    end: time


class Own(Message):
    token: Credential
    language: Language = "en"


class StandingQuestion(Model):
    id: str
    number: int = Field(description="What its owner calls it in words, as in `pause standing question 2`.")
    text: str = Field(description="As it was asked for.")
    title: str = Field(description="What is asked each time.")
    when: str
    state: Literal["active", "paused", "failing", "stale"]
    problem: str | None = None
    groups: list[str] = Field(description="The shared destinations that it also goes to.")
    created_at: AwareDatetime
    checked_at: AwareDatetime | None
    next_at: AwareDatetime | None = Field(description="For a schedule.")


class StandingQuestions(Message):
    standing_questions: list[StandingQuestion]
    limit: int | None = Field(description="How many one person may keep.")
    quiet_hours: QuietHours | None
    own_destinations: list[str] = Field(description="Where all of the caller's notifications also go.")
    groups: list[str] = Field(description="The shared destinations that the caller may send to.")


class Change(Own):
    id: Id
    action: Literal["pause", "resume", "end"] | None = None
    groups: list[DestinationName] | None = Field(default=None, max_length=MOST_DESTINATIONS)


class SetQuietHours(Own):
    hours: QuietHours | None


class Done(Message):
    message: str = ""


class Delivery(Model):
    destination: str
    state: Literal["waiting", "sent", "failed"]
    attempts: int
    error: str | None


class MadeCall(Model):
    id: str
    tool: str
    arguments: dict[str, Any]
    is_workbook: bool = False


class Notification(Model):
    id: str
    at: AwareDatetime
    kind: Literal["changed", "report", "problem", "recovered", "digest"]
    standing_question_id: str | None
    title: str
    text: str = Field(description="Plain text, never markup. It may have several lines.")
    language: Language
    tables: list[Table]
    calls: list[MadeCall]
    read: bool
    deliveries: list[Delivery]


class InboxQuery(Own):
    limit: int = Field(default=50, ge=0, le=200)
    before: Id | None = None


class Notifications(Message):
    notifications: list[Notification] = Field(description="Newest first.")
    unread: int
    more: bool = Field(description="Whether there are older ones.")


class MarkRead(Own):
    up_to: Id


class Address(Model):
    kind: DestinationKind
    address: _Line = Field(repr=False, description="A mail address, or the webhook's URL.")
    secret: _Line | None = Field(default=None, repr=False, description="Signs for DingTalk or Feishu.")
    user: _Line | None = Field(default=None, description="Makes it this person's own, for all their notifications.")


class OneDestination(Own):
    name: DestinationName


class NameDestination(OneDestination):
    to: Address


class Destination(Model):
    name: str
    kind: DestinationKind
    shown: str = Field(description="The mail address, or only the host of a webhook, whose URL is its secret.")
    user: str | None
    waiting: int
    sent_at: AwareDatetime | None
    error: str | None = Field(description="Why the last attempt failed, if it did.")


class Destinations(Message):
    destinations: list[Destination]
    can_mail: bool
