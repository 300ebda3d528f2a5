- "where's the biggest order backlog, and how big": {asks: orders, status: open, by: warehouse, sort: desc, limit: 1}
- "which depot has the most unshipped orders? how many": {asks: orders, status: open, by: warehouse, sort: desc, limit: 1}
- "which customer has the most overdue orders, and how many": {asks: orders, lateness: overdue, by: customer, sort: desc, limit: 1}
- "who has most orders overdue and how many are there": {asks: orders, lateness: overdue, by: customer, sort: desc, limit: 1}
- "who picked the most yesterday, and how many units": {asks: units_picked, period: 2026-05-12..2026-05-12, by: operator, sort: desc, limit: 1}
- "top picker yesterday and their total": {asks: units_picked, period: 2026-05-12..2026-05-12, by: operator, sort: desc, limit: 1}
- "who was yesterday's best picker by units, and how many did they do": {asks: units_picked, period: 2026-05-12..2026-05-12, by: operator, sort: desc, limit: 1}
- "which product shipped most last week, and how many": {asks: units_shipped, period: 2026-05-04..2026-05-10, by: product, sort: desc, limit: 1}
- "last week's top seller and the quantity": {asks: units_shipped, period: 2026-05-04..2026-05-10, by: product, sort: desc, limit: 1}
- "what did we send most of last week? how many units": {asks: units_shipped, period: 2026-05-04..2026-05-10, by: product, sort: desc, limit: 1}
- "which supplier has the most overdue deliveries and how many": {asks: inbound_orders, lateness: overdue, by: supplier, sort: desc, limit: 1}
- "who's got the most deliveries overdue, and how many": {asks: inbound_orders, lateness: overdue, by: supplier, sort: desc, limit: 1}
- "which bin has the most [oat milk](product), and how many": {asks: on_hand, product: oat milk, by: location, sort: desc, limit: 1}
- "where's the biggest pile of [dog treats](product) and how much is there": {asks: on_hand, product: dog treats, by: location, sort: desc, limit: 1}
- "which products are damaged in [Derby](warehouse), and how many of each": {asks: on_hand, warehouse: Derby, stock_type: damaged, by: product}
  "where is it": {either: [{asks: on_hand, warehouse: Derby, stock_type: damaged, by: location}, {asks: on_hand, warehouse: Derby, stock_type: damaged, by: [product, location]}, {asks: on_hand, warehouse: Derby, stock_type: damaged, by: location, product: those}]}
- "what's damaged at [Ningbo](warehouse) and how much": {asks: on_hand, warehouse: Ningbo, stock_type: damaged, by: product}
  "which bins": {either: [{asks: on_hand, warehouse: Ningbo, stock_type: damaged, by: location}, {asks: on_hand, warehouse: Ningbo, stock_type: damaged, by: [product, location]}, {asks: on_hand, warehouse: Ningbo, stock_type: damaged, by: location, product: those}]}
- "damaged stock [Leeds](warehouse), item and qty": {asks: on_hand, warehouse: Leeds, stock_type: damaged, by: product}
  "give me the locations": {either: [{asks: on_hand, warehouse: Leeds, stock_type: damaged, by: location}, {asks: on_hand, warehouse: Leeds, stock_type: damaged, by: [product, location]}, {asks: on_hand, warehouse: Leeds, stock_type: damaged, by: location, product: those}]}
- "any breakages in stock at [Ningbo](warehouse)? what and how many": {asks: on_hand, warehouse: Ningbo, stock_type: damaged, by: product}
  "what bins are they in": {either: [{asks: on_hand, warehouse: Ningbo, stock_type: damaged, by: location}, {asks: on_hand, warehouse: Ningbo, stock_type: damaged, by: [product, location]}, {asks: on_hand, warehouse: Ningbo, stock_type: damaged, by: location, product: those}]}
- "which batches of [olive oil](product) are expired, and how many units": {asks: on_hand, product: olive oil, days_to_expiry: {below: 0}, by: batch}
- "any [printer paper](product) past its date? lots and quantities": {asks: on_hand, product: printer paper, days_to_expiry: {below: 0}, by: batch}
- "out of date [SK-2041](product), which batch and how much": {asks: on_hand, product: SK-2041, days_to_expiry: {below: 0}, by: batch}
- "what's past its date in [Ningbo](warehouse), give me the bins": {asks: on_hand, warehouse: Ningbo, days_to_expiry: {below: 0}, by: location}
- "which bins in [Cork](warehouse) have expired stock": {asks: on_hand, warehouse: Cork, days_to_expiry: {below: 0}, by: location}
- "expired stock at [Cork](warehouse), locations please": {asks: on_hand, warehouse: Cork, days_to_expiry: {below: 0}, by: location}
- "where's the out of date stuff in [Ningbo](warehouse)": {asks: on_hand, warehouse: Ningbo, days_to_expiry: {below: 0}, by: location}
- "which products are below safety stock, and by how much": {either: [{asks: shortfall, by: product}, {asks: shortfall, by: product, below_safety_stock: yes}]}
  "is any of that on order?": {either: [{asks: units_on_order, product: those}, {asks: units_on_order, product: those, by: product}]}
