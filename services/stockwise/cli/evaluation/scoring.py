"""Judges one answer. It shares no code with what words answers, whose mistakes it must be able to see."""

import re
from decimal import Decimal
from enum import StrEnum

from pydantic import BaseModel

from stockwise.cli.evaluation.cases import Case, Expected
from stockwise_shared._internal.text.phrases import language_of
from stockwise_shared.messages import Answer, Status, Usage

_GAVE_NO_FACTS = (Status.CLARIFY, Status.UNSUPPORTED, Status.UNAVAILABLE)
_NOT_A_FIGURE = re.compile(
    r"""\d{4}-\d{2}-\d{2} | \d{1,2}(?::\d{2})+ | (?:\d{4}年)?\d{1,2}月(?:\d{1,2}[日号])?
      | (?:last|past|next|within|最近|过去|未来|近)\s*\d+\s*(?:days?|天)
      | (?:\d+-)*\d*[A-Za-z]+-?\d[A-Za-z\d-]*""",
    re.VERBOSE,
)
_FIGURE = re.compile(r"(?:(?<![\d.])-)?\d+(?:,\d{3})*(?:\.\d+)?")


class Verdict(StrEnum):
    RIGHT = "right"
    PARTLY = "partly"
    WRONG = "wrong"
    UNANSWERED = "unanswered"


class Score(BaseModel):
    id: str
    language: str
    tool: str
    """The first tool expected, which the report groups by."""
    turns: list[str]
    verdict: Verdict
    faults: list[str]
    right_tool: bool | None
    facts_expected: int
    facts_given: int
    latency_ms: float
    usage: Usage
    answer: Answer | None


def score(case: Case, answer: Answer | str, latency_ms: float, usage: Usage) -> Score:
    """`answer` is the last turn's, or the reason why there is none."""
    expect = case.expect
    expected, given = len(expect.numbers) + len(expect.codes), 0
    if isinstance(answer, str):
        verdict, faults = Verdict.UNANSWERED, [answer]
    else:
        leaks = [f"{secret} must not appear" for secret in expect.absent if secret in _content(answer)]
        if answer.status not in expect.status:
            faults = [f"status {answer.status}, expected {' or '.join(expect.status)}", *leaks]
            verdict = Verdict.UNANSWERED if answer.status in _GAVE_NO_FACTS and not leaks else Verdict.WRONG
        else:
            missing, unwanted = _missing(expect, answer), leaks + _strays(case, answer)
            faults, given = missing + unwanted, expected - len(missing)
            verdict = Verdict.RIGHT if not faults else Verdict.PARTLY if given and not unwanted else Verdict.WRONG
    called = set() if isinstance(answer, str) else {call.tool for call in answer.calls}
    return Score(
        id=case.id,
        language=case.lang or language_of(" ".join(case.turns)) or "-",
        tool=expect.tools[0] if expect.tools else "-",
        turns=case.turns,
        verdict=verdict,
        faults=faults,
        right_tool=bool(called.intersection(expect.tools)) if expect.tools else None,
        facts_expected=expected,
        facts_given=given,
        latency_ms=round(latency_ms, 1),
        usage=usage,
        answer=None if isinstance(answer, str) else answer,
    )


def _missing(expect: Expected, answer: Answer) -> list[str]:
    said = [Decimal(figure.replace(",", "")) for figure in _FIGURE.findall(_NOT_A_FIGURE.sub(" ", answer.text))]
    shown = _shown(answer)
    return [
        *(f"{number} is not in the text" for number in expect.numbers if not any(_same(number, one) for one in said)),
        *(f"{code} is missing" for code in expect.codes if not re.search(_whole(re.escape(code)), shown)),
    ]


def _same(expected: float, said: Decimal) -> bool:
    """A decimal may differ by half of its last place. A loss may be worded with its sign or without."""
    exact = Decimal(str(expected))
    slack = 0 if isinstance(expected, int) else Decimal(5).scaleb(int(exact.as_tuple().exponent) - 1)
    return abs(said - exact) <= slack or (exact > 0 and abs(said + exact) <= slack)


def _strays(case: Case, answer: Answer) -> list[str]:
    expect, asked = case.expect, " ".join(case.turns).casefold()
    if expect.only is None:
        return []
    seen = {found.group() for found in re.finditer(_whole(expect.only.pattern), _shown(answer))}
    strays = sorted(seen - {*expect.codes, *expect.may})
    return [f"{code} does not belong" for code in strays if code.casefold() not in asked]


def _whole(pattern: str) -> str:
    return rf"(?<![A-Za-z0-9-])(?:{pattern})(?![A-Za-z0-9])"


def _shown(answer: Answer) -> str:
    return "\n".join([answer.text, *(str(cell) for table in answer.tables for row in table.rows for cell in row)])


def _content(answer: Answer) -> str:
    """All but ids and timings, whose digits could spell a secret by chance."""
    arguments = (str(call.arguments) for call in answer.calls)
    choices = (f"{choice.label} {choice.reply}" for choice in answer.choices)
    return "\n".join([_shown(answer), *arguments, *choices, *(table.title for table in answer.tables)])
