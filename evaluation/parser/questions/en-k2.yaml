- "[brake pads](product) on hand at [Tampa](warehouse)": {asks: on_hand, product: brake pads, warehouse: Tampa}
  "how much is coming": {asks: units_on_order, product: brake pads, warehouse: Tampa}
- "where's batch [B7741](batch) stored": {asks: on_hand, by: location, batch: B7741}
  "how much of it has gone out": {asks: units_shipped, batch: B7741}
- "open orders for [Acme Stores](customer)": {asks: orders, status: open, customer: Acme Stores}
  "how many of those are urgent": {asks: orders, status: open, priority: urgent, customer: Acme Stores}
- "open picks for [Dana](operator)": {asks: tasks, status: open, task_kind: picking, operator: Dana}
  "where do they need picking from": {either: [{asks: tasks, status: open, task_kind: picking, operator: Dana}, {asks: tasks, by: location, status: open, task_kind: picking, operator: Dana}]}
- "how much [nitrile gloves](product) is damaged": {asks: on_hand, stock_type: damaged, product: nitrile gloves}
  "what's that worth": {asks: stock_value, stock_type: damaged, product: nitrile gloves}
- "where's batch [L2604-118](batch) stored": {asks: on_hand, by: location, batch: L2604-118}
  "which supplier was that from": {either: [{asks: units_received, by: supplier, batch: L2604-118}]}
- "status of [SO-7712](outbound_order)": {asks: order_detail, order: SO-7712}
  "which batches went on it": {either: [{asks: units_shipped, by: batch, order: SO-7712}, {asks: order_detail, order: SO-7712}]}
- "which deliveries are still to come into [Leeds](warehouse)": {either: [{asks: inbound_orders, status: open, warehouse: Leeds}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: Leeds}]}
  "which products, and how many of each": {either: [{asks: units_on_order, by: product, warehouse: Leeds}, {asks: units_planned, by: product, status: open, warehouse: Leeds}]}
- "status of [SO-7712](outbound_order)": {asks: order_detail, order: SO-7712}
  "what still needs picking on it": {either: [{asks: tasks, status: open, task_kind: picking, order: SO-7712}, {asks: order_detail, order: SO-7712}]}
- "where is lot [B7741](batch)": {asks: on_hand, by: location, batch: B7741}
  "what's its expiry date": {asks: earliest_expiry, by: batch, batch: B7741}
- "how many orders did we ship this week": {asks: orders, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}
  "how many were urgent": {asks: orders, status: shipped, dated_by: done, priority: urgent, period: 2026-05-11..2026-05-17}
- "orders dispatched from [Tampa](warehouse) in April": {asks: orders, status: shipped, dated_by: done, warehouse: Tampa, period: 2026-04-01..2026-04-30}
  "and last week?": {asks: orders, status: shipped, dated_by: done, warehouse: Tampa, period: 2026-05-04..2026-05-10}
- "[AB-2041](product) on hand at [Leeds](warehouse)": {asks: on_hand, product: AB-2041, warehouse: Leeds}
  "whereabouts": {asks: on_hand, by: location, product: AB-2041, warehouse: Leeds}
- "[nitrile gloves](product) on hand at [Leeds](warehouse)": {asks: on_hand, product: nitrile gloves, warehouse: Leeds}
  "and where's that": {asks: on_hand, by: location, product: nitrile gloves, warehouse: Leeds}
- "how much of batch [B7741](batch) is in stock": {asks: on_hand, batch: B7741}
  "which unshipped orders have it": {asks: orders, status: open, batch: B7741}
- "what's on [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "what's left to pick": {either: [{asks: tasks, status: open, task_kind: picking, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "where's batch [L2604-118](batch) stored": {asks: on_hand, by: location, batch: L2604-118}
  "how many shipped in the last 30 days": {asks: units_shipped, batch: L2604-118, period: 2026-04-14..2026-05-13}
- "is any [AB-2041](product) expired": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: AB-2041}
  "where is it": {either: [{asks: on_hand, by: location, days_to_expiry: {below: 0}, product: AB-2041}, {asks: on_hand, by: [batch, location], days_to_expiry: {below: 0}, product: AB-2041}]}
