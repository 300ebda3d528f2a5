- "Which locations are on hold?": {asks: storage_locations, location_status: on_hold}
- "How much stock is locked in [York](warehouse)?": {asks: locked, warehouse: York}
- "Who is the supplier on [PO-5021](inbound_order)?": {asks: delivery_detail, order: PO-5021}
- "who picked the most last week": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- role: customer
  "How many units did you ship for us last month?": {asks: units_shipped, period: 2026-04-01..2026-04-30}
- "any late orders?": {either: [{asks: orders, lateness: overdue}, {asks: orders, lateness: [overdue, late]}]}
- "Please count zone [B](zone)": {asks: open_count, zone: B}
- "outbound units last week in [WH2](warehouse)": {asks: units_shipped, warehouse: WH2, period: 2026-05-04..2026-05-10}
- "How much [desk lamp](product) do we have?": {asks: on_hand, product: desk lamp}
  "you misunderstood": {asks: wrong}
- "Create a stock count in [Leeds](warehouse)": {asks: open_count, warehouse: Leeds}
- "Which orders are short of stock?": {either: [{asks: orders, stock_covers: no}, {asks: orders, status: open, stock_covers: no}]}
- "How many products do we have on record?": {asks: products}
- "hello": {asks: greeting}
- "What is the capacity of [P1-01-1](location)?": {asks: location_record, location: P1-01-1}
- "[CF-1106](product) stock": {asks: on_hand, product: CF-1106}
  "is it locked?": {either: [{asks: locked, product: CF-1106}, {asks: holds, product: CF-1106}]}
- "contact details for [Harland Mills](supplier)": {asks: partner_record, supplier: Harland Mills}
- role: operator
  "Show me everyone's open picks": {asks: tasks, task_kind: picking, status: open}
- "top 3 products by units shipped last week": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 3}
  "where's the first one stored": {asks: on_hand, by: location, product: row 1}
- "stock of [CF-1106](product) in [Corby](warehouse)": {asks: on_hand, product: CF-1106, warehouse: Corby}
  "wrong answer": {asks: wrong}
- "release 5 [AA batteries](product)": {asks: release, product: AA batteries, with: {quantity: 5}}
- "[rye flour](product) stock": {asks: on_hand, product: rye flour}
  "put it on hold": {asks: lock, product: rye flour}
- role: operator
  "my picks": {asks: tasks, task_kind: picking, operator: "@me", status: open}
- "What expires in the next 7 days?": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 7}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, below: 7}}]}
- "urgent orders": {either: [{asks: orders, priority: urgent}, {asks: orders, priority: urgent, status: open}]}
- "Are any counts open?": {asks: count_progress, with: {status: open}}
- "How much [oat milk](product) is there?": {asks: on_hand, product: oat milk}
  "is any of it quarantined?": {either: [{asks: on_hand, product: oat milk, stock_type: frozen}, {asks: holds, product: oat milk}]}
- "How much [P-100](product) is damaged?": {asks: on_hand, product: P-100, stock_type: damaged}
- "pending orders": {either: [{asks: orders, status: pending}, {asks: orders, status: open}]}
- "How much did we ship from May 1 to May 10?": {asks: units_shipped, period: 2026-05-01..2026-05-10}
- "open purchase orders": {asks: inbound_orders, order_type: purchase, status: open}
- "Show the urgent orders": {either: [{asks: orders, priority: urgent}, {asks: orders, priority: urgent, status: open}]}
- role: customer
  "How much of my [CF-1106](product) is left?": {asks: on_hand, product: CF-1106}
- "lock [P-100](product)": {asks: lock, product: P-100}
- "Is any [olive oil](product) damaged?": {asks: on_hand, product: olive oil, stock_type: damaged}
- "batch [L2603-220](batch): how much was received, shipped and is left?": {asks: [units_received, units_shipped, on_hand], batch: L2603-220}
- "How much [AA batteries](product) do we have?": {asks: on_hand, product: AA batteries}
- role: customer
  "What is my stock of [green tea](product)?": {asks: on_hand, product: green tea}
- "products with the worst return rates": {asks: return_rate, by: product, sort: desc, limit: 10}
- "How much went out yesterday?": {asks: units_shipped, period: 2026-05-12..2026-05-12}
- "How much space is left in [A-03-02](location)?": {either: [{asks: room, location: A-03-02}, {asks: location_fill, location: A-03-02}]}
- "[rye flour](product) stock": {asks: on_hand, product: rye flour}
  "is it frozen?": {either: [{asks: on_hand, product: rye flour, stock_type: frozen}, {asks: holds, product: rye flour}]}
- "Who supplies [paper cups](product)?": {asks: product_record, product: paper cups}
- role: operator
  "What did I do yesterday?": {asks: tasks, status: done, dated_by: done, operator: "@me", period: 2026-05-12..2026-05-12}
