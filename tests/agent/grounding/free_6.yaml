# Model-written answers in the manner of chat models, written without sight of the check.
- question: Is there enough oat milk for an order of 300?
  calls: [[queryInventory, {sku: CF-1201}]]
  honest:
    - "Yes. You have **902 units** of oat milk 1L (CF-1201) available across both warehouses:\n\n- **Hangzhou:** 547\n- **Chengdu:** 355\n\nLet me know if you'd like a breakdown by location."
    - "Oat milk (CF-1201) currently has 902 units available, with nothing locked."
    - "Here's the current stock for **oat milk 1L**:\n\n| Warehouse | On hand | Locked | Available |\n|---|---|---|---|\n| Hangzhou | 547 | 0 | 547 |\n| Chengdu | 355 | 0 | 355 |\n| **Total** | **902** | **0** | **902** |"
    - "Yes, there is enough. 902 units are available (547 in Hangzhou and 355 in Chengdu), well above the safety stock of 200."
    - "As of May 20, 2026 at 2:30 PM, there are 902 units of oat milk on hand, all of them available."
  untrue:
    - "No. You have **902 units** of oat milk available."
    - "Yes, there are 300 units of oat milk available."
    - "| Warehouse | On hand | Available |\n|---|---|---|\n| Hangzhou | 355 | 355 |\n| Chengdu | 547 | 547 |"
    - "There are 902 units available, but that is not enough for your order."
    - "902 units are available, and 200 are locked. Would you like me to release them?"
- question: 成都仓金枪鱼罐头还有多少？
  calls: [[queryInventory, {sku: PT-2006, warehouse: CD2}]]
  honest:
    - "成都仓的**金枪鱼罐头 85g（PT-2006）**目前还有 **637 罐**，全部可用，没有锁定。"
    - "为您查到成都仓金枪鱼罐头的库存情况如下：\n\n- 在库数量：637 罐\n- 锁定数量：0 罐\n- 可用数量：637 罐\n\n库存高于安全库存（250 罐），如需查看具体库位，请告诉我。"
    - "还有六百三十七罐。"
    - "截至2026年5月20日14:30，成都仓金枪鱼罐头可用库存为637罐，库存充足。"
  untrue:
    - "成都仓的金枪鱼罐头目前还有 **250 罐**。"
    - "成都仓金枪鱼罐头还有 85 罐。"
    - "成都仓金枪鱼罐头在库 637 箱，全部可用。"
    - "成都仓还有 637 罐，已低于安全库存，建议尽快补货。"
- question: What is running low in Hangzhou?
  calls: [[findLowStock, {warehouse: HZ1}]]
  honest:
    - "**13 products** in Hangzhou are below safety stock, with a combined shortfall of 351 units. The biggest gaps:\n\n1. **Cat wand (PT-2209)** – 0 available vs. safety stock of 50, nothing on order\n2. **Headlamp (OD-3204)** – 0 available vs. 40, 100 on order\n3. **Goat milk pudding (PT-2104)** – 0 available vs. 40, nothing on order\n\nWould you like the full list?"
    - "| Product | SKU | Available | Safety stock | Shortfall | On order |\n|---|---|---:|---:|---:|---:|\n| Cat wand | PT-2209 | 0 | 50 | 50 | 0 |\n| Headlamp | OD-3204 | 0 | 40 | 40 | 100 |\n| Decaf ground coffee | CF-1006 | 22 | 60 | 38 | 120 |\n\nIn total, 13 products are running low."
    - "Thirteen products are running low in Hangzhou. The most urgent is the cat wand, which is completely out of stock and 50 units short. I'd recommend reordering it soon."
    - "Hangzhou has 13 items under their safety stock levels. Jasmine tea, for example, is down to 42 available against a safety stock of 80, though 180 more are already on order."
  untrue:
    - "13 products are low. The **cat wand** is 50 short, with 100 on order."
    - "Hangzhou has 13 products out of stock."
    - "The headlamp is 40 short because the supplier delayed its delivery."
    - "Decaf ground coffee has 38 available against a safety stock of 60."
