"""Wires one bot."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from faststream import FastStream

from stockwise.bots import extras
from stockwise.bots.conversation import Conversations
from stockwise.bots.line import Line
from stockwise.bots.platforms.base import Platform
from stockwise.bots.settings import SETTINGS, BotSettings
from stockwise_shared._internal import telemetry
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.chat_apps import ChatApp


def build(app: ChatApp, settings: BotSettings, platform: Platform) -> FastStream:
    bus = Bus(app.bot, settings)
    line = Line(app, platform, Conversations(app, bus, settings.link).reply)

    @asynccontextmanager
    async def running() -> AsyncIterator[None]:
        listening = asyncio.create_task(line.keep_open())
        try:
            yield
        finally:
            listening.cancel()
            await asyncio.wait([listening], timeout=3)

    bus.serve(subjects.tell(app.bot), line.tell, workers=8)
    service = bus.app(running, line.check)
    service.on_shutdown(line.finish)
    return service


def main(app: ChatApp) -> None:
    extras.require(app)
    # The command line keeps it from the other services.
    if sys.modules.get("aiohttp") is None:
        sys.modules.pop("aiohttp", None)
    telemetry.start(app.bot)
    settings = SETTINGS[app.name]()
    # Before any loop runs, which Feishu's SDK would take for its own.
    platform = import_module(f"stockwise.bots.platforms.{app.name}").PLATFORM(settings)
    asyncio.run(build(app, settings, platform).run())