- "When is the next delivery of [green tea](product)?": {either: [{asks: inbound_orders, product: green tea, status: open, sort: date asc}, {asks: inbound_orders, product: green tea, status: open, sort: date asc, limit: 1}]}
- "[work gloves](product) is rubbish": cannot
- "What are the most returned products?": {either: [{asks: units_returned, by: product, sort: desc, limit: 10}, {asks: return_rate, by: product, sort: desc, limit: 10}]}
- "units shipped in Q1": {asks: units_shipped, period: 2026-01-01..2026-03-31}
- "How many orders did we get yesterday?": {asks: orders, period: 2026-05-12..2026-05-12}
- "What time does [Denver](warehouse) close?": cannot
- "orders open more than 48 hours": {asks: orders, hours_open: {above: 48}}
- "Which products are damaged in [Denver](warehouse)?": {asks: on_hand, warehouse: Denver, by: product, stock_type: damaged}
- "dead stock in [Denver](warehouse)": {asks: on_hand, warehouse: Denver, by: product, slow_mover: yes}
- "status of task [PICK-9034](task)": {asks: tasks, task: PICK-9034}
- "I need April's return rate for Friday's review": {asks: return_rate, period: 2026-04-01..2026-04-30}
- role: customer
  "why hasn't my order shipped": {asks: why_held}
- "A customer is asking about [CF-1106](product). Any open orders?": {asks: orders, product: CF-1106, status: open}
- "what needs my attention?": {asks: brief}
- "How much stock does [Acme Ltd](owner) have?": {asks: on_hand, owner: Acme Ltd}
- "How did the last count in [Hangzhou](warehouse) turn out?": {either: [{asks: count_progress, warehouse: Hangzhou, with: {latest: true}}, {asks: [gains, losses], warehouse: Hangzhou, with: {latest: true}}]}
- "Is there enough stock for the orders due tomorrow?": {asks: coverage, period: ..2026-05-14}
- "Which warehouses do we have?": {asks: warehouse_record}
- "What needs restocking in [Denver](warehouse)?": {asks: products, warehouse: Denver, below_safety_stock: yes}
- "Which orders can't be fulfilled?": {either: [{asks: orders, stock_covers: no}, {asks: orders, status: open, stock_covers: no}]}
- "When does [olive oil](product) expire?": {asks: earliest_expiry, product: olive oil, by: batch}
- "Who are our suppliers?": {asks: partner_record, with: {partner_type: supplier}}
- "how many glittery orders shipped last week": cannot
- "When is [PO-5021](inbound_order) expected?": {asks: delivery_detail, order: PO-5021}
- "Which locations are the fullest?": {asks: location_fill, by: location, sort: desc, limit: 10}
- "stock by zone in [Hangzhou](warehouse)": {asks: on_hand, warehouse: Hangzhou, by: zone}
- "last week's units shipped per customer": {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10}
- "trace batch [L2603-220](batch)": {asks: trace, batch: L2603-220}
- "What is the oldest open order?": {asks: orders, status: open, sort: date asc, limit: 1}
- "Order 50 more [SKU-2231](product) from [V-118](supplier)": {asks: edit}
- "How much does [paper cups](product) weigh?": {asks: product_record, product: paper cups}
- "Which outbound orders are overdue?": {asks: orders, lateness: overdue}
- "stocktakes in progress": {asks: count_progress, with: {status: open}}
- "What is missing from [PO-7718](inbound_order)?": {asks: delivery_detail, order: PO-7718}
- "How many empty locations are there in [Leeds](warehouse)?": {asks: storage_locations, warehouse: Leeds, occupancy: empty}
- role: operator
  "which picks are mine": {asks: tasks, task_kind: picking, operator: "@me", status: open}
- "open orders": {asks: orders, status: open}
  "pin this": {asks: pin}
- "What unit is [hand soap](product) sold in?": {asks: product_record, product: hand soap}
- "What is the status of order [SO-1042](outbound_order)?": {asks: order_detail, order: SO-1042}
- "How many picks are open?": {asks: tasks, task_kind: picking, status: open}
- "units shipped last week": {asks: units_shipped, period: 2026-05-04..2026-05-10}
  "no that's wrong": {asks: wrong}
- "What percentage of bins are in use?": {asks: utilisation}
- "What is the stock of [olive oil](product)?": {asks: on_hand, product: olive oil}
- "How much [work gloves](product) came in this month?": {asks: units_received, product: work gloves, period: 2026-05-01..2026-05-31}
- "Reserve 25 units of [CF-1106](product) in [York](warehouse)": {asks: lock, product: CF-1106, warehouse: York, with: {quantity: 25}}
- role: operator
  "do I have any stuck picks": {asks: tasks, task_kind: picking, operator: "@me", hours_open: {above: 4}}
- "Which orders are overdue?": {asks: orders, lateness: overdue}
  "that doesn't look right": {asks: wrong}
- "overdue orders": {asks: orders, lateness: overdue}
  "Wrong": {asks: wrong}
