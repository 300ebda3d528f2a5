- "Half year count is coming. First tell me how many locations have stock in [Beilun](warehouse).": {either: [{asks: locations_in_stock, warehouse: Beilun}, {asks: storage_locations, occupancy: occupied, warehouse: Beilun}]}
- "Please show the count records which have difference, this week.": {asks: lines_counted, difference: [short, over], period: 2026-05-11..2026-05-17}
  "Which is the biggest by money?": {either: [{asks: [value_lost, value_gained], by: product, difference: [short, over], period: 2026-05-11..2026-05-17, sort: desc, limit: 1}, beyond]}
- "[brake pad set D1210](product) quantity in each location": {asks: on_hand, by: location, product: brake pad set D1210}
- "Rain came in from the roof near [H-02-01](location). What goods are there and what value?": {either: [{asks: [on_hand, stock_value], by: product, location: H-02-01}, {asks: stock_value, by: product, location: H-02-01}]}
- "Parts with no movement over one year": {either: [{asks: on_hand, by: product, days_idle: {at_least: 365}}, {asks: on_hand, by: product, days_idle: {above: 365}}]}
- "Who changed the quantity of [spark plug iridium](product)?": {asks: movements, movement_type: adjustment, product: spark plug iridium}
- "Master data check: how many parts lack unit cost?": {asks: products, lacks: cost}
- "How many times location [E-15-04](location) was counted this year": {asks: counts, location: E-15-04, period: 2026-01-01..2026-12-31}
- "gain and loss of stocktake in April, give separately": {asks: [gains, losses], period: 2026-04-01..2026-04-30}
- "[engine oil 5W-30 4L](product) which batches expire in this year": {either: [{asks: on_hand, by: batch, product: engine oil 5W-30 4L, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}, {asks: on_hand, by: batch, product: engine oil 5W-30 4L, expiry_date: {at_least: 2026-01-01, at_most: 2026-12-31}}]}
- "Delete the count sheet [IC-26-077](stocktake), it is duplicate": {asks: edit}
- "Locations used less than 20% in [Heavy Parts](zone)": {asks: location_fill, by: location, zone: Heavy Parts, location_fill: {below: 20}}
- "Which parts exist only in [Cixi](warehouse)?": beyond
- "All transfer records last Friday": {asks: movements, movement_type: transfer, period: 2026-05-08..2026-05-08}
- "Good afternoon. How many purchase orders are not closed?": {asks: inbound_orders, order_type: purchase, status: open}
- "[Wenzhou Ruili](supplier) promised 10 May for [PO26-1408](inbound_order). Did it arrive?": {asks: delivery_detail, order: PO26-1408}
  "Give me the contact.": {asks: partner_record, supplier: Wenzhou Ruili}
- "Stock plus on-order still lower than safety stock, which parts?": beyond
- "[oil filter OF-331](product) consumption in last 90 days": {asks: units_shipped, product: oil filter OF-331, period: 2026-02-13..2026-05-13}
- "I must score suppliers. On-time percent for each one, last 6 months.": {asks: supplier_on_time_rate, by: supplier, period: 2025-11-14..2026-05-13}
- "payment term of [Taizhou Hongda](supplier)": cannot
- "total weight of goods we ordered but not received": {asks: weight_on_order}
- "Which parts use [Yuhuan Brake](supplier) as default supplier?": {either: [{asks: products, supplier: Yuhuan Brake}, {asks: products, product_supplier: Yuhuan Brake}]}
  "Among them which are out of stock?": {either: [{asks: products, supplier: Yuhuan Brake, out_of_stock: yes}, {asks: products, product_supplier: Yuhuan Brake, out_of_stock: yes}]}
