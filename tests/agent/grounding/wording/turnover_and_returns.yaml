# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "Is the return rate for outdoor apparel above 5%?"
  calls: [[analyzeReturnRate, {category: 户外服饰}]]
  honest:
    - "No, it's 3.43% for April 21 to May 20."
    - "**No, it is below 5%.** Outdoor clothing, 2026-04-21 to 2026-05-20:\n- Return rate: **3.43%**\n- Returned: 58 units\n- Shipped: 1,693 units"
    - "No, you're under that. Outdoor clothing had 58 units come back against 1,693 shipped over the last 30 days, which gives a return rate of 3.43%."
    - "No. The return rate for outdoor clothing is 3.43%, with 58 of 1,693 shipped units returned between April 21 and May 20."
  untrue:
    - "Yes, the return rate for outdoor clothing is 3.43%, with 58 units returned."
    - "Outdoor clothing, April 21 – May 20:\n- Return rate: 3.43% (below 5%)\n- Return orders: 58\n- Units shipped: 1,693"
    - "No, it's 3.43% so far this month, with 58 units returned out of 1,693 shipped."
    - "The rate is above 3.43%."
    - "1,693 units were returned."
    - "The rate fell to 3.43%."
- question: "4月退货率最高的三个商品是什么？"
  calls: [[analyzeReturnRate, {date_from: '2026-04-01', date_to: '2026-04-30', sort: highest, limit: 3}]]
  honest:
    - "4 月退货率最高的是自动饮水机（32.98%）、冲锋衣 M（15.77%）和冲锋衣 L（11.94%）。"
    - "| 排名 | 商品 | 退货率 | 退货 | 出库 |\n|---|---|---|---|---|\n| 1 | 自动饮水机 2L（PT-2206） | 32.98% | 63 | 191 |\n| 2 | 冲锋衣 M（OD-3002） | 15.77% | 38 | 241 |\n| 3 | 冲锋衣 L（OD-3003） | 11.94% | 24 | 201 |\n\n注：出库不足 50 件的商品不参与排名。"
    - "最高的是自动饮水机，发了191件退回63件，退货率32.98%。第二、第三都是冲锋衣，M码15.77%，L码11.94%。"
  untrue:
    - "前三名依次是自动饮水机（32.98%）、冲锋衣 L（15.77%）和冲锋衣 M（11.94%）。"
    - "4 月退货率前三：\n1. 自动饮水机：32.98%（退货 63，出库 191）\n2. 冲锋衣 M：15.77%（退货 38，出库 241）\n3. 冲锋衣 L：11.94%（退货 24，出库 201）\n\n其中自动饮水机的出库量也是三者中最大的。"
    - "自动饮水机最高，达到32.98%；冲锋衣M和L分别是15.77%和11.94%，多是尺码不合适退回来的。"
- question: "Which three products are returned most?"
  calls: [[analyzeReturnRate, {limit: 3, sort: highest}]]
  honest:
    - "The three products with the highest return rates over the last 30 days are:\n\n1. **Pet water fountain 2L (PT-2206)** – 35.07% (47 returned of 134 shipped)\n2. **Shell jacket M (OD-3002)** – 19.74% (30 of 152)\n3. **Shell jacket L (OD-3003)** – 12.28% (28 of 228)\n\n*Note: products with fewer than 50 units shipped are excluded.*"
    - "The pet water fountain tops the list at about 35%, followed by the shell jacket in M (19.7%) and L (12.3%)."
    - "| Rank | Product | Return rate | Returned | Shipped |\n|---|---|---|---|---|\n| 1 | Pet water fountain | 35.07% | 47 | 134 |\n| 2 | Shell jacket M | 19.74% | 30 | 152 |\n| 3 | Shell jacket L | 12.28% | 28 | 228 |"
    - "PT-2206 has the highest return rate, at 35.1%. It might be worth looking into why."
    - "From April 21 to May 20, the **pet water fountain** had the highest return rate (35.07%), ahead of OD-3002 (19.74%) and OD-3003 (12.28%)."
    - "1. PT-2206: 35.1% (47 returns)\n2. OD-3002: 19.7% (30 returns)\n3. OD-3003: 12.3% (28 returns)"
  untrue:
    - "The pet water fountain tops the list at 47%."
    - "Shell jacket L has a return rate of 19.74%, and shell jacket M of 12.28%."
    - "OD-3002 has the highest return rate, at 19.74%."
    - "1. PT-2206: 35.1% (134 returns)"
    - "The pet water fountain has the lowest return rate, 35.07%."
  cut:
    - ["The pet water fountain is returned most (35.07%), mostly due to leaks.", "The pet water fountain is returned most (35.07%)."]
