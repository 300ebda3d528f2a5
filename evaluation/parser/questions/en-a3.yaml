- "today still got how many orders havent ship": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
- "[Ninja Van](carrier) coming 4.30, their orders all pick finish already?": {either: [{asks: orders, carrier: Ninja Van, status: [pending, picking]}, {asks: orders, carrier: Ninja Van, status: open}]}
  "left which one": {asks: orders, carrier: Ninja Van, status: [pending, picking]}
- "wave [WA260513-3](wave) status": {asks: tasks, by: status, wave: WA260513-3}
- "who is the fastest picker today": {asks: picks_per_active_hour, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}
  "ytd leh, i mean yesterday": {asks: picks_per_active_hour, by: operator, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "[Siti](operator) holding how many task": {asks: tasks, operator: Siti, status: open}
- "Urgent orders at [Tuas](warehouse) pls list": {either: [{asks: orders, priority: urgent, warehouse: Tuas}, {asks: orders, priority: urgent, warehouse: Tuas, status: open}]}
- "got any order overdue or not": {asks: orders, lateness: overdue}
- "putaway backlog [Changi](warehouse)": {asks: tasks, task_kind: putaway, status: open, warehouse: Changi}
  "assign to who": {asks: tasks, by: operator, task_kind: putaway, status: open, warehouse: Changi}
- "[Aircon Room](zone) still got space?": {either: [{asks: utilisation, zone: Aircon Room}, {asks: storage_locations, occupancy: empty, zone: Aircon Room}]}
- "tmr how many inbound": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
- "[Ah Hock](operator) on MC until when": cannot
- "what time [DO-260512-088](outbound_order) finish picking": {asks: tasks, order: DO-260512-088, task_kind: picking}
- "which orders due today not even started": {asks: orders, status: pending, period: 2026-05-13..2026-05-13, dated_by: due}
  "got enough stock for those?": {either: [{asks: orders, by: stock_covers, status: pending, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: pending, stock_covers: no, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: coverage, period: ..2026-05-13}]}
- "so far today we ship more than last wed?": {either: [{asks: units_shipped, period: 2026-05-13..2026-05-13, against: 2026-05-06..2026-05-06}, {asks: orders, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done, against: 2026-05-06..2026-05-06}]}
- role: operator
  "[rose toner 200ml](product) where": {asks: on_hand, by: location, product: rose toner 200ml}
- role: operator
  "[8887412003156](product) this one what item": {asks: product_record, product: "8887412003156"}
- role: operator
  "rack [M2-05-C](location) have what": {asks: on_hand, by: product, location: M2-05-C}
  "how many pcs the [lip balm](product)": {either: [{asks: on_hand, location: M2-05-C, product: lip balm}, {asks: on_hand, by: product, location: M2-05-C, product: lip balm}]}
- role: operator
  "[vitamin c serum 30ml](product) take which batch first": {asks: earliest_expiry, by: batch, product: vitamin c serum 30ml, sort: asc, limit: 1}
- role: operator
  "[Hanbit Cosmetics](supplier) lorry come already, no paper. what item inside order": {either: [{asks: units_on_order, by: product, supplier: Hanbit Cosmetics}, {asks: inbound_lines, supplier: Hanbit Cosmetics, status: open}, {asks: units_planned, by: product, supplier: Hanbit Cosmetics, status: open}]}
- role: operator
  "I am [Thiha](operator). next job what": {either: [{asks: tasks, operator: Thiha, status: open}, {asks: tasks, operator: Thiha, status: open, sort: date asc, limit: 1}]}
- role: operator
  "[PA-10552](task) put where ah": {asks: tasks, task: PA-10552}
- role: operator
  "[sheet mask aloe](product) need keep aircon?": {asks: product_record, product: sheet mask aloe}
- role: operator
  "boss 2 bottle [micellar water 400ml](product) leaking help me change to damage": {asks: edit}
- role: operator
  "[GR-260511-07](inbound_order) receive complete or not": {asks: delivery_detail, order: GR-260511-07}
  "short what": {either: [{asks: delivery_detail, order: GR-260511-07}, {asks: units_short, by: product, order: GR-260511-07}]}
- role: operator
  "can speak malay?": {either: [cannot, {asks: help}]}
- role: operator
  "[velvet lip tint 04](product) barcode number": {asks: product_record, product: velvet lip tint 04}
- role: operator
  "[DO-260513-021](outbound_order) need how many [hand cream](product)": {either: [{asks: units_ordered, order: DO-260513-021, product: hand cream}, {asks: order_detail, order: DO-260513-021}]}
  "pick from where": {either: [{asks: tasks, order: DO-260513-021, product: hand cream, task_kind: picking}, {asks: on_hand, by: location, product: hand cream}]}
- role: operator
  "empty bin near [L1-08-A](location)": {either: [beyond, cannot]}
- "Pls advise stock balance for [SPF50 sun gel 50ml](product)": {asks: on_hand, product: SPF50 sun gel 50ml}
  "Any incoming?": {either: [{asks: units_on_order, product: SPF50 sun gel 50ml}, {asks: inbound_orders, status: open, product: SPF50 sun gel 50ml}]}
  "ETA?": {asks: inbound_orders, status: open, product: SPF50 sun gel 50ml, sort: date asc}
- "Which [skincare](category) items are below safety level": {asks: products, category: skincare, below_safety_stock: yes}
- "Outstanding PO from [Osaka Beauty Trading](supplier)": {asks: inbound_orders, order_type: purchase, status: open, supplier: Osaka Beauty Trading}
- "6.6 sale coming. What were our top 15 sellers in the past 30 days?": {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, sort: desc, limit: 15}
  "Show the current stock for these": {asks: on_hand, by: product, product: those}
- "Has the container cleared customs": cannot
- "[cushion foundation 21N](product) cost price": {asks: product_record, product: cushion foundation 21N}
- "Kindly check if [GR-260428-02](inbound_order) came on time": {asks: delivery_detail, order: GR-260428-02}
- "Contact person for [Guangzhou Meiyan](supplier)": {asks: partner_record, supplier: Guangzhou Meiyan}
- "Slow moving items under [Hanaire](brand)": {asks: on_hand, by: product, slow_mover: yes, brand: Hanaire}
- "Average monthly outgoing for [cleansing oil 150ml](product)": {asks: units_shipped, product: cleansing oil 150ml, per: month}
- "What products do we take from [Siam Herbal](supplier)?": {asks: products, supplier: Siam Herbal}
  "Any of them OOS?": {asks: products, supplier: Siam Herbal, out_of_stock: yes}
- "How many POs did we raise last month": {asks: inbound_orders, order_type: purchase, period: 2026-04-01..2026-04-30}
- "Which supplier always short ship us": {either: [{asks: inbound_orders, by: supplier, difference: short, sort: desc, limit: 1}, {asks: supplier_fill_rate, by: supplier, sort: asc, limit: 1}, {asks: units_short, by: supplier, sort: desc, limit: 1}, {asks: inbound_orders, by: supplier, difference: short, sort: desc}]}
- "Is the [retinol night cream](product) enough to cover all the pending orders": {asks: coverage, product: retinol night cream}
- "Hi can help check [DO-260511-143](outbound_order) ship out already?": {asks: order_detail, order: DO-260511-143}
  "tracking no pls": {asks: order_detail, order: DO-260511-143}
- "[Glow Studio Orchard](customer) chasing their order, what's the status": {asks: orders, customer: Glow Studio Orchard}
- "[NVSG77120458](outbound_order) is for which customer": {asks: order_detail, order: NVSG77120458}
- "cust wants 120 pcs [clay mask 100g](product), can or not": {asks: available, product: clay mask 100g}
  "if take from [Tuas](warehouse) also?": {either: [{asks: available, product: clay mask 100g, warehouse: Tuas}, {asks: available, by: warehouse, product: clay mask 100g}]}
- "[Belle Salon](customer) say received wrong shade. what did they order": {either: [{asks: units_ordered, by: product, customer: Belle Salon}, {asks: order_lines, customer: Belle Salon}, {asks: orders, customer: Belle Salon, sort: date desc, limit: 1}]}
  "who picked": {either: [{asks: tasks, task_kind: picking, customer: Belle Salon}, {asks: tasks, task_kind: picking, order: those}, {asks: units_picked, by: operator, customer: Belle Salon}]}
- "how many orders to [Malaysia](region) pending": {either: [{asks: orders, region: Malaysia, status: open}, {asks: orders, region: Malaysia, status: pending}]}
- "pls cancel [DO-260513-060](outbound_order) cust change mind": {asks: edit}
- "[Watsons](customer) orders due this week": {asks: orders, customer: Watsons, period: 2026-05-11..2026-05-17, dated_by: due}
- "return from [Pretty Pls Pte Ltd](customer) reach already anot": {asks: inbound_orders, order_type: return, customer: Pretty Pls Pte Ltd}
- "[brow pencil ash brown](product) when restock": {asks: inbound_orders, status: open, product: brow pencil ash brown, sort: date asc}
- "is the [snail essence](product) halal certified": cannot
- "need hp number for [Jurong Beauty Mart](customer)": {asks: partner_record, customer: Jurong Beauty Mart}
- "[DO-260508-117](outbound_order) why partial": {either: [{asks: why_held, order: DO-260508-117}, {asks: order_detail, order: DO-260508-117}]}
- "what went out by [J&T](carrier) yesterday": {either: [{asks: orders, carrier: J&T, status: shipped, period: 2026-05-12..2026-05-12, dated_by: done}, {asks: units_shipped, by: product, carrier: J&T, period: 2026-05-12..2026-05-12}]}
  "give me all the tracking numbers": {either: [{asks: orders, carrier: J&T, status: shipped, period: 2026-05-12..2026-05-12, dated_by: done}, {asks: order_detail, order: those}]}
- "Stock expiring before end of year": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}
  "only [sun care](category)": {asks: on_hand, by: batch, category: sun care, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}
  "total qty?": {asks: on_hand, category: sun care, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}
