- "[Acme](customer) orders sent by [DPD](carrier) last wk": {asks: orders, customer: Acme, carrier: DPD, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "how many of [Acme](customer)'s orders went out with [DPD](carrier) last week?": {asks: orders, customer: Acme, carrier: DPD, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "I'd be grateful for the orders despatched to [Acme](customer) last week, those carried by [DPD](carrier).": {asks: orders, customer: Acme, carrier: DPD, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "[snacks](category) max stock age per site": {asks: age, by: warehouse, category: snacks}
- "how old is the oldest [snacks](category) in each warehouse?": {asks: age, by: warehouse, category: snacks}
- "Please give the age of the longest-held [snacks](category) stock at every depot.": {asks: age, by: warehouse, category: snacks}
- "[Levant](brand) SKUs averaging over 45 days old": {asks: mean_age, by: product, brand: Levant, mean_age: {above: 45}}
- "which [Levant](brand) products have stock that's more than 45 days old on average?": {asks: mean_age, by: product, brand: Levant, mean_age: {above: 45}}
- "Please identify the [Levant](brand) items whose mean inventory age exceeds 45 days.": {asks: mean_age, by: product, brand: Levant, mean_age: {above: 45}}
- "[Tarn](owner) [snacks](category) idle days per item": {asks: days_idle, by: product, owner: Tarn, category: snacks}
- "how long since each of [Tarn](owner)'s [snacks](category) products last shipped?": {asks: days_idle, by: product, owner: Tarn, category: snacks}
- "Please show the days without despatch for every [snacks](category) item belonging to [Tarn](owner).": {asks: days_idle, by: product, owner: Tarn, category: snacks}
- "[Leeds](warehouse) finished counts per month since 1 Jan": {asks: counts, by: month, warehouse: Leeds, period: 2026-01-01..}
- "how many stock checks has [Leeds](warehouse) wrapped up each month since January 1st?": {asks: counts, by: month, warehouse: Leeds, period: 2026-01-01..}
- "Please give the monthly number of completed stocktakes at [Leeds](warehouse) from 1 January.": {asks: counts, by: month, warehouse: Leeds, period: 2026-01-01..}
- "[Leeds](warehouse) outbound units yday": {asks: units_shipped, warehouse: Leeds, period: 2026-05-12..2026-05-12}
  "by category": {asks: units_shipped, by: category, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "how many pieces left [Leeds](warehouse) yesterday?": {asks: units_shipped, warehouse: Leeds, period: 2026-05-12..2026-05-12}
  "what kinds of goods, how much each?": {asks: units_shipped, by: category, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "What quantity was issued to customers from [Leeds](warehouse) yesterday?": {asks: units_shipped, warehouse: Leeds, period: 2026-05-12..2026-05-12}
  "Please analyse it by product group.": {asks: units_shipped, by: category, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "[u12](operator) count lines daily, this month": {asks: lines_counted, by: day, operator: u12, period: 2026-05-01..2026-05-31}
- "how many lines has [u12](operator) counted each day this month?": {asks: lines_counted, by: day, operator: u12, period: 2026-05-01..2026-05-31}
- "Please report the daily number of stocktake lines recorded by [u12](operator) this month.": {asks: lines_counted, by: day, operator: u12, period: 2026-05-01..2026-05-31}
- "zone [B](zone) units counted over, last 30d": {asks: gains, zone: B, period: 2026-04-14..2026-05-13}
- "how many extra units turned up in counts of zone [B](zone) in the past 30 days?": {asks: gains, zone: B, period: 2026-04-14..2026-05-13}
- "Please total the stocktake overage in units for zone [B](zone) over the last thirty days.": {asks: gains, zone: B, period: 2026-04-14..2026-05-13}
- "[Leeds](warehouse) 3 worst bins for units counted short, Apr": {asks: losses, by: location, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "which three locations at [Leeds](warehouse) were missing the most units in April's counts?": {asks: losses, by: location, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "Please list the three locations at [Leeds](warehouse) with the largest stocktake deficit in units for April.": {asks: losses, by: location, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "April count accuracy [Leeds](warehouse) v [York](warehouse)": {asks: count_accuracy, by: warehouse, warehouse: [Leeds, York], period: 2026-04-01..2026-04-30}
- "how did [Leeds](warehouse) stack up against [York](warehouse) on count accuracy in April?": {asks: count_accuracy, by: warehouse, warehouse: [Leeds, York], period: 2026-04-01..2026-04-30}
- "Please compare the stock record accuracy of [Leeds](warehouse) and [York](warehouse) in April's stocktakes.": {asks: count_accuracy, by: warehouse, warehouse: [Leeds, York], period: 2026-04-01..2026-04-30}
- "count gains and losses at cost per category, this yr": {asks: [value_gained, value_lost], by: category, period: 2026-01-01..2026-12-31}
- "what's the money we've found and lost in counts this year, for each category?": {asks: [value_gained, value_lost], by: category, period: 2026-01-01..2026-12-31}
- "Please present this year's stocktake surplus and shortage values by product group.": {asks: [value_gained, value_lost], by: category, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) overdue orders": {asks: orders, lateness: overdue, warehouse: Leeds}
  "units still owed on those, per SKU": {either: [{asks: units_to_ship, by: product, order: those}, {asks: units_to_ship, by: product, order: those, warehouse: Leeds}]}
- "which orders are past due at [Leeds](warehouse)?": {asks: orders, lateness: overdue, warehouse: Leeds}
  "how much of each product is left to send on them?": {either: [{asks: units_to_ship, by: product, order: those}, {asks: units_to_ship, by: product, order: those, warehouse: Leeds}]}
- "Please list the orders at [Leeds](warehouse) that are open beyond their deadline.": {asks: orders, lateness: overdue, warehouse: Leeds}
  "For those orders, please give the unshipped quantity by item.": {either: [{asks: units_to_ship, by: product, order: those}, {asks: units_to_ship, by: product, order: those, warehouse: Leeds}]}
- "[Norcott](supplier) inbound lines received short, April orders": {asks: inbound_lines, difference: short, supplier: Norcott, period: 2026-04-01..2026-04-30}
- "how many lines on April's orders from [Norcott](supplier) came in short?": {asks: inbound_lines, difference: short, supplier: Norcott, period: 2026-04-01..2026-04-30}
- "Please list the under-delivered lines on inbound orders placed with [Norcott](supplier) in April.": {asks: inbound_lines, difference: short, supplier: Norcott, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) planned inbound units weekly, Apr": {asks: units_planned, by: week, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how many units were planned on [Leeds](warehouse)'s inbound orders each week in April?": {asks: units_planned, by: week, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please show the weekly planned receipt quantity for [Leeds](warehouse) over April.": {asks: units_planned, by: week, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "on-order units, site x category": {asks: units_on_order, by: [warehouse, category]}
- "how much of each category is each warehouse still waiting for from suppliers?": {asks: units_on_order, by: [warehouse, category]}
- "Please tabulate outstanding purchase quantities by depot and product group.": {asks: units_on_order, by: [warehouse, category]}
- "[Norcott](supplier) punctuality Apr vs Mar": {asks: supplier_on_time_rate, supplier: Norcott, period: 2026-04-01..2026-04-30, compare: previous}
- "was [Norcott](supplier) on time more often in April than March?": {asks: supplier_on_time_rate, supplier: Norcott, period: 2026-04-01..2026-04-30, compare: previous}
- "Please compare the April on-time delivery rate of [Norcott](supplier) with the preceding month.": {asks: supplier_on_time_rate, supplier: Norcott, period: 2026-04-01..2026-04-30, compare: previous}
- "[Leeds](warehouse) goods-in units hourly today": {asks: units_received, by: hour, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "how much has come through the door at [Leeds](warehouse) each hour today?": {asks: units_received, by: hour, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "Please provide today's receiving throughput in units at [Leeds](warehouse) for every hour.": {asks: units_received, by: hour, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "stuck tasks": {asks: tasks, status: open, hours_open: {above: 4}}
  "per zone": {asks: tasks, by: zone, status: open, hours_open: {above: 4}}
- "which jobs have been open more than four hours?": {asks: tasks, status: open, hours_open: {above: 4}}
  "how many in each zone?": {asks: tasks, by: zone, status: open, hours_open: {above: 4}}
- "Please list the tasks outstanding for over 4 hours.": {asks: tasks, status: open, hours_open: {above: 4}}
  "Please group them by zone.": {asks: tasks, by: zone, status: open, hours_open: {above: 4}}
- "[Leeds](warehouse) short units and fill rate per vendor, this month": {asks: [units_short, supplier_fill_rate], by: supplier, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "how many units has each supplier shorted [Leeds](warehouse) this month, and what's their fill rate?": {asks: [units_short, supplier_fill_rate], by: supplier, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "Please report by supplier the under-delivered quantity and the fill percentage at [Leeds](warehouse) for this month.": {asks: [units_short, supplier_fill_rate], by: supplier, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "[Norcott](supplier) to [Leeds](warehouse) avg lead time, last 60d": {asks: lead_time, supplier: Norcott, warehouse: Leeds, period: 2026-03-15..2026-05-13}
- "how long has [Norcott](supplier) been taking to deliver to [Leeds](warehouse) over the last sixty days?": {asks: lead_time, supplier: Norcott, warehouse: Leeds, period: 2026-03-15..2026-05-13}
- "What was the mean interval from purchase order to receipt for [Norcott](supplier) at [Leeds](warehouse) in the past 60 days?": {asks: lead_time, supplier: Norcott, warehouse: Leeds, period: 2026-03-15..2026-05-13}
- "[snacks](category) open PO value with [Norcott](supplier)": {asks: value_on_order, category: snacks, supplier: Norcott}
- "how much money's worth of [snacks](category) are we still waiting on from [Norcott](supplier)?": {asks: value_on_order, category: snacks, supplier: Norcott}
- "Please state the cost of the [snacks](category) goods purchased from [Norcott](supplier) and not yet delivered.": {asks: value_on_order, category: snacks, supplier: Norcott}
- "[Leeds](warehouse) bins with capacity 500+, by type": {asks: storage_locations, by: location_type, capacity: {at_least: 500}, warehouse: Leeds}
- "how many locations at [Leeds](warehouse) can hold at least 500 units, of each kind?": {asks: storage_locations, by: location_type, capacity: {at_least: 500}, warehouse: Leeds}
- "Please count by location type the storage positions at [Leeds](warehouse) rated for 500 units or more.": {asks: storage_locations, by: location_type, capacity: {at_least: 500}, warehouse: Leeds}
- "[Leeds](warehouse) [snacks](category) bottom 5 by stock qty": {asks: on_hand, by: product, warehouse: Leeds, category: snacks, sort: asc, limit: 5}
- "which five [snacks](category) products do we have the least of at [Leeds](warehouse)?": {asks: on_hand, by: product, warehouse: Leeds, category: snacks, sort: asc, limit: 5}
- "Please list the five [snacks](category) items with the smallest quantity on hand at [Leeds](warehouse).": {asks: on_hand, by: product, warehouse: Leeds, category: snacks, sort: asc, limit: 5}
- "[Leeds](warehouse) top 10 SKUs received yday": {asks: units_received, by: product, warehouse: Leeds, period: 2026-05-12..2026-05-12, sort: desc, limit: 10}
  "total stock of no. 1, all sites": {asks: on_hand, product: row 1}
- "what ten things did [Leeds](warehouse) get the most of yesterday?": {asks: units_received, by: product, warehouse: Leeds, period: 2026-05-12..2026-05-12, sort: desc, limit: 10}
  "how much of the first one do we have company-wide?": {asks: on_hand, product: row 1}
- "Please list the ten products received in the greatest quantity at [Leeds](warehouse) yesterday.": {asks: units_received, by: product, warehouse: Leeds, period: 2026-05-12..2026-05-12, sort: desc, limit: 10}
  "What is our stock of the first item across all sites?": {asks: on_hand, product: row 1}
- "[Leeds](warehouse) zones under 50% occupied": {asks: utilisation, by: zone, warehouse: Leeds, utilisation: {below: 50}}
- "which zones at [Leeds](warehouse) are less than half full?": {asks: utilisation, by: zone, warehouse: Leeds, utilisation: {below: 50}}
- "Please identify the zones of [Leeds](warehouse) with location utilisation below 50%.": {asks: utilisation, by: zone, warehouse: Leeds, utilisation: {below: 50}}
- "[A-03-02](location) % full": {asks: location_fill, location: A-03-02}
- "how full is bin [A-03-02](location)?": {asks: location_fill, location: A-03-02}
- "To what percentage of its capacity is location [A-03-02](location) filled?": {asks: location_fill, location: A-03-02}
- "zone [B](zone) top 5 bins by spare capacity": {asks: room, by: location, zone: B, sort: desc, limit: 5}
- "which five slots in zone [B](zone) can take the most extra units?": {asks: room, by: location, zone: B, sort: desc, limit: 5}
- "Please list the five locations in zone [B](zone) with the greatest remaining capacity.": {asks: room, by: location, zone: B, sort: desc, limit: 5}
- "[Acme](customer) [snacks](category) order lines last wk": {asks: order_lines, customer: Acme, category: snacks, period: 2026-05-04..2026-05-10}
- "how many lines of [snacks](category) were on [Acme](customer)'s orders last week?": {asks: order_lines, customer: Acme, category: snacks, period: 2026-05-04..2026-05-10}
- "Please count the [snacks](category) line items ordered by [Acme](customer) last week.": {asks: order_lines, customer: Acme, category: snacks, period: 2026-05-04..2026-05-10}
- "April [snacks](category) units out, week x depot": {asks: units_shipped, by: [week, warehouse], category: snacks, period: 2026-04-01..2026-04-30}
- "how much [snacks](category) did we ship each week in April from each warehouse?": {asks: units_shipped, by: [week, warehouse], category: snacks, period: 2026-04-01..2026-04-30}
- "Please lay out April's [snacks](category) despatch quantities by week and by site.": {asks: units_shipped, by: [week, warehouse], category: snacks, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) on-time despatch last wk": {asks: on_time_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "worst 3 customers": {asks: on_time_rate, by: customer, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "what percent of orders left [Leeds](warehouse) on time last week?": {asks: on_time_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "which three customers had it worst?": {asks: on_time_rate, by: customer, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "Please state last week's on-time shipment rate at [Leeds](warehouse).": {asks: on_time_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "Please list the three accounts for which it was lowest.": {asks: on_time_rate, by: customer, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "[Acme](customer) avg order size in units, monthly, this yr": {asks: units_per_order, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
- "how many pieces per order has [Acme](customer) averaged each month this year?": {asks: units_per_order, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
- "Please trend the mean quantity per order for [Acme](customer) by month over this year.": {asks: units_per_order, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) April lines/order by priority": {asks: lines_per_order, by: priority, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how many lines did orders at [Leeds](warehouse) average in April, for each urgency level?": {asks: lines_per_order, by: priority, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please give April's mean line count per order at [Leeds](warehouse), split by order priority.": {asks: lines_per_order, by: priority, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "customers cancelling over 10%, last 30d": {asks: cancellation_rate, by: customer, period: 2026-04-14..2026-05-13, cancellation_rate: {above: 10}}
- "who's cancelled more than a tenth of their orders in the past 30 days?": {asks: cancellation_rate, by: customer, period: 2026-04-14..2026-05-13, cancellation_rate: {above: 10}}
- "Please list the accounts whose cancellation ratio exceeded 10% over the last thirty days.": {asks: cancellation_rate, by: customer, period: 2026-04-14..2026-05-13, cancellation_rate: {above: 10}}
- "[oat milk](product) still owed to [Acme](customer)": {asks: units_to_ship, product: oat milk, customer: Acme}
- "how much [oat milk](product) do we still have to send [Acme](customer)?": {asks: units_to_ship, product: oat milk, customer: Acme}
- "Please confirm the unfulfilled quantity of [oat milk](product) on open orders from [Acme](customer).": {asks: units_to_ship, product: oat milk, customer: Acme}
- "[Leeds](warehouse) most improved picker in units, last wk vs wk before": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-04..2026-05-10, compare: previous, sort: units_picked_change desc, limit: 1}
- "whose picked units at [Leeds](warehouse) went up the most last week over the week before?": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-04..2026-05-10, compare: previous, sort: units_picked_change desc, limit: 1}
- "Please identify the operator at [Leeds](warehouse) with the largest week-on-week gain in picked quantity last week.": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-04..2026-05-10, compare: previous, sort: units_picked_change desc, limit: 1}
- "[oat milk](product) ordered per customer this month": {asks: units_ordered, by: customer, product: oat milk, period: 2026-05-01..2026-05-31}
  "same for [green tea](product)": {asks: units_ordered, by: customer, product: green tea, period: 2026-05-01..2026-05-31}
- "who's ordered [oat milk](product) this month, and how much?": {asks: units_ordered, by: customer, product: oat milk, period: 2026-05-01..2026-05-31}
  "and [green tea](product)?": {asks: units_ordered, by: customer, product: green tea, period: 2026-05-01..2026-05-31}
- "Please show this month's ordered quantity of [oat milk](product) by account.": {asks: units_ordered, by: customer, product: oat milk, period: 2026-05-01..2026-05-31}
  "Please repeat that for [green tea](product).": {asks: units_ordered, by: customer, product: green tea, period: 2026-05-01..2026-05-31}
- "sites ranked on order-to-ship time, fastest first, Apr": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: asc}
- "rank the warehouses by how quickly they got orders out in April, quickest on top": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: asc}
- "Please order the depots by April's mean order turnaround, shortest first.": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: asc}
- "[Leeds](warehouse) SKUs under 100% order fill, this month": {asks: fill_rate, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, fill_rate: {below: 100}}
- "which products have a fill rate short of a hundred percent at [Leeds](warehouse) this month?": {asks: fill_rate, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, fill_rate: {below: 100}}
- "Please list the items at [Leeds](warehouse) whose order fill rate this month is below 100%.": {asks: fill_rate, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, fill_rate: {below: 100}}
- "top region by order value last wk": {asks: value_ordered, by: region, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "which region ordered the most in money terms last week?": {asks: value_ordered, by: region, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "Please identify the territory with the highest value of orders placed last week.": {asks: value_ordered, by: region, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[Leeds](warehouse) top 5 customers by backlog value": {asks: value_to_ship, by: customer, warehouse: Leeds, sort: desc, limit: 5}
- "which five customers are waiting on the most money's worth of goods from [Leeds](warehouse)?": {asks: value_to_ship, by: customer, warehouse: Leeds, sort: desc, limit: 5}
- "Please rank the five accounts with the largest unshipped order value at [Leeds](warehouse).": {asks: value_to_ship, by: customer, warehouse: Leeds, sort: desc, limit: 5}
- "[Leeds](warehouse) putaways completed by weekday, Apr": {asks: tasks, by: weekday, task_kind: putaway, status: done, dated_by: done, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how many putaways did [Leeds](warehouse) finish on Mondays, Tuesdays and so on in April?": {asks: tasks, by: weekday, task_kind: putaway, status: done, dated_by: done, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please distribute April's completed put-away tasks at [Leeds](warehouse) by day of the week.": {asks: tasks, by: weekday, task_kind: putaway, status: done, dated_by: done, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "expired lots": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "[Tarn](owner)'s only": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, owner: Tarn}
- "what's gone out of date?": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "just the stuff belonging to [Tarn](owner)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, owner: Tarn}
- "Please list the batches that have passed their expiry date.": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "Please limit this to goods owned by [Tarn](owner).": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, owner: Tarn}
- "[Leeds](warehouse) kg ordered today per carrier": {asks: weight_ordered, by: carrier, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "what do today's new orders at [Leeds](warehouse) weigh for each courier?": {asks: weight_ordered, by: carrier, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "Please summarise by carrier the weight of orders placed at [Leeds](warehouse) today.": {asks: weight_ordered, by: carrier, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "[Acme](customer) cube ordered from [Leeds](warehouse) this wk": {asks: volume_ordered, customer: Acme, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "how many cubic metres has [Acme](customer) ordered from [Leeds](warehouse) this week?": {asks: volume_ordered, customer: Acme, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "Please state the cubic volume of the orders [Acme](customer) has placed with [Leeds](warehouse) this week.": {asks: volume_ordered, customer: Acme, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "[u12](operator) hours per individual task, yday": {asks: task_time, by: task, operator: u12, period: 2026-05-12..2026-05-12}
- "how long did each one of [u12](operator)'s tasks take yesterday?": {asks: task_time, by: task, operator: u12, period: 2026-05-12..2026-05-12}
- "Please list the elapsed hours of every task handled by [u12](operator) yesterday.": {asks: task_time, by: task, operator: u12, period: 2026-05-12..2026-05-12}
- "[Levant](brand) SKUs costing over 100 each": {asks: products, brand: Levant, unit_cost: {above: 100}}
- "which [Levant](brand) products cost us more than a hundred a piece?": {asks: products, brand: Levant, unit_cost: {above: 100}}
- "Please list the [Levant](brand) items whose cost per unit exceeds 100.": {asks: products, brand: Levant, unit_cost: {above: 100}}
- "[Leeds](warehouse) orders placed after 5pm yday": {asks: orders, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 17:00..}
- "how many orders came in for [Leeds](warehouse) after five yesterday evening?": {asks: orders, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 17:00..}
- "Please list the orders entered for [Leeds](warehouse) from 17:00 onwards yesterday.": {asks: orders, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 17:00..}
- "[Leeds](warehouse) units put away today": {asks: units_put_away, warehouse: Leeds, period: 2026-05-13..2026-05-13}
  "picked?": {asks: units_picked, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "how much has [Leeds](warehouse) shelved today?": {asks: units_put_away, warehouse: Leeds, period: 2026-05-13..2026-05-13}
  "and how much picked?": {asks: units_picked, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "Please give today's put-away quantity at [Leeds](warehouse).": {asks: units_put_away, warehouse: Leeds, period: 2026-05-13..2026-05-13}
  "Now the picked quantity, please.": {asks: units_picked, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "[oat milk](product) lot [L2605-17](batch) reserved qty": {asks: locked, product: oat milk, batch: L2605-17}
- "how much of [oat milk](product) batch [L2605-17](batch) is spoken for?": {asks: locked, product: oat milk, batch: L2605-17}
- "Please confirm the quantity of [oat milk](product) in lot [L2605-17](batch) that is currently locked.": {asks: locked, product: oat milk, batch: L2605-17}
- "[Leeds](warehouse) category with most unusable units": {asks: unavailable, by: category, warehouse: Leeds, sort: desc, limit: 1}
- "which category has the most stock we can't use at [Leeds](warehouse)?": {asks: unavailable, by: category, warehouse: Leeds, sort: desc, limit: 1}
- "Please identify the product group with the largest non-available quantity at [Leeds](warehouse).": {asks: unavailable, by: category, warehouse: Leeds, sort: desc, limit: 1}
- "[Tarn](owner) minus stock per site": {asks: negative_stock, by: warehouse, owner: Tarn}
- "how far below zero are [Tarn](owner)'s negative balances in each warehouse?": {asks: negative_stock, by: warehouse, owner: Tarn}
- "Please total the negative inventory of client [Tarn](owner) by depot.": {asks: negative_stock, by: warehouse, owner: Tarn}
- "[Tarn](owner) stocked SKU count, [Leeds](warehouse)": {asks: products_in_stock, owner: Tarn, warehouse: Leeds}
- "how many different items of [Tarn](owner)'s have we actually got at [Leeds](warehouse)?": {asks: products_in_stock, owner: Tarn, warehouse: Leeds}
- "Please state the number of distinct products held for [Tarn](owner) at [Leeds](warehouse).": {asks: products_in_stock, owner: Tarn, warehouse: Leeds}
- "[snacks](category) SKU with most lots on hand": {asks: batches_in_stock, by: product, category: snacks, sort: desc, limit: 1}
- "which [snacks](category) product do we hold the most different batches of?": {asks: batches_in_stock, by: product, category: snacks, sort: desc, limit: 1}
- "Please identify the [snacks](category) item with the greatest number of lots in stock.": {asks: batches_in_stock, by: product, category: snacks, sort: desc, limit: 1}
- "April receipts qty for each SKU now out of stock": {asks: units_received, product: {asks: products, out_of_stock: yes}, by: product, period: 2026-04-01..2026-04-30}
- "for the things we're out of, how much of each came in during April?": {asks: units_received, product: {asks: products, out_of_stock: yes}, by: product, period: 2026-04-01..2026-04-30}
- "Please show April's received quantity for every product that is currently out of stock.": {asks: units_received, product: {asks: products, out_of_stock: yes}, by: product, period: 2026-04-01..2026-04-30}
- "April units per carrier": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30}
  "vs last year": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30, compare: year_before}
- "how many units did each courier take in April?": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30}
  "how's that against the same month last year?": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30, compare: year_before}
- "Please report April's despatched quantity by haulier.": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30}
  "Please add a year-on-year comparison.": {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30, compare: year_before}
- "no. of bins with [oat milk](product), [Leeds](warehouse)": {asks: locations_in_stock, product: oat milk, warehouse: Leeds}
- "how many slots is [oat milk](product) taking up at [Leeds](warehouse)?": {asks: locations_in_stock, product: oat milk, warehouse: Leeds}
- "Please state the number of locations at [Leeds](warehouse) that currently hold [oat milk](product).": {asks: locations_in_stock, product: oat milk, warehouse: Leeds}
- "[Leeds](warehouse) bins over 1000 kg": {asks: stock_weight, by: location, warehouse: Leeds, stock_weight: {above: 1000}}
- "which locations at [Leeds](warehouse) have more than 1000 kilos on them?": {asks: stock_weight, by: location, warehouse: Leeds, stock_weight: {above: 1000}}
- "Please list the locations at [Leeds](warehouse) whose stored load exceeds 1,000 kg.": {asks: stock_weight, by: location, warehouse: Leeds, stock_weight: {above: 1000}}
- "[snacks](category) m3 in stock [Leeds](warehouse)": {asks: stock_volume, category: snacks, warehouse: Leeds}
- "how many cubic metres is the [snacks](category) taking up at [Leeds](warehouse)?": {asks: stock_volume, category: snacks, warehouse: Leeds}
- "Please give the cubic volume of the [snacks](category) inventory at [Leeds](warehouse).": {asks: stock_volume, category: snacks, warehouse: Leeds}
- "[Tarn](owner) stock over 90 days old at [Leeds](warehouse), value": {asks: stock_value, age: {above: 90}, warehouse: Leeds, owner: Tarn}
- "what's [Tarn](owner)'s stock that's been at [Leeds](warehouse) more than ninety days worth?": {asks: stock_value, age: {above: 90}, warehouse: Leeds, owner: Tarn}
- "Please value the inventory of client [Tarn](owner) at [Leeds](warehouse) aged beyond 90 days.": {asks: stock_value, age: {above: 90}, warehouse: Leeds, owner: Tarn}
- "[Leeds](warehouse) deliveries expected per day, next 7 days": {asks: inbound_orders, by: day, warehouse: Leeds, period: 2026-05-13..2026-05-20, dated_by: due}
- "how many deliveries are due at [Leeds](warehouse) each day over the next seven days?": {asks: inbound_orders, by: day, warehouse: Leeds, period: 2026-05-13..2026-05-20, dated_by: due}
- "Please give the daily number of inbound orders scheduled to arrive at [Leeds](warehouse) in the coming 7 days.": {asks: inbound_orders, by: day, warehouse: Leeds, period: 2026-05-13..2026-05-20, dated_by: due}
- "rush orders not started": {asks: orders, status: pending, priority: urgent}
  "first one, why not shipped": {asks: why_held, order: row 1}
- "which urgent orders haven't been started?": {asks: orders, status: pending, priority: urgent}
  "what's holding up the first one?": {asks: why_held, order: row 1}
- "Please list the expedited orders on which work has not begun.": {asks: orders, status: pending, priority: urgent}
  "Why has the first of them not been despatched?": {asks: why_held, order: row 1}
- "[oat milk](product) first lot to expire, [Leeds](warehouse)": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds, sort: asc, limit: 1}
- "which batch of [oat milk](product) goes off first at [Leeds](warehouse)?": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds, sort: asc, limit: 1}
- "Please identify the [oat milk](product) lot at [Leeds](warehouse) with the nearest expiry date.": {asks: earliest_expiry, by: batch, product: oat milk, warehouse: Leeds, sort: asc, limit: 1}
- "[Tarn](owner) catalogue SKU count by storage condition": {asks: products, by: storage, owner: Tarn}
- "how many products does [Tarn](owner) have on file for each kind of storage?": {asks: products, by: storage, owner: Tarn}
- "Please count the items registered for client [Tarn](owner) by storage requirement.": {asks: products, by: storage, owner: Tarn}
- "[Levant](brand) safety level and free stock per SKU": {asks: [safety_stock, available], by: product, brand: Levant}
- "for each [Levant](brand) product, what's the minimum we should hold and how much is usable?": {asks: [safety_stock, available], by: product, brand: Levant}
- "Please list the safety stock alongside the available quantity for every [Levant](brand) item.": {asks: [safety_stock, available], by: product, brand: Levant}
- "gap to safety stock per category": {asks: shortfall, by: category}
- "how many units short of the minimum are we in each category?": {asks: shortfall, by: category}
- "Please total the deficit against safety stock by product group.": {asks: shortfall, by: category}
- "[snacks](category) as % of [Acme](customer)'s ordered units, this yr": {asks: units_ordered, part: {category: snacks}, customer: Acme, period: 2026-01-01..2026-12-31}
- "how big a share of the units [Acme](customer) ordered this year is [snacks](category)?": {asks: units_ordered, part: {category: snacks}, customer: Acme, period: 2026-01-01..2026-12-31}
- "Please calculate the proportion of [Acme](customer)'s ordered quantity this year that falls under [snacks](category).": {asks: units_ordered, part: {category: snacks}, customer: Acme, period: 2026-01-01..2026-12-31}
- "picked qty per picker yday": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12}
  "morning only": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12, times: ..12:00}
- "how much did everyone pick yesterday, person by person?": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12}
  "just before noon": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12, times: ..12:00}
- "Please list yesterday's picked quantity for each operator.": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12}
  "Please consider the morning alone.": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12, times: ..12:00}
- "[oat milk](product) put away per zone last wk, qty": {asks: units_put_away, by: zone, product: oat milk, period: 2026-05-04..2026-05-10}
- "how much [oat milk](product) got shelved into each zone last week?": {asks: units_put_away, by: zone, product: oat milk, period: 2026-05-04..2026-05-10}
- "Please show by zone the quantity of [oat milk](product) put away last week.": {asks: units_put_away, by: zone, product: oat milk, period: 2026-05-04..2026-05-10}
- "[u12](operator) units left to put away": {asks: units_left, operator: u12, task_kind: putaway}
- "how many pieces has [u12](operator) still got to shelve?": {asks: units_left, operator: u12, task_kind: putaway}
- "Please state the remaining quantity on the open put-away tasks assigned to [u12](operator).": {asks: units_left, operator: u12, task_kind: putaway}
- "[Leeds](warehouse) avg task duration by type, this wk": {asks: task_time, by: task_kind, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "how long is each kind of job taking on average at [Leeds](warehouse) this week?": {asks: task_time, by: task_kind, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "Please report this week's mean completion time at [Leeds](warehouse) for each task type.": {asks: task_time, by: task_kind, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "[Leeds](warehouse) top 3 on picks/hr, this month": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "who are the three fastest pickers per hour at [Leeds](warehouse) this month?": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "Please name the three operators with the best hourly pick productivity at [Leeds](warehouse) this month.": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "[Norcott](supplier) goods dock-to-stock at [Leeds](warehouse), Apr": {asks: dock_to_stock_time, supplier: Norcott, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how long did [Norcott](supplier)'s deliveries take to get shelved at [Leeds](warehouse) in April, on average?": {asks: dock_to_stock_time, supplier: Norcott, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "What was April's mean time from receiving bay to storage at [Leeds](warehouse) for goods from [Norcott](supplier)?": {asks: dock_to_stock_time, supplier: Norcott, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "last [oat milk](product) shipment to [Acme](customer)": {asks: movements, movement_type: shipment, product: oat milk, customer: Acme, sort: date desc, limit: 1}
- "when did we last send [Acme](customer) any [oat milk](product)?": {asks: movements, movement_type: shipment, product: oat milk, customer: Acme, sort: date desc, limit: 1}
- "Please retrieve the most recent despatch entry of [oat milk](product) to [Acme](customer).": {asks: movements, movement_type: shipment, product: oat milk, customer: Acme, sort: date desc, limit: 1}
- "[Norcott](supplier) units in monthly this yr": {asks: units_received, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
  "peak month": {asks: units_received, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "how much has [Norcott](supplier) delivered each month this year?": {asks: units_received, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
  "which month was the biggest?": {asks: units_received, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "Please give this year's monthly receipts from [Norcott](supplier) in units.": {asks: units_received, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
  "In which month were they highest?": {asks: units_received, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "[snacks](category) lots expiring in June": {asks: on_hand, by: batch, category: snacks, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "which [snacks](category) batches go out of date in June?": {asks: on_hand, by: batch, category: snacks, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "Please list the [snacks](category) lots whose expiry falls between 1 and 30 June.": {asks: on_hand, by: batch, category: snacks, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "[oat milk](product) vs [green tea](product) units out of [Leeds](warehouse), last 30d": {asks: units_shipped, by: product, product: [oat milk, green tea], warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "how do [oat milk](product) and [green tea](product) compare on units shipped from [Leeds](warehouse) over the last 30 days?": {asks: units_shipped, by: product, product: [oat milk, green tea], warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "Please contrast the quantities of [oat milk](product) and [green tea](product) despatched from [Leeds](warehouse) in the past thirty days.": {asks: units_shipped, by: product, product: [oat milk, green tea], warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "today's new orders, site x status": {asks: orders, by: [warehouse, status], period: 2026-05-13..2026-05-13}
- "of the orders placed today, how many are at each stage in each warehouse?": {asks: orders, by: [warehouse, status], period: 2026-05-13..2026-05-13}
- "Please tabulate the orders entered today by depot and current status.": {asks: orders, by: [warehouse, status], period: 2026-05-13..2026-05-13}
- "[Leeds](warehouse) transfers of 100+ units last wk": {asks: movements, quantity: {at_least: 100}, movement_type: transfer, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "which stock moves between bins at [Leeds](warehouse) last week were for a hundred or more?": {asks: movements, quantity: {at_least: 100}, movement_type: transfer, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "Please list last week's transfer entries at [Leeds](warehouse) with a quantity of at least 100.": {asks: movements, quantity: {at_least: 100}, movement_type: transfer, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) ordered qty per SKU last wk": {asks: units_ordered, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "excl. [Acme](customer)": {asks: units_ordered, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, customer: {is_not: Acme}}
- "how much of each item was ordered from [Leeds](warehouse) last week?": {asks: units_ordered, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "leave [Acme](customer) out of it": {asks: units_ordered, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, customer: {is_not: Acme}}
- "Please list last week's ordered quantities at [Leeds](warehouse) by product.": {asks: units_ordered, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "Please exclude the orders of [Acme](customer).": {asks: units_ordered, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, customer: {is_not: Acme}}
- "[Leeds](warehouse) short picks finished yday": {asks: tasks, task_kind: picking, difference: short, warehouse: Leeds, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
- "which picks at [Leeds](warehouse) were closed short yesterday?": {asks: tasks, task_kind: picking, difference: short, warehouse: Leeds, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
- "Please list the picking tasks completed at [Leeds](warehouse) yesterday for less than the planned quantity.": {asks: tasks, task_kind: picking, difference: short, warehouse: Leeds, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
- "[oat milk](product) to [Acme](customer), avg per week, Q1": {asks: units_shipped, per: week, product: oat milk, customer: Acme, period: 2026-01-01..2026-03-31}
- "how much [oat milk](product) did we send [Acme](customer) in a typical week during the first quarter?": {asks: units_shipped, per: week, product: oat milk, customer: Acme, period: 2026-01-01..2026-03-31}
- "Please calculate the mean weekly quantity of [oat milk](product) supplied to [Acme](customer) in Q1.": {asks: units_shipped, per: week, product: oat milk, customer: Acme, period: 2026-01-01..2026-03-31}
- "[Levant](brand) SKUs with zero on hand at [Leeds](warehouse)": {asks: on_hand, by: product, brand: Levant, warehouse: Leeds, on_hand: {at_most: 0}}
- "which [Levant](brand) products has [Leeds](warehouse) got none of on the shelf?": {asks: on_hand, by: product, brand: Levant, warehouse: Leeds, on_hand: {at_most: 0}}
- "Please list the [Levant](brand) items with no physical stock at [Leeds](warehouse).": {asks: on_hand, by: product, brand: Levant, warehouse: Leeds, on_hand: {at_most: 0}}
- "[A-03-02](location) last 10 transactions": {asks: movements, location: A-03-02, sort: date desc, limit: 10}
  "by [u12](operator) only": {asks: movements, location: A-03-02, operator: u12, sort: date desc, limit: 10}
- "what are the ten latest movements in bin [A-03-02](location)?": {asks: movements, location: A-03-02, sort: date desc, limit: 10}
  "only ones [u12](operator) did": {asks: movements, location: A-03-02, operator: u12, sort: date desc, limit: 10}
- "Please show the ten most recent ledger entries for location [A-03-02](location).": {asks: movements, location: A-03-02, sort: date desc, limit: 10}
  "Please restrict that to entries made by [u12](operator).": {asks: movements, location: A-03-02, operator: u12, sort: date desc, limit: 10}
- "[Leeds](warehouse) category with biggest fall in receipts qty, last wk vs prior": {asks: units_received, by: category, warehouse: Leeds, period: 2026-05-04..2026-05-10, compare: previous, sort: units_received_change asc, limit: 1}
- "which category's intake at [Leeds](warehouse) dropped the most last week from the week before?": {asks: units_received, by: category, warehouse: Leeds, period: 2026-05-04..2026-05-10, compare: previous, sort: units_received_change asc, limit: 1}
- "Please identify the product group whose received quantity at [Leeds](warehouse) declined most last week, week on week.": {asks: units_received, by: category, warehouse: Leeds, period: 2026-05-04..2026-05-10, compare: previous, sort: units_received_change asc, limit: 1}
- "[Acme](customer) busiest ordering weekday, last 90d": {asks: orders, by: weekday, customer: Acme, period: 2026-02-13..2026-05-13, sort: desc, limit: 1}
- "what day of the week has [Acme](customer) placed the most orders on in the last 90 days?": {asks: orders, by: weekday, customer: Acme, period: 2026-02-13..2026-05-13, sort: desc, limit: 1}
- "Over the past ninety days, on which weekday did [Acme](customer) submit the greatest number of orders?": {asks: orders, by: weekday, customer: Acme, period: 2026-02-13..2026-05-13, sort: desc, limit: 1}
- "[u12](operator) [snacks](category) units picked zone [B](zone), 8 May": {asks: units_picked, category: snacks, zone: B, operator: u12, period: 2026-05-08..2026-05-08}
- "how much [snacks](category) did [u12](operator) pull from zone [B](zone) on May 8?": {asks: units_picked, category: snacks, zone: B, operator: u12, period: 2026-05-08..2026-05-08}
- "Please confirm the quantity of [snacks](category) picked by [u12](operator) on 8 May, within zone [B](zone).": {asks: units_picked, category: snacks, zone: B, operator: u12, period: 2026-05-08..2026-05-08}
- "[Leeds](warehouse) top 10 SKUs by stock value": {asks: stock_value, by: product, warehouse: Leeds, sort: desc, limit: 10}
  "idle days for each there": {asks: days_idle, by: product, product: those, warehouse: Leeds}
- "which ten products hold the most money at [Leeds](warehouse)?": {asks: stock_value, by: product, warehouse: Leeds, sort: desc, limit: 10}
  "how long since each of those shipped from there?": {asks: days_idle, by: product, product: those, warehouse: Leeds}
- "Please list the ten highest-value items in stock at [Leeds](warehouse).": {asks: stock_value, by: product, warehouse: Leeds, sort: desc, limit: 10}
  "For each of them, how many days have passed without a despatch from that site?": {asks: days_idle, by: product, product: those, warehouse: Leeds}
- "putaways done this wk, % per person": {asks: tasks, by: operator, task_kind: putaway, status: done, dated_by: done, period: 2026-05-11..2026-05-17, share: true}
- "what share of this week's finished putaways did each person do?": {asks: tasks, by: operator, task_kind: putaway, status: done, dated_by: done, period: 2026-05-11..2026-05-17, share: true}
- "Please show each operator's percentage of the put-away tasks completed this week.": {asks: tasks, by: operator, task_kind: putaway, status: done, dated_by: done, period: 2026-05-11..2026-05-17, share: true}
- "[Leeds](warehouse) deliveries received before 10 today": {asks: inbound_orders, status: completed, dated_by: done, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: ..10:00}
- "which deliveries had [Leeds](warehouse) finished booking in by ten this morning?": {asks: inbound_orders, status: completed, dated_by: done, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: ..10:00}
- "Please list the inbound orders completed at [Leeds](warehouse) prior to 10:00 today.": {asks: inbound_orders, status: completed, dated_by: done, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: ..10:00}
- "regions with 1000+ [Levant](brand) units shipped this month": {asks: units_shipped, by: region, brand: Levant, period: 2026-05-01..2026-05-31, units_shipped: {at_least: 1000}}
- "which regions have had at least a thousand units of [Levant](brand) from us this month?": {asks: units_shipped, by: region, brand: Levant, period: 2026-05-01..2026-05-31, units_shipped: {at_least: 1000}}
- "Please list the territories to which 1,000 or more [Levant](brand) units were despatched this month.": {asks: units_shipped, by: region, brand: Levant, period: 2026-05-01..2026-05-31, units_shipped: {at_least: 1000}}
- "open orders for the SKU furthest under safety stock": {asks: orders, status: open, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "which open orders want the product that's the most below its minimum?": {asks: orders, status: open, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "Please list the outstanding orders containing the item with the largest safety stock deficit.": {asks: orders, status: open, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "[oat milk](product) stock by who supplied it": {asks: on_hand, by: supplier, product: oat milk}
- "how much of the [oat milk](product) we hold came from each supplier?": {asks: on_hand, by: supplier, product: oat milk}
- "Please split the current inventory of [oat milk](product) by delivering vendor.": {asks: on_hand, by: supplier, product: oat milk}
- "orders due tomorrow per carrier": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due}
  "rush only": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "how many orders are due out tomorrow with each courier?": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due}
  "and only counting urgent ones?": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "Please count tomorrow's due orders by haulier.": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due}
  "Please include expedited orders only.": {asks: orders, by: carrier, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}
- "[oat milk](product) ordered qty hourly, Monday": {asks: units_ordered, by: hour, product: oat milk, period: 2026-05-11..2026-05-11}
- "how much [oat milk](product) was ordered in each hour on Monday?": {asks: units_ordered, by: hour, product: oat milk, period: 2026-05-11..2026-05-11}
- "Please provide the hourly order quantity of [oat milk](product) for this Monday.": {asks: units_ordered, by: hour, product: oat milk, period: 2026-05-11..2026-05-11}
- "[Leeds](warehouse) April units in, by inbound order type": {asks: units_received, by: order_type, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how much came into [Leeds](warehouse) in April on each type of inbound order?": {asks: units_received, by: order_type, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please split April's received quantity at [Leeds](warehouse) by kind of inbound document.": {asks: units_received, by: order_type, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[Acme](customer) units shipped 1-10 May vs 1-10 Apr": {asks: units_shipped, customer: Acme, period: 2026-05-01..2026-05-10, against: 2026-04-01..2026-04-10}
- "did we send [Acme](customer) more in the first ten days of May than the first ten of April?": {asks: units_shipped, customer: Acme, period: 2026-05-01..2026-05-10, against: 2026-04-01..2026-04-10}
- "Please compare despatches to [Acme](customer) in units for 1 to 10 May against 1 to 10 April.": {asks: units_shipped, customer: Acme, period: 2026-05-01..2026-05-10, against: 2026-04-01..2026-04-10}
- "[Leeds](warehouse) class A stock per SKU": {asks: on_hand, by: product, warehouse: Leeds, abc_class: a}
  "lowest first": {asks: on_hand, by: product, warehouse: Leeds, abc_class: a, sort: asc}
- "how much of each A item have we got at [Leeds](warehouse)?": {asks: on_hand, by: product, warehouse: Leeds, abc_class: a}
  "sort it smallest to biggest": {asks: on_hand, by: product, warehouse: Leeds, abc_class: a, sort: asc}
- "Please list the quantity on hand of each class A product at [Leeds](warehouse).": {asks: on_hand, by: product, warehouse: Leeds, abc_class: a}
  "Please arrange them in ascending order.": {asks: on_hand, by: product, warehouse: Leeds, abc_class: a, sort: asc}
- "[Tarn](owner) Q1 units in at [Leeds](warehouse), YoY": {asks: units_received, owner: Tarn, warehouse: Leeds, period: 2026-01-01..2026-03-31, compare: year_before}
- "did [Leeds](warehouse) take in more of [Tarn](owner)'s goods in the first quarter than a year earlier?": {asks: units_received, owner: Tarn, warehouse: Leeds, period: 2026-01-01..2026-03-31, compare: year_before}
- "Please compare the Q1 quantity received for client [Tarn](owner) at [Leeds](warehouse) with the same quarter last year.": {asks: units_received, owner: Tarn, warehouse: Leeds, period: 2026-01-01..2026-03-31, compare: year_before}
- "[Leeds](warehouse) bottom 3 customers by ordered qty, last wk": {asks: units_ordered, by: customer, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "which three customers ordered the fewest units from [Leeds](warehouse) last week?": {asks: units_ordered, by: customer, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "Please name the three accounts with the smallest ordered quantity at [Leeds](warehouse) last week.": {asks: units_ordered, by: customer, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: asc, limit: 3}
- "[u12](operator) picks under way, zone [B](zone)": {asks: tasks, task_kind: picking, status: in_progress, operator: u12, zone: B}
- "which picks is [u12](operator) in the middle of in zone [B](zone)?": {asks: tasks, task_kind: picking, status: in_progress, operator: u12, zone: B}
- "Please list the picking tasks [u12](operator) currently has in progress within zone [B](zone).": {asks: tasks, task_kind: picking, status: in_progress, operator: u12, zone: B}
