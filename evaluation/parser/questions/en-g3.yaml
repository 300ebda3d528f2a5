- "what've we got left to get out this arvo": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
- "Any urgent ones still hanging around at [Truganina](warehouse)?": {asks: orders, status: open, priority: urgent, warehouse: Truganina}
  "who are they for": {asks: orders, status: open, priority: urgent, warehouse: Truganina, by: customer}
- "how's [ORD55218](outbound_order) going": {asks: order_detail, order: ORD55218}
- "Knocking off early today. Anything overdue I should hand over?": {asks: orders, lateness: overdue}
- "how many picks are still open": {asks: tasks, task_kind: picking, status: open}
  "split by person": {asks: tasks, task_kind: picking, status: open, by: operator}
- "what's rocking up tomorrow at [Eastern Creek](warehouse)": {asks: inbound_orders, warehouse: Eastern Creek, period: 2026-05-14..2026-05-14, dated_by: due}
- "has [Macca](operator) finished his putaways": {asks: tasks, task_kind: putaway, status: open, operator: Macca}
- "wave [WAV-882](wave) progress": {asks: tasks, by: status, wave: WAV-882}
- "[StarTrack](carrier) orders yet to go": {asks: orders, status: open, carrier: StarTrack}
  "and [Toll](carrier)": {asks: orders, status: open, carrier: Toll}
- "how many orders did [Wacol](warehouse) despatch yesterday": {asks: orders, status: shipped, dated_by: done, warehouse: Wacol, period: 2026-05-12..2026-05-12}
- "put two more casuals on for tomorrow": {either: [cannot, {asks: edit}]}
- "Got a container coming, how many spare bins in the [Ambient](zone) zone?": {asks: storage_locations, occupancy: empty, zone: Ambient}
- "who picked [ORD55102](outbound_order)": {asks: tasks, task_kind: picking, order: ORD55102}
- "which deliveries haven't shown up that should have": {asks: inbound_orders, lateness: overdue}
- "picks completed today by [Shaz Doyle](operator)": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: Shaz Doyle, period: 2026-05-13..2026-05-13}
  "yesterday?": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: Shaz Doyle, period: 2026-05-12..2026-05-12}
- "list what's due out Friday": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "is it going to rain in Brissie tomorrow": cannot
- "what putaways have been sitting since yesterday": {asks: tasks, task_kind: putaway, status: open, period: ..2026-05-12}
- "are there urgent orders nobody's started picking": {asks: orders, priority: urgent, status: pending}
- role: operator
  "where's the [Oat Milk Barista 1L](product) at": {asks: on_hand, by: location, product: Oat Milk Barista 1L}
- role: operator
  "anything in [AM-14-2](location)?": {asks: on_hand, by: product, location: AM-14-2}
- role: operator
  "how many [Caramel Syrup 750ml](product) on hand": {asks: on_hand, product: Caramel Syrup 750ml}
  "just [Truganina](warehouse)": {asks: on_hand, product: Caramel Syrup 750ml, warehouse: Truganina}
- role: operator
  "use by on [B6041](batch)": {asks: earliest_expiry, by: batch, batch: B6041}
- role: operator
  "truckie's handed me a docket for [PO88127](inbound_order), what should be on it": {asks: delivery_detail, order: PO88127}
- role: operator
  "which bay has [8oz Double Wall Cups](product)": {asks: on_hand, by: location, product: 8oz Double Wall Cups}
  "lids too, [8oz Sip Lids](product)": {asks: on_hand, by: location, product: 8oz Sip Lids}
- role: operator
  "[9312345067812](product)": {asks: on_hand, product: "9312345067812"}
- role: operator
  "does [Banana Bread Loaf 2kg](product) go in the freezer": {asks: product_record, product: Banana Bread Loaf 2kg}
- role: operator
  "whats [Tui](operator) got left to pick": {asks: tasks, task_kind: picking, status: open, operator: Tui}
- role: operator
  "shortest dated [Full Cream Milk 2L](product)": {asks: earliest_expiry, by: batch, product: Full Cream Milk 2L, sort: asc, limit: 1}
- role: operator
  "is [CH-02-1](location) blocked": {asks: location_record, location: CH-02-1}
