"""The ways in which a question can lean on the one before. Each gives the form that it starts from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from stockwise.agent.parser.drafts import Draft
from stockwise.agent.parser.forms import PERIOD_FIELDS, Filter, Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.subjects import Subject
from stockwise.agent.parser.tokens import Token
from stockwise_shared._internal.contracts.mentions import Column

NEW = Form(())
_GOODS = ("product", "category", "batch")
_ORDERS = {"rows.outbound": "@outbound_order", "rows.inbound": "@inbound_order"}


@dataclass(frozen=True)
class Before:
    form: Form
    echoes: tuple[str, ...] = ()
    """The concepts that it was read from."""
    is_inner: bool = False
    """It stands in the same sentence, and only says which things are meant."""


def starts(
    before: Before | None, draft: Draft, head: frozenset[str], known: Knowledge, columns: Mapping[str, Column]
) -> Iterator[tuple[str, Form]]:
    """Each with the name of its way. `head` has the concepts that named the draft's subject."""
    if before is None or not before.is_inner:
        if draft.asks and draft.row is None:
            yield "new", NEW
        if before is None:
            return
    form, theirs = before.form, known.subjects[before.form.asks[0]]
    if not draft.asks:
        if draft.row is None and not before.is_inner:
            yield "edit", form
            if len(form.by) == len(draft.by) == 1 and draft.by[0] in theirs.splits - {*form.by}:
                yield "split_too", form.but(by=(*form.by, *draft.by))
        return
    subject = known.subjects[draft.asks[0]]
    yield from _among(form, theirs, subject, draft, columns)
    if before.is_inner or draft.row is not None:
        return

    period = {name: getattr(form, name) for name in PERIOD_FIELDS}
    names = tuple(one for one in form.where if one.is_name and subject.is_filtered_by(one, columns))
    dropped = "_some" * (len(names) < sum(one.is_name for one in form.where))
    # People stay in their warehouse until they name another, or all.
    goods = tuple(one for one in names if one.field in (*_GOODS, "warehouse"))
    if names:
        yield f"names{dropped}", NEW.but(where=names)
    if goods != names and any(one.field in _GOODS for one in goods):
        yield "goods", NEW.but(where=goods)
    if form.has_period and not draft.periods:
        yield f"names_and_period{dropped}", NEW.but(where=names, **period)
    if subject.measure and theirs.measure:
        # "And in units?" keeps every condition but the one that the new measure says by itself.
        where = tuple(one for one in form.where if one.is_name or not head.issuperset(one.concepts))
        dated_by = form.dated_by if form.dated_by in subject.dates and where == form.where else None
        ranked = {"order": subject.name} if form.order in form.asks else {"order": None, "limit": None}
        same = form.but(asks=(), where=where, dated_by=dated_by, arguments=(), **ranked)
        if where != names or dated_by:
            yield "rows", NEW.but(where=where, dated_by=dated_by, **period)
        if draft.added:
            yield "beside", form.but(listed=False)
        if form.by or form.compare or form.compare_from:
            yield "all", same


def _among(
    form: Form, theirs: Subject, subject: Subject, draft: Draft, columns: Mapping[str, Column]
) -> Iterator[tuple[str, Form]]:
    """It is about the things that the answer before listed, or about one of them."""
    named = {one.field for one in (*form.where, *draft.filters) if one.is_name and one.op == "is" and not one.value[1:]}
    for rank, name in enumerate(form.by or theirs.members):
        kinds = (concept for group, concept in _ORDERS.items() if group in theirs.groups)
        concept = next(kinds, "@outbound_order") if name == "order" else f"@{name}"
        among = Filter(name, "is", () if draft.row is None else (draft.row,), form, concepts=(concept,))
        if name not in named and subject.is_filtered_by(among, columns):
            sites = tuple(one for one in form.where if one.field == "warehouse" and one.field in subject.filters)
            way = f"{'those' if draft.row is None else 'row'}{rank}"
            yield way, NEW.but(where=(among, *sites))
            if draft.row is None and form.limit != 1 and not draft.by and subject.is_split_by(name, columns):
                yield f"each_of_{way}", NEW.but(where=(among, *sites), by=(name,))


def after_declining(tokens: Sequence[Token], before: Before | None) -> Before:
    """A question that was not answered cannot be edited, but what it named can still be asked about."""
    named = (token.senses[0][0] for token in tokens if token.is_name)
    own = [Filter(one.field, "is", one.values, label=one.label, concepts=(concept,)) for concept, one in named]
    earlier = [one for one in before.form.where if one.is_name] if before else []
    return Before(Form(("unclear",), where=tuple({one.field: one for one in own or earlier}.values())))
