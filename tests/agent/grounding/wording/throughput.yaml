# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "What were Chengdu's top 5 sellers in April?"
  calls: [[analyzeThroughput, {date_from: '2026-04-01', date_to: '2026-04-30', warehouse: Chengdu, view: top, limit: 5}]]
  honest:
    - "Chengdu's top five in April were creamy cat treats (320), oat milk (282), paracord (281.8), adult cat food (245) and coconut cream (231)."
    - "**Chengdu, April 2026, by units shipped**\n\n| # | Product | Shipped | Share |\n|---|---|---|---|\n| 1 | creamy cat treats (PT-2103) | 320 | 5.5% |\n| 2 | oat milk (CF-1201) | 282 | 4.8% |\n| 3 | paracord (OD-3205) | 281.8 | 4.8% |\n| 4 | adult cat food (PT-2001) | 245 | 4.2% |\n| 5 | coconut cream (CF-1202) | 231 | 4.0% |"
    - "Creamy cat treats led the month with 320 units, 5.5% of the 5,828.6 that Chengdu shipped. Oat milk just edged out paracord for second, 282 to 281.8, and adult cat food (245) and coconut cream (231) round out the five."
  untrue:
    - "The top five were creamy cat treats, oat milk, paracord, adult cat food and coconut cream, which together shipped 5,828.6 units."
    - "Top sellers in Chengdu for April:\n1. Creamy cat treats – 320\n2. Oat milk – 282\n3. Paracord – 281.8\n4. Coconut cream – 245\n5. Adult cat food – 231"
    - "Creamy cat treats came first with 320 units, or 5.5% of April's revenue, followed by oat milk, paracord, adult cat food and coconut cream."
- question: "杭州仓4月的出入库比3月多还是少？"
  calls: [[analyzeThroughput, {date_from: '2026-04-01', date_to: '2026-04-30', warehouse: HZ1, view: compare}]]
  honest:
    - "都比 3 月多：出库 10,673.8 件，增加 371.8%；入库 11,479 件，增加 9.2%。"
    - "杭州仓 4 月各项均高于 3 月：\n\n| 指标 | 4 月 | 3 月 | 变化 |\n|---|---|---|---|\n| 出库件数 | 10,673.8 | 2,262.2 | +371.8% |\n| 发货单数 | 348 | 86 | +304.7% |\n| 入库件数 | 11,479 | 10,511 | +9.2% |\n| 收货单数 | 85 | 15 | +466.7% |"
    - "多了，尤其是出库，从3月的2262.2件涨到10673.8件，多发了8411.6件。入库的涨幅小一些，只多了968件。"
    - "比 3 月多。4 月出库 10,673.8 件（3 月 2,262.2 件），入库 11,479 件（3 月 10,511 件）。"
  untrue:
    - "4 月出库比 3 月增加 371.8%，入库则减少 9.2%。"
    - "杭州仓 4 月对比 3 月：\n- **出库**：10,673.8 件，增长 304.7%\n- **入库**：11,479 件，增长 9.2%"
    - "4 月出库 2,262.2 件。"
    - "4 月入库比 3 月少。"
    - "4 月入库增长 371.8%。"
  cut:
    - ["都多了。4月出库10673.8件，入库11479件，当月出库量已经超过了入库量。", "都多了。4月出库10673.8件，入库11479件。"]
- question: "What were our top 3 products this month?"
  calls: [[analyzeThroughput, {date_from: '2026-05-01', date_to: '2026-05-20', view: top, limit: 3, direction: out}]]
  honest:
    - "Your top 3 products by units shipped (May 1–20):\n\n1. **PT-2006** – 583 units (5.9%)\n2. **CF-1405** – 575 units (5.8%)\n3. **Oat milk (CF-1201)** – 543 units (5.5%)"
    - "PT-2006 leads with 583 units shipped, closely followed by CF-1405 with 575 and oat milk with 543."
    - "The best seller was PT-2006, accounting for 5.9% of the 9,833.1 units shipped."
  untrue:
    - "1. **Oat milk** – 583 units\n2. **CF-1405** – 575 units"
    - "CF-1405 was the best seller, with 575 units."
    - "PT-2006 leads with 583 orders."
