"""Raises an alert when a tool's calls in a day pass its threshold: once, however many audit processes there are."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, time

from sqlalchemy import func, select

from stockwise.audit.database import ADD, Database, row_of
from stockwise.audit.reports import phrases, ran_since
from stockwise.audit.settings import AuditSettings
from stockwise_shared._internal.database.query_log import ai_query_log as log
from stockwise_shared._internal.text.phrases import DEFAULT_LANGUAGE
from stockwise_shared.messages import Alert, AuditEvent, EventKind, Role

_log = logging.getLogger(__name__)
_RETRY_AFTER_S = (1, 4)
_WEBHOOK_TIMEOUT_S = 5


class Alerts:
    def __init__(
        self, settings: AuditSettings, database: Database, publish: Callable[[Alert], Awaitable[None]]
    ) -> None:
        self._settings = settings
        self._database = database
        self._publish = publish
        self._called: set[str] = set()
        """The tools whose count may have risen since the last check."""
        self._caught_up = False

    def note(self, event: AuditEvent) -> None:
        if event.kind is EventKind.CALLED and event.tool and event.detail.get("budget_ms"):
            self._called.add(event.tool)

    async def check(self) -> None:
        now = datetime.now(self._settings.audit_timezone)
        today = ran_since(datetime.combine(now, time.min, now.tzinfo))
        if not self._caught_up:
            # The process that stored a call may have ended before it checked.
            self._called |= {
                row["tool"] for row in await self._database.run(select(log.c.tool).where(today).distinct())
            }
            self._caught_up = True
        for tool in sorted(self._called):
            self._called.discard(tool)
            threshold = self._settings.alert_daily_calls_by_tool.get(tool, self._settings.alert_daily_calls)
            alert_id = f"alert-{now:%F}-{hashlib.sha256(tool.encode()).hexdigest()[:16]}"
            unraised = ~select(log.alias().c.step).filter_by(question_id=alert_id, frontend="audit").exists()
            count = select(func.count().label("calls")).where(unraised, log.c.tool == tool, today)
            try:
                if threshold and (calls := (await self._database.run(count))[0]["calls"]) > threshold:
                    await self._raise(alert_id, now, tool, calls, threshold)
            except Exception:
                self._called.add(tool)
                raise

    async def _raise(self, alert_id: str, now: datetime, tool: str, calls: int, threshold: int) -> None:
        facts = {"tool": tool, "day": now.date(), "calls": calls, "threshold": threshold}
        alert = Alert.model_validate({**facts, "text": phrases.say(DEFAULT_LANGUAGE, "reports.alert", **facts)})
        event = AuditEvent(
            frontend="audit",
            question_id=alert_id,
            step=EventKind.ALERT,
            kind=EventKind.ALERT,
            at=now,
            user="audit",
            role=Role.ADMIN,
            trace_id="",
            tool=tool,
            detail=alert.model_dump(mode="json", exclude={"version"}),
        )
        # The row's key is the day and the tool, and only the process that adds it tells anyone.
        if await self._database.run(ADD.returning(log.c.step), row_of(event)):
            _log.warning("%s", alert.text)
            await asyncio.gather(self._publish(alert), self._post(alert))

    async def _post(self, alert: Alert) -> None:
        if self._settings.alert_webhook_url is None:
            return
        import httpx

        url = str(self._settings.alert_webhook_url.get_secret_value())
        async with httpx.AsyncClient() as client:
            for pause in (0, *_RETRY_AFTER_S):
                await asyncio.sleep(pause)
                try:
                    async with (
                        asyncio.timeout(_WEBHOOK_TIMEOUT_S),
                        client.stream("POST", url, json=alert.model_dump(mode="json")) as reply,
                    ):
                        if reply.is_success:
                            return
                        fault = f"status {reply.status_code}"
                except (httpx.HTTPError, TimeoutError) as error:
                    # Not its message, which may hold the address and the key in it.
                    fault = type(error).__name__
        _log.error("The webhook did not take the alert for %s: %s", alert.tool, fault)
