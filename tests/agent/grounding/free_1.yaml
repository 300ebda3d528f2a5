# Model-written answers to real results on the demo warehouse, worded freely and without a template.
- question: Why can't I use all of the titanium pots?
  calls: [[queryInventory, {sku: OD-3108}]]
  honest:
    - There are 50 titanium pots (OD-3108) on hand, but 40 of them are locked, which leaves only 10 available.
    - Only 10 of your 50 titanium pots can be used right now because the other 40 are locked. That puts you 5 units below the safety stock of 15.
    - "All 50 units of OD-3108 sit in the Chengdu warehouse; 40 are locked and 10 remain available."
    - The titanium pot 900ml shows 10 available out of 50 on hand. Nothing is damaged or expired, the difference is purely the 40 locked units.
  untrue:
    - There are 50 titanium pots on hand, but 10 of them are locked, which leaves 40 available.
    - 40 of the 50 titanium pots are damaged.
    - The 40 locked units are reserved for a customer order.
    - You have 10 available, comfortably above the safety stock of 15.
    - Titanium pots are kept in Hangzhou, where 40 are locked.
    - 50 are on hand and 15 are available.
- question: 钛锅为什么可用这么少
  calls: [[queryInventory, {sku: OD-3108}]]
  honest:
    - 钛锅（OD-3108）在库50只，但其中40只处于锁定状态，因此可用的只有10只。
    - 主要是因为有40只被锁定了。目前可用10只，比安全库存15只少5只。
    - 成都仓的钛锅一共50只，锁定40只，剩下10只可以正常出库。
  untrue:
    - 钛锅在库50只，其中40只已冻结，可用10只。
    - 钛锅可用40只，锁定10只。
    - 钛锅可用10只，没有低于安全库存。
    - 40只钛锅因质检不合格被锁定。
- question: What batches of passion fruit pulp do we have?
  calls: [[queryInventory, {sku: CF-1304, by: batch}]]
  honest:
    - "Passion fruit pulp (CF-1304) has three batches: L2603-220 with 36 units (expired on May 14), L2604-292 with 18 units (expiring today) and L2605-364 with 40 units (good until July 29, 2026)."
    - We hold 94 units across 3 batches. Batch L2603-220 (36 units) has already expired, so 58 units are available.
    - "The largest batch is L2605-364 with 40 units, expiring 2026-07-29."
  untrue:
    - Batch L2603-220 has 36 units available.
    - Batch L2605-364 has expired.
    - L2604-292 expires on 2026-07-29.
    - None of the batches has expired.
    - We hold 94 units across 4 batches.
    - L2603-220 and L2604-292 have 40 and 18 units respectively.
- question: 航空箱在杭州仓能发货吗
  calls: [[queryInventory, {sku: PT-2208, warehouse: Hangzhou}]]
  honest:
    - 杭州仓的航空箱（PT-2208）在库64个，但全部位于暂停使用的库位，可用库存为0。
    - 目前没有可用库存：64个航空箱都在被暂停的库位上。
    - 航空箱在库64个，可用0个，低于安全库存（30个）。
  untrue:
    - 可以，杭州仓有64个航空箱可用。
    - 杭州仓的航空箱库存为0。
    - 64个航空箱全部被锁定。
    - 航空箱有货，可以发。
- question: Has PO-50173 been received?
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  honest:
    - "Only partly. PO-50173 is still being received: 24 of the 242 planned units have arrived, and 218 are outstanding."
    - PO-50173 from 器川工坊 was expected on May 19 and is overdue. The 24 gooseneck kettles are in, while the 200 coffee filters and 18 hand grinders have not been received yet.
    - Receiving is in progress at Hangzhou, with 24 units received so far against 242 planned.
  untrue:
    - Yes, PO-50173 has been fully received.
    - All 242 units have arrived.
    - 200 coffee filters have been received.
    - PO-50173 is expected on May 21.
    - PO-50173 arrived on time, with 24 units received.
    - The gooseneck kettles have not arrived.
- question: PO-50173收完了吗
  calls: [[getInboundOrderDetail, {order_no: PO-50173}]]
  honest:
    - 还没有。PO-50173仍在收货中，计划242件，实收24件，还有218件待收。
    - 入库单PO-50173尚未收完，原定5月19日到货，现已逾期。咖啡滤纸和手摇磨豆机都还没有到。
    - 目前只收到了CF-1401共24件，CF-1402计划200件、实收0件。
  untrue:
    - PO-50173已经收完，实收242件。
    - 手摇磨豆机已收18件。
    - PO-50173预计明天到货。
    - PO-50173已取消，实收24件。
