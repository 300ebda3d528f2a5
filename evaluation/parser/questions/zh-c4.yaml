- "上周总共出了多少货": {asks: units_shipped, period: 2026-05-04..2026-05-10}
  "哪个仓出得多": {either: [{asks: units_shipped, period: 2026-05-04..2026-05-10, by: warehouse, sort: desc, limit: 1}, {asks: units_shipped, period: 2026-05-04..2026-05-10, by: warehouse}]}
- "冷冻和冷藏各有多少库存": {asks: on_hand, by: storage}
- "[郑州仓](warehouse)货值": {asks: stock_value, warehouse: 郑州仓}
- "四月门店要货量前五": {asks: units_ordered, by: customer, period: 2026-04-01..2026-04-30, sort: desc, limit: 5}
  "后五名呢": {asks: units_ordered, by: customer, period: 2026-04-01..2026-04-30, sort: asc, limit: 5}
- "本月按时发货的比例": {asks: on_time_rate, period: 2026-05-01..2026-05-31}
- "今年各月入库量": {asks: units_received, by: month, period: 2026-01-01..2026-12-31}
- "冷库电费多少": cannot
- "各区域订单数": {asks: orders, by: region}
- "[冷冻一区](zone)利用率": {asks: utilisation, zone: 冷冻一区}
  "[冷冻二区](zone)呢": {asks: utilisation, zone: 冷冻二区}
- "五一那五天发了多少单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-01..2026-05-05}
- "过期货按仓库汇总金额": {asks: stock_value, by: warehouse, days_to_expiry: {below: 0}}
- "[水产](category)和[肉类](category)哪个出得多": {asks: units_shipped, category: [水产, 肉类], by: category}
- "上月退货多少件": {asks: units_returned, period: 2026-04-01..2026-04-30}
- role: customer
  "我们[猪肉白菜水饺1kg](product)还有多少": {asks: on_hand, product: 猪肉白菜水饺1kg}
- role: customer
  "一个月内到期的有哪些": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-13}}
  "一共多少件": {asks: on_hand, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-13}}
- role: customer
  "今天出了哪些单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- role: customer
  "我们的货占了几个库位": {asks: locations_in_stock}
- role: customer
  "送过去的那车货收了吗": {either: [cannot, {asks: inbound_orders, sort: date desc, limit: 1}]}
- role: customer
  "[黑芝麻汤圆](product)本月出库": {asks: units_shipped, product: 黑芝麻汤圆, period: 2026-05-01..2026-05-31}
  "上月": {asks: units_shipped, product: 黑芝麻汤圆, period: 2026-04-01..2026-04-30}
  "发给哪些客户了": {asks: units_shipped, product: 黑芝麻汤圆, period: 2026-04-01..2026-04-30, by: customer}
- role: customer
  "把我们的对账单发过来": cannot
- role: customer
  "被冻结的货有多少": {asks: on_hand, stock_type: frozen}
- role: customer
  "各商品可用量": {asks: available, by: product}
- role: customer
  "有几单晚发了": {asks: orders, lateness: late}
- role: customer
  "[SO0512-339](outbound_order)发货时间": {asks: order_detail, order: SO0512-339}
- "七天内到期": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}}
  "[西安仓](warehouse)的": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}, warehouse: 西安仓}
  "在哪些货位": {asks: on_hand, by: location, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-20}, warehouse: 西安仓}
- "[肥牛卷500g](product)各批次数量和效期": {either: [{asks: [on_hand, earliest_expiry], by: batch, product: 肥牛卷500g}, {asks: earliest_expiry, by: batch, product: 肥牛卷500g}]}
- "今天盘点了吗": {asks: count_progress, period: 2026-05-13..2026-05-13}
- "上周盘亏明细": {asks: lines_counted, difference: short, period: 2026-05-04..2026-05-10}
  "合计多少钱": {asks: value_lost, period: 2026-05-04..2026-05-10}
