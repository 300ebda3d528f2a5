- "Which counts are still open?": {asks: count_progress, with: {status: open}}
- "Variances from yesterday's counts": {either: [{asks: [gains, losses], period: 2026-05-12..2026-05-12}, {asks: lines_counted, difference: [short, over], period: 2026-05-12..2026-05-12}]}
  "Only the shortages": {either: [{asks: losses, period: 2026-05-12..2026-05-12}, {asks: lines_counted, difference: short, period: 2026-05-12..2026-05-12}]}
  "Who counted those?": {either: [{asks: lines_counted, difference: short, period: 2026-05-12..2026-05-12, by: operator}, {asks: losses, period: 2026-05-12..2026-05-12, by: operator}]}
- "Book vs counted for [CNT-2219](stocktake)": {either: [{asks: lines_counted, stocktake: CNT-2219}, {asks: [gains, losses], stocktake: CNT-2219}]}
- "Dead stock, 6 months": {either: [{asks: on_hand, by: product, days_idle: {at_least: 181}}, {asks: on_hand, by: product, days_idle: {at_least: 180}}]}
- "What is on hold in [Toledo](warehouse)?": {either: [{asks: storage_locations, location_status: on_hold, warehouse: Toledo}, {asks: on_hand, by: product, location_status: on_hold, warehouse: Toledo}, {asks: on_hand, by: product, stock_type: frozen, warehouse: Toledo}]}
- "Damaged units by warehouse": {asks: on_hand, stock_type: damaged, by: warehouse}
  "Which products in [Memphis](warehouse)?": {asks: on_hand, stock_type: damaged, by: product, warehouse: Memphis}
- "Who made adjustments this week?": {asks: movements, movement_type: adjustment, by: operator, period: 2026-05-11..2026-05-17}
- "History of bin [12-C-04](location)": {asks: movements, location: 12-C-04}
- "How many empty bins do we have?": {asks: storage_locations, occupancy: empty}
  "In [Reno](warehouse)?": {asks: storage_locations, occupancy: empty, warehouse: Reno}
- "Reserved quantity of [Ceramic Brake Pads Front](product)": {asks: locked, product: Ceramic Brake Pads Front}
- "Start a cycle count in zone [Mezzanine](zone)": {asks: open_count, zone: Mezzanine}
- "What expires before August?": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-31}}
- "Net adjustment for April": {asks: net_change, movement_type: adjustment, period: 2026-04-01..2026-04-30}
- "Which products are in more than 3 bins?": {asks: locations_in_stock, by: product, locations_in_stock: {above: 3}}
- role: customer
  "inventory for [LED Headlight H11](product)": {asks: on_hand, product: LED Headlight H11}
  "which warehouse has the most": {asks: on_hand, product: LED Headlight H11, by: warehouse, sort: desc, limit: 1}
- role: customer
  "anything of ours running late": {asks: orders, lateness: overdue}
- role: customer
  "what shipped for us yesterday": {either: [{asks: units_shipped, by: product, period: 2026-05-12..2026-05-12}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}]}
- role: customer
  "has [ASN-30551](inbound_order) been received": {asks: delivery_detail, order: ASN-30551}
  "how many units": {either: [{asks: delivery_detail, order: ASN-30551}, {asks: units_received, order: ASN-30551}]}
- role: customer
  "list our products": {asks: products}
- role: customer
  "can we get more pallet space in June": cannot
- role: customer
  "how much of our stock is reserved": {asks: locked}
- role: customer
  "our slow movers": {asks: on_hand, by: product, slow_mover: yes}
