- "[oat milk](product) qty [Leeds](warehouse)": {asks: on_hand, product: oat milk, warehouse: Leeds}
- "how much [oat milk](product) have we got over at [Leeds](warehouse)?": {asks: on_hand, product: oat milk, warehouse: Leeds}
- "Could you confirm the current stock holding of [oat milk](product) at [Leeds](warehouse)?": {asks: on_hand, product: oat milk, warehouse: Leeds}
- "[oat milk](product) sellable qty": {asks: available, product: oat milk}
  "[Leeds](warehouse) only": {asks: available, product: oat milk, warehouse: Leeds}
- "how much [oat milk](product) can we actually sell?": {asks: available, product: oat milk}
  "and just at [Leeds](warehouse)?": {asks: available, product: oat milk, warehouse: Leeds}
- "Please give me the usable quantity of [oat milk](product).": {asks: available, product: oat milk}
  "Could you narrow that to [Leeds](warehouse)?": {asks: available, product: oat milk, warehouse: Leeds}
- "reserved [oat milk](product), [Leeds](warehouse)": {asks: locked, product: oat milk, warehouse: Leeds}
- "how much of the [oat milk](product) at [Leeds](warehouse) is spoken for?": {asks: locked, product: oat milk, warehouse: Leeds}
- "What quantity of [oat milk](product) is currently under reservation at [Leeds](warehouse)?": {asks: locked, product: oat milk, warehouse: Leeds}
- "[oat milk](product) whereabouts": {asks: on_hand, by: location, product: oat milk}
- "where do we keep the [oat milk](product)?": {asks: on_hand, by: location, product: oat milk}
- "Please list the bins that currently hold [oat milk](product).": {asks: on_hand, by: location, product: oat milk}
- "contents of [A-03-02](location)": {asks: on_hand, by: product, location: A-03-02}
- "what's sitting in bin [A-03-02](location)?": {asks: on_hand, by: product, location: A-03-02}
- "Could you tell me which items are stored at location [A-03-02](location)?": {asks: on_hand, by: product, location: A-03-02}
- "damaged items [Leeds](warehouse)": {asks: on_hand, by: product, stock_type: damaged, warehouse: Leeds}
- "what have we got that's damaged at [Leeds](warehouse)?": {asks: on_hand, by: product, stock_type: damaged, warehouse: Leeds}
- "Please list the products recorded as damaged stock at [Leeds](warehouse).": {asks: on_hand, by: product, stock_type: damaged, warehouse: Leeds}
- "short-dated stock [Leeds](warehouse)": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, warehouse: Leeds}
- "anything about to go out of date at [Leeds](warehouse)?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, warehouse: Leeds}
- "Which lots held at [Leeds](warehouse) are approaching their expiry?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, warehouse: Leeds}
- "[snacks](category) lots expiring by 30 June": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}, category: snacks}
- "what's going to go off between now and the end of June in [snacks](category)?": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}, category: snacks}
- "Please identify the [snacks](category) batches that will expire on or before June 30.": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}, category: snacks}
- "expired stock": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "[snacks](category) only": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, category: snacks}
- "have we got anything that's out of date?": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "any of it in [snacks](category)?": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, category: snacks}
- "Please list all batches that are past their expiry date.": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "Restrict the list to the [snacks](category) category, please.": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, category: snacks}
- "[oat milk](product) expiry dates": {asks: earliest_expiry, by: batch, product: oat milk}
- "when does our [oat milk](product) go off?": {asks: earliest_expiry, by: batch, product: oat milk}
- "Could you give me the use-by date for each lot of [oat milk](product)?": {asks: earliest_expiry, by: batch, product: oat milk}
- "low stock [Leeds](warehouse)": {asks: products, below_safety_stock: yes, warehouse: Leeds}
- "what are we running low on at [Leeds](warehouse)?": {asks: products, below_safety_stock: yes, warehouse: Leeds}
- "Which SKUs at [Leeds](warehouse) have fallen below their safety level?": {asks: products, below_safety_stock: yes, warehouse: Leeds}
- "[snacks](category) stockouts": {asks: products, out_of_stock: yes, category: snacks}
- "what have we run out of in [snacks](category)?": {asks: products, out_of_stock: yes, category: snacks}
- "Please list the [snacks](category) products that are currently out of stock.": {asks: products, out_of_stock: yes, category: snacks}
- "slow movers [Leeds](warehouse)": {asks: on_hand, by: product, slow_mover: yes, warehouse: Leeds}
- "what's just not shifting at [Leeds](warehouse)?": {asks: on_hand, by: product, slow_mover: yes, warehouse: Leeds}
- "Please report the slow-moving inventory held at [Leeds](warehouse).": {asks: on_hand, by: product, slow_mover: yes, warehouse: Leeds}
- "[snacks](category) stock aged over 90 days": {asks: on_hand, by: product, age: {above: 90}, category: snacks}
- "which [snacks](category) items have we been holding for more than ninety days?": {asks: on_hand, by: product, age: {above: 90}, category: snacks}
- "Please list the products in [snacks](category) with inventory older than 90 days.": {asks: on_hand, by: product, age: {above: 90}, category: snacks}
- "[oat milk](product) units out last wk": {asks: units_shipped, product: oat milk, period: 2026-05-04..2026-05-10}
  "who to": {asks: units_shipped, by: customer, product: oat milk, period: 2026-05-04..2026-05-10}
