- "Quarterly quality review is Monday. What proportion of counts matched the book in Q1?": {asks: count_accuracy, period: 2026-01-01..2026-03-31}
  "And Q2 to date?": {either: [{asks: count_accuracy, period: 2026-04-01..2026-06-30}, {asks: count_accuracy, period: 2026-04-01..2026-05-13}]}
- "Value of stock that will expire in the next 3 months, per principal": {asks: stock_value, by: owner, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}}
- "How close to capacity is the [Cold Store](zone)?": {asks: utilisation, zone: Cold Store}
- "We promise same day on emergency orders. How many urgent ones missed their due date in April?": {asks: orders, priority: urgent, lateness: [overdue, late], period: 2026-04-01..2026-04-30, dated_by: due}
- "Units shipped to [Munster](region) versus [Leinster](region) this year": {asks: units_shipped, by: region, region: [Munster, Leinster], period: 2026-01-01..2026-12-31}
- "Which hospitals order most often?": {asks: orders, by: customer, sort: desc, limit: 10}
- "how many open deviations have we": cannot
- "Has dispatch time got better or worse since February?": {asks: order_cycle_time, by: month, period: 2026-02-01..}
- "Give us the headline numbers for [Cork](warehouse)": cannot
- "Number of active lines by storage type": {asks: products, by: storage}
- "What did we take in and send out yesterday?": {either: [{asks: [units_received, units_shipped], period: 2026-05-12..2026-05-12}, {asks: [units_received, units_shipped], by: product, period: 2026-05-12..2026-05-12}]}
- "who are our five largest principals by stock held": {asks: on_hand, by: owner, sort: desc, limit: 5}
- "Is this system validated for GDP use?": cannot
- "Theatre in [St Vincent's](customer) are waiting on [suture 3-0 absorbable](product). Has it left?": {either: [{asks: orders, customer: "St Vincent's", product: suture 3-0 absorbable}, {asks: orders, customer: "St Vincent's", product: suture 3-0 absorbable, sort: date desc, limit: 1}]}
- "Would you have a consignment number for [D-660218](outbound_order)": {asks: order_detail, order: D-660218}
- "what expiry would they get if they ordered [saline 0.9% 500ml](product) today": {either: [{asks: earliest_expiry, by: batch, product: saline 0.9% 500ml, sort: asc, limit: 1}, {asks: earliest_expiry, by: batch, product: saline 0.9% 500ml}]}
- "back orders for [Mercy University Hospital](customer)": {asks: orders, customer: Mercy University Hospital, status: open}
  "anything there urgent?": {asks: orders, customer: Mercy University Hospital, status: open, priority: urgent}
- "Is there an alternative to [amoxicillin 250mg/5ml](product) I can offer": cannot
- "[Hickey's Pharmacy Naas](customer) think they've ordered twice by mistake. What came in from them yesterday and today?": {asks: orders, customer: "Hickey's Pharmacy Naas", period: 2026-05-12..2026-05-13}
- "POD for [D-660105](outbound_order)": cannot
- "How many boxes of [exam gloves medium](product) has [Beaumont](customer) had off us since January?": {asks: units_shipped, product: exam gloves medium, customer: Beaumont, period: 2026-01-01..}
- "what went with [DPD](carrier) on Friday": {either: [{asks: orders, carrier: DPD, status: shipped, period: 2026-05-08..2026-05-08, dated_by: done}, {asks: units_shipped, by: product, carrier: DPD, period: 2026-05-08..2026-05-08}]}
- "was the return from [Bon Secours Tralee](customer) received in full": {asks: inbound_orders, order_type: return, customer: Bon Secours Tralee}
- "number for [Galway Clinic](customer)": {asks: partner_record, customer: Galway Clinic}
- "when was [D-660190](outbound_order) placed and when did it ship": {asks: order_detail, order: D-660190}
- "Orders open for the [insulin pen needles 4mm](product), oldest first": {asks: orders, status: open, product: insulin pen needles 4mm, sort: date asc}
- "HPRA class 2 recall just in, lot [25K114](batch). Do we hold it?": {asks: on_hand, batch: 25K114}
- "Full distribution list for [25K114](batch) with dates and quantities please": {either: [{asks: units_shipped, by: [customer, day], batch: 25K114}, {asks: movements, movement_type: shipment, batch: 25K114}]}
  "Now just the past 30 days": {either: [{asks: units_shipped, by: [customer, day], batch: 25K114, period: 2026-04-14..2026-05-13}, {asks: movements, movement_type: shipment, batch: 25K114, period: 2026-04-14..2026-05-13}]}
