- "on hand and on order for [hex bolt 1/2-13 x 2](product)": {asks: [on_hand, units_on_order], product: hex bolt 1/2-13 x 2}
- "Run me the reorder list for [Toledo](warehouse)": {either: [{asks: products, below_safety_stock: yes, warehouse: Toledo}, {asks: shortfall, by: product, warehouse: Toledo}]}
- "[Great Lakes Fastener](supplier) swears they shipped everything. What did we receive against [P104482](inbound_order)?": {asks: delivery_detail, order: P104482}
  "who checked it in": {either: [{asks: movements, movement_type: receipt, order: P104482}, {asks: units_received, by: operator, order: P104482}]}
- "open POs older than 45 days": {asks: inbound_orders, order_type: purchase, status: open, hours_open: {above: 1080}}
- "rank vendors by dollars received YTD": {asks: value_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc}
- "what are we paying for [nitrile gloves XL](product)": {asks: product_record, product: nitrile gloves XL}
- "Anything in [Abrasives](category) with less than two weeks of cover?": {asks: days_of_cover, by: product, category: Abrasives, days_of_cover: {below: 14}}
- "are we overbought anywhere, like more than 3x safety stock": beyond
- "ETA on the [wedge anchor 3/8](product)": {asks: inbound_orders, product: wedge anchor 3/8, status: open, sort: date asc}
  "push that out a week": {asks: edit}
- "items w/o a primary vendor": {asks: products, lacks: supplier}
- "fill rate from [Kessler Tool](supplier) last quarter": {asks: supplier_fill_rate, supplier: Kessler Tool, period: 2026-01-01..2026-03-31}
- "how will the steel tariff hit our costs": cannot
- "usage on [cutoff wheel 4.5in](product) by month, last 6 months": {asks: units_shipped, by: month, product: cutoff wheel 4.5in, period: 2025-11-14..2026-05-13}
- "biggest open PO by value": {either: [{asks: value_on_order, by: order, sort: desc, limit: 1}, {asks: inbound_orders, order_type: purchase, status: open, sort: value_on_order desc, limit: 1}]}
- role: operator
  "need a loc for [flat washer 5/16](product)": {either: [{asks: on_hand, by: location, product: flat washer 5/16}, {asks: best_location, product: flat washer 5/16}]}
- role: operator
  "Guy at the dock has 3 skids from [Buckeye Abrasives](supplier) and no paperwork. we got anything open for them?": {asks: inbound_orders, supplier: Buckeye Abrasives, status: open}
- role: operator
  "what else is in [12-C-04](location) besides the lock nuts": {asks: on_hand, by: product, location: 12-C-04}
- role: operator
  "lines on [S771204](outbound_order)": {asks: order_detail, order: S771204}
- role: operator
  "any putaways with my name on em": {either: [{asks: tasks, task_kind: putaway, operator: "@me", status: open}, {asks: tasks, task_kind: putaway, operator: "@me"}]}
- role: operator
  "upc [041333270357](product) whats that come up as": {asks: product_record, product: "041333270357"}
- role: operator
  "open pallet spots in [Reserve](zone)": {asks: storage_locations, occupancy: empty, zone: Reserve}
  "how bout [Mezzanine](zone)": {asks: storage_locations, occupancy: empty, zone: Mezzanine}
- role: operator
  "who moved the [threaded rod 3/8 x 6ft](product) it was here yesterday": {either: [{asks: movements, movement_type: transfer, product: threaded rod 3/8 x 6ft}, {asks: movements, movement_type: transfer, product: threaded rod 3/8 x 6ft, period: 2026-05-12..}, {asks: movements, product: threaded rod 3/8 x 6ft}]}
- role: operator
  "when's lunch truck come": cannot
- role: operator
  "am i ahead of [Tyrell](operator) on picks today": {either: [{asks: units_picked, by: operator, operator: ["@me", Tyrell], period: 2026-05-13..2026-05-13}, {asks: tasks, by: operator, operator: ["@me", Tyrell], task_kind: picking, status: done, period: 2026-05-13..2026-05-13, dated_by: done}]}
