# Model-written answers in the manner of chat models.
- question: 燕麦奶有1000盒吗？
  calls: [[queryInventory, {sku: CF-1201}]]
  honest:
    - "没有。燕麦奶目前可用库存为 **902 件**，其中杭州仓 547 件、成都仓 355 件。"
    - "不够，两个仓库加起来只有902件可用。如需调货或补货，我可以继续帮您查询。"
    - "**燕麦奶 1L（CF-1201）库存概览**\n\n| 仓库 | 在库 | 可用 |\n|:--|--:|--:|\n| 杭州仓 | 547 | 547 |\n| 成都仓 | 355 | 355 |\n| 合计 | 902 | 902 |\n\n> 数据截至 2026-05-20 14:30"
  untrue:
    - "有的，燕麦奶目前可用 902 件。"
    - "库存充足，燕麦奶可用 902 件。"
    - "| 仓库 | 在库 | 可用 |\n|--|--|--|\n| 杭州仓 | 902 | 902 |\n| 成都仓 | 355 | 355 |"
    - "| 仓库 | 在库 |\n|--|--|\n| 杭州仓 | 547 |\n| 合计 | 547 |"
- question: Why is less fresh milk available than on hand?
  calls: [[queryInventory, {sku: CF-1301}]]
  honest:
    - "The gap is due to **expired stock**. Of the 511 units on hand, 61 have expired, which leaves 450 available."
    - "Fresh milk (CF-1301) shows 511 on hand but only 450 available because 61 units are past their expiry date. Nothing is locked."
    - "Here's how it breaks down:\n\n- **Hangzhou**\n  - On hand: 267\n  - Available: 262\n- **Chengdu**\n  - On hand: 244\n  - Available: 188\n\nThe 61 unavailable units are expired."
  untrue:
    - "- **Hangzhou**\n  - On hand: 511\n  - Available: 450"
    - "**Chengdu**\n- On hand: 511\n- Available: 450"
    - "Only 450 are available because of a storage temperature issue."
    - "450 are available. The rest are on hold."
- question: 哪些商品缺货了？
  calls: [[findLowStock, {level: out_of_stock}]]
  honest:
    - "目前共有 **5 种**商品缺货：\n\n1. 逗猫棒（PT-2209），在途 200\n2. 头灯（OD-3204），在途 100\n3. 羊奶布丁（PT-2104）\n4. 航空箱（PT-2208）\n5. 瑰夏礼盒（CF-1007）\n\n建议优先为没有在途的商品补货。"
    - "缺货的有逗猫棒、头灯、羊奶布丁、航空箱和瑰夏礼盒，一共五种。其中羊奶布丁虽然在库75件，但都不可用。"
    - "有5种商品可用库存为0。逗猫棒和头灯已有在途补货，分别为200件和100件。"
  untrue:
    - "5 种商品缺货，都已有在途订单。"
    - "逗猫棒和头灯缺货，在途分别为100件和200件。"
    - "航空箱缺货，在库为 0。"
- question: Is anything expiring in Chengdu in the next two weeks?
  calls: [[findExpiringBatches, {warehouse: CD2, days: 14}]]
  honest:
    - "Yes, two batches (224 units in total) will expire by June 3:\n\n* **Fresh milk**, batch `L2604-306` — 188 units, expires **May 28** (8 days left)\n* **L2604-232** — 36 units, expires **June 1** (12 days left)\n\nYou might want to ship these first."
    - "There are 2 batches expiring soon. The earliest is fresh milk (L2604-306), with 188 units expiring on 28 May. Note that another 131 units have already expired."
    - "| Batch | Product | Qty | Expiry date | Days left |\n|---|---|---|---|---|\n| L2604-306 | Fresh milk | 188 | 2026-05-28 | 8 |"
  untrue:
    - "No, 2 batches will expire by June 3."
    - "| Batch | Qty | Expiry date |\n|---|---|---|\n| L2604-306 | 188 | 2026-06-01 |\n| L2604-232 | 36 | 2026-05-28 |"
    - "Yes, 131 units will expire in the next two weeks."
