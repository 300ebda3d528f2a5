"""Reads tokens as claims: what is said, and of which things."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from stockwise.agent.grounding.tokens import Name, Token, kinds_of

COMPARISONS = frozenset({"above", "below"})
_SPLITS = ("and", "break", "colon", "aside", "including", "stop")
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


@dataclass(frozen=True)
class Claim:
    kind: Literal["figure", "state", "date", "link"]
    text: str
    subject: Subject
    value: Any = None
    """A Number, or for a date a Day and a time of day, either of which may be None."""
    terms: frozenset[str] = frozenset()
    """A term that is denied starts with "not "."""
    unit: str | None = None
    implied: frozenset[str] = frozenset()
    """The terms of the clause before, for a figure that has none."""
    cues: frozenset[str] = frozenset()


@dataclass
class _Clause:
    tokens: list[Token] = field(default_factory=list)
    opened_by: str = "stop"
    closed_by: str = "stop"

    def of(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def has(self, *cues: str) -> bool:
        return any(token.means(*cues) for token in self.tokens)

    @property
    def only_names(self) -> bool:
        return not self.of("number", "term", "time") and not self.has("none", "not")


def claims_in(tokens: Sequence[Token]) -> list[Claim]:
    """Days and periods must have been made names already, where they stand for rows or results."""
    claims: list[Claim] = []
    context: list[tuple[Name, int]] = []
    implied: frozenset[str] = frozenset()
    heading: list[Claim] = []
    sentence = 0
    for clause in _clauses(tokens):
        if clause.opened_by == "stop":
            sentence += 1
        named = tuple(token.value for token in clause.of("name"))
        context = _still_in_force(context, named)
        bound = sentence if not clause.has("total", "everywhere") else -1
        subject = Subject(
            named,
            carried=tuple(name for name, where in context if where == bound),
            loosely=tuple(name for name, where in context if where != bound),
            everywhere=clause.has("everywhere"),
        )
        made = list(_claims(clause, subject, implied))
        if named and clause.only_names and clause.opened_by in ("colon", "including"):
            # "These have shipped: A, B" says it of each.
            made += [replace(claim, kind="state", subject=subject) for claim in heading if claim.terms]
        claims += made
        heading = [claim for claim in made if claim.kind == "state" or (claim.unit and claim.unit != "goods")]
        context += [(name, sentence) for name in named]
        implied = frozenset(token.value for token in clause.of("term")) or implied
    return claims


def _still_in_force(context: list[tuple[Name, int]], named: Sequence[Name]) -> list[tuple[Name, int]]:
    """A new product takes the place of the last one, and of the locations and batches named under it."""
    kinds = {thing.kind for name in named for thing in name}
    replaced = (at for at, (name, _) in enumerate(context) if any(thing.kind in kinds for thing in name))
    return context[: next(replaced, len(context))]


def _clauses(tokens: Sequence[Token]) -> list[_Clause]:
    pieces = [_Clause()]
    paired = False
    for token in tokens:
        paired = any(later.means("respectively") for later in tokens) and bool(pieces[-1].of("number"))
        if token.means(*_SPLITS) and not (paired and token.means("and")):
            if pieces[-1].tokens:
                pieces[-1].closed_by = token.value
                pieces.append(_Clause(opened_by=token.value))
            elif token.means("stop") and (len(pieces) < 2 or pieces[-2].closed_by != "colon"):
                pieces[-1].opened_by = "stop"
                if len(pieces) > 1:
                    pieces[-2].closed_by = "stop"
        else:
            pieces[-1].tokens.append(token)

    clauses: list[_Clause] = []
    for piece in filter(lambda piece: piece.tokens, pieces):
        if clauses and _continues(clauses[-1], piece):
            clauses[-1].tokens += piece.tokens
            clauses[-1].closed_by = piece.closed_by
        else:
            clauses.append(piece)
    return clauses


def _continues(before: _Clause, piece: _Clause) -> bool:
    """Names on their own belong to what follows them, unless they go on a list."""
    if piece.opened_by == "stop":
        return False
    if before.only_names and not before.of("day"):
        return bool(before.of("name")) and piece.opened_by != "including"
    last, names = before.tokens[-1], piece.of("name")
    if last.kind == "unit" and len(before.tokens) > 1:
        last = before.tokens[-2]
    listed = piece.opened_by == "and" and piece.closed_by not in ("colon", "aside") and piece.only_names
    return listed and last.kind == "name" and bool(names) and kinds_of(last.value) == kinds_of(names[0].value)


def _claims(clause: _Clause, subject: Subject, implied: frozenset[str]) -> Iterator[Claim]:
    tokens = clause.tokens
    text = " ".join(token.text for token in tokens)
    cues = frozenset(token.value for token in clause.of("cue"))
    numbers, terms = clause.of("number"), _terms(clause)
    if subject.named:
        yield Claim("link", text, subject, cues=cues)
    for token in clause.of("day", "time", "name"):
        if when := _when(token, tokens):
            about = frozenset(term.value for term in terms)
            yield Claim("date", token.text, subject, when, about, cues=cues)
    if not numbers:
        # "No" with nothing to deny, as in "there is none", says that the figure asked for is zero.
        bare_none = clause.has("none") and not terms and (clause.of("unit", "name") or len(tokens) > 1)
        if terms or bare_none or clause.has("not"):
            said = frozenset(term.value for term in terms)
            unit = next((token.value for token in clause.of("unit")), None)
            heads = frozenset({"heading"} if clause.closed_by == "colon" else ())
            yield Claim("state", text, subject, terms=said, unit=unit, implied=implied, cues=cues | heads)
        return
    for position, (number, bound) in enumerate(zip(numbers, _bind(numbers, terms, tokens), strict=True)):
        at = tokens.index(number)
        before = [token for token in tokens[:at] if token.kind != "word"][-1:]
        value = number.value
        if before and before[0].means("minus"):
            value = replace(value, value=-value.value)
        yield Claim(
            "figure",
            number.text,
            _paired(subject, position, len(numbers)),
            value,
            frozenset(term.value for term in bound),
            "percent" if value.percent else _unit(tokens[at + 1 :]),
            implied,
            cues | ({"whole"} if position and before and before[0].means("of") else set()),
        )


def _when(token: Token, tokens: list[Token]) -> tuple[Any, Any] | None:
    at = tokens.index(token)
    before, after = tokens[max(at - 1, 0) : at], [near for near in tokens[at + 1 : at + 3] if near.kind != "word"]
    if token.kind == "day":
        return token.value, after[0].value if after and after[0].kind == "time" else None
    if token.kind == "time" and not any(near.kind == "day" for near in [*before, *tokens[max(at - 2, 0) : at]]):
        return None, token.value
    return None


def _terms(clause: _Clause) -> list[Token]:
    """A denial holds for the next term."""
    terms: list[Token] = []
    denied = False
    for token in clause.tokens:
        if token.means("not", "none"):
            denied = not denied
        elif token.kind == "term":
            terms.append(replace(token, value=f"not {token.value}") if denied else token)
            # In "no stock is locked" the denial goes on to what is said of the stock.
            denied = denied and token.value == "stock"
    strong = [term for term in terms if term.value.removeprefix("not ") != "stock"]
    return terms if not strong or len(clause.of("number")) > len(strong) else strong


def _bind(numbers: list[Token], terms: list[Token], tokens: list[Token]) -> list[list[Token]]:
    """Which terms go with which number."""
    if len(numbers) == 2 and any(t.means("of") for t in tokens if numbers[0].end <= t.start < numbers[1].start):
        part, whole = numbers[::-1] if not tokens[0].text.isascii() or not tokens[-1].text.isascii() else numbers
        of_whole = [term for term in terms if term.value in _WHOLES]
        bound = {id(part): [term for term in terms if term not in of_whole], id(whole): of_whole}
        return [bound[id(number)] for number in numbers]
    if len(terms) == len(numbers):
        return [[term] for term in terms]
    bounds: list[list[Token]] = [[] for _ in numbers]
    for term in terms:
        gaps = [max(number.start - term.end, term.start - number.end) for number in numbers]
        bounds[gaps.index(min(gaps))].append(term)
    return bounds


def _unit(after: list[Token]) -> str | None:
    """The noun after a number, which a few other words may come before: "3 open picking tasks"."""
    units = []
    for token in after[:5]:
        if token.kind == "unit":
            units.append(token.value)
            if token.value not in ("items", "row"):
                break
        elif token.kind not in ("term", "word") or (token.kind == "word" and (units or len(token.text) < 4)):
            break
    return units[-1] if units else None


def _paired(subject: Subject, position: int, numbers: int) -> Subject:
    """In "East 70 South 50", each number has its own name."""
    named = list(subject.named)
    for kinds in {kinds_of(name) for name in named}:
        alike = [name for name in named if kinds_of(name) == kinds]
        if len(alike) == numbers > 1:
            named = [name for name in named if name not in alike] + [alike[position]]
    return replace(subject, named=tuple(named))
