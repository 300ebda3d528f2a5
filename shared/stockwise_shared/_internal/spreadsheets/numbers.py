"""Numbers as people write them. One spelling can have two readings, and the rest of the file then decides."""

import re
import unicodedata
from decimal import Decimal

from stockwise_shared._internal.spreadsheets.sheets import Cell

_SPELLINGS = {
    style: re.compile(
        # Groups of three, or of two as in India, by any one mark that is not the decimal one.
        rf"(\d*|[1-9]\d{{0,2}}([{group}' ])(?:\d{{2,3}}\2)*\d{{3}})(?:[{mark}](\d*))?(e[+-]?\d{{1,2}})?",
        re.ASCII,
    )
    for style, mark, group in (("point", ".", ","), ("comma", ",", "."))
}
_LIMIT = Decimal(10) ** 15
_PLACES = 9


def readings(cell: Cell) -> dict[str, Decimal]:
    """The number under each decimal mark that fits it."""
    if isinstance(cell, int | float):
        # A spreadsheet shows 15 digits; past them is the residue of its binary fractions.
        number = Decimal(f"{cell:.15g}")
        return dict.fromkeys(_SPELLINGS, _trimmed(number)) if number.is_finite() and abs(number) < _LIMIT else {}
    text = unicodedata.normalize("NFKC", str(cell)).strip().lower().replace("−", "-").replace("’", "'")
    negative = re.fullmatch(r"-(.+)|(.+)-|\((.+)\)", text)
    text = (negative[negative.lastindex or 0] if negative else text.removeprefix("+")).strip().removeprefix("'")
    found = {}
    for style, spelling in _SPELLINGS.items():
        if (match := spelling.fullmatch(text)) and (match[1] or match[3]):
            whole = match[1].replace(match[2], "") if match[2] else match[1]
            number = Decimal(f"{'-' if negative else ''}{whole or 0}.{match[3] or 0}{match[4] or ''}")
            if abs(number) < _LIMIT:
                found[style] = _trimmed(number)
    return found


def _trimmed(number: Decimal) -> Decimal:
    return round(number, _PLACES).normalize() + 0
