- "have the lab results for [L260821A](batch) come back": cannot
- "did anyone get ill from [L262028A](batch)": cannot
- "has [Marlow Stores](customer) destroyed their stock of [L263665A](batch)": cannot
- "what caused the contamination in [B2604-3431](batch)": cannot
- "is there a certificate of analysis for [L269483A](batch)": cannot
- "has the recall letter for [L268164A](batch) gone out": cannot
- role: customer
  "when will you send our invoice": cannot
- role: customer
  "what's your storage rate per pallet": cannot
- role: customer
  "is our stock insured with you": cannot
- role: customer
  "can we visit the warehouse on Friday": cannot
- role: customer
  "who is our account manager": cannot
- role: customer
  "can you send a photo of the damaged boxes": cannot
- "how many agency staff are in tomorrow": cannot
- "what time is the courier collecting": cannot
- "any accidents this month": cannot
- "what's the wage bill for May": cannot
- "which slots are out of use": {either: [{asks: storage_locations, location_status: disabled}, {asks: storage_locations, location_status: [on_hold, disabled]}]}
- "are any locations out of service": {either: [{asks: storage_locations, location_status: disabled}, {asks: storage_locations, location_status: [on_hold, disabled]}]}
- "what's held in [Wuxi](warehouse) but not in [Perth](warehouse)": beyond
- "items we stock at [Wuxi](warehouse) but not at [Perth](warehouse)": beyond
- "which SKUs are in [Wuxi](warehouse) and not in [Perth](warehouse)": beyond
- "how many orders shipped yesterday, and how many units": {either: [[{asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}, {asks: units_shipped, period: 2026-05-12..2026-05-12}], {asks: [orders, units_shipped], status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}]}
- "yesterday's shipped orders and units please": {either: [[{asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}, {asks: units_shipped, period: 2026-05-12..2026-05-12}], {asks: [orders, units_shipped], status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}]}
- "which orders went out short last week, and by how much": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, difference: short}
  "just [Corner Pantry](customer)": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, difference: short, customer: Corner Pantry}
- "short shipments last week, which orders": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, difference: short}
  "any for [Hilltop Cafe](customer)?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, difference: short, customer: Hilltop Cafe}
- "any orders we didn't ship in full last week?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, difference: short}
  "were any of them [Oakfield School](customer)'s": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, difference: short, customer: Oakfield School}
- "which urgent orders haven't been started": {asks: orders, priority: urgent, status: pending}
  "who are the customers": {either: [{asks: orders, priority: urgent, status: pending, by: customer}, {asks: orders, priority: urgent, status: pending}]}
- "rush orders nobody has started picking": {asks: orders, priority: urgent, status: pending}
  "which customers are those for": {either: [{asks: orders, priority: urgent, status: pending, by: customer}, {asks: orders, priority: urgent, status: pending}]}
- "any urgent ones still not started in [Perth](warehouse)?": {asks: orders, warehouse: Perth, priority: urgent, status: pending}
  "by customer please": {either: [{asks: orders, warehouse: Perth, priority: urgent, status: pending, by: customer}, {asks: orders, warehouse: Perth, priority: urgent, status: pending}]}
- "how many orders came in today": {asks: orders, period: 2026-05-13..2026-05-13}
  "and yesterday": {asks: orders, period: 2026-05-12..2026-05-12}
- "new orders today?": {asks: orders, period: 2026-05-13..2026-05-13}
  "yesterday?": {asks: orders, period: 2026-05-12..2026-05-12}
- "how many orders have dropped today at [Wuxi](warehouse)": {asks: orders, warehouse: Wuxi, period: 2026-05-13..2026-05-13}
  "what was it yesterday": {asks: orders, warehouse: Wuxi, period: 2026-05-12..2026-05-12}
- "today's order count": {asks: orders, period: 2026-05-13..2026-05-13}
  "how about yesterday": {asks: orders, period: 2026-05-12..2026-05-12}
