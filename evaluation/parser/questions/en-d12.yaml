- "Good pm po. May I ask the pending deliveries of [Nutrilac Philippines](supplier)?": {asks: inbound_orders, supplier: Nutrilac Philippines, status: open}
- "Ship from Manila was delayed by the storm. Which items in [Cebu](warehouse) are already critical level?": {asks: products, below_safety_stock: yes, warehouse: Cebu}
  "Do we have those in [Laguna](warehouse)?": {asks: on_hand, by: product, product: those, warehouse: Laguna}
- "days to last of [diaper pants XL 40s](product)": {asks: days_of_cover, product: diaper pants XL 40s}
- "PO [RR-10552](inbound_order) was served in full already?": {asks: delivery_detail, order: RR-10552}
- "how much is our total purchases last month vs the month before": {either: [{asks: value_received, period: 2026-04-01..2026-04-30, compare: previous}, {asks: value_received, order_type: purchase, period: 2026-04-01..2026-04-30, compare: previous}]}
- "suppliers with undelivered balance": {asks: units_on_order, by: supplier}
- "Is the check for [Softcare Mfg](supplier) ready for release?": cannot
- "[baby wipes 80s](product) who is the supplier, and how much each": {asks: product_record, product: baby wipes 80s}
- "items with no sales for 4 months but we still have PO": {asks: units_on_order, by: product, days_idle: {at_least: 120}}
- "What is arriving on the 15th": {asks: inbound_orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "top offtake under [Feeding](category) this quarter": {either: [{asks: units_shipped, by: product, category: Feeding, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}, {asks: units_shipped, by: product, category: Feeding, period: 2026-04-01..2026-06-30, sort: desc, limit: 1}]}
- "kindly cancel [RR-10570](inbound_order)": {asks: edit}
- "oldest unserved PO": {asks: inbound_orders, order_type: purchase, status: open, sort: date asc, limit: 1}
- "FDA advisory came out for [infant formula stage 1 900g](product). What lot numbers are with us?": {asks: on_hand, by: batch, product: infant formula stage 1 900g}
- "For lot [NF6021](batch), which outlets were delivered and how many cans each": {asks: units_shipped, by: customer, batch: NF6021}
  "[Visayas](region) only po": {asks: units_shipped, by: customer, batch: NF6021, region: Visayas}
- "are all of [NF6021](batch) already on hold in the three warehouses": {either: [{asks: on_hand, by: [warehouse, stock_type], batch: NF6021}, {asks: on_hand, by: stock_type, batch: NF6021}, {asks: available, by: warehouse, batch: NF6021}]}
- "Date received and expiry of [NF6034](batch)": {either: [[{asks: movements, movement_type: receipt, batch: NF6034}, {asks: earliest_expiry, by: batch, batch: NF6034}], {asks: trace, batch: NF6034}]}
- "What should we tell mothers who already used it?": cannot
- "pull-outs received so far from [Mercury Drug Cubao](customer)": {either: [{asks: inbound_orders, order_type: return, status: completed, customer: Mercury Drug Cubao}, {asks: units_returned, customer: Mercury Drug Cubao}]}
- "is there an order still allocated with [NF6034](batch)": {asks: orders, status: open, batch: NF6034}
- "peso value of [NF6021](batch) and [NF6034](batch) on hand": {asks: stock_value, by: batch, batch: [NF6021, NF6034]}
- "Somebody released [NF6021](batch) yesterday even with the advisory. Who was it?": {either: [{asks: movements, movement_type: shipment, batch: NF6021, period: 2026-05-12..2026-05-12}, {asks: movements, movement_type: unlock, batch: NF6021, period: 2026-05-12..2026-05-12}, {asks: units_shipped, by: operator, batch: NF6021, period: 2026-05-12..2026-05-12}]}
- "pls freeze also the stage 2": {either: [{asks: lock}, cannot]}
- "history of [NF6034](batch) in [Davao](warehouse)": {asks: movements, batch: NF6034, warehouse: Davao}
- "For the mancom, fill rate per warehouse for April": {asks: fill_rate, by: warehouse, period: 2026-04-01..2026-04-30}
- "Which principal has the most near expiry, within 120 days?": {asks: on_hand, by: owner, expiry_date: {at_least: 2026-05-13, at_most: 2026-09-10}, sort: desc, limit: 1}
- "are we already congested in [Laguna](warehouse)": {asks: utilisation, warehouse: Laguna}
  "per zone": {asks: utilisation, by: zone, warehouse: Laguna}
- "Luzon is flat. How is [Mindanao](region) doing month on month?": {either: [{asks: units_shipped, by: month, region: Mindanao}, {asks: units_shipped, region: Mindanao, period: 2026-05-01..2026-05-31, compare: previous}]}
- "bottom 10 outlets by quantity this year": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: asc, limit: 10}
- "bad order stocks, how many percent of inventory value": {asks: stock_value, part: {stock_type: damaged}}
- "did we hit our target for May": cannot
- "How many SOs do we process in a day on the average": {asks: orders, per: day}
- "[LBC](carrier) or [2GO](carrier), who has more delayed": {either: [{asks: orders, by: carrier, carrier: [LBC, 2GO], lateness: [overdue, late]}, {asks: orders, by: carrier, carrier: [LBC, 2GO], lateness: late}]}
- "beginning and ending inventory for April": {asks: [opening_stock, on_hand], period: 2026-04-01..2026-04-30}
- "total SKUs with stock": {asks: products_in_stock}
- "recap of last week please": cannot
- "who has access to this chat": {either: [cannot, {asks: help}]}
- role: operator
  "saan po ang [feeding bottle 8oz](product)": {asks: on_hand, by: location, product: feeding bottle 8oz}
