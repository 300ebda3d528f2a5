- "[A-03-02](location)位[燕麦奶](product)件数": {asks: on_hand, product: 燕麦奶, location: A-03-02}
- "[A-03-02](location)那一格，[燕麦奶](product)还有几个": {asks: on_hand, product: 燕麦奶, location: A-03-02}
- "请查询库位[A-03-02](location)上[燕麦奶](product)的账面数量。": {asks: on_hand, product: 燕麦奶, location: A-03-02}
- "[燕麦奶](product)库位 [B](zone)区除外": {asks: on_hand, by: location, product: 燕麦奶, zone: {is_not: B}}
- "[B](zone)区进不去，别的地方哪儿还有[燕麦奶](product)": {asks: on_hand, by: location, product: 燕麦奶, zone: {is_not: B}}
- "请列出[B](zone)区之外存放[燕麦奶](product)的货位。": {asks: on_hand, by: location, product: 燕麦奶, zone: {is_not: B}}
- "[苏州仓](warehouse)可发量 [燕麦奶](product) [绿茶](product)": {asks: available, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)和[绿茶](product)能用的有多少，一个一个说": {asks: available, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "请分别确认[燕麦奶](product)及[绿茶](product)在[苏州仓](warehouse)的可用库存。": {asks: available, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "码[燕麦奶](product) [苏州仓](warehouse)可售": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
- "条码是[燕麦奶](product)的那个，[苏州仓](warehouse)能发多少": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
- "请查询条码为[燕麦奶](product)的商品在[苏州仓](warehouse)的可用数量。": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
- "查单[SO-4417](outbound_order)": {asks: order_detail, order: SO-4417}
  "谁拣的": {asks: tasks, order: SO-4417, task_kind: picking}
- "[SO-4417](outbound_order)现在什么情况": {asks: order_detail, order: SO-4417}
  "这单的货，是谁去拣的": {asks: tasks, order: SO-4417, task_kind: picking}
- "请查询订单[SO-4417](outbound_order)的信息。": {asks: order_detail, order: SO-4417}
  "请告知该单的拣货人员及时间。": {asks: tasks, order: SO-4417, task_kind: picking}
- "[苏州仓](warehouse) [燕麦奶](product)已过期批号": {asks: on_hand, by: batch, product: 燕麦奶, warehouse: 苏州仓, days_to_expiry: {below: 0}}
- "[苏州仓](warehouse)的[燕麦奶](product)，哪几批放过期了": {asks: on_hand, by: batch, product: 燕麦奶, warehouse: 苏州仓, days_to_expiry: {below: 0}}
- "请核查[苏州仓](warehouse)内[燕麦奶](product)已过效期的批次。": {asks: on_hand, by: batch, product: 燕麦奶, warehouse: 苏州仓, days_to_expiry: {below: 0}}
- "[B](zone)区两周内到期批次": {asks: on_hand, by: batch, zone: B, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "[B](zone)区的货，十四天之内要过期的有哪几批": {asks: on_hand, by: batch, zone: B, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "请列出[B](zone)区未来14天内到期的批号。": {asks: on_hand, by: batch, zone: B, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-27}}
- "[苏州仓](warehouse) [饮料](category)类库存偏低品": {asks: products, below_safety_stock: yes, category: 饮料, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[饮料](category)，有哪些跌破安全库存了": {asks: products, below_safety_stock: yes, category: 饮料, warehouse: 苏州仓}
- "请筛选[苏州仓](warehouse)中[饮料](category)类低于最低库存的商品。": {asks: products, below_safety_stock: yes, category: 饮料, warehouse: 苏州仓}
- "[苏州仓](warehouse) [木棉](brand)牌缺货": {asks: products, out_of_stock: yes, brand: 木棉, warehouse: 苏州仓}
- "[木棉](brand)牌子的东西，[苏州仓](warehouse)哪些卖断了": {asks: products, out_of_stock: yes, brand: 木棉, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)内[木棉](brand)品牌已无货可发的商品。": {asks: products, out_of_stock: yes, brand: 木棉, warehouse: 苏州仓}
- "[苏州仓](warehouse)近效期批次": {asks: on_hand, by: batch, warehouse: 苏州仓, days_to_expiry: {at_least: 0, at_most: 30}}
  "改查[武汉仓](warehouse)": {asks: on_hand, by: batch, warehouse: 武汉仓, days_to_expiry: {at_least: 0, at_most: 30}}
- "[苏州仓](warehouse)有啥快到期的": {asks: on_hand, by: batch, warehouse: 苏州仓, days_to_expiry: {at_least: 0, at_most: 30}}
  "[武汉仓](warehouse)呢，有没有": {asks: on_hand, by: batch, warehouse: 武汉仓, days_to_expiry: {at_least: 0, at_most: 30}}
- "请列出[苏州仓](warehouse)的临期批次。": {asks: on_hand, by: batch, warehouse: 苏州仓, days_to_expiry: {at_least: 0, at_most: 30}}
  "请同样列出[武汉仓](warehouse)的。": {asks: on_hand, by: batch, warehouse: 武汉仓, days_to_expiry: {at_least: 0, at_most: 30}}
- "[燕麦奶](product)成本单价": {asks: product_record, product: 燕麦奶}
- "[燕麦奶](product)这个货，一件成本多少钱": {asks: product_record, product: 燕麦奶}
- "请查阅[燕麦奶](product)主数据中的单位成本。": {asks: product_record, product: 燕麦奶}
- "货主[栖木](owner)联系方式": {asks: partner_record, owner: 栖木}
- "想找货主[栖木](owner)，打哪个电话": {asks: partner_record, owner: 栖木}
- "请提供货主[栖木](owner)的联系人信息。": {asks: partner_record, owner: 栖木}
- "[苏州仓](warehouse) [万家福](customer)未结订单": {asks: orders, status: open, customer: 万家福, warehouse: 苏州仓}
- "[万家福](customer)在[苏州仓](warehouse)的单，还有几张没发": {asks: orders, status: open, customer: 万家福, warehouse: 苏州仓}
- "请查询[苏州仓](warehouse)尚未向[万家福](customer)发出的订单。": {asks: orders, status: open, customer: 万家福, warehouse: 苏州仓}
- "[苏州仓](warehouse)今日新下急单": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, warehouse: 苏州仓}
- "[苏州仓](warehouse)今天接的单，加急的有几张": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, warehouse: 苏州仓}
- "请统计[苏州仓](warehouse)今天新建的紧急订单。": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, warehouse: 苏州仓}
- "[苏州仓](warehouse)截至明天的单 货够否": {asks: coverage, warehouse: 苏州仓, period: ..2026-05-14}
  "[武汉仓](warehouse)呢": {asks: coverage, warehouse: 武汉仓, period: ..2026-05-14}
