- "How many picks are still open in [Wuhan](warehouse)?": {asks: tasks, warehouse: Wuhan, task_kind: picking, status: open}
  "and [Suzhou](warehouse)?": {asks: tasks, warehouse: Suzhou, task_kind: picking, status: open}
- role: operator
  "where's the [breast pump](product) in [suzhou](warehouse)": {asks: on_hand, product: breast pump, warehouse: suzhou, by: location}
- "Which POs from [GYS-03](supplier) are overdue?": {either: [{asks: inbound_orders, supplier: GYS-03, order_type: purchase, lateness: overdue}, {asks: inbound_orders, supplier: GYS-03, lateness: overdue}]}
- "Which supplier delivered the most units in April?": {asks: units_received, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "What does [KH-10](customer) still have open with us?": {asks: orders, customer: KH-10, status: open}
- "how many customer returns did we book in during April": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-04-01..2026-04-30}
- "How many different SKUs do we hold in [Xi'an](warehouse)?": {either: [{asks: products_in_stock, warehouse: "Xi'an"}, {asks: on_hand, warehouse: "Xi'an", by: product}]}
- role: customer
  "Which of our orders are overdue?": {asks: orders, lateness: overdue}
- role: customer
  "are we out of stock on anything": {asks: products, out_of_stock: yes}
- "trace batch [L2602H18](batch)": {asks: trace, batch: L2602H18}
  "which orders did it go out on": {either: [{asks: units_shipped, batch: L2602H18, by: order}, {asks: orders, batch: L2602H18}, {asks: orders, batch: L2602H18, status: shipped}]}
- "how many orders have gone out today": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "picks outstanding, by person": {asks: tasks, task_kind: picking, status: open, by: operator}
- "who's holding up [SO-48526](outbound_order)": {either: [{asks: why_held, order: SO-48526}, {asks: tasks, order: SO-48526, task_kind: picking}, {asks: tasks, order: SO-48526, task_kind: picking, status: open}]}
- "who's off sick today": cannot
- "have we got any bins blocked off in [Bristol](warehouse)? which": {either: [{asks: storage_locations, warehouse: Bristol, location_status: on_hold}, {asks: storage_locations, warehouse: Bristol, location_status: [on_hold, disabled]}]}
- "which open orders are for [Lomond](customer)": {asks: orders, customer: Lomond, status: open}
  "which of those has been waiting longest": {asks: orders, customer: Lomond, status: open, sort: date asc, limit: 1}
- role: operator
  "my picks": {either: [{asks: tasks, task_kind: picking, operator: "@me", status: open}, {asks: tasks, task_kind: picking, operator: "@me"}]}
  "which bins for [48609](outbound_order)": {either: [{asks: tasks, order: "48609", task_kind: picking}, {asks: tasks, order: "48609", task_kind: picking, operator: "@me", status: open}, {asks: tasks, order: "48609", task_kind: picking, by: location}, {asks: tasks, order: "48609", task_kind: picking, operator: "@me", status: open, by: location}, {asks: tasks, order: "48609", task_kind: picking, operator: "@me", by: location}]}
- role: operator
  "[secateurs](product) location [glasgow](warehouse)": {asks: on_hand, product: secateurs, warehouse: glasgow, by: location}
- role: operator
  "wat is [DT1546](product) and how many in [brs](warehouse)": {either: [[{asks: product_record, product: DT1546}, {asks: on_hand, product: DT1546, warehouse: brs}], {asks: on_hand, product: DT1546, warehouse: brs}]}
- role: operator
  "any picks waiting for me?": {asks: tasks, task_kind: picking, operator: "@me", status: open}
- role: operator
  "scanned [5061234005433](product) what is it": {asks: product_record, product: "5061234005433"}
