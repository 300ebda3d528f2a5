# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "How many orders did we ship yesterday?"
  calls: [[listOrders, {date_field: completed, date_from: '2026-05-19', date_to: '2026-05-19', status: shipped, view: count}]]
  honest:
    - "We shipped 14 outbound orders on 2026-05-19, totalling 599.1 units."
    - "Fourteen orders went out yesterday across all warehouses. That came to 599.1 units, which is everything that was ordered on them."
    - "**14 orders** were shipped yesterday (May 19).\n\n- Units ordered: 599.1\n- Units shipped: 599.1"
  untrue:
    - "14 orders were shipped on time yesterday."
    - "14 orders were created yesterday."
    - "Each of the 14 orders had 599.1 units."
    - "14 orders will ship today."
    - "14 inbound orders were shipped yesterday."
- question: "What deliveries are we expecting on Friday?"
  calls: [[listOrders, {date_from: '2026-05-22', date_to: '2026-05-22', direction: inbound, date_field: due}]]
  honest:
    - "Three deliveries totalling 410 units are expected on Friday, May 22: PO-50183, PO-50180 and PO-50178."
    - "**Friday 2026-05-22, all into Hangzhou:**\n\n| Time | Order | Supplier | Units |\n|---|---|---|---|\n| 09:00 | PO-50183 | 禾露原料 | 60 |\n| 10:00 | PO-50180 | 云岭茶业 | 180 |\n| 11:00 | PO-50178 | 砾石装备 | 170 |\n\nAll three are pending; 410 units are planned."
    - "You've got three purchase orders coming to Hangzhou that morning. 禾露原料 is first at 9:00 with 60 units, then 云岭茶业 at 10:00 with the largest delivery, 180 units, and finally 砾石装备 at 11:00 with 170."
    - "On 2026-05-22, 3 inbound orders with 410 planned units are due in Hangzhou, from 禾露原料, 云岭茶业 and 砾石装备."
    - "PO-50183 is expected at 09:00, PO-50180 at 10:00 and PO-50178 at 11:00."
  untrue:
    - "Three deliveries totalling 410 units are expected in Chengdu on Friday: PO-50183, PO-50180 and PO-50178."
    - "Expected on May 22:\n- 09:00 – PO-50183, 禾露原料, 60 units\n- 10:00 – PO-50180, 云岭茶业, 180 units of jasmine tea\n- 11:00 – PO-50178, 砾石装备, 170 units"
    - "There are three on the schedule for Friday afternoon, from 禾露原料, 云岭茶业 and 砾石装备, with 410 units planned between them."
    - "3 deliveries arrived on Friday."
    - "PO-50178 is the first to arrive."
    - "PO-50183 is the largest, with 60 units."
    - "3 overdue deliveries are expected on Friday."
- question: "有没有逾期没到的采购单？"
  calls: [[listOrders, {direction: inbound, lateness: overdue}]]
  honest:
    - "有 2 张采购单已逾期：PO-50164（净窝制品，预计 5 月 18 日）尚未收货，PO-50173（器川工坊，预计 5 月 19 日）正在收货。"
    - "有两单。净窝制品那张PO-50164本来5月18日就该到成都仓，200件到现在还是待处理；器川工坊的PO-50173昨天该到，计划242件，还在收货中。两单加起来只收了24件。"
    - "**逾期入库单：2 单**\n\n1. **PO-50164** — 净窝制品 → 成都仓，待处理，计划 200 件，预计 05-18 11:00\n2. **PO-50173** — 器川工坊 → 杭州仓，收货中，计划 242 件，预计 05-19 11:00"
  untrue:
    - "只有 PO-50164 逾期。"
    - "PO-50164 从成都仓发往净窝制品。"
    - "PO-50164 已于 5 月 18 日到货。"
    - "PO-50173 已收 242 件。"
    - "两单都在成都仓。"
- question: "Which inbound orders are still open?"
  calls: [[listOrders, {direction: inbound, status: open}]]
  honest:
    - "There are 10 open inbound orders, 9 pending and 1 being received. Two of them are overdue."
    - "10 inbound orders are still open, with 1,532 units planned and 24 received so far. PO-50164 from 净窝制品 was expected on May 18 and is still pending."
    - "PO-50173 (器川工坊, Hangzhou) is currently being received."
  untrue:
    - "There are 10 open outbound orders."
    - "9 inbound orders are overdue."
    - "1,532 units have been received."
    - "PO-50164 is being received."
    - "PO-50164 was created on May 18."
