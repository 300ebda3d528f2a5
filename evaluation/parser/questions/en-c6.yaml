- "Do we have enough [Nitrile Gloves Large](product)?": {asks: available, product: Nitrile Gloves Large}
- "Open purchase orders": {asks: inbound_orders, order_type: purchase, status: open}
  "Due this week": {asks: inbound_orders, order_type: purchase, status: open, period: 2026-05-11..2026-05-17, dated_by: due}
  "From [MedSource](supplier)": {asks: inbound_orders, order_type: purchase, status: open, period: 2026-05-11..2026-05-17, dated_by: due, supplier: MedSource}
- "Products below safety stock in [Atlanta](warehouse)": {asks: products, below_safety_stock: yes, warehouse: Atlanta}
- "How many [Saline Flush 10mL](product) did we receive in May?": {asks: units_received, product: Saline Flush 10mL, period: 2026-05-01..2026-05-31}
- "Who's the vendor for [Gauze Sponge 4x4](product)?": {asks: product_record, product: Gauze Sponge 4x4}
  "Phone?": {asks: partner_record, supplier: those}
- "Which POs are more than a week late?": {asks: inbound_orders, order_type: purchase, days_overdue: {above: 7}}
- "What's still owed on [4500018832](inbound_order)?": {either: [{asks: delivery_detail, order: "4500018832"}, {asks: units_on_order, order: "4500018832"}]}
- "Usage of [Alcohol Prep Pads](product), last 90 days": {asks: units_shipped, product: Alcohol Prep Pads, period: 2026-02-13..2026-05-13}
  "By month": {asks: units_shipped, product: Alcohol Prep Pads, period: 2026-02-13..2026-05-13, by: month}
- "Approve [4500018870](inbound_order)": {asks: edit}
- "Stockouts": {asks: products, out_of_stock: yes}
  "Any open orders for those?": {either: [{asks: orders, status: open, product: those}, {asks: inbound_orders, status: open, product: those}]}
- "Unit cost for [Pulse Oximeter](product)": {asks: product_record, product: Pulse Oximeter}
- "Vendors with open POs": {asks: inbound_orders, order_type: purchase, status: open, by: supplier}
- "Did [Carolina Surgical](supplier) deliver yesterday?": {either: [{asks: inbound_orders, supplier: Carolina Surgical, status: completed, dated_by: done, period: 2026-05-12..2026-05-12}, {asks: units_received, supplier: Carolina Surgical, period: 2026-05-12..2026-05-12}]}
- role: operator
  "[exam table paper](product) location": {asks: on_hand, by: location, product: exam table paper}
- role: operator
  "show [B3-22-1](location)": {asks: on_hand, by: product, location: B3-22-1}
  "any of it reserved": {either: [{asks: locked, by: product, location: B3-22-1}, {asks: locked, location: B3-22-1}]}
- role: operator
  "what am i assigned": {asks: tasks, operator: "@me", status: open}
- role: operator
  "lot [24K118](batch) where": {asks: on_hand, by: location, batch: 24K118}
- role: operator
  "open bins [Cold Room](zone)": {asks: storage_locations, occupancy: empty, zone: Cold Room}
- role: operator
  "does [Flu Test Kit 25ct](product) need refrigeration": {asks: product_record, product: Flu Test Kit 25ct}
- role: operator
  "receiving today": {asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}
  "which havent showed up": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due, status: open}, {asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due, status: pending}]}
- role: operator
  "reprint label for [B3-22-1](location)": {either: [cannot, {asks: edit}]}
- role: operator
  "qty on task [PUT-5518](task)": {asks: tasks, task: PUT-5518}
- role: operator
  "earliest exp [Lidocaine 1% 20mL](product)": {asks: earliest_expiry, by: batch, product: Lidocaine 1% 20mL, sort: asc, limit: 1}
  "what bin": {either: [{asks: on_hand, by: location, product: Lidocaine 1% 20mL, batch: those}, {asks: earliest_expiry, by: location, product: Lidocaine 1% 20mL, sort: asc, limit: 1}]}
- role: operator
  "units i picked yesterday": {asks: units_picked, operator: "@me", period: 2026-05-12..2026-05-12}