- "expired stock in [Derby](warehouse)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: Derby}
  "what's that worth": {asks: stock_value, days_to_expiry: {below: 0}, warehouse: Derby}
- "[tile grout](product) stock": {asks: on_hand, product: tile grout}
  "how many are on order": {asks: units_on_order, product: tile grout}
- "how much of batch [B7741](batch) is in stock": {asks: on_hand, batch: B7741}
  "how many shipped this week": {asks: units_shipped, batch: B7741, period: 2026-05-11..2026-05-17}
- "how many orders are open in [Leeds](warehouse)": {asks: orders, status: open, warehouse: Leeds}
  "which has waited longest": {asks: orders, status: open, sort: date asc, limit: 1, warehouse: Leeds}
- "trace batch [L2604-118](batch)": {asks: trace, batch: L2604-118}
  "when does it expire": {asks: earliest_expiry, by: batch, batch: L2604-118}
- "how much [tile grout](product) have we got": {asks: on_hand, product: tile grout}
  "how many came in yesterday": {asks: units_received, product: tile grout, period: 2026-05-12..2026-05-12}
- "how many [nitrile gloves](product) in [Tampa](warehouse)": {asks: on_hand, product: nitrile gloves, warehouse: Tampa}
  "how many are on order": {asks: units_on_order, product: nitrile gloves, warehouse: Tampa}
- "how much [nitrile gloves](product) have we got": {asks: on_hand, product: nitrile gloves}
  "how much can we actually use": {asks: available, product: nitrile gloves}
- "orders dispatched from [Derby](warehouse) last week": {asks: orders, status: shipped, dated_by: done, warehouse: Derby, period: 2026-05-04..2026-05-10}
  "just the urgent ones": {asks: orders, status: shipped, dated_by: done, priority: urgent, warehouse: Derby, period: 2026-05-04..2026-05-10}
- "trace batch [L2604-118](batch)": {asks: trace, batch: L2604-118}
  "how much is left": {asks: on_hand, batch: L2604-118}
- "trace batch [L2604-118](batch)": {asks: trace, batch: L2604-118}
  "how many shipped in the last 30 days": {asks: units_shipped, batch: L2604-118, period: 2026-04-14..2026-05-13}
- "what POs are open with [Norfield](supplier)": {either: [{asks: inbound_orders, status: open, supplier: Norfield}, {asks: inbound_orders, status: open, order_type: purchase, supplier: Norfield}]}
  "which of them are late": {asks: inbound_orders, lateness: overdue, supplier: Norfield}
- "what picks has [Dana](operator) got open": {asks: tasks, status: open, task_kind: picking, operator: Dana}
  "how many pieces in all": {asks: units_left, task_kind: picking, operator: Dana}
- "trace batch [L2604-118](batch)": {asks: trace, batch: L2604-118}
  "where are they": {asks: on_hand, by: location, batch: L2604-118}
- "[nitrile gloves](product) on hand at [Leeds](warehouse)": {asks: on_hand, product: nitrile gloves, warehouse: Leeds}
  "how many are on order": {asks: units_on_order, product: nitrile gloves, warehouse: Leeds}
- "[brake pads](product) on hand at [Tampa](warehouse)": {asks: on_hand, product: brake pads, warehouse: Tampa}
  "how many shipped this week": {asks: units_shipped, product: brake pads, warehouse: Tampa, period: 2026-05-11..2026-05-17}
- "how much [brake pads](product) have we got": {asks: on_hand, product: brake pads}
  "how much is coming": {asks: units_on_order, product: brake pads}
- "how much [nitrile gloves](product) is damaged": {asks: on_hand, stock_type: damaged, product: nitrile gloves}
  "where is it": {either: [{asks: on_hand, by: location, stock_type: damaged, product: nitrile gloves}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: nitrile gloves}]}
- "what POs are open with [V-31](supplier)": {either: [{asks: inbound_orders, status: open, supplier: V-31}, {asks: inbound_orders, status: open, order_type: purchase, supplier: V-31}]}
  "how many units is that": {either: [{asks: units_on_order, supplier: V-31}, {asks: units_planned, status: open, supplier: V-31}]}
