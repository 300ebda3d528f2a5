"""resolveEntities: the things that a question names."""

from typing import Annotated

from pydantic import Field

from stockwise.executor.toolkit.arguments import Arguments
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise.executor.warehouse.names import documents, spelling
from stockwise.executor.warehouse.names.finding import Finder, codes_in
from stockwise_shared._internal.contracts.mentions import RESOLVE_ENTITIES, Mentions
from stockwise_shared.messages import MAX_QUESTION_CHARS, ToolKind


class Text(Arguments):
    text: Annotated[str, Field(max_length=MAX_QUESTION_CHARS, description="A question as it was asked.")]


async def run(ctx: Context, args: Text) -> Finding:
    text = spelling.normal(args.text)
    numbered = await documents.find(ctx.connection, ctx.scope, documents.PLACES, codes_in(text))
    mentions, guesses = Finder(text, ctx.names, numbered).find()
    found = Mentions(text=text, now=ctx.clock.now, mentions=mentions, guesses=guesses)
    return Finding("found", found.model_dump(mode="json"))


TOOL = Tool(
    name=RESOLVE_ENTITIES,
    kind=ToolKind.SYSTEM,
    roles=EVERYONE,
    description="Finds the products, places, partners and orders named in a text. For the agent alone.",
    arguments=Text,
    run=run,
)