- role: operator
  "anything else coming in today or can we shut the roller door": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "who do i tell about a busted pallet jack": cannot
- role: operator
  "whats [ORD55240](outbound_order) need": {asks: order_detail, order: ORD55240}
  "when's it due": {asks: order_detail, order: ORD55240}
- role: operator
  "task [PA-3391](task) where's it going": {asks: tasks, task: PA-3391}
- role: operator
  "cant find the [Chai Powder 1kg](product), is it in another spot": {asks: on_hand, by: location, product: Chai Powder 1kg}
- role: operator
  "how much of [B5977](batch) is left": {asks: on_hand, batch: B5977}
- role: operator
  "mark [PK-7720](task) done": {asks: edit}
- role: operator
  "whats in the [Coolroom](zone)": {asks: on_hand, by: product, zone: Coolroom}
- role: operator
  "have the [Yarra Roasters](supplier) beans come in": {asks: inbound_orders, supplier: Yarra Roasters}
- "What are we getting low on?": {asks: products, below_safety_stock: yes}
  "which of them are from [Bega Valley Dairy](supplier)": {asks: products, below_safety_stock: yes, supplier: Bega Valley Dairy}
- "SOH [House Blend Beans 1kg](product)": {asks: on_hand, product: House Blend Beans 1kg}
- "when's the next lot of [Almond Milk 1L](product) due in": {asks: inbound_orders, status: open, sort: date asc, product: Almond Milk 1L}
- "outstanding POs for [Pacific Packaging](supplier)": {asks: inbound_orders, order_type: purchase, status: open, supplier: Pacific Packaging}
  "what's on the oldest one": {either: [{asks: inbound_orders, order_type: purchase, status: open, supplier: Pacific Packaging, sort: date asc, limit: 1}, {asks: delivery_detail, order: {asks: inbound_orders, order_type: purchase, status: open, supplier: Pacific Packaging, sort: date asc, limit: 1}}]}
- "Cut-off for the order is 4pm, is [Drinking Chocolate 2kg](product) under safety stock?": {either: [{asks: products, below_safety_stock: yes, product: Drinking Chocolate 2kg}, {asks: shortfall, by: product, product: Drinking Chocolate 2kg}]}
- "did we get everything on [PO88090](inbound_order)": {asks: delivery_detail, order: PO88090}
- "any POs running late": {asks: inbound_orders, order_type: purchase, lateness: overdue}
  "by how many days": {asks: inbound_orders, order_type: purchase, lateness: overdue}
- "what have we run out of at [Wacol](warehouse)": {asks: products, out_of_stock: yes, warehouse: Wacol}
- "how much [Soy Milk 1L](product) went out last week": {asks: units_shipped, product: Soy Milk 1L, period: 2026-05-04..2026-05-10}
- "who's the supplier for [Raw Sugar Sticks 2000pk](product)": {asks: product_record, product: Raw Sugar Sticks 2000pk}
- "cost price of [Decaf Beans 500g](product)": {asks: product_record, product: Decaf Beans 500g}
  "and how many have we got": {asks: on_hand, product: Decaf Beans 500g}
- "order another pallet of [Oat Milk Barista 1L](product)": {asks: edit}
- "what did [Yarra Roasters](supplier) deliver in April": {asks: units_received, by: product, supplier: Yarra Roasters, period: 2026-04-01..2026-04-30}
- "What's on the way for the rest of this week?": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-17, dated_by: due}
- "stock levels for all [Syrups](category)": {either: [{asks: on_hand, by: product, category: Syrups}, {asks: on_hand, category: Syrups}]}
- "what'll green bean prices do next quarter": cannot
- "Which suppliers were late most often this year? Contracts are up for renewal": {asks: inbound_orders, lateness: late, by: supplier, period: 2026-01-01..2026-12-31, dated_by: done, sort: desc, limit: 10}
- "best number for [Sunny Coast Bakehouse](supplier)": {asks: partner_record, supplier: Sunny Coast Bakehouse}
- "dead stock, nothing shipped for 90 days": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "Hiya, has [ORD55177](outbound_order) left yet?": {asks: order_detail, order: ORD55177}
  "what's the con note number": {asks: order_detail, order: ORD55177}