- "how much [oat milk](product) did we send out last week?": {asks: units_shipped, product: oat milk, period: 2026-05-04..2026-05-10}
  "and who got it?": {asks: units_shipped, by: customer, product: oat milk, period: 2026-05-04..2026-05-10}
- "What quantity of [oat milk](product) was dispatched last week?": {asks: units_shipped, product: oat milk, period: 2026-05-04..2026-05-10}
  "Please break that down by customer.": {asks: units_shipped, by: customer, product: oat milk, period: 2026-05-04..2026-05-10}
- "units in yesterday, [Leeds](warehouse)": {asks: units_received, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "how much came in at [Leeds](warehouse) yesterday?": {asks: units_received, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "Please confirm the total quantity booked in at [Leeds](warehouse) yesterday.": {asks: units_received, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "[oat milk](product) returned units April": {asks: units_returned, product: oat milk, period: 2026-04-01..2026-04-30}
- "how much [oat milk](product) came back in April?": {asks: units_returned, product: oat milk, period: 2026-04-01..2026-04-30}
- "What quantity of [oat milk](product) did customers return last month?": {asks: units_returned, product: oat milk, period: 2026-04-01..2026-04-30}
- "last receipt of [oat milk](product)": {asks: movements, movement_type: receipt, product: oat milk, sort: date desc, limit: 1}
- "when did [oat milk](product) last come in?": {asks: movements, movement_type: receipt, product: oat milk, sort: date desc, limit: 1}
- "Could you tell me the date on which [oat milk](product) was most recently received?": {asks: movements, movement_type: receipt, product: oat milk, sort: date desc, limit: 1}
- "[Leeds](warehouse) adjustments this wk": {asks: movements, movement_type: adjustment, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "what stock adjustments have been made at [Leeds](warehouse) this week?": {asks: movements, movement_type: adjustment, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "Please provide this week's inventory adjustment entries for [Leeds](warehouse).": {asks: movements, movement_type: adjustment, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "orders shipped today": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
  "yesterday?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "how many orders have we got out the door today?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
  "and how many yesterday?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "Please state the number of orders dispatched today.": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
  "And the same figure for yesterday, please.": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "[Acme](customer) unshipped orders": {asks: orders, status: open, customer: Acme}
- "which of [Acme](customer)'s orders haven't gone yet?": {asks: orders, status: open, customer: Acme}
- "Please list all outstanding orders for [Acme](customer).": {asks: orders, status: open, customer: Acme}
- "[Leeds](warehouse) orders left to go today": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: Leeds}
- "which orders does [Leeds](warehouse) still have to get out today?": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: Leeds}
- "Please list the orders that remain to be dispatched from [Leeds](warehouse) by the end of today.": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: Leeds}
- "[oat milk](product) units still to ship by Fri": {asks: units_to_ship, product: oat milk, period: ..2026-05-15, dated_by: due}
- "how much [oat milk](product) have we still got to send out by Friday?": {asks: units_to_ship, product: oat milk, period: ..2026-05-15, dated_by: due}
- "What quantity of [oat milk](product) remains to be dispatched by this Friday?": {asks: units_to_ship, product: oat milk, period: ..2026-05-15, dated_by: due}
- "due tmrw [Leeds](warehouse), orders": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
- "what orders are due out of [Leeds](warehouse) tomorrow?": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
- "Could you list the orders with a ship-by date of tomorrow at [Leeds](warehouse)?": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
- "overdue orders": {asks: orders, lateness: overdue}
  "urgent ones": {asks: orders, lateness: overdue, priority: urgent}
- "which orders are past due and still here?": {asks: orders, lateness: overdue}
  "any of them rush jobs?": {asks: orders, lateness: overdue, priority: urgent}
- "Please list the orders that are currently overdue.": {asks: orders, lateness: overdue}
  "Show only those flagged as urgent, please.": {asks: orders, lateness: overdue, priority: urgent}
- "[Acme](customer) orders shipped late, April": {asks: orders, lateness: late, customer: Acme, period: 2026-04-01..2026-04-30, dated_by: due}
- "which of [Acme](customer)'s orders went out late last month?": {asks: orders, lateness: late, customer: Acme, period: 2026-04-01..2026-04-30, dated_by: due}
- "Please identify the April orders for [Acme](customer) that were dispatched after their deadline.": {asks: orders, lateness: late, customer: Acme, period: 2026-04-01..2026-04-30, dated_by: due}
- "[Leeds](warehouse) orders not started": {asks: orders, status: pending, warehouse: Leeds}
- "which orders has nobody started on at [Leeds](warehouse)?": {asks: orders, status: pending, warehouse: Leeds}
- "Please list the orders at [Leeds](warehouse) on which work has not yet begun.": {asks: orders, status: pending, warehouse: Leeds}
- "ready to ship, [DPD](carrier) orders": {asks: orders, status: picked, carrier: DPD}
- "which orders are picked and waiting for [DPD](carrier)?": {asks: orders, status: picked, carrier: DPD}
- "Please list the orders that are ready for dispatch with carrier [DPD](carrier).": {asks: orders, status: picked, carrier: DPD}
- "[Acme](customer) part-shipped orders": {asks: orders, shipped: partly, customer: Acme}
- "has [Acme](customer) got any orders that only partly went out?": {asks: orders, shipped: partly, customer: Acme}
- "Which orders for [Acme](customer) have been partially dispatched?": {asks: orders, shipped: partly, customer: Acme}
- "[Leeds](warehouse) orders without enough stock": {asks: orders, stock_covers: no, warehouse: Leeds}
- "which orders can't we fill from stock at [Leeds](warehouse)?": {asks: orders, stock_covers: no, warehouse: Leeds}
- "Please list the orders at [Leeds](warehouse) that current inventory does not cover.": {asks: orders, stock_covers: no, warehouse: Leeds}
- "[Leeds](warehouse) orders open >2 days": {asks: orders, hours_open: {above: 48}, warehouse: Leeds}
- "which orders have been hanging around open for more than two days at [Leeds](warehouse)?": {asks: orders, hours_open: {above: 48}, warehouse: Leeds}
- "Please report the orders at [Leeds](warehouse) that have remained open for over 48 hours.": {asks: orders, hours_open: {above: 48}, warehouse: Leeds}
- "[Acme](customer) latest order": {asks: orders, customer: Acme, sort: date desc, limit: 1}
- "where's [Acme](customer)'s last order got to?": {asks: orders, customer: Acme, sort: date desc, limit: 1}
- "Could you give me the status of the most recent order placed by [Acme](customer)?": {asks: orders, customer: Acme, sort: date desc, limit: 1}
- "deliveries received this wk": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17}
  "from [Norcott](supplier)": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17, supplier: Norcott}
- "which deliveries have we booked in this week?": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17}
  "just the ones from [Norcott](supplier)": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17, supplier: Norcott}
