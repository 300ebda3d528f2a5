- "Truck queue very long at gate now. How many order ready for load?": {asks: orders, status: picked}
- "job picking not done at [Bangna](warehouse)": {asks: tasks, task_kind: picking, status: open, warehouse: Bangna}
  "and [Wang Noi](warehouse) ka": {asks: tasks, task_kind: picking, status: open, warehouse: Wang Noi}
- "Khun [Somchai](operator) pick how many case from morning": {asks: units_picked, operator: Somchai, period: 2026-05-13..2026-05-13}
- "night shift leave what work for us": {asks: tasks, status: open}
- "order must go today but status still new": {either: [{asks: orders, status: pending, period: ..2026-05-13, dated_by: due}, {asks: orders, status: pending, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "round [R2-1305](wave) start what time, finish what time": {asks: tasks, wave: R2-1305}
- "who is number one putaway this month": {either: [{asks: units_put_away, by: operator, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}, {asks: tasks, by: operator, task_kind: putaway, status: done, period: 2026-05-01..2026-05-31, dated_by: done, sort: desc, limit: 1}]}
- "please open new wave for [Makro Rangsit](customer)": {asks: edit}
- "[Flash Express](carrier) have order waiting or no have": {asks: orders, carrier: Flash Express, status: open}
- "this week each day we finish how many pick job": {asks: tasks, by: day, task_kind: picking, status: done, period: 2026-05-11..2026-05-17, dated_by: done}
- "inbound today total how many ton": {asks: weight_received, period: 2026-05-13..2026-05-13}
- "staff who have late order in their hand": {asks: tasks, by: operator, status: open, order: {asks: orders, lateness: overdue}}
- "forklift driver absent today is who": cannot
- "rush order yesterday, send in time all?": {either: [{asks: on_time_rate, priority: urgent, period: 2026-05-12..2026-05-12}, {asks: orders, priority: urgent, lateness: [overdue, late], period: 2026-05-12..2026-05-12, dated_by: due}]}
- role: customer
  "Sawasdee ka, want to know stock [coconut water 330ml](product) ka": {asks: on_hand, product: coconut water 330ml}
- role: customer
  "Weather very hot, sale is up. Our stock can stay how many day for each item?": {asks: days_of_cover, by: product}
- role: customer
  "order to [7-Eleven DC Suvarnabhumi](customer) send already na?": {either: [{asks: orders, customer: 7-Eleven DC Suvarnabhumi}, {asks: orders, customer: 7-Eleven DC Suvarnabhumi, sort: date desc, limit: 1}]}
  "full or not full": {either: [{asks: order_detail, order: those}, {asks: orders, by: shipped, customer: 7-Eleven DC Suvarnabhumi}]}
- role: customer
  "Songkran week 13-19 April we sell how many, compare with the week before": {asks: units_shipped, period: 2026-04-13..2026-04-19, compare: previous}
- role: customer
  "our factory send 3 truck yesterday, you key in system finish?": {either: [{asks: inbound_orders, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: inbound_orders, status: completed, period: 2026-05-12.., dated_by: done}, {asks: inbound_orders, status: completed, period: 2026-05-12..2026-05-12, dated_by: done}]}
- role: customer
  "can broken or dent of our brand have how many": {asks: on_hand, stock_type: damaged}
- role: customer
  "ask for credit term 60 day can or not": cannot
- role: customer
  "flavor that sell worst": {asks: units_shipped, by: product, sort: asc, limit: 1}
- role: customer
  "goods of us which best before is in July": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-07-01, at_most: 2026-07-31}}
- role: customer
  "[North](region) customer buy what from us most": {either: [{asks: units_shipped, by: product, region: North, sort: desc, limit: 1}, {asks: units_ordered, by: product, region: North, sort: desc, limit: 1}]}
- role: customer
  "we have order cancel this month mai": {asks: orders, status: cancelled, period: 2026-05-01..2026-05-31}
- role: customer
  "want photo of the damage pallet": cannot
- role: customer
  "stock value we keep with you, separate by warehouse": {asks: stock_value, by: warehouse}
- role: customer
  "how many shop receive our goods in this year": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31}
