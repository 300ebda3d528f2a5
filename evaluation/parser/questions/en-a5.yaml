- "right how bad is the backlog": {asks: orders, status: open}
- "orders due today with no picker on them": {either: [{asks: orders, status: pending, period: 2026-05-13..2026-05-13, dated_by: due}, beyond]}
  "how many units is that": {either: [{asks: units_ordered, status: pending, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: units_to_ship, status: pending, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: units_ordered, order: those}]}
- "is [1305-PM1](wave) wave finished": {asks: tasks, by: status, wave: 1305-PM1}
  "whos holding it up": {asks: tasks, by: operator, wave: 1305-PM1, status: open}
- "how many has [Ioana](operator) done": {either: [{asks: tasks, operator: Ioana, status: done, dated_by: done}, {asks: tasks, operator: Ioana, status: done}]}
- "[Evri](carrier) count for today so far": {either: [{asks: orders, carrier: Evri, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: orders, carrier: Evri, period: 2026-05-13..2026-05-13}]}
- "new starter [Callum](operator), how longs he taking per pick compared to everyone else": {either: [{asks: task_time, by: operator, task_kind: picking}, [{asks: task_time, task_kind: picking, operator: Callum}, {asks: task_time, task_kind: picking, operator: {is_not: Callum}}]]}
- "returns waiting to be processed at [Lutterworth](warehouse)": {asks: inbound_orders, order_type: return, status: open, warehouse: Lutterworth}
  "any older than a week": {asks: inbound_orders, order_type: return, status: open, warehouse: Lutterworth, hours_open: {above: 168}}
- "has the [Leeds Trinity](customer) replen been picked": {either: [{asks: orders, customer: Leeds Trinity}, {asks: orders, customer: Leeds Trinity, status: open}, {asks: tasks, customer: Leeds Trinity, task_kind: picking}]}
- "release the next wave": {asks: edit}
- "anything from yesterday still not put away": {asks: tasks, task_kind: putaway, status: open, period: 2026-05-12..2026-05-12}
- "whats landing thurs and fri": {either: [{asks: inbound_orders, period: 2026-05-14..2026-05-15, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-14..2026-05-15, dated_by: due}]}
- "urgent orders that came in after 12": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, times: "12:00.."}
- "when's the conveyor engineer coming": cannot
- "who's got the most open tasks": {asks: tasks, by: operator, status: open, sort: desc, limit: 1}
  "list them": {either: [{asks: tasks, status: open, operator: those}, {asks: tasks, status: open, operator: row 1}]}
- role: operator
  "where I find [linen shirt white M](product)": {asks: on_hand, by: location, product: linen shirt white M}
  "and L": cannot
- role: operator
  "hi what is in [H-22-3](location) please": {asks: on_hand, by: product, location: H-22-3}
- role: operator
  "this dress has no ticket only barcode [5057781204439](product)": {asks: product_record, product: "5057781204439"}
- role: operator
  "[wide leg jean 12](product) location say 5 but is only 2. there is other location?": {asks: on_hand, by: location, product: wide leg jean 12}
- role: operator
  "how many pieces must be in delivery [PO60218](inbound_order)": {either: [{asks: delivery_detail, order: PO60218}, {asks: units_planned, order: PO60218}]}
  "by size please": {either: [{asks: delivery_detail, order: PO60218}, {asks: units_planned, by: product, order: PO60218}]}
- role: operator
  "[wool blazer](product) is hanging or flat": {asks: product_record, product: wool blazer}
- role: operator
  "what tasks has [Andrei](operator)": {either: [{asks: tasks, operator: Andrei, status: open}, {asks: tasks, operator: Andrei}]}
- role: operator
  "can i take holiday 22 may": cannot
- role: operator
  "order [WEB-904417](outbound_order) is urgent?": {asks: order_detail, order: WEB-904417}
- role: operator
  "free places on [Mezz 2](zone)": {asks: storage_locations, occupancy: empty, zone: Mezz 2}
