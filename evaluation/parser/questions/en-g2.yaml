- "how many orders are we sitting on in [Columbus](warehouse)": {asks: orders, status: open, warehouse: Columbus}
  "how many of those are rush": {asks: orders, status: open, warehouse: Columbus, priority: urgent}
- "What's past due right now?": {asks: orders, lateness: overdue}
- "[UPS](carrier) pulls at 5, what do we still owe them": {asks: orders, status: open, carrier: UPS}
- "status [S260513-088](outbound_order)": {asks: order_detail, order: S260513-088}
- "what's [Marcus](operator) working on": {either: [{asks: tasks, status: open, operator: Marcus}, {asks: tasks, status: in_progress, operator: Marcus}]}
- "open pick tasks by picker": {asks: tasks, task_kind: picking, status: open, by: operator}
- "Anything hitting the dock tomorrow in [Reno](warehouse)?": {asks: inbound_orders, warehouse: Reno, period: 2026-05-14..2026-05-14, dated_by: due}
  "what about Friday": {asks: inbound_orders, warehouse: Reno, period: 2026-05-15..2026-05-15, dated_by: due}
- "how far along is wave [W1147](wave)": {asks: tasks, by: status, wave: W1147}
  "who's on it": {asks: tasks, by: operator, wave: W1147}
