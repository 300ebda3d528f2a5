- "[S2603-17](batch)现在库存多少": {asks: on_hand, batch: S2603-17}
  "都是什么状态": {asks: on_hand, batch: S2603-17, by: stock_type}
- "查[S2603-17](batch)的去向": {either: [{asks: units_shipped, by: customer, batch: S2603-17}, {asks: trace, batch: S2603-17}]}
- "[染发膏黑色](product)今年发过哪些客户": {asks: units_shipped, by: customer, product: 染发膏黑色, period: 2026-01-01..2026-12-31}
  "哪家最多": {asks: units_shipped, by: customer, product: 染发膏黑色, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "[S2603-21](batch)入库单号": {either: [{asks: inbound_orders, batch: S2603-21}, {asks: movements, movement_type: receipt, batch: S2603-21}]}
- "[S2603-21](batch)发出去多少了": {asks: units_shipped, batch: S2603-21}
  "最近一次是哪天": {asks: movements, movement_type: shipment, batch: S2603-21, sort: date desc, limit: 1}
- "[白云日化](supplier)对接人": {asks: partner_record, supplier: 白云日化}
- "给买过的客户群发短信": {either: [cannot, {asks: edit}]}
- "[染发膏黑色](product)其他批次还有多少": {asks: on_hand, by: batch, product: 染发膏黑色}
- "昨天[染发膏黑色](product)有没有出库": {asks: units_shipped, product: 染发膏黑色, period: 2026-05-12..2026-05-12}
- role: customer
  "看下库存": {either: [{asks: on_hand, by: product}, {asks: on_hand}]}
  "只看可用的": {either: [{asks: available, by: product}, {asks: available}]}
- role: customer
  "我们[氨基酸洗面奶100g](product)昨天出了多少": {asks: units_shipped, product: 氨基酸洗面奶100g, period: 2026-05-12..2026-05-12}
- role: customer
  "还有多少单压着没发": {asks: orders, status: open}
  "有超时的吗": {asks: orders, status: open, lateness: overdue}
- role: customer
  "我们这周到了几批货": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-11..2026-05-17}
- role: customer
  "一年内到期的货": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2027-05-13}}
- role: customer
  "我们的操作费多少钱一单": cannot
- role: customer
  "四月销量排行": {asks: units_shipped, by: product, period: 2026-04-01..2026-04-30, sort: desc}
- role: customer
  "[补水面膜10片](product)在[广州仓](warehouse)还有吗": {asks: on_hand, product: 补水面膜10片, warehouse: 广州仓}
  "[昆山仓](warehouse)呢": {asks: on_hand, product: 补水面膜10片, warehouse: 昆山仓}
- role: customer
  "我们的退货都入库了吗": {either: [{asks: inbound_orders, order_type: return, status: open}, {asks: inbound_orders, order_type: return, by: status}, {asks: inbound_orders, order_type: return}]}
- role: customer
  "我们有多少货是冻结的": {asks: on_hand, stock_type: frozen}
  "哪几个批次": {asks: on_hand, stock_type: frozen, by: batch}
- role: customer
  "我们的订单都走什么快递": {asks: orders, by: carrier}
- "[OB0513-6621](outbound_order)现在什么情况": {asks: order_detail, order: OB0513-6621}
- "[美宜佳](customer)这周的单": {asks: orders, customer: 美宜佳, period: 2026-05-11..2026-05-17}
  "没发的有哪些": {asks: orders, customer: 美宜佳, period: 2026-05-11..2026-05-17, status: open}
  "什么时候到期": {either: [{asks: orders, customer: 美宜佳, period: 2026-05-11..2026-05-17, status: open}, {asks: order_detail, order: those}]}
