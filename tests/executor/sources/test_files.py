import threading
from datetime import date

import duckdb
import openpyxl
import pytest

from tests.executor.sources.conftest import entry, parameters, until
from tests.fixtures.api import Send

HEADER = ["sku", "Unit cost (%)", "select", "valid_from"]
ROWS = [["001", 1250.5, "上海", date(2026, 1, 31)], ["002", 3, "Oslo", date(2026, 3, 1)], ["1", None, "Oslo", None]]
CSV = "sku,Unit cost (%),select,valid_from\n001,1250.5,上海,2026-01-31\n002,3,Oslo,2026-03-01\n1,,Oslo,\n"
SHOWN = [dict(zip(HEADER, [*row[:3], row[3] and row[3].isoformat()], strict=True)) for row in ROWS]
FILTERS = {"since": {"column": "valid_from", "op": ">="}, "city": {"column": "select", "op": "contains"}}
PARAMETERS = parameters(sku="string", since={"type": "string", "format": "date"}, city="string")


def prices(path, **connection):
    return entry("prices", "file", {"path": str(path), "filters": FILTERS, **connection}, parameters=PARAMETERS)


def write(path):
    if path.suffix == ".csv":
        path.write_text(CSV)
    elif path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in [["Price list"], [], HEADER, *ROWS, ["Total", 1253.5]]:
            book.active.append(row)
        book.save(path)
    else:
        (source := path.with_suffix(".csv")).write_text(CSV)
        duckdb.read_csv(str(source)).write_parquet(str(path))
    return path


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "parquet"])
async def test_every_format_answers_every_action(site, tmp_path, suffix):
    await site.add(prices(write(tmp_path / f"prices.{suffix}")))
    assert await site.rows("prices") == SHOWN
    assert await site.rows("prices", sku="001") == SHOWN[:1]
    assert await site.rows("prices", since="2026-02-01", city="osl") == SHOWN[1:2]
    assert await site.rows("prices", sku="x' OR '1'='1") == await site.rows("prices", city="%") == []
    totals = await site.rows("prices", _function="sum", _field="Unit cost (%)", _group_by=["select"])
    assert [list(row.values()) for row in totals] == [["上海", 1250.5], ["Oslo", 3]]
    assert (await site.call("prices", _action="list_fields")).data["fields"] == HEADER
    for bad in ({"_group_by": ['sku" FROM x --']}, {"since": "soon"}, {"_function": "sum", "_field": "select"}):
        assert (await site.call("prices", **bad)).code == 400


@pytest.mark.parametrize(
    ("content", "connection"),
    [
        (("\ufeffPrices\r\n\r\n" + CSV.replace("\n", "\r\n") + ",,,\r\n").encode(), {}),
        (CSV.replace(",", ";").replace("1250.5", "1.250,50").encode(), {}),
        (CSV.replace("1250.5", '"1,250.50"').replace("2026-01-31", "2026/1/31").replace("1,,", "1,N/A,").encode(), {}),
        (CSV.encode("gbk"), {}),
        (CSV.replace("\n", "\n,USD,,\n", 1).replace("1250.5", "$1250.5").encode(), {}),
        (
            CSV.replace("2026-01-31", "31/01/2026").replace("2026-03-01", "01/03/2026").encode(),
            {},
        ),
        ((CSV + "Note: prices exclude tax\nPrinted: 2026-05-01,By: u1,,\n").encode(), {}),
        (CSV.replace("002", "001 Total,1250.5,,\n小 计,1250.5,,\n002").encode(), {}),
        (CSV.replace("\n1,,", "\n002,Subtotal,3,\n1,#DIV/0!,").replace("上海", "\x1b[32m上海\x1b[0m").encode(), {}),
    ],
    ids=range(9),
)
async def test_a_file_as_people_save_it_reads_like_a_clean_one(site, tmp_path, content, connection):
    (path := tmp_path / "prices.csv").write_bytes(content)
    await site.add(prices(path, **connection))
    assert await site.rows("prices") == SHOWN


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", CSV.encode() + b"\x81\x8d\xff", "connection.encoding"),
        ("a.csv", CSV.replace(",", ";").replace("1250.5", "1.250").encode(), "connection.decimal"),
        ("a.csv", CSV.replace("2026-03-01", "01/03/2026").encode(), "connection.date_order"),
        ("a.csv", CSV.replace("1250.5", "1,250.5").encode(), "Row 2"),
        ("a.csv", CSV.replace("Oslo", '"Oslo', 1).encode(), "quotation mark"),
        ("a.csv", CSV.replace("sku", "item").encode(), "no column sku"),
        ("a.csv", b"", "empty"),
        ("a.csv", CSV.replace("2026-03-01", "soon").encode(), "Row 3: valid_from has soon"),
        ("a.xlsx", b"PK broken", "not a workbook"),
        ("a.parquet", b"PAR1 broken", "a.parquet"),
    ],
    ids=range(10),
)
async def test_a_malformed_or_ambiguous_file_is_refused_with_the_cause(site, tmp_path, name, content, cause):
    (path := tmp_path / name).write_bytes(content)
    assert cause in (await site.problems(prices(path)))[0]


