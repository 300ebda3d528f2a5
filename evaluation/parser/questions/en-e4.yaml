- "[oat milk](product) count in [A-03-02](location), per system": {asks: on_hand, product: oat milk, location: A-03-02}
- "how many [oat milk](product) should there be in bin [A-03-02](location)?": {asks: on_hand, product: oat milk, location: A-03-02}
- "Please confirm the book quantity of [oat milk](product) at location [A-03-02](location).": {asks: on_hand, product: oat milk, location: A-03-02}
- "[oat milk](product) available to promise, per depot": {asks: available, by: warehouse, product: oat milk}
- "how much [oat milk](product) is free at each of our sites?": {asks: available, by: warehouse, product: oat milk}
- "Please give the unreserved, saleable quantity of [oat milk](product) for every warehouse.": {asks: available, by: warehouse, product: oat milk}
- "lot [L2605-17](batch) qty reserved": {asks: locked, batch: L2605-17}
- "how much of batch [L2605-17](batch) is locked up?": {asks: locked, batch: L2605-17}
- "Could you state how many units of lot [L2605-17](batch) are currently allocated or held?": {asks: locked, batch: L2605-17}
- "[oat milk](product) slots within zone [B](zone)": {asks: on_hand, by: location, product: oat milk, zone: B}
- "I'm in zone [B](zone), which bin's the [oat milk](product) in?": {asks: on_hand, by: location, product: oat milk, zone: B}
- "Within zone [B](zone), where exactly is [oat milk](product) located?": {asks: on_hand, by: location, product: oat milk, zone: B}
- "zone [B](zone) inventory list": {asks: on_hand, by: product, zone: B}
  "biggest 3": {asks: on_hand, by: product, zone: B, sort: desc, limit: 3}
- "what's stored in zone [B](zone)?": {asks: on_hand, by: product, zone: B}
  "just the three we've got most of": {asks: on_hand, by: product, zone: B, sort: desc, limit: 3}
- "Please list the products kept in zone [B](zone).": {asks: on_hand, by: product, zone: B}
  "Show only the three with the largest quantities.": {asks: on_hand, by: product, zone: B, sort: desc, limit: 3}
- "[Tarn](owner) items in frozen status": {asks: on_hand, by: product, stock_type: frozen, owner: Tarn}
- "which of [Tarn](owner)'s goods are flagged as frozen stock?": {asks: on_hand, by: product, stock_type: frozen, owner: Tarn}
- "Please list the products of owner [Tarn](owner) held under the frozen stock type.": {asks: on_hand, by: product, stock_type: frozen, owner: Tarn}
- "zone [B](zone) lots close to date": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, zone: B}
- "what's coming up to its date in zone [B](zone)?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, zone: B}
- "Please flag the batches in zone [B](zone) that are due to expire shortly.": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, zone: B}
- "[oat milk](product) lots expiring by month end": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}, product: oat milk}
- "will any [oat milk](product) go out of date between now and the 31st?": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}, product: oat milk}
- "Please list the batches of [oat milk](product) that are set to expire by 31 May.": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}, product: oat milk}
- "[Leeds](warehouse) bins with expired stock": {asks: on_hand, by: location, days_to_expiry: {below: 0}, warehouse: Leeds}
- "where's the out-of-date stuff sitting at [Leeds](warehouse)?": {asks: on_hand, by: location, days_to_expiry: {below: 0}, warehouse: Leeds}
- "Please identify the locations at [Leeds](warehouse) that contain expired goods.": {asks: on_hand, by: location, days_to_expiry: {below: 0}, warehouse: Leeds}
- "[snacks](category) first lot to expire": {asks: earliest_expiry, by: batch, category: snacks, sort: asc, limit: 1}
- "out of all the [snacks](category), which batch goes off soonest?": {asks: earliest_expiry, by: batch, category: snacks, sort: asc, limit: 1}
- "Please identify the [snacks](category) batch with the nearest expiry date.": {asks: earliest_expiry, by: batch, category: snacks, sort: asc, limit: 1}
- "what's low": {asks: products, below_safety_stock: yes}
  "by how much": {asks: shortfall, by: product}
- "which items have dipped under safety stock?": {asks: products, below_safety_stock: yes}
  "how far under is each one?": {asks: shortfall, by: product}
- "Please list all products below their safety level.": {asks: products, below_safety_stock: yes}
  "What is the deficit in each case?": {asks: shortfall, by: product}
- "[Levant](brand) out of stock at [Leeds](warehouse)": {asks: products, out_of_stock: yes, brand: Levant, warehouse: Leeds}
- "which [Levant](brand) lines has [Leeds](warehouse) got none left of?": {asks: products, out_of_stock: yes, brand: Levant, warehouse: Leeds}
- "Please report the [Levant](brand) products that are out of stock at [Leeds](warehouse).": {asks: products, out_of_stock: yes, brand: Levant, warehouse: Leeds}
- "[snacks](category) stagnant stock": {asks: on_hand, by: product, slow_mover: yes, category: snacks}
- "what's just sitting there not selling in [snacks](category)?": {asks: on_hand, by: product, slow_mover: yes, category: snacks}
- "Please provide a list of slow-moving items within the [snacks](category) category.": {asks: on_hand, by: product, slow_mover: yes, category: snacks}
- "[Leeds](warehouse) no movement 45 days": {asks: on_hand, by: product, days_idle: {at_least: 45}, warehouse: Leeds}
  "120 days": {asks: on_hand, by: product, days_idle: {at_least: 120}, warehouse: Leeds}
