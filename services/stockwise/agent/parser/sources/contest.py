"""The warehouse and the sources compete on how fully each explains a question. Where several do, the asker chooses."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cached_property

from stockwise.agent.parser.deciding import Decision
from stockwise.agent.parser.describing import Describer, phrases
from stockwise.agent.parser.forms import Filter, Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.memory import Memory, Offers, source_form
from stockwise.agent.parser.ranking import Reading
from stockwise.agent.parser.sentences import MOST_TOKENS
from stockwise.agent.parser.sources.cutting import wholes
from stockwise.agent.parser.sources.knowledge import Source
from stockwise.agent.parser.sources.lexicon import Hit
from stockwise.agent.parser.sources.nesting import nested
from stockwise.agent.parser.sources.readings import Readings
from stockwise.agent.parser.tokens import STOP, UNKNOWN, Token
from stockwise.agent.parser.vocabulary import phrase_of
from stockwise.agent.planning import Reply, Turn
from stockwise_shared._internal.contracts.source_fields import word_in
from stockwise_shared._internal.text.phrases import language_of
from stockwise_shared.messages import Choice, Status, Word

_MOST_CONTENDERS = 6
_MOST_OFFERS = 4
_LONGEST_REPLY = 4
_STRENGTH = {"name": 3, "code": 3, "row": 2, "figure": 2, "topic": 1, "field": 1, "value": 1, "general": 0}
_IDLE = ("remark", "left_over", "courtesy", "repeat")
_DECLINING = ("foreign", "forecast", "unclear")


class Claim(Enum):
    """A source's, to a question that the warehouse can answer."""

    NONE, EQUAL, BETTER = range(3)


