# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "批次L2604-304都发给了哪些订单？"
  calls: [[queryStockMovements, {batch: L2604-304, view: trace}]]
  honest:
    - "批次 L2604-304 经 11 张出库单共发出 191 瓶：SO-77626、SO-77699、SO-77777、SO-77827、SO-77856、SO-77888、SO-77896、SO-77913、SO-77924、SO-77944、SO-78029。"
    - "该批次巴氏鲜奶共发出 **191 瓶（11 单）**：\n\n- **半岛书吧**：SO-77626（24）、SO-77888（11）、SO-77896（26）、SO-77924（22）\n- **拾光连锁**：SO-77699（15）、SO-77777（27）、SO-77856（11）、SO-77944（10）\n- **橙集电商**：SO-77827（14）、SO-77913（18）、SO-78029（13）\n\n目前在库 39 瓶。"
    - "这批鲜奶是4月19日通过PO-50088从禾露原料收的，共230瓶。之后发了11单，客户有半岛书吧、拾光连锁和橙集电商，最早是4月26日的SO-77626，最近一单是5月19日的SO-78029。现在还剩39瓶。"
    - "该批次共发给 11 张订单、191 瓶，客户包括半岛书吧、拾光连锁和橙集电商，现在库 39 瓶。"
  untrue:
    - "批次 L2604-304 经 11 张出库单发出 230 瓶，客户为半岛书吧、拾光连锁和橙集电商。"
    - "共 11 单、191 瓶，前几单如下：\n\n| 订单 | 客户 | 数量 |\n|---|---|---|\n| SO-77626 | 半岛书吧 | 24 |\n| SO-77699 | 拾光连锁 | 15 |\n| SO-77777 | 拾光连锁 | 27 |\n| SO-77827 | 拾光连锁 | 14 |"
    - "一共发了11单、191瓶，最后一单是5月10日发给拾光连锁的SO-77856，现在库里还有39瓶。"
    - "该批次发给了禾露原料。"
    - "该批次全部发给了拾光连锁。"
    - "该批次已全部发完。"
    - "该批次来自半岛书吧。"
- question: "Summarise the drip bag coffee movements for last week"
  calls: [[queryStockMovements, {date_from: '2026-05-11', date_to: '2026-05-17', sku: CF-1004, view: summary}]]
  honest:
    - "Drip bag coffee had 5 movements last week, all shipments, with 127 boxes out and none in."
    - "**Drip bag coffee (CF-1004), May 11–17**\n- Movements: 5 (all shipments)\n- In: 0 boxes\n- Out: 127 boxes\n- Net change: −127"
    - "It was outbound only last week. Five shipments took out 127 boxes and nothing was received, so stock fell by 127."
    - "From May 11 to 17, drip bag coffee had 5 shipments totalling 127 boxes and no receipts, a net change of -127."
  untrue:
    - "Drip bag coffee had 5 shipments last week, leaving 127 boxes in stock."
    - "**Drip bag coffee, May 11–17**\n- Shipments: 5\n- Boxes in: 0\n- Boxes out: 127\n- Net change: +127"
    - "Last week 127 boxes of drip bag coffee went out to 5 different customers, and nothing came in."
    - "Drip bag coffee had 5 receipts last week."
    - "Drip bag coffee stock is down to 127 boxes."
    - "Each shipment was 127 boxes."
- question: "4月底CF-1003还有多少库存？"
  calls: [[queryStockMovements, {sku: CF-1003, view: closing_stock, date_to: '2026-04-30'}]]
  honest:
    - "4 月 30 日结束时，意式拼配咖啡豆（CF-1003）在库 368 袋。"
    - "**意式拼配咖啡豆 1kg（CF-1003）**\n- 日期：2026-04-30 日终\n- 范围：所有仓库\n- 在库：**368 袋**（按流水倒推）"
    - "4月底所有仓库加起来还有368袋，这个数是用现有库存按流水倒推出来的。"
    - "截至 4 月 30 日，意式拼配咖啡豆的库存为 368 袋。"
    - "4月底还有368袋。"
  untrue:
    - "意式拼配咖啡豆（CF-1003）目前在库 368 袋。"
    - "**CF-1003 意式拼配咖啡豆**\n- 日期：2026-04-30\n- 可用库存：368 袋"
    - "根据4月30日的月末盘点，意式拼配咖啡豆当时还有368袋。"
    - "4 月共出库 368 袋。"
    - "4 月初库存为 368 袋。"
    - "杭州仓 4 月底有 368 袋。"
- question: "When did decaf last move?"
  calls: [[queryStockMovements, {sku: CF-1006}]]
  honest:
    - "The most recent movement of decaf ground coffee was on May 13 at 10:47, when u12 shipped 36 units for order SO-77918."
    - "Decaf (CF-1006) has 6 movements on record, with 300 units in and 278 out, a net increase of 22."
  untrue:
    - "The most recent movement was on April 27."
    - "On May 13, u14 shipped 36 units."
    - "On May 13 we received 36 units."
    - "Decaf had a net decrease of 22."
- question: "上周茉莉花茶出了多少"
  calls: [[queryStockMovements, {sku: CF-1101, date_from: '2026-05-11', date_to: '2026-05-17', view: by_day}]]
  honest:
    - "上周茉莉花茶共出库116罐，没有入库；5月13日最多，出库33罐。"
    - "5月11日至5月17日，茉莉花茶（CF-1101）有9笔流水，净减少116罐。"
  untrue:
    - "上周茉莉花茶净增加116罐。"
    - "5月11日出库33罐。"
    - "5月11日最多，出库11罐。"
