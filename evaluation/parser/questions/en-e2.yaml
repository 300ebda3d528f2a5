- "[snacks](category) total units held, [Leeds](warehouse)": {asks: on_hand, category: snacks, warehouse: Leeds}
- "all told, how many units of [snacks](category) are in [Leeds](warehouse)?": {asks: on_hand, category: snacks, warehouse: Leeds}
- "Please report the overall inventory quantity of the [snacks](category) range at [Leeds](warehouse).": {asks: on_hand, category: snacks, warehouse: Leeds}
- "lot [L2605-17](batch) usable qty": {asks: available, batch: L2605-17}
- "how much of batch [L2605-17](batch) is still good to sell?": {asks: available, batch: L2605-17}
- "Could you confirm the quantity of lot [L2605-17](batch) that is free for allocation?": {asks: available, batch: L2605-17}
- "reserved qty per item, [Leeds](warehouse)": {asks: locked, by: product, warehouse: Leeds}
  "[snacks](category) only": {asks: locked, by: product, warehouse: Leeds, category: snacks}
- "which products have stock reserved at [Leeds](warehouse)?": {asks: locked, by: product, warehouse: Leeds}
  "what about just [snacks](category)?": {asks: locked, by: product, warehouse: Leeds, category: snacks}
- "Please list the allocated quantities at [Leeds](warehouse) by product.": {asks: locked, by: product, warehouse: Leeds}
  "Kindly confine it to the [snacks](category) category.": {asks: locked, by: product, warehouse: Leeds, category: snacks}
- "lot [L2605-17](batch) bins at [Leeds](warehouse)": {asks: on_hand, by: location, batch: L2605-17, warehouse: Leeds}
- "whereabouts in [Leeds](warehouse) is batch [L2605-17](batch)?": {asks: on_hand, by: location, batch: L2605-17, warehouse: Leeds}
- "At [Leeds](warehouse), in which locations is lot [L2605-17](batch) being stored?": {asks: on_hand, by: location, batch: L2605-17, warehouse: Leeds}
- "[Leeds](warehouse) zone [B](zone) stock list": {asks: on_hand, by: product, zone: B, warehouse: Leeds}
- "what have we got in zone [B](zone) at [Leeds](warehouse)?": {asks: on_hand, by: product, zone: B, warehouse: Leeds}
- "Please itemise the goods held in zone [B](zone) of [Leeds](warehouse).": {asks: on_hand, by: product, zone: B, warehouse: Leeds}
- "[oat milk](product) qty in frozen status": {asks: on_hand, stock_type: frozen, product: oat milk}
- "how much of our [oat milk](product) is marked as frozen stock?": {asks: on_hand, stock_type: frozen, product: oat milk}
- "Please confirm the quantity of [oat milk](product) classified as frozen inventory.": {asks: on_hand, stock_type: frozen, product: oat milk}
- "[oat milk](product) near expiry": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, product: oat milk}
- "is any of the [oat milk](product) going off soon?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, product: oat milk}
- "Please advise whether any batches of [oat milk](product) are close to their use-by date.": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, product: oat milk}
- "expiring next 7 days": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
  "make it 14": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "what goes out of date in the next seven days?": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
  "and in the next fourteen?": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "Please list the batches due to expire within 7 days.": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
  "Could you extend that to 14 days?": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "expired qty by product, [Leeds](warehouse)": {asks: on_hand, by: product, days_to_expiry: {below: 0}, warehouse: Leeds}
- "which products at [Leeds](warehouse) have stock that's past its date?": {asks: on_hand, by: product, days_to_expiry: {below: 0}, warehouse: Leeds}
- "Please summarise the expired inventory at [Leeds](warehouse) for each product.": {asks: on_hand, by: product, days_to_expiry: {below: 0}, warehouse: Leeds}
- "[oat milk](product) earliest-dated lot, [Leeds](warehouse)": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds, sort: asc, limit: 1}
- "which batch of [oat milk](product) runs out of date first at [Leeds](warehouse)?": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds, sort: asc, limit: 1}
- "Please identify the lot of [oat milk](product) at [Leeds](warehouse) that will be the first to expire.": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds, sort: asc, limit: 1}
- "[Tarn](owner) SKUs under safety level": {asks: products, below_safety_stock: yes, owner: Tarn}
- "which of [Tarn](owner)'s lines are getting low?": {asks: products, below_safety_stock: yes, owner: Tarn}
- "Please list the items belonging to [Tarn](owner) whose stock is beneath the safety threshold.": {asks: products, below_safety_stock: yes, owner: Tarn}
- "OOS list": {asks: products, out_of_stock: yes}
  "for [Leeds](warehouse)": {asks: products, out_of_stock: yes, warehouse: Leeds}
- "what are we completely out of?": {asks: products, out_of_stock: yes}
  "how about at [Leeds](warehouse)?": {asks: products, out_of_stock: yes, warehouse: Leeds}
- "Which products are currently out of stock?": {asks: products, out_of_stock: yes}
  "Please show the same for [Leeds](warehouse).": {asks: products, out_of_stock: yes, warehouse: Leeds}
