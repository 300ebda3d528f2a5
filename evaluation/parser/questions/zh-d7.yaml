- "[银座超市](customer)采购来电话了，他们的货今天能不能出": {either: [{asks: orders, customer: 银座超市, status: open}, {asks: orders, customer: 银座超市, status: open, period: ..2026-05-13, dated_by: due}]}
- "周末有婚宴要60箱[海之蓝52度](product)，够不": {asks: available, product: 海之蓝52度}
  "[历城库](warehouse)有多少": {either: [{asks: available, product: 海之蓝52度, warehouse: 历城库}, {asks: on_hand, product: 海之蓝52度, warehouse: 历城库}]}
- "给我看看[老张烟酒](customer)上回要的啥": {either: [{asks: orders, customer: 老张烟酒, sort: date desc, limit: 1}, {asks: order_detail, order: {asks: orders, customer: 老张烟酒, sort: date desc, limit: 1}}]}
- "[XH0512088](outbound_order)谁送的": {asks: order_detail, order: XH0512088}
- "[泰安](region)那边还欠着几单": {asks: orders, status: open, region: 泰安}
- "[鲁味楼](customer)五一以后要过几次货": {asks: orders, customer: 鲁味楼, period: 2026-05-01..}
  "总共多少箱": {asks: units_ordered, customer: 鲁味楼, period: 2026-05-01..}
- "[青岛纯生500ml](product)现在啥批发价": cannot
- "昨天下的单到现在还没拣的": {either: [{asks: orders, status: [pending, picking], period: 2026-05-12..2026-05-12}, {asks: orders, status: pending, period: 2026-05-12..2026-05-12}]}
- "[统一银座便利](customer)退回来的是什么货": {asks: units_returned, by: product, customer: 统一银座便利}
- "[XH0510032](outbound_order)按时发的吗": {asks: order_detail, order: XH0510032}
- "给[鲁味楼](customer)再加10箱[崂山啤酒](product)": {asks: edit}
- "[章丘万家福](customer)老板叫啥来着": {asks: partner_record, customer: 章丘万家福}
- "4月要过货5月还没要的客户": {either: [{asks: orders, by: customer, orders: {at_most: 0}, period: 2026-05-01..2026-05-31, customer: {asks: orders, by: customer, period: 2026-04-01..2026-04-30}}, beyond]}
- "客户嫌日期不好，[冰红茶500ml](product)最新鲜的是哪批": {either: [{asks: earliest_expiry, by: batch, product: 冰红茶500ml, sort: desc, limit: 1}, {asks: age, by: batch, product: 冰红茶500ml, sort: asc, limit: 1}]}
- "[贵重品区](zone)每天要对数，把现在的数给我": {either: [{asks: on_hand, by: product, zone: 贵重品区}, {asks: on_hand, zone: 贵重品区}]}
- "[飞天茅台](product)今年每一笔出库": {asks: movements, movement_type: shipment, product: 飞天茅台, period: 2026-01-01..2026-12-31}
  "经手人都有谁": {asks: movements, by: operator, movement_type: shipment, product: 飞天茅台, period: 2026-01-01..2026-12-31}
- "一个月内到期的饮料值多少钱": cannot
- "碎瓶的这月多少了": {either: [{asks: on_hand, stock_type: damaged}, {asks: units_adjusted_down, period: 2026-05-01..2026-05-31}, cannot]}
- "[PD0508](stocktake)账面多少实盘多少": {either: [{asks: lines_counted, stocktake: PD0508}, {asks: [gains, losses], stocktake: PD0508}]}
- "[啤酒](category)有没有没按先进先出发的": beyond
- "连着两次都盘亏的货": beyond
- "[P-09-2](location)上的货啥时候进来的": {either: [{asks: age, by: batch, location: P-09-2}, {asks: movements, location: P-09-2}, {asks: age, location: P-09-2}]}
- "谁调库存调得最多": {asks: movements, by: operator, movement_type: adjustment, sort: desc, limit: 1}
- "[长城干红](product)各库的数": {asks: on_hand, by: warehouse, product: 长城干红}
  "不算破损的": {asks: on_hand, by: warehouse, product: 长城干红, stock_type: {is_not: damaged}}
