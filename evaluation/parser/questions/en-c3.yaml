- role: customer
  "Hi, how much [Oat Milk Barista 1L](product) have we got left?": {asks: on_hand, product: Oat Milk Barista 1L}
- role: customer
  "What have you dispatched for us this week?": {either: [{asks: units_shipped, by: product, period: 2026-05-11..2026-05-17}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}]}
  "Just to [Bean There Cafe](customer)": {either: [{asks: units_shipped, by: product, period: 2026-05-11..2026-05-17, customer: Bean There Cafe}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17, customer: Bean There Cafe}]}
- role: customer
  "Is any of our stock short dated?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- role: customer
  "our inbound this week": {either: [{asks: inbound_orders, period: 2026-05-11..2026-05-17, dated_by: due}, {asks: units_received, period: 2026-05-11..2026-05-17}]}
- role: customer
  "Has [ORD55120](outbound_order) gone?": {asks: order_detail, order: ORD55120}
  "Con note number?": {asks: order_detail, order: ORD55120}
- role: customer
  "stock on hand by product": {asks: on_hand, by: product}
- role: customer
  "Please send 20 cartons to our head office": {asks: edit}
- role: customer
  "How many orders did we have in April?": {asks: orders, period: 2026-04-01..2026-04-30}
  "How many went late?": {either: [{asks: orders, period: 2026-04-01..2026-04-30, lateness: late, dated_by: due}, {asks: orders, period: 2026-04-01..2026-04-30, lateness: late}]}
- role: customer
  "Which of our lines are out of stock?": {asks: products, out_of_stock: yes}
- role: customer
  "Is anything of ours frozen?": {either: [{asks: on_hand, stock_type: frozen, by: product}, {asks: on_hand, stock_type: frozen}]}
- role: customer
  "[Almond Milk 1L](product) in [Laverton](warehouse) vs [Wetherill Park](warehouse)": {asks: on_hand, product: Almond Milk 1L, warehouse: [Laverton, Wetherill Park], by: warehouse}
- role: customer
  "Who is my account manager?": cannot
- "what's due in tomorrow": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
- "[Arabica Beans 1kg](product) SOH": {asks: on_hand, product: Arabica Beans 1kg}
  "available": {asks: available, product: Arabica Beans 1kg}
  "by site": {asks: available, product: Arabica Beans 1kg, by: warehouse}
- "items under minimum at [Yatala](warehouse)": {asks: products, below_safety_stock: yes, warehouse: Yatala}
- "outstanding qty on [P10442](inbound_order)": {either: [{asks: delivery_detail, order: P10442}, {asks: units_on_order, order: P10442}]}
- "late deliveries": {either: [{asks: inbound_orders, lateness: overdue}, {asks: inbound_orders, lateness: [overdue, late]}]}
  "oldest one": {either: [{asks: inbound_orders, lateness: overdue, sort: date asc, limit: 1}, {asks: inbound_orders, lateness: [overdue, late], sort: date asc, limit: 1}]}
  "supplier's number": {asks: partner_record, supplier: those}
- "how many [12oz Paper Cups](product) are incoming": {asks: units_on_order, product: 12oz Paper Cups}
- "who do we get [Caramel Syrup 750ml](product) from": {asks: product_record, product: Caramel Syrup 750ml}
- "receipts from [Gippsland Dairy Co](supplier) this month": {either: [{asks: movements, movement_type: receipt, supplier: Gippsland Dairy Co, period: 2026-05-01..2026-05-31}, {asks: inbound_orders, status: completed, dated_by: done, supplier: Gippsland Dairy Co, period: 2026-05-01..2026-05-31}, {asks: units_received, supplier: Gippsland Dairy Co, period: 2026-05-01..2026-05-31}]}
- "fastest moving [syrups](category)": {asks: units_shipped, by: product, category: syrups, sort: desc, limit: 10}
  "slowest": {asks: units_shipped, by: product, category: syrups, sort: asc, limit: 10}
- "push [P10455](inbound_order) out to next Monday": {asks: edit}
- "cost price [Chai Powder 1kg](product)": {asks: product_record, product: Chai Powder 1kg}
  "and [Matcha 500g](product)": {asks: product_record, product: Matcha 500g}
