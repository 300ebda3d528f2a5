- "[oat milk](product) qty per site": {asks: on_hand, by: warehouse, product: oat milk}
- "how much [oat milk](product) is each warehouse sitting on?": {asks: on_hand, by: warehouse, product: oat milk}
- "Please show how our inventory of [oat milk](product) is distributed across the depots.": {asks: on_hand, by: warehouse, product: oat milk}
- "[Leeds](warehouse) free stock total, [snacks](category)": {asks: available, category: snacks, warehouse: Leeds}
- "how many units of [snacks](category) could [Leeds](warehouse) actually ship right now?": {asks: available, category: snacks, warehouse: Leeds}
- "Please total the saleable inventory in the [snacks](category) category at [Leeds](warehouse).": {asks: available, category: snacks, warehouse: Leeds}
- "[Tarn](owner) allocated units": {asks: locked, owner: Tarn}
- "how much of [Tarn](owner)'s stock is tied up in reservations?": {asks: locked, owner: Tarn}
- "Please state the total reserved quantity of goods belonging to [Tarn](owner).": {asks: locked, owner: Tarn}
- "[oat milk](product) pick faces [Leeds](warehouse)": {asks: on_hand, by: location, product: oat milk, warehouse: Leeds}
  "and [green tea](product)": {asks: on_hand, by: location, product: green tea, warehouse: Leeds}
- "where can I find [oat milk](product) in [Leeds](warehouse)?": {asks: on_hand, by: location, product: oat milk, warehouse: Leeds}
  "what about the [green tea](product)?": {asks: on_hand, by: location, product: green tea, warehouse: Leeds}
- "Which locations at [Leeds](warehouse) contain [oat milk](product)?": {asks: on_hand, by: location, product: oat milk, warehouse: Leeds}
  "And which contain [green tea](product)?": {asks: on_hand, by: location, product: green tea, warehouse: Leeds}
- "[Tarn](owner) stock list at [Leeds](warehouse)": {asks: on_hand, by: product, owner: Tarn, warehouse: Leeds}
- "what are we holding for [Tarn](owner) at [Leeds](warehouse)?": {asks: on_hand, by: product, owner: Tarn, warehouse: Leeds}
- "Please prepare a product-by-product statement of [Tarn](owner)'s goods stored at [Leeds](warehouse).": {asks: on_hand, by: product, owner: Tarn, warehouse: Leeds}
- "[oat milk](product) good-condition qty [Leeds](warehouse)": {asks: on_hand, stock_type: good, product: oat milk, warehouse: Leeds}
- "how much of the [oat milk](product) at [Leeds](warehouse) is booked as good stock?": {asks: on_hand, stock_type: good, product: oat milk, warehouse: Leeds}
- "Please state the quantity of [oat milk](product) at [Leeds](warehouse) recorded as being in good condition.": {asks: on_hand, stock_type: good, product: oat milk, warehouse: Leeds}
- "[Tarn](owner) short-dated qty by product": {asks: on_hand, by: product, days_to_expiry: {at_least: 0, at_most: 30}, owner: Tarn}
- "which of [Tarn](owner)'s products have stock that's nearly out of date?": {asks: on_hand, by: product, days_to_expiry: {at_least: 0, at_most: 30}, owner: Tarn}
- "Please summarise by product the inventory owned by [Tarn](owner) that is expiring soon.": {asks: on_hand, by: product, days_to_expiry: {at_least: 0, at_most: 30}, owner: Tarn}
- "[Leeds](warehouse) lots expiring within 60 days": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}, warehouse: Leeds}
- "what'll be going out of date at [Leeds](warehouse) over the next sixty days?": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}, warehouse: Leeds}
- "Please list the batches at [Leeds](warehouse) whose shelf life ends in the coming 60 days.": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}, warehouse: Leeds}
- "[oat milk](product) out-of-date lots": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: oat milk}
- "has any of our [oat milk](product) already gone off?": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: oat milk}
- "Please confirm which batches of [oat milk](product) in stock have passed their use-by date.": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: oat milk}
- "[oat milk](product) best-before dates [Leeds](warehouse)": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds}
  "[York](warehouse)": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: York}
- "when does the [oat milk](product) at [Leeds](warehouse) expire?": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds}
  "and the stuff at [York](warehouse)?": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: York}
- "Please give the expiry dates of the [oat milk](product) held at [Leeds](warehouse).": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds}
  "Likewise for [York](warehouse), please.": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: York}
