"""The terms of a clause, with each denial and each comparison folded into the term that it is of."""

from collections.abc import Sequence
from dataclasses import replace

from stockwise.agent.answers.grounding.clauses import Clause
from stockwise.agent.answers.grounding.terms import COMPARATIVES, EXTREMES
from stockwise.agent.answers.grounding.tokens import Token


def terms_of(clause: Clause) -> list[Token]:
    terms: list[Token] = []
    denied = False
    for token in clause.tokens:
        if token.means("not", "none"):
            denied = not denied
        elif token.kind == "term":
            if token.value == "safety_stock" and terms and terms[-1].value.endswith(("above", "below")):
                token = terms.pop()
                token = replace(
                    token, value="below_safety" if token.value in ("below", "not above") else "not below_safety"
                )
            elif token.value == "average" and terms and terms[-1].value in ("above", "below"):
                terms[-1] = replace(terms[-1], value="fast" if terms[-1].value == "above" else "slow")
            elif token.value == "previous" and terms and terms[-1].value in ("above", "below", "more", "less"):
                terms[-1] = replace(terms[-1], value="rising" if COMPARATIVES[terms[-1].value] > 0 else "falling")
            terms.append(_denied(token) if denied else token)
            # In "no stock is locked" the denial goes on to what is said of the stock.
            denied = denied and token.value == "stock"
    if len(terms) > 1 and terms[-2].value == "previous" and terms[-1].value in ("more", "less"):
        terms[-1] = replace(terms[-1], value="rising" if terms[-1].value == "more" else "falling")
    if denied and terms and not terms[-1].value.startswith("not "):
        # As in "picking has not begun".
        terms[-1] = _denied(terms[-1])
    if any(term.value == "due" for term in terms):
        # What is due to ship has not.
        terms = [term for term in terms if term.value not in ("shipped", "received")]
    terms = [term for before, term in zip([None, *terms], terms, strict=False) if not _only_planned(before, term)]
    strong = [term for term in terms if term.value.removeprefix("not ") != "stock"]
    alone = [term for term in terms if term in strong or all(gap(term, other) > 1 for other in strong)]
    ranked = all(term.value in EXTREMES for term in strong) and not clause.of("number")
    return alone if not strong or len(clause.of("number")) > len(strong) else terms if ranked else strong


def _only_planned(before: Token | None, term: Token) -> bool:
    return bool(
        before and before.value == "planned" and term.value in ("received", "shipped") and not gap(before, term)
    )


def _denied(term: Token) -> Token:
    return replace(term, value=term.value[4:] if term.value.startswith("not ") else f"not {term.value}")


def values_of(terms: Sequence[Token]) -> frozenset[str]:
    return frozenset(term.value for term in terms)


def gap(one: Token, other: Token) -> int:
    return max(one.start - other.end, other.start - one.end)
