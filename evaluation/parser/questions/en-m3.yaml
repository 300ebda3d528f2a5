- "[York](warehouse) [drinks](category) shipped qty, Tue only, this year, per customer": {asks: units_shipped, warehouse: York, category: drinks, period: 2026-01-01..2026-12-31, weekday: tuesday, by: customer}
  "Wednesdays?": {asks: units_shipped, warehouse: York, category: drinks, period: 2026-01-01..2026-12-31, weekday: wednesday, by: customer}
  "ignore [Acme](customer)": {asks: units_shipped, warehouse: York, category: drinks, period: 2026-01-01..2026-12-31, weekday: wednesday, by: customer, customer: {is_not: Acme}}
- "Hi, would you mind pulling units shipped for [Fernway](owner) by category and month for this year?": {asks: units_shipped, owner: Fernway, by: [category, month], period: 2026-01-01..2026-12-31}
- "Other than [Dallas](warehouse), which warehouse sent [Acme](customer) the most units last week?": {asks: units_shipped, warehouse: {is_not: Dallas}, customer: Acme, period: 2026-05-04..2026-05-10, by: warehouse, sort: desc, limit: 1}
- "How much did we ship per week on average to [Pine Retail](customer) last quarter, not including [SKU-2231](product)?": {asks: units_shipped, customer: Pine Retail, period: 2026-01-01..2026-03-31, product: {is_not: SKU-2231}, per: week}
- "What proportion of [P-100](product) units shipped in March went out on urgent orders?": {asks: units_shipped, product: P-100, period: 2026-03-01..2026-03-31, part: {priority: urgent}}
- "Of everything [Leeds](warehouse) received this month, how much came from [Harland Mills](supplier) in percentage terms?": {asks: units_received, warehouse: Leeds, period: 2026-05-01..2026-05-31, part: {supplier: Harland Mills}}
  "and from [Orion Supply](supplier)?": {asks: units_received, warehouse: Leeds, period: 2026-05-01..2026-05-31, part: {supplier: Orion Supply}}
- "Weeks this year in which [WH3](warehouse) received more than 5000 units of [snacks](category)": {asks: units_received, warehouse: WH3, category: snacks, by: week, period: 2026-01-01..2026-12-31, units_received: {above: 5000}}
- "receipts in units, [Acme Ltd](owner), [York](warehouse), Q1 vs same quarter last year": {either: [{asks: units_received, owner: Acme Ltd, warehouse: York, period: 2026-01-01..2026-03-31, compare: year_before}, {asks: units_received, owner: Acme Ltd, warehouse: York, period: 2026-01-01..2026-03-31, against: 2025-01-01..2025-03-31}]}
- "Which 5 suppliers increased their units received the most at [Leeds](warehouse) in April over March?": {asks: units_received, warehouse: Leeds, by: supplier, period: 2026-04-01..2026-04-30, compare: previous, sort: units_received_change desc, limit: 5}
- "monthly average units returned [Metro Mart](customer) [dairy](category) this year": {asks: units_returned, customer: Metro Mart, category: dairy, period: 2026-01-01..2026-12-31, per: month}
- "Whose returns went up in units last month at [WH3](warehouse), by customer?": {asks: units_returned, warehouse: WH3, by: customer, period: 2026-04-01..2026-04-30, compare: previous, units_returned_change: {above: 0}}
- "On what day of the week does [Bristol](warehouse) get the most returned units, over the past 90 days?": {asks: units_returned, warehouse: Bristol, period: 2026-02-13..2026-05-13, by: weekday, sort: desc, limit: 1}
- "write-offs in units by zone and operator [WH3](warehouse) in March": {asks: units_adjusted_down, warehouse: WH3, period: 2026-03-01..2026-03-31, by: [zone, operator]}
- "Each owner's share of the value written off at [Reno](warehouse) last quarter, please": {asks: value_adjusted_down, warehouse: Reno, period: 2026-01-01..2026-03-31, by: owner, share: true}
  "which is biggest?": {asks: value_adjusted_down, warehouse: Reno, period: 2026-01-01..2026-03-31, by: owner, share: true, sort: desc, limit: 1}
