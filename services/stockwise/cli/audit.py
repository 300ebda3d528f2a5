"""`stockwise audit`."""

import json as json_
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import quote

import httpx
from cyclopts import App, Parameter

from stockwise.cli.terminal import show
from stockwise.cli.terminal.gateway import Gateway, Identity
from stockwise_shared._internal.contracts.reviews import QuestionList, Reports
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import AuditEvent, QuestionRecord, Role, Table

app = App(name="audit", help="Replay questions and report on them.")

Flag = Annotated[bool, Parameter(negative=())]
Days = Annotated[int, Parameter(help="How far back to look.")]
Limit = Annotated[int, Parameter(help="The most rows in a list, up to 200.")]
Json = Annotated[Flag, Parameter(help="Print the reply as JSON, in full.")]
Report = Literal[
    "outcomes",
    "tools",
    "over_budget",
    "unanswered",
    "bad_arguments",
    "unused",
    "together",
    "alerts",
    "admin_actions",
    "standing",
    "sign_ins",
]
_STORY = ("text", "scope", "candidates", "arguments", "message", "data", "requested", "cited", "composed", "answer")
_SHOWN_CHARS = 400


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Reader:
    token: str | None = None
    """A user's token. Without it or STOCKWISE_TOKEN, an admin's is signed."""

    def get(self, path: str, language: str = "en", **query: Any) -> httpx.Response:
        gateway = Gateway.running(Identity(token=self.token), Role.ADMIN)
        return gateway.request("GET", f"/v1/{path}", language, params=query)


@app.command
def questions(
    *,
    search: str = "",
    user: str = "",
    days: Days = 7,
    limit: Limit = 50,
    failed: Flag = False,
    json: Json = False,
    reader: Reader | None = None,
) -> None:
    """List the newest questions, with the ids that `replay` takes.

    Parameters
    ----------
    search
        Words that must all be in the question, its asker's name or its comment.
    user
        Only this person's.
    failed
        Only those that went unanswered or were marked wrong.
    """
    reply = (reader or Reader()).get("audit/questions", search=search, user=user, days=days, limit=limit, failed=failed)
    if json:
        print(reply.text)
        return
    rows: list[list[Any]] = [
        [
            one.id,
            f"{one.at.astimezone():%F %T}",
            one.user,
            f"{one.status or 'no answer'}{', marked wrong' if one.wrong else ''}",
            None if one.elapsed_ms is None else round(one.elapsed_ms),
            one.text,
        ]
        for one in QuestionList.model_validate_json(reply.content).questions
    ]
    columns = ["Id", "Asked", "User", "Status", "ms", "Question"]
    _show(Table(title="Questions", columns=columns, rows=rows, total_rows=len(rows)))


@app.command
def replay(question_id: str, /, *, json: Json = False, reader: Reader | None = None) -> None:
    """Show a question step by step, from the log. Nothing runs again."""
    reply = (reader or Reader()).get(f"questions/{quote(question_id, safe='')}")
    if json:
        print(reply.text)
        return
    steps = QuestionRecord.model_validate_json(reply.content).steps
    first = steps[0]
    show.line(f"{first.at.astimezone():%F %T %Z} · frontend {first.frontend} · trace {first.trace_id}", "dim")
    for place, step in enumerate(steps, 1):
        facts = (
            f"{place}. {step.kind}{f' {step.tool}' if step.tool else ''}",
            f"+{(step.at - first.at).total_seconds() * 1000:,.0f} ms",
            f"{step.user} ({step.role})",
            step.code is not None and f"code {step.code}",
            step.elapsed_ms is not None and f"took {step.elapsed_ms:,.1f} ms",
        )
        show.line("\n" + " · ".join(fact for fact in facts if fact), "bold")
        for line in _details(step):
            show.line(f"   {line}")


@app.command
def report(
    *names: Report,
    days: Days = 7,
    limit: Limit = 50,
    language: Literal["en", "zh"] = "en",
    json: Json = False,
    reader: Reader | None = None,
) -> None:
    """Print the reports named, or all of them."""
    reply = (reader or Reader()).get("audit/reports", language, days=days, limit=limit)
    tables = [table for table in Reports.model_validate_json(reply.content).tables if not names or table.key in names]
    if json:
        print(Reports(tables=tables).model_dump_json())
        return
    for table in tables:
        _show(table, language)


@app.command
def export(file: Path | None = None, /, *, days: Days = 7, reader: Reader | None = None) -> None:
    """Write the failed questions as a file for `stockwise eval`.

    Parameters
    ----------
    file
        A file that does not exist yet. By default, standard output.
    """
    reply = (reader or Reader()).get("audit/failed", days=days)
    try:
        if file:
            # An earlier export may hold expectations that someone has filled in since.
            with file.open("xb") as target:
                target.write(reply.content)
        else:
            sys.stdout.buffer.write(reply.content)
    except OSError as error:
        raise StockwiseError(f"Could not write {file or 'the questions'}: {error.strerror}.") from None
    written = reply.content.count(b"\n")
    print(f"Exported {written} of {reply.headers['Stockwise-Total']} failed questions.", file=sys.stderr)


def _show(table: Table, language: str = "en") -> None:
    if table.rows:
        show.table(table, language)
    else:
        show.line(f"\n{table.title}: 0", "dim")


def _details(step: AuditEvent) -> Iterator[str]:
    for name in dict.fromkeys((*_STORY, *step.detail)):
        if (value := step.detail.get(name)) is None:
            continue
        if name == "answer":
            value = f"({value['status']}) {value['text']}"
        elif not isinstance(value, str):
            value = json_.dumps(value, ensure_ascii=False)
            value = value if len(value) <= _SHOWN_CHARS else f"{value[:_SHOWN_CHARS]}…"
        # On one line, so that a question's text cannot pass for a step.
        yield f"{name}: {' '.join(value.split())}"
