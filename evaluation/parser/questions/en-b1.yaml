- "How many order lines did we ship from [Wakefield](warehouse) last week?": {asks: order_lines, status: shipped, warehouse: Wakefield, period: 2026-05-04..2026-05-10, dated_by: done}
- "units shipped by site by month this year": {asks: units_shipped, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "top 10 pickers by lines yesterday": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, sort: desc, limit: 10}
  "and the bottom 5": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, sort: asc, limit: 5}
  "same for last week": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-04..2026-05-10, sort: asc, limit: 5}
- "what share of April's orders were urgent": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
- "average lines per order, [Swindon](warehouse) vs [Wakefield](warehouse)": {asks: lines_per_order, by: warehouse, warehouse: [Swindon, Wakefield]}
- "daily picks last 14 days": {asks: tasks, by: day, task_kind: picking, status: done, dated_by: done, period: 2026-04-30..2026-05-13}
- "Which pickers averaged more than 60 lines a day last month?": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-04-01..2026-04-30, per: day, tasks: {above: 60}}
- "average time to finish a pick task by zone this month": {asks: task_time, by: zone, task_kind: picking, period: 2026-05-01..2026-05-31}
- "who didn't do any picking on Monday": {either: [{asks: units_picked, by: operator, period: 2026-05-11..2026-05-11, units_picked: {at_most: 0}}, {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-11..2026-05-11, tasks: {at_most: 0}}]}
- "putaways completed per person per day this week": {asks: tasks, by: [operator, day], task_kind: putaway, status: done, dated_by: done, period: 2026-05-11..2026-05-17}
- "Which day of the week do we get the most orders?": {asks: orders, by: weekday, sort: desc, limit: 1}
- "orders placed by hour yesterday": {asks: orders, by: hour, period: 2026-05-12..2026-05-12}
- "how many waves did we run last week and what was the average number of tasks in each": {either: [{asks: tasks, by: wave, period: 2026-05-04..2026-05-10}, beyond]}
- "is [Danny Firth](operator) quicker than [Agnieszka Nowak](operator) on picks": {either: [{asks: task_time, by: operator, task_kind: picking, operator: [Danny Firth, Agnieszka Nowak]}, {asks: picks_per_active_hour, by: operator, operator: [Danny Firth, Agnieszka Nowak]}]}
- "short picked lines in May by product": {either: [{asks: tasks, by: product, task_kind: picking, difference: short, period: 2026-05-01..2026-05-31}, {asks: tasks, by: product, task_kind: picking, difference: short, period: 2026-05-01..2026-05-31, dated_by: done}]}
  "which zone were those in": {either: [{asks: tasks, by: zone, task_kind: picking, difference: short, period: 2026-05-01..2026-05-31}, {asks: tasks, by: zone, task_kind: picking, difference: short, period: 2026-05-01..2026-05-31, dated_by: done}]}
- "labour cost per case shipped": cannot
- "I've got the quarterly review on Friday. What was our on-time despatch rate in Q1?": {asks: on_time_rate, period: 2026-01-01..2026-03-31}
  "by month please": {asks: on_time_rate, by: month, period: 2026-01-01..2026-03-31}
  "and just [Swindon](warehouse)": {asks: on_time_rate, by: month, warehouse: Swindon, period: 2026-01-01..2026-03-31}
