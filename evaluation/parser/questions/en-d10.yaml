- "Vessel sails 2200 tonight. Everything for [MV Pacific Lark](customer) packed?": {either: [{asks: orders, customer: MV Pacific Lark, status: open}, {asks: orders, customer: MV Pacific Lark, status: [pending, picking]}, {asks: orders, by: status, customer: MV Pacific Lark}]}
- "ROB in warehouse for [mooring rope 64mm](product)": {asks: on_hand, product: mooring rope 64mm}
- "Master says 4 drums short on [JO-25817](outbound_order). Pls advise qty ordered vs delivered.": {asks: order_detail, order: JO-25817}
  "Balance got stock?": {either: [{asks: why_held, order: JO-25817}, {asks: available, by: product, product: those}]}
- "ETA of [MT Ocean Pearl](customer) at anchorage": cannot
- "list jobs due this weekend": {asks: orders, period: 2026-05-16..2026-05-17, dated_by: due}
- "what did we supply [Eastern Bulk Shipping](customer) on their previous call": {either: [{asks: orders, customer: Eastern Bulk Shipping, status: shipped, sort: date desc, limit: 1}, {asks: order_detail, order: {asks: orders, customer: Eastern Bulk Shipping, status: shipped, sort: date desc, limit: 1}}]}
- "Kindly advise AWB for [JO-25790](outbound_order)": {asks: order_detail, order: JO-25790}
- "any [Jotun](brand) paint in [Tuas](warehouse)?": {either: [{asks: on_hand, by: product, brand: Jotun, warehouse: Tuas}, {asks: on_hand, brand: Jotun, warehouse: Tuas}]}
  "which has the longest expiry": {asks: earliest_expiry, by: batch, brand: Jotun, warehouse: Tuas, sort: desc, limit: 1}
- "quote me 20 sets [immersion suit](product)": cannot
- "which open jobs have no carrier assigned": {asks: orders, status: open, carrier: null}
- "[DHL](carrier) shipments this month to [Indonesia](region)": {asks: orders, carrier: DHL, region: Indonesia, status: shipped, period: 2026-05-01..2026-05-31, dated_by: done}
- "revert with status of [JO-25833](outbound_order) and [JO-25836](outbound_order)": {either: [{asks: order_detail, order: [JO-25833, JO-25836]}, {asks: orders, order: [JO-25833, JO-25836]}]}
- "Items returned by [MV Golden Crane](customer)": {asks: units_returned, by: product, customer: MV Golden Crane}
- "how many jobs came in over the weekend": {asks: orders, period: 2026-05-09..2026-05-10}
- role: operator
  "[welding rod 3.2mm](product) which rack": {asks: on_hand, by: location, product: welding rod 3.2mm}
- role: operator
  "anna what is pending under my name": {asks: tasks, operator: "@me", status: open}
- role: operator
  "[DG-03-02](location) inside what item": {asks: on_hand, by: product, location: DG-03-02}
- role: operator
  "Supplier driver waiting. [Hock Seng Hardware](supplier) delivery is for today or he come wrong day?": {either: [{asks: inbound_orders, supplier: Hock Seng Hardware, status: open, sort: date asc}, {asks: inbound_orders, supplier: Hock Seng Hardware, status: open}, {asks: inbound_orders, supplier: Hock Seng Hardware, period: 2026-05-13..2026-05-13, dated_by: due}]}
- role: operator
  "[thinner 5L](product) storage type": {asks: product_record, product: thinner 5L}
- role: operator
  "[JO-25841](outbound_order) all items and location": {either: [{asks: tasks, task_kind: picking, order: JO-25841}, {asks: order_detail, order: JO-25841}]}
  "total how heavy": {asks: weight_ordered, order: JO-25841}
- role: operator
  "cage in [Bonded](zone) any vacant": {asks: storage_locations, occupancy: empty, zone: Bonded}
- role: operator
  "need MSDS for [degreaser 25L](product)": cannot
- role: operator
  "[TK-9917](task) from where to where": {asks: tasks, task: TK-9917}
- role: operator
  "[8888021300154](product) correct item is [safety boots size 42](product)?": {asks: product_record, product: "8888021300154"}
