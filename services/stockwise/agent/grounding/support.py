"""Whether a result bears a claim out."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import product

from stockwise.agent.grounding.claims import COMPARISONS, Claim, Subject
from stockwise.agent.grounding.reading import Reading
from stockwise.agent.grounding.records import Figure, Record
from stockwise.agent.grounding.states import OPPOSITES, holds, value_of
from stockwise.agent.grounding.tokens import Name, kinds_of

_STOCK = frozenset({"on_hand", "locked", "available", "unavailable", "safety_stock", "on_order", "capacity"})
_AMOUNTS = _STOCK | {"stock", "ordered", "planned", "demand", "turnover", "supply", "fill", "accuracy", "average"}
_LABELS = _AMOUNTS - {"locked", "available", "unavailable", "on_order", "stock"} | {"created", "due", "net", "previous"}
"""Terms that only say what a figure is, and assert nothing without one."""
_NEVER_UNSAID = frozenset({"previous", "average", "opening", "before"})
"""A figure with one of these is false without it, whatever the question was."""
_SIGNED = frozenset({"falling", "loss", "shipped", "negative", "expired", "difference", "overdue"})
_COUNTS = frozenset({"product", "order", "batch", "location", "warehouse", "zone", "task", "line", "row", "partner"})
_COUNTS |= {"operator", "category", "stocktake"}


class Support:
    def __init__(self, reading: Reading, said: Sequence[Claim], asked: frozenset[str], today: date) -> None:
        """`said` are the claims of the tool's own sentence, and `asked` the terms of the question."""
        self._reading = reading
        self._said = said
        self._asked = asked
        self._today = today

    def bears_out(self, claim: Claim, subject: Subject) -> bool:
        if subject.everywhere and any(thing.kind == "warehouse" for thing in self._reading.asked):
            return False
        test = {"figure": self._figure, "state": self._state, "date": self._date, "link": self._link}[claim.kind]
        return any(
            self._as_the_tool_said(claim, names) or any(self._of(record, names, claim, test) for record in records)
            for names, records in self._scopes(subject, claim)
        )

    def _scopes(self, subject: Subject, claim: Claim) -> Iterator[tuple[list[Name], list[Record]]]:
        """The names that the claim may be about, with the records that are about them all."""
        reading = self._reading
        carried, loosely = (
            [n for n in names if kinds_of(n) & reading.kinds] for names in (subject.carried, subject.loosely)
        )
        if "it" in claim.cues and "total" not in claim.cues:
            carried, loosely = [*loosely, *carried], []
        # Talk of one product does not drift to another result's product without naming it.
        foreign = any(not any(name & record.things for record in reading.records) for name in loosely)
        for kept in range(len(loosely), -1 if subject.named or not foreign else len(loosely) - 1, -1):
            names = [*subject.named, *carried, *loosely[:kept]]
            yield names, [record for record in reading.records if record.is_about(names, claim.kind == "link")]

    def _of(self, record: Record, names: list[Name], claim: Claim, test: Callable[[Record, Claim], bool]) -> bool:
        """It must be true of every row that the words fit, or they have not said which row they mean."""
        if not test(record, claim):
            return False
        if claim.kind == "link" or "some" in claim.cues:
            return True
        picking = claim.terms & {"most", "least"} if claim.kind == "state" else claim.terms - _AMOUNTS
        picking = frozenset(term for term in picking if not any(term in figure.terms for figure in record.figures))
        fitting = [peer for peer in record.peers if peer.is_about(names)]
        if (
            picking
            and self._all_hold(record, picking)
            and (claim.kind != "state" or any(name & record.own for name in names))
        ):
            fitting = [peer for peer in fitting if self._all_hold(peer, picking)]
        singled_out = record.whole_list or bool(picking & {"most", "least"}) or any(name & record.own for name in names)
        return singled_out and all(test(peer, claim) for peer in fitting)

    def _all_hold(self, record: Record, terms: frozenset[str]) -> bool:
        return all(holds(record, term, self._today) for term in terms)

    def _as_the_tool_said(self, claim: Claim, names: list[Name]) -> bool:
        """The tool's sentence is read as an answer is, so the same words always pass, however they are understood."""
        for said in self._said:
            if said.kind != claim.kind or claim.kind == "link":
                continue
            subject = said.subject
            scopes = ([*subject.named, *subject.carried, *rest] for rest in (subject.loosely, ()))
            if not any(self._beyond_the_call(names) == self._beyond_the_call(scope) for scope in scopes):
                continue
            if not all(any(name & record.things for record in self._reading.records) for name in names):
                continue
            if claim.kind == "figure":
                same = claim.value.states(said.value.value) and _same_unit(claim.unit, said.unit)
                terms = claim.terms - {"stock"} if said.terms & {"on_hand"} or not said.terms else claim.terms
                extra = frozenset(
                    term for term in terms - said.terms if not holds(self._reading.top, term, self._today)
                )
                unsaid = said.terms - terms
                meant = not unsaid or (not unsaid & (_NEVER_UNSAID | COMPARISONS) and (
                    bool(terms & said.terms) or unsaid <= claim.implied | self._asked | self._reading.top.conditions
                ))  # fmt: skip
                if same and not extra and not (terms - said.terms) & _AMOUNTS and meant:
                    return True
            elif claim.value == said.value and claim.cues & {"all", "none"} <= said.cues | {"none"}:
                if claim.terms <= said.terms and (claim.terms or (not said.terms and claim.unit == said.unit)):
                    return True
        return False

    def _beyond_the_call(self, names: Sequence[Name]) -> set[Name]:
        top = self._reading.top
        alone = {thing for thing in top.things if len(top.jointly.get(thing.kind, ())) <= 1}
        return {name for name in names if not name & alone}

    def _link(self, record: Record, claim: Claim) -> bool:
        return True

    def _figure(self, record: Record, claim: Claim) -> bool:
        return any(self._is(figure, record, claim) for figure in record.figures)

    def _is(self, figure: Figure, record: Record, claim: Claim) -> bool:
        terms = frozenset(OPPOSITES.get(term[4:], term) if term.startswith("not ") else term for term in claim.terms)
        signed = figure.value < 0 and bool((terms or claim.implied) & _SIGNED)
        if not (claim.value.states(figure.value) or (signed and claim.value.states(-figure.value))):
            return False
        if not self._unit_fits(figure, claim) or figure.terms & _NEVER_UNSAID - terms - claim.implied:
            return False
        # `locked_usable` is not what "usable" means while there is a plain `available`.
        if figure.terms - terms and any(terms & other.terms and other.terms < figure.terms for other in record.figures):
            return False
        for term in terms - figure.terms:
            if term == "stock":
                fits = not figure.terms - {"on_hand", "closing", "opening"} or claim.unit in _COUNTS
            else:
                rivals = [other for other in record.figures if term in other.terms and other.units == figure.units]
                plain = term == "on_hand" and not figure.terms and figure.units <= {"goods"}
                asserted = term not in _AMOUNTS or claim.unit in _COUNTS
                fits = not rivals and (plain or (asserted and self._qualifies(record, term, figure)))
            if not fits:
                return False
        alone = not any(other.terms != figure.terms and other.units == figure.units for other in record.figures)
        context = (
            (claim.implied or self._asked) | record.conditions | (self._asked if claim.cues & {"total"} else set())
        )
        if terms & figure.terms or "whole" in claim.cues or figure.terms & context:
            return True
        # With no word for what it is, a figure is taken as the plain quantity, unless another was being talked of.
        talked_of = any(
            other.terms & (context - {"on_hand"}) and other.units == figure.units for other in record.figures
        )
        return (
            alone
            or claim.unit in figure.units - {"goods"}
            or (figure.terms <= {"on_hand"} and (bool(terms) or not talked_of))
        )

    def _qualifies(self, record: Record, term: str, figure: Figure) -> bool:
        if holds(record, term, self._today):
            return True
        rows = [row for row in self._reading.records if row.parent is record]
        return bool(rows) and all(row.whole_list and holds(row, term, self._today) for row in rows)

    def _unit_fits(self, figure: Figure, claim: Claim) -> bool:
        units = figure.units or frozenset(
            said.unit
            for said in self._said
            if said.kind == "figure"
            and said.unit
            and said.value.states(abs(figure.value))
            and (not said.terms or not figure.terms or said.terms & figure.terms)
        )
        if not units and figure.terms & {"fill", "accuracy"}:
            units = frozenset({"percent"})
        if not units and figure.terms & _STOCK:
            units = frozenset({"goods"})
        if figure.field.startswith("total_") and "row" in units:
            rivals = any(claim.unit in other.units for other in self._reading.top.figures if other is not figure)
            return not rivals and claim.unit in _COUNTS | {None, "items"}
        return any(_same_unit(claim.unit, unit) for unit in units or [None])

    def _state(self, record: Record, claim: Claim) -> bool:
        terms = claim.terms
        if comparison := {term for term in terms if term.removeprefix("not ") in COMPARISONS}:
            below = comparison <= {"below", "not above"}
            if "safety_stock" not in terms:
                return False
            terms = terms - comparison - {"safety_stock"} | {"below_safety" if below else "not below_safety"}
        if not terms:
            # "None", or "it has not": a denial of what was being talked of.
            terms = frozenset(f"not {term}" for term in claim.implied or self._asked or {"stock"})
        if "all" in claim.cues and (part := next(iter(terms & {"available", "locked", "picked", "received"}), None)):
            wholes = [value_of(record, whole) for whole in ("on_hand", "ordered", "planned")]
            if value_of(record, part) is not None and any(wholes):
                return value_of(record, part) in wholes
        labelling = len(terms) > 1 or "heading" in claim.cues
        asserted = terms - _LABELS - (_AMOUNTS if labelling else set())
        if terms & {"most", "least"}:
            asserted -= {term for figure in record.figures for term in figure.terms}
        return all(self._says(record, term, claim) for term in asserted)

    def _says(self, record: Record, term: str, claim: Claim) -> bool:
        if "heading" in claim.cues or not (claim.subject.named or claim.subject.carried or "all" in claim.cues):
            # "Shipped orders:" and "by shipments" name what the figures are.
            if any(term in figure.terms and figure.value for figure in record.figures) and not record.has_status:
                return True
        if "all" in claim.cues and not record.parent and value_of(record, term) and not record.has_status:
            rows = [row for row in self._reading.records if row.parent is record]
            return term in record.conditions or (bool(rows) and all(holds(row, term, self._today) for row in rows))
        return bool(holds(record, term, self._today))

    def _date(self, record: Record, claim: Claim) -> bool:
        day, time = claim.value
        dated = claim.terms & {term for one in self._reading.records for moment in one.moments for term in moment.terms}
        if "expired" in claim.terms:
            dated |= {"expiring"}
        for moment in record.moments:
            labelled = (
                not dated
                or bool(dated & moment.terms)
                or (not moment.terms and not any(m.terms & dated for m in record.moments))
            )
            if (not day or day.states(moment.day)) and time in (None, moment.time) and labelled:
                events = claim.terms & {"shipped", "received", "completed", "cancelled", "created", "due", "expiring"}
                if (
                    not events
                    or not moment.terms
                    or events & moment.terms
                    or ("received" in events and "completed" in moment.terms)
                ):
                    return True
        return record is self._reading.top and self._frames(claim)

    def _frames(self, claim: Claim) -> bool:
        """Whether the date is the time of the data, or an end of the period asked about."""
        (day, time), reading = claim.value, self._reading
        first, last = reading.period or (None, None)
        if day and not time:
            opens = first and day.states(first) and (first == last or "since" in claim.cues)
            closes = (
                last
                and day.states(last)
                and (claim.cues & {"by", "to"} or claim.terms & {"due", "expiring", "closing"})
            )
            if opens or closes:
                return True
        now = reading.result.as_of
        if not now or (day and not day.states(now.date())) or time not in (None, (now.hour, now.minute)):
            return False
        event = claim.terms & {"shipped", "received", "completed", "created", "due", "expiring", "returned"}
        return "by" in claim.cues or not event


def alone_or_each(subject: Subject) -> Iterator[list[Subject]]:
    """A claim about "A and B" is about them together, or else about each."""
    yield [subject]
    lists: dict[frozenset[str], list[Name]] = {}
    for name in dict.fromkeys(subject.named):
        lists.setdefault(kinds_of(name), []).append(name)
    if any(len(names) > 1 for names in lists.values()):
        yield [
            Subject(names, subject.carried, subject.loosely, subject.everywhere) for names in product(*lists.values())
        ]


def _same_unit(claimed: str | None, given: str | None) -> bool:
    if "percent" in (claimed, given):
        return claimed == given
    alike = ({"goods", "pack", "items"}, _COUNTS | {"items"})
    vague = {"items", "row"} & {claimed, given} or {claimed, given} == {"goods", "pack"}
    return (
        None in (claimed, given)
        or claimed == given
        or (bool(vague) and any({claimed, given} <= group for group in alike))
    )
