"""resolveEntities: the things that a question names."""

import re
import unicodedata
from typing import Annotated

from pydantic import Field

from stockwise.executor.names import documents
from stockwise.executor.names.lexicon import Entry, fold
from stockwise.executor.toolkit.arguments import Arguments
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared._mentions import RESOLVE_ENTITIES, Kind, Match, Mention, Mentions
from stockwise_shared.messages import MAX_QUESTION_CHARS, ToolKind

_TOKEN = re.compile(r"[A-Za-z0-9]+(?:[-_./][A-Za-z0-9]+)*|\S")
_LONGEST_NAME = 16


class Text(Arguments):
    text: Annotated[str, Field(max_length=MAX_QUESTION_CHARS, description="A question as it was asked.")]


async def run(ctx: Context, args: Text) -> Finding:
    text = unicodedata.normalize("NFKC", args.text)
    tokens = list(_TOKEN.finditer(text))
    codes = [token[0] for token in tokens if len(token[0]) > 2 and re.search(r"\d", token[0])]
    numbered = await documents.find(ctx.connection, ctx.scope, documents.PLACES, codes[:20])

    def named(stretch: str) -> list[Entry]:
        found = [entry for lexicon in ctx.names.lexicons.values() for entry in lexicon.exact(stretch)]
        if not found and ctx.names.all_warehouses.exact(stretch):
            return [Entry(Kind.WAREHOUSE, stretch)]
        return [*found, *numbered.get(fold(stretch), ())]

    mentions, at = [], 0
    while at < len(tokens):
        step = 1
        for length in range(min(_LONGEST_NAME, len(tokens) - at), 0, -1):
            start, end = tokens[at].start(), tokens[at + length - 1].end()
            if entries := named(text[start:end]):
                matches = dict.fromkeys(Match(kind=entry.kind, code=entry.code, name=entry.name) for entry in entries)
                mentions.append(Mention(start=start, end=end, matches=list(matches)))
                step = length
                break
        at += step
    return Finding("found", Mentions(text=text, now=ctx.clock.now, mentions=mentions).model_dump(mode="json"))


TOOL = Tool(
    name=RESOLVE_ENTITIES,
    kind=ToolKind.SYSTEM,
    roles=EVERYONE,
    description="Finds the products, places, partners and orders named in a text. For the agent alone.",
    arguments=Text,
    run=run,
)
