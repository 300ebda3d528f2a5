"""Decides which table a sheet is, from the columns that it would have as each."""

import re
from collections.abc import Iterator
from itertools import islice, permutations
from operator import and_

from stockwise.loader.importing.detect import pack_columns, site_columns
from stockwise.loader.importing.detect.layout import Layout, NoTable
from stockwise.loader.importing.questions import Choice, ask, choice
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets import dates, numbers
from stockwise_shared._internal.spreadsheets.cells import clean_text, is_blank, is_count
from stockwise_shared._internal.spreadsheets.vocabulary import pattern, plain, value_of

_MOST_CHOICES, _SHORT_CODE = 12, 3
_OF_STOCK = {"location_code", "zone_code", "stock_type", "locked_qty", "available_qty", "safety_stock"}
_OF_BATCHES = {"batch_no", "expires_on"}
_OF_ORDERS = {"line_no", "status", "priority", "tracking_no", "created_at", "expected_at", "due_at", "shipped_at"}


def choose_table(layouts: list[Layout]) -> Layout:
    """Among several sheets, one that is named after a table is that table. Alone, its columns count for more."""
    sheet, answers, alone, titled = layouts[0].sheet, layouts[0].answers, layouts[0].is_alone, layouts[0].titled

    def named(layout: Layout) -> bool:
        return bool(answers.table) or plain(sheet.title) in layout.kind.files

    def plausible(layout: Layout) -> bool:
        kind, fields, places = layout.kind, layout.columns.keys(), layout.columns.values()
        if named(layout) or kind.table in ("inventory", titled):
            return True
        # A list of products may name each one's supplier.
        if kind.table == "partners" and {each.columns.get("sku_code") for each in layouts} - {None, *places}:
            return False
        return bool(fields & kind.needs[0]) and (not kind.signs or bool(fields & {*kind.signs, *kind.hints}))

    def score(layout: Layout) -> tuple[bool, int, bool, bool, bool, int]:
        own = sum(layout.kind.fields[name].column.table.name == layout.kind.table for name in layout.columns)
        complete = not _unmet(layout)
        is_titled = layout.kind.table == titled != "inventory"
        return named(layout) and complete and not alone, len(layout.columns), complete, named(layout), is_titled, own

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
    if _unmet(best):
        raise _lacking(best, is_named=named(best))
    tied = [layout.kind.table for layout in ranked if score(layout) == score(best)]
    complete = [each for each in ranked if not _unmet(each)]
    stock = next((each for each in complete if each.kind.table == "inventory"), None)
    orders = next((each for each in complete if each.kind.table.endswith("_lines")), None)
    if stock and orders and best in (stock, orders) and not named(best):
        fitting = _stock_or_orders(stock, orders, likelier=best)
        if fitting == [stock] or (stock in fitting and named(stock)):
            best, tied = stock, []
        elif orders in fitting and orders.kind.table == titled:
            best, tied = orders, []
        else:
            tied += [each.kind.table for each in fitting]
    elif not named(best) and best.kind.table != titled and _is_doubtful(best, stock):
        tied.append("inventory")
    if len(tied := list(dict.fromkeys(tied))) > 1:
        choices = (best.as_table(table, f"It is {table}") for table in tied)
        raise ask(best.at_header, f"It could be {' or '.join(tied)}. Which is it?", *choices)
    if best.kind.table == "inventory" and not answers.table:
        _check_it_is_no_ledger(best, next(each for each in layouts if each.kind.table == "inventory_movements"))
        _check_it_is_no_document(best, [each.kind.table for each in layouts if not _unmet(each)])
    return best


def _lacking(layout: Layout, *, is_named: bool) -> StockwiseError:
    missing, table = _unmet(layout), layout.kind.table
    text = (
        f"It looks like {table}, but no column is known to be its {' or its '.join(missing)}. "
        f"Its headers are: {', '.join(filter(None, layout.headers))}."
    )
    if len(layout.columns) < 2 and not is_named and not layout.is_alone:
        return NoTable(f"{layout.sheet.name}, row {layout.header_row}: {text}")
    fitting = dict(islice(_fitting(layout, missing[0]), _MOST_CHOICES))
    choices, free = (
        [choice(f"{key} is the {name}", columns={key: name}) for key, name in fitting.items()],
        list(fitting),
    )
    if missing == ["quantity"] and len(free) > 1:
        choices.insert(0, site_columns.all_are_sites(free))
    if missing == ["quantity"]:
        choices[:0] = pack_columns.as_packs(layout)
    if missing == ["change_qty"]:
        choices = _in_and_out(layout) or choices
    if "quantity" in missing:
        choices += layout.as_ledger()
    if missing == ["quantity"]:
        choices.append(layout.as_table("products", "It is a list of products, with no stock"))
    if not layout.is_alone:
        choices.append(layout.as_table("", "Leave it out"))
    way = f"--column 'HEADER={missing[0]}' names any other, and --table another table."
    return ask(layout.at_header, f"{text} {way}", *choices)


def _fitting(layout: Layout, needed: str) -> Iterator[tuple[str, str]]:
    """The free columns whose values could be that field, or one that stands in for it, each with the field."""
    figures = site_columns.figures_in(layout)
    for place, header in layout.free.items():
        cells = [cell for cell in layout.sample[place][:100] if not is_blank(cell)]
        if is_count(layout.kind.fields[needed]):
            fits = place in figures
        elif needed == "occurred_at":
            fits = any(map(dates.readings, cells))
        else:
            # Figures may be codes too, if they are long and nothing says that they count or cost something.
            fits = not all(map(numbers.readings, cells)) or all(len(str(cell)) > _SHORT_CODE for cell in cells)
            fits = fits or bool(pattern("like_code").search(header))
        if fits:
            is_wordy = needed == "sku_code" and not all(re.search(r"\d", str(cell)) for cell in cells)
            yield header, "name" if is_wordy else needed