- role: operator
  "sir what's my next picklist": {either: [{asks: tasks, task_kind: picking, operator: "@me", status: open}, {asks: tasks, task_kind: picking, operator: "@me", status: open, sort: date asc, limit: 1}]}
- role: operator
  "Rack [L3-09-02](location) is already full. Where else is vacant in [Diapers](zone) area?": {asks: storage_locations, occupancy: empty, zone: Diapers}
- role: operator
  "how many cases to receive for [RR-10561](inbound_order)": {asks: delivery_detail, order: RR-10561}
- role: operator
  "FEFO for [rice cereal 120g](product)": {asks: earliest_expiry, by: batch, product: rice cereal 120g, sort: asc, limit: 1}
  "how many in that lot": {either: [{asks: on_hand, product: rice cereal 120g, batch: those}, {asks: on_hand, batch: those}]}
- role: operator
  "[4806512370089](product) what item is this po": {asks: product_record, product: "4806512370089"}
- role: operator
  "can I file leave here": {either: [cannot, {asks: help}]}
- role: operator
  "[SO-220871](outbound_order) for what store": {asks: order_detail, order: SO-220871}
- role: operator
  "is my putaway [PW-6604](task) posted already": {either: [{asks: tasks, task: PW-6604}, {asks: tasks, task: PW-6604, task_kind: putaway}]}
- role: operator
  "laman ng [L1-02-05](location)": {asks: on_hand, by: product, location: L1-02-05}
- role: operator
  "who is assigned in wave [513-B](wave)": {asks: tasks, by: operator, wave: 513-B}
- role: operator
  "[baby oil 125ml](product) is it aircon storage": {asks: product_record, product: baby oil 125ml}
- role: operator
  "my accomplishment last Saturday": {asks: tasks, operator: "@me", status: done, period: 2026-05-09..2026-05-09, dated_by: done}
- role: operator
  "there's rat bites on the [teething biscuit](product), pls tag as BO": {asks: edit}
- "How many are still for picking as of now?": {either: [{asks: orders, status: [pending, picking]}, {asks: tasks, task_kind: picking, status: open}]}
- "output of [Jomar](operator) vs [Rhea](operator) yesterday": {either: [{asks: units_picked, by: operator, operator: [Jomar, Rhea], period: 2026-05-12..2026-05-12}, {asks: tasks, by: operator, operator: [Jomar, Rhea], status: done, period: 2026-05-12..2026-05-12, dated_by: done}]}
- "There was brownout from 10 to 12. How many picks were finished after 12 noon?": {asks: tasks, task_kind: picking, status: done, period: 2026-05-13..2026-05-13, times: "12:00..", dated_by: done}
- "for dispatch tomorrow, per trucker": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due}
  "how many cbm each": {asks: volume_ordered, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due}
