- "inventory $ by category": {asks: stock_value, by: category}
- "inventory $ [Reno](warehouse) [Brakes](category) good stock only": {asks: stock_value, warehouse: Reno, category: Brakes, stock_type: good}
- "E&O - what's had no outbound in 180 days and what's it worth": {asks: stock_value, by: product, days_idle: {at_least: 180}}
  "top 15 by dollars": {asks: stock_value, by: product, days_idle: {at_least: 180}, sort: desc, limit: 15}
  "which vendors are those from": {either: [{asks: product_record, product: those}, {asks: stock_value, by: supplier, product: those}]}
- "shrink by DC YTD": {either: [{asks: losses, by: warehouse, period: 2026-01-01..2026-12-31}, {asks: value_lost, by: warehouse, period: 2026-01-01..2026-12-31}, {asks: units_adjusted_down, by: warehouse, period: 2026-01-01..2026-12-31}, {asks: value_adjusted_down, by: warehouse, period: 2026-01-01..2026-12-31}]}
- "adjustments over 50 units since April 1": {asks: movements, movement_type: adjustment, quantity: {above: 50}, period: 2026-04-01..}
- "What did we receive in April at cost, by vendor?": {asks: value_received, by: supplier, period: 2026-04-01..2026-04-30}
- "April receipts vs March receipts in dollars": {asks: value_received, period: 2026-04-01..2026-04-30, compare: previous}
- "pct of inventory value that's damaged or frozen": {asks: stock_value, part: {stock_type: [damaged, frozen]}}
- "avg unit cost by brand": beyond
- "How many SKUs cost over $200 each, and how much are we holding of them?": beyond
- "write-ups vs write-downs by month": {asks: [units_adjusted_up, units_adjusted_down], by: month}
- "inventory turns [Memphis](warehouse) vs [Reno](warehouse)": {asks: turnover, by: warehouse, warehouse: [Memphis, Reno]}
- "which 10 bins hold the most dollars": {asks: stock_value, by: location, sort: desc, limit: 10}
- "AP balance with [Keystone Friction](supplier)": cannot
- "value of orders picked but not shipped yet": {either: [{asks: value_to_ship, status: picked}, {asks: value_ordered, status: picked}]}
- "did inventory value go up or down since month end": {either: [{asks: stock_value, period: 2026-05-01..2026-05-31, compare: previous}, beyond]}
- "Walk me through last week at [Memphis](warehouse): orders in, orders out, how many late.": [{asks: orders, warehouse: Memphis, period: 2026-05-04..2026-05-10}, {asks: orders, warehouse: Memphis, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}, {asks: orders, warehouse: Memphis, lateness: late, dated_by: due, period: 2026-05-04..2026-05-10}]
- "on-time ship % by week for the last 8 weeks": {asks: on_time_rate, by: week, period: 2026-03-19..2026-05-13}
  "split by DC": {asks: on_time_rate, by: [week, warehouse], period: 2026-03-19..2026-05-13}
- "Which DC has the best order cycle time?": {asks: order_cycle_time, by: warehouse, sort: asc, limit: 1}
- "How many people picked at [Allentown](warehouse) each day last week?": {either: [{asks: units_picked, by: [day, operator], warehouse: Allentown, period: 2026-05-04..2026-05-10}, {asks: tasks, by: [day, operator], task_kind: picking, status: done, dated_by: done, warehouse: Allentown, period: 2026-05-04..2026-05-10}]}
- "What's bin utilization by bin type at [Reno](warehouse)?": {asks: utilisation, by: location_type, warehouse: Reno}
- "Five emptiest zones across the network": {asks: utilisation, by: zone, sort: asc, limit: 5}
- "backlog by DC and priority": {asks: orders, by: [warehouse, priority], status: open}
- "How did Q1 compare to Q4 on units shipped?": {asks: units_shipped, period: 2026-01-01..2026-03-31, compare: previous}
- "How many cycle counts did we finish in April and how many had a variance?": [{asks: counts, period: 2026-04-01..2026-04-30}, {asks: counts, difference: [short, over], period: 2026-04-01..2026-04-30}]
  "who counted the ones that were off": {either: [{asks: lines_counted, by: operator, difference: [short, over], period: 2026-04-01..2026-04-30}, {asks: counts, by: operator, difference: [short, over], period: 2026-04-01..2026-04-30}]}
