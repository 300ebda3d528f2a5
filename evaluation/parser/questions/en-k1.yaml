- "[oat milk](product) stock": {asks: on_hand, product: oat milk}
  "how many are free to sell": {asks: available, product: oat milk}
- "where's [D-40031](outbound_order) up to": {asks: order_detail, order: D-40031}
  "what else have they got open": {asks: orders, status: open, customer: those}
- "[cat litter 10L](product) stock": {asks: on_hand, product: cat litter 10L}
  "any damaged": {asks: on_hand, stock_type: damaged, product: cat litter 10L}
- "how many orders are open in [Leeds](warehouse)": {asks: orders, status: open, warehouse: Leeds}
  "how many of those are urgent": {asks: orders, status: open, priority: urgent, warehouse: Leeds}
- "where's [D-40031](outbound_order) up to": {asks: order_detail, order: D-40031}
  "how many orders have they placed yesterday": {asks: orders, customer: those, period: 2026-05-12..2026-05-12}
- "how much [brake pads](product) is damaged": {asks: on_hand, stock_type: damaged, product: brake pads}
  "where is it": {either: [{asks: on_hand, by: location, stock_type: damaged, product: brake pads}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: brake pads}]}
- "open picks for [Dana](operator)": {asks: tasks, status: open, task_kind: picking, operator: Dana}
  "which bins": {either: [{asks: tasks, status: open, task_kind: picking, operator: Dana}, {asks: tasks, by: location, status: open, task_kind: picking, operator: Dana}]}
- "[oat milk](product) stock": {asks: on_hand, product: oat milk}
  "any of it quarantined": {asks: on_hand, stock_type: frozen, product: oat milk}
- "how many orders are open in [Derby](warehouse)": {asks: orders, status: open, warehouse: Derby}
  "how many pieces in all": {either: [{asks: units_to_ship, warehouse: Derby}, {asks: units_ordered, status: open, warehouse: Derby}]}
- "status of [SO-7712](outbound_order)": {asks: order_detail, order: SO-7712}
  "how many orders have they placed last week": {asks: orders, customer: those, period: 2026-05-04..2026-05-10}
- "how much of batch [B7741](batch) is in stock": {asks: on_hand, batch: B7741}
  "on which orders did it ship": {either: [{asks: units_shipped, by: order, batch: B7741}, {asks: orders, status: shipped, dated_by: done, batch: B7741}]}
- "how much [cat litter 10L](product) have we got": {asks: on_hand, product: cat litter 10L}
  "have we ordered more": {either: [{asks: units_on_order, product: cat litter 10L}, {asks: inbound_orders, status: open, product: cat litter 10L}, {asks: inbound_orders, status: open, sort: date asc, product: cat litter 10L}]}
- "what's on [SO-7712](outbound_order)": {asks: order_detail, order: SO-7712}
  "what's left to pick": {either: [{asks: tasks, status: open, task_kind: picking, order: SO-7712}, {asks: order_detail, order: SO-7712}]}
- "what's in [A-03-2](location)": {asks: on_hand, by: product, location: A-03-2}
  "is anything there expired": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, location: A-03-2}
- "open picks for [Dana](operator)": {asks: tasks, status: open, task_kind: picking, operator: Dana}
  "which orders are they for": {either: [{asks: tasks, status: open, task_kind: picking, operator: Dana}, {asks: tasks, by: order, status: open, task_kind: picking, operator: Dana}]}
- "how much [tile grout](product) have we got": {asks: on_hand, product: tile grout}
  "how much of it is damaged": {asks: on_hand, stock_type: damaged, product: tile grout}
- "how much [oat milk](product) have we got": {asks: on_hand, product: oat milk}
  "how many did we ship this week": {asks: units_shipped, product: oat milk, period: 2026-05-11..2026-05-17}
- "what picks has [Dana](operator) got open": {asks: tasks, status: open, task_kind: picking, operator: Dana}
  "how many pieces in all": {asks: units_left, task_kind: picking, operator: Dana}
