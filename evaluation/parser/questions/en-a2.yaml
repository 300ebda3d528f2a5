- "How many orders are open in [Memphis](warehouse) right now": {asks: orders, status: open, warehouse: Memphis}
  "how many of those are due today": {either: [{asks: orders, status: open, warehouse: Memphis, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, warehouse: Memphis, period: ..2026-05-13, dated_by: due}]}
  "rush only": {either: [{asks: orders, status: open, warehouse: Memphis, priority: urgent, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, warehouse: Memphis, priority: urgent, period: ..2026-05-13, dated_by: due}]}
- "anything for [FedEx](carrier) picked but not shipped": {asks: orders, carrier: FedEx, status: picked}
- "who's working wave [WV-2281](wave)": {either: [{asks: tasks, by: operator, wave: WV-2281}, {asks: tasks, by: operator, wave: WV-2281, status: open}]}
- "Need pick counts for [Tanya](operator) and [DeShawn](operator) this week": {asks: tasks, by: operator, operator: [Tanya, DeShawn], task_kind: picking, status: done, period: 2026-05-11..2026-05-17, dated_by: done}
- "is there [refrigerated](storage) product still waiting on putaway?": {asks: tasks, task_kind: putaway, status: open, storage: refrigerated}
  "how long has it been sitting": {asks: tasks, task_kind: putaway, status: open, storage: refrigerated}
