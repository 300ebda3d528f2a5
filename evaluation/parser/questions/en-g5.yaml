- "give me everything that has to ship by end of day": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "[Memphis](warehouse) only": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: Memphis}
- "any expedites open": {asks: orders, status: open, priority: urgent}
- "How many late orders do we have?": {asks: orders, lateness: overdue}
  "show me": {asks: orders, lateness: overdue}
- "Second shift starts in 20. What picks are left over?": {asks: tasks, task_kind: picking, status: open}
- "what's the story on [SO778120](outbound_order)": {asks: order_detail, order: SO778120}
- "inbound schedule for today": {asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}
  "which ones already showed": {either: [{asks: inbound_orders, status: completed, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: completed, period: 2026-05-13..2026-05-13, dated_by: done}]}
- "how many putaways is [Cody Barnes](operator) sitting on": {asks: tasks, task_kind: putaway, status: open, operator: Cody Barnes}
- "is [WV2291](wave) wrapped up": {asks: tasks, by: status, wave: WV2291}
- "who's got the most open tasks": {asks: tasks, status: open, by: operator, sort: desc, limit: 1}
- "unshipped orders going [Old Dominion](carrier)": {asks: orders, status: open, carrier: Old Dominion}
- "orders out the door today in [Allentown](warehouse)": {asks: orders, status: shipped, dated_by: done, warehouse: Allentown, period: 2026-05-13..2026-05-13}
  "and yesterday": {asks: orders, status: shipped, dated_by: done, warehouse: Allentown, period: 2026-05-12..2026-05-12}
- "release the next wave": {asks: edit}
- "Doing his review tomorrow, how many picks did [Hector](operator) complete in April?": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: Hector, period: 2026-04-01..2026-04-30}
- "do we have empty slots in zone [D](zone)": {asks: storage_locations, occupancy: empty, zone: D}
- "did the [Tri-State Filter](supplier) truck come in": {asks: inbound_orders, supplier: Tri-State Filter}
- "what's due out tomorrow": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "how many are urgent": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "who called out today": cannot
- "any pick tasks open from before today": {asks: tasks, task_kind: picking, status: open, period: ..2026-05-12}
- "who put away [PO-55402](inbound_order)": {asks: tasks, task_kind: putaway, order: PO-55402}
- role: operator
  "where r the [Ceramic Brake Pads Front](product)": {asks: on_hand, by: location, product: Ceramic Brake Pads Front}
- role: operator
  "contents of [D14-03-B](location)": {asks: on_hand, by: product, location: D14-03-B}
- role: operator
  "count on [5W-30 Synthetic 5qt](product)": {asks: on_hand, product: 5W-30 Synthetic 5qt}
  "in [Phoenix](warehouse)": {asks: on_hand, product: 5W-30 Synthetic 5qt, warehouse: Phoenix}
- role: operator
  "bin says 12 and i see 4. what other bins have [Oil Filter PH3614](product)": {asks: on_hand, by: location, product: Oil Filter PH3614}
- role: operator
  "what parts are on [SO778164](outbound_order)": {asks: order_detail, order: SO778164}
- role: operator
  "upc [037256118904](product) where does it go": {either: [{asks: best_location, product: "037256118904"}, {asks: on_hand, by: location, product: "037256118904"}]}
- role: operator
  "is [A02-01-A](location) locked": {asks: location_record, location: A02-01-A}
- role: operator
  "what does a [Group 35 Battery](product) weigh": {asks: product_record, product: Group 35 Battery}
- role: operator
  "packing slip is missing, how many pieces on [PO-55431](inbound_order)": {asks: delivery_detail, order: PO-55431}
- role: operator
  "show [Jolene](operator)'s picks": {asks: tasks, task_kind: picking, operator: Jolene}
  "just the open ones": {asks: tasks, task_kind: picking, operator: Jolene, status: open}
- role: operator
  "when does lot [K2509](batch) expire": {asks: earliest_expiry, by: batch, batch: K2509}
- role: operator
  "any [22in Wiper Blade](product) left": {asks: on_hand, product: 22in Wiper Blade}
  "how bout [24in Wiper Blade](product)": {asks: on_hand, product: 24in Wiper Blade}
