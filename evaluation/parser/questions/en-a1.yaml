- "whats still to go out of [Wakefield](warehouse) today": {asks: orders, status: open, warehouse: Wakefield, period: ..2026-05-13, dated_by: due}
- "any urgents not picked yet": {asks: orders, priority: urgent, status: [pending, picking]}
  "who's on them": {either: [{asks: tasks, by: operator, order: those}, {asks: tasks, by: operator, order: those, status: open}, {asks: tasks, order: those, task_kind: picking}]}
- "how far through is wave [W0513-04](wave)": {asks: tasks, by: status, wave: W0513-04}
- "[Palletways](carrier) are here at 4, which of theirs aren't ready": {asks: orders, carrier: Palletways, status: [pending, picking]}
- "picks per person since this morning": {asks: tasks, by: operator, task_kind: picking, status: done, period: 2026-05-13..2026-05-13, dated_by: done}
- "has [Darren](operator) got anything open or is he stood about": {asks: tasks, operator: Darren, status: open}
- "what did we leave behind yesterday": {either: [{asks: orders, status: open, period: ..2026-05-12, dated_by: due}, {asks: orders, status: open, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: orders, lateness: [overdue, late], period: 2026-05-12..2026-05-12, dated_by: due}]}
- "how many deliveries are we still waiting on today": {either: [{asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: open, period: ..2026-05-13, dated_by: due}]}
  "any of it [chilled](storage)?": {either: [{asks: inbound_orders, status: open, storage: chilled, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: open, storage: chilled, period: ..2026-05-13, dated_by: due}]}
  "and tomorrow": {asks: inbound_orders, status: open, storage: chilled, period: 2026-05-14..2026-05-14, dated_by: due}
- "move [Kasia](operator)'s picks over to [Liam](operator) shes gone home poorly": {asks: edit}
- "oldest putaway thats not been done": {asks: tasks, task_kind: putaway, status: open, sort: date asc, limit: 1}
- "Have we got any empty bins in the [Chiller](zone) at [Avonmouth](warehouse)": {asks: storage_locations, occupancy: empty, zone: Chiller, warehouse: Avonmouth}
- "[SO-48213](outbound_order) why is it still sat there": {asks: why_held, order: SO-48213}
  "which line": {either: [{asks: why_held, order: SO-48213}, {asks: order_detail, order: SO-48213}]}
  "have we got it in another bin": {asks: on_hand, by: location, product: those}
- "who's on lates tomorrow": cannot
- "short picks today": {either: [{asks: tasks, task_kind: picking, difference: short, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: tasks, task_kind: picking, difference: short, status: done, period: 2026-05-13..2026-05-13, dated_by: done}]}
- role: operator
  "where is [oat milk barista 1L](product)": {asks: on_hand, by: location, product: oat milk barista 1L}
- role: operator
  "[A-14-02](location) what should be inside": {asks: on_hand, by: product, location: A-14-02}
- role: operator
  "my tasks, [Marek](operator)": {either: [{asks: tasks, operator: Marek, status: open}, {asks: tasks, operator: Marek}]}
- role: operator
  "[5060418327714](product)": {asks: on_hand, product: "5060418327714"}
- role: operator
  "bin is empty for [chopped tomatoes 400g](product), where is more": {asks: on_hand, by: location, product: chopped tomatoes 400g}
  "which one has shortest date": {either: [{asks: earliest_expiry, by: batch, product: chopped tomatoes 400g, sort: asc, limit: 1}, {asks: earliest_expiry, by: location, product: chopped tomatoes 400g, sort: asc, limit: 1}]}
- role: operator
  "driver from [Dales Dairy](supplier) is on gate, what is PO number": {asks: inbound_orders, supplier: Dales Dairy, status: open}
  "how many cases he should have": {either: [{asks: units_planned, supplier: Dales Dairy, status: open}, {asks: units_planned, order: those}, {asks: units_on_order, supplier: Dales Dairy}]}
