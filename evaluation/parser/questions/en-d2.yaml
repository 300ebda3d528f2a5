- role: customer
  "Hi dear, my [TWS earbuds X3](product) still have how many pcs": {asks: on_hand, product: TWS earbuds X3}
- role: customer
  "Our factory sent goods on Monday by truck. You already receive or not?": {either: [{asks: inbound_orders, status: completed, period: 2026-05-11.., dated_by: done}, {asks: inbound_orders}]}
  "quantity is same as the plan?": {either: [{asks: delivery_detail, order: those}, {asks: inbound_orders, status: completed, difference: [short, over], period: 2026-05-11.., dated_by: done}]}
- role: customer
  "pls give me tracking no. of [XS26051100382](outbound_order)": {asks: order_detail, order: XS26051100382}
- role: customer
  "yesterday total how many orders you ship for us": {asks: orders, status: shipped, period: 2026-05-12..2026-05-12, dated_by: done}
- role: customer
  "We will do promotion next week. Which SKU is lower than safety stock now?": {asks: products, below_safety_stock: yes}
- role: customer
  "my goods in [Bao'an](warehouse) and [Dongguan](warehouse) each how many": {asks: on_hand, by: warehouse, warehouse: ["Bao'an", Dongguan]}
- role: customer
  "why [XS26051200117](outbound_order) not send out until now": {asks: why_held, order: XS26051200117}
- role: customer
  "how many CBM my inventory is": {asks: stock_volume}
  "and the weight": {asks: stock_weight}
- role: customer
  "Can you give some discount for storage fee": cannot
- role: customer
  "which of my items no sales more than 60 days": {either: [{asks: on_hand, by: product, days_idle: {above: 60}}, {asks: on_hand, by: product, days_idle: {at_least: 60}}]}
- role: customer
  "buyer returned parcels this month, show me list": {asks: inbound_orders, order_type: return, period: 2026-05-01..2026-05-31}
- role: customer
  "[65W GaN charger](product) daily out quantity for recent 2 weeks": {asks: units_shipped, by: day, product: 65W GaN charger, period: 2026-04-30..2026-05-13}
- role: customer
  "I want change the address for [XS26051300045](outbound_order)": {asks: edit}
- role: customer
  "do I have broken goods in your warehouse? how many and which model": {asks: on_hand, by: product, stock_type: damaged}
- "Factory just tell us the battery cell has swelling problem. Lot [PB2603A](batch) now remain how many?": {asks: on_hand, batch: PB2603A}
- "lot [PB2603A](batch) already ship to which customers": {asks: units_shipped, by: customer, batch: PB2603A}
  "give me their telephone": {asks: partner_record, customer: those}
- "[PB2603A](batch) is from which supplier": {either: [{asks: units_received, by: supplier, batch: PB2603A}, {asks: trace, batch: PB2603A}]}
- "[power bank 20000mAh](product) all lots and location": {asks: on_hand, by: [batch, location], product: power bank 20000mAh}
- "confirm lot [PB2603B](batch) is all frozen or still some is good status": {asks: on_hand, by: stock_type, batch: PB2603B}
- "which not shipped orders contain [power bank 20000mAh](product)": {asks: orders, status: open, product: power bank 20000mAh}
- "help me write a recall notice in English for Amazon": cannot
- "full in and out record of [PB2603B](batch)": {either: [{asks: movements, batch: PB2603B}, {asks: trace, batch: PB2603B}]}
- "[power bank 20000mAh](product) sent to [Germany](region) in April how many": {asks: units_shipped, product: power bank 20000mAh, region: Germany, period: 2026-04-01..2026-04-30}
- "the frozen goods total cost is how much money": {asks: stock_value, stock_type: frozen}
- "who touched bin [D2-08-03](location) after May 10": {either: [{asks: movements, location: D2-08-03, period: 2026-05-11..}, {asks: movements, location: D2-08-03, period: 2026-05-10..}, {asks: movements, by: operator, location: D2-08-03, period: 2026-05-11..}]}
- role: operator
  "[USB-C cable 2m](product) in which bin": {asks: on_hand, by: location, product: USB-C cable 2m}
