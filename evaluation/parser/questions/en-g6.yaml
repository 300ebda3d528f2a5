- "How big's the backlog at [Dandenong](warehouse)?": {asks: orders, status: open, warehouse: Dandenong}
  "and over at [Kewdale](warehouse)": {asks: orders, status: open, warehouse: Kewdale}
- "which orders should've gone by now": {asks: orders, lateness: overdue}
- "Truck leaves at four. Any urgent orders not picked yet?": {asks: orders, priority: urgent, status: [pending, picking]}
- "update on [S-30771](outbound_order) please": {asks: order_detail, order: S-30771}
- "what jobs has [Lachie](operator) still got": {asks: tasks, status: open, operator: Lachie}
- "are we expecting anything else in today": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
  "who from": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due, by: supplier}
- "unfinished putaways, oldest first": {asks: tasks, task_kind: putaway, status: open, sort: date asc}
- "how many picks to go on [WV-619](wave)": {asks: tasks, task_kind: picking, status: open, wave: WV-619}
- "what's been sent so far today": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}, {asks: units_shipped, by: product, period: 2026-05-13..2026-05-13}]}
  "how many units is that": {asks: units_shipped, period: 2026-05-13..2026-05-13}
- "anything for [Followmont](carrier) still on the floor": {asks: orders, status: open, carrier: Followmont}
- "who's picked the most today": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}
- "print the manifest for the arvo run": {either: [cannot, {asks: export}]}
- "got any room in the [Yard](zone)": {either: [{asks: storage_locations, occupancy: empty, zone: Yard}, {asks: utilisation, zone: Yard}]}
- "Friday's looking heavy, how many orders are due that day?": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "did [Bree Callaghan](operator) do any putaways yesterday": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: Bree Callaghan, period: 2026-05-12..2026-05-12}
- "is [IN-9054](inbound_order) all put away": {either: [{asks: tasks, task_kind: putaway, order: IN-9054}, {asks: tasks, task_kind: putaway, status: open, order: IN-9054}]}
- "whose forklift ticket is about to run out": cannot
- "open orders per site": {asks: orders, status: open, by: warehouse}
- "when did wave [WV-614](wave) finish": {either: [{asks: tasks, wave: WV-614}, {asks: tasks, wave: WV-614, status: done, dated_by: done, sort: date desc, limit: 1}]}
- role: operator
  "where would i find [Premium Potting Mix 25L](product)": {asks: on_hand, by: location, product: Premium Potting Mix 25L}
- role: operator
  "what have we got in [R06-2-3](location)": {asks: on_hand, by: product, location: R06-2-3}
  "is any of it reserved": {either: [{asks: locked, by: product, location: R06-2-3}, {asks: locked, location: R06-2-3}]}
- role: operator
  "how many bags of [Blood & Bone 5kg](product) are there": {asks: on_hand, product: Blood & Bone 5kg}
- role: operator
  "been up and down the aisle twice, where's the [Hose Reel 20m](product) meant to be": {asks: on_hand, by: location, product: Hose Reel 20m}
- role: operator
  "whats coming on [IN-9071](inbound_order)": {asks: delivery_detail, order: IN-9071}
- role: operator
  "is [GX2507](batch) still in date": {asks: earliest_expiry, by: batch, batch: GX2507}
- role: operator
  "scanned [9320077415528](product) and got nothing, what product is it": {asks: product_record, product: "9320077415528"}
- role: operator
  "[Y-03](location) on hold?": {asks: location_record, location: Y-03}
- role: operator
  "next to expire for [Tomato Seeds Grosse Lisse](product)": {asks: earliest_expiry, by: batch, product: Tomato Seeds Grosse Lisse, sort: asc, limit: 1}
  "where's that one": {asks: on_hand, by: location, product: Tomato Seeds Grosse Lisse, batch: those}
- role: operator
  "read me out [S-30802](outbound_order)": {asks: order_detail, order: S-30802}
- role: operator
  "who's doing [PCK-11873](task)": {asks: tasks, task: PCK-11873}
- role: operator
  "whats the smoko van got today": cannot
