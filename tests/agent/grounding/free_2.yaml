# Model-written answers to real results on the demo warehouse, worded freely and without a template.
- question: Do we have enough vanilla syrup, and where is it?
  calls: [[queryInventory, {sku: CF-1203, by: location}]]
  honest:
    - Yes. There are 234 units of vanilla syrup (CF-1203) on hand and 227 available, well above the safety stock of 40.
    - "Vanilla syrup 750ml is stored in three locations: H1-02-3 in Chengdu (117 units), H1-01-1 in Hangzhou (110) and QC-01 in Hangzhou (7)."
    - Of the 234 units on hand, 7 are damaged, so 227 can be used. Most of it is at H1-02-3 in Chengdu, which has 117.
    - You currently have 227 available units of vanilla syrup across all warehouses, and nothing is locked.
  untrue:
    - Vanilla syrup has 234 units available.
    - "It is stored at H1-02-3 (110 units) and H1-01-1 (117 units)."
    - QC-01 in Chengdu has 7 units.
    - 7 units of vanilla syrup are locked.
    - Stock is running low, with only 40 units left.
    - Most of the vanilla syrup is at QC-01.
    - Nothing is damaged.
- question: 香草糖浆还有多少，都在哪
  calls: [[queryInventory, {sku: CF-1203, by: location}]]
  honest:
    - 香草糖浆（CF-1203）现有库存234瓶，可用227瓶，另有7瓶残损。
    - 一共234瓶，分别存放在成都仓H1-02-3（117瓶）、杭州仓H1-01-1（110瓶）和杭州仓QC-01（7瓶）。
    - 目前可用227瓶，没有锁定库存，也没有低于安全库存。
  untrue:
    - 香草糖浆现有库存227瓶，其中7瓶过期。
    - 成都仓有一百一十瓶。
    - 香草糖浆只存放在杭州仓。
    - 香草糖浆残损17瓶。
- question: What has expired?
  calls: [[findExpiringBatches, {state: expired}]]
  honest:
    - Four batches still in stock have expired, totalling 172 units. The oldest is fresh milk batch L2603-145 in Chengdu (56 units), which expired on May 1.
    - "Expired stock comes to 172 units in 4 batches, including 36 units of passion fruit pulp (batch L2603-220) in Hangzhou."
    - Batch L2603-116 of fresh milk expired 18 days ago, and 5 units remain in Hangzhou.
  untrue:
    - Batch L2603-145 has 19 days left.
    - Batch L2603-220 of fresh milk has expired.
    - 172 batches have expired.
    - Batch L2603-145 expired on May 14.
    - The expired stock has been written off.
    - 56 units of batch L2603-145 are still available.
- question: 过期的有哪些
  calls: [[findExpiringBatches, {state: expired}]]
  honest:
    - 目前有4个批次已过期，合计172件。其中最早的是成都仓的巴氏鲜奶（批次L2603-145），56瓶，5月1日到期。
    - 杭州仓的百香果浆批次L2603-220已过期6天，还有36袋在库。
  untrue:
    - 巴氏鲜奶批次L2603-145还有19天到期。
    - 过期批次全部在成都仓。
    - 百香果浆过期了56袋。
- question: Top 3 products last week?
  calls: [[analyzeThroughput, {date_from: "2026-05-11", date_to: "2026-05-17", view: top, limit: 3}]]
  honest:
    - "Last week's top three by units shipped were oat milk (290), paper cups 16oz (258) and tofu cat litter (201)."
    - "From May 11 to May 17, oat milk 1L (CF-1201) shipped the most, with 290 units, followed by paper cups (CF-1405) with 258 and tofu cat litter (PT-2201) with 201."
    - "1. Oat milk (CF-1201): 290 units\n2. Paper cups (CF-1405): 258 units\n3. Tofu cat litter (PT-2201): 201 units"
    - Oat milk was the best seller, accounting for 8.1% of the 3,584.4 units shipped.
  untrue:
    - Paper cups were the best seller with 258 units.
    - Oat milk shipped 290 units this month.
    - We received 290 units of oat milk.
    - The top three together shipped 3,584.4 units.
    - Oat milk shipped 290 orders.
    - Tofu cat litter shipped the least of all products.
