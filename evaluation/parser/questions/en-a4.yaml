- "Today's dispatch pendency for [Chakan](warehouse)": {asks: orders, status: open, warehouse: Chakan, period: ..2026-05-13, dated_by: due}
  "out of this how many urgent": {asks: orders, status: open, warehouse: Chakan, priority: urgent, period: ..2026-05-13, dated_by: due}
- "VOR urgent orders pending since yesterday": {either: [{asks: orders, priority: urgent, status: open, period: ..2026-05-12}, {asks: orders, priority: urgent, status: open, period: 2026-05-12..}]}
- "[Ramesh](operator) has completed how many picks from morning": {asks: tasks, operator: Ramesh, task_kind: picking, status: done, period: 2026-05-13..2026-05-13, dated_by: done}
  "and [Imran](operator)?": {asks: tasks, operator: Imran, task_kind: picking, status: done, period: 2026-05-13..2026-05-13, dated_by: done}
- "wave [WV/0513/06](wave) is completed or not": {asks: tasks, by: status, wave: WV/0513/06}
- "[Safexpress](carrier) vehicle is waiting, which orders are to be loaded": {either: [{asks: orders, carrier: Safexpress, status: picked}, {asks: orders, carrier: Safexpress, status: open}]}
- "Material received but binning not done": {asks: tasks, task_kind: putaway, status: open}
- "Who all are working on picking right now": {either: [{asks: tasks, by: operator, task_kind: picking, status: in_progress}, {asks: tasks, by: operator, task_kind: picking, status: open}]}
- "[SO/26/11872](outbound_order) is with which picker": {asks: tasks, order: SO/26/11872, task_kind: picking}
  "since what time": {asks: tasks, order: SO/26/11872, task_kind: picking}
- "How many inwards expected today at [Manesar](warehouse)": {asks: inbound_orders, warehouse: Manesar, period: 2026-05-13..2026-05-13, dated_by: due}
- "Mark [Sunil](operator) half day": {either: [{asks: edit}, cannot]}
- "Orders where picked qty is less than order qty": {either: [{asks: orders, picked: partly}, {asks: orders, difference: short}]}
- "what time first pick started today": {either: [{asks: tasks, task_kind: picking, period: 2026-05-13..2026-05-13, sort: date asc, limit: 1}, {asks: tasks, task_kind: picking, status: done, period: 2026-05-13..2026-05-13, dated_by: done, sort: date asc, limit: 1}]}
- "Vacant pallet locations in [Heavy Parts](zone) zone": {asks: storage_locations, occupancy: empty, zone: Heavy Parts}
- "Tomorrow due orders count": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "any big one in that": {either: [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, sort: units_ordered desc}, {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, sort: units_ordered desc, limit: 10}, {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, sort: units_ordered desc, limit: 1}]}
- role: operator
  "[clutch plate 200mm](product) location": {asks: on_hand, by: location, product: clutch plate 200mm}
- role: operator
  "sir [R12-03-B](location) which material is there": {asks: on_hand, by: product, location: R12-03-B}
- role: operator
  "[BP-4410](product) stock kitna hai": {asks: on_hand, product: BP-4410}
  "in [Hosur](warehouse)?": {asks: on_hand, product: BP-4410, warehouse: Hosur}
- role: operator
  "[Shakti Forgings](supplier) truck came. po number pls": {either: [{asks: inbound_orders, supplier: Shakti Forgings, status: open}, {asks: inbound_orders, supplier: Shakti Forgings, status: open, order_type: purchase}]}
- role: operator
  "my pending work name [Santosh](operator)": {asks: tasks, operator: Santosh, status: open}
- role: operator
  "[8904217700463](product) which part": {asks: product_record, product: "8904217700463"}
- role: operator
  "[PO/26/3318](inbound_order) how many item": {asks: delivery_detail, order: PO/26/3318}
  "[tie rod end](product) qty how much": {either: [{asks: units_planned, order: PO/26/3318, product: tie rod end}, {asks: delivery_detail, order: PO/26/3318}]}
  "already received any?": {either: [{asks: units_received, order: PO/26/3318, product: tie rod end}, {asks: delivery_detail, order: PO/26/3318}]}