- role: operator
  "any [Snail Pellets 1kg](product) in [Yatala](warehouse)": {asks: on_hand, product: Snail Pellets 1kg, warehouse: Yatala}
  "how about [Dandenong](warehouse)": {asks: on_hand, product: Snail Pellets 1kg, warehouse: Dandenong}
- role: operator
  "weight of [Sugar Cane Mulch Bale](product)": {asks: product_record, product: Sugar Cane Mulch Bale}
- role: operator
  "deliveries for tomorrow morning": {asks: inbound_orders, period: 2026-05-14..2026-05-14, times: "..12:00", dated_by: due}
- role: operator
  "close off [IN-9066](inbound_order) for me": {asks: edit}
- role: operator
  "[Jarrod](operator) open picks": {asks: tasks, task_kind: picking, status: open, operator: Jarrod}
- role: operator
  "half a pallet of [GX2601](batch) is sitting in the aisle, which bin does the system have it in": {asks: on_hand, by: location, batch: GX2601}
- role: operator
  "how much can [R02-1-1](location) hold": {asks: location_record, location: R02-1-1}
- role: operator
  "has [S-30790](outbound_order) been picked": {asks: order_detail, order: S-30790}
- "What needs reordering in [Fertilisers](category)?": {asks: products, below_safety_stock: yes, category: Fertilisers}
  "and [Irrigation](category)": {asks: products, below_safety_stock: yes, category: Irrigation}
- "how are we off for [Seaweed Concentrate 1L](product)": {asks: on_hand, product: Seaweed Concentrate 1L}
  "is that under the safety level": {either: [{asks: products, below_safety_stock: yes, product: Seaweed Concentrate 1L}, {asks: shortfall, by: product, product: Seaweed Concentrate 1L}]}
- "Is anything from [Riverina Organics](supplier) overdue?": {asks: inbound_orders, lateness: overdue, supplier: Riverina Organics}
- "They swore it'd be here Tuesday. Has [IN-9048](inbound_order) landed?": {asks: delivery_detail, order: IN-9048}
- "how many [Bypass Secateurs](product) are on order": {asks: units_on_order, product: Bypass Secateurs}
- "nil stock lines": {asks: products, out_of_stock: yes}
- "sales of [Lawn Seed 1kg](product) this month vs last": {asks: units_shipped, product: Lawn Seed 1kg, period: 2026-05-01..2026-05-31, compare: previous}
- "what did we pay for [Poly Pipe 13mm x 25m](product)": {asks: product_record, product: Poly Pipe 13mm x 25m}
- "list open purchase orders": {asks: inbound_orders, order_type: purchase, status: open}
  "just the ones due this week": {asks: inbound_orders, order_type: purchase, status: open, period: 2026-05-11..2026-05-17, dated_by: due}
- "who normally supplies [Weed Mat 10m](product)": {asks: product_record, product: Weed Mat 10m}
  "what else do we get off them": {asks: products, supplier: those}
- "which POs were short supplied in April": {either: [{asks: inbound_orders, order_type: purchase, difference: short, period: 2026-04-01..2026-04-30, dated_by: done}, {asks: inbound_orders, order_type: purchase, difference: short, period: 2026-04-01..2026-04-30}]}
- "email [Riverina Organics](supplier) and ask for an ETA": {either: [cannot, {asks: edit}]}
- "how long will the [Premium Potting Mix 25L](product) last at this rate": {asks: days_of_cover, product: Premium Potting Mix 25L}
- "Winter's coming and I don't want to overbuy. What's not moved since February?": {either: [{asks: on_hand, by: product, slow_mover: yes, period: 2026-02-01..}, {asks: on_hand, by: product, slow_mover: yes, period: 2026-03-01..}]}
- "receipts from [AquaLine](supplier) over the last month": {either: [{asks: movements, movement_type: receipt, supplier: AquaLine, period: 2026-04-14..2026-05-13}, {asks: inbound_orders, status: completed, dated_by: done, supplier: AquaLine, period: 2026-04-14..2026-05-13}]}
- "how many products are under safety stock at each site": {asks: products, below_safety_stock: yes, by: warehouse}
- "what are the payment terms with [AquaLine](supplier)": cannot
- "all [GreenThumb](brand) stock in [Kewdale](warehouse)": {either: [{asks: on_hand, by: product, brand: GreenThumb, warehouse: Kewdale}, {asks: on_hand, brand: GreenThumb, warehouse: Kewdale}]}
- "when did [Frost Cloth 5m](product) last come in": {asks: movements, movement_type: receipt, product: Frost Cloth 5m, sort: date desc, limit: 1}
- "Can you tell me whether [S-30744](outbound_order) has been sent?": {asks: order_detail, order: S-30744}
  "who with": {asks: order_detail, order: S-30744}
  "and the tracking": {asks: order_detail, order: S-30744}