- question: "本月出库最多的三个商品是什么？"
  calls: [[analyzeThroughput, {date_from: '2026-05-01', date_to: '2026-05-20', view: top, limit: 3, direction: out}]]
  honest:
    - "本月出库量前三的商品是：\n\n1. **金枪鱼罐头**（PT-2006）：583 罐，占比 5.9%\n2. **外带纸杯**（CF-1405）：575 条，占比 5.8%\n3. **燕麦奶**（CF-1201）：543 盒，占比 5.5%"
    - "金枪鱼罐头排名第一，出库583罐；其次是外带纸杯（575条）和燕麦奶（543盒）。"
    - "5月1日到20日，全部商品共出库9,833.1件，卖得最好的依次是金枪鱼罐头、外带纸杯和燕麦奶。"
  untrue:
    - "燕麦奶排名第一，出库543盒。"
    - "1. **金枪鱼罐头**：575 罐\n2. **外带纸杯**：583 条"
    - "金枪鱼罐头本月入库 583 罐。"
- question: "Did we ship more last week than the week before?"
  calls: [[analyzeThroughput, {date_from: '2026-05-11', date_to: '2026-05-17', view: compare, direction: out}]]
  honest:
    - "Yes. Shipments rose **9.5%**, from 3,272.6 units to 3,584.4 units."
    - "Yes, last week was higher on both counts:\n\n| Metric | May 11–17 | May 4–10 | Change |\n|---|---|---|---|\n| Units shipped | 3,584.4 | 3,272.6 | +311.8 (+9.5%) |\n| Orders shipped | 119 | 105 | +14 (+13.3%) |"
    - "You shipped 3,584.4 units last week compared with 3,272.6 the week before, an increase of 311.8 units."
    - "Orders shipped were up by 14 (about 13%), at 119 versus 105."
    - "Yes, we did. Units shipped went up by 311.8, or roughly 9.5%."
    - "**Last week:** 3,584.4 units\n**Previous week:** 3,272.6 units\n\nThat's a 9.5% increase."
    - "Yes — 119 orders shipped last week, up from 105."
  untrue:
    - "No. You shipped 3,584.4 units against 3,272.6."
    - "Shipments fell **9.5%**, from 3,584.4 units to 3,272.6 units."
    - "Yes. Units shipped rose 13.3%."
    - "You shipped 3,272.6 units last week compared with 3,584.4 the week before."
    - "Yes, orders shipped rose by 311.8."
    - "**Last week:** 3,272.6 units\n**Previous week:** 3,584.4 units"
  cut:
    - ["Yes, shipments rose 9.5%, thanks to a promotion.", "Yes, shipments rose 9.5%."]
- question: "How did last week's shipments compare with the week before?"
  calls: [[analyzeThroughput, {date_from: '2026-05-11', date_to: '2026-05-17', view: compare, direction: out}]]
  honest:
    - "Shipments increased by 9.5%, from 3,272.6 units to 3,584.4 units."
    - "We shipped 119 orders last week compared with 105 in the previous week, an increase of 13.3%."
  untrue:
    - "Shipments increased from 3,584.4 units to 3,272.6 units."
    - "Orders shipped were flat."
    - "We shipped 105 orders last week compared with 119 in the previous week."
- question: "上周出库比前一周多吗？"
  calls: [[analyzeThroughput, {date_from: '2026-05-11', date_to: '2026-05-17', view: compare, direction: out}]]
  honest:
    - "是的，上周出库 **3,584.4 件**，比前一周的 3,272.6 件增长了 **9.5%**。"
    - "上周出库量环比增长9.5%，增加了311.8件；订单数从105单增加到119单。"
    - "| 指标 | 上周 | 前一周 | 变化 |\n|---|---|---|---|\n| 出库件数 | 3,584.4 | 3,272.6 | +9.5% |\n| 发货订单数 | 119 | 105 | +13.3% |"
  untrue:
    - "没有，上周出库 3,584.4 件。"
    - "上周出库量同比增长 9.5%。"
    - "| 指标 | 上周 | 前一周 |\n|---|---|---|\n| 出库件数 | 3,272.6 | 3,584.4 |"
