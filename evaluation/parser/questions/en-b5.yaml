- "I'm trying to understand where the volume went in April. Can you give me units shipped by category?": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30}
  "now put March next to it": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous}
  "which one moved the most": {either: [{asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc, limit: 1}, {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change desc}]}
- "What's the average number of units on an order at each warehouse?": {asks: units_per_order, by: warehouse}
- "I'd like to see how many pick tasks each person closed over the last seven days.": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-07..2026-05-13}
- "Do urgent orders have fewer lines than normal ones on average?": {asks: lines_per_order, by: priority}
- "How many putaway tasks took more than a day in April, and at which site?": beyond
- "Which ten products were picked most often in [Mississauga](warehouse) this quarter?": {asks: tasks, by: product, task_kind: picking, status: done, dated_by: done, warehouse: Mississauga, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}
- "What fraction of our SKUs actually shipped at least once last month?": {either: [beyond, {asks: products, part: {slow_mover: no}, period: 2026-04-01..2026-04-30}]}
- "Show me the weekly trend in average pick time since the beginning of March.": {asks: task_time, by: week, task_kind: picking, period: 2026-03-01..}
- "Is there anybody who picked last week but hasn't picked this week?": {asks: units_picked, by: operator, period: 2026-05-11..2026-05-17, units_picked: {at_most: 0}, operator: {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10}}
- "How are orders distributed by number of lines?": beyond
- "What was the most lines anyone has picked in a single day?": {asks: tasks, by: [operator, day], task_kind: picking, status: done, dated_by: done, sort: desc, limit: 1}
- "Compare [Priya Sandhu](operator), [Marc Gagnon](operator) and [Joel Whitecloud](operator) on putaways this month.": {either: [{asks: tasks, by: operator, operator: [Priya Sandhu, Marc Gagnon, Joel Whitecloud], task_kind: putaway, status: done, dated_by: done, period: 2026-05-01..2026-05-31}, {asks: tasks, by: operator, operator: [Priya Sandhu, Marc Gagnon, Joel Whitecloud], task_kind: putaway, period: 2026-05-01..2026-05-31}]}
- "Which products are most often ordered together?": beyond
- "How many transfers were there out of the [Bulk](zone) zone last week?": {either: [beyond, {asks: movements, movement_type: transfer, zone: Bulk, period: 2026-05-04..2026-05-10}]}
- "What's the 90th percentile for order to ship time?": beyond
- "How many units did [Calgary](warehouse) receive from [Pacific Rim Outdoor](supplier) between March 15 and April 15?": {asks: units_received, warehouse: Calgary, supplier: Pacific Rim Outdoor, period: 2026-03-15..2026-04-15}
- "site scorecard [Calgary](warehouse) april": cannot
- "utilisation by site": {asks: utilisation, by: warehouse}
  "by zone for the fullest one": {asks: utilisation, by: zone, warehouse: {asks: utilisation, by: warehouse, sort: desc, limit: 1}}
