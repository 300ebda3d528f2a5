"""A column together with what it means. The field dictionary, the importer and the model all read this."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from sqlalchemy import Column, text
from sqlalchemy.types import TypeEngine


@dataclass(frozen=True)
class Meaning:
    description: str
    example: str
    values: tuple[str, ...]
    default: str | bool | Decimal | None


def field(
    name: str,
    kind: TypeEngine[Any],
    description: str,
    example: str,
    *,
    key: bool = False,
    required: bool = False,
    values: tuple[str, ...] = (),
    default: str | bool | Decimal | None = None,
) -> Column[Any]:
    """A column may be null unless it is part of the key, is required, or has a default."""
    literal = default if default is None or isinstance(default, str) else text(str(default).lower())
    return Column(
        name,
        kind,
        primary_key=key,
        autoincrement=False,
        nullable=not (key or required or default is not None),
        server_default=literal,
        info={"meaning": Meaning(description, example, values, default)},
    )


def meaning_of(column: Column[Any]) -> Meaning:
    meaning: Meaning = column.info["meaning"]
    return meaning
