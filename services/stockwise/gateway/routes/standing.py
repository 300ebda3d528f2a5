"""A person's standing questions and notifications, and the destinations that an admin names for them."""

from typing import Annotated

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel, Field

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise_shared._internal.contracts import standing
from stockwise_shared._internal.contracts.standing import (
    Address,
    Change,
    DestinationName,
    Destinations,
    Done,
    InboxQuery,
    MarkRead,
    NameDestination,
    Notifications,
    OneDestination,
    Own,
    QuietHours,
    SetQuietHours,
    StandingQuestions,
)
from stockwise_shared.messages._base import ID_PATTERN

router = APIRouter(prefix="/v1", tags=["standing questions"], responses=errors.DOCUMENTED)

Id = Annotated[str, Path(pattern=ID_PATTERN)]


class Changes(BaseModel, extra="forbid"):
    paused: bool | None = None
    groups: list[DestinationName] | None = Field(
        default=None, max_length=standing.MOST_DESTINATIONS, description="All that it goes to. Needs a supervisor."
    )


@router.get("/standing-questions")
async def standing_questions(token: Token, language: Language, services: Services) -> StandingQuestions:
    """The caller's own. One is made by asking for it in words, at `/v1/questions`."""
    return await services.request(standing.LIST, Own(token=token, language=language), StandingQuestions)


@router.patch("/standing-questions/{id}")
async def change(id: Id, body: Changes, token: Token, language: Language, services: Services) -> Done:
    """Pauses or resumes it, or sets the groups that it goes to."""
    action = None if body.paused is None else "pause" if body.paused else "resume"
    request = Change.model_validate(
        {"token": token, "language": language, "id": id, "action": action, "groups": body.groups}
    )
    return await services.request(standing.CHANGE, request, Done)


@router.delete("/standing-questions/{id}")
async def end(id: Id, token: Token, language: Language, services: Services) -> Done:
    return await services.request(standing.CHANGE, Change(token=token, language=language, id=id, action="end"), Done)


@router.put("/quiet-hours")
async def set_quiet_hours(hours: QuietHours, token: Token, language: Language, services: Services) -> Done:
    """What is found in them is held, and comes as one digest when they end."""
    return await services.request(standing.QUIET, SetQuietHours(token=token, language=language, hours=hours), Done)


@router.delete("/quiet-hours")
async def end_quiet_hours(token: Token, language: Language, services: Services) -> Done:
    return await services.request(standing.QUIET, SetQuietHours(token=token, language=language, hours=None), Done)


@router.get("/notifications")
async def notifications(
    token: Token,
    services: Services,
    limit: Annotated[int, Query(ge=0, le=200)] = 50,
    before: Annotated[str | None, Query(pattern=ID_PATTERN, description="Only those older than this one.")] = None,
) -> Notifications:
    """The caller's own, newest first."""
    return await services.request(standing.INBOX, InboxQuery(token=token, limit=limit, before=before), Notifications)


@router.post("/notifications/{id}/read")
async def mark_read(id: Id, token: Token, services: Services) -> Done:
    """Marks it as read, and all that are older."""
    return await services.request(standing.READ, MarkRead(token=token, up_to=id), Done)


@router.get("/destinations")
async def destinations(token: Token, services: Services) -> Destinations:
    """For admins."""
    return await services.request(standing.DESTINATIONS, Own(token=token), Destinations)


@router.put("/destinations/{name}")
async def name_destination(
    name: DestinationName, to: Address, token: Token, language: Language, services: Services
) -> Done:
    """For admins. A name that is in use gets the new address."""
    request = NameDestination(token=token, language=language, name=name, to=to)
    return await services.request(standing.NAME, request, Done)


@router.delete("/destinations/{name}")
async def remove_destination(name: DestinationName, token: Token, language: Language, services: Services) -> Done:
    """For admins."""
    return await services.request(standing.REMOVE, OneDestination(token=token, language=language, name=name), Done)


@router.post("/destinations/{name}/test")
async def test_destination(name: DestinationName, token: Token, language: Language, services: Services) -> Done:
    """For admins: sends a test message. 502 says why it did not arrive."""
    return await services.request(standing.TRY, OneDestination(token=token, language=language, name=name), Done)
