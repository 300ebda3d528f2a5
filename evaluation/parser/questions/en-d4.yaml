- role: operator
  "[pangasius fillet 1kg](product) take from lot nào first": {asks: earliest_expiry, by: batch, product: pangasius fillet 1kg, sort: asc, limit: 1}
- role: operator
  "container of [Minh Hai Seafood](supplier) come today or tomorrow": {either: [{asks: inbound_orders, supplier: Minh Hai Seafood, status: open, sort: date asc}, {asks: inbound_orders, supplier: Minh Hai Seafood, period: 2026-05-13..2026-05-14, dated_by: due}]}
- role: operator
  "room [Freezer 2](zone) still free how many position": {asks: storage_locations, occupancy: empty, zone: Freezer 2}
- role: operator
  "check help me [F1-06-B](location)": {asks: on_hand, by: product, location: F1-06-B}
- role: operator
  "[NK-0513-04](inbound_order) plan is how many carton": {asks: delivery_detail, order: NK-0513-04}
  "what item": {asks: delivery_detail, order: NK-0513-04}
- role: operator
  "I finish [LH-3391](task) already, system see it done?": {asks: tasks, task: LH-3391}
- role: operator
  "[whipping cream 1L](product) keep frozen or chill": {asks: product_record, product: whipping cream 1L}
- role: operator
  "lot [TS260402](batch) expire date": {asks: earliest_expiry, by: batch, batch: TS260402}
- role: operator
  "next job for me": {either: [{asks: tasks, operator: "@me", status: open}, {asks: tasks, operator: "@me", status: open, sort: date asc, limit: 1}]}
- role: operator
  "very cold, where to get new glove": cannot
- role: operator
  "Paper say go [F2-11-A](location) but ice block the rack. Other position have [french fries 2.5kg](product)?": {either: [{asks: on_hand, by: location, product: french fries 2.5kg}, {asks: on_hand, by: location, product: french fries 2.5kg, location: {is_not: F2-11-A}}]}
- role: operator
  "how many kg for [XK-26-5520](outbound_order)": {asks: weight_ordered, order: XK-26-5520}
- role: operator
  "who put the pallet in [C1-02-C](location)": {either: [{asks: tasks, task_kind: putaway, location: C1-02-C}, {asks: movements, location: C1-02-C}]}
- role: operator
  "code [8936024711052](product) is of which company goods": {asks: product_record, product: "8936024711052"}
- "Compressor in [Freezer 3](zone) stopped last night. List me all goods in there.": {asks: on_hand, by: product, zone: Freezer 3}
  "total value": {asks: stock_value, zone: Freezer 3}
  "separate by owner": {asks: stock_value, by: owner, zone: Freezer 3}
- "temperature of [Freezer 3](zone) at 2am": cannot
- "goods transfer out from [Freezer 3](zone) today": {asks: movements, movement_type: transfer, zone: Freezer 3, period: 2026-05-13..2026-05-13}
- "near date under 45 days in [Binh Duong](warehouse)": {either: [{asks: on_hand, by: batch, warehouse: Binh Duong, days_to_expiry: {at_least: 0, below: 45}}, {asks: on_hand, by: batch, warehouse: Binh Duong, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-27}}]}
- "this week have stock count or not yet": {asks: count_progress, period: 2026-05-11..2026-05-17}
- "difference of [black tiger shrimp 16/20](product) in the latest count": {either: [{asks: count_progress, product: black tiger shrimp 16/20, with: {latest: true}}, {asks: lines_counted, product: black tiger shrimp 16/20, sort: date desc, limit: 1}]}
- "how many lots have no expiry date": {asks: batches_in_stock, expiry_date: null}
- "damaged quantity now, for each product": {asks: on_hand, by: product, stock_type: damaged}
- "Please unlock position [F3-01-A](location)": {asks: release, location: F3-01-A}
- "expired goods belong to who": {asks: on_hand, by: owner, days_to_expiry: {below: 0}}
- "which positions are holding and in which room": {either: [{asks: storage_locations, location_status: on_hold}, {asks: storage_locations, by: zone, location_status: on_hold}]}
- "adjustment by Mr [Tuan](operator) from 1/5 to now": {asks: movements, movement_type: adjustment, operator: Tuan, period: 2026-05-01..}
- "[KK-2605-02](stocktake) match how many percent": {asks: count_accuracy, stocktake: KK-2605-02}
- "lot staying longest in the warehouse": {asks: age, by: batch, sort: desc, limit: 1}
- role: customer
  "Dear team, kindly send stock report of today.": {either: [{asks: on_hand, by: product}, {asks: on_hand}]}
