- "what am I handing off to second shift": {either: [{asks: tasks, status: open}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}, {asks: orders, status: open}]}
- "hot orders in [Columbus](warehouse)": {either: [{asks: orders, priority: urgent, warehouse: Columbus}, {asks: orders, priority: urgent, warehouse: Columbus, status: open}]}
  "any not started": {asks: orders, priority: urgent, warehouse: Columbus, status: pending}
- "where we at on wave [418](wave)": {asks: tasks, by: status, wave: "418"}
- "whats [Big Mike](operator) working on": {either: [{asks: tasks, operator: Big Mike, status: open}, {asks: tasks, operator: Big Mike, status: in_progress}]}
  "whens the last time he finished one": {asks: tasks, operator: Big Mike, status: done, dated_by: done, sort: date desc, limit: 1}
- "[Old Dominion](carrier) just backed in. what goes on that truck": {either: [{asks: orders, carrier: Old Dominion, status: picked}, {asks: orders, carrier: Old Dominion, status: open}]}
  "total weight?": {either: [{asks: weight_ordered, carrier: Old Dominion, status: picked}, {asks: weight_ordered, carrier: Old Dominion, status: open}, {asks: weight_ordered, order: those}]}
- "how many picks left building wide": {asks: tasks, task_kind: picking, status: open}
- "did first shift get the [Prairie Mills](supplier) load put away": {either: [{asks: tasks, task_kind: putaway, supplier: Prairie Mills}, {asks: tasks, task_kind: putaway, supplier: Prairie Mills, status: open}]}
- "leaderboard for today": {either: [{asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc}, {asks: tasks, by: operator, status: done, period: 2026-05-13..2026-05-13, dated_by: done, sort: desc}]}
- "close out [T-66120](task) he already did it": {asks: edit}
- "anything we cant fill today bc of no stock": {either: [{asks: coverage, period: ..2026-05-13}, {asks: orders, stock_covers: no, status: open, period: ..2026-05-13, dated_by: due}]}
- "late orders": {either: [{asks: orders, lateness: overdue}, {asks: orders, lateness: [overdue, late]}]}
  "just [Fort Worth](warehouse)": {either: [{asks: orders, lateness: overdue, warehouse: Fort Worth}, {asks: orders, lateness: [overdue, late], warehouse: Fort Worth}]}
  "oldest one?": {either: [{asks: orders, lateness: overdue, warehouse: Fort Worth, sort: date asc, limit: 1}, {asks: orders, lateness: [overdue, late], warehouse: Fort Worth, sort: date asc, limit: 1}]}
- "is it gonna storm tonight, got pallets in the yard": cannot
- "no shows on inbound yesterday": {either: [{asks: inbound_orders, lateness: overdue, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: inbound_orders, status: pending, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-12..2026-05-12, dated_by: due}]}
- "open floor spots in [Bulk](zone)": {asks: storage_locations, occupancy: empty, location_type: floor, zone: Bulk}
- role: operator
  "wheres the [clumping litter 40lb](product)": {asks: on_hand, by: location, product: clumping litter 40lb}
- role: operator
  "need overstock for [salmon kibble 24lb](product) pick slot is empty": {asks: on_hand, by: location, product: salmon kibble 24lb}
  "any closer to [22-04-A](location)": {either: [beyond, cannot, {asks: on_hand, by: location, product: salmon kibble 24lb}]}
- role: operator
  "upc [850031774126](product)": {either: [{asks: product_record, product: "850031774126"}, {asks: on_hand, product: "850031774126"}]}
- role: operator
  "que hay en [15-02-C](location)": {asks: on_hand, by: product, location: 15-02-C}
- role: operator
  "how many bags on [PO 88412](inbound_order)": {either: [{asks: delivery_detail, order: PO 88412}, {asks: units_planned, order: PO 88412}]}
  "they send 20 extra is ok?": cannot
- role: operator
  "[Yesenia](operator) open picks": {asks: tasks, operator: Yesenia, task_kind: picking, status: open}
- role: operator
  "[raw beef patties](product) freezer right": {asks: product_record, product: raw beef patties}