- role: operator
  "how do i clock out on this thing": cannot
- role: operator
  "whats due in at [Memphis](warehouse) tmrw": {asks: inbound_orders, warehouse: Memphis, period: 2026-05-14..2026-05-14, dated_by: due}
- role: operator
  "is [TK-640233](task) still open": {asks: tasks, task: TK-640233}
- role: operator
  "which [DOT 3 Brake Fluid 12oz](product) is closest to expiring": {asks: earliest_expiry, by: batch, product: DOT 3 Brake Fluid 12oz, sort: asc, limit: 1}
- role: operator
  "i dropped a case of [Coolant 50/50 1gal](product) take it out of inventory": {asks: edit}
- role: operator
  "who ships [SO778171](outbound_order)": {asks: order_detail, order: SO778171}
- role: operator
  "what bin is lot [K2602](batch) in": {asks: on_hand, by: location, batch: K2602}
- role: operator
  "got any returns to check in?": {asks: inbound_orders, order_type: return, status: open}
- "run me the below safety stock list": {asks: products, below_safety_stock: yes}
  "for [Phoenix](warehouse)": {asks: products, below_safety_stock: yes, warehouse: Phoenix}
- "AC season is about to hit, how much [R-134a 12oz](product) do we have across all sites?": {either: [{asks: on_hand, product: R-134a 12oz}, {asks: on_hand, by: warehouse, product: R-134a 12oz}]}
- "what's on order from [Great Lakes Friction](supplier)": {either: [{asks: units_on_order, by: product, supplier: Great Lakes Friction}, {asks: inbound_orders, status: open, supplier: Great Lakes Friction}]}
  "when does it land": {asks: inbound_orders, status: open, sort: date asc, supplier: Great Lakes Friction}
- "past due POs": {asks: inbound_orders, order_type: purchase, lateness: overdue}
- "has [PO-55388](inbound_order) been fully received": {asks: delivery_detail, order: PO-55388}
  "what's missing": {asks: delivery_detail, order: PO-55388}
- "Which [Filters](category) are stocked out?": {asks: products, out_of_stock: yes, category: Filters}
- "usage on [Iridium Spark Plug](product) last 90 days": {asks: units_shipped, product: Iridium Spark Plug, period: 2026-02-13..2026-05-13}
  "by month": {asks: units_shipped, product: Iridium Spark Plug, period: 2026-02-13..2026-05-13, by: month}
- "who makes the [Serpentine Belt 6PK2135](product) and what's our cost": {asks: product_record, product: Serpentine Belt 6PK2135}
- "Is there an open PO for [Cabin Air Filter CF285](product)?": {asks: inbound_orders, order_type: purchase, status: open, product: Cabin Air Filter CF285}
- "what did we get from [Delta Lubricants](supplier) last week": {asks: units_received, by: product, supplier: Delta Lubricants, period: 2026-05-04..2026-05-10}
- "cancel [PO-55460](inbound_order)": {asks: edit}
- "vendor with the most late deliveries": {asks: inbound_orders, lateness: late, by: supplier, sort: desc, limit: 1}
- "how will the tariffs affect rotor cost": cannot
- "what's arriving Monday": {asks: inbound_orders, period: 2026-05-18..2026-05-18, dated_by: due}
- "I want to send some back to the vendor. What [VoltEdge](brand) items haven't moved in 120 days?": {asks: on_hand, by: product, brand: VoltEdge, days_idle: {at_least: 120}}
- "phone for [Tri-State Filter](supplier)": {asks: partner_record, supplier: Tri-State Filter}
- "how far under safety stock is [Group 35 Battery](product)": {asks: shortfall, by: product, product: Group 35 Battery}
- "products we source from [Delta Lubricants](supplier)": {asks: products, supplier: Delta Lubricants}
- "number of POs we placed in April": {asks: inbound_orders, order_type: purchase, period: 2026-04-01..2026-04-30}
- "Guy has a car on the lift waiting on it. Has [SO778098](outbound_order) shipped?": {asks: order_detail, order: SO778098}
  "tracking": {asks: order_detail, order: SO778098}
