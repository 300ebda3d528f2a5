ALTER TABLE products DROP CONSTRAINT products_pkey, ADD supplier_code TEXT, ADD unit_cost NUMERIC,
    ADD owner_inferred BOOLEAN DEFAULT false NOT NULL;
CREATE UNIQUE INDEX products_key ON products (sku_code, coalesce(owner_code, ''));

-- No stored row has stated an owner, so all count as inferred, and later imports may put them right.
ALTER TABLE inventory ADD owner_code TEXT, ADD owner_inferred BOOLEAN DEFAULT true;
ALTER TABLE inventory ALTER owner_inferred DROP DEFAULT;
ALTER TABLE inventory_movements ADD owner_code TEXT, ADD owner_inferred BOOLEAN DEFAULT true;
ALTER TABLE inventory_movements ALTER owner_inferred DROP DEFAULT;
ALTER TABLE inbound_order_lines ADD owner_code TEXT, ADD owner_inferred BOOLEAN DEFAULT true;
ALTER TABLE inbound_order_lines ALTER owner_inferred DROP DEFAULT;
ALTER TABLE outbound_order_lines ADD owner_code TEXT, ADD owner_inferred BOOLEAN DEFAULT true;
ALTER TABLE outbound_order_lines ALTER owner_inferred DROP DEFAULT;
ALTER TABLE putaway_tasks ADD owner_code TEXT, ADD owner_inferred BOOLEAN DEFAULT true;
ALTER TABLE putaway_tasks ALTER owner_inferred DROP DEFAULT;
ALTER TABLE picking_tasks ADD owner_code TEXT, ADD owner_inferred BOOLEAN DEFAULT true;
ALTER TABLE picking_tasks ALTER owner_inferred DROP DEFAULT;
ALTER TABLE stocktake_tasks ADD owner_code TEXT, ADD owner_inferred BOOLEAN DEFAULT true;
ALTER TABLE stocktake_tasks ALTER owner_inferred DROP DEFAULT;
ALTER TABLE app_imported_locks ADD owner_code TEXT;

ALTER TABLE warehouses ADD user_values JSONB;
ALTER TABLE zones ADD user_values JSONB;
ALTER TABLE locations ADD user_values JSONB;
ALTER TABLE products ADD user_values JSONB;
ALTER TABLE partners ADD user_values JSONB;
ALTER TABLE inbound_orders ADD user_values JSONB;
ALTER TABLE outbound_orders ADD user_values JSONB;
ALTER TABLE inventory ADD user_values JSONB;
ALTER TABLE inventory_movements ADD user_values JSONB;
ALTER TABLE inbound_order_lines ADD user_values JSONB;
ALTER TABLE outbound_order_lines ADD user_values JSONB;
ALTER TABLE putaway_tasks ADD user_values JSONB;
ALTER TABLE picking_tasks ADD user_values JSONB;
ALTER TABLE stocktake_tasks ADD user_values JSONB;

CREATE TABLE app_user_columns (
    table_name TEXT NOT NULL,
    header TEXT NOT NULL,
    is_numeric BOOLEAN NOT NULL,
    roles TEXT[] DEFAULT '{}' NOT NULL,
    given_by TEXT,
    PRIMARY KEY (table_name, header)
);
GRANT SELECT ON app_user_columns TO stockwise_reader, stockwise_writer;

CREATE TABLE app_spare_products (
    sku_code TEXT NOT NULL,
    owner_code TEXT,
    description JSONB NOT NULL
);
CREATE UNIQUE INDEX app_spare_products_key ON app_spare_products (sku_code, coalesce(owner_code, ''));

-- Built again below, once the owners are in.
DROP INDEX inventory_by_batch_no, inventory_by_location_code, inventory_key,
    inventory_movements_by_sku_code_occurred_at, inventory_movements_by_type;

