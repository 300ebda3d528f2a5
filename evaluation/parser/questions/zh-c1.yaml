- "哪些商品低于安全库存": {asks: products, below_safety_stock: yes}
  "只看[嘉兴仓](warehouse)": {asks: products, below_safety_stock: yes, warehouse: 嘉兴仓}
- "[每日坚果750g](product)还有多少": {asks: on_hand, product: 每日坚果750g}
  "可用的呢": {asks: available, product: 每日坚果750g}
  "在途有多少": {asks: units_on_order, product: 每日坚果750g}
- "逾期没到的采购单": {asks: inbound_orders, order_type: purchase, lateness: overdue}
- "[临安山货](supplier)电话": {asks: partner_record, supplier: 临安山货}
- "[芒果干108g](product)是哪家供的": {asks: product_record, product: 芒果干108g}
  "联系人是谁": {asks: partner_record, supplier: those}
- "这周预计到货几单": {asks: inbound_orders, period: 2026-05-11..2026-05-17, dated_by: due}
- "[CG260508013](inbound_order)收齐了吗": {asks: delivery_detail, order: CG260508013}
  "差哪几样": {asks: delivery_detail, order: CG260508013}
- "断货的商品有哪些": {asks: products, out_of_stock: yes}
- "[手剥松子200g](product)成本价": {asks: product_record, product: 手剥松子200g}
- "上个月各供应商到货数量": {asks: units_received, by: supplier, period: 2026-04-01..2026-04-30}
- "给[临安山货](supplier)下500袋碧根果": {asks: edit}
- "近30天出库前十的商品": {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, sort: desc, limit: 10}
  "只要[坚果](category)类": {asks: units_shipped, by: product, period: 2026-04-14..2026-05-13, sort: desc, limit: 10, category: 坚果}
- "[闽南果业](supplier)还有几张单没送": {asks: inbound_orders, status: open, supplier: 闽南果业}
- "[猪肉脯100g](product)四月出了多少": {asks: units_shipped, product: 猪肉脯100g, period: 2026-04-01..2026-04-30}
  "三月呢": {asks: units_shipped, product: 猪肉脯100g, period: 2026-03-01..2026-03-31}
- role: operator
  "[海苔卷](product)在哪": {asks: on_hand, by: location, product: 海苔卷}
- role: operator
  "[A03-02-01](location)放的什么": {asks: on_hand, by: product, location: A03-02-01}
  "还能放多少": {asks: location_fill, location: A03-02-01}
- role: operator
  "我还有几个任务": {asks: tasks, operator: "@me", status: open}
- role: operator
  "[6931820447105](product)是什么货": {asks: product_record, product: "6931820447105"}
- role: operator
  "[B区](zone)空库位": {asks: storage_locations, occupancy: empty, zone: B区}
- role: operator
  "今天有哪些货要到": {either: [{asks: inbound_orders, period: 2026-05-13..2026-05-13, dated_by: due}, {asks: inbound_orders, status: open, period: 2026-05-13..2026-05-13, dated_by: due}]}
  "第一单有什么": {asks: delivery_detail, order: row 1}
- role: operator
  "[JH2605130087](task)拣什么": {either: [{asks: tasks, task: JH2605130087}, {asks: tasks, task: JH2605130087, task_kind: picking}]}
- role: operator
  "[蛋黄酥6枚](product)哪个批次先到期": {asks: earliest_expiry, by: batch, product: 蛋黄酥6枚, sort: asc, limit: 1}
  "在哪个库位": {either: [{asks: on_hand, by: location, product: 蛋黄酥6枚, batch: those}, {asks: earliest_expiry, by: location, product: 蛋黄酥6枚, sort: asc, limit: 1}]}
- role: operator
  "扫码枪连不上网": cannot
- role: operator
  "[C01-05-02](location)锁了吗": {asks: location_record, location: C01-05-02}
- role: operator
  "待上架的有哪些": {asks: tasks, task_kind: putaway, status: open}
- role: operator
  "[奶酪棒500g](product)要冷藏吗": {asks: product_record, product: 奶酪棒500g}
