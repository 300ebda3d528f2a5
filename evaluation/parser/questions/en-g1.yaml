- "Morning, what's still to go out of [Wakefield](warehouse) today?": {asks: orders, status: open, warehouse: Wakefield, period: ..2026-05-13, dated_by: due}
- "any urgents not shipped": {asks: orders, status: open, priority: urgent}
  "which of those are overdue": {either: [{asks: orders, status: open, priority: urgent, lateness: overdue}, {asks: orders, priority: urgent, lateness: overdue}]}
- "how many picks has [Darren Holt](operator) got open": {asks: tasks, task_kind: picking, status: open, operator: Darren Holt}
- "Two lads have rung in sick. How many picking tasks are outstanding?": {asks: tasks, task_kind: picking, status: open}
- "where are we up to with [SO-41872](outbound_order)": {asks: order_detail, order: SO-41872}
- "what's due in this afternoon": {asks: inbound_orders, period: 2026-05-13..2026-05-13, times: "12:00..18:00", dated_by: due}
  "and tomorrow?": {either: [{asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: inbound_orders, period: 2026-05-14..2026-05-14, times: "12:00..18:00", dated_by: due}]}
- "Is wave [WV-0513-04](wave) finished yet": {asks: tasks, by: status, wave: WV-0513-04}
- "putaways still waiting at [Corby](warehouse)": {asks: tasks, task_kind: putaway, status: open, warehouse: Corby}
- "who did the most picks yesterday": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
  "what about last week": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
  "just [Wakefield](warehouse)": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1, warehouse: Wakefield}
- "have we missed the due date on anything": {either: [{asks: orders, lateness: overdue}, {asks: orders, lateness: [overdue, late]}]}
- "show me the unshipped [DPD](carrier) orders, their driver's here at half four": {asks: orders, status: open, carrier: DPD}
- "How many orders have we got out the door so far today?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "move Darren's picks over to someone else": {asks: edit}
- "which bins are on hold in zone [C](zone)": {asks: storage_locations, location_status: on_hold, zone: C}
- "who's picking [SO-41903](outbound_order)": {asks: tasks, task_kind: picking, order: SO-41903}
  "what's on it": {asks: order_detail, order: SO-41903}
- "any empty bins left in [Corby](warehouse)": {asks: storage_locations, occupancy: empty, warehouse: Corby}
- "Did the [Harland Mills](supplier) delivery turn up?": {asks: inbound_orders, supplier: Harland Mills}
- "orders due tomorrow that haven't gone yet": {asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}
- "who's on lates tonight": cannot
- "how many putaways did [Kasia](operator) finish today": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: Kasia, period: 2026-05-13..2026-05-13}
- role: operator
  "wheres [Barkley Lamb Kibble 12kg](product)": {asks: on_hand, by: location, product: Barkley Lamb Kibble 12kg}
- role: operator
  "whats in [A-04-02](location)": {asks: on_hand, by: product, location: A-04-02}
- role: operator
  "pick face is bare, where else have we got [Clumping Cat Litter 10L](product)": {asks: on_hand, by: location, product: Clumping Cat Litter 10L}
- role: operator
  "[5060412873319](product) what is this": {asks: product_record, product: "5060412873319"}
  "where does it live": {asks: on_hand, by: location, product: "5060412873319"}
- role: operator
  "lines on [PO-7731](inbound_order)": {asks: delivery_detail, order: PO-7731}
- role: operator
  "how many [Rope Tug Large](product) should be in [B-11-03](location)": {asks: on_hand, product: Rope Tug Large, location: B-11-03}
- role: operator
  "is [C-02-01](location) on hold": {asks: location_record, location: C-02-01}
- role: operator
  "whats left to pick on [WV-0513-06](wave)": {either: [{asks: tasks, task_kind: picking, status: open, wave: WV-0513-06}, {asks: units_left, task_kind: picking, wave: WV-0513-06}]}
- role: operator
  "best before on batch [L260211](batch)": {asks: earliest_expiry, by: batch, batch: L260211}
- role: operator
  "open tasks for [Kasia Nowak](operator)": {asks: tasks, status: open, operator: Kasia Nowak}
