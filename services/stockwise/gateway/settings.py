"""The gateway's settings."""

import re
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from stockwise_shared._internal.settings import BusSettings, IssuerSettings, LinkSettings

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[^\s/*?#@]+")


class GatewaySettings(LinkSettings, IssuerSettings, BusSettings):
    host: str = Field(default="127.0.0.1", description="The address that the gateway listens on.")
    port: int = Field(default=8080, ge=1, le=65535, description="The gateway's port.")
    deadline_s: float = Field(default=30, gt=0, le=300, description="How long a question may take.")
    gateway_concurrency: int = Field(default=512, ge=1, description="Requests under way at once; past it, 503.")
    trusted_proxies: str = Field(
        default="127.0.0.1,::1", description="The addresses or networks whose `X-Forwarded-For` names a visitor."
    )
    jaeger_url: str | None = Field(default=None, description="Jaeger's page, which each answer then links to.")
    allowed_origins: str | None = Field(
        default=None, description="Other sites whose pages may call with a token, split by commas: `https://HOST`."
    )

    @field_validator("allowed_origins")
    @classmethod
    def _are_origins(cls, given: str | None) -> str | None:
        for origin in _split(given):
            if not _ORIGIN.fullmatch(origin):
                raise ValueError(f"{origin} is no origin. Write it as https://HOST or http://HOST:PORT")
        return given

    @property
    def origins(self) -> list[str]:
        return _split(self.allowed_origins)

    @property
    def own_origin(self) -> str:
        public = urlsplit(str(self.public_url))
        return f"{public.scheme}://{public.netloc}"

    @property
    def takes_oidc_tokens(self) -> bool:
        return bool(self.oidc_jwks_url and self.oidc_issuer)


def _split(origins: str | None) -> list[str]:
    return [origin.rstrip("/") for origin in (origins or "").lower().replace(",", " ").split()]