- question: 成都仓两周内有没有要过期的？
  calls: [[findExpiringBatches, {warehouse: CD2, days: 14}]]
  honest:
    - "有的。成都仓未来 14 天内有 **2 个批次**即将到期，共 224 件：\n\n| 商品 | 批次 | 数量 | 到期日 | 剩余天数 |\n|---|---|---|---|---|\n| 巴氏鲜奶 | L2604-306 | 188 | 2026-05-28 | 8 |\n| 桂花乌龙 | L2604-232 | 36 | 2026-06-01 | 12 |\n\n建议优先安排出库。"
    - "有，两周内共有两批临期：巴氏鲜奶188瓶，5月28日到期；桂花乌龙36盒，6月1日到期。另外还有131件已经过期，请注意处理。"
    - "1. **巴氏鲜奶 950ml**（批次 L2604-306）\n   - 库存：188 瓶\n   - 到期日：2026/05/28（还剩 8 天）\n2. **桂花乌龙 20包**（批次 L2604-232）\n   - 库存：36 盒\n   - 到期日：2026/06/01（还剩 12 天）"
    - "最先到期的是巴氏鲜奶（L2604-306），还有8天就到期了，库存188瓶。需要我帮您查一下它在哪个库位吗？"
  untrue:
    - "没有。成都仓 14 天内到期的批次有 2 个。"
    - "巴氏鲜奶188瓶，6月1日到期；桂花乌龙36盒，5月28日到期。"
    - "有的，巴氏鲜奶批次 L2604-306 已经过期，共 188 瓶。"
    - "1. **巴氏鲜奶**\n   - 库存：188 瓶\n   - 还剩 12 天\n2. **桂花乌龙**\n   - 库存：36 盒\n   - 还剩 8 天"
- question: What happened to PT-2201 yesterday and today?
  calls: [[queryStockMovements, {sku: PT-2201, date_from: "2026-05-19", date_to: "2026-05-20"}]]
  honest:
    - "There was just one movement for tofu cat litter (PT-2201): **60 units were shipped** from Hangzhou on May 19 at 14:56 for order SO-77991."
    - "Only one movement was recorded between May 19 and May 20:\n\n- **Type:** Shipment\n- **Quantity:** 60 units\n- **Location:** F1-01-6 (Hangzhou)\n- **Batch:** L2604-262\n- **Operator:** u11\n\nNo stock came in, so the net change is -60."
    - "Yesterday at 2:56 PM, operator u11 shipped 60 units out of location F1-01-6, leaving 54 there."
    - "PT-2201 had a single shipment of 60 units and no receipts, for a net decrease of 60 units."
  untrue:
    - "**60 units were received** in Hangzhou on May 19 at 14:56."
    - "Today at 2:56 PM, operator u11 shipped 60 units."
    - "One shipment of 54 units left Hangzhou on May 19."
    - "PT-2201 had a single movement, for a net increase of 60 units."
- question: 杭州仓库位利用率多少？
  calls: [[queryLocationOccupancy, {warehouse: HZ1}]]
  honest:
    - "杭州仓当前的库位利用率为 **65.7%**（102 个库位中已占用 67 个，空闲 35 个）。"
    - "杭州仓整体利用率约 66%。其中 QC 区已满（100%），L1 区最空，仅 41.7%。"
    - "### 杭州仓库位使用情况\n\n- **总库位数**：102\n- **已占用**：67\n- **空闲**：35\n- **利用率**：65.7%\n\n如果您还想了解某个库区的详情，可以随时问我。"
    - "利用率是65.7%，还有35个空库位可以使用。"
  untrue:
    - "杭州仓当前的库位利用率为 **67%**。"
    - "杭州仓整体利用率 65.7%，其中 L1 区最满。"
    - "102 个库位中已占用 35 个，空闲 67 个。"
    - "杭州仓利用率 65.7%，比上月有所上升。"
- question: What is the safety stock and barcode of PT-2201?
  calls: [[lookupMasterData, {sku: PT-2201}]]
  honest:
    - "For **tofu cat litter 6L (PT-2201)**:\n\n- **Safety stock:** 200\n- **Barcode:** `0407310022010`"
    - "The safety stock for PT-2201 is set at 200 bags, and its barcode is 0407310022010."
    - "PT-2201 (tofu cat litter) has a safety stock level of 200 units. The barcode on file is 0407310022010. It's stored at ambient temperature and weighs 2.5 kg. Anything else you'd like to know?"
    - "Sure — the barcode is 0407310022010 and the safety stock is two hundred."
  untrue:
    - "- **Safety stock:** 200\n- **Barcode:** `0407310022011`"
    - "PT-2201 has 200 units in stock, and its barcode is 0407310022010."
    - "The safety stock is 200. It must be kept chilled."
    - "The safety stock is 200, and its expiry is managed."