- role: operator
  "where i put [PT-20931](task)": {asks: tasks, task: PT-20931}
- role: operator
  "[garlic butter](product) goes to fridge or freezer?": {asks: product_record, product: garlic butter}
- role: operator
  "is [C-03-01](location) blocked": {asks: location_record, location: C-03-01}
- role: operator
  "scanner not connect again": cannot
- role: operator
  "how heavy is one [rapeseed oil 20L](product)": {asks: product_record, product: rapeseed oil 20L}
- role: operator
  "what is left to receive on [PO-7741](inbound_order)": {either: [{asks: delivery_detail, order: PO-7741}, {asks: units_on_order, by: product, order: PO-7741}]}
- role: operator
  "i find pallet with only label [L26097](batch), what is it": {asks: on_hand, by: product, batch: L26097}
  "where it should be": {asks: on_hand, by: location, batch: L26097}
- role: operator
  "how many picks i did today": {asks: tasks, task_kind: picking, status: done, operator: "@me", period: 2026-05-13..2026-05-13, dated_by: done}
- "Which lines are below safety stock?": {asks: products, below_safety_stock: yes}
  "Just the [Pennine Bakery](supplier) ones please": {asks: products, below_safety_stock: yes, supplier: Pennine Bakery}
  "Is anything already on order for those?": {either: [{asks: units_on_order, by: product, product: those}, {asks: units_on_order, product: those}, {asks: inbound_orders, status: open, product: those}]}
- "When is [PO-7758](inbound_order) due in?": {asks: delivery_detail, order: PO-7758}
- "Who do we normally get [basmati rice 10kg](product) from?": {asks: product_record, product: basmati rice 10kg}
- "Overdue purchase orders please, oldest first.": {asks: inbound_orders, order_type: purchase, lateness: overdue, sort: date asc}
- "Do you have a phone number for [Severn Vale Juices](supplier)?": {asks: partner_record, supplier: Severn Vale Juices}
- "How much [cloudy lemonade 330ml](product) have we sold in the last four weeks?": {asks: units_shipped, product: cloudy lemonade 330ml, period: 2026-04-16..2026-05-13}
  "And how long will what we have last at that rate?": {asks: days_of_cover, product: cloudy lemonade 330ml}
- "Did [Iberica Foods](supplier) deliver in full on Monday?": {either: [{asks: supplier_fill_rate, supplier: Iberica Foods, period: 2026-05-11..2026-05-11}, {asks: inbound_orders, supplier: Iberica Foods, difference: short, period: 2026-05-11..2026-05-11, dated_by: done}, {asks: inbound_orders, supplier: Iberica Foods, status: completed, period: 2026-05-11..2026-05-11, dated_by: done}]}
- "What are we paying for [mature cheddar 5kg](product)?": {asks: product_record, product: mature cheddar 5kg}
- "Is olive oil likely to go up again this summer?": cannot
- "Bank holiday coming up, so can I see stock on all [soft drinks](category) across both sites": {either: [{asks: on_hand, by: [product, warehouse], category: soft drinks}, {asks: on_hand, by: product, category: soft drinks}, {asks: on_hand, by: warehouse, category: soft drinks}]}
- "Which suppliers have been late most often since March?": {either: [{asks: inbound_orders, by: supplier, lateness: late, period: 2026-03-01.., dated_by: done, sort: desc, limit: 10}, {asks: supplier_on_time_rate, by: supplier, period: 2026-03-01.., sort: asc, limit: 10}]}
- "Total value of open POs": {asks: value_on_order}
- "When did we last have [clotted cream](product) in?": {asks: movements, movement_type: receipt, product: clotted cream, sort: date desc, limit: 1}
  "How many did we take?": {asks: movements, movement_type: receipt, product: clotted cream, sort: date desc, limit: 1}
