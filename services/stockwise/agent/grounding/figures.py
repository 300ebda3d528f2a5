"""Whether a number, with the words around it, is one of a record's figures."""

from stockwise.agent.grounding.claims import Claim
from stockwise.agent.grounding.records import Figure, Record
from stockwise.agent.grounding.states import holds, leads
from stockwise.agent.grounding.terms import (
    COUNTED,
    EXTREMES,
    MEASURES,
    NEAR,
    NEGATIVE,
    NEVER_UNSAID,
    OPPOSITES,
    PLAIN,
    same_unit,
)

_KINDS_OF_STOCK = frozenset({"on_hand", "opening", "closing", "expired", "damaged", "frozen"})


def gives(record: Record, claim: Claim, asked: frozenset[str]) -> bool:
    """`asked` are the terms of the question, which a bare "25 units" answers."""
    terms = frozenset(OPPOSITES.get(term[4:], term) if term.startswith("not ") else term for term in claim.terms)
    if "supply" in terms or (claim.unit == "percent" and "capacity" in terms):
        # In "the stock will last 9 days" and "45% of its capacity", the stock and the capacity are not the figure.
        terms = terms - {"stock", "on_hand", "capacity"} or frozenset({"fill"})
    measured = {term for figure in record.figures if _has_the_unit(figure, claim) for term in figure.terms}
    terms = frozenset(next((near for near in (term, *NEAR.get(term, ())) if near in measured), term) for term in terms)
    if record.counts and not same_unit(claim.last_unit, record.counts):
        return False
    return any(
        _has_the_value(figure, claim, terms)
        and _has_the_unit(figure, claim)
        and all(_may_be_called(figure, record, claim, term) for term in terms - figure.terms)
        and _is_told_apart(figure, record, claim, terms, asked)
        for figure in record.figures
    )


def _has_the_value(figure: Figure, claim: Claim, terms: frozenset[str]) -> bool:
    unsigned = figure.value < 0 and (terms or claim.implied) & NEGATIVE
    return bool(claim.value.states(figure.value) or (unsigned and claim.value.states(-figure.value)))


def _has_the_unit(figure: Figure, claim: Claim) -> bool:
    if figure.worked_out:
        return claim.unit in figure.units
    return any(same_unit(claim.unit, unit) for unit in figure.units or [None])


def _may_be_called(figure: Figure, record: Record, claim: Claim, term: str) -> bool:
    """A term that is not the figure's own may still be true of all that it counts: "6 overdue orders"."""
    counts = claim.unit in COUNTED or (claim.unit == "items" and bool(figure.units & COUNTED))
    if term in EXTREMES:
        return leads(record, term, claim.terms | claim.implied, claim.subject.among)
    if term in ("inbound", "outbound"):
        return holds(record, term) is not False
    if term == "stock":
        return counts or (figure.terms <= _KINDS_OF_STOCK and not figure.units & COUNTED)
    if any(term in other.terms and other.value != figure.value for other in _alike(figure, record)):
        return False
    in_rows = (other for row in record.rows for other in row.figures if other.terms == {term})
    if figure.terms and not counts and any(other.value != figure.value for other in in_rows):
        # The rows have a figure of that name, and this is not it.
        return False
    if term == "on_hand" and not figure.terms and not counts:
        return figure.units <= {"goods"}
    if term in MEASURES and not counts:
        return False
    if holds(record, term, in_part=False) or any(
        other.terms == {term} and other.value == figure.value for other in record.figures
    ):
        return True
    if term in record.topics and holds(record, term) is None:
        return True
    return bool(record.rows) and all(row.whole_list and holds(row, term) for row in record.rows)


def _is_told_apart(figure: Figure, record: Record, claim: Claim, terms: frozenset[str], asked: frozenset[str]) -> bool:
    """What the figure measures must be said, or go without saying."""
    unsaid, alike = figure.terms - terms, _alike(figure, record)
    if unsaid & NEVER_UNSAID - claim.implied:
        return False
    if (
        figure.terms & {"change", "net"}
        and (record.counts or "net" in figure.terms)
        and not (terms | claim.implied if claim.unit == "percent" else terms) & {"change", "net", "rising", "falling"}
    ):
        return False
    if terms & figure.terms:
        # `locked_usable` is not what "usable" means while there is a plain `available`.
        return not (unsaid and any(terms & figure.terms <= other.terms < figure.terms for other in alike))
    if claim.unit in figure.units & COUNTED and not figure.terms:
        return True
    alone = all(other.terms == figure.terms for other in alike) and not figure.terms & {"capacity", "safety_stock"}
    if "whole" in claim.cues or alone:
        return True
    topic = frozenset() if terms - EXTREMES - {"stock"} else claim.implied or asked
    topic |= {event for direction, event in (("inbound", "received"), ("outbound", "shipped")) if direction in terms}
    if figure.terms & (topic | record.conditions) or ("change" in figure.terms and terms & record.states.keys()):
        return True
    open_to_doubt = (
        not terms and not claim.cues & {"aside", "total"} and any(other.terms & topic - PLAIN for other in alike)
    )
    return figure.terms <= PLAIN and not open_to_doubt


def _alike(figure: Figure, record: Record) -> list[Figure]:
    """The record's figures that the same words could be taken for."""
    return [
        other
        for other in record.figures
        if not other.worked_out and any(same_unit(a, b) for a in figure.units or [None] for b in other.units or [None])
    ]