- "[洗衣凝珠52颗](product)能下多少": {asks: available, product: 洗衣凝珠52颗}
- "[773051946288103](outbound_order)是谁的件": {asks: order_detail, order: "773051946288103"}
- "[丽人美妆](customer)在哪个区域": {either: [{asks: partner_record, customer: 丽人美妆}, {asks: orders, by: region, customer: 丽人美妆}]}
- "[OB0512-6408](outbound_order)实发数量": {either: [{asks: order_detail, order: OB0512-6408}, {asks: units_shipped, order: OB0512-6408}]}
- "拦截[OB0513-6650](outbound_order)": {asks: edit}
- "今天收到几个退货": {asks: inbound_orders, order_type: return, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}
- "[丽人美妆](customer)上一单的快递单号": {either: [{asks: orders, customer: 丽人美妆, sort: date desc, limit: 1}, {asks: order_detail, order: {asks: orders, customer: 丽人美妆, sort: date desc, limit: 1}}]}
- "5月10号发的订单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-10..2026-05-10}
  "[申通](carrier)的": {asks: orders, status: shipped, dated_by: done, period: 2026-05-10..2026-05-10, carrier: 申通}
- "客户投诉记录": cannot
- "[惠民超市](customer)常买什么": {either: [{asks: units_ordered, by: product, customer: 惠民超市, sort: desc, limit: 10}, {asks: units_shipped, by: product, customer: 惠民超市, sort: desc, limit: 10}]}
- "缺货发不了的订单": {asks: orders, stock_covers: no}
- "[惠民超市](customer)手机号": {asks: partner_record, customer: 惠民超市}
- role: operator
  "[抽纸24包](product)库位": {asks: on_hand, by: location, product: 抽纸24包}
- role: operator
  "[F2-0316](location)查一下": {asks: on_hand, by: product, location: F2-0316}
- role: operator
  "我还要拣几个": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me"}, {asks: units_left, task_kind: picking, operator: "@me"}]}
  "都在哪些库位": {either: [{asks: tasks, task_kind: picking, status: open, operator: "@me", by: location}, {asks: units_left, task_kind: picking, operator: "@me", by: location}]}
- role: operator
  "[二楼拣货区](zone)空的库位": {asks: storage_locations, occupancy: empty, zone: 二楼拣货区}
- role: operator
  "[IB0513-208](inbound_order)到了吗": {asks: delivery_detail, order: IB0513-208}
  "多少箱": {asks: delivery_detail, order: IB0513-208}
- role: operator
  "[花露水195ml](product)批次": {asks: on_hand, by: batch, product: 花露水195ml}
- role: operator
  "密码忘了": cannot
- role: operator
  "[6920174736529](product)是哪个货主的": {asks: product_record, product: "6920174736529"}
- role: operator
  "[F1-0102](location)剩多少空间": {asks: location_fill, location: F1-0102}
- role: operator
  "[RW905172](task)是谁的任务": {asks: tasks, task: RW905172}
- role: operator
  "今天我上架了多少": {asks: units_put_away, operator: "@me", period: 2026-05-13..2026-05-13}
- role: operator
  "[洗手液500ml](product)在[F2-0220](location)有几瓶": {asks: on_hand, product: 洗手液500ml, location: F2-0220}
- role: operator
  "波次[B26-1187](wave)还有啥没拣": {either: [{asks: tasks, wave: B26-1187, status: open, task_kind: picking}, {asks: tasks, wave: B26-1187, status: open}]}
- "本周到货安排": {asks: inbound_orders, period: 2026-05-11..2026-05-17, dated_by: due}
  "[昆山仓](warehouse)": {asks: inbound_orders, period: 2026-05-11..2026-05-17, dated_by: due, warehouse: 昆山仓}
- "库存预警": {asks: products, below_safety_stock: yes}
- "[蚊香液](product)库存和安全库存": {asks: [on_hand, safety_stock], product: 蚊香液}
  "有在途吗": {asks: units_on_order, product: 蚊香液}