- role: operator
  "is [A1-05-3](location) empty": {either: [{asks: on_hand, by: product, location: A1-05-3}, {asks: on_hand, location: A1-05-3}]}
- role: operator
  "which wave is [SO90415](outbound_order) in": {either: [{asks: tasks, order: SO90415, by: wave}, {asks: tasks, order: SO90415, task_kind: picking}]}
- "expired lots": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "total cost": {asks: stock_value, days_to_expiry: {below: 0}}
  "which owner": {either: [{asks: stock_value, days_to_expiry: {below: 0}, by: owner}, {asks: on_hand, days_to_expiry: {below: 0}, by: owner}]}
- "expiring next month": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "frozen inventory by product": {asks: on_hand, stock_type: frozen, by: product}
- "counts this week [Dallas](warehouse)": {either: [{asks: count_progress, warehouse: Dallas, period: 2026-05-11..2026-05-17}, {asks: counts, warehouse: Dallas, period: 2026-05-11..2026-05-17}]}
- "which counts came up short": {asks: lines_counted, difference: short}
  "more than 10 units": {either: [{asks: lines_counted, difference: short, losses: {above: 10}}, {asks: losses, by: stocktake, losses: {above: 10}}]}
- "adjustments by user, April": {asks: movements, movement_type: adjustment, by: operator, period: 2026-04-01..2026-04-30}
- "non-moving items 180 days": {asks: on_hand, by: product, days_idle: {at_least: 180}}
- "[Syringe 3mL](product) on hand by lot": {asks: on_hand, by: batch, product: Syringe 3mL}
- "release the hold on [C2-10-2](location)": {asks: release, location: C2-10-2}
- "last 10 transactions for [IV Start Kit](product)": {asks: movements, product: IV Start Kit, sort: date desc, limit: 10}
- "number of held bins": {asks: storage_locations, location_status: on_hold}
- "who counted [A2-14-1](location)": {asks: lines_counted, location: A2-14-1, by: operator}
  "when": {either: [{asks: count_progress, location: A2-14-1}, {asks: lines_counted, location: A2-14-1}]}
- "damaged [wound care](category) items": {asks: on_hand, stock_type: damaged, by: product, category: wound care}
- "what was the cold room temperature overnight": cannot
- "[Peachtree Pediatrics](customer) open orders": {asks: orders, status: open, customer: Peachtree Pediatrics}
- "has [SO90388](outbound_order) shipped": {asks: order_detail, order: SO90388}
  "via who": {asks: order_detail, order: SO90388}
  "tracking pls": {asks: order_detail, order: SO90388}
- "due date [SO90431](outbound_order)": {asks: order_detail, order: SO90431}
- "what lots went on [SO90302](outbound_order)": {asks: units_shipped, by: batch, order: SO90302}
- "available [N95 Mask 20ct](product)": {asks: available, product: N95 Mask 20ct}
  "[Dallas](warehouse) only": {asks: available, product: N95 Mask 20ct, warehouse: Dallas}
- "contact name at [Riverbend Urgent Care](customer)": {asks: partner_record, customer: Riverbend Urgent Care}
- "[Riverbend Urgent Care](customer) shipments last 2 weeks": {asks: orders, status: shipped, dated_by: done, customer: Riverbend Urgent Care, period: 2026-04-30..2026-05-13}
  "any late": {either: [{asks: orders, status: shipped, dated_by: done, customer: Riverbend Urgent Care, period: 2026-04-30..2026-05-13, lateness: late}, {asks: orders, dated_by: due, customer: Riverbend Urgent Care, period: 2026-04-30..2026-05-13, lateness: late}]}
- "send me the POD for [SO90255](outbound_order)": cannot
- "status of return [RA-3309](inbound_order)": {asks: delivery_detail, order: RA-3309}
- "[774920153368](outbound_order) ship date": {asks: order_detail, order: "774920153368"}
- "orders where we shipped less than ordered": {asks: orders, difference: short}
  "which customers": {asks: orders, difference: short, by: customer}
