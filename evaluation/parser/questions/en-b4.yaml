- "cases out per day [Naas](warehouse) may": {either: [{asks: units_shipped, by: day, warehouse: Naas, period: 2026-05-01..2026-05-31}, {asks: units_shipped, per: day, warehouse: Naas, period: 2026-05-01..2026-05-31}]}
- "[chilled](storage) v [frozen](storage) v [ambient](storage) units shipped last month": {asks: units_shipped, by: storage, storage: [chilled, frozen, ambient], period: 2026-04-01..2026-04-30}
- "picker league table april": {either: [{asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc}, {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-04-01..2026-04-30, sort: desc}]}
  "only [Mallow](warehouse)": {either: [{asks: units_picked, by: operator, warehouse: Mallow, period: 2026-04-01..2026-04-30, sort: desc}, {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, warehouse: Mallow, period: 2026-04-01..2026-04-30, sort: desc}]}
  "by units instead": {asks: units_picked, by: operator, warehouse: Mallow, period: 2026-04-01..2026-04-30, sort: desc}
- "avg tasks per wave by site": beyond
- "how many picks were finished before 8am this week": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17, times: "..08:00"}
- "whos slowest on putaway": {either: [{asks: task_time, by: operator, task_kind: putaway, sort: desc, limit: 1}, {asks: dock_to_stock_time, by: operator, sort: desc, limit: 1}]}
- "picks per hour [Ciaran Doyle](operator)": {asks: picks_per_active_hour, operator: Ciaran Doyle}
- "lines picked this wk vs last wk per person": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-17, compare: previous}
- "orders by status by site": {asks: orders, by: [status, warehouse]}
- "what % of pick tasks came up short in the last 30 days": {either: [{asks: tasks, task_kind: picking, part: {difference: short}, period: 2026-04-14..2026-05-13}, {asks: tasks, task_kind: picking, status: done, dated_by: done, part: {difference: short}, period: 2026-04-14..2026-05-13}]}
  "by zone": {either: [{asks: tasks, by: zone, task_kind: picking, part: {difference: short}, period: 2026-04-14..2026-05-13}, {asks: tasks, by: zone, task_kind: picking, status: done, dated_by: done, part: {difference: short}, period: 2026-04-14..2026-05-13}]}
