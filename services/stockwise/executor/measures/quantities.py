"""A single row's own quantity, to filter and sort by."""

from sqlalchemy import func

from stockwise.executor.measures.declarations import Dimension, column
from stockwise.executor.measures.row_kinds import COUNTS, INBOUND_LINES, LEDGER, OUTBOUND_LINES, STOCK, TASKS

quantity = Dimension(
    "quantity",
    {
        STOCK: column("quantity"),
        LEDGER: lambda row: func.abs(row["change_qty"]),
        OUTBOUND_LINES: column("ordered_qty"),
        INBOUND_LINES: column("planned_qty"),
        TASKS: column("planned_qty"),
        COUNTS: column("book_qty"),
    },
    "The units of one row: on hand, moved either way, ordered, planned, or on the books",
    holds="number",
    splits=False,
)
