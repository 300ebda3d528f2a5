- "how many orders did [Xiamen](warehouse) get out the door yesterday": {asks: orders, warehouse: Xiamen, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "Which [Chongqing](warehouse) orders haven't even started picking?": {asks: orders, warehouse: Chongqing, status: pending}
- "open pick tasks per person pls": {asks: tasks, task_kind: picking, status: open, by: operator}
- "whats holding up [DO26110533](outbound_order), which items are still to pick": {either: [{asks: why_held, order: DO26110533}, {asks: tasks, order: DO26110533, task_kind: picking, status: open}, {asks: tasks, order: DO26110533, task_kind: picking, status: open, by: product}]}
- "How many orders went out late last week?": {either: [{asks: orders, lateness: late, period: 2026-05-04..2026-05-10, dated_by: due}, {asks: orders, lateness: late, period: 2026-05-04..2026-05-10, status: shipped, dated_by: done}]}
- "Which site has the biggest backlog of unshipped orders, and how many?": {asks: orders, status: open, by: warehouse, sort: desc, limit: 1}
- "top 3 pickers in April by cases picked": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "avg hours from order creation to shipping for urgent orders in April": {asks: order_cycle_time, priority: urgent, period: 2026-04-01..2026-04-30}
- "What inbound is booked for Monday? Need to plan the dock": {either: [{asks: inbound_orders, dated_by: due, period: 2026-05-18..2026-05-18}, {asks: inbound_orders, dated_by: due, period: 2026-05-18..2026-05-18, status: open}]}
- "is wave [WV1113T2](wave) finished? how many picks left": {either: [{asks: tasks, wave: WV1113T2, task_kind: picking, status: open}, {asks: tasks, wave: WV1113T2, by: status}, {asks: tasks, wave: WV1113T2, by: status, task_kind: picking}]}
- "new orders in since noon today, how many": {asks: orders, period: 2026-05-13..2026-05-13, times: "12:00.."}
- "How many putaways did [E112](operator) complete this month?": {asks: tasks, operator: E112, task_kind: putaway, status: done, dated_by: done, period: 2026-05-01..2026-05-31}
- "anything overdue to ship in [Tianjin](warehouse)?": {either: [{asks: orders, warehouse: Tianjin, lateness: overdue}, {asks: orders, warehouse: Tianjin, lateness: overdue, status: open}]}
  "and [Xiamen](warehouse)": {either: [{asks: orders, warehouse: Xiamen, lateness: overdue}, {asks: orders, warehouse: Xiamen, lateness: overdue, status: open}]}
- "show me orders being picked right now": {asks: orders, status: picking}
  "just the urgent ones": {asks: orders, status: picking, priority: urgent}
- "Which urgent orders are open in [Chongqing](warehouse)?": {asks: orders, warehouse: Chongqing, priority: urgent, status: open}
  "who's picking it": {either: [{asks: tasks, task_kind: picking, order: those}, {asks: tasks, task_kind: picking, order: those, by: operator}, {asks: tasks, task_kind: picking, order: those, status: open}, {asks: tasks, task_kind: picking, order: those, by: operator, status: open}, {asks: tasks, task_kind: picking, order: row 1}, {asks: tasks, task_kind: picking, order: row 1, by: operator}]}
- "orders shipped on Tuesday?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
  "how many cases was that": {either: [{asks: units_shipped, period: 2026-05-12..2026-05-12}, {asks: units_ordered, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}]}
- "how much overtime did the [Tianjin](warehouse) crew do this week": cannot
- "Move [E125](operator)'s open picks over to [E112](operator)": {asks: edit}
- role: operator
  "my open picks": {asks: tasks, task_kind: picking, status: open, operator: "@me"}
- role: operator
  "wheres the [prosecco](product) in [tianjin](warehouse)": {asks: on_hand, product: prosecco, warehouse: tianjin, by: location}
- role: operator
  "what's in [TP-04-10](location)": {asks: on_hand, location: TP-04-10, by: product}
- role: operator
  "how many do i pull for [DO26110583](outbound_order) from [TS-01-01](location)": {either: [{asks: tasks, order: DO26110583, location: TS-01-01, task_kind: picking}, {asks: tasks, order: DO26110583, location: TS-01-01, task_kind: picking, operator: "@me"}, {asks: tasks, order: DO26110583, location: TS-01-01, task_kind: picking, status: open}, {asks: tasks, order: DO26110583, location: TS-01-01, task_kind: picking, operator: "@me", status: open}]}
- role: operator
  "which batch for [PK01202](task)": {either: [{asks: tasks, task: PK01202}, {asks: tasks, task: PK01202, by: batch}]}
- role: operator
  "where does the return [RT2611016](inbound_order) get put away": {either: [{asks: tasks, order: RT2611016, task_kind: putaway}, {asks: tasks, order: RT2611016, task_kind: putaway, order_type: return}, {asks: tasks, order: RT2611016, task_kind: putaway, by: location}, {asks: tasks, order: RT2611016, task_kind: putaway, order_type: return, by: location}]}
- role: operator
  "how many picks have i finished this week": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-11..2026-05-17}
