- "Could you show the value of stock expiring in each of the next six months?": {either: [{asks: stock_value, by: expiry_month, expiry_date: {at_least: 2026-05-13, at_most: 2026-11-13}}, {asks: stock_value, by: expiry_month, days_to_expiry: {at_least: 0, at_most: 180}}]}
- "How much [cold chain](storage) stock do we hold in [Eastern Creek](warehouse), by value?": {asks: stock_value, storage: cold chain, warehouse: Eastern Creek}
  "and in [Truganina](warehouse)": {asks: stock_value, storage: cold chain, warehouse: Truganina}
  "which owner has most of it": {asks: stock_value, by: owner, storage: cold chain, warehouse: Truganina, sort: desc, limit: 1}
- "What is the total cost of everything in frozen status, and how many batches is that?": {asks: [stock_value, batches_in_stock], stock_type: frozen}
- "I need adjustments for the month of April by owner, in dollars.": {either: [beyond, {asks: value_adjusted_down, by: owner, period: 2026-04-01..2026-04-30}]}
- "Which categories have more than $100k on hand?": {asks: stock_value, by: category, stock_value: {above: 100000}}
- "What did we ship at cost for [Banksia Health](owner) in the March quarter?": {asks: value_shipped, owner: Banksia Health, period: 2026-01-01..2026-03-31}
- "How does damaged stock as a percentage of total compare across the sites?": {asks: on_hand, by: warehouse, part: {stock_type: damaged}}
- "Ten most valuable batches with under 90 days to expiry": {either: [{asks: stock_value, by: batch, days_to_expiry: {at_least: 0, below: 90}, sort: desc, limit: 10}, {asks: stock_value, by: batch, days_to_expiry: {at_least: 0, at_most: 90}, sort: desc, limit: 10}, {asks: stock_value, by: batch, days_to_expiry: {below: 90}, sort: desc, limit: 10}]}
- "What's the value of stock that hasn't moved in 120 days, by site and category?": {asks: stock_value, by: [warehouse, category], days_idle: {at_least: 120}}
- "Were there any single adjustments worth more than $1,000 this month?": beyond
  "who made them": beyond
- "purchases by supplier, this quarter against last quarter": {either: [{asks: inbound_orders, by: supplier, order_type: purchase, period: 2026-04-01..2026-06-30, compare: previous}, {asks: value_received, by: supplier, period: 2026-04-01..2026-06-30, compare: previous}]}
- "What provision should we take for short-dated stock?": cannot
- "What's the value of returns received since 1 March?": {asks: value_received, order_type: return, period: 2026-03-01..}
- "Do we hold any products with a zero unit cost?": beyond
- "Morning. DIFOT for last month by site please": {either: [beyond, {asks: [on_time_rate, fill_rate], by: warehouse, period: 2026-04-01..2026-04-30}]}
- "How many orders did each site ship per day last week?": {either: [{asks: orders, by: [warehouse, day], status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}, {asks: orders, by: warehouse, per: day, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}]}
- "What's the trend in late orders since February?": {either: [{asks: orders, by: week, lateness: late, dated_by: due, period: 2026-02-01..}, {asks: orders, by: month, lateness: late, dated_by: due, period: 2026-02-01..}]}
  "is it mostly one carrier?": {either: [{asks: orders, by: carrier, lateness: late, dated_by: due, period: 2026-02-01..}, {asks: orders, by: carrier, lateness: late, dated_by: due, period: 2026-02-01.., sort: desc}]}