- role: operator
  "return [RET-11873](inbound_order) from who is": {asks: delivery_detail, order: RET-11873}
  "what should be in the bag": {asks: delivery_detail, order: RET-11873}
- role: operator
  "task [P448120](task) which bin": {asks: tasks, task: P448120}
- role: operator
  "I put [canvas tote](product) somewhere this morning and forgot where, I am [Daria](operator)": {either: [{asks: movements, product: canvas tote, operator: Daria, period: 2026-05-13..2026-05-13, times: "..12:00"}, {asks: tasks, task_kind: putaway, status: done, product: canvas tote, operator: Daria, period: 2026-05-13..2026-05-13, times: "..12:00", dated_by: done}]}
- role: operator
  "why I cant pick from [F-09-1](location)": {either: [{asks: stock_reasons, location: F-09-1}, {asks: location_record, location: F-09-1}]}
- "how's the [tiered midi dress](product) selling?": {asks: units_shipped, product: tiered midi dress}
  "which sizes are we out of": {asks: products, product: tiered midi dress, out_of_stock: yes}
  "is there a repeat on order": {either: [{asks: units_on_order, product: tiered midi dress}, {asks: units_on_order, product: those}, {asks: units_on_order, by: product, product: those}, {asks: inbound_orders, status: open, product: tiered midi dress}]}
- "what's outstanding from [Izmir Tekstil](supplier)": {asks: inbound_orders, supplier: Izmir Tekstil, status: open}
- "best sellers in [swimwear](category) last 2 wks": {asks: units_shipped, by: product, category: swimwear, period: 2026-04-30..2026-05-13, sort: desc, limit: 10}
- "weeks cover on [ribbed vest black S](product)": {asks: days_of_cover, product: ribbed vest black S}
- "did [PO60187](inbound_order) land?": {asks: delivery_detail, order: PO60187}
  "all of it?": {asks: delivery_detail, order: PO60187}
- "how much [knitwear](category) are we still sitting on, units and cost": {asks: [on_hand, stock_value], category: knitwear}
- "intake due between now and end of May": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-31, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-31, dated_by: due}]}
- "who makes the [cropped trench](product) for us": {asks: product_record, product: cropped trench}
- "what colours are trending for autumn": cannot
- "is [Porto Malhas](supplier) usually on time": {asks: supplier_on_time_rate, supplier: Porto Malhas}
- "need markdown candidates - lots of stock, barely any sales since March": {either: [{asks: on_hand, by: product, slow_mover: yes, period: 2026-03-01.., sort: desc}, {asks: turnover, by: product, period: 2026-03-01.., sort: asc}, beyond]}
- "cost price [leather belt tan](product)": {asks: product_record, product: leather belt tan}
- "anything dipped under safety stock in [Everyday Basics](brand)": {asks: products, brand: Everyday Basics, below_safety_stock: yes}
  "ignore the ones with a PO open": {asks: products, brand: Everyday Basics, below_safety_stock: yes, units_on_order: {at_most: 0}}
- "who do I chase at [Dhaka Apparel](supplier)": {asks: partner_record, supplier: Dhaka Apparel}
- "[WEB-903982](outbound_order) customer says it's been 5 days??": {either: [{asks: order_detail, order: WEB-903982}, {asks: why_held, order: WEB-903982}]}
  "when did it actually leave": {asks: order_detail, order: WEB-903982}
  "tracking pls": {asks: order_detail, order: WEB-903982}
