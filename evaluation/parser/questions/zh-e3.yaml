- "[燕麦奶](product)分仓库存": {asks: on_hand, by: warehouse, product: 燕麦奶}
- "[燕麦奶](product)每个仓各存了多少": {asks: on_hand, by: warehouse, product: 燕麦奶}
- "请按仓库列示[燕麦奶](product)的现存数量。": {asks: on_hand, by: warehouse, product: 燕麦奶}
- "[苏州仓](warehouse) [饮料](category)可售总量": {asks: available, category: 饮料, warehouse: 苏州仓}
- "[苏州仓](warehouse)那儿[饮料](category)类真正能用的一共多少件": {asks: available, category: 饮料, warehouse: 苏州仓}
- "请汇总[苏州仓](warehouse)[饮料](category)品类的可用库存数量。": {asks: available, category: 饮料, warehouse: 苏州仓}
- "货主[栖木](owner)占用量": {asks: locked, owner: 栖木}
- "[栖木](owner)的货被预占了多少件": {asks: locked, owner: 栖木}
- "请统计货主[栖木](owner)名下处于锁定状态的库存数量。": {asks: locked, owner: 栖木}
- "[苏州仓](warehouse) [燕麦奶](product)货位": {asks: on_hand, by: location, product: 燕麦奶, warehouse: 苏州仓}
  "[绿茶](product)的": {asks: on_hand, by: location, product: 绿茶, warehouse: 苏州仓}
- "在[苏州仓](warehouse)去哪儿能找到[燕麦奶](product)": {asks: on_hand, by: location, product: 燕麦奶, warehouse: 苏州仓}
  "[绿茶](product)又在哪": {asks: on_hand, by: location, product: 绿茶, warehouse: 苏州仓}
- "请告知[燕麦奶](product)在[苏州仓](warehouse)的储位分布。": {asks: on_hand, by: location, product: 燕麦奶, warehouse: 苏州仓}
  "请再告知[绿茶](product)的储位。": {asks: on_hand, by: location, product: 绿茶, warehouse: 苏州仓}
- "[苏州仓](warehouse) 货主[栖木](owner) 存货明细": {asks: on_hand, by: product, owner: 栖木, warehouse: 苏州仓}
- "[栖木](owner)在[苏州仓](warehouse)都存了些啥": {asks: on_hand, by: product, owner: 栖木, warehouse: 苏州仓}
- "请出具货主[栖木](owner)在[苏州仓](warehouse)的分商品库存清单。": {asks: on_hand, by: product, owner: 栖木, warehouse: 苏州仓}
- "[苏州仓](warehouse) [燕麦奶](product)良品数": {asks: on_hand, stock_type: good, product: 燕麦奶, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[燕麦奶](product)里正品有多少件": {asks: on_hand, stock_type: good, product: 燕麦奶, warehouse: 苏州仓}
- "请查询[苏州仓](warehouse)中[燕麦奶](product)的合格品库存。": {asks: on_hand, stock_type: good, product: 燕麦奶, warehouse: 苏州仓}
- "货主[栖木](owner)临期库存 按商品": {asks: on_hand, by: product, days_to_expiry: {at_least: 0, at_most: 30}, owner: 栖木}
- "[栖木](owner)有哪些商品快到保质期了": {asks: on_hand, by: product, days_to_expiry: {at_least: 0, at_most: 30}, owner: 栖木}
- "请按商品汇总货主[栖木](owner)即将过期的库存。": {asks: on_hand, by: product, days_to_expiry: {at_least: 0, at_most: 30}, owner: 栖木}
- "[苏州仓](warehouse) 60天内到期批次": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}, warehouse: 苏州仓}
- "[苏州仓](warehouse)往后六十天里有哪些批要过期": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)未来60天内有效期届满的批次。": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-07-12}, warehouse: 苏州仓}
- "[燕麦奶](product)已过期批次": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: 燕麦奶}
- "[燕麦奶](product)有没有哪批已经放过期了": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: 燕麦奶}
- "请核查在库[燕麦奶](product)中已超出保质期的批次。": {asks: on_hand, by: batch, days_to_expiry: {below: 0}, product: 燕麦奶}
- "[苏州仓](warehouse) [燕麦奶](product)到期日": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓}
  "[武汉仓](warehouse)的": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 武汉仓}
- "[苏州仓](warehouse)的[燕麦奶](product)保质期到啥时候": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓}
  "[武汉仓](warehouse)那些呢": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 武汉仓}
- "请查询[苏州仓](warehouse)所存[燕麦奶](product)的有效期。": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 苏州仓}
  "请再查询[武汉仓](warehouse)的。": {asks: earliest_expiry, by: batch, product: 燕麦奶, warehouse: 武汉仓}
