"""The application's own state, kept apart from the warehouse tables."""

from sqlalchemy import (
    ARRAY,
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Numeric,
    Sequence,
    Table,
    Text,
    func,
)
from sqlalchemy.dialects.postgresql import JSONB

metadata = MetaData()

data_version = Table(
    "app_data_version",
    metadata,
    # One row. An import raises it in its own transaction, which tells every executor that its names are stale.
    Column("version", BigInteger, primary_key=True, autoincrement=False),
)

loaded_tables = Table(
    "app_loaded_tables",
    metadata,
    # A table or column that is not listed here is "not recorded", which is different from being empty.
    Column("table_name", Text, primary_key=True),
    Column("columns", ARRAY(Text), nullable=False),
    Column("loaded_at", DateTime(timezone=True), nullable=False),
)

data_ages = Table(
    "app_data_ages",
    metadata,
    # When a table's rows of one warehouse were true. The ledger has a row for each span that files have covered.
    Column("table_name", Text, nullable=False),
    # Null for a table that has no warehouses.
    Column("warehouse_code", Text),
    Column("first_day", Date),
    # A file that gives only its day is as of that day's last second.
    Column("as_of", DateTime(timezone=True), nullable=False),
    # Whether the file itself gave the time of day.
    Column("is_exact", Boolean, nullable=False),
    Column("file_name", Text),
    # The one type of movement that a span of the ledger covers. Null for all types.
    Column("movement_type", Text),
    # Stock with no date of its own, imported together with a ledger, is what that ledger leads up to.
    Column("came_with_ledger", Boolean),
    Column("imported_at", DateTime(timezone=True), nullable=False),
)

feeds = Table(
    "app_feeds",
    metadata,
    # How often a table's files are expected.
    Column("table_name", Text, primary_key=True),
    # Empty for a table that has no warehouses.
    Column("warehouse_code", Text, primary_key=True),
    Column("rhythm", Text, nullable=False),
)

due_feeds = Table(
    "app_due_feeds",
    MetaData(),
    Column("table_name", Text),
    Column("warehouse_code", Text),
    Column("due_at", DateTime(timezone=True)),
)
"""A view: when the next file of each table that expects one is late."""

