"""The readings of a whole text, which may hold remarks, several questions, or a question within a question."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations

from stockwise.agent.parser import clues
from stockwise.agent.parser.composing import Composer, Setting
from stockwise.agent.parser.expecting import Expectation, Signs
from stockwise.agent.parser.following import Before
from stockwise.agent.parser.ranking import Clues, Reading, best_of_each
from stockwise.agent.parser.tokens import CLOCK, PERIOD, STOP, UNKNOWN, Token

MOST_TOKENS = 60
_MOST_CLAUSES = 4
_MOST_QUESTIONS = 3
_MOST_CUTS = 4
_MOST_LEFT_OVER = 2
_MOST_KEPT = 6
_BEAM_FOR_EACH_FIRST = 14
_HOPELESS = -7
_CLEAR = 2
_ASKING = ("whether", "which", "who", "how_many", "when", "where", "how_long")

Tokens = tuple[Token, ...]


class Sentences:
    def __init__(self, tokens: Sequence[Token], setting: Setting, before: Before | None) -> None:
        self._tokens, self._setting, self._before = tokens, setting, before
        self.signs = Signs.of(tokens[:MOST_TOKENS], before.form if before else None, setting.today)
        self.expected: Expectation = setting.weights.network.expect(self.signs)
        self._concepts, self._light = setting.known.concepts, setting.known.light
        self._parts, self._is_clear = 0, False
        """Some reading of it as one question is likely, so that not every "of" need be tried as a cut."""
        self._composed: dict[tuple[object, ...], list[Reading]] = {}

    def readings(self, other_cuts: Iterable[Sequence[Token]]) -> list[Reading]:
        """Likeliest first, by their clues. One of them has no form, and stands for none of the others being meant.

        A further way to cut the text into tokens is tried only if the first gives no likely reading.
        """
        found: list[Reading] = []
        weights = self._setting.weights
        for tokens in chain([self._tokens], other_cuts):
            joint = weights.of(["recut"] * bool(found))
            if not found:
                nothing = weights.of(clues.of_no_reading(tokens, self._before is not None))
                found.append(Reading((), (nothing,), nothing.score))
            if not 0 < len(tokens) <= MOST_TOKENS:
                break
            whole, *shorter = self._without_remarks(tuple(tokens))
            shorter.sort(key=lambda pair: (not all(token.senses for token in pair[1]), -pair[0].score))
            texts, self._parts = [whole, *shorter[: self._setting.effort.parts // 3]], 0
            # Each as one question first, since the effort may not reach to their parts.
            for most in (1,) if joint.names else (1, _MOST_QUESTIONS):
                for remarks, rest in texts[: 2 if most > 1 else None]:
                    found += [remarks.plus(one, joint) for one in self._questions(rest, self._before, most, whole=True)]
                self._is_clear = max(one.score for one in found) > found[0].score + _CLEAR
            if self._is_clear and not self._setting.effort.only:
                break
        return best_of_each(found)

    def in_part(self) -> list[Reading]:
        """Those that leave a word or two over. They can be offered, and are never answered unasked."""
        if not 0 < len(self._tokens) <= MOST_TOKENS:
            return []
        composer = Composer(self._tokens, self._setting, self.expected, self._before, inside=False)
        return [one for one in composer.readings(_MOST_LEFT_OVER) if one.left_over]

    def _is_firm(self, token: Token) -> bool:
        return token.concept == "unknown" or any(one.concept not in self._light for one in token.senses[0])

    def _without_remarks(self, tokens: Tokens) -> Iterator[tuple[Reading, Tokens]]:
        yield Reading((), (), 0), tokens
        clauses = _clauses(tokens)
        maybe = [
            at
            for at, clause in enumerate(clauses if 1 < len(clauses) <= _MOST_CLAUSES else ())
            if any(map(self._is_firm, clause)) and _may_be_a_remark(clause, is_last=at == len(clauses) - 1)
        ]
        for count in range(1, min(len(maybe), len(clauses) - 1, 2) + 1):
            for chosen in combinations(maybe, count):
                yield from self._with_these(clauses, chosen)

    def _with_these(self, clauses: Sequence[Tokens], remarks: Sequence[int]) -> Iterator[tuple[Reading, Tokens]]:
        """A remark lends the question its names and its period, or only its names, or nothing."""
        tried = []
        for lends in (_names_or_dates, _names, lambda _: False):
            rest = tuple(t for at, clause in enumerate(clauses) for t in clause if at not in remarks or lends(t))
            if rest in tried:
                continue
            tried.append(rest)
            names, jobs = [], []
            for at in remarks:
                clause = clauses[at]
                dropped = [token for token in clause if _names_or_dates(token) and not lends(token)]
                firm = sum(self._is_firm(t) and t.concept != "unknown" and not _names_or_dates(t) for t in clause)
                place = "first" if at == 0 else "last" if at == len(clauses) - 1 else "middle"
                names += clues.of_a_remark(clause, place, firm, dropped)
                jobs += [(token, "remark") for token in clause if not lends(token)]
            weighed = self._setting.weights.of(names)
            yield Reading((), (weighed,), weighed.score, tuple(jobs)), rest

    def _one(self, tokens: Tokens, before: Before | None, *, is_part: bool = True) -> list[Reading]:
        if is_part and not all(token.senses for token in tokens):
            return []
        key = (tuple((token.start, token.end) for token in tokens), before)
        if key not in self._composed:
            self._parts += 1
            if self._parts > self._setting.effort.parts:
                return []
            composer = Composer(tokens, self._setting, self.expected, before, inside=before is not self._before)
            self._composed[key] = composer.readings(refusals=not is_part)
        return self._composed[key]

    def _is_reply(self, reading: Reading) -> bool:
        return self._setting.known.subjects[reading.forms[0].asks[0]].described.reply

    def _questions(self, tokens: Tokens, before: Before | None, most: int, *, whole: bool = False) -> list[Reading]:
        found = list(self._one(tokens, before, is_part=not whole))
        ways = self._ways(tokens, nests=whole) if most > 1 and all(token.senses for token in tokens) else []
        for cut, kind, left, right in sorted(ways, key=lambda way: -way[0].score):
            if cut.score < _HOPELESS and not self._setting.effort.only:
                break
            if kind == "in_turn":
                found += self._in_turn(cut, left, right, before, most)
            else:
                found += self._nested(cut, *((left, right) if kind == "inner_first" else (right, left)), before)
        return best_of_each(found)

    def _ways(self, tokens: Tokens, *, nests: bool) -> list[tuple[Clues, str, Tokens, Tokens]]:
        """To cut a text in two: as one question after another, or as one within the other."""
        found = []
        for at in self._cuts(tokens):
            left, right = tokens[:at], tokens[at:]
            if self._is_clear and left[-1].concept not in self._concepts.cuts and not self._setting.effort.only:
                continue
            kinds = ["in_turn"] * (left[-1].concept in self._concepts.cuts) + ["inner_first", "inner_last"] * nests
            found += [
                (self._setting.weights.of(clues.of_a_cut(kind, left, right)), kind, left, right) for kind in kinds
            ]
        return found

    def _cuts(self, tokens: Tokens) -> list[int]:
        """After a word that can end a question, where both sides have something to say."""
        firm = [at for at, token in enumerate(tokens) if self._is_firm(token)]
        marks = (*self._concepts.cuts, *self._concepts.relatives)
        cuts = {
            sum(place <= at for place in firm): at + 1
            for at, token in enumerate(tokens)
            if (token.concept in marks or token.meaning("that") or self._ends_beside_a_noun(tokens, at))
            and firm
            and firm[0] <= at < firm[-1]
            # Only in Chinese does "how many" end its question.
            and not (token.concept == "how_many" and token.key.isascii())
        }
        return sorted(cuts.values(), key=lambda at: tokens[at - 1].concept != STOP)[:_MOST_CUTS]

    def _ends_beside_a_noun(self, tokens: Tokens, at: int) -> bool:
        """The noun goes with the question that ranks it: "orders from | the customer with the most", 最高的客户 |."""
        nouns = self._setting.known.declared.dimensions
        if not tokens[at].key.isascii():
            return tokens[at].concept in nouns and tokens[at - 1].concept == "of" and _ranks(tokens[:at])
        rest = [token for token in tokens[at + 1 :] if token.key != "the"]
        is_described = bool(rest[1:]) and rest[0].concept in nouns and bool(rest[1].meaning("that"))
        return is_described and tokens[at + 1].key == "the" and _ranks(rest)

    def _in_turn(self, cut: Clues, left: Tokens, right: Tokens, before: Before | None, most: int) -> Iterator[Reading]:
        # "Orders that are urgent and not picked" has two conditions, and is no two questions.
        goes_on = left[-1].concept in ("and", "but") and right[0].concept == "not"
        for first in self._firsts(left, before):
            for rest in self._questions(right, Before(first.forms[0], first.echoes), most - 1)[:_MOST_KEPT]:
                if first.forms[0] not in rest.forms and not (goes_on and first.forms[0].asks == rest.forms[0].asks):
                    yield first.plus(rest, cut)

    def _nested(self, cut: Clues, inner: Tokens, outer: Tokens, before: Before | None) -> Iterator[Reading]:
        for first in self._firsts(inner, before):
            form = first.forms[0]
            if form.limit or any(not one.is_name for one in form.where) or (form.by and form.has_period):
                for rest in self._one(outer, Before(replace(form, listed=False), is_inner=True))[:_MOST_KEPT]:
                    yield first.plus(rest, cut, asked=False)

    def _firsts(self, tokens: Tokens, before: Before | None) -> list[Reading]:
        found = [one for one in self._one(tokens, before) if not self._is_reply(one)]
        return found[: self._setting.effort.beam // _BEAM_FOR_EACH_FIRST]


def _clauses(tokens: Tokens) -> list[Tokens]:
    ends = [at + 1 for at, token in enumerate(tokens[:-1]) if token.concept == STOP and tokens[at + 1].concept != STOP]
    return [tokens[start:end] for start, end in zip([0, *ends], [*ends, len(tokens)], strict=True)]


def _may_be_a_remark(clause: Tokens, *, is_last: bool) -> bool:
    """What leaves something out is a condition. What ends the text by asking something unknown is a question."""
    said = {token.concept for token in clause}
    asks_the_unknown = not said.isdisjoint(_ASKING) and not said.isdisjoint((UNKNOWN, "foreign"))
    return said.isdisjoint(("except", "aside")) and not (is_last and asks_the_unknown)


def _ranks(tokens: Sequence[Token]) -> bool:
    return any(token.concept in ("most", "least", "top") for token in tokens)


def _names(token: Token) -> bool:
    return token.is_name


def _names_or_dates(token: Token) -> bool:
    return token.is_name or token.concept in (PERIOD, CLOCK)
