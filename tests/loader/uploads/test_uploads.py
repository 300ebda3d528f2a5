"""Files from the page, the upload route and the watched folder."""

import asyncio
import os
import subprocess
import sys
from functools import partial

import psutil
import pytest

from stockwise.loader.importing import import_path, undo_import
from stockwise.loader.uploads import by_command
from stockwise_shared._internal.database.locks import STOCK_LOCK
from tests.loader.uploads.conftest import QUIET_S, STOCK

HELD = {"A1": 10, "B2": 20, "C3": 30}
NEWER = STOCK.replace(",10,", ",12,")
CUT = STOCK[: STOCK.index("Leeds,B2")]


def worker():
    return next(child for child in psutil.Process().children() if "stockwise.loader.uploads.worker" in child.cmdline())


async def test_a_plan_changes_nothing_until_it_is_applied_and_the_import_can_be_undone(loader):
    first = await loader.imported()
    planned = await loader.send({"stock.csv": NEWER})

    outlook = planned["outlook"]
    assert outlook["stock"] == [{"warehouse": "Leeds", "before": 60, "after": 62}]
    columns = [(each["header"], each["field"], each["cells"][0]) for each in outlook["sheets"][0]["columns"]]
    assert columns[1:] == [
        ("SKU", "sku_code", "A1"),
        ("Name", "name", "Tea"),
        ("Qty", "quantity", "12"),
        ("Brand", "own", "Hexa"),
    ]
    assert await loader.stock() == HELD

    done = await loader.do("apply", planned)
    assert await loader.stock() == HELD | {"A1": 12}
    assert await loader.connection.fetchval("SELECT count(*) FROM app_import_parts") == 0
    assert [(each["rows"], each["can_undo"]) for each in (await loader.history())["imports"]] == [
        ({"inventory": 3}, True),
        ({"inventory": 3}, False),
    ]
    assert (await loader.start("undo", first)).status_code == 409
    assert (await loader.do("undo", done))["state"] == "undone"
    assert await loader.stock() == HELD
    steps = ("upload", "plan", "apply", "imported", "undo", "undone")
    assert {(f"imports.{step}", "ada", 0) for step in steps} <= set(await loader.audited("imports.undone"))


async def test_questions_are_asked_in_the_readers_language_and_their_answers_are_kept(loader):
    loader.http.headers["Accept-Language"] = "zh"
    content = "商品编码,数量,质检状态\nA1,10,合格\nB2,5,Z9\n"
    asked = await loader.send({"库存.csv": content.encode("gbk")})

    [question] = asked["outlook"]["questions"]
    assert (question["place"], question["text"]) == ("库存.csv 第 3 行，“质检状态”列", "'Z9' 无法识别。它是什么意思？")
    assert (await loader.start("apply", asked)).status_code == 409
    [frozen] = [choice["answers"] for choice in question["choices"] if choice["label"] == "在库，但不可用"]
    await loader.do("apply", await loader.do("plan", asked, answers=[frozen]))

    assert (await loader.http.put("/v1/uploads/库存.csv", content=content.replace("5", "6"))).status_code == 200
    assert await loader.connection.fetchval("SELECT quantity FROM inventory WHERE stock_type = 'frozen'") == 6


async def test_a_file_of_unknown_headers_shows_its_top_so_that_its_columns_can_be_named(loader):
    asked = await loader.send({"varasto.csv": "Tuote;Saldo\nA1;4\n"})
    [question] = asked["outlook"]["questions"]
    assert "--" not in question["text"]
    assert "Tuote is the product's code" in [choice["label"] for choice in question["choices"]]

    # A figure among the headers leaves nothing to offer.
    refused = await loader.send({"varasto.csv": "Tuote;2026\nA1;4\n"})

    assert refused["state"] == "refused" and "--" not in refused["problem"]
    for found, figures in ((asked, "Saldo"), (refused, "2026")):
        shown = [(each["header"], each["cells"]) for each in found["outlook"]["sheets"][0]["columns"]]
        assert shown == [("Tuote", ["A1"]), (figures, ["4"])]
    wrong = await loader.do("plan", asked, answers=[{"path": "other.csv"}])
    assert "is not valid" in wrong["problem"]
    await loader.do(
        "apply", await loader.do("plan", wrong, answers=[{"columns": {"Tuote": "sku_code", "Saldo": "quantity"}}])
    )
    assert await loader.stock() == {"A1": 4}


async def test_several_files_and_several_parts_are_one_import(loader):
    products = "SKU,Name\n" + "".join(f"P{n},Product {n} {'x' * 1500}\n" for n in range(400))
    await loader.do("apply", await loader.send({"products.csv": products, "stock.csv": "SKU,Qty\nP399,7\n"}))

    assert (await loader.history())["imports"][0]["rows"] == {"products": 400, "inventory": 1}
    assert await loader.stock() == {"P399": 7}


