- "Anything past due in [Suzhou](warehouse) that still hasn't left?": {asks: orders, warehouse: Suzhou, lateness: overdue}
- "Which orders are picked but not shipped?": {asks: orders, status: picked}
  "just [Xi'an](warehouse)": {asks: orders, status: picked, warehouse: "Xi'an"}
- role: operator
  "scanner wont log in, whats the wifi password": cannot
- "Any [formula](category) below safety stock?": {asks: products, category: formula, below_safety_stock: yes}
- "unit cost of [insulin glargine](product)?": {asks: product_record, product: insulin glargine}
- "How many orders shipped late in April?": {either: [{asks: orders, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}, {asks: orders, lateness: late, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}]}
- "Which products have expired stock in [Wuhan](warehouse)?": {either: [{asks: on_hand, warehouse: Wuhan, by: product, days_to_expiry: {below: 0}}, {asks: on_hand, warehouse: Wuhan, by: batch, days_to_expiry: {below: 0}}]}
- "What is the [Suzhou](warehouse) stock worth at cost?": {asks: stock_value, warehouse: Suzhou}
- role: customer
  "how much [stage 3 formula](product) do we have in [Wuhan](warehouse)": {asks: on_hand, product: stage 3 formula, warehouse: Wuhan}
- "Recall on lot [L2607A48](batch). Which customers got it?": {either: [{asks: units_shipped, batch: L2607A48, by: customer}, {asks: trace, batch: L2607A48}]}
- "[L2604E69](batch): units received vs units shipped": {asks: [units_received, units_shipped], batch: L2604E69}
- "urgent ones still open in [bristol](warehouse) pls": {asks: orders, warehouse: bristol, status: open, priority: urgent}
- "how many orders did [Bristol](warehouse) despatch last week": {asks: orders, warehouse: Bristol, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
  "and [Glasgow](warehouse)?": {asks: orders, warehouse: Glasgow, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "How many orders haven't even been started?": {asks: orders, status: pending}
- "how many picks has [MNOWAK](operator) done this week": {asks: tasks, operator: MNOWAK, task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17}
  "what about [CREID](operator)": {asks: tasks, operator: CREID, task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17}
  "and last week?": {asks: tasks, operator: CREID, task_kind: picking, status: done, dated_by: done, period: 2026-05-04..2026-05-10}
- "Any short picks this week? Need the order numbers": {either: [{asks: tasks, task_kind: picking, difference: short, period: 2026-05-11..2026-05-17, dated_by: done}, {asks: tasks, task_kind: picking, difference: short, period: 2026-05-11..2026-05-17}, {asks: tasks, task_kind: picking, difference: short, period: 2026-05-11..2026-05-17, dated_by: done, by: order}, {asks: tasks, task_kind: picking, difference: short, period: 2026-05-11..2026-05-17, by: order}]}
- role: operator
  "what have i got left to pick": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: units_left, task_kind: picking, operator: "@me", by: product}]}
- role: operator
  "any putaways on me": {asks: tasks, task_kind: putaway, operator: "@me", status: open}
- role: operator
  "barcode 506123400 wont scan how do i reset the gun": cannot
- role: operator
  "when's my break": cannot
- role: operator
  "how much [multi purpose](product) is in [BBK-08](location)": {asks: on_hand, product: multi purpose, location: BBK-08}
- "Which lines are below safety stock, both depots combined?": {asks: products, below_safety_stock: yes}
- "top 5 sellers by units in April": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "who do we get [decking oil](product) from": {asks: product_record, product: decking oil}
- "How many purchase orders did we place with [Mendip](supplier) in April?": {asks: inbound_orders, supplier: Mendip, order_type: purchase, period: 2026-04-01..2026-04-30}
  "and March": {asks: inbound_orders, supplier: Mendip, order_type: purchase, period: 2026-03-01..2026-03-31}