- "How full is each site?": {asks: utilisation, by: warehouse}
- "empty pallet bins per zone at [Wakefield](warehouse)": {either: [{asks: storage_locations, by: zone, occupancy: empty, warehouse: Wakefield}, {asks: storage_locations, by: zone, occupancy: empty, location_type: rack, warehouse: Wakefield}]}
- "Are we shipping more this month than at the same point last month?": {asks: units_shipped, period: 2026-05-01..2026-05-31, compare: previous}
- "count accuracy by site, last 90 days": {asks: count_accuracy, by: warehouse, period: 2026-02-13..2026-05-13}
- "Which zones are over 85% occupied?": {asks: utilisation, by: zone, utilisation: {above: 85}}
- "give me the headline numbers for April": cannot
- "How many orders went out late last week and which customers got the worst of it?": {either: [{asks: orders, by: customer, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due, sort: desc}, [{asks: orders, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due}, {asks: orders, by: customer, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due, sort: desc, limit: 10}]]}
- "What percentage of our bins are on hold?": {asks: storage_locations, part: {location_status: on_hold}}
- "inbound vs outbound units by week since March": {asks: [units_received, units_shipped], by: week, period: 2026-03-01..}
- "Which was our busiest day this year for orders shipped?": {asks: orders, by: day, status: shipped, dated_by: done, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "how many open orders are past due at each site": {asks: orders, by: warehouse, lateness: overdue}
  "how many of those are urgent": {asks: orders, by: warehouse, lateness: overdue, priority: urgent}
  "list them": {asks: orders, lateness: overdue, priority: urgent}
- "dock to stock time, average, last month": {asks: dock_to_stock_time, period: 2026-04-01..2026-04-30}
- "can you put that in a slide for me": {either: [cannot, {asks: export}]}
- "Total stock value at cost, please.": {asks: stock_value}
- "Stock value by owner and warehouse.": {asks: stock_value, by: [owner, warehouse]}
- "What is the value of damaged stock at [Swindon](warehouse)?": {asks: stock_value, stock_type: damaged, warehouse: Swindon}
  "By category?": {asks: stock_value, by: category, stock_type: damaged, warehouse: Swindon}
  "Which five products make up most of it?": {asks: stock_value, by: product, stock_type: damaged, warehouse: Swindon, sort: desc, limit: 5}
- "Value of stock older than 180 days, split by owner.": {asks: stock_value, by: owner, age: {above: 180}}
- "Could I have the stock ageing in 30-day bands, by value?": {asks: stock_value, by: age_band}
- "Net value of adjustments posted in April.": beyond
- "Who posted the most negative adjustments this quarter?": {either: [{asks: units_adjusted_down, by: operator, period: 2026-04-01..2026-06-30, sort: desc, limit: 1}, beyond]}
- "What proportion of total stock value sits in [Spirits](category)?": {asks: stock_value, part: {category: Spirits}}
- "Cost of goods shipped per month since January.": {asks: value_shipped, by: month, period: 2026-01-01..}
- "Please list products with more than £20,000 in stock and no shipments in the last 60 days.": {asks: stock_value, by: product, stock_value: {above: 20000}, days_idle: {at_least: 60}}
- "What was closing stock value on 30 April?": {either: [{asks: stock_value, period: 2026-04-30..2026-04-30}, beyond]}
- "Value of open purchase orders by supplier.": {asks: value_on_order, by: supplier}
  "Only the overdue ones.": {asks: value_on_order, by: supplier, lateness: overdue}
- "Stock turn by category for the last 90 days.": {asks: turnover, by: category, period: 2026-02-13..2026-05-13}
- "What gross margin did we make on [Harrow Hill](brand) last month?": cannot
- "How much is already expired, in pounds, and how much more goes in the next 30 days?": [{asks: stock_value, days_to_expiry: {below: 0}}, {asks: stock_value, days_to_expiry: {at_least: 0, at_most: 30}}]
- "Count variances by value, largest ten, this year.": {either: [beyond, {asks: value_lost, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}]}
- "skus with under 7 days cover": {asks: days_of_cover, by: product, days_of_cover: {below: 7}}
- "days of cover [Harrow Hill Dry Gin 70cl](product)": {asks: days_of_cover, product: Harrow Hill Dry Gin 70cl}
  "at [Swindon](warehouse) only": {asks: days_of_cover, product: Harrow Hill Dry Gin 70cl, warehouse: Swindon}
  "anything on order?": {asks: units_on_order, product: Harrow Hill Dry Gin 70cl, warehouse: Swindon}
- "which lines are below safety stock with no open PO": {either: [{asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, below_safety_stock: yes, units_on_order: {at_most: 0}}]}
- "weekly demand for [Cloudy Lemonade 330ml](product) last 12 weeks": {either: [{asks: units_shipped, by: week, product: Cloudy Lemonade 330ml, period: 2026-02-19..2026-05-13}, {asks: units_ordered, by: week, product: Cloudy Lemonade 330ml, period: 2026-02-19..2026-05-13}]}
- "supplier on time % this year worst first": {asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..2026-12-31, sort: asc}
- "avg lead time [Marlow Bottling](supplier) vs [Dales Brewing Co](supplier)": {asks: lead_time, by: supplier, supplier: [Marlow Bottling, Dales Brewing Co]}
- "fill rate by supplier april": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-04-30}
  "just the ones under 95": {asks: supplier_fill_rate, by: supplier, period: 2026-04-01..2026-04-30, supplier_fill_rate: {below: 95}}
- "which suppliers have we not ordered from since February": {either: [{asks: inbound_orders, by: supplier, period: 2026-02-01.., inbound_orders: {at_most: 0}}, {asks: inbound_orders, by: supplier, order_type: purchase, period: 2026-02-01.., inbound_orders: {at_most: 0}}]}
- "how many units are due in next week by day": {either: [{asks: units_on_order, by: day, period: 2026-05-18..2026-05-24}, {asks: units_planned, by: day, period: 2026-05-18..2026-05-24, dated_by: due}]}
- "ABC split of the range by units shipped": {either: [{asks: units_shipped, by: abc_class}, {asks: products, by: abc_class}]}
  "how many A lines are below safety": {asks: products, abc_class: A, below_safety_stock: yes}