- "[洁丰纸品](supplier)有没有延迟的单": {either: [{asks: inbound_orders, supplier: 洁丰纸品, lateness: overdue}, {asks: inbound_orders, supplier: 洁丰纸品, lateness: [overdue, late]}]}
- "上周实际收了多少货": {asks: units_received, period: 2026-05-04..2026-05-10}
  "按供应商": {asks: units_received, period: 2026-05-04..2026-05-10, by: supplier}
- "[沐浴露1L](product)谁家的货源": {asks: product_record, product: 沐浴露1L}
- "[IB0509-177](inbound_order)计划和实收": {asks: delivery_detail, order: IB0509-177}
- "[防晒喷雾](product)安全库存改成800": {asks: edit}
- "[口腔护理](category)近30天出库": {asks: units_shipped, category: 口腔护理, period: 2026-04-14..2026-05-13}
- "还没到的采购单总共多少钱": {asks: value_on_order}
- "成本最高的十个品": {either: [beyond, {asks: stock_value, by: product, sort: desc, limit: 10}]}
- "[白云日化](supplier)最近一次送货": {either: [{asks: inbound_orders, supplier: 白云日化, status: completed, dated_by: done, sort: date desc, limit: 1}, {asks: movements, movement_type: receipt, supplier: 白云日化, sort: date desc, limit: 1}]}
- "卖断货的有几个": {asks: products, out_of_stock: yes}
  "是哪些": {asks: products, out_of_stock: yes}
- "四月总单量": {asks: orders, period: 2026-04-01..2026-04-30}
  "加急的多少": {asks: orders, period: 2026-04-01..2026-04-30, priority: urgent}
  "迟发的多少": {either: [{asks: orders, period: 2026-04-01..2026-04-30, lateness: late, dated_by: due}, {asks: orders, period: 2026-04-01..2026-04-30, lateness: late, dated_by: due, priority: urgent}]}
- "各货主本月出库件数": {asks: units_shipped, by: owner, period: 2026-05-01..2026-05-31}
- "两个仓的库存数量和金额": {asks: [on_hand, stock_value], by: warehouse}
- "哪个库区最满": {asks: utilisation, by: zone, sort: desc, limit: 1}
- "这周每天入库量": {asks: units_received, by: day, period: 2026-05-11..2026-05-17}
- "人工成本": cannot
- "[纸品](category)四月比三月多出多少": {asks: units_shipped, category: 纸品, period: 2026-04-01..2026-04-30, compare: previous}
- "发货最多的区域": {asks: units_shipped, by: region, sort: desc, limit: 1}
- "今年供应商到货准时率": {either: [{asks: supplier_on_time_rate, period: 2026-01-01..2026-12-31}, {asks: supplier_on_time_rate, by: supplier, period: 2026-01-01..2026-12-31}]}
- "残次库存占多少比例": {asks: on_hand, part: {stock_type: damaged}}
- "库存量前五的品牌": {asks: on_hand, by: brand, sort: desc, limit: 5}
- "上个月有多少客户下单": {asks: orders, by: customer, period: 2026-04-01..2026-04-30}
- "写个周报": cannot
- "没拣的单还有多少": {either: [{asks: orders, status: [pending, picking]}, {asks: orders, status: pending}]}
- "[梁家辉](operator)今天拣了多少件": {asks: units_picked, operator: 梁家辉, period: 2026-05-13..2026-05-13}
  "[何敏](operator)呢": {asks: units_picked, operator: 何敏, period: 2026-05-13..2026-05-13}
- "任务最多的是谁": {either: [{asks: tasks, status: open, by: operator, sort: desc, limit: 1}, {asks: tasks, by: operator, sort: desc, limit: 1}]}
  "有哪些": {either: [{asks: tasks, status: open, operator: those}, {asks: tasks, operator: those}]}
