- "help": {asks: help}
- "tasks with nobody assigned": {asks: tasks, status: open, operator: null}
- "Is [oat milk](product) in stock?": {asks: on_hand, product: oat milk}
- "which orders are overdue": {asks: orders, lateness: overdue}
  "show me the second one": {asks: order_detail, order: row 2}
- "Which deliveries are expected this week?": {either: [{asks: inbound_orders, period: 2026-05-11..2026-05-17, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-11..2026-05-17, dated_by: due}]}
- "What are we short of for tomorrow's orders?": {asks: coverage, period: ..2026-05-14}
- "[work gloves](product) locations": {asks: on_hand, product: work gloves, by: location}
- "units shipped last week": {asks: units_shipped, period: 2026-05-04..2026-05-10}
  "That's wrong.": {asks: wrong}
- "Let me know when [PO-5021](inbound_order) arrives": {asks: watch}
- role: operator
  "Where do I get [AA batteries](product) from?": {asks: on_hand, product: AA batteries, by: location}
- "any free bins in zone [P1](zone)?": {asks: storage_locations, zone: P1, occupancy: empty}
- "last 10 movements for [oat milk](product)": {asks: movements, product: oat milk, sort: date desc, limit: 10}
- "What type of location is [P1-01-1](location)?": {asks: location_record, location: P1-01-1}
- "How much did we ship in the first quarter?": {asks: units_shipped, period: 2026-01-01..2026-03-31}
- "Which products are below safety stock?": {asks: products, below_safety_stock: yes}
- "open putaways": {asks: tasks, task_kind: putaway, status: open}
- "Which low products have no open PO?": {either: [{asks: units_on_order, by: product, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, product: {asks: products, below_safety_stock: yes}, units_on_order: {at_most: 0}}]}
- "What has expired?": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "[green tea](product) stock everywhere but [Leeds](warehouse)": {asks: on_hand, product: green tea, warehouse: {is_not: Leeds}}
- role: operator
  "How many picks are open?": {asks: tasks, task_kind: picking, status: open}
  "just mine": {asks: tasks, task_kind: picking, status: open, operator: "@me"}
- "how many orders went out last week": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- role: operator
  "my putaways": {asks: tasks, task_kind: putaway, operator: "@me", status: open}
- role: operator
  "open picks": {asks: tasks, task_kind: picking, status: open}
  "only my ones": {asks: tasks, task_kind: picking, status: open, operator: "@me"}
- "pending deliveries": {either: [{asks: inbound_orders, status: pending}, {asks: inbound_orders, status: open}]}
- "List our customers": {asks: partner_record, with: {partner_type: customer}}
- "Which products have negative stock?": {either: [{asks: negative_stock, by: product}, {asks: negative_stock}, {asks: on_hand, by: product, on_hand: {below: 0}}]}
- "How much [CF-1106](product) did we have at the end of April?": {either: [{asks: closing_stock, product: CF-1106, period: 2026-04-01..2026-04-30}, {asks: on_hand, product: CF-1106, period: 2026-04-01..2026-04-30}, {asks: closing_stock, product: CF-1106, period: 2026-04-30..2026-04-30}, {asks: closing_stock, product: CF-1106, period: ..2026-04-30}, {asks: on_hand, product: CF-1106, period: 2026-04-30..2026-04-30}, {asks: on_hand, product: CF-1106, period: ..2026-04-30}]}
- "What hasn't moved in 60 days?": {asks: on_hand, by: product, days_idle: {at_least: 60}}
- "What deliveries are we waiting for?": {asks: inbound_orders, status: open}
- "What is our inventory turnover?": {asks: turnover}
- "Which returns are we expecting?": {asks: inbound_orders, order_type: return, status: open}
- "When is [SO-77310](outbound_order) due?": {asks: order_detail, order: SO-77310}
- "I have an urgent meeting, which products are running low?": {asks: products, below_safety_stock: yes}
- "stock level for [oat milk](product)": {asks: on_hand, product: oat milk}
- "How many products are in stock?": {asks: products_in_stock}
- "open returns": {asks: inbound_orders, order_type: return, status: open}
- "Which products are not selling?": {asks: on_hand, by: product, slow_mover: yes}
- "top 5 products shipped last month": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "what's the stock of those?": {either: [{asks: on_hand, by: product, product: those}, {asks: on_hand, product: those}]}
- "overdue orders for [Northgate Stores](customer)": {asks: orders, customer: Northgate Stores, lateness: overdue}
- "What tasks does [Tom Reed](operator) have open?": {asks: tasks, operator: Tom Reed, status: open}
- role: operator
  "open picks": {asks: tasks, task_kind: picking, status: open}
  "which are mine?": {asks: tasks, task_kind: picking, status: open, operator: "@me"}
