"""What is told, and when, as checks follow one another."""

from datetime import UTC, datetime, time

import pytest

from stockwise.notifier.news import news_of, nothing_seen
from stockwise.notifier.records import Health, Kept, covers
from stockwise.notifier.schedules import next_run, quiet_until
from stockwise_shared._internal.contracts.checks import Checked
from stockwise_shared._internal.contracts.standing import QuietHours, Schedule
from stockwise_shared._internal.identity.rights import Rights
from stockwise_shared._internal.text.plain_text import inert, written
from tests.fixtures.executor import person

WIDE, NARROW = Rights(role="supervisor"), Rights(role="supervisor", warehouses=("W1",))
LINE = {"measure": "units", "op": "above", "value": 100}


class Watcher:
    def __init__(self, tells, language="en", **watch):
        watch = {"calls": [{"tool": "queryMeasures"}], "tells": tells, **watch}
        words = {"language": language, "text": "text", "title": "Title"}
        self.kept = Kept(owner=person(), follows_account=False, watch=watch, zone="UTC", **words)
        self.seen, self.health = nothing_seen(self.kept, WIDE), Health()

    def check(self, rights=WIDE, day="2026-03-01", rows=None, **found):
        """Returns the letter, if there is one."""
        if rows is not None:
            known = self.seen.calls[0].rows
            new = {code: {"code": code} for code in rows if code not in known}
            found["rows"] = {"total": len(rows), "new": new, "gone": [code for code in known if code not in rows]}
        dates = {"date_from": day, "date_to": day}
        checked = Checked(**{"code": 0, "message": "So it is.", "arguments": dates, "zone": "UTC", **found})
        news = news_of(self.kept, self.seen, self.health, rights, [checked])
        self.seen, self.health = news.seen, news.health
        return news.letter


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_failure_is_told_once_and_clears_nothing(language):
    watcher = Watcher("rows", language)
    watcher.check(rows=["SO-1"])
    letters = [watcher.check(code=503, message="Down.") for _ in range(6)]
    assert [letter and letter.kind for letter in letters] == [None, None, "problem", None, None, None]
    assert "Down." in letters[2].text
    assert watcher.check(rows=["SO-1"]).kind == "recovered"
    assert watcher.check(rows=["SO-1"]) is None
    assert watcher.check(code=501, message="Not recorded.").kind == "problem"
    assert "SO-1" in watcher.check(rows=[]).text


def test_an_outage_that_passes_at_once_is_not_told():
    watcher = Watcher("rows")
    assert [watcher.check(code=504), watcher.check(rows=[])] == [None, None]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_stale_data_is_told_once_and_goes_with_any_news(language):
    watcher = Watcher("rows", language)
    assert "3 days old" in watcher.check(rows=[], stale="3 days old").text
    assert watcher.check(rows=[], stale="4 days old") is None
    assert "4 days old" in watcher.check(rows=["SO-1"], stale="4 days old").text
    assert watcher.check(rows=["SO-1"]).kind == "recovered"


def test_what_leaves_the_period_or_the_owners_sight_has_not_cleared():
    watcher = Watcher("rows")
    watcher.check(rows=["SO-1", "SO-2", "SO-3"])
    assert watcher.check(NARROW, rows=["SO-1", "SO-2"]) is None
    assert watcher.check(NARROW, day="2026-03-02", rows=["SO-1"]) is None
    assert [table.rows for table in watcher.check(NARROW, day="2026-03-02", rows=[]).tables] == [[["SO-1"]]]


def test_a_line_of_each_day_fires_again_the_next_day_and_no_figure_is_on_neither_side():
    watcher = Watcher("line", line=LINE)
    assert "now above 100" in watcher.check(totals={"units": 101}).text
    assert watcher.check(totals={"units": None}) is None
    assert watcher.check(day="2026-03-02", totals={"units": 0}) is None
    assert "now above 100" in watcher.check(day="2026-03-02", totals={"units": 150}).text


def test_a_figure_is_told_when_it_changes():
    watcher = Watcher("changes")
    watcher.check(digest="a")
    assert [bool(watcher.check(digest=digest)) for digest in "abb"] == [False, True, False]


def test_a_notification_is_seen_only_with_all_the_rights_that_found_it():
    found_under = person(warehouses=("W1", "W2"))
    assert covers(person(), found_under) and covers(person("admin"), found_under) and covers(found_under, found_under)
    narrower = person(warehouses=("W1",)), person("operator"), person(owner="ACME")
    assert not any(covers(reader, found_under) for reader in narrower)


def runs(schedule, start, count):
    moment, found = datetime.fromisoformat(start), []
    for _ in range(count):
        found.append(f"{(moment := next_run(schedule, 'Europe/Berlin', moment)):%m-%d %H:%M}")
    return found


def test_a_schedule_keeps_to_the_warehouses_clocks_as_they_change():
    assert runs(Schedule(), "2026-03-28T00:00Z", 2) == ["03-28 07:00", "03-29 06:00"]
    skipped, repeated = "2026-03-28T12:00Z", "2026-10-24T12:00Z"
    assert runs(Schedule(at=time(2, 30)), skipped, 2) == ["03-29 01:00", "03-30 00:30"]
    assert runs(Schedule(at=time(2, 30)), repeated, 2) == ["10-25 00:30", "10-26 01:30"]
    assert runs(Schedule(at=time(2, 30)), "2026-10-25T01:10Z", 1) == ["10-26 01:30"]
    assert runs(Schedule(day=-1), "2026-02-01T00:00Z", 2) == ["02-28 07:00", "03-31 06:00"]
    assert runs(Schedule(weekdays=[6]), "2026-02-02T00:00Z", 1) == ["02-08 07:00"]


@pytest.mark.parametrize(
    ("now", "until"), [("20:59", None), ("21:00", "2026-03-03T06:00"), ("05:59", "2026-03-02T06:00"), ("06:00", None)]
)
def test_quiet_hours_run_over_midnight(now, until):
    found = quiet_until(
        QuietHours(start=time(22), end=time(7)), "Europe/Berlin", datetime.fromisoformat(f"2026-03-02T{now}Z")
    )
    assert found == (until and datetime.fromisoformat(until).replace(tzinfo=UTC))


def test_figures_codes_and_times_read_the_same_when_made_inert():
    plain = "P-100: 3,371.7 units (57.6%) at 2026-03-02 08:00. 燕麦奶 1.5L，R&D。"
    assert inert(plain) == plain
    assert inert("a\nb\u202e www.evil.cn 10.0.0.1 mailto:x &lt;") == "a b  www．evil．cn 10．0．0.1 mailto：x ＆lt;"


def test_a_long_letter_is_cut_between_figures_and_keeps_its_closing():
    text = written(["T", "燕麦奶 123456；" * 500], [], ["closing"], "zh", 2048, 10)
    *_, last, note, _, closing = text.split("\n")
    assert 1900 < len(text.encode()) <= 2048 and last.endswith(("123456；", "燕麦奶")) and "页面" in note
    assert closing == "closing"
