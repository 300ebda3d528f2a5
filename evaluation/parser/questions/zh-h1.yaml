- "[苏州仓](warehouse) [燕麦奶](product) 现存": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓}
- "[燕麦奶](product)在[苏州仓](warehouse)还剩多少啊": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓}
- "麻烦查一下[苏州仓](warehouse)的[燕麦奶](product)：目前结存数量是多少？": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓}
- "[燕麦奶](product)库存（不含[B](zone)区）": {asks: on_hand, product: 燕麦奶, zone: {is_not: B}}
- "除了[B](zone)区以外[燕麦奶](product)还有多少": {asks: on_hand, product: 燕麦奶, zone: {is_not: B}}
- "请统计[燕麦奶](product)的在库数量，[B](zone)区的不计入。": {asks: on_hand, product: 燕麦奶, zone: {is_not: B}}
- "[苏州仓](warehouse) [燕麦奶](product)、[绿茶](product)库存": {asks: on_hand, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "[苏州仓](warehouse)那边[燕麦奶](product)跟[绿茶](product)各剩多少": {asks: on_hand, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "请查询[燕麦奶](product)和[绿茶](product)在[苏州仓](warehouse)的存量，两个数一起给。": {asks: on_hand, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "条码[燕麦奶](product) 库存": {asks: on_hand, product: 燕麦奶}
- "扫出来是[燕麦奶](product)，这个货还有多少": {asks: on_hand, product: 燕麦奶}
- "请按条形码[燕麦奶](product)查询现有库存数量。": {asks: on_hand, product: 燕麦奶}
- "[燕麦奶](product)库位": {asks: on_hand, by: location, product: 燕麦奶}
  "啥时候再到货": {asks: inbound_orders, product: 燕麦奶, status: open, sort: date asc}
- "[燕麦奶](product)都放哪儿了": {asks: on_hand, by: location, product: 燕麦奶}
  "那这个货，下一批什么时候来": {asks: inbound_orders, product: 燕麦奶, status: open, sort: date asc}
- "请告知[燕麦奶](product)的存放位置。": {asks: on_hand, by: location, product: 燕麦奶}
  "该商品后续何时有货到仓？": {asks: inbound_orders, product: 燕麦奶, status: open, sort: date asc}
- "[苏州仓](warehouse)过期批次": {asks: on_hand, by: batch, warehouse: 苏州仓, days_to_expiry: {below: 0}}
- "[苏州仓](warehouse)有哪几批已经过保质期了": {asks: on_hand, by: batch, warehouse: 苏州仓, days_to_expiry: {below: 0}}
- "关于[苏州仓](warehouse)的库存，请列出已超过有效期的批次。": {asks: on_hand, by: batch, warehouse: 苏州仓, days_to_expiry: {below: 0}}
- "[燕麦奶](product) 月底前将到期批次": {asks: on_hand, by: batch, product: 燕麦奶, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}
- "[燕麦奶](product)有哪几批，从现在到月底会过期": {asks: on_hand, by: batch, product: 燕麦奶, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}
- "请列出[燕麦奶](product)即将在5月31日及之前到期的批次。": {asks: on_hand, by: batch, product: 燕麦奶, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}}
- "[苏州仓](warehouse)低库存商品": {asks: products, below_safety_stock: yes, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些货快不够了（低于安全库存的）": {asks: products, below_safety_stock: yes, warehouse: 苏州仓}
- "请提供[苏州仓](warehouse)库存低于安全线的商品清单。": {asks: products, below_safety_stock: yes, warehouse: 苏州仓}
- "[饮料](category)断货品": {asks: products, out_of_stock: yes, category: 饮料}
- "[饮料](category)这一类里头，哪些已经没货了": {asks: products, out_of_stock: yes, category: 饮料}
- "请列出[饮料](category)品类中当前缺货的商品。": {asks: products, out_of_stock: yes, category: 饮料}
- "[苏州仓](warehouse)未发订单": {asks: orders, status: open, warehouse: 苏州仓}
  "换[武汉仓](warehouse)": {asks: orders, status: open, warehouse: 武汉仓}
- "[苏州仓](warehouse)还有哪些单没发": {asks: orders, status: open, warehouse: 苏州仓}
  "那[武汉仓](warehouse)那边呢": {asks: orders, status: open, warehouse: 武汉仓}
- "请列出[苏州仓](warehouse)尚未完结的出库单。": {asks: orders, status: open, warehouse: 苏州仓}
  "同样的口径，再看一下[武汉仓](warehouse)。": {asks: orders, status: open, warehouse: 武汉仓}
- "[燕麦奶](product)条码": {asks: product_record, product: 燕麦奶}
- "[燕麦奶](product)的条形码是多少来着": {asks: product_record, product: 燕麦奶}
- "请查一下[燕麦奶](product)的商品档案，我需要它的条码。": {asks: product_record, product: 燕麦奶}
- "[云岭](supplier)电话": {asks: partner_record, supplier: 云岭}
- "要找[云岭](supplier)的话，联系谁": {asks: partner_record, supplier: 云岭}
- "请提供供应商[云岭](supplier)的联系人及联系方式。": {asks: partner_record, supplier: 云岭}
- "[苏州仓](warehouse)逾期未发单": {asks: orders, lateness: overdue, warehouse: 苏州仓}
- "[苏州仓](warehouse)有哪些单过了点还没发出去": {asks: orders, lateness: overdue, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)已超过应发时间、至今仍未出库的订单。": {asks: orders, lateness: overdue, warehouse: 苏州仓}
- "[万家福](customer)未发急单": {asks: orders, priority: urgent, status: open, customer: 万家福}
- "[万家福](customer)的加急单，还有哪些没走": {asks: orders, priority: urgent, status: open, customer: 万家福}
- "请查询客户[万家福](customer)名下尚未发货的紧急订单。": {asks: orders, priority: urgent, status: open, customer: 万家福}
- "[SO-4417](outbound_order)状态": {asks: order_detail, order: SO-4417}
  "为啥没发": {asks: why_held, order: SO-4417}
- "[SO-4417](outbound_order)这单到哪一步了": {asks: order_detail, order: SO-4417}
  "怎么还不出库，卡在哪儿": {asks: why_held, order: SO-4417}
- "请调出订单[SO-4417](outbound_order)的详情。": {asks: order_detail, order: SO-4417}
  "请说明该订单迟迟未发货的原因。": {asks: why_held, order: SO-4417}
- "[苏州仓](warehouse)部分拣货订单": {asks: orders, picked: partly, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些单拣了一半还没拣完": {asks: orders, picked: partly, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)的订单，只要仅完成部分拣货的。": {asks: orders, picked: partly, warehouse: 苏州仓}
- "[苏州仓](warehouse)周五前应发订单 库存够否": {asks: coverage, warehouse: 苏州仓, period: ..2026-05-15}
- "[苏州仓](warehouse)到周五为止要发的单，货够不够": {asks: coverage, warehouse: 苏州仓, period: ..2026-05-15}
- "请核实[苏州仓](warehouse)现有库存能否满足截至5月15日应发的订单。": {asks: coverage, warehouse: 苏州仓, period: ..2026-05-15}
- "批次[L2605-17](batch)入库单": {asks: inbound_orders, batch: L2605-17}
- "[L2605-17](batch)这批货，是跟哪张单进来的": {asks: inbound_orders, batch: L2605-17}
- "请查询批号[L2605-17](batch)所对应的入库单据。": {asks: inbound_orders, batch: L2605-17}
- "批次[L2605-17](batch)发货客户": {asks: units_shipped, by: customer, batch: L2605-17}
- "[L2605-17](batch)这批都发给谁了": {asks: units_shipped, by: customer, batch: L2605-17}
- "请追查批号[L2605-17](batch)的去向，客户和数量都列上。": {asks: units_shipped, by: customer, batch: L2605-17}
- "[苏州仓](warehouse) [燕麦奶](product)余量": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓}
  "[武汉仓](warehouse)的": {asks: on_hand, product: 燕麦奶, warehouse: 武汉仓}
- "[苏州仓](warehouse)还有多少[燕麦奶](product)": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓}
  "那换成[武汉仓](warehouse)，有多少": {asks: on_hand, product: 燕麦奶, warehouse: 武汉仓}
- "请查询[燕麦奶](product)在[苏州仓](warehouse)的库存。": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓}
  "请再查一下[武汉仓](warehouse)的情况。": {asks: on_hand, product: 燕麦奶, warehouse: 武汉仓}
- "[苏州仓](warehouse)卡住的任务": {asks: tasks, hours_open: {above: 4}, warehouse: 苏州仓}
- "[苏州仓](warehouse)有没有一直挂着不动的活儿": {asks: tasks, hours_open: {above: 4}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)的滞留任务，即超过4小时仍未完成的。": {asks: tasks, hours_open: {above: 4}, warehouse: 苏州仓}
- "[A-03-02](location)今日流水": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "[A-03-02](location)这个库位，今天都有什么进出记录": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "请调取库位[A-03-02](location)今天的库存变动明细。": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "盘点[SC-0511](stocktake)进度": {asks: count_progress, stocktake: SC-0511}
- "[SC-0511](stocktake)那个盘点，盘到哪儿了": {asks: count_progress, stocktake: SC-0511}
- "请告知盘点单[SC-0511](stocktake)目前的完成情况。": {asks: count_progress, stocktake: SC-0511}
- "[SC-0511](stocktake)盘亏库位": {asks: lines_counted, stocktake: SC-0511, difference: short}
- "[SC-0511](stocktake)这次盘点，哪些货位盘少了": {asks: lines_counted, stocktake: SC-0511, difference: short}
- "请列出盘点单[SC-0511](stocktake)中实盘少于账面的库位。": {asks: lines_counted, stocktake: SC-0511, difference: short}
- "[苏州仓](warehouse)缺货清单": {asks: products, out_of_stock: yes, warehouse: 苏州仓}
  "这些的在途量": {asks: units_on_order, product: those, warehouse: 苏州仓}
- "[苏州仓](warehouse)什么货卖空了": {asks: products, out_of_stock: yes, warehouse: 苏州仓}
  "这些货，订了还没到的有多少": {asks: units_on_order, product: those, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)已断货的商品。": {asks: products, out_of_stock: yes, warehouse: 苏州仓}
  "上述商品的采购在途数量是多少？": {asks: units_on_order, product: those, warehouse: 苏州仓}
- "[苏州仓](warehouse)出库量 本周对比上周": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse)这礼拜发的货，比上礼拜多还是少": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "请给出[苏州仓](warehouse)本周出库件数的周环比。": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse) [燕麦奶](product)锁定量": {asks: locked, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)，被占用了多少": {asks: locked, product: 燕麦奶, warehouse: 苏州仓}
- "请查询[燕麦奶](product)在[苏州仓](warehouse)已被预留的数量。": {asks: locked, product: 燕麦奶, warehouse: 苏州仓}
- "锁[A-03-02](location)的[燕麦奶](product) 12件": {asks: lock, product: 燕麦奶, location: A-03-02, with: {quantity: 12}}
- "[A-03-02](location)上的[燕麦奶](product)，帮我锁12个": {asks: lock, product: 燕麦奶, location: A-03-02, with: {quantity: 12}}
- "请将库位[A-03-02](location)中的12件[燕麦奶](product)予以锁定。": {asks: lock, product: 燕麦奶, location: A-03-02, with: {quantity: 12}}
- "[B](zone)区 发起盘点": {asks: open_count, zone: B}
- "[B](zone)区该盘了，开个盘点单吧": {asks: open_count, zone: B}
- "请为[B](zone)区创建一次盘点。": {asks: open_count, zone: B}
- "[燕麦奶](product)过期批次": {asks: on_hand, by: batch, product: 燕麦奶, days_to_expiry: {below: 0}}
  "全锁了": {asks: lock, batch: those}
