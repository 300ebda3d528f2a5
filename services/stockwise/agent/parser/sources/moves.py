"""The moves that put a form to its source, or ask for what that source cannot do without."""

from collections.abc import AsyncGenerator, Sequence
from typing import Any

from stockwise.agent.parser.deciding import Decision
from stockwise.agent.parser.describing import Describer, phrases
from stockwise.agent.parser.memory import SOURCE_NOTES
from stockwise.agent.parser.requests import Requests
from stockwise.agent.parser.sources.knowledge import Source
from stockwise.agent.planning import TOOLS, Move, Reply, Report, Run, Turn, Unsure
from stockwise_shared._internal.contracts.source_fields import word_in
from stockwise_shared.messages import Status

_MOST_VALUES = 8


async def source_moves(turn: Turn, decision: Decision, sources: Sequence[Source]) -> AsyncGenerator[Move, Any]:
    by_name, language = {one.name: one for one in sources}, turn.language
    turn.found.words = decision.words
    for form in decision.forms:
        source = by_name.get(form.source or "")
        if not (source and Requests(source.known, turn.principal.user).is_whole(form)):
            yield Reply(Status.UNSUPPORTED, phrases.say(language, "replies.own.unclear"))
            return
        turn.notes.update({TOOLS: [source.name], SOURCE_NOTES: form.written()})
        if missing := [source.fields[name] for name in source.missing(form)]:
            wanted = [(word_in(language, one.words), list(one.values)[:_MOST_VALUES]) for one in missing]
            # A model, if there is one, may read the missing part where this could not.
            question = phrases.say(language, "sources.replies.missing", source=source.name, missing=wanted)
            yield Unsure(Reply(Status.CLARIFY, question))
        turn.found.understood.append(Describer(source.known, language, turn.principal.role, {}).understood(form))
        yield Run(Requests(source.known, turn.principal.user).calls(form))
    yield Report()