- "how many picks did [OP-17](operator) finish yesterday": {asks: tasks, operator: OP-17, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
  "and [Tom](operator)?": {asks: tasks, operator: Tom, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
- "picks completed by [E204](operator) yesterday": {asks: tasks, operator: E204, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
  "what about [OP-17](operator)": {asks: tasks, operator: OP-17, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
- "[E204](operator)'s finished picks yesterday, how many": {asks: tasks, operator: E204, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
  "[Tom](operator)?": {asks: tasks, operator: Tom, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
- "what's [E204](operator) working on": {either: [{asks: tasks, operator: E204, status: open}, {asks: tasks, operator: E204, status: in_progress}]}
- "what has [E204](operator) still got open": {either: [{asks: tasks, operator: E204, status: open}, {asks: tasks, operator: E204, status: in_progress}]}
- "open jobs for [Tom](operator), which and how many": {either: [{asks: tasks, operator: Tom, status: open}, {asks: tasks, operator: Tom, status: in_progress}]}
- "what's due in tomorrow, and from whom": {either: [{asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
  "how many units is that": {either: [{asks: units_on_order, period: 2026-05-14..2026-05-14}, {asks: units_on_order, order: those}, {asks: units_planned, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: units_planned, order: those}]}
- "which deliveries are expected tomorrow at [Ningbo](warehouse)": {either: [{asks: inbound_orders, warehouse: Ningbo, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: inbound_orders, warehouse: Ningbo, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
  "total units?": {either: [{asks: units_on_order, warehouse: Ningbo, period: 2026-05-14..2026-05-14}, {asks: units_on_order, warehouse: Ningbo, order: those}, {asks: units_planned, warehouse: Ningbo, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: units_planned, warehouse: Ningbo, order: those}]}
- "tomorrow's inbound, supplier and order number": {either: [{asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
  "how much is that in units": {either: [{asks: units_on_order, period: 2026-05-14..2026-05-14}, {asks: units_on_order, order: those}, {asks: units_planned, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: units_planned, order: those}]}
- "what's arriving tomorrow": {either: [{asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
  "and the quantity altogether": {either: [{asks: units_on_order, period: 2026-05-14..2026-05-14}, {asks: units_on_order, order: those}, {asks: units_planned, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: units_planned, order: those}]}
- "what's our stock of [snacks](category) worth": {asks: stock_value, category: snacks}
  "which product is most of that": {asks: stock_value, category: snacks, by: product, sort: desc, limit: 1}
- "value of [snacks](category) on hand": {asks: stock_value, category: snacks}
  "top product by value": {asks: stock_value, category: snacks, by: product, sort: desc, limit: 1}
- "[cleaning](category) stock value in [Perth](warehouse)": {asks: stock_value, category: cleaning, warehouse: Perth}
  "which item is worth the most": {asks: stock_value, category: cleaning, warehouse: Perth, by: product, sort: desc, limit: 1}
- "top 5 customers for May by units": {asks: units_shipped, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "and for April?": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "five biggest customers by units shipped for May": {asks: units_shipped, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "same for April": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "who took the most units for May, top 5": {asks: units_shipped, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "April": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "which [dairy](category) products are out of stock": {asks: products, category: dairy, out_of_stock: yes}
  "and [fasteners](category)?": {asks: products, category: fasteners, out_of_stock: yes}
- "any [snacks](category) we've run out of?": {asks: products, category: snacks, out_of_stock: yes}
  "what about [fasteners](category)": {asks: products, category: fasteners, out_of_stock: yes}
- "out of stocks in [fasteners](category)": {asks: products, category: fasteners, out_of_stock: yes}
  "same for [cleaning](category)": {asks: products, category: cleaning, out_of_stock: yes}
- "when did [AA batteries](product) last come in, and how many": {either: [{asks: movements, product: AA batteries, movement_type: receipt, sort: date desc, limit: 1}, {asks: inbound_orders, product: AA batteries, status: completed, dated_by: done, sort: date desc, limit: 1}]}
- "last receipt of [wiper blades](product), date and qty": {either: [{asks: movements, product: wiper blades, movement_type: receipt, sort: date desc, limit: 1}, {asks: inbound_orders, product: wiper blades, status: completed, dated_by: done, sort: date desc, limit: 1}]}
- "when was the latest [oat milk](product) delivery booked in and how much was it": {either: [{asks: movements, product: oat milk, movement_type: receipt, sort: date desc, limit: 1}, {asks: inbound_orders, product: oat milk, status: completed, dated_by: done, sort: date desc, limit: 1}]}
- "who adjusted [SK-2041](product) last week and by how much": {asks: movements, product: SK-2041, movement_type: adjustment, period: 2026-05-04..2026-05-10}
- "adjustments on [nitrile gloves](product) last week, who and how many": {asks: movements, product: nitrile gloves, movement_type: adjustment, period: 2026-05-04..2026-05-10}
- "any write-offs or adjustments to [green tea](product) last week": {asks: movements, product: green tea, movement_type: adjustment, period: 2026-05-04..2026-05-10}
- "how many empty bins in [Cork](warehouse)": {either: [{asks: storage_locations, warehouse: Cork, occupancy: empty}, {asks: storage_locations, warehouse: Cork, occupancy: empty, location_status: active}]}
  "and [Perth](warehouse)?": {either: [{asks: storage_locations, warehouse: Perth, occupancy: empty}, {asks: storage_locations, warehouse: Perth, occupancy: empty, location_status: active}]}
- "free locations at [Perth](warehouse), which ones": {either: [{asks: storage_locations, warehouse: Perth, occupancy: empty}, {asks: storage_locations, warehouse: Perth, occupancy: empty, location_status: active}]}
  "[Wuxi](warehouse)": {either: [{asks: storage_locations, warehouse: Wuxi, occupancy: empty}, {asks: storage_locations, warehouse: Wuxi, occupancy: empty, location_status: active}]}
- "any empty slots in [Ningbo](warehouse)?": {either: [{asks: storage_locations, warehouse: Ningbo, occupancy: empty}, {asks: storage_locations, warehouse: Ningbo, occupancy: empty, location_status: active}]}
  "what about at [Derby](warehouse)": {either: [{asks: storage_locations, warehouse: Derby, occupancy: empty}, {asks: storage_locations, warehouse: Derby, occupancy: empty, location_status: active}]}
- "which lots of [olive oil](product) do we hold, and how many in each": {asks: on_hand, product: olive oil, by: batch}
  "which expires first": {asks: earliest_expiry, product: olive oil, by: batch, sort: asc, limit: 1}
- "[printer paper](product) by batch with quantities": {asks: on_hand, product: printer paper, by: batch}
  "which one's got the shortest date": {asks: earliest_expiry, product: printer paper, by: batch, sort: asc, limit: 1}
- "batches of [printer paper](product) in stock and qty": {asks: on_hand, product: printer paper, by: batch}
  "which should go first": {asks: earliest_expiry, product: printer paper, by: batch, sort: asc, limit: 1}
- "which lots of [nitrile gloves](product) went to [CU-14](customer), and how many of each": {asks: units_shipped, product: nitrile gloves, customer: CU-14, by: batch}
  "and [Hilltop Cafe](customer)?": {asks: units_shipped, product: nitrile gloves, customer: Hilltop Cafe, by: batch}
- "what batch numbers of [wiper blades](product) did [Redwood Inn](customer) get": {asks: units_shipped, product: wiper blades, customer: Redwood Inn, by: batch}
  "same for [Marlow Stores](customer)": {asks: units_shipped, product: wiper blades, customer: Marlow Stores, by: batch}
- "[Redwood Inn](customer) is asking which [green tea](product) lots they were sent": {asks: units_shipped, customer: Redwood Inn, product: green tea, by: batch}
  "what about [CU-14](customer)": {asks: units_shipped, customer: CU-14, product: green tea, by: batch}
- "is [L264166A](batch) on any delivery still to come": {asks: inbound_orders, batch: L264166A, status: open}
  "and [L260594A](batch)?": {asks: inbound_orders, batch: L260594A, status: open}
- "any open inbound with lot [L267935A](batch)": {asks: inbound_orders, batch: L267935A, status: open}
  "what about [L264673A](batch)": {asks: inbound_orders, batch: L264673A, status: open}
- "why is [DO26052559](outbound_order) still here": {either: [{asks: why_held, order: DO26052559}, {asks: why_held, order: DO26052559}]}
- "what's stopping [SO-52222](outbound_order)": {either: [{asks: why_held, order: SO-52222}, {asks: why_held, order: SO-52222}]}
- "[Corner Pantry](customer) is chasing [DO26054248](outbound_order), why hasn't it gone": {either: [{asks: why_held, customer: Corner Pantry, order: DO26054248}, {asks: why_held, order: DO26054248}]}
- role: customer
  "what's still to ship for us, and how many units": {either: [{asks: units_to_ship}, {asks: units_to_ship, by: product}, {asks: orders, status: open}]}
  "just [Leeds](warehouse)": {either: [{asks: units_to_ship, warehouse: Leeds}, {asks: units_to_ship, by: product, warehouse: Leeds}, {asks: orders, status: open, warehouse: Leeds}]}
- role: customer
  "how many units of ours are waiting to go out": {either: [{asks: units_to_ship}, {asks: units_to_ship, by: product}, {asks: orders, status: open}]}
  "from [Dallas](warehouse) only": {either: [{asks: units_to_ship, warehouse: Dallas}, {asks: units_to_ship, by: product, warehouse: Dallas}, {asks: orders, status: open, warehouse: Dallas}]}
- role: customer
  "our units still to ship": {either: [{asks: units_to_ship}, {asks: units_to_ship, by: product}, {asks: orders, status: open}]}
  "and at [Leeds](warehouse)?": {either: [{asks: units_to_ship, warehouse: Leeds}, {asks: units_to_ship, by: product, warehouse: Leeds}, {asks: orders, status: open, warehouse: Leeds}]}
- role: customer
  "what came back from our customers for May, and how many": {asks: units_returned, period: 2026-05-01..2026-05-31, by: product}
- role: customer
  "our returns for May by product with quantities": {asks: units_returned, period: 2026-05-01..2026-05-31, by: product}
- role: customer
  "how much of our [oat milk](product) is available, and how much is reserved": {asks: [available, locked], product: oat milk}
- role: customer
  "our [basmati rice](product): available and reserved": {asks: [available, locked], product: basmati rice}
- role: customer
  "what did you receive for us this week, and how much of each": {asks: units_received, period: 2026-05-11..2026-05-17, by: product}
  "last week?": {asks: units_received, period: 2026-05-04..2026-05-10, by: product}
- role: customer
  "which of our products came in this week, with quantities": {asks: units_received, period: 2026-05-11..2026-05-17, by: product}
  "and the week before": {asks: units_received, period: 2026-05-04..2026-05-10, by: product}
- role: operator
  "is there any [dog treats](product) in [A-03-5](location), how many": {asks: on_hand, product: dog treats, location: A-03-5}
  "which batch": {asks: on_hand, product: dog treats, location: A-03-5, by: batch}
- role: operator
  "[P2-12-2](location) how many [olive oil](product)": {asks: on_hand, location: P2-12-2, product: olive oil}
  "what lot is it": {asks: on_hand, location: P2-12-2, product: olive oil, by: batch}
- role: operator
  "qty of [hand soap](product) at [A-04-5](location)": {asks: on_hand, product: hand soap, location: A-04-5}
  "batch no?": {asks: on_hand, product: hand soap, location: A-04-5, by: batch}
- role: operator
  "how many putaways have i done today": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: "@me", period: 2026-05-13..2026-05-13}
  "and picks?": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-13..2026-05-13}
