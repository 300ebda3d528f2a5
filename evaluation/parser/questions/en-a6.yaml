- "open orders by status, [Bhiwandi](warehouse)": {asks: orders, by: status, status: open, warehouse: Bhiwandi}
- "which orders will breach due date if not shipped today": {either: [{asks: orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
  "urgent ones first": {either: [beyond, {asks: orders, status: open, priority: urgent, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, priority: urgent, period: ..2026-05-13, dated_by: due}]}
  "who is picking the top one": {asks: tasks, order: row 1, task_kind: picking}
- "[Blue Dart](carrier) handover done for how many": {asks: orders, carrier: Blue Dart, status: shipped, dated_by: done}
- "pending tasks in [B-2207](wave)": {either: [{asks: tasks, wave: B-2207, status: open}, {asks: tasks, wave: B-2207, status: pending}]}
- "is [Farhan](operator) free": {asks: tasks, operator: Farhan, status: open}
- "any picker with zero completed today": {either: [{asks: tasks, by: operator, task_kind: picking, status: done, period: 2026-05-13..2026-05-13, dated_by: done, tasks: {at_most: 0}}, {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, units_picked: {at_most: 0}}]}
- "[OD7731905](outbound_order) picking done 11am and still not shipped?": {asks: why_held, order: OD7731905}
- "inbound lined up for rest of the week": {either: [{asks: inbound_orders, status: open, period: 2026-05-13..2026-05-17, dated_by: due}, {asks: inbound_orders, period: 2026-05-13..2026-05-17, dated_by: due}]}
  "only [Hoskote](warehouse)": {either: [{asks: inbound_orders, status: open, warehouse: Hoskote, period: 2026-05-13..2026-05-17, dated_by: due}, {asks: inbound_orders, warehouse: Hoskote, period: 2026-05-13..2026-05-17, dated_by: due}]}
- "putaways closed today vs open": [{asks: tasks, task_kind: putaway, status: done, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: tasks, task_kind: putaway, status: open}]
- "give [Deepa](operator) access to this chat": {either: [{asks: edit}, cannot]}
- "how many new orders dropped since lunch": {either: [{asks: orders, period: 2026-05-13..2026-05-13, times: "12:00.."}, {asks: orders, period: 2026-05-13..2026-05-13, times: "13:00.."}]}
- "[High Value Cage](zone) picks today, who did them": {either: [{asks: tasks, by: operator, zone: High Value Cage, task_kind: picking, status: done, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: tasks, zone: High Value Cage, task_kind: picking, status: done, period: 2026-05-13..2026-05-13, dated_by: done}]}
- "longest running pick task": {either: [{asks: tasks, task_kind: picking, status: open, sort: date asc, limit: 1}, {asks: tasks, task_kind: picking, status: in_progress, sort: date asc, limit: 1}]}
  "what item is it": {either: [{asks: tasks, task_kind: picking, status: open, sort: date asc, limit: 1}, {asks: tasks, task_kind: picking, status: in_progress, sort: date asc, limit: 1}, {asks: product_record, product: those}]}
- "how many waves we ran yesterday": {asks: tasks, by: wave, period: 2026-05-12..2026-05-12}
- role: operator
  "[65W GaN charger](product) bin no": {asks: on_hand, by: location, product: 65W GaN charger}
- role: operator
  "scan not working [8906132450871](product) tell item name": {asks: product_record, product: "8906132450871"}
- role: operator
  "[G3-14-02](location) qty": {either: [{asks: on_hand, by: product, location: G3-14-02}, {asks: on_hand, location: G3-14-02}]}
- role: operator
  "[43 inch smart tv](product) how many in [Hoskote](warehouse)": {asks: on_hand, product: 43 inch smart tv, warehouse: Hoskote}
  "good ones only": {asks: on_hand, product: 43 inch smart tv, warehouse: Hoskote, stock_type: good}
- role: operator
  "[ASN-50912](inbound_order) which supplier": {asks: delivery_detail, order: ASN-50912}
  "total pcs": {either: [{asks: delivery_detail, order: ASN-50912}, {asks: units_planned, order: ASN-50912}]}
  "tv also there in it?": {asks: delivery_detail, order: ASN-50912}
- role: operator
  "[Manju](operator) putaway list": {either: [{asks: tasks, operator: Manju, task_kind: putaway, status: open}, {asks: tasks, operator: Manju, task_kind: putaway}]}
- role: operator
  "[power bank 20000mAh](product) can keep in normal rack?": {asks: product_record, product: power bank 20000mAh}
- role: operator
  "anna [OD7732011](outbound_order) going by which courier": {asks: order_detail, order: OD7732011}
- role: operator
  "label printer ribbon over": cannot
- role: operator
  "which bin is having most [usb c cable 1m](product)": {asks: on_hand, by: location, product: usb c cable 1m, sort: desc, limit: 1}
- role: operator
  "[TK-90417](task) is mine or someone else": {asks: tasks, task: TK-90417}
- role: operator
  "[soundbar 120W](product) one box how many kg": {asks: product_record, product: soundbar 120W}
- role: operator
  "any empty in [Battery Room](zone)": {asks: storage_locations, occupancy: empty, zone: Battery Room}
  "biggest one": {either: [beyond, {asks: storage_locations, occupancy: empty, zone: Battery Room, sort: capacity desc, limit: 1}]}
- role: operator
  "[neckband blue](product) all showing reserved, for which order": {either: [{asks: orders, status: open, product: neckband blue}, {asks: stock_reasons, product: neckband blue}]}
- "SKUs at or below safety stock in [audio](category)": {asks: products, category: audio, below_safety_stock: yes}
- "ETA on [ASN-50944](inbound_order)?": {asks: delivery_detail, order: ASN-50944}
  "What's on it?": {asks: delivery_detail, order: ASN-50944}
- "Run rate for [TWS earbuds Pro](product) over last 30 days": {either: [{asks: units_shipped, product: TWS earbuds Pro, period: 2026-04-14..2026-05-13, per: day}, {asks: units_shipped, product: TWS earbuds Pro, period: 2026-04-14..2026-05-13}]}
  "Will we last till month end?": {asks: days_of_cover, product: TWS earbuds Pro}
- "Everything pending from [Shenzhen Hongda](supplier) with expected dates": {asks: inbound_orders, supplier: Shenzhen Hongda, status: open}
- "What's today's dollar rate": cannot
- "Total qty on order for [256GB microSD](product)": {asks: units_on_order, product: 256GB microSD}
- "Which vendor has the shortest lead time": {asks: lead_time, by: supplier, sort: asc, limit: 1}
- "Did [Noida Circuits](supplier) clear the balance on [ASN-50861](inbound_order)?": {asks: delivery_detail, order: ASN-50861}
- "Top 5 vendors by purchase value this year": {asks: value_received, by: supplier, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
  "how many late deliveries each": {asks: inbound_orders, by: supplier, supplier: those, lateness: late, period: 2026-01-01..2026-12-31, dated_by: done}
- "Costliest SKU we stock": beyond
- "Is [wifi 6 router](product) short everywhere or only in [Gurugram](warehouse)": {either: [{asks: available, by: warehouse, product: wifi 6 router}, {asks: on_hand, by: warehouse, product: wifi 6 router}]}
- "Change safety stock of [HDMI cable 2m](product) to 400": {asks: edit}
- "POC and number for [Taipei Memory Corp](supplier)": {asks: partner_record, supplier: Taipei Memory Corp}
- "POs placed more than 30 days back and still not received": {either: [{asks: inbound_orders, order_type: purchase, status: open, hours_open: {above: 720}}, {asks: inbound_orders, order_type: purchase, status: open, period: ..2026-04-12}]}
- "Hi, need an update on [OD7730458](outbound_order), customer has escalated": {asks: order_detail, order: OD7730458}
- "AWB for [Croma Andheri](customer)'s latest order": {either: [{asks: orders, customer: Croma Andheri, sort: date desc, limit: 1}, {asks: order_detail, order: {asks: orders, customer: Croma Andheri, sort: date desc, limit: 1}}]}
  "shipped on which date?": {either: [{asks: orders, customer: Croma Andheri, sort: date desc, limit: 1}, {asks: order_detail, order: those}]}
- "[77412098356](outbound_order) pls check": {asks: order_detail, order: "77412098356"}
- "where has the shipment for [Sangeetha Mobiles](customer) reached now": {either: [cannot, {asks: orders, customer: Sangeetha Mobiles}]}
- "Corporate enquiry for 250 [wireless mouse](product) and 250 [slim keyboard](product). Do we have?": {asks: available, by: product, product: [wireless mouse, slim keyboard]}
- "DOA return from [Gadget Galaxy](customer) has come?": {asks: inbound_orders, order_type: return, customer: Gadget Galaxy}
  "which model": {either: [{asks: delivery_detail, order: those}, {asks: inbound_orders, by: product, order_type: return, customer: Gadget Galaxy}, {asks: units_planned, by: product, order_type: return, customer: Gadget Galaxy}]}
  "can we send a replacement from stock": {either: [{asks: available, product: those}, {asks: available, by: product, product: those}]}
- "serial numbers of the tablets sent in [OD7729913](outbound_order)": cannot
- "orders on hold for want of [smartwatch 44mm black](product)": {either: [{asks: orders, product: smartwatch 44mm black, stock_covers: no}, {asks: orders, product: smartwatch 44mm black, status: open, stock_covers: no}, {asks: orders, product: smartwatch 44mm black, status: open}]}
- "[Vijay Digital](customer) comes under which region": {either: [{asks: orders, by: region, customer: Vijay Digital}, {asks: partner_record, customer: Vijay Digital}]}
- "delayed orders in [East](region)": {asks: orders, lateness: overdue, region: East}
  "their contact numbers also": {asks: partner_record, customer: those}
- "Was [OD7731620](outbound_order) booked as urgent or normal": {asks: order_detail, order: OD7731620}
- "what all has [Reliance Digital Thane](customer) taken from us in May": {asks: units_shipped, by: product, customer: Reliance Digital Thane, period: 2026-05-01..2026-05-31}
- "partially shipped orders this week": {either: [{asks: orders, shipped: partly, period: 2026-05-11..2026-05-17}, {asks: orders, shipped: partly, period: 2026-05-11..2026-05-17, dated_by: done}]}
- "[dash cam](product) stock?": {asks: on_hand, product: dash cam}
- "Cycle count variance yesterday": {asks: [gains, losses], period: 2026-05-12..2026-05-12}
  "anything in [mobiles](category)?": {asks: [gains, losses], category: mobiles, period: 2026-05-12..2026-05-12}
- "3 units of [tablet 10 inch 128GB](product) not traceable. show last 20 movements": {asks: movements, product: tablet 10 inch 128GB, sort: date desc, limit: 20}
  "who did the transfer on 9th": {asks: movements, product: tablet 10 inch 128GB, movement_type: transfer, period: 2026-05-09..2026-05-09}
- "pull cctv for the cage on saturday": cannot
- "good / damaged / frozen breakup for [Bhiwandi](warehouse)": {either: [{asks: on_hand, by: stock_type, warehouse: Bhiwandi}, {asks: on_hand, by: stock_type, stock_type: [good, damaged, frozen], warehouse: Bhiwandi}]}
- "adjustments above 10 units this month": {asks: movements, movement_type: adjustment, quantity: {above: 10}, period: 2026-05-01..2026-05-31}
- "[CNT-0388](stocktake) done by whom": {asks: lines_counted, by: operator, stocktake: CNT-0388}
- "is any [ESD safe](storage) item lying in [Bulk](zone) zone": {asks: on_hand, by: product, storage: ESD safe, zone: Bulk}
- "[AA alkaline 4 pack](product) expiry batchwise": {asks: earliest_expiry, by: batch, product: AA alkaline 4 pack}
- "dead stock in [accessories](category)": {asks: on_hand, by: product, slow_mover: yes, category: accessories}
  "total value": {asks: stock_value, slow_mover: yes, category: accessories}
- "[HV-01-06](location) full history": {asks: movements, location: HV-01-06}
- "how many bins were counted in May so far": {either: [{asks: lines_counted, by: location, period: 2026-05-01..2026-05-31}, {asks: lines_counted, period: 2026-05-01..2026-05-31}]}
- "SKUs having stock but never counted": {either: [{asks: on_hand, by: product, lines_counted: {at_most: 0}}, beyond]}
- "on hold bins in [Gurugram](warehouse)": {asks: storage_locations, location_status: on_hold, warehouse: Gurugram}
  "what's stuck inside them": {either: [{asks: on_hand, by: product, location: those}, {asks: on_hand, by: product, location_status: on_hold, warehouse: Gurugram}]}
- "excess found in any count last month?": {either: [{asks: gains, period: 2026-04-01..2026-04-30}, {asks: lines_counted, difference: over, period: 2026-04-01..2026-04-30}]}
- role: customer
  "Hi team, SOH for all our SKUs please": {asks: on_hand, by: product}
- role: customer
  "How many [Boom Mini speaker](product) went out yesterday?": {asks: units_shipped, product: Boom Mini speaker, period: 2026-05-12..2026-05-12}
  "Split by warehouse": {asks: units_shipped, by: warehouse, product: Boom Mini speaker, period: 2026-05-12..2026-05-12}
- role: customer
  "Is [ASN-50930](inbound_order) inwarded? Our listing goes live tonight": {asks: delivery_detail, order: ASN-50930}
  "How much is available to sell right now?": {either: [{asks: available, product: those}, {asks: available, by: product, product: those}, {asks: available}]}
- role: customer
  "Why is [OD7731777](outbound_order) not dispatched yet": {asks: why_held, order: OD7731777}
- role: customer
  "Need SLA adherence for [Zentra Audio](owner) orders, May till date": {asks: on_time_rate, owner: Zentra Audio, period: 2026-05-01..2026-05-31}
- role: customer
  "Damaged units with value pls, finance is asking": {either: [{asks: [on_hand, stock_value], stock_type: damaged}, {asks: [on_hand, stock_value], by: product, stock_type: damaged}]}
- role: customer
  "What are the other audio brands in your warehouse selling per month?": {either: [cannot, {asks: units_shipped, by: brand, per: month}]}
- role: customer
  "Any of our SKUs going out of stock in a week or so?": {asks: days_of_cover, by: product, days_of_cover: {at_most: 7}}
- role: customer
  "Returns trend for [Boom Max](product) last 3 months": {either: [{asks: units_returned, by: month, product: Boom Max, period: 2026-02-14..2026-05-13}, {asks: units_returned, by: week, product: Boom Max, period: 2026-02-14..2026-05-13}]}
- role: customer
  "Move 300 units from [Bhiwandi](warehouse) to [Hoskote](warehouse) before the sale": {asks: edit}
- role: customer
  "Tracking IDs for all our shipments today": {asks: orders, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}
- role: customer
  "I see minus 6 on [aux cable](product) on 7 May, what is that entry?": {either: [{asks: movements, product: aux cable, period: 2026-05-07..2026-05-07}, {asks: movements, product: aux cable, quantity: 6, period: 2026-05-07..2026-05-07}]}
- role: customer
  "Which inbounds of ours are still open": {asks: inbound_orders, status: open}
- "Scorecard for the three sites for last week: orders, on time %, backlog": {either: [[{asks: [orders, on_time_rate], by: warehouse, period: 2026-05-04..2026-05-10}, {asks: orders, by: warehouse, status: open}], [{asks: orders, by: warehouse, period: 2026-05-04..2026-05-10}, {asks: on_time_rate, by: warehouse, period: 2026-05-04..2026-05-10}, {asks: orders, by: warehouse, status: open}]]}
- "Inventory holding by category": {either: [{asks: on_hand, by: category}, {asks: stock_value, by: category}]}
  "what % is [televisions](category)": {either: [{asks: on_hand, part: {category: televisions}}, {asks: stock_value, part: {category: televisions}}]}
- "Order to ship time trend, month on month": {asks: order_cycle_time, by: month}
- "Are we running out of space anywhere": {either: [{asks: utilisation, by: warehouse}, {asks: utilisation, by: zone}, {asks: utilisation, by: zone, sort: desc}]}
- "Inventory turns for the last quarter": {asks: turnover, period: 2026-01-01..2026-03-31}
- "Courier wise volumes in April": {either: [{asks: orders, by: carrier, status: shipped, period: 2026-04-01..2026-04-30, dated_by: done}, {asks: units_shipped, by: carrier, period: 2026-04-01..2026-04-30}, {asks: orders, by: carrier, period: 2026-04-01..2026-04-30}]}
  "and late dispatches for each": {asks: orders, by: carrier, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due}
- "Which client gives us the most orders": {either: [{asks: orders, by: owner, sort: desc, limit: 1}, {asks: orders, by: customer, sort: desc, limit: 1}]}
- "electricity bill [Hoskote](warehouse) last month": cannot
- "Peak hour for picking": {either: [{asks: units_picked, by: hour, sort: desc, limit: 1}, {asks: tasks, by: hour, task_kind: picking, status: done, dated_by: done, sort: desc, limit: 1}]}
- "How much did we lose in count differences since January": {either: [{asks: losses, period: 2026-01-01..}, {asks: value_lost, period: 2026-01-01..}]}
  "worst month?": {either: [{asks: losses, by: month, period: 2026-01-01.., sort: desc, limit: 1}, {asks: value_lost, by: month, period: 2026-01-01.., sort: desc, limit: 1}]}
- "[Voltix](brand) vs [Zentra](brand), units shipped this month": {asks: units_shipped, by: brand, brand: [Voltix, Zentra], period: 2026-05-01..2026-05-31}
- "How many people picked in [Gurugram](warehouse) last week and avg tasks per head": {either: [{asks: tasks, by: operator, task_kind: picking, status: done, warehouse: Gurugram, period: 2026-05-04..2026-05-10, dated_by: done}, beyond]}
- "how do you calculate on time": {asks: on_time_rate, with: {define: true}}
- "Ten biggest orders shipped in May": {asks: orders, status: shipped, period: 2026-05-01..2026-05-31, dated_by: done, sort: units_ordered desc, limit: 10}
- "Swelling reported in [power bank 10000mAh](product). Which batches have we received?": {asks: units_received, by: batch, product: power bank 10000mAh}
  "Where is [HD2602-PB](batch) now?": {either: [{asks: on_hand, by: location, batch: HD2602-PB}, {asks: on_hand, by: location, batch: HD2602-PB, product: power bank 10000mAh}]}
  "And how many shipped?": {either: [{asks: units_shipped, batch: HD2602-PB}, {asks: units_shipped, batch: HD2602-PB, product: power bank 10000mAh}]}
- "Customer list for batch [HD2602-PB](batch), highest quantity first": {asks: units_shipped, by: customer, batch: HD2602-PB, sort: desc}
- "Is any [HD2603-PB](batch) stored outside the [Battery Room](zone)?": {either: [{asks: on_hand, batch: HD2603-PB, zone: {is_not: Battery Room}}, {asks: on_hand, by: location, batch: HD2603-PB, zone: {is_not: Battery Room}}]}
- "Put [BR-02-01](location) and [BR-02-02](location) on hold": {either: [{asks: lock, location: [BR-02-01, BR-02-02]}, {asks: edit}]}
- "Did we ship any [power bank 10000mAh](product) today": {asks: units_shipped, product: power bank 10000mAh, period: 2026-05-13..2026-05-13}
  "order numbers and AWB, I have to get them stopped": {asks: orders, status: shipped, product: power bank 10000mAh, period: 2026-05-13..2026-05-13, dated_by: done}
- "Trace [HD2602-PB](batch) back to the PO": {asks: trace, batch: HD2602-PB}
- "What other products come from [Shenzhen Hongda](supplier)": {asks: products, supplier: Shenzhen Hongda}
- "How to dispose swollen lithium batteries": cannot
- "Region wise spread of [HD2602-PB](batch) dispatches": {asks: units_shipped, by: region, batch: HD2602-PB}
- "Units of [HD2602-PB](batch) marked damaged before this week": {either: [cannot, beyond]}
- "[RMA-3307](inbound_order) expected vs received": {asks: delivery_detail, order: RMA-3307}
- "Which owner does [power bank 10000mAh](product) belong to": {asks: product_record, product: power bank 10000mAh}
  "their phone number": {asks: partner_record, owner: those}
- "Frozen qty of [HD2603-PB](batch) at each site": {asks: on_hand, by: warehouse, batch: HD2603-PB, stock_type: frozen}
