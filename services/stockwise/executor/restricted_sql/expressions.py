"""The expressions that may be used, each with its translation. Whatever has none here is refused.

What one odd row would fail, as a cast from text, is left out.
"""

import operator
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from sqlglot import exp

from stockwise.executor.restricted_sql.syntax import not_allowed, parts, refusal, whole_number
from stockwise.executor.toolkit.context import Context

Value = sa.ColumnElement[Any]
_Table = Mapping[type[exp.Expr], Callable[..., Any]]

_NUMBER = sa.Numeric(38, 10)
_DAYS_BACK = timedelta(days=5 * 366)
"""How far back a date follows changes of the clocks."""
_COMPARISONS: _Table = {
    exp.EQ: operator.eq,
    exp.NEQ: operator.ne,
    exp.GT: operator.gt,
    exp.GTE: operator.ge,
    exp.LT: operator.lt,
    exp.LTE: operator.le,
}
_ARITHMETIC: _Table = {
    exp.Add: operator.add,
    exp.Sub: operator.sub,
    exp.Mul: operator.mul,
    exp.Div: lambda left, right: left / sa.func.nullif(right, 0, type_=_NUMBER),
    exp.Mod: lambda left, right: sa.func.mod(left, sa.func.nullif(right, 0), type_=_NUMBER),
}
_AGGREGATES: _Table = {
    exp.Count: sa.func.count,
    exp.Sum: sa.func.sum,
    exp.Min: sa.func.min,
    exp.Max: sa.func.max,
    exp.Avg: lambda value: sa.func.avg(value, type_=_NUMBER),
}
_PLAIN: _Table = {
    exp.Paren: lambda value: value,
    exp.Not: sa.not_,
    exp.And: sa.and_,
    exp.Or: sa.or_,
    exp.Neg: operator.neg,
    exp.Abs: lambda value: sa.func.abs(value, type_=_NUMBER),
    exp.Floor: lambda value: sa.func.floor(value, type_=_NUMBER),
    exp.Ceil: lambda value: sa.func.ceil(value, type_=_NUMBER),
    exp.Lower: sa.func.lower,
    exp.Upper: sa.func.upper,
    exp.Trim: sa.func.trim,
    exp.Length: sa.func.char_length,
    exp.Coalesce: sa.func.coalesce,
    exp.Nullif: lambda value, other: sa.func.nullif(value, other, type_=value.type),
    exp.Greatest: lambda first, *rest: sa.func.greatest(first, *rest, type_=first.type),
    exp.Least: lambda first, *rest: sa.func.least(first, *rest, type_=first.type),
    exp.Concat: sa.func.concat,
    exp.DPipe: lambda left, right: left.concat(right),
}
_SPANS = {"MINUTE": 60, "HOUR": 3600, "DAY": 86_400, "WEEK": 604_800}


