"""The files that go with a mail, for a report whose point is its workbook."""

from stockwise.notifier.channels.mail import File
from stockwise.notifier.channels.outside import NotSent
from stockwise.notifier.phrases import phrases
from stockwise.notifier.records import Letter
from stockwise.notifier.runs import Runs
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts.exports import ExportRequest, fetch
from stockwise_shared._internal.contracts.standing_grants import StandingCall
from stockwise_shared.messages import Principal


class Workbooks:
    def __init__(self, bus: Bus, runs: Runs) -> None:
        self._bus, self._runs = bus, runs

    async def of(self, letter: Letter, recipient: Principal) -> list[File]:
        wanted = [StandingCall(tool=one.tool, arguments=one.arguments) for one in letter.calls if one.is_workbook]
        try:
            calls = await self._runs.granted(recipient, wanted, letter.language) if wanted else []
            return [
                await fetch(self._bus, ExportRequest(call=call, format="xlsx", receiver="notifier")) for call in calls
            ]
        except Refused as refusal:
            raise NotSent(phrases.say(letter.language, "sending.no_workbook", why=str(refusal))) from None
