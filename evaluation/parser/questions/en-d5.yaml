- "Vet clinic rang about sick dogs, might be nothing. Which batches of [lamb & rice kibble 15kg](product) have we sent out since Easter Monday, 6 April?": {asks: units_shipped, by: batch, product: lamb & rice kibble 15kg, period: 2026-04-06..}
- "righto it's confirmed, batch [LR6044](batch). how many bags are on our racks": {asks: on_hand, batch: LR6044}
  "and how many got out the door": {asks: units_shipped, batch: LR6044}
- "customer list for [LR6044](batch), [Queensland](region) ones only": {asks: units_shipped, by: customer, batch: LR6044, region: Queensland}
- "Which delivery brought in [LR6051](batch)": {either: [{asks: movements, movement_type: receipt, batch: LR6051}, {asks: inbound_orders, batch: LR6051}, {asks: units_received, by: order, batch: LR6051}]}
- "Is anyone picking [lamb & rice kibble 15kg](product) right this minute": {either: [{asks: tasks, task_kind: picking, status: in_progress, product: lamb & rice kibble 15kg}, {asks: tasks, task_kind: picking, status: open, product: lamb & rice kibble 15kg}]}
- "draft an SMS to the affected stores": cannot
- "what would it cost us to bin all of [LR6044](batch)": {asks: stock_value, batch: LR6044}
- "Did [Paws on Parade](customer) get [LR6044](batch) or [LR6051](batch)?": {asks: units_shipped, by: batch, customer: Paws on Parade, batch: [LR6044, LR6051]}
- "need someone to ring at [Riverina Petfoods](supplier)": {asks: partner_record, supplier: Riverina Petfoods}
- "show me the whole [Bushtucker](brand) range with stock on hand": {asks: on_hand, by: product, brand: Bushtucker}
- "What's the best before on [LR6051](batch), and is it frozen yet?": {either: [[{asks: earliest_expiry, by: batch, batch: LR6051}, {asks: on_hand, by: stock_type, batch: LR6051}], [{asks: earliest_expiry, by: batch, batch: LR6051}, {asks: on_hand, stock_type: frozen, batch: LR6051}]]}
- "what symptoms does aflatoxin cause in dogs": cannot
- "Ops meeting in 20. DIFOT for last week?": {either: [{asks: [on_time_rate, fill_rate], period: 2026-05-04..2026-05-10}, {asks: on_time_rate, period: 2026-05-04..2026-05-10}]}
- "[Truganina](warehouse) vs [Eastern Creek](warehouse) on orders despatched this month": {asks: orders, by: warehouse, warehouse: [Truganina, Eastern Creek], status: shipped, period: 2026-05-01..2026-05-31, dated_by: done}
  "now by units": {asks: units_shipped, by: warehouse, warehouse: [Truganina, Eastern Creek], period: 2026-05-01..2026-05-31}
- "are we running out of room at [Eastern Creek](warehouse)": {asks: utilisation, warehouse: Eastern Creek}
- "Ten slowest sellers that we still hold stock of": {asks: units_shipped, by: product, on_hand: {above: 0}, sort: asc, limit: 10}
- "dollar value of write-downs through adjustments since 1 July": {asks: value_adjusted_down, period: 2025-07-01..}
- "state by state breakdown of April's orders": {asks: orders, by: region, period: 2026-04-01..2026-04-30}
- "Which brand grew the most last month?": {asks: units_shipped, by: brand, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 1}
- "any lost time injuries this quarter": cannot
- "how many different SKUs does each client keep here": {either: [{asks: products_in_stock, by: owner}, {asks: products, by: owner}]}
- "typical number of orders a day lately": {asks: orders, per: day, period: 2026-04-14..2026-05-13}
- "How much of what we hold is damaged, as a percentage?": {asks: on_hand, part: {stock_type: damaged}}
- "[StarTrack](carrier) rep is in tomorrow arvo. How many consignments have we given them this year, and how many went late?": [{asks: orders, carrier: StarTrack, status: shipped, period: 2026-01-01..2026-12-31, dated_by: done}, {asks: orders, carrier: StarTrack, lateness: late, period: 2026-01-01..2026-12-31, dated_by: due}]
- "inbound units week by week since March": {asks: units_received, by: week, period: 2026-03-01..}
- "hey has [Bayside Vet](customer)'s stuff gone": {either: [{asks: orders, customer: Bayside Vet}, {asks: orders, customer: Bayside Vet, sort: date desc, limit: 1}]}
  "con note?": {either: [{asks: orders, customer: Bayside Vet}, {asks: orders, customer: Bayside Vet, sort: date desc, limit: 1}, {asks: order_detail, order: those}]}