- "pickers who worked in more than 3 zones yesterday": beyond
- "quietest day last month for orders": {asks: orders, by: day, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
- "longest running open pick tasks top 10": {asks: tasks, task_kind: picking, status: open, sort: date asc, limit: 10}
- "running total of units shipped this month by day": {either: [beyond, {asks: units_shipped, by: day, period: 2026-05-01..2026-05-31}]}
- "bins with stock but no picks in 90 days": {asks: on_hand, by: location, location: {asks: units_picked, by: location, period: 2026-02-13..2026-05-13, units_picked: {at_most: 0}}}
- "how many agency staff do i need saturday": cannot
- "Right, ops review is at four. How did [Mallow](warehouse) do against [Naas](warehouse) on late orders in April?": {asks: orders, by: warehouse, warehouse: [Mallow, Naas], lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}
- "how full are the freezers": cannot
- "Give me tonnes in and tonnes out for each month this year.": {asks: [weight_received, weight_shipped], by: month, period: 2026-01-01..2026-12-31}
- "What's our service level month to date, and what was it last month?": {either: [{asks: on_time_rate, period: 2026-05-01..2026-05-31, compare: previous}, {asks: fill_rate, period: 2026-05-01..2026-05-31, compare: previous}]}
- "How many pallet spaces have we free in [Chill 2](zone)?": {asks: storage_locations, occupancy: empty, zone: Chill 2}
  "and across the whole site": {either: [{asks: storage_locations, occupancy: empty}, {asks: storage_locations, by: warehouse, occupancy: empty}]}
- "Has occupancy gone up since January?": beyond
- "Which owner gives us the most order lines?": {asks: order_lines, by: owner, sort: desc, limit: 1}
- "Stock accuracy by month for the year so far": {asks: count_accuracy, by: month, period: 2026-01-01..2026-12-31}
- "how many orders are more than 2 days overdue": {either: [{asks: orders, days_overdue: {above: 2}}, {asks: orders, lateness: overdue, days_overdue: {above: 2}}]}
  "by customer": {either: [{asks: orders, by: customer, days_overdue: {above: 2}}, {asks: orders, by: customer, lateness: overdue, days_overdue: {above: 2}}]}
  "who's the contact for the top one": {asks: partner_record, customer: row 1}
- "What's the worst zone for damaged stock?": {asks: on_hand, by: zone, stock_type: damaged, sort: desc, limit: 1}
- "Average number of deliveries in per day at each site": {either: [{asks: inbound_orders, by: warehouse, per: day, status: completed, dated_by: done}, {asks: inbound_orders, by: warehouse, per: day}]}
- "Were there any days in April with no late orders?": {asks: orders, by: day, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30, orders: {at_most: 0}}
- "total bin capacity by site": {either: [beyond, {asks: location_fill, by: warehouse}]}
- "energy cost for the cold store last quarter": cannot
- "out of date stock value by owner": {asks: stock_value, by: owner, days_to_expiry: {below: 0}}
- "value going out of date in next 7 days [Dairy](category) [Naas](warehouse)": {either: [{asks: stock_value, category: Dairy, warehouse: Naas, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}, {asks: stock_value, category: Dairy, warehouse: Naas, days_to_expiry: {at_least: 0, at_most: 7}}]}
- "write offs by week since 1 april": {either: [{asks: units_adjusted_down, by: week, period: 2026-04-01..}, {asks: value_adjusted_down, by: week, period: 2026-04-01..}]}
  "which products": {either: [{asks: units_adjusted_down, by: product, period: 2026-04-01..}, {asks: value_adjusted_down, by: product, period: 2026-04-01..}]}
  "top 3 only": {either: [{asks: units_adjusted_down, by: product, period: 2026-04-01.., sort: desc, limit: 3}, {asks: value_adjusted_down, by: product, period: 2026-04-01.., sort: desc, limit: 3}]}
- "stock value by storage type and site": {asks: stock_value, by: [storage, warehouse]}
- "What is [Glenmore Farms](owner)' share of the stock value?": {asks: stock_value, part: {owner: Glenmore Farms}}
- "adjustments as a % of throughput in april": beyond
- "opening stock, receipts, issues, adjustments and closing for April for [Irish Butter 454g](product)": {asks: [opening_stock, units_received, units_shipped, units_adjusted_up, units_adjusted_down, on_hand], product: Irish Butter 454g, period: 2026-04-01..2026-04-30}
- "goods received value this month to date": {asks: value_received, period: 2026-05-01..2026-05-31}
- "number of adjustments per user, anyone over 20": {asks: movements, by: operator, movement_type: adjustment, movements: {above: 20}}
- "stock aged 0-30, 31-60, 61-90, 90+": {asks: on_hand, by: age_band}
- "count gains and count losses in euro by site": beyond
- "dearest 10 products per unit": beyond
- "avg value of a sales order at cost": beyond
- "days inventory on hand overall": {asks: days_of_cover}
- "revenue by customer april": cannot
- "How much stock is reserved against orders, in value?": beyond
- "cover in days for all [Ready Meals](category), lowest first": {asks: days_of_cover, by: product, category: Ready Meals, sort: asc}
- "[Chicken Fillets 2kg](product) shipped per week": {either: [{asks: units_shipped, by: week, product: Chicken Fillets 2kg}, {asks: units_shipped, per: week, product: Chicken Fillets 2kg}]}
  "and received": {either: [{asks: units_received, by: week, product: Chicken Fillets 2kg}, {asks: units_received, per: week, product: Chicken Fillets 2kg}]}
  "whats on hand now": {asks: on_hand, product: Chicken Fillets 2kg}
- "suppliers by number of short deliveries last 60 days": {either: [{asks: inbound_orders, by: supplier, difference: short, dated_by: done, period: 2026-03-15..2026-05-13, sort: desc}, {asks: inbound_orders, by: supplier, difference: short, period: 2026-03-15..2026-05-13, sort: desc}]}
- "whats due in tomorrow in kg by supplier": beyond
- "[Atlantic Seafoods](supplier) avg days late": beyond
- "which products have had no receipt in the last 30 days but are still selling": {either: [{asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, units_received: {at_most: 0}}, {asks: units_received, by: product, period: 2026-04-14..2026-05-13, units_received: {at_most: 0}, units_shipped: {above: 0}}]}
- "are we selling more [Ice Cream](category) than this time last month": {asks: units_shipped, category: Ice Cream, period: 2026-05-01..2026-05-31, compare: previous}
- "products below safety stock by site count": {asks: products, by: warehouse, below_safety_stock: yes}
- "how much did we buy off [Golden Vale Creamery](supplier) each month": {either: [{asks: units_received, by: month, supplier: Golden Vale Creamery}, {asks: units_planned, by: month, supplier: Golden Vale Creamery}, {asks: value_received, by: month, supplier: Golden Vale Creamery}]}
- "POs over 2000 units still open": {asks: inbound_orders, order_type: purchase, status: open, units_planned: {above: 2000}}
- "avg remaining shelf life by category": beyond
- "top 5 products in each category by units last month": beyond
- "which supplier's goods are most often damaged": {asks: on_hand, by: supplier, stock_type: damaged, sort: desc, limit: 1}
- "items shipping more than 50 a day with under 5 days cover": {either: [{asks: units_shipped, by: product, per: day, units_shipped: {above: 50}, days_of_cover: {below: 5}}, {asks: days_of_cover, by: product, days_of_cover: {below: 5}, product: {asks: units_shipped, by: product, per: day, units_shipped: {above: 50}}}]}
- "over deliveries this year, how many and from who": {either: [{asks: inbound_orders, by: supplier, difference: over, dated_by: done, period: 2026-01-01..2026-12-31}, {asks: inbound_orders, by: supplier, difference: over, period: 2026-01-01..2026-12-31}]}
- "order 40 more cases of [Oven Chips 2.5kg](product)": {asks: edit}
- "[Centra Athlone](customer) orders per week": {either: [{asks: orders, by: week, customer: Centra Athlone}, {asks: orders, per: week, customer: Centra Athlone}]}
- "biggest customers in [Munster](region) by units": {asks: units_shipped, by: customer, region: Munster, sort: desc, limit: 10}
  "what % of the region is the top one": {either: [{asks: units_shipped, by: customer, region: Munster, share: true, sort: desc, limit: 1}, {asks: units_shipped, region: Munster, part: {customer: row 1}}]}
- "customers gone quiet, nothing in 6 weeks": {asks: orders, by: customer, period: 2026-04-02..2026-05-13, orders: {at_most: 0}}
- "What was the in-full rate for [Shannon Hotels](customer) in April and May?": {either: [{asks: fill_rate, by: month, customer: Shannon Hotels, period: 2026-04-01..2026-05-31}, {asks: fill_rate, customer: Shannon Hotels, period: 2026-05-01..2026-05-31, compare: previous}]}
- "how many different products does each customer take": {either: [{asks: units_shipped, by: [customer, product]}, beyond]}
- "who sent back the most in april": {asks: units_returned, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "urgent orders by customer this month, more than 5 only": {asks: orders, by: customer, priority: urgent, period: 2026-05-01..2026-05-31, orders: {above: 5}}
- "is [Campus Catering](customer) up or down on last quarter": {either: [{asks: units_shipped, customer: Campus Catering, period: 2026-04-01..2026-06-30, compare: previous}, {asks: orders, customer: Campus Catering, period: 2026-04-01..2026-06-30, compare: previous}]}
- "[Kilbride](brand) units by region": {asks: units_shipped, by: region, brand: Kilbride}
- "what did [Shannon Hotels](customer) take in March that they didn't take in April": {asks: units_shipped, by: product, customer: Shannon Hotels, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}, product: {asks: units_shipped, by: product, customer: Shannon Hotels, period: 2026-03-01..2026-03-31}}
- "average lead time order to despatch for [Campus Catering](customer) against everyone else": {either: [[{asks: order_cycle_time, customer: Campus Catering}, {asks: order_cycle_time, customer: {is_not: Campus Catering}}], {asks: order_cycle_time, by: customer}]}
- "which of the top 10 customers have an order overdue right now": {asks: orders, by: customer, lateness: overdue, customer: {asks: units_shipped, by: customer, sort: desc, limit: 10}}
- "kg to go today by carrier": {asks: weight_ordered, by: carrier, status: open, period: ..2026-05-13, dated_by: due}
- "drops per region tomorrow": {either: [{asks: orders, by: region, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, by: [region, customer], period: 2026-05-14..2026-05-14, dated_by: due}]}
- "[Nolan Transport](carrier) orders and weight last week": {either: [{asks: [orders, weight_shipped], carrier: Nolan Transport, period: 2026-05-04..2026-05-10}, [{asks: orders, status: shipped, dated_by: done, carrier: Nolan Transport, period: 2026-05-04..2026-05-10}, {asks: weight_shipped, carrier: Nolan Transport, period: 2026-05-04..2026-05-10}]]}
  "week before": {either: [{asks: [orders, weight_shipped], carrier: Nolan Transport, period: 2026-04-27..2026-05-03}, [{asks: orders, status: shipped, dated_by: done, carrier: Nolan Transport, period: 2026-04-27..2026-05-03}, {asks: weight_shipped, carrier: Nolan Transport, period: 2026-04-27..2026-05-03}]]}
  "so whats the difference": {either: [{asks: [orders, weight_shipped], carrier: Nolan Transport, period: 2026-05-04..2026-05-10, compare: previous}, [{asks: orders, status: shipped, dated_by: done, carrier: Nolan Transport, period: 2026-05-04..2026-05-10, compare: previous}, {asks: weight_shipped, carrier: Nolan Transport, period: 2026-05-04..2026-05-10, compare: previous}]]}
- "m3 shipped by weekday, last 8 weeks": {asks: volume_shipped, by: weekday, period: 2026-03-19..2026-05-13}
- "share of weight by carrier for [Connacht](region)": {asks: weight_shipped, by: carrier, region: Connacht, share: true}
- "orders over a tonne this month by customer": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, weight_ordered: {above: 1000}}
- "worst carrier for late despatch": {either: [{asks: orders, by: carrier, lateness: late, sort: desc, limit: 1}, {asks: on_time_rate, by: carrier, sort: asc, limit: 1}]}
- "[frozen](storage) weight due out friday from [Mallow](warehouse) to [Leinster](region)": {asks: weight_ordered, storage: frozen, warehouse: Mallow, region: Leinster, period: 2026-05-15..2026-05-15, dated_by: due}
- "how many orders picked and waiting on the dock, by carrier": {asks: orders, by: carrier, status: picked}
- "avg units per order by region": {asks: units_per_order, by: region}
- "km driven per drop": cannot
- "customers served from both sites this month": {either: [beyond, {asks: units_shipped, by: [customer, warehouse], period: 2026-05-01..2026-05-31}]}
- role: customer
  "how many cases did ye ship for us last week": {asks: units_shipped, period: 2026-05-04..2026-05-10}
  "by day": {asks: units_shipped, by: day, period: 2026-05-04..2026-05-10}
  "and the week before": {asks: units_shipped, by: day, period: 2026-04-27..2026-05-03}
