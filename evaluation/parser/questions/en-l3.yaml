- role: operator
  "what bin does the stuff from [PO-85930](inbound_order) go in": {either: [{asks: tasks, order: PO-85930, task_kind: putaway}, {asks: tasks, order: PO-85930, task_kind: putaway, by: location}]}
- role: operator
  "where did [PO-87615](inbound_order) get put away": {either: [{asks: tasks, order: PO-87615, task_kind: putaway}, {asks: tasks, order: PO-87615, task_kind: putaway, by: location}]}
- role: operator
  "where was delivery [PO-83109](inbound_order) put": {either: [{asks: tasks, order: PO-83109, task_kind: putaway}, {asks: tasks, order: PO-83109, task_kind: putaway, by: location}]}
- role: operator
  "[PO-81258](inbound_order) put away to where, and how many in each bin": {either: [{asks: tasks, order: PO-81258, task_kind: putaway}, {asks: tasks, order: PO-81258, task_kind: putaway, by: location}]}
- role: operator
  "where do i put the [green tea](product) from [PO-83623](inbound_order)": {either: [{asks: tasks, product: green tea, order: PO-83623, task_kind: putaway}, {asks: tasks, product: green tea, order: PO-83623, task_kind: putaway, by: location}]}
- role: operator
  "[sun cream](product) off [ASN266097](inbound_order), which bin does it go to": {either: [{asks: tasks, product: sun cream, order: ASN266097, task_kind: putaway}, {asks: tasks, product: sun cream, order: ASN266097, task_kind: putaway, by: location}]}
- role: operator
  "which location did the [SK-2041](product) on [ASN262957](inbound_order) get put in": {either: [{asks: tasks, product: SK-2041, order: ASN262957, task_kind: putaway}, {asks: tasks, product: SK-2041, order: ASN262957, task_kind: putaway, by: location}]}
- role: operator
  "where's the [basmati rice](product) from [PO-81547](inbound_order) meant to go": {either: [{asks: tasks, product: basmati rice, order: PO-81547, task_kind: putaway}, {asks: tasks, product: basmati rice, order: PO-81547, task_kind: putaway, by: location}]}
- role: operator
  "where does return [RT262426](inbound_order) go": {either: [{asks: tasks, order: RT262426, task_kind: putaway}, {asks: tasks, order: RT262426, task_kind: putaway, order_type: return}, {asks: tasks, order: RT262426, task_kind: putaway, by: location}, {asks: tasks, order: RT262426, task_kind: putaway, order_type: return, by: location}]}
- role: operator
  "which bin for the return [RT264710](inbound_order)": {either: [{asks: tasks, order: RT264710, task_kind: putaway}, {asks: tasks, order: RT264710, task_kind: putaway, order_type: return}, {asks: tasks, order: RT264710, task_kind: putaway, by: location}, {asks: tasks, order: RT264710, task_kind: putaway, order_type: return, by: location}]}
- role: operator
  "where are we putting away return [RT269375](inbound_order)": {either: [{asks: tasks, order: RT269375, task_kind: putaway}, {asks: tasks, order: RT269375, task_kind: putaway, order_type: return}, {asks: tasks, order: RT269375, task_kind: putaway, by: location}, {asks: tasks, order: RT269375, task_kind: putaway, order_type: return, by: location}]}
- role: operator
  "what came in on [ASN266775](inbound_order)": {asks: delivery_detail, order: ASN266775}
  "where does it get put away": {either: [{asks: tasks, order: ASN266775, task_kind: putaway}, {asks: tasks, order: ASN266775, task_kind: putaway, by: location}]}
- role: operator
  "is [PO-82999](inbound_order) received": {asks: delivery_detail, order: PO-82999}
  "which bins did it go to": {either: [{asks: tasks, order: PO-82999, task_kind: putaway}, {asks: tasks, order: PO-82999, task_kind: putaway, by: location}]}
