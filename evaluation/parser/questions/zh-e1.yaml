- "[苏州仓](warehouse) [燕麦奶](product) 库存": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓}
- "[燕麦奶](product)现在还剩多少啊，[苏州仓](warehouse)那边的": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓}
- "请查询[苏州仓](warehouse)目前[燕麦奶](product)的在库数量。": {asks: on_hand, product: 燕麦奶, warehouse: 苏州仓}
- "[燕麦奶](product)可用量": {asks: available, product: 燕麦奶}
  "只看[苏州仓](warehouse)": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
- "[燕麦奶](product)能卖的还有多少": {asks: available, product: 燕麦奶}
  "那[苏州仓](warehouse)有多少呢": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
- "请告知[燕麦奶](product)当前的可售库存。": {asks: available, product: 燕麦奶}
  "请将范围限定在[苏州仓](warehouse)。": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse) [燕麦奶](product) 锁定量": {asks: locked, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)被占用了多少": {asks: locked, product: 燕麦奶, warehouse: 苏州仓}
- "麻烦核实一下[燕麦奶](product)在[苏州仓](warehouse)已预留的数量。": {asks: locked, product: 燕麦奶, warehouse: 苏州仓}
- "[燕麦奶](product)在哪": {asks: on_hand, by: location, product: 燕麦奶}
- "[燕麦奶](product)都放在哪几个货位上了": {asks: on_hand, by: location, product: 燕麦奶}
- "请列出[燕麦奶](product)的存放库位及对应数量。": {asks: on_hand, by: location, product: 燕麦奶}
- "[A-03-02](location)里有啥": {asks: on_hand, by: product, location: A-03-02}
- "[A-03-02](location)这个货位上放的是什么东西": {asks: on_hand, by: product, location: A-03-02}
- "请提供库位[A-03-02](location)的存货明细。": {asks: on_hand, by: product, location: A-03-02}
- "[苏州仓](warehouse)破损品清单": {asks: on_hand, by: product, stock_type: damaged, warehouse: 苏州仓}
- "[苏州仓](warehouse)有哪些货是坏的": {asks: on_hand, by: product, stock_type: damaged, warehouse: 苏州仓}
- "请按商品列出[苏州仓](warehouse)的残损库存。": {asks: on_hand, by: product, stock_type: damaged, warehouse: 苏州仓}
- "[苏州仓](warehouse)临期批次": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, warehouse: 苏州仓}
- "[苏州仓](warehouse)有没有快过期的货": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)即将到期的库存批次。": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}, warehouse: 苏州仓}
- "[饮料](category) 6月底前到期批次": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}, category: 饮料}
- "从现在到6月30号，[饮料](category)有哪几批要过期": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}, category: 饮料}
- "请筛选[饮料](category)类中将于6月30日前到期的批次。": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-30}, category: 饮料}
- "过期库存": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "只要[饮料](category)": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, category: 饮料}
- "库里有没有已经过期的": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "里面[饮料](category)类的有哪些": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, category: 饮料}
- "请列出所有已超过有效期的批次。": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
  "请仅保留[饮料](category)品类。": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, category: 饮料}
