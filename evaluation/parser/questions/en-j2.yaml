- "Where is the [Leeds](warehouse) warehouse?": {asks: warehouse_record, warehouse: Leeds}
- role: operator
  "Where can I find [oat milk](product)?": {asks: on_hand, product: oat milk, by: location}
- "What is the location utilisation?": {asks: utilisation}
- "How much [CF-1106](product) is in [WH2](warehouse)?": {asks: on_hand, product: CF-1106, warehouse: WH2}
  "is it being held?": {either: [{asks: holds, product: CF-1106, warehouse: WH2}, {asks: locked, product: CF-1106, warehouse: WH2}, {asks: on_hand, product: CF-1106, warehouse: WH2, stock_type: frozen}, {asks: stock_reasons, product: CF-1106, warehouse: WH2}]}
- "Who takes longest per task?": {either: [{asks: task_time, by: operator, sort: desc, limit: 1}, {asks: task_time, task_kind: picking, by: operator, sort: desc, limit: 1}, {asks: picks_per_active_hour, by: operator, sort: asc, limit: 1}]}
- "Who got [B4471](batch)?": {asks: units_shipped, batch: B4471, by: customer}
- "Can [Leeds](warehouse) cover the orders due today?": {asks: coverage, warehouse: Leeds, period: ..2026-05-13}
- "How many putaway tasks are outstanding?": {asks: tasks, task_kind: putaway, status: open}
- "When will we get more [SKU-2231](product)?": {either: [{asks: inbound_orders, product: SKU-2231, status: open, sort: date asc}, {asks: inbound_orders, product: SKU-2231, status: open, sort: date asc, limit: 1}]}
- "Which [drinks](category) are running low?": {asks: products, category: drinks, below_safety_stock: yes}
- "[desk lamp](product) stock in [York](warehouse)": {asks: on_hand, product: desk lamp, warehouse: York}
  "what about [SKU-2231](product)?": {asks: on_hand, product: SKU-2231, warehouse: York}
- "which orders are overdue": {asks: orders, lateness: overdue}
  "which ones don't have stock": {asks: orders, lateness: overdue, stock_covers: no}
- "orders that haven't started picking": {asks: orders, status: pending}
- "Does stock cover the pending orders?": {asks: coverage}
- "low stock": {asks: products, below_safety_stock: yes}
- role: customer
  "Show my open orders": {asks: orders, status: open}
- "open orders": {asks: orders, status: open}
- "How full is each zone?": {asks: utilisation, by: zone}
- "product details for [oat milk](product)": {asks: product_record, product: oat milk}
- role: operator
  "Can I see the open picks?": {asks: tasks, task_kind: picking, status: open}
