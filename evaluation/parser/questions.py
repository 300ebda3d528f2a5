"""Reads the labelled questions, and puts each to the parser with the turn before it as that was meant."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, cached_property
from itertools import compress
from pathlib import Path
from typing import Any

import yaml

from evaluation.parser.notation import (
    BEYOND,
    TODAY,
    has_parts,
    holds,
    is_meant,
    is_refusal,
    matches,
    meaning_of,
    subject_of,
    subjects_in,
)
from stockwise.agent.parser.composing import Effort, Setting
from stockwise.agent.parser.expecting import Network, Signs
from stockwise.agent.parser.following import Before, after_declining
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.ranking import SURE, Reading, Weights, blended, surest
from stockwise.agent.parser.rules import GRAMMAR_FOLDER
from stockwise.agent.parser.sentences import Sentences
from stockwise.agent.parser.tokens import Token
from stockwise.agent.parser.traits import traits_of
from stockwise.executor.tools import all_tools
from stockwise.executor.warehouse.names.spelling import normal
from stockwise_shared._internal.contracts.mentions import Column, Kind, Match, Mention, Mentions
from stockwise_shared._internal.text.phrases import read_yaml

FOLDER = Path(__file__).with_name("questions")
NOW = datetime.fromisoformat(f"{TODAY}T15:00:00+08:00")

_UNRELATED_EVERY = 5
_MARKED = re.compile(r"\[([^\[\]]+)\]\((\w+)\)")
_ON_ORDERS = ["outbound_orders", "outbound_lines", "movements", "tasks"]
_ON_GOODS = ["stock", "products", "inbound_orders", "inbound_lines", "count_lines", *_ON_ORDERS]
_COLUMNS = {
    header: Column(header=header, numeric=False, rows=rows)
    for header, rows in (("brand", _ON_GOODS), ("carrier", _ON_ORDERS), ("region", _ON_ORDERS))
}


@dataclass(frozen=True)
class Judged:
    """A question's readings, each set against its label."""

    place: str
    text: str
    label: Any
    signs: Signs
    before: Form | None
    forms: list[tuple[Form, ...]]
    meanings: list[Any]
    meant: list[bool]
    hidden: int
    """From this place on, the readings were found only by looking for the one meant."""

    @property
    def wanted(self) -> list[bool]:
        """Where no reading is the one meant, the best that can be done is to give none."""
        return self.meant if any(self.meant) else [not forms for forms in self.forms]

    def choice(self, scores: Sequence[float], network: Network) -> tuple[Any, float]:
        ranks = sorted(range(self.hidden), key=lambda at: -scores[at])
        readings = [Reading(self.forms[at], (), scores[at]) for at in ranks]
        readings = blended(readings, network.expect(self.signs), self.before)
        place, chance = surest(readings, knowledge().shows)
        return self.meanings[self.forms.index(readings[place].forms)], chance

    def example(self, scores: Sequence[float]) -> tuple[Signs, set[str]]:
        """For the network, with the likeliest of the readings that are meant."""
        best = max(compress(range(len(self.forms)), self.meant), key=lambda at: scores[at])
        return self.signs, traits_of(self.forms[best], self.before)

    def verdict(self, meaning: Any, chance: float, sure: float = SURE) -> str:
        if chance >= sure and not is_refusal(meaning):
            return "right" if holds(meaning, self.label) else "wrong"
        if self.label == BEYOND or is_refusal(self.label):
            return "beyond" if self.label == BEYOND else "right"
        return "unsure" if any(self.meant) else "unreached"


@dataclass(frozen=True)
class Asked:
    place: str
    """The file's name, the conversation's number in it, and the turn's."""
    text: str
    label: Any
    tokens: list[Token]
    readings: list[Reading]
    meanings: list[Any]
    sentences: Sentences
    network: Network
    before: Form | None
    hidden: int = 0
    """How many of the readings, the last ones, were found only by looking for the one meant."""

    @cached_property
    def meant(self) -> list[bool]:
        """For each reading, whether it is the one meant; or if none is, whether its answer would do."""
        exact, held = matches(self.label, self.meanings)
        return exact if any(exact) else held

    def judged(self, kept: Sequence[int] | None = None) -> Judged:
        kept = kept or range(len(self.readings))
        forms, meanings, meant = ([one[at] for at in kept] for one in (self.readings, self.meanings, self.meant))
        shown = sum(at < len(self.readings) - self.hidden for at in kept)
        asked = (self.place, self.text, self.label, self.sentences.signs, self.before)
        return Judged(*asked, [one.forms for one in forms], meanings, meant, shown)

    @cached_property
    def choice(self) -> tuple[Any, float]:
        return self.judged().choice([one.score for one in self.readings], self.network)

    @property
    def verdict(self) -> str:
        return self.judged().verdict(*self.choice)

    def after(self, known: Knowledge) -> Before:
        """What the next turn may lean on, if this one was read as it is meant."""
        meant = self.readings[self.meant.index(True)]
        if meant.forms and not known.subjects[meant.forms[-1].asks[0]].described.reply:
            return Before(meant.forms[-1], meant.echoes)
        return after_declining(self.tokens, self.before and Before(self.before))

    def in_the_way(self) -> list[str]:
        """The words without which it would be read as it is meant."""
        readings = self.sentences.in_part()
        near = (one for one in readings if is_meant(self.label, meaning_of(one.forms, self.before)))
        return next(([token.key for token in one.left_over] for one in near), [])


