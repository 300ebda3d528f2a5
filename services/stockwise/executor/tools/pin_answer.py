"""pinAnswer: adds an answer to the asker's own brief, or takes one off. It changes nothing that others see."""

from datetime import datetime
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Arguments, Text
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.errands import Errands
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared._internal.contracts.openings import OPENS
from stockwise_shared._internal.contracts.pins import PIN_ANSWER
from stockwise_shared._internal.moving_dates import filled
from stockwise_shared.messages import Choice, Code, ToolKind, ToolResult

_WHOLE_REPORTS = ("getBrief", "getMonthlyPack")


class Pinning(Arguments):
    action: Literal["pin", "unpin"]
    title: Text | None = Field(default=None, description="What the brief calls it.")
    tool: Text | None = Field(default=None, description="The read tool that gave the answer.")
    arguments: Annotated[dict[str, Any], Field(description="That call's, with its relative dates kept so.")] = {}


async def run(ctx: Context, args: Pinning) -> Finding:
    labels = Labels(ctx.language, file=TOOL.file)
    return Finding.after(
        partial(_pin, ctx.clock.now, args, labels) if args.action == "pin" else partial(_unpin, args, labels)
    )


async def _pin(now: datetime, args: Pinning, labels: Labels, errands: Errands) -> ToolResult:
    if not (args.title and args.tool):
        raise Refuse(Code.BAD_ARGUMENTS, "pin_answer.no_answer")
    if args.tool in _WHOLE_REPORTS or not errands.reads(args.tool):
        raise Refuse(Code.NOT_RECORDED, "pin_answer.not_this")
    today = filled(args.arguments, now)
    if (tried := await errands.call(args.tool, today)).code is not Code.OK:
        return tried
    pin = await errands.pins.add(errands.principal, args.title, args.tool, args.arguments)
    facts = {"title": pin.title, "moves": today != args.arguments, "dated": bool({"date_from", "date_to"} & set(today))}
    return ToolResult(code=Code.OK, message=labels.say("pin_answer.pinned", **facts), data={"pin": pin.id})


async def _unpin(args: Pinning, labels: Labels, errands: Errands) -> ToolResult:
    """The one that the last answer gave, or that of a title."""
    pins = await errands.pins.of(errands.principal)
    if not pins:
        raise Refuse(Code.NOT_FOUND, "pin_answer.none")
    meant = [pin for pin in pins if pin.title == args.title or (pin.tool, pin.arguments) == (args.tool, args.arguments)]
    if not meant:
        opens = {
            labels.say("pin_answer.unpin", title=pin.title): {
                "tool": PIN_ANSWER,
                "arguments": {"action": "unpin", "title": pin.title},
            }
            for pin in pins
        }
        choices = [Choice(label=reply, reply=reply) for reply in opens]
        raise Refuse(Code.AMBIGUOUS, "pin_answer.which", choices, **{OPENS: opens})
    await errands.pins.remove(errands.principal, meant[0].id)
    return ToolResult(code=Code.OK, message=labels.say("pin_answer.unpinned", title=meant[0].title))


TOOL = Tool(
    name=PIN_ANSWER,
    kind=ToolKind.SYSTEM,
    roles=EVERYONE,
    description="Adds an answer to the asker's own brief, or takes one off. For the agent alone.",
    arguments=Pinning,
    run=run,
)