- "How can we improve picking?": cannot
- "How many orders are past due?": {asks: orders, lateness: overdue}
- "How full is [C-11-04](location)?": {asks: location_fill, location: C-11-04}
- "are any lorries running late?": {asks: inbound_orders, lateness: overdue}
- "utilisation by zone": {asks: utilisation, by: zone}
- "unfinished tasks in [Corby](warehouse)": {asks: tasks, warehouse: Corby, status: open}
- "Who was the top picker this week?": {asks: units_picked, by: operator, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
- "where should I put 10 [hand soap](product)": {asks: best_location, product: hand soap, with: {quantity: 10}}
- "stock of [olive oil](product) in [WH2](warehouse)": {asks: on_hand, product: olive oil, warehouse: WH2}
  "That's not what I meant": {asks: wrong}
- "What expires next month?": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "How many units left [Corby](warehouse) yesterday?": {asks: units_shipped, warehouse: Corby, period: 2026-05-12..2026-05-12}
- "What is the status of [PO-7718](inbound_order)?": {asks: delivery_detail, order: PO-7718}
- "What's on [SO-1042](outbound_order)?": {asks: order_detail, order: SO-1042}
- "short dated stock in [Denver](warehouse)": {asks: on_hand, warehouse: Denver, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- "how do I get this into Excel?": {asks: export}
- "How many orders shipped today?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "Which products turn over the fastest?": {either: [{asks: turnover, by: product, sort: desc, limit: 10}, {asks: units_shipped, by: product, sort: desc, limit: 10}]}
- "Who is the slowest picker?": {either: [{asks: task_time, by: operator, sort: desc, limit: 1}, {asks: task_time, task_kind: picking, by: operator, sort: desc, limit: 1}, {asks: picks_per_active_hour, by: operator, sort: asc, limit: 1}]}
- "What is our on-time rate?": {asks: on_time_rate}
- "Were there any adjustments this week?": {asks: movements, movement_type: adjustment, period: 2026-05-11..2026-05-17}
- "which orders are overdue": {asks: orders, lateness: overdue}
  "what's holding up the first one?": {asks: why_held, order: row 1}
- "How much did each customer get last month?": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30}
- "Show the history of batch [L2603-220](batch)": {asks: trace, batch: L2603-220}
- "Which batches expire within 30 days?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- "Has [SO-77310](outbound_order) shipped?": {asks: order_detail, order: SO-77310}
- "How many orders are pending?": {either: [{asks: orders, status: pending}, {asks: orders, status: open}]}
- "why hasn't [SO-77310](outbound_order) shipped?": {asks: why_held, order: SO-77310}
- "how much is in [Corby](warehouse)?": {asks: on_hand, warehouse: Corby}
- role: operator
  "How many tasks did I finish yesterday?": {asks: tasks, status: done, dated_by: done, operator: "@me", period: 2026-05-12..2026-05-12}
- "How is fill rate calculated?": {asks: fill_rate, with: {define: true}}
- "How much [SKU-2231](product) do we have outside [WH2](warehouse)?": {asks: on_hand, product: SKU-2231, warehouse: {is_not: WH2}}
- "Where can I store 10 units of [green tea](product)?": {asks: best_location, product: green tea, with: {quantity: 10}}
- "which orders have been open for over two days": {asks: orders, hours_open: {above: 48}}
- "What does available mean?": {asks: available, with: {define: true}}
- "[hand soap](product) stock": {asks: on_hand, product: hand soap}
  "great, thanks": {asks: thanks}
- "Is [SO-1042](outbound_order) urgent?": {asks: order_detail, order: SO-1042}
- "Why can't I use all the [CF-1106](product)?": {asks: stock_reasons, product: CF-1106}
- "Which POs are still open with [Norcott](supplier)?": {asks: inbound_orders, supplier: Norcott, order_type: purchase, status: open}
- "orders in picking": {asks: orders, status: picking}
- "cancel all the overdue orders": {asks: edit}
- "Any rush orders that haven't left yet?": {asks: orders, status: open, priority: urgent}
- "units returned last month": {asks: units_returned, period: 2026-04-01..2026-04-30}
- "overdue orders that could ship now": {asks: orders, lateness: overdue, stock_covers: yes}
- "What stock is frozen?": {asks: on_hand, by: product, stock_type: frozen}
- "how much is in [P1-01-1](location)": {asks: on_hand, location: P1-01-1}
- "What is the lead time for [V-118](supplier)?": {asks: lead_time, supplier: V-118}
- "When did [green tea](product) last come in?": {asks: movements, product: green tea, movement_type: receipt, sort: date desc, limit: 1}
- "Which open orders have [green tea](product)?": {asks: orders, product: green tea, status: open}
- "Are any orders overdue?": {asks: orders, lateness: overdue}
- "[desk lamp](product) stock": {asks: on_hand, product: desk lamp}
  "that's incorrect": {asks: wrong}
- "what's in [P1-01-1](location)": {asks: on_hand, location: P1-01-1, by: product}
  "how much can it hold?": {either: [{asks: location_record, location: P1-01-1}, {asks: location_fill, location: P1-01-1}]}
- "[work gloves](product) stock": {asks: on_hand, product: work gloves}
  "lock all of it": {asks: lock, product: work gloves}
- "How much [hand soap](product) is reserved?": {asks: locked, product: hand soap}
- "What is out of stock?": {asks: products, out_of_stock: yes}
- "Assign [PUT-8801](task) to [Tom Reed](operator)": {asks: edit}
- "How much [P-100](product) did we ship this week?": {asks: units_shipped, product: P-100, period: 2026-05-11..2026-05-17}
  "and last week?": {asks: units_shipped, product: P-100, period: 2026-05-04..2026-05-10}
  "and [oat milk](product)": {asks: units_shipped, product: oat milk, period: 2026-05-04..2026-05-10}
- "Which [CF-1106](product) batch should I use first?": {asks: earliest_expiry, product: CF-1106, by: batch, sort: asc, limit: 1}
- "what share of orders were urgent?": {asks: orders, part: {priority: urgent}}
- "Do we have enough stock for today's orders?": {asks: coverage, period: ..2026-05-13}
- "Which warehouse shipped the most last month?": {asks: units_shipped, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "List overdue orders in [Leeds](warehouse)": {asks: orders, warehouse: Leeds, lateness: overdue}
- "Which orders went out late yesterday?": {either: [{asks: orders, lateness: late, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: orders, lateness: late, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}]}
- "units in stock by warehouse": {asks: on_hand, by: warehouse}
- "How much [hand soap](product) is in each warehouse?": {asks: on_hand, product: hand soap, by: warehouse}
- "open orders": {asks: orders, status: open}
  "by customer": {asks: orders, status: open, by: customer}
- "How much stock do we have?": {asks: on_hand}
- "[paper cups](product) stock in [WH2](warehouse)": {asks: on_hand, product: paper cups, warehouse: WH2}
  "and in [Denver](warehouse)": {asks: on_hand, product: paper cups, warehouse: Denver}
- "units shipped by customer last month": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30}
- "stock of [AA batteries](product) in [Leeds](warehouse)": {asks: on_hand, product: AA batteries, warehouse: Leeds}
  "that can't be right": {asks: wrong}
- "Who is our contact at [Bluebell Cafe](customer)?": {asks: partner_record, customer: Bluebell Cafe}
- "list warehouses": {asks: warehouse_record}
- "[SKU-2231](product) stock by warehouse": {asks: on_hand, product: SKU-2231, by: warehouse}
- "[SKU-2231](product) stock": {asks: on_hand, product: SKU-2231}
  "which one expires soonest?": {asks: earliest_expiry, product: SKU-2231, by: batch, sort: asc, limit: 1}
- "What was our throughput last week?": {asks: [units_received, units_shipped], period: 2026-05-04..2026-05-10}
- "[SKU-2231](product) stock": {asks: on_hand, product: SKU-2231}
  "by batch": {asks: on_hand, product: SKU-2231, by: batch}
- "What is expiring soon?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- "Do we have enough [green tea](product) for the open orders?": {asks: coverage, product: green tea}
- "What categories are there?": {asks: categories}
- "units received from [Norcott](supplier) this month": {asks: units_received, supplier: Norcott, period: 2026-05-01..2026-05-31}
- "late orders that have enough stock": {asks: orders, lateness: overdue, stock_covers: yes}
- "Which orders have not been started?": {asks: orders, status: pending}
- "How much is left of last week's best seller?": {asks: on_hand, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "What is running low, and what has expired?": [{asks: products, below_safety_stock: yes}, {asks: on_hand, by: batch, days_to_expiry: {below: 0}}]
- "[SKU-2231](product) stock": {asks: on_hand, product: SKU-2231}
  "this is wrong": {asks: wrong}
- "Which customers had orders shipped late?": {asks: orders, lateness: late, by: customer}
- "How far below safety stock is each product?": {asks: shortfall, by: product}
- "find [work gloves](product)": {asks: on_hand, product: work gloves, by: location}
- "define fill rate": {asks: fill_rate, with: {define: true}}
- "How much stock is in each category?": {asks: on_hand, by: category}
- "orders by status": {asks: orders, by: status}
- "How many orders were placed yesterday?": {asks: orders, period: 2026-05-12..2026-05-12}
- "Which orders are late?": {either: [{asks: orders, lateness: overdue}, {asks: orders, lateness: [overdue, late]}]}
- role: operator
  "What do I need to pick?": {asks: tasks, task_kind: picking, operator: "@me", status: open}
- role: operator
  "What do I have to do?": {asks: tasks, operator: "@me", status: open}
- "Not putaways, just picks: how many are open?": {asks: tasks, task_kind: picking, status: open}
- "progress of wave [WV-0513-02](wave)": {asks: tasks, wave: WV-0513-02, by: status}
- "How much room is left in [P1-01-1](location)?": {either: [{asks: room, location: P1-01-1}, {asks: location_fill, location: P1-01-1}]}
- role: customer
  "why has our order not gone out yet?": {asks: why_held}
- "Which products have the highest return rate?": {asks: return_rate, by: product, sort: desc, limit: 10}
- "How much [green tea](product) will we sell next month?": cannot
- "hi there": {asks: greeting}
- "[rye flour](product) stock": {asks: on_hand, product: rye flour}
  "how much has expired?": {either: [{asks: on_hand, product: rye flour, days_to_expiry: {below: 0}}, {asks: on_hand, product: rye flour, days_to_expiry: {below: 0}, by: batch}]}
- "cancelled orders this month": {either: [{asks: orders, status: cancelled, period: 2026-05-01..2026-05-31}, {asks: orders_cancelled, period: 2026-05-01..2026-05-31}]}
- role: operator
  "What should I do next?": {either: [{asks: tasks, operator: "@me", status: open, sort: date asc, limit: 1}, {asks: tasks, operator: "@me", status: open}, {asks: tasks, operator: "@me", status: open, sort: date asc}]}
- "Which products went out today?": {either: [{asks: units_shipped, by: product, period: 2026-05-13..2026-05-13}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "How full is [WH2](warehouse)?": {asks: utilisation, warehouse: WH2}
- "What was transferred yesterday?": {asks: movements, movement_type: transfer, period: 2026-05-12..2026-05-12}
- "open urgent orders": {asks: orders, status: open, priority: urgent}
- "Top 10 products shipped in the last 30 days": {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, sort: desc, limit: 10}
- "compare what we've shipped so far this month with April's full figure": {either: [{asks: units_shipped, period: 2026-05-01..2026-05-13, against: 2026-04-01..2026-04-30}, {asks: units_shipped, period: 2026-05-01..2026-05-31, against: 2026-04-01..2026-04-30}]}
- "orders that are picked and not yet shipped": {asks: orders, status: picked}
- "which orders are being picked and not done yet": {asks: orders, status: picking}
- "please change the quantity of [tile grout](product) to 75": {asks: edit}
- "who was the slowest yesterday": {asks: task_time, by: operator, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