- role: operator
  "I have what task not finish": {asks: tasks, operator: "@me", status: open}
- role: operator
  "scan [6971234500218](product) is what thing": {asks: product_record, product: "6971234500218"}
  "put where": {asks: best_location, product: "6971234500218"}
- role: operator
  "bin [A1-05-02](location) system show how many": {either: [{asks: on_hand, location: A1-05-02}, {asks: on_hand, by: product, location: A1-05-02}]}
- role: operator
  "[B](zone) zone have empty place?": {asks: storage_locations, occupancy: empty, zone: B}
- role: operator
  "order [XS26051300201](outbound_order) need pick what": {either: [{asks: order_detail, order: XS26051300201}, {asks: tasks, task_kind: picking, order: XS26051300201}]}
- role: operator
  "The carton has no label, driver only say from [Huaxin Electronics](supplier). Which PO is it?": {either: [{asks: inbound_orders, supplier: Huaxin Electronics, status: open}, {asks: inbound_orders, supplier: Huaxin Electronics, order_type: purchase, status: open}, {asks: inbound_orders, supplier: Huaxin Electronics, order_type: purchase}]}
- role: operator
  "today still have goods coming?": {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}
- role: operator
  "wave [BC051307](wave) left how many": {either: [{asks: tasks, wave: BC051307, status: open}, {asks: tasks, by: status, wave: BC051307}, {asks: units_left, wave: BC051307}]}
- role: operator
  "this month I picked how many pcs": {asks: units_picked, operator: "@me", period: 2026-05-01..2026-05-31}
- role: operator
  "PDA cannot login": cannot
- role: operator
  "[ring light 10 inch](product) belong to which owner": {asks: product_record, product: ring light 10 inch}
- role: operator
  "[A3-11-01](location) can put more or full already": {either: [{asks: location_fill, location: A3-11-01}, {asks: room, location: A3-11-01}]}
- role: operator
  "task [JH0513088](task) is who doing": {asks: tasks, task: JH0513088}
- "[YunExpress](carrier) cut off is 5pm. How many their orders not yet picked?": {asks: orders, carrier: YunExpress, status: [pending, picking]}
  "[4PX](carrier) how about": {asks: orders, carrier: 4PX, status: [pending, picking]}
- "today picking ranking": {asks: units_picked, by: operator, period: 2026-05-13..2026-05-13, sort: desc}
- "urgent orders not shipped list": {asks: orders, priority: urgent, status: open}
- "[Li Qiang](operator) and [Wang Fang](operator) who finish more tasks this week": {either: [{asks: tasks, by: operator, operator: [Li Qiang, Wang Fang], status: done, period: 2026-05-11..2026-05-17, dated_by: done}, {asks: tasks, by: operator, operator: [Li Qiang, Wang Fang], status: done, period: 2026-05-11..2026-05-17, dated_by: done, sort: desc}]}
- "received but not put on shelf, have how many": {either: [{asks: tasks, task_kind: putaway, status: open}, {asks: units_left, task_kind: putaway}]}
- "which waves not complete now": {asks: tasks, by: wave, status: open}
- "new orders come in today how many, and shipped how many": [{asks: orders, period: 2026-05-13..2026-05-13}, {asks: orders, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}]
- "pick task open over 2 hours still not finish": {asks: tasks, task_kind: picking, status: open, hours_open: {above: 2}}
- "tomorrow need arrange how many temp workers": cannot
- "[Zhou Min](operator) is new staff from last week, I want see her average time for one picking task": {asks: task_time, task_kind: picking, operator: Zhou Min}
- "orders delay more than 2 days": {asks: orders, days_overdue: {above: 2}}
  "belong to which owner": {asks: orders, by: owner, days_overdue: {above: 2}}