- "how many urgent orders did [Oak Hill Surgery Center](customer) place this month": {asks: orders, priority: urgent, customer: Oak Hill Surgery Center, period: 2026-05-01..2026-05-31}
- "list [Southeast](region) customers with phone numbers": {either: [beyond, {asks: partner_record, customer: {asks: orders, by: customer, region: Southeast}}]}
- role: customer
  "Current inventory, please.": {either: [{asks: on_hand, by: product}, {asks: on_hand}]}
- role: customer
  "How many [Knee Brace Medium](product) are available?": {asks: available, product: Knee Brace Medium}
  "And [Knee Brace Large](product)?": {asks: available, product: Knee Brace Large}
- role: customer
  "Which of our orders are unshipped?": {asks: orders, status: open}
  "Are any past due?": {asks: orders, status: open, lateness: overdue}
- role: customer
  "Our receipts in April": {either: [{asks: movements, movement_type: receipt, period: 2026-04-01..2026-04-30}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-04-01..2026-04-30}, {asks: units_received, period: 2026-04-01..2026-04-30}]}
- role: customer
  "Do we have lots expiring within 6 months?": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}
- role: customer
  "Please add a new SKU for us": {asks: edit}
- role: customer
  "Top customers for our products": {asks: units_shipped, by: customer, sort: desc, limit: 10}
- role: customer
  "Our shipped units, this month versus last": {asks: units_shipped, period: 2026-05-01..2026-05-31, compare: previous}
- role: customer
  "Any count variances on our items?": {either: [{asks: [gains, losses]}, {asks: lines_counted, difference: [short, over]}]}
- role: customer
  "How much of our inventory is in [Atlanta](warehouse)?": {asks: on_hand, warehouse: Atlanta}
  "What's that worth?": {asks: stock_value, warehouse: Atlanta}
- role: customer
  "What came back from customers last week?": {asks: units_returned, by: product, period: 2026-05-04..2026-05-10}
- "pick queue [Dallas](warehouse)": {asks: tasks, task_kind: picking, status: open, warehouse: Dallas}
- "how many orders left for today": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "urgent?": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, priority: urgent}
- "[DeShawn](operator) completed tasks today": {asks: tasks, operator: DeShawn, status: done, dated_by: done, period: 2026-05-13..2026-05-13}
  "vs yesterday": {asks: tasks, operator: DeShawn, status: done, dated_by: done, period: 2026-05-13..2026-05-13, compare: previous}
- "open putaways by person": {asks: tasks, task_kind: putaway, status: open, by: operator}
- "is wave [1305-03](wave) done": {asks: tasks, wave: 1305-03, by: status}
  "who still has picks": {asks: tasks, wave: 1305-03, task_kind: picking, status: open, by: operator}