- "[Levant](brand) low-stock items": {asks: products, below_safety_stock: yes, brand: Levant}
- "are we getting short on any [Levant](brand) products?": {asks: products, below_safety_stock: yes, brand: Levant}
- "Please flag the [Levant](brand) brand items that are beneath their minimum safety level.": {asks: products, below_safety_stock: yes, brand: Levant}
- "[Tarn](owner) sold-out SKUs": {asks: products, out_of_stock: yes, owner: Tarn}
- "has [Tarn](owner) run out of anything?": {asks: products, out_of_stock: yes, owner: Tarn}
- "Which of the products owned by [Tarn](owner) are presently out of stock?": {asks: products, out_of_stock: yes, owner: Tarn}
- "non-movers": {asks: on_hand, by: product, slow_mover: yes}
  "90 days or more": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "what stock isn't moving?": {asks: on_hand, by: product, slow_mover: yes}
  "what about stuff that hasn't moved in ninety days?": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "Please list our slow-moving products.": {asks: on_hand, by: product, slow_mover: yes}
  "Use a threshold of at least 90 days without a shipment instead.": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "[Leeds](warehouse) outbound units today": {asks: units_shipped, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "how many pieces have left [Leeds](warehouse) so far today?": {asks: units_shipped, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "Please report today's total dispatched quantity for [Leeds](warehouse).": {asks: units_shipped, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "[snacks](category) qty in by vendor, May": {asks: units_received, by: supplier, category: snacks, period: 2026-05-01..2026-05-31}
- "how much [snacks](category) has each supplier brought us this month?": {asks: units_received, by: supplier, category: snacks, period: 2026-05-01..2026-05-31}
- "Please break down this month's receipts of [snacks](category), in units, by supplier.": {asks: units_received, by: supplier, category: snacks, period: 2026-05-01..2026-05-31}
- "units back from [Acme](customer), last 30d": {asks: units_returned, customer: Acme, period: 2026-04-14..2026-05-13}
- "how much has [Acme](customer) sent back recently?": {asks: units_returned, customer: Acme, period: 2026-04-14..2026-05-13}
- "Please total the quantity returned by [Acme](customer) over the past 30 days.": {asks: units_returned, customer: Acme, period: 2026-04-14..2026-05-13}
- "[oat milk](product) latest adjustment": {asks: movements, movement_type: adjustment, product: oat milk, sort: date desc, limit: 1}
- "when was the stock of [oat milk](product) last adjusted?": {asks: movements, movement_type: adjustment, product: oat milk, sort: date desc, limit: 1}
- "Please retrieve the most recent inventory correction posted for [oat milk](product).": {asks: movements, movement_type: adjustment, product: oat milk, sort: date desc, limit: 1}
- "[A-03-02](location) transfers this wk": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-11..2026-05-17}
  "last wk": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-04..2026-05-10}
- "what transfers have gone in or out of bin [A-03-02](location) this week?": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-11..2026-05-17}
  "and last week?": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-04..2026-05-10}
- "Please list this week's relocations involving location [A-03-02](location).": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-11..2026-05-17}
  "Now those of the previous week, please.": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) orders dispatched Monday": {asks: orders, status: shipped, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-11}
- "how many orders did [Leeds](warehouse) send out on Monday?": {asks: orders, status: shipped, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-11}
- "Please list the orders that were shipped from [Leeds](warehouse) on 11 May.": {asks: orders, status: shipped, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-11}
- "open orders with [oat milk](product)": {asks: orders, status: open, product: oat milk}
- "which orders are still waiting to go with [oat milk](product) on them?": {asks: orders, status: open, product: oat milk}
- "Please list the unshipped orders that include [oat milk](product).": {asks: orders, status: open, product: oat milk}
- "orders left for today": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "in units": {asks: units_to_ship, period: ..2026-05-13, dated_by: due}
- "how many orders still need to go out today?": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "how many pieces is that?": {asks: units_to_ship, period: ..2026-05-13, dated_by: due}
- "Please state the number of orders yet to be dispatched today.": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "What does that amount to in units?": {asks: units_to_ship, period: ..2026-05-13, dated_by: due}
- "[Acme](customer) orders due next wk": {asks: orders, period: 2026-05-18..2026-05-24, dated_by: due, customer: Acme}
- "what orders are due for [Acme](customer) next week?": {asks: orders, period: 2026-05-18..2026-05-24, dated_by: due, customer: Acme}
- "Please list [Acme](customer)'s orders whose required ship date falls next week.": {asks: orders, period: 2026-05-18..2026-05-24, dated_by: due, customer: Acme}
- "overdue order count per site": {asks: orders, lateness: overdue, by: warehouse}
- "how many past-due orders is each warehouse sitting on?": {asks: orders, lateness: overdue, by: warehouse}
- "Please break down the currently overdue orders by warehouse.": {asks: orders, lateness: overdue, by: warehouse}
- "[DPD](carrier) orders that shipped late, May": {asks: orders, lateness: late, carrier: DPD, period: 2026-05-01..2026-05-31, dated_by: due}
- "how many orders went out late with [DPD](carrier) this month?": {asks: orders, lateness: late, carrier: DPD, period: 2026-05-01..2026-05-31, dated_by: due}
- "Please list this month's orders carried by [DPD](carrier) that left after their due time.": {asks: orders, lateness: late, carrier: DPD, period: 2026-05-01..2026-05-31, dated_by: due}
- "rush orders untouched": {asks: orders, status: pending, priority: urgent}
- "are there urgent orders we haven't even started?": {asks: orders, status: pending, priority: urgent}
- "Please list the expedited orders on which no work has commenced.": {asks: orders, status: pending, priority: urgent}
- "[Acme](customer) picked, awaiting dispatch": {asks: orders, status: picked, customer: Acme}
- "which of [Acme](customer)'s orders are all picked and ready?": {asks: orders, status: picked, customer: Acme}
- "Please confirm which orders for [Acme](customer) are ready for collection.": {asks: orders, status: picked, customer: Acme}
- "part-sent orders containing [oat milk](product)": {asks: orders, shipped: partly, product: oat milk}
- "which orders with [oat milk](product) on them have only gone out in part?": {asks: orders, shipped: partly, product: oat milk}
- "Please list the partially fulfilled orders that include [oat milk](product).": {asks: orders, shipped: partly, product: oat milk}
- "orders lacking stock": {asks: orders, stock_covers: no}
  "[Acme](customer)'s": {asks: orders, stock_covers: no, customer: Acme}