- "Anything we've completely run out of with nothing on order?": {asks: products, out_of_stock: yes, units_on_order: {at_most: 0}}
- "hiya, [The Black Bull](customer) on the phone asking where their order is": {asks: orders, customer: The Black Bull}
  "have you got a tracking number": {either: [{asks: order_detail, order: those}, {asks: orders, customer: The Black Bull}]}
- "has [SO-48177](outbound_order) gone": {asks: order_detail, order: SO-48177}
- "[Harbour Cafe](customer) reckon they only got 6 [ginger beer](product) and ordered 10, what did we send?": {either: [{asks: units_shipped, customer: Harbour Cafe, product: ginger beer}, {asks: order_lines, customer: Harbour Cafe, product: ginger beer}]}
- "can I promise 40 [sea salt crisps 40g](product) for friday": {asks: available, product: sea salt crisps 40g}
- "who's the contact at [Moorside Care Home](customer)": {asks: partner_record, customer: Moorside Care Home}
- "whose order is [15503827719402](outbound_order)": {asks: order_detail, order: "15503827719402"}
- "anything late for the [South West](region)? want to ring them before they ring me": {asks: orders, lateness: overdue, region: South West}
- "what did [Betty's Deli](customer) have last time": {asks: orders, customer: Betty's Deli, sort: date desc, limit: 1}
  "and the time before x": {either: [{asks: orders, customer: Betty's Deli, sort: date desc, limit: 2}, beyond]}
- "what time will the driver get to [St Aidan's School](customer)": cannot
- "has the return from [Crown Hotel](customer) been booked back in yet": {asks: inbound_orders, order_type: return, customer: Crown Hotel}
- "when are we getting more [elderflower cordial](product)": {asks: inbound_orders, status: open, product: elderflower cordial, sort: date asc}
  "how many orders are waiting on it": {asks: orders, status: open, product: elderflower cordial}
- "did [SO-48190](outbound_order) go [DPD](carrier) or pallet": {asks: order_detail, order: SO-48190}
- "does the [pesto 190g](product) have nuts in": cannot
- "what other sizes do we do the [wholegrain mustard](product) in": {asks: product_record, product: wholegrain mustard}
- "short dated, next 14 days": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
  "whats that worth": {either: [{asks: stock_value, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}, {asks: stock_value, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}]}
  "[Avonmouth](warehouse) only": {either: [{asks: stock_value, warehouse: Avonmouth, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}, {asks: stock_value, by: batch, warehouse: Avonmouth, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}]}
- "anything past its date still showing as good": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, stock_type: good}
- "variances on [SC-0512-02](stocktake)": {either: [{asks: [gains, losses], stocktake: SC-0512-02}, {asks: lines_counted, difference: [short, over], stocktake: SC-0512-02}]}
- "who last touched [B-07-03](location)": {asks: movements, location: B-07-03, sort: date desc, limit: 1}
- "all movements [tonic water 200ml](product) since the 1st": {asks: movements, product: tonic water 200ml, period: 2026-05-01..}
  "just the adjustments": {asks: movements, product: tonic water 200ml, movement_type: adjustment, period: 2026-05-01..}
  "who did the big one": {asks: movements, product: tonic water 200ml, movement_type: adjustment, period: 2026-05-01.., sort: quantity desc, limit: 1}
- "damaged stock by site": {asks: on_hand, by: warehouse, stock_type: damaged}
- "when was zone [D](zone) last counted": {asks: count_progress, zone: D, with: {latest: true}}
- "write off 3 [double cream 2L](product) from [CH-02-04](location), split": {asks: edit}
- "bins on hold with stock in": {either: [{asks: storage_locations, location_status: on_hold, occupancy: occupied}, {asks: on_hand, by: location, location_status: on_hold}]}
- "is there any [chilled](storage) product sat in an ambient bin": {either: [beyond, {asks: on_hand, by: zone, storage: chilled}, {asks: on_hand, by: location, storage: chilled}]}
- "[plain flour 16kg](product) on hand v reserved": {asks: [on_hand, locked], product: plain flour 16kg}
- "what hasnt moved in 90 days": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "transfers [Shaz](operator) did yesterday": {asks: movements, movement_type: transfer, operator: Shaz, period: 2026-05-12..2026-05-12}
- "did the count on [baked beans 2.6kg](product) tally": {either: [{asks: [gains, losses], product: baked beans 2.6kg}, {asks: lines_counted, product: baked beans 2.6kg}]}
  "what about the previous count": {either: [beyond, {asks: [gains, losses], by: stocktake, product: baked beans 2.6kg}]}
- role: customer
  "Afternoon, could you tell me how much of our stock you're holding at the moment?": {asks: on_hand}
- role: customer
  "How many cases of [Rhubarb Kombucha 275ml](product) are free to sell?": {asks: available, product: Rhubarb Kombucha 275ml}
  "And the [Ginger Kombucha](product)?": {asks: available, product: Ginger Kombucha}
- role: customer
  "We sent three pallets over on Monday, have they been booked in?": {either: [{asks: inbound_orders, status: completed, period: 2026-05-11.., dated_by: done}, {asks: inbound_orders, period: 2026-05-11..2026-05-11, dated_by: due}, {asks: units_received, period: 2026-05-11..}]}
- role: customer
  "Has our order for [Booths](customer) left yet?": {either: [{asks: orders, customer: Booths}, {asks: orders, customer: Booths, sort: date desc, limit: 1}]}
  "Lovely, who's carrying it?": {either: [{asks: order_detail, order: those}, {asks: orders, by: carrier, customer: Booths}]}
- role: customer
  "What's the earliest best before on anything of ours?": {either: [{asks: earliest_expiry}, {asks: earliest_expiry, by: batch, sort: asc, limit: 1}]}
- role: customer
  "Could I have a copy of April's storage invoice": cannot
- role: customer
  "What did we ship last week, by product": {asks: units_shipped, by: product, period: 2026-05-04..2026-05-10}
- role: customer
  "Has anything of ours been damaged?": {either: [{asks: on_hand, by: product, stock_type: damaged}, {asks: on_hand, stock_type: damaged}]}
- role: customer
  "It's Fiona from [Wild Ferment Co](owner). Do we have any orders that have missed their due date?": {either: [{asks: orders, owner: Wild Ferment Co, lateness: overdue}, {asks: orders, owner: Wild Ferment Co, lateness: [overdue, late]}]}
- role: customer
  "How many bins are we taking up at [Wakefield](warehouse)?": {either: [{asks: locations_in_stock, warehouse: Wakefield}, {asks: on_hand, by: location, warehouse: Wakefield}]}
- role: customer
  "Our figure for [Kimchi 350g](product) is 24 higher than yours. Has there been an adjustment?": {asks: movements, movement_type: adjustment, product: Kimchi 350g}
  "When was that?": {either: [{asks: movements, movement_type: adjustment, product: Kimchi 350g}, {asks: movements, movement_type: adjustment, product: Kimchi 350g, sort: date desc, limit: 1}]}
- role: customer
  "Can you see other companies' stock on here or only ours?": {either: [{asks: help}, cannot]}
- role: customer
  "Who's been our biggest customer this year?": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "Orders despatched last week by site": {asks: orders, by: warehouse, status: shipped, period: 2026-05-04..2026-05-10, dated_by: done}
  "versus the week before": {asks: orders, by: warehouse, status: shipped, period: 2026-05-04..2026-05-10, dated_by: done, compare: previous}
- "On time despatch % for April": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "How full is [Wakefield](warehouse)?": {asks: utilisation, warehouse: Wakefield}
  "Break that down by zone": {asks: utilisation, by: zone, warehouse: Wakefield}
- "Total stock value, split by category": {asks: stock_value, by: category}
- "Top ten products by volume shipped this month": {either: [{asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}, {asks: volume_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 10}]}
- "Are we busier than this time last month": {either: [{asks: orders, period: 2026-05-01..2026-05-31, compare: previous}, {asks: units_shipped, period: 2026-05-01..2026-05-31, compare: previous}]}
- "Average time from order placed to despatch, urgent against normal": {either: [{asks: order_cycle_time, by: priority, priority: [urgent, normal]}, {asks: order_cycle_time, by: priority}]}
- "What have we spent on agency staff in May": cannot
- "Carrier split for the last 30 days": {either: [{asks: orders, by: carrier, period: 2026-04-14..2026-05-13}, {asks: orders, by: carrier, status: shipped, period: 2026-04-14..2026-05-13, dated_by: done}]}
- "How accurate were the counts in April?": {asks: count_accuracy, period: 2026-04-01..2026-04-30}
  "Which site was worse?": {asks: count_accuracy, by: warehouse, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
- "Give me the headline numbers for tomorrow's ops meeting": cannot
- "Value of stock written off so far this year": {asks: value_adjusted_down, period: 2026-01-01..2026-12-31}
- "Which day of the week is heaviest for goods in?": {either: [{asks: units_received, by: weekday, sort: desc, limit: 1}, {asks: inbound_orders, by: weekday, status: completed, dated_by: done, sort: desc, limit: 1}]}
- "How much of what we hold belongs to [Wild Ferment Co](owner) and how much to [Tarn Brewery](owner)?": {asks: on_hand, by: owner, owner: [Wild Ferment Co, Tarn Brewery]}
- "Recall on [houmous 1kg](product), batch [HM260428](batch). How much have we still got and where?": {asks: on_hand, by: location, product: houmous 1kg, batch: HM260428}
  "Who has had it?": {asks: units_shipped, by: customer, product: houmous 1kg, batch: HM260428}
  "I need phone numbers for all of them": {asks: partner_record, customer: those}
- "When did [HM260428](batch) come in and on which PO": {either: [{asks: movements, movement_type: receipt, batch: HM260428}, {asks: trace, batch: HM260428}]}
- "What other batches of [houmous 1kg](product) are in the building": {asks: on_hand, by: batch, product: houmous 1kg}
- "Put all of [HM260430](batch) on hold now": {asks: lock, batch: HM260430}
- "Is any of [HM260430](batch) reserved against open orders?": {asks: locked, batch: HM260430}
- "Everything received from [Levant Kitchen](supplier) since 20 April": {either: [{asks: units_received, by: product, supplier: Levant Kitchen, period: 2026-04-20..}, {asks: movements, movement_type: receipt, supplier: Levant Kitchen, period: 2026-04-20..}]}
- "Did [Moorside Care Home](customer) get any [houmous](product) this month": {asks: units_shipped, customer: Moorside Care Home, product: houmous, period: 2026-05-01..2026-05-31}
  "which batch": {asks: units_shipped, by: batch, customer: Moorside Care Home, product: houmous, period: 2026-05-01..2026-05-31}
- "What's in [Quarantine](zone) right now": {asks: on_hand, by: product, zone: Quarantine}
- "For [HM260428](batch) I need received, shipped and remaining so I can check it adds up": {asks: [units_received, units_shipped, on_hand], batch: HM260428}
- "What temperature was the chiller over the weekend": cannot
- "Have any [Levant](brand) products left either site since 11 this morning?": {either: [{asks: units_shipped, brand: Levant, period: 2026-05-13..2026-05-13, times: "11:00.."}, {asks: units_shipped, by: product, brand: Levant, period: 2026-05-13..2026-05-13, times: "11:00.."}]}
- "Who picked [SO-48066](outbound_order)": {asks: tasks, order: SO-48066, task_kind: picking}
- "returns booked in since yesterday": {asks: inbound_orders, order_type: return, status: completed, period: 2026-05-12.., dated_by: done}
  "any with [tzatziki 500g](product) on": {asks: inbound_orders, order_type: return, status: completed, product: tzatziki 500g, period: 2026-05-12.., dated_by: done}