- "[木棉](brand)品牌低于安全库存": {asks: products, below_safety_stock: yes, brand: 木棉}
- "[木棉](brand)牌的东西哪些库存告急了": {asks: products, below_safety_stock: yes, brand: 木棉}
- "请筛查[木棉](brand)品牌中库存低于安全水位的商品。": {asks: products, below_safety_stock: yes, brand: 木棉}
- "货主[栖木](owner)断货品": {asks: products, out_of_stock: yes, owner: 栖木}
- "[栖木](owner)有什么货卖光了": {asks: products, out_of_stock: yes, owner: 栖木}
- "请列出货主[栖木](owner)目前已无货可发的商品。": {asks: products, out_of_stock: yes, owner: 栖木}
- "不动销商品": {asks: on_hand, by: product, slow_mover: yes}
  "按90天算": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "哪些货一直出不去": {asks: on_hand, by: product, slow_mover: yes}
  "九十天都没动过的呢": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "请列出滞销库存。": {asks: on_hand, by: product, slow_mover: yes}
  "请改以连续90天无出库为标准。": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "[苏州仓](warehouse)今日出库件数": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "[苏州仓](warehouse)今天到现在走了多少货": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "请汇报[苏州仓](warehouse)当日的发货总量。": {asks: units_shipped, warehouse: 苏州仓, period: 2026-05-13..2026-05-13}
- "本月[饮料](category)分供应商入库量": {asks: units_received, by: supplier, category: 饮料, period: 2026-05-01..2026-05-31}
- "这个月[饮料](category)各家供货商送来多少件": {asks: units_received, by: supplier, category: 饮料, period: 2026-05-01..2026-05-31}
- "请按供应商统计本月[饮料](category)类的收货数量。": {asks: units_received, by: supplier, category: 饮料, period: 2026-05-01..2026-05-31}
- "[万家福](customer)近30天退货件数": {asks: units_returned, customer: 万家福, period: 2026-04-14..2026-05-13}
- "[万家福](customer)最近退了多少件回来": {asks: units_returned, customer: 万家福, period: 2026-04-14..2026-05-13}
- "请统计客户[万家福](customer)过去三十天的退货总量。": {asks: units_returned, customer: 万家福, period: 2026-04-14..2026-05-13}
- "[燕麦奶](product)最后一次调整": {asks: movements, movement_type: adjustment, product: 燕麦奶, sort: date desc, limit: 1}
- "[燕麦奶](product)的库存上次是什么时候调的": {asks: movements, movement_type: adjustment, product: 燕麦奶, sort: date desc, limit: 1}
- "请调取[燕麦奶](product)最近一笔库存调整记录。": {asks: movements, movement_type: adjustment, product: 燕麦奶, sort: date desc, limit: 1}
- "[A-03-02](location)本周移库": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-11..2026-05-17}
  "上周的": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-04..2026-05-10}
- "这周[A-03-02](location)货位有哪些挪货记录": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-11..2026-05-17}
  "上个星期呢": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-04..2026-05-10}
- "请列出本周涉及库位[A-03-02](location)的移库记录。": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-11..2026-05-17}
  "请再列出上周的记录。": {asks: movements, movement_type: transfer, location: A-03-02, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)周一发出订单": {asks: orders, status: shipped, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-11}
- "这周一[苏州仓](warehouse)发走了几单": {asks: orders, status: shipped, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-11}
- "请统计[苏州仓](warehouse)5月11日完成发运的订单。": {asks: orders, status: shipped, dated_by: done, warehouse: 苏州仓, period: 2026-05-11..2026-05-11}
- "含[燕麦奶](product)的未发订单": {asks: orders, status: open, product: 燕麦奶}
- "还没发的单里哪些要了[燕麦奶](product)": {asks: orders, status: open, product: 燕麦奶}
- "请列出包含[燕麦奶](product)且尚未出库的订单。": {asks: orders, status: open, product: 燕麦奶}
- "今日还需发的单": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "折合件数": {asks: units_to_ship, period: ..2026-05-13, dated_by: due}
- "今天还剩几单得发": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "一共是多少件": {asks: units_to_ship, period: ..2026-05-13, dated_by: due}
- "请统计今日仍须发出的订单。": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "请问对应的待发数量是多少件？": {asks: units_to_ship, period: ..2026-05-13, dated_by: due}
- "[万家福](customer)下周到期订单": {asks: orders, period: 2026-05-18..2026-05-24, dated_by: due, customer: 万家福}
- "下礼拜[万家福](customer)有哪些单该发": {asks: orders, period: 2026-05-18..2026-05-24, dated_by: due, customer: 万家福}
- "请列出客户[万家福](customer)交期在下周的订单。": {asks: orders, period: 2026-05-18..2026-05-24, dated_by: due, customer: 万家福}
- "各仓逾期未发单数": {asks: orders, lateness: overdue, by: warehouse}
- "每个仓各有几单超期了还没发": {asks: orders, lateness: overdue, by: warehouse}
- "请按仓库统计当前逾期未出库的订单。": {asks: orders, lateness: overdue, by: warehouse}
- "本月[顺丰](carrier)迟发订单": {asks: orders, lateness: late, carrier: 顺丰, period: 2026-05-01..2026-05-31, dated_by: due}
- "这个月走[顺丰](carrier)的有几单是发迟了的": {asks: orders, lateness: late, carrier: 顺丰, period: 2026-05-01..2026-05-31, dated_by: due}
- "请统计本月由[顺丰](carrier)承运且晚于时限发出的订单。": {asks: orders, lateness: late, carrier: 顺丰, period: 2026-05-01..2026-05-31, dated_by: due}
- "未开始的加急单": {asks: orders, status: pending, priority: urgent}
- "有没有急单到现在还没人动": {asks: orders, status: pending, priority: urgent}
- "请列出尚未启动作业的紧急订单。": {asks: orders, status: pending, priority: urgent}
- "[万家福](customer)已拣好待出库": {asks: orders, status: picked, customer: 万家福}
- "[万家福](customer)的单哪些备好货了等着发": {asks: orders, status: picked, customer: 万家福}
- "请确认客户[万家福](customer)已完成拣货、等待发运的订单。": {asks: orders, status: picked, customer: 万家福}
- "含[燕麦奶](product)的部分发货单": {asks: orders, shipped: partly, product: 燕麦奶}
- "带[燕麦奶](product)的单里哪些才发了一部分": {asks: orders, shipped: partly, product: 燕麦奶}
- "请列出包含[燕麦奶](product)且仅部分发出的订单。": {asks: orders, shipped: partly, product: 燕麦奶}
- "缺货发不了的单": {asks: orders, stock_covers: no}
  "[万家福](customer)的": {asks: orders, stock_covers: no, customer: 万家福}
