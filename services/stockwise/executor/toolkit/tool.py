"""A warehouse tool's definition."""

import re
import textwrap
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from stockwise.executor.settings import ExecutorSettings
from stockwise.executor.toolkit.arguments import Arguments
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding
from stockwise_shared._internal.database import tables
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared.messages import Model, Role, ToolKind, ToolSpec

_A = TypeVar("_A", bound=Arguments)

EVERYONE = tuple(Role)
STAFF = (Role.OPERATOR, Role.SUPERVISOR, Role.ADMIN)
SUPERVISORS = (Role.SUPERVISOR, Role.ADMIN)


@dataclass(frozen=True)
class Brief:
    """All that Stockwise's own model is told of a tool. Every word is paid for in every request."""

    description: str
    arguments: str | Mapping[str, Any]
    """Their names, split by spaces; or their schemas by name."""

    def offered(self, schema: Mapping[str, Any]) -> dict[str, Any]:
        properties = self.arguments
        if isinstance(properties, str):
            unsaid = ("description", "default", "minimum", "maximum")
            chosen = ((name, schema["properties"][name]) for name in properties.split())
            properties = {name: {key: one[key] for key in one if key not in unsaid} for name, one in chosen}
        required = {"required": schema["required"]} if schema.get("required") else {}
        parameters = {"type": "object", "properties": properties, **required}
        return {"description": " ".join(self.description.split()), "parameters": parameters}


@dataclass(frozen=True, kw_only=True)
class Tool(Generic[_A]):
    name: str
    kind: ToolKind
    roles: tuple[Role, ...]
    description: str
    """Its purpose, what it returns, and when to use another tool."""
    brief: Brief | None = None
    """None for a tool that a model can do without, as it can without any that queryMeasures covers."""
    verbatim: bool = False
    """Its result repeats its arguments unresolved, so a model may pass it only what the user typed."""
    examples: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()
    """Columns, as `table.column`, whose meaning from the field dictionary a model needs to read the result."""
    needs: tuple[str, ...] = ()
    """The tables, and columns as `table.column`, without which it can answer nothing."""
    arguments: type[_A]
    run: Callable[[Context, _A], Awaitable[Finding]]
    """Only ever reads. An operation checks its rules here, and returns a proposal."""
    apply: Callable[[Context, _A, "Approved"], Awaitable[Finding]] | None = None
    """An operation's write. It follows a `run` in the same transaction, which gave the approved plan again."""
    of_words: bool = False
    """It is about the taught words, which Stockwise keeps itself even where it only reads the warehouse."""
    offered: Callable[[ExecutorSettings], bool] = lambda _: True
    declares: Callable[[], Model] | None = None
    """What the agent must know of it besides its arguments."""

    @property
    def file(self) -> str:
        """The name of its module, and of its files of replies."""
        return re.sub(r"(?=[A-Z])", "_", self.name).lower()

    def spec(self, timeout_ms: int) -> ToolSpec:
        parts = [" ".join(textwrap.dedent(self.description).split())]
        if self.fields:
            parts.append(f"Fields: {'; '.join(map(_explain, self.fields))}.")
        if self.examples:
            parts.append(f"Examples: {' | '.join(self.examples)}")
        parameters = self.arguments.flat_schema()
        return ToolSpec(
            name=self.name,
            kind=self.kind,
            description="\n".join(parts),
            parameters=parameters,
            brief=self.brief and self.brief.offered(parameters),
            verbatim=self.verbatim,
            roles=self.roles,
            timeout_ms=timeout_ms,
            examples=self.examples,
            declarations=self.declares().model_dump(mode="json") if self.declares else {},
        )


@dataclass(frozen=True)
class Approved:
    """What a write leaves in the rows that it adds."""

    approval_id: str
    requester: str
    approver: str


def _explain(field: str) -> str:
    table, column = field.split(".")
    meaning = meaning_of(tables.metadata.tables[table].c[column])
    values = f" ({', '.join(meaning.values)})" if meaning.values else ""
    return f"{column}{values}: {meaning.description}"
