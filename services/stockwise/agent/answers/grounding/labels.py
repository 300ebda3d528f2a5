"""What a figure may be called, and what it must be called for a reader not to take it for another."""

from stockwise.agent.answers.grounding.claims import Claim
from stockwise.agent.answers.grounding.ranks import leads
from stockwise.agent.answers.grounding.records import Figure, Record
from stockwise.agent.answers.grounding.states import holds, value_of
from stockwise.agent.answers.grounding.terms import (
    AMOUNTS,
    COUNTED,
    DEADLINES,
    DIRECTIONS,
    EXTREMES,
    FILTERS,
    GOODS,
    LASTING,
    MEASURES,
    NEAR,
    NEVER_UNSAID,
    OPPOSITES,
    PLAIN,
    TIMES,
    WHOLES,
    same_unit,
)

_PROGRESS = frozenset({"picked", "received"})
_KINDS_OF_STOCK = frozenset({"on_hand", "opening", "closing", "after", "expired", "damaged", "frozen"})


def may_be_called(figure: Figure, record: Record, claim: Claim, term: str) -> bool:
    """A term that is not the figure's own may still be true of all that it counts: "6 overdue orders"."""
    counts = claim.unit in COUNTED or (claim.unit == "items" and bool(figure.units & COUNTED))
    if term in EXTREMES:
        return leads(record, term, claim.terms | claim.implied, claim.subject.among)
    if figure.units & TIMES and term not in LASTING:
        return False
    if term in ("inbound", "outbound"):
        return holds(record, term) is not False and not figure.terms & {OPPOSITES[term], DIRECTIONS[OPPOSITES[term]]}
    if term == "picking" and "hour" in figure.units and record.parent and record.parent.sides:
        # The tasks under an order's `picking` are picking tasks, whatever their status.
        return any(term in side.under for side in record.parent.sides)
    if figure.field == "share" and value_of(record, term) is not None:
        return True
    if term == "stock" and counts and record.described & {"expiring", "below_safety"} - claim.terms - claim.following:
        # The batches that expire are not all the batches in stock.
        return bool(claim.terms - {"stock"})
    if term == "stock" and counts and "all" in claim.cues:
        return all(row.whole_list and holds(row, term) for row in record.rows)
    if term == "stock":
        return counts or (figure.terms <= _KINDS_OF_STOCK and not figure.units & COUNTED)
    if any(term in other.terms and other.value != figure.value for other in _alike(figure, record)):
        return False
    if term in AMOUNTS and figure.terms & AMOUNTS and figure.value and value_of(record, term) == figure.value:
        # All that was planned may have been received.
        return True
    if term == "counted" and counts and not any(term in other.terms for other in record.figures):
        return "stocktake" in {unit for other in record.figures for unit in other.units}
    in_rows = (other for row in record.rows for other in row.figures if other.terms == {term})
    if figure.terms and not counts and any(other.value != figure.value for other in in_rows):
        # The rows have a figure of that name, and this is not it.
        return False
    if term == "on_hand" and not figure.terms and not counts:
        return figure.units <= {"goods"} and value_of(record.parent or record, term) is None
    if term in MEASURES and not counts:
        return False
    if term in AMOUNTS and figure.terms & AMOUNTS and not counts:
        # That an order has units outstanding does not make its 24 received units the outstanding ones.
        return (
            value_of(record, term) == figure.value
            or term in record.conditions
            or ("change" in figure.terms and term in record.states)
        )
    # That the orders cannot all be filled does not say so of each.
    if term == "blocked" and figure.value > 1 and counts:
        return False
    if holds(record, term, in_part=False) or any(
        other.terms == {term} and other.value == figure.value for other in record.figures
    ):
        return True
    if (
        term in record.described
        and holds(record, term) is None
        and not (figure.terms & (GOODS | {"due"}) and term in GOODS | {"shortfall"})
    ):
        return True
    return bool(record.rows) and all(row.whole_list and holds(row, term) for row in record.rows)


def is_told_apart(figure: Figure, record: Record, claim: Claim, terms: frozenset[str], asked: frozenset[str]) -> bool:
    """What the figure measures must be said, or go without saying."""
    unsaid, alike = figure.terms - terms, _alike(figure, record)
    if not (figure.terms or figure.units) and sum(not other.worked_out for other in record.figures) > 1:
        # Neither its field nor the tool's sentence says what it is.
        return False
    if unsaid & NEVER_UNSAID - claim.implied:
        return False
    if figure.units & TIMES and not terms and claim.implied & DEADLINES - figure.terms:
        # In "overdue, by 9 hours", the hours are how late it is.
        return False
    if (
        figure.terms & {"change", "net"}
        and (record.counts or "net" in figure.terms)
        and not (terms | claim.implied if claim.unit == "percent" else terms) & {"change", "net", "rising", "falling"}
    ):
        return False
    if (
        "stock" in terms
        and (narrowed := record.conditions & FILTERS)
        and not narrowed & (terms | claim.implied | claim.following)
    ):
        return False
    if terms & figure.terms:
        # `locked_usable` is not what "usable" means while there is a plain `available`.
        return not (unsaid and any(terms & figure.terms <= other.terms < figure.terms for other in alike))
    if (claim.unit in figure.units & COUNTED or figure.units & TIMES & claim.nouns) and not figure.terms:
        return True
    alone = all(other.terms == figure.terms for other in alike) and not figure.terms & {"capacity", "safety_stock"}
    if alone or (
        "whole" in claim.cues
        and (figure.terms <= WHOLES | {"due", "putaway", "picking", "shipped"} or "share" in claim.cues)
    ):
        return True
    if not terms and figure.terms and figure.terms <= claim.following | ({"after"} if "so" in claim.cues else set()):
        return True
    if not terms and figure.terms & {"ordered", "planned"} and any(term.startswith("not ") for term in claim.following):
        return True
    topic = frozenset() if terms - EXTREMES - {"stock"} else claim.implied or asked
    topic |= {event for direction, event in DIRECTIONS.items() if direction in terms | topic}
    if "by" in claim.cues and "below_safety" in topic:
        topic |= {"shortfall"}
    if not terms and claim.unit == "goods" and "open" in record.described and topic and topic <= record.conditions:
        # In "3 putaway tasks with 390 units", the units are the work that all of them have left.
        topic |= {"open"}
    topic |= {near for term in topic & {"shortfall", "open"} for near in NEAR[term]}
    if figure.terms & (topic | record.conditions) or ("change" in figure.terms and terms & record.states.keys()):
        return True
    if not terms and "portion" in claim.cues and figure.terms <= _PROGRESS:
        # "40/91", with nothing else in question, is how far the work has got.
        return not any(other.terms & topic - PLAIN for other in alike)
    if figure.terms & {"ordered", "planned"} and "later" in claim.cues and not claim.implied:
        # Once the question has been answered, an order's "200 of A" is what is on the order.
        topic = frozenset()
    open_to_doubt = (
        not terms
        and not claim.cues & {"aside", "total"}
        and (("safety_stock" in topic and bool(claim.implied)) or any(other.terms & topic - PLAIN for other in alike))
    )
    return figure.terms <= PLAIN and not open_to_doubt


def _alike(figure: Figure, record: Record) -> list[Figure]:
    """The record's figures that the same words could be taken for."""
    return [
        other
        for other in record.figures
        if not other.worked_out and any(same_unit(a, b) for a in figure.units or [None] for b in other.units or [None])
    ]