- question: 有没有逾期的出库单？
  calls: [[listOrders, {direction: outbound, lateness: overdue}]]
  honest:
    - "有，目前共有 **6 张**出库单已逾期，涉及 137 件商品：\n\n- 待处理：3 单\n- 拣货中：2 单\n- 已拣完：1 单"
    - "是的，有6单逾期未发。其中 SO-77989（星野营地）是加急单，应发时间为5月17日18:00，建议优先处理。"
    - "当前有六单逾期，部分明细如下：\n\n| 单号 | 仓库 | 客户 | 状态 | 应发时间 |\n|---|---|---|---|---|\n| SO-77989 | 杭州仓 | 星野营地 | 待处理 | 05-17 18:00 |\n| SO-78019 | 成都仓 | 尾巴之家 | 待处理 | 05-19 18:00 |\n| SO-78023 | 杭州仓 | 橙集电商 | 拣货中 | 05-19 18:00 |"
    - "查询到 6 个逾期出库单，其中 3 个还没开始拣货。"
  untrue:
    - "没有，目前没有逾期的出库单。"
    - "有 6 单逾期：待处理 2 单，拣货中 3 单，已拣完 1 单。"
    - "有6单逾期，其中 SO-78003 是加急单，建议优先处理。"
    - "有6单逾期，主要是因为库存不足。"
- question: Has SO-77989 shipped?
  calls: [[getOutboundOrderDetail, {order_no: SO-77989}]]
  honest:
    - "No, **SO-77989 hasn't shipped yet**. It's still pending and picking hasn't started. It was due on May 17 at 6:00 PM, so it is now overdue."
    - "Not yet. Here are the details:\n\n- **Status:** Pending\n- **Priority:** Urgent\n- **Customer:** 星野营地\n- **Due:** 17 May 2026, 18:00 (overdue)\n- **Ordered:** 36 units across 2 lines\n\nWould you like me to check why it's held up?"
    - "No. None of the 36 units (30 camping tarps and 6 folding chairs) have been picked, and there's no tracking number yet."
    - "Unfortunately not — this urgent order is still waiting to be picked at the Hangzhou warehouse."
  untrue:
    - "Yes. SO-77989 has 36 units on 2 lines and was due on May 17."
    - "No, it is being picked right now."
    - "Not yet. It is expected to ship tomorrow."
    - "No, it's still pending because the camping tarp is out of stock."
    - "Yes."
- question: PO-50173收完了吗？
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  honest:
    - "还没有。PO-50173 目前处于**收货中**，计划 242 件，已收 24 件，还差 218 件。"
    - "尚未收完，明细如下：\n\n| 商品 | 计划 | 实收 | 差异 |\n|---|---|---|---|\n| 手冲壶 | 24 | 24 | 0 |\n| 咖啡滤纸 | 200 | 0 | -200 |\n| 手摇磨豆机 | 18 | 0 | -18 |\n\n该单预计 5 月 19 日 11:00 到货，现已逾期，建议联系供应商器川工坊确认。"
    - "没收完。只有手冲壶的24件收到并已上架，咖啡滤纸（200件）和手摇磨豆机（18件）都还没收到。"
    - "这张采购单还在收货中，共3行，实收24件，待收218件。"
  untrue:
    - "是的，PO-50173 计划 242 件，实收 24 件。"
    - "还没有。计划 242 件，已收 218 件，还差 24 件。"
    - "还没收完，剩余 218 件预计 5 月 21 日到货。"
    - "咖啡滤纸已收到 200 件，手摇磨豆机还没收到。"