- "how many POs are open": {asks: inbound_orders, order_type: purchase, status: open}
- "when did we last order [Wooden Stirrers](product)": {either: [{asks: inbound_orders, order_type: purchase, product: Wooden Stirrers, sort: date desc, limit: 1}, {asks: inbound_orders, product: Wooden Stirrers, sort: date desc, limit: 1}]}
- "units received by supplier last month": {asks: units_received, by: supplier, period: 2026-04-01..2026-04-30}
- "where did batch [GD0429](batch) go": {asks: units_shipped, by: customer, batch: GD0429}
  "how many units to each": {asks: units_shipped, by: customer, batch: GD0429}
- "[GD0429](batch) remaining by bin": {asks: on_hand, by: location, batch: GD0429}
- "use by date on [GD0502](batch)": {asks: earliest_expiry, by: batch, batch: GD0502}
- "who received [GD0429](batch) into stock": {either: [{asks: movements, movement_type: receipt, batch: GD0429}, {asks: units_received, by: operator, batch: GD0429}]}
- "did [Harbour Espresso](customer) get any of [GD0502](batch)": {asks: units_shipped, customer: Harbour Espresso, batch: GD0502}
  "what about [GD0429](batch)": {asks: units_shipped, customer: Harbour Espresso, batch: GD0429}
- "quarantined stock list": {asks: on_hand, stock_type: frozen, by: product}
- "has anyone reported getting sick": cannot
- "[Thickened Cream 2L](product) batches and expiry": {asks: earliest_expiry, by: batch, product: Thickened Cream 2L}
- "returns received since Monday": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-11..}
  "what products": {asks: units_returned, by: product, period: 2026-05-11..}
- "last shipment of [Thickened Cream 2L](product)": {asks: movements, movement_type: shipment, product: Thickened Cream 2L, sort: date desc, limit: 1}
- "dispatches per site last week": {either: [{asks: orders, status: shipped, dated_by: done, by: warehouse, period: 2026-05-04..2026-05-10}, {asks: units_shipped, by: warehouse, period: 2026-05-04..2026-05-10}]}
  "the week before": {either: [{asks: orders, status: shipped, dated_by: done, by: warehouse, period: 2026-04-27..2026-05-03}, {asks: units_shipped, by: warehouse, period: 2026-04-27..2026-05-03}]}
