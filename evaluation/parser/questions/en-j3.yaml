- "total inventory value": {asks: stock_value}
- "Which batches expire within two weeks?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 14}}
- "Which orders are overdue?": {asks: orders, lateness: overdue}
  "those numbers are wrong": {asks: wrong}
- "list the zones": {asks: zone_record}
- "[desk lamp](product) stock": {asks: on_hand, product: desk lamp}
  "That is not right": {asks: wrong}
- "What is the phone number for [Harland Mills](supplier)?": {asks: partner_record, supplier: Harland Mills}
- "check [oat milk](product)": {asks: on_hand, product: oat milk}
- "How often do suppliers deliver on time?": {asks: supplier_on_time_rate}
- "What expires in 30 days?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
  "and 60 days?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 60}}
- "How many days of supply do we have of [AA batteries](product)?": {asks: days_of_cover, product: AA batteries}
- role: operator
  "How many units have I picked today?": {asks: units_picked, operator: "@me", period: 2026-05-13..2026-05-13}
- "occupancy of zone [P1](zone)": {asks: utilisation, zone: P1}
- "How many products are below safety stock?": {asks: products, below_safety_stock: yes}
- "Which products are on order?": {either: [{asks: units_on_order, by: product}, {asks: inbound_orders, status: open}, {asks: inbound_orders, order_type: purchase, status: open}]}
- "show order [SO-1042](outbound_order)": {asks: order_detail, order: SO-1042}
- "who was slowest": {either: [{asks: task_time, by: operator, sort: desc, limit: 1}, {asks: task_time, task_kind: picking, by: operator, sort: desc, limit: 1}, {asks: picks_per_active_hour, by: operator, sort: asc, limit: 1}]}
- "[rye flour](product) stock in [WH2](warehouse)": {asks: on_hand, product: rye flour, warehouse: WH2}
  "which products are low?": {asks: products, below_safety_stock: yes}
- "fill level of [C-11-04](location)": {asks: location_fill, location: C-11-04}
- "outstanding sales orders": {asks: orders, status: open}
- "Where is batch [L2605-017](batch)?": {asks: on_hand, batch: L2605-017, by: location}
- "average daily units shipped": {asks: units_shipped, per: day}
- "[paper cups](product) stock": {asks: on_hand, product: paper cups}
  "what batches are there?": {asks: on_hand, product: paper cups, by: batch}