- "Please list the inbound orders completed this week.": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17}
  "Which of them came from [Norcott](supplier)?": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17, supplier: Norcott}
- "open POs [Norcott](supplier)": {asks: inbound_orders, order_type: purchase, status: open, supplier: Norcott}
- "which purchase orders are we still waiting on from [Norcott](supplier)?": {asks: inbound_orders, order_type: purchase, status: open, supplier: Norcott}
- "Please list the outstanding purchase orders placed with [Norcott](supplier).": {asks: inbound_orders, order_type: purchase, status: open, supplier: Norcott}
- "[oat milk](product) restock ETA": {asks: inbound_orders, product: oat milk, status: open, sort: date asc}
- "when's more [oat milk](product) coming in?": {asks: inbound_orders, product: oat milk, status: open, sort: date asc}
- "Could you advise when further deliveries of [oat milk](product) are expected?": {asks: inbound_orders, product: oat milk, status: open, sort: date asc}
- "[oat milk](product) on order for [Leeds](warehouse)": {asks: units_on_order, product: oat milk, warehouse: Leeds}
- "how much [oat milk](product) is on its way to [Leeds](warehouse)?": {asks: units_on_order, product: oat milk, warehouse: Leeds}
- "What quantity of [oat milk](product) has been purchased for [Leeds](warehouse) but not yet received?": {asks: units_on_order, product: oat milk, warehouse: Leeds}
- "[u12](operator) picks done today": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13}
- "how many picks has [u12](operator) finished today?": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13}
- "Please state the number of picking tasks completed by [u12](operator) today.": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13}
- "stuck tasks [Leeds](warehouse)": {asks: tasks, hours_open: {above: 4}, warehouse: Leeds}
- "are any jobs stuck at [Leeds](warehouse)?": {asks: tasks, hours_open: {above: 4}, warehouse: Leeds}
- "Please list the tasks at [Leeds](warehouse) that appear to have stalled.": {asks: tasks, hours_open: {above: 4}, warehouse: Leeds}
- "top picker last wk": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
  "bottom one": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}
- "who picked the most last week?": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
  "and who picked the least?": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}
- "Which operator picked the highest number of units last week?": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
  "And which picked the lowest?": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}
