"""Whether one result bears a claim out, for the things that it is made of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from stockwise.agent.grounding.assertions import asserts
from stockwise.agent.grounding.claims import Claim, Subject
from stockwise.agent.grounding.dates import dates
from stockwise.agent.grounding.figures import gives
from stockwise.agent.grounding.reading import Reading
from stockwise.agent.grounding.records import WHEN, Record
from stockwise.agent.grounding.sentence import learn
from stockwise.agent.grounding.states import holds, leads
from stockwise.agent.grounding.terms import EXTREMES, MEASURES, NEVER_UNSAID, same_unit
from stockwise.agent.grounding.tokens import Name, kinds_of


class Support:
    def __init__(self, reading: Reading, said: Sequence[Claim], asked: frozenset[str]) -> None:
        """`said` are the claims of the tool's own sentence, and `asked` the terms of the question."""
        self._reading = reading
        self._said = said
        self._asked = asked
        learn(reading, said)

    def bears_out(self, claim: Claim) -> bool:
        reading, subject = self._reading, claim.subject
        if subject.everywhere and any(thing.kind == "warehouse" for thing in reading.asked):
            return False
        for names in self._scopes(subject, claim):
            if claim.kind == "link":
                if any(record.connects(names) for record in reading.records) and self._leaves_none_out(names, claim):
                    return True
                continue
            records = [record for record in reading.records if record.is_about(names)]
            if any(self._of(record, names, claim) for record in records):
                return True
            if records and any(self._repeats(claim, names, said, records) for said in self._said):
                return True
        return False

    def _scopes(self, subject: Subject, claim: Claim) -> Iterator[list[Name]]:
        """The names that the claim may be about, the fullest reading first."""
        reading = self._reading
        carried = [name for name in subject.carried if kinds_of(name) & reading.kinds]
        loosely = [name for name in subject.loosely if kinds_of(name) & reading.kinds]
        # Talk of one product does not drift to another result's product without naming it.
        foreign = not all(any(name & record.things for record in reading.records) for name in loosely)
        bound = ("it" in claim.cues and "total" not in claim.cues) or (foreign and not subject.named)
        if "average" in claim.terms or {"whole", "share"} <= claim.cues:
            # An average or a total over all rows is not of the row named last.
            yield list(subject.named)
        for kept in range(len(loosely), len(loosely) - 1 if bound else -1, -1):
            yield [*subject.named, *carried, *loosely[:kept]]

    def _leaves_none_out(self, names: list[Name], claim: Claim) -> bool:
        """In "all are in Hangzhou" or "only A is short", no row is of another warehouse or product."""
        kinds = {kind for name in claim.subject.named for kind in kinds_of(name)} - {WHEN}
        if "only" not in claim.cues:
            kinds &= {"warehouse", "zone", "location", "operator", "partner"} if "all" in claim.cues else set()
        named = {thing for name in names for thing in name}
        rows = [row for row in self._reading.top.rows if all(holds(row, term) for term in claim.terms)]
        return claim.subject.among > 1 or all(
            thing in named for row in rows for thing in row.own if thing.kind in kinds
        )

    def _true_of(self, record: Record, claim: Claim) -> bool:
        if claim.kind == "date":
            return dates(record, claim, self._reading)
        return (gives if claim.kind == "figure" else asserts)(record, claim, self._asked)

    def _of(self, record: Record, names: list[Name], claim: Claim) -> bool:
        """It must be true of every row that the words fit, or they have not said which row they mean."""
        if not self._true_of(record, claim):
            return False
        above = record.parent
        if (
            claim.kind == "state"
            and above
            and above.has_status
            and not (record.under or record.is_singled_out_by(names))
        ):
            # That its task is done does not say that the order is.
            return False
        if "some" in claim.cues and claim.kind == "state":
            return True
        measured = MEASURES | {"full"} | {term for figure in record.figures for term in figure.terms}
        describing = [term for term in claim.terms - measured if claim.kind != "state" and holds(record, term)]
        fitting = [peer for peer in record.peers if peer.is_about(names) and all(holds(peer, t) for t in describing)]
        if stated := [term for term in describing if record.states.get(term)]:
            # "2 are picked" is of the row with that status, though what has shipped was picked too.
            fitting = [peer for peer in fitting if all(peer.states.get(term) for term in stated)]
        said = claim.terms | claim.implied
        for term in said & EXTREMES:
            if leads(record, term, said, claim.subject.among):
                return True
        known = record.whole_list or record.is_singled_out_by(names)
        return known and all(self._true_of(peer, claim) for peer in fitting)

    def _repeats(self, claim: Claim, names: list[Name], said: Claim, records: list[Record]) -> bool:
        """The tool's sentence is read as an answer is, so what it alone says is evidence too."""
        subject, top = said.subject, self._reading.top
        scopes = ([*subject.named, *subject.carried, *rest] for rest in (subject.loosely, ()))
        if said.kind != claim.kind or self._beyond_the_call(names) not in map(self._beyond_the_call, scopes):
            return False
        if claim.kind != "figure":
            denied = claim.kind == "state" and any(holds(records[0], term) is False for term in claim.terms)
            quantified = claim.cues & {"all", "some"} <= said.cues
            same = claim.terms <= said.terms if claim.terms else (said.terms, said.unit) == (claim.terms, claim.unit)
            verbatim = (claim.clause, claim.cues) == (said.clause, said.cues)
            return claim.value == said.value and same and quantified and (verbatim or not denied)
        if not (claim.value.states(said.value.value) and same_unit(claim.unit, said.unit)):
            return False
        if claim.terms & {"above", "below"} and claim.unit:
            # A threshold that the tool states, as in "open for more than 4 hours".
            return claim.unit == said.unit and claim.terms & {"above", "below"} <= said.terms
        if any(figure.value == said.value.value for record in self._reading.records for figure in record.figures):
            # The data says what this figure is. Only the very same words may pass without its leave.
            return (
                claim.clause == said.clause
                and claim.terms == said.terms
                and (bool(claim.terms) or claim.implied == said.implied)
            )
        added, unsaid = claim.terms - said.terms, said.terms - claim.terms
        topic = top.conditions | (frozenset() if claim.terms else claim.implied or self._asked)
        meant = unsaid <= topic or (bool(claim.terms & said.terms) and not unsaid & NEVER_UNSAID)
        if not said.terms and not claim.terms and not (claim.unit and said.unit):
            meant = claim.implied == said.implied
        return meant and all(term not in MEASURES and holds(top, term, in_part=False) for term in added)

    def _beyond_the_call(self, names: Sequence[Name]) -> set[Name]:
        return {name for name in names if not name & self._reading.top.sole_things()}


def alone_or_each(subject: Subject) -> Iterator[list[Subject]]:
    """A claim about "A and B" is about them together, or else about each."""
    yield [subject]
    lists: dict[frozenset[str], list[Name]] = {}
    for name in dict.fromkeys([*subject.named, *subject.carried]):
        lists.setdefault(kinds_of(name), []).append(name)
    if any(len(names) > 1 for names in lists.values()):
        among = max(map(len, lists.values()))
        yield [replace(subject, named=names, carried=(), among=among) for names in product(*lists.values())]