- "[Banksia Nursery](customer) just rang. Have they got anything still to ship?": {asks: orders, status: open, customer: Banksia Nursery}
- "do we have 25 [Terracotta Pot 30cm](product) spare": {asks: available, product: Terracotta Pot 30cm}
- "what did we send [Hills Hardware](customer) last week": {asks: units_shipped, by: product, customer: Hills Hardware, period: 2026-05-04..2026-05-10}
- "[S-30698](outbound_order) did the whole lot go": {asks: order_detail, order: S-30698}
- "overdue orders in [WA](region)": {asks: orders, lateness: overdue, region: WA}
  "[Victoria](region)?": {asks: orders, lateness: overdue, region: Victoria}
- "I've only got the consignment number, [FMT88204617](outbound_order). Who was it for?": {asks: order_detail, order: FMT88204617}
- "where's the truck right now": cannot
- "contact details for [Mornington Garden World](customer)": {asks: partner_record, customer: Mornington Garden World}
- "Is [S-30815](outbound_order) down as urgent?": {asks: order_detail, order: S-30815}
- "make [S-30815](outbound_order) due tomorrow instead": {asks: edit}
- "has the return from [Hills Hardware](customer) come back in": {asks: inbound_orders, order_type: return, customer: Hills Hardware}
- "how many orders did we take yesterday": {asks: orders, period: 2026-05-12..2026-05-12}
  "how many of them have shipped": {asks: orders, period: 2026-05-12..2026-05-12, status: shipped}
- "when did [Coastal Landscapes](customer) last order": {asks: orders, customer: Coastal Landscapes, sort: date desc, limit: 1}
- "what's the trade price on [Hose Reel 20m](product)": cannot
- "all urgent orders this week, shipped or not": {asks: orders, priority: urgent, period: 2026-05-11..2026-05-17}
- "open orders with [Citrus Food 2.5kg](product)": {asks: orders, status: open, product: Citrus Food 2.5kg}
- "which customers have we got in [Tasmania](region)": {either: [{asks: orders, by: customer, region: Tasmania}, {asks: units_shipped, by: customer, region: Tasmania}]}
- "anything expiring by 30 June": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}}
  "how much is that in dollars": {either: [{asks: stock_value, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}}, {asks: stock_value, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}}]}
- "expired [Seeds](category)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, category: Seeds}
- "Roof leaked over the weekend. How much stock is marked damaged in [Yatala](warehouse)?": {asks: on_hand, stock_type: damaged, warehouse: Yatala}
  "which products": {asks: on_hand, by: product, stock_type: damaged, warehouse: Yatala}
- "were there any adjustments today": {asks: movements, movement_type: adjustment, period: 2026-05-13..2026-05-13}
- "bring up stocktake [STK-408](stocktake)": {asks: count_progress, stocktake: STK-408}
- "which bins were out in last week's counts": {either: [{asks: lines_counted, by: location, difference: [short, over], period: 2026-05-04..2026-05-10}, {asks: lines_counted, difference: [short, over], period: 2026-05-04..2026-05-10}]}
- "history of [Glyphosate 360 1L](product) for the last fortnight": {asks: movements, product: Glyphosate 360 1L, period: 2026-04-30..2026-05-13}
  "only adjustments": {asks: movements, product: Glyphosate 360 1L, period: 2026-04-30..2026-05-13, movement_type: adjustment}
