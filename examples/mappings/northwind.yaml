# Northwind on PostgreSQL (github.com/pthom/northwind_psql). It is an order book and no WMS: it has no sites,
# locations, receipts or ledger, so everything is in one warehouse.
#
#   export STOCKWISE_SECRET_NORTHWIND=postgresql://reader:PASSWORD@localhost/northwind
credential_key: northwind
timezone: UTC
user_columns:
  outbound_orders: [carrier, country]
tables:
  warehouses: |
    SELECT 'MAIN' AS warehouse_code, 'Northwind' AS name

  # A discontinued product still has stock and orders, so it is not deleted. The list price is the only one
  # that Northwind has, and stands in for the cost.
  products: |
    SELECT p.product_id AS sku_code, p.product_name AS name, c.category_name AS category,
           p.quantity_per_unit AS spec, p.reorder_level AS safety_stock,
           'SUP-' || p.supplier_id AS supplier_code, p.unit_price AS unit_cost
    FROM products p
    LEFT JOIN categories c ON c.category_id = p.category_id

  partners: |
    SELECT 'SUP-' || supplier_id AS partner_code, 'supplier' AS type, company_name AS name,
           contact_name AS contact, phone
    FROM suppliers
    UNION ALL
    SELECT customer_id, 'customer', company_name, contact_name, phone
    FROM customers

  inventory: |
    SELECT 'MAIN' AS warehouse_code, product_id AS sku_code, units_in_stock AS quantity
    FROM products

  # A date is read as the start of its day, and an order is due by the end of it.
  outbound_orders: |
    SELECT order_id AS order_no, customer_id AS partner_code, 'MAIN' AS warehouse_code,
           CASE WHEN shipped_date IS NULL THEN 'pending' ELSE 'shipped' END AS status,
           required_date + TIME '23:59:59' AS due_at, shipped_date AS shipped_at, order_date AS created_at,
           s.company_name AS carrier, ship_country AS country
    FROM orders o
    LEFT JOIN shippers s ON s.shipper_id = o.ship_via

  outbound_order_lines: |
    SELECT d.order_id AS order_no, ROW_NUMBER() OVER (PARTITION BY d.order_id ORDER BY d.product_id) AS line_no,
           d.product_id AS sku_code, d.quantity AS ordered_qty,
           CASE WHEN o.shipped_date IS NULL THEN 0 ELSE d.quantity END AS shipped_qty,
           o.shipped_date AS completed_at
    FROM order_details d
    JOIN orders o ON o.order_id = d.order_id