- "what's in [A-03-2](location)": {asks: on_hand, by: product, location: A-03-2}
  "is anything there expired": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, location: A-03-2}
- "where's [SO-7712](outbound_order) up to": {asks: order_detail, order: SO-7712}
  "what's the tracking number": {asks: order_detail, order: SO-7712}
- "how many orders did we ship this month": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}
  "how many of those went late": {either: [{asks: orders, lateness: late, dated_by: done, period: 2026-05-01..2026-05-31}, {asks: orders, lateness: late, dated_by: due, period: 2026-05-01..2026-05-31}]}
- "what's in [K12-4](location)": {asks: on_hand, by: product, location: K12-4}
  "how much of it is reserved": {either: [{asks: locked, location: K12-4}, {asks: locked, by: product, location: K12-4}]}
- "how many orders are open in [Leeds](warehouse)": {asks: orders, status: open, warehouse: Leeds}
  "how many of those are urgent": {asks: orders, status: open, priority: urgent, warehouse: Leeds}
- "open orders for [Acme Stores](customer)": {asks: orders, status: open, customer: Acme Stores}
  "how many pieces in all": {either: [{asks: units_to_ship, customer: Acme Stores}, {asks: units_ordered, status: open, customer: Acme Stores}]}
- "what's in [A-03-2](location)": {asks: on_hand, by: product, location: A-03-2}
  "what lots are they": {asks: on_hand, by: batch, location: A-03-2}
- "how much [tile grout](product) is damaged": {asks: on_hand, stock_type: damaged, product: tile grout}
  "where": {either: [{asks: on_hand, by: location, stock_type: damaged, product: tile grout}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: tile grout}]}
- "status of [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "tracking?": {asks: order_detail, order: D-40031}
- "what's in [A-03-2](location)": {asks: on_hand, by: product, location: A-03-2}
  "how much of it is reserved": {either: [{asks: locked, location: A-03-2}, {asks: locked, by: product, location: A-03-2}]}
- "is any [AB-2041](product) expired": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: AB-2041}
  "where": {either: [{asks: on_hand, by: location, days_to_expiry: {below: 0}, product: AB-2041}, {asks: on_hand, by: [batch, location], days_to_expiry: {below: 0}, product: AB-2041}]}
- "where's batch [L2604-118](batch) stored": {asks: on_hand, by: location, batch: L2604-118}
  "what orders was it shipped on": {either: [{asks: units_shipped, by: order, batch: L2604-118}, {asks: orders, status: shipped, dated_by: done, batch: L2604-118}]}
- "is any [AB-2041](product) expired": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: AB-2041}
  "what's that worth": {asks: stock_value, days_to_expiry: {below: 0}, product: AB-2041}
- "how many orders shipped to [C-118](customer) in the last 30 days": {asks: orders, status: shipped, dated_by: done, customer: C-118, period: 2026-04-14..2026-05-13}
  "how many were urgent": {asks: orders, status: shipped, dated_by: done, priority: urgent, customer: C-118, period: 2026-04-14..2026-05-13}
- "how many [AB-2041](product) in [Derby](warehouse)": {asks: on_hand, product: AB-2041, warehouse: Derby}
  "and available?": {asks: available, product: AB-2041, warehouse: Derby}
- "[tile grout](product) on hand at [Leeds](warehouse)": {asks: on_hand, product: tile grout, warehouse: Leeds}
  "what's the earliest expiry": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1, product: tile grout, warehouse: Leeds}, {asks: earliest_expiry, by: batch, product: tile grout, warehouse: Leeds}]}
- "how many orders shipped to [Acme Stores](customer) yesterday": {asks: orders, status: shipped, dated_by: done, customer: Acme Stores, period: 2026-05-12..2026-05-12}
  "how many were urgent": {asks: orders, status: shipped, dated_by: done, priority: urgent, customer: Acme Stores, period: 2026-05-12..2026-05-12}
- "where's [SO-7712](outbound_order) up to": {asks: order_detail, order: SO-7712}
  "what still needs picking on it": {either: [{asks: tasks, status: open, task_kind: picking, order: SO-7712}, {asks: order_detail, order: SO-7712}]}
