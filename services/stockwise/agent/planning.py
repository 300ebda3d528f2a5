"""What a planner is given, and the moves it can make. The loop owns everything else."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, Protocol

from stockwise_shared._internal.contracts.mentions import Mentions
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Choice, Model, Principal, Status, ToolResult, ToolSpec, Understood, Word

TOOLS = "tools"


class Call(Model):
    tool: str
    arguments: dict[str, Any]


class Exchange(Model):
    """An earlier turn of the conversation. It says what was asked about, and is never evidence."""

    question_id: str
    text: str
    language: str
    status: Status
    answer: str
    calls: list[Call] = []
    notes: dict[str, Any] = {}
    """What the planners kept of that turn, such as a question that waits for its missing part."""


@dataclass(frozen=True)
class Evidence:
    id: str
    call: Call
    result: ToolResult
    elapsed_ms: float


@dataclass
class Tally:
    """What a model cost during one question, and what it asked for that its planner would not pass on."""

    model_calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    refused: list[dict[str, Any]] = field(default_factory=list)


@dataclass
class Found:
    """What the builtin planner made of a question, for the answer to show."""

    understood: list[Understood] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    wrong: str | None = None
    """The earlier question whose answer the asker calls wrong."""


@dataclass(frozen=True)
class Turn:
    text: str
    language: str
    principal: Principal
    mentions: Mentions
    history: Sequence[Exchange]
    warehouse_tools: Mapping[str, ToolSpec]
    """All of them, whatever the asker may use."""
    shortlist: Callable[[], Awaitable[list[ToolSpec]]]
    """The router's candidates, best first. Sources' specs are fetched only if a planner asks."""
    deadline: datetime
    notes: dict[str, Any] = field(default_factory=dict)
    """A planner writes JSON here under its own name, and finds it in the next turn's history.

    Under `tools` it may name some that it has not called yet, which then stay in the next turn's shortlist.
    """
    tally: Tally = field(default_factory=Tally)
    found: Found = field(default_factory=Found)
    form: Mapping[str, Any] | None = None
    """What a control of an earlier answer asks. The text then only says so to a person."""
    is_once: bool = True
    """It is answered from today's rows alone, so readings that agree on those need not be told apart."""
    is_backed: bool = False
    """Another planner takes the turn if this one is unsure."""
    describe: Callable[[str], Awaitable[dict[str, Any] | None]] | None = None
    """Fetches a source's declarations as they are now for this asker, or None if it cannot give them."""


@dataclass(frozen=True)
class Run:
    """Runs the calls together. The planner is sent their evidence, in the same order."""

    calls: Sequence[Call]
    screen: Callable[[Evidence], Evidence] | None = None
    """Gives a result as the asker may see it, where the calls' words are not theirs."""


@dataclass(frozen=True)
class Try:
    """Runs lookups that are no part of the answer, unless they are run later. The planner is sent their evidence."""

    calls: Sequence[Call]


@dataclass(frozen=True)
class Report:
    """Ends the turn with the tools' own sentences."""

    only: Sequence[Evidence] = ()
    """Where the other results were just steps on the way to these."""
    opening: str = ""
    """A sentence of Stockwise's own, which states no fact."""


class Calculation(Model, coerce_numbers_to_str=True):
    op: Literal["at_least", "above", "at_most", "below", "equal", "difference", "sum", "ratio", "percent"]
    a: str
    b: str
    """A reference, as `a` is; or a number from the question."""


@dataclass(frozen=True)
class Compose:
    """Ends the turn with the facts referred to. If a reference is refused, the planner is sent the reason."""

    results: Mapping[int, Evidence]
    """By the numbers that the references go by."""
    show: Sequence[str] = ()
    calculate: Sequence[Calculation] = ()
    partly: bool = False
    """It is not all that was asked."""


@dataclass(frozen=True)
class Reply:
    """Ends the turn with a sentence of Stockwise's own that states no fact: a question back, or a refusal."""

    status: Status
    text: str
    choices: Sequence[Choice] = ()


@dataclass(frozen=True)
class Unsure:
    """Hands the turn to the next planner. If there is none, or it is down, `otherwise` ends the turn."""

    otherwise: Reply


@dataclass(frozen=True)
class GiveUp:
    """Ends the turn by saying that the answer was not found, along with what was."""


Move = Run | Try | Report | Compose | Reply | Unsure | GiveUp


class PlannerDown(StockwiseError):
    """What the planner depends on has failed. The message is for the log, never for the asker."""


class Planner(Protocol):
    name: str

    def plan(self, turn: Turn) -> AsyncGenerator[Move, Any]: ...
