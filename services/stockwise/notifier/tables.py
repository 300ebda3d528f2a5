"""What the notifier keeps. No other role can read these tables, and it can read no others.

Whatever holds people's text or the data's is JSON and not JSONB, which cannot hold every character.
"""

from typing import Any

from sqlalchemy import (
    ARRAY,
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Identity,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    Time,
    UniqueConstraint,
)

metadata = MetaData()
BOT = "bot"
"""The kind of a destination that is a person's linked chat. Its address is the app, and no admin names it."""


def _instant(name: str, nullable: bool = True) -> Column[Any]:
    return Column(name, DateTime(timezone=True), nullable=nullable)


questions = Table(
    "app_standing_questions",
    metadata,
    # A digest of the question that asked for it, which may be delivered twice.
    Column("id", Text, primary_key=True),
    Column("user", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("kept", JSON, nullable=False),
    # Of what is run and told. Those that share it are claimed together, so that they can run once.
    Column("digest", Text, nullable=False),
    Column("is_scheduled", Boolean, nullable=False),
    Column("groups", ARRAY(Text), nullable=False),
    Column("paused", Boolean, nullable=False),
    _instant("created_at", nullable=False),
    # What its owner was last told, which the next check is set against.
    Column("seen", JSON, nullable=False),
    Column("health", JSON, nullable=False),
    # Of the data at the last check. Another stamp makes it due, whatever `due_at` says.
    Column("stamp", Text, nullable=False),
    _instant("checked_at", nullable=False),
    _instant("due_at", nullable=False),
    Column("claim", Text),
    _instant("claimed_until"),
    UniqueConstraint("user", "number"),
)

quiet_hours = Table(
    "app_standing_quiet_hours",
    metadata,
    Column("user", Text, primary_key=True),
    Column("start", Time, nullable=False),
    Column("end", Time, nullable=False),
)

events = Table(
    "app_standing_events",
    metadata,
    # Audit events, written in the transaction of what they record, until NATS has them.
    Column("place", BigInteger, Identity(always=True), primary_key=True),
    Column("event", JSON, nullable=False),
)

notifications = Table(
    "app_notifications",
    metadata,
    Column("id", Text, primary_key=True),
    Column("place", BigInteger, Identity(always=True), nullable=False),
    Column("user", Text, nullable=False),
    # The rights under which it was found. Whoever has less by now does not see it.
    Column("recipient", JSON, nullable=False),
    Column("question_id", Text),
    Column("letter", JSON, nullable=False),
    Column("groups", ARRAY(Text), nullable=False),
    _instant("at", nullable=False),
    # The end of the quiet hours in which it was found.
    _instant("held_until"),
    Column("read", Boolean, nullable=False),
    Index("app_notifications_inbox", "user", "place"),
    Index("app_notifications_held", "held_until", postgresql_where="held_until IS NOT NULL"),
)

deliveries = Table(
    "app_deliveries",
    metadata,
    Column("notification_id", Text, ForeignKey(notifications.c.id, ondelete="CASCADE"), primary_key=True),
    Column("destination", Text, primary_key=True),
    # Only of a digest, of which a group gets no more than was meant for it.
    Column("letter", JSON(none_as_null=True)),
    Column("state", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    _instant("due_at", nullable=False),
    Column("error", Text),
    Index("app_deliveries_waiting", "due_at", postgresql_where="state = 'waiting'"),
)

destinations = Table(
    "app_destinations",
    metadata,
    Column("name", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("secret", Text),
    # Null for a group.
    Column("user", Text),
    _instant("sent_at"),
    Column("error", Text),
)