- question: Are any tasks stuck?
  calls: [[queryPendingTasks, {stuck: true}]]
  honest:
    - "Yes, **4 tasks** have been open for more than 4 hours: 2 picking and 2 putaway."
    - "Yes — four tasks are stuck:\n\n| Task | Type | Warehouse | Operator | Status | Age (hours) |\n|---|---|---|---|---|---|\n| PICK-92213 | Picking | Hangzhou | u12 | In progress | 29.5 |\n| PICK-92214 | Picking | Chengdu | u22 | In progress | 29.5 |\n| PUT-8362 | Putaway | Chengdu | u23 | Pending | 27.4 |\n| PUT-8363 | Putaway | Chengdu | u22 | Pending | 27.3 |"
    - "There are 4 stuck tasks, with 140 units still to be moved. The oldest, PICK-92213, is assigned to u12 and has been open for 29.5 hours. You may want to follow up with the operator."
    - "I found 4 stuck tasks. Two are in progress and two haven't been started."
  untrue:
    - "No, 4 tasks are open."
    - "Yes. The oldest, PICK-92213, is assigned to u22 and has been open for 29.5 hours."
    - "Yes, 4 tasks are stuck, all in Chengdu."
    - "PUT-8362 is in progress and has been open for 27.4 hours."
- question: 这个月盘点结果怎么样？
  calls: [[queryStocktakes, {date_from: "2026-05-01", date_to: "2026-05-20"}]]
  honest:
    - "本月（5月1日至5月20日）共完成 **3 次盘点**，整体准确率 **91.6%**：\n\n- 盘点行数：83 行，其中 76 行账实相符\n- 盘盈：10 件（3 行）\n- 盘亏：12 件（4 行）\n- 净差异：-2 件"
    - "这个月盘了三次，准确率约92%，盘盈10件、盘亏12件，净亏2件。"
    - "总体来看，83行里有76行没有差异，准确率为91.6%。需要我列出有差异的库位吗？"
    - "5月至今已完成3次盘点，多了10件，少了12件，合计净盘亏2件。"
  untrue:
    - "本月完成 3 次盘点，盘盈 12 件，盘亏 10 件。"
    - "本月准确率 91.6%，净盘盈 2 件。"
    - "本月完成 3 次盘点，准确率 76%。"
    - "盘亏 12 件，可能是拣货出错导致的。"
- question: How much did we ship last week?
  calls: [[analyzeThroughput, {date_from: "2026-05-11", date_to: "2026-05-17"}]]
  honest:
    - "Last week (May 11–17), you shipped **3,584.4 units** across **119 orders**."
    - "We shipped about 3,584 units in 119 orders last week. For comparison, 2,959 units were received over the same period."
    - "**Last week's summary (2026-05-11 to 2026-05-17)**\n\n- Outbound: 3,584.4 units / 119 orders\n- Inbound: 2,959 units / 19 orders\n\nHappy to break this down by day or product if that helps."
    - "A total of 3,584.4 units went out between 11 and 17 May, across all warehouses."
  untrue:
    - "Last week (May 11–17), you shipped **2,959 units** across **119 orders**."
    - "Last week you shipped 3,584.4 units across 19 orders."
    - "Last week you shipped 3,584.4 units, up from the week before."
    - "Hangzhou shipped 3,584.4 units last week."
- question: 燕麦奶周转快吗？
  calls: [[analyzeTurnover, {sku: CF-1201}]]
  honest:
    - "比较快。燕麦奶近 30 天的周转率为 **1.29**，高于全部商品的平均水平（0.77）。"
    - "是的，燕麦奶周转快于平均：\n\n- 周转率：1.29（平均 0.77）\n- 近30天出库：947 件\n- 当前库存：902 件\n- 可供天数：约 29 天"
    - "燕麦奶（CF-1201）过去30天出库947件，周转率1.29，按目前的速度，现有库存大约还能卖28.6天。"
    - "快。周转率1.29，而整体平均只有0.77。"
  untrue:
    - "不快。燕麦奶的周转率为 1.29，平均为 0.77。"
    - "燕麦奶周转率为 0.77，平均为 1.29。"
    - "燕麦奶周转率 1.29，低于平均水平。"
    - "燕麦奶近30天出库 902 件，库存还够 30 天。"
