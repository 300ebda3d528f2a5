- "[A-03-02](location) [燕麦奶](product)数量": {asks: on_hand, product: 燕麦奶, location: A-03-02}
- "[A-03-02](location)这个位上[燕麦奶](product)有几件": {asks: on_hand, product: 燕麦奶, location: A-03-02}
- "请核对库位[A-03-02](location)中[燕麦奶](product)的账面数量。": {asks: on_hand, product: 燕麦奶, location: A-03-02}
- "[燕麦奶](product)各仓可发量": {asks: available, by: warehouse, product: 燕麦奶}
- "每个仓能发的[燕麦奶](product)分别有多少": {asks: available, by: warehouse, product: 燕麦奶}
- "请分仓提供[燕麦奶](product)的可用库存。": {asks: available, by: warehouse, product: 燕麦奶}
- "[L2605-17](batch)批锁定数": {asks: locked, batch: L2605-17}
- "[L2605-17](batch)这一批被占了多少": {asks: locked, batch: L2605-17}
- "请查询批号[L2605-17](batch)当前被预留的数量。": {asks: locked, batch: L2605-17}
- "[B](zone)区 [燕麦奶](product) 位置": {asks: on_hand, by: location, product: 燕麦奶, zone: B}
- "我在[B](zone)区，[燕麦奶](product)搁在哪个位": {asks: on_hand, by: location, product: 燕麦奶, zone: B}
- "请指明[燕麦奶](product)在[B](zone)区内的具体库位。": {asks: on_hand, by: location, product: 燕麦奶, zone: B}
- "[B](zone)区有哪些货": {asks: on_hand, by: product, zone: B}
  "数量前三": {asks: on_hand, by: product, zone: B, sort: desc, limit: 3}
- "[B](zone)区里头存的都是啥": {asks: on_hand, by: product, zone: B}
  "最多的三样是哪些": {asks: on_hand, by: product, zone: B, sort: desc, limit: 3}
- "请列出[B](zone)区的在库商品。": {asks: on_hand, by: product, zone: B}
  "请仅保留数量最大的三项。": {asks: on_hand, by: product, zone: B, sort: desc, limit: 3}
- "货主[栖木](owner)冻结品明细": {asks: on_hand, by: product, stock_type: frozen, owner: 栖木}
- "[栖木](owner)有哪些货是冻结状态": {asks: on_hand, by: product, stock_type: frozen, owner: 栖木}
- "请按商品列出货主[栖木](owner)的冻结类库存。": {asks: on_hand, by: product, stock_type: frozen, owner: 栖木}
- "[B](zone)区临保批次": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, zone: B}
- "[B](zone)区有啥马上要过期的": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, zone: B}
- "请筛查[B](zone)区内临近失效的批次。": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, zone: B}
- "[燕麦奶](product)月底前到期批次": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}, product: 燕麦奶}
- "从今天到月底[燕麦奶](product)有哪几批会过期": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}, product: 燕麦奶}
- "请列出[燕麦奶](product)将在5月31日前到期的批次。": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-31}, product: 燕麦奶}
- "[苏州仓](warehouse)过期品所在库位": {asks: on_hand, by: location, days_to_expiry: {below: 0}, warehouse: 苏州仓}
- "[苏州仓](warehouse)过期的那些货都在哪些位上": {asks: on_hand, by: location, days_to_expiry: {below: 0}, warehouse: 苏州仓}
- "请按库位列出[苏州仓](warehouse)已过有效期的库存。": {asks: on_hand, by: location, days_to_expiry: {below: 0}, warehouse: 苏州仓}
- "[饮料](category)效期最早的一批": {asks: earliest_expiry, by: batch, category: 饮料, sort: asc, limit: 1}
- "[饮料](category)里头哪批货最先到期": {asks: earliest_expiry, by: batch, category: 饮料, sort: asc, limit: 1}
- "请指出[饮料](category)品类中最早失效的批次。": {asks: earliest_expiry, by: batch, category: 饮料, sort: asc, limit: 1}
- "低库存预警": {asks: products, below_safety_stock: yes}
  "各差多少": {asks: shortfall, by: product}
- "有啥货不到安全库存了": {asks: products, below_safety_stock: yes}
  "每样缺多少": {asks: shortfall, by: product}
- "请列出所有跌破安全库存的商品。": {asks: products, below_safety_stock: yes}
  "请说明各自的缺口数量。": {asks: shortfall, by: product}
- "[苏州仓](warehouse) [木棉](brand)品牌缺货": {asks: products, out_of_stock: yes, brand: 木棉, warehouse: 苏州仓}
- "[苏州仓](warehouse)那边[木棉](brand)的货哪些卖断了": {asks: products, out_of_stock: yes, brand: 木棉, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)已断货的[木棉](brand)品牌商品。": {asks: products, out_of_stock: yes, brand: 木棉, warehouse: 苏州仓}
- "[饮料](category)积压不动的商品": {asks: on_hand, by: product, slow_mover: yes, category: 饮料}
- "[饮料](category)里有哪些货没人要一直躺着": {asks: on_hand, by: product, slow_mover: yes, category: 饮料}
- "请整理[饮料](category)品类的滞销商品及库存。": {asks: on_hand, by: product, slow_mover: yes, category: 饮料}
- "[苏州仓](warehouse) 45天没动的货": {asks: on_hand, by: product, days_idle: {at_least: 45}, warehouse: 苏州仓}
  "120天的": {asks: on_hand, by: product, days_idle: {at_least: 120}, warehouse: 苏州仓}
