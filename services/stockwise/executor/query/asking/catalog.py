"""What the agent needs to know of the measures and dimensions, so that it lists none of them itself."""

from typing import Any

from stockwise.executor.measures import all_dimensions, all_measures
from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.row_kinds import ROW_KINDS, RowKind
from stockwise.executor.query.asking.timing import follows_period
from stockwise.executor.query.conditions import Is
from stockwise.executor.query.rules import choices_on, may_see
from stockwise.executor.query.scans import reaches, splits
from stockwise.executor.toolkit.display_names import Labels, phrases
from stockwise_shared._internal.contracts.declarations import (
    Declarations,
    DeclaredDimension,
    DeclaredMeasure,
    DeclaredRows,
)
from stockwise_shared._internal.text.phrases import DEFAULT_LANGUAGE, LANGUAGES
from stockwise_shared.messages import Role


def declarations() -> Declarations:
    return Declarations(
        rows={name: _rows(kind) for name, kind in ROW_KINDS.items()},
        measures={name: _measure(one) for name, one in all_measures().items()},
        dimensions={name: _dimension(one) for name, one in all_dimensions().items()},
    )


def _rows(kind: RowKind) -> DeclaredRows:
    dimensions = all_dimensions().values()
    return DeclaredRows(
        **_described(kind, "rows"),
        dates=list(kind.dates),
        splits=[one.name for one in dimensions if one.splits and splits(one, kind)],
        filters={one.name: list(choices_on(one, kind)) for one in dimensions if reaches(Is(one, ()), kind)},
    )


def _measure(one: Measure) -> DeclaredMeasure:
    return DeclaredMeasure(
        **_described(one, "measures"),
        rows=[kind.name for kind in one.rows],
        unit=one.unit,
        is_amount=one.is_amount,
        timing="period" if follows_period(one) else "past" if one.past else "now",
    )


def _dimension(one: Dimension) -> DeclaredDimension:
    values = {
        language: {**Labels(language).words("type"), **Labels(language).words(one.name)} if one.choices else {}
        for language in LANGUAGES
    }
    for language, words in values.items():
        words |= phrases.file(language, "measures")["values"].get(one.name, {})
    return DeclaredDimension(**_described(one, "dimensions"), values=values, periodic=one.periodic)


def _described(part: Measure | Dimension | RowKind, section: str) -> dict[str, Any]:
    plainly = {language: phrases.file(language, "meanings").get(part.name) for language in LANGUAGES}
    declared = {} if isinstance(part, RowKind) else {DEFAULT_LANGUAGE: f"{part.definition.replace('`', '')}."}
    return {
        "roles": [role for role in Role if may_see(role, part)],
        "words": {language: phrases.file(language, "measures")[section][part.name] for language in LANGUAGES},
        "meanings": declared | {language: text for language, text in plainly.items() if text},
    }
