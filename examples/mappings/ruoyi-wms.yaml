# ruoyi-wms on MySQL or MariaDB (github.com/zccbbg/wms-ruoyi). It has areas, and no bins or tasks.
# Its codes are optional, so a SKU, warehouse or area that has none goes by its id or its name.
#
#   export STOCKWISE_SECRET_RUOYI=mysql://reader:PASSWORD@localhost/wms
credential_key: ruoyi
timezone: Asia/Shanghai
tables:
  warehouses: |
    SELECT COALESCE(NULLIF(warehouse_code, ''), warehouse_name) AS warehouse_code, warehouse_name AS name
    FROM wms_warehouse

  zones: |
    SELECT COALESCE(NULLIF(w.warehouse_code, ''), w.warehouse_name) AS warehouse_code,
           COALESCE(NULLIF(a.area_code, ''), a.area_name) AS zone_code, a.area_name AS name
    FROM wms_area a
    JOIN wms_warehouse w ON w.id = a.warehouse_id
    WHERE a.del_flag = 0

  # An item's SKUs share its name, so a question that names the item gets each of them and their total.
  products: |
    SELECT COALESCE(NULLIF(s.sku_code, ''), CAST(s.id AS CHAR)) AS sku_code, s.barcode, i.item_name AS name,
           CONCAT_WS('|', NULLIF(i.item_code, ''), CONCAT(i.item_name, s.sku_name),
                     CONCAT(i.item_name, ' ', s.sku_name)) AS aliases,
           c.category_name AS category, s.sku_name AS spec, i.unit, s.gross_weight AS weight_kg,
           s.length * s.width * s.height / 1000000 AS volume_m3
    FROM wms_item_sku s
    JOIN wms_item i ON i.id = s.item_id
    LEFT JOIN wms_item_category c ON c.id = CAST(i.item_category AS SIGNED)

  # Type 3 is both a customer and a supplier.
  partners: |
    SELECT merchant_code AS partner_code, IF(merchant_type = 1, 'customer', 'supplier') AS type,
           merchant_name AS name, contact_person AS contact, COALESCE(NULLIF(mobile, ''), tel) AS phone
    FROM wms_merchant

  # `quantity` is what was received, and `remain_quantity` what is left of it.
  inventory: |
    SELECT COALESCE(NULLIF(w.warehouse_code, ''), w.warehouse_name) AS warehouse_code,
           COALESCE(NULLIF(a.area_code, ''), a.area_name) AS zone_code,
           COALESCE(NULLIF(s.sku_code, ''), CAST(d.sku_id AS CHAR)) AS sku_code, NULLIF(d.batch_no, '') AS batch_no,
           d.remain_quantity AS quantity, d.expiration_date AS expires_on, d.update_time AS updated_at
    FROM wms_inventory_detail d
    JOIN wms_warehouse w ON w.id = d.warehouse_id
    LEFT JOIN wms_area a ON a.id = d.area_id
    LEFT JOIN wms_item_sku s ON s.id = d.sku_id

  inventory_movements: |
    SELECT h.id AS movement_id, ELT(h.order_type, 'receipt', 'shipment', 'transfer', 'adjustment') AS type,
           COALESCE(NULLIF(w.warehouse_code, ''), w.warehouse_name) AS warehouse_code,
           COALESCE(NULLIF(s.sku_code, ''), CAST(h.sku_id AS CHAR)) AS sku_code, NULLIF(h.batch_no, '') AS batch_no,
           h.quantity AS change_qty, h.order_no AS reference_no, h.create_time AS occurred_at
    FROM wms_inventory_history h
    JOIN wms_warehouse w ON w.id = h.warehouse_id
    LEFT JOIN wms_item_sku s ON s.id = h.sku_id

  # An order is void (-1), a draft (0) or done (1). Its last update is taken as the time that it was done.
  # Order types are a dictionary that each site edits, so returns are not told from purchases here.
  inbound_orders: |
    SELECT o.receipt_order_no AS order_no, m.merchant_code AS partner_code,
           COALESCE(NULLIF(w.warehouse_code, ''), w.warehouse_name) AS warehouse_code,
           CASE o.receipt_order_status WHEN 1 THEN 'completed' WHEN -1 THEN 'cancelled' ELSE 'pending' END AS status,
           IF(o.receipt_order_status = 1, o.update_time, NULL) AS completed_at,
           o.create_by AS created_by, o.create_time AS created_at
    FROM wms_receipt_order o
    JOIN wms_warehouse w ON w.id = o.warehouse_id
    LEFT JOIN wms_merchant m ON m.id = o.merchant_id

  inbound_order_lines: |
    SELECT o.receipt_order_no AS order_no, ROW_NUMBER() OVER (PARTITION BY o.receipt_order_no ORDER BY d.id) AS line_no,
           COALESCE(NULLIF(s.sku_code, ''), CAST(d.sku_id AS CHAR)) AS sku_code, NULLIF(d.batch_no, '') AS batch_no,
           d.quantity AS planned_qty, IF(o.receipt_order_status = 1, d.quantity, 0) AS received_qty,
           d.production_date AS produced_on, d.expiration_date AS expires_on
    FROM wms_receipt_order_detail d
    JOIN wms_receipt_order o ON o.id = d.receipt_order_id
    LEFT JOIN wms_item_sku s ON s.id = d.sku_id

  outbound_orders: |
    SELECT o.shipment_order_no AS order_no, m.merchant_code AS partner_code,
           COALESCE(NULLIF(w.warehouse_code, ''), w.warehouse_name) AS warehouse_code,
           CASE o.shipment_order_status WHEN 1 THEN 'shipped' WHEN -1 THEN 'cancelled' ELSE 'pending' END AS status,
           IF(o.shipment_order_status = 1, o.update_time, NULL) AS shipped_at, o.create_time AS created_at
    FROM wms_shipment_order o
    JOIN wms_warehouse w ON w.id = o.warehouse_id
    LEFT JOIN wms_merchant m ON m.id = o.merchant_id

  outbound_order_lines: |
    SELECT o.shipment_order_no AS order_no,
           ROW_NUMBER() OVER (PARTITION BY o.shipment_order_no ORDER BY d.id) AS line_no,
           COALESCE(NULLIF(s.sku_code, ''), CAST(d.sku_id AS CHAR)) AS sku_code, NULLIF(d.batch_no, '') AS batch_no,
           d.quantity AS ordered_qty, IF(o.shipment_order_status = 1, d.quantity, 0) AS shipped_qty
    FROM wms_shipment_order_detail d
    JOIN wms_shipment_order o ON o.id = d.shipment_order_id
    LEFT JOIN wms_item_sku s ON s.id = d.sku_id

  stocktake_tasks: |
    SELECT o.check_order_no AS stocktake_no, ROW_NUMBER() OVER (PARTITION BY o.check_order_no ORDER BY d.id) AS line_no,
           COALESCE(NULLIF(w.warehouse_code, ''), w.warehouse_name) AS warehouse_code,
           COALESCE(NULLIF(a.area_code, ''), a.area_name) AS zone_code,
           COALESCE(NULLIF(s.sku_code, ''), CAST(d.sku_id AS CHAR)) AS sku_code, NULLIF(d.batch_no, '') AS batch_no,
           d.quantity AS book_qty, d.check_quantity AS counted_qty,
           IF(o.check_order_status = 1, 'resolved', 'counting') AS status, o.create_by AS operator,
           o.create_time AS started_at, IF(o.check_order_status = 1, o.update_time, NULL) AS completed_at
    FROM wms_check_order_detail d
    JOIN wms_check_order o ON o.id = d.check_order_id
    JOIN wms_warehouse w ON w.id = d.warehouse_id
    LEFT JOIN wms_area a ON a.id = d.area_id
    LEFT JOIN wms_item_sku s ON s.id = d.sku_id
    WHERE o.check_order_status <> -1
