- "[snacks](category) April units out, region x week": {asks: units_shipped, by: [region, week], category: snacks, period: 2026-04-01..2026-04-30}
- "how much [snacks](category) went to each region in each week of April": {asks: units_shipped, by: [region, week], category: snacks, period: 2026-04-01..2026-04-30}
- "For [snacks](category), please tabulate April's dispatched quantity by territory and week.": {asks: units_shipped, by: [region, week], category: snacks, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) goods-in value this yr, vendor %": {asks: value_received, by: supplier, warehouse: Leeds, period: 2026-01-01..2026-12-31, share: true}
- "of the value [Leeds](warehouse) has taken in this year, what share came from each supplier": {asks: value_received, by: supplier, warehouse: Leeds, period: 2026-01-01..2026-12-31, share: true}
- "Please show supplier concentration at [Leeds](warehouse) for this year (each one's percentage of value received).": {asks: value_received, by: supplier, warehouse: Leeds, period: 2026-01-01..2026-12-31, share: true}
- "pickers over 2000 units last wk": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, units_picked: {above: 2000}}
- "who picked more than two thousand units last week": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, units_picked: {above: 2000}}
- "For last week's bonus, please list the staff above 2,000 units picked: name and total.": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, units_picked: {above: 2000}}
- "[Levant](brand) SKUs with nothing ordered this month": {asks: units_ordered, by: product, brand: Levant, period: 2026-05-01..2026-05-31, units_ordered: {at_most: 0}}
- "which [Levant](brand) products has nobody ordered this month": {asks: units_ordered, by: product, brand: Levant, period: 2026-05-01..2026-05-31, units_ordered: {at_most: 0}}
- "Within the [Levant](brand) brand, please list the items that have attracted no demand in May (zero units ordered).": {asks: units_ordered, by: product, brand: Levant, period: 2026-05-01..2026-05-31, units_ordered: {at_most: 0}}
- "April lead time per vendor": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30}
  "with on-time % too": {asks: [lead_time, supplier_on_time_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "how long did each supplier take to deliver last month": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30}
  "and their punctuality, next to that": {asks: [lead_time, supplier_on_time_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "Please give April's mean lead time by supplier.": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30}
  "Could you add the on-time rate as a second column?": {asks: [lead_time, supplier_on_time_rate], by: supplier, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) 5 worst-served customers on on-time %, April": {asks: on_time_rate, by: customer, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: asc, limit: 5}
- "which five customers had the lowest on-time rate from [Leeds](warehouse) last month": {asks: on_time_rate, by: customer, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: asc, limit: 5}
- "For [Leeds](warehouse) in April, please give the bottom five accounts for punctual dispatch: name and rate.": {asks: on_time_rate, by: customer, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: asc, limit: 5}
- "[Leeds](warehouse) Q1 write-off value YoY": {asks: value_adjusted_down, warehouse: Leeds, period: 2026-01-01..2026-03-31, compare: year_before}
- "did [Leeds](warehouse) write off more money's worth in Q1 than in the same quarter last year": {asks: value_adjusted_down, warehouse: Leeds, period: 2026-01-01..2026-03-31, compare: year_before}
- "For [Leeds](warehouse), please compare first-quarter write-offs at cost with a year earlier.": {asks: value_adjusted_down, warehouse: Leeds, period: 2026-01-01..2026-03-31, compare: year_before}
- "last wk per carrier: kg + m3 shipped": {asks: [weight_shipped, volume_shipped], by: carrier, period: 2026-05-04..2026-05-10}
- "how many kilos and how many cubic metres did each haulier take last week": {asks: [weight_shipped, volume_shipped], by: carrier, period: 2026-05-04..2026-05-10}
- "To check the freight bills, I need last week's dispatched weight and cube by carrier.": {asks: [weight_shipped, volume_shipped], by: carrier, period: 2026-05-04..2026-05-10}
- "zone [B](zone) m3 by age bucket": {asks: stock_volume, by: age_band, zone: B}
- "how many cubic metres of stock in zone [B](zone) fall in each age bracket": {asks: stock_volume, by: age_band, zone: B}
- "For zone [B](zone), please give the stored cube by ageing band.": {asks: stock_volume, by: age_band, zone: B}
- "top returner this month, units": {asks: units_returned, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "which items": {asks: units_returned, by: product, customer: row 1, period: 2026-05-01..2026-05-31}
- "who's sent back the most units this month": {asks: units_returned, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "and what was it, product by product": {asks: units_returned, by: product, customer: row 1, period: 2026-05-01..2026-05-31}
- "Which account has returned the largest quantity in May?": {asks: units_returned, by: customer, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
  "Please itemise that customer's returns.": {asks: units_returned, by: product, customer: row 1, period: 2026-05-01..2026-05-31}
- "qty on order for the SKU furthest below min": {asks: units_on_order, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "the product that's furthest under its safety stock, how much of it is on the way": {asks: units_on_order, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "What open purchase quantity exists for the item with the largest safety stock deficit?": {asks: units_on_order, product: {asks: shortfall, by: product, sort: desc, limit: 1}}
- "Q1 inbound on-time %, vendor x site": {asks: supplier_on_time_rate, by: [supplier, warehouse], period: 2026-01-01..2026-03-31}
- "how punctual was each supplier at each warehouse in the first quarter": {asks: supplier_on_time_rate, by: [supplier, warehouse], period: 2026-01-01..2026-03-31}
- "For Q1, please show on-time delivery by supplier and receiving depot.": {asks: supplier_on_time_rate, by: [supplier, warehouse], period: 2026-01-01..2026-03-31}
- "damaged % of units at each site": {asks: on_hand, part: {stock_type: damaged}, by: warehouse}
- "at each warehouse, what fraction of the units is damaged": {asks: on_hand, part: {stock_type: damaged}, by: warehouse}
- "Please give, for every depot, the proportion of its stock quantity classed as damaged.": {asks: on_hand, part: {stock_type: damaged}, by: warehouse}
- "[Leeds](warehouse) [snacks](category) SKUs under 20 units": {asks: on_hand, by: product, category: snacks, warehouse: Leeds, on_hand: {below: 20}}
- "which [snacks](category) products has [Leeds](warehouse) got fewer than twenty of": {asks: on_hand, by: product, category: snacks, warehouse: Leeds, on_hand: {below: 20}}
- "For [snacks](category) at [Leeds](warehouse), please list the items holding below 20 units (item and balance).": {asks: on_hand, by: product, category: snacks, warehouse: Leeds, on_hand: {below: 20}}
- "April turnaround per site": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30}
  "rush orders only": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, priority: urgent}
- "how long did each warehouse take from order to dispatch in April": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30}
  "and for the urgent ones, how long": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, priority: urgent}
- "Please give April's mean order cycle by depot.": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30}
  "Could you restrict it to expedited orders?": {asks: order_cycle_time, by: warehouse, period: 2026-04-01..2026-04-30, priority: urgent}
- "[Acme](customer) weekly cancel %, last 60d": {asks: cancellation_rate, by: week, customer: Acme, period: 2026-03-15..2026-05-13}
- "how has [Acme](customer)'s cancellation rate moved week by week over the past sixty days": {asks: cancellation_rate, by: week, customer: Acme, period: 2026-03-15..2026-05-13}
- "For [Acme](customer), please trend the share of orders cancelled by week (last 60 days).": {asks: cancellation_rate, by: week, customer: Acme, period: 2026-03-15..2026-05-13}
- "[Leeds](warehouse) 15 fastest-turning SKUs April": {asks: turnover, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 15}
- "which fifteen products turned over quickest at [Leeds](warehouse) last month": {asks: turnover, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 15}
- "For [Leeds](warehouse) in April, please rank the top fifteen items by stock turn.": {asks: turnover, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 15}
- "May adjustments per person, units up & down": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "how many units has each person adjusted up and down this month": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "By operator, please show this month's positive and negative adjustments in units, separately.": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "vendor league table on fill %, this yr, best first": {asks: supplier_fill_rate, by: supplier, period: 2026-01-01..2026-12-31, sort: desc}
- "rank all the suppliers by fill rate this year, highest down": {asks: supplier_fill_rate, by: supplier, period: 2026-01-01..2026-12-31, sort: desc}
- "Please produce this year's supplier ranking by fill rate, from best to worst.": {asks: supplier_fill_rate, by: supplier, period: 2026-01-01..2026-12-31, sort: desc}
- "value aged >90d per category": {asks: stock_value, by: category, age: {above: 90}}
  "make it 180": {asks: stock_value, by: category, age: {above: 180}}
- "what's the stock older than 90 days worth in each category": {asks: stock_value, by: category, age: {above: 90}}
  "and older than 180, what then": {asks: stock_value, by: category, age: {above: 180}}
- "Please value inventory held over ninety days by product group.": {asks: stock_value, by: category, age: {above: 90}}
  "Could you raise the threshold to 180 days?": {asks: stock_value, by: category, age: {above: 180}}
- "April returned units, category %": {asks: units_returned, by: category, period: 2026-04-01..2026-04-30, share: true}
- "of everything that came back last month, what share of the units was each category": {asks: units_returned, by: category, period: 2026-04-01..2026-04-30, share: true}
- "Please show each product group's percentage of April's returned quantity.": {asks: units_returned, by: category, period: 2026-04-01..2026-04-30, share: true}
- "carriers with no [Leeds](warehouse) orders last wk": {asks: orders, by: carrier, warehouse: Leeds, period: 2026-05-04..2026-05-10, orders: {at_most: 0}}
- "which couriers didn't get any orders from [Leeds](warehouse) last week": {asks: orders, by: carrier, warehouse: Leeds, period: 2026-05-04..2026-05-10, orders: {at_most: 0}}
- "For last week at [Leeds](warehouse), please name the carriers assigned no orders at all.": {asks: orders, by: carrier, warehouse: Leeds, period: 2026-05-04..2026-05-10, orders: {at_most: 0}}
- "[Leeds](warehouse) picks/hr per person, May v April": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "is each picker at [Leeds](warehouse) faster per hour this month than last": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "For the [Leeds](warehouse) team, please compare each employee's hourly pick rate with last month's.": {asks: picks_per_active_hour, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "[Acme](customer) value shipped monthly since 1 Jan": {asks: value_shipped, by: month, customer: Acme, period: 2026-01-01..}
- "month by month since January 1st, what value have we sent [Acme](customer)": {asks: value_shipped, by: month, customer: Acme, period: 2026-01-01..}
- "Please show the monthly run of dispatched value to [Acme](customer) from 1 January to date.": {asks: value_shipped, by: month, customer: Acme, period: 2026-01-01..}
- "open tasks per person": {asks: tasks, by: operator, status: open}
  "in units remaining": {asks: units_left, by: operator}
- "how many unfinished jobs has each person got": {asks: tasks, by: operator, status: open}
  "and in units, how much has each got left": {asks: units_left, by: operator}
- "Please show the open task count by employee.": {asks: tasks, by: operator, status: open}
  "What quantity remains outstanding for each?": {asks: units_left, by: operator}
- "[Leeds](warehouse) Q1 order fill %, category x month": {asks: fill_rate, by: [category, month], warehouse: Leeds, period: 2026-01-01..2026-03-31}
- "what was [Leeds](warehouse)'s fill rate for each category in each month of the first quarter": {asks: fill_rate, by: [category, month], warehouse: Leeds, period: 2026-01-01..2026-03-31}
- "For [Leeds](warehouse), please lay out Q1 order fill rates by product group and month.": {asks: fill_rate, by: [category, month], warehouse: Leeds, period: 2026-01-01..2026-03-31}
- "[Leeds](warehouse) 3 biggest goods-in days April, units": {asks: units_received, by: day, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "on which three days did [Leeds](warehouse) receive the most units last month": {asks: units_received, by: day, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "For April at [Leeds](warehouse), please give the three peak receiving dates (date and quantity).": {asks: units_received, by: day, warehouse: Leeds, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "[Tarn](owner) this yr monthly: value in + value out": {asks: [value_received, value_shipped], by: month, owner: Tarn, period: 2026-01-01..2026-12-31}
- "for [Tarn](owner)'s goods, what value came in and what went out each month this year": {asks: [value_received, value_shipped], by: month, owner: Tarn, period: 2026-01-01..2026-12-31}
- "Please show this year's monthly receipts and dispatches at cost for the owner [Tarn](owner).": {asks: [value_received, value_shipped], by: month, owner: Tarn, period: 2026-01-01..2026-12-31}
- "zone occupancy % at the fullest site": {asks: utilisation, by: zone, warehouse: {asks: utilisation, by: warehouse, sort: desc, limit: 1}}
- "whichever warehouse is fullest, how full is each of its zones": {asks: utilisation, by: zone, warehouse: {asks: utilisation, by: warehouse, sort: desc, limit: 1}}
- "Please break down by zone the utilisation of the most heavily utilised depot.": {asks: utilisation, by: zone, warehouse: {asks: utilisation, by: warehouse, sort: desc, limit: 1}}
- "May units out per brand": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31}
  "only >1000": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31, units_shipped: {above: 1000}}
- "how much of each brand have we shipped this month": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31}
  "drop the small ones, only over a thousand": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31, units_shipped: {above: 1000}}
- "Please give this month's dispatched quantity by brand.": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31}
  "Kindly keep only those above 1,000 units.": {asks: units_shipped, by: brand, period: 2026-05-01..2026-05-31, units_shipped: {above: 1000}}
- "top 3 owners by value in the over-90 bucket": {asks: stock_value, by: owner, age_band: over 90, sort: desc, limit: 3}
- "which three clients have the most money in the over 90 days age bracket": {asks: stock_value, by: owner, age_band: over 90, sort: desc, limit: 3}
- "In the over-90-day ageing band, which three goods owners hold the highest value? Name and amount, please.": {asks: stock_value, by: owner, age_band: over 90, sort: desc, limit: 3}
- "April inbound lines, site x order type": {asks: inbound_lines, by: [warehouse, order_type], period: 2026-04-01..2026-04-30}
- "how many inbound lines did each warehouse have last month, purchases and returns apart": {asks: inbound_lines, by: [warehouse, order_type], period: 2026-04-01..2026-04-30}
- "For April, please count inbound order lines by depot and type of order.": {asks: inbound_lines, by: [warehouse, order_type], period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) vendors at 99%+ fill, April": {asks: supplier_fill_rate, by: supplier, warehouse: Leeds, period: 2026-04-01..2026-04-30, supplier_fill_rate: {at_least: 99}}
- "which suppliers hit at least 99 percent fill rate at [Leeds](warehouse) last month": {asks: supplier_fill_rate, by: supplier, warehouse: Leeds, period: 2026-04-01..2026-04-30, supplier_fill_rate: {at_least: 99}}
- "For [Leeds](warehouse) in April, please list the suppliers achieving a fill rate of 99% or better.": {asks: supplier_fill_rate, by: supplier, warehouse: Leeds, period: 2026-04-01..2026-04-30, supplier_fill_rate: {at_least: 99}}
- "[Leeds](warehouse) avg order lines a day, last 30d": {asks: order_lines, warehouse: Leeds, period: 2026-04-14..2026-05-13, per: day}
- "over the past thirty days, how many order lines has [Leeds](warehouse) had per day on average": {asks: order_lines, warehouse: Leeds, period: 2026-04-14..2026-05-13, per: day}
- "What is the mean daily number of order lines at [Leeds](warehouse) for the last 30 days?": {asks: order_lines, warehouse: Leeds, period: 2026-04-14..2026-05-13, per: day}
- "site with highest count-loss value this yr": {asks: value_lost, by: warehouse, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "by SKU there": {asks: value_lost, by: product, warehouse: row 1, period: 2026-01-01..2026-12-31}
- "which warehouse has lost most money in counts this year": {asks: value_lost, by: warehouse, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "at that one, how much on each product": {asks: value_lost, by: product, warehouse: row 1, period: 2026-01-01..2026-12-31}
- "Which depot has the largest value counted short this year?": {asks: value_lost, by: warehouse, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
  "Please break that depot's figure down by item.": {asks: value_lost, by: product, warehouse: row 1, period: 2026-01-01..2026-12-31}
- "[snacks](category) SKUs with >120 days' supply": {asks: days_of_cover, by: product, category: snacks, days_of_cover: {above: 120}}
- "which [snacks](category) products have we got more than 120 days' worth of": {asks: days_of_cover, by: product, category: snacks, days_of_cover: {above: 120}}
- "Within [snacks](category), please flag the overstocked items (cover beyond 120 days).": {asks: days_of_cover, by: product, category: snacks, days_of_cover: {above: 120}}
- "[Leeds](warehouse) this wk's orders, customer x status": {asks: orders, by: [customer, status], warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "for the orders placed with [Leeds](warehouse) this week, how many has each customer got at each stage": {asks: orders, by: [customer, status], warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "Please cross-tabulate this week's orders at [Leeds](warehouse) by account and status.": {asks: orders, by: [customer, status], warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "vendors with nothing received this month": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "which suppliers haven't delivered a thing this month": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "For May, please list the suppliers from whom we have received no goods.": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "[Leeds](warehouse) SKUs up on units out, April v March": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, compare: previous, units_shipped_change: {above: 0}}
- "which products did [Leeds](warehouse) ship more of in April than in March": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, compare: previous, units_shipped_change: {above: 0}}
- "At [Leeds](warehouse), please list the items whose dispatched quantity rose from March to April.": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-04-01..2026-04-30, compare: previous, units_shipped_change: {above: 0}}
- "[DPD](carrier) on-time % April": {asks: on_time_rate, carrier: DPD, period: 2026-04-01..2026-04-30}
  "by region": {asks: on_time_rate, by: region, carrier: DPD, period: 2026-04-01..2026-04-30}
- "how many percent of [DPD](carrier) orders left on time last month": {asks: on_time_rate, carrier: DPD, period: 2026-04-01..2026-04-30}
  "and region by region, how's it look": {asks: on_time_rate, by: region, carrier: DPD, period: 2026-04-01..2026-04-30}
- "What was April's on-time dispatch rate for orders carried by [DPD](carrier)?": {asks: on_time_rate, carrier: DPD, period: 2026-04-01..2026-04-30}
  "Please split it by territory.": {asks: on_time_rate, by: region, carrier: DPD, period: 2026-04-01..2026-04-30}
- "zone [B](zone) top 5 SKUs counted over this yr": {asks: gains, by: product, zone: B, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "which five products turned up the most extra units in zone [B](zone) counts this year": {asks: gains, by: product, zone: B, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "For zone [B](zone) this year, please list the five items with the largest stocktake surplus.": {asks: gains, by: product, zone: B, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "[u12](operator) % of [Leeds](warehouse) units picked last wk": {asks: units_picked, part: {operator: u12}, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "of all the units picked at [Leeds](warehouse) last week, how big a share was [u12](operator)'s": {asks: units_picked, part: {operator: u12}, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "What proportion of last week's picked quantity at [Leeds](warehouse) was handled by [u12](operator)?": {asks: units_picked, part: {operator: u12}, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[Norcott](supplier) Q1: units short + fill %": {asks: [units_short, supplier_fill_rate], supplier: Norcott, period: 2026-01-01..2026-03-31}
- "how many units did [Norcott](supplier) short us in Q1, and what was their fill rate": {asks: [units_short, supplier_fill_rate], supplier: Norcott, period: 2026-01-01..2026-03-31}
- "Ahead of the meeting with [Norcott](supplier), I need Q1's under-delivered quantity and fill rate, both please.": {asks: [units_short, supplier_fill_rate], supplier: Norcott, period: 2026-01-01..2026-03-31}
- "[Leeds](warehouse) units put away last 7d, zone x day": {asks: units_put_away, by: [zone, day], warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "how much got shelved in each zone of [Leeds](warehouse) on each of the past seven days": {asks: units_put_away, by: [zone, day], warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "For the last seven days, please show put-away quantity at [Leeds](warehouse) by zone and date.": {asks: units_put_away, by: [zone, day], warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "avg stock age per site": {asks: mean_age, by: warehouse}
  "[Leeds](warehouse) units in age buckets": {asks: on_hand, by: age_band, warehouse: Leeds}
- "how old is the stock on average at each warehouse": {asks: mean_age, by: warehouse}
  "for [Leeds](warehouse), give me the units in each age bracket": {asks: on_hand, by: age_band, warehouse: Leeds}
- "Please show mean inventory age by depot.": {asks: mean_age, by: warehouse}
  "Could I see the quantities by ageing band for [Leeds](warehouse)?": {asks: on_hand, by: age_band, warehouse: Leeds}
- "sites by m3 on order, largest first": {asks: volume_on_order, by: warehouse, sort: desc}
- "rank the warehouses by how many cubic metres are still to come in, most at the top": {asks: volume_on_order, by: warehouse, sort: desc}
- "For space planning, please order the depots by the cube of open purchases, descending.": {asks: volume_on_order, by: warehouse, sort: desc}
- "[oat milk](product) v [green tea](product) monthly units out this yr": {asks: units_shipped, by: [product, month], product: [oat milk, green tea], period: 2026-01-01..2026-12-31}
- "month by month this year, how have [oat milk](product) and [green tea](product) each shipped": {asks: units_shipped, by: [product, month], product: [oat milk, green tea], period: 2026-01-01..2026-12-31}
- "Please chart this year's monthly dispatches of [oat milk](product) and [green tea](product) (one line each).": {asks: units_shipped, by: [product, month], product: [oat milk, green tea], period: 2026-01-01..2026-12-31}
- "overdue orders, % by customer": {asks: orders, by: customer, lateness: overdue, share: true}
- "of all the overdue orders, what share belongs to each customer": {asks: orders, by: customer, lateness: overdue, share: true}
- "Please show each account's percentage of the overdue order count.": {asks: orders, by: customer, lateness: overdue, share: true}
- "[Acme](customer) fill % this month v January": {asks: fill_rate, customer: Acme, period: 2026-05-01..2026-05-31, against: 2026-01-01..2026-01-31}
- "is our fill rate for [Acme](customer) better this month than it was in January": {asks: fill_rate, customer: Acme, period: 2026-05-01..2026-05-31, against: 2026-01-01..2026-01-31}
- "For [Acme](customer), please compare May's order fill rate with January's.": {asks: fill_rate, customer: Acme, period: 2026-05-01..2026-05-31, against: 2026-01-01..2026-01-31}
- "customers with no April orders": {asks: orders, by: customer, period: 2026-04-01..2026-04-30, orders: {at_most: 0}}
  "their contacts": {asks: partner_record, customer: those}
- "who didn't order at all last month": {asks: orders, by: customer, period: 2026-04-01..2026-04-30, orders: {at_most: 0}}
  "I want to ring them, got their numbers": {asks: partner_record, customer: those}
- "Please list the accounts that placed no orders in April.": {asks: orders, by: customer, period: 2026-04-01..2026-04-30, orders: {at_most: 0}}
  "May I have contact details for them?": {asks: partner_record, customer: those}
- "April weekly units out for the category with most stock value": {asks: units_shipped, by: week, category: {asks: stock_value, by: category, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "the category we've most money tied up in, how much of it shipped each week in April": {asks: units_shipped, by: week, category: {asks: stock_value, by: category, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "Please show April's dispatched quantity by week for the product group with the highest inventory value.": {asks: units_shipped, by: week, category: {asks: stock_value, by: category, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) 3 slowest on dock-to-stock, May": {asks: dock_to_stock_time, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "which three people at [Leeds](warehouse) have the longest dock-to-stock time this month": {asks: dock_to_stock_time, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "For [Leeds](warehouse) in May, please name the three operators slowest from dock to shelf: name and time.": {asks: dock_to_stock_time, by: operator, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "accounts under 1000 order value Q1": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, value_ordered: {below: 1000}}
- "which customers ordered less than 1,000 worth in the first quarter": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, value_ordered: {below: 1000}}
- "For Q1, please list the small accounts (value ordered below 1,000).": {asks: value_ordered, by: customer, period: 2026-01-01..2026-03-31, value_ordered: {below: 1000}}
- "[Leeds](warehouse) top 5 categories by unusable units": {asks: unavailable, by: category, warehouse: Leeds, sort: desc, limit: 5}
- "which five categories at [Leeds](warehouse) have the most stock we can't use": {asks: unavailable, by: category, warehouse: Leeds, sort: desc, limit: 5}
- "At [Leeds](warehouse), please rank the five product groups with the largest unavailable quantity.": {asks: unavailable, by: category, warehouse: Leeds, sort: desc, limit: 5}
- "April kg out per site": {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
  "cube instead": {asks: volume_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
- "what weight did each warehouse send out last month": {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
  "and in cubic metres, how much": {asks: volume_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
- "Please give April's dispatched tonnage by depot.": {asks: weight_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
  "Could you express it in cubic metres instead?": {asks: volume_shipped, by: warehouse, period: 2026-04-01..2026-04-30}
- "staff with no open putaways": {asks: tasks, by: operator, task_kind: putaway, status: open, tasks: {at_most: 0}}
- "who hasn't got any putaway jobs waiting": {asks: tasks, by: operator, task_kind: putaway, status: open, tasks: {at_most: 0}}
- "To share out the work, please list the operators with no open put-away tasks.": {asks: tasks, by: operator, task_kind: putaway, status: open, tasks: {at_most: 0}}
- "[Acme](customer) Q1 value shipped, brand x site": {asks: value_shipped, by: [brand, warehouse], customer: Acme, period: 2026-01-01..2026-03-31}
- "what value of each brand did each warehouse send [Acme](customer) in the first quarter": {asks: value_shipped, by: [brand, warehouse], customer: Acme, period: 2026-01-01..2026-03-31}
- "For [Acme](customer), please analyse Q1 dispatched value by brand and depot.": {asks: value_shipped, by: [brand, warehouse], customer: Acme, period: 2026-01-01..2026-03-31}
- "[Tarn](owner) 10 longest-idle SKUs": {asks: days_idle, by: product, owner: Tarn, sort: desc, limit: 10}
- "which ten of [Tarn](owner)'s products have gone longest without shipping": {asks: days_idle, by: product, owner: Tarn, sort: desc, limit: 10}
- "For the owner [Tarn](owner), please list the ten items idle the longest (item and days).": {asks: days_idle, by: product, owner: Tarn, sort: desc, limit: 10}
- "[Leeds](warehouse) April weekly: orders + cancel %": {asks: [orders, cancellation_rate], by: week, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "week by week in April, how many orders did [Leeds](warehouse) get and what percent were cancelled": {asks: [orders, cancellation_rate], by: week, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please show the weekly order count and cancellation rate at [Leeds](warehouse) for April.": {asks: [orders, cancellation_rate], by: week, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "open PO units per vendor": {asks: units_on_order, by: supplier}
  "top 3 by value": {asks: value_on_order, by: supplier, sort: desc, limit: 3}
- "how many units is each supplier still due to send": {asks: units_on_order, by: supplier}
  "in money, which three are biggest": {asks: value_on_order, by: supplier, sort: desc, limit: 3}
- "Please show the outstanding purchase quantity by supplier.": {asks: units_on_order, by: supplier}
  "By value instead, which are the top three?": {asks: value_on_order, by: supplier, sort: desc, limit: 3}
- "[Leeds](warehouse) [Levant](brand) value, % per age bucket": {asks: stock_value, by: age_band, brand: Levant, warehouse: Leeds, share: true}
- "what share of the value of [Levant](brand) stock at [Leeds](warehouse) is in each age bracket": {asks: stock_value, by: age_band, brand: Levant, warehouse: Leeds, share: true}
- "For the [Levant](brand) brand at [Leeds](warehouse), please give the ageing mix as percentages of value.": {asks: stock_value, by: age_band, brand: Levant, warehouse: Leeds, share: true}
- "vendors with 2+ overdue deliveries": {asks: inbound_orders, by: supplier, lateness: overdue, inbound_orders: {at_least: 2}}
- "which suppliers have at least two deliveries overdue": {asks: inbound_orders, by: supplier, lateness: overdue, inbound_orders: {at_least: 2}}
- "Please list the suppliers with two or more inbound orders past due and still open: name and count.": {asks: inbound_orders, by: supplier, lateness: overdue, inbound_orders: {at_least: 2}}
- "[Leeds](warehouse) count accuracy monthly this yr": {asks: count_accuracy, by: month, warehouse: Leeds, period: 2026-01-01..2026-12-31}
- "is stocktake accuracy at [Leeds](warehouse) improving, month by month this year": {asks: count_accuracy, by: month, warehouse: Leeds, period: 2026-01-01..2026-12-31}
- "Please trend this year's inventory record accuracy at [Leeds](warehouse) by month.": {asks: count_accuracy, by: month, warehouse: Leeds, period: 2026-01-01..2026-12-31}
- "May on-time % for this yr's top customer by value shipped": {asks: on_time_rate, customer: {asks: value_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "our biggest customer this year by value shipped, how punctual have we been for them this month": {asks: on_time_rate, customer: {asks: value_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "What is this month's on-time dispatch rate for the account with the highest dispatched value this year?": {asks: on_time_rate, customer: {asks: value_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, period: 2026-05-01..2026-05-31}
- "April stock turns per site": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30}
  "v March": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30, compare: previous}
- "how fast did stock turn at each warehouse in April": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30}
  "against the month before, up or down": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30, compare: previous}
- "Please give April's inventory turnover by depot.": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30}
  "How does each compare with March?": {asks: turnover, by: warehouse, period: 2026-04-01..2026-04-30, compare: previous}
- "customers averaging <5 units an order, April": {asks: units_per_order, by: customer, period: 2026-04-01..2026-04-30, units_per_order: {below: 5}}
- "who averaged fewer than five units per order last month": {asks: units_per_order, by: customer, period: 2026-04-01..2026-04-30, units_per_order: {below: 5}}
- "For April, please list the accounts with a mean order size below five units.": {asks: units_per_order, by: customer, period: 2026-04-01..2026-04-30, units_per_order: {below: 5}}
- "zone [B](zone) 10 busiest bins this month, by transactions": {asks: movements, by: location, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "which ten slots in zone [B](zone) have had the most movements this month": {asks: movements, by: location, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "In zone [B](zone), please rank the ten locations with the most ledger entries in May.": {asks: movements, by: location, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
- "[Norcott](supplier) share of [snacks](category) units in this yr": {asks: units_received, part: {supplier: Norcott}, category: snacks, period: 2026-01-01..2026-12-31}
- "of all the [snacks](category) we've received this year, what percent came from [Norcott](supplier)": {asks: units_received, part: {supplier: Norcott}, category: snacks, period: 2026-01-01..2026-12-31}
- "How dependent are we on [Norcott](supplier) for [snacks](category) (their share of this year's received quantity)?": {asks: units_received, part: {supplier: Norcott}, category: snacks, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) units picked yday v day before": {asks: units_picked, warehouse: Leeds, period: 2026-05-12..2026-05-12, compare: previous}
- "did [Leeds](warehouse) pick more yesterday than the day before": {asks: units_picked, warehouse: Leeds, period: 2026-05-12..2026-05-12, compare: previous}
- "For [Leeds](warehouse), please compare yesterday's picked quantity with the previous day's.": {asks: units_picked, warehouse: Leeds, period: 2026-05-12..2026-05-12, compare: previous}
- "[Leeds](warehouse) 5 SKUs with least cover": {asks: days_of_cover, by: product, warehouse: Leeds, sort: asc, limit: 5}
  "on order for each": {asks: units_on_order, by: product, product: those, warehouse: Leeds}
- "which five products at [Leeds](warehouse) have the fewest days of stock left": {asks: days_of_cover, by: product, warehouse: Leeds, sort: asc, limit: 5}
  "for each of those, how much is on its way": {asks: units_on_order, by: product, product: those, warehouse: Leeds}
- "Please list the five items at [Leeds](warehouse) with the shortest days of supply.": {asks: days_of_cover, by: product, warehouse: Leeds, sort: asc, limit: 5}
  "What quantity of each is on order?": {asks: units_on_order, by: product, product: those, warehouse: Leeds}
- "inventory value, site x condition": {asks: stock_value, by: [warehouse, stock_type]}
- "what's the stock worth at each warehouse, split by its condition": {asks: stock_value, by: [warehouse, stock_type]}
- "Please value the inventory by depot and by stock status (good, damaged, frozen).": {asks: stock_value, by: [warehouse, stock_type]}
- "[snacks](category) purchase lead time monthly this yr": {asks: lead_time, by: month, category: snacks, period: 2026-01-01..2026-12-31}
- "are [snacks](category) deliveries taking longer, month by month this year": {asks: lead_time, by: month, category: snacks, period: 2026-01-01..2026-12-31}
- "Please show this year's monthly mean procurement lead time for [snacks](category).": {asks: lead_time, by: month, category: snacks, period: 2026-01-01..2026-12-31}
- "this wk per picker: picks/hr + units": {asks: [picks_per_active_hour, units_picked], by: operator, period: 2026-05-11..2026-05-17}
- "how fast is each person picking this week and how many units have they done": {asks: [picks_per_active_hour, units_picked], by: operator, period: 2026-05-11..2026-05-17}
- "For each operator this week, please give the hourly pick rate and the quantity picked.": {asks: [picks_per_active_hour, units_picked], by: operator, period: 2026-05-11..2026-05-17}
- "regions with no [Levant](brand) shipped April": {asks: units_shipped, by: region, brand: Levant, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "which regions didn't get any of the [Levant](brand) brand last month": {asks: units_shipped, by: region, brand: Levant, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "For the [Levant](brand) brand, please name the territories with no dispatches in April.": {asks: units_shipped, by: region, brand: Levant, period: 2026-04-01..2026-04-30, units_shipped: {at_most: 0}}
- "April orders by day of week": {asks: orders, by: weekday, period: 2026-04-01..2026-04-30}
  "by hour instead": {asks: orders, by: hour, period: 2026-04-01..2026-04-30}
- "how did April's orders spread over the days of the week": {asks: orders, by: weekday, period: 2026-04-01..2026-04-30}
  "and over the day, hour by hour": {asks: orders, by: hour, period: 2026-04-01..2026-04-30}
- "Please distribute April's order count by weekday.": {asks: orders, by: weekday, period: 2026-04-01..2026-04-30}
  "Could you do so by hour of the day instead?": {asks: orders, by: hour, period: 2026-04-01..2026-04-30}
- "top 3 regions by overdue backlog value": {asks: value_to_ship, by: region, lateness: overdue, sort: desc, limit: 3}
- "on overdue orders, which three regions are waiting for the most money's worth": {asks: value_to_ship, by: region, lateness: overdue, sort: desc, limit: 3}
- "Please list the three territories with the highest unshipped value on overdue orders.": {asks: value_to_ship, by: region, lateness: overdue, sort: desc, limit: 3}
- "sites at 95%+ on time last wk": {asks: on_time_rate, by: warehouse, period: 2026-05-04..2026-05-10, on_time_rate: {at_least: 95}}
- "which warehouses got at least 95 percent of orders out on time last week": {asks: on_time_rate, by: warehouse, period: 2026-05-04..2026-05-10, on_time_rate: {at_least: 95}}
- "For last week, which depots met the 95% on-time target? Name and rate, please.": {asks: on_time_rate, by: warehouse, period: 2026-05-04..2026-05-10, on_time_rate: {at_least: 95}}
- "[oat milk](product) units, zone x age bucket": {asks: on_hand, by: [zone, age_band], product: oat milk}
- "in each zone, how much [oat milk](product) falls in each age bracket": {asks: on_hand, by: [zone, age_band], product: oat milk}
- "For [oat milk](product), please show the quantity held by zone and ageing band.": {asks: on_hand, by: [zone, age_band], product: oat milk}
- "return % per brand, April YoY": {asks: return_rate, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "brand by brand, was the return rate this April worse than April last year": {asks: return_rate, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "Please compare each brand's April return rate with the same month of last year.": {asks: return_rate, by: brand, period: 2026-04-01..2026-04-30, compare: year_before}
- "top 5 vendors by slow-moving stock value": {asks: stock_value, by: supplier, slow_mover: yes, sort: desc, limit: 5}
  "total value on order with each": {asks: value_on_order, by: supplier, supplier: those}
- "which five suppliers' slow movers are worth the most": {asks: stock_value, by: supplier, slow_mover: yes, sort: desc, limit: 5}
  "with each of those, how much money have we got on order overall": {asks: value_on_order, by: supplier, supplier: those}
- "Please rank the five suppliers with the highest value of non-moving stock.": {asks: stock_value, by: supplier, slow_mover: yes, sort: desc, limit: 5}
  "What is the total open purchase value with each of them?": {asks: value_on_order, by: supplier, supplier: those}
- "[Leeds](warehouse) May units out by storage condition": {asks: units_shipped, by: storage, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "how much has [Leeds](warehouse) shipped this month of each storage type": {asks: units_shipped, by: storage, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "For [Leeds](warehouse), please split this month's dispatched quantity by temperature regime.": {asks: units_shipped, by: storage, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "item details for this month's most-returned SKU": {asks: product_record, product: {asks: units_returned, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "the product that's come back most this month, who usually supplies it": {asks: product_record, product: {asks: units_returned, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "Please show the master record of the item with the highest returned quantity in May.": {asks: product_record, product: {asks: units_returned, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}}
- "[Leeds](warehouse) avg weekly value out, April": {asks: value_shipped, warehouse: Leeds, period: 2026-04-01..2026-04-30, per: week}
- "in an average week last month, what value did [Leeds](warehouse) ship": {asks: value_shipped, warehouse: Leeds, period: 2026-04-01..2026-04-30, per: week}
- "What was the mean weekly dispatched value at [Leeds](warehouse) in April?": {asks: value_shipped, warehouse: Leeds, period: 2026-04-01..2026-04-30, per: week}
- "counters with >30 units short, April": {asks: losses, by: operator, period: 2026-04-01..2026-04-30, losses: {above: 30}}
- "whose counts came up more than thirty units short in total last month": {asks: losses, by: operator, period: 2026-04-01..2026-04-30, losses: {above: 30}}
- "For April, please list the staff whose counted shortages exceeded 30 units (name and total).": {asks: losses, by: operator, period: 2026-04-01..2026-04-30, losses: {above: 30}}
- "[Acme](customer) units ordered per category this yr": {asks: units_ordered, by: category, customer: Acme, period: 2026-01-01..2026-12-31}
  "now [Birchwood](customer)": {asks: units_ordered, by: category, customer: Birchwood, period: 2026-01-01..2026-12-31}
- "how much of each category has [Acme](customer) ordered this year": {asks: units_ordered, by: category, customer: Acme, period: 2026-01-01..2026-12-31}
  "and [Birchwood](customer), what about them": {asks: units_ordered, by: category, customer: Birchwood, period: 2026-01-01..2026-12-31}
- "Please give this year's ordered quantity for [Acme](customer) by product group.": {asks: units_ordered, by: category, customer: Acme, period: 2026-01-01..2026-12-31}
  "The same for [Birchwood](customer), if you would.": {asks: units_ordered, by: category, customer: Birchwood, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) per zone: kg + m3 held": {asks: [stock_weight, stock_volume], by: zone, warehouse: Leeds}
- "how heavy and how bulky is the stock in each area of [Leeds](warehouse)": {asks: [stock_weight, stock_volume], by: zone, warehouse: Leeds}
- "For each zone of [Leeds](warehouse), please give the stored weight and cube, both figures.": {asks: [stock_weight, stock_volume], by: zone, warehouse: Leeds}
- "April short-delivered units, vendor %": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, share: true}
- "of all the units we were shorted last month, what share is down to each supplier": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, share: true}
- "Please show each supplier's percentage of April's total under-delivered quantity.": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, share: true}
- "top 5 customers for rush orders, last 30d": {asks: orders, by: customer, priority: urgent, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "which five customers have placed the most urgent orders in the past thirty days": {asks: orders, by: customer, priority: urgent, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "Over the last 30 days, who are the five heaviest users of expedited orders? Name and count, please.": {asks: orders, by: customer, priority: urgent, period: 2026-04-14..2026-05-13, sort: desc, limit: 5}
- "[Leeds](warehouse) [oat milk](product) weekly net movement since 1 Mar": {asks: net_change, by: week, product: oat milk, warehouse: Leeds, period: 2026-03-01..}
- "since March 1st, how much has [oat milk](product) gone up or down at [Leeds](warehouse) each week, ins less outs": {asks: net_change, by: week, product: oat milk, warehouse: Leeds, period: 2026-03-01..}
- "Please show the weekly net change in [oat milk](product) at [Leeds](warehouse) from 1 March onward.": {asks: net_change, by: week, product: oat milk, warehouse: Leeds, period: 2026-03-01..}
- "[Leeds](warehouse) avg task time per zone last wk": {asks: task_time, by: zone, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "slowest one": {asks: task_time, by: zone, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "how long did jobs take in each area of [Leeds](warehouse) last week": {asks: task_time, by: zone, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "so which area was slowest": {asks: task_time, by: zone, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "Please give last week's mean task duration by zone at [Leeds](warehouse).": {asks: task_time, by: zone, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "Of these, which was the longest?": {asks: task_time, by: zone, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[Leeds](warehouse) 3 categories with most stockouts": {asks: products, by: category, out_of_stock: yes, warehouse: Leeds, sort: desc, limit: 3}
- "which three categories have the most sold-out products at [Leeds](warehouse)": {asks: products, by: category, out_of_stock: yes, warehouse: Leeds, sort: desc, limit: 3}
- "At [Leeds](warehouse), please name the three product groups with the most out-of-stock items (group and count).": {asks: products, by: category, out_of_stock: yes, warehouse: Leeds, sort: desc, limit: 3}
- "each site: % of value aged over 90d": {asks: stock_value, part: {age_band: over 90}, by: warehouse}
- "at each warehouse, how much percent of the stock value is more than ninety days old": {asks: stock_value, part: {age_band: over 90}, by: warehouse}
- "For every depot, please give the over-90-day band as a share of its inventory value.": {asks: stock_value, part: {age_band: over 90}, by: warehouse}
- "vendor on-time %, April v January": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "was each supplier more punctual in April than back in January": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "By supplier, please set April's on-time delivery rate against January's.": {asks: supplier_on_time_rate, by: supplier, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "open tasks of this wk's slowest picker by picks/hr": {asks: tasks, status: open, operator: {asks: picks_per_active_hour, by: operator, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}}
- "whoever has the lowest picks an hour this week, what jobs have they still got open": {asks: tasks, status: open, operator: {asks: picks_per_active_hour, by: operator, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}}
- "Please list the unfinished tasks of the employee with the lowest hourly pick rate this week.": {asks: tasks, status: open, operator: {asks: picks_per_active_hour, by: operator, period: 2026-05-11..2026-05-17, sort: asc, limit: 1}}
- "April goods-in value per category": {asks: value_received, by: category, period: 2026-04-01..2026-04-30}
  "without [Leeds](warehouse)": {asks: value_received, by: category, period: 2026-04-01..2026-04-30, warehouse: {is_not: Leeds}}
- "what value of each category did we take in last month": {asks: value_received, by: category, period: 2026-04-01..2026-04-30}
  "leave [Leeds](warehouse) out, what's it then": {asks: value_received, by: category, period: 2026-04-01..2026-04-30, warehouse: {is_not: Leeds}}
- "Please give April's value of receipts by product group.": {asks: value_received, by: category, period: 2026-04-01..2026-04-30}
  "Could you exclude [Leeds](warehouse) from those figures?": {asks: value_received, by: category, period: 2026-04-01..2026-04-30, warehouse: {is_not: Leeds}}
- "[Acme](customer) monthly order turnaround this yr": {asks: order_cycle_time, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
- "how long have [Acme](customer)'s orders taken to go out in each month this year": {asks: order_cycle_time, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
- "Please trend the mean order-to-dispatch time for [Acme](customer) by month this year.": {asks: order_cycle_time, by: month, customer: Acme, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) units picked yday by person and zone": {asks: units_picked, by: [operator, zone], warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "how much did each person pick in each area of [Leeds](warehouse) yesterday": {asks: units_picked, by: [operator, zone], warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "Please break down yesterday's picked quantity at [Leeds](warehouse): by employee, then by zone.": {asks: units_picked, by: [operator, zone], warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "categories with >500 value written off in Q1": {asks: value_adjusted_down, by: category, period: 2026-01-01..2026-03-31, value_adjusted_down: {above: 500}}
- "which categories did we write off more than 500 worth of in the first quarter": {asks: value_adjusted_down, by: category, period: 2026-01-01..2026-03-31, value_adjusted_down: {above: 500}}
- "Please list the product groups whose Q1 write-offs at cost exceeded 500.": {asks: value_adjusted_down, by: category, period: 2026-01-01..2026-03-31, value_adjusted_down: {above: 500}}
- "customer with biggest drop in units shipped April v March": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 1}
- "whose shipments fell by the most units from March to April": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 1}
- "Which account shows the largest fall in dispatched quantity (April against March)?": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, compare: previous, sort: units_shipped_change asc, limit: 1}
- "April rush order %": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
  "per site": {asks: orders, part: {priority: urgent}, by: warehouse, period: 2026-04-01..2026-04-30}
- "what share of last month's orders were urgent": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
  "and at each warehouse, what was it": {asks: orders, part: {priority: urgent}, by: warehouse, period: 2026-04-01..2026-04-30}
- "What proportion of April's orders were expedited?": {asks: orders, part: {priority: urgent}, period: 2026-04-01..2026-04-30}
  "Please give that proportion for each depot.": {asks: orders, part: {priority: urgent}, by: warehouse, period: 2026-04-01..2026-04-30}
