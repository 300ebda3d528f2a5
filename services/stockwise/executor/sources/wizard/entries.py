"""Turns what was filled in on the page into a registry entry, with its credential sealed."""

import re
from typing import Any

import httpx
from sqlalchemy import URL

from stockwise.executor.sources.call import BadEntry
from stockwise.executor.sources.vault import Vault
from stockwise_shared._internal.contracts.wizard import (
    ApiOrigin,
    DatabaseOrigin,
    FileOrigin,
    HttpLogin,
    Origin,
    SourceDraft,
)
from stockwise_shared._internal.text.terms import spelled_out

_TIMEOUT_MS = 10_000
_AUTH = {"credential_key": "wizard"}
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_WEB = re.compile(r"[a-z][a-z\d+.-]*://", re.IGNORECASE)
_SECRET_NAME = re.compile(r"(^| )((api|app|access)?(key|token|secret)|password|passwd|pwd|sig|signature|auth)$")


def connecting(origin: Origin, vault: Vault) -> dict[str, Any]:
    """Enough of an entry to read the rows."""
    entry = {"source_id": "preview", "description": "A preview.", "type": origin.kind, "timeout_ms": _TIMEOUT_MS}
    if isinstance(origin, DatabaseOrigin):
        if not origin.table:
            raise BadEntry("Choose a table.")
        sealed = vault.seal(database_url(origin))
        return entry | {"connection": {"table": origin.table}, "auth": _AUTH, "wizard": {"sealed": sealed}}
    return entry | (_api(origin, vault) if isinstance(origin, ApiOrigin) else _file(origin, vault))


def described(draft: SourceDraft) -> dict[str, Any]:
    """The rest of the entry."""
    said = {one.name: one.model_dump(exclude={"name", "masked"}, exclude_defaults=True) for one in draft.fields}
    return {
        **draft.model_dump(mode="json", include={"source_id", "description", "row", "dated_by", "scope"}),
        "roles": [] if draft.trial else draft.roles,
        "fields": {name: one for name, one in said.items() if one},
        "mask": [one.name for one in draft.fields if one.masked],
    }


def database_url(origin: DatabaseOrigin) -> str:
    url = URL.create(
        origin.server, origin.user, origin.secret, origin.host, origin.port, origin.database, {"sslmode": origin.tls}
    )
    return url.render_as_string(hide_password=False)


def place(origin: Origin) -> str:
    """For the audit log. Of a URL only the host, since the rest may be a secret."""
    if isinstance(origin, DatabaseOrigin):
        return f"{origin.host}{f':{origin.port}' if origin.port else ''}/{origin.database}"
    given = origin.url if isinstance(origin, ApiOrigin) else origin.location
    try:
        return given if given.startswith("/") else _url(given).netloc.decode()
    except BadEntry:
        return ""


def _api(origin: ApiOrigin, vault: Vault) -> dict[str, Any]:
    login, names = _login(origin, origin.url, vault), list(dict.fromkeys(_PLACEHOLDER.findall(origin.url)))
    if missing := [name for name in names if not origin.samples.get(name)]:
        raise BadEntry(f"Give a value of {{{missing[0]}}} to test with.")
    return login | {
        "connection": {"url": origin.url, "rows": origin.rows or "@", "paging": origin.paging},
        "parameters": {"type": "object", "properties": {name: {"type": "string"} for name in names}, "required": names},
        "probe": {name: origin.samples[name] for name in names},
    }


def _file(origin: FileOrigin, vault: Vault) -> dict[str, Any]:
    options = {str(name): value for name, value in origin.options.items()}
    if _WEB.match(origin.location):
        return _login(origin, origin.location, vault) | {"connection": {"url": origin.location, **options}}
    if not origin.location.startswith("/"):
        raise BadEntry("Give the file's URL, or its whole path, starting with /.")
    return {"connection": {"path": origin.location, **options}, "wizard": {}}


def _login(given: HttpLogin, url: str, vault: Vault) -> dict[str, Any]:
    address = _url(url)
    if address.userinfo or any(_SECRET_NAME.search(spelled_out(name)) for name in address.params):
        raise BadEntry("The URL seems to hold a credential, which would be stored unsealed. Give it as the sign-in.")
    if given.login == "none":
        return {"wizard": {}}
    if not given.secret.strip() or (given.login != "bearer" and not given.user):
        raise BadEntry("The sign-in is not complete.")
    secret = f"{given.user}:{given.secret}" if given.login == "basic" else given.secret.strip()
    how = {"header": given.user} if given.login == "header" else {"scheme": given.login}
    return {"auth": _AUTH | how, "wizard": {"sealed": vault.seal(secret, url)}}


def _url(text: str) -> httpx.URL:
    try:
        if (url := httpx.URL(text)).scheme in ("http", "https") and url.host:
            return url
    except (httpx.InvalidURL, ValueError):
        pass
    raise BadEntry("The URL must be an http or https address.")