- question: 上周出库前三名
  calls: [[analyzeThroughput, {date_from: "2026-05-11", date_to: "2026-05-17", view: top, limit: 3}]]
  honest:
    - 上周（5月11日至5月17日）出库量最多的是燕麦奶（290盒），其次是外带纸杯（258条）和豆腐猫砂（201袋）。
    - 排名第一的是燕麦奶CF-1201，共出库290件，占比8.1%。
  untrue:
    - 上周出库最多的是豆腐猫砂，201袋。
    - 燕麦奶上周入库290盒。
    - 排名第二的是豆腐猫砂。
- question: How is our on-time rate?
  calls: [[analyzeThroughput, {view: on_time}]]
  honest:
    - Over the last 30 days, 90.0% of orders shipped on time (457 of 508).
    - "The on-time rate from April 21 to May 20 is 90%. Of 508 orders due, 457 went out on time, 41 were late and 10 are still unfinished, 6 of them overdue."
  untrue:
    - The on-time rate is 41%.
    - 457 orders were late.
    - All orders shipped on time.
    - The on-time rate improved to 90%.
    - Last week the on-time rate was 90%.
- question: 准时率怎么样
  calls: [[analyzeThroughput, {view: on_time}]]
  honest:
    - 近30天的准时发货率是90.0%，508单中有457单按时发出，41单延迟。
  untrue:
    - 准时率90%，有457单延迟。
    - 本周准时率为九成五。
- question: Can we fill today's orders?
  calls: [[checkOrderFulfillment, {}]]
  honest:
    - "Not entirely. Three products are short by a total of 54 units: goat milk pudding (20), camping tarp (18) and pet carrier (16)."
    - No. The 3 pending orders due by today need 72 units, and we are 54 short. Camping tarp needs 30 but only 12 are available.
    - Goat milk pudding (PT-2104) has no available stock against a demand of 20.
  untrue:
    - Yes, there is enough stock for all 3 orders.
    - Camping tarp is short by 12.
    - Pet carrier has 16 available.
    - Only camping tarp is short.
    - 54 orders cannot be filled.
- question: 今天的订单库存够吗
  calls: [[checkOrderFulfillment, {}]]
  honest:
    - 不够。3张待处理订单共需72件，有3种商品库存不足，总缺口54件。
    - 羊奶布丁缺20件，天幕缺18件，航空箱缺16件。
  untrue:
    - 库存足够，3张订单都能发。
    - 天幕需要12件，可用30件。
- question: What's the barcode and safety stock of jasmine tea?
  calls: [[lookupMasterData, {sku: CF-1101}]]
  honest:
    - The barcode for jasmine tea (CF-1101) is 0407310011014 and its safety stock is 80.
    - Jasmine tea 100g has a safety stock of 80 units, is stored at ambient temperature and belongs to 山雀咖啡. Its barcode is 0407310011014.
  untrue:
    - The barcode is 0407310011015.
    - We have 80 units of jasmine tea in stock.
    - Jasmine tea must be kept chilled.
    - Expiry is not managed for jasmine tea.
- question: When did decaf last move?
  calls: [[queryStockMovements, {sku: CF-1006}]]
  honest:
    - The most recent movement of decaf ground coffee was on May 13 at 10:47, when u12 shipped 36 units for order SO-77918.
    - Decaf (CF-1006) has 6 movements on record, with 300 units in and 278 out, a net increase of 22.
  untrue:
    - The most recent movement was on April 27.
    - On May 13, u14 shipped 36 units.
    - On May 13 we received 36 units.
    - Decaf had a net decrease of 22.
- question: 杭州仓最满的库位是哪几个
  calls: [[queryLocationOccupancy, {warehouse: Hangzhou, view: fullest, limit: 3}]]
  honest:
    - 杭州仓最满的库位是P1-03-4，占用率77.0%（616/800），其次是L1-01-4（75.3%）和L1-01-1（66.8%）。
    - P1-03-4容量800，目前在库616件。
  untrue:
    - P1-03-4已经满了。
    - L1-01-4的容量是800。
    - 杭州仓整体利用率77%。
- question: Where's my order SO-77918?
  calls: [[getOutboundOrderDetail, {order_no: SO-77918}]]
  honest:
    - Good news, SO-77918 left Hangzhou on 13 May at 10:47, ahead of its 18:00 deadline. You can track it with TRK416484131.
    - Your order SO-77918 (36 units of decaf ground coffee) was shipped on time on 2026-05-13. Tracking number is TRK416484131.
  untrue:
    - SO-77918 was delivered on May 13.
    - SO-77918 shipped on May 12.
    - SO-77918 was only partly shipped.
    - SO-77918 shipped from Chengdu.
    - SO-77918 has arrived.
