"""Finds the totals that no word marks, by their figures: group headings, parent codes and subtotals."""

import re
from collections import defaultdict
from collections.abc import Container, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from stockwise.executor.importing import numbers
from stockwise.executor.importing.cells import is_blank
from stockwise.executor.importing.layout import Layout
from stockwise.executor.importing.sheets import Cell

_COUNTED = re.compile(r".+ \(([1-9]\d*)\)")


class Row(NamedTuple):
    number: int
    label: str
    """Its code, or else its name."""
    amount: Decimal


def group_size(row: Sequence[Cell]) -> int:
    """The count in a heading such as `WH/Stock (12)`, which has only figures beside it. 0 for any other row."""
    found = _COUNTED.fullmatch(str(row[0]).strip()) if row else None
    return int(found[1]) if found and all(is_blank(cell) or numbers.readings(cell) for cell in row[1:]) else 0


def is_grouped(layout: Layout, place: int) -> bool:
    """Whether the data begins with such a heading, whose figure at `place` is the sum of that many rows."""
    rows = (row for row in layout.data() if place < len(row) and not all(map(is_blank, row)))
    first = next(rows, ())
    if not (size := group_size(first)):
        return False
    rest = numbers.readings(first[place])
    for _, row in zip(range(size), (row for row in rows if not group_size(row)), strict=False):
        rest = {mark: left - numbers.readings(row[place]).get(mark, 0) for mark, left in rest.items()}
    return 0 in rest.values()


def parents(rows: Sequence[Row]) -> list[int]:
    """Of a tree in which 01 stands above 0101 and 0102 with their sum, the numbers of the rows such as 01."""
    heads = {
        n
        for n, (row, below) in enumerate(pairwise(rows))
        if below.label.startswith(row.label) and below.label != row.label
    }
    if 0 not in heads:
        return []
    under: defaultdict[int, list[Decimal]] = defaultdict(list)
    above: list[int] = []
    for n, (_, code, amount) in enumerate(rows):
        above = [head for head in above if code.startswith(rows[head].label)]
        if n in heads:
            above.append(n)
        else:
            for head in above:
                under[head].append(amount)
    # One row that equals the next is a coincidence.
    is_telling = any(sum(map(bool, amounts)) > 1 for amounts in under.values())
    fits = is_telling and all(sum(under[head]) == rows[head].amount for head in heads)
    return [rows[head].number for head in sorted(heads)] if fits else []


def sums_among(rows: Sequence[Row], suspects: Container[int]) -> list[int]:
    """The numbers of the suspects that sum up the rows above them, or else the rows below them."""
    return _sums(rows, suspects) or _sums(rows[::-1], suspects)[::-1]


def sums_throughout(rows: Sequence[Row]) -> list[int]:
    """The same of any rows, if the whole sheet falls into such groups. Fewer than six rows may do so by chance."""
    for ordered in (rows, rows[::-1]) if len(rows) > 5 else ():
        found = _sums(ordered, {row.number for row in rows}, least=2)
        if found[-1:] == [ordered[-1].number]:
            return sorted(found)
    return []


def _sums(rows: Sequence[Row], suspects: Container[int], least: int = 1) -> list[int]:
    found: list[int] = []
    is_telling = False
    whole = group = Decimal(0)
    size = 0
    for number, _, amount in rows:
        if number in suspects and amount and ((amount == group and size >= least) or (found and amount == whole)):
            found.append(number)
            is_telling, group, size = is_telling or size > 1, Decimal(0), 0
        else:
            whole, group, size = whole + amount, group + amount, size + bool(amount)
    return found if is_telling else []


def repeating(rows: Sequence[Row]) -> list[str]:
    """The products on several rows, if there are a few and each has one figure on all of its rows."""
    amounts: defaultdict[str, list[Decimal]] = defaultdict(list)
    for _, code, amount in rows:
        amounts[code].append(amount)
    several = {code: set(each) for code, each in amounts.items() if len(each) > 1 and any(each)}
    return list(several) if len(several) > 2 and all(len(each) == 1 for each in several.values()) else []
