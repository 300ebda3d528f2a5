"""Offers the warehouse tools. A read runs at once; an operation only ever gets as far as a proposal."""

import logging
from dataclasses import replace
from functools import partial
from typing import Any

from stockwise.executor.breadth import is_broad
from stockwise.executor.providers import ROW_CAP, Request
from stockwise.executor.refusal import Refuse
from stockwise.executor.settings import ExecutorSettings
from stockwise.executor.toolkit import results
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.errands import Errands
from stockwise.executor.toolkit.pins import Pins
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.toolkit.tool import Tool
from stockwise.executor.tools import all_tools
from stockwise.executor.writes.approvals import Approvals
from stockwise_shared._internal.contracts.approvals import Selection
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Code, ToolKind, ToolResult, ToolSpec

_log = logging.getLogger(__name__)


class WarehouseTools:
    def __init__(self, settings: ExecutorSettings, runner: Runner, approvals: Approvals, pins: Pins) -> None:
        known = all_tools()
        if unknown := settings.tool_timeouts_ms.keys() - known.keys():
            raise StockwiseError(f"STOCKWISE_TOOL_TIMEOUTS_MS names no such tool: {', '.join(sorted(unknown))}.")
        self._tools = {name: tool for name, tool in known.items() if tool.offered(settings)}
        self.specs = {
            name: tool.spec(settings.tool_timeouts_ms.get(name, settings.tool_timeout_ms))
            for name, tool in self._tools.items()
        }
        self._runner = runner
        self._approvals = approvals
        self._pins = pins

    async def spec(self, name: str) -> ToolSpec | None:
        return self.specs.get(name)

    async def run(self, request: Request) -> ToolResult:
        try:
            return await self._run(self._tools[request.tool], request)
        except Refuse as refusal:
            return results.refused(refusal, Labels(request.language))

    async def _run(self, tool: Tool[Any], request: Request) -> ToolResult:
        warehouse = self._runner.warehouse
        if tool.apply:
            if not (warehouse.writable or tool.of_words):
                raise Refuse(Code.NOT_RECORDED, "refusals.read_only")
            # A question delivered again must not be refused by the effect of its own write.
            if outcome := await self._approvals.outcome(request):
                return outcome
        if tool.of_words and self._runner.words:
            await self._runner.words.require_current()
        broad = is_broad(request.tool, request.arguments)
        run = partial(self._runner.transaction, request.principal, request.timeout_s, warehouse.snapshot, broad=broad)
        if tool.apply:
            word, finding = await run(partial(self._runner.find, tool, tool.run, request))
            if finding and finding.proposal:
                return await self._approvals.propose(request, finding, word)
            return word(request.language)
        result, finding = await run(partial(self._runner.perform, tool, tool.run, request))
        return await finding.then(self._errands(request)) if finding and finding.then else result

    def _errands(self, request: Request) -> Errands:
        who = request.principal

        def reads(name: str) -> bool:
            spec = self.specs.get(name)
            return bool(spec and spec.kind in (ToolKind.QUERY, ToolKind.ANALYSIS) and spec.allows(who))

        async def call(name: str, arguments: dict[str, Any]) -> ToolResult:
            labels = Labels(request.language)
            if not reads(name):
                return results.refused(Refuse(Code.FORBIDDEN, "refusals.role", role=who.role), labels)
            timeout_s = max(request.timeout_s, self.specs[name].timeout_ms / 1000)
            try:
                return await self.run(
                    replace(request, tool=name, arguments=arguments, timeout_s=timeout_s, row_cap=ROW_CAP)
                )
            except Exception:
                _log.exception("%s failed within %s", name, request.tool)
                return ToolResult(code=Code.UNAVAILABLE, message=labels.say("refusals.failed"))

        async def waiting_writes() -> int:
            return (await self._approvals.listed(who, Selection(limit=0)))[1]

        return Errands(who, reads, call, waiting_writes, self._pins)
