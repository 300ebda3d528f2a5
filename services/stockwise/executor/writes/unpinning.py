"""Takes an answer off a person's own brief, under their own token."""

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.pins import Pins
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.pins import Unpin, Unpinned
from stockwise_shared._internal.identity.tokens import Tokens


class Unpinning:
    def __init__(self, pins: Pins, tokens: Tokens) -> None:
        self._pins = pins
        self._tokens = tokens

    async def unpin(self, request: Unpin) -> Unpinned:
        try:
            await self._pins.remove(await self._tokens.verify(request.token), request.pin)
        except Refuse:
            raise Refused(503, "The database cannot be reached, so the answer is still pinned.") from None
        return Unpinned()
