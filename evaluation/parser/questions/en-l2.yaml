- "Lot [L2609-162](batch): total received and total shipped": {asks: [units_received, units_shipped], batch: L2609-162}
- "How many customers are affected if we recall [L2112-060](batch)?": {either: [{asks: units_shipped, batch: L2112-060, by: customer}, {asks: trace, batch: L2112-060}]}
- "how much of [L2608-132](batch) is already frozen": {asks: on_hand, batch: L2608-132, stock_type: frozen}
- "Which lots of [Classic Cola](product) has [Ludao Convenience](customer) had from us?": {asks: units_shipped, product: Classic Cola, customer: Ludao Convenience, by: batch}
- "need the tracking numbers for every shipment with [L2607-044](batch) in it": {either: [{asks: orders, batch: L2607-044}, {asks: orders, batch: L2607-044, status: shipped}]}
- "Where is batch [L2609-122](batch) stored?": {asks: on_hand, batch: L2609-122, by: location}
  "who supplied it": {either: [{asks: units_received, batch: L2609-122, by: supplier}, {asks: trace, batch: L2609-122}]}
- "Glass reported in [L2608-147](batch), what product is that": {either: [{asks: on_hand, batch: L2608-147, by: product}, {asks: trace, batch: L2608-147}]}
  "how many cases have shipped": {asks: units_shipped, batch: L2608-147}
  "to which customers": {asks: units_shipped, batch: L2608-147, by: customer}
- "any unshipped orders holding [L2610-195](batch)?": {asks: orders, batch: L2610-195, status: open}
  "and [L2609-189](batch)?": {asks: orders, batch: L2609-189, status: open}
- "Which customers have acknowledged the recall notice for [L2607-012](batch)?": cannot
- "where's [SO-53719](outbound_order) got to": {asks: order_detail, order: SO-53719}
  "what else have they got open": {asks: orders, status: open, customer: those}
- "status on [DO26058088](outbound_order) pls": {asks: order_detail, order: DO26058088}
  "does that customer have any other orders open?": {asks: orders, status: open, customer: those}
- "has [DO26058544](outbound_order) left yet?": {asks: order_detail, order: DO26058544}
  "anything else outstanding for them": {asks: orders, status: open, customer: those}
- "look up [SO-52069](outbound_order)": {asks: order_detail, order: SO-52069}
  "what other orders are they waiting on": {asks: orders, status: open, customer: those}
- "what's on [SO-53776](outbound_order)": {asks: order_detail, order: SO-53776}
  "which orders are still open for that customer": {asks: orders, status: open, customer: those}
- "is [SO-59073](outbound_order) picked": {asks: order_detail, order: SO-59073}
  "have they got more waiting to ship": {asks: orders, status: open, customer: those}
- "can you check [DO26056856](outbound_order) for me": {asks: order_detail, order: DO26056856}
  "open orders for the same customer": {asks: orders, status: open, customer: those}
- "when is [SO-53022](outbound_order) due out": {asks: order_detail, order: SO-53022}
  "what else is still to go to them": {asks: orders, status: open, customer: those}
- "[DO26055302](outbound_order) status": {asks: order_detail, order: DO26055302}
  "phone number for them?": {asks: partner_record, customer: those}
- "did [SO-56020](outbound_order) go out": {asks: order_detail, order: SO-56020}
  "how do I reach that customer": {asks: partner_record, customer: those}
- "who is [SO-56102](outbound_order) for": {asks: order_detail, order: SO-56102}
  "who's their contact": {asks: partner_record, customer: those}
- "details of [SO-52423](outbound_order)": {asks: order_detail, order: SO-52423}
  "have we got a number for them": {asks: partner_record, customer: those}
- "pull up [DO26052779](outbound_order)": {asks: order_detail, order: DO26052779}
  "contact details for that customer please": {asks: partner_record, customer: those}
- "which customer ordered [SO-50399](outbound_order)": {asks: order_detail, order: SO-50399}
  "I need to ring them, what's the number": {asks: partner_record, customer: those}