- "How many units of [oat milk](product) are on hand?": {asks: on_hand, product: oat milk}
- "Is batch [L2605-017](batch) on hold?": {either: [{asks: holds, batch: L2605-017}, {asks: locked, batch: L2605-017}, {asks: on_hand, batch: L2605-017, stock_type: frozen}, {asks: stock_reasons, batch: L2605-017}]}
- "Which products have more than 1000 in stock?": {asks: on_hand, by: product, on_hand: {above: 1000}}
- "Which operator picked the most units last week?": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "Which orders are due today?": {either: [{asks: orders, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
- "What was the fill rate last month?": {asks: fill_rate, period: 2026-04-01..2026-04-30}
- "reorder list": {asks: products, below_safety_stock: yes}
- "did we ship any expired stock": beyond
- "Do [paper cups](product) get sent back a lot?": {asks: return_rate, product: paper cups}
- "Is there any [hand soap](product) at [Leeds](warehouse)?": {asks: on_hand, product: hand soap, warehouse: Leeds}
- "Can [SO-77310](outbound_order) ship?": {asks: why_held, order: SO-77310}
- "When did [green tea](product) last ship?": {asks: movements, product: green tea, movement_type: shipment, sort: date desc, limit: 1}
- role: customer
  "Where is my order?": {either: [{asks: orders}, {asks: orders, status: open}, {asks: order_detail}, {asks: orders, by: status}]}
- "units shipped last week": {asks: units_shipped, period: 2026-05-04..2026-05-10}
  "I think that's a mistake": {asks: wrong}
- role: operator
  "Do I have any jobs?": {asks: tasks, operator: "@me", status: open}
- "When is [hand soap](product) arriving?": {either: [{asks: inbound_orders, product: hand soap, status: open, sort: date asc}, {asks: inbound_orders, product: hand soap, status: open, sort: date asc, limit: 1}]}
- "where is [rye flour](product)": {asks: on_hand, product: rye flour, by: location}
- "What do we need to reorder?": {asks: products, below_safety_stock: yes}
- "movements in [A-03-02](location)": {asks: movements, location: A-03-02}
- role: operator
  "What's assigned to me?": {asks: tasks, operator: "@me", status: open}
- role: operator
  "Show my open tasks": {asks: tasks, operator: "@me", status: open}
- "Which customers received batch [L2603-220](batch)?": {asks: units_shipped, batch: L2603-220, by: customer}
- role: operator
  "What are my tasks?": {asks: tasks, operator: "@me", status: open}
- "orders shipped late by customer": {asks: orders, lateness: late, by: customer}
- "[rye flour](product) expiry dates": {asks: earliest_expiry, product: rye flour, by: batch}
- "tracking number for [SO-1042](outbound_order)": {asks: order_detail, order: SO-1042}
- "[olive oil](product) stock in [WH2](warehouse)": {asks: on_hand, product: olive oil, warehouse: WH2}
  "and [Hangzhou](warehouse)?": {asks: on_hand, product: olive oil, warehouse: Hangzhou}
- "How much [hand soap](product) is there?": {asks: on_hand, product: hand soap}
  "lock it": {asks: lock, product: hand soap}
- "is any [oat milk](product) on hold in [Corby](warehouse)": {either: [{asks: holds, product: oat milk, warehouse: Corby}, {asks: locked, product: oat milk, warehouse: Corby}, {asks: on_hand, product: oat milk, warehouse: Corby, stock_type: frozen}, {asks: stock_reasons, product: oat milk, warehouse: Corby}]}
- "Are we shipping more than last week?": {asks: units_shipped, period: 2026-05-11..2026-05-17, compare: previous}
- "products with less than 50 available": {asks: available, by: product, available: {below: 50}}
- "open inbound orders": {asks: inbound_orders, status: open}
- "open orders": {asks: orders, status: open}
  "which is the oldest?": {asks: orders, status: open, sort: date asc, limit: 1}
- "What is our largest stock item?": {asks: on_hand, by: product, sort: desc, limit: 1}
- "orders due tomorrow in [Leeds](warehouse)": {asks: orders, warehouse: Leeds, period: 2026-05-14..2026-05-14, dated_by: due}
- "open tasks": {asks: tasks, status: open}
- "Which products have fewer than 50 units available?": {asks: available, by: product, available: {below: 50}}
- "set aside 25 [green tea](product)": {asks: lock, product: green tea, with: {quantity: 25}}
- "What is blocking [SO-1042](outbound_order)?": {asks: why_held, order: SO-1042}
- "Was [PO-7718](inbound_order) received in full?": {asks: delivery_detail, order: PO-7718}
- "Show the history of [rye flour](product)": {asks: movements, product: rye flour}
- "yesterday's new orders": {asks: orders, period: 2026-05-12..2026-05-12}
- "orders open for over two weeks": {asks: orders, hours_open: {above: 336}}
- "Has [PO-7718](inbound_order) been put away?": {either: [{asks: delivery_detail, order: PO-7718}, {asks: tasks, order: PO-7718, task_kind: putaway}]}
- "[PO-7718](inbound_order)": {asks: delivery_detail, order: PO-7718}
- "What should I look at today?": {asks: brief}
- "What has [Maria](operator) done today?": {asks: tasks, operator: Maria, status: done, dated_by: done, period: 2026-05-13..2026-05-13}
- "Which bin is [hand soap](product) in at [Denver](warehouse)?": {asks: on_hand, product: hand soap, warehouse: Denver, by: location}
- "Which stock is older than 90 days?": {either: [{asks: on_hand, by: product, age: {above: 90}}, {asks: on_hand, by: batch, age: {above: 90}}]}
- "return rate for [AA batteries](product)": {asks: return_rate, product: AA batteries}
- "orders dispatched today from [WH2](warehouse)": {asks: orders, warehouse: WH2, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "How many [olive oil](product) were returned last month?": {asks: units_returned, product: olive oil, period: 2026-04-01..2026-04-30}
- "Which products have run out?": {asks: products, out_of_stock: yes}
- "What is due in this week?": {either: [{asks: inbound_orders, period: 2026-05-11..2026-05-17, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-11..2026-05-17, dated_by: due}]}
- "Which orders can't ship for lack of stock?": {either: [{asks: orders, stock_covers: no}, {asks: orders, status: open, stock_covers: no}]}
- "[SO-1042](outbound_order)": {asks: order_detail, order: SO-1042}
- "turnover of [work gloves](product)": {asks: turnover, product: work gloves}
- "How much [rye flour](product) is there?": {asks: on_hand, product: rye flour}
  "lock some of it": {asks: lock, product: rye flour}
- "Which deliveries were short last month?": {asks: inbound_orders, difference: short, status: completed, dated_by: done, period: 2026-04-01..2026-04-30}
- "units shipped last week": {asks: units_shipped, period: 2026-05-04..2026-05-10}
- "closing stock of [desk lamp](product) for April": {either: [{asks: closing_stock, product: desk lamp, period: 2026-04-01..2026-04-30}, {asks: on_hand, product: desk lamp, period: 2026-04-01..2026-04-30}, {asks: closing_stock, product: desk lamp, period: 2026-04-30..2026-04-30}, {asks: closing_stock, product: desk lamp, period: ..2026-04-30}, {asks: on_hand, product: desk lamp, period: 2026-04-30..2026-04-30}, {asks: on_hand, product: desk lamp, period: ..2026-04-30}]}
- "What is [Tom Reed](operator) working on?": {either: [{asks: tasks, operator: Tom Reed, status: open}, {asks: tasks, operator: Tom Reed, status: in_progress}]}
- "Which lots of [oat milk](product) are in stock?": {asks: on_hand, product: oat milk, by: batch}
- "How accurate was [CC-21](stocktake)?": {asks: count_accuracy, stocktake: CC-21}
- "How many urgent orders are left?": {asks: orders, status: open, priority: urgent}
- "transfers yesterday": {asks: movements, movement_type: transfer, period: 2026-05-12..2026-05-12}
- "Which inbound orders are pending?": {either: [{asks: inbound_orders, status: pending}, {asks: inbound_orders, status: open}]}
- "please show units shipped by customer last week": {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10}
- "which orders are overdue": {asks: orders, lateness: overdue}
  "what's on the second one?": {asks: order_detail, order: row 2}
- "Why is some [AA batteries](product) not available?": {asks: stock_reasons, product: AA batteries}
- "How much [CF-1106](product) can we use?": {asks: available, product: CF-1106}
- "Show me the inventory of [work gloves](product)": {asks: on_hand, product: work gloves}
- "[SKU-2231](product) stock": {asks: on_hand, product: SKU-2231}
  "where is it stored": {asks: on_hand, product: SKU-2231, by: location}
- "Which orders are open?": {asks: orders, status: open}
  "split that by customer": {asks: orders, status: open, by: customer}
- "open orders": {asks: orders, status: open}
  "which has waited longest?": {asks: orders, status: open, sort: date asc, limit: 1}
- "[Denver](warehouse) [P-100](product) qty": {asks: on_hand, warehouse: Denver, product: P-100}
- "planned vs received for [PO-5021](inbound_order)": {asks: delivery_detail, order: PO-5021}
- "Which product do we have the most of?": {asks: on_hand, by: product, sort: desc, limit: 1}
- "units shipped this week vs last week": {asks: units_shipped, period: 2026-05-11..2026-05-17, compare: previous}
- "What is arriving today?": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "How many units are allocated to orders?": {asks: locked}
- "Units received in the first five days of April": {asks: units_received, period: 2026-04-01..2026-04-05}
- "Show the contents of [C-11-04](location)": {asks: on_hand, location: C-11-04, by: product}
- "[P-100](product) stock": {asks: on_hand, product: P-100}
  "where is it?": {asks: on_hand, product: P-100, by: location}
- "How much [CF-1106](product) is available?": {asks: available, product: CF-1106}
- "list all products": {asks: products}
- "locked quantity of [desk lamp](product)": {asks: locked, product: desk lamp}
- "Who is [SO-20988](outbound_order) for?": {asks: order_detail, order: SO-20988}
- "Why is [SO-20988](outbound_order) late?": {asks: why_held, order: SO-20988}
- "What's the current balance of [CF-1106](product)?": {asks: on_hand, product: CF-1106}
- "Is [PUT-8801](task) done?": {asks: tasks, task: PUT-8801}
- role: operator
  "What do I have to put away?": {asks: tasks, task_kind: putaway, operator: "@me", status: open}
- "Set the safety stock of [olive oil](product) to 100": {asks: edit}
- "Which locations are empty?": {asks: storage_locations, occupancy: empty}
- "What's the weather today?": cannot
- "[PUT-8801](task)": {asks: tasks, task: PUT-8801}
- "What is low and not on order?": {either: [{asks: units_on_order, by: product, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, product: {asks: products, below_safety_stock: yes}, units_on_order: {at_most: 0}}]}
- role: operator
  "What's my next task?": {either: [{asks: tasks, operator: "@me", status: open, sort: date asc, limit: 1}, {asks: tasks, operator: "@me", status: open}, {asks: tasks, operator: "@me", status: open, sort: date asc}]}
- role: operator
  "Do I have any picks?": {asks: tasks, task_kind: picking, operator: "@me", status: open}
- "Which lots expire by the end of the month?": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 18}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-01, at_most: 2026-05-31}}]}
- "Which orders have been open for more than 14 days?": {asks: orders, hours_open: {above: 336}}
- "the latest adjustment": {asks: movements, movement_type: adjustment, sort: date desc, limit: 1}
- "Is [AA batteries](product) available in [WH2](warehouse)?": {asks: available, product: AA batteries, warehouse: WH2}
- "which bins were counted short this month": {either: [{asks: lines_counted, difference: short, period: 2026-05-01..2026-05-31}, {asks: lines_counted, difference: short, period: 2026-05-01..2026-05-31, by: location}]}
- "of the low-stock items, which have nothing on order?": {either: [{asks: units_on_order, by: product, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, product: {asks: products, below_safety_stock: yes}, units_on_order: {at_most: 0}}]}
- "tell me if any order goes overdue": {asks: watch}
- "How many SKUs have stock in [Hangzhou](warehouse)?": {asks: products_in_stock, warehouse: Hangzhou}
- "this week so far vs all of last week, units picked": {either: [{asks: units_picked, period: 2026-05-11..2026-05-13, against: 2026-05-04..2026-05-10}, {asks: units_picked, period: 2026-05-11..2026-05-17, against: 2026-05-04..2026-05-10}]}
- "list [Derby](warehouse) orders that are urgent and not started": {asks: orders, priority: urgent, status: pending, warehouse: Derby}
- "show deliveries that are due today and not yet received": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- "make the stock of [tile grout](product) 300": {asks: edit}
