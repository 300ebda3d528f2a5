- role: customer
  "早，昨天的出库数报一下": {asks: units_shipped, period: 2026-05-12..2026-05-12}
- role: customer
  "端午礼盒要备料了，[圆糯米25kg](product)库里有几吨": {asks: stock_weight, product: 圆糯米25kg}
  "路上还有吗": {either: [{asks: units_on_order, product: 圆糯米25kg}, {asks: weight_on_order, product: 圆糯米25kg}]}
- role: customer
  "我们给[南开大学食堂](customer)的那单送了吗": {either: [{asks: orders, customer: 南开大学食堂}, {asks: orders, customer: 南开大学食堂, sort: date desc, limit: 1}]}
- role: customer
  "库存里哪一批放的时间最长": {asks: age, by: batch, sort: desc, limit: 1}
- role: customer
  "明年之前到期的[花生油5L](product)有多少桶": {either: [{asks: on_hand, by: batch, product: 花生油5L, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}, {asks: on_hand, product: 花生油5L, expiry_date: {at_least: 2026-05-13, at_most: 2026-12-31}}]}
- role: customer
  "漏油的那几箱你们赔不赔": cannot
- role: customer
  "5月份我们入了几次库，每次多少": {either: [{asks: units_received, by: order, period: 2026-05-01..2026-05-31}, {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-01..2026-05-31}, {asks: movements, movement_type: receipt, period: 2026-05-01..2026-05-31}]}
- role: customer
  "我们所有商品的安全库存和现有量": {asks: [safety_stock, on_hand], by: product}
- role: customer
  "月底盘点我们的账对上了吗": {either: [{asks: [gains, losses], period: 2026-04-01..2026-04-30}, {asks: [gains, losses], period: 2026-04-30..2026-04-30}]}
- role: customer
  "我们的客户里谁这月还没要货": {asks: orders, by: customer, orders: {at_most: 0}, period: 2026-05-01..2026-05-31}
- role: customer
  "给我开个库存证明盖章": cannot
- role: customer
  "这月出库按品类分分": {asks: units_shipped, by: category, period: 2026-05-01..2026-05-31}
  "上月的也来一份": {asks: units_shipped, by: category, period: 2026-04-01..2026-04-30}
- role: customer
  "[OUT0512-58](outbound_order)用的嘛物流": {asks: order_detail, order: OUT0512-58}
- "下礼拜学校食堂集中要货，[东北大米25kg](product)得补多少才到安全库存": {either: [{asks: shortfall, by: product, product: 东北大米25kg}, {asks: shortfall, product: 东北大米25kg}]}
- "[益海嘉里](supplier)明天来几单": {asks: inbound_orders, supplier: 益海嘉里, period: 2026-05-14..2026-05-14, dated_by: due}
  "都有嘛货": {either: [{asks: units_on_order, by: product, supplier: 益海嘉里, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: units_planned, by: product, supplier: 益海嘉里, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: delivery_detail, order: those}]}
- "还没到货的单里[调味品](category)有多少件": {asks: units_on_order, category: 调味品}
- "[五得利面粉](supplier)最近三个月晚到的比例": {either: [{asks: inbound_orders, part: {lateness: late}, supplier: 五得利面粉, period: 2026-02-14..2026-05-13, dated_by: done}, {asks: supplier_on_time_rate, supplier: 五得利面粉, period: 2026-02-14..2026-05-13}]}
- "[IN0509-12](inbound_order)收货的是谁": {either: [{asks: movements, movement_type: receipt, order: IN0509-12}, {asks: units_received, by: operator, order: IN0509-12}]}
- "豆油期货今天涨了吗": cannot
- "单位成本最高的五样": {either: [{asks: products, sort: unit_cost desc, limit: 5}, beyond]}
- "[生抽1.9L](product)近半年每月进货量": {asks: units_received, by: month, product: 生抽1.9L, period: 2025-11-14..2026-05-13}
- "一样东西两家以上供应商送过的有哪些": beyond
- "周五到[武清仓](warehouse)的货一共多少公斤": {asks: weight_on_order, warehouse: 武清仓, period: 2026-05-15..2026-05-15, dated_by: due}
- "[海天味业](supplier)所有已完成的单": {asks: inbound_orders, supplier: 海天味业, status: completed, dated_by: done}
  "就要5月的": {asks: inbound_orders, supplier: 海天味业, status: completed, dated_by: done, period: 2026-05-01..2026-05-31}
