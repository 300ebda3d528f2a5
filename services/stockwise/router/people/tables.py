"""The tables of the accounts role. No other service can read them."""

from sqlalchemy import BigInteger, Boolean, Column, DateTime, Integer, MetaData, Table, Text
from sqlalchemy.dialects.postgresql import JSONB

metadata = MetaData()
_Time = DateTime(timezone=True)

people = Table(
    "app_people",
    metadata,
    Column("key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("full_name", Text),
    # Both are null for someone who is known only from a token.
    Column("rights", JSONB(none_as_null=True)),
    Column("claimed", JSONB(none_as_null=True)),
    Column("password_hash", Text),
    Column("disabled", Boolean, nullable=False),
    Column("tokens_ended_at", _Time),
    Column("sessions_ended_at", _Time),
    # Each maps an id to when its token or session would have expired anyway.
    Column("revoked", JSONB, nullable=False),
    Column("signed_out", JSONB, nullable=False),
    # By app, a ChatLink.
    Column("chats", JSONB, nullable=False),
    Column("signed_in_at", _Time),
    Column("revision", BigInteger, nullable=False),
)

everyone = Table(
    "app_people_state",
    metadata,
    Column("epoch", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("tokens_ended_at", _Time),
)

links = Table(
    "app_people_links",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("person", Text),
    Column("expires_at", _Time, nullable=False),
)

tokens = Table(
    "app_people_tokens",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person", Text, nullable=False),
    Column("principal", JSONB, nullable=False),
    Column("label", Text),
    Column("made_by", Text),
    Column("issued_at", _Time),
    Column("expires_at", _Time, nullable=False),
)

failures = Table(
    "app_people_failures",
    metadata,
    Column("key", Text, primary_key=True),
    Column("failures", Integer, nullable=False),
    Column("last_at", _Time, nullable=False),
)
