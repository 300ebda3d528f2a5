- role: operator
  "[vitamin c serum 30ml](product) bin": {asks: on_hand, by: location, product: vitamin c serum 30ml}
- role: operator
  "anything in [P2-117](location)": {asks: on_hand, by: product, location: P2-117}
- role: operator
  "next pick": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me", sort: date asc, limit: 1}, {asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: tasks, task_kind: picking, status: open, sort: date asc, limit: 1}]}
- role: operator
  "how many [Micellar Water 400ml](product) in [P1-044](location)": {asks: on_hand, product: Micellar Water 400ml, location: P1-044}
  "what lot": {asks: on_hand, product: Micellar Water 400ml, location: P1-044, by: batch}
- role: operator
  "open putaways": {asks: tasks, task_kind: putaway, status: open}
  "just mine": {asks: tasks, task_kind: putaway, status: open, operator: "@me"}
- role: operator
  "empty shelf bins [Mississauga](warehouse)": {asks: storage_locations, occupancy: empty, location_type: rack, warehouse: Mississauga}
- role: operator
  "what's product [628451900173](product)": {asks: product_record, product: "628451900173"}
  "where's it kept": {asks: on_hand, by: location, product: "628451900173"}
- role: operator
  "cant log in to the scanner": cannot
- role: operator
  "expected qty [IN-8826](inbound_order)": {either: [{asks: delivery_detail, order: IN-8826}, {asks: units_planned, order: IN-8826}]}
- role: operator
  "lot [L6041](batch) expiry": {asks: earliest_expiry, by: batch, batch: L6041}
- role: operator
  "is [OUT-41977](outbound_order) a rush": {asks: order_detail, order: OUT-41977}
- role: operator
  "what sizes of [Argan Shampoo](product) do we have": {either: [{asks: product_record, product: Argan Shampoo}, {asks: on_hand, by: product, product: Argan Shampoo}]}
- role: operator
  "how full is [R4-020](location)": {asks: location_fill, location: R4-020}
- "lot [S5322](batch) on hand": {asks: on_hand, batch: S5322}
  "by warehouse": {asks: on_hand, batch: S5322, by: warehouse}
  "is it all frozen": {either: [{asks: on_hand, batch: S5322, by: stock_type}, {asks: on_hand, batch: S5322, by: warehouse, stock_type: frozen}]}
- "orders that shipped with lot [S5322](batch)": {either: [{asks: orders, batch: S5322, status: shipped, dated_by: done}, {asks: units_shipped, batch: S5322, by: order}]}
- "how many customers got [S5322](batch)": {asks: units_shipped, by: customer, batch: S5322}
  "list them": {asks: units_shipped, by: customer, batch: S5322}
- "trace lot [S5340](batch)": {asks: trace, batch: S5340}
- "supplier for [Mineral Sunscreen SPF50](product)": {asks: product_record, product: Mineral Sunscreen SPF50}
- "[Mineral Sunscreen SPF50](product) shipped to [Quebec](region) since March": {asks: units_shipped, product: Mineral Sunscreen SPF50, region: Quebec, period: 2026-03-01..}
- "put [R2-008](location) on hold": {asks: lock, location: R2-008}
- "first receipt date for [S5340](batch)": {asks: movements, movement_type: receipt, batch: S5340, sort: date asc, limit: 1}
- "how much [Mineral Sunscreen SPF50](product) has been returned": {asks: units_returned, product: Mineral Sunscreen SPF50}
  "from who": {asks: units_returned, product: Mineral Sunscreen SPF50, by: customer}
- "do we need to notify Health Canada": cannot
- "April units shipped by brand": {asks: units_shipped, by: brand, period: 2026-04-01..2026-04-30}
- "inventory value [Calgary](warehouse)": {asks: stock_value, warehouse: Calgary}
  "[Mississauga](warehouse)": {asks: stock_value, warehouse: Mississauga}
  "both together": {asks: stock_value, warehouse: [Calgary, Mississauga]}