- "库存不少还在继续订的，库存高于安全库存又有在途的": {asks: units_on_order, by: product, below_safety_stock: no}
- "新加一个供应商 天津利民调料": {asks: edit}
- "最早的一张没完成的采购单是几号的": {asks: inbound_orders, order_type: purchase, status: open, sort: date asc, limit: 1}
- role: operator
  "[蚝油](product)跟哪儿呢": {asks: on_hand, by: location, product: 蚝油}
- role: operator
  "[L-04-2](location)有两个批次，哪个日期靠前": {either: [{asks: earliest_expiry, by: batch, location: L-04-2, sort: asc, limit: 1}, {asks: earliest_expiry, by: batch, location: L-04-2}]}
- role: operator
  "这托[挂面1kg](product)原来的位满了，同一个区还有空的吗": {asks: best_location, product: 挂面1kg}
- role: operator
  "[IN0513-03](inbound_order)计划多少 收了多少": {asks: delivery_detail, order: IN0513-03}
- role: operator
  "[OUT0513-17](outbound_order)还用拣吗 是不是撤了": {asks: order_detail, order: OUT0513-17}
- role: operator
  "[芝麻酱](product)怕热吗 系统写的怎么存": {asks: product_record, product: 芝麻酱}
- role: operator
  "升降平台坏了报修": cannot
- role: operator
  "[韩冬](operator)下一个任务是嘛": {either: [{asks: tasks, status: open, operator: 韩冬, sort: date asc, limit: 1}, {asks: tasks, status: open, operator: 韩冬}]}
- role: operator
  "[Y-11-1](location)容量多大": {asks: location_record, location: Y-11-1}
- role: operator
  "[6948195800194](product)库里有几件": {asks: on_hand, product: "6948195800194"}
- role: operator
  "[米面区](zone)里破袋的在哪几个位": {asks: on_hand, by: location, stock_type: damaged, zone: 米面区}
- role: operator
  "[料酒500ml](product)今天有单要吗": {either: [{asks: orders, product: 料酒500ml, period: 2026-05-13..2026-05-13}, {asks: orders, product: 料酒500ml, status: open, period: ..2026-05-13, dated_by: due}]}
- role: operator
  "夜班补贴多少钱": cannot
- role: operator
  "[T51320](task)几点派的": {asks: tasks, task: T51320}
- "[河西第二幼儿园](customer)明早等着用，单子备好了没": {either: [{asks: orders, customer: 河西第二幼儿园, status: open}, {asks: orders, customer: 河西第二幼儿园}]}
- "[物美](customer)各门店没发的单合计多少件": {asks: units_to_ship, customer: 物美}
- "[OUT0511-92](outbound_order)上[白砂糖](product)发了几袋": {either: [{asks: order_detail, order: OUT0511-92}, {asks: units_shipped, order: OUT0511-92, product: 白砂糖}]}
- "食堂要索证，检疫和合格证在哪下载": cannot
- "[滨海新区](region)昨天发了哪几家": {either: [{asks: units_shipped, by: customer, region: 滨海新区, period: 2026-05-12..2026-05-12}, {asks: orders, by: customer, region: 滨海新区, status: shipped, dated_by: done, period: 2026-05-12..2026-05-12}]}
  "今天呢": {either: [{asks: units_shipped, by: customer, region: 滨海新区, period: 2026-05-13..2026-05-13}, {asks: orders, by: customer, region: 滨海新区, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}]}
