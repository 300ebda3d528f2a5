"""Whether what is said without a number is true of a record: "has shipped", "none is locked", "all are urgent"."""

from stockwise.agent.answers.grounding.claims import Claim
from stockwise.agent.answers.grounding.ranks import leads
from stockwise.agent.answers.grounding.records import Record
from stockwise.agent.answers.grounding.states import holds, value_of
from stockwise.agent.answers.grounding.terms import EXTREMES, LABELS, MEASURES, NEAR, PARTS, PLAIN, WORK

_OF_A_MEASURE = EXTREMES | {"below_safety", "shortfall", "enough", "rising", "falling", "fast", "slow", "out_of_stock"}
"""In "available stock is low", the first words only say which stock."""


def asserts(record: Record, claim: Claim, asked: frozenset[str]) -> bool:
    # "There is none", or "it has not", denies what was being talked of.
    terms = claim.terms or frozenset(f"not {term}" for term in claim.implied or asked or {"stock"})
    if "and" in claim.cues and not claim.subject.named and terms == {"not shipped"} and "overdue" in claim.implied:
        # Of "1 is overdue and has not shipped", the second part follows from the first.
        return True
    if not record.under <= terms | claim.implied:
        return False
    wholes = [whole for term in PLAIN if (whole := value_of(record, term))]
    parts = {part for term in terms & PARTS if (part := value_of(record, term)) is not None}
    if "chiefly" in claim.cues and (unavailable := value_of(record, "unavailable")) is not None:
        return 2 * sum(value_of(record, term) or 0 for term in terms - {"unavailable"}) > unavailable
    if "mostly" in claim.cues:
        shares = [
            figure.value
            for figure in record.figures
            if terms == figure.terms == {"accuracy"} and "percent" in figure.units
        ]
        return any(share > 50 for share in shares) or (
            terms <= PARTS and bool(wholes and parts) and 2 * min(parts) > max(wholes)
        )
    at_all = claim.cues & {"none", "all"} or ("not received" in terms and "some" not in claim.cues)
    if at_all and any(_may_have_begun(record, term[4:]) for term in terms if term.startswith("not ")):
        # An order that is not picked yet may have some of its units picked. One that has not arrived has none here.
        return False
    if "some" in claim.cues:
        # Part of it is not picked just when part of it is.
        parts |= {part for term in terms if term[4:] in PARTS and (part := value_of(record, term[4:])) is not None}
    if wholes and parts and "some" in claim.cues:
        return all(0 < part < max(wholes) for part in parts)
    if wholes and parts and "all" in claim.cues:
        return parts <= set(wholes) and all(_says(record, term, claim) for term in terms - PARTS - LABELS)
    if "all" in claim.cues and record.under & terms & PARTS:
        # That there is a total of what has shipped does not say that everything has.
        return False
    asserted = terms - LABELS
    if terms == {"on_hand"} and "heading" not in claim.cues:
        return bool(holds(record, "on_hand"))
    if "heading" not in claim.cues:
        # "More has been ordered" is no label where the result has nothing by that name.
        top = record.parent or record
        known = {term for figure in record.figures for term in figure.terms}
        known |= {term for moment in [*record.moments, *top.moments] for term in moment.terms}
        if not terms & LABELS - {"closing", "each_day"} <= known | top.topics | record.conditions:
            return False
    if {term.removeprefix("not ") for term in terms} & _OF_A_MEASURE or "heading" in claim.cues:
        asserted -= MEASURES - {"rising", "falling"}
    elif len(terms) > 1:
        asserted -= {"stock"}
        if "available" in terms and terms & PARTS - {"available"}:
            # That some is expired and some is available does not make the expired stock available.
            return False
    if terms & (EXTREMES | {"rising", "falling"}):
        asserted -= {"free"}
        asserted -= {term for figure in record.figures for term in figure.terms} - {"rising", "falling"}
    return all(_says(record, term, claim) for term in asserted)


def _may_have_begun(record: Record, term: str) -> bool:
    """Work that is under way has done nothing yet only if a figure says so."""
    if (value := value_of(record, term)) is not None:
        return value != 0
    if not (work := WORK.get(term)):
        return False
    for part in (record, *(record.parent or record).sides):
        if holds(part, work) and (done := value_of(part, "completed")) is not None:
            return done != 0
    return bool(record.states.get(work)) and not record.states.get("pending")


def _compared(record: Record, claim: Claim) -> frozenset[str]:
    terms = claim.terms | {"on_hand"} if "stock" in claim.terms else claim.terms
    named = {term for figure in record.figures for term in figure.terms}
    named |= {term for moment in record.moments for term in moment.terms}
    terms |= {near for term in terms - named for near in NEAR.get(term, ())}
    return terms if named & terms else terms | claim.implied


def _says(record: Record, term: str, claim: Claim) -> bool:
    if term in EXTREMES:
        return leads(record, term, _compared(record, claim), claim.subject.among)
    if term in ("inbound", "outbound"):
        return holds(record, term) is not False
    if "all" in claim.cues and record.rows and not record.has_status and not term.startswith("not "):
        return bool(holds(record, term, in_part=False)) or all(
            row.whole_list and holds(row, term) for row in record.rows
        )
    if "heading" in claim.cues and not record.has_status and any(term in f.terms and f.value for f in record.figures):
        return True
    return bool(holds(record, term))