- role: operator
  "我今天拣了多少件": {asks: units_picked, operator: "@me", period: 2026-05-13..2026-05-13}
  "昨天呢": {asks: units_picked, operator: "@me", period: 2026-05-12..2026-05-12}
- role: customer
  "我们的库存总共多少": {asks: on_hand}
  "分仓看看": {asks: on_hand, by: warehouse}
- role: customer
  "[山楂条250g](product)可用库存": {asks: available, product: 山楂条250g}
- role: customer
  "今天发了几单": {asks: orders, status: shipped, dated_by: done, period: 2026-05-13..2026-05-13}
  "还有几单没发": {either: [{asks: orders, status: open}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
  "哪几单": {either: [{asks: orders, status: open}, {asks: orders, status: open, period: ..2026-05-13, dated_by: due}]}
- role: customer
  "我的货有没有临期的": {asks: on_hand, by: batch, days_to_expiry: {at_least: 0, at_most: 30}}
- role: customer
  "上周入库了多少": {asks: units_received, period: 2026-05-04..2026-05-10}
- role: customer
  "仓储费怎么算的": cannot
- role: customer
  "我们有破损的货吗": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, stock_type: damaged, by: product}]}
- role: customer
  "本月卖得最好的三个品": {asks: units_shipped, by: product, period: 2026-05-01..2026-05-31, sort: desc, limit: 3}
- role: customer
  "[XS260512066](outbound_order)快递单号": {asks: order_detail, order: XS260512066}
- role: customer
  "我们哪些货该补了": {asks: products, below_safety_stock: yes}
- role: customer
  "这个月退货几单": {asks: inbound_orders, order_type: return, period: 2026-05-01..2026-05-31}
  "退的什么": {asks: units_returned, by: product, period: 2026-05-01..2026-05-31}
- "批次[ZR260318](batch)还剩多少": {asks: on_hand, batch: ZR260318}
  "在哪些库位": {asks: on_hand, batch: ZR260318, by: location}
  "发给过哪些客户": {asks: units_shipped, batch: ZR260318, by: customer}
- "[ZR260318](batch)哪天入库的": {asks: movements, movement_type: receipt, batch: ZR260318}
- "[麻辣牛肉干80g](product)有哪些批次": {asks: on_hand, by: batch, product: 麻辣牛肉干80g}
- "把[ZR260318](batch)全部冻结": {asks: lock, batch: ZR260318}
- "[ZR260320](batch)是哪个供应商送的": {either: [{asks: units_received, by: supplier, batch: ZR260320}, {asks: movements, movement_type: receipt, batch: ZR260320}]}
  "电话给我": {asks: partner_record, supplier: those}
- "现在冻结的库存有哪些": {asks: on_hand, stock_type: frozen, by: product}
- "4月以来[麻辣牛肉干80g](product)发给了谁": {asks: units_shipped, by: customer, product: 麻辣牛肉干80g, period: 2026-04-01..}
- "[ZR260320](batch)出库流水": {asks: movements, movement_type: shipment, batch: ZR260320}
- "含[麻辣牛肉干80g](product)的未发货订单": {asks: orders, status: open, product: 麻辣牛肉干80g}
- "质检报告在哪看": cannot
- "今天还有多少单没发": {asks: orders, status: open, period: ..2026-05-13, dated_by: due}
  "加急的几单": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, priority: urgent}
  "列出来": {asks: orders, status: open, period: ..2026-05-13, dated_by: due, priority: urgent}
- "超期未发订单": {asks: orders, lateness: overdue}
- "[王小军](operator)手上有什么任务": {asks: tasks, status: open, operator: 王小军}
  "[刘芳](operator)呢": {asks: tasks, status: open, operator: 刘芳}
- "昨天谁拣货最多": {asks: units_picked, by: operator, period: 2026-05-12..2026-05-12, sort: desc, limit: 1}
- "波次[BC051303](wave)拣完没": {asks: tasks, wave: BC051303, by: status}
- "未完成的拣货任务按人统计": {asks: tasks, task_kind: picking, status: open, by: operator}
- "[武汉仓](warehouse)今天发了多少单": {asks: orders, status: shipped, dated_by: done, warehouse: 武汉仓, period: 2026-05-13..2026-05-13}
  "[嘉兴仓](warehouse)呢": {asks: orders, status: shipped, dated_by: done, warehouse: 嘉兴仓, period: 2026-05-13..2026-05-13}
