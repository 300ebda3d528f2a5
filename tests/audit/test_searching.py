from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from pydantic import ValidationError

from stockwise_shared._internal.contracts import reviews


async def test_questions_are_found_by_words_person_outcome_and_day_and_paged_without_repeats(audit):
    async def found(**filters):
        return [one.id for one in (await audit.search(**filters)).questions]

    late = (datetime.now(UTC) - timedelta(days=9)).replace(hour=23, minute=30)
    ago = datetime.now(UTC) - late
    alike = [event for n in range(5) for event in audit.question(f"q{n}", "hello")]
    await audit.start()
    await audit.store(
        *audit.question("old", "How much Green TEA is left?", user="bo", ago=ago),
        *audit.question("lost", "绿茶还剩多少", status=None, ago=timedelta(days=2)),
        *audit.question("odd", "100% of a_b", status="unsupported", ago=timedelta(days=1)),
        audit.event("feedback", "odd", detail={"comment": "too few"}),
        *(event.model_copy(update={"at": alike[0].at}) for event in alike),
    )

    assert await found(search="tea") == []
    assert await found(search="tea  green BO", days=30) == await found(user="bo", days=30) == ["old"]
    assert await found(search="绿茶") == await found(search="lost") == await found(status="none") == ["lost"]
    for filters in ({"search": "%"}, {"search": "_"}, {"search": "few"}, {"status": "wrong"}):
        assert await found(**filters) == ["odd"]
    day = {"date_from": late.date(), "date_to": late.date()}
    assert await found(**day) == await found(date_to=late.date()) == ["old"]
    assert await found(**day, time_zone=ZoneInfo("Asia/Shanghai")) == []

    pages = [await audit.search(days=30, limit=2)]
    await audit.store(*audit.question("new", "hello"))
    while pages[-1].next:
        pages.append(await audit.search(days=30, limit=2, before=pages[-1].next))
    ids = [[one.id for one in page.questions] for page in pages]
    assert ids == [["q4", "q3"], ["q2", "q1"], ["q0", "odd"], ["lost", "old"]]


@pytest.mark.parametrize(
    "filters",
    [
        {"search": "a\0"},
        {"before": "yesterday"},
        {"time_zone": "Mars/Base"},
        {"date_to": "9999-12-31"},
        {"date_from": "2026-05-02", "date_to": "2026-05-01"},
    ],
)
def test_a_filter_that_makes_no_sense_is_refused(filters):
    with pytest.raises(ValidationError):
        reviews.QuestionFilters(**filters)