- "orders received this month vs last": {asks: orders, period: 2026-05-01..2026-05-31, compare: previous}
- "top five ship-tos by order count": {asks: orders, by: customer, sort: desc, limit: 5}
- "how many bins are in use": {either: [{asks: storage_locations, occupancy: occupied}, {asks: locations_in_stock}]}
- "fill rate last month": {asks: fill_rate, period: 2026-04-01..2026-04-30}
- "weekly shipments for the past 8 weeks": {either: [{asks: units_shipped, by: week, period: 2026-03-19..2026-05-13}, {asks: orders, status: shipped, dated_by: done, by: week, period: 2026-03-19..2026-05-13}]}
- "revenue by customer": cannot
- "which category holds the most value": {asks: stock_value, by: category, sort: desc, limit: 1}
- "damaged as a percent of stock": {asks: on_hand, part: {stock_type: damaged}}
- "number of late orders by carrier in April": {either: [{asks: orders, lateness: [overdue, late], by: carrier, period: 2026-04-01..2026-04-30, dated_by: due}, {asks: orders, lateness: late, by: carrier, period: 2026-04-01..2026-04-30, dated_by: due}]}
- "how many deliveries did we receive last month": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-04-01..2026-04-30}
  "per site": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-04-01..2026-04-30, by: warehouse}
- "SKU count per owner": {either: [{asks: products, by: owner}, {asks: products_in_stock, by: owner}]}
- "today's open orders by status": {either: [{asks: orders, status: open, by: status, period: ..2026-05-13, dated_by: due}, {asks: orders, status: open, by: status, period: 2026-05-13..2026-05-13}]}
- "what hasn't been picked yet": {asks: orders, status: [pending, picking]}
- "[Priya](operator) tasks": {either: [{asks: tasks, operator: Priya}, {asks: tasks, operator: Priya, status: open}]}
  "only unfinished": {asks: tasks, operator: Priya, status: open}
  "and [Jean-Luc](operator)": {asks: tasks, operator: Jean-Luc, status: open}
- "how many units picked today": {asks: units_picked, period: 2026-05-13..2026-05-13}
  "by who": {asks: units_picked, period: 2026-05-13..2026-05-13, by: operator}
- "urgent and overdue": {asks: orders, priority: urgent, lateness: overdue}
- "tasks in [WAVE-882](wave)": {asks: tasks, wave: WAVE-882}
- "who's putting away [IN-8819](inbound_order)": {asks: tasks, order: IN-8819, task_kind: putaway}
- "release the next wave": {asks: edit}
- "receipts expected this week in [Calgary](warehouse)": {asks: inbound_orders, period: 2026-05-11..2026-05-17, dated_by: due, warehouse: Calgary}
- "average pick time per picker": {asks: task_time, task_kind: picking, by: operator}
- "shipped today": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}, {asks: units_shipped, period: 2026-05-13..2026-05-13}]}
  "[Purolator](carrier) only": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13, carrier: Purolator}, {asks: units_shipped, period: 2026-05-13..2026-05-13, carrier: Purolator}]}
- "who worked picks on Saturday": {either: [{asks: units_picked, by: operator, period: 2026-05-09..2026-05-09}, {asks: tasks, task_kind: picking, status: done, dated_by: done, by: operator, period: 2026-05-09..2026-05-09}]}
- "orders due in the next 3 days": {asks: orders, period: 2026-05-13..2026-05-16, dated_by: due}
- role: customer
  "available units of [Rose Clay Mask](product)": {asks: available, product: Rose Clay Mask}
- role: customer
  "show my inventory": {asks: on_hand, by: product}
  "only [Calgary](warehouse)": {asks: on_hand, by: product, warehouse: Calgary}
  "anything under 50": {asks: on_hand, by: product, warehouse: Calgary, on_hand: {below: 50}}
- role: customer
  "my orders waiting to ship": {asks: orders, status: open}
- role: customer
  "tracking on [OUT-41902](outbound_order)": {asks: order_detail, order: OUT-41902}
