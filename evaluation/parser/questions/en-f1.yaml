- "[oat milk](product) qty out of [Leeds](warehouse) to [Acme](customer), last wk": {asks: units_shipped, product: oat milk, customer: Acme, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "how much [oat milk](product) did we send [Acme](customer) from [Leeds](warehouse) last week?": {asks: units_shipped, product: oat milk, customer: Acme, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "Could you confirm the quantity of [oat milk](product) despatched to [Acme](customer) last week, counting [Leeds](warehouse) only?": {asks: units_shipped, product: oat milk, customer: Acme, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "age of oldest [oat milk](product), [Leeds](warehouse)": {asks: age, product: oat milk, warehouse: Leeds}
- "how long has the oldest [oat milk](product) been sitting at [Leeds](warehouse)?": {asks: age, product: oat milk, warehouse: Leeds}
- "Please tell me the maximum age of the [oat milk](product) stock held in [Leeds](warehouse).": {asks: age, product: oat milk, warehouse: Leeds}
- "[Leeds](warehouse) avg stock age per category": {asks: mean_age, by: category, warehouse: Leeds}
- "on average how old is the stock in each category over at [Leeds](warehouse)?": {asks: mean_age, by: category, warehouse: Leeds}
- "I would like the mean inventory age at [Leeds](warehouse), broken out by product category.": {asks: mean_age, by: category, warehouse: Leeds}
- "[oat milk](product) days since last shipment": {asks: days_idle, product: oat milk}
- "how many days has [oat milk](product) gone without moving?": {asks: days_idle, product: oat milk}
- "For how many days has [oat milk](product) been dormant, please?": {asks: days_idle, product: oat milk}
- "April stocktakes completed, no. per site": {asks: counts, by: warehouse, period: 2026-04-01..2026-04-30}
- "how many counts did each warehouse finish in April?": {asks: counts, by: warehouse, period: 2026-04-01..2026-04-30}
- "Please report the number of cycle counts concluded in April for every facility.": {asks: counts, by: warehouse, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) orders placed hourly, yday": {asks: orders, by: hour, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "how many orders came in each hour yesterday for [Leeds](warehouse)?": {asks: orders, by: hour, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "May I have an hour-by-hour profile of yesterday's order intake at [Leeds](warehouse)?": {asks: orders, by: hour, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "[oat milk](product) out by customer, April": {asks: units_shipped, by: customer, product: oat milk, period: 2026-04-01..2026-04-30}
  "top 3 only": {asks: units_shipped, by: customer, product: oat milk, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "who did we send [oat milk](product) to in April, and how much?": {asks: units_shipped, by: customer, product: oat milk, period: 2026-04-01..2026-04-30}
  "just the three biggest": {asks: units_shipped, by: customer, product: oat milk, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "Please break down April's despatches of [oat milk](product) by account.": {asks: units_shipped, by: customer, product: oat milk, period: 2026-04-01..2026-04-30}
  "Kindly restrict that to the leading three.": {asks: units_shipped, by: customer, product: oat milk, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "[SC-0511](stocktake) lines counted per counter": {asks: lines_counted, by: operator, stocktake: SC-0511}
- "how many lines did each person count on [SC-0511](stocktake)?": {asks: lines_counted, by: operator, stocktake: SC-0511}
- "Please show the number of lines tallied by each member of staff in stocktake [SC-0511](stocktake).": {asks: lines_counted, by: operator, stocktake: SC-0511}
- "top 5 count overages by SKU, [Leeds](warehouse), this month, units": {asks: gains, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "which five items did we find the most extra of in this month's counts at [Leeds](warehouse)?": {asks: gains, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "Please list the five products with the greatest stocktake surplus in units at [Leeds](warehouse) this month.": {asks: gains, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "[snacks](category) units counted short, [Leeds](warehouse), Apr": {asks: losses, category: snacks, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how many units of [snacks](category) came up missing in the April counts at [Leeds](warehouse)?": {asks: losses, category: snacks, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "What was the stocktake shrinkage in units for [snacks](category) at [Leeds](warehouse) during April?": {asks: losses, category: snacks, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) count accuracy monthly, this yr": {asks: count_accuracy, by: month, warehouse: Leeds, period: 2026-01-01..2026-12-31}
- "how accurate have the counts been at [Leeds](warehouse) each month this year?": {asks: count_accuracy, by: month, warehouse: Leeds, period: 2026-01-01..2026-12-31}
- "Please chart this year's inventory record accuracy for [Leeds](warehouse) on a monthly basis.": {asks: count_accuracy, by: month, warehouse: Leeds, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) stock, zone x condition": {asks: on_hand, by: [zone, stock_type], warehouse: Leeds}
- "how much is in each zone at [Leeds](warehouse), split into good, damaged and frozen?": {asks: on_hand, by: [zone, stock_type], warehouse: Leeds}
- "Please cross-tabulate the [Leeds](warehouse) inventory by zone and stock condition.": {asks: on_hand, by: [zone, stock_type], warehouse: Leeds}
- "zone [B](zone) contents": {asks: on_hand, by: product, zone: B}
  "units shipped for each of those, last 7 days": {asks: units_shipped, by: product, product: those, period: 2026-05-07..2026-05-13}
- "what have we got in zone [B](zone)?": {asks: on_hand, by: product, zone: B}
  "how much of each of them went out in the past seven days?": {asks: units_shipped, by: product, product: those, period: 2026-05-07..2026-05-13}
- "Please list the goods held in zone [B](zone).": {asks: on_hand, by: product, zone: B}
  "For those items, what quantity of each was despatched over the last 7 days?": {asks: units_shipped, by: product, product: those, period: 2026-05-07..2026-05-13}
- "worst zone for count losses by value, Q1": {asks: value_lost, by: zone, period: 2026-01-01..2026-03-31, sort: desc, limit: 1}
- "which zone lost us the most money in stock counts in the first quarter?": {asks: value_lost, by: zone, period: 2026-01-01..2026-03-31, sort: desc, limit: 1}
- "Please identify the zone with the highest stocktake shortage at cost in Q1.": {asks: value_lost, by: zone, period: 2026-01-01..2026-03-31, sort: desc, limit: 1}
- "[SC-0511](stocktake) surplus value": {asks: value_gained, stocktake: SC-0511}
- "what's the extra stock we found in count [SC-0511](stocktake) worth?": {asks: value_gained, stocktake: SC-0511}
- "Please state the value at cost of the overages recorded in stocktake [SC-0511](stocktake).": {asks: value_gained, stocktake: SC-0511}
- "[Norcott](supplier) inbound line count daily, last wk": {asks: inbound_lines, by: day, supplier: Norcott, period: 2026-05-04..2026-05-10}
- "how many inbound order lines did we raise with [Norcott](supplier) each day last week?": {asks: inbound_lines, by: day, supplier: Norcott, period: 2026-05-04..2026-05-10}
- "Please give the daily number of lines on inbound orders placed with [Norcott](supplier) last week.": {asks: inbound_lines, by: day, supplier: Norcott, period: 2026-05-04..2026-05-10}
- "[PO-2210](inbound_order) planned qty per item": {asks: units_planned, by: product, order: PO-2210}
- "how many of each thing are supposed to be on [PO-2210](inbound_order)?": {asks: units_planned, by: product, order: PO-2210}
- "Please list the advised quantity for each product on inbound order [PO-2210](inbound_order).": {asks: units_planned, by: product, order: PO-2210}
- "supplier mix % of [snacks](category) receipts, this month": {asks: units_received, by: supplier, category: snacks, period: 2026-05-01..2026-05-31, share: true}
- "what share of the [snacks](category) we took in this month came from each supplier?": {asks: units_received, by: supplier, category: snacks, period: 2026-05-01..2026-05-31, share: true}
- "Please express each vendor's contribution to this month's [snacks](category) intake as a percentage of units.": {asks: units_received, by: supplier, category: snacks, period: 2026-05-01..2026-05-31, share: true}
- "[u12](operator) units picked today": {asks: units_picked, operator: u12, period: 2026-05-13..2026-05-13}
  "hourly": {asks: units_picked, by: hour, operator: u12, period: 2026-05-13..2026-05-13}
- "how much has [u12](operator) picked today?": {asks: units_picked, operator: u12, period: 2026-05-13..2026-05-13}
  "can I see it hour by hour?": {asks: units_picked, by: hour, operator: u12, period: 2026-05-13..2026-05-13}
- "What quantity has [u12](operator) picked so far today?": {asks: units_picked, operator: u12, period: 2026-05-13..2026-05-13}
  "Please break that down by hour.": {asks: units_picked, by: hour, operator: u12, period: 2026-05-13..2026-05-13}
- "[oat milk](product) on order from [Norcott](supplier) for [Leeds](warehouse), qty": {asks: units_on_order, product: oat milk, supplier: Norcott, warehouse: Leeds}
- "how much [oat milk](product) is [Norcott](supplier) still to deliver to [Leeds](warehouse)?": {asks: units_on_order, product: oat milk, supplier: Norcott, warehouse: Leeds}
- "Please confirm the outstanding purchase quantity of [oat milk](product) with [Norcott](supplier), destined for [Leeds](warehouse).": {asks: units_on_order, product: oat milk, supplier: Norcott, warehouse: Leeds}
- "vendors under 80% on time, April": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, supplier_on_time_rate: {below: 80}}
- "which suppliers were on time less than 80 percent of the time in April?": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, supplier_on_time_rate: {below: 80}}
- "Please identify suppliers whose delivery punctuality fell below 80% in April.": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, supplier_on_time_rate: {below: 80}}
- "[Norcott](supplier) short-delivered units per SKU, last 30d": {asks: units_short, by: product, supplier: Norcott, period: 2026-04-14..2026-05-13}
- "what has [Norcott](supplier) shorted us on in the last 30 days, and by how many?": {asks: units_short, by: product, supplier: Norcott, period: 2026-04-14..2026-05-13}
- "Please itemise by product the quantities under-delivered by [Norcott](supplier) over the past 30 days.": {asks: units_short, by: product, supplier: Norcott, period: 2026-04-14..2026-05-13}
- "bottom 3 vendors on fill rate, this year": {asks: supplier_fill_rate, by: supplier, sort: asc, limit: 3, period: 2026-01-01..2026-12-31}
- "which three suppliers have the worst fill rate this year?": {asks: supplier_fill_rate, by: supplier, sort: asc, limit: 3, period: 2026-01-01..2026-12-31}
- "Please name the three suppliers that delivered the lowest proportion of the purchased quantity this year.": {asks: supplier_fill_rate, by: supplier, sort: asc, limit: 3, period: 2026-01-01..2026-12-31}
- "[u12](operator) picks done this morning": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13, times: ..12:00}
- "how many pick tasks did [u12](operator) finish before noon today?": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13, times: ..12:00}
- "Please confirm the number of picking jobs [u12](operator) completed this morning.": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13, times: ..12:00}
- "[Acme](customer) 5 oldest open orders": {asks: orders, status: open, customer: Acme, sort: date asc, limit: 5}
  "details of the first": {asks: order_detail, order: row 1}
- "what are the five oldest orders we still haven't shipped for [Acme](customer)?": {asks: orders, status: open, customer: Acme, sort: date asc, limit: 5}
  "open up the first one": {asks: order_detail, order: row 1}
- "Please list the five earliest outstanding orders for [Acme](customer).": {asks: orders, status: open, customer: Acme, sort: date asc, limit: 5}
  "May I see the particulars of the first?": {asks: order_detail, order: row 1}
- "Q1 lead time per vendor, [snacks](category)": {asks: lead_time, by: supplier, category: snacks, period: 2026-01-01..2026-03-31}
- "how long did each supplier take to deliver [snacks](category) in the first quarter, on average?": {asks: lead_time, by: supplier, category: snacks, period: 2026-01-01..2026-03-31}
- "Please set out the mean procurement lead time for [snacks](category) by supplier for Q1.": {asks: lead_time, by: supplier, category: snacks, period: 2026-01-01..2026-03-31}
- "open PO value per site": {asks: value_on_order, by: warehouse}
- "what's the stuff we're still waiting on from suppliers worth, for each warehouse?": {asks: value_on_order, by: warehouse}
- "Please report the value of undelivered purchases by receiving warehouse.": {asks: value_on_order, by: warehouse}
- "cube on order, [Leeds](warehouse)": {asks: volume_on_order, warehouse: Leeds}
- "how many cubic metres have we still got coming from suppliers to [Leeds](warehouse)?": {asks: volume_on_order, warehouse: Leeds}
- "Please advise the total volume of goods on open purchase orders for [Leeds](warehouse).": {asks: volume_on_order, warehouse: Leeds}
- "kg still due from [Norcott](supplier)": {asks: weight_on_order, supplier: Norcott}
- "how heavy is everything [Norcott](supplier) has yet to deliver?": {asks: weight_on_order, supplier: Norcott}
- "What is the combined weight of the goods outstanding on our purchase orders with [Norcott](supplier)?": {asks: weight_on_order, supplier: Norcott}
- "[Acme](customer) SKU with biggest jump in ordered qty, this month vs last": {asks: units_ordered, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous, sort: units_ordered_change desc, limit: 1}
- "what has [Acme](customer) upped their order quantity on the most this month compared with last?": {asks: units_ordered, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous, sort: units_ordered_change desc, limit: 1}
- "For which product has demand from [Acme](customer) grown the most month on month, in units ordered?": {asks: units_ordered, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous, sort: units_ordered_change desc, limit: 1}
- "[Leeds](warehouse) units in this wk": {asks: units_received, warehouse: Leeds, period: 2026-05-11..2026-05-17}
  "vs last wk": {asks: units_received, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "how much has [Leeds](warehouse) taken in this week?": {asks: units_received, warehouse: Leeds, period: 2026-05-11..2026-05-17}
  "is that up or down on last week?": {asks: units_received, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "Please give this week's received quantity at [Leeds](warehouse).": {asks: units_received, warehouse: Leeds, period: 2026-05-11..2026-05-17}
  "How does it compare with the preceding week?": {asks: units_received, warehouse: Leeds, period: 2026-05-11..2026-05-17, compare: previous}
- "April returned qty, customer x SKU": {asks: units_returned, by: [customer, product], period: 2026-04-01..2026-04-30}
- "who sent back how much of what in April?": {asks: units_returned, by: [customer, product], period: 2026-04-01..2026-04-30}
- "Please tabulate April's returned units by customer and then by article.": {asks: units_returned, by: [customer, product], period: 2026-04-01..2026-04-30}
- "units adjusted up by [u12](operator), [Leeds](warehouse), last wk": {asks: units_adjusted_up, operator: u12, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "how much stock did [u12](operator) add through adjustments at [Leeds](warehouse) last week?": {asks: units_adjusted_up, operator: u12, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "Please total the units in positive adjustments posted by [u12](operator) at [Leeds](warehouse) last week.": {asks: units_adjusted_up, operator: u12, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[oat milk](product) units written off weekly since 1 Apr": {asks: units_adjusted_down, by: week, product: oat milk, period: 2026-04-01..}
- "how many [oat milk](product) have we adjusted down each week since April 1st?": {asks: units_adjusted_down, by: week, product: oat milk, period: 2026-04-01..}
- "Please show the weekly quantity of downward adjustments to [oat milk](product) from 1 April onwards.": {asks: units_adjusted_down, by: week, product: oat milk, period: 2026-04-01..}
- "[oat milk](product) net in/out daily, [Leeds](warehouse), last 7d": {asks: net_change, by: day, product: oat milk, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "how much did [oat milk](product) go up or down each day at [Leeds](warehouse) over the last seven days?": {asks: net_change, by: day, product: oat milk, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "Please provide the daily net stock movement of [oat milk](product) at [Leeds](warehouse) for the past 7 days.": {asks: net_change, by: day, product: oat milk, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "bins holding last week's top shipper": {asks: on_hand, by: location, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "where do we keep the product that shipped the most last week?": {asks: on_hand, by: location, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "Please show the storage locations of the item with the highest despatched quantity last week.": {asks: on_hand, by: location, product: {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}}
- "rush orders placed today": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13}
  "[Leeds](warehouse) only": {asks: orders, priority: urgent, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "how many urgent orders came in today?": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13}
  "and just for [Leeds](warehouse)?": {asks: orders, priority: urgent, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "Please list the expedited orders placed today.": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13}
  "Could you confine that to [Leeds](warehouse)?": {asks: orders, priority: urgent, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "kg out per carrier, [Leeds](warehouse), yday": {asks: weight_shipped, by: carrier, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "what weight did each courier take from [Leeds](warehouse) yesterday?": {asks: weight_shipped, by: carrier, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "Please report yesterday's despatched tonnage from [Leeds](warehouse) by haulier.": {asks: weight_shipped, by: carrier, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "kg in from [Norcott](supplier) at [Leeds](warehouse), this month": {asks: weight_received, supplier: Norcott, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "how many kilos has [Leeds](warehouse) had from [Norcott](supplier) this month?": {asks: weight_received, supplier: Norcott, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "Kindly state the total weight of goods received from [Norcott](supplier) into [Leeds](warehouse) in the current month.": {asks: weight_received, supplier: Norcott, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "April outbound m3, % by region": {asks: volume_shipped, by: region, period: 2026-04-01..2026-04-30, share: true}
- "what share of the cube we shipped in April went to each region?": {asks: volume_shipped, by: region, period: 2026-04-01..2026-04-30, share: true}
- "Please give each region's percentage of the cubic metres despatched in April.": {asks: volume_shipped, by: region, period: 2026-04-01..2026-04-30, share: true}
- "m3 in at [Leeds](warehouse) since 8 today": {asks: volume_received, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: 08:00..}
- "how many cubic metres has [Leeds](warehouse) unloaded since 8 this morning?": {asks: volume_received, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: 08:00..}
- "Please advise the cubic volume booked in at [Leeds](warehouse) from 08:00 today.": {asks: volume_received, warehouse: Leeds, period: 2026-05-13..2026-05-13, times: 08:00..}
- "last 3 adjustments, [oat milk](product)": {asks: movements, movement_type: adjustment, product: oat milk, sort: date desc, limit: 3}
- "show me the three latest stock corrections on [oat milk](product)": {asks: movements, movement_type: adjustment, product: oat milk, sort: date desc, limit: 3}
- "Please retrieve the three most recent adjustment entries for [oat milk](product).": {asks: movements, movement_type: adjustment, product: oat milk, sort: date desc, limit: 3}
- "[Leeds](warehouse) open tasks per person": {asks: tasks, status: open, by: operator, warehouse: Leeds}
  "split pick / putaway too": {asks: tasks, status: open, by: [operator, task_kind], warehouse: Leeds}
- "how many unfinished jobs does everyone at [Leeds](warehouse) have?": {asks: tasks, status: open, by: operator, warehouse: Leeds}
  "and within each person, by type of job?": {asks: tasks, status: open, by: [operator, task_kind], warehouse: Leeds}
- "Please show outstanding tasks at [Leeds](warehouse) by assignee.": {asks: tasks, status: open, by: operator, warehouse: Leeds}
  "Please add a further breakdown by kind of task.": {asks: tasks, status: open, by: [operator, task_kind], warehouse: Leeds}
- "customers over 10000 shipped value this month": {asks: value_shipped, by: customer, period: 2026-05-01..2026-05-31, value_shipped: {above: 10000}}
- "who have we sent more than 10,000 worth of goods this month?": {asks: value_shipped, by: customer, period: 2026-05-01..2026-05-31, value_shipped: {above: 10000}}
- "Please list the accounts whose despatches this month exceed 10,000 at cost.": {asks: value_shipped, by: customer, period: 2026-05-01..2026-05-31, value_shipped: {above: 10000}}
- "[snacks](category) top 10 return rates by SKU, last 30d": {asks: return_rate, by: product, category: snacks, period: 2026-04-14..2026-05-13, sort: desc, limit: 10}
- "which [snacks](category) products have had the highest return rates in the last 30 days?": {asks: return_rate, by: product, category: snacks, period: 2026-04-14..2026-05-13, sort: desc, limit: 10}
- "Please list the ten [snacks](category) items with the greatest proportion of units returned over the past 30 days.": {asks: return_rate, by: product, category: snacks, period: 2026-04-14..2026-05-13, sort: desc, limit: 10}
- "[oat milk](product) opening balance this month, [Leeds](warehouse)": {asks: opening_stock, product: oat milk, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "how much [oat milk](product) did [Leeds](warehouse) start the month with?": {asks: opening_stock, product: oat milk, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "Please confirm the stock of [oat milk](product) brought forward at [Leeds](warehouse) at the beginning of this month.": {asks: opening_stock, product: oat milk, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "April stock turns by category, slowest first": {asks: turnover, by: category, period: 2026-04-01..2026-04-30, sort: asc}
- "rank the categories by how fast they turned in April, worst at the top": {asks: turnover, by: category, period: 2026-04-01..2026-04-30, sort: asc}
- "Please order the product groups by April inventory turnover, ascending.": {asks: turnover, by: category, period: 2026-04-01..2026-04-30, sort: asc}
- "[u12](operator) vs [u15](operator), units picked last wk": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-04..2026-05-10}
- "how did [u12](operator) and [u15](operator) compare on units picked last week?": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-04..2026-05-10}
- "Please set last week's picked quantities for [u12](operator) and [u15](operator) side by side.": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-04..2026-05-10}
- "[snacks](category) low stock items": {asks: products, below_safety_stock: yes, category: snacks}
  "qty on order for each": {asks: units_on_order, by: product, product: those}
- "which [snacks](category) products are running low?": {asks: products, below_safety_stock: yes, category: snacks}
  "how much of each of those have we got coming?": {asks: units_on_order, by: product, product: those}
- "Please list the [snacks](category) items that are under their safety level.": {asks: products, below_safety_stock: yes, category: snacks}
  "What quantity of each of these is on open purchase orders?": {asks: units_on_order, by: product, product: those}
- "[Leeds](warehouse) SKUs under 7 days cover": {asks: days_of_cover, by: product, warehouse: Leeds, days_of_cover: {below: 7}}
- "what's got less than a week's supply left at [Leeds](warehouse)?": {asks: days_of_cover, by: product, warehouse: Leeds, days_of_cover: {below: 7}}
- "Please identify the products at [Leeds](warehouse) with fewer than seven days of supply.": {asks: days_of_cover, by: product, warehouse: Leeds, days_of_cover: {below: 7}}
- "[Tarn](owner) inbound value monthly, this yr": {asks: value_received, by: month, owner: Tarn, period: 2026-01-01..2026-12-31}
- "what were [Tarn](owner)'s receipts worth each month this year?": {asks: value_received, by: month, owner: Tarn, period: 2026-01-01..2026-12-31}
- "Please present the monthly value of goods booked in for client [Tarn](owner) this year.": {asks: value_received, by: month, owner: Tarn, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) write-off value, Apr vs Mar": {asks: value_adjusted_down, warehouse: Leeds, period: 2026-04-01..2026-04-30, compare: previous}
- "did [Leeds](warehouse) write off more money in April than in March?": {asks: value_adjusted_down, warehouse: Leeds, period: 2026-04-01..2026-04-30, compare: previous}
- "Please compare the cost of April's write-offs at [Leeds](warehouse) with the month before.": {asks: value_adjusted_down, warehouse: Leeds, period: 2026-04-01..2026-04-30, compare: previous}
- "[oat milk](product) sellable per site": {asks: available, by: warehouse, product: oat milk}
- "how much [oat milk](product) can each warehouse actually use?": {asks: available, by: warehouse, product: oat milk}
- "Please give the free stock of [oat milk](product) at each of our facilities.": {asks: available, by: warehouse, product: oat milk}
- "[snacks](category) SKUs with zero shipped this month": {asks: units_shipped, by: product, category: snacks, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "which [snacks](category) items haven't had a single unit go out this month?": {asks: units_shipped, by: product, category: snacks, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "Please list the [snacks](category) products for which no despatches were recorded this month.": {asks: units_shipped, by: product, category: snacks, period: 2026-05-01..2026-05-31, units_shipped: {at_most: 0}}
- "[Acme](customer) units ordered last wk": {asks: units_ordered, customer: Acme, period: 2026-05-04..2026-05-10}
  "in money": {asks: value_ordered, customer: Acme, period: 2026-05-04..2026-05-10}
- "how many units did [Acme](customer) order last week?": {asks: units_ordered, customer: Acme, period: 2026-05-04..2026-05-10}
  "what's that worth?": {asks: value_ordered, customer: Acme, period: 2026-05-04..2026-05-10}
- "Please state the quantity ordered by [Acme](customer) last week.": {asks: units_ordered, customer: Acme, period: 2026-05-04..2026-05-10}
  "And the corresponding value, please?": {asks: value_ordered, customer: Acme, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) empty bins per zone": {asks: storage_locations, by: zone, occupancy: empty, warehouse: Leeds}
- "how many free slots has each zone got at [Leeds](warehouse)?": {asks: storage_locations, by: zone, occupancy: empty, warehouse: Leeds}
- "Please count the vacant storage locations in every zone of [Leeds](warehouse).": {asks: storage_locations, by: zone, occupancy: empty, warehouse: Leeds}
- "fullest site": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "which warehouse is the most full?": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "Which of our facilities has the highest location occupancy rate?": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "zone [B](zone) bins over 90% full": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "which slots in zone [B](zone) are more than ninety percent full?": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "Please list the locations in zone [B](zone) filled beyond 90% of capacity.": {asks: location_fill, by: location, zone: B, location_fill: {above: 90}}
- "space left in [A-03-02](location)": {asks: room, location: A-03-02}
- "how many more units will fit in bin [A-03-02](location)?": {asks: room, location: A-03-02}
- "Please advise the remaining capacity of location [A-03-02](location).": {asks: room, location: A-03-02}
- "[Leeds](warehouse) April order lines by day of week": {asks: order_lines, by: weekday, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how did April's order lines at [Leeds](warehouse) spread over the days of the week?": {asks: order_lines, by: weekday, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please analyse the number of sales order lines placed at [Leeds](warehouse) in April by weekday.": {asks: order_lines, by: weekday, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[Acme](customer) % rush orders, April": {asks: orders, part: {priority: urgent}, customer: Acme, period: 2026-04-01..2026-04-30}
- "what fraction of [Acme](customer)'s April orders were urgent?": {asks: orders, part: {priority: urgent}, customer: Acme, period: 2026-04-01..2026-04-30}
- "Please calculate the proportion of orders placed by [Acme](customer) in April that were marked urgent.": {asks: orders, part: {priority: urgent}, customer: Acme, period: 2026-04-01..2026-04-30}
- "[oat milk](product) stock by lot": {asks: on_hand, by: batch, product: oat milk}
  "only expiring within 14 days": {asks: on_hand, by: batch, product: oat milk, days_to_expiry: {at_least: 0, at_most: 14}}
- "how much [oat milk](product) is there in each batch?": {asks: on_hand, by: batch, product: oat milk}
  "which of them go off in the next two weeks?": {asks: on_hand, by: batch, product: oat milk, days_to_expiry: {at_least: 0, at_most: 14}}
- "Please show the [oat milk](product) inventory at batch level.": {asks: on_hand, by: batch, product: oat milk}
  "Please keep only the lots due to expire within 14 days.": {asks: on_hand, by: batch, product: oat milk, days_to_expiry: {at_least: 0, at_most: 14}}
- "top 5 customers by avg units/order, this month": {asks: units_per_order, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "which five customers have the biggest average order this month, in units?": {asks: units_per_order, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "Please rank the five accounts with the highest mean quantity per order for the current month.": {asks: units_per_order, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "[Leeds](warehouse) lines/order last wk": {asks: lines_per_order, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "how many lines did a typical order have at [Leeds](warehouse) last week?": {asks: lines_per_order, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "What was the mean number of line items per order at [Leeds](warehouse) last week?": {asks: lines_per_order, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[Acme](customer) cancel % weekly since 1 Mar": {asks: cancellation_rate, by: week, customer: Acme, period: 2026-03-01..}
- "what share of [Acme](customer)'s orders got cancelled each week since March 1st?": {asks: cancellation_rate, by: week, customer: Acme, period: 2026-03-01..}
- "Please show the week-by-week order cancellation ratio for [Acme](customer) from 1 March onward.": {asks: cancellation_rate, by: week, customer: Acme, period: 2026-03-01..}
- "[Leeds](warehouse) units still to go by Fri, per SKU": {asks: units_to_ship, by: product, warehouse: Leeds, period: ..2026-05-15, dated_by: due}
- "how much of each product has [Leeds](warehouse) still got to get out by Friday?": {asks: units_to_ship, by: product, warehouse: Leeds, period: ..2026-05-15, dated_by: due}
- "Please list by item the unshipped quantities due from [Leeds](warehouse) on or before this Friday.": {asks: units_to_ship, by: product, warehouse: Leeds, period: ..2026-05-15, dated_by: due}
- "[oat milk](product) receipts qty, day x site, last wk": {asks: units_received, by: [day, warehouse], product: oat milk, period: 2026-05-04..2026-05-10}
- "how much [oat milk](product) came in each day last week at each warehouse?": {asks: units_received, by: [day, warehouse], product: oat milk, period: 2026-05-04..2026-05-10}
- "Please tabulate last week's intake of [oat milk](product) by date and by facility.": {asks: units_received, by: [day, warehouse], product: oat milk, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) overdue deliveries": {asks: inbound_orders, lateness: overdue, warehouse: Leeds}
  "over 3 days late only": {asks: inbound_orders, lateness: overdue, warehouse: Leeds, days_overdue: {above: 3}}
- "which deliveries should have reached [Leeds](warehouse) by now and haven't?": {asks: inbound_orders, lateness: overdue, warehouse: Leeds}
  "which are more than three days behind?": {asks: inbound_orders, lateness: overdue, warehouse: Leeds, days_overdue: {above: 3}}
- "Please list the inbound orders that are past due at [Leeds](warehouse).": {asks: inbound_orders, lateness: overdue, warehouse: Leeds}
  "Please narrow this to those overdue by more than three days.": {asks: inbound_orders, lateness: overdue, warehouse: Leeds, days_overdue: {above: 3}}
- "[Leeds](warehouse) on-time despatch % per carrier, Apr": {asks: on_time_rate, by: carrier, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how often did orders leave [Leeds](warehouse) on time in April, for each courier?": {asks: on_time_rate, by: carrier, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please report April's on-time shipping performance at [Leeds](warehouse) by carrier.": {asks: on_time_rate, by: carrier, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) rush order-to-ship avg, last wk": {asks: order_cycle_time, priority: urgent, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "how long did urgent orders take to get out the door at [Leeds](warehouse) last week, on average?": {asks: order_cycle_time, priority: urgent, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "What was the mean turnaround from order to despatch for expedited orders at [Leeds](warehouse) last week?": {asks: order_cycle_time, priority: urgent, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "fill rate [Acme](customer) v [Birchwood](customer), April": {asks: fill_rate, by: customer, customer: [Acme, Birchwood], period: 2026-04-01..2026-04-30}
- "was our fill rate better for [Acme](customer) or [Birchwood](customer) in April?": {asks: fill_rate, by: customer, customer: [Acme, Birchwood], period: 2026-04-01..2026-04-30}
- "Please compare April's order fill rates for [Acme](customer) and [Birchwood](customer).": {asks: fill_rate, by: customer, customer: [Acme, Birchwood], period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) overdue backlog value": {asks: value_to_ship, lateness: overdue, warehouse: Leeds}
- "what's the stuff still to go on overdue orders at [Leeds](warehouse) worth?": {asks: value_to_ship, lateness: overdue, warehouse: Leeds}
- "Please quantify the value of unshipped goods on past-due orders at [Leeds](warehouse).": {asks: value_to_ship, lateness: overdue, warehouse: Leeds}
- "[SO-4417](outbound_order) ordered kg": {asks: weight_ordered, order: SO-4417}
- "how heavy is everything ordered on [SO-4417](outbound_order)?": {asks: weight_ordered, order: SO-4417}
- "Please state the total weight of the goods requested on order [SO-4417](outbound_order).": {asks: weight_ordered, order: SO-4417}
- "stuck putaways zone [B](zone)": {asks: tasks, task_kind: putaway, status: open, hours_open: {above: 4}, zone: B}
- "which putaways for zone [B](zone) have been hanging for over four hours?": {asks: tasks, task_kind: putaway, status: open, hours_open: {above: 4}, zone: B}
- "Please list the put-away tasks in zone [B](zone) that have remained open for more than 4 hours.": {asks: tasks, task_kind: putaway, status: open, hours_open: {above: 4}, zone: B}
- "[Levant](brand) daily units out last wk": {asks: units_shipped, by: day, brand: Levant, period: 2026-05-04..2026-05-10}
  "this wk": {asks: units_shipped, by: day, brand: Levant, period: 2026-05-11..2026-05-17}
- "how much [Levant](brand) went out each day last week?": {asks: units_shipped, by: day, brand: Levant, period: 2026-05-04..2026-05-10}
  "and this week?": {asks: units_shipped, by: day, brand: Levant, period: 2026-05-11..2026-05-17}
- "Please give last week's daily despatch quantities for the [Levant](brand) brand.": {asks: units_shipped, by: day, brand: Levant, period: 2026-05-04..2026-05-10}
  "The same for the current week, please.": {asks: units_shipped, by: day, brand: Levant, period: 2026-05-11..2026-05-17}
- "m3 ordered today per customer": {asks: volume_ordered, by: customer, period: 2026-05-13..2026-05-13}
- "how many cubic metres has each customer ordered today?": {asks: volume_ordered, by: customer, period: 2026-05-13..2026-05-13}
- "Please summarise the cubic volume of today's new orders by account.": {asks: volume_ordered, by: customer, period: 2026-05-13..2026-05-13}
- "[Leeds](warehouse) 5 slowest orders last wk, hrs taken": {asks: orders, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: hours_taken desc, limit: 5}
- "which five orders took the longest at [Leeds](warehouse) last week?": {asks: orders, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: hours_taken desc, limit: 5}
- "Please list the five orders at [Leeds](warehouse) with the longest elapsed time last week.": {asks: orders, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: hours_taken desc, limit: 5}
- "dearest [snacks](category) item per unit": {asks: products, category: snacks, sort: unit_cost desc, limit: 1}
- "which [snacks](category) product costs us the most apiece?": {asks: products, category: snacks, sort: unit_cost desc, limit: 1}
- "Please identify the item in [snacks](category) with the highest unit cost.": {asks: products, category: snacks, sort: unit_cost desc, limit: 1}
- "5 biggest customer drops in units shipped, Apr vs Mar": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 5}
- "which five customers fell off the most in April from March, by units we sent them?": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 5}
- "Please list the five accounts with the steepest decline in despatched quantity between March and April.": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 5}
- "top customer by order count this month": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "their ordered qty per SKU this month": {asks: units_ordered, by: product, customer: those, period: 2026-05-01..2026-05-31}
- "who's placed the most orders this month?": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "how much of each item have they ordered this month?": {asks: units_ordered, by: product, customer: those, period: 2026-05-01..2026-05-31}
- "Which account has submitted the greatest number of orders this month?": {asks: orders, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "Please show that account's ordered quantities by product for the same month.": {asks: units_ordered, by: product, customer: those, period: 2026-05-01..2026-05-31}
- "[Tarn](owner) stock ageing buckets, [Leeds](warehouse)": {asks: on_hand, by: age_band, owner: Tarn, warehouse: Leeds}
- "how does [Tarn](owner)'s stock at [Leeds](warehouse) split across the age brackets?": {asks: on_hand, by: age_band, owner: Tarn, warehouse: Leeds}
- "Please prepare an ageing analysis in units of client [Tarn](owner)'s inventory at [Leeds](warehouse).": {asks: on_hand, by: age_band, owner: Tarn, warehouse: Leeds}
- "[Leeds](warehouse) units picked per wave today": {asks: units_picked, by: wave, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "how much got picked in each wave at [Leeds](warehouse) today?": {asks: units_picked, by: wave, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "Please report today's picked quantity at [Leeds](warehouse) for each release wave.": {asks: units_picked, by: wave, warehouse: Leeds, period: 2026-05-13..2026-05-13}
- "[Acme](customer) biggest April order by qty": {asks: orders, customer: Acme, period: 2026-04-01..2026-04-30, sort: units_ordered desc, limit: 1}
- "what was the largest order [Acme](customer) placed in April, in units?": {asks: orders, customer: Acme, period: 2026-04-01..2026-04-30, sort: units_ordered desc, limit: 1}
- "Please retrieve the order with the greatest quantity among those placed by [Acme](customer) in April.": {asks: orders, customer: Acme, period: 2026-04-01..2026-04-30, sort: units_ordered desc, limit: 1}
- "[Leeds](warehouse) avg daily intake, Apr, units": {asks: units_received, per: day, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how many units a day did [Leeds](warehouse) receive on average in April?": {asks: units_received, per: day, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please calculate the mean daily quantity booked in at [Leeds](warehouse) during April.": {asks: units_received, per: day, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "[oat milk](product) transactions yday": {asks: movements, product: oat milk, period: 2026-05-12..2026-05-12}
  "after 6pm only": {asks: movements, product: oat milk, period: 2026-05-12..2026-05-12, times: 18:00..}
- "what movements were there on [oat milk](product) yesterday?": {asks: movements, product: oat milk, period: 2026-05-12..2026-05-12}
  "any after six in the evening?": {asks: movements, product: oat milk, period: 2026-05-12..2026-05-12, times: 18:00..}
- "Please show yesterday's ledger entries for [oat milk](product).": {asks: movements, product: oat milk, period: 2026-05-12..2026-05-12}
  "Please limit them to those from 18:00 onwards.": {asks: movements, product: oat milk, period: 2026-05-12..2026-05-12, times: 18:00..}
- "[Leeds](warehouse) ordered qty by ABC, last 30d": {asks: units_ordered, by: abc_class, warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "how many units were ordered from [Leeds](warehouse) in the last 30 days for A, B and C items each?": {asks: units_ordered, by: abc_class, warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "Please split the past 30 days' demand at [Leeds](warehouse), in units ordered, by ABC classification.": {asks: units_ordered, by: abc_class, warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "[Leeds](warehouse) open rush orders lacking stock": {asks: orders, status: open, stock_covers: no, warehouse: Leeds, priority: urgent}
- "which open urgent orders at [Leeds](warehouse) don't we have enough stock for?": {asks: orders, status: open, stock_covers: no, warehouse: Leeds, priority: urgent}
- "Please list the outstanding expedited orders at [Leeds](warehouse) that current inventory cannot cover.": {asks: orders, status: open, stock_covers: no, warehouse: Leeds, priority: urgent}
- "[snacks](category) stock [Leeds](warehouse)": {asks: on_hand, category: snacks, warehouse: Leeds}
  "[York](warehouse)?": {asks: on_hand, category: snacks, warehouse: York}
- "how much [snacks](category) is there at [Leeds](warehouse)?": {asks: on_hand, category: snacks, warehouse: Leeds}
  "what about [York](warehouse)?": {asks: on_hand, category: snacks, warehouse: York}
- "Please state the quantity of [snacks](category) held at [Leeds](warehouse).": {asks: on_hand, category: snacks, warehouse: Leeds}
  "And the equivalent figure for [York](warehouse)?": {asks: on_hand, category: snacks, warehouse: York}
- "pickers with 50+ picks done yday": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, tasks: {at_least: 50}}
- "who finished at least fifty picks yesterday?": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, tasks: {at_least: 50}}
- "Please name the operators who completed 50 or more picking tasks yesterday.": {asks: tasks, by: operator, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, tasks: {at_least: 50}}
- "[Tarn](owner) units out per quarter, this yr": {asks: units_shipped, by: quarter, owner: Tarn, period: 2026-01-01..2026-12-31}
- "how much of [Tarn](owner)'s stock has gone out each quarter this year?": {asks: units_shipped, by: quarter, owner: Tarn, period: 2026-01-01..2026-12-31}
- "Please provide quarterly despatch quantities for client [Tarn](owner) for the current year.": {asks: units_shipped, by: quarter, owner: Tarn, period: 2026-01-01..2026-12-31}
- "[Norcott](supplier) inbounds raised this month, by status": {asks: inbound_orders, by: status, supplier: Norcott, period: 2026-05-01..2026-05-31}
- "how many of the inbound orders placed with [Norcott](supplier) this month are at each stage?": {asks: inbound_orders, by: status, supplier: Norcott, period: 2026-05-01..2026-05-31}
- "Please give a status breakdown of the inbound orders created for [Norcott](supplier) this month.": {asks: inbound_orders, by: status, supplier: Norcott, period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) top picker this wk, units": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
  "bottom?": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}
- "who's picked the most at [Leeds](warehouse) this week?": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
  "and the least?": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}
- "Which operator has the highest picked quantity at [Leeds](warehouse) this week?": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
  "And which has the lowest, please?": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}
- "[oat milk](product) ordered this month by April's top customer on order count": {asks: units_ordered, product: oat milk, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "how much [oat milk](product) has the customer who placed the most orders in April ordered this month?": {asks: units_ordered, product: oat milk, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "For the account with the most orders in April, please state the quantity of [oat milk](product) it has ordered this month.": {asks: units_ordered, product: oat milk, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) [snacks](category) stock by month of expiry": {asks: on_hand, by: expiry_month, category: snacks, warehouse: Leeds}
- "how much of the [snacks](category) at [Leeds](warehouse) runs out of date in each month?": {asks: on_hand, by: expiry_month, category: snacks, warehouse: Leeds}
- "Please profile the [snacks](category) inventory at [Leeds](warehouse) by best-before month.": {asks: on_hand, by: expiry_month, category: snacks, warehouse: Leeds}
- "customers with no [Leeds](warehouse) orders, last 30d": {asks: orders, by: customer, warehouse: Leeds, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "who hasn't ordered anything from [Leeds](warehouse) in the past 30 days?": {asks: orders, by: customer, warehouse: Leeds, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "Please identify the accounts that have placed no orders with [Leeds](warehouse) over the last thirty days.": {asks: orders, by: customer, warehouse: Leeds, period: 2026-04-14..2026-05-13, orders: {at_most: 0}}
- "[oat milk](product) in, April": {asks: units_received, product: oat milk, period: 2026-04-01..2026-04-30}
  "add units out": {asks: [units_received, units_shipped], product: oat milk, period: 2026-04-01..2026-04-30}
- "how much [oat milk](product) did we get in April?": {asks: units_received, product: oat milk, period: 2026-04-01..2026-04-30}
  "put what we shipped next to it": {asks: [units_received, units_shipped], product: oat milk, period: 2026-04-01..2026-04-30}
- "Please give the quantity of [oat milk](product) received in April.": {asks: units_received, product: oat milk, period: 2026-04-01..2026-04-30}
  "Please include the despatched quantity as well.": {asks: [units_received, units_shipped], product: oat milk, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) units out via [DPD](carrier), 8 May 2-5pm": {asks: units_shipped, carrier: DPD, warehouse: Leeds, period: 2026-05-08..2026-05-08, times: 14:00..17:00}
- "how many units left [Leeds](warehouse) with [DPD](carrier) between two and five in the afternoon on May 8th?": {asks: units_shipped, carrier: DPD, warehouse: Leeds, period: 2026-05-08..2026-05-08, times: 14:00..17:00}
- "Please confirm the quantity handed to [DPD](carrier) at [Leeds](warehouse) from 14:00 to 17:00 on 8 May.": {asks: units_shipped, carrier: DPD, warehouse: Leeds, period: 2026-05-08..2026-05-08, times: 14:00..17:00}
- "open picks zone [B](zone)": {asks: tasks, task_kind: picking, status: open, zone: B}
  "unassigned ones": {asks: tasks, task_kind: picking, status: open, zone: B, operator: null}
- "what picks are still outstanding in zone [B](zone)?": {asks: tasks, task_kind: picking, status: open, zone: B}
  "which has nobody taken?": {asks: tasks, task_kind: picking, status: open, zone: B, operator: null}
- "Please list the unfinished picking tasks in zone [B](zone).": {asks: tasks, task_kind: picking, status: open, zone: B}
  "Please show only those without an assignee.": {asks: tasks, task_kind: picking, status: open, zone: B, operator: null}
- "[oat milk](product) booked in by [u12](operator) at [Leeds](warehouse), 9-10 May": {asks: units_received, product: oat milk, operator: u12, warehouse: Leeds, period: 2026-05-09..2026-05-10}
- "how much [oat milk](product) did [u12](operator) check in at [Leeds](warehouse) on the 9th and 10th of May?": {asks: units_received, product: oat milk, operator: u12, warehouse: Leeds, period: 2026-05-09..2026-05-10}
- "Please confirm the quantity of [oat milk](product) receipted by [u12](operator) at [Leeds](warehouse) from 9 to 10 May.": {asks: units_received, product: oat milk, operator: u12, warehouse: Leeds, period: 2026-05-09..2026-05-10}
- "[snacks](category) April ordered qty by weekday": {asks: units_ordered, by: weekday, category: snacks, period: 2026-04-01..2026-04-30}
- "how much [snacks](category) got ordered on each day of the week in April?": {asks: units_ordered, by: weekday, category: snacks, period: 2026-04-01..2026-04-30}
- "Please show how April's ordered units of [snacks](category) were distributed from Monday to Sunday.": {asks: units_ordered, by: weekday, category: snacks, period: 2026-04-01..2026-04-30}