- "picker on [SO-4417](outbound_order)": {asks: tasks, order: SO-4417, task_kind: picking}
- "who picked order [SO-4417](outbound_order), and when?": {asks: tasks, order: SO-4417, task_kind: picking}
- "Could you tell me which operator carried out the picking for [SO-4417](outbound_order)?": {asks: tasks, order: SO-4417, task_kind: picking}
- "[SC-0511](stocktake) variances": {asks: [gains, losses], stocktake: SC-0511}
- "how far over and under were we on count [SC-0511](stocktake)?": {asks: [gains, losses], stocktake: SC-0511}
- "Please summarise the gains and losses found in stocktake [SC-0511](stocktake).": {asks: [gains, losses], stocktake: SC-0511}
- "empty bins zone [B](zone)": {asks: storage_locations, occupancy: empty, zone: B}
- "which slots are free in zone [B](zone)?": {asks: storage_locations, occupancy: empty, zone: B}
- "Please list the vacant storage locations in zone [B](zone).": {asks: storage_locations, occupancy: empty, zone: B}
- "[Leeds](warehouse) space utilisation": {asks: utilisation, warehouse: Leeds}
  "per zone": {asks: utilisation, by: zone, warehouse: Leeds}
- "how full is [Leeds](warehouse)?": {asks: utilisation, warehouse: Leeds}
  "and each of its zones?": {asks: utilisation, by: zone, warehouse: Leeds}
- "What is the current location occupancy rate at [Leeds](warehouse)?": {asks: utilisation, warehouse: Leeds}
  "Please break it down by zone.": {asks: utilisation, by: zone, warehouse: Leeds}
- "[A-03-02](location) fill %": {asks: location_fill, location: A-03-02}
- "how full is bin [A-03-02](location)?": {asks: location_fill, location: A-03-02}
- "To what percentage of its capacity is location [A-03-02](location) filled?": {asks: location_fill, location: A-03-02}
- "turnover definition": {asks: turnover, with: {define: true}}
- "what do you mean by stock turns?": {asks: turnover, with: {define: true}}
- "Could you explain how inventory turnover is calculated?": {asks: turnover, with: {define: true}}
- "[SO-4417](outbound_order) status": {asks: order_detail, order: SO-4417}
- "what's happening with order [SO-4417](outbound_order)?": {asks: order_detail, order: SO-4417}
- "Please provide the full details of order [SO-4417](outbound_order).": {asks: order_detail, order: SO-4417}
- "[PO-2210](inbound_order) lines": {asks: delivery_detail, order: PO-2210}
- "what's on delivery [PO-2210](inbound_order)?": {asks: delivery_detail, order: PO-2210}
- "Could you show me the particulars of inbound order [PO-2210](inbound_order)?": {asks: delivery_detail, order: PO-2210}
- "[SO-4417](outbound_order) holdup reason": {asks: why_held, order: SO-4417}
- "why hasn't [SO-4417](outbound_order) gone out yet?": {asks: why_held, order: SO-4417}
- "Could you explain what is preventing order [SO-4417](outbound_order) from being dispatched?": {asks: why_held, order: SO-4417}
- "[Leeds](warehouse) stock enough for orders thru Fri?": {asks: coverage, warehouse: Leeds, period: ..2026-05-15}
- "have we got enough at [Leeds](warehouse) to cover everything due by Friday?": {asks: coverage, warehouse: Leeds, period: ..2026-05-15}
- "Please confirm whether inventory at [Leeds](warehouse) is sufficient for the orders due by Friday, and note any shortages.": {asks: coverage, warehouse: Leeds, period: ..2026-05-15}
- "[oat milk](product) available < on hand, why": {asks: stock_reasons, product: oat milk}
- "we've got [oat milk](product) on the shelf so why can't I use all of it?": {asks: stock_reasons, product: oat milk}
- "Could you explain why the available quantity of [oat milk](product) is lower than the physical stock?": {asks: stock_reasons, product: oat milk}
- "trace lot [L2605-17](batch)": {asks: trace, batch: L2605-17}
- "what's the whole story on batch [L2605-17](batch)?": {asks: trace, batch: L2605-17}
- "Please provide full traceability for lot [L2605-17](batch), from receipt to dispatch.": {asks: trace, batch: L2605-17}
- "putaway spot for 40 [oat milk](product)": {asks: best_location, product: oat milk, with: {quantity: 40}}
- "I've got forty [oat milk](product) here, where should they go?": {asks: best_location, product: oat milk, with: {quantity: 40}}
- "Please recommend a storage location for 40 units of [oat milk](product).": {asks: best_location, product: oat milk, with: {quantity: 40}}
- "last stocktake [Leeds](warehouse)": {asks: count_progress, warehouse: Leeds, with: {latest: true}}
- "when did we last do a count at [Leeds](warehouse)?": {asks: count_progress, warehouse: Leeds, with: {latest: true}}
- "Could you tell me when the most recent stocktake at [Leeds](warehouse) took place?": {asks: count_progress, warehouse: Leeds, with: {latest: true}}
- "[oat milk](product) barcode": {asks: product_record, product: oat milk}
  "where's it kept": {asks: on_hand, by: location, product: oat milk}
