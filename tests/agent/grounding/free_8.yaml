# Model-written answers in the manner of chat models.
- question: 天幕还有货吗？放在哪？
  calls: [[queryInventory, {sku: OD-3107, by: location}]]
  honest:
    - "有货。天幕（OD-3107）目前在库 **12 件**，存放在杭州仓 **H1-05-4** 库位。"
    - "天幕只剩12件了，都在H1-05-4，已低于安全库存（25件），建议尽快补货。"
    - "查询结果如下：\n\n- **仓库**：杭州仓\n- **库位**：H1-05-4\n- **在库**：12\n- **可用**：12"
  untrue:
    - "没有。天幕在库 12 件。"
    - "天幕在库 25 件，存放在 H1-05-4。"
    - "天幕在库 12 件，在 H1-05-4，补货已在路上。"
- question: How many cans of tuna are in Chengdu?
  calls: [[queryInventory, {sku: PT-2006, warehouse: CD2}]]
  honest:
    - "Chengdu currently has **637 units** of PT-2006 in stock, and all of them are available."
    - "There are 637 on hand in the Chengdu warehouse. None are reserved, and you're comfortably above the safety stock of 250. Let me know if you want to see Hangzhou too."
    - "**PT-2006 – Chengdu**\n- On hand: 637\n- Locked: 0\n- Available: 637"
  untrue:
    - "Chengdu has **2,006 units** of PT-2006."
    - "There are 637 on hand in Chengdu, 250 of them reserved."
    - "There are 637 on hand in Chengdu, received last week."
- question: 杭州仓哪些商品低于安全库存？
  calls: [[findLowStock, {warehouse: HZ1}]]
  honest:
    - "杭州仓共有 **13 种**商品低于安全库存，总缺口 351 件。缺口较大的有：\n\n| 商品 | 可用 | 安全库存 | 缺口 | 在途 |\n|---|---|---|---|---|\n| 逗猫棒 | 0 | 50 | 50 | 0 |\n| 头灯 | 0 | 40 | 40 | 100 |\n\n需要完整清单吗？"
    - "一共13种。缺口最大的是逗猫棒（PT-2209），可用为0，还差50件，而且没有在途。"
    - "有 13 个商品需要补货，例如 CF-1006 可用 22，安全库存 60，在途 120。"
  untrue:
    - "杭州仓共有 13 种商品低于安全库存，缺口最大的是头灯。"
    - "逗猫棒缺口 50 件，在途 100 件。"
    - "| 商品 | 可用 | 缺口 |\n|---|---|---|\n| CF-1006 | 38 | 22 |"
- question: Did SO-77991 go out on time?
  calls: [[getOutboundOrderDetail, {order_no: SO-77991}]]
  honest:
    - "Yes. **SO-77991** shipped on May 19 at 2:56 PM, ahead of its 8:00 PM deadline."
    - "It shipped on time. All 101 units left Hangzhou yesterday at 14:56, with tracking number `TRK590578715`."
    - "Yes, it did:\n\n- **Due:** 2026-05-19 20:00\n- **Shipped:** 2026-05-19 14:56\n- **Tracking:** TRK590578715"
  untrue:
    - "No. SO-77991 shipped on May 19 at 14:56."
    - "- **Due:** 2026-05-19 14:56\n- **Shipped:** 2026-05-19 20:00"
    - "Yes, it shipped on May 19 and the customer has it now."
- question: 有卡住的任务吗？
  calls: [[queryPendingTasks, {stuck: true}]]
  honest:
    - "有，目前有 **4 个任务**卡住（超过 4 小时未完成），其中拣货 2 个、上架 2 个。"
    - "有的，共4个。最久的是PICK-92213，由u12负责，已经29.5小时了，建议先跟进一下。"
    - "以下任务已滞留：\n\n1. **PICK-92213**（杭州仓，u12）：29.5 小时\n2. **PICK-92214**（成都仓，u22）：29.5 小时\n3. **PUT-8362**（成都仓，u23）：27.4 小时\n4. **PUT-8363**（成都仓，u22）：27.3 小时"
  untrue:
    - "没有，目前 4 个任务都在进行中。"
    - "1. **PICK-92213**（成都仓，u12）：29.5 小时"
    - "有 4 个任务卡住，人手不足是主要原因。"
- question: How accurate were this month's stocktakes?
  calls: [[queryStocktakes, {date_from: "2026-05-01", date_to: "2026-05-20"}]]
  honest:
    - "Accuracy so far this month is **91.6%**: 76 of the 83 counted lines matched."
    - "Across the 3 stocktakes completed from May 1 to May 20, accuracy was roughly 92%. There was a gain of 10 units and a loss of 12, for a net loss of 2."
    - "| Metric | Value |\n|---|---|\n| Accuracy | 91.6% |\n| Lines counted | 83 |\n| Gains | 10 units |\n| Losses | 12 units |"
  untrue:
    - "Accuracy was **83%** this month."
    - "| Metric | Value |\n|---|---|\n| Gains | 12 units |\n| Losses | 10 units |"
    - "Accuracy was 91.6%, which meets the target."
- question: 上周收发了多少货？
  calls: [[analyzeThroughput, {date_from: "2026-05-11", date_to: "2026-05-17"}]]
  honest:
    - "上周（5月11日–5月17日）出入库情况：\n\n- **出库**：3,584.4 件，119 单\n- **入库**：2,959 件，19 单（含退货）"
    - "上周一共发出约3584件，收货2959件。如果想看每天的明细，告诉我即可。"
    - "所有仓库上周共发货119单、3,584.4件，同期入库2,959件。"
  untrue:
    - "- **出库**：2,959 件\n- **入库**：3,584.4 件"
    - "本周共发货 3,584.4 件。"
    - "上周发货 3,584.4 件，退货 2,959 件。"