- "报损的货有哪些": {either: [{asks: on_hand, stock_type: damaged, by: product}, {asks: units_adjusted_down, by: product}]}
- "60天没动销的": {asks: on_hand, by: product, days_idle: {at_least: 60}}
- "[LD-07-22](location)为什么锁了": {either: [cannot, {asks: location_record, location: LD-07-22}]}
- "调整次数最多的人": {asks: movements, movement_type: adjustment, by: operator, sort: desc, limit: 1}
- "[虾滑150g](product)昨天的流水": {asks: movements, product: 虾滑150g, period: 2026-05-12..2026-05-12}
- "超容量的货位": {asks: location_fill, by: location, location_fill: {above: 100}}
- "[ST0509-2](stocktake)差多少": {asks: [gains, losses], stocktake: ST0509-2}
- "[鸡翅中1kg](product)预留了多少": {asks: locked, product: 鸡翅中1kg}
  "是哪些订单要的": {asks: orders, status: open, product: 鸡翅中1kg}
- "最早到期的十个批次": {asks: earliest_expiry, by: batch, sort: asc, limit: 10}
- "过期的都报废掉": {asks: edit}
- "明天到什么货": {asks: inbound_orders, period: 2026-05-14..2026-05-14, dated_by: due}
  "后天呢": {asks: inbound_orders, period: 2026-05-15..2026-05-15, dated_by: due}
- "[毛肚250g](product)够不够安全库存": {either: [{asks: products, below_safety_stock: yes, product: 毛肚250g}, {asks: [available, safety_stock], product: 毛肚250g}, {asks: shortfall, by: product, product: 毛肚250g}]}
- "[湛江海产](supplier)未到货的单": {asks: inbound_orders, status: open, supplier: 湛江海产}
  "一共多少件": {asks: units_on_order, supplier: 湛江海产}
- "库存告急的有几个品": {asks: products, below_safety_stock: yes}
  "哪几个": {asks: products, below_safety_stock: yes}
- "[PO0510-18](inbound_order)到了没": {asks: delivery_detail, order: PO0510-18}
- "[羊肉卷](product)供应商电话": {either: [{asks: partner_record, supplier: {asks: products, by: product_supplier, product: 羊肉卷}}, {asks: product_record, product: 羊肉卷}]}
- "上个月从[草原牧业](supplier)进了什么": {asks: units_received, by: product, supplier: 草原牧业, period: 2026-04-01..2026-04-30}
- "今天牛肉行情": cannot
- "该到没到的货": {asks: inbound_orders, lateness: overdue}
- "[鱼豆腐](product)一袋成本多少": {asks: product_record, product: 鱼豆腐}
  "库存金额呢": {asks: stock_value, product: 鱼豆腐}
- "这个月哪些供应商送少了": {either: [{asks: units_short, by: supplier, period: 2026-05-01..2026-05-31}, {asks: inbound_orders, difference: short, by: supplier, period: 2026-05-01..2026-05-31}, {asks: inbound_orders, difference: short, status: completed, dated_by: done, by: supplier, period: 2026-05-01..2026-05-31}]}
- "最近两周走得最快的货": {either: [{asks: units_shipped, by: product, period: 2026-04-30..2026-05-13, sort: desc, limit: 10}, {asks: units_shipped, by: product, period: 2026-04-30..2026-05-13, sort: desc, limit: 1}]}
- "今天下了几张采购单": {asks: inbound_orders, order_type: purchase, period: 2026-05-13..2026-05-13}
- "[宽粉](product)上次进了多少": {asks: movements, movement_type: receipt, product: 宽粉, sort: date desc, limit: 1}
- "[20260415X](batch)是什么货": {asks: on_hand, by: product, batch: 20260415X}
  "还剩多少": {either: [{asks: on_hand, batch: 20260415X}, {asks: on_hand, by: product, batch: 20260415X}]}
  "谁家送的": {either: [{asks: units_received, by: supplier, batch: 20260415X}, {asks: movements, movement_type: receipt, batch: 20260415X}]}