- role: customer
  "our [beef brisket](product) balance in kg": {asks: stock_weight, product: beef brisket}
- role: customer
  "Supermarket only accept more than 4 months shelf life. How much [chicken wings 2kg](product) can meet?": {either: [{asks: on_hand, product: chicken wings 2kg, expiry_date: {above: 2026-09-13}}, {asks: available, product: chicken wings 2kg, expiry_date: {above: 2026-09-13}}, {asks: on_hand, product: chicken wings 2kg, days_to_expiry: {above: 123}}]}
- role: customer
  "you delivered for [Bach Hoa Xanh](customer) this morning yet?": {asks: orders, customer: Bach Hoa Xanh, status: shipped, period: 2026-05-13..2026-05-13, times: "..12:00", dated_by: done}
  "how many cartons": {asks: units_shipped, customer: Bach Hoa Xanh, period: 2026-05-13..2026-05-13, times: "..12:00"}
  "truck of which company": {either: [{asks: units_shipped, by: carrier, customer: Bach Hoa Xanh, period: 2026-05-13..2026-05-13, times: "..12:00"}, {asks: orders, by: carrier, customer: Bach Hoa Xanh, status: shipped, period: 2026-05-13..2026-05-13, times: "..12:00", dated_by: done}]}
- role: customer
  "I hear your freezer has problem. Any our goods become damaged or blocked?": {either: [{asks: on_hand, by: product, stock_type: [damaged, frozen]}, {asks: on_hand, by: stock_type, stock_type: [damaged, frozen]}]}
- role: customer
  "from beginning of May, we import how much and export how much": {asks: [units_received, units_shipped], period: 2026-05-01..}
- role: customer
  "electricity surcharge this month is how calculate": cannot
- role: customer
  "our container [NK-0511-02](inbound_order) finish unloading what time": {asks: delivery_detail, order: NK-0511-02}
- role: customer
  "the lot of us which expire soonest": {asks: earliest_expiry, by: batch, sort: asc, limit: 1}
- role: customer
  "tomorrow have which orders of us": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
- role: customer
  "I want to book 30 more pallets space for June": {either: [{asks: edit}, cannot]}
- role: customer
  "do we have anything in [Hai Phong](warehouse)": {either: [{asks: on_hand, by: product, warehouse: Hai Phong}, {asks: on_hand, warehouse: Hai Phong}]}
- role: customer
  "Thank you em": {asks: thanks}
- role: customer
  "[pork ribs 10kg](product) sell faster or [pork belly 10kg](product) faster in last month": {asks: units_shipped, by: product, product: [pork ribs 10kg, pork belly 10kg], period: 2026-04-01..2026-04-30}
- "sister, order of [Lotte Mart Q7](customer) go or not yet": {either: [{asks: orders, customer: Lotte Mart Q7}, {asks: orders, customer: Lotte Mart Q7, sort: date desc, limit: 1}]}
- "[XK-26-5488](outbound_order) customer complain missing 5 cartons. order, pick, ship each is how many?": {asks: order_detail, order: XK-26-5488}
- "orders for [Mekong Delta](region) due tomorrow": {asks: orders, region: Mekong Delta, period: 2026-05-14..2026-05-14, dated_by: due}
- "[mozzarella block 2.3kg](product) can sell how many now": {asks: available, product: mozzarella block 2.3kg}
  "at [Hai Phong](warehouse)?": {asks: available, product: mozzarella block 2.3kg, warehouse: Hai Phong}
