"""The state of the data: how old it is, which feeds are late, and who sees the company's own columns."""

from fastapi import APIRouter

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.contracts import column_access, feeds
from stockwise_shared._internal.contracts.column_access import ChangeAccess, ColumnQuery, Opening, OwnColumns
from stockwise_shared._internal.contracts.feeds import Expect, Expectation, FeedQuery, Feeds, LateFeeds

router = APIRouter(prefix="/v1", tags=["imports"], responses=errors.DOCUMENTED)


@router.get("/feeds")
async def list_feeds(token: Token, services: Services) -> Feeds:
    """For admins: each table's age in each warehouse, and when its next file is due."""
    return await services.request(feeds.FEEDS, FeedQuery(token=token), Feeds)


@router.put("/feeds")
async def expect(body: Expectation, token: Token, services: Services) -> Feeds:
    """For admins: says how often one table's files come."""
    return await services.request(feeds.EXPECT, Expect(token=token, **dict(body)), Feeds)


@router.get("/feeds/late")
async def late_feeds(token: Token, language: Language, services: Services) -> LateFeeds:
    return await services.request(subjects.LATE_FEEDS, FeedQuery(token=token, language=language), LateFeeds)


@router.get("/columns")
async def list_columns(token: Token, services: Services) -> OwnColumns:
    """For admins: the columns of the company's own that imports kept."""
    return await services.request(column_access.COLUMNS, ColumnQuery(token=token), OwnColumns)


@router.put("/columns")
async def change_access(body: Opening, token: Token, services: Services) -> OwnColumns:
    """For admins: opens one of them to a role, or closes it."""
    return await services.request(column_access.ACCESS, ChangeAccess(token=token, **dict(body)), OwnColumns)
