- "[DO-260511-0873](outbound_order) ship out already ah?": {asks: order_detail, order: DO-260511-0873}
- "Buyer chasing in Shopee chat since morning. AWB for [DO-260512-0144](outbound_order) and which courier": {asks: order_detail, order: DO-260512-0144}
- "5.5 sale orders, placed on 5 May, still got any not shipped?": {asks: orders, status: open, period: 2026-05-05..2026-05-05}
  "how many going [Sabah](region)": {asks: orders, status: open, region: Sabah, period: 2026-05-05..2026-05-05}
- "[vitamin C serum 30ml](product) still got stock or not": {either: [{asks: on_hand, product: vitamin C serum 30ml}, {asks: available, product: vitamin C serum 30ml}]}
- "[Guardian Mid Valley](customer) last order was when": {asks: orders, customer: Guardian Mid Valley, sort: date desc, limit: 1}
- "can refund this customer ah": {either: [cannot, {asks: edit}]}
- "[JT6300418827](outbound_order) is under which DO": {asks: order_detail, order: JT6300418827}
- "customer say receive wrong shade. [DO-260508-0412](outbound_order) inside got what": {asks: order_detail, order: DO-260508-0412}
  "picker is who": {asks: tasks, task_kind: picking, order: DO-260508-0412}
- "how many return parcel pending to receive": {asks: inbound_orders, order_type: return, status: open}
- "pls hold [DO-260513-0290](outbound_order) dont ship first": {asks: edit}
- "[Aina Beauty House](customer) PIC name and hp number": {asks: partner_record, customer: Aina Beauty House}
- "orders stuck more than 3 days, list out": {asks: orders, hours_open: {above: 72}}
- "[Ninja Van](carrier) took how many today": {asks: orders, carrier: Ninja Van, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}
- "[lip tint 03 Rose](product) got how many orders waiting for it": {asks: orders, product: lip tint 03 Rose, status: open}
- "Cycle count this morning tally or not": {asks: [gains, losses], period: 2026-05-13..2026-05-13, times: "..12:00"}
- "expiring within 6 months, group by brand": {asks: on_hand, by: brand, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}
  "[Seri Ayu](brand) one show me detail": {either: [{asks: on_hand, by: batch, brand: Seri Ayu, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: on_hand, by: product, brand: Seri Ayu, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}]}
- "[sunscreen SPF50 50ml](product) keep on missing. All the minus adjustment for this item pls": {either: [{asks: units_adjusted_down, product: sunscreen SPF50 50ml}, {asks: movements, movement_type: adjustment, units_adjusted_down: {above: 0}, product: sunscreen SPF50 50ml}]}
- "which bin kena block": {asks: storage_locations, location_status: on_hold}
- "SKU dont have barcode but got stock": {either: [{asks: on_hand, by: product, lacks: barcode}, {asks: products, lacks: barcode, on_hand: {above: 0}}]}
- "Aircond room is for [cool](storage) items only. Got other things inside [Aircond Room](zone)?": {asks: on_hand, by: product, zone: Aircond Room, storage: {is_not: cool}}
- "total damaged in RM": {asks: stock_value, stock_type: damaged}
- "[SC-0507](stocktake) variance how much": {asks: [gains, losses], stocktake: SC-0507}
- "when we last count [Fragrance](category)": {either: [{asks: count_progress, category: Fragrance, with: {latest: true}}, {asks: lines_counted, category: Fragrance, sort: date desc, limit: 1}]}
- "transfer 200 [micellar water 400ml](product) to [Johor](warehouse)": {asks: edit}
- "non moving since Raya, 21 March": {either: [{asks: on_hand, by: product, days_idle: {at_least: 53}}, {asks: on_hand, by: product, slow_mover: yes, period: 2026-03-21..}]}
- "how many batch we holding for [aloe gel 300ml](product)": {either: [{asks: batches_in_stock, product: aloe gel 300ml}, {asks: on_hand, by: batch, product: aloe gel 300ml}]}
- "reserved more than on hand, got such case?": {either: [beyond, {asks: available, by: product, available: {below: 0}}]}
- "[Farid](operator) did what movement yesterday": {asks: movements, operator: Farid, period: 2026-05-12..2026-05-12}
- role: customer
  "Hi, I'm going live on TikTok tonight 9pm. What's my available qty for every SKU?": {asks: available, by: product}
