"""Holds the columns that name a product against each other: one code goes with one name."""

import re
from collections.abc import Sequence
from dataclasses import replace

from stockwise.loader.importing.answers import OWN
from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.questions import ask, choice, some
from stockwise_shared._internal.spreadsheets import dates, numbers
from stockwise_shared._internal.spreadsheets.cells import clean_text, is_blank
from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.vocabulary import pattern, plain, words

SPECS = ("spec", "spec_2", "spec_3")
_PLACES = ("warehouse_code", "warehouse_name", "location_code", "batch_no", "expires_on", "owner_code")
_CODE = re.compile(r"(?=.*\d)[A-Za-z0-9][!-~]{3,}")


def completed(layout: Layout) -> Layout:
    """With the code or the name that its headers hide, and its cells show."""
    columns, sample, fields = dict(layout.columns), layout.sample, layout.kind.fields
    if "sku_code" not in fields or "name" not in fields:
        return layout
    code, name = columns.get("sku_code"), columns.get("name")
    if code is None and name is not None and not layout.answers.column(layout.headers[name]):
        ranks = {place: fields["name"].rank(header) for place, header in layout.free.items()}
        described = [place for place, rank in ranks.items() if rank is not None and not _are_codes(sample[place])]
        if described and _are_codes(sample[name]) and not _parts(sample[described[0]], sample[name]):
            columns |= {"sku_code": name, "name": described[0]}
        elif plain(layout.free.get(name - 1, "")) in words("bare_codes") and _are_codes(sample[name - 1]):
            columns |= {"sku_code": name - 1} if _go_together(sample[name - 1], sample[name]) else {}
    elif code == 1 and name is None and not layout.headers[0]:
        names = [label for label, cell in zip(sample[0], sample[1], strict=True) if not is_blank(cell)]
        is_worded = len(names) > 1 and not any(is_blank(label) or _is_figure_or_date(label) for label in names)
        columns |= {"name": 0} if is_worded and _go_together(sample[0], sample[1]) else {}
    return replace(layout, columns=dict(sorted(columns.items(), key=lambda item: item[1])))


def check(layout: Layout) -> None:
    _check_code_is_the_products(layout)
    if layout.kind.table == "inventory":
        _check_names_tell_products_apart(layout)
        _check_codes_tell_variants_apart(layout)
    _check_no_code_is_missed(layout)


def _check_no_code_is_missed(layout: Layout) -> None:
    """Names are about to serve as codes. A column under any header that has one code for each may be the real ones."""
    if "sku_code" in layout.columns or "name" not in layout.columns or "sku_code" not in layout.kind.fields:
        return
    names = layout.sample[layout.columns["name"]]
    if any(re.match(r"\[.+] ", str(name)) for name in names):
        return
    goods = [row if not is_blank(row[0]) else "" for row in _rows_of(layout, "name", *SPECS)]
    if rivals := [
        header
        for place, header in layout.free.items()
        if _may_be_products_codes(header, layout.sample[place]) and _go_together(layout.sample[place], goods)
    ]:
        raise ask(
            layout.at_header,
            f"No column is known to be the product's code, and each name has its own under {some(rivals)}. "
            "Which column has the product's code?",
            *(choice(f"{header} has it", columns={header: "sku_code"}) for header in rivals),
            choice("Products go by their names or barcodes", columns=dict.fromkeys(rivals, OWN)),
        )


def _may_be_products_codes(header: str, cells: Sequence[Cell]) -> bool:
    """Figures are codes only if their header, or a zero before them, says so."""
    if pattern("of_no_product").search(header) or plain(header) in words("row_numbers"):
        return False
    texts = [clean_text(cell) for cell in cells if not is_blank(cell)]
    if pattern("like_code").search(header):
        return len(set(texts)) > 1 and texts != [str(n) for n in range(1, len(texts) + 1)]
    coded = [text for text in texts if re.match(r"0\d+$", text) or not pattern("measured").search(text)]
    return len(set(coded)) > 1 and 2 * len(coded) > len(texts) and _are_codes(coded) and not dates.readings(coded[0])