- "I have to reconcile [25K114](batch): received, shipped, adjusted and remaining.": {either: [{asks: [units_received, units_shipped, units_adjusted_up, units_adjusted_down, on_hand], batch: 25K114}, {asks: trace, batch: 25K114}]}
- "Are [25K115](batch) or [25K116](batch) in the building": {asks: on_hand, by: batch, batch: [25K115, 25K116]}
- "how many separate customers had [infusion set 20 drop](product) this year": {asks: units_shipped, by: customer, product: infusion set 20 drop, period: 2026-01-01..2026-12-31}
- "Release [25K109](batch) from quarantine, QA have cleared it": {asks: release, batch: 25K109}
- "Was anything from [25K114](batch) transferred between bins this week?": {asks: movements, movement_type: transfer, batch: 25K114, period: 2026-05-11..2026-05-17}
- "Which patients were given it?": cannot
- "Who supplied [25K115](batch)?": {either: [{asks: units_received, by: supplier, batch: 25K115}, {asks: trace, batch: 25K115}]}
  "Have we more due from them?": {asks: inbound_orders, status: open, supplier: those}
- "Is there any unfrozen [infusion set 20 drop](product) we can send as replacement": {either: [{asks: available, product: infusion set 20 drop}, {asks: on_hand, product: infusion set 20 drop, stock_type: {is_not: frozen}}]}
- "contact details for [Medivance](owner)": {asks: partner_record, owner: Medivance}
- role: operator
  "what shelf is the [paracetamol 500mg 100s](product) on": {asks: on_hand, by: location, product: paracetamol 500mg 100s}
- role: operator
  "have I anything outstanding": {asks: tasks, operator: "@me", status: open}
- role: operator
  "Courier's left a cool box marked [GR-30871](inbound_order), is that ours and what should be in it": {asks: delivery_detail, order: GR-30871}
- role: operator
  "is [flu vaccine prefilled](product) a fridge line": {asks: product_record, product: flu vaccine prefilled}
- role: operator
  "room in [FR-02-C](location)?": {either: [{asks: room, location: FR-02-C}, {asks: location_fill, location: FR-02-C}]}
- role: operator
  "lot on the box is [26B031](batch) but the screen wants another. what lots are in [P-11-04](location)": {asks: on_hand, by: batch, location: P-11-04}
- role: operator
  "what's the code for the CD safe": cannot
- role: operator
  "how many picks in wave [PM-2](wave)": {asks: tasks, task_kind: picking, wave: PM-2}
  "how many are mine": {asks: tasks, task_kind: picking, wave: PM-2, operator: "@me"}
- role: operator
  "who picked [D-660231](outbound_order), they left a tote behind": {asks: tasks, task_kind: picking, order: D-660231}
- role: operator
  "anything out of date in the [Pick Face](zone)": {asks: on_hand, by: batch, zone: Pick Face, days_to_expiry: {below: 0}}
- role: operator
  "[5391520947716](product) where does it go": {asks: best_location, product: "5391520947716"}
- role: operator
  "did I do more this week than last": {either: [{asks: tasks, operator: "@me", status: done, period: 2026-05-11..2026-05-17, dated_by: done, compare: previous}, {asks: units_picked, operator: "@me", period: 2026-05-11..2026-05-17, compare: previous}]}
