- "how many orders went out yesterday": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "What share of May orders came in as urgent?": {asks: orders, period: 2026-05-01..2026-05-31, part: {priority: urgent}}
- role: operator
  "whats in [SC-01-04](location)": {asks: on_hand, location: SC-01-04, by: product}
  "how many of the [interferon](product)": {asks: on_hand, location: SC-01-04, product: interferon}
- "how many units are we still waiting on for [Suzhou](warehouse)": {asks: units_on_order, warehouse: Suzhou}
- "[baby wipes](product) stock": {asks: on_hand, product: baby wipes}
  "how many did we ship in the last 30 days": {asks: units_shipped, product: baby wipes, period: 2026-04-14..2026-05-13}
- "Did [CK260915012](outbound_order) ship in full? If not how many short": {asks: order_detail, order: CK260915012}
- "How much freight did we charge on [CK260914001](outbound_order)?": cannot
- "batches expiring in the next 60 days": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 60}}
  "only the ones in [Suzhou](warehouse)": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 60}, warehouse: Suzhou}
- role: customer
  "How many units of ours were received in May?": {asks: units_received, period: 2026-05-01..2026-05-31}
- role: customer
  "show me the [amoxicillin](product) stock": {asks: on_hand, product: amoxicillin}
- "who supplied [L2605H69](batch)": {either: [{asks: units_received, batch: L2605H69, by: supplier}, {asks: inbound_orders, batch: L2605H69}]}
- "What's late? Anything past its due time that hasn't left, both sites": {asks: orders, lateness: overdue}
- "what have we still got to get out the door by close of play today": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
- "what deliveries are booked in for tomorrow": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "just the [Bristol](warehouse) ones": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: Bristol}
- "when is the reach truck due its service": cannot
- "how many new orders dropped in since midnight": {either: [{asks: orders, period: 2026-05-13..2026-05-13}, {asks: orders, period: 2026-05-13..2026-05-13, times: "00:00.."}]}
- "move [AKHAN](operator)'s picks over to [MNOWAK](operator)": {asks: edit}
- role: operator
  "how many lines i done yesterday": {either: [{asks: tasks, status: done, dated_by: done, operator: "@me", period: 2026-05-12..2026-05-12}, {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: "@me", period: 2026-05-12..2026-05-12}]}
- role: operator
  "how many [spades](product) we got in [glasgow](warehouse)": {asks: on_hand, product: spades, warehouse: glasgow}
  "where": {asks: on_hand, product: spades, warehouse: glasgow, by: location}
- role: operator
  "whats on [SO-48591](outbound_order)": {asks: order_detail, order: SO-48591}
- role: operator
  "where are the [stepladders](product) in [Bristol](warehouse)": {asks: on_hand, product: stepladders, warehouse: Bristol, by: location}
  "how many of them damaged": {either: [{asks: on_hand, product: stepladders, warehouse: Bristol, by: location, stock_type: damaged}, {asks: on_hand, product: stepladders, warehouse: Bristol, stock_type: damaged}]}
- "What are we completely out of?": {asks: products, out_of_stock: yes}
- "What's outstanding with [Holbeach](supplier)?": {asks: inbound_orders, supplier: Holbeach, status: open}
  "which of those are late": {asks: inbound_orders, supplier: Holbeach, status: open, lateness: overdue}
- "What's the [lawn seed](product) position?": {asks: on_hand, product: lawn seed}
  "any more coming?": {either: [{asks: units_on_order, product: lawn seed}, {asks: inbound_orders, product: lawn seed, status: open}, {asks: inbound_orders, product: lawn seed, status: open, sort: date asc}]}
- "POs due in next week": {either: [{asks: inbound_orders, order_type: purchase, period: 2026-05-18..2026-05-24, dated_by: due}, {asks: inbound_orders, period: 2026-05-18..2026-05-24, dated_by: due}]}
- "[brown fence paint](product), how many tins free to sell": {asks: available, product: brown fence paint}
  "and the [green](product)": {asks: available, product: green}
  "just [Glasgow](warehouse)": {asks: available, product: green, warehouse: Glasgow}
- "What's still open for [Severn Landscapes](customer)?": {asks: orders, customer: Severn Landscapes, status: open}
- "Last order we shipped to [Exmoor Farm Stores](customer)?": {either: [{asks: orders, customer: Exmoor Farm Stores, status: shipped, sort: date desc, limit: 1}, {asks: orders, customer: Exmoor Farm Stores, status: shipped, dated_by: done, sort: date desc, limit: 1}]}
  "tracking?": {either: [{asks: order_detail, order: those}, {asks: order_detail, order: row 1}]}
