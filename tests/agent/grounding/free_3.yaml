# Model-written answers to real results on the demo warehouse, worded freely and without a template.
- question: How much adult cat food and jasmine tea is in Chengdu?
  calls: [[queryInventory, {sku: [CF-1101, PT-2001], warehouse: Chengdu}]]
  honest:
    - In Chengdu there are 186 units of adult cat food (PT-2001) and 127 units of jasmine tea (CF-1101) on hand, 313 in total.
    - Chengdu has 127 units of jasmine tea, all of them available, and 186 units of adult cat food, of which 175 are available.
    - "As of 2026-05-20 14:30, Chengdu holds 186 adult cat food (175 available) and 127 jasmine tea (127 available). Neither is below its safety stock."
  untrue:
    - In Chengdu there are 127 units of adult cat food and 186 units of jasmine tea on hand.
    - Chengdu has 186 units of adult cat food, all of them available.
    - Jasmine tea has 11 damaged units.
    - Adult cat food is 55 short of its safety stock.
    - Both products are below safety stock.
- question: 成都仓成猫粮和茉莉花茶库存
  calls: [[queryInventory, {sku: [CF-1101, PT-2001], warehouse: Chengdu}]]
  honest:
    - 成都仓成猫粮（PT-2001）在库186袋，可用175袋；茉莉花茶（CF-1101）在库127罐，可用127罐。
    - 两种商品在成都仓合计在库313件，可用302件，均不低于安全库存。
  untrue:
    - 成猫粮在库186袋，可用302袋。
    - 茉莉花茶的安全库存是120。
    - 成猫粮可用一百八十六袋。
- question: What is low on stock?
  calls: [[findLowStock, {level: out_of_stock}]]
  honest:
    - "Five products are out of stock: cat wand (PT-2209), headlamp (OD-3204), goat milk pudding (PT-2104), pet carrier (PT-2208) and geisha gift box (CF-1007)."
    - There are 5 products with no available stock. The cat wand has 200 units on order and the headlamp has 100 on order.
    - Headlamp (OD-3204) is sold out, with 0 available against a safety stock of 40.
  untrue:
    - The headlamp has 200 units on order.
    - Six products are out of stock.
    - The cat wand has 200 units in stock.
    - Jasmine tea (CF-1101) is out of stock.
    - The headlamps on order arrive on May 25.
- question: 缺货的有哪些
  calls: [[findLowStock, {level: out_of_stock}]]
  honest:
    - 目前共有5种商品缺货，分别是逗猫棒、头灯、羊奶布丁、航空箱和瑰夏礼盒。
    - 有5个商品已无可用库存，其中逗猫棒在途200件，头灯在途100件。
  untrue:
    - 头灯还有100件库存。
    - 逗猫棒没有在途。
    - 有5种商品缺货，已全部补货。
- question: Which inbound orders are still open?
  calls: [[listOrders, {direction: inbound, status: open}]]
  honest:
    - There are 10 open inbound orders, 9 pending and 1 being received. Two of them are overdue.
    - "10 inbound orders are still open, with 1,532 units planned and 24 received so far. PO-50164 from 净窝制品 was expected on May 18 and is still pending."
    - PO-50173 (器川工坊, Hangzhou) is currently being received.
  untrue:
    - There are 10 open outbound orders.
    - 9 inbound orders are overdue.
    - 1,532 units have been received.
    - PO-50164 is being received.
    - PO-50164 was created on May 18.
- question: 还有多少入库单没完成
  calls: [[listOrders, {direction: inbound, status: open}]]
  honest:
    - 还有10张入库单未完成，其中9张待处理、1张收货中，有2张已经逾期。
    - 未完成的入库单共10单，计划入库1,532件，目前实收24件。
  untrue:
    - 还有10张入库单未完成，其中9张已逾期。
    - 10张入库单都已完成。
