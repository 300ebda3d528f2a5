- "units shipped [Acme](customer) [cleaning](category) [York](warehouse) by week in Q1": {asks: units_shipped, customer: Acme, category: cleaning, warehouse: York, period: 2026-01-01..2026-03-31, by: week}
  "leave out Fridays": {asks: units_shipped, customer: Acme, category: cleaning, warehouse: York, period: 2026-01-01..2026-03-31, by: week, weekday: {is_not: friday}}
  "by product instead": {asks: units_shipped, customer: Acme, category: cleaning, warehouse: York, period: 2026-01-01..2026-03-31, by: product, weekday: {is_not: friday}}
  "just the top 5": {asks: units_shipped, customer: Acme, category: cleaning, warehouse: York, period: 2026-01-01..2026-03-31, by: product, weekday: {is_not: friday}, sort: desc, limit: 5}
- "Could you show what we shipped to each customer in the last 30 days on urgent orders, in units, leaving out [toys](category)?": {asks: units_shipped, period: 2026-04-14..2026-05-13, category: {is_not: toys}, by: customer, priority: urgent}
- "How much of the [dairy](category) shipped last quarter left from [WH3](warehouse), as a percentage?": {asks: units_shipped, category: dairy, period: 2026-01-01..2026-03-31, part: {warehouse: WH3}}
- "Which 3 categories fell the most in units shipped to [Acme](customer), April against March?": {asks: units_shipped, customer: Acme, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 3}
- "units shipped last quarter to our biggest customer by orders": {either: [{asks: units_shipped, period: 2026-01-01..2026-03-31, customer: {asks: orders, sort: desc, limit: 1, by: customer}}, {asks: units_shipped, period: 2026-01-01..2026-03-31, customer: {asks: orders, sort: desc, limit: 1, by: customer}, by: customer}]}
- "units received [Orion Supply](supplier) [Reno](warehouse) Mondays over the past 90 days": {asks: units_received, supplier: Orion Supply, warehouse: Reno, period: 2026-02-13..2026-05-13, weekday: monday}
  "same for [Harland Mills](supplier)": {asks: units_received, supplier: Harland Mills, warehouse: Reno, period: 2026-02-13..2026-05-13, weekday: monday}
  "split that by category": {asks: units_received, supplier: Harland Mills, warehouse: Reno, period: 2026-02-13..2026-05-13, weekday: monday, by: category}
- "Please rank suppliers by units of [toys](category) received at [Bristol](warehouse) this month": {asks: units_received, category: toys, warehouse: Bristol, period: 2026-05-01..2026-05-31, by: supplier, sort: desc}
- "On an average day in the last 30 days, how many units did [Bristol](warehouse) receive for [Acme Ltd](owner)?": {asks: units_received, period: 2026-04-14..2026-05-13, warehouse: Bristol, owner: Acme Ltd, per: day}
- "units received before noon by warehouse last month, not [Delta Foods](supplier)": {asks: units_received, period: 2026-04-01..2026-04-30, supplier: {is_not: Delta Foods}, by: warehouse, hour: {below: 12}}
- "returned units by customer and category [Leeds](warehouse) in March": {asks: units_returned, warehouse: Leeds, period: 2026-03-01..2026-03-31, by: [customer, category]}
- "Which customers sent back more than 40 units of [drinks](category) over the past 90 days?": {asks: units_returned, category: drinks, period: 2026-02-13..2026-05-13, by: customer, units_returned: {above: 40}}
  "make it 100": {asks: units_returned, category: drinks, period: 2026-02-13..2026-05-13, by: customer, units_returned: {above: 100}}
  "at [York](warehouse) only": {asks: units_returned, category: drinks, period: 2026-02-13..2026-05-13, by: customer, units_returned: {above: 100}, warehouse: York}