- "inbound vs outbound last week": {asks: [units_received, units_shipped], period: 2026-05-04..2026-05-10}
- "[paper cups](product) by batch": {asks: on_hand, product: paper cups, by: batch}
- "What do we have in [Leeds](warehouse)?": {asks: on_hand, warehouse: Leeds, by: product}
- role: customer
  "Why is my order late?": {asks: why_held}
- "what can I ask": {asks: help}
- "[rye flour](product) stock": {asks: on_hand, product: rye flour}
  "is any on order?": {asks: units_on_order, product: rye flour}
- "How long does [Norcott](supplier) take to deliver?": {asks: lead_time, supplier: Norcott}
- "Can we fill all orders due by tomorrow?": {asks: coverage, period: ..2026-05-14}
- "Put 25 [SKU-2231](product) on hold": {asks: lock, product: SKU-2231, with: {quantity: 25}}
- "Good morning": {asks: greeting}
- "available stock of [olive oil](product)": {asks: available, product: olive oil}
- "Which orders must ship by Friday?": {either: [{asks: orders, status: open, period: ..2026-05-15, dated_by: due}, {asks: orders, period: ..2026-05-15, dated_by: due}]}
- "overdue orders": {asks: orders, lateness: overdue}
  "not what I wanted": {asks: wrong}
- "Where is there room for [CF-1106](product) in [Leeds](warehouse)?": {asks: best_location, product: CF-1106, warehouse: Leeds}
- "[AA batteries](product) ledger": {asks: movements, product: AA batteries}
- "Which products fell the most against last month?": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, compare: previous, sort: units_shipped_change asc, limit: 10}
- "Which orders haven't shipped?": {asks: orders, status: open}
- "Where is [SKU-2231](product) stored?": {asks: on_hand, product: SKU-2231, by: location}
- "expired stock in [WH2](warehouse)": {asks: on_hand, warehouse: WH2, by: batch, days_to_expiry: {below: 0}}
- "What is stored in zone [P1](zone)?": {asks: on_hand, zone: P1, by: product}
- "Is there any negative stock?": {either: [{asks: negative_stock, by: product}, {asks: negative_stock}, {asks: on_hand, by: product, on_hand: {below: 0}}]}
- "Which products dropped most in units shipped compared with last month?": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, compare: previous, sort: units_shipped_change asc, limit: 10}
- "How many units did we ship last week?": {asks: units_shipped, period: 2026-05-04..2026-05-10}
- "which orders are overdue": {asks: orders, lateness: overdue}
  "which of those can't ship": {asks: orders, lateness: overdue, stock_covers: no}
- "top 3 customers by units shipped from [Leeds](warehouse) last week": {asks: units_shipped, warehouse: Leeds, by: customer, period: 2026-05-04..2026-05-10, sort: desc, limit: 3}
- "mean picking time": {asks: task_time, task_kind: picking}
- "How much does each owner have?": {asks: on_hand, by: owner}
- "How many orders are open in [Leeds](warehouse)?": {asks: orders, warehouse: Leeds, status: open}
- "How many orders are in each status?": {asks: orders, by: status}
- "Show the ten most recent movements of [hand soap](product)": {asks: movements, product: hand soap, sort: date desc, limit: 10}
- "any shortages against open orders?": {asks: coverage}
- "picked orders": {asks: orders, status: picked}
- "Is [desk lamp](product) on hold?": {either: [{asks: holds, product: desk lamp}, {asks: locked, product: desk lamp}, {asks: on_hand, product: desk lamp, stock_type: frozen}, {asks: stock_reasons, product: desk lamp}]}
- "Which picking tasks are stuck?": {asks: tasks, task_kind: picking, hours_open: {above: 4}}
- "What is low on stock?": {asks: products, below_safety_stock: yes}
- "List our suppliers": {asks: partner_record, with: {partner_type: supplier}}
- "How much [work gloves](product) is in [Leeds](warehouse)?": {asks: on_hand, product: work gloves, warehouse: Leeds}
  "Is that on hold?": {either: [{asks: holds, product: work gloves, warehouse: Leeds}, {asks: locked, product: work gloves, warehouse: Leeds}, {asks: on_hand, product: work gloves, warehouse: Leeds, stock_type: frozen}, {asks: stock_reasons, product: work gloves, warehouse: Leeds}]}
