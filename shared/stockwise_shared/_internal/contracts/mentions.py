"""What `resolveEntities` finds in a text: the `data` of its result, which only the agent reads."""

from enum import StrEnum

from pydantic import AwareDatetime

from stockwise_shared.messages import Model

RESOLVE_ENTITIES = "resolveEntities"
MOST_EARLIER = 5
"""How many products of the question before it can be told of."""


class Kind(StrEnum):
    """The kinds of thing that an argument or a stretch of text can name."""

    WAREHOUSE = "warehouse"
    ZONE = "zone"
    LOCATION = "location"
    PRODUCT = "product"
    CATEGORY = "category"
    PARTNER = "partner"
    BATCH = "batch"
    INBOUND_ORDER = "inbound_order"
    OUTBOUND_ORDER = "outbound_order"
    STOCKTAKE = "stocktake"
    OPERATOR = "operator"
    TASK = "task"
    VALUE = "value"
    """Of a user's own text column, of a product's storage, or a wave's number."""


class Match(Model):
    kind: Kind
    code: str
    name: str
    type: str | None = None
    """Which sort of partner it is, or "barcode" for a product that was named by one.

    For a value, whose `code` is as it is stored, this is what a query calls its dimension.
    """


class Mention(Model):
    start: int
    end: int
    matches: list[Match]
    spelling: str | None = None
    """What was meant, if the text has a slip in it."""


class Column(Model):
    """One of the users' own columns."""

    header: str
    """What a query calls it."""
    numeric: bool
    rows: list[str]
    """The kinds of row that a query can filter by it."""


class Mentions(Model):
    text: str
    """The text that the offsets count in."""
    now: AwareDatetime
    """In the time zone of the warehouse asked about."""
    mentions: list[Mention]
    """Whole names and codes. They do not overlap."""
    guesses: list[Mention] = []
    """What may as well be an ordinary word or number: part of a name, a misspelt one, or a very short code.

    They may overlap. An unknown code in the shape of known ones is here too, as typed and with no name.
    """
    columns: list[Column] = []
    """All that the asker may see, whether the text names them or not."""
    has_bins: bool = False
    """Whether the data says which location stock is in."""
