- "[WEB-318274](outbound_order) shipped yet?": {asks: order_detail, order: WEB-318274}
- "orders for [Toybox Bristol](customer)": {asks: orders, customer: Toybox Bristol}
  "just the open ones": {asks: orders, customer: Toybox Bristol, status: open}
  "what's in the newest": {asks: order_detail, order: {asks: orders, customer: Toybox Bristol, status: open, sort: date desc, limit: 1}}
- "stock check [Wooden Train Set](product)": {asks: on_hand, product: Wooden Train Set}
- "which carrier has [WEB-318190](outbound_order)": {asks: order_detail, order: WEB-318190}
- "returns booked in today": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}
- "refund [WEB-317655](outbound_order)": {either: [{asks: edit}, cannot]}
- "what's [Little Acorns Nursery](customer)'s phone no": {asks: partner_record, customer: Little Acorns Nursery}
- "[RM482210937GB](outbound_order) what was in it": {asks: order_detail, order: RM482210937GB}
- "when will [Magnetic Tiles 60pc](product) be back in": {asks: inbound_orders, status: open, sort: date asc, product: Magnetic Tiles 60pc}
- "overdue orders for [Scotland](region)": {asks: orders, lateness: overdue, region: Scotland}
  "how many days late": {asks: orders, lateness: overdue, region: Scotland}
- "did [The Play Shed](customer) order last week": {asks: orders, customer: The Play Shed, period: 2026-05-04..2026-05-10}
- "picked vs ordered on [WEB-318301](outbound_order)": {asks: order_detail, order: WEB-318301}
- "most returned product": {asks: units_returned, by: product, sort: desc, limit: 1}
  "who returns it": {either: [{asks: units_returned, by: customer, product: those}, {asks: units_returned, by: customer, product: row 1}]}
- "what age is [Stacking Rings](product) for": cannot
- "batch [TY-2547](batch) stock": {asks: on_hand, batch: TY-2547}
  "good or frozen": {either: [{asks: on_hand, batch: TY-2547, by: stock_type}, {asks: on_hand, batch: TY-2547, by: stock_type, stock_type: [good, frozen]}]}
- "shops that had [TY-2547](batch)": {asks: units_shipped, by: customer, batch: TY-2547}
- "how many [Rattle Bunny](product) shipped in total this year": {asks: units_shipped, product: Rattle Bunny, period: 2026-01-01..2026-12-31}
  "from batch [TY-2547](batch)": {asks: units_shipped, product: Rattle Bunny, period: 2026-01-01..2026-12-31, batch: TY-2547}
- "delivery that brought in [TY-2551](batch)": {either: [{asks: inbound_orders, batch: TY-2551}, {asks: movements, movement_type: receipt, batch: TY-2551}]}
- "who makes [Rattle Bunny](product)": {asks: product_record, product: Rattle Bunny}
- "block [TY-2551](batch) from picking": {asks: lock, batch: TY-2551}
- "any picks open for [Rattle Bunny](product)": {asks: tasks, task_kind: picking, status: open, product: Rattle Bunny}
- "[Rattle Bunny](product) returns since 5 May": {either: [{asks: inbound_orders, order_type: return, product: Rattle Bunny, period: 2026-05-05..}, {asks: units_returned, product: Rattle Bunny, period: 2026-05-05..}]}
  "units": {asks: units_returned, product: Rattle Bunny, period: 2026-05-05..}
- "last date [TY-2547](batch) went out": {asks: movements, movement_type: shipment, batch: TY-2547, sort: date desc, limit: 1}
- "workload today per site": {either: [{asks: tasks, status: open, by: warehouse}, {asks: tasks, by: warehouse, period: 2026-05-13..2026-05-13}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due, by: warehouse}]}
- "who's done the most picks today": {either: [{asks: tasks, task_kind: picking, status: done, dated_by: done, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}, {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}]}
  "and the fewest": {either: [{asks: tasks, task_kind: picking, status: done, dated_by: done, by: operator, period: 2026-05-13..2026-05-13, sort: asc, limit: 1}, {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: asc, limit: 1}]}
