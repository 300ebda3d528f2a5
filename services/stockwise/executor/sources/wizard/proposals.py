"""What the wizard proposes from a source's first rows, for the admin to confirm."""

import json
import re
from collections.abc import Mapping

from stockwise.executor.sources.call import Rows
from stockwise.executor.sources.declarations import declared
from stockwise.executor.sources.entry import Entry, Seen
from stockwise_shared._internal.contracts.source_fields import Link
from stockwise_shared._internal.contracts.wizard import FieldChoice
from stockwise_shared._internal.text.terms import spelled_out

_CODE = r"( (no|number|code))?"
_LINKS: dict[Link, str] = {
    "tracking_number": rf"(tracking|waybill){_CODE}|(运单|快递单|物流单)号",
    "order": rf"(sales |outbound )?order{_CODE}|(订单|出库单)编?号",
    "inbound_order": rf"(po|asn|(purchase|inbound) order){_CODE}|(采购单|入库单)编?号",
    "product": rf"sku{_CODE}|(product|item) code|(商品|物料|产品)编[码号]",
    "warehouse": r"warehouse( code)?|仓库(编码)?",
}
_PERSONAL = re.compile(
    r"\b(phone|telephone|mobile|tel|e ?mail|address|passport|iban|salary|password|token)\b"
    r"|电话|手机|邮箱|地址|身份证|工资|密码"
)


def fields(entry: Entry, seen: Mapping[str, Seen]) -> list[FieldChoice]:
    return [
        FieldChoice(
            name=one.name,
            type=one.type,
            unit=one.unit,
            link=_link(one.name) if one.type == "text" else None,
            masked=bool(_PERSONAL.search(spelled_out(one.name))),
        )
        for one in declared(entry, seen).fields
    ]


def rows_path(whole: Rows) -> str:
    """The JMESPath of the longest list of objects in a reply that was read as one row. Otherwise the reply itself."""
    cells = whole.rows[0] if whole.total == 1 else {}
    lists = {name: len(cell) for name, cell in cells.items() if isinstance(cell, list) and _are_objects(cell)}
    if not lists:
        return "@"
    parts = max(lists, key=lists.__getitem__).split(".")
    return ".".join(part if part.isascii() and part.isidentifier() else json.dumps(part) for part in parts)


def _are_objects(items: list[object]) -> bool:
    return bool(items) and all(isinstance(item, dict) for item in items)


def _link(name: str) -> Link | None:
    return next((link for link, pattern in _LINKS.items() if re.fullmatch(pattern, spelled_out(name))), None)
