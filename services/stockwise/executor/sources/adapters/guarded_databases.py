"""Connections to a database that was entered in the wizard. Each goes to an address that the guard has just passed."""

import ssl
from typing import Any

from sqlalchemy import URL, Dialect, event
from sqlalchemy.ext.asyncio import AsyncEngine
from sqlalchemy.util import await_

from stockwise.executor.sources.guard import Guard
from stockwise.executor.warehouse import external_databases


class _ForHost(ssl.SSLContext):
    """The driver is given an address, and the certificate still has to be that of the name."""

    host: str

    def wrap_bio(self, incoming: Any, outgoing: Any, *_: Any, **__: Any) -> ssl.SSLObject:
        return super().wrap_bio(incoming, outgoing, server_hostname=self.host)


def engine(url: URL, guard: Guard, **pool: Any) -> AsyncEngine:
    """Of the URL's options only `sslmode` counts: others could name a socket or a file."""
    host, port = url.host or "", url.port or (3306 if external_databases.is_mysql(url) else 5432)
    made, tls = external_databases.engine(url.set(query={}), **pool), _tls(host, str(url.query.get("sslmode")))

    @event.listens_for(made.sync_engine, "do_connect")
    def connect(dialect: Dialect, _: Any, arguments: Any, options: dict[str, Any]) -> Any:
        # With no password at all, the driver would look for one among the executor's own.
        given = {**options, "port": port, "password": url.password or "", "ssl": tls}
        *others, last = await_(guard.addresses(host, port))
        for address in others:
            try:
                return dialect.connect(*arguments, **given | {"host": address})
            except (OSError, dialect.loaded_dbapi.OperationalError):
                continue
        return dialect.connect(*arguments, **given | {"host": last})

    return made


def _tls(host: str, mode: str) -> ssl.SSLContext | bool:
    if mode == "disable":
        return False
    context = _ForHost(ssl.PROTOCOL_TLS_CLIENT)
    context.host = host
    if mode == "require":
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    else:
        context.load_default_certs()
    return context