- "[Jamal](operator) outstanding picks": {asks: tasks, task_kind: picking, status: open, operator: Jamal}
- "urgent orders due today [Corby](warehouse)": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, dated_by: due, warehouse: Corby}
  "[Warrington](warehouse)": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, dated_by: due, warehouse: Warrington}
- "how many waves today": {asks: tasks, by: wave, period: 2026-05-13..2026-05-13}
- "putaway list oldest first": {asks: tasks, task_kind: putaway, status: open, sort: date asc}
- "how many orders shipped since Monday": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..}
  "with [Evri](carrier)": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11.., carrier: Evri}
- "book two agency staff for Friday": {either: [cannot, {asks: edit}]}
- "what's [Ellie](operator) done today": {asks: tasks, operator: Ellie, status: done, dated_by: done, period: 2026-05-13..2026-05-13}
- "deliveries not finished receiving": {either: [{asks: inbound_orders, status: receiving}, {asks: inbound_orders, status: open}]}
- "orders open more than 3 days": {asks: orders, hours_open: {above: 72}}
- "units left to pick in wave [C-118](wave)": {either: [{asks: units_left, wave: C-118, task_kind: picking}, {asks: units_left, wave: C-118}]}
- "pick tasks done per day this week": {asks: tasks, task_kind: picking, status: done, dated_by: done, by: day, period: 2026-05-11..2026-05-17}
- role: customer
  "whats my stock": {either: [{asks: on_hand, by: product}, {asks: on_hand}]}
- role: customer
  "[Dino Puzzle 100pc](product) sold this week": {asks: units_shipped, product: Dino Puzzle 100pc, period: 2026-05-11..2026-05-17}
  "last week": {asks: units_shipped, product: Dino Puzzle 100pc, period: 2026-05-04..2026-05-10}
- role: customer
  "any of my orders stuck": {either: [{asks: orders, lateness: overdue}, {asks: why_held}]}
- role: customer
  "has my container arrived, [PO6620](inbound_order)": {asks: delivery_detail, order: PO6620}
  "all of it?": {asks: delivery_detail, order: PO6620}
- role: customer
  "which of my products are running out": {asks: products, below_safety_stock: yes}
- role: customer
  "how do I change my password": cannot
- role: customer
  "my damaged units": {asks: on_hand, stock_type: damaged}
  "which products": {asks: on_hand, stock_type: damaged, by: product}
- role: customer
  "how many bins am I using": {asks: locations_in_stock}
- role: customer
  "my worst sellers in April": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: asc, limit: 10}
- role: customer
  "where did my orders go last month by region": {either: [{asks: orders, by: region, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}, {asks: orders, by: region, period: 2026-04-01..2026-04-30}]}
- role: customer
  "free stock of [Unicorn Craft Kit](product) at [Corby](warehouse)": {asks: available, product: Unicorn Craft Kit, warehouse: Corby}
- role: customer
  "what's due in for me": {asks: inbound_orders, status: open}
- "total orders in April": {asks: orders, period: 2026-04-01..2026-04-30}
  "vs March": {asks: orders, period: 2026-04-01..2026-04-30, compare: previous}
- "stock worth by brand": {asks: stock_value, by: brand}
- "which site is fuller": {either: [{asks: utilisation, by: warehouse, sort: desc, limit: 1}, {asks: utilisation, by: warehouse}]}
- "best sellers this week": {asks: units_shipped, by: product, period: 2026-05-11..2026-05-17, sort: desc, limit: 10}
  "in [board games](category)": {asks: units_shipped, by: product, period: 2026-05-11..2026-05-17, sort: desc, limit: 10, category: board games}
