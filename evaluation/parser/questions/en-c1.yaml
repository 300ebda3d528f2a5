- "how many orders are still open": {asks: orders, status: open}
- "urgent orders not shipped": {asks: orders, status: open, priority: urgent}
  "which are due today": {either: [{asks: orders, status: open, priority: urgent, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, priority: urgent, period: ..2026-05-13, dated_by: due}]}
  "the first one, what's on it": {asks: order_detail, order: row 1}
- "open picking tasks by picker": {asks: tasks, task_kind: picking, status: open, by: operator}
- "what is [Darren](operator) working on": {either: [{asks: tasks, operator: Darren, status: open}, {asks: tasks, operator: Darren, status: in_progress}]}
  "and [Kasia](operator)?": {either: [{asks: tasks, operator: Kasia, status: open}, {asks: tasks, operator: Kasia, status: in_progress}]}
- "late orders [Doncaster](warehouse)": {either: [{asks: orders, lateness: overdue, warehouse: Doncaster}, {asks: orders, lateness: [overdue, late], warehouse: Doncaster}]}
- "how many orders shipped yesterday": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
  "and today so far": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
  "by carrier": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13, by: carrier}
- "is wave [W-0513-02](wave) finished": {asks: tasks, wave: W-0513-02, by: status}
- "putaway backlog": {asks: tasks, task_kind: putaway, status: open}
- "who picked the most yesterday": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "deliveries due today": {asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}
  "just [Swindon](warehouse)": {asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due, warehouse: Swindon}
  "tomorrow?": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Swindon}
- "move Darren's picks to Kasia": {asks: edit}
- "oldest open pick task": {asks: tasks, task_kind: picking, status: open, sort: date asc, limit: 1}
- "how many putaways did [Femi](operator) finish this week": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: Femi, period: 2026-05-11..2026-05-17}
- "orders due tomorrow": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
- role: operator
  "where is [Barkwell Chicken Kibble 12kg](product)": {asks: on_hand, by: location, product: Barkwell Chicken Kibble 12kg}
- role: operator
  "whats in [A-04-02](location)": {asks: on_hand, by: product, location: A-04-02}
  "how full is it": {asks: location_fill, location: A-04-02}
- role: operator
  "my tasks": {asks: tasks, operator: "@me", status: open}
- role: operator
  "[5060412338817](product)": {asks: on_hand, product: "5060412338817"}
- role: operator
  "empty bins in zone [B](zone)": {asks: storage_locations, occupancy: empty, zone: B}
  "only pallet ones": {either: [cannot, {asks: storage_locations, occupancy: empty, zone: B, location_type: rack}]}
- role: operator
  "is [C-11-01](location) on hold": {asks: location_record, location: C-11-01}
- role: operator
  "[PO-44817](inbound_order) lines": {asks: delivery_detail, order: PO-44817}
- role: operator
  "which bin has batch [BK2603A](batch)": {asks: on_hand, by: location, batch: BK2603A}
- role: operator
  "how heavy is [Clumping Litter 20L](product)": {asks: product_record, product: Clumping Litter 20L}
- role: operator
  "[salmon pouches](product) how many in [Doncaster](warehouse)": {asks: on_hand, product: salmon pouches, warehouse: Doncaster}
  "which bins": {asks: on_hand, product: salmon pouches, warehouse: Doncaster, by: location}
  "which expires first": {asks: earliest_expiry, product: salmon pouches, warehouse: Doncaster, by: batch, sort: asc, limit: 1}
- role: operator
  "task [PK-90233](task)": {asks: tasks, task: PK-90233}
- role: operator
  "what time is my break": cannot
- role: operator
  "anything from [Fenland Feeds](supplier) today": {either: [{asks: inbound_orders, supplier: Fenland Feeds, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, supplier: Fenland Feeds, period: 2026-05-13..2026-05-13, dated_by: done, status: completed}]}
