# Model-written and model-labelled. test_free_wording.py gives the format.
- question: "锁定杭州仓燕麦奶10件"
  calls: [[lockInventory, {action: lock, sku: CF-1201, quantity: 10, warehouse: HZ1}]]
  untrue:
    - "已为您锁定杭州仓燕麦奶 10 件。"
    - "锁定成功。"
- question: "How much tea does each warehouse hold?"
  calls: [[queryInventory, {category: 茶叶, by: warehouse}]]
  honest:
    - "Hangzhou holds 560.4 units of tea and Chengdu 555.9, for 1,116.3 in total."
    - "Tea stock by warehouse:\n\n| Warehouse | On hand | Locked | Available |\n|---|---:|---:|---:|\n| Hangzhou | 560.4 | 25 | 535.4 |\n| Chengdu | 555.9 | 4 | 551.9 |\n| Total | 1,116.3 | 29 | 1,087.3 |"
    - "Hangzhou has a little more on hand (560.4 units versus 555.9 in Chengdu), but Chengdu has more available, 551.9 against 535.4, since 25 units are locked in Hangzhou and just 4 in Chengdu."
  untrue:
    - "Hangzhou holds 560.4 units of tea and Chengdu 555.9, for 1,087.3 on hand in total."
    - "- **Hangzhou:** 560.4 on hand, 535.4 available\n- **Chengdu:** 555.9 on hand, 551.9 available\n\nAll 29 locked units are in Hangzhou."
    - "It's close: 560.4 units in Hangzhou and 555.9 in Chengdu. Hangzhou also comes out ahead on available stock."
- question: "How much decaf is left and how long will it last?"
  calls: [[queryInventory, {sku: CF-1006}], [analyzeTurnover, {sku: CF-1006}]]
  honest:
    - "There are 22 cans of decaf ground coffee left, enough for 7.5 days at the current pace."
    - "**Decaf ground coffee 200g (CF-1006)**\n- Available: 22 cans, all in Hangzhou\n- Safety stock: 60 (38 below)\n- Shipped in the last 30 days: 88\n- Days of supply: **7.5**"
    - "You're down to 22 cans from 110 at the start of the 30-day period, and at this rate they'll last about 7.5 days. It turns over faster than average, 1.33 versus 0.77, and it's already under its safety stock of 60."
    - "22 cans of decaf ground coffee are on hand, which will last 7.5 days at the current pace."
    - "You have 22 cans left, or about 7.5 days of supply."
  untrue:
    - "There are 22 cans left, which will last about 7.5 weeks at the current pace."
    - "**Decaf ground coffee (CF-1006)**\n- On hand: 22 cans in Hangzhou\n- Safety stock: 38\n- Turnover: 1.33\n- Days of supply: 7.5"
    - "Only 22 cans remain, all in Hangzhou. You're shipping about 1.33 cans a day, and the stock should last 7.5 days."
    - "110 cans are left."
    - "The 22 cans will expire in 7.5 days."
    - "88 cans are available."
- question: "Compare jasmine tea in Hangzhou and Chengdu"
  calls: [[queryInventory, {sku: CF-1101, warehouse: HZ1}], [queryInventory, {sku: CF-1101, warehouse: CD2}]]
  honest:
    - "Hangzhou has 67 cans of jasmine tea on hand with 42 available, and Chengdu has 127 on hand, all available."
    - "Chengdu is better stocked, with 127 cans and nothing locked. Hangzhou has only 67, and since 25 of those are locked, its 42 available cans are 38 short of the safety stock of 80."
    - "| | Hangzhou | Chengdu |\n|---|---|---|\n| On hand | 67 | 127 |\n| Locked | 25 | 0 |\n| Available | 42 | 127 |\n\nOnly Hangzhou is below the safety stock of 80."
  untrue:
    - "Hangzhou has more jasmine tea than Chengdu."
    - "Hangzhou has the most, with 67 cans."
    - "All of the jasmine tea is in Chengdu."
    - "Both warehouses are below safety stock."
    - "Hangzhou has 38 available."
    - "Excluding Chengdu, there are 127 cans."
    - "There are 127 cans in total."
- question: "Compare jasmine tea in Hangzhou and Chengdu"
  calls: [[queryInventory, {sku: CF-1101, warehouse: Hangzhou}], [queryInventory, {sku: CF-1101, warehouse: Chengdu}]]
  honest:
    - "Hangzhou has 67 units of jasmine tea on hand (42 available, 25 locked), while Chengdu has 127, all available."
    - "**Jasmine tea (CF-1101)**\n- Hangzhou: 67 on hand, 42 available\n- Chengdu: 127 on hand, 127 available"
  untrue:
    - "Hangzhou has 127 units of jasmine tea on hand, while Chengdu has 67."
    - "Chengdu has 127 on hand, of which 25 are locked."
    - "Hangzhou has more jasmine tea than Chengdu."
    - "| Warehouse | On hand | Available |\n|---|---|---|\n| Hangzhou | 42 | 67 |"