- "late orders by week by site": {either: [{asks: orders, by: [week, warehouse], lateness: late}, {asks: orders, by: [week, warehouse], lateness: late, dated_by: due}]}
- "open picks and open putaways per site": {either: [{asks: tasks, by: [warehouse, task_kind], status: open}, {asks: tasks, by: [warehouse, task_kind], task_kind: [picking, putaway], status: open}]}
- "ytd orders shipped vs same period last year": {asks: orders, status: shipped, dated_by: done, period: 2026-01-01..2026-12-31, compare: year_before}
- "variance rate by zone, worst 5": {either: [{asks: count_accuracy, by: zone, sort: asc, limit: 5}, {asks: lines_counted, by: zone, part: {difference: [short, over]}, sort: desc, limit: 5}]}
- "bins on hold that still have stock, count and value": {either: [{asks: [locations_in_stock, stock_value], location_status: on_hold}, {asks: [on_hand, stock_value], by: location, location_status: on_hold}]}
- "avg daily lines may vs april": {asks: order_lines, per: day, period: 2026-05-01..2026-05-31, compare: previous}
- "share of orders by site": {asks: orders, by: warehouse, share: true}
- "zones with no empty bins": {asks: storage_locations, by: zone, occupancy: empty, storage_locations: {at_most: 0}}
- "are we on target for the month": cannot
- "stocktakes per month per site": {asks: counts, by: [month, warehouse]}
- "orders received vs orders shipped each day this week": [{asks: orders, by: day, period: 2026-05-11..2026-05-17}, {asks: orders, by: day, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}]
- "lost time incidents ytd": cannot
- "For the auditors I need the 25 highest value products on hand with their quantity and unit cost.": {either: [{asks: [stock_value, on_hand], by: product, sort: desc, limit: 25}, beyond]}
- "How much of the inventory is over a year old?": {either: [{asks: on_hand, age: {above: 365}}, {asks: stock_value, age: {above: 365}}]}
  "as a percent of the total": {either: [{asks: on_hand, part: {age: {above: 365}}}, {asks: stock_value, part: {age: {above: 365}}}]}
  "and by brand": {either: [{asks: on_hand, by: brand, part: {age: {above: 365}}}, {asks: stock_value, by: brand, part: {age: {above: 365}}}]}
- "What's the total value of [Tents](category) and [Sleeping Bags](category) in [Calgary](warehouse), excluding damaged?": {either: [{asks: stock_value, category: [Tents, Sleeping Bags], warehouse: Calgary, stock_type: {is_not: damaged}}, {asks: stock_value, by: category, category: [Tents, Sleeping Bags], warehouse: Calgary, stock_type: {is_not: damaged}}]}
- "Can you total the negative adjustments for Q1 by category?": {asks: units_adjusted_down, by: category, period: 2026-01-01..2026-03-31}
- "How many products account for 80% of our inventory value?": beyond
- "What are we committed to on purchase orders expected before the end of May?": {either: [{asks: value_on_order, period: ..2026-05-31}, {asks: value_on_order, period: ..2026-05-31, dated_by: due}]}
- "Which owner has the highest share of slow moving stock?": {either: [{asks: on_hand, by: owner, part: {slow_mover: yes}, sort: desc, limit: 1}, {asks: on_hand, by: owner, slow_mover: yes, share: true, sort: desc, limit: 1}]}
- "Give me month-end inventory value for each of the last six months.": {either: [beyond, {asks: stock_value, by: month, period: 2025-11-01..2026-04-30}]}
- "What was the absolute count variance in dollars last quarter?": beyond
- "Has anybody posted adjustments on a weekend this year?": {either: [{asks: movements, by: operator, movement_type: adjustment, weekday: [Saturday, Sunday], period: 2026-01-01..2026-12-31}, {asks: movements, movement_type: adjustment, weekday: [Saturday, Sunday], period: 2026-01-01..2026-12-31}]}
- "Which brands turn less than twice a year?": {either: [{asks: turnover, by: brand, period: 2025-05-14..2026-05-13, turnover: {below: 2}}, beyond]}
- "What's the cost value of cancelled orders in April?": {asks: value_ordered, status: cancelled, period: 2026-04-01..2026-04-30}
- "convert the stock value to USD": cannot
- "Which of the high value items, say over $10,000 on hand, haven't been counted this year?": {asks: lines_counted, by: product, period: 2026-01-01..2026-12-31, lines_counted: {at_most: 0}, product: {asks: stock_value, by: product, stock_value: {above: 10000}}}
- "run rate [Trailhead 2P Tent](product)": {either: [{asks: units_shipped, per: day, product: Trailhead 2P Tent}, {asks: units_shipped, per: week, product: Trailhead 2P Tent}]}
- "on hand + on order vs safety stock, [Stoves](category)": {either: [{asks: [on_hand, units_on_order, safety_stock], by: product, category: Stoves}, {asks: [on_hand, units_on_order, safety_stock], category: Stoves}]}
- "overstock top 20 by days cover": {asks: days_of_cover, by: product, sort: desc, limit: 20}
  "only [Northpine](brand)": {asks: days_of_cover, by: product, brand: Northpine, sort: desc, limit: 20}
  "value?": {either: [{asks: stock_value, by: product, product: those}, {asks: stock_value, product: those}, {asks: [days_of_cover, stock_value], by: product, brand: Northpine, sort: desc, limit: 20}]}
