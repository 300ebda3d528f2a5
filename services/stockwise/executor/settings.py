"""The executor's settings. It also gets every `STOCKWISE_SECRET_*` variable, which no other service does."""

from pathlib import Path

from pydantic import AwareDatetime, Field, PositiveInt, SecretStr

from stockwise_shared._internal.settings import BusSettings, CacheSettings, ShareSettings, TokenSettings


class ExecutorSettings(BusSettings, TokenSettings, CacheSettings, ShareSettings):
    grant_public_key: str = Field(description="PEM keys that verify the router's grants.")
    reader_database_url: SecretStr = Field(description="PostgreSQL, as the role that can only read the warehouse.")
    writer_database_url: SecretStr = Field(description="PostgreSQL, as the role that carries out approved writes.")
    mapping: Path | None = Field(default=None, description="A mapping file: read the warehouse from another database.")
    now: AwareDatetime | None = Field(default=None, description="Pins the time for business questions.")
    tool_timeout_ms: PositiveInt = Field(default=1500, description="How long a tool may run.")
    tool_timeouts_ms: dict[str, PositiveInt] = Field(default={}, description="Exceptions to that, as JSON by tool.")
    export_rows: int = Field(default=20_000, gt=50, le=1_000_000, description="The most rows that an export has.")
    restricted_sql: bool = Field(default=False, description="Whether runRestrictedSql is offered.")
    approval_ttl_s: PositiveInt = Field(default=900, description="How long a write waits for its approval.")
    second_approver: bool = Field(default=False, description="Whether someone other than the asker must approve.")
    executor_concurrency: int = Field(default=64, ge=2, description="Calls that one executor runs at once.")
    credential_hosts: dict[str, list[str]] = Field(
        default={}, description="As JSON by credential key, the hosts that a source may send it to."
    )
    sealing_key: SecretStr = Field(default=SecretStr(""), description="Seals the credentials entered in the wizard.")
    wizard_hosts: list[str] = Field(
        default=[], description="As JSON, the private hosts and networks that a source from the wizard may reach."
    )
    wizard_folders: list[Path] = Field(default=[], description="As JSON, the folders whose files the wizard may read.")
    source_probe_s: float = Field(default=5, gt=0, description="How often a source that is out is tried again.")
    source_idle_s: float = Field(default=300, gt=0, description="How long a source's idle connections stay open.")