- "[wiper blade 24 inch](product) was bought from how many different suppliers": {either: [{asks: units_received, by: supplier, product: wiper blade 24 inch}, {asks: inbound_orders, by: supplier, product: wiper blade 24 inch}]}
- "Approve [PO26-1466](inbound_order)": {asks: edit}
- "Orders we placed this month, amount by supplier": {either: [beyond, {asks: units_planned, by: supplier, period: 2026-05-01..2026-05-31}]}
- "Is there supplier we did not buy anything this year?": {asks: inbound_orders, by: supplier, inbound_orders: {at_most: 0}, period: 2026-01-01..2026-12-31}
- "parts with unit cost above 500": {asks: products, unit_cost: {above: 500}}
- "The factory informs heat treatment mistake on batch [BJ260309](batch). Please tell stock and shipped quantity.": {asks: [on_hand, units_shipped], batch: BJ260309}
- "Which dealers received [BJ260309](batch)?": {asks: units_shipped, by: customer, batch: BJ260309}
  "Only overseas, [Middle East](region).": {asks: units_shipped, by: customer, batch: BJ260309, region: Middle East}
  "Their tracking numbers.": {either: [{asks: orders, batch: BJ260309, region: Middle East}, {asks: orders, batch: BJ260309, region: Middle East, status: shipped}]}
- "Is [BJ260309](batch) used for one part number or several?": {asks: on_hand, by: product, batch: BJ260309}
- "Which cars can fit [ball joint BJ-2045](product)?": cannot
- "batches of [ball joint BJ-2045](product) received between 1 March and 31 March": {asks: units_received, by: batch, product: ball joint BJ-2045, period: 2026-03-01..2026-03-31}
- "Order [EX26-3302](outbound_order) was packed with which batches": {either: [{asks: units_shipped, by: batch, order: EX26-3302}, {asks: units_picked, by: batch, order: EX26-3302}]}
- "Now how many pieces of [BJ260316](batch) are locked for orders?": {asks: locked, batch: BJ260316}
- "Dealers should send back the goods. How many return orders were created since Monday?": {asks: inbound_orders, order_type: return, period: 2026-05-11..}
- "Generate 8D report": cannot
- "receiver of batch [BJ260316](batch) and the date": {either: [{asks: movements, movement_type: receipt, batch: BJ260316}, {asks: units_shipped, by: [customer, day], batch: BJ260316}]}
- "Does [Cixi](warehouse) have frozen [ball joint BJ-2045](product)": {asks: on_hand, warehouse: Cixi, stock_type: frozen, product: ball joint BJ-2045}
- "General manager visits on Friday. Please give main figures of this month.": cannot
- "Inventory amount at end of each month this year": {either: [{asks: stock_value, by: month, period: 2026-01-01..2026-12-31}, {asks: on_hand, by: month, period: 2026-01-01..2026-12-31}]}
- "Turnover days of [Filters](category)": {either: [{asks: turnover, category: Filters}, {asks: days_of_cover, category: Filters}]}
- "Which region grows fastest compared with last quarter?": {asks: units_shipped, by: region, period: 2026-04-01..2026-06-30, compare: previous, sort: units_shipped_change desc, limit: 1}
- "Top 20 parts by shipped value in 2026": {asks: value_shipped, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 20}
  "Remove the [Lubricants](category)": {asks: value_shipped, by: product, category: {is_not: Lubricants}, period: 2026-01-01..2026-12-31, sort: desc, limit: 20}
- "Two warehouses, which has higher on-time rate?": {either: [{asks: on_time_rate, by: warehouse, sort: desc, limit: 1}, {asks: on_time_rate, by: warehouse}]}
- "A new client needs 300 locations. Do we have so many empty?": {asks: storage_locations, occupancy: empty}
- "rent per square meter in Ningbo now": cannot
- "locations quantity by type": {asks: storage_locations, by: location_type}
- "In April we received more or shipped more?": {asks: [units_received, units_shipped], period: 2026-04-01..2026-04-30}
- "Biggest customer occupies what percent of shipments?": {asks: units_shipped, by: customer, share: true, sort: desc, limit: 1}
- "How many workers did picking in April": {either: [{asks: units_picked, by: operator, period: 2026-04-01..2026-04-30}, {asks: tasks, by: operator, task_kind: picking, status: done, period: 2026-04-01..2026-04-30, dated_by: done}]}
- "Is my question recorded by company?": {either: [cannot, {asks: help}]}
- role: customer
  "This is Linda from [Aotai Trading](owner). Please check our inventory.": {either: [{asks: on_hand, owner: Aotai Trading}, {asks: on_hand, by: product, owner: Aotai Trading}]}
