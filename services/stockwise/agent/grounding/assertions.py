"""Whether what is said without a number is true of a record: "has shipped", "none is locked", "all are urgent"."""

from stockwise.agent.grounding.claims import Claim
from stockwise.agent.grounding.records import Record
from stockwise.agent.grounding.states import holds, leads, value_of
from stockwise.agent.grounding.terms import EXTREMES, LABELS, MEASURES, PLAIN

_PARTS = frozenset(
    {"available", "unavailable", "locked", "picked", "received", "shipped", "damaged", "frozen", "expired", "on_hold"}
)


def asserts(record: Record, claim: Claim, asked: frozenset[str]) -> bool:
    # "There is none", or "it has not", denies what was being talked of.
    terms = claim.terms or frozenset(f"not {term}" for term in claim.implied or asked or {"stock"})
    if not record.under <= terms | claim.implied:
        return False
    wholes = [whole for term in PLAIN if (whole := value_of(record, term))]
    parts = {part for term in terms & _PARTS if (part := value_of(record, term)) is not None}
    if wholes and parts and "some" in claim.cues:
        return all(0 < part < max(wholes) for part in parts)
    if wholes and parts and "all" in claim.cues:
        return parts <= set(wholes) and all(_says(record, term, claim) for term in terms - _PARTS - LABELS)
    asserted = terms - LABELS
    if len(terms) > 1 or "heading" in claim.cues:
        # In "available stock is low", the first words only say which stock.
        asserted -= MEASURES - {"rising", "falling"}
    if terms & (EXTREMES | {"rising", "falling"}):
        asserted -= {term for figure in record.figures for term in figure.terms} - {"rising", "falling"}
    return all(_says(record, term, claim) for term in asserted)


def _says(record: Record, term: str, claim: Claim) -> bool:
    if term in EXTREMES:
        return leads(record, term, claim.terms, claim.subject.among)
    if term in ("inbound", "outbound"):
        return holds(record, term) is not False
    if "all" in claim.cues and record.rows and not record.has_status and not term.startswith("not "):
        return bool(holds(record, term, in_part=False)) or all(
            row.whole_list and holds(row, term) for row in record.rows
        )
    if "heading" in claim.cues and not record.has_status and any(term in f.terms and f.value for f in record.figures):
        return True
    return bool(holds(record, term))