- "status of [SO-7712](outbound_order)": {asks: order_detail, order: SO-7712}
  "how many left to pick": {either: [{asks: units_left, task_kind: picking, order: SO-7712}, {asks: order_detail, order: SO-7712}]}
- "how much [AB-2041](product) have we got": {asks: on_hand, product: AB-2041}
  "by batch": {asks: on_hand, by: batch, product: AB-2041}
- "how many [tile grout](product) in [Leeds](warehouse)": {asks: on_hand, product: tile grout, warehouse: Leeds}
  "by batch": {asks: on_hand, by: batch, product: tile grout, warehouse: Leeds}
- "what's in [K12-4](location)": {asks: on_hand, by: product, location: K12-4}
  "which batches": {asks: on_hand, by: batch, location: K12-4}
- "how many orders did we ship in the last 30 days": {asks: orders, status: shipped, dated_by: done, period: 2026-04-14..2026-05-13}
  "how many of those went late": {either: [{asks: orders, lateness: late, dated_by: done, period: 2026-04-14..2026-05-13}, {asks: orders, lateness: late, dated_by: due, period: 2026-04-14..2026-05-13}]}
- "how much [oat milk](product) is damaged": {asks: on_hand, stock_type: damaged, product: oat milk}
  "what's the value of that": {asks: stock_value, stock_type: damaged, product: oat milk}
- "how many [cat litter 10L](product) in [Tampa](warehouse)": {asks: on_hand, product: cat litter 10L, warehouse: Tampa}
  "by batch": {asks: on_hand, by: batch, product: cat litter 10L, warehouse: Tampa}
- "where's [D-40031](outbound_order) up to": {asks: order_detail, order: D-40031}
  "which batches went on it": {either: [{asks: units_shipped, by: batch, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "[brake pads](product) on hand at [Derby](warehouse)": {asks: on_hand, product: brake pads, warehouse: Derby}
  "what bins is it in": {asks: on_hand, by: location, product: brake pads, warehouse: Derby}
- "is any [brake pads](product) expired": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: brake pads}
  "where": {either: [{asks: on_hand, by: location, days_to_expiry: {below: 0}, product: brake pads}, {asks: on_hand, by: [batch, location], days_to_expiry: {below: 0}, product: brake pads}]}
- "what POs are open with [V-31](supplier)": {either: [{asks: inbound_orders, status: open, supplier: V-31}, {asks: inbound_orders, status: open, order_type: purchase, supplier: V-31}]}
  "how many units is that": {either: [{asks: units_on_order, supplier: V-31}, {asks: units_planned, status: open, supplier: V-31}]}
- "[nitrile gloves](product) stock": {asks: on_hand, product: nitrile gloves}
  "how much of that is reserved": {asks: locked, product: nitrile gloves}
- "how much [AB-2041](product) have we got": {asks: on_hand, product: AB-2041}
  "any damaged": {asks: on_hand, stock_type: damaged, product: AB-2041}
- "open orders for [C-118](customer)": {asks: orders, status: open, customer: C-118}
  "any of them late": {asks: orders, lateness: overdue, customer: C-118}
- "trace batch [L2604-118](batch)": {asks: trace, batch: L2604-118}
  "what's left of it": {asks: on_hand, batch: L2604-118}
- "how much [brake pads](product) have we got": {asks: on_hand, product: brake pads}
  "how many are free to sell": {asks: available, product: brake pads}
- "status of [SO-7712](outbound_order)": {asks: order_detail, order: SO-7712}
  "how many orders have they placed this month": {asks: orders, customer: those, period: 2026-05-01..2026-05-31}
- "how much [cat litter 10L](product) is damaged": {asks: on_hand, stock_type: damaged, product: cat litter 10L}
  "what's the value of that": {asks: stock_value, stock_type: damaged, product: cat litter 10L}
- "[cat litter 10L](product) stock": {asks: on_hand, product: cat litter 10L}
  "how much is out of date": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: cat litter 10L}, {asks: on_hand, days_to_expiry: {below: 0}, product: cat litter 10L}]}
