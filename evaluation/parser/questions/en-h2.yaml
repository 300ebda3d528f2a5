- "[A-03-02](location) [oat milk](product) count on system": {asks: on_hand, product: oat milk, location: A-03-02}
- "how many [oat milk](product) should there be in bin [A-03-02](location)": {asks: on_hand, product: oat milk, location: A-03-02}
- "According to the system, what quantity of [oat milk](product) is in location [A-03-02](location)?": {asks: on_hand, product: oat milk, location: A-03-02}
- "[oat milk](product) bins outside zone [B](zone)": {asks: on_hand, by: location, product: oat milk, zone: {is_not: B}}
- "zone [B](zone) aside, where else is there [oat milk](product)": {asks: on_hand, by: location, product: oat milk, zone: {is_not: B}}
- "Please list the locations holding [oat milk](product), other than those in zone [B](zone).": {asks: on_hand, by: location, product: oat milk, zone: {is_not: B}}
- "[Leeds](warehouse) free to ship: [oat milk](product) / [green tea](product)": {asks: available, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "what can [Leeds](warehouse) actually sell of [oat milk](product) and [green tea](product)": {asks: available, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "At [Leeds](warehouse), how much of [oat milk](product) and of [green tea](product) is uncommitted and usable? Both figures, please.": {asks: available, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "UPC [oat milk](product) avail at [Leeds](warehouse)": {asks: available, product: oat milk, warehouse: Leeds}
- "the label scans as [oat milk](product), how many can [Leeds](warehouse) sell": {asks: available, product: oat milk, warehouse: Leeds}
- "Please check the sellable quantity at [Leeds](warehouse) for barcode [oat milk](product).": {asks: available, product: oat milk, warehouse: Leeds}
- "pull up [SO-4417](outbound_order)": {asks: order_detail, order: SO-4417}
  "who picked it": {asks: tasks, order: SO-4417, task_kind: picking}
- "what's the score with order [SO-4417](outbound_order)": {asks: order_detail, order: SO-4417}
  "and the picking, who did that": {asks: tasks, order: SO-4417, task_kind: picking}
- "May I see order [SO-4417](outbound_order), please?": {asks: order_detail, order: SO-4417}
  "Who carried out its picks, and when?": {asks: tasks, order: SO-4417, task_kind: picking}
- "[Leeds](warehouse) [oat milk](product) out-of-date lots": {asks: on_hand, by: batch, product: oat milk, warehouse: Leeds, days_to_expiry: {below: 0}}
- "is any of the [oat milk](product) at [Leeds](warehouse) past its date, and which batches": {asks: on_hand, by: batch, product: oat milk, warehouse: Leeds, days_to_expiry: {below: 0}}
- "Please identify the lapsed batches of [oat milk](product) still held at [Leeds](warehouse).": {asks: on_hand, by: batch, product: oat milk, warehouse: Leeds, days_to_expiry: {below: 0}}
- "zone [B](zone) lots expiring within 14d": {asks: on_hand, by: batch, zone: B, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "what in zone [B](zone) will go off within a fortnight": {asks: on_hand, by: batch, zone: B, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "For zone [B](zone), please show the batches due to expire (next two weeks only).": {asks: on_hand, by: batch, zone: B, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "[Leeds](warehouse) [snacks](category) under minimum": {asks: products, below_safety_stock: yes, category: snacks, warehouse: Leeds}
- "which [snacks](category) lines are getting thin at [Leeds](warehouse)": {asks: products, below_safety_stock: yes, category: snacks, warehouse: Leeds}
- "Within [snacks](category) at [Leeds](warehouse), which products have dropped below their buffer stock?": {asks: products, below_safety_stock: yes, category: snacks, warehouse: Leeds}
- "[Levant](brand) OOS at [Leeds](warehouse)": {asks: products, out_of_stock: yes, brand: Levant, warehouse: Leeds}
- "is [Leeds](warehouse) out of anything from the [Levant](brand) brand": {asks: products, out_of_stock: yes, brand: Levant, warehouse: Leeds}
- "For the [Levant](brand) brand, please list the items [Leeds](warehouse) has run out of.": {asks: products, out_of_stock: yes, brand: Levant, warehouse: Leeds}
- "near-expiry lots [Leeds](warehouse)": {asks: on_hand, by: batch, warehouse: Leeds, days_to_expiry: {at_least: 0, at_most: 30}}
  "[York](warehouse) next": {asks: on_hand, by: batch, warehouse: York, days_to_expiry: {at_least: 0, at_most: 30}}
- "what's close to its date at [Leeds](warehouse)": {asks: on_hand, by: batch, warehouse: Leeds, days_to_expiry: {at_least: 0, at_most: 30}}
  "how about [York](warehouse), anything there": {asks: on_hand, by: batch, warehouse: York, days_to_expiry: {at_least: 0, at_most: 30}}
- "Which batches at [Leeds](warehouse) will expire soon?": {asks: on_hand, by: batch, warehouse: Leeds, days_to_expiry: {at_least: 0, at_most: 30}}
  "And the position at [York](warehouse), please?": {asks: on_hand, by: batch, warehouse: York, days_to_expiry: {at_least: 0, at_most: 30}}
- "[oat milk](product) unit cost": {asks: product_record, product: oat milk}
- "what does one [oat milk](product) cost us": {asks: product_record, product: oat milk}
- "On the record for [oat milk](product), what cost price is shown?": {asks: product_record, product: oat milk}
- "owner [Tarn](owner) contact info": {asks: partner_record, owner: Tarn}
- "these are [Tarn](owner)'s goods, who do I speak to there": {asks: partner_record, owner: Tarn}
- "Could you supply the contact details of the stock owner [Tarn](owner)?": {asks: partner_record, owner: Tarn}
- "[Acme](customer) unshipped orders [Leeds](warehouse)": {asks: orders, status: open, customer: Acme, warehouse: Leeds}
- "what orders is [Acme](customer) still waiting on from [Leeds](warehouse)": {asks: orders, status: open, customer: Acme, warehouse: Leeds}
- "For [Acme](customer), please list the orders yet to leave [Leeds](warehouse).": {asks: orders, status: open, customer: Acme, warehouse: Leeds}
- "[Leeds](warehouse) rush orders placed today": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, warehouse: Leeds}
- "how many urgent orders has [Leeds](warehouse) been given today": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, warehouse: Leeds}
- "Of the orders placed with [Leeds](warehouse) today, which are flagged as urgent?": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, warehouse: Leeds}
- "[Leeds](warehouse) stock cover, orders due thru tmrw": {asks: coverage, warehouse: Leeds, period: ..2026-05-14}
  "[York](warehouse)?": {asks: coverage, warehouse: York, period: ..2026-05-14}
- "has [Leeds](warehouse) got enough for the orders due by tomorrow": {asks: coverage, warehouse: Leeds, period: ..2026-05-14}
  "and [York](warehouse), are they all right": {asks: coverage, warehouse: York, period: ..2026-05-14}
- "Can [Leeds](warehouse) meet all orders due by tomorrow from stock?": {asks: coverage, warehouse: Leeds, period: ..2026-05-14}
  "Please check [York](warehouse) likewise.": {asks: coverage, warehouse: York, period: ..2026-05-14}
- "[Acme](customer) orders part picked": {asks: orders, picked: partly, customer: Acme}
- "are any of [Acme](customer)'s orders only partly picked": {asks: orders, picked: partly, customer: Acme}
- "For customer [Acme](customer), please show the orders where picking is only partially complete.": {asks: orders, picked: partly, customer: Acme}
- "[Leeds](warehouse) [snacks](category) enough for orders due by Sun?": {asks: coverage, category: snacks, warehouse: Leeds, period: ..2026-05-17}
- "will the [snacks](category) stock at [Leeds](warehouse) see us through the orders due by the end of this week": {asks: coverage, category: snacks, warehouse: Leeds, period: ..2026-05-17}
- "For [snacks](category) at [Leeds](warehouse), does stock cover the orders due by Sunday, and what falls short?": {asks: coverage, category: snacks, warehouse: Leeds, period: ..2026-05-17}
- "[Leeds](warehouse) receipt doc for lot [L2605-17](batch)": {asks: inbound_orders, batch: L2605-17, warehouse: Leeds}
- "batch [L2605-17](batch) at [Leeds](warehouse), what delivery brought it in": {asks: inbound_orders, batch: L2605-17, warehouse: Leeds}
- "Please find the inbound order against which [Leeds](warehouse) received lot [L2605-17](batch).": {asks: inbound_orders, batch: L2605-17, warehouse: Leeds}
- "lot [L2605-17](batch) recipients since 1 May": {asks: units_shipped, by: customer, batch: L2605-17, period: 2026-05-01..}
- "since the first of May, who's had batch [L2605-17](batch)": {asks: units_shipped, by: customer, batch: L2605-17, period: 2026-05-01..}
- "Which customers have been supplied from lot [L2605-17](batch) since 1 May, and in what quantities?": {asks: units_shipped, by: customer, batch: L2605-17, period: 2026-05-01..}
- "who received lot [L2605-17](batch)": {asks: units_shipped, by: customer, batch: L2605-17}
  "where's the rest": {asks: on_hand, by: location, batch: L2605-17}
- "which customers ended up with batch [L2605-17](batch)": {asks: units_shipped, by: customer, batch: L2605-17}
  "and what's left of it, where's that": {asks: on_hand, by: location, batch: L2605-17}
- "Please list the customers supplied from lot [L2605-17](batch).": {asks: units_shipped, by: customer, batch: L2605-17}
  "In which locations is the remainder held?": {asks: on_hand, by: location, batch: L2605-17}
- "[Leeds](warehouse) picks stuck": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: Leeds}
- "have any picks got hung up at [Leeds](warehouse)": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: Leeds}
- "At [Leeds](warehouse), which picking jobs appear to be stalled?": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: Leeds}
- "[A-03-02](location) history, last 7 days": {asks: movements, location: A-03-02, period: 2026-05-07..2026-05-13}
- "show me all the ins and outs on [A-03-02](location) for the past seven days": {asks: movements, location: A-03-02, period: 2026-05-07..2026-05-13}
- "Please extract the stock ledger for location [A-03-02](location) (last seven days).": {asks: movements, location: A-03-02, period: 2026-05-07..2026-05-13}
- "[Leeds](warehouse) stocktakes April": {asks: count_progress, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "what counts did [Leeds](warehouse) run in April": {asks: count_progress, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "For April, please list the stocktakes at [Leeds](warehouse) and their status.": {asks: count_progress, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[SC-0511](stocktake) overage locations": {asks: lines_counted, stocktake: SC-0511, difference: over}
- "which bins had extra in count [SC-0511](stocktake)": {asks: lines_counted, stocktake: SC-0511, difference: over}
- "In stocktake [SC-0511](stocktake), where did the physical quantity exceed the records?": {asks: lines_counted, stocktake: SC-0511, difference: over}
- "[SC-0511](stocktake) done yet?": {asks: count_progress, stocktake: SC-0511}
  "variances": {asks: [gains, losses], stocktake: SC-0511}
- "have they finished count [SC-0511](stocktake)": {asks: count_progress, stocktake: SC-0511}
  "and the result, how many over and under": {asks: [gains, losses], stocktake: SC-0511}
- "What is the status of stocktake [SC-0511](stocktake)?": {asks: count_progress, stocktake: SC-0511}
  "What differences did it find?": {asks: [gains, losses], stocktake: SC-0511}
- "[Leeds](warehouse) orders dispatched this wk v last": {asks: orders, status: shipped, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "did [Leeds](warehouse) get more orders out the door this week than last": {asks: orders, status: shipped, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "For [Leeds](warehouse), please compare the number of orders shipped, this week against the last.": {asks: orders, status: shipped, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "[oat milk](product) locks by bin": {asks: locked, by: location, product: oat milk}
- "where's the reserved [oat milk](product) sitting": {asks: locked, by: location, product: oat milk}
- "For [oat milk](product), please show the locked quantity in each location.": {asks: locked, by: location, product: oat milk}
- "unreserve 8 [oat milk](product) at [A-03-02](location)": {asks: release, product: oat milk, location: A-03-02, with: {quantity: 8}}
- "the [oat milk](product) in [A-03-02](location), free up 8 of them": {asks: release, product: oat milk, location: A-03-02, with: {quantity: 8}}
- "Kindly remove the lock from 8 units of [oat milk](product) in location [A-03-02](location).": {asks: release, product: oat milk, location: A-03-02, with: {quantity: 8}}
- "launch stocktake [Leeds](warehouse)": {asks: open_count, warehouse: Leeds}
- "time to count [Leeds](warehouse), set one up": {asks: open_count, warehouse: Leeds}
- "I would like to begin a physical inventory at [Leeds](warehouse).": {asks: open_count, warehouse: Leeds}
- "[A-03-02](location) transactions yday": {asks: movements, location: A-03-02, period: 2026-05-12..2026-05-12}
  "today": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "what moved at bin [A-03-02](location) yesterday": {asks: movements, location: A-03-02, period: 2026-05-12..2026-05-12}
  "and today, anything": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "Please show yesterday's movements for location [A-03-02](location).": {asks: movements, location: A-03-02, period: 2026-05-12..2026-05-12}
  "Now today's, if you would.": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "[oat milk](product) by lot at [Leeds](warehouse)": {asks: on_hand, by: batch, product: oat milk, warehouse: Leeds}
- "which batches of [oat milk](product) has [Leeds](warehouse) got": {asks: on_hand, by: batch, product: oat milk, warehouse: Leeds}
- "For [oat milk](product) at [Leeds](warehouse), I need the stock by lot: number and quantity, please.": {asks: on_hand, by: batch, product: oat milk, warehouse: Leeds}
- "[oat milk](product) per zone [Leeds](warehouse)": {asks: on_hand, by: zone, product: oat milk, warehouse: Leeds}
- "in [Leeds](warehouse), which areas have [oat milk](product) and how much": {asks: on_hand, by: zone, product: oat milk, warehouse: Leeds}
- "Please show how the [oat milk](product) at [Leeds](warehouse) is distributed among the zones.": {asks: on_hand, by: zone, product: oat milk, warehouse: Leeds}
- "[oat milk](product) stock other than [Leeds](warehouse)": {asks: on_hand, product: oat milk, warehouse: {is_not: Leeds}}
- "never mind [Leeds](warehouse), how much [oat milk](product) is there everywhere else put together": {asks: on_hand, product: oat milk, warehouse: {is_not: Leeds}}
- "What is our total holding of [oat milk](product) with [Leeds](warehouse) excluded?": {asks: on_hand, product: oat milk, warehouse: {is_not: Leeds}}
- "barcode [oat milk](product) = what item": {asks: product_record, product: oat milk}
- "I scanned [oat milk](product), what product is that": {asks: product_record, product: oat milk}
- "Please retrieve the item record associated with barcode [oat milk](product).": {asks: product_record, product: oat milk}
- "[oat milk](product) item details": {asks: product_record, product: oat milk}
  "where is it": {asks: on_hand, by: location, product: oat milk}
- "what's the safety stock set at for [oat milk](product)": {asks: product_record, product: oat milk}
  "and physically, where do we keep it": {asks: on_hand, by: location, product: oat milk}
- "Could you display the master data for [oat milk](product)?": {asks: product_record, product: oat milk}
  "In which bins is it stored?": {asks: on_hand, by: location, product: oat milk}
- "[Leeds](warehouse) bins with expired stock": {asks: on_hand, by: location, warehouse: Leeds, days_to_expiry: {below: 0}}
- "where's the out-of-date stuff sitting at [Leeds](warehouse)": {asks: on_hand, by: location, warehouse: Leeds, days_to_expiry: {below: 0}}
- "We are clearing expired goods at [Leeds](warehouse); which locations hold them?": {asks: on_hand, by: location, warehouse: Leeds, days_to_expiry: {below: 0}}
- "[Leeds](warehouse) stock expiring within 60d, by SKU": {asks: on_hand, by: product, warehouse: Leeds, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}
- "which products at [Leeds](warehouse) have stock that'll expire in the next 60 days": {asks: on_hand, by: product, warehouse: Leeds, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}
- "For [Leeds](warehouse), please total by item the units reaching expiry within sixty days.": {asks: on_hand, by: product, warehouse: Leeds, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}
- "zero stock items": {asks: products, out_of_stock: yes}
- "what are we clean out of": {asks: products, out_of_stock: yes}
- "Across the business, which products are currently out of stock?": {asks: products, out_of_stock: yes}
- "overdue orders on [DPD](carrier)": {asks: orders, lateness: overdue, carrier: DPD}
- "which orders going with [DPD](carrier) are overdue": {asks: orders, lateness: overdue, carrier: DPD}
- "For the carrier [DPD](carrier), please list the orders past due and still unshipped.": {asks: orders, lateness: overdue, carrier: DPD}
- "[Leeds](warehouse) past-due orders": {asks: orders, lateness: overdue, warehouse: Leeds}
  "first one, why": {asks: why_held, order: row 1}
- "what orders are overdue at [Leeds](warehouse)": {asks: orders, lateness: overdue, warehouse: Leeds}
  "why hasn't the first one gone": {asks: why_held, order: row 1}
- "Please list the overdue orders for [Leeds](warehouse).": {asks: orders, lateness: overdue, warehouse: Leeds}
  "Taking the first on the list, what is delaying it?": {asks: why_held, order: row 1}
- "[Leeds](warehouse) orders due tmrw": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
- "what orders are due out of [Leeds](warehouse) tomorrow": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
- "Looking at tomorrow, which orders fall due at [Leeds](warehouse)?": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
- "rush orders half picked": {asks: orders, priority: urgent, picked: partly}
- "any urgent orders that are only partly picked": {asks: orders, priority: urgent, picked: partly}
- "Of the priority orders, which have been picked in part only?": {asks: orders, priority: urgent, picked: partly}
- "[Acme](customer) open orders we have stock for": {asks: orders, status: open, stock_covers: yes, customer: Acme}
- "which of [Acme](customer)'s open orders can we fill from what's here": {asks: orders, status: open, stock_covers: yes, customer: Acme}
- "Among the outstanding orders for [Acme](customer), which are fully covered by inventory?": {asks: orders, status: open, stock_covers: yes, customer: Acme}
- "tracking no. [SO-4417](outbound_order)": {asks: order_detail, order: SO-4417}
- "has [SO-4417](outbound_order) gone, and what's the tracking number": {asks: order_detail, order: SO-4417}
- "Could you provide the consignment number for order [SO-4417](outbound_order)?": {asks: order_detail, order: SO-4417}
- "inbound [PO-2210](inbound_order)": {asks: delivery_detail, order: PO-2210}
  "its putaways": {asks: tasks, order: PO-2210, task_kind: putaway}
- "what came in on delivery [PO-2210](inbound_order)": {asks: delivery_detail, order: PO-2210}
  "and shelving it, who did that": {asks: tasks, order: PO-2210, task_kind: putaway}
- "Please show the particulars of inbound order [PO-2210](inbound_order).": {asks: delivery_detail, order: PO-2210}
  "Could I see the put-away tasks for it?": {asks: tasks, order: PO-2210, task_kind: putaway}
- "zone [B](zone) tasks open >8h": {asks: tasks, hours_open: {above: 8}, zone: B}
- "which jobs in zone [B](zone) have been hanging for more than eight hours": {asks: tasks, hours_open: {above: 8}, zone: B}
- "In zone [B](zone), please list the unfinished tasks (older than eight hours).": {asks: tasks, hours_open: {above: 8}, zone: B}
- "[A-03-02](location) transfers last wk": {asks: movements, location: A-03-02, movement_type: transfer, period: 2026-05-04..2026-05-10}
- "what got relocated to or from [A-03-02](location) last week": {asks: movements, location: A-03-02, movement_type: transfer, period: 2026-05-04..2026-05-10}
- "For location [A-03-02](location), please list last week's internal transfers.": {asks: movements, location: A-03-02, movement_type: transfer, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) count overs/unders this month": {asks: [gains, losses], warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "how much were this month's counts out by at [Leeds](warehouse), up and down": {asks: [gains, losses], warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "Please report the stocktake surpluses and shortages at [Leeds](warehouse) for May.": {asks: [gains, losses], warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "reserve 50 [oat milk](product) [Leeds](warehouse)": {asks: lock, product: oat milk, warehouse: Leeds, with: {quantity: 50}}
- "set aside 50 [oat milk](product) at [Leeds](warehouse), lock them": {asks: lock, product: oat milk, warehouse: Leeds, with: {quantity: 50}}
- "Would you please place a hold on 50 units of [oat milk](product) at [Leeds](warehouse)?": {asks: lock, product: oat milk, warehouse: Leeds, with: {quantity: 50}}
- "[oat milk](product) qty zone [B](zone)": {asks: on_hand, product: oat milk, zone: B}
  "and outside that zone": {asks: on_hand, product: oat milk, zone: {is_not: B}}
- "how much [oat milk](product) is in zone [B](zone)": {asks: on_hand, product: oat milk, zone: B}
  "and everywhere but there, how much": {asks: on_hand, product: oat milk, zone: {is_not: B}}
- "What quantity of [oat milk](product) is held in zone [B](zone)?": {asks: on_hand, product: oat milk, zone: B}
  "And the total outside that zone, please?": {asks: on_hand, product: oat milk, zone: {is_not: B}}
- "[Leeds](warehouse) returned units wk on wk": {asks: units_returned, period: 2026-05-11..2026-05-17, compare: previous, warehouse: Leeds}
- "has more stuff come back to [Leeds](warehouse) this week than last": {asks: units_returned, period: 2026-05-11..2026-05-17, compare: previous, warehouse: Leeds}
- "At [Leeds](warehouse), how does the quantity returned this week compare with last week?": {asks: units_returned, period: 2026-05-11..2026-05-17, compare: previous, warehouse: Leeds}
- "lot [L2605-17](batch) qty locked": {asks: locked, batch: L2605-17}
- "how much of batch [L2605-17](batch) is under a lock": {asks: locked, batch: L2605-17}
- "For lot [L2605-17](batch), please confirm the number of units reserved.": {asks: locked, batch: L2605-17}
- "bins for [oat milk](product) and [green tea](product)": {asks: on_hand, by: [product, location], product: [oat milk, green tea]}
- "I need [oat milk](product) and [green tea](product), where's each of them": {asks: on_hand, by: [product, location], product: [oat milk, green tea]}
- "Please show the storage locations of both [oat milk](product) and [green tea](product).": {asks: on_hand, by: [product, location], product: [oat milk, green tea]}
- "[Acme](customer) latest order": {asks: orders, customer: Acme, sort: date desc, limit: 1}
- "what's the last order [Acme](customer) put in": {asks: orders, customer: Acme, sort: date desc, limit: 1}
- "For [Acme](customer), please show the most recent order (that one only).": {asks: orders, customer: Acme, sort: date desc, limit: 1}
- "overdue deliveries [Norcott](supplier)": {asks: inbound_orders, supplier: Norcott, lateness: overdue}
  "phone number": {asks: partner_record, supplier: Norcott}
- "which deliveries from [Norcott](supplier) are overdue": {asks: inbound_orders, supplier: Norcott, lateness: overdue}
  "I'll chase them, who do I call": {asks: partner_record, supplier: Norcott}
- "Please list the inbound orders from [Norcott](supplier) that are past due and still open.": {asks: inbound_orders, supplier: Norcott, lateness: overdue}
  "May I have their contact details?": {asks: partner_record, supplier: Norcott}
- "[oat milk](product) units still to ship by Fri": {asks: units_to_ship, product: oat milk, period: ..2026-05-15, dated_by: due}
- "how many [oat milk](product) do we still have to send out by Friday": {asks: units_to_ship, product: oat milk, period: ..2026-05-15, dated_by: due}
- "On open orders due by Friday, what quantity of [oat milk](product) remains to be dispatched?": {asks: units_to_ship, product: oat milk, period: ..2026-05-15, dated_by: due}
- "[oat milk](product) lock entries this wk": {asks: movements, product: oat milk, movement_type: lock, period: 2026-05-11..2026-05-17}
- "who's been locking [oat milk](product) this week, show me the entries": {asks: movements, product: oat milk, movement_type: lock, period: 2026-05-11..2026-05-17}
- "Please show this week's lock transactions for [oat milk](product).": {asks: movements, product: oat milk, movement_type: lock, period: 2026-05-11..2026-05-17}
- "expired lots from [Norcott](supplier)": {asks: on_hand, by: batch, supplier: Norcott, days_to_expiry: {below: 0}}
- "of what [Norcott](supplier) sent us, which batches have expired": {asks: on_hand, by: batch, supplier: Norcott, days_to_expiry: {below: 0}}
- "Please list the out-of-date batches supplied by [Norcott](supplier).": {asks: on_hand, by: batch, supplier: Norcott, days_to_expiry: {below: 0}}
- "[oat milk](product) last stocktake": {asks: count_progress, product: oat milk, with: {latest: true}}
- "when was [oat milk](product) last counted": {asks: count_progress, product: oat milk, with: {latest: true}}
- "For [oat milk](product), could you tell me when the latest count took place?": {asks: count_progress, product: oat milk, with: {latest: true}}
- "[oat milk](product) free stock [Leeds](warehouse)": {asks: available, product: oat milk, warehouse: Leeds}
  "why less than on hand": {asks: stock_reasons, product: oat milk, warehouse: Leeds}
- "how many [oat milk](product) can [Leeds](warehouse) sell": {asks: available, product: oat milk, warehouse: Leeds}
  "that's fewer than we've got, how come": {asks: stock_reasons, product: oat milk, warehouse: Leeds}
- "What is the usable quantity of [oat milk](product) at [Leeds](warehouse)?": {asks: available, product: oat milk, warehouse: Leeds}
  "Why is that below the physical stock?": {asks: stock_reasons, product: oat milk, warehouse: Leeds}
- "[Leeds](warehouse) stock list, skip zone [B](zone)": {asks: on_hand, by: product, warehouse: Leeds, zone: {is_not: B}}
- "what have we got at [Leeds](warehouse) outside zone [B](zone)": {asks: on_hand, by: product, warehouse: Leeds, zone: {is_not: B}}
- "Please list the inventory at [Leeds](warehouse) by item, disregarding zone [B](zone).": {asks: on_hand, by: product, warehouse: Leeds, zone: {is_not: B}}
- "lot [L2605-17](batch) best before": {asks: earliest_expiry, by: batch, batch: L2605-17}
- "when does batch [L2605-17](batch) run out of date": {asks: earliest_expiry, by: batch, batch: L2605-17}
- "Regarding lot [L2605-17](batch), what expiry date is recorded?": {asks: earliest_expiry, by: batch, batch: L2605-17}
- "[snacks](category) units under min, per item": {asks: shortfall, by: product, category: snacks}
- "how many is each [snacks](category) product short of its safety stock": {asks: shortfall, by: product, category: snacks}
- "In [snacks](category), please list the deficits against safety level: item and amount.": {asks: shortfall, by: product, category: snacks}
- "[Leeds](warehouse) orders open >2 days": {asks: orders, hours_open: {above: 48}, warehouse: Leeds}
- "which orders have been lying around at [Leeds](warehouse) for more than two days": {asks: orders, hours_open: {above: 48}, warehouse: Leeds}
- "At [Leeds](warehouse), please list the orders that have remained open for over 48 hours.": {asks: orders, hours_open: {above: 48}, warehouse: Leeds}
- "stalled tasks": {asks: tasks, hours_open: {above: 4}}
  "in zone [B](zone)": {asks: tasks, hours_open: {above: 4}, zone: B}
- "is any work stuck": {asks: tasks, hours_open: {above: 4}}
  "what about zone [B](zone), just there": {asks: tasks, hours_open: {above: 4}, zone: B}
- "Please list all tasks that have stalled.": {asks: tasks, hours_open: {above: 4}}
  "Could you narrow that to zone [B](zone)?": {asks: tasks, hours_open: {above: 4}, zone: B}
- "can [SO-4417](outbound_order) ship?": {asks: why_held, order: SO-4417}
- "is there anything stopping [SO-4417](outbound_order) from going out": {asks: why_held, order: SO-4417}
- "As to order [SO-4417](outbound_order), are we in a position to dispatch it?": {asks: why_held, order: SO-4417}
- "lot [L2605-17](batch) receipt entries": {asks: movements, batch: L2605-17, movement_type: receipt}
- "show me the booking-in records for batch [L2605-17](batch)": {asks: movements, batch: L2605-17, movement_type: receipt}
- "For lot [L2605-17](batch), please retrieve the goods-in transactions.": {asks: movements, batch: L2605-17, movement_type: receipt}
- "[oat milk](product) bins counted short, last 30d": {asks: lines_counted, product: oat milk, difference: short, period: 2026-04-14..2026-05-13}
- "where has [oat milk](product) come up short in counts recently": {asks: lines_counted, product: oat milk, difference: short, period: 2026-04-14..2026-05-13}
- "Over the past thirty days, at which locations was [oat milk](product) counted below the books?": {asks: lines_counted, product: oat milk, difference: short, period: 2026-04-14..2026-05-13}
- "[oat milk](product) into [Leeds](warehouse), this wk vs last": {asks: units_received, product: oat milk, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "did [Leeds](warehouse) get more [oat milk](product) in this week than last": {asks: units_received, product: oat milk, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "Please compare receipts of [oat milk](product) at [Leeds](warehouse) week on week (this week and last, in units).": {asks: units_received, product: oat milk, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "bin [A-03-02](location)": {asks: on_hand, by: product, location: A-03-02}
  "count it": {asks: open_count, location: A-03-02}
- "what's meant to be in [A-03-02](location)": {asks: on_hand, by: product, location: A-03-02}
  "that's not what I see, start a count there": {asks: open_count, location: A-03-02}
- "What does the system show in location [A-03-02](location)?": {asks: on_hand, by: product, location: A-03-02}
  "Please open a count for that location.": {asks: open_count, location: A-03-02}
- "zone [B](zone) qty of [oat milk](product), [green tea](product)": {asks: on_hand, by: product, zone: B, product: [oat milk, green tea]}
- "how many [oat milk](product) and [green tea](product) are in zone [B](zone), separately": {asks: on_hand, by: product, zone: B, product: [oat milk, green tea]}
- "Please report the quantities of [oat milk](product) and [green tea](product) stored in zone [B](zone).": {asks: on_hand, by: product, zone: B, product: [oat milk, green tea]}
- "[Tarn](owner) low SKUs": {asks: products, below_safety_stock: yes, owner: Tarn}
- "is [Tarn](owner) running short of anything": {asks: products, below_safety_stock: yes, owner: Tarn}
- "For the owner [Tarn](owner), which products need topping up (below safety stock)?": {asks: products, below_safety_stock: yes, owner: Tarn}
- "customer directory": {asks: partner_record, with: {partner_type: customer}}
- "who are our customers, the full list": {asks: partner_record, with: {partner_type: customer}}
- "Could you provide the register of all customer accounts?": {asks: partner_record, with: {partner_type: customer}}
- "rush orders due by today, not picked": {asks: orders, status: [pending, picking], priority: urgent, period: ..2026-05-13, dated_by: due}
- "which urgent orders that have to go by tonight still aren't picked": {asks: orders, status: [pending, picking], priority: urgent, period: ..2026-05-13, dated_by: due}
- "Of the expedited orders due by the end of today, which have not finished picking?": {asks: orders, status: [pending, picking], priority: urgent, period: ..2026-05-13, dated_by: due}
- "[Acme](customer) outstanding orders": {asks: orders, status: open, customer: Acme}
  "from [Leeds](warehouse)": {asks: orders, status: open, customer: Acme, warehouse: Leeds}
- "what orders do we still owe [Acme](customer)": {asks: orders, status: open, customer: Acme}
  "only the ones out of [Leeds](warehouse)": {asks: orders, status: open, customer: Acme, warehouse: Leeds}
- "Please list the unfulfilled orders for [Acme](customer).": {asks: orders, status: open, customer: Acme}
  "Of these, which are at [Leeds](warehouse)?": {asks: orders, status: open, customer: Acme, warehouse: Leeds}
- "[Leeds](warehouse) [oat milk](product) enough for open orders?": {asks: coverage, product: oat milk, warehouse: Leeds}
- "has [Leeds](warehouse) got enough [oat milk](product) for what's been ordered": {asks: coverage, product: oat milk, warehouse: Leeds}
- "Set against the orders waiting, is the stock of [oat milk](product) at [Leeds](warehouse) adequate?": {asks: coverage, product: oat milk, warehouse: Leeds}
- "[Leeds](warehouse) unassigned jobs": {asks: tasks, operator: null, status: open, warehouse: Leeds}
- "which tasks at [Leeds](warehouse) has nobody taken": {asks: tasks, operator: null, status: open, warehouse: Leeds}
- "At [Leeds](warehouse), please list the open tasks (those without an assignee).": {asks: tasks, operator: null, status: open, warehouse: Leeds}
- "[u12](operator) moves at [A-03-02](location) since Mon": {asks: movements, location: A-03-02, operator: u12, period: 2026-05-11..}
- "what has [u12](operator) moved in or out of [A-03-02](location) since Monday": {asks: movements, location: A-03-02, operator: u12, period: 2026-05-11..}
- "For location [A-03-02](location), please show the transactions posted by [u12](operator) since 11 May.": {asks: movements, location: A-03-02, operator: u12, period: 2026-05-11..}
- "unfreeze [oat milk](product) [Leeds](warehouse)": {asks: release, product: oat milk, warehouse: Leeds}
- "the [oat milk](product) at [Leeds](warehouse) has been cleared, unlock it": {asks: release, product: oat milk, warehouse: Leeds}
- "Please lift the hold on [oat milk](product) at [Leeds](warehouse).": {asks: release, product: oat milk, warehouse: Leeds}
- "[Leeds](warehouse) orders placed wk on wk": {asks: orders, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
  "same for [York](warehouse)": {asks: orders, warehouse: York, period: 2026-05-11..2026-05-17, compare: previous}
- "has [Leeds](warehouse) had more orders this week than last": {asks: orders, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
  "and [York](warehouse), up or down": {asks: orders, warehouse: York, period: 2026-05-11..2026-05-17, compare: previous}
- "Please compare this week's order intake at [Leeds](warehouse) with last week's.": {asks: orders, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
  "Could you repeat that for [York](warehouse)?": {asks: orders, warehouse: York, period: 2026-05-11..2026-05-17, compare: previous}
- "[Leeds](warehouse) stock in frozen status, by item": {asks: on_hand, by: product, stock_type: frozen, warehouse: Leeds}
- "what's been marked as frozen stock at [Leeds](warehouse)": {asks: on_hand, by: product, stock_type: frozen, warehouse: Leeds}
- "For [Leeds](warehouse), which products have units in frozen status, and how many?": {asks: on_hand, by: product, stock_type: frozen, warehouse: Leeds}
- "[Leeds](warehouse) [snacks](category) lots due to expire by 15 Jun": {asks: on_hand, by: batch, category: snacks, warehouse: Leeds, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-15}}
- "which [snacks](category) batches at [Leeds](warehouse) will go off between now and June 15th": {asks: on_hand, by: batch, category: snacks, warehouse: Leeds, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-15}}
- "Up to 15 June, which lots of [snacks](category) at [Leeds](warehouse) are going to expire?": {asks: on_hand, by: batch, category: snacks, warehouse: Leeds, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-15}}
- "[Leeds](warehouse) part-shipped orders": {asks: orders, shipped: partly, warehouse: Leeds}
- "which orders has [Leeds](warehouse) only sent some of": {asks: orders, shipped: partly, warehouse: Leeds}
- "At [Leeds](warehouse), please list the orders dispatched in part (not in full).": {asks: orders, shipped: partly, warehouse: Leeds}
- "[Leeds](warehouse) mismatched bins, yday's count": {asks: lines_counted, warehouse: Leeds, difference: [short, over], period: 2026-05-12..2026-05-12}
- "which locations were out when [Leeds](warehouse) counted yesterday, either way": {asks: lines_counted, warehouse: Leeds, difference: [short, over], period: 2026-05-12..2026-05-12}
- "Please list the bins at [Leeds](warehouse) where yesterday's count disagreed with the system.": {asks: lines_counted, warehouse: Leeds, difference: [short, over], period: 2026-05-12..2026-05-12}
- "zone [B](zone) expired lots": {asks: on_hand, by: batch, zone: B, days_to_expiry: {below: 0}}
  "trace the first": {asks: trace, batch: row 1}
- "which batches in zone [B](zone) are past their date": {asks: on_hand, by: batch, zone: B, days_to_expiry: {below: 0}}
  "the first one, what's its full history": {asks: trace, batch: row 1}
- "Please list the expired batches in zone [B](zone).": {asks: on_hand, by: batch, zone: B, days_to_expiry: {below: 0}}
  "Could you trace the first of them from end to end?": {asks: trace, batch: row 1}
- "[A-03-02](location) capacity": {asks: location_record, location: A-03-02}
- "is bin [A-03-02](location) on hold": {asks: location_record, location: A-03-02}
- "Regarding location [A-03-02](location), what type is it and how much can it take?": {asks: location_record, location: A-03-02}
- "[oat milk](product) ETA [Leeds](warehouse)": {asks: inbound_orders, product: oat milk, warehouse: Leeds, status: open, sort: date asc}
- "when's [Leeds](warehouse) getting more [oat milk](product)": {asks: inbound_orders, product: oat milk, warehouse: Leeds, status: open, sort: date asc}
- "For [oat milk](product), when are further deliveries expected at [Leeds](warehouse)?": {asks: inbound_orders, product: oat milk, warehouse: Leeds, status: open, sort: date asc}
- "[Leeds](warehouse) open rush orders via [DPD](carrier)": {asks: orders, status: open, priority: urgent, warehouse: Leeds, carrier: DPD}
- "which urgent orders at [Leeds](warehouse) are still waiting to go with [DPD](carrier)": {asks: orders, status: open, priority: urgent, warehouse: Leeds, carrier: DPD}
- "For the [DPD](carrier) collection at [Leeds](warehouse), please list the urgent orders not yet shipped.": {asks: orders, status: open, priority: urgent, warehouse: Leeds, carrier: DPD}
- "freeze stock in [A-03-02](location)": {asks: lock, location: A-03-02}
- "there's a leak over [A-03-02](location), lock everything in it": {asks: lock, location: A-03-02}
- "Please block all inventory held in location [A-03-02](location).": {asks: lock, location: A-03-02}
- "[snacks](category) running low": {asks: products, below_safety_stock: yes, category: snacks}
  "ETA on those": {asks: inbound_orders, product: those, status: open, sort: date asc}
- "what's low in [snacks](category)": {asks: products, below_safety_stock: yes, category: snacks}
  "for those, when's more arriving": {asks: inbound_orders, product: those, status: open, sort: date asc}
- "Which [snacks](category) products are beneath their safety level?": {asks: products, below_safety_stock: yes, category: snacks}
  "When are deliveries of those items expected?": {asks: inbound_orders, product: those, status: open, sort: date asc}
- "[oat milk](product) [Leeds](warehouse) all zones bar [B](zone)": {asks: on_hand, product: oat milk, warehouse: Leeds, zone: {is_not: B}}
- "how much [oat milk](product) is at [Leeds](warehouse) if you ignore zone [B](zone)": {asks: on_hand, product: oat milk, warehouse: Leeds, zone: {is_not: B}}
- "For [Leeds](warehouse), please state the stock of [oat milk](product) (net of anything in zone [B](zone)).": {asks: on_hand, product: oat milk, warehouse: Leeds, zone: {is_not: B}}
- "[SO-4417](outbound_order) due date & customer": {asks: order_detail, order: SO-4417}
- "who's order [SO-4417](outbound_order) for, and when's it due": {asks: order_detail, order: SO-4417}
- "Could you confirm when order [SO-4417](outbound_order) was dispatched?": {asks: order_detail, order: SO-4417}
- "zone [B](zone) pick tasks done, this wk v last": {asks: tasks, task_kind: picking, status: done, dated_by: done, zone: B, period: 2026-05-11..2026-05-17, compare: previous}
- "have we finished more pick jobs in zone [B](zone) this week than last": {asks: tasks, task_kind: picking, status: done, dated_by: done, zone: B, period: 2026-05-11..2026-05-17, compare: previous}
- "For zone [B](zone), please compare the number of completed picking tasks this week with last week.": {asks: tasks, task_kind: picking, status: done, dated_by: done, zone: B, period: 2026-05-11..2026-05-17, compare: previous}
- "cycle count [Leeds](warehouse) zone [B](zone), start": {asks: open_count, zone: B, warehouse: Leeds}
- "over at [Leeds](warehouse), get a count started for zone [B](zone)": {asks: open_count, zone: B, warehouse: Leeds}
- "Please create a stocktake covering zone [B](zone) of [Leeds](warehouse).": {asks: open_count, zone: B, warehouse: Leeds}
- "[SC-0511](stocktake) short locations": {asks: lines_counted, stocktake: SC-0511, difference: short}
  "movements for the first": {asks: movements, location: row 1}
- "which bins were under in count [SC-0511](stocktake)": {asks: lines_counted, stocktake: SC-0511, difference: short}
  "that first bin, what's gone in and out of it": {asks: movements, location: row 1}
- "Please list the locations found short in stocktake [SC-0511](stocktake).": {asks: lines_counted, stocktake: SC-0511, difference: short}
  "May I see the transaction history of the first one?": {asks: movements, location: row 1}
- "lot [L2605-17](batch) total qty [Leeds](warehouse)": {asks: on_hand, batch: L2605-17, warehouse: Leeds}
- "how many units of batch [L2605-17](batch) are left at [Leeds](warehouse)": {asks: on_hand, batch: L2605-17, warehouse: Leeds}
- "For lot [L2605-17](batch), please confirm the total quantity remaining at [Leeds](warehouse).": {asks: on_hand, batch: L2605-17, warehouse: Leeds}
- "[Leeds](warehouse) overdue & part-picked orders": {asks: orders, lateness: overdue, picked: partly, warehouse: Leeds}
- "of the overdue orders at [Leeds](warehouse), which are only half picked": {asks: orders, lateness: overdue, picked: partly, warehouse: Leeds}
- "Please list the past-due open orders at [Leeds](warehouse) that are partially picked.": {asks: orders, lateness: overdue, picked: partly, warehouse: Leeds}
- "[Levant](brand) brand, below min": {asks: products, below_safety_stock: yes, brand: Levant}
- "which [Levant](brand) products are we getting short of": {asks: products, below_safety_stock: yes, brand: Levant}
- "Please list the items of the [Levant](brand) brand that are beneath their safety level.": {asks: products, below_safety_stock: yes, brand: Levant}
- "[oat milk](product) reserved outside zone [B](zone)": {asks: locked, product: oat milk, zone: {is_not: B}}
- "not counting zone [B](zone), how much [oat milk](product) is locked": {asks: locked, product: oat milk, zone: {is_not: B}}
- "Please give the allocated quantity of [oat milk](product) in all areas except zone [B](zone).": {asks: locked, product: oat milk, zone: {is_not: B}}
- "enough [oat milk](product) for orders due by Fri?": {asks: coverage, product: oat milk, period: ..2026-05-15}
  "stock per site": {asks: on_hand, by: warehouse, product: oat milk}
- "have we got enough [oat milk](product) for what's due out by Friday": {asks: coverage, product: oat milk, period: ..2026-05-15}
  "and at each warehouse, how much is there": {asks: on_hand, by: warehouse, product: oat milk}
- "Will our stock of [oat milk](product) satisfy the orders due by 15 May?": {asks: coverage, product: oat milk, period: ..2026-05-15}
  "Please show its inventory by depot.": {asks: on_hand, by: warehouse, product: oat milk}
