measures:
  on_hand: on hand
  locked: locked
  available: available
  unavailable: not available
  closing_stock: closing stock
  opening_stock: opening stock
  expired_stock: expired stock
  negative_stock: negative stock
  products_in_stock: products in stock
  batches_in_stock: batches in stock
  locations_in_stock: locations with stock
  stock_weight: weight on hand
  stock_volume: volume on hand
  stock_value: stock value
  earliest_expiry: earliest expiry
  age: oldest age
  mean_age: mean age
  days_idle: longest idle
  days_of_cover: cover
  turnover: turnover
  products: products
  safety_stock: safety stock
  shortfall: shortfall
  units_shipped: units shipped
  units_received: units received
  units_returned: units returned
  units_adjusted_up: units adjusted up
  units_adjusted_down: units adjusted down
  movements: movements
  units_in: units in
  units_out: units out
  net_change: net change
  weight_shipped: weight shipped
  weight_received: weight received
  volume_shipped: volume shipped
  volume_received: volume received
  value_shipped: value shipped
  value_received: value received
  value_adjusted_down: value written off
  return_rate: return rate
  orders: orders
  order_lines: order lines
  units_ordered: units ordered
  weight_ordered: weight ordered
  volume_ordered: volume ordered
  value_ordered: value ordered
  units_per_order: units per order
  lines_per_order: lines per order
  orders_cancelled: orders cancelled
  cancellation_rate: cancellation rate
  open_orders: open orders
  units_to_ship: units still to ship
  value_to_ship: value still to ship
  demand: pending demand
  orders_due: orders due
  orders_on_time: orders shipped on time
  orders_shipped_late: orders shipped late
  overdue_orders: overdue orders
  on_time_rate: on-time rate
  orders_shipped: orders shipped
  order_cycle_time: order cycle time
  fill_rate: fill rate
  inbound_orders: inbound orders
  inbound_lines: inbound order lines
  units_planned: units planned
  units_on_order: units on order
  weight_on_order: weight on order
  volume_on_order: volume on order
  value_on_order: value on order
  overdue_deliveries: overdue deliveries
  orders_received: inbound orders completed
  purchases_completed: purchase orders completed
  late_deliveries: late deliveries
  supplier_on_time_rate: supplier on-time rate
  units_short: units delivered short
  supplier_fill_rate: supplier fill rate
  lead_time: lead time
  tasks: tasks
  tasks_done: tasks done
  units_picked: units picked
  units_put_away: units put away
  open_tasks: open tasks
  stuck_tasks: stuck tasks
  units_left: units left to move
  task_time: task time
  picks_per_active_hour: picks per active hour
  dock_to_stock_time: dock-to-stock time
  counts: counts
  lines_counted: lines counted
  lines_over: lines counted over
  lines_short: lines counted short
  gains: gains
  losses: losses
  value_gained: value gained in counts
  value_lost: value lost in counts
  count_accuracy: count accuracy
  storage_locations: storage locations
  occupied_locations: occupied locations
  empty_locations: empty locations
  utilisation: utilisation
  location_fill: fill
  room: room left

dimensions:
  warehouse: warehouse
  zone: zone
  zone_type: zone type
  location: location
  location_type: location type
  location_status: location status
  occupancy: occupancy
  capacity: capacity
  owner: owner
  product: product
  batch: batch
  category: category
  storage: storage
  product_supplier: product's supplier
  unit_cost: unit cost
  lacks: missing detail
  order: order
  customer: customer
  supplier: supplier
  partner: partner
  operator: operator
  hour: hour
  weekday: weekday
  day: day
  week: week
  month: month
  quarter: quarter
  year: year
  stock_type: stock type
  expiry_date: expiry date
  expiry_month: expiry month
  days_to_expiry: days to expiry
  age: age in days
  age_band: age band
  days_idle: days idle
  slow_mover: slow mover
  abc_class: ABC class
  below_safety_stock: below safety stock
  out_of_stock: out of stock
  movement_type: movement type
  status: status
  priority: priority
  order_type: order type
  lateness: timing
  stock_covers: stock cover
  picked: picked
  shipped: shipped
  received: received
  difference: difference
  task_kind: task kind
  task: task
  wave: wave
  hours_open: hours open
  hours_taken: hours taken
  days_overdue: days overdue
  stocktake: count
  quantity: quantity

rows:
  stock: stock
  movements: movements
  outbound_orders: outbound orders
  outbound_lines: outbound order lines
  inbound_orders: inbound orders
  inbound_lines: inbound order lines
  tasks: tasks
  count_lines: count lines
  products: products
  locations: locations

# What a reader must be told with a measure.
notes:
  orders: &placed Cancelled orders are included.
  order_lines: *placed
  units_ordered: *placed
  weight_ordered: *placed
  volume_ordered: *placed
  value_ordered: *placed
  units_per_order: *placed
  lines_per_order: *placed
  inbound_orders: *placed
  inbound_lines: *placed
  units_planned: *placed
  units_received: Returns count as receipts.
  on_time_rate: It is over the orders due and not cancelled, whether or not they have shipped.
  task_time: Task time runs from a task's creation, so it includes waiting.
  days_of_cover: Cover is available stock over the last 30 days' mean daily shipments. It is no forecast.
  turnover: Turnover is units shipped over the mean of opening and closing stock.

# Which date a period goes by.
dates:
  outbound_orders: {placed: date placed, due: date due, done: date shipped}
  inbound_orders: {placed: date placed, due: date expected, done: date received}
  tasks: {placed: date opened, done: date done}
  count_lines: {placed: date begun}

values:
  weekday: {monday: Monday, tuesday: Tuesday, wednesday: Wednesday, thursday: Thursday, friday: Friday, saturday: Saturday, sunday: Sunday}
  lateness: {on_time: on time}
  picked: &progress {none: not at all}
  shipped: *progress
  received: *progress
  location_status: {on_hold: on hold}
  lacks: {cost: unit cost, safety_stock: safety stock}
  age_band: {0-30: 0-30 days, 31-60: 31-60 days, 61-90: 61-90 days, over 90: over 90 days}

# A value in a sentence, where it would not be clear alone.
forms:
  zone: zone {{ value }}
  hour: "{{ '%02d' % value }}:00"
  week: the week of {{ value }}
  abc_class: class {{ value }}
  picked: orders {{ "not" if value == "none" else value }} picked
  shipped: orders {{ "not" if value == "none" else value }} shipped
  received: orders {{ "not" if value == "none" else value }} received
