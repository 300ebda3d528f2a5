"""Makes forms of a draft, on top of what it takes over from the question before. Types rule most drafts out here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from stockwise.agent.parser.dating import dates_of, hours_of_each_day
from stockwise.agent.parser.drafts import Draft, Unfit
from stockwise.agent.parser.filtering import dated_by_of, filters_for, without_the_implied
from stockwise.agent.parser.forms import Filter, Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.subjects import STEPS, Subject
from stockwise_shared._internal.contracts.mentions import Column

_TOP = 10
_MOST_ROWS = 50


@dataclass(frozen=True)
class Builder:
    known: Knowledge
    columns: Mapping[str, Column]
    said: frozenset[str]
    """The concepts of the tokens, each in its likeliest sense."""

    def forms(self, draft: Draft, base: Form, *, plural: bool) -> Iterator[Form]:
        """Several only for a share, which may be of any one field that it filters."""
        try:
            form = self._form(draft, base, plural)
        except Unfit:
            return
        if not draft.share:
            yield form
        elif all((one := self.known.subjects[name].measure) and one.is_amount for name in form.asks):
            lead = self.known.subjects[form.asks[0]]
            telling = without_the_implied(form.where, lead.described.implies)
            if form.by:
                yield form.but(share=True, part=(), where=telling)
            for field in dict.fromkeys(one.field for one in telling if not self._is_bound(one, lead)):
                by = tuple(name for name in form.by if name != field)
                part = tuple(one for one in form.where if one.field == field)
                where = without_the_implied([one for one in form.where if one not in part], lead.described.implies)
                is_of_the_open = "open" in self.said and field == "lateness"
                if not is_of_the_open or any(one.field == "status" for one in where):
                    yield form.but(part=part, where=where, by=by, share=False, listed=False)

    def _form(self, draft: Draft, base: Form, plural: bool) -> Form:
        asks = tuple(dict.fromkeys([*base.asks, *draft.asks]))
        subjects = [self.known.subjects[name] for name in asks]
        lead = subjects[0]
        if asks[1:] and not all(one.measure for one in subjects):
            raise Unfit
        lists_values = not self.said.isdisjoint(("and", "or", "versus"))
        where = filters_for(draft, base, lead, self.known.concepts.displaces, lists_values=lists_values)
        by = self._by(draft, base, lead, where)
        dimensions = self.known.declared.dimensions
        periodic = any(name in dimensions and dimensions[name].periodic for name in (*by, *(f.field for f in where)))
        timed = next((one for one in subjects if one.timing == "period"), lead)
        in_full = "full" in self.said or ("all" in self.said and not draft.cleared)
        stepped = any(name in STEPS for name in by)
        dates = dates_of(draft, base, timed, periodic=periodic, stepped=stepped, in_full=in_full)
        where += hours_of_each_day(draft, dates)
        dated_by = dated_by_of(draft, base, where)
        if dated_by == "done" and lead.described.implies and "order" not in self.said:
            # "The on-time shipping rate" keeps the measure's own date, where "of the orders shipped" changes it.
            dated_by = None
        compares = bool(dates["compare"] or dates["compare_from"])
        if compares and any(one.timing == "now" for one in subjects[1:]):
            raise Unfit
        is_list = bool(lead.described.lists) and not (by or asks[1:] or compares or draft.share or draft.per)
        order = self._order(draft, base, lead, by, plural, is_list=is_list)
        if dated_by and (draft.dated_by or base.dated_by) and not all(dated_by in one.dates for one in subjects):
            raise Unfit
        if (draft.per or base.per) and not (lead.timing == "period" and lead.measure and lead.measure.is_amount):
            raise Unfit
        form = Form(
            asks,
            tuple(sorted((dict(base.arguments) | draft.arguments).items())),
            # A count of open work is asked for in order to act on it.
            listed=is_list
            and not base.part
            and bool("how_many" not in self.said or order["order"] or any(map(_is_worth_listing, where))),
            by=by,
            where=where,
            part=base.part,
            dated_by=dated_by if dated_by != "placed" and all(dated_by in one.dates for one in subjects) else None,
            share=base.share and bool(by),
            per=draft.per or base.per,
            **dates,
            **order,
        )
        self._check(form, draft, subjects)
        return form

    def _by(self, draft: Draft, base: Form, lead: Subject, where: Sequence[Filter]) -> tuple[str, ...]:
        by = [lead.members[0] if name == "members" and lead.members else name for name in draft.by]
        if "rows" in by:
            if by != ["rows"] or not lead.described.lists:
                raise Unfit
            return ()
        # Of products that share a name each is wanted. Any other one thing makes one group.
        single = {one.field for one in where if one.op == "is" and len(one.value) == 1 and not one.query}
        drilled = {one.field for one in draft.filters if one.field in single}
        kept = [name for name in base.by if name not in drilled]
        usual = next((one.by for one in draft.usually if one.by), ())
        by = [*kept, *by] if "by" in draft.added or (by and base.by[1:] == (*by,)) else by
        by = [name for name in dict.fromkeys(by or kept or usual) if name not in single - {"product"}]
        # Things that are named side by side are each wanted.
        for one in where:
            is_several = one.op == "is" and len(one.value) > 1 and (one.is_name or "versus" in self.said)
            wants_rows = lead.described.lists and self.said.isdisjoint(("how_many", "versus")) and not draft.share
            if is_several and not (wants_rows or by[1:] or one.field in by or (by and draft.rank)):
                by += [one.field] * lead.is_split_by(one.field, self.columns)
        needs_members = draft.rank or draft.order or any(self._is_bound(one, lead) for one in where)
        if not by and needs_members and lead.measure and not lead.described.lists:
            by = list(lead.members[:1])
        # A batch is shown with its product, and a list of orders has a row for each.
        needless = {"product" * ("batch" in by), *([lead.described.each] if not by[1:] else ())}
        by = [name for name in by if name not in needless]
        if len(by) > 2:
            raise Unfit
        return tuple(by)

    def _order(
        self, draft: Draft, base: Form, lead: Subject, by: Sequence[str], plural: bool, *, is_list: bool
    ) -> dict[str, Any]:
        is_kept = base.order and bool(by) == bool(base.by) and (not draft.asks or base.order in draft.asks)
        if not (draft.order or draft.rank):
            if is_kept:
                return {"order": base.order, "rising": base.rising, "limit": draft.limit or base.limit}
            if not (usual := draft.usual("order")) or (by and usual.startswith("date ")):
                if draft.limit and not (by or is_list):
                    raise Unfit
                return {"order": None, "rising": False, "limit": draft.limit}
        written = draft.order or (is_kept and f"{base.order} desc") or draft.usual("order") or "desc"
        *named, way = written.split()
        name = " ".join(named) or lead.name
        name = f"{lead.name}_{name}" if name == "change" else f"{name}_per_{draft.per}" if draft.per and by else name
        rising = (
            {"best": "low", "worst": "high"}[way] == lead.described.better if way in ("best", "worst") else way == "asc"
        )
        if not (by or (is_list and name != lead.name)) or (by and name == "date"):
            raise Unfit
        usual_limit = {"most": _TOP if plural else 1, "least": _TOP if plural else 1, "top": _TOP}.get(draft.rank or "")
        limit = (
            draft.limit
            or (base.limit if is_kept and by and draft.rank != "all" and base.limit else usual_limit)
            or draft.usual("limit")
        )
        if by[1:] and limit and "each" in self.said:
            # "The best product in each warehouse" is no ranking of pairs.
            raise Unfit
        return {"order": name, "rising": rising != (draft.rank == "least"), "limit": limit}

    def _is_bound(self, one: Filter, subject: Subject) -> bool:
        """It holds for each group's figure, and not for each row."""
        names = (one.field, one.field.removesuffix("_change"))
        return one.field not in subject.filters and not self.known.declared.measures.keys().isdisjoint(names)

    def _check(self, form: Form, draft: Draft, subjects: Sequence[Subject]) -> None:
        for subject in subjects:
            for one in (*form.where, *form.part):
                if self._is_bound(one, subject):
                    # Each row of a list counts once, so a bound on their count needs groups.
                    if not (subject.measure and (form.by or (subject.described.lists and one.field != subject.name))):
                        raise Unfit
                elif not subject.is_filtered_by(one, self.columns) or (one.op != "is" and not subject.measure):
                    raise Unfit
            if not all(subject.is_split_by(name, self.columns) for name in form.by):
                raise Unfit
        if (form.limit or 0) > _MOST_ROWS or (form.compare and not subjects[0].measure):
            raise Unfit
        side_by_side = form.asks[1:] or form.by or form.compare or form.compare_from or form.part
        if "versus" in self.said and subjects[0].measure and not side_by_side:
            raise Unfit
        has = {name for one in form.where if one.op != "is_not" for name in (one.field, *one.concepts)}
        if any(has.isdisjoint(needs) for needs in draft.needs):
            raise Unfit


def _is_worth_listing(one: Filter) -> bool:
    return not one.is_name or one.field in ("task", "order", "wave")
