"""Puts on record what a command did by itself, with no service."""

from nats.js import JetStreamContext

from stockwise.cli.terminal.gateway import terminal_admin
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.admin_actions import admin_event


async def record(js: JetStreamContext, action: str, /, **detail: object) -> None:
    await js.publish(subjects.AUDIT_EVENT, admin_event(terminal_admin(), action, detail).model_dump_json().encode())
