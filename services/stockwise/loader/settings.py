"""The loader's settings."""

from pathlib import Path

from pydantic import AwareDatetime, Field, SecretStr

from stockwise_shared._internal.settings import BusSettings, TokenSettings


class LoaderSettings(BusSettings, TokenSettings):
    loader_database_url: SecretStr = Field(description="PostgreSQL, as the role that owns the tables.")
    upload_limit_mb: int = Field(
        default=200, ge=1, le=2000, description="The most that one upload, or one file in the watched folder, may have."
    )
    watch_folder: Path | None = Field(
        default=None, description="Files put here are imported. `up` gives `incoming` in the home, unless this is set."
    )
    watch_quiet_s: float = Field(
        default=30, gt=0, le=3600, description="How long a file there must stay unchanged to count as complete."
    )
    mapping: Path | None = Field(default=None, description="A mapping file: read the warehouse from another database.")
    now: AwareDatetime | None = Field(default=None, description="Pins the time for business questions.")

    @property
    def upload_limit_bytes(self) -> int:
        return self.upload_limit_mb * 1_000_000