- role: operator
  "best by on the [puppy pate 13oz](product) in [09-06-B](location)": {asks: earliest_expiry, by: batch, product: puppy pate 13oz, location: 09-06-B}
- role: operator
  "who got order [552907](outbound_order)": {either: [{asks: tasks, order: "552907", task_kind: picking}, {asks: order_detail, order: "552907"}]}
- role: operator
  "forklift 3 has a flat who do i tell": cannot
- role: operator
  "how much the [XL wire crate](product) weighs": {asks: product_record, product: XL wire crate}
- role: operator
  "what trucks is left today": {either: [{asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: open, period: ..2026-05-13, dated_by: due}]}
  "what [Tuffy Toys](supplier) is bringing": {either: [{asks: units_on_order, by: product, supplier: Tuffy Toys, period: 2026-05-13..2026-05-13}, {asks: units_on_order, by: product, supplier: Tuffy Toys}, {asks: inbound_orders, status: open, supplier: Tuffy Toys, period: 2026-05-13..2026-05-13, dated_by: due}]}
- role: operator
  "putaway [T-66188](task) from where to where": {either: [{asks: tasks, task: T-66188}, {asks: tasks, task: T-66188, task_kind: putaway}]}
- role: operator
  "can [31-01-A](location) take another pallet": {either: [{asks: location_fill, location: 31-01-A}, {asks: location_record, location: 31-01-A}]}
- "what's running low in [cat food](category)": {asks: products, category: cat food, below_safety_stock: yes}
- "flea season check - on hand and on order for [flea & tick collar](product)": {asks: [on_hand, units_on_order], product: flea & tick collar}
  "how many did we move last month": {asks: units_shipped, product: flea & tick collar, period: 2026-04-01..2026-04-30}
- "has [Prairie Mills](supplier) been shorting us?": {either: [{asks: units_short, supplier: Prairie Mills}, {asks: inbound_orders, supplier: Prairie Mills, difference: short}, {asks: supplier_fill_rate, supplier: Prairie Mills}]}
  "on which items": {asks: units_short, by: product, supplier: Prairie Mills}
- "expected date [PO 88455](inbound_order)": {asks: delivery_detail, order: PO 88455}
- "I've got a call with [Gulf Aquatics](supplier) in ten minutes, pull up our last five POs with them": {asks: inbound_orders, order_type: purchase, supplier: Gulf Aquatics, sort: date desc, limit: 5}
- "which [dog toys](category) aren't selling": {asks: on_hand, by: product, slow_mover: yes, category: dog toys}
- "our cost on [bully sticks 6in](product)": {asks: product_record, product: bully sticks 6in}
- "can anybody beat [Ozark Minerals](supplier) on price for litter": cannot
- "how many [timothy hay 48oz](product) would get me back to safety stock": {either: [{asks: shortfall, product: timothy hay 48oz}, {asks: shortfall, by: product, product: timothy hay 48oz}]}
- "POs placed this week": {asks: inbound_orders, order_type: purchase, period: 2026-05-11..2026-05-17}
  "dollar total": {either: [beyond, {asks: value_on_order, order: those}]}
- "do we still carry [hamster wheel](product)": {either: [{asks: on_hand, product: hamster wheel}, {asks: product_record, product: hamster wheel}]}
- "everything [Barkwell](brand) with qty on hand": {asks: on_hand, by: product, brand: Barkwell}
- "what should've been here by now and isn't": {asks: inbound_orders, lateness: overdue}
  "get me phone numbers for those vendors": {asks: partner_record, supplier: those}
- "is [wild bird seed 20lb](product) picking up or slowing down": {either: [{asks: units_shipped, product: wild bird seed 20lb, period: 2026-05-01..2026-05-31, compare: previous}, {asks: units_shipped, by: week, product: wild bird seed 20lb}, {asks: units_shipped, by: month, product: wild bird seed 20lb}]}
- "Hi there! Could you check on order [552781](outbound_order) for me?": {asks: order_detail, order: "552781"}
- "[Paws & Claws](customer) says they never got their shipment. When did it go out?": {either: [{asks: orders, customer: Paws & Claws}, {asks: orders, customer: Paws & Claws, status: shipped, dated_by: done, sort: date desc, limit: 1}, {asks: orders, customer: Paws & Claws, status: shipped, dated_by: done}]}
  "Which carrier?": {either: [{asks: order_detail, order: those}, {asks: orders, by: carrier, customer: Paws & Claws}]}
  "And the tracking number, please": {either: [{asks: order_detail, order: those}, {asks: order_detail, order: as before}, {asks: orders, customer: Paws & Claws}]}