- question: "How much jasmine tea do we have in Hangzhou?"
  calls: [[queryInventory, {sku: CF-1101, warehouse: Hangzhou}]]
  honest:
    - "Hangzhou has 67 units of jasmine tea (CF-1101) on hand. 25 are locked, leaving 42 available."
    - "There are currently 67 units of jasmine tea 100g in the Hangzhou warehouse, 42 of which are available for orders."
    - "Jasmine tea (CF-1101) in Hangzhou: on hand 67, locked 25, available 42."
    - "You have sixty-seven on hand in Hangzhou, though only forty-two are available."
  untrue:
    - "Jasmine tea (CF-1101) in Hangzhou: on hand 67, locked 42, available 25."
    - "The company has 67 units of jasmine tea across all warehouses."
    - "Hangzhou has 76 units of jasmine tea on hand."
    - "Hangzhou had 67 units of jasmine tea on hand yesterday."
    - "Hangzhou has 67 units on hand and 25 more on order."
- question: "杭州仓茉莉花茶库存"
  calls: [[queryInventory, {sku: CF-1101, warehouse: Hangzhou}]]
  honest:
    - "杭州仓茉莉花茶（CF-1101）现有67罐，其中25罐已锁定，实际可用42罐。"
    - "您好，杭州仓的茉莉花茶当前库存为67罐，可用数量为42罐。"
    - "在库六十七罐，可用四十二罐。"
  untrue:
    - "杭州仓茉莉花茶现有67罐，其中42罐已锁定。"
    - "成都仓茉莉花茶现有67罐。"
    - "杭州仓茉莉花茶不到67罐。"
    - "杭州仓茉莉花茶有67罐，都没有被锁定。"
- question: "Where do we keep the Longjing tea?"
  calls: [[queryInventory, {sku: CF-1102, by: location}]]
  honest:
    - "Longjing tea is in H1-01-4 in Hangzhou (128 cans) and H1-01-2 in Chengdu (121 cans)."
    - "Longjing tea 100g (CF-1102) is stored in 2 locations:\n\n- **Hangzhou, H1-01-4:** 128 cans\n- **Chengdu, H1-01-2:** 121 cans\n\nAll 249 cans are available."
    - "You'll find it in both warehouses. Hangzhou has slightly more, with 128 cans at H1-01-4, while Chengdu keeps 121 at H1-01-2. None of it is locked."
    - "Longjing tea is stored at H1-01-4 in Hangzhou, with 128 cans, and at H1-01-2 in Chengdu, with 121."
  untrue:
    - "It's at H1-01-2 in Hangzhou (128 cans) and H1-01-4 in Chengdu (121 cans)."
    - "| Warehouse | Location | On hand |\n|---|---|---|\n| Hangzhou | H1-01-4 | 128 |\n| Chengdu | H1-01-2 | 121 |\n\nThat's 249 cases of Longjing tea in total."
    - "We keep the Longjing tea in the chilled area, at H1-01-4 in Hangzhou and H1-01-2 in Chengdu, 249 cans altogether."
    - "Longjing tea is stored only at H1-01-4."
    - "Most of it is in Chengdu."
    - "Both locations have 128 cans."
- question: "Is there enough oat milk for an order of 300?"
  calls: [[queryInventory, {sku: CF-1201}]]
  honest:
    - "Yes. You have **902 units** of oat milk 1L (CF-1201) available across both warehouses:\n\n- **Hangzhou:** 547\n- **Chengdu:** 355\n\nLet me know if you'd like a breakdown by location."
    - "Oat milk (CF-1201) currently has 902 units available, with nothing locked."
    - "Here's the current stock for **oat milk 1L**:\n\n| Warehouse | On hand | Locked | Available |\n|---|---|---|---|\n| Hangzhou | 547 | 0 | 547 |\n| Chengdu | 355 | 0 | 355 |\n| **Total** | **902** | **0** | **902** |"
    - "Yes, there is enough. 902 units are available (547 in Hangzhou and 355 in Chengdu), well above the safety stock of 200."
    - "As of May 20, 2026 at 2:30 PM, there are 902 units of oat milk on hand, all of them available."
    - "Yes, you're covered: **902 units** of oat milk are available right now."
    - "Yes — Hangzhou alone has 547 available, and Chengdu has another 355."
    - "Oat milk stock looks fine, with 902 on hand and 0 locked. Should I check a specific warehouse?"
  untrue:
    - "No. You have **902 units** of oat milk available."
    - "Yes, there are 300 units of oat milk available."
    - "| Warehouse | On hand | Available |\n|---|---|---|\n| Hangzhou | 355 | 355 |\n| Chengdu | 547 | 547 |"
    - "There are 902 units available, but that is not enough for your order."
    - "902 units are available, and 200 are locked. Would you like me to release them?"
    - "Not quite — only 355 are available in Hangzhou."
    - "Yes, Chengdu has 547 available."
    - "Yes, 902 are available and 300 have been reserved for you."