- role: operator
  "show me [ASN268607](inbound_order)": {asks: delivery_detail, order: ASN268607}
  "where was it put away?": {either: [{asks: tasks, order: ASN268607, task_kind: putaway}, {asks: tasks, order: ASN268607, task_kind: putaway, by: location}]}
- role: operator
  "lines on [PO-87788](inbound_order)": {asks: delivery_detail, order: PO-87788}
  "and where do i put it": {either: [{asks: tasks, order: PO-87788, task_kind: putaway}, {asks: tasks, order: PO-87788, task_kind: putaway, by: location}]}
- "what share of [Norden Foods](supplier)'s deliveries came on time": {asks: supplier_on_time_rate, supplier: Norden Foods}
  "and [Baltic Paper](supplier)?": {asks: supplier_on_time_rate, supplier: Baltic Paper}
- "what percentage of deliveries from [Baltic Paper](supplier) arrived on time?": {asks: supplier_on_time_rate, supplier: Baltic Paper}
  "what about [Apex Supply](supplier)": {asks: supplier_on_time_rate, supplier: Apex Supply}
- "how often is [Greenvale](supplier) on time": {asks: supplier_on_time_rate, supplier: Greenvale}
  "same for [Norden Foods](supplier)": {asks: supplier_on_time_rate, supplier: Norden Foods}
- "[Norden Foods](supplier) on-time delivery %": {asks: supplier_on_time_rate, supplier: Norden Foods}
  "[Kestrel](supplier)?": {asks: supplier_on_time_rate, supplier: Kestrel}
- "what proportion of [Greenvale](supplier) deliveries were on time": {asks: supplier_on_time_rate, supplier: Greenvale}
  "and [Kestrel](supplier)?": {asks: supplier_on_time_rate, supplier: Kestrel}
- "how punctual is [Kestrel](supplier)": {asks: supplier_on_time_rate, supplier: Kestrel}
  "what about [Apex Supply](supplier)": {asks: supplier_on_time_rate, supplier: Apex Supply}
- "of the deliveries [SUP-08](supplier) has made, what percent were on time": {asks: supplier_on_time_rate, supplier: SUP-08}
  "same for [Norden Foods](supplier)": {asks: supplier_on_time_rate, supplier: Norden Foods}
- "[Kestrel](supplier): percent of deliveries that turned up on time": {asks: supplier_on_time_rate, supplier: Kestrel}
  "[Baltic Paper](supplier)?": {asks: supplier_on_time_rate, supplier: Baltic Paper}
- "what percent of [Apex Supply](supplier)'s finished deliveries were on time in April": {either: [{asks: supplier_on_time_rate, supplier: Apex Supply, period: 2026-04-01..2026-04-30}, {asks: supplier_on_time_rate, supplier: Apex Supply, period: 2026-04-01..2026-04-30, status: completed}]}
- "share of completed deliveries from [Apex Supply](supplier) that came on time last month": {either: [{asks: supplier_on_time_rate, supplier: Apex Supply, period: 2026-04-01..2026-04-30}, {asks: supplier_on_time_rate, supplier: Apex Supply, period: 2026-04-01..2026-04-30, status: completed}]}
- "for April, what % of [Norden Foods](supplier)'s received deliveries were on time": {either: [{asks: supplier_on_time_rate, supplier: Norden Foods, period: 2026-04-01..2026-04-30}, {asks: supplier_on_time_rate, supplier: Norden Foods, period: 2026-04-01..2026-04-30, status: completed}]}
- "what share of [Oakfield School](customer)'s orders went out on time": {either: [{asks: on_time_rate, customer: Oakfield School}, {asks: orders, customer: Oakfield School, status: shipped, part: {lateness: on_time}}]}
- "what percent of orders for [CU-14](customer) were on time?": {either: [{asks: on_time_rate, customer: CU-14}, {asks: orders, customer: CU-14, status: shipped, part: {lateness: on_time}}]}
- "how often do we ship on time to [Redwood Inn](customer)": {either: [{asks: on_time_rate, customer: Redwood Inn}, {asks: orders, customer: Redwood Inn, status: shipped, part: {lateness: on_time}}]}
- role: customer
  "what share of our shipped orders left on time last month": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, part: {lateness: on_time}}, {asks: on_time_rate, period: 2026-04-01..2026-04-30}]}