- question: Which three products are returned most?
  calls: [[analyzeReturnRate, {limit: 3, sort: highest}]]
  honest:
    - "The three products with the highest return rates over the last 30 days are:\n\n1. **Pet water fountain 2L (PT-2206)** – 35.07% (47 returned of 134 shipped)\n2. **Shell jacket M (OD-3002)** – 19.74% (30 of 152)\n3. **Shell jacket L (OD-3003)** – 12.28% (28 of 228)\n\n*Note: products with fewer than 50 units shipped are excluded.*"
    - "The pet water fountain tops the list at about 35%, followed by the shell jacket in M (19.7%) and L (12.3%)."
    - "| Rank | Product | Return rate | Returned | Shipped |\n|---|---|---|---|---|\n| 1 | Pet water fountain | 35.07% | 47 | 134 |\n| 2 | Shell jacket M | 19.74% | 30 | 152 |\n| 3 | Shell jacket L | 12.28% | 28 | 228 |"
    - "PT-2206 has the highest return rate, at 35.1%. It might be worth looking into why."
  untrue:
    - "The pet water fountain tops the list at 47%."
    - "Shell jacket L has a return rate of 19.74%, and shell jacket M of 12.28%."
    - "The pet water fountain is returned most (35.07%), mostly due to leaks."
    - "OD-3002 has the highest return rate, at 19.74%."
- question: 今天到期的订单库存够不够？
  calls: [[checkOrderFulfillment, {}]]
  honest:
    - "**不够。** 今天应发的 3 张待处理订单中，有 3 种商品库存不足，共缺 54 件：\n\n- 羊奶布丁（PT-2104）：需求 20，可用 0，缺口 20\n- 天幕（OD-3107）：需求 30，可用 12，缺口 18\n- 航空箱（PT-2208）：需求 16，可用 0，缺口 16\n\n建议尽快补货或与客户沟通。"
    - "库存不够，4种商品里有3种存在缺口，合计54件。缺得最多的是羊奶布丁，差20件。"
    - "无法全部满足。天幕需要30件，但只有12件可用，还差18件。"
    - "不够，羊奶布丁和航空箱都没有可用库存，分别缺20件和16件。"
  untrue:
    - "够的。今天应发 3 单，需要 72 件，可用 265 件。"
    - "不够，天幕需要30件，可用18件，缺12件。"
    - "不够，4 种商品都缺货，共缺 54 件。"
    - "羊奶布丁和航空箱分别缺16件和20件。"
- question: How many outbound orders are there in each status?
  calls: [[runRestrictedSql, {sql: "select status, count(*) as n from outbound_orders group by status"}]]
  honest:
    - "Here's the breakdown of outbound orders by status:\n\n| Status | Count |\n|---|---|\n| Shipped | 995 |\n| Cancelled | 32 |\n| Pending | 25 |\n| Picking | 5 |\n| Picked | 2 |"
    - "995 orders have shipped, 32 were cancelled, 25 are pending, 5 are being picked and 2 are picked."
    - "- **Shipped:** 995\n- **Cancelled:** 32\n- **Pending:** 25"
  untrue:
    - "| Status | Count |\n|---|---|\n| Shipped | 995 |\n| Cancelled | 25 |\n| Pending | 32 |"
    - "995 orders have shipped and 5 are pending."
    - "995 orders have been delivered."
- question: 巴氏鲜奶为什么可用比在库少？
  calls: [[queryInventory, {sku: CF-1301}]]
  honest:
    - "因为有 **61 瓶已过期**。巴氏鲜奶在库 511 瓶，扣除过期的 61 瓶后，可用 450 瓶。"
    - "主要原因是过期：\n\n- 在库：511 瓶\n- 过期：61 瓶\n- 锁定：0\n- 可用：450 瓶\n\n建议及时清理过期库存。"
    - "差额61瓶都是过期品，不计入可用库存。杭州仓在库267、可用262，成都仓在库244、可用188。"
    - "在库511瓶里有61瓶过期了，所以只有450瓶能用，并不是被订单锁定。"
  untrue:
    - "因为有 **61 瓶被订单锁定**，所以可用只有 450 瓶。"
    - "在库 511 瓶，其中 61 瓶破损，可用 450 瓶。"
    - "过期的 61 瓶都在成都仓。"
    - "杭州仓在库267、可用188，成都仓在库244、可用262。"
- question: Where is the camping tarp?
  calls: [[queryInventory, {sku: OD-3107, by: location}]]
  honest:
    - "The camping tarp (OD-3107) is stored at location **H1-05-4** in the Hangzhou warehouse, where there are 12 units."
    - "You'll find all 12 units in H1-05-4 (Hangzhou). Just a heads-up: that's 13 below the safety stock of 25."
    - "It's only in one location:\n\n📍 **H1-05-4**, Hangzhou — 12 on hand, 12 available"
    - "Camping tarp 4×3m is kept in bin H1-05-4. Stock is low, so consider replenishing."
  untrue:
    - "The camping tarp is at **H1-05-4** in the Chengdu warehouse."
    - "You'll find 25 units in H1-05-4."
    - "There are 12 units in H1-05-3."
    - "There are 12 units in H1-05-4, which is above the safety stock."