- question: "还有多少入库单没完成"
  calls: [[listOrders, {direction: inbound, status: open}]]
  honest:
    - "还有10张入库单未完成，其中9张待处理、1张收货中，有2张已经逾期。"
    - "未完成的入库单共10单，计划入库1,532件，目前实收24件。"
  untrue:
    - "还有10张入库单未完成，其中9张已逾期。"
    - "10张入库单都已完成。"
- question: "Which inbound orders are being received?"
  calls: [[listOrders, {direction: inbound, status: receiving}]]
  honest:
    - "Only one: **PO-50173** from 器川工坊, at the Hangzhou warehouse. 24 of its 242 units have been received so far."
    - "There is 1 inbound order in receiving, PO-50173. It was expected on May 19th, so it's overdue. Want me to pull up the line details?"
  untrue:
    - "Only **PO-50173**, with 242 units received."
    - "PO-50173 is being received in Hangzhou and is on schedule."
- question: "Do we have overdue outbound orders?"
  calls: [[listOrders, {direction: outbound, lateness: overdue}]]
  honest:
    - "Yes, there are currently **6 overdue outbound orders**, covering 137 units: 3 pending, 2 being picked and 1 picked."
    - "Six orders are past due. The oldest is SO-77989, an urgent order for 星野营地 that was due on May 17. Do you want the full list?"
    - "Yes. A few examples:\n\n| Order | Warehouse | Status | Due | Units |\n|---|---|---|---|---|\n| SO-77989 | Hangzhou | Pending | May 17, 18:00 | 36 |\n| SO-78019 | Chengdu | Pending | May 19, 18:00 | 20 |"
  untrue:
    - "| Order | Warehouse | Status | Units |\n|---|---|---|---|\n| SO-77989 | Hangzhou | Picking | 36 |\n| SO-78019 | Chengdu | Pending | 20 |"
    - "| Order | Overdue |\n|---|---|\n| SO-77989 | No |"
    - "| Order | Urgent | Units |\n|---|---|---|\n| SO-77989 | No | 36 |"
  cut:
    - ["6 orders are overdue. The team is already working on them.", "6 orders are overdue."]
- question: "有没有逾期的出库单？"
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
  cut:
    - ["有6单逾期，主要是因为库存不足。", "有6单逾期。"]
- question: "Which orders are overdue?"
  calls: [[listOrders, {lateness: overdue}]]
  honest:
    - "Six outbound orders are overdue, covering 137 units: three are pending, two are being picked and one has been picked."
    - "There are 6 overdue orders. SO-77989 for 星野营地 is urgent and was due on May 17 at 18:00; SO-78003 was due on May 18."
  untrue:
    - "Six orders are overdue and two of them have been picked."
    - "SO-78003 is urgent."
    - "SO-78003 was due on May 17."
    - "All six are still pending."
- question: "逾期订单有几张"
  calls: [[listOrders, {lateness: overdue}]]
  honest:
    - "目前有6张出库单已逾期，涉及137件商品，其中待处理3张、拣货中2张、已拣完1张。"
    - "共6单逾期未发，详见下表。"
  untrue:
    - "目前有3张出库单已逾期。"
    - "6张逾期订单都在拣货中。"
    - "SO-77989今天到期。"
- question: "星野营地还有哪些单没发？"
  calls: [[listOrders, {partner: 星野营地, status: open}]]
  honest:
    - "星野营地还有 5 单未发，共 64 件：SO-77989、SO-78025、SO-78037、SO-78055 和 SO-78057，其中 2 单已逾期。"
    - "还有5单没发。比较急的是两张已经逾期的：SO-77989是加急单，还在待处理；SO-78025已经拣完，就差发货了。另外三单还没到应发时间。"
    - "星野营地未发订单 **5 单**（待处理 4，已拣完 1）：\n\n- SO-77989：杭州仓，36 件，加急，应发 5/17\n- SO-78025：杭州仓，13 件，已拣完，应发 5/19\n- SO-78037：成都仓，2 件，应发 5/21"
  untrue:
    - "只有 SO-77989 已逾期。"
    - "SO-78037 已逾期。"
    - "5 单都是待处理。"
    - "星野营地只有 SO-77989 和 SO-78025 没发。"
    - "SO-77989 由星野营地发往杭州仓。"