- "cancel wave [BC051309](wave)": {asks: edit}
- "last night after 8pm who did stock movement": {either: [{asks: movements, by: operator, period: 2026-05-12..2026-05-12, times: "20:00.."}, {asks: movements, period: 2026-05-12..2026-05-12, times: "20:00.."}]}
- "Boss want the data for Thursday meeting. April outbound quantity by each owner.": {asks: units_shipped, by: owner, period: 2026-04-01..2026-04-30}
  "make it top 5 only": {asks: units_shipped, by: owner, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "March also": {either: [{asks: units_shipped, by: owner, period: 2026-03-01..2026-03-31, sort: desc, limit: 5}, {asks: units_shipped, by: owner, period: 2026-04-01..2026-04-30, compare: previous, sort: desc, limit: 5}]}
- "[Dongguan](warehouse) bin using rate": {asks: utilisation, warehouse: Dongguan}
- "this week compare last week, order quantity increase or not": {either: [{asks: orders, period: 2026-05-11..2026-05-17, compare: previous}, {asks: units_ordered, period: 2026-05-11..2026-05-17, compare: previous}]}
- "whole inventory amount now": {either: [{asks: stock_value}, {asks: on_hand}]}
- "every carrier on time rate": {asks: on_time_rate, by: carrier}
- "which country we ship most": {asks: units_shipped, by: region, sort: desc, limit: 1}
- "each category take how many percent of stock value": {asks: stock_value, by: category, share: true}
- "we have how many goods owners now": {asks: partner_record, with: {partner_type: owner}}
- "Labour Day holiday May 1 to May 5 we shipped how many orders": {asks: orders, status: shipped, period: 2026-05-01..2026-05-05, dated_by: done}
- "profit of [Bao'an](warehouse) warehouse last month": cannot
- "which owner's orders drop the most from March to April": {asks: orders, by: owner, period: 2026-04-01..2026-04-30, compare: previous, sort: orders_change asc, limit: 1}
- "one order average have how many lines": {asks: lines_per_order}
- "can I ask you in Chinese": {asks: help}
- "stocktake [PD260509](stocktake) result": {either: [{asks: [gains, losses], stocktake: PD260509}, {asks: count_progress, stocktake: PD260509}]}
  "only show the less ones": {asks: lines_counted, stocktake: PD260509, difference: short}
  "loss amount total": {either: [{asks: value_lost, stocktake: PD260509}, {asks: value_lost, stocktake: PD260509, difference: short}]}
- "which SKU missing weight or volume": {asks: products, lacks: [weight, volume]}
- "[phone holder magnetic](product) book 480 but I count 455, recently have any adjustment?": {asks: movements, movement_type: adjustment, product: phone holder magnetic, period: 2026-04-14..2026-05-13}
- "bins never counted in this year": {asks: lines_counted, by: location, lines_counted: {at_most: 0}, period: 2026-01-01..2026-12-31}
- "locked bins have goods inside or not": {either: [{asks: on_hand, by: location, location_status: on_hold}, {asks: on_hand, by: product, location_status: on_hold}, {asks: on_hand, location_status: on_hold}]}
- "same product put in more than 5 bins, which ones": {asks: locations_in_stock, by: product, locations_in_stock: {above: 5}}
- "stock age over 180 days for [Yuetu Tech](owner)": {asks: on_hand, by: product, owner: Yuetu Tech, age: {above: 180}}
- "[Chen Jie](operator) counted how many bins yesterday and how many is wrong": [{asks: lines_counted, operator: Chen Jie, period: 2026-05-12..2026-05-12}, {asks: lines_counted, operator: Chen Jie, difference: [short, over], period: 2026-05-12..2026-05-12}]
- "pls adjust [A2-03-04](location) to 455": {asks: edit}
- "[Defective](zone) area now store what": {asks: on_hand, by: product, zone: Defective}
- "any negative stock": {either: [{asks: negative_stock}, {asks: negative_stock, by: product}]}
- "brand [Voltix](brand) have how many SKU": {asks: products, brand: Voltix}
- "the 10 most expensive items by unit cost": {asks: products, sort: unit_cost desc, limit: 10}
- "[CG260428016](inbound_order) arrive when": {asks: delivery_detail, order: CG260428016}
- "[Mingda Packaging](supplier) still owe us what goods": {asks: units_on_order, by: product, supplier: Mingda Packaging}
  "most early one is which date": {asks: inbound_orders, supplier: Mingda Packaging, status: open, sort: date asc, limit: 1}
- "[bubble mailer 18x23](product) enough for how many days": {asks: days_of_cover, product: bubble mailer 18x23}
- "what I need to buy this week": {either: [{asks: products, below_safety_stock: yes}, {asks: shortfall, by: product}]}
- "which supplier always deliver less than order": {either: [{asks: supplier_fill_rate, by: supplier, sort: asc, limit: 1}, {asks: inbound_orders, by: supplier, difference: short, sort: desc, limit: 1}, {asks: inbound_orders, by: supplier, difference: short}, {asks: units_short, by: supplier, sort: desc}]}
- "[smart watch S8](product) on the way quantity": {asks: units_on_order, product: smart watch S8}
- "last time we receive [tempered glass film](product) is when": {asks: movements, movement_type: receipt, product: tempered glass film, sort: date desc, limit: 1}
- "April purchase amount from [Huaxin Electronics](supplier)": {asks: value_received, supplier: Huaxin Electronics, period: 2026-04-01..2026-04-30}
- "USD to RMB rate today": cannot
- "[Ruifeng Plastic](supplier) contact person is who, and they have any late PO?": [{asks: partner_record, supplier: Ruifeng Plastic}, {asks: inbound_orders, supplier: Ruifeng Plastic, order_type: purchase, lateness: overdue}]
- "next Monday to Wednesday arrival plan": {asks: inbound_orders, period: 2026-05-18..2026-05-20, dated_by: due}
- "purchase orders I mean all people created yesterday": {asks: inbound_orders, order_type: purchase, period: 2026-05-12..2026-05-12}
- "[YT2613300458812](outbound_order) which day go out": {asks: order_detail, order: YT2613300458812}
- "Customer [Gadget Haus GmbH](customer) is angry and say always late. Check their orders last 30 days, how many shipped after due date.": {asks: orders, customer: Gadget Haus GmbH, lateness: late, period: 2026-04-14..2026-05-13, dated_by: due}
- "[XS26050900764](outbound_order) all items shipped or only part": {asks: order_detail, order: XS26050900764}
  "the rest have stock?": {asks: why_held, order: XS26050900764}
- "[bluetooth speaker mini](product) available qty, not include reserved": {asks: available, product: bluetooth speaker mini}
- "parcel [4PX3001882745](outbound_order) pass the customs or not": cannot
- "shipped orders but tracking number is empty": beyond
- "return [TH260511003](inbound_order) status": {asks: delivery_detail, order: TH260511003}
- "[TechNest LLC](customer) usually buy what": {either: [{asks: units_shipped, by: product, customer: TechNest LLC, sort: desc}, {asks: units_ordered, by: product, customer: TechNest LLC, sort: desc}, {asks: units_shipped, by: product, customer: TechNest LLC}]}
- "[XS26051300188](outbound_order) total weight": {asks: weight_ordered, order: XS26051300188}
- "which orders cannot ship because stock not enough": {asks: orders, stock_covers: no}
- "cancelled orders this week have how many": {asks: orders, status: cancelled, period: 2026-05-11..2026-05-17}
- "[XS26051200930](outbound_order) and [XS26051200931](outbound_order) use which express": {either: [{asks: order_detail, order: [XS26051200930, XS26051200931]}, {asks: orders, order: [XS26051200930, XS26051200931]}]}
- role: operator
  "[selfie stick](product) black one and white one is same bin?": {either: [{asks: on_hand, by: [product, location], product: selfie stick}, {asks: on_hand, by: location, product: selfie stick}]}
- role: customer
  "your data is real time or not": {either: [{asks: help}, cannot]}
