"""The grounding check: every word of a draft is accounted for, and every claim is tied to what a tool returned."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from stockwise.agent.grounding.claims import Claim
from stockwise.agent.grounding.discourse import claims_in
from stockwise.agent.grounding.idle import idle_talk
from stockwise.agent.grounding.layout import as_prose
from stockwise.agent.grounding.literals import Day
from stockwise.agent.grounding.names import names_of
from stockwise.agent.grounding.reading import Reading, period_thing
from stockwise.agent.grounding.records import WHEN
from stockwise.agent.grounding.states import holds
from stockwise.agent.grounding.support import Support, alone_or_each
from stockwise.agent.grounding.tokens import Scanner, Thing, Token, normal
from stockwise.agent.grounding.verdict import covers, split_verdict, verdict_on
from stockwise.agent.grounding.vocabulary import vocabulary
from stockwise.agent.marking import reads_as_instruction
from stockwise.agent.planning import Evidence, Turn
from stockwise_shared._phrases import language_of

MAX_DRAFT_CHARS = 2000
_MAX_FAULTS = 5
_OTHER_RECORDS = frozenset({"order", "partner", "task", "stocktake", "batch"})
"""Nouns that a result must have spoken of: stock is not "locked for an order" because it is locked."""
_MAX_LISTS = 60
"""The most names in one clause, whose every combination would have to be tried."""


class Grounding:
    """Only successful results of this question are evidence. The question and earlier answers are none."""

    def __init__(self, turn: Turn, evidence: Sequence[Evidence]) -> None:
        self._turn = turn
        self._today = turn.mentions.now.date()
        self._readings = [Reading(item, self._today) for item in evidence]
        self._lengths = range(1, max(len(reading.top.rows) for reading in self._readings) + 1)
        """What the N of "the top N" may be."""
        measures = {measure for reading in self._readings for measure in reading.measures}
        self._scanner = Scanner(names_of(self._readings, turn.mentions), measures, self._today)
        asked = frozenset(token.value for token in self._scanner.scan(turn.text) if token.kind == "term")
        self._supports: list[Support] = []
        self._own_words: set[str] = set()
        self._labels = {word for one in self._readings for label in one.labels for word in label.split("_")}
        self._literal: set[str] = set()
        self._spans: set[tuple[Day, Day]] = set()
        for reading in self._readings:
            tokens = self._scanner.scan(reading.sentence)
            self._spans.update(token.value for token in tokens if token.kind == "span")
            self._supports.append(Support(reading, claims_in(self._dated(tokens)), asked))
            self._own_words.update(
                vocabulary().stems(" ".join([*reading.labels, *(t.text for t in tokens if t.kind != "name")]))
            )
            self._literal.update(token.text for token in tokens)
        self._words = self._own_words | vocabulary().plain
        question = normal(turn.text)
        for pattern, plainly in vocabulary().asked_as:
            question = pattern.sub(plainly, question)
        tokens = self._dated(self._scanner.scan(question))
        self._question = claims_in(tokens)
        words = vocabulary().stems(" ".join(token.text for token in tokens if token.kind in ("word", "code")))
        self._understood = self._words.issuperset(words)
        """A yes to "did it go by air?" says more than that it went."""
        self._settle_enough(asked)

    def _settle_enough(self, asked: frozenset[str]) -> None:
        """Stock is enough for the quantity asked about, or with none asked about, if it is not below safety stock."""
        enough = covers(self._question, self._readings)
        wanted = asked & {"enough", "shortfall", "demand"} or any(claim.kind == "figure" for claim in self._question)
        for reading in self._readings:
            low = {holds(record, "below_safety") for record in reading.records} - {None}
            if enough is not None or (low == {False} and not wanted and holds(reading.top, "enough") is None):
                reading.top.states["enough"] = enough is not False

    def faults(self, draft: str) -> list[str]:
        """Why the draft may not be shown, in words for the model. None means that it may."""
        if not draft.strip() or len(draft) > MAX_DRAFT_CHARS:
            return ["it must be one to three plain sentences"]
        if normal(draft).split() == normal(" ".join(one.sentence for one in self._readings)).split():
            return []
        verdict, rest = split_verdict(as_prose(draft))
        tokens = self._dated(self._scanner.scan(rest))
        claims = claims_in(tokens)
        faults = [*self._unknown(tokens), *idle_talk(rest, tokens, self._own_words)]
        faults += [_described(claim) for claim in claims if not self._supported(claim)]
        if verdict is not None and not self._agrees(verdict):
            faults.insert(0, "the results do not bear out its yes or no")
        return list(dict.fromkeys(faults or self._omissions(draft, tokens, claims)))[:_MAX_FAULTS]

    def _agrees(self, verdict: bool) -> bool:
        settled = verdict_on(self._question, self._readings, self._supported)
        return verdict is settled and (self._understood or not verdict)

    def _supported(self, claim: Claim) -> bool:
        return len(claim.subject.named) <= _MAX_LISTS and any(
            all(
                any(support.bears_out(replace(claim, subject=subject)) for support in self._supports)
                for subject in subjects
            )
            for subjects in alone_or_each(claim.subject)
        )

    def _unknown(self, tokens: Sequence[Token]) -> Iterator[str]:
        nouns = {noun for reading in self._readings for noun in reading.nouns}
        roles = vocabulary().roles
        typed = {thing.key for one in self._readings for record in one.records for thing in record.own} & {
            *roles.values()
        }
        for before, token in zip([None, *tokens], tokens, strict=False):
            if typed and token.text in roles and roles[token.text] not in typed:
                yield f'"{token.text}" is not in the results'
            if token.text in self._literal:
                continue
            packed = token.value == "pack" and before is not None and before.kind == "number"
            packed = packed and token.text not in self._labels
            stray = token.kind == "unit" and (packed or token.value in _OTHER_RECORDS - nouns)
            stems = vocabulary().stems(token.text)
            foreign = token.kind == "word" and (not stems or not self._words.issuperset(stems))
            if foreign or token.kind in ("code", "span") or stray:
                yield f'"{token.text}" is not in the results'

    def _omissions(self, draft: str, tokens: Sequence[Token], claims: Sequence[Claim]) -> Iterator[str]:
        turn = self._turn
        worded = " ".join(token.text for token in tokens if token.kind != "name")
        if language_of(worded) not in (None, turn.language):
            yield "it is not in the language of the question"
        if reads_as_instruction(draft):
            yield "it repeats an instruction"
        in_question = {token.value for token in self._scanner.scan(turn.text) if token.kind == "name"}
        if not any(claim.kind != "link" or set(claim.subject.named) - in_question for claim in claims):
            yield "it gives none of the results"
        # The model chose the arguments. Where it chose what nobody named, the reader must be able to see that.
        earlier = " ".join(str(call.arguments) for exchange in turn.history[-1:] for call in exchange.calls)
        seen = [*tokens, *self._scanner.scan(f"{turn.text} {earlier}")]
        named = {thing for token in seen if token.kind == "name" for thing in token.value}
        for reading in self._readings:
            for thing in sorted((reading.asked | reading.excluded) - named):
                yield f"it does not say that it is about {thing.key}"

    def _dated(self, tokens: Sequence[Token]) -> list[Token]:
        """A period, or the date of a row, tells figures apart as a name does. What was left out is not a subject."""
        dated: list[Token] = []
        leaving_out = False
        excluded = {thing for reading in self._readings for thing in reading.excluded}
        for token in tokens:
            leaving_out = token.means("except") or (leaving_out and not token.means("stop", "break", "versus", "colon"))
            if (
                token.kind == "number"
                and dated
                and dated[-1].text in vocabulary().tops
                and token.value.value in self._lengths
            ):
                dated.append(replace(token, kind="said"))
            elif token.kind == "name" and token.value & excluded and leaving_out:
                dated.append(replace(token, kind="excluded"))
            elif token.kind == "span" or (token.kind == "day" and token.value.month and not token.value.day):
                dated.append(self._period(token))
            elif token.kind == "day" and not (dated and dated[-1].means("by")) and (days := self._days(token.value)):
                dated += [replace(token, kind="name", value=days), token]
            else:
                dated.append(token)
        return dated

    def _days(self, day: Day) -> frozenset[Thing]:
        records = [record for reading in self._readings for record in reading.records]
        days = {moment.day for record in records for moment in record.moments}
        days |= {
            one.period[0] for one in self._readings if one.period and one.period[0] and one.period[0] == one.period[1]
        }
        things = {thing for record in records for thing in record.things}
        return frozenset({Thing(WHEN, str(one)) for one in days if day.states(one)} & things)

    def _period(self, token: Token) -> Token:
        start, end = token.value if token.kind == "span" else (token.value, token.value)

        def spans(first: date | None, last: date | None) -> bool:
            if not (first and last and start.states(first)) or (not start.day and not start.weekday and first.day != 1):
                return False
            # "This week" may have been looked up only as far as today.
            to_come = (
                end.year
                and end.month
                and end.day
                and last == self._today
                and (end.year, end.month, end.day) > last.timetuple()[:3]
            )
            return end.states(last) or bool(to_come and not any(letter.isdigit() for letter in token.text))

        for reading in self._readings:
            if reading.period and spans(*reading.period):
                return replace(token, kind="name", value=frozenset({period_thing(*reading.period)}))
        if any(reading.earlier_period and spans(*reading.earlier_period) for reading in self._readings):
            return replace(token, kind="term", value="previous")
        return replace(token, kind="said") if token.value in self._spans else token


def _described(claim: Claim) -> str:
    about = " ".join(sorted(term.replace("_", " ") for term in claim.terms))
    match claim.kind:
        case "link":
            return f'no result connects what "{claim.text}" names'
        case "state":
            return f'no result says "{claim.text}"'
        case _:
            return f"no result gives {claim.text}{f' as {about}' if about else ''} for the thing that it is said of"