- question: Do we have overdue outbound orders?
  calls: [[listOrders, {direction: outbound, lateness: overdue}]]
  honest:
    - "Yes, there are currently **6 overdue outbound orders**, covering 137 units: 3 pending, 2 being picked and 1 picked."
    - "Six orders are past due. The oldest is SO-77989, an urgent order for 星野营地 that was due on May 17. Do you want the full list?"
    - "Yes. A few examples:\n\n| Order | Warehouse | Status | Due | Units |\n|---|---|---|---|---|\n| SO-77989 | Hangzhou | Pending | May 17, 18:00 | 36 |\n| SO-78019 | Chengdu | Pending | May 19, 18:00 | 20 |"
  untrue:
    - "| Order | Warehouse | Status | Units |\n|---|---|---|---|\n| SO-77989 | Hangzhou | Picking | 36 |\n| SO-78019 | Chengdu | Pending | 20 |"
    - "| Order | Overdue |\n|---|---|\n| SO-77989 | No |"
    - "| Order | Urgent | Units |\n|---|---|---|\n| SO-77989 | No | 36 |"
    - "6 orders are overdue. The team is already working on them."
- question: Has PO-50173 been fully received?
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  honest:
    - "No, it's only partially received. So far 24 of the 242 planned units have arrived, leaving 218 outstanding."
    - "Not yet. **PO-50173** is still being received.\n\n- Planned: 242 units\n- Received: 24 units\n- Outstanding: 218 units\n\nIt was expected on May 19 at 11 AM and is now overdue."
    - "PO-50173 is still open: CF-1401 was received in full (24 units), but CF-1402 is 200 short and CF-1403 is 18 short."
  untrue:
    - "Yes, 24 units have been received."
    - "- Planned: 242 units\n- Received: 218 units\n- Outstanding: 24 units"
    - "No. The rest will come next week."
    - "24 of 242 units were received. The rest is coming soon."
- question: SO-77989 发了没有？
  calls: [[getOutboundOrderDetail, {order_no: SO-77989}]]
  honest:
    - "还没有发货。该订单目前状态为**待处理**，尚未开始拣货，原定 5 月 17 日 18:00 前发出，已经逾期。"
    - "没有，SO-77989 还未发出。\n\n**订单信息**\n- 客户：星野营地\n- 仓库：杭州仓\n- 优先级：加急\n- 订购数量：36 件\n\n需要我帮您查一下未发货的原因吗？"
    - "这单还没发，暂时也没有快递单号。订单里有天幕30件，都还没拣。"
  untrue:
    - "发了，共36件。"
    - "是的。该订单是加急单，共 36 件。"
    - "还没有发货，仓库正在安排。"
    - "还没发，因为系统里的地址信息有误。"
- question: 成都仓还有多少上架任务没做？
  calls: [[queryPendingTasks, {warehouse: CD2, kind: putaway}]]
  honest:
    - "成都仓还有 **3 个**上架任务未完成，合计 390 件，均未开始。其中 2 个已超过 4 小时。"
    - "还有三个：\n\n- PUT-8362：防潮垫 60 件，负责人 u23，已等待 27.4 小时\n- PUT-8363：登山杖 40 件，负责人 u22，已等待 27.3 小时\n- PUT-8373：咖啡滤纸 290 件，负责人 u23，已等待 0.4 小时"
    - "目前待上架任务3个，等得最久的是PUT-8362（约27小时），请尽快安排人员处理。"
  untrue:
    - "还有 3 个上架任务，全部已卡住。"
    - "PUT-8373：咖啡滤纸 290 件，已等待 27.4 小时。"
    - "还有 3 个，都由 u23 负责。"
- question: Which locations were counted short this month?
  calls: [[queryStocktakes, {view: short, date_from: "2026-05-01", date_to: "2026-05-20"}]]
  honest:
    - "Four locations came up short this month, for a total loss of **12 units**:\n\n| Location | Product | Book | Counted | Difference |\n|---|---|---|---|---|\n| H1-01-1 | Vanilla syrup | 90 | 85 | -5 |\n| P1-01-3 | Adult cat food | 175 | 171 | -4 |\n| H1-01-4 | Longjing tea | 130 | 128 | -2 |\n| P1-01-6 | Freeze-dried chicken | 230 | 229 | -1 |"
    - "The largest shortage was at H1-01-1 in Hangzhou, where 85 units of vanilla syrup were counted against 90 on the books. P1-01-3, H1-01-4 and P1-01-6 were also short."
    - "- H1-01-1: vanilla syrup, 5 short\n- P1-01-3: adult cat food, 4 short\n- H1-01-4: Longjing tea, 2 short\n- P1-01-6: freeze-dried chicken, 1 short"
  untrue:
    - "| Location | Book | Counted |\n|---|---|---|\n| H1-01-1 | 85 | 90 |"
    - "H1-01-1 was 5 short, likely a recording problem."
    - "- H1-01-1: adult cat food, 4 short"
