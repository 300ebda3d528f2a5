- role: customer
  "Hey! Long weekend sale starts Friday. Which of our SKUs have fewer than 25 available?": {asks: available, by: product, available: {below: 25}}
- role: customer
  "how many [merino crew socks M](product) do we have": {asks: on_hand, product: merino crew socks M}
  "and the L, [merino crew socks L](product)": {asks: on_hand, product: merino crew socks L}
- role: customer
  "Is our spring container unloaded yet? It's [ASN-6120](inbound_order)": {asks: delivery_detail, order: ASN-6120}
- role: customer
  "Shopify says 140 [trail cap](product) and I don't trust it. What do you have?": {asks: on_hand, product: trail cap}
- role: customer
  "what % of our orders went to [Quebec](region) this year": {asks: orders, part: {region: Quebec}, period: 2026-01-01..2026-12-31}
- role: customer
  "can you resync our Shopify": {either: [cannot, {asks: edit}]}
- role: customer
  "any of our orders older than 48 hrs and not out?": {asks: orders, status: open, hours_open: {above: 48}}
- role: customer
  "what winter stuff is just sitting there, like no sales since March 1": {either: [{asks: on_hand, by: product, slow_mover: yes, period: 2026-03-01..}, {asks: on_hand, by: product, days_idle: {at_least: 73}}]}
- role: customer
  "units sold per week for [rain shell W-M](product)": {either: [{asks: units_shipped, by: week, product: rain shell W-M}, {asks: units_shipped, per: week, product: rain shell W-M}]}
- role: customer
  "how many returns have you processed for us in May": {asks: inbound_orders, order_type: return, status: completed, period: 2026-05-01..2026-05-31, dated_by: done}
  "how many are still to come": {asks: inbound_orders, order_type: return, status: open}
- role: customer
  "What would it cost to add kitting?": cannot
- role: customer
  "did you lose any of our inventory this year": {either: [{asks: losses, period: 2026-01-01..2026-12-31}, {asks: units_adjusted_down, period: 2026-01-01..2026-12-31}]}
- role: customer
  "which courier do most of our parcels go with": {asks: orders, by: carrier, sort: desc, limit: 1}
- role: customer
  "what's our biggest order ever": {asks: orders, sort: units_ordered desc, limit: 1}
- "I've got a QBR with [Northpine Gear](owner) tomorrow. On-time shipping for them, Feb through April, by month.": {asks: on_time_rate, by: month, owner: Northpine Gear, period: 2026-02-01..2026-04-30}
- "Orders per client last week, with the change from the week before": {either: [{asks: orders, by: owner, period: 2026-05-04..2026-05-10, compare: previous}, {asks: orders, by: customer, period: 2026-05-04..2026-05-10, compare: previous}]}
- "cubic metres stored per client": {asks: stock_volume, by: owner}
  "just [Calgary](warehouse)": {asks: stock_volume, by: owner, warehouse: Calgary}
- "Which building has more free bins?": {either: [{asks: storage_locations, by: warehouse, occupancy: empty, sort: desc, limit: 1}, {asks: storage_locations, by: warehouse, occupancy: empty}]}
- "our peak shipping day in the past year": {either: [{asks: units_shipped, by: day, period: 2025-05-14..2026-05-13, sort: desc, limit: 1}, {asks: orders, by: day, status: shipped, period: 2025-05-14..2026-05-13, dated_by: done, sort: desc, limit: 1}]}
- "revenue per client": cannot
- "dock to stock for April": {asks: dock_to_stock_time, period: 2026-04-01..2026-04-30}
- "What fraction of picks get done by our top three people?": {either: [{asks: tasks, by: operator, task_kind: picking, status: done, share: true, sort: desc, limit: 3}, {asks: units_picked, by: operator, share: true, sort: desc, limit: 3}]}
- "units on hand now compared with a month ago": {either: [{asks: on_hand, period: 2026-05-13..2026-05-13, against: 2026-04-13..2026-04-13}, {asks: on_hand, period: 2026-05-01..2026-05-31, compare: previous}]}
- "clients with late orders right now": {either: [{asks: orders, by: owner, lateness: overdue}, {asks: orders, by: customer, lateness: overdue}]}
- "How are returns trending?": {either: [{asks: units_returned, by: month}, {asks: units_returned, by: week}]}
- "how many orders have we shipped all time": {asks: orders, status: shipped}
- "should I hire for the summer": cannot
- role: operator
  "looking for [tent pegs 8pk](product), bin's empty": {asks: on_hand, by: location, product: tent pegs 8pk}
