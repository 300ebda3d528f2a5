- "[oat milk](product) qty on rush orders, [Leeds](warehouse), past 7d": {asks: units_ordered, product: oat milk, priority: urgent, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "how much [oat milk](product) was ordered as urgent from [Leeds](warehouse) in the last seven days?": {asks: units_ordered, product: oat milk, priority: urgent, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "Please total the [oat milk](product) requested on expedited orders at [Leeds](warehouse) during the past 7 days.": {asks: units_ordered, product: oat milk, priority: urgent, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "[Leeds](warehouse) category with most m3 on order": {asks: volume_on_order, by: category, warehouse: Leeds, sort: desc, limit: 1}
- "which category has the most cube still to arrive from suppliers at [Leeds](warehouse)?": {asks: volume_on_order, by: category, warehouse: Leeds, sort: desc, limit: 1}
- "Please identify the product group with the greatest cubic volume on open purchase orders for [Leeds](warehouse).": {asks: volume_on_order, by: category, warehouse: Leeds, sort: desc, limit: 1}
- "[oat milk](product) kg on order per depot": {asks: weight_on_order, by: warehouse, product: oat milk}
- "how many kilos of [oat milk](product) is each warehouse still expecting from suppliers?": {asks: weight_on_order, by: warehouse, product: oat milk}
- "Please give by site the weight of [oat milk](product) purchased but not yet received.": {asks: weight_on_order, by: warehouse, product: oat milk}
- "[Leeds](warehouse) 3 SKUs with biggest rise in returned units, this month vs last": {asks: units_returned, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous, sort: units_returned_change desc, limit: 3}
- "which three products have had the biggest jump in returns at [Leeds](warehouse) this month over last, in units?": {asks: units_returned, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous, sort: units_returned_change desc, limit: 3}
- "Please list the three items whose returned quantity at [Leeds](warehouse) has increased most on the previous month.": {asks: units_returned, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous, sort: units_returned_change desc, limit: 3}
- "[oat milk](product) upward adjustments qty per bin, Apr": {asks: units_adjusted_up, by: location, product: oat milk, period: 2026-04-01..2026-04-30}
- "in which bins was [oat milk](product) adjusted up in April, and by how much?": {asks: units_adjusted_up, by: location, product: oat milk, period: 2026-04-01..2026-04-30}
- "Please show by location the units of [oat milk](product) added by adjustment in April.": {asks: units_adjusted_up, by: location, product: oat milk, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) daily outbound qty April": {asks: units_shipped, by: day, warehouse: Leeds, period: 2026-04-01..2026-04-30}
  "3 quietest days": {asks: units_shipped, by: day, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "how much left [Leeds](warehouse) each day in April?": {asks: units_shipped, by: day, warehouse: Leeds, period: 2026-04-01..2026-04-30}
  "which three days were the lowest?": {asks: units_shipped, by: day, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "Please give April's daily despatch quantities at [Leeds](warehouse).": {asks: units_shipped, by: day, warehouse: Leeds, period: 2026-04-01..2026-04-30}
  "Please show only the three weakest days.": {asks: units_shipped, by: day, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "[snacks](category) units written down, zone [B](zone), this month": {asks: units_adjusted_down, category: snacks, zone: B, period: 2026-05-01..2026-05-31}
- "how many units of [snacks](category) have been adjusted off in zone [B](zone) this month?": {asks: units_adjusted_down, category: snacks, zone: B, period: 2026-05-01..2026-05-31}
- "Please total this month's negative adjustments in units for [snacks](category) within zone [B](zone).": {asks: units_adjusted_down, category: snacks, zone: B, period: 2026-05-01..2026-05-31}
- "[Tarn](owner) April net stock movement per site": {asks: net_change, by: warehouse, owner: Tarn, period: 2026-04-01..2026-04-30}
- "by how much did [Tarn](owner)'s stock grow or shrink in each warehouse over April?": {asks: net_change, by: warehouse, owner: Tarn, period: 2026-04-01..2026-04-30}
- "Please report inflows less outflows for client [Tarn](owner) in April, by facility.": {asks: net_change, by: warehouse, owner: Tarn, period: 2026-04-01..2026-04-30}
- "customers over 500 kg shipped last wk": {asks: weight_shipped, by: customer, period: 2026-05-04..2026-05-10, weight_shipped: {above: 500}}
- "who did we send more than 500 kilos to last week?": {asks: weight_shipped, by: customer, period: 2026-05-04..2026-05-10, weight_shipped: {above: 500}}
- "Please list the consignees whose despatched weight exceeded 500 kg last week.": {asks: weight_shipped, by: customer, period: 2026-05-04..2026-05-10, weight_shipped: {above: 500}}
- "[Leeds](warehouse) inbound kg per hour, yday": {asks: weight_received, by: hour, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "how many kilos did [Leeds](warehouse) unload in each hour yesterday?": {asks: weight_received, by: hour, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "Please profile yesterday's received weight at [Leeds](warehouse) hour by hour.": {asks: weight_received, by: hour, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "[Leeds](warehouse) m3 in and out weekly since 1 Apr": {asks: [volume_received, volume_shipped], by: week, warehouse: Leeds, period: 2026-04-01..}
- "how much cube has come into and gone out of [Leeds](warehouse) each week since April 1st?": {asks: [volume_received, volume_shipped], by: week, warehouse: Leeds, period: 2026-04-01..}
- "Please set out the weekly cubic volumes received and despatched at [Leeds](warehouse) from 1 April.": {asks: [volume_received, volume_shipped], by: week, warehouse: Leeds, period: 2026-04-01..}
- "[Norcott](supplier) receipts per SKU last wk": {asks: units_received, by: product, supplier: Norcott, period: 2026-05-04..2026-05-10}
  "returns on each of those this month, qty": {asks: units_returned, by: product, product: those, period: 2026-05-01..2026-05-31}
- "what did [Norcott](supplier) deliver last week, and how much?": {asks: units_received, by: product, supplier: Norcott, period: 2026-05-04..2026-05-10}
  "how many of each have customers sent back this month?": {asks: units_returned, by: product, product: those, period: 2026-05-01..2026-05-31}
- "Please itemise last week's receipts from [Norcott](supplier).": {asks: units_received, by: product, supplier: Norcott, period: 2026-05-04..2026-05-10}
  "For those products, please give the quantity of each returned this month.": {asks: units_returned, by: product, product: those, period: 2026-05-01..2026-05-31}
- "[Tarn](owner) shipped value, month x category, this yr": {asks: value_shipped, by: [month, category], owner: Tarn, period: 2026-01-01..2026-12-31}
- "what were [Tarn](owner)'s shipments worth each month this year, by category?": {asks: value_shipped, by: [month, category], owner: Tarn, period: 2026-01-01..2026-12-31}
- "Please tabulate this year's cost of goods despatched for [Tarn](owner) by month and product group.": {asks: value_shipped, by: [month, category], owner: Tarn, period: 2026-01-01..2026-12-31}
- "[Acme](customer) [snacks](category) return % Q1": {asks: return_rate, customer: Acme, category: snacks, period: 2026-01-01..2026-03-31}
- "what fraction of the [snacks](category) we sent [Acme](customer) came back in the first quarter?": {asks: return_rate, customer: Acme, category: snacks, period: 2026-01-01..2026-03-31}
- "Please state the Q1 returns ratio for [Acme](customer), for [snacks](category) goods only.": {asks: return_rate, customer: Acme, category: snacks, period: 2026-01-01..2026-03-31}
- "[oat milk](product) last wk: opening, in, out": {asks: [opening_stock, units_received, units_shipped], product: oat milk, period: 2026-05-04..2026-05-10}
- "how much [oat milk](product) did we start last week with, and how much came in and went out?": {asks: [opening_stock, units_received, units_shipped], product: oat milk, period: 2026-05-04..2026-05-10}
- "Please give the opening balance, receipts and despatches of [oat milk](product) for last week.": {asks: [opening_stock, units_received, units_shipped], product: oat milk, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) top 5 SKUs by stock turn, last 30d": {asks: turnover, by: product, warehouse: Leeds, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "which five products have turned over fastest at [Leeds](warehouse) in the last 30 days?": {asks: turnover, by: product, warehouse: Leeds, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "Please list the five items with the highest inventory turnover at [Leeds](warehouse) over the past thirty days.": {asks: turnover, by: product, warehouse: Leeds, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "[Acme](customer) cancelled orders, [Leeds](warehouse), placed in March": {asks: orders, status: cancelled, customer: Acme, warehouse: Leeds, period: 2026-03-01..2026-03-31}
- "how many of the orders [Acme](customer) put in with [Leeds](warehouse) in March ended up cancelled?": {asks: orders, status: cancelled, customer: Acme, warehouse: Leeds, period: 2026-03-01..2026-03-31}
- "Please list the cancelled orders among those [Acme](customer) placed at [Leeds](warehouse) in March.": {asks: orders, status: cancelled, customer: Acme, warehouse: Leeds, period: 2026-03-01..2026-03-31}
- "[oat milk](product) free stock": {asks: available, product: oat milk}
  "days of cover?": {asks: days_of_cover, product: oat milk}
- "how much [oat milk](product) can we sell?": {asks: available, product: oat milk}
  "how many days will that last?": {asks: days_of_cover, product: oat milk}
- "Please state the available quantity of [oat milk](product).": {asks: available, product: oat milk}
  "How many days of supply does that represent?": {asks: days_of_cover, product: oat milk}
- "[snacks](category) 10 lowest days of supply": {asks: days_of_cover, by: product, category: snacks, sort: asc, limit: 10}
- "which [snacks](category) products have the fewest days of stock left?": {asks: days_of_cover, by: product, category: snacks, sort: asc, limit: 10}
- "Please list the ten [snacks](category) items with the shortest stock cover.": {asks: days_of_cover, by: product, category: snacks, sort: asc, limit: 10}
- "[Leeds](warehouse) vendors ranked by received value, Apr": {asks: value_received, by: supplier, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc}
- "rank the suppliers by what their April deliveries to [Leeds](warehouse) were worth": {asks: value_received, by: supplier, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc}
- "Please order the suppliers from highest to lowest by value of goods received at [Leeds](warehouse) in April.": {asks: value_received, by: supplier, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc}
- "[snacks](category) write-offs at cost, monthly, this yr": {asks: value_adjusted_down, by: month, category: snacks, period: 2026-01-01..2026-12-31}
- "how much money have we written off on [snacks](category) each month this year?": {asks: value_adjusted_down, by: month, category: snacks, period: 2026-01-01..2026-12-31}
- "Please trend the monthly write-off value of [snacks](category) goods for the current year.": {asks: value_adjusted_down, by: month, category: snacks, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) rack bins by status": {asks: storage_locations, by: location_status, location_type: rack, warehouse: Leeds}
- "how many racking locations at [Leeds](warehouse) are in each state?": {asks: storage_locations, by: location_status, location_type: rack, warehouse: Leeds}
- "Please count the rack positions at [Leeds](warehouse) by location status.": {asks: storage_locations, by: location_status, location_type: rack, warehouse: Leeds}
- "zone [B](zone) picked units hourly, 6am-2pm today": {asks: units_picked, by: hour, zone: B, period: 2026-05-13..2026-05-13, times: 06:00..14:00}
- "how much was picked each hour in zone [B](zone) between six and two today?": {asks: units_picked, by: hour, zone: B, period: 2026-05-13..2026-05-13, times: 06:00..14:00}
- "Please give the hourly picked quantity in zone [B](zone) from 06:00 to 14:00 today.": {asks: units_picked, by: hour, zone: B, period: 2026-05-13..2026-05-13, times: 06:00..14:00}
- "orders per region last wk": {asks: orders, by: region, period: 2026-05-04..2026-05-10}
  "units instead": {asks: units_ordered, by: region, period: 2026-05-04..2026-05-10}
- "how many orders did each region place last week?": {asks: orders, by: region, period: 2026-05-04..2026-05-10}
  "and in pieces rather than orders?": {asks: units_ordered, by: region, period: 2026-05-04..2026-05-10}
- "Please count last week's orders by territory.": {asks: orders, by: region, period: 2026-05-04..2026-05-10}
  "Please show the ordered quantity in place of the order count.": {asks: units_ordered, by: region, period: 2026-05-04..2026-05-10}
- "occupancy [Leeds](warehouse) vs [York](warehouse)": {asks: utilisation, by: warehouse, warehouse: [Leeds, York]}
- "how full is [Leeds](warehouse) next to [York](warehouse)?": {asks: utilisation, by: warehouse, warehouse: [Leeds, York]}
- "Please compare the storage utilisation of [Leeds](warehouse) and [York](warehouse).": {asks: utilisation, by: warehouse, warehouse: [Leeds, York]}
- "[Leeds](warehouse) 10 fullest bins": {asks: location_fill, by: location, warehouse: Leeds, sort: desc, limit: 10}
- "which slots at [Leeds](warehouse) are closest to capacity, percentage-wise?": {asks: location_fill, by: location, warehouse: Leeds, sort: desc, limit: 10}
- "Please list the ten locations at [Leeds](warehouse) with the highest fill percentage.": {asks: location_fill, by: location, warehouse: Leeds, sort: desc, limit: 10}
- "[Leeds](warehouse) spare unit capacity per zone": {asks: room, by: zone, warehouse: Leeds}
- "how many more units could each zone at [Leeds](warehouse) take?": {asks: room, by: zone, warehouse: Leeds}
- "Please report the unused storage capacity in units for every zone of [Leeds](warehouse).": {asks: room, by: zone, warehouse: Leeds}
- "[Leeds](warehouse) top 20 SKUs by order lines, last 30d": {asks: order_lines, by: product, warehouse: Leeds, period: 2026-04-14..2026-05-13, sort: desc, limit: 20}
- "which twenty products showed up on the most order lines at [Leeds](warehouse) in the past 30 days?": {asks: order_lines, by: product, warehouse: Leeds, period: 2026-04-14..2026-05-13, sort: desc, limit: 20}
- "Please rank the 20 items with the greatest number of sales order lines at [Leeds](warehouse) over the last thirty days.": {asks: order_lines, by: product, warehouse: Leeds, period: 2026-04-14..2026-05-13, sort: desc, limit: 20}
- "[Tarn](owner) frozen-status units at [Leeds](warehouse)": {asks: on_hand, owner: Tarn, stock_type: frozen, warehouse: Leeds}
- "how much of [Tarn](owner)'s stock at [Leeds](warehouse) has been frozen?": {asks: on_hand, owner: Tarn, stock_type: frozen, warehouse: Leeds}
- "Please state the quantity of client [Tarn](owner)'s inventory at [Leeds](warehouse) that is in frozen status.": {asks: on_hand, owner: Tarn, stock_type: frozen, warehouse: Leeds}
- "[Leeds](warehouse) person with most open tasks": {asks: tasks, by: operator, status: open, warehouse: Leeds, sort: desc, limit: 1}
  "their units picked today": {either: [{asks: units_picked, operator: those, period: 2026-05-13..2026-05-13}, {asks: units_picked, operator: those, period: 2026-05-13..2026-05-13, warehouse: Leeds}]}
- "who's got the most unfinished jobs at [Leeds](warehouse)?": {asks: tasks, by: operator, status: open, warehouse: Leeds, sort: desc, limit: 1}
  "how much have they picked today?": {either: [{asks: units_picked, operator: those, period: 2026-05-13..2026-05-13}, {asks: units_picked, operator: those, period: 2026-05-13..2026-05-13, warehouse: Leeds}]}
- "Which operator at [Leeds](warehouse) has the largest number of outstanding tasks?": {asks: tasks, by: operator, status: open, warehouse: Leeds, sort: desc, limit: 1}
  "What quantity has that person picked today?": {either: [{asks: units_picked, operator: those, period: 2026-05-13..2026-05-13}, {asks: units_picked, operator: those, period: 2026-05-13..2026-05-13, warehouse: Leeds}]}
- "units/order and lines/order per site, this month": {asks: [units_per_order, lines_per_order], by: warehouse, period: 2026-05-01..2026-05-31}
- "how many pieces and how many lines does the average order have in each warehouse this month?": {asks: [units_per_order, lines_per_order], by: warehouse, period: 2026-05-01..2026-05-31}
- "Please report this month's mean quantity and mean line count per order by depot.": {asks: [units_per_order, lines_per_order], by: warehouse, period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) cancel rate last wk vs wk before": {asks: cancellation_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10, compare: previous}
- "did a bigger share of orders get cancelled at [Leeds](warehouse) last week than the week before?": {asks: cancellation_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10, compare: previous}
- "Please compare last week's order cancellation percentage at [Leeds](warehouse) with the preceding week's.": {asks: cancellation_rate, warehouse: Leeds, period: 2026-05-04..2026-05-10, compare: previous}
- "backlog units, site x priority": {asks: units_to_ship, by: [warehouse, priority]}
- "how many units has each warehouse still got to send, split by urgency?": {asks: units_to_ship, by: [warehouse, priority]}
- "Please tabulate the unshipped quantity on open orders by depot and priority.": {asks: units_to_ship, by: [warehouse, priority]}
- "[Acme](customer) on-time ship % daily, last 14d": {asks: on_time_rate, by: day, customer: Acme, period: 2026-04-30..2026-05-13}
- "how did we do on shipping [Acme](customer)'s orders on time each day over the last 14 days?": {asks: on_time_rate, by: day, customer: Acme, period: 2026-04-30..2026-05-13}
- "Please chart the daily on-time despatch rate for [Acme](customer) across the past fourteen days.": {asks: on_time_rate, by: day, customer: Acme, period: 2026-04-30..2026-05-13}
- "[oat milk](product) shipped this month, % by depot": {asks: units_shipped, by: warehouse, product: oat milk, period: 2026-05-01..2026-05-31, share: true}
- "what share of this month's [oat milk](product) went out of each warehouse?": {asks: units_shipped, by: warehouse, product: oat milk, period: 2026-05-01..2026-05-31, share: true}
- "Please show each facility's percentage of the [oat milk](product) units despatched this month.": {asks: units_shipped, by: warehouse, product: oat milk, period: 2026-05-01..2026-05-31, share: true}
- "lot [L2605-17](batch) total received": {asks: units_received, batch: L2605-17}
  "by site": {asks: units_received, by: warehouse, batch: L2605-17}
- "how much of batch [L2605-17](batch) did we take in?": {asks: units_received, batch: L2605-17}
  "how much at each warehouse?": {asks: units_received, by: warehouse, batch: L2605-17}
- "Please state the received quantity of lot [L2605-17](batch).": {asks: units_received, batch: L2605-17}
  "Please apportion it by facility.": {asks: units_received, by: warehouse, batch: L2605-17}
- "customers with avg order-to-ship over 24h, this month": {asks: order_cycle_time, by: customer, period: 2026-05-01..2026-05-31, order_cycle_time: {above: 24}}
- "whose orders are taking more than 24 hours on average to ship this month?": {asks: order_cycle_time, by: customer, period: 2026-05-01..2026-05-31, order_cycle_time: {above: 24}}
- "Please list the accounts for which this month's mean order turnaround exceeds 24 hours.": {asks: order_cycle_time, by: customer, period: 2026-05-01..2026-05-31, order_cycle_time: {above: 24}}
- "[snacks](category) order fill % [Leeds](warehouse) last wk": {asks: fill_rate, category: snacks, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "on last week's shipped orders at [Leeds](warehouse), what percent of the [snacks](category) asked for actually went?": {asks: fill_rate, category: snacks, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "Please state last week's customer order fill rate for [snacks](category) at [Leeds](warehouse).": {asks: fill_rate, category: snacks, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[Levant](brand) order value weekly since 1 Mar": {asks: value_ordered, by: week, brand: Levant, period: 2026-03-01..}
- "how much money's worth of [Levant](brand) have customers ordered each week since March 1?": {asks: value_ordered, by: week, brand: Levant, period: 2026-03-01..}
- "Please trend the weekly value of orders taken for brand [Levant](brand) from 1 March.": {asks: value_ordered, by: week, brand: Levant, period: 2026-03-01..}
- "[Acme](customer) unshipped value via [DPD](carrier)": {asks: value_to_ship, customer: Acme, carrier: DPD}
- "what's the stuff we still have to send [Acme](customer) with [DPD](carrier) worth?": {asks: value_to_ship, customer: Acme, carrier: DPD}
- "Please state the value outstanding on [Acme](customer)'s open orders assigned to carrier [DPD](carrier).": {asks: value_to_ship, customer: Acme, carrier: DPD}
- "[Leeds](warehouse) tasks completed this wk vs last": {asks: tasks, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "has [Leeds](warehouse) finished more jobs this week than last?": {asks: tasks, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "Please compare the number of tasks completed at [Leeds](warehouse) this week with the previous week.": {asks: tasks, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "[oat milk](product) bins": {asks: on_hand, by: location, product: oat milk}
  "biggest one": {asks: on_hand, by: location, product: oat milk, sort: desc, limit: 1}
- "where's [oat milk](product)?": {asks: on_hand, by: location, product: oat milk}
  "which spot has the most?": {asks: on_hand, by: location, product: oat milk, sort: desc, limit: 1}
- "Please show the locations in which [oat milk](product) is stored.": {asks: on_hand, by: location, product: oat milk}
  "Which of them holds the greatest quantity?": {asks: on_hand, by: location, product: oat milk, sort: desc, limit: 1}
- "yday orders kg and m3 per region": {asks: [weight_ordered, volume_ordered], by: region, period: 2026-05-12..2026-05-12}
- "what weight and cube did each region order yesterday?": {asks: [weight_ordered, volume_ordered], by: region, period: 2026-05-12..2026-05-12}
- "Please give the weight and cubic volume of yesterday's new orders by territory.": {asks: [weight_ordered, volume_ordered], by: region, period: 2026-05-12..2026-05-12}
- "[Acme](customer) quickest order in April, hrs taken": {asks: orders, customer: Acme, period: 2026-04-01..2026-04-30, sort: hours_taken asc, limit: 1}
- "which of [Acme](customer)'s orders took the least time in April?": {asks: orders, customer: Acme, period: 2026-04-01..2026-04-30, sort: hours_taken asc, limit: 1}
- "Please identify the April order of [Acme](customer) with the shortest elapsed time.": {asks: orders, customer: Acme, period: 2026-04-01..2026-04-30, sort: hours_taken asc, limit: 1}
- "[Tarn](owner) 5 cheapest SKUs per unit": {asks: products, owner: Tarn, sort: unit_cost asc, limit: 5}
- "which five of [Tarn](owner)'s products cost the least each?": {asks: products, owner: Tarn, sort: unit_cost asc, limit: 5}
- "Please list the five items of client [Tarn](owner) with the lowest cost price.": {asks: products, owner: Tarn, sort: unit_cost asc, limit: 5}
- "reserved units, site x client": {asks: locked, by: [warehouse, owner]}
- "how much is reserved in each warehouse for each goods owner?": {asks: locked, by: [warehouse, owner]}
- "Please tabulate locked inventory by facility and stock owner.": {asks: locked, by: [warehouse, owner]}
- "last wk units out, all sites, for the SKU [Leeds](warehouse) holds most of": {asks: units_shipped, product: {asks: on_hand, by: product, warehouse: Leeds, sort: desc, limit: 1}, period: 2026-05-04..2026-05-10}
- "take the product [Leeds](warehouse) has the most of, how much of it did the company ship last week?": {asks: units_shipped, product: {asks: on_hand, by: product, warehouse: Leeds, sort: desc, limit: 1}, period: 2026-05-04..2026-05-10}
- "Please give last week's company-wide despatch quantity of the item with the largest stock at [Leeds](warehouse).": {asks: units_shipped, product: {asks: on_hand, by: product, warehouse: Leeds, sort: desc, limit: 1}, period: 2026-05-04..2026-05-10}
- "top 5 pickers by units last wk": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "their picks/hr last wk, each": {asks: picks_per_active_hour, by: operator, operator: those, period: 2026-05-04..2026-05-10}
- "which five people picked the most last week?": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "how many picks an hour did each of them do that week?": {asks: picks_per_active_hour, by: operator, operator: those, period: 2026-05-04..2026-05-10}
- "Please name the five operators with the highest picked quantity last week.": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
  "Please give the hourly pick rate of each of those for the same week.": {asks: picks_per_active_hour, by: operator, operator: those, period: 2026-05-04..2026-05-10}
- "zone [B](zone) SKUs with over 50 unusable": {asks: unavailable, by: product, zone: B, unavailable: {above: 50}}
- "which products in zone [B](zone) have more than fifty units we can't use?": {asks: unavailable, by: product, zone: B, unavailable: {above: 50}}
- "Please list the items in zone [B](zone) whose non-available quantity exceeds 50.": {asks: unavailable, by: product, zone: B, unavailable: {above: 50}}
- "[Leeds](warehouse) [snacks](category) SKUs in the minus, qty": {asks: negative_stock, by: product, category: snacks, warehouse: Leeds}
- "which [snacks](category) products have gone below zero at [Leeds](warehouse), and by how much?": {asks: negative_stock, by: product, category: snacks, warehouse: Leeds}
- "Please itemise the negative balances for [snacks](category) goods at [Leeds](warehouse) by product.": {asks: negative_stock, by: product, category: snacks, warehouse: Leeds}
- "site with most SKUs in stock": {asks: products_in_stock, by: warehouse, sort: desc, limit: 1}
- "which warehouse carries the widest range of products right now?": {asks: products_in_stock, by: warehouse, sort: desc, limit: 1}
- "Please identify the facility holding the greatest number of distinct items.": {asks: products_in_stock, by: warehouse, sort: desc, limit: 1}
- "[Levant](brand) no. of lots and no. of bins per SKU": {asks: [batches_in_stock, locations_in_stock], by: product, brand: Levant}
- "for each [Levant](brand) product, how many batches do we hold and in how many locations?": {asks: [batches_in_stock, locations_in_stock], by: product, brand: Levant}
- "Please give the count of stocked lots and of occupied locations for every [Levant](brand) item.": {asks: [batches_in_stock, locations_in_stock], by: product, brand: Levant}
- "[Norcott](supplier) last 3 POs": {asks: inbound_orders, order_type: purchase, supplier: Norcott, sort: date desc, limit: 3}
- "what are the three latest purchase orders we put in with [Norcott](supplier)?": {asks: inbound_orders, order_type: purchase, supplier: Norcott, sort: date desc, limit: 3}
- "Please retrieve our three most recent purchase orders with [Norcott](supplier).": {asks: inbound_orders, order_type: purchase, supplier: Norcott, sort: date desc, limit: 3}
- "top 5 [snacks](category) buyers by ordered qty, April": {asks: units_ordered, by: customer, category: snacks, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "March": {asks: units_ordered, by: customer, category: snacks, period: 2026-03-01..2026-03-31, sort: desc, limit: 5}
- "which five customers ordered the most [snacks](category) in April?": {asks: units_ordered, by: customer, category: snacks, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "and back in March?": {asks: units_ordered, by: customer, category: snacks, period: 2026-03-01..2026-03-31, sort: desc, limit: 5}
- "Please rank the five leading accounts by [snacks](category) units ordered in April.": {asks: units_ordered, by: customer, category: snacks, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "Please produce the same ranking for March.": {asks: units_ordered, by: customer, category: snacks, period: 2026-03-01..2026-03-31, sort: desc, limit: 5}
- "[Tarn](owner) stock kg and cbm at [Leeds](warehouse)": {asks: [stock_weight, stock_volume], owner: Tarn, warehouse: Leeds}
- "how heavy is [Tarn](owner)'s stock at [Leeds](warehouse), and how much cube is it?": {asks: [stock_weight, stock_volume], owner: Tarn, warehouse: Leeds}
- "Please state the total weight and cubic volume stored for client [Tarn](owner) at [Leeds](warehouse).": {asks: [stock_weight, stock_volume], owner: Tarn, warehouse: Leeds}
- "slow movers as % of [Leeds](warehouse) stock value": {asks: stock_value, part: {slow_mover: yes}, warehouse: Leeds}
- "what share of the money in stock at [Leeds](warehouse) is stuff that isn't moving?": {asks: stock_value, part: {slow_mover: yes}, warehouse: Leeds}
- "Please calculate the proportion of inventory value at [Leeds](warehouse) attributable to slow-moving items.": {asks: stock_value, part: {slow_mover: yes}, warehouse: Leeds}
- "[oat milk](product) soonest expiry per site": {asks: earliest_expiry, by: warehouse, product: oat milk}
- "what's the earliest date [oat milk](product) expires in each warehouse?": {asks: earliest_expiry, by: warehouse, product: oat milk}
- "Please give the first best-before date of [oat milk](product) at every depot.": {asks: earliest_expiry, by: warehouse, product: oat milk}
- "low [snacks](category) items, usual vendor [Norcott](supplier)": {either: [{asks: products, below_safety_stock: yes, product_supplier: Norcott, category: snacks}, {asks: products, below_safety_stock: yes, supplier: Norcott, category: snacks}]}
- "which [snacks](category) products that we normally buy from [Norcott](supplier) are under their minimum?": {either: [{asks: products, below_safety_stock: yes, product_supplier: Norcott, category: snacks}, {asks: products, below_safety_stock: yes, supplier: Norcott, category: snacks}]}
- "Please list the [snacks](category) items below safety stock whose designated supplier is [Norcott](supplier).": {either: [{asks: products, below_safety_stock: yes, product_supplier: Norcott, category: snacks}, {asks: products, below_safety_stock: yes, supplier: Norcott, category: snacks}]}
- "[Tarn](owner) total safety stock per category": {asks: safety_stock, by: category, owner: Tarn}
- "what do [Tarn](owner)'s minimum levels add up to in each category?": {asks: safety_stock, by: category, owner: Tarn}
- "Please sum the safety stock quantities of client [Tarn](owner) by product group.": {asks: safety_stock, by: category, owner: Tarn}
- "units to [Acme](customer) this month": {asks: units_shipped, customer: Acme, period: 2026-05-01..2026-05-31}
  "vs [Birchwood](customer)": {asks: units_shipped, customer: [Acme, Birchwood], by: customer, period: 2026-05-01..2026-05-31}
- "how much have we sent [Acme](customer) this month?": {asks: units_shipped, customer: Acme, period: 2026-05-01..2026-05-31}
  "how does that compare with [Birchwood](customer)?": {asks: units_shipped, customer: [Acme, Birchwood], by: customer, period: 2026-05-01..2026-05-31}
- "Please state this month's despatched quantity for [Acme](customer).": {asks: units_shipped, customer: Acme, period: 2026-05-01..2026-05-31}
  "Please place [Birchwood](customer) alongside for comparison.": {asks: units_shipped, customer: [Acme, Birchwood], by: customer, period: 2026-05-01..2026-05-31}
- "[snacks](category) SKUs 100+ under safety stock": {asks: shortfall, by: product, category: snacks, shortfall: {at_least: 100}}
- "which [snacks](category) products are at least a hundred units below their minimum?": {asks: shortfall, by: product, category: snacks, shortfall: {at_least: 100}}
- "Please list the [snacks](category) items whose deficit against safety stock is 100 or more.": {asks: shortfall, by: product, category: snacks, shortfall: {at_least: 100}}
- "[u12](operator) units shelved daily, last 10d": {asks: units_put_away, by: day, operator: u12, period: 2026-05-04..2026-05-13}
- "how much has [u12](operator) put away each day for the last ten days?": {asks: units_put_away, by: day, operator: u12, period: 2026-05-04..2026-05-13}
- "Please give the daily put-away quantity of [u12](operator) over the past 10 days.": {asks: units_put_away, by: day, operator: u12, period: 2026-05-04..2026-05-13}
- "[Leeds](warehouse) wave with most units outstanding": {asks: units_left, by: wave, warehouse: Leeds, sort: desc, limit: 1}
- "which wave at [Leeds](warehouse) has the most pieces still to do?": {asks: units_left, by: wave, warehouse: Leeds, sort: desc, limit: 1}
- "Please identify the wave at [Leeds](warehouse) with the largest remaining quantity.": {asks: units_left, by: wave, warehouse: Leeds, sort: desc, limit: 1}
- "[u12](operator) v [u15](operator) avg putaway task time, Apr": {asks: task_time, by: operator, operator: [u12, u15], task_kind: putaway, period: 2026-04-01..2026-04-30}
- "how long did [u12](operator) and [u15](operator) each take per putaway job in April?": {asks: task_time, by: operator, operator: [u12, u15], task_kind: putaway, period: 2026-04-01..2026-04-30}
- "Please compare the mean put-away task durations of [u12](operator) and [u15](operator) for April.": {asks: task_time, by: operator, operator: [u12, u15], task_kind: putaway, period: 2026-04-01..2026-04-30}
- "slowest site dock-to-stock, last wk": {asks: dock_to_stock_time, by: warehouse, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "which warehouse took longest to get deliveries onto the shelves last week?": {asks: dock_to_stock_time, by: warehouse, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "Please identify the facility with the highest mean receipt-to-storage time last week.": {asks: dock_to_stock_time, by: warehouse, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[Leeds](warehouse) orders ready to go": {asks: orders, status: picked, warehouse: Leeds}
  "largest by units": {asks: orders, status: picked, warehouse: Leeds, sort: units_ordered desc, limit: 1}
- "which orders are picked and waiting at [Leeds](warehouse)?": {asks: orders, status: picked, warehouse: Leeds}
  "which is the biggest, in pieces?": {asks: orders, status: picked, warehouse: Leeds, sort: units_ordered desc, limit: 1}
- "Please list the orders at [Leeds](warehouse) that are ready for despatch.": {asks: orders, status: picked, warehouse: Leeds}
  "Which of them has the greatest ordered quantity?": {asks: orders, status: picked, warehouse: Leeds, sort: units_ordered desc, limit: 1}
- "[Norcott](supplier) Q1 units in by day of week": {asks: units_received, by: weekday, supplier: Norcott, period: 2026-01-01..2026-03-31}
- "how much did [Norcott](supplier) deliver on each day of the week in the first quarter?": {asks: units_received, by: weekday, supplier: Norcott, period: 2026-01-01..2026-03-31}
- "Please distribute the Q1 receipts from [Norcott](supplier) by weekday, in units.": {asks: units_received, by: weekday, supplier: Norcott, period: 2026-01-01..2026-03-31}
- "yday via [DPD](carrier), units by customer and SKU": {asks: units_shipped, by: [customer, product], carrier: DPD, period: 2026-05-12..2026-05-12}
- "what did [DPD](carrier) take to whom yesterday, with quantities?": {asks: units_shipped, by: [customer, product], carrier: DPD, period: 2026-05-12..2026-05-12}
- "Please detail yesterday's despatches through [DPD](carrier) by consignee and item.": {asks: units_shipped, by: [customer, product], carrier: DPD, period: 2026-05-12..2026-05-12}
- "[Acme](customer) missed-deadline orders monthly this yr, shipped late or still overdue": {asks: orders, by: month, lateness: [overdue, late], customer: Acme, period: 2026-01-01..2026-12-31, dated_by: due}
- "how many of [Acme](customer)'s orders due each month this year either went late or are still overdue?": {asks: orders, by: month, lateness: [overdue, late], customer: Acme, period: 2026-01-01..2026-12-31, dated_by: due}
- "Please count by month this year's orders for [Acme](customer) that missed their due time, whether since despatched or not.": {asks: orders, by: month, lateness: [overdue, late], customer: Acme, period: 2026-01-01..2026-12-31, dated_by: due}
- role: operator
  "my open rush tasks": {asks: tasks, operator: "@me", status: open, priority: urgent}
- role: operator
  "what urgent jobs have I still got?": {asks: tasks, operator: "@me", status: open, priority: urgent}
- role: operator
  "Could you list the urgent tasks assigned to me that remain unfinished?": {asks: tasks, operator: "@me", status: open, priority: urgent}
- "[A-03-02](location) top SKU by qty": {asks: on_hand, by: product, location: A-03-02, sort: desc, limit: 1}
- "what's there most of in bin [A-03-02](location)?": {asks: on_hand, by: product, location: A-03-02, sort: desc, limit: 1}
- "Please identify the product held in the greatest quantity at location [A-03-02](location).": {asks: on_hand, by: product, location: A-03-02, sort: desc, limit: 1}
- "[Leeds](warehouse) units booked in yday": {asks: units_received, warehouse: Leeds, period: 2026-05-12..2026-05-12}
  "9-11am": {asks: units_received, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 09:00..11:00}
- "how much arrived at [Leeds](warehouse) yesterday?": {asks: units_received, warehouse: Leeds, period: 2026-05-12..2026-05-12}
  "how much of that between nine and eleven in the morning?": {asks: units_received, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 09:00..11:00}
- "Please state yesterday's intake in units at [Leeds](warehouse).": {asks: units_received, warehouse: Leeds, period: 2026-05-12..2026-05-12}
  "Please narrow it to 09:00 to 11:00.": {asks: units_received, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 09:00..11:00}
- "[Levant](brand) SKUs nobody ordered, last 30d": {asks: units_ordered, by: product, brand: Levant, period: 2026-04-14..2026-05-13, units_ordered: {at_most: 0}}
- "which [Levant](brand) products hasn't anyone ordered in the past 30 days?": {asks: units_ordered, by: product, brand: Levant, period: 2026-04-14..2026-05-13, units_ordered: {at_most: 0}}
- "Please list the [Levant](brand) items for which no demand was recorded over the last thirty days.": {asks: units_ordered, by: product, brand: Levant, period: 2026-04-14..2026-05-13, units_ordered: {at_most: 0}}
- "[u12](operator) share of [Leeds](warehouse) units picked, last wk": {asks: units_picked, part: {operator: u12}, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "what percent of everything picked at [Leeds](warehouse) last week was down to [u12](operator)?": {asks: units_picked, part: {operator: u12}, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "Please calculate [u12](operator)'s contribution to last week's picked quantity at [Leeds](warehouse), as a percentage.": {asks: units_picked, part: {operator: u12}, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) customer with biggest drop in order count, this month vs last": {asks: orders, by: customer, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous, sort: orders_change asc, limit: 1}
- "whose number of orders at [Leeds](warehouse) has fallen the most this month from last?": {asks: orders, by: customer, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous, sort: orders_change asc, limit: 1}
- "Please identify the account with the sharpest month-on-month reduction in orders placed at [Leeds](warehouse).": {asks: orders, by: customer, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous, sort: orders_change asc, limit: 1}
- "lot [L2605-17](batch) first ever transaction": {asks: movements, batch: L2605-17, sort: date asc, limit: 1}
- "what's the very first movement we have for batch [L2605-17](batch)?": {asks: movements, batch: L2605-17, sort: date asc, limit: 1}
- "Please retrieve the earliest ledger entry recorded for lot [L2605-17](batch).": {asks: movements, batch: L2605-17, sort: date asc, limit: 1}
- "[Leeds](warehouse) units held per category": {asks: on_hand, by: category, warehouse: Leeds}
  "plus value": {asks: [on_hand, stock_value], by: category, warehouse: Leeds}
- "how much of each category is at [Leeds](warehouse)?": {asks: on_hand, by: category, warehouse: Leeds}
  "add what it's worth": {asks: [on_hand, stock_value], by: category, warehouse: Leeds}
- "Please summarise the [Leeds](warehouse) inventory quantity by product group.": {asks: on_hand, by: category, warehouse: Leeds}
  "Please append the valuation as well.": {asks: [on_hand, stock_value], by: category, warehouse: Leeds}
- "[oat milk](product) lots sent to [Acme](customer) since 1 Apr, qty": {asks: units_shipped, by: batch, product: oat milk, customer: Acme, period: 2026-04-01..}
- "which batches of [oat milk](product) has [Acme](customer) had since April 1st, and how many of each?": {asks: units_shipped, by: batch, product: oat milk, customer: Acme, period: 2026-04-01..}
- "Please list by lot the quantity of [oat milk](product) supplied to [Acme](customer) from 1 April onward.": {asks: units_shipped, by: batch, product: oat milk, customer: Acme, period: 2026-04-01..}
- "[Leeds](warehouse) hour with fewest picks completed, Monday": {asks: tasks, by: hour, task_kind: picking, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-11, sort: asc, limit: 1}
- "in which hour did [Leeds](warehouse) finish the fewest picks on Monday?": {asks: tasks, by: hour, task_kind: picking, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-11, sort: asc, limit: 1}
- "Please identify the hour with the lowest number of completed picking tasks at [Leeds](warehouse) this Monday.": {asks: tasks, by: hour, task_kind: picking, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-11..2026-05-11, sort: asc, limit: 1}
- "this month's units in from each of April's 3 least punctual vendors": {asks: units_received, by: supplier, supplier: {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}, period: 2026-05-01..2026-05-31}
- "how much have we had this month from each of the three suppliers with the worst on-time rate in April?": {asks: units_received, by: supplier, supplier: {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}, period: 2026-05-01..2026-05-31}
- "For the three suppliers with the lowest on-time delivery in April, please give each one's received quantity this month.": {asks: units_received, by: supplier, supplier: {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}, period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) avg rush orders/day, last 30d": {asks: orders, per: day, warehouse: Leeds, priority: urgent, period: 2026-04-14..2026-05-13}
- "how many urgent orders a day has [Leeds](warehouse) been getting over the last 30 days?": {asks: orders, per: day, warehouse: Leeds, priority: urgent, period: 2026-04-14..2026-05-13}
- "Please calculate the mean daily number of expedited orders placed at [Leeds](warehouse) in the past thirty days.": {asks: orders, per: day, warehouse: Leeds, priority: urgent, period: 2026-04-14..2026-05-13}
- "[Leeds](warehouse) inbounds due tomorrow": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
  "planned qty per SKU on those": {asks: units_planned, by: product, order: those}
- "what deliveries is [Leeds](warehouse) expecting tomorrow?": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
  "how much of each product is meant to be on them?": {asks: units_planned, by: product, order: those}
- "Please list the inbound orders scheduled for [Leeds](warehouse) tomorrow.": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Leeds}
  "Please total their planned quantities by item.": {asks: units_planned, by: product, order: those}
- "[oat milk](product) stock at [Leeds](warehouse) on 30 Apr": {asks: on_hand, product: oat milk, warehouse: Leeds, period: 2026-04-30..2026-04-30}
- "how much [oat milk](product) did [Leeds](warehouse) have at the end of April 30th?": {asks: on_hand, product: oat milk, warehouse: Leeds, period: 2026-04-30..2026-04-30}
- "Please confirm the closing balance of [oat milk](product) at [Leeds](warehouse) as at 30 April.": {asks: on_hand, product: oat milk, warehouse: Leeds, period: 2026-04-30..2026-04-30}
- "[Leeds](warehouse) [snacks](category) picked units weekly, Mar-Apr": {asks: units_picked, by: week, warehouse: Leeds, category: snacks, period: 2026-03-01..2026-04-30}
- "how much [snacks](category) was picked at [Leeds](warehouse) each week through March and April?": {asks: units_picked, by: week, warehouse: Leeds, category: snacks, period: 2026-03-01..2026-04-30}
- "Please trend the weekly picked quantity of [snacks](category) at [Leeds](warehouse) from 1 March to 30 April.": {asks: units_picked, by: week, warehouse: Leeds, category: snacks, period: 2026-03-01..2026-04-30}
- "[Levant](brand) units ordered this wk, [Leeds](warehouse) vs [York](warehouse)": {asks: units_ordered, by: warehouse, warehouse: [Leeds, York], brand: Levant, period: 2026-05-11..2026-05-17}
- "how do [Leeds](warehouse) and [York](warehouse) compare on [Levant](brand) units ordered this week?": {asks: units_ordered, by: warehouse, warehouse: [Leeds, York], brand: Levant, period: 2026-05-11..2026-05-17}
- "Please contrast this week's customer demand for [Levant](brand), in units, at [Leeds](warehouse) and at [York](warehouse).": {asks: units_ordered, by: warehouse, warehouse: [Leeds, York], brand: Levant, period: 2026-05-11..2026-05-17}
- "[Leeds](warehouse) staff with no tasks completed yday": {asks: tasks, by: operator, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-12..2026-05-12, tasks: {at_most: 0}}
- "who didn't finish a single job at [Leeds](warehouse) yesterday?": {asks: tasks, by: operator, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-12..2026-05-12, tasks: {at_most: 0}}
- "Please name the operators who completed no tasks at [Leeds](warehouse) yesterday.": {asks: tasks, by: operator, status: done, dated_by: done, warehouse: Leeds, period: 2026-05-12..2026-05-12, tasks: {at_most: 0}}
- "top 5 SKU risers in units out, last wk vs prior": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change desc, limit: 5}
  "top 5 fallers": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change asc, limit: 5}
- "which five products' shipments grew most last week on the week before?": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change desc, limit: 5}
  "and the five that dropped most?": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change asc, limit: 5}
- "Please list the five items with the largest week-on-week increase in despatched units last week.": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change desc, limit: 5}
  "Now the five with the largest decrease, please.": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, compare: previous, sort: units_shipped_change asc, limit: 5}
- "orders shipped this month with lot [L2605-17](batch)": {asks: orders, batch: L2605-17, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
- "which orders that went out this month had batch [L2605-17](batch) in them?": {asks: orders, batch: L2605-17, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
- "Please list this month's despatched orders that contained lot [L2605-17](batch).": {asks: orders, batch: L2605-17, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) SKUs with over 300 received this wk": {asks: units_received, by: product, warehouse: Leeds, period: 2026-05-11..2026-05-17, units_received: {above: 300}}
- "what has [Leeds](warehouse) had more than 300 of come in this week?": {asks: units_received, by: product, warehouse: Leeds, period: 2026-05-11..2026-05-17, units_received: {above: 300}}
- "Please list the products whose intake at [Leeds](warehouse) this week exceeds 300 units.": {asks: units_received, by: product, warehouse: Leeds, period: 2026-05-11..2026-05-17, units_received: {above: 300}}
- "[Acme](customer) latest 5 orders": {asks: orders, customer: Acme, sort: date desc, limit: 5}
  "who picked the first": {asks: tasks, task_kind: picking, order: row 1}
- "what are the last five orders from [Acme](customer)?": {asks: orders, customer: Acme, sort: date desc, limit: 5}
  "who picked the top one, and when?": {asks: tasks, task_kind: picking, order: row 1}
- "Please list the five most recent orders of [Acme](customer).": {asks: orders, customer: Acme, sort: date desc, limit: 5}
  "Please show the picking tasks for the first of them.": {asks: tasks, task_kind: picking, order: row 1}
- "[Leeds](warehouse) units out this morning excl. [snacks](category)": {asks: units_shipped, category: {is_not: snacks}, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: ..12:00}
- "leaving out [snacks](category), how much did [Leeds](warehouse) ship this morning?": {asks: units_shipped, category: {is_not: snacks}, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: ..12:00}
- "Please state the quantity despatched from [Leeds](warehouse) before noon today, other than [snacks](category) goods.": {asks: units_shipped, category: {is_not: snacks}, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: ..12:00}
- "[u12](operator) picked qty last wk": {asks: units_picked, operator: u12, period: 2026-05-04..2026-05-10}
  "daily avg": {asks: units_picked, operator: u12, per: day, period: 2026-05-04..2026-05-10}
- "how many pieces did [u12](operator) pick last week?": {asks: units_picked, operator: u12, period: 2026-05-04..2026-05-10}
  "what's that per day on average?": {asks: units_picked, operator: u12, per: day, period: 2026-05-04..2026-05-10}
- "Please state the quantity [u12](operator) picked last week.": {asks: units_picked, operator: u12, period: 2026-05-04..2026-05-10}
  "Please express it as a daily mean.": {asks: units_picked, operator: u12, per: day, period: 2026-05-04..2026-05-10}
- "[Acme](customer) top 3 ordering hours, Apr": {asks: orders, by: hour, customer: Acme, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "which three hours of the day did [Acme](customer) put in the most orders in April?": {asks: orders, by: hour, customer: Acme, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "Please identify the three hours of day with the highest order count from [Acme](customer) during April.": {asks: orders, by: hour, customer: Acme, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "[snacks](category) good stock, SKU x site": {asks: on_hand, by: [product, warehouse], category: snacks, stock_type: good}
- "how much of each [snacks](category) product is in good condition at each warehouse?": {asks: on_hand, by: [product, warehouse], category: snacks, stock_type: good}
- "Please tabulate the sound [snacks](category) inventory by item and facility.": {asks: on_hand, by: [product, warehouse], category: snacks, stock_type: good}
- "[Levant](brand) units out of [Leeds](warehouse) monthly since Feb": {asks: units_shipped, by: month, brand: Levant, warehouse: Leeds, period: 2026-02-01..}
- "how much [Levant](brand) has [Leeds](warehouse) shipped each month since the start of February?": {asks: units_shipped, by: month, brand: Levant, warehouse: Leeds, period: 2026-02-01..}
- "Please provide monthly despatch quantities of brand [Levant](brand) from [Leeds](warehouse), beginning in February.": {asks: units_shipped, by: month, brand: Levant, warehouse: Leeds, period: 2026-02-01..}
- "[oat milk](product) biggest intake day, Apr": {asks: units_received, by: day, product: oat milk, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "which day in April did the most [oat milk](product) come in?": {asks: units_received, by: day, product: oat milk, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "Please identify the date in April with the highest received quantity of [oat milk](product).": {asks: units_received, by: day, product: oat milk, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "[u12](operator) last completed putaway": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: u12, sort: date desc, limit: 1}
- "what's the last putaway [u12](operator) finished?": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: u12, sort: date desc, limit: 1}
- "Please retrieve the put-away task most recently completed by [u12](operator).": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: u12, sort: date desc, limit: 1}
- "[Acme](customer) ordered units this month, category mix %": {asks: units_ordered, by: category, customer: Acme, period: 2026-05-01..2026-05-31, share: true}
- "what percent of the units [Acme](customer) ordered this month falls in each category?": {asks: units_ordered, by: category, customer: Acme, period: 2026-05-01..2026-05-31, share: true}
- "Please give each product group's share of the quantity ordered by [Acme](customer) this month.": {asks: units_ordered, by: category, customer: Acme, period: 2026-05-01..2026-05-31, share: true}
- "[Leeds](warehouse) units picked yday vs day before": {asks: units_picked, warehouse: Leeds, period: 2026-05-12..2026-05-12, compare: previous}
- "did [Leeds](warehouse) pick more yesterday than the day before?": {asks: units_picked, warehouse: Leeds, period: 2026-05-12..2026-05-12, compare: previous}
- "Please compare yesterday's picked quantity at [Leeds](warehouse) with that of the preceding day.": {asks: units_picked, warehouse: Leeds, period: 2026-05-12..2026-05-12, compare: previous}
- "[Acme](customer) orders over a week overdue, [Leeds](warehouse)": {asks: orders, days_overdue: {above: 7}, customer: Acme, warehouse: Leeds}
- "which of [Acme](customer)'s orders at [Leeds](warehouse) are more than a week past due and still not out?": {asks: orders, days_overdue: {above: 7}, customer: Acme, warehouse: Leeds}
- "Please list the open orders for [Acme](customer) at [Leeds](warehouse) that are overdue by more than seven days.": {asks: orders, days_overdue: {above: 7}, customer: Acme, warehouse: Leeds}