- "Daily average number of stock movements in zone [C2](zone) at [York](warehouse) last quarter": {asks: movements, zone: C2, warehouse: York, period: 2026-01-01..2026-03-31, per: day}
- "adjustments by [u12](operator) at [Dallas](warehouse) over 20 units in April": {asks: movements, operator: u12, warehouse: Dallas, period: 2026-04-01..2026-04-30, movement_type: adjustment, quantity: {above: 20}}
- "Which 5 products had the largest net change at [Bristol](warehouse) last quarter for [Fernway](owner)?": {asks: net_change, warehouse: Bristol, period: 2026-01-01..2026-03-31, owner: Fernway, by: product, sort: desc, limit: 5}
- "kg shipped [Bristol](warehouse) [cleaning](category) by weekday this year": {asks: weight_shipped, warehouse: Bristol, category: cleaning, period: 2026-01-01..2026-12-31, by: weekday}
- "What share of the weight [York](warehouse) shipped this year went out at weekends?": {asks: weight_shipped, warehouse: York, period: 2026-01-01..2026-12-31, part: {weekday: [saturday, sunday]}}
- "Show the days in March when [Bristol](warehouse) took in over 2000 kg from [Delta Foods](supplier)": {asks: weight_received, period: 2026-03-01..2026-03-31, warehouse: Bristol, supplier: Delta Foods, by: day, weight_received: {above: 2000}}
- "volume shipped [Bluebell Cafe](customer) [WH3](warehouse) this month vs last": {asks: volume_shipped, customer: Bluebell Cafe, warehouse: WH3, period: 2026-05-01..2026-05-31, compare: previous}
  "against February": {asks: volume_shipped, customer: Bluebell Cafe, warehouse: WH3, period: 2026-05-01..2026-05-31, against: 2026-02-01..2026-02-28}
- "Who are the top three suppliers by volume received at [WH3](warehouse) in March?": {asks: volume_received, warehouse: WH3, period: 2026-03-01..2026-03-31, by: supplier, sort: desc, limit: 3}
- "avg daily shipped value [Tarn](owner) [Bristol](warehouse) in March weekdays only": {asks: value_shipped, owner: Tarn, warehouse: Bristol, period: 2026-03-01..2026-03-31, per: day, weekday: [monday, tuesday, wednesday, thursday, friday]}
- "I want the customers with a shipped value below 1000 at [Dallas](warehouse) last quarter": {asks: value_shipped, warehouse: Dallas, period: 2026-01-01..2026-03-31, by: customer, value_shipped: {below: 1000}}
- "received value [toys](category) [Leeds](warehouse) last month MoM by supplier": {asks: value_received, category: toys, warehouse: Leeds, by: supplier, period: 2026-04-01..2026-04-30, compare: previous}
  "only the ones that dropped": {asks: value_received, category: toys, warehouse: Leeds, by: supplier, period: 2026-04-01..2026-04-30, compare: previous, value_received_change: {below: 0}}
- "return rate by customer and month [cleaning](category) this year": {asks: return_rate, category: cleaning, by: [customer, month], period: 2026-01-01..2026-12-31}
- "Did the return rate on [oat milk](product) for [Acme](customer) go up in April compared to March?": {asks: return_rate, product: oat milk, customer: Acme, period: 2026-04-01..2026-04-30, compare: previous}
- "slowest 10 products by turnover [dairy](category) [WH3](warehouse) last month": {asks: turnover, category: dairy, warehouse: WH3, period: 2026-04-01..2026-04-30, by: product, sort: asc, limit: 10}
  "fastest 10": {asks: turnover, category: dairy, warehouse: WH3, period: 2026-04-01..2026-04-30, by: product, sort: desc, limit: 10}
  "for [drinks](category)": {asks: turnover, category: drinks, warehouse: WH3, period: 2026-04-01..2026-04-30, by: product, sort: desc, limit: 10}