- role: operator
  "got a wagon on bay 2 from [Pennine Feeds](supplier), what are we expecting off them today": {asks: inbound_orders, supplier: Pennine Feeds, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "scanner wont log in": cannot
- role: operator
  "which [Salmon Cat Pouch 85g](product) goes out of date first": {asks: earliest_expiry, by: batch, product: Salmon Cat Pouch 85g, sort: asc, limit: 1}
  "what bin": {either: [{asks: on_hand, by: location, product: Salmon Cat Pouch 85g, batch: those}, {asks: earliest_expiry, by: [batch, location], product: Salmon Cat Pouch 85g, sort: asc, limit: 1}]}
- role: operator
  "any more deliverys today": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "how heavy is [Meadow Hay 5kg](product)": {asks: product_record, product: Meadow Hay 5kg}
- role: operator
  "has [PT-20418](task) been done": {asks: tasks, task: PT-20418}
- role: operator
  "where do i find batch [L260330](batch)": {asks: on_hand, by: location, batch: L260330}
- role: operator
  "is [SO-41911](outbound_order) an urgent": {asks: order_detail, order: SO-41911}
  "who's it going with": {asks: order_detail, order: SO-41911}
- role: operator
  "have we any [Puppy Pads 50pk](product) at [Wakefield](warehouse)": {asks: on_hand, product: Puppy Pads 50pk, warehouse: Wakefield}
  "[Corby](warehouse)?": {asks: on_hand, product: Puppy Pads 50pk, warehouse: Corby}
- role: operator
  "book 3 of the [Wild Bird Seed 20kg](product) as damaged, mice have been at them": {asks: edit}
- "What's dropped below safety stock?": {asks: products, below_safety_stock: yes}
- "I'm putting an order together for [Pennine Feeds](supplier). Which of their lines are running low?": {asks: products, below_safety_stock: yes, supplier: Pennine Feeds}
- "how much [Barkley Chicken Kibble 2kg](product) have we got altogether": {asks: on_hand, product: Barkley Chicken Kibble 2kg}
  "any on order?": {asks: units_on_order, product: Barkley Chicken Kibble 2kg}
  "when's that due": {asks: inbound_orders, status: open, sort: date asc, product: Barkley Chicken Kibble 2kg}
- "Which POs are past their expected date?": {asks: inbound_orders, order_type: purchase, lateness: overdue}
- "has [PO-7748](inbound_order) been booked in": {asks: delivery_detail, order: PO-7748}
  "was it all there": {asks: delivery_detail, order: PO-7748}
- "who do we get [Dental Chews Medium](product) from": {asks: product_record, product: Dental Chews Medium}
  "got a number for them?": {asks: partner_record, supplier: those}
- "open purchase orders with [Aquaflow Ltd](supplier)": {asks: inbound_orders, order_type: purchase, status: open, supplier: Aquaflow Ltd}
- "what are we completely out of": {asks: products, out_of_stock: yes}
- "Unit cost on the [Memory Foam Dog Bed XL](product) please": {asks: product_record, product: Memory Foam Dog Bed XL}
- "how many [Clumping Cat Litter 10L](product) did we ship in April": {asks: units_shipped, product: Clumping Cat Litter 10L, period: 2026-04-01..2026-04-30}
  "and March": {asks: units_shipped, product: Clumping Cat Litter 10L, period: 2026-03-01..2026-03-31}
- "deliveries expected next week": {asks: inbound_orders, period: 2026-05-18..2026-05-24, dated_by: due}
- "Any short deliveries this month?": {either: [{asks: inbound_orders, difference: short, period: 2026-05-01..2026-05-31, dated_by: done}, {asks: inbound_orders, difference: short, period: 2026-05-01..2026-05-31}]}
- "when did we last have [Rabbit Nuggets 4kg](product) in": {asks: movements, movement_type: receipt, product: Rabbit Nuggets 4kg, sort: date desc, limit: 1}
- "raise a PO for 200 [Puppy Pads 50pk](product)": {asks: edit}
- "low stock in [Small Animal](category)": {asks: products, below_safety_stock: yes, category: Small Animal}
  "only for [Corby](warehouse)": {asks: products, below_safety_stock: yes, category: Small Animal, warehouse: Corby}
- "Which supplier has sent us the most units this year?": {asks: units_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "The rep's coming in on Friday so I'd like to know how much [Whiskerton](brand) stock we're sat on": {asks: on_hand, brand: Whiskerton}
- "is [Harland Mills](supplier) putting their prices up in June": cannot
- "what's the safety stock for [Flea Spot-On 3pk](product)": {either: [{asks: product_record, product: Flea Spot-On 3pk}, {asks: safety_stock, product: Flea Spot-On 3pk}]}
- "what hasn't sold in the last 60 days": {asks: on_hand, by: product, days_idle: {at_least: 60}}
- "Has [SO-41790](outbound_order) been despatched?": {asks: order_detail, order: SO-41790}
  "tracking number?": {asks: order_detail, order: SO-41790}
- "I've got [Paws Corner Ilkley](customer) on the phone, what have they got outstanding with us": {asks: orders, status: open, customer: Paws Corner Ilkley}
- "when is [SO-41866](outbound_order) due to go": {asks: order_detail, order: SO-41866}
- "Could you list the orders for [Fetch & Co](customer) this month please": {asks: orders, customer: Fetch & Co, period: 2026-05-01..2026-05-31}
- "whose order is [15502938471120](outbound_order)": {asks: order_detail, order: "15502938471120"}
- "Did [SO-41655](outbound_order) go out complete? They reckon they're two bags short.": {asks: order_detail, order: SO-41655}
- "can we cover 40 [Reflective Lead 120cm](product)": {asks: available, product: Reflective Lead 120cm}
  "how many are reserved": {asks: locked, product: Reflective Lead 120cm}
- "late orders for [Scotland](region)": {either: [{asks: orders, lateness: overdue, region: Scotland}, {asks: orders, lateness: [overdue, late], region: Scotland}]}
- "contact for [Dales Vet Group](customer)": {asks: partner_record, customer: Dales Vet Group}
- "any returns waiting to be received": {asks: inbound_orders, order_type: return, status: open}
- "what was the last order from [Muddy Mutts](customer)": {asks: orders, customer: Muddy Mutts, sort: date desc, limit: 1}
  "has it left": {either: [{asks: order_detail, order: those}, {asks: orders, customer: Muddy Mutts, sort: date desc, limit: 1}]}
  "who took it": {either: [{asks: order_detail, order: as before}, {asks: order_detail, order: those}]}
- "Cancel [SO-41920](outbound_order) please, they ordered twice": {asks: edit}
- "has the parcel for [SO-41701](outbound_order) been signed for": cannot
- "How many new orders came in today?": {asks: orders, period: 2026-05-13..2026-05-13}
- "anything urgent open for [Pet Barn Hexham](customer)": {asks: orders, status: open, priority: urgent, customer: Pet Barn Hexham}
- "what went out on [Palletways](carrier) yesterday": {either: [{asks: orders, status: shipped, dated_by: done, carrier: Palletways, period: 2026-05-12..2026-05-12}, {asks: units_shipped, by: product, carrier: Palletways, period: 2026-05-12..2026-05-12}]}
- "remind me what's on [SO-41839](outbound_order)": {asks: order_detail, order: SO-41839}
- "which open orders have [Tropical Flakes 200g](product) on them": {asks: orders, status: open, product: Tropical Flakes 200g}
- "Sorry, me again. Has return [RT-0412](inbound_order) come back yet?": {asks: delivery_detail, order: RT-0412}
- "what goes out of date in the next 30 days": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}
  "make it 60": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}
  "just [Cat Food](category)": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}, category: Cat Food}
