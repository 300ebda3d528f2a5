"""Keeps the demo's history ending today."""

import asyncio
import sys
from datetime import date, datetime
from pathlib import Path

import asyncpg
from pydantic import AwareDatetime, BaseModel

from stockwise.cli.local.secrets import write_private
from stockwise.loader import demo
from stockwise_shared._internal.errors import StockwiseError


class _Generated(BaseModel):
    until: AwareDatetime
    loaded_at: AwareDatetime | None


class DemoData:
    def __init__(self, loader_url: str, folder: Path, pinned: datetime | None) -> None:
        self._loader_url = loader_url
        self._record = folder / "generated.json"
        self._pinned = pinned
        self._checked: date | None = None

    def keep_current(self) -> None:
        """Generates the warehouse anew on a new day, unless someone has imported data of their own into it."""
        now = (self._pinned or datetime.now().astimezone()).astimezone(demo.PINNED_NOW.tzinfo)
        if self._checked != now.date():
            self._checked = now.date()
            asyncio.run(self._refresh(now))

    async def _refresh(self, now: datetime) -> None:
        loaded_at = await self._loaded_at()
        if loaded_at and self._record.exists():
            last = _Generated.model_validate_json(self._record.read_bytes())
            if last.loaded_at != loaded_at:
                folder = self._record.parent
                print(f"Keeping the data imported into the demo. Delete {folder} to start afresh.", file=sys.stderr)
                return
            if last.until.date() == now.date() and last.until <= now:
                return
        print("Generating a warehouse.", file=sys.stderr)
        # Gone while loading, so that an interrupted load is not taken for someone's import.
        self._record.unlink(missing_ok=True)
        await demo.load(self._loader_url, now, ages=True)
        write_private(self._record, _Generated(until=now, loaded_at=await self._loaded_at()).model_dump_json())

    async def _loaded_at(self) -> datetime | None:
        try:
            connection = await asyncpg.connect(self._loader_url, timeout=10)
        except (OSError, asyncpg.PostgresError) as error:
            raise StockwiseError(f"Could not connect to PostgreSQL: {error}") from None
        try:
            loaded_at: datetime | None = await connection.fetchval("SELECT max(loaded_at) FROM app_loaded_tables")
            return loaded_at
        finally:
            await connection.close()