- "哪些门店收过[20260415X](batch)": {asks: units_shipped, by: customer, batch: 20260415X}
- "[20260415X](batch)发货的订单号": {either: [{asks: units_shipped, by: order, batch: 20260415X}, {asks: orders, batch: 20260415X, status: shipped, dated_by: done}, {asks: orders, batch: 20260415X}]}
- "[20260418X](batch)在[郑州仓](warehouse)有吗": {asks: on_hand, batch: 20260418X, warehouse: 郑州仓}
  "[西安仓](warehouse)呢": {asks: on_hand, batch: 20260418X, warehouse: 西安仓}
- "近一个月[青虾仁](product)发了多少": {asks: units_shipped, product: 青虾仁, period: 2026-04-14..2026-05-13}
  "按门店列": {asks: units_shipped, product: 青虾仁, period: 2026-04-14..2026-05-13, by: customer}
- "通知门店下架[青虾仁](product)": {either: [cannot, {asks: edit}]}
- "[20260418X](batch)谁收的货": {either: [{asks: movements, movement_type: receipt, batch: 20260418X}, {asks: units_received, by: operator, batch: 20260418X}]}
- "[青虾仁](product)冻结了多少": {asks: on_hand, stock_type: frozen, product: 青虾仁}
- "[蜀香火锅金水店](customer)负责人电话": {asks: partner_record, customer: 蜀香火锅金水店}
- role: operator
  "[撒尿牛丸](product)在几号位": {asks: on_hand, by: location, product: 撒尿牛丸}
- role: operator
  "[LD-03-08](location)有多少货": {either: [{asks: on_hand, location: LD-03-08}, {asks: on_hand, by: product, location: LD-03-08}]}
  "啥时候过期": {asks: earliest_expiry, by: batch, location: LD-03-08}
- role: operator
  "给我的活有哪些": {asks: tasks, operator: "@me", status: open}
- role: operator
  "[保鲜区](zone)空位": {asks: storage_locations, occupancy: empty, zone: 保鲜区}
- role: operator
  "[鸭血300g](product)是冷冻还是冷藏": {asks: product_record, product: 鸭血300g}
- role: operator
  "[PO0513-05](inbound_order)明细": {asks: delivery_detail, order: PO0513-05}
- role: operator
  "[蟹柳](product)先出哪批": {asks: earliest_expiry, by: batch, product: 蟹柳, sort: asc, limit: 1}
- role: operator
  "棉服去哪领": cannot
- role: operator
  "[W13-07](wave)里有哪些单": {asks: tasks, wave: W13-07, by: order}
- role: operator
  "[LC-01-04](location)能用吗": {asks: location_record, location: LC-01-04}
- role: operator
  "还有几车没收": {asks: inbound_orders, status: open}
  "哪几家": {asks: inbound_orders, status: open, by: supplier}
- role: operator
  "[J0513-226](task)在哪个位拣": {either: [{asks: tasks, task: J0513-226}, {asks: tasks, task: J0513-226, task_kind: picking}, {asks: tasks, task: J0513-226, task_kind: picking, by: location}]}
- role: operator
  "我昨天上了几个架": {asks: tasks, task_kind: putaway, status: done, dated_by: done, operator: "@me", period: 2026-05-12..2026-05-12}
