- "how much [LED bulbs](product) has [Marlow Stores](customer) had to date": {asks: units_shipped, product: LED bulbs, customer: Marlow Stores}
- "total [olive oil](product) sent to [Corner Pantry](customer) so far": {asks: units_shipped, product: olive oil, customer: Corner Pantry}
- "[green tea](product) to [Redwood Inn](customer), all time total": {asks: units_shipped, product: green tea, customer: Redwood Inn}
- "how many [nitrile gloves](product) have we ever sent [Corner Pantry](customer)": {asks: units_shipped, product: nitrile gloves, customer: Corner Pantry}
- "total received from [Kestrel](supplier) to date": {asks: units_received, supplier: Kestrel}
- "how many units has [SUP-08](supplier) delivered to date": {asks: units_received, supplier: SUP-08}
- "[AA batteries](product) received to date": {asks: units_received, product: AA batteries}
- "tracking numbers for all shipments containing [L265171A](batch)": {either: [{asks: orders, batch: L265171A}, {asks: orders, batch: L265171A, status: shipped}]}
- "I need tracking for every order that had [B2604-2440](batch) on it": {either: [{asks: orders, batch: B2604-2440}, {asks: orders, batch: B2604-2440, status: shipped}]}
- "which shipments had [L264665A](batch) in them, with tracking numbers": {either: [{asks: orders, batch: L264665A}, {asks: orders, batch: L264665A, status: shipped}]}
- "orders that went out with lot [B2604-6309](batch) and their tracking nos": {either: [{asks: orders, batch: B2604-6309}, {asks: orders, batch: B2604-6309, status: shipped}]}
- "tracking numbers for [Hilltop Cafe](customer)'s orders shipped yesterday": {asks: orders, customer: Hilltop Cafe, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "which orders went to [Redwood Inn](customer) yesterday, and the tracking numbers": {asks: orders, customer: Redwood Inn, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "which orders are open for [Oakfield School](customer), and when are they due": {asks: orders, customer: Oakfield School, status: open}
  "which is the oldest": {asks: orders, customer: Oakfield School, status: open, sort: date asc, limit: 1}
- "[Corner Pantry](customer) chasing, what's still open and when's it due": {asks: orders, customer: Corner Pantry, status: open}
  "oldest one?": {asks: orders, customer: Corner Pantry, status: open, sort: date asc, limit: 1}
- "what is [Marlow Stores](customer) still waiting for, order numbers please": {asks: orders, customer: Marlow Stores, status: open}
  "which has waited longest": {asks: orders, customer: Marlow Stores, status: open, sort: date asc, limit: 1}
- "got [Marlow Stores](customer) on the line, anything of theirs not gone yet?": {asks: orders, customer: Marlow Stores, status: open}
  "and the oldest of those": {asks: orders, customer: Marlow Stores, status: open, sort: date asc, limit: 1}
- "when did we last ship to [Marlow Stores](customer) and which order was it": {either: [{asks: orders, customer: Marlow Stores, status: shipped, sort: date desc, limit: 1}, {asks: orders, customer: Marlow Stores, status: shipped, dated_by: done, sort: date desc, limit: 1}]}
  "what was on it": {either: [{asks: order_detail, order: row 1}, {asks: order_detail, order: those}]}
- "last order out to [Oakfield School](customer), number and date": {either: [{asks: orders, customer: Oakfield School, status: shipped, sort: date desc, limit: 1}, {asks: orders, customer: Oakfield School, status: shipped, dated_by: done, sort: date desc, limit: 1}]}
  "what did they get on it": {either: [{asks: order_detail, order: row 1}, {asks: order_detail, order: those}]}
- "most recent shipment to [Hilltop Cafe](customer)?": {either: [{asks: orders, customer: Hilltop Cafe, status: shipped, sort: date desc, limit: 1}, {asks: orders, customer: Hilltop Cafe, status: shipped, dated_by: done, sort: date desc, limit: 1}]}
  "tracking for that one?": {either: [{asks: order_detail, order: row 1}, {asks: order_detail, order: those}]}
- "can I sell 25 [green tea](product) today? how many are free": {asks: available, product: green tea}
  "is more coming, and when": {either: [{asks: inbound_orders, product: green tea, status: open, sort: date asc}, {asks: inbound_orders, product: green tea, status: open, sort: date asc, limit: 1}]}
- "customer wants [hand soap](product), how many can I offer": {asks: available, product: hand soap}
  "when's the next delivery": {either: [{asks: inbound_orders, product: hand soap, status: open, sort: date asc}, {asks: inbound_orders, product: hand soap, status: open, sort: date asc, limit: 1}]}
- "how many [nitrile gloves](product) are free to promise in [Ningbo](warehouse)": {asks: available, product: nitrile gloves, warehouse: Ningbo}
  "when do we get more": {either: [{asks: inbound_orders, product: nitrile gloves, warehouse: Ningbo, status: open, sort: date asc}, {asks: inbound_orders, product: nitrile gloves, warehouse: Ningbo, status: open, sort: date asc, limit: 1}]}
- "[printer paper](product) available qty": {asks: available, product: printer paper}
  "any more due in? when": {either: [{asks: inbound_orders, product: printer paper, status: open, sort: date asc}, {asks: inbound_orders, product: printer paper, status: open, sort: date asc, limit: 1}]}
- "how much [HW1180](product) is on order": {asks: units_on_order, product: HW1180}
  "from who, and how many each": {asks: units_on_order, product: HW1180, by: supplier}
- "what quantity of [olive oil](product) is still to come": {asks: units_on_order, product: olive oil}
  "which suppliers": {asks: units_on_order, product: olive oil, by: supplier}
- "[wiper blades](product) incoming qty": {asks: units_on_order, product: wiper blades}
  "split by supplier": {asks: units_on_order, product: wiper blades, by: supplier}
- "which POs are due next week, and from whom": {either: [{asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due}, {asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due, status: open}]}
  "only [Tacoma](warehouse)": {either: [{asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due, warehouse: Tacoma}, {asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due, status: open, warehouse: Tacoma}]}
- "purchase orders expected next week with supplier": {either: [{asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due}, {asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due, status: open}]}
  "just for [Perth](warehouse)": {either: [{asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due, warehouse: Perth}, {asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due, status: open, warehouse: Perth}]}
- "what POs land next week": {either: [{asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due}, {asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due, status: open}]}
  "which are for [Wuxi](warehouse)": {either: [{asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due, warehouse: Wuxi}, {asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due, status: open, warehouse: Wuxi}]}
- "which POs came in short for May": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, period: 2026-05-01..2026-05-31, difference: short}
- "any purchase orders received short this month? which": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, period: 2026-05-01..2026-05-31, difference: short}
- "May POs that were delivered short": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, period: 2026-05-01..2026-05-31, difference: short}
- "which deliveries from [Norden Foods](supplier) were late, and by how long": {either: [{asks: inbound_orders, supplier: Norden Foods, lateness: late}, {asks: inbound_orders, supplier: Norden Foods, lateness: [overdue, late]}, {asks: late_deliveries, supplier: Norden Foods}]}
- "list [Apex Supply](supplier)'s late deliveries": {either: [{asks: inbound_orders, supplier: Apex Supply, lateness: late}, {asks: inbound_orders, supplier: Apex Supply, lateness: [overdue, late]}, {asks: late_deliveries, supplier: Apex Supply}]}
- "how many times has [Baltic Paper](supplier) delivered late": {either: [{asks: inbound_orders, supplier: Baltic Paper, lateness: late}, {asks: inbound_orders, supplier: Baltic Paper, lateness: [overdue, late]}, {asks: late_deliveries, supplier: Baltic Paper}]}
- "who supplies [green tea](product) and what does it cost": {asks: product_record, product: green tea}
- "cost and usual supplier for [wiper blades](product)": {asks: product_record, product: wiper blades}
- "[oat milk](product) barcode and weight": {asks: product_record, product: oat milk}
- "what's the safety stock on [AA batteries](product)": {asks: product_record, product: AA batteries}
- "who has open putaways, and how many each": {asks: tasks, task_kind: putaway, status: open, by: operator}
- "putaways outstanding per person": {asks: tasks, task_kind: putaway, status: open, by: operator}
- "open putaway tasks by operator": {asks: tasks, task_kind: putaway, status: open, by: operator}
- "which picks have nobody on them": {asks: tasks, task_kind: picking, status: open, operator: null}
- "unassigned picks in [Ningbo](warehouse), which and how many": {asks: tasks, warehouse: Ningbo, task_kind: picking, status: open, operator: null}
- "any picks with no picker assigned": {asks: tasks, task_kind: picking, status: open, operator: null}
- "who's picking [DO26051375](outbound_order)": {either: [{asks: tasks, order: DO26051375, task_kind: picking}, {asks: tasks, order: DO26051375, task_kind: picking, by: operator}]}
- "who has the picks for [DO26051280](outbound_order)": {either: [{asks: tasks, order: DO26051280, task_kind: picking}, {asks: tasks, order: DO26051280, task_kind: picking, by: operator}]}
- "who picked [DO26053276](outbound_order) and when": {either: [{asks: tasks, order: DO26053276, task_kind: picking}, {asks: tasks, order: DO26053276, task_kind: picking, by: operator}]}
- "how many picks are left on [WV8407](wave) and who has them": {either: [{asks: tasks, wave: WV8407, task_kind: picking, status: open}, {asks: tasks, wave: WV8407, task_kind: picking, status: open, by: operator}]}
- "who still has picks open in wave [WV0637](wave)": {either: [{asks: tasks, wave: WV0637, task_kind: picking, status: open}, {asks: tasks, wave: WV0637, task_kind: picking, status: open, by: operator}]}
- "which orders are picked and waiting to ship": {asks: orders, status: picked}
  "who are they for": {either: [{asks: orders, status: picked, by: customer}, {asks: orders, status: picked}]}