- "[soda water 325ml](product) PO next lot come which day": {either: [{asks: inbound_orders, product: soda water 325ml, status: open, sort: date asc}, {asks: inbound_orders, order_type: purchase, product: soda water 325ml, status: open, sort: date asc}]}
- "item that stock zero and have customer order waiting": {asks: units_to_ship, by: product, out_of_stock: yes}
- "[Siam Glass](supplier) late again or not this month": {either: [{asks: inbound_orders, supplier: Siam Glass, lateness: [overdue, late], period: 2026-05-01..2026-05-31, dated_by: due}, {asks: inbound_orders, supplier: Siam Glass, lateness: late, period: 2026-05-01..2026-05-31, dated_by: done}]}
  "average late how many day": beyond
- "Tomorrow I call supplier one by one. Give list PO overdue with phone number.": {either: [[{asks: inbound_orders, order_type: purchase, lateness: overdue}, {asks: partner_record, supplier: those}], {asks: partner_record, supplier: {asks: inbound_orders, by: supplier, order_type: purchase, lateness: overdue}}]}
- "sugar tax new rate is how much": cannot
- "[green tea honey lemon 500ml](product) safety stock set at what, now have what": {either: [{asks: [safety_stock, on_hand], product: green tea honey lemon 500ml}, [{asks: product_record, product: green tea honey lemon 500ml}, {asks: on_hand, product: green tea honey lemon 500ml}]]}
- "we order too much which item": {either: [{asks: days_of_cover, by: product, sort: desc, limit: 10}, cannot]}
- "[Tipco](supplier) this year send to us total how many case": {asks: units_received, supplier: Tipco, period: 2026-01-01..2026-12-31}
- "PO open today": {either: [{asks: inbound_orders, order_type: purchase, period: 2026-05-13..2026-05-13}, {asks: inbound_orders, order_type: purchase, status: open}]}
- "[RC6905-118](inbound_order) why receive not complete, short which item": {asks: delivery_detail, order: RC6905-118}
- "edit delivery date [RC6905-131](inbound_order) to 20 May": {asks: edit}
- "top 5 item we buy most by baht": {asks: value_received, by: product, sort: desc, limit: 5}
- "[Energy Drink](category) on order all together": {asks: units_on_order, category: Energy Drink}
- "Meeting with MD 4 pm. Month to date case out, and same period last month.": {either: [{asks: units_shipped, period: 2026-05-01..2026-05-31, compare: previous}, {asks: units_shipped, period: 2026-05-01..2026-05-13, against: 2026-04-01..2026-04-13}]}
- "[Wang Noi](warehouse) space left": {either: [{asks: utilisation, warehouse: Wang Noi}, {asks: room, warehouse: Wang Noi}, {asks: storage_locations, occupancy: empty, warehouse: Wang Noi}]}
- "modern trade fine us when late. which customer we late the most": {either: [{asks: orders, by: customer, lateness: [overdue, late], sort: desc, limit: 1}, {asks: orders, by: customer, lateness: late, sort: desc, limit: 1}]}
  "how many time": {either: [{asks: orders, by: customer, lateness: [overdue, late], sort: desc, limit: 1}, {asks: orders, by: customer, lateness: late, sort: desc, limit: 1}]}
- "share of each brand in the warehouse by volume": {asks: stock_volume, by: brand, share: true}
- "transport company ranking by number of trip": {either: [{asks: orders, by: carrier, sort: desc}, {asks: orders, by: carrier, status: shipped, sort: desc}]}
- "diesel cost per trip": cannot
- "stock that loss from count this year is how many baht": {asks: value_lost, period: 2026-01-01..2026-12-31}
- "best month in last 12 month for outbound": {asks: units_shipped, by: month, period: 2025-05-14..2026-05-13, sort: desc, limit: 1}
- "zone which is more than 90% full": {asks: utilisation, by: zone, utilisation: {above: 90}}
- "average case per order": {asks: units_per_order}
- "owner [Chaba Drinks](owner) use how many location": {asks: locations_in_stock, owner: Chaba Drinks}
- "return from customer by month": {either: [{asks: units_returned, by: month}, {asks: inbound_orders, by: month, order_type: return}]}
- "make PowerPoint for me can?": {either: [cannot, {asks: export}]}
- role: operator
  "[drinking water 1.5L](product) pick at where krub": {asks: on_hand, by: location, product: drinking water 1.5L}