- "Do we have 18 of the [orthopedic dog bed large](product) available?": {asks: available, product: orthopedic dog bed large}
- "What does [Happy Tails Grooming](customer) usually order?": {either: [{asks: units_ordered, by: product, customer: Happy Tails Grooming, sort: desc}, {asks: units_ordered, by: product, customer: Happy Tails Grooming}, {asks: units_ordered, by: product, customer: Happy Tails Grooming, sort: desc, limit: 10}]}
- "Please add 2 cases of [oatmeal shampoo](product) to [552930](outbound_order)": {asks: edit}
- "I have tracking [774923018845](outbound_order) but no idea who it's for": {asks: order_detail, order: "774923018845"}
- "Are there any open returns for [Lone Star Feed](customer)?": {asks: inbound_orders, order_type: return, status: open, customer: Lone Star Feed}
  "What are they sending back?": {either: [{asks: units_planned, by: product, order_type: return, status: open, customer: Lone Star Feed}, {asks: delivery_detail, order: those}]}
- "Is the [20 gallon aquarium kit](product) coming back in stock soon?": {asks: inbound_orders, status: open, product: 20 gallon aquarium kit, sort: date asc}
- "Who do I ask for at [Riverside Animal Hospital](customer)?": {asks: partner_record, customer: Riverside Animal Hospital}
- "Did everything ship complete on [552644](outbound_order)?": {asks: order_detail, order: "552644"}
- "What's the credit limit for [Pet Pantry](customer)?": cannot
- "Which [West Coast](region) orders shipped today?": {asks: orders, region: West Coast, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}
- "The [county humane society](customer) order is due Friday, are we on track?": {either: [{asks: orders, customer: county humane society, period: 2026-05-15..2026-05-15, dated_by: due}, {asks: orders, customer: county humane society, status: open}, {asks: orders, customer: county humane society}]}
  "Is the stock set aside for it?": {either: [{asks: why_held, order: those}, {asks: order_detail, order: those}]}
- "What size bags does the [lamb & rice kibble](product) come in?": {asks: product_record, product: lamb & rice kibble}
- "food going out of date in 60 days": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}, cannot]}
  "how much of that is reserved already": {either: [{asks: locked, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}, {asks: locked, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}, {asks: locked, batch: those}]}
- "torn bags - how much damaged [dry dog food](category) do we have": {asks: on_hand, stock_type: damaged, category: dry dog food}
- "[CY-2051](stocktake) over/shorts": {either: [{asks: [gains, losses], stocktake: CY-2051}, {asks: lines_counted, difference: [short, over], stocktake: CY-2051}]}
- "found 14 [rope tug](product) in [18-03-D](location), system have them there?": {asks: on_hand, product: rope tug, location: 18-03-D}
  "where does it think they are": {asks: on_hand, by: location, product: rope tug}
- "did we ship newer lots of [chicken kibble 30lb](product) ahead of older ones": beyond
- "all adjustments yesterday": {asks: movements, movement_type: adjustment, period: 2026-05-12..2026-05-12}
- "what did [Travis](operator) count monday": {either: [{asks: lines_counted, operator: Travis, period: 2026-05-11..2026-05-11}, {asks: lines_counted, by: product, operator: Travis, period: 2026-05-11..2026-05-11}]}
  "was he off on any": {asks: lines_counted, operator: Travis, difference: [short, over], period: 2026-05-11..2026-05-11}
