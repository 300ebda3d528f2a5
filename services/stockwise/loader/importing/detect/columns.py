"""Gives each column its field, by its header and its values."""

import re
from collections.abc import Sequence

from sqlalchemy import Date, DateTime, Integer, Numeric

from stockwise.loader.importing.detect import sites
from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.detect.meanings import allowed_values
from stockwise_shared._internal.spreadsheets import dates
from stockwise_shared._internal.spreadsheets.cells import clean_text, is_blank, split_unit
from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.vocabulary import Field, Kind, kinds, pattern, plain, value_of, words

Sample = Sequence[Sequence[Cell]]
_PACKED = {"packs", "pack_size", "loose_units"}
_BY_FLAG, _LAST_RESORT = -100, 100
_WEAKEST_WAREHOUSE = 3


def match_columns(layout: Layout, *, is_chosen: bool = False) -> dict[str, int]:
    """Once the table `is_chosen`, its status and its type are taken on their header's word, and the rest is asked."""
    kind, headers, sample = layout.kind, layout.headers, layout.sample
    offers: list[tuple[bool, float, int, int, str]] = []
    for place, header in enumerate(headers):
        flagged = layout.answers.column(header)
        empty = all(map(is_blank, sample[place]))
        if flagged is None and is_money(header, sample[place]):
            continue
        for order, field in enumerate(kind.fields.values()):
            if flagged is not None:
                if flagged == field.name:
                    offers.append((False, _BY_FLAG, order, place, field.name))
            elif (rank := field.rank(header)) is not None:
                if empty or may_hold(field, header, sample[place]):
                    offers.append((empty, rank, order, place, field.name))
                elif _is_to_be_asked_about(kind, field, rank, is_chosen):
                    offers.append((False, rank + 0.75, order, place, field.name))
                elif field.name == "occurred_at" and (is_chosen or layout.answers.table):
                    # Reading it names the cell that is no date.
                    offers.append((False, _LAST_RESORT, order, place, field.name))
    columns: dict[str, int] = {}
    for *_, place, name in sorted(offers):
        if name not in columns and place not in columns.values():
            columns[name] = place
    unflagged = ["" if layout.answers.column(header) is not None else header for header in headers]
    if (variant := _variant_code(kind, columns, unflagged, sample)) is not None:
        columns["sku_code"] = variant
    if _names_the_bin_again(columns, unflagged, sample) or _is_a_shops_till(kind, columns, unflagged, sample):
        del columns["warehouse_code"]
    if _are_sites_with_no_bins(kind, columns, unflagged, sample):
        columns["warehouse_code"] = columns.pop("location_code")
    if _are_warehouses_of_a_site(kind, columns, unflagged, sample):
        columns["warehouse_code"] = columns.pop("warehouse_name")
    if (named := _partners_name(layout, columns, unflagged)) is not None:
        columns["partner_code"] = named
    if (number := _shops_order_number(kind, columns, unflagged)) is not None:
        columns["order_no"] = number
    for ends in (("from_location", "to_location"), ("from_warehouse", "to_warehouse")):
        if not columns.keys() >= set(ends):
            columns = {name: place for name, place in columns.items() if name not in ends}
    columns = _with_packs_settled(layout, columns)
    # Between an opening and a closing stock, Damaged is what was written off, and no part of what is there.
    if (
        "damaged_qty" in columns
        and unflagged[columns["damaged_qty"]]
        and any(map(pattern("of_the_period").search, headers))
    ):
        del columns["damaged_qty"]
    if not columns.keys() & {"type", "after_qty"}:
        weak = [name for name in ("in_qty", "out_qty") if name in columns]
        for name in (name for name in weak if (kind.fields[name].rank(unflagged[columns[name]]) or 0) >= 1):
            del columns[name]
    return dict(sorted(columns.items(), key=lambda item: item[1]))


def _with_packs_settled(layout: Layout, columns: dict[str, int]) -> dict[str, int]:
    """Packs, their size and loose units make the stock only together, and only where no column has the total."""
    is_said = "packs" in columns and layout.answers.column(layout.headers[columns["packs"]])
    if is_said or (columns.keys() >= _PACKED and not columns.keys() & {"quantity", "good_qty"}):
        return {name: place for name, place in columns.items() if name not in ("quantity", "good_qty")}
    rest = {name: place for name, place in columns.items() if name not in _PACKED}
    if "packs" in columns and layout.kind.fields["quantity"].rank(layout.headers[columns["packs"]]) is not None:
        return {"quantity": columns["packs"]} | rest
    return rest


def _is_to_be_asked_about(kind: Kind, field: Field, rank: float, is_chosen: bool) -> bool:
    if kind.table == "inventory_movements":
        return field.name == "type" and (is_chosen or rank < -1)
    return is_chosen and field.name == "status" and bool(allowed_values(field))


