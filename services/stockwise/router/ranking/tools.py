"""What the router keeps of each tool."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from stockwise_shared._internal.contracts.source_fields import SourceFields
from stockwise_shared._internal.text.terms import spelled_out, terms, units
from stockwise_shared.messages import Role, ToolKind, ToolSpec

_MAX_EXAMPLES = 20


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    roles: tuple[Role, ...]
    users: tuple[str, ...]
    metrics: tuple[tuple[str, ...], ...]
    terms: list[str]
    texts: tuple[str, ...]
    """Each is embedded on its own, and the one nearest to a question counts."""
    _json: bytes
    """A tenth of the size of the parsed spec, which is seldom asked for."""

    @classmethod
    def of(cls, spec: ToolSpec) -> Self:
        parameters = list(_parameters(spec.parameters))
        meanings = [str(schema.get("description") or spelled_out(name)) for name, schema in parameters]
        words = [spec.name, spec.description, spec.category or "", *spec.metrics, *spec.examples]
        for name, schema in parameters:
            words += [name, str(schema.get("description", "")), *map(str, schema.get("enum", ()))]
        if spec.kind is ToolKind.SOURCE and spec.declarations:
            declared = SourceFields.model_validate(spec.declarations)
            words += declared.row
            for one in (one for one in declared.fields if one.is_column and not one.through):
                words += [*one.words, *one.values, *(word for said in one.values.values() for word in said)]
        return cls(
            name=spec.name,
            roles=spec.roles,
            users=spec.users,
            metrics=tuple(filter(None, map(units, spec.metrics))),
            terms=terms(" ".join(words)),
            texts=(
                f"{spelled_out(spec.name)}: {spec.description} {'; '.join(meanings)}",
                *spec.examples[:_MAX_EXAMPLES],
            ),
            _json=spec.model_dump_json(exclude={"declarations", "users"}).encode(),
        )

    def spec(self) -> ToolSpec:
        """As a user may see it, which is without who else may use it."""
        return ToolSpec.model_validate_json(self._json)


def _parameters(schema: Any) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, inner in (schema.get("properties", {}) if isinstance(schema, dict) else {}).items():
        # Those that every source has begin with an underscore, and tell none from another.
        if isinstance(inner, dict) and not name.startswith("_"):
            yield name, inner
            yield from _parameters(inner)
            yield from _parameters(inner.get("items"))