- "[苏州仓](warehouse)的货够发到明天的单吗": {asks: coverage, warehouse: 苏州仓, period: ..2026-05-14}
  "那[武汉仓](warehouse)，够不够": {asks: coverage, warehouse: 武汉仓, period: ..2026-05-14}
- "请核实[苏州仓](warehouse)库存能否满足明日及之前应发的订单。": {asks: coverage, warehouse: 苏州仓, period: ..2026-05-14}
  "请再核实[武汉仓](warehouse)。": {asks: coverage, warehouse: 武汉仓, period: ..2026-05-14}
- "[万家福](customer)拣了部分的订单": {asks: orders, picked: partly, customer: 万家福}
- "[万家福](customer)的单子，有没有只拣了一部分的": {asks: orders, picked: partly, customer: 万家福}
- "请查询客户[万家福](customer)处于部分拣货状态的订单。": {asks: orders, picked: partly, customer: 万家福}
- "[苏州仓](warehouse) [饮料](category) 本周末前订单够发吗": {asks: coverage, category: 饮料, warehouse: 苏州仓, period: ..2026-05-17}
- "到这周日要交的单，[苏州仓](warehouse)的[饮料](category)撑得住吗": {asks: coverage, category: 饮料, warehouse: 苏州仓, period: ..2026-05-17}
- "请评估[苏州仓](warehouse)的[饮料](category)类库存是否足以交付截至本周日的订单。": {asks: coverage, category: 饮料, warehouse: 苏州仓, period: ..2026-05-17}
- "[苏州仓](warehouse) 批号[L2605-17](batch) 收货单": {asks: inbound_orders, batch: L2605-17, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[L2605-17](batch)这批，当初是哪张入库单收的": {asks: inbound_orders, batch: L2605-17, warehouse: 苏州仓}
- "请查明[苏州仓](warehouse)接收批次[L2605-17](batch)时所用的入库单。": {asks: inbound_orders, batch: L2605-17, warehouse: 苏州仓}
- "[L2605-17](batch)批 5月1日起 收货客户": {asks: units_shipped, by: customer, batch: L2605-17, period: 2026-05-01..}
- "从5月1号起，[L2605-17](batch)这批发给过哪几家": {asks: units_shipped, by: customer, batch: L2605-17, period: 2026-05-01..}
- "请列出自5月1日以来收到批次[L2605-17](batch)货物的客户。": {asks: units_shipped, by: customer, batch: L2605-17, period: 2026-05-01..}
- "[L2605-17](batch)批卖给谁了": {asks: units_shipped, by: customer, batch: L2605-17}
  "剩的在哪": {asks: on_hand, by: location, batch: L2605-17}
- "[L2605-17](batch)这批哪些客户拿到了": {asks: units_shipped, by: customer, batch: L2605-17}
  "没发完的那些，放在哪儿": {asks: on_hand, by: location, batch: L2605-17}
- "请列出批次[L2605-17](batch)的收货客户。": {asks: units_shipped, by: customer, batch: L2605-17}
  "该批次的剩余库存位于哪些库位？": {asks: on_hand, by: location, batch: L2605-17}
- "[苏州仓](warehouse)拣货卡单": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: 苏州仓}
- "[苏州仓](warehouse)的拣货任务，哪些卡了半天没动静": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)处于停滞状态的拣货任务。": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: 苏州仓}
- "[A-03-02](location)近7天流水": {asks: movements, location: A-03-02, period: 2026-05-07..2026-05-13}
- "最近七天，[A-03-02](location)都动过哪些货，逐笔列": {asks: movements, location: A-03-02, period: 2026-05-07..2026-05-13}
- "请提供库位[A-03-02](location)过去7日的出入库台账。": {asks: movements, location: A-03-02, period: 2026-05-07..2026-05-13}
- "[苏州仓](warehouse)四月盘点单": {asks: count_progress, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)上个月做过哪些盘点，都什么状态": {asks: count_progress, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请列出[苏州仓](warehouse)4月份开展的盘点。": {asks: count_progress, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[SC-0511](stocktake)盘盈货位": {asks: lines_counted, stocktake: SC-0511, difference: over}
- "[SC-0511](stocktake)盘完了，哪几个位置多出来了": {asks: lines_counted, stocktake: SC-0511, difference: over}
- "请列出盘点[SC-0511](stocktake)中实盘数大于系统数的库位。": {asks: lines_counted, stocktake: SC-0511, difference: over}
- "[SC-0511](stocktake)盘完没": {asks: count_progress, stocktake: SC-0511}
  "差异多少": {asks: [gains, losses], stocktake: SC-0511}
- "盘点[SC-0511](stocktake)结束了吗": {asks: count_progress, stocktake: SC-0511}
  "结果呢，多了多少少了多少": {asks: [gains, losses], stocktake: SC-0511}
- "请查询盘点单[SC-0511](stocktake)的状态。": {asks: count_progress, stocktake: SC-0511}
  "请给出其盘盈与盘亏数量。": {asks: [gains, losses], stocktake: SC-0511}
- "[苏州仓](warehouse)发出单数 周环比": {asks: orders, status: shipped, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse)这周发走的单数，跟上周比多还是少": {asks: orders, status: shipped, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "请对比[苏州仓](warehouse)本周与上周已发货的订单数。": {asks: orders, status: shipped, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[燕麦奶](product)锁定库位": {asks: locked, by: location, product: 燕麦奶}
- "[燕麦奶](product)被锁的那些，都在哪些位置": {asks: locked, by: location, product: 燕麦奶}
- "请按库位列出[燕麦奶](product)的预留数量。": {asks: locked, by: location, product: 燕麦奶}
- "[A-03-02](location) [燕麦奶](product) 解锁8件": {asks: release, product: 燕麦奶, location: A-03-02, with: {quantity: 8}}
- "[A-03-02](location)里锁着的[燕麦奶](product)，放8个出来": {asks: release, product: 燕麦奶, location: A-03-02, with: {quantity: 8}}
- "请释放库位[A-03-02](location)上8件[燕麦奶](product)的占用。": {asks: release, product: 燕麦奶, location: A-03-02, with: {quantity: 8}}
- "新建[苏州仓](warehouse)盘点": {asks: open_count, warehouse: 苏州仓}
- "[苏州仓](warehouse)要盘库了，帮我起一个": {asks: open_count, warehouse: 苏州仓}
- "请在[苏州仓](warehouse)启动库存盘点。": {asks: open_count, warehouse: 苏州仓}
- "[A-03-02](location)昨天流水": {asks: movements, location: A-03-02, period: 2026-05-12..2026-05-12}
  "今天的": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "昨天[A-03-02](location)有哪些进出": {asks: movements, location: A-03-02, period: 2026-05-12..2026-05-12}
  "那今天呢，有没有": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "请调取库位[A-03-02](location)昨日的变动记录。": {asks: movements, location: A-03-02, period: 2026-05-12..2026-05-12}
  "请再调取今日的。": {asks: movements, location: A-03-02, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse) [燕麦奶](product)分批次库存": {asks: on_hand, by: batch, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)有哪几批，每批多少": {asks: on_hand, by: batch, product: 燕麦奶, warehouse: 苏州仓}
- "请按批号列示[燕麦奶](product)在[苏州仓](warehouse)的库存。": {asks: on_hand, by: batch, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse) [燕麦奶](product)各库区数量": {asks: on_hand, by: zone, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)，每个区各放了多少": {asks: on_hand, by: zone, product: 燕麦奶, warehouse: 苏州仓}
- "请按库区统计[苏州仓](warehouse)内[燕麦奶](product)的存量。": {asks: on_hand, by: zone, product: 燕麦奶, warehouse: 苏州仓}
- "[燕麦奶](product)总库存 不算[苏州仓](warehouse)": {asks: on_hand, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "抛开[苏州仓](warehouse)不说，[燕麦奶](product)一共还有多少": {asks: on_hand, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "请统计除[苏州仓](warehouse)以外[燕麦奶](product)的库存合计。": {asks: on_hand, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "条码[燕麦奶](product)是什么货": {asks: product_record, product: 燕麦奶}
- "扫到一个[燕麦奶](product)，这是啥商品": {asks: product_record, product: 燕麦奶}
- "请查询条形码[燕麦奶](product)对应的商品资料。": {asks: product_record, product: 燕麦奶}
- "[燕麦奶](product)商品信息": {asks: product_record, product: 燕麦奶}
  "放哪了": {asks: on_hand, by: location, product: 燕麦奶}
- "[燕麦奶](product)的安全库存设的多少": {asks: product_record, product: 燕麦奶}
  "那实物呢，在哪个货位": {asks: on_hand, by: location, product: 燕麦奶}
- "请调出[燕麦奶](product)的商品档案。": {asks: product_record, product: 燕麦奶}
  "该商品存放于哪些库位？": {asks: on_hand, by: location, product: 燕麦奶}
- "[苏州仓](warehouse)过期货所在库位": {asks: on_hand, by: location, warehouse: 苏州仓, days_to_expiry: {below: 0}}
- "要清过期货了，[苏州仓](warehouse)哪些位置上有": {asks: on_hand, by: location, warehouse: 苏州仓, days_to_expiry: {below: 0}}
- "请按库位列出[苏州仓](warehouse)的过期库存。": {asks: on_hand, by: location, warehouse: 苏州仓, days_to_expiry: {below: 0}}
- "[苏州仓](warehouse) 60天内到期 按商品": {asks: on_hand, by: product, warehouse: 苏州仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}
- "往后六十天，[苏州仓](warehouse)哪些商品有货要到期": {asks: on_hand, by: product, warehouse: 苏州仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}
- "请按商品汇总[苏州仓](warehouse)未来60天内到期的库存。": {asks: on_hand, by: product, warehouse: 苏州仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}}
- "断货清单": {asks: products, out_of_stock: yes}
- "现在哪些东西没货了，都列一下": {asks: products, out_of_stock: yes}
- "请提供当前全部缺货商品的名单。": {asks: products, out_of_stock: yes}
- "[顺丰](carrier)承运 逾期未发": {asks: orders, lateness: overdue, carrier: 顺丰}
- "走[顺丰](carrier)的单子，哪些到点了还没发": {asks: orders, lateness: overdue, carrier: 顺丰}
- "请列出承运商为[顺丰](carrier)的逾期未出库订单。": {asks: orders, lateness: overdue, carrier: 顺丰}
- "[苏州仓](warehouse)超期未发单": {asks: orders, lateness: overdue, warehouse: 苏州仓}
  "第一单啥原因": {asks: why_held, order: row 1}
- "[苏州仓](warehouse)有哪些单逾期了": {asks: orders, lateness: overdue, warehouse: 苏州仓}
  "头一张，为什么发不出去": {asks: why_held, order: row 1}
- "请列出[苏州仓](warehouse)的逾期订单。": {asks: orders, lateness: overdue, warehouse: 苏州仓}
  "请说明第一张订单受阻的原因。": {asks: why_held, order: row 1}
- "[苏州仓](warehouse)明日到期订单": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
- "[苏州仓](warehouse)那边，明天到交期的单有哪些": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)应发日期为明天的订单。": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
- "急单 部分拣货": {asks: orders, priority: urgent, picked: partly}
- "加急的那些，有没有拣到一半的": {asks: orders, priority: urgent, picked: partly}
- "请列出仅拣出部分商品的紧急订单。": {asks: orders, priority: urgent, picked: partly}
- "[万家福](customer)未发单 货够的": {asks: orders, status: open, stock_covers: yes, customer: 万家福}
- "[万家福](customer)还没发的单，哪些库存是够的": {asks: orders, status: open, stock_covers: yes, customer: 万家福}
- "请列出客户[万家福](customer)库存可满足的未发订单。": {asks: orders, status: open, stock_covers: yes, customer: 万家福}
- "[SO-4417](outbound_order)运单号": {asks: order_detail, order: SO-4417}
- "[SO-4417](outbound_order)这单，快递单号是多少": {asks: order_detail, order: SO-4417}
- "请告知订单[SO-4417](outbound_order)的物流单号。": {asks: order_detail, order: SO-4417}
- "入库单[PO-2210](inbound_order)": {asks: delivery_detail, order: PO-2210}
  "上架任务": {asks: tasks, order: PO-2210, task_kind: putaway}
- "[PO-2210](inbound_order)这张单到了些什么": {asks: delivery_detail, order: PO-2210}
  "这单的货，是谁上的架": {asks: tasks, order: PO-2210, task_kind: putaway}
- "请展示入库单[PO-2210](inbound_order)的详情。": {asks: delivery_detail, order: PO-2210}
  "请列出该单对应的上架任务。": {asks: tasks, order: PO-2210, task_kind: putaway}
- "[B](zone)区超8小时未完任务": {asks: tasks, hours_open: {above: 8}, zone: B}
- "[B](zone)区的活儿，挂了八个多小时的有哪些": {asks: tasks, hours_open: {above: 8}, zone: B}
- "请列出[B](zone)区已超过8小时仍未关闭的任务。": {asks: tasks, hours_open: {above: 8}, zone: B}
- "[A-03-02](location)上周移库记录": {asks: movements, location: A-03-02, movement_type: transfer, period: 2026-05-04..2026-05-10}
- "上礼拜[A-03-02](location)这个位置，有哪几笔移库": {asks: movements, location: A-03-02, movement_type: transfer, period: 2026-05-04..2026-05-10}
- "请调取库位[A-03-02](location)上周的移位流水。": {asks: movements, location: A-03-02, movement_type: transfer, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)本月盘盈盘亏": {asks: [gains, losses], warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)这个月盘出来多了多少、少了多少，两个数都要": {asks: [gains, losses], warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "请汇总[苏州仓](warehouse)五月份的盘点差异数量。": {asks: [gains, losses], warehouse: 苏州仓, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)预留[燕麦奶](product) 50件": {asks: lock, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 50}}
- "[苏州仓](warehouse)的[燕麦奶](product)，给我占50个": {asks: lock, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 50}}
- "请在[苏州仓](warehouse)锁定50件[燕麦奶](product)。": {asks: lock, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 50}}
- "[B](zone)区[燕麦奶](product)存量": {asks: on_hand, product: 燕麦奶, zone: B}
  "该区以外的": {asks: on_hand, product: 燕麦奶, zone: {is_not: B}}
- "[B](zone)区有多少[燕麦奶](product)": {asks: on_hand, product: 燕麦奶, zone: B}
  "除了这个区，别处一共多少": {asks: on_hand, product: 燕麦奶, zone: {is_not: B}}
- "请查询[燕麦奶](product)在[B](zone)区的库存。": {asks: on_hand, product: 燕麦奶, zone: B}
  "请再统计该区之外的数量。": {asks: on_hand, product: 燕麦奶, zone: {is_not: B}}
- "[苏州仓](warehouse)退货量 本周比上周": {asks: units_returned, period: 2026-05-11..2026-05-17, compare: previous, warehouse: 苏州仓}
- "[苏州仓](warehouse)退回来的件数，这周比上周多吗": {asks: units_returned, period: 2026-05-11..2026-05-17, compare: previous, warehouse: 苏州仓}
- "请比较[苏州仓](warehouse)本周与上周的退货数量。": {asks: units_returned, period: 2026-05-11..2026-05-17, compare: previous, warehouse: 苏州仓}
- "[L2605-17](batch)批锁定数": {asks: locked, batch: L2605-17}
- "[L2605-17](batch)这批，有多少是锁着的": {asks: locked, batch: L2605-17}
- "请查询批次[L2605-17](batch)当前被占用的数量。": {asks: locked, batch: L2605-17}
- "[燕麦奶](product)、[绿茶](product)各自库位": {asks: on_hand, by: [product, location], product: [燕麦奶, 绿茶]}
- "我要拿[燕麦奶](product)和[绿茶](product)，分别在哪儿": {asks: on_hand, by: [product, location], product: [燕麦奶, 绿茶]}
- "请分别列出[燕麦奶](product)与[绿茶](product)的存放货位。": {asks: on_hand, by: [product, location], product: [燕麦奶, 绿茶]}
- "[万家福](customer)最新一单": {asks: orders, customer: 万家福, sort: date desc, limit: 1}
- "[万家福](customer)最近下的那一单，到哪儿了": {asks: orders, customer: 万家福, sort: date desc, limit: 1}
- "请查询客户[万家福](customer)最近的一笔订单。": {asks: orders, customer: 万家福, sort: date desc, limit: 1}
- "[云岭](supplier)逾期未到货": {asks: inbound_orders, supplier: 云岭, lateness: overdue}
  "联系电话": {asks: partner_record, supplier: 云岭}
- "[云岭](supplier)有哪些单该到还没到": {asks: inbound_orders, supplier: 云岭, lateness: overdue}
  "我催一下，找谁": {asks: partner_record, supplier: 云岭}
- "请列出供应商[云岭](supplier)逾期未到的入库单。": {asks: inbound_orders, supplier: 云岭, lateness: overdue}
  "请提供该供应商的联系人。": {asks: partner_record, supplier: 云岭}
- "[燕麦奶](product)截至周五待发件数": {asks: units_to_ship, product: 燕麦奶, period: ..2026-05-15, dated_by: due}
- "到周五为止，[燕麦奶](product)还得发多少件": {asks: units_to_ship, product: 燕麦奶, period: ..2026-05-15, dated_by: due}
- "请统计截至本周五应发未发的[燕麦奶](product)数量。": {asks: units_to_ship, product: 燕麦奶, period: ..2026-05-15, dated_by: due}
- "[燕麦奶](product)本周锁定记录": {asks: movements, product: 燕麦奶, movement_type: lock, period: 2026-05-11..2026-05-17}
- "[燕麦奶](product)这周被锁过几回，记录给我看看": {asks: movements, product: 燕麦奶, movement_type: lock, period: 2026-05-11..2026-05-17}
- "请调取本周[燕麦奶](product)的锁库操作流水。": {asks: movements, product: 燕麦奶, movement_type: lock, period: 2026-05-11..2026-05-17}
- "[云岭](supplier)供货 过期批次": {asks: on_hand, by: batch, supplier: 云岭, days_to_expiry: {below: 0}}
- "[云岭](supplier)送来的货，哪几批已经过期了": {asks: on_hand, by: batch, supplier: 云岭, days_to_expiry: {below: 0}}
- "请列出来自供应商[云岭](supplier)且已失效的库存批次。": {asks: on_hand, by: batch, supplier: 云岭, days_to_expiry: {below: 0}}
- "[燕麦奶](product)上次盘点日期": {asks: count_progress, product: 燕麦奶, with: {latest: true}}
- "[燕麦奶](product)这个货，最近啥时候盘过": {asks: count_progress, product: 燕麦奶, with: {latest: true}}
- "请问[燕麦奶](product)最近一次被盘点是在何时？": {asks: count_progress, product: 燕麦奶, with: {latest: true}}
- "[苏州仓](warehouse) [燕麦奶](product)可发数": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
  "为啥比在库少": {asks: stock_reasons, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)能用多少": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
  "库里不止这些啊，其余的怎么不能用": {asks: stock_reasons, product: 燕麦奶, warehouse: 苏州仓}
- "请查询[苏州仓](warehouse)内[燕麦奶](product)的可用量。": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
  "请说明其低于实存数量的原因。": {asks: stock_reasons, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)库存清单（[B](zone)区除外）": {asks: on_hand, by: product, warehouse: 苏州仓, zone: {is_not: B}}
- "[B](zone)区不用看，[苏州仓](warehouse)其他地方都有啥货": {asks: on_hand, by: product, warehouse: 苏州仓, zone: {is_not: B}}
- "请按商品列出[苏州仓](warehouse)非[B](zone)区的库存。": {asks: on_hand, by: product, warehouse: 苏州仓, zone: {is_not: B}}
- "[L2605-17](batch)批到期日": {asks: earliest_expiry, by: batch, batch: L2605-17}
- "[L2605-17](batch)这一批，能放到哪天": {asks: earliest_expiry, by: batch, batch: L2605-17}
- "请查询批号[L2605-17](batch)的有效期截止日。": {asks: earliest_expiry, by: batch, batch: L2605-17}
- "[饮料](category)各品距安全库存差额": {asks: shortfall, by: product, category: 饮料}
- "[饮料](category)这类货，每样要补多少才到安全线": {asks: shortfall, by: product, category: 饮料}
- "请逐项列出[饮料](category)类商品的安全库存缺口。": {asks: shortfall, by: product, category: 饮料}
- "[苏州仓](warehouse)挂单超两天": {asks: orders, hours_open: {above: 48}, warehouse: 苏州仓}
- "[苏州仓](warehouse)的单，下了超过两天还没完的有哪些": {asks: orders, hours_open: {above: 48}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)未结时长超过48小时的订单。": {asks: orders, hours_open: {above: 48}, warehouse: 苏州仓}
- "卡住的作业": {asks: tasks, hours_open: {above: 4}}
  "[B](zone)区的": {asks: tasks, hours_open: {above: 4}, zone: B}
- "有没有任务卡住了": {asks: tasks, hours_open: {above: 4}}
  "其他区先不看，就[B](zone)区": {asks: tasks, hours_open: {above: 4}, zone: B}
- "请列出所有滞留的任务。": {asks: tasks, hours_open: {above: 4}}
  "请仅显示[B](zone)区的。": {asks: tasks, hours_open: {above: 4}, zone: B}
- "[SO-4417](outbound_order)能发吗": {asks: why_held, order: SO-4417}
- "[SO-4417](outbound_order)这一单，现在发得出去不": {asks: why_held, order: SO-4417}
- "请确认订单[SO-4417](outbound_order)目前是否具备发货条件。": {asks: why_held, order: SO-4417}
- "[L2605-17](batch)批收货流水": {asks: movements, batch: L2605-17, movement_type: receipt}
- "[L2605-17](batch)这批，入库记录给我翻出来": {asks: movements, batch: L2605-17, movement_type: receipt}
- "请调取批次[L2605-17](batch)的收货记账明细。": {asks: movements, batch: L2605-17, movement_type: receipt}
- "[燕麦奶](product)近30天盘亏库位": {asks: lines_counted, product: 燕麦奶, difference: short, period: 2026-04-14..2026-05-13}
- "最近盘点，[燕麦奶](product)在哪些位置少了": {asks: lines_counted, product: 燕麦奶, difference: short, period: 2026-04-14..2026-05-13}
- "请列出过去30天[燕麦奶](product)出现盘亏的库位。": {asks: lines_counted, product: 燕麦奶, difference: short, period: 2026-04-14..2026-05-13}
- "[苏州仓](warehouse) [燕麦奶](product)收货量周环比": {asks: units_received, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse)这周进的[燕麦奶](product)，比上周多多少": {asks: units_received, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "请对比本周与上周[燕麦奶](product)在[苏州仓](warehouse)的入库件数。": {asks: units_received, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[A-03-02](location)库存": {asks: on_hand, by: product, location: A-03-02}
  "开盘点": {asks: open_count, location: A-03-02}
- "[A-03-02](location)账上有些啥": {asks: on_hand, by: product, location: A-03-02}
  "跟实物对不上，给这个位置盘一下": {asks: open_count, location: A-03-02}
- "请查询库位[A-03-02](location)的库存。": {asks: on_hand, by: product, location: A-03-02}
  "请对该库位发起盘点。": {asks: open_count, location: A-03-02}
- "[B](zone)区 [燕麦奶](product)与[绿茶](product)数量": {asks: on_hand, by: product, zone: B, product: [燕麦奶, 绿茶]}
- "[B](zone)区里头，[燕麦奶](product)几件、[绿茶](product)几件": {asks: on_hand, by: product, zone: B, product: [燕麦奶, 绿茶]}
- "请分别统计[B](zone)区内[燕麦奶](product)和[绿茶](product)的库存。": {asks: on_hand, by: product, zone: B, product: [燕麦奶, 绿茶]}
- "[栖木](owner)库存告急商品": {asks: products, below_safety_stock: yes, owner: 栖木}
- "[栖木](owner)家的货，哪些已经低于警戒线了": {asks: products, below_safety_stock: yes, owner: 栖木}
- "请列出货主[栖木](owner)低于安全库存的品项。": {asks: products, below_safety_stock: yes, owner: 栖木}
- "客户名单": {asks: partner_record, with: {partner_type: customer}}
- "我们都有哪些客户，给个名册": {asks: partner_record, with: {partner_type: customer}}
- "请提供完整的客户通讯录。": {asks: partner_record, with: {partner_type: customer}}
- "今天内要发的急单 未拣完": {asks: orders, status: [pending, picking], priority: urgent, period: ..2026-05-13, dated_by: due}
- "今天之内得走的加急单，哪些还没拣好": {asks: orders, status: [pending, picking], priority: urgent, period: ..2026-05-13, dated_by: due}
- "请列出截至今日应发且尚未完成拣货的紧急订单。": {asks: orders, status: [pending, picking], priority: urgent, period: ..2026-05-13, dated_by: due}
- "[万家福](customer)待发订单": {asks: orders, status: open, customer: 万家福}
  "[苏州仓](warehouse)的": {asks: orders, status: open, customer: 万家福, warehouse: 苏州仓}
- "还欠[万家福](customer)哪些单没发": {asks: orders, status: open, customer: 万家福}
  "这里面，从[苏州仓](warehouse)走的有哪些": {asks: orders, status: open, customer: 万家福, warehouse: 苏州仓}
- "请列出[万家福](customer)尚未发货的订单。": {asks: orders, status: open, customer: 万家福}
  "请筛选出其中属于[苏州仓](warehouse)的。": {asks: orders, status: open, customer: 万家福, warehouse: 苏州仓}
- "[苏州仓](warehouse) [燕麦奶](product)够不够发单": {asks: coverage, product: 燕麦奶, warehouse: 苏州仓}
- "手头这些订单，[苏州仓](warehouse)的[燕麦奶](product)够分吗": {asks: coverage, product: 燕麦奶, warehouse: 苏州仓}
- "请确认[苏州仓](warehouse)的[燕麦奶](product)库存能否满足待发订单。": {asks: coverage, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)未分配任务": {asks: tasks, operator: null, status: open, warehouse: 苏州仓}
- "[苏州仓](warehouse)的活儿，还有哪些没人领": {asks: tasks, operator: null, status: open, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)尚未指派人员的待办任务。": {asks: tasks, operator: null, status: open, warehouse: 苏州仓}
- "[A-03-02](location) 周一以来[u12](operator)的操作流水": {asks: movements, location: A-03-02, operator: u12, period: 2026-05-11..}
- "从周一到现在，[u12](operator)在[A-03-02](location)动过哪几笔": {asks: movements, location: A-03-02, operator: u12, period: 2026-05-11..}
- "请调取5月11日以来[u12](operator)在库位[A-03-02](location)的库存操作记录。": {asks: movements, location: A-03-02, operator: u12, period: 2026-05-11..}
- "解冻[苏州仓](warehouse)的[燕麦奶](product)": {asks: release, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)锁着的[燕麦奶](product)，都解开吧": {asks: release, product: 燕麦奶, warehouse: 苏州仓}
- "请取消[燕麦奶](product)在[苏州仓](warehouse)的库存锁定。": {asks: release, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)接单数 本周对比上周": {asks: orders, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
  "[武汉仓](warehouse)同样": {asks: orders, warehouse: 武汉仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse)这周的单比上周多吗": {asks: orders, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
  "那[武汉仓](warehouse)呢，涨了还是跌了": {asks: orders, warehouse: 武汉仓, period: 2026-05-11..2026-05-17, compare: previous}
- "请对比[苏州仓](warehouse)本周与上周的订单量。": {asks: orders, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
  "请对[武汉仓](warehouse)做相同的对比。": {asks: orders, warehouse: 武汉仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse)冻结库存清单": {asks: on_hand, by: product, stock_type: frozen, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些货是冻结状态，各多少": {asks: on_hand, by: product, stock_type: frozen, warehouse: 苏州仓}
- "请按商品列出[苏州仓](warehouse)处于冻结状态的库存。": {asks: on_hand, by: product, stock_type: frozen, warehouse: 苏州仓}
- "[苏州仓](warehouse) [饮料](category) 即日至6月15日到期批次": {asks: on_hand, by: batch, category: 饮料, warehouse: 苏州仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-15}}
- "从今天到6月15号，[苏州仓](warehouse)的[饮料](category)有哪几批会过期": {asks: on_hand, by: batch, category: 饮料, warehouse: 苏州仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-15}}
- "请列出[苏州仓](warehouse)内[饮料](category)类将于6月15日及之前到期的批次。": {asks: on_hand, by: batch, category: 饮料, warehouse: 苏州仓, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-15}}
- "[苏州仓](warehouse)部分发货订单": {asks: orders, shipped: partly, warehouse: 苏州仓}
- "[苏州仓](warehouse)的单，哪些只发了一部分": {asks: orders, shipped: partly, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)仅完成部分出库的订单。": {asks: orders, shipped: partly, warehouse: 苏州仓}
- "[苏州仓](warehouse)昨日盘点不符库位": {asks: lines_counted, warehouse: 苏州仓, difference: [short, over], period: 2026-05-12..2026-05-12}
- "[苏州仓](warehouse)昨天盘的，哪些货位数不对": {asks: lines_counted, warehouse: 苏州仓, difference: [short, over], period: 2026-05-12..2026-05-12}
- "请列出[苏州仓](warehouse)昨日盘点存在盈亏的库位。": {asks: lines_counted, warehouse: 苏州仓, difference: [short, over], period: 2026-05-12..2026-05-12}
- "[B](zone)区过期批号": {asks: on_hand, by: batch, zone: B, days_to_expiry: {below: 0}}
  "追溯第一个": {asks: trace, batch: row 1}