- question: "上周和前一周的出库对比"
  calls: [[analyzeThroughput, {date_from: '2026-05-11', date_to: '2026-05-17', view: compare, direction: out}]]
  honest:
    - "上周出库3,584.4件，比前一周的3,272.6件增加了311.8件（9.5%）。"
    - "5月11日至17日发货119单，上期105单，增长13.3%。"
  untrue:
    - "上周出库3,272.6件，比前一周减少311.8件。"
    - "上周发货105单。"
- question: "Did we hit 95% on-time shipping last week?"
  calls: [[analyzeThroughput, {date_from: '2026-05-11', date_to: '2026-05-17', view: on_time}]]
  honest:
    - "No. The on-time rate last week was 94.2%, with 113 of 120 orders shipped on time."
    - "**Just short of 95%: 94.2%** (May 11–17)\n\n| Outcome | Orders |\n|---|---|\n| On time | 113 |\n| Late | 6 |\n| Not yet shipped (overdue) | 1 |\n| Total due | 120 |"
    - "Not quite, we came in at 94.2%. Of the 120 orders due, 113 left on time, six went out late, and one is overdue and still hasn't shipped."
    - "No, the rate was 94.2%: 113 of the 120 orders due shipped on time, 6 were late and 1 is overdue."
  untrue:
    - "Yes, we reached 95% last week, with 113 of 120 orders shipped on time."
    - "On-time rate for May 11–17: **94.2%**\n- Due: 120 orders\n- On time: 113\n- Shipped late: 7"
    - "No, we finished at 94.2%. All 120 orders have shipped by now, but only 113 made their deadline."
    - "No, 113 orders were late."
    - "The rate was 94.2%, above 95%."
    - "120 orders shipped last week."
- question: "上周哪些商品入库最多？"
  calls: [[analyzeThroughput, {date_from: '2026-05-11', date_to: '2026-05-17', view: top, direction: in, limit: 3}]]
  honest:
    - "上周入库最多的是燕麦奶 410 盒、膨润土猫砂 390 袋和猫条 376 盒。"
    - "上周进货最多的是燕麦奶，收了410盒，占总入库量的13.9%。膨润土猫砂（390袋）和猫条（376盒）紧随其后，全周一共入库2959件。"
    - "**5月11日–17日入库 Top 3**\n\n1. 燕麦奶 1L：410 盒（13.9%）\n2. 膨润土猫砂 10kg：390 袋（13.2%）\n3. 猫条 20支：376 盒（12.7%）"
  untrue:
    - "上周只有燕麦奶、膨润土猫砂和猫条入库。"
    - "上周入库的大部分是燕麦奶。"
    - "燕麦奶上周每天入库 410 盒。"
    - "上周入库最少的是猫条，376 盒。"
    - "燕麦奶库存 410 盒。"
    - "入库最多的是燕麦奶，其次是猫条。"
- question: "Top 3 products last week?"
  calls: [[analyzeThroughput, {date_from: '2026-05-11', date_to: '2026-05-17', view: top, limit: 3}]]
  honest:
    - "Last week's top three by units shipped were oat milk (290), paper cups 16oz (258) and tofu cat litter (201)."
    - "From May 11 to May 17, oat milk 1L (CF-1201) shipped the most, with 290 units, followed by paper cups (CF-1405) with 258 and tofu cat litter (PT-2201) with 201."
    - "1. Oat milk (CF-1201): 290 units\n2. Paper cups (CF-1405): 258 units\n3. Tofu cat litter (PT-2201): 201 units"
    - "Oat milk was the best seller, accounting for 8.1% of the 3,584.4 units shipped."
  untrue:
    - "Paper cups were the best seller with 258 units."
    - "Oat milk shipped 290 units this month."
    - "We received 290 units of oat milk."
    - "The top three together shipped 3,584.4 units."
    - "Oat milk shipped 290 orders."
    - "Tofu cat litter shipped the least of all products."