def _in_and_out(ledger: Layout) -> list[Choice]:
    """Two columns of which each row fills just one are the units in and the units out. Neither is all the change."""
    filled = {
        header: [any(numbers.readings(cell).values()) for cell in ledger.sample[place]]
        for place, header in ledger.free.items()
    }
    return [
        choice(f"{one} came in, and {other} went out", columns={one: "in_qty", other: "out_qty"})
        for one, other in permutations([header for header, rows in filled.items() if any(rows)][:_MOST_CHOICES], 2)
        if not any(map(and_, filled[one], filled[other]))
    ]


def _check_it_is_no_ledger(stock: Layout, ledger: Layout) -> None:
    """Rows that go both in and out are movements, even if their dates are not found. Their sum is no stock."""
    if "quantity" not in stock.columns or ledger.columns.get("change_qty") != stock.columns["quantity"]:
        return
    for place, header in stock.free.items():
        ways = {value_of(clean_text(cell), ("receipt", "shipment")) for cell in set(stock.sample[place])}
        if ways >= {"receipt", "shipment"}:
            raise ask(
                stock.at_header,
                f"Its rows go both in and out under {header}, as movements do, and the rest fits stock. Which is it?",
                stock.as_table("inventory_movements", "The rows are movements"),
                stock.as_table("inventory", "It is all the stock of its warehouse"),
            )


def _check_it_is_no_document(stock: Layout, could_be: list[str]) -> None:
    """A delivery note has products and quantities too. Only a header such as On hand outweighs its signs."""
    if "quantity" not in stock.columns:
        return
    sign = "Its title or its name" if (stock.titled or "").endswith(("_orders", "_lines", "_movements")) else None
    if not sign and stock.titled != "inventory" and not stock.columns.keys() & _OF_STOCK:
        sign = next(
            (f"Its column {each}" for each in stock.free.values() if pattern("of_a_document").search(each)), None
        )
    if sign and (stock.kind.fields["quantity"].rank(stock.headers[stock.columns["quantity"]]) or 0) >= 1:
        others = [table for table in could_be if table.endswith(("_lines", "_movements"))]
        raise ask(
            stock.at_header,
            f"{sign} is that of a document, and the rest fits stock. If it is a delivery or an order, import it with "
            "a column of its number or its date and type, or import the stock after it.",
            *(stock.as_table(table, f"It is {table}") for table in others),
            *(() if "inventory_movements" in others else stock.as_ledger()),
            stock.as_table("inventory", "It is all the stock of its warehouse"),
        )


def _unmet(layout: Layout) -> list[str]:
    return [group[0] for group in layout.kind.needs if not layout.columns.keys() & group]


def _is_doubtful(best: Layout, stock: Layout | None) -> bool:
    """Whether it has only hints of its table, or would skip a product's code and its quantity."""
    if best.kind.signs and not best.columns.keys() & best.kind.signs:
        return True
    if stock is None or "sku_code" in best.kind.fields:
        return False
    skipped = {name for name, place in stock.columns.items() if place not in best.columns.values()}
    return skipped >= {"sku_code", "quantity"}


def _stock_or_orders(stock: Layout, lines: Layout, *, likelier: Layout) -> list[Layout]:
    """Those of the two that the sheet may be. Stock often names the order that it came in on, or is held for.

    Lines of orders lead with their number, or at least all have one. In stock it trails, and many rows have none.
    """
    order, sample = lines.columns["order_no"], stock.sample
    product = min(place for name, place in lines.columns.items() if name in stock.kind.needs[0])
    amounts = {place for name, place in lines.columns.items() if is_count(lines.kind.fields[name])}
    counts = {place for name, place in stock.columns.items() if is_count(stock.kind.fields[name])}
    of_stock = {place for name, place in stock.columns.items() if name in _OF_STOCK} | counts
    of_orders = {place for name, place in lines.columns.items() if name in _OF_ORDERS} | amounts

    def has_own(places: set[int], other: Layout) -> bool:
        return any(not all(map(is_blank, sample[place])) for place in places - set(other.columns.values()))

    says_stock, says_orders = has_own(of_stock, lines), has_own(of_orders, stock)
    both = [stock, lines]
    names = plain(stock.sheet.title), plain(stock.sheet.path.stem)
    is_called_stock = any(word in name for word in stock.kind.files for name in names)
    has_batches = any(not all(map(is_blank, sample[stock.columns[name]])) for name in _OF_BATCHES & {*stock.columns})
    may_be_stock = is_called_stock or ((says_stock or has_batches) and not says_orders)
    if all(map(is_blank, sample[order])) and sample[order]:
        return both if says_orders else [stock]
    if order < product:
        if likelier is stock:
            return both if says_orders or amounts & counts else [stock]
        return both if may_be_stock else [lines]
    if likelier is stock:
        return [stock]
    pairs = zip(sample[order], sample[product], strict=True)
    if any(is_blank(number) and not is_blank(item) for number, item in pairs):
        return [stock] if says_stock and not says_orders else both
    return both if may_be_stock or says_stock or not says_orders else [lines]