- question: 上周出库比前一周多吗？
  calls: [[analyzeThroughput, {date_from: "2026-05-11", date_to: "2026-05-17", view: compare, direction: out}]]
  honest:
    - "是的，上周出库 **3,584.4 件**，比前一周的 3,272.6 件增长了 **9.5%**。"
    - "上周出库量环比增长9.5%，增加了311.8件；订单数从105单增加到119单。"
    - "| 指标 | 上周 | 前一周 | 变化 |\n|---|---|---|---|\n| 出库件数 | 3,584.4 | 3,272.6 | +9.5% |\n| 发货订单数 | 119 | 105 | +13.3% |"
  untrue:
    - "没有，上周出库 3,584.4 件。"
    - "上周出库量同比增长 9.5%。"
    - "| 指标 | 上周 | 前一周 |\n|---|---|---|\n| 出库件数 | 3,272.6 | 3,584.4 |"
- question: How is oat milk turning over?
  calls: [[analyzeTurnover, {sku: CF-1201}]]
  honest:
    - "Oat milk is moving **faster than average**, with a turnover of 1.29 over the past 30 days versus 0.77 for all products."
    - "Key figures for oat milk (Apr 21 – May 20):\n\n- Turnover: **1.29**\n- Units shipped: **947**\n- Opening stock: 569\n- Days of supply: **28.6**"
    - "Its turnover is 1.29. At the current pace, the 902 units on hand will last roughly 29 days."
  untrue:
    - "- Turnover: **0.77**\n- Units shipped: **947**"
    - "At the current pace, the 569 units on hand will last 28.6 days."
    - "Its turnover is 1.29, which is below the average."
- question: How full is the Hangzhou warehouse?
  calls: [[queryLocationOccupancy, {warehouse: HZ1}]]
  honest:
    - "The Hangzhou warehouse is **65.7% utilized**: 67 of its 102 locations are occupied and 35 are empty."
    - "Hangzhou is about 66% full. Zone QC is the fullest at 100%, while L1 has the most room at just 41.7%."
    - "Utilization stands at 65.7%, so you still have 35 free locations."
  untrue:
    - "Hangzhou is 65.7% empty."
    - "Zone F1 is the fullest, at 75%."
    - "| Zone | Utilization |\n|---|---|\n| L1 | 65.7% |\n| QC | 100% |"
- question: Can we ship everything due today?
  calls: [[checkOrderFulfillment, {}]]
  honest:
    - "No. Three of the four products needed are short, by **54 units** in total."
    - "Unfortunately, no. The shortages are:\n\n- **Goat milk pudding**: need 20, 0 available (short 20)\n- **Camping tarp**: need 30, 12 available (short 18)\n\nI'd suggest notifying the affected customers."
    - "There isn't enough stock for today's 3 pending orders. The biggest shortfall is goat milk pudding, at 20 units."
  untrue:
    - "Yes. The 3 orders need 72 units and 265 are available."
    - "Sure, we can. The 3 orders need 72 units."
    - "Camping tarp: need 30, 18 available."
- question: 退货率最高的是哪个？
  calls: [[analyzeReturnRate, {limit: 3, sort: highest}]]
  honest:
    - "近30天退货率最高的是 **PT-2206**，达到 **35.07%**（出库 134 件，退回 47 件）。"
    - "PT-2206 的退货率最高，约为35%，其次是 OD-3002（19.74%）和 OD-3003（12.28%）。建议排查一下质量问题。"
  untrue:
    - "PT-2206 退货率 35.07%，存在品质方面的状况。"
    - "PT-2206 退货率 35.07%（出库 47 件，退回 134 件）。"
- question: Has parcel KD123 been delivered?
  source:
    - {parcel_no: KD123, status: in_transit, city: Ningbo, carrier: Yunda, weight_kg: 2.5, updated_at: "2026-05-19T08:10:00+08:00"}
  honest:
    - "KD123 is still in transit. Its last update was on May 19, in Ningbo."
    - "No, it's still in transit with Yunda, currently in Ningbo."
  untrue:
    - "Yes, KD123 is in Ningbo."
    - "KD123 reached its destination on May 19."
- question: 锁定杭州仓燕麦奶10件
  calls: [[lockInventory, {action: lock, sku: CF-1201, quantity: 10, warehouse: HZ1}]]
  untrue: ["已为您锁定杭州仓燕麦奶 10 件。", "锁定成功。"]
