- "夜班留下来多少尾单": {either: [{asks: orders, status: open}, cannot]}
- "产线停线等料，[DN2605130031](outbound_order)拣到哪了": {either: [{asks: order_detail, order: DN2605130031}, {asks: tasks, task_kind: picking, order: DN2605130031}]}
  "谁在做": {asks: tasks, task_kind: picking, order: DN2605130031}
- "[龙华仓](warehouse) open的拣货任务按人统计": {asks: tasks, by: operator, task_kind: picking, status: open, warehouse: 龙华仓}
- "今天due的还有几票没出": {either: [{asks: orders, status: open, period: ..2026-05-13, dated_by: due}, {asks: orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "昨日入库上架完成情况": {asks: tasks, by: status, task_kind: putaway, period: 2026-05-12..2026-05-12}
- "wave [WA0513C](wave)包含哪些订单": {asks: tasks, by: order, wave: WA0513C}
- "[曾敏](operator)本周平均拣货时长": {asks: task_time, task_kind: picking, operator: 曾敏, period: 2026-05-11..2026-05-17}
  "跟[廖俊](operator)比呢": {asks: task_time, by: operator, task_kind: picking, operator: [曾敏, 廖俊], period: 2026-05-11..2026-05-17}
- "已经拣完但超过交期没发的": {asks: orders, status: picked, lateness: overdue}
- "[跨越速运](carrier)今天交接了几票": {asks: orders, carrier: 跨越速运, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "把[DN2605130058](outbound_order)优先级提到最高": {asks: edit}
- "上架任务有隔了两天还没做的吗": {asks: tasks, task_kind: putaway, status: open, hours_open: {above: 48}}
- "今天急单占比": {asks: orders, part: {priority: urgent}, period: 2026-05-13..2026-05-13}
- "[坪山仓](warehouse)下午有几家供应商要来": {either: [{asks: inbound_orders, by: supplier, status: open, warehouse: 坪山仓, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, by: supplier, warehouse: 坪山仓, period: 2026-05-13..2026-05-13, dated_by: due, times: "12:00..18:00"}]}
- "原厂发了PCN，[MLCC 0402 104K](product) lot [L2609A7](batch)有开裂风险，on hand多少": {asks: on_hand, product: MLCC 0402 104K, batch: L2609A7}
- "[L2609A7](batch)出给了哪几家工厂": {asks: units_shipped, by: customer, batch: L2609A7}
  "对应的DN号和日期": {either: [{asks: movements, movement_type: shipment, batch: L2609A7}, {asks: orders, batch: L2609A7}]}
- "[L2609A7](batch)是跟哪张PO进来的": {either: [{asks: inbound_orders, order_type: purchase, batch: L2609A7}, {asks: movements, movement_type: receipt, batch: L2609A7}]}
- "[L2609A7](batch)是否已全部hold": {either: [{asks: on_hand, by: stock_type, batch: L2609A7}, {asks: available, batch: L2609A7}]}
- "8D报告模板有吗": cannot
- "[惠州德赛](customer)今年收过的[MLCC 0402 104K](product)按lot汇总": {asks: units_shipped, by: batch, customer: 惠州德赛, product: MLCC 0402 104K, period: 2026-01-01..2026-12-31}
- "[L2609A8](batch)收货数减去发货数跟现在库存对得上吗": {either: [{asks: [units_received, units_shipped, on_hand], batch: L2609A8}, {asks: trace, batch: L2609A8}]}
- "这颗料[MLCC 0402 104K](product)属于哪个货主": {asks: product_record, product: MLCC 0402 104K}
- "[L2609A7](batch)3月份发了多少": {asks: units_shipped, batch: L2609A7, period: 2026-03-01..2026-03-31}
  "4月": {asks: units_shipped, batch: L2609A7, period: 2026-04-01..2026-04-30}
- "[隔离区](zone)现有的lot清单": {asks: on_hand, by: batch, zone: 隔离区}
- "[L2609A7](batch)的移库是谁操作的": {either: [{asks: movements, movement_type: transfer, batch: L2609A7}, {asks: movements, by: operator, movement_type: transfer, batch: L2609A7}]}
- "[STM32F103C8T6](product)在途数量和ETA": [{asks: units_on_order, product: STM32F103C8T6}, {asks: inbound_orders, status: open, product: STM32F103C8T6, sort: date asc}]
- "逾期PO按天数从长到短排": {asks: inbound_orders, order_type: purchase, lateness: overdue, sort: date asc}
- "[艾睿电子](supplier)平均lead time": {asks: lead_time, supplier: 艾睿电子}
  "[大联大](supplier)呢": {asks: lead_time, supplier: 大联大}
- "可用量低于安全库存的[连接器](category)": {asks: products, below_safety_stock: yes, category: 连接器}
- "[PO4500018832](inbound_order)每一行的计划数和实收数": {asks: delivery_detail, order: PO4500018832}
- "今天美金汇率": cannot
- "部分收货的PO有多少张": {asks: inbound_orders, order_type: purchase, received: partly}
- "[风华高科](supplier)Q1交了多少货": {asks: units_received, supplier: 风华高科, period: 2026-01-01..2026-03-31}
- "订单需求大于库存的料号": {asks: coverage}
- "[ESP32-WROOM](product)有替代料吗": cannot
- "未来两周到货计划": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-27, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-27, dated_by: due}]}
  "只看[坪山仓](warehouse)": {either: [{asks: inbound_orders, warehouse: 坪山仓, period: 2026-05-13..2026-05-27, dated_by: due}, {asks: inbound_orders, warehouse: 坪山仓, status: open, period: 2026-05-13..2026-05-27, dated_by: due}]}
  "总体积多少": {asks: volume_on_order, warehouse: 坪山仓, period: 2026-05-13..2026-05-27, dated_by: due}
- "在途金额最大的三家供应商": {asks: value_on_order, by: supplier, sort: desc, limit: 3}
- "[AMS1117-3.3](product)单位成本、品牌": {asks: product_record, product: AMS1117-3.3}
- role: operator
  "[CH340G](product)储位": {asks: on_hand, by: location, product: CH340G}
- role: operator
  "[R12-C-05](location)里是哪颗料": {asks: on_hand, by: product, location: R12-C-05}
- role: operator
  "[锡膏](product)快到期的是哪罐 在哪": {either: [{asks: earliest_expiry, by: [batch, location], product: 锡膏, sort: asc, limit: 1}, {asks: on_hand, by: [batch, location], product: 锡膏, days_to_expiry: {at_least: 0, at_most: 30}}, {asks: on_hand, by: location, product: 锡膏, days_to_expiry: {at_least: 0, at_most: 30}}]}
- role: operator
  "[防潮柜](zone)还有空格吗": {asks: storage_locations, occupancy: empty, zone: 防潮柜}
- role: operator
  "实物4000系统多少？[R03-A-11](location)": {either: [{asks: on_hand, by: product, location: R03-A-11}, {asks: on_hand, location: R03-A-11}]}
- role: operator
  "[PO4500018907](inbound_order)是今天的吗": {asks: delivery_detail, order: PO4500018907}
- role: operator
  "[BGA主控](product)存储条件是什么": {asks: product_record, product: BGA主控}
- role: operator
  "[廖俊](operator)待上架": {asks: tasks, task_kind: putaway, status: open, operator: 廖俊}
  "第一条放哪个储位": {either: [{asks: tasks, task: row 1}, {asks: tasks, by: location, task: row 1}]}
- role: operator
  "静电手环在哪测": cannot
- role: operator
  "[DN2605130077](outbound_order)几个料号 总共多少pcs": {asks: order_detail, order: DN2605130077}
- role: operator
  "lot [K2552](batch)能不能发": {either: [{asks: available, batch: K2552}, {asks: stock_reasons, batch: K2552}]}
- role: operator
  "[Type-C母座](product)上次是谁收的": {asks: movements, movement_type: receipt, product: Type-C母座, sort: date desc, limit: 1}
- role: operator
  "帮我补打[R07-B-02](location)的标签": {either: [cannot, {asks: edit}]}
- role: operator
  "[PK-30918](task)对应哪张DN": {either: [{asks: tasks, task: PK-30918}, {asks: tasks, by: order, task: PK-30918}]}
- "QBR要用，[芯联科技](owner)一季度的出货单数和准时率": [{asks: orders, owner: 芯联科技, status: shipped, dated_by: done, period: 2026-01-01..2026-03-31}, {asks: on_time_rate, owner: 芯联科技, period: 2026-01-01..2026-03-31}]
- "各货主库存金额占比": {asks: stock_value, by: owner, share: true}
- "近6个月入库趋势": {asks: units_received, by: month, period: 2025-11-14..2026-05-13}
- "储位使用率超过90%的库区": {asks: utilisation, by: zone, utilisation: {above: 90}}
- "4月order fill rate": {asks: fill_rate, period: 2026-04-01..2026-04-30}
  "分货主": {asks: fill_rate, by: owner, period: 2026-04-01..2026-04-30}
  "最差那家是哪些单没发齐": {asks: orders, difference: short, period: 2026-04-01..2026-04-30, owner: {asks: fill_rate, by: owner, period: 2026-04-01..2026-04-30, sort: asc, limit: 1}}
- "收货到上架平均多久": {asks: dock_to_stock_time}
- "客户满意度得分多少": cannot
- "本月发货量环比": {asks: units_shipped, period: 2026-05-01..2026-05-31, compare: previous}
- "[华东](region)客户占出货的比例": {asks: units_shipped, part: {region: 华东}}
- "库龄超过一年的金额": {asks: stock_value, age: {above: 365}}
- "每个仓有几个库区、多少储位": {either: [{asks: storage_locations, by: [warehouse, zone]}, [{asks: zone_record}, {asks: storage_locations, by: warehouse}]]}
- "今年盘点准确率逐月列一下": {asks: count_accuracy, by: month, period: 2026-01-01..2026-12-31}
- "哪家承运商的单延误最多": {either: [{asks: orders, by: carrier, lateness: [overdue, late], sort: desc, limit: 1}, {asks: orders, by: carrier, lateness: late, sort: desc, limit: 1}]}
- role: customer
  "Hi，麻烦拉一下我们最新的库存，带lot": {either: [{asks: on_hand, by: batch}, {asks: on_hand, by: [product, batch]}]}
- role: customer
  "[NOR Flash 128M](product)available多少，reserved多少": {asks: [available, locked], product: NOR Flash 128M}
- role: customer
  "我们香港过来那票清关了吗": cannot
- role: customer
  "[比亚迪电子](customer)本月提了我们多少货": {asks: units_shipped, customer: 比亚迪电子, period: 2026-05-01..2026-05-31}
  "按料号": {asks: units_shipped, by: product, customer: 比亚迪电子, period: 2026-05-01..2026-05-31}
- role: customer
  "审计要4月30日的期末库存": {asks: on_hand, period: 2026-04-30..2026-04-30}
- role: customer
  "我们的料有没有放超过180天的": {asks: on_hand, by: product, age: {above: 180}}
- role: customer
  "[DN2605120143](outbound_order)的tracking no": {asks: order_detail, order: DN2605120143}
- role: customer
  "我们这边记录发了50000，你们[PO4500018790](inbound_order)收了多少": {asks: delivery_detail, order: PO4500018790}
- role: customer
  "目前backlog有多少单": {asks: orders, status: open}
- role: customer
  "不良品数量及所在仓库": {asks: on_hand, by: warehouse, stock_type: damaged}
- role: customer
  "can you reply in English": {either: [{asks: help}, cannot]}
- role: customer
  "上周盘点我们有差异的料号": {either: [{asks: lines_counted, by: product, difference: [short, over], period: 2026-05-04..2026-05-10}, {asks: lines_counted, difference: [short, over], period: 2026-05-04..2026-05-10}, {asks: [gains, losses], by: product, period: 2026-05-04..2026-05-10}]}
  "差异金额": {either: [{asks: [value_gained, value_lost], period: 2026-05-04..2026-05-10}, {asks: [value_gained, value_lost], by: product, period: 2026-05-04..2026-05-10}]}
- role: customer
  "我们出货最多的终端客户是哪家": {asks: units_shipped, by: customer, sort: desc, limit: 1}
- role: customer
  "请安排把[晶振26MHz](product)全部退回原厂": {asks: edit}
- "[东莞华贝](customer)的PMC在追料，他们所有未出的单和交期给我": {asks: orders, status: open, customer: 东莞华贝}
- "[SF1688203377](outbound_order)对应我们哪个DN": {asks: order_detail, order: SF1688203377}
- "[DN2605080096](outbound_order)实际出货日期": {asks: order_detail, order: DN2605080096}
  "比交期晚了吗": {asks: order_detail, order: DN2605080096}
- "POD回单上传了没": cannot
- "[惠州德赛](customer)收货窗口是谁": {asks: partner_record, customer: 惠州德赛}
- "本周RMA退货有几单，分别是哪家的": {either: [{asks: inbound_orders, by: customer, order_type: return, period: 2026-05-11..2026-05-17}, {asks: inbound_orders, order_type: return, period: 2026-05-11..2026-05-17}]}
- "[立讯精密](customer)上个月有没有short ship": {either: [{asks: orders, customer: 立讯精密, difference: short, period: 2026-04-01..2026-04-30}, {asks: orders, customer: 立讯精密, difference: short, period: 2026-04-01..2026-04-30, dated_by: done}]}
- "[功率电感4.7uH](product)最近一次发给[东莞华贝](customer)是什么时候": {asks: movements, movement_type: shipment, product: 功率电感4.7uH, customer: 东莞华贝, sort: date desc, limit: 1}
- "今天出给[华南](region)的单及快递单号": {asks: orders, region: 华南, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
- "[DN2605130012](outbound_order)被取消了？": {asks: order_detail, order: DN2605130012}
- "客户想插单要2万个[肖特基二极管SS34](product)，扣掉预留还有吗": {asks: available, product: 肖特基二极管SS34}
- "[立讯精密](customer)的单通常走哪家物流": {either: [{asks: orders, by: carrier, customer: 立讯精密}, {asks: orders, by: carrier, customer: 立讯精密, sort: desc, limit: 1}]}
- "下周交期的订单总共多少pcs": {either: [{asks: units_ordered, period: 2026-05-18..2026-05-24, dated_by: due}, {asks: units_to_ship, period: 2026-05-18..2026-05-24, dated_by: due}]}
- "cycle count [CC260512](stocktake)结果": {either: [{asks: [gains, losses], stocktake: CC260512}, {asks: count_progress, stocktake: CC260512}]}
- "差异金额绝对值最大的十条，今年的": beyond
- "高值料多久没盘了，单价50以上的那些": {either: [{asks: lines_counted, unit_cost: {at_least: 50}, sort: date desc}, beyond]}
- "hold住的储位有几个": {asks: storage_locations, location_status: on_hold}
  "分别在哪个区": {asks: storage_locations, by: zone, location_status: on_hold}
- "主数据里缺条码的料按货主统计": {asks: products, by: owner, lacks: barcode}
- "[TPS5430](product)最近20条交易记录": {asks: movements, product: TPS5430, sort: date desc, limit: 20}
- "昨天有负数调整吗": {asks: units_adjusted_down, period: 2026-05-12..2026-05-12}
- "[恒温恒湿](storage)物料的库存总量": {asks: on_hand, storage: 恒温恒湿}
- "[R09-D-01](location)是空的为什么系统还有数，最后一笔是什么": {asks: movements, location: R09-D-01, sort: date desc, limit: 1}
- "库存状态分布": {either: [{asks: on_hand, by: stock_type}, {asks: on_hand, by: stock_type, share: true}]}
- "过期[锡膏](product)怎么处理": cannot
- "两个仓都有库存的料号": {either: [beyond, {asks: on_hand, by: [product, warehouse]}]}
- "[曾敏](operator)盘过的储位里有差异的占多少": {either: [{asks: lines_counted, operator: 曾敏, part: {difference: [short, over]}}, {asks: count_accuracy, operator: 曾敏}]}