- role: customer
  "my top 3 during 5 to 7 May": {asks: units_shipped, by: product, period: 2026-05-05..2026-05-07, sort: desc, limit: 3}
  "how about last month 4 to 6 April": {asks: units_shipped, by: product, period: 2026-04-04..2026-04-06, sort: desc, limit: 3}
- role: customer
  "new stock from [Cosmax](supplier) reach already?": {either: [{asks: inbound_orders, supplier: Cosmax}, {asks: inbound_orders, supplier: Cosmax, sort: date desc, limit: 1}]}
- role: customer
  "today my orders all can go out or not": {either: [{asks: coverage, period: ..2026-05-13}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
- role: customer
  "how come the pick pack charge so high this month": cannot
- role: customer
  "balance [sheet mask hydrating](product) pls, and the expiry also": {either: [[{asks: on_hand, product: sheet mask hydrating}, {asks: earliest_expiry, by: batch, product: sheet mask hydrating}], {asks: [on_hand, earliest_expiry], by: batch, product: sheet mask hydrating}, {asks: [on_hand, earliest_expiry], product: sheet mask hydrating}]}
- role: customer
  "which state my customers mostly from": {either: [{asks: orders, by: region, sort: desc, limit: 1}, {asks: units_shipped, by: region, sort: desc, limit: 1}]}
- role: customer
  "got any of my item being frozen? why": {asks: on_hand, by: product, stock_type: frozen}
- role: customer
  "I'm thinking to discontinue [body mist 100ml](product). When was the last time it sold?": {asks: movements, movement_type: shipment, product: body mist 100ml, sort: date desc, limit: 1}
- role: customer
  "percentage of my orders shipped on time in May": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
- role: customer
  "can add free gift for all orders above RM100": {either: [{asks: edit}, cannot]}
- role: customer
  "my stock take up how much space ya": {either: [{asks: stock_volume}, {asks: locations_in_stock}]}
- role: customer
  "what should I restock": {either: [{asks: products, below_safety_stock: yes}, {asks: shortfall, by: product}]}
- role: customer
  "returned units this month vs last month": {asks: units_returned, period: 2026-05-01..2026-05-31, compare: previous}
- role: operator
  "boss [cushion foundation 02](product) put where": {either: [{asks: best_location, product: cushion foundation 02}, {asks: on_hand, by: location, product: cushion foundation 02}]}
- role: operator
  "[S-12-3](location) empty but system say got?": {asks: on_hand, by: product, location: S-12-3}
- role: operator
  "my task how many more": {asks: tasks, operator: "@me", status: open}
- role: operator
  "lorry [Kim Seng Packaging](supplier) outside, PO number what": {either: [{asks: inbound_orders, supplier: Kim Seng Packaging, order_type: purchase, status: open}, {asks: inbound_orders, supplier: Kim Seng Packaging, status: open}, {asks: inbound_orders, supplier: Kim Seng Packaging, order_type: purchase}]}
- role: operator
  "[9555012304471](product) balance": {asks: on_hand, product: "9555012304471"}
- role: operator
  "wave [WV1305-11](wave) got which orders": {asks: tasks, by: order, wave: WV1305-11}
- role: operator
  "two batch here for [hair oil 60ml](product), take which one": {asks: earliest_expiry, by: batch, product: hair oil 60ml, sort: asc, limit: 1}
- role: operator
  "OT today got or not": cannot
- role: operator
  "[GRN-4471](inbound_order) I receive 480, suppose how many": {asks: delivery_detail, order: GRN-4471}
  "who putaway": {asks: tasks, task_kind: putaway, order: GRN-4471}
- role: operator
  "any kosong bin at [Rack B](zone)": {asks: storage_locations, occupancy: empty, zone: Rack B}
- role: operator
  "[clay mask 100g](product) is whose one": {asks: product_record, product: clay mask 100g}
- role: operator
  "last week I do how many pick": {asks: tasks, task_kind: picking, operator: "@me", status: done, period: 2026-05-04..2026-05-10, dated_by: done}
- role: operator
  "[PA-8820](task) what item and how many": {asks: tasks, task: PA-8820}
- role: operator
  "forgot my password": cannot
- "pending to pick now how many": {either: [{asks: orders, status: [pending, picking]}, {asks: tasks, task_kind: picking, status: open}]}
  "[Shah Alam](warehouse) only": {either: [{asks: orders, status: [pending, picking], warehouse: Shah Alam}, {asks: tasks, task_kind: picking, status: open, warehouse: Shah Alam}]}
  "by courier": {either: [{asks: orders, by: carrier, status: [pending, picking], warehouse: Shah Alam}, {asks: tasks, by: carrier, task_kind: picking, status: open, warehouse: Shah Alam}]}
- "Part timers finishing at 6. Who still holding more than 10 tasks?": {asks: tasks, by: operator, status: open, tasks: {above: 10}}
- "[Siti](operator) output today": {either: [{asks: tasks, operator: Siti, status: done, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: units_picked, operator: Siti, period: 2026-05-13..2026-05-13}]}
- "which wave take longest yesterday": {asks: task_time, by: wave, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "urgent DO due today but haven't pick": {asks: orders, priority: urgent, status: [pending, picking], period: 2026-05-13..2026-05-13, dated_by: due}
- "inbound today, done how many and pending how many": {either: [{asks: inbound_orders, by: status, period: 2026-05-13..2026-05-13, dated_by: due}, [{asks: inbound_orders, status: completed, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]]}
- "orders per hour today": {asks: orders, by: hour, period: 2026-05-13..2026-05-13}
- "who never do any task today": {either: [{asks: tasks, by: operator, status: done, tasks: {at_most: 0}, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: tasks, by: operator, tasks: {at_most: 0}, period: 2026-05-13..2026-05-13}]}
- "assign [WV1305-12](wave) to [Kumar](operator)": {asks: edit}
- "pick qty less than order qty, yesterday got how many line": {either: [{asks: tasks, task_kind: picking, difference: short, period: 2026-05-12..2026-05-12}, {asks: tasks, task_kind: picking, difference: short, period: 2026-05-12..2026-05-12, dated_by: done}]}
- "the putaway for [GRN-4465](inbound_order) settle already?": {asks: tasks, task_kind: putaway, order: GRN-4465}
- "compare [Kumar](operator), [Siti](operator) and [Ah Keong](operator) picking speed": {either: [{asks: picks_per_active_hour, by: operator, operator: [Kumar, Siti, Ah Keong]}, {asks: task_time, by: operator, task_kind: picking, operator: [Kumar, Siti, Ah Keong]}]}
- "backlog from before this week": {asks: orders, status: open, period: ..2026-05-10}
- "NPRA just announce mercury found in [whitening night cream 20g](product). We got keep this?": {asks: on_hand, product: whitening night cream 20g}
  "under which client": {either: [{asks: on_hand, by: owner, product: whitening night cream 20g}, {asks: product_record, product: whitening night cream 20g}]}
  "since January send to how many customers": {asks: units_shipped, by: customer, product: whitening night cream 20g, period: 2026-01-01..}
- "batch [NC2511](batch) at which bin, both warehouse": {either: [{asks: on_hand, by: location, batch: NC2511}, {asks: on_hand, by: [warehouse, location], batch: NC2511}]}
- "all DO that used batch [NC2511](batch)": {asks: orders, batch: NC2511}
- "[NC2602](batch) came in how many originally": {asks: units_received, batch: NC2602}
- "block all batches of [whitening night cream 20g](product) immediately": {asks: lock, product: whitening night cream 20g}
- "what else [Jelita Labs](supplier) make for our clients": {asks: products, supplier: Jelita Labs}
- "is [whitening day cream 20g](product) halal certified": cannot
- "[Watsons Ipoh](customer) took how many of [NC2602](batch)": {asks: units_shipped, customer: Watsons Ipoh, batch: NC2602}
- "anybody move [NC2602](batch) today": {either: [{asks: movements, batch: NC2602, period: 2026-05-13..2026-05-13}, {asks: movements, movement_type: transfer, batch: NC2602, period: 2026-05-13..2026-05-13}]}
- "quantity inside [Quarantine](zone) now, by batch": {asks: on_hand, by: batch, zone: Quarantine}
- "still got incoming PO for [whitening night cream 20g](product) or not": {asks: inbound_orders, order_type: purchase, status: open, product: whitening night cream 20g}
- "[mailer box size M](product) can tahan until 6.6 sale?": {asks: days_of_cover, product: mailer box size M}
- "supplier late delivery list": {either: [{asks: inbound_orders, lateness: overdue}, {asks: inbound_orders, lateness: [overdue, late]}, {asks: inbound_orders, lateness: late}]}
  "longest delay is which": {either: [{asks: inbound_orders, lateness: overdue, sort: days_overdue desc, limit: 1}, {asks: inbound_orders, lateness: overdue, sort: date asc, limit: 1}]}
- "PO [GRN-4490](inbound_order) value": {either: [{asks: value_on_order, order: GRN-4490}, {asks: delivery_detail, order: GRN-4490}]}
- "below safety level, sort by shortage": {asks: shortfall, by: product, sort: desc}
- "we buy from [Kim Seng Packaging](supplier) how many times this year": {either: [{asks: inbound_orders, supplier: Kim Seng Packaging, period: 2026-01-01..2026-12-31}, {asks: inbound_orders, order_type: purchase, supplier: Kim Seng Packaging, period: 2026-01-01..2026-12-31}]}
- "MOQ for [bubble wrap 1m](product)": cannot
- "which supplier most reliable on timing": {asks: supplier_on_time_rate, by: supplier, sort: desc, limit: 1}
- "things arriving before Friday": {either: [{asks: inbound_orders, status: open, period: ..2026-05-14, dated_by: due}, {asks: inbound_orders, status: open, period: ..2026-05-15, dated_by: due}]}
- "[thermal label A6](product) cost per unit and supplier": {asks: product_record, product: thermal label A6}
- "Finance asking for accrual. Goods received in April total how much?": {asks: value_received, period: 2026-04-01..2026-04-30}
- "[Guangzhou Meiya](supplier) shipment partial only right, balance what": {either: [{asks: units_on_order, by: product, supplier: Guangzhou Meiya}, {asks: inbound_orders, supplier: Guangzhou Meiya, received: partly}]}
- "5.5 versus 4.4, number of orders received on the day": {asks: orders, period: 2026-05-05..2026-05-05, against: 2026-04-04..2026-04-04}
- "client ranking by order count for May": {either: [{asks: orders, by: owner, period: 2026-05-01..2026-05-31, sort: desc}, {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc}]}
- "[Johor](warehouse) utilisation how many percent already": {asks: utilisation, warehouse: Johor}
- "Need one slide for management. Daily shipped orders from 1 May until today.": {asks: orders, by: day, status: shipped, period: 2026-05-01..2026-05-13, dated_by: done}
- "courier share in percent": {asks: orders, by: carrier, share: true}
- "which client got stock but no order this month": {asks: on_hand, by: owner, owner: {asks: orders, by: owner, orders: {at_most: 0}, period: 2026-05-01..2026-05-31}}
- "average hours to ship for urgent and for normal": {either: [{asks: order_cycle_time, by: priority}, {asks: order_cycle_time, by: priority, priority: [urgent, normal]}]}
- "staff headcount and salary cost": cannot
- "[Skincare](category) contribute how much of our outbound units": {asks: units_shipped, part: {category: Skincare}}
- "inventory accuracy trend by month": {asks: count_accuracy, by: month}
- "cancel rate last month": {asks: cancellation_rate, period: 2026-04-01..2026-04-30}
- "summary for [Glow Republic](owner)": {either: [cannot, {asks: on_hand, owner: Glow Republic}]}
- "boleh cakap Melayu?": {either: [{asks: help}, cannot]}