- "[燕麦奶](product)有哪几批过期了": {asks: on_hand, by: batch, product: 燕麦奶, days_to_expiry: {below: 0}}
  "这几批，都给我冻结掉": {asks: lock, batch: those}
- "请列出[燕麦奶](product)已失效的批次。": {asks: on_hand, by: batch, product: 燕麦奶, days_to_expiry: {below: 0}}
  "请对上述批次执行锁定。": {asks: lock, batch: those}
- "[苏州仓](warehouse) [燕麦奶](product)可用量": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)，真正能发的有多少": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
- "请确认[燕麦奶](product)在[苏州仓](warehouse)的可售库存数量。": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
- "[B](zone)区[燕麦奶](product)数量": {asks: on_hand, product: 燕麦奶, zone: B}
- "光看[B](zone)区，[燕麦奶](product)有几件": {asks: on_hand, product: 燕麦奶, zone: B}
- "请核对[B](zone)区内[燕麦奶](product)的现有数量。": {asks: on_hand, product: 燕麦奶, zone: B}
- "[A-03-02](location)存货": {asks: on_hand, by: product, location: A-03-02}
- "[A-03-02](location)上头放的都是啥": {asks: on_hand, by: product, location: A-03-02}
- "请查看库位[A-03-02](location)的存放情况，品名和数量都要。": {asks: on_hand, by: product, location: A-03-02}
- "[苏州仓](warehouse) [燕麦奶](product)可用 剔除[B](zone)区": {asks: available, product: 燕麦奶, warehouse: 苏州仓, zone: {is_not: B}}
- "不算[B](zone)区的话，[苏州仓](warehouse)能用的[燕麦奶](product)还有多少": {asks: available, product: 燕麦奶, warehouse: 苏州仓, zone: {is_not: B}}
- "请查询[苏州仓](warehouse)除[B](zone)区之外[燕麦奶](product)的可用库存。": {asks: available, product: 燕麦奶, warehouse: 苏州仓, zone: {is_not: B}}
- "[L2605-17](batch)批 来源入库单": {asks: inbound_orders, batch: L2605-17}
  "流向客户": {asks: units_shipped, by: customer, batch: L2605-17}
