CREATE TABLE warehouses (
    warehouse_code TEXT NOT NULL,
    name TEXT,
    aliases TEXT,
    type TEXT,
    status TEXT DEFAULT 'active' NOT NULL,
    address TEXT,
    timezone TEXT DEFAULT 'UTC' NOT NULL,
    PRIMARY KEY (warehouse_code)
);

CREATE TABLE zones (
    warehouse_code TEXT NOT NULL,
    zone_code TEXT NOT NULL,
    type TEXT,
    name TEXT,
    PRIMARY KEY (warehouse_code, zone_code)
);

CREATE TABLE locations (
    warehouse_code TEXT NOT NULL,
    zone_code TEXT,
    location_code TEXT NOT NULL,
    type TEXT DEFAULT 'rack' NOT NULL,
    capacity NUMERIC,
    status TEXT DEFAULT 'active' NOT NULL,
    PRIMARY KEY (warehouse_code, location_code)
);
CREATE INDEX locations_by_location_code ON locations (location_code);
CREATE INDEX locations_by_status ON locations (status);

CREATE TABLE products (
    sku_code TEXT NOT NULL,
    barcode TEXT,
    name TEXT,
    aliases TEXT,
    category TEXT,
    category_aliases TEXT,
    spec TEXT,
    unit TEXT,
    storage TEXT,
    weight_kg NUMERIC,
    volume_m3 NUMERIC,
    safety_stock NUMERIC,
    expiry_managed BOOLEAN,
    owner_code TEXT,
    is_deleted BOOLEAN DEFAULT false NOT NULL,
    PRIMARY KEY (sku_code)
);
CREATE INDEX products_by_category ON products (category);
CREATE INDEX products_by_owner_code ON products (owner_code);

CREATE TABLE partners (
    partner_code TEXT NOT NULL,
    type TEXT,
    name TEXT,
    contact TEXT,
    phone TEXT,
    status TEXT DEFAULT 'active' NOT NULL,
    PRIMARY KEY (partner_code)
);

CREATE TABLE inbound_orders (
    order_no TEXT NOT NULL,
    type TEXT DEFAULT 'purchase' NOT NULL,
    partner_code TEXT,
    warehouse_code TEXT NOT NULL,
    owner_code TEXT,
    status TEXT DEFAULT 'pending' NOT NULL,
    expected_at TIMESTAMPTZ,
    completed_at TIMESTAMPTZ,
    created_by TEXT,
    created_at TIMESTAMPTZ,
    PRIMARY KEY (order_no)
);
CREATE INDEX inbound_orders_by_completed_at ON inbound_orders (completed_at);
CREATE INDEX inbound_orders_by_created_at ON inbound_orders (created_at);
CREATE INDEX inbound_orders_by_expected_at ON inbound_orders (expected_at);
CREATE INDEX inbound_orders_by_owner_code ON inbound_orders (owner_code);
CREATE INDEX inbound_orders_by_partner_code ON inbound_orders (partner_code);
CREATE INDEX inbound_orders_by_status ON inbound_orders (status);

CREATE TABLE inbound_order_lines (
    order_no TEXT NOT NULL,
    line_no INTEGER NOT NULL,
    sku_code TEXT NOT NULL,
    batch_no TEXT,
    planned_qty NUMERIC NOT NULL,
    received_qty NUMERIC DEFAULT 0 NOT NULL,
    produced_on DATE,
    expires_on DATE,
    completed_at TIMESTAMPTZ,
    PRIMARY KEY (order_no, line_no)
);
CREATE INDEX inbound_order_lines_by_batch_no ON inbound_order_lines (batch_no);
CREATE INDEX inbound_order_lines_by_sku_code ON inbound_order_lines (sku_code);

CREATE TABLE putaway_tasks (
    task_no TEXT NOT NULL,
    order_no TEXT,
    warehouse_code TEXT NOT NULL,
    location_code TEXT,
    sku_code TEXT NOT NULL,
    batch_no TEXT,
    planned_qty NUMERIC NOT NULL,
    done_qty NUMERIC DEFAULT 0 NOT NULL,
    status TEXT DEFAULT 'pending' NOT NULL,
    operator TEXT,
    created_at TIMESTAMPTZ,
    completed_at TIMESTAMPTZ,
    PRIMARY KEY (task_no)
);
CREATE INDEX putaway_tasks_by_order_no ON putaway_tasks (order_no);
CREATE INDEX putaway_tasks_by_status ON putaway_tasks (status);

CREATE TABLE outbound_orders (
    order_no TEXT NOT NULL,
    partner_code TEXT,
    warehouse_code TEXT NOT NULL,
    owner_code TEXT,
    priority TEXT DEFAULT 'normal' NOT NULL,
    status TEXT DEFAULT 'pending' NOT NULL,
    due_at TIMESTAMPTZ,
    shipped_at TIMESTAMPTZ,
    tracking_no TEXT,
    created_at TIMESTAMPTZ,
    PRIMARY KEY (order_no)
);
CREATE INDEX outbound_orders_by_created_at ON outbound_orders (created_at);
CREATE INDEX outbound_orders_by_due_at ON outbound_orders (due_at);
CREATE INDEX outbound_orders_by_owner_code ON outbound_orders (owner_code);
CREATE INDEX outbound_orders_by_partner_code ON outbound_orders (partner_code);
CREATE INDEX outbound_orders_by_shipped_at ON outbound_orders (shipped_at);
CREATE INDEX outbound_orders_by_status ON outbound_orders (status);
CREATE INDEX outbound_orders_by_tracking_no ON outbound_orders (tracking_no);