- "[ORD-90417](outbound_order) whats the go with this one": {asks: order_detail, order: ORD-90417}
- "Lady wants six [cat tower large](product), have we got them in [Truganina](warehouse)?": {asks: available, product: cat tower large, warehouse: Truganina}
- "when are the [flea chews 10-25kg](product) back in": {asks: inbound_orders, product: flea chews 10-25kg, status: open, sort: date asc}
- "what's freight to Darwin for a 20kg bag": cannot
- "all of [Petbarn Geelong](customer)'s outstanding orders thanks": {asks: orders, customer: Petbarn Geelong, status: open}
- "Was anything left off [ORD-90362](outbound_order)?": {asks: order_detail, order: ORD-90362}
- "did return [RA-1180](inbound_order) ever rock up": {asks: delivery_detail, order: RA-1180}
- "who else has been buying [hoof oil 500ml](product)": {asks: units_shipped, by: customer, product: hoof oil 500ml}
- "take the litter off [ORD-90455](outbound_order), they've changed their mind": {asks: edit}
- "which region is [Outback Rural Supplies](customer) under": {asks: partner_record, customer: Outback Rural Supplies}
- "I need to ring round and apologise. Which customers have late orders right now?": {asks: orders, by: customer, lateness: overdue}
- "[7XK50021884](outbound_order) left us when?": {asks: order_detail, order: 7XK50021884}
- role: operator
  "[clumping litter 10L](product) location mate": {asks: on_hand, by: location, product: clumping litter 10L}
- role: operator
  "is there sposed to be anything in [R07-3-2](location)": {asks: on_hand, by: product, location: R07-3-2}
- role: operator
  "whats left on my list": {asks: tasks, operator: "@me", status: open}
  "which of those is urgent": {asks: tasks, operator: "@me", status: open, priority: urgent}
- role: operator
  "Truck's backing in with [PO55871](inbound_order). what's on it": {asks: delivery_detail, order: PO55871}
- role: operator
  "barcode for [rope toy medium](product), sticker's ripped": {asks: product_record, product: rope toy medium}
- role: operator
  "spare shelf bins in the [Vet Cage](zone)": {either: [{asks: storage_locations, occupancy: empty, zone: Vet Cage}, {asks: storage_locations, occupancy: empty, location_type: rack, zone: Vet Cage}]}
- role: operator
  "found a bag of [budgie seed 5kg](product) on the floor, where's it live": {asks: on_hand, by: location, product: budgie seed 5kg}
- role: operator
  "does [F3 vaccine](product) need to be kept cold": {asks: product_record, product: F3 vaccine}
- role: operator
  "[Shaz](operator) still got jobs open? happy to grab some": {asks: tasks, operator: Shaz, status: open}
- role: operator
  "whats the footy tipping ladder": cannot
- role: operator
  "last thing i scanned": {asks: movements, operator: "@me", sort: date desc, limit: 1}
- role: operator
  "shortest dated [puppy milk 1L](product) we've got": {asks: earliest_expiry, by: batch, product: puppy milk 1L, sort: asc, limit: 1}
- role: operator
  "split two bags in [R02-1-1](location) can you put them as damaged": {asks: edit}