- role: operator
  "how many do i pick for [SO-771204](outbound_order)": {either: [{asks: order_detail, order: SO-771204}, {asks: tasks, order: SO-771204, task_kind: picking, operator: "@me"}]}
- "what's below safety stock": {asks: products, below_safety_stock: yes}
  "only [Fenland Feeds](supplier) items": {asks: products, below_safety_stock: yes, supplier: Fenland Feeds}
- "[Puppy Pads 50pk](product) on order?": {asks: units_on_order, product: Puppy Pads 50pk}
- "overdue POs": {asks: inbound_orders, order_type: purchase, lateness: overdue}
  "who are the suppliers": {asks: inbound_orders, order_type: purchase, lateness: overdue, by: supplier}
- "phone number for [Hartley Pet Foods](supplier)": {asks: partner_record, supplier: Hartley Pet Foods}
- "unit cost [Rope Tug Large](product)": {asks: product_record, product: Rope Tug Large}
- "who supplies [Timothy Hay 2kg](product)": {asks: product_record, product: Timothy Hay 2kg}
  "their contact?": {asks: partner_record, supplier: those}
- "out of stock products": {asks: products, out_of_stock: yes}
- "did [PO-44790](inbound_order) come in full": {asks: delivery_detail, order: PO-44790}
  "which lines were short": {asks: delivery_detail, order: PO-44790}
- "how much [Barkwell Lamb Kibble 2kg](product) did we ship in April": {asks: units_shipped, product: Barkwell Lamb Kibble 2kg, period: 2026-04-01..2026-04-30}
  "and March": {asks: units_shipped, product: Barkwell Lamb Kibble 2kg, period: 2026-03-01..2026-03-31}
- "open POs per supplier": {asks: inbound_orders, order_type: purchase, status: open, by: supplier}
- "raise a PO for 200 [Puppy Pads 50pk](product)": {asks: edit}
- "last delivery from [Aquaflo](supplier)": {either: [{asks: inbound_orders, supplier: Aquaflo, status: completed, dated_by: done, sort: date desc, limit: 1}, {asks: movements, movement_type: receipt, supplier: Aquaflo, sort: date desc, limit: 1}]}
- "top 10 sellers last 30 days": {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, sort: desc, limit: 10}
- "free stock [Wild Bird Seed 5kg](product)": {asks: available, product: Wild Bird Seed 5kg}
  "and reserved?": {asks: locked, product: Wild Bird Seed 5kg}
- "status [SO-771188](outbound_order)": {asks: order_detail, order: SO-771188}
  "tracking number": {asks: order_detail, order: SO-771188}
  "who's the carrier": {asks: order_detail, order: SO-771188}
- "has [Paws & Claws Leeds](customer) got any open orders": {asks: orders, status: open, customer: Paws & Claws Leeds}
- "[JD0146002281](outbound_order) whose order is this": {asks: order_detail, order: JD0146002281}
- "what did we send [Village Vets](customer) last week": {asks: units_shipped, by: product, customer: Village Vets, period: 2026-05-04..2026-05-10}
  "and the week before": {asks: units_shipped, by: product, customer: Village Vets, period: 2026-04-27..2026-05-03}
- "when is [SO-771240](outbound_order) due": {asks: order_detail, order: SO-771240}
- "returns this month": {asks: inbound_orders, order_type: return, period: 2026-05-01..2026-05-31}
  "which ones are still open": {asks: inbound_orders, order_type: return, period: 2026-05-01..2026-05-31, status: open}
- "has the driver delivered [SO-771102](outbound_order) yet": {either: [cannot, {asks: order_detail, order: SO-771102}]}
- "contact for [Kennel Corner](customer)": {asks: partner_record, customer: Kennel Corner}
- "orders shipped short this week": {asks: orders, difference: short, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}
- "can we cover 60 [Cat Tree Deluxe](product) from [Swindon](warehouse)": {asks: available, product: Cat Tree Deluxe, warehouse: Swindon}
  "[Doncaster](warehouse)?": {asks: available, product: Cat Tree Deluxe, warehouse: Doncaster}