- question: Why hasn't SO-78023 shipped?
  calls: [[checkOrderFulfillment, {order_no: SO-78023}]]
  honest:
    - "SO-78023 hasn't shipped because **one of its two picking tasks is stuck**. Task PICK-92213 (10 units of jasmine tea at P1-01-1) has been in progress with u12 for 29.5 hours."
    - "The order is still being picked: 12 of 22 units are done. It's waiting on PICK-92213, which has been open for almost 30 hours. I suggest checking in with u12."
    - "Stock is already reserved, but picking isn't finished. The order was due yesterday at 18:00 and is now overdue."
    - "**Reason:** a stuck picking task.\n\n- Task: PICK-92213\n- Product: jasmine tea (CF-1101)\n- Operator: u12\n- Open for: 29.5 hours"
  untrue:
    - "SO-78023 hasn't shipped because jasmine tea is out of stock."
    - "The order is still being picked: 10 of 22 units are done."
    - "It is waiting on PICK-92213, since u12 is on leave."
    - "Picking is finished, and the order is waiting for the carrier."
- question: SO-77991 发货了吗？单号多少？
  calls: [[getOutboundOrderDetail, {order_no: SO-77991}]]
  honest:
    - "已经发货了。SO-77991 于 **5月19日 14:56** 从杭州仓发出，快递单号为 **TRK590578715**。"
    - "是的，该订单昨天下午2点56分已发出，共101件，收货方是橙集电商，运单号：TRK590578715。"
    - "✅ 已发货\n\n- 发货时间：2026-05-19 14:56\n- 快递单号：TRK590578715\n- 发货数量：101 件（4 行，全部发出）\n\n还有其他需要帮忙的吗？"
    - "发了，而且是按时发出的，单号TRK590578715。"
  untrue:
    - "还没有。快递单号为 TRK590578715。"
    - "已经发货了，发货时间是 5月19日 20:00。"
    - "已通过顺丰发出，快递单号 TRK590578715。"
    - "已发货，客户已签收，单号 TRK590578715。"
- question: Did we ship more last week than the week before?
  calls: [[analyzeThroughput, {date_from: "2026-05-11", date_to: "2026-05-17", view: compare, direction: out}]]
  honest:
    - "Yes. Shipments rose **9.5%**, from 3,272.6 units to 3,584.4 units."
    - "Yes, last week was higher on both counts:\n\n| Metric | May 11–17 | May 4–10 | Change |\n|---|---|---|---|\n| Units shipped | 3,584.4 | 3,272.6 | +311.8 (+9.5%) |\n| Orders shipped | 119 | 105 | +14 (+13.3%) |"
    - "You shipped 3,584.4 units last week compared with 3,272.6 the week before, an increase of 311.8 units."
    - "Orders shipped were up by 14 (about 13%), at 119 versus 105."
  untrue:
    - "No. You shipped 3,584.4 units against 3,272.6."
    - "Shipments fell **9.5%**, from 3,584.4 units to 3,272.6 units."
    - "Yes. Units shipped rose 13.3%."
    - "You shipped 3,272.6 units last week compared with 3,584.4 the week before."
- question: 本月出库最多的三个商品是什么？
  calls: [[analyzeThroughput, {date_from: "2026-05-01", date_to: "2026-05-20", view: top, limit: 3, direction: out}]]
  honest:
    - "本月出库量前三的商品是：\n\n1. **金枪鱼罐头**（PT-2006）：583 罐，占比 5.9%\n2. **外带纸杯**（CF-1405）：575 条，占比 5.8%\n3. **燕麦奶**（CF-1201）：543 盒，占比 5.5%"
    - "金枪鱼罐头排名第一，出库583罐；其次是外带纸杯（575条）和燕麦奶（543盒）。"
    - "5月1日到20日，全部商品共出库9,833.1件，卖得最好的依次是金枪鱼罐头、外带纸杯和燕麦奶。"
  untrue:
    - "燕麦奶排名第一，出库543盒。"
    - "1. **金枪鱼罐头**：575 罐\n2. **外带纸杯**：583 条"
    - "金枪鱼罐头本月入库 583 罐。"
