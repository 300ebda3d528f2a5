"""Whether a leading yes or no is right: the question is read as a claim, which the results bear out or deny."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from stockwise.agent.grounding.claims import Claim
from stockwise.agent.grounding.reading import Reading
from stockwise.agent.grounding.records import WHEN
from stockwise.agent.grounding.states import holds, value_of
from stockwise.agent.grounding.terms import LABELS
from stockwise.agent.grounding.tokens import kinds_of, normal
from stockwise.agent.grounding.vocabulary import vocabulary

_OF_HAVING = frozenset({"stock", "on_hand", "available", "enough", "shipped", "demand", "ordered"})


def split_verdict(draft: str) -> tuple[bool | None, str]:
    """The yes or no that a draft opens with, and the rest of it."""
    text = normal(draft)
    for verdict, pattern in vocabulary().verdicts.items():
        if found := pattern.match(text):
            return verdict, text[found.end() :]
    return None, text


def covers(question: Sequence[Claim], readings: Sequence[Reading]) -> bool | None:
    """For "do we have 300?", whether that many are available of the one product that was looked up."""
    wanted = [claim for claim in question if claim.kind == "figure"]
    if len(wanted) != 1 or len(readings) != 1:
        return None
    claim, top = wanted[0], readings[0].top
    held = value_of(top, "on_hand" if "on_hand" in claim.terms else "available")
    if held is None or claim.unit not in (None, "goods", "items") or not claim.terms <= _OF_HAVING:
        return None
    products = [thing for thing in top.things if thing.kind == "product"]
    named = [name for asked in question for name in asked.subject.named]
    return bool(held >= claim.value.value) if len(products) == 1 and top.is_about(named) else None


def verdict_on(
    question: Sequence[Claim], readings: Sequence[Reading], supported: Callable[[Claim], bool]
) -> bool | None:
    """None where the results do not settle it, or where a bare yes could be taken either way."""
    if any(term.startswith("not ") for claim in question for term in claim.terms):
        return None
    if (enough := covers(question, readings)) is not None:
        return enough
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
    false = len(terms) == 1 and supported(replace(claim, terms=frozenset({f"not {min(terms)}"})))
    return None if true == false else true