- role: operator
  "barcode for [zero cola](product)": {asks: product_record, product: zero cola}
- role: operator
  "[TS-03-06](location) [west coast ipa](product) looks old. what else in [Tianjin](warehouse) is past its date, give me the bins": {asks: on_hand, warehouse: Tianjin, days_to_expiry: {below: 0}, by: location}
- role: operator
  "which [beers](category) have to go in the chiller": {asks: products, category: beers, storage: chilled}
- role: operator
  "[hefewiezen](product) qty at [XS-03-09](location)": {either: [{asks: on_hand, product: hefewiezen, location: XS-03-09}, {asks: on_hand, product: hefewiezen, location: XS-03-09, by: product}]}
- role: operator
  "any putaway for me?": {asks: tasks, task_kind: putaway, status: open, operator: "@me"}
  "how many cases is it": {either: [{asks: tasks, task_kind: putaway, status: open, operator: "@me"}, {asks: units_left, task_kind: putaway, operator: "@me"}]}
- role: operator
  "what's left to pick on [DO26110598](outbound_order)": {either: [{asks: tasks, order: DO26110598, task_kind: picking, status: open}, {asks: units_left, order: DO26110598, task_kind: picking}, {asks: units_left, order: DO26110598, task_kind: picking, by: product}]}
  "which customer is that for": {either: [{asks: order_detail, order: DO26110598}, {asks: order_detail, order: those}]}
- role: operator
  "where is [Hazy IPA](product) in [Tianjin](warehouse)": {asks: on_hand, product: Hazy IPA, warehouse: Tianjin, by: location}
  "and the [Merlot](product)?": {asks: on_hand, product: Merlot, warehouse: Tianjin, by: location}
- role: operator
  "whats the temp in the cold room right now": cannot
- "Which [wines](category) are under safety stock?": {asks: products, category: wines, below_safety_stock: yes}
- "Open POs with [Bellerive Export](supplier)": {asks: inbound_orders, supplier: Bellerive Export, order_type: purchase, status: open}
- "do we have any [Lychee Soda](product) on order": {asks: units_on_order, product: Lychee Soda}
- "How much [tonic water](product) have we shipped since 1 April?": {asks: units_shipped, product: tonic water, period: 2026-04-01..}
- "unit cost of [Brut Champagne](product)": {asks: product_record, product: Brut Champagne}
- "Which purchase orders came in short in April?": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, period: 2026-04-01..2026-04-30, difference: short}
- "phone number for [Falkenau Brauhaus](supplier)": {asks: partner_record, supplier: Falkenau Brauhaus}
- "Total cases due in from suppliers next week": {either: [{asks: units_on_order, period: 2026-05-18..2026-05-24}, {asks: units_on_order, period: 2026-05-18..2026-05-24, order_type: purchase}]}
- "What percent of [Northport Brewery](supplier)'s completed deliveries arrived on time?": {either: [{asks: supplier_on_time_rate, supplier: Northport Brewery}, {asks: supplier_on_time_rate, supplier: Northport Brewery, status: completed}]}
- "[Pilsner](product) stock by warehouse": {asks: on_hand, product: Pilsner, by: warehouse}
- "which PO was our last receipt of [Chardonnay](product) on, and how many cases": {either: [{asks: movements, product: Chardonnay, movement_type: receipt, sort: date desc, limit: 1}, {asks: inbound_orders, product: Chardonnay, status: completed, dated_by: done, sort: date desc, limit: 1}, {asks: inbound_orders, product: Chardonnay, order_type: purchase, status: completed, dated_by: done, sort: date desc, limit: 1}]}
- "Which supplier deliveries are overdue?": {either: [{asks: inbound_orders, lateness: overdue}, {asks: inbound_orders, lateness: overdue, order_type: purchase}]}
  "what products are on the oldest one": {either: [{asks: delivery_detail, order: row 1}, {asks: inbound_orders, lateness: overdue, sort: date asc, limit: 1}, {asks: inbound_orders, lateness: overdue, order_type: purchase, sort: date asc, limit: 1}]}
