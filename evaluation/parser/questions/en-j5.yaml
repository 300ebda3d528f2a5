- "status of stocktake [CNT-604](stocktake)": {asks: count_progress, stocktake: CNT-604}
- "What batches of [hand soap](product) do we have?": {asks: on_hand, product: hand soap, by: batch}
- "[green tea](product) stock": {asks: on_hand, product: green tea}
  "is any of it on hold?": {either: [{asks: holds, product: green tea}, {asks: locked, product: green tea}, {asks: on_hand, product: green tea, stock_type: frozen}, {asks: stock_reasons, product: green tea}]}
- "Which overdue orders do we have the stock for?": {asks: orders, lateness: overdue, stock_covers: yes}
- "of the low-stock items, which have nothing in transit": {either: [{asks: units_on_order, by: product, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, product: {asks: products, below_safety_stock: yes}, units_on_order: {at_most: 0}}]}
- "What is due to ship tomorrow?": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
- "most recent stock adjustment for [green tea](product)": {asks: movements, product: green tea, movement_type: adjustment, sort: date desc, limit: 1}
- "Which tasks are unassigned?": {asks: tasks, status: open, operator: null}
- "What differences did stocktakes find in the last 30 days?": {either: [{asks: [gains, losses], period: 2026-04-14..2026-05-13}, {asks: lines_counted, difference: [short, over], period: 2026-04-14..2026-05-13}]}
- "[olive oil](product) stock": {asks: on_hand, product: olive oil}
  "are they on hold?": {either: [{asks: holds, product: olive oil}, {asks: locked, product: olive oil}, {asks: on_hand, product: olive oil, stock_type: frozen}, {asks: stock_reasons, product: olive oil}]}
- "How much of [L2605-017](batch) came in, went out and remains?": {asks: [units_received, units_shipped, on_hand], batch: L2605-017}
- "Where should I put [hand soap](product)?": {asks: best_location, product: hand soap}
- "units picked by [Tom Reed](operator) today": {asks: units_picked, operator: Tom Reed, period: 2026-05-13..2026-05-13}
- "slow movers": {asks: on_hand, by: product, slow_mover: yes}
- "[work gloves](product) stock": {asks: on_hand, product: work gloves}
  "when is more coming?": {either: [{asks: inbound_orders, product: work gloves, status: open, sort: date asc}, {asks: inbound_orders, product: work gloves, status: open, sort: date asc, limit: 1}]}