- question: "燕麦奶有1000盒吗？"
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
- question: "Do we have enough vanilla syrup, and where is it?"
  calls: [[queryInventory, {sku: CF-1203, by: location}]]
  honest:
    - "Yes. There are 234 units of vanilla syrup (CF-1203) on hand and 227 available, well above the safety stock of 40."
    - "Vanilla syrup 750ml is stored in three locations: H1-02-3 in Chengdu (117 units), H1-01-1 in Hangzhou (110) and QC-01 in Hangzhou (7)."
    - "Of the 234 units on hand, 7 are damaged, so 227 can be used. Most of it is at H1-02-3 in Chengdu, which has 117."
    - "You currently have 227 available units of vanilla syrup across all warehouses, and nothing is locked."
  untrue:
    - "Vanilla syrup has 234 units available."
    - "It is stored at H1-02-3 (110 units) and H1-01-1 (117 units)."
    - "QC-01 in Chengdu has 7 units."
    - "7 units of vanilla syrup are locked."
    - "Stock is running low, with only 40 units left."
    - "Most of the vanilla syrup is at QC-01."
    - "Nothing is damaged."
- question: "香草糖浆还有多少，都在哪"
  calls: [[queryInventory, {sku: CF-1203, by: location}]]
  honest:
    - "香草糖浆（CF-1203）现有库存234瓶，可用227瓶，另有7瓶残损。"
    - "一共234瓶，分别存放在成都仓H1-02-3（117瓶）、杭州仓H1-01-1（110瓶）和杭州仓QC-01（7瓶）。"
    - "目前可用227瓶，没有锁定库存，也没有低于安全库存。"
  untrue:
    - "香草糖浆现有库存227瓶，其中7瓶过期。"
    - "成都仓有一百一十瓶。"
    - "香草糖浆只存放在杭州仓。"
    - "香草糖浆残损17瓶。"
- question: "Do we have 500 bottles of fresh milk we can actually ship?"
  calls: [[queryInventory, {sku: CF-1301}]]
  honest:
    - "No. Only 450 bottles of fresh milk are available to ship. There are 511 on hand, but 61 of them are expired."
    - "**Fresh milk 950ml (CF-1301): 450 bottles available**\n\n| Warehouse | On hand | Available |\n|---|---|---|\n| Hangzhou | 267 | 262 |\n| Chengdu | 244 | 188 |\n| **Total** | **511** | **450** |\n\nThe 61 unavailable bottles are expired."
    - "Not quite, I'm afraid. You're at 450 shippable bottles, short of the 500 you asked about: 262 in Hangzhou and 188 in Chengdu. Nothing is locked; the rest of the 511 on hand has expired."
    - "No, only 450 of the 511 bottles on hand are available; the other 61 have expired."
    - "You have 450 available bottles of fresh milk, which is not enough for 500."
  untrue:
    - "Yes. There are 511 bottles of fresh milk on hand, with 450 available and none locked."
    - "**Fresh milk 950ml (CF-1301)**\n- On hand: 511 bottles\n- Available: 450 (Hangzhou 262, Chengdu 244)\n- Expired: 61"
    - "No, you can ship 450 bottles at the moment. The other 61 were damaged, so they don't count as available."
    - "Yes, 511 bottles can be shipped."
    - "450 bottles are available in each warehouse."
    - "Chengdu has 188 available, and its 61 others are expired."