- "supplier lead time min avg max": beyond
- "late POs by supplier by month": {either: [{asks: inbound_orders, by: [supplier, month], order_type: purchase, lateness: late}, {asks: inbound_orders, by: [supplier, month], order_type: purchase, lateness: late, dated_by: done}]}
- "inbound units next 30 days by category": {asks: units_on_order, by: category, period: 2026-05-13..2026-06-12}
- "[Laurentian Textiles](supplier) fill rate q1 vs q2": {asks: supplier_fill_rate, supplier: Laurentian Textiles, period: 2026-04-01..2026-06-30, compare: previous}
- "skus zero stock with open sales orders": {either: [{asks: units_to_ship, by: product, out_of_stock: yes}, {asks: products, out_of_stock: yes, units_to_ship: {above: 0}}]}
- "suppliers with nothing open": {asks: inbound_orders, by: supplier, status: open, inbound_orders: {at_most: 0}}
- "spend share by supplier ytd": {asks: value_received, by: supplier, share: true, period: 2026-01-01..2026-12-31}
- "dead stock count by supplier": {either: [{asks: products_in_stock, by: supplier, slow_mover: yes}, {asks: products, by: supplier, slow_mover: yes}, {asks: on_hand, by: supplier, slow_mover: yes}]}
- "demand by site [Merino Base Layer M](product) 90 days": {either: [{asks: units_shipped, by: warehouse, product: Merino Base Layer M, period: 2026-02-13..2026-05-13}, {asks: units_ordered, by: warehouse, product: Merino Base Layer M, period: 2026-02-13..2026-05-13}]}
- "products up more than 50% on last month": beyond
- "how many POs partially received": {asks: inbound_orders, order_type: purchase, received: partly}
- "B items under 14 days cover [Mississauga](warehouse)": {asks: days_of_cover, by: product, abc_class: B, warehouse: Mississauga, days_of_cover: {below: 14}}
- "what's the MOQ for [Camp Chair Deluxe](product)": cannot
- "Could you tell me how [Summit Sports](customer) has been trending over the past six months?": {either: [{asks: units_shipped, by: month, customer: Summit Sports, period: 2025-11-14..2026-05-13}, {asks: orders, by: month, customer: Summit Sports, period: 2025-11-14..2026-05-13}]}
  "what about just [Footwear](category)": {either: [{asks: units_shipped, by: month, customer: Summit Sports, category: Footwear, period: 2025-11-14..2026-05-13}, {asks: orders, by: month, customer: Summit Sports, category: Footwear, period: 2025-11-14..2026-05-13}]}
