"""Turns a filter's values, as people say them, into the data's own. An unknown one never gives an empty result."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal, InvalidOperation
from difflib import get_close_matches
from typing import Any

from sqlalchemy import literal_column

from stockwise.executor.measures import parties
from stockwise.executor.measures.declarations import Dimension
from stockwise.executor.measures.row import ONE, Asked, Row
from stockwise.executor.measures.row_kinds import INBOUND, OUTBOUND, RowKind
from stockwise.executor.query.conditions import Is, naming
from stockwise.executor.query.rules import refuse
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.resolve import Resolver, is_shared_code
from stockwise.executor.warehouse.names.spelling import fold
from stockwise_shared.messages import Code

_MOST_READ = 5000
_LARGEST = 10**15
_NEVER = {parties.customer: "supplier", parties.supplier: "customer"}
"""A partner of that type has no rows in that role, which would pass for a true zero."""


async def one_of(
    ctx: Context, dimension: Dimension, given: Sequence[Any], negated: bool, warehouses: Sequence[str], rows: RowKind
) -> Is:
    """Places are sought in `warehouses`, if any, and values that no master data has in `rows`."""
    texts, unknown = [_text(one) for one in given if one is not None], [None] * (None in given)
    if dimension.names:
        resolver = Resolver(ctx.connection, ctx.scope, ctx.names)
        each = {text: await resolver.resolve(dimension.names, text, warehouses) for text in texts}
        entries = [entry for found in each.values() for entry in found]
        await _check_roles(ctx, dimension, entries, rows)
        found = naming(ctx.names, dimension, list(dict.fromkeys(entries)), negated)
        shared = {text: places for text, places in each.items() if is_shared_code(text, places)}
        return replace(found, values=[*found.values, *unknown], shared=shared)
    if dimension.choices:
        known = {_plain(value): value for values in dimension.choices.values() for value in values}
        values: list[Any] = [known.get(_plain(text), text) for text in texts]
    elif dimension.holds == "text":
        values = [value for text in texts for value in await _stored(ctx, dimension, text, rows)]
    else:
        values = [scalar(dimension, text) for text in texts]
    return Is(dimension, [*values, *unknown], negated)


def scalar(dimension: Dimension, given: Any) -> Any:
    if dimension.spelling is None:
        return number(dimension.name, given)
    try:
        return dimension.spelling.read(_text(given))
    except (ValueError, OverflowError):
        refuse("bad_value", field=dimension.name, typed=_text(given), fits=[dimension.spelling.example])


def number(field: str, given: Any) -> Decimal:
    try:
        value = round(Decimal(_text(given)), 6)
        fits = abs(value) < _LARGEST
    except InvalidOperation:
        fits = False
    if not fits:
        refuse("not_a_number", field=field, typed=_text(given))
    return value


def _text(given: Any) -> str:
    return {True: "yes", False: "no"}[given] if isinstance(given, bool) else str(given)


def _plain(choice: str) -> str:
    return choice.lower().replace("_", " ")


async def _stored(ctx: Context, dimension: Dimension, text: str, rows: RowKind) -> list[str]:
    """As it is written, or else in any case."""
    kind = dimension.members or (rows if dimension.is_on(rows) else rows.lines)
    if kind is None or not dimension.is_on(kind):
        # The query's own check says that its rows have no such dimension.
        return [text]
    row = Row(Asked(ctx.scope, ctx.clock), kind)
    value = dimension.value(row)
    if found := list((await ctx.execute(row.select(value, where=[value == text]).limit(1))).scalars()):
        return found
    every = row.select(value, where=[value.is_not(None)], by=1).order_by(literal_column("1")).limit(_MOST_READ)
    known: list[str] = list((await ctx.execute(every)).scalars())
    if found := [one for one in known if fold(one) == fold(text)]:
        return found
    close = known if len(known) <= 8 else get_close_matches(text, known, 3, 0.5)
    raise Refuse(Code.NOT_FOUND, "query_measures.refusals.no_value", field=dimension.name, typed=text, close=close)


async def _check_roles(ctx: Context, dimension: Dimension, entries: Sequence[Entry], rows: RowKind) -> None:
    for entry in entries:
        if entry.type and entry.type == _NEVER.get(dimension) and dimension.is_on(rows):
            row = Row(Asked(ctx.scope, ctx.clock), INBOUND if dimension is parties.supplier else OUTBOUND)
            theirs = row.select(ONE, where=[row["partner_code"] == entry.code]).limit(1)
            if not (await ctx.execute(theirs)).first():
                refuse("other_party", field=dimension.name, typed=entry.name or entry.code, type=entry.type)
