"""How the vocabulary's terms bear on each other. This is the same in every language."""

STOCK = frozenset({"on_hand", "locked", "available", "unavailable", "safety_stock", "on_order", "capacity"})
"""Always quantities of goods."""

LABELS = frozenset(
    {"on_hand", "safety_stock", "capacity", "ordered", "planned", "demand", "turnover", "supply", "fill", "accuracy"}
    | {"average", "created", "due", "net", "change", "previous", "opening", "closing", "book"}
)
"""They say what a figure or a date is, and assert nothing without one."""

MEASURES = (STOCK | LABELS | {"stock", "rising", "falling"}) - {"created", "due"}
"""Beside a number, these must be what that very figure measures. Other terms may just be true of its row."""

PLAIN = frozenset({"on_hand", "ordered", "planned"})
"""What "20 units" means when nothing says more."""

NEVER_UNSAID = frozenset({"previous", "average", "opening", "before", "above", "below"})
"""A figure with one of these is false without it, whatever the question was."""

NEGATIVE = frozenset({"falling", "loss", "shipped", "negative", "expired", "difference", "overdue"})
"""With one of these, a negative figure may be written without its sign."""

EXTREMES = frozenset({"most", "least", "earliest", "latest", "second", "third"})
NEAR = {
    "shortfall": ("loss", "falling", "remaining"),
    "remaining": ("shortfall",),
    "loss": ("shortfall", "falling"),
    "gain": ("rising",),
    "rising": ("gain",),
    "full": ("fill",),
    "not received": ("remaining", "shortfall"),
    "demand": ("ordered",),
    "ordered": ("demand", "planned"),
    "difference": ("shortfall", "change", "net", "unavailable"),
    "change": ("net",),
    "completed": ("picked", "put_away"),
    "occupied": ("fill",),
    "not in_progress": ("pending",),
    "not picking": ("pending",),
    "not difference": ("accuracy",),
    "free": ("empty",),
    "available": ("empty",),
}
"""What a term may mean in a record that has no figure of its own name."""
EVENTS = frozenset({"shipped", "received", "completed", "cancelled", "created", "due", "expiring", "returned"})

STATUSES = frozenset(
    {"pending", "picking", "picked", "shipped", "receiving", "received", "completed", "cancelled", "in_progress"}
    | {"counting", "resolved", "open", "active", "disabled"}
)
"""A row that has a status has none of the others, but for those that follow from it."""

FOLLOWS_FROM = {
    "picked": {"shipped"},
    "completed": {"shipped", "resolved"},
    "received": {"completed"},
    "open": {"pending", "picking", "picked", "receiving", "in_progress", "counting", "overdue", "stuck"},
    "in_progress": {"picking", "receiving", "counting"},
    "remaining": {"pending", "picking", "receiving", "in_progress", "open"},
    "late": {"overdue"},
    "unavailable": {"out_of_stock"},
    "shortfall": {"below_safety"},
}
RULED_OUT_BY = dict.fromkeys(("shipped", "completed", "cancelled"), frozenset({"open", "overdue"}))

_PAIRS = {
    "available": "unavailable",
    "enough": "shortfall",
    "rising": "falling",
    "fast": "slow",
    "on_time": "late",
    "urgent": "normal",
    "inbound": "outbound",
    "empty": "occupied",
}
OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}

COUNTED = frozenset(
    {"product", "order", "batch", "location", "warehouse", "zone", "task", "line", "row", "partner", "operator"}
    | {"category", "stocktake"}
)
"""The units that count things, and not goods or time."""


def same_unit(claimed: str | None, given: str | None) -> bool:
    if "percent" in (claimed, given) or claimed == given:
        return claimed == given
    pair = {claimed, given}
    return (
        None in pair
        or pair <= {"goods", "pack", "items"}
        or (bool(pair & {"items", "row"}) and pair <= COUNTED | {"items"})
    )