- "[Levant](brand) dead stock": {asks: on_hand, by: product, slow_mover: yes, brand: Levant}
- "which [Levant](brand) products are gathering dust?": {asks: on_hand, by: product, slow_mover: yes, brand: Levant}
- "Please identify the non-moving stock under the [Levant](brand) brand.": {asks: on_hand, by: product, slow_mover: yes, brand: Levant}
- "units to [Acme](customer) since 1 May": {asks: units_shipped, customer: Acme, period: 2026-05-01..}
- "how much have we sent [Acme](customer) since the first of May?": {asks: units_shipped, customer: Acme, period: 2026-05-01..}
- "Please total the quantity dispatched to [Acme](customer) from 1 May onwards.": {asks: units_shipped, customer: Acme, period: 2026-05-01..}
- "[oat milk](product) in from [Norcott](supplier), April qty": {asks: units_received, product: oat milk, supplier: Norcott, period: 2026-04-01..2026-04-30}
- "how much [oat milk](product) did we get from [Norcott](supplier) last month?": {asks: units_received, product: oat milk, supplier: Norcott, period: 2026-04-01..2026-04-30}
- "What quantity of [oat milk](product) was received from [Norcott](supplier) during April?": {asks: units_received, product: oat milk, supplier: Norcott, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) units returned last wk": {asks: units_returned, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "by item": {asks: units_returned, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "how much stuff got sent back to [Leeds](warehouse) last week?": {asks: units_returned, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "which products?": {asks: units_returned, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "Please state the quantity of goods returned to [Leeds](warehouse) last week.": {asks: units_returned, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "Could you itemise that by product?": {asks: units_returned, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[oat milk](product) last shipment ex [Leeds](warehouse)": {asks: movements, movement_type: shipment, product: oat milk, warehouse: Leeds, sort: date desc, limit: 1}
- "when was the last time [oat milk](product) went out of [Leeds](warehouse)?": {asks: movements, movement_type: shipment, product: oat milk, warehouse: Leeds, sort: date desc, limit: 1}
- "Please find the most recent dispatch of [oat milk](product) from [Leeds](warehouse).": {asks: movements, movement_type: shipment, product: oat milk, warehouse: Leeds, sort: date desc, limit: 1}
- "[oat milk](product) transfers yesterday": {asks: movements, movement_type: transfer, product: oat milk, period: 2026-05-12..2026-05-12}
- "who moved the [oat milk](product) to another bin yesterday?": {asks: movements, movement_type: transfer, product: oat milk, period: 2026-05-12..2026-05-12}
- "Please show yesterday's stock transfers of [oat milk](product), including who made them.": {asks: movements, movement_type: transfer, product: oat milk, period: 2026-05-12..2026-05-12}
- "orders out via [DPD](carrier) last wk": {asks: orders, status: shipped, dated_by: done, carrier: DPD, period: 2026-05-04..2026-05-10}
- "how many orders left with [DPD](carrier) last week?": {asks: orders, status: shipped, dated_by: done, carrier: DPD, period: 2026-05-04..2026-05-10}
- "Please list the orders dispatched through [DPD](carrier) during the previous week.": {asks: orders, status: shipped, dated_by: done, carrier: DPD, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) order backlog": {asks: orders, status: open, warehouse: Leeds}
  "per customer": {asks: orders, status: open, warehouse: Leeds, by: customer}
- "how many orders are still open at [Leeds](warehouse)?": {asks: orders, status: open, warehouse: Leeds}
  "whose are they, how many each?": {asks: orders, status: open, warehouse: Leeds, by: customer}
- "Please state the number of unfulfilled orders at [Leeds](warehouse).": {asks: orders, status: open, warehouse: Leeds}
  "Kindly group them by customer.": {asks: orders, status: open, warehouse: Leeds, by: customer}
- "[Acme](customer) orders still to ship by Fri": {asks: orders, status: open, period: ..2026-05-15, dated_by: due, customer: Acme}
- "what orders have we still got to get out to [Acme](customer) by Friday?": {asks: orders, status: open, period: ..2026-05-15, dated_by: due, customer: Acme}
- "Which of [Acme](customer)'s orders remain to be shipped on or before this Friday?": {asks: orders, status: open, period: ..2026-05-15, dated_by: due, customer: Acme}
- "rush orders due tomorrow": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "have we got any urgent orders due tomorrow?": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "Please list the high-priority orders that fall due tomorrow.": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "[Acme](customer) past-due orders": {asks: orders, lateness: overdue, customer: Acme}
- "are we overdue on any of [Acme](customer)'s orders?": {asks: orders, lateness: overdue, customer: Acme}
- "Please identify the orders for [Acme](customer) that are past their deadline and remain unshipped.": {asks: orders, lateness: overdue, customer: Acme}
- "[Leeds](warehouse) missed deadlines last wk, shipped or not": {asks: orders, lateness: [overdue, late], warehouse: Leeds, period: 2026-05-04..2026-05-10, dated_by: due}
- "which orders due last week at [Leeds](warehouse) either went late or still haven't gone?": {asks: orders, lateness: [overdue, late], warehouse: Leeds, period: 2026-05-04..2026-05-10, dated_by: due}
- "Please list every order due at [Leeds](warehouse) last week that missed its deadline, whether since dispatched or not.": {asks: orders, lateness: [overdue, late], warehouse: Leeds, period: 2026-05-04..2026-05-10, dated_by: due}
- "[Acme](customer) unpicked orders": {asks: orders, status: [pending, picking], customer: Acme}
- "which of [Acme](customer)'s orders aren't picked yet?": {asks: orders, status: [pending, picking], customer: Acme}
- "Please list the orders for [Acme](customer) where picking has yet to be completed.": {asks: orders, status: [pending, picking], customer: Acme}
- "[Leeds](warehouse) orders ready to go": {asks: orders, status: picked, warehouse: Leeds}
  "open the first": {asks: order_detail, order: row 1}
