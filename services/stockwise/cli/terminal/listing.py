"""The admin's lists of people and of tokens, fetched whole and printed."""

import json
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from rich.cells import cell_len

from stockwise.cli.terminal.gateway import Gateway

Item = dict[str, Any]


def fetch(gateway: Gateway, name: str) -> list[Item]:
    items: list[Item] = []
    while True:
        page = gateway.request("GET", f"/v1/{name}", params={"offset": len(items)}).json()
        items += page[name]
        if len(items) >= page["total"]:
            return items


def show(items: list[Item], heads: Sequence[str], cells: Callable[[Item], Sequence[str]], *, as_json: bool) -> None:
    """A line for each, however wide, so that it can be searched."""
    if as_json:
        print("".join(f"{json.dumps(item, ensure_ascii=False)}\n" for item in items), end="")
        return
    rows = [[printable(cell) for cell in row] for row in (heads, *map(cells, items))]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(
            "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)).rstrip()
        )


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def rights(held: Item | None) -> list[str]:
    """The role, the warehouses and the owner."""
    if held is None:
        return ["", "", ""]
    return [held["role"], "all" if held["warehouses"] is None else ",".join(held["warehouses"]), held["owner"] or ""]


def moment(instant: str | None) -> str:
    return f"{datetime.fromisoformat(instant).astimezone():%Y-%m-%d %H:%M %Z}" if instant else ""
