"""Gives each column its field, by its header and its values, and refuses what could be read two ways."""

import re
from collections.abc import Sequence

from sqlalchemy import Date, Integer, Numeric

from stockwise.loader.importing.detect.header import flagged_as
from stockwise.loader.importing.detect.layout import Layout, Sample
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets import dates
from stockwise_shared._internal.spreadsheets.cells import allowed_values, choice_of, is_blank, is_count, split_unit
from stockwise_shared._internal.spreadsheets.options import Options
from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.vocabulary import Field, Kind, plain, values, words

_BY_FLAG = -100


def match_columns(kind: Kind, headers: Sequence[str], sample: Sample, options: Options) -> dict[str, int]:
    offers: list[tuple[bool, float, int, int, str]] = []
    for place, header in enumerate(headers):
        flagged = flagged_as(header, options)
        empty = all(map(is_blank, sample[place]))
        if flagged is None and _is_money(header, sample[place]):
            continue
        for order, field in enumerate(kind.fields.values()):
            if flagged is not None:
                if flagged == field.name:
                    offers.append((False, _BY_FLAG, order, place, field.name))
            elif (rank := field.rank(header)) is not None and (empty or _may_hold(field, header, sample[place])):
                offers.append((empty, rank, order, place, field.name))
    columns: dict[str, int] = {}
    for *_, place, name in sorted(offers):
        if name not in columns and place not in columns.values():
            columns[name] = place
    unflagged = ["" if flagged_as(header, options) is not None else header for header in headers]
    if (variant := _variant_code(kind, columns, unflagged, sample)) is not None:
        columns["sku_code"] = variant
    if _names_the_bin_again(columns, unflagged, sample):
        del columns["warehouse_code"]
    return dict(sorted(columns.items(), key=lambda item: item[1]))


def _variant_code(kind: Kind, columns: dict[str, int], headers: Sequence[str], sample: Sample) -> int | None:
    """A free column such as 规格编码 that splits the products of the chosen one, 商品编码. Stock is kept by variant."""
    field, chosen = kind.fields.get("sku_code"), columns.get("sku_code")
    if field is None or chosen is None or (best := field.rank(headers[chosen])) is None:
        return None
    for place, header in enumerate(headers):
        if plain(header) in words("variant_codes") and place not in columns.values():
            pairs = {pair for pair in zip(sample[chosen], sample[place], strict=True) if not is_blank(pair[1])}
            products, variants = {product for product, _ in pairs}, {variant for _, variant in pairs}
            if len(products) < len(variants) == len(pairs) and (field.rank(header) or 0) <= best + 1:
                return place
    return None


def _names_the_bin_again(columns: dict[str, int], headers: Sequence[str], sample: Sample) -> bool:
    """Beside a bin, Location is the warehouse. Location Code and Location Name are one place, though."""
    places = [columns[name] for name in ("warehouse_code", "location_code") if name in columns]
    if len(places) < 2 or not all(plain(headers[place]).startswith("location") for place in places):
        return False
    first, second = (sample[place] for place in places)
    return 1 < len(set(first)) == len(set(second)) == len(set(zip(first, second, strict=True)))


def _may_hold(field: Field, header: str, cells: Sequence[Cell]) -> bool:
    """A header such as Status or 有效期 means many things, so at least one value must bear it out."""
    if "_" in field.name and header == field.name:
        return True
    if field.name == "quantity" and _is_other_figure(header):
        return False
    filled = (cell for cell in cells if not is_blank(cell))
    if allowed := allowed_values(field):
        return any(choice_of(allowed, cell) for cell in filled)
    if isinstance(field.column.type, Numeric):
        return not header.endswith(("?", "？")) and not all(map(_is_yes_or_no, filled))
    if isinstance(field.column.type, Integer):
        return any(isinstance(cell, int | float) or str(cell).strip().isdecimal() for cell in filled)
    if isinstance(field.column.type, Date) and field.rank(header):
        return any(dates.readings(cell, year_may_lead=True, month_is_enough=True) for cell in filled)
    return True


def _in_brackets(header: str) -> list[str]:
    return re.findall(r"[(（\[](.+?)[)）\]]", header)


