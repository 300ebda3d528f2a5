"""The words that people's files use for our tables, fields and values. The words themselves are in the YAML files."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from sqlalchemy import Column

from stockwise_shared._internal.database.tables import TABLES

_SAME_ENDINGS = {"数量": ("数", "量"), "number": ("no",)}


@dataclass(frozen=True)
class Field:
    name: str
    column: Column[Any]
    """The column whose type and values it has, which for an extra is in another table."""
    ranks: Mapping[str, int]
    patterns: tuple[tuple[re.Pattern[str], int], ...]

    def rank(self, header: str) -> float | None:
        """How well a header fits, 0 being best. A part of it, such as what is outside brackets, fits less well."""
        whole = plain(header)
        if whole in self.ranks:
            return self.ranks[whole]
        if ranks := [self.ranks[part] for part in _parts(header) if part in self.ranks]:
            return min(ranks) + 0.5
        return next((rank for pattern, rank in self.patterns if pattern.search(whole)), None)


@dataclass(frozen=True)
class Kind:
    """A table, as a file may give it."""

    table: str
    files: frozenset[str]
    needs: tuple[tuple[str, ...], ...]
    signs: tuple[str, ...]
    hints: tuple[str, ...]
    later: tuple[str, ...]
    titles: re.Pattern[str] | None
    fields: Mapping[str, Field]


def plain(text: str) -> str:
    """Without case, spaces or punctuation. `Item #` is not `Item`, though."""
    return re.sub(r"[^\w#√\\]|_", "", unicodedata.normalize("NFKC", text).casefold())


def _parts(header: str) -> list[str]:
    bare = re.sub(r"[(\[【].*?[)\]】]", "", unicodedata.normalize("NFKC", header))
    # A header in two languages means either; in a path such as `Product/Barcode`, the last step is the field.
    halves = re.findall(r"[\u4e00-\u9fff]+|[^\u4e00-\u9fff]+", plain(bare))
    bilingual = halves if len(halves) == 2 and re.search(r"[\s/]", bare.strip()) else []
    steps = re.findall(r"(?i)^(?:product|item)\s*[/:.](.+)", bare)
    # `Location/Name` and `product_id/id` are the location and the product themselves.
    linked = re.findall(r"(?i)^(.+)[/.](?:id|name)$", bare)
    turned = [owner + thing for thing, owner in re.findall(r"(?i)^(.+) of (.+)", bare)]
    return [plain(part) for part in (bare, *bilingual, *steps, *(() if steps else linked), *turned)]


@cache
def _read(name: str) -> dict[str, Any]:
    return dict(yaml.load(files(__package__).joinpath(f"{name}.yaml").read_bytes(), yaml.BaseLoader))


def _split(line: str) -> list[str]:
    return [plain(word) for word in line.split(",") if plain(word)]


@cache
def kinds() -> dict[str, Kind]:
    """In the order that they are loaded."""
    entries = yaml.safe_load(files(__package__).joinpath("tables.yaml").read_bytes())
    return {table: _kind(table, entry) for table, entry in entries.items()}


def _kind(table: str, entry: dict[str, Any]) -> Kind:
    columns = dict(TABLES[table].c.items())
    for name, target in entry.get("extras", {}).items():
        other, column = target.split(".")
        columns[name] = TABLES[other].c[column]
    return Kind(
        table=table,
        files=frozenset((plain(table), *_split(entry["files"]))),
        needs=tuple(map(tuple, entry["needs"])),
        signs=tuple(entry.get("signs", ())),
        hints=tuple(entry.get("hints", ())),
        later=tuple(entry.get("later", ())),
        titles=re.compile(entry["titles"], re.IGNORECASE) if "titles" in entry else None,
        fields={name: _field(name, column, entry.get("headers", {}).get(name, [])) for name, column in columns.items()},
    )


def _field(name: str, column: Column[Any], own_lines: list[str]) -> Field:
    shared_lines = _read("headers").get(name, [])
    if name == "name" and column.table.name != "products":
        shared_lines = ["name, 名称"]
    ranks: dict[str, int] = {}
    patterns = []
    for rank, line in (*enumerate(own_lines, -len(own_lines)), *enumerate(shared_lines)):
        if line.startswith("/"):
            patterns.append((re.compile(line.strip("/")), rank))
        else:
            ranks = dict.fromkeys(_split(line), rank) | ranks
    for one, other in (("qty", "quantity"), ("quantity", "qty")):
        ranks = {word.replace(one, other): rank for word, rank in ranks.items()} | ranks
    for ending, others in _SAME_ENDINGS.items():
        stems = {word.removesuffix(ending): rank for word, rank in ranks.items() if word[2:].endswith(ending)}
        ranks = {stem + other: rank for stem, rank in stems.items() for other in others} | ranks
    return Field(name, column, {plain(name): 0} | ranks, tuple(patterns))


def spellings(group: str) -> list[str]:
    return [word.strip() for word in _read("words")[group].split(",")]


@cache
def words(group: str) -> frozenset[str]:
    return frozenset(_split(_read("words")[group]))


@cache
def _units() -> dict[str, str]:
    return {word: line for line in _read("words")["units"] for word in _split(line)}


def is_unit(text: str) -> bool:
    return plain(text) in _units()


def unit_named(text: str) -> str:
    """The same for all spellings of one unit."""
    return _units().get(plain(text), plain(text))


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(_read("patterns")[name].replace("| ", "|"), re.IGNORECASE)


def value_of(word: str, allowed: tuple[str, ...]) -> str | None:
    """The one of the allowed values that a cell's text stands for."""
    # A kind of movement is often called by its form, 销售出库单, and a status may have its number before it.
    forms = plain(word), plain(word).removesuffix("单"), re.sub(r"^\d{1,2}(?=\D)", "", plain(word))
    if found := next(filter(None, map(_values(allowed).get, forms)), None):
        return found
    rules = _read("values")["patterns"].items()
    return next((value for rule, value in rules if value in allowed and re.search(rule, forms[1])), None)


@cache
def _values(allowed: tuple[str, ...]) -> dict[str, str]:
    listed = _read("values")["words"]
    others = {word: value for value in reversed(allowed) for word in _split(listed.get(value, ""))}
    return others | {plain(value): value for value in allowed}
