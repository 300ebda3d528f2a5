"""What a tool's own sentence adds to its data: what its vaguely named fields are, and what is being talked of."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from stockwise.agent.answers.grounding.claims import Claim
from stockwise.agent.answers.grounding.reading import Reading
from stockwise.agent.answers.grounding.records import Figure, Record
from stockwise.agent.answers.grounding.states import value_of
from stockwise.agent.answers.grounding.terms import COUNTED, EXTREMES

_GOODS = frozenset({"goods"})
_BY_CHANCE = 20
"""Two fields that share a larger value are taken to be in one unit."""


def learn(reading: Reading, said: Sequence[Claim]) -> None:
    """From "137 units ordered", the field `units` is known to be what was ordered, in every row."""
    stated = [claim for claim in said if claim.kind == "figure" and claim.value.value]
    figures = [figure for record in reading.records for figure in record.figures if not figure.worked_out]
    terms: dict[str, frozenset[str]] = {}
    units: dict[str, frozenset[str]] = {}
    for claim in stated:
        same = [figure for figure in figures if claim.value.states(figure.value)]
        fields = {one.field for one in same if not one.terms or not claim.terms or one.terms & claim.terms}
        if len(fields) == 1:
            terms.setdefault(min(fields), claim.terms - EXTREMES - {"stock"})
        if claim.unit in COUNTED and any(claim.unit in one.units for one in same if one in reading.top.figures):
            # A row's figure that equals a count of the whole result does so by chance.
            same = [one for one in same if one in reading.top.figures]
        if all(other.unit == claim.unit for other in stated if other.value == claim.value) and (
            len(fields) != 1 or claim.value.value > _BY_CHANCE
        ):
            fields = {one.field for one in same}
        elif len(fields) != 1:
            # "3 orders" and "3 products" leave open which field is which, but neither is a number of units.
            nouns = frozenset(other.unit or "" for other in stated if other.value == claim.value)
            for one in same if nouns <= COUNTED else ():
                if one in reading.top.figures:
                    units.setdefault(one.field, nouns)
            continue
        for name in fields if claim.unit else ():
            units.setdefault(name, _GOODS if claim.unit == "pack" else frozenset(filter(None, [claim.unit])))

    for record in reading.records:
        if not record.counts:
            record.figures = [_known(figure, record, reading, terms, units) for figure in record.figures]
        available, safety = value_of(record, "available"), value_of(record, "safety_stock")
        if available is not None and safety is not None and value_of(record, "shortfall") is None:
            # The sentence may give a shortfall that no field has.
            gaps = {claim.value.value for claim in stated if "shortfall" in claim.terms} & {safety - available}
            record.figures += [Figure("shortfall", gap, frozenset({"shortfall"}), _GOODS) for gap in gaps]
    rows = {thing for row in reading.top.rows if len(row.peers) > 1 for thing in row.own} - reading.subjects
    of_all = [
        claim for claim in said if not any(name & rows for name in [*claim.subject.named, *claim.subject.carried])
    ]
    reading.top.described = (
        frozenset(term for claim in of_all for term in claim.terms) - {"above", "below", "same"} | reading.titled
    )
    reading.top.topics = frozenset(term for claim in said for term in claim.terms) | reading.titled


def _keys(rows: Sequence[Record]) -> set[str]:
    """The kinds of thing of which each row has another."""
    rows = rows[0].peers if rows else ()
    kinds = Counter(thing.kind for thing in {thing for row in rows for thing in row.own})
    return {kind for kind, different in kinds.items() if different == len(rows)}


def _known(
    figure: Figure, record: Record, reading: Reading, terms: dict[str, frozenset[str]], units: dict[str, frozenset[str]]
) -> Figure:
    if figure.field.startswith("total_") and "row" in figure.units:
        # A list's length counts what each row has one of, unless the result counts that otherwise.
        others = {unit for other in record.figures if other.value != figure.value for unit in other.units}
        keys = {kind.replace("document", "order") for kind in _keys(record.rows)} | {"line", "row"}
        counted = (reading.nouns | {"row"}) & keys - others | {"items"} if figure.value else ()
        return replace(figure, units=frozenset(counted), worked_out=True)
    if figure.field.endswith("_rows"):
        # A count by status is of what the result counts.
        nouns = [other.units for other in record.figures if other.units & COUNTED - {"row"} and not other.worked_out]
        return replace(figure, units=next(iter(nouns), figure.units))
    known = figure.units or units.get(figure.field) or (_GOODS if figure.terms & {"gain", "loss"} else frozenset())
    learnt = terms.get(figure.field, frozenset()) if known <= _GOODS else frozenset()
    return replace(figure, terms=figure.terms or learnt, units=known)