- role: operator
  "who last take from [B-04-11](location)": {either: [{asks: movements, location: B-04-11, sort: date desc, limit: 1}, {asks: tasks, task_kind: picking, status: done, location: B-04-11, sort: date desc, limit: 1}]}
- role: operator
  "since Monday I complete how many job": {asks: tasks, operator: "@me", status: done, period: 2026-05-11.., dated_by: done}
- role: operator
  "[hand flare red](product) any expired one": {asks: on_hand, by: batch, product: hand flare red, days_to_expiry: {below: 0}}
- role: operator
  "company bus what time": cannot
- "Maker's safety bulletin received for [lifejacket light](product), batch [LJ2508](batch). Which vessels did we supply?": {asks: units_shipped, by: customer, product: lifejacket light, batch: LJ2508}
  "Need their contacts as well.": {asks: partner_record, customer: those}
- "[LJ2508](batch) balance ashore": {asks: on_hand, batch: LJ2508}
- "when was the last issue of [LJ2508](batch)": {asks: movements, movement_type: shipment, batch: LJ2508, sort: date desc, limit: 1}
- "Any other batch of [lifejacket light](product) to swap, minimum 200 pcs?": {either: [{asks: available, by: batch, product: lifejacket light, available: {at_least: 200}}, {asks: on_hand, by: batch, product: lifejacket light, on_hand: {at_least: 200}}, {asks: available, by: batch, product: lifejacket light}]}
- "where is [MV Baltic Trader](customer) now": cannot
- "PO reference for batch [LJ2511](batch)": {either: [{asks: movements, movement_type: receipt, batch: LJ2511}, {asks: inbound_orders, order_type: purchase, batch: LJ2511}, {asks: units_received, by: order, batch: LJ2511}]}
- "tag [LJ2511](batch) as damaged": {asks: edit}
- "How many [lifejacket light](product) have come back against how many went out this year": {asks: [units_returned, units_shipped], product: lifejacket light, period: 2026-01-01..2026-12-31}
- "everything under [Safety Equipment](category) that is frozen": {asks: on_hand, by: product, category: Safety Equipment, stock_type: frozen}
- "did [Rahman](operator) pick any of [LJ2511](batch)": {either: [{asks: units_picked, operator: Rahman, batch: LJ2511}, {asks: tasks, task_kind: picking, operator: Rahman, batch: LJ2511}]}
- "cost of [LJ2508](batch) pieces already shipped": {asks: value_shipped, batch: LJ2508}
- "Total tonnage in store, by site": {asks: stock_weight, by: warehouse}
- "SCDF inspection next Tuesday. How many kg of [flammable](storage) goods are we holding?": {asks: stock_weight, storage: flammable}
  "which zones": {asks: stock_weight, by: zone, storage: flammable}
- "what's our licensed limit for flammables": cannot
- "Jobs delivered per week, this quarter": {asks: orders, by: week, status: shipped, period: 2026-04-01..2026-06-30, dated_by: done}
- "ratio of urgent jobs by customer, top 10": {asks: orders, by: customer, part: {priority: urgent}, sort: desc, limit: 10}
- "Are we using [Penjuru](warehouse) enough to justify the lease? Show utilisation.": {asks: utilisation, warehouse: Penjuru}
- "year on year change in April jobs": {asks: orders, period: 2026-04-01..2026-04-30, compare: year_before}
- "which category ties up the most money": {asks: stock_value, by: category, sort: desc, limit: 1}
- "consignors whose stock went up the most since 1 Jan": {asks: net_change, by: owner, period: 2026-01-01.., sort: desc, limit: 10}
- "longest a job took from order to despatch last month": {either: [{asks: order_cycle_time, by: order, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, {asks: orders, status: shipped, period: 2026-04-01..2026-04-30, dated_by: done, sort: hours_taken desc, limit: 1}]}
- "how many vessels served YTD": {either: [{asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31}, {asks: orders, by: customer, period: 2026-01-01..2026-12-31}]}
- "supplier OTIF overall": {asks: [supplier_on_time_rate, supplier_fill_rate]}
- "what does \"on time\" mean in your figures": {asks: on_time_rate, with: {define: true}}
- "Wall to wall count at [Penjuru](warehouse) last Saturday, what was the net variance in dollars?": {asks: [value_gained, value_lost], warehouse: Penjuru, period: 2026-05-09..2026-05-09}
- "recount list: lines off by more than 5": beyond
- "[Provisions](category) expiring by end June": {asks: on_hand, by: batch, category: Provisions, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}}
- "shackles don't tally. bin card for [bow shackle 25T](product) pls": {asks: movements, product: bow shackle 25T}
  "only issues": {asks: movements, movement_type: shipment, product: bow shackle 25T}
