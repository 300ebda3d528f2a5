"""Cuts tokens into clauses, each of which says one thing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from stockwise.agent.answers.grounding.tokens import Token, kinds_of
from stockwise.agent.answers.grounding.vocabulary import vocabulary

_SPLITS = ("and", "plus", "or", "break", "versus", "of_which", "so", "colon", "including", "stop")


@dataclass
class Clause:
    tokens: list[Token] = field(default_factory=list)
    opened_by: str = "stop"
    closed_by: str = "stop"
    asides: list[tuple[int, list[Token]]] = field(default_factory=list)
    """What stood in brackets, with how many of the clause's tokens came before it."""

    def of(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def has(self, *cues: str) -> bool:
        return any(token.means(*cues) for token in self.tokens)

    @property
    def only_names(self) -> bool:
        return not self.of("number", "term", "time") and not self.has("none", "not")


def clauses_in(tokens: Sequence[Token], opened_by: str = "stop") -> list[Clause]:
    clauses: list[Clause] = []
    for piece in _pieces(tokens, opened_by):
        if not clauses or not _continues(clauses[-1], piece):
            if clauses and piece.opened_by == "or" and len(piece.tokens) == len(piece.of("term")):
                # "Not damaged or expired" denies both.
                piece.tokens[:0] = [token for token in clauses[-1].tokens if token.means("not", "none")]
            clauses.append(piece)
            continue
        clause = clauses[-1]
        clause.asides += [(len(clause.tokens) + position, aside) for position, aside in piece.asides]
        clause.tokens += piece.tokens
        clause.closed_by = piece.closed_by
    return clauses


def _pieces(tokens: Sequence[Token], opened_by: str) -> Iterator[Clause]:
    respectively = any(token.means("respectively") for token in tokens)
    piece, rest = Clause(opened_by=opened_by), iter(tokens)
    for token in rest:
        if token.means("aside"):
            piece.asides.append((len(piece.tokens), list(takewhile(lambda inner: not inner.means("end"), rest))))
        elif token.means("end"):
            continue
        elif token.means("of_which") and (not piece.tokens or (token.text.isascii() and _ends_in_a_share(piece))):
            # In "40 of which are locked", the clause goes on.
            piece.tokens.append(token)
        elif not token.means(*_SPLITS) or (respectively and token.means("and") and piece.of("number")):
            piece.tokens.append(token)
        elif piece.tokens or piece.asides:
            yield replace(piece, closed_by=token.value)
            piece = Clause(opened_by=token.value)
        elif token.text in vocabulary().pointing:
            # "They are A and B" goes on from the sentence before.
            piece.opened_by = token.value
        elif piece.opened_by not in ("colon", "stop") and not token.means("and"):
            # Of ", so" the comma says nothing. A line break after a colon ends no sentence.
            piece.opened_by = token.value
    if piece.tokens or piece.asides:
        yield piece


def _ends_in_a_share(piece: Clause) -> bool:
    last = piece.tokens[-1]
    return (
        last.kind in ("number", "cue")
        or last.value in ("most", "latest", "earliest", "least", "first")
        or (len(piece.tokens) <= 3 and not piece.of("term"))
    )


def _continues(before: Clause, piece: Clause) -> bool:
    """Names on their own belong to what follows them, unless they go on a list."""
    if piece.opened_by == "stop":
        return False
    if before.only_names and not before.of("day"):
        # Unless they have had their say: "A (5) and B (6); C", "the customers are A and B, the first order is C".
        new_subject = bool(piece.of("name")) and (piece.opened_by == "break" or piece.tokens[0].kind == "term")
        new_subject = new_subject or (bool(before.asides) and piece.has("total"))
        new_subject = new_subject or (before.opened_by == "including" and bool(piece.of("term")))
        if new_subject and len({kinds_of(name.value) for name in before.of("name")}) < len(before.of("name")):
            return False
        return bool(before.of("name")) and piece.opened_by != "including"
    if piece.opened_by == "colon" and _labels(before, piece):
        return True
    ending = [token for token in before.tokens[-2:] if token.kind != "unit"][-1:]
    listed = piece.opened_by in ("and", "or") and piece.closed_by != "colon" and piece.only_names
    names = piece.of("name")
    return listed and any(
        last.kind == "name" and names and kinds_of(last.value) == kinds_of(names[0].value) for last in ending
    )


def _labels(before: Clause, piece: Clause) -> bool:
    """As in "Shipped: 995", where the value has no word of its own for what it is."""
    value = (
        len(piece.of("number")) == 1 + piece.has("of")
        and piece.tokens[0].kind == "number"
        and not piece.of("term", "name")
    )
    denial = len(piece.tokens) - len(piece.of("word")) == 1 and piece.tokens[0].means("none", "not")
    date = bool(piece.of("day", "time")) and not piece.of("term", "number")
    return (value or denial or date) and not before.of("number", "day", "time")
