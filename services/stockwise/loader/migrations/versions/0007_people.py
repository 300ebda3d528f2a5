"""Accounts, their links and tokens, under a role of their own."""

from alembic import op

revision = "0007"
down_revision = "0005"

_STATEMENTS = (
    """
    CREATE TABLE app_people (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        full_name TEXT,
        rights JSONB,
        claimed JSONB,
        password_hash TEXT,
        disabled BOOLEAN NOT NULL DEFAULT false,
        tokens_ended_at TIMESTAMPTZ,
        sessions_ended_at TIMESTAMPTZ,
        revoked JSONB NOT NULL DEFAULT '{}',
        signed_out JSONB NOT NULL DEFAULT '{}',
        signed_in_at TIMESTAMPTZ,
        revision BIGINT NOT NULL
    )
    """,
    "CREATE TABLE app_people_state (epoch TEXT PRIMARY KEY, revision BIGINT NOT NULL, tokens_ended_at TIMESTAMPTZ)",
    "INSERT INTO app_people_state VALUES (gen_random_uuid(), 0)",
    """
    CREATE TABLE app_people_links (
        digest TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        person TEXT,
        expires_at TIMESTAMPTZ NOT NULL
    )
    """,
    """
    CREATE TABLE app_people_tokens (
        id TEXT PRIMARY KEY,
        person TEXT NOT NULL,
        principal JSONB NOT NULL,
        label TEXT,
        made_by TEXT,
        issued_at TIMESTAMPTZ,
        expires_at TIMESTAMPTZ NOT NULL
    )
    """,
    "CREATE TABLE app_people_failures (key TEXT PRIMARY KEY, failures INTEGER NOT NULL, last_at TIMESTAMPTZ NOT NULL)",
    "GRANT SELECT, INSERT, UPDATE ON app_people TO stockwise_accounts",
    "GRANT SELECT, UPDATE (revision) ON app_people_state TO stockwise_accounts",
    """
    GRANT SELECT, INSERT, UPDATE, DELETE ON app_people_links, app_people_tokens, app_people_failures
    TO stockwise_accounts
    """,
    # A write that waits lapses when its asker loses their rights.
    "GRANT UPDATE (expires_at) ON app_approvals TO stockwise_writer",
    # For after a restore, which forgets what was revoked or used since the backup. The new epoch has the routers
    # publish everything again.
    """
    CREATE FUNCTION app_sign_everyone_out() RETURNS VOID LANGUAGE sql AS $$
        UPDATE app_people_state SET epoch = gen_random_uuid(), tokens_ended_at = clock_timestamp();
        DELETE FROM app_people_links;
        DELETE FROM app_people_tokens;
    $$
    """,
    "REVOKE ALL ON FUNCTION app_sign_everyone_out FROM PUBLIC",
)


def upgrade() -> None:
    for statement in _STATEMENTS:
        op.execute(statement)