async def test_only_the_plan_that_was_seen_is_applied(loader):
    await loader.imported()
    seen = await loader.send({"stock.csv": NEWER})
    await loader.imported(STOCK.replace(",10,", ",11,"))

    again = await loader.do("apply", seen)

    assert again["state"] == "planned" and "has changed since" in again["problem"]
    assert "arrived before" in again["outlook"]["questions"][0]["text"]
    assert (await loader.start("plan", seen)).status_code == 409
    assert await loader.stock() == HELD | {"A1": 11}


async def test_an_import_whose_process_is_killed_is_done_again_and_once(loader):
    planned = await loader.send({"stock.csv": STOCK})
    async with loader.connection.transaction():
        await loader.connection.execute("SELECT pg_advisory_xact_lock($1)", STOCK_LOCK)
        assert [(await loader.start("apply", planned)).status_code for _ in range(2)] == [202, 202]
        await loader.until(lambda: loader.connection.fetchval("SELECT bool_or(NOT granted) FROM pg_locks"))
        assert not [name for name in worker().environ() if "NATS" in name and name.startswith("STOCKWISE")]
        worker().kill()

    assert (await loader.ended(planned))["state"] == "imported"
    assert await loader.stock() == HELD
    assert (await loader.audited("imports.imported")).count(("imports.imported", "ada", 0)) == 1


async def test_the_upload_route_imports_only_by_a_kept_plan_and_sets_the_rest_aside(loader):
    new = await loader.http.put("/v1/uploads/stock.csv", content=STOCK)
    assert new.status_code == 422 and "confirm its plan" in new.text
    assert await loader.stock() == {}
    [aside] = (await loader.history())["imports"]
    await loader.do("apply", await loader.do("plan", aside))

    for options, content, reason in [
        ({}, CUT, "2 of its 3 products are not in the file"),
        ({"replace": "true"}, CUT, "2 of its 3 products are not in the file"),
        ({}, STOCK.replace("Qty", "Stock"), "confirm its plan"),
        ({"warehouse": "Leds"}, STOCK, "no warehouse Leds"),
        ({}, "", "is empty"),
    ]:
        reply = await loader.http.put("/v1/uploads/stock.csv", content=content, params=options)
        assert (reply.status_code, reason in reply.text) == (422, True), reply.text
    assert await loader.stock() == HELD
    assert (await loader.history())["set_aside"] == 5
    assert ("imports.refused", "ada", 409) in await loader.audited("imports.refused")

    assert (await loader.http.put("/v1/uploads/stock.csv", content=NEWER)).json()["state"] == "imported"
    [feed] = [each for each in (await loader.http.get("/v1/feeds")).json()["feeds"] if each["due_at"]]
    assert (feed["table"], feed["warehouse_code"], feed["rhythm"], feed["is_late"]) == (
        "inventory",
        "Leeds",
        "daily",
        False,
    )


@pytest.mark.parametrize(
    "name", ["..%2Fstock.csv", "%2Fin%2Fstock.csv", "in%5Cstock.csv", ".csv", "a%00.csv", "库" * 70 + ".csv"]
)
async def test_a_name_never_says_where_a_file_goes(loader, name):
    assert (await loader.http.put(f"/v1/uploads/{name}", content=STOCK)).status_code == 400
    assert await loader.connection.fetchval("SELECT count(*) FROM app_imports") == 0


async def test_a_file_that_is_too_large_or_not_whole_leaves_nothing_behind(loader):
    async def endless():
        while True:
            yield b"x" * 300_000

    put = partial(loader.http.put, "/v1/uploads/stock.csv")
    assert "limit is 1 MB" in (await put(content=b"x" * 1_000_001)).text
    assert (await put(content=endless())).status_code == 413
    assert "not arrived whole" in (await put(content=STOCK, headers={"Content-Length": "999"})).text
    assert (await loader.http.put("/v1/uploads/stock.pdf", content=STOCK)).status_code == 415
    assert await loader.connection.fetchval("SELECT count(*) FROM app_imports") == 0


async def test_other_roles_are_refused_and_what_they_tried_is_audited(loader, keys):
    done = await loader.imported()
    loader.events.clear()
    loader.http.headers["Authorization"] = f"Bearer {keys.token('supervisor', 'sam')}"
    at, seen = f"/v1/imports/{done['id']}", {"round": done["round"]}
    requests = [
        *(("GET", path, None) for path in ("/v1/imports", at, "/v1/feeds", "/v1/columns")),
        *(("POST", f"{at}/{job}", seen) for job in ("plan", "apply", "undo")),
        ("PUT", f"{at}/files/0/0", {}),
        ("PUT", "/v1/uploads/stock.csv", {}),
        ("POST", "/v1/imports", {"files": [{"name": "stock.csv"}]}),
        ("DELETE", at, None),
        ("PUT", "/v1/feeds", {"table": "inventory", "warehouse_code": "Leeds", "rhythm": "hourly"}),
        ("PUT", "/v1/columns", {"table": "products", "header": "Brand", "role": "customer", "opened": True}),
    ]
    for method, path, body in requests:
        assert (await loader.http.request(method, path, json=body)).status_code == 403, path

    tried = {action for action, user, code in await loader.audited("columns.open") if (user, code) == ("sam", 403)}
    assert tried == {
        "feeds.expect",
        "columns.open",
        *(f"imports.{each}" for each in ("plan", "apply", "undo", "upload", "discard")),
    }