- "[L2605-17](batch)这批是哪张单收的": {asks: inbound_orders, batch: L2605-17}
  "那后来呢，卖给哪些客户了": {asks: units_shipped, by: customer, batch: L2605-17}
- "请查明批次[L2605-17](batch)的入库单号。": {asks: inbound_orders, batch: L2605-17}
  "该批次已发往哪些客户？": {asks: units_shipped, by: customer, batch: L2605-17}
- "[饮料](category)临期批次": {asks: on_hand, by: batch, category: 饮料, days_to_expiry: {at_least: 0, at_most: 30}}
- "[饮料](category)里面，有哪几批快过期了": {asks: on_hand, by: batch, category: 饮料, days_to_expiry: {at_least: 0, at_most: 30}}
- "请列出[饮料](category)类即将到期的库存批次。": {asks: on_hand, by: batch, category: 饮料, days_to_expiry: {at_least: 0, at_most: 30}}
- "[燕麦奶](product)最早到期批次": {asks: earliest_expiry, by: batch, product: 燕麦奶, sort: asc, limit: 1}
- "[燕麦奶](product)这么多批，哪批最先过期": {asks: earliest_expiry, by: batch, product: 燕麦奶, sort: asc, limit: 1}
- "请指出[燕麦奶](product)效期最近的那一个批次。": {asks: earliest_expiry, by: batch, product: 燕麦奶, sort: asc, limit: 1}
- "[苏州仓](warehouse)各品安全库存缺口": {asks: shortfall, by: product, warehouse: 苏州仓}
- "[苏州仓](warehouse)那些不够的货，每样离安全库存还差多少": {asks: shortfall, by: product, warehouse: 苏州仓}
- "请按商品列出[苏州仓](warehouse)低于安全库存的差额。": {asks: shortfall, by: product, warehouse: 苏州仓}
- "[燕麦奶](product)单件重量体积": {asks: product_record, product: 燕麦奶}
- "[燕麦奶](product)一件有多沉": {asks: product_record, product: 燕麦奶}
- "请提供[燕麦奶](product)的规格参数（单件重量、体积）。": {asks: product_record, product: 燕麦奶}
- "[万家福](customer)逾期未发": {asks: orders, lateness: overdue, customer: 万家福}
  "他家电话": {asks: partner_record, customer: 万家福}
