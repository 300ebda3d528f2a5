- "whats left for this arvo at [Wetherill Park](warehouse)": {either: [{asks: orders, status: open, warehouse: Wetherill Park, period: ..2026-05-13, dated_by: due}, {asks: tasks, status: open, warehouse: Wetherill Park}]}
- "tomorrows orders, how many are picked already": {asks: orders, status: picked, period: 2026-05-14..2026-05-14, dated_by: due}
  "which ones arent": {asks: orders, status: [pending, picking], period: 2026-05-14..2026-05-14, dated_by: due}
- "has [Macca](operator) finished the [Hartley Homes](customer) job": {either: [{asks: tasks, operator: Macca, customer: Hartley Homes}, {asks: tasks, operator: Macca, customer: Hartley Homes, status: open}]}
- "any urgent ones I dont know about": {either: [{asks: orders, priority: urgent, status: open}, {asks: orders, priority: urgent}]}
- "run me through wave [WP-0513-B](wave)": {either: [{asks: tasks, by: status, wave: WP-0513-B}, {asks: tasks, wave: WP-0513-B}]}
  "whos got the last few": {asks: tasks, by: operator, wave: WP-0513-B, status: open}
- "how heavy is [SO77412](outbound_order) all up": {asks: weight_ordered, order: SO77412}
- "how many loads went with [Toll](carrier) today": {asks: orders, carrier: Toll, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}
- "whos got a current forklift ticket": cannot
- "stuff sitting on the dock not put away": {asks: tasks, task_kind: putaway, status: open}
  "anything from last week in that": {asks: tasks, task_kind: putaway, status: open, period: 2026-05-04..2026-05-10}
- "what time's [Southern Cement](supplier) due": {either: [{asks: inbound_orders, supplier: Southern Cement, status: open, sort: date asc}, {asks: inbound_orders, supplier: Southern Cement, status: open}]}
- "tasks done today by each of the boys": {asks: tasks, by: operator, status: done, period: 2026-05-13..2026-05-13, dated_by: done}
- "give [PK30988](task) to [Tevita](operator)": {asks: edit}
- "room in the [Timber Shed](zone)? got a semi coming": {either: [{asks: utilisation, zone: Timber Shed}, {asks: storage_locations, occupancy: empty, zone: Timber Shed}]}
  "what about the [Yard](zone)": {either: [{asks: utilisation, zone: Yard}, {asks: storage_locations, occupancy: empty, zone: Yard}]}
- "did anything go out late monday": {asks: orders, lateness: late, period: 2026-05-11..2026-05-11, dated_by: due}
- role: operator
  "[90x45 pine 2.4m](product) what bay": {asks: on_hand, by: location, product: 90x45 pine 2.4m}
- role: operator
  "how many [rapid set 20kg](product) we got": {asks: on_hand, product: rapid set 20kg}
  "just here at [Dandenong](warehouse)": {asks: on_hand, product: rapid set 20kg, warehouse: Dandenong}
- role: operator
  "whats meant to be in [Y-06-02](location)": {asks: on_hand, by: product, location: Y-06-02}
- role: operator
  "bloke here to pick up for [JT Carpentry](customer), whats his order": {either: [{asks: orders, customer: JT Carpentry, status: open}, {asks: orders, customer: JT Carpentry}]}
  "is it picked": {either: [{asks: order_detail, order: those}, {asks: orders, customer: JT Carpentry, status: open}, {asks: orders, customer: JT Carpentry, status: picked}]}
  "wheres the [liquid nails](product)": {asks: on_hand, by: location, product: liquid nails}
- role: operator
  "[9312457008813](product) whats this": {asks: product_record, product: "9312457008813"}
- role: operator
  "can [villaboard 6mm](product) stay outside or has to be undercover": {asks: product_record, product: villaboard 6mm}
- role: operator
  "docket says [PO-45120](inbound_order), we expecting it?": {asks: delivery_detail, order: PO-45120}
- role: operator
  "anything else on my list, its [Minh](operator)": {asks: tasks, operator: Minh, status: open}
- role: operator
  "oldest [GP cement](product) which pallet": {either: [{asks: age, by: location, product: GP cement, sort: desc, limit: 1}, {asks: age, by: batch, product: GP cement, sort: desc, limit: 1}]}