- "picks open more than 2 hrs": {either: [{asks: tasks, task_kind: picking, hours_open: {above: 2}}, {asks: tasks, task_kind: picking, status: open, hours_open: {above: 2}}]}
- "what's tomorrow look like": {either: [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}, [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}]]}
- "Did we get everything out for [Mercy General](customer)": {asks: orders, customer: Mercy General, status: open}
- "bump [S1048832](outbound_order) to urgent": {asks: edit}
- "unassigned pick tasks": {asks: tasks, task_kind: picking, operator: null, status: open}
- "trucks due at [Reno](warehouse) today": {asks: inbound_orders, warehouse: Reno, period: 2026-05-13..2026-05-13, dated_by: due}
  "which ones showed": {either: [{asks: inbound_orders, warehouse: Reno, status: [receiving, completed], period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, warehouse: Reno, status: completed, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "who closed out [PK-771204](task) and when": {asks: tasks, task: PK-771204}
- "how much OT did my crew run last week": cannot
- "which waves from this morning aren't done": {asks: tasks, by: wave, status: open, period: 2026-05-13..2026-05-13, times: "..12:00"}
- role: operator
  "loc for [lisinopril 10mg 90ct](product)": {asks: on_hand, by: location, product: lisinopril 10mg 90ct}
- role: operator
  "whats [300935412018](product)": {asks: product_record, product: "300935412018"}
  "where does it live": {asks: on_hand, by: location, product: "300935412018"}
- role: operator
  "what lot do i pull first on [amoxicillin 500mg](product)": {asks: earliest_expiry, by: batch, product: amoxicillin 500mg, sort: asc, limit: 1}
- role: operator
  "got 48 [albuterol inhalers](product) here on [P-30417](inbound_order), how many were we supposed to get": {either: [{asks: units_planned, order: P-30417, product: albuterol inhalers}, {asks: delivery_detail, order: P-30417}]}
- role: operator
  "does [latanoprost](product) go in the cooler": {asks: product_record, product: latanoprost}
- role: operator
  "open slot in the [Cage](zone)?": {asks: storage_locations, occupancy: empty, zone: Cage}
- role: operator
  "this is [Luis](operator) what do i have left": {asks: tasks, operator: Luis, status: open}
  "which is the rush": {asks: tasks, operator: Luis, status: open, priority: urgent}
- role: operator
  "exp on lot [A26C114](batch)": {asks: earliest_expiry, by: batch, batch: A26C114}
- role: operator
  "system sent me to [12-B-04](location) and theres nothing there. did somebody move it": {either: [{asks: movements, location: 12-B-04, movement_type: transfer}, {asks: movements, location: 12-B-04}]}
  "who": {either: [{asks: movements, location: 12-B-04, movement_type: transfer}, {asks: movements, by: operator, location: 12-B-04, movement_type: transfer}, {asks: movements, by: operator, location: 12-B-04}]}
- role: operator
  "forgot my password for the rf gun": cannot
- role: operator
  "lines on [S1048851](outbound_order)": {asks: order_detail, order: S1048851}
- role: operator
  "will 30 more cases fit in [07-A-01](location)": {either: [{asks: location_fill, location: 07-A-01}, {asks: location_record, location: 07-A-01}]}
- role: operator
  "any more [Keystone Generics](supplier) coming today": {asks: inbound_orders, supplier: Keystone Generics, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "is it ok to pick from [CL-02-03](location) or still on hold": {asks: location_record, location: CL-02-03}
- "What do I need to reorder today?": {asks: products, below_safety_stock: yes}
- "Days of supply on [metformin 500mg](product)": {asks: days_of_cover, product: metformin 500mg}
  "same for the [metformin 1000mg](product)": {asks: days_of_cover, product: metformin 1000mg}
- "Open POs with [Lakeshore Pharma](supplier)": {asks: inbound_orders, order_type: purchase, status: open, supplier: Lakeshore Pharma}
  "which are past due": {either: [{asks: inbound_orders, order_type: purchase, status: open, supplier: Lakeshore Pharma, lateness: overdue}, {asks: inbound_orders, order_type: purchase, supplier: Lakeshore Pharma, lateness: overdue}]}
  "who's my contact there": {asks: partner_record, supplier: Lakeshore Pharma}
- "Fill rate by vendor, last 90 days": {asks: supplier_fill_rate, by: supplier, period: 2026-02-13..2026-05-13}
- "Do we have [cetirizine 10mg](product) on order? Allergy season is killing us": {asks: units_on_order, product: cetirizine 10mg}
- "unit cost and primary vendor for [insulin glargine pens](product)": {asks: product_record, product: insulin glargine pens}
- "Cut a PO for 600 [omeprazole 20mg](product)": {asks: edit}
- "What's the typical lead time from [Meridian Labs](supplier)?": {asks: lead_time, supplier: Meridian Labs}
- "POs that closed short this month": {either: [{asks: inbound_orders, order_type: purchase, difference: short, status: completed, period: 2026-05-01..2026-05-31, dated_by: done}, {asks: inbound_orders, order_type: purchase, difference: short, period: 2026-05-01..2026-05-31, dated_by: done}]}
- "Compare [atorvastatin 40mg](product) on hand in [Memphis](warehouse) vs [Allentown](warehouse)": {asks: on_hand, by: warehouse, product: atorvastatin 40mg, warehouse: [Memphis, Allentown]}
- "Which [antibiotics](category) are under safety stock": {asks: products, category: antibiotics, below_safety_stock: yes}
  "by how much": {either: [{asks: shortfall, by: product, category: antibiotics}, {asks: shortfall, by: product, category: antibiotics, below_safety_stock: yes}]}
- "when will the manufacturer come off the national shortage list for [lidocaine](product)": cannot
- "How much did we buy from [Keystone Generics](supplier) in Q1, in dollars?": {asks: value_received, supplier: Keystone Generics, period: 2026-01-01..2026-03-31}
- "Where are we overstocked": {either: [{asks: days_of_cover, by: product, sort: desc}, {asks: days_of_cover, by: product, sort: desc, limit: 10}, cannot]}
- "Status on [S1048790](outbound_order) please": {asks: order_detail, order: S1048790}
  "Tracking?": {asks: order_detail, order: S1048790}
  "Thank you!": {asks: thanks}
- "I have [Hometown Drug](customer) on hold, did their order from yesterday ship?": {asks: orders, customer: Hometown Drug, period: 2026-05-12..2026-05-12}
- "Is [levothyroxine 50mcg](product) available in [Reno](warehouse)?": {asks: available, product: levothyroxine 50mcg, warehouse: Reno}
  "What about the other DCs?": {either: [{asks: available, by: warehouse, product: levothyroxine 50mcg}, {asks: available, by: warehouse, product: levothyroxine 50mcg, warehouse: {is_not: Reno}}]}
- "Can you look up [1Z84A72E0391556208](outbound_order)": {asks: order_detail, order: 1Z84A72E0391556208}
- "Who signed for the [Valley Pediatrics](customer) delivery?": cannot
- "What are we still short to [Bayou Family Pharmacy](customer)?": {either: [{asks: units_to_ship, by: product, customer: Bayou Family Pharmacy}, {asks: units_to_ship, customer: Bayou Family Pharmacy}]}
- "Pharmacist wants the lot and expiration we sent on [S1048702](outbound_order)": {either: [{asks: units_shipped, by: batch, order: S1048702}, [{asks: units_shipped, by: batch, order: S1048702}, {asks: earliest_expiry, by: batch, batch: {asks: units_shipped, by: batch, order: S1048702}}]]}
- "Did RMA [R-2209](inbound_order) come back?": {asks: delivery_detail, order: R-2209}
  "Was it the full quantity?": {asks: delivery_detail, order: R-2209}
- "Customer needs at least 12 months dating on [epinephrine auto-injector](product), do we have that?": {either: [{asks: available, product: epinephrine auto-injector, expiry_date: {at_least: 2027-05-13}}, {asks: available, product: epinephrine auto-injector, days_to_expiry: {at_least: 365}}, {asks: on_hand, by: batch, product: epinephrine auto-injector, expiry_date: {at_least: 2027-05-13}}]}
- "All orders for [Cedar Ridge Clinic](customer) since April 1": {asks: orders, customer: Cedar Ridge Clinic, period: 2026-04-01..}
- "Phone # for [Oak Street Apothecary](customer)": {asks: partner_record, customer: Oak Street Apothecary}
- "Looks like [Mercy General](customer) may have ordered twice today, can you show me both?": {asks: orders, customer: Mercy General, period: 2026-05-13..2026-05-13}
- "Can you take [ibuprofen](product) with [warfarin](product)? Caller is asking": cannot
- "Any [Midwest](region) orders running late?": {asks: orders, region: Midwest, lateness: overdue}
- "lots expiring within 6 months": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}
  "sort by dollars": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}, sort: stock_value desc}, {asks: stock_value, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}, sort: desc}]}
  "drop anything already frozen": {either: [{asks: on_hand, by: batch, stock_type: {is_not: frozen}, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}, sort: stock_value desc}, {asks: stock_value, by: batch, stock_type: {is_not: frozen}, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}, sort: desc}]}
