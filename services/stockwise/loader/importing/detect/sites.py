"""Warehouses that a file names outside a warehouse column: in a caption, a header, or a sheet's or file's name."""

import re
import unicodedata
from pathlib import Path

from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.vocabulary import kinds, plain, spellings, words


def in_caption(cell: Cell) -> str | None:
    """The one warehouse in a caption such as `Warehouse: Leeds`, which may share its cell with others."""
    if not isinstance(cell, str):
        return None
    fields = [kinds()["inventory"].fields[name] for name in ("warehouse_code", "warehouse_name")]
    text = unicodedata.normalize("NFKC", cell).strip()
    for label, value in re.findall(r"(?:^|\s)([^:]{1,30}?)\s*:\s*([^:]{1,60}?)(?=\s{2,}|\s[^\s:]+:|$)", text[:500]):
        # The last line of headers, such as Location, means a bin as often.
        is_label = any(field.ranks.get(plain(label), 9) < 3 for field in fields)
        if is_label and plain(value) and plain(value) not in words("everywhere") and not re.search("[,;、]", value):
            return str(value)
    return None


def in_name(text: str) -> str | None:
    """`Leeds Depot` or `上海仓库存`, without the words for stock. `Warehouse` alone names none."""
    stock = "|".join(sorted(spellings("stock"), key=len, reverse=True))
    ending = "|".join(rf"\b{word}" if word.isascii() else word for word in spellings("warehouse_endings"))
    found = re.fullmatch(rf"(.+?(?:{ending}))(?:\s*(?:{stock}))*", text.strip(), re.IGNORECASE)
    if not found or plain(found[1]).endswith(tuple(words("not_warehouse_endings"))):
        return None
    return None if plain(found[1]) in words("everywhere") | words("warehouse_endings") else found[1]


def in_header(header: str) -> str:
    """`Leeds` of `Qty (Leeds)` or `Current quantity Leeds`."""
    stock = "|".join(sorted([*spellings("stock"), *spellings("before_stock")], key=len, reverse=True))
    return " ".join(re.sub(rf"(?i)(?<![a-z])({stock})(?![a-z])|[():：（）]|\s-|-\s", " ", header).split()) or header


def in_file_name(path: Path) -> str:
    """What is left of it without dates and the words that any export has: `leeds` of leedsWarehouseStock.csv."""
    fillers = sorted((word for word in words("not_a_warehouse") if not word.isascii()), key=len, reverse=True)
    stem = re.sub("|".join(fillers), " ", _spaced(path))
    return "-".join(word for word in stem.split() if plain(word) not in words("not_a_warehouse"))


def lasting_name(file_name: str) -> str:
    """What the names of one site's exports have in common."""
    name = re.sub(r"[a-f\d]{8,}|\d+", " ", in_file_name(Path(file_name)).casefold())
    passing = words("passing_words")
    name = re.sub("|".join(word for word in passing if not word.isascii()), " ", name)
    return " ".join(word for word in re.findall(r"\w\w+", name) if word not in passing)


def is_named_after_one(path: Path) -> bool:
    return bool(in_file_name(path) and in_name(_spaced(path)))


def _spaced(path: Path) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|\d{4}[-_.]?\d\d[-_.]?\d\d|\(\d+\)|[\W_]", " ", path.stem)
