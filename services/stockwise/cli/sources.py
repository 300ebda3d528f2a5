"""`stockwise sources`: the registry of data sources."""

import asyncio
import json
import sys
import time
import uuid
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from cyclopts import App, Parameter
from nats.aio.client import Client as Connection

from stockwise.cli.local.home import Home
from stockwise.cli.terminal.gateway import terminal_admin
from stockwise.executor.sources import advice, messages, registry_file
from stockwise.executor.sources.messages import Changed, Checked, Commit, Listed, Listing, One, Page, Stage, Tested
from stockwise.executor.sources.registry_file import RegistryFile
from stockwise_shared._internal.bus import requests, subjects
from stockwise_shared._internal.contracts.routing import RouteQuery, ToolList
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Model

app = App(name="sources")
_Reply = TypeVar("_Reply", bound=Model)
_PART_ENTRIES, _PART_BYTES = 200, 500_000
_SHOWN = 20
_EXAMPLE_RANK = 3
_INDEXING_LIMIT_S = 3600


@app.command
def add(
    file: Path,
    /,
    *,
    probe: bool = True,
    base_url: str | None = None,
    credential_key: str | None = None,
) -> None:
    """Add the file's sources, or replace those with the same ids. If one is bad, nothing changes.

    Parameters
    ----------
    file
        A YAML list, JSON Lines, or an OpenAPI document, whose GET operations are taken.
    probe
        Test each connection first.
    base_url
        For an OpenAPI document: where the API is, if not where the document says.
    credential_key
        For an OpenAPI document: the credential that its operations send.
    """
    found = registry_file.read(file, base_url, credential_key)
    _run(lambda admin: _add(admin, found, probe))


@app.command(name="list")
def list_(*, as_json: Annotated[bool, Parameter(name="--json", negative=())] = False) -> None:
    """List the sources.

    Parameters
    ----------
    as_json
        Print JSON Lines.
    """

    async def show(admin: _Admin) -> None:
        listed = [source async for source in admin.sources()]
        width = max((len(source.source_id) for source in listed), default=0)
        for source in listed:
            state, summary = source.state, " ".join(source.description.split())[:80]
            print(
                source.model_dump_json()
                if as_json
                else f"{source.source_id:{width}}  {source.type:4}  {state:8}  {summary}"
            )
        if not listed:
            _say("No source is registered. Add some with `stockwise sources add FILE`.")

    _run(show)


@app.command
def test(source_id: str, /) -> None:
    """Test a source's connection from an executor, and show its fields."""

    async def probe(admin: _Admin) -> None:
        tested = await admin.ask(messages.TEST, One(token=admin.token, source_id=source_id), Tested, 150)
        if tested.problem:
            raise StockwiseError(f"{source_id} failed its test: {tested.problem}")
        if tested.fields is None:
            print(f"{source_id}: its server answers. Give the entry `probe` arguments to test a real call.")
        else:
            print(f"{source_id}: ok in {tested.elapsed_ms:,.0f} ms. Fields: {', '.join(tested.fields) or 'none seen'}.")

    _run(probe)


@app.command
def remove(source_id: str, /) -> None:
    """Remove a source."""

    async def drop(admin: _Admin) -> None:
        await admin.routed(await admin.ask(messages.REMOVE, One(token=admin.token, source_id=source_id), Changed))
        print(f"Removed {source_id}.")

    _run(drop)


class _Admin:
    def __init__(self, connection: Connection, token: str) -> None:
        self._connection = connection
        self.token = token

    async def ask(self, subject: str, message: Model, reply: type[_Reply], attempt_s: float = 30) -> _Reply:
        deadline = requests.after(attempt_s)
        return await requests.request(self._connection, subject, message, reply, deadline, attempt_s)

    async def route(self, text: str | None = None) -> ToolList:
        return await self.ask(subjects.ROUTE, RouteQuery(token=self.token, text=text, limit=_EXAMPLE_RANK), ToolList)

    async def sources(self) -> AsyncIterator[Listed]:
        after = ""
        while page := (await self.ask(messages.LIST, Page(token=self.token, after=after), Listing)).sources:
            for source in page:
                yield source
            after = page[-1].source_id

    async def routed(self, change: Changed) -> None:
        started, told = time.monotonic(), False
        while (waited := time.monotonic() - started) < _INDEXING_LIMIT_S:
            try:
                if (await self.route()).revision >= change.revision:
                    return
            except requests.Unreachable:
                break
            if waited > 3 and not told:
                told = True
                _say("Saved. Waiting for the router, which may be fetching its models or embedding the sources...")
            await asyncio.sleep(min(0.05 + waited / 10, 1))
        raise StockwiseError("The change is saved, but no router has taken it in yet. See the router's log.")


def _run(work: Callable[[_Admin], Awaitable[None]]) -> None:
    home = Home.current()

    async def connected() -> None:
        async with home.nats() as connection:
            await work(_Admin(connection, home.token(terminal_admin())))

    asyncio.run(connected())


async def _add(admin: _Admin, file: RegistryFile, probe: bool) -> None:
    ids = Counter(str(entry["source_id"]) for entry in file.entries if isinstance(entry, dict) and "source_id" in entry)
    problems = [f"{source_id} is in the file {count} times." for source_id, count in ids.items() if count > 1]
    warnings, upload, parts = list(file.notes), uuid.uuid4().hex, list(_parts(file.entries))
    for part, (first, entries) in enumerate(parts):
        request = Stage(token=admin.token, upload=upload, part=part, entries=entries, probe=probe)
        checked = await admin.ask(messages.STAGE, request, Checked, 300)
        problems += [f"{file.name(first + remark.position)}: {remark.text}" for remark in checked.problems]
        warnings += [f"{file.name(first + remark.position)}: {remark.text}" for remark in checked.warnings]
        if len(problems) > _SHOWN:
            break
    if problems:
        raise StockwiseError("\n  ".join(["Nothing was changed.", *_shortened(problems)]))

    registered = {source.source_id: source.description async for source in admin.sources()}
    added = {str(entry["source_id"]): str(entry["description"]) for entry in file.entries}
    await admin.routed(
        await admin.ask(messages.COMMIT, Commit(token=admin.token, upload=upload, parts=len(parts)), Changed, 300)
    )
    for entry in file.entries:
        for example in map(str, entry.get("examples", ())):
            if str(entry["source_id"]) not in (best := (await admin.route(example)).tools):
                warnings.append(f'{entry["source_id"]}: Its example "{example}" is routed to {", ".join(best)} first.')
    warnings += [f"{name}: {text}" for name, text in advice.on_descriptions(added, registered)]
    for warning in _shortened(warnings):
        _say(f"Warning: {warning}")
    replaced, method = len(added.keys() & registered.keys()), (await admin.route("?")).method
    print(f"Sources added: {len(added) - replaced:,}. Replaced: {replaced:,}. Routing goes by {method}.")


def _parts(entries: Sequence[Any]) -> Iterator[tuple[int, list[Any]]]:
    """Each fits in one message, and comes with the position of its first entry."""
    first, size = 0, 0
    for position, entry in enumerate(entries):
        length = len(json.dumps(entry))
        if position > first and (size + length > _PART_BYTES or position - first == _PART_ENTRIES):
            yield first, list(entries[first:position])
            first, size = position, 0
        size += length
    yield first, list(entries[first:])


def _shortened(lines: list[str]) -> list[str]:
    return lines if len(lines) <= _SHOWN else [*lines[:_SHOWN], f"...and {len(lines) - _SHOWN:,} more."]


def _say(text: str) -> None:
    print(text, file=sys.stderr)