- "[苏州仓](warehouse)有啥东西四十五天没出过库了": {asks: on_hand, by: product, days_idle: {at_least: 45}, warehouse: 苏州仓}
  "那一百二十天没出过的呢": {asks: on_hand, by: product, days_idle: {at_least: 120}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)至少45天未发生出库的商品。": {asks: on_hand, by: product, days_idle: {at_least: 45}, warehouse: 苏州仓}
  "请将标准提高至120天。": {asks: on_hand, by: product, days_idle: {at_least: 120}, warehouse: 苏州仓}
- "[木棉](brand) 3月出货量": {asks: units_shipped, brand: 木棉, period: 2026-03-01..2026-03-31}
- "三月份[木棉](brand)牌的货走了多少件": {asks: units_shipped, brand: 木棉, period: 2026-03-01..2026-03-31}
- "请统计[木棉](brand)品牌三月份的出库数量。": {asks: units_shipped, brand: 木棉, period: 2026-03-01..2026-03-31}
- "[燕麦奶](product)本周进出量": {asks: [units_received, units_shipped], product: 燕麦奶, period: 2026-05-11..2026-05-17}
- "这周[燕麦奶](product)进了多少出了多少": {asks: [units_received, units_shipped], product: 燕麦奶, period: 2026-05-11..2026-05-17}
- "请汇总[燕麦奶](product)本周的入库量与出库量。": {asks: [units_received, units_shipped], product: 燕麦奶, period: 2026-05-11..2026-05-17}
- "4月[饮料](category)各客户退货量": {asks: units_returned, by: customer, category: 饮料, period: 2026-04-01..2026-04-30}
- "上个月都谁退了[饮料](category)，各退多少": {asks: units_returned, by: customer, category: 饮料, period: 2026-04-01..2026-04-30}
- "请按客户统计四月份[饮料](category)类商品的退回数量。": {asks: units_returned, by: customer, category: 饮料, period: 2026-04-01..2026-04-30}
- "[云岭](supplier)最近一笔收货流水": {asks: movements, movement_type: receipt, supplier: 云岭, sort: date desc, limit: 1}
- "上一次收[云岭](supplier)的货是哪天": {asks: movements, movement_type: receipt, supplier: 云岭, sort: date desc, limit: 1}
- "请查询来自[云岭](supplier)的最后一条入库记录。": {asks: movements, movement_type: receipt, supplier: 云岭, sort: date desc, limit: 1}
- "[u12](operator)本月调账记录": {asks: movements, movement_type: adjustment, operator: u12, period: 2026-05-01..2026-05-31}
- "[u12](operator)这个月调过哪些库存": {asks: movements, movement_type: adjustment, operator: u12, period: 2026-05-01..2026-05-31}
- "请列出[u12](operator)本月经手的库存调整。": {asks: movements, movement_type: adjustment, operator: u12, period: 2026-05-01..2026-05-31}
- "4月发给[万家福](customer)的单数": {asks: orders, status: shipped, dated_by: done, customer: 万家福, period: 2026-04-01..2026-04-30}
  "[百佳](customer)的": {asks: orders, status: shipped, dated_by: done, customer: 百佳, period: 2026-04-01..2026-04-30}
- "上个月给[万家福](customer)发了几单": {asks: orders, status: shipped, dated_by: done, customer: 万家福, period: 2026-04-01..2026-04-30}
  "给[百佳](customer)的呢": {asks: orders, status: shipped, dated_by: done, customer: 百佳, period: 2026-04-01..2026-04-30}
- "请统计四月份已向[万家福](customer)发运的订单数。": {asks: orders, status: shipped, dated_by: done, customer: 万家福, period: 2026-04-01..2026-04-30}
  "请同样统计[百佳](customer)。": {asks: orders, status: shipped, dated_by: done, customer: 百佳, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse) [顺丰](carrier)未发单": {asks: orders, status: open, carrier: 顺丰, warehouse: 苏州仓}
