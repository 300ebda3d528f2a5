- "open orders by status pls": {asks: orders, status: open, by: status}
- "which dock door is the SF truck on": cannot
- role: operator
  "how many picks did i finish this month": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-01..2026-05-31}
- "Is there an open PO for [folic acid](product)? How many?": {either: [{asks: inbound_orders, product: folic acid, order_type: purchase, status: open}, {asks: inbound_orders, product: folic acid, status: open}, {asks: units_on_order, product: folic acid, by: order}]}
- "What's the minimum order quantity on the [nebulizers](product)?": cannot
- "Customer wants [vitamin D3 drops](product) - how many can I promise across all sites?": {asks: available, product: vitamin D3 drops}
- "total frozen units, all sites": {asks: on_hand, stock_type: frozen}
- "[ibuprofen suspension](product) stock by batch": {asks: on_hand, product: ibuprofen suspension, by: batch}
- role: customer
  "Do we have any expired stock?": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}}, {asks: on_hand, days_to_expiry: {below: 0}}]}
  "how many units is that": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}}, {asks: on_hand, days_to_expiry: {below: 0}}]}
- "How much of [L2601F48](batch) is still on hand at each warehouse?": {asks: on_hand, batch: L2601F48, by: warehouse}
- "Who received [L2604E26](batch)?": {asks: units_shipped, batch: L2604E26, by: customer}
  "which of them took the most": {asks: units_shipped, batch: L2604E26, by: customer, sort: desc, limit: 1}
- "which orders are picked and just sat waiting for the wagon at [Glasgow](warehouse)": {asks: orders, warehouse: Glasgow, status: picked}
- "On-time despatch % for April please": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "units shipped yesterday, [Bristol](warehouse) v [Glasgow](warehouse)": {asks: units_shipped, warehouse: [Bristol, Glasgow], by: warehouse, period: 2026-05-12..2026-05-12}
- "Busiest day for despatches so far this month, and how many orders was it?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31, by: day, sort: desc, limit: 1}
- "average hours from order coming in to despatch for urgent orders in April": {asks: order_cycle_time, priority: urgent, period: 2026-04-01..2026-04-30}
- role: operator
  "wheres the [carrot seeds](product) in [bristol](warehouse)": {asks: on_hand, product: carrot seeds, warehouse: bristol, by: location}
- role: operator
  "where does [PA20320](task) go": {either: [{asks: tasks, task: PA20320}, {asks: tasks, task: PA20320, by: location}]}
- role: operator
  "[PK61320](task) how many": {either: [{asks: tasks, task: PK61320}, {asks: tasks, task: PK61320, task_kind: picking}]}
- role: operator
  "how heavy is a bag of [postcrete](product)": {asks: product_record, product: postcrete}
- role: operator
  "how many units did i pick last week": {asks: units_picked, operator: "@me", period: 2026-05-04..2026-05-10}
  "this week?": {asks: units_picked, operator: "@me", period: 2026-05-11..2026-05-17}
- "overdue POs please": {either: [{asks: inbound_orders, order_type: purchase, lateness: overdue}, {asks: inbound_orders, lateness: overdue}]}
- "how many [slug pellets](product) did we ship in the last 30 days": {asks: units_shipped, product: slug pellets, period: 2026-04-14..2026-05-13}
- "what's the unit cost on the [30m hose](product)": {asks: product_record, product: 30m hose}
- "total units received from [Sheaf Toolworks](supplier) since 1 April": {asks: units_received, supplier: Sheaf Toolworks, period: 2026-04-01..}
- "What's the value at cost of what's on [PO-7434](inbound_order)?": beyond
- "did [48587](outbound_order) go in full? they're saying it's short": {asks: order_detail, order: "48587"}
- "has [SO-48574](outbound_order) been delivered and who signed for it": {either: [cannot, {asks: order_detail, order: SO-48574}]}
- "I need a copy of the invoice for [SO-48563](outbound_order)": cannot
- "which open orders have [dahlia tubers](product) on them": {asks: orders, product: dahlia tubers, status: open}
- "tell me about [SO-48558](outbound_order)": {asks: order_detail, order: SO-48558}
  "how many units are still to be picked on it": {either: [{asks: order_detail, order: SO-48558}, {asks: units_left, order: SO-48558, task_kind: picking}, {asks: units_left, order: SO-48558}]}