@pytest.mark.parametrize(
    ("rhythm", "arrived", "due"),
    [
        ("hourly", "2026-05-01T06:00Z", "2026-05-01T07:30:00Z"),
        ("daily", "2026-05-01T06:00Z", "2026-05-02T18:00:00Z"),
        ("weekdays", "2026-04-30T06:00Z", "2026-05-01T18:00:00Z"),
        # Friday where the warehouse is.
        ("weekdays", "2026-04-30T22:00Z", "2026-05-04T10:00:00Z"),
        ("none", "2026-05-01T06:00Z", None),
    ],
)
async def test_a_feed_is_due_by_its_rhythm(loader, rhythm, arrived, due):
    await loader.connection.execute(
        "INSERT INTO warehouses (warehouse_code, timezone) VALUES ('SH', 'Asia/Shanghai');"
        "INSERT INTO app_data_ages (table_name, warehouse_code, first_day, as_of, is_exact, file_name, imported_at) "
        f"VALUES ('inventory', 'SH', NULL, '{arrived}', false, 'stock.csv', '{arrived}')"
    )
    reply = await loader.http.put("/v1/feeds", json={"table": "inventory", "warehouse_code": "SH", "rhythm": rhythm})
    assert [(each["due_at"], each["is_late"]) for each in reply.json()["feeds"]] == [(due, bool(due))]


async def test_what_the_command_does_is_in_the_history_and_the_audit_log(loader, tmp_path):
    (path := tmp_path / "stock.csv").write_text(STOCK)
    await import_path(loader.url, path, last_step=partial(by_command.note_import, path.name, "ben"))
    assert [(each["origin"], each["can_undo"]) for each in (await loader.history())["imports"]] == [("command", True)]

    await undo_import(loader.url, partial(by_command.note_undo, "ben"))

    assert (await loader.history())["imports"][0]["state"] == "undone"
    assert [action for action, _, _ in await loader.audited("imports.undone")][-2:] == [
        "imports.imported",
        "imports.undone",
    ]


async def test_the_watched_folder_waits_for_a_whole_file_and_files_each_away(loader, tmp_path):
    folder, unnamed = loader.folder, "SKU,Qty\nA1,10\nB2,20\nC3,30\n"
    await loader.do(
        "apply", await loader.do("plan", await loader.send({"s.csv": unnamed}), answers=[{"warehouse": "York"}])
    )
    await loader.imported()
    (elsewhere := tmp_path / "other.csv").write_text(NEWER)
    (folder / "link.csv").symlink_to(elsewhere)
    (folder / "stock.csv.part").write_text(NEWER)
    (folder / "york").mkdir()

    with (folder / "york/s.csv").open("w") as slow:
        slow.write(unnamed[:-3])
        slow.flush()
        await asyncio.sleep(4 * QUIET_S if sys.platform == "linux" else 0)
        slow.write("31\n")
    await loader.until(lambda: list(folder.glob("imported/* york s.csv")))
    assert await loader.stock() == {"A1": 20, "B2": 40, "C3": 61}

    (folder / "stock.csv").write_text(CUT)
    (folder / "large.csv").write_bytes(b"x" * 1_000_001)
    (folder / os.fsdecode(b"\xbf\xe2.pdf")).write_text("%PDF")
    await loader.until(lambda: len(list(folder.glob("refused/*"))) == 6)

    reasons = {path.name.split(" ")[-1]: path.read_text() for path in folder.glob("refused/*.reason.txt")}
    assert "not in the file" in reasons["stock.csv.reason.txt"] and "不在文件里" in reasons["stock.csv.reason.txt"]
    assert "limit is 1 MB" in reasons["large.csv.reason.txt"]
    assert next(folder.glob("refused/* stock.csv")).read_text() == CUT
    assert await loader.stock() == {"A1": 20, "B2": 40, "C3": 61}
    assert (await loader.history())["set_aside"] == 3
    assert sorted(path.name for path in folder.glob("*.*")) == [".taken", "link.csv", "stock.csv.part"]


def test_the_service_loads_nothing_that_only_an_import_needs():
    heavy = "{'sqlalchemy', 'alembic', 'charset_normalizer', 'python_calamine', 'stockwise.loader.importing'}"
    script = f"import sys, stockwise.loader.app; print({heavy} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