- "Is there anything already expired on the racks?": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "adjustments made this week": {asks: movements, movement_type: adjustment, period: 2026-05-11..2026-05-17}
  "who did them": {either: [{asks: movements, movement_type: adjustment, period: 2026-05-11..2026-05-17, by: operator}, {asks: movements, movement_type: adjustment, period: 2026-05-11..2026-05-17}]}
- "how did count [SC-0219](stocktake) come out": {asks: [gains, losses], stocktake: SC-0219}
- "damaged stock at [Wakefield](warehouse)": {either: [{asks: on_hand, stock_type: damaged, warehouse: Wakefield}, {asks: on_hand, by: product, stock_type: damaged, warehouse: Wakefield}]}
- "when was [A-07-01](location) last counted": {asks: count_progress, location: A-07-01, with: {latest: true}}
- "I'm six adrift on [Dental Chews Medium](product), show me its movements since the 1st": {asks: movements, product: Dental Chews Medium, period: 2026-05-01..}
- "which counts had discrepancies in May": {asks: lines_counted, by: stocktake, difference: [short, over], period: 2026-05-01..2026-05-31}
- "what's frozen at the moment": {asks: on_hand, by: product, stock_type: frozen}
- "transfers yesterday": {asks: movements, movement_type: transfer, period: 2026-05-12..2026-05-12}
- "[Meadow Hay 5kg](product) by batch please": {asks: on_hand, by: batch, product: Meadow Hay 5kg}
- "any stock counts still open": {asks: count_progress, with: {status: open}}
  "at [Corby](warehouse)?": {asks: count_progress, warehouse: Corby, with: {status: open}}
