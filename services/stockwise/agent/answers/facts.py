"""The facts that a result holds, and the references that name them.

`@2` is the second result, `@2.available` one of its totals, `@2.3` its third row and `@2.3.available` a cell of that.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from stockwise.agent.phrases import phrases
from stockwise.agent.planning import Evidence
from stockwise_shared._internal.text.cells import cell_text, is_number
from stockwise_shared._internal.text.phrases import number
from stockwise_shared.messages import Code, Figure, Table, ToolResult

_REFERENCE = re.compile(r"@([0-9]{1,2})(?:\.([0-9]{1,3}))?(?:\.(.+))?", re.DOTALL)
_MOST_NAMING_CELLS = 4
ROW_COUNT = "total_rows"


class BadReference(Exception):
    """The message is for the model, and the audit record."""

    def __init__(self, why: str, /, **values: Any) -> None:
        super().__init__(phrases.say("en", f"model.bad_reference.{why}", **values))


@dataclass(frozen=True)
class Reference:
    text: str
    evidence: Evidence
    row: int | None
    """From 0."""
    field: str | None

    @classmethod
    def read(cls, text: str, results: Mapping[int, Evidence]) -> "Reference":
        found = _REFERENCE.fullmatch(text.strip())
        if not found or int(found[1]) not in results:
            raise BadReference("no_result", reference=text[:80], known=list(results))
        evidence, row = results[int(found[1])], int(found[2]) - 1 if found[2] else None
        reference = cls(text[:80], evidence, row, None if found[3] in ("rows", "table") else found[3])
        if not reference.is_whole and evidence.result.code is not Code.OK:
            raise BadReference("failed", reference=reference.text)
        listed = len(table.rows) if (table := table_of(evidence.result)) else 0
        if row is not None and not 0 <= row < listed:
            raise BadReference("no_row", reference=reference.text, rows=listed)
        return reference

    @property
    def is_whole(self) -> bool:
        return self.row is None and self.field is None


def is_reference(text: str) -> bool:
    return bool(_REFERENCE.fullmatch(text.strip()))


@dataclass(frozen=True)
class Fact:
    evidence: Evidence
    """Which has its place, filters and period."""
    subject: str | None
    """What its row is of. A total has none."""
    measure: str | None
    value: Decimal | None
    """None unless it is a number."""
    unit: str | None
    """None where the result does not say."""
    places: int | None
    said: str
    """The measure with its value, as in "42 units available"."""
    clause: str
    """The same, to open a sentence."""


def table_of(result: ToolResult) -> Table | None:
    return next(iter(result.tables()), None)


def totals_of(result: ToolResult) -> dict[str, Any]:
    """The figures over all rows that there are words for: a query's measures, or the totals of a table's columns."""
    if result.parts:
        return dict(result.data["totals"])
    summary = {field: figures["sum"] for field, figures in result.data.get("summary", {}).items()}
    found = {**result.data, **(result.data.get("totals") or {}), **summary}
    totals = {field: found[field] for view in result.views for field in view.columns if is_number(found.get(field))}
    return totals | ({ROW_COUNT: result.views[0].total_rows} if result.views else {})


def fact_of(reference: Reference, language: str) -> Fact:
    """For a reference that is not to a whole result."""
    evidence, field = reference.evidence, reference.field
    result, table = evidence.result, table_of(evidence.result)
    figures = result.parts.figures if result.parts else {}
    headings = {name: heading for view in reversed(result.views) for name, heading in view.columns.items()}
    if reference.row is None:
        totals = totals_of(result)
        if field is None or field not in totals:
            raise BadReference("no_total", reference=reference.text, known=list(totals))
        name = headings.get(field) or phrases.say(language, "facts.rows")
        return _fact(evidence, None, name, totals[field], figures.get(field), language)
    assert table
    cells = dict(zip(table.fields, table.rows[reference.row], strict=True))
    subject, naming = _subject(result, reference.row, cells, field)
    if field is None:
        rest = (name for name, cell in cells.items() if name not in naming and cell is not None)
        said = [_fact(evidence, None, headings[name], cells[name], figures.get(name), language).said for name in rest]
        text = phrases.say(language, "facts.row", cells=said)
        return Fact(evidence, subject, None, None, None, None, text, text)
    if field not in cells:
        raise BadReference("no_column", reference=reference.text, known=table.fields)
    figure = figures[field].model_copy(update={"total": None}) if field in figures else None
    return _fact(evidence, subject, headings[field], cells[field], figure, language)


def _subject(result: ToolResult, row: int, cells: Mapping[str, Any], field: str | None) -> tuple[str, list[str]]:
    """What a row is of, and the fields which that says."""
    if result.parts and result.parts.subjects[row:]:
        subject = result.parts.subjects[row]
        said = (name for name, cell in cells.items() if isinstance(cell, str) and cell in subject)
        return subject, list(said)
    naming = [name for name, cell in cells.items() if isinstance(cell, str) and cell and name != field]
    # A figure of a query's list is shown without its table, so nothing that tells its row from another is left out.
    naming = naming if result.parts else naming[:_MOST_NAMING_CELLS]
    return " / ".join(cells[name] for name in naming) or f"#{row + 1}", naming


def _fact(evidence: Evidence, subject: str | None, name: str, value: Any, figure: Figure | None, language: str) -> Fact:
    exact = Decimal(str(value)) if is_number(value) else None
    if figure is None or value is None:
        name = figure.name if figure else name
        said = phrases.say(language, "facts.cell", name=name, value=cell_text(value))
        return Fact(evidence, subject, name, exact, None, None, said, said)
    text = cell_text(value) if exact is None else number(exact, figure.places)
    said = (figure.form_of_one if value == 1 else figure.form).replace("{}", text, 1)
    return Fact(evidence, subject, figure.name, exact, figure.unit, figure.places, said, figure.total or said)