- "Trying to decide if I need to hold people over. How many orders due today haven't shipped?": {either: [{asks: orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
- "do we have a putaway backlog": {asks: tasks, task_kind: putaway, status: open}
- "pull up all the hot orders": {either: [{asks: orders, priority: urgent}, {asks: orders, priority: urgent, status: open}]}
  "just [Tulsa](warehouse)": {either: [{asks: orders, priority: urgent, warehouse: Tulsa}, {asks: orders, priority: urgent, status: open, warehouse: Tulsa}]}
- "How many picks did [Tanya Ruiz](operator) close out yesterday?": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: Tanya Ruiz, period: 2026-05-12..2026-05-12}
- "bump [S260513-102](outbound_order) to urgent": {asks: edit}
- "what did we receive this morning": {either: [{asks: units_received, by: product, period: 2026-05-13..2026-05-13, times: "..12:00"}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13, times: "..12:00"}]}
- "oldest order that's still open": {asks: orders, status: open, sort: date asc, limit: 1}
- "open bins in the [Bulk](zone) zone": {asks: storage_locations, occupancy: empty, zone: Bulk}
- "did [S260512-041](outbound_order) make it out last night": {asks: order_detail, order: S260512-041}
  "what carrier": {asks: order_detail, order: S260512-041}
- "is forklift 3 back from the shop": cannot
- "Which orders are picked but not shipped?": {asks: orders, status: picked}
- "fastest picker this week": {asks: picks_per_active_hour, by: operator, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
- role: operator
  "loc for [Nitrile Gloves L 100ct](product)": {asks: on_hand, by: location, product: Nitrile Gloves L 100ct}
- role: operator
  "what do you show in [12-B-03](location)": {asks: on_hand, by: product, location: 12-B-03}
- role: operator
  "im short on a pick, any more [Can Liners 55 gal](product) anywhere": {asks: on_hand, by: location, product: Can Liners 55 gal}
- role: operator
  "whats supposed to be on [P-30982](inbound_order)": {asks: delivery_detail, order: P-30982}
  "whos the vendor": {asks: delivery_detail, order: P-30982}
- role: operator
  "look up [071649320558](product)": {either: [{asks: product_record, product: "071649320558"}, {asks: on_hand, product: "071649320558"}]}
- role: operator
  "how many [Pine Cleaner 1 gal](product) we got": {asks: on_hand, product: Pine Cleaner 1 gal}
  "where at": {asks: on_hand, by: location, product: Pine Cleaner 1 gal}
- role: operator
  "does [DeShawn](operator) have any putaways left": {asks: tasks, task_kind: putaway, status: open, operator: DeShawn}
- role: operator
  "lot [24C118](batch) exp date": {asks: earliest_expiry, by: batch, batch: 24C118}
- role: operator
  "can i use [07-A-01](location) or is it on hold": {asks: location_record, location: 07-A-01}
- role: operator
  "what trucks are still coming today": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "oldest lot of [Hand Sanitizer 8 oz](product) in [Columbus](warehouse)": {either: [{asks: age, by: batch, product: Hand Sanitizer 8 oz, warehouse: Columbus, sort: desc, limit: 1}, {asks: earliest_expiry, by: batch, product: Hand Sanitizer 8 oz, warehouse: Columbus, sort: asc, limit: 1}]}
- role: operator
  "who has task [PK-88214](task)": {asks: tasks, task: PK-88214}
- role: operator
  "when is my break": cannot
- role: operator
  "need the items for [S260513-067](outbound_order), pick ticket got torn": {asks: order_detail, order: S260513-067}
- role: operator
  "where do we keep the [Mop Heads 24 oz](product)": {asks: on_hand, by: location, product: Mop Heads 24 oz}
  "and the [Mop Handles 60 in](product)": {asks: on_hand, by: location, product: Mop Handles 60 in}
- role: operator
  "qty of [Bleach 121 oz](product) in [03-C-02](location)": {asks: on_hand, product: Bleach 121 oz, location: 03-C-02}
- role: operator
  "is [P-31004](inbound_order) received yet": {asks: delivery_detail, order: P-31004}
- role: operator
  "reprint label for [09-D-04](location)": {either: [cannot, {asks: edit}]}
- role: operator
  "anything still open in [W1152](wave)": {asks: tasks, status: open, wave: W1152}
- role: operator
  "found a loose case marked [25A907](batch), where's the rest of that lot": {asks: on_hand, by: location, batch: 25A907}
- "What do I need to reorder?": {asks: products, below_safety_stock: yes}
  "only the [Paper Products](category) stuff": {asks: products, below_safety_stock: yes, category: Paper Products}
- "on hand for [2-Ply Bath Tissue 96ct](product) by warehouse": {asks: on_hand, by: warehouse, product: 2-Ply Bath Tissue 96ct}
- "ETA on [P-31017](inbound_order)?": {asks: delivery_detail, order: P-31017}
- "Which vendors are late on POs": {asks: inbound_orders, order_type: purchase, lateness: overdue, by: supplier}
- "Got a call with [Midland Paper](supplier) in ten. What's open with them?": {asks: inbound_orders, status: open, supplier: Midland Paper}
  "any of it overdue?": {either: [{asks: inbound_orders, status: open, supplier: Midland Paper, lateness: overdue}, {asks: inbound_orders, supplier: Midland Paper, lateness: overdue}]}
- "are we under min on [Foam Soap Refill 1200ml](product)": {either: [{asks: products, below_safety_stock: yes, product: Foam Soap Refill 1200ml}, {asks: shortfall, by: product, product: Foam Soap Refill 1200ml}]}
- "do we have any [Floor Stripper 5 gal](product) inbound": {either: [{asks: units_on_order, product: Floor Stripper 5 gal}, {asks: inbound_orders, status: open, product: Floor Stripper 5 gal}]}
- "How much [Multifold Towels 4000ct](product) did we go through in the last 30 days?": {asks: units_shipped, product: Multifold Towels 4000ct, period: 2026-04-14..2026-05-13}
  "how long will what we have last": {asks: days_of_cover, product: Multifold Towels 4000ct}
- "zero stock items in [Reno](warehouse)": {asks: products, out_of_stock: yes, warehouse: Reno}
- "did [Keystone Chemical](supplier) short us on [P-30955](inbound_order)": {asks: delivery_detail, order: P-30955}
- "what do we pay for [Urinal Screens 10pk](product)": {asks: product_record, product: Urinal Screens 10pk}
  "who supplies it": {asks: product_record, product: Urinal Screens 10pk}
- "POs placed last week": {asks: inbound_orders, order_type: purchase, period: 2026-05-04..2026-05-10}
- "Who's my contact at [Gulf Poly](supplier)?": {asks: partner_record, supplier: Gulf Poly}
- "can you find me a cheaper glove vendor": cannot
- "list the [SparkPro](brand) items we carry": {asks: products, brand: SparkPro}
- "How many units came in from [Keystone Chemical](supplier) in April": {asks: units_received, supplier: Keystone Chemical, period: 2026-04-01..2026-04-30}
  "vs March": {asks: units_received, supplier: Keystone Chemical, period: 2026-04-01..2026-04-30, compare: previous}
- "slowest movers this quarter": {either: [{asks: units_shipped, by: product, period: 2026-04-01..2026-06-30, sort: asc, limit: 10}, {asks: on_hand, by: product, slow_mover: yes, period: 2026-04-01..2026-06-30}]}
- "push [P-31022](inbound_order) out to the 22nd": {asks: edit}
- "everything due to arrive between now and the 20th": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-20, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-20, dated_by: due}]}
- "Where's order [S260511-130](outbound_order)? Customer says it was promised yesterday.": {asks: order_detail, order: S260511-130}
- "need tracking on [S260508-019](outbound_order)": {asks: order_detail, order: S260508-019}
- "open orders for [Franklin County Schools](customer)": {asks: orders, status: open, customer: Franklin County Schools}
  "any late?": {either: [{asks: orders, status: open, customer: Franklin County Schools, lateness: overdue}, {asks: orders, customer: Franklin County Schools, lateness: overdue}]}
  "what's on the first one": {asks: order_detail, order: row 1}