- "what has [Gareth Pryce](operator) adjusted this month": {asks: movements, movement_type: adjustment, operator: Gareth Pryce, period: 2026-05-01..2026-05-31}
- "How full is zone [B](zone)?": {asks: utilisation, zone: B}
- "set [B-03-02](location) to 48": {asks: edit}
- "Biggest count variances last month, auditors will want them": {asks: [gains, losses], by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "what's been in and out of [D-01-04](location) this week": {asks: movements, location: D-01-04, period: 2026-05-11..2026-05-17}
- "value of stock in [Corby](warehouse)": {asks: stock_value, warehouse: Corby}
  "and [Wakefield](warehouse)": {asks: stock_value, warehouse: Wakefield}
- "has anybody written off any [Wild Bird Seed 20kg](product) lately": {either: [{asks: units_adjusted_down, product: Wild Bird Seed 20kg, period: 2026-04-14..2026-05-13}, {asks: movements, movement_type: adjustment, product: Wild Bird Seed 20kg, period: 2026-04-14..2026-05-13}]}
- "how many [Scratch Post Tall](product) are actually free to sell": {asks: available, product: Scratch Post Tall}
- role: customer
  "How much stock have we got with you at the moment?": {asks: on_hand}
- role: customer
  "Hello, have all of our orders gone today?": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "Which ones haven't?": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
- role: customer
  "how many [Venison Bites 100g](product) left": {asks: on_hand, product: Venison Bites 100g}
  "and the [Duck Bites 100g](product)": {asks: on_hand, product: Duck Bites 100g}
- role: customer
  "We've a promotion starting Monday. Is anything of ours running low?": {asks: products, below_safety_stock: yes}
- role: customer
  "Has our delivery [PO-7760](inbound_order) arrived with you?": {asks: delivery_detail, order: PO-7760}
- role: customer
  "anything of mine expiring before the end of July": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-31}}
- role: customer
  "What do you charge per pallet per week?": cannot
- role: customer
  "Tracking for [SO-41811](outbound_order) please": {asks: order_detail, order: SO-41811}
- role: customer
  "how many units did you send out for us last week": {asks: units_shipped, period: 2026-05-04..2026-05-10}
  "and the week before": {asks: units_shipped, period: 2026-04-27..2026-05-03}
- role: customer
  "Is any of our stock damaged?": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, by: product, stock_type: damaged}]}
- role: customer
  "which site is our [Raw Beef Mince 1kg](product) held at": {asks: on_hand, by: warehouse, product: Raw Beef Mince 1kg}
- role: customer
  "what were our best sellers in April": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- role: customer
  "Are any of our orders running late?": {asks: orders, lateness: overdue}
- role: customer
  "Our figures don't tally with yours, have there been any adjustments to our stock this month?": {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- role: customer
  "can you change the delivery address on [SO-41898](outbound_order)": {asks: edit}
- role: customer
  "what's booked to come in for us this week": {either: [{asks: inbound_orders, period: 2026-05-11..2026-05-17, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-11..2026-05-17, dated_by: due}]}
- role: customer
  "Did [Fetch & Co](customer) get their order shipped?": {either: [{asks: orders, customer: Fetch & Co}, {asks: orders, customer: Fetch & Co, sort: date desc, limit: 1}]}
  "what was in it": {asks: order_detail, order: those}
- role: customer
  "When did you last count our [Venison Bites 100g](product)?": {asks: count_progress, product: Venison Bites 100g, with: {latest: true}}
- "Orders shipped last week by site": {asks: orders, status: shipped, dated_by: done, by: warehouse, period: 2026-05-04..2026-05-10}
- "top 10 products by units shipped this month": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}
  "bottom 10?": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: asc, limit: 10}