- "which deliveries are still to come into [Leeds](warehouse)": {either: [{asks: inbound_orders, status: open, warehouse: Leeds}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: Leeds}]}
  "any of those overdue": {asks: inbound_orders, lateness: overdue, warehouse: Leeds}
- "trace batch [L2604-118](batch)": {asks: trace, batch: L2604-118}
  "how much was shipped": {asks: units_shipped, batch: L2604-118}
- "[cat litter 10L](product) on hand at [Derby](warehouse)": {asks: on_hand, product: cat litter 10L, warehouse: Derby}
  "how much went out yesterday": {asks: units_shipped, product: cat litter 10L, warehouse: Derby, period: 2026-05-12..2026-05-12}
- "which deliveries are still to come into [Derby](warehouse)": {either: [{asks: inbound_orders, status: open, warehouse: Derby}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: Derby}]}
  "how many units in total": {either: [{asks: units_on_order, warehouse: Derby}, {asks: units_planned, status: open, warehouse: Derby}]}
- "what's on [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "who did the picking": {either: [{asks: tasks, task_kind: picking, order: D-40031}, {asks: tasks, by: operator, task_kind: picking, order: D-40031}]}
- "open orders for [C-118](customer)": {asks: orders, status: open, customer: C-118}
  "which is the oldest": {asks: orders, status: open, sort: date asc, limit: 1, customer: C-118}
- "where's [D-40031](outbound_order) up to": {asks: order_detail, order: D-40031}
  "what still needs picking on it": {either: [{asks: tasks, status: open, task_kind: picking, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "what's in [K12-4](location)": {asks: on_hand, by: product, location: K12-4}
  "which of it is out of date": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, location: K12-4}
- "is any [oat milk](product) expired": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: oat milk}
  "what's the value of that": {asks: stock_value, days_to_expiry: {below: 0}, product: oat milk}
- "what picks has [Dana](operator) got open": {asks: tasks, status: open, task_kind: picking, operator: Dana}
  "which bins": {either: [{asks: tasks, status: open, task_kind: picking, operator: Dana}, {asks: tasks, by: location, status: open, task_kind: picking, operator: Dana}]}
- "where's batch [B7741](batch) stored": {asks: on_hand, by: location, batch: B7741}
  "which orders did it go out on": {either: [{asks: units_shipped, by: order, batch: B7741}, {asks: orders, status: shipped, dated_by: done, batch: B7741}]}
- "[oat milk](product) stock": {asks: on_hand, product: oat milk}
  "any more coming?": {either: [{asks: units_on_order, product: oat milk}, {asks: inbound_orders, status: open, product: oat milk}, {asks: inbound_orders, status: open, sort: date asc, product: oat milk}]}
- "[AB-2041](product) on hand at [Derby](warehouse)": {asks: on_hand, product: AB-2041, warehouse: Derby}
  "how much is coming": {asks: units_on_order, product: AB-2041, warehouse: Derby}
- "what's in [A-03-2](location)": {asks: on_hand, by: product, location: A-03-2}
  "which batches": {asks: on_hand, by: batch, location: A-03-2}
- "what's on [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "what lots did we send": {either: [{asks: units_shipped, by: batch, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "[oat milk](product) on hand at [Tampa](warehouse)": {asks: on_hand, product: oat milk, warehouse: Tampa}
  "how long will that last": {asks: days_of_cover, product: oat milk, warehouse: Tampa}
- "which deliveries are still to come into [Derby](warehouse)": {either: [{asks: inbound_orders, status: open, warehouse: Derby}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: Derby}]}
  "how many units is that": {either: [{asks: units_on_order, warehouse: Derby}, {asks: units_planned, status: open, warehouse: Derby}]}
- "what POs are open with [V-31](supplier)": {either: [{asks: inbound_orders, status: open, supplier: V-31}, {asks: inbound_orders, status: open, order_type: purchase, supplier: V-31}]}
  "what's on them": {either: [{asks: units_on_order, by: product, supplier: V-31}, {asks: units_planned, by: product, status: open, supplier: V-31}]}