- role: operator
  "[battery 65Ah](product) weight": {asks: product_record, product: battery 65Ah}
- role: operator
  "[PUT-8821](task) where to keep": {asks: tasks, task: PUT-8821}
- role: operator
  "[wiper blade 18 inch](product) not getting in rack, any other place": {asks: best_location, product: wiper blade 18 inch}
- role: operator
  "salary when coming": cannot
- role: operator
  "[R04-01-A](location) is hold?": {asks: location_record, location: R04-01-A}
- role: operator
  "[coolant 1L](product) old batch which one": {either: [{asks: age, by: batch, product: coolant 1L, sort: desc, limit: 1}, {asks: earliest_expiry, by: batch, product: coolant 1L, sort: asc, limit: 1}]}
- role: operator
  "[PICK-55102](task) i finished, showing complete or no": {asks: tasks, task: PICK-55102}
- "Kindly share list of parts below minimum stock": {asks: products, below_safety_stock: yes}
  "For these who is the supplier": {either: [{asks: product_record, product: those}, {asks: products, by: supplier, below_safety_stock: yes}, {asks: products, by: product_supplier, below_safety_stock: yes}]}
- "What is the status of [PO/26/3290](inbound_order)": {asks: delivery_detail, order: PO/26/3290}
- "Pending supply from [Kaveri Rubber](supplier)": {asks: inbound_orders, supplier: Kaveri Rubber, status: open}
  "How many days delayed?": {either: [{asks: inbound_orders, supplier: Kaveri Rubber, status: open, lateness: overdue}, {asks: inbound_orders, supplier: Kaveri Rubber, lateness: overdue}, {asks: inbound_orders, supplier: Kaveri Rubber, status: open}]}
  "Give their mobile no.": {asks: partner_record, supplier: Kaveri Rubber}
- "Last 3 months consumption of [oil filter OF-220](product)": {either: [{asks: units_shipped, product: oil filter OF-220, period: 2026-02-14..2026-05-13}, {asks: units_shipped, product: oil filter OF-220, period: 2026-02-13..2026-05-13}]}
- "Monsoon is coming, how is the stock position of [wipers](category)": {either: [{asks: on_hand, category: wipers}, {asks: on_hand, by: product, category: wipers}]}
- "Rate of [front shock absorber](product)": {asks: product_record, product: front shock absorber}
- "Supplier wise open PO value": {asks: value_on_order, by: supplier}
- "Please prepone [PO/26/3341](inbound_order) to this Friday": {asks: edit}
- "Has any supplier sent excess against PO qty in May": {either: [{asks: inbound_orders, by: supplier, difference: over, period: 2026-05-01..2026-05-31, dated_by: done}, {asks: inbound_orders, by: supplier, order_type: purchase, difference: over, period: 2026-05-01..2026-05-31, dated_by: done}, {asks: inbound_orders, order_type: purchase, difference: over, period: 2026-05-01..2026-05-31, dated_by: done}]}
- "[Bosch](brand) items with nil stock": {asks: products, brand: Bosch, out_of_stock: yes}
- "When was the last order placed on [Ludhiana Fasteners](supplier)": {asks: inbound_orders, supplier: Ludhiana Fasteners, sort: date desc, limit: 1}
  "what all was in it": {either: [{asks: delivery_detail, order: those}, {asks: delivery_detail, order: row 1}]}
- "Whether [timing belt kit](product) is already ordered or I have to raise": {either: [{asks: units_on_order, product: timing belt kit}, {asks: inbound_orders, status: open, product: timing belt kit}]}
- "Delivery performance of [Shakti Forgings](supplier) vs [Om Sai Castings](supplier)": {asks: supplier_on_time_rate, by: supplier, supplier: [Shakti Forgings, Om Sai Castings]}
- "Is payment released to [Kaveri Rubber](supplier)": cannot
- "[Sharma Motors](customer) is asking about their material, dispatched or not?": {asks: orders, customer: Sharma Motors}
  "LR number": {either: [{asks: order_detail, order: those}, {asks: orders, customer: Sharma Motors}]}
  "which transporter": {either: [{asks: order_detail, order: those}, {asks: order_detail, order: as before}, {asks: orders, by: carrier, customer: Sharma Motors}]}