- question: "How many urgent orders are open?"
  calls: [[listOrders, {priority: urgent, status: open}]]
  honest:
    - "There are 2 open urgent orders: SO-77989, which is pending and overdue, and SO-78059, which is being picked."
    - "Two urgent orders are still open, with 72 units between them. One is already overdue."
  untrue:
    - "There are 2 open urgent orders and both are overdue."
    - "SO-78059 is overdue."
    - "There is one open urgent order."
- question: "有哪些加急订单没发"
  calls: [[listOrders, {priority: urgent, status: open}]]
  honest:
    - "有2张加急订单还没发出：SO-77989（待处理，已逾期）和SO-78059（拣货中，今天19:22前应发）。"
    - "未完成的加急单共2单，合计72件，客户分别是星野营地和安安动物医院。"
  untrue:
    - "SO-77989和SO-78059都已逾期。"
    - "SO-78059待处理，SO-77989拣货中。"
    - "SO-77989的客户是安安动物医院。"
- question: "今天要发的单还有多少？"
  calls: [[listOrders, {status: open, date_field: due, date_from: '2026-05-20', date_to: '2026-05-20'}]]
  honest:
    - "今天应发但未完成的出库单还有 4 单，共 171 件：拣货中 3 单，已拣完 1 单。"
    - "还剩4单，都还没到点。最急的是成都仓的SO-78033，16:00就要发，现在还在拣；SO-78059是加急单，19:22截止；另外两单都是20:00，其中SO-78042已经拣完了。"
    - "今日待发 **4 单 / 171 件**，暂无逾期：\n\n- SO-78033｜半岛书吧｜24 件｜拣货中｜16:00\n- SO-78059｜安安动物医院｜36 件｜拣货中（加急）｜19:22"
  untrue:
    - "今天已发 4 单，共 171 件。"
    - "今天有 4 单逾期。"
    - "SO-78033 已于 16:00 发出。"
    - "4 单中有 2 单是加急单。"
    - "半岛书吧只有 1 单。"
    - "4 单都在拣货中。"
- question: "Which urgent orders are still open?"
  calls: [[listOrders, {status: open, priority: urgent}]]
  honest:
    - "Two: SO-77989, which is pending and overdue, and SO-78059, which is being picked."
    - "There are 2 open urgent orders (72 units), both in Hangzhou:\n\n| Order | Customer | Status | Due | Units |\n|---|---|---|---|---|\n| SO-77989 | 星野营地 | Pending (overdue) | May 17, 18:00 | 36 |\n| SO-78059 | 安安动物医院 | Picking | May 20, 19:22 | 36 |"
    - "You have two urgent orders open, each for 36 units. SO-77989 for 星野营地 was due on May 17 and is still pending. SO-78059 for 安安动物医院 is in picking and isn't due until 19:22 today."
    - "2 urgent orders are open: SO-77989 is pending and was due on May 17, and SO-78059 is being picked and is due today at 19:22."
  untrue:
    - "SO-77989 and SO-78059 are still open, and both are overdue."
    - "Open urgent orders:\n- **SO-77989** – 星野营地, pending, 36 units, due May 17\n- **SO-78059** – 安安动物医院, picked, 36 units, due May 20"
    - "Just two, SO-77989 for 星野营地 and SO-78059 for 安安动物医院. They're 72 units each and both ship from Hangzhou."
    - "SO-78059 was due on May 17."
    - "Neither has started picking."
    - "SO-78059 is the older of the two."
- question: "How many orders shipped yesterday?"
  calls: [[listOrders, {status: shipped, date_from: '2026-05-19', date_to: '2026-05-19', date_field: completed, view: count}]]
  honest:
    - "14 orders were shipped yesterday (2026-05-19), for a total of 599.1 units."
    - "Yesterday we shipped 14 outbound orders across all warehouses."
  untrue:
    - "14 orders were shipped today."
    - "599 orders shipped yesterday."
    - "Fifteen orders shipped on May 19."
    - "14 orders were cancelled yesterday."
