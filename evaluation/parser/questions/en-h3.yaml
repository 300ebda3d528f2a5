- "April units out by site and category": {asks: units_shipped, by: [warehouse, category], period: 2026-04-01..2026-04-30}
- "how many units did each warehouse ship in each category last month": {asks: units_shipped, by: [warehouse, category], period: 2026-04-01..2026-04-30}
- "For April, please tabulate the quantity dispatched: warehouse first, then product group.": {asks: units_shipped, by: [warehouse, category], period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) inventory value, % by category": {asks: stock_value, by: category, warehouse: Leeds, share: true}
- "of the money tied up in stock at [Leeds](warehouse), what share is each category": {asks: stock_value, by: category, warehouse: Leeds, share: true}
- "Please express each product group as a percentage of total inventory value at [Leeds](warehouse).": {asks: stock_value, by: category, warehouse: Leeds, share: true}
- "customers with >15 orders this month": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, orders: {above: 15}}
- "who's placed more than 15 orders this month": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, orders: {above: 15}}
- "For May, please list the accounts exceeding fifteen orders: name and count.": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, orders: {above: 15}}
- "[Leeds](warehouse) SKUs with zero units shipped in April": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "which products didn't ship a single unit from [Leeds](warehouse) last month": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "At [Leeds](warehouse), please identify the items with no dispatches (April only).": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "top 5 customers April, units shipped": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "[Leeds](warehouse) only": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, warehouse: Leeds}
- "which five customers did we ship the most units to in April": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "and out of [Leeds](warehouse) alone": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, warehouse: Leeds}
- "Please rank our five largest customers by quantity dispatched in April.": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "The same ranking, restricted to [Leeds](warehouse).": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, warehouse: Leeds}
- "3 least punctual vendors Q1": {asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..2026-03-31, sort: asc, limit: 3}
- "which three suppliers were worst at delivering on time in the first quarter": {asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..2026-03-31, sort: asc, limit: 3}
- "For Q1, I need the bottom three suppliers on punctuality: name and rate, please.": {asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..2026-03-31, sort: asc, limit: 3}
- "on-time dispatch % per site, May v April": {asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "is each warehouse getting orders out on time more this month than last": {asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "By depot, please compare the on-time shipping rate for this month with the previous month.": {asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "[Leeds](warehouse) weekly units in & out since 1 Apr": {asks: [units_received, units_shipped], by: week, warehouse: Leeds, period: 2026-04-01..}
- "week by week since the start of April, how much came into [Leeds](warehouse) and how much left": {asks: [units_received, units_shipped], by: week, warehouse: Leeds, period: 2026-04-01..}
- "Please chart weekly receipts and dispatches in units for [Leeds](warehouse) from 1 April onward.": {asks: [units_received, units_shipped], by: week, warehouse: Leeds, period: 2026-04-01..}
- "[Leeds](warehouse) stock ageing, units": {asks: on_hand, by: age_band, warehouse: Leeds}
- "how do the units at [Leeds](warehouse) split by how long they've been there": {asks: on_hand, by: age_band, warehouse: Leeds}
- "For [Leeds](warehouse), please prepare an ageing profile (quantity in each bracket).": {asks: on_hand, by: age_band, warehouse: Leeds}
- "units picked per person last wk": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10}
  "picks/hr instead": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10}
- "how much did each picker pull last week": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10}
  "and their speed, in picks an hour": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10}
- "Please show last week's picked quantity by employee.": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10}
  "Now their hourly pick rate, please.": {asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10}
