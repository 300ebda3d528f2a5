"""Sets a check against what the owner was last told, and words what is news. Nothing here reads or writes."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from stockwise.notifier.phrases import phrases
from stockwise.notifier.records import Health, Kept, Letter, Seen, SeenCall
from stockwise_shared._internal.contracts.checks import Checked, RowName
from stockwise_shared._internal.contracts.standing import MadeCall
from stockwise_shared._internal.identity.rights import Rights
from stockwise_shared._internal.text.cells import is_number
from stockwise_shared.messages import Code, Table

OUTAGES = (Code.UNAVAILABLE, Code.TIMED_OUT)
_ATTEMPTS_BEFORE_TELLING = 3
_NAMED, _LISTED = 8, 50
_COMPARE = {"above": operator.gt, "at_least": operator.ge, "below": operator.lt, "at_most": operator.le}


@dataclass(frozen=True)
class News:
    seen: Seen
    health: Health
    letter: Letter | None = None
    summary: Sequence[str] = ()
    """Those of the letter's lines that say how things stand in all."""


@dataclass
class _Found:
    lines: list[str] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)


def nothing_seen(kept: Kept, rights: Rights) -> Seen:
    return Seen(rights=rights, calls=[SeenCall() for _ in kept.watch.calls])


def failure_in(checks: Sequence[Checked]) -> Checked | None:
    return next((check for check in checks if check.code is not Code.OK), None)


def news_of(kept: Kept, seen: Seen, health: Health, rights: Rights, checks: Sequence[Checked]) -> News:
    if failed := failure_in(checks):
        return _failed(kept, seen, health, failed)

    def say(key: str, **values: object) -> str:
        return phrases.say(kept.language, f"news.{key}", **values)

    now, found = _compared(kept, seen, rights, checks)
    stale = next((check.stale for check in checks if check.stale), None)
    lines, kind = found.lines, "report" if kept.watch.schedule else "changed"
    if stale and kept.watch.tells == "rows" and lines:
        found.summary.append(stale)
    elif stale and not health.stale and not lines:
        lines, kind = [say("stale", why=stale)], "problem"
    elif not lines and not stale and (health.is_told or health.stale):
        lines, kind = [say("recovered")], "recovered"
    # Each row's own list could not be downloaded again: it would be all of the rows.
    calls = [] if kept.watch.tells == "rows" or kind != "report" else made_calls(kept, checks)
    letter = {"title": kept.title, "text": "\n".join([*lines, *found.summary]), "tables": found.tables, "calls": calls}
    return News(
        now,
        Health(stale=stale),
        Letter.model_validate({**letter, "kind": kind, "language": kept.language}) if lines else None,
        found.summary or (),
    )


def with_standing(news: News, checks: Sequence[Checked]) -> News:
    """Says how things stand in all in the tool's own words, which say more than a count."""
    if not news.letter or failure_in(checks):
        return news
    lines = [line for line in news.letter.text.split("\n") if line not in news.summary]
    lines.append(phrases.say(news.letter.language, "news.now", messages=[check.message for check in checks]))
    return replace(news, letter=news.letter.model_copy(update={"text": "\n".join(lines)}))


def made_calls(kept: Kept, checks: Sequence[Checked]) -> list[MadeCall]:
    return [
        MadeCall(id=str(place), tool=call.tool, arguments=check.arguments, is_workbook=check.is_workbook)
        for place, (call, check) in enumerate(zip(kept.watch.calls, checks, strict=True), 1)
    ]


def _failed(kept: Kept, seen: Seen, health: Health, failed: Checked) -> News:
    """What was seen stays, so nothing clears for want of a result. An outage gets a few tries before it is told."""
    is_outage, failures = failed.code in OUTAGES, health.failures + 1
    tells = not health.is_told and (not is_outage or failures >= _ATTEMPTS_BEFORE_TELLING)
    changes = {"failures": failures, "problem": failed.message, "is_outage": is_outage}
    health = health.model_copy(update={**changes, "is_told": health.is_told or tells})
    facts = {"why": failed.message, "is_outage": is_outage, "is_report": bool(kept.watch.schedule)}
    text = phrases.say(kept.language, "news.failed", **facts)
    letter = Letter(kind="problem", title=kept.title, text=text, language=kept.language)
    return News(seen, health, letter if tells else None)


def _compared(kept: Kept, seen: Seen, rights: Rights, checks: Sequence[Checked]) -> tuple[Seen, _Found]:
    found, calls, is_crossed = _Found(), [], seen.is_crossed
    for before, check in zip(seen.calls, checks, strict=True):
        now = SeenCall(first_day=check.arguments.get("date_from"), last_day=check.arguments.get("date_to"))
        # What has left the period, or the owner's sight, has not cleared.
        is_same_view = rights == seen.rights and now.first_day == before.first_day
        said: list[str] = []
        match kept.watch.tells:
            case "rows":
                now = _rows(kept.language, before, now, check, found, tells_gone=is_same_view)
            case "line":
                is_new_period = bool(now.first_day and before.last_day and now.first_day > before.last_day)
                was_crossed = is_crossed and not is_new_period
                is_crossed = _is_crossed(kept, check, otherwise=was_crossed)
                if is_crossed != was_crossed and (is_crossed or rights == seen.rights):
                    facts = {"line": kept.watch.line, "is_crossed": is_crossed, "message": check.message}
                    said = [phrases.say(kept.language, "news.line", **facts)]
            case "changes":
                now = now.model_copy(update={"digest": check.digest})
                if check.digest != before.digest and is_same_view:
                    said = [phrases.say(kept.language, "news.changed", message=check.message)]
            case "report":
                said = [check.message]
        found.lines += said
        found.tables += check.tables if said else []
        calls.append(now)
    return Seen(rights=rights, calls=calls, is_crossed=is_crossed), found


def _is_crossed(kept: Kept, check: Checked, *, otherwise: bool) -> bool:
    """A rate of nothing is on neither side."""
    line = kept.watch.line
    assert line
    value: Any = check.totals.get(line.measure)
    return bool(_COMPARE[line.op](value, line.value)) if is_number(value) else otherwise


def _rows(
    language: str, before: SeenCall, now: SeenCall, check: Checked, found: _Found, *, tells_gone: bool
) -> SeenCall:
    rows = check.rows
    assert rows
    heading, lost = rows.heading or before.heading, set(rows.gone)
    gone = [name for key, name in before.rows.items() if key in lost and tells_gone]
    for key, names in (("new", list(rows.new.values())), ("gone", gone)):
        if names:
            found.lines.append(phrases.say(language, f"news.{key}", count=len(names), names=names[:_NAMED]))
    if rows.new or gone:
        found.summary.append(phrases.say(language, "news.in_all", count=rows.total, as_of=check.as_of))
    if rows.table:
        found.tables.append(rows.table.model_copy(update={"title": phrases.say(language, "news.titles.new")}))
    if gone:
        found.tables.append(_table_of(language, heading, gone))
    stayed = {key: name for key, name in before.rows.items() if key not in lost}
    return now.model_copy(update={"rows": stayed | rows.new, "heading": heading})


def _table_of(language: str, heading: str, gone: Sequence[RowName]) -> Table:
    """Only their names: the figures that they last had are no longer true."""
    width = 2 if any(name.rest for name in gone) else 1
    return Table(
        key="cleared",
        title=phrases.say(language, "news.titles.gone"),
        columns=[heading, phrases.say(language, "news.titles.details")][:width],
        fields=["code", "details"][:width],
        rows=[[name.code, name.rest][:width] for name in gone[:_LISTED]],
        total_rows=len(gone),
    )