- "[Toolbarn](customer) orders that went out yesterday or today": {asks: orders, customer: Toolbarn, status: shipped, dated_by: done, period: 2026-05-12..2026-05-13}
- "any [water butts](product) at all, either warehouse?": {either: [{asks: on_hand, product: water butts}, {asks: on_hand, product: water butts, by: warehouse}]}
- "[Brightside](customer) want to know what of theirs is due to go tomorrow": {either: [{asks: orders, customer: Brightside, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, customer: Brightside, status: open, period: 2026-05-14..2026-05-14, dated_by: due}]}
- "What's out of date and still on the shelf? Batch numbers please": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "net stock adjustment for April in units": {either: [{asks: net_change, movement_type: adjustment, period: 2026-04-01..2026-04-30}, {asks: [units_adjusted_up, units_adjusted_down], period: 2026-04-01..2026-04-30}]}
- "who did [CC-419](stocktake) and how many lines were wrong": {either: [{asks: count_progress, stocktake: CC-419}, {asks: lines_counted, stocktake: CC-419, difference: [short, over], by: operator}, [{asks: count_progress, stocktake: CC-419}, {asks: lines_counted, stocktake: CC-419, difference: [short, over]}], [{asks: lines_counted, stocktake: CC-419, by: operator}, {asks: lines_counted, stocktake: CC-419, difference: [short, over]}]]}
- "[nematodes](product) stock by batch": {asks: on_hand, product: nematodes, by: batch}
  "how many of those are expired": {asks: on_hand, product: nematodes, by: batch, days_to_expiry: {below: 0}}
- "[seed potato](product) stock please": {asks: on_hand, product: seed potato}
  "how much of it is still in date": {either: [{asks: on_hand, product: seed potato, days_to_expiry: {at_least: 0}}, {asks: available, product: seed potato}]}
- role: customer
  "How many units of ours are you holding in total?": {asks: on_hand}
- role: customer
  "Which of our inbound deliveries should have arrived by now but haven't?": {asks: inbound_orders, lateness: overdue}
- role: customer
  "how many [drills](product) can we actually sell right now": {asks: available, product: drills}
- role: customer
  "our open orders": {asks: orders, status: open}
  "which are going from [Glasgow](warehouse)": {asks: orders, status: open, warehouse: Glasgow}
- "Supplier has recalled [slug pellets](product) batch [L2604-268](batch). Which customers received it?": {either: [{asks: units_shipped, product: slug pellets, batch: L2604-268, by: customer}, {asks: trace, product: slug pellets, batch: L2604-268}]}
- "Is any of lot [L2606-387](batch) allocated to an order that hasn't gone yet? I need to stop it": {asks: orders, batch: L2606-387, status: open}
- "Have Trading Standards been told about the [slug pellets](product)?": cannot
- "What are the serial numbers of the [drills](product) we sent to [Toolbarn](customer)?": cannot
- "units shipped last week, both sites together": {asks: units_shipped, period: 2026-05-04..2026-05-10}
- "average hours from order creation to dispatch for orders shipped in May": {asks: order_cycle_time, period: 2026-05-01..2026-05-31}
- "how many orders came in yesterday": {asks: orders, period: 2026-05-12..2026-05-12}
  "how many of those have shipped already?": {asks: orders, period: 2026-05-12..2026-05-12, status: shipped}
- role: operator
  "how many units do I still have to pick": {either: [{asks: units_left, task_kind: picking, operator: "@me"}, {asks: units_left, operator: "@me"}]}
- role: operator
  "[truck battery](product) [foshan](warehouse) location": {asks: on_hand, product: truck battery, warehouse: foshan, by: location}
- "Which [tyres](category) are under safety stock?": {asks: products, category: tyres, below_safety_stock: yes}
- "Any products with stock but no shipments in the past 30 days?": {either: [{asks: on_hand, by: product, slow_mover: yes}, {asks: on_hand, by: product, slow_mover: yes, period: 2026-04-14..2026-05-13}, {asks: on_hand, by: product, days_idle: {at_least: 30}}, {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, units_shipped: {at_most: 0}}]}
- "show me [RK260420-01](inbound_order)": {asks: delivery_detail, order: RK260420-01}
  "how many [sport tyres](product) on it?": {either: [{asks: delivery_detail, order: RK260420-01, product: sport tyres}, {asks: delivery_detail, order: RK260420-01}, {asks: units_planned, order: RK260420-01, product: sport tyres}]}
- "Which customers are waiting on overdue orders?": {asks: orders, lateness: overdue, by: customer}
- "how many units have been picked so far on [CK260420-015](outbound_order)": {asks: order_detail, order: CK260420-015}
- "why did the customer cancel [CK260418-002](outbound_order)?": cannot
- "count accuracy on [PD260403-01](stocktake), % of lines that matched": {asks: count_accuracy, stocktake: PD260403-01}
- "capacity of bin [CT-04-4](location) and how much is in it": {either: [{asks: location_fill, location: CT-04-4}, {asks: location_record, location: CT-04-4}, [{asks: location_record, location: CT-04-4}, {asks: on_hand, location: CT-04-4}]]}
- role: customer
  "Are any of our orders overdue? Which?": {asks: orders, lateness: overdue}
