"""Turns "pin this" into a call that keeps the last answer's own call, with its period relative."""

from typing import Any

from stockwise.agent.parser.describing import Describer
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.planning import Call, Turn
from stockwise.agent.standing.relative_dates import RelativeDates
from stockwise_shared._internal.contracts.mentions import Mentions
from stockwise_shared._internal.contracts.pins import PIN_ANSWER
from stockwise_shared.messages import Status

_LONGEST_TITLE = 120


def call_for(action: str, turn: Turn, asked: Form | None, known: Knowledge, describer: Describer) -> Call:
    """`asked` is what the last answer was taken to ask, if the parser read it."""
    arguments: dict[str, Any] = {"action": action}
    last, now = turn.history[-1] if turn.history else None, turn.mentions.now
    if last and last.status is Status.ANSWERED and len(last.calls) == 1 and last.calls[0].tool != PIN_ANSWER:
        texts = [Mentions(text=earlier.text, now=now, mentions=[]) for earlier in reversed(turn.history)]
        dates = RelativeDates(known.reader, texts, now)
        arguments |= {"tool": last.calls[0].tool, "arguments": dates.of(last.calls[0].arguments)}
        # A follow-up's own words, such as "and by customer?", would not say what it is.
        title = _described(asked, dates, describer) if asked and turn.history[1:] else last.text
        arguments["title"] = " ".join(title.split())[:_LONGEST_TITLE]
    return Call(tool=PIN_ANSWER, arguments=arguments)


def _described(form: Form, dates: RelativeDates, describer: Describer) -> str:
    """With the words of a period that moves, in place of today's dates for it."""
    if not (dates.words or dates.unworded):
        return describer.line([form])
    undated = form.but(
        date_from=None,
        date_to=None,
        where=tuple(one for one in form.where if not dates.of_filter(one.field, one.op, one.value)),
    )
    return describer.say("pinned", line=describer.line([undated]), periods=dates.words)