- "上架任务积压多少": {asks: tasks, task_kind: putaway, status: open}
- "明天要发的订单": {either: [{asks: orders, period: 2026-05-14..2026-05-14, dated_by: due}, {asks: orders, status: open, period: 2026-05-14..2026-05-14, dated_by: due}]}
- "今晚谁值班": cannot
- "本周每人完成多少上架任务": {asks: tasks, task_kind: putaway, status: done, dated_by: done, by: operator, period: 2026-05-11..2026-05-17}
- "正在拣货的订单有哪些": {asks: orders, status: picking}
- "今天收了几单货": {asks: inbound_orders, status: completed, dated_by: done, period: 2026-05-13..2026-05-13}
  "一共多少件": {asks: units_received, period: 2026-05-13..2026-05-13}
- "各仓库存金额": {asks: stock_value, by: warehouse}
- "本月和上月出库量对比": {asks: units_shipped, period: 2026-05-01..2026-05-31, compare: previous}
- "四月准时发货率": {asks: on_time_rate, period: 2026-04-01..2026-04-30}
  "按仓库分": {asks: on_time_rate, period: 2026-04-01..2026-04-30, by: warehouse}
- "今年拿货最多的五个客户": {asks: units_shipped, by: customer, period: 2026-01-01..2026-12-31, sort: desc, limit: 5}
- "各库区使用率": {asks: utilisation, by: zone}
- "最近7天每天发货单数": {asks: orders, status: shipped, dated_by: done, by: day, period: 2026-05-07..2026-05-13}
- "库存按品类分": {asks: on_hand, by: category}
  "看金额": {asks: stock_value, by: category}
- "一共多少个SKU": {asks: products}
- "做成PPT给我": {either: [cannot, {asks: export}]}
- "各快递本月单量": {either: [{asks: orders, by: carrier, period: 2026-05-01..2026-05-31}, {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-05-01..2026-05-31}]}
  "上个月的": {either: [{asks: orders, by: carrier, period: 2026-04-01..2026-04-30}, {asks: orders, by: carrier, status: shipped, dated_by: done, period: 2026-04-01..2026-04-30}]}
- "[华东](region)和[华中](region)上月各发了多少件": {asks: units_shipped, region: [华东, 华中], by: region, period: 2026-04-01..2026-04-30}
- "各货主库存占比": {asks: on_hand, by: owner, share: true}
- "上月盘点准确率": {asks: count_accuracy, period: 2026-04-01..2026-04-30}
- "[XS260511208](outbound_order)发了没": {asks: order_detail, order: XS260511208}
  "什么快递": {asks: order_detail, order: XS260511208}
  "单号多少": {asks: order_detail, order: XS260511208}
- "[好邻居超市](customer)没发的订单": {asks: orders, status: open, customer: 好邻居超市}
- "[SF1408822716354](outbound_order)是哪一单": {asks: order_detail, order: SF1408822716354}
- "[零食很多光谷店](customer)上周拿了什么货": {asks: units_shipped, by: product, customer: 零食很多光谷店, period: 2026-05-04..2026-05-10}
  "这周呢": {asks: units_shipped, by: product, customer: 零食很多光谷店, period: 2026-05-11..2026-05-17}
- "[XS260513031](outbound_order)明细": {asks: order_detail, order: XS260513031}
- "[好邻居超市](customer)联系方式": {asks: partner_record, customer: 好邻居超市}
- "快递到哪了 [XS260509117](outbound_order)": {either: [cannot, {asks: order_detail, order: XS260509117}]}
- "没处理完的退货单": {asks: inbound_orders, order_type: return, status: open}
- "本周有哪些订单少发了": {either: [{asks: orders, difference: short, status: shipped, dated_by: done, period: 2026-05-11..2026-05-17}, {asks: orders, difference: short, period: 2026-05-11..2026-05-17}]}
- "[武汉仓](warehouse)[凤梨酥300g](product)够发200盒吗": {asks: available, product: 凤梨酥300g, warehouse: 武汉仓}
- "昨天走[中通](carrier)的订单": {asks: orders, status: shipped, dated_by: done, carrier: 中通, period: 2026-05-12..2026-05-12}
  "发[华南](region)的有几单": {asks: orders, status: shipped, dated_by: done, carrier: 中通, period: 2026-05-12..2026-05-12, region: 华南}
