"""How well one source fits a question. It fits only if every word is accounted for, by the source or as a value."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from stockwise.agent.sources.values import place, stated
from stockwise.agent.sources.words import Piece, claims, cut, listed, vocabulary
from stockwise_shared._internal.text.terms import has_chinese, units
from stockwise_shared.messages import ToolSpec

_LONGEST_NAME = 3


@dataclass(frozen=True)
class Fit:
    spec: ToolSpec
    arguments: dict[str, Any]
    missing: list[str]
    named: bool = False
    """The question holds the source's id."""
    taught: bool = False
    """Its examples and metrics alone account for the question."""
    telling: frozenset[int] = frozenset()
    """The question's pieces that say what the source is for."""
    words: float = 0
    """How many words those make."""
    share_of_name: float = 0
    unplaced: bool = False
    """A value or a stretch of words is left that may be one of the missing arguments."""

    @property
    def rank(self) -> tuple[Any, ...]:
        return self.named, self.taught, not self.missing, self.words, self.share_of_name


def parameters_of(spec: ToolSpec) -> dict[str, dict[str, Any]]:
    return {name: one for name, one in spec.parameters.get("properties", {}).items() if not name.startswith("_")}


def fit(spec: ToolSpec, text: str, pieces: Sequence[Piece], earlier: Mapping[str, Any] | None = None) -> Fit | None:
    """`earlier` are the arguments of the turn before, for a text that only adds or replaces some."""
    parameters = parameters_of(spec)
    named = {n for n, piece in enumerate(pieces) if piece.text == spec.name}
    taught = vocabulary(*spec.examples, *spec.metrics).known(pieces)
    purpose = vocabulary(spec.name, spec.category or "", *claims(spec.description)).known(pieces)
    labels = vocabulary(*parameters, *(str(one.get("description", "")) for one in parameters.values())).known(pieces)
    filler = vocabulary(*listed("filler")).known(pieces)

    arguments, used = stated(parameters, text, pieces)
    conditions = vocabulary(*listed("conditions")).known(pieces) - taught - used - named
    # A second value of an enumeration would pass for a word of its description, and be dropped unnoticed.
    options = [str(option) for name in arguments for option in parameters[name].get("enum", ())]
    conditions |= vocabulary(*options).known(pieces) - used - filler
    if any(not pieces[n].literal for n in conditions) or any(not piece.units for piece in pieces):
        return None
    # An example's value is no word of the source's, but a name that the description uses is.
    literals = {n for n, piece in enumerate(pieces) if piece.literal and (n not in purpose or _has_digit(piece))}
    capitals = {n for n in taught - purpose - labels - filler if n and pieces[n].text[0].isupper()}
    literals = (literals | capitals) - used - named
    plain = set(range(len(pieces))) - used - named - literals
    unknown = plain - taught - purpose - labels - filler
    names = {n for n in unknown if n and pieces[n].text[0].isupper()}
    values = list(_joined(text, pieces, literals, names))
    if not values and (slot := _like_an_example(spec, pieces, unknown)):
        # Names in examples have capitals, so that is how the source will have them.
        whole = text[pieces[slot[0]].start : pieces[slot[-1]].end].title()
        values, names = [(slot[0], replace(pieces[slot[0]], text=whole))], unknown
    required = [name for name in spec.parameters.get("required", ()) if name in parameters]
    unplaced = place(values, pieces, parameters, [n for n in required if n not in (earlier or ())], arguments, earlier)
    arguments = {**(earlier or {}), **arguments}
    missing = [name for name in required if name not in arguments and parameters[name].get("default") is None]
    rest, telling = unknown - names, (taught | purpose) & plain - filler
    # "Has parcel KD1 arrived": with every parameter given, one stray word cannot be a filter that would be dropped.
    if required and arguments.keys() >= parameters.keys() and telling & taught and _count(pieces, rest) <= 1:
        plain, rest = plain - rest, set()
    # Chinese has no capitals, so one unknown stretch may be the name that is missing.
    may_be_missing = all(has_chinese(pieces[n].text) for n in rest) and sum(n - 1 not in rest for n in rest) <= 1
    if (unplaced or rest) and not (missing and may_be_missing):
        return None
    name = set(units(spec.name))
    return Fit(
        spec=spec,
        arguments=arguments,
        missing=missing,
        named=bool(named),
        taught=bool(telling & taught) and plain - rest - names <= taught | filler | labels,
        telling=frozenset(telling),
        words=_count(pieces, telling),
        share_of_name=len(name & {unit for piece in pieces for unit in piece.units}) / max(len(name), 1),
        unplaced=bool(unplaced or rest),
    )


def _like_an_example(spec: ToolSpec, pieces: Sequence[Piece], unknown: set[int]) -> list[int]:
    """The unknown words, if they stand just where an example has a name: 北京 in 到北京的运费, after 到上海的运费."""
    run = sorted(unknown)
    if not run or run[-1] - run[0] >= len(run) or _count(pieces, unknown) > _LONGEST_NAME:
        return []
    words = [piece.units for piece in pieces]
    # The character before a Chinese name is unknown too, since the example had it beside another.
    slots = [slot for slot in (run, run[1:]) if slot and slot[0]]
    frames = list(_frames(spec))
    return next((s for s in slots if (words[s[0] - 1], words[s[-1] + 1 : s[-1] + 3]) in frames), [])


def _frames(spec: ToolSpec) -> Iterator[tuple[tuple[str, ...], list[tuple[str, ...]]]]:
    """The word before, and the two words after, whatever may be a name in an example. A code is no name."""
    own_words = vocabulary(spec.name, spec.description, *listed("filler"), *listed("conditions"))
    for example in (list(cut(text)) for text in spec.examples):
        words, own = [piece.units for piece in example], own_words.known(example)
        for start in range(1, len(example)):
            for n, piece in enumerate(example[start:], start):
                if n in own or piece.literal or not (has_chinese(piece.text) or piece.text[0].isupper()):
                    break
                yield words[start - 1], words[n + 1 : n + 3]


def _count(pieces: Sequence[Piece], positions: set[int]) -> float:
    return sum(0.5 if has_chinese(pieces[n].text) else 1 for n in positions)


def _has_digit(piece: Piece) -> bool:
    return any(map(str.isdigit, piece.text))


def _joined(text: str, pieces: Sequence[Piece], literals: set[int], names: set[int]) -> Iterator[tuple[int, Piece]]:
    """Each value with its position. Neighbouring words of a name, as in New York, are one value."""
    wordy = names | {n for n in literals if not pieces[n].literal}

    def continues(n: int) -> bool:
        return {n - 1, n} <= wordy and not text[pieces[n - 1].end : pieces[n].start].strip()

    for first in sorted(literals | names):
        if not continues(first):
            last = first
            while continues(last + 1):
                last += 1
            whole = text[pieces[first].start : pieces[last].end]
            yield first, pieces[first] if first == last else replace(pieces[first], text=whole)