- role: customer
  "our stock by days to expiry, under 7, 7 to 14, over 14": {either: [beyond, {asks: on_hand, by: days_to_expiry}]}
- role: customer
  "top customers for [Natural Yogurt 500g](product) this year": {asks: units_shipped, by: customer, product: Natural Yogurt 500g, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- role: customer
  "what % of our orders went out complete in april": {either: [{asks: orders, status: shipped, dated_by: done, part: {shipped: fully}, period: 2026-04-01..2026-04-30}, {asks: orders, part: {shipped: fully}, period: 2026-04-01..2026-04-30}]}
- role: customer
  "tonnes in store by site": {asks: stock_weight, by: warehouse}
- role: customer
  "slowest movers last 30 days": {either: [{asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, sort: asc, limit: 10}, {asks: on_hand, by: product, slow_mover: yes, period: 2026-04-14..2026-05-13}]}
- role: customer
  "How much of ours was written off this year, month by month?": {either: [{asks: units_adjusted_down, by: month, period: 2026-01-01..2026-12-31}, {asks: value_adjusted_down, by: month, period: 2026-01-01..2026-12-31}]}
- role: customer
  "avg stock held in april": beyond
- role: customer
  "which of our products are under their safety level and by how much": {asks: shortfall, by: product}
- role: customer
  "orders by region this month v last": {asks: orders, by: region, period: 2026-05-01..2026-05-31, compare: previous}
- role: customer
  "how many of our deliveries were booked in later than expected": {asks: inbound_orders, lateness: late}
- role: customer
  "products with no stock at all": {asks: products, out_of_stock: yes}
- role: customer
  "can i get this in excel": {asks: export}
- role: operator
  "how many putaways did i do in april": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: "@me", period: 2026-04-01..2026-04-30}
- role: operator
  "whos picked the most today": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc, limit: 1}
- role: operator
  "units left to pick by wave": {asks: units_left, by: wave, task_kind: picking}
- "How many batches per product on average?": {either: [beyond, {asks: [batches_in_stock, products_in_stock]}]}
- "oldest 10 batches in [Freezer A](zone) with their value": {asks: [age, stock_value], by: batch, zone: Freezer A, sort: desc, limit: 10}
- "which counters found no differences last month": {asks: lines_counted, by: operator, difference: [short, over], period: 2026-04-01..2026-04-30, lines_counted: {at_most: 0}}
- "ABC by pick frequency for [Naas](warehouse)": beyond
- "bins less than 20% full in [Dry Store](zone)": {asks: location_fill, by: location, zone: Dry Store, location_fill: {below: 20}}
- "is that figure in cases or eaches": {either: [cannot, {asks: help}]}