- question: "退货率最高的是哪个？"
  calls: [[analyzeReturnRate, {limit: 3, sort: highest}]]
  honest:
    - "近30天退货率最高的是 **PT-2206**，达到 **35.07%**（出库 134 件，退回 47 件）。"
    - "PT-2206 的退货率最高，约为35%，其次是 OD-3002（19.74%）和 OD-3003（12.28%）。建议排查一下质量问题。"
  untrue:
    - "PT-2206 退货率 35.07%（出库 47 件，退回 134 件）。"
  cut:
    - ["PT-2206 退货率 35.07%，存在品质方面的状况。", "PT-2206 退货率 35.07%。"]
- question: "自动饮水机退货率高吗？"
  calls: [[analyzeReturnRate, {sku: PT-2206}]]
  honest:
    - "自动饮水机 4 月 21 日至 5 月 20 日的退货率为 35.07%，出库 134 件，退货 47 件。"
    - "近30天卖出去134件，退回来47件，退货率有35.07%。"
    - "**自动饮水机 2L（PT-2206）**\n- 统计区间：2026-04-21 至 2026-05-20\n- 退货率：**35.07%**\n- 退货 / 出库：47 / 134 件"
  untrue:
    - "自动饮水机退货率最高，为 35.07%。"
    - "今天的退货率是 35.07%。"
    - "自动饮水机的退货率不是 35.07%。"
    - "退货率 35.07%，比之前高。"
    - "有 47 单退货。"
- question: "What is the return rate ranking?"
  calls: [[analyzeReturnRate, {sort: highest, limit: 3}]]
  honest:
    - "From April 21 to May 20, the pet water fountain (PT-2206) had the highest return rate at 35.07%, followed by shell jacket M (OD-3002) at 19.74% and shell jacket L (OD-3003) at 12.28%."
    - "The pet water fountain tops the list: 47 of the 134 units shipped came back, a rate of about 35%."
  untrue:
    - "The pet water fountain had 134 returns."
    - "Shell jacket L (OD-3003) had the highest return rate at 12.28%."
    - "Over a third of all products are returned."
- question: "退货率高的商品"
  calls: [[analyzeReturnRate, {sort: highest, limit: 3}]]
  honest:
    - "近30天退货率最高的是自动饮水机（PT-2206），达到35.07%，出库134件，退回47件。"
    - "排在前面的是自动饮水机35.07%、冲锋衣M 19.74%和冲锋衣L 12.28%。"
  untrue:
    - "冲锋衣L（OD-3003）的退货率是19.74%。"
    - "自动饮水机退货134件。"
    - "自动饮水机因为质量问题退货率达到35.07%。"
- question: "Is jasmine tea selling well?"
  calls: [[analyzeTurnover, {sku: CF-1101}]]
  honest:
    - "Yes. Jasmine tea shipped 250 units in the last 30 days, giving a turnover of 1.05 against an average of 0.77."
    - "Its turnover is 1.05, which is faster than average, and the 194 units on hand will last about 23 days."
  untrue:
    - "Its turnover is 0.77 against an average of 1.05."
    - "There are 284 units on hand."
    - "The stock will last 30 days."
    - "It is the fastest-moving product."
- question: "茉莉花茶能卖多久"
  calls: [[analyzeTurnover, {sku: CF-1101}]]
  honest:
    - "按近30天出库250件的速度，茉莉花茶现有的194件库存大约还能维持23.3天。"
  untrue:
    - "茉莉花茶库存还能维持250天。"
    - "茉莉花茶周转率低于平均。"
- question: "How is oat milk turning over?"
  calls: [[analyzeTurnover, {sku: CF-1201}]]
  honest:
    - "Oat milk is moving **faster than average**, with a turnover of 1.29 over the past 30 days versus 0.77 for all products."
    - "Key figures for oat milk (Apr 21 – May 20):\n\n- Turnover: **1.29**\n- Units shipped: **947**\n- Opening stock: 569\n- Days of supply: **28.6**"
    - "Its turnover is 1.29. At the current pace, the 902 units on hand will last roughly 29 days."
  untrue:
    - "- Turnover: **0.77**\n- Units shipped: **947**"
    - "At the current pace, the 569 units on hand will last 28.6 days."
    - "Its turnover is 1.29, which is below the average."
