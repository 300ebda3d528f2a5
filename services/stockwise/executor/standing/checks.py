"""One check of a kept call: its dates filled in, its rows set against those that were known, and how long it holds."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext
from datetime import UTC, datetime, time, timedelta
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncEngine

from stockwise.executor.calls import Calls
from stockwise.executor.noticed import noticing
from stockwise.executor.providers import ROW_CAP
from stockwise.executor.settings import ExecutorSettings
from stockwise.executor.standing.row_keys import compared, digest_of
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.tools import all_tools
from stockwise.executor.warehouse.clock import Clock
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.checks import MOST_ROWS, Check, Checked, Stamp, StampQuery
from stockwise_shared._internal.database import postgres, state, tables
from stockwise_shared._internal.moving_dates import filled
from stockwise_shared.messages import Code, Principal, ToolResult

_QUERY_S = 8
"""Nobody is waiting, so a broad check gets longer than a question does."""
_STAMP_S = 2
_GIVE_WAY_S = 0.03
"""The longest that one check waits for people's calls. Under endless load, a thousand still end within the minute."""
_OF_RIGHTS_ALONE = {
    "queryMeasures",
    "queryInventory",
    "findLowStock",
    "getOutboundOrderDetail",
    "getInboundOrderDetail",
}
"""The tools whose result one person may be given for another with the same rights."""
_STAMP = select(
    select(state.data_version.c.version).scalar_subquery(),
    select(func.count()).where(state.approvals.c.decision == "approve").scalar_subquery(),
    select(func.max(tables.TABLES["inventory_movements"].c.movement_id)).scalar_subquery(),
)


class Checks:
    def __init__(self, settings: ExecutorSettings, calls: Calls, runner: Runner, writer: AsyncEngine) -> None:
        self._settings, self._calls, self._runner, self._writer = settings, calls, runner, writer
        self._own_tools = all_tools().keys()
        self._one_at_a_time = asyncio.Lock()
        self._owners_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def stamp(self, _: StampQuery) -> Stamp:
        async def read() -> str:
            async with self._writer.connect() as connection:
                return ".".join(map(str, (await connection.execute(_STAMP)).one()))

        try:
            return Stamp(stamp=await postgres.within(_STAMP_S, read()))
        except Exception as error:
            if postgres.is_timeout(error) or postgres.is_outage(error):
                raise Refused(503, "The warehouse's database cannot be reached.") from None
            raise

    async def check(self, check: Check) -> Checked:
        call, owner = check.call, self._calls.owner_of(check.call)
        is_source = call.tool not in self._own_tools
        turn: AbstractAsyncContextManager[Any] = nullcontext() if is_source else self._one_at_a_time
        # Only one check of each owner's stands in line, so that owners take turns.
        owners_turn = self._owners_turns.setdefault(owner.user, asyncio.Lock())
        async with owners_turn if self._settings.in_flight_limit else nullcontext(), turn:
            await self._calls.lulls.wait(_GIVE_WAY_S)
            clock, day_ends_in_s = await self._clock(owner, check, is_source)
            call = call.model_copy(update={"arguments": filled(call.arguments, clock.now)})
            with noticing() as noticed:
                row_cap = ROW_CAP if check.known is None else MOST_ROWS
                result = await self._calls.unattended(call, owner, row_cap, None if is_source else _QUERY_S)
        if result.data.get("workbook"):
            # Its file is made later, and must be of the same days even if the call leaves them to the calendar.
            days = {name: one for name, one in result.data["asked"].items() if name in ("date_from", "date_to")}
            call = call.model_copy(update={"arguments": call.arguments | days})
        return Checked(
            **await self._found(call.tool, call.arguments, result, check),
            arguments=call.arguments,
            zone=clock.zone.key,
            as_of=result.as_of,
            stale=noticed.stale[0] if noticed.stale else None,
            is_source=is_source,
            is_personal=call.tool not in _OF_RIGHTS_ALONE,
            is_live=is_source or bool(self._settings.mapping),
            by_the_minute=noticed.by_the_minute or "time_from" in call.arguments,
            day_ends_in_s=day_ends_in_s,
        )

    async def _clock(self, owner: Principal, check: Check, is_source: bool) -> tuple[Clock, float]:
        now, warehouse, zones = self._settings.now or datetime.now(UTC), self._runner.warehouse, {}
        try:
            zones = dict((await self._runner.perspectives.of(owner)).time_zones)
        except Exception as error:
            if warehouse.fault(error) is None:
                raise
            if not is_source:
                raise Refused(503, "The warehouse's database cannot be reached.") from None
        zones = {code: zone for code, zone in zones.items() if code in check.warehouses} or zones
        clock = Clock(now, zones, warehouse.session_zone)
        midnights = (
            datetime.combine(now.astimezone(zone).date() + timedelta(days=1), time.min, zone).astimezone(UTC)
            for zone in {clock.zone, *zones.values()}
        )
        return clock, (min(midnights) - now).total_seconds()

    async def _found(self, tool: str, arguments: dict[str, Any], result: ToolResult, check: Check) -> dict[str, Any]:
        if result.code is not Code.OK:
            return {"code": result.code, "message": result.message}
        if check.known is None:
            return {
                "code": result.code,
                "message": result.message,
                "tables": result.tables(check.call.id),
                "totals": totals if isinstance(totals := result.data.get("totals"), dict) else {},
                "digest": digest_of(result),
                "is_workbook": bool(result.data.get("workbook")),
            }
        view = result.views[0]
        if view.total_rows > len(result.data[view.key]) >= MOST_ROWS:
            said = Labels(check.call.language).say("refusals.too_many_to_watch", total=view.total_rows, most=MOST_ROWS)
            return {"code": Code.CONFLICT, "message": said, "has_too_many": True}
        if view.total_rows <= ROW_CAP:
            rows = compared(tool, arguments, result, view, check.known)
        else:
            rows = await asyncio.to_thread(compared, tool, arguments, result, view, check.known)
        return {"code": result.code, "message": "", "rows": rows}