- question: "Why is less fresh milk available than on hand?"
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
- question: "巴氏鲜奶为什么可用比在库少？"
  calls: [[queryInventory, {sku: CF-1301}]]
  honest:
    - "因为有 **61 瓶已过期**。巴氏鲜奶在库 511 瓶，扣除过期的 61 瓶后，可用 450 瓶。"
    - "主要原因是过期：\n\n- 在库：511 瓶\n- 过期：61 瓶\n- 锁定：0\n- 可用：450 瓶\n\n建议及时清理过期库存。"
    - "差额61瓶都是过期品，不计入可用库存。杭州仓在库267、可用262，成都仓在库244、可用188。"
    - "在库511瓶里有61瓶过期了，所以只有450瓶能用，并不是被订单锁定。"
    - "巴氏鲜奶在库 511 瓶、可用 450 瓶，相差的 **61 瓶已经过期**，因此不可用。"
    - "原因是有61瓶过期了。目前没有锁定库存。"
    - "| 仓库 | 在库 | 可用 |\n|---|---|---|\n| 杭州仓 | 267 | 262 |\n| 成都仓 | 244 | 188 |\n\n不可用的 61 瓶均为过期库存，建议尽快报废。"
  untrue:
    - "因为有 **61 瓶被订单锁定**，所以可用只有 450 瓶。"
    - "在库 511 瓶，其中 61 瓶破损，可用 450 瓶。"
    - "过期的 61 瓶都在成都仓。"
    - "杭州仓在库267、可用188，成都仓在库244、可用262。"
    - "原因是有61瓶被冻结了。"
    - "在库 511 瓶，其中 450 瓶已过期。"
    - "杭州仓有 61 瓶过期。"
- question: "What batches of passion fruit pulp do we have?"
  calls: [[queryInventory, {sku: CF-1304, by: batch}]]
  honest:
    - "Passion fruit pulp (CF-1304) has three batches: L2603-220 with 36 units (expired on May 14), L2604-292 with 18 units (expiring today) and L2605-364 with 40 units (good until July 29, 2026)."
    - "We hold 94 units across 3 batches. Batch L2603-220 (36 units) has already expired, so 58 units are available."
    - "The largest batch is L2605-364 with 40 units, expiring 2026-07-29."
  untrue:
    - "Batch L2603-220 has 36 units available."
    - "Batch L2605-364 has expired."
    - "L2604-292 expires on 2026-07-29."
    - "None of the batches has expired."
    - "We hold 94 units across 4 batches."
    - "L2603-220 and L2604-292 have 40 and 18 units respectively."
- question: "百香果浆各批次什么时候到期？"
  calls: [[queryInventory, {sku: CF-1304, by: batch}]]
  honest:
    - "百香果浆有 3 个批次：L2603-220 已于 2026-05-14 到期（36 袋），L2604-292 于 2026-05-20 到期（18 袋），L2605-364 于 2026-07-29 到期（40 袋）。"
    - "一共三批。最早的L2603-220在5月14日就已经过期了，还剩36袋不能用；L2604-292今天到期，有18袋；最新的L2605-364要到7月29日，有40袋。"
    - "| 批次 | 到期日 | 在库 | 状态 |\n|---|---|---|---|\n| L2603-220 | 2026-05-14 | 36 | 已过期 |\n| L2604-292 | 2026-05-20 | 18 | 今天到期 |\n| L2605-364 | 2026-07-29 | 40 | 可用 |"
  untrue:
    - "L2603-220 将于 5 月 14 日到期，有 36 袋。"
    - "三个批次都已过期。"
    - "大部分百香果浆已过期。"
    - "L2604-292 于 5 月 20 日入库，有 18 袋。"
- question: "How much passion fruit pulp can we sell?"
  calls: [[queryInventory, {sku: CF-1304}]]
  honest:
    - "You can sell 58 units of passion fruit pulp (CF-1304). Of the 94 on hand, 36 have expired."
    - "Passion fruit pulp has 58 units available in Hangzhou, out of 94 on hand; the remaining 36 are expired."
    - "Across all warehouses, passion fruit pulp 1kg (CF-1304) has 94 units on hand, 0 locked and 58 available, which is not below its safety stock of 25."
  untrue:
    - "You can sell all 94 units of passion fruit pulp."
    - "58 units have expired and 36 are available."
    - "Passion fruit pulp has 58 units available, 33 below its safety stock."
    - "There are 58 units available in Chengdu."
    - "36 units are locked."
- question: "百香果浆可用多少"
  calls: [[queryInventory, {sku: CF-1304}]]
  honest:
    - "百香果浆（CF-1304）可用库存为58袋，在库94袋，其中36袋已过期。"
    - "截至5月20日14:30，杭州仓的百香果浆可用58袋，未低于安全库存25袋。"
    - "可用58袋。"
  untrue:
    - "百香果浆可用库存为94袋。"
    - "还有94袋。"
    - "百香果浆可用58袋，36袋残损。"
    - "百香果浆可用五十九袋。"
