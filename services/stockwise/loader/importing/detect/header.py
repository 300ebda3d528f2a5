"""Finds a sheet's header, which may stand below a title and take two rows."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, zip_longest

from stockwise.loader.importing.answers import Answers
from stockwise.loader.importing.detect import sites
from stockwise.loader.importing.detect.layout import NoTable
from stockwise.loader.importing.questions import Choice, choice, some
from stockwise_shared._internal.spreadsheets import dates, numbers
from stockwise_shared._internal.spreadsheets.sheets import Cell, Sheet
from stockwise_shared._internal.spreadsheets.vocabulary import Field, kinds, plain

_MAX_COLUMNS, _MOST_CHOICES = 1000, 12


def find_header(sheet: Sheet, head: Sequence[Sequence[Cell]], answers: Answers) -> tuple[int, list[str]]:
    rows = [[str(cell).strip() for cell in row[:_MAX_COLUMNS]] for row in head]
    if not any(map(any, rows)):
        raise NoTable(f"{sheet.name} is empty.")
    candidates = list(enumerate(rows, 1))
    # A title has nothing to say of the columns, though it stands right above them.
    pairs = [(n, rows[n - 2], rows[n - 1]) for n in range(2, len(rows) + 1) if any(rows[n - 2][1:])]
    candidates += [(n, _stacked(upper, lower, answers)) for n, upper, lower in pairs]

    def known(candidate: tuple[int, list[str]]) -> int:
        return len({plain(cell) for cell in candidate[1] if is_header(cell, answers)})

    # A title such as Stock is a known word too.
    best = max(candidates, key=lambda candidate: (known(candidate), any(candidate[1][1:])))
    for n, upper, lower in pairs:
        # 数量 over 上月结存 and 本月结存 is known by itself, but the row below says more.
        adds = any(is_header(cell, answers) and cell not in upper for cell in lower)
        if n == best[0] + 1 and adds and not any(re.search(r"\d", cell) for cell in lower):
            best = max((n, _stacked(upper, lower, answers)), best, key=known)
    if not known(best):
        found = some([cell for cell in max(rows, key=lambda row: sum(map(bool, row))) if cell])
        raise NoTable(
            f"{sheet.name} has no header that is known; its fullest row has {found[:200]}. "
            "Say what the columns are, as in --column 'HEADER=sku_code' --column 'HEADER=quantity'. "
            "If that text is garbled, name its encoding, as in --encoding big5.",
            _naming_choices(rows),
        )
    return best


def _naming_choices(rows: list[list[str]]) -> list[Choice]:
    """Where a row of words stands above rows with figures, any of its columns of text may name the products."""
    top = max(range(len(rows)), key=lambda n: sum(map(bool, rows[n])))
    if any(map(numbers.readings, rows[top])) or not any(numbers.readings(cell) for row in rows[top:] for cell in row):
        return []
    choices = []
    for header, *cells in islice(zip_longest(*rows[top:], fillvalue=""), _MOST_CHOICES):
        filled = list(filter(None, cells))
        if header and not all(numbers.readings(cell) or dates.readings(cell) for cell in filled):
            name = "sku_code" if all(re.fullmatch(r"\S*\d\S*", cell) for cell in filled) else "name"
            choices.append(choice(f"{header} is the product's {name.removeprefix('sku_')}", columns={header: name}))
    return choices


def _stacked(upper: list[str], lower: list[str], answers: Answers) -> list[str]:
    """Two rows as one header, where a name above spans the columns up to the next: 结存 over 数量 and 金额."""
    headers, group, counts = [], "", Counter(lower)
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above or group
        joined = f"{group} {below}"
        if not below or not group or below == group:
            headers.append(below or above)
        elif is_header(plain(joined), answers) and not sites.in_name(group):
            headers.append(joined)
        else:
            headers.append(f"{below} ({group})" if counts[below] > 1 and is_header(below, answers) else below)
    return headers


def is_header(text: str, answers: Answers) -> bool:
    return bool(text) and len(text) < 200 and (_is_known(text) or answers.column(text) is not None)


@lru_cache(maxsize=4096)
def _is_known(text: str) -> bool:
    return any(field.rank(text) is not None for field in _distinct_fields())


@lru_cache(maxsize=1)
def _distinct_fields() -> list[Field]:
    return list({tuple(field.ranks): field for kind in kinds().values() for field in kind.fields.values()}.values())