- "phone of [Golden Gate Restaurant](customer)": {asks: partner_record, customer: Golden Gate Restaurant}
- "the truck is where now": cannot
- "we gave [Pizza Nha Go](customer) what lot on last delivery": {either: [{asks: units_shipped, by: batch, order: {asks: orders, customer: Pizza Nha Go, status: shipped, sort: date desc, limit: 1}}, {asks: movements, movement_type: shipment, customer: Pizza Nha Go, sort: date desc, limit: 1}]}
- "[ABA Cooltrans](carrier) carry how many orders yesterday": {asks: orders, carrier: ABA Cooltrans, status: shipped, period: 2026-05-12..2026-05-12, dated_by: done}
- "customer return in May, from who and what item": {asks: units_returned, by: [customer, product], period: 2026-05-01..2026-05-31}
- "[XK-26-5531](outbound_order) start picking chưa": {either: [{asks: order_detail, order: XK-26-5531}, {asks: tasks, task_kind: picking, order: XK-26-5531}]}
- "[Sakura Sushi](customer) order how many times this year": {asks: orders, customer: Sakura Sushi, period: 2026-01-01..2026-12-31}
- "print delivery note [XK-26-5531](outbound_order)": {either: [cannot, {asks: export}]}
- "orders shipped not full quantity in 7 days recently": {either: [{asks: orders, difference: short, status: shipped, period: 2026-05-07..2026-05-13, dated_by: done}, {asks: orders, difference: short, period: 2026-05-07..2026-05-13, dated_by: done}]}
- "For report to director: tons shipped each month of 2026": {asks: weight_shipped, by: month, period: 2026-01-01..2026-12-31}
- "occupancy of every room in [Binh Duong](warehouse)": {asks: utilisation, by: zone, warehouse: Binh Duong}
  "which one still has most space": {either: [{asks: utilisation, by: zone, warehouse: Binh Duong, sort: asc, limit: 1}, {asks: storage_locations, by: zone, occupancy: empty, warehouse: Binh Duong, sort: desc, limit: 1}, {asks: room, by: zone, warehouse: Binh Duong, sort: desc, limit: 1}]}
- "three owners keep the biggest volume": {asks: stock_volume, by: owner, sort: desc, limit: 3}
- "rate of late delivery last week": {either: [{asks: on_time_rate, period: 2026-05-04..2026-05-10}, {asks: orders, part: {lateness: [overdue, late]}, period: 2026-05-04..2026-05-10, dated_by: due}]}
- "[Seafood](category) and [Meat](category), stock value compare": {asks: stock_value, by: category, category: [Seafood, Meat]}
- "forecast for Tet next year we need how many positions": cannot
- "incoming next 7 days is how many cubic meter": {asks: volume_on_order, period: 2026-05-13..2026-05-20}
- "number of customers we served in April": {either: [{asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30}, {asks: orders, by: customer, period: 2026-04-01..2026-04-30}]}
- "[An Phat Foods](owner) want to renew contract. Their inbound and outbound in 3 months?": {asks: [units_received, units_shipped], owner: An Phat Foods, period: 2026-02-14..2026-05-13}
- "day of week which has most orders": {asks: orders, by: weekday, sort: desc, limit: 1}
- "total positions of two warehouses": {either: [{asks: storage_locations}, {asks: storage_locations, by: warehouse}]}
- "export this to Excel for me": {asks: export}
- "returns this quarter more or less than last quarter": {either: [{asks: units_returned, period: 2026-04-01..2026-06-30, compare: previous}, {asks: inbound_orders, order_type: return, period: 2026-04-01..2026-06-30, compare: previous}]}
- "Lab found salmonella in lot [GA260415](batch). We still keep it?": {asks: on_hand, batch: GA260415}
  "which position": {asks: on_hand, by: location, batch: GA260415}
  "lock all": {asks: lock, batch: GA260415}
- "trace [GA260415](batch) from receive until now": {asks: trace, batch: GA260415}
- "restaurants which got lot [GA260415](batch), with quantity for each": {asks: units_shipped, by: customer, batch: GA260415}
- "same supplier [Viet Poultry](supplier) has other lots in our stock?": {asks: on_hand, by: batch, supplier: Viet Poultry}
- "owner of [GA260417](batch) is who, I need call them": {either: [{asks: on_hand, by: owner, batch: GA260417}, {asks: partner_record, owner: {asks: on_hand, by: owner, batch: GA260417}}]}
- "health certificate of that shipment has or no": cannot
- "after 11 May any [chicken breast 2kg](product) still go out?": {either: [{asks: units_shipped, product: chicken breast 2kg, period: 2026-05-12..}, {asks: units_shipped, product: chicken breast 2kg, period: 2026-05-11..}]}
- "[GA260417](batch) go to [Da Nang](region) or not": {asks: units_shipped, batch: GA260417, region: Da Nang}
- "good status quantity of [GA260417](batch) is zero now?": {asks: on_hand, batch: GA260417, stock_type: good}
- "[chicken breast 2kg](product) returned back how many until now": {asks: units_returned, product: chicken breast 2kg}
- "afternoon shift start, remain how many orders must go today": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
- "Ms [Huong](operator) has how many task in hand": {asks: tasks, operator: Huong, status: open}
- "Frozen goods cannot stay on dock. Which putaway is waiting more than 1 hour?": {asks: tasks, task_kind: putaway, status: open, hours_open: {above: 1}}
- "progress of [D-0513-3](wave)": {asks: tasks, by: status, wave: D-0513-3}
  "who is not finish": {asks: tasks, by: operator, wave: D-0513-3, status: open}