- role: operator
  "what times knock off friday": cannot
- role: operator
  "clipped 4 sheets of [10mm plasterboard 2400](product) with the fork can u mark em damaged": {asks: edit}
- role: operator
  "wheres [PA7714](task) going": {asks: tasks, task: PA7714}
- role: operator
  "[batten screws 14g](product) none in [S-11-04](location)": {either: [{asks: on_hand, by: location, product: batten screws 14g}, {asks: on_hand, product: batten screws 14g, location: S-11-04}]}
  "when we getting more": {asks: inbound_orders, status: open, product: batten screws 14g, sort: date asc}
- role: operator
  "is [T-02-01](location) still blocked off": {asks: location_record, location: T-02-01}
- "What are we light on at [Yatala](warehouse)?": {asks: products, below_safety_stock: yes, warehouse: Yatala}
  "Do the other branches have any spare?": {either: [{asks: available, by: [product, warehouse], product: those, warehouse: {is_not: Yatala}}, {asks: available, by: [product, warehouse], product: those}, {asks: available, by: warehouse, product: those}]}
- "ETA on the [R2.5 wall batts](product)": {asks: inbound_orders, status: open, product: R2.5 wall batts, sort: date asc}
- "Anything overdue from [Gippsland Timber](supplier)": {asks: inbound_orders, lateness: overdue, supplier: Gippsland Timber}
- "How much [merbau decking 90x19](product) did we go through in April": {asks: units_shipped, product: merbau decking 90x19, period: 2026-04-01..2026-04-30}
  "and so far in May": {asks: units_shipped, product: merbau decking 90x19, period: 2026-05-01..2026-05-31}
- "Who supplies our [reo mesh SL72](product)": {asks: product_record, product: reo mesh SL72}
  "got a number for them?": {asks: partner_record, supplier: those}
- "Was [PO-45088](inbound_order) delivered in full": {asks: delivery_detail, order: PO-45088}
- "Dollar value of everything on order that's due before 30 June": {either: [{asks: value_on_order, period: ..2026-06-29, dated_by: due}, {asks: value_on_order, period: ..2026-06-30, dated_by: due}, {asks: value_on_order, period: ..2026-06-29}, {asks: value_on_order, period: ..2026-06-30}]}
- "Order another 10 packs of [yellow tongue flooring](product)": {asks: edit}
- "DIFOT for [Coastal Steel](supplier) this year": {asks: [supplier_on_time_rate, supplier_fill_rate], supplier: Coastal Steel, period: 2026-01-01..2026-12-31}
- "Cost on [formply 17mm](product)": {asks: product_record, product: formply 17mm}
- "[fasteners](category) we've got way too much of": {either: [{asks: days_of_cover, by: product, category: fasteners, sort: desc}, {asks: days_of_cover, by: product, category: fasteners, sort: desc, limit: 10}]}
- "When's the [James Hardie](brand) price rise kick in": cannot
- "How often are we ordering from [Southern Cement](supplier)": {either: [{asks: inbound_orders, supplier: Southern Cement, per: month}, {asks: inbound_orders, supplier: Southern Cement, per: week}, {asks: inbound_orders, by: month, supplier: Southern Cement}, {asks: inbound_orders, supplier: Southern Cement}]}
  "usual qty?": {either: [beyond, {asks: units_planned, by: order, supplier: Southern Cement}]}
- "What came in yesterday": {either: [{asks: units_received, by: product, period: 2026-05-12..2026-05-12}, {asks: inbound_orders, status: completed, period: 2026-05-12..2026-05-12, dated_by: done}]}
- "[Hartley Homes](customer) have chippies standing around on site, where's their order": {asks: orders, customer: Hartley Homes}
  "was it due today or tomorrow": {either: [{asks: order_detail, order: those}, {asks: orders, customer: Hartley Homes}]}
- "con note for [SO77350](outbound_order) thanks": {asks: order_detail, order: SO77350}
- "can we do 60 [treated sleepers 200x50](product) out of [Yatala](warehouse) today": {asks: available, product: treated sleepers 200x50, warehouse: Yatala}
- "what do we still owe [Bayside Landscapes](customer)": {either: [{asks: units_to_ship, by: product, customer: Bayside Landscapes}, {asks: orders, status: open, customer: Bayside Landscapes}]}
  "any of that in stock now": {either: [{asks: available, by: product, product: those}, {asks: on_hand, by: product, product: those}]}
