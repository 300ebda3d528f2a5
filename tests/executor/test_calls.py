import asyncio
from datetime import timedelta

import asyncpg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from stockwise.cli.local.ports import free_port
from stockwise.executor.toolkit import runner
from stockwise.loader import migrate
from stockwise.loader.importing import load_tables
from stockwise.notifier import tables as standing
from stockwise.router.people import tables as people
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.database import query_log, rollups, state, tables
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.signing import BadCredential
from stockwise_shared.messages import Code
from tests.executor.small_warehouse import NOW, STOCK, TABLES, query, waiting_for
from tests.fixtures.executor import person
from tests.fixtures.keys import Keys

EMPTY = {"level": "out_of_stock"}


@pytest.fixture
async def executor(database, make_executor):
    await load_tables(database.url("loader"), TABLES)
    return make_executor(now=NOW)


def call(credential, tool="findLowStock", question_id="q1", seconds=30, **arguments):
    fields = {"tool": tool, "arguments": arguments or EMPTY, "deadline": after(seconds)}
    return ToolCall(credential=credential, question_id=question_id, id="1", **fields)


async def test_the_executor_believes_only_what_it_verifies_itself(executor, keys):
    admin, strangers = person("admin"), Keys()
    grants = [
        strangers.grant(admin, "q1"),
        keys.grant(admin, "another-question"),
        keys.grant(admin, "q1", seconds=-5),
        keys.token("admin"),
        "",
    ]
    tokens = [
        strangers.token("admin"),
        keys.token(lifetime=timedelta(seconds=-1)),
        keys.grant(admin, "q1"),
        keys.token("customer"),
    ]

    for grant in grants:
        with pytest.raises(BadCredential):
            await executor.calls.granted(call(grant))
    for token in tokens:
        with pytest.raises(BadCredential):
            await executor.calls.direct(call(token))
    assert (await executor.calls.granted(call(keys.grant(admin, "q1")))).code is Code.OK
    assert (await executor.calls.direct(call(keys.token()))).code is Code.OK


async def test_a_system_tool_and_a_tool_that_is_off_do_not_exist_for_a_direct_caller(executor, make_executor, keys):
    without_sql = make_executor(restricted_sql=False)

    assert (
        await executor.calls.direct(call(keys.token("admin"), "resolveEntities", text="TEA"))
    ).code is Code.NOT_FOUND
    assert (await without_sql.call("runRestrictedSql", sql="SELECT 1")).code is Code.NOT_FOUND


async def test_a_refused_call_is_told_so_and_audited_without_its_credential(executor, keys):
    token = keys.token("operator")

    result = await executor.calls.direct(call(token, "lockInventory", sku="TEA", quantity=1))

    assert result.code is Code.FORBIDDEN
    assert "operator" in result.message
    [event] = executor.events
    assert (event.tool, event.code, event.detail["arguments"]) == ("lockInventory", 403, {"sku": "TEA", "quantity": 1})
    assert token not in event.model_dump_json()


async def test_a_bad_argument_is_named_and_explained_in_the_askers_language(executor):
    for tool, name, value, english, chinese in (
        ("findLowStock", "price", 3, "has no argument", "没有参数"),
        ("findLowStock", "limit", "3", "a whole number", "整数"),
        ("findLowStock", "limit", 0, "at least 1", "不能小于 1"),
        ("findLowStock", "sku", 17, "a list of texts", "文本列表"),
        ("findLowStock", "sku", [17], "must be text", "必须是文本"),
        ("findLowStock", "sku", "a\0", "not allowed", "不允许的字符"),
        ("findLowStock", "sku", " ", "blank", "不能为空"),
        ("findLowStock", "sku", "a" * 201, "at most 200 characters", "最多 200 个字符"),
        ("findLowStock", "sku", ["a"] * 21, "at most 20", "最多列出 20 项"),
        ("queryInventory", "sort", "x", "one of most, least", "most、least 之一"),
        ("queryInventory", "include_zero", "yes", "true or false", "true 或 false"),
        ("queryInventory", "min_quantity", "many", "a number", "数字"),
        ("queryInventory", "min_quantity", 0.1234567, "6 decimal places", "6 位小数"),
        ("queryInventory", "min_quantity", 10**13, "too many digits", "位数太多"),
        ("queryLocationOccupancy", "quantity", 0, "more than 0", "必须大于 0"),
        ("queryStockMovements", "date_to", "2026-02-30", "a real date", "有效日期"),
        ("queryStockMovements", "date_to", "2300-01-01", "at most 2200-01-01", "不能大于 2200-01-01"),
    ):
        for language, said in (("en", english), ("zh", chinese)):
            result = await executor.call(tool, language=language, **{name: value})

            assert result.code is Code.BAD_ARGUMENTS
            assert name in result.message
            assert said in result.message