- "when did [SO-57264](outbound_order) ship": {asks: order_detail, order: SO-57264}
  "how many orders did they place in April": {asks: orders, period: 2026-04-01..2026-04-30, customer: those}
- "who's the customer on [DO26053830](outbound_order)": {asks: order_detail, order: DO26053830}
  "how many orders did that customer place last month?": {asks: orders, period: 2026-04-01..2026-04-30, customer: those}
- "check [SO-50107](outbound_order)": {asks: order_detail, order: SO-50107}
  "their orders for April, how many": {asks: orders, period: 2026-04-01..2026-04-30, customer: those}
- "show [DO26050863](outbound_order)": {asks: order_detail, order: DO26050863}
  "and how many orders came from them last month": {asks: orders, period: 2026-04-01..2026-04-30, customer: those}
- "what's on [ASN261337](inbound_order)": {asks: delivery_detail, order: ASN261337}
  "what else is due from them": {either: [{asks: inbound_orders, status: open, supplier: those}, {asks: inbound_orders, status: open, supplier: those, order_type: purchase}]}
- "has [PO-87783](inbound_order) been booked in": {asks: delivery_detail, order: PO-87783}
  "any other deliveries open with that supplier?": {either: [{asks: inbound_orders, status: open, supplier: those}, {asks: inbound_orders, status: open, supplier: those, order_type: purchase}]}
- "who is [PO-80450](inbound_order) from": {asks: delivery_detail, order: PO-80450}
  "what else are they still to deliver": {either: [{asks: inbound_orders, status: open, supplier: those}, {asks: inbound_orders, status: open, supplier: those, order_type: purchase}]}
- "when's [PO-84957](inbound_order) expected": {asks: delivery_detail, order: PO-84957}
  "other open deliveries from the same supplier": {either: [{asks: inbound_orders, status: open, supplier: those}, {asks: inbound_orders, status: open, supplier: those, order_type: purchase}]}
- "any open orders with [L266445A](batch) on them?": {asks: orders, batch: L266445A, status: open}
  "and [B2604-8710](batch)?": {asks: orders, batch: B2604-8710, status: open}
- "is [L261481A](batch) allocated to anything not shipped": {asks: orders, batch: L261481A, status: open}
  "what about [L264035A](batch)": {asks: orders, batch: L264035A, status: open}
- "which unshipped orders have lot [L268465A](batch)": {asks: orders, batch: L268465A, status: open}
  "same for [B2604-4953](batch)": {asks: orders, batch: B2604-4953, status: open}
- "orders still to go that contain [L262451A](batch)": {asks: orders, batch: L262451A, status: open}
  "[B2604-3025](batch)?": {asks: orders, batch: B2604-3025, status: open}
- "who got [L265970A](batch)": {asks: units_shipped, batch: L265970A, by: customer}
  "and [B2604-5796](batch)?": {asks: units_shipped, batch: B2604-5796, by: customer}
- "which customers had lot [L266058A](batch), and how many each": {asks: units_shipped, batch: L266058A, by: customer}
  "now [L260923A](batch)": {asks: units_shipped, batch: L260923A, by: customer}
- "customers we sent [B2604-7761](batch) to, with quantities": {asks: units_shipped, batch: B2604-7761, by: customer}
  "and lot [L266857A](batch)": {asks: units_shipped, batch: L266857A, by: customer}
- "where did batch [B2604-9942](batch) go, customer and qty": {asks: units_shipped, batch: B2604-9942, by: customer}
  "how about batch [L268567A](batch)?": {asks: units_shipped, batch: L268567A, by: customer}
- "who have we shipped [L265062A](batch) to": {asks: units_shipped, batch: L265062A, by: customer}
  "ok and [L263521A](batch)": {asks: units_shipped, batch: L263521A, by: customer}
- "which bins have [B2604-1341](batch)": {asks: on_hand, batch: B2604-1341, by: location}
  "and [B2604-7578](batch)?": {asks: on_hand, batch: B2604-7578, by: location}