- "[Little Wren Cafe](customer) are chasing their order, what's still open for them?": {asks: orders, status: open, customer: Little Wren Cafe}
- "what did [Bondi Grind](customer) order last time": {asks: orders, customer: Bondi Grind, sort: date desc, limit: 1}
- "is [ORD55203](outbound_order) going to be late": {either: [{asks: order_detail, order: ORD55203}, {asks: why_held, order: ORD55203}]}
- "Have we got 60 [Vanilla Syrup 750ml](product) available in [Eastern Creek](warehouse)?": {asks: available, product: Vanilla Syrup 750ml, warehouse: Eastern Creek}
  "what about the other sites": {either: [{asks: available, product: Vanilla Syrup 750ml, by: warehouse, warehouse: {is_not: Eastern Creek}}, {asks: available, product: Vanilla Syrup 750ml, by: warehouse}]}
- "orders to [Queensland](region) not yet shipped": {asks: orders, status: open, region: Queensland}
- "look up con note [STK4471902235](outbound_order)": {asks: order_detail, order: STK4471902235}
- "was anything left off [ORD55064](outbound_order)": {asks: order_detail, order: ORD55064}
- "add 2 cartons of lids to [ORD55251](outbound_order)": {asks: edit}
- "how many orders has [The Daily Drip](customer) put in this month": {asks: orders, customer: The Daily Drip, period: 2026-05-01..2026-05-31}
  "and last month": {asks: orders, customer: The Daily Drip, period: 2026-04-01..2026-04-30}
- "who do I speak to at [Harbour Kiosk](customer)": {asks: partner_record, customer: Harbour Kiosk}
- "any returns from [Bondi Grind](customer)": {asks: inbound_orders, order_type: return, customer: Bondi Grind}
- "what day did [ORD54980](outbound_order) ship, they're disputing the invoice": {asks: order_detail, order: ORD54980}
- "Is [Harbour Kiosk](customer) on credit hold?": cannot
- "today's orders please": {asks: orders, period: 2026-05-13..2026-05-13}
  "only the urgent ones": {asks: orders, period: 2026-05-13..2026-05-13, priority: urgent}
- "which customers have overdue orders": {asks: orders, lateness: overdue, by: customer}
- "which courier has [ORD55191](outbound_order)": {asks: order_detail, order: ORD55191}
- "what went out late last week": {asks: orders, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due}
- "What's going off in the next fortnight?": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
  "just the [chilled](storage) stuff": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}, storage: chilled}
- "out of date stock at [Truganina](warehouse)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: Truganina}
  "how much is it worth": {either: [{asks: stock_value, days_to_expiry: {below: 0}, warehouse: Truganina}, {asks: stock_value, by: batch, days_to_expiry: {below: 0}, warehouse: Truganina}]}
- "stocktake [ST-1164](stocktake) any variances": {either: [{asks: [gains, losses], stocktake: ST-1164}, {asks: lines_counted, difference: [short, over], stocktake: ST-1164}]}
- "show us the adjustments for the past 7 days": {asks: movements, movement_type: adjustment, period: 2026-05-07..2026-05-13}
- "EOFY is coming up. When was the [Freezer](zone) zone last counted?": {asks: count_progress, zone: Freezer, with: {latest: true}}
- "who's been moving [Hazelnut Syrup 750ml](product) around this week": {either: [{asks: movements, product: Hazelnut Syrup 750ml, movement_type: transfer, period: 2026-05-11..2026-05-17}, {asks: movements, product: Hazelnut Syrup 750ml, movement_type: transfer, by: operator, period: 2026-05-11..2026-05-17}]}
- "list damaged stock by site": {asks: on_hand, stock_type: damaged, by: warehouse}
- "what did [Nguyen](operator) count yesterday": {either: [{asks: lines_counted, operator: Nguyen, period: 2026-05-12..2026-05-12}, {asks: lines_counted, by: product, operator: Nguyen, period: 2026-05-12..2026-05-12}]}
  "were any of them out": {asks: lines_counted, operator: Nguyen, period: 2026-05-12..2026-05-12, difference: [short, over]}