- "most overdue order": {asks: orders, lateness: overdue, sort: date asc, limit: 1}
- "top 3 pickers this month": {asks: units_picked, by: operator, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "is [Lupe](operator) certified on the reach truck": cannot
- "ready to ship": {asks: orders, status: picked}
- "inbound units expected tomorrow": {either: [{asks: units_on_order, period: 2026-05-14..2026-05-14}, {asks: units_planned, period: 2026-05-14..2026-05-14, dated_by: due}]}
- "who put away [Saline Flush 10mL](product) today": {either: [{asks: units_put_away, by: operator, product: Saline Flush 10mL, period: 2026-05-13..2026-05-13}, {asks: tasks, task_kind: putaway, status: done, dated_by: done, by: operator, product: Saline Flush 10mL, period: 2026-05-13..2026-05-13}]}
- "[UPS](carrier) count today": {either: [{asks: orders, carrier: UPS, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}, {asks: orders, carrier: UPS, period: 2026-05-13..2026-05-13}]}
- "tasks with no one on them in [Atlanta](warehouse)": {asks: tasks, operator: null, status: open, warehouse: Atlanta}
- "Recall on lot [25C077](batch). Who got it?": {asks: units_shipped, by: customer, batch: 25C077}
  "Quantities per customer": {asks: units_shipped, by: customer, batch: 25C077}
- "Units of [25C077](batch) still in stock": {asks: on_hand, batch: 25C077}
  "Which bins?": {asks: on_hand, batch: 25C077, by: location}
- "What product is lot [25C081](batch)?": {asks: on_hand, by: product, batch: 25C081}
- "Receipt date and vendor for [25C077](batch)": {either: [{asks: movements, movement_type: receipt, batch: 25C077}, {asks: trace, batch: 25C077}]}
- "Quarantine all [Foley Catheter 16Fr](product)": {asks: lock, product: Foley Catheter 16Fr}
- "[Foley Catheter 16Fr](product) shipments since February 1": {either: [{asks: movements, movement_type: shipment, product: Foley Catheter 16Fr, period: 2026-02-01..}, {asks: units_shipped, product: Foley Catheter 16Fr, period: 2026-02-01..}]}
  "To [Oak Hill Surgery Center](customer) only": {either: [{asks: movements, movement_type: shipment, product: Foley Catheter 16Fr, period: 2026-02-01.., customer: Oak Hill Surgery Center}, {asks: units_shipped, product: Foley Catheter 16Fr, period: 2026-02-01.., customer: Oak Hill Surgery Center}]}
- "Did [25C081](batch) ship this week?": {asks: units_shipped, batch: 25C081, period: 2026-05-11..2026-05-17}
- "Other products from [Carolina Surgical](supplier)": {asks: products, supplier: Carolina Surgical}
- "Who picked lot [25C077](batch)?": {either: [{asks: units_picked, by: operator, batch: 25C077}, {asks: tasks, task_kind: picking, batch: 25C077}]}
- "Inventory dollars by category": {asks: stock_value, by: category}
- "On-time rate this month": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "Last month": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "Orders per day last week": {either: [{asks: orders, by: day, period: 2026-05-04..2026-05-10}, {asks: orders, per: day, period: 2026-05-04..2026-05-10}]}
- "Compare the warehouses on units shipped": {asks: units_shipped, by: warehouse}
- "Occupancy [Dallas](warehouse)": {asks: utilisation, warehouse: Dallas}
- "Top 20 SKUs year to date": {either: [{asks: units_shipped, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 20}, {asks: units_shipped, by: product, period: 2026-01-01..2026-05-13, sort: desc, limit: 20}]}
- "Make a slide of this": {either: [cannot, {asks: export}]}
- "Total receipts and shipments in April": {asks: [units_received, units_shipped], period: 2026-04-01..2026-04-30}
- "Returns by customer, this year": {either: [{asks: inbound_orders, order_type: return, by: customer, period: 2026-01-01..2026-12-31}, {asks: units_returned, by: customer, period: 2026-01-01..2026-12-31}]}
- "Inventory accuracy by warehouse": {asks: count_accuracy, by: warehouse}
- "Which region orders the most?": {either: [{asks: orders, by: region, sort: desc, limit: 1}, {asks: units_ordered, by: region, sort: desc, limit: 1}]}
- "Average order size": {asks: units_per_order}
- "How many active customers?": {either: [{asks: orders, by: customer}, {asks: partner_record, with: {partner_type: customer}}]}
- "where do these numbers come from": {either: [cannot, {asks: help}]}
- role: operator
  "[00884521037719](product) what is it": {asks: product_record, product: "00884521037719"}
- "[OrthoFlex](owner) inventory": {either: [{asks: on_hand, owner: OrthoFlex}, {asks: on_hand, owner: OrthoFlex, by: product}]}
  "anything idle over 90 days": {either: [{asks: on_hand, owner: OrthoFlex, by: product, days_idle: {above: 90}}, {asks: on_hand, owner: OrthoFlex, by: product, days_idle: {at_least: 90}}]}
- "refrigerated products list": cannot
- role: operator
  "how many bins in zone [A](zone)": {asks: storage_locations, zone: A}
- role: customer
  "When did [Wrist Splint](product) last ship?": {asks: movements, movement_type: shipment, product: Wrist Splint, sort: date desc, limit: 1}
- "Largest open PO": {either: [{asks: inbound_orders, order_type: purchase, status: open, sort: units_planned desc, limit: 1}, {asks: units_on_order, by: order, sort: desc, limit: 1}]}
- "[Medline](brand) items expiring in 60 days": {either: [{asks: on_hand, by: batch, brand: Medline, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}, {asks: on_hand, by: product, brand: Medline, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}]}
