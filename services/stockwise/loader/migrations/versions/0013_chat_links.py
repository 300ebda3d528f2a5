"""The chat identities that each person has linked to their account."""

from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.execute("ALTER TABLE app_people ADD COLUMN chats JSONB NOT NULL DEFAULT '{}'")