- "未发货订单": {asks: orders, status: open}
  "今天到期的": {either: [{asks: orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
  "还没开始拣的": {either: [{asks: orders, status: pending, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: pending, period: ..2026-05-13, dated_by: due}]}
- "[老周](operator)还剩几个任务": {asks: tasks, status: open, operator: 老周}
- "今天完成了多少拣货任务": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-13..2026-05-13}
  "按人": {asks: tasks, task_kind: picking, status: done, dated_by: done, period: 2026-05-13..2026-05-13, by: operator}
- "急单有几个": {either: [{asks: orders, priority: urgent, status: open}, {asks: orders, priority: urgent}]}
- "哪些波次没完": {asks: tasks, status: open, by: wave}
- "收了货还没上架的": {asks: tasks, task_kind: putaway, status: open}
  "最久的是哪个": {asks: tasks, task_kind: putaway, status: open, sort: date asc, limit: 1}
- "[李二伟](operator)和[张红](operator)本周各拣了多少件": {asks: units_picked, operator: [李二伟, 张红], by: operator, period: 2026-05-11..2026-05-17}
- "3号车出发了吗": cannot
- "昨天晚发的单": {asks: orders, lateness: late, dated_by: due, period: 2026-05-12..2026-05-12}
- "[西安仓](warehouse)明天要出多少件": {asks: units_to_ship, warehouse: 西安仓, period: 2026-05-14..2026-05-14, dated_by: due}
- "谁手上任务最少": {asks: tasks, status: open, by: operator, sort: asc, limit: 1}
- "[荣庆](carrier)这周拉了几单": {asks: orders, status: shipped, dated_by: done, carrier: 荣庆, period: 2026-05-11..2026-05-17}
- "今天入库流水": {asks: movements, movement_type: receipt, period: 2026-05-13..2026-05-13}
- "[老灶房高新店](customer)今天的货出了没": {either: [{asks: orders, customer: 老灶房高新店, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, customer: 老灶房高新店, status: shipped, period: 2026-05-13..2026-05-13, dated_by: done}]}
  "有哪些东西": {either: [{asks: order_detail, order: those}, {asks: units_ordered, by: product, customer: 老灶房高新店, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: units_shipped, by: product, customer: 老灶房高新店, period: 2026-05-13..2026-05-13}]}
- "[SO0513-112](outbound_order)进度": {asks: order_detail, order: SO0513-112}
- "[SO0511-287](outbound_order)有没有少发": {asks: order_detail, order: SO0511-287}
  "少了什么": {asks: order_detail, order: SO0511-287}
- "[午餐肉340g](product)有货没": {either: [{asks: on_hand, product: 午餐肉340g}, {asks: available, product: 午餐肉340g}]}
- "[串串王](customer)本月订单": {asks: orders, customer: 串串王, period: 2026-05-01..2026-05-31}
  "加急的几单": {asks: orders, customer: 串串王, period: 2026-05-01..2026-05-31, priority: urgent}
- "[SO0513-140](outbound_order)再加十件毛肚": {asks: edit}
- "[RT0511-3](inbound_order)退了什么": {asks: delivery_detail, order: RT0511-3}
- "[豫北](region)昨天发了哪些单": {asks: orders, status: shipped, dated_by: done, region: 豫北, period: 2026-05-12..2026-05-12}
- "[串串王](customer)退过货吗": {either: [{asks: inbound_orders, order_type: return, customer: 串串王}, {asks: units_returned, customer: 串串王}]}
- "[RQ77120465](outbound_order)哪天发的": {asks: order_detail, order: RQ77120465}
- "哪家门店未发的单最多": {asks: orders, status: open, by: customer, sort: desc, limit: 1}
- "[老灶房高新店](customer)还欠多少货款": cannot
- "能语音问吗": {either: [cannot, {asks: help}]}
- "[安井](brand)有哪些快过期": {asks: on_hand, by: batch, brand: 安井, days_to_expiry: {at_least: 0, at_most: 30}}
- role: operator
  "[6957302211846](product)放哪": {either: [{asks: best_location, product: "6957302211846"}, {asks: on_hand, by: location, product: "6957302211846"}]}
- "货主名单和电话": {asks: partner_record, with: {partner_type: owner}}
- role: customer
  "哪个品库存最多": {asks: on_hand, by: product, sort: desc, limit: 1}
  "最少的呢": {asks: on_hand, by: product, sort: asc, limit: 1}
- "[丸滑](category)有多少种": {asks: products, category: 丸滑}
- "[郑州仓](warehouse)库存总重量": {asks: stock_weight, warehouse: 郑州仓}