- "How much free space is left in the [Coolroom](zone)?": {either: [{asks: storage_locations, occupancy: empty, zone: Coolroom}, {asks: utilisation, zone: Coolroom}]}
- "occupancy by zone, fullest first, [Acacia Ridge](warehouse)": {asks: utilisation, by: zone, warehouse: Acacia Ridge, sort: desc}
- "What proportion of locations have been counted this year?": beyond
- "Who were our three best pickers in April at each site?": {either: [beyond, {asks: units_picked, by: [warehouse, operator], period: 2026-04-01..2026-04-30, sort: desc}]}
- "how many urgent orders missed their due date this month compared with last": {asks: orders, priority: urgent, lateness: [overdue, late], dated_by: due, period: 2026-05-01..2026-05-31, compare: previous}
- "receipts, putaways, picks and shipments for yesterday, just totals": {asks: [units_received, units_put_away, units_picked, units_shipped], period: 2026-05-12..2026-05-12}
- "Which site has the most stock discrepancies?": {asks: lines_counted, by: warehouse, difference: [short, over], sort: desc, limit: 1}
- "What's the average age of the open putaway tasks?": beyond
- "how many temperature excursions did we have in April": cannot
- "How does this week look against the same week last year?": {either: [cannot, {asks: orders, period: 2026-05-11..2026-05-17, compare: year_before}, {asks: units_shipped, period: 2026-05-11..2026-05-17, compare: year_before}]}
- "blocked bins by site and type": {either: [{asks: storage_locations, by: [warehouse, location_type], location_status: on_hold}, {asks: storage_locations, by: [warehouse, location_type], location_status: [on_hold, disabled]}]}
- "avg hrs from order placed to shipped by priority": {asks: order_cycle_time, by: priority}
- "lines picked by zone and week, last 4 wks": {asks: tasks, by: [zone, week], task_kind: picking, status: done, dated_by: done, period: 2026-04-16..2026-05-13}
- "[Mei Tran](operator) picks per day this month": {either: [{asks: tasks, per: day, task_kind: picking, status: done, dated_by: done, operator: Mei Tran, period: 2026-05-01..2026-05-31}, {asks: tasks, by: day, task_kind: picking, status: done, dated_by: done, operator: Mei Tran, period: 2026-05-01..2026-05-31}]}
  "what's the team average": {either: [beyond, {asks: tasks, by: operator, per: day, task_kind: picking, status: done, dated_by: done, period: 2026-05-01..2026-05-31}]}
  "who's above it": beyond
- "pick accuracy by picker": {either: [cannot, {asks: tasks, by: operator, task_kind: picking, part: {difference: short}}]}
- "% of putaways done within 4 hrs": beyond
- "staff with no putaways in May": {either: [{asks: tasks, by: operator, task_kind: putaway, period: 2026-05-01..2026-05-31, tasks: {at_most: 0}}, {asks: tasks, by: operator, task_kind: putaway, status: done, dated_by: done, period: 2026-05-01..2026-05-31, tasks: {at_most: 0}}]}
- "count lines by counter with number of variances": {either: [[{asks: lines_counted, by: operator}, {asks: lines_counted, by: operator, difference: [short, over]}], {asks: lines_counted, by: [operator, difference]}]}
- "which products have been out on a count more than once this year": {either: [{asks: lines_counted, by: product, difference: [short, over], period: 2026-01-01..2026-12-31, lines_counted: {above: 1}}, {asks: counts, by: product, difference: [short, over], period: 2026-01-01..2026-12-31, counts: {above: 1}}]}
- "weekend vs weekday order volume": {asks: orders, by: weekday}
- "how many orders came in after 2pm yesterday": {asks: orders, period: 2026-05-12..2026-05-12, times: "14:00.."}
- "slowest 5 waves last week": {asks: task_time, by: wave, period: 2026-05-04..2026-05-10, sort: desc, limit: 5}
- "no. of distinct skus picked per day, past fortnight": {either: [beyond, {asks: units_picked, by: [day, product], period: 2026-04-30..2026-05-13}]}
- "bin to bin moves by operator april": {asks: movements, by: operator, movement_type: transfer, period: 2026-04-01..2026-04-30}
- "which fast movers are stored in [Reserve](zone)": {asks: on_hand, by: product, abc_class: A, zone: Reserve}
- "cancelled orders by month": {asks: orders, by: month, status: cancelled}
  "as a % of all orders": {either: [{asks: cancellation_rate, by: month}, {asks: orders, by: month, part: {status: cancelled}}]}