- "late rate by warehouse": {either: [{asks: on_time_rate, by: warehouse}, {asks: orders, part: {lateness: late}, by: warehouse}]}
- "how many returns did we get last month": {either: [{asks: inbound_orders, order_type: return, period: 2026-04-01..2026-04-30}, {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-04-01..2026-04-30}]}
- "profit on [Balance Bike](product)": cannot
- "units shipped per owner in May": {asks: units_shipped, by: owner, period: 2026-05-01..2026-05-31}
- "empty vs used bins": {either: [{asks: storage_locations, by: occupancy}, {asks: storage_locations, by: occupancy, occupancy: [empty, occupied]}]}
- "top 3 carriers": {asks: orders, by: carrier, sort: desc, limit: 3}
- "received units per week since April": {asks: units_received, by: week, period: 2026-04-01..}
- "customers with no orders in 60 days": {asks: orders, by: customer, period: 2026-03-15..2026-05-13, orders: {at_most: 0}}
- "value shipped last week": {asks: value_shipped, period: 2026-05-04..2026-05-10}
- role: operator
  "find [slime tub](product)": {asks: on_hand, by: location, product: slime tub}
- role: operator
  "[G-17-04](location) whats there": {asks: on_hand, by: product, location: G-17-04}
  "how many": {either: [{asks: on_hand, by: product, location: G-17-04}, {asks: on_hand, location: G-17-04}]}
- role: operator
  "do i have putaways": {asks: tasks, task_kind: putaway, status: open, operator: "@me"}
- role: operator
  "[5012866903415](product) location": {asks: on_hand, by: location, product: "5012866903415"}
- role: operator
  "space in [Bulk](zone) zone?": {either: [{asks: storage_locations, occupancy: empty, zone: Bulk}, {asks: utilisation, zone: Bulk}]}
- role: operator
  "whats coming in this afternoon": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-13, times: "12:00..18:00", dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, times: "12:00..18:00", dated_by: due}]}
- role: operator
  "order more tape for bench 4": {either: [{asks: edit}, cannot]}
- role: operator
  "pick list for [WEB-318322](outbound_order)": {either: [{asks: tasks, order: WEB-318322, task_kind: picking}, {asks: order_detail, order: WEB-318322}]}
- role: operator
  "who's got task [P-204881](task)": {asks: tasks, task: P-204881}
- role: operator
  "volume of [Dolls House](product)": {asks: product_record, product: Dolls House}
- role: operator
  "why is [H-02-01](location) on hold": {either: [cannot, {asks: location_record, location: H-02-01}]}
- role: operator
  "[Play Dough 8 pack](product) batches": {asks: on_hand, by: batch, product: Play Dough 8 pack}
  "oldest": {either: [{asks: age, by: batch, product: Play Dough 8 pack, sort: desc, limit: 1}, {asks: earliest_expiry, by: batch, product: Play Dough 8 pack, sort: asc, limit: 1}]}
- role: operator
  "how many have i picked this week": {asks: units_picked, operator: "@me", period: 2026-05-11..2026-05-17}
  "and [Jamal](operator)": {asks: units_picked, operator: Jamal, period: 2026-05-11..2026-05-17}
- "not moved since Christmas": {either: [{asks: on_hand, by: product, slow_mover: yes, period: 2025-12-25..}, {asks: on_hand, by: product, days_idle: {at_least: 139}}]}
- "count results [Warrington](warehouse) yesterday": {either: [{asks: [gains, losses], warehouse: Warrington, period: 2026-05-12..2026-05-12}, {asks: lines_counted, warehouse: Warrington, period: 2026-05-12..2026-05-12}]}
  "only mismatches": {asks: lines_counted, difference: [short, over], warehouse: Warrington, period: 2026-05-12..2026-05-12}
- "[Kite Rainbow](product) adjustments": {asks: movements, movement_type: adjustment, product: Kite Rainbow}
- "damaged stock top 10": {asks: on_hand, stock_type: damaged, by: product, sort: desc, limit: 10}
- "[Finger Paints 6pk](product) expiry": {asks: earliest_expiry, by: batch, product: Finger Paints 6pk}
- "how much is reserved in [Corby](warehouse)": {asks: locked, warehouse: Corby}
- "what moved in or out of [G-09-02](location) today": {asks: movements, location: G-09-02, period: 2026-05-13..2026-05-13}
- "total shrinkage this year": {either: [{asks: losses, period: 2026-01-01..2026-12-31}, {asks: units_adjusted_down, period: 2026-01-01..2026-12-31}]}
- "[CNT0932](stocktake) variance": {asks: [gains, losses], stocktake: CNT0932}
  "which bin": {either: [{asks: lines_counted, difference: [short, over], stocktake: CNT0932}, {asks: [gains, losses], stocktake: CNT0932, by: location}]}
