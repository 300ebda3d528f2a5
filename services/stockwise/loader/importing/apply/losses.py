"""What an import would remove, or take back in time. Much of that needs a person's word, for each file anew."""

from dataclasses import dataclass, field

from stockwise.loader.importing.answers import Answers
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import Choice, Place, at, choice
from stockwise.loader.importing.report import Report
from stockwise.loader.importing.transaction import TABLES, Connection

_MOST_REASONS = 5


@dataclass
class Losses:
    reasons: list[tuple[Place, str]] = field(default_factory=list)
    other_ways: list[Choice] = field(default_factory=list)
    """Answers under which the file would not replace that at all."""

    def add(self, place: Place, reason: str) -> None:
        self.reasons.append((place, reason))

    def confirm(self, answers: Answers, report: Report) -> None:
        """All reasons make one question."""
        reasons = list(dict.fromkeys(reason for _, reason in self.reasons))
        if answers.replace:
            report.warnings += reasons
        elif reasons:
            text = " ".join([*reasons[:_MOST_REASONS], "If it is a part of an export, or an old one, export again."])
            replace = choice("It is right, and takes the place of what is stored", replace=True)
            report.ask(self.reasons[0][0], text, *self.other_ways, replace)


async def sizes(connection: Connection, given: set[str]) -> dict[str, int]:
    """Before a set of tables replaces everything. Stock that it brings is compared more closely."""
    tables = [table for table in TABLES if table != "inventory" or table not in given]
    return {table: await connection.fetchval(f"SELECT count(*) FROM {table}") for table in tables}


async def note_shrunken(first: Staged, before: dict[str, int], lost: Losses) -> None:
    for table, rows in before.items():
        left = await first.connection.fetchval(f"SELECT count(*) FROM {table}") if rows else 0
        if 2 * left < rows:
            reason = f"These tables replace everything, so {table} would go from {rows:,} rows to {left:,}."
            lost.add(at(first.layouts[0].sheet.path.parent.name), reason)