- "I'd like each product's share of the units that [K-204](customer) returned last quarter": {asks: units_returned, customer: K-204, period: 2026-01-01..2026-03-31, by: product, share: true}
- "units returned [dairy](category) [WH3](warehouse) April vs February": {asks: units_returned, category: dairy, warehouse: WH3, period: 2026-04-01..2026-04-30, against: 2026-02-01..2026-02-28}
- "units adjusted up by operator [Reno](warehouse) in the last 30 days": {asks: units_adjusted_up, warehouse: Reno, period: 2026-04-14..2026-05-13, by: operator}
- "How many units of [toys](category) were adjusted upwards in zone [C2](zone) this year?": {asks: units_adjusted_up, category: toys, zone: C2, period: 2026-01-01..2026-12-31}
- "Top 5 products by units written off at [Leeds](warehouse) in March, excluding [toys](category) please": {asks: units_adjusted_down, warehouse: Leeds, period: 2026-03-01..2026-03-31, category: {is_not: toys}, by: product, sort: desc, limit: 5}
  "and in value?": {asks: value_adjusted_down, warehouse: Leeds, period: 2026-03-01..2026-03-31, category: {is_not: toys}, by: product, sort: desc, limit: 5}
  "for [Fernway](owner)": {asks: value_adjusted_down, warehouse: Leeds, period: 2026-03-01..2026-03-31, category: {is_not: toys}, by: product, sort: desc, limit: 5, owner: Fernway}
- "units adjusted down [op03](operator) weekends this year": {either: [{asks: units_adjusted_down, operator: op03, period: 2026-01-01..2026-12-31, weekday: [saturday, sunday]}, {asks: units_adjusted_down, operator: op03, period: 2026-01-01..2026-12-31, weekday: [saturday, sunday], by: weekday}]}
- "Which categories had write-offs worth over 2000 at [Bristol](warehouse) over the past 90 days?": {asks: value_adjusted_down, warehouse: Bristol, period: 2026-02-13..2026-05-13, by: category, value_adjusted_down: {above: 2000}}
- "write-off value [Tarn](owner) monthly this year": {asks: value_adjusted_down, owner: Tarn, by: month, period: 2026-01-01..2026-12-31}
- "movements by operator and type [Reno](warehouse) in Q1": {asks: movements, warehouse: Reno, period: 2026-01-01..2026-03-31, by: [operator, movement_type]}
- "How many transfers did [Dev](operator) make in zone [B](zone) after 6pm in April?": {asks: movements, operator: Dev, zone: B, period: 2026-04-01..2026-04-30, movement_type: transfer, hour: {at_least: 18}}
- "What proportion of [York](warehouse)'s stock movements in the last 30 days were adjustments?": {asks: movements, warehouse: York, period: 2026-04-14..2026-05-13, part: {movement_type: adjustment}}
- "net change [cleaning](category) [Reno](warehouse) weekly this year": {asks: net_change, category: cleaning, warehouse: Reno, period: 2026-01-01..2026-12-31, by: week}
- "Could I see the net stock change for [Acme Ltd](owner) by category this year, without [WH3](warehouse)?": {asks: net_change, owner: Acme Ltd, period: 2026-01-01..2026-12-31, warehouse: {is_not: WH3}, by: category}
- "weight shipped [Acme](customer) urgent by month this year": {asks: weight_shipped, customer: Acme, priority: urgent, by: month, period: 2026-01-01..2026-12-31}
  "drop the urgent filter": {asks: weight_shipped, customer: Acme, by: month, period: 2026-01-01..2026-12-31}
  "volume instead": {asks: volume_shipped, customer: Acme, by: month, period: 2026-01-01..2026-12-31}