- role: operator
  "what's up next for me": {either: [{asks: tasks, operator: "@me", status: open}, {asks: tasks, operator: "@me", status: open, sort: date asc, limit: 1}]}
- role: operator
  "Box of mixed returns with just [RMA-3391](inbound_order) written on it. Who's it from and what's supposed to be inside?": {asks: delivery_detail, order: RMA-3391}
- role: operator
  "can [M2-14-D](location) take another 40 units": {either: [{asks: room, location: M2-14-D}, {asks: location_fill, location: M2-14-D}]}
- role: operator
  "[628055190342](product) which client": {asks: product_record, product: "628055190342"}
- role: operator
  "how many orders in wave [AM-4](wave)": {asks: tasks, by: order, wave: AM-4}
- role: operator
  "the label printer at pack 3 is jammed again": cannot
- role: operator
  "is [#104877](outbound_order) going [Canada Post](carrier)?": {asks: order_detail, order: "#104877"}
  "has it got a tracking number yet": {asks: order_detail, order: "#104877"}
- role: operator
  "my pick count for the month": {either: [{asks: tasks, task_kind: picking, operator: "@me", status: done, period: 2026-05-01..2026-05-31, dated_by: done}, {asks: units_picked, operator: "@me", period: 2026-05-01..2026-05-31}]}
- role: operator
  "dims and weight on the [camp stove 2 burner](product)": {asks: product_record, product: camp stove 2 burner}
- role: operator
  "what zone is [R-22-A](location) in": {asks: location_record, location: R-22-A}
- role: operator
  "show me empty bins in [Apparel](zone), biggest first": {asks: storage_locations, occupancy: empty, zone: Apparel, sort: capacity desc}
- role: operator
  "did [Harpreet](operator) finish putting away [ASN-6114](inbound_order)": {either: [{asks: tasks, task_kind: putaway, operator: Harpreet, order: ASN-6114}, {asks: tasks, by: status, task_kind: putaway, operator: Harpreet, order: ASN-6114}]}
- role: operator
  "swap my Saturday shift with Luc": {either: [cannot, {asks: edit}]}
- "ugh ok, variances from this morning's cycle counts": {either: [{asks: [gains, losses], period: 2026-05-13..2026-05-13, times: "..12:00"}, {asks: lines_counted, difference: [short, over], period: 2026-05-13..2026-05-13, times: "..12:00"}]}
  "just the shorts": {either: [{asks: lines_counted, difference: short, period: 2026-05-13..2026-05-13, times: "..12:00"}, {asks: losses, period: 2026-05-13..2026-05-13, times: "..12:00"}]}
- "[down jacket M-L](product) has been adjusted like three times. Who and when?": {asks: movements, movement_type: adjustment, product: down jacket M-L}
- "which SKUs are missing a barcode, for [Tundra Kids](owner)": {asks: products, lacks: barcode, owner: Tundra Kids}
- "[freeze dried chili](product) best-before dates": {asks: earliest_expiry, by: batch, product: freeze dried chili}
- "bins holding stock from two different clients": beyond
- "How many units are sitting in [Returns](zone)?": {asks: on_hand, zone: Returns}
- "count accuracy by zone, worst first": {asks: count_accuracy, by: zone, sort: asc}
- "most valuable SKUs we haven't counted since January": {asks: stock_value, by: product, product: {asks: lines_counted, by: product, lines_counted: {at_most: 0}, period: 2026-01-01..}, sort: desc, limit: 10}
- "unfreeze the [headlamp 400lm](product)": {asks: release, product: headlamp 400lm}
- "what went through [R-08-C](location) this week": {asks: movements, location: R-08-C, period: 2026-05-11..2026-05-17}
- "damaged units per client": {asks: on_hand, by: owner, stock_type: damaged}
- "status of [CYC-0513](stocktake)": {asks: count_progress, stocktake: CYC-0513}
- "SKUs down to their last unit": {either: [{asks: on_hand, by: product, on_hand: {at_least: 1, at_most: 1}}, {asks: on_hand, by: product, on_hand: {at_most: 1}}]}
- "what's the difference between frozen and reserved": {either: [{asks: locked, with: {define: true}}, {asks: help}]}
- "How deep is the queue?": {either: [{asks: orders, status: open}, {asks: tasks, status: open}]}
- "[Purolator](carrier) orders left to pick": {asks: orders, carrier: Purolator, status: [pending, picking]}
  "and [Canpar](carrier)": {asks: orders, carrier: Canpar, status: [pending, picking]}
  "ok both, [Delta](warehouse) only": {either: [{asks: orders, by: carrier, carrier: [Purolator, Canpar], warehouse: Delta, status: [pending, picking]}, {asks: orders, carrier: [Purolator, Canpar], warehouse: Delta, status: [pending, picking]}]}