- "take [27-05-A](location) off hold": {either: [{asks: release, location: 27-05-A}, {asks: edit}]}
- "receipts for [pee pads 100ct](product) since april": {either: [{asks: movements, movement_type: receipt, product: pee pads 100ct, period: 2026-04-01..}, {asks: units_received, product: pee pads 100ct, period: 2026-04-01..}]}
- "whats in the [Freezer](zone) in [Fort Worth](warehouse)": {asks: on_hand, by: product, zone: Freezer, warehouse: Fort Worth}
- "slots with the most variances this year": {asks: lines_counted, by: location, difference: [short, over], period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "stock with no expiration date entered in [treats](category)": {either: [{asks: on_hand, by: product, category: treats, expiry_date: null}, {asks: on_hand, by: batch, category: treats, expiry_date: null}, beyond]}
- "how many pick bins vs pallet bins do we have": {either: [{asks: storage_locations, by: location_type}, cannot]}
  "how many of each are empty": {either: [{asks: storage_locations, by: location_type, occupancy: empty}, cannot]}
- "last movement on [reptile heat lamp](product)": {asks: movements, product: reptile heat lamp, sort: date desc, limit: 1}
- role: customer
  "How are we looking on inventory?": {either: [{asks: on_hand}, {asks: on_hand, by: product}]}
- role: customer
  "How many [Peanut Butter Biscuits 16oz](product) can I sell today?": {asks: available, product: Peanut Butter Biscuits 16oz}
  "How about [Pumpkin Bites](product)?": {asks: available, product: Pumpkin Bites}
- role: customer
  "Our co-packer dropped off a load Tuesday and I don't see it anywhere": {either: [{asks: inbound_orders, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: inbound_orders, status: completed, period: 2026-05-12..2026-05-12, dated_by: done}, {asks: inbound_orders, status: open}]}
- role: customer
  "Did the [Chewy](customer) order make it out? They fine us if it's late": {either: [{asks: orders, customer: Chewy}, {asks: orders, customer: Chewy, sort: date desc, limit: 1}]}
  "What time?": {either: [{asks: order_detail, order: those}, {asks: orders, customer: Chewy}]}
- role: customer
  "Anything of mine expiring before Labor Day?": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-09-06}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-09-07}}]}
- role: customer
  "Why did my bill go up this month": cannot
- role: customer
  "Units shipped by SKU for April, need it for my bookkeeper": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30}
- role: customer
  "This is Dana with [Good Pup Bakery](owner), how many open orders do we have?": {asks: orders, status: open, owner: Good Pup Bakery}
- role: customer
  "How many cubic feet is our stuff taking up": {asks: stock_volume}
- role: customer
  "Can I come by Friday and grab a few cases for a trade show?": cannot
- role: customer
  "Which stores reordered in the last month?": {either: [{asks: orders, by: customer, period: 2026-04-14..2026-05-13}, {asks: orders, by: customer, period: 2026-04-01..2026-04-30}]}
  "Who bought the most?": {either: [{asks: units_ordered, by: customer, period: 2026-04-14..2026-05-13, sort: desc, limit: 1}, {asks: units_shipped, by: customer, period: 2026-04-14..2026-05-13, sort: desc, limit: 1}, {asks: orders, by: customer, period: 2026-04-14..2026-05-13, sort: desc, limit: 1}]}
- role: customer
  "Are you shipping lot [GP0326](batch) or [GP0415](batch) right now?": {either: [{asks: units_shipped, by: batch, batch: [GP0326, GP0415]}, {asks: movements, movement_type: shipment, batch: [GP0326, GP0415], sort: date desc, limit: 1}]}
- role: customer
  "Did your last count match on our products?": {either: [{asks: [gains, losses]}, {asks: [gains, losses], stocktake: {asks: count_progress, with: {latest: true}}}, {asks: count_progress, with: {latest: true}}]}
- "Give me April vs March: orders shipped, units, and on-time": {either: [[{asks: orders, status: shipped, period: 2026-04-01..2026-04-30, dated_by: done, compare: previous}, {asks: [units_shipped, on_time_rate], period: 2026-04-01..2026-04-30, compare: previous}], [{asks: orders, status: shipped, period: 2026-04-01..2026-04-30, dated_by: done, compare: previous}, {asks: units_shipped, period: 2026-04-01..2026-04-30, compare: previous}, {asks: on_time_rate, period: 2026-04-01..2026-04-30, compare: previous}]]}
- "What's total inventory worth right now": {asks: stock_value}
  "how much of it is ours vs clients'": {asks: stock_value, by: owner}
