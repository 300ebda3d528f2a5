- "今天due的SO还有几张open": {either: [{asks: orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
  "哪几张还没开始拣": {either: [{asks: orders, status: pending, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: orders, status: pending, period: ..2026-05-13, dated_by: due}]}
- "[龙华仓](warehouse)backlog多少": {asks: orders, warehouse: 龙华仓, status: open}
- "[WAVE-2231](wave)进度": {asks: tasks, by: status, wave: WAVE-2231}
- "[彭伟](operator)现在在拣哪张单": {either: [{asks: tasks, operator: 彭伟, task_kind: picking, status: in_progress}, {asks: tasks, operator: 彭伟, task_kind: picking, status: open}, {asks: tasks, by: order, operator: 彭伟, task_kind: picking, status: in_progress}]}
- "[跨越](carrier)六点截单，没好的有哪些": {either: [{asks: orders, carrier: 跨越, status: [pending, picking]}, {asks: orders, carrier: 跨越, status: open}]}
- "urgent的有没有超时的": {asks: orders, priority: urgent, lateness: overdue}
- "今天每个人完成的上架任务数": {asks: tasks, by: operator, task_kind: putaway, status: done, period: 2026-05-13..2026-05-13, dated_by: done}
  "拣货的也要": {either: [{asks: tasks, by: operator, task_kind: picking, status: done, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: tasks, by: [operator, task_kind], status: done, period: 2026-05-13..2026-05-13, dated_by: done}]}
- "[京东华南RDC](customer)那票几个SKU多少pcs": {either: [{asks: orders, customer: 京东华南RDC, sort: date desc, limit: 1}, {asks: [order_lines, units_ordered], customer: 京东华南RDC, status: open}, {asks: orders, customer: 京东华南RDC}]}
- "收完货超过4小时还没上架的": {asks: tasks, task_kind: putaway, hours_open: {above: 4}}
- "给[覃小梅](operator)开一下[贵重品](zone)区的权限": {either: [{asks: edit}, cannot]}
- "今天有short pick吗": {either: [{asks: tasks, task_kind: picking, difference: short, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: tasks, task_kind: picking, difference: short, period: 2026-05-13..2026-05-13}]}
  "哪个料": {either: [{asks: tasks, by: product, task_kind: picking, difference: short, period: 2026-05-13..2026-05-13, dated_by: done}, {asks: tasks, by: product, task_kind: picking, difference: short, period: 2026-05-13..2026-05-13}]}
  "别的库位还有没有": {asks: on_hand, by: location, product: those}
- "昨晚八点以后出了几单": {either: [{asks: orders, status: shipped, period: 2026-05-12..2026-05-12, times: 20:00.., dated_by: done}, {asks: orders, status: shipped, period: 2026-05-12.., times: 20:00.., dated_by: done}]}
- "[PT-77104](task)挂在谁名下": {asks: tasks, task: PT-77104}
- "今天一共开了几个wave，关了几个": {either: [{asks: tasks, by: [wave, status], period: 2026-05-13..2026-05-13}, beyond]}
- role: operator
  "[65W氮化镓充电器](product)在哪个储位": {asks: on_hand, by: location, product: 65W氮化镓充电器}
- role: operator
  "[E05-02-03](location)查库存": {asks: on_hand, by: product, location: E05-02-03}
- role: operator
  "[Type-C数据线1m](product)白的还有好多": {either: [{asks: on_hand, product: Type-C数据线1m}, {asks: on_hand, by: product, product: Type-C数据线1m}]}
  "2米的呢": cannot
- role: operator
  "[6971536920448](product)对应什么型号": {asks: product_record, product: "6971536920448"}
- role: operator
  "[PO-260430-116](inbound_order)是不是分批送的 之前收过多少": {either: [{asks: delivery_detail, order: PO-260430-116}, {asks: movements, movement_type: receipt, order: PO-260430-116}]}
- role: operator
  "[充电宝20000mAh](product)存放有什么要求": {asks: product_record, product: 充电宝20000mAh}
- role: operator
  "[防静电](zone)区空储位": {asks: storage_locations, zone: 防静电, occupancy: empty}
- role: operator
  "[27寸显示器](product)单台重量体积": {asks: product_record, product: 27寸显示器}
- role: operator
  "SN扫重复了怎么删": {either: [cannot, {asks: edit}]}
- role: operator
  "[PK-90562](task)去哪拿 拿几个": {asks: tasks, task: PK-90562}
- role: operator
  "[立讯](supplier)的货今天几点到": {either: [{asks: inbound_orders, supplier: 立讯, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, supplier: 立讯, status: open, period: 2026-05-13..2026-05-13, dated_by: due, sort: date asc}, {asks: inbound_orders, supplier: 立讯, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
- role: operator
  "[TWS耳机Pro](product)按先进先出该出哪个lot": {asks: age, by: batch, product: TWS耳机Pro, sort: desc, limit: 1}
  "那个lot有几个": {asks: on_hand, product: TWS耳机Pro, batch: those}
- role: operator
  "[G02-01-01](location)被hold了吗": {asks: location_record, location: G02-01-01}
- role: operator
  "我是[阿斌](operator) 下一个任务是啥": {either: [{asks: tasks, operator: 阿斌, status: open}, {asks: tasks, operator: 阿斌, status: open, sort: date asc, limit: 1}]}
- role: operator
  "[固态硬盘1TB](product)是自己的货还是客户寄存的": {asks: product_record, product: 固态硬盘1TB}
- role: operator
  "[SO-2605-3318](outbound_order)是急单不": {asks: order_detail, order: SO-2605-3318}
- "[存储](category)类现有库存加在途一共多少": {asks: [on_hand, units_on_order], category: 存储}
- "overdue的PO拉一下": {asks: inbound_orders, order_type: purchase, lateness: overdue}
  "按供应商分": {asks: inbound_orders, by: supplier, order_type: purchase, lateness: overdue}
  "[欣旺达](supplier)那几张的明细": {either: [{asks: inbound_orders, supplier: 欣旺达, order_type: purchase, lateness: overdue}, {asks: inbound_lines, supplier: 欣旺达, order_type: purchase, lateness: overdue}]}
- "[内存条16G](product)unit cost": {asks: product_record, product: 内存条16G}
- "[江波龙](supplier)平均L/T几天": {asks: lead_time, supplier: 江波龙}
- "[WiFi6路由器](product)过去8周每周出货量": {either: [{asks: units_shipped, by: week, product: WiFi6路由器, period: 2026-03-19..2026-05-13}, {asks: units_shipped, by: week, product: WiFi6路由器, period: 2026-03-23..2026-05-17}]}
- "可用量低于safety stock的，带上缺口和供应商": {either: [{asks: shortfall, by: [product, supplier]}, {asks: shortfall, by: [product, supplier], below_safety_stock: yes}]}
- "[PO-260508-131](inbound_order)交期改到20号": {asks: edit}
- "没到货的PO总金额多少": {asks: value_on_order}
- "[TF卡128G](product)最近三次到货分别是哪天": {asks: movements, product: TF卡128G, movement_type: receipt, sort: date desc, limit: 3}
- "今天美金汇率多少": cannot
- "[航嘉](supplier)供的料有哪些": {asks: products, supplier: 航嘉}
  "哪些要补了": {asks: products, supplier: 航嘉, below_safety_stock: yes}
- "[德赛电池](supplier)的窗口是谁": {asks: partner_record, supplier: 德赛电池}
- "Q1各供应商交货满足率": {asks: supplier_fill_rate, by: supplier, period: 2026-01-01..2026-03-31}
- "[无线鼠标M3](product)有没有重复下单，我看有两张PO": {either: [{asks: inbound_orders, order_type: purchase, product: 无线鼠标M3, status: open}, {asks: inbound_orders, order_type: purchase, product: 无线鼠标M3}]}
- "帮忙check下[SO-2605-3102](outbound_order)的状态，谢谢": {asks: order_detail, order: SO-2605-3102}
- "[顺电](customer)昨天那单tracking no给一下": {either: [{asks: orders, customer: 顺电, period: 2026-05-12..2026-05-12}, {asks: orders, customer: 顺电, status: shipped, period: 2026-05-12..2026-05-12, dated_by: done}]}
  "是全部发完了吗": {either: [{asks: order_detail, order: those}, {asks: orders, customer: 顺电, period: 2026-05-12..2026-05-12}]}
- "[KY4000581927364](outbound_order)哪天发的": {asks: order_detail, order: KY4000581927364}
- "客户想今天提300台[智能手表S2](product)，[东莞仓](warehouse)能不能满足": {asks: available, product: 智能手表S2, warehouse: 东莞仓}
  "两个仓加起来呢": {asks: available, product: 智能手表S2}
- "[RMA-260507-09](inbound_order)收到几台": {asks: delivery_detail, order: RMA-260507-09}
- "退回去的耳机修好没有，客户在问": cannot
- "[赛格恒通](customer)名下所有未结订单": {asks: orders, customer: 赛格恒通, status: open}
- "[SO-2605-2987](outbound_order)承诺哪天发，实际哪天发的": {asks: order_detail, order: SO-2605-2987}
- "[华北](region)这周发了几票": {asks: orders, region: 华北, status: shipped, period: 2026-05-11..2026-05-17, dated_by: done}
- "[苏宁南京](customer)收货联系人": {asks: partner_record, customer: 苏宁南京}
- "[SO-2605-3240](outbound_order)的发票开了吗": cannot
- "部分发货的订单有哪些": {asks: orders, shipped: partly}
  "各欠多少": {either: [{asks: units_to_ship, by: order, shipped: partly}, {asks: units_to_ship, by: order, order: those}]}
- "[迪信通](customer)上次买[磁吸充电宝](product)是几月份": {either: [{asks: orders, customer: 迪信通, product: 磁吸充电宝, sort: date desc, limit: 1}, {asks: movements, movement_type: shipment, customer: 迪信通, product: 磁吸充电宝, sort: date desc, limit: 1}]}
- "cycle count [CC-0512](stocktake)有diff的行": {asks: lines_counted, stocktake: CC-0512, difference: [short, over]}
  "折多少钱": {either: [{asks: value_lost, stocktake: CC-0512}, beyond]}
  "做调整了没": {either: [{asks: count_progress, stocktake: CC-0512}, {asks: lines_counted, by: status, stocktake: CC-0512, difference: [short, over]}]}
- "单价500以上的货这个月有没有盘亏": beyond
- "[平板电脑11寸](product)的transaction，最近十条": {asks: movements, product: 平板电脑11寸, sort: date desc, limit: 10}
- "不良品库存按品牌汇总": {asks: on_hand, by: brand, stock_type: damaged}
- "[东莞仓](warehouse)呆滞料，120天无出库的": {asks: on_hand, by: product, warehouse: 东莞仓, days_idle: {at_least: 120}}
- "[固态硬盘1TB](product)5月1号那天结存是多少": {asks: on_hand, product: 固态硬盘1TB, period: 2026-05-01..2026-05-01}
- "有没有[电池](category)放在[防爆](zone)区以外的": {either: [{asks: on_hand, by: location, category: 电池, zone: {is_not: 防爆}}, {asks: on_hand, by: product, category: 电池, zone: {is_not: 防爆}}, {asks: on_hand, category: 电池, zone: {is_not: 防爆}}]}
- "[E03-04-02](location)解除hold": {either: [{asks: release, location: E03-04-02}, {asks: edit}]}
- "[廖国辉](operator)昨天从[E01-01-05](location)移走的是什么": {either: [{asks: movements, operator: 廖国辉, location: E01-01-05, movement_type: transfer, period: 2026-05-12..2026-05-12}, {asks: movements, operator: 廖国辉, location: E01-01-05, period: 2026-05-12..2026-05-12}]}
- "reserved最多的前五个料": {asks: locked, by: product, sort: desc, limit: 5}
- "需要[防潮](storage)的货现在有多少": {asks: on_hand, storage: 防潮}
- "货值最高的库位是哪个": {asks: stock_value, by: location, sort: desc, limit: 1}
  "最近盘过没": {either: [{asks: count_progress, location: those, with: {latest: true}}, {asks: count_progress, location: those, period: 2026-04-14..2026-05-13}]}
- "[行车记录仪](product)冻结那40台是哪个批次": {asks: on_hand, by: batch, product: 行车记录仪, stock_type: frozen}
- "本周adjustment正负各多少": {asks: [units_adjusted_up, units_adjusted_down], period: 2026-05-11..2026-05-17}
- role: customer
  "Hi，[声迈科技](owner)当前库存by SKU发我一下": {asks: on_hand, by: product, owner: 声迈科技}
- role: customer
  "我们的[蓝牙音箱mini](product)今天出了几台": {asks: units_shipped, product: 蓝牙音箱mini, period: 2026-05-13..2026-05-13}
  "本月累计呢": {asks: units_shipped, product: 蓝牙音箱mini, period: 2026-05-01..2026-05-31}
- role: customer
  "[ASN-260512-04](inbound_order)收完了吗，有没有少": {asks: delivery_detail, order: ASN-260512-04}
- role: customer
  "我们还有多少订单pending": {either: [{asks: orders, status: open}, {asks: orders, status: pending}]}
- role: customer
  "有API吗 想接到我们ERP": cannot
- role: customer
  "我司不良品数量": {asks: on_hand, stock_type: damaged}
  "都在哪个仓": {asks: on_hand, by: warehouse, stock_type: damaged}
- role: customer
  "发给[酷动数码](customer)的货，物流单号麻烦给下": {either: [{asks: orders, customer: 酷动数码}, {asks: orders, customer: 酷动数码, status: shipped}, {asks: orders, customer: 酷动数码, sort: date desc, limit: 1}]}
- role: customer
  "上个月你们给我们的准时发货率是多少": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- role: customer
  "[降噪头戴耳机](product)照现在的速度什么时候卖完": {asks: days_of_cover, product: 降噪头戴耳机}
- role: customer
  "货放你们这里有没有买保险": cannot
- role: customer
  "我们账上被减了6个[领夹麦克风](product)，什么时候的事": {asks: movements, product: 领夹麦克风, movement_type: adjustment}
- role: customer
  "我们在库的货总重多少，准备转一部分去香港": {asks: stock_weight}
- "4月KPI：出货单数、准时率、盘点准确率": [{asks: orders, status: shipped, period: 2026-04-01..2026-04-30, dated_by: done}, {asks: on_time_rate, period: 2026-04-01..2026-04-30}, {asks: count_accuracy, period: 2026-04-01..2026-04-30}]
- "库存金额top10 SKU": {asks: stock_value, by: product, sort: desc, limit: 10}
  "占总额多少": {either: [{asks: stock_value, by: product, sort: desc, limit: 10, share: true}, {asks: stock_value, part: {product: those}}]}
- "[龙华仓](warehouse) vs [东莞仓](warehouse)，本月出货量和利用率": [{asks: units_shipped, by: warehouse, warehouse: [龙华仓, 东莞仓], period: 2026-05-01..2026-05-31}, {asks: utilisation, by: warehouse, warehouse: [龙华仓, 东莞仓]}]
- "RMA数量按月看下趋势": {either: [{asks: inbound_orders, by: month, order_type: return}, {asks: units_returned, by: month}]}
  "4月主要是哪些产品": {either: [{asks: units_returned, by: product, period: 2026-04-01..2026-04-30, sort: desc}, {asks: units_returned, by: product, period: 2026-04-01..2026-04-30, sort: desc, limit: 10}, {asks: units_returned, by: product, period: 2026-04-01..2026-04-30}]}
- "各承运商MTD票数": {either: [{asks: orders, by: carrier, period: 2026-05-01..2026-05-31}, {asks: orders, by: carrier, status: shipped, period: 2026-05-01..2026-05-31, dated_by: done}]}
- "急单和普通单的平均处理时长差多少": {either: [{asks: order_cycle_time, by: priority}, {asks: order_cycle_time, by: priority, priority: [urgent, normal]}]}
- "哪个客户最爱下急单": {asks: orders, by: customer, priority: urgent, sort: desc, limit: 1}
- "[手机配件](category)环比增长多少": {asks: units_shipped, category: 手机配件, period: 2026-05-01..2026-05-31, compare: previous}
- "仓库上个月电费多少": cannot
- "自有货和各家寄存货的货值分别多少": {asks: stock_value, by: owner}
- "上周inbound多少pcs，outbound多少pcs": {asks: [units_received, units_shipped], period: 2026-05-04..2026-05-10}
- "can you reply in English? 我要转给老外": {either: [cannot, {asks: help}]}
- "lot [L2611A](batch)电芯有鼓包风险，on hand多少": {asks: on_hand, batch: L2611A}
  "已出货多少": {asks: units_shipped, batch: L2611A}
  "客户清单": {asks: units_shipped, by: customer, batch: L2611A}
  "只要[华东](region)的": {asks: units_shipped, by: customer, batch: L2611A, region: 华东}
- "[充电宝10000mAh](product)一共来过几个lot": {asks: units_received, by: batch, product: 充电宝10000mAh}
- "[L2611A](batch)对应的PO和收货日期": {either: [{asks: movements, movement_type: receipt, batch: L2611A}, {asks: trace, batch: L2611A}]}
- "[L2612B](batch)有没有被订单占用": {asks: locked, batch: L2612B}
- "[SO-2604-1876](outbound_order)出的是不是[L2611A](batch)": {either: [{asks: units_shipped, by: batch, order: SO-2604-1876}, {asks: units_shipped, order: SO-2604-1876, batch: L2611A}]}
- "[欣旺达](supplier)3月以后到的货，现在还在库的有哪些": {either: [{asks: on_hand, by: product, supplier: 欣旺达, age: {at_most: 73}}, {asks: on_hand, by: batch, batch: {asks: units_received, by: batch, supplier: 欣旺达, period: 2026-03-01..}}]}
- "[L2611A](batch)是不是全挪到[隔离](zone)区了": {either: [{asks: on_hand, by: zone, batch: L2611A}, {asks: on_hand, batch: L2611A, zone: {is_not: 隔离}}, {asks: on_hand, by: location, batch: L2611A}]}
  "没挪的在哪": {asks: on_hand, by: location, batch: L2611A, zone: {is_not: 隔离}}
- "召回的充电宝能走空运吗": cannot
- "今天还有人拣过[L2611A](batch)吗": {either: [{asks: units_picked, by: operator, batch: L2611A, period: 2026-05-13..2026-05-13}, {asks: tasks, task_kind: picking, status: done, batch: L2611A, period: 2026-05-13..2026-05-13, dated_by: done}]}
- "[顺电](customer)拿走的[充电宝10000mAh](product)退回了多少，还差多少": {asks: [units_shipped, units_returned], customer: 顺电, product: 充电宝10000mAh}