- "where's lot [B2604-0305](batch) sitting, and how much in each": {asks: on_hand, batch: B2604-0305, by: location}
  "and batch [B2604-7065](batch)": {asks: on_hand, batch: B2604-7065, by: location}
- "locations for [L261759A](batch) with qty": {asks: on_hand, batch: L261759A, by: location}
  "[L268443A](batch) too": {asks: on_hand, batch: L268443A, by: location}
- "where do I find [B2604-2305](batch)": {asks: on_hand, batch: B2604-2305, by: location}
  "what about [B2604-4379](batch)?": {asks: on_hand, batch: B2604-4379, by: location}
- "how much of [B2604-9373](batch) is frozen": {asks: on_hand, batch: B2604-9373, stock_type: frozen}
  "and [B2604-8191](batch)?": {asks: on_hand, batch: B2604-8191, stock_type: frozen}
- "units of [B2604-6160](batch) in frozen stock": {asks: on_hand, batch: B2604-6160, stock_type: frozen}
  "[B2604-1861](batch)?": {asks: on_hand, batch: B2604-1861, stock_type: frozen}
- "is any of lot [B2604-7568](batch) frozen, how many": {asks: on_hand, batch: B2604-7568, stock_type: frozen}
  "and for [B2604-5265](batch)": {asks: on_hand, batch: B2604-5265, stock_type: frozen}
- "how many units of [L266135A](batch) have shipped": {asks: units_shipped, batch: L266135A}
  "and [B2604-5487](batch)": {asks: units_shipped, batch: B2604-5487}
- "total shipped from lot [B2604-5374](batch)": {asks: units_shipped, batch: B2604-5374}
  "and [B2604-1833](batch)?": {asks: units_shipped, batch: B2604-1833}
- "how much of [B2604-5702](batch) has left the building": {asks: units_shipped, batch: B2604-5702}
  "same question for [L266581A](batch)": {asks: units_shipped, batch: L266581A}
- "when does [L268724A](batch) expire": {either: [{asks: earliest_expiry, batch: L268724A}, {asks: earliest_expiry, batch: L268724A, by: batch}]}
  "and [L263417A](batch)?": {either: [{asks: earliest_expiry, batch: L263417A}, {asks: earliest_expiry, batch: L263417A, by: batch}]}
- "best before on [L268025A](batch)?": {either: [{asks: earliest_expiry, batch: L268025A}, {asks: earliest_expiry, batch: L268025A, by: batch}]}
  "and lot [L260522A](batch)": {either: [{asks: earliest_expiry, batch: L260522A}, {asks: earliest_expiry, batch: L260522A, by: batch}]}
- "units shipped for May": {asks: units_shipped, period: 2026-05-01..2026-05-31}
  "and for April": {asks: units_shipped, period: 2026-04-01..2026-04-30}
- "I need the shipped units for May please": {asks: units_shipped, period: 2026-05-01..2026-05-31}
  "April?": {asks: units_shipped, period: 2026-04-01..2026-04-30}
- "doing the report for May, how many units went out": {asks: units_shipped, period: 2026-05-01..2026-05-31}
  "same for April please": {asks: units_shipped, period: 2026-04-01..2026-04-30}
- "what's our May total for units shipped": {asks: units_shipped, period: 2026-05-01..2026-05-31}
  "what was it for April": {asks: units_shipped, period: 2026-04-01..2026-04-30}
- "May units out?": {asks: units_shipped, period: 2026-05-01..2026-05-31}
  "now April": {asks: units_shipped, period: 2026-04-01..2026-04-30}
