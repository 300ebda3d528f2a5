"""Finds the columns whose words decide how a row counts, or whether it does: statuses, types and places."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Boolean

from stockwise.loader.importing.answers import KEEP, OWN, SKIP, word_in
from stockwise.loader.importing.detect.layout import Layout
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets import dates
from stockwise_shared._internal.spreadsheets.cells import clean_text, is_blank
from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.vocabulary import Field, kinds, pattern, plain, value_of, words

_YES_OR_NO = ("true", "false")
_DIRECTED = ("receipt out", "shipment in", "transfer out", "adjustment out")
_SAME_AS = {"posted": KEEP, "any stock": KEEP, "any progress": KEEP, "any movement": KEEP, "unposted": "void"}
_TELLING = {"inventory": ("damaged", "frozen", "void"), "inventory_movements": ("draft", "void", "reversed")}
_PLACES = ("warehouse_code", "warehouse_name", "zone_code", "location_code")

Reading = Callable[[str], str | None]


@dataclass(frozen=True)
class Deciding:
    """A column of such words."""

    place: int
    read: Reading
    """A word's meaning: one of `offered`, or None if it has to be asked."""
    offered: tuple[str, ...]
    said: dict[str, str]
    field: str | None = None
    """The field that takes the meaning for its value."""
    doubt: str = "is not understood"
    why_skipped: str = "have a status that does not count"

    def undoes(self, cell: Cell) -> bool:
        """Whether it is a type of movement that only takes a posting back. A return is none: its goods did move."""
        return (
            self.field == "type" and word_in(cell) not in self.said and bool(pattern("undoing").search(word_in(cell)))
        )

    def meaning(self, cell: Cell) -> str | None:
        if is_blank(cell):
            return KEEP
        return (self.said and self.said.get(word_in(cell))) or self.read(clean_text(cell))


def allowed_values(field: Field) -> tuple[str, ...]:
    if isinstance(field.column.type, Boolean):
        return _YES_OR_NO
    if field.name == "direction":
        return "in", "out"
    allowed = meaning_of(field.column).values
    return (*allowed, *_DIRECTED) if "adjustment" in allowed else allowed


def deciding_columns(layout: Layout) -> list[Deciding]:
    found = {each.place: each for each in (*_of_fields(layout), *_further(layout))}
    for place, header in enumerate(layout.headers):
        if place not in found and (said := layout.answers.meanings(header)):
            found[place] = Deciding(place, lambda _: KEEP, (SKIP, KEEP), said, why_skipped="were said to be no data")
    for each in found.values():
        for word, meaning in each.said.items():
            if meaning not in (*each.offered, SKIP, KEEP):
                raise StockwiseError(
                    f"--value '{layout.headers[each.place]}:{word}={meaning}': it may be {', '.join(each.offered)}."
                )
    return list(found.values())


def _of_fields(layout: Layout) -> Iterator[Deciding]:
    for name, place in layout.columns.items():
        said, allowed = layout.answers.meanings(layout.headers[place]), allowed_values(layout.kind.fields[name])
        if name in ("status", "stock_type") and (status := _status(layout, place, name)):
            yield status
        elif allowed:
            known = (*allowed, "any movement") if "adjustment" in allowed else allowed
            offered = tuple(value for value in allowed if value not in ("lock", "unlock"))
            yield Deciding(place, partial(_listed, known, {}), (*offered, SKIP), said, name)
        elif name in _PLACES and layout.kind.table == "inventory":
            doubt, why = "may be no place where stock is kept", "are of virtual, scrap or partners' locations"
            yield Deciding(place, _place, (SKIP, KEEP), said, doubt=doubt, why_skipped=why)


