"""The grounding check: every word of a draft is accounted for, and every claim is tied to what a tool returned."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from stockwise.agent.answers.grounding.claims import Claim
from stockwise.agent.answers.grounding.discourse import claims_in
from stockwise.agent.answers.grounding.layout import as_prose, numbered_items
from stockwise.agent.answers.grounding.names import names_of
from stockwise.agent.answers.grounding.periods import Periods
from stockwise.agent.answers.grounding.reading import Reading
from stockwise.agent.answers.grounding.relations import misranked, misrelated, narrowed
from stockwise.agent.answers.grounding.scopes import alone_or_each
from stockwise.agent.answers.grounding.states import holds
from stockwise.agent.answers.grounding.support import Support
from stockwise.agent.answers.grounding.terms import CAUSES, EXTREMES, FILTERS, OPPOSITES
from stockwise.agent.answers.grounding.tokens import Scanner, Token, normal, plainly
from stockwise.agent.answers.grounding.verdict import bar_of, split_verdict, verdict_on
from stockwise.agent.answers.grounding.vocabulary import vocabulary
from stockwise.agent.answers.grounding.wording import Wording
from stockwise.agent.planning import Evidence, Turn
from stockwise.agent.suspect_text import reads_as_instruction
from stockwise_shared._internal.text.phrases import language_of

MAX_DRAFT_CHARS = 2000
_MAX_LISTS = 60
"""The most names in one clause, whose every combination would have to be tried."""
_CAUSES = {("term", cause) for cause in CAUSES - {"available", "unavailable", "due", "pending", "open"}}
"""What still answers a "why" when a remark has been cut."""
_FACTS = ("name", "number", "day", "span", "time", "code")


class Grounding:
    """Only successful results of this question are evidence. The question and earlier answers are none."""

    def __init__(self, turn: Turn, evidence: Sequence[Evidence]) -> None:
        self._turn = turn
        today = turn.mentions.now.date()
        self._readings = readings = [Reading(item, today) for item in evidence]
        measures = {measure for reading in readings for measure in reading.measures}
        self._scanner = Scanner(names_of(readings, turn.mentions), measures, today)
        self._sentences = [self._scan(reading.sentence) for reading in readings]
        self._periods = Periods(readings, self._sentences, today)
        self._wording = Wording(readings, self._sentences)
        self._asked = self._scan(turn.text)
        terms = frozenset(token.value for token in self._asked if token.kind == "term")
        self._supports = [
            Support(reading, claims_in(self._read(sentence)), terms, readings)
            for reading, sentence in zip(readings, self._sentences, strict=True)
        ]
        question = normal(turn.text)
        for pattern, meant in vocabulary().asked_as:
            question = pattern.sub(meant, question)
        question = plainly(question)
        tokens = self._read(self._scanner.scan(question))
        self._question = claims_in(tokens)
        self._understood = not any(self._wording.unknown(question, [one for one in tokens if one.kind != "unit"]))
        """A yes to "did it go by air?" says more than that it went."""
        self._bar = bar_of(self._question, readings)
        self._settle_enough(terms)

    def faults(self, draft: str) -> list[str]:
        """Why the draft may not be shown, in words for the model. None means that it may."""
        if not draft.strip() or len(draft) > MAX_DRAFT_CHARS:
            return ["it must be one to three plain sentences"]
        if normal(draft).split() == normal(" ".join(one.sentence for one in self._readings)).split():
            return []
        verdict, rest = split_verdict(normal(as_prose(draft)))
        text = plainly(rest)
        tokens = self._read(self._scanner.scan(text))
        claims = claims_in(tokens)
        faults = [*self._wording.faults(text, tokens), *misrelated(tokens, self._readings, self._sentences)]
        faults += misranked(tokens, [self._scan(item) for item in numbered_items(draft)], self._readings)
        faults += [_described(claim) for claim in claims if not self._supported(claim)]
        if verdict is not None and verdict is not self._verdict():
            faults.insert(0, "the results do not bear out its yes or no")
        return list(dict.fromkeys(faults or self._omissions(draft, tokens, claims)))

    def without_open_verdict(self, draft: str) -> str | None:
        """What follows a yes or no that the results neither bear out nor deny, if it gives a figure or a status."""
        verdict, rest = split_verdict(draft)
        facts = any(token.kind in ("number", "term") for token in self._scan(rest))
        return rest if verdict is not None and facts and self._verdict() is None else None

    def is_remark(self, before: str, piece: str, rest: str) -> bool:
        """Whether a piece of a draft adds nothing that the asker could miss. `rest` is the draft without it."""
        said, kept = self._scan(piece), self._scan(rest)
        claims = claims_in(self._read(self._scan(as_prose(before + piece))))
        if any(self._denied(claim) for claim in claims):
            # A statement that can be read, and is wrong, is for the model to correct.
            return False
        if _meanings(said, "term") and not self.faults(before + piece):
            # It is true, so the fault is in what leans on it, which would lose its sense without it.
            return False
        if _meanings(said, *_FACTS) - _meanings(kept, *_FACTS) or split_verdict(piece)[0] is not None:
            return False
        plain = vocabulary().is_plain
        asked = _meanings([token for token in self._asked if not plain(token.text)], "term", "word")
        if asked & _meanings(said, "term", "word") - _meanings(kept, "term", "word"):
            return False
        if vocabulary().why.search(normal(self._turn.text)) and not _meanings(kept, "term") & _CAUSES:
            return False
        # What a draft says first is its answer, unless what follows speaks of what was asked.
        wanted = {token.value for token in self._asked if token.kind == "term"} - {"stock"}
        wanted |= {OPPOSITES.get(term) for term in wanted}
        answered = _meanings(self._scan(before), "number", "term", "day") or split_verdict(before)[0] is not None
        return bool(answered) or not wanted or any(token.kind == "term" and token.value in wanted for token in kept)

    def _scan(self, text: str) -> list[Token]:
        return self._scanner.scan(plainly(text))

    def _read(self, tokens: Sequence[Token]) -> list[Token]:
        return self._periods.dated(narrowed(tokens, self._readings))

    def _settle_enough(self, asked: frozenset[str]) -> None:
        """Stock is enough for the quantity asked about, or with none asked about, if it is not below safety stock."""
        wanted = asked & {"enough", "shortfall", "demand"} or any(claim.kind == "figure" for claim in self._question)
        for reading in self._readings:
            low = {holds(record, "below_safety") for record in reading.records} - {None}
            if self._bar and "below" not in self._bar.terms:
                met = self._bar.met
                reading.top.states |= {"enough": met, "reached": met, "shortfall": not met}
            elif low == {False} and not wanted and holds(reading.top, "enough") is None:
                reading.top.states["enough"] = True

    def _verdict(self) -> bool | None:
        settled = verdict_on(self._question, self._readings, self._supported)
        return None if settled and not self._understood else settled

    def _supported(self, claim: Claim) -> bool:
        if self._bar and self._bar.is_echoed_by(claim):
            return self._readings[0].top.is_about([*claim.subject.named, *claim.subject.carried])
        return len(claim.subject.named) <= _MAX_LISTS and any(
            all(
                any(support.bears_out(replace(claim, subject=subject)) for support in self._supports)
                for subject in subjects
            )
            for subjects in alone_or_each(claim)
        )

    def _denied(self, claim: Claim) -> bool:
        if self._supported(claim):
            return False
        if claim.kind != "state" or claim.terms & EXTREMES or (claim.terms and claim.cues & {"all", "some", "mostly"}):
            return True
        opposites = (term[4:] if term.startswith("not ") else f"not {term}" for term in claim.terms)
        return any(self._supported(replace(claim, terms=frozenset({term}), cues=frozenset())) for term in opposites)

    def _omissions(self, draft: str, tokens: Sequence[Token], claims: Sequence[Claim]) -> Iterator[str]:
        turn = self._turn
        worded = " ".join(token.text for token in tokens if token.kind not in ("name", "day"))
        if language_of(worded) not in (None, turn.language):
            yield "it is not in the language of the question"
        if reads_as_instruction(draft):
            yield "it repeats an instruction"
        in_question = {token.value for token in self._asked if token.kind == "name"}
        if not any(claim.kind != "link" or set(claim.subject.named) - in_question for claim in claims):
            yield "it gives none of the results"
        # The model chose the arguments. Where it chose what nobody named, the reader must be able to see that.
        earlier = " ".join(str(call.arguments) for exchange in turn.history[-1:] for call in exchange.calls)
        seen = [*tokens, *self._scan(f"{turn.text} {earlier}")]
        named = {thing for token in seen if token.kind == "name" for thing in token.value}
        for reading in self._readings:
            for term in sorted(reading.top.conditions & FILTERS - {one.value for one in seen if one.kind == "term"}):
                yield f"it does not say that it is only about what is {term}"
            for thing in sorted((reading.asked | reading.excluded) - named):
                yield f"it does not say that it is about {thing.key}"


def _meanings(tokens: Sequence[Token], *kinds: str) -> set[tuple[str, object]]:
    return {(token.kind, token.value) for token in tokens if token.kind in kinds}


def _described(claim: Claim) -> str:
    about = " ".join(sorted(term.replace("_", " ") for term in claim.terms))
    match claim.kind:
        case "link":
            return f'no result connects what "{claim.text}" names'
        case "state" | "comparison":
            return f'no result says "{claim.text}"'
        case _:
            return f"no result gives {claim.text}{f' as {about}' if about else ''} for the thing that it is said of"
