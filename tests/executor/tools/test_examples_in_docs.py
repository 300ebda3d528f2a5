"""The examples in the manual, run as they stand there."""

import json
import re
import sys
from pathlib import Path

import pytest
import yaml

from stockwise.executor import measures, tools
from stockwise.executor.toolkit.display_names import phrases
from tests.executor.tools.stock_figures import site

DOCS = Path(__file__).parents[3] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def files(language):
    """The blocks of the contributors' page that name their file in their first line."""
    return {block.split("\n")[0][2:]: block for block in blocks("contributing.md", language) if block.startswith("# ")}


@pytest.fixture
def contributed(tmp_path, monkeypatch):
    """As if the page's files had been added to the executor."""
    for package in (measures, tools):
        folder = tmp_path / package.__name__.split(".")[-1]
        folder.mkdir()
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder)])
    for path, code in files("python").items():
        (tmp_path / path).write_text(code, "utf-8")
    stored, added = phrases.file, {path: yaml.safe_load(text) for path, text in files("yaml").items()}

    def file(language, name):
        new = added.get(f"language/replies/{language}/{name}.yaml")
        if new is None or name != "measures":
            return new or stored(language, name)
        return {section: words | new.get(section, {}) for section, words in stored(language, name).items()}

    monkeypatch.setattr(phrases, "file", file)
    measures.all_measures.cache_clear()
    yield
    measures.all_measures.cache_clear()
    for path in files("python"):
        sys.modules.pop(f"stockwise.executor.{path[:-3].replace('/', '.')}", None)


async def test_a_measure_and_a_tool_are_added_as_the_page_says(contributed, executor_on):
    delivered = {"warehouse_code": "W", "status": "completed", "completed_at": "2026-05-04T09:00:00+08:00"}
    lines = [("P1", 10, 13), ("P1", 10, 4), ("P2", 5, 6), ("P3", 1, 9)]
    rows = site([{"quantity": 4}]) | {
        "products": [{"sku_code": "A", "weight_kg": "1.5"}],
        "inbound_orders": [
            {"order_no": "P1", "partner_code": "MILL", **delivered},
            {"order_no": "P2", "partner_code": "FORGE", **delivered},
            {"order_no": "P3", "partner_code": "FORGE", **delivered, "completed_at": "2026-04-04T09:00:00+08:00"},
        ],
        "inbound_order_lines": [
            {"order_no": order, "line_no": number, "sku_code": "A", "planned_qty": planned, "received_qty": came}
            for number, (order, planned, came) in enumerate(lines, 1)
        ],
    }
    executor = await executor_on(rows)
    query = {"measures": ["units_surplus"], "by": ["supplier"], "date_from": "2026-05-01"}

    result = await executor.ask("queryMeasures", **query)

    assert [(row["supplier"], row["units_surplus"]) for row in result.data["rows"]] == [("MILL", 3), ("FORGE", 1)]
    assert "surplus units" in result.message
    assert "超收量" in (await executor.call("queryMeasures", language="zh", **query)).message
    assert "weighs 6.0 kg" in (await executor.ask("weighStock")).message


async def test_the_manuals_queries_find_something_in_the_demo(executor):
    queries = [json.loads(block) for block in blocks("tools.md", "json")]
    assert len(queries) >= 5
    for query in queries:
        assert (await executor.ask("queryMeasures", **query)).data["rows"], query
