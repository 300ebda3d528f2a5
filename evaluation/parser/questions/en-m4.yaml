- "units shipped by customer at [Dallas](warehouse) last week": {asks: units_shipped, warehouse: Dallas, period: 2026-05-04..2026-05-10, by: customer}
  "[dairy](category) only": {asks: units_shipped, warehouse: Dallas, period: 2026-05-04..2026-05-10, by: customer, category: dairy}
  "mornings only": {asks: units_shipped, warehouse: Dallas, period: 2026-05-04..2026-05-10, by: customer, category: dairy, hour: {below: 12}}
  "now by customer and category": {asks: units_shipped, warehouse: Dallas, period: 2026-05-04..2026-05-10, by: [customer, category], category: dairy, hour: {below: 12}}
  "take out [Acme](customer)": {asks: units_shipped, warehouse: Dallas, period: 2026-05-04..2026-05-10, by: [customer, category], category: dairy, hour: {below: 12}, customer: {is_not: Acme}}
  "and the value": {asks: value_shipped, warehouse: Dallas, period: 2026-05-04..2026-05-10, by: [customer, category], category: dairy, hour: {below: 12}, customer: {is_not: Acme}}
- "What was [Reno](warehouse)'s on-time rate by customer in April?": {asks: on_time_rate, warehouse: Reno, by: customer, period: 2026-04-01..2026-04-30}
  "versus March": {asks: on_time_rate, warehouse: Reno, by: customer, period: 2026-04-01..2026-04-30, compare: previous}
  "which got worse": {asks: on_time_rate, warehouse: Reno, by: customer, period: 2026-04-01..2026-04-30, compare: previous, on_time_rate_change: {below: 0}}
  "only urgent": {asks: on_time_rate, warehouse: Reno, by: customer, period: 2026-04-01..2026-04-30, compare: previous, on_time_rate_change: {below: 0}, priority: urgent}
- "received units by supplier [York](warehouse) this year": {asks: units_received, warehouse: York, period: 2026-01-01..2026-12-31, by: supplier}
  "at least 1000": {asks: units_received, warehouse: York, period: 2026-01-01..2026-12-31, by: supplier, units_received: {at_least: 1000}}
  "raise that to 3000": {asks: units_received, warehouse: York, period: 2026-01-01..2026-12-31, by: supplier, units_received: {at_least: 3000}}
  "just [snacks](category)": {asks: units_received, warehouse: York, period: 2026-01-01..2026-12-31, by: supplier, units_received: {at_least: 3000}, category: snacks}
  "what about in Q1": {asks: units_received, warehouse: York, period: 2026-01-01..2026-03-31, by: supplier, units_received: {at_least: 3000}, category: snacks}
- "Please show units picked per operator at [Reno](warehouse) last month": {asks: units_picked, warehouse: Reno, period: 2026-04-01..2026-04-30, by: operator}
  "for zone [C2](zone)": {asks: units_picked, warehouse: Reno, period: 2026-04-01..2026-04-30, by: operator, zone: C2}
  "without Sundays": {asks: units_picked, warehouse: Reno, period: 2026-04-01..2026-04-30, by: operator, zone: C2, weekday: {is_not: sunday}}
  "lowest 5": {asks: units_picked, warehouse: Reno, period: 2026-04-01..2026-04-30, by: operator, zone: C2, weekday: {is_not: sunday}, sort: asc, limit: 5}
  "putaway units instead": {asks: units_put_away, warehouse: Reno, period: 2026-04-01..2026-04-30, by: operator, zone: C2, weekday: {is_not: sunday}, sort: asc, limit: 5}
- "stock value by category [Bristol](warehouse)": {asks: stock_value, warehouse: Bristol, by: category}
  "for [Acme Ltd](owner) only": {asks: stock_value, warehouse: Bristol, by: category, owner: Acme Ltd}
  "in percent": {asks: stock_value, warehouse: Bristol, by: category, owner: Acme Ltd, share: true}
  "by supplier": {asks: stock_value, warehouse: Bristol, by: supplier, owner: Acme Ltd, share: true}
  "all warehouses": {asks: stock_value, by: supplier, owner: Acme Ltd, share: true}
