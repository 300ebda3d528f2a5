"""What a query may ask, by the asker's role and by what its rows have. Each refusal says what would fit."""

from collections.abc import Sequence
from typing import Any, NoReturn

from stockwise.executor.measures import all_dimensions
from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.row_kinds import RowKind
from stockwise.executor.measures.times import STEPS
from stockwise.executor.query.conditions import Is, identity
from stockwise.executor.query.query import Query
from stockwise.executor.query.scans import reaches, splits
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise_shared.messages import Code, Role


def refuse(phrase: str, /, **facts: Any) -> NoReturn:
    raise Refuse(Code.BAD_ARGUMENTS, f"query_measures.refusals.{phrase}", **facts)


def may_see(role: Role, part: Measure | Dimension | RowKind) -> bool:
    if isinstance(part, Dimension):
        return role in part.roles and any(role in kind.roles for kind in (*part.values, *part.finds))
    return role in part.roles and all(role in kind.roles for kind in (part.rows if isinstance(part, Measure) else ()))


def require_role(ctx: Context, *parts: Measure | Dimension | RowKind) -> None:
    for part in parts:
        if not may_see(ctx.principal.role, part):
            raise Refuse(Code.FORBIDDEN, "query_measures.refusals.role", role=ctx.principal.role, part=part.name)


def check(ctx: Context, query: Query) -> None:
    measures = [*query.measures, *query.deciding(), *query.in_totals, *query.in_rows]
    conditions = [*query.where, *query.part]
    listed = [query.rows] if query.rows else []
    require_role(ctx, *listed, *measures, *query.by, *(one.dimension for one in conditions))
    for one in query.by:
        if not one.splits:
            refuse("filter_only", field=one.name)
    keys = [key for one in query.by for key in identity(one, ctx.scope)]
    readers = [(kind.name, kind, "period") for kind in listed] or [
        (measure.name, one.rows, one.when) for measure in measures for one in measure.formula.aggregates()
    ]
    for name, kind, when in readers:
        for key in keys:
            if key in STEPS and when == "closing":
                continue
            if not splits(key, kind):
                _unfit(ctx, name, key, kind, "by")
        for condition in conditions:
            if not reaches(condition, kind):
                _unfit(ctx, name, condition.dimension, kind, "where")
            if isinstance(condition, Is):
                _check_choices(condition, kind)
    steps = [key.name for key in keys if key in STEPS]
    if steps and query.previous:
        refuse("compare_steps", by=steps[0])
    if any(when == "closing" for _, _, when in readers) and steps and (steps[1:] or not query.period.first):
        refuse("level_steps")


def _unfit(ctx: Context, name: str, dimension: Dimension, kind: RowKind, where: str) -> NoReturn:
    fits = [one.name for one in all_dimensions().values() if splits(one, kind) and may_see(ctx.principal.role, one)]
    refuse("unfit", subject=name, field=dimension.name, argument=where, fits=sorted(fits))


def choices_on(dimension: Dimension, kind: RowKind) -> Sequence[str]:
    """The values that it can have in such rows, if they are fixed."""
    choices = dimension.choices
    return next((choices[one] for one in (kind, kind.order, kind.lines) if one and one in choices), ())


def _check_choices(condition: Is, kind: RowKind) -> None:
    """A status of another kind of row would match nothing, and pass for a true zero."""
    known = choices_on(condition.dimension, kind)
    if known and (odd := [value for value in condition.values if value is not None and value not in known]):
        refuse("bad_value", field=condition.dimension.name, typed=odd[0], fits=list(known))
