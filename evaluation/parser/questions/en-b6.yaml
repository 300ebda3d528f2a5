- "pls give outbound qty by owner by month, Jan to Apr": {asks: units_shipped, by: [owner, month], period: 2026-01-01..2026-04-30}
- "MTD orders [Tuas](warehouse) urgent only": {asks: orders, warehouse: Tuas, priority: urgent, period: 2026-05-01..2026-05-31}
  "how many % of total": {asks: orders, warehouse: Tuas, part: {priority: urgent}, period: 2026-05-01..2026-05-31}
  "[Changi](warehouse) leh": {asks: orders, warehouse: Changi, part: {priority: urgent}, period: 2026-05-01..2026-05-31}
- "picker productivity last wk": {either: [{asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10}, {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10}]}
- "avg pick duration [Nurul](operator) vs [Wei Jie](operator)": {asks: task_time, by: operator, task_kind: picking, operator: [Nurul, Wei Jie]}
- "top 5 SKU by pick lines each warehouse": beyond
- "putaway pending qty by owner": {either: [{asks: units_left, by: owner, task_kind: putaway}, {asks: units_left, by: owner, task_kind: putaway, status: pending}]}
- "how many orders shipped within 24 hrs last month": {either: [beyond, {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, order_cycle_time: {at_most: 24}}]}
- "order volume 5.5 sale day vs normal daily average": [{asks: orders, period: 2026-05-05..2026-05-05}, {asks: orders, per: day}]
- "operators with zero tasks today": {either: [{asks: tasks, by: operator, period: 2026-05-13..2026-05-13, tasks: {at_most: 0}}, {asks: tasks, by: operator, status: done, dated_by: done, period: 2026-05-13..2026-05-13, tasks: {at_most: 0}}]}
- "hourly pick count today": {asks: tasks, by: hour, task_kind: picking, status: done, dated_by: done, period: 2026-05-13..2026-05-13}
- "waves with more than 30 tasks this month": {asks: tasks, by: wave, period: 2026-05-01..2026-05-31, tasks: {above: 30}}
- "movement count by operator and type last 7 days": {asks: movements, by: [operator, movement_type], period: 2026-05-07..2026-05-13}
- "which zone slowest for picking": {asks: task_time, by: zone, task_kind: picking, sort: desc, limit: 1}
  "who picks there most": {asks: units_picked, by: operator, zone: those, sort: desc, limit: 1}
- "completion rate of today's pick tasks": {either: [{asks: tasks, task_kind: picking, part: {status: done}, period: 2026-05-13..2026-05-13}, {asks: tasks, by: status, task_kind: picking, period: 2026-05-13..2026-05-13}]}
- "lines per order by owner": {asks: lines_per_order, by: owner}
- "7 day moving average of orders": beyond
- "Need numbers for management meeting. Total inbound and outbound for April, each warehouse.": {asks: [units_received, units_shipped], by: warehouse, period: 2026-04-01..2026-04-30}
- "space utilisation [Tuas](warehouse) vs [Changi](warehouse) vs [Senai](warehouse)": {asks: utilisation, by: warehouse, warehouse: [Tuas, Changi, Senai]}
- "SLA hit rate by owner last month": {asks: on_time_rate, by: owner, period: 2026-04-01..2026-04-30}
  "which ones below 98%": {asks: on_time_rate, by: owner, period: 2026-04-01..2026-04-30, on_time_rate: {below: 98}}
  "show their late orders": {either: [{asks: orders, owner: those, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}, {asks: orders, owner: those, lateness: [overdue, late], dated_by: due, period: 2026-04-01..2026-04-30}]}