def _check_code_is_the_products(layout: Layout) -> None:
    """A reference that stands beside several names is of a document, if another column has one code for each."""
    if not layout.columns.keys() >= {"sku_code", "name"} or "handle" in layout.columns:
        return
    header = layout.headers[layout.columns["sku_code"]]
    codes, names = (layout.sample[layout.columns[name]] for name in ("sku_code", "name"))
    if layout.answers.column(header) or not (_parts(names, codes) and _parts(codes, names)):
        return
    rivals = [
        other
        for place, other in layout.free.items()
        if layout.kind.fields["sku_code"].rank(other) is not None or pattern("like_code").search(other)
        if _go_together(layout.sample[place], names)
    ]
    if rivals:
        raise ask(
            layout.at_header,
            f"One {header!r} stands beside several products' names. Which column has the product's code?",
            *(choice(f"{other} has it", columns={other: "sku_code"}) for other in (*rivals, header)),
        )


def _check_codes_tell_variants_apart(layout: Layout) -> None:
    """Rows of one code and place are added up, which would make one product of a style's colours and sizes."""
    if "sku_code" not in layout.columns or "variants" in layout.answers.choices:
        return
    places = ["" if is_blank(row[0]) else row for row in _rows_of(layout, "sku_code", *_PLACES)]
    specs = [layout.columns[name] for name in SPECS if name in layout.columns]
    colours = [place for place, header in layout.free.items() if plain(header) in words("colours")]
    if differing := [place for place in (*specs, *colours) if _parts(layout.sample[place], places)]:
        spare = (name for name in SPECS if name not in layout.columns)
        columns = {layout.headers[place]: name for place, name in zip(colours, spare, strict=False)}
        raise ask(
            layout.at_header,
            f"Rows of one code differ under {some([layout.headers[place] for place in differing])}. "
            "Are they different products?",
            choice("Each variant is a product", columns=columns, choices={"variants": "apart"}),
            choice("One code is one product", choices={"variants": "together"}),
        )


def _check_names_tell_products_apart(layout: Layout) -> None:
    """With no code, rows of one name become one product. An unknown column may say that they are several."""
    if layout.columns.keys() & {"sku_code", "barcode", "handle"}:
        return
    goods, places = _rows_of(layout, "name", *SPECS), _rows_of(layout, "name", *SPECS, *_PLACES)
    spare = next((name for name in SPECS if name not in layout.columns), None)
    doubts = {}
    for place, header in layout.free.items():
        cells = layout.sample[place]
        if pattern("of_no_product").search(header) or pattern("status").search(header):
            continue
        if pattern("like_code").search(header):
            if _parts(cells, goods) and not _parts(goods, cells):
                doubts[header] = "sku_code"
        elif spare and _parts(cells, places) and not any(map(_is_figure_or_date, cells)):
            doubts[header] = spare
    if doubts:
        raise ask(
            layout.at_header,
            f"Rows of one name differ under {some(list(doubts))}. Are they different products?",
            *(
                choice(f"{header} tells them apart", columns=dict.fromkeys(doubts, OWN) | {header: name})
                for header, name in doubts.items()
            ),
            choice("One name is one product", columns=dict.fromkeys(doubts, OWN)),
        )


def _parts(values: Sequence[object], groups: Sequence[object]) -> bool:
    """Whether some group has several of the values."""
    pairs = {(value, group) for value, group in zip(values, groups, strict=True) if "" not in (value, group)}
    return len({group for _, group in pairs}) < len(pairs)


def _is_figure_or_date(cell: Cell) -> bool:
    return bool(numbers.readings(cell) or dates.readings(cell))


def _rows_of(layout: Layout, *names: str) -> list[tuple[Cell, ...]]:
    return list(zip(*(layout.sample[layout.columns[name]] for name in names if name in layout.columns), strict=True))


def _go_together(one: Sequence[object], other: Sequence[object]) -> bool:
    return not _parts(one, other) and not _parts(other, one)


def _are_codes(cells: Sequence[Cell]) -> bool:
    """All but a total's label or a remark."""
    filled = [str(cell).strip() for cell in cells if not is_blank(cell)]
    return 5 * sum(bool(_CODE.fullmatch(text)) for text in filled) > 4 * len(filled)
