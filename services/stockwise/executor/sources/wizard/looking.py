"""Looks into a database, an API or a file that is not registered yet."""

import asyncpg
from sqlalchemy import column, exc, func, select, table

from stockwise.executor.refusal import Refuse
from stockwise.executor.sources import checks
from stockwise.executor.sources.adapters import guarded_databases
from stockwise.executor.sources.adapters.base import Resources
from stockwise.executor.sources.call import BadEntry, Rows, SourceFault
from stockwise.executor.sources.digest import digest
from stockwise.executor.sources.inference import seen_in
from stockwise.executor.sources.source import Source
from stockwise.executor.sources.wizard import entries, proposals
from stockwise.executor.warehouse import external_databases
from stockwise_shared._internal.contracts.wizard import ApiOrigin, DatabaseOrigin, Origin, SourcePreview
from stockwise_shared._internal.database import postgres

_WAIT_S = 20
_SHOWN_ROWS = 10
_MOST_TABLES = 5000
_TABLES = table("tables", column("table_schema"), column("table_name"), schema="information_schema")


async def tables(origin: DatabaseOrigin, resources: Resources) -> list[str]:
    """The tables and views that the login has rights on."""
    if not (url := external_databases.url_in(entries.database_url(origin))):
        raise BadEntry(f"{origin.host} is not a host's name or address.")
    schema, name = _TABLES.c
    if external_databases.is_mysql(url):
        query = select(name).where(schema == func.database())
    else:
        query = select(func.concat(schema, ".", name)).where(schema.not_in(["pg_catalog", "information_schema"]))
    engine = guarded_databases.engine(url, resources.guard)

    async def read() -> list[str]:
        async with engine.connect() as connection:
            await external_databases.begin(connection, _WAIT_S)
            return list(await connection.scalars(query.order_by(schema, name).limit(_MOST_TABLES)))

    try:
        return await postgres.within(_WAIT_S, read())
    except TimeoutError:
        raise BadEntry(f"{origin.host} did not answer in time.") from None
    except SourceFault as fault:
        raise BadEntry(fault.cause) from None
    except (exc.SQLAlchemyError, asyncpg.PostgresError, asyncpg.InterfaceError, OSError) as error:
        cause = postgres.cause(error)
        raise BadEntry((str(cause).splitlines() or [type(cause).__name__])[0]) from None
    finally:
        await engine.dispose()


async def with_rows_found(origin: Origin, resources: Resources) -> Origin:
    if not isinstance(origin, ApiOrigin) or origin.rows:
        return origin
    whole = await _read(_source(origin.model_copy(update={"paging": None}), resources))
    return origin.model_copy(update={"rows": proposals.rows_path(whole)})


async def preview(origin: Origin, resources: Resources) -> SourcePreview:
    origin = await with_rows_found(origin, resources)
    source = _source(origin, resources)
    found = await _read(source)
    seen = seen_in(found, text_may_be_typed=not source.adapter.fixed_fields)
    if not seen:
        raise BadEntry("It answers, but with no rows to learn its fields from.")
    try:
        shown = digest(found, _SHOWN_ROWS)
    except SourceFault as fault:
        raise BadEntry(fault.cause) from None
    fields = proposals.fields(source.entry, seen)
    return SourcePreview(
        fields=fields,
        rows=[[row.get(one.name, (source.entry.probe or {}).get(one.name)) for one in fields] for row in shown.rows],
        total_rows=found.total,
        partial=found.partial,
        rows_at=origin.rows if isinstance(origin, ApiOrigin) else None,
        scopes=source.entry.required if isinstance(origin, ApiOrigin) else list(seen),
    )


def _source(origin: Origin, resources: Resources) -> Source:
    return checks.checked(entries.connecting(origin, resources.vault), (), resources)


async def _read(source: Source) -> Rows:
    try:
        call = source.arguments.call(source.entry.probe or {}, None, _WAIT_S)
        return await postgres.within(_WAIT_S, source.adapter.query(call))
    except TimeoutError:
        raise BadEntry(f"No answer in {_WAIT_S} s.") from None
    except Refuse as refusal:
        raise BadEntry(checks.cause_of(refusal, source.entry)) from None
