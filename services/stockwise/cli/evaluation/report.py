"""Adds the scores up, and shows them."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

from pydantic import BaseModel
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from stockwise.cli.evaluation.scoring import Score, Verdict


class Totals(BaseModel):
    cases: int
    right: int
    partly: int
    wrong: int
    unanswered: int
    tool_accuracy: float | None
    completeness: float | None
    median_ms: float | None
    p95_ms: float | None
    model_calls: int
    prompt_tokens: int
    completion_tokens: int

    @classmethod
    def of(cls, scores: Sequence[Score]) -> "Totals":
        tools = [score.right_tool for score in scores if score.right_tool is not None]
        times = sorted(score.latency_ms for score in scores if score.answer)
        return cls(
            cases=len(scores),
            **{verdict.value: sum(score.verdict is verdict for score in scores) for verdict in Verdict},
            tool_accuracy=_percent(sum(tools), len(tools)),
            completeness=_percent(sum(s.facts_given for s in scores), sum(s.facts_expected for s in scores)),
            median_ms=_quantile(times, 0.5),
            p95_ms=_quantile(times, 0.95),
            model_calls=sum(score.usage.model_calls for score in scores),
            prompt_tokens=sum(score.usage.prompt_tokens for score in scores),
            completion_tokens=sum(score.usage.completion_tokens for score in scores),
        )


class Report(BaseModel):
    total: Totals
    by_language: dict[str, Totals]
    by_tool: dict[str, Totals]
    cases: list[Score]

    @classmethod
    def of(cls, scores: list[Score]) -> "Report":
        return cls(
            total=Totals.of(scores),
            by_language=_grouped(scores, lambda score: score.language),
            by_tool=_grouped(scores, lambda score: score.tool),
            cases=scores,
        )

    def show(self, console: Console) -> None:
        for score in self.cases:
            if score.verdict is not Verdict.RIGHT:
                colour = "yellow" if score.verdict is Verdict.UNANSWERED else "red"
                console.print(Text.assemble((f"{score.verdict:11}", colour), f"{score.id}: {' / '.join(score.turns)}"))
                console.print(Text(f"{'':11}{'; '.join(score.faults)}"))
                if score.answer:
                    console.print(Text(f"{'':11}{score.answer.text}", "dim"))

        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, padding=(0, 0))
        table.add_column(no_wrap=True)
        for heading in ("Cases", "Right", "Part", "Wrong", "None", "Tool%", "Facts%", "p50 ms", "p95 ms", "Tokens"):
            table.add_column(heading, justify="right")
        for groups in (self.by_tool, self.by_language, {"all": self.total}):
            for name, totals in groups.items():
                table.add_row(Text(name), *_cells(totals))
            table.add_section()
        console.print(table)

        total = self.total
        shares = {"fully right": total.right, "partly right": total.partly, "wrong": total.wrong}
        shares["unanswered"] = total.unanswered
        summary = ", ".join(f"{100 * count / total.cases:.1f}% {name}" for name, count in shares.items())
        console.print(Text(f"{total.cases} cases: {summary}."))


def _cells(totals: Totals) -> list[str]:
    counts = (totals.cases, totals.right, totals.partly, totals.wrong, totals.unanswered)
    return [
        *map(str, counts),
        *("-" if share is None else f"{share:.1f}" for share in (totals.tool_accuracy, totals.completeness)),
        *("-" if time is None else f"{time:,.0f}" for time in (totals.median_ms, totals.p95_ms)),
        f"{totals.prompt_tokens + totals.completion_tokens:,}",
    ]


def _grouped(scores: Sequence[Score], key: Callable[[Score], str]) -> dict[str, Totals]:
    groups: dict[str, list[Score]] = defaultdict(list)
    for score in scores:
        groups[key(score)].append(score)
    return {name: Totals.of(groups[name]) for name in sorted(groups)}


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 1) if whole else None


def _quantile(ordered: Sequence[float], share: float) -> float | None:
    return ordered[math.ceil(share * len(ordered)) - 1] if ordered else None
