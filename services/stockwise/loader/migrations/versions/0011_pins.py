"""The answers that people pin to their brief."""

from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE app_pins (
            person TEXT NOT NULL,
            id TEXT NOT NULL,
            title TEXT NOT NULL,
            tool TEXT NOT NULL,
            arguments JSON NOT NULL,
            pinned_at TIMESTAMPTZ NOT NULL,
            PRIMARY KEY (person, id)
        )
    """)
    op.execute("GRANT SELECT, INSERT, DELETE ON app_pins TO stockwise_writer")
