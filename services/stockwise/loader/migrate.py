"""Creates the database and its roles, and brings its tables up to this release."""

from collections.abc import Mapping
from pathlib import Path

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, NullPool, func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from stockwise_shared._internal.database.postgres import cause
from stockwise_shared._internal.errors import StockwiseError

ROLES = ("loader", "reader", "writer", "audit", "accounts", "notifier")
"""Each logs in as `stockwise_ROLE`. The loader owns the tables."""
_MIGRATION_LOCK = 0x5702C


async def create_database(admin_url: str, name: str, passwords: Mapping[str, str]) -> None:
    """Safe to repeat, which is also how a password is changed. `passwords` has one for each of ROLES."""
    admin = await asyncpg.connect(admin_url, timeout=10)

    async def run(template: str, *values: str) -> None:
        # These statements take no bound values, so the server quotes them.
        await admin.execute(await admin.fetchval("SELECT format($1, VARIADIC $2::text[])", template, values))

    try:
        for role in ROLES:
            login = f"stockwise_{role}"
            exists = await admin.fetchval("SELECT true FROM pg_roles WHERE rolname = $1", login)
            await run(f"{'ALTER' if exists else 'CREATE'} ROLE %I LOGIN PASSWORD %L", login, passwords[role])
        await admin.execute("ALTER ROLE stockwise_reader SET default_transaction_read_only = on")
        # A managed server's administrator is no superuser, and can give a database only to a role that it is in.
        await admin.execute("GRANT stockwise_loader TO CURRENT_USER")
        if not await admin.fetchval("SELECT true FROM pg_database WHERE datname = $1", name):
            await run("CREATE DATABASE %I OWNER stockwise_loader TEMPLATE template0 ENCODING 'UTF8' LOCALE 'C'", name)
        await run("REVOKE ALL ON DATABASE %I FROM PUBLIC", name)
        for role in ROLES:
            await run("GRANT CONNECT ON DATABASE %I TO %I", name, f"stockwise_{role}")
    finally:
        await admin.close()


def loader_engine(loader_url: str) -> AsyncEngine:
    return create_async_engine(
        "postgresql+asyncpg://", async_creator=lambda: asyncpg.connect(loader_url), poolclass=NullPool
    )


async def upgrade(loader_url: str, revision: str = "head") -> None:
    """All the migrations are one transaction."""
    async with loader_engine(loader_url).begin() as connection:
        await connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        await connection.run_sync(_upgrade, revision)


def _upgrade(connection: Connection, revision: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise StockwiseError(f"The database was written by a later release of Stockwise. {error}") from None
    except DBAPIError as error:
        raise StockwiseError(
            f"The tables could not be upgraded: {cause(error)}\n"
            "Nothing in them has changed, so the release that wrote them still opens them."
        ) from None
