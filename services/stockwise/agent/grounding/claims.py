"""Reads one clause as claims: its figures, dates and states, each with the words that belong to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Literal

from stockwise.agent.grounding.clauses import Clause
from stockwise.agent.grounding.terms import COUNTED, EVENTS, MEASURES
from stockwise.agent.grounding.tokens import Name, Token, kinds_of

_WHOLES = frozenset({"stock", "on_hand", "ordered", "planned", "capacity", "demand", "counted"})
"""What the second number is in "110 of the 120"."""


@dataclass(frozen=True)
class Subject:
    named: tuple[Name, ...] = ()
    """Named in the claim's own clause."""
    carried: tuple[Name, ...] = ()
    """Named earlier, and still in force."""
    loosely: tuple[Name, ...] = ()
    """Named earlier, and perhaps left behind: in another sentence, or before "in total"."""
    everywhere: bool = False
    among: int = 1
    """How many were listed with it: "the slowest are A and B" puts each among the first two."""


@dataclass(frozen=True)
class Claim:
    kind: Literal["figure", "state", "date", "link"]
    text: str
    clause: str
    subject: Subject
    value: Any = None
    """A Number, or for a date a Day and a time of day, either of which may be None."""
    terms: frozenset[str] = frozenset()
    """A term that is denied starts with "not "."""
    unit: str | None = None
    implied: frozenset[str] = frozenset()
    """The terms of the clause before, for a figure that has none."""
    cues: frozenset[str] = frozenset()
    last_unit: str | None = None
    """The last noun that a number could count, in this clause or before it."""


def claims_of(clause: Clause, subject: Subject, implied: frozenset[str]) -> Iterator[Claim]:
    tokens, numbers, terms = clause.tokens, clause.of("number"), terms_of(clause)
    cues = frozenset(token.value for token in clause.of("cue")) | (
        {"heading"} if clause.closed_by == "colon" else set()
    )
    text = " ".join(dict.fromkeys(token.text for token in tokens))
    base = Claim("state", text, text, subject, implied=implied, cues=cues)
    if subject.named:
        # "Only 5" is of the number, and "only A" of the name.
        of_name = any(one.means("only") and other.kind == "name" for one, other in pairwise(tokens))
        of_number = ({"all"} if of_name else {"all", "only"}) if numbers else set()
        yield replace(base, kind="link", terms=_values(terms) - MEASURES, cues=cues - of_number)
    for at, token in enumerate(tokens):
        if when := _when(at, tokens):
            nearest = [term for term in terms if term.value in EVENTS | {"expired"}] or terms
            nearest = sorted(nearest, key=lambda term: _gap(term, token))[:1] if len(clause.of("day")) > 1 else nearest
            yield replace(base, kind="date", text=token.text, value=when, terms=_values(nearest))
    if not numbers:
        # "No" with nothing to deny, as in "there is none", says that the figure asked for is zero.
        if clause.has("than") and len({kinds_of(name) for name in subject.named}) < len(set(subject.named)):
            yield replace(base, terms=frozenset({"compared"}))
        if clause.of("day"):
            # The date says when it expires, and not whether that is still to come.
            terms = [term for term in terms if term.value != "expiring"]
        if terms or (clause.has("not") and len(tokens) > 2) or (clause.has("none") and len(tokens) > 1):
            yield replace(base, terms=_values(terms), unit=next((unit.value for unit in clause.of("unit")), None))
        return

    for position, (number, bound) in enumerate(zip(numbers, _bind(numbers, terms, clause), strict=True)):
        at = tokens.index(number)
        before = next((token for token in reversed(tokens[:at]) if token.kind != "word"), number)
        unit = "percent" if number.value.percent else _unit(tokens[at + 1 :])
        if not unit and at and tokens[at - 1].kind == "unit" and tokens[at - 1].value in COUNTED | {"day"}:
            # As under the heading "Orders".
            unit = tokens[at - 1].value
        said, apart = _values(bound), frozenset[str]()
        if before.means("since", "to") and (_values(terms) | implied) & {"rising", "falling"}:
            # In "rose from 5 to 8", neither number is the rise.
            apart = said & {"rising", "falling"}
            said = said - apart | ({"previous"} if before.means("since") else set())
        elif unit not in COUNTED and (
            levels := [t for t in bound if "below_safety" in t.value and t.end <= number.start]
        ):
            # "Below its safety stock of 50" says that it is below, and that the safety stock is 50.
            apart = _values(levels)
            said = said - apart or frozenset({"safety_stock"})
        if (
            unit not in COUNTED | {"items"}
            and not apart
            and any(t.value == "below_safety" and t.start >= number.end for t in bound)
        ):
            # As in "5 below its safety stock".
            said = said - {"below_safety"} or frozenset({"shortfall"})
            apart = frozenset({"below_safety"})
        if apart:
            yield replace(base, terms=apart)
        yield Claim(
            "figure",
            number.text,
            text,
            _paired(_listed(subject) if clause.has("respectively") else subject, position, len(numbers)),
            replace(number.value, value=-number.value.value) if before.means("minus") else number.value,
            said,
            unit,
            implied,
            cues | _as_a_whole(number, numbers, clause),
        )


def _values(terms: Sequence[Token]) -> frozenset[str]:
    return frozenset(term.value for term in terms)


