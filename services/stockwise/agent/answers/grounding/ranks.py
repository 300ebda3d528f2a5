"""How a row stands among the others of its list: the most, the earliest, more than another."""

from collections.abc import Sequence
from decimal import Decimal

from stockwise.agent.answers.grounding.records import Record
from stockwise.agent.answers.grounding.terms import EXTREMES
from stockwise.agent.answers.grounding.tokens import Name

_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3}


def leads(record: Record, term: str, by: frozenset[str], among: int = 1) -> bool:
    """Whether the row is among the most, least, earliest or latest of its list. The end of a cut list is unknown."""
    if term in _PLACES:
        return record.parent is not None and 0 <= record.peers.index(record) - _PLACES[term] < among
    if term in record.states or len(record.peers) < 2:
        return record.states.get(term, record.whole_list and bool(record.parent) and not record.asked_for)
    if term in ("more", "less"):
        # Of two, the one with more has the most. Of three, it does not say more than which.
        others = [peer for peer in record.peers if peer is not record]
        pairs = [(record, other) if term == "more" else (other, record) for other in others]
        return record.whole_list and all(exceeds(*pair, by) for pair in pairs)
    columns: dict[str, list[Decimal]] = {}
    own: dict[str, Decimal] = {}
    sign = 1 if term in ("most", "latest") else -1
    for peer in record.peers:
        cells = _cells(peer, term, by)
        own = cells if peer is record else own
        for name, value in cells.items():
            columns.setdefault(name, []).append(sign * value)
    ranked = [name for name in own if columns[name] == sorted(columns[name], reverse=True)]
    if term in record.conditions and not by & {meant for figure in record.figures for meant in figure.terms}:
        return record.peers.index(record) < among
    if not record.whole_list and record.conditions & EXTREMES - {term}:
        return False
    # With no word for what is compared, it is what the list is sorted by, in either direction.
    varied = [name for name in own if len(set(columns[name])) > 1]
    ordered = [name for name in varied if name in ranked or columns[name] == sorted(columns[name])]
    column = next(iter(ordered or varied or own), None)
    if column is None or not (record.whole_list or column in ranked):
        return False
    return sum(value > sign * own[column] for value in columns[column]) < among


def exceeds(one: Record, other: Record, by: frozenset[str]) -> bool:
    """By the figure that `by` names, or else by the first that rows have."""
    ours, theirs = _cells(one, "most", by), _cells(other, "most", by)
    column = next((name for name in ours if name in theirs), None)
    return column is not None and ours[column] > theirs[column]


def _cells(record: Record, term: str, by: frozenset[str]) -> dict[str, Decimal]:
    if term in ("earliest", "latest"):
        moments = [moment for moment in record.moments if moment.terms & by] or record.moments
        return {one.field: Decimal(one.minutes) for one in moments}
    figures = [figure for figure in record.figures if figure.field != "line_no"]
    figures = [figure for figure in figures if figure.terms & by] or figures
    return {figure.field: abs(figure.value) if "difference" in figure.terms else figure.value for figure in figures}


def in_order(rows: Sequence[Record], names: Sequence[Name]) -> bool:
    """Whether the named rows follow one another in the list, or are level with those that do."""
    places = [[at for at, row in enumerate(rows) if name & row.own] for name in names]
    if any(len(found) != 1 for found in places):
        return True
    start = min((found[0] for found in places), default=0)
    return all(
        found[0] == at or (at < len(rows) and _first_figure(rows[found[0]]) == _first_figure(rows[at]) is not None)
        for at, found in enumerate(places, start)
    )


def _first_figure(row: Record) -> Decimal | None:
    return next(iter(_cells(row, "most", frozenset()).values()), None)
