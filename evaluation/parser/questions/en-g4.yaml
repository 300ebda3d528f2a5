- "Just come on shift. What's outstanding at [Swindon](warehouse)?": {asks: orders, status: open, warehouse: Swindon}
- "priority orders still in the building": {asks: orders, status: open, priority: urgent}
  "due today only": {asks: orders, status: open, priority: urgent, period: 2026-05-13..2026-05-13, dated_by: due}
- "Are we behind on any orders?": {asks: orders, lateness: overdue}
  "which is the worst": {asks: orders, lateness: overdue, sort: date asc, limit: 1}
- "number of pick tasks not yet done": {asks: tasks, task_kind: picking, status: open}
- "what goods in have we got booked for Thursday": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
- "Has anyone started on [D-902144](outbound_order)?": {either: [{asks: order_detail, order: D-902144}, {asks: tasks, task_kind: picking, order: D-902144}]}
- "what's [Imran](operator) got on at the minute": {asks: tasks, status: open, operator: Imran}
  "and [Becky Shaw](operator)": {asks: tasks, status: open, operator: Becky Shaw}
- "is everything from this morning put away": {asks: tasks, task_kind: putaway, status: open, period: 2026-05-13..2026-05-13, times: "..12:00"}
- "waves still open": {asks: tasks, status: open, by: wave}
- "[Royal Mail](carrier) collection's been brought forward, how many of theirs are still to go?": {asks: orders, status: open, carrier: Royal Mail}
- "despatched today, both sites": {either: [{asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13, by: warehouse}, {asks: units_shipped, period: 2026-05-13..2026-05-13, by: warehouse}, {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "give wave [W-3318](wave) to [Imran](operator)": {asks: edit}
- "How many picks did the team get through yesterday?": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12}
  "by person": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-12..2026-05-12, by: operator}
- "free locations in [Mezzanine](zone)": {asks: storage_locations, occupancy: empty, zone: Mezzanine}
- "is [PUR-16620](inbound_order) here yet": {asks: delivery_detail, order: PUR-16620}
- "Who's on holiday next week?": cannot
- "tasks in [W-3321](wave)": {asks: tasks, wave: W-3321}
- "anything placed before Monday that still hasn't gone": {asks: orders, status: open, period: ..2026-05-10}
- "how many urgent orders has [Warrington](warehouse) got on": {either: [{asks: orders, priority: urgent, status: open, warehouse: Warrington}, {asks: orders, priority: urgent, warehouse: Warrington}]}
- role: operator
  "location of [Argan Shampoo 400ml](product) pls": {asks: on_hand, by: location, product: Argan Shampoo 400ml}
- role: operator
  "whats meant to be in [M2-16-C](location)": {asks: on_hand, by: product, location: M2-16-C}
- role: operator
  "how many [SPF50 Sun Lotion 200ml](product) in stock": {asks: on_hand, product: SPF50 Sun Lotion 200ml}
  "which bins": {asks: on_hand, by: location, product: SPF50 Sun Lotion 200ml}
- role: operator
  "label's rubbed off, all i have is barcode [5012876440193](product). what is it": {asks: product_record, product: "5012876440193"}
- role: operator
  "expiry for [EX4471](batch)": {asks: earliest_expiry, by: batch, batch: EX4471}
- role: operator
  "[PUR-16634](inbound_order) how many are we expecting": {asks: delivery_detail, order: PUR-16634}
- role: operator
  "which batch of [Vitamin D3 90 Tabs](product) should go first": {asks: earliest_expiry, by: batch, product: Vitamin D3 90 Tabs, sort: asc, limit: 1}
- role: operator
  "is there overstock of [Cotton Pads 100s](product) anywhere, only 2 left in the face": {asks: on_hand, by: location, product: Cotton Pads 100s}
- role: operator
  "picks waiting for [Callum](operator)": {asks: tasks, task_kind: picking, status: open, operator: Callum}
- role: operator
  "why is the printer offline again": cannot
- role: operator
  "[G1-03-A](location) ok to use?": {asks: location_record, location: G1-03-A}
- role: operator
  "who's [D-902171](outbound_order) for": {asks: order_detail, order: D-902171}
  "how many lines": {asks: order_detail, order: D-902171}
- role: operator
  "what's still to arrive at [Warrington](warehouse) today": {asks: inbound_orders, status: open, warehouse: Warrington, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "how should [Probiotic Capsules 30s](product) be stored": {asks: product_record, product: Probiotic Capsules 30s}
- role: operator
  "where's batch [EX4502](batch) been put": {asks: on_hand, by: location, batch: EX4502}
- role: operator
  "status of [T-55190](task)": {asks: tasks, task: T-55190}
- role: operator
  "transfer 24 [Lip Balm 4g](product) to [M1-02-B](location)": {asks: edit}
- role: operator
  "do we stock [Beard Oil 30ml](product)": {asks: on_hand, product: Beard Oil 30ml}
  "where abouts": {asks: on_hand, by: location, product: Beard Oil 30ml}
- role: operator
  "any damaged in [G2-11-D](location)": {either: [{asks: on_hand, stock_type: damaged, location: G2-11-D}, {asks: on_hand, by: product, stock_type: damaged, location: G2-11-D}]}
- role: operator
  "putaways left for [PUR-16611](inbound_order)": {asks: tasks, task_kind: putaway, status: open, order: PUR-16611}
- "Lines under minimum, please": {asks: products, below_safety_stock: yes}
  "just [Skincare](category)": {asks: products, below_safety_stock: yes, category: Skincare}
  "and [Haircare](category)?": {asks: products, below_safety_stock: yes, category: Haircare}
- "Heatwave forecast for next week. How are we fixed for [SPF30 Sun Spray 150ml](product)?": {either: [{asks: on_hand, product: SPF30 Sun Spray 150ml}, {asks: available, product: SPF30 Sun Spray 150ml}]}
  "is there more coming": {either: [{asks: inbound_orders, status: open, sort: date asc, product: SPF30 Sun Spray 150ml}, {asks: units_on_order, product: SPF30 Sun Spray 150ml}]}
- "what are we still waiting for from [Lumière Labs](supplier)": {either: [{asks: inbound_orders, status: open, supplier: Lumière Labs}, {asks: units_on_order, by: product, supplier: Lumière Labs}]}
- "overdue purchase orders at [Swindon](warehouse)": {asks: inbound_orders, order_type: purchase, lateness: overdue, warehouse: Swindon}
- "When is [PUR-16650](inbound_order) expected?": {asks: delivery_detail, order: PUR-16650}
- "out of stocks": {asks: products, out_of_stock: yes}
- "How many [Micellar Water 400ml](product) have we sold since the start of the month?": {either: [{asks: units_shipped, product: Micellar Water 400ml, period: 2026-05-01..}, {asks: units_shipped, product: Micellar Water 400ml, period: 2026-05-01..2026-05-31}]}
- "which deliveries came in under quantity last week": {asks: inbound_orders, difference: short, period: 2026-05-04..2026-05-10, dated_by: done}
- "usual supplier and cost for [Retinol Serum 30ml](product)": {asks: product_record, product: Retinol Serum 30ml}
- "change the safety stock on [Hand Cream 75ml](product) to 500": {asks: edit}
- "what have we received from [Cotswold Soap Works](supplier) this year": {asks: units_received, by: product, supplier: Cotswold Soap Works, period: 2026-01-01..2026-12-31}
  "how many units in total": {asks: units_received, supplier: Cotswold Soap Works, period: 2026-01-01..2026-12-31}
- "is anything from [Verdant](brand) low": {asks: products, below_safety_stock: yes, brand: Verdant}
- "how many days' cover on [Argan Conditioner 400ml](product)": {asks: days_of_cover, product: Argan Conditioner 400ml}
- "what's the minimum order with [Lumière Labs](supplier)": cannot
- "How many POs are open at present?": {asks: inbound_orders, order_type: purchase, status: open}
- "Need to chase them, who's the contact at [Nutrivita UK](supplier)?": {asks: partner_record, supplier: Nutrivita UK}
- "last delivery of [Bath Salts 500g](product)": {asks: movements, movement_type: receipt, product: Bath Salts 500g, sort: date desc, limit: 1}
- "ten slowest sellers in April": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: asc, limit: 10}
- "what's low and has nothing on order": {asks: products, below_safety_stock: yes, units_on_order: {at_most: 0}}
- "Could you check [D-902087](outbound_order) for me?": {asks: order_detail, order: D-902087}
  "And the tracking?": {asks: order_detail, order: D-902087}
  "thanks": {asks: thanks}
- "Has anything gone to [Hartley's Pharmacy](customer) this week?": {either: [{asks: orders, status: shipped, dated_by: done, customer: Hartley's Pharmacy, period: 2026-05-11..2026-05-17}, {asks: units_shipped, customer: Hartley's Pharmacy, period: 2026-05-11..2026-05-17}]}
- "Lady on the line says she's had nothing. Was [D-901950](outbound_order) actually sent?": {asks: order_detail, order: D-901950}
- "what's on back order for [Glow Salon Bath](customer)": {either: [{asks: orders, status: open, customer: Glow Salon Bath}, {asks: units_to_ship, by: product, customer: Glow Salon Bath}]}
- "availability of [Rose Face Mist 100ml](product)": {asks: available, product: Rose Face Mist 100ml}
  "at [Warrington](warehouse)": {asks: available, product: Rose Face Mist 100ml, warehouse: Warrington}
- "which order has tracking [JD0002261184735](outbound_order)": {asks: order_detail, order: JD0002261184735}
- "ordered versus shipped on [D-901988](outbound_order)": {asks: order_detail, order: D-901988}
- "Please put a hold on [D-902190](outbound_order)": {asks: edit}
- "Are any [Wellbeing Stores](customer) orders overdue?": {asks: orders, lateness: overdue, customer: Wellbeing Stores}
  "what about due tomorrow": {asks: orders, customer: Wellbeing Stores, period: 2026-05-14..2026-05-14, dated_by: due}
- "returns expected this week": {asks: inbound_orders, order_type: return, period: 2026-05-11..2026-05-17, dated_by: due}
- "Telephone number for [The Spa at Lyndhurst](customer)": {asks: partner_record, customer: The Spa at Lyndhurst}
- "orders sent to [Wales](region) last week": {asks: orders, status: shipped, dated_by: done, region: Wales, period: 2026-05-04..2026-05-10}
- "When was [D-902120](outbound_order) placed, and when's it due?": {asks: order_detail, order: D-902120}
- "what time will [Evri](carrier) deliver tomorrow": cannot
- "last 5 orders for [Hartley's Pharmacy](customer)": {asks: orders, customer: Hartley's Pharmacy, sort: date desc, limit: 5}
- "What came back on [RET-771](inbound_order)? I need it for the credit note.": {asks: delivery_detail, order: RET-771}
- "has [Glow Salon Bath](customer) ever had [Retinol Serum 30ml](product)": {asks: units_shipped, customer: Glow Salon Bath, product: Retinol Serum 30ml}
- "orders that shipped short this week": {asks: orders, difference: short, period: 2026-05-11..2026-05-17, dated_by: done}
- "short dated stock, anything under 3 months": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 90}}]}
  "for [Supplements](category)": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-13}, category: Supplements}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 90}, category: Supplements}]}