- "How many bins does each owner occupy?": {asks: locations_in_stock, by: owner}
- "inventory accuracy this quarter vs last quarter": {asks: count_accuracy, period: 2026-04-01..2026-06-30, compare: previous}
- "Which week had the most late shipments this year?": {asks: orders, by: week, lateness: late, dated_by: due, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "backlog ageing, how many orders 1 day, 2 days, 3+ days overdue": {either: [{asks: orders, by: days_overdue, lateness: overdue}, beyond]}
- "how many empty shelf bins not on hold in [Senai](warehouse)": {either: [{asks: storage_locations, occupancy: empty, location_type: rack, location_status: {is_not: on_hold}, warehouse: Senai}, {asks: storage_locations, occupancy: empty, location_type: rack, location_status: active, warehouse: Senai}]}
- "which owners had no inbound this month": {either: [{asks: units_received, by: owner, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}, {asks: inbound_orders, by: owner, period: 2026-05-01..2026-05-31, inbound_orders: {at_most: 0}}]}
- "Is putaway getting faster compared to March?": {either: [{asks: dock_to_stock_time, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}, {asks: task_time, task_kind: putaway, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}]}
- "headcount by shift": cannot
- "When will [Tuas](warehouse) be full at this rate?": cannot
- "returns count by month and warehouse": {asks: inbound_orders, by: [month, warehouse], order_type: return}
- "Who improved the most in picking from March to April?": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, compare: previous, sort: units_picked_change desc, limit: 1}
- "inventory value by brand top 10": {asks: stock_value, by: brand, sort: desc, limit: 10}
  "the rest add up to how much": {either: [beyond, {asks: stock_value, brand: {is_not: those}}]}
- "aging report by owner, value": {asks: stock_value, by: [owner, age_band]}
- "non moving > 90 days value [Skincare](category)": {either: [{asks: stock_value, category: Skincare, days_idle: {above: 90}}, {asks: stock_value, by: product, category: Skincare, days_idle: {above: 90}}]}
- "stock loss amount YTD by warehouse by month": {either: [{asks: value_adjusted_down, by: [warehouse, month], period: 2026-01-01..2026-12-31}, {asks: value_lost, by: [warehouse, month], period: 2026-01-01..2026-12-31}]}
- "damaged qty and value for [Voltix](brand)": {asks: [on_hand, stock_value], stock_type: damaged, brand: Voltix}
- "Kindly advise total value received from [Shenzhen Hongda](supplier) in Q1.": {asks: value_received, supplier: Shenzhen Hongda, period: 2026-01-01..2026-03-31}
- "COGS April vs March by category": {asks: value_shipped, by: category, period: 2026-04-01..2026-04-30, compare: previous}
- "SKU with stock value below $100, how many": {asks: stock_value, by: product, stock_value: {below: 100}}
- "expired stock as % of total value": {asks: stock_value, part: {days_to_expiry: {below: 0}}}
- "top 5 adjustments by value last month": beyond
  "who did the biggest one": beyond
- "turnover days by owner": {either: [{asks: days_of_cover, by: owner}, {asks: turnover, by: owner}]}
- "value of stock in on-hold bins": {asks: stock_value, location_status: on_hold}
- "GST on last month imports": cannot
- "avg value per cbm by category": {either: [beyond, {asks: [stock_value, stock_volume], by: category}]}
- "frozen stock value by warehouse, more than 30 days old only": {asks: stock_value, by: warehouse, stock_type: frozen, age: {above: 30}}
- "DOS by SKU [Audio](category)": {asks: days_of_cover, by: product, category: Audio}
  "below 10 only": {asks: days_of_cover, by: product, category: Audio, days_of_cover: {below: 10}}
  "got PO coming or not": {either: [{asks: units_on_order, by: product, product: those}, {asks: inbound_orders, order_type: purchase, status: open, product: those}]}