- "这个月被我们发晚两回以上的客户": {either: [{asks: orders, by: customer, lateness: late, orders: {at_least: 2}, period: 2026-05-01..2026-05-31, dated_by: due}, {asks: orders, by: customer, lateness: late, orders: {above: 2}, period: 2026-05-01..2026-05-31, dated_by: due}]}
- "[狗不理总店](customer)常订的[高筋粉](product)还有货吗，他上次订了多少": {either: [[{asks: on_hand, product: 高筋粉}, {asks: orders, customer: 狗不理总店, product: 高筋粉, sort: date desc, limit: 1}], [{asks: available, product: 高筋粉}, {asks: orders, customer: 狗不理总店, product: 高筋粉, sort: date desc, limit: 1}]]}
- "[货拉拉](carrier)本月用了多少趟": {either: [{asks: orders, carrier: 货拉拉, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}, {asks: orders, carrier: 货拉拉, period: 2026-05-01..2026-05-31}]}
- "[OUT0513-40](outbound_order)下单时间": {asks: order_detail, order: OUT0513-40}
- "上周的退货都是些什么商品": {asks: units_returned, by: product, period: 2026-05-04..2026-05-10}
- "尾号那个单我找着了，[KY8820017465](outbound_order)，收货方是谁": {asks: order_detail, order: KY8820017465}
- "没留电话的客户有哪些": {either: [beyond, {asks: partner_record, with: {partner_type: customer}}]}
- "送货司机几点能到[南开大学食堂](customer)": cannot
- "今天两个仓各有多少单要出": {either: [{asks: orders, by: warehouse, status: open, period: ..2026-05-13, dated_by: due}, {asks: orders, by: warehouse, period: 2026-05-13..2026-05-13, dated_by: due}]}
- "叉车就剩一台，待上架的按数量从大到小给我": {asks: tasks, task_kind: putaway, status: open, sort: quantity desc}
- "[韩冬](operator)从早上到现在拣了多重": beyond
- "[北辰仓](warehouse)最后一个波次是哪个": {either: [{asks: tasks, task_kind: picking, warehouse: 北辰仓, sort: date desc, limit: 1}, {asks: tasks, by: wave, warehouse: 北辰仓, sort: date desc, limit: 1}]}
  "做完多少了": {asks: tasks, by: status, wave: those}
- "状态还是新建的订单有几张": {asks: orders, status: pending}
- "谁手上一个任务都没有": {asks: tasks, by: operator, status: open, tasks: {at_most: 0}}
- "本周半小时内完成的拣货任务占多少": {asks: tasks, task_kind: picking, status: done, dated_by: done, part: {hours_taken: {at_most: 0.5}}, period: 2026-05-11..2026-05-17}
- "昨儿晚发的是哪几单": {either: [{asks: orders, lateness: late, period: 2026-05-12..2026-05-12, dated_by: due}, {asks: orders, lateness: late, period: 2026-05-12..2026-05-12, dated_by: done}]}
  "都是谁拣的": {either: [{asks: tasks, task_kind: picking, order: those}, {asks: tasks, by: operator, task_kind: picking, order: those}]}
- "今天第一车货几点收的": {asks: movements, movement_type: receipt, period: 2026-05-13..2026-05-13, sort: date asc, limit: 1}
- "给[穆建华](operator)派两个上架的活": {asks: edit}
- "[穆建华](operator)4月和5月拣货量对比": {either: [{asks: units_picked, operator: 穆建华, period: 2026-05-01..2026-05-31, compare: previous}, {asks: units_picked, by: month, operator: 穆建华, period: 2026-04-01..2026-05-31}]}
- "加急单从下单到发出平均多久，这周": {asks: order_cycle_time, priority: urgent, period: 2026-05-11..2026-05-17}
- "今明两天要收的和要发的各多少单": {either: [[{asks: inbound_orders, period: 2026-05-13..2026-05-14, dated_by: due}, {asks: orders, period: 2026-05-13..2026-05-14, dated_by: due}], [{asks: inbound_orders, status: open, period: 2026-05-13..2026-05-14, dated_by: due}, {asks: orders, status: open, period: ..2026-05-14, dated_by: due}]]}
- "集团下周来检查，先给我各仓库存件数、金额": {asks: [on_hand, stock_value], by: warehouse}
- "[食用油](category)今年哪个月出得最多": {asks: units_shipped, by: month, category: 食用油, period: 2026-01-01..2026-12-31, sort: desc, limit: 1}
- "前五大客户占了多少出货量": {asks: units_shipped, by: customer, share: true, sort: desc, limit: 5}
- "托盘位还剩多少，拣货位还剩多少": {asks: storage_locations, by: location_type, occupancy: empty}
- "4月到货准时率": {asks: supplier_on_time_rate, period: 2026-04-01..2026-04-30}
  "发货的呢": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
