"""The grammar's rules: which concepts, said together, make which part of a form."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict

from stockwise.agent.parser.forms import Op, Scalar
from stockwise.agent.parser.tokens import CLOCK, NUMBER, PERIOD
from stockwise_shared._internal.text.phrases import read_yaml

GRAMMAR_FOLDER = Path(__file__).parent / "grammar"
ANY_NAME, ANY_DIMENSION = "@name", "#dimension"
UNSAID = ""
"""A rule that says this may apply to any text."""

Words = Annotated[tuple[str, ...], BeforeValidator(lambda given: given.split() if isinstance(given, str) else given)]
Lines = Annotated[tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]
Term = tuple[frozenset[str], ...]
"""Concepts that follow one another, each with its alternatives."""


class Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Usually(Strict):
    """What holds unless the question says otherwise."""

    by: Words = ()
    dated_by: str | None = None
    order: str | None = None
    limit: int | None = None
    period: str | None = None


class Rule(Strict):
    """docs/language.md explains each field."""

    says: Lines
    also: Words = ()
    never: Words = ()
    needs: Words = ()
    of: Words = ()

    asks: Words = ()
    arguments: dict[str, Scalar] = {}
    where: dict[str, Any] = {}
    by: Words = ()
    dated_by: str | None = None
    order: str | None = None
    rank: Literal["most", "least", "top", "all"] | None = None
    limit: int | None = None
    compare: str | None = None
    per: str | None = None
    share: bool = False
    adds: bool = False
    steps_back: bool = False
    usually: Usually = Usually()

    name: Literal["is", "is_not"] = "is"
    dimension: Literal["split", "clear", "other"] = "split"
    period: str = "asked"
    looks: Literal["behind", "ahead", "until"] = "behind"
    bound: str = "measure"
    op: Op = "at_least"
    number: str = "limit"

    @cached_property
    def absorbs(self) -> frozenset[str]:
        return frozenset(self.also)


@dataclass(frozen=True, eq=False)
class Pattern:
    """One of the ways to say a rule."""

    rule: Rule
    terms: tuple[Term, ...]
    label: str
    effect: str
    """What the ranking knows it by, and all the patterns that do the same."""

    @cached_property
    def wanted(self) -> tuple[frozenset[str], ...]:
        return tuple(choices for term in self.terms for choices in term)

    @cached_property
    def job(self) -> str:
        """What it does, for someone who asks why a question was read as it was."""
        rule, said = self.rule, frozenset().union(*self.wanted)
        is_dated = not rule.where and not said.isdisjoint((PERIOD, CLOCK))
        jobs = {
            "measure": rule.asks,
            "comparison": rule.compare or rule.period == "against",
            "split": rule.by or (ANY_DIMENSION in said and rule.dimension == "split"),
            "order": rule.order or rule.rank or (NUMBER in said and rule.number == "limit"),
            "share": rule.share,
            "period": rule.dated_by or rule.per or rule.steps_back or is_dated,
        }
        return next((job for job, holds in jobs.items() if holds), "filter")


def patterns_of(rule: Rule) -> list[Pattern]:
    effect = rule.model_dump(exclude_defaults=True, exclude={"says", "also", "never", "needs", "of", "usually"})
    brief = "".join(letter for letter in str([*effect.values()]) if letter.isalnum() or letter in "_,:-")
    return [
        Pattern(rule, tuple(map(_term, said.split())), f"{said}={brief}".replace(" ", "+"), brief or said)
        for said in rule.says
    ]


def _term(written: str) -> Term:
    parts = (f"not>{written[1:]}" if written[0] == "!" else written).split(">")
    return tuple(frozenset(part.split("|")) for part in parts)


def read_rules() -> list[Rule]:
    files = sorted((GRAMMAR_FOLDER / "rules").glob("*.yaml"))
    return [Rule.model_validate(rule) for path in files for rule in read_yaml(path)]
