"""Tells anyone which of the feeds behind their answers are late. The loader cannot, since its being down may be why."""

from datetime import UTC, datetime

from stockwise.executor.measures.row_kinds import ROW_KINDS
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.data_age import ages_of, late
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.warehouse.base import Snapshot
from stockwise.executor.warehouse.perspective import Perspective
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.feeds import FeedQuery, LateFeed, LateFeeds
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.identity.tokens import Tokens

_TIMEOUT_S = 5
_MOST = 100


class LateFeedList:
    def __init__(self, tokens: Tokens, runner: Runner, pinned_now: datetime | None) -> None:
        self._tokens, self._runner, self._pinned_now = tokens, runner, pinned_now

    async def list(self, query: FeedQuery) -> LateFeeds:
        principal = await self._tokens.verify(query.token)

        async def find(_: Snapshot, seen: Perspective) -> LateFeeds:
            tables = {table for kind in ROW_KINDS.values() if seen.scope.role in kind.roles for table in kind.tables}
            names = {one.code: one.name_in(query.language) or one.code for one in seen.names[Kind.WAREHOUSE].entries}
            found = late(ages_of(seen.scope.ages, tables, names), self._pinned_now or datetime.now(UTC))
            feeds = [
                LateFeed(table=age.table, warehouse=names.get(age.warehouse_code or ""), due_at=due)
                for due, age in found[:_MOST]
            ]
            return LateFeeds(feeds=feeds)

        try:
            return await self._runner.transaction(principal, _TIMEOUT_S, self._runner.warehouse.snapshot, find)
        except Refuse:
            raise Refused(503, "The warehouse's database cannot be reached.", 1) from None