- "今年安全事故几起": cannot
- "[津粮贸易](owner)的库存这个月少了多少": {asks: net_change, owner: 津粮贸易, period: 2026-05-01..2026-05-31}
- "[金龙鱼](brand)和[福临门](brand)库存哪个多": {asks: on_hand, by: brand, brand: [金龙鱼, 福临门]}
- "按存储方式统计库存体积": {asks: stock_volume, by: storage}
- "过去12个月吞吐量": {asks: [units_received, units_shipped], period: 2025-05-14..2026-05-13}
- "没有任何库存的货主": {asks: on_hand, by: owner, on_hand: {at_most: 0}}
- "临期30天以内的货占库存金额百分之几": {asks: stock_value, part: {days_to_expiry: {at_least: 0, at_most: 30}}}
- "每周一把这几个数推给我": {asks: watch}
- "黄曲霉超标的是[玉米油5L](product)批次[CY260225](batch)，有没有进学校，把收货单位全列出来": {asks: units_shipped, by: customer, product: 玉米油5L, batch: CY260225}
- "[CY260225](batch)现存多少桶，多重": {asks: [on_hand, stock_weight], batch: CY260225}
- "[河西第二幼儿园](customer)3月以来收的[玉米油](product)都是哪些批": {asks: units_shipped, by: batch, customer: 河西第二幼儿园, product: 玉米油, period: 2026-03-01..}
- "[CY260225](batch)来源": {either: [{asks: units_received, by: supplier, batch: CY260225}, {asks: trace, batch: CY260225}, {asks: movements, movement_type: receipt, batch: CY260225}]}
  "那张单上还有别的货吗": {either: [{asks: delivery_detail, order: those}, {asks: delivery_detail, order: {asks: inbound_orders, batch: CY260225}}]}
- "[CY260225](batch)头一次和最后一次发货的日期": {either: [[{asks: movements, movement_type: shipment, batch: CY260225, sort: date asc, limit: 1}, {asks: movements, movement_type: shipment, batch: CY260225, sort: date desc, limit: 1}], {asks: movements, movement_type: shipment, batch: CY260225}]}
- "[CY260226](batch)是不是也在[北辰仓](warehouse)": {either: [{asks: on_hand, batch: CY260226, warehouse: 北辰仓}, {asks: on_hand, by: warehouse, batch: CY260226}]}
- "销毁要走什么流程": cannot
- "[CY260225](batch)放的那几个库位锁了没": {either: [{asks: on_hand, by: [location, location_status], batch: CY260225}, {asks: on_hand, by: location_status, batch: CY260225}]}
- "[山东三星油脂](supplier)送来的批次都有哪些": {asks: units_received, by: batch, supplier: 山东三星油脂}
- "拿[玉米油5L](product)其他批次给客户换货，良品够500桶吗": {either: [{asks: available, product: 玉米油5L}, {asks: on_hand, product: 玉米油5L, stock_type: good}, {asks: on_hand, by: batch, product: 玉米油5L, stock_type: good}]}
- "[CY260225](batch)按天看出库量": {asks: units_shipped, by: day, batch: CY260225}
- "天热怕生虫，[大米](category)入库超过90天的有哪些": {asks: on_hand, by: product, category: 大米, age: {above: 90}}
- "这礼拜就到期的有吗": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-05-17}}, {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-11, at_most: 2026-05-17}}, {asks: orders, period: 2026-05-11..2026-05-17, dated_by: due}]}
  "下礼拜呢": {either: [{asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-18, at_most: 2026-05-24}}, {asks: orders, period: 2026-05-18..2026-05-24, dated_by: due}]}
- "[PD0511-2](stocktake)盈亏相抵以后差多少钱": {asks: [value_gained, value_lost], stocktake: PD0511-2}
- "哪个库位盘点出错次数最多": {asks: lines_counted, by: location, difference: [short, over], sort: desc, limit: 1}
- "[食盐400g](product)今天的进出和结余": {asks: [units_received, units_shipped, on_hand], product: 食盐400g, period: 2026-05-13..2026-05-13}
- "[油品区](zone)破损率": {asks: on_hand, part: {stock_type: damaged}, zone: 油品区}
- "移库最频繁的商品，近一个月": {asks: movements, by: product, movement_type: transfer, period: 2026-04-14..2026-05-13, sort: desc, limit: 1}
- "整批都被预留光了的库存": {either: [{asks: locked, by: batch, locked: {above: 0}, available: {at_most: 0}}, beyond]}
- "[武清仓](warehouse)上一回盘点到现在多少天了": {asks: count_progress, warehouse: 武清仓, with: {latest: true}}
- "[陈醋](product)那批解冻，检验合格了": {asks: release, product: 陈醋}
- "档案里有但从来没入过库的商品": {asks: units_received, by: product, units_received: {at_most: 0}}
- "5月12号所有调整，带操作人": {asks: movements, movement_type: adjustment, period: 2026-05-12..2026-05-12}
- "可用库存是怎么算的": {asks: available, with: {define: true}}