class Contest:
    def __init__(self, turn: Turn, base: Knowledge, own: Decision, read_alone: Callable[[Turn], Decision]) -> None:
        """`own` is what `read_alone`, which knows no source, made of the text."""
        self._read_alone = read_alone
        self._turn, self._base, self._own = turn, base, own
        self._text, self._before = turn.mentions.text, source_form(turn.history)
        asks = [form.asks[0] for form in own.forms]
        self._is_sure = bool(own.call or asks) and not own.doubt and not set(asks) & set(_DECLINING)

    @cached_property
    def _plain(self) -> list[Token]:
        return self._base.reader.read(self._turn.mentions)

    def contenders(self, sources: Sequence[Source]) -> list[Source]:
        """The few whose words are in the text, and which could take it from the warehouse."""
        subjects = [self._base.subjects[form.asks[0]] for form in self._own.forms]
        is_settled = self._own.call or any(self._base.writes(one) for one in subjects)
        if is_settled or (subjects and not self._own.words) or len(self._plain) > MOST_TOKENS:
            return []
        strengths = {}
        for source in sources:
            hits = self._telling(source)
            if self._before and self._before.source == source.name:
                strengths[source] = 100
            elif hits and (not self._is_sure or self._claim(source, hits, None) is not Claim.NONE):
                strengths[source] = sum(map(_strength, hits))
            elif source.has_unlisted_values and any(token.concept == UNKNOWN for token in self._plain):
                strengths[source] = 0
        return sorted(strengths, key=lambda one: -strengths[one])[:_MOST_CONTENDERS]

    def decide(self, sources: Sequence[Source]) -> Decision:
        turn, before = self._turn, self._before
        read = [
            Readings(
                one,
                turn,
                one.lexicon.hits(self._text),
                self._plain,
                before if before and before.source == one.name else None,
            )
            for one in self.contenders(sources)
        ]
        if form := next(filter(None, map(self._completed, read)), None):
            return Decision(Memory(), (form,))
        fitting = {one.source: one for one in read if one.whole and self._is_about(one)}
        claims = {
            source: Claim.BETTER if one.leans else self._claim(source, self._telling(source), one.whole[0])
            for source, one in fitting.items()
        }
        if self._is_sure:
            fitting = {source: one for source, one in fitting.items() if claims[source] is not Claim.NONE}
        if not fitting and (two_steps := next(filter(None, map(self._nested, read)), None)):
            return two_steps
        if not fitting:
            return self._near_miss(read)
        most = max(map(self._fullness, fitting.values()))
        best = [one for one in fitting.values() if self._fullness(one) == most]
        offers = [(one.source, reading.forms) for one in best for reading in one.whole]
        theirs = [] if any(claims[one.source] is Claim.BETTER for one in best) else self._warehouses_readings()
        if not (offers[1:] or theirs):
            return Decision(Memory(), offers[0][1], self._words(best[0].whole[0]))
        lines = self._lines([*((None, forms) for forms in theirs[:2]), *offers])
        key = "sources.replies.which" if theirs or best[1:] else "replies.did_you_mean"
        return self._doubt(phrases.say(turn.language, key), lines)

    def _warehouses_readings(self) -> list[tuple[Form, ...]]:
        if self._is_sure:
            return [self._own.forms]
        is_whole = not any(word.job == "left_over" for word in self._own.words)
        return list(self._own.memory.offers.values()) if is_whole else []

    def _telling(self, source: Source) -> list[Hit]:
        """Its longest words that could be no other source's, and that are no part of a name or a period."""
        hits = [hit for hit in source.lexicon.hits(self._text) if _strength(hit) and hit.end - hit.start > 1]
        whole = [*((hit.start, hit.end) for hit in hits), *wholes(self._turn.mentions, self._plain)]
        return [hit for hit in hits if not hit.is_inside(whole)]

    def _is_about(self, one: Readings) -> bool:
        """A word or two of a bare description are too little, unless they come with a value."""
        hits, form = self._telling(one.source), one.whole[0].forms[0]
        if one.leans or one.source.is_described or any("name" in hit.kinds for hit in hits):
            return one.leans or bool(hits)
        return len(hits) + (bool(form.where) and not one.source.missing(form)) > 1

    def _fullness(self, one: Readings) -> tuple[bool, int, bool]:
        hits, is_whole = self._telling(one.source), not one.source.missing(one.whole[0].forms[0])
        return one.leans, sum(map(_strength, hits)), is_whole

    def _claim(self, source: Source, hits: Sequence[Hit], reading: Reading | None) -> Claim:
        """Without a reading, the most that it could be."""
        if any(self._text[hit.start : hit.end] == source.name and not source.name.isalpha() for hit in hits):
            return Claim.BETTER
        if not source.is_described:
            return Claim.NONE
        if self._is_as_an_example(source, hits, reading):
            return Claim.BETTER
        own = [hit for hit in hits if not self._is_warehouse_word(hit)]
        if (own[1:] and any(_strength(hit) > 1 for hit in own)) or (own and self._follows_an_order(source)):
            return Claim.BETTER
        is_bare = sum(token.concept != STOP for token in self._plain) == 1
        for hit in hits:
            is_new = not self._is_warehouse_word(hit)
            if self._is_lost(hit) or (is_new and not is_bare and hit.kinds & {"name", "code"}):
                return Claim.BETTER
            if is_new and hit.kinds & {"row", "figure", "topic"} and self._job(hit) in _IDLE:
                return Claim.BETTER
        if not any(
            one.kinds & {"name", "row", "figure"}
            or ("topic" in one.kinds and source.spec.examples and not self._is_warehouse_word(one))
            for one in hits
        ):
            return Claim.NONE
        idle = [token for token, job in reading.jobs if job == "repeat"] if reading else []
        is_less = any(self._job(token) not in _IDLE and not any(_meet(token, hit) for hit in hits) for token in idle)
        return Claim.NONE if is_less or is_bare else Claim.EQUAL

    def _follows_an_order(self, source: Source) -> bool:
        """The warehouse's story of an order ends where a carrier's begins."""
        is_tracked = any(one.link == "tracking_number" for one in source.declared.fields)
        return is_tracked and any(token.concept == "@outbound_order" for token in self._plain)

    def _is_as_an_example(self, source: Source, hits: Sequence[Hit], reading: Reading | None) -> bool:
        """Word for word, or with another value for a lookup."""
        if phrase_of(self._text.strip("?？.。 ")) in (phrase_of(one.strip("?？.。 ")) for one in source.spec.examples):
            return True
        is_given = source.declared.is_lookup and not (reading and source.missing(reading.forms[0]))
        return bool(source.spec.examples) and is_given and not all(map(self._is_warehouse_word, hits))

    def _is_warehouse_word(self, hit: Hit) -> bool:
        said = "".join(phrase_of(self._text[hit.start : hit.end])).removesuffix("s")
        return said in self._base.declared_words

    def _is_lost(self, hit: Hit) -> bool:
        """The warehouse has no use for it, or takes it for part of a name."""
        tokens = [token for token in self._plain if _meet(token, hit)]
        is_guess = any(token.is_name and token.senses[0][0].value.doubt for token in tokens)
        is_strange = any(token.concept in (UNKNOWN, "foreign") or token.doubt == "slip" for token in tokens)
        return is_strange or (is_guess and _strength(hit) > 1) or self._job(hit) == "remark"

    def _job(self, stretch: Hit | Token) -> str:
        said = {self._text[token.start : token.end] for token in self._plain if _meet(token, stretch)}
        said.add(self._text[stretch.start : stretch.end])
        jobs = [word.job for word in self._own.words if word.text in said]
        return next((job for job in jobs if job not in _IDLE), jobs[0] if jobs else "measure")

    def _completed(self, one: Readings) -> Form | None:
        """Asked for one thing, a person replies with just that, in whatever case or script."""
        waits = one.source.missing(one.before) if one.before else []
        is_name = all(token.concept == UNKNOWN or token.is_name for token in self._plain if token.concept != STOP)
        if not (one.before and len(waits) == 1 and is_name and 0 < len(self._plain) <= _LONGEST_REPLY) or one.whole:
            return None
        given = Filter(waits[0], "is", (self._text.strip(" .。"),), concepts=("@value",))
        return one.before.but(where=(*one.before.where, given))

    def _nested(self, one: Readings) -> Decision | None:
        found = None if self._turn.form or not self._telling(one.source) else nested(one, self._read_alone)
        return Decision(Memory(), found) if found else None

    def _near_miss(self, read: Sequence[Readings]) -> Decision:
        """The warehouse must not answer, or deny knowing, what is plainly a source's question."""
        for one in read:
            source, hits = one.source, self._telling(one.source)
            is_lost = any(self._is_lost(hit) for hit in hits if _strength(hit) > 1 or "topic" in hit.kinds)
            is_named = any(hit.kinds & {"name", "code"} and not self._is_warehouse_word(hit) for hit in hits)
            is_lost = is_lost or (
                not self._is_sure and bool(self._own.forms) and not all(map(self._is_warehouse_word, hits))
            )
            is_unread = not self._warehouses_readings()
            if not (source.is_described and (is_lost or (is_named and not self._is_sure) or (one.leans and is_unread))):
                continue
            near = one.in_part if one.in_part and one.in_part.left_over else None
            words = [
                self._text[token.start : token.end][:40] for token in (near.left_over if near else one.unknown[:2])
            ]
            if near and not source.missing(near.forms[0]):
                text = phrases.say(self._turn.language, "replies.declined.left_over", words=words)
                return self._doubt(text, self._lines([(source, near.forms)]), self._words(near))
            language = self._turn.language
            fields = [word_in(language, field.words) for field in source.declared.fields if not field.through][:20]
            example = max(source.spec.examples, key=lambda text: language_of(text) == language, default=None)
            facts = {"source": source.name, "words": words, "fields": fields, "example": example}
            reply = Reply(Status.UNSUPPORTED, phrases.say(language, "sources.replies.near", **facts))
            return Decision(Memory(), words=[Word(text=word, job="left_over") for word in words], doubt=reply)
        return self._own

    def _lines(self, offers: Sequence[tuple[Source | None, tuple[Form, ...]]]) -> Offers:
        turn, lines = self._turn, {}
        columns = {one.header: one for one in turn.mentions.columns}
        for source, forms in offers[:_MOST_OFFERS]:
            describer = Describer(source.known if source else self._base, turn.language, turn.principal.role, columns)
            facts: Mapping[str, str | None] = {"line": describer.line(forms), "source": source.name if source else None}
            lines[phrases.say(turn.language, "sources.replies.line", **facts)] = forms
        return lines

    def _doubt(self, text: str, offers: Offers, words: Sequence[Word] = ()) -> Decision:
        choices = [Choice(label=line, reply=line) for line in offers]
        return Decision(Memory(offers=offers), words=list(words), doubt=Reply(Status.CLARIFY, text, choices))

    def _words(self, reading: Reading) -> list[Word]:
        jobs = sorted(reading.jobs, key=lambda pair: pair[0].start)
        return [Word(text=self._text[one.start : one.end], job=job) for one, job in jobs if one.concept != STOP]


def _strength(hit: Hit) -> int:
    return max(_STRENGTH[kind] for kind in hit.kinds)


def _meet(first: Hit | Token, second: Hit | Token) -> bool:
    return first.start < second.end and second.start < first.end
