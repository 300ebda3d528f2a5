- "how many [Power Bank 20000mAh](product) from lot [PB2511](batch) do we still hold": {asks: on_hand, product: Power Bank 20000mAh, batch: PB2511}
  "where": {asks: on_hand, product: Power Bank 20000mAh, batch: PB2511, by: location}
- "lot [PB2511](batch) customers": {asks: units_shipped, by: customer, batch: PB2511}
- "received and shipped totals for [PB2511](batch)": {asks: [units_received, units_shipped], batch: PB2511}
- "which supplier sent [PB2512](batch)": {either: [{asks: units_received, by: supplier, batch: PB2512}, {asks: movements, movement_type: receipt, batch: PB2512}]}
  "when": {asks: movements, movement_type: receipt, batch: PB2512}
  "contact person": {asks: partner_record, supplier: those}
- "[PB2512](batch) shipped to [North](region) region?": {asks: units_shipped, batch: PB2512, region: North}
- "frozen qty [Power Bank 20000mAh](product)": {asks: on_hand, stock_type: frozen, product: Power Bank 20000mAh}
- "draft the recall letter": cannot
- "tracking numbers for orders with [PB2511](batch)": {asks: orders, batch: PB2511}
- "return orders with [Power Bank 20000mAh](product)": {asks: inbound_orders, order_type: return, product: Power Bank 20000mAh}
  "completed ones": {asks: inbound_orders, order_type: return, product: Power Bank 20000mAh, status: completed, dated_by: done}
- "aged stock no movement 100 days": {asks: on_hand, by: product, days_idle: {at_least: 100}}
  "[Tuas](warehouse) only": {asks: on_hand, by: product, days_idle: {at_least: 100}, warehouse: Tuas}
  "total value": {asks: stock_value, days_idle: {at_least: 100}, warehouse: Tuas}
- "variance report this month": {either: [{asks: [gains, losses], period: 2026-05-01..2026-05-31}, {asks: lines_counted, difference: [short, over], period: 2026-05-01..2026-05-31}]}
- "[USB-C Cable 2m](product) balance by bin": {asks: on_hand, by: location, product: USB-C Cable 2m}
- "faulty stock by brand": {asks: on_hand, stock_type: damaged, by: brand}
- "who did count [CY-7714](stocktake)": {asks: lines_counted, stocktake: CY-7714, by: operator}
- "stock adjustments above 20 units": {asks: movements, movement_type: adjustment, quantity: {above: 20}}
- "any expired [AA Batteries 8pk](product)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: AA Batteries 8pk}
- "blocked locations [Changi](warehouse)": {either: [{asks: storage_locations, location_status: on_hold, warehouse: Changi}, {asks: storage_locations, location_status: [on_hold, disabled], warehouse: Changi}]}
  "how many": {asks: storage_locations, location_status: on_hold, warehouse: Changi}
- "utilisation of [High Value Cage](zone)": {asks: utilisation, zone: High Value Cage}
- "[Earbuds Pro](product) movement yesterday": {asks: movements, product: Earbuds Pro, period: 2026-05-12..2026-05-12}
  "who did the transfer": {either: [{asks: movements, product: Earbuds Pro, period: 2026-05-12..2026-05-12, movement_type: transfer}, {asks: movements, product: Earbuds Pro, period: 2026-05-12..2026-05-12, movement_type: transfer, by: operator}]}
- "unfreeze [Smart Plug](product)": {asks: release, product: Smart Plug}
- "latest count for [R08-L2-05](location)": {asks: count_progress, location: R08-L2-05, with: {latest: true}}
- "how many transfers this week": {asks: movements, movement_type: transfer, period: 2026-05-11..2026-05-17}
- "serial numbers in [R08-L2-05](location)": cannot
- role: operator
  "[hdmi cable 3m](product) which rack": {asks: on_hand, by: location, product: hdmi cable 3m}
- role: operator
  "[R11-L1-02](location) got what": {asks: on_hand, by: product, location: R11-L1-02}
- role: operator
  "my pending picks": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: pending, operator: "@me"}]}
  "how many pcs total": {asks: units_left, task_kind: picking, operator: "@me"}
- role: operator
  "today got how many inbound": {asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "[GR-260513-04](inbound_order) items": {asks: delivery_detail, order: GR-260513-04}
  "which supplier": {asks: delivery_detail, order: GR-260513-04}
- role: operator
  "empty location for pallet [Tuas](warehouse)": {asks: storage_locations, occupancy: empty, warehouse: Tuas}
- role: operator
  "[8885012740391](product) stock": {asks: on_hand, product: "8885012740391"}
- role: operator
  "tomorrow got OT or not": cannot
- role: operator
  "[TK-44019](task) done already?": {asks: tasks, task: TK-44019}
- role: operator
  "[R03-L4-01](location) full or not": {asks: location_fill, location: R03-L4-01}
- role: operator
  "[27in Monitor](product) weight": {asks: product_record, product: 27in Monitor}
- role: operator
  "[DO-88317](outbound_order) pick from where": {either: [{asks: tasks, order: DO-88317, task_kind: picking}, {asks: tasks, order: DO-88317, task_kind: picking, by: location}]}
- role: operator
  "my putaway count today": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: "@me", period: 2026-05-13..2026-05-13}