- "[苏州仓](warehouse)走[顺丰](carrier)的还有哪些单没出去": {asks: orders, status: open, carrier: 顺丰, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)指定由[顺丰](carrier)承运且尚未发出的订单。": {asks: orders, status: open, carrier: 顺丰, warehouse: 苏州仓}
- "明天前待发急单": {asks: orders, status: open, period: ..2026-05-14, dated_by: due, priority: urgent}
- "最迟明天得发的急单还剩哪些": {asks: orders, status: open, period: ..2026-05-14, dated_by: due, priority: urgent}
- "请列出截至明日须发出且仍未发货的加急订单。": {asks: orders, status: open, period: ..2026-05-14, dated_by: due, priority: urgent}
- "[万家福](customer)周日前待发数量": {asks: units_to_ship, customer: 万家福, period: ..2026-05-17, dated_by: due}
- "到这周日还得给[万家福](customer)发多少件": {asks: units_to_ship, customer: 万家福, period: ..2026-05-17, dated_by: due}
- "请统计截至5月17日尚需向[万家福](customer)发运的件数。": {asks: units_to_ship, customer: 万家福, period: ..2026-05-17, dated_by: due}
- "明日应发订单": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "后天的": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "明天到期的有几单": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "周五到期的呢": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "请列出交期为明天的订单。": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "请再列出交期为5月15日的。": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "[苏州仓](warehouse)含[燕麦奶](product)的逾期未发单": {asks: orders, lateness: overdue, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)过了点还没发的单里哪些有[燕麦奶](product)": {asks: orders, lateness: overdue, product: 燕麦奶, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)涉及[燕麦奶](product)的超期未出库订单。": {asks: orders, lateness: overdue, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)昨日到期 发晚的单": {asks: orders, lateness: late, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, dated_by: due}
- "[苏州仓](warehouse)昨天该发的单哪些是超了时才发走的": {asks: orders, lateness: late, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, dated_by: due}
- "请列出[苏州仓](warehouse)昨日到期且延误发出的订单。": {asks: orders, lateness: late, warehouse: 苏州仓, period: 2026-05-12..2026-05-12, dated_by: due}
- "[万家福](customer)待处理订单": {asks: orders, status: pending, customer: 万家福}
- "[万家福](customer)的单有哪些压根还没开始做": {asks: orders, status: pending, customer: 万家福}
- "请查询客户[万家福](customer)仍处于未开始状态的订单。": {asks: orders, status: pending, customer: 万家福}
- "[苏州仓](warehouse)没拣完的单": {asks: orders, status: [pending, picking], warehouse: 苏州仓}
  "拣完待发的呢": {asks: orders, status: picked, warehouse: 苏州仓}
- "[苏州仓](warehouse)还有几单货没拣齐": {asks: orders, status: [pending, picking], warehouse: 苏州仓}
  "已经拣好等发的有几单": {asks: orders, status: picked, warehouse: 苏州仓}
- "请统计[苏州仓](warehouse)拣货尚未完成的订单。": {asks: orders, status: [pending, picking], warehouse: 苏州仓}
  "请再统计已拣毕待发运的订单。": {asks: orders, status: picked, warehouse: 苏州仓}
- "[万家福](customer)少发的订单": {asks: orders, difference: short, customer: 万家福}
- "给[万家福](customer)的单有哪些没发够数": {asks: orders, difference: short, customer: 万家福}
- "请核查客户[万家福](customer)存在短发的订单。": {asks: orders, difference: short, customer: 万家福}
- "部分发出的急单": {asks: orders, shipped: partly, priority: urgent}
- "加急单里有没有只走了一半的": {asks: orders, shipped: partly, priority: urgent}
- "请列出目前为部分发货的紧急订单。": {asks: orders, shipped: partly, priority: urgent}
- "[苏州仓](warehouse)货齐的订单": {asks: orders, stock_covers: yes, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些单库存是够发的": {asks: orders, stock_covers: yes, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)库存可完全满足的订单。": {asks: orders, stock_covers: yes, warehouse: 苏州仓}
- "[万家福](customer)超72小时未结订单": {asks: orders, hours_open: {above: 72}, customer: 万家福}
- "[万家福](customer)有哪些单下了三天多还挂着": {asks: orders, hours_open: {above: 72}, customer: 万家福}
- "请列出客户[万家福](customer)开立超过三天仍未完成的订单。": {asks: orders, hours_open: {above: 72}, customer: 万家福}
- "[万家福](customer)末次订单": {asks: orders, customer: 万家福, sort: date desc, limit: 1}
  "[百佳](customer)的": {asks: orders, customer: 百佳, sort: date desc, limit: 1}
- "[万家福](customer)上次下单是啥时候": {asks: orders, customer: 万家福, sort: date desc, limit: 1}
  "[百佳](customer)上次呢": {asks: orders, customer: 百佳, sort: date desc, limit: 1}
- "请显示客户[万家福](customer)最近提交的一张订单。": {asks: orders, customer: 万家福, sort: date desc, limit: 1}
  "请再显示[百佳](customer)的。": {asks: orders, customer: 百佳, sort: date desc, limit: 1}
- "[苏州仓](warehouse)今日收完的采购单": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse)今天有哪些采购单已经收好了": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "请列出[苏州仓](warehouse)今日完成收货的采购订单。": {asks: inbound_orders, order_type: purchase, status: completed, dated_by: done, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse)待收退货单": {asks: inbound_orders, order_type: return, status: open, warehouse: 苏州仓}
- "[苏州仓](warehouse)还有哪些退货单没收进来": {asks: inbound_orders, order_type: return, status: open, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)尚未完成入库的退货单。": {asks: inbound_orders, order_type: return, status: open, warehouse: 苏州仓}
- "[云岭](supplier)后续到货时间": {asks: inbound_orders, supplier: 云岭, status: open, sort: date asc}
- "[云岭](supplier)接下来啥时候再送货来": {asks: inbound_orders, supplier: 云岭, status: open, sort: date asc}
- "请按时间先后列出[云岭](supplier)待到货单据的预计到达日期。": {asks: inbound_orders, supplier: 云岭, status: open, sort: date asc}
- "[饮料](category)各商品在途量": {asks: units_on_order, by: product, category: 饮料}
- "[饮料](category)每样货各订了多少还没到": {asks: units_on_order, by: product, category: 饮料}
- "请按商品列出[饮料](category)品类的采购未到货数量。": {asks: units_on_order, by: product, category: 饮料}
- "[苏州仓](warehouse)进行中拣货任务": {asks: tasks, task_kind: picking, status: in_progress, warehouse: 苏州仓}
  "上架的呢": {asks: tasks, task_kind: putaway, status: in_progress, warehouse: 苏州仓}
