"""The pieces that a question is cut into, each with everything that it may mean."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from stockwise.agent.parser.forms import Op, Scalar

NUMBER, ORDINAL, BOUND = "#number", "#ordinal", "#bound"
PERIOD, CLOCK, LENGTH = "#period", "#clock", "#length"
COLUMN = "#column"
STOP = "stop"
UNKNOWN = "unknown"


class Meaning(NamedTuple):
    concept: str
    """A word's, such as `ship`; a named thing's, such as `@product`; or a value's, such as `#period`."""
    value: Any = None


Sense = tuple[Meaning, ...]
"""A courtesy has the empty sense."""


@dataclass(frozen=True, slots=True)
class Named:
    """The value of a name."""

    field: str
    values: tuple[Scalar, ...]
    """Codes. Where a name fits several things it is as typed, and the tool adds them up or asks."""
    label: str | None = None
    doubt: str = ""
    """`guess` for part of a name or a slip, and `typed` for what is not in the data."""


@dataclass(frozen=True, slots=True)
class Bound:
    """A number or a length of time in hours, and how something is set against it."""

    op: Op | None
    value: float


@dataclass(frozen=True, slots=True)
class Token:
    key: str
    """Its words as the vocabulary has them, or the concept of a name or value."""
    start: int
    end: int
    senses: tuple[Sense, ...]
    """The likeliest first. An unknown word has none, unless it could be a name."""
    doubt: str = ""
    """`slip` for a mended word, `inside` for part of a longer word, and `unknown`."""

    @property
    def concept(self) -> str:
        if self.doubt == UNKNOWN:
            return UNKNOWN
        return self.senses[0][0].concept if self.senses[0] else "plain"

    def meaning(self, *concepts: str) -> Meaning | None:
        """The first sense that is just one of these."""
        return next((sense[0] for sense in self.senses if len(sense) == 1 and sense[0].concept in concepts), None)

    @property
    def is_name(self) -> bool:
        return self.concept[0] == "@"


class Span(NamedTuple):
    """One way to read a stretch of the text. The cheapest spans that cover it become its tokens."""

    cost: float
    token: Token

    @classmethod
    def of(cls, cost: float, start: int, end: int, *meanings: Meaning) -> "Span":
        """Each of the meanings is a sense of its own."""
        return cls(cost, Token(meanings[0].concept, start, end, tuple((one,) for one in meanings)))