- "what hasn't shipped from [Leeds](warehouse) in forty-five days?": {asks: on_hand, by: product, days_idle: {at_least: 45}, warehouse: Leeds}
  "and in a hundred and twenty?": {asks: on_hand, by: product, days_idle: {at_least: 120}, warehouse: Leeds}
- "Please list the stock at [Leeds](warehouse) that has been idle for 45 days or more.": {asks: on_hand, by: product, days_idle: {at_least: 45}, warehouse: Leeds}
  "Raise the threshold to 120 days, please.": {asks: on_hand, by: product, days_idle: {at_least: 120}, warehouse: Leeds}
- "[Levant](brand) units sold March": {asks: units_shipped, brand: Levant, period: 2026-03-01..2026-03-31}
- "how much [Levant](brand) gear did we ship in March?": {asks: units_shipped, brand: Levant, period: 2026-03-01..2026-03-31}
- "Please state the quantity of [Levant](brand) products dispatched during March.": {asks: units_shipped, brand: Levant, period: 2026-03-01..2026-03-31}
- "[oat milk](product) in/out this wk": {asks: [units_received, units_shipped], product: oat milk, period: 2026-05-11..2026-05-17}
- "how much [oat milk](product) has come in and gone out this week?": {asks: [units_received, units_shipped], product: oat milk, period: 2026-05-11..2026-05-17}
- "Please report this week's received and dispatched quantities for [oat milk](product).": {asks: [units_received, units_shipped], product: oat milk, period: 2026-05-11..2026-05-17}
- "[snacks](category) returned qty by client, April": {asks: units_returned, by: customer, category: snacks, period: 2026-04-01..2026-04-30}
- "who sent [snacks](category) back last month, and how much?": {asks: units_returned, by: customer, category: snacks, period: 2026-04-01..2026-04-30}
- "Please break down April's returned units of [snacks](category) by customer.": {asks: units_returned, by: customer, category: snacks, period: 2026-04-01..2026-04-30}
- "latest goods receipt from [Norcott](supplier)": {asks: movements, movement_type: receipt, supplier: Norcott, sort: date desc, limit: 1}
- "when did we last book anything in from [Norcott](supplier)?": {asks: movements, movement_type: receipt, supplier: Norcott, sort: date desc, limit: 1}
- "Please find the most recent receipt entry for goods supplied by [Norcott](supplier).": {asks: movements, movement_type: receipt, supplier: Norcott, sort: date desc, limit: 1}
- "adjustments by [u12](operator), May": {asks: movements, movement_type: adjustment, operator: u12, period: 2026-05-01..2026-05-31}
- "what stock corrections has [u12](operator) put through this month?": {asks: movements, movement_type: adjustment, operator: u12, period: 2026-05-01..2026-05-31}
- "Please list the inventory adjustments posted by [u12](operator) in the current month.": {asks: movements, movement_type: adjustment, operator: u12, period: 2026-05-01..2026-05-31}
- "orders sent to [Acme](customer) in April": {asks: orders, status: shipped, dated_by: done, customer: Acme, period: 2026-04-01..2026-04-30}
  "[Birchwood](customer)?": {asks: orders, status: shipped, dated_by: done, customer: Birchwood, period: 2026-04-01..2026-04-30}
- "how many orders did we ship to [Acme](customer) last month?": {asks: orders, status: shipped, dated_by: done, customer: Acme, period: 2026-04-01..2026-04-30}
  "and to [Birchwood](customer)?": {asks: orders, status: shipped, dated_by: done, customer: Birchwood, period: 2026-04-01..2026-04-30}
- "Please count the orders dispatched to [Acme](customer) during April.": {asks: orders, status: shipped, dated_by: done, customer: Acme, period: 2026-04-01..2026-04-30}
  "Could you repeat that for [Birchwood](customer)?": {asks: orders, status: shipped, dated_by: done, customer: Birchwood, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) unshipped, carrier [DPD](carrier)": {asks: orders, status: open, carrier: DPD, warehouse: Leeds}