- "[燕麦奶](product)效期": {asks: earliest_expiry, by: batch, product: 燕麦奶}
- "[燕麦奶](product)什么时候过期啊": {asks: earliest_expiry, by: batch, product: 燕麦奶}
- "请提供[燕麦奶](product)各批次的到期日期。": {asks: earliest_expiry, by: batch, product: 燕麦奶}
- "[苏州仓](warehouse)低库存商品": {asks: products, below_safety_stock: yes, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些货快不够了": {asks: products, below_safety_stock: yes, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)低于安全库存的商品。": {asks: products, below_safety_stock: yes, warehouse: 苏州仓}
- "[饮料](category)断货清单": {asks: products, out_of_stock: yes, category: 饮料}
- "[饮料](category)里头哪些已经没货了": {asks: products, out_of_stock: yes, category: 饮料}
- "请汇总[饮料](category)品类目前缺货的商品。": {asks: products, out_of_stock: yes, category: 饮料}
- "[苏州仓](warehouse)滞销品": {asks: on_hand, by: product, slow_mover: yes, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些货压着卖不动": {asks: on_hand, by: product, slow_mover: yes, warehouse: 苏州仓}
- "请提供[苏州仓](warehouse)的呆滞库存清单。": {asks: on_hand, by: product, slow_mover: yes, warehouse: 苏州仓}
- "[饮料](category) 库龄超90天商品": {asks: on_hand, by: product, age: {above: 90}, category: 饮料}
- "[饮料](category)有哪些货进来都超过九十天了": {asks: on_hand, by: product, age: {above: 90}, category: 饮料}
- "请按商品列出[饮料](category)类库龄大于90天的库存。": {asks: on_hand, by: product, age: {above: 90}, category: 饮料}
- "[燕麦奶](product)上周出库量": {asks: units_shipped, product: 燕麦奶, period: 2026-05-04..2026-05-10}
  "分客户": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "上个星期[燕麦奶](product)发了多少": {asks: units_shipped, product: 燕麦奶, period: 2026-05-04..2026-05-10}
  "都发给谁了": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "请统计上周[燕麦奶](product)的发货数量。": {asks: units_shipped, product: 燕麦奶, period: 2026-05-04..2026-05-10}
  "请再按客户拆分。": {asks: units_shipped, by: customer, product: 燕麦奶, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)昨日入库量": {asks: units_received, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)一共收了多少件货": {asks: units_received, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请汇报[苏州仓](warehouse)昨日的收货总件数。": {asks: units_received, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "[燕麦奶](product) 4月退货量": {asks: units_returned, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "上个月[燕麦奶](product)被退回来多少件": {asks: units_returned, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "请统计四月份[燕麦奶](product)的退货数量。": {asks: units_returned, product: 燕麦奶, period: 2026-04-01..2026-04-30}
- "[燕麦奶](product)最近一次入库": {asks: movements, movement_type: receipt, product: 燕麦奶, sort: date desc, limit: 1}
- "[燕麦奶](product)上回进货是哪天": {asks: movements, movement_type: receipt, product: 燕麦奶, sort: date desc, limit: 1}
- "请查询[燕麦奶](product)最后一笔收货记录。": {asks: movements, movement_type: receipt, product: 燕麦奶, sort: date desc, limit: 1}
- "[苏州仓](warehouse)本周调整记录": {asks: movements, movement_type: adjustment, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "这礼拜[苏州仓](warehouse)都做过哪些库存调整": {asks: movements, movement_type: adjustment, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "请调出[苏州仓](warehouse)本周的库存调整流水。": {asks: movements, movement_type: adjustment, warehouse: 苏州仓, period: 2026-05-11..2026-05-17}
- "今日已发单数": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
  "昨日呢": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "今天发出去几单了": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
  "那昨天发了几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "请统计今日已发运的订单数。": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
  "请再提供昨日的数据。": {asks: orders, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}
- "[万家福](customer)未发订单": {asks: orders, status: open, customer: 万家福}
- "[万家福](customer)还有哪些单子没发": {asks: orders, status: open, customer: 万家福}
- "请列出客户[万家福](customer)尚未发货的订单。": {asks: orders, status: open, customer: 万家福}
- "[苏州仓](warehouse)今日待发订单": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: 苏州仓}
- "[苏州仓](warehouse)今天还有哪些单得发出去": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)须在今日内发出但尚未发货的订单。": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, warehouse: 苏州仓}
- "[燕麦奶](product) 周五前待发件数": {asks: units_to_ship, product: 燕麦奶, period: ..2026-05-15, dated_by: due}
- "到这周五为止[燕麦奶](product)还得发多少件": {asks: units_to_ship, product: 燕麦奶, period: ..2026-05-15, dated_by: due}
- "请统计本周五前应发而未发的[燕麦奶](product)数量。": {asks: units_to_ship, product: 燕麦奶, period: ..2026-05-15, dated_by: due}
- "[苏州仓](warehouse)明日到期订单": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
- "[苏州仓](warehouse)明天该发的单有哪些": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
- "请提供[苏州仓](warehouse)要求明日发货的订单清单。": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due, warehouse: 苏州仓}
- "逾期未发订单": {asks: orders, lateness: overdue}
  "加急的": {asks: orders, lateness: overdue, priority: urgent}
- "哪些单过了时间还没发": {asks: orders, lateness: overdue}
  "这里头有急单吗": {asks: orders, lateness: overdue, priority: urgent}
- "请列出目前已超期未发的订单。": {asks: orders, lateness: overdue}
  "请筛选其中的紧急订单。": {asks: orders, lateness: overdue, priority: urgent}
- "[万家福](customer) 4月晚发订单": {asks: orders, lateness: late, customer: 万家福, period: 2026-04-01..2026-04-30, dated_by: due}
- "上个月给[万家福](customer)的单哪些发晚了": {asks: orders, lateness: late, customer: 万家福, period: 2026-04-01..2026-04-30, dated_by: due}
- "请列出四月份[万家福](customer)延迟发出的订单。": {asks: orders, lateness: late, customer: 万家福, period: 2026-04-01..2026-04-30, dated_by: due}
- "[苏州仓](warehouse)未开工订单": {asks: orders, status: pending, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些单还没开始动": {asks: orders, status: pending, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)尚未开始处理的出库单。": {asks: orders, status: pending, warehouse: 苏州仓}
- "[顺丰](carrier) 已拣完待发订单": {asks: orders, status: picked, carrier: 顺丰}
- "走[顺丰](carrier)的单哪些拣好了就等发了": {asks: orders, status: picked, carrier: 顺丰}
- "请提供承运商为[顺丰](carrier)且已拣货完毕待发运的订单。": {asks: orders, status: picked, carrier: 顺丰}
- "[万家福](customer)部分发货订单": {asks: orders, shipped: partly, customer: 万家福}
- "[万家福](customer)哪些单只发了一部分": {asks: orders, shipped: partly, customer: 万家福}
- "请查询客户[万家福](customer)处于部分发运状态的订单。": {asks: orders, shipped: partly, customer: 万家福}
- "[苏州仓](warehouse)库存不够发的订单": {asks: orders, stock_covers: no, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些单子货不够": {asks: orders, stock_covers: no, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)现有库存无法满足的订单。": {asks: orders, stock_covers: no, warehouse: 苏州仓}
- "[苏州仓](warehouse)挂单超48小时": {asks: orders, hours_open: {above: 48}, warehouse: 苏州仓}
- "[苏州仓](warehouse)有哪些订单开了两天多还没结": {asks: orders, hours_open: {above: 48}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)未完结时长超过两天的订单。": {asks: orders, hours_open: {above: 48}, warehouse: 苏州仓}
- "[万家福](customer)最新一单": {asks: orders, customer: 万家福, sort: date desc, limit: 1}
- "[万家福](customer)最后下的那单到哪一步了": {asks: orders, customer: 万家福, sort: date desc, limit: 1}
- "请查询客户[万家福](customer)最近一笔订单的情况。": {asks: orders, customer: 万家福, sort: date desc, limit: 1}
- "本周已收完入库单": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17}
  "[云岭](supplier)的": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17, supplier: 云岭}
- "这周收完了哪些到货单": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17}
  "只看[云岭](supplier)送的": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17, supplier: 云岭}
