"""A company's own words, and approvals that are of no one warehouse."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE app_words (
            id TEXT PRIMARY KEY,
            word TEXT NOT NULL,
            kind TEXT NOT NULL,
            code TEXT NOT NULL,
            warehouse_code TEXT,
            owner_code TEXT,
            taught_by TEXT NOT NULL,
            taught_at TIMESTAMPTZ NOT NULL
        )
    """)
    op.execute("GRANT SELECT, INSERT, DELETE ON app_words TO stockwise_writer")
    op.execute("ALTER TABLE app_approvals ALTER warehouse_code DROP NOT NULL")