- "How many normal-priority orders did [Acme](customer) place on Fridays in Q1, per warehouse?": {asks: orders, customer: Acme, period: 2026-01-01..2026-03-31, priority: normal, weekday: friday, by: warehouse}
- "busiest hour for urgent orders [Dallas](warehouse) in Q1": {asks: orders, warehouse: Dallas, period: 2026-01-01..2026-03-31, priority: urgent, by: hour, sort: desc, limit: 1}
- "Give me the urgent share of orders for each customer at [WH3](warehouse) last month": {asks: orders, warehouse: WH3, period: 2026-04-01..2026-04-30, by: customer, part: {priority: urgent}}
  "by month instead": {asks: orders, warehouse: WH3, period: 2026-04-01..2026-04-30, by: month, part: {priority: urgent}}
- "Customers with 3 or fewer orders at [Reno](warehouse) in March": {asks: orders, warehouse: Reno, period: 2026-03-01..2026-03-31, by: customer, orders: {at_most: 3}}
- "orders containing [SKU-2231](product) from [Acme](customer) by week last month": {asks: orders, product: SKU-2231, customer: Acme, period: 2026-04-01..2026-04-30, by: week}
- "cancellation rate by weekday [Pine Retail](customer) [Dallas](warehouse) in April": {asks: cancellation_rate, customer: Pine Retail, warehouse: Dallas, period: 2026-04-01..2026-04-30, by: weekday}
- "Please compare cancellation rates by warehouse for [Acme Ltd](owner), Q1 against last year's Q1": {either: [{asks: cancellation_rate, owner: Acme Ltd, by: warehouse, period: 2026-01-01..2026-03-31, compare: year_before}, {asks: cancellation_rate, owner: Acme Ltd, by: warehouse, period: 2026-01-01..2026-03-31, against: 2025-01-01..2025-03-31}]}
- "Which 5 customers had the most orders shipped late from [Reno](warehouse) last month?": {asks: orders, warehouse: Reno, period: 2026-04-01..2026-04-30, lateness: late, dated_by: due, by: customer, sort: desc, limit: 5}
- "orders due next week [Leeds](warehouse) [Tarn](owner) by day": {asks: orders, warehouse: Leeds, owner: Tarn, dated_by: due, period: 2026-05-18..2026-05-24, by: day}
  "urgent ones": {asks: orders, warehouse: Leeds, owner: Tarn, dated_by: due, period: 2026-05-18..2026-05-24, by: day, priority: urgent}