- "total damaged units, by site": {asks: on_hand, stock_type: damaged, by: warehouse}
- "Total stock value at cost": {asks: stock_value}
  "[Bristol](warehouse) only": {asks: stock_value, warehouse: Bristol}
- "which products have we written down after a count this month": {either: [{asks: losses, by: product, period: 2026-05-01..2026-05-31}, {asks: units_adjusted_down, by: product, period: 2026-05-01..2026-05-31}, {asks: lines_counted, difference: short, period: 2026-05-01..2026-05-31}, {asks: lines_counted, difference: short, period: 2026-05-01..2026-05-31, by: product}]}
- "who last moved anything in or out of [GQH-02](location)": {asks: movements, location: GQH-02, sort: date desc, limit: 1}
- "what's damaged in [Bristol](warehouse)": {asks: on_hand, warehouse: Bristol, by: product, stock_type: damaged}
  "what's that worth at cost": {either: [{asks: stock_value, warehouse: Bristol, by: product, stock_type: damaged}, {asks: stock_value, warehouse: Bristol, stock_type: damaged}]}
- role: customer
  "Is any of our stock past its date? Which products?": {either: [{asks: on_hand, by: product, days_to_expiry: {below: 0}}, {asks: on_hand, by: batch, days_to_expiry: {below: 0}}]}
- role: customer
  "how many of our orders did you ship last week": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
  "and how many units was that": {either: [{asks: units_shipped, period: 2026-05-04..2026-05-10}, {asks: units_ordered, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}]}
- role: customer
  "what's our storage bill for April": cannot
- role: customer
  "What percentage of our orders left on time in April?": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "Where is [L2606-393](batch) right now? Every location": {asks: on_hand, batch: L2606-393, by: location}
- "How much of [L2603-187](batch) is frozen and how much is damaged?": {either: [{asks: on_hand, batch: L2603-187, by: stock_type, stock_type: [frozen, damaged]}, [{asks: on_hand, batch: L2603-187, stock_type: frozen}, {asks: on_hand, batch: L2603-187, stock_type: damaged}]]}
- "Did any of [drill](product) batch [L2605-328](batch) ever leave the building?": {asks: units_shipped, product: drill, batch: L2605-328}
- "How many orders are affected if we recall every batch of [bug spray](product) shipped so far?": {either: [{asks: orders, product: bug spray, status: shipped}, {asks: units_shipped, product: bug spray, by: order}, {asks: orders, product: bug spray}]}
- "What's still to go out with a due date of tomorrow?": {asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}
- "How many picks came up short in May?": {either: [{asks: tasks, task_kind: picking, difference: short, period: 2026-05-01..2026-05-31, dated_by: done}, {asks: tasks, task_kind: picking, difference: short, period: 2026-05-01..2026-05-31}]}
- role: operator
  "my open picks": {asks: tasks, task_kind: picking, operator: "@me", status: open}
- role: operator
  "any of my picks for an urgent order? which one": {either: [{asks: tasks, task_kind: picking, operator: "@me", priority: urgent, status: open}, {asks: tasks, task_kind: picking, operator: "@me", priority: urgent}]}
- role: operator
  "what is stored in [FY-03-1](location)": {asks: on_hand, location: FY-03-1, by: product}
  "what batch is it": {asks: on_hand, location: FY-03-1, by: batch}
