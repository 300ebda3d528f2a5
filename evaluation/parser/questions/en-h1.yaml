- "[oat milk](product) qty [Leeds](warehouse)": {asks: on_hand, product: oat milk, warehouse: Leeds}
- "how much [oat milk](product) is sitting at [Leeds](warehouse) right now": {asks: on_hand, product: oat milk, warehouse: Leeds}
- "For the [Leeds](warehouse) site, could you confirm our current holding of [oat milk](product)?": {asks: on_hand, product: oat milk, warehouse: Leeds}
- "[oat milk](product) stock excl. zone [B](zone)": {asks: on_hand, product: oat milk, zone: {is_not: B}}
- "leaving zone [B](zone) out of it, how many [oat milk](product) have we got": {asks: on_hand, product: oat milk, zone: {is_not: B}}
- "Please give me the inventory of [oat milk](product) held anywhere other than zone [B](zone).": {asks: on_hand, product: oat milk, zone: {is_not: B}}
- "[Leeds](warehouse): [oat milk](product) + [green tea](product) stock": {asks: on_hand, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "how many [oat milk](product) and how many [green tea](product) are there in [Leeds](warehouse)": {asks: on_hand, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "I need the balances of [oat milk](product) and [green tea](product) at [Leeds](warehouse), a figure for each, please.": {asks: on_hand, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "barcode [oat milk](product) stock": {asks: on_hand, product: oat milk}
- "just scanned [oat milk](product), how many of those do we have": {asks: on_hand, product: oat milk}
- "Could you look up the quantity held under barcode [oat milk](product)?": {asks: on_hand, product: oat milk}
- "[oat milk](product) bins": {asks: on_hand, by: location, product: oat milk}
  "next delivery of it?": {asks: inbound_orders, product: oat milk, status: open, sort: date asc}
- "where do we keep [oat milk](product)": {asks: on_hand, by: location, product: oat milk}
  "and when's more coming in": {asks: inbound_orders, product: oat milk, status: open, sort: date asc}
- "Which locations currently hold [oat milk](product)?": {asks: on_hand, by: location, product: oat milk}
  "As for replenishment, when is more of it expected?": {asks: inbound_orders, product: oat milk, status: open, sort: date asc}
- "expired lots [Leeds](warehouse)": {asks: on_hand, by: batch, warehouse: Leeds, days_to_expiry: {below: 0}}
- "over at [Leeds](warehouse), which batches have gone out of date": {asks: on_hand, by: batch, warehouse: Leeds, days_to_expiry: {below: 0}}
- "Please list the lots at [Leeds](warehouse) that are past their use-by date.": {asks: on_hand, by: batch, warehouse: Leeds, days_to_expiry: {below: 0}}
- "[oat milk](product) lots expiring between now and month end": {asks: on_hand, by: batch, product: oat milk, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}
- "which batches of [oat milk](product) are going to go off by the end of May": {asks: on_hand, by: batch, product: oat milk, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}
- "For [oat milk](product), please identify the lots that will reach expiry by 31 May.": {asks: on_hand, by: batch, product: oat milk, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}
- "low stock [Leeds](warehouse)": {asks: products, below_safety_stock: yes, warehouse: Leeds}
- "what are we running low on in [Leeds](warehouse)": {asks: products, below_safety_stock: yes, warehouse: Leeds}
- "At [Leeds](warehouse), which items have fallen beneath their minimum level?": {asks: products, below_safety_stock: yes, warehouse: Leeds}
- "[snacks](category) stockouts": {asks: products, out_of_stock: yes, category: snacks}
- "in [snacks](category), what have we completely run out of": {asks: products, out_of_stock: yes, category: snacks}
- "Would you list the [snacks](category) items that are currently sold out?": {asks: products, out_of_stock: yes, category: snacks}
- "open orders [Leeds](warehouse)": {asks: orders, status: open, warehouse: Leeds}
  "[York](warehouse)?": {asks: orders, status: open, warehouse: York}
- "what orders hasn't [Leeds](warehouse) sent yet": {asks: orders, status: open, warehouse: Leeds}
  "and over at [York](warehouse)": {asks: orders, status: open, warehouse: York}
- "Please show the outstanding orders at [Leeds](warehouse).": {asks: orders, status: open, warehouse: Leeds}
  "The same again, this time for [York](warehouse).": {asks: orders, status: open, warehouse: York}
- "[oat milk](product) barcode": {asks: product_record, product: oat milk}
- "what's the EAN on [oat milk](product)": {asks: product_record, product: oat milk}
- "Regarding [oat milk](product), could you tell me which barcode is on file?": {asks: product_record, product: oat milk}
- "[Norcott](supplier) phone no.": {asks: partner_record, supplier: Norcott}
- "who do I ring at [Norcott](supplier)": {asks: partner_record, supplier: Norcott}
- "I need to reach [Norcott](supplier): contact name and number, please.": {asks: partner_record, supplier: Norcott}
- "overdue orders [Leeds](warehouse)": {asks: orders, lateness: overdue, warehouse: Leeds}
- "which [Leeds](warehouse) orders are past due and still sitting here": {asks: orders, lateness: overdue, warehouse: Leeds}
- "For [Leeds](warehouse), please list the overdue orders (past their deadline and not yet dispatched).": {asks: orders, lateness: overdue, warehouse: Leeds}
- "[Acme](customer) rush orders still open": {asks: orders, priority: urgent, status: open, customer: Acme}
- "has [Acme](customer) got any urgent orders we haven't sent": {asks: orders, priority: urgent, status: open, customer: Acme}
- "Please show the unshipped orders for [Acme](customer), expedited ones only.": {asks: orders, priority: urgent, status: open, customer: Acme}
- "[SO-4417](outbound_order) status": {asks: order_detail, order: SO-4417}
  "why stuck": {asks: why_held, order: SO-4417}
- "where's order [SO-4417](outbound_order) got to": {asks: order_detail, order: SO-4417}
  "so what's holding it up": {asks: why_held, order: SO-4417}
- "Could you bring up the details of order [SO-4417](outbound_order)?": {asks: order_detail, order: SO-4417}
  "It has not left yet; what is the reason?": {asks: why_held, order: SO-4417}
- "part-picked orders [Leeds](warehouse)": {asks: orders, picked: partly, warehouse: Leeds}
- "which orders at [Leeds](warehouse) are only half picked": {asks: orders, picked: partly, warehouse: Leeds}
- "At [Leeds](warehouse), please list the partially picked orders (some units pulled, but not all).": {asks: orders, picked: partly, warehouse: Leeds}
- "[Leeds](warehouse) enough stock for orders due by Fri?": {asks: coverage, warehouse: Leeds, period: ..2026-05-15}
- "for everything due out of [Leeds](warehouse) by Friday, have we got the stock": {asks: coverage, warehouse: Leeds, period: ..2026-05-15}
- "Please confirm whether inventory at [Leeds](warehouse) is sufficient for the orders due by 15 May.": {asks: coverage, warehouse: Leeds, period: ..2026-05-15}
- "lot [L2605-17](batch) inbound order": {asks: inbound_orders, batch: L2605-17}
- "which delivery did batch [L2605-17](batch) come in on": {asks: inbound_orders, batch: L2605-17}
- "Concerning lot [L2605-17](batch), under which inbound order was it booked in?": {asks: inbound_orders, batch: L2605-17}
- "lot [L2605-17](batch) customers": {asks: units_shipped, by: customer, batch: L2605-17}
- "who did we send batch [L2605-17](batch) to": {asks: units_shipped, by: customer, batch: L2605-17}
- "For the recall of lot [L2605-17](batch), I need the recipients: customer and quantity, please.": {asks: units_shipped, by: customer, batch: L2605-17}
- "[oat milk](product) at [Leeds](warehouse)": {asks: on_hand, product: oat milk, warehouse: Leeds}
  "and [York](warehouse)": {asks: on_hand, product: oat milk, warehouse: York}
- "how many [oat milk](product) has [Leeds](warehouse) got": {asks: on_hand, product: oat milk, warehouse: Leeds}
  "okay, what about in [York](warehouse)": {asks: on_hand, product: oat milk, warehouse: York}
- "What quantity of [oat milk](product) does [Leeds](warehouse) hold?": {asks: on_hand, product: oat milk, warehouse: Leeds}
  "Could you check [York](warehouse) for the same item?": {asks: on_hand, product: oat milk, warehouse: York}
- "stuck tasks [Leeds](warehouse)": {asks: tasks, hours_open: {above: 4}, warehouse: Leeds}
- "are there any jobs that have stalled at [Leeds](warehouse)": {asks: tasks, hours_open: {above: 4}, warehouse: Leeds}
- "For [Leeds](warehouse), please show the stalled tasks (open for more than four hours).": {asks: tasks, hours_open: {above: 4}, warehouse: Leeds}
- "[A-03-02](location) movements today": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "what's gone in and out of bin [A-03-02](location) today": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "For location [A-03-02](location), may I see today's transaction history?": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "count [SC-0511](stocktake) progress": {asks: count_progress, stocktake: SC-0511}
- "how far along is stocktake [SC-0511](stocktake)": {asks: count_progress, stocktake: SC-0511}
- "About stocktake [SC-0511](stocktake): could you tell me what stage it has reached?": {asks: count_progress, stocktake: SC-0511}
- "[SC-0511](stocktake) bins counted short": {asks: lines_counted, stocktake: SC-0511, difference: short}
- "in count [SC-0511](stocktake), which locations came up short": {asks: lines_counted, stocktake: SC-0511, difference: short}
- "Please list the locations where stocktake [SC-0511](stocktake) found less than the book quantity.": {asks: lines_counted, stocktake: SC-0511, difference: short}
- "[Leeds](warehouse) out of stock": {asks: products, out_of_stock: yes, warehouse: Leeds}
  "qty on order for those": {asks: units_on_order, product: those, warehouse: Leeds}
- "what's [Leeds](warehouse) run out of": {asks: products, out_of_stock: yes, warehouse: Leeds}
  "for that lot of items, how much is on its way": {asks: units_on_order, product: those, warehouse: Leeds}
- "Please list the products that are out of stock at [Leeds](warehouse).": {asks: products, out_of_stock: yes, warehouse: Leeds}
  "How many units of those are on order?": {asks: units_on_order, product: those, warehouse: Leeds}
- "[Leeds](warehouse) units out, this wk v last": {asks: units_shipped, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "has [Leeds](warehouse) shipped more units this week than last": {asks: units_shipped, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "Please compare the quantity dispatched from [Leeds](warehouse) this week with the week before.": {asks: units_shipped, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "[oat milk](product) reserved [Leeds](warehouse)": {asks: locked, product: oat milk, warehouse: Leeds}
- "how much of the [oat milk](product) at [Leeds](warehouse) is already spoken for": {asks: locked, product: oat milk, warehouse: Leeds}
- "For [oat milk](product) at [Leeds](warehouse), what quantity is currently allocated or locked?": {asks: locked, product: oat milk, warehouse: Leeds}
- "lock 12 [oat milk](product) in [A-03-02](location)": {asks: lock, product: oat milk, location: A-03-02, with: {quantity: 12}}
- "put a hold on 12 of the [oat milk](product), the ones in bin [A-03-02](location)": {asks: lock, product: oat milk, location: A-03-02, with: {quantity: 12}}
- "Please reserve 12 units of [oat milk](product) at location [A-03-02](location).": {asks: lock, product: oat milk, location: A-03-02, with: {quantity: 12}}
- "start count zone [B](zone)": {asks: open_count, zone: B}
- "let's get a stocktake going in zone [B](zone)": {asks: open_count, zone: B}
- "Zone [B](zone) needs counting; please open a cycle count for it.": {asks: open_count, zone: B}
- "expired [oat milk](product) lots": {asks: on_hand, by: batch, product: oat milk, days_to_expiry: {below: 0}}
  "lock them": {asks: lock, batch: those}
- "have any batches of [oat milk](product) gone off": {asks: on_hand, by: batch, product: oat milk, days_to_expiry: {below: 0}}
  "right, put those on hold": {asks: lock, batch: those}
- "Which lots of [oat milk](product) are beyond their expiry date?": {asks: on_hand, by: batch, product: oat milk, days_to_expiry: {below: 0}}
  "Please block those lots.": {asks: lock, batch: those}
- "sellable [oat milk](product) [Leeds](warehouse)": {asks: available, product: oat milk, warehouse: Leeds}
- "how many [oat milk](product) can we actually ship from [Leeds](warehouse)": {asks: available, product: oat milk, warehouse: Leeds}
- "Please state the stock of [oat milk](product) at [Leeds](warehouse) (only what is free to use).": {asks: available, product: oat milk, warehouse: Leeds}
- "[oat milk](product) in zone [B](zone), qty": {asks: on_hand, product: oat milk, zone: B}
- "how many [oat milk](product) are over in zone [B](zone)": {asks: on_hand, product: oat milk, zone: B}
- "Would you check what quantity of [oat milk](product) is stored in zone [B](zone)?": {asks: on_hand, product: oat milk, zone: B}
- "[A-03-02](location) contents": {asks: on_hand, by: product, location: A-03-02}
- "what's sitting in bin [A-03-02](location)": {asks: on_hand, by: product, location: A-03-02}
- "For location [A-03-02](location), please list what is stored: item and quantity.": {asks: on_hand, by: product, location: A-03-02}
- "usable [oat milk](product) [Leeds](warehouse) minus zone [B](zone)": {asks: available, product: oat milk, warehouse: Leeds, zone: {is_not: B}}
- "how much [oat milk](product) is free to sell at [Leeds](warehouse), not counting zone [B](zone)": {asks: available, product: oat milk, warehouse: Leeds, zone: {is_not: B}}
- "With zone [B](zone) excluded, what is the available quantity of [oat milk](product) at [Leeds](warehouse)?": {asks: available, product: oat milk, warehouse: Leeds, zone: {is_not: B}}
- "which PO or return brought lot [L2605-17](batch)": {asks: inbound_orders, batch: L2605-17}
  "who got it": {asks: units_shipped, by: customer, batch: L2605-17}
- "what delivery was batch [L2605-17](batch) on": {asks: inbound_orders, batch: L2605-17}
  "and going out, which customers had it": {asks: units_shipped, by: customer, batch: L2605-17}
- "Please identify the inbound order for lot [L2605-17](batch).": {asks: inbound_orders, batch: L2605-17}
  "To which customers was that lot supplied?": {asks: units_shipped, by: customer, batch: L2605-17}
- "short-dated [snacks](category) lots": {asks: on_hand, by: batch, category: snacks, days_to_expiry: {at_least: 0, at_most: 30}}
- "anything in [snacks](category) about to expire": {asks: on_hand, by: batch, category: snacks, days_to_expiry: {at_least: 0, at_most: 30}}
- "Within the [snacks](category) range, which batches are approaching their expiry date?": {asks: on_hand, by: batch, category: snacks, days_to_expiry: {at_least: 0, at_most: 30}}
- "[oat milk](product) first lot to expire": {asks: earliest_expiry, by: batch, product: oat milk, sort: asc, limit: 1}
- "of all the [oat milk](product) batches, which one goes off first": {asks: earliest_expiry, by: batch, product: oat milk, sort: asc, limit: 1}
- "Could you identify the lot of [oat milk](product) with the nearest use-by date?": {asks: earliest_expiry, by: batch, product: oat milk, sort: asc, limit: 1}
- "[Leeds](warehouse) gap to safety stock per SKU": {asks: shortfall, by: product, warehouse: Leeds}
- "for the low items at [Leeds](warehouse), how far under the minimum is each one": {asks: shortfall, by: product, warehouse: Leeds}
- "Please show by how much each product at [Leeds](warehouse) falls below its safety level.": {asks: shortfall, by: product, warehouse: Leeds}
- "[oat milk](product) weight & dims": {asks: product_record, product: oat milk}
- "how heavy is one [oat milk](product)": {asks: product_record, product: oat milk}
- "From the item master, I need the specifications of [oat milk](product) (unit weight and size).": {asks: product_record, product: oat milk}
- "[Acme](customer) overdue orders": {asks: orders, lateness: overdue, customer: Acme}
  "their phone": {asks: partner_record, customer: Acme}
- "which of [Acme](customer)'s orders are overdue": {asks: orders, lateness: overdue, customer: Acme}
  "I'd better call them, what's the number": {asks: partner_record, customer: Acme}
- "Please list the past-due orders still open for [Acme](customer).": {asks: orders, lateness: overdue, customer: Acme}
  "Who is our contact there?": {asks: partner_record, customer: Acme}
- "[Acme](customer) contact": {asks: partner_record, customer: Acme}
- "have we got a number for [Acme](customer)": {asks: partner_record, customer: Acme}
- "For the [Acme](customer) account, who is the named contact?": {asks: partner_record, customer: Acme}
- "[Leeds](warehouse) orders left to go today": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: Leeds}
- "which orders does [Leeds](warehouse) still have to get out today": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: Leeds}
- "At [Leeds](warehouse), how many orders remain to be dispatched by close of business today?": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: Leeds}
- "urgent + overdue orders": {asks: orders, priority: urgent, lateness: overdue}
- "of the rush orders, which are already overdue": {asks: orders, priority: urgent, lateness: overdue}
- "Please list any high-priority orders that remain unshipped past their due time.": {asks: orders, priority: urgent, lateness: overdue}
- "[oat milk](product) cover for orders due by tmrw?": {asks: coverage, product: oat milk, period: ..2026-05-14}
- "will our [oat milk](product) stretch to all the orders due by tomorrow": {asks: coverage, product: oat milk, period: ..2026-05-14}
- "Taking the orders due up to and including tomorrow, do we hold sufficient [oat milk](product)?": {asks: coverage, product: oat milk, period: ..2026-05-14}
- "last count [Leeds](warehouse)": {asks: count_progress, warehouse: Leeds, with: {latest: true}}
  "start a new one": {asks: open_count, warehouse: Leeds}
- "when did we last do a stocktake at [Leeds](warehouse)": {asks: count_progress, warehouse: Leeds, with: {latest: true}}
  "that's too long ago, kick off another": {asks: open_count, warehouse: Leeds}
- "When was the most recent inventory count at [Leeds](warehouse)?": {asks: count_progress, warehouse: Leeds, with: {latest: true}}
  "Please initiate a fresh count there.": {asks: open_count, warehouse: Leeds}
- "[SO-4417](outbound_order) lines": {asks: order_detail, order: SO-4417}
- "what's on order [SO-4417](outbound_order)": {asks: order_detail, order: SO-4417}
- "With regard to order [SO-4417](outbound_order), could you show the items and quantities?": {asks: order_detail, order: SO-4417}
- "inbound [PO-2210](inbound_order) status": {asks: delivery_detail, order: PO-2210}
- "has delivery [PO-2210](inbound_order) turned up yet": {asks: delivery_detail, order: PO-2210}
- "On purchase order [PO-2210](inbound_order), could you tell me how receiving stands?": {asks: delivery_detail, order: PO-2210}
- "stuck putaways zone [B](zone)": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "in zone [B](zone), are any putaway jobs stuck": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "Please report the put-away tasks for zone [B](zone) that have stalled.": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "[A-03-02](location) last movement": {asks: movements, location: A-03-02, sort: date desc, limit: 1}
- "when did anything last move in or out of [A-03-02](location)": {asks: movements, location: A-03-02, sort: date desc, limit: 1}
- "For bin [A-03-02](location), please show the most recent transaction (just the one).": {asks: movements, location: A-03-02, sort: date desc, limit: 1}
- "what's in [A-03-02](location)": {asks: on_hand, by: product, location: A-03-02}
  "its movements this week": {asks: movements, location: A-03-02, period: 2026-05-11..2026-05-17}
- "what have we got in slot [A-03-02](location)": {asks: on_hand, by: product, location: A-03-02}
  "and this week, what's moved through it": {asks: movements, location: A-03-02, period: 2026-05-11..2026-05-17}
- "Please show the contents of location [A-03-02](location).": {asks: on_hand, by: product, location: A-03-02}
  "May I also see its transactions for this week?": {asks: movements, location: A-03-02, period: 2026-05-11..2026-05-17}
- "[SC-0511](stocktake) variances": {asks: [gains, losses], stocktake: SC-0511}
- "how far off the books was count [SC-0511](stocktake)": {asks: [gains, losses], stocktake: SC-0511}
- "For stocktake [SC-0511](stocktake), please give the discrepancies: units over and units under.": {asks: [gains, losses], stocktake: SC-0511}
- "[Leeds](warehouse) bins counted over last wk": {asks: lines_counted, warehouse: Leeds, difference: over, period: 2026-05-04..2026-05-10}
- "in last week's counting at [Leeds](warehouse), where did we find more than the system said": {asks: lines_counted, warehouse: Leeds, difference: over, period: 2026-05-04..2026-05-10}
- "Please list the locations at [Leeds](warehouse) that showed a surplus when counted last week.": {asks: lines_counted, warehouse: Leeds, difference: over, period: 2026-05-04..2026-05-10}
- "[Acme](customer) order count this wk vs last": {asks: orders, customer: Acme, period: 2026-05-11..2026-05-17, compare: previous}
- "has [Acme](customer) placed more orders this week than last week": {asks: orders, customer: Acme, period: 2026-05-11..2026-05-17, compare: previous}
- "For [Acme](customer), how does this week's number of orders compare with the previous week's?": {asks: orders, customer: Acme, period: 2026-05-11..2026-05-17, compare: previous}
- "unlock lot [L2605-17](batch)": {asks: release, batch: L2605-17}
- "batch [L2605-17](batch) is fine, take the hold off": {asks: release, batch: L2605-17}
- "Please lift the block on lot [L2605-17](batch).": {asks: release, batch: L2605-17}
- "[Leeds](warehouse) stalled jobs": {asks: tasks, hours_open: {above: 4}, warehouse: Leeds}
  "overdue orders there?": {asks: orders, lateness: overdue, warehouse: Leeds}
- "is any work stuck at [Leeds](warehouse)": {asks: tasks, hours_open: {above: 4}, warehouse: Leeds}
  "and orders, are any overdue there": {asks: orders, lateness: overdue, warehouse: Leeds}
- "Please list the stalled tasks at [Leeds](warehouse).": {asks: tasks, hours_open: {above: 4}, warehouse: Leeds}
  "Does that site have any overdue orders?": {asks: orders, lateness: overdue, warehouse: Leeds}
- "free stock [oat milk](product), [green tea](product)": {asks: available, by: product, product: [oat milk, green tea]}
- "how much [oat milk](product) and [green tea](product) can we sell, each of them": {asks: available, by: product, product: [oat milk, green tea]}
- "Please advise the usable quantities of both [oat milk](product) and [green tea](product).": {asks: available, by: product, product: [oat milk, green tea]}
- "[oat milk](product) slots in [Leeds](warehouse)": {asks: on_hand, by: location, product: oat milk, warehouse: Leeds}
- "I'm at [Leeds](warehouse), where do I find [oat milk](product)": {asks: on_hand, by: location, product: oat milk, warehouse: Leeds}
- "Could you tell me which bins at [Leeds](warehouse) contain [oat milk](product)?": {asks: on_hand, by: location, product: oat milk, warehouse: Leeds}
- "[oat milk](product) stock per site": {asks: on_hand, by: warehouse, product: oat milk}
- "which depots have [oat milk](product), and how many": {asks: on_hand, by: warehouse, product: oat milk}
- "Please break down our holding of [oat milk](product) across the warehouses.": {asks: on_hand, by: warehouse, product: oat milk}
- "EAN [oat milk](product) which bin": {asks: on_hand, by: location, product: oat milk}
- "I've only got the barcode, [oat milk](product), where does it live": {asks: on_hand, by: location, product: oat milk}
- "Please locate the stock of the item whose barcode is [oat milk](product).": {asks: on_hand, by: location, product: oat milk}
- "[oat milk](product) on hand": {asks: on_hand, product: oat milk}
  "barcode?": {asks: product_record, product: oat milk}
- "how are we doing for [oat milk](product)": {asks: on_hand, product: oat milk}
  "while you're there, who usually supplies it": {asks: product_record, product: oat milk}
- "What is the present stock level of [oat milk](product)?": {asks: on_hand, product: oat milk}
  "Could you also show its item record?": {asks: product_record, product: oat milk}
- "zone [B](zone) expired stock by SKU": {asks: on_hand, by: product, zone: B, days_to_expiry: {below: 0}}
- "which products in zone [B](zone) have out-of-date stock": {asks: on_hand, by: product, zone: B, days_to_expiry: {below: 0}}
- "For zone [B](zone), please total the expired units by item.": {asks: on_hand, by: product, zone: B, days_to_expiry: {below: 0}}
- "[Leeds](warehouse) lots expiring next 7 days": {asks: on_hand, by: batch, warehouse: Leeds, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
- "what goes out of date at [Leeds](warehouse) in the coming seven days": {asks: on_hand, by: batch, warehouse: Leeds, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
- "Looking seven days ahead, which batches at [Leeds](warehouse) will expire?": {asks: on_hand, by: batch, warehouse: Leeds, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
- "[Norcott](supplier) items below min": {asks: products, below_safety_stock: yes, supplier: Norcott}
- "of the stuff we buy from [Norcott](supplier), what's running low": {asks: products, below_safety_stock: yes, supplier: Norcott}
- "Please list the products sourced from [Norcott](supplier) that are under their safety level.": {asks: products, below_safety_stock: yes, supplier: Norcott}
- "[Leeds](warehouse) rush orders not started": {asks: orders, status: pending, priority: urgent, warehouse: Leeds}
- "which urgent orders has nobody begun at [Leeds](warehouse)": {asks: orders, status: pending, priority: urgent, warehouse: Leeds}
- "At [Leeds](warehouse), please show the expedited orders on which work has yet to start.": {asks: orders, status: pending, priority: urgent, warehouse: Leeds}
- "half-picked orders": {asks: orders, picked: partly}
  "[Leeds](warehouse) only": {asks: orders, picked: partly, warehouse: Leeds}
- "which orders are partway through being picked": {asks: orders, picked: partly}
  "just the ones at [Leeds](warehouse), though": {asks: orders, picked: partly, warehouse: Leeds}
- "Please list all partially picked orders.": {asks: orders, picked: partly}
  "Kindly restrict that to [Leeds](warehouse).": {asks: orders, picked: partly, warehouse: Leeds}
- "[Leeds](warehouse) open orders lacking stock": {asks: orders, status: open, stock_covers: no, warehouse: Leeds}
- "which open orders at [Leeds](warehouse) haven't we got the goods for": {asks: orders, status: open, stock_covers: no, warehouse: Leeds}
- "Among the outstanding orders at [Leeds](warehouse), which cannot be met from inventory?": {asks: orders, status: open, stock_covers: no, warehouse: Leeds}
- "[SO-4417](outbound_order) holdup?": {asks: why_held, order: SO-4417}
- "how come [SO-4417](outbound_order) still hasn't gone": {asks: why_held, order: SO-4417}
- "The customer is chasing order [SO-4417](outbound_order); what is preventing its dispatch?": {asks: why_held, order: SO-4417}
- "trace lot [L2605-17](batch)": {asks: trace, batch: L2605-17}
- "give me the whole story on batch [L2605-17](batch), start to finish": {asks: trace, batch: L2605-17}
- "Please produce a full traceability report for lot [L2605-17](batch).": {asks: trace, batch: L2605-17}
- "[A-03-02](location) adjustments this month": {asks: movements, location: A-03-02, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "has anyone adjusted the stock in [A-03-02](location) this month": {asks: movements, location: A-03-02, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "For bin [A-03-02](location), please show this month's stock corrections.": {asks: movements, location: A-03-02, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "[oat milk](product) locked qty": {asks: locked, product: oat milk}
  "free 20": {asks: release, product: oat milk, with: {quantity: 20}}
- "how much [oat milk](product) is tied up in reservations": {asks: locked, product: oat milk}
  "okay, let 20 of them go": {asks: release, product: oat milk, with: {quantity: 20}}
- "What quantity of [oat milk](product) is currently reserved?": {asks: locked, product: oat milk}
  "Please release 20 units of it.": {asks: release, product: oat milk, with: {quantity: 20}}
- "[Leeds](warehouse) counts in progress": {asks: count_progress, warehouse: Leeds, with: {status: open}}
- "any stocktakes still going on at [Leeds](warehouse)": {asks: count_progress, warehouse: Leeds, with: {status: open}}
- "At [Leeds](warehouse), which inventory counts have yet to be finished?": {asks: count_progress, warehouse: Leeds, with: {status: open}}
- "units in: this wk / last wk": {asks: units_received, period: 2026-05-11..2026-05-17, compare: previous}
- "did we take in more goods this week than last": {asks: units_received, period: 2026-05-11..2026-05-17, compare: previous}
- "Please set this week's received quantity against last week's.": {asks: units_received, period: 2026-05-11..2026-05-17, compare: previous}
- "[Leeds](warehouse) reserved stock by item": {asks: locked, by: product, warehouse: Leeds}
- "which products have stock locked at [Leeds](warehouse)": {asks: locked, by: product, warehouse: Leeds}
- "For [Leeds](warehouse), please list what is reserved: product and quantity.": {asks: locked, by: product, warehouse: Leeds}
- "new count for [A-03-02](location)": {asks: open_count, location: A-03-02}
- "bin [A-03-02](location) looks wrong, start a count on it": {asks: open_count, location: A-03-02}
- "Please raise a spot count for location [A-03-02](location).": {asks: open_count, location: A-03-02}
- "[SC-0511](stocktake) bins with variances": {asks: lines_counted, stocktake: SC-0511, difference: [short, over]}
  "zone [B](zone) only": {asks: lines_counted, stocktake: SC-0511, difference: [short, over], zone: B}
- "where didn't count [SC-0511](stocktake) match": {asks: lines_counted, stocktake: SC-0511, difference: [short, over]}
  "and if you only look at zone [B](zone)": {asks: lines_counted, stocktake: SC-0511, difference: [short, over], zone: B}
- "Which locations showed a discrepancy in stocktake [SC-0511](stocktake)?": {asks: lines_counted, stocktake: SC-0511, difference: [short, over]}
  "Of those, please keep only zone [B](zone).": {asks: lines_counted, stocktake: SC-0511, difference: [short, over], zone: B}
- "[Leeds](warehouse) total [snacks](category) units w/o zone [B](zone)": {asks: on_hand, category: snacks, warehouse: Leeds, zone: {is_not: B}}
- "apart from zone [B](zone), how many units of [snacks](category) are there at [Leeds](warehouse) altogether": {asks: on_hand, category: snacks, warehouse: Leeds, zone: {is_not: B}}
- "Please give the total [snacks](category) inventory at [Leeds](warehouse) (zone [B](zone) to be omitted).": {asks: on_hand, category: snacks, warehouse: Leeds, zone: {is_not: B}}
- "damaged [oat milk](product) [Leeds](warehouse)": {asks: on_hand, product: oat milk, stock_type: damaged, warehouse: Leeds}
- "how many of the [oat milk](product) at [Leeds](warehouse) are broken": {asks: on_hand, product: oat milk, stock_type: damaged, warehouse: Leeds}
- "Of the [oat milk](product) held at [Leeds](warehouse), what quantity is recorded as damaged?": {asks: on_hand, product: oat milk, stock_type: damaged, warehouse: Leeds}
- "[oat milk](product) use-by dates [Leeds](warehouse)": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds}
- "when does the [oat milk](product) at [Leeds](warehouse) go off": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds}
- "For [oat milk](product) at [Leeds](warehouse), please give the expiry dates, lot by lot.": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds}
- "[Tarn](owner) SKUs out of stock": {asks: products, out_of_stock: yes, owner: Tarn}
- "which of [Tarn](owner)'s products have run out": {asks: products, out_of_stock: yes, owner: Tarn}
- "On behalf of our client [Tarn](owner), could you list their items with nothing available?": {asks: products, out_of_stock: yes, owner: Tarn}
- "open rush orders": {asks: orders, status: open, priority: urgent}
  "details of first": {asks: order_detail, order: row 1}
- "what urgent orders are still waiting to go": {asks: orders, status: open, priority: urgent}
  "that top one, what's on it": {asks: order_detail, order: row 1}
- "Please list the expedited orders not yet dispatched.": {asks: orders, status: open, priority: urgent}
  "Could you open the first of them?": {asks: order_detail, order: row 1}
- "vendor list": {asks: partner_record, with: {partner_type: supplier}}
- "who are all our suppliers": {asks: partner_record, with: {partner_type: supplier}}
- "I would like the supplier directory, with names and contacts.": {asks: partner_record, with: {partner_type: supplier}}
- "[Leeds](warehouse) orders >3 days overdue": {asks: orders, days_overdue: {above: 3}, warehouse: Leeds}
- "which orders at [Leeds](warehouse) are more than three days past due": {asks: orders, days_overdue: {above: 3}, warehouse: Leeds}
- "For [Leeds](warehouse), please list the overdue orders, but only those beyond three days.": {asks: orders, days_overdue: {above: 3}, warehouse: Leeds}
- "stock OK for today's orders?": {asks: coverage, period: ..2026-05-13}
- "can we fill everything that's due out today": {asks: coverage, period: ..2026-05-13}
- "For the orders due by the end of today, is there sufficient inventory?": {asks: coverage, period: ..2026-05-13}
- "[u12](operator) stuck jobs": {asks: tasks, operator: u12, hours_open: {above: 4}}
- "is [u12](operator) sitting on any stalled tasks": {asks: tasks, operator: u12, hours_open: {above: 4}}
- "Among the tasks assigned to [u12](operator), which have been open for over four hours?": {asks: tasks, operator: u12, hours_open: {above: 4}}
- "zone [B](zone) contents": {asks: on_hand, by: product, zone: B}
  "empty bins there": {asks: storage_locations, occupancy: empty, zone: B}
- "what are we keeping in zone [B](zone)": {asks: on_hand, by: product, zone: B}
  "and space, which slots are free there": {asks: storage_locations, occupancy: empty, zone: B}
- "Please list the goods stored in zone [B](zone).": {asks: on_hand, by: product, zone: B}
  "Which of its locations are vacant?": {asks: storage_locations, occupancy: empty, zone: B}
- "outbound orders with lot [L2605-17](batch)": {asks: orders, batch: L2605-17}
- "which customer orders did batch [L2605-17](batch) go on": {asks: orders, batch: L2605-17}
- "For lot [L2605-17](batch), please list the sales orders it was used in.": {asks: orders, batch: L2605-17}
- "[oat milk](product) moves at [A-03-02](location) yday": {asks: movements, location: A-03-02, product: oat milk, period: 2026-05-12..2026-05-12}
- "what happened to the [oat milk](product) in bin [A-03-02](location) yesterday, every move": {asks: movements, location: A-03-02, product: oat milk, period: 2026-05-12..2026-05-12}
- "Please retrieve yesterday's ledger entries for [oat milk](product) at location [A-03-02](location).": {asks: movements, location: A-03-02, product: oat milk, period: 2026-05-12..2026-05-12}
- "[oat milk](product) [Leeds](warehouse) why available < on hand": {asks: stock_reasons, product: oat milk, warehouse: Leeds}
- "there's [oat milk](product) on the shelf at [Leeds](warehouse), so why can't we use all of it": {asks: stock_reasons, product: oat milk, warehouse: Leeds}
- "Could you explain why less [oat milk](product) is available at [Leeds](warehouse) than is physically held?": {asks: stock_reasons, product: oat milk, warehouse: Leeds}
- "hold lot [L2605-17](batch) at [Leeds](warehouse)": {asks: lock, batch: L2605-17, warehouse: Leeds}
- "batch [L2605-17](batch) at [Leeds](warehouse), freeze it": {asks: lock, batch: L2605-17, warehouse: Leeds}
- "Please place all of lot [L2605-17](batch) at [Leeds](warehouse) on hold.": {asks: lock, batch: L2605-17, warehouse: Leeds}
- "[oat milk](product) shipped this wk vs last": {asks: units_shipped, product: oat milk, period: 2026-05-11..2026-05-17, compare: previous}
  "stock now?": {asks: on_hand, product: oat milk}
- "did more [oat milk](product) go out this week than last": {asks: units_shipped, product: oat milk, period: 2026-05-11..2026-05-17, compare: previous}
  "and right now, how much is left": {asks: on_hand, product: oat milk}
- "Please compare this week's dispatches of [oat milk](product) with last week's.": {asks: units_shipped, product: oat milk, period: 2026-05-11..2026-05-17, compare: previous}
  "What is its current stock level?": {asks: on_hand, product: oat milk}
- "[oat milk](product): [Leeds](warehouse) v [York](warehouse) stock": {asks: on_hand, by: warehouse, product: oat milk, warehouse: [Leeds, York]}
- "how many [oat milk](product) are at [Leeds](warehouse) and how many at [York](warehouse)": {asks: on_hand, by: warehouse, product: oat milk, warehouse: [Leeds, York]}
- "Please show our holding of [oat milk](product) at [Leeds](warehouse) and [York](warehouse), side by side.": {asks: on_hand, by: warehouse, product: oat milk, warehouse: [Leeds, York]}
- "[Tarn](owner) lots expiring in June": {asks: on_hand, by: batch, owner: Tarn, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "which of [Tarn](owner)'s batches go out of date next month": {asks: on_hand, by: batch, owner: Tarn, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "For stock belonging to [Tarn](owner), please list the lots with a June expiry.": {asks: on_hand, by: batch, owner: Tarn, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "open orders with [oat milk](product)": {asks: orders, status: open, product: oat milk}
- "which orders that haven't gone yet have [oat milk](product) on them": {asks: orders, status: open, product: oat milk}
- "Please list the outstanding orders (only those containing [oat milk](product)).": {asks: orders, status: open, product: oat milk}
- "zone [B](zone) last counted?": {asks: count_progress, zone: B, with: {latest: true}}
- "when did zone [B](zone) last get a stocktake": {asks: count_progress, zone: B, with: {latest: true}}
- "Regarding zone [B](zone), what was the date of its most recent count?": {asks: count_progress, zone: B, with: {latest: true}}
- "below min at [Leeds](warehouse)": {asks: products, below_safety_stock: yes, warehouse: Leeds}
  "now [York](warehouse)": {asks: products, below_safety_stock: yes, warehouse: York}
- "what's getting low at [Leeds](warehouse)": {asks: products, below_safety_stock: yes, warehouse: Leeds}
  "and at [York](warehouse), same question": {asks: products, below_safety_stock: yes, warehouse: York}
- "Which items are under safety stock at [Leeds](warehouse)?": {asks: products, below_safety_stock: yes, warehouse: Leeds}
  "Please run the same check for [York](warehouse).": {asks: products, below_safety_stock: yes, warehouse: York}
- "[Leeds](warehouse) orders ready to go": {asks: orders, status: picked, warehouse: Leeds}
- "what's all picked and waiting for the truck at [Leeds](warehouse)": {asks: orders, status: picked, warehouse: Leeds}
- "At [Leeds](warehouse), which orders are picked and awaiting dispatch?": {asks: orders, status: picked, warehouse: Leeds}
- "[u12](operator) units picked wk on wk": {asks: units_picked, operator: u12, period: 2026-05-11..2026-05-17, compare: previous}
- "has [u12](operator) picked more units this week than last": {asks: units_picked, operator: u12, period: 2026-05-11..2026-05-17, compare: previous}
- "For [u12](operator), please compare the quantity picked: this week and last.": {asks: units_picked, operator: u12, period: 2026-05-11..2026-05-17, compare: previous}
- "zone [B](zone) bins short or over in May counts": {asks: lines_counted, zone: B, difference: [short, over], period: 2026-05-01..2026-05-31}
- "in this month's counts, which zone [B](zone) slots didn't tally": {asks: lines_counted, zone: B, difference: [short, over], period: 2026-05-01..2026-05-31}
- "Please list the locations in zone [B](zone) counted above or below the books this month.": {asks: lines_counted, zone: B, difference: [short, over], period: 2026-05-01..2026-05-31}
- "[oat milk](product) storage requirement": {asks: product_record, product: oat milk}
- "does [oat milk](product) need to be kept cold": {asks: product_record, product: oat milk}
- "Before we shelve [oat milk](product), could you confirm how it must be stored?": {asks: product_record, product: oat milk}
- "stock [oat milk](product) & [green tea](product)": {asks: on_hand, by: product, product: [oat milk, green tea]}
  "without zone [B](zone)": {asks: on_hand, by: product, product: [oat milk, green tea], zone: {is_not: B}}
- "how much have we got of [oat milk](product) and of [green tea](product)": {asks: on_hand, by: product, product: [oat milk, green tea]}
  "now leave out zone [B](zone)": {asks: on_hand, by: product, product: [oat milk, green tea], zone: {is_not: B}}
- "Please give the stock levels of [oat milk](product) and [green tea](product), one figure each.": {asks: on_hand, by: product, product: [oat milk, green tea]}
  "Could you exclude zone [B](zone) from both?": {asks: on_hand, by: product, product: [oat milk, green tea], zone: {is_not: B}}