-- A row takes its order's owner, or else its product's. So far a code has had one product.
UPDATE inbound_order_lines r SET owner_code = o.owner_code FROM inbound_orders o
WHERE o.order_no = r.order_no AND o.owner_code IS NOT NULL;
UPDATE putaway_tasks r SET owner_code = o.owner_code FROM inbound_orders o
WHERE o.order_no = r.order_no AND o.owner_code IS NOT NULL;
UPDATE outbound_order_lines r SET owner_code = o.owner_code FROM outbound_orders o
WHERE o.order_no = r.order_no AND o.owner_code IS NOT NULL;
UPDATE picking_tasks r SET owner_code = o.owner_code FROM outbound_orders o
WHERE o.order_no = r.order_no AND o.owner_code IS NOT NULL;
UPDATE inventory_movements r SET owner_code = o.owner_code FROM inbound_orders o
WHERE r.type = 'receipt' AND o.order_no = r.reference_no AND o.owner_code IS NOT NULL;
UPDATE inventory_movements r SET owner_code = o.owner_code FROM outbound_orders o
WHERE r.type = 'shipment' AND o.order_no = r.reference_no AND o.owner_code IS NOT NULL;
UPDATE inventory r SET owner_code = p.owner_code FROM products p
WHERE p.sku_code = r.sku_code AND p.owner_code IS NOT NULL AND r.owner_code IS NULL;
UPDATE inventory_movements r SET owner_code = p.owner_code FROM products p
WHERE p.sku_code = r.sku_code AND p.owner_code IS NOT NULL AND r.owner_code IS NULL;
UPDATE inbound_order_lines r SET owner_code = p.owner_code FROM products p
WHERE p.sku_code = r.sku_code AND p.owner_code IS NOT NULL AND r.owner_code IS NULL;
UPDATE outbound_order_lines r SET owner_code = p.owner_code FROM products p
WHERE p.sku_code = r.sku_code AND p.owner_code IS NOT NULL AND r.owner_code IS NULL;
UPDATE putaway_tasks r SET owner_code = p.owner_code FROM products p
WHERE p.sku_code = r.sku_code AND p.owner_code IS NOT NULL AND r.owner_code IS NULL;
UPDATE picking_tasks r SET owner_code = p.owner_code FROM products p
WHERE p.sku_code = r.sku_code AND p.owner_code IS NOT NULL AND r.owner_code IS NULL;
UPDATE stocktake_tasks r SET owner_code = p.owner_code FROM products p
WHERE p.sku_code = r.sku_code AND p.owner_code IS NOT NULL AND r.owner_code IS NULL;
UPDATE app_imported_locks r SET owner_code = p.owner_code FROM products p
WHERE p.sku_code = r.sku_code AND p.owner_code IS NOT NULL AND r.owner_code IS NULL;

UPDATE app_loaded_tables t SET columns = t.columns || 'owner_code'::text
FROM (VALUES
    ('inventory', '{products}'::text[]),
    ('stocktake_tasks', '{products}'),
    ('inventory_movements', '{products, inbound_orders, outbound_orders}'),
    ('inbound_order_lines', '{products, inbound_orders}'),
    ('putaway_tasks', '{products, inbound_orders}'),
    ('outbound_order_lines', '{products, outbound_orders}'),
    ('picking_tasks', '{products, outbound_orders}')
) AS takes (table_name, sources)
WHERE takes.table_name = t.table_name
    AND EXISTS (SELECT FROM app_loaded_tables s WHERE s.table_name = ANY (sources) AND 'owner_code' = ANY (s.columns));

CREATE INDEX inventory_by_batch_no ON inventory (batch_no, sku_code) INCLUDE (warehouse_code, quantity, expires_on, owner_code) WHERE NOT is_deleted;
CREATE INDEX inventory_by_location_code ON inventory (location_code, warehouse_code) INCLUDE (quantity, owner_code) WHERE NOT is_deleted;
CREATE UNIQUE INDEX inventory_key ON inventory (sku_code, warehouse_code, coalesce(location_code, ''), coalesce(zone_code, ''), coalesce(batch_no, ''), stock_type, coalesce(owner_code, '')) INCLUDE (quantity, owner_code) WHERE NOT is_deleted;
CREATE INDEX inventory_movements_by_sku_code_occurred_at ON inventory_movements (sku_code, occurred_at) INCLUDE (type, warehouse_code, change_qty, owner_code);
CREATE INDEX inventory_movements_by_type_occurred_at ON inventory_movements (type, occurred_at);
CREATE INDEX inventory_movements_by_owner_code_occurred_at ON inventory_movements (owner_code, occurred_at) WHERE owner_code IS NOT NULL;

UPDATE app_data_version SET version = version + 1;
ANALYZE products, inventory, inventory_movements, inbound_order_lines, outbound_order_lines, putaway_tasks, picking_tasks, stocktake_tasks;
