"""Cuts tokens into clauses, each of which says one thing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from stockwise.agent.grounding.tokens import Token, kinds_of

_SPLITS = ("and", "break", "colon", "aside", "including", "stop")


@dataclass
class Clause:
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


def clauses_in(tokens: Sequence[Token]) -> list[Clause]:
    pieces = [Clause()]
    respectively = any(token.means("respectively") for token in tokens)
    for token in tokens:
        paired = respectively and bool(pieces[-1].of("number"))
        if token.means(*_SPLITS) and not (paired and token.means("and")):
            if pieces[-1].tokens:
                pieces[-1].closed_by = token.value
                pieces.append(Clause(opened_by=token.value))
            elif token.means("stop") and (len(pieces) < 2 or pieces[-2].closed_by != "colon"):
                pieces[-1].opened_by = "stop"
                if len(pieces) > 1:
                    pieces[-2].closed_by = "stop"
        else:
            pieces[-1].tokens.append(token)

    clauses: list[Clause] = []
    for piece in filter(lambda piece: piece.tokens, pieces):
        if clauses and _continues(clauses[-1], piece):
            clauses[-1].tokens += piece.tokens
            clauses[-1].closed_by = piece.closed_by
        else:
            clauses.append(piece)
    return clauses


def _continues(before: Clause, piece: Clause) -> bool:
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
