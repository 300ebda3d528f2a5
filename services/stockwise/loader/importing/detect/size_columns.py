"""Stock sheets that have a row for each style and colour, and a column for each size."""

from dataclasses import replace

from stockwise.loader.importing.answers import SIZE
from stockwise.loader.importing.detect.columns import match_columns
from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.questions import Choice, choice
from stockwise_shared._internal.spreadsheets import numbers
from stockwise_shared._internal.spreadsheets.cells import is_blank, is_count
from stockwise_shared._internal.spreadsheets.vocabulary import kinds, pattern, plain, words

_LEAST_SIZES = 3


def all_are_sizes(headers: list[str]) -> list[Choice]:
    sizes = list(filter(_may_be_a_size, headers))
    return [choice("Each is the stock of the size that it names", columns=dict.fromkeys(sizes, SIZE))] * (
        len(sizes) > 1
    )


def by_size(layout: Layout) -> list[Layout]:
    """One layout for each size, or none if the sheet is not of this kind."""
    headers, answers = layout.headers, layout.answers
    said = {place: header for place, header in enumerate(headers) if answers.column(header) == SIZE}
    if not (sizes := said or _plain_sizes(layout)) or answers.table not in (None, "inventory"):
        return []
    columns = match_columns(layout, is_chosen=True)
    shared = {name: place for name, place in columns.items() if not is_count(layout.kind.fields[name])}
    totals = [place for place, header in enumerate(headers) if plain(header) in words("totals")]
    totals += [place for name, place in columns.items() if name == "quantity"]
    styles = [place for place, header in layout.free.items() if plain(header) in words("styles")]
    shared = dict(zip(["sku_code"], styles, strict=False)) | shared
    if not shared.keys() & {"sku_code", "name"} or "spec_3" in shared:
        return []
    if not said and any(answers.column(headers[at]) or not _is_their_sum(layout, at, list(sizes)) for at in totals):
        return []
    colours = [place for place, header in layout.free.items() if plain(header) in words("colours")]
    shared = dict(zip(["spec_2"], colours, strict=False)) | shared
    spent = dict.fromkeys({*columns.values(), *totals} - {*shared.values()}, "")
    return [
        replace(layout, columns={**shared, "quantity": place}, size=size, sites=spent | sizes)
        for place, size in sizes.items()
    ]


def _may_be_a_size(header: str) -> bool:
    return bool(pattern("lettered_size").match(header) or pattern("numbered_size").match(header))


def _plain_sizes(layout: Layout) -> dict[int, str]:
    """Numbers may also be days or shops, so they are sizes only beside a style."""
    found = {place: header for place, header in enumerate(layout.headers) if _may_be_a_size(header)}
    if len(found) < _LEAST_SIZES or any(layout.answers.column(header) is not None for header in found.values()):
        return {}
    others = [header for place, header in layout.free.items() if place not in found]
    if layout.titled not in (None, "inventory") or any(map(pattern("of_a_document").search, others)):
        return {}
    documents = [kinds()[table].fields["order_no"] for table in ("inbound_orders", "outbound_orders")]
    documents += [kinds()["inventory_movements"].fields[name] for name in ("occurred_at", "type")]
    if any(field.rank(header) is not None for field in documents for header in others):
        return {}
    are_lettered = all(map(pattern("lettered_size").match, found.values()))
    has_styles = not words("styles").isdisjoint(map(plain, others))
    # A chart of sizes has the same shape, with measurements in place of stock.
    is_stock = layout.titled == "inventory" or not words("totals").isdisjoint(map(plain, others))
    return found if is_stock and (are_lettered or has_styles) else {}


def _is_their_sum(layout: Layout, total: int, parts: list[int]) -> bool:
    return all(
        numbers.readings(whole).get("point") == sum(numbers.readings(cell).get("point", 0) for cell in cells)
        for whole, *cells in zip(*(layout.sample[place] for place in (total, *parts)), strict=True)
        if not is_blank(whole)
    )
