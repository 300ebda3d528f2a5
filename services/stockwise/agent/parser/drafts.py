"""Gathers what the rules of one cover say, before it is known whether that makes a form."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from stockwise.agent.parser.forms import Filter, Op, Scalar, filters_of
from stockwise.agent.parser.matching import Atom, Use
from stockwise.agent.parser.periods import Period
from stockwise.agent.parser.rules import ANY_DIMENSION, Rule, Usually
from stockwise.agent.parser.times_of_day import Times
from stockwise.agent.parser.tokens import BOUND, CLOCK, COLUMN, LENGTH, NUMBER, ORDINAL, PERIOD, Bound, Meaning

_SETTINGS = ("dated_by", "order", "rank", "limit", "compare", "per", "share", "steps_back")
_HOURS = {"hours_open": 1, "hours_taken": 1, "order_cycle_time": 1, "dock_to_stock_time": 1, "task_time": 1 / 60}


class Unfit(Exception):
    """The parts do not make a question that can be asked."""


@dataclass
class Draft:
    today: date
    asks: list[str] = field(default_factory=list)
    arguments: dict[str, Scalar] = field(default_factory=dict)
    by: list[str] = field(default_factory=list)
    filters: list[Filter] = field(default_factory=list)
    cleared: set[str] = field(default_factory=set)
    added: set[str] = field(default_factory=set)
    """The filters, and `by` for the splits, that add to those of the question before and do not replace them."""
    periods: list[Period] = field(default_factory=list)
    against: Period | None = None
    times: Times | None = None
    row: int | None = None
    """Which row of the answer before it points at, from 1, or from the end if it is below 0."""
    lengths: list[Bound] = field(default_factory=list)
    """Of time, set against the measure."""
    new_bound: Meaning | None = None
    """In place of the one that the question before set."""
    looks: str = "behind"
    needs: list[tuple[str, ...]] = field(default_factory=list)
    usually: list[Usually] = field(default_factory=list)

    dated_by: str | None = None
    order: str | None = None
    rank: str | None = None
    limit: int | None = None
    compare: str | None = None
    per: str | None = None
    share: bool = False
    steps_back: bool = False

    def usual(self, name: str) -> Any:
        return next((value for one in self.usually if (value := getattr(one, name))), None)

    def settle(self, name: str, value: object) -> None:
        known = getattr(self, name)
        if known and known != value:
            # "Top" says how many, and "most" or "least" which end.
            if name != "rank" or {known, value} == {"most", "least"}:
                raise Unfit
            value = "least" if "least" in (known, value) else "top" if "top" in (known, value) else "all"
        setattr(self, name, value)


def draft_of(uses: Sequence[Use], today: date) -> Draft:
    draft = Draft(today)
    goods = [atom.value for use in uses for atom in use.atoms if atom.concept in ("@product", "@batch")]
    if goods[1:] and any(one.doubt == "typed" and not any(map(str.isdigit, one.label)) for one in goods):
        # Beside known goods an unknown word is seldom more goods.
        raise Unfit
    for use in uses:
        rule = use.pattern.rule
        draft.asks += [name for name in rule.asks if name not in draft.asks]
        draft.arguments |= rule.arguments
        draft.by += rule.by
        if rule.where:
            draft.filters += filters_of(rule.where, tuple(atom.concept for atom in use.atoms if atom.value is None))
        for name in rule.model_fields_set.intersection(_SETTINGS):
            draft.settle(name, getattr(rule, name))
        draft.looks = rule.looks if rule.looks != "behind" else draft.looks
        draft.needs += [rule.needs] * bool(rule.needs)
        draft.usually.append(rule.usually)
        for atom, choices in zip(use.atoms, use.pattern.wanted, strict=True):
            if ANY_DIMENSION in choices:
                name = atom.value if atom.concept == COLUMN else atom.concept
                draft.by += [name] * (rule.dimension != "clear")
                draft.cleared |= {name} if rule.dimension != "split" else set()
            elif atom.value is not None:
                _take(draft, rule, atom, use)
    if any(use.pattern.rule.adds for use in uses):
        draft.added = {"by", *(one.field for one in draft.filters)}
    return draft


def _take(draft: Draft, rule: Rule, atom: Atom, use: Use) -> None:
    value = atom.value
    if atom.concept[0] == "@":
        draft.filters.append(Filter(value.field, rule.name, value.values, label=value.label, concepts=(atom.concept,)))
    elif atom.concept == PERIOD:
        _take_period(draft, rule, value)
    elif atom.concept == CLOCK:
        if rule.period != "current":
            draft.settle("times", value)
    elif atom.concept == ORDINAL:
        draft.settle("row", value)
    elif (rule.number if atom.concept == NUMBER else rule.bound) == "ignored":
        return
    elif rule.bound == "earlier":
        draft.new_bound = Meaning(atom.concept, value)
    elif atom.concept == NUMBER and rule.number == "limit":
        if value % 1 or value < 1:
            raise Unfit
        draft.settle("limit", value)
    elif atom.concept == NUMBER and rule.number != "bound":
        draft.arguments[rule.number] = value
    elif atom.concept in (NUMBER, BOUND, LENGTH):
        bound = Bound(None, value) if atom.concept == NUMBER else value
        name = next((one.value for one in use.atoms if one.concept == COLUMN), rule.bound)
        if atom.concept == LENGTH and name == "measure":
            draft.lengths.append(Bound(bound.op or rule.op, bound.value))
        else:
            amount = in_units_of(name, bound.value) if atom.concept == LENGTH else bound.value
            draft.filters.append(Filter(name, bound.op or rule.op, (amount,), concepts=(atom.concept,)))


def in_units_of(name: str, hours: float) -> float:
    amount = round(hours / _HOURS.get(name, 24), 3)
    return amount if amount % 1 else int(amount)


def _take_period(draft: Draft, rule: Rule, period: Period) -> None:
    if rule.period == "asked":
        draft.periods.append(period)
    elif rule.period == "against":
        draft.settle("against", period)
    elif rule.period == "current":
        first, last = period.behind
        if not (first or draft.today) <= draft.today <= (last or draft.today):
            raise Unfit
    elif rule.period != "ignored":
        first, last = period.behind if rule.looks == "behind" else period.ahead
        ends: list[tuple[Op, date | None]] = [("at_least", None if rule.looks == "until" else first), ("at_most", last)]
        if rule.looks != "behind" and last and last < draft.today:
            raise Unfit
        draft.filters += [Filter(rule.period, op, (day.isoformat(),), concepts=(PERIOD,)) for op, day in ends if day]
