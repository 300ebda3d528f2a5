"""The settings that more than one service has. They come from the environment, which commands fill from `.env`."""

from pathlib import Path

from platformdirs import user_cache_path
from pydantic import AnyHttpUrl, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from stockwise_shared.messages import Role


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="STOCKWISE_", env_ignore_empty=True, hide_input_in_errors=True)


class BusSettings(Settings):
    nats_url: str = Field(default="nats://127.0.0.1:4222", description="One NATS server, or several split by commas.")
    nats_password: SecretStr = Field(description="The password of this service's login, which bears its name.")
    nats_ca_file: Path | None = Field(default=None, description="Turns on TLS to NATS, trusting this authority.")
    health_file: Path | None = Field(default=None, description="Rewritten every few seconds, for a container's probes.")


class LinkSettings(Settings):
    public_url: AnyHttpUrl = Field(
        default=AnyHttpUrl("http://localhost:8080"),
        description="The page's address as people reach it, for links. `up` gives its own, unless this is set.",
    )

    def link(self, fragment: str) -> str:
        """To a part of the page. Never from a request's Host header, which its sender chooses."""
        return f"{str(self.public_url).rstrip('/')}/#{fragment}"


class CacheSettings(Settings):
    cache_dir: Path = Field(
        default_factory=lambda: user_cache_path("stockwise"),
        description="Holds what can be fetched or worked out again.",
    )


class ShareSettings(Settings):
    rate_per_minute: int = Field(
        default=60, ge=0, le=10_000, description="Questions a user may ask. 0 turns off every limit for each user."
    )
    in_flight_per_user: int = Field(
        default=16, ge=0, le=1000, description="Questions, calls and exports of one user at once; 0 is no limit."
    )

    @property
    def in_flight_limit(self) -> int:
        return self.in_flight_per_user if self.rate_per_minute else 0


class IssuerSettings(Settings):
    oidc_jwks_url: str | None = Field(default=None, description="Also accept tokens signed by these keys.")
    oidc_issuer: str | None = Field(default=None, description="The `iss` that those tokens must have.")


class TokenSettings(IssuerSettings):
    token_public_key: str | None = Field(default=None, description="PEM keys that verify Stockwise's own tokens.")
    oidc_audience: str | None = Field(default=None, description="The `aud` that the provider's tokens must have.")
    oidc_user_claim: str = Field(default="sub", description="A claim's name, or a dotted path to it.")
    oidc_role_claim: str = Field(default="role", description="Holds one role, or the groups that are mapped to roles.")
    oidc_groups: dict[str, Role] = Field(default={}, description="As JSON, the role that each group gives.")
    oidc_warehouses_claim: str = Field(default="warehouses", description="Missing means none, and `*` means all.")
    oidc_owner_claim: str = Field(default="owner", description="Holds a customer's owner code.")
