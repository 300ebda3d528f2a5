"""Stock sheets that may hold more than their quantity says: in a returns store, a showroom or a van."""

from decimal import Decimal

from stockwise.loader.importing.answers import OWN
from stockwise.loader.importing.detect import site_columns, sites
from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.questions import Choice, ask, choice, some
from stockwise_shared._internal.spreadsheets import numbers
from stockwise_shared._internal.spreadsheets.vocabulary import pattern, plain, value_of

_FROZEN = ("frozen_qty", "inspection_qty", "restricted_qty")


def check(layout: Layout) -> None:
    """Other columns that are headed like stock held are asked about, unless the quantity is their sum."""
    place = layout.columns.get("quantity")
    if place is None or layout.answers.column(header := layout.headers[place]):
        return
    whole = _figures(layout, place)
    held = {
        other: figures
        for at, other in site_columns.figures_in(layout).items()
        if _is_of_stock_held(layout, other) and any(figures := _figures(layout, at)) and figures != whole
    }
    if not held or list(map(sum, zip(*held.values(), strict=True))) == whole:
        return
    others = list(held)
    choices = _as_unavailable(layout, header, others)
    if sites.in_header(header) != header and not layout.columns.keys() & {"warehouse_code", "warehouse_name"}:
        choices.append(site_columns.all_are_sites([header, *others]))
    raise ask(
        layout.at_header,
        f"{header!r} is taken as the stock on hand. Are the figures under {some(others)} stock too? "
        "If no choice fits, add a column of the total.",
        *choices,
        choice("They are counted in it, or are no stock", columns=dict.fromkeys(others, OWN)),
    )


def _is_of_stock_held(layout: Layout, header: str) -> bool:
    """A field's own header, such as On hand beside Location on hand, names no further place."""
    if any(plain(header) in field.ranks for field in layout.kind.fields.values()):
        return False
    is_held = sites.in_name(sites.in_header(header)) or pattern("held").search(header)
    return bool(is_held) and not pattern("not_held").search(header)


def _as_unavailable(layout: Layout, header: str, others: list[str]) -> list[Choice]:
    """Beside `good_qty`, the other kinds of stock are additions. Any that are parts of the quantity would be too."""
    if layout.columns.keys() & {"good_qty", "damaged_qty", *_FROZEN}:
        return []
    damaged = [each for each in others if value_of(sites.in_header(each).rstrip("仓库倉"), ("damaged",))][:1]
    frozen = [each for each in others if each not in damaged]
    if len(frozen) > len(_FROZEN):
        return []
    columns = {header: "good_qty"} | dict(zip(frozen, _FROZEN, strict=False)) | dict.fromkeys(damaged, "damaged_qty")
    return [choice("They are on hand besides it, and not available", columns=columns)]


def _figures(layout: Layout, place: int) -> list[Decimal]:
    return [min(numbers.readings(cell).values(), default=Decimal(0)) for cell in layout.sample[place]]
