"""What code works out for a model: a yes or a no, a difference, a sum, a ratio or a percent."""

import operator
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

from stockwise.agent.answers.facts import BadReference, Fact, Reference, fact_of, is_reference
from stockwise.agent.phrases import phrases
from stockwise.agent.planning import Calculation, Evidence, Turn
from stockwise_shared._internal.text.phrases import LANGUAGES

_HOLDS = {
    "at_least": operator.ge,
    "above": operator.gt,
    "at_most": operator.le,
    "below": operator.lt,
    "equal": operator.eq,
}
_ADDS_UP = ("units", "count", "kg", "m3", "money", None)
_DIGITS = r"(?<![A-Za-z0-9.-])([0-9]{1,15}(?:,[0-9]{3})*(?:\.[0-9]+)?)(?![-0-9])"
_HAN_NUMBER = re.compile("[零〇一二两三四五六七八九十百千万亿点]+")


@dataclass(frozen=True)
class Worked:
    """A calculation, with what its sentence needs besides the facts' own words."""

    sentence: str
    a: Fact
    b: Fact | None
    values: Mapping[str, Any]


def worked(calculation: Calculation, results: Mapping[int, Evidence], turn: Turn) -> Worked:
    op, a = calculation.op, _number_at(calculation.a, results, turn)
    b = _number_at(calculation.b, results, turn) if is_reference(calculation.b) else None
    left, right = a.value, b.value if b else _from_question(calculation.b, turn)
    assert left is not None and right is not None
    if b == a:
        raise BadReference("same_fact")
    values: dict[str, Any] = {"op": op, "number": right, "unit": a.unit}
    if op in ("ratio", "percent"):
        if right <= 0:
            raise BadReference("not_positive", reference=calculation.b[:80])
        return Worked(op, a, b, values | {"value": left / right * (100 if op == "percent" else 1)})
    if (b and a.unit and b.unit and a.unit != b.unit) or (op == "sum" and a.unit not in _ADDS_UP):
        raise BadReference("units", op=op)
    if op == "sum":
        return Worked(op, a, b, values | {"value": left + right})
    alike = b and a.measure == b.measure and a.unit != "percent" and right > 0
    values |= {"gap": left - right, "relative": abs(left - right) / right * 100 if alike else None}
    return Worked("comparison", a, b, values | {"holds": _HOLDS[op](left, right) if op in _HOLDS else None})


def _number_at(text: str, results: Mapping[int, Evidence], turn: Turn) -> Fact:
    reference = Reference.read(text, results)
    if reference.field is None or (fact := fact_of(reference, turn.language)).value is None:
        raise BadReference("not_a_number", reference=reference.text)
    return fact


def _from_question(text: str, turn: Turn) -> Decimal:
    """The user's own figure, which in a follow-up may stand in an earlier question."""
    with suppress(InvalidOperation):
        wanted = Decimal(text.replace(",", "").removesuffix("%"))
        for question in (turn.text, *(earlier.text for earlier in turn.history)):
            for figure in _figures_in(unicodedata.normalize("NFKC", question).lower()):
                if figure == wanted:
                    return figure
    raise BadReference("not_asked", number=text[:80])


def _figures_in(question: str) -> Iterator[Decimal]:
    # Imported late, so that an agent does not load it for the few questions that need it.
    import cn2an

    words = {word: value for one in LANGUAGES for word, value in phrases.file(one, "facts")["numbers"].items()}
    scale = "|".join(word for word, value in words.items() if value >= 100)
    for digits, times in re.findall(rf"{_DIGITS}(?: ?({scale})(?![a-z]))?", question):
        yield Decimal(digits.replace(",", "")) * words.get(times, 1)
    for run in _HAN_NUMBER.findall(question):
        with suppress(ValueError, KeyError):
            yield Decimal(str(cn2an.cn2an(run, "smart")))
    total = part = 0
    for word in [*re.findall("[a-z]+", question), ""]:
        if word in words and word != "k":
            value = words[word]
            part = (part or 1) * value if value >= 100 or word == "dozen" else part + value
            total, part = (total + part, 0) if value >= 1000 else (total, part)
        elif word != "and":
            yield from [Decimal(total + part)] if total + part else []
            total = part = 0