- "months of cover for [Paracetamol 500mg 100pk](product)": {asks: days_of_cover, product: Paracetamol 500mg 100pk}
- "Which [Vitamins](category) will run out in the next three weeks at the current rate?": {either: [{asks: days_of_cover, by: product, category: Vitamins, days_of_cover: {at_most: 21}}, {asks: days_of_cover, by: product, category: Vitamins, days_of_cover: {below: 21}}]}
- "what stock will expire before we can sell it": beyond
- "How many deliveries has [Southern Cross Pharma](supplier) made this year and what share were on time?": {either: [[{asks: inbound_orders, supplier: Southern Cross Pharma, status: completed, dated_by: done, period: 2026-01-01..2026-12-31}, {asks: supplier_on_time_rate, supplier: Southern Cross Pharma, period: 2026-01-01..2026-12-31}], {asks: [inbound_orders, supplier_on_time_rate], supplier: Southern Cross Pharma, period: 2026-01-01..2026-12-31}]}
  "and [MedSource](supplier)?": {either: [[{asks: inbound_orders, supplier: MedSource, status: completed, dated_by: done, period: 2026-01-01..2026-12-31}, {asks: supplier_on_time_rate, supplier: MedSource, period: 2026-01-01..2026-12-31}], {asks: [inbound_orders, supplier_on_time_rate], supplier: MedSource, period: 2026-01-01..2026-12-31}]}
- "suppliers averaging over 14 days lead time": {asks: lead_time, by: supplier, lead_time: {above: 14}}
- "outstanding qty on overdue POs by product": {asks: units_on_order, by: product, lateness: overdue}
- "monthly units for [Cold & Flu](category) since November": {asks: units_shipped, by: month, category: Cold & Flu, period: 2025-11-01..}
- "What's the total shortfall against safety stock, in units, per category?": {asks: shortfall, by: category}
- "10 lowest cover items excluding anything with zero stock": {either: [{asks: days_of_cover, by: product, out_of_stock: no, sort: asc, limit: 10}, {asks: days_of_cover, by: product, on_hand: {above: 0}, sort: asc, limit: 10}]}
- "Which suppliers had no late deliveries at all this year?": {asks: inbound_orders, by: supplier, lateness: late, dated_by: done, period: 2026-01-01..2026-12-31, inbound_orders: {at_most: 0}}
- "average PO size by supplier": beyond
- "products where we received more than we shipped in April": {either: [{asks: [units_received, units_shipped], by: product, period: 2026-04-01..2026-04-30}, {asks: net_change, by: product, period: 2026-04-01..2026-04-30, net_change: {above: 0}}, beyond]}
- "cube arriving at [Truganina](warehouse) this week": beyond
- "how many C class items do we have and what are they worth": {asks: [products, stock_value], abc_class: C}
- "For the supplier with the worst fill rate, what's still open?": {asks: inbound_orders, status: open, supplier: {asks: supplier_fill_rate, by: supplier, sort: asc, limit: 1}}
- "[Nitrile Gloves M 100pk](product) vs [Nitrile Gloves L 100pk](product) weekly usage": {either: [{asks: units_shipped, by: [product, week], product: [Nitrile Gloves M 100pk, Nitrile Gloves L 100pk]}, {asks: units_shipped, by: product, per: week, product: [Nitrile Gloves M 100pk, Nitrile Gloves L 100pk]}]}
- "I'm seeing [Harbour Pharmacy Group](customer) tomorrow. Orders, units and on-time rate for the last 3 months?": {either: [{asks: [orders, units_ordered, on_time_rate], customer: Harbour Pharmacy Group, period: 2026-02-14..2026-05-13}, {asks: [orders, units_shipped, on_time_rate], customer: Harbour Pharmacy Group, period: 2026-02-14..2026-05-13}]}
  "break it down by month": {either: [{asks: [orders, units_ordered, on_time_rate], by: month, customer: Harbour Pharmacy Group, period: 2026-02-14..2026-05-13}, {asks: [orders, units_shipped, on_time_rate], by: month, customer: Harbour Pharmacy Group, period: 2026-02-14..2026-05-13}]}
  "top products": {either: [{asks: units_shipped, by: product, customer: Harbour Pharmacy Group, period: 2026-02-14..2026-05-13, sort: desc, limit: 10}, {asks: units_ordered, by: product, customer: Harbour Pharmacy Group, period: 2026-02-14..2026-05-13, sort: desc, limit: 10}]}