- "how many orders shipped to [Harbour Cafe](customer) this month": {asks: orders, status: shipped, dated_by: done, customer: Harbour Cafe, period: 2026-05-01..2026-05-31}
  "which of them shipped late": {either: [{asks: orders, lateness: late, dated_by: done, customer: Harbour Cafe, period: 2026-05-01..2026-05-31}, {asks: orders, lateness: late, dated_by: due, customer: Harbour Cafe, period: 2026-05-01..2026-05-31}]}
- "what's on [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "which batches went on it": {either: [{asks: units_shipped, by: batch, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "how many orders did we ship in the last 30 days": {asks: orders, status: shipped, dated_by: done, period: 2026-04-14..2026-05-13}
  "and in units?": {either: [{asks: units_shipped, period: 2026-04-14..2026-05-13}, {asks: units_ordered, status: shipped, dated_by: done, period: 2026-04-14..2026-05-13}]}
- "open orders for [Harbour Cafe](customer)": {asks: orders, status: open, customer: Harbour Cafe}
  "which is the oldest": {asks: orders, status: open, sort: date asc, limit: 1, customer: Harbour Cafe}
- "is any [brake pads](product) expired": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: brake pads}
  "what's that worth": {asks: stock_value, days_to_expiry: {below: 0}, product: brake pads}
- "status of [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "what's left to pick": {either: [{asks: tasks, status: open, task_kind: picking, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "how much [cat litter 10L](product) is damaged": {asks: on_hand, stock_type: damaged, product: cat litter 10L}
  "whereabouts": {either: [{asks: on_hand, by: location, stock_type: damaged, product: cat litter 10L}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: cat litter 10L}]}
- "what's in [A-03-2](location)": {asks: on_hand, by: product, location: A-03-2}
  "what lots are they": {asks: on_hand, by: batch, location: A-03-2}
- "how much [oat milk](product) have we got": {asks: on_hand, product: oat milk}
  "how long will that last": {asks: days_of_cover, product: oat milk}
- "which deliveries are still to come into [Tampa](warehouse)": {either: [{asks: inbound_orders, status: open, warehouse: Tampa}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: Tampa}]}
  "which of them are late": {asks: inbound_orders, lateness: overdue, warehouse: Tampa}
- "what picks has [Dana](operator) got open": {asks: tasks, status: open, task_kind: picking, operator: Dana}
  "where do they need picking from": {either: [{asks: tasks, status: open, task_kind: picking, operator: Dana}, {asks: tasks, by: location, status: open, task_kind: picking, operator: Dana}]}
- "[oat milk](product) stock": {asks: on_hand, product: oat milk}
  "which batch goes off first": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1, product: oat milk}, {asks: earliest_expiry, by: batch, product: oat milk}]}
- "how much [nitrile gloves](product) is damaged": {asks: on_hand, stock_type: damaged, product: nitrile gloves}
  "where": {either: [{asks: on_hand, by: location, stock_type: damaged, product: nitrile gloves}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: nitrile gloves}]}
- "where's [D-40031](outbound_order) up to": {asks: order_detail, order: D-40031}
  "how many of their orders haven't shipped": {asks: orders, status: open, customer: those}
- "orders dispatched from [Leeds](warehouse) last week": {asks: orders, status: shipped, dated_by: done, warehouse: Leeds, period: 2026-05-04..2026-05-10}
  "how many were urgent": {asks: orders, status: shipped, dated_by: done, priority: urgent, warehouse: Leeds, period: 2026-05-04..2026-05-10}
- "trace batch [L2604-118](batch)": {asks: trace, batch: L2604-118}
  "which unshipped orders have it": {asks: orders, status: open, batch: L2604-118}
- "trace batch [B7741](batch)": {asks: trace, batch: B7741}
  "how much is left": {asks: on_hand, batch: B7741}