async def test_an_account_whose_warehouses_are_all_unknown_is_refused_rather_than_told_zero(executor):
    for language in ("en", "zh"):
        result = await executor.call("queryInventory", person(warehouses=["NN", "SS"]), language=language)

        assert result.code is Code.FORBIDDEN
        assert "NN" in result.message
    assert (await executor.call("queryInventory", person(warehouses=["N", "SS"]))).code is Code.OK


async def test_another_warehouse_is_forbidden_and_an_unknown_one_is_not_found(executor):
    northerner = person("operator", warehouses=["N"])

    other = await executor.call("findLowStock", northerner, warehouse="s", **EMPTY)
    unknown = await executor.call("findLowStock", northerner, warehouse="Soutj", **EMPTY)
    nowhere = await executor.call("findLowStock", person("operator", warehouses=[]), **EMPTY)

    assert (other.code, unknown.code, nowhere.code) == (Code.FORBIDDEN, Code.NOT_FOUND, Code.FORBIDDEN)
    assert "South" not in other.model_dump_json() + unknown.model_dump_json()


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_what_was_never_loaded_is_not_recorded_rather_than_zero(database, make_executor, language):
    executor = make_executor()
    assert (await executor.call("findLowStock", language=language, **EMPTY)).code is Code.NOT_RECORDED

    unowned = [{"sku_code": "TEA"}]
    await load_tables(database.url("loader"), {**TABLES, "products": unowned})

    assert (await executor.call("findLowStock", language=language, **EMPTY)).code is Code.OK
    assert (await executor.call("findLowStock", language=language)).code is Code.NOT_RECORDED
    assert (await executor.call("findLowStock", language=language, category="tea", **EMPTY)).code is Code.NOT_RECORDED
    assert (
        await executor.call("findLowStock", person("customer", owner="O1"), language=language, **EMPTY)
    ).code is Code.FORBIDDEN


async def test_a_name_that_an_import_brings_is_known_to_the_very_next_call(executor, database):
    assert (await executor.call("findLowStock", sku="millet", **EMPTY)).code is Code.NOT_FOUND

    await load_tables(
        database.url("loader"), {**TABLES, "products": [{"sku_code": "M", "name": "millet"}], "inventory": STOCK}
    )

    assert (await executor.call("findLowStock", sku="millet", **EMPTY)).data["products"] == 1


async def test_a_tool_that_overruns_its_own_timeout_is_stopped_in_the_server_too(executor, make_executor, database):
    hasty = make_executor(now=NOW, tool_timeouts_ms={"findLowStock": 200})
    await hasty.call("resolveEntities", text="TEA")
    blocker = await asyncpg.connect(database.url("loader"))
    await blocker.execute("BEGIN; LOCK inventory")

    result = await hasty.call("findLowStock", **EMPTY)

    assert (result.code, result.retryable, result.data) == (Code.TIMED_OUT, True, {})
    for _ in range(500):
        if not (still_waiting := await blocker.fetchval(f"SELECT count(*) {waiting_for('inventory')}")):
            break
        await asyncio.sleep(0.02)
    assert not still_waiting
    await blocker.close()