- role: operator
  "[K-07-1](location) have what": {asks: on_hand, by: product, location: K-07-1}
- role: operator
  "my job today all": {asks: tasks, operator: "@me", period: 2026-05-13..2026-05-13}
- role: operator
  "Pallet [soy milk 300ml](product) from line return, no place. floor location empty have?": {either: [{asks: storage_locations, occupancy: empty, location_type: floor}, {asks: best_location, product: soy milk 300ml, location_type: floor}]}
- role: operator
  "bill [SO6905-2214](outbound_order) go to which shop": {asks: order_detail, order: SO6905-2214}
  "how many case": {asks: order_detail, order: SO6905-2214}
- role: operator
  "lot old of [orange juice 1L](product) is which": {either: [{asks: age, by: batch, product: orange juice 1L, sort: desc, limit: 1}, {asks: earliest_expiry, by: batch, product: orange juice 1L, sort: asc, limit: 1}]}
- role: operator
  "salary come which day": cannot
- role: operator
  "[8850228001947](product) how many left": {asks: on_hand, product: "8850228001947"}
- role: operator
  "[Lek](operator) take job [J-44102](task) already or not": {asks: tasks, task: J-44102}
- role: operator
  "truck [Thai Nam Thip](supplier) today bring what": {either: [{asks: inbound_orders, supplier: Thai Nam Thip, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: units_on_order, by: product, supplier: Thai Nam Thip, period: 2026-05-13..2026-05-13}]}
- role: operator
  "location [M-01-3](location) lock or not lock": {asks: location_record, location: M-01-3}
- role: operator
  "[yogurt drink 180ml](product) must keep cold room mai": {asks: product_record, product: yogurt drink 180ml}
- role: operator
  "I pick short 2 case, can close job for me": {asks: edit}
- role: operator
  "yesterday my total case": {asks: units_picked, operator: "@me", period: 2026-05-12..2026-05-12}
- "Customer find glass piece in bottle, lot [L26097B](batch). Urgent, this lot stay where?": {asks: on_hand, by: location, batch: L26097B}
- "[L26097B](batch) go out to shop already how many case": {asks: units_shipped, batch: L26097B}
  "shop name": {asks: units_shipped, by: customer, batch: L26097B}
  "in [Bangkok](region) only": {asks: units_shipped, by: customer, batch: L26097B, region: Bangkok}
- "we take [L26097B](batch) in on what day": {asks: movements, movement_type: receipt, batch: L26097B}
- "stop sell [L26097B](batch)": {asks: lock, batch: L26097B}
- "lot of [lychee juice 280ml](product) that still can sell": {asks: available, by: batch, product: lychee juice 280ml}
- "[Big C Bang Yai](customer) get this lot [L26098A](batch) or not get": {asks: units_shipped, customer: Big C Bang Yai, batch: L26098A}
- "which production line make [L26098A](batch)": cannot
- "order picking now that have [lychee juice 280ml](product) inside": {asks: orders, status: picking, product: lychee juice 280ml}
- "hold stock now total how many case, all product": {either: [{asks: on_hand, stock_type: frozen}, {asks: locked}]}
- "which carrier take lot [L26097B](batch) out": {asks: units_shipped, by: carrier, batch: L26097B}
- "[L26098A](batch) have adjust or transfer any time?": {asks: movements, movement_type: [adjustment, transfer], batch: L26098A}
- "shop [Jae Noi Minimart](customer) call 3 time already, her order is where": {either: [{asks: orders, customer: Jae Noi Minimart}, {asks: orders, customer: Jae Noi Minimart, sort: date desc, limit: 1}]}
- "tracking [SO6905-2170](outbound_order) na ka": {asks: order_detail, order: SO6905-2170}
- "[Lotus's Wang Noi](customer) this week have how many bill": {asks: orders, customer: "Lotus's Wang Noi", period: 2026-05-11..2026-05-17}
  "total case": {asks: units_ordered, customer: "Lotus's Wang Noi", period: 2026-05-11..2026-05-17}