- "how much [Kolsch](product) do we have": {asks: on_hand, product: Kolsch}
  "is more coming? how much": {asks: units_on_order, product: Kolsch}
- "best selling [juice](category) in April": {asks: units_shipped, category: juice, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
  "and for [tea](category)?": {asks: units_shipped, category: tea, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "Has the [Helan Stone](supplier) invoice for April been paid?": cannot
- "what will [Bellerive](supplier) charge for [champagne](product) next year": cannot
- "tracking for [DO26110556](outbound_order) please": {asks: order_detail, order: DO26110556}
- "[Harbourview Hotel](customer) is on the phone, which of their orders are still open?": {asks: orders, customer: Harbourview Hotel, status: open}
- "Did [DO26110530](outbound_order) ship in full? If not how many cases short": {asks: order_detail, order: DO26110530}
- "What was the last order we shipped to [Copper Fox](customer)?": {either: [{asks: orders, customer: Copper Fox, status: shipped, sort: date desc, limit: 1}, {asks: orders, customer: Copper Fox, status: shipped, dated_by: done, sort: date desc, limit: 1}]}
- "which [Wanjia Mart](customer) orders got cancelled": {asks: orders, customer: Wanjia Mart, status: cancelled}
- "can I promise 30 cases of [Riesling](product)? how many are free to sell": {asks: available, product: Riesling}
- "Who placed the most orders in April?": {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "what is [Hotpot](customer) sending back on [RT2611019](inbound_order) and how many": {either: [{asks: delivery_detail, customer: Hotpot, order: RT2611019}, {asks: delivery_detail, order: RT2611019}]}
- "orders that shipped short this week": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17, difference: short}
- "How many times have we shipped late to [Kuaidian Delivery](customer)?": {either: [{asks: orders, customer: Kuaidian Delivery, lateness: late}, {asks: orders, customer: Kuaidian Delivery, lateness: late, status: shipped}]}
- "which open orders have [Chenin Blanc](product) on them": {asks: orders, product: Chenin Blanc, status: open}
- "What does [Blue Lantern Bistro](customer) order most of?": {either: [{asks: units_ordered, customer: Blue Lantern Bistro, by: product, sort: desc, limit: 1}, {asks: units_ordered, customer: Blue Lantern Bistro, by: product, sort: desc, limit: 10}]}
- "status of [DO26110565](outbound_order)": {asks: order_detail, order: DO26110565}
  "who's the customer": {asks: order_detail, order: DO26110565}
  "got a phone number for them?": {asks: partner_record, customer: those}
- "How many orders did we ship to [Xinghe KTV](customer) in April?": {asks: orders, customer: Xinghe KTV, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
  "what about May so far": {asks: orders, customer: Xinghe KTV, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
- "what's on [DO26110581](outbound_order)": {asks: order_detail, order: DO26110581}
  "tracking no?": {asks: order_detail, order: DO26110581}
- "who signed for [DO26110535](outbound_order) at the customer's end": cannot
- "Why did [Ludao Convenience](customer) complain last week?": cannot
- "Which batches in [Chongqing](warehouse) are already expired?": {asks: on_hand, warehouse: Chongqing, by: batch, days_to_expiry: {below: 0}}
- "cases expiring in the next 30 days, total": {either: [{asks: on_hand, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}, {asks: on_hand, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}, by: batch}]}
- "any damaged [wine](category)? which SKUs": {asks: on_hand, category: wine, stock_type: damaged, by: product}
- "how many stock adjustments were posted this month": {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "who did count [CC1104C](stocktake)": {either: [{asks: lines_counted, stocktake: CC1104C, by: operator}, {asks: count_progress, stocktake: CC1104C}]}
- "What share of stocktake lines counted in April matched the book?": {asks: count_accuracy, period: 2026-04-01..2026-04-30}
- "what's sitting in receiving at [Tianjin](warehouse)": {asks: on_hand, warehouse: Tianjin, by: product, zone_type: receiving}
- "top 5 SKUs by cases on hand": {asks: on_hand, by: product, sort: desc, limit: 5}
- "[Peach Sparkling Water](product): on hand vs available": {asks: [on_hand, available], product: Peach Sparkling Water}
- "How many different products do we hold in [Chongqing](warehouse)?": {either: [{asks: products_in_stock, warehouse: Chongqing}, {asks: on_hand, warehouse: Chongqing, by: product}]}
- "how much [Classic Cola](product) did we have at the end of April": {either: [{asks: on_hand, product: Classic Cola, period: 2026-04-30..2026-04-30}, {asks: on_hand, product: Classic Cola, period: 2026-04-01..2026-04-30}]}
- "what's the expired stock worth at cost": {asks: stock_value, days_to_expiry: {below: 0}}
- "Is there a count in progress?": {asks: count_progress, with: {status: open}}
  "which product is off so far": {either: [{asks: lines_counted, difference: [short, over]}, {asks: lines_counted, difference: [short, over], by: product}, {asks: lines_counted, difference: [short, over], status: open}, {asks: lines_counted, difference: [short, over], by: product, status: open}]}
- "[Grapefruit Juice](product) stock by batch": {asks: on_hand, product: Grapefruit Juice, by: batch}
  "where is [L2608-025](batch)": {either: [{asks: on_hand, product: Grapefruit Juice, by: location, batch: L2608-025}, {asks: on_hand, by: location, batch: L2608-025}]}
- "how many cases are on hold (frozen status) in [Tianjin](warehouse)": {asks: on_hand, warehouse: Tianjin, stock_type: frozen}
  "[Chongqing](warehouse)?": {asks: on_hand, warehouse: Chongqing, stock_type: frozen}
- "Do we have CCTV of the breakage in [XQ-01-02](location)?": cannot
- role: customer
  "How many cases of our [Bordeaux Reserve](product) are you holding?": {asks: on_hand, product: Bordeaux Reserve}
- role: customer
  "Which of our products are out of stock?": {asks: products, out_of_stock: yes}
- role: customer
  "list our orders that haven't shipped yet": {asks: orders, status: open}
- role: customer
  "Our three best sellers last month by volume": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- role: customer
  "which of our batches run out of date between now and end of May": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}
- role: customer
  "What's the cost value of our stock in [Xiamen](warehouse)?": {asks: stock_value, warehouse: Xiamen}
- role: customer
  "how many cases have customers returned to us so far": {asks: units_returned}
- role: customer
  "What percentage of our orders shipped this month went on time?": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31, part: {lateness: on_time}}, {asks: on_time_rate, period: 2026-05-01..2026-05-31}]}