- "any [satin slip dress 10](product) anywhere at all, she needs it for a wedding": {either: [{asks: on_hand, by: location, product: satin slip dress 10}, {asks: available, product: satin slip dress 10}, {asks: on_hand, product: satin slip dress 10}]}
- "have we had [Hannah Pryce](customer)'s return back": {asks: inbound_orders, order_type: return, customer: Hannah Pryce}
- "has the refund gone through on [RET-11790](inbound_order)": cannot
- "what was in parcel [H01HYA0048821736](outbound_order)": {asks: order_detail, order: H01HYA0048821736}
- "[Fenwick](customer) want an update on everything they have open": {asks: orders, customer: Fenwick, status: open}
- "can you change the address on [WEB-904455](outbound_order)": {asks: edit}
- "is [WEB-904460](outbound_order) picked yet or can I still catch it": {asks: order_detail, order: WEB-904460}
- "when's the [denim jacket M](product) back in": {asks: inbound_orders, status: open, product: denim jacket M, sort: date asc}
- "how many [Ireland](region) orders went out monday": {asks: orders, region: Ireland, status: shipped, period: 2026-05-11..2026-05-11, dated_by: done}
  "were they all [DHL](carrier)": {either: [{asks: orders, by: carrier, region: Ireland, status: shipped, period: 2026-05-11..2026-05-11, dated_by: done}, {asks: orders, carrier: {is_not: DHL}, region: Ireland, status: shipped, period: 2026-05-11..2026-05-11, dated_by: done}, {asks: orders, carrier: DHL, region: Ireland, status: shipped, period: 2026-05-11..2026-05-11, dated_by: done}]}
- "number for [Willow Boutique](customer)": {asks: partner_record, customer: Willow Boutique}
- "got an order for [Priya Nair](customer) but no order number, think it was last week": {asks: orders, customer: Priya Nair, period: 2026-05-04..2026-05-10}
- "was anything missed off [WH-20771](outbound_order)": {asks: order_detail, order: WH-20771}
  "do we have it now": {either: [{asks: available, product: those}, {asks: available, by: product, product: those}, {asks: available, by: product, product: {asks: order_lines, by: product, order: WH-20771, difference: short}}]}
- "what sizes have we got left in the [espadrille wedge](product)": {asks: on_hand, by: product, product: espadrille wedge}
- "Biggest count losses this month by value": {asks: value_lost, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "[PI-0419](stocktake), is it complete?": {asks: count_progress, stocktake: PI-0419}
  "Show only the bins that were out": {either: [{asks: lines_counted, stocktake: PI-0419, difference: [short, over]}, {asks: lines_counted, by: location, stocktake: PI-0419, difference: [short, over]}]}
- "Movement history for [cashmere crew navy M](product), I'm 7 down": {asks: movements, product: cashmere crew navy M}
- "How much damaged is in the [Returns](zone) area": {asks: on_hand, stock_type: damaged, zone: Returns}
  "Top 5 products": {asks: on_hand, by: product, stock_type: damaged, zone: Returns, sort: desc, limit: 5}
- "Adjustments by [Gaz](operator) in the last fortnight": {asks: movements, movement_type: adjustment, operator: Gaz, period: 2026-04-30..2026-05-13}
- "Which bins in [Corby](warehouse) have only 1 or 2 units in? Want to consolidate": {either: [{asks: on_hand, by: location, warehouse: Corby, on_hand: {at_least: 1, at_most: 2}}, {asks: on_hand, by: location, warehouse: Corby, on_hand: {at_most: 2}}]}
- "Set up a count for [footwear](category) tomorrow": {either: [{asks: open_count, category: footwear}, {asks: open_count}]}
- "Anything with more reserved than we physically have?": {either: [beyond, {asks: available, by: product, available: {below: 0}}]}
- "Total units in [hanging](storage) storage": {asks: on_hand, storage: hanging}
- "When was [H-14-2](location) last counted and was it right": {either: [[{asks: count_progress, location: H-14-2, with: {latest: true}}, {asks: [gains, losses], location: H-14-2}], {asks: count_progress, location: H-14-2, with: {latest: true}}, {asks: lines_counted, location: H-14-2, sort: date desc, limit: 1}]}
- "Where did the 60 [striped tee S](product) from [B-02-4](location) get moved to?": {asks: movements, movement_type: transfer, product: striped tee S, location: B-02-4}
  "By who?": {either: [{asks: movements, movement_type: transfer, product: striped tee S, location: B-02-4}, {asks: movements, by: operator, movement_type: transfer, product: striped tee S, location: B-02-4}]}
- "Products with no barcode set up": beyond
- "How many bins are on hold, per site": {asks: storage_locations, by: warehouse, location_status: on_hold}
- "Net adjustment last week, up or down?": {either: [{asks: net_change, movement_type: adjustment, period: 2026-05-04..2026-05-10}, {asks: [units_adjusted_up, units_adjusted_down], period: 2026-05-04..2026-05-10}]}
- role: customer
  "hey! how many [Juno leggings](product) have we got left": {asks: on_hand, product: Juno leggings}
  "oh wow ok, which size is lowest": {asks: on_hand, by: product, product: Juno leggings, sort: asc, limit: 1}
- role: customer
  "did our drop get checked in yet, should've come this morning": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, period: 2026-05-13..2026-05-13, times: "..12:00", dated_by: due}, {asks: inbound_orders, status: completed, period: 2026-05-13..2026-05-13, dated_by: done}]}
