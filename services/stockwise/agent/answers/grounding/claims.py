"""One thing that a draft says, and what it is said of."""

from dataclasses import dataclass
from typing import Any, Literal

from stockwise.agent.answers.grounding.tokens import Name


@dataclass(frozen=True)
class Subject:
    named: tuple[Name, ...] = ()
    """Named in the claim's own clause."""
    carried: tuple[Name, ...] = ()
    """Named earlier, and still in force."""
    loosely: tuple[Name, ...] = ()
    """Named earlier, and perhaps left behind: in another sentence, or before "in total"."""
    replaced: tuple[Name, ...] = ()
    """Named earlier, until this clause named another of its kind."""
    everywhere: bool = False
    listed: tuple[Name, ...] = ()
    """The list that it is one of."""

    @property
    def among(self) -> int:
        """In "the slowest are A and B", each is among the first two."""
        return len(self.listed) or 1


@dataclass(frozen=True)
class Claim:
    kind: Literal["figure", "state", "date", "link", "comparison"]
    text: str
    clause: str
    subject: Subject
    value: Any = None
    """A Number. For a date, a Day and a time of day, either of which may be None. For a comparison, the greater
    name and the lesser. For a link, the kinds of thing that "only" or "all" says there are no others of."""
    terms: frozenset[str] = frozenset()
    """A term that is denied starts with "not "."""
    unit: str | None = None
    implied: frozenset[str] = frozenset()
    """The terms of the clause before, for a figure that has none."""
    cues: frozenset[str] = frozenset()
    """The vocabulary's cues in its clause, and what its place says: `heading`, `aside`, `later` (after the first
    statement), `portion` and `whole` (of "3 of 5"), `part` ("of which") and `added` ("plus")."""
    following: frozenset[str] = frozenset()
    """The terms of the clause after, if that does no more than say what this one counts: "41, all expired"."""
    nouns: frozenset[str] = frozenset()
    """Every unit in its sentence so far."""
    last_unit: str | None = None
    """The last noun that a number could count, in this clause or before it."""
