"""All that a split could have a row for, so that "fewest" and "none" find those with no rows at all."""

from collections.abc import Sequence

from sqlalchemy import FromClause, Integer, Subquery, and_, literal, literal_column, select, true, union_all

from stockwise.executor.measures import goods, places, times
from stockwise.executor.measures.declarations import Dimension
from stockwise.executor.measures.row import Asked, Row
from stockwise.executor.measures.row_kinds import CALENDAR, PARTNERS, RowKind
from stockwise.executor.query.conditions import Condition, identity
from stockwise.executor.query.query import Query
from stockwise.executor.query.scans import Scan
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.data_age import Days
from stockwise.executor.warehouse.clock import Period
from stockwise.executor.warehouse.dialects import Sql, hours_after
from stockwise_shared.messages import Code

MOST_STEPS = 1000
Members = tuple[Sequence[Dimension], Subquery]
"""Some keys, and a relation with a column for each."""


def members_of(
    asked: Asked, query: Query, keys: Sequence[Dimension], span: Period, uncovered: Sequence[Days]
) -> list[Members] | None:
    """To be combined with each other. None if some are not known, as batches are not. `span` bounds the calendar."""
    home = next((one.members for one in query.by if one.members and all(key.is_on(one.members) for key in keys)), None)
    wanted = [(keys, home)] if home else [(identity(one, asked.scope), one.members) for one in query.by]
    found = []
    for some, kind in wanted:
        is_calendar = kind is CALENDAR
        members = (
            calendar(asked, some, query.where, span, uncovered) if is_calendar else _members(asked, query, some, kind)
        )
        if members is None:
            return None
        found.append((some, members))
    return found


def combined(parts: Sequence[Members], keys: Sequence[Dimension]) -> Subquery:
    """Each of one with each of the other, where they agree on a key that both have."""
    columns: dict[Dimension, Sql] = {}
    joined: FromClause | None = None
    for some, members in parts:
        own = dict(zip(some, members.c, strict=True))
        same = [columns[key].is_not_distinct_from(value) for key, value in own.items() if key in columns]
        joined = members if joined is None else joined.join(members, and_(true(), *same))
        columns = own | columns
    assert joined is not None
    return (
        select(*(columns[key].label(f"key_{place}") for place, key in enumerate(keys))).select_from(joined).subquery()
    )


def _members(asked: Asked, query: Query, keys: Sequence[Dimension], home: RowKind | None) -> Subquery | None:
    where = query.where
    if home is not None:
        where = [one for one in where if _says_who(one, keys, home)]
    elif any(key.many for key in keys):
        return None
    else:
        # Whoever, or whatever, has such rows at any time in those warehouses.
        first = next(query.aggregates()).rows
        home = first if all(key.is_on(first) for key in keys) else first.lines or first
        where = [one for one in where if one.dimension in (*keys, places.warehouse) and one.applies_to(home)]
    try:
        found = Scan(asked, home, where).grouped(keys, ()).subquery()
    except Refuse as refusal:
        if refusal.code is not Code.NOT_RECORDED:
            raise
        return None
    known = (
        value.is_not(None) for key, value in zip(keys, found.c, strict=True) if key is not goods.owner or not keys[1:]
    )
    return select(found).where(*known).subquery()


def _says_who(condition: Condition, keys: Sequence[Dimension], home: RowKind) -> bool:
    """Whether a filter picks among the members, and not among their rows."""
    is_other_party = home is PARTNERS and condition.dimension.names and condition.dimension not in keys
    return condition.applies_to(home) and not is_other_party


def calendar(
    asked: Asked, keys: Sequence[Dimension], where: Sequence[Condition], span: Period, uncovered: Sequence[Days] = ()
) -> Subquery | None:
    """The steps of a period, made by the database from a count of its days or hours. None is of `uncovered` days."""
    if not (span.first and span.last):
        return None
    where = [one for one in where if one.applies_to(CALENDAR)]
    used = {*keys, *(one.dimension for one in where)}
    days = (span.last - span.first).days + 1
    if not used & times.STEPS.keys() and not uncovered:
        days = min(days, 7)
    for key in times.STEPS.keys() & keys:
        if days > MOST_STEPS * times.STEPS[key]:
            raise Refuse(Code.BAD_ARGUMENTS, "query_measures.refusals.too_many_steps", by=key.name, most=MOST_STEPS)
    hours = 1 if times.hour in used else 24
    number, count = _numbers(max(days, 0) * 24 // hours)
    shown = hours_after(literal(span.first), number * hours)
    inside = [count]
    for gap in uncovered:
        first, last = ((day - span.first).days * 24 for day in gap)
        inside.append(~(number * hours).between(first, last + 23))
    if hours == 1 and days == (span.last - span.first).days + 1:
        inside += [number >= span.start.hour] if span.start else []
        inside += [60 * (number - 24 * (days - 1)) < 60 * span.end.hour + span.end.minute] if span.end else []
    row = Row(asked, CALENDAR, relation=select(shown.label("shown")).where(*inside).subquery())
    values = [key.value(row).label(f"key_{place}") for place, key in enumerate(keys)]
    return row.select(*values, where=[one.sql(row) for one in where], by=len(values)).subquery()


def _numbers(count: int) -> tuple[Sql, Sql]:
    """0, 1, 2 and so on, from a table of digits for each place, and the condition that stops them at `count`."""
    digits = union_all(*(select(literal_column(str(digit), Integer).label("number")) for digit in range(10)))
    numbers = digits.subquery()
    for _ in str(count)[1:]:
        last = digits.subquery()
        longer = numbers.c.number * literal_column("10") + last.c.number
        numbers = select(longer.label("number")).join_from(numbers, last, true()).subquery()
    return numbers.c.number, numbers.c.number < count