- "batches and dates for [Pouring Cream 1L](product)": {either: [{asks: earliest_expiry, by: batch, product: Pouring Cream 1L}, {asks: on_hand, by: batch, product: Pouring Cream 1L}]}
- "write off the expired cream": {asks: edit}
- "ledger for [AM-09-3](location)": {asks: movements, location: AM-09-3}
- "any negative adjustments at [Wacol](warehouse) this month": {asks: units_adjusted_down, warehouse: Wacol, period: 2026-05-01..2026-05-31}
- "How many bins are on hold?": {asks: storage_locations, location_status: on_hold}
- "how much [House Blend Beans 1kg](product) is spoken for": {asks: locked, product: House Blend Beans 1kg}
- "Count says 84 and I don't believe it. What's the book qty of [Paper Straws 500pk](product) in [AM-21-1](location)?": {asks: on_hand, product: Paper Straws 500pk, location: AM-21-1}
- "stocktakes done this week": {either: [{asks: counts, period: 2026-05-11..2026-05-17}, {asks: count_progress, period: 2026-05-11..2026-05-17}]}
- "which products get adjusted the most": {asks: movements, movement_type: adjustment, by: product, sort: desc, limit: 10}
- "what temp is the coolroom running at": cannot
- "how chockers is [Eastern Creek](warehouse)": {asks: utilisation, warehouse: Eastern Creek}
- role: customer
  "G'day, how's our stock looking?": {either: [{asks: on_hand}, {asks: on_hand, by: product}]}
- role: customer
  "how many [Ginger Kombucha 330ml](product) are you holding": {asks: on_hand, product: Ginger Kombucha 330ml}
  "how many of those are free": {asks: available, product: Ginger Kombucha 330ml}
- role: customer
  "Has anything of ours got less than a month on it?": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, below: 30}}]}
- role: customer
  "did [ORD55160](outbound_order) get away ok": {asks: order_detail, order: ORD55160}
- role: customer
  "We sent four pallets down on Monday. Have they been receipted?": {either: [{asks: inbound_orders}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..}]}
- role: customer
  "what have we got waiting to be shipped": {asks: orders, status: open}
- role: customer
  "Which of our lines are below their safety level?": {asks: products, below_safety_stock: yes}
  "anything on the way for those?": {either: [{asks: units_on_order, product: those}, {asks: units_on_order, by: product, product: those}, {asks: inbound_orders, status: open, product: those}]}
- role: customer
  "units out for us in April by product": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30}
- role: customer
  "can I book a time to come and see the stock": cannot
- role: customer
  "who's our biggest customer this year": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- role: customer
  "any breakages in our stock": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, by: product, stock_type: damaged}]}
- role: customer
  "what's the go with [PO88141](inbound_order)": {asks: delivery_detail, order: PO88141}
- role: customer
  "Which cafes got batch [KB0326](batch)?": {asks: units_shipped, by: customer, batch: KB0326}
  "and when did that batch come in": {asks: movements, movement_type: receipt, batch: KB0326}
- role: customer
  "show me our stock movements for this week": {asks: movements, period: 2026-05-11..2026-05-17}
- role: customer
  "have we got anything up in [Wacol](warehouse)": {either: [{asks: on_hand, by: product, warehouse: Wacol}, {asks: on_hand, warehouse: Wacol}]}
- role: customer
  "when does our storage agreement end": cannot
- role: customer
  "how many of our orders went late last month, just doing our quarterly review": {asks: orders, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due}
- role: customer
  "earliest best before on our [Cold Brew Cans 250ml](product)": {either: [{asks: earliest_expiry, by: batch, product: Cold Brew Cans 250ml, sort: asc, limit: 1}, {asks: earliest_expiry, by: batch, product: Cold Brew Cans 250ml}]}
- "how many orders did we do last month": {either: [{asks: orders, period: 2026-04-01..2026-04-30}, {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}]}
  "per warehouse": {either: [{asks: orders, period: 2026-04-01..2026-04-30, by: warehouse}, {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, by: warehouse}]}
- "Top sellers for the past fortnight": {asks: units_shipped, by: product, period: 2026-04-30..2026-05-13, sort: desc, limit: 10}
  "in [Truganina](warehouse)": {asks: units_shipped, by: product, period: 2026-04-30..2026-05-13, sort: desc, limit: 10, warehouse: Truganina}
