"""Finds the totals that no word marks, by their figures: group headings, parent codes and subtotals."""

import re
from collections import defaultdict
from collections.abc import Container, Sequence
from decimal import Decimal
from itertools import chain, groupby, islice, pairwise
from typing import NamedTuple

from stockwise.loader.importing.detect.layout import Layout
from stockwise_shared._internal.spreadsheets import numbers
from stockwise_shared._internal.spreadsheets.cells import is_blank
from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.totals import TotalWords

_COUNTED = re.compile(r".+ \(([1-9]\d*)\)")
_SURE_GROUPS, _SURE_ROWS = 3, 5


class Row(NamedTuple):
    number: int
    label: str
    """Its code, or else its name."""
    amount: Decimal
    is_coded: bool
    is_placed: bool
    """Whether it has a location or a batch."""
    place: str


class Found(NamedTuple):
    """Rows whose figures are the sums of others."""

    numbers: list[int]
    is_sure: bool
    """Small figures often agree by chance. Sure takes a pattern that holds throughout the sheet."""


def group_size(row: Sequence[Cell]) -> int:
    """The count in a heading such as `WH/Stock (12)`, which has only figures beside it. 0 for any other row."""
    found = _COUNTED.fullmatch(str(row[0]).strip()) if row else None
    return int(found[1]) if found and all(is_blank(cell) or numbers.readings(cell) for cell in row[1:]) else 0


def is_grouped(layout: Layout, place: int) -> bool:
    """Whether all the data stands under such headings, each with the sum of that many rows as its figure at `place`."""
    rows = (row for row in layout.data() if place < len(row) and not all(map(is_blank, row)))
    largest = 0
    for heading in rows:
        if not (size := group_size(heading)):
            words = TotalWords()
            return largest > 1 and all(
                is_blank(row[0]) or is_blank(row[place]) or words.mark(row[0], None, ())
                for row in chain([heading], rows)
            )
        rest, largest = numbers.readings(heading[place]), max(largest, size)
        for row in islice((row for row in rows if not group_size(row)), size):
            rest = {mark: left - numbers.readings(row[place]).get(mark, 0) for mark, left in rest.items()}
        if 0 not in rest.values():
            return False
    return largest > 1


def parents(rows: Sequence[Row]) -> Found | None:
    """Of a tree in which 01 stands above 0101 and 0102 with their sum, the rows such as 01."""
    heads = {
        n
        for n, (row, below) in enumerate(pairwise(rows))
        if below.label.startswith(row.label) and below.label != row.label
    }
    if 0 not in heads:
        return None
    under: defaultdict[int, list[Decimal]] = defaultdict(list)
    above: list[int] = []
    is_whole = True
    for n, row in enumerate(rows):
        above = [head for head in above if row.label.startswith(rows[head].label)]
        if n in heads:
            above.append(n)
            continue
        for head in above:
            under[head].append(row.amount)
        # A10 follows A1 in any sorted list, as Tea bags does Tea.
        is_whole &= row.is_coded and bool(above) and len(row.label) > len(rows[above[-1]].label) + 1
    # One row that equals the next is a coincidence.
    telling = sum(sum(map(bool, amounts)) > 1 for amounts in under.values())
    if not telling or any(sum(under[head]) != rows[head].amount for head in heads):
        return None
    return Found([rows[head].number for head in sorted(heads)], is_whole or telling >= _SURE_GROUPS)


def product_totals(rows: Sequence[Row]) -> Found | None:
    """Where every product's first row has no batch or location and is the sum of its others, those first rows."""
    groups = [list(group) for _, group in groupby(rows, key=lambda row: row.label)]
    if any(first.is_placed or first.amount != sum(row.amount for row in rest) for first, *rest in groups):
        return None
    if not any(row.is_placed for row in rows):
        return None
    stocked = sum(bool(group[0].amount) for group in groups)
    return Found([group[0].number for group in groups], stocked >= _SURE_GROUPS) if stocked else None


def sums_among(rows: Sequence[Row], suspects: Container[int]) -> Found | None:
    """The suspects that sum up the rows above them, or else the rows below them."""
    for ordered in (rows, rows[::-1]):
        if found := _sums(ordered, suspects):
            is_whole = found[-1] == ordered[-1].number and sum(bool(row.amount) for row in rows) >= _SURE_ROWS
            return Found(sorted(found), is_whole or len(found) >= _SURE_ROWS)
    return None


def sums_throughout(rows: Sequence[Row]) -> Found | None:
    """The same of any rows, if the whole sheet falls into such groups. Fewer than six rows may do so by chance."""
    for ordered in (rows, rows[::-1]) if len(rows) > 5 else ():
        found = _sums(ordered, {row.number for row in rows}, least=2)
        if found[-1:] == [ordered[-1].number]:
            return Found(sorted(found), is_sure=False)
    return None


def _sums(rows: Sequence[Row], suspects: Container[int], least: int = 1) -> list[int]:
    found: list[int] = []
    is_telling = False
    whole = group = Decimal(0)
    size = 0
    for number, _, amount, *_ in rows:
        if number in suspects and amount and ((amount == group and size >= least) or (found and amount == whole)):
            found.append(number)
            is_telling, group, size = is_telling or size > 1, Decimal(0), 0
        else:
            whole, group, size = whole + amount, group + amount, size + bool(amount)
    return found if is_telling else []


def repeating(rows: Sequence[Row]) -> list[int]:
    """Where a few products are in several places, each with a figure of its own in all of them: their further rows."""
    by_product: defaultdict[str, list[Row]] = defaultdict(list)
    for row in rows:
        by_product[row.label].append(row)
    several = [each for each in by_product.values() if len({row.place for row in each}) > 1]
    amounts = [{row.amount for row in each} for each in several if any(row.amount for row in each)]
    if len(amounts) < _SURE_GROUPS or any(len(each) > 1 for each in amounts) or len(set().union(*amounts)) == 1:
        return []
    return sorted(row.number for each in several for row in each[1:])