- "how many [AB-2041](product) in [Derby](warehouse)": {asks: on_hand, product: AB-2041, warehouse: Derby}
  "how many days of cover is that": {asks: days_of_cover, product: AB-2041, warehouse: Derby}
- "where is lot [B7741](batch)": {asks: on_hand, by: location, batch: B7741}
  "how much of that batch went out this week": {asks: units_shipped, batch: B7741, period: 2026-05-11..2026-05-17}
- "where's [D-40031](outbound_order) up to": {asks: order_detail, order: D-40031}
  "what's left to pick": {either: [{asks: tasks, status: open, task_kind: picking, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "[tile grout](product) on hand at [Derby](warehouse)": {asks: on_hand, product: tile grout, warehouse: Derby}
  "how many are on order": {asks: units_on_order, product: tile grout, warehouse: Derby}
- "status of [SO-7712](outbound_order)": {asks: order_detail, order: SO-7712}
  "what lots did we send": {either: [{asks: units_shipped, by: batch, order: SO-7712}, {asks: order_detail, order: SO-7712}]}
- "how many [nitrile gloves](product) in [Leeds](warehouse)": {asks: on_hand, product: nitrile gloves, warehouse: Leeds}
  "and available?": {asks: available, product: nitrile gloves, warehouse: Leeds}
- "where is lot [B7741](batch)": {asks: on_hand, by: location, batch: B7741}
  "how many have we shipped from that batch": {asks: units_shipped, batch: B7741}
- "how many orders shipped to [Harbour Cafe](customer) this week": {asks: orders, status: shipped, dated_by: done, customer: Harbour Cafe, period: 2026-05-11..2026-05-17}
  "and in the last 30 days?": {asks: orders, status: shipped, dated_by: done, customer: Harbour Cafe, period: 2026-04-14..2026-05-13}
- "how many orders did we ship this week": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}
  "how many were late": {either: [{asks: orders, lateness: late, dated_by: done, period: 2026-05-11..2026-05-17}, {asks: orders, lateness: late, dated_by: due, period: 2026-05-11..2026-05-17}]}
- "[AB-2041](product) stock": {asks: on_hand, product: AB-2041}
  "which open orders need it": {asks: orders, status: open, product: AB-2041}
- "status of [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "who did the picking": {either: [{asks: tasks, task_kind: picking, order: D-40031}, {asks: tasks, by: operator, task_kind: picking, order: D-40031}]}
- "orders dispatched from [Leeds](warehouse) yesterday": {asks: orders, status: shipped, dated_by: done, warehouse: Leeds, period: 2026-05-12..2026-05-12}
  "just the urgent ones": {asks: orders, status: shipped, dated_by: done, priority: urgent, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "expired stock in [Leeds](warehouse)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: Leeds}
  "whereabouts": {either: [{asks: on_hand, by: location, days_to_expiry: {below: 0}, warehouse: Leeds}, {asks: on_hand, by: [batch, location], days_to_expiry: {below: 0}, warehouse: Leeds}]}
- "how many [brake pads](product) in [Leeds](warehouse)": {asks: on_hand, product: brake pads, warehouse: Leeds}
  "how much can we actually use": {asks: available, product: brake pads, warehouse: Leeds}
- "how many orders did we ship in April": {asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}
  "how many were urgent": {asks: orders, status: shipped, dated_by: done, priority: urgent, period: 2026-04-01..2026-04-30}
- "trace batch [B7741](batch)": {asks: trace, batch: B7741}
  "what's its expiry date": {asks: earliest_expiry, by: batch, batch: B7741}
- "where is lot [L2604-118](batch)": {asks: on_hand, by: location, batch: L2604-118}
  "which unshipped orders have it": {asks: orders, status: open, batch: L2604-118}
- "how much [oat milk](product) have we got": {asks: on_hand, product: oat milk}
  "how much of it is damaged": {asks: on_hand, stock_type: damaged, product: oat milk}
- "how many [cat litter 10L](product) in [Leeds](warehouse)": {asks: on_hand, product: cat litter 10L, warehouse: Leeds}
  "any of it expired": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: cat litter 10L, warehouse: Leeds}, {asks: on_hand, days_to_expiry: {below: 0}, product: cat litter 10L, warehouse: Leeds}]}