- "unposted putaway in [Davao](warehouse)": {asks: tasks, task_kind: putaway, status: open, warehouse: Davao}
- "rush SOs with no picker yet": {either: [{asks: orders, priority: urgent, status: pending}, {asks: tasks, task_kind: picking, priority: urgent, operator: null, status: open}]}
- "Which pickers had short picks this week?": {either: [{asks: tasks, by: operator, task_kind: picking, difference: short, period: 2026-05-11..2026-05-17}, {asks: tasks, by: operator, task_kind: picking, difference: short, period: 2026-05-11..2026-05-17, dated_by: done}]}
- "approve the OT of my team until 8": {either: [cannot, {asks: edit}]}
- "how long did wave [513-A](wave) take": {either: [{asks: task_time, wave: 513-A}, {asks: tasks, wave: 513-A}]}
- "vans unloaded today and their suppliers": {either: [{asks: inbound_orders, status: completed, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: inbound_orders, by: supplier, status: completed, period: 2026-05-13..2026-05-13, dated_by: done}]}
- "aging of unshipped orders": {either: [{asks: orders, status: open, sort: date asc}, {asks: orders, status: open}, {asks: orders, by: day, status: open}]}
- "least productive picker for May": {either: [{asks: units_picked, by: operator, period: 2026-05-01..2026-05-31, sort: asc, limit: 1}, {asks: picks_per_active_hour, by: operator, period: 2026-05-01..2026-05-31, sort: asc, limit: 1}]}
- "any task cancelled today": {asks: tasks, status: cancelled, period: 2026-05-13..2026-05-13}
- role: customer
  "Hi team, requesting our SOH as of today, good stocks only.": {either: [{asks: on_hand, stock_type: good}, {asks: on_hand, by: product, stock_type: good}]}
- role: customer
  "Were you able to deliver to [Robinsons Galleria](customer)? Their buyer is following up.": {either: [{asks: orders, customer: Robinsons Galleria}, {asks: orders, customer: Robinsons Galleria, sort: date desc, limit: 1}]}
- role: customer
  "how many [baby lotion 200ml](product) moved out from April 15 to 30": {asks: units_shipped, product: baby lotion 200ml, period: 2026-04-15..2026-04-30}
  "per outlet": {asks: units_shipped, by: customer, product: baby lotion 200ml, period: 2026-04-15..2026-04-30}
- role: customer
  "We plan a bundle promo for slow movers. Which of ours sold less than 50 in the last 60 days?": {asks: units_shipped, by: product, units_shipped: {below: 50}, period: 2026-03-15..2026-05-13}
- role: customer
  "our SOA for April please": cannot
- role: customer
  "Do we still have stocks in [Davao](warehouse)": {either: [{asks: on_hand, warehouse: Davao}, {asks: on_hand, by: product, warehouse: Davao}]}
- role: customer
  "why is our available lower than our on hand for [cotton buds 200s](product)": {asks: stock_reasons, product: cotton buds 200s}
- role: customer
  "unserved quantity on our orders this month": {asks: units_to_ship, period: 2026-05-01..2026-05-31}
- role: customer
  "list of our inbound last week with received qty": {either: [{asks: inbound_orders, status: completed, period: 2026-05-04..2026-05-10, dated_by: done}, {asks: units_received, by: order, period: 2026-05-04..2026-05-10}]}
- role: customer
  "earliest to expire among our items": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1}, {asks: earliest_expiry, by: product, sort: asc, limit: 1}]}
- role: customer
  "how much is the SRP of competitor's wipes": cannot
- role: customer
  "was there any variance on our items during the last count": {either: [{asks: count_progress, with: {latest: true}}, {asks: [gains, losses], stocktake: {asks: count_progress, with: {latest: true}}}]}
- role: customer
  "which outlets returned our products": {either: [{asks: units_returned, by: customer}, {asks: inbound_orders, by: customer, order_type: return}]}
- "Ma'am from [Puregold Calamba](customer) is asking the status of their orders": {asks: orders, customer: Puregold Calamba}
- "waybill no. of [SO-220815](outbound_order)": {asks: order_detail, order: SO-220815}
  "what date shipped": {asks: order_detail, order: SO-220815}