- "units picked since 7am by person": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, times: "07:00.."}
- "single line orders waiting, I want to batch them": {either: [{asks: orders, status: open, order_lines: {at_most: 1}}, {asks: orders, status: pending, order_lines: {at_most: 1}}, {asks: orders, status: open, order_lines: {at_least: 1, at_most: 1}}]}
- "Is [Jun](operator) getting faster? weekly average pick time for the last month": {either: [{asks: task_time, by: week, task_kind: picking, operator: Jun, period: 2026-04-14..2026-05-13}, {asks: task_time, by: week, task_kind: picking, operator: Jun, period: 2026-04-01..2026-04-30}]}
- "what's arriving the rest of this week": {either: [{asks: inbound_orders, status: open, period: 2026-05-13..2026-05-17, dated_by: due}, {asks: inbound_orders, period: 2026-05-13..2026-05-17, dated_by: due}]}
- "release the next wave": {asks: edit}
- "anybody have a task that's been open more than 4 hours": {either: [{asks: tasks, by: operator, status: open, hours_open: {above: 4}}, {asks: tasks, status: open, hours_open: {above: 4}}]}
- "we had 600 orders drop on Monday, how many of those have shipped": {asks: orders, status: shipped, period: 2026-05-11..2026-05-11}
- "who worked wave [AM-2](wave)": {asks: tasks, by: operator, wave: AM-2}
- "Receiving says they're caught up. True?": {either: [{asks: tasks, task_kind: putaway, status: open}, {asks: inbound_orders, status: open, period: ..2026-05-13, dated_by: due}, {asks: inbound_orders, status: receiving}]}
- "rush orders for [Ridgeline](owner)": {asks: orders, priority: urgent, owner: Ridgeline}
- "who clocked in late": cannot
- "Health Canada notice on the [locking carabiner](product), lot [CB-2541](batch). How many people have one from us?": {asks: units_shipped, by: customer, product: locking carabiner, batch: CB-2541}
- "orders containing [CB-2541](batch)": {asks: orders, batch: CB-2541}
  "with tracking": {asks: orders, batch: CB-2541}
- "[CB-2541](batch) remaining, by status": {asks: on_hand, by: stock_type, batch: CB-2541}
- "Did [MEC Vancouver](customer) receive any [locking carabiner](product) after April 1?": {either: [{asks: units_shipped, customer: MEC Vancouver, product: locking carabiner, period: 2026-04-02..}, {asks: units_shipped, customer: MEC Vancouver, product: locking carabiner, period: 2026-04-01..}]}
- "shipments of lot [CB-2544](batch) by province": {asks: units_shipped, by: region, batch: CB-2544}
- "email everyone who bought it": {either: [cannot, {asks: edit}]}
- "How many lots of [locking carabiner](product) have we ever received?": {asks: units_received, by: batch, product: locking carabiner}
- "anything else from [Apex Alloy](supplier) on our shelves": {asks: on_hand, by: product, supplier: Apex Alloy}
- "are the bins with [CB-2544](batch) on hold": {either: [{asks: on_hand, by: [location, location_status], batch: CB-2544}, {asks: on_hand, by: location_status, batch: CB-2544}, {asks: on_hand, by: location, location_status: on_hold, batch: CB-2544}]}
- "Were there any injuries reported?": cannot
- "returns due back that include the [locking carabiner](product)": {asks: inbound_orders, order_type: return, status: open, product: locking carabiner}
- "Are we good on [poly mailer 12x15](product) through the end of May?": {either: [{asks: days_of_cover, product: poly mailer 12x15}, {asks: coverage, product: poly mailer 12x15, period: ..2026-05-31}]}
- "everything under min at [Calgary](warehouse)": {asks: products, below_safety_stock: yes, warehouse: Calgary}
  "who supplies those": {either: [{asks: products, by: supplier, below_safety_stock: yes, warehouse: Calgary}, {asks: products, by: product_supplier, below_safety_stock: yes, warehouse: Calgary}, {asks: product_record, product: those}]}