- "[B](zone)区哪几批过期了": {asks: on_hand, by: batch, zone: B, days_to_expiry: {below: 0}}
  "第一批那个，来龙去脉查一下": {asks: trace, batch: row 1}
- "请列出[B](zone)区已过期的批次。": {asks: on_hand, by: batch, zone: B, days_to_expiry: {below: 0}}
  "请对第一个批次进行完整追溯。": {asks: trace, batch: row 1}
- "[A-03-02](location)库位属性": {asks: location_record, location: A-03-02}
- "[A-03-02](location)这个位置，最多能放多少": {asks: location_record, location: A-03-02}
- "请查询库位[A-03-02](location)的类型与容量。": {asks: location_record, location: A-03-02}
- "[苏州仓](warehouse) [燕麦奶](product)到货时间": {asks: inbound_orders, product: 燕麦奶, warehouse: 苏州仓, status: open, sort: date asc}
- "[苏州仓](warehouse)的[燕麦奶](product)，啥时候能补上货": {asks: inbound_orders, product: 燕麦奶, warehouse: 苏州仓, status: open, sort: date asc}
- "请问[燕麦奶](product)预计何时再到[苏州仓](warehouse)？": {asks: inbound_orders, product: 燕麦奶, warehouse: 苏州仓, status: open, sort: date asc}
- "[苏州仓](warehouse)走[顺丰](carrier)的未发急单": {asks: orders, status: open, priority: urgent, warehouse: 苏州仓, carrier: 顺丰}
- "[苏州仓](warehouse)发[顺丰](carrier)的加急单，还剩哪些没走": {asks: orders, status: open, priority: urgent, warehouse: 苏州仓, carrier: 顺丰}
- "请列出[苏州仓](warehouse)由[顺丰](carrier)承运且尚未发出的紧急订单。": {asks: orders, status: open, priority: urgent, warehouse: 苏州仓, carrier: 顺丰}
- "锁定[A-03-02](location)全部库存": {asks: lock, location: A-03-02}
- "[A-03-02](location)上的货，全都先冻住": {asks: lock, location: A-03-02}
- "请将库位[A-03-02](location)内的库存全部锁定。": {asks: lock, location: A-03-02}
- "[饮料](category)低库存品": {asks: products, below_safety_stock: yes, category: 饮料}
  "这些何时到货": {asks: inbound_orders, product: those, status: open, sort: date asc}