- "which orders don't we have the goods for?": {asks: orders, stock_covers: no}
  "any for [Acme](customer)?": {asks: orders, stock_covers: no, customer: Acme}
- "Please list the orders that cannot be met from inventory.": {asks: orders, stock_covers: no}
  "Which of these belong to [Acme](customer)?": {asks: orders, stock_covers: no, customer: Acme}
- "urgent orders open 24h+": {asks: orders, hours_open: {above: 24}, priority: urgent}
- "any rush orders that have been open for more than a day?": {asks: orders, hours_open: {above: 24}, priority: urgent}
- "Please identify urgent orders that have been outstanding for longer than 24 hours.": {asks: orders, hours_open: {above: 24}, priority: urgent}
- "newest [Acme](customer) order at [Leeds](warehouse)": {asks: orders, customer: Acme, warehouse: Leeds, sort: date desc, limit: 1}
- "what's the last order [Acme](customer) put in with [Leeds](warehouse)?": {asks: orders, customer: Acme, warehouse: Leeds, sort: date desc, limit: 1}
- "Please retrieve [Acme](customer)'s most recent order at [Leeds](warehouse).": {asks: orders, customer: Acme, warehouse: Leeds, sort: date desc, limit: 1}
- "[Leeds](warehouse) deliveries outstanding": {asks: inbound_orders, status: open, warehouse: Leeds}
- "what deliveries is [Leeds](warehouse) still waiting for?": {asks: inbound_orders, status: open, warehouse: Leeds}
- "Please list the inbound orders yet to be fully received at [Leeds](warehouse).": {asks: inbound_orders, status: open, warehouse: Leeds}
- "return orders booked in last wk": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-04..2026-05-10}
- "which returns did we finish receiving last week?": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-04..2026-05-10}
- "Please list the customer return orders completed during the previous week.": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-04..2026-05-10}
- "[oat milk](product) incoming qty": {asks: units_on_order, product: oat milk}
  "ETA": {asks: inbound_orders, product: oat milk, status: open, sort: date asc}
- "how much more [oat milk](product) have we got coming?": {asks: units_on_order, product: oat milk}
  "when does it get here?": {asks: inbound_orders, product: oat milk, status: open, sort: date asc}
- "What quantity of [oat milk](product) is currently on order?": {asks: units_on_order, product: oat milk}
  "When is it expected to arrive?": {asks: inbound_orders, product: oat milk, status: open, sort: date asc}
- "[Leeds](warehouse) putaways completed yday": {asks: tasks, task_kind: putaway, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "how many putaways did [Leeds](warehouse) get through yesterday?": {asks: tasks, task_kind: putaway, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "Please state the number of putaway tasks finished at [Leeds](warehouse) yesterday.": {asks: tasks, task_kind: putaway, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "[u12](operator) open picks": {asks: tasks, task_kind: picking, status: open, operator: u12}
- "what picks has [u12](operator) still got to do?": {asks: tasks, task_kind: picking, status: open, operator: u12}
- "Please list the unfinished picking tasks assigned to [u12](operator).": {asks: tasks, task_kind: picking, status: open, operator: u12}
- "zone [B](zone) picks, no picker assigned": {asks: tasks, operator: null, status: open, task_kind: picking, zone: B}
- "which picks in zone [B](zone) haven't got anyone on them?": {asks: tasks, operator: null, status: open, task_kind: picking, zone: B}
- "Please list the open picking tasks in zone [B](zone) awaiting assignment.": {asks: tasks, operator: null, status: open, task_kind: picking, zone: B}
- "[u12](operator) vs [u15](operator) units picked this wk": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-11..2026-05-17}
- "how much have [u12](operator) and [u15](operator) each picked this week?": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-11..2026-05-17}
- "Please compare the quantities picked this week by [u12](operator) and [u15](operator).": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-11..2026-05-17}
- "[SO-4417](outbound_order) tracking no.": {asks: order_detail, order: SO-4417}
  "picked by?": {asks: tasks, order: SO-4417, task_kind: picking}