- "what's under minimum and how far under": {either: [{asks: shortfall, by: product}, {asks: shortfall, by: product, below_safety_stock: yes}]}
  "how much is coming for those": {either: [{asks: units_on_order, product: those}, {asks: units_on_order, product: those, by: product}]}
- "low stock items with the shortfall for each": {either: [{asks: shortfall, by: product}, {asks: shortfall, by: product, below_safety_stock: yes}]}
  "do we have more on order for them": {either: [{asks: units_on_order, product: those}, {asks: units_on_order, product: those, by: product}]}
- "what did [CU-14](customer) get from us in April, and how many of each": {asks: units_shipped, customer: CU-14, period: 2026-04-01..2026-04-30, by: product}
  "and [Corner Pantry](customer)?": {asks: units_shipped, customer: Corner Pantry, period: 2026-04-01..2026-04-30, by: product}
- "products and quantities shipped to [Corner Pantry](customer) last month": {asks: units_shipped, customer: Corner Pantry, period: 2026-04-01..2026-04-30, by: product}
  "same for [Marlow Stores](customer)": {asks: units_shipped, customer: Marlow Stores, period: 2026-04-01..2026-04-30, by: product}
- "which items went to [Oakfield School](customer) in April and how many": {asks: units_shipped, customer: Oakfield School, period: 2026-04-01..2026-04-30, by: product}
  "what about [Hilltop Cafe](customer)": {asks: units_shipped, customer: Hilltop Cafe, period: 2026-04-01..2026-04-30, by: product}
- "what did we receive from [SUP-08](supplier) last week, and how much": {asks: units_received, supplier: SUP-08, period: 2026-05-04..2026-05-10, by: product}
- "items and quantities in from [Greenvale](supplier) last week": {asks: units_received, supplier: Greenvale, period: 2026-05-04..2026-05-10, by: product}
- "which products did [Apex Supply](supplier) deliver last week, how many of each": {asks: units_received, supplier: Apex Supply, period: 2026-05-04..2026-05-10, by: product}
- "what's [Oakfield School](customer) sending back on [RT261000](inbound_order)": {either: [{asks: delivery_detail, customer: Oakfield School, order: RT261000}, {asks: delivery_detail, order: RT261000}]}
- "what is coming back on [RT265045](inbound_order), and how many": {either: [{asks: delivery_detail, order: RT265045}, {asks: delivery_detail, order: RT265045}]}
- "[Corner Pantry](customer) is returning something on [RT267538](inbound_order), what and how many": {either: [{asks: delivery_detail, customer: Corner Pantry, order: RT267538}, {asks: delivery_detail, order: RT267538}]}
- "items and quantities on return [RT269927](inbound_order)": {either: [{asks: delivery_detail, order: RT269927}, {asks: delivery_detail, order: RT269927}]}
- "what did [Hilltop Cafe](customer) send back on [RT267196](inbound_order)": {either: [{asks: delivery_detail, customer: Hilltop Cafe, order: RT267196}, {asks: delivery_detail, order: RT267196}]}
- "which deliveries are overdue": {asks: inbound_orders, lateness: overdue}
  "what's on the oldest one": {asks: delivery_detail, order: row 1}
- "late inbound that hasn't arrived": {asks: inbound_orders, lateness: overdue}
  "which products are on the oldest": {asks: delivery_detail, order: row 1}
- "what hasn't turned up that should have": {asks: inbound_orders, lateness: overdue}
  "show me the lines of the oldest one": {asks: delivery_detail, order: row 1}
- "overdue deliveries for [Cork](warehouse)": {asks: inbound_orders, warehouse: Cork, lateness: overdue}
  "what's in the first one": {asks: delivery_detail, order: row 1}
- "anything overdue to ship in [Cork](warehouse)?": {either: [{asks: orders, warehouse: Cork, lateness: overdue}, {asks: orders, warehouse: Cork, lateness: overdue, status: open}]}
  "and [Derby](warehouse)": {either: [{asks: orders, warehouse: Derby, lateness: overdue}, {asks: orders, warehouse: Derby, lateness: overdue, status: open}]}
- "any orders overdue to go out at [Cork](warehouse)": {either: [{asks: orders, warehouse: Cork, lateness: overdue}, {asks: orders, warehouse: Cork, lateness: overdue, status: open}]}
  "[Tacoma](warehouse)?": {either: [{asks: orders, warehouse: Tacoma, lateness: overdue}, {asks: orders, warehouse: Tacoma, lateness: overdue, status: open}]}