- "move [Water Blaster](product) to the pick face": {asks: edit}
- "on hold bins with stock in": {either: [{asks: storage_locations, location_status: on_hold, occupancy: occupied}, {asks: on_hand, by: location, location_status: on_hold}]}
- "products with over 5000 units": {asks: on_hand, by: product, on_hand: {above: 5000}}
- "pending counts": {asks: count_progress, with: {status: open}}
- "low stock [outdoor toys](category)": {asks: products, below_safety_stock: yes, category: outdoor toys}
  "anything incoming for them": {either: [{asks: units_on_order, product: those, by: product}, {asks: units_on_order, product: those}, {asks: inbound_orders, status: open, product: those}]}
- "[Shantou Brightway](supplier) POs": {asks: inbound_orders, order_type: purchase, supplier: Shantou Brightway}
  "not yet received": {asks: inbound_orders, order_type: purchase, supplier: Shantou Brightway, status: open}
  "total units": {either: [{asks: units_on_order, supplier: Shantou Brightway}, {asks: units_planned, order_type: purchase, supplier: Shantou Brightway, status: open}]}
- "POs due by end of May": {asks: inbound_orders, order_type: purchase, status: open, period: ..2026-05-31, dated_by: due}
- "[Paddling Pool 6ft](product) available both sites": {either: [{asks: available, product: Paddling Pool 6ft, by: warehouse}, {asks: available, product: Paddling Pool 6ft}]}
- "who supplies [Bubble Machine](product)": {asks: product_record, product: Bubble Machine}
- "late POs count": {either: [{asks: inbound_orders, order_type: purchase, lateness: overdue}, {asks: inbound_orders, order_type: purchase, lateness: [overdue, late]}]}
- "received vs planned [PO6598](inbound_order)": {asks: delivery_detail, order: PO6598}
- "where's the ship with [PO6634](inbound_order)": {either: [cannot, {asks: delivery_detail, order: PO6634}]}
- "cost of [Scooter 3 Wheel](product)": {asks: product_record, product: Scooter 3 Wheel}
  "safety stock": {asks: product_record, product: Scooter 3 Wheel}
- "contact [Nordic Wood Toys](supplier)": {asks: partner_record, supplier: Nordic Wood Toys}
- "what did we get from [Nordic Wood Toys](supplier) last time": {either: [{asks: delivery_detail, order: {asks: inbound_orders, supplier: Nordic Wood Toys, status: completed, dated_by: done, sort: date desc, limit: 1}}, {asks: inbound_orders, supplier: Nordic Wood Toys, status: completed, dated_by: done, sort: date desc, limit: 1}, {asks: movements, movement_type: receipt, supplier: Nordic Wood Toys, sort: date desc, limit: 1}]}
- "[Orchard](brand) out of stocks": {asks: products, out_of_stock: yes, brand: Orchard}
- "POs raised today": {asks: inbound_orders, order_type: purchase, period: 2026-05-13..2026-05-13}
- "what kind of questions work here": {asks: help}
- "[Pip & Co](owner) products": {asks: products, owner: Pip & Co}
- role: operator
  "bin types in [Mezz](zone)": {asks: storage_locations, by: location_type, zone: Mezz}
- "suppliers ranked by number of POs this year": {asks: inbound_orders, order_type: purchase, by: supplier, period: 2026-01-01..2026-12-31, sort: desc}
- role: customer
  "did you count my stock this month": {asks: count_progress, period: 2026-05-01..2026-05-31}
  "any missing": {either: [{asks: losses, period: 2026-05-01..2026-05-31}, {asks: lines_counted, difference: short, period: 2026-05-01..2026-05-31}]}
- "that's wrong": {asks: wrong}