- "请列出本周已完成收货的入库单。": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17}
  "请筛选供应商为[云岭](supplier)的单据。": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17, supplier: 云岭}
- "[云岭](supplier)未到采购单": {asks: inbound_orders, order_type: purchase, status: open, supplier: 云岭}
- "[云岭](supplier)还有哪些采购单没到齐": {asks: inbound_orders, order_type: purchase, status: open, supplier: 云岭}
- "请提供供应商[云岭](supplier)尚未完成的采购订单。": {asks: inbound_orders, order_type: purchase, status: open, supplier: 云岭}
- "[燕麦奶](product)何时到货": {asks: inbound_orders, product: 燕麦奶, status: open, sort: date asc}
- "[燕麦奶](product)啥时候能再来货": {asks: inbound_orders, product: 燕麦奶, status: open, sort: date asc}
- "请问[燕麦奶](product)后续的预计到货时间是什么时候？": {asks: inbound_orders, product: 燕麦奶, status: open, sort: date asc}
- "[苏州仓](warehouse) [燕麦奶](product) 在途量": {asks: units_on_order, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)订的[燕麦奶](product)还有多少没到": {asks: units_on_order, product: 燕麦奶, warehouse: 苏州仓}
- "请统计[苏州仓](warehouse)的[燕麦奶](product)采购在途数量。": {asks: units_on_order, product: 燕麦奶, warehouse: 苏州仓}
- "[u12](operator)今日完成拣货任务数": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13}
- "[u12](operator)今天做完几个拣货任务了": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13}
- "请统计[u12](operator)今日已完成的拣货任务。": {asks: tasks, task_kind: picking, status: done, dated_by: done, operator: u12, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse)卡住的任务": {asks: tasks, hours_open: {above: 4}, warehouse: 苏州仓}
- "[苏州仓](warehouse)有没有活儿卡着不动的": {asks: tasks, hours_open: {above: 4}, warehouse: 苏州仓}
- "请排查[苏州仓](warehouse)长时间停滞的作业任务。": {asks: tasks, hours_open: {above: 4}, warehouse: 苏州仓}
- "上周拣货量第一名": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
  "最后一名": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}
- "上礼拜谁拣得最多": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
  "最少的是谁": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}
- "请问上周拣货件数最高的员工是哪位？": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: desc, limit: 1}
  "最低的又是哪位？": {asks: units_picked, by: operator, period: 2026-05-04..2026-05-10, sort: asc, limit: 1}
