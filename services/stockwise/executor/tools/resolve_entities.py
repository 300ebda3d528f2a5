"""resolveEntities: the things that a question names."""

import asyncio
from itertools import chain, islice
from typing import Annotated

from pydantic import Field

from stockwise.executor.measures import all_dimensions, all_measures, goods, tasks
from stockwise.executor.measures.row_kinds import ROW_KINDS
from stockwise.executor.query.asking.fields import Fields
from stockwise.executor.query.conditions import Is
from stockwise.executor.query.rules import may_see
from stockwise.executor.query.scans import reaches
from stockwise.executor.toolkit.arguments import Arguments
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise.executor.warehouse.names import spelling, variants
from stockwise.executor.warehouse.names.finding import Finder
from stockwise.executor.warehouse.names.labelled_numbers import look_up
from stockwise.executor.warehouse.names.spelling import fold
from stockwise.executor.warehouse.names.values import TextColumn
from stockwise_shared._internal.contracts.mentions import MOST_EARLIER, RESOLVE_ENTITIES, Column, Kind, Mentions
from stockwise_shared.messages import MAX_QUESTION_CHARS, ToolKind

_MOST_VARIANTS = 50
_QUICK_CHARS = 100
"""Searching a longer text can take long enough to hold up other calls."""


class Text(Arguments):
    text: Annotated[str, Field(max_length=MAX_QUESTION_CHARS, description="A question as it was asked.")]
    earlier: list[Annotated[str, Field(max_length=MAX_QUESTION_CHARS)]] = Field(
        default=[], max_length=MOST_EARLIER, description="The products that the question before was about."
    )


async def run(ctx: Context, args: Text) -> Finding:
    text = spelling.normal(args.text)
    looked_up = await look_up(ctx.connection, ctx.scope, ctx.names, text)
    if (known := ctx.scope.remembered.get(RESOLVE_ENTITIES)) is None:
        known = ctx.scope.remembered[RESOLVE_ENTITIES] = _columns(ctx)
    columns, dimensions = known
    products = ctx.names[Kind.PRODUCT]
    named = (products.exact(one) or variants.best_fitting(products, spelling.words(fold(one))) for one in args.earlier)
    earlier = list(islice(chain.from_iterable(named), _MOST_VARIANTS))
    find = Finder(text, ctx.names, looked_up, dimensions, earlier).find
    mentions, guesses = await asyncio.to_thread(find) if len(text) > _QUICK_CHARS else find()
    has_bins = ctx.scope.records("inventory", "location_code")
    found = Mentions(
        text=text, now=ctx.clock.now, mentions=mentions, guesses=guesses, columns=columns, has_bins=has_bins
    )
    return Finding("found", found.model_dump(mode="json"))


def _columns(ctx: Context) -> tuple[list[Column], dict[str, str]]:
    """The users' columns that a query can filter by, and what it calls each column that has values."""
    fields, visible = Fields(ctx), ctx.scope.user_columns
    kinds = [kind for kind in ROW_KINDS.values() if may_see(ctx.principal.role, kind)]
    columns: dict[str, Column] = {}
    dimensions = {"storage": goods.storage.name, "wave_no": tasks.wave.name}
    for one in visible:
        is_mixed = any(other.header == one.header and other.numeric != one.numeric for other in visible)
        is_taken = one.header in all_dimensions() or one.header in all_measures()
        key = TextColumn(one.table, one).key
        name = key if is_taken or is_mixed else one.header
        condition = Is(fields.split(name), [])
        if rows := [kind.name for kind in kinds if reaches(condition, kind)]:
            columns[name], dimensions[key] = Column(header=name, numeric=one.numeric, rows=rows), name
    return list(columns.values()), dimensions


TOOL = Tool(
    name=RESOLVE_ENTITIES,
    kind=ToolKind.SYSTEM,
    roles=EVERYONE,
    description="Finds the products, places, partners, orders and values named in a text. For the agent alone.",
    arguments=Text,
    run=run,
)