- "What was our on-time despatch in April?": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
  "and so far in May": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
- "Board pack's due tomorrow. Total stock value by category please.": {asks: stock_value, by: category}
- "who were our five biggest customers last quarter": {asks: units_shipped, by: customer, period: 2026-01-01..2026-03-31, sort: desc, limit: 5}
- "units received per day this week": {asks: units_received, by: day, period: 2026-05-11..2026-05-17}
- "how does this month compare to last for orders shipped": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31, compare: previous}
- "bin utilisation for each warehouse": {asks: utilisation, by: warehouse}
- "Which carrier had the most orders in April?": {asks: orders, by: carrier, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "what's the overtime bill this month": cannot
- "count accuracy for April": {asks: count_accuracy, period: 2026-04-01..2026-04-30}
  "by site": {asks: count_accuracy, period: 2026-04-01..2026-04-30, by: warehouse}
- "how much stock does each owner hold": {asks: on_hand, by: owner}
- "average time from order to despatch last month": {asks: order_cycle_time, period: 2026-04-01..2026-04-30}
- "Give me a quick rundown of today": cannot
- "can you put that in a spreadsheet for me": {asks: export}
- "how many deliveries did we take in last week": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-04..2026-05-10}
  "by supplier": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-04..2026-05-10, by: supplier}
- "picks per person this week": {either: [{asks: units_picked, by: operator, period: 2026-05-11..2026-05-17}, {asks: tasks, task_kind: picking, status: done, dated_by: done, by: operator, period: 2026-05-11..2026-05-17}]}
- "Who has had batch [L260118](batch)?": {asks: units_shipped, by: customer, batch: L260118}
  "how much of it is still here": {asks: on_hand, batch: L260118}
  "which bins": {asks: on_hand, by: location, batch: L260118}
- "when did [L260118](batch) come in and who from": {either: [{asks: movements, movement_type: receipt, batch: L260118}, {asks: trace, batch: L260118}]}
- "Possible salmonella on [Raw Beef Mince 1kg](product). What batches are we holding?": {asks: on_hand, by: batch, product: Raw Beef Mince 1kg}
- "freeze everything from batch [L260118](batch)": {asks: lock, batch: L260118}
- "which orders did lot [L260204](batch) ship on": {either: [{asks: units_shipped, by: order, batch: L260204}, {asks: orders, batch: L260204}]}
- "full movement history for [L260204](batch)": {either: [{asks: movements, batch: L260204}, {asks: trace, batch: L260204}]}
- "did any of [L251209](batch) go to [Dales Vet Group](customer)": {asks: units_shipped, batch: L251209, customer: Dales Vet Group}
- "Which PO was batch [L260302](batch) received against?": {either: [{asks: movements, movement_type: receipt, batch: L260302}, {asks: inbound_orders, order_type: purchase, batch: L260302}]}
  "and which customers got it": {asks: units_shipped, by: customer, batch: L260302}
- "customers who've had [Salmon Cat Pouch 85g](product) since 1 April": {asks: units_shipped, by: customer, product: Salmon Cat Pouch 85g, period: 2026-04-01..}
- "is [L260118](batch) all frozen now? Trading Standards are asking": {either: [{asks: on_hand, by: stock_type, batch: L260118}, {asks: on_hand, stock_type: frozen, batch: L260118}]}
- "how many units of [L251209](batch) did we receive": {asks: units_received, batch: L251209}
- "what sort of things can I ask you": {asks: help}
- "do I have to tell the FSA about this": cannot
- "phone number for [Northfield Proteins](supplier)": {asks: partner_record, supplier: Northfield Proteins}
- role: operator
  "got a gap on the shelf, is there any [Catnip Mouse](product) in the building": {asks: on_hand, product: Catnip Mouse}
- "I'm off tomorrow, so which urgent orders are due then?": {asks: orders, priority: urgent, period: 2026-05-14..2026-05-14, dated_by: due}