- "cycle count [CC-1186](stocktake) results": {either: [{asks: [gains, losses], stocktake: CC-1186}, {asks: count_progress, stocktake: CC-1186}]}
- "every transaction on [tramadol 50mg](product) for the past 7 days with user": {asks: movements, product: tramadol 50mg, period: 2026-05-07..2026-05-13}
- "negative adjustments in May": {asks: units_adjusted_down, period: 2026-05-01..2026-05-31}
  "who posted the most": {asks: units_adjusted_down, by: operator, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
- "Last count date for [CG-01-02](location)": {asks: count_progress, location: CG-01-02, with: {latest: true}}
- "how many units are in frozen status in [Allentown](warehouse)": {asks: on_hand, stock_type: frozen, warehouse: Allentown}
- "any bins with more than one lot of the same item": {either: [{asks: batches_in_stock, by: [location, product], batches_in_stock: {above: 1}}, beyond]}
- "Book vs physical on [gabapentin 300mg](product)": {either: [{asks: [gains, losses], product: gabapentin 300mg}, {asks: lines_counted, product: gabapentin 300mg}]}
  "who counted it": {asks: lines_counted, by: operator, product: gabapentin 300mg}
- "counts still open": {asks: count_progress, with: {status: open}}
- "expired on hand, all sites": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}}, {asks: on_hand, by: warehouse, days_to_expiry: {below: 0}}]}
- "Why is available lower than on hand for [prednisone 20mg](product)?": {asks: stock_reasons, product: prednisone 20mg}
  "which orders": {asks: orders, status: open, product: prednisone 20mg}
