"""Whether a leading yes or no is right: the question is read as a claim, which the results bear out or deny."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from stockwise.agent.answers.grounding.claims import Claim
from stockwise.agent.answers.grounding.literals import Number
from stockwise.agent.answers.grounding.reading import Reading
from stockwise.agent.answers.grounding.records import WHEN, Record
from stockwise.agent.answers.grounding.states import holds, value_of
from stockwise.agent.answers.grounding.terms import LABELS, same_unit
from stockwise.agent.answers.grounding.tokens import kinds_of
from stockwise.agent.answers.grounding.vocabulary import vocabulary

_OF_HAVING = frozenset({"stock", "on_hand", "available", "enough", "shipped", "demand", "ordered"})
_LIMITS = frozenset({"above", "below", "reached"})
_MET = frozenset({"enough", "reached", "not below", "not shortfall"})
_MISSED = frozenset({"below", "shortfall", "not enough", "not reached", "not stock", "not available"})


@dataclass(frozen=True)
class Bar:
    """A figure that the question holds a result against: "do we have 300?", "did we reach 95%?"."""

    asked: Number
    actual: Decimal
    terms: frozenset[str]

    @property
    def met(self) -> bool:
        return self.actual >= self.asked.value

    @property
    def verdict(self) -> bool | None:
        if self.terms & {"above", "below"}:
            # "At least 5" and "over 5" are one term, and differ only here.
            return None if self.actual == self.asked.value else self.met == ("above" in self.terms)
        return self.met

    def is_echoed_by(self, claim: Claim) -> bool:
        """The question's figure may be repeated to say how the result stands to it, and for nothing else."""
        if claim.kind != "figure" or claim.value != self.asked:
            return False
        true = _MISSED if not self.met else _MET | ({"above"} if self.actual > self.asked.value else set())
        return bool(claim.terms & true) and claim.terms <= true | (self.terms | {"demand", "ordered"}) - _LIMITS - {
            "enough"
        }


def split_verdict(draft: str) -> tuple[bool | None, str]:
    """The yes or no that a draft opens with, and the rest of it."""
    for verdict, pattern in vocabulary().verdicts.items():
        if found := pattern.match(draft.replace("’", "'")):
            return verdict, draft[found.end() :]
    return None, draft


def bar_of(question: Sequence[Claim], readings: Sequence[Reading]) -> Bar | None:
    wanted = [claim for claim in question if claim.kind == "figure"]
    if len(wanted) != 1 or len(readings) != 1:
        return None
    claim, top = wanted[0], readings[0].top
    if not top.is_about([name for asked in question for name in asked.subject.named]):
        return None
    lasting = claim.unit == "day" and claim.terms - {"stock", "enough"} == {"supply"}
    actual = _measured(claim, top) if lasting or claim.unit == "percent" or claim.terms & _LIMITS else None
    actual = _held(claim, top) if actual is None else actual
    return None if actual is None else Bar(claim.value, actual, claim.terms)


def _held(claim: Claim, top: Record) -> Decimal | None:
    """How many there are of the one product that was looked up."""
    products = [thing for thing in top.things if thing.kind == "product"]
    if len(products) != 1 or claim.unit not in (None, "goods", "items", "pack") or claim.terms - _OF_HAVING - _LIMITS:
        return None
    return value_of(top, "on_hand" if "on_hand" in claim.terms else "available")


def _measured(claim: Claim, top: Record) -> Decimal | None:
    figures = [one for one in top.figures if any(same_unit(claim.unit, unit) for unit in one.units or [None])]
    named = [figure for figure in figures if figure.terms and figure.terms <= claim.terms]
    if claim.unit == "percent" and claim.terms - _LIMITS <= top.topics:
        named = named or figures
    values = {figure.value for figure in named}
    return values.pop() if len(values) == 1 else None


def verdict_on(
    question: Sequence[Claim], readings: Sequence[Reading], supported: Callable[[Claim], bool]
) -> bool | None:
    """None where the results do not settle it, or where a bare yes could be taken either way."""
    if any(term.startswith("not ") for claim in question for term in claim.terms):
        return None
    if bar := bar_of(question, readings):
        return bar.verdict
    claims = [claim for claim in question if claim.kind != "state" or claim.terms - LABELS]
    settled = [_settled(claim, readings, supported) for claim in claims]
    if not any(claim.kind in ("state", "figure") for claim in claims):
        # With nothing else said, it can only ask whether some things go together: "is A in Hangzhou?"
        return True if any(len(claim.subject.named) > 1 for claim in claims) and all(settled) else None
    if len([claim for claim in claims if claim.kind == "state"]) > 1 and len(set(settled)) > 1:
        # Two questions in one, with different answers.
        return None
    return False if False in settled else (None if None in settled else True)


def _settled(claim: Claim, readings: Sequence[Reading], supported: Callable[[Claim], bool]) -> bool | None:
    if claim.kind != "state":
        return supported(claim) or None
    terms = claim.terms - LABELS - {"stock"} or claim.terms
    terms = terms & {"rising", "falling", "enough"} or terms
    if len(terms) == 1 and ("enough" in terms or not claim.cues & {"all", "only"}):
        # "Is any of it locked?" is of the whole result, though some of its rows say otherwise.
        named = [name for name in claim.subject.named if "enough" not in terms or WHEN not in kinds_of(name)]
        wholes = [one.top for one in readings if one.top.is_about(named)]
        if len(said := {holds(top, min(terms)) for top in wholes} - {None}) == 1:
            return said.pop()
    true = supported(claim)
    false = any(supported(replace(claim, terms=frozenset({f"not {term}"}))) for term in terms)
    return None if true == false else true