- "what's ready to go in [Cork](warehouse)": {asks: orders, warehouse: Cork, status: picked}
  "which customers": {either: [{asks: orders, warehouse: Cork, status: picked, by: customer}, {asks: orders, warehouse: Cork, status: picked}]}
- "orders ready for dispatch, which and how many": {asks: orders, status: picked}
  "by customer": {either: [{asks: orders, status: picked, by: customer}, {asks: orders, status: picked}]}
- role: customer
  "how much of our stock is in each warehouse": {asks: on_hand, by: warehouse}
  "just [olive oil](product)": {asks: on_hand, by: warehouse, product: olive oil}
- role: customer
  "our units per site please": {asks: on_hand, by: warehouse}
  "and for [sun cream](product) only?": {asks: on_hand, by: warehouse, product: sun cream}
- role: customer
  "where are you holding our goods, by warehouse, and how much": {asks: on_hand, by: warehouse}
  "same for [wiper blades](product)": {asks: on_hand, by: warehouse, product: wiper blades}
- role: customer
  "which of our lots expire by the end of June, and how many units": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}}
- role: customer
  "anything of ours going out of date before 30 June? batch and qty": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}}
- role: customer
  "what did you ship for us yesterday, and how many of each": {asks: units_shipped, period: 2026-05-12..2026-05-12, by: product}