- "今天到期的加急单": {asks: orders, priority: urgent, period: 2026-05-13..2026-05-13, dated_by: due}
- "[广州仓](warehouse)上架完了没": {either: [{asks: tasks, task_kind: putaway, status: open, warehouse: 广州仓}, {asks: tasks, task_kind: putaway, by: status, warehouse: 广州仓}]}
- "昨天完成的波次": {asks: tasks, status: done, dated_by: done, by: wave, period: 2026-05-12..2026-05-12}
- "今天各快递多少单": {either: [{asks: orders, by: carrier, period: 2026-05-13..2026-05-13}, {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "临时工来了几个": cannot
- "下单两天还没发的": {either: [{asks: orders, hours_open: {above: 48}}, {asks: orders, status: open, hours_open: {at_least: 48}}]}
  "[广州仓](warehouse)的": {either: [{asks: orders, hours_open: {above: 48}, warehouse: 广州仓}, {asks: orders, status: open, hours_open: {at_least: 48}, warehouse: 广州仓}]}
- "[OB0513-6598](outbound_order)是谁拣的": {asks: tasks, order: OB0513-6598, task_kind: picking}
- "今天出库多少件了": {asks: units_shipped, period: 2026-05-13..2026-05-13}
- "本月各人完成任务数": {asks: tasks, status: done, dated_by: done, by: operator, period: 2026-05-01..2026-05-31}
- "收货中的入库单有几张": {asks: inbound_orders, status: receiving}
- "效期不到90天的": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-11}}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, below: 90}}]}
  "数量最多的是哪个": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-08-11}, sort: desc, limit: 1}, {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, below: 90}, sort: desc, limit: 1}]}
- "最近一次盘点": {asks: count_progress, with: {latest: true}}
  "差异多少": {asks: [gains, losses], stocktake: those}
- "[洗洁精1.5kg](product)坏了多少": {asks: on_hand, stock_type: damaged, product: 洗洁精1.5kg}
- "滞销品": {asks: on_hand, by: product, slow_mover: yes}
- "[何敏](operator)上周盘的库位": {asks: lines_counted, by: location, operator: 何敏, period: 2026-05-04..2026-05-10}
- "本月调整净数量": {asks: net_change, movement_type: adjustment, period: 2026-05-01..2026-05-31}
- "锁定库位 [昆山仓](warehouse)": {asks: storage_locations, location_status: on_hold, warehouse: 昆山仓}
- "[牙膏120g](product)从5月1号到现在的流水": {either: [{asks: movements, product: 牙膏120g, period: 2026-05-01..}, {asks: movements, product: 牙膏120g, period: 2026-05-01..2026-05-13}]}
  "只看入库": {either: [{asks: movements, product: 牙膏120g, period: 2026-05-01.., movement_type: receipt}, {asks: movements, product: 牙膏120g, period: 2026-05-01..2026-05-13, movement_type: receipt}]}
- "把过期的移到不良品区": {asks: edit}
- "[CC0513-3](stocktake)盘的哪些货": {either: [{asks: lines_counted, by: product, stocktake: CC0513-3}, {asks: lines_counted, stocktake: CC0513-3}]}
- "使用率低于三成的库位": {asks: location_fill, by: location, location_fill: {below: 30}}
- "各仓盘点差异数": {either: [{asks: [gains, losses], by: warehouse}, {asks: lines_counted, difference: [short, over], by: warehouse}]}
- "预留库存总数": {asks: locked}
- "能查多久以前的数据": {either: [cannot, {asks: help}]}
- "[蓝月亮](brand)有几个品": {asks: products, brand: 蓝月亮}
  "哪个库存最少": {asks: on_hand, by: product, brand: 蓝月亮, sort: asc, limit: 1}
- "[花漾](owner)联系电话": {asks: partner_record, owner: 花漾}
- role: operator
  "[常温](storage)的空位还有吗": beyond
- role: customer
  "[OB0511-6230](outbound_order)几号发的": {asks: order_detail, order: OB0511-6230}
- "[消毒液1L](product)各仓库存": {asks: on_hand, by: warehouse, product: 消毒液1L}
