- "Morning. What's still to go out of [Daventry](warehouse) today?": {asks: orders, status: open, warehouse: Daventry, period: ..2026-05-13, dated_by: due}
- "anything overdue from yesterday": {asks: orders, lateness: overdue, period: 2026-05-12..2026-05-12, dated_by: due}
  "just the urgents": {asks: orders, lateness: overdue, priority: urgent, period: 2026-05-12..2026-05-12, dated_by: due}
  "who are they for": {asks: orders, by: customer, lateness: overdue, priority: urgent, period: 2026-05-12..2026-05-12, dated_by: due}
- "Two agency lads didn't turn up so I'm reshuffling. How many open picks has each person got?": {asks: tasks, by: operator, task_kind: picking, status: open}
- "is wave [W-0513-02](wave) finished": {asks: tasks, by: status, wave: W-0513-02}
- "picks completed by [Darren Pike](operator) yesterday": {asks: tasks, task_kind: picking, status: done, operator: Darren Pike, period: 2026-05-12..2026-05-12, dated_by: done}
- "[Palletways](carrier) trailer is here early, which of their orders are picked and waiting": {asks: orders, carrier: Palletways, status: picked}
- "putaways left hanging since Monday": {either: [{asks: tasks, task_kind: putaway, status: open, period: 2026-05-11..}, {asks: tasks, task_kind: putaway, status: open, period: ..2026-05-11}]}
- "Who was quickest on picking last week?": {either: [{asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}, {asks: task_time, by: operator, task_kind: picking, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}]}
  "and slowest": {either: [{asks: picks_per_active_hour, by: operator, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}, {asks: task_time, by: operator, task_kind: picking, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}]}
- "how many lorries are we expecting tomorrow and from which suppliers": {either: [{asks: inbound_orders, by: supplier, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}]}
- "Move Darren's picks over to [Kasia](operator) please": {asks: edit}
- "short picks today": {either: [{asks: tasks, task_kind: picking, difference: short, period: 2026-05-13..2026-05-13}, {asks: tasks, task_kind: picking, difference: short, period: 2026-05-13..2026-05-13, dated_by: done}]}
- "What's holding up [SO-48211](outbound_order)?": {asks: why_held, order: SO-48211}
- "oldest pick task still open": {asks: tasks, task_kind: picking, status: open, sort: date asc, limit: 1}
- "who's on lates tonight": cannot
- role: operator
  "wheres the [chopped tomatoes 400g](product)": {asks: on_hand, by: location, product: chopped tomatoes 400g}
- role: operator
  "whats meant to be in [C-14-02](location)": {asks: on_hand, by: product, location: C-14-02}
- role: operator
  "[5012845003317](product)": {asks: on_hand, product: "5012845003317"}
- role: operator
  "my picks": {either: [{asks: tasks, task_kind: picking, operator: "@me", status: open}, {asks: tasks, task_kind: picking, operator: "@me"}]}
- role: operator
  "got a pallet of [oat milk 1L](product) and nowhere to stick it, any empties in [chill](zone)": {either: [{asks: storage_locations, occupancy: empty, zone: chill}, {asks: best_location, product: oat milk 1L, zone: chill}]}
- role: operator
  "how many we expecting on [PO-7734](inbound_order)": {asks: delivery_detail, order: PO-7734}
  "any of it booked in already": {asks: delivery_detail, order: PO-7734}
- role: operator
  "which date goes first on the [mature cheddar 350g](product)": {asks: earliest_expiry, by: batch, product: mature cheddar 350g, sort: asc, limit: 1}
- role: operator
  "is [A-03-01](location) on hold theres tape across it": {asks: location_record, location: A-03-01}
- role: operator
  "does [basil pesto](product) go in the fridge or not": {asks: product_record, product: basil pesto}
- role: operator
  "pick face is empty for [strong white flour 1.5kg](product) where else is there some": {asks: on_hand, by: location, product: strong white flour 1.5kg}