- "what's the tracking number for [SO-4417](outbound_order)?": {asks: order_detail, order: SO-4417}
  "who picked it?": {asks: tasks, order: SO-4417, task_kind: picking}
- "Could you supply the consignment number for order [SO-4417](outbound_order)?": {asks: order_detail, order: SO-4417}
  "Which operator picked that order?": {asks: tasks, order: SO-4417, task_kind: picking}
- "[oat milk](product) count variance, May": {asks: [gains, losses], product: oat milk, period: 2026-05-01..2026-05-31}
- "how much was [oat milk](product) over or under in this month's counts?": {asks: [gains, losses], product: oat milk, period: 2026-05-01..2026-05-31}
- "Please report the stocktake gains and losses on [oat milk](product) for the current month.": {asks: [gains, losses], product: oat milk, period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) count lines with variances, last wk": {asks: lines_counted, difference: [short, over], warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "where didn't the counts match at [Leeds](warehouse) last week?": {asks: lines_counted, difference: [short, over], warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "Please list the count lines at [Leeds](warehouse) that differed from the system figure last week.": {asks: lines_counted, difference: [short, over], warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) empty rack slots": {asks: storage_locations, occupancy: empty, location_type: rack, warehouse: Leeds}
- "any racking locations standing empty at [Leeds](warehouse)?": {asks: storage_locations, occupancy: empty, location_type: rack, warehouse: Leeds}
- "Please list the vacant rack positions at [Leeds](warehouse).": {asks: storage_locations, occupancy: empty, location_type: rack, warehouse: Leeds}
- "fullest site": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "which warehouse is the most crammed?": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "Please identify the warehouse with the highest space utilisation.": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "bin [A-03-02](location)": {asks: on_hand, by: product, location: A-03-02}
  "% full": {asks: location_fill, location: A-03-02}
- "what's in [A-03-02](location) at the moment?": {asks: on_hand, by: product, location: A-03-02}
  "how full does that make it?": {asks: location_fill, location: A-03-02}
- "Please show the goods occupying location [A-03-02](location).": {asks: on_hand, by: product, location: A-03-02}
  "What share of its capacity is used?": {asks: location_fill, location: A-03-02}
- "on-time rate: how defined": {asks: on_time_rate, with: {define: true}}
- "what counts towards the on-time percentage?": {asks: on_time_rate, with: {define: true}}
- "Could you explain the basis on which the on-time dispatch rate is measured?": {asks: on_time_rate, with: {define: true}}
- "[PO-2210](inbound_order) ETA": {asks: delivery_detail, order: PO-2210}
- "when's [PO-2210](inbound_order) supposed to get here?": {asks: delivery_detail, order: PO-2210}
- "Please confirm the expected arrival date of inbound order [PO-2210](inbound_order).": {asks: delivery_detail, order: PO-2210}
- "blocker on [SO-4417](outbound_order)": {asks: why_held, order: SO-4417}
- "what's [SO-4417](outbound_order) stuck on?": {asks: why_held, order: SO-4417}
- "The customer is chasing order [SO-4417](outbound_order); please advise why it is delayed.": {asks: why_held, order: SO-4417}
- "stock ok for today's orders?": {asks: coverage, period: ..2026-05-13}
  "thru Sunday?": {asks: coverage, period: ..2026-05-17}
- "have we got enough stock for what's due today?": {asks: coverage, period: ..2026-05-13}
  "and for everything up to Sunday?": {asks: coverage, period: ..2026-05-17}
- "Is inventory sufficient to fulfil the orders due by today?": {asks: coverage, period: ..2026-05-13}
  "Please extend the check to the end of this week.": {asks: coverage, period: ..2026-05-17}
- "[Leeds](warehouse) unavailable stock, reasons": {asks: stock_reasons, warehouse: Leeds}
- "why is so much of the stock at [Leeds](warehouse) not usable?": {asks: stock_reasons, warehouse: Leeds}
- "Please explain why availability at [Leeds](warehouse) is below the quantity on hand.": {asks: stock_reasons, warehouse: Leeds}
- "batch [L2605-17](batch) audit trail": {asks: trace, batch: L2605-17}
- "where did lot [L2605-17](batch) come from and where's it all ended up?": {asks: trace, batch: L2605-17}
- "Kindly produce an end-to-end trace report for batch [L2605-17](batch).": {asks: trace, batch: L2605-17}
- "bin for 120 [oat milk](product) in zone [B](zone)": {asks: best_location, product: oat milk, zone: B, with: {quantity: 120}}
- "where in zone [B](zone) can I fit a hundred and twenty [oat milk](product)?": {asks: best_location, product: oat milk, zone: B, with: {quantity: 120}}
- "Please propose a location in zone [B](zone) to accommodate 120 units of [oat milk](product).": {asks: best_location, product: oat milk, zone: B, with: {quantity: 120}}
- "[oat milk](product) last counted": {asks: count_progress, product: oat milk, with: {latest: true}}
- "when was [oat milk](product) last counted?": {asks: count_progress, product: oat milk, with: {latest: true}}
- "Please advise the date of the latest stocktake that included [oat milk](product).": {asks: count_progress, product: oat milk, with: {latest: true}}
- "[oat milk](product) usual vendor": {asks: product_record, product: oat milk}
  "[green tea](product)?": {asks: product_record, product: green tea}