- "how much is the stock in [Laverton](warehouse) worth": {asks: stock_value, warehouse: Laverton}
- "top 10 products by units shipped in April": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
  "by value": {asks: value_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "orders by region this month": {asks: orders, by: region, period: 2026-05-01..2026-05-31}
- "how full is the [Chiller](zone)": {asks: utilisation, zone: Chiller}
  "and the [Freezer](zone)": {asks: utilisation, zone: Freezer}
- "were we busier in March or April": {either: [{asks: orders, period: 2026-04-01..2026-04-30, compare: previous}, {asks: units_shipped, period: 2026-04-01..2026-04-30, compare: previous}]}
- "percent of orders on time this month": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
- "stock split by storage type": {asks: on_hand, by: storage}
- "send me this every Monday": {asks: watch}
- "total units on hand": {asks: on_hand}
- "busiest day last month": {either: [{asks: orders, by: day, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, {asks: units_shipped, by: day, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}]}
- "value of expired stock": {asks: stock_value, days_to_expiry: {below: 0}}
- "stock value per owner": {asks: stock_value, by: owner}
  "just [Yatala](warehouse)": {asks: stock_value, by: owner, warehouse: Yatala}
- role: operator
  "[raw sugar sticks](product) where": {asks: on_hand, by: location, product: raw sugar sticks}
- role: operator
  "bin [CH-02-14](location)": {asks: on_hand, by: product, location: CH-02-14}
  "whats the expiry on that": {asks: earliest_expiry, by: batch, location: CH-02-14}
- role: operator
  "got any jobs for me": {asks: tasks, operator: "@me", status: open}
- role: operator
  "oldest batch of [Full Cream Milk 2L](product)": {either: [{asks: age, by: batch, product: Full Cream Milk 2L, sort: desc, limit: 1}, {asks: earliest_expiry, by: batch, product: Full Cream Milk 2L, sort: asc, limit: 1}]}
- role: operator
  "free spots in [Dry Store](zone)": {asks: storage_locations, occupancy: empty, zone: Dry Store}
- role: operator
  "is [P10461](inbound_order) due today": {asks: delivery_detail, order: P10461}
  "whats on it": {asks: delivery_detail, order: P10461}
- role: operator
  "[9312650018842](product) how many": {asks: on_hand, product: "9312650018842"}
- role: operator
  "mark [T-31877](task) done": {asks: edit}
- role: operator
  "does [Banana Bread Loaf](product) go in the freezer": {asks: product_record, product: Banana Bread Loaf}
- role: operator
  "capacity of [DS-10-01](location)": {asks: location_record, location: DS-10-01}
- role: operator
  "is [T-31902](task) mine": {asks: tasks, task: T-31902}
- role: operator
  "what did i put away this morning": {either: [{asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: "@me", period: 2026-05-13..2026-05-13, times: "..12:00"}, {asks: units_put_away, by: product, operator: "@me", period: 2026-05-13..2026-05-13, times: "..12:00"}]}
- role: operator
  "where's the rest of the [cup lids](product)": {asks: on_hand, by: location, product: cup lids}
- "anything overdue to go out": {asks: orders, lateness: overdue}
  "only urgent": {asks: orders, lateness: overdue, priority: urgent}
  "who's picking them": {either: [{asks: tasks, task_kind: picking, order: those}, {asks: tasks, task_kind: picking, order: those, by: operator}]}
- "how many picks left at [Wetherill Park](warehouse)": {asks: tasks, task_kind: picking, status: open, warehouse: Wetherill Park}
- "[Tuan](operator) picks today": {either: [{asks: tasks, task_kind: picking, operator: Tuan, status: done, dated_by: done, period: 2026-05-13..2026-05-13}, {asks: tasks, task_kind: picking, operator: Tuan, period: 2026-05-13..2026-05-13}]}
- "who's on wave [AM-13](wave)": {asks: tasks, wave: AM-13, by: operator}
- "orders not started yet": {asks: orders, status: pending}
  "due today": {asks: orders, status: pending, period: 2026-05-13..2026-05-13, dated_by: due}
- "what came in today": {either: [{asks: units_received, by: product, period: 2026-05-13..2026-05-13}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "pending putaways per site": {either: [{asks: tasks, task_kind: putaway, status: open, by: warehouse}, {asks: tasks, task_kind: putaway, status: pending, by: warehouse}]}
- "who has the most open tasks": {asks: tasks, status: open, by: operator, sort: desc, limit: 1}
  "show them": {either: [{asks: tasks, status: open, operator: those}, {asks: tasks, status: open, operator: row 1}]}
- "how many orders has [Toll](carrier) taken today": {asks: orders, status: shipped, dated_by: done, carrier: Toll, period: 2026-05-13..2026-05-13}
  "[StarTrack](carrier)": {asks: orders, status: shipped, dated_by: done, carrier: StarTrack, period: 2026-05-13..2026-05-13}
- "what time does the [Toll](carrier) truck get here": cannot
- "tasks finished by [Bree](operator) yesterday": {asks: tasks, status: done, dated_by: done, operator: Bree, period: 2026-05-12..2026-05-12}
- "least picks this week": {either: [{asks: tasks, task_kind: picking, status: done, dated_by: done, by: operator, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}, {asks: units_picked, by: operator, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}]}
- "total units due out tomorrow": {either: [{asks: units_to_ship, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: units_ordered, period: 2026-05-14..2026-05-14, dated_by: due}]}
- "going out of date this week": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-17}}
  "which bins": {asks: on_hand, by: location, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-17}}
- "stocktake results for May": {asks: [gains, losses], period: 2026-05-01..2026-05-31}
- "damaged [Glass Bottles 330ml](product) qty": {asks: on_hand, stock_type: damaged, product: Glass Bottles 330ml}
- "no movement in 60 days [Yatala](warehouse)": {asks: on_hand, by: product, days_idle: {at_least: 60}, warehouse: Yatala}
  "[Laverton](warehouse)": {asks: on_hand, by: product, days_idle: {at_least: 60}, warehouse: Laverton}
- "negative adjustments last 7 days": {asks: units_adjusted_down, period: 2026-05-07..2026-05-13}
- "locked bins in the [Chiller](zone)": {asks: storage_locations, location_status: on_hold, zone: Chiller}
- "was [Drinking Chocolate 2kg](product) over or under at last count": {either: [{asks: lines_counted, product: Drinking Chocolate 2kg, sort: date desc, limit: 1}, {asks: count_progress, product: Drinking Chocolate 2kg, with: {latest: true}}]}
- "how many counts did [Lachie](operator) do in April": {either: [{asks: counts, operator: Lachie, period: 2026-04-01..2026-04-30}, {asks: lines_counted, operator: Lachie, period: 2026-04-01..2026-04-30}]}
  "how many were off": {either: [{asks: counts, operator: Lachie, period: 2026-04-01..2026-04-30, difference: [short, over]}, {asks: lines_counted, operator: Lachie, period: 2026-04-01..2026-04-30, difference: [short, over]}]}
- "transfers out of [DS-04-03](location)": {asks: movements, movement_type: transfer, location: DS-04-03}
- "why is [Decaf Beans 1kg](product) always out": {either: [cannot, {asks: stock_reasons, product: Decaf Beans 1kg}]}
- "fullest 10 bins": {asks: location_fill, by: location, sort: desc, limit: 10}
- "what's allocated at [Laverton](warehouse)": {asks: locked, by: product, warehouse: Laverton}
- "good vs damaged vs frozen totals": {either: [{asks: on_hand, by: stock_type}, {asks: on_hand, by: stock_type, stock_type: [good, damaged, frozen]}]}
- "[Little Wren Bakery](customer) order status": {asks: orders, customer: Little Wren Bakery}
- "what's on [ORD55187](outbound_order)": {asks: order_detail, order: ORD55187}
  "has it all been picked": {asks: order_detail, order: ORD55187}
- "when did [ORD55034](outbound_order) leave": {asks: order_detail, order: ORD55034}
  "was that on time": {asks: order_detail, order: ORD55034}
- "who do I ring at [Southbank Kiosk](customer)": {asks: partner_record, customer: Southbank Kiosk}
- "enough [Soy Milk 1L](product) for an order of 300?": {asks: available, product: Soy Milk 1L}
- "[Queensland](region) orders waiting": {either: [{asks: orders, status: open, region: Queensland}, {asks: orders, status: pending, region: Queensland}]}
- "credit [Bean There Cafe](customer) for the broken bottles": {either: [{asks: edit}, cannot]}
- "what does [Harbour Espresso](customer) order most": {either: [{asks: units_ordered, by: product, customer: Harbour Espresso, sort: desc, limit: 1}, {asks: units_ordered, by: product, customer: Harbour Espresso, sort: desc, limit: 10}]}
- "what's in return [R2071](inbound_order)": {asks: delivery_detail, order: R2071}
  "who sent it back": {asks: delivery_detail, order: R2071}
- "orders placed yesterday": {asks: orders, period: 2026-05-12..2026-05-12}
  "how many have shipped": {asks: orders, period: 2026-05-12..2026-05-12, status: shipped}
- "which order is [STK884120397](outbound_order)": {asks: order_detail, order: STK884120397}
- "how many orders for [Southbank Kiosk](customer) this year": {asks: orders, customer: Southbank Kiosk, period: 2026-01-01..2026-12-31}
- "are you a real person": {either: [cannot, {asks: help}]}
- role: operator
  "which zone is [FZ-01-06](location) in": {asks: location_record, location: FZ-01-06}
- "all [Monin](brand) products": {asks: products, brand: Monin}
  "any of them low": {asks: products, brand: Monin, below_safety_stock: yes}
- "[Good Grain Co](owner) contact details": {asks: partner_record, owner: Good Grain Co}
- role: customer
  "how many units came back in May": {asks: units_returned, period: 2026-05-01..2026-05-31}
- "which waves ran yesterday": {asks: tasks, by: wave, period: 2026-05-12..2026-05-12}
- "anything received but not put away": {asks: tasks, task_kind: putaway, status: open}
