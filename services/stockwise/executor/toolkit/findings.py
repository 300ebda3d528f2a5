"""What a tool hands back: facts and lists, and the name of the sentence that words them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from stockwise.executor.toolkit.errands import Errands
from stockwise.executor.warehouse.clock import Period
from stockwise_shared.messages import Parts, ToolResult


@dataclass(frozen=True)
class Rows:
    rows: list[dict[str, Any]]
    total: int
    """How many there were before the limit."""


@dataclass(frozen=True)
class Listing:
    """Stands in the result's data as `KEY` and `total_KEY`, and is shown under the tool's `titles.TITLE`.

    A product's, partner's or warehouse's code is shown with its name, which the tool need not select.
    """

    rows: Rows
    title: str
    key: str = "rows"
    columns: Sequence[str] | None = None
    """The fields to show a person, if not all. One that is null in every row is never shown."""
    chart: Literal["series", "ranking"] | None = None
    measures: Sequence[str] = ()
    splits: Sequence[Sequence[str]] = ()
    adds_up: bool = False
    headings: Mapping[str, str] = field(default_factory=dict)
    words: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """These two are for fields that only the call knows of, and come before the replies' own."""


@dataclass(frozen=True)
class Finding:
    phrase: str
    """A template in the tool's own file of replies."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    listings: Sequence[Listing] = ()
    period: Period | None = None
    """Said with the place, after the sentence."""
    placed: bool = True
    """False for what belongs to no warehouse, as a product's record, or to one that the sentence names."""
    about: Sequence[str] | None = None
    """What was understood, if the arguments' names and the period do not say it all."""
    said: Mapping[str, Any] = field(default_factory=dict)
    """For the sentence and the titles alone, and no part of the data."""
    parts: Parts | None = None
    then: Callable[[Errands], Awaitable[ToolResult]] | None = None
    """Makes the result, in place of all the above, once the transaction has ended."""
    proposal: Mapping[str, Any] | None = None
    """From an operation: the exact arguments, with its `warehouse` if it has one, that an approval would carry out."""
    plan: Any = None
    """With a proposal: all that it would change. The write is made only while this comes out the same."""

    @classmethod
    def after(cls, then: Callable[[Errands], Awaitable[ToolResult]]) -> "Finding":
        return cls("", then=then)