- "Do we have enough [Disinfectant Wipes 75ct](product) for an order of 300?": {asks: available, product: Disinfectant Wipes 75ct}
- "[1Z84A2E90347715526](outbound_order) which order is this": {asks: order_detail, order: 1Z84A2E90347715526}
- "When did we last ship to [Mercy Medical Plaza](customer)?": {either: [{asks: movements, movement_type: shipment, customer: Mercy Medical Plaza, sort: date desc, limit: 1}, {asks: orders, status: shipped, dated_by: done, customer: Mercy Medical Plaza, sort: date desc, limit: 1}]}
- "was everything on [S260507-054](outbound_order) shipped in full": {asks: order_detail, order: S260507-054}
- "phone # for [Buckeye Building Services](customer)": {asks: partner_record, customer: Buckeye Building Services}
- "what's shipped to the [Southwest](region) this week": {either: [{asks: orders, status: shipped, dated_by: done, region: Southwest, period: 2026-05-11..2026-05-17}, {asks: units_shipped, by: product, region: Southwest, period: 2026-05-11..2026-05-17}]}
- "has RMA [R-2208](inbound_order) been checked in": {asks: delivery_detail, order: R-2208}
- "issue a credit to [Lakeview Inn](customer) for the leaking case": {either: [{asks: edit}, cannot]}
- "They're threatening to walk, so tell me how many [Lakeview Inn](customer) orders went out late this year": {asks: orders, lateness: late, customer: Lakeview Inn, period: 2026-01-01..2026-12-31, dated_by: due}
- "what's the due date on [S260513-015](outbound_order)": {asks: order_detail, order: S260513-015}
  "is it picked": {asks: order_detail, order: S260513-015}
- "how many rush orders were placed today": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13}
- "What does [Summit Fitness](customer) buy the most?": {either: [{asks: units_shipped, by: product, customer: Summit Fitness, sort: desc, limit: 1}, {asks: units_ordered, by: product, customer: Summit Fitness, sort: desc, limit: 1}]}
- "what would freight run to Boise": cannot
- "show yesterday's [FedEx](carrier) shipments": {asks: orders, status: shipped, dated_by: done, carrier: FedEx, period: 2026-05-12..2026-05-12}
- "returns received this month": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-01..2026-05-31}
  "from who": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-01..2026-05-31, by: customer}
- "who's waiting on [Can Liners 55 gal](product)": {either: [{asks: orders, status: open, by: customer, product: Can Liners 55 gal}, {asks: units_to_ship, by: customer, product: Can Liners 55 gal}]}
- "Lots expiring within 90 days": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-11}}
  "[Tulsa](warehouse) only": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-11}, warehouse: Tulsa}
- "show me yesterday's inventory adjustments": {asks: movements, movement_type: adjustment, period: 2026-05-12..2026-05-12}
- "results for cycle count [CC-5531](stocktake)": {asks: [gains, losses], stocktake: CC-5531}
  "who counted it": {asks: lines_counted, by: operator, stocktake: CC-5531}
- "how much damaged product are we holding": {asks: on_hand, stock_type: damaged}
  "what's that worth": {asks: stock_value, stock_type: damaged}