- "[饮料](category)里哪些货不足安全库存": {asks: products, below_safety_stock: yes, category: 饮料}
  "这几样，什么时候能到货": {asks: inbound_orders, product: those, status: open, sort: date asc}
- "请列出[饮料](category)类低于安全库存的商品。": {asks: products, below_safety_stock: yes, category: 饮料}
  "上述商品预计何时到货？": {asks: inbound_orders, product: those, status: open, sort: date asc}
- "[苏州仓](warehouse) [燕麦奶](product)库存 排除[B](zone)区": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓, zone: {is_not: B}}
- "[苏州仓](warehouse)的[燕麦奶](product)有多少，[B](zone)区那些不要算进去": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓, zone: {is_not: B}}
- "请统计[苏州仓](warehouse)扣除[B](zone)区后[燕麦奶](product)的结存。": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓, zone: {is_not: B}}
- "[SO-4417](outbound_order)客户及交期": {asks: order_detail, order: SO-4417}
- "[SO-4417](outbound_order)那张单，是哪天发走的": {asks: order_detail, order: SO-4417}
- "请告知订单[SO-4417](outbound_order)的收货客户与要求发货时间。": {asks: order_detail, order: SO-4417}
- "[B](zone)区完成拣货任务数 周环比": {asks: tasks, task_kind: picking, status: done, dated_by: done, zone: B, period: 2026-05-11..2026-05-17, compare: previous}
- "[B](zone)区做完的拣货任务，这周比上周多几个": {asks: tasks, task_kind: picking, status: done, dated_by: done, zone: B, period: 2026-05-11..2026-05-17, compare: previous}
- "请对比[B](zone)区本周与上周已完成的拣货任务数。": {asks: tasks, task_kind: picking, status: done, dated_by: done, zone: B, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse)[B](zone)区 建盘点单": {asks: open_count, zone: B, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[B](zone)区，安排盘一下": {asks: open_count, zone: B, warehouse: 苏州仓}
- "请对[苏州仓](warehouse)的[B](zone)区发起循环盘点。": {asks: open_count, zone: B, warehouse: 苏州仓}
- "[SC-0511](stocktake)盘少的库位": {asks: lines_counted, stocktake: SC-0511, difference: short}
  "第一个的流水": {asks: movements, location: row 1}