- "want 500 case [cola 1.25L](product) today, enough?": {asks: available, product: cola 1.25L}
- "promotion buy 10 free 1 still have?": cannot
- "bill that due tomorrow for [Isan](region)": {asks: orders, region: Isan, period: 2026-05-14..2026-05-14, dated_by: due}
- "[TH0147829935A](outbound_order) is send date what": {asks: order_detail, order: TH0147829935A}
- "customer new who first order in May": {either: [beyond, {asks: orders, by: customer, period: 2026-05-01..2026-05-31, customer: {asks: orders, by: customer, orders: {at_most: 0}, period: ..2026-04-30}}]}
- "[RT6905-009](inbound_order) return what thing": {asks: delivery_detail, order: RT6905-009}
- "[Jae Noi Minimart](customer) owe us money how much": cannot
- "[green tea](product) have which size and flavor": {asks: product_record, product: green tea}
- "yesterday bill send not complete have which shop": {either: [{asks: orders, by: customer, difference: short, period: 2026-05-12..2026-05-12, dated_by: done}, {asks: orders, by: customer, difference: short, status: shipped, period: 2026-05-12..2026-05-12, dated_by: done}]}
- "person contact of [Tops Chidlom](customer)": {asks: partner_record, customer: Tops Chidlom}
- "count today finish how many location, wrong how many": [{asks: lines_counted, period: 2026-05-13..2026-05-13}, {asks: lines_counted, difference: [short, over], period: 2026-05-13..2026-05-13}]
- "shelf life left less than 2 month, [Dairy](category) group": {asks: on_hand, by: batch, category: Dairy, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-13}}
- "Pallet fall down at [K-12-4](location) on Monday. Somebody adjust already or not?": {asks: movements, movement_type: adjustment, location: K-12-4, period: 2026-05-11..}
- "stock card [beer 620ml](product) this month": {asks: movements, product: beer 620ml, period: 2026-05-01..2026-05-31}
- "location have product more than one kind": {asks: products_in_stock, by: location, products_in_stock: {above: 1}}
- "item sleep no go out 45 day": {asks: on_hand, by: product, days_idle: {at_least: 45}}
  "only have value more than 50000": {either: [{asks: on_hand, by: product, days_idle: {at_least: 45}, stock_value: {above: 50000}}, {asks: stock_value, by: product, days_idle: {at_least: 45}, stock_value: {above: 50000}}]}
- "[CNT-690512](stocktake) who is counter": {either: [{asks: lines_counted, by: operator, stocktake: CNT-690512}, {asks: count_progress, stocktake: CNT-690512}]}
- "move damage all to [Scrap](zone) zone": {asks: edit}
- "product not put supplier name": {asks: products, lacks: supplier}
- "damage in [Bangna](warehouse) most is which item": {asks: on_hand, by: product, stock_type: damaged, warehouse: Bangna, sort: desc, limit: 1}
- "[drinking water 600ml](product) first day of May have how many": {either: [{asks: on_hand, product: drinking water 600ml, period: 2026-05-01..2026-05-01}, {asks: opening_stock, product: drinking water 600ml, period: 2026-05-01..2026-05-31}]}
- "zone not yet count this month": {asks: lines_counted, by: zone, lines_counted: {at_most: 0}, period: 2026-05-01..2026-05-31}
- "plus adjust last week": {asks: units_adjusted_up, period: 2026-05-04..2026-05-10}
- "you are robot or person": {either: [cannot, {asks: help}]}