- "Stocktake [ST-2605-03](stocktake) got discrepancy?": {asks: [gains, losses], stocktake: ST-2605-03}
- "stock card for [eau de parfum 50ml](product) this month": {asks: movements, product: eau de parfum 50ml, period: 2026-05-01..2026-05-31}
- "who adjusted [M1-11-B](location) on Monday": {asks: movements, movement_type: adjustment, location: M1-11-B, period: 2026-05-11..2026-05-11}
- "Which bins are locked": {asks: storage_locations, location_status: on_hold}
- "Damaged qty by brand": {asks: on_hand, by: brand, stock_type: damaged}
- "[perfume](category) all inside [DG Store](zone) or got some outside": {either: [{asks: on_hand, by: zone, category: perfume}, {asks: on_hand, category: perfume, zone: {is_not: DG Store}}]}
- "[hair serum 80ml](product) physical I count 212, system how many": {asks: on_hand, product: hair serum 80ml}
  "any outgoing today": {asks: units_shipped, product: hair serum 80ml, period: 2026-05-13..2026-05-13}
- "Bins not counted since January": {either: [{asks: lines_counted, by: location, lines_counted: {at_most: 0}, period: 2026-01-01..}, beyond]}
- "batch [K5H221](batch) in how many locations": {either: [{asks: on_hand, by: location, batch: K5H221}, {asks: locations_in_stock, batch: K5H221}]}
- "Counts done by [Mei Ling](operator) last week": {either: [{asks: lines_counted, operator: Mei Ling, period: 2026-05-04..2026-05-10}, {asks: counts, operator: Mei Ling, period: 2026-05-04..2026-05-10}]}
  "how many never tally": {asks: lines_counted, operator: Mei Ling, difference: [short, over], period: 2026-05-04..2026-05-10}