- "which orders are picked and waiting to leave [Leeds](warehouse)?": {asks: orders, status: picked, warehouse: Leeds}
  "what's in the first one?": {asks: order_detail, order: row 1}
- "Please list the orders awaiting dispatch at [Leeds](warehouse) with picking complete.": {asks: orders, status: picked, warehouse: Leeds}
  "May I see the details of the first?": {asks: order_detail, order: row 1}
- "[Leeds](warehouse) short-shipped orders": {asks: orders, difference: short, warehouse: Leeds}
- "which orders went out of [Leeds](warehouse) with less than was ordered?": {asks: orders, difference: short, warehouse: Leeds}
- "Please list the orders that [Leeds](warehouse) dispatched short of the requested quantity.": {asks: orders, difference: short, warehouse: Leeds}
- "[Acme](customer) orders fillable from stock": {asks: orders, stock_covers: yes, customer: Acme}
- "which of [Acme](customer)'s orders have we got enough stock for?": {asks: orders, stock_covers: yes, customer: Acme}
- "Please identify the orders for [Acme](customer) that can be met in full from current inventory.": {asks: orders, stock_covers: yes, customer: Acme}
- "[Leeds](warehouse) orders over a week overdue": {asks: orders, days_overdue: {above: 7}, warehouse: Leeds}
- "anything at [Leeds](warehouse) that's more than seven days past its ship date?": {asks: orders, days_overdue: {above: 7}, warehouse: Leeds}
- "Please list the orders at [Leeds](warehouse) that are overdue by more than one week.": {asks: orders, days_overdue: {above: 7}, warehouse: Leeds}
- "[Acme](customer) orders": {asks: orders, customer: Acme}
- "customer [Acme](customer) is on the phone, where's their order?": {asks: orders, customer: Acme}
- "Could you bring up the orders we have on record for [Acme](customer)?": {asks: orders, customer: Acme}
- "deliveries due tmrw": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "into [Leeds](warehouse)": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
- "what deliveries are we expecting tomorrow?": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "which of those are for [Leeds](warehouse)?": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
- "Please list the inbound orders scheduled to arrive tomorrow.": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "Only those destined for [Leeds](warehouse), please.": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
- "POs raised April, [Leeds](warehouse)": {asks: inbound_orders, order_type: purchase, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how many purchase orders did we put in for [Leeds](warehouse) last month?": {asks: inbound_orders, order_type: purchase, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please state the number of purchase orders issued for [Leeds](warehouse) in April.": {asks: inbound_orders, order_type: purchase, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "more [oat milk](product) due at [Leeds](warehouse) when": {asks: inbound_orders, product: oat milk, warehouse: Leeds, status: open, sort: date asc}
- "when is [Leeds](warehouse) getting more [oat milk](product)?": {asks: inbound_orders, product: oat milk, warehouse: Leeds, status: open, sort: date asc}
- "When are the upcoming deliveries of [oat milk](product) expected to reach [Leeds](warehouse)?": {asks: inbound_orders, product: oat milk, warehouse: Leeds, status: open, sort: date asc}
- "units outstanding from [Norcott](supplier)": {asks: units_on_order, supplier: Norcott}
- "how many units does [Norcott](supplier) still owe us?": {asks: units_on_order, supplier: Norcott}
- "Please total the quantity ordered from [Norcott](supplier) that is yet to be delivered.": {asks: units_on_order, supplier: Norcott}
- "[Leeds](warehouse) putaways outstanding": {asks: tasks, task_kind: putaway, status: open, warehouse: Leeds}
- "how many putaway jobs are left at [Leeds](warehouse)?": {asks: tasks, task_kind: putaway, status: open, warehouse: Leeds}
- "Please list the putaway tasks still to be completed at [Leeds](warehouse).": {asks: tasks, task_kind: putaway, status: open, warehouse: Leeds}
- "stalled picks": {asks: tasks, task_kind: picking, hours_open: {above: 4}}
  "[u12](operator)'s": {asks: tasks, task_kind: picking, hours_open: {above: 4}, operator: u12}
- "any picks that have got stuck?": {asks: tasks, task_kind: picking, hours_open: {above: 4}}
  "which of them are with [u12](operator)?": {asks: tasks, task_kind: picking, hours_open: {above: 4}, operator: u12}
- "Please list picking tasks that have been open for more than four hours.": {asks: tasks, task_kind: picking, hours_open: {above: 4}}
  "Show only those assigned to [u12](operator).": {asks: tasks, task_kind: picking, hours_open: {above: 4}, operator: u12}
- "[u12](operator) units picked yday": {asks: units_picked, operator: u12, period: 2026-05-12..2026-05-12}
- "how much did [u12](operator) pick yesterday?": {asks: units_picked, operator: u12, period: 2026-05-12..2026-05-12}
- "Please confirm the number of units picked by [u12](operator) yesterday.": {asks: units_picked, operator: u12, period: 2026-05-12..2026-05-12}
- "[PO-2210](inbound_order) putaway, who and when": {asks: tasks, order: PO-2210, task_kind: putaway}
- "who put away delivery [PO-2210](inbound_order)?": {asks: tasks, order: PO-2210, task_kind: putaway}
- "Please show the putaway tasks associated with inbound order [PO-2210](inbound_order).": {asks: tasks, order: PO-2210, task_kind: putaway}
- "[Leeds](warehouse) count overs and unders, April": {asks: [gains, losses], warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how much did last month's counts at [Leeds](warehouse) come out up and down by?": {asks: [gains, losses], warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please report the stocktake surpluses and shortages at [Leeds](warehouse) for April.": {asks: [gains, losses], warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) free slots": {asks: storage_locations, occupancy: empty, warehouse: Leeds}
  "by zone": {asks: storage_locations, occupancy: empty, warehouse: Leeds, by: zone}
- "how many empty bins has [Leeds](warehouse) got?": {asks: storage_locations, occupancy: empty, warehouse: Leeds}
  "how many in each zone?": {asks: storage_locations, occupancy: empty, warehouse: Leeds, by: zone}
- "Please state the number of unoccupied locations at [Leeds](warehouse).": {asks: storage_locations, occupancy: empty, warehouse: Leeds}
  "Could you give that per zone?": {asks: storage_locations, occupancy: empty, warehouse: Leeds, by: zone}
- "zone [B](zone) occupancy": {asks: utilisation, zone: B}
- "how packed is zone [B](zone)?": {asks: utilisation, zone: B}
- "What proportion of the storage locations in zone [B](zone) is in use?": {asks: utilisation, zone: B}
- "[Leeds](warehouse) bin [A-03-02](location) how full": {asks: location_fill, location: A-03-02, warehouse: Leeds}
- "is slot [A-03-02](location) at [Leeds](warehouse) nearly full?": {asks: location_fill, location: A-03-02, warehouse: Leeds}
- "Please report the fill level of location [A-03-02](location) at [Leeds](warehouse).": {asks: location_fill, location: A-03-02, warehouse: Leeds}
- "days of cover meaning": {asks: days_of_cover, with: {define: true}}
- "how do you work out days of cover?": {asks: days_of_cover, with: {define: true}}
- "Please clarify what the days-of-supply figure represents.": {asks: days_of_cover, with: {define: true}}
- "look up [SO-4417](outbound_order)": {asks: order_detail, order: SO-4417}
  "why not shipped": {asks: why_held, order: SO-4417}
- "what's on order [SO-4417](outbound_order)?": {asks: order_detail, order: SO-4417}
  "so what's holding it up?": {asks: why_held, order: SO-4417}
- "Please display the line items of order [SO-4417](outbound_order).": {asks: order_detail, order: SO-4417}
  "What is the reason it has not been dispatched?": {asks: why_held, order: SO-4417}
- "[PO-2210](inbound_order) arrived?": {asks: delivery_detail, order: PO-2210}
- "has [PO-2210](inbound_order) turned up yet?": {asks: delivery_detail, order: PO-2210}
- "Could you confirm the receiving status of purchase order [PO-2210](inbound_order)?": {asks: delivery_detail, order: PO-2210}
- "[oat milk](product) enough for orders due by tmrw?": {asks: coverage, product: oat milk, period: ..2026-05-14}
- "will our [oat milk](product) stretch to all the orders due by tomorrow?": {asks: coverage, product: oat milk, period: ..2026-05-14}
- "Please verify that stock of [oat milk](product) covers the orders falling due up to and including tomorrow.": {asks: coverage, product: oat milk, period: ..2026-05-14}
- "why [oat milk](product) not all available at [Leeds](warehouse)": {asks: stock_reasons, product: oat milk, warehouse: Leeds}
- "how come [Leeds](warehouse) shows more [oat milk](product) in stock than it can sell?": {asks: stock_reasons, product: oat milk, warehouse: Leeds}
- "Please account for the gap between on-hand and available [oat milk](product) at [Leeds](warehouse).": {asks: stock_reasons, product: oat milk, warehouse: Leeds}
- "[L2605-17](batch) lot history": {asks: trace, batch: L2605-17}
- "walk me through everything that's happened to lot [L2605-17](batch)": {asks: trace, batch: L2605-17}
- "For a recall, we require the complete history of batch [L2605-17](batch).": {asks: trace, batch: L2605-17}
- "where to slot [oat milk](product), [Leeds](warehouse)": {asks: best_location, product: oat milk, warehouse: Leeds}
- "where's the best place to put [oat milk](product) at [Leeds](warehouse)?": {asks: best_location, product: oat milk, warehouse: Leeds}
- "Could you suggest a suitable putaway location for [oat milk](product) at [Leeds](warehouse)?": {asks: best_location, product: oat milk, warehouse: Leeds}
- "[SC-0511](stocktake) progress": {asks: count_progress, stocktake: SC-0511}
  "variances?": {asks: [gains, losses], stocktake: SC-0511}
- "how far have we got with count [SC-0511](stocktake)?": {asks: count_progress, stocktake: SC-0511}
  "and how much is it over and under?": {asks: [gains, losses], stocktake: SC-0511}
- "Please give me the status of stocktake [SC-0511](stocktake).": {asks: count_progress, stocktake: SC-0511}
  "What gains and losses has it recorded?": {asks: [gains, losses], stocktake: SC-0511}
- "[oat milk](product) weight and dims": {asks: product_record, product: oat milk}
- "how heavy is one [oat milk](product)?": {asks: product_record, product: oat milk}
- "Please provide the unit weight and size recorded for [oat milk](product).": {asks: product_record, product: oat milk}
- "vendor list": {asks: partner_record, with: {partner_type: supplier}}
- "who are our suppliers?": {asks: partner_record, with: {partner_type: supplier}}
- "Please provide a directory of all suppliers on record.": {asks: partner_record, with: {partner_type: supplier}}
- "[Leeds](warehouse) zone list": {asks: zone_record, warehouse: Leeds}
- "what zones is [Leeds](warehouse) split into?": {asks: zone_record, warehouse: Leeds}
- "Please list the storage areas defined for [Leeds](warehouse).": {asks: zone_record, warehouse: Leeds}
- "hold 30 x [oat milk](product) [Leeds](warehouse)": {asks: lock, product: oat milk, warehouse: Leeds, with: {quantity: 30}}
- "set aside thirty [oat milk](product) at [Leeds](warehouse) so nobody picks them": {asks: lock, product: oat milk, warehouse: Leeds, with: {quantity: 30}}
- "Kindly reserve 30 units of [oat milk](product) at [Leeds](warehouse).": {asks: lock, product: oat milk, warehouse: Leeds, with: {quantity: 30}}
- "unlock 8 of lot [L2605-17](batch)": {asks: release, batch: L2605-17, with: {quantity: 8}}
- "take eight from batch [L2605-17](batch) off hold": {asks: release, batch: L2605-17, with: {quantity: 8}}
- "Please release eight units of lot [L2605-17](batch) back into available stock.": {asks: release, batch: L2605-17, with: {quantity: 8}}
- "open stocktake [Leeds](warehouse)": {asks: open_count, warehouse: Leeds}
- "can you start a stock count at [Leeds](warehouse)": {asks: open_count, warehouse: Leeds}
- "I would like to commence a physical inventory at [Leeds](warehouse).": {asks: open_count, warehouse: Leeds}
- "reassign this pick": {asks: edit}
- "move that pallet to another bin for me": {asks: edit}
- "Please update the safety stock level for this item.": {asks: edit}
- "export to excel": {asks: export}
- "how do I download this?": {asks: export}
- "Could you tell me how to save these results as a spreadsheet?": {asks: export}
- "[oat milk](product) turns Q1": {asks: turnover, product: oat milk, period: 2026-01-01..2026-03-31}
- "how many times did [oat milk](product) turn over in the first quarter?": {asks: turnover, product: oat milk, period: 2026-01-01..2026-03-31}
- "Please calculate the stock turnover ratio of [oat milk](product) for January through March.": {asks: turnover, product: oat milk, period: 2026-01-01..2026-03-31}
- "[Leeds](warehouse) 10 lowest turns by SKU, April": {asks: turnover, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: asc, limit: 10}
- "which ten products had the slowest turnover at [Leeds](warehouse) last month?": {asks: turnover, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: asc, limit: 10}
- "Please list the ten items with the lowest inventory turnover at [Leeds](warehouse) in April.": {asks: turnover, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: asc, limit: 10}
- "[oat milk](product) days of supply [Leeds](warehouse)": {asks: days_of_cover, product: oat milk, warehouse: Leeds}
  "[green tea](product)?": {asks: days_of_cover, product: green tea, warehouse: Leeds}
- "how many days will [oat milk](product) hold out at [Leeds](warehouse)?": {asks: days_of_cover, product: oat milk, warehouse: Leeds}
  "and the [green tea](product)?": {asks: days_of_cover, product: green tea, warehouse: Leeds}
- "Please state the stock cover in days for [oat milk](product) at [Leeds](warehouse).": {asks: days_of_cover, product: oat milk, warehouse: Leeds}
  "Could you do the same for [green tea](product)?": {asks: days_of_cover, product: green tea, warehouse: Leeds}
- "5 SKUs with least cover": {asks: days_of_cover, by: product, sort: asc, limit: 5}
- "which five products have the fewest days of stock left?": {asks: days_of_cover, by: product, sort: asc, limit: 5}
- "Please list the five items with the shortest days of supply.": {asks: days_of_cover, by: product, sort: asc, limit: 5}
- "returns % per category, May": {asks: return_rate, by: category, period: 2026-05-01..2026-05-31}
- "what's the return rate like in each category this month?": {asks: return_rate, by: category, period: 2026-05-01..2026-05-31}
- "Please set out the current month's rate of returns by product category.": {asks: return_rate, by: category, period: 2026-05-01..2026-05-31}
- "[Acme](customer) return rate April vs March": {asks: return_rate, customer: Acme, period: 2026-04-01..2026-04-30, compare: previous}
- "was [Acme](customer)'s return rate higher in April than the month before?": {asks: return_rate, customer: Acme, period: 2026-04-01..2026-04-30, compare: previous}
- "Please compare the April rate of returns for [Acme](customer) with that of March.": {asks: return_rate, customer: Acme, period: 2026-04-01..2026-04-30, compare: previous}
- "on-time % for [Acme](customer), this month": {asks: on_time_rate, customer: Acme, period: 2026-05-01..2026-05-31}
- "what share of [Acme](customer)'s orders have gone out on time this month?": {asks: on_time_rate, customer: Acme, period: 2026-05-01..2026-05-31}
- "Please report our on-time shipping performance for [Acme](customer) in the current month.": {asks: on_time_rate, customer: Acme, period: 2026-05-01..2026-05-31}
- "worst site for on-time %, last 30d": {asks: on_time_rate, by: warehouse, period: 2026-04-14..2026-05-13, sort: asc, limit: 1}
- "which warehouse has been worst at shipping on time over the past thirty days?": {asks: on_time_rate, by: warehouse, period: 2026-04-14..2026-05-13, sort: asc, limit: 1}
- "Please identify the site with the lowest on-time dispatch rate in the last 30 days.": {asks: on_time_rate, by: warehouse, period: 2026-04-14..2026-05-13, sort: asc, limit: 1}
- "[oat milk](product) safety stock setting": {asks: product_record, product: oat milk}
- "what's the safety stock set to on [oat milk](product)?": {asks: product_record, product: oat milk}
- "Could you confirm the safety stock level held on the item record for [oat milk](product)?": {asks: product_record, product: oat milk}
- "total safety stock, owner [Tarn](owner)": {asks: safety_stock, owner: Tarn}
- "what does the safety stock add up to across [Tarn](owner)'s products?": {asks: safety_stock, owner: Tarn}
- "Please give the combined safety stock quantity for all goods owned by [Tarn](owner).": {asks: safety_stock, owner: Tarn}
- "[oat milk](product) at [Leeds](warehouse), EOD 8 May": {asks: on_hand, product: oat milk, warehouse: Leeds, period: 2026-05-08..2026-05-08}
- "how much [oat milk](product) was left at [Leeds](warehouse) when we closed last Friday?": {asks: on_hand, product: oat milk, warehouse: Leeds, period: 2026-05-08..2026-05-08}
- "Please confirm the closing balance of [oat milk](product) at [Leeds](warehouse) on May 8.": {asks: on_hand, product: oat milk, warehouse: Leeds, period: 2026-05-08..2026-05-08}
- "stock per site, close of 31 March": {asks: on_hand, by: warehouse, period: 2026-03-31..2026-03-31}
- "how much was each warehouse holding at the end of March 31st?": {asks: on_hand, by: warehouse, period: 2026-03-31..2026-03-31}
- "Please provide the closing inventory of each warehouse as at 31 March.": {asks: on_hand, by: warehouse, period: 2026-03-31..2026-03-31}
- "[Leeds](warehouse) total units": {asks: on_hand, warehouse: Leeds}
  "without zone [B](zone)": {asks: on_hand, warehouse: Leeds, zone: {is_not: B}}
- "how much stock is there in [Leeds](warehouse)?": {asks: on_hand, warehouse: Leeds}
  "leave out zone [B](zone)": {asks: on_hand, warehouse: Leeds, zone: {is_not: B}}
- "Please state the total inventory at [Leeds](warehouse).": {asks: on_hand, warehouse: Leeds}
  "Could you restate it excluding zone [B](zone)?": {asks: on_hand, warehouse: Leeds, zone: {is_not: B}}
- "[snacks](category) units, everywhere except [Leeds](warehouse)": {asks: on_hand, category: snacks, warehouse: {is_not: Leeds}}
- "how much [snacks](category) stock do we hold apart from what's at [Leeds](warehouse)?": {asks: on_hand, category: snacks, warehouse: {is_not: Leeds}}
- "Please total the [snacks](category) inventory at all sites with the exception of [Leeds](warehouse).": {asks: on_hand, category: snacks, warehouse: {is_not: Leeds}}
- "[Leeds](warehouse) sellable: [oat milk](product), [green tea](product)": {asks: available, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "at [Leeds](warehouse), how much [oat milk](product) and how much [green tea](product) can we use?": {asks: available, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "Please confirm the available quantities of [oat milk](product) and [green tea](product) at [Leeds](warehouse).": {asks: available, by: product, product: [oat milk, green tea], warehouse: Leeds}
- "[oat milk](product) & [green tea](product) qty in last wk": {asks: units_received, by: product, product: [oat milk, green tea], period: 2026-05-04..2026-05-10}
- "how much [oat milk](product) and [green tea](product) came in last week?": {asks: units_received, by: product, product: [oat milk, green tea], period: 2026-05-04..2026-05-10}
- "Please show last week's received quantities for [oat milk](product) and for [green tea](product).": {asks: units_received, by: product, product: [oat milk, green tea], period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) orders placed this a.m.": {asks: orders, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: ..12:00}
- "how many orders came in for [Leeds](warehouse) this morning?": {asks: orders, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: ..12:00}
- "Please state the number of orders placed at [Leeds](warehouse) before noon today.": {asks: orders, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: ..12:00}
- "[oat milk](product) transactions last 7d": {asks: movements, product: oat milk, period: 2026-05-07..2026-05-13}
  "adjustments only": {asks: movements, product: oat milk, period: 2026-05-07..2026-05-13, movement_type: adjustment}
- "how many movements has [oat milk](product) had in the past seven days?": {asks: movements, product: oat milk, period: 2026-05-07..2026-05-13}
  "how many were adjustments?": {asks: movements, product: oat milk, period: 2026-05-07..2026-05-13, movement_type: adjustment}
- "Please show the ledger entries for [oat milk](product) over the last 7 days.": {asks: movements, product: oat milk, period: 2026-05-07..2026-05-13}
  "Kindly keep only the adjustments.": {asks: movements, product: oat milk, period: 2026-05-07..2026-05-13, movement_type: adjustment}
- "[snacks](category) top 3 this month by units out": {asks: units_shipped, by: product, category: snacks, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "what are our three best sellers in [snacks](category) this month?": {asks: units_shipped, by: product, category: snacks, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "Please name the three [snacks](category) products with the greatest quantity shipped this month.": {asks: units_shipped, by: product, category: snacks, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "[Leeds](warehouse) bottom 10 SKUs by stock": {asks: on_hand, by: product, warehouse: Leeds, sort: asc, limit: 10}
- "which ten things have we got the least of at [Leeds](warehouse)?": {asks: on_hand, by: product, warehouse: Leeds, sort: asc, limit: 10}
- "Please list the ten products with the smallest inventory at [Leeds](warehouse).": {asks: on_hand, by: product, warehouse: Leeds, sort: asc, limit: 10}
- "[Leeds](warehouse) intake units, Apr vs Mar": {asks: units_received, warehouse: Leeds, period: 2026-04-01..2026-04-30, compare: previous}
- "did [Leeds](warehouse) take in more goods in April than in March?": {asks: units_received, warehouse: Leeds, period: 2026-04-01..2026-04-30, compare: previous}
- "Please compare April's received quantity at [Leeds](warehouse) with the preceding month's.": {asks: units_received, warehouse: Leeds, period: 2026-04-01..2026-04-30, compare: previous}
- "[oat milk](product) shipped April": {asks: units_shipped, product: oat milk, period: 2026-04-01..2026-04-30}
  "vs last year": {asks: units_shipped, product: oat milk, period: 2026-04-01..2026-04-30, compare: year_before}
- "how many [oat milk](product) went out in April?": {asks: units_shipped, product: oat milk, period: 2026-04-01..2026-04-30}
  "how's that against the same month last year?": {asks: units_shipped, product: oat milk, period: 2026-04-01..2026-04-30, compare: year_before}
- "Please state April's dispatched quantity of [oat milk](product).": {asks: units_shipped, product: oat milk, period: 2026-04-01..2026-04-30}
  "Could you add a year-on-year comparison?": {asks: units_shipped, product: oat milk, period: 2026-04-01..2026-04-30, compare: year_before}
- "[oat milk](product) daily outbound qty, last 14d": {asks: units_shipped, by: day, product: oat milk, period: 2026-04-30..2026-05-13}
- "how much [oat milk](product) went out on each of the last fourteen days?": {asks: units_shipped, by: day, product: oat milk, period: 2026-04-30..2026-05-13}
- "Please provide day-by-day dispatch totals for [oat milk](product) over the past 14 days.": {asks: units_shipped, by: day, product: oat milk, period: 2026-04-30..2026-05-13}
- "[Leeds](warehouse) picked units by day this wk": {asks: units_picked, by: day, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "how much has [Leeds](warehouse) picked each day this week?": {asks: units_picked, by: day, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "Please show this week's daily picking totals, in units, for [Leeds](warehouse).": {asks: units_picked, by: day, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "[oat milk](product) locked in [A-03-02](location)": {asks: locked, product: oat milk, location: A-03-02}
  "release 3": {asks: release, product: oat milk, location: A-03-02, with: {quantity: 3}}
- "how much [oat milk](product) is on hold in bin [A-03-02](location)?": {asks: locked, product: oat milk, location: A-03-02}
  "let three of them go": {asks: release, product: oat milk, location: A-03-02, with: {quantity: 3}}
- "What quantity of [oat milk](product) is reserved at location [A-03-02](location)?": {asks: locked, product: oat milk, location: A-03-02}
  "Please unlock three units.": {asks: release, product: oat milk, location: A-03-02, with: {quantity: 3}}
- "block 100 [oat milk](product) lot [L2605-17](batch)": {asks: lock, product: oat milk, batch: L2605-17, with: {quantity: 100}}
- "freeze a hundred of the [oat milk](product) from batch [L2605-17](batch)": {asks: lock, product: oat milk, batch: L2605-17, with: {quantity: 100}}
- "Please put one hundred units of [oat milk](product), lot [L2605-17](batch), on hold.": {asks: lock, product: oat milk, batch: L2605-17, with: {quantity: 100}}
- "launch count [Leeds](warehouse) zone [B](zone)": {asks: open_count, zone: B, warehouse: Leeds}
- "set up a count for zone [B](zone) over at [Leeds](warehouse)": {asks: open_count, zone: B, warehouse: Leeds}
- "Please open a new stocktake covering zone [B](zone) at [Leeds](warehouse).": {asks: open_count, zone: B, warehouse: Leeds}
- "[snacks](category) shortfall vs safety level, by SKU": {asks: shortfall, by: product, category: snacks}
- "how many is each [snacks](category) item short of its buffer?": {asks: shortfall, by: product, category: snacks}
- "For each [snacks](category) product, please state the quantity needed to restore safety stock.": {asks: shortfall, by: product, category: snacks}
- "[Leeds](warehouse) items held >180 days": {asks: on_hand, by: product, age: {above: 180}, warehouse: Leeds}
- "what's been in [Leeds](warehouse) for more than 180 days?": {asks: on_hand, by: product, age: {above: 180}, warehouse: Leeds}
- "Please list the products at [Leeds](warehouse) whose stock age exceeds 180 days.": {asks: on_hand, by: product, age: {above: 180}, warehouse: Leeds}
- "lot [L2605-17](batch) recipients": {asks: units_shipped, by: customer, batch: L2605-17}
- "who did we send batch [L2605-17](batch) to?": {asks: units_shipped, by: customer, batch: L2605-17}
- "Please list the customers supplied from lot [L2605-17](batch), with quantities.": {asks: units_shipped, by: customer, batch: L2605-17}
- "[Leeds](warehouse) units left to ship today": {asks: units_to_ship, warehouse: Leeds, period: ..2026-05-13, dated_by: due}
- "how many pieces has [Leeds](warehouse) still got to get out today?": {asks: units_to_ship, warehouse: Leeds, period: ..2026-05-13, dated_by: due}
- "Please state the quantity remaining to be dispatched from [Leeds](warehouse) by close of today.": {asks: units_to_ship, warehouse: Leeds, period: ..2026-05-13, dated_by: due}
- "[Norcott](supplier) deliveries that came late, April": {asks: inbound_orders, lateness: late, supplier: Norcott, period: 2026-04-01..2026-04-30, dated_by: done}
- "which of [Norcott](supplier)'s deliveries turned up late last month?": {asks: inbound_orders, lateness: late, supplier: Norcott, period: 2026-04-01..2026-04-30, dated_by: done}
- "Please list the deliveries from [Norcott](supplier) received in April after their expected date.": {asks: inbound_orders, lateness: late, supplier: Norcott, period: 2026-04-01..2026-04-30, dated_by: done}
- "[Leeds](warehouse) picker league table, May": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc}
- "rank the pickers at [Leeds](warehouse) by how much they've picked this month": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc}
- "Please provide a ranking of operators at [Leeds](warehouse) by units picked in the current month.": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc}
- "top 5 items out last wk": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "stock of each": {asks: on_hand, by: product, product: those}
- "what were the five biggest sellers last week?": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "how much of each of those is left?": {asks: on_hand, by: product, product: those}
- "Please list last week's five most-shipped products.": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "What is the current inventory of each of them?": {asks: on_hand, by: product, product: those}
- "[Leeds](warehouse) counts in progress": {asks: count_progress, with: {status: open}, warehouse: Leeds}
- "are there any stocktakes still going on at [Leeds](warehouse)?": {asks: count_progress, with: {status: open}, warehouse: Leeds}
- "Please list the counts at [Leeds](warehouse) that have not yet been closed.": {asks: count_progress, with: {status: open}, warehouse: Leeds}
- "[SO-4417](outbound_order) ok to ship?": {asks: why_held, order: SO-4417}
- "can order [SO-4417](outbound_order) go out or is something blocking it?": {asks: why_held, order: SO-4417}
- "Please advise whether order [SO-4417](outbound_order) is in a position to be dispatched.": {asks: why_held, order: SO-4417}
- "hi": {asks: greeting}
- "hey there, how's it going": {asks: greeting}
- "Good afternoon.": {asks: greeting}
- "[Leeds](warehouse) wave progress, tasks by status": {asks: tasks, by: [wave, status], warehouse: Leeds}
- "how far along is each wave at [Leeds](warehouse)?": {asks: tasks, by: [wave, status], warehouse: Leeds}
- "Please show the tasks in each wave at [Leeds](warehouse), broken down by status.": {asks: tasks, by: [wave, status], warehouse: Leeds}
- "partial shipments, orders": {asks: orders, shipped: partly}
  "[Leeds](warehouse)": {asks: orders, shipped: partly, warehouse: Leeds}
- "which orders have only half gone out?": {asks: orders, shipped: partly}
  "any of those from [Leeds](warehouse)?": {asks: orders, shipped: partly, warehouse: Leeds}
- "Please list the orders that have been dispatched in part.": {asks: orders, shipped: partly}
  "Kindly limit this to [Leeds](warehouse).": {asks: orders, shipped: partly, warehouse: Leeds}
- "[Leeds](warehouse) tasks w/o assignee": {asks: tasks, operator: null, status: open, warehouse: Leeds}
- "what jobs at [Leeds](warehouse) has nobody picked up?": {asks: tasks, operator: null, status: open, warehouse: Leeds}
- "Please list the outstanding tasks at [Leeds](warehouse) that are yet to be assigned.": {asks: tasks, operator: null, status: open, warehouse: Leeds}
- "turns by category, this month": {asks: turnover, by: category, period: 2026-05-01..2026-05-31}
- "how fast is each category turning over this month?": {asks: turnover, by: category, period: 2026-05-01..2026-05-31}
- "Please set out this month's inventory turnover for each product category.": {asks: turnover, by: category, period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) orders day by day, May": {asks: orders, by: day, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "how many orders has [Leeds](warehouse) taken on each day this month?": {asks: orders, by: day, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "Please provide a daily count of orders placed at [Leeds](warehouse) for the current month.": {asks: orders, by: day, warehouse: Leeds, period: 2026-05-01..2026-05-31}