- "stock of April's top seller": {asks: on_hand, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "whatever shipped most last month, how much of it have we got": {asks: on_hand, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "What is the current inventory of the product with the highest quantity dispatched in April?": {asks: on_hand, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "vendor lead times, last 90d": {asks: lead_time, by: supplier, period: 2026-02-13..2026-05-13}
- "over the past 90 days, how long has each supplier taken to deliver on average": {asks: lead_time, by: supplier, period: 2026-02-13..2026-05-13}
- "Please report the mean procurement lead time by supplier for the last ninety days.": {asks: lead_time, by: supplier, period: 2026-02-13..2026-05-13}
- "[Leeds](warehouse) rush order % this month": {asks: orders, part: {priority: urgent}, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "out of all [Leeds](warehouse)'s orders this month, how many percent were urgent": {asks: orders, part: {priority: urgent}, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "What proportion of the orders placed with [Leeds](warehouse) in May were expedited?": {asks: orders, part: {priority: urgent}, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "customers under 95% fill, April": {asks: fill_rate, by: customer, period: 2026-04-01..2026-04-30, fill_rate: {below: 95}}
- "which customers got a fill rate below 95 percent last month": {asks: fill_rate, by: customer, period: 2026-04-01..2026-04-30, fill_rate: {below: 95}}
- "For April, please list the accounts whose fill rate missed 95% (name and rate).": {asks: fill_rate, by: customer, period: 2026-04-01..2026-04-30, fill_rate: {below: 95}}
- "inventory value by age bucket": {asks: stock_value, by: age_band}
  "just [snacks](category)": {asks: stock_value, by: age_band, category: snacks}
- "how much is our stock worth in each age bracket": {asks: stock_value, by: age_band}
  "and for [snacks](category), how does it look": {asks: stock_value, by: age_band, category: snacks}
- "Please present the value of inventory by ageing band.": {asks: stock_value, by: age_band}
  "Could you limit it to the [snacks](category) category?": {asks: stock_value, by: age_band, category: snacks}
- "[Leeds](warehouse) daily order count, last 14d": {asks: orders, by: day, warehouse: Leeds, period: 2026-04-30..2026-05-13}
- "how have orders at [Leeds](warehouse) gone day by day over the past fortnight": {asks: orders, by: day, warehouse: Leeds, period: 2026-04-30..2026-05-13}
- "For the last fourteen days, please plot the number of orders [Leeds](warehouse) took each day.": {asks: orders, by: day, warehouse: Leeds, period: 2026-04-30..2026-05-13}
- "top 10 [snacks](category) by value shipped, May": {asks: value_shipped, by: product, category: snacks, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "in [snacks](category), which ten products have we sent out the most of this month in money terms": {asks: value_shipped, by: product, category: snacks, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "Please list the ten [snacks](category) items with the highest dispatched value this month.": {asks: value_shipped, by: product, category: snacks, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "last wk per customer: orders + units ordered": {asks: [orders, units_ordered], by: customer, period: 2026-05-04..2026-05-10}
- "how many orders and how many units did each customer order last week": {asks: [orders, units_ordered], by: customer, period: 2026-05-04..2026-05-10}
- "By account, please give last week's order count together with the quantity ordered.": {asks: [orders, units_ordered], by: customer, period: 2026-05-04..2026-05-10}
- "sites ranked by dock-to-stock, April, slowest first": {asks: dock_to_stock_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc}
- "rank the warehouses on how long putaway took in April, longest at the top": {asks: dock_to_stock_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc}
- "Please order the depots from slowest to fastest by April's dock-to-stock time.": {asks: dock_to_stock_time, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc}
- "5 highest return rates by SKU, April": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "stock of each": {asks: on_hand, by: product, product: those}
- "which five products had the worst return rate last month": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "for each of those, how much are we holding": {asks: on_hand, by: product, product: those}
- "Please list the five items with the highest rate of returns in April.": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "What is the current stock of each?": {asks: on_hand, by: product, product: those}
- "[oat milk](product) shipped this yr, customer % split": {asks: units_shipped, by: customer, product: oat milk, period: 2026-01-01..2026-12-31, share: true}
- "of all the [oat milk](product) we've sent out this year, what slice went to each customer": {asks: units_shipped, by: customer, product: oat milk, period: 2026-01-01..2026-12-31, share: true}
- "Please show each customer's percentage of this year's dispatched quantity of [oat milk](product).": {asks: units_shipped, by: customer, product: oat milk, period: 2026-01-01..2026-12-31, share: true}
- "customers with no orders, last 30d": {asks: orders, by: customer, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "who hasn't ordered anything in the past thirty days": {asks: orders, by: customer, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "Please list the dormant accounts (no order placed in the last 30 days).": {asks: orders, by: customer, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "[snacks](category) units out April YoY": {asks: units_shipped, category: snacks, period: 2026-04-01..2026-04-30, compare: year_before}
- "did we ship more [snacks](category) this April than April last year": {asks: units_shipped, category: snacks, period: 2026-04-01..2026-04-30, compare: year_before}
- "For [snacks](category), please compare April's dispatched quantity with the same month a year earlier.": {asks: units_shipped, category: snacks, period: 2026-04-01..2026-04-30, compare: year_before}
- "[Norcott](supplier) fill rate monthly, this yr": {asks: supplier_fill_rate, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "month by month this year, how much of what we ordered did [Norcott](supplier) actually deliver, as a percentage": {asks: supplier_fill_rate, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "Please show the monthly trend in [Norcott](supplier)'s delivery fill rate for the current year.": {asks: supplier_fill_rate, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "units in by vendor this month": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "as %": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, share: true}
- "how much has each supplier brought in this month": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "and as a share of the total": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, share: true}
- "Please show this month's received quantity by supplier.": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "Could you convert that to percentages of the whole?": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, share: true}
- "[Leeds](warehouse) zones over 85% occupied": {asks: utilisation, by: zone, warehouse: Leeds, utilisation: {above: 85}}
- "which areas of [Leeds](warehouse) are more than 85 percent full": {asks: utilisation, by: zone, warehouse: Leeds, utilisation: {above: 85}}
- "At [Leeds](warehouse), please flag the zones above 85% utilisation: zone and rate.": {asks: utilisation, by: zone, warehouse: Leeds, utilisation: {above: 85}}
- "[Leeds](warehouse) fastest 3 pickers this wk, picks/hr": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: desc, limit: 3}
- "who are the three quickest pickers per hour at [Leeds](warehouse) this week": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: desc, limit: 3}
- "For [Leeds](warehouse) this week, please give the top three staff by hourly pick rate: name and rate.": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: desc, limit: 3}
- "units & value held per owner": {asks: [on_hand, stock_value], by: owner}
- "how much stock does each client have with us, in units and in money": {asks: [on_hand, stock_value], by: owner}
- "Please summarise inventory by goods owner, showing both quantity and value.": {asks: [on_hand, stock_value], by: owner}
- "this month's shipments by SKU to this month's top customer by orders": {asks: units_shipped, by: product, customer: {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "take the customer with the most orders this month: what have we shipped them this month": {asks: units_shipped, by: product, customer: {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "Please itemise May's dispatches to the account that placed the most orders in May.": {asks: units_shipped, by: product, customer: {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) order-to-ship time this month": {asks: order_cycle_time, warehouse: Leeds, period: 2026-05-01..2026-05-31}
  "vs last month": {asks: order_cycle_time, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "how long is [Leeds](warehouse) taking from order to dispatch this month": {asks: order_cycle_time, warehouse: Leeds, period: 2026-05-01..2026-05-31}
  "is that better than last month": {asks: order_cycle_time, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "What is the mean order turnaround at [Leeds](warehouse) for May?": {asks: order_cycle_time, warehouse: Leeds, period: 2026-05-01..2026-05-31}
  "For context, how does it compare with April?": {asks: order_cycle_time, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "[Leeds](warehouse) top 10 SKUs by value aged >90d": {asks: stock_value, by: product, age: {above: 90}, warehouse: Leeds, sort: desc, limit: 10}
- "of the stock that's been at [Leeds](warehouse) over 90 days, which ten products are worth most": {asks: stock_value, by: product, age: {above: 90}, warehouse: Leeds, sort: desc, limit: 10}
- "Please list the ten items at [Leeds](warehouse) with the greatest value of inventory older than ninety days.": {asks: stock_value, by: product, age: {above: 90}, warehouse: Leeds, sort: desc, limit: 10}
- "Q1 cancel rate, site x month": {asks: cancellation_rate, by: [warehouse, month], period: 2026-01-01..2026-03-31}
- "what percentage of orders got cancelled at each warehouse in each month of Q1": {asks: cancellation_rate, by: [warehouse, month], period: 2026-01-01..2026-03-31}
- "For the first quarter, please show the order cancellation rate by depot and by month.": {asks: cancellation_rate, by: [warehouse, month], period: 2026-01-01..2026-03-31}
- "vendors >100 units short-delivered, April": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, units_short: {above: 100}}
- "which suppliers shorted us by more than 100 units last month": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, units_short: {above: 100}}
- "For April, please name the suppliers whose under-deliveries exceeded 100 units.": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, units_short: {above: 100}}
- "[Leeds](warehouse) avg daily units out, April": {asks: units_shipped, warehouse: Leeds, period: 2026-04-01..2026-04-30, per: day}
- "on a typical day in April, how many units did [Leeds](warehouse) ship on average": {asks: units_shipped, warehouse: Leeds, period: 2026-04-01..2026-04-30, per: day}
- "What was the mean daily dispatch quantity at [Leeds](warehouse) during April?": {asks: units_shipped, warehouse: Leeds, period: 2026-04-01..2026-04-30, per: day}
- "on-time % by carrier April": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30}
  "only under 90": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30, on_time_rate: {below: 90}}
- "how punctual were April's orders going out, courier by courier": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30}
  "just the ones below 90 percent": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30, on_time_rate: {below: 90}}
- "Please show April's on-time dispatch rate for each carrier.": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30}
  "Of these, which fell short of 90%?": {asks: on_time_rate, by: carrier, period: 2026-04-01..2026-04-30, on_time_rate: {below: 90}}
- "[Leeds](warehouse) stock turns by category Q1": {asks: turnover, by: category, warehouse: Leeds, period: 2026-01-01..2026-03-31}
- "how fast did each category turn over at [Leeds](warehouse) in the first quarter": {asks: turnover, by: category, warehouse: Leeds, period: 2026-01-01..2026-03-31}
- "For [Leeds](warehouse), please report Q1 inventory turnover, one figure per product group.": {asks: turnover, by: category, warehouse: Leeds, period: 2026-01-01..2026-03-31}
- "[Leeds](warehouse) SKUs <7 days' cover": {asks: days_of_cover, by: product, warehouse: Leeds, days_of_cover: {below: 7}}
- "what has [Leeds](warehouse) got less than a week's supply of": {asks: days_of_cover, by: product, warehouse: Leeds, days_of_cover: {below: 7}}
- "At [Leeds](warehouse), please list the items with under seven days of supply (item and days).": {asks: days_of_cover, by: product, warehouse: Leeds, days_of_cover: {below: 7}}
- "[Leeds](warehouse) staff with zero units picked yday": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-12..2026-05-12, units_picked: {at_most: 0}}
- "who didn't pick anything at [Leeds](warehouse) yesterday": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-12..2026-05-12, units_picked: {at_most: 0}}
- "For yesterday at [Leeds](warehouse), which operators recorded no picked quantity at all?": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-12..2026-05-12, units_picked: {at_most: 0}}
- "5 biggest fallers in units shipped, May v April": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, compare: previous, sort: units_shipped_change asc, limit: 5}
- "which five products have dropped most in units shipped this month against last": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, compare: previous, sort: units_shipped_change asc, limit: 5}
- "Comparing this month with last, please list the five items with the steepest decline in dispatched quantity.": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, compare: previous, sort: units_shipped_change asc, limit: 5}
- "write-off value per site this yr": {asks: value_adjusted_down, by: warehouse, period: 2026-01-01..2026-12-31}
  "by month too": {asks: value_adjusted_down, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "how much money has each warehouse written off this year": {asks: value_adjusted_down, by: warehouse, period: 2026-01-01..2026-12-31}
  "split that by month as well": {asks: value_adjusted_down, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "Please give this year's write-offs at cost for each depot.": {asks: value_adjusted_down, by: warehouse, period: 2026-01-01..2026-12-31}
  "Keeping the depots, could you add a monthly breakdown?": {asks: value_adjusted_down, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) count accuracy per zone, April": {asks: count_accuracy, by: zone, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how accurate were April's counts in each area of [Leeds](warehouse)": {asks: count_accuracy, by: zone, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "For [Leeds](warehouse), please show the April stocktake match rate, zone by zone.": {asks: count_accuracy, by: zone, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[snacks](category) % of units aged over 90d": {asks: on_hand, part: {age_band: over 90}, category: snacks}
- "of all our [snacks](category) units, what fraction has been here more than 90 days": {asks: on_hand, part: {age_band: over 90}, category: snacks}
- "What percentage of the [snacks](category) inventory by quantity lies in the over-90-day bracket?": {asks: on_hand, part: {age_band: over 90}, category: snacks}
- "April vendor scorecard: on-time % and fill %": {asks: [supplier_on_time_rate, supplier_fill_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "how did each supplier do last month on punctuality and on fill rate": {asks: [supplier_on_time_rate, supplier_fill_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "For each supplier, please give April's on-time rate and fill rate, both in one table.": {asks: [supplier_on_time_rate, supplier_fill_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) orders by day of week, last 90d": {asks: orders, by: weekday, warehouse: Leeds, period: 2026-02-13..2026-05-13}
- "over the last 90 days, how do [Leeds](warehouse)'s orders spread from Monday to Sunday": {asks: orders, by: weekday, warehouse: Leeds, period: 2026-02-13..2026-05-13}
- "Please break down the past ninety days' order count at [Leeds](warehouse) by day of the week.": {asks: orders, by: weekday, warehouse: Leeds, period: 2026-02-13..2026-05-13}
- "slowest vendor this yr by lead time": {asks: lead_time, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "their open deliveries": {asks: inbound_orders, supplier: row 1, status: open}
- "which supplier has taken longest to deliver this year": {asks: lead_time, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "and from them, what deliveries are still to come": {asks: inbound_orders, supplier: row 1, status: open}
- "Which supplier has the longest mean lead time this year?": {asks: lead_time, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "Please list all their inbound orders still outstanding.": {asks: inbound_orders, supplier: row 1, status: open}
- "[Leeds](warehouse) kg out per carrier last wk": {asks: weight_shipped, by: carrier, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "what weight did each haulier take from [Leeds](warehouse) last week": {asks: weight_shipped, by: carrier, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "For last week at [Leeds](warehouse), please give the dispatched weight by carrier.": {asks: weight_shipped, by: carrier, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[u12](operator) v [u15](operator) units put away, May": {asks: units_put_away, by: operator, operator: [u12, u15], period: 2026-05-01..2026-05-31}
- "how much has [u12](operator) shelved this month compared with [u15](operator)": {asks: units_put_away, by: operator, operator: [u12, u15], period: 2026-05-01..2026-05-31}
- "Please show this month's put-away quantity for [u12](operator) and [u15](operator), side by side.": {asks: units_put_away, by: operator, operator: [u12, u15], period: 2026-05-01..2026-05-31}
- "Q1 order value, regional mix %": {asks: value_ordered, by: region, period: 2026-01-01..2026-03-31, share: true}
- "what share of the value ordered in Q1 came from each region": {asks: value_ordered, by: region, period: 2026-01-01..2026-03-31, share: true}
- "For the first quarter, please give each region's contribution to order value (as a percentage).": {asks: value_ordered, by: region, period: 2026-01-01..2026-03-31, share: true}
- "[oat milk](product) units in, April vs Feb": {asks: units_received, product: oat milk, period: 2026-04-01..2026-04-30, against: 2026-02-01..2026-02-28}
- "did we take in more [oat milk](product) in April than in February": {asks: units_received, product: oat milk, period: 2026-04-01..2026-04-30, against: 2026-02-01..2026-02-28}
- "For [oat milk](product), please set April's received quantity against February's.": {asks: units_received, product: oat milk, period: 2026-04-01..2026-04-30, against: 2026-02-01..2026-02-28}
- "[oat milk](product) monthly units out this yr": {asks: units_shipped, by: month, product: oat milk, period: 2026-01-01..2026-12-31}
  "[green tea](product)": {asks: units_shipped, by: month, product: green tea, period: 2026-01-01..2026-12-31}
- "how has [oat milk](product) been shipping month to month this year": {asks: units_shipped, by: month, product: oat milk, period: 2026-01-01..2026-12-31}
  "and [green tea](product), same view": {asks: units_shipped, by: month, product: green tea, period: 2026-01-01..2026-12-31}
- "Please show the monthly dispatch trend for [oat milk](product) this year.": {asks: units_shipped, by: month, product: oat milk, period: 2026-01-01..2026-12-31}
  "Could I have the equivalent for [green tea](product)?": {asks: units_shipped, by: month, product: green tea, period: 2026-01-01..2026-12-31}
- "contact for April's worst short-delivering vendor by units": {asks: partner_record, supplier: {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "the supplier that shorted us most units last month, what's their number": {asks: partner_record, supplier: {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "Please provide the contact details of the supplier with the largest under-delivered quantity in April.": {asks: partner_record, supplier: {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "avg task duration last wk, site x task type": {asks: task_time, by: [warehouse, task_kind], period: 2026-05-04..2026-05-10}
- "how long did picks and putaways each take on average at each warehouse last week": {asks: task_time, by: [warehouse, task_kind], period: 2026-05-04..2026-05-10}
- "For last week, please show mean task completion time by depot and type of work.": {asks: task_time, by: [warehouse, task_kind], period: 2026-05-04..2026-05-10}
- "brands with stock worth 50000 or more": {asks: stock_value, by: brand, stock_value: {at_least: 50000}}
- "which brands do we hold at least 50,000 worth of": {asks: stock_value, by: brand, stock_value: {at_least: 50000}}
- "Please list the brands whose inventory value reaches 50,000 (brand and value).": {asks: stock_value, by: brand, stock_value: {at_least: 50000}}
- "[Leeds](warehouse) top 5 customers by avg order size in units, April": {asks: units_per_order, by: customer, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "which five customers had the most units per order at [Leeds](warehouse) last month": {asks: units_per_order, by: customer, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "For [Leeds](warehouse) in April, please rank the top five accounts by average units per order.": {asks: units_per_order, by: customer, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "slow-moving stock value per site": {asks: stock_value, by: warehouse, slow_mover: yes}
  "by category instead": {asks: stock_value, by: category, slow_mover: yes}
- "how much money is stuck in slow movers at each warehouse": {asks: stock_value, by: warehouse, slow_mover: yes}
  "forget the sites, do it by category": {asks: stock_value, by: category, slow_mover: yes}
- "Please value the non-moving inventory at each depot.": {asks: stock_value, by: warehouse, slow_mover: yes}
  "Could you show it by product group instead?": {asks: stock_value, by: category, slow_mover: yes}
- "vendors with no inbound orders this yr": {asks: inbound_orders, by: supplier, period: 2026-01-01..2026-12-31, inbound_orders: {at_most: 0}}
- "which suppliers haven't had a single order from us this year": {asks: inbound_orders, by: supplier, period: 2026-01-01..2026-12-31, inbound_orders: {at_most: 0}}
- "For the current year, please list the suppliers with no inbound orders raised.": {asks: inbound_orders, by: supplier, period: 2026-01-01..2026-12-31, inbound_orders: {at_most: 0}}
- "May returns, units by customer and SKU": {asks: units_returned, by: [customer, product], period: 2026-05-01..2026-05-31}
- "who has sent back what this month, and how many": {asks: units_returned, by: [customer, product], period: 2026-05-01..2026-05-31}
- "Please analyse this month's returned quantity by account and by item.": {asks: units_returned, by: [customer, product], period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) categories by avg stock age, oldest first": {asks: mean_age, by: category, warehouse: Leeds, sort: desc}
- "rank the categories at [Leeds](warehouse) by how old the stock is on average, oldest down": {asks: mean_age, by: category, warehouse: Leeds, sort: desc}
- "Please sort the product groups at [Leeds](warehouse) in descending order of mean inventory age.": {asks: mean_age, by: category, warehouse: Leeds, sort: desc}
- "[Acme](customer) April: on-time % + fill %": {asks: [on_time_rate, fill_rate], customer: Acme, period: 2026-04-01..2026-04-30}
- "what were our on-time rate and fill rate for [Acme](customer) last month": {asks: [on_time_rate, fill_rate], customer: Acme, period: 2026-04-01..2026-04-30}
- "For the review with [Acme](customer), I need April's punctuality and fill rate, both figures please.": {asks: [on_time_rate, fill_rate], customer: Acme, period: 2026-04-01..2026-04-30}
- "overdue orders per site": {asks: orders, by: warehouse, lateness: overdue}
  "top 3 customers instead": {asks: orders, by: customer, lateness: overdue, sort: desc, limit: 3}
- "how many overdue orders has each warehouse got": {asks: orders, by: warehouse, lateness: overdue}
  "by customer now, just the worst three": {asks: orders, by: customer, lateness: overdue, sort: desc, limit: 3}
- "Please count the overdue orders at each depot.": {asks: orders, by: warehouse, lateness: overdue}
  "Instead, which three customers have the most?": {asks: orders, by: customer, lateness: overdue, sort: desc, limit: 3}
- "[Leeds](warehouse) April units out, % by ABC class": {asks: units_shipped, by: abc_class, warehouse: Leeds, period: 2026-04-01..2026-04-30, share: true}
- "what share of [Leeds](warehouse)'s shipped units last month came from each ABC class": {asks: units_shipped, by: abc_class, warehouse: Leeds, period: 2026-04-01..2026-04-30, share: true}
- "For [Leeds](warehouse) in April, please give each ABC class as a proportion of the quantity dispatched.": {asks: units_shipped, by: abc_class, warehouse: Leeds, period: 2026-04-01..2026-04-30, share: true}
- "top 5 vendors by open PO value": {asks: value_on_order, by: supplier, sort: desc, limit: 5}
- "which five suppliers have we got the most money on order with": {asks: value_on_order, by: supplier, sort: desc, limit: 5}
- "Please list the five largest outstanding purchase commitments by supplier: name and value.": {asks: value_on_order, by: supplier, sort: desc, limit: 5}
- "[Leeds](warehouse) hourly units picked yday": {asks: units_picked, by: hour, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "hour by hour, how much got picked at [Leeds](warehouse) yesterday": {asks: units_picked, by: hour, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "Please show yesterday's picking output in units at [Leeds](warehouse) for each hour.": {asks: units_picked, by: hour, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "April on-time % at April's busiest site by orders": {asks: on_time_rate, warehouse: {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "the warehouse that took the most orders in April, what was its on-time rate that month": {asks: on_time_rate, warehouse: {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "What April on-time dispatch rate was achieved by the depot with the highest April order count?": {asks: on_time_rate, warehouse: {asks: orders, by: warehouse, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "Q1 count overs & unders per site": {asks: [gains, losses], by: warehouse, period: 2026-01-01..2026-03-31}
  "accuracy?": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-03-31}
- "how many units did each warehouse count over and short in Q1": {asks: [gains, losses], by: warehouse, period: 2026-01-01..2026-03-31}
  "and as an accuracy rate, how did they do": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-03-31}
- "Please give first-quarter stocktake surpluses and shortages by depot.": {asks: [gains, losses], by: warehouse, period: 2026-01-01..2026-03-31}
  "What was the count accuracy of each?": {asks: count_accuracy, by: warehouse, period: 2026-01-01..2026-03-31}
- "customers with 3+ late-shipped orders due in April": {asks: orders, by: customer, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "of the orders due last month, which customers had at least three go out late": {asks: orders, by: customer, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "Please list the accounts with three or more April-due orders dispatched after the deadline.": {asks: orders, by: customer, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "[Leeds](warehouse) inbound m3 by month this yr": {asks: volume_received, by: month, warehouse: Leeds, period: 2026-01-01..2026-12-31}
- "how many cubic metres has [Leeds](warehouse) taken in each month this year": {asks: volume_received, by: month, warehouse: Leeds, period: 2026-01-01..2026-12-31}
- "For [Leeds](warehouse), please show this year's received cube, month by month.": {asks: volume_received, by: month, warehouse: Leeds, period: 2026-01-01..2026-12-31}
- "[Tarn](owner) units, site x age bucket": {asks: on_hand, by: [warehouse, age_band], owner: Tarn}
- "how old is [Tarn](owner)'s stock at each warehouse, in units per age bracket": {asks: on_hand, by: [warehouse, age_band], owner: Tarn}
- "Please prepare an ageing table of [Tarn](owner)'s quantities by depot and band.": {asks: on_hand, by: [warehouse, age_band], owner: Tarn}
- "customers down on units shipped, last wk v wk before": {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10, compare: previous, units_shipped_change: {below: 0}}
- "which customers took fewer units last week than the week before": {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10, compare: previous, units_shipped_change: {below: 0}}
- "Comparing last week with the one before, please list the accounts whose dispatched quantity fell.": {asks: units_shipped, by: customer, period: 2026-05-04..2026-05-10, compare: previous, units_shipped_change: {below: 0}}
- "[Norcott](supplier) on-time % April": {asks: supplier_on_time_rate, supplier: Norcott, period: 2026-04-01..2026-04-30}
  "lead time?": {asks: lead_time, supplier: Norcott, period: 2026-04-01..2026-04-30}
- "how punctual was [Norcott](supplier) last month": {asks: supplier_on_time_rate, supplier: Norcott, period: 2026-04-01..2026-04-30}
  "and on average, how long did they take to deliver": {asks: lead_time, supplier: Norcott, period: 2026-04-01..2026-04-30}
- "What was [Norcott](supplier)'s on-time delivery rate in April?": {asks: supplier_on_time_rate, supplier: Norcott, period: 2026-04-01..2026-04-30}
  "And their mean lead time for that month?": {asks: lead_time, supplier: Norcott, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) staff with >10 open tasks": {asks: tasks, by: operator, status: open, warehouse: Leeds, tasks: {above: 10}}
- "who at [Leeds](warehouse) has more than ten jobs on their plate": {asks: tasks, by: operator, status: open, warehouse: Leeds, tasks: {above: 10}}
- "At [Leeds](warehouse), which operators carry over ten unfinished tasks? Name and count, please.": {asks: tasks, by: operator, status: open, warehouse: Leeds, tasks: {above: 10}}
- "[Acme](customer) share of April units out": {asks: units_shipped, part: {customer: Acme}, period: 2026-04-01..2026-04-30}
- "of everything we shipped last month, what percent of the units went to [Acme](customer)": {asks: units_shipped, part: {customer: Acme}, period: 2026-04-01..2026-04-30}
- "What proportion of April's dispatched quantity is attributable to [Acme](customer)?": {asks: units_shipped, part: {customer: Acme}, period: 2026-04-01..2026-04-30}
- "lines/order per site, MoM": {asks: lines_per_order, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "are orders at each warehouse running to more lines this month than last, on average": {asks: lines_per_order, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "By depot, please compare average lines per order for May and April.": {asks: lines_per_order, by: warehouse, period: 2026-05-01..2026-05-31, compare: previous}
- "[Leeds](warehouse) top 5 SKUs by count-loss value this yr": {asks: value_lost, by: product, warehouse: Leeds, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "which five products have cost [Leeds](warehouse) the most in stocktake shortages this year": {asks: value_lost, by: product, warehouse: Leeds, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "For [Leeds](warehouse) this year, please list the five items with the highest value counted short.": {asks: value_lost, by: product, warehouse: Leeds, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "occupancy % per site": {asks: utilisation, by: warehouse}
  "[Leeds](warehouse) by zone": {asks: utilisation, by: zone, warehouse: Leeds}
- "how full is each warehouse": {asks: utilisation, by: warehouse}
  "take [Leeds](warehouse), how full is each zone": {asks: utilisation, by: zone, warehouse: Leeds}
- "Please show space utilisation by depot.": {asks: utilisation, by: warehouse}
  "Could you drill into [Leeds](warehouse) by zone?": {asks: utilisation, by: zone, warehouse: Leeds}
- "[Leeds](warehouse) last wk per head: picked + put away units": {asks: [units_picked, units_put_away], by: operator, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "how much did each person at [Leeds](warehouse) pick and how much did they shelve last week": {asks: [units_picked, units_put_away], by: operator, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "For the [Leeds](warehouse) team, please report last week's picked and put-away quantities by employee.": {asks: [units_picked, units_put_away], by: operator, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[snacks](category) units by expiry month": {asks: on_hand, by: expiry_month, category: snacks}
- "how much [snacks](category) goes out of date in each month": {asks: on_hand, by: expiry_month, category: snacks}
- "For [snacks](category), please schedule the stock by month of expiry (in units).": {asks: on_hand, by: expiry_month, category: snacks}
- "[Acme](customer) order lines per category, last 30d": {asks: order_lines, by: category, customer: Acme, period: 2026-04-14..2026-05-13}
- "how many lines has [Acme](customer) ordered in each category in the past thirty days": {asks: order_lines, by: category, customer: Acme, period: 2026-04-14..2026-05-13}
- "For [Acme](customer), please count the last 30 days' order lines by product group.": {asks: order_lines, by: category, customer: Acme, period: 2026-04-14..2026-05-13}
- "bins of our highest stock-value SKU": {asks: on_hand, by: location, product: {asks: stock_value, by: product, sort: desc, limit: 1}}
- "the product we've got the most money tied up in, where's it kept": {asks: on_hand, by: location, product: {asks: stock_value, by: product, sort: desc, limit: 1}}
- "Please list the locations holding the item with the greatest inventory value.": {asks: on_hand, by: location, product: {asks: stock_value, by: product, sort: desc, limit: 1}}
- "April orders per region": {asks: orders, by: region, period: 2026-04-01..2026-04-30}
  "March": {asks: orders, by: region, period: 2026-03-01..2026-03-31}
- "how many orders came from each region in April": {asks: orders, by: region, period: 2026-04-01..2026-04-30}
  "and the month before that, March": {asks: orders, by: region, period: 2026-03-01..2026-03-31}
- "Please give the April order count by territory.": {asks: orders, by: region, period: 2026-04-01..2026-04-30}
  "May I see March on the same basis?": {asks: orders, by: region, period: 2026-03-01..2026-03-31}
- "[Leeds](warehouse) net stock movement by category, May": {asks: net_change, by: category, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "ins minus outs, how has each category changed at [Leeds](warehouse) this month": {asks: net_change, by: category, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "Please report this month's net change in units at [Leeds](warehouse) for each product group.": {asks: net_change, by: category, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "vendors <80% on time, last 90d": {asks: supplier_on_time_rate, by: supplier, period: 2026-02-13..2026-05-13, supplier_on_time_rate: {below: 80}}
- "which suppliers have been on time less than 80 percent of the time in the past 90 days": {asks: supplier_on_time_rate, by: supplier, period: 2026-02-13..2026-05-13, supplier_on_time_rate: {below: 80}}
- "Over the last ninety days, which suppliers fell below 80% punctuality? Name and rate, please.": {asks: supplier_on_time_rate, by: supplier, period: 2026-02-13..2026-05-13, supplier_on_time_rate: {below: 80}}
- "unshipped units, site x priority": {asks: units_to_ship, by: [warehouse, priority]}
- "how many units has each warehouse still got to send, rush and normal apart": {asks: units_to_ship, by: [warehouse, priority]}
- "Please break down the outstanding quantity to dispatch by depot and by priority.": {asks: units_to_ship, by: [warehouse, priority]}
- "[Tarn](owner) value shipped, this qtr v last": {asks: value_shipped, owner: Tarn, period: 2026-04-01..2026-06-30, compare: previous}
- "has more of [Tarn](owner)'s stock gone out this quarter than last, in money": {asks: value_shipped, owner: Tarn, period: 2026-04-01..2026-06-30, compare: previous}
- "Please compare the dispatched value of [Tarn](owner)'s goods this quarter with the preceding quarter.": {asks: value_shipped, owner: Tarn, period: 2026-04-01..2026-06-30, compare: previous}
- "top 10 movers this month": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
  "days' cover for each": {asks: days_of_cover, by: product, product: those}
- "what are our ten best sellers by units this month": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
  "for each of them, how many days will stock last": {asks: days_of_cover, by: product, product: those}
- "Please list the ten most dispatched items in May.": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
  "How many days of supply does each have?": {asks: days_of_cover, by: product, product: those}
- "[Leeds](warehouse) cube, % by storage condition": {asks: stock_volume, by: storage, warehouse: Leeds, share: true}
- "of the cubic metres of stock at [Leeds](warehouse), what share is each storage type": {asks: stock_volume, by: storage, warehouse: Leeds, share: true}
- "Please show each storage regime as a percentage of the stock volume at [Leeds](warehouse) (in cubic metres).": {asks: stock_volume, by: storage, warehouse: Leeds, share: true}
- "[snacks](category) items with nothing received, last 60d": {asks: units_received, by: product, category: snacks, period: 2026-03-15..2026-05-13, units_received: {at_most: 0}}
- "which [snacks](category) products haven't come in at all in the past sixty days": {asks: units_received, by: product, category: snacks, period: 2026-03-15..2026-05-13, units_received: {at_most: 0}}
- "Within [snacks](category), please list the items with no receipts over the last 60 days.": {asks: units_received, by: product, category: snacks, period: 2026-03-15..2026-05-13, units_received: {at_most: 0}}
- "[u12](operator) picks/hr weekly since 1 Apr": {asks: picks_per_active_hour, by: week, operator: u12, period: 2026-04-01..}
- "how has [u12](operator)'s hourly pick rate moved week to week since the start of April": {asks: picks_per_active_hour, by: week, operator: u12, period: 2026-04-01..}
- "From 1 April onward, please chart [u12](operator)'s picks per hour by week.": {asks: picks_per_active_hour, by: week, operator: u12, period: 2026-04-01..}
- "[Acme](customer) vs [Birchwood](customer) order count Q1": {asks: orders, by: customer, customer: [Acme, Birchwood], period: 2026-01-01..2026-03-31}
- "how many orders did [Acme](customer) and [Birchwood](customer) each place in the first quarter": {asks: orders, by: customer, customer: [Acme, Birchwood], period: 2026-01-01..2026-03-31}
- "For Q1, please compare the number of orders from [Acme](customer) and from [Birchwood](customer).": {asks: orders, by: customer, customer: [Acme, Birchwood], period: 2026-01-01..2026-03-31}
- "April cancel %": {asks: cancellation_rate, period: 2026-04-01..2026-04-30}
  "worst 5 customers": {asks: cancellation_rate, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "what was our cancellation rate last month": {asks: cancellation_rate, period: 2026-04-01..2026-04-30}
  "which five customers had the highest": {asks: cancellation_rate, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "Please state the order cancellation rate for April.": {asks: cancellation_rate, period: 2026-04-01..2026-04-30}
  "By customer, the five highest: name and rate.": {asks: cancellation_rate, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "[Leeds](warehouse) per category: value + avg age": {asks: [stock_value, mean_age], by: category, warehouse: Leeds}
- "what's each category at [Leeds](warehouse) worth, and how old is it on average": {asks: [stock_value, mean_age], by: category, warehouse: Leeds}
- "Please show inventory value alongside mean stock age for each product group at [Leeds](warehouse).": {asks: [stock_value, mean_age], by: category, warehouse: Leeds}
- "[Leeds](warehouse) returns as % of inbound orders, April": {asks: inbound_orders, part: {order_type: return}, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "out of [Leeds](warehouse)'s inbound orders last month, what share were returns": {asks: inbound_orders, part: {order_type: return}, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "What percentage of the inbound orders raised for [Leeds](warehouse) in April were customer returns?": {asks: inbound_orders, part: {order_type: return}, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[Levant](brand) bottom 5 by April units, zeros excluded": {asks: units_shipped, by: product, brand: Levant, period: 2026-04-01..2026-04-30, units_shipped: {above: 0}, sort: asc, limit: 5}
- "of the [Levant](brand) products that shipped at all last month, which five shipped least": {asks: units_shipped, by: product, brand: Levant, period: 2026-04-01..2026-04-30, units_shipped: {above: 0}, sort: asc, limit: 5}
- "Please list the five [Levant](brand) items with the lowest April dispatches (ignoring those with none).": {asks: units_shipped, by: product, brand: Levant, period: 2026-04-01..2026-04-30, units_shipped: {above: 0}, sort: asc, limit: 5}
- "[Leeds](warehouse) order turnaround by priority, last 30d": {asks: order_cycle_time, by: priority, warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "in the past thirty days, how long has [Leeds](warehouse) taken to ship rush orders versus normal ones": {asks: order_cycle_time, by: priority, warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "Please give the mean order-to-dispatch time at [Leeds](warehouse) by priority level for the last 30 days.": {asks: order_cycle_time, by: priority, warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "[oat milk](product) ageing buckets": {asks: on_hand, by: age_band, product: oat milk}
  "in percent": {asks: on_hand, by: age_band, product: oat milk, share: true}
- "how much of our [oat milk](product) falls in each age bracket": {asks: on_hand, by: age_band, product: oat milk}
  "and as shares, what's that": {asks: on_hand, by: age_band, product: oat milk, share: true}
- "Please show the quantity of [oat milk](product) by ageing band.": {asks: on_hand, by: age_band, product: oat milk}
  "Could you restate it as proportions of the total?": {asks: on_hand, by: age_band, product: oat milk, share: true}
- "[snacks](category) units on order, vendor x site": {asks: units_on_order, by: [supplier, warehouse], category: snacks}
- "how much [snacks](category) is each supplier still due to send to each warehouse": {asks: units_on_order, by: [supplier, warehouse], category: snacks}
- "For [snacks](category), please show the open purchase quantity by supplier and receiving depot.": {asks: units_on_order, by: [supplier, warehouse], category: snacks}
- "last wk's top picker: daily units picked this wk": {asks: units_picked, by: day, operator: {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}, period: 2026-05-11..2026-05-17}
- "whoever picked most last week, how much have they picked each day this week": {asks: units_picked, by: day, operator: {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}, period: 2026-05-11..2026-05-17}
- "Please show this week's daily picked quantity for the employee who picked the most units last week.": {asks: units_picked, by: day, operator: {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}, period: 2026-05-11..2026-05-17}
- "[Acme](customer) avg orders a week, Q1": {asks: orders, customer: Acme, period: 2026-01-01..2026-03-31, per: week}
- "in the first quarter, how many orders did [Acme](customer) place in an average week": {asks: orders, customer: Acme, period: 2026-01-01..2026-03-31, per: week}
- "What was the mean weekly order count for [Acme](customer) during Q1?": {asks: orders, customer: Acme, period: 2026-01-01..2026-03-31, per: week}
- "categories over 5% returns this yr": {asks: return_rate, by: category, period: 2026-01-01..2026-12-31, return_rate: {above: 5}}
- "which categories have a return rate above five percent this year": {asks: return_rate, by: category, period: 2026-01-01..2026-12-31, return_rate: {above: 5}}
- "For this year, please flag the product groups where returns exceed 5% (group and rate).": {asks: return_rate, by: category, period: 2026-01-01..2026-12-31, return_rate: {above: 5}}
- "April units in per site": {asks: units_received, by: warehouse, period: 2026-04-01..2026-04-30}
  "add units out": {asks: [units_received, units_shipped], by: warehouse, period: 2026-04-01..2026-04-30}
- "how much did each warehouse take in last month": {asks: units_received, by: warehouse, period: 2026-04-01..2026-04-30}
  "put what they shipped next to it": {asks: [units_received, units_shipped], by: warehouse, period: 2026-04-01..2026-04-30}
- "Please give April's received quantity by depot.": {asks: units_received, by: warehouse, period: 2026-04-01..2026-04-30}
  "Could you include dispatches as well, in the same table?": {asks: [units_received, units_shipped], by: warehouse, period: 2026-04-01..2026-04-30}