CREATE TABLE outbound_order_lines (
    order_no TEXT NOT NULL,
    line_no INTEGER NOT NULL,
    sku_code TEXT NOT NULL,
    batch_no TEXT,
    ordered_qty NUMERIC NOT NULL,
    picked_qty NUMERIC DEFAULT 0 NOT NULL,
    shipped_qty NUMERIC DEFAULT 0 NOT NULL,
    completed_at TIMESTAMPTZ,
    PRIMARY KEY (order_no, line_no)
);
CREATE INDEX outbound_order_lines_by_batch_no ON outbound_order_lines (batch_no);
CREATE INDEX outbound_order_lines_by_sku_code ON outbound_order_lines (sku_code);

CREATE TABLE picking_tasks (
    task_no TEXT NOT NULL,
    wave_no TEXT,
    order_no TEXT,
    warehouse_code TEXT NOT NULL,
    location_code TEXT,
    sku_code TEXT NOT NULL,
    batch_no TEXT,
    planned_qty NUMERIC NOT NULL,
    done_qty NUMERIC DEFAULT 0 NOT NULL,
    status TEXT DEFAULT 'pending' NOT NULL,
    operator TEXT,
    created_at TIMESTAMPTZ,
    completed_at TIMESTAMPTZ,
    PRIMARY KEY (task_no)
);
CREATE INDEX picking_tasks_by_order_no ON picking_tasks (order_no);
CREATE INDEX picking_tasks_by_sku_code ON picking_tasks (sku_code);
CREATE INDEX picking_tasks_by_status ON picking_tasks (status);

CREATE TABLE inventory (
    warehouse_code TEXT NOT NULL,
    zone_code TEXT,
    location_code TEXT,
    sku_code TEXT NOT NULL,
    batch_no TEXT,
    stock_type TEXT DEFAULT 'good' NOT NULL,
    quantity NUMERIC NOT NULL,
    locked_qty NUMERIC DEFAULT 0 NOT NULL,
    expires_on DATE,
    updated_at TIMESTAMPTZ,
    is_deleted BOOLEAN DEFAULT false NOT NULL
);
CREATE INDEX inventory_by_batch_no ON inventory (batch_no, sku_code) INCLUDE (warehouse_code, quantity, expires_on) WHERE NOT is_deleted;
CREATE INDEX inventory_by_expires_on ON inventory (expires_on);
CREATE INDEX inventory_by_location_code ON inventory (location_code, warehouse_code) INCLUDE (quantity) WHERE NOT is_deleted;
CREATE UNIQUE INDEX inventory_key ON inventory (sku_code, warehouse_code, coalesce(location_code, ''), coalesce(zone_code, ''), coalesce(batch_no, ''), stock_type) INCLUDE (quantity) WHERE NOT is_deleted;

CREATE TABLE inventory_movements (
    movement_id BIGINT NOT NULL,
    type TEXT,
    warehouse_code TEXT NOT NULL,
    location_code TEXT,
    sku_code TEXT NOT NULL,
    batch_no TEXT,
    change_qty NUMERIC NOT NULL,
    before_qty NUMERIC,
    after_qty NUMERIC,
    reference_no TEXT,
    operator TEXT,
    occurred_at TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (movement_id)
);
CREATE INDEX inventory_movements_by_batch_no ON inventory_movements (batch_no);
CREATE INDEX inventory_movements_by_location_code_occurred_at ON inventory_movements (location_code, occurred_at);
CREATE INDEX inventory_movements_by_occurred_at ON inventory_movements (occurred_at);
CREATE INDEX inventory_movements_by_operator_occurred_at ON inventory_movements (operator, occurred_at);
CREATE INDEX inventory_movements_by_reference_no ON inventory_movements (reference_no);
CREATE INDEX inventory_movements_by_sku_code_occurred_at ON inventory_movements (sku_code, occurred_at) INCLUDE (type, warehouse_code, change_qty);
CREATE INDEX inventory_movements_by_type ON inventory_movements (type, warehouse_code, sku_code, occurred_at) INCLUDE (change_qty);

