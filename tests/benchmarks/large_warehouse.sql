-- A large warehouse for timing the tools. Its tables have a real one's shapes and spreads, but do not add up.
-- `size.p` is the number of products. Every other count is a multiple of it, and history is a year up to `size.now`.
SELECT setseed(0.5);

INSERT INTO warehouses (warehouse_code, name, timezone) VALUES ('W0', 'North', 'Asia/Shanghai'), ('W1', 'South', 'Asia/Shanghai');
INSERT INTO zones SELECT 'W' || w, 'Z' || z, 'storage', 'Hall ' || z FROM generate_series(0, 1) w, generate_series(0, 9) z;
INSERT INTO partners (partner_code, type, name, phone)
SELECT 'P' || n, CASE WHEN n < 10 THEN 'owner' WHEN n < 200 THEN 'supplier' ELSE 'customer' END, 'Partner ' || n, '1000000' || 1000 + n
FROM generate_series(0, 1999) n;

INSERT INTO products (sku_code, barcode, name, category, unit, safety_stock, expiry_managed, owner_code, supplier_code, unit_cost, weight_kg)
SELECT 'SKU' || 1000000 + n, '02' || 10000000000 + n, 'Item ' || left(md5(n::text), 10), 'Range ' || n % 97, 'box',
       (random() * 700)::int, n % 3 = 0, 'P' || n % 10, 'P' || 10 + n % 190, 1 + n % 400 * 0.25, 0.1 + n % 50 * 0.1
FROM size, generate_series(0, p - 1) n;

INSERT INTO locations
SELECT 'W' || w, 'Z' || n % 10, 'L' || 1000000 + n, 'rack', 1500, CASE WHEN n % 500 = 7 THEN 'on_hold' ELSE 'active' END
FROM size, generate_series(0, 1) w, generate_series(0, p - 1) n;

INSERT INTO inventory (warehouse_code, zone_code, location_code, sku_code, batch_no, stock_type, quantity, locked_qty, expires_on, updated_at, owner_code)
SELECT 'W' || n / p % 2, 'Z' || place % 10, 'L' || 1000000 + place, 'SKU' || 1000000 + n % p, 'B' || 10000000 + n,
       CASE WHEN n % 101 = 0 THEN 'damaged' ELSE 'good' END, (random() * 200)::int + 5, CASE WHEN n % 53 = 0 THEN 5 ELSE 0 END,
       CASE WHEN n % p % 3 = 0 THEN now::date + (random() * 700)::int - 10 END, now, 'P' || n % 10
FROM (SELECT n, p, now, (random() * 0.9 * p)::int AS place FROM size, generate_series(0, 10 * p - 1) n) AS stock;

-- A shipment or receipt is of a batch that has its order's owner and warehouse.
INSERT INTO inventory_movements
SELECT n, kind, 'W' || batch / p % 2, 'L' || 1000000 + (random() * 0.9 * p)::int, 'SKU' || 1000000 + batch % p, 'B' || 10000000 + batch,
       change, 100, 100 + change,
       CASE kind WHEN 'shipment' THEN 'SO' WHEN 'receipt' THEN 'PO' END || 10000000 + document,
       'op' || n % 200, now - (1 - n / (100.0 * p))::float8 * interval '365 days', 'P' || batch % 10
FROM (
    SELECT n, p, now, document,
           (floor(random() * 5)::int * 2 + document / 10 % 2) * p + floor(random() * p / 10)::int * 10 + document % 10 AS batch,
           CASE WHEN n % 10 < 6 THEN 'shipment' WHEN n % 10 < 8 THEN 'receipt' ELSE 'transfer' END AS kind,
           CASE WHEN n % 10 < 6 THEN -1 - n % 7 WHEN n % 10 < 8 THEN 12 WHEN n % 10 = 8 THEN -6 ELSE 6 END AS change
    FROM size, generate_series(0, 100 * p - 1) n, LATERAL (SELECT CASE WHEN n % 10 IN (6, 7) THEN n / 200 ELSE n / 20 END) AS its (document)
) AS moves;

