"""A JSON API, by GET or POST, read page by page up to a cap."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal, Self
from urllib.parse import quote

import httpx
import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import Field, field_validator, model_validator

from stockwise.executor.sources.adapters.aggregating import aggregated
from stockwise.executor.sources.adapters.base import Adapter, Resources, connection_of
from stockwise.executor.sources.adapters.http import Fetched, Http
from stockwise.executor.sources.call import (
    MAX_REPLY_BYTES,
    MAX_ROWS,
    BadEntry,
    Rows,
    SourceCall,
    SourceFault,
    bad_argument,
)
from stockwise.executor.sources.entry import Entry, Strict

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_ORIGIN = re.compile(r"[^/]*//[^/?#]*")
_DEEPEST = 32
_ENVELOPES = ("meta", "links", "paging", "pagination")
_MORE = ("next", "nextpage", "nextcursor", "nextpagetoken", "hasmore", "hasnext", "odatanextlink")
_TOTALS = ("total", "totalcount")


class Paging(Strict):
    style: Literal["page", "offset", "cursor", "link"]
    param: str | None = None
    next: str | None = None
    start: int | None = None
    size: int | None = Field(default=None, ge=1)
    max_pages: int = Field(default=10, ge=1, le=100)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.style == "cursor" and not self.next:
            raise ValueError("a cursor needs `next`, the JMESPath of the next one")
        return self

    @property
    def name(self) -> str:
        return self.param or self.style


class Connection(Strict):
    url: str
    method: Literal["GET", "POST"] = "GET"
    rows: str = "@"
    headers: dict[str, str] = {}
    paging: Paging | None = None

    @field_validator("method", mode="before")
    @classmethod
    def _in_capitals(cls, method: Any) -> Any:
        return method.upper() if isinstance(method, str) else method


class Rest(Adapter):
    fixed_fields = False

    def __init__(self, entry: Entry, resources: Resources) -> None:
        self._entry = entry
        connection = self._connection = connection_of(entry, Connection)
        if (origin := _ORIGIN.match(connection.url)) and "{" in origin[0]:
            raise BadEntry("connection.url: an argument may not be part of the host.")
        # What follows a # is never sent, so a scope that stood there would restrict nothing.
        if "#" in connection.url:
            raise BadEntry("connection.url may not have a # part.")
        self._http = Http(entry, connection.url, {"Accept": "application/json", **connection.headers}, resources)
        self._in_url = _PLACEHOLDER.findall(connection.url)
        if unknown := [name for name in self._in_url if name not in entry.properties]:
            raise BadEntry(f"connection.url has {{{unknown[0]}}}, which is not among the parameters.")
        fixed = {*httpx.URL(connection.url).params, *([connection.paging.name] if connection.paging else [])}
        if twice := sorted(fixed & entry.properties.keys() - set(self._in_url)):
            raise BadEntry(f"The parameter {twice[0]} is set by the connection as well.")
        try:
            self._rows = jmespath.compile(connection.rows)
            self._next = (
                jmespath.compile(connection.paging.next) if connection.paging and connection.paging.next else None
            )
        except JMESPathError as error:
            raise BadEntry(f"connection: not a JMESPath. {str(error).splitlines()[0]}") from None

    async def probe(self, sample: SourceCall | None, timeout: float) -> list[str] | None:
        entry = self._entry
        if not sample and (entry.required or entry.scope or self._in_url or self._connection.method != "GET"):
            await self._http.reach()
            return None
        call = sample or SourceCall(source_id=entry.source_id, timeout=timeout)
        return (await self.query(call.model_copy(update={"action": "list_fields"}))).fields

    async def query(self, call: SourceCall) -> Rows:
        listing_fields = call.action == "list_fields"
        # An API shows its fields only in a reply, so it needs its arguments for that too.
        if missing := [name for name in (*self._entry.required, *self._in_url) if name not in call.params]:
            raise bad_argument(missing[0], "missing")
        rows, partial = await self._read(call.params, first_page_only=listing_fields)
        fields = list(dict.fromkeys(field for row in rows for field in row))
        if listing_fields:
            return Rows(fields, [], 0)
        if call.aggregation:
            return replace(aggregated(rows, fields, call.aggregation), partial=partial)
        return Rows(fields, rows[:MAX_ROWS], len(rows), partial)

    async def _read(self, params: dict[str, Any], first_page_only: bool) -> tuple[list[dict[str, Any]], bool]:
        paging, url = self._connection.paging, self._url(params)
        sent = {name: value for name, value in params.items() if name not in self._in_url}
        if paging and paging.style in ("page", "offset"):
            sent[paging.name] = int(paging.style == "page") if paging.start is None else paging.start
        rows: list[dict[str, Any]] = []
        room, before, linked = MAX_REPLY_BYTES, None, False
        for _ in range(paging.max_pages if paging else 1):
            if self._connection.method == "POST":
                reply = await self._http.fetch("POST", url, MAX_REPLY_BYTES, json=sent)
            else:
                query = {} if linked else {name: _in_query(value) for name, value in sent.items()}
                reply = await self._http.fetch("GET", url.copy_merge_params(query) if query else url, MAX_REPLY_BYTES)
            document, page = self._parse(reply)
            if page and reply.body == before:
                raise SourceFault("misconfigured", "It sent the same page twice, so `paging` does not fit it.")
            rows, room, before = rows + page, room - len(reply.body), reply.body
            if not paging or first_page_only:
                return rows, not paging and _has_more(reply, document, len(rows))
            if paging.style in ("page", "offset"):
                if len(page) < (paging.size or 1):
                    return rows, False
                sent[paging.name] += 1 if paging.style == "page" else len(page)
            elif not (following := self._next.search(document) if self._next else reply.next_link):
                return rows, False
            elif paging.style == "cursor":
                sent[paging.name] = following
            else:
                url, linked = reply.url.join(str(following)), True
            if room <= 0:
                break
        return rows, True

    def _url(self, params: dict[str, Any]) -> httpx.URL:
        template = self._connection.url
        path_ends = len(template.partition("?")[0])

        def filled(placeholder: re.Match[str]) -> str:
            value = params[placeholder[1]]
            text = value if isinstance(value, str) else json.dumps(value)
            # Escaping is not enough: many servers decode %2F and %2E before they route.
            if placeholder.start() < path_ends and (not text.strip(". ") or "/" in text or "\\" in text):
                raise bad_argument(placeholder[1], "path")
            return quote(text, safe="")

        return httpx.URL(_PLACEHOLDER.sub(filled, template))

    def _parse(self, reply: Fetched) -> tuple[Any, list[dict[str, Any]]]:
        if reply.status == 204:
            return None, []
        try:
            document = json.loads(self._http.without_secrets(reply.body))
            found = self._rows.search(document)
        except (ValueError, TypeError, RecursionError) as error:
            raise SourceFault("unreadable", f"Its reply is not the JSON expected: {type(error).__name__}.") from None
        if found is None:
            # An error sent with status 200 must not be read as "no rows".
            raise SourceFault("unreadable", f"Its reply has nothing at `{self._connection.rows}`.")
        items = found if isinstance(found, list) else [found]
        if _depth(items) > _DEEPEST:
            raise SourceFault("unreadable", f"Its reply is nested more than {_DEEPEST} deep.")
        return document, [dict(_flat(item)) if isinstance(item, dict) else {"value": item} for item in items]


def _has_more(reply: Fetched, document: Any, count: int) -> bool:
    """Whether a reply says that it is one page of several, though its entry has no `paging`."""
    if not isinstance(document, dict) or count < 2:
        return bool(reply.next_link)
    envelopes = [document, *(one for name in _ENVELOPES if isinstance(one := document.get(name), dict))]
    said = {re.sub("[^a-z]", "", name.lower()): value for one in envelopes for name, value in one.items()}
    totals = (said.get(name) for name in _TOTALS if "page" in said or "offset" in said)
    return any((reply.next_link, *map(said.get, _MORE), *(type(total) is int and total > count for total in totals)))


def _in_query(value: Any) -> Any:
    if isinstance(value, list):
        return [json.dumps(item) if isinstance(item, list | dict) else item for item in value]
    return json.dumps(value) if isinstance(value, dict) else value


def _flat(row: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in row.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _depth(level: list[Any]) -> int:
    depth = 0
    while level := [one for one in level if isinstance(one, list | dict)]:
        level, depth = [inner for one in level for inner in (one.values() if isinstance(one, dict) else one)], depth + 1
    return depth
