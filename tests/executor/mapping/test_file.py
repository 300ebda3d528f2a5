from pathlib import Path

import pytest
import sqlglot

from stockwise.executor.warehouse.mapping.columns import is_required
from stockwise.executor.warehouse.mapping.file import MappingFile
from stockwise.executor.warehouse.mapping.warehouse import open_server
from stockwise_shared._internal.database import tables
from stockwise_shared._internal.errors import StockwiseError

EXAMPLES = Path(__file__).parents[3] / "examples" / "mappings"
GOOD = "credential_key: wms\ntimezone: Asia/Shanghai\ntables:\n  inventory: |\n    SELECT '仓' AS warehouse_code;\n"


def read(tmp_path, content):
    path = tmp_path / "wms.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return MappingFile.read(path)


@pytest.mark.parametrize("saved", [GOOD.encode("utf-8-sig"), GOOD.encode("utf-16"), GOOD.replace("\n", "\r\n")])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, saved):
    assert read(tmp_path, saved).tables == {"inventory": "SELECT '仓' AS warehouse_code"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "must give credential_key"),
        (GOOD.encode("gbk"), "UTF-8"),
        (GOOD.replace("inventory", "inventry"), "no table inventry. Did you mean inventory"),
        (GOOD.replace("Asia/Shanghai", "Beijing"), "timezone: invalid timezone: Beijing"),
        (GOOD.replace("timezone", "time_zone"), "timezone: Field required"),
        (GOOD + "  inventory: SELECT 2\n", "inventory is given twice"),
        (GOOD + "user_columns: {products: [brand]}", "no SELECT for products"),
        (GOOD + "user_columns: {inventory: [Batch_No]}", "Batch_No is a field of inventory already"),
        (GOOD + "user_columns: {inventory: [brand, Brand]}", "brand is given twice"),
        (GOOD + "user_columns: {inventory: brand}", "Give a list of headers"),
        (GOOD + "user_columns: {inventory: [2026]}", "Quote one that looks like a number"),
        (GOOD + "user_columns: {inventory: {brand: [owner]}}", "user_columns.inventory.brand.0: Input should be 'cus"),
        (GOOD.replace("wms", "mysql://reader:hunter2@db/wms"), "credential_key: String should match"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(StockwiseError, match=cause) as raised:
        read(tmp_path, content)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("url", ["", "hunter2", "oracle://reader:hunter2@db/wms", "mysql://reader:hunter2@db:port/wms"])
def test_a_bad_url_names_its_variable_and_is_not_repeated(tmp_path, url):
    with pytest.raises(StockwiseError, match="STOCKWISE_SECRET_WMS") as raised:
        open_server(read(tmp_path, GOOD), {"STOCKWISE_SECRET_WMS": url})
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(("name", "dialect"), [("northwind", "postgres"), ("ruoyi-wms", "mysql")])
def test_the_examples_select_our_columns(name, dialect):
    mapping = MappingFile.read(EXAMPLES / f"{name}.yaml")
    for table, sql in mapping.tables.items():
        ours = tables.metadata.tables[table].c
        selected = set(sqlglot.parse_one(sql, dialect).named_selects)
        assert {column.name for column in ours if is_required(column)} <= selected
        assert selected - set(ours.keys()) == set(mapping.user_columns.get(table, ()))
