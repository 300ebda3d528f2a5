"""Follows what a text is talking of, from clause to clause, so that each claim gets its subject."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from stockwise.agent.answers.grounding.claims import Claim, Subject
from stockwise.agent.answers.grounding.clauses import Clause, clauses_in
from stockwise.agent.answers.grounding.predicates import terms_of
from stockwise.agent.answers.grounding.statements import claims_of
from stockwise.agent.answers.grounding.terms import CONDITIONS, COUNTED, EXTREMES
from stockwise.agent.answers.grounding.tokens import Name, Token, kinds_of

_YARDSTICKS = frozenset({"previous", "average", "safety_stock", "book"})
"""What a bare figure after "against" may be."""


@dataclass(frozen=True)
class _Mention:
    name: Name
    sentence: int
    terms: frozenset[str]
    """What was measured of it, and so goes without saying of the next of its kind."""
    beside: tuple[Name, ...] = ()
    """The names of its clause."""


@dataclass
class _Items:
    """What a heading such as "Overdue:" says is true of each item under it, whatever else the item says."""

    heading: list[Claim] = field(default_factory=list)
    kinds: frozenset[str] | None = None
    """Of the thing that the first item names."""

    def read(self, clause: Clause, subject: Subject, made: Sequence[Claim]) -> Iterator[Claim]:
        if clause.opened_by == "stop":
            self.kinds = None
            self.heading = [
                replace(claim, kind="state", value=None, terms=claim.terms & CONDITIONS, cues=frozenset())
                for claim in made
                if clause.closed_by == "colon" and claim.terms & CONDITIONS
                if claim.kind == "state" or claim.unit in COUNTED
            ]
        elif subject.named and clause.opened_by in ("colon", "break"):
            self.kinds = self.kinds or kinds_of(subject.named[0])
            if self.kinds == kinds_of(subject.named[0]):
                yield from (replace(claim, subject=subject) for claim in self.heading)


@dataclass
class _Discourse:
    mentions: list[_Mention] = field(default_factory=list)
    implied: frozenset[str] = frozenset()
    nouns: frozenset[str] = frozenset()
    sentence: int = 0
    last_unit: str | None = None
    whole: bool = False
    """Whether the last clause gave a quantity of stock and no more."""
    shared_out: bool = False
    """Whether it did so as "of the 105 units"."""
    later: frozenset[str] = frozenset()
    """A cue for every claim after the first statement."""

    def read(self, clauses: Sequence[Clause]) -> Iterator[Claim]:
        heading: list[Claim] = []
        items = _Items()
        for clause, after in zip(clauses, [*clauses[1:], Clause()], strict=False):
            if clause.opened_by == "stop":
                self.sentence += 1
                self.implied = self.nouns = frozenset()
            self.nouns |= {unit.value for unit in clause.of("unit")}
            subject = self._subject(clause)
            if clause.opened_by == "versus" and not clause.of("term", "name"):
                self.implied |= _YARDSTICKS
            units = (unit.value for unit in reversed(clause.of("unit")) if unit.value in COUNTED | {"goods"})
            self.last_unit = next(units, self.last_unit)
            made = [
                replace(
                    claim,
                    last_unit=self.last_unit,
                    following=_describing(clause, after),
                    nouns=self.nouns,
                    cues=claim.cues | self.later | self._relation(clause),
                )
                for claim in claims_of(clause, subject, self.implied)
            ]
            yield from made
            yield from items.read(clause, subject, made)
            if subject.named and clause.only_names and clause.opened_by in ("colon", "including"):
                # "These have shipped: A, B" says it of each.
                yield from (
                    replace(claim, kind="state", value=None, subject=subject, cues=claim.cues - {"heading"})
                    for claim in heading
                )
            heading = [claim for claim in made if claim.terms and (claim.kind == "state" or claim.unit in COUNTED)]
            yield from self._asides(clause)
            self.whole = bool(clause.of("number")) and {term.value for term in terms_of(clause)} <= {"stock", "on_hand"}
            self.shared_out = self.whole and clause.tokens[0].means("of")
            self.implied = frozenset(term.value for term in terms_of(clause)) or self.implied
            self.later |= {"later"} if self.implied and clause.closed_by != "colon" else set()
            if clause.of("number") and not subject.replaced:
                self._measure()
            self.mentions += [_Mention(name, self.sentence, self.implied, subject.named) for name in subject.named]

    def _measure(self) -> None:
        """In "A has more: 60 shipped, and B 50", what was measured of A is said after its rank."""
        self.mentions = [
            replace(one, terms=self.implied) if one.terms and one.terms <= EXTREMES else one for one in self.mentions
        ]

    def _relation(self, clause: Clause) -> set[str]:
        """Whether a figure is said to be within the stock just given, or on top of it."""
        if self.whole and clause.opened_by == "plus":
            return {"added"}
        return {"part"} if self.shared_out else set()

    def _subject(self, clause: Clause) -> Subject:
        named = tuple(token.value for token in clause.of("name"))
        if replaced := self._forget(named):
            alike = replaced.sentence == self.sentence and clause.opened_by != "versus"
            self.implied = replaced.terms if alike else self.implied
            if clause.opened_by == "break":
                # In "order A in Hangzhou; order B", the second order need not be in Hangzhou.
                self.mentions = [
                    replace(one, sentence=0) if one.name in replaced.beside else one for one in self.mentions
                ]
        bound = -1 if clause.has("total", "everywhere") or clause.opened_by == "so" else self.sentence
        return Subject(
            named,
            carried=tuple(one.name for one in self.mentions if one.sentence == bound),
            loosely=tuple(one.name for one in self.mentions if one.sentence != bound),
            replaced=(replaced.name,) if replaced else (),
            everywhere=clause.has("everywhere"),
        )

    def _forget(self, named: Sequence[Name]) -> _Mention | None:
        """A new product takes the place of the last one, and of the locations and batches named under it."""
        kinds = {kind for name in named for kind in kinds_of(name)}
        for at, mention in enumerate(self.mentions):
            if kinds & kinds_of(mention.name):
                self.mentions = self.mentions[:at]
                return mention
        return None

    def _asides(self, clause: Clause) -> Iterator[Claim]:
        """What stands in brackets is about what comes just before it, and is forgotten after it."""
        for position, tokens in clause.asides:
            before = clause.tokens[:position]
            aside = replace(self, mentions=list(self.mentions))
            for name in (token.value for token in before if token.kind == "name"):
                aside.mentions = [one for one in aside.mentions if kinds_of(one.name) != kinds_of(name)]
                aside.mentions.append(_Mention(name, self.sentence, frozenset()))
            near = [token.value for token in before[-1:] if token.kind == "term"]
            later = [term.value for term in terms_of(clause) if len(clause.of("number")) <= 1]
            later = later or [token.value for token in before if token.kind == "term"][-1:]
            aside.implied = (
                frozenset(term.replace("below_safety", "safety_stock") for term in near or later) or self.implied
            )
            loose = frozenset() if near or (clause.of("number") and later) else frozenset({"aside"})
            yield from (replace(claim, cues=claim.cues | loose) for claim in aside.read(clauses_in(tokens, "aside")))


def _describing(clause: Clause, after: Clause) -> frozenset[str]:
    """What the next clause says of this one's figure too: "41, all expired", or "5 of A and 6 of B are locked"."""
    if after.opened_by not in ("and", "break") or after.has("some", "mostly"):
        return frozenset()
    own = after.of("number", "name")
    alike = after.opened_by == "and" and clause.of("name") and after.of("name") and after.of("number")
    return frozenset(term.value for term in terms_of(after) if not own or (alike and term.start > own[-1].start))


def claims_in(tokens: Sequence[Token]) -> list[Claim]:
    """Days and periods must have been made names already, where they stand for rows or results."""
    return list(_Discourse().read(clauses_in(tokens)))