- role: operator
  "is [S771260](outbound_order) a hot one": {asks: order_detail, order: S771260}
- role: operator
  "capacity on [04-A-01](location)": {asks: location_record, location: 04-A-01}
- role: operator
  "mark [PK55102](task) done": {asks: edit}
- role: operator
  "oldest lot of [threadlocker blue 50ml](product) and what bin": {either: [{asks: age, by: [batch, location], product: threadlocker blue 50ml, sort: desc, limit: 1}, {asks: earliest_expiry, by: [batch, location], product: threadlocker blue 50ml, sort: asc, limit: 1}]}
- "Cycle count variances over $100 this month": beyond
- "dead stock, nothing shipped in 12 months": {asks: on_hand, by: product, days_idle: {at_least: 365}}
  "total dollars on that": {asks: stock_value, days_idle: {at_least: 365}}
  "break it out by category": {asks: stock_value, by: category, days_idle: {at_least: 365}}
- "Auditors are here next week. List every negative adjustment in April with who did it.": {either: [{asks: movements, movement_type: adjustment, units_adjusted_down: {above: 0}, period: 2026-04-01..2026-04-30}, {asks: units_adjusted_down, by: [product, operator], period: 2026-04-01..2026-04-30}, {asks: units_adjusted_down, by: operator, period: 2026-04-01..2026-04-30}]}
- "which bins in [Small Parts](zone) haven't been counted in 90 days": {asks: lines_counted, by: location, zone: Small Parts, lines_counted: {at_most: 0}, period: 2026-02-13..2026-05-13}
- "net shrink YTD": {either: [{asks: [gains, losses], period: 2026-01-01..2026-12-31}, {asks: net_change, movement_type: adjustment, period: 2026-01-01..2026-12-31}]}
- "[CC-2218](stocktake) who counted it and were they off": {either: [{asks: [gains, losses], by: operator, stocktake: CC-2218}, {asks: lines_counted, stocktake: CC-2218}]}
- "SKUs with zero or blank cost": {asks: products, lacks: cost}
- "do we have [lag screw 1/4 x 3](product) in both buildings": {asks: on_hand, by: warehouse, product: lag screw 1/4 x 3}
- "any bins over capacity": {asks: location_fill, by: location, location_fill: {above: 100}}
- "what did we have on hand of [safety glasses clear](product) on April 30": {asks: on_hand, product: safety glasses clear, period: 2026-04-30..2026-04-30}
- "counts still in progress": {asks: count_progress, with: {status: open}}
- "[Adhesives](category) expiring before Labor Day, Sept 7": {either: [{asks: on_hand, by: batch, category: Adhesives, expiry_date: {at_least: 2026-05-13, at_most: 2026-09-06}}, {asks: on_hand, by: batch, category: Adhesives, expiry_date: {at_least: 2026-05-13, at_most: 2026-09-07}}]}
- "items that came up short on more than one count": {either: [{asks: counts, by: product, difference: short, counts: {above: 1}}, {asks: lines_counted, by: product, difference: short, lines_counted: {above: 1}}]}
- "show damaged [DeWalt](brand)": {asks: on_hand, by: product, brand: DeWalt, stock_type: damaged}
- "Mill cert came back bad on lot [H88412](batch). Who'd we sell it to?": {asks: units_shipped, by: customer, batch: H88412}
  "order numbers too": {either: [{asks: units_shipped, by: [customer, order], batch: H88412}, {asks: orders, batch: H88412}]}
- "qty received vs qty shipped for lot [H88412](batch)": {asks: [units_received, units_shipped], batch: H88412}
- "is there any [H88412](batch) left in [Fort Wayne](warehouse)": {asks: on_hand, batch: H88412, warehouse: Fort Wayne}
- "pull up the mill cert for [H88415](batch)": cannot
- "what other lots came in on [P104310](inbound_order)": {asks: units_received, by: batch, order: P104310}
- "Did [Maumee Bridge & Iron](customer) ever get [A325 structural bolt 3/4](product) from us?": {asks: units_shipped, customer: Maumee Bridge & Iron, product: A325 structural bolt 3/4}
  "which lots": {asks: units_shipped, by: batch, customer: Maumee Bridge & Iron, product: A325 structural bolt 3/4}
