- "tasks done [Dev](operator) zone [C2](zone) by day last week": {asks: tasks, operator: Dev, zone: C2, status: done, dated_by: done, by: day, period: 2026-05-04..2026-05-10}
- "How many picks did each operator finish at [WH3](warehouse) after 6pm this year?": {asks: tasks, warehouse: WH3, period: 2026-01-01..2026-12-31, status: done, dated_by: done, task_kind: picking, hour: {at_least: 18}, by: operator}
  "before noon instead": {asks: tasks, warehouse: WH3, period: 2026-01-01..2026-12-31, status: done, dated_by: done, task_kind: picking, hour: {below: 12}, by: operator}
  "top 3": {asks: tasks, warehouse: WH3, period: 2026-01-01..2026-12-31, status: done, dated_by: done, task_kind: picking, hour: {below: 12}, by: operator, sort: desc, limit: 3}
- "What share of the putaways completed at [Dallas](warehouse) in March were done by [Dev](operator)?": {asks: tasks, warehouse: Dallas, period: 2026-03-01..2026-03-31, status: done, dated_by: done, task_kind: putaway, part: {operator: Dev}}
- "average picks completed per day [WH3](warehouse) urgent last quarter": {asks: tasks, warehouse: WH3, period: 2026-01-01..2026-03-31, status: done, dated_by: done, task_kind: picking, priority: urgent, per: day}
- "units picked [cleaning](category) zone [P1](zone) by operator in the last 30 days": {asks: units_picked, category: cleaning, zone: P1, period: 2026-04-14..2026-05-13, by: operator}
  "excluding [Dev](operator)": {asks: units_picked, category: cleaning, zone: P1, period: 2026-04-14..2026-05-13, by: operator, operator: {is_not: Dev}}
  "as a percentage of the total": {asks: units_picked, category: cleaning, zone: P1, period: 2026-04-14..2026-05-13, by: operator, operator: {is_not: Dev}, share: true}
- "Please tell me how many units [Dev](operator) picked for [Acme](customer) on Thursdays in April": {asks: units_picked, operator: Dev, customer: Acme, period: 2026-04-01..2026-04-30, weekday: thursday}
- "Which pickers at [York](warehouse) picked fewer units last week than the week before?": {asks: units_picked, warehouse: York, by: operator, period: 2026-05-04..2026-05-10, compare: previous, units_picked_change: {below: 0}}
- "units picked by hour and zone [York](warehouse) yesterday": {asks: units_picked, warehouse: York, by: [hour, zone], period: 2026-05-12..2026-05-12}
- "How many units did the operator with the most open tasks pick this year?": {either: [{asks: units_picked, period: 2026-01-01..2026-12-31, operator: {asks: tasks, status: open, sort: desc, limit: 1, by: operator}}, {asks: units_picked, period: 2026-01-01..2026-12-31, operator: {asks: tasks, status: open, sort: desc, limit: 1, by: operator}, by: operator}]}
- "units put away [Orion Supply](supplier) [Leeds](warehouse) by operator last week": {asks: units_put_away, supplier: Orion Supply, warehouse: Leeds, period: 2026-05-04..2026-05-10, by: operator}
- "Who put away over 1000 units of [toys](category) at [York](warehouse) this year?": {asks: units_put_away, category: toys, warehouse: York, period: 2026-01-01..2026-12-31, by: operator, units_put_away: {above: 1000}}
  "and by zone?": {asks: units_put_away, category: toys, warehouse: York, period: 2026-01-01..2026-12-31, by: zone, units_put_away: {above: 1000}}
- "Could you give me the daily average of units put away by [Maria](operator) in zone [C2](zone) in April?": {asks: units_put_away, operator: Maria, zone: C2, period: 2026-04-01..2026-04-30, per: day}
- "open picks [Leeds](warehouse) urgent by zone": {asks: tasks, warehouse: Leeds, status: open, task_kind: picking, priority: urgent, by: zone}
- "Which operators have more than 10 open tasks at [WH3](warehouse), other than [op03](operator)?": {asks: tasks, warehouse: WH3, operator: {is_not: op03}, status: open, by: operator, tasks: {above: 10}}
- "stuck putaways by zone [Dallas](warehouse) [Fernway](owner)": {asks: tasks, warehouse: Dallas, owner: Fernway, task_kind: putaway, hours_open: {above: 4}, by: zone}
- "units left to pick [York](warehouse) [Bluebell Cafe](customer) by zone": {asks: units_left, warehouse: York, customer: Bluebell Cafe, task_kind: picking, by: zone}
- "How many units are left on open putaways at [Reno](warehouse) for each category?": {asks: units_left, warehouse: Reno, task_kind: putaway, by: category}
- "avg pick time urgent [Leeds](warehouse) by operator last month": {asks: task_time, warehouse: Leeds, period: 2026-04-01..2026-04-30, task_kind: picking, priority: urgent, by: operator}
  "over 30 minutes only": {asks: task_time, warehouse: Leeds, period: 2026-04-01..2026-04-30, task_kind: picking, priority: urgent, by: operator, task_time: {above: 30}}