- "OTD % [Acme](customer) urgent last quarter by warehouse": {asks: on_time_rate, customer: Acme, period: 2026-01-01..2026-03-31, priority: urgent, by: warehouse}
- "In which weeks this year was [York](warehouse)'s on-time rate for [Pine Retail](customer) below 90%?": {asks: on_time_rate, warehouse: York, customer: Pine Retail, by: week, period: 2026-01-01..2026-12-31, on_time_rate: {below: 90}}
- "Which customers saw their on-time rate fall at [WH3](warehouse) last month?": {asks: on_time_rate, warehouse: WH3, by: customer, period: 2026-04-01..2026-04-30, compare: previous, on_time_rate_change: {below: 0}}
- "What's the on-time rate at [WH3](warehouse) in April if you take out [Acme](customer)?": {asks: on_time_rate, warehouse: WH3, period: 2026-04-01..2026-04-30, customer: {is_not: Acme}}
- "cycle time [Acme Ltd](owner) [Leeds](warehouse) April vs March by priority": {asks: order_cycle_time, owner: Acme Ltd, warehouse: Leeds, by: priority, period: 2026-04-01..2026-04-30, compare: previous}
- "Which warehouse had the shortest order cycle time for [Acme](customer) this month?": {asks: order_cycle_time, customer: Acme, period: 2026-05-01..2026-05-31, by: warehouse, sort: asc, limit: 1}
- "order lines by hour [WH3](warehouse) Mondays last month": {asks: order_lines, warehouse: WH3, period: 2026-04-01..2026-04-30, weekday: monday, by: hour}
- "The top 10 products by order lines for [Metro Mart](customer) at [Dallas](warehouse) this month, please": {asks: order_lines, customer: Metro Mart, warehouse: Dallas, period: 2026-05-01..2026-05-31, by: product, sort: desc, limit: 10}
- "How many units a week does [Pine Retail](customer) order of [SKU-2231](product) on average, in April?": {asks: units_ordered, customer: Pine Retail, product: SKU-2231, period: 2026-04-01..2026-04-30, per: week}
- "Products of which [Bluebell Cafe](customer) ordered at least 200 units this month, bar [cleaning](category)": {asks: units_ordered, customer: Bluebell Cafe, period: 2026-05-01..2026-05-31, category: {is_not: cleaning}, by: product, units_ordered: {at_least: 200}}
- "ordered weight by customer [Dallas](warehouse) over the past 90 days top 5": {asks: weight_ordered, warehouse: Dallas, period: 2026-02-13..2026-05-13, by: customer, sort: desc, limit: 5}
- "ordered volume [Tarn](owner) by week last month urgent": {asks: volume_ordered, owner: Tarn, period: 2026-04-01..2026-04-30, by: week, priority: urgent}
- "What percentage of the value ordered at [Dallas](warehouse) in March came from urgent orders?": {asks: value_ordered, warehouse: Dallas, period: 2026-03-01..2026-03-31, part: {priority: urgent}}
- "average order size in units [Acme](customer) vs [Bluebell Cafe](customer) in the last 30 days": {asks: units_per_order, customer: [Acme, Bluebell Cafe], period: 2026-04-14..2026-05-13, by: customer}
- "Which 3 customers have the fewest lines per order at [York](warehouse) in Q1?": {asks: lines_per_order, warehouse: York, period: 2026-01-01..2026-03-31, by: customer, sort: asc, limit: 3}
- "Which products have more than 100 units still to ship to [Pine Retail](customer) from [WH3](warehouse)?": {asks: units_to_ship, customer: Pine Retail, warehouse: WH3, by: product, units_to_ship: {above: 100}}
- "What is the value still to ship on overdue orders at [Leeds](warehouse), by customer?": {asks: value_to_ship, warehouse: Leeds, lateness: overdue, by: customer}
- "fill rate by customer and warehouse last week w/o [cleaning](category)": {asks: fill_rate, period: 2026-05-04..2026-05-10, category: {is_not: cleaning}, by: [customer, warehouse]}
- "For [Acme](customer), which category had the worst fill rate at [WH3](warehouse) in Q1?": {asks: fill_rate, customer: Acme, warehouse: WH3, period: 2026-01-01..2026-03-31, by: category, sort: asc, limit: 1}
- "POs per week on average [V-118](supplier) [Bristol](warehouse) in April": {asks: inbound_orders, supplier: V-118, warehouse: Bristol, period: 2026-04-01..2026-04-30, order_type: purchase, per: week}
- "What share of [York](warehouse)'s inbound orders this year were returns?": {asks: inbound_orders, warehouse: York, period: 2026-01-01..2026-12-31, part: {order_type: return}}
- "late deliveries by supplier and month [Dallas](warehouse) this year": {asks: inbound_orders, warehouse: Dallas, lateness: late, dated_by: done, by: [supplier, month], period: 2026-01-01..2026-12-31}
- "Suppliers under 85% on time at [Reno](warehouse) last month, worst first": {asks: supplier_on_time_rate, warehouse: Reno, period: 2026-04-01..2026-04-30, by: supplier, supplier_on_time_rate: {below: 85}, sort: asc}
  "at [Bristol](warehouse)": {asks: supplier_on_time_rate, warehouse: Bristol, period: 2026-04-01..2026-04-30, by: supplier, supplier_on_time_rate: {below: 85}, sort: asc}
  "last week": {asks: supplier_on_time_rate, warehouse: Bristol, period: 2026-05-04..2026-05-10, by: supplier, supplier_on_time_rate: {below: 85}, sort: asc}
