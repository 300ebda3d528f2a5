"""Runs a standing question's calls, under a grant for those calls alone and its owner's rights as they are now."""

import uuid
from collections.abc import Sequence

from stockwise.notifier.phrases import phrases
from stockwise.notifier.records import Kept, Seen
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.requests import Refused, after
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.checks import Check, Checked, Stamp, StampQuery
from stockwise_shared._internal.contracts.standing_grants import StandingCall, StandingGrant, StandingGrantRequest
from stockwise_shared.messages import Code, Principal

_STAMP_S, _GRANT_S, _RUN_S = 3, 5, 28
_ATTEMPT_S = 20


class Runs:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus

    async def stamp(self) -> str:
        return (await self._bus.request(subjects.DATA_STAMP, StampQuery(), Stamp, after(_STAMP_S))).stamp

    async def run(self, kept: Kept, owner: Principal, seen: Seen | None = None) -> list[Checked]:
        """With `seen`, lists are set against it row by row. A failure of any kind is a result."""
        known = [list(call.rows) for call in seen.calls] if seen else [None] * len(kept.watch.calls)
        try:
            checks = (
                Check(call=call, warehouses=kept.watch.warehouses, known=keys)
                for call, keys in zip(await self.granted(owner, kept.watch.calls, kept.language), known, strict=True)
            )
            return [
                await self._bus.request(subjects.TOOL_STANDING, check, Checked, check.call.deadline, _ATTEMPT_S)
                for check in checks
            ]
        except Refused:
            return [unreachable(kept)]

    async def granted(self, owner: Principal, calls: Sequence[StandingCall], language: str) -> list[ToolCall]:
        """The router and the executor each narrow `owner` again, by their own copies of the roster."""
        request = StandingGrantRequest(owner=owner, run_id=uuid.uuid4().hex, calls=list(calls))
        granted = await self._bus.request(subjects.STANDING_GRANT, request, StandingGrant, after(_GRANT_S))
        if granted.principal != owner:
            raise Refused(503, "The owner's rights have just changed.")
        return [
            ToolCall(
                credential=granted.grant,
                question_id=request.run_id,
                id=str(place),
                tool=call.tool,
                arguments=call.arguments,
                language=language,
                deadline=after(_RUN_S),
            )
            for place, call in enumerate(calls, 1)
        ]


def unreachable(kept: Kept) -> Checked:
    message = phrases.say(kept.language, "news.unreachable")
    return Checked(code=Code.UNAVAILABLE, message=message, arguments={}, zone=kept.zone)
