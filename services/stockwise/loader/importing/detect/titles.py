"""What a sheet calls itself: a stock report, a ledger, a delivery note."""

import re
from collections.abc import Sequence

from stockwise_shared._internal.spreadsheets.sheets import Cell, Sheet
from stockwise_shared._internal.spreadsheets.vocabulary import kinds, plain

_LONGEST = 80


def table_of(sheet: Sheet, above: Sequence[Sequence[Cell]]) -> str | None:
    """By the rows `above` its header, or else by its name or its file's."""
    firsts = (next((str(cell).strip() for cell in row if str(cell).strip()), "") for row in above)
    # What follows a colon is a caption's value, as in `Customer: City Deliveries`.
    lines = [re.split("[:：]", text)[0] for text in firsts if len(text) < _LONGEST]
    for text in filter(None, (*lines, sheet.title, sheet.path.stem)):
        spaced = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", text)
        named = [table for table, kind in kinds().items() if plain(text) in kind.files]
        if found := named or [table for table, kind in kinds().items() if kind.titles and kind.titles.search(spaced)]:
            return found[-1]
    return None
