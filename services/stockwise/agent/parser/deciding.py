"""From a turn's words to what is to be done: answer these forms, or reply with this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from stockwise.agent.parser import teaching
from stockwise.agent.parser.agreeing import Close
from stockwise.agent.parser.composing import Setting
from stockwise.agent.parser.describing import Describer
from stockwise.agent.parser.following import after_declining
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.lock_forms import LockForms, is_change, with_dates_of_shipping
from stockwise.agent.parser.lock_wording import VERBS, hold_in, wording_of
from stockwise.agent.parser.memory import Memory, Offers
from stockwise.agent.parser.periods import IMPOSSIBLE
from stockwise.agent.parser.ranking import CERTAIN, SURE, Reading, best_of_each, blended, chances, surest
from stockwise.agent.parser.sentences import MOST_TOKENS, Sentences
from stockwise.agent.parser.tokens import NUMBER, ORDINAL, UNKNOWN, Token
from stockwise.agent.planning import Call, Reply, Turn
from stockwise_shared.messages import Choice, Status, Word

_MOST_OFFERS = 3
_WORTH_OFFERING = 0.03
_LONGEST_QUOTE = 40
_ASKING = ("how_many", "which", "whether", "who", "when", "why", "where", "did", NUMBER)
_ASSENT = {"yes", "all", "plain", "stop", "refer", "those", "of", "show", "thanks"}


@dataclass
class Decision:
    memory: Memory
    forms: tuple[Form, ...] = ()
    words: list[Word] = field(default_factory=list)
    call: Call | None = None
    doubt: Reply | None = None
    """What to say if no model can do better."""
    close: Sequence[tuple[Close, "Decision"]] = ()
    """The readings behind a doubt, each with what is to be done if their results settle on it."""


class Decider:
    def __init__(self, turn: Turn, setting: Setting, memory: Memory, describer: Describer) -> None:
        self._turn, self._setting, self._memory, self._describer = turn, setting, memory, describer
        self._known = setting.known

    def decide(self) -> Decision:
        decision = self._decide()
        decision.memory.aspect = self._memory.aspect
        if self._memory.asked_aspect and self._memory.form and len(decision.forms) == 1:
            aspects, [form] = self._aspects(self._memory.form), decision.forms
            if chosen := next((name for name, one in aspects.items() if one == self._with_bins(form)), None):
                decision.memory.aspect, decision.forms = chosen, (aspects[chosen],)
        return decision

    def _decide(self) -> Decision:
        if forms := self._memory.offers.get(self._turn.text):
            return Decision(Memory(), forms)
        cuts = self._known.reader.cuts(self._turn.mentions)
        tokens = next(cuts)
        if forms := self._picked(tokens):
            return Decision(Memory(), forms)
        if call := teaching.call_for(self._turn.mentions.text, tokens, list(self._known.concepts.labels)):
            return Decision(Memory(), call=call)
        if self._memory.form and self._memory.form.asks == ("unclear",) and _asks_the_same_of(tokens):
            return self._doubt(tokens, Status.UNSUPPORTED, self._describer.say("declined.unclear"), {})
        sentences = Sentences(tokens, self._setting, self._memory.before)
        locks = self._lock_forms(tokens)
        if locks and (form := locks.pointed_at()):
            return self._change(locks, Decision(Memory(), (form,)))
        readings = (locks and self._of_a_change(locks)) or self._readings(sentences, cuts, locks)
        readings = self._of_another(tokens, readings) or readings
        (place, chance), odds = surest(readings, self._known.shows), chances(readings)
        if _is_bare_product(tokens) and (scanned := self._scanned(tokens, readings[place] if chance >= SURE else None)):
            return scanned
        if chance >= (CERTAIN if self._turn.is_backed and self._is_fitting(readings[place]) else SURE):
            return self._change(locks, self._taking(readings[place], readings, tokens))
        if locks and (form := self._of_a_question(locks)):
            return self._change(locks, Decision(Memory(), (form,)))
        offers = self._offers([one for one, odd in zip(readings, odds, strict=True) if odd >= _WORTH_OFFERING])
        # To name the word that is in the way helps more than a far-fetched guess.
        if not offers or (not readings[0].forms and any(token.concept == UNKNOWN for token in tokens)):
            return self._decline(tokens, readings, sentences)
        pairs = zip(readings, odds, strict=True)
        close = [Close(one, odd) for one, odd in pairs if odd >= _WORTH_OFFERING and self._is_fitting(one)]
        doubt = self._doubt(tokens, Status.CLARIFY, self._describer.say("did_you_mean"), offers)
        return replace(doubt, close=[(one, self._taking(one.reading, readings, tokens)) for one in close])

    def _taking(self, best: Reading, readings: Sequence[Reading], tokens: Sequence[Token]) -> Decision:
        others = self._offers([one for one in readings if one is not best])
        forms = tuple(with_dates_of_shipping(form, tokens) for form in best.forms)
        return Decision(Memory(echoes=best.echoes, others=others, aspect=self._memory.aspect), forms, self._words(best))

    def _readings(
        self, sentences: Sentences, cuts: Iterable[Sequence[Token]], locks: LockForms | None
    ) -> list[Reading]:
        readings = blended(sentences.readings(cuts), sentences.expected, self._memory.form)
        readings = self._completing(readings) or readings
        if locks:
            readings = best_of_each(replace(one, forms=tuple(map(locks.completed, one.forms))) for one in readings)
        return readings

    def _lock_forms(self, tokens: Sequence[Token]) -> LockForms | None:
        """None for a text that cannot be a lock or a release, nor go on from one."""
        text, before = self._turn.mentions.text, self._memory.form
        if not (any(token.meaning(*VERBS) for token in tokens) or is_change(before) or hold_in(text)):
            return None
        wording = wording_of(text, tokens)
        return LockForms(wording, wording.rest(tokens), before, self._known)

    def _of_a_change(self, locks: LockForms) -> list[Reading]:
        """The readings without the reason and the unit, if it is then a lock or a release."""
        if not (locks.wording.taken and locks.tokens):
            return []
        readings = self._readings(Sentences(locks.tokens, self._setting, self._memory.before), (), locks)
        return readings if any(map(is_change, readings[0].forms)) else []

    def _of_a_question(self, locks: LockForms) -> Form | None:
        """ "Lock all expired stock" is of the stock that "expired stock" would list."""
        verb = locks.verb
        if verb is None or any(token.concept in _ASKING for token in locks.tokens):
            return None
        if any(token.concept == "not" and token.start < verb.start for token in locks.tokens):
            return None
        question = Sentences([token for token in locks.tokens if token is not verb], self._setting, None)
        readings = blended(question.readings(()), question.expected, None)
        place, chance = surest(readings, self._known.shows)
        if chance < SURE or readings[place].forms[1:] or verb.concept not in VERBS:
            return None
        [listed] = readings[place].forms
        form = locks.of_list(verb.concept, listed)
        # Nothing that it says may be lost on the way.
        is_whole = set(listed.where) <= set(form.where) and listed.has_period <= ("received" in str(form.arguments))
        return locks.completed(form) if form.where and is_whole and not listed.arguments else None

    def _change(self, locks: LockForms | None, decision: Decision) -> Decision:
        """ "Lock some of it" must not lock all."""
        form = decision.forms[0]
        if not (locks and locks.wording.is_vague and is_change(form)):
            return decision
        reply = Reply(Status.CLARIFY, self._describer.say("missing", what="quantity", is_write=True, has_choices=False))
        return Decision(Memory(form=form, missing="quantity"), doubt=reply)

    def _picked(self, tokens: Sequence[Token]) -> tuple[Form, ...]:
        """A reply to a choice in one's own words: "the second", "both", "yes"."""
        offered = list(self._memory.offers.values())
        rest = [token for token in tokens if not token.meaning(ORDINAL)]
        if not offered or not all(any({one.concept for one in sense} <= _ASSENT for sense in t.senses) for t in rest):
            return ()
        if place := next((found.value for token in tokens if (found := token.meaning(ORDINAL))), None):
            return offered[place - (place > 0)] if place <= len(offered) else ()
        if any(token.meaning("all") for token in tokens):
            return _together([form for forms in offered for form in forms])
        return offered[0] if len(offered) == 1 and any(token.meaning("yes") for token in tokens) else ()

    def _completing(self, readings: Sequence[Reading]) -> list[Reading]:
        """After "which order?", a reading that gives one goes before all others."""
        missing, waiting = self._memory.missing, self._memory.form
        if not (missing and waiting):
            return []
        return [
            one
            for one in readings
            if len(one.forms) == 1
            and one.forms[0].asks == waiting.asks
            and not any(job == "measure" for _, job in one.jobs)
            and missing in (*(f.field for f in one.forms[0].where), *dict(one.forms[0].arguments))
        ][:1]

    def _of_another(self, tokens: Sequence[Token], readings: Sequence[Reading]) -> list[Reading]:
        """ "And Leeds?" asks the same again, whatever the name would ask by itself."""
        before = self._memory.form
        if not (before and _asks_the_same_of(tokens)):
            return []
        return [one for one in readings if [form.asks for form in one.forms] == [before.asks]]

    def _scanned(self, tokens: Sequence[Token], sure: Reading | None) -> Decision | None:
        """A barcode means its stock. A code or name alone may mean anything, unless it goes on from before."""
        words, memory = (self._words(sure), Memory(echoes=sure.echoes)) if sure else ([], Memory())
        if sure and not any(job == "measure" for _, job in sure.jobs):
            return Decision(memory, tuple(map(self._with_bins, sure.forms)), words)
        form = sure.forms[0] if sure else after_declining(tokens, None).form.but(asks=("on_hand",))
        is_stock = any(token.key == "@barcode" for token in tokens) or self._asked_about_goods()
        if aspect := self._memory.aspect or ("stock" if is_stock else None):
            return Decision(memory, (self._aspects(form)[aspect],), words)
        return self._ask_what_of(form) if sure else None

    def _with_bins(self, form: Form) -> Form:
        """Whoever scans a product is about to go and fetch it."""
        is_plain_stock = form.asks == ("on_hand",) and not form.by and not form.has_period
        return form.but(by=("location",)) if is_plain_stock and self._turn.mentions.has_bins else form

    def _aspects(self, form: Form) -> dict[str, Form]:
        record, batch = form.but(asks=("product_record",)), form.but(by=("batch",))
        return {"stock": self._with_bins(form), "record": record, "batch": batch}

    def _asked_about_goods(self) -> bool:
        form = self._memory.form
        return bool(form and form.asks == ("on_hand",) and any(one.field == "product" for one in form.where))

    def _ask_what_of(self, form: Form) -> Decision:
        name = form.where[0].label or form.where[0].value[0]
        aspects = self._aspects(form)
        replies = {aspect: self._describer.say(f"aspects.{aspect}.reply", name=name) for aspect in aspects}
        choices = [Choice(label=self._describer.say(f"aspects.{one}.label"), reply=replies[one]) for one in aspects]
        memory = Memory(
            form=form, offers={replies[aspect]: (one,) for aspect, one in aspects.items()}, asked_aspect=True
        )
        return Decision(memory, doubt=Reply(Status.CLARIFY, self._describer.say("what_of", name=name), choices))

    def _decline(self, tokens: Sequence[Token], readings: Sequence[Reading], sentences: Sentences) -> Decision:
        say = self._describer.say
        if len(tokens) > MOST_TOKENS:
            return self._doubt(tokens, Status.UNSUPPORTED, say("declined.too_long"), {})
        if impossible := [token for token in tokens if token.concept == IMPOSSIBLE]:
            return self._doubt(tokens, Status.CLARIFY, say("declined.impossible", words=self._quoted(impossible)), {})
        if refused := next((one for one in readings[:2] if one.jobs and self._is_refusal(one)), None):
            return Decision(Memory(), refused.forms, self._words(refused))
        near = [one for one in sentences.in_part() if self._is_offered(one)]
        near = [one for one in near if one.left_over == near[0].left_over and one.score > near[0].score - 2]
        # Most of it must be understood for the rest to be worth offering.
        if near and len(near[0].left_over) <= sum(job not in ("courtesy", "left_over") for _, job in near[0].jobs):
            text = say("declined.left_over", words=self._quoted(near[0].left_over))
            return self._doubt(tokens, Status.CLARIFY, text, self._offers(near), self._words(near[0]))
        unknown = [token for token in tokens if token.concept == UNKNOWN]
        text = say("declined.unknown", words=self._quoted(unknown[:2])) if unknown else say("declined.unclear")
        return self._doubt(tokens, Status.UNSUPPORTED, text, {})

    def _doubt(
        self, tokens: Sequence[Token], status: Status, text: str, offers: Offers, words: Sequence[Word] = ()
    ) -> Decision:
        form = after_declining(tokens, self._memory.before).form
        choices = [Choice(label=line, reply=line) for line in offers or self._describer.entries("examples")]
        unknown = self._quoted([token for token in tokens if token.concept == UNKNOWN])
        words = words or [Word(text=word, job="left_over") for word in unknown]
        return Decision(Memory(form=form, offers=offers), words=list(words), doubt=Reply(status, text, choices))

    def _is_refusal(self, reading: Reading) -> bool:
        """One that a word of the text asks for. To say "I cannot change that" of a question would mislead."""
        is_worded = any(job == "measure" for _, job in reading.jobs)
        return is_worded and reading.forms[0].asks[0] in ("foreign", "forecast", "watch")

    def _is_offered(self, reading: Reading) -> bool:
        """A write is never suggested, and nor is what the asker may not have."""
        subjects = [self._known.subjects[name] for form in reading.forms for name in form.asks]
        return bool(subjects) and not any(one.described.reply or self._known.writes(one) for one in subjects)

    def _is_fitting(self, reading: Reading) -> bool:
        role = self._turn.principal.role
        return self._is_offered(reading) and all(self._known.allows(role, form) for form in reading.forms)

    def _offers(self, readings: Sequence[Reading]) -> Offers:
        offers: Offers = {}
        for reading in filter(self._is_fitting, readings):
            offers.setdefault(self._describer.line(reading.forms), reading.forms)
            if len(offers) == _MOST_OFFERS:
                break
        return offers

    def _quoted(self, tokens: Sequence[Token]) -> list[str]:
        return [self._turn.mentions.text[token.start : token.end][:_LONGEST_QUOTE] for token in tokens]

    def _words(self, reading: Reading) -> list[Word]:
        text = self._turn.mentions.text
        jobs = sorted(reading.jobs, key=lambda pair: pair[0].start)
        said = ((text[token.start : token.end], token, job) for token, job in jobs if token.concept != "stop")
        return [Word.model_validate({"text": words, "job": job}) for words, _, job in said]


def _is_bare_product(tokens: Sequence[Token]) -> bool:
    named = [token for token in tokens if token.concept not in ("stop", "plain", "show")]
    is_product = len(named) == 1 and named[0].key in ("@product", "@barcode")
    return is_product and named[0].senses[0][0].value.doubt != "typed"


def _asks_the_same_of(tokens: Sequence[Token]) -> bool:
    """As "and CF-1006?" does."""
    rest = {token.concept for token in tokens if not token.is_name} - {"stop", "plain"}
    return bool(rest) and rest <= {"and", "also"} and any(token.is_name for token in tokens)


def _together(forms: Sequence[Form]) -> tuple[Form, ...]:
    """Forms that differ in one name become one, with all the names."""
    first = forms[0]
    differing = {one.field for form in forms for one in form.where if one not in first.where}
    if len(differing) != 1 or any(form.but(where=()) != first.but(where=()) for form in forms):
        return tuple(forms)
    [name] = differing
    values = tuple(value for form in forms for one in form.where if one.field == name for value in one.value)
    where = (replace(one, value=values, label=None) if one.field == name else one for one in first.where)
    return (first.but(where=tuple(where)),)