- "quarantine everything from [Taichung Precision](supplier)": {asks: lock, supplier: Taichung Precision}
- "first and last ship date for lot [H88415](batch)": {either: [{asks: movements, movement_type: shipment, batch: H88415}, {asks: units_shipped, by: day, batch: H88415}]}
- "what's in [QC-HOLD-1](location) right now": {asks: on_hand, by: product, location: QC-HOLD-1}
- "returns on [A325 structural bolt 3/4](product) since May 1": {either: [{asks: units_returned, product: A325 structural bolt 3/4, period: 2026-05-01..}, {asks: inbound_orders, order_type: return, product: A325 structural bolt 3/4, period: 2026-05-01..}]}
- role: customer
  "Need our consignment balance by part number": {asks: on_hand, by: product}
- role: customer
  "how many [carbide insert CNMG 432](product) did you pull for us last month": {either: [{asks: units_picked, product: carbide insert CNMG 432, period: 2026-04-01..2026-04-30}, {asks: units_shipped, product: carbide insert CNMG 432, period: 2026-04-01..2026-04-30}]}
- role: customer
  "Our controller is asking for the dollar value of what's on your floor.": {asks: stock_value}
- role: customer
  "anything of ours inbound?": {asks: inbound_orders, status: open}
  "when's the first one land": {either: [{asks: inbound_orders, status: open, sort: date asc, limit: 1}, {asks: inbound_orders, status: open, sort: date asc}]}
- role: customer
  "did you guys count our stuff recently, and did it tie out": {either: [[{asks: count_progress, period: 2026-04-14..2026-05-13}, {asks: [gains, losses], period: 2026-04-14..2026-05-13}], {asks: [gains, losses], period: 2026-04-14..2026-05-13}, {asks: count_accuracy, period: 2026-04-14..2026-05-13}]}
- role: customer
  "What's your insurance cover if there's a fire": cannot
- role: customer
  "open orders": {asks: orders, status: open}
- role: customer
  "Which of our parts are at zero?": {asks: products, out_of_stock: yes}
- role: customer
  "did [S770988](outbound_order) make it out on time": {asks: order_detail, order: S770988}
- role: customer
  "who's our biggest ship-to": {asks: units_shipped, by: customer, sort: desc, limit: 1}
- role: customer
  "Send 50 [end mill 1/2in](product) to our Lima plant tomorrow": {asks: edit}
- role: customer
  "show me adjustments made to our inventory this year": {asks: movements, movement_type: adjustment, period: 2026-01-01..2026-12-31}