- role: operator
  "which putaway has been waiting longest": {asks: tasks, task_kind: putaway, status: open, sort: date asc, limit: 1}
- role: operator
  "grand thanks": {asks: thanks}
- "Shortage notice on [salbutamol inhaler](product). How many days have we left?": {asks: days_of_cover, product: salbutamol inhaler}
  "Anything on order?": {either: [{asks: units_on_order, product: salbutamol inhaler}, {asks: inbound_orders, status: open, product: salbutamol inhaler}]}
- "What's overdue from [B. Braun](supplier)": {asks: inbound_orders, supplier: B. Braun, lateness: overdue}
- "Lines within 10% of their safety stock": beyond
- "did any deliveries come early this month": beyond
- "What quantity of [syringe 10ml luer lock](product) did we buy in 2025?": {either: [{asks: units_received, product: syringe 10ml luer lock, period: 2025-01-01..2025-12-31}, {asks: units_planned, product: syringe 10ml luer lock, period: 2025-01-01..2025-12-31}]}
- "Chase [Fannin](supplier) for me about the gauze": {either: [cannot, {asks: edit}]}
- "Which supplier have we the most open orders with?": {asks: inbound_orders, by: supplier, status: open, sort: desc, limit: 1}
- "cost and pack size of [wound dressing 10x10](product)": {asks: product_record, product: wound dressing 10x10}
- "Cold room is tight. What volume of [2-8C](storage) product is on order?": {asks: volume_on_order, storage: 2-8C}
- "out of stocks in [Diagnostics](category)": {asks: products, out_of_stock: yes, category: Diagnostics}
- "When does the gloves tender run out?": cannot
- "show me the lines on [GR-30902](inbound_order)": {asks: delivery_detail, order: GR-30902}
- "what's landing between the 18th and the 22nd": {asks: inbound_orders, period: 2026-05-18..2026-05-22, dated_by: due}
- role: customer
  "Good afternoon. May I have our stock listed by lot with expiry dates?": {either: [{asks: [on_hand, earliest_expiry], by: batch}, {asks: on_hand, by: batch}, {asks: on_hand, by: [batch, expiry_date]}]}
- role: customer
  "How much of our product is currently in quarantine?": {asks: on_hand, stock_type: frozen}
  "Which lots?": {asks: on_hand, by: batch, stock_type: frozen}
- role: customer
  "Head office want Irish sales for April in units, by hospital.": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30}
- role: customer
  "Were any of our orders dispatched late last week?": {asks: orders, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due}
- role: customer
  "Could you send the temperature logs for last weekend": cannot
- role: customer
  "has shipment [GR-30855](inbound_order) from Tuttlingen been checked in, any discrepancies?": {asks: delivery_detail, order: GR-30855}
- role: customer
  "Which accounts have stopped ordering from us since March?": {asks: orders, by: customer, orders: {at_most: 0}, period: 2026-03-01..}
- role: customer
  "months of cover on [hip stem size 12](product)": {asks: days_of_cover, product: hip stem size 12}
- role: customer
  "Please destroy our expired stock and send a certificate.": {asks: edit}
- role: customer
  "Do we have any expired stock with you?": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- role: customer
  "When did you last physically count our [bone cement 40g](product)?": {asks: count_progress, product: bone cement 40g, with: {latest: true}}
- role: customer
  "what have you shipped for us so far today": {either: [{asks: units_shipped, by: product, period: 2026-05-13..2026-05-13}, {asks: orders, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}]}
- role: customer
  "Is our stock split over both sites or all in [Ballycoolin](warehouse)?": {asks: on_hand, by: warehouse}