- "bins on hold count per zone": {asks: storage_locations, by: zone, location_status: on_hold}
- "stock lying here over 2 years": {asks: on_hand, by: product, age: {above: 730}}
- "item master without volume": {asks: products, lacks: volume}
- "is anything flammable kept outside [DG Store](zone)": cannot
- "create new bin B-04-13": {asks: edit}
- "who made the most adjustments last quarter": {asks: movements, by: operator, movement_type: adjustment, period: 2026-01-01..2026-03-31, sort: desc, limit: 1}
- "[SK-26-031](stocktake) book and physical": {either: [{asks: lines_counted, stocktake: SK-26-031}, {asks: count_progress, stocktake: SK-26-031}]}
- "[cotton rags 10kg](product) spread over how many bins": {either: [{asks: locations_in_stock, product: cotton rags 10kg}, {asks: on_hand, by: location, product: cotton rags 10kg}]}
- "damaged items with reservation on them": {asks: locked, by: product, stock_type: damaged}
- "total no. of ledger entries today": {asks: movements, period: 2026-05-13..2026-05-13}
- role: customer
  "Pls provide list of our spares in your custody.": {asks: on_hand, by: product}
- role: customer
  "Has the [turbocharger cartridge](product) landed from Hamburg?": {either: [{asks: inbound_orders, product: turbocharger cartridge}, {asks: movements, movement_type: receipt, product: turbocharger cartridge, sort: date desc, limit: 1}]}
- role: customer
  "We are the managers for [MV Nordic Swan](customer). What is lined up for her?": {asks: orders, customer: MV Nordic Swan, status: open}
  "Anything not yet picked?": {asks: orders, customer: MV Nordic Swan, status: [pending, picking]}
- role: customer
  "how long has the [cylinder liner](product) been lying with you": {asks: age, product: cylinder liner}
- role: customer
  "Is GST payable if we take it out locally?": cannot
- role: customer
  "cbm and weight of our holdings for the insurer": {asks: [stock_volume, stock_weight]}
- role: customer
  "deliveries made on our behalf 1-10 May": {asks: orders, status: shipped, period: 2026-05-01..2026-05-10, dated_by: done}
- role: customer
  "Any discrepancy on our last three inbounds?": {either: [{asks: inbound_orders, status: completed, sort: date desc, limit: 3}, {asks: inbound_orders, difference: [short, over], order: {asks: inbound_orders, status: completed, sort: date desc, limit: 3}}]}
- role: customer
  "kindly consolidate all and airfreight to Rotterdam": {asks: edit}
- role: customer
  "which of our items were never drawn": {asks: units_shipped, by: product, units_shipped: {at_most: 0}}
- role: customer
  "[fuel injector nozzle](product) free qty": {asks: available, product: fuel injector nozzle}
- role: customer
  "our most drawn items past 12 months": {asks: units_shipped, by: product, period: 2025-05-14..2026-05-13, sort: desc, limit: 10}
- role: customer
  "what are your opening hours on Vesak Day": cannot