- "[万家福](customer)有哪些单超期了还没发": {asks: orders, lateness: overdue, customer: 万家福}
  "我得打个招呼，他们联系人是谁": {asks: partner_record, customer: 万家福}
- "请列出客户[万家福](customer)逾期未发的订单。": {asks: orders, lateness: overdue, customer: 万家福}
  "请提供该客户的联系方式。": {asks: partner_record, customer: 万家福}
- "[万家福](customer)联系人": {asks: partner_record, customer: 万家福}
- "[万家福](customer)那边，电话多少": {asks: partner_record, customer: 万家福}
- "烦请告知客户[万家福](customer)的对接人和电话。": {asks: partner_record, customer: 万家福}
- "[苏州仓](warehouse)今日待发单": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: 苏州仓}
- "[苏州仓](warehouse)今天还剩哪些单得发出去": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: 苏州仓}
- "请查看[苏州仓](warehouse)的订单，截至今天应发而未发的有多少？": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: 苏州仓}
- "逾期未发的急单": {asks: orders, priority: urgent, lateness: overdue}
- "加急单里头，哪些已经超时了还没发": {asks: orders, priority: urgent, lateness: overdue}
- "请列出已过发货时限且仍未出库的紧急订单。": {asks: orders, priority: urgent, lateness: overdue}
- "[燕麦奶](product)够不够发到明天的单": {asks: coverage, product: 燕麦奶, period: ..2026-05-14}
- "到明天为止该发的那些单，[燕麦奶](product)够用吗": {asks: coverage, product: 燕麦奶, period: ..2026-05-14}
- "请评估[燕麦奶](product)的库存是否足以满足截至明日到期的订单。": {asks: coverage, product: 燕麦奶, period: ..2026-05-14}
- "[苏州仓](warehouse)上次盘点": {asks: count_progress, warehouse: 苏州仓, with: {latest: true}}
  "再开一个": {asks: open_count, warehouse: 苏州仓}
- "[苏州仓](warehouse)最近一回盘点是啥时候": {asks: count_progress, warehouse: 苏州仓, with: {latest: true}}
  "那行，现在再盘一次": {asks: open_count, warehouse: 苏州仓}
- "请问[苏州仓](warehouse)最近一次盘点是何时？": {asks: count_progress, warehouse: 苏州仓, with: {latest: true}}
  "请为该仓发起新一轮盘点。": {asks: open_count, warehouse: 苏州仓}
- "[SO-4417](outbound_order)明细": {asks: order_detail, order: SO-4417}
- "[SO-4417](outbound_order)这张单，都要了些什么": {asks: order_detail, order: SO-4417}
- "请展示出库单[SO-4417](outbound_order)的商品明细。": {asks: order_detail, order: SO-4417}
- "入库单[PO-2210](inbound_order)进度": {asks: delivery_detail, order: PO-2210}
- "[PO-2210](inbound_order)那张采购单，货收完没有": {asks: delivery_detail, order: PO-2210}
- "请查询入库单[PO-2210](inbound_order)的收货情况。": {asks: delivery_detail, order: PO-2210}
- "[B](zone)区上架卡单": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "[B](zone)区的上架任务，有没有卡着不动的": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "请排查[B](zone)区长时间滞留的上架任务。": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "[A-03-02](location)最后一笔流水": {asks: movements, location: A-03-02, sort: date desc, limit: 1}
- "[A-03-02](location)这个货位，最近一次动是什么时候": {asks: movements, location: A-03-02, sort: date desc, limit: 1}
- "请查询库位[A-03-02](location)最新的一条库存变动记录。": {asks: movements, location: A-03-02, sort: date desc, limit: 1}
- "[A-03-02](location)里有啥": {asks: on_hand, by: product, location: A-03-02}
  "本周流水": {asks: movements, location: A-03-02, period: 2026-05-11..2026-05-17}
- "[A-03-02](location)现在放着什么货": {asks: on_hand, by: product, location: A-03-02}
  "这个位置，这周有哪些进出记录": {asks: movements, location: A-03-02, period: 2026-05-11..2026-05-17}
- "请列出库位[A-03-02](location)的现存商品。": {asks: on_hand, by: product, location: A-03-02}
  "请再调取该库位本周的变动记录。": {asks: movements, location: A-03-02, period: 2026-05-11..2026-05-17}