- "Is this live data or from last night": {either: [cannot, {asks: help}]}
- "what went out of [04-C-11](location) on 5/8": {either: [{asks: units_shipped, by: product, location: 04-C-11, period: 2026-05-08..2026-05-08}, {asks: movements, location: 04-C-11, period: 2026-05-08..2026-05-08}]}
- "list of items stored [2-8C](storage)": {either: [{asks: products, storage: 2-8C}, {asks: on_hand, by: product, storage: 2-8C}]}
- role: customer
  "Please send current inventory by lot with expiration dates.": {either: [{asks: on_hand, by: batch}, {asks: [on_hand, earliest_expiry], by: batch}]}
- role: customer
  "Has [P-30398](inbound_order) been received?": {asks: delivery_detail, order: P-30398}
  "Any discrepancies?": {asks: delivery_detail, order: P-30398}
  "Is it put away yet?": {asks: tasks, order: P-30398, task_kind: putaway}
- role: customer
  "How many units of [Dermaquil cream 30g](product) shipped in April?": {asks: units_shipped, product: Dermaquil cream 30g, period: 2026-04-01..2026-04-30}
- role: customer
  "Do we have anything on hold at your facility?": {either: [{asks: on_hand, by: product, stock_type: frozen}, {asks: stock_reasons}]}