- "哪些单子库存凑不齐": {asks: orders, stock_covers: no}
  "有[万家福](customer)的吗": {asks: orders, stock_covers: no, customer: 万家福}
- "请列出因库存不足而无法满足的订单。": {asks: orders, stock_covers: no}
  "请筛选客户[万家福](customer)的订单。": {asks: orders, stock_covers: no, customer: 万家福}
- "急单 未结超24小时": {asks: orders, hours_open: {above: 24}, priority: urgent}
- "哪些加急单下了一天多了还开着": {asks: orders, hours_open: {above: 24}, priority: urgent}
- "请列出开单超过二十四小时仍未完结的紧急订单。": {asks: orders, hours_open: {above: 24}, priority: urgent}
- "[万家福](customer)在[苏州仓](warehouse)的最近一单": {asks: orders, customer: 万家福, warehouse: 苏州仓, sort: date desc, limit: 1}
- "[万家福](customer)上一回在[苏州仓](warehouse)下的是哪单": {asks: orders, customer: 万家福, warehouse: 苏州仓, sort: date desc, limit: 1}
- "请调取客户[万家福](customer)在[苏州仓](warehouse)最新的一张订单。": {asks: orders, customer: 万家福, warehouse: 苏州仓, sort: date desc, limit: 1}
- "[苏州仓](warehouse)待收货单据": {asks: inbound_orders, status: open, warehouse: 苏州仓}
- "[苏州仓](warehouse)还有哪些入库单没到或没收完": {asks: inbound_orders, status: open, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)尚未完成的入库单。": {asks: inbound_orders, status: open, warehouse: 苏州仓}
- "上周已收退货单": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-04..2026-05-10}
- "上星期收完了哪几张退货单": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-04..2026-05-10}
- "请列出上周完成入库的退货单。": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-04..2026-05-10}
- "[燕麦奶](product)在途数": {asks: units_on_order, product: 燕麦奶}
  "几时到": {asks: inbound_orders, product: 燕麦奶, status: open, sort: date asc}
- "[燕麦奶](product)还有多少在路上": {asks: units_on_order, product: 燕麦奶}
  "啥时候能到": {asks: inbound_orders, product: 燕麦奶, status: open, sort: date asc}
- "请查询[燕麦奶](product)已订未到的数量。": {asks: units_on_order, product: 燕麦奶}
  "请问预计何时到货？": {asks: inbound_orders, product: 燕麦奶, status: open, sort: date asc}
- "[苏州仓](warehouse)昨日完成上架任务数": {asks: tasks, task_kind: putaway, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)干完了几个上架任务": {asks: tasks, task_kind: putaway, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请统计[苏州仓](warehouse)昨日已完结的上架作业数。": {asks: tasks, task_kind: putaway, status: done, dated_by: done, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "[u12](operator)未完成拣货任务": {asks: tasks, task_kind: picking, status: open, operator: u12}
- "[u12](operator)手里还有哪些拣货的活": {asks: tasks, task_kind: picking, status: open, operator: u12}
- "请列出分配给[u12](operator)且尚未完成的拣货任务。": {asks: tasks, task_kind: picking, status: open, operator: u12}
- "[B](zone)区未派人拣货任务": {asks: tasks, operator: null, status: open, task_kind: picking, zone: B}
- "[B](zone)区哪些拣货任务还没人接": {asks: tasks, operator: null, status: open, task_kind: picking, zone: B}
- "请列出[B](zone)区尚待指派的拣货任务。": {asks: tasks, operator: null, status: open, task_kind: picking, zone: B}
- "本周拣货量 [u12](operator)对[u15](operator)": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-11..2026-05-17}
- "这周[u12](operator)和[u15](operator)各拣了多少件": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-11..2026-05-17}
- "请对比[u12](operator)与[u15](operator)本周的拣货数量。": {asks: units_picked, by: operator, operator: [u12, u15], period: 2026-05-11..2026-05-17}
- "[SO-4417](outbound_order)运单号": {asks: order_detail, order: SO-4417}
  "谁拣的": {asks: tasks, order: SO-4417, task_kind: picking}
