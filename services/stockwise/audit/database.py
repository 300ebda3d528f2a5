"""The log's database: running a statement within a time, and an event's form as a row."""

import logging
import math
from collections.abc import Sequence
from typing import Any

from pydantic import SecretStr
from sqlalchemy import Executable, RowMapping
from sqlalchemy.dialects.postgresql import insert

from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.database.query_log import ai_query_log
from stockwise_shared.messages import AuditEvent, EventKind

_log = logging.getLogger(__name__)
Row = dict[str, Any]

ADD = insert(ai_query_log).on_conflict_do_nothing()
"""An event's key is the same each time it is sent, so it is stored once."""
_TIMEOUT_S = 8


class Database:
    def __init__(self, url: SecretStr) -> None:
        self._engine = postgres.engine(url, "audit", most=8, isolation_level="AUTOCOMMIT")

    async def run(self, statement: Executable, values: Row | list[Row] | None = None) -> Sequence[RowMapping]:
        async def execute() -> Sequence[RowMapping]:
            async with self._engine.connect() as connection:
                result = await connection.execute(statement, values)
                return result.mappings().all() if result.returns_rows else []

        try:
            return await postgres.within(_TIMEOUT_S, execute())
        except Exception as error:
            if postgres.is_timeout(error):
                raise Refused(503, f"The audit log's database did not reply in {_TIMEOUT_S} s.", 1) from None
            if postgres.is_outage(error):
                _log.warning("PostgreSQL cannot be reached: %s", postgres.cause(error))
                raise Refused(503, "The audit log's database cannot be reached.", 1) from None
            raise

    async def close(self) -> None:
        await self._engine.dispose()


def row_of(event: AuditEvent) -> Row:
    row: Row = _storable(event.model_dump(exclude={"version"}))
    answer = event.detail.get("answer", {}) if event.kind is EventKind.ANSWERED else {}
    return row | {"budget_ms": event.detail.get("budget_ms"), "status": answer.get("status")}


def _storable(value: Any) -> Any:
    """PostgreSQL holds no NUL character and its JSON no infinity, but a question or an argument may."""
    if isinstance(value, str):
        return value.replace("\0", "\ufffd")
    if isinstance(value, dict):
        return {_storable(key): _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