- "what's late to ship from [Leeds](warehouse)": {either: [{asks: orders, warehouse: Leeds, lateness: overdue}, {asks: orders, warehouse: Leeds, lateness: overdue, status: open}]}
  "and at [Tacoma](warehouse)?": {either: [{asks: orders, warehouse: Tacoma, lateness: overdue}, {asks: orders, warehouse: Tacoma, lateness: overdue, status: open}]}
- "is [Wuxi](warehouse) behind on any orders": {either: [{asks: orders, warehouse: Wuxi, lateness: overdue}, {asks: orders, warehouse: Wuxi, lateness: overdue, status: open}]}
  "what about [Ningbo](warehouse)": {either: [{asks: orders, warehouse: Ningbo, lateness: overdue}, {asks: orders, warehouse: Ningbo, lateness: overdue, status: open}]}
- "orders past due in [Derby](warehouse), which ones": {either: [{asks: orders, warehouse: Derby, lateness: overdue}, {asks: orders, warehouse: Derby, lateness: overdue, status: open}]}
  "same for [Cork](warehouse)": {either: [{asks: orders, warehouse: Cork, lateness: overdue}, {asks: orders, warehouse: Cork, lateness: overdue, status: open}]}
- role: operator
  "how many do i pick for [SO-59684](outbound_order) from [A-08-1](location)": {either: [{asks: tasks, order: SO-59684, location: A-08-1, task_kind: picking}, {asks: tasks, order: SO-59684, location: A-08-1, task_kind: picking, operator: "@me"}, {asks: tasks, order: SO-59684, location: A-08-1, task_kind: picking, status: open}, {asks: tasks, order: SO-59684, location: A-08-1, task_kind: picking, operator: "@me", status: open}]}
- role: operator
  "qty to pull from [P2-06-4](location) for [DO26051740](outbound_order)": {either: [{asks: tasks, location: P2-06-4, order: DO26051740, task_kind: picking}, {asks: tasks, location: P2-06-4, order: DO26051740, task_kind: picking, operator: "@me"}, {asks: tasks, location: P2-06-4, order: DO26051740, task_kind: picking, status: open}, {asks: tasks, location: P2-06-4, order: DO26051740, task_kind: picking, operator: "@me", status: open}]}
- role: operator
  "im at [BK-01-2](location), how many for [DO26056897](outbound_order)": {either: [{asks: tasks, location: BK-01-2, order: DO26056897, task_kind: picking}, {asks: tasks, location: BK-01-2, order: DO26056897, task_kind: picking, operator: "@me"}, {asks: tasks, location: BK-01-2, order: DO26056897, task_kind: picking, status: open}, {asks: tasks, location: BK-01-2, order: DO26056897, task_kind: picking, operator: "@me", status: open}]}
- role: operator
  "how many do i take out of [BK-06-2](location) for [SO-56751](outbound_order)": {either: [{asks: tasks, location: BK-06-2, order: SO-56751, task_kind: picking}, {asks: tasks, location: BK-06-2, order: SO-56751, task_kind: picking, operator: "@me"}, {asks: tasks, location: BK-06-2, order: SO-56751, task_kind: picking, status: open}, {asks: tasks, location: BK-06-2, order: SO-56751, task_kind: picking, operator: "@me", status: open}]}
- role: operator
  "[SO-59151](outbound_order) at [A-06-2](location) how many do i grab": {either: [{asks: tasks, order: SO-59151, location: A-06-2, task_kind: picking}, {asks: tasks, order: SO-59151, location: A-06-2, task_kind: picking, operator: "@me"}, {asks: tasks, order: SO-59151, location: A-06-2, task_kind: picking, status: open}, {asks: tasks, order: SO-59151, location: A-06-2, task_kind: picking, operator: "@me", status: open}]}
- role: operator
  "what's next for me": {asks: tasks, operator: "@me", status: open}
  "just the picks": {asks: tasks, operator: "@me", status: open, task_kind: picking}
- role: operator
  "what have i got left": {asks: tasks, operator: "@me", status: open}
  "only picking": {asks: tasks, operator: "@me", status: open, task_kind: picking}
- role: operator
  "any jobs for me": {asks: tasks, operator: "@me", status: open}
  "which are picks": {asks: tasks, operator: "@me", status: open, task_kind: picking}
- role: operator
  "my open tasks": {asks: tasks, operator: "@me", status: open}
  "picks only": {asks: tasks, operator: "@me", status: open, task_kind: picking}
- role: operator
  "what bin and how many for [PK9687](task)": {asks: tasks, task: PK9687}
- role: operator
  "[PK7031](task) where and what qty": {asks: tasks, task: PK7031}
