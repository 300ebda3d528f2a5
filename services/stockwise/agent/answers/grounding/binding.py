"""Gives each number of a clause the terms, the unit and the name that belong to it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from stockwise.agent.answers.grounding.claims import Claim, Subject
from stockwise.agent.answers.grounding.clauses import Clause
from stockwise.agent.answers.grounding.predicates import gap, values_of
from stockwise.agent.answers.grounding.terms import COUNTED, MEASURES, STOCK, WHOLES
from stockwise.agent.answers.grounding.tokens import Token, kinds_of

_CHANGES = frozenset({"rising", "falling"})
_SORTS = frozenset({"category", "type", "storage"})
"""Names that may stand between a number and its noun: "2 camping products"."""


def figure_claims(base: Claim, clause: Clause, terms: list[Token]) -> Iterator[Claim]:
    numbers = clause.of("number")
    subject = _listed(base.subject) if clause.has("respectively") else base.subject
    # With no term to deny, "not" denies the figure.
    denied = frozenset({"not reached"} if clause.has("not", "none") and not terms else ())
    for position, (number, bound) in enumerate(zip(numbers, _bind(numbers, terms, clause), strict=True)):
        earlier = clause.tokens[: clause.tokens.index(number)]
        before = next((token for token in reversed(earlier) if token.kind != "word"), number)
        unit = _unit_of(number, clause)
        if before.means("since", "to") and (values_of(terms) | base.implied) & _CHANGES:
            # In "rose from 5 to 8", neither number is the rise.
            said = values_of(bound) - _CHANGES | values_of(terms) & (STOCK | {"stock"})
            said, apart = said | ({"previous"} if before.means("since") else set()), values_of(bound) & _CHANGES
        else:
            said, apart = _parted(number, bound, unit, before)
        if apart:
            yield replace(base, terms=apart)
        yield replace(
            base,
            kind="figure",
            text=number.text,
            subject=_paired(subject, position, len(numbers)),
            value=replace(number.value, value=-number.value.value) if before.means("minus") else number.value,
            terms=said | denied,
            # In "5 shipments totalling 127", the 127 were shipped.
            implied=values_of(terms) if before.means("total") and terms and not said else base.implied,
            unit=unit,
            cues=base.cues | _as_a_whole(number, numbers, clause),
        )


def _parted(
    number: Token, bound: list[Token], unit: str | None, before: Token
) -> tuple[frozenset[str], frozenset[str]]:
    """The terms that say what the figure is, and those that make a claim of their own."""
    said = values_of(bound)
    if "average" in said:
        # As in "above the 0.77 average".
        return said - {"fast", "slow"}, said & {"fast", "slow"}
    if unit in COUNTED:
        return said, frozenset()
    if levels := values_of([term for term in bound if "below_safety" in term.value and term.end <= number.start]):
        # "Below its safety stock of 50" says that it is below, and that the safety stock is 50.
        return said - levels or frozenset({"safety_stock"}), levels
    if "below_safety" in said and unit != "items":
        # As in "5 below its safety stock".
        return said - {"below_safety"} or frozenset({"shortfall"}), frozenset({"below_safety"})
    if before.means("all") and len(bound) == 1 and bound[0].start > number.start:
        # "All 450 are available" says that there are no others.
        return said, said & {"available", "picked", "received", "shipped"}
    return said, frozenset()


def _unit_of(number: Token, clause: Clause) -> str | None:
    tokens, numbers = clause.tokens, clause.of("number")
    at = tokens.index(number)
    if unit := "percent" if number.value.percent else _unit(tokens[at + 1 :]):
        return unit
    if at and tokens[at - 1].kind == "unit" and tokens[at - 1].value in COUNTED | {"day"}:
        # As under the heading "Orders".
        return str(tokens[at - 1].value)
    if whole := _whole(numbers, clause):
        # In "3 of 32 lines", the 3 are lines.
        return _unit(tokens[tokens.index(whole) + 1 :])
    # As in "Units shipped: 14" and "Lines counted: 83".
    return tokens[0].value if len(numbers) == 1 and tokens[0].value in ("goods", "line") else None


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
        of_whole = [
            term
            for term in terms
            if share or (term.value in WHOLES and (term.start > numbers[0].start or whole is numbers[0]))
        ]
        if (
            not of_whole
            and len(terms) > 1
            and whole is numbers[1]
            and terms[0].start > whole.start
            and terms[1].value == "returned"
        ):
            # As in "47 of the 134 shipped came back".
            of_whole = terms[:1]
        return [[term for term in terms if (term in of_whole) == (number is whole)] for number in numbers]
    if len(numbers) == 2 and [term.value for term in terms] == ["below_safety"] and terms[0].start < numbers[1].start:
        return [terms if numbers[0].start < terms[0].start else [], terms]
    in_turn = sorted([*terms, *numbers], key=lambda token: token.start)
    if len(terms) == len(numbers) and (
        clause.has("respectively") or all(a.kind != b.kind for a, b in pairwise(in_turn))
    ):
        return [[term] for term in terms]
    if clause.has("respectively"):
        return [terms for _ in numbers]
    bounds = [[] for _ in numbers]
    for term in terms:
        # In "5 products have 0 available", what is available is not the number of products.
        gaps = [(term.value in STOCK and _counts(number, clause), gap(term, number)) for number in numbers]
        bounds[gaps.index(min(gaps))].append(term)
    return bounds


def _counts(number: Token, clause: Clause) -> bool:
    return _unit(clause.tokens[clause.tokens.index(number) + 1 :]) in COUNTED


def _whole(numbers: list[Token], clause: Clause) -> Token | None:
    """The 120 in "110 of the 120", whichever a language puts first."""
    between = [token for token in clause.tokens if numbers[0].start <= token.start < numbers[-1].start]
    # In "3 have a shortfall of 54", the 54 is no whole.
    labels = (
        before.value in MEASURES | {"total", "shortfall", "gain", "loss"} and of.text == "of"
        for before, of in pairwise(between)
        if of.means("of")
    )
    # Nor is it in "39 bottles of milk have 7".
    named = any(of.means("of") and name.kind == "name" for of, name in pairwise(between))
    if len(numbers) == 2 and not all(labels) and not named:
        return max(reversed(numbers), key=lambda number: (not number.value.percent, number.value.value))
    return None


def _as_a_whole(number: Token, numbers: list[Token], clause: Clause) -> set[str]:
    if number is not (whole := _whole(numbers, clause)):
        return {"portion"} if whole else set()
    return {"whole", "share"} if any(other.value.percent for other in numbers) else {"whole"}


def _unit(after: list[Token]) -> str | None:
    """The noun after a number, which a few other words may come before: "3 open picking tasks"."""
    unit = None
    for token in after[:6]:
        if token.kind == "unit":
            unit = token.value
            if unit not in ("items", "row"):
                break
        elif token.kind == "name" and kinds_of(token.value) <= _SORTS:
            continue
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
