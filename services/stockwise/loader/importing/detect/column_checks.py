"""Asks about the columns that could be read in two ways."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import Numeric

from stockwise.loader.importing.answers import OWN, SITE, SIZE, SKIP, word_in
from stockwise.loader.importing.detect import further_stock, pack_columns, product_columns, site_columns, size_columns
from stockwise.loader.importing.detect.columns import in_brackets, is_money, may_hold
from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.detect.meanings import allowed_values
from stockwise.loader.importing.detect.sites import in_header
from stockwise.loader.importing.questions import ask, choice, some
from stockwise.loader.importing.report import Report
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets import numbers
from stockwise_shared._internal.spreadsheets.cells import clean_text, is_blank, is_count
from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.vocabulary import pattern, plain, value_of, words

_OF_A_WAY = {"direction", "in_qty", "out_qty", "before_qty", "to_location", "to_warehouse"}


def check_columns(layout: Layout) -> None:
    _check_flags(layout)
    _check_rivals(layout)
    _check_scale(layout)
    if layout.kind.table.endswith("_lines"):
        _check_no_progress_is_missed(layout)
    if layout.kind.table == "inventory":
        pack_columns.check(layout)
        _check_on_hand(layout)
        further_stock.check(layout)
    if layout.kind.table == "inventory_movements":
        _check_transfers_have_a_way(layout)
    product_columns.check(layout)


def check_no_stock_is_missed(products: Layout, report: Report, *, has_stock: bool) -> None:
    """A stock file whose quantity is not recognised reads as a list of products."""
    if products.answers.table or (has_stock and products.titled == "products"):
        return
    figures = list(site_columns.figures_in(products).values())
    if products.titled == "products":
        figures = list(filter(pattern("like_stock").search, figures))
    if not figures and (has_stock or products.titled != "inventory"):
        return
    as_stock = products.as_table("inventory", "").answers
    choices = [choice(f"{header} is the stock", columns={header: "quantity"}) for header in figures]
    if len(figures) > 1:
        choices[:0] = [site_columns.all_are_sites(figures), *size_columns.all_are_sizes(figures)]
    choices[:0] = pack_columns.as_packs(products)
    choices = [each.model_copy(update={"answers": each.answers.over(as_stock)}) for each in choices]
    text = f"Do the figures under {some(figures)} count stock?" if figures else "--column 'HEADER=quantity' names it."
    report.ask(
        products.at_header,
        f"No column is known to be a quantity, so no stock would be loaded. {text}",
        *choices,
        *products.as_ledger(),
        products.as_table("products", "It is a list of products, with no stock"),
    )


def _check_flags(layout: Layout) -> None:
    for place, header in enumerate(layout.headers):
        name = layout.answers.column(header)
        if name in (None, "", OWN):
            continue
        if name not in layout.kind.fields and (layout.is_alone or str(name).startswith((SITE, SIZE))):
            raise StockwiseError(
                f"--column '{header}={name}': {layout.sheet.name} is {layout.kind.table}, "
                f"whose fields are {', '.join(layout.kind.fields)}."
            )
        if name and layout.columns.get(name, place) != place:
            raise StockwiseError(f"{layout.sheet.name}: --column gives {name} two columns. Rename or skip one.")


def _check_scale(layout: Layout) -> None:
    for name, place in layout.columns.items():
        header = layout.headers[place]
        scaled = any(plain(note) in words("multiples") for note in in_brackets(header))
        if scaled and is_count(layout.kind.fields[name]) and not layout.answers.column(header):
            raise ask(
                layout.at_header,
                f"{header!r} is in multiples of the unit, and Stockwise converts none. Give it in units.",
                choice("Count in those multiples", columns={header: name}),
            )


def _check_no_progress_is_missed(lines: Layout) -> None:
    """Where no status says how far orders are, all would be open, though a column may count what is done."""
    is_inbound, columns = "received_qty" in lines.kind.fields, lines.columns
    wanted, done = ("planned_qty", "received_qty") if is_inbound else ("ordered_qty", "shipped_qty")
    progress = tuple(set(allowed_values(lines.kind.fields["status"])) - {"cancelled"})
    statuses = set(lines.sample[columns["status"]]) if "status" in columns else set()
    if done in columns or any(value_of(clean_text(cell), progress) for cell in statuses):
        return
    if rivals := [
        header
        for place, header in site_columns.figures_in(lines).items()
        if _is_part_or_all(lines.sample[place], lines.sample[columns[wanted]])
    ]:
        raise ask(
            lines.at_header,
            f"No column is known to be the {done}, so these orders would all be open. "
            f"Do the figures under {some(rivals)} count what is done?",
            *(choice(f"{header} is the {done}", columns={header: done}) for header in rivals),
            choice("They count something else", columns=dict.fromkeys(rivals, OWN)),
        )


def _check_transfers_have_a_way(ledger: Layout) -> None:
    """A move from bin to bin that is one row with no sign, and no known ends, would count as units that came in."""
    columns = ledger.columns
    if not columns.keys() >= {"type", "change_qty"} or columns.keys() & _OF_A_WAY:
        return
    header, types = ledger.headers[columns["type"]], ledger.sample[columns["type"]]
    allowed, said = allowed_values(ledger.kind.fields["type"]), ledger.answers.meanings(header)
    signed = {
        kind
        for kind, cell in zip(types, ledger.sample[columns["change_qty"]], strict=True)
        if any(figure < 0 for figure in numbers.readings(cell).values())
    }
    if moves := [
        clean_text(kind)
        for kind in dict.fromkeys(types)
        if kind not in signed and word_in(kind) not in said and value_of(clean_text(kind), allowed) == "transfer"
        if not any(pattern(name).search(clean_text(kind)) for name in ("inward", "change_of_status"))
    ]:
        meanings = {
            "All came in": "transfer",
            "All went out": "transfer out",
            "They stayed inside, so leave them out": SKIP,
        }
        raise ask(
            ledger.at_header,
            f"The rows of {some(moves)} have no minus sign, and no known from and to. Which way did they go?",
            *(choice(label, values={header: dict.fromkeys(moves, meaning)}) for label, meaning in meanings.items()),
        )


def _is_part_or_all(parts: Sequence[Cell], wholes: Sequence[Cell]) -> bool:
    """Whether some rows have all of their figure and some less, and next to none has more."""
    read = ((numbers.readings(cell).get("point", 0) for cell in pair) for pair in zip(parts, wholes, strict=True))
    signs = Counter((part > whole) - (part < whole) for part, whole in read if whole)
    return bool(signs[0] and signs[-1]) and 10 * signs[1] <= signs.total()


def _check_on_hand(layout: Layout) -> None:
    """What is available and what is locked add up to the stock on hand. What is available alone does not."""
    columns = layout.columns
    if "available_qty" not in columns or columns.keys() & {"quantity", "good_qty", "locked_qty", "packs"}:
        return
    header = layout.headers[columns["available_qty"]]
    raise ask(
        layout.at_header,
        f"{header!r} is what is available, and no column is known to be the stock on hand, which includes what is "
        "reserved. Export that too, if there is any.",
        choice("Nothing is reserved, so it is all that is on hand", columns={header: "quantity"}),
        *(
            choice(f"{other} is the stock on hand", columns={other: "quantity"})
            for other in site_columns.figures_in(layout).values()
        ),
    )


def _check_rivals(layout: Layout) -> None:
    """Two columns with equal claims to be the quantity are never settled by their order.

    Nor is a better claim enough for a column of 0 and 1 beside one of real figures: it may only say "in stock or not".
    """
    sample = layout.sample
    for name in sorted({name for group in layout.kind.needs for name in group} & layout.columns.keys()):
        field, chosen = layout.kind.fields[name], layout.columns[name]
        if not isinstance(field.column.type, Numeric) or layout.answers.column(layout.headers[chosen]):
            continue
        if name == "available_qty" and "quantity" in layout.columns:
            continue
        rivals = [layout.headers[chosen]]
        for place, header in layout.free.items():
            fits = not is_money(header, sample[place]) and may_hold(field, header, sample[place])
            rank = field.rank(header) if fits else None
            is_rival = rank == field.rank(rivals[0]) or (
                rank is not None and _is_zero_or_one(sample[chosen]) and not _is_zero_or_one(sample[place])
            )
            if is_rival and sample[place] != sample[chosen]:
                rivals.append(header)
        if len(set(rivals)) < len(rivals):
            raise StockwiseError(
                f"{layout.at_header} has {rivals[0]!r} twice. Rename one, or if two tables stand side by side, "
                "put one under the other."
            )
        if len(rivals) > 1:
            choices = [choice(f"{header} is the {name}", columns={header: name}) for header in rivals]
            if layout.kind.table == "inventory" and all(in_header(header) != header for header in rivals):
                choices.append(site_columns.all_are_sites(rivals))
            text = f"{' and '.join(map(repr, rivals))} could each be the {name}, and they differ. Which is?"
            raise ask(layout.at_header, text, *choices)


def _is_zero_or_one(cells: Sequence[Cell]) -> bool:
    return all(cell in (0, 1, "0", "1") or is_blank(cell) for cell in cells)
