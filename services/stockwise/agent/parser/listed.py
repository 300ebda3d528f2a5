"""What an answer listed, so that the next question may be about one of its rows."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from stockwise.agent.parser.tokens import PRODUCT
from stockwise.agent.planning import Evidence

MOST_KEPT = 10


class Row(NamedTuple):
    symbol: str
    code: str
    label: str


def rows_of(evidence: Sequence[Evidence]) -> list[Row]:
    """The order or product of each of the first rows of an answer's one list."""
    lists = [(item.result.data, view) for item in evidence for view in item.result.views if view.columns]
    if len(lists) != 1:
        return []
    [(data, view)] = lists
    rows = [_row(cells, data.get("direction")) for cells in data[view.key][:MOST_KEPT]]
    # With a row left out, "the second" would be another than the asker sees.
    return [row for row in rows if row] if all(rows) else []


def _row(cells: Mapping[str, Any], direction: str | None) -> Row | None:
    if code := cells.get("order_no"):
        is_inbound = direction == "inbound" or cells.get("kind") == "putaway"
        return Row("@inbound_order" if is_inbound else "@outbound_order", code, code)
    if code := cells.get("sku_code"):
        return Row(PRODUCT, code, cells.get("product") or code)
    return None