- role: customer
  "how many units did you receive for us last week": {asks: units_received, period: 2026-05-04..2026-05-10}
- role: customer
  "Show me [HZ01](owner)'s shipments for May": {either: [{asks: units_shipped, owner: HZ01, period: 2026-05-01..2026-05-31}, {asks: orders, owner: HZ01, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}, {asks: movements, owner: HZ01, movement_type: shipment, period: 2026-05-01..2026-05-31}]}
- "Which batches of [brake fluid](product) went to [KH07](customer)?": {asks: units_shipped, product: brake fluid, customer: KH07, by: batch}
- "How many customers have replied to the recall notice for [L260116A](batch)?": cannot
- "how many orders did we ship yesterday": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "top 3 pickers in April by units": {asks: units_picked, by: operator, period: 2026-04-01..2026-04-30, sort: desc, limit: 3}
- "units shipped so far this month, [reno](warehouse) vs [columbus](warehouse)": {asks: units_shipped, warehouse: [reno, columbus], by: warehouse, period: 2026-05-01..2026-05-31}
- "how many lines did [MTORRES](operator) pick last week": {asks: tasks, operator: MTORRES, task_kind: picking, status: done, dated_by: done, period: 2026-05-04..2026-05-10}
  "what about [DBOYD](operator)": {asks: tasks, operator: DBOYD, task_kind: picking, status: done, dated_by: done, period: 2026-05-04..2026-05-10}
- role: operator
  "where is [rose toner](product) in [reno](warehouse)": {asks: on_hand, product: rose toner, warehouse: reno, by: location}
- role: operator
  "which lot for the [vit c serum](product) on [SO-40572](outbound_order)": {either: [{asks: tasks, product: vit c serum, order: SO-40572, task_kind: picking}, {asks: tasks, product: vit c serum, order: SO-40572, task_kind: picking, by: batch}, {asks: units_shipped, product: vit c serum, order: SO-40572, by: batch}, {asks: order_detail, order: SO-40572}, {asks: order_detail, product: vit c serum, order: SO-40572}]}
- role: operator
  "how many units did i pick last week": {asks: units_picked, operator: "@me", period: 2026-05-04..2026-05-10}
- role: operator
  "[retinol cream](product) [columbus](warehouse) which lot expires first": {asks: earliest_expiry, product: retinol cream, warehouse: columbus, by: batch, sort: asc, limit: 1}
- "What's below safety stock?": {asks: products, below_safety_stock: yes}
- "open POs with [Keystone Chemical](supplier)": {asks: inbound_orders, supplier: Keystone Chemical, order_type: purchase, status: open}
  "how many units across those": {either: [{asks: units_on_order, supplier: Keystone Chemical}, {asks: units_planned, supplier: Keystone Chemical, order_type: purchase, status: open}, {asks: units_on_order, supplier: Keystone Chemical, order_type: purchase, status: open}]}
- "who do we buy [nitrile gloves](product) from": {asks: product_record, product: nitrile gloves}
- "What are our payment terms with [Pacifica Labs](supplier)?": cannot
- "Customer says [SO-40527](outbound_order) was short. How many units were missing?": {asks: order_detail, order: SO-40527}
- "What was the last order we shipped to [Polished Nail Lounge](customer)?": {either: [{asks: orders, customer: Polished Nail Lounge, status: shipped, sort: date desc, limit: 1}, {asks: orders, customer: Polished Nail Lounge, status: shipped, dated_by: done, sort: date desc, limit: 1}]}
- "do we have [eyeshadow palettes](product) available in [Reno](warehouse)": {asks: available, product: eyeshadow palettes, warehouse: Reno}
  "how about [Columbus](warehouse)": {asks: available, product: eyeshadow palettes, warehouse: Columbus}
- "what did we send [Jade Garden Spa](customer) last week, order numbers pls": {either: [{asks: orders, customer: Jade Garden Spa, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}, {asks: units_shipped, customer: Jade Garden Spa, by: order, period: 2026-05-04..2026-05-10}]}
- "What expires in the next 30 days?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- "net inventory adjustment in units for April": {either: [{asks: net_change, movement_type: adjustment, period: 2026-04-01..2026-04-30}, {asks: [units_adjusted_up, units_adjusted_down], period: 2026-04-01..2026-04-30}]}
- "who did count [CC-107](stocktake)": {either: [{asks: count_progress, stocktake: CC-107}, {asks: lines_counted, stocktake: CC-107, by: operator}]}
- "whats still sitting on the receiving docks": {either: [{asks: on_hand, by: product, zone_type: receiving}, {asks: tasks, task_kind: putaway, status: open}, {asks: on_hand, by: product, location_type: receiving}]}
- role: customer
  "How many units do you hold for us in total?": {asks: on_hand}