- "Which customers in [Queensland](region) have grown most since last quarter?": {asks: units_shipped, by: customer, region: Queensland, period: 2026-04-01..2026-06-30, compare: previous, sort: units_shipped_change desc, limit: 10}
- "how often does [St Brigid's Hospital](customer) order on average": {either: [{asks: orders, customer: St Brigid's Hospital, per: week}, {asks: orders, customer: St Brigid's Hospital, per: month}, beyond]}
- "What percentage of our volume is [Chemist Direct](customer)?": {asks: units_shipped, part: {customer: Chemist Direct}}
- "customers who haven't bought [Sunveil](brand) this year": {either: [{asks: units_shipped, by: customer, brand: Sunveil, period: 2026-01-01..2026-12-31, units_shipped: {at_most: 0}}, {asks: units_ordered, by: customer, brand: Sunveil, period: 2026-01-01..2026-12-31, units_ordered: {at_most: 0}}]}
- "Who has the worst on-time rate among customers with at least 10 orders?": {asks: on_time_rate, by: customer, orders: {at_least: 10}, sort: asc, limit: 1}
- "units by customer by category, May so far": {asks: units_shipped, by: [customer, category], period: 2026-05-01..2026-05-31}
- "how many lines did we short supply to [St Brigid's Hospital](customer) in April": {either: [{asks: order_lines, difference: short, customer: St Brigid's Hospital, period: 2026-04-01..2026-04-30, dated_by: done}, {asks: order_lines, difference: short, customer: St Brigid's Hospital, period: 2026-04-01..2026-04-30}]}
- "How many units of batch [PX2511A](batch) went to each customer?": {asks: units_shipped, by: customer, batch: PX2511A}
- "customer satisfaction score for [Chemist Direct](customer)": cannot
- "customers with only one order this year": {asks: orders, by: customer, period: 2026-01-01..2026-12-31, orders: 1}
- "order count per owner, April v March, with the % change": {asks: orders, by: owner, period: 2026-04-01..2026-04-30, compare: previous}
- "kg by region last month": {asks: weight_shipped, by: region, period: 2026-04-01..2026-04-30}
  "drop [NSW](region)": {asks: weight_shipped, by: region, region: {is_not: NSW}, period: 2026-04-01..2026-04-30}
  "now by carrier": {asks: weight_shipped, by: carrier, region: {is_not: NSW}, period: 2026-04-01..2026-04-30}
- "consignments per carrier per day this week": {either: [{asks: orders, by: [carrier, day], status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}, {asks: orders, by: [carrier, day], period: 2026-05-11..2026-05-17}]}
- "How many [cold chain](storage) orders are due out tomorrow?": {asks: orders, storage: cold chain, period: 2026-05-14..2026-05-14, dated_by: due}
- "[StarTrack](carrier) on time % for [WA](region)": {asks: on_time_rate, carrier: StarTrack, region: WA}
- "avg cube per order ex [Eastern Creek](warehouse)": beyond
- "which carrier takes most of our urgent orders": {asks: orders, by: carrier, priority: urgent, sort: desc, limit: 1}
- "open orders with no carrier, by site": {asks: orders, by: warehouse, status: open, carrier: null}
- "days in April where we shipped over 5 tonnes": {asks: weight_shipped, by: day, period: 2026-04-01..2026-04-30, weight_shipped: {above: 5000}}
- "regions we didn't ship to last week": {either: [{asks: units_shipped, by: region, period: 2026-05-04..2026-05-10, units_shipped: {at_most: 0}}, {asks: orders, by: region, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, orders: {at_most: 0}}]}
- "Has [Toll](carrier) volume dropped since March?": {either: [{asks: orders, by: month, carrier: Toll, period: 2026-03-01..}, {asks: units_shipped, by: month, carrier: Toll, period: 2026-03-01..}, {asks: units_shipped, carrier: Toll, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}]}
- "book an extra truck for friday": {either: [{asks: edit}, cannot]}
- "top 10 delivery customers by weight in [Victoria](region)": {asks: weight_shipped, by: customer, region: Victoria, sort: desc, limit: 10}
- role: customer
  "Please give me our stock on hand by expiry month.": {asks: on_hand, by: expiry_month}