- "when's the next lot of [cordless drills](product) landing and on which PO": {either: [{asks: inbound_orders, product: cordless drills, status: open, sort: date asc}, {asks: inbound_orders, product: cordless drills, status: open, sort: date asc, limit: 1}, {asks: inbound_orders, product: cordless drills, order_type: purchase, status: open, sort: date asc}, {asks: inbound_orders, product: cordless drills, order_type: purchase, status: open, sort: date asc, limit: 1}]}
- "Which supplier has had the most late deliveries?": {either: [{asks: inbound_orders, lateness: late, by: supplier, sort: desc, limit: 1}, {asks: late_deliveries, by: supplier, sort: desc, limit: 1}, {asks: inbound_orders, lateness: [overdue, late], by: supplier, sort: desc, limit: 1}]}
- "Anything out of stock with no PO raised against it?": {either: [{asks: products, out_of_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, out_of_stock: yes, units_on_order: {at_most: 0}}]}
- "what came in from [Aqualine](supplier) this week": {either: [{asks: units_received, supplier: Aqualine, by: product, period: 2026-05-11..2026-05-17}, {asks: inbound_orders, supplier: Aqualine, status: completed, dated_by: done, period: 2026-05-11..2026-05-17}]}
  "was any of it short, which PO": {either: [{asks: inbound_orders, supplier: Aqualine, period: 2026-05-11..2026-05-17, status: completed, dated_by: done, difference: short, order_type: purchase}, {asks: inbound_orders, supplier: Aqualine, status: completed, dated_by: done, period: 2026-05-11..2026-05-17, difference: short}, {asks: units_short, supplier: Aqualine, by: order, period: 2026-05-11..2026-05-17}]}
