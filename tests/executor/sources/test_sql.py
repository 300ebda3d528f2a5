import asyncpg
import pytest

from stockwise.cli.local.ports import free_port
from tests.executor.sources.conftest import entry, parameters, until

TABLE = """CREATE TABLE invoices (
    id INTEGER, client VARCHAR(8), amount DECIMAL(10, 2), issued DATE, seen TIMESTAMP NULL, phone VARCHAR(20)
)"""
ROWS = [
    "INSERT INTO invoices VALUES (1, 'A', 1250.50, '2026-01-31', '2026-02-01 15:00:00', '13800000000'), "
    "(2, 'A', 3, '2026-03-01', NULL, NULL), (3, '华东', 40, '2026-03-02', NULL, NULL)",
    "INSERT INTO invoices (id, client, amount) SELECT 10 + n, 'BULK', 1 FROM {series}",
]
DAY = {"type": "string", "format": "date"}


async def on_postgres(url, *statements):
    connection = await asyncpg.connect(url)
    try:
        return [await connection.fetch(statement) for statement in statements][-1]
    finally:
        await connection.close()


@pytest.fixture(scope="module")
async def urls(make_database, mariadb_server):
    """Logins that may write, so that it is the adapter that does not."""
    postgres, maria = make_database().url("loader"), mariadb_server.make_database()
    await on_postgres(postgres, TABLE, *(sql.format(series="generate_series(1, 6000) AS n") for sql in ROWS))
    await maria.execute(TABLE, *(sql.format(series="(SELECT seq AS n FROM seq_1_to_6000) AS s") for sql in ROWS))
    await on_postgres(postgres, "CREATE SEQUENCE counter")
    await maria.execute("CREATE SEQUENCE counter")
    return {"PG": postgres, "MY": maria.url("admin")}


@pytest.fixture(scope="module")
async def site(bare_site, urls):
    dead = {f"DEAD_{key}": f"{url.partition('@')[0]}@127.0.0.1:{free_port()}/erp" for key, url in urls.items()}
    async with bare_site.executor(urls | dead, source_idle_s=0.5):
        yield bare_site


@pytest.fixture(params=["pg", "my"])
def key(request):
    return request.param


def sql(key, connection, **fields):
    return entry("erp", "sql", connection, auth={"credential_key": key}, **fields)


async def test_a_table_is_filtered_scoped_and_aggregated_in_the_database(site, key, keys):
    connection = {"table": "invoices", "filters": {"since": {"column": "issued", "op": ">="}}}
    declared = parameters(client="string", id="array", since=DAY, seen=DAY)
    await site.add(
        sql(
            key,
            connection,
            parameters=declared,
            scope={"owner": "client"},
            roles=["customer", "supervisor"],
            mask=["phone"],
        )
    )
    (row,) = await site.rows("erp", keys.token("customer", owner="A"), seen="2026-02-01")
    assert row == {
        "id": 1,
        "client": "A",
        "amount": 1250.5,
        "issued": "2026-01-31",
        "seen": "2026-02-01 15:00:00",
        "phone": "****",
    }
    assert [row["id"] for row in await site.rows("erp", id=[1, "3"], since="2026-02-01")] == [3]
    assert await site.rows("erp", client="A' OR '1'='1") == await site.rows("erp", client="\\' OR 1=1 -- ") == []
    assert await site.rows("erp", keys.token("customer", owner="A"), _field="amount") == [{"sum_amount": 1253.5}]
    totals = await site.rows("erp", _field="amount", _group_by=["client"])
    assert [list(row.values()) for row in totals] == [["BULK", 6000], ["A", 1253.5], ["华东", 40]]
    assert (await site.call("erp")).data["total_rows"] == 6003
    assert (await site.call("erp", _action="list_fields")).data["fields"] == list(row)
    for bad in ({"id": ["x"]}, {"_field": "client"}, {"_group_by": ["1; DROP TABLE invoices"]}):
        assert (await site.call("erp", **bad)).code == 400
    assert (await site.call("erp", id=[2**40])).code in (0, 400)