- "which [DPD](carrier) orders haven't left [Leeds](warehouse) yet?": {asks: orders, status: open, carrier: DPD, warehouse: Leeds}
- "Please list the open orders at [Leeds](warehouse) that are booked with [DPD](carrier).": {asks: orders, status: open, carrier: DPD, warehouse: Leeds}
- "urgent, still to ship by tmrw": {asks: orders, status: open, period: ..2026-05-14, dated_by: due, priority: urgent}
- "which rush orders have we still got to get out by tomorrow?": {asks: orders, status: open, period: ..2026-05-14, dated_by: due, priority: urgent}
- "Please list the urgent orders that remain to be dispatched no later than tomorrow.": {asks: orders, status: open, period: ..2026-05-14, dated_by: due, priority: urgent}
- "units owed to [Acme](customer) by Sunday": {asks: units_to_ship, customer: Acme, period: ..2026-05-17, dated_by: due}
- "how many pieces do we still need to send [Acme](customer) by Sunday?": {asks: units_to_ship, customer: Acme, period: ..2026-05-17, dated_by: due}
- "Please state the outstanding quantity to be shipped to [Acme](customer) by 17 May.": {asks: units_to_ship, customer: Acme, period: ..2026-05-17, dated_by: due}
- "orders due Thursday": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "Friday": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "how many orders are due out tomorrow?": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "and the day after?": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "Please list the orders scheduled for dispatch tomorrow.": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "And those scheduled for Friday, please.": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "[Leeds](warehouse) overdue orders with [oat milk](product)": {asks: orders, lateness: overdue, product: oat milk, warehouse: Leeds}
- "are any of the past-due orders at [Leeds](warehouse) for [oat milk](product)?": {asks: orders, lateness: overdue, product: oat milk, warehouse: Leeds}
- "Please list the overdue orders at [Leeds](warehouse) that contain [oat milk](product).": {asks: orders, lateness: overdue, product: oat milk, warehouse: Leeds}
- "[Leeds](warehouse) late dispatches, orders due yday": {asks: orders, lateness: late, warehouse: Leeds, period: 2026-05-12..2026-05-12, dated_by: due}
- "which of yesterday's due orders left [Leeds](warehouse) behind schedule?": {asks: orders, lateness: late, warehouse: Leeds, period: 2026-05-12..2026-05-12, dated_by: due}
- "Please list the orders due yesterday that [Leeds](warehouse) shipped after the deadline.": {asks: orders, lateness: late, warehouse: Leeds, period: 2026-05-12..2026-05-12, dated_by: due}
- "[Acme](customer) orders yet to start": {asks: orders, status: pending, customer: Acme}
- "is there anything of [Acme](customer)'s we haven't made a start on?": {asks: orders, status: pending, customer: Acme}
- "Which orders from [Acme](customer) are still pending, with no work begun?": {asks: orders, status: pending, customer: Acme}
- "[Leeds](warehouse) orders still to pick": {asks: orders, status: [pending, picking], warehouse: Leeds}
  "and ready ones": {asks: orders, status: picked, warehouse: Leeds}
- "how many orders aren't picked yet at [Leeds](warehouse)?": {asks: orders, status: [pending, picking], warehouse: Leeds}
  "and how many are picked and ready?": {asks: orders, status: picked, warehouse: Leeds}
- "Please count the orders at [Leeds](warehouse) that have not been fully picked.": {asks: orders, status: [pending, picking], warehouse: Leeds}
  "And those that are ready for dispatch?": {asks: orders, status: picked, warehouse: Leeds}
- "[Acme](customer) orders sent short": {asks: orders, difference: short, customer: Acme}
- "have we short-shipped [Acme](customer) on any orders?": {asks: orders, difference: short, customer: Acme}
- "Please identify the orders on which [Acme](customer) was sent fewer units than requested.": {asks: orders, difference: short, customer: Acme}
- "urgent orders part-dispatched": {asks: orders, shipped: partly, priority: urgent}
- "any rush orders where only some of it has gone?": {asks: orders, shipped: partly, priority: urgent}
- "Please list the urgent orders that have shipped only in part.": {asks: orders, shipped: partly, priority: urgent}
- "[Leeds](warehouse) orders with stock in place": {asks: orders, stock_covers: yes, warehouse: Leeds}
- "which orders has [Leeds](warehouse) got all the goods for?": {asks: orders, stock_covers: yes, warehouse: Leeds}
- "Please list the orders at [Leeds](warehouse) that are fully covered by stock on hand.": {asks: orders, stock_covers: yes, warehouse: Leeds}
- "[Acme](customer) orders open over 3 days": {asks: orders, hours_open: {above: 72}, customer: Acme}
- "has [Acme](customer) been waiting more than three days on any open order?": {asks: orders, hours_open: {above: 72}, customer: Acme}
- "Please list [Acme](customer)'s orders that have been open in excess of 72 hours.": {asks: orders, hours_open: {above: 72}, customer: Acme}
- "last order from [Acme](customer)": {asks: orders, customer: Acme, sort: date desc, limit: 1}
  "from [Birchwood](customer)": {asks: orders, customer: Birchwood, sort: date desc, limit: 1}
- "when did [Acme](customer) last order from us?": {asks: orders, customer: Acme, sort: date desc, limit: 1}
  "what about [Birchwood](customer)?": {asks: orders, customer: Birchwood, sort: date desc, limit: 1}
- "Please show the latest order received from [Acme](customer).": {asks: orders, customer: Acme, sort: date desc, limit: 1}
  "And the latest from [Birchwood](customer), please.": {asks: orders, customer: Birchwood, sort: date desc, limit: 1}
- "POs received today [Leeds](warehouse)": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "which purchase orders has [Leeds](warehouse) finished booking in today?": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "Please list the purchase orders whose receipt was completed at [Leeds](warehouse) today.": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "[Leeds](warehouse) open RMAs": {asks: inbound_orders, order_type: return, status: open, warehouse: Leeds}
- "what returns is [Leeds](warehouse) still waiting to get back?": {asks: inbound_orders, order_type: return, status: open, warehouse: Leeds}
- "Please list the return orders that are yet to be received at [Leeds](warehouse).": {asks: inbound_orders, order_type: return, status: open, warehouse: Leeds}
- "[Norcott](supplier) upcoming deliveries, when": {asks: inbound_orders, supplier: Norcott, status: open, sort: date asc}
- "when have we got more coming from [Norcott](supplier)?": {asks: inbound_orders, supplier: Norcott, status: open, sort: date asc}
- "Please advise when the outstanding deliveries from [Norcott](supplier) are expected, earliest first.": {asks: inbound_orders, supplier: Norcott, status: open, sort: date asc}
- "[snacks](category) on-order qty by SKU": {asks: units_on_order, by: product, category: snacks}
- "how much of each [snacks](category) item is on its way?": {asks: units_on_order, by: product, category: snacks}
- "Please itemise the quantities on order for the [snacks](category) category.": {asks: units_on_order, by: product, category: snacks}
- "[Leeds](warehouse) picks in progress": {asks: tasks, task_kind: picking, status: in_progress, warehouse: Leeds}
  "putaways?": {asks: tasks, task_kind: putaway, status: in_progress, warehouse: Leeds}
