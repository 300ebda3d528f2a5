"""The time zone of an asker's answers, for a frontend that shows other times beside them."""

from datetime import UTC, datetime

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.warehouse.base import Snapshot
from stockwise.executor.warehouse.clock import Clock
from stockwise.executor.warehouse.perspective import Perspective
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.time_zones import TimeZone, TimeZoneQuery
from stockwise_shared._internal.identity.tokens import Tokens

_TIMEOUT_S = 5


class TimeZones:
    def __init__(self, tokens: Tokens, runner: Runner) -> None:
        self._tokens = tokens
        self._runner = runner

    async def of(self, query: TimeZoneQuery) -> TimeZone:
        principal, warehouse = await self._tokens.verify(query.token), self._runner.warehouse

        async def read(_: Snapshot, seen: Perspective) -> TimeZone:
            clock = Clock(datetime.now(UTC), seen.time_zones, warehouse.session_zone)
            return TimeZone(time_zone=clock.zone.key if seen.time_zones else None)

        try:
            return await self._runner.transaction(principal, _TIMEOUT_S, warehouse.snapshot, read)
        except Refuse:
            raise Refused(503, "The warehouses' time zones cannot be read.") from None