CREATE TABLE stocktake_tasks (
    stocktake_no TEXT NOT NULL,
    line_no INTEGER NOT NULL,
    warehouse_code TEXT NOT NULL,
    zone_code TEXT,
    location_code TEXT,
    sku_code TEXT NOT NULL,
    batch_no TEXT,
    book_qty NUMERIC NOT NULL,
    counted_qty NUMERIC,
    status TEXT DEFAULT 'pending' NOT NULL,
    operator TEXT,
    started_at TIMESTAMPTZ,
    completed_at TIMESTAMPTZ,
    PRIMARY KEY (stocktake_no, line_no)
);
CREATE INDEX stocktake_tasks_by_completed_at ON stocktake_tasks (completed_at);
CREATE INDEX stocktake_tasks_by_location_code ON stocktake_tasks (location_code);
CREATE INDEX stocktake_tasks_by_sku_code ON stocktake_tasks (sku_code);
CREATE INDEX stocktake_tasks_by_status ON stocktake_tasks (status);

CREATE TABLE ai_query_log (
    question_id TEXT NOT NULL,
    frontend TEXT NOT NULL,
    step TEXT NOT NULL,
    kind TEXT NOT NULL,
    at TIMESTAMPTZ NOT NULL,
    "user" TEXT NOT NULL,
    role TEXT NOT NULL,
    trace_id TEXT NOT NULL,
    tool TEXT,
    code INTEGER,
    elapsed_ms DOUBLE PRECISION,
    budget_ms INTEGER,
    status TEXT,
    detail JSONB NOT NULL,
    PRIMARY KEY (question_id, frontend, step)
);
CREATE INDEX ai_query_log_by_time ON ai_query_log (at);
CREATE INDEX ai_query_log_by_tool ON ai_query_log (tool, at);

CREATE TABLE app_data_version (
    version BIGINT NOT NULL,
    PRIMARY KEY (version)
);

CREATE TABLE app_loaded_tables (
    table_name TEXT NOT NULL,
    columns TEXT[] NOT NULL,
    loaded_at TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (table_name)
);

CREATE TABLE app_imported_locks (
    warehouse_code TEXT NOT NULL,
    zone_code TEXT,
    location_code TEXT,
    sku_code TEXT NOT NULL,
    batch_no TEXT,
    stock_type TEXT NOT NULL,
    locked_qty NUMERIC NOT NULL
);

CREATE TABLE app_approvals (
    id TEXT NOT NULL,
    frontend TEXT NOT NULL,
    question_id TEXT NOT NULL,
    requester JSONB NOT NULL,
    tool TEXT NOT NULL,
    arguments JSONB NOT NULL,
    warehouse_code TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    expires_at TIMESTAMPTZ NOT NULL,
    decision TEXT,
    approver JSONB,
    decided_at TIMESTAMPTZ,
    result JSONB,
    PRIMARY KEY (id)
);
CREATE INDEX app_approvals_undecided ON app_approvals (expires_at) WHERE decision IS NULL;

CREATE TABLE app_sources (
    source_id TEXT NOT NULL,
    entry JSON NOT NULL,
    updated_at TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (source_id)
);

CREATE SEQUENCE app_movement_ids;
INSERT INTO app_data_version VALUES (0);

GRANT SELECT ON
    warehouses, zones, locations, products, partners, inbound_orders, inbound_order_lines, putaway_tasks,
    outbound_orders, outbound_order_lines, picking_tasks, inventory, inventory_movements, stocktake_tasks,
    app_data_version, app_loaded_tables
TO stockwise_reader, stockwise_writer;

-- The writer reads so that it can check an operation's rules again in the transaction that carries it out.
GRANT UPDATE (locked_qty, updated_at) ON inventory TO stockwise_writer;
GRANT INSERT ON inventory_movements, stocktake_tasks TO stockwise_writer;
GRANT USAGE ON app_movement_ids TO stockwise_writer;
GRANT SELECT, INSERT, UPDATE (decision, approver, decided_at, result) ON app_approvals TO stockwise_writer;
GRANT SELECT, INSERT, UPDATE, DELETE ON app_sources TO stockwise_writer;

-- The writer's only way to remove approvals. One that was decided stays, since it is what stops a second write.
CREATE FUNCTION app_forget_lapsed_approvals() RETURNS VOID
LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
    DELETE FROM app_approvals WHERE id = ANY (ARRAY(
        SELECT id FROM app_approvals WHERE decision IS NULL AND expires_at < now() - interval '30 days'
        LIMIT 100 FOR UPDATE SKIP LOCKED
    ))
$$;
REVOKE ALL ON FUNCTION app_forget_lapsed_approvals FROM PUBLIC;
GRANT EXECUTE ON FUNCTION app_forget_lapsed_approvals TO stockwise_writer;

GRANT SELECT, INSERT ON ai_query_log TO stockwise_audit;

-- The audit role's only way to remove rows: by age, and never those of the last day.
CREATE FUNCTION app_expire_query_log(keep_days INTEGER) RETURNS BIGINT
LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
    WITH expired AS (
        DELETE FROM ai_query_log WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM ai_query_log WHERE at < now() - make_interval(days => greatest(keep_days, 1)) LIMIT 10000
        )) RETURNING 1
    ) SELECT count(*) FROM expired
$$;
REVOKE ALL ON FUNCTION app_expire_query_log FROM PUBLIC;
GRANT EXECUTE ON FUNCTION app_expire_query_log TO stockwise_audit;
