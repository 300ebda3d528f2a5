"""Stock sheets that have a column for each warehouse."""

import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from stockwise.loader.importing.answers import OWN, SITE
from stockwise.loader.importing.detect import sites
from stockwise.loader.importing.detect.columns import match_columns
from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.questions import Choice, ask, choice, some
from stockwise_shared._internal.spreadsheets import numbers
from stockwise_shared._internal.spreadsheets.cells import is_blank, is_count, split_unit
from stockwise_shared._internal.spreadsheets.vocabulary import pattern, plain, words

_LONGEST_FIGURE = 9
"""A longer number is a barcode or a telephone's."""


def figures_in(layout: Layout) -> dict[int, str]:
    """The free columns that may be somebody's stock."""
    return {
        place: header
        for place, header in layout.free.items()
        if _holds_figures(layout, place) and not pattern("not_stock").search(header)
    }


def all_are_sites(headers: list[str]) -> Choice:
    """A column of their totals is no further warehouse."""
    named = [header for header in headers if plain(header) not in words("totals") | words("everywhere")]
    return choice(f"{some(named)}: each is a warehouse's stock", columns=dict.fromkeys(named, SITE))


def by_warehouse(layout: Layout, known: Mapping[str, str]) -> list[Layout]:
    """One layout for each warehouse, or none if the sheet is not of this kind."""
    headers, answers = layout.headers, layout.answers
    named = {place: name for place in range(len(headers)) if (name := _site_of(layout, place, known))}
    if not named or len(set(named.values())) < len(named) or answers.table not in (None, "inventory"):
        return []
    is_said = any(answers.column(headers[place]) for place in named)
    rest = replace(layout, headers=["" if place in named else header for place, header in enumerate(headers)])
    rest = replace(rest, columns=match_columns(rest, is_chosen=True))
    # A column of totals is the sum of these, and any other figure of stock cannot be shared out among them.
    fields = layout.kind.fields
    shared = {name: at for name, at in rest.columns.items() if name == "safety_stock" or not is_count(fields[name])}
    if not shared.keys() & layout.kind.needs[0] or (
        shared.keys() & {"warehouse_code", "warehouse_name"} and not is_said
    ):
        return []
    others = figures_in(rest)
    total = rest.columns.get(
        "quantity", next((p for p, text in others.items() if plain(text) in words("totals")), None)
    )
    others = {place: header for place, header in others.items() if place != total}
    if total is not None and not is_said:
        if answers.column(headers[total]):
            return []
        if _sum(layout, total) == sum(_sum(layout, place) for place in (*named, *others)):
            named |= {place: sites.in_header(header) for place, header in others.items()}
        elif _sum(layout, total) != sum(_sum(layout, place) for place in named) or len(named) < 2:
            return []
    elif others and not is_said:
        raise ask(
            layout.at_header,
            f"{some(list(named.values()))} has a column of stock. Are the figures under "
            f"{some(list(others.values()))} stock too?",
            all_are_sites(list(others.values())),
            choice("They are no stock", columns=dict.fromkeys(others.values(), OWN)),
        )
    spent = dict.fromkeys({*rest.columns.values(), total} - {None, *shared.values()}, "")
    shared = {name: at for name, at in shared.items() if not name.startswith("warehouse")}
    every = {place: name for place, name in (spent | named).items() if place is not None}
    return [
        replace(layout, columns={**shared, "quantity": place}, warehouse=name, sites=every)
        for place, name in named.items()
    ]


def _site_of(layout: Layout, place: int, known: Mapping[str, str]) -> str | None:
    header = layout.headers[place]
    if (said := layout.answers.column(header)) is not None:
        kind, _, name = said.partition(":")
        return (name or sites.in_header(header)) if kind == SITE else None
    is_empty = all(map(is_blank, layout.sample[place]))
    if not header or not (is_empty or _holds_figures(layout, place)):
        return None
    if (name := sites.in_header(header)).casefold() in known:
        return name
    if is_empty or ("(" in header and layout.kind.fields["quantity"].rank(header) is None):
        return None
    is_a_field = any(field.ranks.get(plain(header)) is not None for field in layout.kind.fields.values())
    return None if is_a_field else sites.in_name(re.sub(r".*\((.+)\)$", r"\1", header))


def _holds_figures(layout: Layout, place: int) -> bool:
    blanks = words("no_value")
    cells = {cell for cell in layout.sample[place] if not is_blank(cell) and plain(str(cell)) not in blanks}
    found = [min(numbers.readings(split_unit(cell)[0]).values(), default=None) for cell in cells]
    return 2 * sum(each is not None and each.adjusted() < _LONGEST_FIGURE for each in found) > len(found)


def _sum(layout: Layout, place: int) -> Decimal:
    return sum((numbers.readings(cell).get("point", Decimal(0)) for cell in layout.sample[place]), Decimal(0))
