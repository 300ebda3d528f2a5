# How a form becomes a call.

# What tools other than queryMeasures call each dimension.
arguments:
  warehouse: warehouse
  zone: zone
  location: location
  product: sku
  category: category
  batch: batch
  owner: owner partner
  customer: partner
  supplier: partner
  order: order_no
  operator: operator
  stocktake: stocktake_no

# Where the rows of a result hold each dimension's code, if not under its own name.
columns:
  warehouse: warehouse_code
  zone: zone_code
  location: location_code
  product: sku_code
  batch: batch_no
  owner: owner_code
  customer: partner_code
  supplier: partner_code
  partner: partner_code
  order: order_no reference_no
  task: task_no
  stocktake: stocktake_no

# Forms that are better answered otherwise than as they stand. The first that fits is used.
# One with a `tool` fits only if that tool takes all of the form's other filters.
presets:
  - {asks: on_hand, tool: queryInventory}
  - {asks: available, tool: queryInventory}
  - {asks: products, where: {below_safety_stock: "yes"}, tool: findLowStock}
  - {asks: products, where: {out_of_stock: "yes"}, tool: findLowStock, arguments: {level: out_of_stock}}
  - {asks: products, where: {below_safety_stock: "yes"}, arguments: {measures: [shortfall, available, safety_stock, units_on_order], by: [product]}}
  - {asks: turnover, tool: analyzeTurnover}
  - {asks: storage_locations, where: {occupancy: empty}, tool: queryLocationOccupancy, arguments: {view: empty}}
  - {asks: location_fill, needs: location, tool: queryLocationOccupancy}
  - {asks: on_hand, needs: days_to_expiry expiry_date, shows: earliest_expiry batches_in_stock}
  - {asks: on_hand, by: batch, shows: earliest_expiry available}
  - {asks: on_hand, needs: slow_mover days_idle, shows: days_idle}
  - {asks: on_hand, needs: age, shows: age}
