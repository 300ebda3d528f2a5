from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stockwise_shared._internal.spreadsheets import dates, numbers


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.decimals(-(10**9), 10**9, places=3), st.sampled_from([",.", ".,", " ,", "\u202f,", "'."]))
def test_a_number_reads_back_under_its_own_decimal_mark(number, marks):
    written = f"{number:,f}".translate(str.maketrans(",.", marks))
    assert numbers.readings(written)["point" if marks[1] == "." else "comma"] == number


@pytest.mark.parametrize(
    ("written", "number"),
    [
        ("(12)", -12),
        ("12-", -12),
        ("−12", -12),
        ("１２", 12),
        ("1.2e3", 1200),
        ("1,20,000", 120000),
        ("0,125", "0.125"),
    ],
)
def test_numbers_with_one_reading(written, number):
    assert set(numbers.readings(written).values()) == {Decimal(number)}


@pytest.mark.parametrize("written", ["NaN", "inf", "1e99", "about 5", "1,2,3", ".", "--5", "12 5", "5%", float("inf")])
def test_what_is_not_a_number(written):
    assert not numbers.readings(written)


@pytest.mark.parametrize(
    "written",
    [
        *("2027-01-31", "2027/1/31", "20270131", "2027年1月31日", "31.01.2027", "1/31/27", "31-Jan-27", "46418"),
        *("January 31st, 2027", "2027/1/31 下午 3:05:00", "1/31/2027 12:00 AM", "2027-01", "01/2027", "Jan 2027"),
    ],
)
def test_dates_with_one_reading(written):
    assert {instant.date() for instant in dates.readings(written, month_is_enough=True).values()} == {date(2027, 1, 31)}


@pytest.mark.parametrize("written", ["31/31/2027", "2027-02-30", "365", "12个月", "soon", "2027-01-31 25:00"])
def test_what_is_not_a_date(written):
    assert not dates.readings(written, month_is_enough=True)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("0123456789-/.,: +eT年janpm²"))
def test_no_text_breaks_the_readers(written):
    assert all(number.is_finite() for number in numbers.readings(written).values())
    assert all(day.year > 0 for day in dates.readings(written, year_may_lead=True, month_is_enough=True).values())