- "can export to excel?": {asks: export}
- "Oldest stock we have in [Changi](warehouse)": {either: [{asks: age, by: product, warehouse: Changi, sort: desc, limit: 1}, {asks: age, by: batch, warehouse: Changi, sort: desc, limit: 1}, {asks: age, by: product, warehouse: Changi, sort: desc, limit: 10}]}
- "Any bin over capacity": {either: [{asks: location_fill, by: location, location_fill: {above: 100}}, {asks: location_fill, by: location, sort: desc}]}
- role: customer
  "Hello, this is Jiwoo from [Soondam Korea](owner). I want to know our stock quantity now.": {asks: on_hand, owner: Soondam Korea}
- role: customer
  "Our shipment arrived to your warehouse? It is [GR-260512-04](inbound_order)": {asks: delivery_detail, order: GR-260512-04}
  "When it will be finished?": {either: [{asks: delivery_detail, order: GR-260512-04}, cannot]}
- role: customer
  "[Cica Ampoule 50ml](product) how many sold in this week": {asks: units_shipped, product: Cica Ampoule 50ml, period: 2026-05-11..2026-05-17}
  "last week how about": {asks: units_shipped, product: Cica Ampoule 50ml, period: 2026-05-04..2026-05-10}
- role: customer
  "Please tell me products which have expiry less than 1 year": {either: [{asks: on_hand, by: product, expiry_date: {at_least: 2026-05-13, at_most: 2027-05-13}}, {asks: on_hand, by: product, days_to_expiry: {at_least: 0, below: 365}}]}