- "how many orders went with [DPD](carrier) on Monday": {asks: orders, status: shipped, dated_by: done, carrier: DPD, period: 2026-05-11..2026-05-11}
- "cancelled orders in May": {asks: orders, status: cancelled, period: 2026-05-01..2026-05-31}
- "customers in [North West](region)": {either: [{asks: orders, by: customer, region: North West}, beyond]}
- "damaged stock": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, stock_type: damaged, by: product}]}
  "value of that": {either: [{asks: stock_value, stock_type: damaged}, {asks: stock_value, stock_type: damaged, by: product}]}
- "expiring in the next 30 days": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}
  "[Swindon](warehouse) only": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}, warehouse: Swindon}
  "make it 60": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}, warehouse: Swindon}
- "counts with a variance this week": {either: [{asks: lines_counted, difference: [short, over], period: 2026-05-11..2026-05-17}, {asks: counts, difference: [short, over], period: 2026-05-11..2026-05-17}]}
- "result of count [CC-0388](stocktake)": {either: [{asks: [gains, losses], stocktake: CC-0388}, {asks: count_progress, stocktake: CC-0388}]}
  "who counted it": {asks: lines_counted, stocktake: CC-0388, by: operator}
- "adjustments yesterday": {asks: movements, movement_type: adjustment, period: 2026-05-12..2026-05-12}
- "bins on hold": {asks: storage_locations, location_status: on_hold}
- "stock not moved in 90 days": {asks: on_hand, by: product, days_idle: {at_least: 90}}
  "top 5 by value": {either: [{asks: stock_value, by: product, days_idle: {at_least: 90}, sort: desc, limit: 5}, {asks: on_hand, by: product, days_idle: {at_least: 90}, sort: stock_value desc, limit: 5}]}
- "movements for [Dental Sticks 28pk](product) since Monday": {asks: movements, product: Dental Sticks 28pk, period: 2026-05-11..}
- "when was [A-09-03](location) last counted": {asks: count_progress, location: A-09-03, with: {latest: true}}
- "write off the damaged [Clumping Litter 20L](product)": {asks: edit}
- "anything already expired": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "how much stock is frozen": {asks: on_hand, stock_type: frozen}
- "bins over 90% full in [Doncaster](warehouse)": {asks: location_fill, by: location, location_fill: {above: 90}, warehouse: Doncaster}
- "who adjusted [Flea Collar Small](product)": {either: [{asks: movements, movement_type: adjustment, product: Flea Collar Small}, {asks: movements, movement_type: adjustment, product: Flea Collar Small, by: operator}]}
- role: customer
  "how much stock do we have": {asks: on_hand}
  "by site": {asks: on_hand, by: warehouse}
- role: customer
  "[Venison Bites 100g](product) available": {asks: available, product: Venison Bites 100g}
- role: customer
  "did our orders go out today": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- role: customer
  "what are we low on": {asks: products, below_safety_stock: yes}
- role: customer
  "any of ours damaged": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, stock_type: damaged, by: product}]}
  "where is it": {asks: on_hand, stock_type: damaged, by: location}
- role: customer
  "when is our next delivery due in": {either: [{asks: inbound_orders, status: open, sort: date asc}, {asks: inbound_orders, status: open, sort: date asc, limit: 1}]}
- role: customer
  "what's my storage bill for April": cannot
- role: customer
  "our best seller this month": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "last month?": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- role: customer
  "expiry dates on [Duck Jerky 200g](product)": {asks: earliest_expiry, by: batch, product: Duck Jerky 200g}
- role: customer
  "our open orders please": {asks: orders, status: open}
- role: customer
  "how many units did you receive for us last week": {asks: units_received, period: 2026-05-04..2026-05-10}
- role: customer
  "value of our stock": {asks: stock_value}