- "Which supplier has had the most deliveries arrive late?": {either: [{asks: inbound_orders, lateness: late, by: supplier, sort: desc, limit: 1}, {asks: late_deliveries, by: supplier, sort: desc, limit: 1}, {asks: inbound_orders, lateness: [overdue, late], by: supplier, sort: desc, limit: 1}]}
- "How many units does [GY06](supplier) still owe us?": {asks: units_on_order, supplier: GY06}
- "tracking number for [CK260418-003](outbound_order) please": {asks: order_detail, order: CK260418-003}
- "Who placed the most orders in April?": {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "status of [CK260419-002](outbound_order)": {asks: order_detail, order: CK260419-002}
  "who is the customer": {asks: order_detail, order: CK260419-002}
  "how many orders have they placed this month": {asks: orders, period: 2026-05-01..2026-05-31, customer: those}
- "what expires in the next 60 days in [Changchun](warehouse)": {asks: on_hand, warehouse: Changchun, by: batch, days_to_expiry: {at_least: 0, at_most: 60}}
- "Any variance in today's count so far? Which bin?": {either: [{asks: lines_counted, difference: [short, over], period: 2026-05-13..2026-05-13}, {asks: lines_counted, difference: [short, over], period: 2026-05-13..2026-05-13, by: location}, {asks: [gains, losses], period: 2026-05-13..2026-05-13, by: location}]}
- "[AdBlue](product) stock in [Changchun](warehouse) by batch": {asks: on_hand, product: AdBlue, warehouse: Changchun, by: batch}
  "which one expires first": {asks: earliest_expiry, product: AdBlue, warehouse: Changchun, by: batch, sort: asc, limit: 1}
- role: customer
  "What is our inventory worth at cost?": {asks: stock_value}
- role: customer
  "How much [brake fluid](product) do we hold?": {asks: on_hand, product: brake fluid}
  "how much of that is on hold?": {either: [{asks: on_hand, product: brake fluid, stock_type: frozen}, {asks: locked, product: brake fluid}, {asks: holds, product: brake fluid}, {asks: stock_reasons, product: brake fluid}]}
- "how many customers received lot [L260116A](batch)": {asks: units_shipped, batch: L260116A, by: customer}
- "Was any of [tyre sealant](product) batch [L250328A](batch) shipped after it expired?": beyond
- "Anything past due that hasn't gone out?": {asks: orders, lateness: overdue}
- "whats picked and sitting waiting on the truck": {asks: orders, status: picked}
- "any putaways outstanding": {asks: tasks, task_kind: putaway, status: open}
- "show late open orders": {asks: orders, lateness: overdue}
  "only [Reno](warehouse)": {asks: orders, lateness: overdue, warehouse: Reno}
  "how many units is that in total": {either: [{asks: units_to_ship, lateness: overdue, warehouse: Reno}, {asks: units_ordered, lateness: overdue, warehouse: Reno}]}
- "how much overtime did the [Reno](warehouse) crew put in last week": cannot
- role: operator
  "how many do i pull for [PK51257](task)": {either: [{asks: tasks, task: PK51257}, {asks: tasks, task: PK51257, task_kind: picking}]}
- role: operator
  "how many picks i got left": {asks: tasks, task_kind: picking, operator: "@me", status: open}
- role: operator
  "mark [PK51247](task) done": {asks: edit}
- role: operator
  "anything assigned to me to pick?": {asks: tasks, task_kind: picking, operator: "@me", status: open}
- "Which POs are overdue?": {either: [{asks: inbound_orders, order_type: purchase, lateness: overdue}, {asks: inbound_orders, lateness: overdue}]}
- "Did [PO-7182](inbound_order) come in short? By how much?": {asks: delivery_detail, order: PO-7182}
- "[top coat](product) available qty": {asks: available, product: top coat}
  "whats the safety stock on it": {either: [{asks: product_record, product: top coat}, {asks: safety_stock, product: top coat}]}
- "raise a PO for 200 [UV nail lamps](product)": {asks: edit}
- "How many [repair conditioners](product) can I promise right now?": {asks: available, product: repair conditioners}
- "how many orders did [Sierra Beauty Mart](customer) place in April": {asks: orders, customer: Sierra Beauty Mart, period: 2026-04-01..2026-04-30}
- "status of [SO-40564](outbound_order)": {asks: order_detail, order: SO-40564}
  "which customer is that for": {asks: order_detail, order: SO-40564}
- "how much was the freight charge on [SO-40548](outbound_order)": cannot
- "what's on hold (frozen) in [Reno](warehouse)": {asks: on_hand, warehouse: Reno, by: product, stock_type: frozen}
- "[purple shampoo](product) stock": {asks: on_hand, product: purple shampoo}
  "how much of that is damaged": {asks: on_hand, product: purple shampoo, stock_type: damaged}
- "what's expiring within 60 days": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 60}}
  "just [Columbus](warehouse)": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 60}, warehouse: Columbus}