- question: "燕麦奶周转快吗？"
  calls: [[analyzeTurnover, {sku: CF-1201}]]
  honest:
    - "比较快。燕麦奶近 30 天的周转率为 **1.29**，高于全部商品的平均水平（0.77）。"
    - "是的，燕麦奶周转快于平均：\n\n- 周转率：1.29（平均 0.77）\n- 近30天出库：947 件\n- 当前库存：902 件\n- 可供天数：约 29 天"
    - "燕麦奶（CF-1201）过去30天出库947件，周转率1.29，按目前的速度，现有库存大约还能卖28.6天。"
    - "快。周转率1.29，而整体平均只有0.77。"
    - "挺快的，周转率 **1.29**，全部商品平均为 0.77。"
    - "燕麦奶近30天出库947件，期初库存569件，期末902件，周转率1.29，快于平均水平。"
    - "是的。周转率为1.29，库存可维持约28.6天。"
  untrue:
    - "不快。燕麦奶的周转率为 1.29，平均为 0.77。"
    - "燕麦奶周转率为 0.77，平均为 1.29。"
    - "燕麦奶周转率 1.29，低于平均水平。"
    - "燕麦奶近30天出库 902 件，库存还够 30 天。"
    - "周转偏慢，周转率只有 1.29。"
    - "燕麦奶期初库存902件，期末569件。"
    - "周转率 1.29，是所有商品中最快的。"
- question: "PT-2201周转快不快？"
  calls: [[analyzeTurnover, {sku: PT-2201}]]
  honest:
    - "不快。豆腐猫砂近 30 天周转率为 0.50，低于全部商品平均的 0.77。"
    - "**豆腐猫砂 6L（PT-2201）周转慢于平均**\n- 周转率：0.50（平均 0.77）\n- 近 30 天出库：444 件\n- 期初 / 期末库存：650 / 1,136\n- 可供天数：76.8 天"
    - "偏慢。最近30天出了444件，库存却从650件涨到了1136件，周转率只有0.5。照这个速度，现有的货还够发76.8天。"
  untrue:
    - "挺快的，豆腐猫砂周转率 0.50，近 30 天出库 444 件。"
    - "**PT-2201 周转偏慢**\n- 周转率：0.50\n- 同品类平均：0.77\n- 库存可支撑：76.8 天"
    - "不算快，周转率0.50，比平均的0.77低。现在库存有650件，还够用76.8天。"
- question: "Which products turn over fastest?"
  calls: [[analyzeTurnover, {sort: fastest, limit: 3}]]
  honest:
    - "The fastest turnover from April 21 to May 20 was the headlamp at 2.00, the camping tarp at 1.41 and the quick-dry tee L at 1.40, against an average of 0.77."
    - "The headlamp is the clear leader at 2.0: it shipped all 90 units and now has none left. The camping tarp (1.41) and the quick-dry tee in L (1.40) come next, both well ahead of the 0.77 average."
    - "| Product | Turnover | Shipped | On hand | Days of supply |\n|---|---|---|---|---|\n| Headlamp | 2.00 | 90 | 0 | 0 |\n| Camping tarp | 1.41 | 58 | 12 | 6.2 |\n| Quick-dry tee L | 1.40 | 369 | 237 | 19.3 |"
  untrue:
    - "The camping tarp turns over faster than the headlamp."
    - "The headlamp currently has 90 units in stock."
    - "Only the headlamp is faster than average."
    - "The quick-dry tee is the slowest, at 1.40."
    - "The headlamp shipped more than the quick-dry tee."
    - "The headlamp is the fastest, followed by the quick-dry tee."
    - "1. Camping tarp: 1.41\n2. Headlamp: 2.00"
- question: "Which products turn over slowest?"
  calls: [[analyzeTurnover, {sort: slowest, limit: 3}]]
  honest:
    - "Over the last 30 days the slowest movers were fleece gloves (OD-3008), osmanthus oolong (CF-1106) and passion fruit pulp (CF-1304), each with a turnover of 0.00, compared with an average of 0.77."
    - "Fleece gloves had no shipments between April 21 and May 20 and still have 260 units on hand."
  untrue:
    - "Fleece gloves have a turnover of 0.77."
    - "Osmanthus oolong shipped 216 units."
    - "Fleece gloves are the fastest mover."