- "What's the holdup with [ASN-6098](inbound_order)?": {asks: delivery_detail, order: ASN-6098}
- "units inbound by client": {asks: units_on_order, by: owner}
- "how late does [Saigon Stitch](supplier) usually run": {either: [beyond, {asks: supplier_on_time_rate, supplier: Saigon Stitch}]}
- "reorder the same as last time from [Uline](supplier)": {asks: edit}
- "over-receipts in the last 60 days": {either: [{asks: inbound_orders, difference: over, period: 2026-03-15..2026-05-13, dated_by: done}, {asks: inbound_orders, status: completed, difference: over, period: 2026-03-15..2026-05-13, dated_by: done}]}
- "fastest movers in [Footwear](category) past 30 days": {asks: units_shipped, by: product, category: Footwear, period: 2026-04-14..2026-05-13, sort: desc, limit: 10}
- "what have we spent on [Packaging](category) in 2026": {asks: value_received, category: Packaging, period: 2026-01-01..2026-12-31}
- "any POs with no expected date": beyond
- "duty rate on jackets from Vietnam": cannot
- "next arrival of [sleeping pad regular](product), and how many": {either: [{asks: inbound_orders, product: sleeping pad regular, status: open, sort: date asc}, [{asks: inbound_orders, product: sleeping pad regular, status: open, sort: date asc}, {asks: units_on_order, product: sleeping pad regular}]]}
- "POs completed yesterday": {asks: inbound_orders, order_type: purchase, status: completed, period: 2026-05-12..2026-05-12, dated_by: done}
- "where's order [#104612](outbound_order)": {asks: order_detail, order: "#104612"}
- "Shopper named [Emily Tran](customer) doesn't have her order number. Anything under her name?": {asks: orders, customer: Emily Tran}
- "[7023210455819004](outbound_order) says delivered but she doesn't have it. When did it leave and with whom?": {asks: order_detail, order: "7023210455819004"}
- "did both pairs ship on [#104590](outbound_order)": {asks: order_detail, order: "#104590"}
- "We need to do an exchange. [hiking boot 10.5](product) in stock at either place?": {either: [{asks: on_hand, by: warehouse, product: hiking boot 10.5}, {asks: available, by: warehouse, product: hiking boot 10.5}]}
- "open a claim with [Purolator](carrier)": {either: [cannot, {asks: edit}]}
- "[Valhalla Pure Nelson](customer) order history": {asks: orders, customer: Valhalla Pure Nelson}
  "only this year": {asks: orders, customer: Valhalla Pure Nelson, period: 2026-01-01..2026-12-31}
  "what did they take the most of": {either: [{asks: units_shipped, by: product, customer: Valhalla Pure Nelson, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, {asks: units_ordered, by: product, customer: Valhalla Pure Nelson, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}]}
- "have we got [Marc Gagnon](customer)'s return yet": {asks: inbound_orders, order_type: return, customer: Marc Gagnon}
- "cancellations today": {asks: orders, status: cancelled, period: 2026-05-13..2026-05-13}
- "what's the street address on [#104901](outbound_order)": cannot
- "orders to [Yukon](region) in the past 2 weeks": {asks: orders, region: Yukon, period: 2026-04-30..2026-05-13}
- "will [#104915](outbound_order) go out today": {either: [{asks: why_held, order: "#104915"}, {asks: order_detail, order: "#104915"}]}
- "customers with more than one open order": {asks: orders, by: customer, status: open, orders: {above: 1}}
- "never mind, start over": cannot