- role: customer
  "how many orders did you send for us over the weekend": {asks: orders, status: shipped, period: 2026-05-09..2026-05-10, dated_by: done}
- role: customer
  "anything of ours stuck?": {either: [{asks: orders, lateness: overdue}, {asks: why_held}, {asks: tasks, hours_open: {above: 4}}]}
- role: customer
  "what's getting returned the most": {either: [{asks: units_returned, by: product, sort: desc, limit: 1}, {asks: units_returned, by: product, sort: desc, limit: 10}]}
  "how many of those came back damaged": {either: [cannot, beyond]}
- role: customer
  "can you add tissue paper and a thank you card to our orders from now on": {either: [{asks: edit}, cannot]}
- role: customer
  "full stock list for [Moth & Moon](owner) pls": {asks: on_hand, by: product, owner: Moth & Moon}
- role: customer
  "did the [Selfridges](customer) order go on time": {either: [{asks: orders, customer: Selfridges}, {asks: orders, customer: Selfridges, sort: date desc, limit: 1}]}
- role: customer
  "are we doing better this month than last": {either: [{asks: units_shipped, period: 2026-05-01..2026-05-31, compare: previous}, {asks: orders, period: 2026-05-01..2026-05-31, compare: previous}]}
- role: customer
  "is this a real person": {either: [cannot, {asks: help}]}
- role: customer
  "where in the country do most of our orders go": {either: [{asks: orders, by: region, sort: desc, limit: 1}, {asks: orders, by: region, sort: desc}]}
- role: customer
  "factory says they sent 500 [Juno sports bra](product), what did you count in?": {asks: units_received, product: Juno sports bra}
- role: customer
  "have you lost any of our stock this year": {either: [{asks: losses, period: 2026-01-01..2026-12-31}, {asks: units_adjusted_down, period: 2026-01-01..2026-12-31}]}
- "Units shipped per week, last 8 weeks": {asks: units_shipped, by: week, period: 2026-03-19..2026-05-13}
- "What share of orders left by their due date last week?": {asks: on_time_rate, period: 2026-05-04..2026-05-10}
  "And at [Corby](warehouse) alone?": {asks: on_time_rate, warehouse: Corby, period: 2026-05-04..2026-05-10}
  "Show me the ones that missed": {asks: orders, lateness: [overdue, late], warehouse: Corby, period: 2026-05-04..2026-05-10, dated_by: due}