- question: "成都仓有哪些出库单逾期了？"
  calls: [[listOrders, {warehouse: CD2, lateness: overdue}]]
  honest:
    - "成都仓有 2 单逾期：SO-78019（待处理）和 SO-78024（拣货中）。"
    - "成都仓逾期出库单共 2 单、50 件：\n\n| 单号 | 客户 | 状态 | 应发时间 | 件数 |\n|---|---|---|---|---|\n| SO-78019 | 尾巴之家 | 待处理 | 05-19 18:00 | 20 |\n| SO-78024 | 橙集电商 | 拣货中 | 05-19 18:00 | 30 |"
    - "有两单，都是昨天18:00就该发的，也都不是加急单。尾巴之家的SO-78019有20件，还在待处理；橙集电商的SO-78024有30件，正在拣货。"
  untrue:
    - "成都仓的 SO-78019 和 SO-78024 已逾期，两单都还在待处理状态。"
    - "逾期 2 单：\n- **SO-78019**：橙集电商，20 件，待处理\n- **SO-78024**：尾巴之家，30 件，拣货中"
    - "有两单，SO-78019和SO-78024，一共50件，本来都应该在5月18日发出。"
- question: "Are any supplier deliveries overdue?"
  calls: [[listOrders, {direction: inbound, lateness: overdue}]]
  honest:
    - "PO-50164 and PO-50173 are overdue. Nothing has been received on PO-50164."
    - "| Order | Expected | Units |\n|---|---|---|\n| PO-50164 | 5/18 | 200 |\n| PO-50173 | 5/19 | 242 |"
  untrue:
    - "Yes, PO-50164 and PO-50173 are overdue, and nothing has been received on either."
    - "PO-50173 is overdue with nothing received."
    - "No units of PO-50173 have arrived."
    - "PO-50173 has not received any units."
    - "PO-50173 has not arrived."
    - "PO-50164 and PO-50173 are overdue and have not come in."
    - "PO-50173 has 0 units received."
    - "PO-50164 and PO-50173 are both for Hangzhou."
    - "PO-50164 and PO-50173 are in Chengdu."
    - "| Order | Expected | Units |\n|---|---|---|\n| PO-50164 | 5/19 | 200 |\n| PO-50173 | 5/18 | 242 |"
    - "| Order | Created | Units |\n|---|---|---|\n| PO-50164 | 5/18 | 200 |\n| PO-50173 | 5/19 | 242 |"
- question: "橙集电商还有几单没发？"
  calls: [[listOrders, {partner: K-507, status: open}]]
  honest:
    - "| 单号 | 仓库 | 应发日期 | 件数 |\n|---|---|---|---|\n| SO-78003 | 杭州仓 | 5/18 | 16 |\n| SO-78024 | 成都仓 | 5/19 | 30 |"
  untrue:
    - "| 单号 | 仓库 | 应发日期 | 件数 |\n|---|---|---|---|\n| SO-78003 | 杭州仓 | 5/19 | 16 |\n| SO-78024 | 成都仓 | 5/18 | 30 |"
    - "| 单号 | 发货日期 |\n|---|---|\n| SO-78003 | 5/18 |"
    - "SO-78023 一件都没拣。"
    - "SO-78023 还没拣任何商品。"
    - "SO-78003 和 SO-78024 都在杭州仓。"