- "How many kilos a day did [Bristol](warehouse) ship on average in the last 30 days, not counting [Pine Retail](customer)?": {asks: weight_shipped, warehouse: Bristol, period: 2026-04-14..2026-05-13, customer: {is_not: Pine Retail}, per: day}
- "Which customers took more than 500 kg of [toys](category) in Q1?": {asks: weight_shipped, category: toys, period: 2026-01-01..2026-03-31, by: customer, weight_shipped: {above: 500}}
- "weight received by supplier [Leeds](warehouse) in the last 30 days bottom 3": {asks: weight_received, warehouse: Leeds, period: 2026-04-14..2026-05-13, by: supplier, sort: asc, limit: 3}
- "Please compare the weight received from [V-118](supplier) at [York](warehouse) in April with a year earlier": {either: [{asks: weight_received, supplier: V-118, warehouse: York, period: 2026-04-01..2026-04-30, compare: year_before}, {asks: weight_received, supplier: V-118, warehouse: York, period: 2026-04-01..2026-04-30, against: 2025-04-01..2025-04-30}]}
- "What is each owner's share of the volume shipped from [Reno](warehouse) this year?": {asks: volume_shipped, warehouse: Reno, period: 2026-01-01..2026-12-31, by: owner, share: true}
- "cubic metres shipped [drinks](category) Saturdays in the last 30 days by warehouse": {asks: volume_shipped, category: drinks, period: 2026-04-14..2026-05-13, weekday: saturday, by: warehouse}
- "volume received [Fernway](owner) [WH3](warehouse) by weekday in the last 30 days": {asks: volume_received, owner: Fernway, warehouse: WH3, period: 2026-04-14..2026-05-13, by: weekday}
- "What's the average weekly volume received from [Harland Mills](supplier) at [WH3](warehouse) over the past 90 days?": {asks: volume_received, supplier: Harland Mills, warehouse: WH3, period: 2026-02-13..2026-05-13, per: week}
- "value shipped by customer [cleaning](category) this year top 10": {asks: value_shipped, category: cleaning, period: 2026-01-01..2026-12-31, by: customer, sort: desc, limit: 10}
  "bottom 10": {asks: value_shipped, category: cleaning, period: 2026-01-01..2026-12-31, by: customer, sort: asc, limit: 10}
  "without [Bristol](warehouse)": {asks: value_shipped, category: cleaning, period: 2026-01-01..2026-12-31, by: customer, sort: asc, limit: 10, warehouse: {is_not: Bristol}}
- "Of the value we shipped from [Bristol](warehouse) last week, what percent was for [K-204](customer)?": {asks: value_shipped, warehouse: Bristol, period: 2026-05-04..2026-05-10, part: {customer: K-204}}
- "Which categories grew in value shipped for [Tarn](owner) last month compared with the month before?": {asks: value_shipped, owner: Tarn, by: category, period: 2026-04-01..2026-04-30, compare: previous, value_shipped_change: {above: 0}}
- "value received supplier x month [Reno](warehouse) this year": {asks: value_received, warehouse: Reno, by: [supplier, month], period: 2026-01-01..2026-12-31}
- "Show me suppliers from whom we received at least 10000 in value last quarter, other than [Delta Foods](supplier)": {asks: value_received, period: 2026-01-01..2026-03-31, supplier: {is_not: Delta Foods}, by: supplier, value_received: {at_least: 10000}}
- "return rate [Pine Retail](customer) [dairy](category) last week": {asks: return_rate, customer: Pine Retail, category: dairy, period: 2026-05-04..2026-05-10}
  "by product": {asks: return_rate, customer: Pine Retail, category: dairy, period: 2026-05-04..2026-05-10, by: product}
  "only those above 3%": {asks: return_rate, customer: Pine Retail, category: dairy, period: 2026-05-04..2026-05-10, by: product, return_rate: {above: 3}}