- "[SO-4417](outbound_order)拣货人": {asks: tasks, order: SO-4417, task_kind: picking}
- "[SO-4417](outbound_order)这单是谁拣的，几点拣的": {asks: tasks, order: SO-4417, task_kind: picking}
- "请查询订单[SO-4417](outbound_order)的拣货人员及拣货时间。": {asks: tasks, order: SO-4417, task_kind: picking}
- "[SC-0511](stocktake)盘盈盘亏": {asks: [gains, losses], stocktake: SC-0511}
- "[SC-0511](stocktake)那次盘点多了多少少了多少": {asks: [gains, losses], stocktake: SC-0511}
- "请汇总盘点单[SC-0511](stocktake)的盈亏数量。": {asks: [gains, losses], stocktake: SC-0511}
- "[B](zone)区空库位": {asks: storage_locations, occupancy: empty, zone: B}
- "[B](zone)区还有哪些货位空着": {asks: storage_locations, occupancy: empty, zone: B}
- "请列出[B](zone)区当前的空闲储位。": {asks: storage_locations, occupancy: empty, zone: B}
- "[苏州仓](warehouse)库位利用率": {asks: utilisation, warehouse: 苏州仓}
  "分区看": {asks: utilisation, by: zone, warehouse: 苏州仓}
- "[苏州仓](warehouse)现在满不满": {asks: utilisation, warehouse: 苏州仓}
  "各个区分别呢": {asks: utilisation, by: zone, warehouse: 苏州仓}
- "请提供[苏州仓](warehouse)当前的库位占用率。": {asks: utilisation, warehouse: 苏州仓}
  "请按库区细分。": {asks: utilisation, by: zone, warehouse: 苏州仓}
- "[A-03-02](location)装载率": {asks: location_fill, location: A-03-02}
- "[A-03-02](location)这个货位装了几成了": {asks: location_fill, location: A-03-02}
- "请问库位[A-03-02](location)的容量已使用百分之多少？": {asks: location_fill, location: A-03-02}
- "周转率口径": {asks: turnover, with: {define: true}}
- "周转率是咋算出来的": {asks: turnover, with: {define: true}}
- "请说明库存周转率的计算方法。": {asks: turnover, with: {define: true}}
- "[SO-4417](outbound_order)详情": {asks: order_detail, order: SO-4417}
- "[SO-4417](outbound_order)这单现在什么情况": {asks: order_detail, order: SO-4417}
- "请查询出库单[SO-4417](outbound_order)的当前状态。": {asks: order_detail, order: SO-4417}
- "入库单[PO-2210](inbound_order)明细": {asks: delivery_detail, order: PO-2210}
- "[PO-2210](inbound_order)这票货里都有些啥": {asks: delivery_detail, order: PO-2210}
- "请提供入库单[PO-2210](inbound_order)的详细信息。": {asks: delivery_detail, order: PO-2210}
- "[SO-4417](outbound_order)未发原因": {asks: why_held, order: SO-4417}
- "[SO-4417](outbound_order)怎么到现在还没发": {asks: why_held, order: SO-4417}
- "请说明订单[SO-4417](outbound_order)迟迟未能发货的原因。": {asks: why_held, order: SO-4417}
- "[苏州仓](warehouse)周五前订单 库存够否": {asks: coverage, warehouse: 苏州仓, period: ..2026-05-15}
- "[苏州仓](warehouse)的货够不够发到周五的单，缺啥": {asks: coverage, warehouse: 苏州仓, period: ..2026-05-15}
- "请评估[苏州仓](warehouse)现有库存能否满足本周五前到期的订单。": {asks: coverage, warehouse: 苏州仓, period: ..2026-05-15}
- "[燕麦奶](product)可用少于在库 原因": {asks: stock_reasons, product: 燕麦奶}
- "[燕麦奶](product)明明有货，怎么可用的那么少": {asks: stock_reasons, product: 燕麦奶}
- "请解释[燕麦奶](product)可用库存低于账面库存的原因。": {asks: stock_reasons, product: 燕麦奶}
- "批次[L2605-17](batch)追溯": {asks: trace, batch: L2605-17}
- "[L2605-17](batch)这批货从哪来的又去了哪": {asks: trace, batch: L2605-17}
- "请提供批次[L2605-17](batch)的全流程追溯记录。": {asks: trace, batch: L2605-17}
- "40件[燕麦奶](product)上架推荐": {asks: best_location, product: 燕麦奶, with: {quantity: 40}}
- "手上有四十个[燕麦奶](product)，放哪儿合适": {asks: best_location, product: 燕麦奶, with: {quantity: 40}}
- "请为40件[燕麦奶](product)推荐上架库位。": {asks: best_location, product: 燕麦奶, with: {quantity: 40}}
- "[苏州仓](warehouse)最近一次盘点": {asks: count_progress, warehouse: 苏州仓, with: {latest: true}}
- "[苏州仓](warehouse)上回盘库是什么时候": {asks: count_progress, warehouse: 苏州仓, with: {latest: true}}
- "请查询[苏州仓](warehouse)最近一次盘点的时间和状态。": {asks: count_progress, warehouse: 苏州仓, with: {latest: true}}
- "[燕麦奶](product)条码": {asks: product_record, product: 燕麦奶}
  "存放位置": {asks: on_hand, by: location, product: 燕麦奶}
