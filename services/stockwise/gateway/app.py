"""Wires the gateway: HTTP on one side, and the bus on the other."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI

from stockwise.gateway import errors
from stockwise.gateway.backend import Backend
from stockwise.gateway.markdown import Markdown
from stockwise.gateway.overload import Overload
from stockwise.gateway.routes import (
    approvals,
    audit,
    chat,
    exports,
    health,
    mcp,
    page,
    questions,
    specifications,
    tools,
)
from stockwise.gateway.settings import GatewaySettings
from stockwise_shared import _telemetry
from stockwise_shared._bus import Bus

MAX_REQUEST_BYTES = 512 * 1024
"""A chat client sends its whole conversation each time. Anything that passes still fits in a message on the bus."""

_ROUTES = (health, questions, tools, exports, approvals, audit, chat, mcp, specifications, page)


def create(settings: GatewaySettings) -> FastAPI:
    @asynccontextmanager
    async def connected(app: FastAPI) -> AsyncIterator[None]:
        bus = Bus("gateway", settings)
        await bus.connect()
        app.state.backend = Backend(bus, settings)
        try:
            yield
        finally:
            await bus.broker.stop()

    app = FastAPI(
        title="Stockwise",
        summary="Ask a warehouse questions in plain Chinese or English.",
        version=version("stockwise"),
        lifespan=connected,
        max_body_size=MAX_REQUEST_BYTES,
        redirect_slashes=False,
        # Both pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        telemetry={"operation_spans": False, "logs": False, "exclude": lambda scope: not errors.is_api(scope)},
    )
    app.state.markdown = Markdown()
    app.add_middleware(Overload, limit=settings.gateway_concurrency)
    errors.handle(app)
    for feature in _ROUTES:
        app.include_router(feature.router)
    return app


def main() -> None:
    settings = GatewaySettings()
    _telemetry.start("gateway")
    uvicorn.run(
        create(settings),
        host=settings.host,
        port=settings.port,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=round(settings.deadline_s),
    )
