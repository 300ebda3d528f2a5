# How each table is recognised, in the order that tables are loaded.
#   files    what its file or sheet may be called, besides the table's name
#   needs    groups of fields; a file must have one of each group
#   signs    fields of which a file must have one, unless its name or --table says which table it is
#   hints    fields that fall short of a sign: a file with nothing better is asked about
#   extras   fields beyond the table's own, each as TABLE.COLUMN whose type it has
#   later    fields that are looked for once the table is chosen, since files of other tables have them as often
#   titles   a pattern for the title above its header, or the name of its file or sheet; the last that fits holds
#   headers  lines that go before those of headers.yaml, for this table
warehouses:
  files: warehouse, sites, 仓库, 仓库档案, 仓库列表
  needs: [[warehouse_code]]
  signs: [timezone, address]
  headers: {warehouse_code: ["code, 编码"], name: ["warehouse name, 仓库名称"], type: ["warehouse type, 仓库类型"]}
zones:
  files: zone, 库区, 库区档案
  needs: [[zone_code]]
  signs: [type, name]
  headers: {name: ["zone name, 库区名称"], type: ["zone type, 库区类型"]}
locations:
  files: location, bins, 库位, 货位, 库位档案, 货位档案, 库位列表
  needs: [[location_code]]
  signs: [capacity, type, status]
  headers: {type: ["location type, bin type, 库位类型, 货位类型"], status: ["location status, bin status, 库位状态, 货位状态"]}
partners:
  files: suppliers, vendors, customers, 往来单位, 供应商, 客户
  needs: [[partner_code]]
  headers:
    partner_code: ["supplier code, vendor code, customer code, supplier id, customer id, 供应商编码, 客户编码"]
    name: ["partner name, supplier name, vendor name, customer name, company name, 供应商名称, 客户名称, 单位名称"]
products:
  files: product, items, item, skus, materials, 商品, 产品, 物料, 商品资料, 商品档案, 存货档案, 商品列表
  needs: [&product [sku_code, name, barcode]]
  extras: {supplier_name: partners.name, handle: inventory.batch_no, spec_2: inventory.batch_no, spec_3: inventory.batch_no}
  later: [supplier_code, supplier_name, unit_cost, handle, spec_2, spec_3]
  headers: {unit_cost: ["cost, 成本"]}
inbound_orders:
  files: purchase orders, receipts, 入库单, 采购单, 采购订单
  needs: [[order_no]]
  extras: {partner_name: partners.name}
  headers: &inbound
    status: ["receipt status, receiving status, 入库状态, 收货状态, 到货状态"]
    order_no: ["po #, purchasing document, 采购订单号, po, po no, po number, purchase order, purchase order number, asn, asn code, 入库单号, 采购单号"]
    partner_code: ["supplier code, vendor code, supplier id, 供应商编码"]
    partner_name: ["supplier, vendor, supplier name, vendor name, 供应商, 供应商名称"]
    expected_at: [delivery date]
    type: ["order type, 入库类型, 单据类型"]
outbound_orders:
  files: sales orders, shipments, 出库单, 发货单, 销售订单
  needs: [[order_no]]
  extras: {partner_name: partners.name}
  headers: &outbound
    status: ["fulfillment status, fulfilment status, delivery status, shipping status, shipment status, 发货状态, 出库状态"]
    order_no: ["amazon order id, 内部订单号, 销售订单号, so, so no, so number, sales order, sales order number, dn code, 出库单号, 发货单号, 销售单号"]
    partner_code: ["customer code, customer id, 客户编码"]
    partner_name: ["customer, customer name, buyer name, billing name, 客户, 客户名称, 购货单位, 买家会员名"]
inbound_order_lines:
  files: purchase order lines, 入库明细, 入库单明细, 采购明细
  needs: [[order_no], *product, [planned_qty]]
  titles: 入库单|入库明细|收货单|到货|进货单|采购(订)?单|采购明细|goods.?receipt|goods.?received|\bgrn\b|receiving|purchase.?order|\basn\b
  extras:
    <<: &described {name: products.name, spec: products.spec, unit: products.unit, barcode: products.barcode}
    partner_name: partners.name
    warehouse_name: warehouses.name
    warehouse_code: inbound_orders.warehouse_code
    partner_code: inbound_orders.partner_code
    type: inbound_orders.type
    status: inbound_orders.status
    expected_at: inbound_orders.expected_at
    created_at: inbound_orders.created_at
  headers: *inbound