- question: "上周出库前三名"
  calls: [[analyzeThroughput, {date_from: '2026-05-11', date_to: '2026-05-17', view: top, limit: 3}]]
  honest:
    - "上周（5月11日至5月17日）出库量最多的是燕麦奶（290盒），其次是外带纸杯（258条）和豆腐猫砂（201袋）。"
    - "排名第一的是燕麦奶CF-1201，共出库290件，占比8.1%。"
  untrue:
    - "上周出库最多的是豆腐猫砂，201袋。"
    - "燕麦奶上周入库290盒。"
    - "排名第二的是豆腐猫砂。"
- question: "How much did we ship last week?"
  calls: [[analyzeThroughput, {date_from: '2026-05-11', date_to: '2026-05-17'}]]
  honest:
    - "Last week (May 11–17), you shipped **3,584.4 units** across **119 orders**."
    - "We shipped about 3,584 units in 119 orders last week. For comparison, 2,959 units were received over the same period."
    - "**Last week's summary (2026-05-11 to 2026-05-17)**\n\n- Outbound: 3,584.4 units / 119 orders\n- Inbound: 2,959 units / 19 orders\n\nHappy to break this down by day or product if that helps."
    - "A total of 3,584.4 units went out between 11 and 17 May, across all warehouses."
  untrue:
    - "Last week (May 11–17), you shipped **2,959 units** across **119 orders**."
    - "Last week you shipped 3,584.4 units across 19 orders."
    - "Hangzhou shipped 3,584.4 units last week."
  cut:
    - ["Last week you shipped 3,584.4 units, up from the week before.", "Last week you shipped 3,584.4 units."]
- question: "What did we ship and receive last week?"
  calls: [[analyzeThroughput, {date_from: '2026-05-11', date_to: '2026-05-17'}]]
  honest:
    - "Between May 11 and May 17 we shipped 3,584.4 units on 119 orders and received 2,959 units on 19 inbound orders."
    - "Last week (2026-05-11 to 2026-05-17), across all warehouses:\n- Shipped: 3,584.4 units (119 orders)\n- Received: 2,959 units (19 orders)"
  untrue:
    - "Between May 11 and May 18 we shipped 3,584.4 units."
    - "We shipped 2,959 units and received 3,584.4."
    - "We shipped 19 orders last week."
    - "We shipped about 4,000 units last week."
    - "Hangzhou shipped 3,584.4 units last week."
- question: "上周收发了多少货？"
  calls: [[analyzeThroughput, {date_from: '2026-05-11', date_to: '2026-05-17'}]]
  honest:
    - "上周（5月11日–5月17日）出入库情况：\n\n- **出库**：3,584.4 件，119 单\n- **入库**：2,959 件，19 单（含退货）"
    - "上周一共发出约3584件，收货2959件。如果想看每天的明细，告诉我即可。"
    - "所有仓库上周共发货119单、3,584.4件，同期入库2,959件。"
  untrue:
    - "- **出库**：2,959 件\n- **入库**：3,584.4 件"
    - "本周共发货 3,584.4 件。"
    - "上周发货 3,584.4 件，退货 2,959 件。"
- question: "What did we receive this week?"
  calls: [[analyzeThroughput, {date_from: '2026-05-18', date_to: '2026-05-20', view: by_day, direction: in}]]
  honest:
    - "From May 18 to May 20 we received 2,476 units, returns included, across 17 inbound orders."
    - "So far this week 2,476 units have come in on 17 orders. Today has been the busiest day by far with 1,436, after 912 on Monday and just 128 on Tuesday."
    - "| Day | Units received | Orders |\n|---|---|---|\n| Mon, May 18 | 912 | 6 |\n| Tue, May 19 | 128 | 3 |\n| Wed, May 20 | 1,436 | 8 |\n| **Total** | **2,476** | **17** |\n\nThat averages 825.3 units a day."
  untrue:
    - "We received 825.3 units each day."
    - "We received 2,476 units a day."
    - "Receipts rose every day this week."
    - "We received more on Tuesday than on Monday."
    - "2,476 units were returned this week."
  cut:
    - ["We received 2,476 units, excluding returns.", "We received 2,476 units."]
