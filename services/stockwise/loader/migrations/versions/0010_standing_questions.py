"""Standing questions, their notifications and where those go, for the notifier's role alone."""

from alembic import op

revision = "0010"
down_revision = "0008"

_TABLES = {
    "app_standing_questions": """
        id TEXT PRIMARY KEY,
        "user" TEXT NOT NULL,
        number INTEGER NOT NULL,
        kept JSON NOT NULL,
        digest TEXT NOT NULL,
        is_scheduled BOOLEAN NOT NULL,
        groups TEXT[] NOT NULL,
        paused BOOLEAN NOT NULL DEFAULT false,
        created_at TIMESTAMPTZ NOT NULL DEFAULT now(),
        seen JSON NOT NULL,
        health JSON NOT NULL,
        stamp TEXT NOT NULL,
        checked_at TIMESTAMPTZ NOT NULL DEFAULT now(),
        due_at TIMESTAMPTZ NOT NULL,
        claim TEXT,
        claimed_until TIMESTAMPTZ,
        UNIQUE ("user", number)
    """,
    "app_standing_quiet_hours": """
        "user" TEXT PRIMARY KEY,
        start TIME NOT NULL,
        "end" TIME NOT NULL
    """,
    "app_standing_events": """
        place BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        event JSON NOT NULL
    """,
    "app_notifications": """
        id TEXT PRIMARY KEY,
        place BIGINT GENERATED ALWAYS AS IDENTITY,
        "user" TEXT NOT NULL,
        recipient JSON NOT NULL,
        question_id TEXT,
        letter JSON NOT NULL,
        groups TEXT[] NOT NULL,
        at TIMESTAMPTZ NOT NULL DEFAULT now(),
        held_until TIMESTAMPTZ,
        read BOOLEAN NOT NULL DEFAULT false
    """,
    "app_deliveries": """
        notification_id TEXT REFERENCES app_notifications ON DELETE CASCADE,
        destination TEXT,
        letter JSON,
        state TEXT NOT NULL DEFAULT 'waiting',
        attempts INTEGER NOT NULL DEFAULT 0,
        due_at TIMESTAMPTZ NOT NULL DEFAULT now(),
        error TEXT,
        PRIMARY KEY (notification_id, destination)
    """,
    "app_destinations": """
        name TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        address TEXT NOT NULL,
        secret TEXT,
        "user" TEXT,
        sent_at TIMESTAMPTZ,
        error TEXT
    """,
}


def upgrade() -> None:
    for name, columns in _TABLES.items():
        op.execute(f"CREATE TABLE {name} ({columns})")
        op.execute(f"GRANT SELECT, INSERT, UPDATE, DELETE ON {name} TO stockwise_notifier")
    op.execute('CREATE INDEX app_notifications_inbox ON app_notifications ("user", place)')
    op.execute("CREATE INDEX app_notifications_held ON app_notifications (held_until) WHERE held_until IS NOT NULL")
    op.execute("CREATE INDEX app_deliveries_waiting ON app_deliveries (due_at) WHERE state = 'waiting'")
