"""Reads one clause as claims: its links, comparisons, dates, states and figures."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from stockwise.agent.answers.grounding.binding import figure_claims
from stockwise.agent.answers.grounding.claims import Claim, Subject
from stockwise.agent.answers.grounding.clauses import Clause
from stockwise.agent.answers.grounding.predicates import gap, terms_of, values_of
from stockwise.agent.answers.grounding.records import WHEN
from stockwise.agent.answers.grounding.scopes import pairs_in
from stockwise.agent.answers.grounding.terms import COMPARATIVES, COUNTED, EVENTS
from stockwise.agent.answers.grounding.tokens import Token, kinds_of
from stockwise.agent.answers.grounding.vocabulary import vocabulary


def claims_of(clause: Clause, subject: Subject, implied: frozenset[str]) -> Iterator[Claim]:
    terms = terms_of(clause)
    cues = {token.value for token in clause.of("cue")}
    if clause.closed_by == "colon" and not any(word.text in vocabulary().asserting for word in clause.of("word")):
        cues.add("heading")
    denies = "not" in cues or any(term.value.startswith("not ") for term in terms)
    if denies and any(word.text in vocabulary().at_all for word in clause.of("word")):
        cues.add("none")
    if clause.opened_by == "of_which" or clause.has("of_which"):
        cues.add("part")
    cues |= {clause.opened_by} & {"so", "colon", "versus", "and"}
    if _is_of_each(clause) or "each" in cues:
        cues |= {"each", "all"}
    text = " ".join(dict.fromkeys(token.text for token in clause.tokens))
    base = Claim("state", text, text, subject, implied=implied, cues=frozenset(cues))
    if comparison := _comparison(base, clause, terms):
        yield comparison
        return
    exhausted = _exhausted(clause, subject)
    link = replace(base, kind="link", terms=values_of(terms), value=exhausted)
    pairs = pairs_in(base)
    yield from (replace(link, subject=replace(subject, named=names), value=frozenset()) for names in pairs)
    if exhausted or (subject.named and not pairs):
        yield link
    if "mostly" in cues and exhausted:
        base = replace(base, cues=base.cues - {"mostly"})
    yield from _dates(base, clause, terms)
    yield from (figure_claims if clause.of("number") else _states)(base, clause, terms)


def _is_of_each(clause: Clause) -> bool:
    """In "A and B both have 5", the 5 is not their total."""
    kinds = [token.kind if token.kind != "cue" else token.value for token in clause.tokens]
    return bool(re.search("name all .*number", " ".join(kinds)))


def _comparison(base: Claim, clause: Clause, terms: list[Token]) -> Claim | None:
    """As in "A has more locked than B"."""
    ways = [term for term in terms if term.value.removeprefix("not ") in COMPARATIVES]
    pivots = clause.of("cue", "term")
    pivot = next((one for one in pivots if one.means("than") or one.value in ("above", "below")), None)
    names = clause.of("name")
    after = [name for name in names if pivot and name.start >= pivot.end]
    if not after or clause.of("number"):
        return None
    earlier = [*base.subject.loosely, *base.subject.carried, *(name.value for name in names if name not in after)]
    rival = after[0].value
    ours = [name for name in [*earlier, *base.subject.replaced] if kinds_of(name) == kinds_of(rival) and name != rival]
    if len(ways) != 1 or ways[0].value not in COMPARATIVES or not ours or len(after) > 1:
        return replace(base, terms=frozenset({"compared"}))
    pair = (ours[0], rival)[:: COMPARATIVES[ways[0].value]]
    return replace(base, kind="comparison", value=pair, terms=values_of(terms) - {ways[0].value})


def _exhausted(clause: Clause, subject: Subject) -> frozenset[str]:
    """The kinds of thing that "only A", "all in A" or "mostly in A" is of. "Only 5" is of none."""
    for cue in (token for token in clause.tokens if token.means("only", "all", "mostly")):
        rest = [token for token in clause.of("name", "number", "term", "unit") if token.start > cue.start]
        names = [token for token in rest if token.kind == "name" and WHEN not in kinds_of(token.value)]
        counted = any(token.kind == "number" for token in rest if not names or token.start < names[0].start)
        if cue.means("only"):
            if rest and rest[0].kind == "unit" and rest[0].value in COUNTED and (rest[0].text.isascii() or not counted):
                # As in "the only product".
                return frozenset({rest[0].value.replace("order", "document")})
            earlier = [*subject.loosely, *subject.carried, *subject.named][-1:]
            if not counted and (names or not rest or cue.text in vocabulary().sole):
                return kinds_of(names[0].value if names else frozenset().union(*earlier)) - {WHEN}
        elif not names:
            if (
                cue.means("all")
                and rest
                and rest[-1].kind == "name"
                and clause.of("day")
                and not clause.has("by", "to", "since")
            ):
                # As in "all expire on May 27".
                return frozenset({WHEN})
        elif not any(token.kind == "term" and token.start > names[0].start for token in rest):
            # With a term after the name, as in "all 5 in Hangzhou are locked", it is of that term.
            places = names[1:2] if "product" in kinds_of(names[0].value) else []
            return kinds_of((places or names)[0].value) - ({"product", "batch", "document"} if counted else set())
    return frozenset()


def _dates(base: Claim, clause: Clause, terms: list[Token]) -> Iterator[Claim]:
    for at, token in enumerate(clause.tokens):
        if when := _when(at, clause.tokens):
            nearest = [term for term in terms if term.value in EVENTS | {"expired"}] or terms
            nearest = sorted(nearest, key=lambda term: gap(term, token))[:1] if len(clause.of("day")) > 1 else nearest
            yield replace(base, kind="date", text=token.text, value=when, terms=values_of(nearest))


def _when(at: int, tokens: list[Token]) -> tuple[Any, Any] | None:
    """A day with the time that follows it, or a time alone."""
    token = tokens[at]
    if token.kind == "day":
        return token.value, next((near.value for near in tokens[at + 1 : at + 4] if near.kind == "time"), None)
    if token.kind == "time" and not any(near.kind == "day" for near in tokens[max(at - 3, 0) : at]):
        return None, token.value
    return None


def _states(base: Claim, clause: Clause, terms: list[Token]) -> Iterator[Claim]:
    if clause.of("day"):
        # The date says when it expires, and not whether that is still to come.
        terms = [term for term in terms if term.value != "expiring"]
    if any(term.value == "picking" and term.text in vocabulary().under_way for term in terms):
        terms = [*terms, replace(terms[0], value="in_progress")]
    # "No" with nothing to deny, as in "there is none", says that the figure asked for is zero.
    length = len(clause.tokens)
    denial = (clause.has("not") and (length > 2 or clause.closed_by == "break")) or (clause.has("none") and length > 1)
    if terms or denial:
        yield replace(base, terms=values_of(terms), unit=next((unit.value for unit in clause.of("unit")), None))