- role: operator
  "any more trucks this arvo": {either: [{asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, times: "12:00..18:00", dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- role: customer
  "G'day, how are we looking for [roo jerky 200g](product)?": {either: [{asks: on_hand, product: roo jerky 200g}, {asks: available, product: roo jerky 200g}]}
  "how many weeks is that": {asks: days_of_cover, product: roo jerky 200g}
- role: customer
  "Did all of yesterday's orders get away?": {either: [{asks: orders, status: open, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: orders, status: open, period: 2026-05-12..2026-05-12}, {asks: orders, by: status, period: 2026-05-12..2026-05-12}]}
- role: customer
  "I'm doing the BAS and need what our stock was worth at 31 March": {asks: stock_value, period: 2026-03-31..2026-03-31}
- role: customer
  "sales by product for the last fortnight": {asks: units_shipped, by: product, period: 2026-04-30..2026-05-13}
- role: customer
  "We sent two pallets up on Thursday. Are they on the shelf yet?": {either: [{asks: tasks, task_kind: putaway, status: open}, {asks: tasks, task_kind: putaway, period: 2026-05-07..}]}
- role: customer
  "anything of mine going out of date before Christmas": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-24}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-25}}]}
- role: customer
  "can I come by Friday and grab some samples": cannot
- role: customer
  "which of our products get returned most": {asks: units_returned, by: product, sort: desc, limit: 10}
- role: customer
  "how fast are you turning our orders around on average": {asks: order_cycle_time}
- role: customer
  "what's sitting in reserved and for which orders": {either: [[{asks: locked, by: product}, {asks: orders, status: open}], beyond]}
- role: customer
  "how's [Happy Hound Co](owner) selling compared to us": {either: [{asks: units_shipped, by: owner}, {asks: units_shipped, owner: Happy Hound Co}]}
- role: customer
  "Got any [beef liver treats 100g](product) at the Sydney shed, [Eastern Creek](warehouse)?": {asks: on_hand, product: beef liver treats 100g, warehouse: Eastern Creek}
- role: customer
  "is there a real person I can talk to": {either: [cannot, {asks: help}]}
- "what do I need to order from [Southern Aquatics](supplier)": {either: [{asks: products, below_safety_stock: yes, supplier: Southern Aquatics}, {asks: shortfall, by: product, supplier: Southern Aquatics}]}
- "Container's stuck at the port. What's on [PO55820](inbound_order) and which of those are we out of?": {either: [[{asks: delivery_detail, order: PO55820}, {asks: products, out_of_stock: yes, product: those}], [{asks: delivery_detail, order: PO55820}, {asks: units_planned, by: product, order: PO55820, out_of_stock: yes}]]}
- "deliveries booked for next week": {asks: inbound_orders, period: 2026-05-18..2026-05-24, dated_by: due}
  "just the [Truganina](warehouse) ones": {asks: inbound_orders, warehouse: Truganina, period: 2026-05-18..2026-05-24, dated_by: due}
- "which suppliers have been late more than twice since Feb": {either: [{asks: inbound_orders, by: supplier, lateness: late, inbound_orders: {above: 2}, period: 2026-02-01.., dated_by: done}, {asks: inbound_orders, by: supplier, lateness: [overdue, late], inbound_orders: {above: 2}, period: 2026-02-01.., dated_by: due}]}
- "safety stock on [worming paste 30g](product)": {asks: product_record, product: worming paste 30g}
- "change it to 120 for [worming paste 30g](product)": {asks: edit}
- "how many [dog coat 55cm](product) did we sell last May": {asks: units_shipped, product: dog coat 55cm, period: 2025-05-01..2025-05-31}
- "Have we got POs open for anything we've already got over 6 months of?": {asks: inbound_orders, order_type: purchase, status: open, product: {asks: days_of_cover, by: product, days_of_cover: {above: 180}}}
- "spend with [Riverina Petfoods](supplier) month by month": {asks: value_received, by: month, supplier: Riverina Petfoods}
- "what got short delivered last week": {either: [{asks: units_short, by: product, period: 2026-05-04..2026-05-10}, {asks: inbound_orders, difference: short, period: 2026-05-04..2026-05-10, dated_by: done}]}
- "what'll run out in the next 10 days": {either: [{asks: days_of_cover, by: product, days_of_cover: {at_most: 10}}, {asks: days_of_cover, by: product, days_of_cover: {below: 10}}]}
- "date of our most recent order with [Kong Australia](supplier)": {either: [{asks: inbound_orders, supplier: Kong Australia, sort: date desc, limit: 1}, {asks: inbound_orders, order_type: purchase, supplier: Kong Australia, sort: date desc, limit: 1}]}
- "cheapest thing in [Aquarium](category)": {asks: products, category: Aquarium, sort: unit_cost asc, limit: 1}
- "stocktake results for the [Vet Cage](zone)": {asks: [gains, losses], zone: Vet Cage}
  "who did the count": {either: [{asks: lines_counted, by: operator, zone: Vet Cage}, {asks: [gains, losses], by: operator, zone: Vet Cage}]}