- "how many [tile grout](product) in [Derby](warehouse)": {asks: on_hand, product: tile grout, warehouse: Derby}
  "how many are allocated": {asks: locked, product: tile grout, warehouse: Derby}
- "[AB-2041](product) on hand at [Tampa](warehouse)": {asks: on_hand, product: AB-2041, warehouse: Tampa}
  "how many days of cover is that": {asks: days_of_cover, product: AB-2041, warehouse: Tampa}
- "what's in [A-03-2](location)": {asks: on_hand, by: product, location: A-03-2}
  "which of it is out of date": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, location: A-03-2}
- "how much of batch [L2604-118](batch) is in stock": {asks: on_hand, batch: L2604-118}
  "how much of that batch went out this week": {asks: units_shipped, batch: L2604-118, period: 2026-05-11..2026-05-17}
- "open orders for [C-118](customer)": {asks: orders, status: open, customer: C-118}
  "and in units?": {either: [{asks: units_to_ship, customer: C-118}, {asks: units_ordered, status: open, customer: C-118}]}
- "how much [brake pads](product) is damaged": {asks: on_hand, stock_type: damaged, product: brake pads}
  "whereabouts": {either: [{asks: on_hand, by: location, stock_type: damaged, product: brake pads}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: brake pads}]}
- "expired stock in [Tampa](warehouse)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, warehouse: Tampa}
  "where": {either: [{asks: on_hand, by: location, days_to_expiry: {below: 0}, warehouse: Tampa}, {asks: on_hand, by: [batch, location], days_to_expiry: {below: 0}, warehouse: Tampa}]}
- "how many orders shipped to [Harbour Cafe](customer) last week": {asks: orders, status: shipped, dated_by: done, customer: Harbour Cafe, period: 2026-05-04..2026-05-10}
  "which of them shipped late": {either: [{asks: orders, lateness: late, dated_by: done, customer: Harbour Cafe, period: 2026-05-04..2026-05-10}, {asks: orders, lateness: late, dated_by: due, customer: Harbour Cafe, period: 2026-05-04..2026-05-10}]}
- "where's [D-40031](outbound_order) up to": {asks: order_detail, order: D-40031}
  "what else have they got open": {asks: orders, status: open, customer: those}
- "how much [cat litter 10L](product) have we got": {asks: on_hand, product: cat litter 10L}
  "how much went out in April": {asks: units_shipped, product: cat litter 10L, period: 2026-04-01..2026-04-30}
- "how much of batch [B7741](batch) is in stock": {asks: on_hand, batch: B7741}
  "how much was shipped": {asks: units_shipped, batch: B7741}
- "how much [oat milk](product) is damaged": {asks: on_hand, stock_type: damaged, product: oat milk}
  "and where's that": {either: [{asks: on_hand, by: location, stock_type: damaged, product: oat milk}, {asks: on_hand, by: [batch, location], stock_type: damaged, product: oat milk}]}
- "where's [SO-7712](outbound_order) up to": {asks: order_detail, order: SO-7712}
  "which lines aren't picked yet": {either: [{asks: tasks, status: open, task_kind: picking, order: SO-7712}, {asks: order_detail, order: SO-7712}]}
- "how much [oat milk](product) have we got": {asks: on_hand, product: oat milk}
  "how much of it is damaged": {asks: on_hand, stock_type: damaged, product: oat milk}
- "what's on [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "what lots did we send": {either: [{asks: units_shipped, by: batch, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "[brake pads](product) stock": {asks: on_hand, product: brake pads}
  "is more on the way": {either: [{asks: units_on_order, product: brake pads}, {asks: inbound_orders, status: open, product: brake pads}, {asks: inbound_orders, status: open, sort: date asc, product: brake pads}]}
- "[tile grout](product) on hand at [Leeds](warehouse)": {asks: on_hand, product: tile grout, warehouse: Leeds}
  "how much is coming": {asks: units_on_order, product: tile grout, warehouse: Leeds}