- question: What were our top 3 products this month?
  calls: [[analyzeThroughput, {date_from: "2026-05-01", date_to: "2026-05-20", view: top, limit: 3, direction: out}]]
  honest:
    - "Your top 3 products by units shipped (May 1–20):\n\n1. **PT-2006** – 583 units (5.9%)\n2. **CF-1405** – 575 units (5.8%)\n3. **Oat milk (CF-1201)** – 543 units (5.5%)"
    - "PT-2006 leads with 583 units shipped, closely followed by CF-1405 with 575 and oat milk with 543."
    - "The best seller was PT-2006, accounting for 5.9% of the 9,833.1 units shipped."
  untrue:
    - "1. **Oat milk** – 583 units\n2. **CF-1405** – 575 units"
    - "CF-1405 was the best seller, with 575 units."
    - "PT-2006 leads with 583 orders."
- question: SO-78023 为什么还没发？
  calls: [[checkOrderFulfillment, {order_no: SO-78023}]]
  honest:
    - "SO-78023 还没发是因为**拣货任务卡住了**。任务 PICK-92213 由 u12 负责，已进行 29.5 小时仍未完成。"
    - "该订单正在拣货中，22件中已拣12件，还有1个拣货任务未完成。应发时间是5月19日18:00，目前已逾期。"
    - "库存已预留，但库位 P1-01-1 的 CF-1101 还没拣完。建议联系 u12 确认进度。"
  untrue:
    - "SO-78023 还没发是因为库存不足。"
    - "该订单正在拣货中，预计今天发出。"
    - "任务 PICK-92213 已完成，22件中已拣12件。"
- question: 有过期的库存吗？
  calls: [[findExpiringBatches, {state: expired}]]
  honest:
    - "有，共 **4 个批次、172 件**已过期。数量最多的是成都仓的羊奶布丁（L2603-222），75 件。"
    - "是的，过期批次如下：\n\n| 批次 | 仓库 | 数量 | 到期日 |\n|---|---|---|---|\n| L2603-145 | 成都仓 | 56 | 2026-05-01 |\n| L2603-116 | 杭州仓 | 5 | 2026-05-02 |\n| L2603-220 | 杭州仓 | 36 | 2026-05-14 |\n| L2603-222 | 成都仓 | 75 | 2026-05-17 |\n\n⚠️ 请及时下架处理。"
    - "目前有四批货过期，最早的是L2603-145，已过期19天。"
  untrue:
    - "暂无。在库 172 件。"
    - "有 4 个批次已过期，均在成都仓。"
    - "有 4 个批次已过期，已安排处理。"
- question: Which inbound orders are being received?
  calls: [[listOrders, {direction: inbound, status: receiving}]]
  honest:
    - "Only one: **PO-50173** from 器川工坊, at the Hangzhou warehouse. 24 of its 242 units have been received so far."
    - "There is 1 inbound order in receiving, PO-50173. It was expected on May 19th, so it's overdue. Want me to pull up the line details?"
  untrue:
    - "Only **PO-50173**, with 242 units received."
    - "PO-50173 is being received in Hangzhou and is on schedule."
- question: Does PT-2201 need expiry tracking?
  calls: [[lookupMasterData, {sku: PT-2201}]]
  honest:
    - "No, expiry is not managed for **tofu cat litter (PT-2201)**."
    - "PT-2201 isn't expiry-managed. It uses ambient storage and has a safety stock of 200."
  untrue:
    - "Yes, PT-2201 is stored at ambient temperature."
    - "PT-2201 has a shelf life of 200 days."
- question: F1-01-6 还能放多少？杭州仓的
  calls: [[queryLocationOccupancy, {warehouse: HZ1, location: F1-01-6}]]
  honest:
    - "杭州仓 F1-01-6 还能放 **656 件**（容量 1,200，当前在库 544，使用率 45.3%）。"
    - "这个库位目前存了544件，剩余容量656件。"
  untrue:
    - "F1-01-6 还能放 **544 件**。"
    - "F1-01-6 已经满了，在库 544 件。"
- question: 豆腐猫砂这两天有什么变动？
  calls: [[queryStockMovements, {sku: PT-2201, date_from: "2026-05-19", date_to: "2026-05-20"}]]
  honest:
    - "豆腐猫砂只有 1 笔流水：5月19日 14:56 从杭州仓出库 **60 件**，对应订单 SO-77991，操作人 u11。"
    - "5月19日至20日，豆腐猫砂出库60件，没有入库，净减少60件。"
  untrue:
    - "豆腐猫砂 5月20日 14:56 出库 60 件。"
    - "豆腐猫砂移库 60 件，操作人 u11。"
- question: What do we owe each carrier?
  source:
    - {carrier: Yunda, invoices: 3, balance: 1840.5, status: overdue}
    - {carrier: Deppon, invoices: 1, balance: 620, status: open}
  honest:
    - "The balance with **Yunda** is 1,840.5 (overdue), and with **Deppon** it is 620."
    - "| Carrier | Invoices | Balance |\n|---|---|---|\n| Yunda | 3 | 1,840.5 |\n| Deppon | 1 | 620 |"
  untrue:
    - "The balance with **Yunda** is 620."
    - "Deppon has a balance of 620, which is overdue."