- "Pls check availability [radiator assy](product) 15 nos": {asks: available, product: radiator assy}
- "Docket [DLV4471902235](outbound_order) belongs to which order": {asks: order_detail, order: DLV4471902235}
- "[SO/26/11790](outbound_order) was due on Monday, why not gone": {asks: why_held, order: SO/26/11790}
- "Back orders of [Balaji Auto Spares](customer)": {either: [{asks: orders, customer: Balaji Auto Spares, status: open}, {asks: orders, customer: Balaji Auto Spares, stock_covers: no}]}
- "Party is saying 2 nos [headlamp LH](product) short in [SO/26/11655](outbound_order). Please confirm shipped qty": {either: [{asks: units_shipped, order: SO/26/11655, product: headlamp LH}, {asks: order_detail, order: SO/26/11655}]}
- "will [BP-4410](product) fit Swift 2019 model": cannot
- "[South](region) region pending orders": {asks: orders, region: South, status: open}
  "only those crossed due date": {either: [{asks: orders, region: South, status: open, lateness: overdue}, {asks: orders, region: South, lateness: overdue}]}
- "Contact details of [New Khalsa Automobiles](customer)": {asks: partner_record, customer: New Khalsa Automobiles}
- "Warranty return [RT/26/0214](inbound_order) is received at our end?": {asks: delivery_detail, order: RT/26/0214}
- "By when [alternator 90A](product) will come in stock": {asks: inbound_orders, status: open, product: alternator 90A, sort: date asc}
- "Need e-way bill copy for [SO/26/11801](outbound_order)": cannot
- "How many orders [Patel Garage](customer) has given this month": {asks: orders, customer: Patel Garage, period: 2026-05-01..2026-05-31}
  "all are dispatched?": {either: [{asks: orders, by: status, customer: Patel Garage, period: 2026-05-01..2026-05-31}, {asks: orders, status: open, customer: Patel Garage, period: 2026-05-01..2026-05-31}]}
- "Which all [brake pads](product) we are having": {asks: on_hand, by: product, product: brake pads}
- "Bin wise stock of [wheel bearing 6205](product)": {asks: on_hand, by: location, product: wheel bearing 6205}
- "Shortage and excess in [PI-2605-02](stocktake)": {asks: [gains, losses], stocktake: PI-2605-02}
  "value of the shortage": {asks: value_lost, stocktake: PI-2605-02}
  "who has counted": {asks: lines_counted, by: operator, stocktake: PI-2605-02}
- "Non moving stock above 180 days with value": {either: [{asks: stock_value, by: product, days_idle: {above: 180}}, {asks: [on_hand, stock_value], by: product, days_idle: {above: 180}}]}
- "Ledger of [spark plug iridium](product) from 1/5 to 12/5": {asks: movements, product: spark plug iridium, period: 2026-05-01..2026-05-12}
- "Any adjustment entries passed after 8 pm last week": {asks: movements, movement_type: adjustment, period: 2026-05-04..2026-05-10, times: "20:00.."}
- "[lubricants](category) expiring in next 3 months": {asks: on_hand, by: batch, category: lubricants, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}}
- "Damaged [windshield](product) how many lying": {asks: on_hand, product: windshield, stock_type: damaged}
  "in which godown": {asks: on_hand, by: warehouse, product: windshield, stock_type: damaged}