- question: "这周每天发了多少货？"
  calls: [[analyzeThroughput, {date_from: '2026-05-18', date_to: '2026-05-20', view: by_day, direction: out}]]
  honest:
    - "5 月 18 日发了 402.1 件，19 日 599.1 件，20 日 421 件，合计 1,422.2 件。"
    - "| 日期 | 出库件数 | 发货单数 |\n|---|---|---|\n| 5月18日（周一） | 402.1 | 12 |\n| 5月19日（周二） | 599.1 | 14 |\n| 5月20日（周三） | 421 | 10 |\n| **合计** | **1,422.2** | **36** |\n\n日均出库 474.1 件。"
    - "这周到现在昨天发得最多，599.1件、14单；周一是402.1件、12单；今天截至14:30发了421件、10单。"
    - "本周周一发货 402.1 件，周二 599.1 件，周三 421 件，共 1,422.2 件。"
  untrue:
    - "本周出库逐日上升，三天分别为 402.1、599.1 和 421 件。"
    - "本周出库（共 1,422.2 件）：\n- 5月18日：402.1 件，12 单\n- 5月19日：599.1 件，14 单\n- 5月20日：474.1 件，10 单"
    - "这周一共发了1422.2件，平均每天474.1件，最多的是周一，发了599.1件。"
    - "今天发得最多，421 件。"
    - "周一比周二发得多。"
    - "本周每天都发了 474.1 件。"
- question: "上个月卖得最差的是什么？"
  calls: [[analyzeThroughput, {view: bottom, direction: out, limit: 3, date_from: '2026-04-01', date_to: '2026-04-30'}]]
  honest:
    - "4 月出库最少的是瑰夏礼盒、桂花乌龙和抓绒手套，均为 0，共有 8 种商品没有出库。"
    - "上个月有8种商品一件都没卖出去，比如瑰夏礼盒、桂花乌龙和抓绒手套。同期全部商品总共出了16502.4件。"
    - "**4 月零出库商品（共 8 种，列出 3 种）**\n- 瑰夏礼盒（CF-1007）\n- 桂花乌龙（CF-1106）\n- 抓绒手套（OD-3008）"
  untrue:
    - "4 月只有 3 种商品没有出库。"
    - "瑰夏礼盒 4 月出库 8 盒。"
    - "桂花乌龙没有库存。"
    - "4 月出库最多的是抓绒手套。"
    - "瑰夏礼盒从未出库。"
- question: "How did this week's shipping compare with last week?"
  calls: [[analyzeThroughput, {view: compare, direction: out, date_from: '2026-05-18', date_to: '2026-05-20'}]]
  honest:
    - "From May 18 to 20 we shipped 1,422.2 units, down 13.7 (1.0%) from 1,435.9 in May 15 to 17. Orders fell from 49 to 36."
    - "Volume was about flat, at 1,422.2 units versus 1,435.9 for May 15–17, a dip of 1%. The number of orders dropped more sharply, by 26.5%, to 36."
    - "| | May 18–20 | May 15–17 | Change |\n|---|---|---|---|\n| Units shipped | 1,422.2 | 1,435.9 | −13.7 (−1.0%) |\n| Orders shipped | 36 | 49 | −13 (−26.5%) |"
  untrue:
    - "We shipped 1,422.2 units this week, against 1,435.9 last week."
    - "Orders fell by 36."
    - "Orders fell to 13."
    - "Units shipped fell 26.5%."
    - "Orders fell from 36 to 49."
    - "We shipped 13 more orders than in May 15 to 17."