- "How many orders did [Metro Mart](customer) place last quarter?": {asks: orders, customer: Metro Mart, period: 2026-01-01..2026-03-31}
  "per day on average": {asks: orders, customer: Metro Mart, period: 2026-01-01..2026-03-31, per: day}
  "at [WH3](warehouse)": {asks: orders, customer: Metro Mart, period: 2026-01-01..2026-03-31, per: day, warehouse: WH3}
  "only after 6pm": {asks: orders, customer: Metro Mart, period: 2026-01-01..2026-03-31, per: day, warehouse: WH3, hour: {at_least: 18}}
  "same thing for [K-204](customer)": {asks: orders, customer: K-204, period: 2026-01-01..2026-03-31, per: day, warehouse: WH3, hour: {at_least: 18}}
- "lead time by supplier in March": {asks: lead_time, period: 2026-03-01..2026-03-31, by: supplier}
  "for [snacks](category) at [York](warehouse)": {asks: lead_time, period: 2026-03-01..2026-03-31, by: supplier, category: snacks, warehouse: York}
  "longest 3": {asks: lead_time, period: 2026-03-01..2026-03-31, by: supplier, category: snacks, warehouse: York, sort: desc, limit: 3}
  "their on-time rate": {asks: supplier_on_time_rate, period: 2026-03-01..2026-03-31, by: supplier, category: snacks, warehouse: York, sort: desc, limit: 3}
- "fill rate by week [Bristol](warehouse) last month": {asks: fill_rate, warehouse: Bristol, period: 2026-04-01..2026-04-30, by: week}
  "for [Bluebell Cafe](customer)": {asks: fill_rate, warehouse: Bristol, period: 2026-04-01..2026-04-30, by: week, customer: Bluebell Cafe}
  "minus [toys](category)": {asks: fill_rate, warehouse: Bristol, period: 2026-04-01..2026-04-30, by: week, customer: Bluebell Cafe, category: {is_not: toys}}
  "daily": {asks: fill_rate, warehouse: Bristol, period: 2026-04-01..2026-04-30, by: day, customer: Bluebell Cafe, category: {is_not: toys}}