- "[USB-C Cable 1m](product) monthly outbound 6 months": {asks: units_shipped, by: month, product: USB-C Cable 1m, period: 2025-11-14..2026-05-13}
- "supplier OTD ranking": {asks: supplier_on_time_rate, by: supplier, sort: desc}
- "overdue PO count and qty per supplier": {either: [{asks: [inbound_orders, units_on_order], by: supplier, order_type: purchase, lateness: overdue}, {asks: [inbound_orders, units_planned], by: supplier, order_type: purchase, lateness: overdue}]}
- "[Hanbit Cosmetics](supplier) lead time trend": {either: [{asks: lead_time, by: month, supplier: Hanbit Cosmetics}, {asks: lead_time, by: week, supplier: Hanbit Cosmetics}]}
- "how many % of SKU below safety stock": {asks: products, part: {below_safety_stock: yes}}
- "SKU with open PO but already more than 90 days cover": {either: [{asks: days_of_cover, by: product, days_of_cover: {above: 90}, units_on_order: {above: 0}}, {asks: units_on_order, by: product, days_of_cover: {above: 90}}]}
- "incoming cbm by day next week [Changi](warehouse)": beyond
- "short received qty by SKU april top 10": {asks: units_short, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "A class SKU list with days of supply": {asks: days_of_cover, by: product, abc_class: A}
- "suppliers with more than 5 PO this year and on-time below 80%": {either: [{asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..2026-12-31, inbound_orders: {above: 5}, supplier_on_time_rate: {below: 80}}, {asks: [inbound_orders, supplier_on_time_rate], by: supplier, order_type: purchase, period: 2026-01-01..2026-12-31, inbound_orders: {above: 5}, supplier_on_time_rate: {below: 80}}]}
- "which brand dropped most this month": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31, compare: previous, sort: units_shipped_change asc, limit: 1}
- "avg weekly outbound [Vitamin C Serum 30ml](product) and [Hydra Toner 200ml](product)": {asks: units_shipped, by: product, per: week, product: [Vitamin C Serum 30ml, Hydra Toner 200ml]}
- "how many times did [Power Bank 10000mAh](product) stock out this year": beyond
- "no sales no stock SKUs": {either: [{asks: units_shipped, by: product, out_of_stock: yes, units_shipped: {at_most: 0}}, {asks: products, out_of_stock: yes, units_shipped: {at_most: 0}}]}
- "cancel all PO overdue more than 60 days": {asks: edit}
- "[Glow Retail](customer) qty YTD by brand": {asks: units_shipped, by: brand, customer: Glow Retail, period: 2026-01-01..2026-12-31}
- "top 10 customer by order value april": {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
  "vs march": {asks: value_ordered, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: desc, limit: 10}
  "any of them got late orders": {either: [{asks: orders, by: customer, customer: those, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}, {asks: orders, customer: those, lateness: [overdue, late]}, {asks: orders, customer: those, lateness: late, dated_by: due, period: 2026-04-01..2026-04-30}]}
- "customers no order this month but ordered last month": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, orders: {at_most: 0}, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30}}
- "[Gadget Hub](customer) cancellation rate": {asks: cancellation_rate, customer: Gadget Hub}
- "avg days between orders per customer": beyond
- "how many customers buy from more than one owner": beyond
- "fulfilment rate by region": {asks: fill_rate, by: region}
- "[Lumiere Asia](owner) urgent order ratio by month": {asks: orders, by: month, owner: Lumiere Asia, part: {priority: urgent}}
- "which customer has the largest avg order qty": {asks: units_per_order, by: customer, sort: desc, limit: 1}
- "unshipped qty for [Gadget Hub](customer) by product": {asks: units_to_ship, by: product, customer: Gadget Hub}
- "customers with returns more than 3 times this year": {asks: inbound_orders, by: customer, order_type: return, period: 2026-01-01..2026-12-31, inbound_orders: {above: 3}}
- "[Glow Retail](customer) vs [Beauty Lane](customer) weekly orders since April": {asks: orders, by: [customer, week], customer: [Glow Retail, Beauty Lane], period: 2026-04-01..}
- "parcel count by courier yesterday": {either: [{asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}, {asks: orders, by: carrier, period: 2026-05-12..2026-05-12}]}
- "[Ninja Van](carrier) vs [J&T](carrier) share this month": {either: [{asks: orders, by: carrier, carrier: [Ninja Van, J&T], share: true, period: 2026-05-01..2026-05-31}, {asks: units_shipped, by: carrier, carrier: [Ninja Van, J&T], share: true, period: 2026-05-01..2026-05-31}]}
  "last month": {either: [{asks: orders, by: carrier, carrier: [Ninja Van, J&T], share: true, period: 2026-04-01..2026-04-30}, {asks: units_shipped, by: carrier, carrier: [Ninja Van, J&T], share: true, period: 2026-04-01..2026-04-30}]}
