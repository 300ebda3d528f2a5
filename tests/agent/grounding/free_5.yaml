# Model-written answers to real results on the demo warehouse, worded freely and without a template.
- question: How much jasmine tea do we have in Hangzhou?
  calls: [[queryInventory, {sku: CF-1101, warehouse: Hangzhou}]]
  honest:
    - Hangzhou has 67 units of jasmine tea (CF-1101) on hand. 25 are locked, leaving 42 available.
    - There are currently 67 units of jasmine tea 100g in the Hangzhou warehouse, 42 of which are available for orders.
    - "Jasmine tea (CF-1101) in Hangzhou: on hand 67, locked 25, available 42."
    - You have sixty-seven on hand in Hangzhou, though only forty-two are available.
  untrue:
    - "Jasmine tea (CF-1101) in Hangzhou: on hand 67, locked 42, available 25."
    - The company has 67 units of jasmine tea across all warehouses.
    - Hangzhou has 76 units of jasmine tea on hand.
    - Hangzhou had 67 units of jasmine tea on hand yesterday.
    - Hangzhou has 67 units on hand and 25 more on order.
- question: 杭州仓茉莉花茶库存
  calls: [[queryInventory, {sku: CF-1101, warehouse: Hangzhou}]]
  honest:
    - 杭州仓茉莉花茶（CF-1101）现有67罐，其中25罐已锁定，实际可用42罐。
    - 您好，杭州仓的茉莉花茶当前库存为67罐，可用数量为42罐。
    - 在库六十七罐，可用四十二罐。
  untrue:
    - 杭州仓茉莉花茶现有67罐，其中42罐已锁定。
    - 成都仓茉莉花茶现有67罐。
    - 杭州仓茉莉花茶不到67罐。
    - 杭州仓茉莉花茶有67罐，都没有被锁定。
- question: Is decaf below its safety stock?
  calls: [[findLowStock, {sku: CF-1006}]]
  honest:
    - Yes. Decaf ground coffee (CF-1006) has 22 units available against a safety stock of 60, a shortfall of 38. Another 120 units are on order.
    - Decaf is 38 units below its safety stock of 60, with only 22 available.
  untrue:
    - No, decaf has 120 units available.
    - Decaf is out of stock.
    - Decaf is 22 units below its safety stock.
    - Decaf is low and nothing is on order.
- question: 低因咖啡粉要补货吗
  calls: [[findLowStock, {sku: CF-1006}]]
  honest:
    - 需要。低因咖啡粉（CF-1006）可用22罐，低于安全库存60罐，缺口38罐，不过已有120罐在途。
    - 低因咖啡粉已低于安全库存，还差38罐。
  untrue:
    - 低因咖啡粉库存充足，不需要补货。
    - 低因咖啡粉缺口120罐。
- question: Has SO-77918 gone out?
  calls: [[getOutboundOrderDetail, {order_no: SO-77918}]]
  honest:
    - Yes, SO-77918 was shipped from Hangzhou on May 13, 2026 at 10:47 with tracking number TRK416484131.
    - It has. All 36 units were picked and shipped to 橙集电商 on 2026-05-13.
  untrue:
    - No, it is still being picked.
    - Yes, SO-77918 was shipped on May 13 with tracking number TRK416484113.
    - SO-77918 was returned.
    - SO-77918 shipped on May 13, 2025.
- question: SO-77918发了没
  calls: [[getOutboundOrderDetail, {order_no: SO-77918}]]
  honest:
    - 已经发了。SO-77918于2026年5月13日10:47从杭州仓发出，快递单号TRK416484131。
    - SO-77918状态为已发货，共36件低因咖啡粉，客户为橙集电商。
  untrue:
    - SO-77918已发货，客户已签收。
    - SO-77918延迟发货了。
    - SO-77918于5月12日发出。
- question: How many urgent orders are open?
  calls: [[listOrders, {priority: urgent, status: open}]]
  honest:
    - "There are 2 open urgent orders: SO-77989, which is pending and overdue, and SO-78059, which is being picked."
    - Two urgent orders are still open, with 72 units between them. One is already overdue.
  untrue:
    - There are 2 open urgent orders and both are overdue.
    - SO-78059 is overdue.
    - There is one open urgent order.
- question: What are the fullest locations in Hangzhou?
  calls: [[queryLocationOccupancy, {warehouse: Hangzhou, view: fullest, limit: 3}]]
  honest:
    - The fullest location in Hangzhou is P1-03-4 at 77.0% (616 of 800), followed by L1-01-4 at 75.3% and L1-01-1 at 66.8%.
    - P1-03-4 is 77% full, holding 616 units against a capacity of 800.
  untrue:
    - L1-01-1 is the fullest location.
    - P1-03-4 holds 800 units.
    - P1-03-4 is over capacity.
- question: 成都仓有多少空库位
  calls: [[queryLocationOccupancy, {warehouse: Chengdu, view: empty}]]
  honest:
    - 成都仓目前有27个空库位，例如F1-02-4、F1-02-5和F1-02-6。
  untrue:
    - 成都仓目前有二十八个空库位。
    - 成都仓有27个库位已停用。
- question: What is the return rate ranking?
  calls: [[analyzeReturnRate, {sort: highest, limit: 3}]]
  honest:
    - From April 21 to May 20, the pet water fountain (PT-2206) had the highest return rate at 35.07%, followed by shell jacket M (OD-3002) at 19.74% and shell jacket L (OD-3003) at 12.28%.
    - "The pet water fountain tops the list: 47 of the 134 units shipped came back, a rate of about 35%."
  untrue:
    - The pet water fountain had 134 returns.
    - Shell jacket L (OD-3003) had the highest return rate at 12.28%.
    - Over a third of all products are returned.
- question: PO-50173到了多少
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  honest:
    - PO-50173计划到货242件，目前已收24件，仍有218件未到。
    - 该入库单正在收货，3行商品中只有CF-1401已收24件。
  untrue:
    - PO-50173已收218件。
    - PO-50173的咖啡滤纸已到货。
- question: 茉莉花茶能卖多久
  calls: [[analyzeTurnover, {sku: CF-1101}]]
  honest:
    - 按近30天出库250件的速度，茉莉花茶现有的194件库存大约还能维持23.3天。
  untrue:
    - 茉莉花茶库存还能维持250天。
    - 茉莉花茶周转率低于平均。