- "When did we last receive [work gloves](product)?": {asks: movements, product: work gloves, movement_type: receipt, sort: date desc, limit: 1}
- "How many orders are due today?": {either: [{asks: orders, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
- "When was the last stocktake?": {asks: count_progress, with: {latest: true}}
- "Mark [SO-1042](outbound_order) as shipped": {asks: edit}
- "How much [hand soap](product) do we have?": {asks: on_hand, product: hand soap}
  "no, that's not what I asked": {asks: wrong}
- "How much [paper cups](product) is in [Hangzhou](warehouse)?": {asks: on_hand, product: paper cups, warehouse: Hangzhou}
- "freeze batch [L2603-220](batch)": {asks: lock, batch: L2603-220}
- "late orders": {either: [{asks: orders, lateness: overdue}, {asks: orders, lateness: [overdue, late]}]}
- "Where is order [SO-20988](outbound_order)?": {asks: order_detail, order: SO-20988}
- "What is the expiry date of batch [L2605-017](batch)?": {asks: earliest_expiry, batch: L2605-017, by: batch}
- "What is the barcode of [CF-1106](product)?": {asks: product_record, product: CF-1106}
- "Tell me about [CF-1106](product)": {asks: product_record, product: CF-1106}
- "total stock": {asks: on_hand}
- "When was zone [C](zone) last counted?": {asks: count_progress, zone: C, with: {latest: true}}
- "What is our total inventory?": {asks: on_hand}
- "list product categories": {asks: categories}
- "Who owns [CF-1106](product)?": {asks: product_record, product: CF-1106}
- "Which products have frozen stock?": {asks: on_hand, by: product, stock_type: frozen}
- "Is [Harland Mills](supplier) usually on time?": {asks: supplier_on_time_rate, supplier: Harland Mills}
- "average order cycle time": {asks: order_cycle_time}
- "Show the shortfall by product": {asks: shortfall, by: product}
- "What is left to pick?": {asks: tasks, task_kind: picking, status: open}
- "what is the gorblat": cannot
- "How much [drinks](category) do we have?": {asks: on_hand, category: drinks}
- "Which orders did we ship to [Bluebell Cafe](customer) last week?": {asks: orders, customer: Bluebell Cafe, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- role: customer
  "Which of my orders haven't shipped?": {asks: orders, status: open}
- "anything under minimum?": {asks: products, below_safety_stock: yes}
- "What expires in 30 days?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
  "make it 60": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 60}}
- "How many units are in zone [C](zone)?": {asks: on_hand, zone: C}
- "What is the value of the [desk lamp](product) in stock?": {asks: stock_value, product: desk lamp}
- "What did we ship today?": {either: [{asks: units_shipped, by: product, period: 2026-05-13..2026-05-13}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "partially shipped orders": {asks: orders, shipped: partly}
- "How far along is [CC-21](stocktake)?": {asks: count_progress, stocktake: CC-21}
- "How much [AA batteries](product) do we have?": {asks: on_hand, product: AA batteries}
  "that's wrong": {asks: wrong}
- "top 3 products by units shipped last week": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 3}
  "where do we keep the first one?": {asks: on_hand, by: location, product: row 1}
- "How fast is [rye flour](product) moving?": {asks: turnover, product: rye flour}
- "Which deliveries are overdue?": {asks: inbound_orders, lateness: overdue}
- "how many orders shipped last week": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "lock 25 [hand soap](product)": {asks: lock, product: hand soap, with: {quantity: 25}}
- "How long does a pick take on average?": {asks: task_time, task_kind: picking}
- "Is [C-11-04](location) on hold?": {asks: location_record, location: C-11-04}
- "daily shipments over the past 14 days": {asks: units_shipped, by: day, period: 2026-04-30..2026-05-13}
- "Which batch of [work gloves](product) expires first?": {asks: earliest_expiry, product: work gloves, by: batch, sort: asc, limit: 1}
- role: operator
  "what have I got left": {asks: tasks, operator: "@me", status: open}
- "total units held for [Acme Ltd](owner)": {asks: on_hand, owner: Acme Ltd}
- "Is any [desk lamp](product) about to expire?": {asks: on_hand, product: desk lamp, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- "best location for [AA batteries](product)": {asks: best_location, product: AA batteries}
- "How many tasks did [Maria](operator) finish today?": {asks: tasks, operator: Maria, status: done, dated_by: done, period: 2026-05-13..2026-05-13}
- "How long does it take to ship an order?": {asks: order_cycle_time}
- "tell me when [paper cups](product) drops below 50": {asks: watch}
- "batches with less than 7 days of shelf life left": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 7}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, below: 7}}]}
- "units received month to date against the whole of last month": {either: [{asks: units_received, period: 2026-05-01..2026-05-13, against: 2026-04-01..2026-04-30}, {asks: units_received, period: 2026-05-01..2026-05-31, against: 2026-04-01..2026-04-30}]}
- "are we past last month's full total yet on units shipped this month": {either: [{asks: units_shipped, period: 2026-05-01..2026-05-13, against: 2026-04-01..2026-04-30}, {asks: units_shipped, period: 2026-05-01..2026-05-31, against: 2026-04-01..2026-04-30}]}
- "orders where picking has started but isn't finished": {either: [{asks: orders, status: picking}, {asks: orders, picked: partly}]}
- "products that are low and have nothing on order": {asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}
