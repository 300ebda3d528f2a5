"""What the notifier keeps. No other role can read these tables, and it can read no others.

Whatever holds people's text or the data's is JSON and not JSONB, which cannot hold every character.
"""

from typing import Any

from sqlalchemy import ARRAY, JSON, BigInteger, Boolean, Column, DateTime, Integer, MetaData, Table, Text, Time

metadata = MetaData()


def _instant(name: str) -> Column[Any]:
    return Column(name, DateTime(timezone=True))


questions = Table(
    "app_standing_questions",
    metadata,
    # A digest of the question that asked for it, which may be delivered twice.
    Column("id", Text, primary_key=True),
    Column("user", Text),
    Column("number", Integer),
    Column("kept", JSON),
    # Of what is run and told. Those that share it are claimed together, so that they can run once.
    Column("digest", Text),
    Column("is_scheduled", Boolean),
    Column("groups", ARRAY(Text)),
    Column("paused", Boolean),
    _instant("created_at"),
    # What its owner was last told, which the next check is set against.
    Column("seen", JSON),
    Column("health", JSON),
    # Of the data at the last check. Another stamp makes it due, whatever `due_at` says.
    Column("stamp", Text),
    _instant("checked_at"),
    _instant("due_at"),
    Column("claim", Text),
    _instant("claimed_until"),
)

quiet_hours = Table(
    "app_standing_quiet_hours",
    metadata,
    Column("user", Text, primary_key=True),
    Column("start", Time),
    Column("end", Time),
)

events = Table(
    "app_standing_events",
    metadata,
    # Audit events, written in the transaction of what they record, until NATS has them.
    Column("place", BigInteger, primary_key=True),
    Column("event", JSON),
)

notifications = Table(
    "app_notifications",
    metadata,
    Column("id", Text, primary_key=True),
    Column("place", BigInteger),
    Column("user", Text),
    # The rights under which it was found. Whoever has less by now does not see it.
    Column("recipient", JSON),
    Column("question_id", Text),
    Column("letter", JSON),
    Column("groups", ARRAY(Text)),
    _instant("at"),
    # The end of the quiet hours in which it was found.
    _instant("held_until"),
    Column("read", Boolean),
)

deliveries = Table(
    "app_deliveries",
    metadata,
    Column("notification_id", Text, primary_key=True),
    Column("destination", Text, primary_key=True),
    # Only of a digest, of which a group gets no more than was meant for it.
    Column("letter", JSON(none_as_null=True)),
    Column("state", Text),
    Column("attempts", Integer),
    _instant("due_at"),
    Column("error", Text),
)

destinations = Table(
    "app_destinations",
    metadata,
    Column("name", Text, primary_key=True),
    Column("kind", Text),
    Column("address", Text),
    Column("secret", Text),
    # Null for a group.
    Column("user", Text),
    _instant("sent_at"),
    Column("error", Text),
)
