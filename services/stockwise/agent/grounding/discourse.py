"""Follows what a text is talking of, from clause to clause, so that each claim gets its subject."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from stockwise.agent.grounding.claims import Claim, Subject, claims_of, terms_of
from stockwise.agent.grounding.clauses import Clause, clauses_in
from stockwise.agent.grounding.terms import COUNTED
from stockwise.agent.grounding.tokens import Name, Token, kinds_of

_YARDSTICKS = frozenset({"previous", "average", "safety_stock", "book"})
"""What a bare figure after "against" may be."""


@dataclass(frozen=True)
class _Mention:
    name: Name
    sentence: int
    terms: frozenset[str]
    """What was measured of it, and so goes without saying of the next of its kind."""


@dataclass
class _Discourse:
    mentions: list[_Mention] = field(default_factory=list)
    implied: frozenset[str] = frozenset()
    sentence: int = 0
    last_unit: str | None = None

    def read(self, clauses: Sequence[Clause]) -> Iterator[Claim]:
        heading: list[Claim] = []
        for clause in clauses:
            if clause.opened_by == "stop":
                self.sentence += 1
                self.implied = frozenset()
            subject = self._subject(clause)
            if clause.opened_by == "versus" and not clause.of("term", "name"):
                self.implied |= _YARDSTICKS
            units = (unit.value for unit in reversed(clause.of("unit")) if unit.value in COUNTED | {"goods"})
            self.last_unit = next(units, self.last_unit)
            made = [replace(claim, last_unit=self.last_unit) for claim in claims_of(clause, subject, self.implied)]
            yield from made
            if subject.named and clause.only_names and clause.opened_by in ("colon", "including"):
                # "These have shipped: A, B" says it of each.
                yield from (replace(claim, kind="state", value=None, subject=subject) for claim in heading)
            heading = [claim for claim in made if claim.terms and (claim.kind == "state" or claim.unit in COUNTED)]
            yield from self._asides(clause)
            self.implied = frozenset(term.value for term in terms_of(clause)) or self.implied
            self.mentions += [_Mention(name, self.sentence, self.implied) for name in subject.named]

    def _subject(self, clause: Clause) -> Subject:
        named = tuple(token.value for token in clause.of("name"))
        if replaced := self._forget(named):
            self.implied = replaced.terms if replaced.sentence == self.sentence else self.implied
        bound = -1 if clause.has("total", "everywhere") or clause.opened_by == "so" else self.sentence
        return Subject(
            named,
            carried=tuple(one.name for one in self.mentions if one.sentence == bound),
            loosely=tuple(one.name for one in self.mentions if one.sentence != bound),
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
            loose = frozenset() if near else frozenset({"aside"})
            yield from (replace(claim, cues=claim.cues | loose) for claim in aside.read(clauses_in(tokens, "aside")))


def claims_in(tokens: Sequence[Token]) -> list[Claim]:
    """Days and periods must have been made names already, where they stand for rows or results."""
    return list(_Discourse().read(clauses_in(tokens)))