- "What has passed its expiry?": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "where is it": {asks: on_hand, by: location, days_to_expiry: {below: 0}}
- "Stock adjustments at [Warrington](warehouse) in May": {asks: movements, movement_type: adjustment, warehouse: Warrington, period: 2026-05-01..2026-05-31}
  "only the ones by [Joanne Platt](operator)": {asks: movements, movement_type: adjustment, warehouse: Warrington, period: 2026-05-01..2026-05-31, operator: Joanne Platt}
- "did [CNT-0877](stocktake) balance": {asks: [gains, losses], stocktake: CNT-0877}
- "Perfume keeps going walkabout. Any adjustments on [Amber Eau de Parfum 50ml](product) this year?": {asks: movements, movement_type: adjustment, product: Amber Eau de Parfum 50ml, period: 2026-01-01..2026-12-31}
- "what counts were done yesterday": {either: [{asks: count_progress, period: 2026-05-12..2026-05-12}, {asks: counts, period: 2026-05-12..2026-05-12}]}
  "any differences": {either: [{asks: [gains, losses], period: 2026-05-12..2026-05-12}, {asks: lines_counted, difference: [short, over], period: 2026-05-12..2026-05-12}]}
- "total damaged units": {asks: on_hand, stock_type: damaged}
- "movements on [M2-04-A](location) today": {asks: movements, location: M2-04-A, period: 2026-05-13..2026-05-13}
- "Who last counted [Night Cream 50ml](product)?": {either: [{asks: lines_counted, product: Night Cream 50ml, sort: date desc, limit: 1}, {asks: count_progress, product: Night Cream 50ml, with: {latest: true}}]}
- "show frozen batches": {asks: on_hand, by: batch, stock_type: frozen}
- "stock in the [Cage](zone) by product": {asks: on_hand, by: product, zone: Cage}
- "start a count of the [Cage](zone)": {asks: open_count, zone: Cage}
- "what expires in June": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "which locations are blocked at [Swindon](warehouse)": {either: [{asks: storage_locations, location_status: on_hold, warehouse: Swindon}, {asks: storage_locations, location_status: [on_hold, disabled], warehouse: Swindon}]}
- "largest write-offs this quarter": {either: [{asks: units_adjusted_down, by: product, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}, {asks: value_adjusted_down, by: product, period: 2026-04-01..2026-06-30, sort: desc, limit: 10}]}
- "how many transfers were there last week": {asks: movements, movement_type: transfer, period: 2026-05-04..2026-05-10}
- "Before I recount it, what does the system have for [Tea Tree Oil 10ml](product) bin by bin?": {asks: on_hand, by: location, product: Tea Tree Oil 10ml}
- "counts where we found more than the book": {either: [{asks: lines_counted, difference: over}, {asks: counts, difference: over}]}
- "can you see the CCTV for aisle 4": cannot
- role: customer
  "Good afternoon. May I have our stock position by product?": {asks: on_hand, by: product}
