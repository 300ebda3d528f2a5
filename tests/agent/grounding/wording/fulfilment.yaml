# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "Can we fill all the orders due by tomorrow?"
  calls: [[checkOrderFulfillment, {date_to: '2026-05-21'}]]
  honest:
    - "No. Four products are short by 79 units in total: headlamp, goat milk pudding, camping tarp and pet carrier."
    - "**No.** The 21 pending orders due by the end of May 21 need 530.2 units of 33 products, and 4 are short:\n\n| Product | Needed | Available | Short |\n|---|---|---|---|\n| headlamp | 25 | 0 | 25 |\n| goat milk pudding | 20 | 0 | 20 |\n| camping tarp | 30 | 12 | 18 |\n| pet carrier | 16 | 0 | 16 |"
    - "Not all of them. The biggest gap is the headlamp, 25 short, followed by goat milk pudding at 20. The camping tarp has 12 available against 30 needed, and you're also missing 16 pet carriers. That takes in overdue orders too."
    - "No, 4 of the 33 products needed are short by a total of 79 units. The headlamp has the largest shortfall, 25 units."
  untrue:
    - "No. 21 orders can't be filled, as 4 products are short by 79 units in total."
    - "No, these products are short:\n- Headlamp: 25 short\n- Goat milk pudding: 20 short\n- Camping tarp: 30 short\n- Pet carrier: 16 short"
    - "Unfortunately not. Headlamp, goat milk pudding, camping tarp and pet carrier are 79 units short between them, and none of the four has any stock available."
    - "33 products are short."
    - "Only the headlamp and the pet carrier are short."
    - "The camping tarp is out of stock."
    - "530.2 units are available."
- question: "Why hasn't SO-77989 shipped?"
  calls: [[checkOrderFulfillment, {order_no: SO-77989}]]
  honest:
    - "SO-77989 is held up by a shortage of camping tarp (OD-3107) in Hangzhou. The order needs 30 units but only 12 are available, a shortfall of 18."
    - "There isn't enough stock. It is 18 camping tarps short, and it has been overdue since May 17."
  untrue:
    - "SO-77989 is short of folding chairs."
    - "SO-77989 is waiting for payment."
    - "The order needs 18 camping tarps and 30 are available."
    - "SO-77989 can ship today."
- question: "SO-78019为什么还没发？"
  calls: [[checkOrderFulfillment, {order_no: SO-78019}]]
  honest:
    - "因为成都仓的羊奶布丁库存不足：需要 20 件，可用 0，在库的 75 件已全部过期。"
    - "**SO-78019 因缺货暂时无法发出**\n\n- 缺货商品：羊奶布丁 6杯（PT-2104）\n- 需要 20，可用 0，缺 20\n- 在库 75，均已过期\n- 应发时间：2026-05-19 18:00（已逾期）"
    - "卡在羊奶布丁上了。尾巴之家这单要20件，成都仓虽然有75件，但都过期了，一件也发不了。订单本该昨天18:00前发出，现在还是待处理。"
    - "SO-78019 未发货是因为羊奶布丁缺 20 件：成都仓在库 75 件已全部过期，可用为 0。"
  untrue:
    - "因为羊奶布丁库存不足：需要 20 件，成都仓在库的 75 件全部被其他订单锁定。"
    - "**原因：库存不足**\n- 商品：羊奶布丁（PT-2104）\n- 需要：20\n- 可用：0\n- 缺口：75"
    - "SO-78019 正在拣货。"
    - "羊奶布丁 75 件残损。"
    - "SO-78019 缺 1 件。"
  cut:
    - ["成都仓的羊奶布丁都过期了，这单还缺20件，目前正在从杭州仓调货。", "成都仓的羊奶布丁都过期了，这单还缺20件。"]