- "stock value by warehouse": {asks: stock_value, by: warehouse}
- "orders shipped this week vs last week": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17, compare: previous}
- "on time shipping rate April": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
  "by site": {asks: on_time_rate, period: 2026-04-01..2026-04-30, by: warehouse}
- "top 5 customers by units this year": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "bin utilisation by zone": {asks: utilisation, by: zone}
- "units in and out this month": {asks: [units_received, units_shipped], period: 2026-05-01..2026-05-31}
- "stock by category": {asks: on_hand, by: category}
  "as value instead": {asks: stock_value, by: category}
- "how many SKUs do we stock": {either: [{asks: products_in_stock}, {asks: products}]}
- "daily orders shipped last 7 days": {asks: orders, status: shipped, dated_by: done, by: day, period: 2026-05-07..2026-05-13}
- "export that to Excel": {asks: export}
- "count accuracy last month": {asks: count_accuracy, period: 2026-04-01..2026-04-30}
- "which owner has the most stock": {asks: on_hand, by: owner, sort: desc, limit: 1}
- "[Barkwell](brand) vs [Purrfect](brand) units shipped in April": {asks: units_shipped, brand: [Barkwell, Purrfect], by: brand, period: 2026-04-01..2026-04-30}
- "forecast for June orders": cannot
- "batch [HP2602C](batch)": {asks: on_hand, by: product, batch: HP2602C}
  "who did we ship it to": {asks: units_shipped, by: customer, batch: HP2602C}
  "their phone numbers": {asks: partner_record, customer: those}
- "how much of [HP2602C](batch) is left": {asks: on_hand, batch: HP2602C}
- "when did batch [HP2602C](batch) come in": {asks: movements, movement_type: receipt, batch: HP2602C}
  "from which supplier": {either: [{asks: movements, movement_type: receipt, batch: HP2602C, by: supplier}, {asks: units_received, batch: HP2602C, by: supplier}]}
- "all batches of [Raw Beef Mince 500g](product) in stock": {asks: on_hand, by: batch, product: Raw Beef Mince 500g}
- "freeze batch [HP2602D](batch)": {asks: lock, batch: HP2602D}
- "is any of [HP2602D](batch) reserved": {asks: locked, batch: HP2602D}
- "orders with [Raw Beef Mince 500g](product) shipped since 1 April": {asks: orders, product: Raw Beef Mince 500g, status: shipped, dated_by: done, period: 2026-04-01..}
  "how many is that": {asks: orders, product: Raw Beef Mince 500g, status: shipped, dated_by: done, period: 2026-04-01..}
- "any returns of [Raw Beef Mince 500g](product)": {either: [{asks: inbound_orders, order_type: return, product: Raw Beef Mince 500g}, {asks: units_returned, product: Raw Beef Mince 500g}]}
- "what can you do": {asks: help}
- role: operator
  "how is [Raw Tripe 1kg](product) stored": {asks: product_record, product: Raw Tripe 1kg}
- role: operator
  "putaways waiting at [Swindon](warehouse)": {either: [{asks: tasks, task_kind: putaway, status: open, warehouse: Swindon}, {asks: tasks, task_kind: putaway, status: pending, warehouse: Swindon}]}
  "oldest one": {either: [{asks: tasks, task_kind: putaway, status: open, warehouse: Swindon, sort: date asc, limit: 1}, {asks: tasks, task_kind: putaway, status: pending, warehouse: Swindon, sort: date asc, limit: 1}]}
- "[cat food](category) stock in [Doncaster](warehouse)": {asks: on_hand, category: cat food, warehouse: Doncaster}
- "transfers today": {asks: movements, movement_type: transfer, period: 2026-05-13..2026-05-13}
- "which deliveries were completed yesterday": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-12..2026-05-12}
  "how many units in total": {either: [{asks: units_received, order: those}, {asks: units_received, period: 2026-05-12..2026-05-12}]}