- "how much [oat milk](product) is damaged": {asks: on_hand, stock_type: damaged, product: oat milk}
  "which bins": {either: [{asks: on_hand, by: location, stock_type: damaged, product: oat milk}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: oat milk}]}
- "orders dispatched from [Derby](warehouse) in the last 30 days": {asks: orders, status: shipped, dated_by: done, warehouse: Derby, period: 2026-04-14..2026-05-13}
  "which of them shipped late": {either: [{asks: orders, lateness: late, dated_by: done, warehouse: Derby, period: 2026-04-14..2026-05-13}, {asks: orders, lateness: late, dated_by: due, warehouse: Derby, period: 2026-04-14..2026-05-13}]}
- "how much of batch [L2604-118](batch) is in stock": {asks: on_hand, batch: L2604-118}
  "what's its expiry date": {asks: earliest_expiry, by: batch, batch: L2604-118}
- "how much of batch [L2604-118](batch) is in stock": {asks: on_hand, batch: L2604-118}
  "which unshipped orders have it": {asks: orders, status: open, batch: L2604-118}
- "how many [brake pads](product) in [Leeds](warehouse)": {asks: on_hand, product: brake pads, warehouse: Leeds}
  "split that by lot": {asks: on_hand, by: batch, product: brake pads, warehouse: Leeds}
- "how much of batch [B7741](batch) is in stock": {asks: on_hand, batch: B7741}
  "how many have we shipped from that batch": {asks: units_shipped, batch: B7741}
- "[oat milk](product) on hand at [Leeds](warehouse)": {asks: on_hand, product: oat milk, warehouse: Leeds}
  "how much did we receive yesterday": {asks: units_received, product: oat milk, warehouse: Leeds, period: 2026-05-12..2026-05-12}
- "where is lot [L2604-118](batch)": {asks: on_hand, by: location, batch: L2604-118}
  "who supplied it": {either: [{asks: units_received, by: supplier, batch: L2604-118}]}
- "how many orders shipped to [Harbour Cafe](customer) in the last 30 days": {asks: orders, status: shipped, dated_by: done, customer: Harbour Cafe, period: 2026-04-14..2026-05-13}
  "just the urgent ones": {asks: orders, status: shipped, dated_by: done, priority: urgent, customer: Harbour Cafe, period: 2026-04-14..2026-05-13}
- "how much of batch [L2604-118](batch) is in stock": {asks: on_hand, batch: L2604-118}
  "which orders did it go out on": {either: [{asks: units_shipped, by: order, batch: L2604-118}, {asks: orders, status: shipped, dated_by: done, batch: L2604-118}]}
- "how many orders did we ship yesterday": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
  "and in units?": {either: [{asks: units_shipped, period: 2026-05-12..2026-05-12}, {asks: units_ordered, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}]}
- "how many [oat milk](product) in [Derby](warehouse)": {asks: on_hand, product: oat milk, warehouse: Derby}
  "where is it": {asks: on_hand, by: location, product: oat milk, warehouse: Derby}
- "is any [oat milk](product) expired": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: oat milk}
  "what's that worth": {asks: stock_value, days_to_expiry: {below: 0}, product: oat milk}
- "where is lot [B7741](batch)": {asks: on_hand, by: location, batch: B7741}
  "how much of that batch have we still got": {asks: on_hand, batch: B7741}
- "how many orders did we ship in the last 30 days": {asks: orders, status: shipped, dated_by: done, period: 2026-04-14..2026-05-13}
  "what's that in units": {either: [{asks: units_shipped, period: 2026-04-14..2026-05-13}, {asks: units_ordered, status: shipped, dated_by: done, period: 2026-04-14..2026-05-13}]}