- "Something's off with [tick collar large](product). Ins and outs for the past month?": {either: [{asks: movements, product: tick collar large, period: 2026-04-14..2026-05-13}, {asks: [units_received, units_shipped], product: tick collar large, period: 2026-04-14..2026-05-13}]}
- "biggest single adjustment this year": {asks: movements, movement_type: adjustment, period: 2026-01-01..2026-12-31, sort: quantity desc, limit: 1}
- "what's been frozen, and whose is it": {asks: on_hand, by: [product, owner], stock_type: frozen}
- "products with a safety stock of nothing or not set": {asks: products, lacks: safety_stock}
- "How many bins did we get through counting in April": {either: [{asks: lines_counted, by: location, period: 2026-04-01..2026-04-30}, {asks: lines_counted, period: 2026-04-01..2026-04-30}]}
- "bins with less than 5 units in, I want to consolidate": {either: [{asks: on_hand, by: location, on_hand: {below: 5}}, {asks: on_hand, by: location, on_hand: {above: 0, below: 5}}]}
- "any mixed bins in [Bulk Feed](zone)": {asks: products_in_stock, by: location, zone: Bulk Feed, products_in_stock: {above: 1}}
- "set up a count for aisle 7 tomorrow": {asks: open_count}
- "stock past its date at either shed": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}}, {asks: on_hand, by: warehouse, days_to_expiry: {below: 0}}]}
- "who's the most accurate counter": {asks: count_accuracy, by: operator, sort: desc, limit: 1}
- "where did we find extra stock in last week's counts": {either: [{asks: lines_counted, difference: over, period: 2026-05-04..2026-05-10}, {asks: gains, by: location, period: 2026-05-04..2026-05-10}]}
- "list of [refrigerated](storage) lines": {asks: products, storage: refrigerated}
- "how's the pick going": {either: [{asks: tasks, by: status, task_kind: picking}, {asks: tasks, by: status, task_kind: picking, period: 2026-05-13..2026-05-13}]}
- "[Macca](operator) reckons he did 200 lines yesterday. did he": {asks: tasks, task_kind: picking, operator: Macca, status: done, period: 2026-05-12..2026-05-12, dated_by: done}
- "what's due today that nobody's started": {asks: orders, status: pending, period: 2026-05-13..2026-05-13, dated_by: due}
- "waves run today": {asks: tasks, by: wave, period: 2026-05-13..2026-05-13}
  "how many tasks in each": {asks: tasks, by: wave, period: 2026-05-13..2026-05-13}
- "putaway backlog at [Eastern Creek](warehouse)": {asks: tasks, task_kind: putaway, status: open, warehouse: Eastern Creek}
- "heaviest order waiting to go": {either: [{asks: weight_ordered, by: order, status: open, sort: desc, limit: 1}, {asks: orders, status: open, sort: weight_ordered desc, limit: 1}]}
- "which picks took over 45 mins on Monday": {either: [{asks: tasks, task_kind: picking, hours_taken: {above: 0.75}, period: 2026-05-11..2026-05-11}, {asks: tasks, task_kind: picking, status: done, hours_taken: {above: 0.75}, period: 2026-05-11..2026-05-11, dated_by: done}]}
- "how many people have picked something today": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13}
- "tomorrow's load by carrier": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due}
- "who had [PCK-77310](task)": {asks: tasks, task: PCK-77310}
- "is it going to rain, we've got feed sitting in the yard": cannot
- "that's not what I asked": {asks: wrong}
