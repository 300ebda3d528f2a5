"""The caller's own links to chat apps."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path
from pydantic import BaseModel, Field

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise_shared._internal.chat_apps import CHAT_APPS
from stockwise_shared._internal.contracts import chats
from stockwise_shared._internal.contracts.chats import ChangeChat, ChatCode, LinkedChats, Own

router = APIRouter(prefix="/v1/chats", tags=["people"], responses=errors.DOCUMENTED)


async def _own(token: Token, language: Language) -> Own:
    return Own(token=token, language=language)


Asking = Annotated[Own, Depends(_own)]
App = Annotated[str, Path(pattern=f"^({'|'.join(CHAT_APPS)})$")]


class Chats(LinkedChats):
    bots: dict[str, bool] = Field(description="By app, each bot that runs, and whether it is connected to its app.")


class Choices(BaseModel):
    notifies: bool


@router.get("")
async def linked(own: Asking, services: Services) -> Chats:
    found = await services.request(chats.LIST, own, LinkedChats)
    bots = await services.bots()
    return Chats(bots=bots, **dict(found))


@router.post("/code")
async def code(own: Asking, services: Services) -> ChatCode:
    """For the session of an account. It replaces any earlier code."""
    return await services.once(chats.CODE, own, ChatCode)


@router.put("/{app}")
async def change(app: App, choices: Choices, own: Asking, services: Services) -> LinkedChats:
    return await services.once(chats.CHANGE, ChangeChat(app=app, notifies=choices.notifies, **dict(own)), LinkedChats)


@router.delete("/{app}")
async def unlink(app: App, own: Asking, services: Services) -> LinkedChats:
    return await services.once(chats.CHANGE, ChangeChat(app=app, notifies=None, **dict(own)), LinkedChats)
