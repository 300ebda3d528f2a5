"""Wires the sources into the executor, as a provider of tools."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial

from sqlalchemy.ext.asyncio import AsyncEngine

from stockwise.executor.providers import Request
from stockwise.executor.settings import ExecutorSettings
from stockwise.executor.sources import messages
from stockwise.executor.sources.adapters.base import Resources
from stockwise.executor.sources.administration import Administration
from stockwise.executor.sources.asking.crossing import Crossing
from stockwise.executor.sources.cache import Cache
from stockwise.executor.sources.credentials import Credentials
from stockwise.executor.sources.guard import Guard
from stockwise.executor.sources.health import Health
from stockwise.executor.sources.pools import Pools
from stockwise.executor.sources.registry import Registry
from stockwise.executor.sources.schedule import Schedule
from stockwise.executor.sources.source_runner import SourceCalls
from stockwise.executor.sources.vault import Vault
from stockwise.executor.sources.wizard.steps import Wizard
from stockwise.executor.toolkit.runner import Runner
from stockwise_shared._internal.bus import streams
from stockwise_shared._internal.bus.admin_actions import AdminActions
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import ToolResult, ToolSpec

_log = logging.getLogger(__name__)


class Sources:
    """Its parts need buckets, so they are made in `running`, which the bus enters before any handler."""

    _registry: Registry
    _calls: SourceCalls
    _admin: Administration

    def __init__(
        self,
        settings: ExecutorSettings,
        bus: Bus,
        writer: AsyncEngine,
        tokens: Tokens,
        runner: Runner,
        reserved: Collection[str],
    ) -> None:
        self._crossing = partial(Crossing.of, runner, now=settings.now)
        self._settings = settings
        self._bus = bus
        self._writer = writer
        self._tokens = tokens
        self._reserved = reserved

        async def stage(request: messages.Stage) -> messages.Checked:
            return await self._admin.stage(request)

        async def commit(request: messages.Commit) -> messages.Changed:
            return await self._admin.commit(request)

        async def page(request: messages.Page) -> messages.Listing:
            return await self._admin.page(request)

        async def test(request: messages.One) -> messages.Tested:
            return await self._admin.test(request)

        async def remove(request: messages.One) -> messages.Changed:
            return await self._admin.remove(request)

        bus.serve(messages.STAGE, stage, workers=2)
        bus.serve(messages.COMMIT, commit, workers=2)
        bus.serve(messages.LIST, page, workers=2)
        bus.serve(messages.TEST, test, workers=4)
        bus.serve(messages.REMOVE, remove, workers=2)
        self._wizard = Wizard(lambda: self._admin)
        self._wizard.serve(bus)

    async def spec(self, name: str) -> ToolSpec | None:
        source = await self._registry.source(name)
        return source.spec if source else None

    async def run(self, request: Request) -> ToolResult:
        return await self._calls.run(request)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Connects to no source and waits for no database, so that neither can stop a start."""
        settings, bucket = self._settings, self._bus.bucket
        pools = Pools(settings.source_idle_s)
        guard = Guard(settings.wizard_hosts, settings.wizard_folders)
        vault = Vault(settings.sealing_key.get_secret_value())
        resources = Resources(Credentials(os.environ, settings.credential_hosts), pools, guard, vault)
        results = await bucket(streams.RESULTS)
        cache, health = Cache(results), Health(await bucket(streams.HEALTH), settings.source_probe_s)
        registry = self._registry = Registry(self._writer, await bucket(streams.CATALOG), resources)
        recent = await bucket(streams.RECENT)
        calls = self._calls = SourceCalls(
            registry, cache, health, recent, settings.executor_concurrency, self._crossing
        )
        actions = AdminActions(self._tokens, self._bus.record)
        self._admin = Administration(self._tokens, actions, registry, health, results, self._reserved, resources)
        chores = (registry.run, partial(health.run, calls.answers), Schedule(registry, cache, calls).run, pools.run)
        tasks = [asyncio.create_task(_keep_up(chore)) for chore in (*chores, self._wizard.sweep)]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=3)


async def _keep_up(chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            _log.exception("A background task of the sources failed, and starts again")
            await asyncio.sleep(1)
