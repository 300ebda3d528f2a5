"""The period that another is set against."""

from calendar import monthrange
from dataclasses import replace
from datetime import date, timedelta

from stockwise.executor.warehouse.clock import Period

_DAY = timedelta(days=1)


def against(period: Period, how: str = "previous", first: date | None = None, last: date | None = None) -> Period:
    """`period` has both ends. Given either end of the other, it is as long; given both, it is just that."""
    assert period.first and period.last
    length = period.last - period.first
    if first and last:
        return Period(min(first, last), max(first, last))
    if end := last or (first and first + length):
        return replace(period, first=end - length, last=end)
    whole_months = period.first.day == 1 and (period.last + _DAY).day == 1
    months = {"month_before": 1, "year_before": 12}.get(how)
    if how == "previous" and whole_months:
        months = 12 * (period.last.year - period.first.year) + period.last.month - period.first.month + 1
    if months is None:
        back = 7 * _DAY if how == "week_before" else length + _DAY
        return replace(period, first=period.first - back, last=period.last - back)
    end = _months_back(period.last + _DAY, months) - _DAY if whole_months else _months_back(period.last, months)
    return replace(period, first=_months_back(period.first, months), last=end)


def so_far(period: Period, other: Period, today: date) -> tuple[Period, Period]:
    """An unfinished period up to today, and as many days of the other."""
    assert period.first and period.last and other.first and other.last
    if not period.first <= today < period.last:
        return period, other
    last = min(other.last, other.first + (today - period.first))
    return replace(period, last=today, end=None), replace(other, last=last, end=None)


def _months_back(day: date, months: int) -> date:
    year, month = divmod(12 * day.year + day.month - 1 - months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