imports = Table(
    "app_imports",
    metadata,
    # The history. A row with a `job` is also that job's place in the loader's queue.
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("files", JSONB, nullable=False),
    Column("size", BigInteger),
    Column("origin", Text, nullable=False),
    Column("user_name", Text, nullable=False),
    Column("received_at", DateTime(timezone=True), nullable=False),
    Column("state", Text, nullable=False),
    Column("job", Text),
    Column("last_job", Text),
    Column("job_user", Text),
    # Counts its jobs, so that a request that comes twice, or about a plan that has changed, starts none.
    Column("round", Integer, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("changed_at", DateTime(timezone=True), nullable=False),
    Column("progress", JSONB),
    Column("answers", JSONB, nullable=False),
    Column("outlook", JSONB),
    Column("problem", Text),
    Column("imported_at", DateTime(timezone=True)),
    Column("unaudited", JSONB, nullable=False),
    Index("app_imports_by_time", "received_at"),
    Index("app_imports_in_hand", "changed_at", postgresql_where="job IS NOT NULL OR unaudited <> '[]'"),
)

import_parts = Table(
    "app_import_parts",
    metadata,
    # The files of the imports that have not gone through yet.
    Column("import_id", ForeignKey(imports.c.id, ondelete="CASCADE"), primary_key=True),
    Column("file", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

kept_plans = Table(
    "app_kept_plans",
    metadata,
    # What people have answered about files of one layout, under a digest of its headers.
    Column("layout", Text, primary_key=True),
    Column("plan", JSONB, nullable=False),
    Column("used_at", DateTime(timezone=True), nullable=False),
)

imported_locks = Table(
    "app_imported_locks",
    metadata,
    # What the last import said was locked. The rest of a stock row's lock was made here, and outlives the next import.
    Column("warehouse_code", Text, nullable=False),
    Column("zone_code", Text),
    Column("location_code", Text),
    Column("sku_code", Text, nullable=False),
    Column("batch_no", Text),
    Column("stock_type", Text, nullable=False),
    Column("locked_qty", Numeric, nullable=False),
    Column("owner_code", Text),
)

user_columns = Table(
    "app_user_columns",
    metadata,
    # The headers that stand in each table's `user_values`.
    Column("table_name", Text, primary_key=True),
    Column("header", Text, primary_key=True),
    Column("is_numeric", Boolean, nullable=False),
    Column("roles", ARRAY(Text), nullable=False, server_default="{}"),
    # The kind of file that the column is from, which may be a stock file though it stands in the products.
    Column("given_by", Text),
)

spare_products = Table(
    "app_spare_products",
    metadata,
    # Rows that have left `products`, as JSON, until an owner of that code needs one.
    Column("sku_code", Text, nullable=False),
    Column("owner_code", Text),
    Column("description", JSONB, nullable=False),
)
Index("app_spare_products_key", spare_products.c.sku_code, func.coalesce(spare_products.c.owner_code, ""), unique=True)

approvals = Table(
    "app_approvals",
    metadata,
    # The id is a digest of the frontend, question, user, tool and arguments, which makes an approval unique on them.
    Column("id", Text, primary_key=True),
    Column("frontend", Text, nullable=False),
    Column("question_id", Text, nullable=False),
    Column("requester", JSONB, nullable=False),
    Column("tool", Text, nullable=False),
    Column("arguments", JSONB, nullable=False),
    Column("warehouse_code", Text),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("expires_at", DateTime(timezone=True), nullable=False),
    Column("decision", Text),
    Column("approver", JSONB),
    Column("decided_at", DateTime(timezone=True)),
    Column("result", JSONB),
    # The asker's own words: the question, after those that Stockwise had answered with a question back.
    Column("asked", ARRAY(Text)),
    # Of the rows that the card showed. If the write would now change others, it is not made.
    Column("plan_digest", Text),
    # By language, the preview's message and tables, and then the result's message.
    Column("cards", JSON),
    Column("outcomes", JSONB),
)
Index("app_approvals_by_created_at", approvals.c.created_at)
Index("app_approvals_undecided", approvals.c.expires_at, postgresql_where=approvals.c.decision.is_(None))

holds = Table(
    "app_holds",
    metadata,
    # One approved lock. It is open while it has stock, or follows a batch.
    Column("hold_no", Text, primary_key=True),
    Column("approval_id", Text, nullable=False),
    Column("reason", Text),
    # Null for every warehouse, also one that comes later.
    Column("warehouses", ARRAY(Text)),
    Column("placed_by", Text, nullable=False),
    Column("approved_by", Text, nullable=False),
    Column("placed_at", DateTime(timezone=True), nullable=False),
    Column("released_by", Text),
    Column("released_at", DateTime(timezone=True)),
)

held_goods = Table(
    "app_held_goods",
    metadata,
    # What a hold is or was on. All of a followed batch is the hold's, wherever an import puts it.
    Column("hold_no", Text, nullable=False),
    Column("sku_code", Text, nullable=False),
    Column("owner_code", Text),
    Column("batch_no", Text),
    Column("is_followed", Boolean, nullable=False),
)
Index("app_held_goods_by_hold_no", held_goods.c.hold_no)

held_stock = Table(
    "app_held_stock",
    metadata,
    # A hold's part of a stock row's `locked_qty`.
    Column("hold_no", Text, nullable=False),
    Column("warehouse_code", Text, nullable=False),
    Column("zone_code", Text),
    Column("location_code", Text),
    Column("sku_code", Text, nullable=False),
    Column("batch_no", Text),
    Column("stock_type", Text, nullable=False),
    Column("owner_code", Text),
    Column("quantity", Numeric, nullable=False),
)
Index("app_held_stock_by_hold_no", held_stock.c.hold_no)
Index("app_held_stock_by_sku_code", held_stock.c.sku_code)

words = Table(
    "app_words",
    metadata,
    # A company's own words for its things. The id is that of the approval. No import touches them.
    Column("id", Text, primary_key=True),
    Column("word", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("code", Text, nullable=False),
    Column("warehouse_code", Text),
    Column("owner_code", Text),
    Column("taught_by", Text, nullable=False),
    Column("taught_at", DateTime(timezone=True), nullable=False),
)

pins = Table(
    "app_pins",
    metadata,
    # A call that one person has added to their brief. The id is its digest.
    Column("person", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("tool", Text, nullable=False),
    Column("arguments", JSON, nullable=False),
    Column("pinned_at", DateTime(timezone=True), nullable=False),
)

sources = Table(
    "app_sources",
    metadata,
    Column("source_id", Text, primary_key=True),
    # Not JSONB, which would lose the order of a source's parameters.
    Column("entry", JSON, nullable=False),
    Column("updated_at", DateTime(timezone=True), nullable=False),
)

movement_ids = Sequence("app_movement_ids", metadata=metadata)
"""Numbers the ledger rows that Stockwise writes. An import moves it past the highest id that it loads."""