- "what's in the [Chem Store](zone)": {asks: on_hand, by: product, zone: Chem Store}
- "has [R09-3-2](location) been counted this year": {asks: count_progress, location: R09-3-2, period: 2026-01-01..2026-12-31}
- "approve the variances on [STK-411](stocktake)": {asks: edit}
- "what stock's frozen over in [Kewdale](warehouse)": {asks: on_hand, by: product, stock_type: frozen, warehouse: Kewdale}
- "everything [Mick Tran](operator) moved on Monday": {either: [{asks: movements, operator: Mick Tran, period: 2026-05-11..2026-05-11}, {asks: movements, movement_type: transfer, operator: Mick Tran, period: 2026-05-11..2026-05-11}]}
- "how many stocktakes did we get through in April": {asks: counts, period: 2026-04-01..2026-04-30}
  "how many had a variance": {asks: counts, period: 2026-04-01..2026-04-30, difference: [short, over]}
- "worst five products for count differences": {either: [{asks: [gains, losses], by: product, sort: desc, limit: 5}, {asks: lines_counted, difference: [short, over], by: product, sort: desc, limit: 5}]}
- "[Wetting Agent 2L](product) good vs damaged": {asks: on_hand, by: stock_type, stock_type: [good, damaged], product: Wetting Agent 2L}
- "I'm planning a tidy-up, which bins are empty in [Dandenong](warehouse)?": {asks: storage_locations, occupancy: empty, warehouse: Dandenong}
- "do we have the SDS for [Glyphosate 360 1L](product)": cannot
- "who adjusted the [Garden Gloves M](product) and when": {asks: movements, movement_type: adjustment, product: Garden Gloves M}
- "total units on hand": {asks: on_hand}
- role: customer
  "Hi guys, what have we got left in the shed?": {asks: on_hand, by: product}
- role: customer
  "how many [Worm Farm Kit](product) in stock": {asks: on_hand, product: Worm Farm Kit}
  "and at [Kewdale](warehouse) only": {asks: on_hand, product: Worm Farm Kit, warehouse: Kewdale}
- role: customer
  "Need to plan a production run. Anything of ours about to run out?": {asks: products, below_safety_stock: yes}
- role: customer
  "were any of our orders sent yesterday": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- role: customer
  "is [IN-9060](inbound_order) checked in": {asks: delivery_detail, order: IN-9060}
  "how many did you count": {asks: delivery_detail, order: IN-9060}
- role: customer
  "Dates on our [Worm Tea 2L](product) please": {asks: earliest_expiry, by: batch, product: Worm Tea 2L}
- role: customer
  "could we get another ten pallet spaces from July": cannot
- role: customer
  "what's holding at the moment, any of our orders not out yet?": {asks: orders, status: open}
- role: customer
  "[S-30759](outbound_order) tracking pls": {asks: order_detail, order: S-30759}
- role: customer
  "how much did we move in the March quarter": {asks: units_shipped, period: 2026-01-01..2026-03-31}
- role: customer
  "which of our products is selling best": {asks: units_shipped, by: product, sort: desc, limit: 1}
- role: customer
  "have we had any stock written off this year": {either: [{asks: units_adjusted_down, period: 2026-01-01..2026-12-31}, {asks: value_adjusted_down, period: 2026-01-01..2026-12-31}]}
- role: customer
  "are you open on the King's Birthday": cannot
- role: customer
  "who's been buying our [Compost Bin 220L](product)": {asks: units_shipped, by: customer, product: Compost Bin 220L}
- role: customer
  "Is anything of ours out of date?": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- role: customer
  "Have any of ours missed their due date? A stockist is grumbling.": {either: [{asks: orders, lateness: overdue}, {asks: orders, lateness: [overdue, late]}]}
- role: customer
  "latest stocktake results for our gear": {asks: count_progress, with: {latest: true}}
- role: customer
  "what came in for us last week": {either: [{asks: units_received, by: product, period: 2026-05-04..2026-05-10}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-04..2026-05-10}]}
- "Give me last week in a nutshell": cannot
- "units shipped by category in April": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30}
  "and for May so far": {asks: units_shipped, by: category, period: 2026-05-01..2026-05-31}
- "Who are our top ten customers this year?": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
  "just [Queensland](region)": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 10, region: Queensland}
