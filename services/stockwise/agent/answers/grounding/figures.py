"""Whether a number, with the words around it, is one of a record's figures."""

from stockwise.agent.answers.grounding.claims import Claim
from stockwise.agent.answers.grounding.labels import is_told_apart, may_be_called
from stockwise.agent.answers.grounding.records import Figure, Record
from stockwise.agent.answers.grounding.terms import (
    AMOUNTS,
    COUNTED,
    DIRECTIONS,
    GOODS,
    NEAR,
    NEGATIVE,
    OPPOSITES,
    PARTS,
    TIMES,
    WHOLES,
    same_unit,
)

_DIVISIBLE = WHOLES | {"putaway", "picking", "shipped", "received", "available", "open", "stuck", "overdue"}
"""What the 120 of "110 of the 120" may be."""
_WAYS = frozenset(DIRECTIONS.values())


def gives(record: Record, claim: Claim, asked: frozenset[str]) -> bool:
    """`asked` are the terms of the question, which a bare "25 units" answers."""
    terms = frozenset(OPPOSITES.get(term[4:], term) if term.startswith("not ") else term for term in claim.terms)
    # "It reached 90%" says no more than that it is 90%.
    terms -= {"reached"}
    if "supply" in terms or (claim.unit == "percent" and "capacity" in terms):
        # In "the stock will last 9 days" and "45% of its capacity", the stock and the capacity are not the figure.
        terms = terms - {"stock", "on_hand", "capacity"} or frozenset({"fill"})
    figures = [figure for figure in record.figures if _has_the_unit(figure, claim)]
    measured = {term for figure in figures for term in figure.terms}
    terms = frozenset(next((near for near in (term, *NEAR.get(term, ())) if near in measured), term) for term in terms)
    if record.counts and not same_unit(claim.last_unit, record.counts):
        return False
    return any(
        _has_the_value(figure, claim, terms)
        and _fits_its_place(figure, record, claim, terms)
        and all(may_be_called(figure, record, claim, term) for term in terms - figure.terms)
        and is_told_apart(figure, record, claim, terms, asked)
        for figure in figures
    )


def _has_the_value(figure: Figure, claim: Claim, terms: frozenset[str]) -> bool:
    unsigned = figure.value < 0 and (terms or claim.implied) & NEGATIVE
    return bool(claim.value.states(figure.value) or (unsigned and claim.value.states(-figure.value)))


def _has_the_unit(figure: Figure, claim: Claim) -> bool:
    if claim.unit in COUNTED and _is_of_goods(figure):
        return False
    if figure.worked_out or claim.unit in TIMES:
        return claim.unit in figure.units
    return any(same_unit(claim.unit, unit) for unit in figure.units or [None])


def _is_of_goods(figure: Figure) -> bool:
    """Though its field names no unit."""
    return not figure.units and (
        (bool(figure.terms) and figure.terms <= GOODS | {"shortfall"}) or figure.value % 1 != 0
    )


def _fits_its_place(figure: Figure, record: Record, claim: Claim, terms: frozenset[str]) -> bool:
    """Whether the small words around the number are true of this figure: "not", "of", "of which", "plus"."""
    if "not reached" in terms:
        return False
    if "stuck" in figure.terms and "hour" in figure.units:
        # The hours after which a task is stuck are no task's age.
        return False
    if "whole" in claim.cues and "share" not in claim.cues and not figure.terms <= _DIVISIBLE:
        return False
    if any(f"not {term}" in terms for term in figure.terms | ({"full"} if "fill" in figure.terms else set())):
        return False
    if record.counts and not terms & _WAYS and claim.implied & _WAYS and not claim.implied & _WAYS & figure.terms:
        # "Up 9%" is of the shipments that were being talked of, and not of the receipts.
        return False
    if claim.unit in (None, "items") and not terms & figure.terms and not _goes_without_a_noun(figure, claim, terms):
        return False
    if "portion" in claim.cues and not terms and figure.terms & {"ordered", "planned"}:
        return False
    if "added" in claim.cues and figure.terms & PARTS and not _has_a_namesake(figure, record):
        return False
    if "part" in claim.cues and _has_a_namesake(figure, record):
        return False
    # What is planned for an order's putaway is not what is planned for the order.
    above = record.parent.figures if record.parent and record.under - terms - claim.implied else ()
    return not any(
        other.terms == figure.terms - record.under != set() and other.value != figure.value for other in above
    )


def _goes_without_a_noun(figure: Figure, claim: Claim, terms: frozenset[str]) -> bool:
    """A bare number is no length of time, and beside a word for goods it is no count of things."""
    if figure.units & TIMES:
        return bool(figure.units & claim.nouns)
    if figure.units & COUNTED and not figure.units & claim.nouns:
        return not terms & (AMOUNTS - {"shipped", "picked", "received", "completed"}) and "so" not in claim.cues
    return True


def _has_a_namesake(figure: Figure, record: Record) -> bool:
    """Of two figures for what has expired, one is within the whole and one is apart from it."""
    others = (other for other in record.figures if other.terms == figure.terms and other.value != figure.value)
    return any(figure.field.endswith(f"_{other.field}") for other in others)
