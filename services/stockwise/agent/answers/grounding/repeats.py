"""The tool's sentence is read as an answer is, so what it alone says is evidence too."""

from collections.abc import Sequence

from stockwise.agent.answers.grounding.claims import Claim
from stockwise.agent.answers.grounding.reading import Reading
from stockwise.agent.answers.grounding.records import Record
from stockwise.agent.answers.grounding.states import holds
from stockwise.agent.answers.grounding.terms import MEASURES, NEVER_UNSAID, same_unit
from stockwise.agent.answers.grounding.tokens import Name

_OF_PLACE = frozenset({"later", "and", "colon"})
"""Cues that say only where a clause stands."""


def repeats(
    reading: Reading, record: Record, names: Sequence[Name], claim: Claim, said: Claim, asked: frozenset[str]
) -> bool:
    """Whether `claim`, made of the `names` that `record` is about, says no more than the tool's claim `said`."""
    if said.kind != claim.kind or claim.cues & {"each", "added"}:
        return False
    subject = said.subject
    theirs = ([*subject.named, *subject.carried, *rest] for rest in (subject.loosely, ()))
    if not any(_beyond_the_call(reading, names) == _beyond_the_call(reading, scope) for scope in theirs):
        return False
    if claim.kind == "figure":
        return _repeats_figure(reading, claim, said, asked)
    denied = claim.kind == "state" and any(holds(record, term) is False for term in claim.terms)
    quantified = claim.cues & {"all", "some", "mostly"} <= said.cues
    same = claim.terms <= said.terms if claim.terms else (said.terms, said.unit) == (claim.terms, claim.unit)
    verbatim = (claim.clause, claim.cues - _OF_PLACE) == (said.clause, said.cues - _OF_PLACE)
    return claim.value == said.value and same and quantified and (verbatim or not denied)


def _repeats_figure(reading: Reading, claim: Claim, said: Claim, asked: frozenset[str]) -> bool:
    if not (claim.value.states(said.value.value) and same_unit(claim.unit, said.unit)):
        return False
    if claim.terms & {"above", "below"} and claim.unit:
        # A threshold that the tool states, as in "fewer than 50 shipped".
        return said.unit in (claim.unit, None) and claim.terms & {"above", "below"} <= said.terms
    figures = [one for record in reading.records for one in record.figures if said.unit or "hour" not in one.units]
    fields = [figure for figure in figures if abs(figure.value) == abs(said.value.value)]
    if fields and claim.terms and not any(figure.terms for figure in fields):
        units = [unit for figure in fields for unit in figure.units or ["goods"]]
        return claim.terms == said.terms and any(same_unit(claim.unit, unit) for unit in units)
    if fields:
        # The data says what this figure is. Only the very same words may pass without its leave.
        verbatim = (claim.clause, claim.terms) == (said.clause, said.terms)
        return verbatim and (bool(claim.terms) or claim.implied == said.implied)
    added, unsaid = claim.terms - said.terms, said.terms - claim.terms
    topic = reading.top.conditions | (frozenset() if claim.terms else claim.implied or asked)
    meant = unsaid <= topic or (bool(claim.terms & said.terms) and not unsaid & NEVER_UNSAID)
    if not said.terms and not claim.terms and not (claim.unit and said.unit):
        meant = claim.implied == said.implied
    return meant and all(term not in MEASURES and holds(reading.top, term, in_part=False) for term in added)


def _beyond_the_call(reading: Reading, names: Sequence[Name]) -> set[Name]:
    return {name for name in names if not name & reading.top.sole_things()}