async def test_an_import_ends_a_remembered_average(executor, database):
    async def average(shipped):
        place = {"warehouse_code": "N", "sku_code": "TEA"}
        moved = {**place, "movement_id": 1, "type": "shipment", "change_qty": -shipped, "occurred_at": NOW}
        tables = {**TABLES, "inventory": [{**place, "quantity": 10}], "inventory_movements": [moved]}
        await load_tables(database.url("loader"), tables)
        return (await executor.call("analyzeTurnover", sku="TEA")).data["average"]

    assert [await average(20), await average(60)] == [1, 1.5]


async def test_the_wait_for_a_connection_is_not_counted_against_a_timeout(
    executor, make_executor, database, monkeypatch
):
    monkeypatch.setattr(runner, "_TURN_S", 30)
    hasty = make_executor(now=NOW, tool_timeouts_ms={"resolveEntities": 1500})
    await hasty.call("queryInventory")
    blocker = await asyncpg.connect(database.url("loader"))
    await blocker.execute("BEGIN; LOCK inventory")
    blocked = asyncio.gather(*(hasty.call("queryInventory", sku="TEA") for _ in range(hasty.warehouse.connections)))
    while await blocker.fetchval(f"SELECT count(*) {waiting_for('inventory')}") < hasty.warehouse.connections:
        assert not blocked.done()
        await asyncio.sleep(0.02)

    waiting = asyncio.create_task(hasty.call("resolveEntities", text="TEA"))
    await asyncio.sleep(1.6)
    await blocker.close()

    assert {result.code for result in (await waiting, *await blocked)} == {Code.OK}


async def test_a_call_past_its_deadline_does_not_run(executor, keys, database):
    late = call(keys.token(), "lockInventory", seconds=-1, warehouse="N", sku="TEA", quantity=1)

    assert (await executor.calls.direct(late)).code is Code.TIMED_OUT
    assert await query(database, "SELECT id FROM app_approvals") == []


async def test_a_timeout_for_a_misspelt_tool_stops_the_start(make_executor):
    with pytest.raises(StockwiseError, match="findLowStok"):
        make_executor(tool_timeouts_ms={"findLowStok": 100})


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_a_database_that_is_down_is_a_result(make_executor, language):
    executor = make_executor(reader_database_url=f"postgresql://nobody@127.0.0.1:{free_port()}/none")

    result = await executor.call("findLowStock", language=language)

    assert (result.code, result.retryable, result.data) == (Code.UNAVAILABLE, True, {})


@pytest.mark.parametrize(
    ("option", "cause"),
    [("sslmode=strict", "sslmode"), ("target_session_attrs=standby", "None of the hosts"), ("colour=red", "colour")],
)
async def test_a_login_that_fails_in_any_way_is_an_outage_whose_cause_is_logged(
    make_executor, database, caplog, option, cause
):
    executor = make_executor(reader_database_url=f"{database.url('reader')}?{option}")

    result = await executor.call("findLowStock")

    assert (result.code, result.retryable) == (Code.UNAVAILABLE, True)
    assert cause in caplog.text


async def test_dropped_connections_cost_no_question(executor, database):
    await executor.call("findLowStock", **EMPTY)
    readers = "FROM pg_stat_activity WHERE usename = 'stockwise_reader' AND datname = current_database()"
    assert await query(database, f"SELECT pg_terminate_backend(pid, 2000) {readers}", "postgres")

    assert (await executor.call("findLowStock", **EMPTY)).code is Code.OK


@pytest.mark.filterwarnings("ignore:.*expression-based index")
async def test_the_migrations_build_the_tables_that_the_code_describes(database):
    described = [
        tables.metadata,
        state.metadata,
        rollups.metadata,
        query_log.metadata,
        people.metadata,
        standing.metadata,
    ]

    async with migrate.loader_engine(database.url("loader")).connect() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), described)
        )

    no_fields = [("remove_column", "user_values"), ("remove_column", "owner_inferred")]
    assert [each for each in differences if (each[0], getattr(each[-1], "name", None)) not in no_fields] == []
    assert len(tables.metadata.tables) + len(query_log.metadata.tables) == 15