- role: customer
  "how many [Oat Cleansing Balm 100ml](product) can we still sell": {asks: available, product: Oat Cleansing Balm 100ml}
  "and the [Oat Toner 150ml](product)?": {asks: available, product: Oat Toner 150ml}
- role: customer
  "An influencer posted about us last night! How many orders have we had today?": {asks: orders, period: 2026-05-13..2026-05-13}
- role: customer
  "Have you booked in [PUR-16641](inbound_order)?": {asks: delivery_detail, order: PUR-16641}
  "Were the quantities right?": {asks: delivery_detail, order: PUR-16641}
- role: customer
  "is any of our stock close to expiry": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- role: customer
  "what's not been despatched yet": {asks: orders, status: open}
- role: customer
  "Which of our products need topping up?": {asks: products, below_safety_stock: yes}
- role: customer
  "Has [D-902133](outbound_order) gone, and with which courier?": {asks: order_detail, order: D-902133}
- role: customer
  "I'd like to add gift wrapping to our orders": {either: [cannot, {asks: edit}]}
- role: customer
  "Our despatches month by month this year": {either: [{asks: units_shipped, by: month, period: 2026-01-01..2026-12-31}, {asks: orders, status: shipped, dated_by: done, by: month, period: 2026-01-01..2026-12-31}]}