- "what's the barcode on [oat milk](product)?": {asks: product_record, product: oat milk}
  "and where will I find it?": {asks: on_hand, by: location, product: oat milk}
- "Please provide the barcode recorded for [oat milk](product).": {asks: product_record, product: oat milk}
  "In which locations is it stored?": {asks: on_hand, by: location, product: oat milk}
- "[Norcott](supplier) phone no.": {asks: partner_record, supplier: Norcott}
- "who do I ring at [Norcott](supplier)?": {asks: partner_record, supplier: Norcott}
- "Could you provide the contact details for our supplier [Norcott](supplier)?": {asks: partner_record, supplier: Norcott}
- "warehouse list": {asks: warehouse_record}
- "what sites do we have?": {asks: warehouse_record}
- "Please list all of the company's warehouses.": {asks: warehouse_record}
- "lock 5 [oat milk](product) in [A-03-02](location)": {asks: lock, product: oat milk, location: A-03-02, with: {quantity: 5}}
- "put five of the [oat milk](product) in bin [A-03-02](location) on hold": {asks: lock, product: oat milk, location: A-03-02, with: {quantity: 5}}
- "Please place a hold on 5 units of [oat milk](product) at location [A-03-02](location).": {asks: lock, product: oat milk, location: A-03-02, with: {quantity: 5}}
- "release 20 [oat milk](product) at [Leeds](warehouse)": {asks: release, product: oat milk, warehouse: Leeds, with: {quantity: 20}}
- "free up twenty of the [oat milk](product) at [Leeds](warehouse), would you": {asks: release, product: oat milk, warehouse: Leeds, with: {quantity: 20}}
- "Kindly lift the hold on 20 units of [oat milk](product) at [Leeds](warehouse).": {asks: release, product: oat milk, warehouse: Leeds, with: {quantity: 20}}
- "start count zone [B](zone)": {asks: open_count, zone: B}
- "let's get a count going in zone [B](zone)": {asks: open_count, zone: B}
- "Please initiate a stocktake for zone [B](zone).": {asks: open_count, zone: B}
- "cancel that order": {asks: edit}
- "can you bump this order up to urgent": {asks: edit}
- "Please amend the delivery address on the order.": {asks: edit}
- "help": {asks: help}
- "what sort of things can I ask you?": {asks: help}
- "Could you outline the questions you are able to answer?": {asks: help}
- "[Leeds](warehouse) stock turns April": {asks: turnover, warehouse: Leeds, period: 2026-04-01..2026-04-30}
  "[York](warehouse)?": {asks: turnover, warehouse: York, period: 2026-04-01..2026-04-30}
- "how many times did stock turn at [Leeds](warehouse) last month?": {asks: turnover, warehouse: Leeds, period: 2026-04-01..2026-04-30}
  "what about [York](warehouse)?": {asks: turnover, warehouse: York, period: 2026-04-01..2026-04-30}
- "Please report April's inventory turnover for [Leeds](warehouse).": {asks: turnover, warehouse: Leeds, period: 2026-04-01..2026-04-30}
  "And the equivalent for [York](warehouse), please.": {asks: turnover, warehouse: York, period: 2026-04-01..2026-04-30}