- role: customer
  "How many units did we despatch in April versus March?": {asks: units_shipped, period: 2026-04-01..2026-04-30, compare: previous}
  "by product": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, compare: previous}
  "only the ones that fell": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, compare: previous, units_shipped_change: {below: 0}}
- role: customer
  "What share of our orders is shipped from each warehouse?": {either: [{asks: orders, by: warehouse, share: true}, {asks: orders, by: warehouse, status: shipped, share: true}]}
- role: customer
  "Which of our lines have over six months of cover?": {asks: days_of_cover, by: product, days_of_cover: {above: 180}}
- role: customer
  "how many batches of [Magnesium Forte 60s](product) do you hold and what's the average age": {asks: [batches_in_stock, mean_age], product: Magnesium Forte 60s}
- role: customer
  "value of our damaged stock by product": {asks: stock_value, by: product, stock_type: damaged}
- role: customer
  "What's our average daily order count this month?": {asks: orders, per: day, period: 2026-05-01..2026-05-31}
- role: customer
  "Which customers took more than 1,000 units from us this quarter?": {asks: units_shipped, by: customer, period: 2026-04-01..2026-06-30, units_shipped: {above: 1000}}
- role: customer
  "how long does it take you to put our deliveries away on average": {asks: dock_to_stock_time}
- role: customer
  "volume in m3 by storage type": {asks: stock_volume, by: storage}
- role: customer
  "our return rate this year": {asks: return_rate, period: 2026-01-01..2026-12-31}
- role: customer
  "Is any of our range out of stock at one site but available at another?": {either: [beyond, {asks: available, by: [product, warehouse]}]}
- role: customer
  "What are [Banksia Health](owner)'s best sellers?": {asks: units_shipped, by: product, owner: Banksia Health, sort: desc, limit: 10}
- role: customer
  "best week we've had this year for units out": {asks: units_shipped, by: week, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- role: operator
  "my average pick time this week": {asks: task_time, task_kind: picking, operator: "@me", period: 2026-05-11..2026-05-17}
- role: operator
  "which aisle has the most empty bins": {either: [{asks: storage_locations, by: zone, occupancy: empty, sort: desc, limit: 1}, cannot]}
- role: operator
  "how many units did we receive today by supplier": {asks: units_received, by: supplier, period: 2026-05-13..2026-05-13}
- "stock with less than a third of its shelf life left, by owner": {either: [cannot, beyond]}
- "total units, good, unreserved, [Wound Care](category), [Acacia Ridge](warehouse), expiring after December": {either: [{asks: available, category: Wound Care, warehouse: Acacia Ridge, expiry_date: {at_least: 2027-01-01}}, {asks: available, stock_type: good, category: Wound Care, warehouse: Acacia Ridge, expiry_date: {at_least: 2027-01-01}}]}
- "how far back does your data go": {either: [{asks: help}, {asks: movements, sort: date asc, limit: 1}]}
- "number of skus and units per owner": {either: [{asks: [products_in_stock, on_hand], by: owner}, {asks: [products, on_hand], by: owner}]}
- "Which count had the largest net loss this year?": {either: [{asks: losses, by: stocktake, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}, beyond]}
  "show me its lines": {asks: lines_counted, stocktake: those}
- "lowest value 20 products that still have stock": {either: [{asks: stock_value, by: product, on_hand: {above: 0}, sort: asc, limit: 20}, {asks: stock_value, by: product, sort: asc, limit: 20}]}
- "what's the split of ledger movements by type this month in percent": {asks: movements, by: movement_type, share: true, period: 2026-05-01..2026-05-31}
- "thanks, that's all I needed": {asks: thanks}
