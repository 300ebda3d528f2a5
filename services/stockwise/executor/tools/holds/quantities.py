"""Refuses a quantity that is not in the product's own unit, or that splits what cannot be split."""

from collections.abc import Sequence
from decimal import Decimal

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.display_names import Labels, phrases
from stockwise.executor.tools.holds.stock_rows import Stock
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.text.phrases import DEFAULT_LANGUAGE
from stockwise_shared.messages import Choice, Code

_ANY = "unit"
_ALIKE = {"carton": "case"}
_MEASURED = ("kg", "g", "tonne", "lb", "m", "L", "ml")


def check_quantity(ctx: Context, quantity: Decimal, typed_unit: str | None, rows: Sequence[Stock]) -> None:
    """`rows` are of one product."""
    sku, labels = rows[0]["sku_code"], Labels(ctx.language, ctx.names)
    own = _usual_name(labels.entry(Kind.PRODUCT, sku, rows[0]["owner_code"]).unit)
    facts = {"sku_code": sku, "quantity": quantity}
    if _usual_name(typed_unit) not in (None, _ANY, own):
        as_counted = Choice(label=labels.quantity(quantity, sku), reply=f"{quantity.normalize():f}")
        facts |= {"unit": typed_unit, "missing": "quantity"}
        raise Refuse(Code.AMBIGUOUS, "lock_inventory.other_unit", [as_counted] * (not quantity % 1), **facts)
    if quantity % 1 and own not in _MEASURED and not any(row["quantity"] % 1 or row["locked_qty"] % 1 for row in rows):
        raise Refuse(Code.CONFLICT, "lock_inventory.not_whole", **facts)


def _usual_name(unit: str | None) -> str | None:
    """One name for all the ways to write a unit. The replies list them, under their English words."""
    if not unit:
        return None
    known, written = phrases.file(DEFAULT_LANGUAGE, "common")["units"], unit.lower().strip(". ")
    name: str = (known.get(written) or known.get(written.removesuffix("s")) or [written.removesuffix("s")])[0]
    return _ALIKE.get(name, name)
