"""The audit service's settings."""

from zoneinfo import ZoneInfo

from pydantic import Field, HttpUrl, NonNegativeInt, Secret, SecretStr

from stockwise_shared._internal.settings import BusSettings, TokenSettings


class AuditSettings(BusSettings, TokenSettings):
    audit_database_url: SecretStr = Field(description="PostgreSQL, as the role that can add to and read the log.")
    audit_retention_days: int = Field(default=365, ge=0, le=36_500, description="How long events stay. 0: for ever.")
    audit_timezone: ZoneInfo = Field(default=ZoneInfo("UTC"), description="For alerts' days and reports' times.")
    alert_daily_calls: NonNegativeInt = Field(
        default=10_000, description="More calls than this to one tool in a day raise an alert. 0 turns it off."
    )
    alert_daily_calls_by_tool: dict[str, NonNegativeInt] = Field(default={}, description="Exceptions to that, as JSON.")
    alert_webhook_url: Secret[HttpUrl] | None = Field(default=None, description="Alerts are also posted here.")
