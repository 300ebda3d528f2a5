"""What a sheet's prices and values show of how its quantities are written."""

import re
from collections.abc import Sequence

from stockwise.loader.importing.detect.layout import Layout
from stockwise_shared._internal.spreadsheets import numbers
from stockwise_shared._internal.spreadsheets.cells import is_blank
from stockwise_shared._internal.spreadsheets.vocabulary import pattern


def mark_beside(layout: Layout, counts: Sequence[int]) -> str | None:
    """The decimal mark of all other figures, where it makes whole numbers of quantities that stand among such.

    Prices may be written otherwise than quantities, so they alone never make a fraction of `1,250`.
    """
    marks = {"point", "comma"}
    for place, (header, cells) in enumerate(zip(layout.headers, layout.sample, strict=True)):
        if place not in counts and header and not pattern("like_code").search(header):
            written = {cell for cell in cells if isinstance(cell, str) and not is_blank(cell)}
            if all(map(numbers.readings, written)):
                marks.intersection_update(*map(numbers.readings, written))
    if len(marks) != 1:
        return None
    (mark,) = marks
    quantities = {str(cell) for place in counts for cell in layout.sample[place]}
    are_whole = not any(numbers.readings(cell).get(mark, 0) % 1 for cell in quantities)
    return mark if are_whole and any(re.fullmatch(r"\s*-?[1-9]\d{0,2}-?\s*", cell) for cell in quantities) else None