- "How many [paper cups](product) are in transit?": {asks: units_on_order, product: paper cups}
- "Which orders were cancelled this month?": {either: [{asks: orders, status: cancelled, period: 2026-05-01..2026-05-31}, {asks: orders_cancelled, period: 2026-05-01..2026-05-31}]}
- "How long until [desk lamp](product) runs out?": {asks: days_of_cover, product: desk lamp}
- "What's in [P1-01-1](location)?": {asks: on_hand, location: P1-01-1, by: product}
- "list the stock in [A-03-02](location)": {asks: on_hand, location: A-03-02, by: product}
- "How much [hand soap](product) is held at [Corby](warehouse)?": {asks: on_hand, product: hand soap, warehouse: Corby}
- "What is waiting to be put away?": {asks: tasks, task_kind: putaway, status: open}
- "[work gloves](product) stock in [Leeds](warehouse)": {asks: on_hand, product: work gloves, warehouse: Leeds}
- "deliveries due today at [Leeds](warehouse)": {either: [{asks: inbound_orders, warehouse: Leeds, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, warehouse: Leeds, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "inbound on-time rate": {asks: supplier_on_time_rate}
- "When did [SO-77310](outbound_order) ship?": {asks: order_detail, order: SO-77310}
- role: customer
  "How much stock do we have with you?": {asks: on_hand}
- "How is wave [W-118](wave) going?": {asks: tasks, wave: W-118, by: status}
- "list manual adjustments this week": {asks: movements, movement_type: adjustment, period: 2026-05-11..2026-05-17}
- "How much [rye flour](product) is on order?": {asks: units_on_order, product: rye flour}
- "average time to pick": {asks: task_time, task_kind: picking}
- role: customer
  "What is the status of my orders?": {either: [{asks: orders}, {asks: orders, status: open}, {asks: order_detail}, {asks: orders, by: status}]}
- "Are returns on [AA batteries](product) high?": {asks: return_rate, product: AA batteries}
- "count differences over the past 30 days": {either: [{asks: [gains, losses], period: 2026-04-14..2026-05-13}, {asks: lines_counted, difference: [short, over], period: 2026-04-14..2026-05-13}]}
- "units shipped last month": {asks: units_shipped, period: 2026-04-01..2026-04-30}
  "per customer please": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: customer}
- "Why is available less than on hand?": {asks: stock_reasons}
- "what's in [C-11-04](location) in [York](warehouse)": {asks: on_hand, location: C-11-04, warehouse: York, by: product}
  "and [WH2](warehouse)?": {asks: on_hand, location: C-11-04, warehouse: WH2, by: product}
- "the forklift hit a pallet, anyway how many orders are due tomorrow?": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
- "[CF-1106](product) stock": {asks: on_hand, product: CF-1106}
  "thanks": {asks: thanks}
- "what's the profit margin on [hand soap](product)": cannot
- role: operator
  "are any of my picks stuck": {asks: tasks, task_kind: picking, operator: "@me", hours_open: {above: 4}}
- "Take batch [L2603-220](batch) off hold": {asks: release, batch: L2603-220}
- "What has to go out by Friday?": {either: [{asks: orders, status: open, period: ..2026-05-15, dated_by: due}, {asks: orders, period: ..2026-05-15, dated_by: due}]}
- "bins on hold in [Leeds](warehouse)": {asks: storage_locations, warehouse: Leeds, location_status: on_hold}
- "how much of batch [B4471](batch) is left": {asks: on_hand, batch: B4471}
  "is any of it locked?": {either: [{asks: locked, batch: B4471}, {asks: holds, batch: B4471}]}
- "How many products are out of stock?": {asks: products, out_of_stock: yes}
- "unlock 5 units of [AA batteries](product) in [Hangzhou](warehouse)": {asks: release, product: AA batteries, warehouse: Hangzhou, with: {quantity: 5}}
- "What is our count accuracy?": {asks: count_accuracy}
- "stock of the product that shipped the most last week": {asks: on_hand, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "top 5 products shipped last month": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "how much of those do we have?": {either: [{asks: on_hand, by: product, product: those}, {asks: on_hand, product: those}]}
- "fastest moving products": {either: [{asks: turnover, by: product, sort: desc, limit: 10}, {asks: units_shipped, by: product, sort: desc, limit: 10}]}
- "How many units are in stock in total?": {asks: on_hand}
- "orders where picking has not begun": {asks: orders, status: pending}
- "What was the last adjustment?": {asks: movements, movement_type: adjustment, sort: date desc, limit: 1}
- "who picked the most this week": {asks: units_picked, by: operator, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
- "what's in [A-03-02](location)": {asks: on_hand, location: A-03-02, by: product}
  "what is its capacity?": {either: [{asks: location_record, location: A-03-02}, {asks: location_fill, location: A-03-02}]}
- "Which deliveries from [Norcott](supplier) haven't arrived?": {asks: inbound_orders, supplier: Norcott, status: open}
- "How long will the [olive oil](product) last?": {asks: days_of_cover, product: olive oil}
- "How much [work gloves](product) do we have?": {asks: on_hand, product: work gloves}
  "is it on hold?": {either: [{asks: holds, product: work gloves}, {asks: locked, product: work gloves}, {asks: on_hand, product: work gloves, stock_type: frozen}, {asks: stock_reasons, product: work gloves}]}
- "stuck picks": {asks: tasks, task_kind: picking, hours_open: {above: 4}}
- role: operator
  "I want all the open picks": {asks: tasks, task_kind: picking, status: open}
- "Move 20 [green tea](product) to [C-11-04](location)": {asks: edit}
- "[CF-1106](product) stock": {asks: on_hand, product: CF-1106}
  "when is the next delivery?": {either: [{asks: inbound_orders, product: CF-1106, status: open, sort: date asc}, {asks: inbound_orders, product: CF-1106, status: open, sort: date asc, limit: 1}]}
- "Start a stocktake of zone [P1](zone) in [WH2](warehouse)": {asks: open_count, zone: P1, warehouse: WH2}
- "days of cover for [desk lamp](product)": {asks: days_of_cover, product: desk lamp}
- "Show batches close to expiry": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- "What zones are in [York](warehouse)?": {asks: zone_record, warehouse: York}
- "How many units shipped yesterday afternoon?": {asks: units_shipped, period: 2026-05-12..2026-05-12, times: "12:00..18:00"}
- "[rye flour](product) stock": {asks: on_hand, product: rye flour}
  "has it been locked?": {either: [{asks: locked, product: rye flour}, {asks: holds, product: rye flour}]}
- "What percent of orders ship on time?": {asks: on_time_rate}
- "any trucks late": {asks: inbound_orders, lateness: overdue}
- "open orders": {asks: orders, status: open}
  "add this to my brief": {asks: pin}
- "How much did we send to [Acme](customer) last week?": {asks: units_shipped, customer: Acme, period: 2026-05-04..2026-05-10}
- "What has been picked but not shipped?": {asks: orders, status: picked}
- "units shipped May 1 to 10": {asks: units_shipped, period: 2026-05-01..2026-05-10}
- "Are any picks stalled in [Hangzhou](warehouse)?": {asks: tasks, warehouse: Hangzhou, task_kind: picking, hours_open: {above: 4}}
- "stock by product": {asks: on_hand, by: product}
- "How many [hand soap](product) can I sell?": {asks: available, product: hand soap}
- "What was our revenue last month?": cannot
- "Which products are in [drinks](category)?": {asks: products, category: drinks}
- "out of stock in [Leeds](warehouse)": {asks: products, warehouse: Leeds, out_of_stock: yes}
- "is [u12](operator) busy": {either: [{asks: tasks, operator: u12, status: open}, {asks: tasks, operator: u12, status: in_progress}]}
- "I'm reviewing April. What was the return rate?": {asks: return_rate, period: 2026-04-01..2026-04-30}
- "What kinds of questions do you answer?": {asks: help}
- "Which orders are ready to ship?": {asks: orders, status: picked}
- "How many [green tea](product) shipped in April?": {asks: units_shipped, product: green tea, period: 2026-04-01..2026-04-30}
  "What was the return rate?": {asks: return_rate, product: green tea, period: 2026-04-01..2026-04-30}
- "How much [oat milk](product) is in [Leeds](warehouse)?": {asks: on_hand, product: oat milk, warehouse: Leeds}
  "which locations?": {asks: on_hand, product: oat milk, warehouse: Leeds, by: location}
- "What is the return rate?": {asks: return_rate}
- "How much [work gloves](product) do we have?": {asks: on_hand, product: work gloves}
  "which batch expires first": {asks: earliest_expiry, product: work gloves, by: batch, sort: asc, limit: 1}
- "[hand soap](product) stock": {asks: on_hand, product: hand soap}
  "thank you": {asks: thanks}
- "How much [AA batteries](product) is on its way?": {asks: units_on_order, product: AA batteries}
- "How many damaged units are there?": {asks: on_hand, stock_type: damaged}
- "Show damaged stock": {asks: on_hand, by: product, stock_type: damaged}
- "Which orders are partly shipped?": {asks: orders, shipped: partly}
- "How many tasks are open?": {asks: tasks, status: open}
- "Show unshipped orders for [Bluebell Cafe](customer)": {asks: orders, customer: Bluebell Cafe, status: open}
- "Where did batch [B4471](batch) come from and where did it go?": {asks: trace, batch: B4471}
- "stock movements for [P-100](product)": {asks: movements, product: P-100}
- "What category is [rye flour](product) in?": {asks: product_record, product: rye flour}
- "Which deliveries did we finish receiving today?": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}
- "Which warehouse is the fullest?": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "Why is [SO-1042](outbound_order) stuck?": {asks: why_held, order: SO-1042}
- "How many [SKU-2231](product) did we sell last week?": {asks: units_shipped, product: SKU-2231, period: 2026-05-04..2026-05-10}
- "Which locations have [work gloves](product)?": {asks: on_hand, product: work gloves, by: location}
- "[paper cups](product) stock": {asks: on_hand, product: paper cups}
- "units shipped last month": {asks: units_shipped, period: 2026-04-01..2026-04-30}
  "by customer": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: customer}
- "Which orders are overdue?": {asks: orders, lateness: overdue}
  "that's wrong": {asks: wrong}
- "What can you do?": {asks: help}
- "stock by owner": {asks: on_hand, by: owner}
- role: operator
  "How much did I pick today?": {asks: units_picked, operator: "@me", period: 2026-05-13..2026-05-13}
- "How many units are in each zone?": {asks: on_hand, by: zone}
- "items with over 1000 on hand": {asks: on_hand, by: product, on_hand: {above: 1000}}
- "Which deliveries arrived today?": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}
- "Which deliveries are expected today?": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "what does fill rate mean": {asks: fill_rate, with: {define: true}}
- "How much came in and went out last week?": {asks: [units_received, units_shipped], period: 2026-05-04..2026-05-10}
- "How much did [Maria](operator) pick today?": {asks: units_picked, operator: Maria, period: 2026-05-13..2026-05-13}
- role: operator
  "I need [AA batteries](product), where is it?": {asks: on_hand, product: AA batteries, by: location}
- "ten best sellers of the last 30 days": {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, sort: desc, limit: 10}
- "How full is the warehouse?": {asks: utilisation}
- "how do I export": {asks: export}
- "Show expired batches": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "What is the SKU code for [SKU-2231](product)?": {asks: product_record, product: SKU-2231}
- "What's on order?": {either: [{asks: units_on_order, by: product}, {asks: inbound_orders, status: open}, {asks: inbound_orders, order_type: purchase, status: open}]}
- "Has [SO-1042](outbound_order) been picked?": {asks: order_detail, order: SO-1042}
- role: operator
  "which tasks are mine": {asks: tasks, operator: "@me", status: open}
- "Where do we keep [SKU-2231](product)?": {asks: on_hand, product: SKU-2231, by: location}
- "Are any deliveries late?": {asks: inbound_orders, lateness: overdue}
- "stock by category": {asks: on_hand, by: category}
