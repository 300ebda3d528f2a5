- "Q1 goods-in value, vendor x month": {asks: value_received, by: [supplier, month], period: 2026-01-01..2026-03-31}
- "how much did we receive from each supplier in money terms, for each month of Q1": {asks: value_received, by: [supplier, month], period: 2026-01-01..2026-03-31}
- "For January to March, please tabulate the value of receipts by supplier and month.": {asks: value_received, by: [supplier, month], period: 2026-01-01..2026-03-31}
- "[Leeds](warehouse) May orders, carrier split %": {asks: orders, by: carrier, warehouse: Leeds, period: 2026-05-01..2026-05-31, share: true}
- "what percentage of this month's orders at [Leeds](warehouse) does each courier get": {asks: orders, by: carrier, warehouse: Leeds, period: 2026-05-01..2026-05-31, share: true}
- "For [Leeds](warehouse), please show each carrier's share of the orders placed this month.": {asks: orders, by: carrier, warehouse: Leeds, period: 2026-05-01..2026-05-31, share: true}
- "[Leeds](warehouse) SKUs 500+ units out last wk": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, units_shipped: {at_least: 500}}
- "which products did [Leeds](warehouse) ship at least 500 of last week": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, units_shipped: {at_least: 500}}
- "For last week at [Leeds](warehouse), please list the items reaching 500 units dispatched: item and quantity.": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, units_shipped: {at_least: 500}}
- "customers with no [oat milk](product) shipped this yr": {asks: units_shipped, by: customer, product: oat milk, period: 2026-01-01..2026-12-31, units_shipped: {at_most: 0}}
- "who hasn't had any [oat milk](product) from us this year": {asks: units_shipped, by: customer, product: oat milk, period: 2026-01-01..2026-12-31, units_shipped: {at_most: 0}}
- "For [oat milk](product), please identify the accounts that have been sent none this year.": {asks: units_shipped, by: customer, product: oat milk, period: 2026-01-01..2026-12-31, units_shipped: {at_most: 0}}
- "April pick rate per site": {asks: picks_per_active_hour, by: warehouse, period: 2026-04-01..2026-04-30}
  "[Leeds](warehouse) by person": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how many picks an hour did each warehouse manage in April": {asks: picks_per_active_hour, by: warehouse, period: 2026-04-01..2026-04-30}
  "inside [Leeds](warehouse), how did each picker do": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please show April's hourly picking productivity by depot.": {asks: picks_per_active_hour, by: warehouse, period: 2026-04-01..2026-04-30}
  "For [Leeds](warehouse), could you break it down by employee?": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[Acme](customer) top 3 items ordered, last 90d": {asks: units_ordered, by: product, customer: Acme, period: 2026-02-13..2026-05-13, sort: desc, limit: 3}