- role: customer
  "anything of mine expiring this year": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}
  "which is first": {asks: earliest_expiry, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}, sort: asc, limit: 1}
- role: customer
  "how much did I ship last week": {asks: units_shipped, period: 2026-05-04..2026-05-10}
- role: customer
  "when did you last receive [Lip Balm Trio](product)": {asks: movements, movement_type: receipt, product: Lip Balm Trio, sort: date desc, limit: 1}
- role: customer
  "can I see my invoice": cannot
- role: customer
  "were there adjustments on my stock in May": {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- role: customer
  "what hasn't sold in 3 months": {either: [{asks: on_hand, by: product, days_idle: {at_least: 89}}, {asks: on_hand, by: product, days_idle: {at_least: 90}}]}
- role: customer
  "my top 3 products": {asks: units_shipped, by: product, sort: desc, limit: 3}
- role: customer
  "was my last delivery received in full": {either: [{asks: inbound_orders, status: completed, dated_by: done, sort: date desc, limit: 1}, {asks: delivery_detail, order: {asks: inbound_orders, status: completed, dated_by: done, sort: date desc, limit: 1}}]}
- "what needs reordering": {asks: products, below_safety_stock: yes}
  "which of those have no PO": {either: [{asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, product: those, units_on_order: {at_most: 0}}]}
- "[Laurentian Labs](supplier) overdue": {asks: inbound_orders, supplier: Laurentian Labs, lateness: overdue}
- "PO [IN-8840](inbound_order) status": {asks: delivery_detail, order: IN-8840}
  "expected when": {asks: delivery_detail, order: IN-8840}
- "on hand and on order for [Shea Body Butter 200ml](product)": {asks: [on_hand, units_on_order], product: Shea Body Butter 200ml}
- "how far below safety is [Dry Shampoo 150ml](product)": {either: [{asks: shortfall, by: product, product: Dry Shampoo 150ml}, {asks: shortfall, product: Dry Shampoo 150ml}]}
- "name and number for [Pacific Botanicals](supplier)": {asks: partner_record, supplier: Pacific Botanicals}
- "what arrived Monday": {either: [{asks: units_received, by: product, period: 2026-05-11..2026-05-11}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-11}]}
  "and Tuesday": {either: [{asks: units_received, by: product, period: 2026-05-12..2026-05-12}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-12..2026-05-12}]}
- "minimum order quantity for [Cotton Rounds](product)": cannot
- "most expensive products": beyond
- "value of open POs": {asks: value_on_order}
- "[hair care](category) shipped last 30 days": {asks: units_shipped, category: hair care, period: 2026-04-14..2026-05-13}
  "by product": {asks: units_shipped, category: hair care, period: 2026-04-14..2026-05-13, by: product}
- "any over-receipts this month": {either: [{asks: inbound_orders, difference: over, status: completed, dated_by: done, period: 2026-05-01..2026-05-31}, {asks: inbound_orders, difference: over, period: 2026-05-01..2026-05-31}]}
- "POs with [Retinol Cream 50ml](product) on them": {asks: inbound_orders, order_type: purchase, product: Retinol Cream 50ml}
- "lots expiring within 90 days": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-11}}
- "where's the damaged stock in [Mississauga](warehouse)": {asks: on_hand, by: location, stock_type: damaged, warehouse: Mississauga}
- "last count of [Nail Polish Remover](product)": {asks: count_progress, product: Nail Polish Remover, with: {latest: true}}
  "what was the difference": {either: [{asks: [gains, losses], product: Nail Polish Remover, stocktake: those}, {asks: lines_counted, product: Nail Polish Remover, sort: date desc, limit: 1}]}
- "count discrepancies by warehouse": {asks: [gains, losses], by: warehouse}
- "ledger [Hand Cream 75ml](product)": {asks: movements, product: Hand Cream 75ml}
  "just adjustments": {asks: movements, product: Hand Cream 75ml, movement_type: adjustment}
  "who did the last one": {asks: movements, product: Hand Cream 75ml, movement_type: adjustment, sort: date desc, limit: 1}
