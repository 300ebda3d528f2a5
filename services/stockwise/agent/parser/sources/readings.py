"""The readings of a text as a question to one source. They are composed as the warehouse's are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from stockwise.agent.parser.composing import Composer, Effort, Setting
from stockwise.agent.parser.expecting import Expectation
from stockwise.agent.parser.following import Before
from stockwise.agent.parser.forms import Filter, Form
from stockwise.agent.parser.ranking import Reading, best_of_each
from stockwise.agent.parser.sources.cutting import cuts
from stockwise.agent.parser.sources.grammar import ROW, grammar, listed
from stockwise.agent.parser.sources.knowledge import Source
from stockwise.agent.parser.sources.lexicon import Hit
from stockwise.agent.parser.tokens import STOP, Token
from stockwise.agent.planning import Turn
from stockwise_shared._internal.contracts.source_fields import COUNT, STEPS

_EFFORT = Effort(subjects=12, beam=40, forms=12)
_POINTING = ("those", "instead", "also")
_LEANING = ("refer", "only", "as_well")
_WHOLE = ("rate", "topic")
_ASKING = ("how_many", "which", "whether", "who", "show")
_NARROWING = ("not", "except", "aside", "only", "those", "of")
_MOST_LEFT_OVER = 2


@dataclass(frozen=True)
class Readings:
    source: Source
    turn: Turn
    hits: Sequence[Hit]
    plain: Sequence[Token]
    """The text as the warehouse's parser cut it."""
    before: Form | None
    """What was last asked of this source, if that was the turn before."""

    @cached_property
    def cuts(self) -> list[list[Token]]:
        return list(cuts(self.source, self.turn.mentions, self.hits, self.plain))

    @cached_property
    def leans(self) -> bool:
        """Whether it goes on from the question before: it says so, or is too little to be a question."""
        if not self.before:
            return False
        tokens = [token for token in self.cuts[0] if token.concept != STOP]
        said = {one.concept for token in tokens for sense in token.senses[:1] for one in sense}
        if not said.isdisjoint(_POINTING) or (tokens and tokens[0].meaning("and", "those")):
            return True
        if ROW in said or not said.isdisjoint(_WHOLE):
            return False
        firm = said - self.source.known.light
        if said.isdisjoint(_LEANING) and not (firm.isdisjoint(self._figures) and said.isdisjoint(_ASKING)):
            return len(firm - {"most", "least"}) <= 1 and not any(one[0] == "@" for one in firm)
        return bool(tokens)

    @cached_property
    def _figures(self) -> set[str]:
        return {self.source.lexicon.concepts[one.name] for one in self.source.declared.fields if one.type == "number"}

    @cached_property
    def whole(self) -> list[Reading]:
        """Those that use every word and are close to the best, which is first."""
        for tokens in (*self.cuts, *self._without_a_remark()):
            if found := self._composed(tokens, 0):
                best = found[0].forms[0]
                near = (one for one in found[1:] if one.score > found[0].score - grammar().margin)
                return [found[0], *(one for one in near if not best.holds(one.forms[0]))]
        return []

    def _without_a_remark(self) -> Iterator[Sequence[Token]]:
        """An opening such as "I am doing the budget." holds no name, value or figure, and nothing that leaves out."""
        tokens = self.cuts[0]
        for at, token in enumerate(tokens[:-1]):
            said = {one.concept for sense in token.senses for one in sense}
            is_value = any(one[0] in "@#" or one.startswith("field") for one in said)
            if is_value or token.key == "?" or token.concept in _NARROWING:
                return
            if token.concept == STOP and at > 1:
                yield tokens[at + 1 :]

    @cached_property
    def in_part(self) -> Reading | None:
        return next(iter(self._composed(self.cuts[0], _MOST_LEFT_OVER)), None)

    @property
    def unknown(self) -> list[Token]:
        return [token for token in self.cuts[0] if not token.senses]

    def _composed(self, tokens: Sequence[Token], spare: int) -> list[Reading]:
        known, today = self.source.known, self.turn.mentions.now.date()
        setting = Setting(known, known.weights, {}, self.turn.principal.role.value, today, _EFFORT)
        before = Before(self.before) if self.before and self.leans else None
        found = Composer(tokens, setting, Expectation({}, 0), before, inside=False).readings(spare)
        settled = (self._settled(one, tokens) for one in found)
        return best_of_each(one for one in settled if one)

    def _settled(self, reading: Reading, tokens: Sequence[Token]) -> Reading | None:
        """In the form in which it is asked, or None if it would answer another question."""
        form, source = reading.forms[0].but(source=self.source.name), self.source
        said = {token.concept for token in tokens}
        if self._is_unfit(form, said) or not self._counts_what_is_asked(form, tokens):
            return None
        named = [one for one in form.where if one.op == "is" and source.names_one_thing(one.field)]
        keys = tuple(one for one in named if source.fields[one.field].is_key or source.fields[one.field].through)
        is_plain = not (form.has_period or form.limit or form.part or form.share or "each" in said)
        is_of_columns = not any(name not in source.fields or source.fields[name].through for name in form.by)
        if named and is_plain and is_of_columns and form.asks == (COUNT,):
            # "Has it been delivered?" and "who signed?" are both answered by the row itself.
            is_one = keys and not keys[0].value[1:]
            form = Form((COUNT,), listed=True, where=keys if is_one else form.where, source=source.name)
        elif form.asks == (COUNT,) and not form.by and any(not source.fields[f.field].is_column for f in form.where):
            form = form.but(listed=not (form.part or form.compare or form.compare_from or form.per))
        # A share is of what the source itself tells apart, rather than of a place or a partner.
        bonus = sum(0.6 if self._is_own(one) else -0.6 for one in form.part)
        bonus += sum(0.5 * (one.concepts[0] == self._last_value(tokens, form)) for one in form.part if one.concepts)
        return replace(reading, forms=(form,), score=reading.score + bonus)

    def _is_own(self, one: Filter) -> bool:
        return not self.source.fields[one.field].link

    def _last_value(self, tokens: Sequence[Token], form: Form) -> str | None:
        concepts = {one.concepts[0] for one in (*form.where, *form.part) if one.concepts and self._is_own(one)}
        return next((token.concept for token in reversed(tokens) if token.concept in concepts), None)

    def _is_unfit(self, form: Form, said: set[str]) -> bool:
        fields = self.source.fields
        is_dated = form.has_period or form.per or form.order == "date" or not set(form.by).isdisjoint(STEPS)
        orders_rows = form.order in fields or form.order == "date"
        return bool(
            any(one.query or one.field not in fields for one in form.part)
            or any(one.query or (one.field not in fields and not form.by) for one in form.where)
            or (form.dated_by and not is_dated)
            or (orders_rows and not form.listed)
            or (form.order == "date" and not self.source.declared.dated_by)
            or (form.limit and not form.order)
            or ("what" in said and not (form.listed or form.by))
            or (
                said.isdisjoint((ROW, *_ASKING, "#bound"))
                and any(one.op == "above" for one in form.where)
                and not self.leans
            )
            or (form.asks[1:] and said.isdisjoint(("and", "versus", STOP, "as_well")))
            or (form.by[1:] and form.limit and "and" not in said)
        )

    def _counts_what_is_asked(self, form: Form, tokens: Sequence[Token]) -> bool:
        """ "How many complaints had a refund?" is no sum of refunds, and "how much?" no count."""
        if form.asks == (COUNT,) and not form.order and self.source.has_columns:
            return not any(words in self.turn.text.lower() for words in listed("amount"))
        figures = self._figures
        for at, token in enumerate(tokens):
            if token.concept == "how_many" and token.key != "how much":
                rest = [one.concept for one in tokens[at + 1 :] if one.concept[0] != "@" and one.concept != "topic"]
                if COUNT not in form.asks and rest[:1] == [ROW] and figures.isdisjoint(rest[1:2]):
                    return False
                # "How many customer complaints?" and "how many forklift breakdowns?" count no customers or forklifts.
                noun = next((one for one in tokens[at + 1 :] if one.concept.startswith("field")), None)
                is_adjective = noun and noun.key.isascii() and not noun.key.endswith("s")
                if is_adjective and any(name.startswith("distinct_") for name in form.asks):
                    return False
        return True
