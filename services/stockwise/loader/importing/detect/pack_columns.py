"""Stock that is counted in whole packs and loose units. Neither figure alone is the stock."""

from itertools import permutations

from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.detect.site_columns import figures_in
from stockwise.loader.importing.questions import Choice, ask, choice
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets import numbers
from stockwise_shared._internal.spreadsheets.vocabulary import kinds


def check(stock: Layout) -> None:
    if "packs" in stock.columns and "pack_size" not in stock.columns:
        raise StockwiseError(
            f"{stock.at_header}: no column is known to be the size of a pack. --column 'HEADER=pack_size' names it."
        )
    if "quantity" not in stock.columns or stock.answers.column(header := stock.headers[stock.columns["quantity"]]):
        return
    packs, size, loose = (_headed(stock, name) for name in ("packs", "pack_size", "loose_units"))
    if loose is not None and stock.kind.fields["packs"].rank(header) is not None:
        raise ask(
            stock.at_header,
            f"{header!r} and {stock.headers[loose]!r} give the stock in two units, and Stockwise converts none. "
            "Add a column of the total.",
            choice("Count whole packs only", columns={header: "quantity"}),
        )
    if packs is not None and size is not None and _is_less_than_packed(stock, packs, size):
        raise ask(
            stock.at_header,
            f"{header!r} is less than the packs beside it hold. Which is the stock?",
            _product(stock.headers[packs], stock.headers[size], header),
            choice(f"{header} is the stock", columns={header: "quantity"}),
        )


def as_packs(layout: Layout) -> list[Choice]:
    """Beside a column of a pack's size, one of figures may count packs, and another the loose units."""
    size = _headed(layout, "pack_size")
    counts = [header for place, header in figures_in(layout).items() if place != size]
    if size is None or len(counts) not in (1, 2):
        return []
    return [_product(packs, layout.headers[size], *loose) for packs, *loose in permutations(counts)]


def _product(packs: str, size: str, loose: str | None = None) -> Choice:
    columns = {packs: "packs", size: "pack_size"}
    if loose is None:
        return choice(f"The stock is {packs} times {size}", columns=columns)
    return choice(f"The stock is {packs} times {size}, plus {loose}", columns=columns | {loose: "loose_units"})


def _headed(layout: Layout, name: str) -> int | None:
    field = kinds()["inventory"].fields[name]
    return next((place for place, header in layout.free.items() if field.rank(header) is not None), None)


def _is_less_than_packed(stock: Layout, packs: int, size: int) -> bool:
    """On most rows, by a pack or more: a total may be short of a last pack that is not full."""
    columns = (stock.sample[place] for place in (stock.columns["quantity"], packs, size))
    rows = ([numbers.readings(cell).get("point", 0) for cell in row] for row in zip(*columns, strict=True))
    short = [units <= (count - 1) * each for units, count, each in rows if count and each]
    return 2 * sum(short) > len(short)