- "transaction history on [Nitrile Gloves M 100ct](product) for the past week": {asks: movements, product: Nitrile Gloves M 100ct, period: 2026-05-07..2026-05-13}
- "Who adjusted [14-A-02](location)? It was right on Monday.": {asks: movements, movement_type: adjustment, location: 14-A-02}
- "any cycle counts that came up short this week": {either: [{asks: lines_counted, difference: short, period: 2026-05-11..2026-05-17}, {asks: counts, difference: short, period: 2026-05-11..2026-05-17}]}
- "do we have expired [Hand Sanitizer 8 oz](product)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: Hand Sanitizer 8 oz}
- "list locations on hold": {asks: storage_locations, location_status: on_hold}
- "last count date for [Pine Cleaner 1 gal](product)": {asks: count_progress, product: Pine Cleaner 1 gal, with: {latest: true}}
- "what's stored in the [Hazmat](zone) zone": {asks: on_hand, by: product, zone: Hazmat}
- "zero out [05-B-01](location)": {asks: edit}
- "how many counts did [Priya Shah](operator) do in April": {asks: counts, operator: Priya Shah, period: 2026-04-01..2026-04-30}
- "Finance is closing the books and needs net adjustments for April": {asks: net_change, movement_type: adjustment, period: 2026-04-01..2026-04-30}
- "available vs allocated on [Glass Cleaner 32 oz](product)": {asks: [available, locked], product: Glass Cleaner 32 oz}
- "bin transfers by [Luis](operator) today": {asks: movements, movement_type: transfer, operator: Luis, period: 2026-05-13..2026-05-13}
- "frozen inventory in [Reno](warehouse)": {either: [{asks: on_hand, stock_type: frozen, warehouse: Reno}, {asks: on_hand, by: product, stock_type: frozen, warehouse: Reno}]}
  "and [Columbus](warehouse)": {either: [{asks: on_hand, stock_type: frozen, warehouse: Columbus}, {asks: on_hand, by: product, stock_type: frozen, warehouse: Columbus}]}
- "which counts aren't finished": {asks: count_progress, with: {status: open}}
- "how many SKUs do we have in stock": {asks: products_in_stock}
- role: customer
  "Can I get a current inventory list?": {asks: on_hand, by: product}
- role: customer
  "how many [Citrus Degreaser 1 gal](product) are available": {asks: available, product: Citrus Degreaser 1 gal}
  "which warehouse are they in": {either: [{asks: available, by: warehouse, product: Citrus Degreaser 1 gal}, {asks: on_hand, by: warehouse, product: Citrus Degreaser 1 gal}]}
- role: customer
  "Did our inbound get unloaded yet? Trucker says he dropped it at 9.": {either: [{asks: inbound_orders}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}]}
- role: customer
  "What orders of ours are still open?": {asks: orders, status: open}
  "any marked urgent?": {asks: orders, status: open, priority: urgent}
- role: customer
  "send me last month's invoice": cannot
- role: customer
  "is [S260512-077](outbound_order) on its way": {asks: order_detail, order: S260512-077}
- role: customer
  "Are we low on anything?": {asks: products, below_safety_stock: yes}
- role: customer
  "how many orders did you guys ship for us in April": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
  "how many were on time": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, lateness: on_time}, {asks: on_time_rate, period: 2026-04-01..2026-04-30}]}
- role: customer
  "which of our lots expires soonest": {asks: earliest_expiry, by: batch, sort: asc, limit: 1}
- role: customer
  "Our top five items this year by volume": {asks: units_shipped, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- role: customer
  "what's our inventory worth": {asks: stock_value}
- role: customer
  "I need to know who received lot [GN2604](batch), we had a complaint about the caps": {asks: units_shipped, by: customer, batch: GN2604}
- role: customer
  "did you receive the full quantity on [P-30990](inbound_order)": {asks: delivery_detail, order: P-30990}
- role: customer
  "anything of ours damaged or frozen": {either: [{asks: on_hand, by: product, stock_type: [damaged, frozen]}, {asks: on_hand, stock_type: [damaged, frozen]}]}
- role: customer
  "am I talking to a real person": {either: [cannot, {asks: help}]}
- role: customer
  "What shipped for us yesterday?": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}, {asks: units_shipped, by: product, period: 2026-05-12..2026-05-12}]}
- role: customer
  "Were there any variances the last time you counted our product?": {asks: count_progress, with: {latest: true}}
- role: customer
  "got any returns back for us this week?": {either: [{asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-11..2026-05-17}, {asks: units_returned, period: 2026-05-11..2026-05-17}]}