- "outbound volume by month": {asks: units_shipped, by: month}
  "[Johor](warehouse) only": {asks: units_shipped, by: month, warehouse: Johor}
- "stock value for each owner": {asks: stock_value, by: owner}
- "top 5 brands shipped in April": {asks: units_shipped, by: brand, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "on time % last week": {asks: on_time_rate, period: 2026-05-04..2026-05-10}
- "[Changi](warehouse) vs [Tuas](warehouse) stock quantity": {asks: on_hand, warehouse: [Changi, Tuas], by: warehouse}
- "total inbound orders completed in May": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-01..2026-05-31}
- "how many locations do we have": {asks: storage_locations}
  "how many are empty": {asks: storage_locations, occupancy: empty}
- "what's our KPI target": cannot
- "highest value SKU": {asks: stock_value, by: product, sort: desc, limit: 1}
- "share of orders by courier": {asks: orders, by: carrier, share: true}
- "customer with most urgent orders": {asks: orders, priority: urgent, by: customer, sort: desc, limit: 1}
- "orders today compared with last Wednesday": {asks: orders, period: 2026-05-13..2026-05-13, against: 2026-05-06..2026-05-06}
- "units per category in [Johor](warehouse)": {asks: on_hand, by: category, warehouse: Johor}
- role: customer
  "Balance for [Mechanical Keyboard](product) please": {asks: on_hand, product: Mechanical Keyboard}
  "How many reserved?": {asks: locked, product: Mechanical Keyboard}
- role: customer
  "Our pending deliveries to customers": {asks: orders, status: open}
- role: customer
  "How many units shipped for us in May?": {asks: units_shipped, period: 2026-05-01..2026-05-31}
  "Which product most?": {asks: units_shipped, period: 2026-05-01..2026-05-31, by: product, sort: desc, limit: 1}
- role: customer
  "Was [GR-260508-11](inbound_order) short?": {asks: delivery_detail, order: GR-260508-11}
- role: customer
  "Our stock by warehouse": {asks: on_hand, by: warehouse}
- role: customer
  "Kindly expedite [DO-88340](outbound_order)": {asks: edit}
- role: customer
  "Any of our items with zero stock?": {asks: products, out_of_stock: yes}
- role: customer
  "What did [Gadget Hub Orchard](customer) get from us last month?": {asks: units_shipped, by: product, customer: Gadget Hub Orchard, period: 2026-04-01..2026-04-30}
- role: customer
  "Our defective quantity": {asks: on_hand, stock_type: damaged}
- role: customer
  "Items of ours not moving for 2 months": {either: [{asks: on_hand, by: product, days_idle: {at_least: 61}}, {asks: on_hand, by: product, days_idle: {at_least: 60}}]}
- role: customer
  "Is our stock insured?": cannot
- role: customer
  "Our late orders in April": {either: [{asks: orders, lateness: [overdue, late], dated_by: due, period: 2026-04-01..2026-04-30}, {asks: orders, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}]}
  "And May?": {either: [{asks: orders, lateness: [overdue, late], dated_by: due, period: 2026-05-01..2026-05-31}, {asks: orders, lateness: late, dated_by: due, period: 2026-05-01..2026-05-31}]}
- "outstanding orders by due date": {either: [{asks: orders, status: open, by: day, dated_by: due}, {asks: orders, status: open, sort: date asc, dated_by: due}]}
- "[Hafiz](operator) how many tasks open": {asks: tasks, status: open, operator: Hafiz}
  "[Mei Ling](operator)": {asks: tasks, status: open, operator: Mei Ling}
  "show hers": {asks: tasks, status: open, operator: Mei Ling}
- "picks finished this morning": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-13..2026-05-13, times: "..12:00"}
- "wave [WV-2291](wave) orders": {asks: tasks, wave: WV-2291, by: order}
- "urgent orders not picked": {asks: orders, priority: urgent, status: [pending, picking]}
- "productivity by picker yesterday": {either: [{asks: picks_per_active_hour, by: operator, period: 2026-05-12..2026-05-12}, {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12}]}
- "putaway pending since yesterday": {either: [{asks: tasks, task_kind: putaway, status: open, period: ..2026-05-12}, {asks: tasks, task_kind: putaway, status: open, period: 2026-05-12..}]}
  "which products": {either: [{asks: tasks, task_kind: putaway, status: open, period: ..2026-05-12, by: product}, {asks: tasks, task_kind: putaway, status: open, period: 2026-05-12.., by: product}]}