- "报损单咋审批": cannot
- "今天[齐河库](warehouse)有移库吗": {asks: movements, movement_type: transfer, warehouse: 齐河库, period: 2026-05-13..2026-05-13}
- "成本500以上的酒都搁在哪些位": {either: [{asks: on_hand, by: location, unit_cost: {at_least: 500}}, {asks: on_hand, by: location, unit_cost: {above: 500}}]}
- role: customer
  "老师你好，俺们酒厂的货还有多少箱": {asks: on_hand}
- role: customer
  "[原浆1L](product)保质期短，还有几天到期": {asks: earliest_expiry, by: batch, product: 原浆1L}
- role: customer
  "这礼拜给哪些店送了我们的酒": {asks: units_shipped, by: customer, period: 2026-05-11..2026-05-17}
  "哪家要得最多": {asks: units_shipped, by: customer, period: 2026-05-11..2026-05-17, sort: desc, limit: 1}
- role: customer
  "我们上月进库多少、出库多少": {asks: [units_received, units_shipped], period: 2026-04-01..2026-04-30}
- role: customer
  "今早发了一车过去，到了吗": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: units_received, period: 2026-05-13..2026-05-13}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}]}
- role: customer
  "合同啥时候到期": cannot
- role: customer
  "我们的酒有没有过期的": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- role: customer
  "[黑啤330ml](product)这个月走得比上个月好点没": {asks: units_shipped, product: 黑啤330ml, period: 2026-05-01..2026-05-31, compare: previous}
- role: customer
  "订出去还没发的有多少箱": {asks: units_to_ship}
- role: customer
  "我们的货都在哪个区放着": {asks: on_hand, by: zone}
- role: customer
  "明天我想去库里看看货，行不": cannot
- role: customer
  "有啥货被你们冻住了不让发的": {asks: on_hand, by: product, stock_type: frozen}
- role: customer
  "今年给我们弄破了多少，值多少钱": {either: [{asks: [units_adjusted_down, value_adjusted_down], period: 2026-01-01..2026-12-31}, {asks: [on_hand, stock_value], stock_type: damaged}]}
