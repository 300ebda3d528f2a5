"""The goods owners that the data knows of."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse.scope import Scope

_OWNED = ("products", "inventory", "inbound_orders", "outbound_orders")


async def all_owners(connection: AsyncConnection, everything: Scope) -> dict[str, str]:
    """Each code with its name, which is blank for an owner that is not among the partners."""
    codes: set[str] = set()
    for code in _owner_columns(everything):
        codes.update(await connection.scalars(select(code).where(code.is_not(None)).distinct()))
    partners = everything.optional("partners").c
    owners = dict.fromkeys(codes, "")
    for code, name, kind in await connection.execute(select(partners.partner_code, partners.name, partners.type)):
        if code in codes or (codes and kind == "owner"):
            owners[code] = name if name and name != code else ""
    return dict(sorted(owners.items()))


async def is_unknown(connection: AsyncConnection, everything: Scope, owner: str) -> bool:
    """Where the data records no owners at all, the scope itself refuses."""
    partners = everything.optional("partners").c
    places = [select(code).where(code == owner) for code in _owner_columns(everything)]
    listed = select(partners.partner_code).where(partners.partner_code == owner, partners.type == "owner")
    for place in (*places, listed) if places else ():
        if await connection.scalar(place.limit(1)):
            return False
    return bool(places)


def _owner_columns(everything: Scope) -> Iterator[ColumnElement[str]]:
    return (everything[table].c.owner_code for table in _OWNED if everything.records(table, "owner_code"))