- "what three things has [Acme](customer) ordered the most of in the past 90 days": {asks: units_ordered, by: product, customer: Acme, period: 2026-02-13..2026-05-13, sort: desc, limit: 3}
- "For [Acme](customer) over the last ninety days, please give the three leading products by quantity ordered.": {asks: units_ordered, by: product, customer: Acme, period: 2026-02-13..2026-05-13, sort: desc, limit: 3}
- "[Norcott](supplier) lead time April v March": {asks: lead_time, supplier: Norcott, period: 2026-04-01..2026-04-30, compare: previous}
- "was [Norcott](supplier) quicker to deliver in April than in March": {asks: lead_time, supplier: Norcott, period: 2026-04-01..2026-04-30, compare: previous}
- "For [Norcott](supplier), please compare April's mean lead time with that of the month before.": {asks: lead_time, supplier: Norcott, period: 2026-04-01..2026-04-30, compare: previous}
- "[oat milk](product) per site: physical + free": {asks: [on_hand, available], by: warehouse, product: oat milk}
- "how much [oat milk](product) is at each warehouse, and how much of that can we sell": {asks: [on_hand, available], by: warehouse, product: oat milk}
- "Please show total and usable stock of [oat milk](product) by depot (two columns).": {asks: [on_hand, available], by: warehouse, product: oat milk}
- "[Leeds](warehouse) value, category x age bucket": {asks: stock_value, by: [category, age_band], warehouse: Leeds}
- "what's each category at [Leeds](warehouse) worth in each age bracket": {asks: stock_value, by: [category, age_band], warehouse: Leeds}
- "For [Leeds](warehouse), I need an aged inventory valuation: product groups down, bands across.": {asks: stock_value, by: [category, age_band], warehouse: Leeds}
- "[Acme](customer) monthly orders this yr": {asks: orders, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
  "units ordered instead": {asks: units_ordered, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
- "how many orders has [Acme](customer) placed each month this year": {asks: orders, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
  "and in units, what did they order": {asks: units_ordered, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
- "Please show this year's order count for [Acme](customer) by month.": {asks: orders, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
  "Could you switch to the quantity ordered?": {asks: units_ordered, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
- "this yr's lead time for this yr's biggest vendor by units in": {asks: lead_time, supplier: {asks: units_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-01-01..2026-12-31}
- "the supplier we've had most units from this year, how long have they taken to deliver this year": {asks: lead_time, supplier: {asks: units_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-01-01..2026-12-31}
- "What is this year's mean lead time for the supplier with the highest quantity received this year?": {asks: lead_time, supplier: {asks: units_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-01-01..2026-12-31}
- "[Norcott](supplier) short-delivered units per SKU this yr": {asks: units_short, by: product, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "which products has [Norcott](supplier) shorted us on this year, and by how many": {asks: units_short, by: product, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "Please itemise this year's under-deliveries from [Norcott](supplier) by product.": {asks: units_short, by: product, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) slow movers as % of stock value": {asks: stock_value, part: {slow_mover: yes}, warehouse: Leeds}
- "of what the stock at [Leeds](warehouse) is worth, how much percent is stuff that isn't moving": {asks: stock_value, part: {slow_mover: yes}, warehouse: Leeds}
- "What proportion of inventory value at [Leeds](warehouse) is made up of slow-moving items?": {asks: stock_value, part: {slow_mover: yes}, warehouse: Leeds}
- "pickers under 12 picks/hr last wk": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10, picks_per_active_hour: {below: 12}}
- "who did fewer than twelve picks an hour last week": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10, picks_per_active_hour: {below: 12}}
- "For last week, please list the staff below 12 picks per hour: name and rate.": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10, picks_per_active_hour: {below: 12}}
- "worst vendor fill rate April": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
  "contact": {asks: partner_record, supplier: row 1}
- "which supplier had the lowest fill rate last month": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
  "I want a word with them, who do I call": {asks: partner_record, supplier: row 1}
- "Which supplier recorded the poorest fill rate in April?": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
  "Please provide their contact details.": {asks: partner_record, supplier: row 1}
- "[Leeds](warehouse) weekly on-time % since 1 Mar": {asks: on_time_rate, by: week, warehouse: Leeds, period: 2026-03-01..}
- "how has on-time shipping at [Leeds](warehouse) gone week by week since March began": {asks: on_time_rate, by: week, warehouse: Leeds, period: 2026-03-01..}
- "From 1 March to date, please trend the on-time dispatch rate at [Leeds](warehouse) by week.": {asks: on_time_rate, by: week, warehouse: Leeds, period: 2026-03-01..}
- "[Leeds](warehouse) 3 heaviest zones": {asks: stock_weight, by: zone, warehouse: Leeds, sort: desc, limit: 3}
- "which three areas at [Leeds](warehouse) are carrying the most weight of stock": {asks: stock_weight, by: zone, warehouse: Leeds, sort: desc, limit: 3}
- "At [Leeds](warehouse), please name the top three zones by stored weight (zone and kilograms).": {asks: stock_weight, by: zone, warehouse: Leeds, sort: desc, limit: 3}
- "[snacks](category) April per SKU: sent & returned": {asks: [units_shipped, units_returned], by: product, category: snacks, period: 2026-04-01..2026-04-30}
- "for each [snacks](category) product, how many went out last month and how many came back": {asks: [units_shipped, units_returned], by: product, category: snacks, period: 2026-04-01..2026-04-30}
- "Please show April's dispatched and returned quantities for every item in [snacks](category).": {asks: [units_shipped, units_returned], by: product, category: snacks, period: 2026-04-01..2026-04-30}
- "staff by avg putaway task time, May, quickest first": {asks: task_time, by: operator, task_kind: putaway, period: 2026-05-01..2026-05-31, sort: asc}
- "rank everyone on how long their putaway jobs take this month, shortest at the top": {asks: task_time, by: operator, task_kind: putaway, period: 2026-05-01..2026-05-31, sort: asc}
- "Please order the operators by mean duration of put-away tasks this month, ascending.": {asks: task_time, by: operator, task_kind: putaway, period: 2026-05-01..2026-05-31, sort: asc}
- "April value out per brand": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30}
  "YoY": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "what value did we ship of each brand in April": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30}
  "and against April last year, how's that": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "Please give April's dispatched value by brand.": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30}
  "Could you compare it with the same month last year?": {asks: value_shipped, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "[Leeds](warehouse) May picking, % of units per person": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, share: true}
- "of all the units picked at [Leeds](warehouse) this month, what share did each person do": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, share: true}
- "Please show each employee's contribution to this month's picked quantity at [Leeds](warehouse), as a percentage.": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, share: true}
- "[Leeds](warehouse) zones with no lines counted this yr": {asks: lines_counted, by: zone, warehouse: Leeds, period: 2026-01-01..2026-12-31, lines_counted: {at_most: 0}}
- "which areas of [Leeds](warehouse) haven't had anything counted this year": {asks: lines_counted, by: zone, warehouse: Leeds, period: 2026-01-01..2026-12-31, lines_counted: {at_most: 0}}
- "At [Leeds](warehouse), please identify the zones without a single counted line this year.": {asks: lines_counted, by: zone, warehouse: Leeds, period: 2026-01-01..2026-12-31, lines_counted: {at_most: 0}}
- "orders per region, last wk v wk before": {asks: orders, by: region, period: 2026-05-04..2026-05-10, compare: previous}
- "did each region order more often last week than the week before": {asks: orders, by: region, period: 2026-05-04..2026-05-10, compare: previous}
- "By territory, please compare last week's order count with the preceding week's.": {asks: orders, by: region, period: 2026-05-04..2026-05-10, compare: previous}
- "[oat milk](product) returned units weekly, last 90d": {asks: units_returned, by: week, product: oat milk, period: 2026-02-13..2026-05-13}
- "how many [oat milk](product) came back each week over the past ninety days": {asks: units_returned, by: week, product: oat milk, period: 2026-02-13..2026-05-13}
- "For [oat milk](product), please show the weekly pattern of returned quantity (last 90 days).": {asks: units_returned, by: week, product: oat milk, period: 2026-02-13..2026-05-13}
- "[Leeds](warehouse) stock idle 60d+": {asks: on_hand, by: product, days_idle: {at_least: 60}, warehouse: Leeds}
  "in money": {asks: stock_value, by: product, days_idle: {at_least: 60}, warehouse: Leeds}
- "what's not moved at [Leeds](warehouse) for sixty days": {asks: on_hand, by: product, days_idle: {at_least: 60}, warehouse: Leeds}
  "and each of them, what's it worth": {asks: stock_value, by: product, days_idle: {at_least: 60}, warehouse: Leeds}
- "Please list the items at [Leeds](warehouse) that have been idle for at least 60 days.": {asks: on_hand, by: product, days_idle: {at_least: 60}, warehouse: Leeds}
  "Could you show their value instead of quantity?": {asks: stock_value, by: product, days_idle: {at_least: 60}, warehouse: Leeds}
- "April order-to-ship time, site x carrier": {asks: order_cycle_time, by: [warehouse, carrier], period: 2026-04-01..2026-04-30}
- "how long did orders take to go out last month at each warehouse with each courier": {asks: order_cycle_time, by: [warehouse, carrier], period: 2026-04-01..2026-04-30}
- "For April, please give mean order turnaround by depot and carrier.": {asks: order_cycle_time, by: [warehouse, carrier], period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) who wrote off most value in April": {asks: value_adjusted_down, by: operator, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "who at [Leeds](warehouse) wrote off the most last month, in money": {asks: value_adjusted_down, by: operator, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "For April at [Leeds](warehouse), which employee posted the highest write-off value? Name and amount, please.": {asks: value_adjusted_down, by: operator, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "May per vendor: inbound orders + planned units": {asks: [inbound_orders, units_planned], by: supplier, period: 2026-05-01..2026-05-31}
- "how many orders have we raised with each supplier this month, and for how many units": {asks: [inbound_orders, units_planned], by: supplier, period: 2026-05-01..2026-05-31}
- "By supplier, please give this month's inbound order count and planned quantity.": {asks: [inbound_orders, units_planned], by: supplier, period: 2026-05-01..2026-05-31}
- "days' cover on last wk's no.1 mover": {asks: days_of_cover, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "last week's best seller by units, how many days will it last": {asks: days_of_cover, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "How many days of supply remain for the item most dispatched last week?": {asks: days_of_cover, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "order fill % per site this month": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31}
  "for [Acme](customer)": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31, customer: Acme}
- "what's each warehouse's fill rate this month": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31}
  "and on [Acme](customer)'s orders only": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31, customer: Acme}
- "Please report this month's order fill rate by depot.": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31}
  "The same, but confined to customer [Acme](customer).": {asks: fill_rate, by: warehouse, period: 2026-05-01..2026-05-31, customer: Acme}
- "[Leeds](warehouse) units aged 61-90d per category": {asks: on_hand, by: category, age_band: 61-90, warehouse: Leeds}
- "how much of each category at [Leeds](warehouse) is in the 61 to 90 day bracket": {asks: on_hand, by: category, age_band: 61-90, warehouse: Leeds}
- "Taking only the 61–90 day ageing band, please give the quantity at [Leeds](warehouse) by product group.": {asks: on_hand, by: category, age_band: 61-90, warehouse: Leeds}
- "[Leeds](warehouse) yday transactions, person x type": {asks: movements, by: [operator, movement_type], warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "how many of each kind of stock move did each person book at [Leeds](warehouse) yesterday": {asks: movements, by: [operator, movement_type], warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "For [Leeds](warehouse) yesterday, please count the ledger entries by operator and transaction type.": {asks: movements, by: [operator, movement_type], warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "3 fastest [snacks](category) vendors this yr": {asks: lead_time, by: supplier, category: snacks, period: 2026-01-01..2026-12-31, sort: asc, limit: 3}
- "for [snacks](category), which three suppliers have delivered quickest this year": {asks: lead_time, by: supplier, category: snacks, period: 2026-01-01..2026-12-31, sort: asc, limit: 3}
- "Please list the three suppliers with the shortest lead time on [snacks](category) this year (name and days).": {asks: lead_time, by: supplier, category: snacks, period: 2026-01-01..2026-12-31, sort: asc, limit: 3}
- "[u12](operator) avg units picked a day, April": {asks: units_picked, operator: u12, period: 2026-04-01..2026-04-30, per: day}
- "how many units did [u12](operator) pick per day last month, on average": {asks: units_picked, operator: u12, period: 2026-04-01..2026-04-30, per: day}
- "What was [u12](operator)'s mean daily picked quantity in April?": {asks: units_picked, operator: u12, period: 2026-04-01..2026-04-30, per: day}
- "top 20 SKUs by stock value": {asks: stock_value, by: product, sort: desc, limit: 20}
  "[Tarn](owner)'s only": {asks: stock_value, by: product, sort: desc, limit: 20, owner: Tarn}
- "which twenty products have the most money sitting in them": {asks: stock_value, by: product, sort: desc, limit: 20}
  "and among [Tarn](owner)'s goods": {asks: stock_value, by: product, sort: desc, limit: 20, owner: Tarn}
- "Please rank the twenty items with the highest inventory value.": {asks: stock_value, by: product, sort: desc, limit: 20}
  "Again, but only for the owner [Tarn](owner).": {asks: stock_value, by: product, sort: desc, limit: 20, owner: Tarn}
- "[snacks](category) SKUs with turns <1, April": {asks: turnover, by: product, category: snacks, period: 2026-04-01..2026-04-30, turnover: {below: 1}}
- "which [snacks](category) products turned over less than once last month": {asks: turnover, by: product, category: snacks, period: 2026-04-01..2026-04-30, turnover: {below: 1}}
- "Within [snacks](category), please list the items whose April turnover was below 1: item and ratio.": {asks: turnover, by: product, category: snacks, period: 2026-04-01..2026-04-30, turnover: {below: 1}}
- "[Leeds](warehouse) bins per zone, empty v occupied": {asks: storage_locations, by: [zone, occupancy], warehouse: Leeds}
- "in each zone at [Leeds](warehouse), how many slots are taken and how many free": {asks: storage_locations, by: [zone, occupancy], warehouse: Leeds}
- "Please count the storage locations at [Leeds](warehouse) by zone and by whether they are occupied.": {asks: storage_locations, by: [zone, occupancy], warehouse: Leeds}
- "customers with zero returns April": {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, units_returned: {at_most: 0}}
- "which customers sent nothing back last month": {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, units_returned: {at_most: 0}}
- "For April, please list the accounts from which no units were returned.": {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, units_returned: {at_most: 0}}
- "3 categories up most in units out, April v March": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 3}
- "which three categories grew the most in units shipped from March to April": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 3}
- "Comparing April with March, please name the three product groups with the largest rise in dispatched quantity.": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 3}
- "[Leeds](warehouse) dock-to-stock April": {asks: dock_to_stock_time, warehouse: Leeds, period: 2026-04-01..2026-04-30}
  "weekly": {asks: dock_to_stock_time, by: week, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how long did it take [Leeds](warehouse) to get goods from dock to shelf last month": {asks: dock_to_stock_time, warehouse: Leeds, period: 2026-04-01..2026-04-30}
  "and week by week, how did it go": {asks: dock_to_stock_time, by: week, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "What was the dock-to-stock time at [Leeds](warehouse) in April?": {asks: dock_to_stock_time, warehouse: Leeds, period: 2026-04-01..2026-04-30}
  "Please break that down by week.": {asks: dock_to_stock_time, by: week, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Q1 units counted short, site x category": {asks: losses, by: [warehouse, category], period: 2026-01-01..2026-03-31}
- "how many units went missing in Q1 counts, for each warehouse and category": {asks: losses, by: [warehouse, category], period: 2026-01-01..2026-03-31}
- "Please analyse first-quarter stocktake shortages in units by depot and product group.": {asks: losses, by: [warehouse, category], period: 2026-01-01..2026-03-31}
- "April: cancelled orders as share of each region's orders": {asks: orders, part: {status: cancelled}, by: region, period: 2026-04-01..2026-04-30}
- "within each region, what portion of last month's orders has cancelled status": {asks: orders, part: {status: cancelled}, by: region, period: 2026-04-01..2026-04-30}
- "For each territory, please give the share of its April orders whose status is cancelled.": {asks: orders, part: {status: cancelled}, by: region, period: 2026-04-01..2026-04-30}
- "last wk by site: turnaround + on-time %": {asks: [order_cycle_time, on_time_rate], by: warehouse, period: 2026-05-04..2026-05-10}
- "how fast and how punctual was each warehouse at getting orders out last week": {asks: [order_cycle_time, on_time_rate], by: warehouse, period: 2026-05-04..2026-05-10}
- "For each depot, please give last week's order cycle time and on-time rate, together.": {asks: [order_cycle_time, on_time_rate], by: warehouse, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) heaviest weekday for units in, April": {asks: units_received, by: weekday, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "which day of the week did [Leeds](warehouse) take in most units last month": {asks: units_received, by: weekday, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "For April at [Leeds](warehouse), on which day of the week was the received quantity highest?": {asks: units_received, by: weekday, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "Q1 top 3 accounts by order value": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, sort: desc, limit: 3}
  "their open orders": {asks: orders, customer: those, status: open}
- "which three customers ordered the most in money in Q1": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, sort: desc, limit: 3}
  "for those three, what orders are open right now": {asks: orders, customer: those, status: open}
- "Please name the three leading customers by value ordered in the first quarter.": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, sort: desc, limit: 3}
  "Which orders of theirs are currently outstanding?": {asks: orders, customer: those, status: open}
- "[DPD](carrier) m3 shipped per region, May": {asks: volume_shipped, by: region, carrier: DPD, period: 2026-05-01..2026-05-31}
- "how many cubic metres has [DPD](carrier) carried to each region this month": {asks: volume_shipped, by: region, carrier: DPD, period: 2026-05-01..2026-05-31}
- "For the carrier [DPD](carrier), please show this month's dispatched cube by territory.": {asks: volume_shipped, by: region, carrier: DPD, period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) v [York](warehouse) on-time % April": {asks: on_time_rate, by: warehouse, warehouse: [Leeds, York], period: 2026-04-01..2026-04-30}
- "how did [Leeds](warehouse) and [York](warehouse) compare on shipping on time last month": {asks: on_time_rate, by: warehouse, warehouse: [Leeds, York], period: 2026-04-01..2026-04-30}
- "Please set [Leeds](warehouse) against [York](warehouse) on April's on-time dispatch rate, one figure each.": {asks: on_time_rate, by: warehouse, warehouse: [Leeds, York], period: 2026-04-01..2026-04-30}
- "open PO value, category mix %": {asks: value_on_order, by: category, share: true}
- "of the money we've got on order, how much percent is each category": {asks: value_on_order, by: category, share: true}
- "Please show each product group's share of the outstanding purchase value.": {asks: value_on_order, by: category, share: true}
- "[Leeds](warehouse) orders 4-10 May v 6-12 Apr": {asks: orders, warehouse: Leeds, period: 2026-05-04..2026-05-10, against: 2026-04-06..2026-04-12}
- "did [Leeds](warehouse) get more orders last week than in the week of April 6th": {asks: orders, warehouse: Leeds, period: 2026-05-04..2026-05-10, against: 2026-04-06..2026-04-12}
- "For [Leeds](warehouse), please compare the order count of 4–10 May with that of 6–12 April.": {asks: orders, warehouse: Leeds, period: 2026-05-04..2026-05-10, against: 2026-04-06..2026-04-12}
- "Q1 short deliveries per vendor, units": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31}
  "worst 5": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31, sort: desc, limit: 5}