- role: operator
  "scanner battery keeps dying who do i tell": cannot
- role: operator
  "how many have i done today": {asks: tasks, operator: "@me", status: done, period: 2026-05-13..2026-05-13, dated_by: done}
  "what about yesterday": {asks: tasks, operator: "@me", status: done, period: 2026-05-12..2026-05-12, dated_by: done}
- role: operator
  "where's [PT-20931](task) going to": {either: [{asks: tasks, task: PT-20931}, {asks: tasks, by: location, task: PT-20931}]}
- "Which lines are below safety stock?": {asks: products, below_safety_stock: yes}
  "Of those, which have nothing on order?": {either: [{asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}, {asks: units_on_order, by: product, product: those, units_on_order: {at_most: 0}}]}
- "When is the next delivery from [Fenland Mills](supplier) due?": {either: [{asks: inbound_orders, supplier: Fenland Mills, status: open, sort: date asc}, {asks: inbound_orders, supplier: Fenland Mills, status: open, sort: date asc, limit: 1}]}
- "I've got [Casa Verde Foods](supplier) coming in for a review on Friday. How many of their orders arrived late this year?": {asks: inbound_orders, supplier: Casa Verde Foods, lateness: late, period: 2026-01-01..2026-12-31, dated_by: done}
- "unit cost on [extra virgin olive oil 500ml](product)": {asks: product_record, product: extra virgin olive oil 500ml}
- "Did [PO-7719](inbound_order) come in complete, and if not what was missing?": {asks: delivery_detail, order: PO-7719}
- "how long will the [basmati 5kg](product) last at the rate it's going": {asks: days_of_cover, product: basmati 5kg}
- "Phone number for [Wye Valley Dairy](supplier) please": {asks: partner_record, supplier: Wye Valley Dairy}
- "total value of open purchase orders": {asks: value_on_order}
- "Who do we normally get [chickpeas 400g](product) from?": {asks: product_record, product: chickpeas 400g}
  "what else do they supply": {either: [{asks: products, product_supplier: those}, {asks: products, supplier: those}]}
- "Raise a PO for 40 cases of [tahini 300g](product)": {asks: edit}
- "POs past their expected date": {asks: inbound_orders, order_type: purchase, lateness: overdue}
- "Is the price of olive oil likely to go up over the summer?": cannot
- "average lead time by supplier": {asks: lead_time, by: supplier}
- "[Budgens Oundle](customer) on the phone, has their order left yet": {either: [{asks: orders, customer: Budgens Oundle}, {asks: orders, customer: Budgens Oundle, sort: date desc, limit: 1}]}
- "tracking for [SO-48177](outbound_order) pls": {asks: order_detail, order: SO-48177}
- "They're saying they only got 18 of the 24. What did we actually ship on [SO-48102](outbound_order)?": {asks: order_detail, order: SO-48102}
  "who picked it": {asks: tasks, order: SO-48102, task_kind: picking}
- "Can I promise 300 [salted butter 250g](product) for tomorrow?": {asks: available, product: salted butter 250g}
- "last five orders for [The Corner Larder](customer)": {asks: orders, customer: The Corner Larder, sort: date desc, limit: 5}
- "any returns booked this week": {either: [{asks: inbound_orders, order_type: return, period: 2026-05-11..2026-05-17}, {asks: inbound_orders, order_type: return, status: completed, period: 2026-05-11..2026-05-17, dated_by: done}]}
- "Whose order is [PW88213409](outbound_order)?": {asks: order_detail, order: PW88213409}
- "Has the driver got to [Hartley's Farm Shop](customer) yet, they close at 4": cannot
- "orders for [Scotland](region) not yet despatched": {asks: orders, region: Scotland, status: open}
- "who's our contact at [Northgate Catering](customer)": {asks: partner_record, customer: Northgate Catering}
- "Was [SO-48055](outbound_order) cancelled?": {asks: order_detail, order: SO-48055}
- "everything due out Friday": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
  "and Monday?": {asks: orders, period: 2026-05-18..2026-05-18, dated_by: due}