- "Would you list the 5 products with the highest return rate at [Reno](warehouse) last quarter, except [snacks](category)?": {asks: return_rate, warehouse: Reno, period: 2026-01-01..2026-03-31, category: {is_not: snacks}, by: product, sort: desc, limit: 5}
- "What was the return rate in Q1 of the 10 products with the highest stock value?": {asks: return_rate, period: 2026-01-01..2026-03-31, by: product, product: {asks: stock_value, sort: desc, limit: 10, by: product}}
- "turnover by category [Fernway](owner) [WH3](warehouse) this month": {asks: turnover, owner: Fernway, warehouse: WH3, period: 2026-05-01..2026-05-31, by: category}
- "Which [snacks](category) products turned over less than 0.5 at [Bristol](warehouse) in April?": {asks: turnover, category: snacks, warehouse: Bristol, period: 2026-04-01..2026-04-30, by: product, turnover: {below: 0.5}}
- "stock turnover per warehouse for [toys](category), April versus January": {asks: turnover, category: toys, by: warehouse, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "orders [Bluebell Cafe](customer) [Leeds](warehouse) urgent by hour in April": {asks: orders, customer: Bluebell Cafe, warehouse: Leeds, period: 2026-04-01..2026-04-30, priority: urgent, by: hour}
  "by day of week instead": {asks: orders, customer: Bluebell Cafe, warehouse: Leeds, period: 2026-04-01..2026-04-30, priority: urgent, by: weekday}
  "normal priority": {asks: orders, customer: Bluebell Cafe, warehouse: Leeds, period: 2026-04-01..2026-04-30, priority: normal, by: weekday}
- "How many orders were placed between 9am and 11am at [Dallas](warehouse) in the last 30 days, by customer?": {asks: orders, warehouse: Dallas, period: 2026-04-14..2026-05-13, by: customer, hour: {at_least: 9, below: 11}}
- "What fraction of [Acme](customer)'s orders in March were placed after 6 pm?": {asks: orders, customer: Acme, period: 2026-03-01..2026-03-31, part: {hour: {at_least: 18}}}
- "avg orders per day [Fernway](owner) [WH3](warehouse) over the past 90 days excl. Sundays": {asks: orders, owner: Fernway, warehouse: WH3, period: 2026-02-13..2026-05-13, per: day, weekday: {is_not: sunday}}
- "Which customers ordered less often at [Bristol](warehouse) in April than in March?": {asks: orders, warehouse: Bristol, by: customer, period: 2026-04-01..2026-04-30, compare: previous, orders_change: {below: 0}}
- "orders last quarter from the customer with the highest return rate": {either: [{asks: orders, period: 2026-01-01..2026-03-31, customer: {asks: return_rate, sort: desc, limit: 1, by: customer}}, {asks: orders, period: 2026-01-01..2026-03-31, customer: {asks: return_rate, sort: desc, limit: 1, by: customer}, by: customer}]}
- "cancelled orders by customer [Dallas](warehouse) over the past 90 days top 5": {asks: orders, warehouse: Dallas, period: 2026-02-13..2026-05-13, status: cancelled, by: customer, sort: desc, limit: 5}
- "How many urgent orders from [Metro Mart](customer) were cancelled in Q1, week by week?": {asks: orders, customer: Metro Mart, period: 2026-01-01..2026-03-31, status: cancelled, priority: urgent, by: week}
- "cancellation rate [York](warehouse) urgent by month this year": {asks: cancellation_rate, warehouse: York, priority: urgent, by: month, period: 2026-01-01..2026-12-31}
- "Please show customers whose cancellation rate at [Leeds](warehouse) was over 8% in the last 30 days": {asks: cancellation_rate, warehouse: Leeds, period: 2026-04-14..2026-05-13, by: customer, cancellation_rate: {above: 8}}
  "what about [York](warehouse)": {asks: cancellation_rate, warehouse: York, period: 2026-04-14..2026-05-13, by: customer, cancellation_rate: {above: 8}}
  "highest first": {asks: cancellation_rate, warehouse: York, period: 2026-04-14..2026-05-13, by: customer, cancellation_rate: {above: 8}, sort: desc}
- "open orders [Acme Ltd](owner) by warehouse and priority": {asks: orders, owner: Acme Ltd, status: open, by: [warehouse, priority]}
- "Which customers have at least 5 urgent open orders at [Reno](warehouse)?": {asks: orders, warehouse: Reno, status: open, priority: urgent, by: customer, orders: {at_least: 5}}
- "overdue orders by customer [Reno](warehouse), ignoring [Pine Retail](customer)": {asks: orders, warehouse: Reno, customer: {is_not: Pine Retail}, lateness: overdue, by: customer}
- "What is each warehouse's share of [Acme Ltd](owner)'s overdue urgent orders?": {asks: orders, owner: Acme Ltd, lateness: overdue, priority: urgent, by: warehouse, share: true}
- "on-time rate [Metro Mart](customer) [Dallas](warehouse) weekly in Q1": {asks: on_time_rate, customer: Metro Mart, warehouse: Dallas, period: 2026-01-01..2026-03-31, by: week}
  "urgent orders only": {asks: on_time_rate, customer: Metro Mart, warehouse: Dallas, period: 2026-01-01..2026-03-31, by: week, priority: urgent}
  "all customers": {asks: on_time_rate, warehouse: Dallas, period: 2026-01-01..2026-03-31, by: week, priority: urgent}
- "Who were the 3 customers with the lowest on-time rate at [Dallas](warehouse) last quarter?": {asks: on_time_rate, warehouse: Dallas, period: 2026-01-01..2026-03-31, by: customer, sort: asc, limit: 3}
- "Can you compare [Acme Ltd](owner)'s on-time rate on urgent orders this month with March?": {asks: on_time_rate, owner: Acme Ltd, priority: urgent, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}
- "on-time rate in April for our top 5 customers by open orders": {asks: on_time_rate, period: 2026-04-01..2026-04-30, by: customer, customer: {asks: orders, status: open, sort: desc, limit: 5, by: customer}}
- "orders shipped [Reno](warehouse) afternoons by customer in March": {asks: orders, warehouse: Reno, period: 2026-03-01..2026-03-31, status: shipped, dated_by: done, hour: {at_least: 12, below: 18}, by: customer}
- "On which days last quarter did [Dallas](warehouse) ship fewer than 20 orders for [Fernway](owner)?": {asks: orders, period: 2026-01-01..2026-03-31, warehouse: Dallas, owner: Fernway, status: shipped, dated_by: done, by: day, orders: {below: 20}}
- "order cycle time by warehouse and priority in the last 30 days": {asks: order_cycle_time, period: 2026-04-14..2026-05-13, by: [warehouse, priority]}
- "On average, how long did [Acme](customer)'s urgent orders take from order to shipment at [Leeds](warehouse) last month?": {asks: order_cycle_time, customer: Acme, warehouse: Leeds, period: 2026-04-01..2026-04-30, priority: urgent}
  "and in March?": {asks: order_cycle_time, customer: Acme, warehouse: Leeds, period: 2026-03-01..2026-03-31, priority: urgent}
- "Customers with an order cycle time above 36 hours at [York](warehouse) in March, please": {asks: order_cycle_time, warehouse: York, period: 2026-03-01..2026-03-31, by: customer, order_cycle_time: {above: 36}}
- "order lines [drinks](category) [Acme](customer) by week over the past 90 days": {asks: order_lines, category: drinks, customer: Acme, period: 2026-02-13..2026-05-13, by: week}
- "How many order lines a day did [Dallas](warehouse) get on average over the past 90 days for [Tarn](owner)?": {asks: order_lines, warehouse: Dallas, period: 2026-02-13..2026-05-13, owner: Tarn, per: day}
- "What percent of order lines at [Leeds](warehouse) in March were [drinks](category)?": {asks: order_lines, warehouse: Leeds, period: 2026-03-01..2026-03-31, part: {category: drinks}}
- "units ordered [K-204](customer) by category in April share": {asks: units_ordered, customer: K-204, period: 2026-04-01..2026-04-30, by: category, share: true}
- "I need the 5 products whose units ordered rose most at [Leeds](warehouse) last week against the week before": {asks: units_ordered, warehouse: Leeds, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_ordered_change desc, limit: 5}
  "and the ones that fell most": {asks: units_ordered, warehouse: Leeds, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_ordered_change asc, limit: 5}
- "weight ordered [Bluebell Cafe](customer) [Reno](warehouse) last quarter by priority": {asks: weight_ordered, customer: Bluebell Cafe, warehouse: Reno, period: 2026-01-01..2026-03-31, by: priority}
- "What was the total volume ordered by each customer at [Reno](warehouse) in the last 30 days, apart from [snacks](category)?": {asks: volume_ordered, warehouse: Reno, period: 2026-04-14..2026-05-13, category: {is_not: snacks}, by: customer}
- "value ordered urgent [Bristol](warehouse) by customer last quarter over 5000": {asks: value_ordered, warehouse: Bristol, period: 2026-01-01..2026-03-31, priority: urgent, by: customer, value_ordered: {above: 5000}}
- "Please give me [Bluebell Cafe](customer)'s order value for [snacks](category) month by month this year": {asks: value_ordered, customer: Bluebell Cafe, category: snacks, by: month, period: 2026-01-01..2026-12-31}
  "just [WH3](warehouse)": {asks: value_ordered, customer: Bluebell Cafe, category: snacks, by: month, period: 2026-01-01..2026-12-31, warehouse: WH3}
- "units per order [Acme](customer) [Reno](warehouse) by month this year": {asks: units_per_order, customer: Acme, warehouse: Reno, by: month, period: 2026-01-01..2026-12-31}
- "Which customers averaged more than 50 units an order at [Bristol](warehouse) in April?": {asks: units_per_order, warehouse: Bristol, period: 2026-04-01..2026-04-30, by: customer, units_per_order: {above: 50}}
  "and over 80?": {asks: units_per_order, warehouse: Bristol, period: 2026-04-01..2026-04-30, by: customer, units_per_order: {above: 80}}
- "avg lines per order urgent by warehouse in the last 30 days": {asks: lines_per_order, period: 2026-04-14..2026-05-13, priority: urgent, by: warehouse}
- "How did lines per order for [Metro Mart](customer) at [Reno](warehouse) change from March to April?": {asks: lines_per_order, customer: Metro Mart, warehouse: Reno, period: 2026-04-01..2026-04-30, compare: previous}
- "units to ship [snacks](category) [Reno](warehouse) by customer": {asks: units_to_ship, category: snacks, warehouse: Reno, by: customer}
- "What share of the units still to ship at [York](warehouse) is for urgent orders?": {asks: units_to_ship, warehouse: York, part: {priority: urgent}}
- "value to ship by customer [Dallas](warehouse) top 3 excluding [Pine Retail](customer)": {asks: value_to_ship, warehouse: Dallas, customer: {is_not: Pine Retail}, by: customer, sort: desc, limit: 3}
- "Could you break down the value still to ship for [Tarn](owner) by warehouse and category?": {asks: value_to_ship, owner: Tarn, by: [warehouse, category]}
- "fill rate [dairy](category) [K-204](customer) by week in April": {asks: fill_rate, category: dairy, customer: K-204, period: 2026-04-01..2026-04-30, by: week}
- "Which products had a fill rate under 95% on urgent orders at [Leeds](warehouse) this month?": {asks: fill_rate, warehouse: Leeds, period: 2026-05-01..2026-05-31, priority: urgent, by: product, fill_rate: {below: 95}}
  "under 90": {asks: fill_rate, warehouse: Leeds, period: 2026-05-01..2026-05-31, priority: urgent, by: product, fill_rate: {below: 90}}
  "by category rather than product": {asks: fill_rate, warehouse: Leeds, period: 2026-05-01..2026-05-31, priority: urgent, by: category, fill_rate: {below: 90}}
- "fill rate by warehouse [Fernway](owner) Q1 year on year": {either: [{asks: fill_rate, owner: Fernway, by: warehouse, period: 2026-01-01..2026-03-31, compare: year_before}, {asks: fill_rate, owner: Fernway, by: warehouse, period: 2026-01-01..2026-03-31, against: 2025-01-01..2025-03-31}]}
- "inbound orders [Orion Supply](supplier) [Dallas](warehouse) by month this year": {asks: inbound_orders, supplier: Orion Supply, warehouse: Dallas, by: month, period: 2026-01-01..2026-12-31}
- "Which suppliers did we place more than 5 purchase orders with for [Reno](warehouse) this year?": {asks: inbound_orders, warehouse: Reno, period: 2026-01-01..2026-12-31, order_type: purchase, by: supplier, inbound_orders: {above: 5}}
- "overdue deliveries by supplier [WH3](warehouse) except [V-118](supplier)": {asks: inbound_orders, warehouse: WH3, supplier: {is_not: V-118}, lateness: overdue, by: supplier}
- "How many deliveries did [Dallas](warehouse) receive from [Harland Mills](supplier) on Tuesdays in Q1?": {asks: inbound_orders, warehouse: Dallas, supplier: Harland Mills, period: 2026-01-01..2026-03-31, status: completed, dated_by: done, weekday: tuesday}
- "supplier on-time rate [Bristol](warehouse) [dairy](category) in March bottom 5": {asks: supplier_on_time_rate, warehouse: Bristol, category: dairy, period: 2026-03-01..2026-03-31, by: supplier, sort: asc, limit: 5}
- "Please show [Orion Supply](supplier)'s on-time delivery rate at [Leeds](warehouse) for each month this year": {asks: supplier_on_time_rate, supplier: Orion Supply, warehouse: Leeds, by: month, period: 2026-01-01..2026-12-31}
  "lead time instead": {asks: lead_time, supplier: Orion Supply, warehouse: Leeds, by: month, period: 2026-01-01..2026-12-31}
  "for every warehouse together": {asks: lead_time, supplier: Orion Supply, by: month, period: 2026-01-01..2026-12-31}
- "lead time [cleaning](category) by supplier and warehouse in the last 30 days": {asks: lead_time, category: cleaning, period: 2026-04-14..2026-05-13, by: [supplier, warehouse]}
- "Whose lead time to [WH3](warehouse) got longer in April than in March, by supplier?": {asks: lead_time, warehouse: WH3, by: supplier, period: 2026-04-01..2026-04-30, compare: previous, lead_time_change: {above: 0}}
- "What was the lead time in Q1 of the supplier with the most units on order?": {either: [{asks: lead_time, period: 2026-01-01..2026-03-31, supplier: {asks: units_on_order, sort: desc, limit: 1, by: supplier}}, {asks: lead_time, period: 2026-01-01..2026-03-31, supplier: {asks: units_on_order, sort: desc, limit: 1, by: supplier}, by: supplier}]}
- "inbound lines [Delta Foods](supplier) [Dallas](warehouse) weekly in April": {asks: inbound_lines, supplier: Delta Foods, warehouse: Dallas, period: 2026-04-01..2026-04-30, by: week}
- "How many units were planned on [Harland Mills](supplier)'s inbound orders for [WH3](warehouse) last month, by category?": {asks: units_planned, supplier: Harland Mills, warehouse: WH3, period: 2026-04-01..2026-04-30, by: category}
- "units on order [drinks](category) [Reno](warehouse) by supplier due next week": {asks: units_on_order, category: drinks, warehouse: Reno, by: supplier, period: 2026-05-18..2026-05-24}
  "as shares": {asks: units_on_order, category: drinks, warehouse: Reno, by: supplier, period: 2026-05-18..2026-05-24, share: true}
- "How much is on order for the 10 products that shipped the most last month?": {either: [{asks: units_on_order, product: {asks: units_shipped, sort: desc, limit: 10, by: product, period: 2026-04-01..2026-04-30}}, {asks: units_on_order, product: {asks: units_shipped, sort: desc, limit: 10, by: product, period: 2026-04-01..2026-04-30}, by: product}]}
- "weight on order [Delta Foods](supplier) by warehouse": {asks: weight_on_order, supplier: Delta Foods, by: warehouse}
- "What volume of [toys](category) is on order for [York](warehouse), supplier by supplier?": {asks: volume_on_order, category: toys, warehouse: York, by: supplier}
- "Suppliers with more than 20000 of value on order for [Tarn](owner), please": {asks: value_on_order, owner: Tarn, by: supplier, value_on_order: {above: 20000}}
- "What percentage of the value on order at [WH3](warehouse) is with [V-118](supplier)?": {asks: value_on_order, warehouse: WH3, part: {supplier: V-118}}
- "units short by supplier [dairy](category) [Reno](warehouse) last quarter": {asks: units_short, category: dairy, warehouse: Reno, period: 2026-01-01..2026-03-31, by: supplier}
- "Which 3 products did [Orion Supply](supplier) deliver the most units short on in the last 30 days?": {asks: units_short, supplier: Orion Supply, period: 2026-04-14..2026-05-13, by: product, sort: desc, limit: 3}
- "supplier fill rate [Delta Foods](supplier) [dairy](category) monthly this year": {asks: supplier_fill_rate, supplier: Delta Foods, category: dairy, by: month, period: 2026-01-01..2026-12-31}
- "Which suppliers had a fill rate below 98% at [York](warehouse) in the last 30 days, leaving aside [toys](category)?": {asks: supplier_fill_rate, warehouse: York, period: 2026-04-14..2026-05-13, category: {is_not: toys}, by: supplier, supplier_fill_rate: {below: 98}}
- "how many open orders for the customer with the most orders last week": {asks: orders, status: open, customer: {asks: orders, by: customer, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "overdue orders for the customer with the most units shipped this month": {asks: orders, lateness: overdue, customer: {asks: units_shipped, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "units on order for the product that sold the most last week": {asks: units_on_order, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "open deliveries from the supplier that delivered the most units last week": {asks: inbound_orders, status: open, supplier: {asks: units_received, by: supplier, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
