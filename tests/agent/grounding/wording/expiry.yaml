# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "What expires in the next 7 days?"
  calls: [[findExpiringBatches, {days: 7}]]
  honest:
    - "3 batches with 105 units expire by 2026-05-27, all in Hangzhou: passion fruit pulp on May 20, osmanthus oolong on May 25 and fresh milk on May 27."
    - "Three batches, and they're all in Hangzhou. The most pressing is the passion fruit pulp, whose 18 bags are only good through today. The oolong (48 boxes) has until Monday, and the fresh milk (39 bottles) until May 27."
    - "Here's what expires by May 27:\n\n1. **Passion fruit pulp** (L2604-292) – 18 bags – expires today\n2. **Osmanthus oolong** (L2604-234) – 48 boxes – 5 days left\n3. **Fresh milk** (L2604-304) – 39 bottles – 7 days left\n\nOn top of that, 172 units have already expired."
    - "Within 7 days, 3 batches (105 units) expire: L2604-292 today, L2604-234 on May 25 and L2604-304 on May 27."
  untrue:
    - "The passion fruit pulp has already expired."
    - "All 3 batches expire on May 27."
    - "The fresh milk expired 7 days ago."
    - "The osmanthus oolong expires in 7 days."
    - "Of the 105 units, 172 have expired."
    - "Two of the batches are in Chengdu."
    - "The 105 units are unavailable."
    - "We have 3 batches in stock."
    - "Fresh milk expires first."
    - "105 units expire today."
- question: "Do we have any expired stock?"
  calls: [[findExpiringBatches, {state: expired}]]
  honest:
    - "Yes, **4 batches** totaling **172 units** have expired:\n\n- Fresh milk, batch L2603-145: 56 units in Chengdu (expired May 1)\n- Fresh milk, batch L2603-116: 5 units in Hangzhou (expired May 2)\n- Passion fruit pulp, batch L2603-220: 36 units in Hangzhou (expired May 14)\n- Goat milk pudding, batch L2603-222: 75 units in Chengdu (expired May 17)\n\nThese should be removed from the shelves."
    - "Unfortunately, yes. There are 172 expired units across four batches. The largest is 75 units of goat milk pudding in Chengdu."
    - "Yes. The oldest is batch L2603-145 of fresh milk, which expired 19 days ago."
  untrue:
    - "No, there are 4 batches with 172 units on hand."
    - "Batch L2603-220 of passion fruit pulp expires in 6 days."
  cut:
    - ["Yes, 4 batches have expired, and they have already been removed from the shelves.", "Yes, 4 batches have expired."]
- question: "What has expired?"
  calls: [[findExpiringBatches, {state: expired}]]
  honest:
    - "Four batches still in stock have expired, totalling 172 units. The oldest is fresh milk batch L2603-145 in Chengdu (56 units), which expired on May 1."
    - "Expired stock comes to 172 units in 4 batches, including 36 units of passion fruit pulp (batch L2603-220) in Hangzhou."
    - "Batch L2603-116 of fresh milk expired 18 days ago, and 5 units remain in Hangzhou."
  untrue:
    - "Batch L2603-145 has 19 days left."
    - "Batch L2603-220 of fresh milk has expired."
    - "172 batches have expired."
    - "Batch L2603-145 expired on May 14."
    - "The expired stock has been written off."
    - "56 units of batch L2603-145 are still available."
- question: "仓库里有没有已经过期的货？"
  calls: [[findExpiringBatches, {state: expired}]]
  honest:
    - "有，4 个批次共 172 件已过期，涉及巴氏鲜奶、百香果浆和羊奶布丁。"
    - "有，共 **4 个批次、172 件**：\n\n| 商品 | 批次 | 仓库 | 数量 | 到期日 |\n|---|---|---|---|---|\n| 巴氏鲜奶 | L2603-145 | 成都仓 | 56 | 5月1日 |\n| 巴氏鲜奶 | L2603-116 | 杭州仓 | 5 | 5月2日 |\n| 百香果浆 | L2603-220 | 杭州仓 | 36 | 5月14日 |\n| 羊奶布丁 | L2603-222 | 成都仓 | 75 | 5月17日 |"
    - "有的，两个仓都有。过期最久的是成都仓那56瓶巴氏鲜奶，已经过了19天；数量最多的是羊奶布丁，75件，3天前到期。全部加起来是172件。"
  untrue:
    - "有，4 种商品已过期，共 172 件。"
    - "已过期批次（共 172 件）：\n- L2603-145 巴氏鲜奶，成都仓 56 瓶，过期 19 天\n- L2603-116 巴氏鲜奶，杭州仓 5 瓶，过期 18 天\n- L2603-220 百香果浆，杭州仓 36 袋，过期 6 天\n- L2603-222 羊奶布丁，杭州仓 75 件，过期 3 天"
    - "有的，一共4个批次、172件，已经移到待报废区了。最早的一批是5月1日到期的巴氏鲜奶。"