- "[燕麦奶](product)的条形码是多少": {asks: product_record, product: 燕麦奶}
  "它放在哪儿": {asks: on_hand, by: location, product: 燕麦奶}
- "请提供[燕麦奶](product)的商品条码。": {asks: product_record, product: 燕麦奶}
  "另请告知其所在库位。": {asks: on_hand, by: location, product: 燕麦奶}
- "[云岭](supplier)联系方式": {asks: partner_record, supplier: 云岭}
- "供应商[云岭](supplier)的电话是多少": {asks: partner_record, supplier: 云岭}
- "请提供供应商[云岭](supplier)的联系人及联系电话。": {asks: partner_record, supplier: 云岭}
- "仓库列表": {asks: warehouse_record}
- "咱们都有哪几个仓": {asks: warehouse_record}
- "请列出公司名下的全部仓库。": {asks: warehouse_record}
- "锁[A-03-02](location)的[燕麦奶](product) 5件": {asks: lock, product: 燕麦奶, location: A-03-02, with: {quantity: 5}}
- "帮我把[A-03-02](location)上的[燕麦奶](product)锁五个": {asks: lock, product: 燕麦奶, location: A-03-02, with: {quantity: 5}}
- "请对库位[A-03-02](location)的[燕麦奶](product)执行锁定，数量为5件。": {asks: lock, product: 燕麦奶, location: A-03-02, with: {quantity: 5}}
- "[苏州仓](warehouse) [燕麦奶](product) 解锁20": {asks: release, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 20}}
- "把[苏州仓](warehouse)的[燕麦奶](product)放二十件出来，不用锁了": {asks: release, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 20}}
- "请解除[苏州仓](warehouse)中20件[燕麦奶](product)的锁定。": {asks: release, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 20}}
- "[B](zone)区发起盘点": {asks: open_count, zone: B}
- "给[B](zone)区开个盘点吧": {asks: open_count, zone: B}
- "请为[B](zone)区创建盘点任务。": {asks: open_count, zone: B}
- "取消订单": {asks: edit}
- "帮我把这单改成加急": {asks: edit}
- "请修改该订单的收货地址。": {asks: edit}
- "帮助": {asks: help}
- "你都能查些啥": {asks: help}
- "请介绍一下本系统支持哪些查询。": {asks: help}
- "[苏州仓](warehouse) 4月周转率": {asks: turnover, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
  "[武汉仓](warehouse)呢": {asks: turnover, warehouse: 武汉仓, period: 2026-04-01..2026-04-30}
- "上个月[苏州仓](warehouse)库存周转了几次": {asks: turnover, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
  "换成[武汉仓](warehouse)看看": {asks: turnover, warehouse: 武汉仓, period: 2026-04-01..2026-04-30}
- "请提供[苏州仓](warehouse)四月份的库存周转率。": {asks: turnover, warehouse: 苏州仓, period: 2026-04-01..2026-04-30}
  "请再提供[武汉仓](warehouse)的同一指标。": {asks: turnover, warehouse: 武汉仓, period: 2026-04-01..2026-04-30}
- "[燕麦奶](product)可售天数": {asks: days_of_cover, product: 燕麦奶}
- "[燕麦奶](product)还够卖几天": {asks: days_of_cover, product: 燕麦奶}
- "请测算[燕麦奶](product)现有库存的可支撑天数。": {asks: days_of_cover, product: 燕麦奶}
- "[苏州仓](warehouse)可售天数不足7天的商品": {asks: days_of_cover, by: product, days_of_cover: {below: 7}, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些货撑不到七天": {asks: days_of_cover, by: product, days_of_cover: {below: 7}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)库存覆盖天数低于7天的商品。": {asks: days_of_cover, by: product, days_of_cover: {below: 7}, warehouse: 苏州仓}
- "[燕麦奶](product)近30天退货率": {asks: return_rate, product: 燕麦奶, period: 2026-04-14..2026-05-13}
- "最近三十天[燕麦奶](product)退货的比例高不高": {asks: return_rate, product: 燕麦奶, period: 2026-04-14..2026-05-13}
- "请计算过去30天[燕麦奶](product)的退货率。": {asks: return_rate, product: 燕麦奶, period: 2026-04-14..2026-05-13}
- "4月退货率前5商品": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "上个月退货率最高的五个货是啥": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "请列出四月份退货率排名前五的商品。": {asks: return_rate, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
- "[苏州仓](warehouse)上周准时率": {asks: on_time_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "按承运商": {asks: on_time_rate, by: carrier, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上周[苏州仓](warehouse)按时发货的比例是多少": {asks: on_time_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "各家快递分别呢": {asks: on_time_rate, by: carrier, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请提供[苏州仓](warehouse)上周的发货及时率。": {asks: on_time_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
  "请按承运商分别列示。": {asks: on_time_rate, by: carrier, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[云岭](supplier)今年到货准时率": {asks: supplier_on_time_rate, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "今年[云岭](supplier)送货按时的比例有多少": {asks: supplier_on_time_rate, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "请统计供应商[云岭](supplier)本年度的准时交货率。": {asks: supplier_on_time_rate, supplier: 云岭, period: 2026-01-01..2026-12-31}
- "[饮料](category)各商品安全库存": {asks: safety_stock, by: product, category: 饮料}
- "[饮料](category)里每样货的安全库存都设的多少": {asks: safety_stock, by: product, category: 饮料}
- "请按商品列出[饮料](category)品类的安全库存设定值。": {asks: safety_stock, by: product, category: 饮料}
- "[苏州仓](warehouse)各商品安全库存缺口": {asks: shortfall, by: product, warehouse: 苏州仓}
- "[苏州仓](warehouse)那些货离安全库存各差多少": {asks: shortfall, by: product, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)各商品低于安全库存的差额。": {asks: shortfall, by: product, warehouse: 苏州仓}
- "[燕麦奶](product) 4月30日结存": {asks: on_hand, product: 燕麦奶, period: 2026-04-30..2026-04-30}
- "4月30号下班的时候[燕麦奶](product)还有多少": {asks: on_hand, product: 燕麦奶, period: 2026-04-30..2026-04-30}
- "请查询[燕麦奶](product)截至4月30日日终的库存数量。": {asks: on_hand, product: 燕麦奶, period: 2026-04-30..2026-04-30}
- "[苏州仓](warehouse)昨日日终库存": {asks: on_hand, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
  "周一的呢": {asks: on_hand, warehouse: 苏州仓, period: 2026-05-11..2026-05-11}
- "昨天收工时[苏州仓](warehouse)总共有多少货": {asks: on_hand, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
  "那前天收工时呢": {asks: on_hand, warehouse: 苏州仓, period: 2026-05-11..2026-05-11}
- "请提供[苏州仓](warehouse)昨日的期末库存量。": {asks: on_hand, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
  "请再提供5月11日的。": {asks: on_hand, warehouse: 苏州仓, period: 2026-05-11..2026-05-11}
- "[燕麦奶](product)库存 不含[B](zone)区": {asks: on_hand, product: 燕麦奶, zone: {is_not: B}}
- "不算[B](zone)区的话[燕麦奶](product)还有多少": {asks: on_hand, product: 燕麦奶, zone: {is_not: B}}
- "请统计[B](zone)区以外的[燕麦奶](product)库存数量。": {asks: on_hand, product: 燕麦奶, zone: {is_not: B}}
- "[燕麦奶](product)可用量 除[苏州仓](warehouse)外": {asks: available, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "除了[苏州仓](warehouse)，别的仓加起来[燕麦奶](product)能用的有多少": {asks: available, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "请统计剔除[苏州仓](warehouse)后[燕麦奶](product)的可用库存。": {asks: available, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "[燕麦奶](product)、[绿茶](product)库存": {asks: on_hand, by: product, product: [燕麦奶, 绿茶]}
- "[燕麦奶](product)跟[绿茶](product)各有多少": {asks: on_hand, by: product, product: [燕麦奶, 绿茶]}
- "请分别查询[燕麦奶](product)与[绿茶](product)的现有库存。": {asks: on_hand, by: product, product: [燕麦奶, 绿茶]}
- "本月出库量 [燕麦奶](product)对比[绿茶](product)": {asks: units_shipped, by: product, product: [燕麦奶, 绿茶], period: 2026-05-01..2026-05-31}
- "这个月[燕麦奶](product)和[绿茶](product)分别发了多少": {asks: units_shipped, by: product, product: [燕麦奶, 绿茶], period: 2026-05-01..2026-05-31}
- "请对比[燕麦奶](product)与[绿茶](product)本月的发货数量。": {asks: units_shipped, by: product, product: [燕麦奶, 绿茶], period: 2026-05-01..2026-05-31}
- "[万家福](customer)本月下单数": {asks: orders, customer: 万家福, period: 2026-05-01..2026-05-31}
  "其中取消的": {asks: orders, customer: 万家福, period: 2026-05-01..2026-05-31, status: cancelled}
- "[万家福](customer)这个月下了几单": {asks: orders, customer: 万家福, period: 2026-05-01..2026-05-31}
  "里面取消了几单": {asks: orders, customer: 万家福, period: 2026-05-01..2026-05-31, status: cancelled}
- "请统计客户[万家福](customer)本月的订单数量。": {asks: orders, customer: 万家福, period: 2026-05-01..2026-05-31}
  "其中已取消的有多少？": {asks: orders, customer: 万家福, period: 2026-05-01..2026-05-31, status: cancelled}
- "[苏州仓](warehouse)今日流水笔数": {asks: movements, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse)今天库存变动了多少笔": {asks: movements, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "请统计[苏州仓](warehouse)今日的库存流水条数。": {asks: movements, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse) 4月出库前十商品": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "上个月[苏州仓](warehouse)走得最好的十个货是哪些": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "请提供[苏州仓](warehouse)四月份发货量排名前10的商品。": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
- "近7天出库量倒数5名商品": {asks: units_shipped, by: product, period: 2026-05-07..2026-05-13, sort: asc, limit: 5}
- "最近七天发得最少的五样货是什么": {asks: units_shipped, by: product, period: 2026-05-07..2026-05-13, sort: asc, limit: 5}
- "请列出过去7天发货量最低的5个商品。": {asks: units_shipped, by: product, period: 2026-05-07..2026-05-13, sort: asc, limit: 5}
- "[苏州仓](warehouse)本周出库量环比": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "[苏州仓](warehouse)这周发的货比上周多还是少": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "请对比[苏州仓](warehouse)本周与上周的出库件数。": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-11..2026-05-17, compare: previous}
- "订单数 5月比3月": {asks: orders, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}
- "这个月的单量跟三月份比怎么样": {asks: orders, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}
- "请将五月的下单数量与三月进行对比。": {asks: orders, period: 2026-05-01..2026-05-31, against: 2026-03-01..2026-03-31}
- "上周每日出库量": {asks: units_shipped, by: day, period: 2026-05-04..2026-05-10}
  "入库量呢": {asks: units_received, by: day, period: 2026-05-04..2026-05-10}
- "上周每天各发了多少件": {asks: units_shipped, by: day, period: 2026-05-04..2026-05-10}
  "那每天收了多少件": {asks: units_received, by: day, period: 2026-05-04..2026-05-10}
- "请按日列出上周的发货数量。": {asks: units_shipped, by: day, period: 2026-05-04..2026-05-10}
  "请同样列出收货数量。": {asks: units_received, by: day, period: 2026-05-04..2026-05-10}
- "冻结批次[L2605-17](batch)": {asks: lock, batch: L2605-17}
- "[L2605-17](batch)这批先锁住别让发": {asks: lock, batch: L2605-17}
- "请立即锁定批次[L2605-17](batch)的全部库存。": {asks: lock, batch: L2605-17}
- "[苏州仓](warehouse) [燕麦奶](product)可用数": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
  "锁12件": {asks: lock, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 12}}
- "[苏州仓](warehouse)的[燕麦奶](product)能用的有多少": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
  "那给我锁十二个": {asks: lock, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 12}}
- "请查询[燕麦奶](product)在[苏州仓](warehouse)的可用数量。": {asks: available, product: 燕麦奶, warehouse: 苏州仓}
  "请锁定其中12件。": {asks: lock, product: 燕麦奶, warehouse: 苏州仓, with: {quantity: 12}}
- "盘一下[A-03-02](location)": {asks: open_count, location: A-03-02}
- "[A-03-02](location)这个货位开个盘点单": {asks: open_count, location: A-03-02}
- "请对库位[A-03-02](location)发起一次盘点。": {asks: open_count, location: A-03-02}
- "未分配上架任务": {asks: tasks, operator: null, status: open, task_kind: putaway}
- "哪些上架的活还没人领": {asks: tasks, operator: null, status: open, task_kind: putaway}
- "请列出尚未指派人员的上架任务。": {asks: tasks, operator: null, status: open, task_kind: putaway}
- "[SC-0511](stocktake)差异行": {asks: lines_counted, difference: [short, over], stocktake: SC-0511}
- "[SC-0511](stocktake)盘下来是哪些地方对不上": {asks: lines_counted, difference: [short, over], stocktake: SC-0511}
- "请列出盘点单[SC-0511](stocktake)中账实不符的明细。": {asks: lines_counted, difference: [short, over], stocktake: SC-0511}
- "[饮料](category)低于安全库存的": {asks: products, below_safety_stock: yes, category: 饮料}
  "这些各自在途量": {asks: units_on_order, by: product, product: those}
- "[饮料](category)哪些货库存偏低了": {asks: products, below_safety_stock: yes, category: 饮料}
  "这几样各有多少在路上": {asks: units_on_order, by: product, product: those}
- "请列出[饮料](category)类库存不足安全线的商品。": {asks: products, below_safety_stock: yes, category: 饮料}
  "请提供上述各商品的在途数量。": {asks: units_on_order, by: product, product: those}
- "[万家福](customer)本月退货单": {asks: inbound_orders, order_type: return, customer: 万家福, period: 2026-05-01..2026-05-31}
- "[万家福](customer)这个月开了哪些退货单": {asks: inbound_orders, order_type: return, customer: 万家福, period: 2026-05-01..2026-05-31}
- "请查询客户[万家福](customer)本月发起的退货单据。": {asks: inbound_orders, order_type: return, customer: 万家福, period: 2026-05-01..2026-05-31}
- "[A-03-02](location)库位容量": {asks: location_record, location: A-03-02}
- "[A-03-02](location)这个位最多能放多少": {asks: location_record, location: A-03-02}
- "请提供库位[A-03-02](location)的类型及额定容量。": {asks: location_record, location: A-03-02}
- "未拣完加急单": {asks: orders, status: [pending, picking], priority: urgent}
  "[苏州仓](warehouse)的": {asks: orders, status: [pending, picking], priority: urgent, warehouse: 苏州仓}
- "急单还有哪些没拣好": {asks: orders, status: [pending, picking], priority: urgent}
  "光看[苏州仓](warehouse)的呢": {asks: orders, status: [pending, picking], priority: urgent, warehouse: 苏州仓}
- "请列出尚未完成拣货的紧急订单。": {asks: orders, status: [pending, picking], priority: urgent}
  "请仅显示[苏州仓](warehouse)的订单。": {asks: orders, status: [pending, picking], priority: urgent, warehouse: 苏州仓}
- "[云岭](supplier)短收入库单": {asks: inbound_orders, difference: short, supplier: 云岭}
- "[云岭](supplier)哪几次送货数量没给够": {asks: inbound_orders, difference: short, supplier: 云岭}
- "请列出供应商[云岭](supplier)实收少于计划的入库单。": {asks: inbound_orders, difference: short, supplier: 云岭}
- "[苏州仓](warehouse)冻结库位": {asks: storage_locations, location_status: on_hold, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些货位被挂起了": {asks: storage_locations, location_status: on_hold, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)处于冻结状态的库位。": {asks: storage_locations, location_status: on_hold, warehouse: 苏州仓}
- "[燕麦奶](product)分批次库存": {asks: on_hand, by: batch, product: 燕麦奶}
  "最早到期的": {asks: earliest_expiry, by: batch, product: 燕麦奶, sort: asc, limit: 1}
- "[燕麦奶](product)每一批各有多少": {asks: on_hand, by: batch, product: 燕麦奶}
  "哪批最先过期": {asks: earliest_expiry, by: batch, product: 燕麦奶, sort: asc, limit: 1}
- "请按批次列出[燕麦奶](product)的库存。": {asks: on_hand, by: batch, product: 燕麦奶}
  "请问哪个批次的有效期最早届满？": {asks: earliest_expiry, by: batch, product: 燕麦奶, sort: asc, limit: 1}
- "谢了": {asks: thanks}
- "好嘞，多谢啊": {asks: thanks}
- "非常感谢您的协助。": {asks: thanks}
- "到货提醒我": {asks: watch}
- "等这单发了跟我说一声": {asks: watch}
- "库存低于安全线时请及时通知我。": {asks: watch}
- "[燕麦奶](product)总库存": {asks: on_hand, product: 燕麦奶}
  "去掉[苏州仓](warehouse)": {asks: on_hand, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "[燕麦奶](product)一共有多少": {asks: on_hand, product: 燕麦奶}
  "不算[苏州仓](warehouse)呢": {asks: on_hand, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "请查询[燕麦奶](product)的库存总量。": {asks: on_hand, product: 燕麦奶}
  "请将[苏州仓](warehouse)排除后重新统计。": {asks: on_hand, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "[苏州仓](warehouse)今日拣货任务状态分布": {asks: tasks, by: status, task_kind: picking, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse)今天下的拣货任务各个状态有多少": {asks: tasks, by: status, task_kind: picking, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "请按状态汇总[苏州仓](warehouse)今日生成的拣货任务。": {asks: tasks, by: status, task_kind: picking, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "货主[栖木](owner) 60天未动销商品": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: 栖木}
- "[栖木](owner)的货哪些六十天都没出过了": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: 栖木}
- "请列出货主[栖木](owner)名下连续60天及以上无出库的库存商品。": {asks: on_hand, by: product, days_idle: {at_least: 60}, owner: 栖木}