- role: customer
  "what's our slowest product": {asks: units_shipped, by: product, sort: asc, limit: 1}
- role: customer
  "Why's our balm figure dropped? Show me any adjustments on [Oat Cleansing Balm 100ml](product)": {asks: movements, movement_type: adjustment, product: Oat Cleansing Balm 100ml}
- role: customer
  "Is our stock insured while it's with you?": cannot
- role: customer
  "when did batch [OB2602](batch) reach you": {asks: movements, movement_type: receipt, batch: OB2602}
- role: customer
  "value of our goods at cost": {asks: stock_value}
- role: customer
  "any of our urgent orders still waiting": {asks: orders, status: open, priority: urgent}
- role: customer
  "how many returns have we had this month": {asks: inbound_orders, order_type: return, period: 2026-05-01..2026-05-31}
- role: customer
  "What deliveries are you expecting for us?": {asks: inbound_orders, status: open}
- "April's headline figures please": cannot
- "units despatched last week": {asks: units_shipped, period: 2026-05-04..2026-05-10}
  "versus the week before?": {asks: units_shipped, period: 2026-05-04..2026-05-10, compare: previous}
- "Top twenty lines this year": {asks: units_shipped, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 20}
  "by value instead": {asks: value_shipped, by: product, period: 2026-01-01..2026-12-31, sort: desc, limit: 20}
