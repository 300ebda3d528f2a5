- "Monday's [snacks](category) intake from [Norcott](supplier) at [Leeds](warehouse), units": {asks: units_received, category: snacks, supplier: Norcott, warehouse: Leeds, period: 2026-05-11..2026-05-11}
- "how much [snacks](category) did [Norcott](supplier) drop off at [Leeds](warehouse) on Monday?": {asks: units_received, category: snacks, supplier: Norcott, warehouse: Leeds, period: 2026-05-11..2026-05-11}
- "Would you check what quantity of [snacks](category) was booked in at [Leeds](warehouse) on Monday, from [Norcott](supplier) specifically?": {asks: units_received, category: snacks, supplier: Norcott, warehouse: Leeds, period: 2026-05-11..2026-05-11}
- "[snacks](category) 5 oldest SKUs by stock age": {asks: age, by: product, category: snacks, sort: desc, limit: 5}
- "which five [snacks](category) products have been on the shelf the longest?": {asks: age, by: product, category: snacks, sort: desc, limit: 5}
- "Please rank the five [snacks](category) items whose oldest stock has the greatest age.": {asks: age, by: product, category: snacks, sort: desc, limit: 5}
- "[Tarn](owner) mean days in stock, [Leeds](warehouse)": {asks: mean_age, owner: Tarn, warehouse: Leeds}
- "how old is [Tarn](owner)'s stock at [Leeds](warehouse) on average?": {asks: mean_age, owner: Tarn, warehouse: Leeds}
- "What is the average age of the inventory we hold for [Tarn](owner) in [Leeds](warehouse)?": {asks: mean_age, owner: Tarn, warehouse: Leeds}
- "[Leeds](warehouse) top 10 SKUs by idle days": {asks: days_idle, by: product, warehouse: Leeds, sort: desc, limit: 10}
- "which items have gone longest without shipping from [Leeds](warehouse)?": {asks: days_idle, by: product, warehouse: Leeds, sort: desc, limit: 10}
- "Please list the ten products with the longest period of inactivity at [Leeds](warehouse).": {asks: days_idle, by: product, warehouse: Leeds, sort: desc, limit: 10}
- "zone [B](zone) no. of counts done this yr": {asks: counts, zone: B, period: 2026-01-01..2026-12-31}
- "how many times have we counted zone [B](zone) this year?": {asks: counts, zone: B, period: 2026-01-01..2026-12-31}
- "How many stocktakes have been completed in zone [B](zone) in the current year?": {asks: counts, zone: B, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) orders despatched yday": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: Leeds}
  "per courier": {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: Leeds}
- "how many orders left [Leeds](warehouse) yesterday?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: Leeds}
  "how many with each carrier?": {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: Leeds}
- "Please report the orders shipped from [Leeds](warehouse) yesterday.": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: Leeds}
  "Kindly divide them by haulier.": {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12, warehouse: Leeds}
