"""The kinds of row that a figure is added up from, and that a query can list."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from stockwise.executor.toolkit.tool import EVERYONE, STAFF
from stockwise_shared._internal.database.tables import TABLES
from stockwise_shared.messages import Role


@dataclass(frozen=True, eq=False)
class RowKind:
    name: str
    tables: tuple[str, ...]
    key: str
    """The columns that put rows in a settled order, split by spaces."""
    listed: str
    """The columns of a list."""
    dates: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What a period can be of, the usual one first. Of several columns, the first that has a value counts."""
    types: tuple[str, ...] = ()
    """A ledger row's types, or a task's, with a table for each."""
    roles: tuple[Role, ...] = EVERYONE
    order: "RowKind | None" = None
    """For an order's lines."""

    def has(self, column: str) -> bool:
        return any(column in TABLES[table].c for table in self.tables)

    @property
    def lines(self) -> "RowKind | None":
        return next((kind for kind in ROW_KINDS.values() if kind.order is self), None)


_GOODS = "warehouse_code location_code sku_code batch_no"

STOCK = RowKind(
    "stock",
    ("inventory",),
    key="sku_code warehouse_code location_code batch_no stock_type owner_code zone_code",
    listed="warehouse_code zone_code location_code sku_code batch_no stock_type quantity locked_qty expires_on",
)
LEDGER = RowKind(
    "movements",
    ("inventory_movements",),
    key="movement_id",
    listed=f"occurred_at type {_GOODS} change_qty locked_change after_qty reference_no operator",
    dates={"done": ("occurred_at",)},
    types=("receipt", "shipment", "transfer", "adjustment", "lock", "unlock"),
)
OUTBOUND = RowKind(
    "outbound_orders",
    ("outbound_orders",),
    key="order_no",
    listed="order_no warehouse_code partner_code priority status created_at due_at shipped_at tracking_no",
    dates={"placed": ("created_at",), "due": ("due_at",), "done": ("shipped_at",)},
)
OUTBOUND_LINES = RowKind(
    "outbound_lines",
    ("outbound_order_lines",),
    key="order_no line_no",
    listed="order_no line_no sku_code batch_no ordered_qty picked_qty shipped_qty",
    dates=OUTBOUND.dates,
    order=OUTBOUND,
)
INBOUND = RowKind(
    "inbound_orders",
    ("inbound_orders",),
    key="order_no",
    listed="order_no warehouse_code partner_code type status created_at expected_at completed_at",
    dates={"placed": ("created_at",), "due": ("expected_at",), "done": ("completed_at",)},
)
INBOUND_LINES = RowKind(
    "inbound_lines",
    ("inbound_order_lines",),
    key="order_no line_no",
    listed="order_no line_no sku_code batch_no planned_qty received_qty expires_on",
    dates=INBOUND.dates,
    order=INBOUND,
)
TASKS = RowKind(
    "tasks",
    ("putaway_tasks", "picking_tasks"),
    key="task_no kind",
    listed="task_no kind warehouse_code order_no location_code sku_code planned_qty done_qty status operator "
    "created_at completed_at",
    dates={"latest": ("completed_at", "created_at"), "placed": ("created_at",), "done": ("completed_at",)},
    types=("putaway", "picking"),
    roles=STAFF,
)
COUNTS = RowKind(
    "count_lines",
    ("stocktake_tasks",),
    key="stocktake_no line_no",
    listed=f"stocktake_no {_GOODS} book_qty counted_qty status operator completed_at",
    dates={"latest": ("completed_at", "started_at"), "placed": ("started_at",), "done": ("completed_at",)},
    roles=STAFF,
)
PRODUCTS = RowKind(
    "products", ("products",), key="sku_code owner_code", listed="sku_code category storage safety_stock"
)
LOCATIONS = RowKind(
    "locations",
    ("locations",),
    key="warehouse_code location_code",
    listed="warehouse_code zone_code location_code type capacity status",
    roles=STAFF,
)
ROW_KINDS = {
    kind.name: kind
    for kind in (STOCK, LEDGER, OUTBOUND, OUTBOUND_LINES, INBOUND, INBOUND_LINES, TASKS, COUNTS, PRODUCTS, LOCATIONS)
}

# These only say who and what there is, for a split that includes members with no rows.
ZONES = RowKind("zones", ("zones",), key="warehouse_code zone_code", listed="")
WAREHOUSES = RowKind("warehouses", ("warehouses",), key="warehouse_code", listed="")
PARTNERS = RowKind("partners", ("partners",), key="partner_code", listed="")
CALENDAR = RowKind("calendar", (), key="", listed="")


def having(column: str) -> list[RowKind]:
    return [kind for kind in (*ROW_KINDS.values(), ZONES, WAREHOUSES, PARTNERS) if kind.has(column)]
