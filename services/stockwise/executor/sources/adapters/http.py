"""HTTP as sources may use it: to one origin, with its credential, and up to a size."""

import base64
import ssl
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx

from stockwise.executor.sources.adapters.base import Resources
from stockwise.executor.sources.call import BadEntry, SourceFault
from stockwise.executor.sources.entry import Auth, Entry
from stockwise.executor.sources.guard import Guard
from stockwise_shared.messages import Code

_MAX_REDIRECTS = 3
_SHORTEST_SECRET = 8
_LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=16, keepalive_expiry=30)


@dataclass(frozen=True)
class Fetched:
    status: int
    url: httpx.URL
    body: bytes
    headers: httpx.Headers
    next_link: str | None


class Http:
    def __init__(self, entry: Entry, url: str, headers: Mapping[str, str], resources: Resources) -> None:
        try:
            self.origin = httpx.URL(url).copy_with(raw_path=b"/", fragment=None)
            sound = self.origin.scheme in ("http", "https") and self.origin.host and (self.origin.port or 0) < 65_536
        except (httpx.InvalidURL, ValueError):
            sound = False
        if not sound:
            raise BadEntry("connection.url must be an http or https address.")
        if self.origin.userinfo or "authorization" in map(str.lower, headers):
            raise BadEntry("A secret does not belong in the registry. Name it with auth.credential_key.")
        self._headers, self._secrets = dict(headers), []
        if entry.auth:
            secret = resources.credentials.secret_for(entry.auth.credential_key, str(self.origin))
            self._headers |= _authorization(entry.auth, secret)
            forms = (secret.encode(), base64.b64encode(secret.encode()))
            self._secrets = [form for form in forms if len(secret) >= _SHORTEST_SECRET]
        if not all(text.isascii() and text.isprintable() for pair in self._headers.items() for text in pair):
            raise BadEntry("A header or the credential holds a character that HTTP cannot carry.")
        guard = resources.guard_of(entry)
        self._client = partial(
            resources.pools.using, (self.origin, guard), partial(_client, guard), httpx.AsyncClient.aclose
        )

    async def reach(self) -> None:
        """Any reply will do."""
        try:
            with self._client() as client:
                await client.head(self.origin)
        except httpx.HTTPError as error:
            raise self._unreachable(error) from None

    async def fetch(
        self, method: str, url: httpx.URL, most_bytes: int, json: Any = None, headers: Mapping[str, str] | None = None
    ) -> Fetched:
        try:
            with self._client() as client:
                for _ in range(_MAX_REDIRECTS + 1):
                    if url.copy_with(raw_path=b"/", fragment=None) != self.origin:
                        raise SourceFault(
                            "misconfigured", f"It points on to {url.scheme}://{url.host}, another origin."
                        )
                    async with client.stream(
                        method, url, json=json, headers={**self._headers, **(headers or {})}
                    ) as reply:
                        if not reply.next_request:
                            _check(reply.status_code)
                            body = await _body(reply, most_bytes)
                            return Fetched(
                                reply.status_code, url, body, reply.headers, reply.links.get("next", {}).get("url")
                            )
                        method, url = reply.next_request.method, reply.next_request.url
                        json = json if method == "POST" else None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise self._unreachable(error) from None
        raise SourceFault("misconfigured", f"It redirects more than {_MAX_REDIRECTS} times.")

    def without_secrets(self, body: bytes) -> bytes:
        """Some servers echo a request's headers."""
        for secret in self._secrets:
            body = body.replace(secret, b"****")
        return body

    def _unreachable(self, error: Exception) -> SourceFault:
        cause = self.without_secrets(str(error).encode()).decode() or type(error).__name__
        return SourceFault("unreachable", f"{self.origin.netloc.decode()}: {cause}")


def _authorization(auth: Auth, secret: str) -> dict[str, str]:
    if auth.scheme == "basic":
        value = f"Basic {base64.b64encode(secret.encode()).decode()}"
    else:
        value = secret if auth.header and not auth.scheme else f"Bearer {secret}"
    return {auth.header or "Authorization": value}


def _check(status: int) -> None:
    cause = f"It replied with HTTP {status}."
    if status in (404, 410):
        raise SourceFault("not_found", cause, Code.NOT_FOUND)
    if status in (400, 422):
        raise SourceFault("rejected", cause, Code.BAD_ARGUMENTS)
    if status >= 500 or status in (408, 429):
        raise SourceFault("failed", cause)
    if status >= 300 and status != 304:
        raise SourceFault("misconfigured", cause)


async def _body(reply: httpx.Response, most_bytes: int) -> bytes:
    body = bytearray()
    async for chunk in reply.aiter_bytes():
        body += chunk
        if len(body) > most_bytes:
            raise SourceFault("too_large", f"Its reply has more than {most_bytes:,} bytes.")
    return bytes(body)


class _Guarded(httpx.AsyncHTTPTransport):
    """Sends each request to an address that the guard has just passed. A proxy would resolve the name again."""

    def __init__(self, guard: Guard) -> None:
        super().__init__(verify=_trust(), limits=_LIMITS)
        self._guard = guard

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        url, host = request.url, request.url.raw_host.decode()

        def to(address: str) -> httpx.Request:
            return httpx.Request(
                request.method,
                url.copy_with(host=address),
                headers=request.headers,
                stream=request.stream,
                extensions={**request.extensions, "sni_hostname": host},
            )

        *others, last = await self._guard.addresses(host, url.port or (443 if url.scheme == "https" else 80))
        for address in others:
            with suppress(httpx.ConnectError):
                return await super().handle_async_request(to(address))
        return await super().handle_async_request(to(last))


def _client(guard: Guard | None) -> httpx.AsyncClient:
    # A cookie from one person's call must not go out with another's. Sources limit their own time and concurrency.
    return httpx.AsyncClient(
        verify=_trust(),
        cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
        timeout=None,
        limits=_LIMITS,
        transport=_Guarded(guard) if guard else None,
    )


@cache
def _trust() -> ssl.SSLContext:
    return httpx.create_ssl_context()
