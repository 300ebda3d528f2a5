"""Taking an answer off one's brief. One is pinned by asking for it, and listed by `getBrief`."""

from typing import Annotated

from fastapi import APIRouter, Path

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Services, Token
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.contracts.pins import Unpin, Unpinned
from stockwise_shared.messages._base import ID_PATTERN

router = APIRouter(prefix="/v1/pins", tags=["tools"], responses=errors.DOCUMENTED)


@router.delete("/{pin}", status_code=204)
async def unpin(pin: Annotated[str, Path(pattern=ID_PATTERN)], token: Token, services: Services) -> None:
    """`pin` is that of a line of the caller's brief. Repeating this changes nothing."""
    await services.request(subjects.UNPIN, Unpin(token=token, pin=pin), Unpinned)
