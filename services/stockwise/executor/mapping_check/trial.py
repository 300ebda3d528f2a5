"""Learns which tools work on a mapping by running them."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy.exc import DBAPIError

from stockwise.executor.providers import Request
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit import results
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.toolkit.tool import Tool
from stockwise.executor.tools import all_tools
from stockwise.executor.warehouse.mapping.warehouse import MappedWarehouse, server_said
from stockwise_shared.messages import Code, Principal, Role, ToolKind

_CHECKER = Principal(user="mapping-check", role=Role.ADMIN)


@dataclass(frozen=True)
class Trial:
    tool: str
    obstacle: str | None = None
    failed: bool = False
    """It broke, as opposed to saying that something is not recorded."""


async def try_tools(warehouse: MappedWarehouse, timeout_s: float) -> list[Trial]:
    runner = Runner(warehouse)
    tools = (tool for tool in all_tools().values() if tool.kind is not ToolKind.SYSTEM and not tool.of_words)
    return [await _try(runner, tool, timeout_s) for tool in tools]


async def _try(runner: Runner, tool: Tool[Any], timeout_s: float) -> Trial:
    """With no arguments. A tool that must have some is judged by the tables that it needs."""
    if tool.apply:
        return Trial(tool.name, "A mapped warehouse is only read.")
    request = Request(_CHECKER, "", "", tool.name, {}, "en", timeout_s)
    work = partial(runner.perform, tool, tool.run, request)
    try:
        result, _ = await runner.transaction(_CHECKER, timeout_s, runner.warehouse.snapshot, work)
        scope = (await runner.perspectives.of(_CHECKER)).scope
        for need in tool.needs:
            scope.require(*need.split("."))
    except Refuse as refusal:
        message = results.refused(refusal, Labels("en")).message
        return Trial(tool.name, message, failed=refusal.code is not Code.NOT_RECORDED)
    except DBAPIError as error:
        return Trial(tool.name, server_said(error), failed=True)
    if result.code is Code.NOT_RECORDED:
        return Trial(tool.name, f"{result.message} Other questions for it may still work.")
    return Trial(tool.name)
