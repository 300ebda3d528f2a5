- "Who picked the most units in April?": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- role: operator
  "what do i still have to pick": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: units_left, task_kind: picking, operator: "@me", by: product}]}
- role: operator
  "[size L diapers](product) [xian](warehouse) qty": {asks: on_hand, product: size L diapers, warehouse: xian}
- "What is on [RK26091501](inbound_order)?": {asks: delivery_detail, order: RK26091501}
  "who is the supplier": {asks: delivery_detail, order: RK26091501}
- "tracking for [CK260914006](outbound_order)": {asks: order_detail, order: CK260914006}
- "orders shipped to [KH-07](customer) in May, how many": {asks: orders, customer: KH-07, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
  "and in units?": {either: [{asks: units_shipped, customer: KH-07, period: 2026-05-01..2026-05-31}, {asks: units_ordered, customer: KH-07, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}]}
- "Which location was off in count [PD26091501](stocktake), and by how much?": {either: [{asks: lines_counted, stocktake: PD26091501, difference: [short, over]}, {asks: [gains, losses], stocktake: PD26091501, by: location}, {asks: lines_counted, stocktake: PD26091501, difference: [short, over], by: location}]}
- "humidity in the [Wuhan](warehouse) pharmacy zone right now?": cannot
- role: customer
  "Top 3 customers for our goods by units shipped this month": {asks: units_shipped, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "Which batches of [stage 2 formula](product) have we shipped to [KH-06](customer)?": {asks: units_shipped, product: stage 2 formula, customer: KH-06, by: batch}
- "Has the regulator been notified about [L2604F93](batch)?": cannot
- "Who did the most pick lines yesterday?": {either: [{asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, by: operator, sort: desc, limit: 1}, {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}]}
- "anything on the dock not put away yet": {either: [{asks: tasks, task_kind: putaway, status: open}, {asks: on_hand, by: product, zone_type: receiving}]}
- "whats left on wave [WV-G0611A](wave)": {either: [{asks: tasks, wave: WV-G0611A, status: open}, {asks: tasks, wave: WV-G0611A, task_kind: picking, status: open}, {asks: units_left, wave: WV-G0611A}, {asks: units_left, wave: WV-G0611A, task_kind: picking}]}
- "show me the overdue orders": {asks: orders, lateness: overdue}
  "any of them urgent?": {asks: orders, lateness: overdue, priority: urgent}
- "how many orders are open in [Glasgow](warehouse)": {asks: orders, warehouse: Glasgow, status: open}
  "how many units is that altogether": {either: [{asks: units_to_ship, warehouse: Glasgow}, {asks: units_ordered, warehouse: Glasgow, status: open}]}
- role: operator
  "whats in [BA-05-3](location)": {asks: on_hand, location: BA-05-3, by: product}
- role: operator
  "the [tomato feed](product) that just came in on [PO-7432](inbound_order), what bay's it going to": {either: [{asks: tasks, product: tomato feed, order: PO-7432, task_kind: putaway}, {asks: tasks, product: tomato feed, order: PO-7432, task_kind: putaway, by: location}]}
- role: operator
  "which batch of [tomato feed](product) goes first at [bristol](warehouse), shortest date": {asks: earliest_expiry, product: tomato feed, warehouse: bristol, by: batch, sort: asc, limit: 1}
- role: operator
  "which bins have i still to count on [CC-433](stocktake)": {either: [{asks: count_progress, stocktake: CC-433}, {asks: lines_counted, stocktake: CC-433, operator: "@me", status: open}, {asks: lines_counted, stocktake: CC-433, operator: "@me", status: open, by: location}, {asks: count_progress, stocktake: CC-433, with: {status: open}}]}
- role: operator
  "[hand saws](product) [bristol](warehouse) how many": {asks: on_hand, product: hand saws, warehouse: bristol}
  "which bin": {asks: on_hand, product: hand saws, warehouse: bristol, by: location}
- "How much [multi-purpose compost](product) is on order?": {asks: units_on_order, product: multi-purpose compost}
- "Did [PO-7422](inbound_order) come in complete? If not how many short": {asks: delivery_detail, order: PO-7422}
- "Can [Pennine](supplier) do us a better price if we take a full pallet?": cannot
- "slow movers - which products haven't shipped at all in the past 30 days?": {either: [{asks: on_hand, by: product, slow_mover: yes}, {asks: on_hand, by: product, slow_mover: yes, period: 2026-04-14..2026-05-13}, {asks: on_hand, by: product, days_idle: {at_least: 30}}, {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, units_shipped: {at_most: 0}}]}
- "Is the weather going to push hose sales up next week?": cannot
- "whose order is [PLX40696875GB](outbound_order), need the order no": {asks: order_detail, order: PLX40696875GB}
- "what's on [SO-48581](outbound_order), items and quantities": {asks: order_detail, order: SO-48581}
- "who's our biggest customer by number of orders": {asks: orders, by: customer, sort: desc, limit: 1}
- "status of [SO-49977](outbound_order)": {asks: order_detail, order: SO-49977}
- "Has [Patch Allotment](customer) got anything open with us?": {asks: orders, customer: Patch Allotment, status: open}
  "and what was the last one we sent them": {either: [{asks: orders, customer: Patch Allotment, status: shipped, sort: date desc, limit: 1}, {asks: orders, customer: Patch Allotment, status: shipped, dated_by: done, sort: date desc, limit: 1}]}
- "What's on hold at the moment?": {either: [{asks: on_hand, by: product, stock_type: frozen}, {asks: holds}, {asks: locked, by: product}]}
  "how many units is that in [Glasgow](warehouse)": {either: [{asks: on_hand, by: product, stock_type: frozen, warehouse: Glasgow}, {asks: holds, warehouse: Glasgow}, {asks: locked, by: product, warehouse: Glasgow}, {asks: on_hand, stock_type: frozen, warehouse: Glasgow}, {asks: locked, warehouse: Glasgow}]}
- "how many empty active pick face bins in [Glasgow](warehouse)": {either: [{asks: storage_locations, warehouse: Glasgow, occupancy: empty, zone_type: picking}, {asks: storage_locations, warehouse: Glasgow, occupancy: empty, zone_type: picking, location_status: active}]}
- "How many units are sitting in goods in at [Bristol](warehouse)?": {asks: on_hand, warehouse: Bristol, zone_type: receiving}
- "which location holds the most units": {asks: on_hand, by: location, sort: desc, limit: 1}
- "Which products have to be kept [chilled](storage)?": {asks: products, storage: chilled}
- role: customer
  "What was our best seller last month?": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- role: customer
  "Any of our gear damaged? Give me product and quantity": {asks: on_hand, by: product, stock_type: damaged}
- role: customer
  "Could you list what's running below its safety level for us": {asks: products, below_safety_stock: yes}
- role: customer
  "How many tins of [masonry paint](product) have gone out since the start of May?": {asks: units_shipped, product: masonry paint, period: 2026-05-01..}
- "Which orders had [weedkiller](product) from batch [L2604-260](batch)?": {either: [{asks: units_shipped, product: weedkiller, batch: L2604-260, by: order}, {asks: orders, product: weedkiller, batch: L2604-260}]}
  "how much of that batch have we still got": {either: [{asks: on_hand, batch: L2604-260}, {asks: on_hand, product: weedkiller, batch: L2604-260}]}
- "which batch of [tomato feed](product) is on [SO-48558](outbound_order)": {either: [{asks: tasks, product: tomato feed, order: SO-48558, task_kind: picking}, {asks: tasks, product: tomato feed, order: SO-48558, task_kind: picking, by: batch}, {asks: units_shipped, product: tomato feed, order: SO-48558, by: batch}, {asks: order_detail, order: SO-48558}, {asks: order_detail, product: tomato feed, order: SO-48558}]}
- "who put away batch [L2604-278](batch)": {either: [{asks: tasks, batch: L2604-278, task_kind: putaway}, {asks: tasks, batch: L2604-278, task_kind: putaway, by: operator}]}
- "How many orders in [Changchun](warehouse) have not even started picking?": {asks: orders, warehouse: Changchun, status: pending}
- "putaway backlog, how many tasks": {asks: tasks, task_kind: putaway, status: open}
- "on-time shipping rate for [Foshan](warehouse) in May": {asks: on_time_rate, warehouse: Foshan, period: 2026-05-01..2026-05-31}
  "and [Changchun](warehouse)?": {asks: on_time_rate, warehouse: Changchun, period: 2026-05-01..2026-05-31}
- role: operator
  "where r the [front brake pads](product) in [changchun](warehouse)": {asks: on_hand, product: front brake pads, warehouse: changchun, by: location}
- role: operator
  "[SJ260419-001](task) qty and bin": {either: [{asks: tasks, task: SJ260419-001}, {asks: tasks, task: SJ260419-001, by: location}]}
- role: operator
  "where is [TY-1003](product) in [Foshan](warehouse)": {asks: on_hand, product: TY-1003, warehouse: Foshan, by: location}
  "how many are reserved there": {either: [{asks: locked, product: TY-1003, warehouse: Foshan}, {asks: locked, product: TY-1003, warehouse: Foshan, by: location}]}
- "POs raised in May that got cancelled": {asks: inbound_orders, order_type: purchase, period: 2026-05-01..2026-05-31, status: cancelled}
- "[coolant](product) stock, [Changchun](warehouse) vs [Foshan](warehouse)": {asks: on_hand, product: coolant, warehouse: [Changchun, Foshan], by: warehouse}
- "Customer wants 40 [alloy wheels](product) from [Changchun](warehouse). How many are available there?": {asks: available, product: alloy wheels, warehouse: Changchun}
- "How many of [KH01](customer)'s orders shipped late in May?": {either: [{asks: orders, customer: KH01, lateness: late, dated_by: due, period: 2026-05-01..2026-05-31}, {asks: orders, customer: KH01, lateness: late, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}]}
- "orders shipped to [KH07](customer) last week": {asks: orders, customer: KH07, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
  "how many units was that": {either: [{asks: units_shipped, customer: KH07, period: 2026-05-04..2026-05-10}, {asks: units_ordered, customer: KH07, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}]}
- "How many SKUs do we actually have stock of in [Foshan](warehouse)?": {either: [{asks: products_in_stock, warehouse: Foshan}, {asks: on_hand, warehouse: Foshan, by: product}]}
- "damaged [tyres](category) - which SKUs and how many of each": {asks: on_hand, category: tyres, by: product, stock_type: damaged}
- "Is the expired stock covered by our insurance?": cannot
- role: customer
  "our three best sellers in April by units": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- role: customer
  "our pending inbound orders": {either: [{asks: inbound_orders, status: open}, {asks: inbound_orders, status: pending}]}
  "which of them are late": {either: [{asks: inbound_orders, status: open, lateness: overdue}, {asks: inbound_orders, status: pending, lateness: overdue}, {asks: inbound_orders, lateness: overdue}]}
- "Any unshipped orders holding batch [L260115D](batch) or [L260220A](batch)? I need to stop them": {asks: orders, batch: [L260115D, L260220A], status: open}
- "where is batch [L260121C](batch) now": {asks: on_hand, batch: L260121C, by: location}
  "how many units of it have we shipped": {asks: units_shipped, batch: L260121C}
- "urgent orders not shipped yet": {asks: orders, status: open, priority: urgent}
- "Who has the most open picks right now?": {asks: tasks, task_kind: picking, status: open, by: operator, sort: desc, limit: 1}
- "which orders in wave [WV0817R1](wave) still have picks left": {either: [{asks: tasks, wave: WV0817R1, task_kind: picking, status: open, by: order}, {asks: tasks, wave: WV0817R1, task_kind: picking, status: open}]}
- "avg hours from order drop to ship for urgent orders in April": {asks: order_cycle_time, priority: urgent, period: 2026-04-01..2026-04-30}
- "is forklift 2 back from service?": cannot
- role: operator
  "do i have any putaway": {asks: tasks, task_kind: putaway, operator: "@me", status: open}
  "where does it go": {either: [{asks: tasks, task_kind: putaway, operator: "@me", status: open}, {asks: tasks, task_kind: putaway, operator: "@me", status: open, by: location}]}
- role: operator
  "what bins for [40573](outbound_order)": {either: [{asks: tasks, order: "40573", task_kind: picking}, {asks: tasks, order: "40573", task_kind: picking, by: location}]}
- role: operator
  "which orders am i on rn": {either: [{asks: tasks, operator: "@me", status: open, by: order}, {asks: tasks, operator: "@me", status: open}, {asks: tasks, operator: "@me", status: in_progress, by: order}, {asks: tasks, operator: "@me", status: in_progress}]}
- role: operator
  "how many [flat irons](product) we got in [reno](warehouse)": {asks: on_hand, product: flat irons, warehouse: reno}
- "how much [bleach powder](product) is on order": {asks: units_on_order, product: bleach powder}
- "five best sellers by units in April": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "units received from [Osaka Blade](supplier) in April": {asks: units_received, supplier: Osaka Blade, period: 2026-04-01..2026-04-30}
  "and May so far": {asks: units_received, supplier: Osaka Blade, period: 2026-05-01..2026-05-31}
- "tracking number for [SO-40546](outbound_order) please": {asks: order_detail, order: SO-40546}
- "open orders for [Mane Street Salons](customer)": {asks: orders, customer: Mane Street Salons, status: open}
  "are any of them late?": {asks: orders, customer: Mane Street Salons, status: open, lateness: overdue}
- "any returns we're still waiting to get back?": {asks: inbound_orders, order_type: return, status: open}
- "Has [Harbor Hotel Group](customer) got anything overdue with us?": {asks: orders, customer: Harbor Hotel Group, lateness: overdue}
- "where is order [SO-49921](outbound_order)": {asks: order_detail, order: SO-49921}
- "which lines were off on count [CC-109](stocktake)": {asks: lines_counted, stocktake: CC-109, difference: [short, over]}
- "which bins are disabled": {asks: storage_locations, location_status: disabled}
- "total units on hand in [Columbus](warehouse)": {asks: on_hand, warehouse: Columbus}
- "what temp did the [Reno](warehouse) cool room hit overnight": cannot
- role: customer
  "How much [Vitamin C Serum](product) do we have?": {asks: on_hand, product: Vitamin C Serum}
  "And in [Reno](warehouse) only?": {asks: on_hand, product: Vitamin C Serum, warehouse: Reno}
- role: customer
  "what inbound do we have pending": {either: [{asks: inbound_orders, status: open}, {asks: inbound_orders, status: pending}]}
  "which are past their expected date": {either: [{asks: inbound_orders, status: open, lateness: overdue}, {asks: inbound_orders, status: pending, lateness: overdue}, {asks: inbound_orders, lateness: overdue}]}
- role: customer
  "who's our biggest customer by units since April 1": {asks: units_shipped, by: customer, period: 2026-04-01.., sort: desc, limit: 1}
- "how many units of [L26098E](batch) went out the door": {asks: units_shipped, batch: L26098E}
- "list all lots of [vitamin C serum](product) we have in stock": {asks: on_hand, product: vitamin C serum, by: batch}
- "[L26109F](batch): received, shipped and on hand totals please": {either: [{asks: [units_received, units_shipped, on_hand], batch: L26109F}, {asks: trace, batch: L26109F}]}
- "how many different customers got [ruby lipstick](product) lot [L26091H](batch)": {asks: units_shipped, product: ruby lipstick, batch: L26091H, by: customer}
- "how many [vanila syrup](product) in stock in [Hangzhou](warehouse)": {asks: on_hand, product: vanila syrup, warehouse: Hangzhou}
- role: operator
  "how much [canned tuna](product) is frozen stock": {asks: on_hand, product: canned tuna, stock_type: frozen}
- role: operator
  "[shell jacket size L](product), how many available": {asks: available, product: shell jacket size L}
- "List the products that have damaged stock": {asks: on_hand, by: product, stock_type: damaged}
- role: operator
  "Show me everything that's out of stock": {asks: products, out_of_stock: yes}
- role: operator
  "Show the stock movements for [dental chews](product) last week": {asks: movements, product: dental chews, period: 2026-05-04..2026-05-10}
- role: operator
  "How full is [P1-01-5](location)?": {asks: location_fill, location: P1-01-5}
- role: operator
  "barcode for the [dog leash](product)?": {asks: product_record, product: dog leash}
- role: operator
  "What type of zone is [QC](zone)?": {asks: zone_record, zone: QC}
- "How many urgent orders were created this month?": {asks: orders, priority: urgent, period: 2026-05-01..2026-05-31}
- "number of orders shipped between May 4 and May 8": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-08}
- role: operator
  "[SO-78033](outbound_order)": {asks: order_detail, order: SO-78033}
- "How many picking tasks are outstanding?": {asks: tasks, task_kind: picking, status: open}
- "How many units did we ship yesterday?": {asks: units_shipped, period: 2026-05-12..2026-05-12}
- "Top 3 best sellers this month": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "Is [matcha](product) turning faster or slower than average?": {asks: turnover, product: matcha}
- "Why hasn't [SO-78019](outbound_order) shipped?": {asks: why_held, order: SO-78019}
- role: operator
  "open a cycle count for zone [H1](zone)": {asks: open_count, zone: H1}
- role: operator
  "Has [PO-59001](inbound_order) arrived?": {asks: delivery_detail, order: PO-59001}
- role: customer
  "Show me the open picking tasks please": {asks: tasks, task_kind: picking, status: open}
- "How much [oat milk](product) did we ship last week?": {asks: units_shipped, product: oat milk, period: 2026-05-04..2026-05-10}
  "what about this week?": {asks: units_shipped, product: oat milk, period: 2026-05-11..2026-05-17}
  "and in [Hangzhou](warehouse) only?": {asks: units_shipped, product: oat milk, period: 2026-05-11..2026-05-17, warehouse: Hangzhou}
- "Forecast demand for [cat food](product) next quarter": cannot
- "What was our profit margin in April?": cannot
- "Email the supplier and ask for a discount": {either: [{asks: edit}, cannot]}
