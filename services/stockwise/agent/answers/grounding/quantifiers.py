"""What is said of a list as a whole: "only A", "all in Hangzhou", "mostly in Chengdu", "two of them"."""

from collections.abc import Sequence

from stockwise.agent.answers.grounding.claims import Claim
from stockwise.agent.answers.grounding.reading import Reading
from stockwise.agent.answers.grounding.records import Record
from stockwise.agent.answers.grounding.states import holds, value_of
from stockwise.agent.answers.grounding.terms import COUNTED, EXTREMES, GOODS, LABELS, PLAIN
from stockwise.agent.answers.grounding.tokens import Name, Thing, kinds_of


def leaves_none_out(reading: Reading, names: Sequence[Name], claim: Claim) -> bool:
    """Whether the rows that a link is said of have no other things of the kinds in its `value`."""
    if not claim.value:
        return True
    named = {thing for name in [*names, *claim.subject.listed] for thing in name}
    kinds = claim.value - {thing.kind for thing in reading.asked}
    if "only" in claim.cues and not kinds:
        # No other was looked up.
        return False
    others = [name for name in names if not any(thing.kind in claim.value for thing in name)]
    terms = claim.terms - LABELS - EXTREMES - {"stock"}
    rows = [row for row in reading.top.rows if _is_among(row, others)]
    whole = all(row.whole_list for row in rows if any(thing.kind in kinds for thing in row.own))
    rows = [row for row in rows if all(holds(row, term) is not False for term in terms)]
    inside = [row for row in rows if all(not (own := _of_kind(row, kind)) or own & named for kind in kinds)]
    if "mostly" in claim.cues:
        total = _weight(rows if whole else [reading.top], terms)
        measured = all(value_of(row, term) is not None for row in rows for term in terms)
        return measured and (whole or total > 1) and 2 * _weight(inside, terms) > total
    return whole and len(inside) == len(rows)


def _is_among(row: Record, names: Sequence[Name]) -> bool:
    """Of "A and B in zone C", a row has one name of each kind."""
    return {kinds_of(name) for name in names if name & row.things} == {kinds_of(name) for name in names}


def _weight(rows: Sequence[Record], terms: frozenset[str]) -> float:
    """Their units if they have any, or else how many they are."""
    return sum(float(next(filter(None, (value_of(row, term) for term in terms or PLAIN)), not terms)) for row in rows)


def counts(reading: Reading, names: Sequence[Name], claim: Claim) -> bool:
    """Whether the number is how many rows of a whole list the words fit: "2 are in Chengdu"."""
    unit = claim.unit if claim.unit not in (None, "items") else claim.last_unit
    rows = reading.top.rows
    if claim.unit is None and (
        claim.terms & (GOODS | {"shortfall"}) or any("product" in kinds_of(name) for name in names)
    ):
        # With no noun, it is a quantity of goods.
        return False
    if unit not in COUNTED or claim.value.percent or not claim.value.value or "whole" in claim.cues:
        return False
    if not (claim.terms - {"stock"} or claim.subject.named) or (not claim.terms and claim.implied - reading.top.topics):
        return False
    if any(thing.kind == unit.replace("order", "document") for name in claim.subject.named for thing in name):
        return False
    if unit not in ("line", "row"):
        rows = [row for row in rows if _of_kind(row, unit)]
    elif unit not in reading.nouns:
        return False
    elif rows:
        rows = rows[0].peers
    rows = [row for row in rows if row.is_about(names)]
    if not all(row.whole_list and all(holds(row, term) is not None for term in claim.terms) for row in rows):
        return False
    fitting = [row for row in rows if all(holds(row, term) for term in claim.terms)]
    found = len(fitting) if unit in ("line", "row") else len({key for row in fitting for key in _of_kind(row, unit)})
    told = {figure.value for figure in reading.top.figures if figure.terms == claim.terms and figure.units <= {unit}}
    return bool(claim.value.value == found) and (bool(claim.subject.named) or told <= {found})


def _of_kind(row: Record, kind: str) -> set[Thing]:
    return {thing for thing in row.own if thing.kind == kind.replace("order", "document")}