- role: customer
  "How much stock is [Velvetine](owner) keeping with you?": {asks: on_hand, owner: Velvetine}
- role: customer
  "What's our storage bill for April?": cannot
- role: customer
  "what did you receive for us yesterday": {either: [{asks: units_received, by: product, period: 2026-05-12..2026-05-12}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-12..2026-05-12}]}
- "any unshipped orders holding [L26118G](batch) that I need to stop": {asks: orders, batch: L26118G, status: open}
- "what product is [L26110H](batch)": {either: [{asks: on_hand, batch: L26110H, by: product}, {asks: trace, batch: L26110H}]}
  "which orders did it ship on": {either: [{asks: units_shipped, batch: L26110H, by: order}, {asks: orders, batch: L26110H}, {asks: orders, batch: L26110H, status: shipped}]}
- "trace lot [L26101C](batch)": {asks: trace, batch: L26101C}
  "which customers has it shipped to": {asks: units_shipped, batch: L26101C, by: customer}
  "any open orders still on it?": {asks: orders, batch: L26101C, status: open}
- "customers who got [L26099A](batch)": {asks: units_shipped, batch: L26099A, by: customer}
  "which of them took the most": {asks: units_shipped, batch: L26099A, by: customer, sort: desc, limit: 1}
- role: operator
  "A customer wants a big order. How much [jasmine tea](product) is actually available?": {asks: available, product: jasmine tea}
- role: operator
  "stock for [OD-3104](product) and [OD-3007](product)": {asks: on_hand, product: [OD-3104, OD-3007], by: product}
- role: operator
  "which bin is batch [L2604-313](batch) in": {asks: on_hand, batch: L2604-313, by: location}
- "Is the [camping tarp](product) under its safety stock?": {either: [{asks: products, product: camping tarp, below_safety_stock: yes}, {asks: shortfall, product: camping tarp}, {asks: shortfall, product: camping tarp, by: product}, {asks: [available, safety_stock], product: camping tarp}]}
- "Which batches expire in the next 14 days?": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 14}}
- "Which PO did lot [L2605-391](batch) come in on?": {either: [{asks: inbound_orders, batch: L2605-391}, {asks: inbound_orders, batch: L2605-391, order_type: purchase}, {asks: units_received, batch: L2605-391, by: order}]}
- role: operator
  "I need a free spot. Which locations in [F1](zone) are empty?": {asks: storage_locations, zone: F1, occupancy: empty}
- role: operator
  "Which product has barcode [0407310031029](product)?": {asks: product_record, product: "0407310031029"}
- "Which [hiking gear](category) items are expiry managed?": {asks: product_list, category: hiking gear, with: {expiry_managed: true}}
- "Which inbound orders are late?": {either: [{asks: inbound_orders, lateness: overdue}, {asks: inbound_orders, lateness: [overdue, late]}]}
- role: operator
  "The driver's asking: how many units are still outstanding on [PO-50173](inbound_order)?": {asks: delivery_detail, order: PO-50173}
- role: operator
  "Show open picking tasks": {asks: tasks, task_kind: picking, status: open}
- "What were the gains and losses on [CNT-605](stocktake)?": {asks: [gains, losses], stocktake: CNT-605}
- "How many units did [Chengdu](warehouse) receive last month?": {asks: units_received, warehouse: Chengdu, period: 2026-04-01..2026-04-30}
- "How did last week's shipments compare with the week before?": {either: [{asks: units_shipped, period: 2026-05-04..2026-05-10, compare: previous}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10, compare: previous}]}
- "Return rate for [OD-3003](product) over the last 60 days?": {asks: return_rate, product: OD-3003, period: 2026-03-15..2026-05-13}
- "Please lock 25 units of [PT-2003](product)": {asks: lock, product: PT-2003, with: {quantity: 25}}
- role: operator
  "[od-3202](product)": {asks: on_hand, product: od-3202}
- role: customer
  "Which of my batches have expired?": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "Units shipped in April?": {asks: units_shipped, period: 2026-04-01..2026-04-30}
  "just [Chengdu](warehouse)": {asks: units_shipped, period: 2026-04-01..2026-04-30, warehouse: Chengdu}
- role: operator
  "[CF-1304](product)": {asks: on_hand, product: CF-1304}
  "how many are available": {asks: available, product: CF-1304}
- "Change the quantity in [H1-01-4](location) to 130": {asks: edit}
- "Which products are made in Japan?": cannot
- "How far short of safety stock are we on [water purification tablets](product)?": {either: [{asks: shortfall, product: water purification tablets}, {asks: shortfall, product: water purification tablets, by: product}]}