- "这个月取消了几单": {asks: orders, status: cancelled, period: 2026-05-01..2026-05-31}
- "30天内到期的库存": {asks: on_hand, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}
  "值多少钱": {either: [{asks: stock_value, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}, {asks: stock_value, by: batch, expiry_date: {at_least: 2026-05-13, at_most: 2026-06-12}}]}
- "已经过期的货": {asks: on_hand, by: batch, days_to_expiry: {below: 0}}
- "破损库存": {either: [{asks: on_hand, stock_type: damaged}, {asks: on_hand, stock_type: damaged, by: product}]}
  "[武汉仓](warehouse)的": {either: [{asks: on_hand, stock_type: damaged, warehouse: 武汉仓}, {asks: on_hand, stock_type: damaged, by: product, warehouse: 武汉仓}]}
- "90天没动过的商品": {asks: on_hand, by: product, days_idle: {at_least: 90}}
- "盘点单[PD260511](stocktake)结果": {either: [{asks: [gains, losses], stocktake: PD260511}, {asks: count_progress, stocktake: PD260511}]}
  "有差异的是哪些": {asks: lines_counted, difference: [short, over], stocktake: PD260511}
  "谁盘的": {either: [{asks: lines_counted, difference: [short, over], stocktake: PD260511, by: operator}, {asks: lines_counted, stocktake: PD260511, by: operator}]}
- "本周库存调整记录": {asks: movements, movement_type: adjustment, period: 2026-05-11..2026-05-17}
- "锁定的库位有几个": {asks: storage_locations, location_status: on_hold}
  "哪些": {asks: storage_locations, location_status: on_hold}
- "[夏威夷果265g](product)最近一周流水": {asks: movements, product: 夏威夷果265g, period: 2026-05-07..2026-05-13}
- "[A05-01-03](location)上次盘点是什么时候": {asks: count_progress, location: A05-01-03, with: {latest: true}}
- "把[A05-01-03](location)数量改成48": {asks: edit}
- "快满的库位": {either: [{asks: location_fill, by: location, sort: desc, limit: 10}, {asks: location_fill, by: location, location_fill: {at_least: 90}}]}
- "被占用最多的商品": {either: [{asks: locked, by: product, sort: desc, limit: 1}, {asks: locked, by: product, sort: desc, limit: 10}]}
- "昨天的移库记录": {asks: movements, movement_type: transfer, period: 2026-05-12..2026-05-12}
  "谁操作的": {either: [{asks: movements, movement_type: transfer, period: 2026-05-12..2026-05-12, by: operator}, {asks: movements, movement_type: transfer, period: 2026-05-12..2026-05-12}]}
- "五月盘亏了多少": {asks: losses, period: 2026-05-01..2026-05-31}
- "你能查什么": {asks: help}
- role: operator
  "[薯片原味70g](product)[嘉兴仓](warehouse)有几箱": {asks: on_hand, product: 薯片原味70g, warehouse: 嘉兴仓}
- role: operator
  "[CG260512004](inbound_order)应收多少": {either: [{asks: delivery_detail, order: CG260512004}, {asks: units_planned, order: CG260512004}]}
- "[果小满](brand)的商品有哪些": {asks: products, brand: 果小满}
  "各有多少库存": {either: [{asks: on_hand, by: product, brand: 果小满}, {asks: on_hand, by: product, product: those}]}
- "[冷藏](storage)商品库存总量": {asks: on_hand, storage: 冷藏}
- role: customer
  "我们有哪些货两个月没出过": {either: [{asks: on_hand, by: product, days_idle: {at_least: 61}}, {asks: on_hand, by: product, days_idle: {at_least: 60}}]}
- "货主[味之源](owner)的联系人": {asks: partner_record, owner: 味之源}
- "[开心果500g](product)最近一次入库是哪天": {asks: movements, movement_type: receipt, product: 开心果500g, sort: date desc, limit: 1}