- "what does [Dale's Auto Repair](customer) have open": {asks: orders, status: open, customer: Dale's Auto Repair}
- "can I promise 16 [Rear Rotor 300mm](product) out of [Allentown](warehouse)": {asks: available, product: Rear Rotor 300mm, warehouse: Allentown}
- "did we short [SO777941](outbound_order)": {asks: order_detail, order: SO777941}
- "pull up [794655120388](outbound_order)": {asks: order_detail, order: "794655120388"}
- "[QuickLube 14](customer) order history for April": {asks: orders, customer: QuickLube 14, period: 2026-04-01..2026-04-30}
  "total units?": {asks: units_ordered, customer: QuickLube 14, period: 2026-04-01..2026-04-30}
- "does the [Serpentine Belt 6PK2135](product) fit a 2017 Camry": cannot
- "anything overdue for [Metro Fleet Services](customer)": {asks: orders, lateness: overdue, customer: Metro Fleet Services}
- "what date is [SO778150](outbound_order) supposed to ship": {asks: order_detail, order: SO778150}
  "is it marked urgent": {asks: order_detail, order: SO778150}
- "switch [SO778150](outbound_order) to overnight": {asks: edit}
- "open returns": {asks: inbound_orders, order_type: return, status: open}
  "any from [Ridgeline Tire](customer)?": {asks: inbound_orders, order_type: return, status: open, customer: Ridgeline Tire}
- "who's the contact at [Ridgeline Tire](customer)": {asks: partner_record, customer: Ridgeline Tire}
- "how many orders are pending for the [Northeast](region)": {either: [{asks: orders, status: open, region: Northeast}, {asks: orders, status: pending, region: Northeast}]}
- "most recent shipment to [Dale's Auto Repair](customer)": {either: [{asks: orders, status: shipped, dated_by: done, customer: Dale's Auto Repair, sort: date desc, limit: 1}, {asks: movements, movement_type: shipment, customer: Dale's Auto Repair, sort: date desc, limit: 1}]}
- "Which orders are waiting on [Alternator 130A](product)? I need to call those shops.": {asks: orders, status: open, product: Alternator 130A}
- "orders entered since yesterday": {asks: orders, period: 2026-05-12..}
- "what all went [FedEx Ground](carrier) on Monday": {either: [{asks: orders, status: shipped, dated_by: done, carrier: FedEx Ground, period: 2026-05-11..2026-05-11}, {asks: units_shipped, by: product, carrier: FedEx Ground, period: 2026-05-11..2026-05-11}]}
- "was [SO777860](outbound_order) on time": {asks: order_detail, order: SO777860}
- "list this month's adjustments": {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}
  "just the negative ones": {asks: units_adjusted_down, period: 2026-05-01..2026-05-31}
  "in [Memphis](warehouse)": {asks: units_adjusted_down, period: 2026-05-01..2026-05-31, warehouse: Memphis}
- "variances from yesterday's counts": {either: [{asks: [gains, losses], period: 2026-05-12..2026-05-12}, {asks: lines_counted, difference: [short, over], period: 2026-05-12..2026-05-12}]}
- "what's within 60 days of expiration": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}
- "Carrier claim is due Friday. What's in damaged status at [Phoenix](warehouse)?": {asks: on_hand, by: product, stock_type: damaged, warehouse: Phoenix}
- "who did count [CY-10442](stocktake)": {asks: lines_counted, by: operator, stocktake: CY-10442}
  "what was off": {asks: lines_counted, difference: [short, over], stocktake: CY-10442}