- role: customer
  "which of our products went out yesterday and in what quantities": {asks: units_shipped, period: 2026-05-12..2026-05-12, by: product}
- role: customer
  "how many of our orders went out for May": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
  "how many were late": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31, lateness: late}, {asks: orders, status: shipped, dated_by: due, period: 2026-05-01..2026-05-31, lateness: late}]}
- role: customer
  "our shipped order count for May": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
  "any of them late?": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31, lateness: late}, {asks: orders, status: shipped, dated_by: due, period: 2026-05-01..2026-05-31, lateness: late}]}
- role: customer
  "orders you've dispatched for us in May": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
  "which went out late": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31, lateness: late}, {asks: orders, status: shipped, dated_by: due, period: 2026-05-01..2026-05-31, lateness: late}]}
- role: customer
  "has our delivery [ASN265032](inbound_order) been received, and was it all there": {asks: delivery_detail, order: ASN265032}
- role: customer
  "did [PO-89403](inbound_order) arrive in full?": {asks: delivery_detail, order: PO-89403}
- role: customer
  "was anything missing on [PO-84941](inbound_order), and how much": {asks: delivery_detail, order: PO-84941}
- role: customer
  "is any of our stock frozen? which and how much": {asks: on_hand, stock_type: frozen, by: product}
- role: customer
  "what of ours is frozen, with quantities": {asks: on_hand, stock_type: frozen, by: product}