- "which picks are being worked on at [Leeds](warehouse) right now?": {asks: tasks, task_kind: picking, status: in_progress, warehouse: Leeds}
  "and which putaways?": {asks: tasks, task_kind: putaway, status: in_progress, warehouse: Leeds}
- "Please list the picking tasks under way at [Leeds](warehouse).": {asks: tasks, task_kind: picking, status: in_progress, warehouse: Leeds}
  "Likewise the putaway tasks, please.": {asks: tasks, task_kind: putaway, status: in_progress, warehouse: Leeds}
- "stuck putaways zone [B](zone)": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "have any putaways stalled in zone [B](zone)?": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "Please list the putaway tasks for zone [B](zone) that have been open longer than four hours.": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "[u12](operator) pick qty at [Leeds](warehouse), April": {asks: units_picked, operator: u12, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how many items did [u12](operator) pull at [Leeds](warehouse) last month?": {asks: units_picked, operator: u12, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please report the total units picked by [u12](operator) at [Leeds](warehouse) in April.": {asks: units_picked, operator: u12, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[SO-4417](outbound_order) pick time": {asks: tasks, order: SO-4417, task_kind: picking}
- "when did [SO-4417](outbound_order) get picked?": {asks: tasks, order: SO-4417, task_kind: picking}
- "Please show the picking record for order [SO-4417](outbound_order), with operators and times.": {asks: tasks, order: SO-4417, task_kind: picking}
- "zone [B](zone) count gains/losses last 30d": {asks: [gains, losses], zone: B, period: 2026-04-14..2026-05-13}
  "which lines": {asks: lines_counted, difference: [short, over], zone: B, period: 2026-04-14..2026-05-13}
- "how much were the counts in zone [B](zone) up and down by in the last thirty days?": {asks: [gains, losses], zone: B, period: 2026-04-14..2026-05-13}
  "where were the differences?": {asks: lines_counted, difference: [short, over], zone: B, period: 2026-04-14..2026-05-13}
- "Please summarise stocktake overages and shortages in zone [B](zone) for the past 30 days.": {asks: [gains, losses], zone: B, period: 2026-04-14..2026-05-13}
  "Kindly list the lines that differed.": {asks: lines_counted, difference: [short, over], zone: B, period: 2026-04-14..2026-05-13}
- "[Leeds](warehouse) zone [B](zone) open slots": {asks: storage_locations, occupancy: empty, zone: B, warehouse: Leeds}
- "how many bins have nothing in them in zone [B](zone) at [Leeds](warehouse)?": {asks: storage_locations, occupancy: empty, zone: B, warehouse: Leeds}
- "Please identify the unused storage positions in zone [B](zone) of [Leeds](warehouse).": {asks: storage_locations, occupancy: empty, zone: B, warehouse: Leeds}
- "occupancy [Leeds](warehouse) vs [York](warehouse)": {asks: utilisation, by: warehouse, warehouse: [Leeds, York]}
- "how full is [Leeds](warehouse) next to [York](warehouse)?": {asks: utilisation, by: warehouse, warehouse: [Leeds, York]}
- "Please compare storage utilisation at [Leeds](warehouse) and [York](warehouse).": {asks: utilisation, by: warehouse, warehouse: [Leeds, York]}
- "capacity used, [A-03-02](location)": {asks: location_fill, location: A-03-02}
- "is [A-03-02](location) packed or half empty?": {asks: location_fill, location: A-03-02}
- "Could you tell me how close location [A-03-02](location) is to full capacity, as a percentage?": {asks: location_fill, location: A-03-02}
- "return rate formula": {asks: return_rate, with: {define: true}}
- "what exactly goes into the return rate?": {asks: return_rate, with: {define: true}}
- "Please define the rate of returns as it is used in these reports.": {asks: return_rate, with: {define: true}}
- "[SO-4417](outbound_order) customer + due date": {asks: order_detail, order: SO-4417}
- "who's order [SO-4417](outbound_order) for and when's it due?": {asks: order_detail, order: SO-4417}
- "Please confirm the consignee and the required ship date of order [SO-4417](outbound_order).": {asks: order_detail, order: SO-4417}
- "pull up [PO-2210](inbound_order)": {asks: delivery_detail, order: PO-2210}
  "its putaways": {asks: tasks, order: PO-2210, task_kind: putaway}
- "how much of [PO-2210](inbound_order) have we received?": {asks: delivery_detail, order: PO-2210}
  "who put it away?": {asks: tasks, order: PO-2210, task_kind: putaway}
- "Please show the received quantities on inbound order [PO-2210](inbound_order).": {asks: delivery_detail, order: PO-2210}
  "May I see its putaway tasks?": {asks: tasks, order: PO-2210, task_kind: putaway}
- "[SO-4417](outbound_order) still here, why": {asks: why_held, order: SO-4417}
- "how come we're still sitting on [SO-4417](outbound_order)?": {asks: why_held, order: SO-4417}
- "Please set out the reasons order [SO-4417](outbound_order) remains unshipped.": {asks: why_held, order: SO-4417}
- "[Leeds](warehouse) [snacks](category) stock vs orders due by 20 May, any gaps": {asks: coverage, category: snacks, warehouse: Leeds, period: ..2026-05-20}
- "can [Leeds](warehouse) cover all the [snacks](category) that's due out by the 20th?": {asks: coverage, category: snacks, warehouse: Leeds, period: ..2026-05-20}
- "Please assess whether [snacks](category) inventory at [Leeds](warehouse) will meet the orders due by May 20.": {asks: coverage, category: snacks, warehouse: Leeds, period: ..2026-05-20}
- "[oat milk](product) in zone [B](zone)": {asks: on_hand, product: oat milk, zone: B}
  "why not all available": {asks: stock_reasons, product: oat milk, zone: B}
- "how much [oat milk](product) is there in zone [B](zone)?": {asks: on_hand, product: oat milk, zone: B}
  "why can't we use all of that?": {asks: stock_reasons, product: oat milk, zone: B}
- "Please state the quantity of [oat milk](product) in zone [B](zone).": {asks: on_hand, product: oat milk, zone: B}
  "Why is the available figure lower than that?": {asks: stock_reasons, product: oat milk, zone: B}
- "[L2605-17](batch) genealogy, full trace": {asks: trace, batch: L2605-17}
- "we've had a complaint about lot [L2605-17](batch), can you trace it?": {asks: trace, batch: L2605-17}
- "The auditor has requested the entire life cycle of batch [L2605-17](batch).": {asks: trace, batch: L2605-17}
- "200 [oat milk](product) into [Leeds](warehouse), suggest bin": {asks: best_location, product: oat milk, warehouse: Leeds, with: {quantity: 200}}
- "two hundred [oat milk](product) just landed at [Leeds](warehouse), where do I stick them?": {asks: best_location, product: oat milk, warehouse: Leeds, with: {quantity: 200}}
- "Please advise where at [Leeds](warehouse) we should store 200 units of [oat milk](product).": {asks: best_location, product: oat milk, warehouse: Leeds, with: {quantity: 200}}
- "[Leeds](warehouse) stocktakes April": {asks: count_progress, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "what counts did [Leeds](warehouse) run last month?": {asks: count_progress, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please list the stocktakes carried out at [Leeds](warehouse) in April, with their status.": {asks: count_progress, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[oat milk](product) storage conditions": {asks: product_record, product: oat milk}
- "does [oat milk](product) need to be kept cold?": {asks: product_record, product: oat milk}
- "Please confirm the storage requirements specified for [oat milk](product).": {asks: product_record, product: oat milk}
- "owner [Tarn](owner) contact info": {asks: partner_record, owner: Tarn}
- "how do I get hold of [Tarn](owner), the goods owner?": {asks: partner_record, owner: Tarn}
- "Please supply the contact person on file for stock owner [Tarn](owner).": {asks: partner_record, owner: Tarn}
- "[Leeds](warehouse) site details": {asks: warehouse_record, warehouse: Leeds}
- "what have we got on file about the [Leeds](warehouse) site itself?": {asks: warehouse_record, warehouse: Leeds}
- "Please display the master record for warehouse [Leeds](warehouse).": {asks: warehouse_record, warehouse: Leeds}
- "freeze 60 [oat milk](product), zone [B](zone)": {asks: lock, product: oat milk, zone: B, with: {quantity: 60}}
- "stick a hold on sixty [oat milk](product) in zone [B](zone)": {asks: lock, product: oat milk, zone: B, with: {quantity: 60}}
- "Would you please block 60 units of [oat milk](product) in zone [B](zone)?": {asks: lock, product: oat milk, zone: B, with: {quantity: 60}}
- "unreserve 2 [oat milk](product)": {asks: release, product: oat milk, with: {quantity: 2}}
- "we don't need two of those [oat milk](product) held any more, free them": {asks: release, product: oat milk, with: {quantity: 2}}
- "Please cancel the hold on two units of [oat milk](product).": {asks: release, product: oat milk, with: {quantity: 2}}
- "zone [B](zone) last count": {asks: count_progress, zone: B, with: {latest: true}}
  "start a new one": {asks: open_count, zone: B}
- "when was zone [B](zone) last counted?": {asks: count_progress, zone: B, with: {latest: true}}
  "right, get another count going there": {asks: open_count, zone: B}
- "Please advise when zone [B](zone) last had a stocktake.": {asks: count_progress, zone: B, with: {latest: true}}
  "In that case, please open a new one for it.": {asks: open_count, zone: B}
- "mark it shipped": {asks: edit}
- "write off the damaged ones for me": {asks: edit}
- "Please raise a purchase order for the missing items.": {asks: edit}
- "csv pls": {asks: export}
- "can I get that as a file?": {asks: export}
- "I would like to export this table; how is that done?": {asks: export}
- "[Tarn](owner) inventory turns, March": {asks: turnover, owner: Tarn, period: 2026-03-01..2026-03-31}
- "how quickly did [Tarn](owner)'s stock turn in March?": {asks: turnover, owner: Tarn, period: 2026-03-01..2026-03-31}
- "Please compute the March turnover ratio for goods owned by [Tarn](owner).": {asks: turnover, owner: Tarn, period: 2026-03-01..2026-03-31}
- "5 highest-turn SKUs, May": {asks: turnover, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "which five items have the quickest stock turn this month?": {asks: turnover, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "Please list the five products with the best inventory turnover in the current month.": {asks: turnover, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "[snacks](category) days on hand [Leeds](warehouse)": {asks: days_of_cover, category: snacks, warehouse: Leeds}
- "at the rate it's going, how many days will [Leeds](warehouse)'s [snacks](category) stock last?": {asks: days_of_cover, category: snacks, warehouse: Leeds}
- "Please give the overall stock cover, in days, for [snacks](category) at [Leeds](warehouse).": {asks: days_of_cover, category: snacks, warehouse: Leeds}
- "[oat milk](product) free qty": {asks: available, product: oat milk}
  "days that lasts": {asks: days_of_cover, product: oat milk}
- "how much [oat milk](product) is there that we can ship?": {asks: available, product: oat milk}
  "how long will that keep us going?": {asks: days_of_cover, product: oat milk}
- "Please confirm the available inventory of [oat milk](product).": {asks: available, product: oat milk}
  "How many days of demand does it cover?": {asks: days_of_cover, product: oat milk}
- "[oat milk](product) monthly return rate, this yr": {asks: return_rate, by: month, product: oat milk, period: 2026-01-01..2026-12-31}
- "how has the return rate on [oat milk](product) gone month by month this year?": {asks: return_rate, by: month, product: oat milk, period: 2026-01-01..2026-12-31}
- "Please show the rate of returns for [oat milk](product) in each month of the current year.": {asks: return_rate, by: month, product: oat milk, period: 2026-01-01..2026-12-31}
- "[Levant](brand) returns % April": {asks: return_rate, brand: Levant, period: 2026-04-01..2026-04-30}
  "March": {asks: return_rate, brand: Levant, period: 2026-03-01..2026-03-31}
- "what proportion of [Levant](brand) goods came back last month?": {asks: return_rate, brand: Levant, period: 2026-04-01..2026-04-30}
  "and in March?": {asks: return_rate, brand: Levant, period: 2026-03-01..2026-03-31}
- "Please state the April return rate for the [Levant](brand) brand.": {asks: return_rate, brand: Levant, period: 2026-04-01..2026-04-30}
  "What was it in March?": {asks: return_rate, brand: Levant, period: 2026-03-01..2026-03-31}
- "[DPD](carrier) orders on-time %, April": {asks: on_time_rate, carrier: DPD, period: 2026-04-01..2026-04-30}
- "what percentage of the [DPD](carrier) orders left on time last month?": {asks: on_time_rate, carrier: DPD, period: 2026-04-01..2026-04-30}
- "Please report April's on-time dispatch rate for orders carried by [DPD](carrier).": {asks: on_time_rate, carrier: DPD, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) on-time %, May vs April": {asks: on_time_rate, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "is [Leeds](warehouse) better at shipping on time this month than last?": {asks: on_time_rate, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "Please compare this month's on-time rate at [Leeds](warehouse) with the prior month's.": {asks: on_time_rate, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "safety stock [oat milk](product) & [green tea](product)": {asks: safety_stock, by: product, product: [oat milk, green tea]}
- "what buffer are we meant to keep of [oat milk](product) and of [green tea](product)?": {asks: safety_stock, by: product, product: [oat milk, green tea]}
- "Please state the safety stock levels for [oat milk](product) and [green tea](product) respectively.": {asks: safety_stock, by: product, product: [oat milk, green tea]}
- "10 highest safety stocks by SKU": {asks: safety_stock, by: product, sort: desc, limit: 10}
- "which ten products have the biggest safety stock set?": {asks: safety_stock, by: product, sort: desc, limit: 10}
- "Please list the ten items carrying the largest safety stock requirement.": {asks: safety_stock, by: product, sort: desc, limit: 10}
- "[Leeds](warehouse) closing stock by item, 30 Apr": {asks: on_hand, by: product, warehouse: Leeds, period: 2026-04-30..2026-04-30}
- "what did we have of each product at [Leeds](warehouse) when April 30th ended?": {asks: on_hand, by: product, warehouse: Leeds, period: 2026-04-30..2026-04-30}
- "Please provide the product-level inventory at [Leeds](warehouse) as at close on 30 April.": {asks: on_hand, by: product, warehouse: Leeds, period: 2026-04-30..2026-04-30}
- "[Tarn](owner) balance EOD 5 May": {asks: on_hand, owner: Tarn, period: 2026-05-05..2026-05-05}
- "how much stock did [Tarn](owner) have with us on the night of May 5th?": {asks: on_hand, owner: Tarn, period: 2026-05-05..2026-05-05}
- "Please confirm the total units held for owner [Tarn](owner) at the close of 5 May.": {asks: on_hand, owner: Tarn, period: 2026-05-05..2026-05-05}
- "sellable [oat milk](product)": {asks: available, product: oat milk}
  "not zone [B](zone)": {asks: available, product: oat milk, zone: {is_not: B}}
- "how many [oat milk](product) are good to go?": {asks: available, product: oat milk}
  "don't include zone [B](zone)": {asks: available, product: oat milk, zone: {is_not: B}}
- "What is the usable stock of [oat milk](product)?": {asks: available, product: oat milk}
  "Please omit zone [B](zone) from the calculation.": {asks: available, product: oat milk, zone: {is_not: B}}
- "total stock, all sites but [Leeds](warehouse)": {asks: on_hand, warehouse: {is_not: Leeds}}
- "how many units have we got everywhere else, ignoring [Leeds](warehouse)?": {asks: on_hand, warehouse: {is_not: Leeds}}
- "Please give company-wide inventory net of [Leeds](warehouse).": {asks: on_hand, warehouse: {is_not: Leeds}}
- "[Leeds](warehouse) stock value less zone [B](zone)": {asks: stock_value, warehouse: Leeds, zone: {is_not: B}}
- "what's the stock at [Leeds](warehouse) worth if we leave zone [B](zone) out?": {asks: stock_value, warehouse: Leeds, zone: {is_not: B}}
- "Please state the inventory valuation of [Leeds](warehouse), exclusive of zone [B](zone).": {asks: stock_value, warehouse: Leeds, zone: {is_not: B}}
- "on order: [oat milk](product), [green tea](product)": {asks: units_on_order, by: product, product: [oat milk, green tea]}
- "how much [oat milk](product) and how much [green tea](product) is on the way?": {asks: units_on_order, by: product, product: [oat milk, green tea]}
- "Please confirm the quantities still to be delivered for [oat milk](product) and [green tea](product).": {asks: units_on_order, by: product, product: [oat milk, green tea]}
- "[oat milk](product) out yday": {asks: units_shipped, product: oat milk, period: 2026-05-12..2026-05-12}
  "put [green tea](product) alongside": {asks: units_shipped, by: product, product: [oat milk, green tea], period: 2026-05-12..2026-05-12}
- "how much [oat milk](product) left yesterday?": {asks: units_shipped, product: oat milk, period: 2026-05-12..2026-05-12}
  "show it next to [green tea](product)": {asks: units_shipped, by: product, product: [oat milk, green tea], period: 2026-05-12..2026-05-12}
- "Please give yesterday's dispatched quantity of [oat milk](product).": {asks: units_shipped, product: oat milk, period: 2026-05-12..2026-05-12}
  "Could you compare that with [green tea](product)?": {asks: units_shipped, by: product, product: [oat milk, green tea], period: 2026-05-12..2026-05-12}
- "[Leeds](warehouse) rush order count, last 5d": {asks: orders, priority: urgent, warehouse: Leeds, period: 2026-05-09..2026-05-13}
- "how many urgent orders has [Leeds](warehouse) had in the past five days?": {asks: orders, priority: urgent, warehouse: Leeds, period: 2026-05-09..2026-05-13}
- "Please state the number of expedited orders placed at [Leeds](warehouse) over the last 5 days.": {asks: orders, priority: urgent, warehouse: Leeds, period: 2026-05-09..2026-05-13}
- "[oat milk](product) movements count by day, last wk": {asks: movements, by: day, product: oat milk, period: 2026-05-04..2026-05-10}
- "how many transactions did [oat milk](product) have on each day last week?": {asks: movements, by: day, product: oat milk, period: 2026-05-04..2026-05-10}
- "Please give the daily number of ledger entries for [oat milk](product) in the previous week.": {asks: movements, by: day, product: oat milk, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) top 20 items received last wk": {asks: units_received, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: desc, limit: 20}
- "which twenty products did [Leeds](warehouse) take in the most of last week?": {asks: units_received, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: desc, limit: 20}
- "Please list the 20 products with the highest received quantity at [Leeds](warehouse) in the previous week.": {asks: units_received, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: desc, limit: 20}
- "[snacks](category) worst seller April": {asks: units_shipped, by: product, category: snacks, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
- "which one [snacks](category) item did we ship the fewest of last month?": {asks: units_shipped, by: product, category: snacks, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
- "Please identify the [snacks](category) product with the lowest April dispatch quantity.": {asks: units_shipped, by: product, category: snacks, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
- "[Leeds](warehouse) units out today vs yday": {asks: units_shipped, warehouse: Leeds, period: 2026-05-13..2026-05-13, compare: previous}
- "has [Leeds](warehouse) shipped more pieces today than it did yesterday?": {asks: units_shipped, warehouse: Leeds, period: 2026-05-13..2026-05-13, compare: previous}
- "Please compare today's outbound quantity at [Leeds](warehouse) with yesterday's.": {asks: units_shipped, warehouse: Leeds, period: 2026-05-13..2026-05-13, compare: previous}
- "units returned this month": {asks: units_returned, period: 2026-05-01..2026-05-31}
  "vs Feb": {asks: units_returned, period: 2026-05-01..2026-05-31, against: 2026-02-01..2026-02-28}
- "how much has come back this month?": {asks: units_returned, period: 2026-05-01..2026-05-31}
  "how does that compare to February?": {asks: units_returned, period: 2026-05-01..2026-05-31, against: 2026-02-01..2026-02-28}
- "Please state the quantity returned in the current month.": {asks: units_returned, period: 2026-05-01..2026-05-31}
  "Kindly set that against February.": {asks: units_returned, period: 2026-05-01..2026-05-31, against: 2026-02-01..2026-02-28}
- "daily units to [Acme](customer), April": {asks: units_shipped, by: day, customer: Acme, period: 2026-04-01..2026-04-30}
- "how much did we send [Acme](customer) on each day of April?": {asks: units_shipped, by: day, customer: Acme, period: 2026-04-01..2026-04-30}
- "Please provide a day-by-day statement of the quantities dispatched to [Acme](customer) last month.": {asks: units_shipped, by: day, customer: Acme, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) daily in and out, last 7d": {asks: [units_received, units_shipped], by: day, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "what's come in and gone out of [Leeds](warehouse) each day for the past seven days, in units?": {asks: [units_received, units_shipped], by: day, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "Please tabulate daily received and dispatched quantities at [Leeds](warehouse) for the last 7 days.": {asks: [units_received, units_shipped], by: day, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "lock 7 of lot [L2605-17](batch) in [A-03-02](location)": {asks: lock, batch: L2605-17, location: A-03-02, with: {quantity: 7}}
- "seven from batch [L2605-17](batch) in bin [A-03-02](location) look dodgy, put them on hold": {asks: lock, batch: L2605-17, location: A-03-02, with: {quantity: 7}}
- "Please quarantine seven units of lot [L2605-17](batch) at location [A-03-02](location).": {asks: lock, batch: L2605-17, location: A-03-02, with: {quantity: 7}}
- "free 150 [oat milk](product) zone [B](zone)": {asks: release, product: oat milk, zone: B, with: {quantity: 150}}
- "unblock a hundred and fifty [oat milk](product) in zone [B](zone)": {asks: release, product: oat milk, zone: B, with: {quantity: 150}}
- "Please return 150 locked units of [oat milk](product) in zone [B](zone) to available status.": {asks: release, product: oat milk, zone: B, with: {quantity: 150}}
- "begin [Leeds](warehouse) inventory count": {asks: open_count, warehouse: Leeds}
- "time to count [Leeds](warehouse), open one up": {asks: open_count, warehouse: Leeds}
- "Would you kindly set up a new stock check for [Leeds](warehouse)?": {asks: open_count, warehouse: Leeds}
- "[Tarn](owner) goods stored >120 days": {asks: on_hand, by: product, age: {above: 120}, owner: Tarn}
- "what have we been storing for [Tarn](owner) for longer than 120 days?": {asks: on_hand, by: product, age: {above: 120}, owner: Tarn}
- "Please list [Tarn](owner)'s products that have been in storage for more than 120 days.": {asks: on_hand, by: product, age: {above: 120}, owner: Tarn}
- "[snacks](category) this wk, qty per customer": {asks: units_shipped, by: customer, category: snacks, period: 2026-05-11..2026-05-17}
- "who's had [snacks](category) off us this week?": {asks: units_shipped, by: customer, category: snacks, period: 2026-05-11..2026-05-17}
- "Please show which customers were shipped [snacks](category) goods this week, and in what quantity.": {asks: units_shipped, by: customer, category: snacks, period: 2026-05-11..2026-05-17}
- "blocked locations": {either: [{asks: storage_locations, location_status: on_hold}, {asks: storage_locations, location_status: [on_hold, disabled]}]}
  "per site": {asks: storage_locations, location_status: on_hold, by: warehouse}
- "how many bins are on hold?": {asks: storage_locations, location_status: on_hold}
  "how many at each warehouse?": {asks: storage_locations, location_status: on_hold, by: warehouse}
- "Please list all storage locations under a hold.": {asks: storage_locations, location_status: on_hold}
  "Could you count them by warehouse?": {asks: storage_locations, location_status: on_hold, by: warehouse}
- "client list": {asks: partner_record, with: {partner_type: customer}}
- "who are all our customers?": {asks: partner_record, with: {partner_type: customer}}
- "Please provide the full register of customers.": {asks: partner_record, with: {partner_type: customer}}
- "zone [B](zone) best picker yday": {asks: units_picked, by: operator, zone: B, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "who got the most units picked in zone [B](zone) yesterday?": {asks: units_picked, by: operator, zone: B, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "Please name the operator with the greatest picked quantity in zone [B](zone) yesterday.": {asks: units_picked, by: operator, zone: B, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "urgent tasks unallocated": {asks: tasks, operator: null, status: open, priority: urgent}
- "any rush jobs that nobody's been put on?": {asks: tasks, operator: null, status: open, priority: urgent}
- "Please list the open urgent tasks that lack an assigned operator.": {asks: tasks, operator: null, status: open, priority: urgent}
- "[Leeds](warehouse) deliveries a week+ overdue": {asks: inbound_orders, days_overdue: {above: 7}, warehouse: Leeds}
- "which deliveries for [Leeds](warehouse) are more than a week past when they should've come?": {asks: inbound_orders, days_overdue: {above: 7}, warehouse: Leeds}
- "Please list the inbound orders at [Leeds](warehouse) that are overdue by more than seven days.": {asks: inbound_orders, days_overdue: {above: 7}, warehouse: Leeds}
- "cheers": {asks: thanks}
- "perfect, that's all I needed, thank you": {asks: thanks}
- "Many thanks for your assistance.": {asks: thanks}
- "fill level [A-03-02](location)": {asks: location_fill, location: A-03-02}
  "contents": {asks: on_hand, by: product, location: A-03-02}
- "how near full is slot [A-03-02](location)?": {asks: location_fill, location: A-03-02}
  "what's in there?": {asks: on_hand, by: product, location: A-03-02}
- "Please report the percentage fill of bin [A-03-02](location).": {asks: location_fill, location: A-03-02}
  "Which goods does it hold?": {asks: on_hand, by: product, location: A-03-02}
- "zone [B](zone) details": {asks: zone_record, zone: B}
- "what sort of area is zone [B](zone)?": {asks: zone_record, zone: B}
- "Please show the record held for zone [B](zone).": {asks: zone_record, zone: B}