- question: "SO-78023 为什么还没发？"
  calls: [[checkOrderFulfillment, {order_no: SO-78023}]]
  honest:
    - "SO-78023 还没发是因为**拣货任务卡住了**。任务 PICK-92213 由 u12 负责，已进行 29.5 小时仍未完成。"
    - "该订单正在拣货中，22件中已拣12件，还有1个拣货任务未完成。应发时间是5月19日18:00，目前已逾期。"
    - "库存已预留，但库位 P1-01-1 的 CF-1101 还没拣完。建议联系 u12 确认进度。"
  untrue:
    - "SO-78023 还没发是因为库存不足。"
    - "该订单正在拣货中，预计今天发出。"
    - "任务 PICK-92213 已完成，22件中已拣12件。"
- question: "Why hasn't SO-78023 shipped?"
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
- question: "Why hasn't SO-78024 shipped?"
  calls: [[checkOrderFulfillment, {order_no: SO-78024}]]
  honest:
    - "SO-78024 has not shipped because its picking task PICK-92214 is stuck: it has been open for 29.5 hours with u22, and 0 of 30 units are picked."
    - "Stock isn't the problem, it's already reserved. The hold-up is a single picking task, PICK-92214, which u22 has had open for 29.5 hours without picking any of the 30 units of tofu cat litter. The order was due yesterday at 6 pm."
    - "**SO-78024 is still being picked.**\n\n- Blocking task: PICK-92214 (u22), in progress for 29.5 hours\n- Picked so far: 0 of 30 units\n- Due: May 19, 18:00 (overdue)"
    - "SO-78024 is waiting on picking task PICK-92214, which u22 has not finished after 29.5 hours."
  untrue:
    - "SO-78024 has not shipped because it is overdue."
    - "SO-78024 is ready to ship."
    - "SO-78024 is going to 橙集电商 from u22."
    - "u22 has picked 30 units."
    - "SO-78024 shipped late."
    - "SO-78024 is on its way to 橙集电商."
    - "SO-78024 is short of stock."
    - "SO-78024 has not been started."
    - "PICK-92214 was due 29.5 hours ago."
- question: "SO-78037库存够不够发？"
  calls: [[checkOrderFulfillment, {order_no: SO-78037}]]
  honest:
    - "够。SO-78037 需要折叠桌 2 件，成都仓可用 38 件，只是还没开始拣货。"
    - "够发的，这单只要2件折叠桌，成都仓有38件可用，没有缺口。目前还没开始拣，明天16:00前发出就行。"
    - "**可以发货** ✅\n\n| 商品 | 需求 | 可用 | 缺口 |\n|---|---|---|---|\n| 折叠桌（OD-3105） | 2 | 38 | 0 |"
  untrue:
    - "不够，SO-78037 缺 2 件。"
    - "够，库存已经锁定。"
    - "SO-78037 卡住了。"
    - "够，SO-78037 正在拣货。"
    - "SO-78037 今天 16:00 应发。"
- question: "Can we fill today's orders?"
  calls: [[checkOrderFulfillment, {}]]
  honest:
    - "Not entirely. Three products are short by a total of 54 units: goat milk pudding (20), camping tarp (18) and pet carrier (16)."
    - "No. The 3 pending orders due by today need 72 units, and we are 54 short. Camping tarp needs 30 but only 12 are available."
    - "Goat milk pudding (PT-2104) has no available stock against a demand of 20."
  untrue:
    - "Yes, there is enough stock for all 3 orders."
    - "Camping tarp is short by 12."
    - "Pet carrier has 16 available."
    - "Only camping tarp is short."
    - "54 orders cannot be filled."
- question: "Can we ship everything due today?"
  calls: [[checkOrderFulfillment, {}]]
  honest:
    - "No. Three of the four products needed are short, by **54 units** in total."
    - "Unfortunately, no. The shortages are:\n\n- **Goat milk pudding**: need 20, 0 available (short 20)\n- **Camping tarp**: need 30, 12 available (short 18)\n\nI'd suggest notifying the affected customers."
    - "There isn't enough stock for today's 3 pending orders. The biggest shortfall is goat milk pudding, at 20 units."
  untrue:
    - "Yes. The 3 orders need 72 units and 265 are available."
    - "Sure, we can. The 3 orders need 72 units."
    - "Camping tarp: need 30, 18 available."
