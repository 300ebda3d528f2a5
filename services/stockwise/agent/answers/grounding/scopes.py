"""Which of the names in and before a clause its claim may be about."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby, product

from stockwise.agent.answers.grounding.claims import Claim, Subject
from stockwise.agent.answers.grounding.reading import Reading
from stockwise.agent.answers.grounding.terms import CONDITIONS, COUNTED
from stockwise.agent.answers.grounding.tokens import Name, kinds_of


def alone_or_each(claim: Claim) -> Iterator[list[Subject]]:
    """A claim about "A and B" is about them together, or else about each."""
    subject = claim.subject
    # That some of the total is locked does not make "A and B are locked" true.
    terms = claim.terms - {"stock", "inbound", "outbound"}
    of_each = claim.kind == "state" and terms and terms <= CONDITIONS and not claim.cues & {"total", "some"}
    if not (of_each and _has_a_list(subject.named)):
        yield [subject]
    if claim.kind == "state" and (pairs := pairs_in(claim)):
        yield [replace(subject, named=names, listed=tuple(pair[0] for pair in pairs)) for names in pairs]
    lists: dict[frozenset[str], list[Name]] = {}
    if claim.kind != "figure" and claim.cues & {"it", "all"} and _has_a_list(subject.loosely):
        # "They" and "both" are the list of the sentence before.
        subject = replace(subject, carried=(*subject.loosely, *subject.carried), loosely=())
    for name in dict.fromkeys([*subject.named, *subject.carried]):
        lists.setdefault(kinds_of(name), []).append(name)
    listed = max((tuple(names) for names in lists.values()), key=len, default=())
    if len(listed) > 1 and not (claim.kind == "figure" and "total" in claim.cues):
        yield [replace(subject, named=names, carried=(), listed=listed) for names in product(*lists.values())]


def pairs_in(claim: Claim) -> list[tuple[Name, ...]]:
    """The names that go together in "A is in East and B in South", or "A and B are in East and South respectively"."""
    runs = [tuple(run) for _, run in groupby(claim.subject.named, kinds_of)]
    if "respectively" in claim.cues and len(runs) == 2 and len(runs[0]) == len(runs[1]) > 1:
        return list(zip(*runs, strict=True))
    kinds = [kinds_of(run[0]) for run in runs]
    for width in range(2, len(runs) // 2 + 1):
        if len(runs) % width == 0 and kinds[width:] == kinds[:-width]:
            return [tuple(chain(*runs[at : at + width])) for at in range(0, len(runs), width)]
    return []


def scopes(reading: Reading, claim: Claim) -> Iterator[list[Name]]:
    """The fullest reading first."""
    subject = claim.subject
    carried = [name for name in subject.carried if kinds_of(name) & reading.kinds]
    loosely = [name for name in subject.loosely if kinds_of(name) & reading.kinds]
    if "average" in claim.terms or {"whole", "share"} <= claim.cues:
        # An average or a total over all rows is not of the row named last.
        yield list(subject.named)
    rows = reading.top.rows
    if "versus" in claim.cues and not subject.named and len(rows) == 2 and all(row.whole_list for row in rows):
        # In "A has more, 60 against 50", the 50 is of the other.
        for ours, other in (rows, rows[::-1]):
            if any(name & ours.own - other.own for name in carried):
                yield [*(name for name in carried if not name & ours.own), frozenset(other.own - ours.own)]
    fewest = len(loosely) if _refers_back(reading, claim, loosely) else 0
    for kept in range(len(loosely), fewest - 1, -1):
        # A list is left behind whole, or not at all.
        if kept in (0, len(loosely)) or kinds_of(loosely[kept - 1]) != kinds_of(loosely[kept]):
            yield [*subject.named, *carried, *loosely[:kept]]


def _refers_back(reading: Reading, claim: Claim, earlier: Sequence[Name]) -> bool:
    """Whether the claim cannot have left behind what an earlier sentence named."""
    if "it" in claim.cues and "total" not in claim.cues:
        return True
    if "each" in claim.cues and claim.kind != "figure" and _has_a_list(earlier):
        return True
    if claim.kind == "link":
        # Under "Location: A", the row is still the one that the lines above were of.
        return "colon" in claim.cues and not claim.implied
    # Talk of one product does not drift to another result's product without naming it.
    foreign = not all(any(name & record.things for record in reading.records) for name in earlier)
    if not claim.subject.named and (foreign or "part" in claim.cues):
        return True
    # "A and B, which together have 50" is of those two.
    summed = claim.kind == "figure" and "total" in claim.cues and claim.unit not in COUNTED | {"items"}
    return _has_a_list(earlier) and summed and not claim.cues & {"all", "everywhere"}


def _has_a_list(names: Sequence[Name]) -> bool:
    return len({kinds_of(name) for name in names}) < len(set(names))
