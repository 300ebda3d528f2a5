"""The page's session, in a cookie that its scripts cannot read and that other sites cannot use."""

import hashlib
from typing import Literal

from fastapi import Request, Response

from stockwise.gateway.settings import GatewaySettings
from stockwise_shared._internal.bus.requests import Refused

_PAGE_HEADER = "Stockwise-Page"


class Cookie:
    def __init__(self, purpose: str, same_site: Literal["strict", "lax"]) -> None:
        self._purpose = purpose
        self._same_site: Literal["strict", "lax"] = same_site

    def read(self, request: Request) -> str | None:
        return request.cookies.get(self._name(request))

    def write(self, request: Request, response: Response, value: str, kept_s: int | None) -> None:
        # A proxy that ends TLS may not say so, but the browser and the public address do.
        public = _settings(request).public_url
        secure = (
            request.url.scheme == "https"
            or request.headers.get("origin", "").startswith("https:")
            or (public.scheme == "https" and public.host == request.url.hostname)
        )
        response.set_cookie(self._name(request), value, kept_s, secure=secure, httponly=True, samesite=self._same_site)
        response.headers["Cache-Control"] = "no-store"

    def remove(self, request: Request, response: Response) -> None:
        self.write(request, response, "", 0)

    def _name(self, request: Request) -> str:
        """Browsers share cookies among the ports of a host, where several homes may run."""
        return (
            f"stockwise_{self._purpose}_{hashlib.sha256(str(_settings(request).public_url).encode()).hexdigest()[:8]}"
        )


SESSION = Cookie("session", "strict")
PROVIDER = Cookie("provider", "lax")
"""Lax, or it would not come back from the provider's site."""


def is_from_the_page(request: Request) -> bool:
    """SameSite does not keep out a sibling host or port. But CORS lets none send a header with the cookie."""
    return _PAGE_HEADER in request.headers and request.headers.get("sec-fetch-site", "same-origin") == "same-origin"


async def from_the_page(request: Request) -> None:
    if not is_from_the_page(request):
        raise Refused(403, "Only Stockwise's own page may send this.")


def _settings(request: Request) -> GatewaySettings:
    settings: GatewaySettings = request.app.state.backend.settings
    return settings