- "Which POs got cancelled?": {asks: inbound_orders, order_type: purchase, status: cancelled}
- "[Hartley Hardware](customer) on the phone, which of their orders are running late": {either: [{asks: orders, customer: Hartley Hardware, lateness: overdue}, {asks: orders, customer: Hartley Hardware, lateness: [overdue, late]}]}
- "How many orders has [Cotswold Garden Centre](customer) placed this month?": {asks: orders, customer: Cotswold Garden Centre, period: 2026-05-01..2026-05-31}
- "Where's [SO-48529](outbound_order) up to?": {asks: order_detail, order: SO-48529}
  "what else have they got open": {asks: orders, status: open, customer: those}
- "How many bags of [peat free](product) has [Cotswold](customer) had from us altogether?": {asks: units_shipped, product: peat free, customer: Cotswold}
- "What did they send back on [RT-914](inbound_order) and how many": {asks: delivery_detail, order: RT-914}
- "batches expiring in the next 30 days": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- "is there a count still open": {asks: count_progress, with: {status: open}}
- "what's in the [Bristol](warehouse) [cold room](zone)": {asks: on_hand, warehouse: Bristol, zone: cold room, by: product}
- "Count accuracy for April, % of lines that matched": {asks: count_accuracy, period: 2026-04-01..2026-04-30}
- "[Decking oil](product) ins and outs for May so far - total received and total shipped": {asks: [units_received, units_shipped], product: Decking oil, period: 2026-05-01..2026-05-31}
- role: customer
  "How much [tomato feed](product) do we have": {asks: on_hand, product: tomato feed}
  "how much of that is in [Glasgow](warehouse)": {asks: on_hand, product: tomato feed, warehouse: Glasgow}
- role: customer
  "what are we out of stock on": {asks: products, out_of_stock: yes}
- role: customer
  "Who's bought the most [claw hammers](product) off us?": {either: [{asks: units_shipped, product: claw hammers, by: customer, sort: desc, limit: 1}, {asks: units_ordered, product: claw hammers, by: customer, sort: desc, limit: 1}]}
- role: customer
  "Have you booked in [PO-7426](inbound_order) yet? How many of each did you get?": {asks: delivery_detail, order: PO-7426}
- "how many units of [L2604-268](batch) went out in total": {asks: units_shipped, batch: L2604-268}
- "list all the batches of [decking oil](product) we've ever received": {asks: units_received, product: decking oil, by: batch}
- "For [L2606-373](batch) I need received, shipped and remaining": {either: [{asks: [units_received, units_shipped, on_hand], batch: L2606-373}, {asks: trace, batch: L2606-373}]}
- "where's batch [L2604-276](batch) stored": {asks: on_hand, batch: L2604-276, by: location}
  "what orders did it go out on": {either: [{asks: units_shipped, batch: L2604-276, by: order}, {asks: orders, batch: L2604-276}, {asks: orders, batch: L2604-276, status: shipped}]}
- "top 2 pickers this month by lines picked": {either: [{asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-01..2026-05-31, by: operator, sort: desc, limit: 2}, {asks: units_picked, by: operator, period: 2026-05-01..2026-05-31, sort: desc, limit: 2}]}
- "who is picking [CK260420-017](outbound_order)": {either: [{asks: tasks, order: CK260420-017, task_kind: picking}, {asks: tasks, order: CK260420-017, task_kind: picking, by: operator}]}
- "How many overtime hours did the [Foshan](warehouse) crew do last week?": cannot
- role: operator
  "which order is [JH260421-010](task) for": {either: [{asks: tasks, task: JH260421-010}, {asks: tasks, task: JH260421-010, by: order}]}
- role: operator
  "how many picks did I finish last week": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-04..2026-05-10}
  "and this month so far": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-01..2026-05-31}
