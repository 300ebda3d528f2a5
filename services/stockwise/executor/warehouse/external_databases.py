"""Read-only sessions on another system's PostgreSQL, MySQL or MariaDB, for SQL sources and mappings alike."""

import ssl
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, event, exc, func, make_url, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from stockwise_shared._internal.database import postgres
from stockwise_shared.messages import Code

_POSTGRESQL, _MYSQL = "postgresql+asyncpg", "mysql+asyncmy"
_DRIVERS = {"postgres": _POSTGRESQL, "postgresql": _POSTGRESQL, "mysql": _MYSQL, "mariadb": _MYSQL}
_CONNECT_S = 5
_FETCH_KEY = "allow_public_key_retrieval"
# A lock wait, and MariaDB's and MySQL's limits on a statement.
_MYSQL_TIMEOUTS = {1205, 1969, 3024}
# Refused logins, exhausted connections, a missing database, a server on its way down, and the client's own faults.
_MYSQL_OUTAGES = {1040, 1044, 1045, 1049, 1053, 1129, 1130, 1203, 1226, 1317, 1698, 1927, 4031, *range(2000, 2100)}


def url_in(secret: str) -> URL | None:
    """None if it is no URL of these servers. It holds a password, so no message may repeat it."""
    try:
        url = make_url(secret)
        return url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (exc.ArgumentError, KeyError, ValueError):
        return None


def is_mysql(url: URL) -> bool:
    return url.drivername == _MYSQL


def engine(url: URL, **pool: Any) -> AsyncEngine:
    """Every transaction on it is read-only. It connects to nothing yet."""
    # Firewalls drop idle connections without a word.
    pool |= {"pool_recycle": 300, "hide_parameters": True}
    if not is_mysql(url):
        arguments = {
            # The driver knows libpq's options, such as `sslmode` and `sslrootcert`, only inside a URL.
            "dsn": f"postgresql://?{urlencode(url.query, doseq=True)}",
            "timeout": _CONNECT_S,
            "server_settings": {"application_name": "stockwise"},
            # A kept statement fails once its table is altered, and behind a pooler that lends out connections.
            "statement_cache_size": 0,
            "prepared_statement_cache_size": 0,
        }
        return create_async_engine(
            url.set(query={}), connect_args=arguments, execution_options={"postgresql_readonly": True}, **pool
        )
    # The driver would take any text, "false" included, for a yes.
    fetch_key = str(url.query.get(_FETCH_KEY)).lower() in ("true", "1")
    made = create_async_engine(
        url.update_query_dict({"charset": "utf8mb4"}),
        connect_args={"connect_timeout": _CONNECT_S, _FETCH_KEY: fetch_key},
        **pool,
    )
    event.listen(made.sync_engine, "do_connect", _trust_the_named_authority)
    event.listen(made.sync_engine, "connect", _only_read)
    return made


def _trust_the_named_authority(_dialect: Any, _record: Any, _arguments: Any, named: dict[str, Any]) -> None:
    """From 3.13 Python demands extensions that the certificates which MySQL makes itself do not have."""
    options = named.get("ssl")
    if not (isinstance(options, dict) and options.keys() & {"ca", "capath"}):
        return
    context = ssl.create_default_context(cafile=options.get("ca"), capath=options.get("capath"))
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    context.check_hostname = options.get("check_hostname", True)
    if "cert" in options:
        context.load_cert_chain(options["cert"], options.get("key"))
    if "cipher" in options:
        context.set_ciphers(options["cipher"])
    named["ssl"] = context


def _only_read(connection: Any, _: Any) -> None:
    cursor = connection.cursor()
    cursor.execute("SET SESSION TRANSACTION READ ONLY")
    cursor.close()


async def begin(connection: AsyncConnection, timeout_s: float, **postgresql_settings: str) -> None:
    """Has the server keep the time limit too, or a statement that was given up on would run to its end."""
    ms = max(1, round(timeout_s * 1000))
    if not is_mysql(connection.engine.url):
        settings = {"statement_timeout": str(ms), "idle_in_transaction_session_timeout": "60000", **postgresql_settings}
        # For the transaction, not at login, so that it also holds behind a connection pooler.
        await connection.execute(select(*(func.set_config(name, value, True) for name, value in settings.items())))
        return
    is_mariadb = getattr(connection.dialect, "is_mariadb", False)
    limit = f"max_statement_time = {ms / 1000:.3f}" if is_mariadb else f"max_execution_time = {ms}"
    if connection.info.get("limit") != limit:
        await connection.exec_driver_sql(f"SET SESSION {limit}")
        connection.info["limit"] = limit


def fault(error: Exception) -> Code | None:
    """TIMED_OUT or UNAVAILABLE if that is what the error means, and None if the statement is at fault."""
    first = next(iter(error.orig.args), None) if isinstance(error, exc.DBAPIError) and error.orig else None
    number = first if isinstance(first, int) else None
    if postgres.is_timeout(error) or number in _MYSQL_TIMEOUTS:
        return Code.TIMED_OUT
    return Code.UNAVAILABLE if postgres.is_outage(error) or number in _MYSQL_OUTAGES else None