- "[SC-0511](stocktake)盘点差异": {asks: [gains, losses], stocktake: SC-0511}
- "[SC-0511](stocktake)盘下来，盘盈盘亏各多少": {asks: [gains, losses], stocktake: SC-0511}
- "请汇报盘点单[SC-0511](stocktake)的盈亏数量。": {asks: [gains, losses], stocktake: SC-0511}
- "[苏州仓](warehouse)上周盘盈库位": {asks: lines_counted, warehouse: 苏州仓, difference: over, period: 2026-05-04..2026-05-10}
- "上周[苏州仓](warehouse)盘点，哪些位置盘多了": {asks: lines_counted, warehouse: 苏州仓, difference: over, period: 2026-05-04..2026-05-10}
- "请列出[苏州仓](warehouse)上周盘点中实物多于账面的库位。": {asks: lines_counted, warehouse: 苏州仓, difference: over, period: 2026-05-04..2026-05-10}
- "[万家福](customer)单量 本周比上周": {asks: orders, customer: 万家福, period: 2026-05-11..2026-05-17, compare: previous}
- "[万家福](customer)这周下的单，跟上周比咋样": {asks: orders, customer: 万家福, period: 2026-05-11..2026-05-17, compare: previous}
- "请对比客户[万家福](customer)本周与上周的下单笔数。": {asks: orders, customer: 万家福, period: 2026-05-11..2026-05-17, compare: previous}
- "解锁批次[L2605-17](batch)": {asks: release, batch: L2605-17}
- "[L2605-17](batch)这批没问题了，放开吧": {asks: release, batch: L2605-17}
- "请解除对批号[L2605-17](batch)的锁定。": {asks: release, batch: L2605-17}
- "[苏州仓](warehouse)滞留任务": {asks: tasks, hours_open: {above: 4}, warehouse: 苏州仓}
  "逾期订单呢": {asks: orders, lateness: overdue, warehouse: 苏州仓}
- "[苏州仓](warehouse)有任务卡住吗": {asks: tasks, hours_open: {above: 4}, warehouse: 苏州仓}
  "那订单呢，有逾期没发的吗": {asks: orders, lateness: overdue, warehouse: 苏州仓}
- "请查看[苏州仓](warehouse)卡滞的作业任务。": {asks: tasks, hours_open: {above: 4}, warehouse: 苏州仓}
  "该仓是否存在逾期未发的订单？": {asks: orders, lateness: overdue, warehouse: 苏州仓}
- "[燕麦奶](product)和[绿茶](product)可用数": {asks: available, by: product, product: [燕麦奶, 绿茶]}
- "[燕麦奶](product)还有[绿茶](product)，分别能发多少": {asks: available, by: product, product: [燕麦奶, 绿茶]}
- "请分别提供[燕麦奶](product)与[绿茶](product)的可售数量。": {asks: available, by: product, product: [燕麦奶, 绿茶]}
- "[苏州仓](warehouse) [燕麦奶](product)货位": {asks: on_hand, by: location, product: 燕麦奶, warehouse: 苏州仓}
- "我在[苏州仓](warehouse)，[燕麦奶](product)上哪儿拿": {asks: on_hand, by: location, product: 燕麦奶, warehouse: 苏州仓}
- "请列出[燕麦奶](product)在[苏州仓](warehouse)的各存放库位。": {asks: on_hand, by: location, product: 燕麦奶, warehouse: 苏州仓}
- "[燕麦奶](product)分仓库存": {asks: on_hand, by: warehouse, product: 燕麦奶}
- "[燕麦奶](product)这个货，每个仓各有多少": {asks: on_hand, by: warehouse, product: 燕麦奶}
- "请按仓库列示[燕麦奶](product)的库存分布。": {asks: on_hand, by: warehouse, product: 燕麦奶}
- "条码[燕麦奶](product)在哪": {asks: on_hand, by: location, product: 燕麦奶}
- "手上只有条码[燕麦奶](product)，这货搁哪儿了": {asks: on_hand, by: location, product: 燕麦奶}
- "请根据条形码[燕麦奶](product)查找其所在库位。": {asks: on_hand, by: location, product: 燕麦奶}
- "[燕麦奶](product)存量": {asks: on_hand, product: 燕麦奶}
  "条码多少": {asks: product_record, product: 燕麦奶}
- "[燕麦奶](product)还有货吗": {asks: on_hand, product: 燕麦奶}
  "顺便问下，它平时是哪家供的": {asks: product_record, product: 燕麦奶}
- "请查询[燕麦奶](product)的库存总量。": {asks: on_hand, product: 燕麦奶}
  "请再提供该商品的基础资料。": {asks: product_record, product: 燕麦奶}