- "Percent of bins occupied, each building": {asks: utilisation, by: warehouse}
- "How many pounds did we ship last week": {asks: weight_shipped, period: 2026-05-04..2026-05-10}
- "Top sellers in [Columbus](warehouse)": {asks: units_shipped, by: product, warehouse: Columbus, sort: desc, limit: 10}
  "now [Fort Worth](warehouse)": {asks: units_shipped, by: product, warehouse: Fort Worth, sort: desc, limit: 10}
- "Is picking getting faster or slower": {either: [{asks: task_time, task_kind: picking, period: 2026-05-01..2026-05-31, compare: previous}, {asks: picks_per_active_hour, period: 2026-05-01..2026-05-31, compare: previous}, {asks: task_time, by: week, task_kind: picking}, {asks: picks_per_active_hour, by: week}]}
- "Which customers got hit with the most late shipments this quarter": {asks: orders, by: customer, lateness: late, period: 2026-04-01..2026-06-30, dated_by: due, sort: desc, limit: 10}
- "Forecast our volume for the holidays": cannot
- "Damage dollars by category": {asks: stock_value, by: category, stock_type: damaged}
- "Average orders per day in May": {asks: orders, per: day, period: 2026-05-01..2026-05-31}
- "Who are our five worst vendors for on-time": {asks: supplier_on_time_rate, by: supplier, sort: asc, limit: 5}
  "how late on average": beyond
- "Order fill rate last 30 days": {asks: fill_rate, period: 2026-04-14..2026-05-13}
- "can you send me this every monday at 7": {asks: watch}
- "How many different stores did we ship to last month": {either: [{asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30}, {asks: orders, by: customer, status: shipped, period: 2026-04-01..2026-04-30, dated_by: done}]}
- "Salmonella positive on [chicken jerky strips 12oz](product) lot [CJ-0407B](batch). Where is every bag": {asks: on_hand, by: location, product: chicken jerky strips 12oz, batch: CJ-0407B}
  "who'd we ship it to": {asks: units_shipped, by: customer, product: chicken jerky strips 12oz, batch: CJ-0407B}
  "since May 1 only": {asks: units_shipped, by: customer, product: chicken jerky strips 12oz, batch: CJ-0407B, period: 2026-05-01..}
- "how many did we originally receive of [CJ-0407B](batch)": {asks: units_received, batch: CJ-0407B}
- "any lots starting with [CJ-0407](batch)": {asks: on_hand, by: batch, batch: CJ-0407}
- "lock down all [Farmhouse Naturals](brand) product": {asks: lock, brand: Farmhouse Naturals}
- "who handled lot [CJ-0407B](batch), I need names": {asks: movements, by: operator, batch: CJ-0407B}
- "what else is in the same bins as [CJ-0407B](batch)": {either: [{asks: on_hand, by: product, location: {asks: on_hand, by: location, batch: CJ-0407B}}, {asks: on_hand, by: [location, product], location: {asks: on_hand, by: location, batch: CJ-0407B}}]}
- "is [552915](outbound_order) still in the building? it has jerky on it": {asks: order_detail, order: "552915"}
  "which lot got picked": {either: [{asks: units_picked, by: batch, order: "552915"}, {asks: tasks, order: "552915", task_kind: picking}]}
- "did [Riverside Animal Hospital](customer) receive any of [CJ-0407A](batch)": {asks: units_shipped, customer: Riverside Animal Hospital, batch: CJ-0407A}
- "have any dogs been reported sick": cannot
- "contact at [Heartland Proteins](supplier)": {asks: partner_record, supplier: Heartland Proteins}
  "do we have more coming from them": {asks: inbound_orders, supplier: Heartland Proteins, status: open}
- "expiration date for [CJ-0407B](batch), it has to go on the FDA notice": {asks: earliest_expiry, by: batch, batch: CJ-0407B}
- "how much [chicken jerky strips](product) has come back vs what went out": {asks: [units_returned, units_shipped], product: chicken jerky strips}
- "show everything currently frozen for QA with lot and bin": {asks: on_hand, by: [batch, location], stock_type: frozen}