- "which site has the better on-time rate this month": {either: [{asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}, {asks: on_time_rate, by: warehouse, period: 2026-05-01..2026-05-31, sort: desc}]}
- "We may be taking on a new client. What percentage of bins are occupied at [Warrington](warehouse)?": {asks: utilisation, warehouse: Warrington}
- "stock value by brand": {asks: stock_value, by: brand}
- "orders per carrier in May": {asks: orders, by: carrier, period: 2026-05-01..2026-05-31}
- "Which customer ordered most often in April?": {asks: orders, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 1}
- "goods received in Q1, in units": {asks: units_received, period: 2026-01-01..2026-03-31}
- "What's our cost per pick?": cannot
- "league table of pickers for last week": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc}
- "busiest day this month for orders": {asks: orders, by: day, period: 2026-05-01..2026-05-31, sort: desc, limit: 1}
- "How many orders went out late in April?": {asks: orders, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due}
  "which customers": {asks: orders, lateness: late, period: 2026-04-01..2026-04-30, dated_by: due, by: customer}
- "what did we ship for [Field & Fern](owner) last month": {asks: units_shipped, by: product, owner: Field & Fern, period: 2026-04-01..2026-04-30}
- "supplier on-time performance since January": {either: [{asks: supplier_on_time_rate, period: 2026-01-01..}, {asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..}]}
- "make me a slide of that": {either: [cannot, {asks: export}]}
- "average pick time this week": {asks: task_time, task_kind: picking, period: 2026-05-11..2026-05-17}
- "We've had reports of a skin reaction. List every customer sent batch [EX4390](batch).": {asks: units_shipped, by: customer, batch: EX4390}
  "with the order numbers": {either: [{asks: units_shipped, by: [customer, order], batch: EX4390}, {asks: units_shipped, by: order, batch: EX4390}]}
- "receipt details for [EX4390](batch)": {asks: movements, movement_type: receipt, batch: EX4390}
- "How much [EX4390](batch) remains on site?": {asks: on_hand, batch: EX4390}
  "is it frozen": {either: [{asks: on_hand, stock_type: frozen, batch: EX4390}, {asks: on_hand, by: stock_type, batch: EX4390}]}
- "Who was the supplier of batch [EX4415](batch)?": {either: [{asks: units_received, by: supplier, batch: EX4415}, {asks: movements, movement_type: receipt, batch: EX4415}]}
- "other batches of [Night Cream 50ml](product) in stock": {asks: on_hand, by: batch, product: Night Cream 50ml}
- "when did [EX4415](batch) first go out": {asks: movements, movement_type: shipment, batch: EX4415, sort: date asc, limit: 1}
- "Block [EX4415](batch) from picking": {asks: lock, batch: EX4415}
- "audit trail for [EX4288](batch) please, it's for the mock recall": {either: [{asks: trace, batch: EX4288}, {asks: movements, batch: EX4288}]}
- "how many customers had [EX4288](batch)": {asks: units_shipped, by: customer, batch: EX4288}
- "which batch went on [D-901874](outbound_order)": {asks: units_shipped, by: batch, order: D-901874}
- "where do I find the certificate of analysis": cannot
- "shipments of [Night Cream 50ml](product) between 1 and 10 May": {either: [{asks: movements, movement_type: shipment, product: Night Cream 50ml, period: 2026-05-01..2026-05-10}, {asks: units_shipped, product: Night Cream 50ml, period: 2026-05-01..2026-05-10}]}
- "do you remember what I asked earlier": {either: [cannot, {asks: help}]}
- "System was down over lunch. Which picks are still open at [Swindon](warehouse)?": {asks: tasks, task_kind: picking, status: open, warehouse: Swindon}
- role: operator
  "sorry to be a pain, whereabouts is the [Dry Shampoo 200ml](product)": {asks: on_hand, by: location, product: Dry Shampoo 200ml}
- role: customer
  "We're reprinting the packaging, so how many [Oat Toner 150ml](product) are left to sell through?": {either: [{asks: on_hand, product: Oat Toner 150ml}, {asks: available, product: Oat Toner 150ml}]}
- "has [Nutrivita UK](supplier) delivered this week": {asks: inbound_orders, status: completed, dated_by: done, supplier: Nutrivita UK, period: 2026-05-11..2026-05-17}
- "Anything going out of date this week? The charity van comes Friday.": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-17}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-11, at_most: 2026-05-17}}]}
- "what's the hold up with [D-902101](outbound_order)": {asks: why_held, order: D-902101}
- "Quick one, how many orders came in over the last 3 days?": {asks: orders, period: 2026-05-11..2026-05-13}