class Expressions:
    def __init__(self, ctx: Context, column: Callable[[exp.Column], Value], warehouse: Value) -> None:
        self._clock = ctx.clock
        self._column = column
        self._warehouse = warehouse
        # One translation for equal nodes: PostgreSQL matches a GROUP BY to its column only if they share parameters.
        self._known: dict[exp.Expr, Value] = {}

    def __call__(self, node: exp.Expr) -> Value:
        if isinstance(node, exp.Column):
            return self._column(node)
        if node not in self._known:
            self._known[node] = self._translate(node)
        return self._known[node]

    def _translate(self, node: exp.Expr) -> Any:
        kind = type(node)
        if kind in _PLAIN:
            this, other, rest = parts(node, "this", "expression", "expressions")
            return _PLAIN[kind](*(self(one) for one in (this, other, *(rest or ())) if one))
        if kind in _COMPARISONS:
            return _COMPARISONS[kind](*self._alike(*parts(node, "this", "expression")))
        if kind in _ARITHMETIC:
            return self._arithmetic(node)
        if kind in _AGGREGATES:
            return self._aggregate(node)
        match node:
            case exp.Literal():
                return sa.literal(node.name) if node.is_string else _number(node)
            case exp.Boolean():
                return sa.true() if node.this else sa.false()
            case exp.Null():
                return sa.null()
            case exp.CurrentDate() if not parts(node):
                return sa.literal(self._clock.today)
            case exp.CurrentTimestamp() if not parts(node):
                return self._instant(self._clock.instant())
            case exp.Filter() if type(node.this) in _AGGREGATES:
                aggregate, where = parts(node, "this", "expression")
                return self._aggregate(aggregate, self(where.this))
            case exp.Case():
                subject, branches, otherwise = parts(node, "this", "ifs", "default")
                whens = [
                    (operator.eq(*self._alike(subject, when)) if subject else self(when), self(then))
                    for when, then in (parts(branch, "this", "true") for branch in branches)
                ]
                return sa.case(*whens, else_=self(otherwise) if otherwise else None)
            case exp.Round():
                value, places = parts(node, "this", "decimals")
                return sa.func.round(self._decimal(value), whole_number(places, 10) if places else 0, type_=_NUMBER)
            case exp.Left() | exp.Right():
                text, length = parts(node, "this", "expression")
                return getattr(sa.func, node.key)(self(text), whole_number(length), type_=sa.Text())
            case exp.Substring():
                text, *bounds = parts(node, "this", "start", "length")
                return sa.func.substr(self(text), *(whole_number(one) for one in bounds if one), type_=sa.Text())
            case exp.Date():
                return self._date(*parts(node, "this"))
            case exp.Cast():
                return self._cast(node)
        return self._predicate(node)

    def _predicate(self, node: exp.Expr) -> Value:
        holds: Value
        match node:
            case exp.In():
                subject, options, negated = parts(node, "this", "expressions", "negate")
                value, *among = self._alike(subject, *(options or ()))
                holds = value.in_(among)
            case exp.Between():
                *operands, negated = parts(node, "this", "low", "high", "negate")
                value, low, high = self._alike(*operands)
                holds = value.between(low, high)
            case exp.Is() if isinstance(node.expression, exp.Null | exp.Boolean):
                subject, state, negated = parts(node, "this", "expression", "negate")
                holds = self(subject).is_(self(state))
            case exp.Like() | exp.ILike() if node.expression.is_string and not node.expression.name.endswith("\\"):
                subject, pattern, negated = parts(node, "this", "expression", "negate")
                holds = (self(subject).like if isinstance(node, exp.Like) else self(subject).ilike)(self(pattern))
            case _:
                raise not_allowed(node)
        return ~holds if negated else holds

    def _aggregate(self, node: exp.Expr, only: Value | None = None) -> Any:
        (subject,) = parts(node, "this")
        distinct = isinstance(subject, exp.Distinct)
        if distinct:
            subject, *others = parts(subject, "expressions")[0] or [None]
            if others:
                raise not_allowed(node)
        if subject is None:
            raise not_allowed(node)
        every_row = isinstance(node, exp.Count) and isinstance(subject, exp.Star) and not parts(subject)
        value: Value = sa.literal_column("1") if every_row else self(subject)
        if only is not None:
            value = sa.case((only, value))
        return _AGGREGATES[type(node)](value.distinct() if distinct else value)

    def _arithmetic(self, node: exp.Expr) -> Any:
        left, right = parts(node, "this", "expression")
        moment, apply = _constant(self(left)), _ARITHMETIC[type(node)]
        if not (isinstance(moment, date) and isinstance(node, exp.Add | exp.Sub)):
            return apply(self._decimal(left), self._decimal(right))
        if not isinstance(right, exp.Interval):
            span = timedelta(days=whole_number(right))
        elif (unit := right.text("unit").upper().removesuffix("S")) in _SPANS:
            span = timedelta(seconds=whole_number(right.this) * _SPANS[unit])
        else:
            raise not_allowed(right)
        if isinstance(moment, datetime) or span.seconds:
            return self._instant(apply(self._instant(moment).value, span))
        return sa.literal(apply(moment, span))

    def _decimal(self, node: exp.Expr) -> Value:
        """Integers would overflow, and drop the remainder of a division."""
        value = self(node)
        if _is(value, sa.Integer):
            return sa.cast(value, _NUMBER)
        if not _is(value, sa.Numeric):
            raise refusal("not_a_number", part=node.sql("postgres", comments=False)[:80])
        return value

    def _cast(self, node: exp.Cast) -> Any:
        subject, to = parts(node, "this", "to")
        if to.is_type("date"):
            return self._date(subject)
        if to.is_type("timestamp", "timestamptz") and subject.is_string:
            return self._instant(subject.name)
        if to.is_type(*exp.DataType.INTEGER_TYPES):
            return sa.func.round(self._decimal(subject), 0, type_=_NUMBER)
        if to.is_type(*exp.DataType.REAL_TYPES):
            value, scale = self._decimal(subject), to.expressions[1:]
            return sa.func.round(value, whole_number(scale[0].this, 10), type_=_NUMBER) if scale else value
        if to.is_type("text", "varchar") and not to.expressions:
            return sa.cast(self(subject), sa.Text())
        raise not_allowed(node)

    def _date(self, node: exp.Expr | None) -> Value:
        """The warehouse's day, whatever the server's."""
        if node is None:
            raise refusal("not_a_date", part="date()")
        value, today = self(node), self._clock.today
        if isinstance(written := _constant(value), str | date):
            return sa.literal(self._clock.local(self._instant(written).value).date())
        if _is(value, sa.DateTime):
            return self._clock.day(today - _DAYS_BACK, today + timedelta(days=366), value, self._warehouse)
        if not _is(value, sa.Date):
            raise refusal("not_a_date", part=node.sql("postgres", comments=False)[:80])
        return value

    def _instant(self, moment: str | date, like: Value | None = None) -> Any:
        """One that names no time zone is in the warehouse's."""
        if isinstance(moment, str):
            try:
                moment = datetime.fromisoformat(moment)
            except ValueError:
                raise refusal("not_a_date", part=moment) from None
        instant = moment if isinstance(moment, datetime) else datetime.combine(moment, time.min)
        aware = instant.replace(tzinfo=instant.tzinfo or self._clock.zone).astimezone(UTC)
        return sa.literal(aware, sa.DateTime(timezone=True) if like is None else like.type)

    def _alike(self, *nodes: exp.Expr) -> list[Value]:
        """Operands to compare. A constant takes the type of the date or instant that it is compared with."""
        values = [self(node) for node in nodes]
        varying = next((value for value in values if _constant(value) is None), values[0])
        for place, (node, value) in enumerate(zip(nodes, values, strict=True)):
            if isinstance(written := _constant(value), str | date):
                if _is(varying, sa.DateTime):
                    values[place] = self._instant(written, varying)
                elif _is(varying, sa.Date):
                    values[place] = self._date(node)
        return values


def _number(node: exp.Literal) -> Value:
    value = Decimal(node.name)
    if not -10 <= value.adjusted() < 18:
        raise not_allowed(node)
    return sa.literal(value, sa.Numeric())


def _constant(value: Value) -> Any:
    return value.value if isinstance(value, sa.BindParameter) else None


def _is(value: Value, kind: type[Any]) -> bool:
    return isinstance(getattr(value.type, "impl_instance", value.type), kind)
