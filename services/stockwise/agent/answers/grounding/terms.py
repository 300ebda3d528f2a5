"""How the vocabulary's terms bear on each other. This is the same in every language."""

STOCK = frozenset({"on_hand", "locked", "available", "unavailable", "safety_stock", "on_order", "capacity"})
"""Always quantities of goods."""

LABELS = frozenset(
    {"on_hand", "safety_stock", "capacity", "ordered", "planned", "demand", "turnover", "supply", "fill", "accuracy"}
    | {"average", "created", "due", "net", "change", "previous", "opening", "closing", "book", "weight", "each_day"}
)
"""They say what a figure or a date is, and assert nothing without one."""

MEASURES = (STOCK | LABELS | {"stock", "rising", "falling"}) - {"created", "due"}
"""Beside a number, these must be what that very figure measures. Other terms may just be true of its row."""

PLAIN = frozenset({"on_hand", "ordered", "planned"})
"""What "20 units" means when nothing says more."""

NEVER_UNSAID = frozenset({"previous", "average", "opening", "before", "above", "below"})
"""A figure with one of these is false without it, whatever the question was."""

NEGATIVE = frozenset({"falling", "loss", "shipped", "outflow", "negative", "expired", "difference", "overdue"})
"""With one of these, a negative figure may be written without its sign."""

EXTREMES = frozenset({"most", "least", "earliest", "latest", "first", "second", "third", "fourth", "more", "less"})
COMPARATIVES = dict.fromkeys(("more", "above", "rising", "fast"), 1) | dict.fromkeys(
    ("less", "below", "falling", "slow", "shortfall"), -1
)
"""Between two names, which way each says that the first differs from the second."""

PARTS = frozenset(
    {"available", "unavailable", "locked", "picked", "received", "shipped", "damaged", "frozen", "expired", "on_hold"}
)
"""What some of a quantity may be, and the rest not."""

GOODS = (
    STOCK | PARTS | PLAIN | {"demand", "completed", "book", "counted", "gain", "loss", "returned", "inflow", "outflow"}
)
"""A figure of one of these is a quantity of goods, unless its field says what it counts."""

AMOUNTS = GOODS - {"expired", "damaged", "frozen", "on_hold"} | {"remaining", "shortfall", "free"}
"""Each names a quantity of its own, where `expired` may also describe another."""

WHOLES = frozenset({"stock", "on_hand", "ordered", "planned", "capacity", "demand", "due"})
"""What the second number is in "110 of the 120"."""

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
    "completed": ("picked", "put_away", "received", "progress"),
    "counted": ("progress",),
    "progress": ("counted",),
    "put_away": ("completed",),
    "picked": ("completed",),
    "not shipped": ("open",),
    "not completed": ("open", "remaining"),
    "open": ("remaining",),
    "previous": ("opening",),
    "enough": ("supply",),
    "inflow": ("received",),
    "outflow": ("shipped",),
    "closing": ("on_hand",),
    "on_hand": ("after",),
    "occupied": ("fill", "on_hand"),
    "empty": ("free",),
    "not in_progress": ("pending",),
    "not picking": ("pending",),
    "not difference": ("accuracy",),
    "free": ("empty",),
    "available": ("empty",),
}
"""What a term may mean in a record that has no figure of its own name."""
EVENTS = frozenset({"shipped", "received", "completed", "cancelled", "created", "due", "expiring", "returned"})

WORK = {"received": "receiving", "picked": "picking", "put_away": "putaway"}
"""The work by which goods come to be so, a part at a time."""

DIRECTIONS = {"inbound": "received", "outbound": "shipped"}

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

TIMES = frozenset({"day", "hour", "minute"})
LASTING = frozenset(
    {"open", "pending", "stuck", "blocked", "in_progress", "picking", "putaway", "created", "unassigned", "remaining"}
    | {"expiring", "expired", "available", "stock", "not completed", "not picked", "not put_away"}
)
"""What an age or the days to an expiry may be said to measure. Neither says how late something is."""
DEADLINES = frozenset({"overdue", "late", "on_time", "due"})
COUNTED = frozenset(
    {"product", "order", "batch", "location", "warehouse", "zone", "task", "line", "row", "partner", "operator"}
    | {"category", "stocktake"}
)
"""The units that count things, and not goods or time."""


CONDITIONS = frozenset(
    {"overdue", "late", "urgent", "stuck", "pending", "cancelled", "below_safety", "out_of_stock"}
    | {"locked", "damaged", "frozen", "expired", "on_hold"}
)
"""What one row of a list may be, and the next not."""

FILTERS = frozenset({"damaged", "frozen", "urgent", "expired"})
"""A result that was narrowed to one of these is false of the whole."""

CAUSES = frozenset(
    {"shortfall", "out_of_stock", "stuck", "blocked", "pending", "picking", "in_progress", "open"}
    | {"expired", "damaged", "frozen", "locked", "on_hold", "unavailable", "available", "enough", "due", "cancelled"}
)
"""What may be given as a reason."""

_FLOWS = {
    "shipped",
    "received",
    "inflow",
    "outflow",
    "transfer",
    "returned",
    "putaway",
    "put_away",
    "picking",
    "picked",
    "inbound",
    "outbound",
}
COMPANIONS: dict[str, set[str]] = {
    "future": {"expiring", "supply", "shortfall"},
    "coming": {"due", "on_order", "remaining", "planned", "expiring", "inbound"},
    "past": {
        *EVENTS,
        "expired",
        "previous",
        "opening",
        "closing",
        "book",
        "gain",
        "loss",
        "difference",
        "day",
        "when",
        "rows",
        "days",
    },
    "age": {"days", "hours", "minutes", "earliest", "stuck", "pending"},
    "ongoing": {"picking", "receiving", "counting", "in_progress", "pending", "occupied", "most", "least"},
    "ready": {"available", "picked", "enough"},
    "handling": {"operator", "operators", "unassigned"},
    "movement": _FLOWS
    | {
        "remaining",
        "fast",
        "slow",
        "turnover",
        "supply",
        "rows",
        "most",
        "least",
        "net",
        "rising",
        "falling",
        "expiring",
    },
    "parcel": {"tracking"},
    "quantity": {"number"},
    "rest": {"number", "name"},
    "degree": {*COMPARATIVES, "below_safety", "safety_stock", "enough", "most", "least"},
    "morning": {"morning"},
    "afternoon": {"afternoon"},
    "evening": {"evening"},
}
"""For each group of bound words, what its clause must hold one of: a term, a unit in the plural, or a kind of token
or of thing. "Will" is checked as part of "will expire", and in "will ship" it is a forecast."""


def same_unit(claimed: str | None, given: str | None) -> bool:
    if "percent" in (claimed, given) or claimed == given:
        return claimed == given
    pair = {claimed, given}
    return (
        None in pair
        or pair <= {"goods", "pack", "items"}
        or (bool(pair & {"items", "row"}) and pair <= COUNTED | {"items"})
    )