- "avg lead time [Orion Supply](supplier) [Reno](warehouse) Q1 YoY": {either: [{asks: lead_time, supplier: Orion Supply, warehouse: Reno, period: 2026-01-01..2026-03-31, compare: year_before}, {asks: lead_time, supplier: Orion Supply, warehouse: Reno, period: 2026-01-01..2026-03-31, against: 2025-01-01..2025-03-31}]}
- "Which 3 suppliers of [toys](category) had the shortest lead time this month?": {asks: lead_time, category: toys, period: 2026-05-01..2026-05-31, by: supplier, sort: asc, limit: 3}
- "planned units by supplier [Leeds](warehouse) [Tarn](owner) in April top 5": {asks: units_planned, warehouse: Leeds, owner: Tarn, period: 2026-04-01..2026-04-30, by: supplier, sort: desc, limit: 5}
- "Which [snacks](category) products have over 500 units on order from [Delta Foods](supplier)?": {asks: units_on_order, category: snacks, supplier: Delta Foods, by: product, units_on_order: {above: 500}}
- "on-order value [Tarn](owner) by warehouse and supplier": {asks: value_on_order, owner: Tarn, by: [warehouse, supplier]}
- "How many units short was [Orion Supply](supplier) each month this year at [Leeds](warehouse)?": {asks: units_short, supplier: Orion Supply, warehouse: Leeds, by: month, period: 2026-01-01..2026-12-31}
  "compared to [V-118](supplier)": {asks: units_short, supplier: V-118, warehouse: Leeds, by: month, period: 2026-01-01..2026-12-31}
- "[Harland Mills](supplier) supplier fill rate by category [WH3](warehouse) last month": {asks: supplier_fill_rate, supplier: Harland Mills, warehouse: WH3, period: 2026-04-01..2026-04-30, by: category}
- "putaways done by operator and day [Leeds](warehouse) last week": {asks: tasks, warehouse: Leeds, status: done, dated_by: done, task_kind: putaway, by: [operator, day], period: 2026-05-04..2026-05-10}
- "Who finished at least 200 picks in zone [P1](zone) in April?": {asks: tasks, zone: P1, period: 2026-04-01..2026-04-30, status: done, dated_by: done, task_kind: picking, by: operator, tasks: {at_least: 200}}
- "How many units were picked between 2pm and 5pm at [Leeds](warehouse) this year, by zone?": {asks: units_picked, warehouse: Leeds, period: 2026-01-01..2026-12-31, by: zone, hour: {at_least: 14, below: 17}}
- "What percentage of the units picked at [York](warehouse) in March did [Maria](operator) pick?": {asks: units_picked, warehouse: York, period: 2026-03-01..2026-03-31, part: {operator: Maria}}
- "bottom 3 pickers by units [Dallas](warehouse) in March not [Maria](operator)": {asks: units_picked, warehouse: Dallas, period: 2026-03-01..2026-03-31, operator: {is_not: Maria}, by: operator, sort: asc, limit: 3}
- "putaway units [drinks](category) [Bristol](warehouse) this week vs last week by zone": {asks: units_put_away, category: drinks, warehouse: Bristol, by: zone, period: 2026-05-11..2026-05-17, compare: previous}
- "Each operator's share of units put away for [Acme Ltd](owner) over the past 90 days": {asks: units_put_away, owner: Acme Ltd, period: 2026-02-13..2026-05-13, by: operator, share: true}
- "mean task time by task type and warehouse this year": {asks: task_time, period: 2026-01-01..2026-12-31, by: [task_kind, warehouse]}
- "pick rate per hour by weekday [Maria](operator) last month": {asks: picks_per_active_hour, operator: Maria, period: 2026-04-01..2026-04-30, by: weekday}
- "Suppliers whose dock-to-stock time at [Bristol](warehouse) exceeded 6 hours this year": {either: [{asks: dock_to_stock_time, warehouse: Bristol, period: 2026-01-01..2026-12-31, by: supplier, dock_to_stock_time: {above: 6}}, {asks: task_time, warehouse: Bristol, period: 2026-01-01..2026-12-31, by: supplier, dock_to_stock_time: {above: 6}, task_kind: putaway}]}
  "12 hours": {either: [{asks: dock_to_stock_time, warehouse: Bristol, period: 2026-01-01..2026-12-31, by: supplier, dock_to_stock_time: {above: 12}}, {asks: task_time, warehouse: Bristol, period: 2026-01-01..2026-12-31, by: supplier, dock_to_stock_time: {above: 12}, task_kind: putaway}]}