- "Please compare the average task time in zone [B](zone) at [Bristol](warehouse) last week with the week before": {asks: task_time, zone: B, warehouse: Bristol, period: 2026-05-04..2026-05-10, compare: previous}
- "On which weekday was the average picking time longest at [WH3](warehouse) in the last 30 days?": {asks: task_time, warehouse: WH3, period: 2026-04-14..2026-05-13, task_kind: picking, by: weekday, sort: desc, limit: 1}
- "picks per hour [Bristol](warehouse) zone [C2](zone) by operator in Q1": {asks: picks_per_active_hour, warehouse: Bristol, zone: C2, period: 2026-01-01..2026-03-31, by: operator}
- "Who managed fewer than 15 picks an hour at [Dallas](warehouse) over the past 90 days?": {asks: picks_per_active_hour, warehouse: Dallas, period: 2026-02-13..2026-05-13, by: operator, picks_per_active_hour: {below: 15}}
  "on Saturdays": {asks: picks_per_active_hour, warehouse: Dallas, period: 2026-02-13..2026-05-13, by: operator, picks_per_active_hour: {below: 15}, weekday: saturday}
- "I'd like [op03](operator)'s picks per active hour in April set against February": {asks: picks_per_active_hour, operator: op03, period: 2026-04-01..2026-04-30, against: 2026-02-01..2026-02-28}
- "dock to stock [Delta Foods](supplier) [Dallas](warehouse) by week this month": {either: [{asks: dock_to_stock_time, supplier: Delta Foods, warehouse: Dallas, period: 2026-05-01..2026-05-31, by: week}, {asks: task_time, supplier: Delta Foods, warehouse: Dallas, period: 2026-05-01..2026-05-31, by: week, task_kind: putaway}]}
- "Which 3 categories had the longest dock-to-stock time at [WH3](warehouse) this month?": {either: [{asks: dock_to_stock_time, warehouse: WH3, period: 2026-05-01..2026-05-31, by: category, sort: desc, limit: 3}, {asks: task_time, warehouse: WH3, period: 2026-05-01..2026-05-31, by: category, sort: desc, limit: 3, task_kind: putaway}]}
- "number of finished counts by warehouse and month this year": {asks: counts, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "lines counted [Maria](operator) [Reno](warehouse) last month by zone": {asks: lines_counted, operator: Maria, warehouse: Reno, period: 2026-04-01..2026-04-30, by: zone}
- "What was each counter's share of the lines counted at [Bristol](warehouse) in the last 30 days?": {asks: lines_counted, warehouse: Bristol, period: 2026-04-14..2026-05-13, by: operator, share: true}
- "lines counted short [toys](category) by zone [Bristol](warehouse) last quarter": {asks: lines_counted, category: toys, warehouse: Bristol, period: 2026-01-01..2026-03-31, difference: short, by: zone}
- "How many lines were counted over the books by [op03](operator) at [Leeds](warehouse) in the last 30 days?": {asks: lines_counted, operator: op03, warehouse: Leeds, period: 2026-04-14..2026-05-13, difference: over}
- "count gains [dairy](category) [Dallas](warehouse) by month this year": {asks: gains, category: dairy, warehouse: Dallas, by: month, period: 2026-01-01..2026-12-31}
  "losses": {asks: losses, category: dairy, warehouse: Dallas, by: month, period: 2026-01-01..2026-12-31}
  "in money": {asks: value_lost, category: dairy, warehouse: Dallas, by: month, period: 2026-01-01..2026-12-31}
- "Which products had count gains of more than 10 units for [Acme Ltd](owner) last week?": {asks: gains, owner: Acme Ltd, period: 2026-05-04..2026-05-10, by: product, gains: {above: 10}}
- "Top 5 zones by count losses at [Leeds](warehouse) over the past 90 days, without [dairy](category), please": {asks: losses, warehouse: Leeds, period: 2026-02-13..2026-05-13, category: {is_not: dairy}, by: zone, sort: desc, limit: 5}
- "What percent of [Bristol](warehouse)'s count losses this month were in [drinks](category)?": {asks: losses, warehouse: Bristol, period: 2026-05-01..2026-05-31, part: {category: drinks}}
- "value gained in counts by category [WH3](warehouse) this year": {asks: value_gained, warehouse: WH3, period: 2026-01-01..2026-12-31, by: category}
- "How does the value lost in counts for [Acme Ltd](owner) at [WH3](warehouse) in April compare with January?": {asks: value_lost, owner: Acme Ltd, warehouse: WH3, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "count accuracy [cleaning](category) by warehouse and month this year": {asks: count_accuracy, category: cleaning, by: [warehouse, month], period: 2026-01-01..2026-12-31}
- "Which operators had a count accuracy of at least 99% at [Leeds](warehouse) in March?": {asks: count_accuracy, warehouse: Leeds, period: 2026-03-01..2026-03-31, by: operator, count_accuracy: {at_least: 99}}
- "count accuracy in the last 30 days in the warehouse with the highest stock value": {either: [{asks: count_accuracy, period: 2026-04-14..2026-05-13, warehouse: {asks: stock_value, sort: desc, limit: 1, by: warehouse}}, {asks: count_accuracy, period: 2026-04-14..2026-05-13, warehouse: {asks: stock_value, sort: desc, limit: 1, by: warehouse}, by: warehouse}]}
- "on hand [Fernway](owner) [cleaning](category) by warehouse and zone": {asks: on_hand, owner: Fernway, category: cleaning, by: [warehouse, zone]}
  "damaged only": {asks: on_hand, owner: Fernway, category: cleaning, by: [warehouse, zone], stock_type: damaged}
  "what's that worth": {asks: stock_value, owner: Fernway, category: cleaning, by: [warehouse, zone], stock_type: damaged}
- "What percentage of [Fernway](owner)'s units at [Reno](warehouse) sit in zone [P1](zone)?": {asks: on_hand, owner: Fernway, warehouse: Reno, part: {zone: P1}}
- "Please list [toys](category) products with between 100 and 500 on hand at [Leeds](warehouse)": {asks: on_hand, category: toys, warehouse: Leeds, by: product, on_hand: {at_least: 100, at_most: 500}}
- "stock on hand at [Dallas](warehouse) of the 5 most returned products this year": {either: [{asks: on_hand, warehouse: Dallas, product: {asks: units_returned, sort: desc, limit: 5, by: product, period: 2026-01-01..2026-12-31}}, {asks: on_hand, warehouse: Dallas, product: {asks: units_returned, sort: desc, limit: 5, by: product, period: 2026-01-01..2026-12-31}, by: product}]}
- "available [Harland Mills](supplier) [Dallas](warehouse) by category": {asks: available, supplier: Harland Mills, warehouse: Dallas, by: category}
- "Show me the 10 [toys](category) products with the least available at [Bristol](warehouse), outside zone [P1](zone)": {asks: available, category: toys, warehouse: Bristol, zone: {is_not: P1}, by: product, sort: asc, limit: 10}
- "locked units [Tarn](owner) by warehouse and category": {asks: locked, owner: Tarn, by: [warehouse, category]}
- "Which [toys](category) products have more than 50 units reserved at [Reno](warehouse)?": {asks: locked, category: toys, warehouse: Reno, by: product, locked: {above: 50}}
- "unavailable stock [drinks](category) [Leeds](warehouse) by zone": {asks: unavailable, category: drinks, warehouse: Leeds, by: zone}
- "How is [Bristol](warehouse)'s unavailable stock shared among owners, in percent?": {asks: unavailable, warehouse: Bristol, by: owner, share: true}
- "expired units by supplier [Dallas](warehouse) excluding [dairy](category)": {asks: on_hand, warehouse: Dallas, category: {is_not: dairy}, days_to_expiry: {below: 0}, by: supplier}
- "What share of [Tarn](owner)'s stock value at [Bristol](warehouse) has expired?": {asks: stock_value, owner: Tarn, warehouse: Bristol, part: {days_to_expiry: {below: 0}}}
- "stock value [V-118](supplier) by warehouse and category": {asks: stock_value, supplier: V-118, by: [warehouse, category]}
- "Could you find the zones at [WH3](warehouse) holding more than 50000 worth of [snacks](category)?": {asks: stock_value, warehouse: WH3, category: snacks, by: zone, stock_value: {above: 50000}}
  "any category": {asks: stock_value, warehouse: WH3, by: zone, stock_value: {above: 50000}}
- "stock value of the 20 products with the lowest turnover in Q1": {either: [{asks: stock_value, product: {asks: turnover, sort: asc, limit: 20, by: product, period: 2026-01-01..2026-03-31}}, {asks: stock_value, product: {asks: turnover, sort: asc, limit: 20, by: product, period: 2026-01-01..2026-03-31}, by: product}]}
- "stock weight [Tarn](owner) [Reno](warehouse) by zone top 3": {asks: stock_weight, owner: Tarn, warehouse: Reno, by: zone, sort: desc, limit: 3}
- "How heavy is the [cleaning](category) stock in each warehouse, not counting [Acme Ltd](owner)?": {asks: stock_weight, category: cleaning, owner: {is_not: Acme Ltd}, by: warehouse}
- "stock volume by owner [Reno](warehouse) share": {asks: stock_volume, warehouse: Reno, by: owner, share: true}
- "Which categories take up more than 20 cubic metres at [Leeds](warehouse) for [Tarn](owner)?": {asks: stock_volume, warehouse: Leeds, owner: Tarn, by: category, stock_volume: {above: 20}}
- "SKUs in stock by owner and warehouse, excluding [toys](category)": {asks: products_in_stock, category: {is_not: toys}, by: [owner, warehouse]}
- "How many batches of [cleaning](category) does [Tarn](owner) have in stock in each warehouse?": {asks: batches_in_stock, category: cleaning, owner: Tarn, by: warehouse}
- "average stock age [dairy](category) [Dallas](warehouse) by supplier": {asks: mean_age, category: dairy, warehouse: Dallas, by: supplier}
- "Which categories at [York](warehouse) have a mean age above 60 days for [Tarn](owner)?": {asks: mean_age, warehouse: York, owner: Tarn, by: category, mean_age: {above: 60}}
  "90 days": {asks: mean_age, warehouse: York, owner: Tarn, by: category, mean_age: {above: 90}}
- "days of cover [Tarn](owner) [Dallas](warehouse) by category lowest first": {asks: days_of_cover, owner: Tarn, warehouse: Dallas, by: category, sort: asc}
- "How many days of cover do we have at [York](warehouse) for the 5 best sellers in the last 30 days?": {asks: days_of_cover, warehouse: York, by: product, product: {asks: units_shipped, sort: desc, limit: 5, by: product, period: 2026-04-14..2026-05-13}}
- "Please list [Orion Supply](supplier) products with over 120 days of cover at [Bristol](warehouse)": {asks: days_of_cover, supplier: Orion Supply, warehouse: Bristol, by: product, days_of_cover: {above: 120}}
- "closing stock [drinks](category) [Fernway](owner) by warehouse March": {either: [{asks: on_hand, category: drinks, owner: Fernway, by: warehouse, period: 2026-03-01..2026-03-31}, {asks: closing_stock, category: drinks, owner: Fernway, by: warehouse, period: 2026-03-01..2026-03-31}]}
  "opening stock": {asks: opening_stock, category: drinks, owner: Fernway, by: warehouse, period: 2026-03-01..2026-03-31}
- "What was April's opening stock at [Leeds](warehouse) for each owner, leaving out [toys](category)?": {asks: opening_stock, warehouse: Leeds, category: {is_not: toys}, by: owner, period: 2026-04-01..2026-04-30}
- "earliest expiry by category [Leeds](warehouse) [Acme Ltd](owner)": {asks: earliest_expiry, warehouse: Leeds, owner: Acme Ltd, by: category}
- "shortfall [snacks](category) [Dallas](warehouse) by supplier": {asks: shortfall, category: snacks, warehouse: Dallas, by: supplier}
- "Which 5 of [Fernway](owner)'s products have the largest shortfall, apart from [toys](category)?": {asks: shortfall, owner: Fernway, category: {is_not: toys}, by: product, sort: desc, limit: 5}
- "total safety stock [Tarn](owner) by category": {asks: safety_stock, owner: Tarn, by: category}
- "What percentage of [Acme Ltd](owner)'s [toys](category) products are out of stock?": {asks: products, owner: Acme Ltd, category: toys, part: {out_of_stock: yes}}
- "products below safety stock by category [Fernway](owner), not [V-118](supplier)": {asks: products, owner: Fernway, supplier: {is_not: V-118}, below_safety_stock: yes, by: category}
- "empty locations [Reno](warehouse) by zone, racks only": {asks: storage_locations, warehouse: Reno, occupancy: empty, location_type: rack, by: zone}
- "Which zones at [Reno](warehouse) have more than 20 empty bins?": {asks: storage_locations, warehouse: Reno, occupancy: empty, by: zone, storage_locations: {above: 20}}
- "utilisation by zone [York](warehouse) excluding zone [C2](zone)": {asks: utilisation, warehouse: York, zone: {is_not: C2}, by: zone}
  "those over 85%": {asks: utilisation, warehouse: York, zone: {is_not: C2}, by: zone, utilisation: {above: 85}}
  "same for [WH3](warehouse)": {asks: utilisation, warehouse: WH3, zone: {is_not: C2}, by: zone, utilisation: {above: 85}}
- "Please show utilisation by warehouse and location type": {asks: utilisation, by: [warehouse, location_type]}
- "The 10 fullest bins in zone [A](zone) at [Dallas](warehouse), please": {asks: location_fill, zone: A, warehouse: Dallas, by: location, sort: desc, limit: 10}
- "remaining capacity [Bristol](warehouse) by zone, racks only": {asks: room, warehouse: Bristol, by: zone, location_type: rack}
- "How do [Bristol](warehouse) and [WH3](warehouse) compare on [snacks](category) units shipped to [Acme](customer) this year?": {asks: units_shipped, warehouse: [Bristol, WH3], category: snacks, customer: Acme, period: 2026-01-01..2026-12-31, by: warehouse}
- "[Metro Mart](customer) vs [Pine Retail](customer) fill rate [WH3](warehouse) last quarter": {asks: fill_rate, customer: [Metro Mart, Pine Retail], warehouse: WH3, period: 2026-01-01..2026-03-31, by: customer}
- "[Harland Mills](supplier) versus [V-118](supplier) lead time for [cleaning](category) over the past 90 days": {asks: lead_time, supplier: [Harland Mills, V-118], category: cleaning, period: 2026-02-13..2026-05-13, by: supplier}
- "units picked [op03](operator) vs [Maria](operator) by week over the past 90 days": {asks: units_picked, operator: [op03, Maria], period: 2026-02-13..2026-05-13, by: [operator, week]}
- "value shipped by category last week excluding [Metro Mart](customer) and [K-204](customer)": {asks: value_shipped, period: 2026-05-04..2026-05-10, customer: {is_not: [Metro Mart, K-204]}, by: category}
- "units received and returned [drinks](category) [Reno](warehouse) by month this year": {asks: [units_received, units_returned], category: drinks, warehouse: Reno, by: month, period: 2026-01-01..2026-12-31}
- "Please give me the on-time rate and fill rate for [Acme](customer) at [Dallas](warehouse) last quarter": {asks: [on_time_rate, fill_rate], customer: Acme, warehouse: Dallas, period: 2026-01-01..2026-03-31}
  "by week": {asks: [on_time_rate, fill_rate], customer: Acme, warehouse: Dallas, period: 2026-01-01..2026-03-31, by: week}
- "weight and volume shipped to [Metro Mart](customer) over the past 90 days by warehouse": {asks: [weight_shipped, volume_shipped], customer: Metro Mart, period: 2026-02-13..2026-05-13, by: warehouse}
- "how many open orders for the customer that ordered the most last week": {asks: orders, status: open, customer: {asks: units_ordered, by: customer, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "overdue orders for the customer with the most orders in April": {asks: orders, lateness: overdue, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "on-time rate for the customer with the most units shipped this month": {asks: on_time_rate, customer: {asks: units_shipped, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "how much stock of the product with the most returns in April": {asks: on_hand, product: {asks: units_returned, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}
- "average lead time of the supplier that delivered the most units last week": {asks: lead_time, supplier: {asks: units_received, by: supplier, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