- "who do we normally buy [oat milk](product) from?": {asks: product_record, product: oat milk}
  "and [green tea](product)?": {asks: product_record, product: green tea}
- "Which supplier is on record for [oat milk](product)?": {asks: product_record, product: oat milk}
  "And which for [green tea](product)?": {asks: product_record, product: green tea}
- "[Acme](customer) contact": {asks: partner_record, customer: Acme}
- "have we got a phone number for [Acme](customer)?": {asks: partner_record, customer: Acme}
- "Please provide the name and telephone number of our contact at customer [Acme](customer).": {asks: partner_record, customer: Acme}
- "category list": {asks: categories}
- "what product groups have we got?": {asks: categories}
- "Please list the merchandise categories defined in the system.": {asks: categories}
- "reserve 15 [oat milk](product)": {asks: lock, product: oat milk, with: {quantity: 15}}
- "can you lock fifteen [oat milk](product) for me": {asks: lock, product: oat milk, with: {quantity: 15}}
- "Please withhold fifteen units of [oat milk](product) from picking by placing them on hold.": {asks: lock, product: oat milk, with: {quantity: 15}}
- "unfreeze 50 [oat milk](product) lot [L2605-17](batch)": {asks: release, product: oat milk, batch: L2605-17, with: {quantity: 50}}
- "QC's happy, release fifty of the [oat milk](product) from batch [L2605-17](batch)": {asks: release, product: oat milk, batch: L2605-17, with: {quantity: 50}}
- "Please remove the lock from 50 units of [oat milk](product) in lot [L2605-17](batch).": {asks: release, product: oat milk, batch: L2605-17, with: {quantity: 50}}
- "recount [A-03-02](location) at [Leeds](warehouse)": {asks: open_count, location: A-03-02, warehouse: Leeds}
- "bin [A-03-02](location) at [Leeds](warehouse) looks off, start a count on it": {asks: open_count, location: A-03-02, warehouse: Leeds}
- "Please create a count for location [A-03-02](location) in [Leeds](warehouse).": {asks: open_count, location: A-03-02, warehouse: Leeds}
- "ping me if an order goes overdue": {asks: watch}
- "let me know when that count's finished": {asks: watch}
- "I would like to receive a daily alert about expiring stock.": {asks: watch}
- "wrong": {asks: wrong}
- "no, that's not what I asked": {asks: wrong}
- "I am afraid that answer is incorrect.": {asks: wrong}
- "stock turns per site, last 30d": {asks: turnover, by: warehouse, period: 2026-04-14..2026-05-13}
- "how quickly has each warehouse turned its stock in the past thirty days?": {asks: turnover, by: warehouse, period: 2026-04-14..2026-05-13}
- "Please present inventory turnover by warehouse for the last 30 days.": {asks: turnover, by: warehouse, period: 2026-04-14..2026-05-13}
- "[snacks](category) turnover April": {asks: turnover, category: snacks, period: 2026-04-01..2026-04-30}
  "vs prior month": {asks: turnover, category: snacks, period: 2026-04-01..2026-04-30, compare: previous}
- "how fast did [snacks](category) stock turn last month?": {asks: turnover, category: snacks, period: 2026-04-01..2026-04-30}
  "is that better than the month before?": {asks: turnover, category: snacks, period: 2026-04-01..2026-04-30, compare: previous}
- "Please give the April inventory turnover for [snacks](category).": {asks: turnover, category: snacks, period: 2026-04-01..2026-04-30}
  "How does it compare with March?": {asks: turnover, category: snacks, period: 2026-04-01..2026-04-30, compare: previous}