- "Show me weight shipped by warehouse for April": {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
  "year on year": {either: [{asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30, compare: year_before}, {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30, against: 2025-04-01..2025-04-30}]}
  "for [Fernway](owner)'s goods": {either: [{asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30, compare: year_before, owner: Fernway}, {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30, owner: Fernway, against: 2025-04-01..2025-04-30}]}
  "and by category too": {either: [{asks: weight_shipped, by: [warehouse, category], period: 2026-04-01..2026-04-30, compare: year_before, owner: Fernway}, {asks: weight_shipped, by: [warehouse, category], period: 2026-04-01..2026-04-30, owner: Fernway, against: 2025-04-01..2025-04-30}]}
- "return rate by category in the last 30 days": {asks: return_rate, period: 2026-04-14..2026-05-13, by: category}
  "from [Metro Mart](customer)": {asks: return_rate, period: 2026-04-14..2026-05-13, by: category, customer: Metro Mart}
  "over 2 percent": {asks: return_rate, period: 2026-04-14..2026-05-13, by: category, customer: Metro Mart, return_rate: {above: 2}}
  "sort it, highest first": {asks: return_rate, period: 2026-04-14..2026-05-13, by: category, customer: Metro Mart, return_rate: {above: 2}, sort: desc}
- "count losses by product [Bristol](warehouse) in the last 30 days": {asks: losses, warehouse: Bristol, period: 2026-04-14..2026-05-13, by: product}
  "top ten": {asks: losses, warehouse: Bristol, period: 2026-04-14..2026-05-13, by: product, sort: desc, limit: 10}
  "counted by [Maria](operator)": {asks: losses, warehouse: Bristol, period: 2026-04-14..2026-05-13, by: product, sort: desc, limit: 10, operator: Maria}
  "gains instead": {asks: gains, warehouse: Bristol, period: 2026-04-14..2026-05-13, by: product, sort: desc, limit: 10, operator: Maria}
- "value ordered by customer last month": {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30}
  "compared with the month before": {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30, compare: previous}
  "biggest 5 increases": {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: value_ordered_change desc, limit: 5}
  "in [snacks](category)": {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: value_ordered_change desc, limit: 5, category: snacks}
- "available stock of the product with the most units ordered last week": {either: [{asks: available, product: {asks: units_ordered, sort: desc, limit: 1, by: product, period: 2026-05-04..2026-05-10}}, {asks: available, product: {asks: units_ordered, sort: desc, limit: 1, by: product, period: 2026-05-04..2026-05-10}, by: product}]}
- "fill rate in the last 30 days of the 3 customers with the most value to ship": {asks: fill_rate, period: 2026-04-14..2026-05-13, by: customer, customer: {asks: value_to_ship, sort: desc, limit: 3, by: customer}}
- "units on order from the supplier with the longest lead time in March": {either: [{asks: units_on_order, supplier: {asks: lead_time, sort: desc, limit: 1, by: supplier, period: 2026-03-01..2026-03-31}}, {asks: units_on_order, supplier: {asks: lead_time, sort: desc, limit: 1, by: supplier, period: 2026-03-01..2026-03-31}, by: supplier}]}
- "open orders of the customer with the worst on-time rate last week": {either: [{asks: orders, status: open, customer: {asks: on_time_rate, sort: asc, limit: 1, by: customer, period: 2026-05-04..2026-05-10}}, {asks: orders, status: open, customer: {asks: on_time_rate, sort: asc, limit: 1, by: customer, period: 2026-05-04..2026-05-10}, by: customer}]}
- "What is the utilisation of the warehouse that received the most units in the last 30 days?": {either: [{asks: utilisation, warehouse: {asks: units_received, sort: desc, limit: 1, by: warehouse, period: 2026-04-14..2026-05-13}}, {asks: utilisation, warehouse: {asks: units_received, sort: desc, limit: 1, by: warehouse, period: 2026-04-14..2026-05-13}, by: warehouse}]}
- "stock value of products with a return rate above 5% in Q1": {either: [{asks: stock_value, product: {asks: return_rate, return_rate: {above: 5}, by: product, period: 2026-01-01..2026-03-31}}, {asks: stock_value, product: {asks: return_rate, return_rate: {above: 5}, by: product, period: 2026-01-01..2026-03-31}, by: product}]}
- "How much do we have on hand of the 3 products with the biggest count losses over the past 90 days?": {either: [{asks: on_hand, product: {asks: losses, sort: desc, limit: 3, by: product, period: 2026-02-13..2026-05-13}}, {asks: on_hand, product: {asks: losses, sort: desc, limit: 3, by: product, period: 2026-02-13..2026-05-13}, by: product}]}
- "units on order by supplier": {asks: units_on_order, by: supplier}
  "to [Dallas](warehouse)": {asks: units_on_order, by: supplier, warehouse: Dallas}
  "for [Acme Ltd](owner)": {asks: units_on_order, by: supplier, warehouse: Dallas, owner: Acme Ltd}
  "by value": {asks: value_on_order, by: supplier, warehouse: Dallas, owner: Acme Ltd}
  "top three": {asks: value_on_order, by: supplier, warehouse: Dallas, owner: Acme Ltd, sort: desc, limit: 3}
- "Please show the cancellation rate by customer last week": {asks: cancellation_rate, period: 2026-05-04..2026-05-10, by: customer}
  "at [Dallas](warehouse)": {asks: cancellation_rate, period: 2026-05-04..2026-05-10, by: customer, warehouse: Dallas}
  "above 5%": {asks: cancellation_rate, period: 2026-05-04..2026-05-10, by: customer, warehouse: Dallas, cancellation_rate: {above: 5}}
  "leaving aside [Acme](customer)": {asks: cancellation_rate, period: 2026-05-04..2026-05-10, by: customer, warehouse: Dallas, cancellation_rate: {above: 5}, customer: {is_not: Acme}}
- "units written off by category over the past 90 days": {asks: units_adjusted_down, period: 2026-02-13..2026-05-13, by: category}
  "by [u12](operator)": {asks: units_adjusted_down, period: 2026-02-13..2026-05-13, by: category, operator: u12}
  "as shares": {asks: units_adjusted_down, period: 2026-02-13..2026-05-13, by: category, operator: u12, share: true}
- "order cycle time by warehouse last week": {asks: order_cycle_time, by: warehouse, period: 2026-05-04..2026-05-10}
  "urgent orders": {asks: order_cycle_time, by: warehouse, period: 2026-05-04..2026-05-10, priority: urgent}
  "vs the week before": {asks: order_cycle_time, by: warehouse, period: 2026-05-04..2026-05-10, priority: urgent, compare: previous}
- "days of cover by product for [cleaning](category)": {asks: days_of_cover, category: cleaning, by: product}
  "in [Reno](warehouse)": {asks: days_of_cover, category: cleaning, by: product, warehouse: Reno}
  "less than 20 days": {asks: days_of_cover, category: cleaning, by: product, warehouse: Reno, days_of_cover: {below: 20}}
  "shortest first": {asks: days_of_cover, category: cleaning, by: product, warehouse: Reno, days_of_cover: {below: 20}, sort: asc}
- "volume received by week over the past 90 days": {asks: volume_received, period: 2026-02-13..2026-05-13, by: week}
  "from [Delta Foods](supplier)": {asks: volume_received, period: 2026-02-13..2026-05-13, by: week, supplier: Delta Foods}
  "not at [Leeds](warehouse)": {asks: volume_received, period: 2026-02-13..2026-05-13, by: week, supplier: Delta Foods, warehouse: {is_not: Leeds}}
  "weight instead": {asks: weight_received, period: 2026-02-13..2026-05-13, by: week, supplier: Delta Foods, warehouse: {is_not: Leeds}}
- "count accuracy by warehouse last month": {asks: count_accuracy, period: 2026-04-01..2026-04-30, by: warehouse}
  "only [Tarn](owner)": {asks: count_accuracy, period: 2026-04-01..2026-04-30, by: warehouse, owner: Tarn}
  "below 97%": {asks: count_accuracy, period: 2026-04-01..2026-04-30, by: warehouse, owner: Tarn, count_accuracy: {below: 97}}
- "Which categories shipped more units from [Dallas](warehouse) last week than the week before?": {asks: units_shipped, warehouse: Dallas, by: category, period: 2026-05-04..2026-05-10, compare: previous, units_shipped_change: {above: 0}}
- "Which suppliers had a shorter lead time in April than in March?": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30, compare: previous, lead_time_change: {below: 0}}
- "units to ship [Fernway](owner) [WH3](warehouse) by priority": {asks: units_to_ship, owner: Fernway, warehouse: WH3, by: priority}
- "value to ship [Acme](customer) by warehouse": {asks: value_to_ship, customer: Acme, by: warehouse}
- "on-time rate for the customer that ordered the most this month": {asks: on_time_rate, customer: {asks: units_ordered, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "how many open orders for the customer with the most units shipped in April": {asks: orders, status: open, customer: {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "days of cover for the product that sold the most this month": {asks: days_of_cover, product: {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "units on order for the product with the most returns this month": {asks: units_on_order, product: {asks: units_returned, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