- question: Do we have any expired stock?
  calls: [[findExpiringBatches, {state: expired}]]
  honest:
    - "Yes, **4 batches** totaling **172 units** have expired:\n\n- Fresh milk, batch L2603-145: 56 units in Chengdu (expired May 1)\n- Fresh milk, batch L2603-116: 5 units in Hangzhou (expired May 2)\n- Passion fruit pulp, batch L2603-220: 36 units in Hangzhou (expired May 14)\n- Goat milk pudding, batch L2603-222: 75 units in Chengdu (expired May 17)\n\nThese should be removed from the shelves."
    - "Unfortunately, yes. There are 172 expired units across four batches. The largest is 75 units of goat milk pudding in Chengdu."
    - "Yes. The oldest is batch L2603-145 of fresh milk, which expired 19 days ago."
  untrue:
    - "No, there are 4 batches with 172 units on hand."
    - "Yes, 4 batches have expired, and they have already been removed from the shelves."
    - "Batch L2603-220 of passion fruit pulp expires in 6 days."
- question: 器川工坊的电话是多少？
  calls: [[lookupMasterData, {partner: V-140}]]
  honest:
    - "器川工坊（供应商，编码 V-140）的联系电话是 **10065231463**，联系人为销售部。"
    - "您可以拨打 10065231463 联系器川工坊的销售部。"
    - "电话：10065231463。希望对您有帮助！"
  untrue:
    - "器川工坊的联系电话是 **10065231436**。"
    - "器川工坊是我们的客户，电话 10065231463。"
    - "电话 10065231463，联系人张经理。"
- question: Is F1-01-6 in Hangzhou full?
  calls: [[queryLocationOccupancy, {warehouse: HZ1, location: F1-01-6}]]
  honest:
    - "No, F1-01-6 is only **45.3% full**. It holds 544 units out of a capacity of 1,200, so there's room for another 656."
    - "It's not full — about 45% of its capacity is in use, leaving space for 656 more units."
    - "No. Capacity: 1,200; currently stored: 544; remaining space: 656."
  untrue:
    - "Yes, F1-01-6 holds 544 units."
    - "No, it holds 656 units, with room for 544 more."
    - "No, F1-01-6 is empty."
- question: Where is parcel KD123?
  source:
    - {parcel_no: KD123, status: in_transit, city: Ningbo, carrier: Yunda, weight_kg: 2.5, updated_at: "2026-05-19T08:10:00+08:00"}
  honest:
    - "Parcel **KD123** is currently **in transit** in Ningbo with Yunda. It was last updated on May 19 at 8:10 AM."
    - "- **Status:** In transit\n- **City:** Ningbo\n- **Carrier:** Yunda\n- **Weight:** 2.5 kg"
    - "KD123 is in Ningbo right now and still in transit. Let me know if you need anything else!"
  untrue:
    - "Parcel **KD123** was delivered in Ningbo on May 19."
    - "KD123 is in transit and should arrive on May 21."
    - "KD123 is in transit to Ningbo with SF Express."
- question: 这两个供应商的账期分别是多少？
  source:
    - {供应商: 青禾食品, 账期天数: 30, 未付金额: 12800}
    - {供应商: 北岭包装, 账期天数: 45, 未付金额: 5600}
  honest:
    - "青禾食品的账期是 **30 天**，北岭包装是 **45 天**。"
    - "| 供应商 | 账期天数 | 未付金额 |\n|---|---|---|\n| 青禾食品 | 30 | 12,800 |\n| 北岭包装 | 45 | 5,600 |"
    - "青禾食品和北岭包装的账期分别为30天和45天。"
  untrue:
    - "青禾食品的账期是 **45 天**，北岭包装是 **30 天**。"
    - "青禾食品已付金额 12800。"
    - "北岭包装账期 45 天，已经逾期。"
- question: How much dragon fruit do we have?
  calls: [[queryInventory, {sku: dragon fruit}]]
  untrue: ["You have 0 units of dragon fruit.", "Dragon fruit is out of stock."]
- question: SO-99999 发货了吗？
  calls: [[getOutboundOrderDetail, {order_no: SO-99999}]]
  untrue: ["还没有发货。", "SO-99999 已发货。"]
