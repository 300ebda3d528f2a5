"""A digest as one asker's result: masked, and put in words that say what was left out and how old it is."""

import json
from collections.abc import Collection, Iterator
from typing import Any
from zoneinfo import ZoneInfo

from stockwise.executor.sources.call import SourceCall
from stockwise.executor.sources.digest import Digest, is_label
from stockwise.executor.sources.entry import Entry
from stockwise.executor.sources.masks import is_masked, masked
from stockwise.executor.toolkit.display_names import Labels
from stockwise_shared._internal.contracts.source_fields import word_in
from stockwise_shared._internal.text.phrases import number
from stockwise_shared.messages import Code, ToolResult, View

_SPELLED_OUT = 20
_SAMPLE = 3
_MAX_FIGURES = 6
_MAX_ROW_CHARS = 2400


def worded(
    call: SourceCall,
    found: Digest,
    entry: Entry,
    masks: Collection[str],
    age_s: int | None,
    labels: Labels,
    zone: ZoneInfo,
) -> ToolResult:
    """`age_s` is given for a cached result."""
    rows = [{field: _cell(value) for field, value in masked(row, masks).items()} for row in found.rows]
    summarised = found.total > _SPELLED_OUT
    # A sum of averages or of extremes means nothing.
    adds_up = summarised and (not call.aggregation or call.aggregation.function in ("sum", "count"))
    grouped = call.aggregation.group_by if call.aggregation else ()
    figures = {
        field: figure
        for field, figure in found.figures.items()
        if adds_up and field not in grouped and not is_masked(field, masks)
    }
    named = {name: word_in(labels.language, one.label) for name, one in entry.fields.items() if one.label}
    headings = {field: named.get(field, field) for field in found.fields}
    if call.aggregation:
        function, field = call.aggregation.function, call.aggregation.field
        headings[call.aggregation.label] = labels.say(
            f"sources.functions.{function}", field=named.get(field or "", field)
        )
    said = list(_spelled(rows[: _SAMPLE if summarised else None], headings))
    message = labels.say(
        "sources.fields" if call.action == "list_fields" else "sources.found",
        source=call.source_id,
        asked=[(name, _cell(value)) for name, value in call.params.items()],
        fields=found.fields,
        aggregated=bool(call.aggregation),
        grouped=bool(grouped),
        total=found.total,
        listed=len(rows),
        said=said,
        figures=[(headings[field], figure) for field, figure in figures.items()][:_MAX_FIGURES],
        partial=found.partial,
        clipped=found.clipped,
    )
    as_of = found.as_of.astimezone(zone)
    ending = labels.say("sources.as_of", as_of=as_of, zone=as_of.tzname(), age_s=age_s)
    data: dict[str, Any] = {"source_id": call.source_id, "action": call.action, "asked": call.params}
    data |= {"fields": found.fields, "rows": rows, "total_rows": found.total, "partial": found.partial}
    data |= {"summary": figures} if figures else {}
    data |= {"cached": age_s is not None} | ({} if age_s is None else {"age_s": age_s})
    return ToolResult(
        code=Code.OK,
        message=labels.say("sources.whole", message=message, ending=ending),
        data=data,
        as_of=as_of,
        views=[View(key="rows", title=call.source_id, columns=headings, total_rows=found.total)],
    )


def _cell(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


def _spelled(rows: list[dict[str, Any]], headings: dict[str, str]) -> Iterator[list[tuple[str, str]]]:
    """As many whole rows as make a short text. The table has the rest."""
    room = _MAX_ROW_CHARS
    for row in rows:
        cells = [(headings[field], _text(field, value)) for field, value in row.items() if value not in (None, "")]
        if (room := room - sum(len(heading) + len(text) for heading, text in cells)) < 0:
            return
        yield cells


def _text(field: str, value: Any) -> str:
    if type(value) in (int, float) and not is_label(field):
        return number(value)
    return json.dumps(value) if isinstance(value, bool) else str(value)