- "[苏州仓](warehouse)这会儿哪些拣货任务正在做": {asks: tasks, task_kind: picking, status: in_progress, warehouse: 苏州仓}
  "上架任务呢": {asks: tasks, task_kind: putaway, status: in_progress, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)正在执行的拣货任务。": {asks: tasks, task_kind: picking, status: in_progress, warehouse: 苏州仓}
  "请再列出正在执行的上架任务。": {asks: tasks, task_kind: putaway, status: in_progress, warehouse: 苏州仓}
- "[B](zone)区滞留上架任务": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "[B](zone)区有没有上架任务卡住了": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "请列出[B](zone)区超过4小时未完成的上架任务。": {asks: tasks, task_kind: putaway, hours_open: {above: 4}, zone: B}
- "[u12](operator) 4月 [苏州仓](warehouse) 拣货量": {asks: units_picked, operator: u12, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "上个月[u12](operator)在[苏州仓](warehouse)一共拣了多少东西": {asks: units_picked, operator: u12, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请核算[u12](operator)四月份在[苏州仓](warehouse)完成的拣货件数。": {asks: units_picked, operator: u12, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[SO-4417](outbound_order)拣货记录": {asks: tasks, order: SO-4417, task_kind: picking}
- "[SO-4417](outbound_order)的货是什么时候拣的": {asks: tasks, order: SO-4417, task_kind: picking}
- "请调取出库单[SO-4417](outbound_order)对应的拣货任务。": {asks: tasks, order: SO-4417, task_kind: picking}
- "[B](zone)区近30天盘点盈亏": {asks: [gains, losses], zone: B, period: 2026-04-14..2026-05-13}
  "差在哪": {asks: lines_counted, difference: [short, over], zone: B, period: 2026-04-14..2026-05-13}
- "最近三十天[B](zone)区盘多盘少各多少": {asks: [gains, losses], zone: B, period: 2026-04-14..2026-05-13}
  "具体哪几条对不上": {asks: lines_counted, difference: [short, over], zone: B, period: 2026-04-14..2026-05-13}
- "请汇总[B](zone)区过去30天的盘盈盘亏。": {asks: [gains, losses], zone: B, period: 2026-04-14..2026-05-13}
  "请列出有差异的盘点明细。": {asks: lines_counted, difference: [short, over], zone: B, period: 2026-04-14..2026-05-13}
- "[苏州仓](warehouse)[B](zone)区空储位": {asks: storage_locations, occupancy: empty, zone: B, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[B](zone)区还空着几个位子": {asks: storage_locations, occupancy: empty, zone: B, warehouse: 苏州仓}
- "请统计[苏州仓](warehouse)[B](zone)区内未存放货物的库位。": {asks: storage_locations, occupancy: empty, zone: B, warehouse: 苏州仓}
- "[苏州仓](warehouse)、[武汉仓](warehouse)库位使用率": {asks: utilisation, by: warehouse, warehouse: [苏州仓, 武汉仓]}
- "[苏州仓](warehouse)和[武汉仓](warehouse)现在各有多满": {asks: utilisation, by: warehouse, warehouse: [苏州仓, 武汉仓]}
- "请对比[苏州仓](warehouse)与[武汉仓](warehouse)的仓位占用情况。": {asks: utilisation, by: warehouse, warehouse: [苏州仓, 武汉仓]}
- "[A-03-02](location)有多满": {asks: location_fill, location: A-03-02}
- "[A-03-02](location)那个格子是不是快塞满了": {asks: location_fill, location: A-03-02}
- "请提供储位[A-03-02](location)现存量占其容量的比例。": {asks: location_fill, location: A-03-02}
- "退货率公式": {asks: return_rate, with: {define: true}}
- "退货率是拿什么除以什么": {asks: return_rate, with: {define: true}}
- "请阐明退货率这一指标的含义。": {asks: return_rate, with: {define: true}}
- "[SO-4417](outbound_order)收货客户": {asks: order_detail, order: SO-4417}
- "[SO-4417](outbound_order)是发给谁的，要求哪天发": {asks: order_detail, order: SO-4417}
- "请查询订单[SO-4417](outbound_order)的客户及发货期限。": {asks: order_detail, order: SO-4417}
- "查[PO-2210](inbound_order)": {asks: delivery_detail, order: PO-2210}
  "它的上架任务": {asks: tasks, order: PO-2210, task_kind: putaway}
- "[PO-2210](inbound_order)收了多少了": {asks: delivery_detail, order: PO-2210}
  "是谁上架的": {asks: tasks, order: PO-2210, task_kind: putaway}
- "请显示入库单[PO-2210](inbound_order)的实收情况。": {asks: delivery_detail, order: PO-2210}
  "请再提供该单的上架记录。": {asks: tasks, order: PO-2210, task_kind: putaway}
- "[SO-4417](outbound_order)为何滞留": {asks: why_held, order: SO-4417}
- "[SO-4417](outbound_order)咋还在仓里没走呢": {asks: why_held, order: SO-4417}
- "请核实是什么导致订单[SO-4417](outbound_order)至今未能出库。": {asks: why_held, order: SO-4417}
- "[苏州仓](warehouse) [饮料](category) 20号前订单够发吗": {asks: coverage, category: 饮料, warehouse: 苏州仓, period: ..2026-05-20}
- "20号之前要发的单，[苏州仓](warehouse)的[饮料](category)会不会不够": {asks: coverage, category: 饮料, warehouse: 苏州仓, period: ..2026-05-20}
- "请核查[苏州仓](warehouse)的[饮料](category)库存对5月20日前到期订单的满足情况。": {asks: coverage, category: 饮料, warehouse: 苏州仓, period: ..2026-05-20}
- "[B](zone)区[燕麦奶](product)库存": {asks: on_hand, product: 燕麦奶, zone: B}
  "为何可用更少": {asks: stock_reasons, product: 燕麦奶, zone: B}
- "[B](zone)区有多少[燕麦奶](product)": {asks: on_hand, product: 燕麦奶, zone: B}
  "那怎么不是全都能用": {asks: stock_reasons, product: 燕麦奶, zone: B}
- "请查询[B](zone)区的[燕麦奶](product)在库量。": {asks: on_hand, product: 燕麦奶, zone: B}
  "请说明可用量低于该数的原因。": {asks: stock_reasons, product: 燕麦奶, zone: B}
- "追查批号[L2605-17](batch)": {asks: trace, batch: L2605-17}
- "[L2605-17](batch)这批被投诉了，查查它的全部经过": {asks: trace, batch: L2605-17}
- "审计需要批次[L2605-17](batch)从入库到出库的完整记录，请提供。": {asks: trace, batch: L2605-17}
- "[苏州仓](warehouse)上架[燕麦奶](product)两百件 荐位": {asks: best_location, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 200}}
- "[苏州仓](warehouse)刚到200个[燕麦奶](product)，往哪个位上合适": {asks: best_location, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 200}}
- "请为[苏州仓](warehouse)新到的二百件[燕麦奶](product)建议存放库位。": {asks: best_location, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 200}}
- "[苏州仓](warehouse) 4月盘点单": {asks: count_progress, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "上个月[苏州仓](warehouse)都搞过哪几次盘点": {asks: count_progress, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "请列出[苏州仓](warehouse)四月份开展的盘点及其状态。": {asks: count_progress, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
- "[燕麦奶](product)存储条件": {asks: product_record, product: 燕麦奶}
- "[燕麦奶](product)要不要冷藏啊": {asks: product_record, product: 燕麦奶}
- "请查询[燕麦奶](product)规定的保管要求。": {asks: product_record, product: 燕麦奶}
- "货主[栖木](owner)联系人": {asks: partner_record, owner: 栖木}
- "货主[栖木](owner)的电话给我一下": {asks: partner_record, owner: 栖木}
- "请提供货主[栖木](owner)登记的联系信息。": {asks: partner_record, owner: 栖木}
- "[苏州仓](warehouse)仓库档案": {asks: warehouse_record, warehouse: 苏州仓}
- "[苏州仓](warehouse)这个仓的基本信息给我看看": {asks: warehouse_record, warehouse: 苏州仓}
- "请显示[苏州仓](warehouse)的仓库基础资料。": {asks: warehouse_record, warehouse: 苏州仓}
- "[B](zone)区[燕麦奶](product)冻结60": {asks: lock, product: 燕麦奶, zone: B, with: {quantity: 60}}
- "[B](zone)区的[燕麦奶](product)给我锁上六十个": {asks: lock, product: 燕麦奶, zone: B, with: {quantity: 60}}
- "烦请锁定[B](zone)区内的[燕麦奶](product)六十件。": {asks: lock, product: 燕麦奶, zone: B, with: {quantity: 60}}
- "[燕麦奶](product)解锁两件": {asks: release, product: 燕麦奶, with: {quantity: 2}}
- "[燕麦奶](product)有俩不用留了，解开吧": {asks: release, product: 燕麦奶, with: {quantity: 2}}
- "请释放2件已锁定的[燕麦奶](product)。": {asks: release, product: 燕麦奶, with: {quantity: 2}}
- "[B](zone)区上次盘点": {asks: count_progress, zone: B, with: {latest: true}}
  "再开一次": {asks: open_count, zone: B}
- "[B](zone)区最近一次是啥时候盘的": {asks: count_progress, zone: B, with: {latest: true}}
  "那现在给它发起个盘点": {asks: open_count, zone: B}
- "请查询[B](zone)区最近一次盘点的日期。": {asks: count_progress, zone: B, with: {latest: true}}
  "请为该区新建盘点。": {asks: open_count, zone: B}
- "删掉这条记录": {asks: edit}
- "帮我把交期往后推两天": {asks: edit}
- "请将该入库单的状态更改为已完成。": {asks: edit}
- "下载CSV": {asks: export}
- "能不能给我弄成Excel": {asks: export}
- "请告知导出该报表的方法。": {asks: export}
- "货主[栖木](owner)三月周转率": {asks: turnover, owner: 栖木, period: 2026-03-01..2026-03-31}
- "三月份[栖木](owner)的货周转了几趟": {asks: turnover, owner: 栖木, period: 2026-03-01..2026-03-31}
- "请计算货主[栖木](owner)3月的存货周转率。": {asks: turnover, owner: 栖木, period: 2026-03-01..2026-03-31}
- "本月周转率前5商品": {asks: turnover, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "这个月哪五样货周转最快": {asks: turnover, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "请列出本月库存周转率最高的五个商品。": {asks: turnover, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
- "[苏州仓](warehouse) [饮料](category)整体可售天数": {asks: days_of_cover, category: 饮料, warehouse: 苏州仓}
- "照现在的出货速度，[苏州仓](warehouse)的[饮料](category)够用多少天": {asks: days_of_cover, category: 饮料, warehouse: 苏州仓}
- "请测算[苏州仓](warehouse)[饮料](category)品类整体库存可维持的天数。": {asks: days_of_cover, category: 饮料, warehouse: 苏州仓}
- "[燕麦奶](product)可发数": {asks: available, product: 燕麦奶}
  "够几天": {asks: days_of_cover, product: 燕麦奶}
- "[燕麦奶](product)现在能出的有多少": {asks: available, product: 燕麦奶}
  "这些能用多久": {asks: days_of_cover, product: 燕麦奶}
- "请确认[燕麦奶](product)的可用数量。": {asks: available, product: 燕麦奶}
  "请问可满足多少天的出货？": {asks: days_of_cover, product: 燕麦奶}
- "[燕麦奶](product)今年逐月退货率": {asks: return_rate, by: month, product: 燕麦奶, period: 2026-01-01..2026-12-31}
- "今年[燕麦奶](product)每个月退货比例是多少": {asks: return_rate, by: month, product: 燕麦奶, period: 2026-01-01..2026-12-31}
- "请按月列示[燕麦奶](product)本年度的退货率。": {asks: return_rate, by: month, product: 燕麦奶, period: 2026-01-01..2026-12-31}
- "[木棉](brand)上月退货率": {asks: return_rate, brand: 木棉, period: 2026-04-01..2026-04-30}
  "3月的": {asks: return_rate, brand: 木棉, period: 2026-03-01..2026-03-31}
- "四月份[木棉](brand)的货退货率多高": {asks: return_rate, brand: 木棉, period: 2026-04-01..2026-04-30}
  "三月份呢": {asks: return_rate, brand: 木棉, period: 2026-03-01..2026-03-31}
- "请提供[木棉](brand)品牌四月的退货率。": {asks: return_rate, brand: 木棉, period: 2026-04-01..2026-04-30}
  "请再提供三月的数值。": {asks: return_rate, brand: 木棉, period: 2026-03-01..2026-03-31}
- "[顺丰](carrier) 4月准时发货率": {asks: on_time_rate, carrier: 顺丰, period: 2026-04-01..2026-04-30}
- "上个月走[顺丰](carrier)的单准点发出的占多少": {asks: on_time_rate, carrier: 顺丰, period: 2026-04-01..2026-04-30}
- "请统计四月份[顺丰](carrier)承运订单的发货及时率。": {asks: on_time_rate, carrier: 顺丰, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)本月准时率环比": {asks: on_time_rate, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "[苏州仓](warehouse)这个月发货比上个月更准时了吗": {asks: on_time_rate, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "请对比[苏州仓](warehouse)本月与上月的按时发运率。": {asks: on_time_rate, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, compare: previous}
- "[燕麦奶](product)、[绿茶](product)安全库存": {asks: safety_stock, by: product, product: [燕麦奶, 绿茶]}
- "[燕麦奶](product)和[绿茶](product)的安全库存各是多少": {asks: safety_stock, by: product, product: [燕麦奶, 绿茶]}
- "请分别提供[燕麦奶](product)与[绿茶](product)的安全库存量。": {asks: safety_stock, by: product, product: [燕麦奶, 绿茶]}
- "安全库存最高的10个商品": {asks: safety_stock, by: product, sort: desc, limit: 10}
- "哪十样货安全库存设得最高": {asks: safety_stock, by: product, sort: desc, limit: 10}
- "请列出安全库存设定值排名前十的商品。": {asks: safety_stock, by: product, sort: desc, limit: 10}
- "[苏州仓](warehouse) 4月30日各商品结存": {asks: on_hand, by: product, warehouse: 苏州仓, period: 2026-04-30..2026-04-30}
- "四月三十号收工那会儿[苏州仓](warehouse)每样货各有多少": {asks: on_hand, by: product, warehouse: 苏州仓, period: 2026-04-30..2026-04-30}
- "请按商品提供[苏州仓](warehouse)截至4月30日日终的库存。": {asks: on_hand, by: product, warehouse: 苏州仓, period: 2026-04-30..2026-04-30}
- "货主[栖木](owner) 5月5日期末数": {asks: on_hand, owner: 栖木, period: 2026-05-05..2026-05-05}
- "5号那天结束的时候[栖木](owner)一共存着多少货": {asks: on_hand, owner: 栖木, period: 2026-05-05..2026-05-05}
- "请核实货主[栖木](owner)在5月5日日末的库存总量。": {asks: on_hand, owner: 栖木, period: 2026-05-05..2026-05-05}
- "[燕麦奶](product)可售数": {asks: available, product: 燕麦奶}
  "[B](zone)区不算": {asks: available, product: 燕麦奶, zone: {is_not: B}}
- "[燕麦奶](product)有多少可以卖": {asks: available, product: 燕麦奶}
  "别把[B](zone)区的算上": {asks: available, product: 燕麦奶, zone: {is_not: B}}
- "请查询[燕麦奶](product)的可销售库存。": {asks: available, product: 燕麦奶}
  "请排除[B](zone)区。": {asks: available, product: 燕麦奶, zone: {is_not: B}}
- "总库存 [苏州仓](warehouse)除外": {asks: on_hand, warehouse: {is_not: 苏州仓}}
- "把[苏州仓](warehouse)撇开，其他仓总共有多少货": {asks: on_hand, warehouse: {is_not: 苏州仓}}
- "请统计不含[苏州仓](warehouse)在内的全公司库存数量。": {asks: on_hand, warehouse: {is_not: 苏州仓}}
- "[苏州仓](warehouse)库存金额 扣除[B](zone)区": {asks: stock_value, warehouse: 苏州仓, zone: {is_not: B}}
- "[苏州仓](warehouse)的货不带[B](zone)区值多少钱": {asks: stock_value, warehouse: 苏州仓, zone: {is_not: B}}
- "请核算[苏州仓](warehouse)除[B](zone)区外的库存价值。": {asks: stock_value, warehouse: 苏州仓, zone: {is_not: B}}
- "[燕麦奶](product)与[绿茶](product)在途数": {asks: units_on_order, by: product, product: [燕麦奶, 绿茶]}
- "[燕麦奶](product)跟[绿茶](product)各有多少买了还没到": {asks: units_on_order, by: product, product: [燕麦奶, 绿茶]}
- "请分别查询[燕麦奶](product)、[绿茶](product)的采购在途量。": {asks: units_on_order, by: product, product: [燕麦奶, 绿茶]}
- "[燕麦奶](product)昨日发货量": {asks: units_shipped, product: 燕麦奶, period: 2026-05-12..2026-05-12}
  "加上[绿茶](product)对比": {asks: units_shipped, by: product, product: [燕麦奶, 绿茶], period: 2026-05-12..2026-05-12}
- "昨天[燕麦奶](product)出了多少": {asks: units_shipped, product: 燕麦奶, period: 2026-05-12..2026-05-12}
  "跟[绿茶](product)放一起比比": {asks: units_shipped, by: product, product: [燕麦奶, 绿茶], period: 2026-05-12..2026-05-12}
- "请统计[燕麦奶](product)昨日的出库数量。": {asks: units_shipped, product: 燕麦奶, period: 2026-05-12..2026-05-12}
  "请与[绿茶](product)并列对照。": {asks: units_shipped, by: product, product: [燕麦奶, 绿茶], period: 2026-05-12..2026-05-12}
- "[苏州仓](warehouse)近5天急单数": {asks: orders, priority: urgent, warehouse: 苏州仓, period: 2026-05-09..2026-05-13}
- "最近五天[苏州仓](warehouse)接了多少加急单": {asks: orders, priority: urgent, warehouse: 苏州仓, period: 2026-05-09..2026-05-13}
- "请统计过去5天[苏州仓](warehouse)新增的紧急订单数量。": {asks: orders, priority: urgent, warehouse: 苏州仓, period: 2026-05-09..2026-05-13}
- "[燕麦奶](product)上周每日流水笔数": {asks: movements, by: day, product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "上周[燕麦奶](product)每天各有几笔变动": {asks: movements, by: day, product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "请按日统计[燕麦奶](product)上周的库存流水条数。": {asks: movements, by: day, product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)上周入库量前20": {asks: units_received, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: desc, limit: 20}
- "上周[苏州仓](warehouse)进得最多的二十样货是啥": {asks: units_received, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: desc, limit: 20}
- "请列出[苏州仓](warehouse)上周收货数量排名前二十的商品。": {asks: units_received, by: product, warehouse: 苏州仓, period: 2026-05-04..2026-05-10, sort: desc, limit: 20}
- "4月[饮料](category)销量垫底商品": {asks: units_shipped, by: product, category: 饮料, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
- "上个月[饮料](category)里哪一样发得最少": {asks: units_shipped, by: product, category: 饮料, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
- "请指出[饮料](category)品类四月份出库量最低的一款商品。": {asks: units_shipped, by: product, category: 饮料, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}
- "[苏州仓](warehouse)出库量 今天比昨天": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, compare: previous}
- "[苏州仓](warehouse)今天发的件数赶上昨天了吗": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, compare: previous}
- "请对比[苏州仓](warehouse)今日与昨日的发货数量。": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, compare: previous}
- "本月退货件数": {asks: units_returned, period: 2026-05-01..2026-05-31}
  "对比2月": {asks: units_returned, period: 2026-05-01..2026-05-31, against: 2026-02-01..2026-02-28}
- "这个月退回来多少件了": {asks: units_returned, period: 2026-05-01..2026-05-31}
  "跟二月份比呢": {asks: units_returned, period: 2026-05-01..2026-05-31, against: 2026-02-01..2026-02-28}
- "请统计本月的退货数量。": {asks: units_returned, period: 2026-05-01..2026-05-31}
  "请与二月的数据作比较。": {asks: units_returned, period: 2026-05-01..2026-05-31, against: 2026-02-01..2026-02-28}
- "4月每日发[万家福](customer)件数": {asks: units_shipped, by: day, customer: 万家福, period: 2026-04-01..2026-04-30}
- "上个月每一天给[万家福](customer)各发了多少": {asks: units_shipped, by: day, customer: 万家福, period: 2026-04-01..2026-04-30}
- "请按日期列出四月份向[万家福](customer)发货的数量。": {asks: units_shipped, by: day, customer: 万家福, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)近7天每日进出量": {asks: [units_received, units_shipped], by: day, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "最近七天[苏州仓](warehouse)每天收多少发多少": {asks: [units_received, units_shipped], by: day, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "请逐日汇总[苏州仓](warehouse)过去7天的入库及出库数量。": {asks: [units_received, units_shipped], by: day, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "[A-03-02](location) [L2605-17](batch)批 锁7件": {asks: lock, batch: L2605-17, location: A-03-02, with: {quantity: 7}}
- "[A-03-02](location)上[L2605-17](batch)那批有七个不太对，先冻上": {asks: lock, batch: L2605-17, location: A-03-02, with: {quantity: 7}}
- "请将库位[A-03-02](location)中批次[L2605-17](batch)的7件货物予以锁定。": {asks: lock, batch: L2605-17, location: A-03-02, with: {quantity: 7}}
- "[B](zone)区[燕麦奶](product)释放150": {asks: release, product: 燕麦奶, zone: B, with: {quantity: 150}}
- "[B](zone)区锁的[燕麦奶](product)放开一百五十个": {asks: release, product: 燕麦奶, zone: B, with: {quantity: 150}}
- "请解冻[B](zone)区的[燕麦奶](product)，共一百五十件。": {asks: release, product: 燕麦奶, zone: B, with: {quantity: 150}}
- "开始盘点[苏州仓](warehouse)": {asks: open_count, warehouse: 苏州仓}
- "给[苏州仓](warehouse)起一张盘点单": {asks: open_count, warehouse: 苏州仓}
- "烦请为[苏州仓](warehouse)发起新一轮盘点。": {asks: open_count, warehouse: 苏州仓}
- "货主[栖木](owner)库龄超120天": {asks: on_hand, by: product, age: {above: 120}, owner: 栖木}
- "[栖木](owner)哪些货在库里待了一百二十多天了": {asks: on_hand, by: product, age: {above: 120}, owner: 栖木}
- "请按商品列出货主[栖木](owner)库龄超过120天的存货。": {asks: on_hand, by: product, age: {above: 120}, owner: 栖木}
- "本周[饮料](category)分客户发货量": {asks: units_shipped, by: customer, category: 饮料, period: 2026-05-11..2026-05-17}
- "这周[饮料](category)都出给谁了": {asks: units_shipped, by: customer, category: 饮料, period: 2026-05-11..2026-05-17}
- "请列出本周[饮料](category)类商品的收货客户及数量。": {asks: units_shipped, by: customer, category: 饮料, period: 2026-05-11..2026-05-17}
- "冻结库位": {asks: storage_locations, location_status: on_hold}
  "分仓统计": {asks: storage_locations, location_status: on_hold, by: warehouse}
- "现在有多少货位被冻着": {asks: storage_locations, location_status: on_hold}
  "每个仓各多少": {asks: storage_locations, location_status: on_hold, by: warehouse}
- "请列出所有处于冻结状态的储位。": {asks: storage_locations, location_status: on_hold}
  "请按仓库汇总数量。": {asks: storage_locations, location_status: on_hold, by: warehouse}
- "客户名单": {asks: partner_record, with: {partner_type: customer}}
- "咱家客户都有谁": {asks: partner_record, with: {partner_type: customer}}
- "请列出已建档的所有客户。": {asks: partner_record, with: {partner_type: customer}}
- "[B](zone)区昨日拣货冠军": {asks: units_picked, by: operator, zone: B, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "昨天[B](zone)区哪个人拣的件数最多": {asks: units_picked, by: operator, zone: B, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "请指出昨日[B](zone)区拣货量最大的作业员。": {asks: units_picked, by: operator, zone: B, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "未派单的加急任务": {asks: tasks, operator: null, status: open, priority: urgent}
- "有没有加急的活还没安排人": {asks: tasks, operator: null, status: open, priority: urgent}
- "请列出尚未分配作业员的紧急任务。": {asks: tasks, operator: null, status: open, priority: urgent}
- "[苏州仓](warehouse)逾期超一周未到货单": {asks: inbound_orders, days_overdue: {above: 7}, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些到货单拖了七天多还没来": {asks: inbound_orders, days_overdue: {above: 7}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)超过预计到货日七天以上的未完成入库单。": {asks: inbound_orders, days_overdue: {above: 7}, warehouse: 苏州仓}
- "感谢": {asks: thanks}
- "行，辛苦啦": {asks: thanks}
- "谢谢，信息已收到。": {asks: thanks}
- "[A-03-02](location)填充率": {asks: location_fill, location: A-03-02}
  "里面是啥": {asks: on_hand, by: product, location: A-03-02}
- "[A-03-02](location)装到百分之多少了": {asks: location_fill, location: A-03-02}
  "装的都是什么": {asks: on_hand, by: product, location: A-03-02}
- "请查询货位[A-03-02](location)的满载程度。": {asks: location_fill, location: A-03-02}
  "请列出该货位上的商品。": {asks: on_hand, by: product, location: A-03-02}
- "[B](zone)区档案": {asks: zone_record, zone: B}
- "[B](zone)区是个什么类型的区": {asks: zone_record, zone: B}
- "请提供库区[B](zone)的基本信息。": {asks: zone_record, zone: B}
