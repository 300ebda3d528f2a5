"""Tells an admin which warehouses and goods owners access can be given to."""

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.warehouse.base import Snapshot
from stockwise.executor.warehouse.names.owners import all_owners
from stockwise.executor.warehouse.perspective import Perspective
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.people import AsAdmin, ScopeCodes
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Role

_TIMEOUT_S = 8


class KnownCodes:
    def __init__(self, tokens: Tokens, runner: Runner) -> None:
        self._tokens = tokens
        self._runner = runner

    async def list(self, request: AsAdmin) -> ScopeCodes:
        admin = await self._tokens.verify(request.token, Role.ADMIN)
        try:
            return await self._runner.transaction(admin, _TIMEOUT_S, self._runner.warehouse.snapshot, _read)
        except Refuse:
            raise Refused(503, "The warehouse's database cannot be reached.", 1) from None


async def _read(snapshot: Snapshot, seen: Perspective) -> ScopeCodes:
    codes: ScopeCodes | None = seen.scope.remembered.get(ScopeCodes)
    if codes is None:
        warehouses = {one.code: one.name if one.name != one.code else "" for one in seen.names.all_warehouses.entries}
        codes = ScopeCodes(warehouses=warehouses, owners=await all_owners(snapshot.connection, seen.scope))
        seen.scope.remembered[ScopeCodes] = codes
    return codes