- "[oat milk](product) cover days by site": {asks: days_of_cover, by: warehouse, product: oat milk}
- "how long will [oat milk](product) last at each warehouse?": {asks: days_of_cover, by: warehouse, product: oat milk}
- "Please show the days of supply for [oat milk](product) at every depot.": {asks: days_of_cover, by: warehouse, product: oat milk}
- "[snacks](category) SKUs with >90 days cover": {asks: days_of_cover, by: product, category: snacks, days_of_cover: {above: 90}}
- "which [snacks](category) items have we got more than ninety days' worth of?": {asks: days_of_cover, by: product, category: snacks, days_of_cover: {above: 90}}
- "Please list the [snacks](category) products whose stock cover exceeds 90 days.": {asks: days_of_cover, by: product, category: snacks, days_of_cover: {above: 90}}
- "[Leeds](warehouse) returns % last wk": {asks: return_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "what was the return rate at [Leeds](warehouse) last week?": {asks: return_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "Please state returned units as a percentage of units shipped at [Leeds](warehouse) for the previous week.": {asks: return_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "SKUs with return rate >5%, April": {asks: return_rate, by: product, return_rate: {above: 5}, period: 2026-04-01..2026-04-30}
- "which products had more than five percent come back last month?": {asks: return_rate, by: product, return_rate: {above: 5}, period: 2026-04-01..2026-04-30}
- "Please list the items whose April rate of returns exceeded 5%.": {asks: return_rate, by: product, return_rate: {above: 5}, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) daily on-time %, last 7d": {asks: on_time_rate, by: day, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "what's [Leeds](warehouse)'s on-time rate been on each of the last seven days?": {asks: on_time_rate, by: day, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "Please chart the on-time dispatch rate at [Leeds](warehouse) day by day for the past 7 days.": {asks: on_time_rate, by: day, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "on-time % this month": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "urgent only": {asks: on_time_rate, period: 2026-05-01..2026-05-31, priority: urgent}
- "how are we doing at getting orders out on time this month?": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "and for the rush ones?": {asks: on_time_rate, period: 2026-05-01..2026-05-31, priority: urgent}
- "Please report the current month's on-time shipment rate.": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "What is it for urgent orders alone?": {asks: on_time_rate, period: 2026-05-01..2026-05-31, priority: urgent}
- "[Levant](brand) buffer stock by SKU": {asks: safety_stock, by: product, brand: Levant}
- "what safety stock do we keep on each [Levant](brand) product?": {asks: safety_stock, by: product, brand: Levant}
- "Please tabulate the safety stock levels of the [Levant](brand) range, item by item.": {asks: safety_stock, by: product, brand: Levant}
- "5 biggest gaps to safety stock": {asks: shortfall, by: product, sort: desc, limit: 5}
- "which five products are furthest below their safety level?": {asks: shortfall, by: product, sort: desc, limit: 5}
- "Please list the five items with the largest deficit against safety stock.": {asks: shortfall, by: product, sort: desc, limit: 5}
- "[snacks](category) stock, close of 10 May": {asks: on_hand, category: snacks, period: 2026-05-10..2026-05-10}
- "how much [snacks](category) were we holding at the end of last Sunday?": {asks: on_hand, category: snacks, period: 2026-05-10..2026-05-10}
- "Please state the end-of-day inventory of [snacks](category) for May 10.": {asks: on_hand, category: snacks, period: 2026-05-10..2026-05-10}
- "[oat milk](product) on hand": {asks: on_hand, product: oat milk}
  "at close yesterday": {asks: on_hand, product: oat milk, period: 2026-05-12..2026-05-12}
- "what's our stock of [oat milk](product)?": {asks: on_hand, product: oat milk}
  "and what was it at the end of yesterday?": {asks: on_hand, product: oat milk, period: 2026-05-12..2026-05-12}
- "Please give the present inventory level of [oat milk](product).": {asks: on_hand, product: oat milk}
  "What was yesterday's closing balance?": {asks: on_hand, product: oat milk, period: 2026-05-12..2026-05-12}
- "[Leeds](warehouse) usable [oat milk](product), ignore zone [B](zone)": {asks: available, product: oat milk, warehouse: Leeds, zone: {is_not: B}}
- "how much [oat milk](product) can we use at [Leeds](warehouse) if you skip zone [B](zone)?": {asks: available, product: oat milk, warehouse: Leeds, zone: {is_not: B}}
- "Please give the available quantity of [oat milk](product) at [Leeds](warehouse), disregarding zone [B](zone).": {asks: available, product: oat milk, warehouse: Leeds, zone: {is_not: B}}
- "[oat milk](product) by site, other than [Leeds](warehouse)": {asks: on_hand, by: warehouse, product: oat milk, warehouse: {is_not: Leeds}}
- "besides [Leeds](warehouse), which warehouses have [oat milk](product) and how much?": {asks: on_hand, by: warehouse, product: oat milk, warehouse: {is_not: Leeds}}
- "Please list the stock of [oat milk](product) at each warehouse, omitting [Leeds](warehouse).": {asks: on_hand, by: warehouse, product: oat milk, warehouse: {is_not: Leeds}}
- "days cover [oat milk](product) / [green tea](product)": {asks: days_of_cover, by: product, product: [oat milk, green tea]}
- "how long will [oat milk](product) and [green tea](product) each last us?": {asks: days_of_cover, by: product, product: [oat milk, green tea]}
- "Please state the days of supply remaining for both [oat milk](product) and [green tea](product).": {asks: days_of_cover, by: product, product: [oat milk, green tea]}
- "[oat milk](product) + [green tea](product) each, stock at [Leeds](warehouse)": {asks: on_hand, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "what's [Leeds](warehouse) got in the way of [oat milk](product) and [green tea](product)?": {asks: on_hand, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "Could you report the holdings of [oat milk](product) and [green tea](product) respectively at [Leeds](warehouse)?": {asks: on_hand, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "[Leeds](warehouse) order count by client, last wk": {asks: orders, by: customer, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "how many orders did each customer place with [Leeds](warehouse) last week?": {asks: orders, by: customer, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "Please tabulate the number of orders per customer at [Leeds](warehouse) for the previous week.": {asks: orders, by: customer, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) ledger entries by type, yday": {asks: movements, by: movement_type, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "how many of each kind of stock movement did [Leeds](warehouse) have yesterday?": {asks: movements, by: movement_type, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "Please count yesterday's inventory transactions at [Leeds](warehouse) by transaction type.": {asks: movements, by: movement_type, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "[Acme](customer) no.1 item by units shipped, this yr": {asks: units_shipped, by: product, customer: Acme, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "which product have we sent [Acme](customer) the most of this year?": {asks: units_shipped, by: product, customer: Acme, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "Please identify the single product dispatched to [Acme](customer) in the greatest quantity this year.": {asks: units_shipped, by: product, customer: Acme, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "[Leeds](warehouse) top 5 movers May": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "bottom 5": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: asc, limit: 5}
- "what are the five best sellers at [Leeds](warehouse) this month?": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "and the five worst?": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: asc, limit: 5}
- "Please list the five most-dispatched products at [Leeds](warehouse) this month.": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "Now the five least-dispatched, please.": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: asc, limit: 5}
- "[Acme](customer) order count, week on week, this wk": {asks: orders, customer: Acme, period: 2026-05-11..2026-05-17, compare: previous}
- "has [Acme](customer) placed more orders this week than last?": {asks: orders, customer: Acme, period: 2026-05-11..2026-05-17, compare: previous}
- "Please compare the number of orders from [Acme](customer) this week with the week before.": {asks: orders, customer: Acme, period: 2026-05-11..2026-05-17, compare: previous}
- "[snacks](category) units out, Apr vs Jan": {asks: units_shipped, category: snacks, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "did we ship more [snacks](category) in April or in January?": {asks: units_shipped, category: snacks, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "Please set April's dispatched quantity of [snacks](category) against January's.": {asks: units_shipped, category: snacks, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "[Leeds](warehouse) daily intake since 1 May": {asks: units_received, by: day, warehouse: Leeds, period: 2026-05-01..}
- "how much has come into [Leeds](warehouse) each day since May 1st?": {asks: units_received, by: day, warehouse: Leeds, period: 2026-05-01..}
- "Please list the quantity received at [Leeds](warehouse) for every day from 1 May onward.": {asks: units_received, by: day, warehouse: Leeds, period: 2026-05-01..}
- "orders dispatched by day, last wk": {asks: orders, by: day, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "how many orders did we get out on each day last week?": {asks: orders, by: day, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "Please provide daily totals of orders shipped during the previous week.": {asks: orders, by: day, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "unlock stock in [A-03-02](location)": {asks: release, location: A-03-02}
- "take the hold off everything in bin [A-03-02](location)": {asks: release, location: A-03-02}
- "Please release all locked stock at location [A-03-02](location).": {asks: release, location: A-03-02}
- "locate lot [L2605-17](batch)": {asks: on_hand, batch: L2605-17, by: location}
  "hold 25 of it": {asks: lock, batch: L2605-17, with: {quantity: 25}}
- "where's batch [L2605-17](batch) stored?": {asks: on_hand, batch: L2605-17, by: location}
  "freeze twenty-five of that batch": {asks: lock, batch: L2605-17, with: {quantity: 25}}
- "Please show the locations holding lot [L2605-17](batch).": {asks: on_hand, batch: L2605-17, by: location}
  "Kindly lock 25 units of this lot.": {asks: lock, batch: L2605-17, with: {quantity: 25}}
- "zone [B](zone) goods older than 60 days": {asks: on_hand, by: product, age: {above: 60}, zone: B}
- "what's in zone [B](zone) that we've had for over sixty days?": {asks: on_hand, by: product, age: {above: 60}, zone: B}
- "Please list the products in zone [B](zone) with a stock age above 60 days.": {asks: on_hand, by: product, age: {above: 60}, zone: B}
- "[oat milk](product) ex [Leeds](warehouse) yday, to whom": {asks: units_shipped, by: customer, product: oat milk, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "who got [oat milk](product) from [Leeds](warehouse) yesterday?": {asks: units_shipped, by: customer, product: oat milk, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "Please list the customers to whom [Leeds](warehouse) dispatched [oat milk](product) yesterday, with quantities.": {asks: units_shipped, by: customer, product: oat milk, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "[Norcott](supplier) overdue deliveries": {asks: inbound_orders, lateness: overdue, supplier: Norcott}
- "what should [Norcott](supplier) have delivered by now that hasn't come?": {asks: inbound_orders, lateness: overdue, supplier: Norcott}
- "Please list the inbound orders from [Norcott](supplier) that are past their expected date and still open.": {asks: inbound_orders, lateness: overdue, supplier: Norcott}
- "[Leeds](warehouse) under-received deliveries": {asks: inbound_orders, difference: short, warehouse: Leeds}
- "which deliveries arrived at [Leeds](warehouse) with stuff missing?": {asks: inbound_orders, difference: short, warehouse: Leeds}
- "Please list the inbound orders at [Leeds](warehouse) that were received short.": {asks: inbound_orders, difference: short, warehouse: Leeds}
- "zone [B](zone) held bins": {asks: storage_locations, location_status: on_hold, zone: B}
- "are any of the bins in zone [B](zone) on hold?": {asks: storage_locations, location_status: on_hold, zone: B}
- "Which storage locations in zone [B](zone) currently carry a hold status?": {asks: storage_locations, location_status: on_hold, zone: B}
- "[A-03-02](location) on hold?": {asks: location_record, location: A-03-02}
- "is bin [A-03-02](location) blocked or can I use it?": {asks: location_record, location: A-03-02}
- "Please confirm whether location [A-03-02](location) is active or on hold.": {asks: location_record, location: A-03-02}
- "[Leeds](warehouse) damaged units total": {asks: on_hand, stock_type: damaged, warehouse: Leeds}
  "which items": {asks: on_hand, stock_type: damaged, warehouse: Leeds, by: product}
- "how much broken stock is there at [Leeds](warehouse)?": {asks: on_hand, stock_type: damaged, warehouse: Leeds}
  "what is it?": {asks: on_hand, stock_type: damaged, warehouse: Leeds, by: product}
- "Please state the total quantity of damaged goods at [Leeds](warehouse).": {asks: on_hand, stock_type: damaged, warehouse: Leeds}
  "Which products does it consist of?": {asks: on_hand, stock_type: damaged, warehouse: Leeds, by: product}
- "[u12](operator) transactions today": {asks: movements, operator: u12, period: 2026-05-13..2026-05-13}
- "how many stock movements has [u12](operator) posted today?": {asks: movements, operator: u12, period: 2026-05-13..2026-05-13}
- "Please list the ledger entries recorded by [u12](operator) today.": {asks: movements, operator: u12, period: 2026-05-13..2026-05-13}
- "zone [B](zone) 5 fullest bins": {asks: location_fill, by: location, zone: B, sort: desc, limit: 5}
- "which five bins in zone [B](zone) are closest to capacity?": {asks: location_fill, by: location, zone: B, sort: desc, limit: 5}
- "Please list the five locations in zone [B](zone) with the highest fill level.": {asks: location_fill, by: location, zone: B, sort: desc, limit: 5}
- "[Leeds](warehouse) top 3 pickers today": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-13..2026-05-13, sort: desc, limit: 3}
- "which three people have picked the most at [Leeds](warehouse) today?": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-13..2026-05-13, sort: desc, limit: 3}
- "Please name today's three leading operators at [Leeds](warehouse) by quantity picked.": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-13..2026-05-13, sort: desc, limit: 3}
- "commands?": {asks: help}
- "I'm new here, how do I use this thing?": {asks: help}
- "Please give me some examples of what I may ask.": {asks: help}
- "orders >3 days overdue": {asks: orders, days_overdue: {above: 3}}
  "on [DPD](carrier)": {asks: orders, days_overdue: {above: 3}, carrier: DPD}
- "which orders are more than three days past due?": {asks: orders, days_overdue: {above: 3}}
  "which of them are going with [DPD](carrier)?": {asks: orders, days_overdue: {above: 3}, carrier: DPD}
- "Please list the orders overdue by more than 3 days.": {asks: orders, days_overdue: {above: 3}}
  "Restrict the list to carrier [DPD](carrier), please.": {asks: orders, days_overdue: {above: 3}, carrier: DPD}
- "[Leeds](warehouse) stock by item, skip zone [B](zone)": {asks: on_hand, by: product, zone: {is_not: B}, warehouse: Leeds}
- "what's in [Leeds](warehouse) other than the stuff in zone [B](zone)?": {asks: on_hand, by: product, zone: {is_not: B}, warehouse: Leeds}
- "Please list the inventory at [Leeds](warehouse) by product, with zone [B](zone) excluded.": {asks: on_hand, by: product, zone: {is_not: B}, warehouse: Leeds}
- "[Leeds](warehouse) vs [York](warehouse) units out last wk": {asks: units_shipped, by: warehouse, warehouse: [Leeds, York], period: 2026-05-04..2026-05-10}
- "how much did [Leeds](warehouse) ship last week compared to [York](warehouse)?": {asks: units_shipped, by: warehouse, warehouse: [Leeds, York], period: 2026-05-04..2026-05-10}
- "Please compare the previous week's outbound quantities at [Leeds](warehouse) and [York](warehouse).": {asks: units_shipped, by: warehouse, warehouse: [Leeds, York], period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) picks hung up": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: Leeds}
- "are any of the picks at [Leeds](warehouse) stuck and going nowhere?": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: Leeds}
- "Please identify the picking tasks at [Leeds](warehouse) that have stalled.": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: Leeds}