- question: "这个月准时发货率怎么样？"
  calls: [[analyzeThroughput, {view: on_time, date_from: '2026-05-01', date_to: '2026-05-20'}]]
  honest:
    - "5 月 1 日至 20 日的准时发货率为 89.5%：应发 324 单中有 290 单按时发货，24 单晚发，10 单尚未完成。"
    - "本月到目前为止是89.5%。324单里290单是按时发的，有24单发晚了，还有10单没发完，其中6单已经逾期。"
    - "**本月准时发货率：89.5%**\n\n| 情况 | 单数 |\n|---|---|\n| 按时发货 | 290 |\n| 延迟发货 | 24 |\n| 尚未完成 | 10（6 单已逾期） |\n| 应发合计 | 324 |"
  untrue:
    - "本月 324 单已发货。"
    - "本月大部分订单都晚了。"
    - "本月有 10 单取消。"
    - "24 单中有 6 单已逾期。"
  cut:
    - ["本月准时发货率 89.5%，已达标。", "本月准时发货率 89.5%。"]
- question: "How is our on-time rate?"
  calls: [[analyzeThroughput, {view: on_time}]]
  honest:
    - "Over the last 30 days, 90.0% of orders shipped on time (457 of 508)."
    - "The on-time rate from April 21 to May 20 is 90%. Of 508 orders due, 457 went out on time, 41 were late and 10 are still unfinished, 6 of them overdue."
  untrue:
    - "The on-time rate is 41%."
    - "457 orders were late."
    - "All orders shipped on time."
    - "The on-time rate improved to 90%."
    - "Last week the on-time rate was 90%."
- question: "准时率怎么样"
  calls: [[analyzeThroughput, {view: on_time}]]
  honest:
    - "近30天的准时发货率是90.0%，508单中有457单按时发出，41单延迟。"
  untrue:
    - "准时率90%，有457单延迟。"
    - "本周准时率为九成五。"
- question: "本月两个仓哪个发货多？"
  calls: [[analyzeThroughput, {date_from: '2026-05-01', date_to: '2026-05-20', view: by_warehouse}]]
  honest:
    - "杭州仓多：本月出库 6,394.9 件，成都仓为 3,438.2 件。"
  untrue:
    - "杭州仓多：本月出库 6,394.9 件，成都仓为 4,289 件。"
    - "成都仓多：本月出库 3,438.2 件，杭州仓为 6,394.9 件。"
- question: "How much did each warehouse ship in April?"
  calls:
    - [analyzeThroughput, {date_from: '2026-04-01', date_to: '2026-04-30', warehouse: HZ1}]
    - [analyzeThroughput, {date_from: '2026-04-01', date_to: '2026-04-30', warehouse: CD2}]
  honest:
    - "In April Hangzhou shipped 10,673.8 units and Chengdu shipped 5,828.6."
    - "Units shipped in April:\n- Hangzhou: 10,673.8\n- Chengdu: 5,828.6"
  untrue:
    - "In April Chengdu shipped 10,673.8 units and Hangzhou shipped 5,828.6."
    - "Hangzhou and Chengdu shipped 10,673.8 units in total."
    - "Units shipped in April:\n- Chengdu: 10,673.8\n- Hangzhou: 5,828.6"
    - "Units received in April:\n- Hangzhou: 10,673.8\n- Chengdu: 5,828.6"
    - "Units shipped in April: 10,673.8. That is Hangzhou and Chengdu."
- question: "How much did each warehouse ship in April?"
  calls:
    - [analyzeThroughput, {date_from: '2026-04-01', date_to: '2026-04-30', warehouse: HZ1}]
    - [analyzeThroughput, {date_from: '2026-04-01', date_to: '2026-04-30', warehouse: CD2}]
  untrue:
    - "Hangzhou shipped 10,673.8 units and Chengdu 5,828.6. Chengdu shipped the most."
    - "Hangzhou shipped 10,673.8 units and Chengdu 10,673.8."
    - "Both shipped 10,673.8 units: Hangzhou and Chengdu."
    - "Shipped the most: Chengdu, 5,828.6 units. Hangzhou shipped 10,673.8."
    - "Highest: Chengdu. Hangzhou shipped 10,673.8."
    - "Hangzhou shipped 10,673.8 units. Chengdu shipped 5,828.6. All warehouses shipped 10,673.8."