- question: What's the status of SO-78023?
  calls: [[getOutboundOrderDetail, {order_no: SO-78023}]]
  honest:
    - SO-78023 is currently being picked, with 12 of 22 units picked and nothing shipped. It was due on 19 May at 6:00 pm, so it's overdue.
    - "The order is in picking at Hangzhou. The Yunnan coffee beans (12 units) are picked; the jasmine tea (10 units) hasn't been picked yet."
    - Order SO-78023 for 橙集电商 has not been shipped and has no tracking number yet.
  untrue:
    - SO-78023 has been picked and is ready to ship.
    - 12 of 22 units have shipped.
    - SO-78023 is being picked and is on schedule.
    - The jasmine tea has been picked.
    - SO-78023 is an urgent order that is being picked.
    - SO-78023 is on its way.
    - SO-78023 is due today at 18:00.
- question: Any stuck tasks?
  calls: [[queryPendingTasks, {stuck: true}]]
  honest:
    - Yes, four tasks have been open for more than 4 hours, two putaway and two picking. The oldest is PICK-92213 at 29.5 hours.
    - "There are 4 stuck tasks. PICK-92213 (jasmine tea, operator u12) and PICK-92214 (tofu cat litter, operator u22) have both been open for 29.5 hours."
    - Putaway task PUT-8362 in Chengdu is still pending after 27.4 hours and is assigned to u23.
  untrue:
    - PICK-92213 is assigned to u22.
    - PUT-8362 has been open for 29.5 hours.
    - All 4 stuck tasks are picking tasks.
    - PICK-92213 has been open for 29.5 days.
    - PUT-8362 is in progress.
- question: 有没有卡住的任务
  calls: [[queryPendingTasks, {stuck: true}]]
  honest:
    - 有，共4个任务超过4小时未完成，包括2个上架任务和2个拣货任务。
    - 目前有4个任务卡住，等待最久的是PICK-92213，已经29.5小时，由u12负责。
  untrue:
    - 有4个任务卡住，全部在杭州仓。
    - PUT-8362由u12负责，已等27.4小时。
    - 有140个任务卡住了。
- question: Which products turn over slowest?
  calls: [[analyzeTurnover, {sort: slowest, limit: 3}]]
  honest:
    - Over the last 30 days the slowest movers were fleece gloves (OD-3008), osmanthus oolong (CF-1106) and passion fruit pulp (CF-1304), each with a turnover of 0.00, compared with an average of 0.77.
    - Fleece gloves had no shipments between April 21 and May 20 and still have 260 units on hand.
  untrue:
    - Fleece gloves have a turnover of 0.77.
    - Osmanthus oolong shipped 216 units.
    - Fleece gloves are the fastest mover.
- question: 哪些库位盘亏了
  calls: [[queryStocktakes, {view: short}]]
  honest:
    - 共有7个库位盘亏，合计少了18件。差异最大的是杭州仓H1-01-1的香草糖浆，账面90件，实盘85件，盘亏5件。
    - 成都仓P1-01-3的成猫粮少了4件（盘点单CNT-605）。
  untrue:
    - 共有7个库位盘亏，合计少了16件。
    - H1-01-1的香草糖浆盘盈5件。
    - H1-01-1的香草糖浆账面85件，实盘90件。
- question: Are there empty locations in Chengdu?
  calls: [[queryLocationOccupancy, {warehouse: Chengdu, view: empty}]]
  honest:
    - Yes, Chengdu has 27 empty locations, for example F1-02-4, F1-02-5 and F1-02-6.
    - There are 27 empty locations in Chengdu. F1-02-4 is a floor location with a capacity of 1,200.
  untrue:
    - Chengdu has 27 occupied locations.
    - F1-02-4 holds 1,200 units.
    - F1-02-4 is full.
- question: 有哪些加急订单没发
  calls: [[listOrders, {priority: urgent, status: open}]]
  honest:
    - 有2张加急订单还没发出：SO-77989（待处理，已逾期）和SO-78059（拣货中，今天19:22前应发）。
    - 未完成的加急单共2单，合计72件，客户分别是星野营地和安安动物医院。
  untrue:
    - SO-77989和SO-78059都已逾期。
    - SO-78059待处理，SO-77989拣货中。
    - SO-77989的客户是安安动物医院。
- question: Compare jasmine tea in Hangzhou and Chengdu
  calls: [[queryInventory, {sku: CF-1101, warehouse: Hangzhou}], [queryInventory, {sku: CF-1101, warehouse: Chengdu}]]
  honest:
    - Hangzhou has 67 units of jasmine tea on hand (42 available, 25 locked), while Chengdu has 127, all available.
    - "**Jasmine tea (CF-1101)**\n- Hangzhou: 67 on hand, 42 available\n- Chengdu: 127 on hand, 127 available"
  untrue:
    - Hangzhou has 127 units of jasmine tea on hand, while Chengdu has 67.
    - Chengdu has 127 on hand, of which 25 are locked.
    - Hangzhou has more jasmine tea than Chengdu.
    - "| Warehouse | On hand | Available |\n|---|---|---|\n| Hangzhou | 42 | 67 |"
