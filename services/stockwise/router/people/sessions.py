"""A session is a token that the router signs, and that the browser keeps where the page's scripts cannot read it."""

import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from stockwise.router.people.store import Change, Store, person_named, unexpired
from stockwise_shared._internal.bus.admin_actions import admin_event
from stockwise_shared._internal.contracts.sign_in import Session, SignedOut, SignOut, Visitor
from stockwise_shared._internal.identity.signing import Claims, Signer, Via
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import AuditEvent, EventKind, Principal, Role

_log = logging.getLogger(__name__)
SHIFT = timedelta(hours=12)
_REMEMBERED = timedelta(days=30)
_MOST_SIGNED_OUT = 200


@dataclass(frozen=True)
class Sessions:
    store: Store
    tokens: Tokens
    signer: Signer
    record: Callable[[AuditEvent], Awaitable[None]]

    async def begin(
        self, who: Principal, via: Via, how: str, visitor: Visitor, remember: bool = False, parent: Claims | None = None
    ) -> Session:
        lasts = _REMEMBERED if remember else SHIFT
        if parent:
            lasts = min(lasts, timedelta(seconds=parent.expires_at - time.time()))
        await self.record(admin_event(who, f"sign_in.{how}", {"address": visitor.address}, kind=EventKind.ACCESS))
        token = self.signer.token(who, lasts, via, parent.id if parent else None)
        return Session(token=token, kept_s=int(lasts.total_seconds()) if remember else None)

    async def failed(self, user: str | None, how: str, visitor: Visitor, problem: str) -> None:
        """The visitor is told little. The admin is told why, in the router's log and in the audit log."""
        who = Principal(user=user or "?", role=Role.CUSTOMER)
        _log.warning("A sign-in of %s from %s by %s failed: %s", who.user, visitor.address, how, problem)
        detail = {"problem": problem, "address": visitor.address}
        await self.record(admin_event(who, f"sign_in.{how}", detail, 401, EventKind.ACCESS))

    async def end(self, request: SignOut) -> SignedOut:
        """Also for any copy of the cookie."""
        await self.tokens.verify(request.token)
        claims = await self.tokens.signed(request.token)

        async def end(change: Change) -> None:
            user = claims.principal.user
            person = await person_named(change.connection, user)
            ended = unexpired(person.signed_out if person else {}) | {claims.id: claims.expires_at}
            if len(ended) > _MOST_SIGNED_OUT:
                # Ending all of this person's sessions keeps the list short.
                await change.save(user, signed_out={}, sessions_ended_at=datetime.now(UTC))
            else:
                await change.save(user, signed_out=ended)

        if claims.via:
            await self.store.change(end)
        return SignedOut()
