"""The gateway's settings."""

from pydantic import Field

from stockwise_shared._internal.settings import BusSettings, LinkSettings


class GatewaySettings(LinkSettings, BusSettings):
    host: str = Field(default="127.0.0.1", description="The address that the gateway listens on.")
    port: int = Field(default=8080, ge=1, le=65535, description="The gateway's port.")
    deadline_s: float = Field(default=30, gt=0, le=300, description="How long a question may take.")
    gateway_concurrency: int = Field(default=512, ge=1, description="Requests under way at once; past it, 503.")
    trusted_proxies: str = Field(
        default="127.0.0.1,::1", description="The addresses or networks whose `X-Forwarded-For` names a visitor."
    )
    jaeger_url: str | None = Field(default=None, description="Jaeger's page, which each answer then links to.")