- role: customer
  "Why some of our stock is frozen?": {either: [{asks: stock_reasons}, {asks: on_hand, by: product, stock_type: frozen}, cannot]}
- role: customer
  "How many CBM we are using": {asks: stock_volume}
- role: customer
  "If we add 10 pallets how much is the charge": cannot
- role: customer
  "Order for [Sephora ION](customer) was sent?": {asks: orders, customer: Sephora ION}
  "Please give tracking number": {either: [{asks: order_detail, order: those}, {asks: orders, customer: Sephora ION}]}
- role: customer
  "Which our product is not selling at all?": {asks: on_hand, by: product, slow_mover: yes}
- role: customer
  "I would like to see returned goods in May": {either: [{asks: units_returned, by: product, period: 2026-05-01..2026-05-31}, {asks: inbound_orders, order_type: return, period: 2026-05-01..2026-05-31}]}
- role: customer
  "How many [Rice Cleanser](product) are reserved for orders?": {asks: locked, product: Rice Cleanser}
- role: customer
  "Our goods are in which warehouse, [Tuas](warehouse) or [Changi](warehouse)?": {asks: on_hand, by: warehouse, warehouse: [Tuas, Changi]}
- role: customer
  "Shipped quantity to [Indonesia](region) from January until now please": {asks: units_shipped, region: Indonesia, period: 2026-01-01..}
- "Monthly outbound orders Jan to date": {either: [{asks: orders, by: month, period: 2026-01-01..}, {asks: orders, by: month, status: shipped, period: 2026-01-01.., dated_by: done}]}
- "Occupancy rate for both warehouses": {asks: utilisation, by: warehouse}
  "which zone is the tightest": {asks: utilisation, by: zone, sort: desc, limit: 1}
- "Inventory value by owner": {asks: stock_value, by: owner}
- "What was our on-time rate during 5.5 week?": {asks: on_time_rate, period: 2026-05-04..2026-05-10}
  "How many were late?": {either: [{asks: orders, lateness: [overdue, late], period: 2026-05-04..2026-05-10, dated_by: due}, {asks: orders, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due}]}
  "Mostly which courier?": {either: [{asks: orders, by: carrier, lateness: [overdue, late], period: 2026-05-04..2026-05-10, dated_by: due, sort: desc, limit: 1}, {asks: orders, by: carrier, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due, sort: desc, limit: 1}]}
