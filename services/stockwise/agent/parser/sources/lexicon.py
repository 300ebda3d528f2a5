"""The words that one source is known by, and the stretches of a text in which they stand."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from stockwise.agent.parser import dictionary
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.sources.grammar import LOOSELY, ROW, TOPIC, fits, grammar, listed
from stockwise.agent.parser.tokens import Meaning, Named, Sense
from stockwise.agent.parser.vocabulary import phrase_of, pieces_of
from stockwise_shared._internal.contracts.source_fields import SourceField, SourceFields, word_in
from stockwise_shared._internal.text.phrases import LANGUAGES
from stockwise_shared._internal.text.terms import has_chinese, spelled_out, stem
from stockwise_shared.messages import ToolSpec

Phrase = tuple[str, ...]
Kind = Literal["name", "row", "figure", "topic", "code", "field", "value", "general"]
"""`name` is the source's id or its first word for a row. A `general` word could be any source's."""

_SENTENCES = re.compile(r"(?<=[.!?;])\s+|[。！？；;\n]|[，,]\s*(?=不|not )")
_WORDS = re.compile(r"[\u3400-\u9fff]+|[^\W\u3400-\u9fff]+|[、]")
_CODES = re.compile(r"(?<![a-z0-9])(?=[a-z0-9_./-]*\d)[a-z0-9]+(?:[-_./][a-z0-9]+)*")
_LONGEST_PHRASE = 16


@dataclass(frozen=True)
class Entry:
    phrase: Phrase
    sense: Sense
    kind: Kind
    inflects: bool = True


@dataclass(frozen=True)
class Hit:
    start: int
    end: int
    length: int
    """In words, or Chinese characters."""
    entries: tuple[Entry, ...]

    @property
    def kinds(self) -> set[Kind]:
        return {one.kind for one in self.entries}

    def is_inside(self, stretches: Sequence[tuple[int, int]]) -> bool:
        return any(
            start <= self.start and self.end <= end and end - start > self.end - self.start for start, end in stretches
        )


class Lexicon:
    def __init__(self, spec: ToolSpec, declared: SourceFields, base: Knowledge) -> None:
        self._base, self._declared = base, declared
        self.concepts = {one.name: f"field{n}" for n, one in enumerate(declared.fields)}
        self.lent: dict[str, list[str]] = defaultdict(list)
        """By a concept of the warehouse's grammar, those of the fields that it can stand for."""
        self.beside: dict[str, set[str]] = defaultdict(set)
        """By field, the concepts that say nothing more next to it."""
        self.hours: str | None = None
        """The concept of the field that is called just that."""
        self._entries: dict[Phrase, list[Entry]] = defaultdict(list)
        self._add_rows(spec)
        for one in declared.fields:
            self._add_field(one)
            self._add_values(one)
        self._add_topics(spec)
        for word in listed("happening"):
            self._add(word, (Meaning("work"),), "general")
        for word in listed("counters"):
            self._add(word, (Meaning(ROW),), "general")
        for word in listed("per"):
            self._add(word, (Meaning("per"),), "general")
        self._openings = {stems[:n] for stems in self._entries for n in range(1, len(stems))}

    def hits(self, text: str) -> list[Hit]:
        lowered = "".join(letter.lower()[0] for letter in text)
        pieces = [piece for piece in pieces_of(lowered) if piece.key not in "-_"]
        stems, found = [stem(piece.key) for piece in pieces], []
        for first in range(len(pieces)):
            for last in range(first, min(first + _LONGEST_PHRASE, len(pieces))):
                key = tuple(stems[first : last + 1])
                if entries := self._fitting(key, tuple(piece.key for piece in pieces[first : last + 1])):
                    found.append(Hit(pieces[first].start, pieces[last].end, len(key), entries))
                if key not in self._openings:
                    break
        codes = list(_CODES.finditer(lowered))
        found = [one for one in found if not any(_cuts_into(one, *code.span()) for code in codes)]
        for code in codes:
            shaped = [one for one in self._declared.fields if any(re.fullmatch(s, code[0]) for s in one.shapes)]
            if shaped and not any((one.start, one.end) == code.span() for one in found):
                said = text[code.start() : code.end()]
                entries = tuple(Entry((), self.value(one, (said,), said), _kind_of_code(one)) for one in shaped)
                found.append(Hit(code.start(), code.end(), len(phrase_of(said)), entries))
        return found

    def value(self, one: SourceField, values: Sequence[str], label: str | None = None, doubt: str = "") -> Sense:
        return (Meaning(f"@{self.concepts[one.name]}", Named(one.name, tuple(values), label, doubt)),)

    def _fitting(self, stems: Phrase, typed: Phrase) -> tuple[Entry, ...]:
        """A word as it is listed rules out its other forms: "opened" is a date's, and "open" a status."""
        entries = self._entries.get(stems, [])
        exact = [one for one in entries if "".join(typed) in (said := "".join(one.phrase), f"{said}s")]
        if any(one.kind not in ("general", "topic") for one in exact):
            return (*exact, *(one for one in entries if one not in exact and one.kind in ("row", "name")))
        # "Rate" is no form of "rating", nor "count" of "counting".
        word = " ".join(typed)
        inflects = bool(entries) and not (self._is_empty(word) or self._concept(word) in grammar().conditions)
        return tuple(one for one in entries if (inflects and one.inflects) or one in exact)

    def _add(self, words: str, sense: Sense, kind: Kind, *, inflects: bool = True) -> None:
        if not (phrase := phrase_of(words)):
            return
        entries = self._entries[tuple(map(stem, phrase))]
        for at, other in enumerate(entries):
            if (other.phrase, other.sense[0].concept) == (phrase, sense[0].concept):
                if isinstance(named := other.sense[0].value, Named) and len(other.sense) == len(sense):
                    # One word for several values, as "unresolved" for open and escalated.
                    values = tuple(dict.fromkeys((*named.values, *sense[0].value.values)))
                    merged = other.sense[0]._replace(value=replace(named, values=values))
                    entries[at] = replace(other, sense=(merged, *other.sense[1:]))
                return
        entries.append(Entry(phrase, sense, kind, inflects))

    def _concept(self, word: str) -> str | None:
        """What the warehouse's grammar makes of a word."""
        vocabulary = self._base.vocabulary
        senses = vocabulary.senses.get(phrase_of(word)) or vocabulary.senses.get((vocabulary.mend(word.lower()),))
        return None if not senses else senses[0][0].concept if senses[0] else "plain"

    def _is_empty(self, word: str) -> bool:
        return len(word) < 2 or self._concept(word) in ("plain", *self._base.light)

    def _add_rows(self, spec: ToolSpec) -> None:
        rows, row, own = self._declared.row, (Meaning(ROW),), _words(spelled_out(spec.name))
        for word in rows:
            self._add(word, row, "name" if any(word == word_in(one, rows, "") for one in LANGUAGES) else "row")
            self._add(dictionary.verb_in(word) or "", row, "row")
        # The id `agency_hours` names a figure, and `repair_jobs` its rows.
        ending = _stems(own[-1]) if own else ()
        figures = (one for one in self._declared.fields if one.type == "number" and ending in map(_stems, one.words))
        figure = next(figures, None)
        for word in (spec.name, spelled_out(spec.name)):
            sense = (Meaning(self.concepts[figure.name]),) if figure else row
            self._add(word, sense, "name" if own[1:] or not rows else "row")
        if own and not (rows or figure or self._is_empty(own[-1])):
            self._add(own[-1], row, "row")

    def _is_row(self, word: str) -> bool:
        return any(one.sense[0].concept == ROW for one in self._entries.get(_stems(word), ()))

    def _add_field(self, one: SourceField) -> None:
        rules, concept = grammar(), self.concepts[one.name]
        kind: Kind = "general" if one.link else "figure" if one.type == "number" else "field"
        words = [*one.words, *([] if one.through else [spelled_out(one.name)])]
        self.beside[one.name] |= {concept, f"beside{concept}"}
        for word in words:
            if not ((one.is_key or one.link == "tracking_number") and self._is_row(word)):
                self._add(word, (Meaning(concept),), kind, inflects=not one.is_dated)
        for word in words:
            self._add_parts(one, _words(word), kind)
            if not one.link and fits("person", [word]) and (verb := dictionary.verb_in(word)):
                self._add(verb, (Meaning(f"beside{concept}"),), "general")
        lent = {found for word in words if (found := self._concept(word)) in rules.lent}
        lent = set(rules.links.get(one.link or "", ())) or lent
        if one.type == "number":
            self.beside[one.name] |= {"units", "goods"} if not one.unit else set()
            # 退 is the verb of 退款, and any mark may be called a score.
            verbs = [word[0] for word in words if has_chinese(word) and self._is_money(one)]
            for word in (*verbs, *(() if one.adds_up else listed("marks"))):
                self._add(word, (Meaning(f"beside{concept}"),), "general")
            if self._is_money(one):
                self.beside[one.name] |= set(rules.money)
                lent |= set(rules.money) if one.adds_up else set()
                for word in listed("money") if one.adds_up else ():
                    self._add(word, (Meaning(concept), Meaning(LOOSELY)), "general")
                for word in listed("currencies"):
                    self._add(word, (Meaning(concept), Meaning(LOOSELY)), "general")
            elif one.unit:
                self._add(one.unit, (Meaning(concept), Meaning(LOOSELY)), "general")
                self.beside[one.name] |= set(filter(None, [self._concept(one.unit)]))
            lent |= {"how_long", "hour"} if "hour" in self.beside[one.name] | set(map(self._concept, words)) else set()
        if "hour" in map(self._concept, words):
            self.hours = concept
        for other in lent:
            self.lent[str(other)].append(concept)

    def _is_money(self, one: SourceField) -> bool:
        if one.unit:
            return one.unit.lower() in listed("currencies")
        words = [word for label in one.words for word in (label, *_words(label))]
        return any(word in listed("money") or self._concept(word) in grammar().money for word in words)

    def _add_parts(self, one: SourceField, parts: Sequence[str], kind: Kind) -> None:
        """ "Overtime" stands for overtime hours, but "delivery" not for delivery attempts."""
        rules, concept = grammar(), self.concepts[one.name]
        ends_generally = bool(parts) and self._concept(parts[-1]) in (*rules.general, *rules.timed, *rules.money)
        for word in [word for word in parts if parts[1:] and not self._is_empty(word)]:
            known = self._concept(word)
            is_telling = one.type != "number" or ends_generally or word == parts[-1]
            if known in rules.general or not is_telling or one.link or (self._is_row(word) and not one.is_dated):
                self._add(word, (Meaning(f"beside{concept}"),), "general")
            else:
                self._add(word, (Meaning(concept), Meaning(LOOSELY)), kind, inflects=not one.is_dated)
            self.beside[one.name] |= {known} if known in (*rules.general, *rules.timed) and known != "mean" else set()
            self.beside[one.name] -= {"rate", "each"}

    def _add_values(self, one: SourceField) -> None:
        kind: Kind = "general" if one.link else "value"
        for value, words in one.values.items():
            for word in (value, *words):
                # A bare number or letter is a value only where it is said to be one.
                if (
                    words
                    or (len(value) > 1 and not value.isdigit() and not self._is_empty(value))
                    or has_chinese(value)
                ):
                    self._add(word, self.value(one, (value,)), kind)
                else:
                    for label in one.words:
                        self._add(f"{label} {value}", self.value(one, (value,)), kind)
        names = {value: value.split() for value in one.values if value[:1].isupper() and " " in value}
        counts = Counter(word for words in names.values() for word in words)
        for value, parts in names.items():
            for word in parts:
                if counts[word] == 1 and len(word) > 2 and not self._concept(word):
                    self._add(word, (*self.value(one, (value,)), Meaning(LOOSELY)), kind, inflects=False)

    def _add_topics(self, spec: ToolSpec) -> None:
        """A word of a description may be a condition, so of a table's only the nouns count, and no list of them."""
        has_columns = any(one.is_column for one in self._declared.fields) and not self._declared.is_lookup
        claims = [one for one in _SENTENCES.split(spec.description) if not fits("disclaimer", [one.strip()])]
        own = [spelled_out(spec.name), *self._declared.row]
        figures = {self.concepts[one.name] for one in self._declared.fields if one.type == "number"}
        for metric in spec.metrics:
            if _stems(metric) not in self._entries:
                self._add(metric, (Meaning(TOPIC),), "name")
        for text in (*own, *spec.examples, *claims):
            words = _words(text)
            concepts = [*map(self._concept, words), None]
            for at, word in enumerate(words):
                is_capital = bool(at) and word[0].isupper()
                is_name = any(map(str.isdigit, word)) or (is_capital and text not in claims)
                is_name = is_name or (text in spec.examples and concepts[at - 1] in ("to", "from", "in"))
                entries = self._entries.get(_stems(word), ())
                is_taken = any(one.kind == "value" or one.sense[0].concept in figures for one in entries)
                if is_name or is_taken or self._is_empty(word) or concepts[at] in grammar().conditions:
                    continue
                if text in claims and has_columns:
                    is_listed = not {concepts[at - 1], concepts[at + 1]}.isdisjoint(("and", "or"))
                    if is_listed or entries or not (is_capital or dictionary.is_noun(word)):
                        continue
                self._add(word, (Meaning(TOPIC),), "topic")


def _kind_of_code(one: SourceField) -> Kind:
    return "code" if one.link in (None, "tracking_number") and one.is_key else "general" if one.link else "value"


def _cuts_into(hit: Hit, start: int, end: int) -> bool:
    return hit.start < end and start < hit.end and not (hit.start <= start and end <= hit.end)


def _stems(words: str) -> Phrase:
    return tuple(map(stem, phrase_of(words)))


def _words(text: str) -> list[str]:
    runs = _WORDS.findall(text.replace("_", " "))
    return [word for run in runs for word in [w for _, w in dictionary.chinese_words(run)] or [run]]
