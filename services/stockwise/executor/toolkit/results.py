"""Turns a tool's finding or refusal into its result: the sentence, the data, and how to show its lists."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from stockwise.executor.noticed import noticed
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.data_age import OLD, days_old, late
from stockwise.executor.toolkit.display_names import Labels, phrases
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Choice, Code, ToolResult, View

_NAMED = {
    "sku_code": ("product", Kind.PRODUCT),
    "warehouse_code": ("warehouse", Kind.WAREHOUSE),
    "partner_code": ("partner", Kind.PARTNER),
    "owner_code": ("owner", Kind.PARTNER),
}
"""For a code, the field that its name is added as."""
_SUBJECTS = ("sku_code", "order_no", "batch_no", "location_code", "partner_code", "stocktake_no")


def found(ctx: Context, file: str, language: str, finding: Finding, notes: Sequence[str] = ()) -> ToolResult:
    if finding.then:
        return ToolResult(code=Code.OK, message="")
    labels = Labels(language, ctx.names, file)
    facts = _readable(ctx, labels, finding.facts)
    for listing in finding.listings:
        facts[listing.key] = _readable(ctx, labels, listing.rows.rows)
        facts[f"total_{listing.key}"] = listing.rows.total
    sentence = labels.say(f"{file}.{finding.phrase}", **facts, **finding.said)
    cut = [listing.rows for listing in finding.listings if listing.rows.total > len(listing.rows.rows) >= ctx.row_cap]
    subject, about = ([], finding.about) if finding.about is not None else _understood(ctx, labels, finding)
    as_of, cautions = _age(ctx, labels)
    sentences = [
        labels.say("common.finding", subject=subject, sentence=sentence, about=about),
        *(finding.parts.notes if finding.parts else ()),
        *(labels.say("common.cut", shown=len(rows.rows), total=rows.total) for rows in cut[:1]),
        *(labels.say(note) for note in notes),
        *cautions,
        labels.say("common.as_of", now=as_of),
    ]
    asked: dict[str, Any] = {one.argument: one.codes for one in ctx.resolved.filters}
    if finding.period is not None:
        asked |= {"date_from": finding.period.first, "date_to": finding.period.last}
    return ToolResult(
        code=Code.OK,
        message=phrases.join(language, sentences),
        data=_json({"asked": asked, **facts}),
        as_of=as_of,
        cautions=cautions,
        views=[_view(labels, file, listing, {**facts, **finding.said}) for listing in finding.listings],
        parts=finding.parts and finding.parts.model_copy(update={"notes": [*finding.parts.notes, *cautions]}),
    )


def _age(ctx: Context, labels: Labels) -> tuple[datetime, list[str]]:
    """When the oldest of the data that was read was true, and the sentences on what it lacks."""
    clock, ages = ctx.clock, ctx.reading.of_what_was_read(ctx.clock)
    cautions = [labels.say("common.partly_covered", **facts) for facts in ctx.reading.gaps.values()]
    if old := [age for age in ages if clock.now - age.as_of > OLD]:
        part = old[0] if len(old) < len(ages) else None
        cautions.append(labels.say("common.old", days=days_old(old[0], clock), part=part, more=len(old) > 1))
    for due_at, age in (overdue := late(ages, clock.now))[:1]:
        due = clock.local(due_at, age.warehouse_code)
        cautions.append(labels.say("common.late", part=age, due=due, more=len(overdue) > 1))
    noticed().stale += cautions[len(ctx.reading.gaps) :]
    return clock.local(min(ages[0].as_of, clock.now)) if ages else clock.now, cautions


def refused(refusal: Refuse, labels: Labels) -> ToolResult:
    """Entries given as `matches` become choices, each of which continues the question."""
    matches: list[Entry] = list({entry.code: entry for entry in refusal.facts.get("matches", ())}.values())
    choices = [Choice(label=labels.label(entry), reply=entry.code) for entry in matches]
    return ToolResult(
        code=refusal.code,
        message=labels.say(refusal.phrase, **{**refusal.facts, "matches": [choice.label for choice in choices]}),
        data=_json(refusal.facts),
        retryable=refusal.code in (Code.UNAVAILABLE, Code.TIMED_OUT),
        choices=[*refusal.choices, *choices],
    )


def everywhere(ctx: Context, labels: Labels) -> str:
    """The place of a question that names none."""
    visible = ctx.names[Kind.WAREHOUSE].entries
    if len(visible) == 1 or ctx.scope.warehouses is not None:
        return labels.say("common.named", names=[labels.label(entry) for entry in visible], exclude=False)
    return labels.say("common.all_warehouses")


def _understood(ctx: Context, labels: Labels, finding: Finding) -> tuple[list[str], list[str]]:
    """The things that the sentence speaks of, which go before it; and the place and the period, which follow."""
    subject: list[str] = []
    about = [everywhere(ctx, labels)] if finding.placed and not ctx.resolved["warehouse"] else []
    for one in ctx.resolved.filters:
        names = list(dict.fromkeys(map(labels.label, one.entries)))
        leads = one.naming.column in _SUBJECTS and not one.naming.exclude
        (subject if leads else about).append(labels.say("common.named", names=names, exclude=one.naming.exclude))
    if finding.period:
        about.append(labels.say("common.period", first=finding.period.first, last=finding.period.last))
    return subject, about


def _readable(ctx: Context, labels: Labels, value: Any) -> Any:
    """Instants become local, and codes gain their names."""
    if isinstance(value, list | tuple):
        return [_readable(ctx, labels, item) for item in value]
    if not isinstance(value, Mapping):
        return value
    row: dict[str, Any] = {}
    for field, cell in value.items():
        if isinstance(cell, datetime):
            row[field] = ctx.clock.local(cell, value.get("warehouse_code") or value.get("warehouse"))
        else:
            row[field] = _readable(ctx, labels, cell) if isinstance(cell, list | tuple | Mapping) else cell
        if field in _NAMED and _NAMED[field][0] not in value:
            name, kind = _NAMED[field]
            entry = labels.entry(kind, cell, value.get("owner_code")) if cell else None
            row[name] = labels.name(entry) if entry else None
    return row


def _view(labels: Labels, file: str, listing: Listing, facts: Mapping[str, Any]) -> View:
    rows: list[dict[str, Any]] = facts[listing.key]
    wanted = listing.columns or (list(listing.rows.rows[0]) if rows else [])
    fields = dict.fromkeys(name for field in wanted for name in (field, *_NAMED.get(field, ())[:1]))
    shown = [field for field in fields if any(row[field] is not None for row in rows)]
    if "warehouse" in shown and all(row["warehouse"] for row in rows):
        # People know a warehouse by its name.
        shown = [field for field in shown if field != "warehouse_code"]
    words = {field: listing.words.get(field) or labels.words(field) for field in shown}
    return View(
        key=listing.key,
        title=labels.say(f"{file}.titles.{listing.title}", **facts),
        columns={field: listing.headings.get(field) or labels.heading(field) for field in shown},
        total_rows=listing.rows.total,
        words={field: dict(known) for field, known in words.items() if known},
        dates=[field for field in shown if any(type(row[field]) is date for row in rows)],
        instants=[field for field in shown if any(isinstance(row[field], datetime) for row in rows)],
        chart=listing.chart,
        measures=list(listing.measures),
        splits=[[field for field in split if field in shown] for split in listing.splits],
        adds_up=listing.adds_up,
    )


def _json(value: Any) -> Any:
    match value:
        case time():
            return value.isoformat(timespec="minutes")
        case str() | int() | None:
            return value
        case Decimal():
            return int(value) if value == value.to_integral_value() else float(value)
        case datetime():
            return value.isoformat(timespec="seconds")
        case date():
            return value.isoformat()
        case Entry():
            return {"code": value.code, "name": value.name}
        case Mapping():
            return {key: _json(item) for key, item in value.items()}
        case list() | tuple():
            return [_json(item) for item in value]
    return value
