- "stock value today": {asks: stock_value}
- "orders shipped in April by warehouse": {asks: orders, status: shipped, dated_by: done, by: warehouse, period: 2026-04-01..2026-04-30}
  "and units": {asks: units_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
- "biggest customers this quarter": {asks: units_shipped, by: customer, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}
- "how much space is left at [Naas](warehouse)": {either: [{asks: utilisation, warehouse: Naas}, {asks: storage_locations, occupancy: empty, warehouse: Naas}]}
  "by zone": {either: [{asks: utilisation, warehouse: Naas, by: zone}, {asks: storage_locations, occupancy: empty, warehouse: Naas, by: zone}]}
- "goods in this week against last week": {asks: units_received, period: 2026-05-11..2026-05-17, compare: previous}
- "how many orders went out late in May": {asks: orders, lateness: late, dated_by: due, period: 2026-05-01..2026-05-31}
  "which ones": {asks: orders, lateness: late, dated_by: due, period: 2026-05-01..2026-05-31}
- "headcount per shift": cannot
- "top categories by units shipped": {asks: units_shipped, by: category, sort: desc, limit: 10}
- "urgent vs normal orders this month": {either: [{asks: orders, by: priority, period: 2026-05-01..2026-05-31}, {asks: orders, by: priority, priority: [urgent, normal], period: 2026-05-01..2026-05-31}]}
- "what's our damaged stock worth": {asks: stock_value, stock_type: damaged}
- "[Munster](region) shipments last month": {either: [{asks: orders, status: shipped, dated_by: done, region: Munster, period: 2026-04-01..2026-04-30}, {asks: units_shipped, region: Munster, period: 2026-04-01..2026-04-30}]}
  "[Leinster](region)": {either: [{asks: orders, status: shipped, dated_by: done, region: Leinster, period: 2026-04-01..2026-04-30}, {asks: units_shipped, region: Leinster, period: 2026-04-01..2026-04-30}]}
- "deliveries on time percentage by supplier": {asks: supplier_on_time_rate, by: supplier}
- "how many products have stock": {asks: products_in_stock}
- "tell me about order [DN-60418](outbound_order)": {asks: order_detail, order: DN-60418}
- "anything outstanding for [Murphy Builders](customer)": {asks: orders, status: open, customer: Murphy Builders}
  "what products": {either: [{asks: units_to_ship, by: product, customer: Murphy Builders}, {asks: units_to_ship, by: product, order: those}]}
  "have we the stock": {either: [{asks: available, by: product, product: those}, {asks: coverage, product: those}, {asks: orders, status: open, customer: Murphy Builders, by: stock_covers}]}
- "[Cordless Drill 18V](product) free stock [Cork](warehouse)": {asks: available, product: Cordless Drill 18V, warehouse: Cork}
- "courier and tracking for [DN-60377](outbound_order)": {asks: order_detail, order: DN-60377}
- "what day was [DN-60390](outbound_order) placed": {asks: order_detail, order: DN-60390}
- "number for [Kelly's Hardware](customer)": {asks: partner_record, customer: Kelly's Hardware}
- "cancel [DN-60441](outbound_order)": {asks: edit}
- "returns from [Kelly's Hardware](customer) this year": {asks: inbound_orders, order_type: return, customer: Kelly's Hardware, period: 2026-01-01..2026-12-31}
- "how many [Wood Screws 4x40](product) did [O'Brien Joinery](customer) take in April": {asks: units_shipped, product: Wood Screws 4x40, customer: O'Brien Joinery, period: 2026-04-01..2026-04-30}
  "and this year": {asks: units_shipped, product: Wood Screws 4x40, customer: O'Brien Joinery, period: 2026-01-01..2026-12-31}
- "trade price on [Silicone Sealant Clear](product)": cannot
- "orders due Friday": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
  "for [Connacht](region) only": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due, region: Connacht}
- "last 5 orders shipped": {asks: orders, status: shipped, dated_by: done, sort: date desc, limit: 5}
- "was anything cancelled today": {asks: orders, status: cancelled, period: 2026-05-13..2026-05-13}
- "[Fastway](carrier) orders yesterday": {either: [{asks: orders, carrier: Fastway, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}, {asks: orders, carrier: Fastway, period: 2026-05-12..2026-05-12}]}
- role: operator
  "wheres the [masonry paint 10L](product)": {asks: on_hand, by: location, product: masonry paint 10L}
  "how many in each": {asks: on_hand, by: location, product: masonry paint 10L}
- role: operator
  "[Y-02-B](location)": {asks: on_hand, by: product, location: Y-02-B}
- role: operator
  "jobs left for me today": {asks: tasks, operator: "@me", status: open}
- role: operator
  "a free floor bin in the [Yard](zone)": {asks: storage_locations, occupancy: empty, location_type: floor, zone: Yard}
- role: operator
  "whats on the [Shannon Timber](supplier) delivery": {either: [{asks: units_on_order, by: product, supplier: Shannon Timber}, {asks: inbound_orders, status: open, supplier: Shannon Timber}]}
- role: operator
  "[GRN-2954](inbound_order) booked in?": {asks: delivery_detail, order: GRN-2954}
  "put away?": {asks: tasks, task_kind: putaway, order: GRN-2954}
- role: operator
  "barcode [claw hammer](product)": {asks: product_record, product: claw hammer}
- role: operator
  "who has the keys to the cage": cannot
- role: operator
  "kg for one [Post Mix 20kg](product)": {asks: product_record, product: Post Mix 20kg}
- role: operator
  "is [M-14-C](location) blocked": {asks: location_record, location: M-14-C}
  "whats in it": {asks: on_hand, by: product, location: M-14-C}
- role: operator
  "pick [PT7731](task) which order": {either: [{asks: tasks, task: PT7731}, {asks: tasks, task: PT7731, task_kind: picking}, {asks: tasks, task: PT7731, task_kind: picking, by: order}]}
- role: operator
  "how many lines on [DN-60433](outbound_order)": {either: [{asks: order_detail, order: DN-60433}, {asks: order_lines, order: DN-60433}]}
- role: operator
  "my finished picks this week": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-11..2026-05-17}
- "batch [EF-0925](batch) locations": {asks: on_hand, by: location, batch: EF-0925}
- "who bought batch [EF-0925](batch)": {asks: units_shipped, by: customer, batch: EF-0925}
  "only since April": {asks: units_shipped, by: customer, batch: EF-0925, period: 2026-04-01..}
  "contacts for them": {asks: partner_record, customer: those}
- "how many [Expanding Foam 750ml](product) came in under [EF-0925](batch)": {asks: units_received, product: Expanding Foam 750ml, batch: EF-0925}
- "is [EF-1002](batch) frozen": {either: [{asks: on_hand, batch: EF-1002, stock_type: frozen}, {asks: on_hand, batch: EF-1002, by: stock_type}]}
- "all movements on [EF-1002](batch)": {asks: movements, batch: EF-1002}
- "safety data sheet for [Expanding Foam 750ml](product)": cannot
- "batches received from [Bondtite](supplier) this year": {asks: units_received, by: batch, supplier: Bondtite, period: 2026-01-01..2026-12-31}
- "unshipped orders with [Expanding Foam 750ml](product)": {asks: orders, status: open, product: Expanding Foam 750ml}
  "whose are they": {asks: orders, status: open, product: Expanding Foam 750ml, by: customer}
- "any of [EF-0925](batch) returned": {asks: units_returned, batch: EF-0925}
- "show low stock": {asks: products, below_safety_stock: yes}
  "[fixings](category) only": {asks: products, below_safety_stock: yes, category: fixings}
  "who supplies them": {either: [{asks: products, below_safety_stock: yes, category: fixings, by: product_supplier}, {asks: product_record, product: those}]}
- "what's on order from [Shannon Timber](supplier)": {either: [{asks: units_on_order, by: product, supplier: Shannon Timber}, {asks: inbound_orders, status: open, supplier: Shannon Timber}]}
- "purchase orders due next week": {asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due}
- "is [GRN-2961](inbound_order) late": {asks: delivery_detail, order: GRN-2961}
- "[PVA Glue 5L](product) stock and safety level": {asks: [on_hand, safety_stock], product: PVA Glue 5L}
- "nil stock in [Cork](warehouse)": {asks: products, out_of_stock: yes, warehouse: Cork}
  "have [Naas](warehouse) any of those": {either: [{asks: on_hand, by: product, product: those, warehouse: Naas}, {asks: on_hand, product: those, warehouse: Naas}]}
- "how many [Paint Roller 9in](product) sold per month": {either: [{asks: units_shipped, product: Paint Roller 9in, by: month}, {asks: units_shipped, product: Paint Roller 9in, per: month}]}
- "reorder everything that's low": {asks: edit}
- "rep for [Bondtite](supplier)": {asks: partner_record, supplier: Bondtite}
- "part received POs": {asks: inbound_orders, order_type: purchase, received: partly}
- "what did we buy most of in April": {either: [{asks: units_planned, by: product, order_type: purchase, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, {asks: units_received, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}]}
- "cost of [Copper Pipe 15mm](product)": {asks: product_record, product: Copper Pipe 15mm}
- "when's more [Decking Oil 5L](product) coming": {asks: inbound_orders, status: open, sort: date asc, product: Decking Oil 5L}
  "how many": {asks: units_on_order, product: Decking Oil 5L}
- "completed POs last week": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, period: 2026-05-04..2026-05-10}
- role: customer
  "how many [Solar Path Lights](product) do you hold for us": {asks: on_hand, product: Solar Path Lights}
- role: customer
  "our orders shipped Monday": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-11}
  "and yesterday": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- role: customer
  "stock list with values": {either: [{asks: [on_hand, stock_value], by: product}, {asks: stock_value, by: product}]}
- role: customer
  "have we anything overdue": {asks: orders, lateness: overdue}
- role: customer
  "any deliveries of ours still to come in": {asks: inbound_orders, status: open}
  "what's on the first one": {asks: delivery_detail, order: row 1}
- role: customer
  "what rate are we paying per pallet": cannot
- role: customer
  "where is our [Hose Reel 30m](product) stored": {asks: on_hand, by: location, product: Hose Reel 30m}
- role: customer
  "damaged or frozen stock of ours": {either: [{asks: on_hand, stock_type: [damaged, frozen]}, {asks: on_hand, stock_type: [damaged, frozen], by: product}, {asks: on_hand, stock_type: [damaged, frozen], by: stock_type}]}
- role: customer
  "units out by product for April": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30}
- role: customer
  "when was our stock last counted": {asks: count_progress, with: {latest: true}}
- role: customer
  "are we below safety on anything": {asks: products, below_safety_stock: yes}
- "who has open tasks": {asks: tasks, status: open, by: operator}
- "[Ciaran](operator) putaways today": {either: [{asks: tasks, task_kind: putaway, operator: Ciaran, status: done, dated_by: done, period: 2026-05-13..2026-05-13}, {asks: tasks, task_kind: putaway, operator: Ciaran, period: 2026-05-13..2026-05-13}]}
  "picks?": {either: [{asks: tasks, task_kind: picking, operator: Ciaran, status: done, dated_by: done, period: 2026-05-13..2026-05-13}, {asks: tasks, task_kind: picking, operator: Ciaran, period: 2026-05-13..2026-05-13}]}
- "orders waiting in [Cork](warehouse)": {either: [{asks: orders, status: open, warehouse: Cork}, {asks: orders, status: pending, warehouse: Cork}]}
  "how many are urgent": {either: [{asks: orders, status: open, warehouse: Cork, priority: urgent}, {asks: orders, status: pending, warehouse: Cork, priority: urgent}]}
- "wave [0513-B](wave) what's left": {asks: tasks, wave: 0513-B, status: open}
- "fastest picker last week": {either: [{asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}, {asks: task_time, task_kind: picking, by: operator, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}]}
- "lorries in today": {asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}
- "how many orders are being picked now": {asks: orders, status: picking}
- "picks opened yesterday and not finished": {asks: tasks, task_kind: picking, status: open, period: 2026-05-12..2026-05-12}
- "give [Aoife](operator) the urgent ones": {asks: edit}
- "did everything due yesterday go out": {either: [{asks: orders, status: open, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: orders, by: status, period: 2026-05-12..2026-05-12, dated_by: due}]}
- "units put away per person this month": {asks: units_put_away, by: operator, period: 2026-05-01..2026-05-31}
- "who's picking [DN-60429](outbound_order)": {asks: tasks, order: DN-60429, task_kind: picking}
  "when did they start": {asks: tasks, order: DN-60429, task_kind: picking}
- "how many units went out today": {asks: units_shipped, period: 2026-05-13..2026-05-13}
- "slow stock": {asks: on_hand, by: product, slow_mover: yes}
  "nothing shipped since January": {asks: on_hand, by: product, slow_mover: yes, period: 2026-01-01..}
- "count differences last month": {asks: [gains, losses], period: 2026-04-01..2026-04-30}
  "biggest one": {either: [{asks: [gains, losses], by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, beyond]}
- "out of date [adhesives](category)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, category: adhesives}
- "bins on hold per warehouse": {asks: storage_locations, location_status: on_hold, by: warehouse}
- "what was written off in May": {either: [{asks: units_adjusted_down, by: product, period: 2026-05-01..2026-05-31}, {asks: value_adjusted_down, period: 2026-05-01..2026-05-31}]}
- "[Padlock 50mm](product) ins and outs this week": {either: [{asks: [units_received, units_shipped], product: Padlock 50mm, period: 2026-05-11..2026-05-17}, {asks: movements, product: Padlock 50mm, period: 2026-05-11..2026-05-17}]}
- "counts done by [Niamh](operator)": {either: [{asks: counts, operator: Niamh}, {asks: lines_counted, operator: Niamh}]}
  "with differences": {either: [{asks: counts, operator: Niamh, difference: [short, over]}, {asks: lines_counted, operator: Niamh, difference: [short, over]}]}
- "which bins haven't been counted this year": {asks: lines_counted, by: location, period: 2026-01-01..2026-12-31, lines_counted: {at_most: 0}}
- "stocktake [ST-114](stocktake) finished?": {asks: count_progress, stocktake: ST-114}
- "correct [M-03-A](location) to 36": {asks: edit}
- "full bins in [Racking](zone)": {asks: location_fill, by: location, zone: Racking, location_fill: {at_least: 100}}
- "damaged [Plasterboard 12.5mm](product)": {asks: on_hand, stock_type: damaged, product: Plasterboard 12.5mm}
  "which site": {asks: on_hand, stock_type: damaged, product: Plasterboard 12.5mm, by: warehouse}
- "expiring in June": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "help": {asks: help}
- "[Makita](brand) stock value": {asks: stock_value, brand: Makita}
  "[DeWalt](brand)": {asks: stock_value, brand: DeWalt}
- role: operator
  "whose stock is in [M-20-A](location)": {asks: on_hand, by: owner, location: M-20-A}
- "list the goods owners": {asks: partner_record, with: {partner_type: owner}}
- "heaviest products we stock": {either: [beyond, {asks: stock_weight, by: product, sort: desc, limit: 10}]}
- role: customer
  "how many orders have we had this month": {asks: orders, period: 2026-05-01..2026-05-31}
- "will it rain tomorrow in Naas": cannot
- "transfers by [Padraig](operator) this week": {asks: movements, movement_type: transfer, operator: Padraig, period: 2026-05-11..2026-05-17}