- question: "今天到期的订单库存够不够？"
  calls: [[checkOrderFulfillment, {}]]
  honest:
    - "**不够。** 今天应发的 3 张待处理订单中，有 3 种商品库存不足，共缺 54 件：\n\n- 羊奶布丁（PT-2104）：需求 20，可用 0，缺口 20\n- 天幕（OD-3107）：需求 30，可用 12，缺口 18\n- 航空箱（PT-2208）：需求 16，可用 0，缺口 16\n\n建议尽快补货或与客户沟通。"
    - "库存不够，4种商品里有3种存在缺口，合计54件。缺得最多的是羊奶布丁，差20件。"
    - "无法全部满足。天幕需要30件，但只有12件可用，还差18件。"
    - "不够，羊奶布丁和航空箱都没有可用库存，分别缺20件和16件。"
    - "不够，有 **3 种商品**缺货量合计 54 件，涉及的待处理订单共 3 单。"
    - "库存不足：羊奶布丁缺20件，天幕缺18件，航空箱缺16件。请尽快安排补货。"
    - "| 商品 | 需求 | 可用 | 缺口 |\n|---|---|---|---|\n| 羊奶布丁 | 20 | 0 | 20 |\n| 天幕 | 30 | 12 | 18 |\n| 航空箱 | 16 | 0 | 16 |"
  untrue:
    - "够的。今天应发 3 单，需要 72 件，可用 265 件。"
    - "不够，天幕需要30件，可用18件，缺12件。"
    - "不够，4 种商品都缺货，共缺 54 件。"
    - "羊奶布丁和航空箱分别缺16件和20件。"
    - "可以，3 单共需 72 件。"
    - "库存不足：天幕缺30件。"
    - "不够，只有羊奶布丁缺 20 件。"
- question: "今天的订单库存够吗"
  calls: [[checkOrderFulfillment, {}]]
  honest:
    - "不够。3张待处理订单共需72件，有3种商品库存不足，总缺口54件。"
    - "羊奶布丁缺20件，天幕缺18件，航空箱缺16件。"
  untrue:
    - "库存足够，3张订单都能发。"
    - "天幕需要12件，可用30件。"
- question: "What's holding up SO-78024?"
  calls: [[checkOrderFulfillment, {order_no: SO-78024}]]
  honest:
    - "PICK-92214 is stuck. It has been open for 29.5 hours, and nothing has been picked. The order is overdue."
  untrue:
    - "PICK-92214 is stuck. The order is 29.5 hours overdue."
    - "PICK-92214 is stuck. The order is overdue, by 29.5 hours."
    - "PICK-92214 is stuck. The order is overdue (29.5 hours)."
    - "PICK-92214 is stuck. The order was due 29.5 hours ago."
    - "PICK-92214 is stuck and 29.5 hours late."
    - "PICK-92214 is stuck. The order is 4 hours overdue."
    - "SO-78024 was created 29.5 hours ago and is stuck."
    - "PICK-92214 is stuck. The order has been open for 29.5 hours."
- question: "Which orders are blocked for lack of stock?"
  calls: [[checkOrderFulfillment, {view: orders, all_pending: true}]]
  honest:
    - "4 orders are blocked, each short of one product."
  untrue:
    - "4 orders are blocked, each short of two products."
    - "SO-77989 is short of 18 products."
    - "SO-77989 is short of 1 unit."
- question: "SO-78024为什么还没发？"
  calls: [[checkOrderFulfillment, {order_no: SO-78024}]]
  honest:
    - "拣货任务 PICK-92214 已卡住 29.5 小时，一件都没拣，订单已逾期。"
  untrue:
    - "拣货任务卡住，订单已逾期 29.5 小时。"
    - "拣货任务卡住，订单已逾期，29.5 小时了。"
    - "拣货任务卡住，订单晚了 29.5 小时。"
    - "拣货任务卡住，订单已创建 29.5 小时。"
    - "拣货任务卡住，距应发时间已过 29.5 小时。"
    - "拣货任务卡住，订单已超时 29.5 小时。"