- "[SC-0511](stocktake)哪些货位盘亏了": {asks: lines_counted, stocktake: SC-0511, difference: short}
  "第一个货位，进出记录调出来": {asks: movements, location: row 1}
- "请列出盘点单[SC-0511](stocktake)的盘亏库位。": {asks: lines_counted, stocktake: SC-0511, difference: short}
  "请调取其中首个库位的变动明细。": {asks: movements, location: row 1}
- "[苏州仓](warehouse) [L2605-17](batch)批 剩余总数": {asks: on_hand, batch: L2605-17, warehouse: 苏州仓}
- "[L2605-17](batch)这批，[苏州仓](warehouse)一共还剩几件": {asks: on_hand, batch: L2605-17, warehouse: 苏州仓}
- "请查询批次[L2605-17](batch)在[苏州仓](warehouse)的结存总量。": {asks: on_hand, batch: L2605-17, warehouse: 苏州仓}
- "[苏州仓](warehouse)逾期且部分拣货的单": {asks: orders, lateness: overdue, picked: partly, warehouse: 苏州仓}
- "[苏州仓](warehouse)逾期没发的单里，哪些拣了一半": {asks: orders, lateness: overdue, picked: partly, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)已逾期且仅完成部分拣货的订单。": {asks: orders, lateness: overdue, picked: partly, warehouse: 苏州仓}
- "[木棉](brand)牌低库存商品": {asks: products, below_safety_stock: yes, brand: 木棉}
- "[木棉](brand)牌子的货，哪些不到安全库存了": {asks: products, below_safety_stock: yes, brand: 木棉}
- "请列出[木棉](brand)品牌中库存低于安全水位的商品。": {asks: products, below_safety_stock: yes, brand: 木棉}
- "[燕麦奶](product)锁定量 不含[B](zone)区": {asks: locked, product: 燕麦奶, zone: {is_not: B}}
- "[B](zone)区以外的[燕麦奶](product)被占了多少": {asks: locked, product: 燕麦奶, zone: {is_not: B}}
- "请统计[燕麦奶](product)的锁定数量，[B](zone)区除外。": {asks: locked, product: 燕麦奶, zone: {is_not: B}}
- "[燕麦奶](product)够发到周五的单吗": {asks: coverage, product: 燕麦奶, period: ..2026-05-15}
  "各仓库存": {asks: on_hand, by: warehouse, product: 燕麦奶}
- "周五之前要交的单，[燕麦奶](product)够不够": {asks: coverage, product: 燕麦奶, period: ..2026-05-15}
  "那这个货，每个仓各有多少": {asks: on_hand, by: warehouse, product: 燕麦奶}
- "请确认[燕麦奶](product)能否满足截至周五的应发订单。": {asks: coverage, product: 燕麦奶, period: ..2026-05-15}
  "请按仓库列出该商品的库存。": {asks: on_hand, by: warehouse, product: 燕麦奶}