- "Which brand moved the most in April": {asks: units_shipped, by: brand, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "Avg picking time per task, [Tuas](warehouse) vs [Changi](warehouse)": {asks: task_time, by: warehouse, task_kind: picking, warehouse: [Tuas, Changi]}
- "Are returns going up": {either: [{asks: units_returned, period: 2026-05-01..2026-05-31, compare: previous}, {asks: units_returned, by: month}, {asks: units_returned, by: week}]}
- "Breakdown of shipments by region, last quarter": {either: [{asks: orders, by: region, status: shipped, period: 2026-01-01..2026-03-31, dated_by: done}, {asks: units_shipped, by: region, period: 2026-01-01..2026-03-31}]}
- "How many part timers should I hire for June": cannot
- "Stock accuracy this year": {asks: count_accuracy, period: 2026-01-01..2026-12-31}
- "what % of orders are marked urgent": {asks: orders, part: {priority: urgent}}
  "which customers do that the most": {either: [{asks: orders, by: customer, priority: urgent, sort: desc, limit: 10}, {asks: orders, by: customer, part: {priority: urgent}, sort: desc, limit: 10}]}
- "How much money is sitting in expired and damaged goods": [{asks: stock_value, days_to_expiry: {below: 0}}, {asks: stock_value, stock_type: damaged}]
- "Anything I should be worried about before the 5pm meeting": cannot
- "Total units received last week": {asks: units_received, period: 2026-05-04..2026-05-10}
- "HSA flagged [brightening cream 30g](product). Need all batches and qty on hand asap": {asks: on_hand, by: batch, product: brightening cream 30g}
  "which one from [Guangzhou Meiyan](supplier)": {asks: on_hand, by: batch, product: brightening cream 30g, supplier: Guangzhou Meiyan}
- "Batch [GM2603B](batch) delivered to who": {asks: units_shipped, by: customer, batch: GM2603B}
  "with contact numbers": {asks: partner_record, customer: those}
  "overseas ones only": {either: [cannot, beyond]}
- "When did we receive [GM2603B](batch) and how many": {either: [{asks: movements, movement_type: receipt, batch: GM2603B}, {asks: trace, batch: GM2603B}]}
- "Block [GM2603B](batch) in both warehouses": {asks: lock, batch: GM2603B}
- "Confirm no more [brightening cream](product) in good status": {asks: on_hand, product: brightening cream, stock_type: good}
- "any pending DO still has [brightening cream 30g](product) inside": {either: [{asks: orders, status: open, product: brightening cream 30g}, {asks: orders, status: pending, product: brightening cream 30g}]}
- "[GM2602A](batch) is whose goods": {asks: on_hand, by: owner, batch: GM2602A}
- "Who did the putaway for [GR-260318-05](inbound_order)": {asks: tasks, order: GR-260318-05, task_kind: putaway}
- "Do you have the lab report for [GM2603B](batch)": cannot
- "How many pcs of [brightening cream 30g](product) returned so far": {asks: units_returned, product: brightening cream 30g}
  "from which customers": {asks: units_returned, by: customer, product: brightening cream 30g}
- "Movement history [GM2602A](batch)": {either: [{asks: movements, batch: GM2602A}, {asks: trace, batch: GM2602A}]}
- "What else came in the same shipment as [GM2603B](batch)": {either: [{asks: units_received, by: product, order: {asks: units_received, by: order, batch: GM2603B}}, {asks: delivery_detail, order: {asks: inbound_orders, batch: GM2603B}}]}
- "[QC-01](location) can hold how much more": {either: [{asks: location_fill, location: QC-01}, {asks: location_record, location: QC-01}]}
