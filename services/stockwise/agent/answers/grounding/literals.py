"""Numbers, dates and times, in the ways that people write them. Each reader gives its value and where it ends."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import cache

from stockwise.agent.answers.grounding.vocabulary import alternatives, vocabulary

_HAN = "零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟"
_SMALL = r"(?:\d{1,2}|[一二三四五六七八九十]{1,3})"
_HAN_NUMBER = re.compile(rf"(百分之)?([{_HAN}]+(?:点[{_HAN}]+)?|(?<=百分之)[\d.]*\d)")
_TIME = re.compile(
    r"(?:t|(?:[上中]午|(?P<late>下午|晚上)) ?)?(?P<hour>\d{1,2})"
    r"(?: ?[:点时] ?(?P<minute>\d{2})(?: ?分|:\d{2})?| ?点(?![\d半])|(?= ?[ap]\.?m\b))"
    r"(?:\s?(?P<half>[ap])\.?m\b)?(?:[+-]\d{2}:\d{2}|z\b)?"
)


@dataclass(frozen=True)
class Number:
    value: Decimal
    percent: bool = False

    def states(self, figure: Decimal) -> bool:
        """A fraction may be rounded to the places written, though not to nothing. A whole number is exact."""
        if figure == figure.to_integral_value() or not self.value or self.value.is_infinite():
            return self.value == figure
        places = -min(int(self.value.as_tuple().exponent), 0)
        return abs(self.value - figure) <= Decimal(5).scaleb(-places - 1) and (places > 0 or abs(figure) >= 10)


@dataclass(frozen=True)
class Day:
    """As much of a date as was written."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None

    @classmethod
    def of(cls, whole: date) -> "Day":
        return cls(whole.year, whole.month, whole.day)

    def states(self, whole: date) -> bool:
        actual = (whole.year, whole.month, whole.day, whole.weekday())
        written = (self.year, self.month, self.day, self.weekday)
        return all(part in (None, real) for part, real in zip(written, actual, strict=True))


def read_time(text: str, at: int) -> tuple[tuple[int, int], int] | None:
    if not (found := _TIME.match(text, at)):
        return None
    hour, half = int(found["hour"]), "p" if found["late"] else found["half"]
    return (hour % 12 + 12 * (half == "p") if half else hour, int(found["minute"] or 0)), found.end()


def read_days(text: str, at: int) -> tuple[tuple[Day, Day], int] | None:
    """A period that names its month once: "May 11-17", "11 to 17 May"."""
    for pattern in _days_patterns():
        if found := pattern.match(text, at):
            year, month = int(found["year"]) if found["year"] else None, vocabulary().months[found["month"]]
            return (Day(year, month, int(found["first"])), Day(year, month, int(found["last"]))), found.end()
    return None


def read_day(text: str, at: int) -> tuple[Day, int] | None:
    words = vocabulary()
    for pattern in _day_patterns():
        if found := pattern.match(text, at):
            parts = {
                name: words.weekdays[part] if name == "weekday" else words.months.get(part) or int(_value(part))
                for name, part in found.groupdict().items()
                if part
            }
            return Day(**parts), found.end()
    return None


def read_number(text: str, at: int) -> tuple[Number, int] | None:
    digits, spelt = _number_patterns()
    if found := digits.match(text, at):
        value = Decimal(found[1].replace(",", ""))
        if found[2]:
            value = (value * vocabulary().scales[found[2]]).normalize()
        return Number(value, bool(found[3])), found.end()
    if found := spelt.match(text, at):
        return Number(_spelt(found[0])), found.end()
    if found := _HAN_NUMBER.match(text, at):
        return Number(_value(found[2]), bool(found[1])), found.end()
    return None


def read_window(text: str, at: int, today: date) -> tuple[tuple[Day, Day], int] | None:
    """The last N days are today and the N-1 before. Within N days runs through today + N."""
    for direction, opening, closing, length in vocabulary().windows:
        number = (start := opening.match(text, at)) and read_number(text, start.end())
        if number and (end := closing.match(text, number[1])) and 0 < (days := number[0].value * length) < 10_000:
            first, last = (1 - int(days), 0) if direction == "past" else (0, int(days))
            return (Day.of(today + timedelta(first)), Day.of(today + timedelta(last))), end.end()
    return None