- "on time percentage this week": {asks: on_time_rate, period: 2026-05-11..2026-05-17}
- "stock on hand value by owner": {asks: stock_value, by: owner}
- "The GM wants to know which region took the most units in April": {asks: units_shipped, by: region, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "weekly units shipped since the start of March": {asks: units_shipped, by: week, period: 2026-03-01..}
- "inbound volume this month against last month": {asks: units_received, period: 2026-05-01..2026-05-31, compare: previous}
- "who's our best picker this month": {asks: units_picked, by: operator, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "and on putaways": {asks: units_put_away, by: operator, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
- "which brand moves the most": {asks: units_shipped, by: brand, sort: desc, limit: 1}
- "what are we spending on freight": cannot
- "how accurate were our stocktakes last month": {asks: count_accuracy, period: 2026-04-01..2026-04-30}
- "how'd we go yesterday": cannot
- "what share of April's orders were urgent": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
- "top 5 customers by units, this year": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "email me this every Monday": {asks: watch}
- "how many returns in April": {asks: inbound_orders, order_type: return, period: 2026-04-01..2026-04-30}
  "and March": {asks: inbound_orders, order_type: return, period: 2026-03-01..2026-03-31}
- "how much are we storing for [Good Gut Co](owner)": {asks: on_hand, owner: Good Gut Co}
- "Allergen scare on [B6012](batch). Who's it gone to?": {asks: units_shipped, by: customer, batch: B6012}
  "what have we still got": {either: [{asks: on_hand, batch: B6012}, {asks: on_hand, by: product, batch: B6012}]}
- "where did batch [B6012](batch) come from": {either: [{asks: units_received, by: supplier, batch: B6012}, {asks: movements, movement_type: receipt, batch: B6012}, {asks: trace, batch: B6012}]}
- "date we received [B5988](batch)": {asks: movements, movement_type: receipt, batch: B5988}
  "how many came in": {asks: units_received, batch: B5988}
- "which bins have [B6012](batch) in them, need to tape them off": {asks: on_hand, by: location, batch: B6012}
- "quarantine all the [Choc Brownie Slab 1.5kg](product)": {asks: lock, product: Choc Brownie Slab 1.5kg}
- "orders that had [B5988](batch) on them": {either: [{asks: orders, batch: B5988}, {asks: units_shipped, by: order, batch: B5988}]}
- "has any [B6030](batch) gone out since Monday": {asks: units_shipped, batch: B6030, period: 2026-05-11..}
- "ins and outs for batch [B6030](batch)": {asks: movements, batch: B6030}
- "who have we sold [Choc Brownie Slab 1.5kg](product) to this month": {asks: units_shipped, by: customer, product: Choc Brownie Slab 1.5kg, period: 2026-05-01..2026-05-31}
- "what product is [B5941](batch)": {asks: on_hand, by: product, batch: B5941}
- "Is any [Choc Brownie Slab 1.5kg](product) still showing as good stock?": {asks: on_hand, stock_type: good, product: Choc Brownie Slab 1.5kg}
- "cheers mate, that's all": {asks: thanks}
- "what's come in from [Sunny Coast Bakehouse](supplier) since 20 April": {asks: units_received, by: product, supplier: Sunny Coast Bakehouse, period: 2026-04-20..}
- "Flat out here, just tell me how many orders are late": {asks: orders, lateness: overdue}
- role: operator
  "new bloke's asking where the [Wooden Stirrers](product) are kept": {asks: on_hand, by: location, product: Wooden Stirrers}
- role: customer
  "We've got a market on Saturday, how much [Lemon Kombucha 330ml](product) is there?": {asks: on_hand, product: Lemon Kombucha 330ml}
- "did anything get delivered to [Wacol](warehouse) yesterday": {asks: inbound_orders, status: completed, dated_by: done, warehouse: Wacol, period: 2026-05-12..2026-05-12}
- "Cafe's ringing back in five. When's [ORD55230](outbound_order) due out?": {asks: order_detail, order: ORD55230}
- "who's got pick [PK-7754](task)": {either: [{asks: tasks, task: PK-7754}, {asks: tasks, task: PK-7754, task_kind: picking}]}
- "Are we right for [12oz Cups](product)? Long weekend coming": {either: [{asks: available, product: 12oz Cups}, {asks: on_hand, product: 12oz Cups}]}