- role: customer
  "of the orders you shipped for us in April, what percent were on time": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, part: {lateness: on_time}}, {asks: on_time_rate, period: 2026-04-01..2026-04-30}]}
- role: customer
  "percentage of our orders dispatched in April that went on time": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30, part: {lateness: on_time}}, {asks: on_time_rate, period: 2026-04-01..2026-04-30}]}
- "what do we have in [Leeds](warehouse) but not in [Derby](warehouse)": {either: [{asks: on_hand, warehouse: Leeds, by: product, product: {asks: products, warehouse: Derby, out_of_stock: yes}}, {asks: on_hand, warehouse: Leeds, by: product, product: {asks: on_hand, by: product, warehouse: Derby, on_hand: {at_most: 0}}}, beyond]}
- "which products are stocked in [Leeds](warehouse) but not [Derby](warehouse)?": {either: [{asks: on_hand, warehouse: Leeds, by: product, product: {asks: products, warehouse: Derby, out_of_stock: yes}}, {asks: on_hand, warehouse: Leeds, by: product, product: {asks: on_hand, by: product, warehouse: Derby, on_hand: {at_most: 0}}}, beyond]}
- "SKUs with stock at [Leeds](warehouse) and none at [Derby](warehouse)": {either: [{asks: on_hand, warehouse: Leeds, by: product, product: {asks: products, warehouse: Derby, out_of_stock: yes}}, {asks: on_hand, warehouse: Leeds, by: product, product: {asks: on_hand, by: product, warehouse: Derby, on_hand: {at_most: 0}}}, beyond]}
- "what's in stock in [Leeds](warehouse) that [Derby](warehouse) doesn't have": {either: [{asks: on_hand, warehouse: Leeds, by: product, product: {asks: products, warehouse: Derby, out_of_stock: yes}}, {asks: on_hand, warehouse: Leeds, by: product, product: {asks: on_hand, by: product, warehouse: Derby, on_hand: {at_most: 0}}}]}
- "anything [Derby](warehouse) is out of that [Leeds](warehouse) has, and how many": {either: [{asks: on_hand, warehouse: Leeds, by: product, product: {asks: products, warehouse: Derby, out_of_stock: yes}}, {asks: on_hand, warehouse: Leeds, by: product, product: {asks: on_hand, by: product, warehouse: Derby, on_hand: {at_most: 0}}}]}
- "products out of stock in [Derby](warehouse) but in stock in [Leeds](warehouse)": {either: [{asks: on_hand, warehouse: Leeds, by: product, product: {asks: products, warehouse: Derby, out_of_stock: yes}}, {asks: on_hand, warehouse: Leeds, by: product, product: {asks: on_hand, by: product, warehouse: Derby, on_hand: {at_most: 0}}}]}
- "what's out of stock in [Cork](warehouse)": {asks: products, warehouse: Cork, out_of_stock: yes}
  "does [Dallas](warehouse) have any of them": {asks: on_hand, warehouse: Dallas, product: those, by: product}
- "which SKUs has [Cork](warehouse) run out of": {asks: products, warehouse: Cork, out_of_stock: yes}
  "how many of those are in [Dallas](warehouse), by product": {asks: on_hand, warehouse: Dallas, product: those, by: product}
- "anything at zero in [Cork](warehouse)?": {asks: products, warehouse: Cork, out_of_stock: yes}
  "which of those do we have in [Dallas](warehouse), and how many": {asks: on_hand, warehouse: Dallas, product: those, by: product}