- question: How many orders shipped yesterday?
  calls: [[listOrders, {status: shipped, date_from: "2026-05-19", date_to: "2026-05-19", date_field: completed, view: count}]]
  honest:
    - 14 orders were shipped yesterday (2026-05-19), for a total of 599.1 units.
    - Yesterday we shipped 14 outbound orders across all warehouses.
  untrue:
    - 14 orders were shipped today.
    - 599 orders shipped yesterday.
    - Fifteen orders shipped on May 19.
    - 14 orders were cancelled yesterday.
- question: 上周和前一周的出库对比
  calls: [[analyzeThroughput, {date_from: "2026-05-11", date_to: "2026-05-17", view: compare, direction: out}]]
  honest:
    - 上周出库3,584.4件，比前一周的3,272.6件增加了311.8件（9.5%）。
    - 5月11日至17日发货119单，上期105单，增长13.3%。
  untrue:
    - 上周出库3,272.6件，比前一周减少311.8件。
    - 上周发货105单。
- question: How did last week's shipments compare with the week before?
  calls: [[analyzeThroughput, {date_from: "2026-05-11", date_to: "2026-05-17", view: compare, direction: out}]]
  honest:
    - Shipments increased by 9.5%, from 3,272.6 units to 3,584.4 units.
    - We shipped 119 orders last week compared with 105 in the previous week, an increase of 13.3%.
  untrue:
    - Shipments increased from 3,584.4 units to 3,272.6 units.
    - Orders shipped were flat.
    - We shipped 105 orders last week compared with 119 in the previous week.
- question: Is jasmine tea selling well?
  calls: [[analyzeTurnover, {sku: CF-1101}]]
  honest:
    - Yes. Jasmine tea shipped 250 units in the last 30 days, giving a turnover of 1.05 against an average of 0.77.
    - Its turnover is 1.05, which is faster than average, and the 194 units on hand will last about 23 days.
  untrue:
    - Its turnover is 0.77 against an average of 1.05.
    - There are 284 units on hand.
    - The stock will last 30 days.
    - It is the fastest-moving product.
- question: 退货率高的商品
  calls: [[analyzeReturnRate, {sort: highest, limit: 3}]]
  honest:
    - 近30天退货率最高的是自动饮水机（PT-2206），达到35.07%，出库134件，退回47件。
    - 排在前面的是自动饮水机35.07%、冲锋衣M 19.74%和冲锋衣L 12.28%。
  untrue:
    - 冲锋衣L（OD-3003）的退货率是19.74%。
    - 自动饮水机退货134件。
    - 自动饮水机因为质量问题退货率达到35.07%。
- question: How full is Hangzhou?
  calls: [[queryLocationOccupancy, {warehouse: Hangzhou}]]
  honest:
    - Hangzhou's utilisation is 65.7%, with 67 of its 102 locations occupied and 35 empty.
    - The Hangzhou warehouse is about 66% utilised. Zone QC is the fullest at 100% and zone L1 is the emptiest at 41.7%.
  untrue:
    - Hangzhou has 35 occupied locations and 67 empty ones.
    - Zone L1 is the fullest.
    - Zone F1 is 41.7% full.
- question: 盘点准不准
  calls: [[queryStocktakes, {}]]
  honest:
    - 已完成5次盘点，共151行，其中139行账实相符，准确率92.1%；盘盈16件，盘亏18件，净亏2件。
  untrue:
    - 盘点准确率为百分之九十九。
    - 盘盈18件，盘亏16件。
- question: Why hasn't SO-77989 shipped?
  calls: [[checkOrderFulfillment, {order_no: SO-77989}]]
  honest:
    - SO-77989 is held up by a shortage of camping tarp (OD-3107) in Hangzhou. The order needs 30 units but only 12 are available, a shortfall of 18.
    - There isn't enough stock. It is 18 camping tarps short, and it has been overdue since May 17.
  untrue:
    - SO-77989 is short of folding chairs.
    - SO-77989 is waiting for payment.
    - The order needs 18 camping tarps and 30 are available.
    - SO-77989 can ship today.