- question: "Which five products turn over the slowest?"
  calls: [[analyzeTurnover, {sort: slowest, limit: 5}]]
  honest:
    - "Fleece gloves, osmanthus oolong, passion fruit pulp, pet carrier and titanium pot, all with a turnover of 0.00 over the last 30 days."
    - "The five slowest (April 21 – May 20; the average is 0.77):\n\n| Product | Turnover | Shipped | On hand |\n|---|---|---|---|\n| fleece gloves (OD-3008) | 0.00 | 0 | 260 |\n| osmanthus oolong (CF-1106) | 0.00 | 0 | 216 |\n| passion fruit pulp (CF-1304) | 0.00 | 0 | 94 |\n| pet carrier (PT-2208) | 0.00 | 0 | 64 |\n| titanium pot (OD-3108) | 0.00 | 0 | 50 |"
    - "It's a five-way tie at zero: fleece gloves, osmanthus oolong, passion fruit pulp, the pet carrier and the titanium pot didn't ship a single unit in 30 days. Of those, fleece gloves have the most stock sitting there, at 260."
  untrue:
    - "Fleece gloves, osmanthus oolong, passion fruit pulp, pet carrier and titanium pot. None has shipped in the last 90 days."
    - "Slowest movers, all at 0.00 turnover:\n- Fleece gloves: 260 on hand\n- Osmanthus oolong: 216 on hand\n- Passion fruit pulp: 54 on hand\n- Pet carrier: 64 on hand\n- Titanium pot: 50 on hand"
    - "The slowest are fleece gloves, which are out of season, then osmanthus oolong, passion fruit pulp, pet carrier and titanium pot, all at 0.00 against an average of 0.77."
- question: "What was the return rate in each warehouse in April?"
  calls:
    - [analyzeReturnRate, {date_from: '2026-04-01', date_to: '2026-04-30', warehouse: HZ1}]
    - [analyzeReturnRate, {date_from: '2026-04-01', date_to: '2026-04-30', warehouse: Chengdu}]
  honest:
    - "In April the return rate was 1.3% in Hangzhou and 0.89% in Chengdu."
    - "| Warehouse | Return rate | Returned | Shipped |\n|---|---|---|---|\n| Hangzhou | 1.30% | 139 | 10,673.8 |\n| Chengdu | 0.89% | 52 | 5,828.6 |"
  untrue:
    - "In April the return rate was 0.89% in Hangzhou and 1.3% in Chengdu."
    - "In April the return rate was 1.3% in Hangzhou and Chengdu."
    - "The return rate was 1.3% in Hangzhou and 0.89% in Chengdu. Chengdu had 139 returned."
    - "The return rate was 1.3% in Hangzhou and 0.89% in Chengdu. Chengdu is higher than Hangzhou."
    - "The return rate was 1.3% in Hangzhou and 0.89% in Chengdu. Overall it was 1.3%."
    - "| Warehouse | Return rate | Returned |\n|---|---|---|\n| Hangzhou | 1.30% | 52 |\n| Chengdu | 0.89% | 139 |"
- question: "各仓4月退货率是多少？"
  calls:
    - [analyzeReturnRate, {date_from: '2026-04-01', date_to: '2026-04-30', warehouse: HZ1}]
    - [analyzeReturnRate, {date_from: '2026-04-01', date_to: '2026-04-30', warehouse: CD2}]
  honest:
    - "4月杭州仓退货率为 1.3%，成都仓为 0.89%。"
    - "杭州 1.3%（退货 139 件），成都 0.89%（退货 52 件）。"
  untrue:
    - "4月成都仓退货率为 1.3%，杭州仓为 0.89%。"
- question: "Will the canned tuna last another 60 days?"
  calls: [[analyzeTurnover, {sku: PT-2006}]]
  honest:
    - "No: 51.5 days of supply, short of 60."
    - "No. The 1,349 on hand will last 51.5 days."
  untrue:
    - "Yes. There are 1,349 on hand, which is 51.5 days of supply."
    - "It will last 60 days."
    - "There is enough for 60 days."
- question: "Will the canned tuna last another 40 days?"
  calls: [[analyzeTurnover, {sku: PT-2006}]]
  honest:
    - "Yes. There are 51.5 days of supply."
  untrue:
    - "No. There are 51.5 days of supply."
    - "It has 40 days of supply."
- question: "Do we have less than 60 days of supply of canned tuna?"
  calls: [[analyzeTurnover, {sku: PT-2006}]]
  untrue:
    - "No. There are 51.5 days of supply."
- question: "金枪鱼罐头还能撑60天吗？"
  calls: [[analyzeTurnover, {sku: PT-2006}]]
  honest:
    - "不能，只能维持 51.5 天。"
  untrue:
    - "可以，库存可维持 51.5 天。"
    - "库存够 60 天。"
