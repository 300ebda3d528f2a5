# Model-written answers to real results on the demo warehouse, worded freely and without a template.
- question: How much passion fruit pulp can we sell?
  calls: [[queryInventory, {sku: CF-1304}]]
  honest:
    - You can sell 58 units of passion fruit pulp (CF-1304). Of the 94 on hand, 36 have expired.
    - Passion fruit pulp has 58 units available in Hangzhou, out of 94 on hand; the remaining 36 are expired.
    - Across all warehouses, passion fruit pulp 1kg (CF-1304) has 94 units on hand, 0 locked and 58 available, which is not below its safety stock of 25.
  untrue:
    - You can sell all 94 units of passion fruit pulp.
    - 58 units have expired and 36 are available.
    - Passion fruit pulp has 58 units available, 33 below its safety stock.
    - There are 58 units available in Chengdu.
    - 36 units are locked.
- question: 百香果浆可用多少
  calls: [[queryInventory, {sku: CF-1304}]]
  honest:
    - 百香果浆（CF-1304）可用库存为58袋，在库94袋，其中36袋已过期。
    - 截至5月20日14:30，杭州仓的百香果浆可用58袋，未低于安全库存25袋。
    - 可用58袋。
  untrue:
    - 百香果浆可用库存为94袋。
    - 还有94袋。
    - 百香果浆可用58袋，36袋残损。
    - 百香果浆可用五十九袋。
- question: What is in zone F1 in Hangzhou?
  calls: [[queryInventory, {zone: F1, warehouse: Hangzhou, limit: 3}]]
  honest:
    - Zone F1 in Hangzhou holds 9 products with 2,641.1 units on hand, 40 of which are locked. The largest is oat milk (CF-1201) with 547 units.
    - "There are 2,641.1 units in zone F1, mainly oat milk (547), tofu cat litter (544) and paper cups (423)."
  untrue:
    - Zone F1 holds 3 products.
    - Zone F1 holds only oat milk.
    - Zone F1 has 544 units of oat milk.
    - Zone F2 holds 2,641.1 units.
- question: Which orders are overdue?
  calls: [[listOrders, {lateness: overdue}]]
  honest:
    - "Six outbound orders are overdue, covering 137 units: three are pending, two are being picked and one has been picked."
    - There are 6 overdue orders. SO-77989 for 星野营地 is urgent and was due on May 17 at 18:00; SO-78003 was due on May 18.
  untrue:
    - Six orders are overdue and two of them have been picked.
    - SO-78003 is urgent.
    - SO-78003 was due on May 17.
    - All six are still pending.
- question: 逾期订单有几张
  calls: [[listOrders, {lateness: overdue}]]
  honest:
    - 目前有6张出库单已逾期，涉及137件商品，其中待处理3张、拣货中2张、已拣完1张。
    - 共6单逾期未发，详见下表。
  untrue:
    - 目前有3张出库单已逾期。
    - 6张逾期订单都在拣货中。
    - SO-77989今天到期。
- question: 今天还有多少任务
  calls: [[queryPendingTasks, {}]]
  honest:
    - 当前共有13个未完成任务，其中上架任务5个、拣货任务8个；2个正在进行，11个尚未开始。
    - 还有13个任务待完成，其中4个已经卡住。
  untrue:
    - 当前共有13个任务已完成。
    - 上架任务8个，拣货任务5个。
    - 有4个任务无人认领。
- question: How many open tasks are there?
  calls: [[queryPendingTasks, {}]]
  honest:
    - "There are 13 open tasks: 8 picking and 5 putaway. Two are in progress and four are stuck."
    - We have 13 tasks outstanding with 701 units left to move, and none is unassigned.
  untrue:
    - There are 13 stuck tasks.
    - Eight tasks are in progress.
    - Every task is in progress.
- question: What did we ship and receive last week?
  calls: [[analyzeThroughput, {date_from: "2026-05-11", date_to: "2026-05-17"}]]
  honest:
    - Between May 11 and May 17 we shipped 3,584.4 units on 119 orders and received 2,959 units on 19 inbound orders.
    - "Last week (2026-05-11 to 2026-05-17), across all warehouses:\n- Shipped: 3,584.4 units (119 orders)\n- Received: 2,959 units (19 orders)"
  untrue:
    - Between May 11 and May 18 we shipped 3,584.4 units.
    - We shipped 2,959 units and received 3,584.4.
    - We shipped 19 orders last week.
    - We shipped about 4,000 units last week.
    - Hangzhou shipped 3,584.4 units last week.
- question: 上周茉莉花茶出了多少
  calls: [[queryStockMovements, {sku: CF-1101, date_from: "2026-05-11", date_to: "2026-05-17", view: by_day}]]
  honest:
    - 上周茉莉花茶共出库116罐，没有入库；5月13日最多，出库33罐。
    - 5月11日至5月17日，茉莉花茶（CF-1101）有9笔流水，净减少116罐。
  untrue:
    - 上周茉莉花茶净增加116罐。
    - 5月11日出库33罐。
    - 5月11日最多，出库11罐。
- question: SO-78023进度
  calls: [[getOutboundOrderDetail, {order_no: SO-78023}]]
  honest:
    - SO-78023正在拣货，订购22件，已拣12件，尚未发货。应发时间为5月19日18:00，目前已逾期。
    - 该订单还在拣货中：云南小粒咖啡豆12件已拣完，茉莉花茶10件还未拣。
  untrue:
    - SO-78023已拣完，等待发货。
    - SO-78023已拣22件。
    - SO-78023预计今天发出。
    - SO-78023由成都仓发货。
- question: What is expiring soon?
  calls: [[findExpiringBatches, {}]]
  honest:
    - Eight batches (509 units) expire within the next 30 days. The first is passion fruit pulp batch L2604-292, whose 18 units expire today.
    - "8 batches will expire by June 19, including osmanthus oolong (L2604-234, 48 units, May 25) and fresh milk (L2604-304, 39 units, May 27). Another 172 units have already expired."
  untrue:
    - 172 units expire within 30 days.
    - Osmanthus oolong batch L2604-234 has 7 days left.
    - Fresh milk batch L2604-304 expires on May 25.
    - Nothing expires this week.
- question: Which locations were counted short?
  calls: [[queryStocktakes, {view: short}]]
  honest:
    - Seven locations were counted short, by 18 units in total. The biggest gap was vanilla syrup at H1-01-1, where 85 were counted against a book quantity of 90.
  untrue:
    - Seven locations were counted over.
    - Vanilla syrup at H1-01-1 was 18 short.
    - Vanilla syrup at H1-01-1 was counted on May 18.