- role: customer
  "Vessel closes on Friday. Is [EX26-3390](outbound_order) picked completely?": {asks: order_detail, order: EX26-3390}
  "What is the volume?": {asks: volume_ordered, order: EX26-3390}
- role: customer
  "Have all our factories delivered for this week?": {either: [{asks: inbound_orders, status: open, period: 2026-05-11..2026-05-17, dated_by: due}, {asks: inbound_orders, by: status, period: 2026-05-11..2026-05-17, dated_by: due}]}
- role: customer
  "How many [shock absorber front](product) did we ship to [Al Noor Spare Parts](customer) in total": {asks: units_shipped, product: shock absorber front, customer: Al Noor Spare Parts}
- role: customer
  "Please make the packing list and commercial invoice.": cannot
- role: customer
  "Our goods stored longer than 120 days": {asks: on_hand, by: product, age: {above: 120}}
- role: customer
  "Last count, our goods had shortage?": {either: [{asks: count_progress, with: {latest: true}}, {asks: losses, stocktake: {asks: count_progress, with: {latest: true}}}]}
- role: customer
  "List our shipments of April with carrier and tracking number": {asks: orders, status: shipped, period: 2026-04-01..2026-04-30, dated_by: done}
- role: customer
  "[radiator RD-88](product) we have enough for the open orders?": {asks: coverage, product: radiator RD-88}
- role: customer
  "gross weight of all our stock": {asks: stock_weight}
- role: customer
  "Which date you received [PO26-1399](inbound_order)?": {asks: delivery_detail, order: PO26-1399}
- role: customer
  "sea freight to Jebel Ali this week": cannot
- role: customer
  "We have how many part numbers registered in your system?": {asks: products}
- role: operator
  "[timing belt kit](product) where": {asks: on_hand, by: location, product: timing belt kit}
- role: operator
  "Forklift brings 2 pallets [brake disc 280mm](product). Which location already has same part?": {asks: on_hand, by: location, product: brake disc 280mm}
- role: operator
  "show task [PK-130562](task)": {asks: tasks, task: PK-130562}
- role: operator
  "[G-09-02](location) can use?": {asks: location_record, location: G-09-02}
- role: operator
  "today I put away how many": {asks: units_put_away, operator: "@me", period: 2026-05-13..2026-05-13}
- role: operator
  "one piece [alternator 12V 90A](product) how many kg, can one person lift": {asks: product_record, product: alternator 12V 90A}
- role: operator
  "[DM26-8814](outbound_order) send by [Deppon](carrier) or [SF Express](carrier)": {asks: order_detail, order: DM26-8814}
- role: operator
  "canteen open until what time": cannot
- role: operator
  "[PO26-1452](inbound_order) which lines not received yet": {asks: delivery_detail, order: PO26-1452}
- role: operator
  "wave [0513-C](wave) my part finished?": {either: [{asks: tasks, by: status, wave: 0513-C, operator: "@me"}, {asks: tasks, status: open, wave: 0513-C, operator: "@me"}]}
- role: operator
  "this box batch [AF260420](batch) is good or damaged": {asks: on_hand, by: stock_type, batch: AF260420}
- role: operator
  "nearest due order in my tasks": {either: [beyond, {asks: orders, order: {asks: tasks, by: order, operator: "@me", status: open}, dated_by: due, sort: date asc, limit: 1}]}
- role: operator
  "[6923450087126](product) name and size": {asks: product_record, product: "6923450087126"}
- role: operator
  "I put wrong location, help me change to [G-09-03](location)": {asks: edit}