- "can we serve 120 packs [diaper tape NB 30s](product) from [Cebu](warehouse)": {asks: available, product: diaper tape NB 30s, warehouse: Cebu}
- "plate number of the truck for [SO-220860](outbound_order)": cannot
- "Lacking daw ang delivery. Which lines of [SO-220799](outbound_order) were not fully shipped?": {asks: order_detail, order: SO-220799}
- "outlets in [Bicol](region) with their contact numbers": {asks: partner_record, region: Bicol, with: {partner_type: customer}}
- "How many times were we late to [Gaisano Mactan](customer) this year?": {either: [{asks: orders, customer: Gaisano Mactan, lateness: late, period: 2026-01-01..2026-12-31, dated_by: due}, {asks: orders, customer: Gaisano Mactan, lateness: [overdue, late], period: 2026-01-01..2026-12-31, dated_by: due}]}
- "all variants of [Little Steps](brand)": {asks: products, brand: Little Steps}
- "pls move the due date of [SO-220880](outbound_order) to Monday": {asks: edit}
- "when did [Rose Pharmacy Colon](customer) last get [nipple cream 30g](product)": {asks: movements, movement_type: shipment, customer: Rose Pharmacy Colon, product: nipple cream 30g, sort: date desc, limit: 1}
- "SOs booked yesterday that are already shipped": {asks: orders, status: shipped, period: 2026-05-12..2026-05-12}
- "[RTV-0412](inbound_order) what's the reason of return": cannot
- "largest pending order by quantity": {either: [{asks: orders, status: open, sort: units_ordered desc, limit: 1}, {asks: orders, status: pending, sort: units_ordered desc, limit: 1}]}
- "Result of the pcount in [Cebu](warehouse) last Friday": {asks: [gains, losses], warehouse: Cebu, period: 2026-05-08..2026-05-08}
  "overages only": {either: [{asks: lines_counted, difference: over, warehouse: Cebu, period: 2026-05-08..2026-05-08}, {asks: gains, warehouse: Cebu, period: 2026-05-08..2026-05-08}]}
  "total amount": {either: [{asks: value_gained, warehouse: Cebu, period: 2026-05-08..2026-05-08}, {asks: value_gained, difference: over, warehouse: Cebu, period: 2026-05-08..2026-05-08}]}
- "expired items for disposal, with location": {either: [{asks: on_hand, by: [product, location], days_to_expiry: {below: 0}}, {asks: on_hand, by: [batch, location], days_to_expiry: {below: 0}}, {asks: on_hand, by: location, days_to_expiry: {below: 0}}]}
- "Milk is prone to pilferage. Negative adjustments on [Formula](category) for the past 3 months, per person.": {asks: units_adjusted_down, by: operator, category: Formula, period: 2026-02-14..2026-05-13}
- "locations with no count since March": {asks: lines_counted, by: location, lines_counted: {at_most: 0}, period: 2026-03-01..}
- "how many lots are expiring per month until December": {asks: batches_in_stock, by: expiry_month, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}
- "SKUs with incomplete data, no barcode or no cost": {asks: products, lacks: [barcode, cost]}
- "can you check the CCTV at aisle 3": cannot
- "bin to bin transfers of [Arnel](operator) this week": {asks: movements, movement_type: transfer, operator: Arnel, period: 2026-05-11..2026-05-17}
- "on hand of [stroller compact](product) per warehouse and status": {asks: on_hand, by: [warehouse, stock_type], product: stroller compact}
- "is [PC-0508](stocktake) balanced": {asks: [gains, losses], stocktake: PC-0508}
- "which blocked locations are empty": {either: [{asks: storage_locations, location_status: on_hold, occupancy: empty}, {asks: storage_locations, location_status: [on_hold, disabled], occupancy: empty}]}
- "fully reserved items, nothing left to sell": {either: [{asks: locked, by: product, out_of_stock: yes}, {asks: products, out_of_stock: yes, locked: {above: 0}}]}
- "latest movement of [breast pump electric](product)": {asks: movements, product: breast pump electric, sort: date desc, limit: 1}
- "salamat po": {asks: thanks}