- role: customer
  "What orders of ours are going out today": {either: [{asks: orders, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
- role: customer
  "We're [Brightwater Therapeutics](owner). What is our inventory worth at cost?": {asks: stock_value, owner: Brightwater Therapeutics}
- role: customer
  "Which pharmacies have ordered [Nasovent spray](product) this month?": {either: [{asks: orders, by: customer, product: Nasovent spray, period: 2026-05-01..2026-05-31}, {asks: units_ordered, by: customer, product: Nasovent spray, period: 2026-05-01..2026-05-31}]}
  "Only the [Southeast](region)": {either: [{asks: orders, by: customer, product: Nasovent spray, region: Southeast, period: 2026-05-01..2026-05-31}, {asks: units_ordered, by: customer, product: Nasovent spray, region: Southeast, period: 2026-05-01..2026-05-31}]}
- role: customer
  "I need your state license for our audit file": cannot
- role: customer
  "When was our product last physically counted?": {asks: count_progress, with: {latest: true}}
- role: customer
  "Are any of our SKUs getting low": {asks: products, below_safety_stock: yes}
- role: customer
  "What percent of our orders went out on time last month?": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- role: customer
  "How much of lot [BW2511](batch) is left?": {asks: on_hand, batch: BW2511}
  "And it expires when?": {asks: earliest_expiry, by: batch, batch: BW2511}
- role: customer
  "Have we had any returns in the last 30 days?": {either: [{asks: inbound_orders, order_type: return, period: 2026-04-14..2026-05-13}, {asks: units_returned, period: 2026-04-14..2026-05-13}]}
- "Inventory dollars by DC": {asks: stock_value, by: warehouse}
- "Daily shipped orders for the past two weeks": {asks: orders, by: day, status: shipped, period: 2026-04-30..2026-05-13, dated_by: done}
  "just [Reno](warehouse)": {asks: orders, by: day, status: shipped, warehouse: Reno, period: 2026-04-30..2026-05-13, dated_by: done}
- "What's our dock to stock time": {asks: dock_to_stock_time}
- "How are we doing on urgent orders, are they making their due dates?": {asks: on_time_rate, priority: urgent}
- "Top 20 customers YTD by units": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 20}
- "[Cooler](zone) utilization in [Memphis](warehouse)": {asks: utilisation, zone: Cooler, warehouse: Memphis}
- "Shrink for April in dollars": {either: [{asks: value_lost, period: 2026-04-01..2026-04-30}, {asks: value_adjusted_down, period: 2026-04-01..2026-04-30}]}
  "and March?": {either: [{asks: value_lost, period: 2026-03-01..2026-03-31}, {asks: value_adjusted_down, period: 2026-03-01..2026-03-31}]}
  "which items drove it": {either: [{asks: value_lost, by: product, period: 2026-03-01..2026-03-31, sort: desc}, {asks: value_adjusted_down, by: product, period: 2026-03-01..2026-03-31, sort: desc}, {asks: value_lost, by: product, period: 2026-03-01..2026-03-31}, {asks: value_adjusted_down, by: product, period: 2026-03-01..2026-03-31}]}
- "[UPS](carrier) vs [FedEx](carrier) shipment counts this month": {asks: orders, by: carrier, carrier: [UPS, FedEx], status: shipped, period: 2026-05-01..2026-05-31, dated_by: done}
- "what's our gross margin on [OTC](category)": cannot
- "Rank the pickers by tasks completed last month": {either: [{asks: tasks, by: operator, task_kind: picking, status: done, period: 2026-04-01..2026-04-30, dated_by: done, sort: desc}, {asks: tasks, by: operator, status: done, period: 2026-04-01..2026-04-30, dated_by: done, sort: desc}]}
- "How many SKUs do we actually have in stock": {asks: products_in_stock}
- "Which DC has the biggest backlog?": {asks: orders, by: warehouse, status: open, sort: desc, limit: 1}
- "put that stuff in a PowerPoint for my 9am": {either: [{asks: export}, cannot]}
- "Units in vs units out, month to date": {asks: [units_received, units_shipped], period: 2026-05-01..2026-05-31}
- "Class II recall just came in for [losartan 50mg](product) lot [LS25K07](batch). Do we have any?": {asks: on_hand, product: losartan 50mg, batch: LS25K07}
  "Bin locations": {asks: on_hand, by: location, product: losartan 50mg, batch: LS25K07}
  "Is it all frozen?": {either: [{asks: on_hand, by: stock_type, product: losartan 50mg, batch: LS25K07}, {asks: on_hand, by: [location, stock_type], product: losartan 50mg, batch: LS25K07}]}
- "Consignee list for lot [LS25K07](batch) with quantities and ship dates": {either: [{asks: units_shipped, by: [customer, day], batch: LS25K07}, {asks: movements, movement_type: shipment, batch: LS25K07}]}
- "Did we ever receive [LS25K08](batch) or [LS25K09](batch)?": {asks: units_received, by: batch, batch: [LS25K08, LS25K09]}
- "Which vendor did [LS25K07](batch) come from": {either: [{asks: units_received, by: supplier, batch: LS25K07}, {asks: trace, batch: LS25K07}]}
- "Open orders containing [losartan 50mg](product)": {asks: orders, status: open, product: losartan 50mg}
  "have any been picked already": {either: [{asks: orders, status: picked, product: losartan 50mg}, {asks: orders, status: open, picked: [fully, partly], product: losartan 50mg}]}
- "First and last ship date for lot [LS25K07](batch)": {either: [{asks: movements, movement_type: shipment, batch: LS25K07}, [{asks: movements, movement_type: shipment, batch: LS25K07, sort: date asc, limit: 1}, {asks: movements, movement_type: shipment, batch: LS25K07, sort: date desc, limit: 1}]]}
- "Email the recall notice to all affected accounts": {either: [cannot, {asks: edit}]}
- "How much good [losartan 50mg](product) do we have outside the recalled lot": {either: [{asks: on_hand, by: batch, product: losartan 50mg, stock_type: good}, cannot]}
- "Has [Hometown Drug](customer) returned anything yet?": {either: [{asks: units_returned, customer: Hometown Drug}, {asks: inbound_orders, order_type: return, customer: Hometown Drug}]}
- "Who moved product into [QA-HOLD-01](location) today": {either: [{asks: movements, location: QA-HOLD-01, movement_type: transfer, period: 2026-05-13..2026-05-13}, {asks: movements, by: operator, location: QA-HOLD-01, movement_type: transfer, period: 2026-05-13..2026-05-13}]}
- "What else do we carry under the [Norvex](brand) label?": {either: [{asks: products, brand: Norvex}, {asks: on_hand, by: product, brand: Norvex}]}
  "on hand for each": {either: [{asks: on_hand, by: product, brand: Norvex}, {asks: on_hand, by: product, product: those}]}
- "Dollar value of lot [LS25K07](batch) on hand, need it for the credit claim": {asks: stock_value, batch: LS25K07}
- "Did any of [LS25K07](batch) go to the [Northeast](region)": {asks: units_shipped, batch: LS25K07, region: Northeast}