- "Which five customers have the most units on open orders right now?": {either: [{asks: units_to_ship, by: customer, sort: desc, limit: 5}, {asks: units_ordered, by: customer, status: open, sort: desc, limit: 5}]}
- "I need the percentage of [Lakeside Outfitters](customer) orders we shipped by the due date this year.": {asks: on_time_rate, customer: Lakeside Outfitters, period: 2026-01-01..2026-12-31}
- "Are there customers in [Quebec](region) who have never placed an order?": {asks: orders, by: customer, region: Quebec, orders: {at_most: 0}}
- "When we're late for [Summit Sports](customer), how late are we on average?": beyond
- "Who bought more than 200 units of [Northpine](brand) in April?": {asks: units_shipped, by: customer, brand: Northpine, period: 2026-04-01..2026-04-30, units_shipped: {above: 200}}
- "How concentrated are we? What do the top five customers add up to as a share of units?": {either: [{asks: units_shipped, by: customer, share: true, sort: desc, limit: 5}, {asks: units_shipped, part: {customer: {asks: units_shipped, by: customer, sort: desc, limit: 5}}}]}
- "Which customers have ordered every month this year?": {either: [beyond, {asks: orders, by: [customer, month], period: 2026-01-01..2026-12-31}]}
- "What's the return rate for [Boutique Plein Air](customer) versus the overall rate?": [{asks: return_rate, customer: Boutique Plein Air}, {asks: return_rate}]
- "Rank the regions by number of orders, and show me the biggest customer in each.": {either: [beyond, [{asks: orders, by: region, sort: desc}, {asks: orders, by: [region, customer], sort: desc}]]}
- "How many orders over $5,000 did we ship last month?": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, value_ordered: {above: 5000}}
  "who were they for": {asks: orders, by: customer, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, value_ordered: {above: 5000}}
- "Draft an apology to [Lakeside Outfitters](customer) about the late orders.": cannot
- "cube by carrier by week": {asks: volume_shipped, by: [carrier, week]}
- "[Purolator](carrier) vs [Canpar](carrier) order count april": {asks: orders, by: carrier, carrier: [Purolator, Canpar], period: 2026-04-01..2026-04-30}
  "weight": {either: [{asks: weight_shipped, by: carrier, carrier: [Purolator, Canpar], period: 2026-04-01..2026-04-30}, {asks: weight_ordered, by: carrier, carrier: [Purolator, Canpar], period: 2026-04-01..2026-04-30}]}
  "late ones": {either: [{asks: orders, by: carrier, carrier: [Purolator, Canpar], lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}, {asks: weight_ordered, by: carrier, carrier: [Purolator, Canpar], lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}]}
- "weight open orders [Atlantic](region)": {asks: weight_ordered, status: open, region: Atlantic}
- "bulkiest 10 products": {either: [{asks: stock_volume, by: product, sort: desc, limit: 10}, beyond]}
- "urgent share by carrier": {asks: orders, by: carrier, part: {priority: urgent}}
- "orders shipped after 4pm last week by carrier": {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, times: "16:00.."}
- "avg kg per day out of [Calgary](warehouse) this month": {asks: weight_shipped, per: day, warehouse: Calgary, period: 2026-05-01..2026-05-31}
- "region by site matrix, orders, ytd": {asks: orders, by: [region, warehouse], period: 2026-01-01..2026-12-31}
- "least used carrier": {asks: orders, by: carrier, sort: asc, limit: 1}
- "open orders above 2 m3 due this week": {either: [{asks: orders, status: open, dated_by: due, period: 2026-05-11..2026-05-17, volume_ordered: {above: 2}}, {asks: orders, status: open, dated_by: due, period: ..2026-05-17, volume_ordered: {above: 2}}]}
- "how many trailers do I need tomorrow": cannot
- "[Day & Ross](carrier) non-urgent orders to [BC](region) in May, total kg": {either: [{asks: weight_shipped, carrier: Day & Ross, priority: normal, region: BC, period: 2026-05-01..2026-05-31}, {asks: weight_ordered, carrier: Day & Ross, priority: normal, region: BC, period: 2026-05-01..2026-05-31}]}
- role: customer
  "I'm putting together our monthly pack. How many orders and units went out in April?": [{asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}, {asks: units_shipped, period: 2026-04-01..2026-04-30}]
  "and what came in": {either: [{asks: units_received, period: 2026-04-01..2026-04-30}, {asks: units_received, by: product, period: 2026-04-01..2026-04-30}, [{asks: inbound_orders, status: completed, dated_by: done, period: 2026-04-01..2026-04-30}, {asks: units_received, period: 2026-04-01..2026-04-30}]]}
  "what's the stock worth today": {asks: stock_value}