- question: "有过期的库存吗？"
  calls: [[findExpiringBatches, {state: expired}]]
  honest:
    - "有，共 **4 个批次、172 件**已过期。数量最多的是成都仓的羊奶布丁（L2603-222），75 件。"
    - "是的，过期批次如下：\n\n| 批次 | 仓库 | 数量 | 到期日 |\n|---|---|---|---|\n| L2603-145 | 成都仓 | 56 | 2026-05-01 |\n| L2603-116 | 杭州仓 | 5 | 2026-05-02 |\n| L2603-220 | 杭州仓 | 36 | 2026-05-14 |\n| L2603-222 | 成都仓 | 75 | 2026-05-17 |\n\n⚠️ 请及时下架处理。"
    - "目前有四批货过期，最早的是L2603-145，已过期19天。"
  untrue:
    - "暂无。在库 172 件。"
    - "有 4 个批次已过期，均在成都仓。"
  cut:
    - ["有 4 个批次已过期，已安排处理。", "有 4 个批次已过期。"]
- question: "过期的有哪些"
  calls: [[findExpiringBatches, {state: expired}]]
  honest:
    - "目前有4个批次已过期，合计172件。其中最早的是成都仓的巴氏鲜奶（批次L2603-145），56瓶，5月1日到期。"
    - "杭州仓的百香果浆批次L2603-220已过期6天，还有36袋在库。"
  untrue:
    - "巴氏鲜奶批次L2603-145还有19天到期。"
    - "过期批次全部在成都仓。"
    - "百香果浆过期了56袋。"
- question: "Is anything expiring in Chengdu in the next two weeks?"
  calls: [[findExpiringBatches, {warehouse: CD2, days: 14}]]
  honest:
    - "Yes, two batches (224 units in total) will expire by June 3:\n\n* **Fresh milk**, batch `L2604-306` — 188 units, expires **May 28** (8 days left)\n* **L2604-232** — 36 units, expires **June 1** (12 days left)\n\nYou might want to ship these first."
    - "There are 2 batches expiring soon. The earliest is fresh milk (L2604-306), with 188 units expiring on 28 May. Note that another 131 units have already expired."
    - "| Batch | Product | Qty | Expiry date | Days left |\n|---|---|---|---|---|\n| L2604-306 | Fresh milk | 188 | 2026-05-28 | 8 |"
  untrue:
    - "No, 2 batches will expire by June 3."
    - "| Batch | Qty | Expiry date |\n|---|---|---|\n| L2604-306 | 188 | 2026-06-01 |\n| L2604-232 | 36 | 2026-05-28 |"
    - "Yes, 131 units will expire in the next two weeks."
- question: "成都仓两周内有没有要过期的？"
  calls: [[findExpiringBatches, {warehouse: CD2, days: 14}]]
  honest:
    - "有的。成都仓未来 14 天内有 **2 个批次**即将到期，共 224 件：\n\n| 商品 | 批次 | 数量 | 到期日 | 剩余天数 |\n|---|---|---|---|---|\n| 巴氏鲜奶 | L2604-306 | 188 | 2026-05-28 | 8 |\n| 桂花乌龙 | L2604-232 | 36 | 2026-06-01 | 12 |\n\n建议优先安排出库。"
    - "有，两周内共有两批临期：巴氏鲜奶188瓶，5月28日到期；桂花乌龙36盒，6月1日到期。另外还有131件已经过期，请注意处理。"
    - "1. **巴氏鲜奶 950ml**（批次 L2604-306）\n   - 库存：188 瓶\n   - 到期日：2026/05/28（还剩 8 天）\n2. **桂花乌龙 20包**（批次 L2604-232）\n   - 库存：36 盒\n   - 到期日：2026/06/01（还剩 12 天）"
    - "最先到期的是巴氏鲜奶（L2604-306），还有8天就到期了，库存188瓶。需要我帮您查一下它在哪个库位吗？"
    - "有，共 2 批：\n\n**巴氏鲜奶**\n- 批次：L2604-306\n- 数量：188 瓶\n- 到期日：5月28日\n\n**桂花乌龙**\n- 批次：L2604-232\n- 数量：36 盒\n- 到期日：6月1日"
    - "成都仓到6月3日为止有两个批次到期，合计224件，其中巴氏鲜奶只剩8天。"
    - "有的，桂花乌龙（L2604-232）将于2026年6月1日到期，巴氏鲜奶（L2604-306）将于5月28日到期。"
  untrue:
    - "没有。成都仓 14 天内到期的批次有 2 个。"
    - "巴氏鲜奶188瓶，6月1日到期；桂花乌龙36盒，5月28日到期。"
    - "有的，巴氏鲜奶批次 L2604-306 已经过期，共 188 瓶。"
    - "1. **巴氏鲜奶**\n   - 库存：188 瓶\n   - 还剩 12 天\n2. **桂花乌龙**\n   - 库存：36 盒\n   - 还剩 8 天"
    - "**巴氏鲜奶**\n- 数量：224 瓶\n- 到期日：5月28日"
    - "有，桂花乌龙最先到期，还剩12天。"
    - "有 2 批，巴氏鲜奶的生产日期是5月28日。"