- "what picks has [u07](operator) got open": {asks: tasks, status: open, task_kind: picking, operator: u07}
  "where do they need picking from": {either: [{asks: tasks, status: open, task_kind: picking, operator: u07}, {asks: tasks, by: location, status: open, task_kind: picking, operator: u07}]}
- "what POs are open with [Norfield](supplier)": {either: [{asks: inbound_orders, status: open, supplier: Norfield}, {asks: inbound_orders, status: open, order_type: purchase, supplier: Norfield}]}
  "which products, and how many of each": {either: [{asks: units_on_order, by: product, supplier: Norfield}, {asks: units_planned, by: product, status: open, supplier: Norfield}]}
- "which deliveries are still to come into [Leeds](warehouse)": {either: [{asks: inbound_orders, status: open, warehouse: Leeds}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: Leeds}]}
  "how many units in total": {either: [{asks: units_on_order, warehouse: Leeds}, {asks: units_planned, status: open, warehouse: Leeds}]}
- "how much of batch [L2604-118](batch) is in stock": {asks: on_hand, batch: L2604-118}
  "is any of it on open orders": {asks: orders, status: open, batch: L2604-118}
- "[cat litter 10L](product) stock": {asks: on_hand, product: cat litter 10L}
  "which open orders need it": {asks: orders, status: open, product: cat litter 10L}
- "how many [cat litter 10L](product) in [Tampa](warehouse)": {asks: on_hand, product: cat litter 10L, warehouse: Tampa}
  "how long will that last": {asks: days_of_cover, product: cat litter 10L, warehouse: Tampa}
- "[nitrile gloves](product) on hand at [Leeds](warehouse)": {asks: on_hand, product: nitrile gloves, warehouse: Leeds}
  "what bins is it in": {asks: on_hand, by: location, product: nitrile gloves, warehouse: Leeds}
- "is any [cat litter 10L](product) expired": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: cat litter 10L}
  "what's that worth": {asks: stock_value, days_to_expiry: {below: 0}, product: cat litter 10L}
- "how much [AB-2041](product) have we got": {asks: on_hand, product: AB-2041}
  "how much is coming": {asks: units_on_order, product: AB-2041}
- "how many [tile grout](product) in [Leeds](warehouse)": {asks: on_hand, product: tile grout, warehouse: Leeds}
  "which open orders need it": {asks: orders, status: open, product: tile grout, warehouse: Leeds}
- "how much [nitrile gloves](product) have we got": {asks: on_hand, product: nitrile gloves}
  "which one expires first": {either: [{asks: earliest_expiry, by: batch, sort: asc, limit: 1, product: nitrile gloves}, {asks: earliest_expiry, by: batch, product: nitrile gloves}]}
- "what's on [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "how many of their orders haven't shipped": {asks: orders, status: open, customer: those}
- "how much [nitrile gloves](product) have we got": {asks: on_hand, product: nitrile gloves}
  "whereabouts": {asks: on_hand, by: location, product: nitrile gloves}
- "status of [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "how many orders have they placed this week": {asks: orders, customer: those, period: 2026-05-11..2026-05-17}
- "where's [SO-7712](outbound_order) up to": {asks: order_detail, order: SO-7712}
  "tracking?": {asks: order_detail, order: SO-7712}
- "how many orders did we ship in the last 30 days": {asks: orders, status: shipped, dated_by: done, period: 2026-04-14..2026-05-13}
  "how many of those went late": {either: [{asks: orders, lateness: late, dated_by: done, period: 2026-04-14..2026-05-13}, {asks: orders, lateness: late, dated_by: due, period: 2026-04-14..2026-05-13}]}
- "how many [oat milk](product) in [Leeds](warehouse)": {asks: on_hand, product: oat milk, warehouse: Leeds}
  "which batches": {asks: on_hand, by: batch, product: oat milk, warehouse: Leeds}
- "where is lot [L2604-118](batch)": {asks: on_hand, by: location, batch: L2604-118}
  "which customers had it": {either: [{asks: units_shipped, by: customer, batch: L2604-118}]}
- "status of [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "how many orders did that customer place this week": {asks: orders, customer: those, period: 2026-05-11..2026-05-17}
- "trace batch [B7741](batch)": {asks: trace, batch: B7741}
  "how many have we shipped from that batch": {asks: units_shipped, batch: B7741}