@cache
def knowledge() -> Knowledge:
    return Knowledge({name: tool.spec(1500) for name, tool in all_tools().items()})


def conversations(path: Path) -> list[dict[str, Any]]:
    # Every value is read as text, so that 18:00 and 0017 stay as they are written.
    found: list[dict[str, Any]] = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    return found


def ask_all(
    paths: Sequence[Path], known: Knowledge, weights: Weights, about: str = "", *, only_reach: bool = False
) -> Iterator[Asked]:
    """`about` keeps to the questions whose subjects stand in these files of the grammar, such as `stock ledger`.

    With `only_reach`, just the meant reading is looked for, which is much quicker.
    """

    def is_wanted(label: Any) -> bool:
        return not about or topic_of(label, known) in about.split()

    for path in paths:
        before = None
        for number, conversation in enumerate(conversations(path), 1):
            if any(is_wanted(label) for text, label in conversation.items() if text != "role"):
                # People change the subject without saying so.
                before = before if number % _UNRELATED_EVERY == 0 else None
                for asked in ask(conversation, known, weights, f"{path.stem}:{number}", before, only_reach=only_reach):
                    before = asked.after(known) if any(asked.meant) else None
                    yield from [asked] * is_wanted(asked.label)


def topic_of(label: Any, known: Knowledge) -> str:
    name = subject_of(label)
    subject = known.subjects.get(name)
    group = f"rows.{subject.measure.rows[0].partition('_')[0]}" if subject and subject.measure else name
    return _topics().get(name) or _topics().get(group, "records")


@cache
def _topics() -> dict[str, str]:
    return {name: path.stem for path in GRAMMAR_FOLDER.glob("subjects/*.yaml") for name in read_yaml(path)}


def _sought(asked: Asked, cuts: Sequence[Sequence[Token]], setting: Setting, before: Before | None) -> Asked:
    """With today's weights the search may pass the meant reading by. Training must still see it."""
    label = asked.label
    parts = 30 if has_parts(label) else 9
    effort = Effort(subjects=20, unlikelier=math.inf, beam=42, forms=30, parts=parts, only=subjects_in(label))
    sentences = Sentences(cuts[0], replace(setting, effort=effort), before)
    readings = sentences.readings(cuts[1:])
    meanings = [meaning_of(one.forms, asked.before) for one in readings]
    held = [at for at, holds in enumerate(matches(label, meanings)[1]) if holds]
    readings, meanings = asked.readings + [readings[at] for at in held], asked.meanings + [meanings[at] for at in held]
    return replace(asked, readings=readings, meanings=meanings, sentences=sentences, hidden=len(held))


def ask(
    conversation: dict[str, Any],
    known: Knowledge,
    weights: Weights,
    place: str,
    before: Before | None = None,
    *,
    only_reach: bool = False,
) -> Iterator[Asked]:
    """A turn with no label is taken as the parser reads it. After one that it cannot reach, the rest are left out."""
    turns = dict(conversation)
    # The network knows these questions by heart, and would leave the clues no rivals to learn from.
    effort = Effort(unlikelier=math.inf)
    setting = Setting(known, weights, _COLUMNS, turns.pop("role", "supervisor"), NOW.date(), effort)
    for number, (text, label) in enumerate(turns.items(), 1):
        tokens, *_ = cuts = list(known.reader.cuts(mentions_of(text)))
        sentences, earlier = Sentences(tokens, setting, before), before.form if before else None
        readings = [Reading((), (), 0)] if only_reach and not is_refusal(label) else sentences.readings(cuts[1:])
        meanings = [meaning_of(one.forms, earlier) for one in readings]
        read = (tokens, readings, meanings, sentences, weights.network, earlier)
        asked = Asked(f"{place}.{number}", text, label or meanings[0], *read)
        asked = asked if any(asked.meant) else _sought(asked, cuts, setting, before)
        yield asked
        if not any(asked.meant):
            return
        before = asked.after(known)


def mentions_of(marked: str) -> Mentions:
    """Names are marked as `[oat milk](product)`, and each is its own code."""
    text, mentions = "", []
    for at, piece in enumerate(pieces := _MARKED.split(marked)):
        if at % 3 == 1:
            match = _match(piece, pieces[at + 1])
            mentions.append(Mention(start=len(text), end=len(text + normal(piece)), matches=[match]))
        text += normal(piece) if at % 3 < 2 else ""
    return Mentions(text=text, now=NOW, mentions=mentions, columns=list(_COLUMNS.values()))


def _match(name: str, kind: str) -> Match:
    if kind in ("customer", "supplier", "owner"):
        return Match(kind=Kind.PARTNER, code=name, name=name, type=kind)
    if kind in (*_COLUMNS, "storage", "wave"):
        return Match(kind=Kind.VALUE, code=name, name=name, type=kind)
    return Match(kind=Kind(kind), code=name, name=name, type="barcode" if re.fullmatch(r"\d{12,14}", name) else None)