- "total cbm and kg pending for [Johor](region)": {asks: [volume_ordered, weight_ordered], status: open, region: Johor}
- "avg order weight by warehouse by courier": beyond
- "orders more than 30kg by [Ninja Van](carrier) last week": {either: [{asks: orders, carrier: Ninja Van, period: 2026-05-04..2026-05-10, weight_ordered: {above: 30}}, {asks: orders, status: shipped, dated_by: done, carrier: Ninja Van, period: 2026-05-04..2026-05-10, weight_ordered: {above: 30}}]}
- "courier with highest late rate for urgent orders": {either: [{asks: on_time_rate, by: carrier, priority: urgent, sort: asc, limit: 1}, {asks: orders, by: carrier, priority: urgent, part: {lateness: late}, sort: desc, limit: 1}]}
- "daily shipped weight trend 30 days": {asks: weight_shipped, by: day, period: 2026-04-14..2026-05-13}
- "regions with less than 20 orders in april": {asks: orders, by: region, period: 2026-04-01..2026-04-30, orders: {below: 20}}
- "failed delivery rate [J&T](carrier)": cannot
- "due today not yet picked, count by courier and warehouse": {either: [{asks: orders, by: [carrier, warehouse], status: [pending, picking], period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, by: [carrier, warehouse], status: [pending, picking], period: ..2026-05-13, dated_by: due}]}
- "which courier not used at [Senai](warehouse)": {asks: orders, by: carrier, warehouse: Senai, orders: {at_most: 0}}
- "lightest region by total kg ytd": {asks: weight_shipped, by: region, period: 2026-01-01..2026-12-31, sort: asc, limit: 1}
- role: customer
  "our SOH value by category": {asks: stock_value, by: category}
- role: customer
  "daily outbound qty this month": {asks: units_shipped, by: day, period: 2026-05-01..2026-05-31}
  "which day highest": {asks: units_shipped, by: day, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "what went out that day": {either: [beyond, {asks: units_shipped, by: product, day: those}]}
- role: customer
  "SKU contribution % to april outbound": {asks: units_shipped, by: product, share: true, period: 2026-04-01..2026-04-30}
- role: customer
  "stock expiring within 6 months by SKU, qty and value": {either: [{asks: [on_hand, stock_value], by: product, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: [on_hand, stock_value], by: product, days_to_expiry: {at_least: 0, at_most: 180}}]}
- role: customer
  "how many of our SKU have more than 500 units": {asks: on_hand, by: product, on_hand: {above: 500}}
- role: customer
  "Can I check our on-time shipment rate for the past 3 months, month by month?": {asks: on_time_rate, by: month, period: 2026-02-14..2026-05-13}
- role: customer
  "cbm stored per warehouse": {asks: stock_volume, by: warehouse}
- role: customer
  "inbound planned vs actual for april": {either: [{asks: [units_planned, units_received], period: 2026-04-01..2026-04-30}, {asks: supplier_fill_rate, period: 2026-04-01..2026-04-30}]}
- role: customer
  "which SKU no movement since March": {either: [{asks: on_hand, by: product, slow_mover: yes, period: 2026-03-01..}, {asks: movements, by: product, period: 2026-03-01.., movements: {at_most: 0}}]}
- role: customer
  "top 3 customers for each of our brands": beyond
- role: customer
  "our stock turnover this year": {asks: turnover, period: 2026-01-01..2026-12-31}
- role: customer
  "qty returned by SKU last 60 days": {asks: units_returned, by: product, period: 2026-03-15..2026-05-13}
- role: customer
  "[Wireless Earbuds Pro](product) [West](region) region april qty": {asks: units_shipped, product: Wireless Earbuds Pro, region: West, period: 2026-04-01..2026-04-30}
- role: customer
  "how much did other brands ship on 5.5": {either: [{asks: units_shipped, by: brand, period: 2026-05-05..2026-05-05}, {asks: units_shipped, by: owner, period: 2026-05-05..2026-05-05}]}
- role: customer
  "available vs reserved for top 10 SKU by stock": {either: [{asks: [available, locked], by: product, product: {asks: on_hand, by: product, sort: desc, limit: 10}}, {asks: [on_hand, available, locked], by: product, sort: desc, limit: 10}]}
- role: operator
  "my picks today vs yesterday": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-13..2026-05-13, compare: previous}
- role: operator
  "which bin got the most SKU": {asks: products_in_stock, by: location, sort: desc, limit: 1}
- role: operator
  "how many putaway left each zone": {asks: tasks, by: zone, task_kind: putaway, status: open}
- "count variance qty by category last 3 counts": beyond
- "SKUs never counted, how many and total value": {either: [{asks: [products, stock_value], product: {asks: lines_counted, by: product, lines_counted: {at_most: 0}}}, {asks: stock_value, by: product, lines_counted: {at_most: 0}}]}
- "stock age avg by warehouse": {asks: mean_age, by: warehouse}
- "of the stock over 180 days, how much is in pick face bins": cannot
- "this number looks wrong, where you get from": {asks: wrong}
- "capacity used vs total for zone [HV](zone)": {either: [{asks: location_fill, zone: HV}, {asks: utilisation, zone: HV}]}