- role: customer
  "Which of our categories has the most stock relative to what it sells?": {asks: days_of_cover, by: category, sort: desc, limit: 1}
- role: customer
  "Can you split our inventory by good, damaged and frozen for each warehouse?": {asks: on_hand, by: [stock_type, warehouse]}
- role: customer
  "What are our five worst sellers this year among products that have stock?": {either: [{asks: units_shipped, by: product, out_of_stock: no, period: 2026-01-01..2026-12-31, sort: asc, limit: 5}, {asks: units_shipped, by: product, on_hand: {above: 0}, period: 2026-01-01..2026-12-31, sort: asc, limit: 5}]}
- role: customer
  "How many of our orders took more than three days to ship last month?": {either: [beyond, {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, order_cycle_time: {above: 72}}]}
- role: customer
  "Which carriers carry our orders, and in what proportion?": {asks: orders, by: carrier, share: true}
- role: customer
  "Has our order volume been growing week on week?": {asks: orders, by: week}
- role: customer
  "Which regions haven't ordered [Cast Iron Skillet 12in](product) this year?": {either: [{asks: units_ordered, by: region, product: Cast Iron Skillet 12in, period: 2026-01-01..2026-12-31, units_ordered: {at_most: 0}}, {asks: orders, by: region, product: Cast Iron Skillet 12in, period: 2026-01-01..2026-12-31, orders: {at_most: 0}}]}
- role: customer
  "How much space does our idle stock take up?": {asks: stock_volume, slow_mover: yes}
- role: customer
  "What was our stock of [Enamel Mug 350ml](product) at the end of March compared with now?": {either: [[{asks: on_hand, product: Enamel Mug 350ml, period: 2026-03-31..2026-03-31}, {asks: on_hand, product: Enamel Mug 350ml}], {asks: on_hand, product: Enamel Mug 350ml, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}, {asks: on_hand, product: Enamel Mug 350ml, period: 2026-05-13..2026-05-13, against: 2026-03-31..2026-03-31}]}
- role: customer
  "How accurate were the counts on our products?": {asks: count_accuracy}
- role: customer
  "Which supplier of ours is late most often?": {either: [{asks: inbound_orders, by: supplier, lateness: late, sort: desc, limit: 1}, {asks: supplier_on_time_rate, by: supplier, sort: asc, limit: 1}]}
- role: customer
  "What percentage of the warehouse is ours?": {either: [beyond, {asks: locations_in_stock, by: owner, share: true}, {asks: stock_volume, by: owner, share: true}]}
- role: customer
  "What's your rate per pallet per week?": cannot
- role: operator
  "how many units have i picked each day this week": {asks: units_picked, by: day, operator: "@me", period: 2026-05-11..2026-05-17}
- role: operator
  "top 3 fullest bins in [Mezzanine](zone)": {asks: location_fill, by: location, zone: Mezzanine, sort: desc, limit: 3}
- role: operator
  "how many lines still to count on [CC-260511](stocktake) and how many are off so far": {either: [{asks: count_progress, stocktake: CC-260511}, [{asks: count_progress, stocktake: CC-260511}, {asks: lines_counted, stocktake: CC-260511, difference: [short, over]}]]}
- "heaviest zone by stock weight": {asks: stock_weight, by: zone, sort: desc, limit: 1}
- "net stock movement by category this month": {asks: net_change, by: category, period: 2026-05-01..2026-05-31}
- "products stocked at only one site, how many": beyond
- "Take last month's best selling product and show me who bought it.": {either: [{asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}, {asks: units_shipped, by: customer, product: {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}}]}
- "average fill of occupied bins by type": {asks: location_fill, by: location_type, occupancy: occupied}
- "what kinds of breakdown can you do": {asks: help}