def _shops_order_number(kind: Kind, columns: dict[str, int], headers: Sequence[str]) -> int | None:
    """Where the goods stand under `Lineitem name`, a plain `Name` is the order's."""
    names = [plain(header) for header in headers]
    is_shop = kind.table == "outbound_order_lines" and "order_no" not in columns and "lineitemname" in names
    return names.index("name") if is_shop and "name" in names else None


def _are_warehouses_of_a_site(kind: Kind, columns: dict[str, int], headers: Sequence[str], sample: Sample) -> bool:
    """Beside Site or Plant, Warehouse is a part of that, and not its name."""
    site, warehouse = columns.get("warehouse_code"), columns.get("warehouse_name")
    if site is None or warehouse is None:
        return False
    pairs = set(zip(sample[site], sample[warehouse], strict=True))
    is_each_in_one = len(pairs) == len(set(sample[warehouse])) and not any(
        is_blank(each) for its_site, each in pairs if its_site
    )
    return is_each_in_one and {kind.fields["warehouse_code"].rank(headers[at]) for at in (site, warehouse)} == {1}


def _are_sites_with_no_bins(kind: Kind, columns: dict[str, int], headers: Sequence[str], sample: Sample) -> bool:
    """Beside a bin, Location is the warehouse. If the bins are all blank, one of its names has to bear that out."""
    place = columns.get("location_code")
    if place is None or kind.table != "inventory" or columns.keys() & {"warehouse_code", "warehouse_name"}:
        return False
    return (
        kind.fields["warehouse_code"].rank(headers[place]) is not None
        and any(kind.fields["location_code"].rank(header) == 0 for header in headers)
        and any(sites.in_name(str(cell)) for cell in set(sample[place]))
    )


def _partners_name(layout: Layout, columns: dict[str, int], headers: Sequence[str]) -> int | None:
    """A sheet called Suppliers may have only their names, which then serve as codes, as they do in other files."""
    if layout.kind.table != "partners" or "partner_code" in columns or layout.titled != "partners":
        return None
    naming = [kinds()[table].fields["partner_name"] for table in ("inbound_orders", "outbound_orders")]
    fitting = (at for at, header in enumerate(headers) if any(each.rank(header) is not None for each in naming))
    return next((place for place in fitting if place not in columns.values()), None)


def _is_a_shops_till(kind: Kind, columns: dict[str, int], headers: Sequence[str], sample: Sample) -> bool:
    """A `Location` that only some orders have is where they were sold, and no warehouse."""
    place = columns.get("warehouse_code")
    if place is None or not kind.table.startswith("outbound") or not any(map(is_blank, sample[place])):
        return False
    return (kind.fields["warehouse_code"].rank(headers[place]) or 0) >= _WEAKEST_WAREHOUSE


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


def may_hold(field: Field, header: str, cells: Sequence[Cell]) -> bool:
    """A header such as Status or 有效期 means many things, so at least one value must bear it out."""
    if "_" in field.name and header == field.name:
        return True
    if field.name == "quantity" and _is_other_figure(header):
        return False
    filled = (cell for cell in cells if not is_blank(cell))
    if allowed := allowed_values(field):
        return any(value_of(clean_text(cell), allowed) for cell in set(filled))
    if field.name == "time_of_day":
        return any(re.fullmatch(r"\d\d?:\d\d(:\d\d)?( ?[AaPp][Mm])?", str(cell).strip()) for cell in filled)
    if isinstance(field.column.type, Numeric):
        return not header.endswith(("?", "？")) and not all(map(_is_yes_or_no, filled))
    if isinstance(field.column.type, Integer):
        return any(isinstance(cell, int | float) or str(cell).strip().isdecimal() for cell in filled)
    is_date = isinstance(field.column.type, Date | DateTime)
    if field.name == "occurred_at" and any(map(dates.month_and_day, cells)):
        return True
    if is_date and (field.rank(header) or field.name == "updated_at"):
        return any(dates.readings(cell, year_may_lead=True, month_is_enough=True) for cell in filled)
    return True


def in_brackets(header: str) -> list[str]:
    return re.findall(r"[(（\[](.+?)[)）\]]", header)


def _is_other_figure(header: str) -> bool:
    """`Qty (on order)` and `库存(元)` begin as the stock on hand does."""
    return any(plain(note) in words("not_on_hand") or re.search("[$£€¥￥]", note) for note in in_brackets(header))


def is_money(header: str, cells: Sequence[Cell]) -> bool:
    return plain(header) in words("mostly_money") and not any(split_unit(cell)[1] for cell in cells)


def _is_yes_or_no(cell: Cell) -> bool:
    word = plain(str(cell))
    return not word.isdecimal() and bool(value_of(word, ("true", "false")))