- role: customer
  "cases of [Oolong Tea](product) sent to [Wanjia Mart](customer) to date": {asks: units_shipped, product: Oolong Tea, customer: Wanjia Mart}
- role: customer
  "any of our deliveries due into [Tianjin](warehouse) still outstanding?": {asks: inbound_orders, warehouse: Tianjin, status: open}
- role: customer
  "is any of our stock blocked or frozen?": {either: [{asks: on_hand, stock_type: frozen}, {asks: on_hand, stock_type: frozen, by: product}]}
  "how many cases of the [Doppelbock](product) are frozen": {either: [{asks: on_hand, stock_type: frozen, product: Doppelbock}, {asks: on_hand, stock_type: frozen, by: product, product: Doppelbock}]}
- role: customer
  "[Mango Juice](product) stock": {asks: on_hand, product: Mango Juice}
  "just [Chongqing](warehouse)": {asks: on_hand, product: Mango Juice, warehouse: Chongqing}
- role: customer
  "how many of our orders shipped last week": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
  "and this week?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}
- role: customer
  "Which of your pickers handled [DO26110581](outbound_order)?": {either: [{asks: tasks, order: DO26110581, task_kind: picking}, {asks: tasks, order: DO26110581, task_kind: picking, by: operator}]}
- role: customer
  "how much [Pilsner](product) did [Mailang Brewing](owner) ship last month": {asks: units_shipped, product: Pilsner, owner: Mailang Brewing, period: 2026-04-01..2026-04-30}
- "Who received lot [L2312-033](batch)?": {asks: units_shipped, batch: L2312-033, by: customer}
- "[L2608-040](batch) - cases still in each warehouse": {asks: on_hand, batch: L2608-040, by: warehouse}
- "which batches went out on [DO26110582](outbound_order)": {asks: units_shipped, order: DO26110582, by: batch}