INSERT INTO outbound_orders
SELECT 'SO' || 10000000 + n, 'P' || 200 + n % 1800, 'W' || n / 10 % 2, 'P' || n % 10, CASE WHEN n % 11 = 0 THEN 'urgent' ELSE 'normal' END,
       status, made + interval '1 day', CASE WHEN status = 'shipped' THEN made + random() * interval '27 hours' END,
       CASE WHEN status = 'shipped' THEN 'TRK' || n END, made
FROM (
    SELECT n, now - (1 - n / (5.0 * p))::float8 * interval '365 days' AS made,
           CASE WHEN n < 4.97 * p THEN 'shipped' WHEN n % 3 = 0 THEN 'picking' ELSE 'pending' END AS status
    FROM size, generate_series(0, 5 * p - 1) n
) AS orders;
INSERT INTO outbound_order_lines
SELECT order_no, line, 'SKU' || 1000000 + (random() * (p / 10 - 1))::int * 10 + right(owner_code, 1)::int, NULL, 4,
       4 * (status = 'shipped')::int, 4 * (status = 'shipped')::int, shipped_at, owner_code
FROM size, outbound_orders, generate_series(1, 3) line;
INSERT INTO picking_tasks
SELECT 'PK' || order_no || line_no, NULL, order_no, warehouse_code, 'L' || 1000000 + (random() * 0.9 * p)::int, sku_code, NULL, 4, picked_qty,
       CASE status WHEN 'shipped' THEN 'done' ELSE 'pending' END, 'op' || (random() * 199)::int, created_at, shipped_at, owner_code
FROM size, outbound_orders JOIN outbound_order_lines USING (order_no, owner_code) WHERE status <> 'pending';

INSERT INTO inbound_orders
SELECT 'PO' || 10000000 + n, CASE WHEN n % 13 = 0 THEN 'return' ELSE 'purchase' END, 'P' || 10 + n % 190, 'W' || n / 10 % 2, 'P' || n % 10,
       CASE WHEN n < 0.49 * p THEN 'completed' ELSE 'pending' END, made + interval '3 days',
       CASE WHEN n < 0.49 * p THEN made + interval '3 days' END, 'op1', made
FROM (SELECT n, p, now - (1 - n / (0.5 * p))::float8 * interval '365 days' AS made FROM size, generate_series(0, p / 2 - 1) n) AS orders;
INSERT INTO inbound_order_lines
SELECT order_no, line, 'SKU' || 1000000 + (random() * (p / 10 - 1))::int * 10 + right(owner_code, 1)::int,
       'B' || 10000000 + (random() * (10 * p - 1))::int, 60, 60 * (status = 'completed')::int, NULL, NULL, completed_at, owner_code
FROM size, inbound_orders, generate_series(1, 5) line;
INSERT INTO putaway_tasks
SELECT 'PA' || order_no || line_no, order_no, warehouse_code, 'L' || 1000000 + (random() * 0.9 * p)::int, sku_code, batch_no, 60, 60,
       'done', 'op' || (random() * 199)::int, created_at, inbound_orders.completed_at, owner_code
FROM size, inbound_orders JOIN inbound_order_lines USING (order_no, owner_code) WHERE status = 'completed';

INSERT INTO stocktake_tasks
SELECT 'ST' || 100000 + n / 500, n % 500 + 1, 'W' || n / 500 % 2, 'Z' || n / 1000 % 10,
       'L' || 1000000 + (random() * 0.09 * p)::int * 10 + n / 1000 % 10, 'SKU' || 1000000 + product, NULL, 100,
       100 + CASE WHEN n % 29 = 0 THEN n % 7 - 3 ELSE 0 END, 'completed', 'op' || n % 200, ended - interval '5 hours', ended, 'P' || product % 10
FROM (SELECT n, p, (random() * (p - 1))::int AS product, now - (1 - n / 500 * 500 / (2.0 * p))::float8 * interval '365 days' AS ended FROM size, generate_series(0, 2 * p - 1) n) AS counts;