- "车都排上队了，拣完待发的单子报一下": {asks: orders, status: picked}
- "[自有车队](carrier)今天还得送多少吨": {asks: weight_ordered, carrier: 自有车队, status: open, period: ..2026-05-13, dated_by: due}
- "[孙大伟](operator)跟[马超](operator)今天谁拣得多": {asks: units_picked, by: operator, operator: [孙大伟, 马超], period: 2026-05-13..2026-05-13}
- "第[3](wave)波还差几个任务": {either: [{asks: tasks, wave: "3", status: open}, {asks: tasks, by: status, wave: "3"}]}
- "明儿到期的单有多少": {asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "后天的": {asks: orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "[历城库](warehouse)昨天收的货都上完架了吧": {either: [{asks: tasks, task_kind: putaway, status: open, warehouse: 历城库, period: 2026-05-12..2026-05-12}, {asks: tasks, by: status, task_kind: putaway, warehouse: 历城库, period: 2026-05-12..2026-05-12}]}
- "3号车回来了没": cannot
- "这会儿正在拣的有哪些单": {asks: orders, status: picking}
- "一单超过200箱的，今天有没有": {asks: orders, units_ordered: {above: 200}, period: 2026-05-13..2026-05-13}
- "上礼拜每人上架多少箱": {asks: units_put_away, by: operator, period: 2026-05-04..2026-05-10}
- "加急的有没有晚了的": {either: [{asks: orders, priority: urgent, lateness: [overdue, late]}, {asks: orders, priority: urgent, lateness: overdue}]}
- "[JH0513-41](task)开了多长时间了": {asks: tasks, task: JH0513-41}
- "[马超](operator)请假了，他没干完的活有啥": {asks: tasks, status: open, operator: 马超}
- "马上旺季，[啤酒](category)各单品库存和近30天销量放一块给我看": {either: [[{asks: on_hand, by: product, category: 啤酒}, {asks: units_shipped, by: product, category: 啤酒, period: 2026-04-14..2026-05-13}], {asks: [on_hand, units_shipped], by: product, category: 啤酒, period: 2026-04-14..2026-05-13}]}
- "[青啤济南公司](supplier)这月到了多少箱了": {asks: units_received, supplier: 青啤济南公司, period: 2026-05-01..2026-05-31}
  "还有多少没到": {asks: units_on_order, supplier: 青啤济南公司}
- "今年的返利任务完成多少了": cannot
- "[农夫山泉550ml](product)下一车啥时候来": {either: [{asks: inbound_orders, status: open, product: 农夫山泉550ml, sort: date asc}, {asks: inbound_orders, status: open, product: 农夫山泉550ml, sort: date asc, limit: 1}]}
- "跌破安全线的有几个品": {asks: products, below_safety_stock: yes}
  "缺口最大的是谁": {either: [{asks: shortfall, by: product, sort: desc, limit: 1}, {asks: shortfall, by: product, below_safety_stock: yes, sort: desc, limit: 1}]}
- "[JH20260506](inbound_order)这张进货单谁家的，几号下的": {asks: delivery_detail, order: JH20260506}
- "[洋河酒业](supplier)送货准不准时": {asks: supplier_on_time_rate, supplier: 洋河酒业}
- "去年夏天6到8月[雪碧](product)走了多少": {asks: units_shipped, product: 雪碧, period: 2025-06-01..2025-08-31}
- "在路上的货一共多沉": {asks: weight_on_order}
- "4月进货花了多少": {asks: value_received, period: 2026-04-01..2026-04-30}
- "下单超过半个月还没到齐的": {asks: inbound_orders, status: open, hours_open: {above: 360}}
- "[红牛](product)进价": {asks: product_record, product: 红牛}
- "[烟台张裕](supplier)那张单先别收了，取消": {asks: edit}
- "我们有多少家供货商": {asks: partner_record, with: {partner_type: supplier}}
- role: operator
  "[雪花勇闯](product)在几号垛": {asks: on_hand, by: location, product: 雪花勇闯}
- role: operator
  "[P-15-1](location)能放几托": {asks: location_record, location: P-15-1}
- role: operator
  "司机拿的单子是[JH20260512](inbound_order)，该卸多少箱": {asks: delivery_detail, order: JH20260512}
- role: operator
  "[可乐2L](product)先出哪垛": {either: [{asks: earliest_expiry, by: location, product: 可乐2L, sort: asc, limit: 1}, {asks: earliest_expiry, by: batch, product: 可乐2L, sort: asc, limit: 1}]}
  "那垛还有几箱": {either: [{asks: on_hand, product: 可乐2L, location: those}, {asks: on_hand, product: 可乐2L, batch: those}]}
- role: operator
  "[XH0513019](outbound_order)是送哪家的": {asks: order_detail, order: XH0513019}
- role: operator
  "[白酒区](zone)有没有地儿了": {either: [{asks: storage_locations, occupancy: empty, zone: 白酒区}, {asks: room, zone: 白酒区}]}
- role: operator
  "[20260402](batch)这个日期的在哪": {asks: on_hand, by: location, batch: "20260402"}
- role: operator
  "托盘不够用了": cannot
- role: operator
  "[刘庆](operator)的活还有啥": {asks: tasks, status: open, operator: 刘庆}
- role: operator
  "这个[6901035613699](product)多大规格": {asks: product_record, product: "6901035613699"}
- role: operator
  "[P-03-4](location)是不是不让动": {asks: location_record, location: P-03-4}
- role: operator
  "[王老吉](product)今天到了多少": {asks: units_received, product: 王老吉, period: 2026-05-13..2026-05-13}
- role: operator
  "刚把[P-02-1](location)的挪到[P-02-3](location)了，给我记上": {asks: edit}
- "厂里说[鲜橙多450ml](product)有胀瓶，[0326A](batch)这批咱进了没": {asks: units_received, product: 鲜橙多450ml, batch: 0326A}
- "[0326A](batch)铺到哪些店了，各多少箱": {asks: units_shipped, by: customer, batch: 0326A}
  "[济南市区](region)的单独列": {asks: units_shipped, by: customer, batch: 0326A, region: 济南市区}
- "[0326A](batch)没出去的在哪儿放着": {asks: on_hand, by: location, batch: 0326A}
- "[0326A](batch)最后一次发货是哪天": {asks: movements, movement_type: shipment, batch: 0326A, sort: date desc, limit: 1}
- "要跟厂家索赔，[0326A](batch)剩下的按进价算是多少": {asks: stock_value, batch: 0326A}
- "厂家啥时候来拉走": cannot
- "[鲜橙多450ml](product)还有别的日期吗": {either: [{asks: on_hand, by: batch, product: 鲜橙多450ml}, {asks: earliest_expiry, by: batch, product: 鲜橙多450ml}]}
- "今天要发的单里有[鲜橙多](product)的先给我挑出来": {asks: orders, product: 鲜橙多, status: open, period: ..2026-05-13, dated_by: due}
- "[银座超市](customer)把[鲜橙多](product)退回来了没": {asks: units_returned, customer: 银座超市, product: 鲜橙多}
- "[0326B](batch)也查查": {either: [{asks: on_hand, by: product, batch: 0326B}, {asks: trace, batch: 0326B}]}
  "发出去过没有": {asks: units_shipped, batch: 0326B}
- "[鲜橙多](product)的供货商和电话": {either: [{asks: partner_record, supplier: {asks: products, by: supplier, product: 鲜橙多}}, [{asks: product_record, product: 鲜橙多}, {asks: partner_record, supplier: those}]]}
- "白酒啤酒饮料，就是[白酒](category)、[啤酒](category)、[饮料](category)，各压了多少资金": {asks: stock_value, by: category, category: [白酒, 啤酒, 饮料]}
- "上个月十大客户": {asks: units_shipped, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}
  "第一名都要的啥": {asks: units_shipped, by: product, customer: row 1, period: 2026-04-01..2026-04-30}
- "这礼拜比上礼拜多发了多少": {asks: units_shipped, period: 2026-05-11..2026-05-17, compare: previous}
- "[齐河库](warehouse)用了百分之多少了": {asks: utilisation, warehouse: 齐河库}
- "各地区4月发货箱数": {asks: units_shipped, by: region, period: 2026-04-01..2026-04-30}
- "哪个业务员业绩最好": cannot
- "从年初到现在每月的准时率": {either: [{asks: on_time_rate, by: month, period: 2026-01-01..2026-12-31}, {asks: on_time_rate, by: month, period: 2026-01-01..}]}
- "[青岛啤酒](brand)占咱总出货的几成": {asks: units_shipped, part: {brand: 青岛啤酒}}
- "卖得最慢、库存又大的是哪些": {either: [{asks: on_hand, by: product, slow_mover: yes, sort: desc, limit: 10}, {asks: days_of_cover, by: product, sort: desc, limit: 10}]}
- "一般星期几单子最多": {asks: orders, by: weekday, sort: desc, limit: 1}
- "今天整体啥情况": cannot
- "4月库存是涨了还是降了": {asks: net_change, period: 2026-04-01..2026-04-30}