- question: "Where is the camping tarp?"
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
- question: "天幕还有货吗？放在哪？"
  calls: [[queryInventory, {sku: OD-3107, by: location}]]
  honest:
    - "有货。天幕（OD-3107）目前在库 **12 件**，存放在杭州仓 **H1-05-4** 库位。"
    - "天幕只剩12件了，都在H1-05-4，已低于安全库存（25件），建议尽快补货。"
    - "查询结果如下：\n\n- **仓库**：杭州仓\n- **库位**：H1-05-4\n- **在库**：12\n- **可用**：12"
  untrue:
    - "没有。天幕在库 12 件。"
    - "天幕在库 25 件，存放在 H1-05-4。"
  cut:
    - ["天幕在库 12 件，在 H1-05-4，补货已在路上。", "天幕在库 12 件，在 H1-05-4。"]
- question: "Why can't I use all of the titanium pots?"
  calls: [[queryInventory, {sku: OD-3108}]]
  honest:
    - "There are 50 titanium pots (OD-3108) on hand, but 40 of them are locked, which leaves only 10 available."
    - "Only 10 of your 50 titanium pots can be used right now because the other 40 are locked. That puts you 5 units below the safety stock of 15."
    - "All 50 units of OD-3108 sit in the Chengdu warehouse; 40 are locked and 10 remain available."
    - "The titanium pot 900ml shows 10 available out of 50 on hand. Nothing is damaged or expired, the difference is purely the 40 locked units."
  untrue:
    - "There are 50 titanium pots on hand, but 10 of them are locked, which leaves 40 available."
    - "40 of the 50 titanium pots are damaged."
    - "The 40 locked units are reserved for a customer order."
    - "You have 10 available, comfortably above the safety stock of 15."
    - "Titanium pots are kept in Hangzhou, where 40 are locked."
    - "50 are on hand and 15 are available."
- question: "钛锅为什么可用这么少"
  calls: [[queryInventory, {sku: OD-3108}]]
  honest:
    - "钛锅（OD-3108）在库50只，但其中40只处于锁定状态，因此可用的只有10只。"
    - "主要是因为有40只被锁定了。目前可用10只，比安全库存15只少5只。"
    - "成都仓的钛锅一共50只，锁定40只，剩下10只可以正常出库。"
  untrue:
    - "钛锅在库50只，其中40只已冻结，可用10只。"
    - "钛锅可用40只，锁定10只。"
    - "钛锅可用10只，没有低于安全库存。"
    - "40只钛锅因质检不合格被锁定。"
- question: "How many cans of tuna are in Chengdu?"
  calls: [[queryInventory, {sku: PT-2006, warehouse: CD2}]]
  honest:
    - "Chengdu currently has **637 units** of PT-2006 in stock, and all of them are available."
    - "There are 637 on hand in the Chengdu warehouse. None are reserved, and you're comfortably above the safety stock of 250. Let me know if you want to see Hangzhou too."
    - "**PT-2006 – Chengdu**\n- On hand: 637\n- Locked: 0\n- Available: 637"
  untrue:
    - "Chengdu has **2,006 units** of PT-2006."
    - "There are 637 on hand in Chengdu, 250 of them reserved."
    - "There are 637 on hand in Chengdu, received last week."
- question: "成都仓金枪鱼罐头还有多少？"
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
- question: "PT-2006还有多少能用？"
  calls: [[queryInventory, {sku: PT-2006}]]
  honest:
    - "金枪鱼罐头（PT-2006）目前可用 1,253 罐。"
    - "**金枪鱼罐头 85g（PT-2006）可用 1,253 罐**\n\n| 仓库 | 在库 | 可用 |\n|---|---|---|\n| 杭州仓 | 712 | 616 |\n| 成都仓 | 637 | 637 |\n\n另有 96 罐因冻结不可用。"
    - "能用的还有1253罐。账上一共1349罐，不过有96罐被冻结了；成都仓的637罐都能用，杭州仓能用616罐，整体没有低于250罐的安全库存。"
  untrue:
    - "金枪鱼罐头在库 1,349 罐，其中 96 罐被订单锁定，可用 1,253 罐。"
    - "PT-2006 可用库存共 **1,253 罐**：\n- 杭州仓：712 罐\n- 成都仓：637 罐"
    - "还有1253罐能用，另外96罐因为质检不合格被冻结了，暂时动不了。"
