"""The notifier's settings."""

from pydantic import Field, SecretStr, field_validator

from stockwise_shared._internal.settings import BusSettings, LinkSettings, TokenSettings

_USUAL_LIMIT = 50


class NotifierSettings(LinkSettings, BusSettings, TokenSettings):
    notifier_database_url: SecretStr = Field(description="PostgreSQL, as the role that keeps standing questions.")
    grant_public_key: str = Field(description="PEM keys that verify the router's grants.")
    rate_per_minute: int = Field(default=60, ge=0, description="0 also lifts the usual limit on standing questions.")
    standing_per_user: int | None = Field(
        default=None,
        ge=1,
        le=1000,
        description=f"Standing questions that one person may keep: {_USUAL_LIMIT} if unset.",
    )
    standing_poll_s: float = Field(
        default=45, ge=1, le=3600, description="How often to check what goes by the clock, a mapping or a source."
    )
    smtp_url: SecretStr | None = Field(
        default=None, description="The mail server: `smtp://USER:PASSWORD@HOST:587`, or `smtps://` for port 465."
    )
    mail_from: str = Field(default="stockwise@localhost", description="The sender of mail.")

    @field_validator("smtp_url")
    @classmethod
    def _is_smtp(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("smtp://", "smtps://")):
            raise ValueError("must start with smtp:// or smtps://")
        return url

    @property
    def limit(self) -> int | None:
        return self.standing_per_user or (_USUAL_LIMIT if self.rate_per_minute else None)
