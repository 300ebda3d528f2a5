"""Wires the gateway: HTTP on one side, and the bus on the other."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware

from stockwise.gateway import errors
from stockwise.gateway.backend import Backend
from stockwise.gateway.limits import BodyLimit, Overload
from stockwise.gateway.markdown import Markdown
from stockwise.gateway.routes import (
    approvals,
    audit,
    chat,
    chats,
    data,
    exports,
    health,
    imports,
    mcp,
    page,
    people,
    pins,
    questions,
    sign_in,
    sources,
    specifications,
    standing,
    tools,
    uploads,
)
from stockwise.gateway.settings import GatewaySettings
from stockwise_shared._internal import telemetry
from stockwise_shared._internal.bus.service import Bus

_ROUTES = (
    health,
    questions,
    tools,
    exports,
    pins,
    approvals,
    standing,
    audit,
    people,
    chats,
    sign_in,
    imports,
    uploads,
    data,
    sources,
    chat,
    mcp,
    specifications,
    page,
)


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
        redirect_slashes=False,
        # Both pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        telemetry={"operation_spans": False, "logs": False, "exclude": lambda scope: not errors.is_api(scope)},
    )
    app.state.markdown = Markdown()
    app.add_middleware(Overload, limit=settings.gateway_concurrency)
    app.add_middleware(BodyLimit, max_body_size=errors.MAX_REQUEST_BYTES)
    # Without credentials: another site sends a token of its own, and never the page's cookie.
    app.add_middleware(
        CORSMiddleware,
        allow_origins=settings.origins,
        allow_methods=["*"],
        allow_headers=["*"],
        allow_private_network=True,
        expose_headers=["*"],
    )
    errors.handle(app)
    for feature in _ROUTES:
        app.include_router(feature.router)
    return app


async def _serve(settings: GatewaySettings) -> None:
    app = create(settings)
    config = uvicorn.Config(
        app,
        host=settings.host,
        port=settings.port,
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_graceful_shutdown=round(settings.deadline_s),
        # uvicorn would report a wrong NATS login as a traceback.
        lifespan="off",
        ws="none",
    )
    async with app.router.lifespan_context(app):
        await uvicorn.Server(config).serve()


def main() -> None:
    telemetry.start("gateway")
    asyncio.run(_serve(GatewaySettings()))