- "how many orders did we ship last week": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
  "and yesterday?": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "[nitrile gloves](product) stock": {asks: on_hand, product: nitrile gloves}
  "how much of that is reserved": {asks: locked, product: nitrile gloves}
- "how many [cat litter 10L](product) in [Tampa](warehouse)": {asks: on_hand, product: cat litter 10L, warehouse: Tampa}
  "how many did we ship this month": {asks: units_shipped, product: cat litter 10L, warehouse: Tampa, period: 2026-05-01..2026-05-31}
- "open picks for [u07](operator)": {asks: tasks, status: open, task_kind: picking, operator: u07}
  "how many units is that": {asks: units_left, task_kind: picking, operator: u07}
- "what's on [SO-7712](outbound_order)": {asks: order_detail, order: SO-7712}
  "who picked it": {either: [{asks: tasks, task_kind: picking, order: SO-7712}, {asks: tasks, by: operator, task_kind: picking, order: SO-7712}]}
- "how much [cat litter 10L](product) is damaged": {asks: on_hand, stock_type: damaged, product: cat litter 10L}
  "what's the value of that": {asks: stock_value, stock_type: damaged, product: cat litter 10L}
- "open orders for [Acme Stores](customer)": {asks: orders, status: open, customer: Acme Stores}
  "and in units?": {either: [{asks: units_to_ship, customer: Acme Stores}, {asks: units_ordered, status: open, customer: Acme Stores}]}
- "what's on [D-40031](outbound_order)": {asks: order_detail, order: D-40031}
  "which batches went on it": {either: [{asks: units_shipped, by: batch, order: D-40031}, {asks: order_detail, order: D-40031}]}
- "which deliveries are still to come into [Tampa](warehouse)": {either: [{asks: inbound_orders, status: open, warehouse: Tampa}, {asks: inbound_orders, status: open, order_type: purchase, warehouse: Tampa}]}
  "how many units in total": {either: [{asks: units_on_order, warehouse: Tampa}, {asks: units_planned, status: open, warehouse: Tampa}]}
- "open picks for [u07](operator)": {asks: tasks, status: open, task_kind: picking, operator: u07}
  "which orders are they for": {either: [{asks: tasks, status: open, task_kind: picking, operator: u07}, {asks: tasks, by: order, status: open, task_kind: picking, operator: u07}]}
- "what's on [SO-7712](outbound_order)": {asks: order_detail, order: SO-7712}
  "how many left to pick": {either: [{asks: units_left, task_kind: picking, order: SO-7712}, {asks: order_detail, order: SO-7712}]}
- "how many orders did we ship last week": {asks: orders, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
  "how many were late": {either: [{asks: orders, lateness: late, dated_by: done, period: 2026-05-04..2026-05-10}, {asks: orders, lateness: late, dated_by: due, period: 2026-05-04..2026-05-10}]}
- "trace batch [L2604-118](batch)": {asks: trace, batch: L2604-118}
  "who supplied it": {either: [{asks: units_received, by: supplier, batch: L2604-118}]}
- "where's [SO-7712](outbound_order) up to": {asks: order_detail, order: SO-7712}
  "does that customer have other open orders": {asks: orders, status: open, customer: those}
- "how much of batch [B7741](batch) is in stock": {asks: on_hand, batch: B7741}
  "is any of it on open orders": {asks: orders, status: open, batch: B7741}
- "how many orders shipped to [Acme Stores](customer) last week": {asks: orders, status: shipped, dated_by: done, customer: Acme Stores, period: 2026-05-04..2026-05-10}
  "and in units?": {either: [{asks: units_shipped, customer: Acme Stores, period: 2026-05-04..2026-05-10}, {asks: units_ordered, status: shipped, dated_by: done, customer: Acme Stores, period: 2026-05-04..2026-05-10}]}
- "how much [AB-2041](product) have we got": {asks: on_hand, product: AB-2041}
  "how much is out of date": {either: [{asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: AB-2041}, {asks: on_hand, days_to_expiry: {below: 0}, product: AB-2041}]}