- "Transfer 50 nos [air filter](product) from [R08-02-C](location) to [R08-01-A](location)": {asks: edit}
- "Which parts are showing mismatch again and again in counting": {either: [{asks: lines_counted, by: product, difference: [short, over], sort: desc}, {asks: lines_counted, by: product, difference: [short, over], sort: desc, limit: 10}, {asks: lines_counted, by: product, difference: [short, over], lines_counted: {above: 1}}]}
- "What was the opening stock of [engine oil 5W30 3.5L](product) on 1st May": {asks: opening_stock, product: engine oil 5W30 3.5L, period: 2026-05-01..2026-05-01}
- "Blocked locations in [Hosur](warehouse)": {either: [{asks: storage_locations, location_status: on_hold, warehouse: Hosur}, {asks: storage_locations, location_status: [on_hold, disabled], warehouse: Hosur}]}
- "Entries done by [Prakash](operator) today": {asks: movements, operator: Prakash, period: 2026-05-13..2026-05-13}
  "only transfers": {asks: movements, operator: Prakash, movement_type: transfer, period: 2026-05-13..2026-05-13}
- "[Mezzanine](zone) physical verification last done when": {asks: count_progress, zone: Mezzanine, with: {latest: true}}
- "Parts kept in more than 3 bins": {asks: locations_in_stock, by: product, locations_in_stock: {above: 3}}
- role: customer
  "Good afternoon. Kindly provide stock statement of [Veer Lighting](owner) as on date.": {asks: on_hand, by: product, owner: Veer Lighting}
- role: customer
  "We had sent 800 nos [LED fog lamp](product) on Saturday. GRN is done?": {either: [{asks: inbound_orders, product: LED fog lamp}, {asks: units_received, product: LED fog lamp, period: 2026-05-09..}]}
  "How many you have received": {either: [{asks: units_received, product: LED fog lamp, period: 2026-05-09..}, {asks: units_received, product: LED fog lamp}]}
- role: customer
  "How many of our orders are pending at your side": {asks: orders, status: open}
  "What is the oldest one": {asks: orders, status: open, sort: date asc, limit: 1}
- role: customer
  "Dealer wise dispatch for April": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30}
- role: customer
  "Any breakage in our material?": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, by: product, stock_type: damaged}]}
- role: customer
  "[H4 bulb 60/55W](product) free stock at [Manesar](warehouse)": {asks: available, product: H4 bulb 60/55W, warehouse: Manesar}
- role: customer
  "Please arrange a call back from warehouse manager": cannot
- role: customer
  "Our order [SO/26/11840](outbound_order) has gone by [Delhivery](carrier) or [VRL](carrier)?": {asks: order_detail, order: SO/26/11840}
- role: customer
  "Total weight of our material lying with you": {asks: stock_weight}
- role: customer
  "Which is our fastest moving item": {asks: units_shipped, by: product, sort: desc, limit: 1}
  "stock of the same will last how many days": {asks: days_of_cover, product: those}
- role: customer
  "In last audit any difference was found in our items?": {either: [{asks: [gains, losses]}, {asks: [gains, losses], stocktake: {asks: count_progress, with: {latest: true}}}, {asks: count_progress, with: {latest: true}}]}
- role: customer
  "How many days you are taking on average to dispatch our orders": {asks: order_cycle_time}
- role: customer
  "Is our stock covered under your insurance": cannot
- "Location wise inventory value for all three warehouses": {asks: stock_value, by: warehouse}
  "in lakhs please": {either: [{asks: stock_value, by: warehouse}, beyond]}
- "MTD dispatches compared with same period last month": {either: [{asks: orders, status: shipped, period: 2026-05-01..2026-05-31, dated_by: done, compare: previous}, {asks: units_shipped, period: 2026-05-01..2026-05-31, compare: previous}]}
- "OTIF for April": {either: [{asks: [on_time_rate, fill_rate], period: 2026-04-01..2026-04-30}, {asks: on_time_rate, period: 2026-04-01..2026-04-30}]}
  "which warehouse is pulling it down": {either: [{asks: [on_time_rate, fill_rate], by: warehouse, period: 2026-04-01..2026-04-30}, {asks: on_time_rate, by: warehouse, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}, {asks: [on_time_rate, fill_rate], by: warehouse, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}]}