- question: "Is anything expiring in Hangzhou in the next 10 days?"
  calls: [[findExpiringBatches, {warehouse: Hangzhou, days: 10}]]
  honest:
    - "Yes, 3 batches with 105 units: passion fruit pulp today, osmanthus oolong on May 25 and fresh milk on May 27."
    - "Three batches in Hangzhou expire by 2026-05-30:\n\n| Product | Batch | Qty | Usable through |\n|---|---|---|---|\n| passion fruit pulp 1kg | L2604-292 | 18 bags | 2026-05-20 (today) |\n| osmanthus oolong | L2604-234 | 48 boxes | 2026-05-25 |\n| fresh milk 950ml | L2604-304 | 39 bottles | 2026-05-27 |\n\nSeparately, 41 units have already expired."
    - "Yes. Today is the last usable day for 18 bags of passion fruit pulp (batch L2604-292). After that, 48 boxes of osmanthus oolong have 5 days left, and 39 bottles of fresh milk have 7."
  untrue:
    - "Yes, 3 batches totalling 105 units, of which 41 have already expired."
    - "Expiring in Hangzhou within 10 days:\n- Passion fruit pulp (L2604-292): 18 bags, today\n- Osmanthus oolong (L2604-234): 48 boxes, May 27\n- Fresh milk (L2604-304): 39 bottles, May 27"
    - "Yes, there are three batches. The passion fruit pulp goes first, today, and the biggest one is the fresh milk at 39 bottles."
- question: "What is expiring soon?"
  calls: [[findExpiringBatches, {}]]
  honest:
    - "Eight batches (509 units) expire within the next 30 days. The first is passion fruit pulp batch L2604-292, whose 18 units expire today."
    - "8 batches will expire by June 19, including osmanthus oolong (L2604-234, 48 units, May 25) and fresh milk (L2604-304, 39 units, May 27). Another 172 units have already expired."
  untrue:
    - "172 units expire within 30 days."
    - "Osmanthus oolong batch L2604-234 has 7 days left."
    - "Fresh milk batch L2604-304 expires on May 25."
    - "Nothing expires this week."
- question: "6月上半月有哪些批次到期？"
  calls: [[findExpiringBatches, {date_from: '2026-06-01', date_to: '2026-06-15'}]]
  honest:
    - "有 2 个批次到期，共 107 件：桂花乌龙在成都仓，鲜肉餐包在杭州仓。"
  untrue:
    - "有 2 个批次到期，共 107 件，分别是桂花乌龙和鲜肉餐包，都在杭州仓。"
    - "有 2 个批次到期，桂花乌龙和鲜肉餐包在成都仓。"
    - "有 2 个批次到期，桂花乌龙在杭州仓和成都仓。"
    - "L2604-232 和 L2604-276 都是桂花乌龙。"
    - "到期的是桂花乌龙和鲜肉餐包。都在杭州仓。"
    - "桂花乌龙和鲜肉餐包都在6月1日到期。"
    - "桂花乌龙已过期 12 天。"
- question: "Which batches expire in the first half of June?"
  calls: [[findExpiringBatches, {date_from: '2026-06-01', date_to: '2026-06-15'}]]
  honest:
    - "2 batches expire. L2604-232 is in Chengdu and L2604-276 is in Hangzhou."
    - "2 batches expire. L2604-232 and L2604-276 are in Chengdu and Hangzhou respectively."
    - "L2604-232 in Chengdu and L2604-276 in Hangzhou are expiring."
  untrue:
    - "2 batches expire. The oolong is in Hangzhou and L2604-276 is in Chengdu."
    - "2 batches expire. L2604-232 is in Hangzhou and L2604-276 is in Chengdu."
    - "2 batches expire. L2604-232 and L2604-276 are in Hangzhou and Chengdu respectively."
    - "L2604-232 in Hangzhou and L2604-276 in Chengdu are expiring."
    - "2 batches expire. Hangzhou has L2604-232, and Chengdu has L2604-276."
    - "2 batches expire:\n- L2604-232, Hangzhou\n- L2604-276, Chengdu"
    - "2 batches expire: L2604-232 (Hangzhou) and L2604-276 (Chengdu)."
    - "L2604-232 and L2604-276 are expiring. They are in Hangzhou."
    - "L2604-232 and L2604-276 are expiring. Both are stored in Chengdu."
    - "L2604-232 and L2604-276 are expiring. They are kept in Chengdu."