- role: operator
  "which lot do i take for [PK5135](task)": {asks: tasks, task: PK5135}
- role: operator
  "whats [PK5038](task)": {asks: tasks, task: PK5038}
- role: operator
  "wheres [SK-2041](product) and how many": {asks: on_hand, product: SK-2041, by: location}
  "and [oat milk](product)": {asks: on_hand, product: oat milk, by: location}
- role: operator
  "[SK-2041](product) bins and qty": {asks: on_hand, product: SK-2041, by: location}
  "what about [hand soap](product)": {asks: on_hand, product: hand soap, by: location}
- role: operator
  "which bin has [hand soap](product) in [Dallas](warehouse), how many there": {asks: on_hand, product: hand soap, warehouse: Dallas, by: location}
  "[HW1180](product)?": {asks: on_hand, product: HW1180, warehouse: Dallas, by: location}
- role: operator
  "need [printer paper](product), where is it": {asks: on_hand, product: printer paper, by: location}
  "and the [oat milk](product)": {asks: on_hand, product: oat milk, by: location}
- role: operator
  "cant find the [SK-2041](product), where else is it kept": {asks: on_hand, product: SK-2041, by: location}
  "now [sun cream](product)": {asks: on_hand, product: sun cream, by: location}
- role: operator
  "whats in [P2-10-2](location) and how many": {asks: on_hand, location: P2-10-2, by: product}
  "and [A-04-2](location)?": {asks: on_hand, location: A-04-2, by: product}
- role: operator
  "[A-06-2](location) contents": {asks: on_hand, location: A-06-2, by: product}
  "[P2-06-1](location)": {asks: on_hand, location: P2-06-1, by: product}
- role: operator
  "what should be in [A-11-4](location)": {asks: on_hand, location: A-11-4, by: product}
  "next one, [A-05-3](location)": {asks: on_hand, location: A-05-3, by: product}
- role: operator
  "what's meant to be at [BK-07-3](location), item and qty": {asks: on_hand, location: BK-07-3, by: product}
  "what about [A-11-5](location)": {asks: on_hand, location: A-11-5, by: product}
- role: operator
  "how many units have i picked today": {asks: units_picked, operator: "@me", period: 2026-05-13..2026-05-13}
  "yesterday?": {asks: units_picked, operator: "@me", period: 2026-05-12..2026-05-12}
- role: operator
  "my picked units today": {asks: units_picked, operator: "@me", period: 2026-05-13..2026-05-13}
  "and yesterday": {asks: units_picked, operator: "@me", period: 2026-05-12..2026-05-12}
- role: operator
  "how much did i pick so far today": {asks: units_picked, operator: "@me", period: 2026-05-13..2026-05-13}
  "what about yesterday": {asks: units_picked, operator: "@me", period: 2026-05-12..2026-05-12}
- role: operator
  "what's left on [SO-54446](outbound_order)": {either: [{asks: tasks, order: SO-54446, task_kind: picking, status: open}, {asks: units_left, order: SO-54446, task_kind: picking, by: product}, {asks: order_detail, order: SO-54446}]}
  "who's it for": {asks: order_detail, order: SO-54446}
- role: operator
  "which lines of [DO26051869](outbound_order) still need picking": {either: [{asks: tasks, order: DO26051869, task_kind: picking, status: open}, {asks: units_left, order: DO26051869, task_kind: picking, by: product}, {asks: order_detail, order: DO26051869}]}
  "which customer is it going to": {asks: order_detail, order: DO26051869}
- role: operator
  "[SO-54682](outbound_order) anything still to pick, what and where": {either: [{asks: tasks, order: SO-54682, task_kind: picking, status: open}, {asks: units_left, order: SO-54682, task_kind: picking, by: product}, {asks: order_detail, order: SO-54682}]}
  "when's it due out": {asks: order_detail, order: SO-54682}
- "what's sitting in receiving": {asks: on_hand, by: product, zone_type: receiving}
- "what's in the receiving area at [Dallas](warehouse)": {asks: on_hand, warehouse: Dallas, by: product, zone_type: receiving}
- "anything still sitting in goods in? what and how many": {asks: on_hand, by: product, zone_type: receiving}
- "stock in receiving at [Perth](warehouse) by product": {asks: on_hand, warehouse: Perth, by: product, zone_type: receiving}
- "what have we got sat in the receiving zone": {asks: on_hand, by: product, zone_type: receiving}
- "what's sitting in the shipping area at [Perth](warehouse)": {asks: on_hand, warehouse: Perth, by: product, zone_type: shipping}
- "what stock is in the shipping zone": {asks: on_hand, by: product, zone_type: shipping}
- "units of [nitrile gloves](product) shipped to [CU-14](customer) to date": {asks: units_shipped, product: nitrile gloves, customer: CU-14}
