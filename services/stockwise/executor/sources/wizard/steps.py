"""The wizard's requests. Only admins may make them, and all but the list are audited."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from stockwise.executor.sources import checks, messages
from stockwise.executor.sources.administration import Administration, in_registry
from stockwise.executor.sources.call import BadEntry
from stockwise.executor.sources.declarations import to_keep
from stockwise.executor.sources.entry import Entry
from stockwise.executor.sources.wizard import entries, looking
from stockwise_shared._internal.bus.admin_actions import Action
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts import wizard
from stockwise_shared._internal.contracts.wizard import (
    Connect,
    DatabaseOrigin,
    DatabaseTables,
    Named,
    Origin,
    RegisteredSource,
    RegisteredSources,
    Save,
    SourceChange,
    SourceDraft,
    SourcePreview,
    SourcesAfter,
    SourceTest,
)
from stockwise_shared.messages import Role

_TRIAL = timedelta(hours=1)
_SWEEP_S = 300
_PAGE = 100


@dataclass(frozen=True)
class Wizard:
    administration: Callable[[], Administration]
    """It exists only once the executor runs."""

    def serve(self, bus: Bus) -> None:
        bus.serve(wizard.LIST, self.page, workers=2)
        bus.serve(wizard.TABLES, self.tables, workers=2)
        bus.serve(wizard.PREVIEW, self.preview, workers=2)
        bus.serve(wizard.SAVE, self.save, workers=1)
        bus.serve(wizard.TEST, self.test, workers=2)
        bus.serve(wizard.REMOVE, self.remove, workers=2)

    async def page(self, request: SourcesAfter) -> RegisteredSources:
        admin = self.administration()
        await admin.tokens.verify(request.token, Role.ADMIN)
        async with in_registry():
            found = await admin.registry.page(request.after, _PAGE + 1)
        listed = [
            RegisteredSource(
                source_id=entry.source_id,
                type=entry.type,
                description=entry.description[:600],
                roles=list(entry.roles),
                state=admin.health.state(entry.source_id),
                trial=_tried_by(entry) is not None,
            )
            for entry in found[:_PAGE]
        ]
        return RegisteredSources(sources=listed, more=len(found) > _PAGE)

    async def tables(self, request: Connect) -> DatabaseTables:
        async with self._step(request.token, "sources.connect", request.origin):
            if not isinstance(request.origin, DatabaseOrigin):
                raise BadEntry("Only a database has tables.")
            return DatabaseTables(tables=await looking.tables(request.origin, self.administration().resources))

    async def preview(self, request: Connect) -> SourcePreview:
        async with self._step(request.token, "sources.preview", request.origin):
            return await looking.preview(request.origin, self.administration().resources)

    async def save(self, request: Save) -> SourceChange:
        admin, draft = self.administration(), request.draft
        name = "sources.try" if draft.trial else "sources.add"
        async with self._step(request.token, name, draft.origin, sources=[draft.source_id]) as action:
            entry = await self._tested(draft, action.admin.user)
            action.detail.update(roles=entry.roles, mask=entry.mask, scope=entry.scope)
            async with in_registry():
                there = await admin.registry.source(draft.source_id)
                if there and _tried_by(there.entry) != action.admin.user:
                    raise Refused(409, f"There is already a source named {draft.source_id}. Choose another name.")
                revision = await admin.registry.save([entry.model_dump(mode="json", exclude_defaults=True)])
            if draft.source_id in admin.health.down:
                await admin.health.restore(draft.source_id)
            await admin.health.note(draft.source_id, answered=True)
            return SourceChange(revision=revision)

    async def test(self, request: Named) -> SourceTest:
        admin = self.administration()
        async with admin.actions.taken(request.token, "sources.test", source=request.source_id) as action:
            tested = await admin.test(messages.One(token=request.token, source_id=request.source_id))
            action.detail.update(passed=not tested.problem)
            return SourceTest(tested=bool(tested.problem) or tested.fields is not None, problem=tested.problem)

    async def remove(self, request: Named) -> SourceChange:
        one = messages.One(token=request.token, source_id=request.source_id)
        return SourceChange(revision=(await self.administration().remove(one, only_trial=request.only_trial)).revision)

    async def sweep(self) -> None:
        """Removes the trials that were neither saved nor cancelled."""
        while True:
            await asyncio.sleep(_SWEEP_S)
            await self.administration().registry.remove_trials(datetime.now(UTC) - _TRIAL)

    async def _tested(self, draft: SourceDraft, user: str) -> Entry:
        admin = self.administration()
        if Role.CUSTOMER in draft.roles and "owner" not in draft.scope:
            raise BadEntry("For customers to ask it, choose the field that holds each row's owner.")
        origin = await looking.with_rows_found(draft.origin, admin.resources)
        raw = entries.connecting(origin, admin.resources.vault) | entries.described(draft)
        raw["wizard"] |= {"tried_by": user} if draft.trial else {}
        source = checks.checked(raw, admin.reserved, admin.resources)
        entry, seen = source.entry, await checks.probed(source) or {}
        # An API may ignore a parameter that its URL does not have, and would then give everyone's rows.
        scopes = seen if source.adapter.fixed_fields else entry.required
        if unfit := [name for name in entry.scope.values() if name not in scopes]:
            raise BadEntry(f"Its rows cannot be restricted by {unfit[0]}.")
        return entry.model_copy(update={"seen": to_keep(entry, seen)})

    @asynccontextmanager
    async def _step(self, token: str, name: str, origin: Origin, **detail: Any) -> AsyncIterator[Action]:
        actions = self.administration().actions
        async with actions.taken(token, name, type=origin.kind, place=entries.place(origin), **detail) as action:
            try:
                yield action
            except BadEntry as error:
                # A server may repeat in its complaint what it was sent.
                secret = origin.secret.strip()
                raise BadEntry((str(error).replace(secret, "****") if secret else str(error))[:1000]) from None


def _tried_by(entry: Entry) -> str | None:
    return entry.wizard.tried_by if entry.wizard else None