def period_of(name: str, today: date) -> tuple[date, date]:
    """The first and last day of `yesterday`, `last_week` and their like."""
    if (days := {"yesterday": -1, "today": 0, "tomorrow": 1}.get(name)) is not None:
        return today + timedelta(days), today + timedelta(days)
    which, length = name.split("_")
    step = {"last": -1, "this": 0, "next": 1}[which]
    if length == "week":
        monday = today + timedelta(7 * step - today.weekday())
        return monday, monday + timedelta(6)
    if length == "year":
        return date(today.year + step, 1, 1), date(today.year + step, 12, 31)
    first, following = (divmod(today.year * 12 + today.month - 1 + step + more, 12) for more in (0, 1))
    return date(first[0], first[1] + 1, 1), date(following[0], following[1] + 1, 1) - timedelta(1)


def _value(written: str) -> Decimal:
    """What cannot be read, such as "three or four hundred" in Chinese, becomes a value that no result has."""
    import cn2an

    try:
        return Decimal(written if written.isascii() else str(cn2an.cn2an(written, "normal")))
    except (ValueError, KeyError, IndexError, ArithmeticError):
        return Decimal("Infinity")


def _spelt(written: str) -> Decimal:
    words = vocabulary()
    whole, _, fraction = written.partition(" point ")
    total = group = 0
    for word in re.findall(r"[a-z]+", whole):
        group += words.numerals.get(word, 0)
        if scale := words.scales.get(word):
            group = (group or 1) * scale
            if scale >= 1000:
                total, group = total + group, 0
    decimals = "".join(str(words.numerals.get(word, "")) for word in fraction.split())
    return Decimal(f"{total + group}.{decimals}")


@cache
def _number_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    words = vocabulary()
    numeral, scale = alternatives(words.numerals), alternatives(words.scales)
    large = alternatives(word for word in words.scales if word.isascii() and len(word) > 1)
    digits = (
        rf"((?:(?<![\w%)])-|(?<=[^\x00-\x7f])-)?(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+)(?:\.\d+)?)(?: ?({scale}))?( ?%)?"
    )
    spelt = rf"(?:{numeral}|{large})(?:[ -](?:{numeral}|{large}|point(?= {numeral}))|(?<=red|and) and {numeral})*"
    return re.compile(digits), re.compile(spelt)


@cache
def _days_patterns() -> list[re.Pattern[str]]:
    month, year = (
        rf"(?P<month>{alternatives(vocabulary().months)})(?:\.(?= \d))?",
        r"(?:,? (?P<year>(?:19|20)\d\d)(?!\d))?",
    )
    first, last = (rf"(?P<{end}>\d\d?)(?:st|nd|rd|th)?" for end in ("first", "last"))
    days = rf"{first}(?:[-–]| (?:to|and|through|–) ){last}(?!\d|[.,:]\d)"
    return [re.compile(rf"{month} {days}{year}"), re.compile(rf"{days} {month}{year}")]


@cache
def _day_patterns() -> list[re.Pattern[str]]:
    words = vocabulary()
    month, year = rf"(?P<month>{alternatives(words.months)})(?:\.(?= \d))?", r"(?:,? (?P<year>(?:19|20)\d\d)(?!\d))?"
    day = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?(?!\d|:\d|,\d{3}|\.\d)"
    patterns = (
        r"(?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})(?!\d)",
        rf"(?:(?P<year>\d{{4}}) ?年 ?)?(?P<month>{_SMALL}) ?月份?(?: ?(?P<day>{_SMALL}) ?[日号])?",
        r"(?P<month>0\d|1[0-2])-(?P<day>[0-3]\d)(?![\d-])",
        rf"{day} (?:of )?{month}{year}",
        rf"{month} {day}{year}",
        rf"(?!may\b(?! \d)){month}{year}",
        rf"(?:(?<=[至到~-])|(?<=[至到~-] ))(?P<day>{_SMALL}) ?[日号]",
        r"(?P<day>\d{1,2})(?:st|nd|rd|th)\b",
        r"(?P<day>\d{1,2}) ?[日号](?![内均库])",
        rf"(?P<weekday>{alternatives(words.weekdays)})",
    )
    return [re.compile(pattern) for pattern in patterns]
