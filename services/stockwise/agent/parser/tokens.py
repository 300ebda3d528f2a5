"""The pieces that a question is read into."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Any

PLAIN = "plain"
UNKNOWN = "unknown"
UNREAD = "unread"
"""Words that narrow the question, in a way that was not made out."""
STOP = "stop"
NUMBER = "#number"
PERIOD = "#period"
AGE = "#age"
SIZE = "#size"
CODE = "@code"
PRODUCT = "@product"
NOUN = "noun"
"""The shade of an unknown word that could be a name or a condition."""
JOINED = "joined"
"""The shade of a part of a name, once the name has taken it in."""
LEAVES_OUT = "leaves_out"
"""The shade of a word such as "except", once what it covers has been negated."""

STRANGE = frozenset({UNKNOWN, "story", "vague"})
"""Words that mean nothing to any tool, and yet may narrow a question."""
GOODS = frozenset({PRODUCT, "@category", "@batch"})
PLACES = frozenset({"@warehouse", "@zone", "@location"})
ORDERS = frozenset({"@inbound_order", "@outbound_order", "@stocktake"})


@dataclass(frozen=True, slots=True)
class Token:
    symbol: str
    """A concept such as `ship`, a named thing such as `@product`, or a value such as `#period`."""
    text: str
    start: int
    end: int
    value: Any = None
    negated: bool = False
    optional: bool = False
    """It may narrow the question, and need not: it stood in a remark, or comes from an earlier turn."""
    shade: str | None = None
    """Finer names that rules may ask for, as in `#period.future`."""
    senses: tuple[tuple[str, ...], ...] = ()
    """What else its words may mean, likeliest first."""

    @property
    def name(self) -> str:
        return f"!{self.symbol}" if self.negated else self.symbol

    def is_any(self, names: Container[str]) -> bool:
        name = self.name
        return name in names or (self.shade is not None and any(f"{name}.{s}" in names for s in self.shade.split()))

    @property
    def is_thing(self) -> bool:
        return self.symbol[0] == "@"

    @property
    def is_value(self) -> bool:
        return self.symbol[0] == "#"


@dataclass(frozen=True, slots=True)
class Thing:
    """The value of a token that names something."""

    readings: tuple[tuple[str, str], ...]
    """Each symbol that it may have, likeliest first, with what to pass to a tool in that case."""
    certain: bool = True
    scanned: bool = False
    codes: frozenset[str] = frozenset()
    """Those of the products that it fits."""
    said: str = ""


def worded(meaning: Sequence[str], said: str, start: int, end: int) -> list[Token]:
    """The tokens of one sense of a phrase, from the notation of words.yaml."""
    tokens = []
    for concept in meaning:
        symbol, _, value = concept.partition("=")
        thing = Thing(((symbol, value),)) if value else None
        tokens.append(
            Token(
                symbol.lstrip("!"),
                said,
                start,
                end,
                thing,
                negated=symbol[0] == "!",
                shade=NOUN if symbol == UNKNOWN else None,
            )
        )
    return tokens


@dataclass(frozen=True, slots=True)
class Span:
    """One way to read a stretch of the text. The cheapest spans that cover the text are its reading."""

    start: int
    end: int
    cost: float
    tokens: tuple[Token, ...]

    @classmethod
    def of(cls, token: Token, cost: float) -> "Span":
        return cls(token.start, token.end, cost, (token,))