- "trucks arrived today already": {asks: inbound_orders, status: completed, period: 2026-05-13..2026-05-13, dated_by: done}
- "cartons picked by each worker yesterday": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12}
- "give [Nam](operator) day off on Friday": {either: [cannot, {asks: edit}]}
- "urgent one have or not": {either: [{asks: orders, priority: urgent, status: open}, {asks: orders, priority: urgent}]}
- "what time the last pick finished yesterday": {asks: tasks, task_kind: picking, status: done, period: 2026-05-12..2026-05-12, dated_by: done, sort: date desc, limit: 1}
- "pending pick in [Chill Room](zone)": {either: [{asks: tasks, task_kind: picking, status: open, zone: Chill Room}, {asks: tasks, task_kind: picking, status: pending, zone: Chill Room}]}
- "which inbound should come yesterday but no come": {either: [{asks: inbound_orders, status: open, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: inbound_orders, lateness: overdue, period: 2026-05-12..2026-05-12, dated_by: due}]}
- "[Nam](operator) do putaway how many times this week, and picking how many": {either: [{asks: tasks, by: task_kind, operator: Nam, status: done, period: 2026-05-11..2026-05-17, dated_by: done}, [{asks: tasks, task_kind: putaway, operator: Nam, status: done, period: 2026-05-11..2026-05-17, dated_by: done}, {asks: tasks, task_kind: picking, operator: Nam, status: done, period: 2026-05-11..2026-05-17, dated_by: done}]]}
- "why today is slow": cannot
- "[salmon fillet](product) is under the minimum or OK": {either: [{asks: products, product: salmon fillet, below_safety_stock: yes}, {asks: shortfall, product: salmon fillet}, {asks: [available, safety_stock], product: salmon fillet}]}
- "supplier [Nordic Sea AS](supplier) normally take how many days from order to arrive": {asks: lead_time, supplier: Nordic Sea AS}
- "we ordered [unsalted butter 25kg](product) already?": {either: [{asks: inbound_orders, product: unsalted butter 25kg, status: open}, {asks: units_on_order, product: unsalted butter 25kg}]}
  "how many": {asks: units_on_order, product: unsalted butter 25kg}
  "when come": {asks: inbound_orders, product: unsalted butter 25kg, status: open, sort: date asc}
- "items finish stock in [Hai Phong](warehouse) but [Binh Duong](warehouse) still have": {asks: on_hand, by: product, warehouse: Binh Duong, product: {asks: products, out_of_stock: yes, warehouse: Hai Phong}}
- "cost price of all [Dairy](category) items": {either: [{asks: products, category: Dairy}, {asks: product_record, category: Dairy}]}
- "receive more than plan, any case this month": {either: [{asks: inbound_orders, difference: over, period: 2026-05-01..2026-05-31, dated_by: done}, {asks: inbound_orders, difference: over, status: completed, period: 2026-05-01..2026-05-31, dated_by: done}]}
- "who sell squid cheaper than our supplier now": cannot
- "money of goods not yet delivered from [Dalat Agri](supplier)": {asks: value_on_order, supplier: Dalat Agri}
- "[green peas 1kg](product) average go out per day": {asks: units_shipped, product: green peas 1kg, per: day}
- "list all suppliers": {asks: partner_record, with: {partner_type: supplier}}
- "PO cancelled in April": {asks: inbound_orders, order_type: purchase, status: cancelled, period: 2026-04-01..2026-04-30}
- "what you can do": {asks: help}
- role: operator
  "[squid ring 500g](product) reserved for which order": {asks: orders, product: squid ring 500g, status: open}