- "how often did we ship on time last month": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "Insurance renewal's on my desk, what's the stock worth at each site?": {asks: stock_value, by: warehouse}
- "which zone is closest to full": {asks: utilisation, by: zone, sort: desc, limit: 1}
- "orders received each week for the last 8 weeks": {asks: orders, by: week, period: 2026-03-19..2026-05-13}
- "April against March for units out": {asks: units_shipped, period: 2026-04-01..2026-04-30, compare: previous}
- "who did the fewest picks last week": {either: [{asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}, {asks: tasks, task_kind: picking, status: done, dated_by: done, by: operator, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}]}
- "what's the power bill for [Dandenong](warehouse)": cannot
- "biggest suppliers by quantity this year": {asks: units_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "number of deliveries received at [Yatala](warehouse) in May": {asks: inbound_orders, status: completed, dated_by: done, warehouse: Yatala, period: 2026-05-01..2026-05-31}
- "which carrier do we use most": {asks: orders, by: carrier, sort: desc, limit: 1}
- "stock held for [Wriggle Works](owner)": {either: [{asks: on_hand, owner: Wriggle Works}, {asks: on_hand, by: product, owner: Wriggle Works}]}
  "what's it worth": {asks: stock_value, owner: Wriggle Works}
- "number one product last month": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "where do you get these numbers from": {either: [cannot, {asks: help}]}
- "late shipments by site this month": {asks: orders, lateness: late, by: warehouse, period: 2026-05-01..2026-05-31, dated_by: due}
- "Batch [PM2603](batch) has herbicide contamination. Which nurseries got it?": {asks: units_shipped, by: customer, batch: PM2603}
  "how many bags each": {asks: units_shipped, by: customer, batch: PM2603}
- "when did we take delivery of [PM2603](batch)": {asks: movements, movement_type: receipt, batch: PM2603}
  "which supplier": {either: [{asks: units_received, by: supplier, batch: PM2603}, {asks: movements, movement_type: receipt, batch: PM2603}, {asks: movements, movement_type: receipt, by: supplier, batch: PM2603}]}
- "any [PM2603](batch) still in the racks": {asks: on_hand, batch: PM2603}
- "track batch [PM2602](batch) from receipt to customer": {asks: trace, batch: PM2602}
- "text all the affected customers": cannot
- "what batches of [Seed Raising Mix 10L](product) are on hand": {asks: on_hand, by: batch, product: Seed Raising Mix 10L}
- "was [Banksia Nursery](customer) sent any [PM2602](batch)": {asks: units_shipped, batch: PM2602, customer: Banksia Nursery}
- "last time [PM2602](batch) was shipped": {asks: movements, movement_type: shipment, batch: PM2602, sort: date desc, limit: 1}
- "The supplier says they sent 800. How many of [PM2604](batch) did we actually book in?": {asks: units_received, batch: PM2604}
- "how much of [PM2604](batch) is frozen": {asks: on_hand, stock_type: frozen, batch: PM2604}
- "which batches were on [IN-8990](inbound_order)": {either: [{asks: units_received, by: batch, order: IN-8990}, {asks: delivery_detail, order: IN-8990}]}
- "list of who got [GX2512](batch) in April": {asks: units_shipped, by: customer, batch: GX2512, period: 2026-04-01..2026-04-30}
- "hello is this working": {asks: greeting}
- "Been off crook since Monday. What orders are overdue at [Yatala](warehouse)?": {asks: orders, lateness: overdue, warehouse: Yatala}
- role: operator
  "tradie at the counter wants [Star Pickets 180cm](product), have we got any": {either: [{asks: on_hand, product: Star Pickets 180cm}, {asks: available, product: Star Pickets 180cm}]}
- role: customer
  "Just checking before I invoice, has [S-30780](outbound_order) shipped?": {asks: order_detail, order: S-30780}
- "which picks are still going in [Kewdale](warehouse)": {either: [{asks: tasks, task_kind: picking, status: open, warehouse: Kewdale}, {asks: tasks, task_kind: picking, status: in_progress, warehouse: Kewdale}]}
- "what's due to land next week, I need to sort the roster": {asks: inbound_orders, period: 2026-05-18..2026-05-24, dated_by: due}
- role: operator
  "whereabouts are the [Bamboo Stakes 20pk](product)": {asks: on_hand, by: location, product: Bamboo Stakes 20pk}
- "how many adjustments did we make in April": {asks: movements, movement_type: adjustment, period: 2026-04-01..2026-04-30}