- "Count differences from yesterday please": {either: [{asks: [gains, losses], period: 2026-05-12..2026-05-12}, {asks: lines_counted, difference: [short, over], period: 2026-05-12..2026-05-12}]}
- "what goes out of date in the next 30 days": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}
  "only [Felixstowe](warehouse)": {asks: on_hand, by: batch, warehouse: Felixstowe, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}
  "what's that worth": {either: [{asks: stock_value, warehouse: Felixstowe, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}, {asks: stock_value, by: batch, warehouse: Felixstowe, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}]}
- "I'm 12 light on [runny honey 340g](product) and can't see why. Show me every movement on it since the 1st.": {asks: movements, product: runny honey 340g, period: 2026-05-01..}
- "who's been posting adjustments this month": {asks: movements, by: operator, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "When was [B-22-03](location) last counted?": {asks: count_progress, location: B-22-03, with: {latest: true}}
- "damaged stock by site": {asks: on_hand, by: warehouse, stock_type: damaged}
- "anything already expired that's still showing as good": {asks: on_hand, by: batch, stock_type: good, days_to_expiry: {below: 0}}
- "products with no barcode on file": {asks: products, lacks: barcode}
- "Bins with more than one batch in them": {asks: batches_in_stock, by: location, batches_in_stock: {above: 1}}
- "Has [ST-0412](stocktake) been closed off": {asks: count_progress, stocktake: ST-0412}
- "write off the damaged [passata 690g](product)": {asks: edit}
- "what hasn't moved in 90 days": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "Is any [chilled](storage) product sitting in the [Ambient](zone) zone?": {asks: on_hand, by: product, storage: chilled, zone: Ambient}
- "transfers done by [Kasia](operator) on Saturday": {asks: movements, movement_type: transfer, operator: Kasia, period: 2026-05-09..2026-05-09}
- role: customer
  "Hello, could you tell me how much stock we have with you at the moment?": {asks: on_hand}
- role: customer
  "Has our delivery of [rhubarb chutney 280g](product) been booked in?": {either: [{asks: inbound_orders, product: rhubarb chutney 280g}, {asks: movements, movement_type: receipt, product: rhubarb chutney 280g, sort: date desc, limit: 1}]}
  "Lovely. Was any of it damaged?": {asks: on_hand, product: rhubarb chutney 280g, stock_type: damaged}
- role: customer
  "How many of our orders went out last week?": {asks: orders, status: shipped, period: 2026-05-04..2026-05-10, dated_by: done}
- role: customer
  "We've a farmers' market at the weekend and I'd like to take the short dated stuff. What have we got with under 60 days left?": {either: [{asks: on_hand, by: batch, days_to_expiry: {at_least: 0, below: 60}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}]}
- role: customer
  "What's our best seller so far this year": {asks: units_shipped, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- role: customer
  "Could I have a copy of April's storage invoice?": cannot
- role: customer
  "are we running low on anything": {asks: products, below_safety_stock: yes}
- role: customer
  "Has the [Booths](customer) order gone, and who's carrying it?": {either: [{asks: orders, customer: Booths}, {asks: orders, customer: Booths, sort: date desc, limit: 1}]}
- role: customer
  "how much of the [piccalilli 280g](product) is spoken for": {asks: locked, product: piccalilli 280g}
- role: customer
  "How many bins are we taking up?": {asks: locations_in_stock}
- role: customer
  "Can other clients of yours see our figures in this?": {either: [cannot, {asks: help}]}
- role: customer
  "Why has our [onion marmalade](product) dropped by 36 since Friday?": {asks: movements, product: onion marmalade, period: 2026-05-08..}
- role: customer
  "which shops ordered from us in April": {asks: orders, by: customer, period: 2026-04-01..2026-04-30}
  "and how many units each": {asks: units_ordered, by: customer, period: 2026-04-01..2026-04-30}
- "On-time despatch for April please": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
  "how does that compare with March": {asks: on_time_rate, period: 2026-04-01..2026-04-30, compare: previous}
- "How full is each site?": {asks: utilisation, by: warehouse}
- "stock value by owner, biggest first": {asks: stock_value, by: owner, sort: desc}
- "Board pack is due tomorrow. I need orders shipped per month since January.": {asks: orders, by: month, status: shipped, period: 2026-01-01.., dated_by: done}
- "top 10 customers by units this quarter": {asks: units_shipped, by: customer, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}
- "what share of our orders are urgent": {asks: orders, part: {priority: urgent}}
- "count accuracy, [Daventry](warehouse) v [Felixstowe](warehouse)": {asks: count_accuracy, by: warehouse, warehouse: [Daventry, Felixstowe]}
- "Which day last month was busiest for goods in?": {asks: units_received, by: day, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "How much did we spend on overtime in April?": cannot
- "split of shipments by carrier for the last 3 months": {either: [{asks: orders, by: carrier, status: shipped, period: 2026-02-14..2026-05-13, dated_by: done}, {asks: orders, by: carrier, status: shipped, period: 2026-02-14..2026-05-13, dated_by: done, share: true}]}
- "average time from order placed to shipped": {asks: order_cycle_time}
- "Give me a quick overview of today": cannot
- "Is [Pickle & Thyme](owner)'s volume up or down on last month?": {asks: units_shipped, owner: Pickle & Thyme, period: 2026-05-01..2026-05-31, compare: previous}
- "can you do graphs": {either: [{asks: help}, cannot]}
- "Supplier has flagged undeclared sesame in batch [HM260318](batch). Where is it all?": {asks: on_hand, by: location, batch: HM260318}
  "Has any gone out?": {asks: units_shipped, batch: HM260318}
  "To whom?": {asks: units_shipped, by: customer, batch: HM260318}
- "what date did [HM260318](batch) arrive and on which PO": {asks: movements, movement_type: receipt, batch: HM260318}
- "other batches of [red pepper houmous 200g](product) on hand": {asks: on_hand, by: batch, product: red pepper houmous 200g}
- "Put [HM260318](batch) on hold now": {asks: lock, batch: HM260318}
- "is any of batch [HM260322](batch) reserved against orders": {asks: locked, batch: HM260322}
- "I need names and numbers for everyone who's had [red pepper houmous 200g](product) since 20 March": {either: [{asks: partner_record, customer: {asks: units_shipped, by: customer, product: red pepper houmous 200g, period: 2026-03-20..}}, {asks: units_shipped, by: customer, product: red pepper houmous 200g, period: 2026-03-20..}]}
- "what stock is frozen at the moment": {asks: on_hand, by: product, stock_type: frozen}
- "Everything received from [Levant Kitchen](supplier) in the last eight weeks": {either: [{asks: units_received, by: product, supplier: Levant Kitchen, period: 2026-03-19..2026-05-13}, {asks: movements, movement_type: receipt, supplier: Levant Kitchen, period: 2026-03-19..2026-05-13}]}
- "Do we have to notify the FSA within 24 hours?": cannot
- "has [Northgate Catering](customer) sent any of the [red pepper houmous 200g](product) back": {asks: units_returned, customer: Northgate Catering, product: red pepper houmous 200g}
- "who put batch [HM260322](batch) away": {either: [{asks: tasks, task_kind: putaway, batch: HM260322}, {asks: tasks, by: operator, task_kind: putaway, batch: HM260322}]}
- role: operator
  "how heavy is a [rapeseed oil 20L](product)": {asks: product_record, product: rapeseed oil 20L}
- "which bins are blocked in [Bulk](zone)": {either: [{asks: storage_locations, location_status: on_hold, zone: Bulk}, {asks: storage_locations, location_status: [on_hold, disabled], zone: Bulk}]}
- "cheers that's all": {asks: thanks}
