"""Finds a sheet's header, the table that it is, and the field of each column."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice, zip_longest

from sqlalchemy import Date, Integer, Numeric

from stockwise.executor.importing import dates, numbers, sites
from stockwise.executor.importing.cells import allowed_values, choice_of, is_blank, is_count, split_unit
from stockwise.executor.importing.options import Options
from stockwise.executor.importing.report import some
from stockwise.executor.importing.sheets import Cell, Sheet
from stockwise.executor.importing.vocabulary import Field, Kind, kinds, plain, values, words
from stockwise_shared._errors import StockwiseError

_HEADER_WITHIN, _SAMPLE, _MAX_COLUMNS = 50, 2000, 1000
_BY_FLAG = -100


class NoTable(StockwiseError):
    """The sheet is nothing like any table: notes, say, or a cover page."""


@dataclass(frozen=True)
class Layout:
    sheet: Sheet
    kind: Kind
    header_row: int
    """Counted from 1, and so also the number of rows above the data."""
    headers: Sequence[str]
    columns: dict[str, int]
    """Where each field is."""
    warehouse: str | None = None
    """Of all its rows, where the sheet's name or the quantity's header gives it."""

    def data(self) -> Iterator[Sequence[Cell]]:
        return islice(self.sheet.rows(), self.header_row, None)


def is_header(text: str, options: Options) -> bool:
    return bool(text) and len(text) < 200 and (_is_known(text) or _flagged(text, options) is not None)


@lru_cache(maxsize=4096)
def _is_known(text: str) -> bool:
    return any(field.rank(text) is not None for field in _distinct_fields())


@lru_cache(maxsize=1)
def _distinct_fields() -> list[Field]:
    return list({tuple(field.ranks): field for kind in kinds().values() for field in kind.fields.values()}.values())


def _flagged(header: str, options: Options) -> str | None:
    return next((name for given, name in options.columns.items() if plain(given) == plain(header)), None)


def lay_out(sheet: Sheet, options: Options, *, alone: bool) -> list[Layout]:
    """One layout, or one for each warehouse that has a column of stock to itself.

    Among several sheets, one that is named after a table is that table. `alone`, its columns count for more.
    """
    head = list(islice(sheet.rows(), _HEADER_WITHIN + _SAMPLE))
    header_row, headers = _header(sheet, head[:_HEADER_WITHIN], options)
    rows = (row for row in head[header_row:] if [str(cell).strip() for cell in row] != headers)
    sample = list(islice(zip_longest(*rows, fillvalue=""), len(headers)))
    sample += [()] * (len(headers) - len(sample))
    if wide := _by_warehouse(Layout(sheet, kinds()["inventory"], header_row, headers, {}), sample, options):
        return wide
    candidates = [kinds()[options.table]] if options.table else kinds().values()
    layouts = [Layout(sheet, kind, header_row, headers, _match(kind, headers, sample, options)) for kind in candidates]
    layout = _choose(layouts, options, alone)
    _check_flags(layout, options, alone)
    _check_rivals(layout, sample, options)
    _check_scale(layout, options)
    return [layout]


def _by_warehouse(layout: Layout, sample: Sequence[Sequence[Cell]], options: Options) -> list[Layout]:
    kind, headers = layout.kind, layout.headers
    named = {
        place: name
        for place, header in enumerate(headers)
        if (name := sites.in_name(re.sub(r".*\((.+)\)$", r"\1", header)))
        and ("(" not in header or kind.fields["quantity"].rank(header) is not None)
        and _flagged(header, options) is None
        and any(numbers.readings(split_unit(cell)[0]) for cell in sample[place])
    }
    if len(named) < 2 or len(set(named.values())) < len(named) or options.table not in (None, kind.table):
        return []
    columns = _match(kind, ["" if place in named else header for place, header in enumerate(headers)], sample, options)
    # A column of totals is the sum of these, and any other figure of stock cannot be shared out among them.
    shared = {name: at for name, at in columns.items() if name == "safety_stock" or not is_count(kind.fields[name])}
    total = columns.get("quantity")
    if shared.keys() & {"warehouse_code", "warehouse_name"} or not shared.keys() & kind.needs[0]:
        return []
    if total is not None and (_flagged(headers[total], options) or not _is_sum(total, list(named), sample)):
        return []
    return [replace(layout, columns={**shared, "quantity": place}, warehouse=name) for place, name in named.items()]


def _is_sum(total: int, parts: list[int], sample: Sequence[Sequence[Cell]]) -> bool:
    sums = [sum(numbers.readings(cell).get("point", 0) for cell in sample[place]) for place in (total, *parts)]
    return sums[0] == sum(sums[1:])


def _header(sheet: Sheet, head: Sequence[Sequence[Cell]], options: Options) -> tuple[int, list[str]]:
    rows = [[str(cell).strip() for cell in row[:_MAX_COLUMNS]] for row in head]
    if not any(map(any, rows)):
        raise NoTable(f"{sheet.name} is empty.")
    candidates = list(enumerate(rows, 1))
    # A title has nothing to say of the columns, though it stands right above them.
    pairs = [(n, rows[n - 2], rows[n - 1]) for n in range(2, len(rows) + 1) if any(rows[n - 2][1:])]
    candidates += [(n, _stacked(upper, lower, options)) for n, upper, lower in pairs]

    def known(candidate: tuple[int, list[str]]) -> int:
        return len({plain(cell) for cell in candidate[1] if is_header(cell, options)})

    best = max(candidates, key=known)
    for n, upper, lower in pairs:
        # 数量 over 上月结存 and 本月结存 is known by itself, but the row below says more.
        adds = any(is_header(cell, options) and cell not in upper for cell in lower)
        if n == best[0] + 1 and adds and not any(re.search(r"\d", cell) for cell in lower):
            best = max((n, _stacked(upper, lower, options)), best, key=known)
    if not known(best):
        found = some([cell for cell in max(rows, key=lambda row: sum(map(bool, row))) if cell])
        raise NoTable(
            f"{sheet.name} has no header that is known; its fullest row has {found[:200]}. "
            "Say what the columns are, as in --column 'HEADER=sku_code' --column 'HEADER=quantity'."
        )
    return best


def _stacked(upper: list[str], lower: list[str], options: Options) -> list[str]:
    """Two rows as one header, where a name above spans the columns up to the next: 结存 over 数量 and 金额."""
    headers, group, counts = [], "", Counter(lower)
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above or group
        joined = f"{group} {below}"
        if not below or not group or below == group:
            headers.append(below or above)
        elif is_header(plain(joined), options) and not sites.in_name(group):
            headers.append(joined)
        else:
            headers.append(f"{below} ({group})" if counts[below] > 1 and is_header(below, options) else below)
    return headers


def _match(kind: Kind, headers: Sequence[str], sample: Sequence[Sequence[Cell]], options: Options) -> dict[str, int]:
    offers: list[tuple[bool, float, int, int, str]] = []
    for place, header in enumerate(headers):
        flagged = _flagged(header, options)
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
    unflagged = ["" if _flagged(header, options) is not None else header for header in headers]
    if (variant := _variant_code(kind, columns, unflagged, sample)) is not None:
        columns["sku_code"] = variant
    if _names_the_bin_again(columns, unflagged, sample):
        del columns["warehouse_code"]
    return dict(sorted(columns.items(), key=lambda item: item[1]))


def _variant_code(
    kind: Kind, columns: dict[str, int], headers: Sequence[str], sample: Sequence[Sequence[Cell]]
) -> int | None:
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


def _names_the_bin_again(columns: dict[str, int], headers: Sequence[str], sample: Sequence[Sequence[Cell]]) -> bool:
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


def _is_money(header: str, cells: Sequence[Cell]) -> bool:
    return plain(header) in words("mostly_money") and not any(split_unit(cell)[1] for cell in cells)


def _is_yes_or_no(cell: Cell) -> bool:
    word = plain(str(cell))
    return not word.isdecimal() and word in values(("true", "false"))


def _is_zero_or_one(cells: Sequence[Cell]) -> bool:
    return all(cell in (0, 1, "0", "1") or is_blank(cell) for cell in cells)


def _unmet(layout: Layout) -> list[str]:
    return [group[0] for group in layout.kind.needs if not layout.columns.keys() & group]


def _choose(layouts: list[Layout], options: Options, alone: bool) -> Layout:
    sheet, headers = layouts[0].sheet, layouts[0].headers

    def named(layout: Layout) -> bool:
        return bool(options.table) or plain(sheet.title) in layout.kind.files

    def plausible(layout: Layout) -> bool:
        kind, fields = layout.kind, layout.columns.keys()
        if named(layout) or kind.table == "inventory":
            return True
        return bool(fields & kind.needs[0]) and (not kind.signs or bool(fields & {*kind.signs, *kind.hints}))

    def score(layout: Layout) -> tuple[bool, int, bool, bool, int]:
        own = sum(layout.kind.fields[name].column.table.name == layout.kind.table for name in layout.columns)
        complete = not _unmet(layout)
        return named(layout) and complete and not alone, len(layout.columns), complete, named(layout), own

    # Stock is what most files are, so it is the one to ask about when none fits.
    ranked = sorted(filter(plausible, reversed(layouts)), key=score, reverse=True)
    best = ranked[0]
    if _unmet(best):
        best = next(
            (each for each in ranked if not _unmet(each) and (named(each) or each.kind.table == "inventory")), best
        )
    if _unmet(best) or (best.kind.table == "products" and not named(best)):
        # Lines of orders hold products too, and are the likelier table even if their order's number is not found.
        lines = [each for each in layouts if _unmet(each) == ["order_no"] and each.kind.table.endswith("_lines")]
        best = max([best, *lines], key=lambda each: len(each.columns))
    if missing := _unmet(best):
        raise (NoTable if len(best.columns) < 2 and not named(best) else StockwiseError)(
            f"{sheet.name} looks like {best.kind.table}, but no column is known to be its {' or its '.join(missing)}. "
            f"Its headers, in row {best.header_row}, are: {', '.join(filter(None, headers))}. "
            f"Pass --column 'HEADER={missing[0]}', or --table if it is another table."
        )
    tied = [layout.kind.table for layout in ranked if score(layout) == score(best)]
    if best.kind.signs and not named(best) and not best.columns.keys() & best.kind.signs:
        tied.append("inventory")
    if len(tied) > 1:
        raise StockwiseError(f"{sheet.name} could be {' or '.join(tied)}. Name the file so, or pass --table {tied[0]}.")
    return best


def _check_flags(layout: Layout, options: Options, alone: bool) -> None:
    for place, header in enumerate(layout.headers):
        name = _flagged(header, options)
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
        scaled = any(plain(note) in words("multiples") for note in re.findall(r"[(（\[](.+?)[)）\]]", header))
        if scaled and is_count(layout.kind.fields[name]) and not _flagged(header, options):
            raise StockwiseError(
                f"{layout.sheet.name}, row {layout.header_row}: {header!r} is in multiples of the unit. Give it in "
                f"units, or pass --column '{header}={name}' to take its figures as they stand."
            )


def _check_rivals(layout: Layout, sample: Sequence[Sequence[Cell]], options: Options) -> None:
    """Two columns with equal claims to be the quantity are never settled by their order.

    Nor is a better claim enough for a column of 0 and 1 beside one of real figures: it may only say "in stock or not".
    """
    for name in {name for group in layout.kind.needs for name in group} & layout.columns.keys():
        field, chosen = layout.kind.fields[name], layout.columns[name]
        if not isinstance(field.column.type, Numeric) or _flagged(layout.headers[chosen], options):
            continue
        for place, header in enumerate(layout.headers):
            free = place not in layout.columns.values() and _flagged(header, options) is None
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
