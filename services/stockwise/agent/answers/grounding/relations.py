"""The small words that say how a name or a number bears on the rest: "from", "to", "excluding", "the top 3"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from stockwise.agent.answers.grounding.literals import Number
from stockwise.agent.answers.grounding.ranks import in_order
from stockwise.agent.answers.grounding.reading import Reading
from stockwise.agent.answers.grounding.records import WHEN, Record
from stockwise.agent.answers.grounding.tokens import Name, Token, kinds_of
from stockwise.agent.answers.grounding.vocabulary import vocabulary

_AGAINST_THE_FLOW = {
    "outbound": {("to", "warehouse"), ("since", "partner"), ("held_by", "partner")},
    "inbound": {("since", "warehouse"), ("to", "partner")},
}
_ENDS = ("stop", "break", "versus", "colon")


def narrowed(tokens: Sequence[Token], readings: Sequence[Reading]) -> list[Token]:
    """What the call left out is not a subject, the 3 of "the top 3" is no figure, and "over 4 hours" means stuck."""
    excluded = {thing for reading in readings for thing in reading.excluded}
    lengths = range(1, max(len(reading.top.rows) for reading in readings) + 1)
    figures = [figure for reading in readings for figure in reading.top.figures]
    stuck_after = [["above", Number(one.value)] for one in figures if "stuck" in one.terms and "hour" in one.units]
    read: list[Token] = []
    leaving_out = False
    for at, token in enumerate(tokens):
        leaving_out = token.means("except") or (leaving_out and not token.means(*_ENDS))
        if token.kind == "name" and token.value & excluded and leaving_out:
            read.append(replace(token, kind="excluded"))
        elif token.text in vocabulary().leaving and _is_a_warehouse(tokens[at + 1 : at + 2]):
            read.append(replace(token, kind="term", value="shipped"))
        elif token.text in vocabulary().pointing and not _opens_a_list(tokens[at + 1 : at + 3]):
            read.append(replace(token, value="it"))
        elif token.kind == "number" and token.value.value in lengths and _is_a_length(tokens, at):
            read.append(replace(token, kind="said"))
        elif token.value == "hour" and [one.value for one in read[-2:]] in stuck_after:
            read[-2:] = [
                replace(read[-2], value="stuck", text=f"{read[-2].text} {read[-1].text} {token.text}", end=token.end)
            ]
        else:
            read.append(token)
    return read


def _is_a_warehouse(tokens: Sequence[Token]) -> bool:
    return any(token.kind == "name" and "warehouse" in kinds_of(token.value) for token in tokens)


def _opens_a_list(tokens: Sequence[Token]) -> bool:
    first = next((token for token in tokens if token.text != "the"), None)
    return first is None or first.kind in ("name", "number", "unit") or first.means(*_ENDS)


def _is_a_length(tokens: Sequence[Token], at: int) -> bool:
    """As in "the top 3", "the 3 slowest" and "the 3 products with the most"."""
    if at and tokens[at - 1].text in vocabulary().tops:
        return True
    if at > 1 and tokens[at - 1].kind == "word" and tokens[at - 2].value in ("most", "least"):
        return any(token.value == "product" for token in tokens[at + 1 : at + 2])
    near = [token for token in tokens[at + 1 : at + 5] if token.kind != "word" and not token.means("break")]
    near = near[1:] if near and near[0].value == "product" else near
    return bool(at and tokens[at - 1].text == "the" and near and near[0].value in ("most", "least"))


def misrelated(
    tokens: Sequence[Token], readings: Sequence[Reading], sentences: Sequence[Sequence[Token]]
) -> Iterator[str]:
    """`sentences` are the tools' own."""
    left_out = {
        token.value
        for own in sentences
        for at, cue in enumerate(own)
        if cue.means("except")
        for token in _phrase(own, at)
    }
    for at, cue in enumerate(tokens):
        phrase = _phrase(tokens, at) if cue.means("to", "since", "held_by", "except") else []
        if not phrase:
            continue
        first = phrase[0]
        if cue.means("except"):
            if not any(one.kind in ("excluded", "number") or one.value in left_out for one in phrase):
                yield f'no result leaves out "{first.text}"'
        elif first.kind == "name" and _is_against_the_flow(cue.value, first.value, readings):
            yield f'no result says "{cue.text} {first.text}"'


def _is_against_the_flow(cue: str, name: Name, readings: Sequence[Reading]) -> bool:
    directions = {
        next(filter(record.states.get, _AGAINST_THE_FLOW), reading.direction)
        for reading in readings
        for record in reading.records
        if name & record.own
    }
    wrong = _AGAINST_THE_FLOW.get(directions.pop() or "", set()) if len(directions) == 1 else set()
    return any((cue, kind) in wrong for kind in kinds_of(name))


def misranked(tokens: Sequence[Token], items: Sequence[Sequence[Token]], readings: Sequence[Reading]) -> Iterator[str]:
    """In a ranking, "followed by" and the numbers of a list say which comes next. `items` are those of such a list."""
    for reading in (reading for reading in readings if reading.top.topics & {"most", "least"}):
        rows = reading.top.rows
        orders = [[name for item in items for name in _of_rows(item, rows)[:1]]]
        orders += [
            [*_of_rows(tokens[:at], rows)[-1:], *_of_rows(tokens[at:], rows)[:1]]
            for at, token in enumerate(tokens)
            if token.text in vocabulary().next_in_rank
        ]
        if not all(in_order(rows, names) for names in orders):
            yield "the results have these in another order"


def _of_rows(tokens: Sequence[Token], rows: Sequence[Record]) -> list[Name]:
    """The names that each stand for one of the rows."""
    names = (token.value for token in tokens if token.kind == "name" and not kinds_of(token.value) & {"zone", WHEN})
    return [name for name in names if sum(bool(name & row.own) for row in rows) == 1]


def _phrase(tokens: Sequence[Token], at: int) -> list[Token]:
    """What the cue at that place is said of."""
    following = takewhile(lambda token: not token.means("and", *_ENDS), tokens[at + 1 :])
    return [token for token in following if token.kind not in ("word", "cue", "unit")]