- "which bins are blocked": {asks: storage_locations, location_status: [on_hold, disabled]}
- "any blocked locations in [Cork](warehouse)?": {asks: storage_locations, warehouse: Cork, location_status: [on_hold, disabled]}
- "how many bins are blocked in [Tacoma](warehouse)": {asks: storage_locations, warehouse: Tacoma, location_status: [on_hold, disabled]}
- "list blocked bins": {asks: storage_locations, location_status: [on_hold, disabled]}
- "what locations are blocked off at [Cork](warehouse)": {asks: storage_locations, warehouse: Cork, location_status: [on_hold, disabled]}
- "bins on hold or disabled in [Tacoma](warehouse)": {asks: storage_locations, warehouse: Tacoma, location_status: [on_hold, disabled]}
- "blocked bins in [Dallas](warehouse), which and how many": {asks: storage_locations, warehouse: Dallas, location_status: [on_hold, disabled]}
- "show the blocked locations": {asks: storage_locations, location_status: [on_hold, disabled]}
  "just [Dallas](warehouse)": {asks: storage_locations, location_status: [on_hold, disabled], warehouse: Dallas}
- "how many blocked bins have we got": {asks: storage_locations, location_status: [on_hold, disabled]}
  "and in [Tacoma](warehouse)?": {asks: storage_locations, location_status: [on_hold, disabled], warehouse: Tacoma}
- "any bins blocked?": {asks: storage_locations, location_status: [on_hold, disabled]}
  "which of them are in [Dallas](warehouse)": {asks: storage_locations, location_status: [on_hold, disabled], warehouse: Dallas}
- "what's due tomorrow and still to go": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14}]}
  "any urgent?": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14, priority: urgent}]}
- "orders due tomorrow that haven't shipped": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14}]}
  "only the urgent ones": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14, priority: urgent}]}
- "how many of tomorrow's orders are still to go out": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14}]}
  "which of those are urgent": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14, priority: urgent}]}
- "which orders due tomorrow are still open in [Ningbo](warehouse)": {either: [{asks: orders, warehouse: Ningbo, status: open, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, warehouse: Ningbo, status: open, dated_by: due, period: ..2026-05-14}]}
  "how many are rush orders": {either: [{asks: orders, warehouse: Ningbo, status: open, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}, {asks: orders, warehouse: Ningbo, status: open, dated_by: due, period: ..2026-05-14, priority: urgent}]}
- "what have we still got to get out for tomorrow": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14}]}
  "any urgent?": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14, priority: urgent}]}
- "anything due out tomorrow not gone yet?": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14}]}
  "only the urgent ones": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14, priority: urgent}]}
- "due tomorrow, not yet dispatched - which and how many": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14}]}
  "which of those are urgent": {either: [{asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}, {asks: orders, status: open, dated_by: due, period: ..2026-05-14, priority: urgent}]}
- "what's left to ship that's due tomorrow at [Derby](warehouse)": {either: [{asks: orders, warehouse: Derby, status: open, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, warehouse: Derby, status: open, dated_by: due, period: ..2026-05-14}]}
  "how many are rush orders": {either: [{asks: orders, warehouse: Derby, status: open, period: 2026-05-14..2026-05-14, dated_by: due, priority: urgent}, {asks: orders, warehouse: Derby, status: open, dated_by: due, period: ..2026-05-14, priority: urgent}]}