- "damaged stock by product": {asks: on_hand, by: product, stock_type: damaged}
  "only the ones in [columbus](warehouse)": {asks: on_hand, by: product, stock_type: damaged, warehouse: columbus}
  "total units?": {either: [{asks: on_hand, stock_type: damaged, warehouse: columbus}, {asks: on_hand, by: product, stock_type: damaged, warehouse: columbus}]}
- role: customer
  "Do we have any lots expiring in the next 45 days?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 45}}
- role: customer
  "Is any of our stock damaged? Which products?": {asks: on_hand, by: product, stock_type: damaged}
- role: customer
  "how many open orders do we have": {asks: orders, status: open}
- "Which customers received lot [L26098E](batch)?": {asks: units_shipped, batch: L26098E, by: customer}
- "what PO was lot [L26099A](batch) received on": {either: [{asks: inbound_orders, batch: L26099A}, {asks: inbound_orders, batch: L26099A, order_type: purchase}, {asks: units_received, batch: L26099A, by: order}]}
- "is there any [L26091H](batch) left in either building": {asks: on_hand, batch: L26091H}
- "which lots went out on [SO-40544](outbound_order)": {asks: units_shipped, order: SO-40544, by: batch}
- role: operator
  "soh [pt-2103](product)": {asks: on_hand, product: pt-2103}
- role: operator
  "How many [tofu cat litter](product) are reserved?": {asks: locked, product: tofu cat litter}
- role: operator
  "How many [quick-dry tees](product) are in stock?": {asks: on_hand, product: quick-dry tees}
- role: operator
  "[h1-03-6](location)": {asks: on_hand, location: h1-03-6, by: product}
- "Which [coffee](category) category products are below safety stock?": {asks: products, category: coffee, below_safety_stock: yes}
- "We're doing write-offs today. What has already expired?": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "What was the stock of [oat milk](product) at the end of April 30?": {either: [{asks: closing_stock, product: oat milk, period: 2026-04-30..2026-04-30}, {asks: on_hand, product: oat milk, period: 2026-04-30..2026-04-30}, {asks: closing_stock, product: oat milk, period: ..2026-04-30}, {asks: on_hand, product: oat milk, period: ..2026-04-30}]}
- role: operator
  "Where should I put away 200 [sleeping pads](product)?": {asks: best_location, product: sleeping pads, with: {quantity: 200}}
- "What's the address of the [Hangzhou](warehouse) warehouse?": {asks: warehouse_record, warehouse: Hangzhou}
- role: operator
  "Which orders are being picked right now?": {asks: orders, status: picking}
- "How many outbound orders are due tomorrow?": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
- role: operator
  "What items are on [SO-78051](outbound_order)?": {asks: order_detail, order: SO-78051}
- "what's still open for [u23](operator)": {asks: tasks, operator: u23, status: open}
- "Which bins came up short in April's cycle counts?": {either: [{asks: lines_counted, difference: short, period: 2026-04-01..2026-04-30}, {asks: lines_counted, difference: short, period: 2026-04-01..2026-04-30, by: location}]}
- "daily shipped units for last week": {asks: units_shipped, by: day, period: 2026-05-04..2026-05-10}
- "What's the inventory turnover for [kitten food](product)?": {asks: turnover, product: kitten food}
- "Do we have enough stock to cover all orders due by May 15?": {asks: coverage, period: ..2026-05-15}
- "Start a stocktake of zone [P1](zone)": {asks: open_count, zone: P1}
- role: operator
  "What is stored in [H1-19-9](location)?": {asks: on_hand, location: H1-19-9, by: product}
- role: customer
  "What's on order [SO-77350](outbound_order)?": {asks: order_detail, order: SO-77350}
- "What expires within 7 days?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 7}}
  "make it 45 days": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 45}}
- "What's the selling price of the [two-person tent](product)?": cannot
- "Which orders were shipped by [DHL](carrier)?": {either: [{asks: orders, carrier: DHL, status: shipped}, {asks: orders, carrier: DHL, status: shipped, dated_by: done}]}
- role: customer
  "When is my storage invoice due?": cannot
