"""Runs a read tool again for all its rows, under the user's own token, and sends the file to the gateway."""

import asyncio
import re
import uuid
from datetime import UTC, datetime
from functools import partial

from stockwise.executor.calls import Calls
from stockwise.executor.export.files import as_csv, as_xlsx
from stockwise.executor.toolkit.display_names import phrases
from stockwise_shared._internal.bus.requests import MAX_BODY_BYTES, Refused
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts.exports import Exported, ExportRequest, parts_subject
from stockwise_shared.messages import Code, ToolResult, View

_WORKBOOK = "workbook"
"""In the data of a result whose lists belong together, the name of their one file."""
_QUERY_S = 15
_AT_ONCE = 2
"""A file is built in memory, and on the processor that also answers questions."""
_MAX_FILE_BYTES = 32 * 1024 * 1024
"""Half of what NATS lets wait for one subscriber."""


class Exports:
    def __init__(self, calls: Calls, bus: Bus, most_rows: int) -> None:
        self._calls = calls
        self._bus = bus
        self._most_rows = most_rows
        self._places = asyncio.Semaphore(_AT_ONCE)

    async def export(self, request: ExportRequest) -> Exported:
        call = request.call
        if self._places.locked():
            raise Refused(503, phrases.say(call.language, "export.busy"), retry_after_s=3)
        async with self._places:
            result = await self._calls.in_full(call, self._most_rows, _QUERY_S)
            workbook = result.data.get(_WORKBOOK) if request.format == "xlsx" and not request.key else None
            views = self._lists_of(result, request, every=bool(workbook))
            write = partial(as_csv, result, views[0]) if request.format == "csv" else partial(as_xlsx, result, *views)
            content = await asyncio.to_thread(write)
        if len(content) > _MAX_FILE_BYTES:
            raise Refused(413, phrases.say(call.language, "export.too_large", most=_MAX_FILE_BYTES // 1024**2))
        file_id = uuid.uuid4().hex
        for start in range(0, len(content), MAX_BODY_BYTES):
            part = content[start : start + MAX_BODY_BYTES]
            await self._bus.connection.publish(parts_subject(request, file_id), part)
        stem = workbook or f"{call.tool}-{result.as_of or datetime.now(UTC):%Y%m%d-%H%M}"
        name = f"{re.sub(r'[^A-Za-z0-9_-]', '_', stem)}.{request.format}"
        return Exported(id=file_id, name=name, size=len(content))

    def _lists_of(self, result: ToolResult, request: ExportRequest, *, every: bool) -> list[View]:
        language = request.call.language
        if result.code is not Code.OK:
            # The codes from 400 up are HTTP's own, and the others would read there as success or a redirect.
            raise Refused(max(result.code.value, 400), result.message)
        lists = [view for view in result.views if request.key in (None, view.key) and result.data.get(view.key)]
        if not lists:
            raise Refused(404, phrases.join(language, [phrases.say(language, "export.no_rows"), result.message]))
        for view in (wanted := lists if every else lists[:1]):
            # A file that looked whole and was not would be added up to a wrong total.
            rows = len(result.data[view.key])
            if rows < view.total_rows and rows != request.call.arguments.get("limit"):
                raise Refused(413, phrases.say(language, "export.too_many", total=view.total_rows, most=rows))
        return wanted