async def test_serial_numbers_are_days_only_under_a_heading_of_days(site, tmp_path):
    (path := tmp_path / "plans.csv").write_text("plan,kind,Due date,amount\nA,Basic,46053,46053\nA,Total,46054,1\n")
    await site.add(entry("plans", "file", {"path": str(path)}))
    rows = [list(row.values()) for row in await site.rows("plans")]
    assert rows == [["A", "Basic", "2026-01-31", 46053], ["A", "Total", "2026-02-01", 1]]


async def test_a_changed_file_is_read_again_despite_the_cache(site, tmp_path):
    path = write(tmp_path / "prices.csv")
    await site.add({**prices(path), "cache_s": 600})
    assert len(await site.rows("prices")) == 3
    path.write_text(CSV + "".join(f"x{n},1,Rome,\n" for n in range(6000)))
    result = await site.call("prices")
    assert (result.data["total_rows"], "summary" in result.data) == (6003, False)
    assert await site.rows("prices", city="Rome", _field="Unit cost (%)") == [{"sum_Unit cost (%)": 6000}]
    path.write_bytes(b"\xff\xfe")
    assert (await site.call("prices")).code == 503
    path.unlink()
    assert (await site.call("prices")).code == 503


async def test_a_url_is_synced_and_its_last_copy_outlives_a_failure(site):
    site.api.routes["bucket"] = Send(b"n\n1\n")
    await site.add(entry("synced", "file", {"url": f"{site.api.url}/bucket/n.csv", "refresh_s": 1}))
    site.api.routes["bucket"] = Send(b"n\n2\n")

    async def refreshed():
        return await site.rows("synced") == [{"n": 2}]

    await until(refreshed)
    site.api.routes["bucket"], fetches = Send(status=500), len(site.api.seen("bucket"))

    async def failed():
        assert await site.rows("synced") == [{"n": 2}]
        return len(site.api.seen("bucket")) > fetches

    await until(failed)


async def test_a_slow_or_dead_url(site, nowhere):
    gate = threading.Event()
    site.api.routes["late"] = lambda request: gate.wait(60) and Send(b"n\n1\n")
    late, gone = ({"url": f"{url}/late/n.csv"} for url in (site.api.url, f"http://{nowhere}"))
    await site.add(entry("late", "file", late, timeout_ms=200), entry("gone", "file", gone), probe=False)
    assert [(await site.call(name)).code for name in ("late", "gone")] == [504, 503]
    gate.set()

    async def arrived():
        return (await site.call("late")).code == 0

    await until(arrived)
    assert len(site.api.seen("late")) == 1