- "Van run leaves at four. Anything for [Dublin](region) still being picked?": {either: [{asks: orders, region: Dublin, status: picking}, {asks: orders, region: Dublin, status: [pending, picking]}]}
- "What did [Aoife](operator) get through this morning?": {asks: tasks, operator: Aoife, status: done, period: 2026-05-13..2026-05-13, times: "..12:00", dated_by: done}
- "fridge items not put away yet": cannot
- "how many orders are at each stage": {asks: orders, by: status}
- "Were there any picks done over the bank holiday, 4 May?": {asks: tasks, task_kind: picking, status: done, period: 2026-05-04..2026-05-04, dated_by: done}
  "by who": {asks: tasks, by: operator, task_kind: picking, status: done, period: 2026-05-04..2026-05-04, dated_by: done}
- "I'm down a man tomorrow. How many lines are due out?": {asks: order_lines, period: 2026-05-14..2026-05-14, dated_by: due}
- "average minutes a pick for [Piotr](operator) against the rest of the team": {either: [{asks: task_time, by: operator, task_kind: picking}, [{asks: task_time, task_kind: picking, operator: Piotr}, {asks: task_time, task_kind: picking, operator: {is_not: Piotr}}]]}
- "Is [T-58820](task) done": {asks: tasks, task: T-58820}
- "book [Ciaran](operator) in for manual handling training": {either: [cannot, {asks: edit}]}
- "deliveries we've started on but not finished": {either: [{asks: inbound_orders, status: receiving}, {asks: inbound_orders, status: open, received: partly}]}
- "Which wave has the most left to do?": {either: [{asks: tasks, by: wave, status: open, sort: desc, limit: 1}, {asks: units_left, by: wave, sort: desc, limit: 1}]}
- "emergency orders in the last hour": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, times: "14:00.."}
- "who's free": {either: [{asks: tasks, by: operator, status: open, tasks: {at_most: 0}}, {asks: tasks, by: operator, status: open}]}
- "Daily count of the [CD Vault](zone), has it been done today?": {asks: count_progress, zone: CD Vault, period: 2026-05-13..2026-05-13}
- "We're one pack over on [morphine sulfate 10mg](product). Last ten transactions please.": {asks: movements, product: morphine sulfate 10mg, sort: date desc, limit: 10}
- "short dated, under 90 days, leaving out anything already frozen": {either: [{asks: on_hand, by: batch, stock_type: {is_not: frozen}, days_to_expiry: {at_least: 0, below: 90}}, {asks: on_hand, by: batch, stock_type: {is_not: frozen}, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-11}}]}
- "Have we shipped any lot while an earlier-expiring one was still in stock?": beyond
- "held bins, and is there stock in them": {either: [[{asks: storage_locations, location_status: on_hold}, {asks: on_hand, by: location, location_status: on_hold}], {asks: on_hand, by: location, location_status: on_hold}, {asks: storage_locations, location_status: on_hold}]}
- "Adjustments of more than 50 units either way since 1 April": {asks: movements, movement_type: adjustment, quantity: {above: 50}, period: 2026-04-01..}
- "products without a weight recorded": {asks: products, lacks: weight}
- "What did [Niamh](operator) count last week?": {either: [{asks: lines_counted, operator: Niamh, period: 2026-05-04..2026-05-10}, {asks: lines_counted, by: product, operator: Niamh, period: 2026-05-04..2026-05-10}]}
  "only the ones that were out": {asks: lines_counted, operator: Niamh, difference: [short, over], period: 2026-05-04..2026-05-10}
- "why was [P-04-09](location) put on hold": {either: [cannot, {asks: location_record, location: P-04-09}]}
- "good, damaged and frozen totals for [Medivance](owner)": {either: [{asks: on_hand, by: stock_type, owner: Medivance}, {asks: on_hand, by: stock_type, owner: Medivance, stock_type: [good, damaged, frozen]}]}
- "Highest value bins in [Ballycoolin](warehouse)": {asks: stock_value, by: location, warehouse: Ballycoolin, sort: desc, limit: 10}
- "are there any products we've never counted": {asks: lines_counted, by: product, lines_counted: {at_most: 0}}
- "correct the expiry on [26A207](batch) to Jan 2028": {asks: edit}
- "how many stocktakes did we do each month this year": {asks: counts, by: month, period: 2026-01-01..2026-12-31}