- "outstanding from [Wilhelmsen](supplier), by item": {asks: units_on_order, by: product, supplier: Wilhelmsen}
- "Which POs are due in today and not yet here?": {asks: inbound_orders, order_type: purchase, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- "replenishment needed for [Deck Stores](category)": {either: [{asks: products, below_safety_stock: yes, category: Deck Stores}, {asks: shortfall, by: product, category: Deck Stores}]}
  "estimated cost to top up": beyond
- "last 3 purchases of [gear oil 220 20L](product)": {asks: inbound_orders, order_type: purchase, product: gear oil 220 20L, sort: date desc, limit: 3}
- "Does [Lian Huat Marine](supplier) deliver faster than [Hock Seng Hardware](supplier)?": {asks: lead_time, by: supplier, supplier: [Lian Huat Marine, Hock Seng Hardware]}
- "get 3 quotes for [anchor chain 42mm](product)": cannot
- "POs above $10k raised since April": beyond
- "vendor for [pilot ladder 12m](product) and their tel": {either: [[{asks: product_record, product: pilot ladder 12m}, {asks: partner_record, supplier: those}], {asks: partner_record, supplier: {asks: products, by: supplier, product: pilot ladder 12m}}]}
- "monthly offtake of [boiler suit L](product)": {either: [{asks: units_shipped, by: month, product: boiler suit L}, {asks: units_shipped, per: month, product: boiler suit L}]}
- "how many vendors did we use last month": {either: [{asks: inbound_orders, by: supplier, period: 2026-04-01..2026-04-30}, {asks: units_received, by: supplier, period: 2026-04-01..2026-04-30}]}
- "[IN-8806](inbound_order) closed or still open": {asks: delivery_detail, order: IN-8806}
- "anything ordered twice, on more than one open PO?": {either: [{asks: inbound_orders, by: product, order_type: purchase, status: open, inbound_orders: {above: 1}}, {asks: inbound_lines, by: product, order_type: purchase, status: open, inbound_lines: {above: 1}}]}
- "items with under a week's stock that aren't on order": {asks: days_of_cover, by: product, days_of_cover: {below: 7}, units_on_order: {at_most: 0}}
- "Launch boat booked for 6pm. Pending picks for urgent jobs?": {either: [{asks: tasks, task_kind: picking, status: open, priority: urgent}, {asks: tasks, task_kind: picking, status: pending, priority: urgent}]}
- "workload by storeman": {asks: tasks, by: operator, status: open}
- "[Muthu](operator) last completed task was what time": {asks: tasks, operator: Muthu, status: done, dated_by: done, sort: date desc, limit: 1}
- "cargo received this morning still on the floor": {asks: tasks, task_kind: putaway, status: open, period: 2026-05-13..2026-05-13, times: "..12:00"}
  "whose cargo": {asks: tasks, by: owner, task_kind: putaway, status: open, period: 2026-05-13..2026-05-13, times: "..12:00"}
- "status of wave [B-513](wave)": {asks: tasks, by: status, wave: B-513}
- "how many jobs went out yesterday from [Tuas](warehouse), how many were late": {either: [[{asks: orders, status: shipped, warehouse: Tuas, period: 2026-05-12..2026-05-12, dated_by: done}, {asks: orders, lateness: late, warehouse: Tuas, period: 2026-05-12..2026-05-12, dated_by: done}], [{asks: orders, status: shipped, warehouse: Tuas, period: 2026-05-12..2026-05-12, dated_by: done}, {asks: orders, lateness: late, warehouse: Tuas, period: 2026-05-12..2026-05-12, dated_by: due}], {asks: orders, by: lateness, status: shipped, warehouse: Tuas, period: 2026-05-12..2026-05-12, dated_by: done}]}
- "reassign [TK-9930](task) to [Wei Ming](operator)": {asks: edit}
- "picks open since before today": {asks: tasks, task_kind: picking, status: open, period: ..2026-05-12}
- "biggest job tomorrow by number of lines": {either: [{asks: order_lines, by: order, period: 2026-05-14..2026-05-14, dated_by: due, sort: desc, limit: 1}, {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, sort: order_lines desc, limit: 1}]}
- "which hour of the day do we pick the most": {asks: units_picked, by: hour, sort: desc, limit: 1}
- "[Rahman](operator)'s work permit expiry": cannot
- "putaways cleared per day this week": {asks: tasks, by: day, task_kind: putaway, status: done, period: 2026-05-11..2026-05-17, dated_by: done}
- "jobs fully picked but past due": {either: [{asks: orders, status: picked, lateness: overdue}, {asks: orders, picked: fully, lateness: overdue}]}
- "hello are you working": {asks: greeting}