- "lines counted per day on average [Dallas](warehouse) [Dev](operator) this month": {asks: lines_counted, warehouse: Dallas, operator: Dev, period: 2026-05-01..2026-05-31, per: day}
- "gains and losses by category [York](warehouse) [Tarn](owner) in March": {asks: [gains, losses], warehouse: York, owner: Tarn, period: 2026-03-01..2026-03-31, by: category}
- "Products with count losses worth more than 300 at [Dallas](warehouse) over the past 90 days": {asks: value_lost, warehouse: Dallas, period: 2026-02-13..2026-05-13, by: product, value_lost: {above: 300}}
- "3 least accurate zones in counts [York](warehouse) last quarter": {asks: count_accuracy, warehouse: York, period: 2026-01-01..2026-03-31, by: zone, sort: asc, limit: 3}
  "by category": {asks: count_accuracy, warehouse: York, period: 2026-01-01..2026-03-31, by: category, sort: asc, limit: 3}
- "A-class stock value [Reno](warehouse) by owner": {asks: stock_value, warehouse: Reno, abc_class: A, by: owner}
- "How much of [Fernway](owner)'s stock value at [Leeds](warehouse) is older than 90 days, as a percent?": {asks: stock_value, owner: Fernway, warehouse: Leeds, part: {age: {above: 90}}}
- "available units [snacks](category) by owner and warehouse, no [V-118](supplier)": {asks: available, category: snacks, supplier: {is_not: V-118}, by: [owner, warehouse]}
- "What percent of the locked units at [York](warehouse) belong to [Fernway](owner)?": {asks: locked, warehouse: York, part: {owner: Fernway}}
- "top 5 products by stock volume zone [B](zone) [Dallas](warehouse)": {asks: stock_volume, zone: B, warehouse: Dallas, by: product, sort: desc, limit: 5}
- "Owners with over 10000 kg of stock at [York](warehouse)": {asks: stock_weight, warehouse: York, by: owner, stock_weight: {above: 10000}}
- "mean age by warehouse and category for [Tarn](owner)": {asks: mean_age, owner: Tarn, by: [warehouse, category]}
- "Categories with less than 14 days of cover at [Dallas](warehouse), not counting [Acme Ltd](owner)": {asks: days_of_cover, warehouse: Dallas, owner: {is_not: Acme Ltd}, by: category, days_of_cover: {below: 14}}
  "under a week": {asks: days_of_cover, warehouse: Dallas, owner: {is_not: Acme Ltd}, by: category, days_of_cover: {below: 7}}
- "Which 3 categories had the highest closing stock at [Bristol](warehouse) in March?": {either: [{asks: on_hand, warehouse: Bristol, by: category, period: 2026-03-01..2026-03-31, sort: desc, limit: 3}, {asks: closing_stock, warehouse: Bristol, by: category, period: 2026-03-01..2026-03-31, sort: desc, limit: 3}]}
- "Suppliers whose products have a shortfall above 100 at [Bristol](warehouse)": {asks: shortfall, warehouse: Bristol, by: supplier, shortfall: {above: 100}}
- "Which two zones at [Reno](warehouse) have the lowest utilisation?": {asks: utilisation, warehouse: Reno, by: zone, sort: asc, limit: 2}
- "overdue orders for the customer that ordered the most this month": {asks: orders, lateness: overdue, customer: {asks: units_ordered, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "on-time rate for the customer with the most orders this month": {asks: on_time_rate, customer: {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "how much stock of the product that sold the most last week": {asks: on_hand, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "days of cover for the product with the most returns in April": {asks: days_of_cover, product: {asks: units_returned, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "how many open tasks for the picker that picked the most this month": {asks: tasks, status: open, operator: {asks: units_picked, by: operator, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