- "shipments due in on Friday": {asks: inbound_orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "how many orders out by [Ninja Van](carrier) today": {asks: orders, status: shipped, dated_by: done, carrier: Ninja Van, period: 2026-05-13..2026-05-13}
- "who is on leave next week": cannot
- "backlog at [Johor](warehouse)": {asks: orders, status: open, warehouse: Johor}
  "overdue only": {asks: orders, status: open, warehouse: Johor, lateness: overdue}
- "who received goods today": {either: [{asks: units_received, by: operator, period: 2026-05-13..2026-05-13}, {asks: movements, movement_type: receipt, by: operator, period: 2026-05-13..2026-05-13}]}
- "longest open putaway": {asks: tasks, task_kind: putaway, status: open, sort: date asc, limit: 1}
- "SKUs under safety stock, how many": {asks: products, below_safety_stock: yes}
  "list": {asks: products, below_safety_stock: yes}
- "incoming qty [65W Charger](product)": {asks: units_on_order, product: 65W Charger}
  "ETA": {asks: inbound_orders, status: open, sort: date asc, product: 65W Charger}
- "[Shenzhen Kaida](supplier) delayed POs": {either: [{asks: inbound_orders, order_type: purchase, supplier: Shenzhen Kaida, lateness: overdue}, {asks: inbound_orders, order_type: purchase, supplier: Shenzhen Kaida, lateness: [overdue, late]}]}
- "[Webcam 1080p](product) cost and supplier": {asks: product_record, product: Webcam 1080p}
- "POs expected today": {asks: inbound_orders, order_type: purchase, period: 2026-05-13..2026-05-13, dated_by: due}
  "received already?": {either: [{asks: inbound_orders, order_type: purchase, period: 2026-05-13..2026-05-13, dated_by: due, status: completed}, {asks: inbound_orders, order_type: purchase, period: 2026-05-13..2026-05-13, dated_by: due, by: status}]}
- "fast movers in [audio](category)": {asks: units_shipped, by: product, category: audio, sort: desc, limit: 10}
- "how much have we received from [Penang Components](supplier) this year": {asks: units_received, supplier: Penang Components, period: 2026-01-01..2026-12-31}
- "USD rate today": cannot
- "[MicroSD 128GB](product) outflow last 14 days": {asks: units_shipped, product: MicroSD 128GB, period: 2026-04-30..2026-05-13}
  "current stock": {asks: on_hand, product: MicroSD 128GB}
- "oldest open PO": {asks: inbound_orders, order_type: purchase, status: open, sort: date asc, limit: 1}
- "supplier contacts list": {asks: partner_record, with: {partner_type: supplier}}
- "POs with shortfall in April": {either: [{asks: inbound_orders, order_type: purchase, difference: short, period: 2026-04-01..2026-04-30}, {asks: inbound_orders, order_type: purchase, difference: short, status: completed, dated_by: done, period: 2026-04-01..2026-04-30}]}
- "is [Wifi Router AX3000](product) below safety": {either: [{asks: products, below_safety_stock: yes, product: Wifi Router AX3000}, {asks: [available, safety_stock], product: Wifi Router AX3000}, {asks: shortfall, by: product, product: Wifi Router AX3000}]}
- "check [DO-88295](outbound_order)": {asks: order_detail, order: DO-88295}
  "items": {asks: order_detail, order: DO-88295}
  "who picked": {asks: tasks, order: DO-88295, task_kind: picking}
- "[TechMart Jurong](customer) pending orders": {either: [{asks: orders, status: open, customer: TechMart Jurong}, {asks: orders, status: pending, customer: TechMart Jurong}]}
- "tracking no for [TechMart Jurong](customer) last shipment": {either: [{asks: orders, customer: TechMart Jurong, status: shipped, dated_by: done, sort: date desc, limit: 1}, {asks: order_detail, order: {asks: orders, customer: TechMart Jurong, status: shipped, dated_by: done, sort: date desc, limit: 1}}]}
- "[NVSG00731842](outbound_order) status": {asks: order_detail, order: NVSG00731842}
- "can ship 80 [Wireless Mouse](product) today?": {asks: available, product: Wireless Mouse}
- "[Gadget Hub Orchard](customer) contact no": {asks: partner_record, customer: Gadget Hub Orchard}
- "RMAs not received yet": {asks: inbound_orders, order_type: return, status: open}
  "from which customers": {asks: inbound_orders, order_type: return, status: open, by: customer}
- "update the phone number for [ByteShop](customer)": {asks: edit}
- "[ByteShop](customer) units this month": {asks: units_shipped, customer: ByteShop, period: 2026-05-01..2026-05-31}
  "last month": {asks: units_shipped, customer: ByteShop, period: 2026-04-01..2026-04-30}
- "orders placed on 11 May": {asks: orders, period: 2026-05-11..2026-05-11}
- "which orders have [Tablet Stand](product)": {asks: orders, product: Tablet Stand}
- "was [DO-88201](outbound_order) cancelled": {asks: order_detail, order: DO-88201}
- "orders shipped after due date this week": {asks: orders, lateness: late, dated_by: due, period: 2026-05-11..2026-05-17}
- "do you keep my chat history": {either: [cannot, {asks: help}]}
- "who owns [Smart Plug](product)": {asks: product_record, product: Smart Plug}
- role: operator
  "zones in [Changi](warehouse)": {asks: zone_record, warehouse: Changi}
- "[Anker](brand) stock": {asks: on_hand, brand: Anker}
  "available only": {asks: available, brand: Anker}
- "batches expiring in Q3": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-07-01, at_most: 2026-09-30}}
- "ok thank you": {asks: thanks}