- "how much to deliver to Ballarat with a crane truck": cannot
- "[TL88204517](outbound_order) when did that leave": {asks: order_detail, order: TL88204517}
- "customer wants all the one batch of [porcelain tile 600x600 grey](product), what's the most we have from a single batch": {either: [{asks: available, by: batch, product: porcelain tile 600x600 grey, sort: desc, limit: 1}, {asks: on_hand, by: batch, product: porcelain tile 600x600 grey, sort: desc, limit: 1}]}
- "did the leftovers from [Nguyen Constructions](customer) get returned": {either: [{asks: inbound_orders, order_type: return, customer: Nguyen Constructions}, {asks: units_returned, customer: Nguyen Constructions}]}
- "mobile for [Dave's Decks](customer)": {asks: partner_record, customer: Dave's Decks}
- "whats going to [Regional VIC](region) this week": {either: [{asks: orders, region: Regional VIC, period: 2026-05-11..2026-05-17, dated_by: due}, {asks: orders, region: Regional VIC, status: open, period: ..2026-05-17, dated_by: due}]}
- "push [SO77431](outbound_order) back to Monday, slab's not ready": {asks: edit}
- "what lengths of [LVL 200x45](product) do we have": {asks: on_hand, by: product, product: LVL 200x45}
- "[Coastline Roofing](customer) last 3 orders": {asks: orders, customer: Coastline Roofing, sort: date desc, limit: 3}
  "did the latest have [ridge capping](product) on it": {either: [{asks: order_detail, order: row 1}, {asks: units_ordered, order: row 1, product: ridge capping}]}
  "how many": {either: [{asks: units_ordered, order: as before, product: ridge capping}, {asks: order_detail, order: as before}, {asks: units_ordered, order: row 1, product: ridge capping}]}
- "who took [SO77298](outbound_order), us or [Border Express](carrier)": {asks: order_detail, order: SO77298}
- "EOFY stocktake coming, which zones haven't been counted this year": {asks: lines_counted, by: zone, lines_counted: {at_most: 0}, period: 2026-01-01..2026-12-31}
- "How far out were we on [STK-0231](stocktake)": {asks: [gains, losses], stocktake: STK-0231}
  "in dollars": {either: [{asks: value_lost, stocktake: STK-0231}, beyond]}
- "[adhesives](category) and [sealants](category) expiring by end of July": {either: [{asks: on_hand, by: batch, category: [adhesives, sealants], expiry_date: {at_least: 2026-05-13, at_most: 2026-07-31}}, {asks: on_hand, by: [category, batch], category: [adhesives, sealants], expiry_date: {at_least: 2026-05-13, at_most: 2026-07-31}}, {asks: on_hand, by: [category, batch], category: [adhesives, sealants], days_to_expiry: {at_least: 0}, expiry_date: {at_most: 2026-07-31}}]}
- "Water damaged stock at [Dandenong](warehouse) after the storm, what's been marked damaged since Thursday": {either: [beyond, cannot]}
- "ins and outs for [star pickets 1650](product) this month": {either: [{asks: [units_received, units_shipped], product: star pickets 1650, period: 2026-05-01..2026-05-31}, {asks: movements, product: star pickets 1650, period: 2026-05-01..2026-05-31}]}
- "Who wrote off the [copper pipe 15mm](product)": {either: [{asks: units_adjusted_down, by: operator, product: copper pipe 15mm}, {asks: movements, movement_type: adjustment, product: copper pipe 15mm}]}
  "how many and when": {either: [{asks: movements, movement_type: adjustment, product: copper pipe 15mm}, {asks: units_adjusted_down, by: day, product: copper pipe 15mm}]}
  "has he done any other adjustments": {either: [{asks: movements, movement_type: adjustment, operator: those}, {asks: movements, movement_type: adjustment, operator: those, product: {is_not: copper pipe 15mm}}]}
- "Any [keep dry](storage) lines out in the [Yard](zone)": {asks: on_hand, by: product, storage: keep dry, zone: Yard}
- "SOH [besser block 200](product) all branches": {asks: on_hand, by: warehouse, product: besser block 200}
- "Bays on hold": {asks: storage_locations, location_status: on_hold}
- "What's been sitting here over a year": {asks: on_hand, by: product, age: {above: 365}}
- "Has [Bec](operator) done her counts today": {either: [{asks: lines_counted, operator: Bec, period: 2026-05-13..2026-05-13}, {asks: counts, operator: Bec, period: 2026-05-13..2026-05-13}]}
  "any dramas": {either: [{asks: lines_counted, operator: Bec, difference: [short, over], period: 2026-05-13..2026-05-13}, {asks: [gains, losses], operator: Bec, period: 2026-05-13..2026-05-13}]}
- "Were any transfers done out of [Y-03-01](location) last week": {asks: movements, movement_type: transfer, location: Y-03-01, period: 2026-05-04..2026-05-10}
- "you gave me the wrong number this morning, where do you get your figures": {asks: wrong}
- "How much [blue metal 20kg](product) is allocated and how much is free": {asks: [locked, available], product: blue metal 20kg}
- role: customer
  "G'day, how much of our gear have you got there at the moment": {asks: on_hand}
- role: customer
  "Has our container been unpacked? Ref is [PO-45102](inbound_order)": {asks: delivery_detail, order: PO-45102}
  "Anything short or broken?": {asks: delivery_detail, order: PO-45102}
- role: customer
  "How many boxes of [hybrid flooring spotted gum](product) available": {asks: available, product: hybrid flooring spotted gum}
  "and [hybrid flooring blackbutt](product)": {asks: available, product: hybrid flooring blackbutt}
- role: customer
  "What went out for us yesterday": {either: [{asks: units_shipped, by: product, period: 2026-05-12..2026-05-12}, {asks: orders, status: shipped, period: 2026-05-12..2026-05-12, dated_by: done}]}
- role: customer
  "Is the [Mitre 10 Penrith](customer) order on its way": {either: [{asks: orders, customer: Mitre 10 Penrith}, {asks: orders, customer: Mitre 10 Penrith, sort: date desc, limit: 1}]}
- role: customer
  "Stock value for [Ironbark Floors](owner) please, insurer wants it": {asks: stock_value, owner: Ironbark Floors}
- role: customer
  "When's our lease up": cannot
- role: customer
  "Which of our lines are below the minimum we set": {asks: products, below_safety_stock: yes}
- role: customer
  "Sales into [QLD](region) last month vs [NSW](region)": {asks: units_shipped, by: region, region: [QLD, NSW], period: 2026-04-01..2026-04-30}
- role: customer
  "Any of our orders running behind?": {asks: orders, lateness: overdue}
  "How come?": {either: [{asks: why_held, order: those}, {asks: why_held}]}
- role: customer
  "Are we holding any [underlay 3mm](product) in [Dandenong](warehouse)": {asks: on_hand, product: underlay 3mm, warehouse: Dandenong}
- role: customer
  "What's the oldest batch of ours you've still got": {asks: age, by: batch, sort: desc, limit: 1}
- role: customer
  "Are you open King's Birthday": cannot
- "How'd we go last week": {either: [cannot, {asks: [units_received, units_shipped], period: 2026-05-04..2026-05-10}]}
- "Stock on hand in dollars for each branch": {asks: stock_value, by: warehouse}
  "top 3 categories at [Wetherill Park](warehouse)": {asks: stock_value, by: category, warehouse: Wetherill Park, sort: desc, limit: 3}
- "Tonnes dispatched in April": {asks: weight_shipped, period: 2026-04-01..2026-04-30}
- "On time rate by month this financial year": {either: [{asks: on_time_rate, by: month, period: 2025-07-01..2026-06-30}, {asks: on_time_rate, by: month, period: 2026-01-01..2026-12-31}]}
- "Which builders are our biggest by number of orders": {asks: orders, by: customer, sort: desc, limit: 10}
  "is [Hartley Homes](customer) up or down on last quarter": {asks: orders, customer: Hartley Homes, period: 2026-04-01..2026-06-30, compare: previous}
- "How close to full is [Yatala](warehouse)": {asks: utilisation, warehouse: Yatala}
- "Write-offs this quarter compared to last": {either: [{asks: units_adjusted_down, period: 2026-04-01..2026-06-30, compare: previous}, {asks: value_adjusted_down, period: 2026-04-01..2026-06-30, compare: previous}]}
- "Diesel spend for the trucks": cannot
- "Are we getting more urgent orders than we used to": {either: [{asks: orders, priority: urgent, period: 2026-05-01..2026-05-31, compare: previous}, {asks: orders, by: month, priority: urgent}]}
- "Average pick time by branch": {asks: task_time, by: warehouse, task_kind: picking}
  "who's slowest at [Dandenong](warehouse)": {asks: task_time, by: operator, task_kind: picking, warehouse: Dandenong, sort: desc, limit: 1}
- "Number of supplier deliveries per week since Easter": {either: [{asks: inbound_orders, by: week, order_type: purchase, status: completed, period: 2026-04-05.., dated_by: done}, {asks: inbound_orders, per: week, order_type: purchase, status: completed, period: 2026-04-05.., dated_by: done}]}
- "Is [timber](category) or [steel](category) tying up more cash": {asks: stock_value, by: category, category: [timber, steel]}
- "Number of overdue orders right now and the worst one": {either: [[{asks: orders, lateness: overdue}, {asks: orders, lateness: overdue, sort: date asc, limit: 1}], {asks: orders, lateness: overdue, sort: date asc}]}
- "Who rents space off us and how many bays has each got": {asks: locations_in_stock, by: owner}
- "Supplier's recalling [M12 anchor bolts](product) batch [CS-88-0326](batch), failed load test. Got any?": {asks: on_hand, product: M12 anchor bolts, batch: CS-88-0326}
  "Which builders got them": {asks: units_shipped, by: customer, product: M12 anchor bolts, batch: CS-88-0326}
  "Names and numbers thanks": {asks: partner_record, customer: those}
- "When did [CS-88-0326](batch) first go out": {asks: movements, movement_type: shipment, batch: CS-88-0326, sort: date asc, limit: 1}
- "Was [CS-88-0326](batch) received at all three branches or just the one": {asks: units_received, by: warehouse, batch: CS-88-0326}
- "Quarantine whatever's left of [CS-88-0326](batch)": {asks: lock, batch: CS-88-0326}
- "Orders waiting to go with [M12 anchor bolts](product) on them": {asks: orders, status: open, product: M12 anchor bolts}
  "is there enough from other batches to cover": {either: [{asks: available, by: batch, product: M12 anchor bolts}, {asks: coverage, product: M12 anchor bolts}]}
- "Did [Nguyen Constructions](customer) buy any [anchor bolts](product) since March": {either: [{asks: units_shipped, customer: Nguyen Constructions, product: anchor bolts, period: 2026-03-01..}, {asks: units_ordered, customer: Nguyen Constructions, product: anchor bolts, period: 2026-03-01..}]}
- "Which batch went on [SO76904](outbound_order)": {asks: units_shipped, by: batch, order: SO76904}
- "Have the [M16 anchor bolts](product) come from [Coastal Steel](supplier) as well": {either: [{asks: units_received, product: M16 anchor bolts, supplier: Coastal Steel}, {asks: units_received, by: supplier, product: M16 anchor bolts}, {asks: product_record, product: M16 anchor bolts}]}
- "Need the test cert for [CS-88-0402](batch)": cannot
- "What's on return [RA-1162](inbound_order)": {asks: delivery_detail, order: RA-1162}
  "has it turned up": {asks: delivery_detail, order: RA-1162}
- "Anyone moved [CS-88-0326](batch) since this morning": {either: [{asks: movements, batch: CS-88-0326, period: 2026-05-13..2026-05-13}, {asks: movements, movement_type: transfer, batch: CS-88-0326, period: 2026-05-13..2026-05-13}]}
- "How many of [CS-88-0402](batch) are frozen and how many still show good": {either: [{asks: on_hand, by: stock_type, batch: CS-88-0402, stock_type: [frozen, good]}, {asks: on_hand, by: stock_type, batch: CS-88-0402}]}
- "What's the [CS-88-0326](batch) we shipped worth at cost": {asks: value_shipped, batch: CS-88-0326}