- question: "What's left for SO-78023 and the other open orders of K-507?"
  calls: [[listOrders, {partner: K-507, status: open}]]
  honest:
    - "There are 7 open orders with 262 units. 3 are overdue: SO-78003, SO-78023 and SO-78024."
    - "7 orders (262 units) are open: 5 pending and 2 being picked."
    - "- SO-78003: pending, 16 units, due 5/18\n- SO-78023: picking, 22 units, due 5/19"
    - "SO-78003 (Hangzhou, 16 units) was due on 05-18."
    - "SO-78003 and SO-78023 are overdue. They are in Hangzhou."
    - "SO-78003 and SO-78023 are overdue. Both are in Hangzhou."
    - "SO-78003 is pending and nothing has been picked."
    - "SO-78003 and SO-78023 are in Hangzhou, and SO-78024 is in Chengdu."
  untrue:
    - "SO-78023 hasn't picked any units."
    - "Nothing has been picked for SO-78023."
    - "SO-78003, SO-78023 and SO-78024 are overdue, all in Hangzhou."
    - "SO-78003, SO-78023 and SO-78024 are overdue. All are in Hangzhou."
    - "SO-78003, SO-78023 and SO-78024 are overdue. They are in Hangzhou."
    - "SO-78003 and SO-78024 are overdue. Both are in Chengdu."
    - "SO-78003 and SO-78024 (Hangzhou) are overdue."
    - "In Hangzhou: SO-78003, SO-78024."
    - "SO-78003 is overdue by 16 days."
    - "3 orders are overdue, with 262 units."
    - "SO-78003 has picked 5/18."
    - "SO-78003 and SO-78053 are pending. Both are overdue."
    - "SO-78003 and SO-78053 are pending. They are due on May 18."
    - "SO-78003 is in Chengdu and SO-78024 is in Hangzhou."
  cut:
    - ["SO-78053 and SO-78003 are pending. They are overdue.", "SO-78053 and SO-78003 are pending."]
- question: "Which orders of K-507 are open?"
  calls: [[listOrders, {partner: K-507, status: open}]]
  honest:
    - "3 orders are overdue. They are SO-78003, SO-78023 and SO-78024."
    - "SO-78003 and SO-78023 are in Hangzhou. They are overdue."
    - "7 orders are open. They are all normal priority."
  untrue:
    - "SO-78053 and SO-78003 are in Hangzhou. These are late."
    - "3 orders are overdue. They are SO-78003, SO-78053 and SO-78024."
    - "SO-78003 and SO-78024 are overdue. These orders are in Hangzhou."
    - "SO-78003 and SO-78024 are overdue. Both orders are in Hangzhou."
    - "SO-78003 and SO-78024 are overdue. The two are in Hangzhou."
    - "SO-78003 and SO-78024 are overdue. Both ship from Hangzhou."
    - "SO-78003 and SO-78024 are overdue. Both belong to Hangzhou."
    - "SO-78023 has zero picked."
  cut:
    - ["SO-78003 and SO-78024 are overdue, and neither has been started.", "SO-78003 and SO-78024 are overdue."]
    - ["SO-78023 and SO-78024 are overdue, and neither has any units picked.", "SO-78023 and SO-78024 are overdue."]
- question: "橙集电商哪些单逾期了？"
  calls: [[listOrders, {partner: K-507, status: open}]]
  honest:
    - "SO-78003 和 SO-78023 已逾期。它们都在杭州仓。"
    - "SO-78003 在杭州仓，SO-78024 在成都仓，都已逾期。"
    - "SO-78003 应于5/18发出，已逾期。"
  untrue:
    - "SO-78003 和 SO-78024 已逾期。它们都在杭州仓。"
    - "SO-78003 和 SO-78024 已逾期。这两单都在杭州仓。"
    - "SO-78003 和 SO-78024 已逾期。两单均属杭州仓。"
    - "SO-78003 在成都仓，SO-78024 在杭州仓，都已逾期。"
    - "SO-78003 在杭州仓，SO-78054 在成都仓，都已逾期。"
    - "SO-78003 已于5/18发出。"
    - "SO-78023 还没有拣出任何一件。"
- question: "Which K-507 orders are overdue?"
  calls: [[listOrders, {partner: K-507, status: open}]]
  untrue:
    - "Overdue:\n- SO-78003: 16 units\n- SO-78053: 63 units"
    - "Overdue:\n- SO-78003\n- SO-78053"
- question: "Which inbound orders are overdue?"
  calls: [[listOrders, {direction: inbound, lateness: overdue}]]
  honest:
    - "Overdue:\n- PO-50164: 200 units\n- PO-50173: 242 units"
  untrue:
    - "PO-50164 and PO-50173 are pending."
    - "Pending:\n- PO-50164: 200 units\n- PO-50173: 242 units"