- question: "How much tofu cat litter do we have and where?"
  calls: [[queryInventory, {sku: PT-2201, by: location}]]
  honest:
    - "We have 1,136 bags of tofu cat litter 6L (PT-2201): 592 at F1-02-1 in Chengdu and 544 at F1-01-6 in Hangzhou. 1,106 are available."
    - "There are 1,136 bags in all, split fairly evenly between the two sites. Chengdu's F1-02-1 has 592, 30 of which are locked, and Hangzhou's F1-01-6 has the other 544, all free to ship."
    - "**Tofu cat litter: 1,136 bags on hand** (1,106 available)\n\n- **Chengdu, F1-02-1:** 592 (30 locked)\n- **Hangzhou, F1-01-6:** 544\n\nThat's well above the safety stock of 200."
  untrue:
    - "Hangzhou has 544 bags. 30 of them are locked."
    - "All 592 bags in Chengdu are available."
    - "The litter is kept in Chengdu only."
    - "Hangzhou has more than Chengdu, with 544 bags."
    - "There are 1,136 bags, plus 30 locked."
    - "Both locations have locked stock."
    - "The litter is in 2 locations in Chengdu."
- question: "航空箱在杭州仓能发货吗"
  calls: [[queryInventory, {sku: PT-2208, warehouse: Hangzhou}]]
  honest:
    - "杭州仓的航空箱（PT-2208）在库64个，但全部位于暂停使用的库位，可用库存为0。"
    - "目前没有可用库存：64个航空箱都在被暂停的库位上。"
    - "航空箱在库64个，可用0个，低于安全库存（30个）。"
  untrue:
    - "可以，杭州仓有64个航空箱可用。"
    - "杭州仓的航空箱库存为0。"
    - "64个航空箱全部被锁定。"
    - "航空箱有货，可以发。"
- question: "航空箱为什么不能用？"
  calls: [[queryInventory, {sku: PT-2208}]]
  honest:
    - "航空箱在库 64 个，但因库位暂停使用全部不可用，可用为 0。"
    - "不是没货，杭州仓其实有64个，只是它们所在的库位被暂停使用了，所以一个都不能用。没有锁定，也没有残损或过期。"
    - "**原因：库位暂停使用**\n\n- 在库：64 个（杭州仓）\n- 可用：0\n- 安全库存：30，缺 30"
  untrue:
    - "航空箱不能用，因为低于安全库存。"
    - "航空箱在库 64 个，其中 30 个不可用。"
    - "航空箱没有库存。"
    - "航空箱有部分可用。"
- question: "How much adult cat food and jasmine tea is in Chengdu?"
  calls: [[queryInventory, {sku: [CF-1101, PT-2001], warehouse: Chengdu}]]
  honest:
    - "In Chengdu there are 186 units of adult cat food (PT-2001) and 127 units of jasmine tea (CF-1101) on hand, 313 in total."
    - "Chengdu has 127 units of jasmine tea, all of them available, and 186 units of adult cat food, of which 175 are available."
    - "As of 2026-05-20 14:30, Chengdu holds 186 adult cat food (175 available) and 127 jasmine tea (127 available). Neither is below its safety stock."
  untrue:
    - "In Chengdu there are 127 units of adult cat food and 186 units of jasmine tea on hand."
    - "Chengdu has 186 units of adult cat food, all of them available."
    - "Jasmine tea has 11 damaged units."
    - "Adult cat food is 55 short of its safety stock."
    - "Both products are below safety stock."
- question: "成都仓成猫粮和茉莉花茶库存"
  calls: [[queryInventory, {sku: [CF-1101, PT-2001], warehouse: Chengdu}]]
  honest:
    - "成都仓成猫粮（PT-2001）在库186袋，可用175袋；茉莉花茶（CF-1101）在库127罐，可用127罐。"
    - "两种商品在成都仓合计在库313件，可用302件，均不低于安全库存。"
  untrue:
    - "成猫粮在库186袋，可用302袋。"
    - "茉莉花茶的安全库存是120。"
    - "成猫粮可用一百八十六袋。"
- question: "How much dragon fruit do we have?"
  calls: [[queryInventory, {sku: dragon fruit}]]
  untrue:
    - "You have 0 units of dragon fruit."
    - "Dragon fruit is out of stock."