- "[oat milk](product) days cover": {asks: days_of_cover, product: oat milk}
- "how long will our [oat milk](product) last?": {asks: days_of_cover, product: oat milk}
- "How many days of supply does the current stock of [oat milk](product) represent?": {asks: days_of_cover, product: oat milk}
- "[Leeds](warehouse) SKUs under 7 days cover": {asks: days_of_cover, by: product, days_of_cover: {below: 7}, warehouse: Leeds}
- "what's got less than a week's supply left at [Leeds](warehouse)?": {asks: days_of_cover, by: product, days_of_cover: {below: 7}, warehouse: Leeds}
- "Please list the products at [Leeds](warehouse) with fewer than seven days of cover.": {asks: days_of_cover, by: product, days_of_cover: {below: 7}, warehouse: Leeds}
- "[oat milk](product) return rate last 30d": {asks: return_rate, product: oat milk, period: 2026-04-14..2026-05-13}
- "what percentage of [oat milk](product) has been coming back over the last thirty days?": {asks: return_rate, product: oat milk, period: 2026-04-14..2026-05-13}
- "Please calculate the rate of returns on [oat milk](product) for the past 30 days.": {asks: return_rate, product: oat milk, period: 2026-04-14..2026-05-13}
- "top 5 SKUs by return rate, April": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "which five products had the worst return rate last month?": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "Please list the five items with the highest rate of returns in April.": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "[Leeds](warehouse) on-time % last wk": {asks: on_time_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "by carrier": {asks: on_time_rate, by: carrier, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "how did [Leeds](warehouse) do on shipping on time last week?": {asks: on_time_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "how does that look for each courier?": {asks: on_time_rate, by: carrier, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "What was the on-time dispatch rate at [Leeds](warehouse) last week?": {asks: on_time_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "Please split it by carrier.": {asks: on_time_rate, by: carrier, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[Norcott](supplier) on-time delivery % this yr": {asks: supplier_on_time_rate, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "how often has [Norcott](supplier) delivered on time this year?": {asks: supplier_on_time_rate, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "Please report this year's delivery punctuality rate for supplier [Norcott](supplier).": {asks: supplier_on_time_rate, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "safety stock per SKU, [snacks](category)": {asks: safety_stock, by: product, category: snacks}
- "what's the buffer level on each of the [snacks](category) items?": {asks: safety_stock, by: product, category: snacks}
- "Please list the safety stock set for every product in [snacks](category).": {asks: safety_stock, by: product, category: snacks}
- "[Leeds](warehouse) gap to safety stock per item": {asks: shortfall, by: product, warehouse: Leeds}
- "how far under safety stock is each product at [Leeds](warehouse)?": {asks: shortfall, by: product, warehouse: Leeds}
- "Please show by how much each item at [Leeds](warehouse) falls short of its safety level.": {asks: shortfall, by: product, warehouse: Leeds}
- "[oat milk](product) closing stock 30 Apr": {asks: on_hand, product: oat milk, period: 2026-04-30..2026-04-30}
- "how much [oat milk](product) did we have at the end of April 30th?": {asks: on_hand, product: oat milk, period: 2026-04-30..2026-04-30}
- "Please state the balance of [oat milk](product) at close of business on 30 April.": {asks: on_hand, product: oat milk, period: 2026-04-30..2026-04-30}
- "[Leeds](warehouse) stock EOD yesterday": {asks: on_hand, warehouse: Leeds, period: 2026-05-12..2026-05-12}
  "and Monday": {asks: on_hand, warehouse: Leeds, period: 2026-05-11..2026-05-11}
- "how much stock was [Leeds](warehouse) holding at the end of yesterday?": {asks: on_hand, warehouse: Leeds, period: 2026-05-12..2026-05-12}
  "what about the end of Monday?": {asks: on_hand, warehouse: Leeds, period: 2026-05-11..2026-05-11}
- "Please give yesterday's closing inventory for [Leeds](warehouse).": {asks: on_hand, warehouse: Leeds, period: 2026-05-12..2026-05-12}
  "And Monday's closing figure, please.": {asks: on_hand, warehouse: Leeds, period: 2026-05-11..2026-05-11}
- "[oat milk](product) stock excl. zone [B](zone)": {asks: on_hand, product: oat milk, zone: {is_not: B}}
- "how much [oat milk](product) have we got, not counting zone [B](zone)?": {asks: on_hand, product: oat milk, zone: {is_not: B}}
- "Please give the quantity of [oat milk](product) held outside zone [B](zone).": {asks: on_hand, product: oat milk, zone: {is_not: B}}
- "usable [oat milk](product), all sites bar [Leeds](warehouse)": {asks: available, product: oat milk, warehouse: {is_not: Leeds}}
- "leaving [Leeds](warehouse) out, how much [oat milk](product) is free to sell?": {asks: available, product: oat milk, warehouse: {is_not: Leeds}}
- "What is the available quantity of [oat milk](product) across warehouses other than [Leeds](warehouse)?": {asks: available, product: oat milk, warehouse: {is_not: Leeds}}
- "stock [oat milk](product) and [green tea](product)": {asks: on_hand, by: product, product: [oat milk, green tea]}
- "how much have we got of [oat milk](product) and of [green tea](product)?": {asks: on_hand, by: product, product: [oat milk, green tea]}
- "Please provide the current inventory of both [oat milk](product) and [green tea](product).": {asks: on_hand, by: product, product: [oat milk, green tea]}
- "[oat milk](product) vs [green tea](product) units out this month": {asks: units_shipped, by: product, product: [oat milk, green tea], period: 2026-05-01..2026-05-31}
- "how much [oat milk](product) have we shipped this month next to [green tea](product)?": {asks: units_shipped, by: product, product: [oat milk, green tea], period: 2026-05-01..2026-05-31}
- "Please compare this month's dispatched quantities of [oat milk](product) and [green tea](product).": {asks: units_shipped, by: product, product: [oat milk, green tea], period: 2026-05-01..2026-05-31}
- "[Acme](customer) order count this month": {asks: orders, customer: Acme, period: 2026-05-01..2026-05-31}
  "cancelled ones": {asks: orders, customer: Acme, period: 2026-05-01..2026-05-31, status: cancelled}
- "how many orders has [Acme](customer) placed this month?": {asks: orders, customer: Acme, period: 2026-05-01..2026-05-31}
  "how many of those got cancelled?": {asks: orders, customer: Acme, period: 2026-05-01..2026-05-31, status: cancelled}
- "Please state the number of orders placed by [Acme](customer) this month.": {asks: orders, customer: Acme, period: 2026-05-01..2026-05-31}
  "Of these, how many were cancelled?": {asks: orders, customer: Acme, period: 2026-05-01..2026-05-31, status: cancelled}
- "[Leeds](warehouse) movement count today": {asks: movements, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "how many stock moves have been logged at [Leeds](warehouse) today?": {asks: movements, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "Please state the number of inventory transactions posted at [Leeds](warehouse) today.": {asks: movements, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "top 10 sellers [Leeds](warehouse) April": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "which ten products did [Leeds](warehouse) ship the most of last month?": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "Please list the ten highest-volume products by units dispatched from [Leeds](warehouse) in April.": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "bottom 5 SKUs by units out, last 7d": {asks: units_shipped, by: product, period: 2026-05-07..2026-05-13, sort: asc, limit: 5}
- "which five items have we shipped the least of in the past seven days?": {asks: units_shipped, by: product, period: 2026-05-07..2026-05-13, sort: asc, limit: 5}
- "Please identify the five products with the lowest dispatched quantity over the last 7 days.": {asks: units_shipped, by: product, period: 2026-05-07..2026-05-13, sort: asc, limit: 5}
- "[Leeds](warehouse) units out, this wk vs last": {asks: units_shipped, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "is [Leeds](warehouse) shipping more units this week than last week?": {asks: units_shipped, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "Please compare this week's dispatched quantity at [Leeds](warehouse) with the previous week's.": {asks: units_shipped, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "order count May vs March": {asks: orders, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}
- "how does the number of orders this month stack up against March?": {asks: orders, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}
- "Please compare the number of orders placed in May with that in March.": {asks: orders, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}
- "daily units out last wk": {asks: units_shipped, by: day, period: 2026-05-04..2026-05-10}
  "same for units in": {asks: units_received, by: day, period: 2026-05-04..2026-05-10}
- "how much did we ship each day last week?": {asks: units_shipped, by: day, period: 2026-05-04..2026-05-10}
  "and how much came in each day?": {asks: units_received, by: day, period: 2026-05-04..2026-05-10}
- "Please provide last week's daily dispatch quantities.": {asks: units_shipped, by: day, period: 2026-05-04..2026-05-10}
  "Now the same for goods received, please.": {asks: units_received, by: day, period: 2026-05-04..2026-05-10}
- "freeze lot [L2605-17](batch)": {asks: lock, batch: L2605-17}
- "put a hold on everything from batch [L2605-17](batch)": {asks: lock, batch: L2605-17}
- "Please quarantine batch [L2605-17](batch) with immediate effect.": {asks: lock, batch: L2605-17}
- "free [oat milk](product) at [Leeds](warehouse)": {asks: available, product: oat milk, warehouse: Leeds}
  "lock 12": {asks: lock, product: oat milk, warehouse: Leeds, with: {quantity: 12}}
- "how much [oat milk](product) is usable at [Leeds](warehouse)?": {asks: available, product: oat milk, warehouse: Leeds}
  "ok, hold twelve of them": {asks: lock, product: oat milk, warehouse: Leeds, with: {quantity: 12}}
- "What quantity of [oat milk](product) is available at [Leeds](warehouse)?": {asks: available, product: oat milk, warehouse: Leeds}
  "Please reserve a dozen of those.": {asks: lock, product: oat milk, warehouse: Leeds, with: {quantity: 12}}
- "new count for [A-03-02](location)": {asks: open_count, location: A-03-02}
- "kick off a count on bin [A-03-02](location)": {asks: open_count, location: A-03-02}
- "Please raise a cycle count for location [A-03-02](location).": {asks: open_count, location: A-03-02}
- "unassigned putaways": {asks: tasks, operator: null, status: open, task_kind: putaway}
- "which putaways haven't been given to anyone?": {asks: tasks, operator: null, status: open, task_kind: putaway}
- "Please list the open putaway tasks that have no operator allocated.": {asks: tasks, operator: null, status: open, task_kind: putaway}
- "[SC-0511](stocktake) mismatched lines": {asks: lines_counted, difference: [short, over], stocktake: SC-0511}
- "where were the discrepancies in count [SC-0511](stocktake)?": {asks: lines_counted, difference: [short, over], stocktake: SC-0511}
- "Please list the lines of stocktake [SC-0511](stocktake) that did not agree with the books.": {asks: lines_counted, difference: [short, over], stocktake: SC-0511}
- "[snacks](category) items below safety stock": {asks: products, below_safety_stock: yes, category: snacks}
  "qty on order for each of those": {asks: units_on_order, by: product, product: those}
- "what's running low in [snacks](category)?": {asks: products, below_safety_stock: yes, category: snacks}
  "how much of each of those have we got coming?": {asks: units_on_order, by: product, product: those}
- "Which [snacks](category) products are under their safety level?": {asks: products, below_safety_stock: yes, category: snacks}
  "Please show the quantity on order for each of them.": {asks: units_on_order, by: product, product: those}
- "[Acme](customer) return orders this month": {asks: inbound_orders, order_type: return, customer: Acme, period: 2026-05-01..2026-05-31}
- "what returns has [Acme](customer) raised this month?": {asks: inbound_orders, order_type: return, customer: Acme, period: 2026-05-01..2026-05-31}
- "Please list the return orders created for [Acme](customer) during the current month.": {asks: inbound_orders, order_type: return, customer: Acme, period: 2026-05-01..2026-05-31}
- "[A-03-02](location) capacity": {asks: location_record, location: A-03-02}
- "how many units does bin [A-03-02](location) take when it's full?": {asks: location_record, location: A-03-02}
- "Could you confirm the type and rated capacity of location [A-03-02](location)?": {asks: location_record, location: A-03-02}
- "urgent orders not picked": {asks: orders, status: [pending, picking], priority: urgent}
  "at [Leeds](warehouse)": {asks: orders, status: [pending, picking], priority: urgent, warehouse: Leeds}
- "which rush orders haven't been picked yet?": {asks: orders, status: [pending, picking], priority: urgent}
  "just [Leeds](warehouse)'s": {asks: orders, status: [pending, picking], priority: urgent, warehouse: Leeds}
- "Please list the urgent orders for which picking is not complete.": {asks: orders, status: [pending, picking], priority: urgent}
  "Limit that to [Leeds](warehouse), please.": {asks: orders, status: [pending, picking], priority: urgent, warehouse: Leeds}
- "[Norcott](supplier) short deliveries": {asks: inbound_orders, difference: short, supplier: Norcott}
- "which deliveries from [Norcott](supplier) came in short?": {asks: inbound_orders, difference: short, supplier: Norcott}
- "Please list the inbound orders from [Norcott](supplier) on which we received less than planned.": {asks: inbound_orders, difference: short, supplier: Norcott}
- "bins on hold [Leeds](warehouse)": {asks: storage_locations, location_status: on_hold, warehouse: Leeds}
- "which slots are blocked at [Leeds](warehouse)?": {either: [{asks: storage_locations, location_status: on_hold, warehouse: Leeds}, {asks: storage_locations, location_status: [on_hold, disabled], warehouse: Leeds}]}
- "Please list the storage locations at [Leeds](warehouse) that have been placed on hold.": {asks: storage_locations, location_status: on_hold, warehouse: Leeds}
- "[oat milk](product) stock by lot": {asks: on_hand, by: batch, product: oat milk}
  "first to expire": {asks: earliest_expiry, by: batch, product: oat milk, sort: asc, limit: 1}
- "how much [oat milk](product) have we got in each batch?": {asks: on_hand, by: batch, product: oat milk}
  "which one goes off first?": {asks: earliest_expiry, by: batch, product: oat milk, sort: asc, limit: 1}
- "Please break down the inventory of [oat milk](product) by batch.": {asks: on_hand, by: batch, product: oat milk}
  "Which of the batches has the earliest expiry?": {asks: earliest_expiry, by: batch, product: oat milk, sort: asc, limit: 1}
- "ta": {asks: thanks}
- "great, thanks a lot": {asks: thanks}
- "Thank you, that is very helpful.": {asks: thanks}
- "alert me when it ships": {asks: watch}
- "give me a shout if anything runs low": {asks: watch}
- "Please notify me as soon as the delivery arrives.": {asks: watch}
- "[oat milk](product) total stock": {asks: on_hand, product: oat milk}
  "minus [Leeds](warehouse)": {asks: on_hand, product: oat milk, warehouse: {is_not: Leeds}}
- "how many [oat milk](product) are there altogether?": {asks: on_hand, product: oat milk}
  "and without [Leeds](warehouse)?": {asks: on_hand, product: oat milk, warehouse: {is_not: Leeds}}
- "Please state our total holding of [oat milk](product).": {asks: on_hand, product: oat milk}
  "Now exclude [Leeds](warehouse) from that figure.": {asks: on_hand, product: oat milk, warehouse: {is_not: Leeds}}
- "today's pick tasks by status, [Leeds](warehouse)": {asks: tasks, by: status, task_kind: picking, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "how are today's picks coming along at [Leeds](warehouse), how many at each stage?": {asks: tasks, by: status, task_kind: picking, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "Please give a status breakdown of the picking tasks created at [Leeds](warehouse) today.": {asks: tasks, by: status, task_kind: picking, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "[Tarn](owner) stock idle 60+ days": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: Tarn}
- "which of [Tarn](owner)'s goods haven't moved for sixty days?": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: Tarn}
- "Please list the products owned by [Tarn](owner) that have had no shipments for at least 60 days.": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: Tarn}