- "What percent of orders ship same day?": beyond
- "Which zones haven't had a count this quarter?": {either: [{asks: counts, by: zone, period: 2026-04-01..2026-06-30, counts: {at_most: 0}}, {asks: lines_counted, by: zone, period: 2026-04-01..2026-06-30, lines_counted: {at_most: 0}}]}
- "overtime hours last pay period": cannot
- "Rank the three sites by lines picked per picker in May.": beyond
- "what's the oldest open order in each building": beyond
- "Are rush orders actually getting out faster than normal ones?": {asks: order_cycle_time, by: priority}
- "picks by associate by day, this week, [Memphis](warehouse)": {asks: tasks, by: [operator, day], task_kind: picking, status: done, dated_by: done, warehouse: Memphis, period: 2026-05-11..2026-05-17}
- "median pick task duration": beyond
- "pick tasks that took longer than 45 min last week": beyond
  "by picker": beyond
  "what about the week before": beyond
- "[Tyrone Banks](operator) units picked april vs may": {asks: units_picked, operator: Tyrone Banks, period: 2026-05-01..2026-05-31, compare: previous}
- "share of picks from zone [MZ](zone) last 30 days": {either: [{asks: tasks, task_kind: picking, part: {zone: MZ}, period: 2026-04-14..2026-05-13}, {asks: tasks, task_kind: picking, status: done, dated_by: done, part: {zone: MZ}, period: 2026-04-14..2026-05-13}]}
- "most visited pick locations this month top 25": {either: [{asks: tasks, by: location, task_kind: picking, period: 2026-05-01..2026-05-31, sort: desc, limit: 25}, {asks: tasks, by: location, task_kind: picking, status: done, dated_by: done, period: 2026-05-01..2026-05-31, sort: desc, limit: 25}]}
- "how many single-line orders did we have in April": {asks: orders, order_lines: 1, period: 2026-04-01..2026-04-30}
- "avg putaway time by operator, slowest first": {either: [{asks: task_time, by: operator, task_kind: putaway, sort: desc}, {asks: dock_to_stock_time, by: operator, sort: desc}]}
- "anyone with fewer than 100 picks last week": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-04..2026-05-10, tasks: {below: 100}}
- "ledger transactions by type by site, May": {asks: movements, by: [movement_type, warehouse], period: 2026-05-01..2026-05-31}
- "biggest wave yesterday by units": {asks: units_picked, by: wave, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "what hour of the day do we finish the most picks": {asks: tasks, by: hour, task_kind: picking, status: done, dated_by: done, sort: desc, limit: 1}
- "Who did both picking and putaway yesterday?": {either: [{asks: tasks, by: [operator, task_kind], status: done, dated_by: done, period: 2026-05-12..2026-05-12}, {asks: units_put_away, by: operator, period: 2026-05-12..2026-05-12, operator: {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12}}]}
- "how many bins have more than one SKU in them": {asks: products_in_stock, by: location, products_in_stock: {above: 1}}
- "orders with 10+ lines shipped from [Reno](warehouse) this month": {asks: orders, status: shipped, dated_by: done, warehouse: Reno, period: 2026-05-01..2026-05-31, order_lines: {at_least: 10}}
- "units per line trend monthly": beyond
- "why was productivity down on the 7th": cannot
- "weeks of supply by category": {asks: days_of_cover, by: category}
- "[Ceramic Brake Pad Set D1210](product) avg daily usage last 60 days": {asks: units_shipped, product: Ceramic Brake Pad Set D1210, per: day, period: 2026-03-15..2026-05-13}
  "by DC": {asks: units_shipped, by: warehouse, product: Ceramic Brake Pad Set D1210, per: day, period: 2026-03-15..2026-05-13}
  "how long will what we have last": {either: [{asks: days_of_cover, product: Ceramic Brake Pad Set D1210}, {asks: days_of_cover, by: warehouse, product: Ceramic Brake Pad Set D1210}]}
- "A items out of stock": {asks: products, abc_class: A, out_of_stock: yes}
- "vendors with more than 2 late POs this quarter": {asks: inbound_orders, by: supplier, order_type: purchase, lateness: late, dated_by: done, period: 2026-04-01..2026-06-30, inbound_orders: {above: 2}}
- "open PO units by vendor and DC": {asks: units_on_order, by: [supplier, warehouse]}
- "Which vendor has the longest lead time?": {asks: lead_time, by: supplier, sort: desc, limit: 1}
  "what do we buy from them": {either: [{asks: products, supplier: those}, {asks: units_planned, by: product, supplier: those}, {asks: units_received, by: product, supplier: those}]}
- "is [Great Lakes Filtration](supplier) getting better or worse on on-time delivery": {either: [{asks: supplier_on_time_rate, by: month, supplier: Great Lakes Filtration}, {asks: supplier_on_time_rate, supplier: Great Lakes Filtration, period: 2026-05-01..2026-05-31, compare: previous}]}
- "SKUs where open order demand is more than available": {asks: coverage}
- "how many SKUs under safety stock per vendor": {either: [{asks: products, by: supplier, below_safety_stock: yes}, {asks: products, by: product_supplier, below_safety_stock: yes}]}
- "stock over 3x safety stock in [Filters](category)": beyond
- "POs placed per month 2026": {asks: inbound_orders, by: month, order_type: purchase, period: 2026-01-01..2026-12-31}
- "received vs ordered qty for [Keystone Friction](supplier) since Jan": {either: [{asks: [units_received, units_planned], supplier: Keystone Friction, period: 2026-01-01..}, {asks: supplier_fill_rate, supplier: Keystone Friction, period: 2026-01-01..}]}
- "what % of our purchasing goes to the top 3 vendors": {either: [{asks: value_received, by: supplier, share: true, sort: desc, limit: 3}, {asks: units_planned, by: supplier, share: true, sort: desc, limit: 3}]}
- "biggest drop in demand last 30 days vs prior 30": {either: [{asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, compare: previous, sort: units_shipped_change asc, limit: 1}, {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, compare: previous, sort: units_shipped_change asc, limit: 10}, {asks: units_ordered, by: product, period: 2026-04-14..2026-05-13, compare: previous, sort: units_ordered_change asc, limit: 1}]}
- "[Duralux](brand) items never shipped": {asks: units_shipped, by: product, brand: Duralux, units_shipped: {at_most: 0}}
- "avg days late on overdue POs": beyond
- "raise safety stock on [BP-44871](product) to 300": {asks: edit}
- "[Tri-County Auto](customer) units by month": {asks: units_shipped, by: month, customer: Tri-County Auto}
- "fill rate for [Midas Fleet Services](customer) this quarter": {asks: fill_rate, customer: Midas Fleet Services, period: 2026-04-01..2026-06-30}
  "which parts did we short them on": {either: [{asks: order_lines, by: product, difference: short, customer: Midas Fleet Services, period: 2026-04-01..2026-06-30}, {asks: order_lines, by: product, difference: short, customer: Midas Fleet Services, period: 2026-04-01..2026-06-30, dated_by: done}]}
  "do we have those now": {either: [{asks: on_hand, by: product, product: those}, {asks: available, by: product, product: those}, {asks: on_hand, product: those}]}
- "Which accounts have more than half their orders flagged urgent?": {either: [{asks: orders, by: customer, part: {priority: urgent}}, beyond]}
- "bottom 10 accounts by order count YTD": {asks: orders, by: customer, period: 2026-01-01..2026-12-31, sort: asc, limit: 10}
- "accounts in [Southeast](region) with no orders in 30 days": {asks: orders, by: customer, region: Southeast, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "What brands does [Tri-County Auto](customer) take, as a % of their units?": {asks: units_shipped, by: brand, customer: Tri-County Auto, share: true}
- "How many active customers did we have each month this year?": {either: [{asks: orders, by: [month, customer], period: 2026-01-01..2026-12-31}, beyond]}
- "compare [Lone Star Parts](customer) and [Gulf Coast Motors](customer) on orders and units for April": {either: [{asks: [orders, units_ordered], by: customer, customer: [Lone Star Parts, Gulf Coast Motors], period: 2026-04-01..2026-04-30}, {asks: [orders, units_shipped], by: customer, customer: [Lone Star Parts, Gulf Coast Motors], period: 2026-04-01..2026-04-30}]}
- "who buys [Batteries](category) but not [Wipers](category)": {asks: units_shipped, by: customer, category: Wipers, units_shipped: {at_most: 0}, customer: {asks: units_shipped, by: customer, category: Batteries}}
- "Which products get returned the most?": {asks: units_returned, by: product, sort: desc, limit: 10}
  "as a rate of what shipped": {asks: return_rate, by: product, sort: desc, limit: 10}
- "Any customers who ordered for the first time this month?": {either: [beyond, {asks: orders, by: customer, period: 2026-05-01..2026-05-31, customer: {asks: orders, by: customer, period: ..2026-04-30, orders: {at_most: 0}}}]}
- "largest order [Lone Star Parts](customer) ever placed": {asks: orders, customer: Lone Star Parts, sort: units_ordered desc, limit: 1}
- "open order value by customer top 5": {either: [{asks: value_to_ship, by: customer, sort: desc, limit: 5}, {asks: value_ordered, by: customer, status: open, sort: desc, limit: 5}]}
- "lbs shipped by carrier last week": {asks: weight_shipped, by: carrier, period: 2026-05-04..2026-05-10}
- "[UPS](carrier) share of orders by month": {asks: orders, by: month, part: {carrier: UPS}}
- "cube on open orders at [Allentown](warehouse) due today or tomorrow": {either: [{asks: volume_ordered, status: open, warehouse: Allentown, period: 2026-05-13..2026-05-14, dated_by: due}, {asks: volume_ordered, status: open, warehouse: Allentown, period: ..2026-05-14, dated_by: due}]}
- "How many orders did [Reno](warehouse) ship to [Northeast](region) in April?": {asks: orders, status: shipped, dated_by: done, warehouse: Reno, region: Northeast, period: 2026-04-01..2026-04-30}
  "what did they weigh": {asks: weight_shipped, warehouse: Reno, region: Northeast, period: 2026-04-01..2026-04-30}
  "which carrier": {either: [{asks: weight_shipped, by: carrier, warehouse: Reno, region: Northeast, period: 2026-04-01..2026-04-30}, {asks: orders, by: carrier, status: shipped, dated_by: done, warehouse: Reno, region: Northeast, period: 2026-04-01..2026-04-30}]}
- "avg orders per day [FedEx Ground](carrier)": {asks: orders, carrier: FedEx Ground, per: day}
- "late orders by carrier by DC, last 30": {asks: orders, by: [carrier, warehouse], lateness: late, dated_by: due, period: 2026-04-14..2026-05-13}
- "which region has the heaviest average order": beyond
- "orders under 5 kg that went [Old Dominion](carrier) this month": {asks: orders, status: shipped, dated_by: done, carrier: Old Dominion, period: 2026-05-01..2026-05-31, weight_ordered: {below: 5}}
- "average transit days to [Midwest](region)": cannot
- "peak shipping day in April by weight": {asks: weight_shipped, by: day, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "orders due each day for the next 7 days": {asks: orders, by: day, period: 2026-05-13..2026-05-20, dated_by: due}
- "how many ship-tos per region": {either: [{asks: orders, by: [region, customer]}, beyond]}
- role: customer
  "on hand units by category and DC": {asks: on_hand, by: [category, warehouse]}
- role: customer
  "What's our sell-through on [LED Headlight Kit H11](product) over the last 90 days?": {either: [beyond, {asks: [units_shipped, units_received], product: LED Headlight Kit H11, period: 2026-02-13..2026-05-13}]}
- role: customer
  "our orders shipped on time in April, percent": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
  "March?": {asks: on_time_rate, period: 2026-03-01..2026-03-31}
  "which ones were late in April": {either: [{asks: orders, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}, {asks: orders, lateness: [overdue, late], dated_by: due, period: 2026-04-01..2026-04-30}]}
- role: customer
  "top 5 ship-tos by units YTD": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- role: customer
  "How much of our inventory has been sitting more than a year?": {asks: on_hand, age: {above: 365}}
- role: customer
  "total weight of our stock at [Memphis](warehouse)": {asks: stock_weight, warehouse: Memphis}
- role: customer
  "Any count adjustments against our items this quarter? Need net units and dollars.": beyond
- role: customer
  "items with less than 2 weeks on hand": {asks: days_of_cover, by: product, days_of_cover: {below: 14}}
- role: customer
  "inbound units by month, last six months": {asks: units_received, by: month, period: 2025-11-14..2026-05-13}
- role: customer
  "Which of our SKUs had zero orders in May?": {either: [{asks: units_ordered, by: product, period: 2026-05-01..2026-05-31, units_ordered: {at_most: 0}}, {asks: orders, by: product, period: 2026-05-01..2026-05-31, orders: {at_most: 0}}]}
- role: customer
  "ABC breakdown of our SKUs by value": {either: [{asks: stock_value, by: abc_class}, beyond]}
- role: customer
  "email me this every Monday": {asks: watch}
- role: customer
  "average age of our inventory by brand": {asks: mean_age, by: brand}
- role: operator
  "where do i rank on picks today": {either: [{asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-13..2026-05-13, sort: desc}, {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc}]}
- role: operator
  "how many open picks per zone right now": {asks: tasks, by: zone, task_kind: picking, status: open}
  "just the rush ones": {asks: tasks, by: zone, task_kind: picking, status: open, priority: urgent}
- "which owner uses the most cube and what percent of the total is that": {asks: stock_volume, by: owner, share: true, sort: desc, limit: 1}
- "Of the SKUs that had count variances in April, which ones were also adjusted in May?": {asks: movements, by: product, movement_type: adjustment, period: 2026-05-01..2026-05-31, product: {asks: lines_counted, by: product, difference: [short, over], period: 2026-04-01..2026-04-30}}
- "can you do charts": {asks: help}