- "Customer chasing [SO-48580](outbound_order), have you got a tracking number?": {asks: order_detail, order: SO-48580}
- "Can I promise 60 [watering cans](product) from [Bristol](warehouse)? how many are free": {asks: available, product: watering cans, warehouse: Bristol}
- "Which returns have come back this week?": {either: [{asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-11..2026-05-17}, {asks: units_returned, by: product, period: 2026-05-11..2026-05-17}]}
- "Has [Thistle](customer) had any orders cancelled? which ones": {asks: orders, customer: Thistle, status: cancelled}
- "how many orders went to [Clyde Builders](customer) in April": {asks: orders, customer: Clyde Builders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
  "how many of those went out late": {either: [{asks: orders, customer: Clyde Builders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, lateness: late}, {asks: orders, customer: Clyde Builders, status: shipped, dated_by: due, period: 2026-04-01..2026-04-30, lateness: late}]}
- "do we have [white emulsion](product) in [Glasgow](warehouse), how many": {asks: on_hand, product: white emulsion, warehouse: Glasgow}
  "[Bristol](warehouse)?": {asks: on_hand, product: white emulsion, warehouse: Bristol}
- "which lines were out on yesterday's count in [Glasgow](warehouse)": {asks: lines_counted, warehouse: Glasgow, difference: [short, over], period: 2026-05-12..2026-05-12}
- "[cable ties](product) - on hand, allocated and free": {asks: [on_hand, locked, available], product: cable ties}
- "what temperature did the [Glasgow](warehouse) [cold room](zone) get to overnight": cannot
- "how many different SKUs have we actually got in stock in [Glasgow](warehouse)": {either: [{asks: products_in_stock, warehouse: Glasgow}, {asks: on_hand, warehouse: Glasgow, by: product}]}
- "Which products does [Bristol](warehouse) have stock of that [Glasgow](warehouse) has none of?": {either: [{asks: on_hand, warehouse: Glasgow, by: product, on_hand: {at_most: 0}, product: {asks: on_hand, by: product, warehouse: Bristol}}, {asks: on_hand, warehouse: Bristol, by: product, product: {asks: on_hand, by: product, warehouse: Glasgow, on_hand: {at_most: 0}}}, {asks: on_hand, warehouse: Bristol, by: product, product: {asks: products, warehouse: Glasgow, out_of_stock: yes}}]}
- role: customer
  "How much [fence paint](product) has [Kestrel](owner) got with you?": {asks: on_hand, product: fence paint, owner: Kestrel}
- role: customer
  "which of your lads picked [SO-48587](outbound_order)": {either: [{asks: tasks, order: SO-48587, task_kind: picking}, {asks: tasks, order: SO-48587, task_kind: picking, by: operator}]}
- role: customer
  "Morning, what's our stock worth at cost?": {asks: stock_value}
- role: customer
  "Anything of ours due in to [Glasgow](warehouse) next week?": {asks: inbound_orders, warehouse: Glasgow, period: 2026-05-18..2026-05-24, dated_by: due}
- "what PO did [L2605-328](batch) come in on and from which supplier": {either: [{asks: inbound_orders, batch: L2605-328}, {asks: units_received, batch: L2605-328, by: [order, supplier]}, {asks: inbound_orders, batch: L2605-328, order_type: purchase}]}
- "trace [L2605-314](batch)": {asks: trace, batch: L2605-314}
  "who got it": {asks: units_shipped, batch: L2605-314, by: customer}
  "how many went to [Cotswold](customer)": {asks: units_shipped, batch: L2605-314, customer: Cotswold}
- "which customers have had [expanding foam](product) since 1st April": {asks: units_shipped, product: expanding foam, by: customer, period: 2026-04-01..}
- "anything overdue in [foshan](warehouse) outbound? order numbers pls": {asks: orders, warehouse: foshan, lateness: overdue}
- "What share of our May orders were urgent?": {asks: orders, period: 2026-05-01..2026-05-31, part: {priority: urgent}}
- "list the open putaways in [Changchun](warehouse)": {asks: tasks, warehouse: Changchun, task_kind: putaway, status: open}
  "who are they assigned to": {either: [{asks: tasks, warehouse: Changchun, task_kind: putaway, status: open, by: operator}, {asks: tasks, warehouse: Changchun, task_kind: putaway, status: open}]}
- role: operator
  "whats in [CQ-01-1](location)": {asks: on_hand, location: CQ-01-1, by: product}
- role: operator
  "which bins are disabled in [Changchun](warehouse)": {asks: storage_locations, warehouse: Changchun, location_status: disabled}
- role: operator
  "what wheel nut torque for a VW Sagitar": cannot
- "[oil filters](product) received this month, total qty": {asks: units_received, product: oil filters, period: 2026-05-01..2026-05-31}
- "overdue inbound deliveries": {asks: inbound_orders, lateness: overdue}
  "just [Foshan](warehouse)": {asks: inbound_orders, lateness: overdue, warehouse: Foshan}
- "open orders for [KH10](customer)": {asks: orders, customer: KH10, status: open}
- "what did they send back on [TH260412-01](inbound_order) and how many": {asks: delivery_detail, order: TH260412-01}
- "Has [KH03](customer) paid the April invoice?": cannot
- "top 5 products by stock value": {asks: stock_value, by: product, sort: desc, limit: 5}
- "[TY-1001](product) units in and units out for May": {either: [{asks: [units_in, units_out], product: TY-1001, period: 2026-05-01..2026-05-31}, {asks: [units_received, units_shipped], product: TY-1001, period: 2026-05-01..2026-05-31}]}
- role: customer
  "How many [EV quiet tyres](product) do we have with you?": {asks: on_hand, product: EV quiet tyres}
- role: customer
  "What percentage of our orders shipped on time in May?": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
- role: customer
  "how many orders did we get this week": {asks: orders, period: 2026-05-11..2026-05-17}
  "and last week?": {asks: orders, period: 2026-05-04..2026-05-10}
- "[L260228A](batch): total received, total shipped, and what is left": {either: [{asks: [units_received, units_shipped, on_hand], batch: L260228A}, {asks: trace, batch: L260228A}]}
- "who got batch [L251217A](batch)": {asks: units_shipped, batch: L251217A, by: customer}
  "just the order numbers from May": {either: [{asks: units_shipped, batch: L251217A, by: order, period: 2026-05-01..2026-05-31}, {asks: orders, batch: L251217A, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}, {asks: orders, batch: L251217A, period: 2026-05-01..2026-05-31}]}
- "What still has to go out today from [Reno](warehouse)?": {asks: orders, warehouse: Reno, status: open, period: ..2026-05-13, dated_by: due}
- "open pick tasks in [reno](warehouse), how many": {asks: tasks, warehouse: reno, task_kind: picking, status: open}
  "how many of those are [JKIM](operator)'s": {asks: tasks, warehouse: reno, task_kind: picking, status: open, operator: JKIM}
- "orders at [Columbus](warehouse) nobody has started picking": {asks: orders, warehouse: Columbus, status: pending}
- "how many new orders came in today": {either: [{asks: orders, period: 2026-05-13..2026-05-13}, {asks: orders, period: 2026-05-13..2026-05-13, times: "00:00.."}]}
- "total units left to pick on the open tasks, both buildings": {either: [{asks: units_left, task_kind: picking}, {asks: units_left}]}
- role: operator
  "whats left to pick on [SO-40543](outbound_order)": {either: [{asks: tasks, order: SO-40543, task_kind: picking, status: open}, {asks: units_left, order: SO-40543, task_kind: picking}, {asks: order_detail, order: SO-40543}, {asks: units_left, order: SO-40543, task_kind: picking, by: product}]}
- role: operator
  "scanned [085733457000](product) what is it": {asks: product_record, product: "085733457000"}
- role: operator
  "wheres the [acrylic powder](product) in [columbus](warehouse)": {asks: on_hand, product: acrylic powder, warehouse: columbus, by: location}
  "and [base coat](product)": {asks: on_hand, product: base coat, warehouse: columbus, by: location}
- role: operator
  "where r the [salon capes](product) in [reno](warehouse)": {asks: on_hand, product: salon capes, warehouse: reno, by: location}
  "how many there total": {asks: on_hand, product: salon capes, warehouse: reno}
- "Is there an open PO for the [lavender hand cream](product)? Which one?": {either: [{asks: inbound_orders, product: lavender hand cream, order_type: purchase, status: open}, {asks: inbound_orders, product: lavender hand cream, status: open}, {asks: units_on_order, product: lavender hand cream, by: order}]}
- "how many [waterproof mascaras](product) did we ship in the last 30 days": {asks: units_shipped, product: waterproof mascaras, period: 2026-04-14..2026-05-13}
- "out of stock items": {asks: products, out_of_stock: yes}
  "which of those has nothing on order": {either: [{asks: products, out_of_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, product: those, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, out_of_stock: yes, units_on_order: {at_most: 0}}]}
- "[Glow Bar](customer) is on the phone, what orders do they have open?": {asks: orders, customer: Glow Bar, status: open}
- "whose order is [1Z8V4E824409005636](outbound_order)": {asks: order_detail, order: 1Z8V4E824409005636}
- "which open orders have [salon towels](product) on them": {asks: orders, product: salon towels, status: open}
- "how many units came back on [RMA-304](inbound_order)": {either: [{asks: delivery_detail, order: RMA-304}, {asks: units_returned, order: RMA-304}, {asks: units_received, order: RMA-304}]}
- "expired lots still on the shelf": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "any cycle counts still in progress?": {asks: count_progress, with: {status: open}}
- "how many [cordless clippers](product) are allocated to orders": {asks: locked, product: cordless clippers}
- "show count [CC-110](stocktake)": {either: [{asks: count_progress, stocktake: CC-110}, {asks: [gains, losses], stocktake: CC-110}]}
  "how many lines didn't match": {asks: lines_counted, stocktake: CC-110, difference: [short, over]}
- "write off the expired [lash glue](product)": {asks: edit}
- role: customer
  "How many of our orders shipped in April?": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
- role: customer
  "Are we out of anything?": {asks: products, out_of_stock: yes}
- role: customer
  "[hairspray](product) units shipped in April": {asks: units_shipped, product: hairspray, period: 2026-04-01..2026-04-30}
  "and March?": {asks: units_shipped, product: hairspray, period: 2026-03-01..2026-03-31}
- "Where is lot [L26118G](batch) right now? Need every location.": {asks: on_hand, batch: L26118G, by: location}
- "who got lot [L26085G](batch)": {asks: units_shipped, batch: L26085G, by: customer}
  "how much of it do we still have": {asks: on_hand, batch: L26085G}
- "Has any of [L25217B](batch) been returned? Give me the RMA.": {either: [{asks: inbound_orders, batch: L25217B, order_type: return}, {asks: units_returned, batch: L25217B, by: order}]}
- "pull up the certificate of analysis for [L26098E](batch)": cannot
- role: operator
  "What's the total quantity sitting in zone [L1](zone)?": {asks: on_hand, zone: L1}
- role: operator
  "[Coffee filters](product) on hand, excluding the receiving zone": {asks: on_hand, product: Coffee filters, zone_type: {is_not: receiving}}
- role: operator
  "Where can I find the [hand grinder](product)?": {asks: on_hand, product: hand grinder, by: location}
- "Why is available lower than on hand for [fresh milk](product)?": {asks: stock_reasons, product: fresh milk}
- "How many [headlamps](product) are on order?": {asks: units_on_order, product: headlamps}
- "How many stock adjustments were posted in April?": {asks: movements, movement_type: adjustment, period: 2026-04-01..2026-04-30}
- "utilisation of zone [H1](zone)": {asks: utilisation, zone: H1}
- "What is the safety stock for [drip bag coffee](product)?": {either: [{asks: product_record, product: drip bag coffee}, {asks: safety_stock, product: drip bag coffee}]}
- role: operator
  "List our [pet treats](category) products": {asks: products, category: pet treats}
- "list pending orders for customer [K-505](customer)": {either: [{asks: orders, customer: K-505, status: pending}, {asks: orders, customer: K-505, status: open}]}
- role: operator
  "How much did we receive against plan on [PO-50085](inbound_order)?": {asks: delivery_detail, order: PO-50085}
- role: operator
  "How many units shipped on [SO-77450](outbound_order)?": {asks: order_detail, order: SO-77450}
- "Are any stocktakes in progress?": {asks: count_progress, with: {status: open}}
- "[merino socks](product) shipped in the past three weeks": {asks: units_shipped, product: merino socks, period: 2026-04-23..2026-05-13}
- "Which four products did we receive the most of in the last 10 days?": {asks: units_received, by: product, period: 2026-05-04..2026-05-13, sort: desc, limit: 4}
- "top five SKUs by turnover": {asks: turnover, by: product, sort: desc, limit: 5}
- "what's holding up [SO-78023](outbound_order)": {asks: why_held, order: SO-78023}
- "How many orders did [Hangzhou](warehouse) ship yesterday?": {asks: orders, warehouse: Hangzhou, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- role: customer
  "Hi, how many [trekking poles](product) do you hold for us?": {asks: on_hand, product: trekking poles}
- role: operator
  "How many [folding chairs](product) do we have?": {asks: on_hand, product: folding chairs}
  "and [puppy food](product)?": {asks: on_hand, product: puppy food}
- role: operator
  "how much [syrup](product) is left": {asks: on_hand, product: syrup}
  "the [caramel](product) one": {asks: on_hand, product: caramel}
- "Cancel order [SO-78047](outbound_order)": {asks: edit}
- role: operator
  "Which forklift is free right now?": cannot
- "How many units of [tea](category) went out in the last thirty days?": {asks: units_shipped, category: tea, period: 2026-04-14..2026-05-13}
