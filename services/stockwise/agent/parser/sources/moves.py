"""The moves that put a form to its source, or ask for what that source cannot do without."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import replace
from typing import Any

from stockwise.agent.parser.deciding import Decision
from stockwise.agent.parser.describing import Describer, phrases
from stockwise.agent.parser.forms import Filter, Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.memory import NOTES, SOURCE_NOTES, Listed, Memory
from stockwise.agent.parser.requests import Requests
from stockwise.agent.parser.sources.knowledge import Source
from stockwise.agent.parser.sources.nesting import KINDS, PICKED
from stockwise.agent.planning import TOOLS, Move, Reply, Report, Run, Turn, Unsure
from stockwise_shared._internal.contracts.source_fields import word_in
from stockwise_shared.messages import Code, Status, ToolResult

_MOST_VALUES = 8


async def source_moves(
    turn: Turn, base: Knowledge, decision: Decision, sources: Sequence[Source]
) -> AsyncGenerator[Move, Any]:
    by_name, language, who = {one.name: one for one in sources}, turn.language, turn.principal
    turn.found.words = decision.words
    picked: tuple[str, ...] = ()
    for form in decision.forms:
        source = by_name.get(form.source or "")
        known = source.known if source else base
        if (form.source and not source) or not Requests(known, who.user).is_whole(form):
            yield Reply(Status.UNSUPPORTED, phrases.say(language, "replies.own.unclear"))
        if source:
            turn.notes.update({TOOLS: [source.name], SOURCE_NOTES: form.written()})
            if source.missing(form):
                # A model, if there is one, may read the missing part where this could not.
                yield Unsure(_asking_for(source, form, language))
        elif any(PICKED in one.value for one in form.where):
            if not picked:
                break
            form = _about(form, picked)
        turn.found.understood.append(Describer(known, language, who.role, {}).understood(form))
        [first, *_] = yield Run(Requests(known, who.user).calls(form))
        if first.result.code is not Code.OK:
            break
        picked = _picked(form, first.result)
        if not source:
            turn.notes.pop(SOURCE_NOTES, None)
        kept = Form(("unclear",), where=_named(source, form, picked)) if source else form
        turn.notes[NOTES] = Memory(form=kept, listed=Listed()).notes() if kept.where else {}
    yield Report()


def _asking_for(source: Source, form: Form, language: str) -> Reply:
    missing = (source.fields[name] for name in source.missing(form))
    wanted = [(word_in(language, one.words), list(one.values)[:_MOST_VALUES]) for one in missing]
    return Reply(Status.CLARIFY, phrases.say(language, "sources.replies.missing", source=source.name, missing=wanted))


def _picked(form: Form, result: ToolResult) -> tuple[str, ...]:
    """The things that an answer listed, unless there are more than it could."""
    rows = result.data.get("rows", [])
    if len(form.by) != 1 or not (form.limit or len(rows) == result.data.get("total_rows")):
        return ()
    return tuple(row[form.by[0]] for row in rows if row[form.by[0]] is not None)


def _about(form: Form, codes: tuple[str, ...]) -> Form:
    where = tuple(replace(one, value=codes, label=None) if PICKED in one.value else one for one in form.where)
    return form.but(where=where)


def _named(source: Source, form: Form, picked: tuple[str, ...]) -> tuple[Filter, ...]:
    """What "it" can be in a question to the warehouse that follows."""
    things = {one.field: one.value for one in form.where if one.op == "is" and None not in one.value}
    things |= {form.by[0]: picked} if picked and form.limit else {}
    links = {str(source.fields[name].link): codes for name, codes in things.items() if name in source.fields}
    return tuple(
        Filter("order" if "order" in link else link, "is", codes, concepts=(_concept(link),))
        for link, codes in links.items()
        if link in KINDS
    )


def _concept(link: str) -> str:
    return "@outbound_order" if link == "order" else f"@{link}"