async def test_a_query_keeps_its_order_and_binds_its_parameters(site, key):
    query = """
        SELECT id, amount, client FROM invoices
        WHERE client = :client AND client NOT LIKE '%z' AND (:since IS NULL OR issued >= :since)
        ORDER BY id DESC -- newest first
    """
    await site.add(sql(key, {"query": query}, parameters=parameters("client", since=DAY)))
    assert [row["id"] for row in await site.rows("erp", client="A")] == [2, 1]
    assert [row["id"] for row in await site.rows("erp", client="A", since="2026-02-01")] == [2]
    assert await site.rows("erp", client="A' --") == []
    bulk = await site.call("erp", client="BULK")
    assert (bulk.data["total_rows"], bulk.data["rows"][0]["id"]) == (6000, 6010)
    assert await site.rows("erp", client="A", _function="avg", _field="amount") == [{"avg_amount": 626.75}]
    assert (await site.call("erp", client="A", _field="client")).code == 400


async def test_nothing_can_be_written(site, key):
    for query in ("DELETE FROM invoices", "SELECT 1; SELECT 2", "SELECT * FROM invoices FOR UPDATE"):
        assert "one SELECT" in (await site.problems(sql(key, {"query": query})))[0]
    await site.add(
        sql(key, {"query": {"pg": "SELECT nextval('counter')", "my": "SELECT NEXTVAL(counter)"}[key]}), probe=False
    )
    assert (await site.call("erp")).code == 503


async def test_a_malformed_entry_is_refused_with_the_cause(site, key):
    faults = {
        "no table": sql(key, {"table": "bills"}),
        "no column owner": sql(key, {"table": "invoices"}, scope={"owner": "owner"}),
        "no field mobile": sql(key, {"table": "invoices"}, mask=["mobile"]),
        "nothing": sql(key, {"query": "SELECT nothing FROM invoices"}),
        "as :client": sql(key, {"query": "SELECT id FROM invoices"}, scope={"owner": "client"}),
        "comment": sql(key, {"query": "SELECT id FROM invoices -- WHERE client = :client"}, scope={"owner": "client"}),
    }
    for expected, problem in zip(faults, await site.problems(*faults.values()), strict=True):
        assert expected in problem


async def test_a_slow_and_a_dead_database(site, key, urls):
    sleep = {"pg": "SELECT pg_sleep(30)::text AS n", "my": "SELECT SLEEP(30) AS n"}[key]
    await site.add(sql(key, {"query": sleep}, timeout_ms=300), probe=False)
    assert (await site.call("erp")).code == 504
    dead = sql(f"dead_{key}", {"table": "invoices"})
    (problem,) = await site.problems(dead)
    assert urls[key.upper()].partition("@")[0].rpartition(":")[2] not in problem
    await site.add(dead, probe=False)
    result = await site.call("erp")
    assert (result.code, result.retryable) == (503, True)


async def test_a_pool_opens_on_demand_and_closes_when_idle(site, urls):
    others = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"

    async def closed():
        return (await on_postgres(urls["PG"], others + " AND backend_type = 'client backend'"))[0][0] == 0

    await site.add(sql("pg", {"query": "SELECT pg_backend_pid() AS id"}), probe=False)
    await until(closed)
    assert await site.rows("erp")
    await until(closed)


async def test_a_query_is_worked_out_by_the_database_over_all_its_rows(site, key):
    await site.add(sql(key, {"table": "invoices"}, zone="UTC"))

    async def asked(**query):
        result = await site.call("erp", _query=query)
        assert result.code == 0, result.message
        return result.data

    split = await asked(measures=["sum_amount", "count_rows"], by=["client"], limit=2)
    assert split["totals"] == {"sum_amount": 7293.5, "count_rows": 6003}
    assert [list(row.values()) for row in split["rows"]] == [["BULK", 6000, 6000], ["A", 1253.5, 2]]
    months = await asked(measures=["avg_amount"], by=["month"], date_from="2026-01-31", date_to="2026-03-01")
    assert [list(row.values()) for row in months["rows"]] == [["2026-01", 1250.5], ["2026-02", None], ["2026-03", 3]]
    day = await asked(
        measures=["count_rows"], by=["day"], dated_by="seen", date_from="2026-02-01", date_to="2026-02-01"
    )
    assert day["rows"] == [{"day": "2026-02-01", "count_rows": 1}]
    where = [{"field": "client", "op": "is_not", "value": "a"}, {"field": "amount", "op": "above", "value": 0.5}]
    listed = await asked(where=where, order={"by": "amount", "direction": "desc"}, limit=1)
    assert (listed["total_rows"], listed["rows"][0]["client"]) == (6001, "华东")
    assert (await site.call("erp", _query={"by": ["client; DROP TABLE invoices"]})).code == 400