- "how many units did each supplier leave us short in Q1": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31}
  "only the five biggest, thanks": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31, sort: desc, limit: 5}
- "Please give first-quarter under-delivered quantities by supplier.": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31}
  "Could you keep just the top five?": {asks: units_short, by: supplier, period: 2026-01-01..2026-03-31, sort: desc, limit: 5}
- "value by age bucket at the site with most stock value": {asks: stock_value, by: age_band, warehouse: {asks: stock_value, by: warehouse, sort: desc, limit: 1}}
- "take the warehouse with the most valuable stock, what's it worth in each age bracket": {asks: stock_value, by: age_band, warehouse: {asks: stock_value, by: warehouse, sort: desc, limit: 1}}
- "Please provide the aged inventory valuation for the depot holding the highest stock value.": {asks: stock_value, by: age_band, warehouse: {asks: stock_value, by: warehouse, sort: desc, limit: 1}}
- "pick tasks done this wk, person x day": {asks: tasks, by: [operator, day], task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17}
- "how many pick jobs has each person finished on each day this week": {asks: tasks, by: [operator, day], task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17}
- "For this week, please tabulate completed picking tasks by employee and date.": {asks: tasks, by: [operator, day], task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17}
- "sites under 98% count accuracy this yr": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-12-31, count_accuracy: {below: 98}}
- "which warehouses are below 98 percent on stocktake accuracy this year": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-12-31, count_accuracy: {below: 98}}
- "Please flag the depots missing the 98% count accuracy target this year (depot and rate).": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-12-31, count_accuracy: {below: 98}}
- "[Leeds](warehouse) top 5 vendors by kg in, April": {asks: weight_received, by: supplier, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "which five suppliers brought the most weight into [Leeds](warehouse) last month": {asks: weight_received, by: supplier, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "For [Leeds](warehouse) in April, please rank the five leading suppliers by tonnage received.": {asks: weight_received, by: supplier, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "[oat milk](product) daily units out this month": {asks: units_shipped, by: day, product: oat milk, period: 2026-05-01..2026-05-31}
  "daily average?": {asks: units_shipped, product: oat milk, period: 2026-05-01..2026-05-31, per: day}
- "how much [oat milk](product) has gone out each day this month": {asks: units_shipped, by: day, product: oat milk, period: 2026-05-01..2026-05-31}
  "so on average, how much a day": {asks: units_shipped, product: oat milk, period: 2026-05-01..2026-05-31, per: day}
- "Please show this month's dispatches of [oat milk](product) day by day.": {asks: units_shipped, by: day, product: oat milk, period: 2026-05-01..2026-05-31}
  "What is the mean per day?": {asks: units_shipped, product: oat milk, period: 2026-05-01..2026-05-31, per: day}
- "categories with no stock at [Leeds](warehouse)": {asks: on_hand, by: category, warehouse: Leeds, on_hand: {at_most: 0}}
- "which categories has [Leeds](warehouse) got nothing of": {asks: on_hand, by: category, warehouse: Leeds, on_hand: {at_most: 0}}
- "At [Leeds](warehouse), are there product groups with no inventory whatsoever? Please name them.": {asks: on_hand, by: category, warehouse: Leeds, on_hand: {at_most: 0}}
- "overdue units owed, customer x SKU": {asks: units_to_ship, by: [customer, product], lateness: overdue}
- "on the overdue orders, how many of each product do we still owe each customer": {asks: units_to_ship, by: [customer, product], lateness: overdue}
- "Please break down the unshipped quantity on overdue orders by account and item.": {asks: units_to_ship, by: [customer, product], lateness: overdue}
- "[Leeds](warehouse) 10 SKUs with oldest stock": {asks: age, by: product, warehouse: Leeds, sort: desc, limit: 10}
- "which ten products have the oldest stock at [Leeds](warehouse)": {asks: age, by: product, warehouse: Leeds, sort: desc, limit: 10}
- "At [Leeds](warehouse), please list the ten items with the greatest stock age: item and days.": {asks: age, by: product, warehouse: Leeds, sort: desc, limit: 10}
- "April count gain & loss value per site": {asks: [value_gained, value_lost], by: warehouse, period: 2026-04-01..2026-04-30}
- "in money, how much did each warehouse find and lose in last month's counts": {asks: [value_gained, value_lost], by: warehouse, period: 2026-04-01..2026-04-30}
- "By depot, please value April's stocktake surpluses and shortages (both amounts).": {asks: [value_gained, value_lost], by: warehouse, period: 2026-04-01..2026-04-30}
- "top 5 pickers today by units": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 5}
  "bottom 5": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: asc, limit: 5}
- "which five people have picked the most today": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 5}
  "and the other end, the five with least": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: asc, limit: 5}