- "activity on [Alternator 130A](product) in May": {asks: movements, product: Alternator 130A, period: 2026-05-01..2026-05-31}
- "when did we last cycle count [B07-02-C](location)": {asks: count_progress, location: B07-02-C, with: {latest: true}}
- "any expired product in [Allentown](warehouse)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: Allentown}
- "how much [Headlight Bulb H11](product) is committed": {asks: locked, product: Headlight Bulb H11}
- "held bins by warehouse": {asks: storage_locations, location_status: on_hold, by: warehouse}
- "who's made the most adjustments this year": {asks: movements, movement_type: adjustment, by: operator, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "unfreeze lot [K2511](batch)": {asks: release, batch: K2511}
- "what got moved out of [C01-04-A](location) yesterday": {either: [{asks: movements, movement_type: transfer, location: C01-04-A, period: 2026-05-12..2026-05-12}, {asks: movements, location: C01-04-A, period: 2026-05-12..2026-05-12}]}
- "inventory dollars in [Batteries](category)": {asks: stock_value, category: Batteries}
- "counts in progress": {asks: count_progress, with: {status: open}}
- "Something's off with [Fuel Injector Cleaner 16oz](product), what did the last count show?": {either: [{asks: count_progress, product: Fuel Injector Cleaner 16oz, with: {latest: true}}, {asks: lines_counted, product: Fuel Injector Cleaner 16oz, sort: date desc, limit: 1}]}
- "list lots on hand for [ATF Dexron VI 1qt](product)": {asks: on_hand, by: batch, product: ATF Dexron VI 1qt}
- "how much shrink did we have in April": {either: [{asks: losses, period: 2026-04-01..2026-04-30}, {asks: units_adjusted_down, period: 2026-04-01..2026-04-30}]}
- "what's our procedure for a recount": cannot
- role: customer
  "what do we have on hand with you": {asks: on_hand, by: product}
  "just in [Memphis](warehouse)": {asks: on_hand, by: product, warehouse: Memphis}
- role: customer
  "Units available of [LED Light Bar 20in](product)?": {asks: available, product: LED Light Bar 20in}
- role: customer
  "Memorial Day sale is coming up. Which of our SKUs are below safety stock?": {asks: products, below_safety_stock: yes}
- role: customer
  "has our container been received, it's [PO-55419](inbound_order)": {asks: delivery_detail, order: PO-55419}
- role: customer
  "How many of our orders shipped today?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
  "and how many are still open": {asks: orders, status: open}
- role: customer
  "why did my storage bill go up": cannot
- role: customer
  "any of our orders past due": {asks: orders, lateness: overdue}
- role: customer
  "need a status on [SO778133](outbound_order)": {asks: order_detail, order: SO778133}
- role: customer
  "top 3 sellers for us last month": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
  "this month?": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- role: customer
  "do you show any damaged [Floor Mat Set Black](product)": {asks: on_hand, stock_type: damaged, product: Floor Mat Set Black}
- role: customer
  "total received for us in April": {asks: units_received, period: 2026-04-01..2026-04-30}
- role: customer
  "Did you adjust any of our inventory last week?": {asks: movements, movement_type: adjustment, period: 2026-05-04..2026-05-10}
- role: customer
  "ship 10 [Tow Strap 30ft](product) to our office": {asks: edit}
- role: customer
  "which states, sorry, regions do we ship the most to": {asks: units_shipped, by: region, sort: desc, limit: 10}
- role: customer
  "does any of our [Ceramic Wax 16oz](product) expire this year": {either: [{asks: on_hand, by: batch, product: Ceramic Wax 16oz, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}, {asks: on_hand, by: batch, product: Ceramic Wax 16oz, expiry_date: {at_least: 2026-01-01, at_most: 2026-12-31}}]}
- role: customer
  "our accountant is asking for the cost value of our inventory": {asks: stock_value}
- role: customer
  "what's scheduled to come in for us next week": {asks: inbound_orders, period: 2026-05-18..2026-05-24, dated_by: due}
- role: customer
  "what have we sent [Ridgeline Tire](customer) this year": {asks: units_shipped, by: product, customer: Ridgeline Tire, period: 2026-01-01..2026-12-31}
- "shipped orders by month for 2026": {asks: orders, status: shipped, dated_by: done, by: month, period: 2026-01-01..2026-12-31}
- "Corporate wants on-time % by warehouse for April": {asks: on_time_rate, by: warehouse, period: 2026-04-01..2026-04-30}
- "top 15 SKUs by units last month": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 15}
  "just [Brakes](category)": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 15, category: Brakes}