- "what's the on-time rate for May": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "by site": {asks: on_time_rate, period: 2026-05-01..2026-05-31, by: warehouse}
- "on time shipping % for May": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "split by warehouse": {asks: on_time_rate, period: 2026-05-01..2026-05-31, by: warehouse}
- "how are we doing on on-time dispatch for May": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "and for each warehouse?": {asks: on_time_rate, period: 2026-05-01..2026-05-31, by: warehouse}
- "May on-time rate please": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "per site pls": {asks: on_time_rate, period: 2026-05-01..2026-05-31, by: warehouse}
- "orders from [Hilltop Cafe](customer) for May": {asks: orders, customer: Hilltop Cafe, period: 2026-05-01..2026-05-31}
  "any cancelled?": {asks: orders, customer: Hilltop Cafe, period: 2026-05-01..2026-05-31, status: cancelled}
- "how many orders has [Redwood Inn](customer) put in for May": {asks: orders, customer: Redwood Inn, period: 2026-05-01..2026-05-31}
  "were any of those cancelled": {asks: orders, customer: Redwood Inn, period: 2026-05-01..2026-05-31, status: cancelled}
- "[Hilltop Cafe](customer)'s May orders": {asks: orders, customer: Hilltop Cafe, period: 2026-05-01..2026-05-31}
  "which got cancelled": {asks: orders, customer: Hilltop Cafe, period: 2026-05-01..2026-05-31, status: cancelled}
- "count of [Redwood Inn](customer) orders for May": {asks: orders, customer: Redwood Inn, period: 2026-05-01..2026-05-31}
  "how many of them were cancelled": {asks: orders, customer: Redwood Inn, period: 2026-05-01..2026-05-31, status: cancelled}
- "adjustments for May": {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "list the May stock adjustments": {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "need the adjustments for May for the auditor": {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "any adjustments posted for May?": {asks: movements, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "returned units for April": {asks: units_returned, period: 2026-04-01..2026-04-30}
  "which products, and how many of each": {asks: units_returned, period: 2026-04-01..2026-04-30, by: product}
- "how many units came back for April": {asks: units_returned, period: 2026-04-01..2026-04-30}
  "by product": {asks: units_returned, period: 2026-04-01..2026-04-30, by: product}
- "April returns in units": {asks: units_returned, period: 2026-04-01..2026-04-30}
  "what were they, with quantities": {asks: units_returned, period: 2026-04-01..2026-04-30, by: product}
- "count accuracy for March in [Derby](warehouse)": {asks: count_accuracy, warehouse: Derby, period: 2026-03-01..2026-03-31}
- "what was [Dallas](warehouse)'s count accuracy for March": {asks: count_accuracy, warehouse: Dallas, period: 2026-03-01..2026-03-31}
- "[Ningbo](warehouse) stocktake accuracy, March": {asks: count_accuracy, warehouse: Ningbo, period: 2026-03-01..2026-03-31}
- role: operator
  "where does [PO-85156](inbound_order) get put away": {either: [{asks: tasks, order: PO-85156, task_kind: putaway}, {asks: tasks, order: PO-85156, task_kind: putaway, by: location}]}
- role: operator
  "which bins is [PO-88715](inbound_order) going to": {either: [{asks: tasks, order: PO-88715, task_kind: putaway}, {asks: tasks, order: PO-88715, task_kind: putaway, by: location}]}
- role: operator
  "where do the goods on [ASN264136](inbound_order) go": {either: [{asks: tasks, order: ASN264136, task_kind: putaway}, {asks: tasks, order: ASN264136, task_kind: putaway, by: location}]}
- role: operator
  "putaway locations for [ASN265211](inbound_order)": {either: [{asks: tasks, order: ASN265211, task_kind: putaway}, {asks: tasks, order: ASN265211, task_kind: putaway, by: location}]}
- role: operator
  "where am i putting [PO-80897](inbound_order)": {either: [{asks: tasks, order: PO-80897, task_kind: putaway}, {asks: tasks, order: PO-80897, task_kind: putaway, by: location}]}
- role: operator
  "[ASN263602](inbound_order) is on the dock, where does it all go": {either: [{asks: tasks, order: ASN263602, task_kind: putaway}, {asks: tasks, order: ASN263602, task_kind: putaway, by: location}]}