- "[Leeds](warehouse) peak hour for units out, last wk": {asks: units_shipped, by: hour, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "what hour of the day did [Leeds](warehouse) ship the most units last week?": {asks: units_shipped, by: hour, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "Please identify the hour of day with the heaviest despatch quantity at [Leeds](warehouse) last week.": {asks: units_shipped, by: hour, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[Leeds](warehouse) count lines with variances, last wk": {asks: lines_counted, difference: [short, over], warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "which lines didn't match the books in last week's counts at [Leeds](warehouse)?": {asks: lines_counted, difference: [short, over], warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "Please show the stocktake lines at [Leeds](warehouse) that showed a discrepancy last week.": {asks: lines_counted, difference: [short, over], warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[SC-0511](stocktake) overs and unders per SKU": {asks: [gains, losses], by: product, stocktake: SC-0511}
- "how far up or down was each product in count [SC-0511](stocktake)?": {asks: [gains, losses], by: product, stocktake: SC-0511}
- "Please itemise the surpluses and shortages in units from stocktake [SC-0511](stocktake) by product.": {asks: [gains, losses], by: product, stocktake: SC-0511}
- "counters below 95% accuracy, Apr": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30, count_accuracy: {below: 95}}
- "whose counts were less than 95 percent accurate in April?": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30, count_accuracy: {below: 95}}
- "Please name the staff whose April stocktake accuracy was under 95%.": {asks: count_accuracy, by: operator, period: 2026-04-01..2026-04-30, count_accuracy: {below: 95}}
- "[Leeds](warehouse) count shrinkage value, this month vs last": {asks: value_lost, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "have the counts at [Leeds](warehouse) lost us more money this month than last?": {asks: value_lost, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "Please compare the cost of this month's stocktake shortages at [Leeds](warehouse) against the prior month.": {asks: value_lost, warehouse: Leeds, period: 2026-05-01..2026-05-31, compare: previous}
- "damaged items [Leeds](warehouse)": {asks: on_hand, by: product, stock_type: damaged, warehouse: Leeds}
  "by value instead": {asks: stock_value, by: product, stock_type: damaged, warehouse: Leeds}
- "what's damaged at [Leeds](warehouse)?": {asks: on_hand, by: product, stock_type: damaged, warehouse: Leeds}
  "what's each of them worth, the damaged stock?": {asks: stock_value, by: product, stock_type: damaged, warehouse: Leeds}
- "Please list the damaged goods held at [Leeds](warehouse).": {asks: on_hand, by: product, stock_type: damaged, warehouse: Leeds}
  "Please restate that in monetary terms.": {asks: stock_value, by: product, stock_type: damaged, warehouse: Leeds}
- "Apr count gains at cost, per site": {asks: value_gained, by: warehouse, period: 2026-04-01..2026-04-30}
- "how much money's worth of extra stock did each warehouse find counting in April?": {asks: value_gained, by: warehouse, period: 2026-04-01..2026-04-30}
- "Please report the value of April's stocktake surpluses for each facility.": {asks: value_gained, by: warehouse, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) PO lines raised this month": {asks: inbound_lines, order_type: purchase, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "how many purchase order lines have we put in for [Leeds](warehouse) this month?": {asks: inbound_lines, order_type: purchase, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "Please count the line items on purchase orders placed for [Leeds](warehouse) in the current month.": {asks: inbound_lines, order_type: purchase, warehouse: Leeds, period: 2026-05-01..2026-05-31}
- "[oat milk](product) planned inbound qty per vendor, April orders": {asks: units_planned, by: supplier, product: oat milk, period: 2026-04-01..2026-04-30}
- "on April's inbound orders, how much [oat milk](product) was each supplier meant to send?": {asks: units_planned, by: supplier, product: oat milk, period: 2026-04-01..2026-04-30}
- "Please give the planned quantity of [oat milk](product) by supplier for inbound orders raised in April.": {asks: units_planned, by: supplier, product: oat milk, period: 2026-04-01..2026-04-30}
- "[Norcott](supplier) SKUs with over 500 on order": {asks: units_on_order, by: product, supplier: Norcott, units_on_order: {above: 500}}
- "what does [Norcott](supplier) still owe us more than 500 of?": {asks: units_on_order, by: product, supplier: Norcott, units_on_order: {above: 500}}
- "Please list the products for which the undelivered purchase quantity with [Norcott](supplier) exceeds 500.": {asks: units_on_order, by: product, supplier: Norcott, units_on_order: {above: 500}}
- "last wk ordered units, region x category": {asks: units_ordered, by: [region, category], period: 2026-05-04..2026-05-10}
- "how much of each category did each region order last week?": {asks: units_ordered, by: [region, category], period: 2026-05-04..2026-05-10}
- "Please produce a matrix of last week's ordered quantities by region and product group.": {asks: units_ordered, by: [region, category], period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) top 5 movers this month": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "usable stock of each there": {asks: available, by: product, product: those, warehouse: Leeds}
- "what are the five best sellers out of [Leeds](warehouse) this month?": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "how much of each is still sellable there?": {asks: available, by: product, product: those, warehouse: Leeds}
- "Please list the five most despatched products at [Leeds](warehouse) this month.": {asks: units_shipped, by: product, warehouse: Leeds, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "What is the available quantity of each of them at that site?": {asks: available, by: product, product: those, warehouse: Leeds}
- "[Norcott](supplier) on-time % monthly, this yr": {asks: supplier_on_time_rate, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "how punctual has [Norcott](supplier) been month by month this year?": {asks: supplier_on_time_rate, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "Please trend this year's on-time delivery performance of [Norcott](supplier) by month.": {asks: supplier_on_time_rate, by: month, supplier: Norcott, period: 2026-01-01..2026-12-31}
- "worst vendor for short units, Apr": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "which supplier shorted us the most units in April?": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "Please identify the vendor with the largest under-delivered quantity in April.": {asks: units_short, by: supplier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "[Norcott](supplier) fill rate into [Leeds](warehouse), last 90d": {asks: supplier_fill_rate, supplier: Norcott, warehouse: Leeds, period: 2026-02-13..2026-05-13}
- "what percent of what we bought did [Norcott](supplier) actually deliver to [Leeds](warehouse) over the last 90 days?": {asks: supplier_fill_rate, supplier: Norcott, warehouse: Leeds, period: 2026-02-13..2026-05-13}
- "Please state the supply fill rate achieved by [Norcott](supplier) at [Leeds](warehouse) during the past ninety days.": {asks: supplier_fill_rate, supplier: Norcott, warehouse: Leeds, period: 2026-02-13..2026-05-13}
- "3 shortest vendor lead times, Apr": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "which three suppliers delivered quickest in April?": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "Please name the three vendors with the lowest average purchase-to-receipt time in April.": {asks: lead_time, by: supplier, period: 2026-04-01..2026-04-30, sort: asc, limit: 3}
- "[Leeds](warehouse) tasks finished by day and type, last 7d": {asks: tasks, by: [day, task_kind], status: done, dated_by: done, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "how many jobs of each kind did [Leeds](warehouse) get done each day over the past seven days?": {asks: tasks, by: [day, task_kind], status: done, dated_by: done, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "Please tabulate completed tasks at [Leeds](warehouse) by date and task type for the last 7 days.": {asks: tasks, by: [day, task_kind], status: done, dated_by: done, warehouse: Leeds, period: 2026-05-07..2026-05-13}
- "units picked per zone today": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13}
  "as %": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13, share: true}
- "how much has been picked in each zone today?": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13}
  "what's that as a share of the total?": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13, share: true}
- "Please report today's picked quantity by zone.": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13}
  "Please convert those figures to percentages of the whole.": {asks: units_picked, by: zone, period: 2026-05-13..2026-05-13, share: true}
- "open PO value, % per vendor": {asks: value_on_order, by: supplier, share: true}
- "what slice of the money we've got on order sits with each supplier?": {asks: value_on_order, by: supplier, share: true}
- "Please show each supplier's share of the value of outstanding purchases.": {asks: value_on_order, by: supplier, share: true}
- "[Leeds](warehouse) on-order kg and m3 per vendor": {asks: [weight_on_order, volume_on_order], by: supplier, warehouse: Leeds}
- "what weight and cube has each supplier still to bring to [Leeds](warehouse)?": {asks: [weight_on_order, volume_on_order], by: supplier, warehouse: Leeds}
- "Please give the weight and the volume of undelivered purchases for [Leeds](warehouse), by supplier.": {asks: [weight_on_order, volume_on_order], by: supplier, warehouse: Leeds}
- "[oat milk](product) back from [Acme](customer) since 1 Apr, qty": {asks: units_returned, product: oat milk, customer: Acme, period: 2026-04-01..}
- "how many [oat milk](product) has [Acme](customer) sent back since the first of April?": {asks: units_returned, product: oat milk, customer: Acme, period: 2026-04-01..}
- "Please confirm the quantity of [oat milk](product) returned by [Acme](customer) from 1 April to date.": {asks: units_returned, product: oat milk, customer: Acme, period: 2026-04-01..}
- "units adjusted up and down per user, this month": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "how many units has each person added and taken off through adjustments this month?": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "Please show this month's upward and downward adjustment quantities for each operator.": {asks: [units_adjusted_up, units_adjusted_down], by: operator, period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) SKUs with negative net movement last wk": {asks: net_change, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, net_change: {below: 0}}
- "which products had more go out than come in at [Leeds](warehouse) last week?": {asks: net_change, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, net_change: {below: 0}}
- "Please list the items whose net stock change at [Leeds](warehouse) was below zero last week.": {asks: net_change, by: product, warehouse: Leeds, period: 2026-05-04..2026-05-10, net_change: {below: 0}}
- "[Leeds](warehouse) unshipped orders": {asks: orders, status: open, warehouse: Leeds}
  "open over 48h": {asks: orders, status: open, warehouse: Leeds, hours_open: {above: 48}}
- "what orders are still open at [Leeds](warehouse)?": {asks: orders, status: open, warehouse: Leeds}
  "which have been waiting more than two days?": {asks: orders, status: open, warehouse: Leeds, hours_open: {above: 48}}
- "Please list the outstanding orders at [Leeds](warehouse).": {asks: orders, status: open, warehouse: Leeds}
  "Please retain only those open for longer than 48 hours.": {asks: orders, status: open, warehouse: Leeds, hours_open: {above: 48}}
- "[DPD](carrier) avg kg/day, April": {asks: weight_shipped, per: day, carrier: DPD, period: 2026-04-01..2026-04-30}
- "how many kilos a day did we ship with [DPD](carrier) in April, on average?": {asks: weight_shipped, per: day, carrier: DPD, period: 2026-04-01..2026-04-30}
- "Please calculate the mean daily weight consigned to [DPD](carrier) in April.": {asks: weight_shipped, per: day, carrier: DPD, period: 2026-04-01..2026-04-30}
- "[Leeds](warehouse) inbound kg by weekday, last 30d": {asks: weight_received, by: weekday, warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "what weight arrived at [Leeds](warehouse) on each day of the week over the last 30 days?": {asks: weight_received, by: weekday, warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "Please analyse the tonnage received at [Leeds](warehouse) by day of the week for the past thirty days.": {asks: weight_received, by: weekday, warehouse: Leeds, period: 2026-04-14..2026-05-13}
- "cbm to [Acme](customer) from [Leeds](warehouse) this wk": {asks: volume_shipped, customer: Acme, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "how much cube has [Leeds](warehouse) sent [Acme](customer) this week?": {asks: volume_shipped, customer: Acme, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "Kindly state the cubic metres despatched from [Leeds](warehouse) to [Acme](customer) in the current week.": {asks: volume_shipped, customer: Acme, warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "top 3 vendors by m3 received, last wk": {asks: volume_received, by: supplier, period: 2026-05-04..2026-05-10, sort: desc, limit: 3}
- "which three suppliers brought in the most cubic metres last week?": {asks: volume_received, by: supplier, period: 2026-05-04..2026-05-10, sort: desc, limit: 3}
- "Please rank the three leading suppliers by cubic volume delivered last week.": {asks: volume_received, by: supplier, period: 2026-05-04..2026-05-10, sort: desc, limit: 3}
- "% of [snacks](category) damaged, [Leeds](warehouse)": {asks: on_hand, part: {stock_type: damaged}, warehouse: Leeds, category: snacks}
- "how much of the [snacks](category) at [Leeds](warehouse) is damaged, as a percentage?": {asks: on_hand, part: {stock_type: damaged}, warehouse: Leeds, category: snacks}
- "What proportion of the [snacks](category) units held at [Leeds](warehouse) is classed as damaged?": {asks: on_hand, part: {stock_type: damaged}, warehouse: Leeds, category: snacks}
- "[Norcott](supplier) open inbounds, earliest first": {asks: inbound_orders, supplier: Norcott, status: open, sort: date asc}
  "first one's details": {asks: delivery_detail, order: row 1}
- "when's more coming from [Norcott](supplier)?": {asks: inbound_orders, supplier: Norcott, status: open, sort: date asc}
  "what's on the first one?": {asks: delivery_detail, order: row 1}
- "Please list the outstanding deliveries from [Norcott](supplier), soonest first.": {asks: inbound_orders, supplier: Norcott, status: open, sort: date asc}
  "Please show the contents of the first delivery.": {asks: delivery_detail, order: row 1}
- "[Levant](brand) shipped value April, YoY": {asks: value_shipped, brand: Levant, period: 2026-04-01..2026-04-30, compare: year_before}
- "was the [Levant](brand) we shipped in April worth more than in April last year?": {asks: value_shipped, brand: Levant, period: 2026-04-01..2026-04-30, compare: year_before}
- "Please compare April's despatch value for brand [Levant](brand) with the same month a year earlier.": {asks: value_shipped, brand: Levant, period: 2026-04-01..2026-04-30, compare: year_before}
- "[oat milk](product) return % by month, this yr": {asks: return_rate, by: month, product: oat milk, period: 2026-01-01..2026-12-31}
- "what percent of [oat milk](product) has come back each month this year?": {asks: return_rate, by: month, product: oat milk, period: 2026-01-01..2026-12-31}
- "Please trend the monthly returns ratio of [oat milk](product) over the current year.": {asks: return_rate, by: month, product: oat milk, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) April opening stock per category": {asks: opening_stock, by: category, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "how much of each category did [Leeds](warehouse) have going into April?": {asks: opening_stock, by: category, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Please give April's beginning inventory at [Leeds](warehouse) by product group.": {asks: opening_stock, by: category, warehouse: Leeds, period: 2026-04-01..2026-04-30}
- "Q1 turns, [Leeds](warehouse) vs [York](warehouse)": {asks: turnover, by: warehouse, warehouse: [Leeds, York], period: 2026-01-01..2026-03-31}
- "how did [Leeds](warehouse) and [York](warehouse) compare on stock turn in the first quarter?": {asks: turnover, by: warehouse, warehouse: [Leeds, York], period: 2026-01-01..2026-03-31}
- "Please contrast the Q1 inventory turnover of [Leeds](warehouse) with that of [York](warehouse).": {asks: turnover, by: warehouse, warehouse: [Leeds, York], period: 2026-01-01..2026-03-31}
- "[Norcott](supplier) 3 biggest SKU rises in units received, Apr on Mar": {asks: units_received, by: product, supplier: Norcott, period: 2026-04-01..2026-04-30, compare: previous, sort: units_received_change desc, limit: 3}
- "which three things did we get the most extra of from [Norcott](supplier) in April compared to March?": {asks: units_received, by: product, supplier: Norcott, period: 2026-04-01..2026-04-30, compare: previous, sort: units_received_change desc, limit: 3}
- "Please list the three products whose receipts from [Norcott](supplier) increased most from March to April.": {asks: units_received, by: product, supplier: Norcott, period: 2026-04-01..2026-04-30, compare: previous, sort: units_received_change desc, limit: 3}
- "yday ordered qty per SKU": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12}
  "only SKUs over 100": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12, units_ordered: {above: 100}}
- "how much of each product was ordered yesterday?": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12}
  "just the products above a hundred": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12, units_ordered: {above: 100}}
- "Please list yesterday's demand in units by item.": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12}
  "Please keep only the items exceeding 100 units.": {asks: units_ordered, by: product, period: 2026-05-12..2026-05-12, units_ordered: {above: 100}}
- "[oat milk](product) days of supply [Leeds](warehouse)": {asks: days_of_cover, product: oat milk, warehouse: Leeds}
- "how many days will the [oat milk](product) at [Leeds](warehouse) last us?": {asks: days_of_cover, product: oat milk, warehouse: Leeds}
- "Please advise the stock cover in days for [oat milk](product) at [Leeds](warehouse).": {asks: days_of_cover, product: oat milk, warehouse: Leeds}
- "[snacks](category) receipts value [Leeds](warehouse) yday": {asks: value_received, category: snacks, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "what was the [snacks](category) that came into [Leeds](warehouse) yesterday worth?": {asks: value_received, category: snacks, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "Please state the cost value of [snacks](category) goods received at [Leeds](warehouse) yesterday.": {asks: value_received, category: snacks, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "top 10 write-offs by value, per SKU, this yr": {asks: value_adjusted_down, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "which products have cost us the most in write-offs this year?": {asks: value_adjusted_down, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "Please list the ten items with the highest written-off value in the current year.": {asks: value_adjusted_down, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 10}
- "[Levant](brand) SKUs with under 20 free": {asks: available, by: product, brand: Levant, available: {below: 20}}
- "which [Levant](brand) items have fewer than twenty we can sell?": {asks: available, by: product, brand: Levant, available: {below: 20}}
- "Please list the [Levant](brand) products whose usable stock is below 20 units.": {asks: available, by: product, brand: Levant, available: {below: 20}}
- "[Leeds](warehouse) staff with zero picked today": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-13..2026-05-13, units_picked: {at_most: 0}}
- "who hasn't picked anything at [Leeds](warehouse) today?": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-13..2026-05-13, units_picked: {at_most: 0}}
- "Please name the operators with no picked units at [Leeds](warehouse) today.": {asks: units_picked, by: operator, warehouse: Leeds, period: 2026-05-13..2026-05-13, units_picked: {at_most: 0}}
- "[snacks](category) units out last wk": {asks: units_shipped, category: snacks, period: 2026-05-04..2026-05-10}
  "in kg": {asks: weight_shipped, category: snacks, period: 2026-05-04..2026-05-10}
- "how much [snacks](category) did we ship last week?": {asks: units_shipped, category: snacks, period: 2026-05-04..2026-05-10}
  "what did that weigh?": {asks: weight_shipped, category: snacks, period: 2026-05-04..2026-05-10}
- "Please give last week's despatched quantity for [snacks](category).": {asks: units_shipped, category: snacks, period: 2026-05-04..2026-05-10}
  "Could I have that by weight instead?": {asks: weight_shipped, category: snacks, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) top 5 SKUs by reserved qty": {asks: locked, by: product, warehouse: Leeds, sort: desc, limit: 5}
- "which five products have the most stock tied up in reservations at [Leeds](warehouse)?": {asks: locked, by: product, warehouse: Leeds, sort: desc, limit: 5}
- "Please list the five items with the largest allocated quantity at [Leeds](warehouse).": {asks: locked, by: product, warehouse: Leeds, sort: desc, limit: 5}
- "[oat milk](product) unusable qty [Leeds](warehouse)": {asks: unavailable, product: oat milk, warehouse: Leeds}
- "how much of the [oat milk](product) at [Leeds](warehouse) can't be sold?": {asks: unavailable, product: oat milk, warehouse: Leeds}
- "Please state the quantity of [oat milk](product) at [Leeds](warehouse) that is on hand but not available.": {asks: unavailable, product: oat milk, warehouse: Leeds}
- "[Leeds](warehouse) negative balances by bin": {asks: negative_stock, by: location, warehouse: Leeds}
- "which bins at [Leeds](warehouse) are showing minus stock, and how much?": {asks: negative_stock, by: location, warehouse: Leeds}
- "Please report negative inventory at [Leeds](warehouse) by storage location.": {asks: negative_stock, by: location, warehouse: Leeds}
- "[Leeds](warehouse) distinct SKUs held per zone": {asks: products_in_stock, by: zone, warehouse: Leeds}
- "how many different products are stocked in each zone at [Leeds](warehouse)?": {asks: products_in_stock, by: zone, warehouse: Leeds}
- "Please give the number of stocked items in every zone of [Leeds](warehouse), counting each SKU once.": {asks: products_in_stock, by: zone, warehouse: Leeds}
- "no. of [oat milk](product) lots on hand, [Leeds](warehouse)": {asks: batches_in_stock, product: oat milk, warehouse: Leeds}
- "how many different batches of [oat milk](product) are sitting in [Leeds](warehouse)?": {asks: batches_in_stock, product: oat milk, warehouse: Leeds}
- "Please confirm the number of [oat milk](product) lots currently in stock at [Leeds](warehouse).": {asks: batches_in_stock, product: oat milk, warehouse: Leeds}
- "[Leeds](warehouse) 5 largest single receipts last wk": {asks: movements, movement_type: receipt, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: quantity desc, limit: 5}
- "what were the five biggest receipt entries at [Leeds](warehouse) last week?": {asks: movements, movement_type: receipt, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: quantity desc, limit: 5}
- "Please retrieve the five receipt transactions with the greatest quantity at [Leeds](warehouse) last week.": {asks: movements, movement_type: receipt, warehouse: Leeds, period: 2026-05-04..2026-05-10, sort: quantity desc, limit: 5}
- "[Leeds](warehouse) slow movers": {asks: on_hand, by: product, slow_mover: yes, warehouse: Leeds}
  "first one, which bins there": {asks: on_hand, by: location, product: row 1, warehouse: Leeds}
- "what's not moving at [Leeds](warehouse)?": {asks: on_hand, by: product, slow_mover: yes, warehouse: Leeds}
  "where's the first one kept in that warehouse?": {asks: on_hand, by: location, product: row 1, warehouse: Leeds}
- "Please list the slow-moving stock at [Leeds](warehouse).": {asks: on_hand, by: product, slow_mover: yes, warehouse: Leeds}
  "In which locations at that site is the first item held?": {asks: on_hand, by: location, product: row 1, warehouse: Leeds}
- "[Leeds](warehouse) SKUs in more than 5 bins": {asks: locations_in_stock, by: product, warehouse: Leeds, locations_in_stock: {above: 5}}
- "which products are spread over more than five locations at [Leeds](warehouse)?": {asks: locations_in_stock, by: product, warehouse: Leeds, locations_in_stock: {above: 5}}
- "Please identify the items occupying in excess of five storage locations at [Leeds](warehouse).": {asks: locations_in_stock, by: product, warehouse: Leeds, locations_in_stock: {above: 5}}
- "[snacks](category) kg held in zone [B](zone)": {asks: stock_weight, zone: B, category: snacks}
- "how heavy is all the [snacks](category) in zone [B](zone)?": {asks: stock_weight, zone: B, category: snacks}
- "Please state the total weight of [snacks](category) inventory stored in zone [B](zone).": {asks: stock_weight, zone: B, category: snacks}
- "[Leeds](warehouse) stored m3, % by client": {asks: stock_volume, by: owner, warehouse: Leeds, share: true}
- "what share of the cube stored at [Leeds](warehouse) belongs to each owner?": {asks: stock_volume, by: owner, warehouse: Leeds, share: true}
- "Please express each goods owner's cubic volume at [Leeds](warehouse) as a percentage of the total held.": {asks: stock_volume, by: owner, warehouse: Leeds, share: true}
- "inventory value, site x storage condition": {asks: stock_value, by: [warehouse, storage]}
- "what's the stock worth in each warehouse, split by how it has to be kept?": {asks: stock_value, by: [warehouse, storage]}
- "Please provide a valuation of inventory by facility and temperature regime.": {asks: stock_value, by: [warehouse, storage]}
- "[Leeds](warehouse) [snacks](category) first expiry per SKU": {asks: earliest_expiry, by: product, category: snacks, warehouse: Leeds}
- "what's the soonest use-by date on each [snacks](category) product at [Leeds](warehouse)?": {asks: earliest_expiry, by: product, category: snacks, warehouse: Leeds}
- "Please list the nearest expiry date for every [snacks](category) item held at [Leeds](warehouse).": {asks: earliest_expiry, by: product, category: snacks, warehouse: Leeds}
- "April orders shipped late, per region": {asks: orders, by: region, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due}
- "how many of the orders due in April went out late, in each region?": {asks: orders, by: region, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due}
- "Please break down by region the orders due in April that were despatched after their deadline.": {asks: orders, by: region, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due}
- "[u12](operator) tasks done yday": {asks: tasks, status: done, dated_by: done, operator: u12, period: 2026-05-12..2026-05-12}
  "[u15](operator)?": {asks: tasks, status: done, dated_by: done, operator: u15, period: 2026-05-12..2026-05-12}
- "how many jobs did [u12](operator) finish yesterday?": {asks: tasks, status: done, dated_by: done, operator: u12, period: 2026-05-12..2026-05-12}
  "and how about [u15](operator)?": {asks: tasks, status: done, dated_by: done, operator: u15, period: 2026-05-12..2026-05-12}
- "Please report the tasks completed by [u12](operator) yesterday.": {asks: tasks, status: done, dated_by: done, operator: u12, period: 2026-05-12..2026-05-12}
  "Please do the same for [u15](operator).": {asks: tasks, status: done, dated_by: done, operator: u15, period: 2026-05-12..2026-05-12}
- "stockouts, SKU count per usual vendor": {either: [{asks: products, by: product_supplier, out_of_stock: yes}, {asks: products, by: supplier, out_of_stock: yes}]}
- "how many products are out of stock under each default supplier?": {either: [{asks: products, by: product_supplier, out_of_stock: yes}, {asks: products, by: supplier, out_of_stock: yes}]}
- "Please count the out-of-stock items by their designated supplier.": {either: [{asks: products, by: product_supplier, out_of_stock: yes}, {asks: products, by: supplier, out_of_stock: yes}]}
- "[snacks](category) safety levels per SKU": {asks: safety_stock, by: product, category: snacks}
- "what buffer stock is set for each [snacks](category) product?": {asks: safety_stock, by: product, category: snacks}
- "Please list the minimum stock level configured for every item in [snacks](category).": {asks: safety_stock, by: product, category: snacks}
- "[Tarn](owner) top 3 gaps to safety stock": {asks: shortfall, by: product, owner: Tarn, sort: desc, limit: 3}
- "which three of [Tarn](owner)'s products are furthest under their minimum?": {asks: shortfall, by: product, owner: Tarn, sort: desc, limit: 3}
- "Please list the three items of client [Tarn](owner) with the greatest deficit against safety stock.": {asks: shortfall, by: product, owner: Tarn, sort: desc, limit: 3}
- "[Leeds](warehouse) units shelved per person, yday afternoon": {asks: units_put_away, by: operator, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 12:00..18:00}
- "how much did each person put away at [Leeds](warehouse) yesterday afternoon?": {asks: units_put_away, by: operator, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 12:00..18:00}
- "Please report the put-away quantity by operator at [Leeds](warehouse) between 12:00 and 18:00 yesterday.": {asks: units_put_away, by: operator, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 12:00..18:00}
- "[Leeds](warehouse) units left to pick per zone": {asks: units_left, by: zone, task_kind: picking, warehouse: Leeds}
- "how many units are still waiting to be picked in each zone at [Leeds](warehouse)?": {asks: units_left, by: zone, task_kind: picking, warehouse: Leeds}
- "Please show the remaining quantity on open picking tasks at [Leeds](warehouse), by zone.": {asks: units_left, by: zone, task_kind: picking, warehouse: Leeds}
- "April units per customer for our highest stock value SKU": {asks: units_shipped, by: customer, product: {asks: stock_value, by: product, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "who did we ship to in April, and how much, for the product we hold the most value in?": {asks: units_shipped, by: customer, product: {asks: stock_value, by: product, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "For the item with the greatest inventory value, please break down April's despatches by customer.": {asks: units_shipped, by: customer, product: {asks: stock_value, by: product, sort: desc, limit: 1}, period: 2026-04-01..2026-04-30}
- "units in per vendor this month": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "[snacks](category) only": {asks: units_received, by: supplier, category: snacks, period: 2026-05-01..2026-05-31}
- "how much has each supplier delivered this month?": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "only count [snacks](category)": {asks: units_received, by: supplier, category: snacks, period: 2026-05-01..2026-05-31}
- "Please summarise this month's received quantities by supplier.": {asks: units_received, by: supplier, period: 2026-05-01..2026-05-31}
  "Please restrict the figures to [snacks](category).": {asks: units_received, by: supplier, category: snacks, period: 2026-05-01..2026-05-31}
- "slowest picker by avg task time, last wk": {asks: task_time, by: operator, task_kind: picking, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "whose picks took the longest on average last week?": {asks: task_time, by: operator, task_kind: picking, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "Please identify the operator with the highest mean picking task duration last week.": {asks: task_time, by: operator, task_kind: picking, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[u12](operator) picks/hr daily, last wk": {asks: picks_per_active_hour, by: day, operator: u12, period: 2026-05-04..2026-05-10}
- "how many picks an hour did [u12](operator) manage each day last week?": {asks: picks_per_active_hour, by: day, operator: u12, period: 2026-05-04..2026-05-10}
- "Please show the hourly pick rate of [u12](operator) for each day of last week.": {asks: picks_per_active_hour, by: day, operator: u12, period: 2026-05-04..2026-05-10}
- "[Leeds](warehouse) dock-to-stock weekly since 1 Apr": {asks: dock_to_stock_time, by: week, warehouse: Leeds, period: 2026-04-01..}
- "how long has it taken to get goods from the dock to the shelf at [Leeds](warehouse), week by week since April 1?": {asks: dock_to_stock_time, by: week, warehouse: Leeds, period: 2026-04-01..}
- "Please trend the average receipt-to-shelf time at [Leeds](warehouse) by week from 1 April.": {asks: dock_to_stock_time, by: week, warehouse: Leeds, period: 2026-04-01..}
- "[Leeds](warehouse) part-picked orders for [DPD](carrier)": {asks: orders, picked: partly, warehouse: Leeds, carrier: DPD}
- "which orders going with [DPD](carrier) are only half picked at [Leeds](warehouse)?": {asks: orders, picked: partly, warehouse: Leeds, carrier: DPD}
- "Please list the partially picked orders at [Leeds](warehouse) assigned to carrier [DPD](carrier).": {asks: orders, picked: partly, warehouse: Leeds, carrier: DPD}
- "[oat milk](product) at [Leeds](warehouse) by bin type": {asks: on_hand, by: location_type, product: oat milk, warehouse: Leeds}
- "how much [oat milk](product) is in each kind of location at [Leeds](warehouse)?": {asks: on_hand, by: location_type, product: oat milk, warehouse: Leeds}
- "Please split the [Leeds](warehouse) holding of [oat milk](product) by type of storage location.": {asks: on_hand, by: location_type, product: oat milk, warehouse: Leeds}
- "[Acme](customer) orders per day this month": {asks: orders, by: day, customer: Acme, period: 2026-05-01..2026-05-31}
  "weekly instead": {asks: orders, by: week, customer: Acme, period: 2026-05-01..2026-05-31}
- "how many orders has [Acme](customer) placed each day this month?": {asks: orders, by: day, customer: Acme, period: 2026-05-01..2026-05-31}
  "do it by week": {asks: orders, by: week, customer: Acme, period: 2026-05-01..2026-05-31}
- "Please show the daily order count for [Acme](customer) this month.": {asks: orders, by: day, customer: Acme, period: 2026-05-01..2026-05-31}
  "Please aggregate it weekly instead.": {asks: orders, by: week, customer: Acme, period: 2026-05-01..2026-05-31}
- "[Norcott](supplier) part-received inbounds, [Leeds](warehouse)": {asks: inbound_orders, received: partly, supplier: Norcott, warehouse: Leeds}
- "which deliveries from [Norcott](supplier) has [Leeds](warehouse) only got some of?": {asks: inbound_orders, received: partly, supplier: Norcott, warehouse: Leeds}
- "Please list the inbound orders from [Norcott](supplier) that are partially received at [Leeds](warehouse).": {asks: inbound_orders, received: partly, supplier: Norcott, warehouse: Leeds}
- "[oat milk](product) units out per year": {asks: units_shipped, by: year, product: oat milk}
- "how much [oat milk](product) have we shipped each year?": {asks: units_shipped, by: year, product: oat milk}
- "Please provide the annual despatch quantities of [oat milk](product).": {asks: units_shipped, by: year, product: oat milk}
- "[Leeds](warehouse) units ordered 11 May vs 4 May": {asks: units_ordered, warehouse: Leeds, period: 2026-05-11..2026-05-11, against: 2026-05-04..2026-05-04}
- "did customers order more units from [Leeds](warehouse) on May 11th than on May 4th?": {asks: units_ordered, warehouse: Leeds, period: 2026-05-11..2026-05-11, against: 2026-05-04..2026-05-04}
- "Please compare the quantity ordered at [Leeds](warehouse) on 11 May with that on 4 May.": {asks: units_ordered, warehouse: Leeds, period: 2026-05-11..2026-05-11, against: 2026-05-04..2026-05-04}
- "[Leeds](warehouse) oldest open putaway": {asks: tasks, status: open, warehouse: Leeds, task_kind: putaway, sort: date asc, limit: 1}
- "which putaway has been waiting the longest at [Leeds](warehouse)?": {asks: tasks, status: open, warehouse: Leeds, task_kind: putaway, sort: date asc, limit: 1}
- "Please retrieve the earliest put-away task still outstanding at [Leeds](warehouse).": {asks: tasks, status: open, warehouse: Leeds, task_kind: putaway, sort: date asc, limit: 1}
- "lot [L2605-17](batch) recipients, qty": {asks: units_shipped, by: customer, batch: L2605-17}
  "their open orders": {asks: orders, status: open, customer: those}
- "who got batch [L2605-17](batch)?": {asks: units_shipped, by: customer, batch: L2605-17}
  "do they have any orders still open?": {asks: orders, status: open, customer: those}
- "Please list the customers supplied from lot [L2605-17](batch).": {asks: units_shipped, by: customer, batch: L2605-17}
  "Please show the outstanding orders of those customers.": {asks: orders, status: open, customer: those}
- "[u12](operator) transaction count by type, this wk": {asks: movements, by: movement_type, operator: u12, period: 2026-05-11..2026-05-17}
- "how many of each kind of stock movement has [u12](operator) booked this week?": {asks: movements, by: movement_type, operator: u12, period: 2026-05-11..2026-05-17}
- "Please count this week's ledger entries by [u12](operator) for each transaction type.": {asks: movements, by: movement_type, operator: u12, period: 2026-05-11..2026-05-17}
- "[Tarn](owner) stock not moved in 60 days": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: Tarn}
- "what of [Tarn](owner)'s has sat without shipping for sixty days or more?": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: Tarn}
- "Please list client [Tarn](owner)'s stocked products that have had no despatch for at least 60 days.": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: Tarn}
- role: operator
  "my units picked zone [B](zone) since 10 today": {asks: units_picked, operator: "@me", zone: B, period: 2026-05-13..2026-05-13, times: 10:00..}
- role: operator
  "how much have I picked in zone [B](zone) since ten this morning?": {asks: units_picked, operator: "@me", zone: B, period: 2026-05-13..2026-05-13, times: 10:00..}
- role: operator
  "Could you tell me the quantity I have picked in zone [B](zone) from 10:00 today?": {asks: units_picked, operator: "@me", zone: B, period: 2026-05-13..2026-05-13, times: 10:00..}
- "[oat milk](product) per site": {asks: on_hand, by: warehouse, product: oat milk}
  "and by lot within each": {asks: on_hand, by: [warehouse, batch], product: oat milk}
- "how much [oat milk](product) does each warehouse have?": {asks: on_hand, by: warehouse, product: oat milk}
  "split each one by batch too": {asks: on_hand, by: [warehouse, batch], product: oat milk}
- "Please show the stock of [oat milk](product) by facility.": {asks: on_hand, by: warehouse, product: oat milk}
  "Please add the lot as a second level.": {asks: on_hand, by: [warehouse, batch], product: oat milk}
- "[Leeds](warehouse) orders over 200 units, last wk": {asks: orders, units_ordered: {above: 200}, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "which orders placed last week at [Leeds](warehouse) were for more than 200 pieces?": {asks: orders, units_ordered: {above: 200}, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "Please list last week's orders at [Leeds](warehouse) whose total quantity exceeds 200.": {asks: orders, units_ordered: {above: 200}, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "[Acme](customer) share of [oat milk](product) shipped, Apr": {asks: units_shipped, part: {customer: Acme}, product: oat milk, period: 2026-04-01..2026-04-30}
- "what percent of the [oat milk](product) we sent out in April went to [Acme](customer)?": {asks: units_shipped, part: {customer: Acme}, product: oat milk, period: 2026-04-01..2026-04-30}
- "Please calculate the proportion of April's [oat milk](product) despatches accounted for by [Acme](customer).": {asks: units_shipped, part: {customer: Acme}, product: oat milk, period: 2026-04-01..2026-04-30}
- "vendors with nothing delivered to [Leeds](warehouse) this month": {asks: units_received, by: supplier, warehouse: Leeds, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "which suppliers haven't brought anything to [Leeds](warehouse) this month?": {asks: units_received, by: supplier, warehouse: Leeds, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "Please identify the suppliers from whom [Leeds](warehouse) has received no goods this month.": {asks: units_received, by: supplier, warehouse: Leeds, period: 2026-05-01..2026-05-31, units_received: {at_most: 0}}
- "[Acme](customer) units shipped per SKU, this month vs last": {asks: units_shipped, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous}
  "fallers only": {asks: units_shipped, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous, units_shipped_change: {below: 0}}
- "how does what we've sent [Acme](customer) this month compare with last month, product by product?": {asks: units_shipped, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous}
  "which ones went down?": {asks: units_shipped, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous, units_shipped_change: {below: 0}}
- "Please compare this month's despatches to [Acme](customer) with last month's, by item.": {asks: units_shipped, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous}
  "Please show only the items that declined.": {asks: units_shipped, by: product, customer: Acme, period: 2026-05-01..2026-05-31, compare: previous, units_shipped_change: {below: 0}}
- "[Leeds](warehouse) unstarted picks by priority": {asks: tasks, by: priority, task_kind: picking, status: pending, warehouse: Leeds}
- "how many picks haven't been started at [Leeds](warehouse), for each level of urgency?": {asks: tasks, by: priority, task_kind: picking, status: pending, warehouse: Leeds}
- "Please break down the picking tasks yet to begin at [Leeds](warehouse) by priority.": {asks: tasks, by: priority, task_kind: picking, status: pending, warehouse: Leeds}
- "[Acme](customer) monthly [oat milk](product) order qty, this yr": {asks: units_ordered, by: month, product: oat milk, customer: Acme, period: 2026-01-01..2026-12-31}
- "how much [oat milk](product) has [Acme](customer) asked for each month this year?": {asks: units_ordered, by: month, product: oat milk, customer: Acme, period: 2026-01-01..2026-12-31}
- "Please trend the quantity of [oat milk](product) ordered by [Acme](customer) by month for the current year.": {asks: units_ordered, by: month, product: oat milk, customer: Acme, period: 2026-01-01..2026-12-31}
- "[Leeds](warehouse) goods in on-hold bins": {asks: on_hand, by: product, location_status: on_hold, warehouse: Leeds}
- "what's sitting in locations that are on hold at [Leeds](warehouse)?": {asks: on_hand, by: product, location_status: on_hold, warehouse: Leeds}
- "Please list the products stored in suspended locations at [Leeds](warehouse).": {asks: on_hand, by: product, location_status: on_hold, warehouse: Leeds}
- "returns raised last wk": {asks: inbound_orders, order_type: return, period: 2026-05-04..2026-05-10}
  "customer with most": {asks: inbound_orders, by: customer, order_type: return, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "how many return orders were opened last week?": {asks: inbound_orders, order_type: return, period: 2026-05-04..2026-05-10}
  "who opened the most?": {asks: inbound_orders, by: customer, order_type: return, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "Please list the return orders created last week.": {asks: inbound_orders, order_type: return, period: 2026-05-04..2026-05-10}
  "Which customer accounted for the greatest number?": {asks: inbound_orders, by: customer, order_type: return, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
- "[Leeds](warehouse) transactions per trading partner, yday": {asks: movements, by: partner, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "how many stock movements did [Leeds](warehouse) have with each business partner yesterday?": {asks: movements, by: partner, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "Please count yesterday's ledger entries at [Leeds](warehouse) by counterparty.": {asks: movements, by: partner, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "[Acme](customer) part-shipped orders, placed this month": {asks: orders, shipped: partly, customer: Acme, period: 2026-05-01..2026-05-31}
- "which of the orders [Acme](customer) placed this month have only partly gone out?": {asks: orders, shipped: partly, customer: Acme, period: 2026-05-01..2026-05-31}
- "Please list the orders placed by [Acme](customer) this month that are partially despatched.": {asks: orders, shipped: partly, customer: Acme, period: 2026-05-01..2026-05-31}
- "[Leeds](warehouse) picked units, picker x day, this wk": {asks: units_picked, by: [operator, day], warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "how much has each person picked each day this week at [Leeds](warehouse)?": {asks: units_picked, by: [operator, day], warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "Please tabulate this week's picked quantities at [Leeds](warehouse) by operator and date.": {asks: units_picked, by: [operator, day], warehouse: Leeds, period: 2026-05-11..2026-05-17}
- "[Levant](brand) units ordered today": {asks: units_ordered, brand: Levant, period: 2026-05-13..2026-05-13}
  "last 7 days": {asks: units_ordered, brand: Levant, period: 2026-05-07..2026-05-13}
- "how much [Levant](brand) have customers ordered today?": {asks: units_ordered, brand: Levant, period: 2026-05-13..2026-05-13}
  "what about over the past seven days?": {asks: units_ordered, brand: Levant, period: 2026-05-07..2026-05-13}
- "Please state today's ordered quantity for brand [Levant](brand).": {asks: units_ordered, brand: Levant, period: 2026-05-13..2026-05-13}
  "Please extend that to the last 7 days.": {asks: units_ordered, brand: Levant, period: 2026-05-07..2026-05-13}
- "customers with 3+ orders for [oat milk](product), Apr": {asks: orders, by: customer, product: oat milk, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "who ordered [oat milk](product) at least three times in April?": {asks: orders, by: customer, product: oat milk, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "Please list the accounts that placed three or more orders containing [oat milk](product) during April.": {asks: orders, by: customer, product: oat milk, period: 2026-04-01..2026-04-30, orders: {at_least: 3}}
- "[Leeds](warehouse) units out 8-10pm yday": {asks: units_shipped, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 20:00..22:00}
- "how much left [Leeds](warehouse) between eight and ten last night?": {asks: units_shipped, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 20:00..22:00}
- "Please advise the quantity despatched from [Leeds](warehouse) yesterday between 20:00 and 22:00.": {asks: units_shipped, warehouse: Leeds, period: 2026-05-12..2026-05-12, times: 20:00..22:00}
- "[Levant](brand) stock at [Leeds](warehouse), % per zone": {asks: on_hand, by: zone, brand: Levant, warehouse: Leeds, share: true}
- "what share of the [Levant](brand) at [Leeds](warehouse) sits in each zone?": {asks: on_hand, by: zone, brand: Levant, warehouse: Leeds, share: true}
- "Please give the percentage distribution by zone of the [Levant](brand) units held at [Leeds](warehouse).": {asks: on_hand, by: zone, brand: Levant, warehouse: Leeds, share: true}
- "zone [B](zone) top 3 SKUs by picked qty, this month": {asks: units_picked, by: product, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "which three things have been picked the most out of zone [B](zone) this month?": {asks: units_picked, by: product, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- "Please list the three items with the greatest picked quantity in zone [B](zone) this month.": {asks: units_picked, by: product, zone: B, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