- "Please list today's five highest pickers by quantity.": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 5}
  "Now the five lowest, please.": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: asc, limit: 5}
- "[Tarn](owner) stock value, ABC split %": {asks: stock_value, by: abc_class, owner: Tarn, share: true}
- "how is the value of [Tarn](owner)'s stock shared between the ABC classes, in percent": {asks: stock_value, by: abc_class, owner: Tarn, share: true}
- "For [Tarn](owner), please give each ABC class as a proportion of inventory value.": {asks: stock_value, by: abc_class, owner: Tarn, share: true}
- "3 vendors with most late deliveries received in April": {asks: inbound_orders, by: supplier, lateness: late, dated_by: done, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "which three suppliers had the most deliveries arrive late last month": {asks: inbound_orders, by: supplier, lateness: late, dated_by: done, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "Of the deliveries that came late in April, which three suppliers account for the most? Name and count.": {asks: inbound_orders, by: supplier, lateness: late, dated_by: done, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "rush orders by hour placed, last 30d": {asks: orders, by: hour, priority: urgent, period: 2026-04-14..2026-05-13}
- "over the past thirty days, what times of day have urgent orders come in, hour by hour": {asks: orders, by: hour, priority: urgent, period: 2026-04-14..2026-05-13}
- "Please profile the last 30 days' expedited orders by the hour at which they were placed.": {asks: orders, by: hour, priority: urgent, period: 2026-04-14..2026-05-13}
- "April recipients of April's highest return-rate SKU": {asks: units_shipped, by: customer, product: {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "the product with the worst return rate in April, who did we ship it to that month": {asks: units_shipped, by: customer, product: {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "Please list April's dispatches by customer for the item with the highest April return rate.": {asks: units_shipped, by: customer, product: {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "vendor on-time % monthly this yr": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31}
  "just [Norcott](supplier)": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31, supplier: Norcott}
- "how punctual have suppliers been each month this year": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31}
  "and [Norcott](supplier), on their own": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31, supplier: Norcott}
- "Please trend inbound on-time performance by month for this year.": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31}
  "Could you isolate [Norcott](supplier)?": {asks: supplier_on_time_rate, by: month, period: 2026-01-01..2026-12-31, supplier: Norcott}
- "customers >20000 value shipped April": {asks: value_shipped, by: customer, period: 2026-04-01..2026-04-30, value_shipped: {above: 20000}}
- "who did we send more than 20,000 worth of goods to last month": {asks: value_shipped, by: customer, period: 2026-04-01..2026-04-30, value_shipped: {above: 20000}}
- "For April, please list the accounts whose dispatched value exceeded 20,000.": {asks: value_shipped, by: customer, period: 2026-04-01..2026-04-30, value_shipped: {above: 20000}}
- "zone [B](zone) units written down weekly since 1 Apr": {asks: units_adjusted_down, by: week, zone: B, period: 2026-04-01..}
- "since the start of April, how many units have been adjusted off in zone [B](zone) each week": {asks: units_adjusted_down, by: week, zone: B, period: 2026-04-01..}
- "Please show the weekly quantity of negative adjustments in zone [B](zone) from 1 April.": {asks: units_adjusted_down, by: week, zone: B, period: 2026-04-01..}
- "SKUs in stock, site x age bucket": {asks: products_in_stock, by: [warehouse, age_band]}
- "how many different products does each warehouse hold in each age bracket": {asks: products_in_stock, by: [warehouse, age_band]}
- "Please count the distinct items in stock by depot and ageing band.": {asks: products_in_stock, by: [warehouse, age_band]}
- "[Acme](customer) units ordered per SKU, MoM": {asks: units_ordered, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous}
- "product by product, is [Acme](customer) ordering more this month than last": {asks: units_ordered, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous}
- "For [Acme](customer), please compare the quantity ordered of each item in May and April.": {asks: units_ordered, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous}
- "[Leeds](warehouse) days' supply per category": {asks: days_of_cover, by: category, warehouse: Leeds}
  "[York](warehouse)": {asks: days_of_cover, by: category, warehouse: York}
- "how many days will each category last at [Leeds](warehouse)": {asks: days_of_cover, by: category, warehouse: Leeds}
  "and at [York](warehouse), how long": {asks: days_of_cover, by: category, warehouse: York}
- "Please give days of cover by product group for [Leeds](warehouse).": {asks: days_of_cover, by: category, warehouse: Leeds}
  "Kindly do the same for [York](warehouse).": {asks: days_of_cover, by: category, warehouse: York}
- "[Leeds](warehouse) zones by units left to pick, most first": {asks: units_left, by: zone, task_kind: picking, warehouse: Leeds, sort: desc}
- "rank the areas at [Leeds](warehouse) by how many units are still to be picked, biggest at the top": {asks: units_left, by: zone, task_kind: picking, warehouse: Leeds, sort: desc}
- "Please sort the zones of [Leeds](warehouse) by outstanding pick quantity in descending order.": {asks: units_left, by: zone, task_kind: picking, warehouse: Leeds, sort: desc}
- "[snacks](category) % of [Leeds](warehouse) value shipped Q1": {asks: value_shipped, part: {category: snacks}, warehouse: Leeds, period: 2026-01-01..2026-03-31}
- "of the value [Leeds](warehouse) shipped in the first quarter, how big a slice was [snacks](category)": {asks: value_shipped, part: {category: snacks}, warehouse: Leeds, period: 2026-01-01..2026-03-31}
- "What share of Q1 dispatched value at [Leeds](warehouse) did the [snacks](category) range represent?": {asks: value_shipped, part: {category: snacks}, warehouse: Leeds, period: 2026-01-01..2026-03-31}
- "April by region: units/order & lines/order": {asks: [units_per_order, lines_per_order], by: region, period: 2026-04-01..2026-04-30}
- "how many units and how many lines did the average order have in each region last month": {asks: [units_per_order, lines_per_order], by: region, period: 2026-04-01..2026-04-30}
- "For each territory, please give April's mean order size (units and lines).": {asks: [units_per_order, lines_per_order], by: region, period: 2026-04-01..2026-04-30}
- "staff with nothing put away this wk": {asks: units_put_away, by: operator, period: 2026-05-11..2026-05-17, units_put_away: {at_most: 0}}
- "who hasn't shelved a single unit this week": {asks: units_put_away, by: operator, period: 2026-05-11..2026-05-17, units_put_away: {at_most: 0}}
- "For this week, please list the operators whose put-away quantity is nil.": {asks: units_put_away, by: operator, period: 2026-05-11..2026-05-17, units_put_away: {at_most: 0}}
- "[snacks](category) return % April": {asks: return_rate, category: snacks, period: 2026-04-01..2026-04-30}
  "monthly for this yr": {asks: return_rate, by: month, category: snacks, period: 2026-01-01..2026-12-31}
- "what was the return rate on [snacks](category) last month": {asks: return_rate, category: snacks, period: 2026-04-01..2026-04-30}
  "and across this year, month by month": {asks: return_rate, by: month, category: snacks, period: 2026-01-01..2026-12-31}
- "Please state April's rate of returns for [snacks](category).": {asks: return_rate, category: snacks, period: 2026-04-01..2026-04-30}
  "Could you show the monthly trend for this year?": {asks: return_rate, by: month, category: snacks, period: 2026-01-01..2026-12-31}
- "sites ranked by expired stock value, high to low": {asks: stock_value, by: warehouse, days_to_expiry: {below: 0}, sort: desc}
- "rank the warehouses by what their out-of-date stock is worth, worst first": {asks: stock_value, by: warehouse, days_to_expiry: {below: 0}, sort: desc}
- "Please order the depots by value of expired inventory, largest first.": {asks: stock_value, by: warehouse, days_to_expiry: {below: 0}, sort: desc}
- "customers cancelling 10%+ last 90d": {asks: cancellation_rate, by: customer, period: 2026-02-13..2026-05-13, cancellation_rate: {at_least: 10}}
- "who's cancelled at least ten percent of their orders in the past ninety days": {asks: cancellation_rate, by: customer, period: 2026-02-13..2026-05-13, cancellation_rate: {at_least: 10}}
- "Over the last 90 days, which accounts have a cancellation rate of 10% or more? Name and rate, please.": {asks: cancellation_rate, by: customer, period: 2026-02-13..2026-05-13, cancellation_rate: {at_least: 10}}
- "[Levant](brand) units out by quarter": {asks: units_shipped, by: quarter, brand: Levant}
- "how has the [Levant](brand) brand shipped from one quarter to the next": {asks: units_shipped, by: quarter, brand: Levant}
- "For the [Levant](brand) brand, please show dispatched quantity on a quarterly basis.": {asks: units_shipped, by: quarter, brand: Levant}
- "vendor fill % this qtr v last": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-06-30, compare: previous}
- "has each supplier's fill rate got better this quarter than last": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-06-30, compare: previous}
- "By supplier, please compare the fill rate for Q2 with Q1.": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-06-30, compare: previous}
- "[Leeds](warehouse) best seller April, units": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
  "who took it": {asks: units_shipped, by: customer, product: row 1, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "what did [Leeds](warehouse) ship most of last month": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
  "and that product, who did it go to": {asks: units_shipped, by: customer, product: row 1, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Which item led April's dispatched quantity at [Leeds](warehouse)?": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
  "Which customers received it?": {asks: units_shipped, by: customer, product: row 1, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[Tarn](owner) reserved units, site x category": {asks: locked, by: [warehouse, category], owner: Tarn}
- "how much of [Tarn](owner)'s stock is locked at each warehouse in each category": {asks: locked, by: [warehouse, category], owner: Tarn}
- "For the owner [Tarn](owner), please break down the reserved quantity by depot and product group.": {asks: locked, by: [warehouse, category], owner: Tarn}
- "[Norcott](supplier) stock, % of units per age bucket": {asks: on_hand, by: age_band, supplier: Norcott, share: true}
- "of the units we hold from [Norcott](supplier), what share sits in each age bracket": {asks: on_hand, by: age_band, supplier: Norcott, share: true}
- "Please show the ageing mix of stock supplied by [Norcott](supplier), as percentages of quantity.": {asks: on_hand, by: age_band, supplier: Norcott, share: true}
- "[Leeds](warehouse) top 8 customers by order lines this wk": {asks: order_lines, by: customer, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: desc, limit: 8}
- "which eight customers have given [Leeds](warehouse) the most order lines this week": {asks: order_lines, by: customer, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: desc, limit: 8}
- "For [Leeds](warehouse) this week, please list the eight accounts with the most lines ordered.": {asks: order_lines, by: customer, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: desc, limit: 8}
- "[Leeds](warehouse) avg pick task time, wk on wk": {asks: task_time, task_kind: picking, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "are pick jobs at [Leeds](warehouse) taking longer this week than last": {asks: task_time, task_kind: picking, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "At [Leeds](warehouse), please compare mean picking task duration: this week against last.": {asks: task_time, task_kind: picking, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "backlog value per customer": {asks: value_to_ship, by: customer}
  "rush only": {asks: value_to_ship, by: customer, priority: urgent}
- "what's the value we still have to ship to each customer": {asks: value_to_ship, by: customer}
  "just on the urgent orders, though": {asks: value_to_ship, by: customer, priority: urgent}
- "Please give the unshipped order value by account.": {asks: value_to_ship, by: customer}
  "Could you count expedited orders only?": {asks: value_to_ship, by: customer, priority: urgent}
- "[Leeds](warehouse) per SKU: gap to min + qty on order": {asks: [shortfall, units_on_order], by: product, warehouse: Leeds}
- "for each product at [Leeds](warehouse), how far under safety stock is it and how much is on the way": {asks: [shortfall, units_on_order], by: product, warehouse: Leeds}
- "Please show the safety stock deficit next to the open purchase quantity for each item at [Leeds](warehouse).": {asks: [shortfall, units_on_order], by: product, warehouse: Leeds}
- "open orders of April's top returner by units": {asks: orders, customer: {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, status: open}
- "the customer who sent back most units last month, what orders have they got open": {asks: orders, customer: {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, status: open}
- "Please list the outstanding orders of the account that returned the largest quantity in April.": {asks: orders, customer: {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, status: open}
- "[Norcott](supplier) avg units in per month, Q1": {asks: units_received, supplier: Norcott, period: 2026-01-01..2026-03-31, per: month}
- "in Q1, how many units did [Norcott](supplier) send us in an average month": {asks: units_received, supplier: Norcott, period: 2026-01-01..2026-03-31, per: month}
- "What was the mean monthly quantity received from [Norcott](supplier) in the first quarter?": {asks: units_received, supplier: Norcott, period: 2026-01-01..2026-03-31, per: month}
- "zone [B](zone) bins >90% full": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "which slots in zone [B](zone) are filled past ninety percent": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "In zone [B](zone), please list the locations above 90% of capacity (location and fill).": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "April count accuracy per person": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30}
  "plus lines counted": {asks: [count_accuracy, lines_counted], by: operator, period: 2026-04-01..2026-04-30}
- "how accurate was each person's counting last month": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30}
  "add how many lines they each did": {asks: [count_accuracy, lines_counted], by: operator, period: 2026-04-01..2026-04-30}
- "Please show April's stocktake accuracy by employee.": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30}
  "Alongside that, the number of lines counted, please.": {asks: [count_accuracy, lines_counted], by: operator, period: 2026-04-01..2026-04-30}
- "sites with no [oat milk](product) shipped this month": {asks: units_shipped, by: warehouse, product: oat milk, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "which warehouses haven't sent out any [oat milk](product) this month": {asks: units_shipped, by: warehouse, product: oat milk, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "For [oat milk](product), please name the depots with nil dispatches in May.": {asks: units_shipped, by: warehouse, product: oat milk, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "[Leeds](warehouse) kg ordered daily, last 7d": {asks: weight_ordered, by: day, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "what weight of goods has been ordered from [Leeds](warehouse) each day for the past seven days": {asks: weight_ordered, by: day, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "For the last seven days, please show the ordered weight at [Leeds](warehouse) by date.": {asks: weight_ordered, by: day, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "April units out per category excl. [Acme](customer)": {asks: units_shipped, by: category, customer: {is_not: Acme}, period: 2026-04-01..2026-04-30}
- "leaving [Acme](customer) out, how much of each category did we ship last month": {asks: units_shipped, by: category, customer: {is_not: Acme}, period: 2026-04-01..2026-04-30}
- "Please give April's dispatched quantity by product group (customer [Acme](customer) excluded).": {asks: units_shipped, by: category, customer: {is_not: Acme}, period: 2026-04-01..2026-04-30}
- "brands with avg stock age >60d": {asks: mean_age, by: brand, mean_age: {above: 60}}
- "which brands' stock is more than sixty days old on average": {asks: mean_age, by: brand, mean_age: {above: 60}}
- "Please list the brands whose mean inventory age exceeds 60 days: brand and age.": {asks: mean_age, by: brand, mean_age: {above: 60}}
- "each site's % of orders this month": {asks: orders, by: warehouse, period: 2026-05-01..2026-05-31, share: true}
  "last month": {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, share: true}
- "what share of this month's orders has each warehouse had": {asks: orders, by: warehouse, period: 2026-05-01..2026-05-31, share: true}
  "and in April, what was the split": {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, share: true}
- "Please show each depot's proportion of May's orders.": {asks: orders, by: warehouse, period: 2026-05-01..2026-05-31, share: true}
  "May I have the previous month's instead?": {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, share: true}
- "[Leeds](warehouse) top 3 on units put away in April": {asks: units_put_away, by: operator, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "which three people shelved the most units at [Leeds](warehouse) last month": {asks: units_put_away, by: operator, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "Please name the three leading operators at [Leeds](warehouse) by April put-away quantity.": {asks: units_put_away, by: operator, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "vendors with Q1 lead time >10 days": {asks: lead_time, by: supplier, period: 2026-01-01..2026-03-31, lead_time: {above: 10}}
- "which suppliers took more than ten days on average to deliver in Q1": {asks: lead_time, by: supplier, period: 2026-01-01..2026-03-31, lead_time: {above: 10}}
- "Please list the suppliers whose mean first-quarter lead time exceeded ten days: name and days.": {asks: lead_time, by: supplier, period: 2026-01-01..2026-03-31, lead_time: {above: 10}}
- "[Leeds](warehouse) stock value by expiry month": {asks: stock_value, by: expiry_month, warehouse: Leeds}
- "how much money's worth goes out of date at [Leeds](warehouse) in each month": {asks: stock_value, by: expiry_month, warehouse: Leeds}
- "Please value the inventory at [Leeds](warehouse) by month of expiry.": {asks: stock_value, by: expiry_month, warehouse: Leeds}
- "[snacks](category) units ordered last wk, % per site": {asks: units_ordered, by: warehouse, category: snacks, period: 2026-05-04..2026-05-10, share: true}
- "what share of last week's [snacks](category) demand in units fell on each warehouse": {asks: units_ordered, by: warehouse, category: snacks, period: 2026-05-04..2026-05-10, share: true}
- "Please give each depot's percentage of the [snacks](category) quantity ordered last week.": {asks: units_ordered, by: warehouse, category: snacks, period: 2026-05-04..2026-05-10, share: true}
- "[Norcott](supplier) monthly units in this yr": {asks: units_received, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
  "units short instead": {asks: units_short, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "how much has [Norcott](supplier) delivered each month this year": {asks: units_received, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
  "and how much did they leave us short each month": {asks: units_short, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "Please show this year's monthly quantity received from [Norcott](supplier).": {asks: units_received, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
  "On the same basis, what were the under-deliveries?": {asks: units_short, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
