"""The kinds of question that each tool answers, read from the sentences in its spec."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict

from stockwise.agent.parser.cues import Cue
from stockwise.agent.parser.things import PARTNERS
from stockwise.agent.parser.tokens import PERIOD
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind, ToolSpec

RULES = "all"
"""The key of `ToolSpec.sentences` for what holds in every language."""


class _Rules(BaseModel):
    """What a tool, or one of its intents, does with the words of a question. docs/language.md explains each field."""

    model_config = ConfigDict(extra="forbid")

    about: str = ""
    never: list[str] = []
    subject: str = ""
    scans: str = ""
    needs: list[str] = []
    fixed: dict[str, Any] = {}
    cues: dict[str, dict[str, Any]] = {}
    values: dict[str, str | None] = {}
    each: list[str] = []
    ahead: dict[str, list[Any]] | bool = False
    leans: bool = False
    selects: bool = False
    whole: bool = False
    lists: str = ""
    intents: dict[str, "_Rules"] = {}


@dataclass(frozen=True)
class Slot:
    """An argument that takes a named thing."""

    name: str
    symbols: tuple[str, ...]
    excludes: bool


@dataclass(frozen=True)
class Intent:
    name: str
    spec: ToolSpec
    slots: tuple[Slot, ...]
    about: frozenset[str]
    never: tuple[Cue, ...]
    subject: tuple[str, ...]
    scans: frozenset[str]
    needs: tuple[Cue, ...]
    fixed: Mapping[str, Any]
    cues: tuple[tuple[Cue, Mapping[str, Any]], ...]
    values: Mapping[str, tuple[str, ...]]
    each: frozenset[str]
    ahead: Mapping[str, list[Any]] | bool
    leans: bool
    selects: bool
    whole: bool
    lists: frozenset[str]

    @property
    def writes(self) -> bool:
        return self.spec.kind is ToolKind.OPERATION

    @property
    def properties(self) -> Mapping[str, Any]:
        properties: Mapping[str, Any] = self.spec.parameters.get("properties", {})
        return properties

    def takes_list(self, argument: str) -> bool:
        schema = self.properties[argument]
        return any("array" in option.get("type", "") for option in (schema, *schema.get("anyOf", ())))


def intents_of(spec: ToolSpec) -> Iterator[Intent]:
    tool = _Rules.model_validate(spec.sentences.get(RULES) or {})
    properties = spec.parameters.get("properties", {})
    slots = tuple(_slot(name, schema) for name, schema in properties.items() if "x-kind" in schema)
    dates = " ".join(name for name in ("date_from", "date_to") if name in properties)
    for name, own in tool.intents.items():
        values = {PERIOD: dates or None} | tool.values | own.values
        cues = own.cues | {cue: sets for cue, sets in tool.cues.items() if cue not in own.cues}
        yield Intent(
            name=f"{spec.name}.{name}",
            spec=spec,
            slots=slots,
            about=frozenset(f"{tool.about} {own.about}".split()),
            never=tuple(map(Cue.parse, (*tool.never, *own.never))),
            subject=tuple((own.subject or tool.subject).split()),
            scans=frozenset(own.scans.split()),
            needs=tuple(map(Cue.parse, own.needs or tool.needs)),
            fixed=tool.fixed | own.fixed,
            cues=tuple((Cue.parse(cue), sets) for cue, sets in cues.items()),
            values={symbol: tuple(names.split()) for symbol, names in values.items() if names},
            each=frozenset((*tool.each, *own.each)),
            ahead=own.ahead or tool.ahead,
            leans=own.leans or tool.leans,
            selects=own.selects or tool.selects,
            whole=own.whole or tool.whole,
            lists=frozenset(f"{tool.lists} {own.lists}".split()),
        )


def _slot(name: str, schema: Mapping[str, Any]) -> Slot:
    kinds = [schema["x-kind"]] if isinstance(schema["x-kind"], str) else schema["x-kind"]
    symbols = [f"@{kind}" for kind in kinds]
    if Kind.PARTNER in kinds:
        # An argument named after one sort of partner takes only that sort.
        symbols = [f"@{name}"] if f"@{name}" in PARTNERS else [*symbols, *PARTNERS]
    return Slot(name, tuple(symbols), bool(schema.get("x-exclude")))