- "what is on [RK260416-01](inbound_order)": {asks: delivery_detail, order: RK260416-01}
- "which PO is bringing in more [brake fluid](product)": {either: [{asks: inbound_orders, product: brake fluid, order_type: purchase, status: open}, {asks: inbound_orders, product: brake fluid, status: open}, {asks: units_on_order, product: brake fluid, by: order}]}
- "What's the minimum order quantity for [cabin filters](product)?": cannot
- "which orders went out short last week": {asks: orders, difference: short, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "Did [KH05](customer) get any orders shipped yesterday?": {asks: orders, customer: KH05, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "Total units locked for orders right now?": {asks: locked}
- "number of stock adjustments posted in April": {asks: movements, movement_type: adjustment, period: 2026-04-01..2026-04-30}
- "how much frozen stock do we have": {asks: on_hand, stock_type: frozen}
  "and damaged, [Foshan](warehouse) only?": {asks: on_hand, stock_type: damaged, warehouse: Foshan}
- role: customer
  "our batches expiring within 90 days": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 90}}
- role: customer
  "which of my items are at zero": {asks: products, out_of_stock: yes}
- "Which inbound order did batch [L260228A](batch) arrive on?": {either: [{asks: inbound_orders, batch: L260228A}, {asks: inbound_orders, batch: L260228A, order_type: purchase}, {asks: units_received, batch: L260228A, by: order}]}
- "who put away batch [L260219A](batch)": {either: [{asks: tasks, batch: L260219A, task_kind: putaway}, {asks: tasks, batch: L260219A, task_kind: putaway, by: operator}]}
- "how many orders are still open": {asks: orders, status: open}
- "how many orders shipped last week": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
  "and just [columbus](warehouse)?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, warehouse: columbus}
- "What was our on-time ship rate for April?": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "what trucks are we expecting tomorrow": {either: [{asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}]}
- "who called out sick today": cannot
- role: operator
  "whats in [RA-05-2](location)": {asks: on_hand, location: RA-05-2, by: product}
- role: operator
  "when's my lunch break": cannot
- role: operator
  "qty of [argan oil](product) in [RA-08-4](location)": {asks: on_hand, product: argan oil, location: RA-08-4}
- role: operator
  "who is picking [SO-40571](outbound_order)": {either: [{asks: tasks, order: SO-40571, task_kind: picking}, {asks: tasks, order: SO-40571, task_kind: picking, by: operator}]}
- "which SKUs are we completely out of": {asks: products, out_of_stock: yes}
- "what's on [PO-7186](inbound_order)": {asks: delivery_detail, order: PO-7186}
- "stuff we're holding that hasn't shipped at all in 30 days": {either: [{asks: on_hand, by: product, slow_mover: yes}, {asks: on_hand, by: product, slow_mover: yes, period: 2026-04-14..2026-05-13}, {asks: on_hand, by: product, days_idle: {at_least: 30}}, {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, units_shipped: {at_most: 0}}]}
- "what's the MOQ on the [gel polish](product) from [Brightwell](supplier)": cannot
- "what's on [SO-40539](outbound_order)": {asks: order_detail, order: SO-40539}
- "latest order shipped to [Cascade Beauty Academy](customer)": {either: [{asks: orders, customer: Cascade Beauty Academy, status: shipped, sort: date desc, limit: 1}, {asks: orders, customer: Cascade Beauty Academy, status: shipped, dated_by: done, sort: date desc, limit: 1}]}
  "tracking?": {either: [{asks: order_detail, order: those}, {asks: order_detail, order: row 1}]}
- "Which orders shipped short this month?": {asks: orders, difference: short, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
- "Has [SO-40553](outbound_order) been delivered? who signed for it": {either: [cannot, {asks: order_detail, order: SO-40553}]}
- "total damaged units, both sites": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, stock_type: damaged, by: warehouse}]}
- "[purple shampoo](product) on hand by warehouse": {asks: on_hand, product: purple shampoo, by: warehouse}
- "How many empty usable locations in the [Reno](warehouse) reserve racks?": {either: [{asks: storage_locations, warehouse: Reno, occupancy: empty, location_type: rack, zone_type: storage}, {asks: storage_locations, warehouse: Reno, occupancy: empty, zone_type: storage}, {asks: storage_locations, warehouse: Reno, occupancy: empty, location_type: rack}]}
- "which SKU has the most units in stock": {asks: on_hand, by: product, sort: desc, limit: 1}
- role: customer
  "Which of our orders are running late?": {either: [{asks: orders, lateness: overdue}, {asks: orders, lateness: [overdue, late]}]}