- "[SO-4417](outbound_order)的快递单号是多少": {asks: order_detail, order: SO-4417}
  "这单是哪个人拣的货": {asks: tasks, order: SO-4417, task_kind: picking}
- "请提供订单[SO-4417](outbound_order)的物流单号。": {asks: order_detail, order: SO-4417}
  "请再查询该单的拣货人员。": {asks: tasks, order: SO-4417, task_kind: picking}
- "[燕麦奶](product)本月盘点差异量": {asks: [gains, losses], product: 燕麦奶, period: 2026-05-01..2026-05-31}
- "这个月盘点[燕麦奶](product)盘盈盘亏各多少": {asks: [gains, losses], product: 燕麦奶, period: 2026-05-01..2026-05-31}
- "请统计本月[燕麦奶](product)的盘点溢余及短缺数量。": {asks: [gains, losses], product: 燕麦奶, period: 2026-05-01..2026-05-31}
- "[苏州仓](warehouse)上周盘点差异明细": {asks: lines_counted, difference: [short, over], warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上周[苏州仓](warehouse)盘点哪些地方数对不上": {asks: lines_counted, difference: [short, over], warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请列出[苏州仓](warehouse)上周盘点中存在差异的明细行。": {asks: lines_counted, difference: [short, over], warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)空货架位": {asks: storage_locations, occupancy: empty, location_type: rack, warehouse: 苏州仓}
- "[苏州仓](warehouse)货架上还有哪些位置没放东西": {asks: storage_locations, occupancy: empty, location_type: rack, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)货架类型的空置库位。": {asks: storage_locations, occupancy: empty, location_type: rack, warehouse: 苏州仓}
- "利用率最高的仓": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "哪个仓塞得最满": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "请指出库位利用率最高的仓库。": {asks: utilisation, by: warehouse, sort: desc, limit: 1}
- "查库位[A-03-02](location)": {asks: on_hand, by: product, location: A-03-02}
  "满了几成": {asks: location_fill, location: A-03-02}
- "[A-03-02](location)上头现在是啥货": {asks: on_hand, by: product, location: A-03-02}
  "这个位装得满不满": {asks: location_fill, location: A-03-02}
- "请显示储位[A-03-02](location)上的商品。": {asks: on_hand, by: product, location: A-03-02}
  "请问该储位的容量使用率是多少？": {asks: location_fill, location: A-03-02}
- "准时率算法": {asks: on_time_rate, with: {define: true}}
- "你说的准时率到底指什么": {asks: on_time_rate, with: {define: true}}
- "请说明发货准时率是如何定义的。": {asks: on_time_rate, with: {define: true}}
- "[PO-2210](inbound_order)预计到货日": {asks: delivery_detail, order: PO-2210}
- "[PO-2210](inbound_order)这单说的是哪天到": {asks: delivery_detail, order: PO-2210}
- "请查询入库单[PO-2210](inbound_order)的计划到货时间。": {asks: delivery_detail, order: PO-2210}
- "[SO-4417](outbound_order)卡在哪": {asks: why_held, order: SO-4417}
- "客户在催[SO-4417](outbound_order)，是啥原因没出去": {asks: why_held, order: SO-4417}
- "请协助查明订单[SO-4417](outbound_order)受阻的原因。": {asks: why_held, order: SO-4417}
- "今日订单库存够否": {asks: coverage, period: ..2026-05-13}
  "到周日呢": {asks: coverage, period: ..2026-05-17}
- "今天该发的单货都够吗": {asks: coverage, period: ..2026-05-13}
  "算到这周日还够不够": {asks: coverage, period: ..2026-05-17}
- "请确认库存能否满足截至今日到期的订单。": {asks: coverage, period: ..2026-05-13}
  "请将核查范围延长至本周日。": {asks: coverage, period: ..2026-05-17}
- "[苏州仓](warehouse)库存不可用原因": {asks: stock_reasons, warehouse: 苏州仓}
- "[苏州仓](warehouse)账上那么多货，为啥可用的少一截": {asks: stock_reasons, warehouse: 苏州仓}
- "请分析[苏州仓](warehouse)可用库存小于实物库存的原因。": {asks: stock_reasons, warehouse: 苏州仓}
- "溯源 [L2605-17](batch)": {asks: trace, batch: L2605-17}
- "给我追一下[L2605-17](batch)批，从进到出都要": {asks: trace, batch: L2605-17}
- "请出具批次[L2605-17](batch)的溯源报告。": {asks: trace, batch: L2605-17}
- "[B](zone)区 [燕麦奶](product) 120件 放哪": {asks: best_location, product: 燕麦奶, zone: B, with: {quantity: 120}}
- "一百二十件[燕麦奶](product)要上[B](zone)区，哪个位好": {asks: best_location, product: 燕麦奶, zone: B, with: {quantity: 120}}
- "请在[B](zone)区为120件[燕麦奶](product)推荐合适的储位。": {asks: best_location, product: 燕麦奶, zone: B, with: {quantity: 120}}
- "[燕麦奶](product)上次盘点时间": {asks: count_progress, product: 燕麦奶, with: {latest: true}}
- "[燕麦奶](product)最近一回是哪天盘的": {asks: count_progress, product: 燕麦奶, with: {latest: true}}
- "请查询[燕麦奶](product)最近一次参与盘点的日期。": {asks: count_progress, product: 燕麦奶, with: {latest: true}}
- "[燕麦奶](product)默认供应商": {asks: product_record, product: 燕麦奶}
  "[绿茶](product)呢": {asks: product_record, product: 绿茶}
- "[燕麦奶](product)平时是找谁家进的": {asks: product_record, product: 燕麦奶}
  "那[绿茶](product)呢": {asks: product_record, product: 绿茶}
- "请查询[燕麦奶](product)档案中的常用供应商。": {asks: product_record, product: 燕麦奶}
  "请再查询[绿茶](product)的。": {asks: product_record, product: 绿茶}
- "客户[万家福](customer)电话": {asks: partner_record, customer: 万家福}
- "[万家福](customer)那边我该联系谁": {asks: partner_record, customer: 万家福}
- "请提供客户[万家福](customer)的联络资料。": {asks: partner_record, customer: 万家福}
- "品类列表": {asks: categories}
- "咱们的货都分哪几类": {asks: categories}
- "请列出系统内的全部商品类别。": {asks: categories}
- "锁定[燕麦奶](product)×15": {asks: lock, product: 燕麦奶, with: {quantity: 15}}
- "[燕麦奶](product)先帮我扣住十五件": {asks: lock, product: 燕麦奶, with: {quantity: 15}}
- "请将15件[燕麦奶](product)设为锁定状态。": {asks: lock, product: 燕麦奶, with: {quantity: 15}}
- "[燕麦奶](product) [L2605-17](batch)批 释放50件": {asks: release, product: 燕麦奶, batch: L2605-17, with: {quantity: 50}}
- "质检过了，[L2605-17](batch)批的[燕麦奶](product)解冻五十件": {asks: release, product: 燕麦奶, batch: L2605-17, with: {quantity: 50}}
- "请对批次[L2605-17](batch)的[燕麦奶](product)解除锁定，数量五十件。": {asks: release, product: 燕麦奶, batch: L2605-17, with: {quantity: 50}}
- "[苏州仓](warehouse) [A-03-02](location) 建盘点单": {asks: open_count, location: A-03-02, warehouse: 苏州仓}
- "[苏州仓](warehouse)的[A-03-02](location)看着不对，发起个盘点": {asks: open_count, location: A-03-02, warehouse: 苏州仓}
- "请安排对[苏州仓](warehouse)库位[A-03-02](location)进行盘点。": {asks: open_count, location: A-03-02, warehouse: 苏州仓}
- "超期了通知我": {asks: watch}
- "盘点完了记得叫我一下": {asks: watch}
- "请在每天早上提醒我查看临期库存。": {asks: watch}
- "不对": {asks: wrong}
- "你理解错了，我不是问这个": {asks: wrong}
- "抱歉，这个结果有误。": {asks: wrong}
- "近30天各仓周转率": {asks: turnover, by: warehouse, period: 2026-04-14..2026-05-13}
- "最近三十天几个仓的货各转了几圈": {asks: turnover, by: warehouse, period: 2026-04-14..2026-05-13}
- "请分仓库列示过去30天的存货周转率。": {asks: turnover, by: warehouse, period: 2026-04-14..2026-05-13}
- "[饮料](category)上月周转率": {asks: turnover, category: 饮料, period: 2026-04-01..2026-04-30}
  "环比": {asks: turnover, category: 饮料, period: 2026-04-01..2026-04-30, compare: previous}
- "四月份[饮料](category)周转快不快": {asks: turnover, category: 饮料, period: 2026-04-01..2026-04-30}
  "比三月咋样": {asks: turnover, category: 饮料, period: 2026-04-01..2026-04-30, compare: previous}
- "请提供[饮料](category)品类四月的库存周转率。": {asks: turnover, category: 饮料, period: 2026-04-01..2026-04-30}
  "请与前一个月进行比较。": {asks: turnover, category: 饮料, period: 2026-04-01..2026-04-30, compare: previous}
- "[燕麦奶](product)各仓可售天数": {asks: days_of_cover, by: warehouse, product: 燕麦奶}
- "[燕麦奶](product)在每个仓分别还能卖多久": {asks: days_of_cover, by: warehouse, product: 燕麦奶}
- "请按仓库测算[燕麦奶](product)的库存可用天数。": {asks: days_of_cover, by: warehouse, product: 燕麦奶}
- "[饮料](category)可售天数超90天商品": {asks: days_of_cover, by: product, category: 饮料, days_of_cover: {above: 90}}
- "[饮料](category)里哪些货够卖九十多天的": {asks: days_of_cover, by: product, category: 饮料, days_of_cover: {above: 90}}
- "请列出[饮料](category)类库存可支撑天数大于90天的商品。": {asks: days_of_cover, by: product, category: 饮料, days_of_cover: {above: 90}}
- "[苏州仓](warehouse)上周退货率": {asks: return_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上礼拜[苏州仓](warehouse)退货占发货的几个点": {asks: return_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请核算[苏州仓](warehouse)上周的退货比率。": {asks: return_rate, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "4月退货率超5%商品": {asks: return_rate, by: product, return_rate: {above: 5}, period: 2026-04-01..2026-04-30}
- "上个月哪些货退货率过了百分之五": {asks: return_rate, by: product, return_rate: {above: 5}, period: 2026-04-01..2026-04-30}
- "请列出四月份退货率高于5%的商品。": {asks: return_rate, by: product, return_rate: {above: 5}, period: 2026-04-01..2026-04-30}
- "[苏州仓](warehouse)近7天每日准时率": {asks: on_time_rate, by: day, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "最近七天[苏州仓](warehouse)每天发货准点的比例是多少": {asks: on_time_rate, by: day, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "请逐日列出[苏州仓](warehouse)过去7天的按时发货率。": {asks: on_time_rate, by: day, warehouse: 苏州仓, period: 2026-05-07..2026-05-13}
- "本月发货准时率": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "加急单的": {asks: on_time_rate, period: 2026-05-01..2026-05-31, priority: urgent}
- "这个月咱们按时发货做到几成": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "光算急单呢": {asks: on_time_rate, period: 2026-05-01..2026-05-31, priority: urgent}
- "请汇报本月订单的准时发运率。": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
  "请单独统计紧急订单。": {asks: on_time_rate, period: 2026-05-01..2026-05-31, priority: urgent}
- "[木棉](brand)品牌各品安全库存": {asks: safety_stock, by: product, brand: 木棉}
- "[木棉](brand)牌每个货的安全库存定的多少": {asks: safety_stock, by: product, brand: 木棉}
- "请逐一列出[木棉](brand)品牌商品的安全库存标准。": {asks: safety_stock, by: product, brand: 木棉}
- "安全库存缺口前5": {asks: shortfall, by: product, sort: desc, limit: 5}
- "离安全库存差得最多的五样是啥": {asks: shortfall, by: product, sort: desc, limit: 5}
- "请列出安全库存缺口最大的五个商品。": {asks: shortfall, by: product, sort: desc, limit: 5}
- "[饮料](category) 5月10日收盘库存": {asks: on_hand, category: 饮料, period: 2026-05-10..2026-05-10}
- "上周日晚上[饮料](category)类还剩多少件": {asks: on_hand, category: 饮料, period: 2026-05-10..2026-05-10}
- "请提供[饮料](category)品类5月10日当日结束时的库存量。": {asks: on_hand, category: 饮料, period: 2026-05-10..2026-05-10}
- "[燕麦奶](product)现存量": {asks: on_hand, product: 燕麦奶}
  "昨日结存": {asks: on_hand, product: 燕麦奶, period: 2026-05-12..2026-05-12}
- "[燕麦奶](product)库里有多少": {asks: on_hand, product: 燕麦奶}
  "昨天下班时是多少": {asks: on_hand, product: 燕麦奶, period: 2026-05-12..2026-05-12}
- "请查询[燕麦奶](product)的即时库存。": {asks: on_hand, product: 燕麦奶}
  "请再提供昨日日终的数量。": {asks: on_hand, product: 燕麦奶, period: 2026-05-12..2026-05-12}
- "[苏州仓](warehouse) [燕麦奶](product)可用量 [B](zone)区除外": {asks: available, product: 燕麦奶, warehouse: 苏州仓, zone: {is_not: B}}
- "[苏州仓](warehouse)能发的[燕麦奶](product)有多少，[B](zone)区的不要算进去": {asks: available, product: 燕麦奶, warehouse: 苏州仓, zone: {is_not: B}}
- "请统计[苏州仓](warehouse)内不包括[B](zone)区的[燕麦奶](product)可用库存。": {asks: available, product: 燕麦奶, warehouse: 苏州仓, zone: {is_not: B}}
- "[燕麦奶](product)分仓库存 不要[苏州仓](warehouse)": {asks: on_hand, by: warehouse, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "除了[苏州仓](warehouse)还有哪个仓有[燕麦奶](product)，各多少": {asks: on_hand, by: warehouse, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "请列出[苏州仓](warehouse)以外各仓库的[燕麦奶](product)库存。": {asks: on_hand, by: warehouse, product: 燕麦奶, warehouse: {is_not: 苏州仓}}
- "[燕麦奶](product)、[绿茶](product)可售天数": {asks: days_of_cover, by: product, product: [燕麦奶, 绿茶]}
- "[燕麦奶](product)跟[绿茶](product)分别还能撑几天": {asks: days_of_cover, by: product, product: [燕麦奶, 绿茶]}
- "请分别测算[燕麦奶](product)与[绿茶](product)的库存覆盖天数。": {asks: days_of_cover, by: product, product: [燕麦奶, 绿茶]}
- "[苏州仓](warehouse)库存 [燕麦奶](product) [绿茶](product)": {asks: on_hand, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "看下[苏州仓](warehouse)的[燕麦奶](product)，还有[绿茶](product)，都剩多少": {asks: on_hand, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "请告知[苏州仓](warehouse)中[燕麦奶](product)和[绿茶](product)各自的在库数量。": {asks: on_hand, by: product, product: [燕麦奶, 绿茶], warehouse: 苏州仓}
- "[苏州仓](warehouse)上周各客户单量": {asks: orders, by: customer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "上周每个客户在[苏州仓](warehouse)下了几单": {asks: orders, by: customer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "请按客户统计[苏州仓](warehouse)上周的订单笔数。": {asks: orders, by: customer, warehouse: 苏州仓, period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)昨日流水笔数 分类型": {asks: movements, by: movement_type, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)各种库存变动分别有几笔": {asks: movements, by: movement_type, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请按业务类型统计[苏州仓](warehouse)昨日的流水条数。": {asks: movements, by: movement_type, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "今年发[万家福](customer)最多的商品": {asks: units_shipped, by: product, customer: 万家福, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "今年[万家福](customer)拿得最多的是哪一样货": {asks: units_shipped, by: product, customer: 万家福, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "请指出本年度向[万家福](customer)发货量最大的商品。": {asks: units_shipped, by: product, customer: 万家福, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "[苏州仓](warehouse)本月畅销前五": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "后五": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: asc, limit: 5}
- "这个月[苏州仓](warehouse)哪五样出得最多": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "出得最少的五样呢": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: asc, limit: 5}
- "请列出[苏州仓](warehouse)本月出库量前5位的商品。": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: desc, limit: 5}
  "请再列出末5位。": {asks: units_shipped, by: product, warehouse: 苏州仓, period: 2026-05-01..2026-05-31, sort: asc, limit: 5}
- "[万家福](customer)单量 本周比上周": {asks: orders, customer: 万家福, period: 2026-05-11..2026-05-17, compare: previous}
- "[万家福](customer)这周下的单比上周多了还是少了": {asks: orders, customer: 万家福, period: 2026-05-11..2026-05-17, compare: previous}
- "请分析客户[万家福](customer)本周订单数的环比变化。": {asks: orders, customer: 万家福, period: 2026-05-11..2026-05-17, compare: previous}
- "[饮料](category)出库量 4月对比1月": {asks: units_shipped, category: 饮料, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "[饮料](category)四月发的跟一月比差多少": {asks: units_shipped, category: 饮料, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "请比较[饮料](category)品类四月与一月的发货数量。": {asks: units_shipped, category: 饮料, period: 2026-04-01..2026-04-30, against: 2026-01-01..2026-01-31}
- "[苏州仓](warehouse) 5月1日起每日入库量": {asks: units_received, by: day, warehouse: 苏州仓, period: 2026-05-01..}
- "从五一到现在[苏州仓](warehouse)每天各收了多少件": {asks: units_received, by: day, warehouse: 苏州仓, period: 2026-05-01..}
- "请按日汇总[苏州仓](warehouse)自5月1日以来的收货数量。": {asks: units_received, by: day, warehouse: 苏州仓, period: 2026-05-01..}
- "上周逐日发货单数": {asks: orders, by: day, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "上个礼拜每天各发走几单": {asks: orders, by: day, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "请按天列出上周已发运的订单数量。": {asks: orders, by: day, status: shipped, dated_by: done, period: 2026-05-04..2026-05-10}
- "[A-03-02](location)库存解锁": {asks: release, location: A-03-02}
- "[A-03-02](location)上锁着的货都放开吧": {asks: release, location: A-03-02}
- "请解除库位[A-03-02](location)内全部库存的锁定。": {asks: release, location: A-03-02}
- "批次[L2605-17](batch)在哪": {asks: on_hand, batch: L2605-17, by: location}
  "该批锁25件": {asks: lock, batch: L2605-17, with: {quantity: 25}}
- "[L2605-17](batch)这批货放哪儿了": {asks: on_hand, batch: L2605-17, by: location}
  "把这批冻结二十五个": {asks: lock, batch: L2605-17, with: {quantity: 25}}
- "请查询批次[L2605-17](batch)的存放库位。": {asks: on_hand, batch: L2605-17, by: location}
  "请锁定该批次二十五件。": {asks: lock, batch: L2605-17, with: {quantity: 25}}
- "[B](zone)区库龄>60天商品": {asks: on_hand, by: product, age: {above: 60}, zone: B}
- "[B](zone)区哪些货入库超过六十天了": {asks: on_hand, by: product, age: {above: 60}, zone: B}
- "请列出[B](zone)区在库时长超过60天的商品。": {asks: on_hand, by: product, age: {above: 60}, zone: B}
- "昨日[苏州仓](warehouse) [燕麦奶](product)发货去向客户": {asks: units_shipped, by: customer, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "昨天[苏州仓](warehouse)的[燕麦奶](product)都发给哪几家了": {asks: units_shipped, by: customer, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "请按客户列出[苏州仓](warehouse)昨日发出的[燕麦奶](product)数量。": {asks: units_shipped, by: customer, product: 燕麦奶, warehouse: 苏州仓, period: 2026-05-12..2026-05-12}
- "[云岭](supplier)逾期未到货单": {asks: inbound_orders, lateness: overdue, supplier: 云岭}
- "[云岭](supplier)有哪些单早该到了还没到": {asks: inbound_orders, lateness: overdue, supplier: 云岭}
- "请列出供应商[云岭](supplier)超过预计时间仍未到货的入库单。": {asks: inbound_orders, lateness: overdue, supplier: 云岭}
- "[苏州仓](warehouse)到货短少单据": {asks: inbound_orders, difference: short, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些入库单收到的比单上少": {asks: inbound_orders, difference: short, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)存在短收情况的入库单。": {asks: inbound_orders, difference: short, warehouse: 苏州仓}
- "[B](zone)区被冻结的货位": {asks: storage_locations, location_status: on_hold, zone: B}
- "[B](zone)区有没有库位给封住了": {asks: storage_locations, location_status: on_hold, zone: B}
- "请查询[B](zone)区状态为冻结的储位。": {asks: storage_locations, location_status: on_hold, zone: B}
- "[A-03-02](location)库位状态": {asks: location_record, location: A-03-02}
- "[A-03-02](location)这个位是不是被冻结了": {asks: location_record, location: A-03-02}
- "请确认库位[A-03-02](location)当前是否处于启用状态。": {asks: location_record, location: A-03-02}
- "[苏州仓](warehouse)残次品总数": {asks: on_hand, stock_type: damaged, warehouse: 苏州仓}
  "分商品": {asks: on_hand, stock_type: damaged, warehouse: 苏州仓, by: product}
- "[苏州仓](warehouse)坏货一共多少件": {asks: on_hand, stock_type: damaged, warehouse: 苏州仓}
  "都是些啥": {asks: on_hand, stock_type: damaged, warehouse: 苏州仓, by: product}
- "请统计[苏州仓](warehouse)的破损库存总量。": {asks: on_hand, stock_type: damaged, warehouse: 苏州仓}
  "请列出具体涉及的商品。": {asks: on_hand, stock_type: damaged, warehouse: 苏州仓, by: product}
- "[u12](operator)今日操作流水": {asks: movements, operator: u12, period: 2026-05-13..2026-05-13}
- "[u12](operator)今天做了多少笔库存操作": {asks: movements, operator: u12, period: 2026-05-13..2026-05-13}
- "请调取[u12](operator)今日经办的库存变动记录。": {asks: movements, operator: u12, period: 2026-05-13..2026-05-13}
- "[B](zone)区最满的5个库位": {asks: location_fill, by: location, zone: B, sort: desc, limit: 5}
- "[B](zone)区哪五个货位装得最满": {asks: location_fill, by: location, zone: B, sort: desc, limit: 5}
- "请列出[B](zone)区填充率最高的五个储位。": {asks: location_fill, by: location, zone: B, sort: desc, limit: 5}
- "[苏州仓](warehouse)今日拣货前三名": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, sort: desc, limit: 3}
- "今天[苏州仓](warehouse)拣得最多的仨人是谁": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, sort: desc, limit: 3}
- "请列出[苏州仓](warehouse)今日拣货件数居前三位的员工。": {asks: units_picked, by: operator, warehouse: 苏州仓, period: 2026-05-13..2026-05-13, sort: desc, limit: 3}
- "使用说明": {asks: help}
- "我头一回用，可以问你什么": {asks: help}
- "请提供一些可以提问的示例。": {asks: help}
- "逾期3天以上订单": {asks: orders, days_overdue: {above: 3}}
  "[顺丰](carrier)承运的": {asks: orders, days_overdue: {above: 3}, carrier: 顺丰}
- "哪些单超期三天多了": {asks: orders, days_overdue: {above: 3}}
  "里面走[顺丰](carrier)的有哪些": {asks: orders, days_overdue: {above: 3}, carrier: 顺丰}
- "请列出逾期超过三日的订单。": {asks: orders, days_overdue: {above: 3}}
  "请筛选承运商为[顺丰](carrier)的订单。": {asks: orders, days_overdue: {above: 3}, carrier: 顺丰}
- "[苏州仓](warehouse)商品库存表 不算[B](zone)区": {asks: on_hand, by: product, zone: {is_not: B}, warehouse: 苏州仓}
- "[苏州仓](warehouse)除开[B](zone)区都存着哪些货": {asks: on_hand, by: product, zone: {is_not: B}, warehouse: 苏州仓}
- "请按商品列出[苏州仓](warehouse)的库存，[B](zone)区不纳入统计。": {asks: on_hand, by: product, zone: {is_not: B}, warehouse: 苏州仓}
- "上周出库量 [苏州仓](warehouse)对[武汉仓](warehouse)": {asks: units_shipped, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-05-04..2026-05-10}
- "上周[苏州仓](warehouse)和[武汉仓](warehouse)各发了多少件": {asks: units_shipped, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-05-04..2026-05-10}
- "请对比[苏州仓](warehouse)与[武汉仓](warehouse)上周的发货数量。": {asks: units_shipped, by: warehouse, warehouse: [苏州仓, 武汉仓], period: 2026-05-04..2026-05-10}
- "[苏州仓](warehouse)拣货卡单任务": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: 苏州仓}
- "[苏州仓](warehouse)哪些拣货任务卡那儿半天没动静": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: 苏州仓}
- "请列出[苏州仓](warehouse)已停滞的拣货作业。": {asks: tasks, task_kind: picking, hours_open: {above: 4}, warehouse: 苏州仓}