- "how are we doing today": cannot
- "space utilization": {asks: utilisation}
  "by zone in [Memphis](warehouse)": {asks: utilisation, by: zone, warehouse: Memphis}
- "biggest accounts this quarter": {asks: units_shipped, by: customer, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}
- "did inbound go up or down from March to April": {asks: units_received, period: 2026-04-01..2026-04-30, compare: previous}
- "what's labor running per order": cannot
- "pick totals by associate, last 7 days": {either: [{asks: units_picked, by: operator, period: 2026-05-07..2026-05-13}, {asks: tasks, task_kind: picking, status: done, dated_by: done, by: operator, period: 2026-05-07..2026-05-13}]}
- "inventory accuracy year to date": {asks: count_accuracy, period: 2026-01-01..2026-12-31}
- "which client has the most units stored": {asks: on_hand, by: owner, sort: desc, limit: 1}
- "average orders per day in April": {asks: orders, per: day, period: 2026-04-01..2026-04-30}
- "Which warehouse shipped the most last week?": {asks: units_shipped, by: warehouse, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "forecast June volume for me": cannot
- "how many rush orders last month": {asks: orders, priority: urgent, period: 2026-04-01..2026-04-30}
  "what percent is that": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
- "how long does it take us to ship an order on average": {asks: order_cycle_time}
- "most returned parts this year": {asks: units_returned, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "Manufacturer recalled lot [BH2604](batch). Who did it ship to?": {asks: units_shipped, by: customer, batch: BH2604}
  "how many do we still have": {asks: on_hand, batch: BH2604}
  "where": {asks: on_hand, by: location, batch: BH2604}
- "what PO did [BH2604](batch) come in on": {either: [{asks: movements, movement_type: receipt, batch: BH2604}, {asks: inbound_orders, order_type: purchase, batch: BH2604}]}
- "show all transactions for lot [BH2603](batch)": {asks: movements, batch: BH2603}
- "which lots of [Brake Hose Front](product) came in this year": {asks: units_received, by: batch, product: Brake Hose Front, period: 2026-01-01..2026-12-31}
- "put a hold on every bin with [BH2604](batch)": {asks: lock, batch: BH2604}
- "did [Metro Fleet Services](customer) receive lot [BH2603](batch)": {asks: units_shipped, batch: BH2603, customer: Metro Fleet Services}
  "how many": {asks: units_shipped, batch: BH2603, customer: Metro Fleet Services}
- "receive date and vendor for [K2512](batch)": {either: [{asks: movements, movement_type: receipt, batch: K2512}, {asks: trace, batch: K2512}]}
- "I need the order numbers that [K2512](batch) went out on, legal is asking": {either: [{asks: units_shipped, by: order, batch: K2512}, {asks: orders, batch: K2512}]}
- "total shipped from lot [BH2604](batch)": {asks: units_shipped, batch: BH2604}
- "shops that bought [Brake Hose Front](product) in the last 60 days": {asks: units_shipped, by: customer, product: Brake Hose Front, period: 2026-03-15..2026-05-13}
- "do we have any [BH2603](batch) in [Phoenix](warehouse)": {asks: on_hand, batch: BH2603, warehouse: Phoenix}
- "can you change data or only look it up": {asks: help}
- "have any [Brake Hose Front](product) been returned": {asks: units_returned, product: Brake Hose Front}
- "Dock's jammed. How many more deliveries are we expecting today?": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "customer's at will call, is [SO778180](outbound_order) picked": {asks: order_detail, order: SO778180}
- role: customer
  "We're about to list it on Amazon, how many [Jump Starter 1000A](product) do you have?": {asks: on_hand, product: Jump Starter 1000A}
- "what have we got in [Phoenix](warehouse) that's out of stock": {asks: products, out_of_stock: yes, warehouse: Phoenix}
- "Just got out of a meeting, any rush orders past due?": {asks: orders, priority: urgent, lateness: overdue}
- role: operator
  "which aisle for [Lug Nuts 20pk](product)": {asks: on_hand, by: location, product: Lug Nuts 20pk}
- "how many units did we take in yesterday": {asks: units_received, period: 2026-05-12..2026-05-12}