def _is_other_figure(header: str) -> bool:
    """`Qty (on order)` and `库存(元)` begin as the stock on hand does."""
    return any(plain(note) in words("not_on_hand") or re.search("[$£€¥￥]", note) for note in _in_brackets(header))


def _is_money(header: str, cells: Sequence[Cell]) -> bool:
    return plain(header) in words("mostly_money") and not any(split_unit(cell)[1] for cell in cells)


def _is_yes_or_no(cell: Cell) -> bool:
    word = plain(str(cell))
    return not word.isdecimal() and word in values(("true", "false"))


def _is_zero_or_one(cells: Sequence[Cell]) -> bool:
    return all(cell in (0, 1, "0", "1") or is_blank(cell) for cell in cells)


def check_columns(layout: Layout, sample: Sample, options: Options, *, alone: bool) -> None:
    _check_flags(layout, options, alone)
    _check_rivals(layout, sample, options)
    _check_scale(layout, options)
    _check_packs(layout, options)


def _check_flags(layout: Layout, options: Options, alone: bool) -> None:
    for place, header in enumerate(layout.headers):
        name = flagged_as(header, options)
        if name and name not in layout.kind.fields and alone:
            raise StockwiseError(
                f"--column '{header}={name}': {layout.sheet.name} is {layout.kind.table}, "
                f"whose fields are {', '.join(layout.kind.fields)}."
            )
        if name and layout.columns.get(name, place) != place:
            raise StockwiseError(f"{layout.sheet.name}: --column gives {name} two columns. Rename or skip one.")


def _check_scale(layout: Layout, options: Options) -> None:
    for name, place in layout.columns.items():
        header = layout.headers[place]
        scaled = any(plain(note) in words("multiples") for note in _in_brackets(header))
        if scaled and is_count(layout.kind.fields[name]) and not flagged_as(header, options):
            raise StockwiseError(
                f"{layout.sheet.name}, row {layout.header_row}: {header!r} is in multiples of the unit. Give it in "
                f"units, or pass --column '{header}={name}' to take its figures as they stand."
            )


def _check_packs(layout: Layout, options: Options) -> None:
    header = layout.headers[layout.columns["quantity"]] if "quantity" in layout.columns else ""
    loose = next((each for each in layout.headers if plain(each) in words("loose_units")), None)
    if loose and plain(header) in words("packs") and not flagged_as(header, options):
        raise StockwiseError(
            f"{layout.sheet.name}, row {layout.header_row}: {header!r} and {loose!r} give the stock in two units, and "
            f"Stockwise converts none. Add a column of the total, or pass --column '{header}=quantity' to count packs."
        )


def _check_rivals(layout: Layout, sample: Sample, options: Options) -> None:
    """Two columns with equal claims to be the quantity are never settled by their order.

    Nor is a better claim enough for a column of 0 and 1 beside one of real figures: it may only say "in stock or not".
    """
    for name in {name for group in layout.kind.needs for name in group} & layout.columns.keys():
        field, chosen = layout.kind.fields[name], layout.columns[name]
        if not isinstance(field.column.type, Numeric) or flagged_as(layout.headers[chosen], options):
            continue
        for place, header in enumerate(layout.headers):
            free = place not in layout.columns.values() and flagged_as(header, options) is None
            free = free and not _is_money(header, sample[place])
            rank = field.rank(header) if free and _may_hold(field, header, sample[place]) else None
            rival = rank == field.rank(layout.headers[chosen]) or (
                rank is not None and _is_zero_or_one(sample[chosen]) and not _is_zero_or_one(sample[place])
            )
            if rival and sample[place] != sample[chosen] and not all(map(is_blank, sample[place])):
                where = f"{layout.sheet.name}, row {layout.header_row}"
                if header == layout.headers[chosen]:
                    raise StockwiseError(
                        f"{where} has {header!r} twice. Rename one, or if two tables stand side by side, "
                        "put one under the other."
                    )
                raise StockwiseError(
                    f"{where}: both {layout.headers[chosen]!r} and {header!r} could be the {name}, and they differ. "
                    f"Pass --column '{layout.headers[chosen]}={name}' or --column '{header}={name}'."
                    + " If each is a warehouse's, import them in turn, each with its --warehouse."
                    * (name == "quantity")
                )