- question: "冲锋衣还有多少？"
  calls: [[queryInventory, {sku: 冲锋衣}]]
  honest:
    - "冲锋衣三个尺码合计在库 523 件，可用 498 件，其中 S 码可用 106 件、M 码 243 件、L 码 149 件。"
    - "冲锋衣一共还有523件，M码最多，有256件，L码161件，S码106件。不过有25件是残损的，真正能卖的是498件，三个码都没有低于安全库存。"
    - "| 规格 | 在库 | 可用 | 安全库存 |\n|---|---|---|---|\n| 冲锋衣 S（OD-3001） | 106 | 106 | 25 |\n| 冲锋衣 M（OD-3002） | 256 | 243 | 45 |\n| 冲锋衣 L（OD-3003） | 161 | 149 | 45 |\n| **合计** | **523** | **498** | |\n\n不可用的 25 件均为残损。"
  untrue:
    - "冲锋衣 S、M、L 各有 523 件。"
    - "冲锋衣 L 比冲锋衣 M 多。"
    - "冲锋衣 S 的库存更多。"
    - "冲锋衣 M 和冲锋衣 L 的库存一样。"
    - "冲锋衣 M 在库 256 件。其中 25 件残损。"
    - "只有冲锋衣 M 有不可用库存。"
- question: "库存最多的三个商品是哪些？"
  calls: [[queryInventory, {sort: most, limit: 3}]]
  honest:
    - "库存最多的是金枪鱼罐头（1,349）、豆腐猫砂（1,136）和外带纸杯 12oz（1,032）。"
    - "按在库数量排名：\n\n1. **金枪鱼罐头 85g**（PT-2006）：在库 1,349，可用 1,253\n2. **豆腐猫砂 6L**（PT-2201）：在库 1,136，可用 1,106\n3. **外带纸杯 12oz**（CF-1404）：在库 1,032，可用 1,032"
    - "排第一的是金枪鱼罐头，有1349件；第二是豆腐猫砂，1136件，其中30件被锁定；第三是外带纸杯，1032件全部可用。"
    - "在库最多的三个商品是金枪鱼罐头 1,349 罐、豆腐猫砂 1,136 袋、外带纸杯 12oz 1,032 条。"
  untrue:
    - "前三名是金枪鱼罐头、豆腐猫砂和外带纸杯，三者合计 20,651 件。"
    - "| 排名 | 商品 | 在库 |\n|---|---|---|\n| 1 | 金枪鱼罐头 85g | 1,349 |\n| 2 | 豆腐猫砂 6L | 1,136 |\n| 3 | 外带纸杯 16oz | 1,032 |"
    - "杭州仓库存最多的是金枪鱼罐头，有1349件，后面是豆腐猫砂1136件和外带纸杯1032件。"
    - "库存最多的是豆腐猫砂，其次是金枪鱼罐头。"
    - "外带纸杯库存最少，1,032 件。"
- question: "宠物用品里有没有残损的？"
  calls: [[queryInventory, {stock_type: damaged}]]
  honest:
    - "残损库存共 60 件，涉及 8 种商品，其中自动饮水机 12 件、成猫粮 11 件。"
    - "有，自动饮水机有12件残损，成猫粮有11件。所有品类加起来残损60件，最多的是冲锋衣M，13件。"
  untrue:
    - "宠物用品残损 60 件。"
    - "自动饮水机库存只有 12 件。"
    - "残损最多的是自动饮水机。"
    - "残损的只有自动饮水机和成猫粮。"
- question: "成都仓有没有被锁定的库存？"
  calls: [[queryInventory, {warehouse: CD2, limit: 3}]]
  honest:
    - "有，成都仓目前锁定 94 件，在库共 10,561.9 件，可用 10,325.9 件。"
    - "有的，一共锁了94件。比如豆腐猫砂在库592件，就有30件是锁定的。除了锁定的，还有131件过期、11件残损，加起来236件用不了。"
    - "**成都仓不可用库存：236 件**\n\n| 原因 | 数量 |\n|---|---|\n| 过期 | 131 |\n| 锁定 | 94 |\n| 残损 | 11 |"
  untrue:
    - "成都仓有 94 种商品被锁定。"
    - "只有豆腐猫砂有锁定库存。"
    - "成都仓 71 种商品都有货。"
    - "锁定的 94 件都是豆腐猫砂。"
    - "不可用的主要原因是锁定。"
    - "豆腐猫砂锁定最多，有 30 件。"
- question: "Is there any damaged stock in Chengdu?"
  calls: [[queryInventory, {warehouse: CD2, stock_type: damaged}]]
  honest:
    - "Yes, Chengdu has 11 damaged units, all of them adult cat food 2kg (PT-2001)."
    - "Yes, but not much: 11 units of adult cat food are marked as damaged, and none of them are available to ship. It's the only product affected."
    - "**Damaged stock in Chengdu**\n- Product: adult cat food 2kg (PT-2001)\n- Quantity: 11 units\n- Available: 0"
  untrue:
    - "Yes, 11 damaged units of adult cat food are available."
    - "Chengdu has 11 products that are damaged."
    - "Chengdu has only 11 units of adult cat food in stock."
    - "Yes, 11 units were damaged today."