- "Before 5 o'clock we must ship how many more orders?": {either: [{asks: orders, status: open, period: ..2026-05-13, times: "..17:00", dated_by: due}, {asks: orders, status: open, period: 2026-05-13..2026-05-13, times: "..17:00", dated_by: due}]}
- "Unfinished tasks of [Zhang Wei](operator)": {asks: tasks, operator: Zhang Wei, status: open}
  "Opened at what time?": {asks: tasks, operator: Zhang Wei, status: open}
- "Picking quantity of each zone today": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13}
- "Which trucks come tomorrow morning to [Beilun](warehouse)?": {asks: inbound_orders, warehouse: Beilun, period: 2026-05-14..2026-05-14, times: "..12:00", dated_by: due}
- "Bonus is by piece. Give me April picked pieces for every person.": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30}
- "Orders having more than 30 lines and not shipped": {asks: orders, status: open, order_lines: {above: 30}}
- "Any putaway done by [Sun Lei](operator) on Sunday?": {asks: tasks, task_kind: putaway, status: done, operator: Sun Lei, period: 2026-05-10..2026-05-10, dated_by: done}
- "From arrival to shelf we use how many hours on average?": {asks: dock_to_stock_time}
- "Today's urgent orders finished percent": {either: [{asks: orders, priority: urgent, part: {status: shipped}, period: 2026-05-13..2026-05-13}, {asks: orders, priority: urgent, part: {status: shipped}, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "forklift 3 maintenance date": cannot
- "Waves created yesterday but still open": {asks: tasks, by: wave, status: open, period: 2026-05-12..2026-05-12}
- "Export orders due next week": {either: [{asks: orders, period: 2026-05-18..2026-05-24, dated_by: due}, {asks: export}]}
  "Sort by weight": {either: [{asks: orders, period: 2026-05-18..2026-05-24, dated_by: due, sort: weight_ordered desc}, {asks: weight_ordered, by: order, period: 2026-05-18..2026-05-24, dated_by: due, sort: desc}]}
- "slowest 5 picking tasks this week": {either: [{asks: tasks, task_kind: picking, period: 2026-05-11..2026-05-17, sort: hours_taken desc, limit: 5}, {asks: task_time, by: task, task_kind: picking, period: 2026-05-11..2026-05-17, sort: desc, limit: 5}]}
- "Dealer [Hangzhou Shunda](customer) asks when his goods can leave.": {asks: orders, customer: Hangzhou Shunda, status: open}
- "[DPK364800219](outbound_order) belongs to which dealer": {asks: order_detail, order: DPK364800219}
- "Is [clutch kit CK-510](product) available 60 sets? If not, when will more come?": [{asks: available, product: clutch kit CK-510}, {asks: inbound_orders, product: clutch kit CK-510, status: open, sort: date asc}]
- "[DM26-8790](outbound_order) was late how many days": {asks: order_detail, order: DM26-8790}
- "All dealers in [Jiangsu](region)": {asks: partner_record, region: Jiangsu, with: {partner_type: customer}}
- "selling price of [headlamp H7](product) for dealer": cannot
- "Which dealer returns goods most often?": {asks: inbound_orders, by: customer, order_type: return, sort: desc, limit: 1}
- "[Hefei Antong](customer) says wrong part was delivered last week. Show what we sent them.": {asks: units_shipped, by: product, customer: Hefei Antong, period: 2026-05-04..2026-05-10}
- "partly shipped orders": {asks: orders, shipped: partly}
- "What [Bosch](brand) items do we have in stock": {asks: on_hand, by: product, brand: Bosch}
- "Change carrier of [DM26-8830](outbound_order) to [SF Express](carrier)": {asks: edit}
- "[Hangzhou Shunda](customer) order quantity this May and last May": {either: [{asks: units_ordered, customer: Hangzhou Shunda, period: 2026-05-01..2026-05-31, compare: year_before}, {asks: orders, customer: Hangzhou Shunda, period: 2026-05-01..2026-05-31, compare: year_before}]}
- "Orders placed before May and still open": {asks: orders, status: open, period: ..2026-04-30}
- "OK thanks, very helpful": {asks: thanks}