- role: customer
  "who did we ship the most to in April": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
  "and this month": {asks: units_shipped, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
- role: customer
  "returns on [Dash Cam 1080p](product)": {either: [{asks: inbound_orders, order_type: return, product: Dash Cam 1080p}, {asks: units_returned, product: Dash Cam 1080p}]}
- role: customer
  "what's our total inventory worth": {asks: stock_value}
- "Where's order [S-208841](outbound_order)": {asks: order_detail, order: S-208841}
- "[Mike's Auto Repair](customer) orders this month": {asks: orders, customer: Mike's Auto Repair, period: 2026-05-01..2026-05-31}
  "any not shipped": {asks: orders, customer: Mike's Auto Repair, period: 2026-05-01..2026-05-31, status: open}
  "when's that due": {either: [{asks: orders, customer: Mike's Auto Repair, period: 2026-05-01..2026-05-31, status: open}, {asks: order_detail, order: those}]}
- "tracking for [S-208790](outbound_order)": {asks: order_detail, order: S-208790}
- "[1Z84E2W70391184426](outbound_order)": {asks: order_detail, order: 1Z84E2W70391184426}
- "do we have [Alternator 130A](product) in [Reno](warehouse)": {asks: on_hand, product: Alternator 130A, warehouse: Reno}
  "anywhere else": {either: [{asks: on_hand, product: Alternator 130A, by: warehouse}, {asks: on_hand, product: Alternator 130A, by: warehouse, warehouse: {is_not: Reno}}]}
- "phone for [Tri-County Fleet](customer)": {asks: partner_record, customer: Tri-County Fleet}
- "last order from [Lakeside Motors](customer)": {asks: orders, customer: Lakeside Motors, sort: date desc, limit: 1}
  "what was on it": {either: [{asks: order_detail, order: row 1}, {asks: order_detail, order: those}]}
- "was [S-208702](outbound_order) shipped complete": {asks: order_detail, order: S-208702}
- "change [S-208866](outbound_order) to urgent": {asks: edit}
- "did return [RMA-1187](inbound_order) arrive": {asks: delivery_detail, order: RMA-1187}
- "rush orders placed today": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13}
- "does [Oil Filter PF48](product) fit a 2018 Silverado": cannot
- "open orders for the [Midwest](region)": {asks: orders, status: open, region: Midwest}
  "past due only": {asks: orders, status: open, region: Midwest, lateness: overdue}
- "what went out [FedEx](carrier) today": {either: [{asks: orders, status: shipped, dated_by: done, carrier: FedEx, period: 2026-05-13..2026-05-13}, {asks: units_shipped, by: product, carrier: FedEx, period: 2026-05-13..2026-05-13}]}
- "who has bought [Timing Belt Kit](product) this year": {asks: units_shipped, by: customer, product: Timing Belt Kit, period: 2026-01-01..2026-12-31}
- "Lot [BF-25114](batch), where is it?": {asks: on_hand, by: location, batch: BF-25114}
  "How much is frozen?": {either: [{asks: on_hand, batch: BF-25114, stock_type: frozen}, {asks: on_hand, batch: BF-25114, stock_type: frozen, by: location}]}
- "Customers who received lot [BF-25114](batch)": {asks: units_shipped, by: customer, batch: BF-25114}
- "Which PO did [BF-25114](batch) arrive on?": {either: [{asks: inbound_orders, order_type: purchase, batch: BF-25114}, {asks: movements, movement_type: receipt, batch: BF-25114}]}
- "Total shipped from lot [BF-25117](batch)": {asks: units_shipped, batch: BF-25117}
  "Which orders?": {either: [{asks: units_shipped, batch: BF-25117, by: order}, {asks: orders, batch: BF-25117}]}
- "Other lots of [DOT 4 Brake Fluid 32oz](product)": {asks: on_hand, by: batch, product: DOT 4 Brake Fluid 32oz}
- "Email all affected customers": {either: [cannot, {asks: edit}]}
- "Contact at [Keystone Chemical](supplier)": {asks: partner_record, supplier: Keystone Chemical}
- "What did we receive from [Keystone Chemical](supplier) in March?": {asks: units_received, by: product, supplier: Keystone Chemical, period: 2026-03-01..2026-03-31}
  "April?": {asks: units_received, by: product, supplier: Keystone Chemical, period: 2026-04-01..2026-04-30}
- "Open orders containing [DOT 4 Brake Fluid 32oz](product)": {asks: orders, status: open, product: DOT 4 Brake Fluid 32oz}
- role: operator
  "loc for [wiper blade 22in](product)": {asks: on_hand, by: location, product: wiper blade 22in}
- role: operator
  "[07-A-11](location) contents": {asks: on_hand, by: product, location: 07-A-11}
- role: operator
  "whats left on wave [WV4471](wave)": {asks: tasks, wave: WV4471, status: open}
  "whos got them": {asks: tasks, wave: WV4471, status: open, by: operator}
- role: operator
  "open picks for me": {asks: tasks, task_kind: picking, status: open, operator: "@me"}
  "which ones urgent": {asks: tasks, task_kind: picking, status: open, operator: "@me", priority: urgent}
- role: operator
  "trucks due today [Toledo](warehouse)": {asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due, warehouse: Toledo}
- role: operator
  "where does putaway [PA-66102](task) go": {either: [{asks: tasks, task: PA-66102}, {asks: tasks, task: PA-66102, task_kind: putaway}, {asks: tasks, task: PA-66102, task_kind: putaway, by: location}]}
- role: operator
  "room left in [03-D-02](location)": {either: [{asks: location_fill, location: 03-D-02}, {asks: room, location: 03-D-02}]}
  "[03-D-03](location)": {asks: location_fill, location: 03-D-03}
- role: operator
  "upc for [Spark Plug Iridium](product)": {asks: product_record, product: Spark Plug Iridium}
- role: operator
  "forklift 3 is dead who do i call": cannot
- role: operator
  "how many [AGM Battery H6](product) on [PO-77310](inbound_order)": {either: [{asks: delivery_detail, order: PO-77310}, {asks: units_planned, order: PO-77310, product: AGM Battery H6}]}
- role: operator
  "how many picks have i done today": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-13..2026-05-13}
- role: operator
  "weight of [Brake Rotor 320mm](product)": {asks: product_record, product: Brake Rotor 320mm}
  "and volume": {asks: product_record, product: Brake Rotor 320mm}
- role: operator
  "who picked [S-208755](outbound_order)": {asks: tasks, order: S-208755, task_kind: picking}
- "Total inventory value": {asks: stock_value}
  "Split by category": {asks: stock_value, by: category}
  "Top 3 only": {asks: stock_value, by: category, sort: desc, limit: 3}
- "[Toledo](warehouse) vs [Memphis](warehouse) orders shipped last month": {asks: orders, status: shipped, dated_by: done, warehouse: [Toledo, Memphis], by: warehouse, period: 2026-04-01..2026-04-30}
- "Units shipped per month this year": {asks: units_shipped, by: month, period: 2026-01-01..2026-12-31}
- "How full is each warehouse?": {asks: utilisation, by: warehouse}
- "Late shipments last week, how many?": {asks: orders, lateness: late, dated_by: due, period: 2026-05-04..2026-05-10}
  "Which customers?": {asks: orders, lateness: late, dated_by: due, period: 2026-05-04..2026-05-10, by: customer}
- "Biggest suppliers by units received in Q1": {asks: units_received, by: supplier, period: 2026-01-01..2026-03-31, sort: desc, limit: 10}
- "Average time from order to ship": {asks: order_cycle_time}
- "Labor cost per order": cannot
- "What share of orders were urgent in April?": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
- "Carrier split for May": {either: [{asks: orders, by: carrier, period: 2026-05-01..2026-05-31}, {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}, {asks: orders, by: carrier, period: 2026-05-01..2026-05-31, share: true}]}
- "Ten most valuable products in stock": {asks: stock_value, by: product, sort: desc, limit: 10}
- "Number of returns by month": {asks: inbound_orders, order_type: return, by: month}
- "How many customers ordered last week?": {asks: orders, by: customer, period: 2026-05-04..2026-05-10}
- "reorder list": {asks: products, below_safety_stock: yes}
- "low stock in [filters](category)": {asks: products, below_safety_stock: yes, category: filters}
  "what's already on order for those": {either: [{asks: units_on_order, product: those, by: product}, {asks: units_on_order, product: those}]}
- "ETA on [PO-77342](inbound_order)": {asks: delivery_detail, order: PO-77342}
- "[Dayton Friction](supplier) open POs": {asks: inbound_orders, order_type: purchase, status: open, supplier: Dayton Friction}
  "any late": {asks: inbound_orders, order_type: purchase, status: open, supplier: Dayton Friction, lateness: overdue}
- "what do we pay for [Radiator Cap 16psi](product)": {asks: product_record, product: Radiator Cap 16psi}
- "everything we buy from [Great Lakes Rubber](supplier)": {asks: products, supplier: Great Lakes Rubber}
- "POs placed last week": {asks: inbound_orders, order_type: purchase, period: 2026-05-04..2026-05-10}
- "short receipts in May": {either: [{asks: inbound_orders, difference: short, status: completed, dated_by: done, period: 2026-05-01..2026-05-31}, {asks: inbound_orders, difference: short, period: 2026-05-01..2026-05-31}]}
  "by supplier": {either: [{asks: inbound_orders, difference: short, status: completed, dated_by: done, period: 2026-05-01..2026-05-31, by: supplier}, {asks: inbound_orders, difference: short, period: 2026-05-01..2026-05-31, by: supplier}]}
- "safety stock on [Cabin Air Filter](product)": {asks: product_record, product: Cabin Air Filter}
  "and on hand": {asks: on_hand, product: Cabin Air Filter}
- "next inbound of [5W-30 Synthetic 5qt](product)": {either: [{asks: inbound_orders, status: open, sort: date asc, product: 5W-30 Synthetic 5qt}, {asks: inbound_orders, status: open, sort: date asc, limit: 1, product: 5W-30 Synthetic 5qt}]}
- "is there a cheaper source for [Serpentine Belt](product)": cannot
- "zero stock items [Duralane](brand)": {asks: products, out_of_stock: yes, brand: Duralane}
- "which supplier is late most often": {either: [{asks: inbound_orders, lateness: [overdue, late], by: supplier, sort: desc, limit: 1}, {asks: inbound_orders, lateness: late, by: supplier, sort: desc, limit: 1}]}
- "[Coolant 1gal](product) received vs shipped this month": {asks: [units_received, units_shipped], product: Coolant 1gal, period: 2026-05-01..2026-05-31}
- "what's still to ship today in [Memphis](warehouse)": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: Memphis}
- "picks completed per person today": {asks: tasks, task_kind: picking, status: done, dated_by: done, by: operator, period: 2026-05-13..2026-05-13}
  "yesterday": {asks: tasks, task_kind: picking, status: done, dated_by: done, by: operator, period: 2026-05-12..2026-05-12}
  "just [Reno](warehouse)": {asks: tasks, task_kind: picking, status: done, dated_by: done, by: operator, period: 2026-05-12..2026-05-12, warehouse: Reno}
- "unassigned tasks": {asks: tasks, operator: null, status: open}
- "[Tyrell](operator) open tasks": {asks: tasks, operator: Tyrell, status: open}
- "past due orders count": {asks: orders, lateness: overdue}
  "by warehouse": {asks: orders, lateness: overdue, by: warehouse}
- "what's being received right now": {asks: inbound_orders, status: receiving}
- "putaways older than 2 days": {asks: tasks, task_kind: putaway, hours_open: {above: 48}}
  "who has them": {asks: tasks, task_kind: putaway, hours_open: {above: 48}, by: operator}
- "[Marisol](operator) vs [Tyrell](operator) units picked this week": {asks: units_picked, operator: [Marisol, Tyrell], by: operator, period: 2026-05-11..2026-05-17}
- "who called out sick today": cannot
- "orders picked but not shipped": {asks: orders, status: picked}
- "waves still open": {asks: tasks, status: open, by: wave}
- "how many new orders came in today": {asks: orders, period: 2026-05-13..2026-05-13}
  "how many units": {asks: units_ordered, period: 2026-05-13..2026-05-13}
- "last thing [Hank](operator) moved": {either: [{asks: movements, operator: Hank, sort: date desc, limit: 1}, {asks: movements, movement_type: transfer, operator: Hank, sort: date desc, limit: 1}]}
- "how current is this data": {either: [cannot, {asks: help}]}
- role: operator
  "any damaged [Brake Rotor 320mm](product)": {asks: on_hand, stock_type: damaged, product: Brake Rotor 320mm}
- "whose product is [Dash Cam 1080p](product)": {asks: product_record, product: Dash Cam 1080p}
  "their phone": {asks: partner_record, owner: those}
- "What's stored in zone [Hazmat](zone)?": {asks: on_hand, by: product, zone: Hazmat}
- role: customer
  "orders due out by Friday": {asks: orders, status: open, period: ..2026-05-15, dated_by: due}
- "thanks": {asks: thanks}
