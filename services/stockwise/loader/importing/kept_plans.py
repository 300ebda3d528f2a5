"""What was answered about a layout once, kept for the next file that has it."""

import hashlib
import json
from collections.abc import Iterable, Mapping

from pydantic import BaseModel

from stockwise.loader.importing.answers import Rules
from stockwise.loader.importing.transaction import Connection
from stockwise_shared._internal.spreadsheets.vocabulary import plain

_MOST = 500


class KeptPlan(BaseModel, frozen=True):
    rules: Rules = Rules()
    """Only what people said. What was detected is detected again, since another day's values may put it in doubt."""
    date_order: str | None = None
    decimal: str | None = None
    """As the last file had them. They hold where the next file's own cells leave it open."""
    ends_lines: bool = False
    """Whether its last row had a line end."""


def layout_key(headers: Iterable[str], titled: str | None) -> str:
    """`titled` is the table that a title names: receipts and deliveries often have the same headers."""
    return hashlib.sha256(json.dumps([titled, *filter(None, map(plain, headers))]).encode()).hexdigest()


async def load(connection: Connection) -> dict[str, KeptPlan]:
    rows = await connection.fetch("SELECT layout, plan FROM app_kept_plans")
    return {layout: KeptPlan.model_validate_json(plan) for layout, plan in rows}


async def keep(connection: Connection, plans: Mapping[str, KeptPlan]) -> None:
    await connection.executemany(
        "INSERT INTO app_kept_plans VALUES ($1, $2, clock_timestamp()) "
        "ON CONFLICT (layout) DO UPDATE SET plan = excluded.plan, used_at = excluded.used_at",
        [(layout, plan.model_dump_json(exclude_defaults=True)) for layout, plan in plans.items()],
    )
    await connection.execute(
        f"DELETE FROM app_kept_plans WHERE layout IN (SELECT layout FROM app_kept_plans ORDER BY used_at DESC "
        f"OFFSET {_MOST})"
    )
