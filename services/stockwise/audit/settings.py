"""The audit service's settings."""

from pydantic import Field, SecretStr

from stockwise_shared._settings import BusSettings, TokenSettings


class AuditSettings(BusSettings, TokenSettings):
    audit_database_url: SecretStr = Field(description="PostgreSQL, as the role that can add to and read the log.")