- "fastest growing products april vs march": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 10}
- "[Cider](category) with more than 120 days cover": {asks: days_of_cover, by: product, category: Cider, days_of_cover: {above: 120}}
- "what do we have in [Wakefield](warehouse) that's at zero in [Swindon](warehouse)": {asks: on_hand, by: product, warehouse: Wakefield, product: {asks: products, out_of_stock: yes, warehouse: Swindon}}
- "how many POs from [Marlow Bottling](supplier) came in short this year": {either: [{asks: inbound_orders, order_type: purchase, supplier: Marlow Bottling, difference: short, period: 2026-01-01..2026-12-31, dated_by: done}, {asks: inbound_orders, order_type: purchase, supplier: Marlow Bottling, difference: short, status: completed, period: 2026-01-01..2026-12-31, dated_by: done}]}
- "forecast [Mixers](category) demand for June": cannot
- "top 20 sellers last 30 days with current stock alongside": {asks: [units_shipped, on_hand], by: product, period: 2026-04-14..2026-05-13, sort: desc, limit: 20}
- "number of skus per supplier": {either: [{asks: products, by: supplier}, {asks: products, by: product_supplier}]}
- "Hi, how many orders has [Crown & Anchor Inns](customer) placed this year?": {asks: orders, customer: Crown & Anchor Inns, period: 2026-01-01..2026-12-31}
  "how many of them went late": {either: [{asks: orders, customer: Crown & Anchor Inns, lateness: late, period: 2026-01-01..2026-12-31}, {asks: orders, customer: Crown & Anchor Inns, lateness: late, period: 2026-01-01..2026-12-31, dated_by: due}]}
  "and how does that compare with [Bargain Cellar](customer)?": {either: [{asks: orders, by: customer, customer: [Crown & Anchor Inns, Bargain Cellar], lateness: late, period: 2026-01-01..2026-12-31}, {asks: orders, by: customer, customer: [Crown & Anchor Inns, Bargain Cellar], lateness: late, period: 2026-01-01..2026-12-31, dated_by: due}]}
- "who are my top ten customers by volume this quarter": {asks: units_shipped, by: customer, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}
- "Which customers ordered in March but haven't since?": {asks: orders, by: customer, period: 2026-04-01.., orders: {at_most: 0}, customer: {asks: orders, by: customer, period: 2026-03-01..2026-03-31}}
- "what does [Bargain Cellar](customer) buy most of": {either: [{asks: units_shipped, by: product, customer: Bargain Cellar, sort: desc, limit: 1}, {asks: units_ordered, by: product, customer: Bargain Cellar, sort: desc, limit: 1}, {asks: units_shipped, by: product, customer: Bargain Cellar, sort: desc, limit: 10}]}
- "OTIF for [Northern Taverns](customer) month by month": {either: [beyond, {asks: [on_time_rate, fill_rate], by: month, customer: Northern Taverns}]}
- "customers with 3 or more late orders in the past month": {asks: orders, by: customer, lateness: late, period: 2026-04-14..2026-05-13, dated_by: due, orders: {at_least: 3}}
- "returns by customer this year, highest first": {either: [{asks: units_returned, by: customer, period: 2026-01-01..2026-12-31, sort: desc}, {asks: inbound_orders, by: customer, order_type: return, period: 2026-01-01..2026-12-31, sort: desc}]}
- "What share of [Fenwick Wines](owner)' shipments go to [Scotland](region)?": {asks: units_shipped, owner: Fenwick Wines, part: {region: Scotland}}
- "average order size for [Northern Taverns](customer) in units, this month against last": {asks: units_per_order, customer: Northern Taverns, period: 2026-05-01..2026-05-31, compare: previous}
- "how many different customers took [Rioja Crianza 75cl](product) in April": {asks: units_shipped, by: customer, product: Rioja Crianza 75cl, period: 2026-04-01..2026-04-30}
- "For our biggest customer, what were the top five products last month?": {either: [{asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, customer: {asks: units_shipped, by: customer, sort: desc, limit: 1}}, {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5, customer: {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}]}
- "which customers are ordering less than they were last quarter": {either: [{asks: units_ordered, by: customer, period: 2026-04-01..2026-06-30, compare: previous, units_ordered_change: {below: 0}}, {asks: orders, by: customer, period: 2026-04-01..2026-06-30, compare: previous, orders_change: {below: 0}}]}
- "orders by carrier this week": {asks: orders, by: carrier, period: 2026-05-11..2026-05-17}
- "total weight due out tomorrow by region": {asks: weight_ordered, by: region, period: 2026-05-14..2026-05-14, dated_by: due}
  "and cube": {asks: volume_ordered, by: region, period: 2026-05-14..2026-05-14, dated_by: due}
  "just [DPD](carrier)": {asks: volume_ordered, by: region, carrier: DPD, period: 2026-05-14..2026-05-14, dated_by: due}
- "tonnage shipped ex [Wakefield](warehouse) in april": {asks: weight_shipped, warehouse: Wakefield, period: 2026-04-01..2026-04-30}
- "carrier x region order count last month": {asks: orders, by: [carrier, region], period: 2026-04-01..2026-04-30}
- "open orders over 500kg": {asks: orders, status: open, weight_ordered: {above: 500}}
- "late % [Palletline](carrier) vs [DPD](carrier)": {either: [{asks: orders, by: carrier, carrier: [Palletline, DPD], part: {lateness: late}}, {asks: on_time_rate, by: carrier, carrier: [Palletline, DPD]}]}
- "avg weight per order by carrier": beyond
- "how many urgent orders for [South West](region) still not shipped and due by friday": {asks: orders, status: open, priority: urgent, region: South West, period: ..2026-05-15, dated_by: due}
- "which carriers had nothing from us last week": {either: [{asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, orders: {at_most: 0}}, {asks: orders, by: carrier, period: 2026-05-04..2026-05-10, orders: {at_most: 0}}, {asks: units_shipped, by: carrier, period: 2026-05-04..2026-05-10, units_shipped: {at_most: 0}}]}
- "freight spend by carrier ytd": cannot
- "5 heaviest orders shipped yesterday": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, sort: weight_ordered desc, limit: 5}, {asks: weight_shipped, by: order, period: 2026-05-12..2026-05-12, sort: desc, limit: 5}]}
- "shipped orders with no tracking number, count by carrier": beyond
- role: customer
  "What's our total stock by site, in units and value?": {asks: [on_hand, stock_value], by: warehouse}