- role: customer
  "our top 3 products by units shipped this month": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- role: customer
  "What percent of our orders went out on time in April?": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- role: customer
  "Available qty on [cutting shears](product) please": {asks: available, product: cutting shears}
- "Which supplier did [L26102H](batch) come from?": {either: [{asks: units_received, batch: L26102H, by: supplier}, {asks: inbound_orders, batch: L26102H}]}
- "How many units of [L26091F](batch) did [Sierra Beauty Mart](customer) get?": {asks: units_shipped, batch: L26091F, customer: Sierra Beauty Mart}
- "Who have we shipped [bleach powder](product) to since May 1, any lot": {asks: units_shipped, product: bleach powder, by: customer, period: 2026-05-01..}
- role: operator
  "How much [coconut cream](product) do we have on hand?": {asks: on_hand, product: coconut cream}
- role: operator
  "Could you give me on hand and available for [CF-1405](product), please?": {asks: [on_hand, available], product: CF-1405}
- role: operator
  "I just scanned [0407310022034](product), how many have we got?": {asks: on_hand, product: "0407310022034"}
- role: operator
  "What's in [F1-02-2](location)?": {asks: on_hand, location: F1-02-2, by: product}
- "What's running low?": {asks: products, below_safety_stock: yes}
- role: operator
  "any [osmanthus oolong](product) expiring within 60 days?": {asks: on_hand, product: osmanthus oolong, by: batch, days_to_expiry: {at_least: 0, at_most: 60}}
- "Trace batch [L2604-276](batch): which orders did it ship on?": {either: [{asks: units_shipped, batch: L2604-276, by: order}, {asks: trace, batch: L2604-276}, {asks: orders, batch: L2604-276}]}
- role: operator
  "How many empty bins are there in zone [P1](zone)?": {asks: storage_locations, zone: P1, occupancy: empty}
- role: operator
  "What's the phone number of supplier [V-310](supplier)?": {asks: partner_record, supplier: V-310}
- "Any overdue outbound orders?": {asks: orders, lateness: overdue}
- role: operator
  "Which inbound orders were completed today?": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}
- role: operator
  "tracking number for [so-77950](outbound_order) pls": {asks: order_detail, order: so-77950}
- "Which putaways have been waiting more than 12 hours?": {asks: tasks, task_kind: putaway, hours_open: {above: 12}}
- "Which locations were counted over in [CNT-604](stocktake)?": {either: [{asks: lines_counted, stocktake: CNT-604, difference: over}, {asks: lines_counted, stocktake: CNT-604, difference: over, by: location}]}
- "Units in and out from 2026-05-04 to 2026-05-07": {either: [{asks: [units_received, units_shipped], period: 2026-05-04..2026-05-07}, {asks: [units_in, units_out], period: 2026-05-04..2026-05-07}]}
- "What was our on-time shipping rate last week?": {asks: on_time_rate, period: 2026-05-04..2026-05-10}
- "Which two products had the highest return rate in the last 30 days?": {asks: return_rate, by: product, period: 2026-04-14..2026-05-13, sort: desc, limit: 2}
- "Lock 900 [sun hats](product)": {asks: lock, product: sun hats, with: {quantity: 900}}
- role: operator
  "How much [cat litter](product) do we have?": {asks: on_hand, product: cat litter}
- role: customer
  "Which of our products are below safety stock?": {asks: products, below_safety_stock: yes}
- role: operator
  "Stock of [pet water fountain](product)": {asks: on_hand, product: pet water fountain}
  "where is it?": {asks: on_hand, product: pet water fountain, by: location}
- role: operator
  "Has [SO-77750](outbound_order) shipped?": {asks: order_detail, order: SO-77750}
  "what's the tracking number?": {asks: order_detail, order: SO-77750}
- role: operator
  "Tell me a joke": cannot
- "Delete product [OD-3207](product)": {asks: edit}