- "[B](zone)区过期库存 按商品": {asks: on_hand, by: product, zone: B, days_to_expiry: {below: 0}}
- "[B](zone)区里，哪些商品有过期的货": {asks: on_hand, by: product, zone: B, days_to_expiry: {below: 0}}
- "请按商品汇总[B](zone)区已过期的库存数量。": {asks: on_hand, by: product, zone: B, days_to_expiry: {below: 0}}
- "[苏州仓](warehouse) 7天内到期批次": {asks: on_hand, by: batch, warehouse: 苏州仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
- "接下来七天，[苏州仓](warehouse)有哪几批要过期": {asks: on_hand, by: batch, warehouse: 苏州仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
- "请列出[苏州仓](warehouse)未来7日内效期届满的批次。": {asks: on_hand, by: batch, warehouse: 苏州仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
- "[云岭](supplier)供的货 低库存": {asks: products, below_safety_stock: yes, supplier: 云岭}
- "[云岭](supplier)家供的东西，哪些低于安全库存了": {asks: products, below_safety_stock: yes, supplier: 云岭}
- "请列出由[云岭](supplier)供货且库存不足安全量的商品。": {asks: products, below_safety_stock: yes, supplier: 云岭}
- "[苏州仓](warehouse)急单 未开始": {asks: orders, status: pending, priority: urgent, warehouse: 苏州仓}
- "[苏州仓](warehouse)的急单，哪些还没人动": {asks: orders, status: pending, priority: urgent, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)仍处于待处理状态的加急订单。": {asks: orders, status: pending, priority: urgent, warehouse: 苏州仓}
- "拣了一部分的单": {asks: orders, picked: partly}
  "只看[苏州仓](warehouse)": {asks: orders, picked: partly, warehouse: 苏州仓}
- "哪些单只拣了一半": {asks: orders, picked: partly}
  "别的仓不用，就看[苏州仓](warehouse)的": {asks: orders, picked: partly, warehouse: 苏州仓}
- "请列出部分拣货的订单。": {asks: orders, picked: partly}
  "请将范围限定在[苏州仓](warehouse)。": {asks: orders, picked: partly, warehouse: 苏州仓}
- "[苏州仓](warehouse)库存不够发的未结单": {asks: orders, status: open, stock_covers: no, warehouse: 苏州仓}
- "[苏州仓](warehouse)没发的单里，哪些是货不够的": {asks: orders, status: open, stock_covers: no, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)现有库存无法满足的未发订单。": {asks: orders, status: open, stock_covers: no, warehouse: 苏州仓}
- "[SO-4417](outbound_order)未发原因": {asks: why_held, order: SO-4417}
- "客户在催了，[SO-4417](outbound_order)怎么还没发": {asks: why_held, order: SO-4417}
- "请说明订单[SO-4417](outbound_order)未能出库的原因。": {asks: why_held, order: SO-4417}
- "追溯[L2605-17](batch)批": {asks: trace, batch: L2605-17}
- "[L2605-17](batch)这批货，从进到出给我捋一遍": {asks: trace, batch: L2605-17}
- "请提供批次[L2605-17](batch)的全程追溯记录。": {asks: trace, batch: L2605-17}
- "[A-03-02](location)本月调整记录": {asks: movements, location: A-03-02, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "[A-03-02](location)这个位置，这个月调过账没有": {asks: movements, location: A-03-02, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "请调取库位[A-03-02](location)本月的库存调整流水。": {asks: movements, location: A-03-02, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "[燕麦奶](product)锁了多少": {asks: locked, product: 燕麦奶}
  "解20件": {asks: release, product: 燕麦奶, with: {quantity: 20}}
- "[燕麦奶](product)有多少被占着": {asks: locked, product: 燕麦奶}
  "这样，先放20个出来": {asks: release, product: 燕麦奶, with: {quantity: 20}}
- "请查询[燕麦奶](product)的锁定数量。": {asks: locked, product: 燕麦奶}
  "请解锁其中20件。": {asks: release, product: 燕麦奶, with: {quantity: 20}}
- "[苏州仓](warehouse)进行中的盘点": {asks: count_progress, warehouse: 苏州仓, with: {status: open}}
- "[苏州仓](warehouse)那边，还有没盘完的盘点单吗": {asks: count_progress, warehouse: 苏州仓, with: {status: open}}
- "请列出[苏州仓](warehouse)尚未结束的盘点。": {asks: count_progress, warehouse: 苏州仓, with: {status: open}}
- "入库量周环比": {asks: units_received, period: 2026-05-11..2026-05-17, compare: previous}
- "收货的件数，这周比上周多了还是少了": {asks: units_received, period: 2026-05-11..2026-05-17, compare: previous}
- "请比较本周与上周的入库数量。": {asks: units_received, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse)各商品锁定数": {asks: locked, by: product, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些货被锁着，各锁了多少": {asks: locked, by: product, warehouse: 苏州仓}
- "请按商品列出[苏州仓](warehouse)的占用库存。": {asks: locked, by: product, warehouse: 苏州仓}
- "盘一下[A-03-02](location)": {asks: open_count, location: A-03-02}
- "[A-03-02](location)的数不太对，给它开个盘点": {asks: open_count, location: A-03-02}
- "请针对库位[A-03-02](location)发起盘点任务。": {asks: open_count, location: A-03-02}
- "[SC-0511](stocktake)差异库位": {asks: lines_counted, stocktake: SC-0511, difference: [short, over]}
  "仅[B](zone)区": {asks: lines_counted, stocktake: SC-0511, difference: [short, over], zone: B}
- "[SC-0511](stocktake)盘点哪些位置对不上": {asks: lines_counted, stocktake: SC-0511, difference: [short, over]}
  "先不管别处，[B](zone)区的呢": {asks: lines_counted, stocktake: SC-0511, difference: [short, over], zone: B}
- "请列出盘点单[SC-0511](stocktake)账实不符的库位。": {asks: lines_counted, stocktake: SC-0511, difference: [short, over]}
  "请只保留[B](zone)区的部分。": {asks: lines_counted, stocktake: SC-0511, difference: [short, over], zone: B}
- "[苏州仓](warehouse) [饮料](category)总库存 去掉[B](zone)区": {asks: on_hand, category: 饮料, warehouse: 苏州仓, zone: {is_not: B}}
- "把[B](zone)区刨掉，[苏州仓](warehouse)的[饮料](category)一共多少件": {asks: on_hand, category: 饮料, warehouse: 苏州仓, zone: {is_not: B}}
- "请统计[苏州仓](warehouse)内[B](zone)区以外[饮料](category)类的库存总数。": {asks: on_hand, category: 饮料, warehouse: 苏州仓, zone: {is_not: B}}
- "[苏州仓](warehouse) [燕麦奶](product)残次数": {asks: on_hand, product: 燕麦奶, stock_type: damaged, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)，坏了的有几件": {asks: on_hand, product: 燕麦奶, stock_type: damaged, warehouse: 苏州仓}
- "请查询[苏州仓](warehouse)中[燕麦奶](product)的破损库存数量。": {asks: on_hand, product: 燕麦奶, stock_type: damaged, warehouse: 苏州仓}
- "[苏州仓](warehouse) [燕麦奶](product)效期": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)，每批都啥时候到期": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)内[燕麦奶](product)各批次的有效期。": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓}
- "货主[栖木](owner)断货SKU": {asks: products, out_of_stock: yes, owner: 栖木}
- "[栖木](owner)的货，有哪些已经断了": {asks: products, out_of_stock: yes, owner: 栖木}
- "请提供货主[栖木](owner)名下的缺货商品明细。": {asks: products, out_of_stock: yes, owner: 栖木}
- "未发急单": {asks: orders, status: open, priority: urgent}
  "第一条详情": {asks: order_detail, order: row 1}
- "还有哪些加急单没发": {asks: orders, status: open, priority: urgent}
  "最上面那张，点开看看": {asks: order_detail, order: row 1}
- "请列出尚未发货的紧急订单。": {asks: orders, status: open, priority: urgent}
  "请展示其中第一张的明细。": {asks: order_detail, order: row 1}
- "供应商名录": {asks: partner_record, with: {partner_type: supplier}}
- "咱们的供货商，都有哪几家": {asks: partner_record, with: {partner_type: supplier}}
- "请提供全部供应商的通讯录。": {asks: partner_record, with: {partner_type: supplier}}
- "[苏州仓](warehouse)逾期超3天订单": {asks: orders, days_overdue: {above: 3}, warehouse: 苏州仓}
- "[苏州仓](warehouse)的逾期单，超了三天以上的有哪些": {asks: orders, days_overdue: {above: 3}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)逾期天数大于3天的出库单。": {asks: orders, days_overdue: {above: 3}, warehouse: 苏州仓}
- "今日应发 库存够否": {asks: coverage, period: ..2026-05-13}
- "今天该发的单，货都够吗": {asks: coverage, period: ..2026-05-13}
- "请确认现有库存能否覆盖截至今日的应发订单。": {asks: coverage, period: ..2026-05-13}
- "[u12](operator)卡住的任务": {asks: tasks, operator: u12, hours_open: {above: 4}}
- "[u12](operator)手上的活，有卡着没动的吗": {asks: tasks, operator: u12, hours_open: {above: 4}}
- "请列出[u12](operator)名下超过四小时未完成的任务。": {asks: tasks, operator: u12, hours_open: {above: 4}}
- "[B](zone)区存货清单": {asks: on_hand, by: product, zone: B}
  "空位呢": {asks: storage_locations, occupancy: empty, zone: B}
- "[B](zone)区都存了些什么": {asks: on_hand, by: product, zone: B}
  "那个区，还有哪些空货位": {asks: storage_locations, occupancy: empty, zone: B}
- "请列出[B](zone)区存放的商品。": {asks: on_hand, by: product, zone: B}
  "该区域有哪些空闲库位？": {asks: storage_locations, occupancy: empty, zone: B}
- "批次[L2605-17](batch)涉及的出库单": {asks: orders, batch: L2605-17}
- "[L2605-17](batch)这批货，都用在哪些发货单上了": {asks: orders, batch: L2605-17}
- "请查询包含批号[L2605-17](batch)的销售订单。": {asks: orders, batch: L2605-17}
- "[A-03-02](location) [燕麦奶](product) 昨日流水": {asks: movements, location: A-03-02, product: 燕麦奶, period: 2026-05-12..2026-05-12}
- "昨天[A-03-02](location)上的[燕麦奶](product)，都有哪几笔变动": {asks: movements, location: A-03-02, product: 燕麦奶, period: 2026-05-12..2026-05-12}
- "请调出[燕麦奶](product)昨日在库位[A-03-02](location)的出入记录。": {asks: movements, location: A-03-02, product: 燕麦奶, period: 2026-05-12..2026-05-12}
- "[苏州仓](warehouse) [燕麦奶](product)可用少于在库的原因": {asks: stock_reasons, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)明明有[燕麦奶](product)，怎么能用的就那么点": {asks: stock_reasons, product: 燕麦奶, warehouse: 苏州仓}
- "请解释[苏州仓](warehouse)的[燕麦奶](product)可用量为何低于账面库存。": {asks: stock_reasons, product: 燕麦奶, warehouse: 苏州仓}
- "冻结[苏州仓](warehouse)批次[L2605-17](batch)": {asks: lock, batch: L2605-17, warehouse: 苏州仓}
- "[苏州仓](warehouse)那批[L2605-17](batch)，先锁起来": {asks: lock, batch: L2605-17, warehouse: 苏州仓}
- "请对[苏州仓](warehouse)内批号为[L2605-17](batch)的库存执行锁定。": {asks: lock, batch: L2605-17, warehouse: 苏州仓}
- "[燕麦奶](product)出库 本周vs上周": {asks: units_shipped, product: 燕麦奶, period: 2026-05-11..2026-05-17, compare: previous}
  "现有库存": {asks: on_hand, product: 燕麦奶}
- "[燕麦奶](product)这周比上周发得多吗": {asks: units_shipped, product: 燕麦奶, period: 2026-05-11..2026-05-17, compare: previous}
  "那现在呢，库里还剩多少": {asks: on_hand, product: 燕麦奶}
- "请对比[燕麦奶](product)本周和上周的发货量。": {asks: units_shipped, product: 燕麦奶, period: 2026-05-11..2026-05-17, compare: previous}
  "该商品目前的库存是多少？": {asks: on_hand, product: 燕麦奶}
- "[燕麦奶](product) [苏州仓](warehouse)和[武汉仓](warehouse)库存": {asks: on_hand, by: warehouse, product: 燕麦奶, warehouse: [苏州仓, 武汉仓]}
- "[燕麦奶](product)这个货，[苏州仓](warehouse)跟[武汉仓](warehouse)各有多少": {asks: on_hand, by: warehouse, product: 燕麦奶, warehouse: [苏州仓, 武汉仓]}
- "请分别列出[苏州仓](warehouse)与[武汉仓](warehouse)的[燕麦奶](product)存量。": {asks: on_hand, by: warehouse, product: 燕麦奶, warehouse: [苏州仓, 武汉仓]}
- "[栖木](owner) 6月到期批次": {asks: on_hand, by: batch, owner: 栖木, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "[栖木](owner)的货，下个月到期的有哪几批": {asks: on_hand, by: batch, owner: 栖木, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "请列出货主[栖木](owner)有效期在六月内截止的批次。": {asks: on_hand, by: batch, owner: 栖木, expiry_date: {at_least: 2026-06-01, at_most: 2026-06-30}}
- "含[燕麦奶](product)的未发单": {asks: orders, status: open, product: 燕麦奶}
- "还没发的单里，哪些要了[燕麦奶](product)": {asks: orders, status: open, product: 燕麦奶}
- "请查询包含商品[燕麦奶](product)的未完成出库单。": {asks: orders, status: open, product: 燕麦奶}
- "[B](zone)区最近盘点时间": {asks: count_progress, zone: B, with: {latest: true}}
- "[B](zone)区，上回是哪天盘的": {asks: count_progress, zone: B, with: {latest: true}}
- "请查询[B](zone)区最近一次盘点的日期。": {asks: count_progress, zone: B, with: {latest: true}}
- "[苏州仓](warehouse)库存预警商品": {asks: products, below_safety_stock: yes, warehouse: 苏州仓}
  "[武汉仓](warehouse)呢": {asks: products, below_safety_stock: yes, warehouse: 武汉仓}
- "[苏州仓](warehouse)有啥货低于安全库存了": {asks: products, below_safety_stock: yes, warehouse: 苏州仓}
  "再看看[武汉仓](warehouse)，一样的": {asks: products, below_safety_stock: yes, warehouse: 武汉仓}
- "请列出[苏州仓](warehouse)未达安全库存的商品。": {asks: products, below_safety_stock: yes, warehouse: 苏州仓}
  "请对[武汉仓](warehouse)做同样的查询。": {asks: products, below_safety_stock: yes, warehouse: 武汉仓}
- "[苏州仓](warehouse)已拣待发": {asks: orders, status: picked, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些单拣好了，就等装车": {asks: orders, status: picked, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)拣货完毕、等待发运的订单。": {asks: orders, status: picked, warehouse: 苏州仓}
- "[u12](operator)拣货量 本周对上周": {asks: units_picked, operator: u12, period: 2026-05-11..2026-05-17, compare: previous}
- "[u12](operator)这周拣的件数，比上周怎么样": {asks: units_picked, operator: u12, period: 2026-05-11..2026-05-17, compare: previous}
- "请对比[u12](operator)本周与上周的拣货数量。": {asks: units_picked, operator: u12, period: 2026-05-11..2026-05-17, compare: previous}
- "[B](zone)区本月盘点差异库位": {asks: lines_counted, zone: B, difference: [short, over], period: 2026-05-01..2026-05-31}
- "这个月盘[B](zone)区，哪些货位多了或者少了": {asks: lines_counted, zone: B, difference: [short, over], period: 2026-05-01..2026-05-31}
- "请列出[B](zone)区本月盘点账实不一致的库位。": {asks: lines_counted, zone: B, difference: [short, over], period: 2026-05-01..2026-05-31}
- "[燕麦奶](product)储存条件": {asks: product_record, product: 燕麦奶}
- "[燕麦奶](product)这东西，要不要冷藏": {asks: product_record, product: 燕麦奶}
- "请问[燕麦奶](product)在档案中登记的存储要求是什么？": {asks: product_record, product: 燕麦奶}
- "[燕麦奶](product)、[绿茶](product)存量": {asks: on_hand, by: product, product: [燕麦奶, 绿茶]}
  "不含[B](zone)区": {asks: on_hand, by: product, product: [燕麦奶, 绿茶], zone: {is_not: B}}
- "[燕麦奶](product)和[绿茶](product)各有多少": {asks: on_hand, by: product, product: [燕麦奶, 绿茶]}
  "[B](zone)区的别算，再看一下": {asks: on_hand, by: product, product: [燕麦奶, 绿茶], zone: {is_not: B}}
- "请分别查询[燕麦奶](product)与[绿茶](product)的库存。": {asks: on_hand, by: product, product: [燕麦奶, 绿茶]}
  "请剔除[B](zone)区后重新统计。": {asks: on_hand, by: product, product: [燕麦奶, 绿茶], zone: {is_not: B}}
