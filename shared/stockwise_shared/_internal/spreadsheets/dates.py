"""Days and instants as people write them. One spelling can have two readings, and its column then decides."""

import calendar
import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from stockwise_shared._internal.spreadsheets.sheets import Cell

_ORDERS = ("dmy", "mdy", "ymd")
_MONTHS = "january february march april may june july august september october november december"
_SERIAL_ZERO = datetime.fromisoformat("1899-12-30")
# In 1954. A smaller number is more likely a shelf life or a year than a day.
_FIRST_SERIAL = 20_000
_LAST_SERIAL = 2_958_465
_YEARLESS = re.compile(r"\d\d?月\d\d?[日号]?|\d\d?(st|nd|rd|th)?[- ][a-z]{3,9}\.?|[a-z]{3,9}\.?[- ]\d\d?(st|nd|rd|th)?")
_CLOCK = re.compile(
    r"[t\s,]*(上午|下午)?\s*(?<!\d)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(am|pm)?\s*(z|utc|gmt)?\s*([+-]\d\d(?::?\d\d)?)?$"
)


def readings(cell: Cell, *, year_may_lead: bool = False, month_is_enough: bool = False) -> dict[str, datetime]:
    """The instant under each order of day, month and year that fits it. It has a zone only if the cell gives one.

    `year_may_lead` also reads 25/01/31 with the year first. With `month_is_enough`, a month stands for its last day.
    """
    if isinstance(cell, date):
        return dict.fromkeys(_ORDERS, cell if isinstance(cell, datetime) else datetime.combine(cell, time()))
    text = unicodedata.normalize("NFKC", f"{cell:.15g}" if isinstance(cell, float) else str(cell)).strip()
    if re.fullmatch(r"\d{5}([.,]\d+)?", text) or text == str(_LAST_SERIAL):
        serial = float(text.replace(",", "."))
        fits = _FIRST_SERIAL <= serial <= _LAST_SERIAL
        return dict.fromkeys(_ORDERS, _SERIAL_ZERO + timedelta(seconds=round(serial * 86_400))) if fits else {}
    with suppress(ValueError):
        return dict.fromkeys(_ORDERS, datetime.fromisoformat(text))
    text, clock = text.lower(), time()
    if match := _CLOCK.search(text):
        try:
            text, clock = text[: match.start()], _time(match)
        except ValueError:
            return {}
    found = {}
    for order, (year, month, day) in _arrangements(text, year_may_lead, month_is_enough).items():
        with suppress(ValueError, OverflowError):
            year += 0 if year > 99 else 2000 if year < 70 else 1900
            last = calendar.monthrange(year, month)[1]
            found[order] = datetime.combine(date(year, month, last if day is None else day), clock)
    return found


def month_and_day(cell: Cell) -> tuple[int, int] | None:
    """Of a day with no year: 5月4日, 4 May, May 4th. In 5/4 or 5.4, nothing shows that it is a day, or which."""
    text = unicodedata.normalize("NFKC", cell).strip().lower() if isinstance(cell, str) and len(cell) < 20 else ""
    if not _YEARLESS.fullmatch(text):
        return None
    # A leap year has every day.
    found = readings(f"2000年{text}" if "月" in text else f"{text} 2000").get("ymd")
    return (found.month, found.day) if found else None


def _time(match: re.Match[str]) -> time:
    half, hour = match[1] or match[5], int(match[2])
    if half:
        hour = hour % 12 + (12 if half in ("pm", "下午") else 0)
    return time.fromisoformat(f"{hour:02}:{match[3]}:{match[4] or '00'}{match[7] or ('Z' if match[6] else '')}")


def _arrangements(text: str, year_may_lead: bool, month_is_enough: bool) -> dict[str, tuple[int, int, int | None]]:
    parts = re.findall(r"[^\s/.,\-年月日号]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text))
    digits = [part for part in parts if part.isdecimal() and len(part) in (1, 2, 4)]
    numbers = list(map(int, digits))
    named = [n for n, month in enumerate(_MONTHS.split(), 1) for part in parts if part[2:] and month.startswith(part)]
    if len(digits) + len(named) != len(parts) or len(named) > 1 or not digits:
        return {}
    year_leads = len(digits[0]) == 4 or "年" in text
    if len(parts) == 2 and month_is_enough and (year_leads or len(digits[-1]) == 4):
        year, month = (numbers if year_leads else numbers[::-1])[0], (named or [min(numbers)])[0]
        return dict.fromkeys(_ORDERS, (year, month, None))
    if len(parts) != 3:
        return {}
    if named:
        year, day = numbers if year_leads else numbers[::-1]
        return dict.fromkeys(_ORDERS, (year, named[0], day))
    first, second, third = numbers
    if year_leads:
        return dict.fromkeys(_ORDERS, (first, second, third))
    leading = {"ymd": (first, second, third)} if year_may_lead and len(digits[2]) < 4 else {}
    return {"dmy": (third, second, first), "mdy": (third, first, second), **leading}