- role: customer
  "our top 10 products by units shipped in April": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
  "and the slowest 10": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: asc, limit: 10}
- role: customer
  "How many cubic metres are we taking up at [Swindon](warehouse)?": {asks: stock_volume, warehouse: Swindon}
- role: customer
  "weekly orders shipped since the start of March": {asks: orders, by: week, status: shipped, dated_by: done, period: 2026-03-01..}
- role: customer
  "What percentage of our stock expires within 90 days?": {asks: on_hand, part: {days_to_expiry: {at_least: 0, at_most: 90}}}
- role: customer
  "Which of our products haven't moved in two months?": {asks: on_hand, by: product, days_idle: {at_least: 60}}
  "what are they worth in total": {either: [{asks: stock_value, days_idle: {at_least: 60}}, {asks: stock_value, product: those}]}
- role: customer
  "shipments by region and category last month": {asks: units_shipped, by: [region, category], period: 2026-04-01..2026-04-30}
- role: customer
  "How long on average between us placing an order and you shipping it?": {asks: order_cycle_time}
- role: customer
  "how many bins do we occupy": {asks: locations_in_stock}
- role: customer
  "units received vs units shipped for [Prosecco Brut 75cl](product) this year": {asks: [units_received, units_shipped], product: Prosecco Brut 75cl, period: 2026-01-01..2026-12-31}
- role: customer
  "How does our on-time rate compare with your other clients'?": {asks: on_time_rate, by: owner}
- role: customer
  "how much of our stock is reserved vs free": {asks: [locked, available]}
- role: customer
  "Did we ship more [Red Wine](category) or [White Wine](category) in Q1?": {asks: units_shipped, by: category, category: [Red Wine, White Wine], period: 2026-01-01..2026-03-31}
- role: customer
  "what will our storage invoice be for May": cannot
- "bins not counted in the last 6 months, how many per zone": beyond
- "transfers per week at [Wakefield](warehouse), is it going up?": {asks: movements, by: week, movement_type: transfer, warehouse: Wakefield}
- "products spread over more than 5 bins": {asks: locations_in_stock, by: product, locations_in_stock: {above: 5}}
- role: operator
  "how many lines have i picked this week vs last week": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-11..2026-05-17, compare: previous}
- role: operator
  "open putaways older than 2 days by zone": {asks: tasks, by: zone, task_kind: putaway, status: open, hours_open: {above: 48}}
- "Write off everything that's expired in zone [BK](zone).": {asks: edit}
- "What share of units shipped comes from the top 20 products?": {either: [{asks: units_shipped, by: product, share: true, sort: desc, limit: 20}, {asks: units_shipped, part: {product: {asks: units_shipped, by: product, sort: desc, limit: 20}}}]}
- "how do you work out days of cover": {asks: days_of_cover, with: {define: true}}