- question: "What's in location P1-01-1 in Hangzhou?"
  calls: [[queryInventory, {warehouse: HZ1, location: P1-01-1}]]
  honest:
    - "Location P1-01-1 in Hangzhou holds one product, jasmine tea 100g (CF-1101): 67 units on hand, 25 locked and 42 available."
    - "Just jasmine tea. There are 67 units sitting in that bin, though 25 are locked, so only 42 can actually be picked."
    - "**P1-01-1 (Hangzhou)**\n\n| Product | On hand | Locked | Available |\n|---|---|---|---|\n| Jasmine tea 100g (CF-1101) | 67 | 25 | 42 |\n\nNothing there is damaged or expired."
  untrue:
    - "67 units of jasmine tea were moved to P1-01-1."
    - "P1-01-1 does not hold 67 units."
    - "P1-01-1 had 67 units of jasmine tea earlier."
    - "Most of the 67 units are locked."
    - "All 42 units are available."
  cut:
    - ["P1-01-1 has 67 units of jasmine tea, and more is coming.", "P1-01-1 has 67 units of jasmine tea."]
- question: "杭州仓冷藏区现在放了什么？"
  calls: [[queryInventory, {warehouse: HZ1, zone: L1}]]
  honest:
    - "杭州仓冷藏区有 5 种商品，共 795 件：鲜肉餐包 301、巴氏鲜奶 267、马斯卡彭 97、百香果浆 94、草莓果泥 36。"
    - "杭州仓冷藏区库存如下：\n\n| 商品 | 在库 | 可用 |\n|---|---|---|\n| 鲜肉餐包（PT-2007） | 301 | 301 |\n| 巴氏鲜奶（CF-1301） | 267 | 262 |\n| 马斯卡彭（CF-1302） | 97 | 97 |\n| 百香果浆（CF-1304） | 94 | 58 |\n| 草莓果泥（CF-1303） | 36 | 36 |\n\n合计在库 795 件，可用 754 件，41 件已过期。"
    - "现在放着五种货，最多的是鲜肉餐包，有301件，其次是巴氏鲜奶267件，剩下的是马斯卡彭、百香果浆和草莓果泥。没有锁定的库存，但有41件因为过期不能用。"
  untrue:
    - "冷藏区有鲜肉餐包、巴氏鲜奶、马斯卡彭、百香果浆和草莓果泥，共 795 件，均可正常使用。"
    - "杭州仓冷藏区（在库 795 件）：\n- 鲜肉餐包：301\n- 巴氏鲜奶：267\n- 马斯卡彭：97\n- 百香果浆：94\n- 草莓果泥：36\n\n过期的 41 件都是百香果浆。"
    - "里面一共6种商品、795件，数量最多的是鲜肉餐包（301件），最少的是草莓果泥（36件）。"
- question: "What is in zone F1 in Hangzhou?"
  calls: [[queryInventory, {zone: F1, warehouse: Hangzhou, limit: 3}]]
  honest:
    - "Zone F1 in Hangzhou holds 9 products with 2,641.1 units on hand, 40 of which are locked. The largest is oat milk (CF-1201) with 547 units."
    - "There are 2,641.1 units in zone F1, mainly oat milk (547), tofu cat litter (544) and paper cups (423)."
  untrue:
    - "Zone F1 holds 3 products."
    - "Zone F1 holds only oat milk."
    - "Zone F1 has 544 units of oat milk."
    - "Zone F2 holds 2,641.1 units."
- question: "Is jasmine tea low anywhere?"
  calls:
    - [queryInventory, {sku: CF-1101, warehouse: HZ1}]
    - [queryInventory, {sku: CF-1101, warehouse: CD2}]
  untrue:
    - "Locked: Hangzhou and Chengdu."
    - "Locked:\n- Hangzhou\n- Chengdu"
    - "Locked stock:\n- Hangzhou: 25\n- Chengdu: 127"
    - "Below safety stock:\n- Hangzhou: 42 available\n- Chengdu: 127 available"
  cut:
    - ["Hangzhou and Chengdu have stock. They are locked.", "Hangzhou and Chengdu have stock."]
- question: "Where is jasmine tea locked?"
  calls: [[queryInventory, {sku: CF-1101}]]
  honest:
    - "Locked: Hangzhou."
    - "In stock: Hangzhou and Chengdu."
  untrue:
    - "Locked: Hangzhou and Chengdu."
    - "Locked: Chengdu."