- "Stock at cost by brand": {asks: stock_value, by: brand}
- "Could [Lutterworth](warehouse) take everything that's in [Corby](warehouse), space wise?": {either: [beyond, {asks: utilisation, by: warehouse, warehouse: [Lutterworth, Corby]}]}
- "Returns received in April against orders shipped": [{asks: inbound_orders, order_type: return, status: completed, period: 2026-04-01..2026-04-30, dated_by: done}, {asks: orders, status: shipped, period: 2026-04-01..2026-04-30, dated_by: done}]
- "Our busiest day so far this year": {either: [{asks: orders, by: day, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, {asks: units_shipped, by: day, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}]}
- "Top five pickers for May, I want to give a shout out": {asks: units_picked, by: operator, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "How many accidents have we had this quarter": cannot
- "Average units per order": {asks: units_per_order}
  "has that changed since February": {either: [{asks: units_per_order, period: 2026-05-01..2026-05-31, against: 2026-02-01..2026-02-28}, {asks: units_per_order, by: month, period: 2026-02-01..}]}
- "Is [Royal Mail](carrier) or [Evri](carrier) taking more of our parcels": {either: [{asks: orders, by: carrier, carrier: [Royal Mail, Evri]}, {asks: orders, by: carrier, carrier: [Royal Mail, Evri], status: shipped, dated_by: done}]}
- "How quickly do we turn round orders for [Moth & Moon](owner)?": {asks: order_cycle_time, owner: Moth & Moon}
- "Which categories take up the most room": {asks: stock_volume, by: category, sort: desc, limit: 10}
- "Quick summary of this week please": {either: [cannot, {asks: [units_received, units_shipped], period: 2026-05-11..2026-05-17}]}
- "Open inbound, count and units, by site": {either: [{asks: [inbound_orders, units_on_order], by: warehouse, status: open}, {asks: [inbound_orders, units_planned], by: warehouse, status: open}]}
- "We're pulling the [kids zip hoodie](product), cord safety issue. Stock by size and location please": {asks: on_hand, by: [product, location], product: kids zip hoodie}
  "How many have already gone out?": {asks: units_shipped, product: kids zip hoodie}
  "To whom?": {asks: units_shipped, by: customer, product: kids zip hoodie}
- "Which PO did batch [DA-2609](batch) arrive on": {either: [{asks: inbound_orders, batch: DA-2609, order_type: purchase}, {asks: movements, movement_type: receipt, batch: DA-2609}, {asks: trace, batch: DA-2609}]}
- "Is [DA-2609](batch) only the hoodie or are other styles on the same batch": {asks: on_hand, by: product, batch: DA-2609}
- "Stop all orders with [kids zip hoodie](product) on": {either: [{asks: edit}, {asks: lock, product: kids zip hoodie}]}
- "Which stores and stockists had [DA-2611](batch)": {asks: units_shipped, by: customer, batch: DA-2611}
  "contact names too": {asks: partner_record, customer: those}
- "Has all of [DA-2609](batch) been frozen or is some still pickable?": {either: [{asks: on_hand, by: stock_type, batch: DA-2609}, {asks: available, batch: DA-2609}]}
- "Any more due from [Dhaka Apparel](supplier) in [childrenswear](category)?": {asks: inbound_orders, status: open, supplier: Dhaka Apparel, category: childrenswear}
- "How many [kids zip hoodie age 5-6](product) have come back": {asks: units_returned, product: kids zip hoodie age 5-6}
- "Draft me something for Trading Standards": cannot
- "Did any [DA-2611](batch) ship to [Northern Ireland](region)": {asks: units_shipped, batch: DA-2611, region: Northern Ireland}
- "Contents of [QUAR-2](location)": {asks: on_hand, by: product, location: QUAR-2}
  "cost value of that": {either: [{asks: stock_value, location: QUAR-2}, {asks: stock_value, by: product, location: QUAR-2}]}
- "Last time anyone picked from batch [DA-2609](batch)": {asks: tasks, task_kind: picking, status: done, dated_by: done, batch: DA-2609, sort: date desc, limit: 1}
- "Who booked in [PO60094](inbound_order)?": {either: [{asks: movements, movement_type: receipt, order: PO60094}, {asks: units_received, by: operator, order: PO60094}]}