- question: "燕麦奶昨天有哪些出入库记录？"
  calls: [[queryStockMovements, {sku: CF-1201, date_from: '2026-05-18', date_to: '2026-05-20'}]]
  honest:
    - "燕麦奶 5 月 18 日至 20 日共有 4 笔流水，全部是出库，共发出 156 盒，没有入库。"
    - "这几天只出不进，4笔一共发了156盒。昨天18:50成都仓给SO-77987发了两笔，分别是3盒和47盒；今天上午杭州仓发了44盒，成都仓又发了62盒。"
    - "| 时间 | 类型 | 仓库 | 数量 | 单号 |\n|---|---|---|---|---|\n| 05-20 11:06 | 出库 | 成都仓 | -62 | SO-78015 |\n| 05-20 10:51 | 出库 | 杭州仓 | -44 | SO-78043 |"
  untrue:
    - "燕麦奶昨天出库 156 盒。"
    - "燕麦奶现在还剩 355 盒。"
    - "SO-78015 出库 355 盒。"
    - "4 笔都是 u22 操作的。"
    - "燕麦奶入库 62 盒。"
    - "杭州仓出库 62 盒。"
- question: "Who last moved the titanium pots?"
  calls: [[queryStockMovements, {sku: OD-3108, limit: 3}]]
  honest:
    - "The latest movement of the titanium pot was a lock by u21 on 2026-05-11 at 11:00, at H1-05-6 in Chengdu."
    - "That was u21, who locked stock at H1-05-6 on May 11 under HOLD-42. Before that, u21 transferred 50 units into the same location on April 6."
    - "**u21**, on May 11 at 11:00.\n\n- Type: lock\n- Location: H1-05-6 (Chengdu)\n- Reference: HOLD-42"
  untrue:
    - "u23 made the latest movement."
    - "u21 shipped 50 units on April 6."
    - "100 titanium pots were received."
    - "u21 locked 50 units on May 11."
    - "Only u21 has moved the titanium pots."
- question: "What happened to PT-2201 yesterday and today?"
  calls: [[queryStockMovements, {sku: PT-2201, date_from: '2026-05-19', date_to: '2026-05-20'}]]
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
- question: "豆腐猫砂这两天有什么变动？"
  calls: [[queryStockMovements, {sku: PT-2201, date_from: '2026-05-19', date_to: '2026-05-20'}]]
  honest:
    - "豆腐猫砂只有 1 笔流水：5月19日 14:56 从杭州仓出库 **60 件**，对应订单 SO-77991，操作人 u11。"
    - "5月19日至20日，豆腐猫砂出库60件，没有入库，净减少60件。"
  untrue:
    - "豆腐猫砂 5月20日 14:56 出库 60 件。"
    - "豆腐猫砂移库 60 件，操作人 u11。"
- question: "Were there any stock adjustments this month?"
  calls: [[queryStockMovements, {date_from: '2026-05-01', date_to: '2026-05-20', type: adjustment}]]
  honest:
    - "| Product | Change | After |\n|---|---|---|\n| loose black tea | +3 | 56.5 |\n| Longjing tea | −2 | 128 |"
  untrue:
    - "| Product | Change | Before |\n|---|---|---|\n| loose black tea | +3 | 56.5 |\n| Longjing tea | −2 | 128 |"
    - "| Product | Change | After |\n|---|---|---|\n| loose black tea | +3 | 128 |\n| Longjing tea | −2 | 56.5 |"
    - "| Product | After |\n|---|---|\n| loose black tea | 3 |"
    - "Longjing tea's stock after the change was 2."
- question: "CF-1301最近三天每天进出多少？"
  calls: [[queryStockMovements, {date_from: '2026-05-18', date_to: '2026-05-20', sku: CF-1301, view: by_day}]]
  honest:
    - "| 日期 | 入 | 出 | 笔数 |\n|---|---|---|---|\n| 05-18 | 0 | 17 | 1 |\n| 05-19 | 0 | 13 | 1 |\n| 05-20 | 0 | 32 | 2 |"
    - "| 日期 | 出库 |\n|---|---|\n| 5/18 | 17 |\n| 5/19 | 13 |"
  untrue:
    - "| 日期 | 出 | 入 |\n|---|---|---|\n| 05-18 | 0 | 17 |\n| 05-19 | 0 | 13 |"
    - "| 日期 | 入 | 出 |\n|---|---|---|\n| 05-18 | 0 | 13 |\n| 05-19 | 0 | 17 |"
    - "| 日期 | 出库 |\n|---|---|\n| 5/18 | 13 |\n| 5/19 | 17 |"
    - "| 日期 | 出库 |\n|---|---|\n| 5/18 | 62 |"
- question: "Were there any stock adjustments this month?"
  calls: [[queryStockMovements, {date_from: '2026-05-01', date_to: '2026-05-20', type: adjustment}]]
  untrue:
    - "Longjing tea: before 128, after 126."
    - "Longjing tea had 128 before."
    - "Longjing tea\n- Before: 128"
    - "Out: 4\nIn: 7"
    - "| Product | Out |\n|---|---|\n| Longjing tea | 128 |"
