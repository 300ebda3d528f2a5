"""`stockwise migrate`."""

import asyncio
import time
from urllib.parse import unquote, urlsplit

import asyncpg
from pydantic import Field, SecretStr
from sqlalchemy.exc import DBAPIError

from stockwise.cli.local import nats_admin
from stockwise.cli.local.home import Home
from stockwise.cli.local.settings import CommandSettings
from stockwise.loader import migrate as migrations
from stockwise_shared._internal.errors import StockwiseError


class MigrateSettings(CommandSettings):
    admin_database_url: SecretStr | None = Field(
        default=None, description="PostgreSQL, as a role that may create the database and its roles."
    )
    reader_database_url: SecretStr | None = Field(default=None, description="Gives that role its password.")
    writer_database_url: SecretStr | None = Field(default=None, description="Gives that role its password.")
    audit_database_url: SecretStr | None = Field(default=None, description="Gives that role its password.")
    accounts_database_url: SecretStr | None = Field(default=None, description="Gives that role its password.")
    notifier_database_url: SecretStr | None = Field(default=None, description="Gives that role its password.")
    nats_replicas: int = Field(default=1, ge=1, le=5, description="How many NATS servers hold each stream.")


def migrate(*, wait: float = 60) -> None:
    """Prepare PostgreSQL and NATS servers of your own for this release. Safe to repeat; `up` does it by itself.

    Parameters
    ----------
    wait
        Seconds to wait for a server that is still starting.
    """
    settings = MigrateSettings()
    home = Home(settings.home, settings)
    if not home.is_deployment:
        raise StockwiseError(
            "Name the servers in STOCKWISE_LOADER_DATABASE_URL, STOCKWISE_NATS_URL and STOCKWISE_NATS_ADMIN_PASSWORD."
        )
    loader_url, nats_url = home.loader_url, home.nats_admin_url
    asyncio.run(_prepare_postgres(settings, loader_url, time.monotonic() + wait))
    print("The tables are up to date.")
    asyncio.run(nats_admin.provision(nats_url, settings.nats_replicas, settings.nats_ca_file, wait))
    print("The streams are up to date.")


async def _prepare_postgres(settings: MigrateSettings, loader_url: str, deadline: float) -> None:
    while True:
        try:
            if settings.admin_database_url:
                passwords = {role: _password(settings, role) for role in migrations.ROLES}
                name = unquote(urlsplit(loader_url).path.removeprefix("/"))
                await migrations.create_database(settings.admin_database_url.get_secret_value(), name, passwords)
            return await migrations.upgrade(loader_url)
        except (OSError, asyncpg.CannotConnectNowError) as error:
            if time.monotonic() > deadline:
                raise StockwiseError(f"Could not connect to PostgreSQL: {error}") from None
            await asyncio.sleep(0.5)
        except (asyncpg.PostgresError, DBAPIError, ValueError) as error:
            raise StockwiseError(f"PostgreSQL could not be prepared: {getattr(error, 'orig', error)}") from None


def _password(settings: MigrateSettings, role: str) -> str:
    given: SecretStr | None = getattr(settings, f"{role}_database_url")
    url = urlsplit(given.get_secret_value() if given else "")
    if url.username != f"stockwise_{role}" or not url.password:
        raise StockwiseError(
            f"To create the roles, STOCKWISE_{role.upper()}_DATABASE_URL must hold stockwise_{role} and its password."
        )
    return unquote(url.password)
