"""Whether one result bears a claim out, for the things that it is made of."""

from collections.abc import Sequence

from stockwise.agent.answers.grounding.assertions import asserts
from stockwise.agent.answers.grounding.claims import Claim
from stockwise.agent.answers.grounding.dates import dates
from stockwise.agent.answers.grounding.figures import gives
from stockwise.agent.answers.grounding.quantifiers import counts, leaves_none_out
from stockwise.agent.answers.grounding.ranks import exceeds, leads
from stockwise.agent.answers.grounding.reading import Reading
from stockwise.agent.answers.grounding.records import Record
from stockwise.agent.answers.grounding.repeats import repeats
from stockwise.agent.answers.grounding.scopes import scopes
from stockwise.agent.answers.grounding.sentence import learn
from stockwise.agent.answers.grounding.states import holds
from stockwise.agent.answers.grounding.terms import COUNTED, EXTREMES, MEASURES, STATUSES, STOCK, TIMES
from stockwise.agent.answers.grounding.tokens import Name, kinds_of


class Support:
    def __init__(
        self, reading: Reading, said: Sequence[Claim], asked: frozenset[str], every: Sequence[Reading]
    ) -> None:
        """`said` are the claims of the tool's own sentence, `asked` the terms of the question, `every` all results."""
        self._reading = reading
        self._said = said
        self._asked = asked
        alike = [other for other in every if other.tool == reading.tool]
        self._distinct = {
            one
            for other in alike
            for one in reading.subjects - other.subjects
            if any(rival.kind == one.kind for rival in other.subjects)
        }
        """What tells it from the same tool's other results, and so must be named."""
        if self._distinct:
            reading.top.peers = [other.top for other in alike]
        learn(reading, said)

    def bears_out(self, claim: Claim) -> bool:
        reading = self._reading
        if claim.subject.everywhere and any(thing.kind == "warehouse" for thing in reading.asked):
            return False
        if claim.kind == "comparison":
            return self._compares(claim)
        if claim.kind == "figure" and "now" in claim.cues and self._is_past():
            return False
        return any(self._holds_of(names, claim) for names in scopes(reading, claim))

    def _holds_of(self, names: list[Name], claim: Claim) -> bool:
        reading = self._reading
        if claim.kind == "link":
            return any(record.connects(names) for record in reading.records) and leaves_none_out(reading, names, claim)
        if self._distinct and not any(name & self._distinct for name in names) and not self._heads_all(claim):
            return False
        records = [record for record in reading.records if record.is_about(names)]
        if (
            claim.terms & EXTREMES
            and not self._distinct
            and all(thing.kind == "warehouse" for name in names for thing in name)
        ):
            # Where warehouses have rows of their own, one is not the fullest for having the fullest zone.
            records = [one for one in records if one.parent and one.own and frozenset(one.own) in names] or records
        return (
            any(self._of(record, names, claim) for record in records)
            or any(repeats(reading, one, names, claim, said, self._asked) for one in records[:1] for said in self._said)
            or (claim.kind == "figure" and counts(reading, names, claim))
        )

    def _heads_all(self, claim: Claim) -> bool:
        """A heading such as "Units shipped:" need not say which result it is of, if it is true of each."""
        if claim.kind != "state" or "heading" not in claim.cues or not claim.terms or claim.terms & EXTREMES:
            return False
        return all(holds(top, term) for top in self._reading.top.peers for term in claim.terms)

    def _is_past(self) -> bool:
        """Whether the result is stock as it stood at the end of an earlier day."""
        top, (_, last) = self._reading.top, self._reading.period or (None, None)
        return last is not None and last < top.today and any(figure.terms & STOCK for figure in top.figures)

    def _compares(self, claim: Claim) -> bool:
        top = self._reading.top
        rivals = top.peers if len(top.peers) > 1 else top.rows
        greater, lesser = ([one for one in rivals if name & one.sole_things()] for name in claim.value)
        known = {term for row in greater for figure in row.figures for term in figure.terms} | {"stock"}
        by = claim.terms or claim.implied or self._asked
        return len(greater) == len(lesser) == 1 and claim.terms <= known and exceeds(greater[0], lesser[0], by)

    def _true_of(self, record: Record, claim: Claim) -> bool:
        if claim.kind == "date":
            # A line of an order is due when its order is.
            order = record.parent if record.parent and record.parent.has_status and not record.moments else record
            return dates(order, claim, self._reading)
        return (gives if claim.kind == "figure" else asserts)(record, claim, self._asked)

    def _of(self, record: Record, names: list[Name], claim: Claim) -> bool:
        """It must be true of every row that the words fit, or they have not said which row they mean."""
        if not self._true_of(record, claim) or self._is_of_another_level(record, names, claim):
            return False
        if "some" in claim.cues and claim.kind == "state":
            return True
        fitting = _fitting(record, names, claim)
        if claim.kind == "figure" and "total" in claim.cues and len(fitting) > 1:
            # That each has 400 does not make 400 their total.
            return False
        known = record.whole_list or record.is_singled_out_by(names)
        said = claim.terms | claim.implied
        unnamed = not any(name & record.own - self._reading.subjects for name in names)
        if (known or unnamed) and any(leads(record, term, said, claim.subject.among) for term in said & EXTREMES):
            return True
        return known and all(self._true_of(peer, claim) for peer in fitting)

    def _is_of_another_level(self, record: Record, names: list[Name], claim: Claim) -> bool:
        """Whether what is true of a row is said of the whole result, or the other way round."""
        above = record.parent
        if claim.kind == "state" and above and above.has_status:
            # That its task is done does not say that the order is.
            statuses = {term.removeprefix("not ") for term in claim.terms} & STATUSES
            documents = {thing for thing in record.own - above.own if thing.kind == "document"}
            named = record.is_singled_out_by(names) or any(name & documents for name in names)
            return bool(statuses) and not (record.under or named)
        if claim.kind == "state" and claim.terms & {"empty", "full"} and claim.unit != "location":
            # A zone is not empty for having an empty location.
            kinds = {kind for name in claim.subject.named for kind in kinds_of(name)}
            if kinds and kinds <= {"zone", "warehouse"} and "location" in kinds_of(frozenset(record.own)):
                return True
        if claim.kind != "figure":
            # What is true of all the rows of one list is not true of "all" where there is another.
            return above is not None and "all" in claim.cues and not names and len(record.peers) < len(above.rows)
        if "each" in claim.cues:
            return "total" not in claim.cues and len(record.peers) == 1
        if not above or claim.unit in COUNTED:
            return False
        if claim.unit in TIMES and above.has_status and claim.terms & {"open", "created"}:
            # An order is older than its task.
            spoken_of = claim.nouns.union(*map(kinds_of, [*claim.subject.named, *claim.subject.carried]))
            return bool(spoken_of & {"order", "document"}) and "task" not in spoken_of
        # With no row named, "0 received" is of the whole, if that has a figure by that name.
        own = record.own - (self._reading.subjects & above.sole_things())
        totals = [one for one in above.figures if one.terms and one.terms == claim.terms and one.units <= {"goods"}]
        return (
            bool(totals)
            and not any(name & own for name in names)
            and not any(claim.value.states(one.value) for one in totals)
        )


def _fitting(record: Record, names: list[Name], claim: Claim) -> list[Record]:
    """The rows of the record's list that the claim's names and descriptions fit."""
    measured = MEASURES | {"full"} | {term for figure in record.figures for term in figure.terms}
    describing = [term for term in claim.terms - measured if claim.kind != "state" and holds(record, term)]
    # "2 are picked" is of the row with that status, though what has shipped was picked too.
    stated = [term for term in describing if record.states.get(term)]
    return [
        peer
        for peer in record.peers
        if peer.is_about(names) and all(holds(peer, term) for term in describing) and all(map(peer.states.get, stated))
    ]