- "Top 10 parts by stock value": {asks: stock_value, by: product, sort: desc, limit: 10}
- "Space utilisation of [Chakan](warehouse)": {asks: utilisation, warehouse: Chakan}
- "Manpower productivity in picking, last week, person wise": {either: [{asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10}, {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10}]}
- "Region wise order count since 1st April": {asks: orders, by: region, period: 2026-04-01..}
- "Freight cost per kg transporter wise": cannot
- "Ageing of pending orders": {either: [{asks: orders, status: open, sort: date asc}, {asks: orders, by: day, status: open}, {asks: orders, status: open}]}
- "Which category is having maximum returns": {asks: units_returned, by: category, sort: desc, limit: 1}
- "Average time taken for putaway": {either: [{asks: dock_to_stock_time}, {asks: task_time, task_kind: putaway}]}
  "is it improved from March": {either: [{asks: dock_to_stock_time, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}, {asks: task_time, task_kind: putaway, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}]}
- "What all reports you can give": {asks: help}
- "Yesterday's inward outward summary": {asks: [units_received, units_shipped], period: 2026-05-12..2026-05-12}
- "Which dealers have not ordered in last 60 days": {asks: orders, by: customer, orders: {at_most: 0}, period: 2026-03-15..2026-05-13}
- "Field complaint in [brake hose front](product) lot [KR2604-17](batch). How much is in stock": {asks: on_hand, product: brake hose front, batch: KR2604-17}
  "To which dealers it has gone": {asks: units_shipped, by: customer, product: brake hose front, batch: KR2604-17}
  "qty also": {asks: units_shipped, by: customer, product: brake hose front, batch: KR2604-17}
- "[KR2604-17](batch) inward date and supplier": {either: [{asks: movements, movement_type: receipt, batch: KR2604-17}, {asks: trace, batch: KR2604-17}]}
- "Freeze the full lot [KR2604-17](batch) and do the needful": {asks: lock, batch: KR2604-17}
- "Is lot [KR2604-18](batch) also dispatched to anyone or fully with us": {either: [{asks: units_shipped, by: customer, batch: KR2604-18}, {asks: units_shipped, batch: KR2604-18}, {asks: trace, batch: KR2604-18}]}
- "Any picking going on for [brake hose front](product) at present": {either: [{asks: tasks, task_kind: picking, status: open, product: brake hose front}, {asks: tasks, task_kind: picking, status: in_progress, product: brake hose front}]}
- "All parts supplied by [Kaveri Rubber](supplier) in April with lot numbers": {either: [{asks: units_received, by: [product, batch], supplier: Kaveri Rubber, period: 2026-04-01..2026-04-30}, {asks: units_received, by: batch, supplier: Kaveri Rubber, period: 2026-04-01..2026-04-30}]}
- "Which lot was given to [Sharma Motors](customer) in [SO/26/11402](outbound_order)": {asks: units_shipped, by: batch, customer: Sharma Motors, order: SO/26/11402}
- "How much qty is shifted to [Rejection Area](zone)": {either: [{asks: on_hand, zone: Rejection Area}, {asks: movements, movement_type: transfer, zone: Rejection Area}]}
  "balance is lying where": {either: [{asks: on_hand, by: location, zone: {is_not: Rejection Area}}, cannot]}
- "In which vehicles these hoses are fitted": cannot
- "Return orders raised from 11th May onwards": {asks: inbound_orders, order_type: return, period: 2026-05-11..}
  "how many still to reach": {asks: inbound_orders, order_type: return, status: open, period: 2026-05-11..}
- "Do we have OK stock of [brake hose front](product) for giving replacement": {either: [{asks: available, product: brake hose front}, {asks: on_hand, stock_type: good, product: brake hose front}]}
- "Total frozen stock value at [Chakan](warehouse)": {asks: stock_value, stock_type: frozen, warehouse: Chakan}
- "[North](region) dealers who took [KR2604-17](batch), name and phone": {asks: partner_record, customer: {asks: units_shipped, by: customer, batch: KR2604-17, region: North}}