outbound_order_lines:
  files: sales order lines, 出库明细, 出库单明细, 销售明细
  needs: [[order_no], *product, [ordered_qty]]
  titles: 出库单|出库明细|发货单|送货单|领料单|拣货单|销售|销量|deliver(y|ies)|packing|pick.?list|\bsales\b|invoice|d[ie]spatch
  extras:
    <<: *described
    partner_name: partners.name
    warehouse_name: warehouses.name
    warehouse_code: outbound_orders.warehouse_code
    partner_code: outbound_orders.partner_code
    priority: outbound_orders.priority
    status: outbound_orders.status
    due_at: outbound_orders.due_at
    shipped_at: outbound_orders.shipped_at
    tracking_no: outbound_orders.tracking_no
    created_at: outbound_orders.created_at
  headers: *outbound
putaway_tasks:
  files: putaway, 上架任务
  needs: [[task_no], *product, [planned_qty]]
  extras: *described
  headers: {task_no: ["putaway no, 上架单号"]}
picking_tasks:
  files: picking, picks, 拣货任务
  needs: [[task_no], *product, [planned_qty]]
  extras: *described
  headers: {task_no: ["pick no, 拣货单号"]}
stocktake_tasks:
  files: stocktakes, counts, 盘点, 盘点单
  needs: [[stocktake_no], *product, [book_qty]]
  extras: *described
inventory_movements:
  files: movements, ledger, stock ledger, stock moves, transactions, 库存流水, 出入库流水, 出入库明细, 出入库记录
  needs: [*product, [change_qty, in_qty, out_qty], [occurred_at]]
  titles: 流水|出入库|收发明细|调拨|ledger|movement|\bmoves\b|transaction|transfer
  signs: [type, movement_id, before_qty, after_qty, in_qty, out_qty, to_location, to_warehouse]
  hints: [reference_no, operator]
  extras:
    <<: *described
    warehouse_name: warehouses.name
    in_qty: inventory_movements.change_qty
    out_qty: inventory_movements.change_qty
    direction: inventory_movements.operator
    time_of_day: inventory_movements.operator
    from_location: inventory_movements.location_code
    to_location: inventory_movements.location_code
    from_warehouse: inventory_movements.location_code
    to_warehouse: inventory_movements.location_code
  later: [direction, time_of_day]
  headers:
    type:
      - >-
        movement type, mvt, mvmt type, bwart, transaction type, trans type, txn type, voucher type, entry type, event type, operation type,
        业务类型, 出入库类型, 出库类型, 出入库类别, 收发类别, 单据类型, 单据名称, 变动类型, 操作类型, 移动类型, 事务类型, 交易类型
      - 出/入, 入/出, 出入库, 收发, 方向, in/out, direction
inventory:
  files: stock, stock balance, on hand, 库存, 库存表, 即时库存, 现存量, 库存明细
  needs: [*product, [quantity, good_qty, available_qty, packs]]
  titles: ^(?!.*(流水|出入库|收发明细|ledger|move|transaction|transfer)).*(库存|庫存|现存量|结存|收发存|进销存|stock|inventory|on.?hand)
  extras:
    <<: *described
    aliases: products.aliases
    category: products.category
    storage: products.storage
    weight_kg: products.weight_kg
    volume_m3: products.volume_m3
    safety_stock: products.safety_stock
    expiry_managed: products.expiry_managed
    supplier_code: products.supplier_code
    supplier_name: partners.name
    unit_cost: products.unit_cost
    warehouse_name: warehouses.name
    available_qty: inventory.quantity
    good_qty: inventory.quantity
    damaged_qty: inventory.quantity
    frozen_qty: inventory.quantity
    inspection_qty: inventory.quantity
    restricted_qty: inventory.quantity
    packs: inventory.quantity
    pack_size: inventory.quantity
    loose_units: inventory.quantity
    is_damaged: inventory.is_deleted
    handle: inventory.batch_no
    spec_2: inventory.batch_no
    spec_3: inventory.batch_no
  later: [supplier_code, supplier_name, unit_cost, handle, spec_2, spec_3]
  # Beside these, a plain On Hand is the product's total over all locations.
  headers:
    quantity: [location on hand]
    available_qty: [location available]
    locked_qty: [location committed]