- "idle stock over 120 days": {either: [{asks: on_hand, by: product, days_idle: {above: 120}}, {asks: on_hand, by: product, days_idle: {at_least: 120}}]}
- "bins less than 20% full": {asks: location_fill, by: location, location_fill: {below: 20}}
- "which bins have mixed products": {asks: products_in_stock, by: location, products_in_stock: {above: 1}}
- "[SC-0571](stocktake)": {asks: count_progress, stocktake: SC-0571}
- "set safety stock on [Hand Cream 75ml](product) to 400": {asks: edit}
- "what did [Owen](operator) transfer yesterday": {asks: movements, movement_type: transfer, operator: Owen, period: 2026-05-12..2026-05-12}
- "total reserved units": {asks: locked}
  "top products": {asks: locked, by: product, sort: desc, limit: 10}
- "how many batches are expired": {either: [{asks: batches_in_stock, days_to_expiry: {below: 0}}, {asks: on_hand, by: batch, days_to_expiry: {below: 0}}]}
- "[Glow Bar Toronto](customer) latest order": {asks: orders, customer: Glow Bar Toronto, sort: date desc, limit: 1}
  "has it shipped": {either: [{asks: order_detail, order: row 1}, {asks: order_detail, order: those}]}
  "tracking": {either: [{asks: order_detail, order: as before}, {asks: order_detail, order: row 1}]}
- "is [OUT-41951](outbound_order) late": {asks: order_detail, order: OUT-41951}
- "who is [OUT-41960](outbound_order) for": {asks: order_detail, order: OUT-41960}
- "items on [OUT-41933](outbound_order)": {asks: order_detail, order: OUT-41933}
- "open returns": {asks: inbound_orders, order_type: return, status: open}
- "phone [Maple Drug Mart](customer)": {asks: partner_record, customer: Maple Drug Mart}
  "what region are they in": {either: [{asks: partner_record, customer: Maple Drug Mart}, {asks: orders, by: region, customer: Maple Drug Mart}]}
- "is [Beard Oil 50ml](product) in stock": {either: [{asks: on_hand, product: Beard Oil 50ml}, {asks: available, product: Beard Oil 50ml}]}
- "who signed for [OUT-41870](outbound_order)": cannot
- "orders shipped to [Spa Nordik](customer) May 4 to May 8": {asks: orders, status: shipped, dated_by: done, customer: Spa Nordik, period: 2026-05-04..2026-05-08}
- "which customers have overdue orders": {asks: orders, lateness: overdue, by: customer}
- "who's waiting on [Dry Shampoo 150ml](product)": {either: [{asks: orders, status: open, product: Dry Shampoo 150ml, by: customer}, {asks: units_to_ship, product: Dry Shampoo 150ml, by: customer}]}
  "how many units altogether": {asks: units_to_ship, product: Dry Shampoo 150ml}
- "partially shipped orders": {asks: orders, shipped: partly}
- "can you answer in French": {either: [cannot, {asks: help}]}
- role: operator
  "whats in the [Aerosol Cage](zone)": {asks: on_hand, by: product, zone: Aerosol Cage}
- "[Northern Bloom](owner) open orders": {asks: orders, status: open, owner: Northern Bloom}
  "and their stock value": {asks: stock_value, owner: Northern Bloom}
- "how many suppliers do we have": {asks: partner_record, with: {partner_type: supplier}}
- role: operator
  "who put stock in [R4-020](location) last": {either: [{asks: tasks, task_kind: putaway, status: done, dated_by: done, location: R4-020, sort: date desc, limit: 1}, {asks: movements, location: R4-020, sort: date desc, limit: 1}]}
- role: customer
  "returns this week": {asks: inbound_orders, order_type: return, period: 2026-05-11..2026-05-17}
- "biggest order shipped this month": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31, sort: units_ordered desc, limit: 1}, {asks: units_shipped, by: order, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}]}