- "total units shipped month to date": {asks: units_shipped, period: 2026-05-01..2026-05-31}
  "break it out by warehouse": {asks: units_shipped, period: 2026-05-01..2026-05-31, by: warehouse}
  "same thing for April": {asks: units_shipped, period: 2026-04-01..2026-04-30, by: warehouse}
- "Top 10 customers by order count YTD": {asks: orders, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "on-time ship rate for [Reno](warehouse) last week": {asks: on_time_rate, warehouse: Reno, period: 2026-05-04..2026-05-10}
- "I have the ops review at 4, what's total inventory value right now": {asks: stock_value}
- "which building is the fullest": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "daily order volume for the last two weeks": {asks: orders, by: day, period: 2026-04-30..2026-05-13}
- "Rank the pickers for April": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc}
  "top 3 only": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "what was our margin last quarter": cannot
- "receipts by vendor this month": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
- "are we shipping more than we did last week": {asks: units_shipped, period: 2026-05-11..2026-05-17, compare: previous}
- "best selling category in Q1": {asks: units_shipped, by: category, period: 2026-01-01..2026-03-31, sort: desc, limit: 1}
- "What's our fill rate for May?": {asks: fill_rate, period: 2026-05-01..2026-05-31}
- "carrier mix last month": {either: [{asks: orders, by: carrier, period: 2026-04-01..2026-04-30, share: true}, {asks: orders, by: carrier, period: 2026-04-01..2026-04-30}]}
- "which items have the most money tied up in them": {asks: stock_value, by: product, sort: desc, limit: 10}
- "how many recordable injuries this year": cannot
- "[Columbus](warehouse) vs [Tulsa](warehouse) on orders shipped this month": {asks: orders, status: shipped, dated_by: done, warehouse: [Columbus, Tulsa], by: warehouse, period: 2026-05-01..2026-05-31}
- "how many POs did we close in April": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, period: 2026-04-01..2026-04-30}
- "Vendor just flagged lot [25K044](batch). Which customers did we send it to?": {asks: units_shipped, by: customer, batch: 25K044}
  "how much is left": {asks: on_hand, batch: 25K044}
- "when was [25K044](batch) received": {asks: movements, movement_type: receipt, batch: 25K044}
  "on what PO": {asks: movements, movement_type: receipt, batch: 25K044}
- "trace lot [26A310](batch)": {asks: trace, batch: 26A310}
- "where is lot [26A310](batch) sitting right now": {asks: on_hand, by: location, batch: 26A310}
- "draft a recall letter for these customers": cannot
- "What lots of [Antibacterial Soap 1 gal](product) do we have?": {asks: on_hand, by: batch, product: Antibacterial Soap 1 gal}
- "how many units of [25M772](batch) have shipped": {asks: units_shipped, batch: 25M772}
- "who supplied [25M772](batch)": {either: [{asks: units_received, by: supplier, batch: 25M772}, {asks: movements, movement_type: receipt, batch: 25M772}]}
- "did [Mercy Medical Plaza](customer) get any of [25K044](batch)? They're a hospital so they get the first call": {asks: units_shipped, batch: 25K044, customer: Mercy Medical Plaza}
- "is any of [26B015](batch) reserved for orders": {asks: locked, batch: 26B015}
- "everybody who bought [Antibacterial Soap 1 gal](product) in March": {asks: units_shipped, by: customer, product: Antibacterial Soap 1 gal, period: 2026-03-01..2026-03-31}
- "how current is this data": {either: [cannot, {asks: help}]}
- "who checked in lot [26B015](batch)": {asks: movements, movement_type: receipt, batch: 26B015}
- "Truck's running early. Is [S260513-120](outbound_order) ready?": {asks: order_detail, order: S260513-120}
- role: operator
  "shelf looks light, how much [Dust Mop Refill](product) should we have": {asks: on_hand, product: Dust Mop Refill}
- role: customer
  "My boss is asking, how many units do we have left in [Reno](warehouse)?": {asks: on_hand, warehouse: Reno}
- "what's coming up on expiration this month": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-01, at_most: 2026-05-31}}]}
- "Before I place this order, what else is low from [Gulf Poly](supplier)?": {asks: products, below_safety_stock: yes, supplier: Gulf Poly}