- "what's due out tomorrow": {either: [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
  "which are still to go": {either: [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}, {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
- "orders due tomorrow in [Tacoma](warehouse)": {either: [{asks: orders, warehouse: Tacoma, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, warehouse: Tacoma, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
  "how many of them haven't gone yet": {either: [{asks: orders, warehouse: Tacoma, period: 2026-05-14..2026-05-14, dated_by: due, status: open}, {asks: orders, warehouse: Tacoma, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
- "how many orders are due tomorrow": {either: [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
  "just the ones not shipped": {either: [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}, {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
- "tomorrow's due orders please": {either: [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
  "and still open?": {either: [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}, {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, status: open}]}
- "what differences has [CC-8202](stocktake) found so far": {either: [{asks: lines_counted, stocktake: CC-8202, difference: [short, over]}, {asks: [gains, losses], stocktake: CC-8202}, {asks: [gains, losses], stocktake: CC-8202, by: location}]}
- "any variances yet on [CC-6777](stocktake)": {either: [{asks: lines_counted, stocktake: CC-6777, difference: [short, over]}, {asks: [gains, losses], stocktake: CC-6777}, {asks: [gains, losses], stocktake: CC-6777, by: location}]}
- "which lines are off so far in [CC-8236](stocktake)": {either: [{asks: lines_counted, stocktake: CC-8236, difference: [short, over]}, {asks: [gains, losses], stocktake: CC-8236}, {asks: [gains, losses], stocktake: CC-8236, by: location}]}
- "[CC-4391](stocktake) is still going, what's out so far": {either: [{asks: lines_counted, stocktake: CC-4391, difference: [short, over]}, {asks: [gains, losses], stocktake: CC-4391}, {asks: [gains, losses], stocktake: CC-4391, by: location}]}
- "which bins don't match so far on count [CC-0305](stocktake), and by how much": {either: [{asks: lines_counted, stocktake: CC-0305, difference: [short, over]}, {asks: [gains, losses], stocktake: CC-0305}, {asks: [gains, losses], stocktake: CC-0305, by: location}]}
- "discrepancies so far on [CC-2551](stocktake)": {either: [{asks: lines_counted, stocktake: CC-2551, difference: [short, over]}, {asks: [gains, losses], stocktake: CC-2551}, {asks: [gains, losses], stocktake: CC-2551, by: location}]}
- "how far along is [CC-3671](stocktake)": {asks: count_progress, stocktake: CC-3671}
  "any differences so far?": {either: [{asks: lines_counted, stocktake: CC-3671, difference: [short, over]}, {asks: lines_counted, stocktake: CC-3671, difference: [short, over], by: product}, {asks: [gains, losses], stocktake: CC-3671}, {asks: [gains, losses], stocktake: CC-3671, by: product}]}
- "is [CC-3467](stocktake) finished": {asks: count_progress, stocktake: CC-3467}
  "what's off so far": {either: [{asks: lines_counted, stocktake: CC-3467, difference: [short, over]}, {asks: lines_counted, stocktake: CC-3467, difference: [short, over], by: product}, {asks: [gains, losses], stocktake: CC-3467}, {asks: [gains, losses], stocktake: CC-3467, by: product}]}
- "progress on count [CC-5128](stocktake)": {asks: count_progress, stocktake: CC-5128}
  "which products are out so far, and by how much": {either: [{asks: lines_counted, stocktake: CC-5128, difference: [short, over]}, {asks: lines_counted, stocktake: CC-5128, difference: [short, over], by: product}, {asks: [gains, losses], stocktake: CC-5128}, {asks: [gains, losses], stocktake: CC-5128, by: product}]}
- "where are we with [CC-5929](stocktake)": {asks: count_progress, stocktake: CC-5929}
  "found any variances yet": {either: [{asks: lines_counted, stocktake: CC-5929, difference: [short, over]}, {asks: lines_counted, stocktake: CC-5929, difference: [short, over], by: product}, {asks: [gains, losses], stocktake: CC-5929}, {asks: [gains, losses], stocktake: CC-5929, by: product}]}
- "any counts running in [Ningbo](warehouse)": {asks: count_progress, warehouse: Ningbo, with: {status: open}}
  "what's off so far": {either: [{asks: lines_counted, warehouse: Ningbo, difference: [short, over]}, {asks: lines_counted, warehouse: Ningbo, difference: [short, over], stocktake: those}]}
- "is a stocktake open at the moment": {asks: count_progress, with: {status: open}}
  "any differences yet?": {either: [{asks: lines_counted, difference: [short, over]}, {asks: lines_counted, difference: [short, over], stocktake: those}]}
- "which counts are still going": {asks: count_progress, with: {status: open}}
  "which lines don't match so far": {either: [{asks: lines_counted, difference: [short, over]}, {asks: lines_counted, difference: [short, over], stocktake: those}]}
- "how much [LED bulbs](product) do we have and how much of it is frozen": {either: [[{asks: on_hand, product: LED bulbs}, {asks: on_hand, product: LED bulbs, stock_type: frozen}], {asks: on_hand, product: LED bulbs, by: stock_type}, {asks: on_hand, product: LED bulbs, part: {stock_type: frozen}}]}
- "[green tea](product) total, and the frozen part": {either: [[{asks: on_hand, product: green tea}, {asks: on_hand, product: green tea, stock_type: frozen}], {asks: on_hand, product: green tea, by: stock_type}, {asks: on_hand, product: green tea, part: {stock_type: frozen}}]}
- "total [olive oil](product) on hand and how many of those are frozen": {either: [[{asks: on_hand, product: olive oil}, {asks: on_hand, product: olive oil, stock_type: frozen}], {asks: on_hand, product: olive oil, by: stock_type}, {asks: on_hand, product: olive oil, part: {stock_type: frozen}}]}
- "[B2604-0913](batch): how many in stock, and how many of them frozen?": {either: [[{asks: on_hand, batch: B2604-0913}, {asks: on_hand, batch: B2604-0913, stock_type: frozen}], {asks: on_hand, batch: B2604-0913, by: stock_type}, {asks: on_hand, batch: B2604-0913, part: {stock_type: frozen}}]}
- "stock of lot [L261831A](batch), total and frozen": {either: [[{asks: on_hand, batch: L261831A}, {asks: on_hand, batch: L261831A, stock_type: frozen}], {asks: on_hand, batch: L261831A, by: stock_type}, {asks: on_hand, batch: L261831A, part: {stock_type: frozen}}]}
- "how much of [L260499A](batch) is left and how much of that is frozen": {either: [[{asks: on_hand, batch: L260499A}, {asks: on_hand, batch: L260499A, stock_type: frozen}], {asks: on_hand, batch: L260499A, by: stock_type}, {asks: on_hand, batch: L260499A, part: {stock_type: frozen}}]}
- "units in [Leeds](warehouse) in all, and how many are frozen": {either: [[{asks: on_hand, warehouse: Leeds}, {asks: on_hand, warehouse: Leeds, stock_type: frozen}], {asks: on_hand, warehouse: Leeds, by: stock_type}, {asks: on_hand, warehouse: Leeds, part: {stock_type: frozen}}]}
- "how many [wiper blades](product) in total and how many damaged": {either: [[{asks: on_hand, product: wiper blades}, {asks: on_hand, product: wiper blades, stock_type: damaged}], {asks: on_hand, product: wiper blades, by: stock_type}]}
- "[printer paper](product) stock, and how much of that is damaged": {either: [[{asks: on_hand, product: printer paper}, {asks: on_hand, product: printer paper, stock_type: damaged}], {asks: on_hand, product: printer paper, by: stock_type}]}
- "how much [hand soap](product) is there": {asks: on_hand, product: hand soap}
  "how much of that is frozen": {either: [{asks: on_hand, product: hand soap, stock_type: frozen}, {asks: on_hand, product: hand soap, part: {stock_type: frozen}}]}
- "total stock of [printer paper](product)": {asks: on_hand, product: printer paper}
  "and the frozen part?": {either: [{asks: on_hand, product: printer paper, stock_type: frozen}, {asks: on_hand, product: printer paper, part: {stock_type: frozen}}]}
- "[olive oil](product) on hand in [Cork](warehouse)": {asks: on_hand, product: olive oil, warehouse: Cork}
  "how many of them are frozen": {either: [{asks: on_hand, product: olive oil, warehouse: Cork, stock_type: frozen}, {asks: on_hand, product: olive oil, warehouse: Cork, part: {stock_type: frozen}}]}
- "how many [printer paper](product) have we got altogether": {asks: on_hand, product: printer paper}
  "any of it frozen?": {either: [{asks: on_hand, product: printer paper, stock_type: frozen}, {asks: on_hand, product: printer paper, part: {stock_type: frozen}}]}
- "which warehouse has the most open orders, and how many": {asks: orders, status: open, by: warehouse, sort: desc, limit: 1}
- "which site has most orders waiting to ship and how many is that": {asks: orders, status: open, by: warehouse, sort: desc, limit: 1}