def _further(layout: Layout) -> Iterator[Deciding]:
    """Those that are no field: a second status, a ledger's, or a yes or no. They are kept as the user's own too."""
    table = layout.kind.table
    void = {"inventory": SKIP, "inventory_movements": "void"}.get(table, "cancelled")
    flags = {"void_flag": (void, KEEP)}
    if table == "inventory":
        flags["hold_flag"] = ("frozen", KEEP)
    if table == "inventory_movements":
        flags |= {"reversed_flag": ("reversed", KEEP), "posted_flag": (KEEP, "void")}
    for place, header in enumerate(layout.headers):
        if place in layout.columns.values() or layout.answers.column(header) not in (None, OWN):
            continue
        said, status = layout.answers.meanings(header), _status(layout, place, None)
        if status is None:
            continue
        # A ledger's Condition is that of the goods. `New` there is no document that waits to be posted.
        of_goods = table == "inventory_movements" and kinds()["inventory"].fields["stock_type"].rank(header) == 0
        if flag := next((outcomes for name, outcomes in flags.items() if pattern(name).search(header)), None):
            yield Deciding(place, partial(_yes_or_no, *flag), (*flag, SKIP), said)
        elif plain(header) in words("notes"):
            read = partial(_unless_disowning, _TELLING.get(table, ()))
            yield replace(
                status, read=read, offered=(*status.offered, KEEP), doubt="may say that its row does not count"
            )
        elif pattern("status").search(header) and not pattern("other_status").search(header) and not of_goods:
            yield status
        elif table == "inventory" and pattern("kind_of_place").search(header):
            why = "are of virtual, scrap or partners' locations"
            yield Deciding(place, _kind_of_place, (SKIP, KEEP), said, why_skipped=why)
        elif table in _TELLING and not pattern("other_status").search(header):
            # Under any header, `Rejected` or `作废` may be meant. Such a column's other words are not asked about.
            read = partial(_unless_telling, _TELLING[table])
            if not all(map(read, map(clean_text, set(layout.sample[place])))):
                yield replace(status, read=read, doubt="reads like a status")


def _unless_telling(telling: tuple[str, ...], word: str) -> str | None:
    clauses = (each for each in re.split("[,;，；。]", word) if plain(each) not in words("also_no_status"))
    return None if any(value_of(clause, telling) for clause in clauses) else KEEP


def _unless_disowning(telling: tuple[str, ...], remark: str) -> str | None:
    return None if pattern("disowning").search(remark) else _unless_telling(telling, remark)


def _status(layout: Layout, place: int, field: str | None) -> Deciding | None:
    """None for master data, whose status does not say whether a row counts."""
    table, said = layout.kind.table, layout.answers.meanings(layout.headers[place])
    known: tuple[str, ...]
    if table == "inventory":
        offered: tuple[str, ...] = ("good", "damaged", "frozen", "locked", SKIP)
        known, outcomes = (*offered[:-1], "any stock", "void"), {"void": SKIP}
    elif table == "inventory_movements":
        offered, outcomes = (KEEP, "void", "reversed"), {"draft": "void"}
        known = ("posted", "unposted", "draft", "void", "reversed")
    elif table.endswith(("_orders", "_lines", "_tasks")):
        allowed = allowed_values(layout.kind.fields["status"])
        known, offered = (*allowed, "draft", "void", "any progress"), (*allowed, "draft", KEEP)
        outcomes = {"void": "cancelled"} if "cancelled" in allowed else {"void": SKIP}
        if table.endswith("_tasks"):
            offered, outcomes = (*allowed, SKIP), outcomes | {"draft": SKIP}
    else:
        return None
    return Deciding(place, partial(_listed, known, outcomes), offered, said, field)


def _listed(known: tuple[str, ...], outcomes: dict[str, str], word: str) -> str | None:
    if value := value_of(word, known):
        return (_SAME_AS | outcomes).get(value, value)
    return KEEP if plain(word) in words("no_value") else None


def _yes_or_no(if_yes: str, if_no: str, word: str) -> str | None:
    """A date, as under `Cancelled at`, is a yes."""
    if value := value_of(word, _YES_OR_NO):
        return if_yes if value == "true" else if_no
    if found := dates.readings(word):
        return if_yes if min(each.year for each in found.values()) > 1970 else if_no
    return if_no if plain(word) in words("no_value") else None


def _place(word: str) -> str | None:
    if pattern("outside").search(word):
        return SKIP
    return None if pattern("maybe_outside").search(word) else KEEP


def _kind_of_place(word: str) -> str:
    return SKIP if pattern("outside_kind").search(word) else KEEP