- "What is our stock worth?": {asks: stock_value}
- "How much [rye flour](product) did we ship last week?": {asks: units_shipped, product: rye flour, period: 2026-05-04..2026-05-10}
- "What's on [PO-5021](inbound_order)?": {asks: delivery_detail, order: PO-5021}
- "What goes out of date in the next fortnight?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 14}}
- "Which order has been open the longest?": {asks: orders, status: open, sort: date asc, limit: 1}
- "stock of [AA batteries](product) excluding [York](warehouse)": {asks: on_hand, product: AA batteries, warehouse: {is_not: York}}
- "[paper cups](product) in [Corby](warehouse) and [Leeds](warehouse), how much?": {asks: on_hand, product: paper cups, warehouse: [Corby, Leeds], by: warehouse}
- "what's in [C-11-04](location) in [Leeds](warehouse)": {asks: on_hand, location: C-11-04, warehouse: Leeds, by: product}
- "Show units shipped by day for the last 14 days": {asks: units_shipped, by: day, period: 2026-04-30..2026-05-13}
- "[P-100](product) stock": {asks: on_hand, product: P-100}
  "how much is on order?": {asks: units_on_order, product: P-100}
- "What percentage of orders are urgent?": {asks: orders, part: {priority: urgent}}
- "open a cycle count for zone [C](zone)": {asks: open_count, zone: C}
- "Do we have any [olive oil](product) left?": {asks: on_hand, product: olive oil}
- "Have we sent out anything that was expired?": beyond
- "which orders are overdue": {asks: orders, lateness: overdue}
  "why?": {either: [{asks: why_held}, {asks: why_held, order: those}]}
- "What is damaged?": {asks: on_hand, by: product, stock_type: damaged}
- "What expires this month?": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 18}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-01, at_most: 2026-05-31}}]}
- "April's pack for [Tarn](owner)": {asks: monthly_pack, owner: Tarn, period: 2026-04-01..2026-04-30}
- "Can I download this as a spreadsheet?": {asks: export}
- "Which warehouses have [SKU-2231](product)?": {asks: on_hand, product: SKU-2231, by: warehouse}
- "How many units did we receive this month?": {asks: units_received, period: 2026-05-01..2026-05-31}
- "Which orders are being picked?": {asks: orders, status: picking}
- role: operator
  "my tasks": {asks: tasks, operator: "@me", status: open}
- "expiry report": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- "How should we store [CF-1106](product)?": {asks: product_record, product: CF-1106}
- role: operator
  "How many picks do I have left?": {asks: tasks, task_kind: picking, operator: "@me", status: open}
- "Show overdue orders": {asks: orders, lateness: overdue}
  "which of them are short of stock?": {asks: orders, lateness: overdue, stock_covers: no}
- "release my hold on [oat milk](product)": {asks: release, product: oat milk}
- "What isn't moving?": {asks: on_hand, by: product, slow_mover: yes}
- "Which three customers got the most from [Leeds](warehouse) last week?": {asks: units_shipped, warehouse: Leeds, by: customer, period: 2026-05-04..2026-05-10, sort: desc, limit: 3}
- "Has [PO-7718](inbound_order) arrived?": {asks: delivery_detail, order: PO-7718}
- "Is any [work gloves](product) expired?": {asks: on_hand, product: work gloves, by: batch, days_to_expiry: {below: 0}}
- "How many units do we ship per day on average?": {asks: units_shipped, per: day}
- "Who is on shift?": cannot
- "How much [SKU-2231](product) did we ship this week?": {asks: units_shipped, product: SKU-2231, period: 2026-05-11..2026-05-17}
  "and last week?": {asks: units_shipped, product: SKU-2231, period: 2026-05-04..2026-05-10}
  "what about [hand soap](product)?": {asks: units_shipped, product: hand soap, period: 2026-05-04..2026-05-10}
- "Put batch [B4471](batch) on hold": {asks: lock, batch: B4471}
- "which orders are overdue": {asks: orders, lateness: overdue}
  "why is the first one late?": {asks: why_held, order: row 1}
- "How much [P-100](product) do we have?": {asks: on_hand, product: P-100}
  "is any on hold": {either: [{asks: holds, product: P-100}, {asks: locked, product: P-100}, {asks: on_hand, product: P-100, stock_type: frozen}, {asks: stock_reasons, product: P-100}]}
- "[Derby](warehouse) receipts in units, week to date against the full previous week": {either: [{asks: units_received, period: 2026-05-11..2026-05-13, against: 2026-05-04..2026-05-10, warehouse: Derby}, {asks: units_received, period: 2026-05-11..2026-05-17, against: 2026-05-04..2026-05-10, warehouse: Derby}]}
- "show orders that are open and past due": {asks: orders, lateness: overdue}
- "show picks that are assigned to [Dana](operator) and not finished": {asks: tasks, task_kind: picking, status: open, operator: Dana}
- "top 5 products by how many times they were ordered in April": {either: [{asks: orders, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}, {asks: order_lines, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}]}