- "which supplier did [L265248A](batch) come from, and how many did we get": {either: [{asks: units_received, batch: L265248A, by: supplier}, {asks: trace, batch: L265248A}]}
- "who sent us lot [B2604-2634](batch)": {either: [{asks: units_received, batch: B2604-2634, by: supplier}, {asks: trace, batch: B2604-2634}]}
- "[B2604-8313](batch) came from which supplier?": {either: [{asks: units_received, batch: B2604-8313, by: supplier}, {asks: trace, batch: B2604-8313}]}
- "which orders had [L262527A](batch), and how many on each": {either: [{asks: units_shipped, batch: L262527A, by: order}, {asks: orders, batch: L262527A}, {asks: orders, batch: L262527A, status: shipped}]}
  "how much is still here": {either: [{asks: on_hand, batch: L262527A}, {asks: on_hand, batch: L262527A, by: product}, {asks: on_hand, batch: L262527A, by: location}, {asks: on_hand, batch: L262527A, by: location}]}
- "order numbers and quantities shipped for lot [B2604-0319](batch)": {either: [{asks: units_shipped, batch: B2604-0319, by: order}, {asks: orders, batch: B2604-0319}, {asks: orders, batch: B2604-0319, status: shipped}]}
  "what's left of it in stock": {either: [{asks: on_hand, batch: B2604-0319}, {asks: on_hand, batch: B2604-0319, by: product}, {asks: on_hand, batch: B2604-0319, by: location}, {asks: on_hand, batch: B2604-0319, by: location}]}
- "was [SO-59693](outbound_order) signed for": cannot
- "did the customer sign for [SO-51293](outbound_order)?": cannot
- "has the parcel for [DO26057642](outbound_order) been delivered to their door": cannot
- "proof of delivery for [DO26053546](outbound_order) please": cannot
- "where's the van with [DO26052803](outbound_order) right now": cannot
- "who took delivery of [DO26059605](outbound_order) at the other end": cannot
- "was [DO26058106](outbound_order) left with a neighbour": cannot
- "has [Hilltop Cafe](customer) paid for [SO-55515](outbound_order)": cannot
- "what did we charge for shipping on [SO-55630](outbound_order)": cannot
- "what's [Corner Pantry](customer)'s credit limit": cannot
- "is [Hilltop Cafe](customer) happy with us": cannot
- "did anyone call [Redwood Inn](customer) back": cannot
- "what are [SUP-08](supplier)'s payment terms": cannot
- "will [SUP-08](supplier) put prices up in June": cannot
- "what's the minimum order with [SUP-08](supplier)": cannot
- "why was [Norden Foods](supplier)'s driver late": cannot
- "has [Greenvale](supplier) sent the credit note": cannot
- "did [Norden Foods](supplier) answer my email": cannot
- role: operator
  "when's my break": cannot
- role: operator
  "who has the keys to the reach truck": cannot
- role: operator
  "is the label printer fixed": cannot
- role: operator
  "am i on shift saturday": cannot
- role: operator
  "whats the wifi password": cannot
- role: operator
  "where do i get new gloves for myself": cannot
- role: operator
  "how much holiday have i got left": cannot
- role: operator
  "which door is the truck on": cannot