def _gap(one: Token, other: Token) -> int:
    return max(one.start - other.end, other.start - one.end)


def _when(at: int, tokens: list[Token]) -> tuple[Any, Any] | None:
    """A day with the time that follows it, or a time alone."""
    token = tokens[at]
    if token.kind == "day":
        return token.value, next((near.value for near in tokens[at + 1 : at + 4] if near.kind == "time"), None)
    if token.kind == "time" and not any(near.kind == "day" for near in tokens[max(at - 3, 0) : at]):
        return None, token.value
    return None


def terms_of(clause: Clause) -> list[Token]:
    terms: list[Token] = []
    denied = False
    for token in clause.tokens:
        if token.means("not", "none"):
            denied = not denied
        elif token.kind == "term":
            if token.value == "safety_stock" and terms and terms[-1].value.endswith(("above", "below")):
                low = terms.pop().value in ("below", "not above")
                token = replace(token, value="below_safety" if low else "not below_safety")
            elif token.value == "average" and terms and terms[-1].value in ("above", "below"):
                terms[-1] = replace(terms[-1], value="fast" if terms[-1].value == "above" else "slow")
            terms.append(_denied(token) if denied else token)
            # In "no stock is locked" the denial goes on to what is said of the stock.
            denied = denied and token.value == "stock"
    if denied and terms and not terms[-1].value.startswith("not "):
        # As in "picking has not begun".
        terms[-1] = _denied(terms[-1])
    if any(term.value == "due" for term in terms):
        # What is due to ship has not.
        terms = [term for term in terms if term.value not in ("shipped", "received")]
    terms = [term for before, term in zip([None, *terms], terms, strict=False) if not _only_planned(before, term)]
    strong = [term for term in terms if term.value.removeprefix("not ") != "stock"]
    alone = [term for term in terms if term in strong or all(_gap(term, other) > 1 for other in strong)]
    return alone if not strong or len(clause.of("number")) > len(strong) else strong


def _only_planned(before: Token | None, term: Token) -> bool:
    return bool(
        before and before.value == "planned" and term.value in ("received", "shipped") and not _gap(before, term)
    )


def _denied(term: Token) -> Token:
    return replace(term, value=term.value[4:] if term.value.startswith("not ") else f"not {term.value}")


def _bind(numbers: list[Token], terms: list[Token], clause: Clause) -> list[list[Token]]:
    """Which terms go with which number."""
    limits = [term for term in terms if term.value.endswith(("above", "below"))]
    if limits and len(numbers) > 1:
        bounds = _bind(numbers, [term for term in terms if term not in limits], clause)
        for limit in limits:
            following = next((at for at, number in enumerate(numbers) if number.start >= limit.end), -1)
            bounds[following] = [*bounds[following], limit]
        return bounds
    if (whole := _whole(numbers, clause)) and not any(numbers[0].end <= t.start < numbers[1].start for t in terms):
        share = any(number.value.percent for number in numbers)
        of_whole = [term for term in terms if share or term.value in _WHOLES]
        return [[term for term in terms if (term in of_whole) == (number is whole)] for number in numbers]
    if len(numbers) == 2 and [term.value for term in terms] == ["below_safety"] and terms[0].start < numbers[1].start:
        return [terms if numbers[0].start < terms[0].start else [], terms]
    if len(terms) == len(numbers):
        return [[term] for term in terms]
    if clause.has("respectively"):
        return [terms for _ in numbers]
    bounds = [[] for _ in numbers]
    for term in terms:
        gaps = [_gap(term, number) for number in numbers]
        bounds[gaps.index(min(gaps))].append(term)
    return bounds


def _whole(numbers: list[Token], clause: Clause) -> Token | None:
    """The 120 in "110 of the 120", whichever a language puts first."""
    between = (token for token in clause.tokens if numbers[0].end <= token.start < numbers[-1].start)
    if len(numbers) == 2 and any(token.means("of") for token in between):
        return max(reversed(numbers), key=lambda number: (not number.value.percent, number.value.value))
    return None


def _as_a_whole(number: Token, numbers: list[Token], clause: Clause) -> set[str]:
    if number is not _whole(numbers, clause):
        return set()
    return {"whole", "share"} if any(other.value.percent for other in numbers) else {"whole"}


def _unit(after: list[Token]) -> str | None:
    """The noun after a number, which a few other words may come before: "3 open picking tasks"."""
    unit = None
    for token in after[:6]:
        if token.kind == "unit":
            unit = token.value
            if unit not in ("items", "row"):
                break
        elif token.kind != "term" and (token.kind != "word" or (token.text.isascii() and len(token.text) < 5)):
            break
    return unit


def _listed(subject: Subject) -> Subject:
    """The names that "respectively" refers to may stand in the clause before."""
    return subject if subject.named else replace(subject, named=subject.carried, carried=())


def _paired(subject: Subject, position: int, numbers: int) -> Subject:
    """In "East 70 South 50", each number has its own name."""
    named = list(subject.named)
    for kinds in {kinds_of(name) for name in named}:
        alike = [name for name in named if kinds_of(name) == kinds]
        if len(alike) == numbers > 1:
            named = [name for name in named if name not in alike] + [alike[position]]
    return replace(subject, named=tuple(named))