- "where we at on today's orders": {either: [{asks: orders, by: status, period: 2026-05-13..2026-05-13}, {asks: orders, by: status, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "[UPS](carrier) pulls at 4:30, what's not picked for them": {asks: orders, carrier: UPS, status: [pending, picking]}
- "lines picked per person so far": {asks: tasks, by: operator, task_kind: picking, status: done, period: 2026-05-13..2026-05-13, dated_by: done}
  "same thing for last Wednesday": {asks: tasks, by: operator, task_kind: picking, status: done, period: 2026-05-06..2026-05-06, dated_by: done}
- "unassigned picks?": {asks: tasks, task_kind: picking, operator: null, status: open}
- "What's [Marisol](operator) working on": {either: [{asks: tasks, operator: Marisol, status: open}, {asks: tasks, operator: Marisol, status: in_progress}]}
- "how many receipts did we close out yesterday": {asks: inbound_orders, status: completed, period: 2026-05-12..2026-05-12, dated_by: done}
- "past due orders by building": {asks: orders, by: warehouse, lateness: overdue}
- "who's got wave [1187](wave) and how much is left on it": {either: [{asks: tasks, by: [operator, status], wave: "1187"}, [{asks: tasks, by: operator, wave: "1187"}, {asks: units_left, wave: "1187"}]]}
- "is [Tyrell](operator)'s forklift cert still good": cannot
- "avg putaway time this week vs last": {either: [{asks: dock_to_stock_time, period: 2026-05-11..2026-05-17, compare: previous}, {asks: task_time, task_kind: putaway, period: 2026-05-11..2026-05-17, compare: previous}]}
- "hot orders that came in after noon": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, times: "12:00.."}
- "I want to re-slot the front aisle. Give me the 20 most frequently picked items.": {either: [{asks: tasks, by: product, task_kind: picking, sort: desc, limit: 20}, {asks: tasks, by: product, task_kind: picking, status: done, sort: desc, limit: 20}]}
- "anything picked but sitting unshipped": {asks: orders, status: picked}
- "half received POs": {asks: inbound_orders, order_type: purchase, received: partly}
- "status [S771142](outbound_order)": {asks: order_detail, order: S771142}
- "[Findlay Stamping](customer) wants to know what's still backordered for them": {either: [{asks: units_to_ship, by: product, customer: Findlay Stamping}, {asks: orders, customer: Findlay Stamping, status: open}]}
  "do we have any of that coming in": {either: [{asks: units_on_order, by: product, product: those}, {asks: units_on_order, product: those}, {asks: inbound_orders, status: open, product: those}]}
- "pro number on the last shipment to [Dana Machine Works](customer)": {asks: orders, customer: Dana Machine Works, status: shipped, dated_by: done, sort: date desc, limit: 1}
- "got 2000 [nylock nut M10](product) free to sell? which building": {asks: available, by: warehouse, product: nylock nut M10}
- "is [Ottawa Hills Schools](customer) on credit hold": cannot
- "[1Z4482E10355120987](outbound_order) what was in the box": {asks: order_detail, order: 1Z4482E10355120987}
- "orders entered today for [Michigan](region)": {asks: orders, region: Michigan, period: 2026-05-13..2026-05-13}
- "Customer lost their packing slip. It was [Perry Weld & Fab](customer), sometime the week of April 20. Can you find the order?": {asks: orders, customer: Perry Weld & Fab, period: 2026-04-20..2026-04-26}
- "what sizes of [carriage bolt](product) do we carry": {asks: product_record, product: carriage bolt}
- "RMAs we're still waiting on": {asks: inbound_orders, order_type: return, status: open}
- "bump [S771233](outbound_order) to urgent": {asks: edit}
- "customers that haven't ordered in 60 days": {asks: orders, by: customer, orders: {at_most: 0}, period: 2026-03-15..2026-05-13}
- "when's [S771199](outbound_order) due": {asks: order_detail, order: S771199}
- "Inventory dollars by building": {asks: stock_value, by: warehouse}
- "weekly shipped orders for the past 8 weeks": {asks: orders, by: week, status: shipped, period: 2026-03-19..2026-05-13, dated_by: done}
- "what's our OTD this month": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "[Fort Wayne](warehouse) only": {asks: on_time_rate, warehouse: Fort Wayne, period: 2026-05-01..2026-05-31}
  "which ones missed": {asks: orders, lateness: [overdue, late], warehouse: Fort Wayne, period: 2026-05-01..2026-05-31, dated_by: due}
- "turns by category": {asks: turnover, by: category}
- "Did inventory value go up or down in April, and by how much?": {asks: stock_value, period: 2026-04-01..2026-04-30, compare: previous}
- "pounds shipped via [Dayton Freight](carrier) last month": {asks: weight_shipped, carrier: Dayton Freight, period: 2026-04-01..2026-04-30}
- "Q1 this year against Q1 last year, units out": {asks: units_shipped, period: 2026-01-01..2026-03-31, compare: year_before}
- "gross margin on [Milwaukee](brand)": cannot
- "how many empty locations do we have total": {asks: storage_locations, occupancy: empty}
- "top five returned items": {asks: units_returned, by: product, sort: desc, limit: 5}
- "what percent of SKUs are stocked out": {asks: products, part: {out_of_stock: yes}}
- "email me this every Monday at 7": {asks: watch}
- "anything I should be worried about before the 4 o'clock?": cannot
- "where do you get these numbers from": {either: [{asks: help}, cannot]}
